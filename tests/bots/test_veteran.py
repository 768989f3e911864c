"""The mistakes that make `veteran`, and where they leave it on the ladder."""

import re
from dataclasses import replace

import numpy as np
import pytest

from ginrummy import Terms, make_bot
from ginrummy.bots import LADDER
from ginrummy.bots.arena import play_match
from ginrummy.bots.kernel_state import state_of
from ginrummy.kernel.state import STATE
from ginrummy.kernel.veteran import HASTY_STOCK, REMEMBERED_TURNS, recall
from tests.bots.positions import TABLES, after, on_turn, positions
from tests.support.dealing import stacked

OTHER_HAND = "AD 3D 5D 8D TD QD 2S 6S TS QS"


def recalled(view):
    memory = np.empty(1, STATE)
    recall(state_of(view), memory)
    return memory[0]


def test_it_remembers_only_the_newest_discards():
    game = after(stacked("5C 7C 9C 4H 6H 8H JC QH KS 2D", OTHER_HAND, "KH"), "pass", "pass")
    for _ in range(14):
        before = on_turn(game).hand
        game = game.play("draw")
        (drawn,) = (card for card in on_turn(game).hand if card not in before)
        game = game.play(f"discard {drawn}")
    view = on_turn(game)
    assert len(view.pile) == 15
    assert recalled(view)["pile"] == sum(1 << card for card in view.pile[-2 * REMEMBERED_TURNS :])


def test_it_does_not_notice_what_the_opponent_took():
    view = on_turn(after(stacked("5C 7C 9C 4H 6H 8H JC QH KS 2D", OTHER_HAND, "KH"), "take", "discard 5C"))
    assert state_of(view)["shown"][0]
    assert not recalled(view)["shown"][0]


def test_it_knocks_at_once_early_in_a_deal_where_expert_waits_for_gin():
    generous = Terms.from_json({"target": 500, "house": {"gin_bonus": 100, "undercut_bonus": 100}})
    games = (game for seed in range(3) for game in positions(generous, seed, "expert"))
    chances = [view for view in map(on_turn, games) if any(move.verb == "knock" for move in view.legal)]
    declined = [view for view in chances if make_bot("expert").choose(view).verb == "discard"]
    verbs = {(view.stock >= HASTY_STOCK, make_bot("veteran").choose(view).verb) for view in declined}
    assert {(True, "knock"), (False, "discard")} <= verbs
    assert (True, "discard") not in verbs


def test_it_learns_nothing_from_earlier_deals():
    views = [view for view in map(on_turn, positions(name="simple")) if view.earlier]
    bot = make_bot("veteran")
    assert views
    assert [bot.choose(view) for view in views] == [bot.choose(replace(view, earlier=())) for view in views]


@pytest.mark.parametrize("terms", [TABLES[0], TABLES[-2]])
def test_the_kernel_plays_it_as_the_referee_does_and_leaves_its_opponent_alone(terms, tmp_path):
    kernel, referee = (
        play_match("veteran", "expert", games=6, terms=terms, seed=5, records=records).as_json()
        for records in (None, tmp_path)
    )
    assert kernel | {"seconds": None} == referee | {"seconds": None}


def test_it_beats_club_as_often_as_the_room_says():
    (strength,) = (bot.strength for bot in LADDER if bot.name == "veteran")
    rate = play_match("veteran", "club", games=1000, seed=1).win_rate
    assert int(re.search(r"(\d+)%", strength)[1]) == pytest.approx(100 * rate.mean, abs=3)
