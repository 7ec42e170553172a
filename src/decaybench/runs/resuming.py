"""Finished results, found again by the submission's content, whatever its name is by now."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from decaybench.runs.entries import RESULT_FILE, Submission
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import check_version, read_json
from decaybench.runtime.formats.files import remove
from decaybench.runtime.formats.records import read_record
from decaybench.runtime.launch.worker import RESULT_FILES, Outcome

SUBMISSION_HASH = "submission_sha256"


@dataclass(frozen=True)
class Conditions:
    rules: Mapping[str, object]
    """Any result stands only under the same."""
    means: Mapping[str, object]
    """A failure may be for want of these, so it stands only with the same. A score stands without."""


@dataclass(frozen=True)
class Finished:
    outcome: Outcome
    means: Mapping[str, object]


class EarlierResults:
    def __init__(self, out: Path, conditions: Conditions) -> None:
        self._out = out
        self._conditions = conditions
        self._folders = {
            _document(path.parent).get(SUBMISSION_HASH): path.parent
            for path in sorted(out.glob(f"submissions/*/{RESULT_FILE}"))
            if self._read(path.parent)
        }

    def recover(self, submission: Submission, digest: str) -> Finished | None:
        """The result of that content, whose files are then in the submission's own folder."""
        own = submission.results(self._out)
        for folder in (own, self._folders.get(digest)):
            # Read again, because another submission's results may have replaced these since.
            if (
                folder
                and _document(folder).get(SUBMISSION_HASH) == digest
                and (finished := self._read(folder))
            ):
                if folder == own:
                    return finished
                if finished.outcome.scores:  # a failure's reason can quote the other file's name
                    _copy_results(folder, own)
                    return finished
        return None

    def _read(self, folder: Path) -> Finished | None:
        document, conditions = _document(folder), self._conditions
        if document.get("status") == "ok" and all((folder / name).is_file() for name in RESULT_FILES):
            required = conditions.rules
        elif document.get("status") == "failed":
            required = {**conditions.rules, **conditions.means}
        else:
            return None
        if any(key not in document or document[key] != value for key, value in required.items()):
            return None
        try:
            outcome = Outcome(read_record(folder / RESULT_FILE), document.get("scores", {}))
        except InputError:
            return None
        return Finished(outcome, {key: document.get(key) for key in conditions.means})


def _document(folder: Path) -> dict[str, Any]:
    """A missing or damaged result counts as none."""
    try:
        return check_version(read_json(folder / RESULT_FILE), "results", folder)
    except InputError:
        return {}


def _copy_results(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    remove(target / RESULT_FILE)
    for name in RESULT_FILES:
        shutil.copyfile(source / name, target / name)
