"""What the table reader refuses, and how it says so."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import csv_files
from decaybench.runtime.formats.tables import read_table

START = 'case_id,question,decay\na,"two\nlines",0.5\n'


def refusal(folder, content):
    path = folder / "table.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(InputError) as caught:
        read_table(path, ["case_id", "decay"], numbers=["decay"])
    assert str(path) in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    "cell", ["nan", "NaN", "inf", "1e999", "n/a", "#DIV/0!", "1_0", "0x1", "(0.5)", "10²"]
)
@pytest.mark.parametrize(("above", "between", "line"), [("", "", 4), ("Title\n\n", "\n", 7)])
def test_a_bad_number_is_named_with_its_line_and_id(tmp_path, cell, above, between, line):
    message = refusal(tmp_path, f"{above}{START}{between}007,q,{cell}\n")
    assert f"line {line} (case_id '007'): decay is {cell!r}. Write a finite number" in message


FAULTS = {
    "booleans": ("case_id,decay\na,True\nb,False\n", "line 2 (case_id 'a'): decay is 'True'"),
    "thousands": ("case_id;decay\na;1,250\n", "'1,250'. That could be thousands or decimals"),
    "both marks": ("case_id;decay\na;0,5\nb;1.250\n", "line 3 (case_id 'b'): decay is '1.250'. That could"),
    "bare decimal comma": (
        "case_id,decay\na,0,25\n",
        "line 2: the header has 2 columns, but the row 'a,0,25'",
    ),
    "moved cells": (START + "b,1,2,\n", "line 4: the header has 3 columns"),
    "cell under no name": ("case_id,decay,\na,0,25\n", "name every column"),
    "short row": (START + "b,q\n", "line 4: the header has 3 columns, but the row 'b,q' has 2"),
    "long row beside a short one": (START + "b,q,1,2\nc,q\n", "line 4"),
    "cut off in a cell": (START + 'b,"What is', "line 4: a cell in this row opens with a quote"),
    "text after a quote": (START + 'b,"Five" is odd,1\n', "line 4: a cell in this row opens with a quote"),
    "repeated column": ("case_id,decay,Decay\na,1,2\n", "columns 2 and 3 are both 'decay'"),
    "repeated header": (
        START + START,
        "line 4 (case_id 'case_id'): decay is 'decay'. The header is repeated",
    ),
    "header sorted down": ("a,0.5\ncase_id,decay\nd,1\n", "line 2: the header comes after"),
    "totals": (START + "Total,,0.5\n", "line 4: 'Total' is a summary row"),
    "misspelt column": ("case_id,decai\na,1\n", "no column 'decay'. It needs case_id, decay. If 'decai'"),
    "no header": (
        "a,1\n",
        "no column 'case_id' or 'decay'. It needs case_id, decay. Its header reads 'a, 1'",
    ),
    "two spellings": ("case_id,permutation_type,decay\na,typos,1\nb,Typos,1\n", "line 3 (case_id 'b')"),
    "two spellings of a model": (
        "case_id,model_id,decay\na,smol,1\nb,Smol,1\n",
        "'Smol', and 'smol' further",
    ),
    "empty": ("", "is empty"),
    "blank": ("\n ,,\n", "is empty"),
    "workbook": (b"PK\x03\x04\x14\x00", "is a spreadsheet or a zip"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0", "is not a text file"),
    "NUL": (START + "b,q\0,1\n", "line 4: there is a NUL"),
    "two encodings": ("case_id,decay\né,1\n".encode() + b"\xe9,1\n", "line 3: this line is not UTF-8"),
    "too wide": ("case_id,decay" + ",x" * 3000, "over 2000 columns"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(tmp_path, fault):
    content, expected = FAULTS[fault]
    assert expected in refusal(tmp_path, content)


def test_a_bad_number_far_down_a_long_file_is_found(tmp_path):
    message = refusal(tmp_path, "case_id,decay\n" + "a,0.5\n" * 300_000 + "z,oops\n")
    assert "line 300002 (case_id 'z'): decay is 'oops'" in message


def test_a_file_over_the_size_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(csv_files.MAX_TABLE_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 1024 MB"):
        read_table(path, ["case_id"])


def test_too_many_lines_are_refused(tmp_path):
    assert "20,000,000 lines" in refusal(tmp_path, START + "\n" * csv_files.MAX_LINES)


CELLS = st.sampled_from(
    ["", " ", "a", "1", " 2.5", "1e3", '"', '""', '"a,\nb"', '"1,5"', 'a"', ' "a"', "\r", ","]
)


@given(st.lists(st.tuples(CELLS, CELLS), max_size=3), st.sampled_from([",", ", "]))
def test_any_body_is_read_or_refused_alike_with_an_empty_last_line(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"

    def outcome(text):
        path.write_bytes(text.encode())
        try:
            return read_table(path, ["question", "decay"], numbers=["decay"]).to_json()
        except InputError as error:
            return str(error)

    text = "".join(separator.join(row) + "\n" for row in [("question", "decay"), *rows])
    assert outcome(text) == outcome(text + "\n")
