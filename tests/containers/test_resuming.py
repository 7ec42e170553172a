"""Stopping a rescore, and running it again."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager

from support.cli import decaybench
from support.containers import containers_of, leaderboard, result, zip_method

SLOW = "print('asleep', flush=True); time.sleep(999)"


@contextmanager
def rescoring_until_asleep(arguments, log):
    """A rescore in the background, once the submission with that log has started to sleep."""
    log.unlink(missing_ok=True)
    command = [sys.executable, "-m", "decaybench", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            deadline = time.monotonic() + 300
            while not (log.exists() and "asleep" in log.read_text()):
                assert process.poll() is None, process.stderr.read()
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield process
        finally:
            process.terminate()


def finished_at(out, name):
    return (out / "submissions" / name / "ingestion.log").stat().st_mtime_ns


def test_ctrl_c_leaves_no_container_and_the_next_run_resumes(engine, states_bundle, tmp_path):
    zips, out = tmp_path / "zips", tmp_path / "out"
    zip_method(zips / "a.zip")
    zip_method(zips / "b.zip", "raise ValueError('wrong')")
    zip_method(zips / "c.zip", SLOW)
    zip_method(zips / "d.zip", value=0.2)
    rescore = ["rescore", zips, "--competition", states_bundle, "--out", out]
    with rescoring_until_asleep(rescore, out / "submissions" / "c" / "ingestion.log") as process:
        assert len(containers_of(engine, out)) == 1
        assert "another decaybench command is writing" in decaybench(*rescore, status=2).stderr
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 130
        assert "Traceback" not in process.stderr.read()
    assert containers_of(engine, out) == []
    assert sorted(path.parent.name for path in out.glob("submissions/*/result.json")) == ["a", "b"]

    before = finished_at(out, "a"), finished_at(out, "b")
    (zips / "c.zip").write_bytes((zips / "a.zip").read_bytes())
    assert "Keeping the results of 3 of 4" in decaybench(*rescore, status=1).stderr
    assert (finished_at(out, "a"), finished_at(out, "b")) == before
    assert {name: row["status"] for name, row in leaderboard(out).items()} == dict.fromkeys("acd", "ok") | {
        "b": "failed"
    }
    assert result(out, "c")["scores"] == result(out, "a")["scores"] != result(out, "d")["scores"]


def test_outside_faults_are_not_blamed_on_the_submission_or_kept(engine, states_bundle, tmp_path):
    out = tmp_path / "out"
    rescore = [
        "rescore",
        zip_method(tmp_path / "slow.zip", SLOW),
        "--competition",
        states_bundle,
        "--out",
        out,
    ]
    log = out / "submissions" / "slow" / "ingestion.log"
    with rescoring_until_asleep(rescore, log) as process:
        process.kill()
    (orphan,) = containers_of(engine, out)

    with rescoring_until_asleep(rescore, log) as process:
        (container,) = containers_of(engine, out)
        assert container.id != orphan.id
        container.kill()
        assert process.wait(120) == 2
    assert leaderboard(out)["slow"]["status"] == "setup_fault"

    with rescoring_until_asleep(rescore, log) as process:
        process.terminate()
        assert process.wait(120) == 143
    assert containers_of(engine, out) == []
