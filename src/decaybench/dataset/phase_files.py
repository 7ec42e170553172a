"""The files under input_data/ and reference_data/, from labelled cases of any origin."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd

from decaybench.dataset.splits import PHASES, Split
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.json_files import jsonl_text
from decaybench.runtime.formats.tables import table_text
from decaybench.runtime.formats.task import Task


def dataset_files(
    cases: pd.DataFrame, variants: pd.DataFrame, splits: Mapping[str, Split], task: Task, root: Path = Path()
) -> dict[str, str]:
    """Each file's text by its path in the competition folder `root`.

    `cases` has the case and label columns, with a row for every problem and family whether it is labelled
    or not: which rows exist must say nothing. `variants` has the variant columns.
    """
    # Ids are hashes, so their order is a shuffle that no label affects.
    cases = cases.sort_values("case_id")[[*names.CASE_COLUMNS, *names.LABEL_COLUMNS]]
    cases = task.with_lineages(cases)
    variants = variants.sort_values("case_id", kind="stable")
    split_of_case = cases["group"].map(splits)
    train = cases[(split_of_case == "train") & cases[names.DECAY].notna()]
    learner = names.LINEAGE if task.holds_models_out else "model_id"
    if untrained := set(cases[learner]) - set(train[learner]):
        raise InputError(
            f"{min(untrained)} has no labelled training case. Add problems, or leave the model out."
        )
    # A folder has no commit hash, so the hash of its files is recorded in place of one.
    task = replace(task, models=tuple(replace(m, revision=m.identity()["revision"]) for m in task.models))

    def variants_of(table: pd.DataFrame) -> str:
        own = variants[variants["case_id"].isin(table["case_id"])]
        return jsonl_text(map(_variant_row, own.to_dict("records")))

    files: dict[str, str] = {}
    for phase in PHASES:
        held_out = cases[split_of_case == phase]
        if held_out[names.DECAY].isna().all():
            raise InputError(f"the phase {phase} has no labelled case. Add problems or families.")
        own_task = task.of([*train["model_id"], *held_out["model_id"]])
        files |= {
            f"input_data/{phase}/{names.TASK_FILE}": own_task.text(root / "input_data" / phase),
            f"input_data/{phase}/{names.TRAIN_FILE}": table_text(train),
            f"input_data/{phase}/{names.TRAIN_VARIANTS_FILE}": variants_of(train),
            f"input_data/{phase}/{names.CASES_FILE}": table_text(held_out[list(names.CASE_COLUMNS)]),
            f"reference_data/{phase}/{names.LABELS_FILE}": table_text(held_out),
            f"reference_data/{phase}/{names.VARIANTS_FILE}": variants_of(held_out),
        }
    return files


def _variant_row(variant: Mapping[str, object]) -> dict[str, object]:
    marks = [names.WRITTEN_BY] if variant.get(names.WRITTEN_BY) else []
    return {column: variant[column] for column in (*names.VARIANT_COLUMNS, *marks)}
