"""One run of a Codabench program, and starting it on this machine without a container."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TextIO

from decaybench.runtime.clock import CLOCK_VARIABLE, Clock
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.names import CACHE_VARIABLE, MEMORY_VARIABLE, PROGRAM_METADATA_FILE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.yaml_files import read_yaml
from decaybench.runtime.launch import supervisor
from decaybench.runtime.processes import LOG_HEAD, CappedLog, Feed, run_process
from decaybench.runtime.progress import Progress, pass_on_progress

PROGRAM = "/app/program"
OUTPUT = "/app/output"
SUBMISSION = "/app/ingested_program"
INPUT_DATA = "/app/input_data"
SCORING_INPUT = "/app/input"
SHARED = "/app/shared"
DATA = "/app/data"
CACHE = "/app/cache"
"""Ours alone: where a rescore mounts the states that its submissions share."""


@dataclass(frozen=True)
class Mount:
    source: Path
    read_only: bool = False


@dataclass(frozen=True)
class ProgramJob:
    kind: Literal["ingestion", "scoring"]
    mounts: Mapping[str, Mount]
    """By their paths in the container."""
    seconds: float | None

    def command(self) -> list[str]:
        """The program's command, with placeholders filled in the worker's way and order."""
        path = self.mounts[PROGRAM].source / PROGRAM_METADATA_FILE
        metadata = read_yaml(path)
        if not isinstance(metadata, dict) or not isinstance(metadata.get("command"), str):
            raise InputError(f"{path} has no command. Make the bundle again.")
        command: str = metadata["command"]
        for placeholder, place in (
            ("$input", INPUT_DATA if self.kind == "ingestion" else SCORING_INPUT),
            ("$output", OUTPUT),
            ("$program", PROGRAM),
            ("$submission_program", SUBMISSION),
        ):
            command = command.replace(placeholder, place)
        return command.split(" ")


@dataclass(frozen=True)
class JobExit:
    status: int | None
    """None if the job was stopped at its time limit."""
    out_of_memory: bool = False
    out_of_disk: bool = False


Starter = Callable[[ProgramJob, Feed], JobExit]
"""Runs a job to its end, and feeds its output to the callback. A fault of the machine is a SetupError."""


def job_log(file: TextIO, progress: Progress) -> CappedLog:
    """Writes a job's output as it comes, and passes on the progress that it reports."""

    def write(text: str) -> None:
        file.write(text)
        file.flush()
        pass_on_progress(text, progress)

    return CappedLog(write, head=2 * LOG_HEAD)


def start_locally(job: ProgramJob, feed: Feed, *, remembers: bool = True) -> JobExit:
    """With this Python and this user's rights: for your own code only."""
    program = job.mounts[PROGRAM].source
    places = {place: mount.source for place, mount in job.mounts.items()}
    places.setdefault(SUBMISSION, program / "no-submission")

    def on_this_machine(word: str) -> str:
        for place, source in places.items():
            if word == place or word.startswith(f"{place}/"):
                return f"{source.absolute()}{word.removeprefix(place)}"
        return word

    command = [sys.executable, "-u", *map(on_this_machine, job.command()[1:])]
    supervised = [sys.executable, "-I", "-S", supervisor.__file__, *command]
    with scratch_folder() as scratch:
        clock = Clock(scratch / "clock")
        environment = {CACHE_VARIABLE: str(cache_folder()), CLOCK_VARIABLE: str(clock.path)}
        environment |= {} if remembers else {MEMORY_VARIABLE: "0"}
        grace = supervisor.GRACE_SECONDS + 1
        return JobExit(run_process(supervised, program, feed, job.seconds, environment, grace, clock))
