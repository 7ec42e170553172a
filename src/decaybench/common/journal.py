"""Finished steps on disk, so that a stopped run resumes."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.progress import Progress, silent

Key = TypeVar("Key")


class Step(NamedTuple):
    stored_as: str
    """Part of the stored format: changing it orphans every stored result of the step."""
    label: str
    """What the progress bar says. Reword it freely."""

    def about(self, subject: str) -> "Step":
        return Step(f"{self.stored_as}: {subject}", f"{self.label}: {subject}")


class Journal:
    """A result is known by its step and key. It must be JSON, and always comes as read from disk."""

    def __init__(self, folder: Path, progress: Progress = silent, kind: str = "explanation") -> None:
        """`kind` is the stored format."""
        self._kind = kind
        self._folder = folder
        self._progress = progress

    def result(self, step: Step, compute: Callable[[], Any]) -> Any:
        return self.results(step, [None], lambda _: compute())[None]

    def results(self, step: Step, keys: Sequence[Key], compute: Callable[[Key], Any]) -> Mapping[Key, Any]:
        paths = {key: self._folder / f"{fingerprint(step.stored_as, key)}.json" for key in keys}
        waiting = [key for key, path in paths.items() if not path.exists()]
        for done, key in enumerate(waiting, start=len(paths) - len(waiting)):
            self._progress(step.label, done, len(paths))
            record = {"step": step.stored_as, "key": key, "result": compute(key)}
            write_json(paths[key], versioned(self._kind, record))
        if waiting:
            self._progress(step.label, len(paths), len(paths))
        return {key: check_version(read_json(p), self._kind, p)["result"] for key, p in paths.items()}
