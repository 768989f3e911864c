"""What to say once the stock is down to two cards, where the house may allow one last take."""

from ginrummy.cards import Card
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.wording import rounded_chance
from ginrummy.messages import Message
from ginrummy.rules import View, deadwood
from ginrummy.rules.move import TAKE


def why_void(view: View, thrown: Card) -> Message:
    if view.terms.house.last_take:
        return Message("coach.reason.last-discard", card=str(thrown))
    return Message("coach.reason.void")


def explain_last_take(evaluation: Evaluation) -> Explanation:
    view = evaluation.view
    card = str(view.pile[-1])
    if TAKE not in view.legal:
        return Explanation(Message("coach.reason.last-take-no-knock", card=card), None, "weaker-hand")
    following = evaluation.after_taking
    knock = following.best
    assert is_knock(knock)
    count = deadwood(following.view.hand.minus(knock.card)) if knock.card else 0
    passing = Message("coach.reason.pass-voids")
    if count == 0:
        return Explanation(Message("coach.reason.last-take-gin", card=card), passing, "missed-gin")
    chance = rounded_chance(following.undercut_chance(knock))
    case = Message("coach.reason.last-take-knock", card=card, deadwood=count, chance=chance)
    return Explanation(case, passing, "missed-knock" if evaluation.best == TAKE else "hasty-knock")
