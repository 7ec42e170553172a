"""Your method. As it stands it predicts each family's mean decay, which cannot score above 0.

Files that you put in this folder are packed with it, and can be imported or read.
"""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from decaybench import Cases


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """Learn from labelled cases. `decay` has one number for each row of `cases.table`.

        cases.states()           the model's hidden states: (rows, layers, width)
        cases.training["group"]  keep each group on one side when you cross-validate
        """
        self.family_means = pd.Series(decay).groupby(cases.table["permutation_type"]).mean()

    def predict(self, cases: Cases) -> ArrayLike:
        """Return one finite number for each row of `cases.table`: the accuracy that you expect to be lost.

        These cases have no labels or groups, so `cases.training` is None.
        """
        return [self.family_means.get(family, 0.0) for family in cases.table["permutation_type"]]
