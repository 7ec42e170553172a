"""The image, single containers, and faults of the set-up."""

import json
import re

import pytest

from decaybench.competition.shipped import SHIPPED
from decaybench.runs.containers import ContainerJob, Containers
from decaybench.runs.resources import JobResources
from decaybench.runtime.launch.program_run import PROGRAM, JobExit, Mount
from support.cli import decaybench


@pytest.fixture
def run(engine, image, tmp_path):
    def run(*command, seconds=120):
        output = bytearray()
        launch = ContainerJob(command, {PROGRAM: Mount(tmp_path)}, JobResources(2**28, 1), seconds)
        ending = Containers(engine, engine.image_id(image), str(tmp_path)).run(launch, output.extend)
        assert not engine.client.containers.list(all=True, filters={"label": f"decaybench.run={tmp_path}"})
        return ending, bytes(output)

    return run


def error_line(finished):
    """The one line that follows the competition's name."""
    _, line = finished.stderr.splitlines()
    return line


def test_the_image_suits_a_worker_and_has_the_pinned_libraries(engine, image, run):
    config = engine.client.images.get(image).attrs["Config"]
    assert not config.get("Entrypoint")
    assert config.get("User", "") in ("", "root")
    pins = dict(re.findall(r"^(\S+)==(\S+)", (SHIPPED / "docker" / "requirements.txt").read_text(), re.M))
    listing = "import json, sys, importlib.metadata as m; print(json.dumps({n: m.version(n) for n in sys.argv[1:]}))"
    assert "transformers" in pins
    assert json.loads(run("python3", "-c", listing, *pins)[1]) == pins


def test_the_time_limit_holds_against_a_program_that_ignores_sigterm_and_closes_its_output(run):
    ending, output = run("sh", "-c", "trap '' TERM; echo up; exec >&- 2>&-; sleep 999 & sleep 999", seconds=3)
    assert (ending, output) == (JobExit(None), b"up\n")


def test_all_output_arrives_even_from_a_program_that_ends_at_once(run):
    ending, output = run("sh", "-c", "head -c 5000000 /dev/zero; echo end; exit 3")
    assert (ending, output) == (JobExit(3), bytes(5_000_000) + b"end\n")


def test_memory_is_capped(run):
    take = "python3 -c 'b\"x\" * 2**{}' 2>&-; echo $?"
    assert run("sh", "-c", f"{take.format(26)}; {take.format(29)}")[1].replace(b"Killed", b"").split() == [
        b"0",
        b"137",
    ]


def test_no_image(engine, small_competition, tmp_path):
    options = ["--competition", small_competition, "--out", tmp_path / "out", "--image", "localhost/absent:1"]
    line = error_line(decaybench("rescore", "linear", *options, status=2))
    assert "the image localhost/absent:1 is not on this machine" in line
    assert not (tmp_path / "out").exists()


def test_an_image_without_the_libraries(base, small_competition, tmp_path):
    options = ["--competition", small_competition, "--out", tmp_path, "--image", base]
    assert f"the image {base} cannot run this phase" in error_line(
        decaybench("rescore", "linear", *options, status=2)
    )
    assert not (tmp_path / "submissions").exists()


def test_an_image_without_python(image_without_python, small_competition, tmp_path):
    options = ["--competition", small_competition, "--out", tmp_path, "--image", image_without_python]
    assert "python3" in error_line(decaybench("rescore", "linear", *options, status=2))
    assert not (tmp_path / "submissions").exists()


def test_a_gpu_that_is_not_there(image, small_competition, tmp_path):
    options = ["--competition", small_competition, "--out", tmp_path, "--image", image, "--gpus", "99"]
    assert "gpu" in error_line(decaybench("rescore", "linear", *options, status=2)).lower()
    assert not (tmp_path / "submissions").exists()


def test_a_failed_build_is_an_error(image_without_python, small_competition):
    options = ["--base", image_without_python, "--tag", "localhost/decaybench-test:failed"]
    finished = decaybench("image", "--competition", small_competition, *options, status=2)
    assert finished.stderr.splitlines()[-1].startswith("error: cannot build localhost/decaybench-test:failed")
