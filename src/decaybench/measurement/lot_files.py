"""A folder of small immutable files, each with one lot of results and named by their hash."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.files import fingerprint, write_text

IDENTITY_FILE = "identity.json"


class LotFiles:
    def __init__(self, root: Path, identity: Mapping[str, Any]) -> None:
        self._identity = identity
        self.folder = root / fingerprint(identity)

    def paths(self) -> list[Path]:
        return sorted(self.folder.glob("[0-9a-f]*.json"))

    def write(self, lot: Mapping[str, Any]) -> None:
        if not (self.folder / IDENTITY_FILE).exists():
            write_json(self.folder / IDENTITY_FILE, versioned("measurements", self._identity))
        results = dict(sorted(lot.items()))
        text = json.dumps(versioned("measurements", {"results": results}), separators=(",", ":"))
        write_text(self.folder / f"{fingerprint(results)}.json", text + "\n")


def read_lots(paths: list[Path]) -> Iterator[tuple[str, Any]]:
    """Each key with its entry."""
    for path in paths:
        results = check_version(read_json(path), "measurements", path).get("results")
        if fingerprint(results) != path.stem:
            raise InputError(f"{path} was changed after it was written. Restore it, or delete it.")
        yield from (results or {}).items()
