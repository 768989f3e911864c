"""Puzzles. An answer leaves the server only in the reply to a move."""

import asyncio
import re
from functools import partial
from random import Random

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.player import Player
from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.practice.puzzles.answer import legal_move
from ginrummy.practice.puzzles.choosing import choose
from ginrummy.practice.puzzles.mistakes import puzzle_from_mistake
from ginrummy.practice.puzzles.puzzle import Puzzle, Shipped, Theme, shipped_puzzles
from ginrummy.rules.units import Json
from ginrummy.store.practice import mistake_puzzles, puzzle_attempts
from ginrummy.store.practice.mistake_puzzles import Mistake
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.language import language_of
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.practice.puzzle_json import progress_of, puzzle_table
from ginrummy.web.services import Context, Services, services_of
from ginrummy.web.turns import Asker

router = APIRouter(tags=["Puzzles"])

PUZZLE_MOVES = rate("rate-limit.puzzle-moves", "60 per 1 minute")
# Each costs the coach a question, and a new coach may drop many in a row.
_MAX_MISTAKES_JUDGED = 3
_MISTAKE_ID = re.compile("[0-9a-f]{16}")


class Wish(Body):
    theme: Theme | None = Field(None, description="Null for any, and the caller's own mistakes first.")


class PuzzleMove(Body):
    move: str = Field(examples=["discard 7H"])


async def _shipped() -> dict[str, Shipped]:
    """The first call unpacks the file, which would hold up the room."""
    return await asyncio.to_thread(shipped_puzzles)


async def _find(
    services: Services, player: Player | None, puzzle_id: str
) -> tuple[Shipped | Mistake, Puzzle]:
    if shipped := (await _shipped()).get(puzzle_id):
        return shipped, shipped.puzzle
    if player and _MISTAKE_ID.fullmatch(puzzle_id):
        mistake = await services.database.read(mistake_puzzles.find_mistake, player.id, puzzle_id)
        if mistake and mistake.puzzle:
            return mistake, mistake.puzzle
    raise NotFoundError("no-such-puzzle", Message("puzzle.not-found"))


async def _due_mistake(request: Request, player: Player) -> Mistake | None:
    """The coach works out a mistake's answer when it first comes due, so none is made for nothing."""
    services, asker = services_of(request), Asker(address_of(request), player.id)
    for _ in range(_MAX_MISTAKES_JUDGED):
        mistake = await services.database.read(mistake_puzzles.longest_due, player.id, services.now_ms())
        if mistake is None or mistake.puzzle:
            return mistake
        table = (await services.room.table(mistake.table_id, player.id)).table
        seat = table.require_seat(player.id)
        question = partial(puzzle_from_mistake, table.game, seat, mistake.deal, mistake.move)
        puzzle = await request.app.state.coach_questions.ask(asker, question, seated=False)
        await services.database.write(mistake_puzzles.store_puzzle, mistake.id, puzzle)
        if puzzle:
            return mistake
    return None


@router.post("/puzzles/next")
async def next_puzzle(
    request: Request, context: Context, visitor: Visitor, body: Wish | None = None
) -> JsonReply:
    """A puzzle that suits the caller: a mistake of their own that is due, or one near their rating."""
    theme = body.theme if body else None
    if visitor and theme is None and (mistake := await _due_mistake(request, visitor)):
        return await get_puzzle(request, context, visitor, mistake.id)
    rating, tried, ratings = await context.database.read(
        puzzle_attempts.standing_of, visitor.id if visitor else None
    )
    chosen = choose((await _shipped()).values(), ratings, rating, tried, theme, Random())
    return await get_puzzle(request, context, visitor, chosen.id)


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(request: Request, context: Context, visitor: Visitor, puzzle_id: str) -> JsonReply:
    """`{"id", "theme", "from_table", "counts", "table", "you"}`. It holds no answer."""
    source, puzzle = await _find(context, visitor, puzzle_id)
    player_id, now_ms = visitor.id if visitor else None, context.now_ms()
    about: Json
    if isinstance(source, Mistake):
        about = {"theme": None, "from_table": source.table_id, "counts": source.is_due(now_ms)}
    else:
        first = await context.database.read(puzzle_attempts.first_attempt, player_id, source.id)
        about = {"theme": source.theme, "from_table": None, "counts": first is None}
    you = await context.database.read(progress_of, player_id, now_ms)
    table = puzzle_table(language_of(request), puzzle.position)
    return JsonReply({"id": source.id, **about, "table": table, "you": you})


@router.post("/puzzles/{puzzle_id}/moves")
async def move_in_puzzle(
    request: Request, context: Context, player: Caller, puzzle_id: str, body: PuzzleMove
) -> JsonReply:
    """The verdict on a move, with the answer and its reason. Only the caller's first move counts."""
    context.limits.spend(PUZZLE_MOVES, player.id)
    source, puzzle = await _find(context, player, puzzle_id)
    database, view, now_ms = context.database, puzzle.position.view(), context.now_ms()
    move = legal_move(view, body.move)
    solved = puzzle.answer.accepts(move)
    outcome: Json = {"first": None, "puzzle_rating": None, "returns_at": None}
    if isinstance(source, Mistake):
        outcome["returns_at"] = await database.write(mistake_puzzles.record_retry, source.id, solved, now_ms)
    else:
        first = await database.write(
            puzzle_attempts.record_attempt, player.id, source, move.text, solved, now_ms
        )
        rating = await database.read(puzzle_attempts.rating_of_puzzle, source)
        outcome |= {"first": first._asdict(), "puzzle_rating": round(rating.mean)}
    you = await database.read(progress_of, player.id, now_ms)
    return JsonReply(puzzle.answer.verdict(view, move, language_of(request)) | outcome | {"you": you})
