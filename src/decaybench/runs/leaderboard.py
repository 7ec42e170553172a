"""leaderboard.csv and leaderboard.html."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.runs.submissions import Submission
from decaybench.runtime import metrics
from decaybench.runtime.formats import html
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text, interval_text
from decaybench.runtime.formats.names import PREDICTIONS_FILE
from decaybench.runtime.formats.run_record import STATUSES
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.launch.worker import SubmissionResult
from decaybench.runtime.scoring.labels import read_scored_cases
from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS

LEADERBOARD_FILE = "leaderboard.csv"
LEADERBOARD_PAGE = "leaderboard.html"
_FIRST_COLUMNS = ("rank", "submission", "status")
_LAST_COLUMNS = ("lead_low", "lead_high", "apart_from_next", "seconds", "used_states", "used_model", "reason")


def is_leaderboard(path: Path) -> bool:
    return read_text(path).startswith(",".join(_FIRST_COLUMNS))


def make_leaderboard(results: Mapping[Submission, SubmissionResult], out: Path, labels: Path) -> pd.DataFrame:
    """Best first and failures last. `lead_low` to `lead_high` is the paired interval of the lead over the next."""

    def order(submission: Submission) -> tuple[int, float, str]:
        result = results[submission]
        return result.record.exit_status, -result.scores.get("skill", 0), submission.name

    ordered = [(submission, results[submission]) for submission in sorted(results, key=order)]
    rows: list[dict[str, Any]] = [
        {
            "submission": submission.name,
            **vars(result.record),
            **result.scores,
            "unconfirmed": result.unconfirmed,
        }
        for submission, result in ordered
    ]
    scored = (
        read_scored_cases(submission.results(out) / PREDICTIONS_FILE, labels)
        for submission, result in ordered
        if result.scores
    )
    for row, ((cases, ahead), (_, behind)) in zip(rows, pairwise(scored), strict=False):
        lead = metrics.skill_difference(cases.decay, ahead, behind, cases.cells, cases.groups)
        row |= {"lead_low": lead.low, "lead_high": lead.high, "apart_from_next": lead.low > metrics.NOISE}
    keys = [*SCORE_KEYS, *([PAIR_KEY] if any(PAIR_KEY in row for row in rows) else [])]
    table = pd.DataFrame(rows, columns=[*_FIRST_COLUMNS, *keys, *_LAST_COLUMNS, "unconfirmed"])
    table["rank"] = table["skill"].astype(float).rank(method="min", ascending=False).astype("Int64")
    return table


def write_leaderboard(table: pd.DataFrame, out: Path, title: str, notes: Sequence[str] = ()) -> None:
    write_table(out / LEADERBOARD_FILE, for_spreadsheets(table.drop(columns="unconfirmed").astype(object)))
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
    def outcome(row: Mapping[str, Any]) -> str:
        if row["status"] == "failed":
            return "failed"
        return "blames the set-up" if row["unconfirmed"] else "not run, as the set-up is at fault"

    unranked = table[table["status"] != "ok"].to_dict("records")
    return [[row["submission"], outcome(row), row["reason"]] for row in unranked]


def exit_status(table: pd.DataFrame) -> int:
    return max(map(STATUSES.index, table["status"]), default=0)
