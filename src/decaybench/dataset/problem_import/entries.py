"""Each row of a published file as a question with its final answer."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from decaybench.common.row_files import Row, RowFile, cell_text, is_csv
from decaybench.dataset.problem_import.layout import Layout
from decaybench.dataset.splits import SHARES
from decaybench.measurement.grading import NO_SOLUTION, answer_in_solution, says_no_solution
from decaybench.problems.columns import is_worked_solution, usual_columns
from decaybench.problems.plain_problems import plain_answer
from decaybench.runtime.errors import InputError, excerpt

MAX_QUESTION_LENGTH = 50_000
_TWO_NUMBERS = re.compile(r"(-?\d+),(-\d+|0|[1-9]\d?|[1-9]\d{3,})")
_THREE_DECIMALS = re.compile(r"-?\d+\.\d\d0")
_DECIMAL_POINT = re.compile(r"\d\.(?:\d{1,2}|\d{4,})(?![\d.])")
_LATEX = re.compile(r"\\[a-z]{2}|\$[^$\s]+\$")
_NUMBER_WITH_UNIT = re.compile(r"(-?[\d,.]+) \([A-Za-z -]+\)")
_MISSING_VALUES = ("n/a", "#n/a", "null", "-", "?")
_WORKING = re.compile(r"[A-Za-z]{2}\s|\d\s*=|\n")
_PICTURE = re.compile(r"<(?:image|img)[\w ]*>|!\[[^\]]{0,200}\]\(")


@dataclass(frozen=True)
class Entry:
    """All is text, and empty where the file does not say."""

    place: str
    question: str
    answer: str
    original: str
    original_answer: str
    id: str
    original_id: str
    family: str
    group: str
    topic: str
    split: str
    written_by: str
    source: str
    licence: str


@dataclass
class Remarks:
    bad_rows: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_entries(file: RowFile, layout: Layout, remarks: Remarks) -> list[Entry]:
    reader = _Reader(file, layout)
    entries = []
    for row in file.rows:
        try:
            entries.append(reader.entry(row))
        except InputError as error:
            remarks.bad_rows.append(str(error))
    if reader.lists:
        remarks.warnings.append(
            f"{len(reader.lists)} answers are read as lists, of which a reply must give every part: {reader.lists[0]}. "
            "If one is a decimal, or a choice of right answers, correct it in the file."
        )
    return entries


class _Reader:
    def __init__(self, file: RowFile, layout: Layout) -> None:
        self._path, self._layout = file.path, layout
        # Only a spreadsheet writes 4,5 for 4.5 and 2.000 for 2000, and then it has no decimal points.
        self._has_points = any(_DECIMAL_POINT.search(layout.text(row, "answer")) for row in file.rows)
        texts = (layout.text(row, role) for row in file.rows for role in ("question", "answer"))
        self._commas_make_lists = self._has_points or not is_csv(file.path) or any(map(_LATEX.search, texts))
        self._solution_columns = usual_columns("solution", file.columns)
        self.lists: list[str] = []
        """Each guess that an answer is a list."""

    def entry(self, row: Row) -> Entry:
        place = f"{self._path}, {row.place}"
        plain = ("id", "original_id", "family", "group", "topic", "written_by", "source", "licence")
        split = self._layout.text(row, "split").lower()
        if split and split not in SHARES:
            raise InputError(
                f"{place} has the split {excerpt(split)}. Write train, dev or final, or nothing."
            )
        if not (question := self._question(row, "question", place)):
            raise InputError(f"{place} has no question. Write one, or delete the row.")
        return Entry(
            place,
            question,
            self._answer(row, "answer", place),
            self._question(row, "original", place),
            self._answer(row, "original_answer", place),
            split=split,
            **{role: self._layout.text(row, role) for role in plain},
        )

    def _question(self, row: Row, role: str, place: str) -> str:
        text = ""
        for part in ("\n".join(_lines(cell)).strip() for cell in self._layout.cells(row, role).values()):
            # Some sets repeat the body in the question.
            text = part if part.startswith(text) else f"{text} {part}"
        if len(text) > MAX_QUESTION_LENGTH:
            raise InputError(
                f"{place} has a question of over {MAX_QUESTION_LENGTH:,} characters. Check the row."
            )
        if picture := _PICTURE.search(text):
            raise InputError(
                f"{place} needs the picture {excerpt(picture[0])}. Describe it, or delete the row."
            )
        return text

    def _answer(self, row: Row, role: str, place: str) -> str:
        if not (cells := self._layout.cells(row, role)):
            return ""
        column, cell = next(iter(cells.items()))
        parts = _parts(cell)
        if is_solution := column in self._solution_columns:
            parts = parts[:1]  # any others are other ways to solve it
        parts = list(dict.fromkeys(_final_answer(part, place, is_solution=is_solution) for part in parts))
        if self._commas_make_lists and len(parts) == 1 and (pair := _TWO_NUMBERS.fullmatch(parts[0])):
            parts = [pair[1], pair[2]]
        if self._has_points and len(parts) == 1 and _THREE_DECIMALS.fullmatch(parts[0]):
            parts = [parts[0].rstrip("0")]
        if len(parts) > 1:
            self.lists.append(f"{row.place} has {excerpt(', '.join(parts))}")
        return plain_answer(", ".join(parts), place)


def _lines(cell: Any) -> Iterator[str]:
    """A text, the user's turns of a chat, or one line for each option."""
    if isinstance(cell, dict):
        yield from (f"{cell_text(key)}: {cell_text(value)}" for key, value in cell.items())
        return
    for item in cell if isinstance(cell, list) else [cell]:
        if not isinstance(item, dict) or "role" not in item:
            yield cell_text(item)
        elif item["role"] == "user":
            yield cell_text(item.get("content"))


def _parts(cell: Any) -> list[str]:
    """A CSV holds a list as Python or JSON writes it. Without quotes, [1, 2] is an interval."""
    if isinstance(cell, str) and re.match(r"""\[["']""", cell):
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            cell = ast.literal_eval(cell)
    return [cell_text(part).strip() for part in (cell if isinstance(cell, list) else [cell])]


def _final_answer(written: str, place: str, *, is_solution: bool) -> str:
    marked = answer_in_solution(written)
    answer = marked or written
    if (
        is_worked_solution(answer)
        or answer.startswith('{"')
        or (is_solution and not marked and _WORKING.search(answer))
    ):
        raise InputError(
            f"{place} has no final answer in {excerpt(written)}. Put it after #### or in \\boxed{{}}, or name "
            "another column with --answer."
        )
    if answer.lower() in _MISSING_VALUES:
        raise InputError(
            f"{place} has the answer {excerpt(answer)}. Write one, or NaN if there is no solution."
        )
    if says_no_solution(answer):
        return NO_SOLUTION
    answer = re.sub(r"\\?\$", "", answer).strip()
    return number[1] if (number := _NUMBER_WITH_UNIT.fullmatch(answer)) else answer
