"""A method's cross-validated predictions, as a starting kit stores them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.data_version import labels_version
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.metrics import Floats

ENTRY_FILE = "entry.json"
BASELINES_FOLDER = "baselines"
"""Under the kit's training data, an entry's file for each baseline that the organizers cross-validated."""
_ROUNDING = 1e-4


@dataclass(frozen=True)
class Entry:
    predictions: Floats
    """For each training case. NaN where it was never held out."""
    reads: Reads
    folds: int
    seconds: float | None = None
    """Of a fold, on this machine."""

    def differs_from(self, other: "Entry") -> bool:
        return not np.allclose(self.predictions, other.predictions, rtol=0, atol=_ROUNDING, equal_nan=True)

    def write(self, path: Path, training: pd.DataFrame) -> None:
        rounded = [None if np.isnan(value) else round(value, 6) for value in self.predictions.tolist()]
        about = {"labels": labels_version(training), READS_KEY: self.reads, "folds": self.folds}
        write_json(path, versioned("practice", about | {"seconds": self.seconds, "predictions": rounded}))


def _read_entry(path: Path, training: pd.DataFrame) -> Entry | None:
    """None if it was made on other data."""
    fields = check_version(read_json(path), "practice", path)
    try:
        predictions = np.array(fields["predictions"], float)
        entry = Entry(predictions, Reads(fields[READS_KEY]), fields["folds"], fields["seconds"])
        return entry if fields["labels"] == labels_version(training) else None
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} is damaged ({error!r}). Delete it, and evaluate the method again."
        ) from error


def stored_entries(kit: Path, training: pd.DataFrame) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """By name, the baselines that came with the kit, and the methods that were evaluated in full since."""

    def read(paths: Mapping[str, Path]) -> dict[str, Entry]:
        return {name: entry for name in sorted(paths) if (entry := _read_entry(paths[name], training))}

    shipped = (kit / names.TRAINING_FOLDER / BASELINES_FOLDER).glob("[!.]*.json")
    own = kit.glob(f"results/*/{ENTRY_FILE}")
    return read({path.stem: path for path in shipped}), read({path.parent.name: path for path in own})
