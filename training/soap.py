"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each weight matrix's gradients.

The features are strongly correlated and the networks are small, so this learns much more from each
deal than Adam does, at little cost.
"""

from collections.abc import Iterable
from typing import Any

import torch

_MOMENTUM, _VARIANCE_DECAY, _COVARIANCE_DECAY = 0.9, 0.99, 0.98
_STEPS_PER_BASIS = 32
_WEIGHT_DECAY = 0.002


class Soap:
    def __init__(self, parameters: Iterable[Any]) -> None:
        self.parameters = list(parameters)
        self.steps = 0
        self.memory = [self._fresh(self._as_matrix(each)) for each in self.parameters]

    @staticmethod
    def _as_matrix(tensor: Any) -> Any:
        return tensor.detach().view(len(tensor), -1)

    @staticmethod
    def _fresh(matrix: Any) -> dict[str, Any]:
        return {
            "mean": torch.zeros_like(matrix),
            "variance": torch.zeros_like(matrix),
            "covariances": [torch.zeros(size, size) for size in matrix.shape],
            "bases": [torch.eye(size) for size in matrix.shape],
        }

    def step(self, loss: Any, rate: float) -> None:
        gradients = torch.autograd.grad(loss, self.parameters)
        self.steps += 1
        correction = (1 - _VARIANCE_DECAY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        for parameter, raw, memory in zip(self.parameters, gradients, self.memory, strict=True):
            gradient = self._as_matrix(raw.contiguous())
            left, right = memory["bases"]
            rotated = left.T @ gradient @ right
            memory["mean"].lerp_(rotated, 1 - _MOMENTUM)
            memory["variance"].lerp_(rotated.square(), 1 - _VARIANCE_DECAY)
            update = left @ (memory["mean"] / (memory["variance"].sqrt() + 1e-10)) @ right.T
            self._as_matrix(parameter).mul_(1 - rate * _WEIGHT_DECAY).sub_(update, alpha=rate * correction)
            for covariance, side in zip(memory["covariances"], (gradient, gradient.T), strict=True):
                covariance.addmm_(side, side.T, beta=_COVARIANCE_DECAY)
            if self.steps % _STEPS_PER_BASIS == 4:
                self._turn_bases(memory)

    @staticmethod
    def _turn_bases(memory: dict[str, Any]) -> None:
        bases = [torch.linalg.eigh(each.double())[1].float() for each in memory["covariances"]]
        left, right = (new.T @ old for new, old in zip(bases, memory["bases"], strict=True))
        memory["mean"] = left @ memory["mean"] @ right.T
        memory["variance"] = left.square() @ memory["variance"] @ right.T.square()
        memory["bases"] = bases
