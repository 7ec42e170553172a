"""From attempts to one answer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from decaybench.solving.attempts import Attempt
from decaybench.solving.equations import number_in

AGREEING_ROOTS = 4
"""So many end a problem early. Branches of one root count once, as they share its mistakes."""


@dataclass(frozen=True)
class Ballot:
    """An attempt that answered."""

    answer: str
    root: int
    effort: float
    checks_ok: int
    checks_total: int


def has_agreement(attempts: Sequence[Attempt]) -> bool:
    ballots = [Ballot(each.answer, each.root, 0, 0, 0) for each in attempts if each.answer is not None]
    return any(len({ballot.root for ballot in alike}) >= AGREEING_ROOTS for alike in _by_answer(ballots))


def tally(ballots: Sequence[Ballot], *, weighted: bool = True) -> dict[str, float]:
    """Each answer's score, the winner first. A vote is worth 1, and up to 1 more each for effort and checks."""
    most = max((ballot.effort for ballot in ballots), default=0) or 1

    def score(alike: list[Ballot]) -> float:
        extras = (each.effort / most + each.checks_ok / (each.checks_total + 1) for each in alike)
        return round(len(alike) + weighted * sum(extras), 9)

    def rank(alike: list[Ballot]) -> tuple[object, ...]:
        return -score(alike), -len({each.root for each in alike}), -len(alike), *_size(alike[0].answer)

    return {alike[0].answer: score(alike) for alike in sorted(_by_answer(ballots), key=rank)}


def winner(ballots: Sequence[Ballot], *, weighted: bool = True) -> str | None:
    return next(iter(tally(ballots, weighted=weighted)), None)


def _by_answer(ballots: Sequence[Ballot]) -> list[list[Ballot]]:
    groups = defaultdict(list)
    for ballot in ballots:
        groups[_size(ballot.answer)].append(ballot)
    return list(groups.values())


def _size(answer: str) -> tuple[bool, Fraction | str]:
    """Equal numbers are one answer, and come before the others, which must be spelled alike.

    The grader knows more equalities, but one comparison can take it longer than a problem has.
    """
    value = number_in(answer)
    return (True, "".join(answer.split())) if value is None else (False, value)
