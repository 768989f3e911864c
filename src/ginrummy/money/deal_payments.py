"""What each deal paid, in a game that settles deal by deal."""

from dataclasses import replace

from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.stakes import Settlement


def deal_payments(pad: ScorePad) -> list[Settlement]:
    """One for each scored deal, in order. They follow from the pad, so any stored game has them."""
    terms = pad.terms
    if not (terms.stake and terms.game_type.pays_each_deal):
        return []
    before, payments = ScorePad.start(terms, pad.rake_percent), []
    for win in pad.wins:
        payment = terms.game_type.deal_settlement(before, win)
        assert payment
        payments.append(payment)
        before = replace(before, purses=payment.applied_to(before.purses))
    return payments
