"""How sure the model is of its answer to the original, from the logits alone: what internals must add to."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, logit, softmax

from decaybench import Answer, Cases, RidgeProbe


def own_answers(problems: Cases) -> list[Answer]:
    """Where models are held out, each row has its own, and running them all would take too long."""
    if problems.access == "model" and problems.table["model_id"].nunique() == 1:
        alone = problems.for_model(problems.table["model_id"][0])
        return alone.answers(alone.table["original_problem"])
    return problems.stored_answers()


def uncertainty(cases: Cases) -> np.ndarray:
    """A row for each case."""
    features = []
    for answer in own_answers(cases.problems()):
        log_odds = logit(np.clip([answer.probability, answer.chances[0], answer.chances[-1]], 1e-9, 1 - 1e-9))
        first = answer.top_logits[0]
        features.append(
            [
                answer.probability,
                *np.arcsinh(log_odds),
                *(first[0] - first[[1, 2, 4, 9]]),  # the first token's lead over its rivals
                np.log(entr(softmax(answer.top_logits, axis=1)).sum() + 1e-9),
                len(answer.chances),
            ]
        )
    return cases.by_row(features)


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(uncertainty(cases), decay, groups, families)
        print(f"Cross-validated skill {self.probe.cv_skill_:.3f}")

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(uncertainty(cases), cases.table["permutation_type"])
