"""From states to features. Whatever is estimated here comes from the train rows alone."""

from collections.abc import Iterator, Sequence

import numpy as np

from decaybench.probes.splits import Floats, FoldSplit

# Below this share of the largest, the variance along an axis is rounding noise.
_NULL_VARIANCE = 1e-13
# E[x^2] - E[x]^2 loses as many digits as this has zeros.
_SAFE_VARIANCE_SHARE = 1e-3
# Columns of zeros. Rows of exactly 4,096 numbers compete for the same lines of the CPU's cache.
_PADDING = 8


def principal_axes(train: Floats) -> Floats:
    """The unit axes along which centred rows vary, widest first: (width, rank)."""
    is_wide = train.shape[1] > len(train)
    variances, vectors = np.linalg.eigh(train @ train.T if is_wide else train.T @ train)
    kept = np.flatnonzero(variances > _NULL_VARIANCE * variances.max(initial=0))[::-1]
    axes: Floats = train.T @ (vectors[:, kept] / np.sqrt(variances[kept])) if is_wide else vectors[:, kept]
    return axes


def inverse_sd(variance: Floats) -> Floats:
    """A column that does not vary keeps its scale."""
    return 1 / np.sqrt(np.where(variance > 0, variance, 1))


class Features:
    """One split's states after any PCA, as z-scores. `values` is (rows, features), in the split's order."""

    def __init__(self, states: Floats, split: FoldSplit, reduced_dim: int) -> None:
        values = states[split.order]
        # Taking a train row off first leaves a constant column at exactly 0.
        first = values[0].copy()
        values -= first
        shift = values[split.train].mean(axis=0)
        values -= shift
        self._mean = first + shift
        self._axes = None
        if reduced_dim:
            self._axes = principal_axes(values[split.train])[:, :reduced_dim]
            values = values @ self._axes
        variance = np.einsum("ij,ij->j", values[split.train], values[split.train]) / split.n_train
        self._scale = inverse_sd(variance)
        values *= self._scale
        self.values: Floats = values
        self.n_varying = int(np.count_nonzero(variance))

    def on_raw_states(self, weights: Floats, bias: float) -> tuple[Floats, float]:
        """The weights and bias that give, from a raw state, what these give from its features."""
        raw = weights * self._scale
        if self._axes is not None:
            raw = self._axes @ raw
        return raw, bias - float(self._mean @ raw)


def squared_distances(
    states: Floats, splits: Sequence[FoldSplit], reduced_dim: int
) -> Iterator[tuple[Floats, int]]:
    """For each split, the (rows, train rows) distances between features, and how many features vary.

    Distances ignore a shift, so a split needs only its own variances, and two products give them all.
    Standardising each split anew makes a sweep at width 4,096 take a third longer.
    """
    centred = np.zeros((len(states), states.shape[1] + _PADDING))
    np.subtract(states, states[0], out=centred[:, :-_PADDING])
    centred -= centred.mean(axis=0)
    shares = np.zeros((len(splits), len(states)))
    for share, split in zip(shares, splits, strict=True):
        share[split.order[split.train]] = 1 / split.n_train
    scaled = np.square(centred)
    mean_squares = shares @ scaled
    variances = mean_squares - np.square(shares @ centred)
    for split, variance, mean_square in zip(splits, variances, mean_squares, strict=True):
        if not reduced_dim and (variance >= _SAFE_VARIANCE_SHARE * mean_square).all():
            np.take(centred, split.order, axis=0, out=scaled, mode="clip")  # "clip" spares a buffer
            scaled *= inverse_sd(variance)
            yield _distances_to_train(scaled, split), int(np.count_nonzero(variance))
        else:
            features = Features(states, split, reduced_dim)
            yield _distances_to_train(features.values, split), features.n_varying


def products_with_train(values: Floats, split: FoldSplit) -> Floats:
    """(rows, train rows). The train block is symmetric, and NumPy computes only half of it."""
    train = values[split.train]
    products = np.empty((len(values), len(train)))
    np.matmul(train, train.T, out=products[split.train])
    np.matmul(values[len(train) :], train.T, out=products[len(train) :])
    return products


def _distances_to_train(values: Floats, split: FoldSplit) -> Floats:
    distances = products_with_train(values, split)
    others = values[split.n_train :]
    norms = np.concatenate([distances.diagonal(), np.einsum("ij,ij->i", others, others)])
    distances *= -2
    distances += norms[:, None]
    distances += norms[split.train]
    return np.maximum(distances, 0, out=distances)
