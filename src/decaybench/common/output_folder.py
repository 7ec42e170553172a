"""The folder that a command writes: whose it is, who is writing it, and what it was begun with."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import atomic_path, remove
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.scratch import clear_leftovers

LOCK_FILE = ".decaybench.lock"


@dataclass(frozen=True)
class OutputFolder:
    """Keeps a command from spoiling a person's files, a running command's, or those of a run with other settings.

    Its owner decides what is stored in it, and in which format.
    """

    path: Path
    contents: str
    """What belongs there, for messages: "a study"."""
    remedy: str = "Choose another --out."

    @contextmanager
    def locked(self, *, wait: bool = False) -> Iterator[None]:
        """Makes the folder, keeps other runs out, and clears what killed ones left, down to two folders below.

        With `wait`, runs share the folder and take turns at this block. Otherwise a second run is refused.
        """
        made = [folder for folder in (self.path, *self.path.parents) if not folder.exists()]
        lock = FileLock(self.path / LOCK_FILE)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=wait)
        except Timeout:
            raise InputError(
                f"another decaybench command is writing {self.path}, and has not finished. {self.remedy}"
            ) from None
        except OSError as error:
            raise InputError(f"cannot write {self.path}: {error.strerror}. {self.remedy}") from error
        try:
            for folder in (self.path, *self.path.glob("[!.]*/"), *self.path.glob("[!.]*/[!.]*/")):
                clear_leftovers(folder, locked=not wait)
            yield
        finally:
            # Deleted while it is held: filelock does not take a lock whose file has gone.
            with suppress(OSError):
                (self.path / LOCK_FILE).unlink()
                for folder in [] if wait else made:
                    folder.rmdir()  # fails unless the run wrote nothing
            lock.release()

    def claim(
        self, own: Sequence[str] = (), marker: str | None = None, among: Sequence[str] = ("[!.]*",)
    ) -> None:
        """Refuses a folder that holds somebody's work: an entry that matches `among`, and not `own`.

        Both are patterns for names. A folder that has the file `marker` is ours, whatever was added to it.
        """
        if self.path.is_file():
            raise InputError(f"cannot write {self.path}: it is a file, not a folder. {self.remedy}")
        if marker and (self.path / marker).is_file():
            return
        for path in sorted(path for pattern in among for path in self.path.glob(pattern)):
            if not any(fnmatchcase(path.name, pattern) for pattern in (*own, LOCK_FILE)):
                raise InputError(
                    f"{self.path} already holds something other than {self.contents}, "
                    f"such as {excerpt(path.name)}. {self.remedy}"
                )

    def resume(
        self, record: str, kind: str, settings: Mapping[str, Any], phrases: Mapping[str, str] | None = None
    ) -> None:
        """Stores `settings` in the JSON file `record`, of format `kind`, or refuses others than it has."""
        path = self.path / record
        if not path.is_file():
            write_json(path, versioned(kind, settings))
        elif changes := changed_settings(check_version(read_json(path), kind, path), settings, phrases):
            raise InputError(
                f"{self.path} holds {self.contents} made with other settings: {'; '.join(changes)}. {self.remedy}"
            )


def changed_settings(
    recorded: Mapping[str, Any], settings: Mapping[str, Any], phrases: Mapping[str, str] | None = None
) -> list[str]:
    """Words for each of `settings` that was recorded otherwise. One that was not recorded counts as None.

    Values are compared as given, so give them as JSON has them: lists, not tuples.
    `phrases` has the words for settings whose values would tell a person nothing, such as hashes.
    """
    return [
        (phrases or {}).get(name, f"{name} was {_shown(recorded.get(name))} and is now {_shown(value)}")
        for name, value in settings.items()
        if recorded.get(name) != value
    ]


def _shown(value: object) -> str:
    return excerpt(",".join(map(str, value)) if isinstance(value, list) else value, 200)


@contextmanager
def new_folder(root: Path, contents: str = "a new competition") -> Iterator[Path]:
    """A scratch folder whose contents appear at `root` if the block succeeds. `root` must be missing or empty."""
    root = root.resolve()
    folder = OutputFolder(root, contents, "Name a new or empty folder.")
    with folder.locked():
        # The folder is filled, not replaced: it may be a shell's working folder, or a repository.
        whole = root / ".decaybench.new"
        folder.claim(own=[".git", whole.name], among=["*"])
        remove(whole)
        with atomic_path(whole) as scratch:
            scratch.mkdir()
            yield scratch
        for path in list(whole.iterdir()):
            path.rename(root / path.name)
        whole.rmdir()
