"""For unseen models: a ridge regression on how each one's states differ from its siblings', over all its problems.

The differences are from the mean of the models at hand, so it can order them better than it can tell their level.
"""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.linear_model import Ridge

from decaybench import Cases

PENALTY = 0.05
"""Against a model's mean squared signature."""


def shifts(problems: Cases) -> pd.DataFrame:
    """For each model and problem, its mean states in every layer, less those of all the models on that problem."""
    states = pd.DataFrame(problems.states("mean").reshape(len(problems), -1))
    return states - states.groupby(problems.table["problem_id"]).transform("mean")


def confidence(cases: Cases) -> np.ndarray:
    """A model can lose only the accuracy that it has. Without stored answers, all are taken to have the same."""
    if not cases.measurement.answer_layers:
        return np.ones(len(cases))
    return np.array([answer.probability for answer in cases.stored_answers()])


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """For each family, it learns the share of its confidence that a model loses."""
        own = shifts(problems := cases.problems())
        self.scale = own.std() + 1e-3 * own.std().median() + 1e-9
        signatures = own.groupby(problems.table["model_id"]).mean() / self.scale
        penalty = PENALTY * (signatures**2).sum(axis=1).mean() + 1e-9
        cells = cases.table.assign(decay=decay, confidence=confidence(cases))
        self.mean, self.ridges = decay.mean(), {}
        for family, rows in cells.groupby("permutation_type"):
            totals = rows.groupby("model_id")[["decay", "confidence"]].sum()
            shares = totals["decay"] / totals["confidence"]
            self.ridges[family] = Ridge(penalty).fit(signatures.loc[shares.index].to_numpy(), shares)

    def predict(self, cases: Cases) -> ArrayLike:
        problems = cases.problems()
        signatures = shifts(problems).groupby(problems.table["model_id"]).mean() / self.scale
        predictions, sure = np.full(len(cases), self.mean), confidence(cases)
        for family, ridge in self.ridges.items():
            asked = (cases.table["permutation_type"] == family).to_numpy()
            shares = pd.Series(ridge.predict(signatures.to_numpy()), signatures.index)
            predictions[asked] = sure[asked] * cases.table["model_id"][asked].map(shares)
        return predictions
