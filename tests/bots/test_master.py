"""The parts of `master`'s search."""

import numpy as np

from ginrummy import parse_cards
from ginrummy.bots.kernel_state import state_of
from ginrummy.bots.weights import searching, thinking
from ginrummy.kernel.learned.judge import prepare_sampling
from ginrummy.kernel.learned.likelihood import discard_likelihood
from ginrummy.kernel.learned.lookahead import look_ahead
from ginrummy.kernel.learned.payoffs import AS_READ, set_payoffs
from ginrummy.kernel.learned.search import imagine
from ginrummy.kernel.state import DISCARD, LIKE_SIMPLE
from tests.bots.positions import on_turn, positions
from tests.rules.tables import dealt


def imagining(game, like_simple):
    """Fills the sketch with one imagined deal after another, and yields each one's weight."""
    (mind, desk), (sampler, sketch), state = thinking(), searching(), state_of(on_turn(game))
    state["reading"][1 - game.turn, LIKE_SIMPLE] = like_simple
    set_payoffs(state, mind, state["goal"], AS_READ)
    prepare_sampling(state, mind, desk, sketch)
    for seed in range(200):
        yield imagine(state, sampler, desk, sketch, seed)


def likelihoods(game, like_simple=0):
    """Of the opponent's last discard: with an imagined hand, and with the real one."""
    next(imagining(game, like_simple))
    (mind, desk), sketch = thinking(), searching()[1]
    imagined = discard_likelihood(mind, desk, sketch)
    sketch["world"]["hands"][1 - game.turn] = game.deals[-1].hands[1 - game.turn].mask
    return imagined, discard_likelihood(mind, desk, sketch)


def test_an_expert_s_last_discard_fits_its_real_hand_better_than_an_imagined_one():
    games = [
        game for seed in range(3) for game in positions(seed=seed, name="expert") if len(game.deals) == 1
    ]
    imagined, real = np.mean([likelihoods(game) for game in games], axis=0)
    assert imagined < 0.8 < 0.95 < real


def test_a_discard_says_nothing_more_of_a_player_who_follows_a_rule():
    assert {likelihoods(game, like_simple=1) for game in positions(name="simple")} == {(1, 1)}


def test_looking_ahead_finds_a_bait_that_only_a_careful_opponent_takes():
    """The opponent took the jack of hearts, which would make two runs. Another jack makes it look safe."""
    game = dealt("6H JS 5C 2S 6D 4S KD QD 2D 4D", "TD JC QH 3H 6C QS 8C 8D 7S 8S", "JH", "4H KS 2H TH TS")
    turns = "take KD, draw TD, draw QD, take 7S, draw KS, draw 6C, take JS, take 4H, take 5C"
    for pick_up, card in map(str.split, turns.split(", ")):
        game = game.play(pick_up).play(f"discard {card}")
    game = game.play("draw")

    def worth(card, like_simple):
        move = DISCARD | parse_cards(card)[0]
        weights, payoffs = np.transpose(
            [
                (weight, look_ahead(*thinking(), searching()[1], move, 1, 0))
                for weight in imagining(game, like_simple)
            ]
        )
        return np.average(payoffs, weights=weights)

    assert worth("JC", 0) - worth("TS", 0) > 0.3 > 2 * (worth("JC", 1) - worth("TS", 1))
