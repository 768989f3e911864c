"""The coach's stated chances against what happens. It redraws the plot in the docs.

`expert` sits where the player would. Each unseen card at each of its discards is one forecast, and so is each
knock short of gin that it could make, whether it makes it or not.
"""

from itertools import islice
from pathlib import Path

from benchmarks.calibration.plot import plot
from benchmarks.calibration.tenths import TOLERANCE, WELL_FILLED, Tenths
from benchmarks.verdicts import verdict
from benchmarks.watching import watched_deals
from ginrummy.coach.aids import knock_prospects, memory_aid
from ginrummy.rules import Game

DEALS = 10_000
SEED = 20_000
PLOT = Path(__file__).parents[2] / "docs" / "images" / "calibration.svg"
CLAIMS = ("The opponent holds a card", "A knock is undercut")


def _note(game: Game, held: Tenths, undercut: Tenths) -> None:
    deal, view = game.deals[-1], game.view(0)
    if deal.phase != "discard":
        return
    theirs = set(deal.hands[1].codes())
    for card, chance in memory_aid(view)["held"].items():
        held.add(chance, card in theirs)
    if 0 < min(deal.discards.values()) <= deal.knock_limit:
        prospects = knock_prospects(view)
        undercut.add(prospects["undercut"], deal.play(prospects["move"]).score.outcome == "undercut")


def measure(opponent: str, deals: int) -> tuple[Tenths, Tenths]:
    held, undercut = Tenths(), Tenths()
    for turns in islice(watched_deals("expert", opponent, SEED), deals):
        for game, _ in turns:
            _note(game, held, undercut)
    return held, undercut


def main() -> int:
    found = {opponent: measure(opponent, DEALS) for opponent in ("expert", "simple")}
    for opponent, both in found.items():
        for claim, tenths in zip(CLAIMS, both, strict=True):
            print(f"\n{claim}, against {opponent}, in {DEALS:,} deals\n   Stated  Observed  Forecasts")
            for tenth in tenths.filled():
                print(f"{tenth.stated:9.1%} {tenth.observed:9.1%} {tenth.forecasts:10,}")
            print(f"Worst gap in a tenth of {WELL_FILLED} or more: {100 * tenths.worst_gap():.1f} points")
    PLOT.parent.mkdir(exist_ok=True)
    PLOT.write_text(plot(CLAIMS, found), encoding="utf-8")
    is_met = all(tenths.worst_gap() <= TOLERANCE for tenths in found["expert"])
    print(f"\nWithin {100 * TOLERANCE:.0f} points against expert: {verdict(is_met)}")
    return int(not is_met)
