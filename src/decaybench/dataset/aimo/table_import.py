"""From a label table to a complete competition folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from decaybench.common.output_folder import new_folder
from decaybench.competition.init import fresh_seed, start_folder
from decaybench.dataset import phase_files
from decaybench.dataset.aimo.checkpoints import ResolvedModels, resolve_models
from decaybench.dataset.aimo.groups import MIN_GROUPS, problem_groups
from decaybench.dataset.aimo.label_table import (
    CASE_KEY,
    N_BASE,
    N_PERMUTED,
    listed_variants,
    read_label_table,
)
from decaybench.dataset.aimo.standard_errors import standard_errors
from decaybench.dataset.config import BENCHMARK_FOLDER
from decaybench.dataset.labels import DECIMALS
from decaybench.dataset.sampling_report import SAMPLING_FILE
from decaybench.dataset.splits import SPLITS_FILE, Split, assign_splits, splits_text
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats import names, opaque_ids
from decaybench.runtime.formats.files import fingerprint, read_text, write_text
from decaybench.runtime.formats.json_files import json_text, versioned
from decaybench.runtime.formats.task import Task

MAX_CASES = 5_000_000
_ONLY_HARMFUL = (
    "These labels were imported from a table that lists only the variants that did harm. `train_variants.jsonl` "
    "holds those, so their mean accuracy is usually below the case's `permuted_accuracy`, which counts all of them."
)
_ONLY_WORST = (
    "These labels were imported from a table that gives only each problem's largest decay over all families. That is "
    "the one family here, `worst`. There are no variants, accuracies or standard errors."
)
_STAND_IN = (
    "**The model here is a stand-in.** The labels were measured on another one, so scores show that a method runs, "
    "and not that it can read a model's robustness from that model's internals."
)


@dataclass(frozen=True)
class ImportedCompetition:
    cases: pd.DataFrame
    """The case and label columns, and `split`."""
    models: ResolvedModels
    left_out: list[str]
    warnings: list[str]


def import_table(
    path: Path,
    out: Path,
    checkpoints: Sequence[str] = (),
    revision: str | None = None,
    system_prompt: Path | None = None,
    seed: str | None = None,
) -> ImportedCompetition:
    """Writes the whole folder or nothing. `checkpoints` are the values of --model-id."""
    table, seed = read_label_table(path), seed or fresh_seed()
    if table.is_summary:
        raise InputError(
            f"{path} holds only summary rows, with each problem's worst decay, so a row's family can give its label "
            "away. Import the table that has a row for each problem and family."
        )
    rows = _with_model_ids(table.rows, checkpoints, path)
    system = read_text(system_prompt).strip() if system_prompt else ""
    models = resolve_models(sorted(set(rows["model_id"])), checkpoints, revision, system)
    no_checkpoint = "has no known checkpoint. If its weights are open, give --model-id NAME=CHECKPOINT"
    if not models.specs:
        raise InputError(f"{path}: the model {excerpt(models.unknown[0])} {no_checkpoint}.")
    left_out = table.left_out + [
        f"{(rows['model_id'] == model).sum()} of the rows, whose model {excerpt(model)} {no_checkpoint}"
        for model in models.unknown
    ]
    rows = rows[~rows["model_id"].isin(models.unknown)]
    rows = rows.assign(
        group=[
            "g" + fingerprint(seed, "group", text, length=12)
            for text in problem_groups(replace(table, rows=rows))
        ],
        decay_se=standard_errors(rows),
    )
    splits, cases = _deal(rows, seed, path), _every_case(rows, seed, path)
    task = Task(tuple(models.specs), models.require_gpu)
    files = phase_files.dataset_files(cases, listed_variants(cases), splits, task)
    files[f"{BENCHMARK_FOLDER}/{SPLITS_FILE}"] = splits_text(splits)
    files[SAMPLING_FILE] = _sampling_text(cases)
    with new_folder(out) as folder:
        start_folder(folder)
        for name, text in files.items():
            write_text(folder / name, text)
        page = folder / "pages" / "data.md"
        remarks = [_ONLY_WORST if table.is_training_table else _ONLY_HARMFUL]
        remarks += [_STAND_IN] if models.stand_ins else []
        write_text(page, "\n\n".join([read_text(page).rstrip(), *remarks]) + "\n")
    warnings = [*table.warnings, *_warnings(models, has_prompt=system_prompt is not None)]
    return ImportedCompetition(cases.assign(split=cases["group"].map(splits)), models, left_out, warnings)


def _with_model_ids(rows: pd.DataFrame, checkpoints: Sequence[str], path: Path) -> pd.DataFrame:
    if (rows["model_id"] != "").all():
        return rows
    if len(checkpoints) != 1:
        raise InputError(f"{path}: the rows have no model_id. Add that column, or give --model-id.")
    return rows.assign(model_id=checkpoints[0])


def _deal(rows: pd.DataFrame, seed: str, path: Path) -> dict[str, Split]:
    """Every split gets its share of each data set and of each model's problems. No label has a say."""
    topics: dict[str, set[str]] = {}
    for group, model, dataset in zip(rows["group"], rows["model_id"], rows["dataset_id"], strict=True):
        topics.setdefault(group, set()).add(f"{model} {dataset}".casefold())
    if len(topics) < MIN_GROUPS:
        raise InputError(
            f"{path} has {len(topics)} distinct problems with labels, and three splits need {MIN_GROUPS}. Add problems."
        )
    dealt = {group: " ".join(sorted(topic)) for group, topic in topics.items()}
    kept: dict[str, Split] = {}
    # A model that has few rows may get none to train on. Then one of its groups is kept for that.
    while True:
        splits = assign_splits(dealt, kept, seed)
        trained = rows["model_id"][rows["group"].map(splits) == "train"]
        if (untrained := rows[~rows["model_id"].isin(trained)]).empty:
            return splits
        kept[untrained["group"].mode()[0]] = "train"


