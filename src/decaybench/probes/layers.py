"""Reading the layer_NNN.npy files of an internals folder."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from decaybench.probes.splits import Floats, Indices
from decaybench.runtime.errors import InputError

_REMEDY = "Run `decaybench encode` again."


def find_layers(folder: Path, asked: Sequence[int], n_rows: int) -> dict[int, Path]:
    """The files of the layers asked for, or of all. Each must hold at least `n_rows` states."""
    matches = ((re.fullmatch(r"layer_(\d+)\.npy", path.name), path) for path in folder.iterdir())
    found = dict(sorted((int(match[1]), path) for match, path in matches if match))
    if not found:
        raise InputError(f"{folder} has no layer_NNN.npy files. `decaybench encode` writes them.")
    if absent := [layer for layer in asked if layer not in found]:
        raise InputError(
            f"--layers has {absent[0]}, but {folder} has no such file. "
            f"Choose from {', '.join(map(str, found))}."
        )
    files = {layer: found[layer] for layer in asked or found}
    for path in files.values():
        if (stored := len(_mapped(path))) < n_rows:
            raise InputError(f"{path} has {stored} rows, but metadata.csv has row_id {n_rows - 1}. {_REMEDY}")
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
        raise InputError(f"{path} is damaged, or is not a NumPy array. {_REMEDY}") from error
    if not isinstance(states, np.ndarray) or states.ndim != 2 or states.dtype.kind not in "fiu":
        raise InputError(f"{path} is not an array of numbers with the shape (rows, width). {_REMEDY}")
    return states
