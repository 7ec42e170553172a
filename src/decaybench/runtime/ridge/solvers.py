"""Ridge regression with an unpenalised intercept, and its exact errors on groups that are left out.

Both solvers give the same answers, for every penalty, from one eigendecomposition. `KernelSolver` decomposes a
matrix of rows by rows, and `FeatureSolver` one of features by features. Neither refits for a group: if M y are
the residuals of the fit to all rows, those of a group that was left out are inv(M[group, group]) (M y)[group].
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


class KernelSolver:
    """Its time grows with the cube of the rows. It centres `kernel` (rows, rows) in place."""

    def __init__(self, kernel: Floats, groups: Integers) -> None:
        self._means = kernel.mean(axis=0)
        kernel -= self._means
        kernel -= (self._means - self._means.mean())[:, None]
        values, self._vectors = np.linalg.eigh(kernel)
        self._values = np.maximum(values, 0)
        self._vectors -= self._vectors.mean(axis=0)
        self._groups = _groups_by_size(groups)

    def solve(self, targets: Floats, penalties: Floats) -> tuple[Floats, Floats]:
        """Weights (rows, outputs) and intercepts, for targets (rows, outputs) and a penalty for each output."""
        weights = self._vectors @ ((self._vectors.T @ targets) / (self._values[:, None] + penalties))
        return weights, targets.mean(axis=0) - self._means @ weights

    def held_out_residuals(self, targets: Floats, penalties: Sequence[float]) -> Floats:
        """Each row's error under a fit that left its whole group out: (penalties, rows, outputs)."""
        residuals = np.empty((len(penalties), *targets.shape))
        projected = self._vectors.T @ targets
        for rows in self._groups:
            vectors = self._vectors[rows]
            for index, penalty in enumerate(penalties):
                # The penalty is a factor of all of M, and cancels.
                scale = (self._values + penalty) ** -0.5
                roots = vectors * scale
                fitted_residuals = roots @ (projected * scale[:, None])
                residuals[index, rows] = np.linalg.solve(roots @ roots.swapaxes(1, 2), fitted_residuals)
        return residuals


class FeatureSolver:
    """Its time grows in step with the rows. It centres `features` (rows, features) in place."""

    def __init__(self, features: Floats, groups: Integers) -> None:
        self._means = features.mean(axis=0)
        features -= self._means
        values, self._axes = np.linalg.eigh(features.T @ features)
        self._values = np.maximum(values, 0)
        # The columns are orthogonal. The last is the intercept's, and has length 1.
        self._columns = np.column_stack([features @ self._axes, np.full(len(groups), len(groups) ** -0.5)])
        self._groups = _groups_by_size(groups)

    def solve(self, targets: Floats, penalties: Floats) -> tuple[Floats, Floats]:
        """Weights (features, outputs) and intercepts, for targets (rows, outputs) and a penalty for each output."""
        weights = self._axes @ ((self._columns[:, :-1].T @ targets) / (self._values[:, None] + penalties))
        return weights, targets.mean(axis=0) - self._means @ weights

    def held_out_residuals(self, targets: Floats, penalties: Sequence[float]) -> Floats:
        """Each row's error under a fit that left its whole group out: (penalties, rows, outputs)."""
        residuals = np.empty((len(penalties), *targets.shape))
        projected = self._columns.T @ targets
        for rows in self._groups:
            columns = self._columns[rows]
            _, size, width = columns.shape
            # M[group, group] is size by size. For large groups, Woodbury's identity makes it width by width.
            products = columns.swapaxes(1, 2) @ columns if 2 * size > width else None
            for index, penalty in enumerate(penalties):
                diagonal = np.append(self._values + penalty, 1)
                errors = targets[rows] - columns @ (projected / diagonal[:, None])
                if products is None:
                    block = np.eye(size) - (columns / diagonal) @ columns.swapaxes(1, 2)
                    residuals[index, rows] = np.linalg.solve(block, errors)
                else:
                    shift = np.linalg.solve(np.diag(diagonal) - products, columns.swapaxes(1, 2) @ errors)
                    residuals[index, rows] = errors + columns @ shift
        return residuals


def _groups_by_size(groups: Integers) -> list[Integers]:
    """The rows of each group, stacked as (groups, size) so that groups of one size are solved together."""
    order = np.argsort(groups, kind="stable")
    _, starts, sizes = np.unique(groups[order], return_index=True, return_counts=True)
    return [order[starts[sizes == size, None] + np.arange(size)] for size in np.unique(sizes)]
