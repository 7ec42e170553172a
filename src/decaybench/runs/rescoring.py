"""Running other people's submissions, each in containers of its own."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from queue import SimpleQueue

import pandas as pd

from decaybench.competition.folder import Competition, Phase
from decaybench.competition.shipped import MODEL_IMAGE
from decaybench.runs.containers import Containers, StoppedError, open_engine
from decaybench.runs.phase_run import PROGRESS_LABEL, PhaseRun, open_run
from decaybench.runs.resources import JobResources, divide
from decaybench.runs.results import (
    DATA_VERSION,
    LABELS_HASH,
    SUBMISSION_HASH,
    UNCONFIRMED,
    EarlierResults,
    RunConditions,
    read_document,
)
from decaybench.runs.roster import Roster
from decaybench.runs.sandbox import Sandbox
from decaybench.runs.secret_labels import inspect_data, stage_labels
from decaybench.runs.submissions import Submission
from decaybench.runtime.errors import DecaybenchError, SetupError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, fingerprint, machine_faults
from decaybench.runtime.formats.run_record import RunRecord, printable
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.launch.program_run import JobExit, ProgramJob
from decaybench.runtime.launch.worker import SubmissionResult, WorkerLayout
from decaybench.runtime.processes import Feed
from decaybench.runtime.progress import Progress, silent


@dataclass(frozen=True)
class RescoreOptions:
    image: str | None = None
    gpus: tuple[str, ...] = ()
    n_jobs: int | None = None
    data: Path | None = None
    labels: Path | None = None
    memory: int | None = None
    """Bytes for each job."""
    time_limit: float | None = None
    layout: WorkerLayout = "new"


def rescore(
    roster: Roster,
    competition: Competition,
    phase: Phase,
    out: Path,
    options: RescoreOptions,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda message: None,
) -> pd.DataFrame:
    """Writes each submission's results and the leaderboard under `out`, and returns the leaderboard."""
    with (
        open_run(roster.submissions, competition, phase, out, options.time_limit) as run,
        in_containers(run, roster.submissions, options, progress) as rescoring,
    ):
        results = rescoring.results(roster, progress, notify)
        settings, image = rescoring.conditions.settings, rescoring.sandbox.image
        run_with = [f"Bundle {settings['bundle_sha256']}", f"Image {image}, {settings['image_id']}"]
        return run.publish(roster, results, rescoring.data_version, run_with)


@contextmanager
def in_containers(
    run: PhaseRun, submissions: Sequence[Submission], options: RescoreOptions, progress: Progress
) -> Iterator["Rescoring"]:
    """An engine that is ready for the run's jobs."""
    image = options.image or run.competition.config.docker_image or MODEL_IMAGE
    settings = _check_inputs(run, submissions, options)
    with open_engine() as engine:
        containers = Containers(engine, engine.image_id(image), fingerprint(str(run.out.resolve())))
        shares = divide(containers.machine(options.gpus), options.n_jobs, options.memory)
        resources = {"memory_bytes": shares[0].memory, "n_cores": shares[0].n_cores}
        settings |= {"image_id": containers.image_id, "n_gpus": len(shares[0].gpus)}
        sandbox = Sandbox(containers, image, run.folders, options.data, progress)
        containers.remove_leftovers()
        with ThreadPoolExecutor(len(shares)) as pool:
            try:
                yield Rescoring(
                    run,
                    sandbox,
                    shares,
                    pool,
                    options.layout,
                    RunConditions(settings, resources),
                    run.data_version(),
                )
            except BaseException:
                containers.stopping.set()
                pool.shutdown(cancel_futures=True)
                raise


def _check_inputs(
    run: PhaseRun, submissions: Sequence[Submission], options: RescoreOptions
) -> dict[str, object]:
    """All that can be refused without an engine. Returns what the results depend on."""
    competition, folders = run.competition, run.folders
    staged = (folders.ingestion_program, folders.scoring_program, folders.input_data)
    labels = stage_labels(run, options.labels)
    task = read_task(folders.input_data / names.TASK_FILE)
    if task.requires_gpu and task.access == "model" and not options.gpus:
        raise SetupError("this task needs a GPU. Name one or more with --gpus, like --gpus 0.")
    private = {
        "the labels": labels,
        "the results": run.out,
        "the competition's labels": competition.root / "reference_data",
        "the competition's seed and measurements": competition.root / "benchmark",
        **{f"the submission {submission.name}": submission.path for submission in submissions},
    }
    return {
        "bundle_sha256": (
            content_hash(competition.source)
            if competition.is_bundle
            else fingerprint([content_hash(folder) for folder in staged], length=64)
        ),
        "phase": run.phase.name,
        LABELS_HASH: content_hash(labels),
        "data": inspect_data(options.data, private, labels) if options.data else None,
        "layout": options.layout,
        "time_limit": folders.time_limit,
        "memory_option": options.memory,
    }


