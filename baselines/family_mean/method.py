"""Each family's mean decay in training. It ignores the problem, so its skill cannot exceed 0."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from decaybench import Cases


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        self.family_means = pd.Series(decay).groupby(cases.table["permutation_type"]).mean().to_dict()
        self.mean = decay.mean()

    def predict(self, cases: Cases) -> ArrayLike:
        return [self.family_means.get(family, self.mean) for family in cases.table["permutation_type"]]
