"""A finished game, position by position, with both hands open."""

from collections.abc import Iterator

from fastapi import APIRouter
from msgspec.structs import asdict
from starlette.concurrency import run_in_threadpool

from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.messages import Message
from ginrummy.room.table.message import ReplayFrameJson
from ginrummy.room.table.position import layout_json, position_json
from ginrummy.rules import Game, Move, solve
from ginrummy.rules.units import Seat
from ginrummy.rules.view import SPECTATOR, TableView
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Tables"])


def _positions(game: Game, index: int) -> Iterator[Game]:
    """The game as one deal began, and after each of its moves."""
    earlier, deal = game.deals[:index], game.deals[index]
    pad = Game.start(game.terms, rake_percent=game.pad.rake_percent).pad
    for win in filter(None, (each.win for each in earlier)):
        pad = pad.won_by(*win)
    position = Game(pad, earlier).deal(deal.deck, deal.dealer)
    for played in deal.moves:
        yield position
        move = played.move
        if move.verb == "knock" and deal.showdown:
            move = Move("knock", move.card, deal.showdown.knocker.melds)
        position = position.play(move)
    yield position
    if position.turn is not None:
        yield game


def _frames(game: Game, index: int, seat: Seat | None) -> list[ReplayFrameJson]:
    return [
        ReplayFrameJson(
            **asdict(position_json(TableView.of(position, SPECTATOR if seat is None else seat))),
            open_hands=[layout_json(solve(hand)) for hand in position.deals[-1].hands],
        )
        for position in _positions(game, index)
    ]


@router.get("/tables/{table_id}/replay/{deal}")
async def get_replay(context: Context, visitor: Visitor, table_id: str, deal: int) -> JsonReply:
    """One deal of a finished game, counted from 0: `{"table", "frames"}`.

    There is a frame for the deal and one after each move, and one more where a player ended the game in
    it. Each holds the table's `view`, `deal`, `aids`, `showdown`, `sheet` and `lines` as they then stood,
    and `open_hands`: both seats' best layouts. A public table's needs no token.
    """
    player_id = visitor.id if visitor else None
    live = await context.room.table(table_id, player_id)
    table = live.table
    if table.status != "finished":
        raise ConflictError("not-finished", Message("replay.not-finished"))
    if not 0 <= deal < len(table.game.deals):
        raise NotFoundError("no-deal", Message("replay.no-deal", count=len(table.game.deals)))
    frames = await run_in_threadpool(_frames, table.game, deal, table.seat_of(player_id))
    return JsonReply({"table": context.room.tables.message_for(live, player_id), "frames": frames})
