"""A tournament's course: its start, rounds, pauses and end, and what follows by itself from any change."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.durations import MINUTE_MS
from ginrummy.errors import ConflictError, IllegalError
from ginrummy.messages import Message
from ginrummy.room.table.events import Moment
from ginrummy.rules.units import SEATS
from ginrummy.tournaments import results
from ginrummy.tournaments.challenges import settled_ladder
from ginrummy.tournaments.entries import withdraw
from ginrummy.tournaments.pairing.knockout import pair_knockout, seed_by_rating
from ginrummy.tournaments.pairing.lot import by_lot
from ginrummy.tournaments.pairing.round_robin import pair_round_robin
from ginrummy.tournaments.plan import Plan, checked, require_start_in_reach
from ginrummy.tournaments.scores import walkover
from ginrummy.tournaments.state import EntrantId, Game, Round, Tournament

PairSwiss: TypeAlias = Callable[
    [Sequence[EntrantId], Sequence[results.Round], Collection[EntrantId], str], Awaitable[results.Round]
]

# After a pause or a resumption, the tables are looked at again this often until they all agree with it.
CHECK_TABLES_AFTER_MS = 10_000
_BREAK_WITHOUT_A_DIRECTOR_MS = 5 * MINUTE_MS


def new_tournament(
    tournament_id: str, director_id: PlayerId, seed: str, plan: Plan, at_ms: int
) -> Tournament:
    require_start_in_reach(plan.starts_at_ms, at_ms)
    tournament = Tournament(tournament_id, director_id, at_ms, seed, checked(plan))
    return replace(tournament, status="playing") if plan.format == "ladder" else tournament


def amend(tournament: Tournament, changes: Mapping[str, object], now: Moment) -> Tournament:
    """`changes` are fields of the plan. None of them may be one that an entrant has paid for."""
    before, plan = tournament.plan, checked(replace(tournament.plan, **changes))
    if plan != replace(before, name=plan.name):
        tournament.require_unfinished()
    if plan.starts_at_ms != before.starts_at_ms:
        if tournament.status != "open":
            raise ConflictError("already-started", Message("tournament.already-started"))
        require_start_in_reach(plan.starts_at_ms, now.at_ms)
    if plan.format == "swiss" and (plan.rounds or 0) < len(tournament.rounds):
        raise IllegalError("bad-options", Message("tournament.rounds-paired", count=len(tournament.rounds)))
    if plan.break_ms != before.break_ms:
        tournament = replace(tournament, next_round_ms=None)
    return replace(tournament, plan=plan)


def settled(tournament: Tournament, now: Moment) -> Tournament:
    """With whatever follows from its state and the time, short of pairing a round."""
    if tournament.plan.format == "ladder":
        return settled_ladder(tournament, now) if tournament.status == "playing" else tournament
    if tournament.status == "playing" and not tournament.open_games():
        tournament = _between_rounds(tournament, now)
    everyone_left = not tournament.ids_that_are("in", "absent")
    if tournament.status == "finished" and everyone_left and tournament.confirmed_places is None:
        return replace(tournament, fees_returned=True)
    return tournament


def _between_rounds(tournament: Tournament, now: Moment) -> Tournament:
    if tournament.plan.format == "knockout":
        # With nobody left to play them, there is no round to wait for.
        while tournament.has_rounds_to_pair and not (following := _knockout_round(tournament)).pairs:
            tournament = _with_round(tournament, following, now) if following.byes else _finished(tournament)
    if not tournament.has_rounds_to_pair or len(tournament.ids_that_are("in", "absent")) < 2:
        return _finished(tournament)
    if tournament.next_round_ms is None and tournament.plan.break_ms is not None:
        return replace(tournament, next_round_ms=tournament.time(now) + tournament.plan.break_ms)
    return tournament


def _finished(tournament: Tournament) -> Tournament:
    return replace(tournament, status="finished", next_round_ms=None, paused_at_ms=None)


def is_round_due(tournament: Tournament, now: Moment) -> bool:
    if tournament.status == "open":
        return tournament.plan.starts_at_ms is not None and tournament.plan.starts_at_ms <= now.at_ms
    due_ms = tournament.next_round_ms
    return due_ms is not None and not tournament.paused and due_ms <= tournament.time(now)


def has_enough_to_pair(tournament: Tournament) -> bool:
    """Outside a Swiss the games are fixed, and those of the absent are walkovers."""
    counted = ("in",) if tournament.plan.format == "swiss" else ("in", "absent")
    return len(tournament.ids_that_are(*counted)) >= 2


def without_enough_to_pair(tournament: Tournament) -> Tournament:
    """When a round comes due: a tournament yet to start waits for its director, and any other ends."""
    if tournament.status == "open":
        return replace(tournament, plan=replace(tournament.plan, starts_at_ms=None))
    return _finished(tournament)


def require_pairable(tournament: Tournament, number: int) -> None:
    if tournament.plan.format == "ladder":
        raise IllegalError("no-rounds", Message("tournament.ladder-has-no-rounds"))
    tournament.require_running()
    _require_no_open_game(tournament)
    if number != len(tournament.rounds) + 1:
        raise ConflictError(
            "wrong-round", Message("tournament.next-round-is", round=len(tournament.rounds) + 1)
        )
    if not has_enough_to_pair(tournament):
        raise ConflictError("too-few-entrants", Message("tournament.too-few"))


def _require_no_open_game(tournament: Tournament) -> None:
    if games := tournament.open_games():
        raise ConflictError("round-open", Message("tournament.games-open", count=len(games)))


async def with_next_round(
    tournament: Tournament,
    people: Mapping[PlayerId, Player],
    pair_swiss: PairSwiss,
    clock: Callable[[], Moment],
) -> Tournament:
    """The clock is read after the pairing, which for a large Swiss takes a while."""
    entrant_ids = list(tournament.entrants)
    if tournament.plan.format == "swiss":
        present = tournament.ids_that_are("in")
        paired = await pair_swiss(entrant_ids, tournament.results(), present, tournament.seed)
    elif tournament.plan.format == "knockout":
        tournament = replace(tournament, order=tournament.order or _seeds(tournament, people))
        paired = _knockout_round(tournament)
    else:
        tournament = replace(tournament, order=tuple(by_lot(entrant_ids, tournament.seed)))
        paired = pair_round_robin(tournament.order, len(tournament.rounds) + 1, tournament.entrants)
    return _with_round(tournament, paired, clock())


def _seeds(tournament: Tournament, people: Mapping[PlayerId, Player]) -> tuple[EntrantId, ...]:
    """Those with no rating come last, in order of entry."""
    ratings = {
        key: (each.player_id and people[each.player_id].rating) or 0
        for key, each in tournament.entrants.items()
    }
    return tuple(seed_by_rating(ratings))


def _knockout_round(tournament: Tournament) -> results.Round:
    return pair_knockout(tournament.order, tournament.results(), set(tournament.ids_that_are("in", "absent")))


def _with_round(tournament: Tournament, paired: results.Round, now: Moment) -> Tournament:
    plan, number, games = tournament.plan, len(tournament.rounds) + 1, []
    for index, pair in enumerate(paired.pairs):
        away = [side for side in SEATS if tournament.entrants[pair.entrants[side]].status != "in"]
        score, at_table = (walkover(away), False) if away else (None, plan.cards == "screen")
        games.append(Game(number, index, pair.entrants, score, at_table=at_table))
    ends_ms = None if plan.round_ms is None else tournament.time(now) + plan.round_ms
    rounds = (*tournament.rounds, Round(tuple(games), paired.byes, ends_ms))
    return replace(tournament, status="playing", rounds=rounds, next_round_ms=None)


def pause(tournament: Tournament, now: Moment) -> Tournament:
    if tournament.paused:
        return tournament
    _require_playing(tournament)
    return with_tables_to_check(replace(tournament, paused_at_ms=now.clock_ms), now)


def resume(tournament: Tournament, now: Moment) -> Tournament:
    if tournament.paused_at_ms is None:
        return tournament
    paused_for_ms = tournament.paused_for_ms + now.clock_ms - tournament.paused_at_ms
    return with_tables_to_check(replace(tournament, paused_at_ms=None, paused_for_ms=paused_for_ms), now)


def with_tables_to_check(tournament: Tournament, now: Moment) -> Tournament:
    if tournament.plan.cards == "real":
        return tournament
    return replace(tournament, check_tables_ms=now.clock_ms + CHECK_TABLES_AFTER_MS)


def _require_playing(tournament: Tournament) -> None:
    tournament.require_unfinished()
    if tournament.status == "open":
        raise ConflictError("not-started", Message("tournament.not-started"))


def finish(tournament: Tournament) -> Tournament:
    if tournament.status == "finished":
        return tournament
    _require_playing(tournament)
    _require_no_open_game(tournament)
    return _finished(tournament)


def cancel(tournament: Tournament) -> Tournament:
    if tournament.confirmed_places is not None:
        raise ConflictError("confirmed", Message("tournament.confirmed"))
    return replace(_finished(tournament), cancelled=True, fees_returned=True)


def without_departed(tournament: Tournament, departed: Collection[PlayerId], now: Moment) -> Tournament:
    """The banned and the deleted are withdrawn. A listed tournament is the club's, and keeps its plan."""
    if tournament.status == "finished" or not departed:
        return tournament
    for entrant in tournament.entrants.values():
        if entrant.player_id in departed and entrant.status != "withdrawn":
            tournament = withdraw(tournament, entrant.id)
    if tournament.director_id not in departed or tournament.director_left or tournament.plan.listed:
        return tournament
    tournament = replace(resume(tournament, now), director_left=True)
    if tournament.status == "open":
        return cancel(tournament)
    if tournament.plan.break_ms is None and tournament.plan.format != "ladder":
        return amend(tournament, {"break_ms": _BREAK_WITHOUT_A_DIRECTOR_MS}, now)
    return tournament


def _waits_for_the_runtime(tournament: Tournament, game: Game) -> bool:
    """Whether its table has to be opened, closed or resigned."""
    if not tournament.is_open(game):
        return True
    if game.table is None:
        return not tournament.paused
    return any(tournament.entrants[each].status == "withdrawn" for each in game.entrants)


def due_ms(tournament: Tournament) -> int | None:
    """The room time at which the runtime must next act, apart from the start, which is a time of day."""
    if any(game.at_table and _waits_for_the_runtime(tournament, game) for game in tournament.games()):
        return 0
    deadlines = [tournament.next_round_ms, *(game.answer_due_ms for game in tournament.open_games())]
    times = [
        each + tournament.paused_for_ms for each in deadlines if each is not None and not tournament.paused
    ]
    if tournament.check_tables_ms is not None:
        times.append(tournament.check_tables_ms)
    return min(times, default=None)


def is_due(tournament: Tournament, now: Moment) -> bool:
    due = due_ms(tournament)
    return (due is not None and due <= now.clock_ms) or is_round_due(tournament, now)
