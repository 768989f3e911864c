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

COLD_ROUNDS, COMMAND_ROUNDS, WARM_ROUNDS = 3, 15, 25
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
Taker = TypeVar("Taker")


class Side(NamedTuple):
    python: Path
    cache: Path

    def start(self, *arguments: str) -> "subprocess.Popen[str]":
        environment = os.environ | {"NUMBA_CACHE_DIR": str(self.cache)}
        # -E keeps PYTHONPATH from giving an earlier commit the working tree's code.
        command, pipe = [str(self.python), "-E", *arguments], subprocess.PIPE
        return subprocess.Popen(command, env=environment, text=True, stdin=pipe, stdout=pipe)

    def seconds_for(self, *arguments: str) -> float:
        """From a process's start to its end."""
        started = perf_counter()
        with self.start(*arguments) as process:
            process.communicate()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return perf_counter() - started


def _cold_seconds(task: str, side: Side) -> float:
    with scratch_folder() as empty:
        return side._replace(cache=empty).seconds_for(_TASKS, task)


def _command_seconds(arguments: Sequence[str], side: Side) -> float:
    return side.seconds_for("-m", "ginrummy", *arguments)


def _warm_microseconds(process: "subprocess.Popen[str]") -> dict[str, float]:
    assert process.stdin
    assert process.stdout
    print(file=process.stdin, flush=True)
    return dict(json.loads(process.stdout.readline()))


def _warm_rounds(sides: Sequence[Side]) -> list[list[dict[str, float]]]:
    """Both processes stay up, so that their tries are short and close together."""
    with sides[0].start(_TASKS, "warm") as ours, sides[1].start(_TASKS, "warm") as theirs:
        return _in_turns(_warm_microseconds, (ours, theirs), WARM_ROUNDS)


def _in_turns(measure: Callable[[Taker], Figure], sides: Sequence[Taker], rounds: int) -> list[list[Figure]]:
    """Each side's figures."""
    taken = [[measure(side) for side in sides] for _ in range(rounds)]
    return [list(figures) for figures in zip(*taken, strict=True)]


def _report(name: str, figures: Sequence[Sequence[float]], max_ratio: float | None) -> None:
    """The medians decide. The ratio of the best tries shows how much of that is the machine's slow spells."""
    ours, theirs = map(median, figures)
    ratios = f"{ours / theirs:6.2f} {min(figures[0]) / min(figures[1]):6.2f}"
    target = "" if max_ratio is None else f"{max_ratio:.2f}: {verdict(ours / theirs <= max_ratio)}"
    print(f"  {name:32} {ours:10,.3f} {theirs:10,.3f} {ratios}  {target}", flush=True)


def compare_with(commit: str, folder: Path) -> None:
    sides = (Side(working_tree_python(), folder / "ours"), Side(python_at(commit), folder / "theirs"))
    print(f"{'Medians':34} {'ginrummy':>10} {commit:>10} {'Ratio':>6} {'Bests':>6}  Target")
    # This comes first, since it fills both caches and has Python write its bytecode.
    rounds = _warm_rounds(sides)
    print("Microseconds of processor time, once warm")
    for name in rounds[0][0]:
        _report(name, [[each[name] for each in side] for side in rounds], MAX_WARM_RATIO)
    print("Seconds, with nothing compiled", flush=True)
    for name, task in _COLD.items():
        _report(name, _in_turns(partial(_cold_seconds, task), sides, COLD_ROUNDS), MAX_COLD_RATIO)
    print("Seconds for a command, once compiled")
    for name, (arguments, max_ratio) in _COMMANDS.items():
        measure = partial(_command_seconds, (name, *arguments))
        _report(name, _in_turns(measure, sides, COMMAND_ROUNDS), max_ratio)


def main() -> None:
    for commit in commits_to_compare():
        with scratch_folder() as folder:
            compare_with(commit, folder)
