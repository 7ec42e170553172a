"""Trying variants: how far does the model's next token move when we change the problem ourselves?

The leaderboard marks a method like this one as running the model on other texts.
"""

import re

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import softmax

from decaybench import Cases, RidgeProbe


def variants(text: str) -> list[str]:
    with_typos = re.sub(r"\b([a-z])([a-z])([a-z])([a-z]{2})", r"\1\3\2\4", text)
    return [text, f"A library owns 46 maps. {text}", f"{text} The bus has 7 seats.", with_typos]


def features(problems: Cases) -> list[np.ndarray]:
    tried, rows = [variants(text) for text in problems.table["original_problem"]], []
    outs = problems.read(problems.tokenize([text for own in tried for text in own]), logits_at="last")
    for own in tried:
        chances = np.array([softmax(next(outs).logits[0]) for _ in own])  # (texts, vocabulary)
        rows.append(np.append(chances[0].max(), abs(chances[1:] - chances[0]).sum(axis=1)))
    return rows


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
