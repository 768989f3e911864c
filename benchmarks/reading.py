"""What `expert` gains by reading its opponent: its games won beside version 0.1.0's, on the same decks."""

from benchmarks.verdicts import verdict
from ginrummy.bots.weights import load_mind
from training.progress import describe, win_rate
from training.release import release_mind
from training.styles import BEGINNER, CLUB, EXPERT, GIN_SEEKER, HASTY_EXPERT, HELD_OUT, SIMPLE, Style

SEED = 1
GAMES, CLOSE_GAMES = 10_000, 40_000
MIN_AGAINST_SIMPLE, MIN_AGAINST_RELEASE, MIN_AGAINST_TRICKS = 0.87, 0.495, 0.48

STYLES = {"simple": SIMPLE, "beginner": BEGINNER, "club": CLUB, "gin-seeker": GIN_SEEKER, **HELD_OUT}
# Each is version 0.1.0's expert in disguise: its style deal by deal, and any that it turns to once believed.
TRICKS: dict[str, tuple[list[Style], Style | None]] = {
    "simple for a deal": ([SIMPLE, EXPERT], None),
    "hasty for two deals": ([HASTY_EXPERT, HASTY_EXPERT, EXPERT], None),
    "simple until believed": ([SIMPLE], EXPERT),
    "hasty until believed": ([HASTY_EXPERT], EXPERT),
}


def main() -> int:
    mind, release = load_mind(), release_mind()
    print("Games won in Match Play to 100, with 95% intervals.")
    print(f"{'Against':22} {'Games':>7}  {'expert':19} 0.1.0")
    shares, is_no_worse = {}, True
    for name, style in STYLES.items():
        games = CLOSE_GAMES if name == "simple" else GAMES
        new, old = (win_rate(each, release, [style], games, SEED) for each in (mind, release))
        print(f"{name:22} {games:7,}  {describe(new):19} {describe(old)}", flush=True)
        shares[name], is_no_worse = new.mean, is_no_worse and new.mean >= old.mean
    even = win_rate(mind, release, [EXPERT], CLOSE_GAMES, SEED)
    print(f"{'0.1.0':22} {CLOSE_GAMES:7,}  {describe(even)}", flush=True)
    for name, (plan, ambush) in TRICKS.items():
        share = win_rate(mind, release, plan, GAMES, SEED, ambush)
        print(f"{name:22} {GAMES:7,}  {describe(share)}", flush=True)
        shares[name] = share.mean
    targets = {
        f"{MIN_AGAINST_SIMPLE:.0%} against simple": shares["simple"] >= MIN_AGAINST_SIMPLE,
        "No worse than 0.1.0 against any style": is_no_worse,
        f"{MIN_AGAINST_RELEASE:.1%} against 0.1.0": even.mean >= MIN_AGAINST_RELEASE,
        f"{MIN_AGAINST_TRICKS:.0%} against every trick": min(map(shares.__getitem__, TRICKS))
        >= MIN_AGAINST_TRICKS,
    }
    for target, is_met in targets.items():
        print(f"{target}: {verdict(is_met)}")
    return int(not all(targets.values()))
