"""For unseen models: a ridge regression on how each one's states differ from its siblings', over all its problems."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.linear_model import RidgeCV

from decaybench import Cases


def signatures(cases: Cases) -> pd.DataFrame:
    problems = cases.problems()
    states = pd.DataFrame(
        np.hstack([problems.states(pool).reshape(len(problems), -1) for pool in ("last", "mean")])
    )
    shifts = states - states.groupby(problems.table["problem_id"]).transform("mean")
    return shifts.groupby(problems.table["model_id"]).mean()


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        known = signatures(cases)
        self.scale = known.std() + 1e-9
        means = (
            pd.Series(decay)
            .groupby([cases.table["model_id"], cases.table["permutation_type"]])
            .mean()
            .unstack()
        )
        self.families = means.columns
        self.ridge = RidgeCV(np.logspace(-3, 2, 11) * known.shape[1]).fit(known / self.scale, means)

    def predict(self, cases: Cases) -> ArrayLike:
        own = signatures(cases)
        table = pd.DataFrame(self.ridge.predict(own / self.scale), own.index, self.families)
        return [
            table.loc[m, f]
            for m, f in zip(cases.table["model_id"], cases.table["permutation_type"], strict=True)
        ]
