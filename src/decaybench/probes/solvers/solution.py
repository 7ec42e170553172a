"""What a solver hands back."""

from dataclasses import dataclass

from decaybench.probes.splits import Floats


@dataclass(frozen=True)
class FittedProbe:
    """The model that the dev rows chose, for one layer, split and control."""

    predictions: Floats
    """A value or a class for every row, in the split's order."""
    chosen: dict[str, float | str]
    """Its settings, as columns of metrics.csv."""
    weights: Floats | None = None
    """With `bias`, a linear probe's output as a function of the raw state."""
    bias: float = 0.0
