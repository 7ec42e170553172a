"""A submission's two jobs, with the folders that a Codabench worker gives them.

Workers before Codabench 1.27 ("old") copy the submission into the ingestion's output before it starts.
Later ones ("new") copy it over that output before scoring. Both must end in the same scores.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from decaybench.runtime.errors import DecaybenchError, InputError, SetupError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.archives import SUBMISSION_LIMITS, unpack
from decaybench.runtime.formats.files import MEGABYTE, copy_files, machine_faults, remove, write_text
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.run_record import RunRecord, printable, read_record
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.submissions import (
    METHOD_FILE,
    VERDICT_FILE,
    copy_submission,
    refuse_reserved_names,
)
from decaybench.runtime.formats.yaml_files import yaml_text
from decaybench.runtime.launch import program_run
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import JobExit, Mount, ProgramJob, Starter, job_log
from decaybench.runtime.processes import last_line
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import read_labels, read_predictions

WorkerLayout = Literal["old", "new"]
INGESTION_LOG = "ingestion.log"
SCORING_LOG = "scoring.log"
RESULT_FILES = (names.PREDICTIONS_FILE, names.SCORES_FILE, names.REPORT_FILE, INGESTION_LOG, SCORING_LOG)
SCORING_SECONDS = 600
MAX_OUTPUT_BYTES = 256 * MEGABYTE
_CRASH_STATUS = 1
"""What Python exits with after an error that nothing caught."""
_TAMPERED = RunRecord("failed", "the run record was tampered with. Do not write to the output.")


@dataclass(frozen=True)
class SubmissionResult:
    record: RunRecord
    scores: dict[str, float] = field(default_factory=dict)
    """Empty unless the record's status is "ok"."""
    unconfirmed: bool = False
    """Marks a fault of the set-up that the method itself may have staged."""


def run_submission(
    submission: Path,
    phase: PhaseFolders,
    results: Path,
    start: Starter,
    layout: WorkerLayout = "new",
    progress: Progress = silent,
    *,
    scored: bool = True,
) -> SubmissionResult:
    """Run a zip, a folder or a lone method.py, and leave whichever of `RESULT_FILES` it earns in `results`.

    Unless it is `scored`, those are its predictions and its log.
    """
    results.mkdir(parents=True, exist_ok=True)
    for name in (*RESULT_FILES, names.LOCAL_REPORT_FILE):
        remove(results / name)
    with scratch_folder() as scratch:
        worker = _Worker(scratch / "submission", phase, scratch, results, start, layout, progress)
        try:
            _receive(submission, worker.submission)
        except DecaybenchError as error:
            record = RunRecord("ok").ended_by(error)
            write_text(results / INGESTION_LOG, f"{record.blame}\n")
            return SubmissionResult(record)
        record = worker.ingest()
        if record.status == "ok" and not scored:
            worker.copy_output(names.PREDICTIONS_FILE, results)
            return SubmissionResult(record)
        try:
            return SubmissionResult(record, worker.score() if record.status == "ok" else {})
        except (SubmissionError, SetupError) as error:
            return SubmissionResult(record.ended_by(error))


def failure_log(results: Path) -> str:
    """The end of the ingestion log, which has the traceback, if the submission got no score."""
    if (results / names.SCORES_FILE).exists():
        return ""
    return log_tail((results / INGESTION_LOG).read_text(encoding="utf-8"))


def log_tail(log: str, n_lines: int = 40) -> str:
    """The last lines, indented as they were, with nothing that a terminal would obey."""
    lines = log.splitlines()[-n_lines:]
    return "\n".join(line[: len(line) - len(line.lstrip(" "))] + printable(line[:500]) for line in lines)


@machine_faults()
def _receive(submission: Path, folder: Path) -> None:
    if submission.is_dir():
        copy_submission(submission, folder)
    elif submission.suffix == ".py":
        folder.mkdir()
        shutil.copyfile(
            submission, folder / (VERDICT_FILE if submission.name == VERDICT_FILE else METHOD_FILE)
        )
    else:
        with _blaming_the_submission():
            unpack(submission, folder, SUBMISSION_LIMITS)


