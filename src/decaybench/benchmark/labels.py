"""From measured accuracies to a case's label."""

import math
from collections.abc import Sequence
from statistics import fmean, variance

from decaybench.runtime.formats.names import DECAY

DECIMALS = 6


def label(base: float, variants: Sequence[float], *, exhaustive: bool) -> dict[str, float]:
    """The numeric label columns. With no variants there is no label, and they are NaN."""
    permuted = fmean(variants) if variants else math.nan
    if variants and exhaustive:
        sampling_variance = 0.0
    else:
        sampling_variance = variance(variants) / len(variants) if len(variants) > 1 else math.nan
    figures = {
        "base_accuracy": base,
        "permuted_accuracy": permuted,
        DECAY: base - permuted,
        "decay_se": math.sqrt(sampling_variance),
    }
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    return {column: round(value, DECIMALS) + 0.0 for column, value in figures.items()}
