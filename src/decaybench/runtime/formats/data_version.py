"""The version of a phase's data, such as 3f9a1c2e-b27e04aa: a hash of its inputs, and one of its labels.

Scores are comparable only under one version. Where only the second half differs, saved predictions still
hold. It is computed from the files, so a folder or a bundle of any age has one.
"""

from pathlib import Path

import pandas as pd

from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import fingerprint, read_text
from decaybench.runtime.formats.json_files import MAX_JSONL_BYTES
from decaybench.runtime.formats.task import read_task

_DIGITS = 8


def inputs_version(input_data: Path) -> str:
    """Of the models, the training data and the cases. Staging leaves it as it is."""
    task = read_task(input_data / names.TASK_FILE)
    models = {model.id: model.identity() for model in task.models}
    texts = [read_text(input_data / name, MAX_JSONL_BYTES) for name in task.data_files]
    return fingerprint(models, texts, *task.step_layers, *task.answer_layers, length=_DIGITS)


def labels_version(labels: pd.DataFrame) -> str:
    """Of what the scores rest on, however the table was sorted or saved.

    It may be shown to participants: it can confirm only a guess of every label at once.
    """
    scored = labels[labels[names.DECAY].notna()].sort_values("case_id")
    columns = scored.filter(["case_id", *names.CATEGORIES, names.DECAY, "decay_se"]).round(6)
    return fingerprint(columns.to_numpy(dtype=object).tolist(), length=_DIGITS)


def data_version(input_data: Path, labels: pd.DataFrame) -> str:
    return f"{inputs_version(input_data)}-{labels_version(labels)}"
