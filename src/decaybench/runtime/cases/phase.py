"""From a phase's input data to the cases of one model, or of one lineage."""

import math
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from decaybench.runtime.cases.access import ModelAccess, as_siblings
from decaybench.runtime.cases.interface import Cases
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import cache_folder, data_folder
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.formats.task import Task, read_task


def read_training_table(input_data: Path) -> pd.DataFrame:
    columns = (*names.CASE_COLUMNS, *names.LABEL_COLUMNS)
    return read_table(
        input_data / names.TRAIN_FILE, columns, numbers=names.LABEL_NUMBERS, categories=names.CATEGORIES
    )


def read_case_table(input_data: Path) -> pd.DataFrame:
    return read_table(input_data / names.CASES_FILE, names.CASE_COLUMNS, categories=names.CATEGORIES)


def read_variants(path: Path) -> pd.DataFrame:
    return pd.DataFrame(read_jsonl(path), columns=names.VARIANT_COLUMNS).astype({"accuracy": float})


def open_store(model: ModelSpec, input_data: Path, cache: Path) -> StateStore:
    """States that came with the phase or the worker, and those computed into `cache`."""
    provided = [folder.absolute() / names.STATES_FOLDER for folder in (input_data, data_folder())]
    return StateStore(model, cache / names.STATES_FOLDER, provided)


def open_phase(input_data: Path, model_id: str | None = None) -> tuple[Cases, Cases]:
    """One model's training and held-out cases outside ingestion, with no deadline. By default the first model's."""
    task = read_task(input_data / names.TASK_FILE)
    return read_cases(input_data, task, task.model(model_id), cache_folder())[:2]


def read_cases(
    input_data: Path, task: Task, model: ModelSpec, cache: Path, share_ends: float = math.inf
) -> tuple[Cases, Cases, ModelAccess]:
    """The training cases and the cases to predict for the model's lineage, and the access that they share."""
    tables = read_training_table(input_data), read_case_table(input_data)
    train, held_out = (rows_of(table, task.lineage_of(model)) for table in tables)
    problems = pd.concat([train, held_out]).groupby("model_id")["original_problem"].unique()
    access = as_siblings(
        [
            ModelAccess(
                open_store(each, input_data, cache),
                task,
                list(problems.get(each.id, ())),
                share_ends,
                ShownReplies(input_data, each.id) if task.has_replies else None,
            )
            for each in task.lineage_of(model)
        ]
    )
    return with_labels(train, input_data, access), Cases(held_out[list(names.CASE_COLUMNS)], access), access


def rows_of(table: pd.DataFrame, models: Iterable[ModelSpec]) -> pd.DataFrame:
    return table[table["model_id"].isin([model.id for model in models])]


def with_labels(train: pd.DataFrame, input_data: Path, access: ModelAccess) -> Cases:
    variants = read_variants(input_data / names.TRAIN_VARIANTS_FILE)
    variants = variants[variants["case_id"].isin(train["case_id"])]
    if names.LINEAGE in train:
        variants = variants.merge(train[["case_id", "model_id"]], on="case_id")
    labels = train.filter([*names.LABEL_COLUMNS, names.LINEAGE])
    return Cases(train[list(names.CASE_COLUMNS)], access, labels, variants)
