"""The submissions that a leaderboard may hold, of which each participant keeps one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from decaybench.runs.standings import LeftOut, Origin
from decaybench.runs.submissions import Submission
from decaybench.runtime.launch.worker import SubmissionResult

Results = Mapping[Submission, SubmissionResult]

SUPERSEDED = "another of its owner's entries counts"
OUTSCORED = "only its owner's best entry counts"
FAILED_HERE = "it failed here, and its owner has another entry"
# After a fault of the set-up, which of a participant's entries counts is not known yet.
_STANDS_FIRST = ("setup_fault", "ok", "failed")


@dataclass(frozen=True)
class Roster:
    submissions: Sequence[Submission]
    """Those of one owner come in the order in which they count. One with no owner stands for itself."""
    keeps_best: bool = False
    """Whether an owner's best counts, and so all must run. Otherwise it is the first that does not fail."""
    left_out: Sequence[LeftOut] = ()
    """Those that are out before anything runs."""
    assumed: Sequence[str] = ()
    origin: Origin = field(default_factory=Origin)

    def due(self, results: Results) -> list[Submission]:
        """What must run next, given the results so far."""
        needed = []
        for own in self._by_owner():
            standing = [one for one in own if one not in results or results[one].record.status != "failed"]
            needed += standing if self.keeps_best else standing[:1]
        return [submission for submission in needed if submission not in results]

    def settle(self, results: Results) -> tuple[Results, list[LeftOut]]:
        """The result that stands for each owner once nothing is due, and all the entries that are left out."""

        def claim(submission: Submission) -> tuple[int, float]:
            result = results[submission]
            return _STANDS_FIRST.index(result.record.status), -result.scores.get("skill", 0)

        def reason(submission: Submission) -> str:
            if submission not in results:
                return SUPERSEDED
            return FAILED_HERE if results[submission].record.status == "failed" else OUTSCORED

        standing, left_out = {}, list(self.left_out)
        for own in self._by_owner():
            kept = min((one for one in own if one in results), key=claim)
            standing[kept] = results[kept]
            left_out += [
                LeftOut(name=one.name, **one.identity, reason=reason(one)) for one in own if one != kept
            ]
        return standing, left_out

    def _by_owner(self) -> Iterator[list[Submission]]:
        owners: dict[object, list[Submission]] = {}
        for submission in self.submissions:
            owners.setdefault(submission.owner or submission, []).append(submission)
        yield from owners.values()
