"""The run record: how ingestion ended. Codabench ignores ingestion's exit code, so the scorer reads this."""

import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal, get_args

from decaybench.runtime.errors import DecaybenchError, InputError, SubmissionError
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.reads import READS_KEY, Reads

Status = Literal["ok", "failed", "setup_fault"]
STATUSES = get_args(Status)
"""Best first. The index of each is the exit status that goes with it."""
MAX_REASON_LENGTH = 2000


@dataclass(frozen=True)
class RunRecord:
    status: Status
    reason: str = ""
    seconds: float = 0.0
    used_states: bool = False
    used_model: bool = False
    has_fit: bool | None = None
    """None where the run did not get far enough to tell, or its program does not say."""
    device: str = ""
    dtype: str = ""
    """What the method's model ran on and in. Both are empty if it loaded none."""
    inputs_version: str = ""
    """For the scorer, which does not see the input data. Empty where the program does not say."""
    reads: Reads = Reads.TEXT

    def ended_by(self, error: DecaybenchError) -> "RunRecord":
        """Whose fault it is follows from the error's type alone."""
        status: Status = "failed" if isinstance(error, SubmissionError) else "setup_fault"
        return replace(self, status=status, reason=printable(str(error)[:MAX_REASON_LENGTH]))

    @property
    def exit_status(self) -> int:
        return STATUSES.index(self.status)

    @property
    def blame(self) -> str:
        """The last line in the log of a run that did not end well."""
        whose = (
            "The submission failed"
            if self.status == "failed"
            else "The set-up is at fault, not the submission"
        )
        return f"{whose}: {self.reason}"

    def write(self, path: Path) -> None:
        write_json(path, versioned("results", asdict(self)))


def read_record(path: Path) -> RunRecord:
    """The record, with every field checked: participant code can write where it lies."""
    fields = check_version(read_json(path), "results", path)
    seconds = fields.get("seconds")
    is_duration = isinstance(seconds, int | float) and 0 <= seconds < 1e9
    if fields.get("status") not in STATUSES or not is_duration:
        raise InputError(f"{path} is not a run record. Run the submission again.")
    version = str(fields.get("inputs_version"))
    # An earlier release did not record what the model was run on.
    at_most = Reads.OTHER_TEXTS if fields.get("used_model") else Reads(bool(fields.get("used_states")))
    return RunRecord(
        status=fields["status"],
        reason=printable(str(fields.get("reason", ""))[:MAX_REASON_LENGTH]),
        seconds=float(fields["seconds"]),
        used_states=bool(fields.get("used_states")),
        used_model=bool(fields.get("used_model")),
        has_fit=None if fields.get("has_fit") is None else bool(fields["has_fit"]),
        device=printable(str(fields.get("device", ""))[:100]),
        dtype=printable(str(fields.get("dtype", ""))[:100]),
        inputs_version=version if re.fullmatch("[0-9a-f]{8}", version) else "",
        reads=Reads(fields[READS_KEY]) if fields.get(READS_KEY) in tuple(Reads) else at_most,
    )


def printable(text: str) -> str:
    """A participant's text on one line, with nothing that a terminal would obey or UTF-8 would refuse."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in " ".join(text.split()))
