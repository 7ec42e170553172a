"""A table as people save it reads like the clean one."""

import codecs
import csv
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.runtime.formats.tables import for_spreadsheets, read_table, write_table
from support.official import OFFICIAL_DATA, needs_official_data

HEADER = ["case_id", "original_problem", "permutation_type", "decay"]
ROWS = [
    ["007", " What is 1,000 + 2; café? ", "typos", "0.25"],
    ["192e23", 'Two lines,\n\nand a "quote"', "expert_no_solution", "-0.125"],
    ["NA", "null", "typos", ""],
]
EXPECTED = pd.DataFrame(ROWS, columns=HEADER).assign(decay=[0.25, -0.125, np.nan])


def saved(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def read(folder, content, required=HEADER, numbers=("decay",), **options):
    path = folder / "table.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, required, numbers=numbers, **options)


CLEAN = saved()
DECIMAL_COMMAS = [HEADER, *([*row[:3], row[3].replace(".", ",")] for row in ROWS)]
SAVED_FORMS = {
    "clean": CLEAN,
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF after rows": saved(lineterminator="\r\n"),
    "CRLF in cells too": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "one CRLF": CLEAN.replace("0.25\n", "0.25\r\n"),
    "no last line end": CLEAN.rstrip(),
    "tabs": saved(delimiter="\t"),
    "Excel's Unicode text": saved(DECIMAL_COMMAS, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "semicolons": saved(delimiter=";"),
    "semicolons and decimal commas": saved(DECIMAL_COMMAS, delimiter=";"),
    "quoted decimal commas": saved(DECIMAL_COMMAS),
    "separator line": "sep=;\n" + saved(delimiter=";"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "space after separators": saved(quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "header in words": saved([["Case ID", " ORIGINAL_PROBLEM ", "permutationType", "Decay "], *ROWS]),
    "header on two lines": saved([["Case\nID", *HEADER[1:]], *ROWS]),
    "title": "Decay, by case\n\n" + CLEAN,
    "title in a sheet": "Results,,,\nExported,2026-01-05,,\n,,,\n" + CLEAN,
    "empty rows": saved([HEADER, [], ROWS[0], ["  "], ROWS[1], [""] * 7, ROWS[2], [], []]),
    "rows of separators": saved([HEADER, ROWS[0], [""] * 4, *ROWS[1:], [" "] * 4]),
    "empty last column": saved([[*row, ""] for row in (HEADER, *ROWS)]),
    "separator after each row": saved([HEADER, *([*row, ""] for row in ROWS)]),
    "code fence": f"```csv\n{CLEAN}```\n",
    "spaces round ids": saved([HEADER, *([f" {a}\xa0", b, f"{c} ", f" {d} "] for a, b, c, d in ROWS)]),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_saved_form_reads_like_the_clean_file(tmp_path, form):
    pd.testing.assert_frame_equal(read(tmp_path, SAVED_FORMS[form]), EXPECTED)


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("2.5E-01", 0.25),
        ("+.5", 0.5),
        ("\u22120,5", -0.5),
        ("\uff11.\uff15", 1.5),
        ("7,1 %", 0.071),
        ("3", 3),
    ],
)
def test_spellings_of_a_number(tmp_path, cell, value):
    decay = read(tmp_path, f"id;decay\na;{cell}\n", ["id"])["decay"]
    assert decay.tolist() == [value] and decay.dtype == float


def test_other_rows_settle_whether_a_comma_is_a_decimal_mark(tmp_path):
    assert read(tmp_path, "id;decay\na;1,000\nb;0,250\n", ["id"])["decay"].tolist() == [1, 0.25]


def test_only_named_columns_are_kept_when_optional_is_given(tmp_path):
    table = read(tmp_path, "x,ID,x,Group\n1,a,2,g\n", ["id"], optional=["group", "absent"])
    assert table.to_dict("list") == {"id": ["a"], "group": ["g"]}


def test_other_columns_are_kept_in_lower_case(tmp_path):
    table = read(tmp_path, ",id,Full Test Error\n0,a,1\n", [])
    assert table.to_dict("list") == {"Unnamed: 0": ["0"], "id": ["a"], "full test error": ["1"]}


def test_a_row_may_leave_out_optional_cells_at_its_end(tmp_path):
    assert read(tmp_path, "id,note\na\nb,x\n", ["id"])["note"].tolist() == ["", "x"]


def test_a_header_alone_is_a_table_with_no_rows(tmp_path):
    table = read(tmp_path, saved([HEADER]))
    assert list(table) == HEADER and table.empty and table["decay"].dtype == float


def test_accents_are_composed_in_ids_and_left_alone_in_problems(tmp_path):
    table = read(tmp_path, "id,question\ne\u0301,e\u0301\n", ["id"])
    assert table.to_dict("list") == {"id": ["é"], "question": ["e\u0301"]}


def test_a_quote_inside_a_cell_and_a_very_long_cell_are_text(tmp_path):
    long = "x" * 300_000
    table = read(tmp_path, f'id,question\na,a 5" nail\nb,{long}\nc,a 6" nail\n', ["id"])
    assert table["question"].tolist() == ['a 5" nail', long, 'a 6" nail']


TEXTS = st.text(st.sampled_from(',;\t"\n\r \\#aé1\u2028\ufeff\x1a😀'), max_size=8)
FLOATS = st.floats(allow_nan=False, allow_infinity=False)


@given(st.lists(st.tuples(TEXTS, FLOATS), min_size=1, max_size=6))
def test_what_is_written_is_read_back_exactly(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    table = pd.DataFrame(rows, columns=["question", "decay"])
    write_table(path, table)
    pd.testing.assert_frame_equal(read_table(path, ["question"], numbers=["decay"]), table, check_exact=True)


def test_formulas_are_disarmed_for_spreadsheets():
    table = pd.DataFrame({"name": ["=1+1", " @x", "plain"], "skill": [-1.0, 0.0, 1.0]})
    assert for_spreadsheets(table).to_dict("list") == {
        "name": ["'=1+1", "' @x", "plain"],
        "skill": [-1, 0, 1],
    }


@needs_official_data
@pytest.mark.parametrize("name", ["math-robust-final.csv", "math-robust-agg.csv"])
def test_the_official_tables_read_as_the_csv_module_reads_them(name):
    path = OFFICIAL_DATA / "tables" / name
    with path.open(newline="", encoding="utf-8") as file:
        assert read_table(path, ["problem_id"]).to_dict("records") == list(csv.DictReader(file))
