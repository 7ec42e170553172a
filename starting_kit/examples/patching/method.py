"""Activation patching: does the next token survive when the numbers' states come from another problem?

The donor is a text of our own, so the leaderboard marks this as running the model on other texts.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import softmax

from decaybench import Cases, Patch, RidgeProbe

LAYERS = [-17, -13, -9, -5]
DONOR = "Sam has 37 marbles and finds 15 more. How many marbles does Sam have?"


def features(problems: Cases) -> list[np.ndarray]:
    (donor,) = problems.read(problems.tokenize(DONOR), states_at="numbers", layers=LAYERS)
    states = donor.states.mean(axis=0)  # (layers, width)
    runs = [
        [],
        *([Patch(layer, "numbers", own, weight=0.5)] for layer, own in zip(LAYERS, states, strict=True)),
    ]
    inputs, rows = problems.tokenize(problems.table["original_problem"]), []
    outs = problems.read([one for one in inputs for _ in runs], edits=runs * len(inputs), logits_at="last")
    for _ in inputs:
        chances = np.array([softmax(next(outs).logits[0]) for _ in runs])  # (runs, vocabulary)
        rows.append(chances[:, chances[0].argmax()])
    return rows


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
