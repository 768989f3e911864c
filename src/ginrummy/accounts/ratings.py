"""Skill ratings with their uncertainty, on a scale like chess's, and the counts behind a profile."""

from typing import NamedTuple

from openskill.models import PlackettLuce

from ginrummy.rules import Game
from ginrummy.rules.units import Seat


class Rating(NamedTuple):
    mean: float = 1500.0
    deviation: float = 350.0

    @property
    def standing(self) -> float:
        """What the leaderboard sorts by: a rating that the player very likely deserves."""
        # Rounded first, so that the figures shown in a row of the leaderboard add up.
        return round(self.mean) - 2 * round(self.deviation)

    def towards(self, other: "Rating", share: float) -> "Rating":
        return Rating(*((1 - share) * own + share * theirs for own, theirs in zip(self, other, strict=True)))


# Beta is wide because the cards decide many games; tau keeps an old rating able to move.
# The default gamma is meant for many players. With two it shrinks the deviation too slowly.
_MODEL = PlackettLuce(mu=Rating().mean, sigma=Rating().deviation, beta=250.0, tau=5.0, gamma=lambda *_: 1.0)


def rate(before: tuple[Rating, Rating], winner: Seat | None) -> tuple[Rating, Rating]:
    teams = [[_MODEL.rating(mu=rating.mean, sigma=rating.deviation)] for rating in before]
    (first,), (second,) = _MODEL.rate(teams, scores=[float(winner == 0), float(winner == 1)])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)


def counts_for(game: Game, seat: Seat) -> dict[str, int]:
    """What one finished game adds to a player's totals. A gin is not also counted as a knock."""
    showdowns = [(deal.showdown.outcome, deal.moves[-1].seat == seat) for deal in game.deals if deal.showdown]
    return {
        "games": 1,
        "wins": int(game.pad.winner == seat),
        "deals": len(showdowns),
        "gins": sum(mine and outcome in ("gin", "big-gin") for outcome, mine in showdowns),
        "knocks": sum(mine and outcome in ("knock", "undercut") for outcome, mine in showdowns),
        "undercuts": sum(not mine and outcome == "undercut" for outcome, mine in showdowns),
    }
