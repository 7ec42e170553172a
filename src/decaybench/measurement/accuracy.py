"""What a question's graded replies add up to: its accuracy, pass@k and maj@k."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from statistics import pvariance

from decaybench.measurement.grading import GradedReply


@dataclass(frozen=True)
class Accuracy:
    """A sampled one has replies, and is NaN if none of them finished."""

    value: float
    replies: tuple[GradedReply, ...] = ()
    votes: int = 1
    """The value is that of a majority among so many replies, or among all if fewer finished."""

    @classmethod
    def of(cls, replies: Iterable[GradedReply], votes: int = 1) -> "Accuracy":
        replies = tuple(replies)
        finished = [reply for reply in replies if reply.is_finished]
        return cls(majority_at(min(votes, len(finished)), finished) if finished else math.nan, replies, votes)

    @property
    def is_known(self) -> bool:
        return not math.isnan(self.value)

    @property
    def finished(self) -> list[GradedReply]:
        return [reply for reply in self.replies if reply.is_finished]

    @property
    def noise(self) -> float:
        """The jackknife's estimate of the value's variance, which needs a reply to spare.

        For one vote it is p(1 - p)/(N - 1), and unbiased. For more it errs on the high side.
        """
        if not self.replies:
            return 0.0
        finished = self.finished
        if len(finished) <= self.votes:
            return math.nan
        if self.votes == 1:
            return self.value * (1 - self.value) / (len(finished) - 1)
        others = [majority_at(self.votes, finished[:i] + finished[i + 1 :]) for i in range(len(finished))]
        return (len(finished) - 1) * pvariance(others)


def pass_at(k: int, replies: Sequence[GradedReply]) -> float:
    """The chance that at least one of k replies is right, over all ways to choose them."""
    n_wrong = sum(reply.grade != "right" for reply in replies)
    return 1 - comb(n_wrong, k) / comb(len(replies), k)


def majority_at(k: int, replies: Sequence[GradedReply]) -> float:
    """The chance that the commonest of k answers is right. Ties share the credit, and no answer is no vote."""
    n_right = sum(reply.grade == "right" for reply in replies)
    rivals = Counter(reply.text for reply in replies if reply.grade != "right")
    n_silent = rivals.pop(None, 0)
    return _winning_subsets(k, n_right, n_silent, tuple(sorted(rivals.values()))) / comb(len(replies), k)


@cache
def _winning_subsets(k: int, n_right: int, n_silent: int, rivals: tuple[int, ...]) -> float:
    credit = 0.0
    for votes in range(1, min(k, n_right) + 1):
        # How many subsets there are, by their size so far and the number of rivals that have as many votes.
        subsets = {(votes + n, 0): comb(n_right, votes) * comb(n_silent, n) for n in range(k - votes + 1)}
        for size in rivals:
            grown: Counter[tuple[int, int]] = Counter()
            for (taken, ties), count in subsets.items():
                for n in range(min(size, votes, k - taken) + 1):
                    grown[taken + n, ties + (n == votes)] += count * comb(size, n)
            subsets = grown
        credit += sum(count / (ties + 1) for (taken, ties), count in subsets.items() if taken == k)
    return credit
