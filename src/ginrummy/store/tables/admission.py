"""Seating players. These checks share the seat's transaction, so no request on any process can race them."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from ginrummy.accounts.player import PlayerId, bot_name
from ginrummy.errors import ConflictError, ForbiddenError, LostRaceError
from ginrummy.messages import Message
from ginrummy.room.runtime.storage import NEW_OFFER_MS
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Admission, Step
from ginrummy.store.accounts.players import IS_ACTIVE, banned, blocked_pairs, bot_accounts_among, signed_out
from ginrummy.store.schema import players, seats, tables
from ginrummy.store.tables.append import append_steps
from ginrummy.store.tables.challenges import require_challenge_allowed
from ginrummy.store.tables.closing import leave_table
from ginrummy.store.tables.listings import open_offers, waiting_tables_of


def seat_players(connection: Connection, steps: Sequence[Step], due_ms: int | None) -> None:
    """Store an `open`, a `sit`, or both."""
    table, admission = steps[-1].after, steps[0].admission
    people = [player_id for step in steps if not bot_name(player_id := step.event.data["player"])]
    for player_id in people:
        _require_active(connection, player_id)
    if table.players[1] and not table.bot:
        _require_any_bot_chosen(connection, table, admission)
        # First, since the stake that comes back may be needed for this seat.
        _withdraw_other_offers(connection, table, admission.leaves if admission else None)
    if admission:
        if table.status == "waiting" and table.setup.reserved_for and not table.setup.rematch_of:
            require_challenge_allowed(connection, table)
        _require_welcome(connection, table)
        _require_within_share(connection, people[0], admission)
    if table.setup.quick and table.status == "waiting":
        _require_no_new_match(connection, table)
    append_steps(connection, steps, due_ms)


def _require_active(connection: Connection, player_id: PlayerId) -> None:
    query = select(players.c.banned_at, players.c.deleted_at).where(players.c.id == player_id)
    row = connection.execute(query).first()
    if row is None or row.deleted_at:
        raise signed_out()
    if row.banned_at:
        raise banned()


def _require_any_bot_chosen(connection: Connection, table: Table, admission: Admission | None) -> None:
    """A person meets a bot's account only by naming it, sitting at its table, or entering where bots may."""
    host_id, guest_id = table.players[0], table.players[1] or ""
    bots = bot_accounts_among(connection, (host_id, guest_id))
    if len(bots) != 1:
        return
    if admission is None:
        is_chosen = table.setup.bots_welcome
    elif guest_id in bots:
        is_chosen = table.setup.reserved_for == guest_id
    else:
        is_chosen = not admission.matched
    if not is_chosen:
        raise ForbiddenError("people-only", Message("seating.people-only"))


def _require_welcome(connection: Connection, table: Table) -> None:
    host_id, guest_id = table.players[0], table.players[1] or table.setup.reserved_for
    if guest_id is None or bot_name(guest_id):
        return
    both = players.c.id.in_((host_id, guest_id))
    both_active = connection.scalar(select(func.count()).where(both, IS_ACTIVE))
    if both_active != 2 or frozenset((host_id, guest_id)) in blocked_pairs(connection, [host_id]):
        refusal = Message("rematch.blocked") if table.setup.rematch_of else Message("seating.seat-reserved")
        raise ForbiddenError("seat-reserved", refusal)


def _require_within_share(connection: Connection, player_id: PlayerId, admission: Admission) -> None:
    theirs = select(func.count()).where(seats.c.player_id == player_id, seats.c.finished_at.is_(None))
    if connection.execute(theirs).scalar_one() >= admission.max_per_player:
        message = Message("seating.too-many-tables", count=admission.max_per_player)
        raise ConflictError("too-many-tables", message)
    if admission.address:
        from_there = select(func.count()).where(tables.c.opened_from == admission.address)
        if connection.execute(from_there).scalar_one() >= admission.max_per_address:
            raise ConflictError("too-many-tables", Message("seating.too-many-from-address"))


def _withdraw_other_offers(connection: Connection, table: Table, leaves: str | None) -> None:
    offers = waiting_tables_of(connection, [player_id for player_id in table.players if player_id])
    if leaves and leaves not in (offer.id for offer in offers):
        raise LostRaceError.on_table()
    for offer in offers:
        displaced = offer.setup.exclusive and not table.setup.by_days
        if offer.id != table.id and (displaced or offer.id == leaves):
            cause = {"closed": "moved", "moved_to": table.id}
            leave_table(connection, offer.id, offer.host_id, table.last.at_ms, cause)


def _require_no_new_match(connection: Connection, table: Table) -> None:
    """Of two who press at the same moment, the second is sent back to look again, and finds the first."""
    host_id = table.players[0]
    blocks = blocked_pairs(connection, [host_id])
    is_bot = bool(bot_accounts_among(connection, [host_id]))
    for offer in open_offers(connection, (), table.created_at_ms - NEW_OFFER_MS):
        if offer.suits(table.setup, is_bot) and frozenset((host_id, offer.host_id)) not in blocks:
            raise LostRaceError.on_table()
