"""The best that we found in stored data: the model's confidence, and its states around its own answer."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve
from scipy.special import entr, logit, softmax
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler

from decaybench import Answer, Cases

WEIGHTS = [2, 1, 1, 1]
"""Of the states after the answer, at the numbers and before the answer, and of the confidence."""
# Against a kernel of 1, chosen by cross-validation. What is peculiar to a group does not carry over.
NOISE, GROUP_NOISE, MEAN_FREEDOM = 0.5, 0.15, 10.0


def confidence(answer: Answer) -> list[float]:
    log_odds = logit(np.clip([answer.probability, answer.chances[0], answer.chances[-1]], 1e-9, 1 - 1e-9))
    first = answer.top_logits[0]
    entropy = entr(softmax(answer.top_logits, axis=1)).sum()
    leads = first[0] - first[[1, 2, 4, 9]]  # of the first token over its rivals
    return [answer.probability, *np.arcsinh(log_odds), *leads, np.log(entropy + 1e-9), len(answer.chances)]


def problem_of_row(cases: Cases) -> np.ndarray:
    return cases.by_row(np.arange(len(cases.problems())))


def views(cases: Cases) -> list[np.ndarray]:
    """Each is (problems, features), in the order of WEIGHTS."""
    problems, layers = cases.problems(), cases.measurement.answer_layers
    states = [problems.states(pool, layers) for pool in ("answer", "numbers", "last")]
    sure = [confidence(answer) for answer in problems.stored_answers()]
    return [np.array(view, float).reshape(len(problems), -1) for view in (*states, sure)]


def similarity(ours: list[np.ndarray], known: list[np.ndarray]) -> np.ndarray:
    kernels = []
    for view, known_view in zip(ours, known, strict=True):
        scale = StandardScaler().fit(known_view).transform
        kernels.append(rbf_kernel(scale(view), scale(known_view), gamma=0.5 / view.shape[1]))
    return np.asarray(np.average(kernels, axis=0, weights=WEIGHTS) + MEAN_FREEDOM)


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """A Gaussian process for each family."""
        assert cases.training is not None  # it is None only in predict
        problems, groups = problem_of_row(cases), cases.training["group"].factorize()[0]
        self.known, self.mean, self.fits = views(cases), decay.mean(), {}
        kernel = similarity(self.known, self.known)
        for family, rows in cases.table.groupby("permutation_type").indices.items():
            own, mean = problems[rows], decay[rows].mean()
            noise = NOISE * np.eye(len(rows)) + GROUP_NOISE * np.equal.outer(groups[rows], groups[rows])
            self.fits[family] = mean, own, solve(kernel[np.ix_(own, own)] + noise, decay[rows] - mean)

    def predict(self, cases: Cases) -> ArrayLike:
        problems, kernel = problem_of_row(cases), similarity(views(cases), self.known)
        predictions = np.full(len(cases), self.mean)
        for family, (mean, known, weights) in self.fits.items():
            asked = (cases.table["permutation_type"] == family).to_numpy()
            predictions[asked] = mean + kernel[np.ix_(problems[asked], known)] @ weights
        return predictions
