"""Money changing hands at a table."""

from decimal import Decimal
from typing import NamedTuple

from ginrummy.rules.rake import rake_on
from ginrummy.rules.units import Json, Pence, Seat, by_seat, other

Holdings = tuple[Pence, Pence]


class Settlement(NamedTuple):
    """One payment by a loser. `owed` is `difference` times the stake; `paid` is what they can cover."""

    winner: Seat
    difference: int | None
    owed: Pence
    paid: Pence
    rake: Pence

    def applied_to(self, holdings: Holdings) -> Holdings:
        gained = holdings[self.winner] + self.paid - self.rake
        return by_seat(self.winner, gained, holdings[other(self.winner)] - self.paid)

    def as_json(self) -> Json:
        return self._asdict()


def settle_points(
    winner: Seat, points: int, stake: Pence, holdings: Holdings, percent: Decimal
) -> Settlement:
    """The loser pays for each point, up to what they have on the table."""
    paid = min(points * stake, holdings[other(winner)])
    return Settlement(winner, points, points * stake, paid, rake_on(paid, percent))


def settle_everything(winner: Seat, holdings: Holdings, percent: Decimal) -> Settlement:
    """The loser pays all that they have on the table."""
    paid = holdings[other(winner)]
    return Settlement(winner, None, paid, paid, rake_on(paid, percent))
