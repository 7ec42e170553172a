"""Starting a phase's programs in containers, and what is done for them in containers that hold no submission."""

import io
import math
from dataclasses import dataclass, replace
from pathlib import Path

from decaybench.runs.containers import ContainerJob, Containers
from decaybench.runs.resources import JobResources
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import MEGABYTE, atomic_path, cache_folder, content_hash, fingerprint
from decaybench.runtime.launch import program_run
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import JobExit, Mount, ProgramJob, job_log
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS, Feed, last_line
from decaybench.runtime.progress import Progress

CHECK_SECONDS = 1800
_PREPARE = ("python3", "-m", "decaybench.runtime.launch.preparation")


@dataclass
class Sandbox:
    containers: Containers
    image: str
    """As the user named it."""
    phase: PhaseFolders
    data: Path | None
    progress: Progress
    states: Path | None = None
    """The cache that `compute_states` filled, which every submission may then read."""

    def start(self, share: JobResources, program: ProgramJob, feed: Feed) -> JobExit:
        """With its share given, this is a `Starter`."""
        if program.kind == "ingestion":
            mounts = {
                **program.mounts,
                **_read_only({program_run.DATA: self.data, program_run.CACHE: self.states}),
            }
        else:
            mounts, share = dict(program.mounts), replace(share, gpus=())
        return self.containers.run(ContainerJob(program.command(), mounts, share, program.seconds), feed)

    def check(self, share: JobResources) -> None:
        """Raises unless a method would find the libraries and GPUs, and its states or a model that loads and runs."""
        command = (*_PREPARE, "check-gpu" if share.gpus else "check")
        job = ContainerJob(command, self._phase_mounts(), share, CHECK_SECONDS)
        self._prepare(job, f"the image {self.image} cannot run this phase")

    def compute_states(self, share: JobResources) -> None:
        """Outside any submission's time. They are kept for later runs."""
        # A folder for each phase's problems, so that rescoring one shows nothing of another.
        tables = [content_hash(self.phase.input_data / name) for name in (names.TRAIN_FILE, names.CASES_FILE)]
        folder = (
            cache_folder() / "containers" / fingerprint(self.containers.image_id, tables, bool(share.gpus))
        )
        if not folder.exists():
            with atomic_path(folder) as new:  # whose errors name the remedy for a cache
                new.mkdir()
        mounts = {**self._phase_mounts(), program_run.CACHE: Mount(folder)}
        job = ContainerJob((*_PREPARE, "states"), mounts, share, max_written=math.inf)
        self._prepare(job, "the states cannot be computed")
        self.states = folder

    def _phase_mounts(self) -> dict[str, Mount]:
        program, input_data = self.phase.ingestion_program, self.phase.input_data
        return _read_only(
            {program_run.PROGRAM: program, program_run.INPUT_DATA: input_data, program_run.DATA: self.data}
        )

    def _prepare(self, job: ContainerJob, failure: str) -> None:
        output = io.StringIO()
        try:
            with job_log(output, self.progress) as log:
                ending = self.containers.run(job, log.feed)
        except SetupError as error:
            raise SetupError(f"{failure}: {error}") from error
        if ending.status == 0:
            return
        cause = last_line(output.getvalue())
        if ending.out_of_memory or ending.status == OUT_OF_MEMORY_STATUS:
            cause = (
                f"{job.share.memory // MEGABYTE} MB of memory is too little. Raise --memory or lower --jobs."
            )
        elif ending.status is None:
            cause = f"its check did not end within {CHECK_SECONDS} seconds."
        elif ending.status != SetupError.exit_status:  # a crash, or any fault in a bundle of release 0.1
            cause += " (The image needs Python 3.11 or later, and the libraries of `decaybench image`.)"
        raise SetupError(f"{failure}: {cause}")


def _read_only(folders: dict[str, Path | None]) -> dict[str, Mount]:
    return {path: Mount(folder, read_only=True) for path, folder in folders.items() if folder}
