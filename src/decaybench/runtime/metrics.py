"""The scores, on arrays. docs/task.md defines them.

`cells` and `groups` are whole-number codes from 0, one for each case. So are `models`, where the interval must allow
for which models were drawn, and not only which groups.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]
Codes = NDArray[np.intp]

MIN_SKILL = -100.0
NOISE = 1e-9
"""Values closer than this differ by rounding alone."""
MIN_PAIR_GAP = 0.25


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval, from `skill`.

    Attributes
    ----------
    value, low, high : float

    Examples
    --------
    >>> print(Estimate(0.25, 0.1, 0.4))
    0.250 (0.100 to 0.400)
    """

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:z.3f} ({self.low:z.3f} to {self.high:z.3f})"


def skill(
    labels: Floats, predictions: Floats, cells: Codes, groups: Codes, models: Codes | None = None
) -> Estimate:
    """Skill is that of the predictions with each cell's mean made right, less the cost of missing those means.

    A plain jackknife can take that cost for negative, and so credit a constant with skill.
    """
    ways = _ways(groups, models)
    wholes, left_out = zip(*(_skills(labels, predictions, cells, way) for way in ways), strict=True)
    if not _has_interval(left_out):
        return Estimate(wholes[0], MIN_SKILL, 1.0)
    centred, centred_left_out = zip(
        *(_skills_from(_spreads(labels - predictions, cells, way), labels, cells, way) for way in ways),
        strict=True,
    )
    best, best_margin = _centre_and_margin(centred[0], centred_left_out)
    centre, margin = _centre_and_margin(wholes[0], left_out)
    centre = min(centre, best)
    return _holding(
        wholes[0], centre - margin, round(min(centre + margin, best + best_margin), 12), MIN_SKILL, 1.0
    )


def skill_difference(
    labels: Floats, first: Floats, second: Floats, cells: Codes, groups: Codes, models: Codes | None = None
) -> Estimate:
    """How much more skill `first` has than `second`, with an interval that pairs them group by group."""
    left_out = []
    for way in _ways(groups, models):
        (whole_1, left_out_1), (whole_2, left_out_2) = (
            _skills(labels, each, cells, way) for each in (first, second)
        )
        left_out.append(left_out_1 - left_out_2)
    return _interval(whole_1 - whole_2, left_out, MIN_SKILL - 1, 1 - MIN_SKILL)


def jackknife(whole: float, left_out: Floats, lowest: float, highest: float) -> Estimate:
    """The bias-corrected interval from a figure's values with each group left out in turn.

    With fewer than two groups, or where the figure is undefined (NaN) without one of them, nothing is known,
    and the interval is the figure's whole range. It is stretched, if need be, to hold the figure itself.
    """
    return _interval(whole, [left_out], lowest, highest)


def _ways(groups: Codes, models: Codes | None) -> list[Codes]:
    """Of leaving cases out. With one model, the interval is about that model."""
    return [groups] if models is None or not np.ptp(models) else [groups, models]


def _interval(whole: float, left_out: Sequence[Floats], lowest: float, highest: float) -> Estimate:
    if not _has_interval(left_out):
        return Estimate(whole, lowest, highest)
    centre, margin = _centre_and_margin(whole, left_out)
    return _holding(whole, centre - margin, centre + margin, lowest, highest)


def _has_interval(left_out: Sequence[Floats]) -> bool:
    return all(len(way) > 1 and not np.isnan(way).any() for way in left_out)


def _centre_and_margin(whole: float, left_out: Sequence[Floats]) -> tuple[float, float]:
    """The ways' biases add up, and their margins do in squares. What both ways share counts twice, which is safe."""
    centre = whole + sum((len(way) - 1) * np.mean(whole - way) for way in left_out)
    margins = [stdtrit(len(way) - 1, 0.975) * np.sqrt((len(way) - 1) * way.var()) for way in left_out]
    return float(centre), math.hypot(*margins)


def _holding(value: float, low: float, high: float, lowest: float, highest: float) -> Estimate:
    return Estimate(value, float(max(min(low, value), lowest)), float(min(max(high, value), highest)))


def _skills(labels: Floats, predictions: Floats, cells: Codes, groups: Codes) -> tuple[float, Floats]:
    """Skill on all cases, and with each group left out (cell means are then taken again without it).

    Where the remaining labels do not vary, the first is 0 and the others are NaN.
    """
    errors = np.bincount(groups, (labels - predictions) ** 2)
    return _skills_from((errors.sum(), errors.sum() - errors), labels, cells, groups)


