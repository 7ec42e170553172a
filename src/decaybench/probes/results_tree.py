"""The official results tree: where a fit's two files lie, and how they are written and read.

eval-adoption-<target>__<family>__<control>__L<layer>/<model>/full/<CONTROL>/<fold>/<seed>/0/done/

A sweep makes thousands of these, so their paths are plain strings: pathlib adds a tenth to its time.
"""

# ruff: noqa: PTH103, PTH105, PTH123

import csv
import io
import math
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from decaybench.probes.settings import CONTROLS
from decaybench.runtime.errors import InputError, SetupError, excerpt

METRICS_FILE = "metrics.csv"
PREDICTIONS_FILE = "preds.csv"
Metrics = Mapping[str, float | str]
"""A row of metrics.csv. An empty cell is NaN."""

_MAX_NAME_BYTES = 255
_UNSAFE = re.compile(r'[/\\<>:"|?*\x00-\x1f]' if os.name == "nt" else r"[/\\\x00-\x1f]")
_ESCAPE = re.compile(r"%(?:2F|5C|3[ACEF]|2[2A]|7C|[01][0-9A-F])")
_EXPERIMENT = re.compile(rf"eval-adoption-(.+)__({'|'.join(CONTROLS).lower()})__L(\d+)")


class Fit(NamedTuple):
    family: str
    layer: int
    control: str
    seed: int
    fold: int


@dataclass(frozen=True)
class ResultsTree:
    """The fits of one target and one model name in a results folder."""

    root: Path
    target: str
    model_name: str

    @property
    def model_folder(self) -> str:
        return _escaped(self.model_name.replace("/", "__"))

    def check_names(self, families: Iterable[str]) -> None:
        if self.model_folder in ("", ".", "..") or _n_bytes(self.model_folder) > _MAX_NAME_BYTES:
            raise InputError(f"--model-name {excerpt(self.model_name)} cannot name a folder. Choose another.")
        for family in families:
            if _n_bytes(self._experiment(family, CONTROLS[-1], 0)) > _MAX_NAME_BYTES:
                raise InputError(
                    f"the permutation type {excerpt(family)} is too long to be part of a folder's name. "
                    "Shorten it in metadata.csv, or leave it out with --permutation-types."
                )

    def folder(self, fit: Fit) -> str:
        return (
            f"{self.root}/{self._experiment(fit.family, fit.control, fit.layer)}/{self.model_folder}"
            f"/full/{fit.control}/{fit.fold}/{fit.seed}/0/done"
        )

    def is_finished(self, fit: Fit) -> bool:
        return read_metrics(self.folder(fit)) is not None

    def finished(self) -> Iterator[tuple[Fit, Path]]:
        """Each fit that has a metrics file, and its folder."""
        for fit, model_folder, folder in find_fits(self.root, self.target):
            if model_folder == self.model_folder:
                yield fit, folder

    def delete_fits(self) -> None:
        """Only the folders of its own fits, and the folders that this leaves empty."""
        for _, folder in list(self.finished()):
            shutil.rmtree(folder)
            with suppress(OSError):
                for parent in folder.relative_to(self.root).parents[:-1]:
                    (self.root / parent).rmdir()

    def _experiment(self, family: str, control: str, layer: int) -> str:
        return f"eval-adoption-{_escaped(self.target)}__{_escaped(family)}__{control.lower()}__L{layer:03d}"


def _n_bytes(name: str) -> int:
    try:
        return len(os.fsencode(name))
    except UnicodeEncodeError as error:
        raise SetupError(
            f"this locale cannot spell the folder name {name!a}. Set PYTHONUTF8=1, or use a UTF-8 locale."
        ) from error


def _escaped(name: str) -> str:
    return _UNSAFE.sub(lambda match: f"%{ord(match[0]):02X}", name)


def _experiments(root: Path) -> Iterator[tuple[Path, str, str, int]]:
    """Each top folder, its `<target>__<family>`, its control and its layer."""
    for folder in sorted(root.glob("eval-adoption-*")):
        if match := _EXPERIMENT.fullmatch(folder.name):
            subject = _ESCAPE.sub(lambda escape: unquote(escape[0]), match[1])
            yield folder, subject, match[2].upper(), int(match[3])


def find_targets(root: Path) -> set[str]:
    return {subject.partition("__")[0] for _, subject, _, _ in _experiments(root)}


def find_fits(root: Path, target: str) -> Iterator[tuple[Fit, str, Path]]:
    """Each fit of a target that has a metrics file, with the name of its model's folder and its own folder."""
    for experiment, subject, control, layer in _experiments(root):
        if not subject.startswith(f"{target}__"):
            continue
        family = subject.removeprefix(f"{target}__")
        for path in sorted(experiment.glob(f"*/full/{control}/*/*/0/done/{METRICS_FILE}")):
            model, _, _, fold, seed, *_ = path.parts[len(experiment.parts) :]
            if fold.isdecimal() and seed.isdecimal():
                yield Fit(family, layer, control, int(seed), int(fold)), model, path.parent


def read_metrics(folder: str | Path) -> Metrics | None:
    """None unless the fit is finished. The official probe logs its epochs first, so the last row counts."""
    try:
        with open(f"{folder}/{METRICS_FILE}", encoding="utf-8-sig", newline="") as file:
            rows = [row for row in csv.reader(file) if row]
    except (FileNotFoundError, NotADirectoryError, UnicodeDecodeError, csv.Error):
        return None
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}. Check that file.") from error
    if len(rows) < 2 or len(rows[-1]) != len(rows[0]):
        return None
    return dict(zip(rows[0], map(_value, rows[-1]), strict=True))


def _value(cell: str) -> float | str:
    try:
        return float(cell) if cell else math.nan
    except ValueError:
        return cell


def prediction_starts(family: str, row_ids: Sequence[int]) -> list[str]:
    """The first two cells of each line of preds.csv, which all fits of a split share."""
    keys = (f"test__{family}__row_{row_id}" for row_id in row_ids)
    text = io.StringIO()
    csv.writer(text).writerows((index, [(key, 0, 0, len(key))]) for index, key in enumerate(keys))
    return text.getvalue().splitlines()  # repr has escaped any line break in the name


def write_fit(folder: str, metrics: Metrics, prediction_lines: Iterable[str]) -> None:
    """metrics.csv appears last and whole, so a fit that has one is finished."""
    cells = [str(value) if value == value else "" for value in metrics.values()]  # NaN is an empty cell
    scratch = f"{folder}/{METRICS_FILE}.partial"  # a fixed name, which the next run takes over
    try:
        os.makedirs(folder, exist_ok=True)
        with open(f"{folder}/{PREDICTIONS_FILE}", "wb") as file:
            file.write((",instance,pred,label,loss,seen\n" + "".join(prediction_lines)).encode())
        with open(scratch, "wb") as file:
            file.write(f"{','.join(metrics)}\n{','.join(cells)}\n".encode())
        os.replace(scratch, f"{folder}/{METRICS_FILE}")
    except OSError as error:
        raise InputError(
            f"cannot write {folder}: {error.strerror}. Choose a --results-dir that is writable and has room."
        ) from error
