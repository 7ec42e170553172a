"""The starting kit: a small competition of its own, cut from the training groups and from nothing else."""

import runpy
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd

from decaybench.codabench.pages import filled, image_versions
from decaybench.codabench.stored_states import store_states
from decaybench.competition.config import COMPETITION_FILE, CompetitionConfig, PhaseConfig, TaskConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, baselines
from decaybench.competition.staging import copy_runtime, deadline_for, stage_programs
from decaybench.dataset.phase_files import case_id
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import copy_files, fingerprint, read_text, remove, write_text
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.progress import Progress

PRACTICE = "practice"
PRACTICE_SHARE = 0.25
_BASELINES = ("linear", "kernel")
_EXAMPLES_THAT_NEED_THE_MODEL = ("attention", "reasoning")


def stage_kit(
    competition: Competition, kit: Path, access: Access, facts: Mapping[str, str], progress: Progress
) -> None:
    copy_files(SHIPPED / "starting_kit", kit)
    write_text(kit / "README.md", filled(read_text(kit / "README.md"), facts))
    write_text(kit / "requirements.txt", _requirements(access))
    for name in _BASELINES:
        copy_files(baselines()[name], kit / "baselines" / name)
    copy_runtime(kit)
    stage_programs(kit)
    practice = PhaseFolders.under(kit, PRACTICE)
    _cut_practice_phase(competition, practice, access)
    write_text(kit / COMPETITION_FILE, _outline(competition))
    example = kit / "examples" / "shipped_npz"
    make_weights = runpy.run_path(str(example / "make_weights.py"))["make_weights"]
    make_weights(practice.input_data / names.TRAIN_FILE, example / "weights.npz")
    if access == "model":
        write_text(kit / "image-requirements.txt", read_text(SHIPPED / "docker" / "requirements.txt"))
    else:
        for name in _EXAMPLES_THAT_NEED_THE_MODEL:
            remove(kit / "examples" / name)
        source = competition.input_data(competition.phase())
        store_states(practice.input_data, practice.input_data, source, progress)


def _requirements(access: Access) -> str:
    """The image's versions, so that what works at home works there. The stock ones end with Python 3.12."""
    marker = '; python_version < "3.13"' if access == "states" else ""
    lines = []
    for package, version in image_versions(access).items():
        lines += [package] if marker or not version else []
        lines += [f"{package}=={version}.*{marker}"] if version else []
    return "\n".join(lines) + "\n"


def _cut_practice_phase(competition: Competition, practice: PhaseFolders, access: Access) -> None:
    phase = competition.phase()
    source = competition.input_data(phase)
    labelled, variants = read_training_table(source), read_jsonl(source / names.TRAIN_VARIANTS_FILE)
    groups = sorted(set(labelled["group"]), key=lambda group: fingerprint(PRACTICE, group))
    if len(groups) < 2:
        raise InputError("a practice phase needs at least two training groups. Add problems.")
    is_practice = labelled["group"].isin(groups[: max(1, round(PRACTICE_SHARE * len(groups)))])
    train = labelled[~is_practice]
    # A model that is left with no training case could not be fitted.
    held_out = labelled[is_practice & labelled["model_id"].isin(train["model_id"])]
    held_out = _with_every_family(held_out, sorted(set(labelled[names.FAMILY])))
    # A participant's own machine need not have a GPU.
    deadline = deadline_for(phase.time_limit)
    task = replace(competition.task(), access=access, deadline_seconds=deadline, requires_gpu=False)
    write_text(practice.input_data / names.TASK_FILE, task.text())
    write_table(practice.input_data / names.TRAIN_FILE, train)
    train_ids = set(train["case_id"])
    train_variants = jsonl_text(variant for variant in variants if variant["case_id"] in train_ids)
    write_text(practice.input_data / names.TRAIN_VARIANTS_FILE, train_variants)
    write_table(practice.input_data / names.CASES_FILE, held_out[list(names.CASE_COLUMNS)])
    write_table(practice.reference_data / names.LABELS_FILE, held_out)


def _with_every_family(labelled: pd.DataFrame, families: list[str]) -> pd.DataFrame:
    """As in a real phase, which rows exist must say nothing."""
    keys = ["problem_id", "model_id", names.FAMILY]
    problems = labelled[["problem_id", "model_id", "original_problem", "group", "answer"]].drop_duplicates(
        keys[:2]
    )
    table = problems.merge(pd.DataFrame({names.FAMILY: families}), how="cross")
    table = table.merge(labelled[[*keys, *names.LABEL_NUMBERS]], on=keys, how="left")
    table["case_id"] = [case_id(PRACTICE, *row) for row in table[keys].itertuples(index=False)]
    return table.sort_values("case_id")[[*names.CASE_COLUMNS, *names.LABEL_COLUMNS]]


def _outline(competition: Competition) -> str:
    """Enough of a competition.yaml for an installed decaybench to work in the kit too."""
    return CompetitionConfig(
        title=competition.config.title,
        tasks=[TaskConfig(index=0, input_data=f"input_data/{PRACTICE}/")],
        phases=[PhaseConfig(tasks=[0], execution_time_limit=competition.phase().time_limit)],
    ).text()
