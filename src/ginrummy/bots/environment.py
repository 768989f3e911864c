"""Whole games on the real referee, as a PettingZoo environment. Needs the `pettingzoo` extra.

docs/environments.md lays out the observations, actions and rewards.
"""

from random import Random
from typing import Any, ClassVar

from ginrummy.bots.observations import ACTIONS, encode
from ginrummy.bots.spaces import action_space, observation_space
from ginrummy.cards import symbols
from ginrummy.errors import IllegalError, MalformedError, quote
from ginrummy.extras import needs_extra
from ginrummy.kernel.games import MAX_DEALS
from ginrummy.messages import Message
from ginrummy.rules import Game, Terms, View

with needs_extra("pettingzoo"):
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

AGENTS = ("player_0", "player_1")


class GinRummyEnv(AECEnv):  # type: ignore[misc]
    """An episode is a game. The rewards are 1 and -1; in a game staked by the point, the margin in totals."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "ginrummy_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, terms: Terms | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MalformedError("bad-field", Message("operator.render-mode", found=quote(render_mode)))
        self.render_mode, self.possible_agents = render_mode, [*AGENTS]
        self.game = Game.start(terms)
        self._random = Random()
        self.action_spaces = {agent: action_space() for agent in AGENTS}
        self.observation_spaces = {agent: observation_space() for agent in AGENTS}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """The agent's view, as any bot takes it."""
        return self.game.view(AGENTS.index(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        self.game = Game.start(self.game.terms).deal(self._random)
        self.agents = [*AGENTS]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0), dict.fromkeys(AGENTS, 0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self.agent_selection = AGENTS[self.game.turn or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        return encode(self.view(agent))

    def step(self, action: int | None) -> None:
        """An action that is masked out raises the referee's error, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_spaces[self.agent_selection].contains(action):
            raise IllegalError(
                "bad-move", Message("operator.bad-action", limit=len(ACTIONS), found=quote(action))
            )
        self.game = self.game.play(ACTIONS[action])
        if self.game.turn is None:
            self._end_deal()
        if self.game.turn is not None:
            self.agent_selection = AGENTS[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def _end_deal(self) -> None:
        pad = self.game.pad
        if pad.played_out:
            outcome = {0: 1, 1: -1, None: 0}[pad.winner]
            margin = pad.totals[0] - pad.totals[1] if pad.terms.per_point else outcome
            self.rewards = dict(zip(AGENTS, (margin, -margin), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(AGENTS, True)
        elif len(self.game.deals) >= MAX_DEALS:
            self.truncations = dict.fromkeys(AGENTS, True)
        else:
            self.game = self.game.deal(self._random)

    def render(self) -> str | None:
        view = self.view(self.agent_selection)
        picture = (
            f"Score {view.score[0]}–{view.score[1]}, stock {view.stock}, pile {symbols(view.pile)}\n"
            f"{self.agent_selection}: {symbols(view.hand)}"
        )
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """Nothing is held open."""


def env(terms: Terms | None = None, render_mode: str | None = None) -> Any:
    """The environment, with PettingZoo's usual check on the order of calls."""
    return OrderEnforcingWrapper(GinRummyEnv(terms, render_mode))
