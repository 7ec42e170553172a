"""The states that a bundle carries, so that a job need not compute them."""

from pathlib import Path

from decaybench.runtime.cases.phase import open_store, read_case_table, read_training_table
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.names import STATES_FOLDER, TASK_FILE
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import Reading, keys_of, missing_readings, readings_of
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.progress import Progress


def store_states(input_data: Path, target: Path, source: Path, progress: Progress) -> None:
    """Puts under `target` the states of the staged `input_data`'s problems, and of no others.

    They come from the competition's own input data `source` or the cache, or are computed into the cache.
    Each table is rounded apart, so the training states owe nothing to the held-out ones.
    """
    tables = (read_training_table(input_data), read_case_table(input_data))
    task = read_task(input_data / TASK_FILE)
    for model in task.models:
        store, replies = open_store(model, source, cache_folder()), ShownReplies(input_data, model.id)
        for table in tables:
            texts = list(table["original_problem"][table["model_id"] == model.id])
            _store(store, texts, target, progress)
            if task.answer_layers:
                _store(store.around_answer(task.measurement_of(model)), texts, target, progress)
            if task.step_layers:
                readings = readings_of(replies.to(texts).values())
                _store_steps(store.along_replies(task.step_layers), readings, target, progress)


def _store(store: StateStore, texts: list[str], target: Path, progress: Progress) -> None:
    if store.missing(texts):
        from decaybench.runtime.model.fill_store import fill_store

        fill_store(store, texts, progress)
    if texts:
        store.copy_to(target / STATES_FOLDER, texts, rounded=True)


def _store_steps(store: StateStore, readings: list[Reading], target: Path, progress: Progress) -> None:
    if missing_readings(store, readings):
        from decaybench.runtime.model.fill_store import fill_steps

        fill_steps(store, readings, progress)
    if keys := keys_of(readings):
        store.copy_to(target / STATES_FOLDER, keys, rounded=True)
