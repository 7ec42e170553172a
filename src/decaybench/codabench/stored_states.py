"""The states that a bundle carries, so that a job need not compute them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from decaybench.runtime.cases.phase import open_store, read_case_table, read_training_table
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import STATES_FOLDER, TASK_FILE
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import Reading, keys_of, missing_readings, readings_of
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.progress import Progress

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner


def store_states(
    input_data: Path, target: Path, source: Path, progress: Progress, tables: Sequence[pd.DataFrame] = ()
) -> None:
    """Puts under `target` the states of the staged `input_data`'s problems, or of `tables`, and of no others.

    They come from the competition's own input data `source` or the cache, or are computed into the cache.
    Each table is rounded apart, so the training states owe nothing to the held-out ones.
    """
    tables = tables or (read_training_table(input_data), read_case_table(input_data))
    task = read_task(source / TASK_FILE)  # which knows where the adapters are
    for model in task.models:
        store, replies = open_store(model, source, cache_folder()), ShownReplies(input_data, model.id)
        filler = _Filler(target / STATES_FOLDER, progress)
        for table in tables:
            texts = list(table["original_problem"][table["model_id"] == model.id])
            filler.store(store, texts)
            if task.answer_layers:
                filler.store(store.around_answer(task.measurement_of(model)), texts)
            if task.step_layers:
                filler.store_steps(
                    store.along_replies(task.step_layers), readings_of(replies.to(texts).values())
                )


@dataclass
class _Filler:
    """It loads one model's weights once. Each further load would leave gigabytes of freed memory in the process."""

    target: Path
    progress: Progress
    runner: "ModelRunner | None" = None

    def store(self, store: StateStore, texts: list[str]) -> None:
        if store.missing(texts):
            from decaybench.runtime.model.fill_store import fill_store

            fill_store(store, texts, self.progress, self._runner_for)
        if texts:
            store.copy_to(self.target, texts, rounded=True)

    def store_steps(self, store: StateStore, readings: list[Reading]) -> None:
        if missing_readings(store, readings):
            from decaybench.runtime.model.fill_store import fill_steps

            fill_steps(store, readings, self.progress, self._runner_for)
        if keys := keys_of(readings):
            store.copy_to(self.target, keys, rounded=True)

    def _runner_for(self, model: ModelSpec) -> "ModelRunner":
        from decaybench.runtime.model.runner import ModelRunner

        if self.runner is None or self.runner.spec != model:
            self.runner = ModelRunner(model)
        return self.runner
