"""platform.json: what a starting kit knows of the runs on the platform, so that `pack` can warn beforehand."""

from dataclasses import asdict, dataclass
from pathlib import Path

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json

PLATFORM_FILE = "platform.json"


@dataclass(frozen=True)
class PhaseSize:
    """A problem counts once for each model."""

    name: str
    seconds: float
    n_training: int
    n_held_out: int


@dataclass(frozen=True)
class Platform:
    phases: list[PhaseSize]
    has_states: bool
    hardware: str
    packages: dict[str, str]
    """Of the image: each version by pip's name, or an empty one where it is not fixed."""

    def write(self, path: Path) -> None:
        write_json(path, versioned("platform", asdict(self)))


def read_platform(path: Path) -> Platform:
    fields = check_version(read_json(path), "platform", path)
    try:
        return Platform([PhaseSize(**phase) for phase in fields.pop("phases")], **fields)
    except (KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged ({error!r}). Unzip the kit again.") from error
