"""`agreement`, and the states along the last steps of the replies that give the commonest answer."""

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
NOISE, MEAN_FREEDOM = 0.6, 10.0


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


def last_steps(replies: Sequence[StoredReply], states: Sequence[np.ndarray]) -> np.ndarray | None:
    """Their mean states at the last three points: the last equation, before the answer, and after it."""
    traced = [(reply.answer, own) for reply, own in zip(replies, states, strict=True) if len(own)]
    if not traced:
        return None
    ((commonest, _),) = Counter(answer for answer, _ in traced).most_common(1)
    ends = [own[np.maximum([-3, -2, -1], -len(own))] for answer, own in traced if answer == commonest]
    return np.ravel(np.mean(ends, axis=0, dtype=float))


def views(cases: Cases) -> list[np.ndarray]:
    """The agreement and the states, each as (problems, features). A problem with no stored step has NaN."""
    problems = cases.problems()
    states = list(map(last_steps, problems.replies(), problems.step_states()))
    width = max((len(own) for own in states if own is not None), default=1)
    return [
        np.array([agreement(replies) for replies in problems.replies()]),
        np.array([np.full(width, np.nan) if own is None else own for own in states]),
    ]


def similarity(ours: list[np.ndarray], known: list[np.ndarray]) -> np.ndarray:
    kernel = 0.0
    for view, known_view, weight, gamma in zip(ours, known, (0.25, 0.75), (0.1, 0.2), strict=True):
        scale = StandardScaler().fit(known_view).transform
        sides = [
            np.nan_to_num(scale(np.broadcast_to(side, (len(side), known_view.shape[1]))))
            for side in (view, known_view)
        ]
        kernel += weight * rbf_kernel(*sides, gamma=gamma / known_view.shape[1])
    # A model can lose only the accuracy that it has, so effects grow with the vote share.
    reach = np.outer(0.5 + ours[0][:, 0], 0.5 + known[0][:, 0]) / (0.5 + known[0][:, 0].mean()) ** 2
    return np.asarray(reach * (kernel + 1) + MEAN_FREEDOM)


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """A Gaussian process for each family."""
        problems = cases.by_row(np.arange(len(cases.problems())))
        self.known, self.mean, self.fits = views(cases), decay.mean(), {}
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
            similarity(views(cases), self.known),
        )
        predictions = np.full(len(cases), self.mean)
        for family, (mean, known, weights) in self.fits.items():
            asked = (cases.table["permutation_type"] == family).to_numpy()
            predictions[asked] = mean + kernel[np.ix_(problems[asked], known)] @ weights
        return predictions
