"""Measurements in small immutable files, so that a build resumes and pays only for new prompts."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

from decaybench.measuring.measurements import Measurement, Measurer, Question
from decaybench.runtime.formats.documents import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.errors import InputError
from decaybench.runtime.formats.files import fingerprint, write_text
from decaybench.runtime.formats.progress import Progress, silent

IDENTITY_FILE = "identity.json"


class MeasurementCache:
    """One measurer's results, in a folder named by the hash of its identity."""

    def __init__(self, root: Path, measurer: Measurer) -> None:
        self._measurer = measurer
        self._identity = measurer.identity()
        self.folder = root / fingerprint(self._identity)
        self._known: dict[str, Measurement] = {}
        self._files_read: set[Path] = set()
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
                self._store({_key(question): measurement for question, measurement in lot.items()})
                done += len(lot)
                progress(label, done, len(missing))
            self.n_measured += done
            self._read_new_files()
        return {question: self._known[_key(question)] for question in wanted}

    def _store(self, lot: Mapping[str, Measurement]) -> None:
        if not (self.folder / IDENTITY_FILE).exists():
            write_json(self.folder / IDENTITY_FILE, versioned("measurements", self._identity))
        results = {key: asdict(lot[key]) for key in sorted(lot)}
        text = json.dumps(versioned("measurements", {"results": results}), separators=(",", ":"))
        write_text(self.folder / f"{fingerprint(results)}.json", text + "\n")

    def _read_new_files(self) -> None:
        paths = set(self.folder.glob("[0-9a-f]*.json"))
        if paths <= self._files_read:
            return
        # Two builds may have measured one question with different rounding noise. Reading all the files
        # in one order makes every later build settle on the same value.
        self._known = {}
        for path in sorted(paths):
            results = check_version(read_json(path), "measurements", path).get("results")
            if fingerprint(results) != path.stem:
                raise InputError(f"{path} was changed after it was written. Restore it, or delete it.")
            self._known |= {key: Measurement(**entry) for key, entry in (results or {}).items()}
        self._files_read = paths


def _key(question: Question) -> str:
    return fingerprint(question.text, question.answer)
