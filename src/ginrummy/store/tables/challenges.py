"""Who may challenge whom, and how often. These checks share the challenge's own transaction."""

from sqlalchemy import Connection, exists, func, select

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.durations import HOUR_MS
from ginrummy.errors import ConflictError, ForbiddenError, LostRaceError, quote
from ginrummy.messages import Message
from ginrummy.room.lobby.seating import same_offer
from ginrummy.room.table.state import Table
from ginrummy.store.accounts.friends import challengers_of, is_friend, require_not_blocking
from ginrummy.store.accounts.players import active_player, blocked_pairs, bot_accounts_among
from ginrummy.store.schema import seats, tables
from ginrummy.store.tables.listings import offers_to

# From one player to another.
MAX_WAITING = 3
MAX_UNTAKEN_IN_AN_HOUR = 10
# Past this many offers to a player only their friends get through, so that strangers cannot shut those out.
MAX_WAITING_FROM_ANYONE = 30


def require_open_to(connection: Connection, challenger_id: PlayerId, invited_id: str) -> Player:
    """The invited player. A block is refused just as their own choice is, so that it cannot be told apart."""
    invited = active_player(connection, invited_id)
    require_not_blocking(connection, challenger_id, invited)
    if bot_accounts_among(connection, (challenger_id, invited_id)) == {challenger_id} and not is_friend(
        connection, invited_id, challenger_id
    ):
        raise ForbiddenError("no-challenges", Message("challenge.not-from-bots", name=quote(invited.label)))
    chosen = challengers_of(connection, invited_id)
    welcome = chosen == "anyone" or (chosen == "friends" and is_friend(connection, invited_id, challenger_id))
    if not welcome or frozenset((challenger_id, invited_id)) in blocked_pairs(connection, [challenger_id]):
        raise ForbiddenError("no-challenges", Message("challenge.not-taken", name=quote(invited.label)))
    return invited


def require_challenge_allowed(connection: Connection, table: Table) -> None:
    challenger_id, invited_id = table.players[0], table.setup.reserved_for or ""
    offers = offers_to(connection, [challenger_id, invited_id])
    if same_offer(offers, challenger_id, table.setup):
        # Of two who ask at the same moment, the second is sent back to look again, and finds the first.
        raise LostRaceError.on_table()
    name = quote(require_open_to(connection, challenger_id, invited_id).label)
    hosts = [offer.seats[0].id for offer in offers if offer.setup.reserved_for == invited_id]
    if hosts.count(challenger_id) >= MAX_WAITING:
        message = Message("challenge.too-many-waiting", name=name, count=MAX_WAITING)
    elif _untaken(connection, challenger_id, invited_id, table.created_at_ms) >= MAX_UNTAKEN_IN_AN_HOUR:
        message = Message("challenge.too-often", name=name)
    elif len(hosts) >= MAX_WAITING_FROM_ANYONE and not is_friend(connection, invited_id, challenger_id):
        message = Message("challenge.inbox-full", name=name)
    else:
        return
    raise ConflictError("too-many-challenges", message)


def _untaken(connection: Connection, challenger_id: PlayerId, invited_id: PlayerId, now_ms: int) -> int:
    """Offers between the two that have closed in the last hour with nobody in the second seat."""
    second = seats.alias()
    query = (
        select(func.count())
        .select_from(seats.join(tables))
        .where(
            seats.c.player_id == challenger_id,
            seats.c.finished_at > now_ms - HOUR_MS,
            tables.c.setup["reserved_for"].as_string() == invited_id,
            ~exists().where(second.c.table_id == tables.c.id, second.c.seat == 1),
        )
    )
    return connection.execute(query).scalar_one()
