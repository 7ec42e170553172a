"""The best that we found by looking inside the model on the original alone: gradients, attention and states."""

import numpy as np
from numpy.typing import ArrayLike
from reading import Views, read
from regression import FamilyRegression, similarity

from decaybench import Cases

# Chosen by leaving out one training group at a time.
WEIGHTS = {
    "states_after": 2.0,  # upper states once the answer is written
    "attention_before": 1.5,  # which parts of the prompt each head looks at, just before the answer
    "attention_after": 1.5,
    "confidence": 1.0,
    "blinded": 1.0,  # whether the answer survives when the reply cannot attend to the problem's words
    "distance": 1.0,  # the margin over its gradient: how large a change would overturn the answer
    "reach": 1.0,  # the gradient's size at the numbers, the words and the reply
    "number_gradient": 1.0,
    "last_gradient": 0.5,
}
BASE_WEIGHT = 0.01
"""Decay is base accuracy less something, so that also enters linearly."""


class Method:
    def __init__(self) -> None:
        self.seen: dict[tuple[str, str], Views] = {}

    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        self.known, problem = self.views(cases)
        rows = {"problem": problem, "family": cases.table["permutation_type"], "decay": decay}
        rows |= {"group": cases.training["group"], "se": cases.training["decay_se"]}
        self.regression = FamilyRegression(self.kernel(self.known), rows)

    def predict(self, cases: Cases) -> ArrayLike:
        views, problem = self.views(cases)
        families = cases.table["permutation_type"].to_numpy()
        return self.regression.predict(self.kernel(views)[problem], families)

    def views(self, cases: Cases) -> tuple[Views, np.ndarray]:
        """Each view with a row for each distinct problem, and each case's row."""
        texts, first, problem = np.unique(
            cases.table["original_problem"], return_index=True, return_inverse=True
        )
        # Problems are kept only if the model solves them, so its own answer stands in for the right one.
        answers = (
            [answer.text for answer in cases.answers(texts)]
            if cases.training is None
            else list(cases.training["answer"].iloc[first])
        )
        keys = list(zip(texts, answers, strict=True))
        if new := [key for key in keys if key not in self.seen]:
            self.seen.update(read(cases, new))
        rows = [self.seen[key] for key in keys]
        return {name: np.array([row[name] for row in rows]) for name in rows[0]}, problem

    def kernel(self, views: Views) -> np.ndarray:
        mixed = sum(weight * similarity(views[name], self.known[name]) for name, weight in WEIGHTS.items())
        base = similarity(views["base"], self.known["base"], linear=True)
        return np.asarray(mixed / sum(WEIGHTS.values()) + BASE_WEIGHT * base)
