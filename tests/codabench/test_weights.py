"""The offline cache of models, and what goes into an image."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import huggingface_hub
import pytest

from decaybench.codabench.image import MAX_MODEL_BYTES, make_image, small_enough
from decaybench.codabench.weights import Checkpoint, fill_cache, find_checkpoints, needed_files
from decaybench.competition.folder import open_competition
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.task import Task
from decaybench.runtime.model.checkpoints import HUB_FOLDER, whole_checkpoint
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL

pytestmark = pytest.mark.slow


def naming(root, *models):
    """A competition with just enough data to say which models it has."""
    write_competition(root, models)
    for phase in ("dev", "final"):
        (root / "input_data" / phase).mkdir(parents=True)
        (root / "input_data" / phase / "task.yaml").write_text(Task(models).text())
    return root


def checkpoints_of(root, warn=print):
    with open_competition(root) as competition:
        return find_checkpoints(competition, warn)


def test_a_downloaded_model_loads_offline_by_commit_and_by_branch(tmp_path):
    root, hub = (
        naming(tmp_path / "root", SMOL, replace(SMOL, id="main", revision=None)),
        tmp_path / HUB_FOLDER,
    )
    no_cache = os.environ | {"HF_HUB_CACHE": str(tmp_path / "empty")}
    decaybench("weights", "--competition", root, "--out", tmp_path, env=no_cache)
    assert not any(path.is_symlink() or path.name == ".cache" for path in hub.rglob("*"))
    load = (
        "import transformers as t\n"
        f"for revision in ({SMOL.revision!r}, None):\n"
        f"    t.AutoTokenizer.from_pretrained({SMOL.checkpoint!r}, revision=revision)\n"
        f"    print(t.AutoModelForCausalLM.from_pretrained({SMOL.checkpoint!r}, revision=revision).num_parameters())"
    )
    offline = os.environ | {"HF_HUB_CACHE": str(hub), "HF_HUB_OFFLINE": "1"}
    assert subprocess.check_output([sys.executable, "-c", load], env=offline).split() == [b"134515008"] * 2

    snapshot = whole_checkpoint(SMOL, hub)
    config, written = (
        (snapshot / "config.json").read_text(),
        (snapshot / "model.safetensors").stat().st_mtime_ns,
    )
    (snapshot / "config.json").write_text(config[:10])
    fill_cache(checkpoints_of(root), tmp_path)
    assert (snapshot / "config.json").read_text() == config
    assert (snapshot / "model.safetensors").stat().st_mtime_ns == written


def test_with_no_network_a_cached_model_will_do_and_another_is_an_error(
    tmp_path, monkeypatch, small_competition
):
    online = checkpoints_of(small_competition)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    (offline,) = checkpoints_of(small_competition)
    assert offline.commit == SMOL.revision
    assert offline.sizes["model.safetensors"] == online[0].sizes["model.safetensors"] > 2e8
    fill_cache([offline], tmp_path / "data")
    assert whole_checkpoint(SMOL, tmp_path / "data" / HUB_FOLDER)
    with pytest.raises(SetupError, match="cannot fetch nobody/nothing at revision main"):
        checkpoints_of(naming(tmp_path, ModelSpec("absent", "nobody/nothing")))


def test_a_folder_is_left_out_with_a_warning(tmp_path):
    warnings = []
    assert checkpoints_of(naming(tmp_path, ModelSpec("own", "/app/data/own")), warnings.append) == []
    assert "/app/data/own is a folder" in warnings[0]


def test_only_one_format_of_the_weights_is_taken():
    others = [
        "pytorch_model.bin",
        "consolidated.safetensors",
        "original/model.safetensors",
        "a.gguf",
        "run.py",
    ]
    wanted = ["LICENSE", "chat_template.jinja", "config.json", "model-00001-of-00001.safetensors"]
    assert needed_files(others + wanted) == wanted
    assert needed_files(others) == ["pytorch_model.bin"]


def test_a_checkpoint_is_whole_only_with_every_shard(tmp_path):
    model = ModelSpec("own", str(tmp_path))
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": {"a": "1", "b": "2"}}))
    for name in ("config.json", "tokenizer.json", "1"):
        (tmp_path / name).touch()
    assert whole_checkpoint(model) is None
    (tmp_path / "2").touch()
    assert whole_checkpoint(model) == tmp_path


def test_the_image_takes_the_smallest_models_that_fit():
    large, medium, small = (
        Checkpoint(SMOL, "", {"w": int(MAX_MODEL_BYTES * share)}) for share in (0.7, 0.5, 0.1)
    )
    warnings = []
    assert small_enough([large, medium, small], warnings.append) == [small, medium]
    assert len(warnings) == 1


@pytest.mark.parametrize(
    ("tag", "push", "message"),
    [
        ("My Image", False, "no image name"),
        ("you/Upper:1", False, "lower case"),
        ("plain:1", True, "no account"),
    ],
)
def test_bad_tags_are_refused_before_any_work(tag, push, message):
    with pytest.raises(InputError, match=message):
        make_image(None, tag, push=push, notify=print, warn=print)
