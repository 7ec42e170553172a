"""The runs behind a card: the submission on true and on altered data, and the baselines that it must beat."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from decaybench.competition.shipped import baselines
from decaybench.evidence.statistics import permutation
from decaybench.runs.phase_run import PhaseRun
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases.phase import read_case_table, read_training_table, rows_of
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.errors import SetupError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import cache_folder, content_hash, fingerprint, write_bytes, write_text
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.replies import read_replies, replies_text
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import keys_of, readings_of
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.launch.program_run import Starter
from decaybench.runtime.launch.worker import INGESTION_LOG
from decaybench.runtime.metrics import Floats
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_scored_cases

AS_GIVEN, SHUFFLED_STATES, SHUFFLED_LABELS = "as_given", "shuffled_states", "shuffled_labels"
TRIAL_NAMES = (AS_GIVEN, SHUFFLED_STATES, SHUFFLED_LABELS, "surface", "text", "confidence")


@dataclass(frozen=True)
class Trials:
    """A run that fails raises SubmissionError. Each leaves its logs in a folder of its name."""

    run: PhaseRun
    submission: Path
    start: Starter
    state_roots: Sequence[Path]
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
        roots = [self.input_data / names.STATES_FOLDER, *self.state_roots]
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


def with_shuffled_states(source: Path, target: Path, stores: Iterable[StateStore]) -> Path:
    """Each problem gets the states of another in its own table. States in the input data outrank any cache.

    Where models are held out, those are also another model's.
    """
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(names.STATES_FOLDER))
    task, by_id = read_task(source / names.TASK_FILE), {store.spec.id: store for store in stores}
    for table, lineage in product((read_training_table(source), read_case_table(source)), task.lineages):
        texts = {
            name: sorted(set(own))
            for name, own in rows_of(table, lineage).groupby("model_id")["original_problem"]
        }
        for model_id, donor_id in _donors(sorted(texts)).items():
            model, store = task.model(model_id), by_id[donor_id]
            donors = _donors_among(texts[model_id], texts[donor_id])
            # A method may ask for the states of some models only.
            for each in (store, store.around_answer(task.measurement_of(store.spec))):
                if not each.missing(texts[donor_id]):
                    each.copy_to(target / names.STATES_FOLDER, donors, donors, as_model=model)
            if task.step_layers:
                own, given = (_step_keys(source, name, texts[name]) for name in (model_id, donor_id))
                steps, points = store.along_replies(task.step_layers), _step_donors(own, given)
                if points and not steps.missing(points.values()):
                    steps.copy_to(target / names.STATES_FOLDER, points, points, as_model=model)
    return target


def _step_keys(source: Path, model_id: str, texts: Sequence[str]) -> dict[str, list[str]]:
    rows = ShownReplies(source, model_id).to(texts)
    return {text: keys for text, row in rows.items() if (keys := keys_of(readings_of([row])))}


def _step_donors(own: Mapping[str, list[str]], given: Mapping[str, list[str]]) -> dict[str, str]:
    """Each point of a problem's replies gets one of its donor's, which may have fewer."""
    pairs = _donors_among(list(own), list(given)).items()
    return {key: other for text, donor in pairs for key, other in zip(own[text], cycle(given[donor]))}


def _donors_among(texts: Sequence[str], given: Sequence[str]) -> dict[str, str]:
    """For each text, another of `given`, which are mostly the same texts."""
    donors = _donors(given)
    return dict(zip(texts, cycle(donors[text] for text in given)))


def _donors(names: Sequence[str]) -> dict[str, str]:
    """One random cycle, so that none keeps its own states, unless it is alone."""
    order = [names[index] for index in permutation(len(names), "states")]
    return dict(zip(order, [*order[1:], *order[:1]], strict=True))


def with_shuffled_labels(source: Path, target: Path) -> Path:
    """Each training case gets the labels of a random case of its model, or lineage, and family."""
    shutil.copytree(source, target)
    train = read_training_table(source)
    donors = np.arange(len(train))
    for cell, rows in train.groupby(
        [names.LINEAGE if names.LINEAGE in train else "model_id", names.FAMILY]
    ).indices.items():
        donors[rows] = rows[permutation(len(rows), "labels", cell)]
    shuffled = train.assign(**{column: train[column].to_numpy()[donors] for column in names.LABEL_NUMBERS})
    write_table(target / names.TRAIN_FILE, shuffled)
    pairs = list(_with_donors(read_jsonl(source / names.TRAIN_VARIANTS_FILE), train, donors))
    moved = (variant | {"accuracy": donor["accuracy"]} for _, variant, donor in pairs)
    write_text(target / names.TRAIN_VARIANTS_FILE, jsonl_text(moved))
    if read_task(source / names.TASK_FILE).has_replies:
        rows = read_replies(source / names.TRAIN_REPLIES_FILE)
        of_variant = {(row.model_id, row.question): row for row in rows if row.is_variant}
        models = dict(zip(train["case_id"], train["model_id"], strict=True))
        given = [
            replace(
                row,
                model_id=models[variant["case_id"]],
                question=variant["question"],
                problem_id=variant["problem_id"],
            )
            for model_id, variant, donor in pairs
            if (row := of_variant.get((model_id, donor.get("question", ""))))
        ]
        originals = [row for row in rows if not row.is_variant]
        write_text(target / names.TRAIN_REPLIES_FILE, replies_text([*originals, *given]))
    return target


def _with_donors(
    variants: list[dict[str, Any]], train: pd.DataFrame, donors: np.ndarray
) -> Iterator[tuple[str, dict[str, Any], dict[str, Any]]]:
    """Each variant, with the model's id and a variant of its case's donor.

    The variants' accuracies and replies would give the true labels away, so they move too. The questions stay.
    """
    by_case: dict[object, list[dict[str, Any]]] = {}
    for variant in variants:
        by_case.setdefault(variant["case_id"], []).append(variant)
    for case_id, donor in zip(train["case_id"], train.iloc[donors].itertuples(), strict=True):
        given = by_case.get(donor.case_id) or [{"accuracy": donor.permuted_accuracy}]
        for variant, other in zip(by_case.get(case_id, []), cycle(given)):
            yield str(donor.model_id), variant, other
