"""The code that `solve --python` runs for a model."""

import asyncio

import pytest

from decaybench.runtime.errors import SetupError
from decaybench.solving import python_cells as cells


@pytest.fixture(scope="module")
def run(base):
    with cells.python_cells(base) as python:
        yield lambda code, earlier=(): asyncio.run(python.run(earlier, code))


def test_earlier_cells_are_replayed_in_silence_and_a_last_expression_is_shown(run):
    assert run("print(a)\na * 3", ["a = 2\nprint('old')", "a += 1"]) == (True, "3\n9")
    assert run("a") == (False, "NameError: name 'a' is not defined")


def test_code_has_no_network_and_none_of_the_hosts_files(run, tmp_path):
    code = (
        f"import os, socket\n[name for _, name in socket.if_nameindex()], os.path.exists({str(tmp_path)!r})"
    )
    assert run(code) == (True, "(['lo'], False)")
    assert "Read-only" in run("open('cells.json', 'w')")[1]


def test_time_memory_and_output_are_limited(run, monkeypatch):
    assert not run("a = b'x' * 2**31")[0]
    monkeypatch.setattr(cells, "CELL_SECONDS", 1)
    succeeded, output = run("import signal\nsignal.alarm(0)\nwhile True: print('again')")
    assert not succeeded and output.endswith("ran out of time.") and len(output) < 1100


def test_an_image_without_python_is_refused_at_the_start(image_without_python):
    with pytest.raises(SetupError), cells.python_cells(image_without_python):
        pass
