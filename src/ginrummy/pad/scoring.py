"""A sheet added up by the referee."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from ginrummy.pad.sheet import PadDeal, Sheet
from ginrummy.rules.counts import Scored
from ginrummy.rules.game import dealer_after
from ginrummy.rules.score_pad import End, ScorePad, Win
from ginrummy.rules.scoring.lines import summed
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Seat, other


class Row(NamedTuple):
    deal: PadDeal
    dealer: Seat
    # None for a void deal.
    scored: Scored | None


class Debt(NamedTuple):
    """The winner's lead in totals, and what that comes to at the stake."""

    to: Seat
    points: int
    amount: Decimal


@dataclass(frozen=True)
class ScoredSheet:
    sheet: Sheet
    rows: tuple[Row, ...]
    # Deals that a correction has left beyond the game's end. They count again if another reopens it.
    surplus: tuple[Row, ...]
    pad: ScorePad
    # Once the game is over, this is who starts the next.
    next_dealer: Seat

    @property
    def debt(self) -> Debt | None:
        """What is owed if the game ends as it stands."""
        stake, winner, totals = self.sheet.stake, self.pad.winner, self.pad.totals
        if stake is None or winner is None or (lead := totals[winner] - totals[other(winner)]) <= 0:
            return None
        return Debt(winner, lead, stake.owed_for(lead))


def score_sheet(sheet: Sheet) -> ScoredSheet:
    terms, rows, dealers = sheet.terms, [], [sheet.first_dealer]
    for deal in sheet.deals:
        scored = deal.counts.scored(terms)
        rows.append(Row(deal, dealers[-1], scored))
        dealers.append(dealer_after(terms, dealers[-1], scored.win.seat if scored else None))
    end, pad = len(rows), _pad_after(terms, rows)
    if pad.over:
        # A game that is over stays over, so its end is found without adding it up after every deal.
        end = bisect_left(range(end), True, key=lambda count: _pad_after(terms, rows[:count]).over)
        pad = _pad_after(terms, rows[:end])
    if sheet.stopped and not pad.over:
        pad = replace(pad, end=End("leave", 0))
    return ScoredSheet(sheet, tuple(rows[:end]), tuple(rows[end:]), pad, dealers[end])


def _pad_after(terms: Terms, rows: Sequence[Row]) -> ScorePad:
    wins: tuple[Win, ...] = tuple(row.scored.win for row in rows if row.scored)
    score, deals_won = summed(wins, lambda win: win.points), summed(wins, lambda _: 1)
    return replace(ScorePad.start(terms), score=score, deals_won=deals_won, wins=wins)
