"""The coach's stated chances against what happens. It redraws the plot in the docs.

`expert` sits where the player would. From each game's third deal, each unseen card at each of its discards is
one forecast, and so is each knock short of gin that it could make, whether it makes it or not.
"""

from itertools import islice
from pathlib import Path

from benchmarks.calibration.plot import plot
from benchmarks.calibration.tenths import TOLERANCE, WELL_FILLED, Tenths
from benchmarks.verdicts import verdict
from benchmarks.watching import watched_deals
from ginrummy.bots import Bot
from ginrummy.bots.insight import read_hand
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.rules import Game
from ginrummy.rules.move import KNOCKS
from training.styled_bot import StyledBot
from training.styles import HELD_OUT

DEALS = 10_000
SEED = 20_000
PLOT = Path(__file__).parents[2] / "docs" / "images" / "calibration.svg"
FIRST_DEAL = 3
OPPONENTS: dict[str, str | Bot] = {
    "simple": "simple",
    "club": "club",
    "expert": "expert",
    "magpie": StyledBot(HELD_OUT["magpie"], SEED),
}
CLAIMS = ("The opponent holds a card", "A knock is undercut")


def _note(game: Game, held: Tenths, undercut: Tenths) -> None:
    deal, view = game.deals[-1], game.view(0)
    if deal.phase != "discard":
        return
    chances = read_hand(view).held
    for card in Knowledge.of(view).unseen:
        held.add(chances[card], card in deal.hands[1])
    lowest = min(deal.discards, key=deal.discards.__getitem__)
    if 0 < deal.discards[lowest] <= deal.knock_limit:
        knock = KNOCKS[lowest]
        undercut.add(Evaluation(view).undercut_chance(knock), deal.play(knock).score.outcome == "undercut")


def measure(opponent: str | Bot, deals: int) -> tuple[Tenths, Tenths]:
    held, undercut = Tenths(), Tenths()
    watched = watched_deals("expert", opponent, SEED)
    for turns in islice((each for each in watched if each and len(each[0][0].deals) >= FIRST_DEAL), deals):
        for game, _ in turns:
            _note(game, held, undercut)
    return held, undercut


def main() -> int:
    found = {name: measure(opponent, DEALS) for name, opponent in OPPONENTS.items()}
    for opponent, both in found.items():
        for claim, tenths in zip(CLAIMS, both, strict=True):
            print(f"\n{claim}, against {opponent}, in {DEALS:,} deals\n   Stated  Observed  Forecasts")
            for tenth in tenths.filled():
                print(f"{tenth.stated:9.1%} {tenth.observed:9.1%} {tenth.forecasts:10,}")
            print(f"Worst gap in a tenth of {WELL_FILLED} or more: {100 * tenths.worst_gap():.1f} points")
    PLOT.parent.mkdir(exist_ok=True)
    PLOT.write_text(plot(CLAIMS, found), encoding="utf-8")
    targets = [*found["expert"], *(undercut for _, undercut in found.values())]
    is_met = all(tenths.worst_gap() <= TOLERANCE for tenths in targets)
    print(f"\nWithin {100 * TOLERANCE:.0f} points for undercuts, and for expert's cards: {verdict(is_met)}")
    return int(not is_met)
