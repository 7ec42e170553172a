"""Any failure gives the participant the reason and their traceback, and no score."""

import shutil
import time
from dataclasses import replace

import psutil
import pytest

from decaybench.runtime.formats.task import read_task
from support.methods import RISING, method


def test_an_exception_shows_the_participants_frames_and_not_ours(submit, layout):
    members = {
        "method.py": method("return helper.go()", "import helper"),
        "helper.py": "def go():\n    1 / 0",
    }
    result = submit(members, layout)
    assert result.failure == "ZeroDivisionError: division by zero (helper.py, line 2)"
    assert 'File "method.py", line 4, in predict' in result.log
    assert "runtime" not in result.log


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def broken(:\n", "SyntaxError: invalid syntax (method.py, line 1)"),
        (method("import os; os._exit(0)"), "ended with status 0 before it returned predictions"),
        (method("bytearray(10**15)"), "ran out of memory"),
    ],
    ids=["syntax error", "os._exit", "MemoryError"],
)
def test_crashes_are_named_on_both_layouts(submit, layout, source, message):
    assert message in submit({"method.py": source}, layout).failure


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import no_such_package", "No module named 'no_such_package'"),
        ("from decaybench import Method", "defines no class Method"),
        (method("raise SystemExit(0)"), "called exit(0)"),
        (method("import os; os.kill(os.getpid(), 9)"), "most likely because it ran out of memory"),
        (method("import ctypes; ctypes.string_at(0)"), "crashed: Segmentation fault"),
        (method("return [0.5]"), "1 values for 24 cases"),
        (method("cases.states('middle')"), "no pool 'middle'"),
        (method(f"cases.table.sort_values('problem_id', inplace=True); return {RISING}"), "changed the rows"),
    ],
    ids=lambda value: "" if "import" in value or "class Method:" in value else value,
)
def test_other_failures_are_named(submit, source, message):
    assert message in submit({"method.py": source}).failure


@pytest.mark.slow
def test_a_hang_that_ignores_sigterm_is_killed_with_its_children(submit, layout, tmp_path):
    hang = f"""
        import os, signal, time
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.fork()
        print(os.getpid(), file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
        time.sleep(600)
    """
    result = submit({"method.py": method(hang)}, layout, time_limit=10)
    assert "passed the time limit of 9 seconds" in result.failure
    assert 'method.py", line 8 in predict' in result.log
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    assert len(pids) == 2
    assert all(has_ended(pid) for pid in pids)


@pytest.mark.slow
def test_computing_the_shared_states_is_not_on_a_methods_time(submit, tmp_path, monkeypatch):
    """Their process is held up for longer than both the program's deadline and the run's limit."""
    held_up = "import sys, time\nif 'model.store_states' in ' '.join(sys.orig_argv): time.sleep(12)"
    (tmp_path / "sitecustomize.py").write_text(held_up)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("DECAYBENCH_CACHE", str(tmp_path / "cache"))
    body = """
        import time
        before = cases.seconds_left
        cases.states()
        print("lost", round(before - cases.seconds_left), flush=True)
        time.sleep(600)
    """
    result = submit({"method.py": method(body)}, time_limit=7, enforced_limit=12)
    assert "Computing states" in result.log and "lost 0" in result.log
    assert "passed the time limit of 6.3 seconds" in result.failure and result.outcome.record.seconds < 7
    assert result.log.count("Timeout (") == 1 and 'method.py", line 8 in predict' in result.log


def has_ended(pid):
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_a_flood_of_bytes_is_cut_to_valid_text_and_the_method_still_scores(submit, layout):
    flood = f"""
        import sys, threading
        threading.Thread(target=threading.Event().wait).start()
        sys.stdout.buffer.write(b"\\xff\\x00junk" * 9_000_000)
        print("the last word")
        return {RISING}
    """
    result = submit({"method.py": method(flood)}, layout)
    assert len(result.predictions) == 24
    assert len(result.log) < 1_100_000
    assert "characters of output left out" in result.log and "the last word" in result.log


def test_a_missing_gpu_is_the_set_ups_fault_once_a_method_needs_the_model(
    submit, phase, tmp_path, monkeypatch
):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    folder = shutil.copytree(phase.input_data, tmp_path / "needs-gpu")
    (folder / "task.yaml").write_text(replace(read_task(folder / "task.yaml"), requires_gpu=True).text())
    assert len(submit({"method.py": method()}, input_data=folder).predictions) == 24
    result = submit({"method.py": method("cases.model")}, input_data=folder)
    assert result.outcome.record.status == "setup_fault"
    assert "The set-up is at fault, not the submission: this run needs a GPU" in result.log
