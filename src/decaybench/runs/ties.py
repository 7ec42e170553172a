"""Who cannot be told from first place, and who predicts the same as another. docs/task.md has the method."""

import numpy as np

from decaybench.runtime.metrics import NOISE, Codes, Floats

LEVEL = 0.05
MIN_GROUPS = 8
"""Resampling fewer says too little of chance, so nobody is told apart."""
N_DRAWS = 2000
SAME_PREDICTION = 1e-6
"""Two runs of one method differ by less."""
_DRAWS_AT_ONCE = 200
_LEAST_SPREAD = 0.5
"""Of a pair's own. Else two entries that differ in one group would open an endless gap in each draw without it."""


def behind_first(labels: Floats, predictions: Floats, groups: Codes, n_draws: int = N_DRAWS) -> Floats:
    """For each row of `predictions`, which has the best first, the p-value that it is as good as the best.

    First place is chosen from these very cases, so a gap to it is judged against the widest gap that chance
    opens between any two entries. The entry furthest behind then leaves, and the rest are judged among
    themselves, as in a model confidence set (Hansen, Lunde and Nason, 2011). Chance is drawn by a bootstrap
    over groups. Each draw is studentized anew, since gaps are skewed where an entry's errors are rare and large.
    """
    # Skill's denominator is the same for every entry, so squared errors order them as it does.
    errors: Floats = np.array([np.bincount(groups, (labels - row) ** 2) for row in predictions])
    n_entries, n_groups = errors.shape
    if n_groups < MIN_GROUPS:
        return np.ones(n_entries)
    behind = errors - errors[0]
    gaps = behind.mean(axis=1) / np.maximum(behind.std(axis=1), NOISE)
    order = np.argsort(gaps, kind="stable")
    # Sorted, so that the draws do not depend on the order of a table's rows.
    errors = errors[order][:, np.lexsort(errors.round(9))]
    # This generator gives the same numbers in every version of numpy.
    generator, n_wider = np.random.RandomState(0), np.zeros(n_entries)
    for done in range(0, n_draws, _DRAWS_AT_ONCE):
        counts = generator.multinomial(
            n_groups, [1 / n_groups] * n_groups, min(_DRAWS_AT_ONCE, n_draws - done)
        )
        n_wider += (_widest_gaps(errors, counts.T / n_groups) >= gaps[order, None]).sum(axis=1)
    p_values = np.empty(n_entries)
    # An entry leaves only after all those that are further behind.
    p_values[order[::-1]] = np.maximum.accumulate((1 + n_wider[::-1]) / (1 + n_draws))
    return p_values


def _widest_gaps(errors: Floats, weights: Floats) -> Floats:
    """For each entry and each draw (a column of `weights`), the widest gap among that entry and those before it."""
    centred = errors - errors.mean(axis=1, keepdims=True)
    means = centred @ weights
    widest = np.zeros_like(means)
    for place in range(1, len(errors)):
        squares, gaps = (centred[:place] - centred[place]) ** 2, means[:place] - means[place]
        least = _LEAST_SPREAD**2 * squares.mean(axis=1, keepdims=True) + NOISE**2
        widest[place] = np.max(np.abs(gaps) / np.sqrt(np.maximum(squares @ weights - gaps**2, least)), axis=0)
    return np.maximum.accumulate(widest)


def first_alike(predictions: Floats) -> list[int]:
    """For each row, the first row with the same predictions, which may be itself."""
    return [
        int(np.argmax(np.abs(predictions[: place + 1] - row).max(axis=1) <= SAME_PREDICTION))
        for place, row in enumerate(predictions)
    ]
