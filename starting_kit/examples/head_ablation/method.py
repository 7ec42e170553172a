"""Head ablation: how much does the model's next token rest on each of a few late heads?"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import log_softmax

from decaybench import Ablate, Cases, RidgeProbe

# Blocks count from the end. Only the last token is edited, so the runs share all the others.
RUNS = [[], *([Ablate(block, "last", head)] for block in (-12, -9, -6) for head in range(4))]


def features(problems: Cases) -> list[np.ndarray]:
    inputs, rows = problems.tokenize(problems.table["original_problem"]), []
    outs = problems.read([one for one in inputs for _ in RUNS], edits=RUNS * len(inputs), logits_at="last")
    for _ in inputs:
        plain, *ablated = (log_softmax(next(outs).logits[0]) for _ in RUNS)
        rows.append(np.array([plain.max(), *(plain.max() - own[plain.argmax()] for own in ablated)]))
    return rows


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
