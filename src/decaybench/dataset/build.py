"""Sources to problems, problems to variants, variants to measurements, measurements to labelled data."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.common.cluster import Cluster
from decaybench.common.deadline import NEVER
from decaybench.dataset import phase_files, sampling_report, stamp
from decaybench.dataset.asking import Asker, asking
from decaybench.dataset.config import BENCHMARK_FOLDER, read_settings
from decaybench.dataset.labels import DECIMALS, Evidence
from decaybench.dataset.local_weights import with_present_weights
from decaybench.dataset.pipeline import Gathered, gather, question_of
from decaybench.dataset.sources import read_sources, source_of
from decaybench.dataset.splits import SPLITS_FILE, Split, splits_text
from decaybench.dataset.variants import Rejections, WrittenVariant
from decaybench.problems.families import Variant
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.documents import json_text
from decaybench.runtime.formats.task import Task
from decaybench.runtime.progress import Progress, silent


@dataclass(frozen=True)
class Built:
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
) -> Built:
    """Bring the competition folder's data up to date, measuring only what has never been measured."""
    deadline = NEVER if time_limit is None else NEVER.within(time_limit)
    benchmark = root / BENCHMARK_FOLDER
    hashes, settings = stamp.source_hashes(root), read_settings(root)
    if not force:
        stamp.refuse_edited_data(root)
    settings = with_present_weights(settings, root)
    sources = read_sources(benchmark, settings)
    warnings = settings.warnings() + sources.warnings
    with asking(benchmark, settings, progress, deadline, cluster) as asker:
        if regrade:
            warnings += _regrade(asker)
        evidence: dict[str, Evidence] = {}
        try:
            gathered = gather(sources, asker)
            cases, variants, evidence = _label_cases(gathered, settings.seed)
            files = _files(cases, variants, gathered.splits, asker.task())
        except InputError as error:
            # Too few problems or labels is mostly the work of replies that did not finish.
            if troubles := [
                *sampling_report.reply_warnings(asker),
                *sampling_report.withheld_warnings(evidence),
            ]:
                raise InputError("\n".join([str(error), *troubles])) from error
            raise
    report = None
    if asker.sampled:
        report = sampling_report.sampling_report(
            asker, gathered.originals, cases, evidence, gathered.left_out
        )
        files[sampling_report.SAMPLING_FILE] = json_text(report)
    else:
        (root / sampling_report.SAMPLING_FILE).unlink(missing_ok=True)
    return Built(
        cases=cases.assign(split=cases["group"].map(gathered.splits)),
        left_out=gathered.left_out,
        rejections=gathered.rejections,
        sampling=report,
        warnings=[
            *warnings,
            *sampling_report.reply_warnings(asker),
            *sampling_report.withheld_warnings(evidence),
        ],
        n_measured=asker.n_measured,
        changed_files=stamp.write_built_files(root, files, hashes),
    )


def _regrade(asker: Asker) -> list[str]:
    if not asker.sampled:
        raise InputError("exact measurement has no replies to grade. Leave out --regrade.")
    notes = []
    for model_id, cache in asker.sampled.items():
        n_changed, n_not_kept = cache.regrade()
        if n_changed:
            notes.append(f"grading again changed the answer or grade of {n_changed} replies of {model_id}.")
        if n_not_kept:
            notes.append(
                f"{n_not_kept} replies of {model_id} are not on this machine, and keep their grades."
            )
    return notes


def _label_cases(gathered: Gathered, seed: str) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, Evidence]]:
    cases: list[dict[str, Any]] = []
    variant_rows: list[dict[str, Any]] = []
    evidence = {}
    for item in gathered.varied:
        original = question_of(item.problem)
        problem_id = phase_files.problem_id(seed, original.text)
        for model_id, measured in gathered.variants.items():
            for family, variants in item.families.items():
                case_id = phase_files.case_id(seed, problem_id, model_id, family)
                ids = {"case_id": case_id, "problem_id": problem_id, names.FAMILY: family}
                tallies = [measured[question_of(variant)] for variant in variants.items]
                evidence[case_id] = Evidence(
                    gathered.originals[model_id][original], tallies, variants.exhaustive
                )
                cases.append(
                    ids
                    | {"model_id": model_id, "original_problem": original.text, "answer": original.answer}
                    | {"group": source_of(item.problem).group}
                    | evidence[case_id].label()
                )
                if not evidence[case_id].is_withheld:
                    variant_rows += [
                        ids | _variant_cells(variant, tally.accuracy)
                        for variant, tally in zip(variants.items, tallies, strict=True)
                        if tally.is_known
                    ]
    return (
        pd.DataFrame(cases),
        pd.DataFrame(variant_rows, columns=[*names.VARIANT_COLUMNS, names.WRITTEN_BY]),
        evidence,
    )


def _variant_cells(variant: Variant, accuracy: float) -> dict[str, Any]:
    writer = variant.written_by if isinstance(variant, WrittenVariant) else ""
    cells = {"question": variant.text, "answer": variant.answer, "accuracy": round(accuracy, DECIMALS)}
    return cells | {names.WRITTEN_BY: writer}


def _files(
    cases: pd.DataFrame, variants: pd.DataFrame, splits: Mapping[str, Split], task: Task
) -> dict[str, str]:
    files = phase_files.dataset_files(cases, variants, splits, task)
    return files | {f"{BENCHMARK_FOLDER}/{SPLITS_FILE}": splits_text(splits)}
