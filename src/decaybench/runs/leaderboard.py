"""leaderboard.csv and leaderboard.html."""

import math
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.runs.results import Entry
from decaybench.runtime import metrics
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import html
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text, interval_text
from decaybench.runtime.formats.names import PREDICTIONS_FILE
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.scoring.labels import read_scored_cases
from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS

LEADERBOARD_FILE = "leaderboard.csv"
LEADERBOARD_PAGE = "leaderboard.html"
UNCONFIRMED = "unconfirmed, as the set-up passes its check and a method can stage this: "
"""Starts the reason of a set-up fault that was reported only after participant code had run."""
_FIRST_COLUMNS = ("rank", "submission", "status")
_LAST_COLUMNS = ("lead_low", "lead_high", "apart_from_next", "seconds", "used_states", "used_model", "reason")
_STATUS_ORDER = ("ok", "failed", "setup_fault")


def refuse_foreign_leaderboard(out: Path) -> None:
    path = out / LEADERBOARD_FILE
    if out.is_file():
        raise InputError(f"{out} is a file. Give a folder as --out.")
    if path.exists() and not read_text(path).startswith(",".join(_FIRST_COLUMNS)):
        raise InputError(f"{path} is not one of our leaderboards. Move it, or choose another --out.")


def make_leaderboard(entries: Sequence[Entry], out: Path, labels: Path) -> pd.DataFrame:
    """Best first and failures last. `lead_low` to `lead_high` is the paired interval of the lead over the next."""

    def order(entry: Entry) -> tuple[int, float, str]:
        status = _STATUS_ORDER.index(entry.outcome.record.status)
        return status, -entry.outcome.scores.get("skill", 0), entry.submission.name

    ordered = sorted(entries, key=order)
    rows: list[dict[str, Any]] = [
        {"submission": entry.submission.name, **vars(entry.outcome.record), **entry.outcome.scores}
        for entry in ordered
    ]
    scored = (
        read_scored_cases(entry.submission.results(out) / PREDICTIONS_FILE, labels)
        for entry in ordered
        if entry.outcome.scores
    )
    for row, ((cases, ahead), (_, behind)) in zip(rows, pairwise(scored), strict=False):
        lead = metrics.skill_difference(cases.decay, ahead, behind, cases.cells, cases.groups)
        row |= {"lead_low": lead.low, "lead_high": lead.high, "apart_from_next": lead.low > metrics.NOISE}
    keys = [*SCORE_KEYS, *([PAIR_KEY] if any(PAIR_KEY in row for row in rows) else [])]
    table = pd.DataFrame(rows, columns=[*_FIRST_COLUMNS, *keys, *_LAST_COLUMNS])
    table["rank"] = table["skill"].astype(float).rank(method="min", ascending=False).astype("Int64")
    return table


def write_leaderboard(table: pd.DataFrame, out: Path, title: str, notes: Sequence[str] = ()) -> None:
    write_table(out / LEADERBOARD_FILE, for_spreadsheets(table.astype(object)))
    parts = [
        html.table(*ranking(table), text_columns=(1,)),
        html.paragraph(
            "Intervals are 95% jackknife intervals over groups of problems. A lead is not clear, and the "
            "submission cannot be told apart from the next, when the paired interval of their difference includes 0."
        ),
    ]
    if unranked := failures(table):
        parts += [
            html.heading("Not ranked"),
            html.table(("Submission", "Outcome", "Reason"), unranked, (0, 1, 2)),
        ]
    if notes:
        parts += [html.heading("Run with"), *map(html.paragraph, notes)]
    write_text(out / LEADERBOARD_PAGE, html.page(title, parts))


def ranking(table: pd.DataFrame) -> tuple[list[str], list[list[str]]]:
    """The headers and rows that people read."""
    figures = [key for key in ("spearman", PAIR_KEY, "rmse") if key in table]
    rows = [
        [
            str(row["rank"]),
            row["submission"],
            figure_text(row["skill"]),
            interval_text(row["skill_low"], row["skill_high"]),
            *(figure_text(row[key]) for key in figures),
            f"{row['seconds']:.0f}",
            "" if math.isnan(row["lead_low"]) else "clear" if row["apart_from_next"] else "not clear",
        ]
        for row in table[table["status"] == "ok"].to_dict("records")
    ]
    return ["#", "submission", "skill", "95% interval", *figures, "seconds", "lead"], rows


def failures(table: pd.DataFrame) -> list[list[str]]:
    def outcome(status: str, reason: str) -> str:
        if status == "failed":
            return "failed"
        return "blames the set-up" if reason.startswith(UNCONFIRMED) else "not run, as the set-up is at fault"

    unranked = table[table["status"] != "ok"].to_dict("records")
    return [[row["submission"], outcome(row["status"], row["reason"]), row["reason"]] for row in unranked]


def exit_status(table: pd.DataFrame) -> int:
    return max(map(_STATUS_ORDER.index, table["status"]), default=0)
