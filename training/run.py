"""One run of training: gather a batch, teach the three networks, and keep a checkpoint."""

import csv
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ginrummy.bots.weights import LAYER_ARRAYS, mind_from, set_network
from ginrummy.kernel.chance import branch
from ginrummy.kernel.learned.critic import A_GIN_SEEKER, A_LEARNER, THE_BASELINE
from ginrummy.kernel.learned.records import DESK, SHAPES, Mind, new_record
from ginrummy.kernel.state import new_state
from training.league import LEAGUE, RIVAL_ONLY
from training.progress import win_rate
from training.selfplay import BATCH, BELIEF_HEADS, gather
from training.student import Student, named_arrays, teach_belief, teach_critic, teach_policy

_TEACHERS = {"belief": teach_belief, "policy": teach_policy, "critic": teach_critic}
_PEAK_RATE = 2e-3
_ROUNDS_PER_CHECKPOINT = 200
_MEASURED_GAMES = 1000


class Run:
    """With a `rival`, the learner meets nobody else: that is the search for holes in its play."""

    def __init__(self, folder: Path, seed: int, rival: Mind | None = None) -> None:
        torch.manual_seed(seed)
        self.folder, self.seed, self.rival = folder, seed, rival
        self.students = {
            name: Student(SHAPES[name], BELIEF_HEADS if name == "belief" else 1) for name in _TEACHERS
        }
        self.state, self.desk, self.batch = new_state(), new_record(DESK), new_record(BATCH)
        self.batch["deal_points"][1:60] = 20
        self.curve: list[dict[str, float]] = []
        self.round = self.deals = 0
        self.seconds = 0.0
        self.versions = [self._arrays()]
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._restore(torch.load(folder / "checkpoint.pt"))

    def start_from(self, arrays: Mapping[str, Any]) -> None:
        """Begin with trained networks in place of random ones."""
        for network, student in self.students.items():
            student.start_from([arrays[f"{network}.{name}"] for name in LAYER_ARRAYS])
        self.batch["deal_points"] = arrays["deal_points"]
        self.versions = [self._arrays()]

    def train(self, rounds: int) -> dict[str, Any]:
        """Go on to this many rounds, and return the networks' arrays."""
        while self.round < rounds:
            started = time.process_time()
            mind, past = mind_from(self.versions[-1]), [mind_from(each) for each in self.versions[-8:]]
            stretch = range(self.round, min(rounds, self.round + _ROUNDS_PER_CHECKPOINT))
            losses = [self._round(mind, past[number % len(past)], rounds) for number in stretch]
            self.seconds += time.process_time() - started
            self.versions.append(self._arrays())
            self._report(mind, dict(zip(_TEACHERS, np.mean(losses[-50:], axis=0), strict=True)), rounds)
            self._save()
            self.batch["deal_points"] /= 4
        return self.versions[-1]

    def _round(self, mind: Mind, past: Mind, rounds: int) -> list[float]:
        # Falls by a third over the first half of the run, and to nothing over the second.
        left = min(1 - self.round / (1.5 * rounds), (rounds - self.round) / (0.75 * rounds))
        rate = _PEAK_RATE * min((self.round + 1) / 10, left + 0.005)
        league, opponent = (LEAGUE, past) if self.rival is None else (RIVAL_ONLY, self.rival)
        seed = branch(self.seed, self.round)
        torch.manual_seed(seed)
        gather(self.state, mind, opponent, self.desk, self.batch, league, 0.025 + 0.035 * left, seed)
        losses = [teach(self.students[name], self.batch, rate) for name, teach in _TEACHERS.items()]
        for name, student in self.students.items():
            set_network(mind[name], student.arrays())
        self.round += 1
        self.deals += int(self.batch["deals"])
        return losses

    def _arrays(self) -> dict[str, Any]:
        return {**named_arrays(self.students), "deal_points": self.batch["deal_points"].copy()}

    def _report(self, mind: Mind, losses: dict[str, float], rounds: int) -> None:
        styles = (
            {"simple": THE_BASELINE, "gin_seeker": A_GIN_SEEKER}
            if self.rival is None
            else {"rival": A_LEARNER}
        )
        rival = mind if self.rival is None else self.rival
        point = {"round": self.round, "deals": self.deals, "cpu_seconds": round(self.seconds)}
        wins = {
            name: win_rate(self.state, mind, rival, self.desk, styles[name], _MEASURED_GAMES)
            for name in styles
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
        self.batch["deal_points"] = self.versions[-1]["deal_points"] / 4
