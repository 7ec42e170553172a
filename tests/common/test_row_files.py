import json
import math

import pandas as pd
import pytest

from decaybench.common import row_files
from decaybench.common.row_files import cell_text, read_rows
from decaybench.runtime.errors import InputError

ROWS = [{"question": "Zoë has 2\u2028pens,\nand 3 more.", "answer": 5}, {"question": "1 + 1?", "answer": 2}]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
WRITERS = {
    "a.csv": lambda path: pd.DataFrame(ROWS).to_csv(path, index=False),
    "a.parquet": lambda path: pd.DataFrame(ROWS).to_parquet(path),
    "a.JSONL": lambda path: path.write_text(LINES, encoding="utf-16", newline="\r\n"),
    "lines.json": lambda path: path.write_text(LINES),
    "array.json": lambda path: path.write_text(json.dumps(ROWS, indent=1), encoding="utf-8-sig"),
    "array.jsonl": lambda path: path.write_text(json.dumps(ROWS)),
    "wrapped.json": lambda path: path.write_text(json.dumps({"version": 1, "data": ROWS})),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_rows(tmp_path, name):
    WRITERS[name](tmp_path / name)
    file = read_rows(tmp_path / name)
    assert (file.columns, file.bad_rows) == (["question", "answer"], [])
    assert [[cell_text(cell) for cell in row.cells.values()] for row in file.rows] == [
        [row["question"], str(row["answer"])] for row in ROWS
    ]


@pytest.mark.parametrize(
    ("name", "text", "good", "bad"),
    [
        ("a.jsonl", '{"a": 1\n\n{"a": 2}\n[3]\n{"A": 4}', ["line 3", "line 5"], ["line 1", "line 4"]),
        ("a.json", '[{"a": 1}, null, {"a": 2}, 7]', ["row 1", "row 3"], ["row 2", "row 4"]),
        ("a.csv", "My set\na,b\n1,2\n1,2,3\n4,5\n6,7,8\n", ["line 3", "line 5"], ["line 4", "line 6"]),
    ],
)
def test_all_bad_rows_are_listed_with_their_places(tmp_path, name, text, good, bad):
    (tmp_path / name).write_text(text)
    file = read_rows(tmp_path / name, ["a"])
    assert [row.place for row in file.rows] == good
    assert all("a" in row.cells for row in file.rows)
    assert all(f"{name}, {place}" in message for place, message in zip(bad, file.bad_rows, strict=True))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '[\n{"a": 1},\n{"a": 2', "not valid JSON.*line 3"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.parquet", "version https://git-lfs", "not a whole Parquet file"),
        ("a.csv", "a,a\n1,2\n", "two columns are both 'a'"),
    ],
    ids=["cut", "deep", "pointer", "repeated"],
)
def test_a_file_that_is_unreadable_as_a_whole_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_rows(tmp_path / name)


def test_a_small_parquet_file_of_too_many_rows_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(row_files, "MAX_LINES", 1)
    pd.DataFrame(ROWS).to_parquet(tmp_path / "a.parquet")
    with pytest.raises(InputError, match="over the limit"):
        read_rows(tmp_path / "a.parquet")


def test_a_cell_as_text():
    cells = [None, 51.0, 0.25, math.nan, True, ["é", 1], "\ud83d"]
    assert list(map(cell_text, cells)) == ["", "51", "0.25", "NaN", "True", '["é", 1]', "?"]
