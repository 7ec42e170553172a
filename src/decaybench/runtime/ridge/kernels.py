"""From hidden states to what ridge regresses on: features, a kernel, or an approximation of that kernel.

States are float32 and can fill most of the memory, so only one layer at a time is turned into float64.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import solve_triangular

from decaybench.runtime.ridge.solvers import FeatureSolver, Floats, Integers, KernelSolver

Kernel = Literal["linear", "rbf"]

_JITTER = 1e-8
"""Added to the diagonal of the landmarks' kernel, which near duplicates leave singular."""


@dataclass(frozen=True)
class ScaledStates:
    """Some rows of `states` (rows, layers, width). Each layer's have a mean squared length of 1 in training."""

    states: NDArray[Any]
    rows: Integers
    centre: Floats
    scale: Floats

    @classmethod
    def for_training(cls, states: NDArray[Any], rows: Integers) -> Self:
        centre, spread = np.empty((2, *states.shape[1:]))
        for layer in range(states.shape[1]):
            values = states[rows, layer].astype(float)
            centre[layer], spread[layer] = values.mean(axis=0), values.std(axis=0)
        # Scaling up a feature that varies only by rounding would turn noise into signal.
        varies = spread > 1e-6 * np.abs(centre)
        n_varying = np.maximum(varies.sum(axis=1, keepdims=True), 1)
        scale = np.divide(1, spread * np.sqrt(n_varying), out=np.zeros_like(spread), where=varies)
        return cls(states, rows, centre, scale)

    def layer(self, layer: int) -> Floats:
        scaled: Floats = self.states[self.rows, layer] - self.centre[layer]
        scaled *= self.scale[layer]
        return scaled

    def copy(self) -> Self:
        """With these rows alone, and no hold on the caller's array."""
        return replace(self, states=self.states[self.rows], rows=np.arange(len(self.rows)))


def mean_kernel(kernel: Kernel, first: ScaledStates, second: ScaledStates, layers: Sequence[int]) -> Floats:
    """The mean of these layers' kernels: (rows of `first`, rows of `second`)."""
    total = np.zeros((len(first.rows), len(second.rows)))
    for layer in layers:
        left = first.layer(layer)
        right = left if second is first else second.layer(layer)
        products = left @ right.T
        if kernel == "rbf":
            # Training rows lie a squared distance of 2 apart on average.
            products -= (left**2).sum(axis=1)[:, None] / 2
            products -= (right**2).sum(axis=1) / 2
            np.exp(products, out=products)
        total += products
    total /= len(layers)
    return total


class Basis:
    """The cheapest way to regress `n_rows` labels on some layers of the training problems."""

    def __init__(
        self, training: ScaledStates, layers: Sequence[int], kernel: Kernel, n_rows: int, max_exact: int
    ) -> None:
        self._layers = layers
        n_problems, n_features = len(training.rows), len(layers) * training.states.shape[2]
        stays_exact = kernel == "linear" and (len(layers) == 1 or n_features <= max_exact)
        self.landmarks: ScaledStates | None = None
        """The problems that predictions are compared with. None if the weights are on the features."""
        self._root: Floats | None = None
        if stays_exact and n_features < n_rows:
            self._matrix = np.hstack([training.layer(layer) for layer in layers]) / np.sqrt(len(layers))
        elif stays_exact or n_rows <= max_exact:
            self.landmarks = training
            self._matrix = mean_kernel(kernel, training, training, layers)
        else:
            # Nystroem's method: features whose products approximate the kernel, from a sample of problems.
            chosen = np.random.default_rng(0).permutation(n_problems)[: max_exact // 2]
            self.landmarks = replace(training, rows=training.rows[chosen])
            similarities = mean_kernel(kernel, training, self.landmarks, layers)
            among_landmarks = similarities[chosen] + _JITTER * np.eye(len(chosen))
            self._root = np.linalg.cholesky(among_landmarks).astype(float)
            self._matrix = solve_triangular(self._root, similarities.T, lower=True, overwrite_b=True).T
        self.n_weights = self._matrix.shape[1]

    def solver(self, problems: Integers, groups: Integers) -> FeatureSolver | KernelSolver:
        if self.landmarks is None or self._root is not None:
            return FeatureSolver(self._matrix[problems], groups)
        return KernelSolver(self._matrix[np.ix_(problems, problems)], groups)

    def weights(self, solved: Floats, problems: Integers) -> Floats:
        """A solver's weights, as weights on the landmarks or else on the scaled features of the layers in turn."""
        if self.landmarks is None:
            on_features: Floats = solved / np.sqrt(len(self._layers))
            return on_features
        on_landmarks = np.zeros((self.n_weights, solved.shape[1]))
        if self._root is None:
            np.add.at(on_landmarks, problems, solved)
        else:
            on_landmarks[:] = solve_triangular(self._root, solved, lower=True, trans="T")
        return on_landmarks
