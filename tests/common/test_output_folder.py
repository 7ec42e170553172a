"""The folder that every command writes through, and what killed commands leave behind."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from decaybench.common.output_folder import OutputFolder, new_folder
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import atomic_path, write_text

PREAMBLE = """
import os, signal
from pathlib import Path
from decaybench.common.output_folder import OutputFolder, new_folder
from decaybench.runtime.formats.files import atomic_path
from decaybench.runtime.formats.scratch import scratch_folder
"""


def run_python(code, folder):
    command = [sys.executable, "-c", PREAMBLE + code]
    return subprocess.run(command, cwd=folder, env={**os.environ, "TMPDIR": str(folder)}).returncode


def kill_while_writing(blocks, folder):
    code = f"with {blocks} as scratch:\n scratch.touch()\n os.kill(os.getpid(), signal.SIGKILL)"
    assert run_python(code, folder) == -signal.SIGKILL


def names(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_a_second_run_is_refused_until_the_first_ends(tmp_path):
    folder = OutputFolder(tmp_path, "a study")
    with folder.locked():
        for _ in range(2):  # a refused run must not take the lock away
            with pytest.raises(InputError, match=r"is writing .* Choose another --out"), folder.locked():
                pass
    with folder.locked():
        write_text(tmp_path / "result", "")
    assert names(tmp_path) == ["result"]


def test_runs_that_share_a_folder_take_turns(tmp_path):
    counter = tmp_path / "counter"
    counter.write_text("0")

    def count():
        for _ in range(20):
            with OutputFolder(tmp_path, "fits").locked(wait=True):
                counter.write_text(str(int(counter.read_text()) + 1))

    threads = [threading.Thread(target=count) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert counter.read_text() == "80"


def test_a_run_that_writes_nothing_leaves_nothing(tmp_path):
    (tmp_path / "results").mkdir()
    with OutputFolder(tmp_path / "results" / "a" / "b", "results").locked():
        pass
    assert names(tmp_path) == ["results"]


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    folder = OutputFolder(tmp_path / "file", "a study")
    with pytest.raises(InputError, match="cannot write"), folder.locked():
        pass
    with pytest.raises(InputError, match="it is a file"):
        folder.claim()


def test_only_a_folder_of_our_own_is_claimed(tmp_path):
    folder = OutputFolder(tmp_path, "a study")
    for name in (".DS_Store", "layer_0.npy", "notes.txt"):
        (tmp_path / name).touch()
    folder.claim(own=["layer_*", "notes.txt"])
    folder.claim(among=["*.csv"])
    with pytest.raises(InputError, match=r"other than a study, such as 'notes\.txt'"):
        folder.claim(own=["layer_*"], marker="study.json")
    (tmp_path / "study.json").touch()
    folder.claim(marker="study.json")


def test_other_settings_are_refused_by_name(tmp_path):
    folder, settings = (
        OutputFolder(tmp_path, "a study"),
        {"seed": 1, "layers": [0, 1], "data": "ab12", "n": 3},
    )
    folder.resume("study.json", "explanation", settings)
    folder.resume("study.json", "explanation", settings)
    changed = settings | {"layers": [2], "data": "cd34"}
    with pytest.raises(InputError, match=r"settings: layers was '0,1' and is now '2'; other rows\. Choose"):
        folder.resume("study.json", "explanation", changed, {"data": "other rows"})


def test_what_a_killed_run_left_inside_is_cleared(tmp_path):
    kill_while_writing("OutputFolder(Path('out'), '').locked(), atomic_path(Path('out/a/b/file'))", tmp_path)
    out = tmp_path / "out"
    (out / f".{'0' * 32}.partial").touch()
    (out / ".notes.partial").touch()
    assert len(names(out)) == 6
    with OutputFolder(out, "results").locked():
        pass
    assert names(out) == [".notes.partial", "a", "a/b"]


@pytest.mark.parametrize("block", ["atomic_path(Path('bundle.zip'))", "scratch_folder()"])
def test_the_next_run_clears_a_killed_runs_scratch_but_not_a_running_ones(tmp_path, block):
    elsewhere = tmp_path / ".decaybench-00000000-999999999-0.partial"
    elsewhere.touch()
    with atomic_path(tmp_path / "other.zip") as running:
        running.touch()
        kill_while_writing(block, tmp_path)
        assert len(names(tmp_path)) == 3
        assert run_python(f"with {block} as scratch: scratch.touch()", tmp_path) == 0
        assert set(names(tmp_path)) - {"bundle.zip"} == {running.name, elsewhere.name}


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_folder_is_filled_after_a_kill_and_only_once(tmp_path, exists):
    out = tmp_path / "out"
    if exists:
        (out / ".git").mkdir(parents=True)
    kill_while_writing("new_folder(Path('out'))", tmp_path)
    with new_folder(out) as folder:
        (folder / "competition.yaml").touch()
    assert names(tmp_path) == ["out", *["out/.git"] * exists, "out/competition.yaml"]
    with pytest.raises(InputError, match="already holds something"), new_folder(out):
        pass
