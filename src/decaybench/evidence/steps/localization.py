"""From scores at boundaries to the first wrong step, and intervals that resample whole problems."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.evidence.statistics import uniforms
from decaybench.evidence.steps.traces import NO_ERROR
from decaybench.runtime.metrics import Codes, Estimate, Floats

THRESHOLDS = np.linspace(0.05, 0.95, 181).round(3)
N_RESAMPLES, N_ROTATIONS = 1000, 5000
REACH = 3
"""The steps before and after an error whose mean scores are kept."""


class Resamples:
    """Weights for some rows: first 1 for each, and then how often each row's group was drawn.

    The draws depend on the groups alone, so differences between figures on the same rows are paired.
    """

    def __init__(self, groups: pd.Series) -> None:
        codes, names = groups.factorize(sort=True)
        drawn = (uniforms((N_RESAMPLES, len(names)), "resampled groups") * len(names)).astype(int)
        counts = [np.ones(len(names)), *(np.bincount(row, minlength=len(names)) for row in drawn)]
        self.weights = np.array(counts, float)[:, codes]

    def mean(self, values: NDArray[Any], among: NDArray[Any]) -> Floats:
        """`among` is a mask, or further weights."""
        return _ratio(self.weights @ (values * among), self.weights @ among)

    def auroc(self, is_positive: NDArray[np.bool_], scores: Floats, weights: Floats | float = 1.0) -> Floats:
        positive, negative = ((self.weights * weights)[:, side] for side in (is_positive, ~is_positive))
        wins = (np.sign(scores[is_positive, None] - scores[~is_positive]) + 1) / 2
        return _ratio(((positive @ wins) * negative).sum(axis=1), positive.sum(axis=1) * negative.sum(axis=1))


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.asarray(np.divide(above, below, out=np.full(len(above), np.nan), where=below != 0))


def interval(figures: Floats) -> dict[str, float] | None:
    """From a figure under each of the `Resamples` weights. None if the data do not give it."""
    if np.isnan(figures[0]):
        return None
    low, high = np.nanquantile(figures, [0.025, 0.975])
    return asdict(Estimate(float(figures[0]), float(low), float(high)))


class ScoredTraces:
    def __init__(self, rows: pd.DataFrame, scores: Floats) -> None:
        """`rows` has all the boundaries of some traces."""
        self.traces = rows.drop_duplicates("trace")
        self.errors: Codes = self.traces["first_error"].to_numpy()
        self.is_faulty = self.errors != NO_ERROR
        self.scores = np.full((len(self.traces), rows["n_steps"].max()), np.nan)
        self.scores[rows["trace"].factorize()[0], rows["step_index"]] = scores

    def first_crossings(self, threshold: float) -> Codes:
        return _first_true(self.scores >= threshold)

    def process_f1(self, threshold: float) -> float:
        is_hit = self.first_crossings(threshold) == self.errors
        return float(_harmonic_mean(is_hit[self.is_faulty].mean(), is_hit[~self.is_faulty].mean()))

    def best_threshold(self) -> float:
        return float(max(THRESHOLDS, key=lambda each: (round(self.process_f1(each), 9), -abs(each - 0.5))))

    def figures(self, threshold: float) -> dict[str, Any]:
        predicted, mean = self.first_crossings(threshold), Resamples(self.traces["problem_group"]).mean
        is_flagged, lateness = predicted != NO_ERROR, predicted - self.errors
        exact, within_1, within_2 = (
            mean(is_flagged & (abs(lateness) <= n), self.is_faulty) for n in range(3)
        )
        passed = mean(~is_flagged, ~self.is_faulty)
        figures = {
            "process_f1": _harmonic_mean(exact, passed),
            "exact": exact,
            "within_1": within_1,
            "within_2": within_2,
            "passed": passed,
            "lateness": mean(lateness, self.is_faulty & is_flagged),
        }
        return {name: interval(values) for name, values in figures.items()}

    def rotated(self, threshold: float) -> dict[str, float]:
        """The exact hits that faulty traces get when each one's scores are rotated at random, and the real ones' p."""
        hits, n_real = np.zeros(N_ROTATIONS), 0
        for row in np.flatnonzero(self.is_faulty):
            is_over = self.scores[row][~np.isnan(self.scores[row])] >= threshold
            is_hit = (
                _first_true(np.array([np.roll(is_over, n) for n in range(len(is_over))])) == self.errors[row]
            )
            hits += is_hit[(uniforms(N_ROTATIONS, "rotations", int(row)) * len(is_over)).astype(int)]
            n_real += is_hit[0]
        p_value = (1 + np.sum(hits >= n_real)) / (1 + N_ROTATIONS)
        return {"exact": float(hits.mean() / self.is_faulty.sum()), "p_value": float(p_value)}

    def around_error(self) -> dict[str, Any]:
        """The mean score of faulty traces by the distance from their error, and that of all sound ones."""
        distances = np.arange(self.scores.shape[1]) - self.errors[self.is_faulty, None]
        means = pd.Series(self.scores[self.is_faulty].ravel()).groupby(distances.ravel()).mean()
        near, sound = means.dropna().loc[-REACH:REACH], np.nanmean(self.scores[~self.is_faulty])
        return {"steps": near.index.tolist(), "faulty": near.tolist(), "sound": float(sound)}


def _first_true(rows: NDArray[np.bool_]) -> Codes:
    return np.where(rows.any(axis=1), rows.argmax(axis=1), NO_ERROR)


def _harmonic_mean(a: Floats, b: Floats) -> Floats:
    return 2 * a * b / np.maximum(a + b, np.finfo(float).tiny)
