"""No states, only the stored replies' text: how far their answers agree, and how long they are."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve
from scipy.stats import entropy
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler

from decaybench import Cases, StoredReply

# Against a kernel of about 1, chosen by cross-validation.
NOISE, MEAN_FREEDOM = 2.0, 10.0


def agreement(replies: Sequence[StoredReply]) -> list[float]:
    """The vote share and entropy of the answers and of the whole texts, and the replies' lengths."""
    if not replies:
        return [0.0] * 7
    answers, texts = (
        list(Counter(getattr(r, part) for r in replies).values()) for part in ("answer", "text")
    )
    lengths = np.log1p([len(reply.text) for reply in replies])
    n_steps = np.mean([len(reply.steps) for reply in replies])
    shares = [max(votes) / len(replies) for votes in (answers, texts)]
    return [*shares, entropy(answers), entropy(texts), lengths.mean(), lengths.std(), np.log1p(n_steps)]


def features(cases: Cases) -> np.ndarray:
    return np.array([agreement(replies) for replies in cases.problems().replies()])


def similarity(ours: np.ndarray, known: np.ndarray) -> np.ndarray:
    scale = StandardScaler().fit(known).transform
    kernel = rbf_kernel(scale(ours), scale(known), gamma=0.1 / ours.shape[1])
    # A model can lose only the accuracy that it has, so effects grow with the vote share.
    reach = np.outer(0.5 + ours[:, 0], 0.5 + known[:, 0]) / (0.5 + known[:, 0].mean()) ** 2
    return np.asarray(reach * (kernel + 1) + MEAN_FREEDOM)


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """A Gaussian process for each family."""
        problems = cases.by_row(np.arange(len(cases.problems())))
        self.known, self.mean, self.fits = features(cases), decay.mean(), {}
        kernel = similarity(self.known, self.known)
        for family, rows in cases.table.groupby("permutation_type").indices.items():
            own, mean = problems[rows], decay[rows].mean()
            self.fits[family] = (
                mean,
                own,
                solve(kernel[np.ix_(own, own)] + NOISE * np.eye(len(own)), decay[rows] - mean),
            )

    def predict(self, cases: Cases) -> ArrayLike:
        problems, kernel = (
            cases.by_row(np.arange(len(cases.problems()))),
            similarity(features(cases), self.known),
        )
        predictions = np.full(len(cases), self.mean)
        for family, (mean, known, weights) in self.fits.items():
            asked = (cases.table["permutation_type"] == family).to_numpy()
            predictions[asked] = mean + kernel[np.ix_(problems[asked], known)] @ weights
        return predictions
