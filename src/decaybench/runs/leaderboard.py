"""The ranking, as leaderboard.csv and leaderboard.html."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from decaybench.runs import ties
from decaybench.runs.roster import Results
from decaybench.runs.standings import LeftOut, Standings, write_standings
from decaybench.runs.submissions import Submission
from decaybench.runtime import metrics
from decaybench.runtime.formats import html
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text, interval_text, reads_above
from decaybench.runtime.formats.json_files import VERSION_KEY
from decaybench.runtime.formats.names import PREDICTIONS_FILE
from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.formats.run_record import STATUSES
from decaybench.runtime.formats.tables import for_spreadsheets, read_table, write_table
from decaybench.runtime.scoring.labels import Labels, labelled_cases, read_labels, read_saved_predictions
from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS

LEADERBOARD_FILE = "leaderboard.csv"
LEADERBOARD_PAGE = "leaderboard.html"
_FIRST_COLUMNS = ("rank", "submission", "status")
_LAST_COLUMNS = (
    *("lead_low", "lead_high", "apart_from_next", "seconds", "used_states", "used_model", "reason"),
    *("tied_with_first", "identical", "submission_id", "owner", "data_version", READS_KEY),
)
_MAX_NAMES = 20
_METHOD = (
    "Intervals are 95% jackknife intervals over groups of problems. A submission is told from first place by a "
    f"paired test at the 5% level that allows for every pair of submissions, and needs {ties.MIN_GROUPS} groups. "
    "Its lead over the next is clear if the paired interval of their difference lies above 0, and the next is "
    "not tied with first place. The column reads says the most that a run recorded using: the text, stored data, "
    "the model on the originals, or the model on other texts."
)


def is_leaderboard(path: Path) -> bool:
    """Whether the CSV or JSON file is one that we wrote."""
    text = read_text(path)
    return VERSION_KEY in text if path.suffix == ".json" else text.startswith(",".join(_FIRST_COLUMNS))


def listed_names(out: Path) -> list[str]:
    """The folders of results that leaderboard.csv lists. Those of earlier runs may lie beside them."""
    listed = read_table(out / LEADERBOARD_FILE, ("submission",))["submission"]
    folders = pd.DataFrame({"name": sorted(path.name for path in out.glob("submissions/*/"))})
    return list(folders["name"][for_spreadsheets(folders)["name"].isin(listed)])


def make_leaderboard(results: Results, out: Path, labels: Path, data_version: str) -> pd.DataFrame:
    """Best first and failures last."""

    def order(submission: Submission) -> tuple[int, float, str]:
        result = results[submission]
        return result.record.exit_status, -result.scores.get("skill", 0), submission.name

    ordered = [(submission, results[submission]) for submission in sorted(results, key=order)]
    rows: list[dict[str, Any]] = [
        {
            "submission": submission.name,
            **submission.identity,
            **vars(result.record),
            **result.scores,
            READS_KEY: int(result.record.reads),
            "data_version": data_version,
            "unconfirmed": result.unconfirmed,
        }
        for submission, result in ordered
    ]
    if saved := [one.results(out) / PREDICTIONS_FILE for one, result in ordered if result.scores]:
        cases = read_labels(labels)
        scored = [labelled_cases(cases, read_saved_predictions(path, cases)) for path in saved]
        _compare(rows[: len(saved)], scored[0][0], np.array([predictions for _, predictions in scored]))
    keys = [*SCORE_KEYS, *([PAIR_KEY] if any(PAIR_KEY in row for row in rows) else [])]
    table = pd.DataFrame(rows, columns=[*_FIRST_COLUMNS, *keys, *_LAST_COLUMNS, "unconfirmed"])
    table["rank"] = table["skill"].astype(float).rank(method="min", ascending=False)
    return table.astype({"rank": "Int64", "submission_id": "Int64"})


def _compare(rows: list[dict[str, Any]], labels: Labels, predictions: metrics.Floats) -> None:
    """Adds how each row stands to first place, to the next row, and to any row with the same predictions."""

    def lead(ahead: int, behind: int) -> tuple[metrics.Estimate, bool]:
        """The paired interval, and whether it is clear in the digits that are shown."""
        gap = labels.lead(predictions[ahead], predictions[behind])
        return gap, reads_above(gap.low) and len({figure_text(rows[i]["skill"]) for i in (ahead, behind)}) > 1

    p_values = ties.behind_first(labels.decay, predictions, labels.groups)
    if labels.held_out_models is not None and labels.held_out_models.max() + 1 >= ties.MIN_GROUPS:
        p_values = np.maximum(p_values, ties.behind_first(labels.decay, predictions, labels.held_out_models))
    alike = ties.first_alike(predictions)
    for place, row in enumerate(rows):
        row["tied_with_first"] = bool(p_values[place] > ties.LEVEL or not lead(0, place)[1])
        if alike.count(alike[place]) > 1:
            row["identical"] = rows[alike[place]]["submission"]
        if place:
            gap, is_clear = lead(place - 1, place)
            apart = is_clear and not row["tied_with_first"]
            rows[place - 1] |= {"lead_low": gap.low, "lead_high": gap.high, "apart_from_next": apart}


def write_leaderboard(table: pd.DataFrame, standings: Standings, out: Path, title: str) -> None:
    write_table(out / LEADERBOARD_FILE, for_spreadsheets(table.drop(columns="unconfirmed").astype(object)))
    parts = [html.table(*ranking(table), text_columns=(1,)), *map(html.paragraph, [*remarks(table), _METHOD])]
    if unranked := failures(table):
        parts += [
            html.heading("Not ranked"),
            html.table(("Submission", "Outcome", "Reason"), unranked, (0, 1, 2)),
        ]
    if left_out := [(entry.name, entry.reason) for entry in standings.left_out]:
        parts += [html.heading("Left out"), html.table(("Submission", "Reason"), left_out, (0, 1))]
    run_with = [f"Data version {standings.data_version}", *standings.run_with]
    for heading, paragraphs in (("Assumed", standings.assumed), ("Run with", run_with)):
        if paragraphs:
            parts += [html.heading(heading), *map(html.paragraph, paragraphs)]
    write_text(out / LEADERBOARD_PAGE, html.page(title, parts))
    write_standings(out, standings)


def remarks(table: pd.DataFrame) -> list[str]:
    """Sentences on first place, and on identical predictions."""
    ranked = table[table["status"] == "ok"]
    first, *tied = _tied(table) or [""]
    alike = ranked.groupby("identical", sort=False)["submission"]
    sentences = [f"Identical predictions: {', '.join(members)}." for _, members in alike]
    if tied:
        return [f"* Cannot be told from first place ({first}): {', '.join(tied)}.", *sentences]
    return [f"{first} is clearly ahead of all the others.", *sentences] if len(ranked) > 1 else []


def _tied(table: pd.DataFrame) -> list[str]:
    return list(table["submission"][table["tied_with_first"].eq(True)])


def ranking(table: pd.DataFrame) -> tuple[list[str], list[list[str]]]:
    """The headers and rows that people read."""
    figures = [key for key in ("spearman", PAIR_KEY, "rmse") if key in table]
    starred = tied if len(tied := _tied(table)) > 1 else []
    rows = [
        [
            f"{'*' * (row['submission'] in starred)}{row['rank']}",
            row["submission"],
            figure_text(row["skill"]),
            interval_text(row["skill_low"], row["skill_high"]),
            *(figure_text(row[key]) for key in figures),
            Reads(row[READS_KEY]).words,
            f"{row['seconds']:.0f}",
            "" if math.isnan(row["lead_low"]) else "clear" if row["apart_from_next"] else "not clear",
        ]
        for row in table[table["status"] == "ok"].to_dict("records")
    ]
    return ["#", "submission", "skill", "95% interval", *figures, "reads", "seconds", "lead"], rows


def failures(table: pd.DataFrame) -> list[list[str]]:
    def outcome(row: Mapping[str, Any]) -> str:
        if row["status"] == "failed":
            return "failed"
        return "blames the set-up" if row["unconfirmed"] else "not run, as the set-up is at fault"

    unranked = table[table["status"] != "ok"].to_dict("records")
    return [[row["submission"], outcome(row), row["reason"]] for row in unranked]


def omissions(left_out: Sequence[LeftOut]) -> list[str]:
    """A line for each reason. The page and leaderboard.json name every entry."""
    names: dict[str, list[str]] = {}
    for entry in left_out:
        names.setdefault(entry.reason, []).append(entry.name)
    return [
        f"Left out, as {reason}: {', '.join(own[:_MAX_NAMES])}"
        + (f" and {len(own) - _MAX_NAMES} more (see {LEADERBOARD_PAGE})" if own[_MAX_NAMES:] else "")
        for reason, own in names.items()
    ]


def exit_status(table: pd.DataFrame) -> int:
    return max(map(STATUSES.index, table["status"]), default=0)
