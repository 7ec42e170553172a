"""Adapters as models, against PEFT's own way of running them."""

import os
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import peft
import pytest
import torch
import transformers

from decaybench.codabench.weights import fill_cache, find_checkpoints
from decaybench.competition.folder import Competition
from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import read_settings
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import ADAPTER_FILES, adapter_hash, with_siblings_marked
from decaybench.runtime.formats.task import Task, read_task, stage_task
from decaybench.runtime.model.checkpoints import HUB_FOLDER, cache_entry, has_its_adapter
from decaybench.runtime.model.runner import ModelRunner
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL, save_adapter, save_tiny_model

TEXTS = ["Add 2 to 3.", "Tom has 12 pears and eats 5. How many are left?"]


def peft_states(spec, texts):
    """At the last token, from a fresh copy of the base, one prompt at a time."""
    model = transformers.AutoModelForCausalLM.from_pretrained(spec.checkpoint)
    model = peft.PeftModel.from_pretrained(model, spec.adapter) if spec.adapter else model
    with torch.no_grad():
        outputs = [
            model(torch.tensor(prompt.ids)[None], output_hidden_states=True).hidden_states
            for prompt in ModelRunner(spec).prompter.tokenize(texts)
        ]
    return np.array([[layer[0, -1].numpy() for layer in layers] for layers in outputs])


@pytest.mark.parametrize("settings", [{}, {"use_dora": True}, {"modules_to_save": ["norm"]}], ids=str)
def test_siblings_share_their_base_and_each_gives_pefts_states(tiny_model, tmp_path, settings):
    specs = [save_adapter(tmp_path / name, tiny_model, seed, **settings) for seed, name in enumerate("ab")]
    first, second, plain = map(ModelRunner, with_siblings_marked([*specs, tiny_model]))
    assert (
        len({runner.model.model.layers[1].mlp.up_proj.weight.data_ptr() for runner in (plain, first, second)})
        == 1
    )
    found = [runner.states(TEXTS)["last"] for runner in (first, second, first, plain)]
    for spec, states in zip([*specs, specs[0], tiny_model], found, strict=True):
        np.testing.assert_allclose(states, peft_states(spec, TEXTS), atol=1e-4)
    assert min(np.abs(found[0] - other).max() for other in (found[1], found[3])) > 0.01


def test_an_adapter_is_known_by_its_content_alone(tiny_model, tmp_path):
    spec = save_adapter(tmp_path / "a", tiny_model, 0)
    moved = shutil.copytree(tmp_path / "a", tmp_path / "b")
    (moved / "README.md").write_text("Notes.")
    (moved / ADAPTER_FILES[0]).write_bytes((moved / ADAPTER_FILES[0]).read_bytes().replace(b"\n", b"\r\n"))
    assert (
        adapter_hash(moved)
        == spec.adapter_revision
        != save_adapter(tmp_path / "c", tiny_model, 1).adapter_revision
    )
    assert "adapter" not in tiny_model.identity() and str(tmp_path) not in str(spec.identity())


def test_adapters_that_cannot_run_are_refused_with_the_cause(tiny_model, tmp_path):
    wider = save_tiny_model(tmp_path / "wider", intermediate_size=96)
    misfit = replace(save_adapter(tmp_path / "misfit", wider, 0), checkpoint=tiny_model.checkpoint)
    changed = replace(save_adapter(tmp_path / "changed", tiny_model, 0), adapter_revision="0" * 40)
    base = transformers.AutoModelForCausalLM.from_pretrained(tiny_model.checkpoint)
    prompt = peft.PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2)
    peft.get_peft_model(base, prompt).save_pretrained(tmp_path / "prompt")
    prompted = replace(
        changed, adapter=str(tmp_path / "prompt"), adapter_revision=adapter_hash(tmp_path / "prompt")
    )
    for spec, cause in (
        (misfit, "does not fit"),
        (changed, "is not the one"),
        (prompted, "adds or watches tokens"),
    ):
        with pytest.raises(SetupError, match=cause):
            ModelRunner(spec).states(TEXTS)


@pytest.mark.parametrize(
    ("adapter", "cause"), [("someone/lora", "as `adapter_revision`"), ("pages", "a folder that PEFT saved")]
)
def test_an_adapter_must_be_pinned(tiny_model, tmp_path, adapter, cause):
    with pytest.raises(InputError, match=cause):
        read_settings(write_competition(tmp_path, [replace(tiny_model, adapter=adapter)]))


def test_a_moved_competition_finds_its_adapters_and_notices_a_changed_one(lineage, tiny_model, tmp_path):
    root = shutil.copytree(lineage, tmp_path / "moved")
    assert read_task(root / "input_data/dev/task.yaml").model("a").adapter_folder == root / "tuned" / "a"
    built = build(root)
    assert (built.n_measured, built.changed_files, built.changes) == (0, [], {})
    save_adapter(root / "tuned" / "f", tiny_model, 99)
    assert stale_files(root) == [str(root / "tuned" / "f")]
    assert build(root).n_measured == 3 * 5  # that twin's problems, each with four variants


def test_encode_writes_the_adapters_states(lineage, tmp_path):
    decaybench("encode", "--competition", lineage, "--model-id", "b", "--output-dir", tmp_path)
    texts = list(pd.read_csv(tmp_path / "metadata.csv")["original_problem"][:2])
    expected = peft_states(read_task(lineage / "input_data/dev/task.yaml").model("b"), texts)
    np.testing.assert_allclose(np.load(tmp_path / "layer_003.npy")[:2], expected[:, 3], atol=1e-4)


@pytest.mark.slow
def test_an_adapter_from_the_hub_goes_into_the_offline_cache_and_loads_from_there(tmp_path, monkeypatch):
    """It is put in this machine's cache as a download would leave it, since the tests can publish nothing."""
    import huggingface_hub

    local = save_adapter(tmp_path / "local", SMOL, 0)
    spec = replace(local, adapter="someone/lora", adapter_revision="a" * 40)
    root = write_competition(tmp_path / "root", [spec])
    for phase in ("dev", "final"):
        (root / "input_data" / phase).mkdir(parents=True)
        (root / "input_data" / phase / "task.yaml").write_text(Task((SMOL,)).text())
    fill_cache(find_checkpoints(Competition(root, root), print), tmp_path / "own")
    own = tmp_path / "own" / HUB_FOLDER
    shutil.copytree(local.adapter, cache_entry(own, spec.adapter) / "snapshots" / spec.adapter_revision)
    for phase in ("dev", "final"):
        (root / "input_data" / phase / "task.yaml").write_text(Task((spec,)).text())
    offline = os.environ | {"HF_HUB_CACHE": str(own), "HF_HUB_OFFLINE": "1"}
    decaybench("weights", "--competition", root, "--out", tmp_path / "data", env=offline)

    hub = tmp_path / "data" / HUB_FOLDER
    assert has_its_adapter(spec, hub) and not has_its_adapter(replace(spec, adapter_revision="b" * 40), hub)
    assert {path.name for path in cache_entry(hub, spec.adapter).rglob("*.*")} == set(ADAPTER_FILES)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(hub))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    np.testing.assert_array_equal(*(ModelRunner(each).states(TEXTS)["last"] for each in (spec, local)))

    stage_task(Task((spec,), holds_models_out=True), tmp_path / "phase")
    assert not any(b"someone" in file.read_bytes() for file in (tmp_path / "phase").rglob("*.*"))
    staged = read_task(tmp_path / "phase" / "task.yaml").model(None)
    np.testing.assert_array_equal(*(ModelRunner(each).states(TEXTS)["last"] for each in (staged, local)))
