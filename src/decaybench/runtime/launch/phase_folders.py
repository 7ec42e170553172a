"""The folders that a phase runs from, and a smaller copy of them for trying a method quickly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from decaybench.runtime.cases.phase import read_case_table, read_training_table, rows_of
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import copy_files
from decaybench.runtime.formats.tables import read_table, write_table
from decaybench.runtime.formats.task import read_task


@dataclass(frozen=True)
class PhaseFolders:
    """What a worker downloads for a phase."""

    ingestion_program: Path
    scoring_program: Path
    input_data: Path
    reference_data: Path
    time_limit: float | None = None

    @classmethod
    def under(cls, root: Path, phase: str, time_limit: float | None = None) -> "PhaseFolders":
        programs = (root / "ingestion_program", root / "scoring_program")
        return cls(*programs, root / "input_data" / phase, root / "reference_data" / phase, time_limit)


def count_problems(input_data: Path) -> tuple[int, int]:
    """For training and held out. A problem counts once for each model."""
    tables = (read_training_table(input_data), read_case_table(input_data))
    n_training, n_held_out = (len(table.drop_duplicates(["model_id", "problem_id"])) for table in tables)
    return n_training, n_held_out


def smaller_phase(
    phase: PhaseFolders,
    scratch: Path,
    models: Sequence[str] = (),
    n_problems: int | None = None,
    n_held_out: int | None = None,
) -> PhaseFolders:
    """Only these models, each with its first `n_problems` training problems, and by default as many held-out ones."""
    if not models and n_problems is None:
        return phase
    task = read_task(phase.input_data / names.TASK_FILE)
    chosen = list(map(task.model, models)) if models else task.models
    learners = [sibling for model in chosen for sibling in task.lineage_of(model)]

    def first_problems(table: pd.DataFrame, count: int | None) -> pd.DataFrame:
        """Siblings keep the same problems."""
        runs = table["model_id"].map({m.id: models[0].id for models in task.lineages for m in models})
        places = table.groupby(runs)["problem_id"].transform(lambda ids: pd.factorize(ids)[0])
        return table if count is None else table[places < count]

    smaller = replace(phase, input_data=scratch / "input_data", reference_data=scratch / "reference_data")
    copy_files(phase.input_data, smaller.input_data)
    cases = first_problems(rows_of(read_case_table(phase.input_data), chosen), n_held_out or n_problems)
    if task.holds_models_out and cases.empty:
        raise InputError("these models have training cases only. Name one that is held out in this phase.")
    labels = read_table(phase.reference_data / names.LABELS_FILE, ("case_id",))
    write_table(
        smaller.input_data / names.TRAIN_FILE,
        first_problems(rows_of(read_training_table(phase.input_data), learners), n_problems),
    )
    write_table(smaller.input_data / names.CASES_FILE, cases)
    write_table(smaller.reference_data / names.LABELS_FILE, labels[labels["case_id"].isin(cases["case_id"])])
    return smaller
