"""Models copied into a Hugging Face cache that works with no network."""

import glob
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub

from decaybench.competition.folder import Competition
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.files import atomic_path, remove, write_text
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.model.checkpoints import HUB_FOLDER, cache_entry, whole_checkpoint
from decaybench.runtime.progress import Progress, silent

_SETTINGS_SUFFIXES = (".json", ".jinja", ".model", ".tiktoken", ".txt")
_TERMS = ("LICENSE", "NOTICE", "USE_POLICY")


@dataclass(frozen=True)
class Checkpoint:
    model: ModelSpec
    commit: str
    sizes: dict[str, int]
    """Of the files that loading needs, by name."""
    is_adapter: bool = False
    """The adapter's name and revision then stand in `model` for a checkpoint's."""

    @property
    def n_bytes(self) -> int:
        return sum(self.sizes.values())


def find_checkpoints(competition: Competition, warn: Callable[[str], None]) -> list[Checkpoint]:
    """Each of the competition's checkpoints once, though it may serve several models and phases.

    Adapters on Hugging Face follow. The bundle carries those in folders, and all where models are held out.
    """
    models = [model for phase in competition.phases for model in competition.task(phase).models]
    checkpoints = []
    for model in {(model.checkpoint, model.revision): model for model in models}.values():
        if Path(model.checkpoint).is_absolute() or Path(model.checkpoint).is_dir():
            warn(
                f"{model.checkpoint} is a folder, so it is left out. A container finds it only if that is its "
                "path there, such as /app/data/NAME. Otherwise put it on Hugging Face, privately if need be."
            )
        else:
            checkpoints.append(_find(model))
    in_bundle = competition.task().holds_models_out
    adapted = {
        (m.adapter, m.adapter_revision): m
        for m in models
        if m.adapter and not (m.adapter_folder or in_bundle)
    }
    return [*checkpoints, *map(_find_adapter, adapted.values())]


def _find_adapter(model: ModelSpec) -> Checkpoint:
    sizes = {file.name: file.stat().st_size for file in model.adapter_files()}
    repository = ModelSpec(model.id, str(model.adapter), model.adapter_revision)
    return Checkpoint(repository, str(model.adapter_revision), sizes, is_adapter=True)


def _find(model: ModelSpec) -> Checkpoint:
    try:
        with _hub_faults(model):
            # Asked of a file: a mirror's model_info can name a commit that the mirror does not serve.
            config = huggingface_hub.hf_hub_url(model.checkpoint, "config.json", revision=model.revision)
            commit = str(huggingface_hub.get_hf_file_metadata(config).commit_hash)
            listing = huggingface_hub.list_repo_tree(model.checkpoint, revision=commit)
            sizes = {file.path: file.size for file in listing if isinstance(file, huggingface_hub.RepoFile)}
    except SetupError:
        if not (cached := whole_checkpoint(model)):
            raise
        commit, sizes = cached.name, {path.name: path.stat().st_size for path in cached.iterdir()}
    return Checkpoint(model, commit, {name: sizes[name] for name in needed_files(list(sizes))})


def needed_files(names: Sequence[str]) -> list[str]:
    """Repositories also hold their weights in other formats, often in subfolders, which transformers never reads."""
    top = sorted(name for name in names if "/" not in name)
    weights = [name for name in top if name.startswith("model") and name.endswith(".safetensors")]
    weights = weights or [name for name in top if name.startswith("pytorch_model") and name.endswith(".bin")]
    return [name for name in top if name.endswith(_SETTINGS_SUFFIXES) or name.startswith(_TERMS)] + weights


def fill_cache(checkpoints: Sequence[Checkpoint], out: Path, progress: Progress = silent) -> None:
    """Plain files under `out`/huggingface/hub, so that any copy of the folder works. Whole ones are kept."""
    for done, checkpoint in enumerate(checkpoints):
        progress("Models", done, len(checkpoints))
        model = checkpoint.model
        entry = cache_entry(out / HUB_FOLDER, model.checkpoint)
        _fill_snapshot(checkpoint, entry / "snapshots" / checkpoint.commit)
        # Offline, a branch or tag is found only through such a file.
        if model.revision != checkpoint.commit:
            write_text(entry / "refs" / (model.revision or "main"), checkpoint.commit)
        if not checkpoint.is_adapter and not whole_checkpoint(model, out / HUB_FOLDER):
            raise InputError(
                f"{model.checkpoint} has no config.json, tokenizer and weights that transformers can load. "
                "Name a checkpoint that has."
            )
    progress("Models", len(checkpoints), len(checkpoints))


def _fill_snapshot(checkpoint: Checkpoint, snapshot: Path) -> None:
    repository, commit = checkpoint.model.checkpoint, checkpoint.commit
    wanted = []
    for name, size in checkpoint.sizes.items():
        if (snapshot / name).is_file() and (snapshot / name).stat().st_size == size:
            continue
        remove(snapshot / name)
        # snapshot_download copies from this machine's own cache only while it can reach the hub.
        if isinstance(
            cached := huggingface_hub.try_to_load_from_cache(repository, name, revision=commit), str
        ):
            with atomic_path(snapshot / name) as scratch:
                shutil.copyfile(cached, scratch)
        else:
            wanted.append(glob.escape(name))
    if wanted:
        with _hub_faults(checkpoint.model):
            # Straight to its place: a large model should not take the disk twice.
            huggingface_hub.snapshot_download(
                repository, revision=commit, allow_patterns=wanted, local_dir=snapshot
            )
    remove(snapshot / ".cache")  # what a download needs to resume


@contextmanager
def _hub_faults(model: ModelSpec) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's client lets its HTTP library's errors through, and changes library
        cause = printable(str(error).strip().partition("\n")[0]).rstrip(".")
        raise SetupError(
            f"cannot fetch {model.checkpoint} at revision {model.revision or 'main'}: {cause}. "
            "Check the name, the network and the disk, and set HF_TOKEN for a gated model."
        ) from error
