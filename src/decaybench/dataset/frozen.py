"""What `frozen` does: a frozen phase keeps its problems, and changes otherwise only on request.

Every phase holds the training data, so that is frozen with the first of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd

from decaybench.dataset.changes import Data, changed_settings
from decaybench.dataset.splits import Split
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.json_files import MAX_JSONL_BYTES
from decaybench.runtime.formats.task import Task

_ASK = "give --change-frozen. Scores from before and after are then not comparable."


def require_frozen_data(built: Data, frozen: Sequence[Split], settings_path: Path) -> None:
    for split in frozen:
        if not (built.cases["split"] == split).any():
            raise InputError(
                f"{settings_path} freezes {' and '.join(frozen[1:])}, but the data of {split} is missing or "
                "damaged. Restore input_data/ and reference_data/, or build once without `frozen`."
            )


def with_departed_cases(cases: pd.DataFrame, built: Data, frozen: Sequence[Split]) -> pd.DataFrame:
    """A problem that leaves a frozen phase keeps its rows, unlabelled, so earlier predictions still fit."""
    old = built.cases
    departed = old[
        old["split"].isin(set(frozen) - {"train"})
        & ~old["problem_id"].isin(cases["problem_id"])
        & old["model_id"].isin(cases["model_id"])
    ]
    if departed.empty:
        return cases
    return pd.concat([cases, departed.drop(columns=list(names.LABEL_NUMBERS))], ignore_index=True)


def refuse_frozen_changes(
    root: Path, files: Mapping[str, str], changes: Mapping[Split, list[str]], frozen: Sequence[Split]
) -> None:
    """The files decide, so that a change that `changes` has no words for is refused too."""
    if altered := list(_altered_files(root, files, frozen)):
        lines = [f"  {split}: {phrase}" for split in frozen for phrase in changes.get(split, ())]
        lines = lines or [f"  {name}: the same problems and labels, with other details" for name in altered]
        head = "this build would change frozen data, so it wrote none. What it measured is kept."
        raise InputError("\n".join([head, *lines, f"Undo the cause, or {_ASK}"]))


def refuse_frozen_settings(built: Task, task: Task, frozen: Sequence[Split]) -> None:
    """Before any work, as other settings may measure everything again."""
    if frozen and (changed := changed_settings(built, task)):
        raise InputError(f"the frozen data has other settings ({', '.join(changed)}). Undo that, or {_ASK}")


def refuse_frozen_regrading(frozen: Sequence[Split]) -> None:
    """New grades are stored at once, so it would be too late to refuse the labels that they give."""
    if frozen:
        raise InputError(
            f"--regrade may change frozen labels for good. Try it on a copy of the folder, or {_ASK}"
        )


def _altered_files(root: Path, files: Mapping[str, str], frozen: Sequence[Split]) -> Iterator[str]:
    for name, text in files.items():
        path = root / name
        # A later release may spell out the same settings more fully.
        is_frozen = path.parent.name in frozen and path.name != names.TASK_FILE
        if is_frozen and not (path.is_file() and _reads_as(path, text)):
            yield name


def _reads_as(path: Path, text: str) -> bool:
    """A checkout may have other line endings."""
    return read_text(path, MAX_JSONL_BYTES) == text.replace("\r\n", "\n").replace("\r", "\n")
