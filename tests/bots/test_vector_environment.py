import subprocess
import sys
from random import Random

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, FlattenObservation, RecordEpisodeStatistics

from ginrummy import Card, GinError, IllegalError, Move, Terms, make_bot
from ginrummy.bots import ACTIONS, encode, environment
from ginrummy.bots.vector import GinRummyVectorEnv, games
from ginrummy.kernel.chance import branch
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.state import new_state
from ginrummy.rules.house_rules import HOUSE_RULES
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS
from tests.rules.new_rules import declare_new_rules, new_terms

PASS, DRAW, TAKE, BIG_GIN = range(4)
TERMS = [
    Terms(target=50),
    Terms("oklahoma", "classic", 60, house={"spades_double": True, "next_dealer": "winner"}),
    Terms("straight", "match", 30, house={"last_take": True, "big_gin": True, "opening": "eleven"}),
    Terms(game="first-to-knock", house={"gin_bonus": 0, "undercut_bonus": 0, "knock_limit": 7}),
    Terms("gin", "money", 50, 5, 1000, {"extra_boxes": True, "line_bonus": 10, "must_gin": True}),
    Terms("gin", "purse", 100, 7, 200, {"next_dealer": "loser", "last_take": True}),
    Terms(game="purse", target=40),
    Terms(game="hollywood", target=40, house={"game_bonus": 70, "shutout": "all", "spades_double": True}),
]


class KernelShuffles(Random):
    """Hands the PettingZoo environment the cut and the decks of one of the vector environment's games."""

    def __init__(self, game_seed):
        super().__init__()
        self.game_seed, self.deals = game_seed, 0

    def randrange(self, _):
        return branch(self.game_seed, 1) & 1

    def sample(self, *_):
        shuffle_and_deal(state := new_state(), branch(self.game_seed, 2 + self.deals))
        self.deals += 1
        return [Card(each) for each in state["deck"][:52].tolist()]


class Twin:
    """One game of a vector environment, on the PettingZoo environment."""

    def __init__(self, terms, seed, opponent, number=0):
        game_seed = branch(seed, number)
        self.table, self.bot = (
            environment.GinRummyEnv(terms),
            opponent and make_bot(opponent, branch(game_seed, 0)),
        )
        self.table._random, self.counted = KernelShuffles(game_seed), 0
        self.table.reset()
        self.let_the_opponent_play()

    @property
    def agent(self):
        return "player_0" if self.bot else self.table.agent_selection

    @property
    def ending(self):
        return self.table.terminations["player_0"], self.table.truncations["player_0"]

    def let_the_opponent_play(self):
        while self.bot and self.table.game.turn == 1:
            self.table.step(ACTIONS.index(self.bot.choose(self.table.view("player_1"))))

    def step(self, action):
        """The mover's reward by the game and by the deal, and whether a deal has ended."""
        mover = self.agent
        if not any(self.ending):
            self.table.step(action)
            self.let_the_opponent_play()
        ended = [deal.score for deal in self.table.game.deals[self.counted :] if deal.turn is None]
        self.counted += len(ended)
        points = sum(each.points if mover == f"player_{each.winner}" else -each.points for each in ended)
        return {"game": self.table.rewards[mover], "deal": points}, bool(ended)

    def require_same(self, seen, seat):
        expected = self.table.observe(self.agent)
        expected["action_mask"][PASS] |= any(self.ending)
        assert self.agent == f"player_{seat}"
        assert all(np.array_equal(seen[key], expected[key]) for key in expected)


def row(seen, game):
    return {key: array[game] for key, array in seen.items()}


def any_legal(seen, random):
    return (seen["action_mask"] * random.uniform(1, 2, seen["action_mask"].shape)).argmax(axis=1)


def play_side_by_side(terms, opponent, count, choose, seed=1):
    """Play `count` games to their ends on both environments, and return PettingZoo's."""
    envs = {
        kind: GinRummyVectorEnv(count, terms, opponent=opponent, rewards=kind) for kind in ("game", "deal")
    }
    twins = dict(enumerate(Twin(terms, seed + game, opponent) for game in range(count)))
    envs["deal"].reset(seed=seed)
    finished, (seen, info) = [], envs["game"].reset(seed=seed)
    for game, twin in twins.items():
        twin.require_same(row(seen, game), info["seat"][game])
    while twins:
        actions = seen["action_mask"].argmax(axis=1)
        for game, twin in twins.items():
            actions[game] = PASS if any(twin.ending) else ACTIONS.index(choose(twin.table.view(twin.agent)))
        steps = {kind: each.step(actions) for kind, each in envs.items()}
        seen, _, terminated, truncated, info = steps["game"]
        for game, twin in list(twins.items()):
            rewards = {kind: step[1][game] for kind, step in steps.items()}
            assert twin.step(actions[game]) == (rewards, info["deal_ended"][game])
            assert twin.ending == (terminated[game], truncated[game])
            twin.require_same(row(seen, game), info["seat"][game])
            if any(twin.ending):
                finished.append(twins.pop(game).table.game)
    return finished


