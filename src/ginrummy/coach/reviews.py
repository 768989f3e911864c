"""A whole game reviewed for one seat: each decision, the chance to win, accuracy, and luck and skill."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from statistics import fmean

from ginrummy.bots.insight import game_win_chance
from ginrummy.bots.weights import SHIPPED
from ginrummy.coach.decisions import Decision, decisions_of
from ginrummy.coach.evaluation import Trials
from ginrummy.coach.verdicts import Verdict, judge
from ginrummy.rules import Game, fields
from ginrummy.rules.units import Json, Seat, other

# Raise it when a change to the coach alters its verdicts.
_METHOD = 1
_CHART_SAMPLES = 64
_COSTLIEST = 3
# A decision that loses this many points is half right.
_HALVING_POINTS = 1.5


@cache
def edition() -> str:
    """Names the method and the weights behind a review."""
    return f"{_METHOD}-{hashlib.sha256(SHIPPED.read_bytes()).hexdigest()[:12]}"


def review(game: Game, seat: Seat, on_progress: Callable[[float], object] | None = None) -> Json:
    """The review as JSON. An unfinished deal is reviewed as far as it goes."""
    seat = fields.seat_number("seat", seat)
    # The opponent's moves count only towards luck and skill, which are for deals played to their end.
    ended = {n for n, deal in enumerate(game.deals) if deal.showdown or deal.score.outcome == "void"}
    decisions = [each for each in decisions_of(game) if each.view.seat == seat or each.deal in ended]
    judged, chart = [], []
    for done, decision in enumerate(decisions, 1):
        judged.append((decision, judge(decision.view, decision.played)))
        if decision.view.seat == seat:
            chart.append({"deal": decision.deal, "move": decision.move, "value": _outlook(decision)})
        if on_progress:
            on_progress(done / len(decisions))
    own = [(decision, verdict) for decision, verdict in judged if decision.view.seat == seat]
    verdicts = [verdict for _, verdict in own]
    mistakes = [number for number, verdict in enumerate(verdicts) if verdict.kind]
    return {
        "seat": seat,
        "decisions": [{"deal": each.deal, "move": each.move, **verdict.as_json()} for each, verdict in own],
        "costliest": sorted(mistakes, key=lambda number: -verdicts[number].loss)[:_COSTLIEST],
        "accuracy": accuracy(verdicts),
        "chart": {
            "shows": "lead" if game.terms.game == "purse" else "chance",
            "points": chart + _ending(game, seat),
        },
        "luck_and_skill": _luck_and_skill(game, seat, ended, judged),
        "kinds": _kinds(verdicts),
    }


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """Out of 100, over the moves where there was a choice."""
    marks = [100 * 0.5 ** (each.loss / _HALVING_POINTS) for each in verdicts if each.grade != "forced"]
    return round(fmean(marks), 1) if marks else None


def _outlook(decision: Decision) -> float:
    """After the move, the chance to reach the target first, or in Purse Play the expected lead."""
    view, move = decision.view, decision.played.plain
    if view.terms.game == "purse":
        lead = view.score[view.seat] - view.score[other(view.seat)]
        return round(lead + Trials(view, for_points=True, samples=_CHART_SAMPLES).mean(move), 1)
    if view.terms.game == "money":
        view = replace(view, terms=replace(view.terms, game="match", stake=0, buy_in=0))
    change = Trials(view, for_points=False, samples=_CHART_SAMPLES).mean(move)
    return round(min(1.0, max(0.0, game_win_chance(view.terms, view.score, view.seat) + change)), 3)


def _ending(game: Game, seat: Seat) -> list[Json]:
    if game.result is None or not game.deals:
        return []
    chance = {seat: 1, other(seat): 0, None: 0.5}[game.result.winner]
    value = game.score[seat] - game.score[other(seat)] if game.terms.game == "purse" else chance
    return [{"deal": len(game.deals) - 1, "move": None, "value": value}]


def _luck_and_skill(game: Game, seat: Seat, ended: set[int], judged: list[tuple[Decision, Verdict]]) -> Json:
    """Between equals the expected margin is 0. Each loss shifts it, and the cards account for the rest."""
    lost = [0.0, 0.0]
    for decision, verdict in judged:
        lost[decision.view.seat] += verdict.loss if decision.deal in ended else 0
    scores = [game.deals[number].score for number in ended]
    margin = sum(score.points if score.winner == seat else -score.points for score in scores)
    own, theirs = round(lost[seat]), round(lost[other(seat)])
    skill = theirs - own
    return {"margin": margin, "luck": margin - skill, "skill": skill, "lost": own, "opponent_lost": theirs}


def _kinds(verdicts: Iterable[Verdict]) -> list[Json]:
    return sum_kinds({"kind": each.kind, "count": 1, "loss": each.loss} for each in verdicts if each.kind)


def sum_kinds(entries: Iterable[Json]) -> list[Json]:
    """`{"kind", "count", "loss"}` added up by kind, the costliest first."""
    counts: Counter[str] = Counter()
    losses: dict[str, float] = {}
    for entry in entries:
        counts[entry["kind"]] += entry["count"]
        losses[entry["kind"]] = losses.get(entry["kind"], 0) + entry["loss"]
    ordered = sorted(losses, key=lambda kind: -losses[kind])
    return [{"kind": kind, "count": counts[kind], "loss": round(losses[kind], 1)} for kind in ordered]
