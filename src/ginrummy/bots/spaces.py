"""The Gymnasium spaces that both environments have. Each call gives a new one, with its own seed."""

from typing import Any

import numpy as np

from ginrummy.bots.observations import ACTIONS, OBSERVATION_SIZE
from ginrummy.extras import needs_extra

with needs_extra("pettingzoo"):
    from gymnasium import spaces


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(ACTIONS))


def observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )
