"""From the public challenge's prediction logs to a label table, with every reply graded again."""

import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from decaybench.dataset.aimo.label_table import LISTED, N_BASE, N_PERMUTED, OFFICIAL_COLUMNS
from decaybench.dataset.labels import MAX_UNFINISHED_PERCENT, too_many_unfinished
from decaybench.dataset.sampling_report import ORIGINALS
from decaybench.measurement.chat_api import FAILED_FINISH_REASONS
from decaybench.measurement.grading import GradedReply, grade_reply
from decaybench.measurement.questions import Question, SampledReply
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import fingerprint, read_text
from decaybench.runtime.formats.json_files import MAX_JSONL_BYTES
from decaybench.runtime.formats.names import DECAY, FAMILY, MAX_ROBUST_DECAY, MIN_BRITTLE_DECAY
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.progress import Progress, silent

STORED = "accuracy_by_stored_result"
UNFINISHED_AS_WRONG = "accuracy_with_unfinished_as_wrong"
NAME_FORM = "SET[___FAMILY[=WRITER]]___eval=MODEL:EFFORT.jsonl"
_NAME = re.compile(r"(?P<dataset>.+?)(?:___(?P<family>[^=]+)(?:=(?P<source>.+))?)?___eval=(?P<model>.+)")
_SETTINGS = {"prediction_system_prompt": "system prompt", "prediction_max_tokens": "token cap"}
_PROBLEM = ["model_id", "dataset_id", "problem_id"]
_DECIMALS = 12
"""Enough to keep every figure, and to put 1 - 0.9 on the right side of 0.1."""


class LoggedReply(NamedTuple):
    dataset_id: str
    model_id: str
    permutation_type: str
    permutation_source: str
    problem_id: str
    question: str
    answer: str
    variant: str
    """The writer's number for it, where there is one."""
    graded: GradedReply
    abridged: str
    stored_right: bool | None
    """What `predicted_result` would say. It is only ever reported."""

    @property
    def grade(self) -> str:
        return self.graded.grade


@dataclass(frozen=True)
class ImportedLogs:
    rows: pd.DataFrame
    """The label table, with the official columns."""
    replies: pd.DataFrame
    """The fields of `LoggedReply`."""
    left_out: list[str]
    warnings: list[str]


def log_files(folder: Path) -> list[Path]:
    # macOS puts a ._ twin beside each file that it zips.
    paths = (path for path in folder.rglob("*") if path.suffix.lower() == ".jsonl" and path.is_file())
    return sorted(path for path in paths if not path.name.startswith("._"))


def is_log(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.stem))


def import_logs(folder: Path, out: Path, progress: Progress = silent, *, force: bool = False) -> ImportedLogs:
    if out.is_dir() or (out.exists() and not force):
        remedy = "Name a CSV file" if out.is_dir() else "Name another file, or give --force to replace it"
        raise InputError(f"{out} already exists. {remedy}.")
    table = table_from_logs(folder, progress)
    write_table(out, table.rows)
    return table


def table_from_logs(folder: Path, progress: Progress = silent) -> ImportedLogs:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the prediction logs.")
    paths = log_files(folder)
    logs = [path for path in paths if is_log(path)]
    if not logs:
        raise InputError(f"{folder} holds no prediction log. Give a folder with files named {NAME_FORM}.")
    reader = _LogReader()
    if others := [path.name for path in paths if not is_log(path)]:
        first = excerpt(others[0])
        reader.left_out.append(f"{len(others)} of the files, not named as logs are (first: {first})")
    for done, path in enumerate(logs, start=1):
        reader.read(path)
        progress("Grading logs", done, len(logs))
    if not reader.replies:
        raise InputError(f"{folder} holds no reply. Each line needs id, question, answer and prediction.")
    rows, unlabelled = _label(reader.replies)
    left_out = reader.left_out + unlabelled
    if rows.empty:
        raise InputError(
            f"{folder} gives no labelled case, which takes one model's logs of the originals and of variants. "
            f"Left out: {'; '.join(left_out)}."
        )
    return ImportedLogs(rows, pd.DataFrame(reader.replies), left_out, reader.unlike_settings())


