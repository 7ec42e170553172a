"""Problems that have no template, and ready-made variants of them. docs/problems.md describes the files."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Literal

from decaybench.common.row_files import cell_text
from decaybench.problems.columns import misreadings
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import column_key
from decaybench.runtime.formats.files import files_under
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.tables import read_table, two_spellings

Split = Literal["train", "dev", "final"]
Warn = Callable[[str], None]
TABLE_SUFFIXES = (".csv", ".jsonl")
# The required and the optional.
_PROBLEM_COLUMNS = ("id", "question", "answer"), ("group", "topic", "split", "source", "licence")
_VARIANT_COLUMNS = ("id", "question"), ("answer", "family", "written_by", "source", "licence")
_IMPORT_IT = "For a set as it was published, move the file out and give it to `decaybench import problems`."
_SPLITS: dict[str, Split] = {"train": "train", "dev": "dev", "final": "final"}
_OTHER_TABLES = (".gz", ".json", ".ods", ".parquet", ".tsv", ".xls", ".xlsx")
# The public challenge names its files <set>___<family>=<writer>:<effort>.
_FILE_STEM = re.compile(r"(?:.*?___)?(?P<family>[^=]*)(?:=(?P<writer>.*))?")
_PLAIN_NUMBER = re.compile(r"-?(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.\d+)?(?:[eE][-+]\d{1,2})?")
# 2.000, 1.234.567, 4,5, 3- and (3)
_AMBIGUOUS_NUMBER = re.compile(
    r"-?[1-9]\d{0,2}(?:\.\d\d0|(?:\.\d{3}){2,})|-?\d+,(?:\d{1,2}|\d{4,})|[\d.,]+-|\([\d.]+\)"
)
_FAMILY_NAME = re.compile(r"\w[\w-]*")
_LAYOUT = re.compile(r"\s|\$|\\[()\[\],;!]|[.?]\s*$")


@dataclass(frozen=True)
class PlainProblem:
    id: str
    text: str
    answer: str
    group: str
    topic: str
    file: Path
    split: Split | None = None
    """Where the organizer wants its group. None leaves that to the build."""
    source: str = ""
    licence: str = ""

    @property
    def name(self) -> str:
        return f"problem {self.id}"

    def __str__(self) -> str:
        return f"{self.file}, problem {self.id!r}"


@dataclass(frozen=True)
class ReadyVariant:
    problem_id: str
    family: str
    text: str
    answer: str
    """Empty if it is the problem's."""
    written_by: str
    """The model that wrote it, if one did."""
    file: Path | None = None
    source: str = ""
    licence: str = ""


def read_problems(folder: Path, warn: Warn = lambda warning: None) -> list[PlainProblem]:
    """Every problem in the folder's CSV and JSONL files, by id."""
    problems: dict[str, PlainProblem] = {}
    odd_splits = []
    for path, place, row in _rows(folder, *_PROBLEM_COLUMNS):
        if not row["question"].strip():
            raise InputError(f"{place} has no question. Write one, or delete the row.")
        if not row["answer"]:
            raise InputError(f"{place} has no answer. Write one, or NaN if the problem has no solution.")
        if first := problems.get(row["id"]):
            raise InputError(f"{place}: {first.file} already has that id. Give each problem its own.")
        if row["split"] and row["split"].lower() not in _SPLITS:
            odd_splits.append(f"{place} has {excerpt(row['split'])}")
        group = row["group"] or row["id"]
        problems[row["id"]] = PlainProblem(
            row["id"],
            row["question"],
            plain_answer(row["answer"], place),
            group,
            row["topic"],
            path,
            _SPLITS.get(row["split"].lower()),
            row["source"],
            row["licence"],
        )
    if odd_splits:
        warn(f"{len(odd_splits)} splits are not train, dev or final, and are ignored: {odd_splits[0]}.")
    # They would be dealt to the splits apart. An id that stands in for a group is no spelling of one.
    if spellings := two_spellings(
        problem.group for problem in problems.values() if problem.group != problem.id
    ):
        raise InputError(
            f"{folder}: a group is both {' and '.join(map(excerpt, spellings))}. Spell them alike."
        )
    return [problems[problem_id] for problem_id in sorted(problems)]


