"""`init` and `bundle`."""

import io
import json
import shutil
import subprocess
import zipfile
from dataclasses import replace
from datetime import UTC, datetime

import pandas as pd
import pytest
import yaml

from decaybench.codabench.bundle import write_bundle
from decaybench.codabench.check import check_bundle
from decaybench.codabench.options import BundleOptions
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import PROGRAMS
from decaybench.dataset.build import build
from decaybench.dataset.config import read_settings
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import run_submission
from decaybench.runtime.practice import folds
from decaybench.runtime.scoring.scores import SCORE_KEYS
from support.cli import decaybench
from support.competitions import build_competition, small_templates, write_competition
from support.models import SMOL
from support.stock import stock_python

PUBLISHED = BundleOptions(
    image="someone/decaybench:1", allow_faults=True
)  # a random model's labels have some


@pytest.fixture
def root(small_competition, tmp_path):
    return shutil.copytree(small_competition, tmp_path / "competition")


def bundle(root, options=PUBLISHED, name="bundle.zip"):
    warnings = write_bundle(Competition(root, root), root / name, options)
    return root / name, warnings


def members(archive):
    with zipfile.ZipFile(io.BytesIO(archive) if isinstance(archive, bytes) else archive) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_bundle_is_whole_passes_the_check_and_is_reproducible(root, tmp_path):
    queue = "0b5e1f5c-3a53-4c8f-9d0a-1f2e3d4c5b6a"
    options = ("--image", PUBLISHED.image, "--queue", queue, "--kit", tmp_path / "kit.zip")
    result = decaybench("bundle", "--out", tmp_path / "a.zip", *options, cwd=root)
    assert "--hardware" in result.stderr
    assert "cannot pull" not in result.stderr and "public ones" not in result.stderr
    assert bundle(root, replace(PUBLISHED, queue=queue))[0].read_bytes() == (tmp_path / "a.zip").read_bytes()
    assert [finding for finding in check_bundle(tmp_path / "a.zip") if finding.severity == "error"] == []
    files = members(tmp_path / "a.zip")
    document = yaml.safe_load(files["competition.yaml"])
    assert (document["docker_image"], document["queue"]) == (PUBLISHED.image, queue)
    assert [column["key"] for column in document["leaderboards"][0]["columns"]] == [*SCORE_KEYS[:4], "reads"]
    assert [solution["name"] for solution in document["solutions"]] == [
        "family_mean",
        "surface",
        "linear",
        "kernel",
    ]
    assert files[document["phases"][0]["starting_kit"]] == (tmp_path / "kit.zip").read_bytes()
    assert "train.csv" in members(files[document["phases"][0]["public_data"]])
    assert yaml.safe_load(files["input_data/dev/task.yaml"])["deadline_seconds"] == 540
    pages = "".join(files[page["file"]].decode() for page in document["pages"])
    assert "{{" not in pages
    assert all(
        fact in pages
        for fact in ("SmolLM2-135M", "<td>540</td>", "scikit-learn", "seconds_left", "36 labelled")
    )
    assert not any(
        b"a test" in content for name, content in files.items() if name.endswith(".yaml")
    )  # the seed


RUN_FROM_BUNDLE = """
import importlib.util, json, sys
from pathlib import Path
assert not any(map(importlib.util.find_spec, ["torch", "decaybench", "pydantic"]))
root, layout = Path(sys.argv[1]), sys.argv[2]
sys.path.insert(0, str(root / "ingestion_program"))
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import PhaseFolders, run_submission
folders = {path.name: path for path in (root / "solutions").iterdir()}
print(json.dumps({
    name: run_submission(path, PhaseFolders.under(root, "final"), root / "out", start_locally, layout).scores
    for name, path in folders.items() if layout == "new" or name == "kernel"
}))
"""


def test_a_states_bundle_runs_with_the_stock_images_libraries_alone(root, tmp_path):
    python = stock_python()
    archive, warnings = bundle(root, BundleOptions(access="states"))
    assert not any("pull" in warning for warning in warnings)
    shutil.unpack_archive(archive, tmp_path / "unzipped")
    assert (
        "docker_image: codalab/codalab-legacy:py312" in (tmp_path / "unzipped/competition.yaml").read_text()
    )
    baselines = ("family_mean", "surface", "linear", "kernel")
    decaybench("evaluate", *baselines, "--phase", "final", "--competition", archive, cwd=root)
    for layout in ("old", "new"):
        command = [python, "-c", RUN_FROM_BUNDLE, tmp_path / "unzipped", layout]
        output = subprocess.check_output(
            command, env={"DECAYBENCH_CACHE": str(tmp_path / "empty")}, cwd=tmp_path
        )
        assert "kernel" in json.loads(output)
        for name, scores in json.loads(output).items():
            expected = json.loads((root / "results/final/submissions" / name / "scores.json").read_text())
            assert scores == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
