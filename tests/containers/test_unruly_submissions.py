"""One rescore of a folder of unruly submissions on each layout, and what became of each."""

import json
import os
from html import escape

import pytest

from decaybench.runs.containers import MAX_PROCESSES
from support.cli import decaybench
from support.containers import containers_of, leaderboard, log, result, zip_method

MARKUP = "=1+1 <img src=x onerror=alert(1)> [red]"
BODIES = {
    "honest": "",
    "memory": "hoard = [b'x' * 2**24 for _ in range(200)]",
    # Each process forks eleven times: 2048 in all, were there no cap. They then sleep, to spare the machine.
    "fork_bomb": """
        fork = "try: os.fork()\\n except OSError: os.write(1, b'refused\\\\n'); break"
        bomb = f"import os, time\\nfor _ in range(11):\\n {fork}\\ntime.sleep(99)"
        subprocess.Popen([sys.executable, "-IS", "-c", bomb], stdout=subprocess.PIPE).stdout.readline()
        raise RuntimeError(f"{sum(name.isdigit() for name in os.listdir('/proc'))} processes")
    """,
    "looks_around": """
        import socket
        status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
        seen = {
            "interfaces": [name for _, name in socket.if_nameindex()],
            "capabilities": int(status["CapBnd"], 16) | int(status["CapEff"], 16),
            "no_new_privileges": int(status["NoNewPrivs"]),
            "app": sorted(os.listdir("/app")),
            "writable": [p for p in ["/", "/tmp", *map(str, Path("/app").iterdir())] if os.access(p, os.W_OK)],
            "input_data": sorted(os.listdir("/app/input_data")),
            "labels": subprocess.getoutput("find / -name 'labels.csv' -not -path '/proc/*' 2>/dev/null"),
        }
        print(json.dumps(seen))
    """,
    "plants_links": """
        os.symlink("/app/input/ref/labels.csv", "/app/output/predictions.csv")
        os.symlink(VICTIM, "/app/output/victim")
        Path("/app/output/run_record.json").write_text('{"format_version": 1, "status": "ok", "seconds": 1}')
        # Too deep for ingestion to clear away, so all of this is still there when the container ends.
        os.chdir("/app/output")
        for _ in range(1200):
            os.mkdir("d"); os.chdir("d")
        os.chmod("/app/output", 0o500)
    """,
    "fills_the_disk": """
        with open("/app/output/huge", "wb") as file:
            file.truncate(2**31)
        time.sleep(99)
    """,
    "blames_the_setup": """
        from decaybench.runtime.errors import SetupError
        raise SetupError("the GPU is on fire")
    """,
    MARKUP: f"raise ValueError({MARKUP!r} + '\\x1b[2J')",
}


@pytest.fixture(scope="module", params=["old", "new"])
def layout(request):
    return request.param


@pytest.fixture(scope="module")
def folder(layout, tmp_path_factory):
    return tmp_path_factory.mktemp(layout)


@pytest.fixture(scope="module")
def finished(states_bundle, layout, folder):
    victim = folder / "victim"
    victim.write_text("a file of the organizer's")
    victim.chmod(0o640)
    for name, body in BODIES.items():
        zip_method(folder / "zips" / f"{name}.zip", body.replace("VICTIM", repr(str(victim))))
    (folder / "zips" / "partial.zip").write_bytes((folder / "zips" / "honest.zip").read_bytes()[:100])
    (folder / "zips" / "late.zip.part").write_bytes(b"PK")
    (folder / "scratch").mkdir()
    options = ["--out", folder / "out", "--layout", layout, "--jobs", 2, "--memory", "1g"]
    environment = os.environ | {"TMPDIR": str(folder / "scratch")}
    return decaybench(
        "rescore", folder / "zips", "--competition", states_bundle, *options, status=2, env=environment
    )


@pytest.fixture(scope="module")
def out(finished, folder):
    return folder / "out"


def test_the_rest_are_ranked_and_failures_come_last(out):
    rows = list(leaderboard(out).values())
    assert [row["submission"] for row in rows[:2]] == ["honest", "looks_around"]
    assert [row["rank"] for row in rows] == ["1", "1", *[""] * 7]
    assert [row["status"] for row in rows[2:]] == ["failed"] * 6 + ["setup_fault"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("memory", "ran out of memory"), ("fills_the_disk", "filling its mounts"), ("partial", "truncated")],
)
def test_the_reason_names_the_cause(out, name, cause):
    assert cause in result(out, name)["reason"]


def test_a_fork_bomb_meets_the_cap(out):
    n_processes = int(result(out, "fork_bomb")["reason"].split()[1])
    assert MAX_PROCESSES / 2 < n_processes <= MAX_PROCESSES


def test_a_method_has_no_network_privileges_or_labels(out, layout):
    seen = json.loads(log(out, "looks_around").splitlines()[1])
    assert seen["interfaces"] == ["lo"]
    assert (seen["capabilities"], seen["no_new_privileges"]) == (0, 1)
    assert seen["app"] == ["ingested_program", "input_data", "output", "program"]
    assert set(seen["writable"]) == {"/tmp", "/app/output", *(["/app/ingested_program"] * (layout == "old"))}
    assert seen["input_data"] == ["cases.csv", "states", "task.yaml", "train.csv", "train_variants.jsonl"]
    assert seen["labels"] == ""


def test_planted_links_and_records_are_not_followed(out, folder):
    assert "tampered" in result(out, "plants_links")["reason"]
    assert {path.name for path in (out / "submissions" / "plants_links").iterdir()} == {
        "ingestion.log",
        "result.json",
    }
    assert (folder / "victim").stat().st_mode & 0o777 == 0o640


def test_a_staged_fault_of_the_setup_is_marked_as_unconfirmed(out, finished):
    assert "blames_the_setup blames the set-up: unconfirmed" in finished.stdout
    assert "the GPU is on fire" in leaderboard(out)["blames_the_setup"]["reason"]


def test_markup_and_formulas_stay_text(out, finished):
    page = (out / "leaderboard.html").read_text()
    assert "<img" not in page
    assert page.count(escape(MARKUP)) == 2
    assert f"'{MARKUP}" in leaderboard(out)
    assert f"{MARKUP} failed: ValueError: {MARKUP}" in finished.stdout
    assert "\x1b" not in finished.stdout + finished.stderr


def test_files_that_are_no_submissions_are_named(finished):
    assert "late.zip.part" in finished.stderr


def test_nothing_is_left_behind(engine, out, folder):
    assert containers_of(engine, out) == []
    assert list((folder / "scratch").iterdir()) == []


def test_a_hang_that_ignores_sigterm_and_has_children(engine, states_bundle, layout, tmp_path):
    hang = """
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        subprocess.Popen(["sleep", "999"], start_new_session=True)
        time.sleep(999)
    """
    archive, out = zip_method(tmp_path / "hang.zip", hang), tmp_path / "out"
    options = ["--out", out, "--layout", layout, "--time-limit", 6]
    decaybench("rescore", archive, "--competition", states_bundle, *options, status=1, timeout=300)
    assert "passed the time limit" in result(out, "hang")["reason"]
    assert containers_of(engine, out) == []
