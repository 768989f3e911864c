"""The memory aid, and the prospects of a knock."""

from ginrummy.bots.insight import read_hand
from ginrummy.cards import Card, CardSet
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.knowledge import Knowledge
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules import Move, View
from ginrummy.rules.layout import HAND_SIZE, deadwood_after_discards
from ginrummy.rules.move import KNOCKS
from ginrummy.rules.units import Json


def memory_aid(view: View) -> Json:
    """Where each card is. The estimates, `held` and `risk`, are made only on the player's own turn."""
    known, hand = Knowledge.of(view), view.hand
    after = deadwood_after_discards(hand) if len(hand) > HAND_SIZE else {}
    lowest = min(after, key=lambda card: after[card], default=None)
    aid: Json = {
        "gone": known.gone.codes(),
        "known": CardSet(known.they_hold).codes(),
        "outs": known.outs(hand.minus(lowest) if lowest else hand).codes(),
        "outs_after": {str(card): known.outs(hand.minus(card)).codes() for card in after},
        "held": None,
        "risk": None,
    }
    if view.legal:
        reading = read_hand(view)
        aid["held"] = {str(card): round(reading.held[card], 3) for card in known.unseen}
        aid["risk"] = {str(card): round(reading.helps[card], 3) for card in hand}
    return aid


def knock_prospects(view: View, card: Card | None = None, melds: str | None = None) -> Json:
    """For a knock with this card, or with the best one, and with `melds` declared as in a move.

    `play_on` is None where the player has gin. The chances to win are None unless they decide.
    """
    evaluation = Evaluation(view)
    knock = KNOCKS[card] if card else next(filter(is_knock, evaluation.contenders), None)
    if knock is None or knock not in view.legal:
        why = Message("coach.no-knock-with", card=str(card)) if card else Message("coach.no-knock")
        raise IllegalError("no-knock", why)
    if melds:
        knock = Move.parse(f"{knock}: {melds}")
    prospects: Json = {"move": knock.text, "play_on": None, "win": None, "win_playing_on": None}
    if knock.card is None:
        return prospects | {"undercut": 0.0, "knock": round(evaluation.points.mean(knock), 1)}
    shown = evaluation.showdowns(knock)
    prospects |= {"undercut": round(shown.undercut_chance, 3), "knock": round(shown.mean_points, 1)}
    if playing_on := evaluation.playing_on():
        prospects["play_on"] = round(evaluation.points.mean(playing_on), 1)
        if evaluation.has_win_chances and (evaluation.is_last_deal or evaluation.plays_for_the_game):
            prospects["win"] = round(evaluation.showdowns(knock, for_points=False).win_chance, 3)
            prospects["win_playing_on"] = round(evaluation.win_chance(playing_on), 3)
    return prospects
