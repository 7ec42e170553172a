"""`decay_se` for a table that lists only the variants that did harm.

Their spread alone would be far too small: five variants at 0 agree perfectly, whatever the others did. The
replies that the list does not account for belong to the other variants, and the row gives their mean.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from decaybench.dataset.aimo.label_table import LISTED, N_BASE, N_PERMUTED, ListedVariant
from decaybench.runtime.formats.names import FAMILY


def standard_errors(rows: pd.DataFrame) -> pd.Series:
    """A table's own `decay_se` is kept. NaN where it cannot be known."""
    usual = _usual_replies(rows["variants"]) or 1
    by_family = {family: _usual_replies(lists) or usual for family, lists in rows.groupby(FAMILY)["variants"]}
    base = rows["base_accuracy"]
    of_variants = [
        variance_of_mean(variants, accuracy, n_replies, by_family[family])
        for variants, accuracy, n_replies, family in zip(
            rows["variants"], rows["permuted_accuracy"], rows[N_PERMUTED], rows[FAMILY], strict=True
        )
    ]
    of_base = (base * (1 - base)).clip(lower=0) / (rows[N_BASE] - 1).where(rows[N_BASE] > 1)
    # An empty list says that no variant did harm. An empty cell says nothing of their spread.
    return rows["decay_se"].fillna(((of_base + of_variants) ** 0.5).where(rows[LISTED] != ""))


def _usual_replies(lists: Iterable[Sequence[ListedVariant]]) -> float | None:
    """How many replies a variant most often has."""
    counts = Counter(v.n_replies for variants in lists for v in variants if not math.isnan(v.n_replies))
    return max(counts, key=lambda n: (counts[n], n), default=None)


def variance_of_mean(
    listed: Sequence[ListedVariant], accuracy: float, n_replies: float, replies_per_variant: float
) -> float:
    """The variance of `accuracy`, the share right among all `n_replies`, over draws of the variants.

    Variants weigh as their replies do. With equal weights this is the sample variance over n.
    """
    n_rest = n_replies - sum(variant.n_replies for variant in listed)
    if math.isnan(n_rest + accuracy) or n_rest < 0:
        return math.nan
    n_unlisted = math.ceil(n_rest / replies_per_variant)
    n_variants = len(listed) + n_unlisted
    if n_variants < 2:
        return math.nan
    squares = sum((variant.n_replies * (variant.accuracy - accuracy)) ** 2 for variant in listed)
    if n_unlisted:
        right = accuracy * n_replies - sum(variant.n_replies * variant.accuracy for variant in listed)
        rest, size = min(max(right / n_rest, 0), 1), n_rest / n_unlisted
        # Among themselves they are taken to differ by the chance of their replies alone.
        chance = (n_unlisted - 1) * rest * (1 - rest) * n_unlisted / max(n_rest - 1, 1)
        squares += size**2 * (n_unlisted * (rest - accuracy) ** 2 + chance)
    return squares / n_replies**2 * n_variants / (n_variants - 1)
