"""The submissions of a run, and their names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from decaybench.competition.shipped import baselines
from decaybench.runs.bulk_downloads import FAILED_FILE, is_entry_name
from decaybench.runs.downloads import is_download
from decaybench.runs.standings import STANDINGS_FILE
from decaybench.runtime.errors import InputError, choices
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.formats.submissions import METHOD_FILE, VERDICT_FILE

MAX_NAME_BYTES = 120


@dataclass(frozen=True)
class Submission:
    name: str
    """Unique in its run, and usable as a folder's name."""
    path: Path
    id: int | None = None
    owner: str | None = None
    """With the id, as Codabench has them, if it was downloaded from there."""

    @property
    def identity(self) -> dict[str, Any]:
        """As results record it."""
        return {"submission_id": self.id, "owner": self.owner}

    def results(self, out: Path) -> Path:
        return out / "submissions" / self.name


def locate(given: str) -> Path:
    """A path, or else the baseline of that name."""
    if Path(given).exists():
        return Path(given).resolve()
    if given in baselines():
        return baselines()[given]
    raise InputError(
        f"{given!r} is no file, folder or baseline. For a baseline, {choices(given, baselines())}"
    )


def find_submissions(
    paths: Sequence[Path], leave_out: Sequence[Path], warn: Callable[[str], None]
) -> list[Path]:
    """A folder with no entry file of its own stands for the zips and submission folders below it.

    What `codabench download` wrote stays one path.
    """
    skipped = {path.resolve() for path in leave_out}
    others: list[Path] = []

    def submissions_in(folder: Path) -> Iterator[Path]:
        has_method = any((folder / name).is_file() for name in (METHOD_FILE, VERDICT_FILE))
        if has_method or is_entry_name(folder.name) or is_download(folder):
            yield folder
            return
        for path in sorted(folder.iterdir()):
            if path.name.startswith((".", "__MACOSX")) or path.resolve() in skipped:
                continue
            if path.is_dir() and not path.is_symlink():
                yield from submissions_in(path)
            elif path.suffix.lower() == ".zip" and path.is_file():
                yield path
            elif path.name != FAILED_FILE:
                others.append(path)

    gathered = []
    for path in paths:
        try:
            found = list(submissions_in(path)) if path.is_dir() else [path]
        except OSError as error:
            raise InputError(
                f"cannot read {error.filename}: {error.strerror}. Open it up or move it."
            ) from error
        if not found and (path / STANDINGS_FILE).exists():
            raise InputError(f"{path} holds results. To score them again, add --from-predictions.")
        if not found:
            raise InputError(
                f"{path} holds no zip and no {METHOD_FILE}. Give a submission, or a folder of them."
            )
        gathered += found
    if others:
        shown = ", ".join(printable(path.name) for path in others[:5]) + (", ..." if others[5:] else "")
        warn(f"left out, as neither a zip nor a submission's folder: {shown} ({len(others)} in all).")
    return gathered


def name_submissions(paths: Sequence[Path], taken: Sequence[str] = ()) -> list[Submission]:
    """Each is named by its stem. Where stems are alike, the folders above tell them apart, or else a number."""
    distinct = list(dict.fromkeys(paths))
    stems = [folder_name(path.name if path.is_dir() else path.stem) for path in distinct]
    folded = [stem.casefold() for stem in stems]
    submissions, used = [], {name.casefold() for name in taken}
    for path, stem in zip(distinct, stems, strict=True):
        base = name = (
            stem if folded.count(stem.casefold()) == 1 else folder_name(f"{path.parent.name}-{stem}")
        )
        number = 1
        # Some file systems ignore case.
        while name.casefold() in used:
            number += 1
            name = f"{base}-{number}"
        used.add(name.casefold())
        submissions.append(Submission(name, path))
    return submissions


def entry_name(owner: str, submission_id: int) -> str:
    """As the site's own table of results has it."""
    return f"{folder_name(owner)[:50]}-{submission_id}"


def folder_name(text: str) -> str:
    name = re.sub(r"[/\\]", "_", printable(text)).encode()[:MAX_NAME_BYTES].decode(errors="ignore")
    return name.strip(". ") or "submission"
