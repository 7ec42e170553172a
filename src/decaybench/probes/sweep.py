"""`decaybench probe`: a fit for every family, layer, seed, fold and control."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd
from joblib import cpu_count

from decaybench.common.output_folder import OutputFolder
from decaybench.probes import settings_record
from decaybench.probes.artifacts import ArtifactOrigin, can_export, write_artifact
from decaybench.probes.batches import FitBatch, run_batches
from decaybench.probes.family_rows import FamilyRows, Warn, read_families
from decaybench.probes.internals_folder import find_layers
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import FitSelection, FitSettings
from decaybench.probes.splits import FoldSplit
from decaybench.probes.summary import SUMMARY_FILE, summarize
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.progress import Progress, silent

_REMEDY = "Choose another --results-dir, or pass --overwrite to delete those fits and make them again."
_LAYERS_PER_BATCH = 8
_LARGE_FAMILY_ROWS = 400
"""From here on the arithmetic outweighs all else, and small batches keep every worker busy."""


@dataclass(frozen=True)
class SweepResult:
    summary: pd.DataFrame
    n_written: int
    n_skipped: int
    files: list[Path]


def run_sweep(
    internals: Path,
    results: Path,
    model_name: str,
    settings: FitSettings,
    selection: FitSelection,
    *,
    warn: Warn,
    n_workers: int | None = None,
    overwrite: bool = False,
    export: ArtifactOrigin | None = None,
    progress: Progress = silent,
) -> SweepResult:
    n_workers = n_workers or cpu_count()
    families = read_families(internals, settings, selection, warn)
    layers = find_layers(internals, selection.layers, 1 + max(int(family.row_ids[-1]) for family in families))
    tree = ResultsTree(results, settings.target_col, model_name)
    tree.check_names(family.name for family in families)
    classes = families[0].classes
    about = {}
    if export and can_export(settings, selection, classes, warn):
        about = {"model_id": export.model_id, "system_prompt": export.system_prompt(warn)}

    batches = [
        FitBatch(settings, tree, family, splits, some_layers, selection.controls, export_weights=bool(about))
        for family in families
        for splits, some_layers in _portions(family, layers, settings, n_workers)
    ]
    # Runs may share a tree, such as one for each layer, and take turns at its record.
    with OutputFolder(results, "fits", "Choose another --results-dir.").locked(wait=True):
        _claim(
            tree,
            settings_record.describe(tree, settings, families, layers),
            batches,
            overwrite,
            n_workers,
            warn,
        )
    result = run_batches(batches, n_workers, progress)

    summary = summarize(result.metrics)
    write_table(results / SUMMARY_FILE, for_spreadsheets(summary))
    files = [results / SUMMARY_FILE]
    if about:
        files.append(write_artifact(tree, result, classes, about))
    return SweepResult(summary, result.n_written, len(result.metrics) - result.n_written, files)


def _portions(
    family: FamilyRows, layers: dict[int, Path], settings: FitSettings, n_workers: int
) -> list[tuple[Sequence[FoldSplit], dict[int, Path]]]:
    is_large = len(family.row_ids) >= _LARGE_FAMILY_ROWS
    n_splits = settings.num_folds if is_large else len(family.splits)
    n_layers = 1 if is_large else min(_LAYERS_PER_BATCH, math.ceil(len(layers) / n_workers))
    numbered = list(layers.items())
    return [
        (family.splits[split : split + n_splits], dict(numbered[layer : layer + n_layers]))
        for layer in range(0, len(layers), n_layers)
        for split in range(0, len(family.splits), n_splits)
    ]


def _claim(
    tree: ResultsTree,
    new: settings_record.RecordedSweep,
    batches: Sequence[FitBatch],
    overwrite: bool,
    n_workers: int,
    warn: Warn,
) -> None:
    """Record this run's settings, once it is certain that the fits it will skip are the ones it would make."""
    old = settings_record.recorded_sweep(tree.root, new.target, new.model)
    if overwrite:
        tree.delete_fits()
    changes = settings_record.changes(old, new) if old else []
    if next(tree.finished(), None):
        if changes:
            raise InputError(
                f"{tree.root} holds fits made with other settings: {'; '.join(changes)}. {_REMEDY}"
            )
        _check_unrecorded(tree, old, batches, n_workers, warn)
    settings_record.save(tree.root, new, extending=None if changes or overwrite else old)


def _check_unrecorded(
    tree: ResultsTree,
    old: settings_record.RecordedSweep | None,
    batches: Sequence[FitBatch],
    n_workers: int,
    warn: Warn,
) -> None:
    """The official script keeps no record, so its fits stay only if computing them again gives the same."""
    checks = [
        replace(batch, check_only=True, export_weights=False)
        for batch in batches
        if not (old and old.covers(batch.family.name, batch.layers))
        and any(tree.is_finished(fit) for layer in batch.layers for fit in batch.fits(layer))
    ]
    result = run_batches(checks, n_workers, silent)
    if result.differing:
        fit = min(result.differing)
        raise InputError(
            f"{tree.root} holds fits with no record of their settings, and {len(result.differing)} of them "
            f"differ from what this run makes (first: {excerpt(fit.family)}, layer {fit.layer}). {_REMEDY}"
        )
    if not old:
        warn(
            f"{tree.root} holds fits with no record of their settings. The {len(result.metrics)} that "
            "this run covers agree with it. All are kept."
        )