def read_ready_variants(folder: Path) -> list[ReadyVariant]:
    """In the order of their files and rows. A file's name stands in for a missing `family` or `written_by`."""
    variants = []
    for path, place, row in _rows(folder, *_VARIANT_COLUMNS):
        family, writer = family_and_writer(path)
        family, writer = (row["family"] or family).lower(), row["written_by"] or writer
        if not _FAMILY_NAME.fullmatch(family):
            raise InputError(f"{place}: use only letters, digits, _ and - in the family {excerpt(family)}.")
        answer = plain_answer(row["answer"], place)
        variants.append(
            ReadyVariant(
                row["id"], family, row["question"], answer, writer, path, row["source"], row["licence"]
            )
        )
    return variants


def table_warnings(problems: Path, variants: Path) -> Iterator[str]:
    """Signs that a file in either folder holds more than is read from it."""
    for folder, (required, optional) in ((problems, _PROBLEM_COLUMNS), (variants, _VARIANT_COLUMNS)):
        for path in _tables(folder):
            yield from misreadings(path, (*required, *optional))


def family_and_writer(path: Path) -> tuple[str, str]:
    """What the name of a file of variants says."""
    named = _FILE_STEM.fullmatch(path.stem)
    assert named, "every stem matches"
    return named["family"], named["writer"] or ""


def safe_name(text: str) -> str:
    """Fit for a family or a file: "Critical thinking" gives critical_thinking."""
    return re.sub(r"[^\w-]+", "_", text.lower()).strip("_-") or "unnamed"


def is_hidden(path: Path) -> bool:
    """Such as .DS_Store, a notebook's checkpoints, or the file that Excel keeps beside an open one."""
    return any(part.startswith((".", "~$")) for part in path.parts)


def _tables(folder: Path) -> Iterator[Path]:
    for path in files_under(folder):
        if is_hidden(path.relative_to(folder)):
            continue
        if path.suffix.lower() in _OTHER_TABLES:
            raise InputError(
                f"{path} would not be read. Save it as .csv or .jsonl, or move it away. {_IMPORT_IT}"
            )
        if path.suffix.lower() in TABLE_SUFFIXES:
            yield path


def _rows(
    folder: Path, required: Sequence[str], optional: Sequence[str]
) -> Iterator[tuple[Path, str, dict[str, str]]]:
    """Each row with its file and its place for a message. Cells are text, and empty where absent."""
    for path in _tables(folder):
        try:
            if path.suffix.lower() == ".csv":
                rows = read_table(path, required, optional=optional).to_dict("records")
            else:
                rows = list(_json_rows(path, required, optional))
        except InputError as error:
            raise InputError(f"{error} {_IMPORT_IT}") from error
        for number, row in enumerate(rows, start=1):
            if not row["id"]:
                raise InputError(f"{path}, row {number} has no id. Give it one.")
            yield path, f"{path}, row {number} (id {excerpt(row['id'])})", dict.fromkeys(optional, "") | row


def _json_rows(path: Path, required: Sequence[str], optional: Sequence[str]) -> Iterator[dict[str, str]]:
    names = {column_key(name): name for name in (*required, *optional)}
    for number, written in enumerate(read_jsonl(path), start=1):
        if not isinstance(written, dict):
            raise InputError(f"{path}, row {number} is not a JSON object. Write one object on each line.")
        row = {}
        for key, value in written.items():
            if name := names.get(column_key(key)):
                if isinstance(value, bool | list | dict):
                    raise InputError(
                        f"{path}, row {number}: {name} is {excerpt(value)}. Write text or a number."
                    )
                row[name] = cell_text(value) if name == "question" else cell_text(value).strip()
        if absent := [name for name in required if name not in row]:
            raise InputError(
                f"{path}, row {number} has no `{absent[0]}`. Each row needs {', '.join(required)}."
            )
        yield row


def plain_answer(written: str, place: str) -> str:
    """A number in its plain form, however a spreadsheet wrote it. Anything else stays as it is."""
    number = re.sub(r"\s", " ", written).replace("\N{MINUS SIGN}", "-")
    if _AMBIGUOUS_NUMBER.fullmatch(number):
        raise InputError(
            f"{place}: the answer {excerpt(written)} can be read in two ways. Write a number as 2000, 4.5 or -3, "
            "and a list as 4, 5."
        )
    if not _PLAIN_NUMBER.fullmatch(number):
        return "NaN" if written.lower() == "nan" else written
    # One NaN among the answers makes pandas write all the others as 143.0.
    return re.sub(r"\.0*$", "", f"{Decimal(re.sub('[, ]', '', number)):f}")


def text_key(text: str) -> str:
    """Equal for texts that differ only in letter case, spacing, maths delimiters or the closing mark."""
    return _LAYOUT.sub("", unicodedata.normalize("NFKC", text).casefold()).rstrip(".?")
