"""The coach: help at a table, analysis, and reviews of finished games."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, FastAPI, Request
from pydantic import Field

from ginrummy.accounts.player import Player
from ginrummy.cards import parse_card
from ginrummy.coach.advice import describe_mistake
from ginrummy.coach.aids import knock_prospects, memory_aid
from ginrummy.coach.analysis import analyse
from ginrummy.coach.habits import what_was_seen
from ginrummy.coach.hints import hint_in
from ginrummy.coach.reviews import decision_at, sum_kinds
from ginrummy.coach.verdicts import raw_verdict
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.units import Json
from ginrummy.store.coach import reviews
from ginrummy.store.runtime.job_runner import JobRunner
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.coach.permission import helped_view, require_no_serious_game, reviewed_seat
from ginrummy.web.coach.questions import QuestionQueue
from ginrummy.web.coach.review_process import REVIEWS_AT_ONCE, ReviewProcess
from ginrummy.web.coach.wording import render_in_slices
from ginrummy.web.language import language_of
from ginrummy.web.language.typed_cards import with_english_letters
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.services import Context, services_of
from ginrummy.web.turns import Asker

QUESTIONS = rate("rate-limit.coach-questions", "60 per 30 seconds")
REVIEWS_IN_A_PROFILE = 50


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    database, room = app.state.services.database, app.state.services.room
    questions, process = QuestionQueue(app.state.services.right_of_way), ReviewProcess(room)
    runner = JobRunner(database, room, reviews.REVIEW, process.work, reviews.MAX_ATTEMPTS, REVIEWS_AT_ONCE)
    app.state.coach_questions, app.state.review_runner = questions, runner
    running = asyncio.create_task(runner.run())
    try:
        yield
    finally:
        questions.close()
        running.cancel()
        await asyncio.wait([running])
        await process.stop()


router = APIRouter(tags=["Coach"], lifespan=_lifespan)


class Position(Body):
    hand: str | list[str] = Field(examples=["7S 7H 7D 8C 9C AD 2D 3D 4S KH QS"])
    pile: str | list[str] = Field("", description="The open pile, ending with its top card.")
    taken: str | list[str] = Field("", description="Open cards that the opponent took and still holds.")
    knock_limit: int = GIN_KNOCK_LIMIT


class Retry(Body):
    deal: int
    move: int = Field(description="The decision's place in the deal's moves, counted from 0.")
    played: str = Field(examples=["discard 7H"])


async def _answer(
    request: Request, player: Player | None, question: Callable[[], Json], seq: int | None = None
) -> JsonReply:
    """A question about a game in play comes with its table's `seq`, and goes before the others."""
    asker = Asker(address_of(request), player.id if player else None)
    services_of(request).limits.spend(QUESTIONS, asker.person or asker.address)
    answer = await request.app.state.coach_questions.ask(asker, question, seated=seq is not None)
    return JsonReply(answer if seq is None else {"seq": seq, **answer})


async def _status_reply(request: Request, status: Json) -> JsonReply:
    stored = status["review"]
    return JsonReply(status | {"review": stored and await render_in_slices(stored, language_of(request))})


@router.get("/tables/{table_id}/hint")
async def get_hint(request: Request, context: Context, player: Caller, table_id: str) -> JsonReply:
    """The best move and why, at a table that allows help: `{"seq", "move", "text", "close", "advice"}`."""
    seq, view = await helped_view(context, player, table_id, on_turn=True)
    return await _answer(request, player, lambda: hint_in(language_of(request), view).as_json(), seq=seq)


@router.get("/tables/{table_id}/memory")
async def get_memory_aid(request: Request, context: Context, player: Caller, table_id: str) -> JsonReply:
    """What is gone, what the opponent holds or may hold, the live outs, and the risk of each discard."""
    seq, view = await helped_view(context, player, table_id, on_turn=False)
    return await _answer(request, player, partial(memory_aid, view), seq=seq)


@router.get("/tables/{table_id}/knock")
async def get_knock_prospects(
    request: Request,
    context: Context,
    player: Caller,
    table_id: str,
    card: str | None = None,
    melds: str | None = None,
) -> JsonReply:
    """The chance of an undercut, the points for knocking and for playing on, and the opponent's habits.

    `melds` declares a layout, as in a move: `AS 2S 3S / 4S 4H 4D`.
    """
    seq, view = await helped_view(context, player, table_id, on_turn=True)
    thrown = None if card is None else parse_card(card)

    def prospects() -> Json:
        seen = language_of(request).render(what_was_seen(view))
        return knock_prospects(view, thrown, melds) | {"seen": seen}

    return await _answer(request, player, prospects, seq=seq)


@router.post("/analysis")
async def analyse_position(request: Request, context: Context, visitor: Visitor, body: Position) -> JsonReply:
    """A hand's melds, outs and ranked moves. Refused to a player who is in a game that allows no help.

    If that is a game by days, only hands close to the one that they hold in it are refused.
    """
    await require_no_serious_game(context, visitor, body.hand)
    catalogue = language_of(request)
    hand, pile, taken = (
        with_english_letters(cards, catalogue) if isinstance(cards, str) else cards
        for cards in (body.hand, body.pile, body.taken)
    )
    return await _answer(request, visitor, partial(analyse, hand, pile, taken, body.knock_limit, catalogue))


@router.get("/tables/{table_id}/review")
async def get_review(request: Request, context: Context, player: Caller, table_id: str) -> JsonReply:
    """The caller's review of a finished game: `{"status", "percent", "ahead", "review", "outdated"}`."""
    table, seat = await reviewed_seat(context, player, table_id)
    return await _status_reply(request, await context.database.read(reviews.review_status, table.id, seat))


@router.post("/tables/{table_id}/review")
async def request_review(request: Request, context: Context, player: Caller, table_id: str) -> JsonReply:
    """Join the queue for a review. Asking again changes nothing, unless the review is `outdated`."""
    table, seat = await reviewed_seat(context, player, table_id)
    context.limits.spend(QUESTIONS, player.id)
    # Python salts the hash afresh in each process, so what is stored does not give the address away.
    group = str(hash(address_of(request))) if context.settings.rate_limits else None
    status = await context.database.write(
        reviews.request_review, table.id, seat, player.id, context.now_ms(), group
    )
    request.app.state.review_runner.wake()
    return await _status_reply(request, status)


@router.post("/tables/{table_id}/review/retries")
async def retry(request: Request, context: Context, player: Caller, table_id: str, body: Retry) -> JsonReply:
    """The verdict on another move at one of the caller's decisions. Nothing is stored."""
    table, seat = await reviewed_seat(context, player, table_id)

    def verdict() -> Json:
        view = decision_at(table.game, seat, body.deal, body.move).view
        return raw_verdict(view, body.played).render(language_of(request)).as_json()

    return await _answer(request, player, verdict)


@router.get("/me/mistakes")
async def get_mistakes(request: Request, context: Context, player: Caller) -> JsonReply:
    """The kinds of mistake in the caller's newest reviews, the costliest first, each with its lesson."""
    games = await context.database.read(reviews.recent_kinds, player.id, REVIEWS_IN_A_PROFILE)
    kinds = sum_kinds(entry for game in games for entry in game)
    described = [each | describe_mistake(each["kind"], language_of(request)) for each in kinds]
    return JsonReply({"games": len(games), "kinds": described})
