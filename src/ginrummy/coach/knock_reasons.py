"""Why to knock, or to play on."""

from ginrummy.cards import Card
from ginrummy.coach.advice import advice_on_knocking
from ginrummy.coach.discard_reasons import effect_on_melds
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.habits import Habits
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.last_card_reasons import why_void
from ginrummy.coach.wording import MAX_LISTED, by_rank, more_points, rounded_chance, rounded_points
from ginrummy.messages import Message
from ginrummy.rules import Move, deadwood
from ginrummy.rules.deal import DEAD_STOCK
from ginrummy.rules.layout import deadwood_after_discards

# From this chance upwards, the risk of an undercut is a reason to play on.
_HIGH_UNDERCUT_CHANCE = 0.2


def explain_knock(evaluation: Evaluation, rival: Move | None) -> Explanation:
    view, best = evaluation.view, evaluation.best
    if best.card is None:
        return Explanation(Message("coach.reason.big-gin"), None, "missed-gin")
    card, count = str(best.card), deadwood(view.hand.minus(best.card))
    if count == 0:
        return Explanation(Message("coach.reason.gin", card=card), None, "missed-gin")
    holds = 1 - evaluation.undercut_chance(best)
    # In the last deal this chance would be the chance to win the game, said a second time.
    if holds > 0.5 and not evaluation.is_last_deal:
        case = _why_it_holds(Habits.of(view), count, rounded_chance(holds))
    else:
        case = Message("coach.reason.can-knock", deadwood=count, limit=view.knock_limit)
    if rival is None:
        return Explanation(Message("coach.reason.must-knock", card=card, deadwood=count), None, "wrong-knock")
    if rival.verb != "knock" or rival.card is None:
        is_best_discard = rival == evaluation.playing_on()
        points_key = "coach.reason.knock-points" if is_best_discard else "coach.reason.knock-not-throw-points"
        against = _figures(evaluation, rival, "coach.reason.knock-chance", points_key)
        return Explanation(case, against, "missed-knock", advice_on_knocking(count, view.stock, knocks=True))
    if count < (rival_count := deadwood(view.hand.minus(rival.card))):
        counts = {"deadwood": count, "rival_deadwood": rival_count}
        lower = Message("coach.reason.lower-knock", card=card, rival=str(rival.card), **counts)
        return Explanation(lower, None, "wrong-knock")
    return Explanation(
        case, more_points(evaluation, "coach.reason.better-knock-points", rival), "wrong-knock"
    )


def _why_it_holds(habits: Habits, count: int, chance: float) -> Message:
    if habits.is_eager:
        return Message("coach.reason.knock-holds-eager", count=habits.knocks, deadwood=count, chance=chance)
    return Message("coach.reason.knock-holds", deadwood=count, chance=chance)


def explain_playing_on(evaluation: Evaluation, known: Knowledge, card: Card, knock: Move) -> Explanation:
    view = known.view
    lowest = min(deadwood(view.hand.minus(move.card)) for move in view.legal if move.card and is_knock(move))
    return Explanation(
        _why_wait(evaluation, known, card, knock),
        _figures(evaluation, knock, "coach.reason.play-on-chance", "coach.reason.play-on-points"),
        "hasty-knock",
        advice_on_knocking(lowest, view.stock, knocks=False),
    )


def _why_wait(evaluation: Evaluation, known: Knowledge, card: Card, knock: Move) -> Message:
    view, kept = known.view, known.view.hand.minus(card)
    assert knock.card
    if view.stock == DEAD_STOCK:
        return why_void(view, card)
    if effect := effect_on_melds(known, card):
        return effect
    risk = evaluation.undercut_chance(knock)
    if risk >= _HIGH_UNDERCUT_CHANCE and not evaluation.is_last_deal:
        count, chance = deadwood(view.hand.minus(knock.card)), rounded_chance(risk)
        if waits := Habits.of(view).waits:
            return Message("coach.reason.undercut-waits", count=waits, deadwood=count, chance=chance)
        return Message("coach.reason.undercut", deadwood=count, chance=chance)
    # Not only the outs: a card can give gin by breaking up a meld, whose odd card is then thrown.
    if gin := [out for out in known.unseen if 0 in deadwood_after_discards(kept.plus(out)).values()]:
        if len(gin) <= MAX_LISTED:
            return Message("coach.reason.gin-outs", outs=by_rank(gin))
        return Message("coach.reason.many-gin-outs", count=len(gin))
    if outs := known.outs(kept):
        return Message("coach.reason.can-improve", count=len(outs))
    return Message("coach.reason.keeps-chances")


def _figures(evaluation: Evaluation, rival: Move, chance_key: str, points_key: str) -> Message | None:
    """The chances to win the game where those decide, and otherwise the points."""
    if evaluation.is_last_deal or evaluation.is_clearly_less_sure(rival):
        chance, rival_chance = (
            rounded_chance(evaluation.win_chance(move)) for move in (evaluation.best, rival)
        )
        if chance > rival_chance:
            return Message(chance_key, chance=chance, rival=str(rival.card), rival_chance=rival_chance)
    if evaluation.is_last_deal:
        return Message("coach.reason.same-chance")
    figures = more_points(evaluation, points_key, rival)
    loss, rival_loss = (rounded_points(-evaluation.points.mean(move)) for move in (evaluation.best, rival))
    if figures and loss > 0:
        key = (
            "coach.reason.knock-loses-less"
            if is_knock(evaluation.best)
            else "coach.reason.play-on-loses-less"
        )
        return Message(key, loss=loss, rival=str(rival.card), rival_loss=rival_loss)
    return figures
