"""Tournaments. Whoever has one's id can watch it and enter it; its director, or any organiser, runs it."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request, WebSocket

from ginrummy.accounts.names import MAX_NAME_LENGTH
from ginrummy.accounts.player import Player
from ginrummy.errors import ForbiddenError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules.units import Json, Seat
from ginrummy.store.club.log import not_organiser
from ginrummy.store.tournaments.finding import require_member
from ginrummy.store.tournaments.seasons import member_named
from ginrummy.store.tournaments.sql_storage import run_tournaments
from ginrummy.store.tournaments.weekly import create_scheduled
from ginrummy.tournaments import challenges, entries, fees, progress, scores
from ginrummy.tournaments.plan import read_name
from ginrummy.tournaments.runtime.cache import Decide, LiveTournament
from ginrummy.tournaments.runtime.storage import Act
from ginrummy.tournaments.state import LADDER_ROUND, EntrantId, Tournament
from ginrummy.web.api.pads import NEW_PADS, show_pad
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import Caller, Member, Visitor
from ginrummy.web.services import Context, Services, services_of
from ginrummy.web.sockets.outbox import Outbox
from ginrummy.web.sockets.reader import answer_messages, require_ping, serve_socket
from ginrummy.web.tournaments.requests import (
    NewChallenge,
    NewEntrant,
    NewRound,
    NewTournament,
    PlanChange,
    SentScore,
)
from ginrummy.web.tournaments.score_pad import open_sheet
from ginrummy.web.tournaments.serialize import shown_time
from ginrummy.web.tournaments.showing import (
    list_tournaments,
    message_for,
    running_tournaments,
    show_tournament,
)
from ginrummy.web.tournaments.watchers import TournamentWatchers

NEW_TOURNAMENTS = rate("rate-limit.new-tournaments", "20 per 1 minute")
# A director's are not counted, since they may have a whole hall's names and scores to send.
ENTRANTS_CHANGES = rate("rate-limit.tournament-changes", "60 per 1 minute")


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.tournaments = tournaments = run_tournaments(services.database, services.room)
    app.state.tournament_watchers = watchers = TournamentWatchers(services.room)
    tournaments.cache.observers.append(watchers.changed)
    yield


router = APIRouter(tags=["Tournaments"], lifespan=_running)


@dataclass
class _Call:
    """A request to change a tournament, which is as it stood when the request came."""

    request: Request
    caller: Player
    tournament: Tournament

    def as_director(self, act: str) -> Act | None:
        """Refuses anyone else. An organiser who acts for another director is logged as having done `act`."""
        if not self.tournament.is_directed_by(self.caller):
            raise ForbiddenError("not-director", Message("tournament.only-director"))
        return (
            None
            if self.caller.id == self.tournament.director_id
            else Act(self.caller.id, f"tournament-{act}")
        )

    def as_entrant(self, entrant_id: EntrantId, act: str) -> Act | None:
        """The director may act for any entrant."""
        return (
            None if self.tournament.entrant(entrant_id).player_id == self.caller.id else self.as_director(act)
        )

    def in_challenge(self, index: int, side: Seat) -> Act | None:
        return self.as_entrant(self.tournament.game(LADDER_ROUND, index).entrants[side], "challenge")

    async def change(self, decide: Decide, act: Act | None = None) -> JsonReply:
        return await self.reply(
            await running_tournaments(self.request).change(self.tournament.id, decide, act)
        )

    async def reply(self, live: LiveTournament) -> JsonReply:
        return JsonReply(await message_for(self.request, self.caller, live))


async def _call(context: Context, request: Request, caller: Caller, tournament_id: str) -> _Call:
    tournament = (await running_tournaments(request).cache.get(tournament_id)).tournament
    if not tournament.is_directed_by(caller):
        context.limits.spend(ENTRANTS_CHANGES, caller.id)
    return _Call(request, caller, tournament)


Call = Annotated[_Call, Depends(_call)]


@router.get("/tournaments")
async def get_tournaments(request: Request, visitor: Visitor) -> JsonReply:
    """`{"listed": [], "mine": []}`: the organisers', and those that the caller directs or has entered."""
    return JsonReply(await list_tournaments(request, visitor))


