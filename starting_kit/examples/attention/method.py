"""Attention maps: how much does the last token look at the problem, and at its numbers?"""

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe, Tokens


def attention_shares(tokens: Tokens, attention: np.ndarray) -> np.ndarray:
    """Of the attention (blocks, heads, tokens), each head's share for the problem and for its digits."""
    return np.hstack([attention[..., tokens.problem].sum(axis=2), attention[..., tokens.numbers].sum(axis=2)])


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
        # A problem has a row for each family, so read it once and look it up.
        texts = list(cases.problems().table["original_problem"])
        tokens = cases.tokenize(texts)
        readouts = zip(texts, tokens, cases.read(tokens, attention_from="last"), strict=True)
        shares = {text: attention_shares(own, out.attention[0]) for text, own, out in readouts}
        return np.array([shares[text] for text in cases.table["original_problem"]])
