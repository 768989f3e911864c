"""`python -m tests.simulation --games N --seed S`: runs from seed S upwards until N games are played."""

import argparse
import gc
import sys
from collections import Counter
from itertools import count

from tests.simulation.storage import Disk
from tests.simulation.world import simulate

MEETINGS_PER_RUN = 100
SCENES_PER_RUN = 24
NIGHTS_PER_RUN = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    disk, counts = Disk(), Counter()
    gc.freeze()
    gc.set_threshold(50_000)
    for seed in count(arguments.seed):
        outcome = simulate(disk, seed, MEETINGS_PER_RUN, SCENES_PER_RUN, NIGHTS_PER_RUN)
        counts += outcome.counts + Counter({"runs": 1, "failed runs": bool(outcome.violations)})
        print(f"seed {seed}: {outcome.counts['games']} games, log {outcome.fingerprint[:12]}", flush=True)
        for invariant, detail in outcome.violations[:10]:
            print(f"  BROKEN {invariant}: {detail}", flush=True)
        if counts["games"] >= arguments.games or not outcome.counts["games"]:
            break
    for name in sorted({*counts, "failed runs"}):
        print(f"{counts[name]:>10,} {name}")
    sys.exit(bool(counts["failed runs"]))


main()
