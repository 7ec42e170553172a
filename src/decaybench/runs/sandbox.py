"""Starting a phase's programs in containers, and what is done for them in containers that hold no submission."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from decaybench.runs.containers import ContainerJob, Containers
from decaybench.runs.resources import JobResources
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import MEGABYTE, cache_folder, content_hash, fingerprint
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.launch import jobs
from decaybench.runtime.launch.jobs import JobExit, Mount, ProgramJob, Starter
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.worker import last_line
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS, CappedLog
from decaybench.runtime.progress import Progress, pass_on_progress

CACHE = "/app/cache"
CHECK_SECONDS = 1800
_PREPARE = ("python3", "-m", "decaybench.runtime.launch.preparation")


class ProvenFaultError(SetupError):
    """Found in a container that held no submission, so no participant can have staged it."""


@dataclass
class Sandbox:
    containers: Containers
    image: str
    """As the user named it."""
    phase: PhaseFolders
    data: Path | None
    progress: Progress
    _states: Path | None = None
    _computing: threading.Lock = field(default_factory=threading.Lock)

    def starter(self, share: JobResources) -> Starter:
        def start(job: ProgramJob, feed: Callable[[bytes], None]) -> JobExit:
            launch = ContainerJob(job.command(), job.mounts, replace(share, gpus=()), job.seconds)
            if job.kind == "ingestion":
                launch = self._with_data(replace(launch, share=share))
                if self.gives_model():
                    launch = _with_cache(launch, Mount(self.shared_states(share), read_only=True))
            return self.containers.run(launch, feed)

        return start

    def check(self, share: JobResources) -> None:
        """Raises unless a method would find the libraries and GPUs, and its states or a model that loads and runs."""
        launch = self._trusted("check-gpu" if share.gpus else "check", share)
        self._prepare(replace(launch, seconds=CHECK_SECONDS), f"the image {self.image} cannot run this phase")

    def gives_model(self) -> bool:
        return read_task(self.phase.input_data / names.TASK_FILE).access == "model"

    def shared_states(self, share: JobResources) -> Path:
        """Computed before the first submission, outside any submission's time, and kept for later runs."""
        with self._computing:
            if self._states is None:
                # A folder for each phase's problems, so that rescoring one shows nothing of another.
                tables = [
                    content_hash(self.phase.input_data / n) for n in (names.TRAIN_FILE, names.CASES_FILE)
                ]
                key = fingerprint(self.containers.image_id, tables, bool(share.gpus))
                folder = cache_folder() / "containers" / key
                folder.mkdir(parents=True, exist_ok=True)
                launch = _with_cache(self._trusted("states", share), Mount(folder))
                self._prepare(replace(launch, max_written=math.inf), "the states cannot be computed")
                self._states = folder
            return self._states

    def _trusted(self, action: str, share: JobResources) -> ContainerJob:
        mounts = {
            jobs.PROGRAM: Mount(self.phase.ingestion_program, read_only=True),
            jobs.INPUT_DATA: Mount(self.phase.input_data, read_only=True),
        }
        return self._with_data(ContainerJob((*_PREPARE, action), mounts, share))

    def _with_data(self, launch: ContainerJob) -> ContainerJob:
        data = {jobs.DATA: Mount(self.data, read_only=True)} if self.data else {}
        return replace(launch, mounts={**launch.mounts, **data})

    def _prepare(self, launch: ContainerJob, failure: str) -> None:
        parts: list[str] = []

        def write(text: str) -> None:
            parts.append(text)
            pass_on_progress(text, self.progress)

        try:
            with CappedLog(write) as log:
                ending = self.containers.run(launch, log.feed)
        except SetupError as error:
            raise ProvenFaultError(f"{failure}: {error}") from error
        if ending.status == 0:
            return
        cause = last_line("".join(parts))
        if ending.out_of_memory or ending.status == OUT_OF_MEMORY_STATUS:
            cause = f"{launch.share.memory // MEGABYTE} MB of memory is too little. Raise --memory or lower --jobs."
        elif ending.status is None:
            cause = f"its check did not end within {CHECK_SECONDS} seconds."
        elif ending.status != SetupError.exit_status:  # a crash, or any fault in a bundle of release 0.1
            cause += " (The image needs Python 3.11 or later, and the libraries of `decaybench image`.)"
        raise ProvenFaultError(f"{failure}: {cause}")


def _with_cache(launch: ContainerJob, cache: Mount) -> ContainerJob:
    return replace(launch, mounts={**launch.mounts, CACHE: cache}, environment={names.CACHE_VARIABLE: CACHE})
