"""Declaring an account a bot's."""

from sqlalchemy import Connection, select, update

from ginrummy.accounts.player import BOT_MARK, Player, bot_name
from ginrummy.errors import ConflictError, quote
from ginrummy.messages import Message
from ginrummy.store.accounts.names import name_columns
from ginrummy.store.accounts.players import announce_to_processes, require_player
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current
from ginrummy.store.schema import players, tournament_entrants, tournaments
from ginrummy.store.tables.closing import close_offers_of
from ginrummy.store.tables.listings import unfinished_tables_of
from ginrummy.store.tournaments.loading import read_heading


def declare_bot(connection: Connection, checked: Credentials, at_ms: int) -> Player:
    """For good, and a repeat changes nothing. Whoever agreed to play a person is never left with a bot."""
    require_credentials_current(connection, checked)
    player = require_player(connection, checked.player_id)
    if player.bot_account:
        return player
    if player.organiser:
        raise ConflictError("is-organiser", Message("bot-account.organiser"))
    _require_no_opponent(connection, player)
    _require_no_entry(connection, player)
    close_offers_of(connection, player.id, at_ms)
    # The mark is stored in the name, as a guest's is, so every page, notice, record and file has it.
    declared = {**name_columns(BOT_MARK + player.name), "bot_since": at_ms}
    connection.execute(update(players).where(players.c.id == player.id).values(declared))
    announce_to_processes(connection)
    return require_player(connection, player.id)


def _require_no_opponent(connection: Connection, player: Player) -> None:
    for listing in unfinished_tables_of(connection, [player.id]):
        for seated in listing.seats:
            if seated and seated.id != player.id and not bot_name(seated.id):
                raise ConflictError("in-a-game", Message("bot-account.in-a-game", name=quote(seated.label)))


def _require_no_entry(connection: Connection, player: Player) -> None:
    entered = select(tournaments.c.state).join_from(tournaments, tournament_entrants)
    theirs = (tournament_entrants.c.player_id == player.id, ~tournament_entrants.c.withdrawn)
    for state in connection.scalars(entered.where(*theirs, tournaments.c.status != "finished")).all():
        if not (plan := read_heading(state).plan).bots:
            message = Message("bot-account.in-a-tournament", name=quote(plan.name))
            raise ConflictError("in-a-tournament", message)
