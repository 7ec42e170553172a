"""The error probe: a logistic regression, tuned on the validation traces, and scored once on the test traces."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from decaybench.evidence.doses import auroc
from decaybench.evidence.steps.localization import Resamples, ScoredTraces, interval
from decaybench.runtime.metrics import Floats

PENALTIES = (0.01, 0.1, 1.0, 10.0)
"""scikit-learn's C."""
Mask = NDArray[np.bool_]
Features = Callable[[Mask], Any]
"""A matrix with all rows, whose scaling and vocabulary come from these rows alone."""


def standardised(values: NDArray[Any]) -> Features:
    return lambda rows: StandardScaler().fit(values[rows]).transform(values)


class Tuning(NamedTuple):
    """All from the validation traces."""

    c: float
    threshold: float
    process_f1: float
    auroc: float


class Direction(NamedTuple):
    layer: int
    unit: Floats
    """An error lies this way."""
    sigma: float
    """The SD of the fitted states along it: one dose."""


@dataclass(frozen=True)
class Probing:
    """What probes are fitted to."""

    table: pd.DataFrame
    labels: Mask
    weights: Floats | None = None

    @classmethod
    def of(cls, table: pd.DataFrame) -> "Probing":
        return cls(table, table["invalid_so_far"].to_numpy())

    def rows(self, *partitions: str) -> Mask:
        return np.asarray(self.table["partition"].isin(partitions))

    @property
    def fitting(self) -> Mask:
        return self.rows("train", "validation")

    def fit(self, matrix: Any, rows: Mask, c: float) -> LogisticRegression:
        weights = None if self.weights is None else self.weights[rows] / self.weights[rows].mean()
        model = LogisticRegression(C=c, class_weight="balanced", max_iter=2000)
        # Validation judges a fit as it is. With more threads, NumPy's and SciPy's pools fight over the cores.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
            return model.fit(matrix[rows], self.labels[rows], sample_weight=weights)

    def best_penalty(self, features: Features) -> tuple[float, Floats]:
        """With the validation rows' scores under it."""
        train, validation = self.rows("train"), self.rows("validation")
        matrix = features(train)
        scores = {c: self.fit(matrix, train, c).predict_proba(matrix[validation])[:, 1] for c in PENALTIES}
        best = max(scores, key=lambda c: auroc(self.labels[validation], scores[c]))
        return best, scores[best]

    def tune(self, features: Features) -> Tuning:
        (c, scores), validation = self.best_penalty(features), self.rows("validation")
        traces = ScoredTraces(self.table[validation], scores)
        threshold = traces.best_threshold()
        return Tuning(c, threshold, traces.process_f1(threshold), auroc(self.labels[validation], scores))

    def test_scores(self, features: Features, c: float, fitting: Mask | None = None) -> Floats:
        rows = self.fitting if fitting is None else fitting
        matrix = features(rows)
        return np.asarray(self.fit(matrix, rows, c).predict_proba(matrix[self.rows("test")])[:, 1], float)

    def direction(self, states: NDArray[Any], layer: int, c: float) -> Direction:
        scaler = StandardScaler().fit(states[self.fitting])
        weights = self.fit(scaler.transform(states), self.fitting, c).coef_[0].astype(float) / scaler.scale_
        unit = weights / max(float(np.linalg.norm(weights)), np.finfo(float).tiny)
        return Direction(layer, unit, float((states[self.fitting] @ unit).std()))

    def judge(self, scores: Floats, threshold: float) -> dict[str, Any]:
        """The figures of the test rows' scores."""
        test = self.table[self.rows("test")]
        separation = Resamples(test["problem_group"]).auroc(test["invalid_so_far"].to_numpy(), scores)
        return {"auroc": interval(separation), **ScoredTraces(test, scores).figures(threshold)}


def best_layer(tunings: dict[int, Tuning]) -> int:
    return max(tunings, key=lambda layer: (round(tunings[layer].process_f1, 9), tunings[layer].auroc, -layer))
