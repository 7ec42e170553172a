"""The labels of a run in containers: the scorer gets them, even if withheld, and no submission can read them."""

import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from decaybench.runs.bulk_downloads import is_bulk_zip
from decaybench.runs.phase_run import PhaseRun
from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, fingerprint
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.scoring.labels import read_labels

_TELLING_NAMES = (
    names.LABELS_FILE,
    names.VARIANTS_FILE,
    names.REPORT_FILE,
    "benchmark.yaml",
    "reference_data",
)
_REMEDY = "and every submission can read --data. Give a folder that holds only weights and states."


def stage_labels(run: PhaseRun, given: Path | None, *, may_lack_cases: bool = False) -> Path:
    """Gives the scorer the `given` labels, or else the competition's, and returns their path.

    They are checked as it would, so that a wrong file is found before any submission is blamed for it.
    """
    source = given or run.competition.reference_data(run.phase) / names.LABELS_FILE
    if not given and not source.is_file():
        raise InputError(
            f"{run.competition.source} has no labels for {run.phase.name}. "
            f"Give the organizers' reference_data/{run.phase.name}/{names.LABELS_FILE} as --labels."
        )
    labels = read_labels(source).filter(["case_id", names.DECAY, "group", "decay_se"])
    cases = read_case_table(run.folders.input_data)
    ids, wanted = pd.Index(labels["case_id"]), pd.Index(cases["case_id"])
    for odd, fault in (
        ([] if may_lack_cases else wanted.difference(ids), "lacks"),
        (ids.difference(wanted), "has, beyond the phase's,"),
    ):
        if len(odd):
            raise InputError(
                f"{source} {fault} {len(odd)} cases (first: {excerpt(odd[0])}). Give this phase's labels, with "
                "one row for each case and an empty decay where there is none, or choose another --phase."
            )
    # Skill is measured within each model and family, which a file of ids and decays alone does not name.
    details = cases[["case_id", "problem_id", "model_id", names.FAMILY]]
    details = read_task(run.folders.input_data / names.TASK_FILE).with_lineages(details)
    write_table(run.labels, labels.merge(details, on="case_id"))
    return source


def inspect_data(data: Path, private: Mapping[str, Path], labels: Path) -> str:
    """Refuses a --data that holds labels or overlaps a `private` path. Returns a fingerprint of its listing."""
    if not data.is_dir():
        raise InputError(f"--data {data} is not a folder. Give the one that `decaybench weights` filled.")
    data = data.resolve()
    if Path(tempfile.gettempdir()).resolve().is_relative_to(data):
        raise InputError(f"{data} holds the temporary folder, where the labels are unpacked, {_REMEDY}")
    for description, path in private.items():
        if path.resolve().is_relative_to(data) or data.is_relative_to(path.resolve()):
            raise InputError(f"{data} overlaps {description}, {_REMEDY}")
    listing = []
    # Links to folders are not followed: in a container they lead nowhere outside the mount.
    for path in data.rglob("*"):
        if path.is_socket():
            raise InputError(f"{path} is a socket, which leads out of the container, {_REMEDY}")
        if path.suffix.lower() == ".zip" and is_bulk_zip(path):
            raise InputError(f"{path} holds the participants' entries, {_REMEDY}")
        size = path.stat().st_size if path.is_file() else 0
        is_copy = size == labels.stat().st_size and content_hash(path) == content_hash(labels)
        if path.name in _TELLING_NAMES or is_copy or _is_bundle(path):
            raise InputError(f"{path} may give the labels away, {_REMEDY}")
        listing.append((path.relative_to(data).as_posix(), size))
    return fingerprint(sorted(listing))


def _is_bundle(path: Path) -> bool:
    if path.suffix.lower() != ".zip" or not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return any(part in _TELLING_NAMES for name in archive.namelist() for part in name.split("/"))
    except (OSError, zipfile.BadZipFile):
        return False
