"""The leaderboard, and the fact sheet whose answers it can show."""

from collections.abc import Collection

from decaybench.codabench.check import keys
from decaybench.codabench.check.findings import independent_check
from decaybench.codabench.check.yaml_values import YamlValue

_COMPUTATION_KEYS = ("computation", "computation_indexes")


def check_leaderboards(top: YamlValue, score_keys: Collection[str] | None) -> None:
    """`score_keys` are those that the scorer writes, where they are known."""
    for board in top.each("leaderboards")[1:]:
        board.warning(
            "Every phase uses only the first leaderboard.", "Move these columns there, or delete it."
        )
    for board in top.each("leaderboards"):
        keys.unique_values(board.each("columns"), "key")
        indexes = keys.unique_values(board.each("columns"), "index")
        primary = board.get("primary_index")
        if indexes and (primary.value if primary else 0) not in indexes:
            (primary or board).error(
                f"primary_index is {primary.value if primary else '0 by default'}, and no column has that index. "
                "The upload passes, and the leaderboard breaks.",
                "Set primary_index to the index of the column that ranks.",
            )
        for column in board.each("columns"):
            _check_computation(column, indexes)
            key = column.get("key")
            if score_keys and key and key.value not in score_keys and not column.get("computation"):
                key.error(
                    f"The scorer writes no {key.shown}, so the column would show n/a.",
                    f"Write one of {', '.join(score_keys)}.",
                )


def _check_computation(column: YamlValue, indexes: set[object]) -> None:
    missing = [key for key in _COMPUTATION_KEYS if key not in column.fields]
    if len(missing) == 1:
        column.error(
            "`computation` and `computation_indexes` come together.", f"Add `{missing[0]}`, or drop both."
        )
    for index in column.each("computation_indexes"):
        if (own := column.get("index")) and index.value == own.value:
            index.error("A column cannot be computed from itself.", "List other columns' indexes only.")
        else:
            keys.check_references(index, indexes, "column")


def check_fact_sheet(sheet: YamlValue) -> None:
    for identifier, question in sheet.fields.items():
        keys.QUESTION.check(question)
        if (key := question.get("key")) and str(key.value) != identifier:
            key.error("A question's key must equal its id.", f"Write {identifier}.")
        if (kind := question.get("type")) and (selection := question.get("selection")):
            _check_selection(selection, kind.value)
        for flag in map(question.get, ("is_required", "is_on_leaderboard")):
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
            with independent_check():
                keys.text()(choice)
