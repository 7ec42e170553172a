"""All that `rescore` decides before it needs a container."""

import os
import shutil
import socket
import zipfile
from dataclasses import replace

import pandas as pd
import pytest

from decaybench.competition.folder import open_competition
from decaybench.competition.staging import stage_phase
from decaybench.runs.containers import ContainerEngine, ContainerJob, Containers
from decaybench.runs.phase_run import PhaseRun
from decaybench.runs.resources import JobResources, divide, parse_gpus, parse_memory
from decaybench.runs.secret_labels import inspect_data, stage_labels
from decaybench.runs.submissions import find_submissions, name_submissions
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.task import read_task
from support.cli import decaybench
from support.competitions import write_method
from support.containers import zip_method

GIGABYTE = 2**30


@pytest.fixture
def refusal(tmp_path):
    """The one line that a command prints when there is no engine to reach."""

    def refusal(*arguments):
        environment = os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/absent.sock"}
        return decaybench(*arguments, status=2, env=environment, cwd=tmp_path).stderr.splitlines()[1:]

    return refusal


@pytest.mark.parametrize("command", [["rescore", "linear"], ["image"]])
def test_no_daemon_is_one_line(refusal, small_competition, tmp_path, command):
    (line,) = refusal(*command, "--competition", small_competition)
    assert f"no container engine answers at unix://{tmp_path}/absent.sock: No such file" in line
    assert list(tmp_path.iterdir()) == []


def test_a_task_that_needs_a_gpu_is_not_run_without(refusal, small_competition, tmp_path):
    task = shutil.copytree(small_competition, tmp_path / "copy") / "input_data" / "final" / "task.yaml"
    task.write_text(replace(read_task(task), requires_gpu=True).text())
    assert "--gpus" in refusal("rescore", "linear", "--competition", tmp_path / "copy")[0]


@pytest.mark.slow
@pytest.mark.parametrize("inside", ["", "reference_data/dev", "benchmark/measurements"])
def test_the_competition_is_no_data_folder(refusal, small_competition, inside):
    options = ["--competition", small_competition, "--data", small_competition / inside]
    assert "every submission can read --data" in refusal("rescore", "linear", *options)[0]


def _zip_of_labels(data, labels):
    with zipfile.ZipFile(data / "old.zip", "w") as archive:
        archive.write(labels, "reference_data/final/labels.csv")


def _socket(data, labels):
    with socket.socket(socket.AF_UNIX) as own:
        own.bind("own.sock")


@pytest.mark.parametrize(
    "plant",
    [
        lambda data, labels: shutil.copyfile(labels, data / "weights" / "notes.txt"),
        lambda data, labels: os.link(labels, data / "linked"),
        lambda data, labels: (data / "weights" / "labels.csv").write_text("of another phase"),
        _zip_of_labels,
        _socket,
    ],
)
def test_data_that_would_expose_labels_is_refused(tmp_path, monkeypatch, plant):
    data, labels = tmp_path / "data", tmp_path / "secret.csv"
    (data / "weights").mkdir(parents=True)
    monkeypatch.chdir(data)
    labels.write_text("secret")
    empty = inspect_data(data, {}, labels)
    (data / "weights" / "model").write_text("public")
    assert inspect_data(data, {}, labels) != empty
    plant(data, labels)
    with pytest.raises(InputError, match="every submission can read"):
        inspect_data(data, {}, labels)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda table: table[1:], "lacks 1 cases"),
        (lambda table: pd.concat([table, table[:1].assign(case_id="other")]), "first: 'other'"),
        (lambda table: pd.concat([table, table[:1]]), "are repeated"),
        (lambda table: table.assign(**{DECAY: 45}), "not percentages"),
        (lambda table: table.assign(**{DECAY: ""}), "no labelled case"),
    ],
)
def test_wrong_labels_are_refused_before_anything_runs(small_competition, tmp_path, spoil, message):
    with open_competition(small_competition) as competition:
        folders = stage_phase(competition, competition.phase("final"), tmp_path)
    table = pd.read_csv(folders.reference_data / "labels.csv", dtype=str)
    spoil(table).to_csv(tmp_path / "given.csv", index=False)
    with pytest.raises(InputError, match=message):
        stage_labels(PhaseRun(competition, None, folders, tmp_path, tmp_path), tmp_path / "given.csv")


def test_a_folder_stands_for_the_submissions_below_it(tmp_path):
    for name in (
        "red/submission.zip",
        "blue/submission.zip",
        "UPPER.ZIP",
        "._junk.zip",
        "bundle.zip",
        "out/x.zip",
    ):
        zip_method(tmp_path / name)
    zip_method(write_method(tmp_path / "unzipped", "") / "its-data.zip")
    (tmp_path / "late.zip.part").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    warnings = []
    found = find_submissions([tmp_path], [tmp_path / "out", tmp_path / "bundle.zip"], warnings.append)
    assert [one.name for one in name_submissions(found)] == [
        "UPPER",
        "blue-submission",
        "red-submission",
        "unzipped",
    ]
    assert "late.zip.part, loop (2 in all)" in warnings[0]


def test_a_folder_of_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no zip"):
        find_submissions([tmp_path], [], print)


@pytest.mark.parametrize("text", ["1.5g", "1536m", "1.5 GB", " 1536MiB"])
def test_memory_sizes(text):
    assert parse_memory(text) == 1.5 * GIGABYTE


@pytest.mark.parametrize(
    ("parse", "text"),
    [(parse_memory, text) for text in ("16", "-1g", "1m", "1,5g", "")]
    + [(parse_gpus, text) for text in ("all", "0,0", "-1")],
)
def test_bad_sizes_and_gpus(parse, text):
    with pytest.raises(InputError, match=r"--memory|--gpus"):
        parse(text)


def test_jobs_get_equal_shares_and_gpus_of_their_own():
    machine = JobResources(100 * GIGABYTE, 9, parse_gpus("0, 1,4,5"))
    assert divide(machine, None, None) == [JobResources(20 * GIGABYTE, 2, (gpu,)) for gpu in "0145"]
    assert divide(machine, 2, GIGABYTE) == [
        JobResources(GIGABYTE, 4, ("0", "1")),
        JobResources(GIGABYTE, 4, ("4", "5")),
    ]
    for n_jobs, memory, message in [(3, None, "equally"), (8, None, "equally"), (4, 26 * GIGABYTE, "Lower")]:
        with pytest.raises(InputError, match=message):
            divide(machine, n_jobs, memory)


@pytest.mark.parametrize(
    ("is_podman", "expected"),
    [
        (False, {"Driver": "", "DeviceIDs": ["3"], "Capabilities": [["gpu"]]}),
        (True, {"Driver": "cdi", "DeviceIDs": ["nvidia.com/gpu=3"]}),
    ],
)
def test_each_engine_is_asked_for_a_gpu_in_its_own_way(is_podman, expected):
    containers = Containers(ContainerEngine(None, {}, is_podman), "image", "run")
    (request,) = containers.settings(ContainerJob(["true"], {}, JobResources(GIGABYTE, 1, ("3",))))[
        "device_requests"
    ]
    assert expected.items() <= request.items()


def test_an_engine_that_would_ignore_the_caps_is_refused():
    with pytest.raises(SetupError, match="cannot cap"):
        Containers(
            ContainerEngine(None, {"MemoryLimit": False, "PidsLimit": True}, True), "image", "run"
        ).machine(())
