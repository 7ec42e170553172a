"""A competition's folder, or its unpacked bundle: finding it, and its settings, phases and data."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Literal

from dateutil import parser

from decaybench.common.schemas import validated
from decaybench.competition.config import COMPETITION_FILE, CompetitionConfig
from decaybench.competition.shipped import SHIPPED
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.archives import BUNDLE_LIMITS, unpack
from decaybench.runtime.formats.names import SEALED_FILE, TASK_FILE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.formats.yaml_files import Location, YamlDocument, read_yaml_document


@dataclass(frozen=True)
class Phase:
    name: str
    """The name of its folders under input_data/ and reference_data/."""
    time_limit: int


@dataclass(frozen=True)
class Competition:
    root: Path
    source: Path
    """What the user named: the folder, or the zip that was unpacked into `root`."""

    @property
    def is_bundle(self) -> bool:
        return self.source != self.root

    @cached_property
    def written(self) -> YamlDocument:
        """competition.yaml as the organizer wrote it, for its line numbers."""
        return read_yaml_document(self.root / COMPETITION_FILE, self.source / COMPETITION_FILE)

    @cached_property
    def config(self) -> CompetitionConfig:
        if not isinstance(self.written.value, dict):
            raise InputError(f"{self.source / COMPETITION_FILE} holds no settings. Restore it.")
        return validated(CompetitionConfig, self.written, self.source / COMPETITION_FILE)

    def place(self, location: Location) -> str:
        """The start of a message about that setting."""
        return f"{self.source / COMPETITION_FILE}, line {self.written.line(location)}"

    @cached_property
    def phases(self) -> tuple[Phase, ...]:
        """In the order of competition.yaml's list."""
        folders = {task.index: PurePosixPath(task.input_data) for task in self.config.tasks}
        phases = []
        for position, phase in enumerate(self.config.phases):
            folder = folders.get(phase.tasks[0])
            if folder is None or folder.parent.name != "input_data":
                raise InputError(
                    f"{self.place(('phases', position, 'tasks'))}: phase {position + 1} needs a task whose "
                    "input_data is input_data/<phase>/. Compare the file with one from `decaybench init`."
                )
            phases.append(Phase(folder.name, phase.time_limit))
        return tuple(phases)

    def phase(self, name: str | None = None) -> Phase:
        """The phase of that name, or else the first."""
        for phase in self.phases:
            if name in (None, phase.name):
                return phase
        raise InputError(
            f"{self.source} has no phase {name!r}: {choices(name, (p.name for p in self.phases))}"
        )

    def time_of(self, phase: Phase, key: Literal["start", "end"]) -> datetime | None:
        """Codabench takes every time for UTC."""
        position = self.phases.index(phase)
        if (written := getattr(self.config.phases[position], key)) is None:
            return None
        try:
            return parser.parse(str(written), ignoretz=True).replace(tzinfo=UTC)
        except (ValueError, OverflowError) as error:
            raise InputError(
                f"{self.place(('phases', position, key))}: {excerpt(written)} is not a date. "
                'Write it like "2026-05-01 18:00:00".'
            ) from error

    def has_ended(self, phase: Phase) -> bool:
        end = self.time_of(phase, "end")
        return end is not None and end < datetime.now(UTC)

    def input_data(self, phase: Phase) -> Path:
        folder = self.root / "input_data" / phase.name
        if not (folder / TASK_FILE).is_file():
            raise InputError(f"{self.source} has no data for the phase {phase.name}. Run `decaybench build`.")
        if (folder / SEALED_FILE).exists():
            raise InputError(
                f"the phase {phase.name} is sealed, so {self.source} lacks its problems. "
                f"Use the zip that `bundle` wrote beside it, {private_zip(self.source).name}."
            )
        return folder

    def reference_data(self, phase: Phase) -> Path:
        return self.root / "reference_data" / phase.name

    def task(self, phase: Phase | None = None) -> Task:
        return read_task(self.input_data(phase or self.phase()) / TASK_FILE)


def private_zip(bundle: Path) -> Path:
    """Where `bundle --seal` puts what stays off the site."""
    return bundle.with_name(f"{bundle.stem}-private.zip")


def find_competition(named: Path | None, *, or_shipped: bool = False) -> Path:
    """The named folder or zip, or else the nearest competition folder from the current one upwards."""
    if named is not None:
        if not named.exists():
            raise InputError(f"{named} does not exist. Give a competition's folder or its bundle zip.")
        return (named.parent if named.name == COMPETITION_FILE else named).resolve()
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / COMPETITION_FILE).is_file():
            return folder
    if or_shipped:
        return SHIPPED
    raise InputError(
        f"there is no {COMPETITION_FILE} in this folder or above it. "
        "Give --competition, or start one with `decaybench init DIR`."
    )


@contextmanager
def open_competition(source: Path) -> Iterator[Competition]:
    """A bundle zip stays unpacked for as long as the block lasts."""
    with scratch_folder() as scratch:
        root = source if source.is_dir() else scratch
        if root != source:
            unpack(source, root, BUNDLE_LIMITS)
        if not (root / COMPETITION_FILE).is_file():
            raise InputError(
                f"{source} has no {COMPETITION_FILE} at its top. Give a competition or its bundle."
            )
        yield Competition(root, source)
