"""Many games on the kernel's simulator, each stopped at the agent's turn. It trusts its caller."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernel_state import CODES, OUTCOMES, state_for
from ginrummy.bots.observations import ACTIONS
from ginrummy.bots.vector.opponents import Opponent
from ginrummy.kernel import episodes as kernel
from ginrummy.kernel.episodes import PLAYING, Numbers
from ginrummy.kernel.games import MAX_DEALS
from ginrummy.kernel.observing import observe
from ginrummy.kernel.state import STATE
from ginrummy.rules import Terms
from ginrummy.rules.score_pad import ScorePad, Win
from ginrummy.rules.scoring.lines import summed

_ACTION_CODES = np.array([CODES[each.text] for each in ACTIONS])


class Games:
    """`seats` says whose view each game shows: the seat on turn, or once it is over, the agent's last."""

    def __init__(self, count: int, terms: Terms, opponent: str | None) -> None:
        self.states, self.episodes = np.full(count, state_for(terms), STATE), np.zeros(count, kernel.EPISODE)
        self.seats = np.zeros(count, np.int64)
        self._wins = np.zeros((count, MAX_DEALS, kernel.WIN_WIDTH), np.int16)
        self._opponent = None if opponent is None else Opponent(opponent, self.states, self.episodes)
        self._blank_pad, kind = ScorePad.start(terms), terms.game_type
        self.episodes[["target", "max_deals", "ends_at_first_win", "purse_stake", "buy_in", "rake"]] = (
            terms.target,
            MAX_DEALS,
            # The simulator's own sheet would go on after a deal that is won for no points.
            kind.plays_for == "target" and not kind.has_target,
            terms.stake if kind.pays_each_deal else 0,
            terms.buy_in,
            int(self._blank_pad.rake_percent * kernel.RAKE_PARTS / 100),
        )

    def seed(self, game: int, seed: int) -> None:
        self.episodes["seed"][game], self.episodes["games"][game] = seed, 0

    def start(self, games: Numbers) -> None:
        kernel.start_games(self.states, self.episodes, games)
        if self._opponent:
            self._opponent.forget(games)
        self._play_on(games)

    def play(self, games: Numbers, actions: Numbers) -> None:
        kernel.play_moves(self.states, self.episodes, games, _ACTION_CODES[actions])
        self._play_on(games)

    def _play_on(self, games: Numbers) -> None:
        """Until an agent is on turn. The opponent may win a whole deal, or the game, in that time."""
        states, episodes, opponent = self.states, self.episodes, self._opponent
        while len(games):
            if opponent:
                opponent.study(games)
            kernel.end_deals(states, episodes, games, self._wins)
            games = games[episodes["ending"][games] == PLAYING]
            if not opponent:
                self.seats[games] = states["turn"][games]
                return
            games = games[states["turn"][games] == 1]
            if len(games):
                kernel.play_moves(states, episodes, games, opponent.choose(games))

    def observe(self, games: Numbers, observations: NDArray[np.float32], masks: NDArray[np.int8]) -> None:
        must_gin = bool(self._blank_pad.terms.house.must_gin)
        observe(self.states, self.episodes, games, self.seats, must_gin, observations, masks)

    def results(self, games: Numbers) -> NDArray[Any]:
        """For seat 0 of games that were played out: 1 or -1, or by the point, the margin in totals."""
        if self._blank_pad.terms.per_point:
            return np.array([self._margin(game) for game in games.tolist()], np.int64)
        results: NDArray[Any] = 1 - 2 * self.states["winner"][games]
        return results

    def _margin(self, game: int) -> int:
        """The referee adds the bonuses, which the simulator lacks."""
        rows = self._wins[game, : self.episodes["wins"][game]].tolist()
        wins = tuple(Win(seat, points, OUTCOMES[way], bool(doubled)) for seat, points, way, doubled in rows)
        score, deals_won = summed(wins, lambda win: win.points), summed(wins, lambda _: 1)
        totals = replace(self._blank_pad, wins=wins, score=score, deals_won=deals_won).totals
        return totals[0] - totals[1]
