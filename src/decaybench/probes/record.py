"""probe_settings.json: the settings and data behind the fits of a results tree, which itself records neither."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock

from decaybench.common.schemas import Schema, validated
from decaybench.probes.families import FamilyRows
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import FitSettings
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.documents import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.files import content_hash, remove

RECORD_FILE = "probe_settings.json"
REMEDY = "Choose another --results-dir, or pass --overwrite to delete those fits and make them again."


class RecordedSweep(Schema):
    """One target and one model name. Families and layers map to hashes of their data."""

    target: str
    model: str
    settings: dict[str, Any]
    families: dict[str, str]
    layers: dict[str, str]

    def covers(self, family: str, layers: Iterable[int]) -> bool:
        return family in self.families and all(str(layer) in self.layers for layer in layers)


class _Record(Schema):
    entries: list[RecordedSweep]


def describe(
    tree: ResultsTree, settings: FitSettings, families: Sequence[FamilyRows], layers: Mapping[int, Path]
) -> RecordedSweep:
    return RecordedSweep(
        target=tree.target,
        model=tree.model_folder,
        settings=_in_effect(settings, families[0]),
        families={family.name: family.fingerprint() for family in families},
        layers={str(layer): content_hash(path)[:16] for layer, path in layers.items()},
    )


def _in_effect(settings: FitSettings, family: FamilyRows) -> dict[str, Any]:
    """Without the settings that this run ignores, so that changing one of those is no change."""
    ignored = {"target_col", "kernel_alphas" if family.classes else "kernel_c_values"}
    if settings.method == "probe":
        ignored |= {"kernel", "kernel_alphas", "kernel_c_values", "kernel_gammas"}
    if settings.kernel == "linear":
        ignored.add("kernel_gammas")
    values = asdict(settings) | {"threshold": "auto" if settings.threshold is None else settings.threshold}
    if family.is_robust is None:
        values["binary_eval_col"] = ""
        ignored.add("threshold")
    as_stored: dict[str, Any] = json.loads(json.dumps(values))
    return {name: value for name, value in as_stored.items() if name not in ignored}


def read_entries(root: Path) -> list[RecordedSweep]:
    path = root / RECORD_FILE
    if not path.is_file():
        return []
    return validated(_Record, check_version(read_json(path), "probe_settings", path), path).entries


def find_entry(root: Path, target: str, model: str) -> RecordedSweep | None:
    return next(
        (entry for entry in read_entries(root) if (entry.target, entry.model) == (target, model)), None
    )


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Runs that share a tree, such as one for each layer, take turns at its record."""
    lock = FileLock(root / f".{RECORD_FILE}.lock")
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise InputError(f"cannot write {root}: {error.strerror}. Choose another --results-dir.") from error
    try:
        yield
    finally:
        lock.release()


def changes(old: RecordedSweep, new: RecordedSweep) -> list[str]:
    found = [
        f"--{name.replace('_', '-')} was {_as_flag(old.settings[name])} and is now {_as_flag(value)}"
        for name, value in new.settings.items()
        if old.settings.get(name, value) != value
    ]
    if found:  # settings such as the group column change the families' hashes too
        return found
    if families := [name for name, data in new.families.items() if old.families.get(name, data) != data]:
        found.append(f"metadata.csv has other rows or labels for {excerpt(', '.join(families))}")
    if layers := [layer for layer, data in new.layers.items() if old.layers.get(layer, data) != data]:
        found.append(f"the states differ at layer {excerpt(', '.join(layers))}")
    return found


def _as_flag(value: object) -> str:
    return excerpt(",".join(map(str, value)) if isinstance(value, list) else value)


def save(root: Path, new: RecordedSweep, extending: RecordedSweep | None) -> None:
    if extending:
        data = {"families": extending.families | new.families, "layers": extending.layers | new.layers}
        new = new.model_copy(update=data)
    others = [entry for entry in read_entries(root) if (entry.target, entry.model) != (new.target, new.model)]
    write_json(root / RECORD_FILE, versioned("probe_settings", _Record(entries=[*others, new]).model_dump()))


def delete_fits(tree: ResultsTree) -> None:
    """Only the folders of this target and model name's fits, and the folders that this leaves empty."""
    for _, folder in list(tree.finished()):
        remove(folder)
        with suppress(OSError):
            for parent in folder.parents[: len(folder.parts) - len(tree.root.parts) - 1]:
                parent.rmdir()
