"""Exact measurements in small immutable files, so that a build resumes and pays only for new prompts."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from decaybench.measurement.lot_files import LotFiles, read_lots
from decaybench.measurement.questions import Measurement, Measurer, Question
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.progress import Progress, silent


class MeasurementCache:
    """One measurer's results, in a folder named by the hash of its identity."""

    def __init__(self, root: Path, measurer: Measurer[Measurement]) -> None:
        self._measurer = measurer
        self.identity = measurer.identity()
        self._files = LotFiles(root, self.identity)
        self.folder = self._files.folder
        self._known: dict[str, Measurement] = {}
        self._paths_read: list[Path] = []
        self.n_measured = 0
        """How many questions this object had to put to the model."""

    def missing(self, questions: Iterable[Question]) -> list[Question]:
        """The distinct questions that have no stored measurement."""
        self._read_new_files()
        return [question for question in dict.fromkeys(questions) if _key(question) not in self._known]

    def measure(
        self, questions: Iterable[Question], label: str = "Measuring", progress: Progress = silent
    ) -> dict[Question, Measurement]:
        wanted = list(questions)
        if missing := self.missing(wanted):
            done = 0
            progress(label, done, len(missing))
            for lot in self._measurer.measure(missing):
                self._files.write({_key(question): asdict(result) for question, result in lot.items()})
                done += len(lot)
                progress(label, done, len(missing))
            self.n_measured += done
            self._read_new_files()
        return {question: self._known[_key(question)] for question in wanted}

    def _read_new_files(self) -> None:
        # Two builds may have measured one question with different rounding noise. Reading all the files
        # in one order makes every later build settle on the same value.
        if (paths := self._files.paths()) != self._paths_read:
            self._known = {key: Measurement(**entry) for key, entry in read_lots(paths)}
            self._paths_read = paths


def _key(question: Question) -> str:
    return fingerprint(question.text, question.answer)
