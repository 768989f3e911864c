"""A game, position by position: as one seat saw it, or once it is finished with both hands open."""

from collections.abc import Iterator
from itertools import accumulate

import msgspec
from fastapi import APIRouter
from msgspec.structs import asdict

from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.messages import Message
from ginrummy.metering import in_slices
from ginrummy.room.table.message import PositionJson, ReplayFrameJson
from ginrummy.room.table.position import layout_json, position_json
from ginrummy.rules import Game, Move, solve
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.units import Seat
from ginrummy.rules.view import SPECTATOR, TableView
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Tables"])


async def _before_deal(game: Game, index: int) -> Game:
    earlier, blank = game.deals[:index], ScorePad.start(game.terms, game.pad.rake_percent)
    wins = filter(None, (each.win for each in earlier))
    pads = await in_slices(accumulate(wins, lambda pad, win: pad.won_by(*win), initial=blank))
    return Game(pads[-1], earlier)


def _positions(game: Game, before: Game) -> Iterator[Game]:
    """The game as the deal after `before` began, and after each of its moves."""
    deal = game.deals[len(before.deals)]
    position = before.deal(deal.deck, deal.dealer)
    for played in deal.moves:
        yield position
        move = played.move
        if move.verb == "knock" and deal.showdown:
            move = Move("knock", move.card, deal.showdown.knocker.melds)
        position = position.play(move)
    yield position
    if position.turn != deal.turn:
        yield game


async def _positions_in(game: Game, index: int) -> Iterator[Game]:
    if not 0 <= index < len(game.deals):
        raise NotFoundError("no-deal", Message("replay.no-deal", count=len(game.deals)))
    return _positions(game, await _before_deal(game, index))


def _as_seen(position: Game, seat: Seat | None) -> PositionJson:
    return position_json(TableView.of(position, SPECTATOR if seat is None else seat))


def _encoded_frame(position: Game, seat: Seat | None) -> msgspec.Raw:
    """Each frame repeats the score sheet, so in a long game encoding them all at once would be slow."""
    frame = ReplayFrameJson(
        **asdict(_as_seen(position, seat)),
        open_hands=[layout_json(solve(hand)) for hand in position.deals[-1].hands],
    )
    return msgspec.Raw(msgspec.json.encode(frame))


@router.get("/tables/{table_id}/replay/{deal}")
async def get_replay(context: Context, visitor: Visitor, table_id: str, deal: int) -> JsonReply:
    """One deal of a finished game, counted from 0: `{"table", "frames"}`.

    There is a frame for the deal and one after each move, and one more where a player ended the game in
    it. Each holds the table's `view`, `deal`, `aids`, `showdown`, `sheet`, `lines` and `columns` as they
    then stood, and `open_hands`: both seats' best layouts. A public table's needs no token.
    """
    player_id = visitor.id if visitor else None
    live = await context.room.table(table_id, player_id)
    table = live.table
    if table.status != "finished":
        raise ConflictError("not-finished", Message("replay.not-finished"))
    positions = await _positions_in(table.game, deal)
    frames = await in_slices(_encoded_frame(each, table.seat_of(player_id)) for each in positions)
    return JsonReply({"table": context.room.tables.message_for(live, player_id), "frames": frames})


@router.get("/tables/{table_id}/positions/{deal}")
async def get_positions(context: Context, visitor: Visitor, table_id: str, deal: int) -> JsonReply:
    """One deal as the caller saw it, or would have, even while the game goes on: `{"frames"}`.

    They are the frames of a replay, without `open_hands`.
    """
    player_id = visitor.id if visitor else None
    table = (await context.room.table(table_id, player_id)).table
    seen = (_as_seen(each, table.seat_of(player_id)) for each in await _positions_in(table.game, deal))
    return JsonReply({"frames": await in_slices(msgspec.Raw(msgspec.json.encode(each)) for each in seen)})
