"""probe_settings.json: the settings and data behind the fits of a results tree, which itself records neither."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from decaybench.common.output_folder import changed_settings
from decaybench.common.schemas import Schema, validated
from decaybench.probes.family_rows import FamilyRows
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import FitSettings
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json

RECORD_FILE = "probe_settings.json"


class RecordedSweep(Schema):
    """One target and one model name. Families and layers map to hashes of their data."""

    target: str
    model: str
    settings: dict[str, Any]
    families: dict[str, str]
    layers: dict[str, str]

    def covers(self, family: str, layers: Iterable[int]) -> bool:
        return family in self.families and all(str(layer) in self.layers for layer in layers)


class _RecordFile(Schema):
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


def recorded_sweeps(root: Path) -> list[RecordedSweep]:
    path = root / RECORD_FILE
    if not path.is_file():
        return []
    return validated(_RecordFile, check_version(read_json(path), "probe_settings", path), path).entries


def recorded_sweep(root: Path, target: str, model: str) -> RecordedSweep | None:
    return {(sweep.target, sweep.model): sweep for sweep in recorded_sweeps(root)}.get((target, model))


def changes(old: RecordedSweep, new: RecordedSweep) -> list[str]:
    """Words for what differs. A setting, family or layer that only one of the two has is no change."""
    flags = {f"--{name.replace('_', '-')}": name for name in new.settings if name in old.settings}
    was, now = ({flag: sweep.settings[name] for flag, name in flags.items()} for sweep in (old, new))
    if found := changed_settings(was, now):  # a setting such as the group column changes the hashes too
        return found
    if families := [name for name, data in new.families.items() if old.families.get(name, data) != data]:
        found.append(f"metadata.csv has other rows or labels for {excerpt(', '.join(families))}")
    if layers := [layer for layer, data in new.layers.items() if old.layers.get(layer, data) != data]:
        found.append(f"the states differ at layer {excerpt(', '.join(layers))}")
    return found


def save(root: Path, new: RecordedSweep, extending: RecordedSweep | None) -> None:
    if extending:
        data = {"families": extending.families | new.families, "layers": extending.layers | new.layers}
        new = new.model_copy(update=data)
    others = [old for old in recorded_sweeps(root) if (old.target, old.model) != (new.target, new.model)]
    write_json(
        root / RECORD_FILE, versioned("probe_settings", _RecordFile(entries=[*others, new]).model_dump())
    )
