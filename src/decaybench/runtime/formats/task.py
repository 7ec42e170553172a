"""task.yaml: what ingestion needs to know about a phase."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from decaybench.runtime.formats.documents import check_version, read_yaml, versioned, yaml_text
from decaybench.runtime.formats.errors import InputError
from decaybench.runtime.formats.models import ModelSpec

Access = Literal["model", "states"]


@dataclass(frozen=True)
class Task:
    models: tuple[ModelSpec, ...]
    requires_gpu: bool = False
    access: Access = "model"
    deadline_seconds: float | None = None
    """Staging derives it from the phase's time limit, so a competition folder leaves it out."""

    def text(self) -> str:
        settings = {
            "access": self.access,
            "requires_gpu": self.requires_gpu,
            "deadline_seconds": self.deadline_seconds,
            "models": [model.to_dict() for model in self.models],
        }
        return yaml_text(
            versioned("task", {key: value for key, value in settings.items() if value is not None})
        )


def read_task(path: Path) -> Task:
    settings = check_version(read_yaml(path), "task", path)
    try:
        models = tuple(ModelSpec.from_dict(entry) for entry in settings.pop("models"))
        return Task(models, **settings)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged ({error!r}). Restore it, or run `decaybench build`.") from error
