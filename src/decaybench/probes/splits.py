"""Train, dev and test rows, drawn exactly as the official script draws them."""

import math
import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from decaybench.probes.settings import NO_CONTROL

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class FoldSplit:
    """Everything computed for a split is laid out in its `order`, so that each part is a slice."""

    seed: int
    fold: int
    order: Indices
    """Positions among the family's rows: train, then dev, then test."""
    n_train: int
    n_dev: int

    @property
    def train(self) -> slice:
        return slice(0, self.n_train)

    @property
    def dev(self) -> slice:
        return slice(self.n_train, self.n_train + self.n_dev)

    @property
    def test(self) -> slice:
        return slice(self.n_train + self.n_dev, len(self.order))

    def targets(self, target: Floats, control: str) -> Floats:
        """The target in this split's order. The control shuffles it inside each part."""
        ordered = target[self.order]
        if control != NO_CONTROL:
            for part in (self.train, self.dev, self.test):
                values = ordered[part].tolist()
                random.Random(self.seed).shuffle(values)
                ordered[part] = values
        return ordered

    def straddles(self, keys: Indices) -> bool:
        """Whether rows with the same key lie in different parts."""
        parts = (self.train, self.dev, self.test)
        return sum(len(np.unique(keys[self.order[part]])) for part in parts) > len(np.unique(keys))


def draw_splits(
    groups: Indices, classes: Indices | None, seed: int, n_folds: int, dev_fraction: float
) -> list[FoldSplit]:
    """One split for each fold. `groups` numbers each row's group from 0, and whole groups are dealt out.

    With a group for each row these are the official splits. Given `classes`, they are stratified by the
    commonest class of each group.
    """
    n_groups = int(groups.max()) + 1
    strata = None if classes is None else _commonest_classes(groups, classes)
    splits = []
    for fold, test in enumerate(_test_folds(n_groups, strata, seed, n_folds)):
        rest = np.setdiff1d(np.arange(n_groups), test)
        parts = (*_hold_out_dev(rest, strata, seed, dev_fraction), test)
        train_rows, dev_rows, test_rows = (_rows_of(part, groups) for part in parts)
        order = np.concatenate([train_rows, dev_rows, test_rows])
        splits.append(FoldSplit(seed, fold, order, len(train_rows), len(dev_rows)))
    return splits


def _commonest_classes(groups: Indices, classes: Indices) -> Indices:
    counts = np.zeros((groups.max() + 1, classes.max() + 1), int)
    np.add.at(counts, (groups, classes), 1)
    commonest: Indices = counts.argmax(axis=1)
    return commonest


def _rarest(strata: Indices) -> int:
    return int(np.unique(strata, return_counts=True)[1].min())


# Without strata, the two functions below repeat what scikit-learn's KFold and train_test_split draw.
# Importing that library adds a fifth to the default kernel sweep, which benchmarks/kernel_sweep.py times.


def _test_folds(n: int, strata: Indices | None, seed: int, n_folds: int) -> list[Indices]:
    if strata is None or _rarest(strata) < n_folds:
        shuffled = np.random.RandomState(seed).permutation(n)
        return [np.sort(fold) for fold in np.array_split(shuffled, n_folds)]
    from sklearn.model_selection import StratifiedKFold

    folds = StratifiedKFold(n_folds, shuffle=True, random_state=seed).split(strata, strata)
    return [test for _, test in folds]


def _hold_out_dev(
    rest: Indices, strata: Indices | None, seed: int, dev_fraction: float
) -> tuple[Indices, Indices]:
    n = len(rest)
    share = min(max(round(n * dev_fraction), 1), n - 1) / n
    n_dev = min(math.ceil(share * n), n - 1)  # rounding can add one row, and officially it does
    if strata is None or _rarest(strata[rest]) < 2 or min(n_dev, n - n_dev) < len(set(strata[rest])):
        shuffled = rest[np.random.RandomState(seed).permutation(n)]
        return shuffled[n_dev:], shuffled[:n_dev]
    from sklearn.model_selection import train_test_split

    train, dev = train_test_split(rest, test_size=n_dev, random_state=seed, stratify=strata[rest])
    return train, dev


def _rows_of(part: Indices, groups: Indices) -> Indices:
    """The rows of these groups, in the order of the groups."""
    rank = np.full(groups.max() + 1, -1)
    rank[part] = np.arange(len(part))
    rows = np.flatnonzero(rank[groups] >= 0)
    return rows[np.argsort(rank[groups[rows]], kind="stable")]
