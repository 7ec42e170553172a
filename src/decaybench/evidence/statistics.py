"""Intervals and tests. Every random draw is a hash of what it is for, so a rerun gives the same figures."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri

from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.metrics import NOISE, Codes, Estimate, Floats, jackknife

N_RESAMPLES = 10_000
_BLOCK = 500


def uniforms(shape: int | tuple[int, ...], *key: object) -> Floats:
    """Draws in (0, 1), seeded by the key's SHA-256. NumPy keeps raw bits stable, but not its distributions."""
    bits = np.random.PCG64(int(fingerprint(*key, length=64), 16)).random_raw(shape)
    return ((bits >> 12) + 0.5) / 2**52


def normals(shape: int | tuple[int, ...], *key: object) -> Floats:
    return np.asarray(ndtri(uniforms(shape, *key)))


def permutation(size: int, *key: object) -> Codes:
    return np.argsort(uniforms(size, *key))


def _resampling_draws(size: int, purpose: str, name: str, n_draws: int = N_RESAMPLES) -> Iterator[Floats]:
    for counter in range(n_draws // _BLOCK):
        yield uniforms((_BLOCK, size), purpose, name, counter)


def bca_interval(values: Floats, alpha: float, name: str) -> Estimate:
    """The mean, with its bias-corrected and accelerated bootstrap interval at the level 1 - alpha."""
    mean, deviations = float(values.mean()), values - values.mean()
    if np.ptp(values) <= NOISE:
        return Estimate(mean, mean, mean)
    draws = _resampling_draws(len(values), "bootstrap", name)
    shifts = np.concatenate([deviations[(block * len(values)).astype(int)].mean(axis=1) for block in draws])
    bias = ndtri(np.mean(shifts < -NOISE) + np.mean(np.abs(shifts) <= NOISE) / 2)
    acceleration = (deviations**3).sum() / (6 * (deviations**2).sum() ** 1.5)
    edges = bias + ndtri([alpha / 2, 1 - alpha / 2])
    low, high = mean + np.quantile(shifts, ndtr(bias + edges / (1 - acceleration * edges)))
    return Estimate(mean, float(low), float(high))


def sign_flip_p(values: Floats, name: str, n_draws: int = N_RESAMPLES) -> float:
    """The two-sided p of a mean of 0, with each value as likely to have had the other sign."""
    least = abs(values.mean()) * (1 - NOISE)
    hits = sum(
        int((np.abs(np.where(block < 0.5, values, -values).mean(axis=1)) >= least).sum())
        for block in _resampling_draws(len(values), "sign flip", name, n_draws)
    )
    return (1 + hits) / (1 + n_draws)


def holm(p_values: Floats) -> Floats:
    order = np.argsort(p_values)
    adjusted = np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(p_values), 0, -1))
    return np.minimum(adjusted, 1)


def over_groups(
    statistic: Callable[[NDArray[np.bool_]], float], groups: Codes, lowest: float, highest: float
) -> Estimate:
    """A statistic of the rows in a mask, with the scorer's interval: one group is left out at a time."""
    distinct = np.unique(groups)
    left_out = [statistic(groups != group) for group in distinct] if len(distinct) > 1 else []
    return jackknife(statistic(np.ones(len(groups), bool)), np.array(left_out), lowest, highest)