def test_states_can_come_from_the_workers_data_folder(root, tmp_path, monkeypatch):
    archive, warnings = bundle(root, BundleOptions(access="states", data=tmp_path / "data"))
    assert any("Give --queue" in warning for warning in warnings)
    final = pd.read_csv(root / "input_data/final/cases.csv")["original_problem"]
    assert len(StateStore(SMOL, tmp_path / "data/dev/states").missing(final)) == final.nunique()
    assert not any(name.endswith(".npy") for name in members(archive))
    monkeypatch.setenv("DECAYBENCH_CACHE", str(tmp_path / "empty"))
    result = decaybench("evaluate", "kernel", "--competition", archive, cwd=tmp_path, status=2)
    assert "/app/data/states" in result.stdout
    monkeypatch.setenv("DECAYBENCH_DATA", str(tmp_path / "data" / "dev"))
    decaybench("evaluate", "kernel", "--competition", archive, cwd=tmp_path)


def test_withheld_labels_stay_out_and_a_run_still_finishes(root, tmp_path):
    archive, _ = bundle(root, replace(PUBLISHED, withhold=("final",)))
    reference = [name for name in members(archive) if name.startswith("reference_data/")]
    assert reference == ["reference_data/dev/labels.csv", "reference_data/final/withheld.txt"]
    shutil.unpack_archive(archive, tmp_path / "unzipped")
    phase = PhaseFolders.under(tmp_path / "unzipped", "final")
    outcome = run_submission(
        tmp_path / "unzipped/solutions/family_mean", phase, tmp_path / "out", start_locally
    )
    assert [outcome.scores[key] for key in SCORE_KEYS] == [0] * len(SCORE_KEYS)
    assert "offline" in (tmp_path / "out" / "detailed_results.html").read_text()


def downloads(archive):
    """Every file that Codabench offers to a participant, going by the bundle's competition.yaml."""
    files = members(archive)
    document = yaml.safe_load(files["competition.yaml"])
    offered = [
        "competition.yaml",
        document["image"],
        document["terms"],
        *(p["file"] for p in document["pages"]),
    ]
    offered += [phase[key] for phase in document["phases"] for key in ("starting_kit", "public_data")]
    offered += [solution["path"] for solution in document["solutions"]]
    offered += PROGRAMS if document["make_programs_available"] else ()
    offered += ["input_data/"] if document["make_input_data_available"] else ()
    return {name: content for name, content in files.items() if name.startswith(tuple(offered))}


@pytest.fixture(scope="module")
def twins(tiny_model, tmp_path_factory):
    """Two competitions with the same training data, and other held-out problems, variants and labels."""
    first = build_competition(tmp_path_factory.mktemp("first"), [tiny_model])
    templates = small_templates()
    for group, split in yaml.safe_load((first / "benchmark/splits.yaml").read_text())["groups"].items():
        if split != "train":
            templates[group]["wordings"] = [f"In secret {text}" for text in templates[group]["wordings"]]
    second = write_competition(tmp_path_factory.mktemp("second"), [tiny_model], templates)
    build(second)
    assert "In secret" in (second / "input_data/dev/cases.csv").read_text()
    return first, second


@pytest.mark.slow
@pytest.mark.parametrize("access", ["model", "states"])
def test_no_download_depends_on_held_out_data(twins, access):
    first, second = (downloads(bundle(root, replace(PUBLISHED, access=access))[0]) for root in twins)
    assert "starting_kit.zip" in first
    assert first == second


def test_that_comparison_catches_a_planted_leak(twins, monkeypatch):
    def leaky(folder):
        labels = folder.parents[1] / "reference_data" / "dev" / "labels.csv"
        return pd.concat([honest(folder), pd.read_csv(labels).head(1)]) if labels.exists() else honest(folder)

    honest = folds.read_training_table
    monkeypatch.setattr(folds, "read_training_table", leaky)
    first, second = (downloads(bundle(root)[0]) for root in twins)
    assert [name for name in first if first[name] != second[name]] == ["starting_kit.zip"]


