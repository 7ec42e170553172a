"""From measured accuracies to a case's label."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from decaybench.measurement.accuracy import Tally
from decaybench.runtime.formats.names import DECAY

DECIMALS = 6
MAX_UNFINISHED_PERCENT = 10
"""Long replies are the ones that get cut off, so beyond this the finished ones no longer stand for all."""


def too_many_unfinished(n_unfinished: int, n_replies: int) -> bool:
    return 100 * n_unfinished > MAX_UNFINISHED_PERCENT * n_replies


@dataclass(frozen=True)
class Evidence:
    """What one case's label rests on."""

    base: Tally
    variants: Sequence[Tally]
    exhaustive: bool

    @property
    def is_withheld(self) -> bool:
        """Too many replies were cut off or failed."""
        tallies = [self.base, *self.variants]
        n_replies = sum(len(tally.outcomes) for tally in tallies)
        n_unfinished = n_replies - sum(len(tally.finished) for tally in tallies)
        too_many = too_many_unfinished(n_unfinished, n_replies)
        one_side_has_none = not self.base.is_known or not any(tally.is_known for tally in self.variants)
        return bool(self.variants) and (too_many or one_side_has_none)

    def label(self) -> dict[str, float]:
        """The numeric label columns. Where there is no label, all but the base accuracy are NaN."""
        variants = [] if self.is_withheld else [tally for tally in self.variants if tally.is_known]
        permuted = fmean(tally.accuracy for tally in variants) if variants else math.nan
        exhaustive = self.exhaustive and len(variants) == len(self.variants)
        figures = {
            "base_accuracy": self.base.accuracy,
            "permuted_accuracy": permuted,
            DECAY: self.base.accuracy - permuted,
            "decay_se": math.sqrt(self.base.noise + _variance_of_mean(variants, exhaustive)),
        }
        # Adding 0.0 turns a rounded -0.0 into 0.0.
        return {column: round(value, DECIMALS) + 0.0 for column, value in figures.items()}


def _variance_of_mean(variants: Sequence[Tally], exhaustive: bool) -> float:
    """The spread among variants includes their replies' noise. In a whole family that noise is all there is."""
    if exhaustive and variants and not math.isnan(noise := sum(tally.noise for tally in variants)):
        return noise / len(variants) ** 2
    return variance(tally.accuracy for tally in variants) / len(variants) if len(variants) > 1 else math.nan
