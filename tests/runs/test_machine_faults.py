"""What goes wrong with the machine is never a submission's failure, and leaves nothing running."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from decaybench.competition.folder import open_competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import stage_phase
from decaybench.runtime.errors import DecaybenchError, SetupError
from decaybench.runtime.formats.files import cache_folder, write_text
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import run_submission
from decaybench.runtime.processes import run_process
from support.cli import decaybench
from support.competitions import write_method
from support.disks import on_small_disk
from support.methods import RISING, method
from support.planted_phase import write_planted_phase

pytestmark = pytest.mark.slow

on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="needs /dev/full, or orphans that pass to the supervisor"
)


@pytest.fixture(scope="module")
def competition(tmp_path_factory):
    return write_planted_phase(tmp_path_factory.mktemp("planted"), {"only": 0.1}, n_groups=15)


@pytest.fixture
def phase(competition, tmp_path):
    with open_competition(competition) as opened:
        return stage_phase(opened, opened.phase(), tmp_path / "staged")


def attempt(source, phase, tmp_path):
    submission = write_method(tmp_path / "mine", source)
    return run_submission(submission, phase, tmp_path / "results", start_locally).record


def assert_one_line(finished):
    assert finished.returncode == 2, finished.stderr
    (line,) = [
        line for line in finished.stderr.splitlines() if not line.startswith(("Competition", "Submissions"))
    ]
    assert line.startswith("error: ") and "No space left on device. Free some space" in line


@pytest.mark.parametrize(
    ("full", "command"),
    [
        ("TMPDIR", "evaluate family_mean"),
        ("TMPDIR", "pack mine"),
        ("TMPDIR", "bundle --access states --allow-faults --out new.zip"),
        ("TMPDIR", "evaluate family_mean --competition bundle.zip"),
        ("out", "evaluate family_mean --out disk"),
        ("out", "init disk/new"),
    ],
)
def test_a_full_disk_ends_a_command_in_one_line(competition, tmp_path, full, command):
    root = shutil.copytree(competition, tmp_path / "competition")
    shutil.make_archive(root / "bundle", "zip", competition)
    shutil.copytree(SHIPPED / "pages", root / "pages")
    write_method(root / "mine", method())
    environment = os.environ | {full: str(root / "disk")}
    assert_one_line(on_small_disk(root / "disk", 8, *command.split(), cwd=root, env=environment))


@pytest.mark.parametrize(
    ("megabytes", "body"),
    [
        (6, f"return {RISING}"),
        (0, "open('large', 'wb').write(bytes(20 * 2**20))"),
        (0, f"import os; os.system('head -c 20000000 /dev/zero >large'); return {RISING}"),
    ],
    ids=["copying the submission", "in the method", "writing its result"],
)
def test_a_full_temporary_disk_is_not_the_submissions_failure(competition, tmp_path, megabytes, body):
    mine = write_method(tmp_path / "mine", method(body))
    (mine / "weights").write_bytes(bytes(megabytes * 2**20))
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path / "disk")}}
    finished = on_small_disk(
        tmp_path / "disk", 10_000, "evaluate", mine, "--competition", competition, **options
    )
    result = json.loads((tmp_path / "results/dev/submissions/mine/result.json").read_text())
    assert (finished.returncode, result["status"]) == (2, "setup_fault")
    assert "Free some space" in result["reason"]


@on_linux
def test_a_full_disk_under_standard_output_is_one_line_too(competition):
    labels = competition / "reference_data/dev/labels.csv"
    command = [sys.executable, "-m", "decaybench", "score", labels, labels]
    with Path("/dev/full").open("w") as full:
        assert_one_line(subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True))


def test_a_log_that_cannot_be_written_stops_the_program(tmp_path):
    def full(chunk):
        raise SetupError("no room")

    with pytest.raises(SetupError, match="no room"):
        run_process([sys.executable, "-uc", "print(); import time; time.sleep(600)"], tmp_path, full, None)


def test_a_cache_that_cannot_be_written_names_its_variable(tmp_path, monkeypatch):
    (tmp_path / "home").touch()  # permissions would not stop root
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DECAYBENCH_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    with pytest.raises(DecaybenchError, match="Set DECAYBENCH_CACHE"):
        write_text(cache_folder() / "states" / "shard", "")


@pytest.mark.parametrize("program", ["ingestion", "scoring"])
def test_a_crash_of_our_program_is_the_setups_fault_whatever_it_printed(phase, tmp_path, program):
    (script,) = getattr(phase, f"{program}_program").glob("*.py")
    script.write_text("raise SystemExit('No score. Running the method')")
    record = attempt(method(), phase, tmp_path)
    assert (record.status, record.reason) == (
        "setup_fault",
        f"the {program} program failed: No score. Running the method",
    )


def test_the_scorers_refusal_is_the_submissions_failure_whatever_it_printed(phase, tmp_path):
    (script,) = phase.scoring_program.glob("*.py")
    script.write_text("raise SystemExit('other words')")
    with zipfile.ZipFile(tmp_path / "mine.zip", "w") as zipped:
        zipped.writestr("method.py", method())
        zipped.writestr("scores.json/", "")  # ingestion passes over an empty folder
    record = run_submission(tmp_path / "mine.zip", phase, tmp_path / "results", start_locally).record
    assert record.status == "failed" and "holds scores.json" in record.reason


@on_linux
@pytest.mark.parametrize(
    ("ending", "status"), [(f"return {RISING}", "ok"), ("os.kill(os.getppid(), 9); time.sleep(60)", "failed")]
)
def test_a_detached_child_and_its_children_end_with_the_run(phase, tmp_path, ending, status):
    body = f"""
        shell = "setsid sleep 60 & echo $$ $!; wait"
        child = subprocess.Popen(shell, shell=True, start_new_session=True, stdout=subprocess.PIPE, text=True)
        print(os.getpid(), child.stdout.readline(), file=open({str(tmp_path / "pids")!r}, "w"), flush=True)
        {ending}
    """
    assert attempt(method(body, "import os, subprocess, time"), phase, tmp_path).status == status
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    assert len(pids) == 3 and not any(map(psutil.pid_exists, pids))


@on_linux
def test_an_output_that_the_method_spoiled_is_its_failure(phase, tmp_path):
    body = f"""
        os.chdir(psutil.Process().parent().cmdline()[-2])
        for _ in range(1200):  # too deep to remove
            os.mkdir("d"); os.chdir("d")
        return {RISING}
    """
    assert attempt(method(body, "import os, psutil"), phase, tmp_path).status == "failed"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def slow_evaluation(competition, folder, environment):
    slow = write_method(
        folder / "slow", method(f"open({str(folder / 'began')!r}, 'w'); time.sleep(500)", "import time")
    )
    command = [sys.executable, "-m", "decaybench", "evaluate", slow, "--competition", competition]
    with psutil.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until((folder / "began").exists)
            yield process
        finally:
            process.kill()


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_an_evaluation_keeps_a_second_out_and_leaves_nothing_once_killed(competition, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    second = ("evaluate", "family_mean", "--competition", competition)
    with slow_evaluation(competition, tmp_path, environment) as first:
        assert "is writing results/dev" in decaybench(*second, cwd=tmp_path, env=environment, status=2).stderr
        started = first.children(recursive=True)
    assert len(started) == 3  # the supervisor, ingestion and the method
    wait_until(lambda: not any(map(is_running, started)))
    assert list(temporary.iterdir())
    decaybench(*second, cwd=tmp_path, env=environment)
    assert not list(temporary.iterdir())
