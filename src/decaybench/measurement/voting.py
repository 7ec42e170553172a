"""pass@k and maj@k: how k of a question's finished replies would fare together, over all ways to choose them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from decaybench.measurement.accuracy import Outcome


def pass_at(k: int, outcomes: Sequence[Outcome]) -> float:
    """The chance that at least one is right."""
    n_wrong = sum(outcome.verdict != "right" for outcome in outcomes)
    return 1 - comb(n_wrong, k) / comb(len(outcomes), k)


def majority_at(k: int, outcomes: Sequence[Outcome]) -> float:
    """The chance that the commonest answer is right. Ties share the credit, and no answer is no vote."""
    n_right = sum(outcome.verdict == "right" for outcome in outcomes)
    rivals = Counter(outcome.text for outcome in outcomes if outcome.verdict != "right")
    n_silent = rivals.pop(None, 0)
    return _winning_subsets(k, n_right, n_silent, tuple(sorted(rivals.values()))) / comb(len(outcomes), k)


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
