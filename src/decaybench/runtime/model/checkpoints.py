"""Whether a model can be loaded with no network, told from its files and without importing PyTorch."""

from pathlib import Path

from decaybench.runtime.formats.files import data_folder
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.models import ADAPTER_FILES, ModelSpec

HUB_FOLDER = "huggingface/hub"
"""Where a worker's /app/data keeps its Hugging Face cache."""


def cache_entry(hub: Path, repository: str) -> Path:
    return hub / f"models--{repository.replace('/', '--')}"


def hub_environment(model: ModelSpec) -> dict[str, str]:
    """Points Hugging Face at the worker's offline cache, if the model is there."""
    hub = data_folder() / HUB_FOLDER
    wanted = model.adapter if model.adapter and Path(model.checkpoint).is_dir() else model.checkpoint
    if not cache_entry(hub, wanted).is_dir():
        return {}
    return {"HF_HUB_CACHE": str(hub), "HF_HUB_OFFLINE": "1"}


def whole_checkpoint(model: ModelSpec, hub: Path | str | None = None) -> Path | None:
    """The folder with the model's settings, tokenizer and all its weights. `hub` replaces the usual cache."""
    folder = Path(model.checkpoint)
    if not folder.is_dir():
        from huggingface_hub import try_to_load_from_cache

        try:
            config = try_to_load_from_cache(model.checkpoint, "config.json", hub, model.revision)
        except ValueError:  # a path, and so no name on the hub
            return None
        if not isinstance(config, str):
            return None
        folder = Path(config).parent
    present = {path.name for path in folder.iterdir() if path.is_file()}
    has_tokenizer = any(name.startswith(("tokenizer", "vocab")) for name in present)
    return folder if has_tokenizer and _weight_files(folder, present) <= present else None


def has_its_adapter(model: ModelSpec, hub: Path | str | None = None) -> bool:
    if not model.adapter or model.adapter_folder:
        return not model.adapter_has_changed()
    from huggingface_hub import try_to_load_from_cache

    found = (
        try_to_load_from_cache(model.adapter, name, hub, model.adapter_revision) for name in ADAPTER_FILES
    )
    return all(isinstance(path, str) for path in found)


def _weight_files(folder: Path, present: set[str]) -> set[str]:
    for name in ("model.safetensors", "pytorch_model.bin"):
        if name in present:
            return {name}
        if f"{name}.index.json" in present:
            return set(read_json(folder / f"{name}.index.json")["weight_map"].values())
    return {"model.safetensors"}
