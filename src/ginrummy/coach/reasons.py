"""Why the best move is best, in one sentence, with the classic advice that bears on it."""

from itertools import combinations
from typing import NamedTuple

from ginrummy.cards import Card, CardSet
from ginrummy.coach.advice import KINDS, KNOCK_EARLY, LEAVE_OPEN_CARD, AdviceNote
from ginrummy.coach.departures import advice_would_knock, discard_departures
from ginrummy.coach.discard_reasons import discard_remarks
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.knowledge import Knowledge, outs_among
from ginrummy.coach.words import counted, percent, sentence, signed, together
from ginrummy.rules import Move, deadwood, solve
from ginrummy.rules.deal import DEAD_STOCK
from ginrummy.rules.layout import deadwood_after_discards, is_meld
from ginrummy.rules.move import TAKE


class Reason(NamedTuple):
    """`kind` is the kind of mistake that the rival move would be."""

    text: str
    kind: str
    advice: AdviceNote | None = None


def explain(evaluation: Evaluation, rival: Move | None) -> Reason:
    """The case for the best move, against a rival if there is one."""
    known, best = Knowledge.of(evaluation.view), evaluation.best
    if best.verb in ("pass", "draw", "take"):
        return _drawing(known, evaluation)
    if best.card is None:
        return Reason("All eleven cards are melded, and Big Gin pays more than gin.", "missed-gin")
    if best.verb == "knock":
        return _knocking(evaluation, best.card, rival)
    if rival and is_knock(rival):
        return _choosing_when_to_knock(evaluation, rival, best)
    if known.view.stock == DEAD_STOCK:
        return Reason("Two cards are left in the stock, so any discard voids the hand.", "weaker-hand")
    remarks = discard_remarks(known, best.card, rival.card if rival else None)
    kind = remarks[0].kind
    follows = AdviceNote.following(KINDS[kind].lesson) if len(remarks) > 1 else None
    note = next(discard_departures(known, best.card), follows)
    return Reason(sentence(*(remark.text for remark in remarks[:2])), kind, note)


def _drawing(known: Knowledge, evaluation: Evaluation) -> Reason:
    view, takes = known.view, evaluation.best == TAKE
    if TAKE not in view.legal:
        return Reason(f"You both passed {view.upcard.symbol}, so it cannot be taken.", "weaker-hand")
    offered, count = view.pile[-1], deadwood(view.hand)
    grown, melds = view.hand.plus(offered), bool(outs_among([offered], view.hand))
    least = min(left for card, left in deadwood_after_discards(grown).items() if card != offered)
    fit, kind = _fit(view.hand, offered), "missed-take" if takes else "needless-take"
    if takes:
        gain = (
            f"your deadwood can fall from {count} to {least}"
            if least < count
            else _outs_gained(known, evaluation)
        )
        clauses = [f"it {fit}", gain]
    else:
        outs = counted(len(known.outs(view.hand)), "live out")
        clauses = [f"{offered.symbol} {fit}", f"you have {outs} among the {len(known.unseen)} unseen cards"]
    if takes == melds:
        note = AdviceNote.following(LEAVE_OPEN_CARD)
        return Reason(sentence(*clauses), kind, note)
    would = (
        f"{'take' if melds else 'leave'} {offered.symbol}, since it {'melds' if melds else 'adds no meld'}"
    )
    note = AdviceNote.against(LEAVE_OPEN_CARD, would)
    return Reason(sentence(", but ".join(clauses)), kind, note)


def _fit(hand: CardSet, offered: Card) -> str:
    if outs_among([offered], hand):
        meld = next(meld for meld in solve(hand.plus(offered)).melds if offered in meld)
        return f"gives you the meld {together(meld)}"
    if any(is_meld(CardSet((offered, *two))) for two in combinations(hand, 2)):
        return "melds only at the cost of another meld"
    return "melds with nothing in your hand"


def _outs_gained(known: Knowledge, evaluation: Evaluation) -> str:
    view = known.view
    thrown = next(each.then.card for each in evaluation.candidates if each.then)
    if thrown is None:
        return "all eleven cards are then melded"
    outs = counted(len(known.outs(view.hand.plus(view.pile[-1]).minus(thrown))), "live out")
    return f"swapping it for {thrown.symbol} leaves you {outs}"


def _knocking(evaluation: Evaluation, card: Card, rival: Move | None) -> Reason:
    hand = evaluation.view.hand
    count = deadwood(hand.minus(card))
    if count == 0:
        return Reason("The other ten cards are all melded, and gin cannot be undercut.", "missed-gin")
    if rival and rival.verb == "knock" and rival.card:
        other = f"knocking with {rival.card.symbol} leaves {deadwood(hand.minus(rival.card))}"
        return Reason(sentence(f"that leaves {count} deadwood where {other}"), "wrong-knock")
    return _choosing_when_to_knock(evaluation, evaluation.best, evaluation.playing_on())


def _choosing_when_to_knock(evaluation: Evaluation, knock: Move, playing_on: Move | None) -> Reason:
    assert knock.card
    assert playing_on
    view, knocks = evaluation.view, evaluation.best == knock
    count, worth = deadwood(view.hand.minus(knock.card)), evaluation.points.mean
    chance = percent(evaluation.undercut_chance(knock))
    risk = f"a knock with {count} deadwood is undercut about {chance} of the time"
    points = f"is worth {signed(worth(knock))} points against {signed(worth(playing_on))} for playing on"
    if advice_would_knock(count, view.stock) == knocks:
        note = AdviceNote.following(KNOCK_EARLY)
    else:
        would = f"{'not ' * knocks}knock with {count} when the stock has {view.stock} cards"
        note = AdviceNote.against(KNOCK_EARLY, would)
    return Reason(sentence(risk, points), "missed-knock" if knocks else "hasty-knock", note)
