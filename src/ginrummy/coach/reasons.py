"""Why the best move is best, in whole sentences, with the classic advice that bears on it."""

from typing import NamedTuple

from ginrummy.cards import Card
from ginrummy.coach.advice import (
    MISTAKE_LESSONS,
    CitedAdvice,
    advice_on_discarding,
    advice_on_knocking,
    advice_on_taking,
)
from ginrummy.coach.discard_reasons import cannot_meld, discard_reasons, effect_on_melds, small_edges
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.knowledge import Knowledge, completing_cards, outs_among
from ginrummy.coach.wording import by_rank, rounded_chance, rounded_points
from ginrummy.messages import Message
from ginrummy.rules import Move, deadwood, solve
from ginrummy.rules.deal import DEAD_STOCK
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.move import DISCARDS, TAKE

# Any more would not fit a phone, above the cards.
MAX_REASONS = 2
# Below this chance of an undercut, the figure argues for a knock, and above it for playing on.
_HIGH_UNDERCUT_CHANCE = 0.2


class Explanation(NamedTuple):
    """`sentences` begin with the most telling. `kind` is the kind of mistake that the rival move would be."""

    sentences: list[Message]
    kind: str
    advice: CitedAdvice | None = None


def natural_rival(evaluation: Evaluation) -> Move | None:
    """What a player might choose over the best discard: a knock, or a loose card at least as high."""
    view, best, second = evaluation.view, evaluation.best, evaluation.runner_up
    if best.verb != "discard" or best.card is None:
        return None
    if knock := next(filter(is_knock, evaluation.contenders), None):
        return knock
    loose = [card for card in solve(view.hand).unmatched if DISCARDS[card] in view.legal]
    if higher := [card for card in loose if card.value > best.card.value]:
        return DISCARDS[max(higher, key=lambda card: card.rank)]
    if second and second.card and second.card.value == best.card.value and evaluation.is_mistake(second):
        return second
    return None


def explain(evaluation: Evaluation, known: Knowledge, rival: Move | None) -> Explanation:
    """The case for the best move, against a rival if there is one."""
    found = _explain(evaluation, known, rival)
    score = [Message("coach.reason.score")] if evaluation.plays_for_the_game else []
    return found._replace(sentences=[*score, *found.sentences][:MAX_REASONS])


def _explain(evaluation: Evaluation, known: Knowledge, rival: Move | None) -> Explanation:
    best = evaluation.best
    if best.verb in ("pass", "draw", "take"):
        return _drawing(evaluation, known)
    if best.card is None:
        return Explanation([Message("coach.reason.big-gin")], "missed-gin")
    if best.verb == "knock":
        return _knocking(evaluation, best.card, rival)
    if rival and is_knock(rival):
        return _playing_on(evaluation, known, best.card, rival)
    if known.view.stock == DEAD_STOCK:
        return Explanation([Message("coach.reason.void")], "weaker-hand")
    return _discarding(evaluation, known, best.card, rival.card if rival else None)


def _discarding(evaluation: Evaluation, known: Knowledge, card: Card, rival: Card | None) -> Explanation:
    reasons = discard_reasons(known, card, rival)
    kind = reasons[0].kind if reasons else "weaker-hand"
    if not reasons and rival is None and evaluation.runner_up and (rival := evaluation.runner_up.card):
        reasons = discard_reasons(known, card, rival)
    sentences = [reason.message for reason in reasons]
    if rival and not sentences:
        sentences += small_edges(known, card, rival)
    if cannot_meld(known, card) and not known.draws_with(card):
        sentences.append(Message("coach.reason.cannot-meld", card=str(card)))
    if rival and not sentences:
        sentences += _more_points(evaluation, "coach.reason.discard-points", DISCARDS[rival])
    if effect := effect_on_melds(known, card):
        sentences.insert(0, effect)
    if not sentences:
        kept = known.view.hand.minus(card)
        outs = len(known.outs(kept))
        sentences = [Message("coach.reason.hand-left", card=str(card), deadwood=deadwood(kept), count=outs)]
    piece = MISTAKE_LESSONS[reasons[0].kind] if reasons else None
    return Explanation(sentences, kind, advice_on_discarding(known, card, piece))


def _more_points(evaluation: Evaluation, key: str, rival: Move) -> list[Message]:
    """The expected points of the best move and its rival, unless they would argue for the rival."""
    best = evaluation.best
    points, rival_points = (rounded_points(evaluation.points.mean(move)) for move in (best, rival))
    if points <= rival_points or evaluation.plays_for_the_game:
        return []
    return [
        Message(key, card=str(best.card), points=points, rival=str(rival.card), rival_points=rival_points)
    ]


def _likelier_to_win(evaluation: Evaluation, key: str, rival: Move) -> list[Message]:
    """The chances to win the game, where those favour the best move. They then matter more than points."""
    chance, rival_chance = map(rounded_chance, evaluation.win_chances(rival) or (0, 0))
    if chance <= rival_chance:
        return []
    return [Message(key, chance=chance, rival=str(rival.card), rival_chance=rival_chance)]


