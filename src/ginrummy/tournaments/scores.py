"""How a game gets its score: from its table, from both players, or from the director."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, ForbiddenError, IllegalError
from ginrummy.messages import Message
from ginrummy.room.table.ending import Ending
from ginrummy.rules.scoring.lines import leader
from ginrummy.rules.units import SEATS, Pair, Seat, by_seat, other
from ginrummy.tournaments.origins import origin_of
from ginrummy.tournaments.pairing.ladder import after_win
from ginrummy.tournaments.plan import Plan
from ginrummy.tournaments.results import margin
from ginrummy.tournaments.state import LADDER_ROUND, Correction, Game, How, Score, Tournament

_CORRECTIONS_KEPT = 10


class Sighting(NamedTuple):
    """What was found under a game's origin: no table, one in play, or one that has ended."""

    game: Game
    table_id: str | None = None
    ending: Ending | None = None


def played(plan: Plan, points: Pair, winner: Seat | None = None, how: How = "played") -> Score:
    """The higher points win, unless a winner is named."""
    return Score(points, leader(points) if winner is None else winner, margin(points, plan.margin_limit), how)


def resigned(plan: Plan, loser: Seat, points: Pair = (0, 0)) -> Score:
    return Score(points, other(loser), margin(points, plan.margin_limit, loser), "resigned")


def walkover(absent: Iterable[Seat]) -> Score:
    sides = tuple(sorted(set(absent)))
    return Score((0, 0), other(sides[0]) if len(sides) == 1 else None, how="walkover", absent=sides)


def enter_score(
    tournament: Tournament, round_number: int, index: int, score: Score, by: PlayerId, at_ms: int
) -> Tournament:
    """The director's word. Where there was a score already, it is a correction."""
    game = tournament.game(round_number, index)
    tournament.require_not_cancelled()
    _require_decisive(tournament, score)
    if game.score == score:
        return tournament
    if game.score:
        corrections = (*game.corrections, Correction(by, at_ms, game.score))
        game = replace(game, corrections=corrections[-_CORRECTIONS_KEPT:])
    return with_score(tournament, game, score)


def report_score(
    tournament: Tournament, round_number: int, index: int, player_id: PlayerId, score: Score
) -> Tournament:
    """One player's word. It stands once the other has said the same."""
    game = tournament.game(round_number, index)
    side = reporting_side(tournament, game, player_id)
    if score.absent:
        raise ForbiddenError("not-director", Message("tournament.director-gives-walkovers"))
    _require_decisive(tournament, score)
    if score == game.score:
        return tournament
    _require_open(tournament, game)
    if score == game.reports[side]:
        return tournament
    theirs = game.reports[other(side)]
    if score == theirs:
        return with_score(tournament, game, score)
    reports = by_seat(side, score, theirs)
    # A challenge that is being scored has plainly been answered.
    answer_due_ms = game.answer_due_ms if side == 0 else None
    return tournament.with_game(
        replace(game, reports=reports, disputed=theirs is not None, answer_due_ms=answer_due_ms)
    )


def dispute_score(tournament: Tournament, round_number: int, index: int, player_id: PlayerId) -> Tournament:
    game = tournament.game(round_number, index)
    side = reporting_side(tournament, game, player_id)
    _require_open(tournament, game)
    if game.reports[other(side)] is None:
        raise ConflictError("no-report", Message("tournament.nothing-to-dispute"))
    return tournament.with_game(replace(game, disputed=True))


def withdraw_reports(tournament: Tournament, round_number: int, index: int, points: Pair) -> Tournament:
    """Take back what either player said of a score sheet that has since been corrected."""
    game = tournament.game(round_number, index)
    first, second = (None if each and each.points == points else each for each in game.reports)
    if (first, second) == game.reports:
        return tournament
    return tournament.with_game(replace(game, reports=(first, second), disputed=False))


def reporting_side(tournament: Tournament, game: Game, player_id: PlayerId) -> Seat:
    entrant = tournament.entrant_of(player_id)
    if entrant is None or entrant.id not in game.entrants:
        raise ForbiddenError("not-your-game", Message("tournament.not-your-game"))
    if tournament.plan.cards == "screen":
        raise IllegalError("on-screen", Message("tournament.table-keeps-score"))
    return game.entrants.index(entrant.id)


def _require_open(tournament: Tournament, game: Game) -> None:
    tournament.require_not_cancelled()
    if game.score:
        raise ConflictError("already-scored", Message("tournament.already-scored"))


