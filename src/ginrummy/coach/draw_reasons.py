"""Why to take the open card, or to leave it."""

from dataclasses import replace

from ginrummy.cards import Card, CardSet
from ginrummy.coach.advice import advice_on_taking
from ginrummy.coach.discard_reasons import effect_on_melds
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.knowledge import Knowledge, completing_cards, outs_among
from ginrummy.coach.wording import MAX_LISTED, by_rank
from ginrummy.messages import Message
from ginrummy.rules import deadwood, solve
from ginrummy.rules.move import TAKE

MIN_MELD = 3


def explain_draw(evaluation: Evaluation, known: Knowledge) -> Explanation:
    view, takes = known.view, evaluation.best == TAKE
    if TAKE not in view.legal:
        return Explanation(Message("coach.reason.both-passed", card=str(view.upcard)), None, "weaker-hand")
    card, meld = view.pile[-1], []
    if outs_among([card], view.hand):
        meld = by_rank(next(meld for meld in solve(view.hand.plus(card)).melds if card in meld))
    found = (_taking if takes else _leaving)(evaluation, known, card, meld)
    return found._replace(advice=advice_on_taking(card, takes=takes, melds=bool(meld)))


def _kept_after_taking(evaluation: Evaluation) -> CardSet:
    following = evaluation.after_taking
    thrown = following.best.card
    return following.view.hand.minus(thrown) if thrown else following.view.hand


def _taking(evaluation: Evaluation, known: Knowledge, card: Card, meld: list[str]) -> Explanation:
    """Every figure is for the hand that the next hint will leave."""
    hand, kept, thrown = known.view.hand, _kept_after_taking(evaluation), evaluation.after_taking.best.card
    before, after = deadwood(hand), deadwood(kept)
    falls = Message("coach.reason.deadwood-falls", before=before, after=after) if after < before else None
    layout = solve(kept)
    made = next((each for each in layout.melds if card in each), None)
    old = solve(hand).melds
    broken = next((each for each in old if all(len(each & new) < MIN_MELD for new in layout.melds)), None)
    # Big Gin throws nothing, and eleven cards have no outs.
    outs, new_outs = known.outs(hand), known.outs(kept) if thrown else CardSet()
    if made and broken:
        case = Message("coach.reason.take-remelds", card=str(card), cards=by_rank(made), old=by_rank(broken))
        return Explanation(case, falls, "missed-take")
    if meld:
        case = Message("coach.reason.take-melds", card=str(card), cards=by_rank(made) if made else meld)
    elif len(new_outs) > len(outs) and len(new_outs - outs) <= MAX_LISTED:
        case = Message("coach.reason.take-adds-outs", card=str(card), outs=by_rank(new_outs - outs))
    elif len(new_outs) > len(outs):
        case = Message("coach.reason.take-for-outs", card=str(card), before=len(outs), count=len(new_outs))
    elif falls:
        case = Message("coach.reason.take-for-deadwood", card=str(card), before=before, after=after)
        falls = None
    else:
        case = Message("coach.reason.take-anyway", card=str(card))
    following = replace(known, view=evaluation.after_taking.view)
    if thrown and after > 0 and (effect := effect_on_melds(following, thrown)):
        return Explanation(case, effect, "missed-take", nearly=effect)
    return Explanation(case, falls, "missed-take")


def _leaving(evaluation: Evaluation, known: Knowledge, card: Card, meld: list[str]) -> Explanation:
    hand = known.view.hand
    outs = len(known.outs(hand))
    if meld:
        case = Message("coach.reason.leave-anyway", card=str(card), cards=meld)
    elif card in completing_cards(hand):
        case = Message("coach.reason.costs-a-meld", card=str(card))
    else:
        case = Message("coach.reason.no-meld", card=str(card))
    if meld and (left := len(known.outs(_kept_after_taking(evaluation)))) < outs:
        thrown = str(evaluation.after_taking.best.card)
        against = Message("coach.reason.take-costs-outs", thrown=thrown, before=outs, count=left)
        return Explanation(
            case, against, "needless-take", nearly=Message("coach.second.take-outs", card=str(card))
        )
    if not outs:
        return Explanation(case, Message("coach.reason.take-shows", card=str(card)), "needless-take")
    against = Message("coach.reason.unseen-outs", count=outs, unseen=len(known.unseen))
    nearly = Message("coach.second.take", card=str(card), count=outs)
    return Explanation(case, against, "needless-take", nearly=nearly)
