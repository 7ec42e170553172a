"""Attention maps: how much does each head of the last token look at the problem, and at its numbers?"""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


def features(problems: Cases) -> list[np.ndarray]:
    inputs, rows = problems.tokenize(problems.table["original_problem"]), []
    for tokens, out in zip(inputs, problems.read(inputs, attention_from="last"), strict=True):
        attention = out.attention[0]  # (blocks, heads, tokens)
        rows.append(np.ravel([attention[..., at].sum(axis=2) for at in (tokens.problem, tokens.numbers)]))
    return rows


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
