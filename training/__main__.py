"""`python -m training --help`"""

import argparse
from pathlib import Path

import numpy as np

from ginrummy.bots.weights import SHIPPED, mind_from
from training.release import release_arrays
from training.run import Run
from training.sampling import train_sampler
from training.student import use_one_thread

ROUNDS, SAMPLER_ROUNDS = 1400, 500


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description="Run it again to resume.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="each is about 16,000 decisions")
    parser.add_argument("--sampler-rounds", type=int, default=SAMPLER_ROUNDS, help="each is 4,096 hands")
    parser.add_argument("--folder", type=Path, default=Path("runs/expert"), help="for checkpoints")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="the weights file to write")
    parser.add_argument("--fresh", action="store_true", help="start from nothing, not from version 0.1.0")
    options = parser.parse_args()
    use_one_thread()
    start = {} if options.fresh else release_arrays()
    folder = options.folder / f"{'fresh' if options.fresh else 'seed'}-{options.seed}"
    arrays = Run(folder, options.seed, start).train(options.rounds)
    sampler = train_sampler(mind_from(arrays), start, options.seed, options.sampler_rounds)
    np.savez(options.output, **arrays, **sampler)
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
