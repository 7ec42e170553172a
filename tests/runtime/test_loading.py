"""Loading, with the GPU's answers faked where there is none. tests/gpu has what needs a real one."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import safetensors.torch
import torch
import transformers

from decaybench import SetupError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.model import loading
from decaybench.runtime.model.runner import ModelRunner
from support.models import SMOL, save_tiny_model

_AS_IN_A_GPU_CONTAINER = """
import sys, torch, transformers
from transformers.integrations import hub_kernels
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.model.runner import ModelRunner

hub_kernels.get_device_type = lambda *_, **__: "cuda"
torch.cuda.get_device_capability = lambda *_, **__: (9, 0)
print(ModelRunner(ModelSpec("tiny", sys.argv[1]), "cpu").states(["Why?"])["last"].shape)
try:
    transformers.AutoModelForCausalLM.from_pretrained(sys.argv[1])
except ValueError as error:
    print(error)
"""


def test_with_a_gpu_and_no_network_a_model_loads_where_transformers_alone_fails(tiny_model, tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", _AS_IN_A_GPU_CONTAINER, tiny_model.checkpoint]
    finished = subprocess.run(command, env=offline, capture_output=True, text=True)
    assert finished.stdout.startswith("(1, 5, 32)\n"), finished.stderr
    assert "kernels-community" in finished.stdout


def test_a_bfloat16_checkpoint_runs_in_float32_on_a_cpu():
    assert ModelRunner(replace(SMOL, dtype="auto"), "cpu").model.dtype == torch.float32


@pytest.mark.parametrize(("major", "dtype"), [(7, "float16"), (8, "bfloat16"), (9, "bfloat16")])
def test_a_gpu_that_only_emulates_bfloat16_gets_float16(monkeypatch, major, dtype):
    """PyTorch's own check runs, on a GPU whose properties are faked."""
    monkeypatch.setattr(torch.version, "cuda", "13.2")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(
        torch.cuda, "get_device_properties", lambda _: type("Properties", (), {"major": major})
    )
    monkeypatch.setattr(torch.cuda, "_check_bf16_tensor_supported", lambda _: True)
    assert torch.cuda.is_bf16_supported()
    assert loading.resolve_dtype("auto", "cuda") == dtype


@pytest.fixture
def two_gpus(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda gpu: (1000 * (gpu + 1), 10_000))


def test_gpus_are_filled_in_turn_without_cudnn_and_a_quantised_checkpoint_keeps_its_format(
    tiny_model, tmp_path, monkeypatch, two_gpus
):
    config = transformers.AutoConfig.from_pretrained(tiny_model.checkpoint)
    config.quantization_config = {"quant_method": "fp8"}
    config.save_pretrained(tmp_path)
    asked = {}
    monkeypatch.setattr(
        transformers.AutoModelForCausalLM,
        "from_pretrained",
        lambda _, **o: asked.update(o) or torch.nn.Identity(),
    )
    torch.backends.cuda.enable_cudnn_sdp(True)
    loading.load_model(ModelSpec("quantised", str(tmp_path)), "cuda", "bfloat16")
    assert (asked["dtype"], asked["device_map"], asked["max_memory"]) == (
        "auto",
        "sequential",
        {0: 900, 1: 1800},
    )
    assert not torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize("architecture", ["qwen3", "gpt_oss"])
def test_a_model_that_spills_from_its_device_is_a_fault_of_the_set_up(tmp_path, monkeypatch, architecture):
    """The CPU stands in for a GPU that is too small, and transformers really offloads the rest."""
    monkeypatch.setattr(
        loading, "_placement", lambda _: {"device_map": "sequential", "max_memory": {"cpu": 10**5}}
    )
    with pytest.raises(SetupError, match="does not fit the free memory of the GPUs"):
        loading.load_model(save_tiny_model(tmp_path, architecture), "cuda", "float32")


def test_an_mxfp4_checkpoint_is_dequantised_where_its_kernel_cannot_be_fetched(tmp_path, monkeypatch):
    spec = save_tiny_model(tmp_path, "gpt_oss")
    weights = safetensors.torch.load_file(tmp_path / "model.safetensors")
    for name in [name for name in weights if name.endswith(("gate_up_proj", "down_proj"))]:
        n_experts, n_inputs, n_outputs = weights.pop(name).shape
        # Each half of a byte is the code for 1, and each scale is 2 ** -3.
        weights[f"{name}_blocks"] = torch.full(
            (n_experts, n_outputs, n_inputs // 32, 16), 0x22, dtype=torch.uint8
        )
        weights[f"{name}_scales"] = torch.full((n_experts, n_outputs, n_inputs // 32), 124, dtype=torch.uint8)
    weights = {
        name: values.bfloat16() if values.is_floating_point() else values for name, values in weights.items()
    }
    safetensors.torch.save_file(weights, tmp_path / "model.safetensors", {"format": "pt"})
    config = json.loads((tmp_path / "config.json").read_text())
    config |= {"dtype": "bfloat16", "quantization_config": {"quant_method": "mxfp4"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    monkeypatch.setattr(loading.huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr("transformers.quantizers.quantizer_mxfp4.is_triton_available", lambda *_: True)
    runner = ModelRunner(spec, "cpu")
    assert (runner.model.model.layers[0].mlp.experts.down_proj == 0.125).all()
    assert runner.states(["Why?"])["last"].any()


def test_a_tokenizer_that_drops_spaces_is_refused(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model.checkpoint, tmp_path / "model")
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    (folder / "tokenizer_config.json").write_text(
        json.dumps(settings | {"tokenizer_class": "TokenizersBackend"})
    )
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    # What Llama's tokenizer class does to a byte-level vocabulary, which has no such character.
    tokenizer["pre_tokenizer"] = {
        "type": "Metaspace",
        "replacement": "▁",
        "prepend_scheme": "first",
        "split": False,
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(Path(folder, "config.json").read_text().replace('"qwen3"', '"llama"'))
    with pytest.raises(SetupError, match="into 'tomhas34applesandbuys5'"):
        loading.load_tokenizer(replace(tiny_model, checkpoint=str(folder)))


def test_float32_fits_if_the_device_has_twice_its_size(monkeypatch):
    for memory, fits in ((1.1e9, True), (1.05e9, False)):  # it has 134.5 million parameters
        monkeypatch.setattr(loading, "memory_bytes", lambda _, memory=memory: memory)
        assert loading.fits_in_float32(SMOL, "cpu") == fits


def test_a_checkpoint_that_cannot_load_is_a_fault_of_the_set_up(tmp_path):
    with pytest.raises(SetupError, match="cannot load"):
        ModelRunner(ModelSpec("empty", str(tmp_path))).states(["Why?"])
