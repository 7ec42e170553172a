"""From a phase's input data to the cases of one model."""

import math
from pathlib import Path

import pandas as pd

from decaybench.runtime.cases.access import ModelAccess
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
    """The training cases and the cases to predict for the model, and the access that they share."""
    train, held_out = read_training_table(input_data), read_case_table(input_data)
    train, held_out = (table[table["model_id"] == model.id] for table in (train, held_out))
    problems = list(dict.fromkeys([*train["original_problem"], *held_out["original_problem"]]))
    replies = ShownReplies(input_data, model.id) if task.has_replies else None
    access = ModelAccess(open_store(model, input_data, cache), task, problems, share_ends, replies)
    return with_labels(train, input_data, access), Cases(held_out[list(names.CASE_COLUMNS)], access), access


def with_labels(train: pd.DataFrame, input_data: Path, access: ModelAccess) -> Cases:
    variants = read_variants(input_data / names.TRAIN_VARIANTS_FILE)
    variants = variants[variants["case_id"].isin(train["case_id"])]
    return Cases(train[list(names.CASE_COLUMNS)], access, train[list(names.LABEL_COLUMNS)], variants)
