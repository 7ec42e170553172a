"""`decaybench probe`: a fit for every family, layer, seed, fold and control."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from joblib import cpu_count

from decaybench.common.output_folder import OutputFolder
from decaybench.probes import settings_record
from decaybench.probes.artifacts import ArtifactOrigin, write_artifact
from decaybench.probes.batches import FitBatch, run_batches
from decaybench.probes.family_rows import FamilyRows, Warn, read_families
from decaybench.probes.internals_folder import find_layers
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import FitSelection, FitSettings
from decaybench.probes.splits import FoldSplit
from decaybench.probes.summary import SUMMARY_FILE, summarize
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.progress import Progress, silent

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
    about = export.describe(settings, selection, classes, warn) if export else {}

    batches = [
        FitBatch(settings, tree, family, splits, some_layers, selection.controls, export_weights=bool(about))
        for family in families
        for splits, some_layers in _portions(family, layers, settings, n_workers)
    ]
    # Runs may share a tree, such as one for each layer, and take turns at its record.
    with OutputFolder(results, "fits", "Choose another --results-dir.").locked(wait=True):
        settings_record.claim(tree, batches, layers, overwrite, n_workers, warn)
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
