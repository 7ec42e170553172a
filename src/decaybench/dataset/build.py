"""Sources to problems, problems to variants, variants to measurements, measurements to labelled data."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.common.cluster import Cluster
from decaybench.common.output_folder import OutputFolder
from decaybench.dataset import build_hashes
from decaybench.dataset.changes import UNMEASURED, changed_settings, describe_changes
from decaybench.dataset.config import BENCHMARK_FOLDER, read_settings
from decaybench.dataset.frozen import refuse_frozen_changes, refuse_frozen_regrading, refuse_frozen_settings
from decaybench.dataset.labels import CaseAccuracies, label_cases, task_of
from decaybench.dataset.mended import MENDED_FILE, mended_text
from decaybench.dataset.model_steps import MeasuredProblems, Models, Store, measure_problems
from decaybench.dataset.phase_files import dataset_files
from decaybench.dataset.sampling_report import SAMPLING_FILE, reply_warnings, sampling_report
from decaybench.dataset.shown_replies import reply_files
from decaybench.dataset.sources import read_sources
from decaybench.dataset.splits import PHASES, SPLITS_FILE, Split, splits_text
from decaybench.dataset.stored_layers import layer_widths
from decaybench.dataset.variants import Rejections
from decaybench.measurement.measurers import Step
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.data_version import data_version
from decaybench.runtime.formats.json_files import json_text
from decaybench.runtime.formats.names import LABELS_FILE, REPLY_FILES
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import read_labels


@dataclass(frozen=True)
class BuildResult:
    cases: pd.DataFrame
    """The case and label columns, and `split`."""
    left_out: dict[str, str]
    rejections: Rejections
    sampling: dict[str, Any] | None
    """What benchmark/sampling.json holds."""
    warnings: list[str]
    n_measured: int
    changed_files: list[str]
    changes: dict[Split, list[str]]
    """Since the build before, in problems and labels."""
    versions: dict[Split, str]
    frozen: tuple[Split, ...]


def build(
    root: Path,
    progress: Progress = silent,
    *,
    force: bool = False,
    regrade: bool = False,
    change_frozen: bool = False,
    time_limit: float | None = None,
    cluster: Cluster | None = None,
    warn_early: Callable[[str], None] = lambda warning: None,
) -> BuildResult:
    """Brings the competition folder's data up to date, measuring only what has never been measured.

    `warn_early` gets the warnings about settings, sources and servers, while there is still time to heed them.
    """
    deadline = math.inf if time_limit is None else time.time() + time_limit
    n_measured = 0
    warnings: list[str] = []

    def warn(warning: str) -> None:
        if warning not in warnings:
            warnings.append(warning)
            warn_early(warning)

    def measure(model_id: str, step: Step, store: Store, missing: list[Any]) -> None:
        nonlocal n_measured
        check_layers()
        for done in accumulate(store.measure(missing), initial=0):
            progress(f"Running {model_id} ({step})", done, len(missing))
            if done < len(missing) and time.time() >= deadline:
                raise SetupError("the time limit is reached. Run `decaybench build` again to go on.")
        n_measured += done

    benchmark = root / BENCHMARK_FOLDER
    with OutputFolder(benchmark, "a benchmark", "Wait for any other build, and check the folder.").locked():
        hashes = build_hashes.source_hashes(root)
        settings = build_hashes.with_present_weights(read_settings(root), root)
        if not force:
            build_hashes.refuse_edited_data(root)
        sources = read_sources(root, settings)
        for warning in settings.warnings() + sources.warnings:
            warn(warning)
        models = Models(benchmark, settings, cluster, warn)
        protected = () if change_frozen else settings.frozen_splits
        frozen_ids = [model_id for split in protected for model_id in settings.ids_in(split)]
        refuse_frozen_settings(
            sources.built.task_of(*protected), task_of(settings, models).of(frozen_ids), protected
        )
        # Only where there is something new, since it needs each model's files and a finished build needs none.
        check_layers = cache(lambda: layer_widths(settings, warn))
        if sources.built.task.models and changed_settings(sources.built.task, task_of(settings, models)):
            check_layers()
        if regrade:
            refuse_frozen_regrading(protected)
            warnings += _regrade(models)
        accuracies: dict[str, CaseAccuracies] = {}
        try:
            measured = measure_problems(sources, settings, models, measure)
            for warning in measured.warnings:
                warn_early(warning)
            data, accuracies = label_cases(measured, sources, settings, models)
            files = dataset_files(data.cases, data.variants, measured.splits, data.task, root)
        except InputError as error:
            # Too few problems or labels is mostly the work of replies that did not finish.
            if troubles := list(reply_warnings(models, accuracies)):
                raise InputError("\n".join([str(error), *troubles])) from error
            raise
        finally:
            for store in models.reply_stores:
                store.file_replies()
        if settings.showing:
            files |= reply_files(root, data, models, settings.showing)
        changes = describe_changes(sources.built, data)
        refuse_frozen_changes(root, files, changes, protected)
        files = _records(benchmark, measured) | files
        asked = data.cases[data.cases["case_id"].isin(accuracies)]
        report = sampling_report(models, measured, asked, accuracies) if models.sampled else None
        if report:
            files[SAMPLING_FILE] = json_text(report)
        else:
            (root / SAMPLING_FILE).unlink(missing_ok=True)
        changed_files = build_hashes.write_built_files(root, files, hashes, settings.generator_version)
        if sources.built.task.has_replies and not settings.showing:
            for phase, name in product(PHASES, REPLY_FILES):
                (root / "input_data" / phase / name).unlink(missing_ok=True)
        return BuildResult(
            cases=data.cases.drop(columns=UNMEASURED),
            left_out=measured.left_out,
            rejections=measured.rejections,
            sampling=report,
            warnings=[*warnings, *measured.warnings, *reply_warnings(models, accuracies)],
            n_measured=n_measured,
            changed_files=changed_files,
            changes=changes,
            versions={phase: _version(root, phase) for phase in PHASES},
            frozen=settings.frozen_splits,
        )


def _records(benchmark: Path, measured: MeasuredProblems) -> dict[str, str]:
    """Written before the data, whose old state they are found from, so that a kill cannot lose them."""
    records = {SPLITS_FILE: splits_text(measured.splits)}
    if measured.roster.mended or (benchmark / MENDED_FILE).exists():
        records[MENDED_FILE] = mended_text(measured.roster.mended)
    return {f"{BENCHMARK_FOLDER}/{name}": text for name, text in records.items()}


def _version(root: Path, phase: Split) -> str:
    return data_version(
        root / "input_data" / phase, read_labels(root / "reference_data" / phase / LABELS_FILE)
    )


def _regrade(models: Models) -> Iterator[str]:
    if not models.sampled:
        raise InputError("exact measurement has no replies to grade. Leave out --regrade.")
    for model_id, measurer in models.sampled.items():
        n_changed, n_not_kept = measurer.regrade()
        if n_changed:
            yield f"grading again changed the grade of {n_changed} replies of {model_id}."
        if n_not_kept:
            yield f"{n_not_kept} replies of {model_id} are not on this machine, and keep their grades."
