"""`python -m training.specialist`: the ceiling against `simple`, from a policy that meets nobody else."""

import argparse
from pathlib import Path

from ginrummy.kernel.learned.records import Mind
from training.league import only
from training.progress import describe, win_rate
from training.release import release_arrays
from training.run import Run
from training.student import use_one_thread
from training.styles import SIMPLE

_GAMES = 40_000
# The reading benchmark's, so that both play the same decks.
_DECKS = 1


class Specialist(Run):
    league = only(SIMPLE)

    def mind(self) -> Mind:
        """It knows from the first deal that it is the favourite."""
        mind = super().mind()
        mind["win_chances"][0] = mind["win_chances"][1]
        return mind


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.specialist", description="Run it again to resume.")
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--folder", type=Path, default=Path("runs/specialist"), help="for checkpoints")
    options = parser.parse_args()
    use_one_thread()
    run = Specialist(options.folder / f"seed-{options.seed}", options.seed, release_arrays())
    run.train(options.rounds)
    share = win_rate(run.mind(), run.mind(), [SIMPLE], _GAMES, _DECKS)
    print(f"After {run.deals:,} deals it wins {describe(share)} of {_GAMES:,} games against simple.")


if __name__ == "__main__":
    main()
