"""Why to throw a card: one sentence about the card itself, and one against its rival."""

from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.cards import Card, CardSet
from ginrummy.coach.advice import MAX_LOW_VALUE, MISTAKE_LESSONS, advice_on_discarding
from ginrummy.coach.discard_edges import Edge, main_edge
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.knowledge import Knowledge, are_related, completing_cards, same_rank
from ginrummy.coach.last_card_reasons import why_void
from ginrummy.coach.wording import MAX_LISTED, by_rank, more_points
from ginrummy.messages import Message
from ginrummy.rules import deadwood, solve
from ginrummy.rules.deal import DEAD_STOCK
from ginrummy.rules.move import DISCARDS


class Reason(NamedTuple):
    """A sentence, and the kind of mistake that ignoring it would be."""

    kind: str
    message: Message


def explain_discard(evaluation: Evaluation, known: Knowledge, card: Card, rival: Card | None) -> Explanation:
    if known.view.stock == DEAD_STOCK:
        return Explanation(why_void(known.view, card), None, "weaker-hand")
    edge = main_edge(known, card, rival) if rival else None
    against = edge.against if edge else _by_trial(evaluation, card, rival) if rival else None
    cases = _cases(evaluation, known, card, rival, edge)
    case = next(cases)
    if rival and against and case.message.key == against.key:
        # Two comparisons of one sort would say the same figure twice.
        if edge and evaluation.is_close(DISCARDS[rival]):
            against = _by_trial(evaluation, card, rival)
        else:
            case = next(cases)
    if rival and against and "value" in against.values and "value" in case.message.values:
        # The card's value has just been said.
        against = Message("coach.reason.keep-low", rival=str(rival), value=rival.value)
    kind = edge.kind if edge else "weaker-hand"
    if case.kind in ("dead-pair", "dead-run") and kind in ("kept-high", "risky-discard", "weaker-hand"):
        kind = case.kind
    pieces = [
        MISTAKE_LESSONS[each] for each in (case.kind, kind) if each not in ("weaker-hand", "broke-meld")
    ]
    advice = advice_on_discarding(known, card, pieces)
    return Explanation(case.message, against, kind, advice, edge.nearly if edge else None)


def effect_on_melds(known: Knowledge, card: Card) -> Message | None:
    """A discard from a meld looks like a slip, so the coach says what becomes of the meld."""
    meld = known.meld_with(card)
    if meld is None:
        return None
    left, cards = solve(known.view.hand.minus(card)), by_rank(meld)
    if made := next((each for each in left.melds if each & meld and each & known.loose), None):
        return Message("coach.reason.remelds", card=str(card), cards=cards, made=by_rank(made))
    if meld.isdisjoint(left.unmatched):
        if known.loose and all(map(known.hopes, known.loose)):
            return Message("coach.reason.spare-for-outs", card=str(card), cards=cards)
        return Message("coach.reason.spare-card", card=str(card), cards=by_rank(meld.minus(card)))
    if known.saw_the_play and all(known.risks[card] < known.risks[other] for other in known.loose):
        return Message("coach.reason.breaks-for-safety", card=str(card), cards=cards)
    return Message("coach.reason.breaks-meld", card=str(card), cards=cards)


def _by_trial(evaluation: Evaluation, card: Card, rival: Card) -> Message:
    """For a rival that is worse in no way that can be counted."""
    move = DISCARDS[rival]
    if evaluation.is_close(move) or (
        evaluation.loss(move).size == 0 and not evaluation.is_clearly_less_sure(move)
    ):
        return Message("coach.reason.little-between", card=str(card), rival=str(rival))
    figures = more_points(evaluation, "coach.reason.discard-points", move)
    if figures and evaluation.points.mean(move) > 0:
        return figures
    return Message("coach.reason.did-better", card=str(card), rival=str(rival))


