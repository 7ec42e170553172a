"""Checkpoints onto the right device, in the right number format."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers

from decaybench.runtime.formats.errors import InputError, SetupError
from decaybench.runtime.formats.models import Dtype, ModelSpec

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
    return "bfloat16" if torch.cuda.is_bf16_supported() else "float16"


def pinned(spec: ModelSpec) -> ModelSpec:
    """The spec with the commit that its revision means now, so that every later load gets the same files."""
    folder = Path(spec.checkpoint)
    if folder.is_dir():
        return replace(spec, checkpoint=str(folder.resolve()), revision=None)
    with _explaining_failure(spec):
        config = transformers.utils.cached_file(spec.checkpoint, "config.json", revision=spec.revision)
        if config is None:
            raise OSError("it has no config.json.")
    return replace(spec, revision=Path(config).parent.name)  # the cache keeps files in snapshots/<commit>/


def load_tokenizer(spec: ModelSpec) -> Any:
    return _from_pretrained(transformers.AutoTokenizer, spec)


def load_config(spec: ModelSpec) -> Any:
    return _from_pretrained(transformers.AutoConfig, spec)


def load_model(spec: ModelSpec, device: str, dtype: Dtype) -> Any:
    quantised = getattr(load_config(spec), "quantization_config", None) is not None
    options: dict[str, Any] = {"dtype": "auto" if quantised else getattr(torch, dtype)}
    if device != "cpu":
        # "auto" spreads a model over all the visible GPUs, so one that is too large for one still loads.
        options["device_map"] = "auto" if device == "cuda" else device
    return _from_pretrained(transformers.AutoModelForCausalLM, spec, **options).eval()


def _from_pretrained(loader: Any, spec: ModelSpec, **options: Any) -> Any:
    with _explaining_failure(spec):
        return loader.from_pretrained(spec.checkpoint, revision=spec.revision, **options)


@contextmanager
def _explaining_failure(spec: ModelSpec) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise SetupError(
            f"cannot load {spec.checkpoint} at revision {spec.revision or 'main'}: {cause} "
            "Check the name and the network, or set HF_HOME to a cache that holds the model."
        ) from error