def test_a_page_that_quotes_a_held_out_problem_is_refused(root):
    problem = pd.read_csv(root / "input_data/final/cases.csv")["original_problem"][0]
    edit(root / "pages/overview.md", "## Taking part", problem.replace(" ", "\n", 1))
    with pytest.raises(InputError, match=r"overview\.md quotes the held-out problem"):
        bundle(root)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("benchmark/templates/small.yaml", "beads", "pearls", r"stale: benchmark/templates/small\.yaml"),
        ("benchmark/benchmark.yaml", "a test", "another", "stale"),
        ("reference_data/dev/labels.csv", ",0.", ",0.1", "stale"),
        ("competition.yaml", "key: spearman", "key: spaerman", "The scorer writes no 'spaerman'"),
        ("competition.yaml", "version: 2", 'version: 2\ndocker_image: ""', "line 4, docker_image"),
        ("competition.yaml", "title: decaybench", "title: 1.10", "line 4, title"),
        ("competition.yaml", "pages/rules.md", "pages/gone.md", "(?s)would refuse.*gone.md"),
        ("competition.yaml", '"2027-11-30 23:59:59"', "2027-11-30 23:59:59", "(?s)would refuse.*midnight"),
    ],
)
def test_an_unfit_competition_is_refused_and_nothing_is_written(root, name, old, new, message):
    edit(root / name, old, new)
    with pytest.raises(InputError, match=message):
        bundle(root)
    assert not (root / "bundle.zip").exists()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("key: spearman", "key: spaerman"),
        ("pages/rules.md", "pages/gone.md"),
        ('start: "2027-12-01 00:00:00"', 'start: "2027-11-01 00:00:00"'),
        ("max_submissions: 20", "max_submissions: many"),
        ("hide_output: true", "hide_outptu: true"),
        ("tasks: [1]", "tasks: [7]"),
    ],
)
def test_an_error_names_the_organizers_own_line(root, old, new):
    line = (root / "competition.yaml").read_text().partition(old)[0].count("\n") + 1
    edit(root / "competition.yaml", old, new)
    with pytest.raises(InputError, match=rf"competition\.yaml, line {line}\b"):
        bundle(root)


def test_every_key_of_the_organizers_reaches_the_bundle_and_no_default_does(root):
    edit(
        root / "competition.yaml", "version: 2", "version: 2\nreward: Fame\nshared: &few {max_submissions: 1}"
    )
    edit(root / "competition.yaml", "    max_submissions: 1\n", "    <<: *few\n    hide_score_output: true\n")
    written = yaml.safe_load((root / "competition.yaml").read_text())
    archive, warnings = bundle(root)
    staged = yaml.safe_load(members(archive)["competition.yaml"])
    del staged["docker_image"], staged["solutions"]
    for phase in staged["phases"]:
        del phase["starting_kit"], phase["public_data"]
    assert staged == written
    assert any("line 5, shared" in warning for warning in warnings)


def test_somebodys_file_is_not_replaced(root):
    (root / "bundle.zip").write_text("mine")
    with pytest.raises(InputError, match="not a zip that decaybench wrote"):
        bundle(root)


def test_the_shipped_competition_warns_of_its_image_and_its_public_templates(tmp_path):
    warnings = " ".join(write_bundle(Competition(SHIPPED, SHIPPED), tmp_path / "bundle.zip", BundleOptions()))
    assert "cannot pull the image decaybench:" in warnings and "are decaybench's public ones" in warnings


def test_a_public_template_is_noticed_under_another_name(tiny_model, tmp_path):
    public = yaml.safe_load((SHIPPED / "benchmark/templates/geometry.yaml").read_text())["templates"]
    renamed = {f"mine_{index}": template for index, template in enumerate(list(public.values())[:8])}
    root = build_competition(tmp_path, [tiny_model], templates=renamed, families=["typos"])
    assert any("are decaybench's public ones" in warning for warning in bundle(root)[1])


def test_models_that_share_problems_get_a_column_for_pair_accuracy(tiny_model, tmp_path):
    root = build_competition(tmp_path, [tiny_model, replace(tiny_model, id="twin")], families=["typos"])
    document = yaml.safe_load(members(bundle(root)[0])["competition.yaml"])
    assert document["leaderboards"][0]["columns"][-1]["key"] == "pair_accuracy"


def test_init_gives_a_fresh_seed_and_future_dates_and_overwrites_nothing(tmp_path):
    (tmp_path / "b" / ".git").mkdir(parents=True)
    decaybench("init", tmp_path / "a")
    decaybench("init", ".", cwd=tmp_path / "b")
    assert len({read_settings(root).seed for root in (tmp_path / "a", tmp_path / "b", SHIPPED)}) == 3
    phases = yaml.safe_load((tmp_path / "a" / "competition.yaml").read_text())["phases"]
    dates = [
        f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}",
        *(phase[key] for phase in phases for key in ("start", "end")),
    ]
    assert dates == sorted(set(dates))
    assert sorted(path.name for path in (tmp_path / "a" / "benchmark").iterdir()) == [
        "benchmark.yaml",
        "templates",
    ]
    assert "already holds something" in decaybench("init", tmp_path / "a", status=2).stderr
