"""The leaderboard, and the fact sheet whose answers it can show."""

from collections.abc import Collection

from decaybench.codabench.check import keys
from decaybench.codabench.check.keys import Fields
from decaybench.codabench.check.yaml_values import YamlValue

_COMPUTATION_KEYS = ("computation", "computation_indexes")


def check_leaderboards(top: Fields, score_keys: Collection[str] | None) -> None:
    """`score_keys` are those that the scorer writes, where they are known."""
    for position, (entry, board) in enumerate(keys.read_items(top, "leaderboards", keys.LEADERBOARD)):
        if position > 0:
            entry.warning(
                "Only the first leaderboard is used, by every phase.",
                "Move these columns there, or delete it.",
            )
        columns = keys.read_items(board, "columns", keys.COLUMN)
        keys.unique_values([column for _, column in columns], "key")
        indexes = keys.unique_values([column for _, column in columns], "index")
        primary = board.get("primary_index")
        if indexes and (primary.value if primary else 0) not in indexes:
            (primary or entry).error(
                f"primary_index is {primary.value if primary else '0 by default'}, and no column has that index. "
                "The upload passes, and the leaderboard breaks.",
                "Set primary_index to the index of the column that ranks.",
            )
        for column_entry, column in columns:
            _check_computation(column_entry, column, indexes)
            if score_keys and "key" in column and "computation" not in column:
                _check_is_scored(column["key"], score_keys)


def _check_computation(entry: YamlValue, column: Fields, indexes: set[object]) -> None:
    missing = [key for key in _COMPUTATION_KEYS if key not in entry.fields]
    if len(missing) == 1:
        entry.error(
            "`computation` and `computation_indexes` come together.", f"Add `{missing[0]}`, or drop both."
        )
    for index in column["computation_indexes"].items if "computation_indexes" in column else []:
        if "index" in column and index.value == column["index"].value:
            index.error("A column cannot be computed from itself.", "List other columns' indexes only.")
        else:
            keys.check_references(index, indexes, "column")


def _check_is_scored(key: YamlValue, score_keys: Collection[str]) -> None:
    if key.value not in score_keys:
        key.error(
            f"The scorer writes no {key.shown}, so the column would show n/a.",
            f"Write one of {', '.join(score_keys)}.",
        )


def check_fact_sheet(top: Fields) -> None:
    for identifier, entry in (top["fact_sheet"].fields if "fact_sheet" in top else {}).items():
        question = keys.read_level(entry, keys.QUESTION)
        if "key" in question and str(question["key"].value) != identifier:
            question["key"].error("A question's key must equal its id.", f"Write {identifier}.")
        if "type" in question and "selection" in question:
            _check_selection(question["selection"], question["type"].value)
        for key in ("is_required", "is_on_leaderboard"):
            flag = question.get(key)
            if flag and flag.value is not False and flag.value not in ("true", "false"):
                flag.error(
                    'Only "true", in quotes, counts as yes. This silently counts as no.',
                    'Write "true" or "false", in quotes.',
                )


def _check_selection(selection: YamlValue, kind: str) -> None:
    value = selection.value
    fits, expected = {
        "checkbox": (str(value) in ("[True, False]", "[False, True]"), "[true, false]"),
        "text": (value == "", '""'),
        "select": (bool(selection.items), "the list of choices"),
    }[kind]
    if not fits:
        selection.error(f"It does not fit a question of type {kind}.", f"Write {expected}.")
    elif kind == "select":
        for choice in selection.items:
            keys.text()(choice)
