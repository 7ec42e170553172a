"""task.yaml: what ingestion needs to know about a phase."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.json_files import VERSION_KEY, check_version, read_json, versioned, write_json
from decaybench.runtime.formats.models import Dtype, ModelSpec, with_siblings_marked
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text

if TYPE_CHECKING:
    import pandas as pd

Access = Literal["model", "states"]
DEFAULT_TEMPERATURE = 0.6
ABOUT_REPLIES = frozenset({"step_layers", "step_points", "max_steps", "shown_variant_samples"})
"""The settings that mean nothing without `shown_samples`."""


@dataclass(frozen=True)
class MeasurementSettings:
    """How a competition's labels were measured: `cases.measurement`.

    Attributes
    ----------
    mode : "exact" or "sampled"
        An exact accuracy is the probability of answering rightly at once. A sampled one is the share of
        step-by-step replies that are right.
    temperature : float
    top_p, top_k, min_p, max_tokens : numbers, or None in exact mode
        The other options that replies were sampled with. A `top_k` of 0 is no limit.
    base_samples, variant_samples : int, or None in exact mode
        Replies to each original, and to each variant.
    votes : int
        Above 1, an accuracy is the chance that the majority among so many replies is right.
    shown_samples : int
        Further replies to each original, which `Cases.replies` gives. With 0 there are none.
    step_layers : tuple of int
        The layers that `Cases.step_states` has.
    step_points, max_steps : tuple of str, int
        The kinds of point that it has, and the most steps of one reply.
    shown_variant_samples : int
        Replies to each training variant, which `Cases.variant_replies` gives.
    answer_layers : tuple of int
        The layers of the pools "answer" and "numbers". With none, there is no `Cases.stored_answers` either.
    dtype : str
        What this model is run in. It is "auto" where that is left to the machine.
    is_recorded : bool
        False where the competition does not say, as an imported one does not. The mode is then told from
        the prompt, and the temperature is the default.

    Examples
    --------
    >>> cases.measurement.mode, cases.measurement.temperature, cases.measurement.dtype
    ('exact', 0.6, 'float32')
    """

    mode: Literal["exact", "sampled"]
    temperature: float = DEFAULT_TEMPERATURE
    top_p: float | None = None
    top_k: int | None = None
    min_p: float | None = None
    max_tokens: int | None = None
    base_samples: int | None = None
    variant_samples: int | None = None
    dtype: Dtype = "auto"
    is_recorded: bool = True
    shown_samples: int = 0
    step_layers: tuple[int, ...] = ()
    step_points: tuple[str, ...] = ()
    max_steps: int = 0
    shown_variant_samples: int = 0
    answer_layers: tuple[int, ...] = ()
    votes: int = 1

    def __post_init__(self) -> None:
        for name in ("step_layers", "step_points", "answer_layers"):
            object.__setattr__(self, name, tuple(getattr(self, name)))  # a file has lists


@dataclass(frozen=True)
class Task:
    models: tuple[ModelSpec, ...]
    requires_gpu: bool = False
    access: Access = "model"
    deadline_seconds: float | None = None
    """Staging derives it from the phase's time limit, so a competition folder leaves it out."""
    measurement: MeasurementSettings | None = None
    holds_models_out: bool = False
    """The cases to predict are then of other models than the training ones, and one method serves a whole lineage."""

    def of(self, model_ids: Iterable[str]) -> "Task":
        """With those models alone, if models are held out: one phase must not show another's."""
        kept = set(model_ids)
        return replace(
            self, models=tuple(m for m in self.models if m.id in kept or not self.holds_models_out)
        )

    @property
    def lineages(self) -> list[list[ModelSpec]]:
        """The models that each run of a method serves. Unless models are held out, each is alone."""
        found: dict[str, list[ModelSpec]] = {}
        for model in self.models:
            found.setdefault(model.lineage if self.holds_models_out else model.id, []).append(model)
        return list(found.values())

    def lineage_of(self, model: ModelSpec) -> list[ModelSpec]:
        return next((models for models in self.lineages if model in models), [model])

    def with_lineages(self, cases: "pd.DataFrame") -> "pd.DataFrame":
        """If models are held out, the table with the column that tells the scorer so."""
        lineages = {model.id: model.lineage for model in self.models}
        return (
            cases.assign(**{names.LINEAGE: cases["model_id"].map(lineages)})
            if self.holds_models_out
            else cases
        )

    @property
    def has_replies(self) -> bool:
        return bool(self.measurement and self.measurement.shown_samples)

    @property
    def step_layers(self) -> tuple[int, ...]:
        return self.measurement.step_layers if self.measurement else ()

    @property
    def answer_layers(self) -> tuple[int, ...]:
        return self.measurement.answer_layers if self.measurement else ()

    @property
    def votes(self) -> int:
        return self.measurement.votes if self.measurement else 1

    @property
    def data_files(self) -> tuple[str, ...]:
        """Those of a phase's input data, besides this one and the states."""
        tables = (names.TRAIN_FILE, names.TRAIN_VARIANTS_FILE, names.CASES_FILE)
        return (*tables, *(names.REPLY_FILES if self.has_replies else ()))

    def model(self, model_id: str | None) -> ModelSpec:
        """The model with that id, or with none the first."""
        models = {model.id: model for model in self.models}
        if model_id is not None and model_id not in models:
            raise InputError(f"there is no model {excerpt(model_id)}: {choices(model_id, models)}")
        return models[model_id] if model_id else self.models[0]

    def measurement_of(self, model: ModelSpec) -> MeasurementSettings:
        unrecorded = MeasurementSettings(
            "exact" if model.prompt.reply_start else "sampled", is_recorded=False
        )
        return replace(self.measurement or unrecorded, dtype=model.dtype)

    def recorded_measurement(self) -> dict[str, object] | None:
        if self.measurement is None:
            return None
        unsaid = ["dtype", "is_recorded", *(() if self.has_replies else ("shown_samples", *ABOUT_REPLIES))]
        unsaid += () if self.answer_layers else ("answer_layers",)
        unsaid += () if self.votes > 1 else ("votes",)
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in asdict(self.measurement).items()
            if value is not None and key not in unsaid
        }

    def text(self, folder: Path | None = None) -> str:
        """Adapters are named as seen from `folder`, where the file will be, so that both can move together."""
        models = [model.to_dict() for model in self.models]
        for entry, model in zip(models, self.models, strict=True):
            if folder and model.adapter_folder:
                entry["adapter"] = (
                    "./" + Path(os.path.relpath(model.adapter_folder, folder.resolve())).as_posix()
                )
        settings = {
            "access": self.access,
            "requires_gpu": self.requires_gpu,
            "deadline_seconds": self.deadline_seconds,
            "measurement": self.recorded_measurement(),
            "holds_models_out": self.holds_models_out or None,
            "models": models,
        }
        document = versioned("task", {key: value for key, value in settings.items() if value is not None})
        # The oldest version that holds it: an old bundle's own programs must still read it once it is staged.
        needed = {1: True, 2: self.measurement, 3: self.answer_layers, 4: self.votes > 1}
        needed[5] = self.holds_models_out or any(model.adapter for model in self.models)
        document[VERSION_KEY] = max(version for version, is_needed in needed.items() if is_needed)
        return yaml_text(document)


