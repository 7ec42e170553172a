"""The internals folder, which `encode` writes and `probe` reads.

encoding.json   the identity of the run
states/         the state store: each distinct problem once, in shards. A restart goes on from here.
layer_NNN.npy   (rows, width)
metadata.csv    removed first and written last, so a folder that has it is whole
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.common.output_folder import OutputFolder
from decaybench.probes.splits import Floats, Indices
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import MEGABYTE, atomic_path, content_hash
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.tables import table_text
from decaybench.runtime.progress import Progress

Identity = dict[str, Any]

METADATA_FILE = "metadata.csv"
_RECORD_FILE = "encoding.json"
_LAYER_FILES = "layer_[0-9]*.npy"
_CHANGES = {
    "data": "the data has other rows or values",
    "prompt": f"the prompt was another ({_RECORD_FILE} has its text)",
}
_REMEDY = "Choose another --output-dir, or add --overwrite to replace its files."
_ENCODE_AGAIN = "Run `decaybench encode` again."
_CHUNK_BYTES = 16 * MEGABYTE
_CHUNK_ROWS = 2000


def run_identity(spec: ModelSpec, metadata: pd.DataFrame) -> Identity:
    """The data is known by what was read, so saving the table another way changes nothing."""
    digest = hashlib.sha256()
    for chunk in _metadata_chunks(metadata):
        digest.update(chunk)
    model = spec.identity()
    return {
        "model": model.pop("checkpoint"),
        **model,
        "data": {"rows": len(metadata), "sha256": digest.hexdigest()},
    }


def _metadata_chunks(metadata: pd.DataFrame) -> Iterator[bytes]:
    for start in range(0, len(metadata), _CHUNK_ROWS):
        text = table_text(metadata.iloc[start : start + _CHUNK_ROWS], header=start == 0)
        yield text.encode()


class InternalsFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.output = OutputFolder(path, "encoded states", _REMEDY)
        self.store_root = path / "states"
        self._record = path / _RECORD_FILE
        self._metadata = path / METADATA_FILE

    def claim(self, identity: Identity) -> None:
        """Record that the folder is this run's, unless it holds the work of another."""
        self.output.claim(marker=_RECORD_FILE, among=[METADATA_FILE, _LAYER_FILES])
        if not (self._metadata.exists() or _layer_files(self.path) or any(self.store_root.glob("*/*.npy"))):
            self._record.unlink(missing_ok=True)  # that run stored nothing
        self.output.resume(_RECORD_FILE, "encoding", identity, _CHANGES)

    def revisions(self) -> dict[str | None, str | None]:
        """The one that its states are filed under, as `ModelSpec.with_present_weights` takes it."""
        return {self._recorded().get("revision"): None} if self._record.exists() else {}

    def check_metadata_unedited(self, identity: Identity) -> None:
        if self._metadata.is_file() and content_hash(self._metadata) != identity["data"]["sha256"]:
            raise InputError(
                f"{self.path} lacks a whole layer file, and its metadata.csv was edited. {_REMEDY}"
            )

    def finished_shape(self) -> tuple[int, int, int] | None:
        """Rows, layers and width, if every file of the recorded run is there at its full size."""
        recorded = self._recorded()
        if "layers" not in recorded or not self._metadata.is_file():
            return None
        shape = (recorded["data"]["rows"], recorded["width"])
        try:
            whole = all(_mapped(self._layer(n)).shape == shape for n in range(recorded["layers"]))
        except InputError:
            return None
        return (shape[0], recorded["layers"], shape[1]) if whole else None

    def publish(
        self,
        identity: Identity,
        metadata: pd.DataFrame,
        texts: Sequence[str],
        store: StateStore,
        progress: Progress,
    ) -> None:
        """Write the official files from the store, a few rows at a time. Old ones go when the new are ready."""
        n_layers, width = store.shape()
        step = max(1, _CHUNK_BYTES // (4 * n_layers * width))
        header = {"descr": "<f4", "fortran_order": False, "shape": (len(texts), width)}
        with atomic_path(self._metadata) as new_metadata, ExitStack() as renames:
            with ExitStack() as opened:
                scratches = [renames.enter_context(atomic_path(self._layer(n))) for n in range(n_layers)]
                files = [opened.enter_context(scratch.open("wb")) for scratch in scratches]
                for file in files:
                    np.lib.format.write_array_header_1_0(file, header)
                for start in range(0, len(texts), step):
                    states = store.read(texts[start : start + step])
                    for layer, file in enumerate(files):
                        file.write(states[:, layer].astype("<f4").tobytes())
                    progress("Writing layers", start + len(states), len(texts))
                opened.enter_context(new_metadata.open("wb")).writelines(_metadata_chunks(metadata))
            for old in [self._metadata, *_layer_files(self.path).values()]:
                old.unlink(missing_ok=True)
            write_json(self._record, versioned("encoding", {**identity, "layers": n_layers, "width": width}))

    def _recorded(self) -> dict[str, Any]:
        return check_version(read_json(self._record), "encoding", self._record)

    def _layer(self, number: int) -> Path:
        return self.path / f"layer_{number:03d}.npy"


def _layer_files(folder: Path) -> dict[int, Path]:
    matches = ((re.fullmatch(r"layer_(\d+)\.npy", path.name), path) for path in folder.glob(_LAYER_FILES))
    return dict(sorted((int(match[1]), path) for match, path in matches if match))


def find_layers(folder: Path, asked: Sequence[int], n_rows: int) -> dict[int, Path]:
    """The files of the layers asked for, or of all. Each must hold at least `n_rows` states."""
    if not (found := _layer_files(folder)):
        raise InputError(f"{folder} has no layer_NNN.npy files. `decaybench encode` writes them.")
    if absent := [layer for layer in asked if layer not in found]:
        raise InputError(
            f"--layers has {absent[0]}, but {folder} has no such file. "
            f"Choose from {', '.join(map(str, found))}."
        )
    files = {layer: found[layer] for layer in asked or found}
    for path in files.values():
        if (stored := len(_mapped(path))) < n_rows:
            raise InputError(
                f"{path} has {stored} rows, but metadata.csv has row_id {n_rows - 1}. {_ENCODE_AGAIN}"
            )
    return files


def read_states(path: Path, row_ids: Indices) -> Floats:
    """A new array of (rows, width)."""
    states = np.asarray(_mapped(path)[row_ids])
    if not np.isfinite(states).all():
        row_id = row_ids[np.isfinite(states).all(axis=1).argmin()]
        raise InputError(
            f"{path} has a NaN or an infinity in row {row_id}, as when float16 overflows. "
            "Encode in another dtype, or leave this layer out with --layers."
        )
    return states.astype(np.float64)


def _mapped(path: Path) -> NDArray[np.floating]:
    try:
        states = np.load(path, mmap_mode="r")
    except (OSError, ValueError, EOFError) as error:
        raise InputError(f"{path} is damaged, or is not a NumPy array. {_ENCODE_AGAIN}") from error
    if not isinstance(states, np.ndarray) or states.ndim != 2 or states.dtype.kind not in "fiu":
        raise InputError(f"{path} is not an array of numbers with the shape (rows, width). {_ENCODE_AGAIN}")
    return states
