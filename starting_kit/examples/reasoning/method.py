"""A probe along the reasoning: do the states after the first step, and after the last, tell how brittle it is?"""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


def features(problems: Cases) -> list[np.ndarray]:
    """Each problem's mean over its replies, as (2 * layers, width). The probe tries each of those, and all together."""
    ends = [
        [
            np.concatenate([states[0], states[-1]]) for states in replies if len(states)
        ]  # (points, layers, width)
        for replies in problems.step_states()
    ]
    usual = np.mean([one for own in ends for one in own], axis=0)  # for a problem with no stored step
    return [np.mean(own, axis=0) if own else usual for own in ends]


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
