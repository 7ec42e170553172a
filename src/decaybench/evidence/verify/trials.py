"""The runs behind a card: the submission on true and on altered data, and the baselines that it must beat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from decaybench.competition.shipped import baselines
from decaybench.evidence.verify.alterations import with_shuffled_labels, with_shuffled_states
from decaybench.runs.entries import Submission
from decaybench.runs.runner import Run
from decaybench.runtime.cases.phase import cache_folder
from decaybench.runtime.errors import SetupError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, fingerprint, write_bytes
from decaybench.runtime.formats.records import RunRecord
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.launch.jobs import Starter
from decaybench.runtime.launch.worker import INGESTION_LOG
from decaybench.runtime.metrics import Floats
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_scored_cases

AS_GIVEN, SHUFFLED_STATES, SHUFFLED_LABELS = "as_given", "shuffled_states", "shuffled_labels"
TRIAL_NAMES = (AS_GIVEN, SHUFFLED_STATES, SHUFFLED_LABELS, "surface", "confidence")


@dataclass(frozen=True)
class Trials:
    """A run that fails raises SubmissionError. Each leaves its logs in a folder of its name."""

    run: Run
    submission: Path
    start: Starter
    state_roots: Callable[[], Sequence[Path]]
    """Where true states lie outside the input data, once the submission has asked for them."""
    image_id: str | None
    progress: Progress

    @property
    def input_data(self) -> Path:
        return self.run.folders.input_data

    @property
    def task(self) -> Task:
        return read_task(self.input_data / names.TASK_FILE)

    def as_given(self) -> tuple[RunRecord, Labels, Floats]:
        record, predictions = self._attempt(AS_GIVEN, self.submission, self.input_data)
        return record, *read_scored_cases(predictions, self.run.labels)

    def on_shuffled_states(self) -> Floats:
        roots = [self.input_data / names.STATES_FOLDER, *self.state_roots()]
        stores = [StateStore(model, roots[-1], roots[:-1]) for model in self.task.models]
        altered = with_shuffled_states(self.input_data, self.run.scratch / SHUFFLED_STATES, stores)
        return self._read(self._attempt(SHUFFLED_STATES, self.submission, altered)[1])

    def after_shuffled_labels(self) -> Floats:
        altered = with_shuffled_labels(self.input_data, self.run.scratch / SHUFFLED_LABELS)
        return self._read(self._attempt(SHUFFLED_LABELS, self.submission, altered)[1])

    def baseline(self, name: str) -> Floats:
        """Kept in the cache, as they are the same for every submission and can take minutes."""
        deciding = (baselines()[name], self.run.folders.ingestion_program, self.input_data)
        key = fingerprint([content_hash(folder) for folder in deciding], self.image_id)
        kept = cache_folder() / "baselines" / f"{name}-{key}.csv"
        if not kept.is_file():
            write_bytes(kept, self._attempt(name, baselines()[name], self.input_data)[1].read_bytes())
        return self._read(kept)

    def _read(self, predictions: Path) -> Floats:
        return read_scored_cases(predictions, self.run.labels)[1]

    def _attempt(self, name: str, path: Path, input_data: Path) -> tuple[RunRecord, Path]:
        def progress(label: str, done: int, total: int) -> None:
            self.progress(f"{name}: {label}", done, total)

        run = replace(self.run, folders=replace(self.run.folders, input_data=input_data))
        trial = Submission(name, path)
        self.progress(name, 0, 1)
        record = run.attempt(trial, self.start, progress=progress).record
        self.progress(name, 1, 1)
        if record.status == "setup_fault":
            raise SetupError(f"{record.reason} See {trial.results(run.out) / INGESTION_LOG}.")
        if record.status == "failed":
            raise SubmissionError(record.reason)
        return record, trial.results(run.out) / names.PREDICTIONS_FILE
