"""Who may have the coach's help, and when."""

from ginrummy.accounts.player import Player
from ginrummy.cards import Card, CardsLike, parse_cards
from ginrummy.coach.likeness import is_close
from ginrummy.errors import ConflictError, ForbiddenError, GinError
from ginrummy.messages import Message
from ginrummy.room.table.setup import Setup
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


async def require_no_serious_game(services: Services, player: Player | None, hand: CardsLike = ()) -> None:
    """Otherwise a player could type in their live hand, and get the help that their table forbids.

    A game by days lasts for weeks, so it bars only hands like the one that the player holds in it.
    """
    if player is None:
        return
    listings = await services.database.read(unfinished_tables_of, [player.id])
    now_ms = services.now_ms()
    serious = [each for each in listings if each.status == "playing" and _bars_help(each.setup, now_ms)]
    if not all(listing.setup.by_days for listing in serious):
        raise ForbiddenError("in-a-game", Message("help.analysis-closed"))
    entered = _readable_cards(hand) if serious and hand else ()
    for listing in serious if entered else ():
        table = (await services.room.tables.get(listing.id)).table
        # Only their own hand is compared, so that a refusal tells them nothing that they do not know.
        if table.turn is not None and is_close(entered, table.game.view(table.require_seat(player.id)).hand):
            raise ForbiddenError("in-a-game", Message("help.too-like-a-live-hand"))


def _bars_help(setup: Setup, now_ms: int) -> bool:
    """Once their day has ended, daily deals are no secret and earn no place."""
    return not setup.help and not (setup.daily and setup.daily.ends_at_ms <= now_ms)


def _readable_cards(hand: CardsLike) -> tuple[Card, ...]:
    """The analysis reads them in the same way, and has the words for a mistake."""
    try:
        return parse_cards(hand)
    except GinError:
        return ()


async def reviewed_seat(services: Services, player: Player, table_id: str) -> tuple[Table, Seat]:
    table = (await services.room.table(table_id, player.id)).table
    seat = table.require_seat(player.id)
    if table.status != "finished":
        raise ConflictError("not-finished", Message("review.not-finished"))
    return table, seat
