"""The rows of one permutation type, ready to be fitted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from decaybench.probes.splits import Floats, Indices, Split
from decaybench.runtime.formats.files import fingerprint


@dataclass(frozen=True)
class Family:
    name: str
    row_ids: Indices
    """Rows of the layer files, rising."""
    target: Floats
    classes: tuple[str, ...]
    """What the target's values 0, 1, ... stand for. Empty for a regression."""
    is_robust: NDArray[np.bool_] | None
    """The verdicts that threshold metrics are scored against."""
    groups: Indices
    splits: tuple[Split, ...]

    def fingerprint(self) -> str:
        columns = (self.row_ids, self.target, self.is_robust, self.groups)
        return fingerprint(self.classes, *(None if column is None else column.tolist() for column in columns))
