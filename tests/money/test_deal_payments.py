"""What each deal of Purse Play paid."""

from ginrummy import Terms
from ginrummy.money.deal_payments import deal_payments
from ginrummy.rules.score_pad import ScorePad


def test_each_deal_pays_its_points_until_a_purse_runs_out():
    pad = ScorePad.start(Terms(game="purse", stake=10, buy_in=500)).won_by(0, 31).won_by(1, 9).won_by(0, 60)
    assert deal_payments(pad) == [(0, 31, 310, 310, 16), (1, 9, 90, 90, 5), (0, 60, 600, 275, 14)]
    assert pad.result.rake == 16 + 5 + 14


def test_no_deal_pays_without_a_stake_or_in_a_game_that_settles_at_its_end():
    for terms in (Terms(game="purse"), Terms(game="money", stake=10, buy_in=500)):
        assert deal_payments(ScorePad.start(terms).won_by(0, 31)) == []
