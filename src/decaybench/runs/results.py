"""Each submission's folder of results, which is found again by its content, whatever its name is by now."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from decaybench.common.output_folder import changed_settings
from decaybench.runs.submissions import Submission
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import remove, write_bytes
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.run_record import read_record
from decaybench.runtime.launch.worker import RESULT_FILES, SubmissionResult

RESULT_FILE = "result.json"
SUBMISSION_HASH = "submission_sha256"
LABELS_HASH = "labels_sha256"
DATA_VERSION = "data_version"
UNCONFIRMED = "unconfirmed, as the set-up passes its check and a method can stage this: "


def write_result(folder: Path, result: SubmissionResult, provenance: Mapping[str, object]) -> None:
    """Written last, so that its presence means the submission's results are whole."""
    document = {**asdict(result.record), **provenance, "scores": result.scores}
    write_json(folder / RESULT_FILE, versioned("results", document))


def read_document(folder: Path) -> dict[str, Any]:
    path = folder / RESULT_FILE
    if not path.is_file():
        raise InputError(f"{path} is missing. Run the submissions again.")
    return check_version(read_json(path), "results", path)


@dataclass(frozen=True)
class RunConditions:
    settings: Mapping[str, object]
    """Any result stands only under the same."""
    resources: Mapping[str, object]
    """A failure may be for want of these, so it stands only with the same. A score stands without."""


class EarlierResults:
    def __init__(self, out: Path, conditions: RunConditions) -> None:
        self._out = out
        self._conditions = conditions
        self._folders = {
            _document(path.parent).get(SUBMISSION_HASH): path.parent
            for path in sorted(out.glob(f"submissions/*/{RESULT_FILE}"))
            if self._read(path.parent)
        }

    def recover(self, submission: Submission, digest: str) -> SubmissionResult | None:
        """The result of that content, whose files are then in the submission's own folder."""
        own = submission.results(self._out)
        for folder in (own, self._folders.get(digest, own)):
            # Read again, because another submission's results may have replaced these since.
            if _document(folder).get(SUBMISSION_HASH) == digest and (result := self._read(folder)):
                if folder == own:
                    return result
                if result.scores:  # a failure's reason can quote the other file's name
                    remove(own / RESULT_FILE)
                    for name in (*RESULT_FILES, RESULT_FILE):
                        write_bytes(own / name, (folder / name).read_bytes())
                    return result
        return None

    def _read(self, folder: Path) -> SubmissionResult | None:
        document, conditions = _document(folder), self._conditions
        if document.get("status") == "ok" and all((folder / name).is_file() for name in RESULT_FILES):
            required = conditions.settings
        elif document.get("status") == "failed":
            required = {**conditions.settings, **conditions.resources}
        else:
            return None
        if changed_settings(document, required):
            return None
        try:
            return SubmissionResult(read_record(folder / RESULT_FILE), document.get("scores", {}))
        except InputError:
            return None


def _document(folder: Path) -> dict[str, Any]:
    """A missing or damaged result counts as none."""
    try:
        return read_document(folder)
    except InputError:
        return {}
