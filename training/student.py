"""A network in training, and the loss of each kind."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from ginrummy.bots.weights import LAYER_ARRAYS
from training.selfplay import UNLABELLED
from training.soap import Soap

_AVERAGING = 0.03


class Student:
    """The kernel plays with a running average of the weights, which is steadier than the latest."""

    def __init__(self, shape: tuple[int, int, int], outputs: int) -> None:
        inputs, first, second = shape
        linear, relu = torch.nn.Linear, torch.nn.ReLU
        self.network = torch.nn.Sequential(
            linear(inputs, first), relu(True), linear(first, second), relu(True), linear(second, outputs)
        )
        self.network[-1].weight.data.mul_(0.1)
        self.optimiser = Soap(self.network.parameters())
        self.average = [each.detach().clone() for each in self.network.parameters()]

    def learn(self, loss: Any, rate: float) -> float:
        self.optimiser.step(loss, rate)
        for average, latest in zip(self.average, self.network.parameters(), strict=True):
            average.lerp_(latest.detach(), max(_AVERAGING, 4 / (3 + self.optimiser.steps)))
        return float(loss.detach())

    def arrays(self) -> list[NDArray[np.float32]]:
        """Weights and biases, layer by layer."""
        return [each.numpy().copy() for each in self.average]

    def start_from(self, arrays: Mapping[str, Any], network: str) -> None:
        """Take this network's arrays from those of a weights file, if it has them."""
        for average, latest, name in zip(self.average, self.network.parameters(), LAYER_ARRAYS, strict=True):
            if (array := arrays.get(f"{network}.{name}")) is not None:
                average.copy_(latest.detach().copy_(torch.from_numpy(array)))

    def checkpoint(self) -> dict[str, Any]:
        optimiser = self.optimiser
        return {
            "network": self.network.state_dict(),
            "average": self.average,
            "steps": optimiser.steps,
            "memory": optimiser.memory,
        }

    def restore(self, saved: dict[str, Any]) -> None:
        self.network.load_state_dict(saved["network"])
        self.average = saved["average"]
        self.optimiser.steps, self.optimiser.memory = saved["steps"], saved["memory"]


def named_arrays(students: dict[str, Student]) -> dict[str, Any]:
    """Every network's arrays, by their names in the weights file."""
    return {
        f"{network}.{name}": array
        for network, student in students.items()
        for name, array in zip(LAYER_ARRAYS, student.arrays(), strict=True)
    }


def use_one_thread() -> None:
    """That makes the sums, and so the weights, come out the same every time."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def _field(batch: Any, name: str, count: str) -> Any:
    return torch.from_numpy(batch[name][: batch[count]])


def teach_critic(student: Student, batch: Any, rate: float, steps: int = 6) -> float:
    rows, returns = _field(batch, "critic_rows", "moves"), _field(batch, "returns", "moves")
    estimates = _field(batch, "is_estimate", "moves").nonzero()[:, 0]
    losses = [
        student.learn((student.network(rows[part])[:, 0] - returns[part]).square().mean(), rate)
        for part in estimates[torch.randperm(len(estimates))].chunk(steps)
    ]
    return float(np.mean(losses))


def teach_policy(student: Student, batch: Any, rate: float, steps: int = 6) -> float:
    """Fit the differences between a decision's candidates; what they have in common changes no move."""
    names = ("policy_rows", "policy_values", "policy_weights", "policy_decisions")
    losses = []
    for rows, values, weights, decisions in zip(
        *(_field(batch, name, "candidates").chunk(steps) for name in names), strict=True
    ):
        decisions = decisions - decisions[0]
        errors = student.network(rows)[:, 0] - values
        zeros = torch.zeros(int(decisions[-1]) + 1)
        common = zeros.index_add(0, decisions, weights * errors.detach())
        common /= zeros.index_add(0, decisions, weights) + 1e-9
        loss = (weights * (errors - common[decisions]).square()).sum() / weights.sum()
        losses.append(student.learn(loss, rate))
    return float(np.mean(losses))


def teach_labels(student: Student, rows: Any, labels: Any, rate: float) -> float:
    losses = torch.nn.functional.binary_cross_entropy_with_logits(
        student.network(rows), labels.clamp(min=0), reduction="none"
    )
    return student.learn((losses * (labels != UNLABELLED)).sum() / len(rows), rate)


def teach_reader(student: Student, batch: Any, rate: float, steps: int = 2) -> float:
    rows, labels = (_field(batch, name, "deals").chunk(steps) for name in ("deal_rows", "deal_labels"))
    return float(np.mean([teach_labels(student, *part, rate) for part in zip(rows, labels, strict=True)]))


def teach_belief(student: Student, batch: Any, rate: float, steps: int = 3) -> float:
    rows, labels = (_field(batch, name, "cards").chunk(steps) for name in ("card_rows", "card_labels"))
    return float(np.mean([teach_labels(student, *part, rate) for part in zip(rows, labels, strict=True)]))
