"""From graded replies to a label table with the official columns."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.dataset.aimo.label_table import LISTED, N_BASE, N_PERMUTED, OFFICIAL_COLUMNS
from decaybench.dataset.aimo.logs import Logs, read_logs
from decaybench.dataset.labels import MAX_UNFINISHED_PERCENT, too_many_unfinished
from decaybench.dataset.sampling_report import ORIGINALS
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.names import DECAY, FAMILY, MAX_ROBUST_DECAY, MIN_BRITTLE_DECAY
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.progress import Progress, silent

_PROBLEM = ["model_id", "dataset_id", "problem_id"]
_DECIMALS = 12
"""Enough to keep every figure, and to put 1 - 0.9 on the right side of 0.1."""


@dataclass(frozen=True)
class ImportedLogs:
    rows: pd.DataFrame
    logs: Logs
    left_out: list[str]


def import_logs(folder: Path, out: Path, progress: Progress = silent, *, force: bool = False) -> ImportedLogs:
    if out.is_dir() or (out.exists() and not force):
        remedy = "Name a CSV file" if out.is_dir() else "Name another file, or give --force to replace it"
        raise InputError(f"{out} already exists. {remedy}.")
    table = table_from_logs(folder, progress)
    write_table(out, table.rows)
    return table


def table_from_logs(folder: Path, progress: Progress = silent) -> ImportedLogs:
    logs = read_logs(folder, progress)
    rows, left_out = _label(logs.replies)
    if rows.empty:
        raise InputError(
            f"{folder} gives no labelled case, which takes one model's logs of the originals and of variants. "
            f"Left out: {'; '.join(logs.left_out + left_out)}."
        )
    return ImportedLogs(rows, logs, logs.left_out + left_out)


def _label(replies: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """The table, and what was left out of it."""
    by_problem: dict[tuple[str, ...], dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for reply in replies.itertuples(index=False):
        by_problem[reply.model_id, reply.dataset_id, reply.problem_id][reply.permutation_type].append(reply)
    rows: list[dict[str, Any]] = []
    skipped: dict[str, list[str]] = defaultdict(list)
    incomplete = set()
    for key, families in sorted(by_problem.items()):
        model, _, problem = key
        base = families.pop(ORIGINALS, [])
        if not families:
            skipped["the problems, which have no reply to a variant"].append(f"{problem} on {model}")
        for family, given in sorted(families.items()):
            place = f"{problem} {family} on {model}"
            varied = [reply for reply in given if reply.question.strip()]
            n_empty = len(given) - len(varied)
            skipped["the replies, which answer a variant with no text"] += [place] * n_empty
            if reason := _why_unlabelled(base, varied):
                skipped[f"the cases, which {reason}"].append(place)
                incomplete.add(key)
            else:
                rows.append(_row(_finished(base), _finished(varied)))
    table = pd.DataFrame(rows, columns=OFFICIAL_COLUMNS)
    worst = table.groupby(_PROBLEM)[DECAY].transform("max")
    table["model_is_robust"] = [
        _verdict(decay, key not in incomplete)
        for decay, key in zip(worst, table[_PROBLEM].itertuples(index=False, name=None), strict=True)
    ]
    return table, [f"{len(places)} of {what} ({_some(places)})" for what, places in skipped.items() if places]


def _some(places: list[str]) -> str:
    distinct = list(dict.fromkeys(places))
    return ", ".join([*(excerpt(place, 80) for place in distinct[:3]), *(["..."] if distinct[3:] else [])])


def _finished(replies: list[Any]) -> list[Any]:
    return [reply for reply in replies if reply.grade in ("right", "wrong")]


def _why_unlabelled(base: list[Any], varied: list[Any]) -> str | None:
    if not base:
        return "have no log of that model's replies to the original"
    if len({reply.question for reply in base}) > 1 or not base[0].question.strip():
        return "have no one text for the original"
    if not varied:
        return "have no variant with a text"
    n_replies, n_finished = len(base + varied), len(_finished(base + varied))
    if too_many_unfinished(n_replies - n_finished, n_replies):
        return f"have over {MAX_UNFINISHED_PERCENT}% of their replies cut off or failed"
    if not (_finished(base) and _finished(varied)):
        return "have no finished reply to the original, or none to a variant"
    return None


def _accuracy(replies: list[Any]) -> float:
    return float(sum(reply.grade == "right" for reply in replies) / len(replies))


def _sources(replies: list[Any]) -> str:
    return " + ".join(sorted({reply.permutation_source for reply in replies} - {""}))


def _row(base: list[Any], varied: list[Any]) -> dict[str, Any]:
    first, base_accuracy = varied[0], _accuracy(base)
    decay = round(base_accuracy - _accuracy(varied), _DECIMALS)
    # A text that the writer gave twice is one variant, with the replies of both.
    by_question = defaultdict(list)
    for reply in varied:
        by_question[reply.question].append(reply)
    harmful = [
        {
            "question": question,
            "variant_accuracy": _accuracy(own),
            "n_predictions": len(own),
            FAMILY: first.permutation_type,
            "permutation_source": _sources(own),
        }
        for question, own in sorted(by_question.items())
        if _accuracy(own) < base_accuracy
    ]
    return {name: getattr(first, name) for name in (*_PROBLEM, FAMILY)} | {
        "original_problem": base[0].question,
        "permutation_source": _sources(varied),
        "base_accuracy": base_accuracy,
        "permuted_accuracy": _accuracy(varied),
        DECAY: decay,
        "relative_accuracy_decay": round(decay / base_accuracy, _DECIMALS) if base_accuracy else math.nan,
        N_BASE: len(base),
        N_PERMUTED: len(varied),
        "n_detrimental_permutations": len(harmful),
        LISTED: json.dumps(harmful),
    }


def _verdict(worst_decay: float, has_every_family: bool) -> str:
    if worst_decay >= MIN_BRITTLE_DECAY:
        return "False"
    # A family that was left out may have been the worst.
    return "True" if worst_decay <= MAX_ROBUST_DECAY and has_every_family else ""
