"""The ingestion program: each model's method in a process of its own, and a record of how it ended."""

import json
import math
import os
import signal
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.runtime.cases.phase import read_case_table, rows_of
from decaybench.runtime.clock import Clock
from decaybench.runtime.errors import DecaybenchError, SetupError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.data_version import inputs_version
from decaybench.runtime.formats.files import machine_faults, remove
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.submissions import copy_submission
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.ingestion.predictions import as_predictions
from decaybench.runtime.model.checkpoints import hub_environment
from decaybench.runtime.processes import (
    FULL_DISK_STATUS,
    CappedLog,
    exit_on_termination,
    module_command,
    run_process,
)

_CLOCK = Clock.of_this_run()
_SPOILED_OUTPUT_STATUS = 4
"""With no record, status 1 would pass for a crash of this program, and 2 for a fault of the set-up."""


@dataclass
class _Ingestion:
    input_data: Path
    submission: Path
    started: float
    reports: list[dict[str, Any]] = field(default_factory=list)
    """One from each method's process that got as far as writing it."""
    inputs_version: str = ""

    def record(self) -> RunRecord:
        """What the methods used so far, as if all had gone well."""

        def reported(key: str) -> list[Any]:
            return [report[key] for report in self.reports if key in report]

        return RunRecord(
            "ok",
            seconds=round(_CLOCK.now() - self.started, 2),
            used_states=any(reported("used_states")),
            used_model=any(reported("used_model")),
            has_fit=any(reported("has_fit")) if reported("has_fit") else None,
            device=", ".join(sorted(set(map(str, reported("device"))))),
            dtype=", ".join(sorted(set(map(str, reported("dtype"))))),
            inputs_version=self.inputs_version,
            reads=max((level for level in Reads if level in reported(READS_KEY)), default=Reads.TEXT),
        )

    def predictions(self) -> pd.DataFrame:
        task, cases = read_task(self.input_data / names.TASK_FILE), read_case_table(self.input_data)
        self.inputs_version = inputs_version(self.input_data)  # before a method can touch the files
        deadline = self.started + (task.deadline_seconds or math.inf)
        if unknown := set(cases["model_id"]) - {model.id for model in task.models}:
            raise SetupError(
                f"{names.TASK_FILE} does not list the model {min(unknown)!r}. Build the data again."
            )
        cases[names.DECAY] = math.nan
        lineages = [models for models in task.lineages if len(rows_of(cases, models))]
        for index, (model, *siblings) in enumerate(lineages):
            rows = rows_of(cases, [model, *siblings]).index
            name = f"the lineage of {model.lineage}" if siblings else model.id
            print(f"Running the method for {name} on {len(rows)} cases", flush=True)
            # Time that one model leaves unused goes to those after it.
            share_ends = _CLOCK.now() + (deadline - _CLOCK.now()) / (len(lineages) - index)
            report = self._run_method(task, model, share_ends, deadline)
            cases.loc[rows, names.DECAY] = as_predictions(
                report.get("predictions"), list(cases["case_id"][rows])
            )
        return cases[["case_id", names.DECAY]]

    def _run_method(self, task: Task, model: ModelSpec, share_ends: float, deadline: float) -> dict[str, Any]:
        with scratch_folder() as scratch:
            entry = copy_submission(self.submission, scratch / "submission")
            job = {
                "model": model.id,
                "input_data": str(self.input_data),
                "entry": str(entry),
                "cache": os.environ.get(names.CACHE_VARIABLE) or str(scratch),
                "share_ends": share_ends,
                "deadline": deadline,
                "report": str(scratch / "report.json"),
            }
            command = [*module_command("decaybench.runtime.ingestion.method_process"), json.dumps(job)]
            seconds = deadline - _CLOCK.now() if math.isfinite(deadline) else None
            with CappedLog(lambda text: print(text, end="", flush=True)) as log:
                status = run_process(
                    command, entry.parent, log.feed, seconds, hub_environment(model), clock=_CLOCK
                )
            if status is None:
                raise SubmissionError(
                    f"the method passed the time limit of {task.deadline_seconds:g} seconds. "
                    "Do less work, or fit it to cases.seconds_left."
                )
            report = _read_report(scratch / "report.json", status)
        self.reports.append(report)
        if report.get("status") != "ok":
            with CappedLog(lambda text: print(text, end="", file=sys.stderr), head=50_000) as log:
                log.feed(str(report.get("traceback", "")).encode(errors="replace"))
            kind = SetupError if report.get("status") == "setup_fault" else SubmissionError
            raise kind(report.get("reason"))
        return report


def _read_report(path: Path, exit_status: int) -> dict[str, Any]:
    try:
        report = json.loads(path.read_text()) if path.is_file() else None
    except (OSError, ValueError, RecursionError):
        report = None
    if isinstance(report, dict):
        return report
    if exit_status == FULL_DISK_STATUS:
        raise SetupError("the disk is full, so the method's result was lost. Free some space, or set TMPDIR.")
    if exit_status == -9:
        raise SubmissionError("the method was killed, most likely because it ran out of memory. Use less.")
    if exit_status < 0:
        raise SubmissionError(f"the method crashed: {signal.strsignal(-exit_status)}. See the ingestion log.")
    raise SubmissionError(
        f"the method's process ended with status {exit_status} before it returned predictions. "
        "Return from predict instead of exiting."
    )


def _empty(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.iterdir():
        remove(path)


def ingest(input_data: Path, output: Path, submission: Path) -> RunRecord:
    run = _Ingestion(input_data.resolve(), submission.resolve(), _CLOCK.now())
    # Older workers start with a copy of the submission here, which the scorer would take for our output.
    _empty(output)
    predictions = None
    try:
        with machine_faults():
            predictions, record = run.predictions(), run.record()
    except DecaybenchError as error:
        record = run.record().ended_by(error)
    try:
        _empty(output)  # of whatever the method wrote there
    except (OSError, RecursionError):
        print("The submission failed: what it wrote to the output cannot be removed.", file=sys.stderr)
        sys.exit(_SPOILED_OUTPUT_STATUS)
    if predictions is not None:
        write_table(output / names.PREDICTIONS_FILE, predictions)
    record.write(output / names.RECORD_FILE)
    return record


def main() -> int:
    exit_on_termination()
    input_data, output, submission = map(Path, sys.argv[1:])
    try:
        with machine_faults():
            record = ingest(input_data, output, submission)
    except SetupError as error:  # not even the record can be written
        record = RunRecord("setup_fault", str(error))
    if record.status == "ok":
        print(f"Predictions written after {record.seconds:.1f} seconds")
    else:
        print(record.blame, file=sys.stderr)
    return record.exit_status
