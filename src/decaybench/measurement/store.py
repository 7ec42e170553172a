"""Sampled replies and their outcomes, stored so that no reply is lost or asked for twice."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from decaybench.common.deadline import OutOfTimeError
from decaybench.measurement.accuracy import Outcome, judge
from decaybench.measurement.lot_files import LotFiles, read_lots
from decaybench.measurement.questions import Measurer, Question, Sample
from decaybench.measurement.reply_files import Replies, ReplyFiles
from decaybench.runtime.errors import DecaybenchError
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.progress import Progress, silent

REPLIES_PER_FILE = 512


class SampleCache:
    """Only one process may write to it at a time. Opening it writes nothing."""

    def __init__(self, root: Path, replies_root: Path, measurer: Measurer[Sample]) -> None:
        self._measurer = measurer
        self.identity = measurer.identity()
        self._files = LotFiles(root, self.identity)
        self._replies = ReplyFiles(replies_root / self._files.folder.name)
        self._known: dict[str, Outcome] = {}
        self._learn((key, Outcome(*entry)) for key, entry in read_lots(self._files.paths()))
        self._unfiled: Replies = {}
        self._unfiled_outcomes: dict[str, Outcome] = {}
        self._take_in(self._replies.journal())
        self._asked: set[Question] = set()
        self.n_measured = 0
        self.unreachable = ""
        """Why failed requests could not be tried again, if they could not."""

    def missing(self, questions: Iterable[Question]) -> list[Question]:
        """Those never asked, then those that failed in an earlier build."""
        stored = {q: self._known.get(_key(q)) for q in questions if q not in self._asked}
        failed = [q for q, outcome in stored.items() if outcome and outcome.verdict == "failed"]
        return [q for q, outcome in stored.items() if outcome is None] + failed

    def measure(
        self, questions: Iterable[Question], label: str = "Sampling", progress: Progress = silent
    ) -> dict[Question, Outcome]:
        wanted = list(questions)
        if missing := self.missing(wanted):
            never_asked = [question for question in missing if _key(question) not in self._known]
            try:
                self._ask(missing, label, progress)
            except DecaybenchError as error:
                # A few failures must not make a finished benchmark depend on a server that is gone.
                if isinstance(error, OutOfTimeError) or not all(map(self._has_reply, never_asked)):
                    raise
                self.unreachable = str(error)
        return {question: self._known[_key(question)] for question in wanted}

    def _has_reply(self, question: Question) -> bool:
        outcome = self._known.get(_key(question))
        return outcome is not None and outcome.verdict != "failed"

    def _ask(self, questions: Sequence[Question], label: str, progress: Progress) -> None:
        self.settle()
        self._asked.update(questions)
        done = 0
        progress(label, done, len(questions))
        for lot in self._measurer.measure(questions):
            self._replies.append(lot)
            self._take_in(lot)
            if len(self._unfiled) >= REPLIES_PER_FILE:
                self.settle()
            done += len(lot)
            self.n_measured += len(lot)
            progress(label, done, len(questions))

    def settle(self) -> None:
        """Moves the journal's replies into lasting files. Each step can be done twice."""
        if self._unfiled:
            self._replies.archive(self._unfiled)
            self._files.write(self._unfiled_outcomes)
        self._replies.clear_journal()
        self._unfiled, self._unfiled_outcomes = {}, {}

    def regrade(self) -> tuple[int, int]:
        """Grades the kept replies again. Returns how many outcomes changed, and how many have no kept reply."""
        self.settle()
        unseen = {key for key, outcome in self._known.items() if outcome.verdict != "failed"}
        n_changed = 0
        for replies in self._replies.archived():
            changed = {}
            for question, sample in replies.items():
                key = _key(question)
                if sample.failure or key not in unseen:
                    continue
                old, new = self._known[key], judge(question, sample)
                if new.digest == old.digest:
                    unseen.remove(key)
                    if (new.verdict, new.text) != (old.verdict, old.text):
                        changed[key] = new._replace(revision=old.revision + 1)
            if changed:
                self._files.write(changed)
                self._learn(changed.items())
                n_changed += len(changed)
        return n_changed, len(unseen)

    def mean_tokens(self) -> float | None:
        """Of the stored replies, if there are any."""
        counts = [outcome.n_tokens for outcome in self._known.values() if outcome.n_tokens]
        return sum(counts) / len(counts) if counts else None

    def _take_in(self, replies: Mapping[Question, Sample]) -> None:
        outcomes = {_key(question): judge(question, sample) for question, sample in replies.items()}
        self._unfiled |= replies
        self._unfiled_outcomes |= outcomes
        self._learn(outcomes.items())

    def _learn(self, outcomes: Iterable[tuple[str, Outcome]]) -> None:
        for key, outcome in outcomes:
            self._known[key] = max(self._known.get(key, outcome), outcome, key=_precedence)


def _precedence(outcome: Outcome) -> tuple[bool, int, str]:
    """A reply replaces a failure. The digest settles it, blind to the grade, where two checkouts both asked."""
    return outcome.verdict != "failed", outcome.revision, outcome.digest


def _key(question: Question) -> str:
    return fingerprint(question.text, question.answer, question.draw)
