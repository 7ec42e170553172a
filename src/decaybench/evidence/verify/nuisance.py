"""What a submission's predictions add to features that anybody could have had."""

import re
from collections.abc import Iterable

import numpy as np

from decaybench.runtime import metrics
from decaybench.runtime.metrics import NOISE, Estimate, Floats
from decaybench.runtime.scoring.labels import Labels

_RIDGE = 1e-6
"""Only to keep the equations solvable where features repeat each other."""


def text_measures(texts: Iterable[str]) -> Floats:
    """Length, the count of numbers and the digits of the longest, as (texts, 3)."""
    numbers = [(text, re.findall(r"\d+", text)) for text in texts]
    return np.log1p([(len(text), len(found), max(map(len, found), default=0)) for text, found in numbers])


def added_skill(labels: Labels, predictions: Floats, baseline: Floats, measures: Floats | None) -> Estimate:
    """The skill of a regression on nuisance features and `predictions`, less that of one without them.

    The nuisance features are a baseline's predictions, and in each cell an intercept and any `measures`.
    Each group is predicted by fits on the other groups alone.
    """
    per_cell = np.ones((len(predictions), 1))
    if measures is not None:
        per_cell = np.column_stack([per_cell, measures])
    in_cell = np.eye(labels.cells.max() + 1)[labels.cells]
    nuisance = np.column_stack(
        [baseline, (in_cell[:, :, None] * per_cell[:, None]).reshape(len(in_cell), -1)]
    )
    alone, joined = cross_fitted(labels.decay, predictions, nuisance, labels.groups)
    return metrics.skill_difference(labels.decay, joined, alone, labels.cells, labels.groups)


def cross_fitted(
    decay: Floats, predictions: Floats, nuisance: Floats, groups: metrics.Codes
) -> tuple[Floats, Floats]:
    """Each case's decay as predicted without its group: from `nuisance` alone, and with `predictions` too."""
    columns = np.column_stack([decay, predictions, nuisance])
    products, ridge = columns.T @ columns, _RIDGE * np.eye(nuisance.shape[1])
    alone, joined = np.empty(len(decay)), np.empty(len(decay))
    for group in np.unique(groups):
        rows = groups == group
        others = products - columns[rows].T @ columns[rows]
        # Decay and predictions are both regressed on the nuisance; the slope joins what is left of each.
        weights = np.linalg.solve(others[2:, 2:] + ridge, others[2:, :2])
        left = others[:2, :2] - others[:2, 2:] @ weights - _RIDGE * weights.T @ weights
        # Predictions that help only when turned upside down get no credit.
        slope = max(left[0, 1], 0) / left[1, 1] if left[1, 1] > NOISE * len(decay) else 0.0
        fitted = nuisance[rows] @ weights
        alone[rows], joined[rows] = fitted[:, 0], fitted[:, 0] + slope * (predictions[rows] - fitted[:, 1])
    return np.clip(alone, -1, 1), np.clip(joined, -1, 1)