def _skills_from(
    errors: tuple[Floats, Floats], labels: Floats, cells: Codes, groups: Codes
) -> tuple[float, Floats]:
    spread, remaining = _spreads(labels, cells, groups)
    left_out = _skill_from(errors[1], remaining, len(labels), np.nan)
    return float(_skill_from(errors[0], spread, len(labels))), left_out[np.bincount(groups) > 0]


def _spreads(values: Floats, cells: Codes, groups: Codes) -> tuple[Floats, Floats]:
    """The sum of squares within cells, of all cases and with each group left out."""
    deviations, cell_sizes = _centred(values, cells), np.bincount(cells)
    spread = deviations @ deviations
    # Without a group's n cases, whose deviations sum to s, a cell of N loses their squares and s² / (N - n).
    pair_of_case, pairs = pd.factorize(groups.astype(np.int64) * len(cell_sizes) + cells)
    others = cell_sizes[pairs % len(cell_sizes)] - np.bincount(pair_of_case)
    shifts = np.bincount(pair_of_case, deviations) ** 2 / np.maximum(others, 1)
    lost = np.bincount(groups, deviations**2) + np.bincount(pairs // len(cell_sizes), shifts)
    # What is left after subtracting nearly equal sums is rounding, not variance.
    return spread, np.where(spread - lost > 1e-12 * spread, spread - lost, 0)


def _skill_from(error: Floats, spread: Floats, n_cases: int, undefined: float = 0.0) -> Floats:
    varies = spread > n_cases * NOISE**2
    return np.where(varies, np.maximum(1 - error / np.where(varies, spread, 1), MIN_SKILL), undefined)


def _centred(values: Floats, cells: Codes) -> Floats:
    return values - (np.bincount(cells, values) / np.maximum(np.bincount(cells), 1))[cells]


def ceiling(labels: Floats, standard_errors: Floats, cells: Codes) -> float | None:
    """The skill of a method that knew the noise-free labels. An unknown error counts as the known ones' mean."""
    known = standard_errors[~np.isnan(standard_errors)]
    if len(known) == 0:
        return None
    deviations = _centred(labels, cells)
    return float(_skill_from(np.mean(known**2) * len(labels), deviations @ deviations, len(labels)))


def r2(labels: Floats, predictions: Floats) -> float:
    return 0.0 if _is_constant(labels) else float(1 - np.mean((labels - predictions) ** 2) / labels.var())


def pearson(first: Floats, second: Floats) -> float:
    if _is_constant(first) or _is_constant(second):
        return 0.0
    first, second = first - first.mean(), second - second.mean()
    return float(np.clip(first @ second / np.sqrt((first @ first) * (second @ second)), -1, 1))


def spearman(labels: Floats, predictions: Floats, cells: Codes) -> float:
    """The mean over cells of the rank correlation within each."""
    members = pd.Series(cells).groupby(cells).indices.values()
    return float(np.mean([pearson(_ranks(labels[rows]), _ranks(predictions[rows])) for rows in members]))


def _is_constant(values: Floats) -> bool:
    return bool(np.ptp(values) <= NOISE)


def _ranks(values: Floats) -> Floats:
    """Mean ranks, with values that differ by rounding alone as ties."""
    if _is_constant(values):
        return np.zeros(len(values))
    order = np.argsort(values)
    ordered = values[order]
    starts = np.flatnonzero(np.diff(ordered, prepend=-np.inf) > 1e-14)
    sizes = np.diff(starts, append=len(values))
    ranks = np.empty(len(values))
    ranks[order] = np.repeat(starts + (sizes - 1) / 2, sizes)
    return ranks


def pair_accuracy(labels: Floats, predictions: Floats, questions: Codes) -> float:
    """Among cases of one question whose labels differ clearly, the share of pairs put in the right order.

    A question is a problem and a family, so its cases differ only in the model. Ties count half, and so
    does having no such pair.
    """
    order = np.argsort(questions, kind="stable")
    labels, predictions, questions = labels[order], predictions[order], questions[order]
    credit, n_pairs = 0.0, 0
    for step in range(1, int(np.bincount(questions).max())):
        truth, guess = labels[step:] - labels[:-step], predictions[step:] - predictions[:-step]
        counts = (questions[step:] == questions[:-step]) & (np.abs(truth) >= MIN_PAIR_GAP - NOISE)
        credit += np.where(np.abs(guess) <= NOISE, 0.5, truth * guess > 0)[counts].sum()
        n_pairs += int(counts.sum())
    return float(credit / n_pairs) if n_pairs else 0.5
