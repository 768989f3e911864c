"""What people wait for first, and the speed once warm, beside the release.

Each side has an environment of its own, as `make run` installs it, and they take turns.
"""

import json
import os
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple, TypeVar

from benchmarks.rig.commits import ROOT, commits_to_compare, python_at, working_tree_python
from benchmarks.rig.servers import scratch_folder
from benchmarks.verdicts import verdict

COLD_ROUNDS, COMMAND_ROUNDS, WARM_ROUNDS = 2, 7, 3
MAX_COLD_RATIO, MAX_WARM_RATIO = 1 / 3, 1.1

_TASKS = str(Path(__file__).with_name("tasks.py"))
_COLD = {"expert's first move": "first_move", "The first hint": "first_hint"}
_HAND = "AC 2C 3C 4D 5D 6D 7H 8H 9H 2S"
# Each command's arguments, and the most that it may take as a share of the release's time.
_COMMANDS: dict[str, tuple[Sequence[str], float | None]] = {
    "--help": ((), 0.5),
    "tally": (("0:45", "1:30", "0:60"), 0.5),
    "solve": ((_HAND,), None),
    "score": ((_HAND, "vs", "4C 5C 7D TH JH KC KD KS QS 9S"), None),
    "replay": ((str(ROOT / "tests/fixtures/0.1.0/record.json"),), None),
}

Figure = TypeVar("Figure")


class Side(NamedTuple):
    python: Path
    cache: Path

    def run(self, *arguments: str) -> tuple[float, str]:
        """The seconds from a process's start to its end, and what it printed."""
        environment = os.environ | {"NUMBA_CACHE_DIR": str(self.cache)}
        started = perf_counter()
        # -E keeps PYTHONPATH from giving an earlier commit the working tree's code.
        printed = subprocess.check_output([str(self.python), "-E", *arguments], env=environment, text=True)
        return perf_counter() - started, printed


def _cold_seconds(task: str, side: Side) -> float:
    with scratch_folder() as empty:
        return side._replace(cache=empty).run(_TASKS, task)[0]


def _command_seconds(arguments: Sequence[str], side: Side) -> float:
    return side.run("-m", "ginrummy", *arguments)[0]


def _warm_microseconds(side: Side) -> dict[str, float]:
    return dict(json.loads(side.run(_TASKS, "warm")[1]))


def _in_turns(measure: Callable[[Side], Figure], sides: Sequence[Side], rounds: int) -> list[list[Figure]]:
    """Each side's figures."""
    taken = [[measure(side) for side in sides] for _ in range(rounds)]
    return [list(figures) for figures in zip(*taken, strict=True)]


def _report(name: str, figures: Sequence[Sequence[float]], max_ratio: float | None) -> None:
    ours, theirs = map(median, figures)
    target = "" if max_ratio is None else f"{max_ratio:.2f}: {verdict(ours / theirs <= max_ratio)}"
    print(f"  {name:32} {ours:10,.3f} {theirs:10,.3f} {ours / theirs:6.2f}  {target}", flush=True)


def compare_with(commit: str, folder: Path) -> None:
    sides = (Side(working_tree_python(), folder / "ours"), Side(python_at(commit), folder / "theirs"))
    print(f"{'Medians':34} {'ginrummy':>10} {commit:>10} {'Ratio':>6}  Target")
    # This fills both caches, and has Python write its bytecode.
    _in_turns(_warm_microseconds, sides, 1)
    print("Seconds, with nothing compiled", flush=True)
    for name, task in _COLD.items():
        _report(name, _in_turns(partial(_cold_seconds, task), sides, COLD_ROUNDS), MAX_COLD_RATIO)
    print("Seconds for a command, once compiled")
    for name, (arguments, max_ratio) in _COMMANDS.items():
        measure = partial(_command_seconds, (name, *arguments))
        _in_turns(measure, sides, 1)
        _report(name, _in_turns(measure, sides, COMMAND_ROUNDS), max_ratio)
    print("Microseconds of processor time, once warm")
    rounds = _in_turns(_warm_microseconds, sides, WARM_ROUNDS)
    for name in rounds[0][0]:
        _report(name, [[each[name] for each in side] for side in rounds], MAX_WARM_RATIO)


def main() -> None:
    for commit in commits_to_compare():
        with scratch_folder() as folder:
            compare_with(commit, folder)