@router.post("/tournaments")
async def new_tournament(
    context: Context, request: Request, director: Member, body: NewTournament
) -> JsonReply:
    """Make a tournament, which the caller directs."""
    context.limits.spend(NEW_TOURNAMENTS, director.id)
    origin = f"key:{body.key or secrets.token_hex(8)}"
    running, plan = running_tournaments(request), body.plan_of(director)
    if body.season is None and body.weekly is None:
        live = await running.create(director.id, plan, origin)
    elif director.organiser:
        zone = body.weekly.time_zone if body.weekly else None
        made = running.draft(director.id, plan)
        live = await running.get(
            await context.database.write(create_scheduled, made, origin, body.season, zone)
        )
    else:
        raise not_organiser()
    return JsonReply(await message_for(request, director, live))


@router.get("/tournaments/{tournament_id}")
async def get_tournament(request: Request, visitor: Visitor, tournament_id: str) -> JsonReply:
    """Its entrants, rounds and standings."""
    return JsonReply(await show_tournament(request, visitor, tournament_id))


@router.patch("/tournaments/{tournament_id}")
async def amend_tournament(call: Call, body: PlanChange) -> JsonReply:
    """Change its name, its number of rounds or its times."""
    return await call.change(
        lambda it, now: progress.amend(it, body.changes(), now), call.as_director("amended")
    )


@router.post("/tournaments/{tournament_id}/entrants")
async def enter_tournament(context: Context, call: Call, body: NewEntrant | None = None) -> JsonReply:
    """Enter the caller, a walk-in or a member. For one who was absent or had withdrawn, they are back."""
    match body:
        case NewEntrant(name=str(), player=str()):
            raise MalformedError("bad-field", Message("tournament.name-or-player"))
        case NewEntrant(name=str(name)):
            act, tidy = call.as_director("entered"), read_name(name, MAX_NAME_LENGTH)
            if call.tournament.plan.cards == "real" and (
                named := await context.database.read(member_named, call.tournament.id, tidy)
            ):
                return await call.change(lambda it, _: entries.enter_for(it, named), act)
            return await call.change(lambda it, _: entries.walk_in(it, name), act)
        case NewEntrant(player=str(player_id)):
            if not call.caller.organiser:
                raise not_organiser()
            member = await context.database.read(require_member, player_id)
            return await call.change(lambda it, _: entries.enter_for(it, member), call.as_director("entered"))
    return await call.change(lambda it, _: entries.enter(it, call.caller))


@router.delete("/tournaments/{tournament_id}/entrants/{entrant_id}")
async def withdraw_entrant(call: Call, entrant_id: str) -> JsonReply:
    """Withdraw. Their results stay, and a game in play is resigned."""
    return await call.change(
        lambda it, _: entries.withdraw(it, entrant_id), call.as_entrant(entrant_id, "withdrew")
    )


@router.post("/tournaments/{tournament_id}/entrants/{entrant_id}/return")
async def return_entrant(call: Call, entrant_id: str) -> JsonReply:
    """Say that an entrant is back, and is to be paired again."""
    return await call.change(
        lambda it, _: entries.come_back(it, entrant_id), call.as_entrant(entrant_id, "entered")
    )


@router.post("/tournaments/{tournament_id}/rounds")
async def start_round(call: Call, body: NewRound) -> JsonReply:
    """Pair a round and open its tables. A repeat changes nothing."""
    tournaments, act = running_tournaments(call.request), call.as_director("paired")
    return await call.reply(await tournaments.start_round(call.tournament.id, body.round, act))


@router.put("/tournaments/{tournament_id}/rounds/{number}/pairs/{index}")
async def enter_score(call: Call, number: int, index: int, body: SentScore) -> JsonReply:
    """Enter a result, or correct one. Rounds count from 1, and pairs from 0."""
    act, score = call.as_director("scored"), body.read(call.tournament.plan)
    return await call.change(
        lambda it, now: scores.enter_score(it, number, index, score, call.caller.id, now.at_ms), act
    )


@router.post("/tournaments/{tournament_id}/rounds/{number}/pairs/{index}/report")
async def report_score(call: Call, number: int, index: int, body: SentScore) -> JsonReply:
    """A player's score for their game with real cards. It stands once the other sends the same."""
    score = body.read(call.tournament.plan)
    return await call.change(lambda it, _: scores.report_score(it, number, index, call.caller.id, score))


