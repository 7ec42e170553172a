"""CUDA against the CPU, on random models and with no download: `make test-gpu`."""

import os
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

from decaybench.evidence.explain.patched_runs import Network
from decaybench.measurement.questions import Question
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.model.runner import ModelRunner
from support.cli import decaybench
from support.competitions import write_competition, write_method
from support.models import DIRECT_PROMPT, tiny_model_in_memory
from support.official import ROOT

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU: see `make test-gpu`")

USES_EVERYTHING = """
    import os
    import numpy as np
    from decaybench import Ablate, BiasAttention, Patch, ShiftPositions, Steer

    class Method:
        def predict(self, cases):
            texts = list(cases.problems().table["original_problem"])
            found = {"stored": cases.states(), "mean": cases.encode(texts, "mean")}
            found["answers"] = [answer.top_logits[0] for answer in cases.answers(texts)]
            found["given"] = np.log([answer.chances for answer in cases.answers(texts, ["12"] * len(texts))])
            edits = [Patch(0, "numbers", np.ones(32), 0.5), Steer(2, "last", np.ones(32)), Ablate(3, "problem", 1)]
            if cases.model.config.model_type != "qwen3_5_text":
                edits += [BiasAttention("last", "numbers", -2), ShiftPositions("last", 9)]
            names = ("states_at", "heads_at", "mlp_at", "attention_from", "logits_at", "logprobs_at", "gradients_at")
            tokens = cases.tokenize(texts[:1] * len(edits), ["12"] * len(edits))
            outs = list(cases.read(tokens, edits=edits, **dict.fromkeys(names, "last")))
            found |= {name: [getattr(out, name) for out in outs] for name in vars(outs[0])}
            sampled = cases.generate(texts, max_new_tokens=20, temperature=1)
            assert len(set(sampled)) == len(texts)
            np.savez(os.environ["FOUND"], replies=cases.generate(texts, max_new_tokens=20), **found)
            return found["stored"][:, -1, 0] / 10
"""


@pytest.fixture
def random_model(request, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks.gpu import local_tokenizer

    local_tokenizer().save_pretrained(tmp_path / "model")
    tiny_model_in_memory(request.param, vocab_size=2048).save_pretrained(tmp_path / "model")
    return ModelSpec("random", str(tmp_path / "model"), None, "float32", DIRECT_PROMPT)


def through_ingestion(model, folder, device):
    """The labels, what a method found, and the run's result."""
    hidden = {"CUDA_VISIBLE_DEVICES": ""} if device == "cpu" else {}
    own = {
        "DECAYBENCH_CACHE": str(folder / "cache"),
        "FOUND": str(folder / "found.npz"),
        "HF_HUB_OFFLINE": "1",
    }
    options = {
        "cwd": write_competition(folder, [model], families=["typos"]),
        "env": os.environ | own | hidden,
    }
    decaybench("build", **options)
    decaybench("evaluate", write_method(folder / "mine", USES_EVERYTHING), **options)
    labels = pd.read_csv(folder / "input_data/dev/train.csv")["base_accuracy"]
    return (
        labels,
        np.load(folder / "found.npz"),
        read_json(folder / "results/dev/submissions/mine/result.json"),
    )


def relative_gap(actual, expected):
    return np.linalg.norm(actual - expected) / np.linalg.norm(expected)


@pytest.mark.parametrize(
    "random_model", ["llama", "gemma3_text", "gpt_oss", "phi3", "qwen3_5_text"], indirect=True
)
def test_in_float32_a_method_finds_on_the_gpu_what_it_finds_on_the_cpu(random_model, tmp_path):
    (labels, found, result), (cpu_labels, expected, cpu_result) = (
        through_ingestion(random_model, tmp_path / device, device) for device in ("cuda", "cpu")
    )
    np.testing.assert_allclose(labels, cpu_labels, atol=2e-6)
    assert (found["replies"] == expected["replies"]).mean() > 0.6  # a near tie may fall either way
    for name in set(expected) - {"replies"}:
        assert relative_gap(found[name], expected[name]) < 2e-3, name
    assert (result["device"], cpu_result["device"]) == ("cuda", "cpu")


@pytest.mark.parametrize("random_model", ["qwen3"], indirect=True)
def test_auto_is_half_precision_on_the_gpu_and_is_recorded(random_model, tmp_path):
    (_, found, result), (_, expected, _) = (
        through_ingestion(replace(random_model, dtype="auto"), tmp_path / device, device)
        for device in ("cuda", "cpu")
    )
    for name in ("stored", "mean", "answers", "given", "states", "logits"):
        assert relative_gap(found[name], expected[name]) < 0.1, name
    assert (
        result["dtype"] == read_task(tmp_path / "cuda/input_data/dev/task.yaml").models[0].dtype != "float32"
    )


@pytest.mark.parametrize("random_model", ["gpt_oss"], indirect=True)
def test_explains_patches_and_their_gradients_are_those_of_the_cpu(random_model):
    found = []
    for device in ("cpu", "cuda"):
        network, states = (
            Network(ModelRunner(random_model, device), [0, 2]),
            torch.ones(2, 32, requires_grad=True),
        )
        runs = network.run([Question("What is 17 + 5?", "22"), Question("Halve 8.", "4")])
        logits = torch.cat(network.patched(runs, 2, [3, 2], states))
        found.append((logits.detach(), torch.autograd.grad(logits[:, 30].sum(), states)[0]))
    assert max(map(relative_gap, *found)) < 2e-3
