"""How one discard is better than another: in melds, outs, risk or deadwood, the weightiest first."""

from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.cards import Card
from ginrummy.coach.advice import MIN_HIGH_VALUE
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.wording import by_rank, rounded_chance
from ginrummy.messages import Message
from ginrummy.rules import deadwood

# What each is worth in points, by a least-squares fit to the coach's own values of discards. They only
# choose which reason to give.
_OUT_POINTS, _RISK_POINTS, _DEADWOOD_POINTS = 1.5, 10.0, 0.25
# A smaller difference in risk is not worth a mention.
_MIN_RISK_GAP = 0.03


class Edge(NamedTuple):
    """`against` gives the difference as a reason, and `nearly` as all that a close second lacks."""

    weight: float
    kind: str
    against: Message
    nearly: Message


def main_edge(known: Knowledge, best: Card, rival: Card) -> Edge | None:
    edges = [*_deadwood(known, best, rival), *_outs(known, best, rival), *_risk(known, best, rival)]
    # A broken meld has outs of its own, which would hide that it was broken.
    return max(edges, key=lambda edge: (edge.kind == "broke-meld", edge.weight), default=None)


def _deadwood(known: Knowledge, best: Card, rival: Card) -> Iterator[Edge]:
    left, rival_left = (deadwood(known.view.hand.minus(card)) for card in (best, rival))
    if left >= rival_left:
        return
    meld, cards = known.meld_with(rival), {"card": str(best), "rival": str(rival)}
    if meld and best not in meld:
        against = Message("coach.reason.in-meld", rival=str(rival), cards=by_rank(meld))
    elif rival_left - left == best.value - rival.value:
        against = Message("coach.reason.higher", value=best.value, rival_value=rival.value, **cards)
    else:
        against = Message("coach.reason.less-deadwood", deadwood=left, rival_deadwood=rival_left, **cards)
    nearly = Message("coach.second.deadwood", card=str(rival), count=rival_left - left)
    yield Edge((rival_left - left) * _DEADWOOD_POINTS, "broke-meld" if meld else "kept-high", against, nearly)


def _outs(known: Knowledge, best: Card, rival: Card) -> Iterator[Edge]:
    outs, rival_outs = (len(known.outs(known.view.hand.minus(card))) for card in (best, rival))
    if outs <= rival_outs:
        return
    kind, against = _draw_kept(known, best, rival)
    counts = {"count": outs, "rival_count": rival_outs}
    against = against or Message("coach.reason.more-outs", card=str(best), rival=str(rival), **counts)
    yield Edge(
        (outs - rival_outs) * _OUT_POINTS, kind, against, Message("coach.second.outs", card=str(rival))
    )


def _draw_kept(known: Knowledge, best: Card, rival: Card) -> tuple[str, Message | None]:
    """What throwing the rival would break up, and a sentence if that alone makes the case."""
    kept = [draw for draw in known.live_draws_with(rival) if best not in draw.cards]
    given_up = known.live_draws_with(best)
    if (triangle := known.triangle(rival)) and best not in triangle:
        return "broke-triangle", None if given_up else Message(
            "coach.reason.triangle", cards=by_rank(triangle)
        )
    open_ended = next((draw for draw in kept if draw.is_open_ended), None)
    if open_ended and len(given_up) == 1 and (inside := given_up[0]).is_inside:
        return "inside-draw", Message(
            "coach.reason.open-ends",
            cards=by_rank(open_ended.cards),
            outs=by_rank(open_ended.live),
            inside=by_rank(inside.cards),
            gap=str(min(inside.needs)),
        )
    kind = "split-high-pair" if kept and known.is_early and rival.value >= MIN_HIGH_VALUE else "weaker-hand"
    if given_up or not kept:
        return kind, None
    draw = max(kept, key=lambda draw: len(draw.live))
    return kind, Message("coach.reason.live-draw", cards=by_rank(draw.cards), outs=by_rank(draw.live))


def _risk(known: Knowledge, best: Card, rival: Card) -> Iterator[Edge]:
    risk, rival_risk = known.risks[best], known.risks[rival]
    if rival_risk - risk < _MIN_RISK_GAP:
        return
    kind, cards = "risky-discard", {"card": str(best), "rival": str(rival)}
    if (taken := known.collected(rival)) and not known.collected(best):
        kind, against = "fed-opponent", Message("coach.reason.collected", rival=str(rival), taken=str(taken))
    elif known.saw_the_play:
        chances = {"risk": rounded_chance(risk), "rival_risk": rounded_chance(rival_risk)}
        against = Message("coach.reason.less-risk", **cards, **chances)
    elif (ways := known.their_ways(best)) < (rival_ways := known.their_ways(rival)):
        against = Message("coach.reason.fewer-ways", ways=ways, count=rival_ways, **cards)
    else:
        return
    yield Edge(
        (rival_risk - risk) * _RISK_POINTS, kind, against, Message("coach.second.risk", card=str(rival))
    )
