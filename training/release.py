"""The networks of version 0.1.0, which read no style: where training starts, and what it is measured by."""

from pathlib import Path
from typing import Any

import numpy as np

from ginrummy.bots.weights import LAYER_ARRAYS, mind_from
from ginrummy.kernel.learned.records import SHAPES, Mind
from ginrummy.kernel.learned.sampler import SAMPLER_SHAPES
from ginrummy.kernel.state import TRAITS

_WEIGHTS = Path(__file__).with_name("weights-0.1.0.npz")
# For each network, the old inputs before which new ones now stand, and how many.
_ADDED_INPUTS = {
    "belief": {80: 2 + TRAITS},
    "policy": {38: 1 + TRAITS},
    "critic": {38: 1 + TRAITS, 196: TRAITS},
    "picker": {10: TRAITS},
    "judge": {96: 4 + TRAITS},
}
# The critic's last inputs named the kind of opponent. With all of them at 0 it faced an equal.
_KEPT_INPUTS = 196


def release_arrays() -> dict[str, Any]:
    """In today's shapes, but with no reader. Every new input has weights of 0, so they play as they did."""
    with np.load(_WEIGHTS, allow_pickle=False) as stored:
        arrays = dict(stored)
    for network, added in _ADDED_INPUTS.items():
        places = np.repeat(list(added), list(added.values()))
        widened = np.insert(arrays[f"{network}.weights1"][:, :_KEPT_INPUTS], places, 0, axis=1)
        assert widened.shape[1] == (SHAPES | SAMPLER_SHAPES)[network][0]
        arrays[f"{network}.weights1"] = widened
    # It took every opponent for an equal.
    return arrays | {"points_v_simple": np.stack([arrays["deal_points"]] * 2)}


def release_mind() -> Mind:
    """That version's `expert`."""
    inputs, first, second = SHAPES["reader"]
    shapes = ((first, inputs), first, (second, first), second, (TRAITS, second), TRAITS)
    idle = {f"reader.{name}": np.zeros(shape) for name, shape in zip(LAYER_ARRAYS, shapes, strict=True)}
    return mind_from(release_arrays() | idle)
