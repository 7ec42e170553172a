"""What a submission may hold, however it was zipped."""

import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from decaybench.runtime.errors import SubmissionError, excerpt
from decaybench.runtime.formats.archives import SUBMISSION_LIMITS
from decaybench.runtime.formats.files import MEGABYTE
from decaybench.runtime.formats.names import RESERVED_NAMES

METHOD_FILE = "method.py"
VERDICT_FILE = "solution.py"
"""The entry file of the public AIMO Interpretability Challenge."""
CLUTTER = frozenset(
    {"__MACOSX", "__pycache__", ".DS_Store", ".git", ".ipynb_checkpoints", "desktop.ini", "Thumbs.db"}
)


def refuse_reserved_names(top_level: Iterable[str]) -> None:
    if clashes := sorted(RESERVED_NAMES.intersection(top_level)):
        raise SubmissionError(
            f"the submission holds {', '.join(clashes)}, which only the competition's programs may write. "
            "Remove or rename it."
        )


def submission_files(folder: Path) -> tuple[str, dict[str, Path]]:
    """The entry file's name, and the files beside and below it by their paths from there.

    Wrapping folders and clutter are left out, and backslashes from Windows zips separate folders.
    """
    files = _listed(folder)
    entry = _entry_file(list(files))
    inside = {
        name.relative_to(entry.parent): path for name, path in files.items() if entry.parent in name.parents
    }
    refuse_reserved_names(name.parts[0] for name in [*files, *inside])
    return entry.name, {str(name): path for name, path in sorted(inside.items())}


def copy_submission(folder: Path, target: Path) -> Path:
    """A writable copy with the entry file at its top. Returns the entry file."""
    entry, files = submission_files(folder)
    for name, path in files.items():
        try:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / name)
        except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
            raise SubmissionError(f"{excerpt(name)} is both a file and a folder. Rename one.") from error
    return target / entry


def _listed(folder: Path) -> dict[PurePosixPath, Path]:
    files: dict[PurePosixPath, Path] = {}
    waiting, n_bytes = [folder], 0
    while waiting:
        for path in waiting.pop().iterdir():
            written = path.relative_to(folder).as_posix().replace("\\", "/")
            name = PurePosixPath(written)
            is_clutter = CLUTTER.intersection(name.parts) or name.name.startswith("._")
            if is_clutter or written.endswith("/") or (path.is_dir() and (path / "pyvenv.cfg").exists()):
                continue
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                raise SubmissionError(f"{excerpt(name)} is a link or a device. Put the file itself there.")
            if ".." in name.parts or name.is_absolute():
                raise SubmissionError(
                    f"{excerpt(written)} points outside the submission. Zip its contents only."
                )
            if path.is_dir():
                waiting.append(path)
                continue
            files[name], n_bytes = path, n_bytes + path.stat().st_size
            if len(files) > SUBMISSION_LIMITS.members or n_bytes > SUBMISSION_LIMITS.unpacked_bytes:
                raise SubmissionError(
                    f"the submission is over the limit of {SUBMISSION_LIMITS.members} files or "
                    f"{SUBMISSION_LIMITS.unpacked_bytes // MEGABYTE} MB. Keep only what the method needs."
                )
    return files


def _entry_file(files: list[PurePosixPath]) -> PurePosixPath:
    entries = [name for name in files if name.name in (METHOD_FILE, VERDICT_FILE)]
    if not entries:
        found = ", ".join(excerpt(name) for name in sorted(files)[:5]) or "no files"
        raise SubmissionError(
            f"the submission has no {METHOD_FILE} (it holds {found}). Put the class Method in {METHOD_FILE}."
        )
    depth = min(len(name.parts) for name in entries)
    topmost = sorted(name for name in entries if len(name.parts) == depth)
    if len(topmost) > 1:
        raise SubmissionError(
            f"the submission has two entry files, {excerpt(topmost[0])} and {excerpt(topmost[1])}. Keep one."
        )
    return topmost[0]
