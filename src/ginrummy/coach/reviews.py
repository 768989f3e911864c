"""A whole game reviewed for one seat: each decision, the chance to win, accuracy, and luck and skill.

A review is stored as keys and values, and is put into words each time that it is read.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from ginrummy.bots.insight import game_win_chance
from ginrummy.bots.weights import SHIPPED
from ginrummy.coach.evaluation import Trials
from ginrummy.coach.verdicts import RawVerdict, Verdict, raw_verdict
from ginrummy.errors import IllegalError
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules import Game, Move, Terms, View, fields
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.units import Json, Seat, other

# Raise it when a change to the coach alters its verdicts.
_METHOD = 3
# Marks a review that is stored as keys and values. Version 0.1.0 stored English, with no marker.
_STORED_FORMAT = 2
_CHART_SAMPLES = 64
_COSTLIEST = 3
# A decision that loses this many points is half right.
_HALVING_POINTS = 1.5


class Decision(NamedTuple):
    """A move, with the view that it was made from. `deal` and `move` count from 0."""

    deal: int
    move: int
    view: View
    played: Move


def decisions_of(game: Game, first_deal: int = 0) -> Iterator[Decision]:
    earlier, pad = game.deals[:first_deal], ScorePad.start(game.terms, game.pad.rake_percent)
    for win in filter(None, (deal.win for deal in earlier)):
        pad = pad.won_by(*win)
    position = Game(pad, earlier)
    for number, deal in enumerate(game.deals[first_deal:], first_deal):
        position = position.deal(deal.deck, deal.dealer)
        for index, played in enumerate(deal.moves):
            move = played.move
            if move.verb == "knock" and deal.showdown:
                # A knock is judged with the layout that was scored.
                move = Move("knock", move.card, deal.showdown.knocker.melds)
            yield Decision(number, index, position.view(played.seat), move)
            position = position.play(move)


def decision_at(game: Game, seat: Seat, deal: int, move: int) -> Decision:
    for decision in takewhile(lambda each: each.deal == deal, decisions_of(game, max(0, deal))):
        if (decision.deal, decision.move, decision.view.seat) == (deal, move, seat):
            return decision
    raise IllegalError("no-decision", Message("coach.no-decision"))


@cache
def edition() -> str:
    """Names the method and the weights behind a review."""
    return f"{_METHOD}-{hashlib.sha256(SHIPPED.read_bytes()).hexdigest()[:12]}"


def review(game: Game, seat: Seat, on_progress: Callable[[float], object] | None = None) -> Json:
    """The review as JSON, in English. An unfinished deal is reviewed as far as it goes."""
    return render_review(stored_review(game, seat, on_progress), english())


def is_worded(stored: Json) -> bool:
    """Whether a stored review holds English sentences, as those of version 0.1.0 do."""
    return "format" not in stored


def render_review(stored: Json, catalogue: Catalogue) -> Json:
    """A stored review as `review` gives it. One that was stored in words is returned as it was written."""
    if is_worded(stored):
        return stored
    rendered = {key: value for key, value in stored.items() if key != "format"}
    return rendered | {"decisions": [_render_decision(each, catalogue) for each in stored["decisions"]]}


def _render_decision(stored: Json, catalogue: Catalogue) -> Json:
    reason, advice = catalogue.paragraph(map(Message.from_json, stored["reason"])), stored["advice"]
    if advice:
        advice = advice | {"text": catalogue.render(Message.from_json(advice["text"]))}
    return stored | {"reason": reason, "advice": advice}


def _store_decision(decision: Decision, verdict: RawVerdict) -> Json:
    advice = verdict.advice
    return {
        "deal": decision.deal,
        "move": decision.move,
        **verdict._asdict(),
        "played": verdict.played.text,
        "best": verdict.best.text,
        "reason": [sentence.as_json() for sentence in verdict.reason],
        "advice": advice
        and {"number": advice.number, "agrees": advice.agrees, "text": advice.message.as_json()},
    }


def stored_review(game: Game, seat: Seat, on_progress: Callable[[float], object] | None = None) -> Json:
    """The review with each sentence as a key and its values."""
    steps = review_steps(game, seat)
    while True:
        try:
            done = next(steps)
        except StopIteration as finished:
            return dict(finished.value)
        if on_progress:
            on_progress(done)


def review_steps(game: Game, seat: Seat) -> Generator[float, None, Json]:
    """Yields the part that is done after each decision, and returns the review to store."""
    seat = fields.seat_number("seat", seat)
    # The opponent's moves count only towards luck and skill, which are for deals played to their end.
    ended = {n for n, deal in enumerate(game.deals) if deal.showdown or deal.score.outcome == "void"}
    decisions = [each for each in decisions_of(game) if each.view.seat == seat or each.deal in ended]
    judged, chart = [], []
    for done, decision in enumerate(decisions, 1):
        judged.append((decision, raw_verdict(decision.view, decision.played)))
        if decision.view.seat == seat:
            chart.append({"deal": decision.deal, "move": decision.move, "value": _outlook(decision)})
        yield done / len(decisions)
    own = [(decision, verdict) for decision, verdict in judged if decision.view.seat == seat]
    verdicts = [verdict for _, verdict in own]
    mistakes = [number for number, verdict in enumerate(verdicts) if verdict.kind]
    return {
        "format": _STORED_FORMAT,
        "seat": seat,
        "decisions": [_store_decision(decision, verdict) for decision, verdict in own],
        "costliest": sorted(mistakes, key=lambda number: -verdicts[number].loss)[:_COSTLIEST],
        "accuracy": accuracy(verdicts),
        "chart": {
            "shows": "lead" if game.terms.game_type.plays_for == "points" else "chance",
            "points": chart + _ending(game, seat),
        },
        "luck_and_skill": _luck_and_skill(game, seat, ended, judged),
        "kinds": _kinds(verdicts),
    }


def accuracy(verdicts: Iterable[Verdict | RawVerdict]) -> float | None:
    """Out of 100, over the moves where there was a choice."""
    marks = [100 * 0.5 ** (each.loss / _HALVING_POINTS) for each in verdicts if each.grade != "forced"]
    return round(fmean(marks), 1) if marks else None


def _outlook(decision: Decision) -> float:
    """After the move, the chance to reach the target first, or in Purse Play the expected lead."""
    view, move = decision.view, decision.played.plain
    if view.terms.game_type.plays_for == "points":
        lead = view.score[view.seat] - view.score[other(view.seat)]
        return round(lead + Trials(view, for_points=True, samples=_CHART_SAMPLES).mean(move), 1)
    if view.terms.game_type.plays_for == "totals":
        view = replace(view, terms=replace(view.terms, game=Terms.game, stake=0, buy_in=0))
    change = Trials(view, for_points=False, samples=_CHART_SAMPLES).mean(move)
    return round(min(1.0, max(0.0, game_win_chance(view.terms, view.score, view.seat) + change)), 3)


def _ending(game: Game, seat: Seat) -> list[Json]:
    if game.result is None or not game.deals:
        return []
    chance = {seat: 1, other(seat): 0, None: 0.5}[game.result.winner]
    value = (
        game.score[seat] - game.score[other(seat)] if game.terms.game_type.plays_for == "points" else chance
    )
    return [{"deal": len(game.deals) - 1, "move": None, "value": value}]


def _luck_and_skill(
    game: Game, seat: Seat, ended: set[int], judged: list[tuple[Decision, RawVerdict]]
) -> Json:
    """Skill is the points that the opponent gave up, less the player's. Luck is the rest of the margin."""
    lost = [0.0, 0.0]
    for decision, verdict in judged:
        lost[decision.view.seat] += verdict.loss if decision.deal in ended else 0
    scores = [game.deals[number].score for number in ended]
    margin = sum(score.points if score.winner == seat else -score.points for score in scores)
    own, theirs = round(lost[seat]), round(lost[other(seat)])
    skill = theirs - own
    return {"margin": margin, "luck": margin - skill, "skill": skill, "lost": own, "opponent_lost": theirs}


def _kinds(verdicts: Iterable[RawVerdict]) -> list[Json]:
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
