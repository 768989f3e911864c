"""Who may have the coach's help, and when."""

from ginrummy.accounts.player import Player
from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.messages import Message
from ginrummy.room.table.state import Table
from ginrummy.rules import View
from ginrummy.rules.units import Seat
from ginrummy.store.tables.listings import unfinished_tables_of
from ginrummy.web.services import Services


async def helped_view(
    services: Services, player: Player, table_id: str, *, on_turn: bool
) -> tuple[int, View]:
    """The table's `seq` and the player's own view, at a table that allows help."""
    table = (await services.room.table(table_id, player.id)).table
    seat = table.require_seat(player.id)
    if not table.setup.help:
        message = Message("help.not-allowed")
        raise ForbiddenError("no-help", message)
    if table.game.turn is None:
        raise ConflictError("no-hand", Message("help.no-hand"))
    if on_turn and table.game.turn != seat:
        raise ConflictError("not-your-turn", Message("help.not-your-turn"))
    return table.seq, table.game.view(seat)


async def require_no_serious_game(services: Services, player: Player | None) -> None:
    """Otherwise a player could type in their live hand, and get the help that their table forbids."""
    listings = await services.database.read(unfinished_tables_of, [player.id]) if player else []
    if any(listing.status == "playing" and not listing.setup.help for listing in listings):
        message = Message("help.analysis-closed")
        raise ForbiddenError("in-a-game", message)


async def reviewed_seat(services: Services, player: Player, table_id: str) -> tuple[Table, Seat]:
    table = (await services.room.table(table_id, player.id)).table
    seat = table.require_seat(player.id)
    if table.status != "finished":
        raise ConflictError("not-finished", Message("review.not-finished"))
    return table, seat
