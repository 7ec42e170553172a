"""Sources to problems, problems to variants, variants to measurements, measurements to labelled data."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.common.cluster import Cluster
from decaybench.common.output_folder import OutputFolder
from decaybench.dataset import build_hashes
from decaybench.dataset.config import BENCHMARK_FOLDER, BenchmarkSettings, read_settings
from decaybench.dataset.labels import CaseAccuracies, label_cases
from decaybench.dataset.model_steps import Models, Store, measure_problems
from decaybench.dataset.phase_files import dataset_files
from decaybench.dataset.sampling_report import SAMPLING_FILE, reply_warnings, sampling_report
from decaybench.dataset.sources import read_sources
from decaybench.dataset.splits import SPLITS_FILE, splits_text
from decaybench.dataset.variants import Rejections
from decaybench.measurement.measurers import Step
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.json_files import json_text
from decaybench.runtime.formats.task import MeasurementSettings, Task
from decaybench.runtime.progress import Progress, silent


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


def build(
    root: Path,
    progress: Progress = silent,
    *,
    force: bool = False,
    regrade: bool = False,
    time_limit: float | None = None,
    cluster: Cluster | None = None,
    warn_early: Callable[[str], None] = lambda warning: None,
) -> BuildResult:
    """Brings the competition folder's data up to date, measuring only what has never been measured.

    `warn_early` gets the warnings about settings and sources, while there is still time to heed them.
    """
    deadline = math.inf if time_limit is None else time.time() + time_limit
    n_measured = 0

    def measure(model_id: str, step: Step, store: Store, missing: list[Any]) -> None:
        nonlocal n_measured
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
        for warning in (warnings := settings.warnings() + sources.warnings):
            warn_early(warning)
        models = Models(benchmark, settings, cluster)
        if regrade:
            warnings += _regrade(models)
        accuracies: dict[str, CaseAccuracies] = {}
        try:
            measured = measure_problems(sources, settings, models, measure)
            cases, variants, accuracies = label_cases(measured, settings.seed)
            files = dataset_files(cases, variants, measured.splits, _task(settings, models))
        except InputError as error:
            # Too few problems or labels is mostly the work of replies that did not finish.
            if troubles := list(reply_warnings(models, accuracies)):
                raise InputError("\n".join([str(error), *troubles])) from error
            raise
        finally:
            for store in models.reply_stores:
                store.file_replies()
        files[f"{BENCHMARK_FOLDER}/{SPLITS_FILE}"] = splits_text(measured.splits)
        report = sampling_report(models, measured, cases, accuracies) if models.sampled else None
        if report:
            files[SAMPLING_FILE] = json_text(report)
        else:
            (root / SAMPLING_FILE).unlink(missing_ok=True)
        return BuildResult(
            cases=cases.assign(split=cases["group"].map(measured.splits)),
            left_out=measured.left_out,
            rejections=measured.rejections,
            sampling=report,
            warnings=[*warnings, *reply_warnings(models, accuracies)],
            n_measured=n_measured,
            changed_files=build_hashes.write_built_files(root, files, hashes),
        )


def _regrade(models: Models) -> Iterator[str]:
    if not models.sampled:
        raise InputError("exact measurement has no replies to grade. Leave out --regrade.")
    for model_id, measurer in models.sampled.items():
        n_changed, n_not_kept = measurer.regrade()
        if n_changed:
            yield f"grading again changed the answer or grade of {n_changed} replies of {model_id}."
        if n_not_kept:
            yield f"{n_not_kept} replies of {model_id} are not on this machine, and keep their grades."


def _task(settings: BenchmarkSettings, models: Models) -> Task:
    """What a method is told of this measurement. `dtype: auto` becomes the one that was used."""
    specs = tuple(replace(m, dtype=models.measurers[m.id].identity["dtype"]) for m in settings.models)
    told = settings.measurement.model_dump(exclude={"filter_samples", "servers"})
    return Task(specs, settings.requires_gpu, measurement=MeasurementSettings(**told))
