"""The starting kit: a small competition of its own, cut from the training groups and from nothing else."""

import runpy
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from decaybench.codabench.pages import filled, image_versions
from decaybench.codabench.practice import PRACTICE, cut_practice_phase
from decaybench.codabench.stored_states import store_states
from decaybench.competition.config import COMPETITION_FILE, CompetitionConfig, PhaseConfig, TaskConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, baselines
from decaybench.competition.staging import copy_runtime, copy_sources, deadline_for, stage_programs
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import read_text, remove, write_text
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.progress import Progress

_BASELINES = ("linear", "kernel")
_EXAMPLES_THAT_NEED_THE_MODEL = ("attention", "reasoning")


def stage_kit(
    competition: Competition,
    kit: Path,
    access: Access,
    has_states: bool,
    facts: Mapping[str, str],
    progress: Progress,
) -> None:
    copy_sources(SHIPPED / "starting_kit", kit)
    write_text(kit / "README.md", filled(read_text(kit / "README.md"), facts))
    write_text(kit / "requirements.txt", _requirements(access))
    for name in _BASELINES:
        copy_sources(baselines()[name], kit / "baselines" / name)
    copy_runtime(kit)
    stage_programs(kit)
    practice, source = PhaseFolders.under(kit, PRACTICE), competition.input_data(competition.phase())
    deadline = deadline_for(competition.phase().time_limit)
    # A participant's own machine need not have a GPU.
    task = replace(competition.task(), access=access, deadline_seconds=deadline, requires_gpu=False)
    write_table(
        practice.reference_data / names.LABELS_FILE, cut_practice_phase(source, practice.input_data, task)
    )
    write_text(kit / COMPETITION_FILE, _outline(competition))
    example = kit / "examples" / "shipped_npz"
    make_weights = runpy.run_path(str(example / "make_weights.py"))["make_weights"]
    make_weights(practice.input_data / names.TRAIN_FILE, example / "weights.npz")
    if access == "model":
        write_text(kit / "image-requirements.txt", read_text(SHIPPED / "docker" / "requirements.txt"))
    else:
        for name in _EXAMPLES_THAT_NEED_THE_MODEL:
            remove(kit / "examples" / name)
    if has_states:
        store_states(practice.input_data, practice.input_data, source, progress)


def _requirements(access: Access) -> str:
    """The image's versions, so that what works at home works there. The stock ones end with Python 3.12."""
    marker = '; python_version < "3.13"' if access == "states" else ""
    lines = []
    for package, version in image_versions(access).items():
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
