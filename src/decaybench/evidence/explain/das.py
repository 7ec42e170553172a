"""Distributed alignment search: learning the subspace whose swap imitates swapping one variable."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor

from decaybench.evidence.explain.sites import Site
from decaybench.evidence.statistics import normals, permutation
from decaybench.runtime.metrics import Codes, Floats

Mix = Callable[[Tensor, Tensor], Tensor]
"""The states to put in, from the bases' and the sources', each (pairs, width)."""
FIRST_STEP = 0.3
"""Adam's first step, as a share of a typical entry. It falls to 0 over the few steps that a CPU can afford."""


@dataclass(frozen=True)
class Swapped:
    """One entry for each pair."""

    log_likelihood: Tensor
    """Of the answer that the variable's swap should give."""
    hits: Tensor
    """Whether that answer is the likeliest."""
    change: Tensor
    """In the chances of the labels, against the base's own run: (pairs, labels)."""


class Interchanges(Protocol):
    """A network with pairs of a base and a source input, and a causal model that says what swaps should do."""

    sites: Sequence[Site]
    variables: Sequence[str]
    width: int
    splits: Mapping[str, Codes]
    """The pairs of `fit`, `calibration` and `test`."""
    bases: Codes
    """Each pair's base input."""

    def prepare(self) -> None:
        """Do the work that all methods share, so that none is timed for it."""

    def wanted_change(self, variable: str, pairs: Codes) -> Floats:
        """The counterfactual label less the base's, one-hot: (pairs, labels)."""

    def swap(self, site: Site, variable: str, pairs: Codes, mix: Mix) -> Swapped: ...


@dataclass(frozen=True)
class Training:
    dimensions: int = 16
    epochs: int = 1
    batch_size: int = 8


def full_swap(_: Tensor, source: Tensor) -> Tensor:
    return source


def within(basis: Tensor) -> Mix:
    """`basis` is (width, dimensions), with orthonormal columns."""
    return lambda base, source: base + (source - base) @ basis @ basis.T


def random_basis(width: int, dimensions: int, start: int) -> Tensor:
    return _orthonormal(
        torch.tensor(normals((width, min(dimensions, width)), "basis", start), dtype=torch.float32)
    )


def train_basis(task: Interchanges, site: Site, variable: str, training: Training, start: int) -> Tensor:
    """It starts from the random basis of that number. The network stays as it is."""
    weights, pairs = (
        random_basis(task.width, training.dimensions, start).clone().requires_grad_(),
        task.splits["fit"],
    )
    optimiser = torch.optim.Adam([weights], lr=FIRST_STEP / math.sqrt(task.width))
    n_steps = training.epochs * math.ceil(len(pairs) / training.batch_size)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, n_steps)
    for epoch in range(training.epochs):
        shuffled = pairs[permutation(len(pairs), "batches", start, epoch)]
        for first in range(0, len(pairs), training.batch_size):
            batch = shuffled[first : first + training.batch_size]
            optimiser.zero_grad()
            (
                -task.swap(site, variable, batch, within(_orthonormal(weights))).log_likelihood.mean()
            ).backward()
            optimiser.step()
            schedule.step()
    return _orthonormal(weights.detach())


def _orthonormal(weights: Tensor) -> Tensor:
    basis: Tensor = torch.linalg.qr(weights).Q
    return basis
