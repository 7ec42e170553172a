"""Attention maps: how much does the last token look at the problem, and at its numbers?"""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


def attention_shares(cases: Cases, text: str) -> np.ndarray:
    """For each layer and head, the last token's attention to the problem and to its digits."""
    trace = cases.trace(text, logits=False)
    assert trace.attentions is not None, "this model has no attention layers"
    to_problem = trace.attentions[:, :, -1, trace.problem_tokens]  # (layers, heads, the problem's tokens)
    is_digit = np.array([token.strip().isdigit() for token in trace.tokens[trace.problem_tokens]])
    return np.hstack([to_problem.sum(axis=2), to_problem[:, :, is_digit].sum(axis=2)])


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups = cases.training["group"]
        self.probe = RidgeProbe("rbf").fit(
            self.features(cases), decay, groups, cases.table["permutation_type"]
        )

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(self.features(cases), cases.table["permutation_type"])

    def features(self, cases: Cases) -> np.ndarray:
        # A problem has a row for each family, so trace it once and look it up.
        shares = {text: attention_shares(cases, text) for text in cases.problems().table["original_problem"]}
        return np.array([shares[text] for text in cases.table["original_problem"]])
