"""A folder into a submission zip, tried first, so that a mistake costs seconds and not a submission."""

import ast
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from importlib.metadata import packages_distributions
from pathlib import Path, PurePosixPath

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.archives import refuse_foreign_zip, write_zip
from decaybench.runtime.formats.files import atomic_path
from decaybench.runtime.formats.platform import Platform
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.submissions import submission_files
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.trials import Trial, forecast_seconds, run_trials
from decaybench.runtime.progress import Progress, silent


def pack(
    folder: Path,
    archive: Path,
    phase: PhaseFolders,
    platform: Platform,
    trial: bool = True,
    progress: Progress = silent,
) -> tuple[list[str], list[str]]:
    """Writes the zip, unless it fails on a few of the phase's problems. Returns the forecast's lines, and warnings."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds method.py.")
    refuse_foreign_zip(archive)
    files, warnings = packed_files(folder, archive)
    warnings += _import_warnings(files, platform)
    with scratch_folder() as scratch:
        write_zip(scratch / archive.name, files)
        trials = run_trials(scratch / archive.name, phase, progress) if trial else []
        with atomic_path(archive) as target:
            shutil.copyfile(scratch / archive.name, target)
    if not trials:
        return [], warnings
    forecasts = {size: forecast_seconds(trials, size) for size in platform.phases}
    lines = [
        f"On this machine, {size.name} would take about {max(seconds, 1):.0f} of its {size.seconds:g} seconds."
        for size, seconds in forecasts.items()
    ]
    if late := [size.name for size, seconds in forecasts.items() if seconds > size.seconds]:
        warnings.append(
            f"at this pace the method passes the time limit of {' and '.join(late)}, and fails. Do less work, "
            "unless it already fits its work to cases.seconds_left or the platform is that much faster."
        )
    return [*lines, *_caveats(trials[-1], platform)], warnings


def _caveats(trial: Trial, platform: Platform) -> Iterator[str]:
    if trial.record.used_states and not platform.has_states:
        yield "That leaves out computing the states, which counts too unless the organizers store them."
    if platform.hardware:
        yield platform.hardware


def packed_files(folder: Path, archive: Path) -> tuple[dict[str, Path], list[str]]:
    """The files that go into the zip, by their names there, and warnings of those that do not."""
    _, files = submission_files(folder)
    # Hidden files, such as .env, are more often secrets than data.
    hidden = [name for name in files if any(part.startswith(".") for part in PurePosixPath(name).parts)]
    files = {
        name: path
        for name, path in files.items()
        if name not in hidden and path.resolve() != archive.resolve()
    }
    return files, [f"{name} is hidden, and was left out." for name in hidden[:5]]


def _import_warnings(files: Mapping[str, Path], platform: Platform) -> list[str]:
    own = {part.removesuffix(".py") for name in files for part in PurePosixPath(name).parts}
    known, in_image = {"decaybench", *sys.stdlib_module_names, *own}, set(map(_plain, platform.packages))
    providers = packages_distributions()  # pip's name can differ from the module's, as with scikit-learn
    return [
        f"{name} imports {module}, which the competition's image lacks. "
        "Do without it, or put the module's source beside method.py."
        for name, path in files.items()
        if name.endswith(".py")
        for module in sorted(_imported_modules(path) - known)
        if in_image.isdisjoint(map(_plain, [module, *providers.get(module, ())]))
    ]


def _plain(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()


def _imported_modules(path: Path) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except (SyntaxError, ValueError):
        return set()  # the trial reports it with its line, if the method loads this file at all
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and node.level == 0]
    return {module.partition(".")[0] for module in modules}
