"""Gradients: how sensitive is the model's likeliest next token to its states at the numbers, and at the words?"""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


def features(problems: Cases) -> list[np.ndarray]:
    texts, rows = problems.table["original_problem"], []
    likeliest = [
        [out.logits[0].argmax()] for out in problems.read(problems.tokenize(texts), logits_at="last")
    ]
    inputs = problems.tokenize(texts, likeliest)  # the gradient is that of this reply's log-probability
    outs = problems.read(inputs, gradients_at="problem", layers=[-17, -13, -9, -5])
    for tokens, out in zip(inputs, outs, strict=True):
        sizes = np.linalg.norm(out.gradients, axis=2)  # (positions, layers)
        is_number = np.isin(tokens.positions("problem"), tokens.numbers)
        rows.append(np.log(1e-9 + np.ravel([sizes[is_number].sum(axis=0), sizes[~is_number].sum(axis=0)])))
    return rows


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