def careless(share):
    """`club`, but this share of its moves are any legal ones."""
    random, club = Random(0), make_bot("club", 0)
    return lambda view: random.choice(view.legal) if random.random() < share else club.choose(view)


def test_the_terms_that_are_compared_cover_every_variant_game_type_and_house_rule():
    assert {each.variant for each in TERMS} == set(VARIANTS)
    assert {each.game for each in TERMS} == set(GAME_TYPES)
    assert {name for each in TERMS for name in each.house.changed(each.game_type)} == set(HOUSE_RULES)


@pytest.mark.parametrize("opponent", [None, "simple"])
@pytest.mark.parametrize("terms", TERMS, ids=lambda terms: f"{terms.variant}-{terms.game}")
def test_it_gives_the_observations_and_rewards_of_the_pettingzoo_environment(terms, opponent):
    assert all(game.pad.played_out for game in play_side_by_side(terms, opponent, 4, careless(0.1)))


@pytest.mark.parametrize("opponent", ["beginner", "club", "veteran", "expert", "master"])
def test_each_opponent_makes_the_moves_that_it_makes_from_a_view(opponent):
    played = play_side_by_side(Terms(target=30 if opponent == "master" else 60), opponent, 2, careless(0))
    assert max(len(game.deals) for game in played) > 1


@pytest.mark.parametrize(
    ("house", "seed", "choices"),
    [
        ({"big_gin": True, "must_gin": True}, 16, {(True, "knock"), (True, "big-gin", "knock")}),
        ({"last_take": True}, 1, {(False, "pass", "take"), (False, "knock")}),
    ],
)
def test_so_it_does_where_gin_is_forced_and_at_the_last_take(house, seed, choices):
    club, met = make_bot("club", 0), set()

    def hold_out(view):
        """Knocks only where it must, so that deals run long."""
        verbs = {each.verb for each in view.legal}
        met.add((view.stock > 2, *sorted(verbs)))
        if "big-gin" in verbs or (view.stock == 2 and "discard" not in verbs):
            return view.legal[-1]
        move = club.choose(view)
        return Move("discard", move.card) if move.verb == "knock" and "discard" in verbs else move

    play_side_by_side(Terms(game="first-to-knock", house=house), None, 3, hold_out, seed)
    assert met >= choices


def test_a_game_ends_at_an_empty_purse_and_at_a_first_knock_for_no_points():
    purses = play_side_by_side(Terms("gin", "purse", 1000, 7, 150), "simple", 4, careless(0))
    assert all(0 in game.pad.purses for game in purses)
    terms = Terms(game="first-to-knock", house={"undercut_bonus": 0})
    assert play_side_by_side(terms, "simple", 1, careless(0), seed=133)[0].score == (0, 0)


def test_a_game_that_nobody_wins_is_truncated(monkeypatch):
    for module in (environment, games):
        monkeypatch.setattr(module, "MAX_DEALS", 2)
    terms = Terms(house={"last_take": True})
    played = play_side_by_side(terms, None, 2, lambda view: view.legal[0])
    assert [[deal.score.outcome for deal in game.deals] for game in played] == [["void", "void"]] * 2


def test_a_game_that_is_lost_before_the_first_move_is_reported_by_the_next_step():
    terms = Terms(game="first-to-knock", house={"opening": "eleven"})
    seen, _ = GinRummyVectorEnv(5000, terms).reset(seed=0)
    seed = int(np.flatnonzero(seen["action_mask"][:, PASS])[0])
    (game,) = play_side_by_side(terms, "simple", 1, None, seed)
    assert [played.seat for played in game.deals[0].moves] == [1]


def until_an_end(envs):
    random, (seen, _) = np.random.default_rng(0), envs.reset(seed=5)
    while not (step := envs.step(any_legal(seen, random)))[2].any():
        seen = step[0]
    return int(step[2].argmax()), step


def test_the_three_autoreset_modes_show_the_same_last_and_first_observations():
    terms = Terms(game="first-to-knock")
    later, at_once, never = (GinRummyVectorEnv(3, terms, autoreset_mode=mode) for mode in AutoresetMode)
    game, (last, rewards, terminated, _, _) = until_an_end(later)
    second = Twin(terms, 5 + game, "simple", number=1)
    # The action of a game that has ended is ignored.
    seen, *reported, _ = later.step(np.where(terminated, -7, last["action_mask"].argmax(axis=1)))
    second.require_same(row(seen, game), 0)
    assert [each[game] for each in reported] == [0, False, False]

    _, (seen, same_rewards, _, _, info) = until_an_end(at_once)
    second.require_same(row(seen, game), 0)
    np.testing.assert_equal((info["final_obs"][game], same_rewards), (row(last, game), rewards))
    np.testing.assert_equal(info["_final_obs"], terminated)

    np.testing.assert_equal(until_an_end(never)[1][:2], (last, rewards))
    with pytest.raises(IllegalError, match=f"Game {game} is over"):
        never.step(last["action_mask"].argmax(axis=1))
    seen, _ = never.reset(options={"reset_mask": terminated})
    second.require_same(row(seen, game), 0)
    np.testing.assert_equal(row(seen, ~terminated), row(last, ~terminated))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasium_s_wrappers_work_on_it(mode):
    bare = GinRummyVectorEnv(3, Terms(target=20), autoreset_mode=mode)
    game, (seen, rewards, _, _, info) = until_an_end(DictInfoToList(RecordEpisodeStatistics(bare)))
    assert bare.observation_space.contains(seen)
    assert info[game]["episode"]["r"] == rewards[game] == -1
    assert bare.action_space.contains(bare.action_space.sample(mask=tuple(seen["action_mask"])))
    assert FlattenObservation(GinRummyVectorEnv(3)).reset()[0].shape == (3, 476 + 108)


