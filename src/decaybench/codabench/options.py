"""What an organizer chooses about a bundle, beyond competition.yaml."""

from dataclasses import dataclass
from pathlib import Path

from decaybench.runtime.formats.task import Access


@dataclass(frozen=True)
class BundleOptions:
    access: Access = "model"
    image: str | None = None
    queue: str | None = None
    withhold: tuple[str, ...] = ()
    """Phases whose labels stay off the platform."""
    data: Path | None = None
    """Where stored states go instead of into the zip, for the worker's /app/data."""
    seal: tuple[str, ...] = ()
    """Phases whose problems and states stay off it too."""
    store_states: bool = False
    allow_faults: bool = False
    hardware: str | None = None
    """The workers', in the organizer's words."""

    @property
    def has_states(self) -> bool:
        return self.store_states or self.access == "states" or self.data is not None

    def offline_note(self, phase: str) -> str | None:
        """What participants are told of a phase that the site cannot score."""
        if phase in self.seal:
            return (
                "This phase's problems are sealed, so the site only tries each method on training data. The "
                "organizers run it on the real problems once the phase closes. The zeros are not its scores."
            )
        if phase in self.withhold:
            return "The organizers score this phase offline. The zeros are not a method's scores."
        return None
