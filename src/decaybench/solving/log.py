"""The problems of a run, and what it stores of them: their attempts, and the file of answers."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd

from decaybench.common.records import Record, Text
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import fingerprint, read_text, write_text
from decaybench.runtime.formats.json_files import (
    MAX_JSONL_BYTES,
    check_version,
    read_json,
    versioned,
    write_json,
)
from decaybench.runtime.formats.tables import for_spreadsheets, table_text
from decaybench.solving.attempts import Attempt
from decaybench.solving.vote import Ballot, winner

RUN_FILE, LOG_FILE, PROBLEMS_FOLDER = "run.json", "attempts.csv", "problems"
LOG_COLUMNS = (
    *("problem_id", "attempt", "wave", "root", "answer", "tokens"),
    *("effort", "checks_ok", "checks_total", "finish_reason", "failure"),
)
NO_ANSWER = "0"
_NEGATIVE = re.compile(r"-[^|!(]*")


class Problem(Record):
    other_names: ClassVar = {"id": ("problem_id",), "problem": ("question", "original_problem")}

    problem: Text
    answer: Text = ""


def log_folder(out: Path) -> Path:
    return out.with_name(f"{out.stem}.attempts")


def ballots_in(attempts: Sequence[Mapping[str, Any]]) -> list[Ballot]:
    names = Ballot.__dataclass_fields__
    return [Ballot(*(row[name] for name in names)) for row in attempts if row["answer"] is not None]


class Log:
    """What a run has found. A problem is stored once it is over, so a kill loses only the one under way."""

    def __init__(self, problems: Sequence[Problem], out: Path) -> None:
        self.problems, self._out = problems, out
        paths = (log_folder(out) / PROBLEMS_FOLDER).glob("[!.]*.json")
        records = [check_version(read_json(path, MAX_JSONL_BYTES), "attempts", path) for path in paths]
        self.records = {record["id"]: record for record in sorted(records, key=lambda each: each["seconds"])}
        """By id, in the order of solving. `seconds` is the run's time so far."""

    @property
    def seconds_spent(self) -> float:
        return float(max((record["seconds"] for record in self.records.values()), default=0))

    def attempts(self, problem: Problem) -> list[dict[str, Any]]:
        return list(self.records.get(problem.id, {}).get("attempts", []))

    def add(self, problem: Problem, attempts: Sequence[Attempt], seconds: float) -> None:
        rows = [_row(problem, attempt) for attempt in attempts]
        record = {"id": problem.id, "answer": winner(ballots_in(rows)), "seconds": seconds, "attempts": rows}
        path = log_folder(self._out) / PROBLEMS_FOLDER / f"{fingerprint(problem.id)}.json"
        write_json(path, versioned("attempts", record))
        self.records[problem.id] = record
        self.write_answers()

    def refuse_other_answers(self) -> None:
        """A kill may have left the file one problem behind."""
        ours = (self._answers_text(list(self.records.values())[:end]) for end in (None, -1))
        if self._out.exists() and read_text(self._out, MAX_JSONL_BYTES) not in ours:
            raise InputError(f"{self._out} is not as `solve` left it. Move it away, or choose another --out.")

    def write_answers(self) -> None:
        write_text(self._out, self._answers_text(list(self.records.values())))

    def write_attempts(self) -> None:
        rows = [row for problem in self.problems for row in self.attempts(problem)]
        write_text(log_folder(self._out) / LOG_FILE, _csv(pd.DataFrame(rows, columns=LOG_COLUMNS)))

    def _answers_text(self, records: Sequence[Mapping[str, Any]]) -> str:
        answers = {record["id"]: record["answer"] for record in records}
        rows = [(problem.id, answers.get(problem.id) or NO_ANSWER) for problem in self.problems]
        return _csv(pd.DataFrame(rows, columns=["id", "answer"]))


def _row(problem: Problem, attempt: Attempt) -> dict[str, Any]:
    checks = attempt.checks
    values = (
        *(problem.id, attempt.number, attempt.wave, attempt.root, attempt.answer, attempt.tokens),
        *(round(attempt.effort, 1), sum(checks), len(checks), attempt.finish_reason, attempt.failure),
    )
    return dict(zip(LOG_COLUMNS, values, strict=True)) | {"text": attempt.text}


def _csv(table: pd.DataFrame) -> str:
    """A negative answer that calls nothing is harmless in a spreadsheet, and a grader must get it as it is."""
    is_number = table.map(lambda cell: bool(_NEGATIVE.fullmatch(str(cell)))).astype(bool)
    return table_text(table.where(is_number, for_spreadsheets(table)))
