"""True things to say for one discard against another, the most telling first."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ginrummy.bots.insight import read_hand
from ginrummy.cards import Card, CardSet
from ginrummy.coach.advice import MIN_HIGH_VALUE
from ginrummy.coach.knowledge import Knowledge, are_related, completing_cards, same_rank
from ginrummy.coach.wording import by_rank, rounded_chance
from ginrummy.messages import Message
from ginrummy.rules import deadwood, solve

# Differences between two discards that are large enough to lead with.
_LARGE_RISK_GAP, _LARGE_VALUE_GAP = 0.08, 4
# A smaller difference in risk is not worth a mention.
_MIN_RISK_GAP = 0.03


class Reason(NamedTuple):
    """A sentence, and the kind of mistake that ignoring it would be."""

    kind: str
    message: Message


def discard_reasons(known: Knowledge, best: Card, rival: Card | None) -> list[Reason]:
    """The reasons that classic advice would recognise. The first decides the kind of a mistake."""
    risks = read_hand(known.view).helps
    reasons = [*(_against_rival(known, best, rival) if rival else ()), *_dead_draw(known, best)]
    safety = [*_safety(known, best)] if rival is None or risks[best] <= risks[rival] else []
    if rival and risks[rival] - risks[best] >= _LARGE_RISK_GAP:
        safety.append(Reason("risky-discard", _risks(risks, best, rival)))
    height = [*_height(known, best, rival)]
    is_much_higher = rival is not None and best.value - rival.value >= _LARGE_VALUE_GAP
    return reasons + (height + safety if is_much_higher else safety + height)


def small_edges(known: Knowledge, best: Card, rival: Card) -> Iterator[Message]:
    """What else favours the best discard, for when there is no classic reason."""
    hand, risks = known.view.hand, read_hand(known.view).helps
    if deadwood(hand.minus(best)) < deadwood(hand.minus(rival)):
        yield _deadwoods(hand, best, rival)
    if risks[rival] - risks[best] >= _MIN_RISK_GAP:
        yield _risks(risks, best, rival)


def effect_on_melds(known: Knowledge, card: Card) -> Message | None:
    """A discard from a meld looks like a slip, so the coach says what becomes of the meld."""
    meld = _meld_of(known.view.hand, card)
    if meld is None:
        return None
    if meld.isdisjoint(solve(known.view.hand.minus(card)).unmatched):
        return Message("coach.reason.spare-card", card=str(card), cards=by_rank(meld.minus(card)))
    return Message("coach.reason.breaks-meld", card=str(card), cards=by_rank(meld))


def cannot_meld(known: Knowledge, card: Card) -> bool:
    """Whether no unseen card would make a meld of this loose card."""
    hand = known.view.hand
    needed = (third for other in hand.minus(card) for third in completing_cards(CardSet((card, other))))
    return card in known.loose and not any(third in known.unseen or third in hand for third in needed)


def _meld_of(hand: CardSet, card: Card) -> CardSet | None:
    return next((meld for meld in solve(hand).melds if card in meld), None)


def _deadwoods(hand: CardSet, best: Card, rival: Card) -> Message:
    return Message(
        "coach.reason.less-deadwood",
        card=str(best),
        deadwood=deadwood(hand.minus(best)),
        rival=str(rival),
        rival_deadwood=deadwood(hand.minus(rival)),
    )


def _risks(risks: dict[Card, float], best: Card, rival: Card) -> Message:
    return Message(
        "coach.reason.less-risk",
        card=str(best),
        risk=rounded_chance(risks[best]),
        rival=str(rival),
        rival_risk=rounded_chance(risks[rival]),
    )


def _height(known: Knowledge, best: Card, rival: Card | None) -> Iterator[Reason]:
    if best not in known.loose or (rival and rival.value >= best.value):
        return
    as_high = [card for card in known.loose if card.value >= best.value]
    if all(card.value == best.value for card in as_high):
        key = "coach.reason.highest" if len(as_high) == 1 else "coach.reason.joint-highest"
        yield Reason("kept-high", Message(key, card=str(best)))
    elif rival:
        values = {"value": best.value, "rival_value": rival.value}
        yield Reason("kept-high", Message("coach.reason.higher", card=str(best), rival=str(rival), **values))


def _against_rival(known: Knowledge, best: Card, rival: Card) -> Iterator[Reason]:
    hand = known.view.hand
    if (meld := _meld_of(hand, rival)) and deadwood(hand.minus(rival)) > deadwood(hand.minus(best)):
        if best not in meld:
            yield Reason("broke-meld", Message("coach.reason.in-meld", rival=str(rival), cards=by_rank(meld)))
        yield Reason("broke-meld", _deadwoods(hand, best, rival))
    if (taken := known.collected(rival)) and not known.collected(best):
        yield Reason("fed-opponent", Message("coach.reason.collected", rival=str(rival), taken=str(taken)))
    outs, rival_outs = (len(known.outs(hand.minus(card))) for card in (best, rival))
    if outs > rival_outs:
        yield from islice(_draws_kept(known, best, rival), 1)
        counts = {"count": outs, "rival_count": rival_outs}
        yield Reason(
            "weaker-hand", Message("coach.reason.more-outs", card=str(best), rival=str(rival), **counts)
        )


def _draws_kept(known: Knowledge, best: Card, rival: Card) -> Iterator[Reason]:
    """What throwing the rival would have broken up."""
    if (triangle := known.triangle(rival)) and best not in triangle:
        yield Reason("broke-triangle", Message("coach.reason.triangle", cards=by_rank(triangle)))
    kept = [draw for draw in known.live_draws_with(rival) if best not in draw.cards]
    inside = next((draw for draw in known.live_draws_with(best) if draw.is_inside), None)
    for draw in kept:
        if inside and draw.is_open_ended:
            message = Message(
                "coach.reason.open-ends",
                cards=by_rank(draw.cards),
                outs=by_rank(draw.live),
                inside=by_rank(inside.cards),
                gap=str(min(inside.needs)),
            )
            yield Reason("inside-draw", message)
    for draw in kept:
        kind = "split-high-pair" if known.is_early and rival.value >= MIN_HIGH_VALUE else "weaker-hand"
        yield Reason(
            kind, Message("coach.reason.live-draw", cards=by_rank(draw.cards), outs=by_rank(draw.live))
        )


def _dead_draw(known: Knowledge, card: Card) -> Iterator[Reason]:
    dead = next((draw for draw in known.draws_with(card) if not draw.needs & known.view.hand), None)
    if dead is None or known.live_draws_with(card):
        return
    cards = by_rank(dead.cards)
    gone, held = by_rank(dead.needs & known.gone), by_rank(dead.needs & {*known.they_hold})
    if gone and held:
        message = Message("coach.reason.outs-gone-and-held", cards=cards, gone=gone[0], held=held[0])
    elif gone:
        message = Message("coach.reason.outs-gone", cards=cards, gone=gone)
    else:
        message = Message("coach.reason.outs-held", cards=cards, held=held)
    yield Reason("dead-pair" if dead.is_pair else "dead-run", message)


def _safety(known: Knowledge, card: Card) -> Iterator[Reason]:
    if known.collected(card):
        return
    cited = [other for other in known.gone if same_rank(card, other)]
    if len(cited) >= 2:
        yield Reason("risky-discard", Message("coach.reason.rank-gone", card=str(card), gone=by_rank(cited)))
    else:
        cited = []
    refusals = {"coach.reason.they-threw": known.they_threw, "coach.reason.they-passed": known.they_passed}
    for key, refused in refusals.items():
        if related := by_rank({other for other in refused if are_related(card, other)} - {*cited}):
            yield Reason("risky-discard", Message(key, card=str(card), cards=related[:2]))
            return
