"""A folder into a submission zip, tried first, so that a mistake costs seconds and not a submission."""

import ast
import re
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from decaybench.runtime.errors import InputError, SetupError, SubmissionError
from decaybench.runtime.formats.archives import refuse_foreign_zip, write_zip
from decaybench.runtime.formats.files import atomic_path, read_text
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.submissions import submission_files
from decaybench.runtime.formats.task import Access, read_task
from decaybench.runtime.launch.phase_folders import PhaseFolders, smaller_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import failure_log, run_submission
from decaybench.runtime.progress import Progress, silent

TRIAL_PROBLEMS = 24

_CPU_PACKAGES = {
    "numpy": "numpy",
    "pandas": "pandas",
    "scipy": "scipy",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
    "matplotlib": "matplotlib",
}
PACKAGES: dict[Access, dict[str, str]] = {
    "states": _CPU_PACKAGES,
    "model": _CPU_PACKAGES | {"torch": "torch", "transformers": "transformers", "accelerate": "accelerate"},
}
"""What the default image for each kind of access is promised to have: pip's name by the name that is imported."""
_BASE_MODULES: dict[Access, set[str]] = {
    "states": {"dateutil", "joblib", "mpl_toolkits", "packaging", "PIL", "threadpoolctl"},
    "model": {"dateutil", "fontTools", "jinja2", "markdown_it", "mpl_toolkits", "networkx", "PIL", "sympy"},
}
"""What can be imported there too, though no line of our image's requirements has its name."""


def pack(
    folder: Path,
    archive: Path,
    phase: PhaseFolders,
    image_requirements: Path,
    trial: bool = True,
    progress: Progress = silent,
) -> list[str]:
    """Writes the zip, unless it fails on a few of the phase's problems. Returns warnings."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds method.py.")
    refuse_foreign_zip(archive)
    files, warnings = packed_files(folder, archive)
    warnings += _import_warnings(files, read_task(phase.input_data / TASK_FILE).access, image_requirements)
    with scratch_folder() as scratch:
        write_zip(scratch / archive.name, files)
        if trial:
            _try(
                scratch / archive.name,
                smaller_phase(phase, scratch / "trial", n_problems=TRIAL_PROBLEMS),
                progress,
            )
        with atomic_path(archive) as target:
            shutil.copyfile(scratch / archive.name, target)
    return warnings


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


def _try(archive: Path, phase: PhaseFolders, progress: Progress) -> None:
    results = phase.input_data.parent / "results"
    record = run_submission(archive, phase, results, start_locally, progress=progress).record
    if record.status == "setup_fault":
        raise SetupError(f"the method cannot be tried here: {record.reason} --skip-trial packs it untried.")
    if record.status != "ok":
        raise SubmissionError(
            f"nothing was packed, as the method failed on {TRIAL_PROBLEMS} problems: {record.reason}\n\n"
            f"{failure_log(results)}\n\nIf it only needs more training data than that, give --skip-trial."
        )


def _import_warnings(files: Mapping[str, Path], access: Access, image_requirements: Path) -> list[str]:
    own = {part.removesuffix(".py") for name in files for part in PurePosixPath(name).parts}
    known = {"decaybench", *sys.stdlib_module_names, *PACKAGES[access], *_BASE_MODULES[access], *own}
    if access == "model":
        known.update(re.findall(r"(?m)^(\w+)==", read_text(image_requirements).replace("-", "_")))
    return [
        f"{name} imports {module}, which the competition's image lacks. "
        f"Keep to {', '.join(PACKAGES[access].values())}, or put the module's source beside method.py."
        for name, path in files.items()
        if name.endswith(".py")
        for module in sorted(_imported_modules(path) - known)
    ]


def _imported_modules(path: Path) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except (SyntaxError, ValueError):
        return set()  # the trial reports it with its line, if the method loads this file at all
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and node.level == 0]
    return {module.partition(".")[0] for module in modules}
