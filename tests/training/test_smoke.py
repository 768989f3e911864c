"""Three rounds of real training, through the same commands as a whole run."""

import csv
import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from ginrummy.bots import make_bot, weights
from ginrummy.rules import Game
from tests.support.missing import skip_or_fail

ROUNDS, GAMES = 3, 10


@pytest.fixture(scope="module")
def command():
    """`command("exploit", "--copy")` runs that module of training/, with a checkpoint after every round."""
    if find_spec("torch") is None:
        skip_or_fail("The training tests need PyTorch, a large download: install it with `make torch`.")

    def command(module, *arguments):
        patch.setattr(sys, "argv", [module, *map(str, arguments)])
        import_module(f"training.{module}").main()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("training.run._ROUNDS_PER_CHECKPOINT", 1)
        for games in ("run._MEASURED_GAMES", "exploit._GAMES", "specialist._GAMES", "curve._GAMES"):
            patch.setattr(f"training.{games}", GAMES)
        yield command
    # Training changes how this thread rounds tiny numbers, which later tests must not inherit.
    import_module("torch").set_flush_denormal(False)


def train(command, folder):
    sizes = ["--rounds", ROUNDS, "--sampler-rounds", 1]
    command("__main__", *sizes, "--folder", folder, "--output", folder / "weights.npz")


@pytest.fixture(scope="module")
def trained(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    train(command, folder)
    return folder


def arrays_in(path):
    with np.load(path) as arrays:
        return dict(arrays)


def test_every_network_changes_in_every_round_and_the_loss_falls(trained):
    first, second, third = (arrays_in(trained / f"seed-1/round-{number}.npz") for number in (1, 2, 3))
    for earlier, later in ((first, second), (second, third)):
        assert [name for name in earlier if "weights" in name and (earlier[name] == later[name]).all()] == []
    curve = list(csv.DictReader((trained / "seed-1/curve.csv").read_text().splitlines()))
    assert [point["round"] for point in curve] == ["1", "2", "3"]
    assert float(curve[-1]["belief_loss"]) < float(curve[0]["belief_loss"])


def test_an_interrupted_run_resumes_to_the_same_weights(command, trained, tmp_path, monkeypatch):
    run, gathered = import_module("training.run"), []
    gather = run.gather

    def interrupted_in_the_last_round(*arguments):
        gathered.append(True)
        if len(gathered) == ROUNDS:
            raise InterruptedError
        gather(*arguments)

    monkeypatch.setattr(run, "gather", interrupted_in_the_last_round)
    with pytest.raises(InterruptedError):
        train(command, tmp_path)
    assert not (tmp_path / "weights.npz").exists()
    train(command, tmp_path)
    assert len(gathered) == ROUNDS + 1, "Only the interrupted round is played again"
    np.testing.assert_equal(arrays_in(tmp_path / "weights.npz"), arrays_in(trained / "weights.npz"))


def test_the_weights_have_the_shipped_form(trained):
    new, shipped = arrays_in(trained / "weights.npz"), arrays_in(weights.SHIPPED)
    assert {name: (array.shape, array.dtype) for name, array in new.items()} == {
        name: (array.shape, array.dtype) for name, array in shipped.items()
    }
    assert all(np.isfinite(array).all() for array in new.values())


def moves_of_a_deal(name):
    """The referee refuses any that is illegal."""
    bot, game, moves = make_bot(name, seed=1), Game.start().deal(Random(1), dealer=0), []
    while game.turn is not None:
        moves.append(bot.choose(game.view(game.turn)))
        game = game.play(moves[-1])
    return moves


@pytest.mark.parametrize("name", ["expert", "master"])
def test_the_weights_play_a_deal_in_their_own_way(trained, name, monkeypatch):
    shipped = moves_of_a_deal(name)
    for loader in ("load_mind", "load_sampler"):
        monkeypatch.setattr(weights, loader, partial(getattr(weights, loader), trained / "weights.npz"))
    assert moves_of_a_deal(name) != shipped


def test_the_curve_has_a_row_for_each_checkpoint(command, trained, capsys):
    command("curve", trained / "seed-1")
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.count("%") for row in rows] == [3] * ROUNDS


def test_a_search_for_holes_can_start_from_the_shipped_weights(command, tmp_path, capsys):
    command("exploit", "--copy", "--rounds", 1, "--folder", tmp_path)
    assert f"of {GAMES} games against expert." in capsys.readouterr().out
    found, shipped = arrays_in(tmp_path / "copy-2/round-1.npz"), arrays_in(weights.SHIPPED)
    assert 0 < np.abs(found["policy.weights1"] - shipped["policy.weights1"]).max() < 0.01
    assert (found["reader.weights1"] == shipped["reader.weights1"]).all()


def test_the_specialist_meets_only_simple(command, tmp_path, capsys):
    command("specialist", "--rounds", 1, "--folder", tmp_path)
    assert f"of {GAMES} games against simple." in capsys.readouterr().out
    found = arrays_in(tmp_path / "seed-3/round-1.npz")
    assert (found["deal_points"] == import_module("training.release").release_arrays()["deal_points"]).all()
    won, lost = found["points_v_simple"].sum(axis=1)
    assert won > lost > 400
