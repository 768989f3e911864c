import pytest

from ginrummy import GinError, HouseRules, score
from tests.rules.showdowns import SHOWDOWNS
from tests.rules.tables import NEAR_GIN, RUBBISH, dealt, holding, played

GIN = "2H 3H 4H 5H 9S 9D 9C JC QC KC"


@pytest.mark.parametrize(("knocker", "defender", "outcome", "points"), SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_a_deal_scores_its_showdown(knocker, defender, outcome, points):
    if outcome == "big-gin":
        game = holding(knocker, defender, house={"big_gin": True}).play("big-gin")
    else:
        game = dealt(knocker, defender)
        game = played(game, "pass", "pass", "draw")
        layout = f": {knocker.rpartition('/')[0]}" if "/" in knocker else ""
        game = game.play(f"knock {game.deals[0].drawn}{layout}")
    assert game.deals[0].score == (outcome, int(outcome == "undercut"), points)


def test_the_showdown_says_which_card_went_on_which_meld():
    shown = score("3H 4H 5H 6S 6D 6C JC QC KC 5D", "6H 7H AS 2S 3S TC JD QD KD AC")
    laid = {str(card): str(shown.knocker.melds[onto]) for card, onto in shown.layoffs}
    assert laid == {"TC": "JC QC KC", "6H": "3H 4H 5H", "7H": "3H 4H 5H"}


def test_the_house_sets_the_bonuses_and_big_gin_is_six_more():
    house = HouseRules(gin_bonus=20, undercut_bonus=10)
    assert score(GIN, RUBBISH, house=house).points == 20 + 63
    assert score(f"{GIN} AH", RUBBISH, house=house).points == 26 + 63
    knocker, defender, *_ = SHOWDOWNS["the defender keeps a card that its own set needs"]
    assert score(knocker, defender, house=house).points == 10 + 3


@pytest.mark.parametrize(
    ("rule", "upcard", "points"), [(True, "4S", 176), (True, "4D", 88), (False, "4S", 88)]
)
def test_spades_double_the_whole_score_of_a_deal(rule, upcard, points):
    game = holding(f"{NEAR_GIN} 5H", RUBBISH, upcard, house={"spades_double": rule})
    assert game.play("knock KS").score == (points, 0)


@pytest.mark.parametrize(
    ("knocker", "defender", "options", "cause"),
    [
        ("2H 3H 4H", RUBBISH, {}, "knocker needs 10 cards"),
        (GIN, "AC", {}, "defender needs 10 cards, not 1"),
        (GIN, RUBBISH.replace("AC", "KC"), {}, "Both hands hold KC"),
        (f"{GIN} KS", RUBBISH, {}, "this leaves K♠"),
        (NEAR_GIN, RUBBISH, {"knock_limit": 9}, "leaves 10 deadwood, and the knock limit is 9"),
        (NEAR_GIN, RUBBISH, {"knock_limit": 0}, "gin only"),
        (f"{GIN} AH", RUBBISH, {"knock_limit": 11}, "from 0 to 10"),
    ],
)
def test_an_impossible_showdown_is_refused(knocker, defender, options, cause):
    with pytest.raises(GinError, match=cause):
        score(knocker, defender, **options)
