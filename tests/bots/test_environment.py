import numpy as np
import pytest

from ginrummy import GinError, Terms, make_bot
from ginrummy.bots.environment import ACTIONS, env


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.filterwarnings("ignore:The old environment creation API")
def test_pettingzoo_s_own_checks_pass():
    from pettingzoo.test import api_test, seed_test

    api_test(env(Terms(target=10), render_mode="ansi"), num_cycles=300)
    seed_test(env, num_cycles=100)


@pytest.mark.parametrize("terms", [Terms(), Terms(game="money", target=50)])
def test_an_episode_is_a_whole_game_and_its_rewards_follow_the_result(terms):
    table, bot, rewards = env(terms), make_bot("club", 0), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        observation, rewards[agent], is_over, _, _ = table.last()
        view = table.unwrapped.view(agent)
        assert table.observation_space(agent).contains(observation)
        assert {ACTIONS[each] for each in np.flatnonzero(observation["action_mask"])} == set(view.legal)
        table.step(None if is_over else ACTIONS.index(bot.choose(view)))
    result = table.unwrapped.game.result
    prize = abs(result.totals[0] - result.totals[1]) if terms.game == "money" else 1
    assert len(table.unwrapped.game.deals) > 1
    assert rewards == {f"player_{result.winner}": prize, f"player_{1 - result.winner}": -prize}


def test_an_observation_shows_a_take_and_hides_a_draw():
    table = env()
    table.reset(seed=1)
    table.step(2)
    taker, watcher = table.agent_selection, next(a for a in table.agents if a != table.agent_selection)
    own, seen = (table.observe(agent)["observation"][:-8].reshape(9, 52) for agent in (taker, watcher))
    assert own.sum(axis=1).tolist() == [11, 0, 0, 1, 0, 0, 0, 0, 0]
    assert seen.sum(axis=1).tolist() == [10, 0, 0, 0, 1, 0, 0, 0, 0]
    table.reset(seed=1)
    table.step(0)
    table.step(0)
    before = table.observe(watcher)["observation"][:-8]
    table.step(1)
    assert (table.observe(watcher)["observation"][:-8] != before).sum() <= 1


@pytest.mark.parametrize("action", [3, -1, len(ACTIONS), None, "draw"])
def test_a_masked_or_unknown_action_is_refused_and_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.unwrapped.game
    with pytest.raises(GinError):
        table.step(action)
    assert table.unwrapped.game is before