@dataclass(frozen=True)
class Rescoring:
    run: PhaseRun
    sandbox: Sandbox
    shares: Sequence[JobResources]
    pool: ThreadPoolExecutor
    """Containers are handled in its threads, where Ctrl-C cannot cut in between making and removing one."""
    layout: WorkerLayout
    conditions: RunConditions
    data_version: str

    def prepare(self) -> None:
        """Checks the set-up and computes the shared states. No submission has run, so none can stage a fault here."""
        list(self.pool.map(self.sandbox.check, set(self.shares)))  # shares without GPUs are all alike
        if read_task(self.run.folders.input_data / names.TASK_FILE).access == "model":
            self.pool.submit(self.sandbox.compute_states, self.shares[0]).result()

    def results(
        self, roster: Roster, progress: Progress, notify: Callable[[str], None]
    ) -> dict[Submission, SubmissionResult]:
        """Runs in rounds, since a failure can bring its owner's earlier entry into play."""
        earlier, prepare = EarlierResults(self.run.out, self.conditions), cache(self.prepare)
        results: dict[Submission, SubmissionResult] = {}
        while due := roster.due(results):
            kept = {one: result for one in due if (result := self._recover(earlier, one))}
            if kept:
                notify(f"Keeping the results of {len(kept)} of {len(due)} submissions from an earlier run.")
            results |= kept
            if rest := [submission for submission in due if submission not in kept]:
                prepare()
                total = len(results) + len(rest)
                progress(PROGRESS_LABEL, len(results), total)
                for submission, result in self._run_all(rest):
                    results[submission] = result
                    progress(PROGRESS_LABEL, len(results), total)
        return results

    def _recover(self, earlier: EarlierResults, submission: Submission) -> SubmissionResult | None:
        if not (digest := _hash(submission)) or not (result := earlier.recover(submission, digest)):
            return None
        # It may have been found under another owner's name, or be from before results had a version.
        document = read_document(submission.results(self.run.out))
        self.run.record(submission, result, document | {DATA_VERSION: self.data_version})
        return result

    def _run_all(self, submissions: Sequence[Submission]) -> Iterator[tuple[Submission, SubmissionResult]]:
        free: SimpleQueue[JobResources] = SimpleQueue()
        for share in self.shares:
            free.put(share)

        def with_own_share(submission: Submission) -> SubmissionResult:
            share = free.get()
            try:
                return self._run_and_record(submission, share)
            finally:
                free.put(share)

        running = {self.pool.submit(with_own_share, one): one for one in submissions}
        for future in as_completed(running):
            yield running[future], future.result()

    def _run_and_record(self, submission: Submission, share: JobResources) -> SubmissionResult:
        digest = _hash(submission)
        result = self._attempt(submission, share)
        if digest != _hash(submission):
            reason = f"{submission.path.name} changed while it ran. Run again once it is whole."
            result = SubmissionResult(RunRecord("setup_fault", printable(reason)))
        if not result.scores:
            for name in (names.PREDICTIONS_FILE, names.SCORES_FILE, names.REPORT_FILE):
                (submission.results(self.run.out) / name).unlink(missing_ok=True)
        provenance = {
            DATA_VERSION: self.data_version,
            SUBMISSION_HASH: digest,
            **self.conditions.settings,
            **self.conditions.resources,
        }
        self.run.record(submission, result, provenance)
        return result

    def _attempt(self, submission: Submission, share: JobResources) -> SubmissionResult:
        """Only a check that no submission can influence ends the whole run."""
        started = []

        def start(job: ProgramJob, feed: Feed) -> JobExit:
            started.append(job)
            return self.sandbox.start(share, job, feed)

        try:
            with machine_faults():
                result = self.run.attempt(submission, start, self.layout)
        except StoppedError:
            raise
        except Exception as error:
            reason = str(error) if isinstance(error, DecaybenchError) else f"{type(error).__name__}: {error}"
            result = SubmissionResult(RunRecord("setup_fault", printable(reason)))
        record = result.record
        # A GPU that has dropped out shows as an exception in the method.
        if record.status == "setup_fault" or (record.status == "failed" and share.gpus):
            self.sandbox.check(share)
        if record.status == "setup_fault" and started:
            return SubmissionResult(replace(record, reason=UNCONFIRMED + record.reason), unconfirmed=True)
        return result


def _hash(submission: Submission) -> str | None:
    """None if it cannot be read, which running it then reports."""
    try:
        return content_hash(submission.path)
    except OSError:
        return None
