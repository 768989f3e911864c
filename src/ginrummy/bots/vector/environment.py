"""The vector environment: Gymnasium's interface, and the checks on what a caller passes."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ginrummy.bots.builtin import as_int64
from ginrummy.bots.kernel_state import kernel_can_play
from ginrummy.bots.observations import ACTIONS, OBSERVATION_SIZE
from ginrummy.bots.spaces import action_space, observation_space
from ginrummy.bots.vector.games import Games
from ginrummy.errors import IllegalError, MalformedError, quote
from ginrummy.extras import needs_extra
from ginrummy.kernel.episodes import PLAYING, TERMINATED, TRUNCATED, Numbers
from ginrummy.messages import Message
from ginrummy.rules import Terms, fields

with needs_extra("pettingzoo"):
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

Arrays: TypeAlias = dict[str, Any]
Flags: TypeAlias = NDArray[np.bool_]

MAX_ENVS = 100_000
_MAX_SEED = 2**64 - 1


class GinRummyVectorEnv(VectorEnv[Arrays, ArrayLike, NDArray[Any]]):
    """`num_envs` games, of which each is an episode. docs/environments.md has the details.

    With `opponent=None` the caller plays both seats, and a reward is for the seat that has just moved.
    `rewards` is "game" for the result at the end, or "deal" for each deal's points.
    """

    def __init__(
        self,
        num_envs: int,
        terms: Terms | None = None,
        *,
        opponent: str | None = "simple",
        rewards: str = "game",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        terms = Terms() if terms is None else terms if isinstance(terms, Terms) else Terms.from_json(terms)
        if not kernel_can_play(terms):
            raise IllegalError("bad-terms", Message("operator.vector.unknown-terms"))
        self.num_envs = count = fields.whole_number("num_envs", num_envs, 1, MAX_ENVS)
        self.metadata = {"autoreset_mode": _read_mode(autoreset_mode), "render_modes": []}
        self.single_observation_space, self.single_action_space = observation_space(), action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._by_deal = fields.one_of("rewards", rewards, ("game", "deal")) == "deal"
        self._games = Games(count, terms, None if opponent is None else fields.text("opponent", opponent))
        self._all = np.arange(count)
        # The caller's own copy may have been changed. None until the first reset.
        self._masks: NDArray[np.int8] | None = None
        # The games whose end the caller has been told of.
        self._ended = np.zeros(count, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Arrays | None = None
    ) -> tuple[Arrays, Arrays]:
        """Start every game, or those in `options["reset_mask"]`. One seed gives game i `seed + i`."""
        games, seeds = self._games_to_reset(options or {}), self._read_seeds(seed)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        if self._masks is None:
            self._games.episodes["seed"] = self.np_random.integers(2**63, size=self.num_envs)
        for game in games.tolist() if seeds else ():
            if (own := seeds[game]) is not None:
                self._games.seed(game, as_int64(own))
        self._start(games)
        return self._observe(), self._info(np.zeros(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, Arrays]:
        """Make a move in each game. If any action is refused, no game moves."""
        mode, episodes = self.metadata["autoreset_mode"], self._games.episodes
        if mode == AutoresetMode.DISABLED and self._ended.any():
            raise IllegalError("game-over", Message("operator.vector.ended", game=int(self._ended.argmax())))
        moving = np.flatnonzero(episodes["ending"] == PLAYING)
        chosen, signs = self._read_actions(actions, moving), 1.0 - 2 * self._games.seats
        self._games.play(moving, chosen)
        # Gymnasium lets a reset report nothing, so what the opponent wins in one waits for the next step.
        restarting, told = np.flatnonzero(self._ended), ~self._ended
        terminated, truncated = (told & (episodes["ending"] == each) for each in (TERMINATED, TRUNCATED))
        rewards, deal_ended = np.zeros(self.num_envs), episodes["deal_ended"].copy()
        if self._by_deal:
            rewards += signs * episodes["points"]
        elif len(finished := np.flatnonzero(terminated)):
            rewards[finished] = signs[finished] * self._games.results(finished)
        episodes["points"], episodes["deal_ended"] = 0, False
        self._ended, final = terminated | truncated, {}
        if mode == AutoresetMode.SAME_STEP and self._ended.any():
            restarting, final = np.flatnonzero(self._ended), self._final_info()
        self._start(restarting)
        return self._observe(), rewards, terminated, truncated, self._info(deal_ended) | final

    def _start(self, games: Numbers) -> None:
        self._games.start(games)
        self._ended[games] = False

    def _observations_of(self, games: Numbers) -> Arrays:
        observations = np.zeros((len(games), OBSERVATION_SIZE), np.float32)
        masks = np.zeros((len(games), len(ACTIONS)), np.int8)
        self._games.observe(games, observations, masks)
        return {"observation": observations, "action_mask": masks}

    def _observe(self) -> Arrays:
        seen = self._observations_of(self._all)
        self._masks = seen["action_mask"].copy()
        return seen

    def _info(self, deal_ended: Flags) -> Arrays:
        return _with_masks(np.ones(self.num_envs, bool), seat=self._games.seats.copy(), deal_ended=deal_ended)

    def _final_info(self) -> Arrays:
        games, last = np.flatnonzero(self._ended), np.full(self.num_envs, None)
        seen = self._observations_of(games)
        last[games] = [dict(zip(seen, rows, strict=True)) for rows in zip(*seen.values(), strict=True)]
        info = _with_masks(self._ended, seat=self._games.seats.copy(), deal_ended=self._ended.copy())
        return _with_masks(self._ended, final_obs=last, final_info=info)

    def _games_to_reset(self, options: Arrays) -> Numbers:
        if "reset_mask" not in options:
            return self._all
        chosen = self._one_each("reset_mask", options["reset_mask"])
        if chosen.dtype != bool:
            raise MalformedError("bad-field", Message("operator.vector.mask-type", found=str(chosen.dtype)))
        if self._masks is None and not chosen.all():
            raise IllegalError("no-deal", Message("operator.vector.not-reset"))
        return np.flatnonzero(chosen)

    def _read_seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return ()
        if not isinstance(seed, list | tuple | range | np.ndarray):
            first = fields.whole_number("seed", seed, 0, _MAX_SEED)
            return range(first, first + self.num_envs)
        seeds = self._one_each("seed", np.array(seed, object))
        return [None if each is None else fields.whole_number("seed", each, 0, _MAX_SEED) for each in seeds]

    def _read_actions(self, actions: ArrayLike, games: Numbers) -> Numbers:
        """Those of the games that are still in play. Any other's action is ignored."""
        if self._masks is None:
            raise IllegalError("no-deal", Message("operator.vector.not-reset"))
        given = self._one_each("actions", actions)
        if given.dtype.kind not in "iu":
            raise MalformedError("bad-move", Message("operator.vector.action-type", found=str(given.dtype)))
        chosen = given[games].astype(np.int64)
        is_known = (chosen >= 0) & (chosen < len(ACTIONS))
        is_legal = is_known & (self._masks[games, chosen * is_known] != 0)
        if not is_legal.all():
            game = int(games[is_legal.argmin()])
            raise _refusal(game, int(given[game]), self._masks[game])
        return chosen

    def _one_each(self, name: str, values: Any) -> NDArray[Any]:
        try:
            array = np.asarray(values)
        except ValueError:  # Rows of different lengths.
            array = np.array(values, object)
        if array.shape != (self.num_envs,):
            message = Message("operator.vector.shape", name=name, size=self.num_envs, found=str(array.shape))
            raise MalformedError("bad-field", message)
        return array


def _read_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise MalformedError("bad-field", Message("operator.vector.mode", found=quote(mode))) from None


def _with_masks(present: Flags, **values: object) -> Arrays:
    """Gymnasium pairs each key of an info with a `_key`, which says what games have it."""
    return values | {f"_{key}": present.copy() for key in values}


def _refusal(game: int, action: int, mask: NDArray[np.int8]) -> IllegalError:
    if 0 <= action < len(ACTIONS):
        legal = [f"{number} ({ACTIONS[number]})" for number in np.flatnonzero(mask)]
        problem = Message("operator.vector.masked", action=action, move=ACTIONS[action].text, legal=legal)
    else:
        problem = Message("operator.bad-action", limit=len(ACTIONS), found=quote(action))
    return IllegalError("bad-move", problem).at(Message("operator.vector.game", game=game))