@router.post("/tournaments/{tournament_id}/rounds/{number}/pairs/{index}/pad")
async def open_score_pad(context: Context, call: Call, number: int, index: int) -> JsonReply:
    """The pair's one score sheet. Whoever asks first keeps it, and the other watches."""
    context.limits.spend(NEW_PADS, call.caller.id)
    live = await running_tournaments(call.request).cache.get(call.tournament.id)
    pad_id = await open_sheet(call.request, call.caller, live.snapshot, number, index)
    return JsonReply(await show_pad(call.request, call.caller, pad_id))


@router.post("/tournaments/{tournament_id}/rounds/{number}/pairs/{index}/dispute")
async def dispute_score(call: Call, number: int, index: int) -> JsonReply:
    """Say that the other player's score is wrong."""
    return await call.change(lambda it, _: scores.dispute_score(it, number, index, call.caller.id))


@router.post("/tournaments/{tournament_id}/challenges")
async def make_challenge(call: Call, body: NewChallenge) -> JsonReply:
    """Challenge somebody up to five places higher on a ladder."""
    own = call.tournament.entrant_of(call.caller.id)
    if (challenger := body.challenger or (own.id if own else None)) is None:
        raise ForbiddenError("not-entered", Message("tournament.not-entered"))
    act = call.as_entrant(challenger, "challenge")
    return await call.change(lambda it, now: challenges.challenge(it, challenger, body.opponent, now), act)


@router.post("/tournaments/{tournament_id}/challenges/{index}/accept")
async def accept_challenge(call: Call, index: int) -> JsonReply:
    """On screen, this opens the table."""
    return await call.change(lambda it, _: challenges.accept(it, index), call.in_challenge(index, 1))


@router.post("/tournaments/{tournament_id}/challenges/{index}/decline")
async def decline_challenge(call: Call, index: int) -> JsonReply:
    """It counts as a loss."""
    return await call.change(lambda it, _: challenges.decline(it, index), call.in_challenge(index, 1))


@router.delete("/tournaments/{tournament_id}/challenges/{index}")
async def take_back_challenge(call: Call, index: int) -> JsonReply:
    """Take back a challenge that has had no answer."""
    return await call.change(lambda it, _: challenges.take_back(it, index), call.in_challenge(index, 0))


@router.post("/tournaments/{tournament_id}/pause")
async def pause_tournament(call: Call) -> JsonReply:
    """Every clock keeps the time that it has."""
    return await call.change(progress.pause, call.as_director("paused"))


@router.post("/tournaments/{tournament_id}/resume")
async def resume_tournament(call: Call) -> JsonReply:
    """Every clock goes on from where it stopped."""
    return await call.change(progress.resume, call.as_director("resumed"))


@router.post("/tournaments/{tournament_id}/finish")
async def finish_tournament(call: Call) -> JsonReply:
    """End it early, with the standings as they are."""
    return await call.change(lambda it, _: progress.finish(it), call.as_director("finished"))


@router.post("/tournaments/{tournament_id}/confirm")
async def confirm_standings(call: Call) -> JsonReply:
    """Confirm the final standings, and pay any prizes."""
    return await call.change(lambda it, _: fees.confirm(it), call.as_director("confirmed"))


@router.post("/tournaments/{tournament_id}/cancel")
async def cancel_tournament(call: Call) -> JsonReply:
    """Call it off, close its tables and return any fees."""
    return await call.change(lambda it, _: progress.cancel(it), call.as_director("cancelled"))


@router.websocket("/tournaments/{tournament_id}/live")
async def tournament_socket(socket: WebSocket, tournament_id: str) -> None:
    services = services_of(socket)
    watchers: TournamentWatchers = socket.app.state.tournament_watchers

    async def watch(outbox: Outbox) -> None:
        live, reader = await running_tournaments(socket).get(tournament_id), socket.state.player

        async def answer(_outbox: Outbox, message: Json) -> Json:
            require_ping(message)
            return {"changed": {"now": shown_time(live.tournament, services.room.clock.now())}, "rounds": {}}

        takes_part = reader and (
            live.tournament.is_directed_by(reader) or live.tournament.entrant_of(reader.id)
        )
        with nullcontext() if takes_part else services.limits.spectating(tournament_id, address_of(socket)):
            async with watchers.watching(live, outbox, reader):
                await answer_messages(socket, outbox, answer)

    await serve_socket(socket, watch)
