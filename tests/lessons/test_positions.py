import pytest

from ginrummy import Move
from ginrummy.cards import parse_hand
from ginrummy.cards.card import codes
from ginrummy.coach.advice import LESSONS
from ginrummy.coach.knowledge import Knowledge, completing_cards
from ginrummy.coach.lessons.positions import positions_for
from tests.rules.tables import dealt, played
from tools.lessons import themes
from tools.lessons.mining import CLEAR_LEAD, gaps, mine
from tools.lessons.themes import THEMES


def view_of(position):
    game = position.game()
    return game.view(game.turn)


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [("4S 4H 5H", "4C 4D 3H 6H"), ("4D 5D", "3D 6D"), ("4S 6S", "5S"), ("QH KH", "JH"), ("AC 2C KD", "3C")],
)
def test_the_cards_that_complete_a_meld(cards, wanted):
    assert completing_cards(parse_hand(cards)) == parse_hand(wanted)


def test_a_player_knows_who_threw_what_and_which_outs_are_gone():
    game = dealt("6C 7C 9D JD 2H 3H 4H KS 8C AS", "5C TC QC 2D 4D 6H 8H 3S 5S 7S", "KD", "QS 9S")
    game = played(game, "pass", "pass", "draw", "discard 8C", "take", "discard 5C", "draw")
    known, seven = Knowledge.of(game.view(0)), Move.parse("discard 7C")
    assert [codes(cards) for cards in (known.they_hold, known.they_threw, known.you_threw)] == [
        ["8C"],
        ["5C"],
        ["8C"],
    ]
    assert [draw.live for draw in known.draws if draw.cards == parse_hand("6C 7C")] == [set()]
    assert str(themes.break_a_blocked_draw(known, seven)).startswith(
        "They took 8♣, and 6♣ 7♣ has no out left"
    )
    assert themes.break_a_buried_run(known, seven) is themes.break_a_dead_pair(known, seven) is None


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_position_is_explained_by_its_theme_and_prices_every_other_move(lesson):
    for position, theme in zip(positions_for(lesson), THEMES[lesson], strict=True):
        view = view_of(position)
        assert theme(Knowledge.of(view), Move.parse(position.best)) == position.why
        assert {position.best, *position.losses} == {move.text for move in view.legal}
        assert min(position.losses.values()) >= CLEAR_LEAD


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_shipped_engine_still_finds_each_answer_best(lesson):
    for position in positions_for(lesson):
        best, runner_up = map(Move.parse, (position.best, min(position.losses, key=position.losses.get)))
        gap, error = gaps(view_of(position), best, [runner_up], samples=300)[runner_up]
        assert gap + error > 0, "Run `make lessons`."


def test_the_miner_finds_a_position_that_fits_its_theme():
    (position,) = mine(seed=5, themes={1: THEMES[1][:1]})
    assert position.best == "take"
    assert view_of(position).pile[-1].symbol in str(position.why)
