"""A phase cut from the training groups: the kit's practice, and what a sealed phase runs on the site."""

from pathlib import Path

import pandas as pd

from decaybench.dataset.phase_files import case_id
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import fingerprint, write_text
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.replies import Replies, read_replies, replies_text
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Task

PRACTICE = "practice"
PRACTICE_SHARE = 0.25


def cut_practice_phase(source: Path, target: Path, task: Task) -> pd.DataFrame:
    """Writes input data made from the training data in `source` alone, and returns its held-out labels."""
    labelled, variants = read_training_table(source), read_jsonl(source / names.TRAIN_VARIANTS_FILE)
    groups = sorted(set(labelled["group"]), key=lambda group: fingerprint(PRACTICE, group))
    if len(groups) < 2:
        raise InputError("a practice phase needs at least two training groups. Add problems.")
    is_practice = labelled["group"].isin(groups[: max(1, round(PRACTICE_SHARE * len(groups)))])
    train = labelled[~is_practice]
    # A model that is left with no training case could not be fitted.
    held_out = labelled[is_practice & labelled["model_id"].isin(train["model_id"])]
    held_out = _with_every_family(held_out, sorted(set(labelled[names.FAMILY])))
    write_text(target / names.TASK_FILE, task.text())
    write_table(target / names.TRAIN_FILE, train)
    train_ids = set(train["case_id"])
    train_variants = jsonl_text(variant for variant in variants if variant["case_id"] in train_ids)
    write_text(target / names.TRAIN_VARIANTS_FILE, train_variants)
    write_table(target / names.CASES_FILE, held_out[list(names.CASE_COLUMNS)])
    if task.has_replies:
        _cut_replies(read_replies(source / names.TRAIN_REPLIES_FILE), target, train, held_out)
    return held_out


def _cut_replies(rows: list[Replies], target: Path, train: pd.DataFrame, held_out: pd.DataFrame) -> None:
    def rows_of(table: pd.DataFrame) -> list[Replies]:
        problems = set(zip(table["model_id"], table["problem_id"], strict=True))
        return [row for row in rows if (row.model_id, row.problem_id) in problems]

    write_text(target / names.TRAIN_REPLIES_FILE, replies_text(rows_of(train)))
    originals = (row.without_verdicts() for row in rows_of(held_out) if not row.is_variant)
    write_text(target / names.REPLIES_FILE, replies_text(originals))


def _with_every_family(labelled: pd.DataFrame, families: list[str]) -> pd.DataFrame:
    """As in a real phase, which rows exist must say nothing."""
    keys = ["problem_id", "model_id", names.FAMILY]
    problems = labelled[["problem_id", "model_id", "original_problem", "group", "answer"]].drop_duplicates(
        keys[:2]
    )
    table = problems.merge(pd.DataFrame({names.FAMILY: families}), how="cross")
    table = table.merge(labelled[[*keys, *names.LABEL_NUMBERS]], on=keys, how="left")
    table["case_id"] = [case_id(PRACTICE, *row) for row in table[keys].itertuples(index=False)]
    return table.sort_values("case_id")[[*names.CASE_COLUMNS, *names.LABEL_COLUMNS]]
