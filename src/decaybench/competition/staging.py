"""Joining a competition folder's data with this version's programs, so that an old folder gets today's scorer."""

import shutil
from dataclasses import replace
from pathlib import Path

from decaybench.competition.folder import Competition, Phase
from decaybench.competition.shipped import PACKAGE, SHIPPED
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import copy_files, files_under
from decaybench.runtime.formats.submissions import CLUTTER
from decaybench.runtime.formats.task import Access, read_task, stage_task
from decaybench.runtime.launch.phase_folders import PhaseFolders

PROGRAMS = ("ingestion_program", "scoring_program")


def deadline_for(time_limit: float) -> float:
    """Ingestion stops a method a little early, so that it has time to say why."""
    return time_limit - min(60, time_limit / 10)


def copy_sources(source: Path, target: Path) -> None:
    """A folder's files, without the hidden ones and the clutter that systems and editors leave among them."""
    for path in files_under(source):
        name = path.relative_to(source)
        if not any(part.startswith(".") or part.endswith("~") or part in CLUTTER for part in name.parts):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / name)


def copy_runtime(folder: Path) -> None:
    """Makes `import decaybench` work from the folder, with nothing of ours installed."""
    copy_sources(PACKAGE / "runtime", folder / "decaybench" / "runtime")
    shutil.copyfile(PACKAGE / "__init__.py", folder / "decaybench" / "__init__.py")


def stage_programs(root: Path) -> None:
    for program in PROGRAMS:
        copy_sources(SHIPPED / program, root / program)
        copy_runtime(root / program)


def stage_input_data(source: Path, target: Path, time_limit: float, access: Access | None = None) -> None:
    """Only files that we know are copied, so that a stray one cannot reach a method."""
    task = read_task(source / names.TASK_FILE)
    task = replace(task, access=access or task.access, deadline_seconds=deadline_for(time_limit))
    stage_task(task, target)
    for name in task.data_files:
        if not (source / name).is_file():
            raise InputError(f"{source / name} is missing. Restore it, or run `decaybench build`.")
        shutil.copyfile(source / name, target / name)


def stage_phase(
    competition: Competition, phase: Phase, scratch: Path, time_limit: float | None = None
) -> PhaseFolders:
    """The folders to run a phase from, made under `scratch`. A zip keeps its own programs."""
    limit = time_limit or phase.time_limit
    folders = PhaseFolders.under(scratch, phase.name, limit)
    if competition.is_bundle:
        for program in PROGRAMS:
            copy_files(competition.root / program, scratch / program)
    else:
        stage_programs(scratch)
    source = competition.input_data(phase)
    stage_input_data(source, folders.input_data, limit)
    copy_sources(source / names.STATES_FOLDER, folders.input_data / names.STATES_FOLDER)
    folders.reference_data.mkdir(parents=True)
    labels = competition.reference_data(phase) / names.LABELS_FILE
    if labels.is_file():
        shutil.copyfile(labels, folders.reference_data / names.LABELS_FILE)
    return folders