def _cases(
    evaluation: Evaluation, known: Knowledge, card: Card, rival: Card | None, edge: Edge | None
) -> Iterator[Reason]:
    """True things to say for this discard, starting with the answer to what a beginner would ask first."""
    if effect := effect_on_melds(known, card):
        yield Reason("weaker-hand", effect)
    else:
        others = [other for other in known.loose if other != card and DISCARDS[other] in known.view.legal]
        yield from _beside_the_others(evaluation, known, card, rival, others)
        yield from _on_its_own(known, card, is_safer=edge is not None and edge.kind == "risky-discard")
    kept = known.view.hand.minus(card)
    left = {"deadwood": deadwood(kept), "count": len(known.outs(kept))}
    yield Reason("weaker-hand", Message("coach.reason.hand-left", card=str(card), **left))


def _beside_the_others(
    evaluation: Evaluation, known: Knowledge, card: Card, rival: Card | None, others: list[Card]
) -> Iterator[Reason]:
    idle = [other for other in others if not known.hopes(other)]
    if not known.hopes(card) and all(other.value <= card.value for other in idle):
        yield from _dead_draw(known, card)
        higher = [other for other in known.loose if other.value > card.value]
        if higher and all(map(known.hopes, higher)):
            yield Reason("kept-high", Message("coach.reason.highest-idle", card=str(card)))
        yield Reason("kept-high", Message("coach.reason.idle", card=str(card), value=card.value))
    if others and all(map(known.hopes, known.loose)) and _keeps_most_outs(known, card, others):
        yield Reason("weaker-hand", Message("coach.reason.least-missed", card=str(card)))
    # A beginner would throw the highest card that is doing nothing, or else the highest of all.
    obvious = max(idle or others, key=lambda other: other.rank, default=None)
    if obvious is None or obvious == rival or obvious.value < card.value:
        return
    if obvious.value == card.value and not idle:
        return
    if why := main_edge(known, card, obvious):
        yield Reason(why.kind, why.against)
    elif idle:
        yield Reason("weaker-hand", _by_trial(evaluation, card, obvious))


def _on_its_own(known: Knowledge, card: Card, *, is_safer: bool) -> Iterator[Reason]:
    yield from _dead_draw(known, card)
    hopes = known.hopes(card)
    if is_safer and (not hopes or card.value <= MAX_LOW_VALUE):
        yield from _safety(known, card)
    if _cannot_meld(known, card):
        yield Reason("weaker-hand", Message("coach.reason.cannot-meld", card=str(card)))
    if not hopes:
        yield Reason("kept-high", Message("coach.reason.idle", card=str(card), value=card.value))
    elif len(hopes) <= MAX_LISTED:
        wait = Message("coach.reason.costly-wait", card=str(card), value=card.value, outs=by_rank(hopes))
        yield Reason("kept-high", wait)
    as_high = [other for other in known.loose if other.value >= card.value]
    if all(other.value == card.value for other in as_high):
        key = "coach.reason.highest" if len(as_high) == 1 else "coach.reason.joint-highest"
        yield Reason("kept-high", Message(key, card=str(card)))


def _keeps_most_outs(known: Knowledge, card: Card, others: list[Card]) -> bool:
    own, *rest = (len(known.outs(known.view.hand.minus(each))) for each in (card, *others))
    return own >= max(rest)


def _cannot_meld(known: Knowledge, card: Card) -> bool:
    """Whether no unseen card would make a meld of this one, even at the cost of another meld."""
    hand = known.view.hand
    needed = (third for other in hand.minus(card) for third in completing_cards(CardSet((card, other))))
    return not any(third in known.unseen or third in hand for third in needed)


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
    if len(gone := [other for other in known.gone if same_rank(card, other)]) >= 2:
        yield Reason("risky-discard", Message("coach.reason.rank-gone", card=str(card), gone=by_rank(gone)))
    refusals = {"coach.reason.they-threw": known.they_threw, "coach.reason.they-passed": known.they_passed}
    for key, refused in refusals.items():
        # Only cards that are still in the pile, where the player can check them.
        if related := by_rank({other for other in refused if are_related(card, other)} & known.gone):
            yield Reason("risky-discard", Message(key, card=str(card), cards=related[:2]))
