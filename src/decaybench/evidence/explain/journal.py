"""Finished steps on disk, so that a stopped study resumes."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from decaybench.runtime.formats.documents import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.progress import Progress, silent

Key = TypeVar("Key")


class Journal:
    """A step is known by its label and key. Its result must be JSON, and always comes as read from disk."""

    def __init__(self, folder: Path, progress: Progress = silent) -> None:
        self._folder = folder
        self._progress = progress

    def step(self, label: str, compute: Callable[[], Any]) -> Any:
        return self.steps(label, [None], lambda _: compute())[None]

    def steps(self, label: str, keys: Sequence[Key], compute: Callable[[Key], Any]) -> Mapping[Key, Any]:
        paths = {key: self._folder / f"{fingerprint(label, key)}.json" for key in keys}
        waiting = [key for key, path in paths.items() if not path.exists()]
        for done, key in enumerate(waiting, start=len(paths) - len(waiting)):
            self._progress(label, done, len(paths))
            step = {"step": label, "key": key, "result": compute(key)}
            write_json(paths[key], versioned("explanation", step))
        if waiting:
            self._progress(label, len(paths), len(paths))
        return {key: check_version(read_json(p), "explanation", p)["result"] for key, p in paths.items()}
