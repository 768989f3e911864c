"""Why the best move is best: against which rival, and by which family of reasons."""

from ginrummy.coach.discard_reasons import explain_discard
from ginrummy.coach.draw_reasons import explain_draw
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.knock_reasons import explain_knock, explain_playing_on
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.last_card_reasons import explain_last_take
from ginrummy.messages import Message
from ginrummy.rules import Move
from ginrummy.rules.deal import DEAD_STOCK


def natural_rival(evaluation: Evaluation) -> Move | None:
    """The next best move. Where a knock is possible, the question is whether to knock."""
    if is_knock(evaluation.best):
        return evaluation.playing_on()
    # At the end of the stock, one discard is as good as another.
    second = evaluation.runner_up if evaluation.view.stock > DEAD_STOCK else None
    return next(filter(is_knock, evaluation.contenders), second)


def explain(evaluation: Evaluation, known: Knowledge, rival: Move | None) -> Explanation:
    """The case for the best move, against a rival if there is one."""
    best = evaluation.best
    if is_knock(best):
        found = explain_knock(evaluation, rival)
    elif best.card is None and evaluation.view.stock == DEAD_STOCK:
        found = explain_last_take(evaluation)
    elif best.card is None:
        found = explain_draw(evaluation, known)
    elif rival and is_knock(rival):
        found = explain_playing_on(evaluation, known, best.card, rival)
    else:
        found = explain_discard(evaluation, known, best.card, rival.card if rival else None)
    # In the last deal no reason mentions points, so only a knock's need explaining away.
    weighs_a_knock = is_knock(best) or (rival is not None and is_knock(rival))
    if not evaluation.plays_for_the_game or (evaluation.is_last_deal and not weighs_a_knock):
        return found
    stakes = Message("coach.reason.one-hand" if evaluation.is_last_deal else "coach.reason.score")
    return found._replace(case=stakes, against=found.against if best.card and found.against else found.case)
