"""The hashes of what the last build read and wrote: files in benchmark/built.json, local weights in task.yaml.

They show at once, with no model, that data is stale, and they keep a build from overwriting edited data.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from decaybench.dataset.config import (
    BENCHMARK_FOLDER,
    MEASUREMENTS_FOLDER,
    REPLIES_FOLDER,
    SETTINGS_FILE,
    BenchmarkSettings,
    templates_folder,
)
from decaybench.measurement.store import IDENTITY_FILE
from decaybench.problems.plain_problems import TABLE_SUFFIXES
from decaybench.problems.templates import TEMPLATE_SUFFIXES, template_files
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import files_under, fingerprint, read_text, write_text
from decaybench.runtime.formats.json_files import (
    MAX_JSONL_BYTES,
    check_version,
    read_json,
    versioned,
    write_json,
)
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.scratch import clear_leftovers
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.formats.yaml_files import read_yaml

STAMP_FILE = f"{BENCHMARK_FOLDER}/built.json"


def source_hashes(root: Path) -> dict[str, str]:
    """Taken before a build reads its sources, so that an edit made meanwhile leaves the data stale."""
    benchmark = root / BENCHMARK_FOLDER
    paths = [
        path
        for path in files_under(benchmark)
        if path.suffix.lower() in (*TEMPLATE_SUFFIXES, *TABLE_SUFFIXES)
        and not path.name.startswith(".")
        and path.relative_to(benchmark).parts[0] not in (MEASUREMENTS_FOLDER, REPLIES_FOLDER)
    ]
    return {
        (path.relative_to(root) if path.is_relative_to(root) else path).as_posix(): _hash_of(path)
        for path in dict.fromkeys([*paths, *template_files(templates_folder(root))])
    }


def refuse_edited_data(root: Path) -> None:
    """Data that no build wrote, or that was changed since, is somebody's work."""
    stamp = _read_stamp(root)
    if stamp.get("writing"):
        return
    for path in [*root.glob("input_data/*/*.*"), *root.glob("reference_data/*/*.*")]:
        name = path.relative_to(root).as_posix()
        if (not stamp or name in stamp["files"]) and stamp.get("files", {}).get(name) != _hash_of(path):
            raise InputError(
                f"{path} is not as a build left it. Move it away, or give --force to replace it."
            )


def write_built_files(
    root: Path, files: Mapping[str, str], sources: Mapping[str, str], generator_version: int
) -> list[str]:
    """Writes the files that differ, and returns their names. The caller has locked other builds out."""
    for folder in {(root / name).parent for name in files}:
        clear_leftovers(folder, locked=True)
    changed = [name for name, text in files.items() if not _holds(root / name, text)]
    if changed:
        # Should this be killed midway, the next build must know that the half-written set is its own.
        write_json(root / STAMP_FILE, versioned("benchmark", {"writing": True, "files": {}}))
    for name in changed:
        write_text(root / name, files[name])
    hashes = {**sources, **{name: _hash_of(root / name) for name in files}}
    stamp = {"generator_version": generator_version, "files": dict(sorted(hashes.items()))}
    write_json(root / STAMP_FILE, versioned("benchmark", stamp))
    return changed


def stale_files(root: Path) -> list[str]:
    """Sources, generators, data and local weights that differ from the last build's. An import has none."""
    if not (root / BENCHMARK_FOLDER / SETTINGS_FILE).exists():
        return []
    stamp, written = _read_stamp(root), read_yaml(root / BENCHMARK_FOLDER / SETTINGS_FILE, as_text=True)
    stamped: dict[str, str] = stamp.get("files", {})
    present = source_hashes(root) | {
        name: _hash_of(root / name) for name in stamped if (root / name).is_file()
    }
    stale = sorted(name for name in stamped | present if stamped.get(name) != present.get(name))
    if stamped and isinstance(written, dict):
        was, is_now = (str(each.get("generator_version", 1)) for each in (stamp, written))
        stale += [f"the generators' version (from {was} to {is_now})"] if was != is_now else []
    if stale:
        return stale
    models = _built_models(root)
    changed = {model.checkpoint for model in models if model.weights_have_changed()}
    return sorted(changed | {str(model.adapter) for model in models if model.adapter_has_changed()})


def with_present_weights(settings: BenchmarkSettings, root: Path) -> BenchmarkSettings:
    """A sampled hash that older measurements have stays in use, for as long as the files do not change."""
    if not any(Path(model.checkpoint).is_dir() for model in settings.models):
        return settings
    earlier = {model.revision: model.weights_hash for model in _built_models(root)}
    if not earlier:  # no build has finished yet
        identities = (root / BENCHMARK_FOLDER / MEASUREMENTS_FOLDER).glob(f"*/{IDENTITY_FILE}")
        earlier = dict.fromkeys(read_json(path).get("revision") for path in identities)
    models = [model.with_present_weights(earlier) for model in settings.models]
    # Where different weights had one sampled hash, nobody can tell whose its measurements are.
    n_weights = Counter(revision for revision, _ in {(m.revision, m.weights_hash) for m in models})
    models = [m.with_present_weights({}) if n_weights[m.revision] > 1 else m for m in models]
    return settings.model_copy(update={"models": tuple(models)})


def _built_models(root: Path) -> list[ModelSpec]:
    return [model for path in root.glob(f"input_data/*/{TASK_FILE}") for model in read_task(path).models]


def _read_stamp(root: Path) -> dict[str, Any]:
    path = root / STAMP_FILE
    return check_version(read_json(path), "benchmark", path) if path.exists() else {}


def _hash_of(path: Path) -> str:
    # Of the text, so that a checkout with other line endings is not stale.
    return fingerprint(read_text(path, MAX_JSONL_BYTES))


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()
