"""`python -m training --help`"""

import argparse
from pathlib import Path

import numpy as np
import torch

from ginrummy.bots.weights import SHIPPED, load_mind, mind_from
from training.run import Run
from training.sampling import train_sampler

ROUNDS, SAMPLER_ROUNDS = 2400, 400


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description="Run it again to resume.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="each is about 16,000 decisions")
    parser.add_argument("--sampler-rounds", type=int, default=SAMPLER_ROUNDS, help="each is 4,096 hands")
    parser.add_argument("--folder", type=Path, default=Path("runs/expert"), help="for checkpoints")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="the weights file to write")
    options = parser.parse_args()
    # One thread makes the sums, and so the weights, come out the same every time.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    arrays = Run(options.folder, options.seed).train(options.rounds)
    np.savez(options.output, **arrays, **train_sampler(mind_from(arrays), options.seed, options.sampler_rounds))
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
