"""Who cannot be told from first place, and who predicts the same as another. docs/task.md has the method."""

import numpy as np

from decaybench.runtime.metrics import Codes, Floats

LEVEL = 0.05
N_FLIPS = 9999
SAME_PREDICTION = 1e-6
"""Two runs of one method differ by less."""
_GROUPS_AT_ONCE = 256


def behind_first(labels: Floats, predictions: Floats, groups: Codes, n_flips: int = N_FLIPS) -> Floats:
    """For each row of `predictions`, which has the best first, the p-value that it is as good as the best.

    First place is chosen from these very cases, so a gap to it is judged against the widest gap that chance
    opens between any two entries. The entry furthest behind then leaves, and the rest are judged among
    themselves, as in a model confidence set (Hansen, Lunde and Nason, 2011). Chance is drawn by flipping the
    sign of each group's part in the gaps, which keeps how alike the entries are.
    """
    # Skill's denominator is the same for every entry, so squared errors order them as it does.
    errors = np.array([np.bincount(groups, (labels - row) ** 2) for row in predictions])
    flipped = _flipped_sums(errors, n_flips)

    def scales(entry: int, others: Codes) -> Floats:
        """What no flip changes. Infinite between equal errors, whose gap is then 0."""
        scale = np.linalg.norm(errors[others] - errors[entry], axis=1)
        return np.where(scale > 1e-12, scale, np.inf)

    gaps = (errors - errors[0]).sum(axis=1) / scales(0, np.arange(len(errors)))
    order = np.argsort(gaps, kind="stable")
    widest, p_values = np.zeros(n_flips), np.ones(len(errors))
    for place, entry in enumerate(order[1:], start=1):
        nearer = order[:place]
        by_chance = np.abs(flipped[nearer] - flipped[entry]) / scales(entry, nearer)[:, None]
        widest = np.maximum(widest, by_chance.max(axis=0))
        p_values[entry] = (1 + np.sum(widest >= gaps[entry] - 1e-9)) / (1 + n_flips)
    # An entry leaves only after all those that are further behind.
    p_values[order[::-1]] = np.maximum.accumulate(p_values[order[::-1]])
    return p_values


def _flipped_sums(errors: Floats, n_flips: int) -> Floats:
    """Each row's sum under the same random signs, which depend on no table's order and no version of numpy."""
    ordered, generator = errors[:, np.lexsort(errors.round(9))], np.random.RandomState(0)
    sums = np.zeros((len(errors), n_flips))
    for start in range(0, ordered.shape[1], _GROUPS_AT_ONCE):
        part = ordered[:, start : start + _GROUPS_AT_ONCE]
        sums += part @ generator.choice([-1.0, 1.0], (part.shape[1], n_flips))
    return sums


def first_alike(predictions: Floats) -> list[int]:
    """For each row, the first row with the same predictions, which may be itself."""
    return [
        int(np.argmax(np.abs(predictions[: place + 1] - row).max(axis=1) <= SAME_PREDICTION))
        for place, row in enumerate(predictions)
    ]
