"""The starting kit: the programs, examples and baselines, with the training data and no held-out problem."""

import runpy
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from decaybench.codabench.kit_baselines import stage_baselines
from decaybench.codabench.pages import filled
from decaybench.codabench.platform import main_libraries
from decaybench.codabench.stored_states import store_states
from decaybench.competition.config import COMPETITION_FILE, CompetitionConfig, PhaseConfig, TaskConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import copy_runtime, copy_sources, deadline_for, stage_programs
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import read_text, remove, write_text
from decaybench.runtime.formats.json_files import read_json, write_json
from decaybench.runtime.formats.platform import PLATFORM_FILE, Platform
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Access, Task, read_task
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.practice.folds import PRACTICE, cut_practice_phase
from decaybench.runtime.progress import Progress

PUBLIC_FILES = (names.TRAIN_FILE, names.TRAIN_VARIANTS_FILE, names.TRAIN_REPLIES_FILE)
_EXAMPLES_THAT_NEED_THE_MODEL = (
    "attention",
    "gradient",
    "head_ablation",
    "logit_lens",
    "patching",
    "variants",
)


def stage_kit(
    competition: Competition,
    kit: Path,
    access: Access,
    platform: Platform,
    facts: Mapping[str, str],
    progress: Progress,
) -> dict[str, str]:
    """Returns the facts, with those that come from running the kit."""
    copy_sources(SHIPPED / "starting_kit", kit)
    write_text(kit / "requirements.txt", _requirements(platform, access))
    write_text(kit / COMPETITION_FILE, _outline(competition))
    platform.write(kit / PLATFORM_FILE)
    copy_runtime(kit)
    stage_programs(kit)
    deadline = deadline_for(competition.phase().time_limit)
    # A participant's own machine need not have a GPU.
    task = replace(competition.task(), access=access, deadline_seconds=deadline, requires_gpu=False)
    _stage_data(competition.input_data(competition.phase()), kit, task, platform.has_states, progress)
    _stage_examples(kit, task)
    _stage_notebook(kit / "notebook.ipynb", task)
    facts = {**facts, "baselines": stage_baselines(kit, task, platform.has_states, progress)}
    write_text(kit / "README.md", filled(read_text(kit / "README.md"), facts))
    return facts


def _stage_data(source: Path, kit: Path, task: Task, has_states: bool, progress: Progress) -> None:
    training, practice = kit / names.TRAINING_FOLDER, PhaseFolders.under(kit, PRACTICE)
    write_table(
        practice.reference_data / names.LABELS_FILE, cut_practice_phase(source, practice.input_data, task)
    )
    write_text(training / names.TASK_FILE, read_task(practice.input_data / names.TASK_FILE).text(training))
    for name in set(PUBLIC_FILES).intersection(task.data_files):
        shutil.copyfile(source / name, training / name)
    if has_states:
        # A practice phase that holds models out does not have all the training cases.
        tables = [read_training_table(source)] if task.holds_models_out else []
        store_states(practice.input_data, practice.input_data, source, progress, tables)


def _stage_examples(kit: Path, task: Task) -> None:
    examples = kit / "examples"
    make_weights = runpy.run_path(str(examples / "shipped_npz" / "make_weights.py"))["make_weights"]
    make_weights(kit / names.TRAINING_FOLDER / names.TRAIN_FILE, examples / "shipped_npz" / "weights.npz")
    for name in _EXAMPLES_THAT_NEED_THE_MODEL if task.access == "states" or task.holds_models_out else ():
        remove(examples / name)
    if not task.step_layers:
        remove(examples / "reasoning")


def _stage_notebook(path: Path, task: Task) -> None:
    """A cell with a tag stays only where the competition stores what the tag names."""
    tag = "with-answers" if task.answer_layers else "with-steps" if task.step_layers else "with-neither"
    notebook = read_json(path)
    cells = [cell for cell in notebook["cells"] if tag in cell["metadata"].get("tags", [tag])]
    write_json(path, notebook | {"cells": cells})


def _requirements(platform: Platform, access: Access) -> str:
    """The image's versions, so that what works at home works there. The stock ones end with Python 3.12."""
    marker = '; python_version < "3.13"' if access == "states" else ""
    lines = []
    for package, version in main_libraries(platform, access).items():
        lines += [package] if marker or not version else []
        lines += [f"{package}=={version}.*{marker}"] if version else []
    return "\n".join(lines) + "\n"


def _outline(competition: Competition) -> str:
    """Enough of a competition.yaml for an installed decaybench to work in the kit too."""
    return CompetitionConfig(
        title=competition.config.title,
        tasks=[TaskConfig(index=0, input_data=f"input_data/{PRACTICE}/")],
        phases=[PhaseConfig(tasks=[0], execution_time_limit=competition.phase().time_limit)],
    ).text()