def test_a_game_follows_from_its_own_seed_alone():
    def first(count, *seeds):
        envs = GinRummyVectorEnv(count)
        return [envs.reset(seed=seed)[0]["observation"] for seed in seeds][-1]

    np.testing.assert_equal(first(3, 7)[[2, 0]], first(2, 1, [9, 7]))
    np.testing.assert_equal(first(2, 7, None), first(2, 7, [None, None]))
    assert not np.array_equal(first(2, 7, None), first(2, 7))
    assert not np.array_equal(first(2, None), first(2, None))


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([PASS, BIG_GIN], r"Game 1: Action 3 \(big-gin\) is not legal now.* 0 \(pass\) or 2 \(take\)"),
        ([PASS, -1], "Game 1: An action is a number below 108"),
        ([108, PASS], "Game 0: An action is a number below 108"),
        ([PASS], r"shape \(2,\), with one for each game, not \(1,\)"),
        ([[PASS], [PASS]], r"not \(2, 1\)"),
        (PASS, r"not \(\)"),
        ([[PASS], [PASS, PASS]], "integers, not object"),
        ([0.0, 0.0], "integers, not float64"),
        (["pass", "pass"], "integers"),
    ],
)
def test_a_bad_action_is_refused_and_no_game_moves(actions, words):
    envs, untouched = (GinRummyVectorEnv(2, opponent=None) for _ in range(2))
    untouched.reset(seed=1)
    envs.reset(seed=1)[0]["action_mask"][:] = 1
    with pytest.raises(GinError, match=words):
        envs.step(actions)
    np.testing.assert_equal(envs.step([TAKE, PASS]), untouched.step([TAKE, PASS]))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: GinRummyVectorEnv(0), "num_envs"),
        (lambda: GinRummyVectorEnv(2, opponent="nobody"), "beginner"),
        (lambda: GinRummyVectorEnv(2, opponent=make_bot("club")), "opponent"),
        (lambda: GinRummyVectorEnv(2, rewards="move"), "game.*deal"),
        (lambda: GinRummyVectorEnv(2, autoreset_mode="never"), "NextStep"),
        (lambda: GinRummyVectorEnv(2, "oklahoma"), "terms"),
        (lambda: GinRummyVectorEnv(2).step([PASS, PASS]), r"reset\(\)"),
        (lambda: GinRummyVectorEnv(2).reset(seed=-1), "seed"),
        (lambda: GinRummyVectorEnv(2).reset(seed=[1]), "seed must have the shape"),
        (lambda: GinRummyVectorEnv(2).reset(options={"reset_mask": [1, 0]}), "booleans"),
        (lambda: GinRummyVectorEnv(2).reset(options={"reset_mask": [True, False]}), r"reset\(\)"),
    ],
)
def test_a_bad_argument_is_refused_by_name(call, words):
    with pytest.raises(GinError, match=words):
        call()


def test_a_rule_that_the_simulator_does_not_know_is_refused(monkeypatch):
    declare_new_rules(monkeypatch)
    with pytest.raises(IllegalError, match="PettingZoo"):
        GinRummyVectorEnv(2, new_terms(jokers=True))


def test_the_encoder_reads_a_view_or_its_json():
    (table := environment.GinRummyEnv()).reset(seed=1)
    table.step(TAKE)
    agent = table.agent_selection
    np.testing.assert_equal(encode(table.view(agent).as_json()), table.observe(agent))


@pytest.mark.slow
def test_a_plain_opponent_needs_no_kernel_of_the_learned_bots():
    program = """if True:
        import gc
        from numba.core.dispatcher import Dispatcher
        from ginrummy.bots.vector import GinRummyVectorEnv
        envs = GinRummyVectorEnv(8)
        seen, _ = envs.reset(seed=1)
        for _ in range(50):
            seen = envs.step(seen["action_mask"].argmax(axis=1))[0]
        kernels = [each for each in gc.get_objects() if issubclass(type(each), Dispatcher)]
        print(*{each.__module__ for each in kernels if each.signatures})
    """
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "ginrummy.kernel.episodes" in loaded
    assert "learned" not in loaded
