"""`encode` as a library: its files, and runs that resume or differ."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch
import transformers

from decaybench.probes import internals_folder
from decaybench.probes.encoder import encode, settle
from decaybench.probes.encoder_inputs import read_metadata
from decaybench.probes.internals_folder import InternalsFolder
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.models import ModelSpec, Prompt
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.model.padded_layout import plan_rows
from support.models import SMOL, save_tiny_model
from support.official import OFFICIAL_DATA, needs_official_data

PROBLEMS = ["What is 1 + 1?", "Sum the\nfirst 20 odd numbers. ", "What is 1 + 1?", "Is 7 prime?"]


def metadata_of(folder, problems=PROBLEMS, decay=0.5):
    columns = {"original_problem": problems, "permutation_type": "typos", "absolute_accuracy_decay": decay}
    pd.DataFrame(columns).to_csv(folder / "table.csv", index_label="problem_id")
    return read_metadata(folder / "table.csv", "m")


def layers(folder):
    return np.stack([np.load(path) for path in sorted(folder.glob("layer_*.npy"))], axis=1)


@pytest.fixture
def spec(tiny_model):
    return replace(tiny_model, prompt=Prompt("Be brief."))


@pytest.fixture
def out(tmp_path, spec):
    encode(metadata_of(tmp_path), spec, tmp_path / "out")
    return tmp_path / "out"


def test_each_row_has_the_states_of_a_plain_forward_pass(tmp_path, spec, monkeypatch):
    monkeypatch.setattr(internals_folder, "_CHUNK_BYTES", 3 * 5 * 32 * 4)  # three rows at a time
    monkeypatch.setattr(internals_folder, "_CHUNK_ROWS", 3)
    done = encode(metadata_of(tmp_path), spec, tmp_path / "out")

    tokenizer = transformers.AutoTokenizer.from_pretrained(spec.checkpoint)
    model = transformers.AutoModelForCausalLM.from_pretrained(spec.checkpoint)
    stored = layers(tmp_path / "out")
    assert stored.dtype == np.float32 and stored.shape == (done.n_rows, done.n_layers, done.width) == (
        4,
        5,
        32,
    )
    assert done.n_computed == 3
    for row, problem in enumerate(PROBLEMS):
        chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": problem}]
        inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        with torch.no_grad():
            states = model(**inputs, output_hidden_states=True).hidden_states
        np.testing.assert_allclose(stored[row], torch.stack(states)[:, 0, -1], atol=2e-4)
    assert pd.read_csv(tmp_path / "out" / "metadata.csv")["original_problem"].tolist() == PROBLEMS


def test_a_finished_run_is_left_as_it_is_even_without_its_store(tmp_path, spec, out):
    shutil.rmtree(out / "states")
    written = (out / "layer_000.npy").stat().st_mtime_ns
    done = encode(metadata_of(tmp_path), spec, out)
    assert (done.n_computed, done.n_layers, done.width) == (0, 5, 32)
    assert (out / "layer_000.npy").stat().st_mtime_ns == written


def test_a_cut_off_layer_file_is_written_again_from_the_store(tmp_path, spec, out):
    before = content_hash(out)
    (out / "layer_002.npy").write_bytes((out / "layer_002.npy").read_bytes()[:200])
    assert encode(metadata_of(tmp_path), spec, out).n_computed == 0
    assert content_hash(out) == before


def test_a_repair_does_not_replace_edited_metadata(tmp_path, spec, out):
    (out / "layer_002.npy").unlink()
    (out / "metadata.csv").write_text("mine")
    with pytest.raises(InputError, match="was edited"):
        encode(metadata_of(tmp_path), spec, out)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "decay", "named"),
    [
        ({"dtype": "bfloat16"}, 0.5, "dtype was 'float32' and is now 'bfloat16'"),
        ({"prompt": Prompt("Be long.")}, 0.5, "the prompt was another"),
        ({"checkpoint": SMOL.checkpoint, "revision": SMOL.revision}, 0.5, "model was .*revision was"),
        ({"chat_options": {"enable_thinking": True}}, 0.5, "chat_options was"),
        ({}, 0.25, "the data has other rows or values"),
    ],
)
def test_a_run_that_differs_is_refused_and_nothing_is_lost(tmp_path, spec, out, change, decay, named):
    before = content_hash(out)
    with pytest.raises(InputError, match=f"{named}.*--overwrite"):
        encode(metadata_of(tmp_path, decay=decay), replace(spec, **change), out)
    assert content_hash(out) == before


def test_weights_that_changed_in_their_folder_are_another_revision(tmp_path):
    encode(metadata_of(tmp_path), save_tiny_model(tmp_path / "model"), tmp_path / "out")
    with pytest.raises(InputError, match="revision was"):
        encode(metadata_of(tmp_path), save_tiny_model(tmp_path / "model", seed=1), tmp_path / "out")


def test_overwriting_computes_only_new_problems_and_leaves_no_old_layer(tmp_path, spec, out):
    before = layers(out)
    np.save(out / "layer_040.npy", before[:, 0])
    (out / "notes.txt").write_text("mine")
    metadata = metadata_of(tmp_path, ["Is 7 prime?", "Is 9 prime?"])
    assert encode(metadata, spec, out, overwrite=True).n_computed == 1
    assert layers(out).shape == (2, 5, 32) and (out / "notes.txt").exists()
    np.testing.assert_array_equal(layers(out)[0], before[3])
    assert encode(metadata, spec, out).n_computed == 0


def test_an_overwrite_that_fails_while_writing_keeps_the_old_run(tmp_path, spec, out, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    before = content_hash(out)
    monkeypatch.setattr(StateStore, "read", full_disk)
    with pytest.raises(SetupError, match="No space left"):
        encode(metadata_of(tmp_path, decay=0.1), spec, out, overwrite=True)
    assert content_hash(out) == before


def test_another_tools_files_are_not_overwritten_unasked(tmp_path, spec, out):
    (out / "encoding.json").unlink()
    with pytest.raises(InputError, match="something other than encoded states"):
        encode(metadata_of(tmp_path), spec, out)


def test_a_second_run_in_the_same_folder_is_turned_away(tmp_path, spec):
    with InternalsFolder(tmp_path / "out").output.locked(), pytest.raises(InputError, match="is writing"):
        encode(metadata_of(tmp_path), spec, tmp_path / "out")


def test_a_prompt_that_is_too_long_is_refused_and_the_folder_stays_free(tmp_path, spec):
    with pytest.raises(InputError, match="reads at most 512"):
        encode(metadata_of(tmp_path, ["Short?", "1 + " * 400]), spec, tmp_path / "out")
    assert encode(metadata_of(tmp_path), spec, tmp_path / "out").n_computed == 3


def test_a_template_that_takes_no_system_message_gets_a_remedy(tmp_path, spec):
    model = shutil.copytree(spec.checkpoint, tmp_path / "model")
    (model / "chat_template.jinja").write_text(
        "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}"
        "{{ messages[0].content }}"
    )
    spec = replace(spec, checkpoint=str(model))
    with pytest.raises(InputError, match=r"No system role.*an empty file"):
        encode(metadata_of(tmp_path), spec, tmp_path / "out")
    assert encode(metadata_of(tmp_path), replace(spec, prompt=Prompt()), tmp_path / "out").n_computed == 3


def test_a_model_whose_last_state_is_narrower_is_refused_by_name(tmp_path):
    spec = save_tiny_model(tmp_path / "model", "opt", word_embed_proj_dim=16)
    with pytest.raises(InputError, match=r"this model \(opt\) has states of 16 and 32 numbers"):
        encode(metadata_of(tmp_path), spec, tmp_path / "out")


def test_states_that_overflow_are_not_stored(tmp_path):
    spec = replace(save_tiny_model(tmp_path / "model", initializer_range=100.0), dtype="float16")
    with pytest.raises(SetupError, match="a NaN or an infinity in float16"):
        encode(metadata_of(tmp_path), spec, tmp_path / "out")
    assert not list((tmp_path / "out").rglob("*.npy"))


def test_a_branch_is_pinned_to_its_commit_and_auto_to_a_dtype(tmp_path, monkeypatch):
    repository = tmp_path / "models--some--model"
    (repository / "snapshots" / SMOL.revision).mkdir(parents=True)
    (repository / "snapshots" / SMOL.revision / "config.json").write_text("{}")
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(SMOL.revision)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    spec, device = settle(ModelSpec("m", "some/model"), "cpu")
    assert (spec.revision, spec.dtype, device) == (SMOL.revision, "float32", "cpu")


@needs_official_data
def test_states_and_metadata_match_the_official_encoders(tmp_path):
    expected = OFFICIAL_DATA / "expected"
    metadata = read_metadata(OFFICIAL_DATA / "tables" / "math-robust-final.csv", "m")
    prompt = Prompt((OFFICIAL_DATA / "logs" / "prompts" / "solve.txt").read_text().strip())
    rows = [*range(10), 100, 300, 500, 674]  # benchmarks/encoding.py checks all 675
    encode(metadata.iloc[rows], replace(SMOL, prompt=prompt), tmp_path)

    ours, first = layers(tmp_path), np.load(expected / "first_rows_all_layers.npy")
    scale = np.sqrt((first**2).mean(axis=(0, 2)))
    assert (np.abs(ours[:10] - first).max(axis=(0, 2)) < 1e-3 * scale).all()
    assert (
        np.abs(ours[:, 20] - np.load(expected / "internals" / "layer_020.npy")[rows]).max() < 1e-3 * scale[20]
    )
    identity = internals_folder.run_identity(SMOL, metadata)
    assert identity["data"]["sha256"] == content_hash(expected / "internals" / "metadata.csv")
    assert json.loads((tmp_path / "encoding.json").read_text())["revision"] == SMOL.revision


def test_a_batch_ends_before_its_padding_costs_more_than_another_batch():
    assert plan_rows([50, 20, 48, 47, 46, 19], 1000, max_padding=5) == [[0, 2, 3], [4], [1, 5]]