class _LogReader:
    def __init__(self) -> None:
        self.replies: list[LoggedReply] = []
        self.left_out: list[str] = []
        self._seen: set[str] = set()
        self._settings: dict[tuple[str, str, str], dict[str, set[str]]] = {}

    def read(self, path: Path) -> None:
        name = _NAME.fullmatch(path.stem)
        assert name is not None
        skipped = defaultdict(list)
        for number, line in enumerate(read_text(path, MAX_JSONL_BYTES).split("\n"), start=1):
            if line.strip() and (reason := self._add(line.lstrip("\ufeff"), name)):
                skipped[reason].append(number)
        self.left_out += [
            f"{len(numbers)} of the lines of {path.name}, which {reason} (first: line {numbers[0]})"
            for reason, numbers in skipped.items()
        ]

    def _add(self, line: str, name: re.Match[str]) -> str | None:
        """Returns why the line is left out, if it is."""
        try:
            # Numbers stay as written: 192e23 is an id, and a bare NaN is the answer "no solution".
            row = json.loads(line, parse_int=str, parse_float=str, parse_constant=str)
        except (ValueError, RecursionError):
            return "are not valid JSON"
        is_whole = isinstance(row, dict) and all(isinstance(row.get(key), str) for key in ("id", "answer"))
        if not is_whole or not {"question", "prediction"} <= row.keys() or not row["answer"].strip():
            return "lack id, question, answer or prediction"
        reply = _graded(row, name)
        # Two short replies may well be alike, so only their numbers tell a copy from a second sample.
        identity = fingerprint(reply[:4], row)
        if "prediction_repeat_idx" in row and identity in self._seen:
            return "are copies of other lines"
        self._seen.add(identity)
        self.replies.append(reply)
        for key in _SETTINGS:
            if row.get(key) is not None:
                by_family = self._settings.setdefault((reply.dataset_id, reply.model_id, key), {})
                by_family.setdefault(reply.permutation_type, set()).add(str(row[key]).strip())
        return None

    def unlike_settings(self) -> list[str]:
        return [
            f"{excerpt(model)} answered {excerpt(family)} with another {_SETTINGS[key]} than the originals of "
            f"{excerpt(dataset)}, which may cause some of that decay."
            for (dataset, model, key), by_family in self._settings.items()
            for family, values in sorted(by_family.items())
            if values != by_family.get(ORIGINALS, values)
        ]


def _graded(row: dict[str, Any], name: re.Match[str]) -> LoggedReply:
    text, ending = str(row["prediction"] or ""), row.get("prediction_finish_reason")
    failed = ending in FAILED_FINISH_REASONS or (row["prediction"] is None and ending is None)
    reply = SampledReply(text, 0, cut_off=ending == "length", failure="no reply" if failed else "")
    stored = row.get("predicted_result")
    return LoggedReply(
        dataset_id=name["dataset"],
        model_id=_model_id(row, name["model"]),
        permutation_type=name["family"] or ORIGINALS,
        permutation_source=name["source"] or "",
        problem_id=row["id"].strip(),
        # JSON can hold half of an emoji, which no UTF-8 file can.
        question=str(row["question"] or "").encode(errors="replace").decode(),
        answer=row["answer"].strip(),
        variant=str(row.get("question_variant_idx", "")),
        graded=grade_reply(Question("", row["answer"]), reply),
        abridged=reply.abridged(),
        stored_right=None if stored is None else _officially_equal(str(stored), row["answer"]),
    )


def _model_id(row: dict[str, Any], in_name: str) -> str:
    """Windows forbids the colon in a file's name, so a copy made there has something else in its place."""
    model, effort = row.get("prediction_api_model"), row.get("prediction_reasoning_effort")
    return f"{model}:{effort}" if ":" not in in_name and model and effort else in_name


def _officially_equal(given: str, expected: str) -> bool:
    first, second = (re.sub(r"[$,%]", "", text.strip().lower().rstrip(".")) for text in (given, expected))
    try:
        return first == second or float(first) == float(second)
    except ValueError:
        return False


def _label(replies: list[LoggedReply]) -> tuple[pd.DataFrame, list[str]]:
    """The table, and what was left out of it."""
    by_problem: dict[tuple[str, ...], dict[str, list[LoggedReply]]] = defaultdict(lambda: defaultdict(list))
    for reply in replies:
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


def _finished(replies: list[LoggedReply]) -> list[LoggedReply]:
    return [reply for reply in replies if reply.grade in ("right", "wrong")]


def _why_unlabelled(base: list[LoggedReply], varied: list[LoggedReply]) -> str | None:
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


def _accuracy(replies: list[LoggedReply]) -> float:
    return sum(reply.grade == "right" for reply in replies) / len(replies)


def _sources(replies: list[LoggedReply]) -> str:
    return " + ".join(sorted({reply.permutation_source for reply in replies} - {""}))


def _row(base: list[LoggedReply], varied: list[LoggedReply]) -> dict[str, Any]:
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


def log_figures(replies: pd.DataFrame) -> pd.DataFrame:
    """By model and family: the replies, and their accuracy as it is and as two shortcuts would have it."""
    given = pd.Series([graded.grade for graded in replies["graded"]], index=replies.index)
    grades = {grade: given == grade for grade in ("right", "cut_off", "failed")}
    logs = replies.assign(**grades).astype({"stored_right": float}).groupby(["model_id", "permutation_type"])
    sums, sizes = logs[list(grades)].sum(), logs.size()
    figures = {
        "replies": sizes,
        "cut_off": sums["cut_off"],
        "failed": sums["failed"],
        "accuracy": sums["right"] / (sizes - sums["cut_off"] - sums["failed"]),
        UNFINISHED_AS_WRONG: sums["right"] / sizes,
        STORED: logs["stored_right"].mean(),
    }
    return pd.DataFrame(figures).reset_index()
