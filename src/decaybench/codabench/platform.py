"""What participants are told of the runs on the platform: their sizes, the hardware and the image's packages."""

import re

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import deadline_for
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.platform import PLATFORM_FILE, PhaseSize, Platform, read_platform
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.phase_folders import count_problems

PACKAGES_FILE = "image-requirements.txt"
"""In a competition's folder, what `pip freeze` prints in an image of the organizer's own."""

_OUR_LISTS = {"states": ("stock-packages.txt",), "model": ("base-packages.txt", "requirements.txt")}
_CPU_LIBRARIES = ("numpy", "pandas", "scipy", "scikit-learn", "pyyaml", "matplotlib")
_MAIN_LIBRARIES = {
    "states": _CPU_LIBRARIES,
    "model": (*_CPU_LIBRARIES, "torch", "transformers", "accelerate", "peft"),
}


def platform_of(competition: Competition, access: Access, has_states: bool, hardware: str) -> Platform:
    phases = [
        PhaseSize(phase.name, deadline_for(phase.time_limit), *count_problems(folder))
        for phase in competition.phases
        # In an uploaded zip, a sealed phase's stand-in is all there is to go by.
        if (folder := competition.root / "input_data" / phase.name).is_dir()
    ]
    own = competition.root / PACKAGES_FILE
    lists = [own] if own.exists() else [SHIPPED / "docker" / name for name in _OUR_LISTS[access]]
    lines = re.findall(r"(?m)^\s*(\w[\w.-]*)(?:\s*==\s*([\w.]+))?", "\n".join(map(read_text, lists)))
    if not lines:
        raise InputError(
            f"{own} lists no package. Save what `pip freeze` prints in your image, or delete it."
        )
    return Platform(phases, has_states, hardware, {name.lower(): version for name, version in lines})


def known_platform(competition: Competition) -> Platform:
    """A starting kit says what it is. Anything else is taken as it would be bundled with no flags."""
    if (path := competition.root / PLATFORM_FILE).exists():
        return read_platform(path)
    has_states = any(competition.root.glob("input_data/*/states"))
    return platform_of(competition, competition.task().access, has_states, "")


def hardware_sentence(given: str | None, *, has_own_queue: bool) -> str:
    if given:
        return f"The platform's hardware: {' '.join(given.split()).rstrip('.')}."
    if has_own_queue:
        return "The organizers have not stated the platform's hardware."
    return "The platform is Codabench's common queue, which has no GPU. Its cores and memory are not stated."


def main_libraries(platform: Platform, access: Access) -> dict[str, str]:
    """Those that the pages name and the kit installs, with the first two parts of each version that is fixed."""
    return {
        name: ".".join(platform.packages.get(name, "").split(".")[:2]) for name in _MAIN_LIBRARIES[access]
    }
