"""The networks, the weights and the model of the opponent's hand."""

import numpy as np
import pytest

from ginrummy import PACK, Terms
from ginrummy.bots.insight import game_win_chance, read_hand
from ginrummy.bots.weights import LAYER_ARRAYS, SHIPPED, thinking
from ginrummy.kernel.learned.network import run_network
from ginrummy.kernel.learned.payoffs import fill_win_chances
from tests.bots.positions import on_turn, positions


def test_the_weights_are_small_plain_arrays():
    assert SHIPPED.stat().st_size < 5_000_000
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        assert all(np.isfinite(arrays[name]).all() for name in arrays)


@pytest.mark.parametrize(("network", "rows"), [("belief", "card_rows"), ("policy", "policy_rows")])
def test_the_vector_code_gives_numpy_s_answers(network, rows):
    mind, desk = thinking()
    desk[rows] = np.random.default_rng(0).normal(size=desk[rows].shape)
    run_network(mind[network], desk[rows], 7, desk)
    with np.load(SHIPPED) as arrays:
        w1, b1, w2, b2, w3, b3 = (arrays[f"{network}.{name}"] for name in LAYER_ARRAYS)
    expected = np.maximum(np.maximum(desk[rows][:7] @ w1.T + b1, 0) @ w2.T + b2, 0) @ w3.T + b3
    assert desk["outputs"][:7, : len(b3)] == pytest.approx(expected, abs=1e-3)


def test_the_hand_model_adds_up_to_ten_cards_and_beats_an_even_guess():
    errors = np.zeros(2)
    for game in (each for seed in range(4) for each in positions(seed=seed, name="expert")):
        view, theirs = on_turn(game), game.deals[-1].hands[1 - game.turn]
        held = np.array(list(read_hand(view).held.values()))
        truth, is_open = np.array([card in theirs for card in PACK]), (held > 0) & (held < 1)
        assert held.sum() == pytest.approx(10, abs=0.2)
        assert (held[~is_open] == truth[~is_open]).all()
        errors += [((guess - truth[is_open]) ** 2).sum() for guess in (held[is_open], truth[is_open].mean())]
    assert errors[0] < 0.92 * errors[1]


def test_each_chance_in_the_race_follows_from_those_a_deal_later():
    shares = np.random.default_rng(1).random((2, 60)) * (np.arange(60) > 0)
    won, lost = shares / shares.sum()
    chances, points = np.full((251, 251), np.nan), np.arange(60)
    fill_win_chances(chances, won, lost)
    assert (chances[0, 1], chances[1, 0]) == (1, 0)
    for own, other in [(1, 1), (1, 250), (250, 1), (30, 59), (60, 61), (250, 250)]:
        after = won @ chances[(own - points).clip(0), other] + lost @ chances[own, (other - points).clip(0)]
        assert chances[own, other] == pytest.approx(after, rel=1e-9)


@pytest.mark.parametrize("target", [100, 1000])
def test_the_chance_to_win_the_game_rises_with_the_lead(target):
    chances = [game_win_chance(Terms(target=target), (own, 40), 0) for own in (0, 40, 80, target)]
    assert 0 < chances[0] < chances[1] < chances[2] < chances[3] == 1
    assert chances[1] == pytest.approx(0.5)
