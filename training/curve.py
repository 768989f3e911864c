"""`python -m training.curve`: the learning curve, with each checkpoint played against version 0.1.0."""

import argparse
import csv
from pathlib import Path

from ginrummy.bots.weights import load_mind
from training.progress import win_rate
from training.release import release_mind
from training.styles import EXPERT

_GAMES = 2000


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.curve", description="Print it as a Markdown table.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("runs/expert/seed-1"))
    folder = parser.parse_args().folder
    print("| Deals | CPU minutes | v `simple` | v a gin-seeker | v 0.1.0 |\n|--:|--:|--:|--:|--:|")
    for point in csv.DictReader((folder / "curve.csv").read_text().splitlines()):
        mind = load_mind(folder / f"round-{point['round']}.npz")
        against_expert = win_rate(mind, release_mind(), [EXPERT], _GAMES).mean
        shares = (float(point["simple"]), float(point["gin_seeker"]), against_expert)
        cells = (f"{int(point['deals']):,}", f"{int(point['cpu_seconds']) / 60:.0f}")
        print("|", " | ".join((*cells, *(f"{share:.1%}" for share in shares))), "|", flush=True)


if __name__ == "__main__":
    main()
