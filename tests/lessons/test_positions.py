import pytest

from ginrummy import Move
from ginrummy.cards import parse_hand
from ginrummy.coach.lessons.advice import ADVICE
from ginrummy.coach.lessons.draws import outs
from ginrummy.coach.lessons.positions import positions_for
from ginrummy.coach.lessons.scene import Scene
from tests.rules.tables import dealt, played
from tools.lessons import discard_themes as throws
from tools.lessons.mining import CLEAR_LEAD, THEMES, gaps, mine

LESSONS = range(1, len(ADVICE) + 1)


def view_of(position):
    game = position.game()
    return game.view(game.turn)


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [("4S 4H 5H", "4C 4D 3H 6H"), ("4D 5D", "3D 6D"), ("4S 6S", "5S"), ("QH KH", "JH"), ("AC 2C KD", "3C")],
)
def test_outs(cards, wanted):
    assert outs(cards) == parse_hand(wanted)


def test_a_scene_knows_who_threw_what_and_which_outs_are_gone():
    game = dealt("6C 7C 9D JD 2H 3H 4H KS 8C AS", "5C TC QC 2D 4D 6H 8H 3S 5S 7S", "KD", "QS 9S")
    game = played(game, "pass", "pass", "draw", "discard 8C", "take", "discard 5C", "draw")
    scene, seven = Scene(game.view(0)), next(iter(parse_hand("7C")))
    assert [str(cards) for cards in (scene.they_hold, scene.they_threw, scene.you_threw)] == [
        "[8C]",
        "[5C]",
        "[8C]",
    ]
    assert not scene.live_outs(parse_hand("6C 7C"))
    assert throws.break_a_blocked_draw(scene, seven).startswith("They took 8♣, and 6♣ 7♣ has no out left")
    assert throws.break_a_buried_run(scene, seven) is throws.break_a_dead_pair(scene, seven) is None


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_position_is_explained_by_its_theme_and_prices_every_other_move(lesson):
    for position, theme in zip(positions_for(lesson), THEMES[lesson], strict=True):
        view = view_of(position)
        assert theme(Scene(view), Move.parse(position.best)) == position.why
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
    assert view_of(position).pile[-1].symbol in position.why
