"""What `encode` is given: a label table, which becomes metadata.csv, a model and a prompt."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.csv_files import column_key
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.tables import read_table

LOCAL_PROMPT = Path("prompts/solve.txt")
"""Where the official baselines keep theirs."""
OWN_PROMPT = (
    "Work through the mathematics problem one step at a time. End with a line that reads ANSWER: and then "
    "the result as an integer, or NaN if the problem cannot be solved."
)
PROBLEM = "original_problem"
_REQUIRED = ("problem_id", PROBLEM, FAMILY, DECAY)
_FIRST = ("row_id", "problem_id", "model_id", "dataset_id", FAMILY, DECAY, PROBLEM, "extraction_view")
_VERDICTS = ("is_robust", "model_is_robust")
_LEFT_OUT = (
    "permutation_source",
    "base_accuracy",
    "permuted_accuracy",
    "relative_accuracy_decay",
    "n_base_predictions",
    "n_permuted_predictions",
    "n_detrimental_permutations",
    "permutations_causing_decay",
)
"""What the official encoder drops from an official table. Any other column is kept, to group by or predict."""
_KNOWN = (*_FIRST, *_VERDICTS, *_LEFT_OUT)


def read_metadata(path: Path, model_id: str, other_models: Sequence[str] = ()) -> pd.DataFrame:
    """One row for each row of the arrays. Rows that were labelled with one of `other_models` are left out."""
    table = _with_plain_names(read_table(path, _REQUIRED, numbers=(DECAY,), categories=("model_id",)))
    if "model_id" not in table:
        table["model_id"] = model_id
    table = table[~table["model_id"].isin(other_models)].reset_index(drop=True)
    if table.empty:
        whose = f" for the model {model_id}" if other_models else ""
        raise InputError(f"{path} has no rows{whose}. Give a table with one row for each problem and family.")
    blank = table["problem_id"][table[PROBLEM].str.strip() == ""]
    if len(blank):
        raise InputError(
            f"{path}: {PROBLEM} is empty in {len(blank)} of {len(table)} rows, first for problem_id "
            f"{excerpt(blank.iloc[0])}. Fill in the problem's text, or delete the row."
        )
    table = table.assign(
        row_id=range(len(table)), dataset_id=table.get("dataset_id", ""), extraction_view="input_last_token"
    )
    verdicts = [name for name in _VERDICTS if name in table]
    for name in verdicts:  # a spreadsheet saves TRUE
        table[name] = table[name].str.lower().map({"true": "True", "false": "False"}).fillna(table[name])
    others = [name for name in table if name not in _KNOWN]
    return table[[*_FIRST, *verdicts, *others]]


def _with_plain_names(table: pd.DataFrame) -> pd.DataFrame:
    """`Model Is Robust` becomes `model_is_robust`, and a saved index, which has no name, is dropped."""
    known = {column_key(name): name for name in _KNOWN}
    table = table[[name for name in table if not name.startswith("Unnamed: ")]]
    plain = {known.get(column_key(name), "_".join(name.split())): name for name in table}
    return table.rename(columns={name: new for new, name in plain.items() if new not in table})


def system_prompt(named: Path | None) -> tuple[str, str]:
    """The system message, and words that say where it came from. An empty one is not sent."""
    path = named or (LOCAL_PROMPT if LOCAL_PROMPT.is_file() else None)
    if path is None:
        return OWN_PROMPT, f"decaybench's own, as there is no {LOCAL_PROMPT} here and no --system-prompt"
    text = read_text(path).strip()
    return text, str(path) if text else f"none, as {path} is empty"


def competition_model(models: Sequence[ModelSpec], name: str | None) -> ModelSpec:
    """The model with that id or else that checkpoint. With no name, the only one."""
    ids = [model.id for model in models]
    matches = [model for model in models if name in (None, model.id)]
    matches = matches or [model for model in models if model.checkpoint == name]
    if not matches:
        raise InputError(f"the competition has no model {excerpt(name)}: {choices(name, ids)}")
    if len(matches) > 1:
        listed = ", ".join(model.id for model in matches)
        raise InputError(f"the competition has several models. Give --model-id with one of {listed}.")
    return matches[0]
