"""A linear (ridge) probe on the hidden states at the prompt's last token."""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        # Problems of one group are near duplicates, so layers and penalties are judged on unseen groups.
        groups = cases.training["group"]
        self.probe = RidgeProbe("linear").fit(cases.states(), decay, groups, cases.table["permutation_type"])

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.states(), cases.table["permutation_type"])
