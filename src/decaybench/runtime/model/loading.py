"""Checkpoints onto the right device, in the right number format."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers
from safetensors import SafetensorError

from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import Dtype, ModelSpec
from decaybench.runtime.model.adapters import sibling_of, with_adapter

WEIGHTS_SHARE = 0.9
"""Of a GPU's free memory. The rest is for activations."""
_TEST_SENTENCE = "tom has 3 4 apples and buys 5"
_last_base: dict[tuple[str | None, ...], Any] = {}

# Theirs would fill a Codabench log with carriage returns; ours is the progress callback.
transformers.utils.logging.disable_progress_bar()


def gpu_visible() -> bool:
    return torch.cuda.is_available()


def resolve_device(device: str = "auto") -> str:
    if device == "auto":
        return "cuda" if gpu_visible() else "cpu"
    if device.startswith("cuda") and not gpu_visible():
        raise InputError(
            "CUDA was asked for and PyTorch sees no GPU. Use the device cpu, or check the driver."
        )
    return device


def resolve_dtype(dtype: Dtype, device: str) -> Dtype:
    if dtype != "auto":
        return dtype
    if device == "cpu":
        return "float32"
    # Older GPUs emulate bfloat16, slowly.
    return "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"


def memory_bytes(device: str) -> float:
    """All that the device has, whether in use or not."""
    if device != "cpu":
        return sum(torch.cuda.mem_get_info(gpu)[1] for gpu in range(torch.cuda.device_count()))
    return (
        os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") if hasattr(os, "sysconf") else float("inf")
    )


def fits_in_float32(spec: ModelSpec, device: str) -> bool:
    """With as much again to spare. A quantised checkpoint keeps its own format."""
    config = load_config(spec)
    if _quantisation(config):
        return False
    with torch.device("meta"):
        n_parameters = transformers.AutoModelForCausalLM.from_config(config).num_parameters()
    return bool(2 * 4 * n_parameters <= memory_bytes(device))


def pinned(spec: ModelSpec) -> ModelSpec:
    """The spec with the commit that its revision means now, so that every later load gets the same files."""
    folder = Path(spec.checkpoint)
    if folder.is_dir():
        return replace(
            spec, checkpoint=str(folder.resolve()), revision=spec.revision if spec.has_hash else None
        )
    with _explaining_failure(spec.checkpoint, spec.revision):
        config = transformers.utils.cached_file(spec.checkpoint, "config.json", revision=spec.revision)
        if config is None:
            raise OSError("it has no config.json.")
    return replace(spec, revision=Path(config).parent.name)  # the cache keeps files in snapshots/<commit>/


def load_tokenizer(spec: ModelSpec) -> Any:
    tokenizer = from_pretrained(transformers.AutoTokenizer, spec)
    # A tokenizer whose declared class does not match its vocabulary drops spaces, and raises nothing.
    ids = tokenizer.encode(_TEST_SENTENCE, add_special_tokens=False)
    returned = tokenizer.decode(ids, clean_up_tokenization_spaces=False).strip()
    if returned != _TEST_SENTENCE:
        raise SetupError(
            f"the tokenizer of {spec.checkpoint} turns {_TEST_SENTENCE!r} into {returned!r}. "
            "Upgrade transformers, or correct the checkpoint's tokenizer files."
        )
    return tokenizer


def load_config(spec: ModelSpec) -> Any:
    return from_pretrained(transformers.AutoConfig, spec)


def load_model(spec: ModelSpec, device: str, dtype: Dtype) -> Any:
    """The base of the last adapter stays loaded, for its siblings."""
    key = (spec.checkpoint, spec.revision, device, dtype)
    if not (spec.shares_base and key in _last_base):
        _last_base.clear()
    if not spec.shares_base:
        return _load_checkpoint(spec, device, dtype)
    folder = spec.adapter_files()[0].parent if spec.adapter else None
    if key not in _last_base:
        _last_base[key] = _load_checkpoint(spec, device, dtype)
    if folder is None:
        return sibling_of(_last_base[key])
    with _explaining_failure(str(spec.adapter), spec.adapter_revision):
        return with_adapter(_last_base[key], folder, spec)


def _load_checkpoint(spec: ModelSpec, device: str, dtype: Dtype) -> Any:
    if spec.weights_have_changed():
        raise SetupError(
            f"the files in {spec.checkpoint} are not those that the labels were measured on. "
            "Restore them, or run `decaybench build`."
        )
    quantisation = _quantisation(load_config(spec))
    # Kernels from the Hub cannot be had offline, and no identity records which of them ran.
    options: dict[str, Any] = {
        "dtype": "auto" if quantisation else getattr(torch, dtype),
        "use_kernels": False,
    }
    if quantisation == "mxfp4" and huggingface_hub.is_offline_mode():  # which has no kernel but the Hub's
        options["quantization_config"] = transformers.Mxfp4Config(dequantize=True)
    if device != "cpu":
        # cuDNN plans anew for each shape of attention, and hardly two of our passes have the same.
        torch.backends.cuda.enable_cudnn_sdp(False)
        options |= _placement(device)
    try:
        model = from_pretrained(transformers.AutoModelForCausalLM, spec, **options).eval()
        fits = device == "cpu" or all(weights.is_cuda for weights in model.parameters())
    except torch.OutOfMemoryError:
        fits = False
    if not fits:
        raise SetupError(
            f"{spec.checkpoint} in {dtype} does not fit the free memory of the GPUs, and would be far too slow "
            "if part of it ran on the CPU. Use more or larger GPUs, or end what else is using them."
        )
    return model


def _placement(device: str) -> dict[str, Any]:
    """One GPU if the model fits it. The next is used only for what does not."""
    if device != "cuda":
        return {"device_map": device}
    gc.collect()  # a model that was used before may still hold its memory
    torch.cuda.empty_cache()
    free = {gpu: torch.cuda.mem_get_info(gpu)[0] for gpu in range(torch.cuda.device_count())}
    room = {gpu: int(WEIGHTS_SHARE * n_bytes) for gpu, n_bytes in free.items()}
    return {"device_map": "sequential", "max_memory": room}


def _quantisation(config: Any) -> str | None:
    settings = getattr(config, "quantization_config", None)
    return None if settings is None else str(settings.get("quant_method"))


def from_pretrained(loader: Any, spec: ModelSpec, **options: Any) -> Any:
    with _explaining_failure(spec.checkpoint, spec.revision):
        return loader.from_pretrained(spec.checkpoint, revision=spec.revision, **options)


@contextmanager
def _explaining_failure(name: str, revision: str | None) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise SetupError(
            f"cannot load {name} at revision {revision or 'main'}: {cause} "
            "Check the name and the network, or set HF_HOME to a cache that holds the model."
        ) from error
