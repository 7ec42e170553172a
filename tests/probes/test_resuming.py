"""Finished fits are skipped only when they are the ones that the run would make."""

import json
import signal
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil
import pytest

from decaybench.runtime.errors import InputError
from support.cli import decaybench
from support.internals import DECAY, contents, edit_metadata, make_internals, probe


@pytest.fixture
def internals(tmp_path):
    return make_internals(tmp_path / "internals")


@pytest.fixture
def results(tmp_path):
    return tmp_path / "results"


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.slow
def test_a_killed_run_leaves_no_workers_and_ends_like_an_unbroken_one(tmp_path, results):
    internals = make_internals(tmp_path / "internals", n_layers=20)
    unbroken = probe(internals, tmp_path / "unbroken", method="kernel", seeds=(42, 43, 44, 45, 46))
    flags = [
        "--internals-dir",
        internals,
        "--results-dir",
        results,
        "--method",
        "kernel",
        "--model-name",
        "m",
    ]
    command = [sys.executable, "-m", "decaybench", "probe", *flags, "--num-workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as run:
        wait_until(lambda: any(results.rglob("metrics.csv")) or run.poll() is not None)
        workers = psutil.Process(run.pid).children()
        run.kill()
    assert len(workers) >= 2
    wait_until(lambda: not any(map(is_running, workers)))
    n_finished = len(list(results.rglob("metrics.csv")))
    assert 0 < n_finished < unbroken.n_written
    assert f"skipped {n_finished} " in decaybench("probe", *flags, "--num-workers", 2).stderr
    assert contents(results) == contents(tmp_path / "unbroken")


@pytest.mark.slow
@pytest.mark.parametrize("whom", ["worker", "all"])
def test_a_killed_worker_and_ctrl_c_end_a_run_without_a_traceback(tmp_path, results, whom):
    flags = ["--internals-dir", make_internals(tmp_path / "internals", n_layers=60), "--results-dir", results]
    command = [sys.executable, "-m", "decaybench", "probe", *flags, "--num-workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        # By then both workers have started: the first batch of each has eight layers.
        wait_until(lambda: all(any(results.glob(f"*L{layer:03d}")) for layer in (0, 8, 16)))
        parent = psutil.Process(run.pid)
        workers = [child for child in parent.children() if "popen_loky" in " ".join(child.cmdline())]
        if whom == "worker":
            workers[0].kill()
        else:
            for process in (parent, *workers):
                process.send_signal(signal.SIGINT)
        stderr = run.communicate()[1]
    assert run.returncode == (2 if whom == "worker" else 130) and "Traceback" not in stderr
    assert ("lower --num-workers" in stderr) == (whom == "worker")
    assert not any(map(is_running, workers))


@pytest.mark.parametrize("method", ["probe", "kernel"])
def test_only_half_written_fits_are_made_again(internals, results, method):
    total = probe(internals, results, method=method).n_written
    expected = contents(results)
    unnamed, emptied, cut, *others = sorted(results.rglob("metrics.csv"))[8:]
    unnamed.rename(f"{unnamed}.partial")
    emptied.write_text("")
    cut.write_bytes(cut.read_bytes()[:-90])
    stamps = [path.stat().st_mtime_ns for path in others]
    report = probe(internals, results, method=method)
    assert (report.n_written, report.n_skipped) == (3, total - 3)
    assert contents(results) == expected and stamps == [path.stat().st_mtime_ns for path in others]


def test_layers_seeds_families_controls_targets_and_models_can_be_added(internals, results):
    assert probe(internals, results, layers=(1,), families="typos", controls=("NONE",)).n_written == 4
    report = probe(internals, results, seeds=(42, 43), kernel_alphas=(5.0,))  # which a linear probe ignores
    assert (report.n_written, report.n_skipped) == (124, 4)
    assert probe(internals, results, model="other", method="kernel", layers=(1,)).n_written == 16
    assert probe(internals, results, target_col="model_is_robust", layers=(1,)).n_written == 16


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"method": "probe"}, "--method was 'kernel' and is now 'probe'"),
        ({"kernel": "linear"}, "--kernel was 'rbf'"),
        ({"kernel_alphas": (1.0,)}, "--kernel-alphas was '0.01,0.1,1.0,10.0' and is now '1.0'"),
        ({"kernel_gammas": ("scale",)}, "--kernel-gammas"),
        ({"num_folds": 3}, "--num-folds"),
        ({"dev_fraction": 0.3}, "--dev-fraction"),
        ({"reduced_dim": 3}, "--reduced-dim"),
        ({"threshold": 0.2}, "--threshold was 'auto'"),
        ({"binary_eval_col": ""}, "--binary-eval-col"),
        ({"group_col": "problem_id"}, "--group-col"),
    ],
)
def test_changed_settings_are_refused_and_nothing_is_touched(internals, results, change, message):
    probe(internals, results, method="kernel", layers=(1,))
    before = contents(results)
    with pytest.raises(InputError, match=f"{message}.*--overwrite"):
        probe(internals, results, **{"method": "kernel", **change})
    assert contents(results) == before


def test_changed_states_and_labels_are_refused(internals, results):
    probe(internals, results, layers=(1,))
    probe(internals, results, layers=(2,))
    np.save(internals / "layer_001.npy", np.load(internals / "layer_003.npy"))
    with pytest.raises(InputError, match="states differ at layer '1'"):
        probe(internals, results)
    edit_metadata(internals, lambda table: table.assign(**{DECAY: [*table[DECAY][:-1], "0.999"]}))
    with pytest.raises(InputError, match="other rows or labels for 'typos'"):
        probe(internals, results, layers=(2,))


def test_overwrite_replaces_this_models_fits_and_nothing_else(internals, results, tmp_path):
    for folder in (results, tmp_path / "expected"):
        probe(internals, folder, model="other", layers=(1,))
        (folder / "notes.txt").write_text("mine")
    probe(internals, results, num_folds=5)
    probe(internals, results, method="kernel", layers=(1,), overwrite=True)
    probe(internals, tmp_path / "expected", method="kernel", layers=(1,))
    assert contents(results) == contents(tmp_path / "expected")
    assert not list(results.glob("*L002"))


def test_fits_without_a_record_are_kept_only_if_they_agree(internals, results):
    probe(internals, results, method="kernel", layers=(1, 2))
    (results / "probe_settings.json").unlink()
    before = contents(results)
    for change in ({"method": "probe"}, {"kernel_alphas": (3.0,)}, {"threshold": 0.1}):
        with pytest.raises(InputError, match="no record of their settings"):
            probe(internals, results, **{"method": "kernel", **change})
    assert contents(results) == before
    warnings = []
    assert probe(internals, results, "m", warnings, method="kernel", layers=(1,)).n_skipped == 16
    assert "agree" in warnings[0]
    np.save(internals / "layer_002.npy", np.load(internals / "layer_003.npy"))
    with pytest.raises(InputError, match="layer 2"):
        probe(internals, results, method="kernel")


def test_a_record_from_a_later_release_is_refused(internals, results):
    results.mkdir()
    (results / "probe_settings.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InputError, match="Upgrade"):
        probe(internals, results)
