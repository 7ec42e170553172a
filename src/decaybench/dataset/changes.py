"""The data as the last build left it, and how another build differs from it in problems and labels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.dataset.splits import PHASES, SHARES, Split
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.formats.task import Task, read_task, with_models_of

UNMEASURED = "unmeasured"
"""The column that marks a case whose label a dry run cannot know."""
_COLUMNS = [*names.CASE_COLUMNS, *names.LABEL_COLUMNS]
_TEXT = "original_problem"


@dataclass(frozen=True)
class Data:
    """That of all splits."""

    cases: pd.DataFrame
    """The case and label columns, `split` and `UNMEASURED`."""
    variants: pd.DataFrame
    task: Task

    def task_of(self, *splits: Split) -> Task:
        return self.task.of(self.cases["model_id"][self.cases["split"].isin(splits)])


def read_built_data(root: Path) -> Data:
    """Training comes first. A split whose files are missing or damaged is left out, as a build may replace them."""
    training = root / "input_data" / PHASES[0]
    paths = {"train": (training / names.TRAIN_FILE, training / names.TRAIN_VARIANTS_FILE)}
    for phase in PHASES:
        folder = root / "reference_data" / phase
        paths[phase] = (folder / names.LABELS_FILE, folder / names.VARIANTS_FILE)
    tables, variants, task = [], [], Task(models=())
    for split, (cases_path, variants_path) in paths.items():
        with suppress(InputError):
            table = read_table(cases_path, _COLUMNS, optional=(), numbers=names.LABEL_NUMBERS)
            tables.append(table.assign(split=split))
            variants += read_jsonl(variants_path)
    with suppress(InputError):
        task = read_task(training / names.TASK_FILE)
        task = with_models_of(
            task, (read_task(root / "input_data" / phase / names.TASK_FILE) for phase in PHASES)
        )
    cases = pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=[*_COLUMNS, "split"])
    return Data(
        cases.assign(**{UNMEASURED: False}), pd.DataFrame(variants, columns=names.VARIANT_COLUMNS), task
    )


def describe_changes(old: Data, new: Data) -> dict[Split, list[str]]:
    """For each split that was built before and differs, phrases such as "2 problems added"."""
    # Training has only the labelled cases.
    is_kept = (new.cases["split"] != "train") | new.cases[names.DECAY].notna() | new.cases[UNMEASURED]
    changes = {}
    for split in SHARES:
        before = old.cases[old.cases["split"] == split].set_index("case_id")
        after = new.cases[is_kept & (new.cases["split"] == split)].set_index("case_id")
        if before.empty:
            continue
        phrases = [
            f"{len(rows)} {noun}{'s' if len(rows) > 1 else ''} {verb} (first: {excerpt(rows[_TEXT].iloc[0])})"
            for rows, noun, verb in _differences(before, after, old.variants, new.variants)
            if len(rows)
        ]
        if split in PHASES and (
            settings := changed_settings(old.task_of("train", split), new.task_of("train", split))
        ):
            phrases.append(f"other settings ({', '.join(settings)})")
        if phrases:
            changes[split] = phrases
    return changes


def changed_settings(old: Task, new: Task) -> list[str]:
    """One that an earlier release did not record is no change."""
    before, after = _settings_of(old), _settings_of(new)
    return [name for name in before if name in after and before[name] != after[name]]


def _settings_of(task: Task) -> dict[str, Any]:
    return {
        "models": [model.id for model in task.models],
        **{f"{key} of {model.id}": value for model in task.models for key, value in model.identity().items()},
        **(asdict(task.measurement) if task.measurement else {}),
        **{f"adapter of {model.id}": model.adapter_revision for model in task.models},
        "held_out_models": task.holds_models_out,
        "requires_gpu": task.requires_gpu,
    }


def _differences(
    before: pd.DataFrame, after: pd.DataFrame, old_variants: pd.DataFrame, new_variants: pd.DataFrame
) -> Iterator[tuple[pd.DataFrame, str, str]]:
    """For each kind of change: a row for each thing that has it, what the things are, and what happens."""
    for own, other, verb in ((after, before, "added"), (before, after, "removed")):
        is_shared = own["problem_id"].isin(other["problem_id"])
        yield own[~is_shared].drop_duplicates("problem_id"), "problem", verb
        yield own[is_shared & ~own.index.isin(other.index)], "case", verb
    after = after[after.index.isin(before.index)]
    before = before.loc[after.index]
    for column, verb in ((_TEXT, "reworded"), ("answer", "given another key"), ("group", "regrouped")):
        yield after[after[column] != before[column]].drop_duplicates("problem_id"), "problem", verb

    yield after[after[UNMEASURED]], "label", "still to be measured"
    before, after = before[~after[UNMEASURED]], after[~after[UNMEASURED]]
    had, has = before[names.DECAY].notna(), after[names.DECAY].notna()
    yield after[has & ~had], "label", "added"
    yield after[had & ~has], "label", "removed"
    before, after = before[had & has], after[had & has]
    moves = (after[list(names.LABEL_NUMBERS)] - before[list(names.LABEL_NUMBERS)]).abs()
    yield after[(moves > 0).any(axis="columns")], "label", f"changed by up to {moves[names.DECAY].max():.3f}"

    pairs = old_variants.merge(new_variants, "outer", ["case_id", "question"], suffixes=("", "_new"))
    pairs = pairs[pairs["case_id"].isin(after.index)].rename(columns={"question": _TEXT})
    was, is_now = pairs["answer"].notna(), pairs["answer_new"].notna()
    yield pairs[is_now & ~was], "variant", "added"
    yield pairs[was & ~is_now], "variant", "removed"
    yield pairs[was & is_now & (pairs["answer"] != pairs["answer_new"])], "variant", "given another key"