def with_models_of(task: Task, others: Iterable[Task]) -> Task:
    """Where models are held out, each phase lists only its own."""
    if not task.holds_models_out:
        return task
    models = {model.id: model for each in (task, *others) for model in each.models}
    return replace(task, models=tuple(models[name] for name in sorted(models)))


def stage_task(task: Task, folder: Path) -> None:
    """Writes it for another machine. Where methods get the model, the adapters' folders go with it.

    So do adapters on Hugging Face if models are held out, as their names would lead anybody to them.
    """
    models = []
    for model in task.models:
        if model.adapter_folder or (model.adapter and task.holds_models_out):
            copy = folder.resolve() / names.ADAPTERS_FOLDER / str(model.adapter_revision)
            if task.access == "model":
                _copy_adapter(model, copy)
            model = replace(model, adapter=str(copy))
        models.append(model)
    write_text(folder / names.TASK_FILE, replace(task, models=tuple(models)).text(folder))


def _copy_adapter(model: ModelSpec, copy: Path) -> None:
    settings, weights = model.adapter_files()
    # The base's name may be a path on the organizer's machine.
    write_json(copy / settings.name, read_json(settings) | {"base_model_name_or_path": None})
    shutil.copyfile(weights, copy / weights.name)


def read_task(path: Path) -> Task:
    settings = check_version(read_yaml(path), "task", path)
    try:
        for entry in settings["models"]:
            if entry.get("adapter", "").startswith("./"):
                entry["adapter"] = str((path.parent / entry["adapter"]).resolve())
        models = with_siblings_marked([ModelSpec.from_dict(entry) for entry in settings.pop("models")])
        if "measurement" in settings:
            settings["measurement"] = MeasurementSettings(**settings["measurement"])
        return Task(models, **settings)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged ({error!r}). Restore it, or run `decaybench build`.") from error
