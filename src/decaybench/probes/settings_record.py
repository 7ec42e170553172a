"""probe_settings.json: the settings and data behind the fits of a results tree, which itself records neither."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from decaybench.common.output_folder import changed_settings
from decaybench.common.schemas import Schema, validated
from decaybench.probes.batches import FitBatch, run_batches
from decaybench.probes.family_rows import FamilyRows, Warn
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import FitSettings
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.progress import silent

RECORD_FILE = "probe_settings.json"
_REMEDY = "Choose another --results-dir, or pass --overwrite to delete those fits and make them again."


class RecordedSweep(Schema):
    """One target and one model name. Families and layers map to hashes of their data."""

    target: str
    model: str
    settings: dict[str, Any]
    families: dict[str, str]
    layers: dict[str, str]

    def covers(self, batch: FitBatch) -> bool:
        return batch.family.name in self.families and all(str(layer) in self.layers for layer in batch.layers)


class _RecordFile(Schema):
    entries: list[RecordedSweep]


def recorded_sweeps(root: Path) -> dict[tuple[str, str], RecordedSweep]:
    """By target and model."""
    if not (path := root / RECORD_FILE).is_file():
        return {}
    record = validated(_RecordFile, check_version(read_json(path), "probe_settings", path), path)
    return {(sweep.target, sweep.model): sweep for sweep in record.entries}


def claim(
    tree: ResultsTree,
    batches: Sequence[FitBatch],
    layers: Mapping[int, Path],
    overwrite: bool,
    n_workers: int,
    warn: Warn,
) -> None:
    """Record this run's settings, once it is certain that the fits it will skip are the ones it would make."""
    families = {batch.family.name: batch.family for batch in batches}
    new = RecordedSweep(
        target=tree.target,
        model=tree.model_folder,
        settings=_in_effect(batches[0].settings, batches[0].family),
        families={name: family.fingerprint() for name, family in families.items()},
        layers={str(layer): content_hash(path)[:16] for layer, path in layers.items()},
    )
    others = recorded_sweeps(tree.root)
    old = others.pop((new.target, new.model), None)
    if overwrite:
        tree.delete_fits()
    changes = _changes(old, new) if old else []
    if next(tree.finished(), None):
        if changes:
            raise InputError(
                f"{tree.root} holds fits made with other settings: {'; '.join(changes)}. {_REMEDY}"
            )
        n_agreeing = _check_unrecorded(tree, [b for b in batches if not (old and old.covers(b))], n_workers)
        if not old:
            warn(
                f"{tree.root} holds fits with no record of their settings. The {n_agreeing} that "
                "this run covers agree with it. All are kept."
            )
    if old and not changes and not overwrite:
        new = new.model_copy(
            update={"families": old.families | new.families, "layers": old.layers | new.layers}
        )
    record = _RecordFile(entries=[*others.values(), new])
    write_json(tree.root / RECORD_FILE, versioned("probe_settings", record.model_dump()))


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


def _changes(old: RecordedSweep, new: RecordedSweep) -> list[str]:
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


def _check_unrecorded(tree: ResultsTree, batches: Sequence[FitBatch], n_workers: int) -> int:
    """The official script keeps no record, so its fits stay only if they come out the same again. Counts them."""
    checks = [
        replace(batch, check_only=True, export_weights=False)
        for batch in batches
        if any(tree.is_finished(fit) for layer in batch.layers for fit in batch.fits(layer))
    ]
    result = run_batches(checks, n_workers, silent)
    if result.differing:
        fit = min(result.differing)
        raise InputError(
            f"{tree.root} holds fits with no record of their settings, and {len(result.differing)} of them "
            f"differ from what this run makes (first: {excerpt(fit.family)}, layer {fit.layer}). {_REMEDY}"
        )
    return len(result.metrics)
