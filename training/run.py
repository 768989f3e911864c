"""One run of training: gather a batch, teach the four networks, and keep a checkpoint."""

import csv
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ginrummy.bots.weights import mind_from, set_network
from ginrummy.kernel.chance import branch
from ginrummy.kernel.learned.records import DESK, SHAPES, Mind, new_record
from ginrummy.kernel.state import TRAITS, new_state
from training.league import EVERYONE, League
from training.progress import win_rate
from training.selfplay import BATCH, BELIEF_HEADS, gather
from training.student import Student, named_arrays, teach_belief, teach_critic, teach_policy, teach_reader
from training.styles import GIN_SEEKER, SIMPLE

_TEACHERS = {"belief": teach_belief, "policy": teach_policy, "critic": teach_critic, "reader": teach_reader}
_OUTPUTS = {"belief": BELIEF_HEADS, "reader": TRAITS}
_TALLIES = ("deal_points", "points_v_simple")
_PEAK_RATE = 1.5e-3
_ROUNDS_PER_CHECKPOINT = 200
# How often the chances to win are worked out again from the tallies.
_ROUNDS_PER_RACE = 10
_OPPONENTS_PER_ROUND = 256
_MEASURED_GAMES = 2000


class Run:
    """`start` holds the arrays of any networks that do not start from nothing."""

    league: League = EVERYONE
    taught = tuple(_TEACHERS)

    def __init__(self, folder: Path, seed: int, start: Mapping[str, Any]) -> None:
        torch.manual_seed(seed)
        self.folder, self.seed = folder, seed
        self.students = {name: Student(SHAPES[name], _OUTPUTS.get(name, 1)) for name in _TEACHERS}
        for name, student in self.students.items():
            student.start_from(start, name)
        self.state, self.desk, self.batch = new_state(), new_record(DESK), new_record(BATCH)
        for name in _TALLIES:
            self.batch[name][..., 1:60] = 5
        if "deal_points" in start:
            self.batch["deal_points"] = start["deal_points"]
        self.curve: list[dict[str, float]] = []
        self.round = self.deals = 0
        self.seconds = 0.0
        self.versions = [self._arrays()]
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._restore(torch.load(folder / "checkpoint.pt"))

    def mind(self) -> Mind:
        """The learner as it stands."""
        return mind_from(self._arrays())

    def rivals(self) -> list[Mind]:
        """The minds of the opponents who play like an expert."""
        return [mind_from(each) for each in self.versions[-8:]]

    def train(self, rounds: int) -> dict[str, Any]:
        """Go on to this many rounds, and return the networks' arrays."""
        while self.round < rounds:
            started, mind, rivals, losses = time.process_time(), self.mind(), self.rivals(), []
            for number in range(self.round, min(rounds, self.round + _ROUNDS_PER_CHECKPOINT)):
                mind = mind if number % _ROUNDS_PER_RACE else self.mind()
                losses.append(self._round(mind, rivals[number % len(rivals)], rounds))
            self.seconds += time.process_time() - started
            self.versions.append(self._arrays())
            self._report(dict(zip(self.taught, np.mean(losses[-50:], axis=0), strict=True)), rounds)
            self._save()
            self._age_tallies()
        return self.versions[-1]

    def _round(self, mind: Mind, rival: Mind, rounds: int) -> list[float]:
        # Falls by a third over the first half of the run, and to nothing over the second.
        left = min(1 - self.round / (1.5 * rounds), (rounds - self.round) / (0.75 * rounds))
        rate = _PEAK_RATE * min((self.round + 1) / 10, left + 0.005)
        seed, focus = branch(self.seed, self.round), 0.025 + 0.025 * left
        torch.manual_seed(seed)
        opponents = self.league.opponents(seed, _OPPONENTS_PER_ROUND)
        gather(
            self.state, (mind, rival), self.desk, self.batch, opponents, self.league.is_varied, focus, seed
        )
        losses = [_TEACHERS[name](self.students[name], self.batch, rate) for name in self.taught]
        for name, student in self.students.items():
            set_network(mind[name], student.arrays())
        self.round += 1
        self.deals += int(self.batch["deals"])
        return losses

    def _arrays(self) -> dict[str, Any]:
        return named_arrays(self.students) | {name: self.batch[name].copy() for name in _TALLIES}

    def _age_tallies(self) -> None:
        for name in _TALLIES:
            self.batch[name] = self.versions[-1][name] / 4

    def _report(self, losses: dict[str, float], rounds: int) -> None:
        mind = self.mind()
        point = {"round": self.round, "deals": self.deals, "cpu_seconds": round(self.seconds)}
        wins = {
            name: win_rate(mind, mind, [style], _MEASURED_GAMES).mean
            for name, style in (("simple", SIMPLE), ("gin_seeker", GIN_SEEKER))
        }
        self.curve.append(
            point | wins | {f"{name}_loss": round(float(loss), 5) for name, loss in losses.items()}
        )
        print(
            f"{self.round / rounds:4.0%}",
            *(f"{key} {value}" for key, value in self.curve[-1].items()),
            flush=True,
        )

    def _save(self) -> None:
        saved = {
            "students": {name: student.checkpoint() for name, student in self.students.items()},
            "versions": [
                {key: torch.from_numpy(array) for key, array in each.items()} for each in self.versions[-8:]
            ],
            "curve": self.curve,
        }
        torch.save(saved, self.folder / "checkpoint.new")
        (self.folder / "checkpoint.new").replace(self.folder / "checkpoint.pt")
        np.savez(self.folder / f"round-{self.round}.npz", **self.versions[-1])
        with (self.folder / "curve.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, self.curve[0], lineterminator="\n")
            writer.writeheader()
            writer.writerows(self.curve)

    def _restore(self, saved: dict[str, Any]) -> None:
        for name, student in self.students.items():
            student.restore(saved["students"][name])
        self.versions = [{key: array.numpy() for key, array in each.items()} for each in saved["versions"]]
        self.curve = saved["curve"]
        last = self.curve[-1]
        self.round, self.deals, self.seconds = int(last["round"]), int(last["deals"]), last["cpu_seconds"]
        self._age_tallies()
