import pytest

from ginrummy import PACK, Game, GinError, IllegalError, MalformedError, Move
from tests.rules.tables import NEAR_GIN, RUBBISH, dealt, draw_and_throw, holding, legal, played

SIX_OR_TEN = "2S 3S 4S 8H 8D 8C JD QD KD 6C KH"
ALL_MELDED = "AS 2S 3S 4S 5S 9H 9D 9C JD QD KD"


def refusal(game, move, seat=None):
    with pytest.raises(GinError) as caught:
        game.play(move, seat)
    return caught.value


def test_the_deck_goes_to_the_non_dealer_the_dealer_the_pile_and_the_stock():
    game = Game.start().deal(PACK, dealer=0)
    assert (tuple(game.view(1).hand), tuple(game.view(0).hand)) == (PACK[:10], PACK[10:20])
    assert (game.turn, game.view(0).pile, game.view(0).stock) == (1, (PACK[20],), 31)
    assert PACK[21] in played(game, "pass", "pass", "draw").view(1).hand


def test_nobody_draws_from_the_stock_until_both_have_passed():
    game = dealt(NEAR_GIN)
    assert legal(game) == ["pass", "take"]
    assert refusal(game, "draw").code == "wrong-time"
    game = game.play("pass")
    assert (game.turn, legal(game), game.view(0).legal) == (1, ["pass", "take"], ())
    assert refusal(game, "draw", seat=0).code == "not-your-turn"
    assert refusal(game, "draw", seat=1).code == "wrong-time"
    game = game.play("pass")
    assert (game.turn, game.view(1).turn, legal(game)) == (0, 0, ["draw"])
    assert "must be drawn from the stock" in refusal(game, "take").message


def test_a_dealer_who_takes_the_upcard_discards_and_play_alternates_from_there():
    game = played(dealt(NEAR_GIN, RUBBISH), "pass", "take", "discard KH")
    assert (game.turn, legal(game)) == (0, ["draw", "take"])
    assert refusal(game, "pass").code == refusal(game, "discard KS").code == "wrong-time"


def test_one_draw_a_turn_and_only_held_cards_are_thrown():
    game = holding(SIX_OR_TEN)
    assert refusal(game, "draw").code == "wrong-time"
    assert refusal(game, "discard AC").code == refusal(game, "knock AC").code == "not-held"


def test_a_knock_is_judged_after_its_discard():
    game = holding("2S 3S 4S 8H 8D 8C AH 2D 3C 4H KD")
    assert legal(game, "knock") == ["knock KD"]
    assert (
        str(refusal(game, "knock 4H"))
        == "That leaves 16 deadwood, and the knock limit is 10. Discard instead."
    )
    assert game.play("discard 4H").turn == 1
    assert game.play("knock KD").deals[0].showdown.knocker.deadwood == 10


def test_the_knocking_card_does_not_go_on_the_open_pile():
    game = holding(SIX_OR_TEN, upcard="AC").play("knock KH")
    assert [str(card) for card in game.view(1).pile] == ["AC"]


@pytest.mark.parametrize(
    ("variant", "upcard", "limit", "knocks"),
    [
        ("gin", "AH", 10, ["knock 6C", "knock KH"]),
        ("oklahoma", "QH", 10, ["knock 6C", "knock KH"]),
        ("oklahoma", "6H", 6, ["knock KH"]),
        ("oklahoma", "5H", 5, []),
        ("oklahoma", "AH", 0, []),
        ("straight", "QH", 0, []),
    ],
)
def test_the_variant_sets_the_knock_limit(variant, upcard, limit, knocks):
    game = holding(SIX_OR_TEN, upcard=upcard, variant=variant)
    assert (game.view(0).knock_limit, legal(game, "knock")) == (limit, knocks)


def test_oklahomas_limit_outlasts_the_upcard():
    game = played(dealt(NEAR_GIN, upcard="5H", variant="oklahoma"), "take", "discard KS")
    assert game.view(1).knock_limit == 5


def test_the_card_just_taken_cannot_be_thrown_back_even_to_knock():
    game = dealt(SIX_OR_TEN.removesuffix("KH"), upcard="KH").play("take")
    assert refusal(game, "discard KH").code == refusal(game, "knock KH").code == "just-taken"
    assert legal(game, "knock") == ["knock 6C"]
    next_turn = draw_and_throw(game.play("discard 6C")).play("draw")
    assert "discard KH" in legal(next_turn)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("2S 3S 4S 5S / 8H 8D 8C / JD QD KD", "5♠, which is not in the hand"),
        ("2S 3S 4S / 8H 8D 8C / JD QD KD / KH KD KC", "not in the hand"),
        ("2S 3S 4S / 8H 8D 8C / 8H 8D 8C", "8♣ twice"),
        ("2S 3S 4S / 8H 8D 8C / JD QD KD 6C", "no meld"),
        ("2S 3S 4S / 8H 8D 8C", "leaves 36 deadwood"),
    ],
)
def test_a_declared_layout_must_be_a_legal_one(layout, cause):
    error = refusal(holding(SIX_OR_TEN), f"knock KH: {layout}")
    assert isinstance(error, IllegalError)
    assert cause in error.message


