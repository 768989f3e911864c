"""The networks' weights: plain arrays in a NumPy archive, which runs no code when it is read."""

import threading
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.learned.network import Network
from ginrummy.kernel.learned.payoffs import fill_win_chances
from ginrummy.kernel.learned.records import DESK, MIND, SHAPES, Desk, Mind, new_record
from ginrummy.kernel.learned.sampler import SAMPLER, SAMPLER_SHAPES, SKETCH, Sampler, Sketch

SHIPPED = Path(__file__).with_name("weights.npz")
LAYER_ARRAYS = ("weights1", "bias1", "weights2", "bias2", "weights3", "bias3")


def set_network(network: Network, arrays: Sequence[NDArray[np.float32]]) -> None:
    """Copy in each layer's weights, shaped (outputs, inputs), and its bias."""
    for name, array in zip(LAYER_ARRAYS, arrays, strict=True):
        stored = network[name]
        if array.ndim == 1:
            stored[: len(array)] = array
        else:
            tiles = array.reshape(len(stored), -1, array.shape[1]).transpose(0, 2, 1)
            stored[:, :, : tiles.shape[2]] = tiles


def mind_from(arrays: Mapping[str, NDArray[Any]]) -> Mind:
    mind = new_record(MIND)
    for network in SHAPES:
        set_network(mind[network], [arrays[f"{network}.{name}"] for name in LAYER_ARRAYS])
    races = (np.stack([arrays["deal_points"]] * 2), arrays["points_v_simple"])
    for chances, deals in zip(mind["win_chances"], races, strict=True):
        fill_win_chances(chances, *deals / deals.sum())
    return mind


@cache
def load_mind(path: Path = SHIPPED) -> Mind:
    with np.load(path, allow_pickle=False) as arrays:
        return mind_from(arrays)


@cache
def load_sampler(path: Path = SHIPPED) -> Sampler:
    sampler = new_record(SAMPLER)
    with np.load(path, allow_pickle=False) as arrays:
        for network in SAMPLER_SHAPES:
            set_network(sampler[network], [arrays[f"{network}.{name}"] for name in LAYER_ARRAYS])
    return sampler


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.desk, self.sketch = new_record(DESK), new_record(SKETCH)


_scratch = _Scratch()


def thinking() -> tuple[Mind, Desk]:
    """The shipped policy and value networks, and this thread's scratch space for them."""
    return load_mind(), _scratch.desk


def searching() -> tuple[Sampler, Sketch]:
    """The shipped networks that sample the opponent's hand, and this thread's scratch space for them."""
    return load_sampler(), _scratch.sketch