@dataclass(frozen=True)
class _Worker:
    submission: Path
    phase: PhaseFolders
    scratch: Path
    results: Path
    start: Starter
    layout: WorkerLayout
    progress: Progress

    @property
    def _output(self) -> Path:
        return self.scratch / "ingestion-output"

    def ingest(self) -> RunRecord:
        own_metadata = (names.WORKER_METADATA_FILE, names.PROGRAM_METADATA_FILE)
        if self.layout == "old" and not any((self.submission / name).exists() for name in own_metadata):
            copy_files(self.submission, self._output)
        self._output.mkdir(exist_ok=True)
        # The program and the data are read-only here because, unlike a worker's, they serve many submissions.
        mounts = {
            program_run.PROGRAM: Mount(self.phase.ingestion_program, read_only=True),
            program_run.INPUT_DATA: Mount(self.phase.input_data, read_only=True),
            program_run.SUBMISSION: Mount(self.submission, read_only=self.layout == "new"),
            program_run.OUTPUT: Mount(self._output),
        }
        ending = self._run(ProgramJob("ingestion", mounts, self.phase.time_limit), INGESTION_LOG)
        if ending.status is None:
            reason = f"the run passed the time limit of {self.phase.time_limit:g} seconds. Do less work."
            return RunRecord("failed", reason, seconds=self.phase.time_limit or 0)
        if ending.out_of_disk:
            return RunRecord(
                "failed", "the run was stopped for filling its mounts. Write under /tmp instead."
            )
        record = self._record()
        # A record that the exit status does not bear out was left by the method, or shipped in its zip.
        if record and record.exit_status == ending.status:
            return record
        if ending.out_of_memory:
            return RunRecord("failed", "the run was killed because it ran out of memory. Use less.")
        if record:
            return _TAMPERED
        if ending.status in (_CRASH_STATUS, SetupError.exit_status):
            return RunRecord("setup_fault", f"the ingestion program failed: {self._last_line(INGESTION_LOG)}")
        return RunRecord(
            "failed", f"the run ended with status {ending.status} and no result. See {INGESTION_LOG}."
        )

    def _record(self) -> RunRecord | None:
        path = self._output / names.RECORD_FILE
        try:
            return read_record(path) if _is_plain_file(path) else None
        except InputError:
            return _TAMPERED

    def copy_output(self, name: str, folder: Path) -> None:
        """Only plain files pass: a link could point at the labels, or at any file of this machine."""
        if _is_plain_file(self._output / name):
            shutil.copyfile(self._output / name, folder / name)

    def score(self) -> dict[str, float]:
        inputs, output, shared = (self.scratch / name for name in ("input", "scoring-output", "shared"))
        copy_files(self.phase.reference_data, inputs / "ref")
        for folder in (inputs / "res", output, shared):
            folder.mkdir(parents=True)
        for name in (names.PREDICTIONS_FILE, names.RECORD_FILE):
            self.copy_output(name, inputs / "res")
        write_text(inputs / "res" / names.WORKER_METADATA_FILE, yaml_text({"exitCode": None}))
        mounts = {
            program_run.PROGRAM: Mount(self.phase.scoring_program, read_only=True),
            program_run.SCORING_INPUT: Mount(inputs),
            program_run.OUTPUT: Mount(output),
            program_run.SHARED: Mount(shared),
        }
        if self.layout == "new":
            mounts[program_run.SUBMISSION] = Mount(self.submission, read_only=True)
            try:
                copy_files(self.submission, inputs / "res")
            except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
                raise SubmissionError("its files clash with the results' names.") from error
        ending = self._run(ProgramJob("scoring", mounts, SCORING_SECONDS), SCORING_LOG)
        predictions, scores = inputs / "res" / names.PREDICTIONS_FILE, output / names.SCORES_FILE
        if ending.status == SubmissionError.exit_status:
            # That is also the status of a crash. Repeating the scorer's checks tells which it was.
            refuse_reserved_names(path.name for path in self.submission.iterdir())
            labels = read_labels(self.phase.reference_data / names.LABELS_FILE)
            with _blaming_the_submission():
                read_predictions(predictions, labels["case_id"])
        if ending.status != 0 or not scores.is_file():
            raise SetupError(f"the scoring program failed: {self._last_line(SCORING_LOG)}")
        for path in (predictions, output / names.REPORT_FILE, scores):
            shutil.copyfile(path, self.results / path.name)
        return dict(read_json(scores))

    def _last_line(self, log_name: str) -> str:
        return last_line((self.results / log_name).read_text(encoding="utf-8"))

    def _run(self, job: ProgramJob, log_name: str) -> JobExit:
        with (
            (self.results / log_name).open("w", encoding="utf-8") as file,
            job_log(file, self.progress) as log,
        ):
            return self.start(job, log.feed)


@contextmanager
def _blaming_the_submission() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise SubmissionError(str(error)) from error


def _is_plain_file(path: Path) -> bool:
    try:
        return not path.is_symlink() and path.is_file() and path.stat().st_size <= MAX_OUTPUT_BYTES
    except PermissionError:
        return False