def _needs_decider(tournament: Tournament, score: Score) -> bool:
    return tournament.plan.format == "knockout" and score.winner is None and not score.absent


def _require_decisive(tournament: Tournament, score: Score) -> None:
    if _needs_decider(tournament, score):
        raise IllegalError("tied-knockout", Message("tournament.knockout-needs-winner"))


def with_sighting(tournament: Tournament, sighting: Sighting) -> Tournament:
    """Another process may have seen more since, so an old sighting must change nothing."""
    then, table_id, ending = sighting
    if then.round == LADDER_ROUND and then.index not in tournament.challenges:
        return tournament
    game = tournament.game(then.round, then.index)
    if origin_of(tournament.id, game) != origin_of(tournament.id, then):
        return tournament
    if table_id is None:
        return tournament if game.table else tournament.with_game(replace(game, at_table=False))
    if ending is None:
        if game.table:
            return tournament
        return tournament.with_game(replace(game, table=table_id, at_table=True))
    game = replace(game, table=table_id, at_table=False)
    if not tournament.is_open(game):
        return tournament.with_game(game)
    score = _score_of(tournament.plan, ending)
    if _needs_decider(tournament, score) and not game.tied:
        return tournament.with_game(replace(game, table=None, at_table=True, tied=(table_id, score.points)))
    return with_score(tournament, game, after_any_tie(tournament, game, score))


def _score_of(plan: Plan, ending: Ending) -> Score:
    if ending.how == "walkover":
        return walkover(ending.absent)
    if ending.how == "conceded":
        return resigned(plan, 0 if ending.winner == 1 else 1, ending.points)
    # A table that an organiser closed counts as it stood, so that the round can end.
    return played(plan, ending.points, ending.winner, ending.how)


def after_any_tie(tournament: Tournament, game: Game, score: Score) -> Score:
    """A decider gives the tied game a winner, and no margin. If it has none either, the higher seed wins."""
    if not game.tied:
        return score
    higher_seed = min(SEATS, key=lambda side: tournament.order.index(game.entrants[side]))
    winner = higher_seed if score.winner is None else score.winner
    return Score(game.tied[1], winner, how="decider", absent=score.absent)


def with_score(tournament: Tournament, game: Game, score: Score) -> Tournament:
    scored = replace(game, score=score, reports=(None, None), disputed=False, answer_due_ms=None)
    if game.round == LADDER_ROUND:
        return _on_the_ladder(tournament, scored, game.score)
    if game.round == len(tournament.rounds):
        tournament = _with_absences(tournament, game, score)
    return tournament.with_game(scored)


def _with_absences(tournament: Tournament, game: Game, score: Score) -> Tournament:
    """Whoever did not come is paired no more, unless a correction says that they did."""
    were_absent = game.score.absent if game.score else ()
    for side, entrant in enumerate(map(tournament.entrant, game.entrants)):
        is_absent = side in score.absent
        if entrant.status != "withdrawn" and is_absent != (side in were_absent):
            tournament = tournament.with_entrant(replace(entrant, status="absent" if is_absent else "in"))
    return tournament


def _on_the_ladder(tournament: Tournament, game: Game, before: Score | None) -> Tournament:
    for side, entrant in enumerate(map(tournament.entrant, game.entrants)):
        (old_halves, old_margin), (halves, gained) = _earned(before, side), _earned(game.score, side)
        half_wins, total = entrant.half_wins + halves - old_halves, entrant.margin + gained - old_margin
        tournament = tournament.with_entrant(replace(entrant, half_wins=half_wins, margin=total))
    (challenger, defender), order = game.entrants, list(tournament.order)
    had_won, has_won = (score is not None and score.winner == 0 for score in (before, game.score))
    if had_won != has_won and challenger in order:
        rung = order.index(challenger)
        if had_won:
            order.insert(rung + game.climbed, order.pop(rung))
        elif defender in order:
            order = after_win(order, challenger, defender)
        game = replace(game, climbed=max(0, rung - order.index(challenger)))
    return replace(tournament, order=tuple(order)).with_game(game)


def _earned(score: Score | None, side: Seat) -> tuple[int, int]:
    """A side's half wins and margin."""
    if score is None:
        return 0, 0
    halves = int(score.result.played) if score.winner is None else 2 * (score.winner == side)
    return halves, -score.margin if side else score.margin
