"""The official results tree: where a fit's two files lie, and how they are written and read.

    eval-adoption-<target>__<family>__<control>__L<layer>/<model>/full/<CONTROL>/<fold>/<seed>/0/done/

A sweep makes thousands of these, so this module uses plain strings and system calls, and no pandas.
"""

import csv
import io
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from decaybench.probing.settings import CONTROLS
from decaybench.runtime.formats.errors import InputError, excerpt

METRICS_FILE = "metrics.csv"
PREDICTIONS_FILE = "preds.csv"
Metrics = Mapping[str, float | str]
"""A row of metrics.csv. An empty cell is NaN."""

_MAX_NAME_BYTES = 255
_UNSAFE = re.compile(r'[/\\<>:"|?*\x00-\x1f]' if os.name == "nt" else r"[/\\\x00-\x1f]")
_ESCAPE = re.compile(r"%(?:2F|5C|3[ACEF]|2[2A]|7C|[01][0-9A-F])")
_EXPERIMENT = re.compile(rf"eval-adoption-(.+)__({'|'.join(CONTROLS).lower()})__L(\d+)")
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


class Fit(NamedTuple):
    family: str
    layer: int
    control: str
    seed: int
    fold: int


@dataclass(frozen=True)
class Tree:
    """The fits of one target and one model name in a results folder."""

    root: Path
    target: str
    model_name: str

    @property
    def model_folder(self) -> str:
        return _escaped(self.model_name.replace("/", "__"))

    def check_names(self, families: Iterable[str]) -> None:
        if self.model_folder in ("", ".", "..") or len(self.model_folder.encode()) > _MAX_NAME_BYTES:
            raise InputError(f"--model-name {excerpt(self.model_name)} cannot name a folder. Choose another.")
        for family in families:
            if len(self._experiment(family, CONTROLS[-1], 0).encode()) > _MAX_NAME_BYTES:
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

    def _experiment(self, family: str, control: str, layer: int) -> str:
        return f"eval-adoption-{_escaped(self.target)}__{_escaped(family)}__{control.lower()}__L{layer:03d}"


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
    """Each finished fit of a target, with the name of its model's folder and its own folder."""
    for experiment, subject, control, layer in _experiments(root):
        if not subject.startswith(f"{target}__"):
            continue
        for path in sorted(experiment.glob(f"*/full/{control}/*/*/0/done/{METRICS_FILE}")):
            model_folder, _, _, fold, seed = path.parts[-8:-3]
            if fold.isdecimal() and seed.isdecimal():
                fit = Fit(subject.removeprefix(f"{target}__"), layer, control, int(seed), int(fold))
                yield fit, model_folder, path.parent


def read_metrics(folder: str | Path) -> Metrics | None:
    """None unless the fit is finished. The official probe logs its epochs first, so the last row counts."""
    try:
        with open(f"{folder}/{METRICS_FILE}", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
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
    starts = []
    for index, row_id in enumerate(row_ids):
        key = f"test__{family}__row_{row_id}"
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow([index, [(key, 0, 0, len(key))]])
        starts.append(line.getvalue())
    return starts


def write_fit(folder: str, metrics: Metrics, prediction_lines: Iterable[str]) -> None:
    """metrics.csv appears last and whole, so a fit that has one is finished."""
    cells = [str(value) if value == value else "" for value in metrics.values()]  # NaN is an empty cell
    scratch = f"{folder}/{METRICS_FILE}.partial"  # a fixed name, which the next run takes over
    try:
        _make_folders(folder)
        _write(f"{folder}/{PREDICTIONS_FILE}", ",instance,pred,label,loss,seen\n" + "".join(prediction_lines))
        _write(scratch, f"{','.join(metrics)}\n{','.join(cells)}\n")
        os.replace(scratch, f"{folder}/{METRICS_FILE}")  # noqa: PTH105
    except OSError as error:
        raise InputError(
            f"cannot write {folder}: {error.strerror}. Choose a --results-dir that is writable and has room."
        ) from error


def _make_folders(done: str) -> None:
    """The last three levels are nearly always new, and os.makedirs would look for each of them first."""
    seed = done.removesuffix("/0/done")
    try:
        for folder in (seed, f"{seed}/0", done):
            os.mkdir(folder)  # noqa: PTH102
    except (FileNotFoundError, FileExistsError):
        os.makedirs(done, exist_ok=True)  # noqa: PTH103


def _write(path: str, text: str) -> None:
    content = text.encode()
    descriptor = os.open(path, _NEW_FILE, 0o666)
    try:
        while content:
            content = content[os.write(descriptor, content) :]
    finally:
        os.close(descriptor)
