"""The house rules that change how a deal is played, and Hollywood's sheet."""

import pytest

from ginrummy import Game, GinError, IllegalError, Terms, View, replay, to_record
from ginrummy.room.table.timeouts import safe_move
from ginrummy.rules.score_pad import ScorePad, add_wins
from tests.rules.tables import (
    NEAR_GIN,
    RUBBISH,
    dealt,
    holding,
    last_discard,
    legal,
    stacked,
)

KNOCKS_WITH_TEN = "2S 3S 4S 8H 8D 8C AH 2D 3C 4H KD"


@pytest.mark.parametrize(("limit", "knocks"), [(10, ["knock KD"]), (9, []), (0, []), (None, ["knock KD"])])
def test_the_house_sets_the_knock_limit(limit, knocks):
    assert legal(holding(KNOCKS_WITH_TEN, house={"knock_limit": limit}), "knock") == knocks


@pytest.mark.parametrize(
    ("variant", "house", "both"),
    [
        ("oklahoma", {"knock_limit": 10}, r"Knock with 10 or less” \(knock_limit\).+Oklahoma"),
        ("straight", {"knock_limit": 0}, r"Gin only” \(knock_limit\).+Straight"),
        ("oklahoma", {"opening": "eleven"}, r"Eleven cards.+\(opening\).+Oklahoma"),
        ("gin", {"opening": "eleven", "spades_double": True}, r"\(opening\).+\(spades_double\)"),
    ],
)
def test_rules_that_contradict_each_other_are_refused_with_both_named(variant, house, both):
    with pytest.raises(IllegalError, match=both):
        Terms(variant, house=house)


def test_dealt_eleven_cards_the_non_dealer_begins_by_discarding_or_knocking():
    game = dealt(NEAR_GIN, RUBBISH, "5H", house={"opening": "eleven"})
    view = game.view(0)
    assert (len(view.hand), view.upcard, view.pile, view.stock) == (11, None, (), 31)
    assert View.from_json(view.as_json()) == view
    assert {"discard 5H", "knock KS"} <= set(legal(game))
    with pytest.raises(GinError, match="dealt eleven cards"):
        game.play("draw")
    assert game.play("knock KS").score == (88, 0)
    assert legal(game.play("discard KS")) == ["draw", "take"]


def test_the_last_discard_may_be_taken_only_to_knock():
    game = last_discard("5H")
    assert (game.turn, legal(game)) == (1, ["pass", "take"])
    taken = game.play("take")
    assert legal(taken, "discard") == []
    with pytest.raises(GinError, match="so you must knock"):
        taken.play("discard KS")
    won = taken.play("knock KS")
    assert won.deals[-1].score.outcome == "gin"
    assert replay(to_record(won)) == won


def test_passing_the_last_discard_voids_the_deal_even_with_gin_to_be_had():
    game = last_discard("5H", must_gin=True).play("pass")
    assert (game.deals[-1].score.outcome, game.next_dealer) == ("void", 1)


def test_the_last_turn_comes_even_to_a_player_who_cannot_knock():
    cannot, can = last_discard("6S", knock_limit=5), last_discard("6S")
    assert (legal(cannot), legal(can)) == (["pass"], ["pass", "take"])
    assert cannot.view(0).turn == 1
    with pytest.raises(GinError, match="only to knock"):
        cannot.play("take")


def test_a_time_out_passes_the_last_discard_but_knocks_once_it_is_taken():
    game = last_discard("6S")
    assert str(safe_move(game.view(1))) == "pass"
    assert str(safe_move(game.play("take").view(1))) == "knock KS"


def test_fifty_takes_give_no_last_turn():
    game = dealt(NEAR_GIN, RUBBISH, house={"last_take": True})
    for _ in range(50):
        game = game.play("take")
        game = game.play(legal(game, "discard")[0])
    assert (game.turn, game.deals[-1].score.outcome) == (None, "void")


def test_hollywood_writes_each_win_in_its_games():
    wins = [(0, 40), (1, 30), (0, 65), (1, 20), (0, 50), (0, 55)]
    pad = add_wins(ScorePad.start(Terms(game="hollywood")), wins)
    assert [column.entries for column in pad.columns] == [(0, 1, 2), (2, 3, 4), (4, 5)]
    assert [line.points for line in pad.lines] == [(255, 55), (265, 45), (360, 0)]


def test_a_bot_in_hollywood_sees_the_first_game_that_is_still_open():
    pad = add_wins(ScorePad.start(Terms(game="hollywood")), [(0, 40), (1, 30), (0, 65), (1, 20)])
    view = Game(pad).deal(stacked(NEAR_GIN), dealer=1).view(0)
    assert (view.score, view.deals_won, pad.score) == ((65, 20), (1, 1), (105, 50))
