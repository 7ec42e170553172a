"""One Gaussian process for all families, so that each borrows from those whose labels go with its own."""

import numpy as np
import pandas as pd
from scipy.linalg import solve

GROUP_NOISE = 0.15
PROBLEM_NOISE = 0.25
"""As shares of a family's variance: what is peculiar to a group, or to a problem, and so does not carry over."""
MEAN_FREEDOM = 10.0


def similarity(view: np.ndarray, known: np.ndarray, *, linear: bool = False) -> np.ndarray:
    """An RBF kernel between two sets of problems, with each feature standardised on the `known` ones."""
    centre, spread = known.mean(axis=0, dtype=float), known.std(axis=0, dtype=float)
    varies = spread > 1e-5 * (1 + np.abs(centre))
    ours, theirs = (
        (x - centre)[:, varies] / spread[varies] / np.sqrt(max(varies.sum(), 1)) for x in (view, known)
    )
    products: np.ndarray = ours @ theirs.T
    distances: np.ndarray = (ours**2).sum(axis=1)[:, None] + (theirs**2).sum(axis=1) - 2 * products
    return products if linear else np.exp(-distances / 2)


class FamilyRegression:
    def __init__(self, kernel: np.ndarray, table: pd.DataFrame) -> None:
        """`table` has each case's problem (a row of `kernel`), family, group, decay and decay_se."""
        wide = table.pivot_table(index="problem", columns="family", values="decay")
        self.families, self.overall_mean = wide.columns, table["decay"].mean()
        self.means, self.spreads = wide.mean().to_numpy(), wide.std().fillna(0).clip(lower=1e-3).to_numpy()
        # Each pair of families shares other problems, so their correlations need not fit together until clipped.
        values, vectors = np.linalg.eigh(wide.corr().fillna(0))
        self.correlations = vectors * values.clip(min=0.05) @ vectors.T

        self.problem, self.family = table["problem"].to_numpy(), self.families.get_indexer(table["family"])
        group, spread = pd.factorize(table["group"])[0], self.spreads[self.family]
        noise = GROUP_NOISE * np.equal.outer(group, group)
        noise += PROBLEM_NOISE * np.equal.outer(self.problem, self.problem)
        covariance = self._covariance(kernel[np.ix_(self.problem, self.problem)] + noise, self.family)
        covariance += np.diag(1e-6 + (table["decay_se"].fillna(0).to_numpy() / spread) ** 2)
        scores = (table["decay"].to_numpy() - self.means[self.family]) / spread
        self.weights = solve(covariance, scores, assume_a="pos")

    def predict(self, kernel: np.ndarray, families: np.ndarray) -> np.ndarray:
        """`kernel` has a row for each case, and a column for each training problem."""
        family = self.families.get_indexer(families)
        scores = self._covariance(kernel[:, self.problem], family) @ self.weights
        predictions: np.ndarray = self.means[family] + self.spreads[family] * scores
        return np.where(family >= 0, predictions, self.overall_mean)

    def _covariance(self, between_problems: np.ndarray, family: np.ndarray) -> np.ndarray:
        alike = between_problems * self.correlations[np.ix_(family, self.family)]
        return np.asarray(alike + MEAN_FREEDOM * np.equal.outer(family, self.family))