def _every_case(rows: pd.DataFrame, seed: str, path: Path) -> pd.DataFrame:
    """Every problem with every model and family, so that which rows exist says nothing."""
    problems = rows.groupby("original_problem", as_index=False).agg({"group": "first", "answer": "max"})
    grid = pd.MultiIndex.from_product(
        [rows[name].unique() for name in ("model_id", names.FAMILY)], names=["model_id", names.FAMILY]
    )
    if len(problems) * len(grid) > MAX_CASES:
        raise InputError(
            f"{path}: {len(problems)} problems with each of {len(grid)} pairs of a model and a family are over the "
            f"limit of {MAX_CASES:,} cases. Check that {names.FAMILY} names families, and not single variants."
        )
    problems["problem_id"] = [opaque_ids.problem_id(seed, text) for text in problems["original_problem"]]
    cases = problems.merge(grid.to_frame(index=False), how="cross").merge(
        rows[[*CASE_KEY, *names.LABEL_NUMBERS, N_BASE, N_PERMUTED, "variants"]], on=CASE_KEY, how="left"
    )
    ids = cases[["problem_id", "model_id", names.FAMILY]].itertuples(index=False)
    cases["case_id"] = [opaque_ids.case_id(seed, *row) for row in ids]
    cases["decay_se"] = cases["decay_se"].round(DECIMALS)
    return cases


def _sampling_text(cases: pd.DataFrame) -> str:
    """The counts of replies, where `build` keeps its own. A table does not say how many were cut off."""
    counted = cases.dropna(subset=[N_BASE, N_PERMUTED]).sort_values("case_id")
    counts = [
        {"case_id": case_id, "withheld": False, "base_finished": int(base), "variant_finished": int(varied)}
        for case_id, base, varied in counted[["case_id", N_BASE, N_PERMUTED]].itertuples(index=False)
    ]
    return json_text(versioned("sampling", {"models": {}, "accuracy": [], "left_out": {}, "cases": counts}))


def _warnings(models: ResolvedModels, *, has_prompt: bool) -> Iterator[str]:
    for model_id, checkpoint in models.stand_ins.items():
        yield (
            f"{checkpoint} is a stand-in for {excerpt(model_id)}: methods look inside it, while the labels are those "
            "of the table's model. Scores then show only that a method runs."
        )
    for checkpoint in sorted({spec.checkpoint for spec in models.specs if not spec.is_pinned}):
        yield f"{checkpoint} is not pinned to a commit, so it could change. Give --revision with the commit's hash."
    if models.require_gpu:
        yield (
            "the models are large, so methods will run only on a GPU. To try the competition without one, import "
            "with --model-id and a small stand-in."
        )
    if not has_prompt:
        yield "states will be read with no system prompt. If the labels were made with one, give --system-prompt."
