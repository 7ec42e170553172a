"""Folders that participant code has written to."""

import errno
import math
import os
import zipfile

import pytest

from decaybench.runtime.formats.scratch import disk_use, scratch_folder
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import run_submission
from support.containers import zip_method


def test_anything_is_removed_and_nothing_outside_is_touched(tmp_path, monkeypatch):
    (tmp_path / "precious").write_text("kept")
    tmp_path.chmod(0o750)
    with scratch_folder() as folder:
        monkeypatch.chdir(folder)
        (folder / "link").symlink_to(tmp_path)
        os.mkfifo(folder / "pipe")
        (folder / "closed" / "inner").mkdir(parents=True)
        (folder / "closed").chmod(0)
        for _ in range(1200):  # past both the recursion limit and the longest path
            os.mkdir("deep")  # noqa: PTH102
            os.chdir("deep")
        os.chdir(tmp_path)
        assert disk_use([folder]) == math.inf
    assert not folder.exists()
    assert (tmp_path / "precious").read_text() == "kept"
    assert tmp_path.stat().st_mode & 0o777 == 0o750


def test_disk_use_counts_empty_files_and_follows_no_link(tmp_path):
    (tmp_path / "large").write_bytes(bytes(100_000))
    (tmp_path / "output").mkdir()
    (tmp_path / "output" / "link").symlink_to(tmp_path)
    (tmp_path / "output" / "empty").touch()
    (tmp_path / "output" / "file").write_bytes(bytes(10_000))
    assert disk_use([tmp_path / "output"]) == 4096 + 4096 + 10_000


def test_a_full_disk_is_not_the_submissions_failure(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "extractall", full)
    phase = PhaseFolders.under(tmp_path, "dev")
    record = run_submission(
        zip_method(tmp_path / "fine.zip"), phase, tmp_path / "results", start_locally
    ).record
    assert record.status == "setup_fault"
    assert "No space left" in record.reason


@pytest.mark.parametrize("depth", [64, 1100])
def test_a_zip_nested_too_deeply_is_the_submissions_failure(tmp_path, depth):
    archive = zip_method(tmp_path / "deep.zip")
    with zipfile.ZipFile(archive, "a") as zipped:
        zipped.writestr("d/" * depth + "file", "")
    phase = PhaseFolders.under(tmp_path, "dev")
    record = run_submission(archive, phase, tmp_path / "results", start_locally, "old").record
    assert (record.status, record.reason) == ("failed", "deep.zip has paths of over 64 parts. Flatten it.")
