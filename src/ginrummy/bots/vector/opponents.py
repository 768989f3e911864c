"""A built-in bot, in seat 1 of many games."""

import numpy as np

from ginrummy.bots.choosers import CHOOSERS, READERS
from ginrummy.bots.ladder import NAMES, level_of
from ginrummy.bots.weights import thinking
from ginrummy.kernel.episodes import Numbers, Records, beginner_moves, club_moves, simple_moves
from ginrummy.kernel.games import BEGINNER, CLUB, SIMPLE
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import DESK
from ginrummy.kernel.state import OVER

_LOOPS = {BEGINNER: beginner_moves, SIMPLE: simple_moves, CLUB: club_moves}


class Opponent:
    """A bot with networks is called for each move, as in a room, so it needs nothing more compiled."""

    def __init__(self, name: str, states: Records, episodes: Records) -> None:
        self._level, self._states, self._episodes = level_of(name), states, episodes
        self._reads = NAMES[self._level] in READERS
        # For each game, what the bot has noted of its earlier deals.
        self._notes = np.zeros(len(states) if self._reads else 0, DESK["deal_rows"])

    def forget(self, games: Numbers) -> None:
        """These games are new."""
        if self._reads:
            self._states["reading"][games] = 0

    def study(self, games: Numbers) -> None:
        """Read the players' styles again wherever a deal is over, before it is scored."""
        if not self._reads:
            return
        mind, desk = thinking()
        for game in games[self._states["phase"][games] == OVER].tolist():
            state, number = self._states[game], int(self._episodes["deals"][game])
            desk["deal_rows"] = self._notes[game]
            note_deal(state, desk, number)
            read_styles(state, mind, desk, number + 1)
            self._notes[game] = desk["deal_rows"]

    def choose(self, games: Numbers) -> Numbers:
        if loop := _LOOPS.get(self._level):
            moves = np.empty_like(games)
            loop(self._states, self._episodes, games, moves)
            return moves
        choose, seeds = CHOOSERS[NAMES[self._level]], self._episodes["opponent_seed"][games].tolist()
        return np.array([choose(self._states[game], seed) for game, seed in zip(games, seeds, strict=True)])