def test_a_declared_layouts_deadwood_counts():
    game = holding("AS 2S 3S 4S 9H 9D 9C JD QD KD 7H").play("knock 7H: 2S 3S 4S / 9H 9D 9C / JD QD KD")
    assert (game.deals[0].score.outcome, game.deals[0].showdown.knocker.deadwood) == ("knock", 1)


def at_the_last_draw():
    game = played(dealt(SIX_OR_TEN.removesuffix("KH")), "pass", "pass")
    for _ in range(28):
        game = draw_and_throw(game)
    return game.play("draw")


def test_a_plain_discard_after_the_29th_draw_voids_the_deal_and_the_same_dealer_deals():
    game = at_the_last_draw().play("discard 6C")
    assert (game.view(0).stock, game.deals[0].score, game.score) == (2, ("void", None, 0), (0, 0))
    assert refusal(game, "take").code == "deal-over"
    again = game.deal(PACK)
    assert (again.view(0).dealer, legal(again)) == (1, ["pass", "take"])


def test_whoever_draws_the_last_card_may_still_knock():
    game = at_the_last_draw()
    assert game.play(f"knock {game.deals[0].drawn}").deals[0].score.points > 0


def takes(game, count):
    for _ in range(count):
        game = game.play("take")
        game = game.play(legal(game, "discard")[0])
    return game


def test_the_discard_after_the_fiftieth_take_in_a_row_voids_the_deal():
    game = takes(dealt(RUBBISH), 49)
    assert game.play("take").turn is not None
    assert takes(game, 1).deals[0].score.outcome == "void"


def test_a_draw_from_the_stock_starts_the_count_of_takes_again():
    game = takes(draw_and_throw(takes(dealt(RUBBISH), 49)), 49)
    assert game.turn is not None


def test_big_gin_is_a_house_rule_and_without_it_eleven_melded_cards_are_plain_gin():
    assert refusal(holding(ALL_MELDED), "big-gin").code == "no-big-gin"
    assert holding(ALL_MELDED).play("knock AS").deals[0].score.outcome == "gin"
    assert holding(ALL_MELDED, house={"big_gin": True}).play("big-gin").deals[0].score.outcome == "big-gin"
    assert refusal(holding(SIX_OR_TEN, house={"big_gin": True}), "big-gin").code == "not-big-gin"


def test_in_classic_a_player_who_can_go_gin_must():
    game = holding(ALL_MELDED, game="classic")
    assert legal(game) == ["knock AS", "knock 5S", "big-gin"]
    for move in ("discard AS", "knock 2S", "knock AS: 3S 4S 5S / 9H 9D 9C / JD QD KD"):
        assert refusal(game, move).code == "must-gin"
    assert "discard AS" in legal(holding(ALL_MELDED, game="classic", house={"must_gin": False}))


def test_the_layout_limit_is_0_only_for_a_player_who_must_go_gin():
    games = [holding(ALL_MELDED, house={"must_gin": must}) for must in (True, False)]
    assert [game.deals[-1].layout_limit for game in games] == [0, 10]
    assert (
        dealt("AS 2S 3S 4S 9H 9D 9C JD QD KD", upcard="7H", game="classic")
        .play("take")
        .deals[-1]
        .layout_limit
        == 10
    )


def test_must_gin_does_not_bind_when_only_the_card_just_taken_would_make_gin():
    game = dealt("AS 2S 3S 4S 9H 9D 9C JD QD KD", upcard="7H", game="classic").play("take")
    assert len(legal(game, "discard")) == 10


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("  DRAW\r\n", "draw"),
        ("Big Gin", "big-gin"),
        ("big_gin", "big-gin"),
        ("Discard 10♥", "discard TH"),
        ("discard S:A", "discard AS"),
        ("discard the queen of hearts", "discard QH"),
        ("knock 7h : as,2s,3s/4h 4d 4c/", "knock 7H: AS 2S 3S / 4C 4D 4H"),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert str(Move.parse(text)) == move


@pytest.mark.parametrize(
    "text",
    [
        "",
        "fold",
        "drawn",
        "draw 7H",
        "discard",
        "discard 7H 8H",
        "discard 7H: AS 2S 3S",
        "knock 7H:",
        None,
        7,
    ],
)
def test_what_is_no_move_is_malformed_rather_than_illegal(text):
    assert isinstance(refusal(dealt(RUBBISH), text), MalformedError)
