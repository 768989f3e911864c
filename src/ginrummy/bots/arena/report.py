"""Adds up a match, in memory that does not grow with it."""

from dataclasses import dataclass, field

import numpy as np

from ginrummy.bots.arena.batches import Batch, Forfeit, Log
from ginrummy.bots.arena.intervals import Estimate, Ratio
from ginrummy.kernel.games import GAME, OUTCOME, POINTS, WINNER
from ginrummy.kernel.state import KNOCKED, UNDERCUT, VOIDED, WENT_BIG_GIN, WENT_GIN
from ginrummy.rules import Terms
from ginrummy.rules.units import Json

MAX_FORFEITS_KEPT = 20


@dataclass
class MatchReport:
    """What happened, from the first player's side. A pair holds that player's figure, then the other's."""

    players: tuple[str, str]
    terms: Terms
    seed: int
    games: int = 0
    deals: int = 0
    seconds: float = 0.0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    forfeits: list[int] = field(default_factory=lambda: [0, 0])
    first_forfeits: list[Forfeit] = field(default_factory=list)
    _outcomes: Log = field(default_factory=lambda: np.zeros((2, WENT_BIG_GIN + 1), np.int64), repr=False)
    _ratios: tuple[Ratio, Ratio, Ratio] = field(
        default_factory=lambda: (Ratio(), Ratio(), Ratio()), repr=False
    )

    @property
    def win_rate(self) -> Estimate:
        return self._ratios[0].share_estimate()

    @property
    def points_per_deal(self) -> Estimate:
        """Deal points won less deal points lost, void deals included."""
        return self._ratios[1].estimate()

    @property
    def pence_per_game(self) -> Estimate:
        """Money won, after rake."""
        return self._ratios[2].estimate()

    @property
    def rates(self) -> Json:
        """The share of all deals that each player won in each way, and the share that were void."""
        shares = self._outcomes / max(1, self.deals)
        return {
            "gin": (shares[:, WENT_GIN] + shares[:, WENT_BIG_GIN]).tolist(),
            "knock": shares[:, KNOCKED].tolist(),
            "undercut": shares[:, UNDERCUT].tolist(),
            "void": float(shares[:, VOIDED].sum()),
        }

    def add(self, stretch: Batch) -> None:
        games, log, leads, pence, forfeits = stretch
        numbers, points = log[:, GAME] - games.start, log[:, POINTS]
        for forfeit in forfeits:
            self.forfeits[forfeit.player] += 1
        self.first_forfeits = (self.first_forfeits + forfeits)[:MAX_FORFEITS_KEPT]
        self.wins = [self.wins[0] + int((leads > 0).sum()), self.wins[1] + int((leads < 0).sum())]
        self.games, self.deals = self.games + len(games), self.deals + len(log)
        ways = self._outcomes.shape[1]
        self._outcomes += np.bincount(log[:, WINNER] * ways + log[:, OUTCOME], minlength=2 * ways).reshape(
            2, ways
        )
        pairs, deals = np.arange(len(games)) // 2, np.bincount(numbers, minlength=len(games))
        each = np.ones(len(games))
        figures = ((leads > 0, each), (np.bincount(numbers, points, len(games)), deals), (pence, each))
        for ratio, (totals, counts) in zip(self._ratios, figures, strict=True):
            ratio.add(np.bincount(pairs, totals).astype(float), np.bincount(pairs, counts).astype(float))

    def as_json(self) -> Json:
        result = {
            "players": [*self.players],
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate.mean,
            "interval": self.win_rate.interval,
            "deals": self.deals,
            "seconds": round(self.seconds, 3),
            "ties": self.games - sum(self.wins),
            "forfeits": self.forfeits,
            "points_per_deal": self.points_per_deal.mean,
            "points_interval": self.points_per_deal.interval,
            "rates": self.rates,
            "seed": self.seed,
        }
        pence = self.pence_per_game
        return result | (
            {"pence_per_game": pence.mean, "pence_interval": pence.interval} if self.terms.stake else {}
        )