def _drawing(evaluation: Evaluation, known: Knowledge) -> Explanation:
    view, takes = known.view, evaluation.best == TAKE
    if TAKE not in view.legal:
        return Explanation([Message("coach.reason.both-passed", card=str(view.upcard))], "weaker-hand")
    card, meld = view.pile[-1], []
    if outs_among([card], view.hand):
        meld = by_rank(next(meld for meld in solve(view.hand.plus(card)).melds if card in meld))
    advice = advice_on_taking(card, takes=takes, melds=bool(meld))
    if takes:
        return Explanation(_taking(evaluation, known, card, meld), "missed-take", advice)
    return Explanation(_leaving(known, card, meld), "needless-take", advice)


def _taking(evaluation: Evaluation, known: Knowledge, card: Card, meld: list[str]) -> list[Message]:
    """The discard to follow is not named, because the next hint weighs that afresh and may differ."""
    hand, grown = known.view.hand, known.view.hand.plus(card)
    before = deadwood(hand)
    after = min(left for thrown, left in deadwood_after_discards(grown).items() if thrown != card)
    if meld:
        sentences = [Message("coach.reason.take-melds", card=str(card), cards=meld)]
        if after < before:
            sentences.append(Message("coach.reason.deadwood-falls", before=before, after=after))
        return sentences
    thrown = next((each.then.card for each in evaluation.candidates if each.then), None)
    outs = len(known.outs(hand))
    if thrown and (new_outs := len(known.outs(grown.minus(thrown)))) > outs:
        return [Message("coach.reason.take-for-outs", card=str(card), before=outs, count=new_outs)]
    if after < before:
        return [Message("coach.reason.take-for-deadwood", card=str(card), before=before, after=after)]
    return [Message("coach.reason.take-anyway", card=str(card))]


def _leaving(known: Knowledge, card: Card, meld: list[str]) -> list[Message]:
    hand = known.view.hand
    if meld:
        sentences = [Message("coach.reason.leave-anyway", card=str(card), cards=meld)]
    elif card in completing_cards(hand):
        sentences = [Message("coach.reason.costs-a-meld", card=str(card))]
    else:
        sentences = [Message("coach.reason.no-meld", card=str(card))]
    if outs := len(known.outs(hand)):
        sentences.append(Message("coach.reason.unseen-outs", count=outs, unseen=len(known.unseen)))
    return sentences


def _knocking(evaluation: Evaluation, card: Card, rival: Move | None) -> Explanation:
    view, playing_on = evaluation.view, evaluation.playing_on()
    count = deadwood(view.hand.minus(card))
    if count == 0:
        return Explanation([Message("coach.reason.gin", card=str(card))], "missed-gin")
    advice = None
    if rival and rival.verb == "knock" and rival.card:
        if count < (rival_count := deadwood(view.hand.minus(rival.card))):
            counts = {"deadwood": count, "rival_deadwood": rival_count}
            lower = Message("coach.reason.lower-knock", card=str(card), rival=str(rival.card), **counts)
            return Explanation([lower], "wrong-knock")
        kind, sentences = "wrong-knock", _more_points(evaluation, "coach.reason.better-knock-points", rival)
    else:
        assert playing_on
        kind, sentences = (
            "missed-knock",
            _likelier_to_win(evaluation, "coach.reason.knock-chance", playing_on),
        )
        sentences = sentences or _more_points(evaluation, "coach.reason.knock-points", playing_on)
        advice = advice_on_knocking(count, view.stock, knocks=True)
    if not sentences or evaluation.undercut_chance(evaluation.best) < _HIGH_UNDERCUT_CHANCE:
        sentences.append(_undercut(evaluation, evaluation.best))
    return Explanation(sentences, kind, advice)


def _playing_on(evaluation: Evaluation, known: Knowledge, card: Card, knock: Move) -> Explanation:
    view = known.view
    sentences = _likelier_to_win(evaluation, "coach.reason.play-on-chance", knock)
    sentences = sentences or _more_points(evaluation, "coach.reason.play-on-points", knock)
    if effect := effect_on_melds(known, card):
        sentences.append(effect)
    if evaluation.undercut_chance(knock) >= _HIGH_UNDERCUT_CHANCE:
        sentences.append(_undercut(evaluation, knock))
    elif view.stock == DEAD_STOCK:
        sentences.append(Message("coach.reason.void"))
    else:
        sentences.append(Message("coach.reason.keeps-chances"))
    lowest = min(deadwood(view.hand.minus(move.card)) for move in view.legal if move.card and is_knock(move))
    return Explanation(sentences, "hasty-knock", advice_on_knocking(lowest, view.stock, knocks=False))


def _undercut(evaluation: Evaluation, knock: Move) -> Message:
    assert knock.card
    return Message(
        "coach.reason.undercut",
        deadwood=deadwood(evaluation.view.hand.minus(knock.card)),
        chance=rounded_chance(evaluation.undercut_chance(knock)),
    )
