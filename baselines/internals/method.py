"""The best that we found by looking inside the model on the original alone: attention, states and stress tests."""

from random import Random

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from reading import read
from regression import FamilyRegression, similarity
from views import Views

from decaybench import Cases

# Chosen by leaving out one training or dev group at a time.
WEIGHTS = {
    "states_after": 2.0,  # upper states once the answer is written
    "attention_before": 1.5,  # which parts of the prompt each head looks at, just before the answer
    "attention_after": 1.5,
    "operand_attention": 1.0,
    "number_states": 1.0,
    "state_sizes": 1.0,
    "confidence": 1.0,
    "strain": 1.0,  # what each stress does to the answer
}
LINEAR_WEIGHTS = {"base": 0.01, "drops": 0.06}
"""Decay is itself a drop from the base accuracy, so these enter linearly."""
RESERVE_SECONDS = 30


class Method:
    def __init__(self) -> None:
        self.seen: dict[tuple[str, str], Views] = {}

    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """The work waits for `predict`, so that a slow machine loses training problems and not the submission."""
        assert cases.training is not None  # it is None only in predict
        self.train = cases.table.join(cases.training[["group", "answer", "decay_se"]]).assign(decay=decay)

    def predict(self, cases: Cases) -> ArrayLike:
        texts = sorted(set(cases.table["original_problem"]))
        # Problems are kept only if the model solves them, so its own answer stands in for the right one.
        answers = {text: answer.text for text, answer in zip(texts, cases.answers(texts), strict=True)}
        asked, train = cases.table["original_problem"], self.train
        views, problem = self.views(cases, asked, asked.map(answers))
        known, known_problem = self.views(cases, train["original_problem"], train["answer"], RESERVE_SECONDS)
        print(f"Read {len(known['base'])} of {train['problem_id'].nunique()} training problems")
        rows = train.assign(problem=known_problem, family=train["permutation_type"])[known_problem >= 0]
        regression = FamilyRegression(kernel(known, known), rows)
        return regression.predict(kernel(views, known)[problem], cases.table["permutation_type"].to_numpy())

    def views(
        self, cases: Cases, texts: pd.Series, answers: pd.Series, reserve: float = 0
    ) -> tuple[Views, np.ndarray]:
        """Each view with a row for each problem that was read, and each case's row or -1."""
        keys = list(zip(texts, answers, strict=True))
        if new := sorted(set(keys) - set(self.seen)):
            Random(0).shuffle(new)  # if time runs out, no template is lost whole
            self.seen |= read(cases, new, reserve)
        rows = {key: row for row, key in enumerate(sorted(set(keys) & set(self.seen)))}
        if not rows:
            raise TimeoutError("no time was left for any training problem. It needs a longer limit or a GPU.")
        views = {name: np.array([self.seen[key][name] for key in rows]) for name in WEIGHTS | LINEAR_WEIGHTS}
        return views, np.array([rows.get(key, -1) for key in keys])


def kernel(views: Views, known: Views) -> np.ndarray:
    mixed = sum(weight * similarity(views[name], known[name]) for name, weight in WEIGHTS.items())
    linear = sum(w * similarity(views[name], known[name], linear=True) for name, w in LINEAR_WEIGHTS.items())
    return np.asarray(mixed / sum(WEIGHTS.values()) + linear)
