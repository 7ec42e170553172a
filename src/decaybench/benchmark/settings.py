"""benchmark.yaml: the models, and how problems are drawn and measured."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, field_validator, model_validator

from decaybench.problems.families import FAMILIES
from decaybench.runtime.formats.documents import check_version, read_yaml
from decaybench.runtime.formats.errors import InputError, choices
from decaybench.runtime.formats.models import ModelSpec
from decaybench.schemas import Schema, validated

BENCHMARK_FOLDER = "benchmark"
SETTINGS_FILE = "benchmark.yaml"
TEMPLATES_FOLDER = "templates"
MEASUREMENTS_FOLDER = "measurements"


class ExactMeasurement(Schema):
    mode: Literal["exact"] = "exact"
    temperature: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 0.6


class Settings(Schema):
    seed: str = Field(min_length=1)
    models: tuple[ModelSpec, ...] = Field(min_length=1)
    requires_gpu: bool = False
    measurement: ExactMeasurement = ExactMeasurement()
    families: tuple[str, ...] = Field(tuple(FAMILIES), min_length=1)
    variants_per_family: Annotated[int, Field(ge=1, le=1000)] = 6
    problems_per_template: PositiveInt = 5
    max_draws_per_template: Annotated[int, Field(ge=1, le=100_000)] = 30
    min_base_accuracy: Annotated[float, Field(ge=0, le=1)] = 0.5

    @field_validator("families")
    @classmethod
    def _families_exist(cls, families: tuple[str, ...]) -> tuple[str, ...]:
        for family in families:
            if family not in FAMILIES:
                raise ValueError(f"there is no family {family!r}: {choices(family, FAMILIES).rstrip('.')}")
        return tuple(sorted(set(families)))

    @model_validator(mode="after")
    def _models_can_be_measured(self) -> Self:
        ids = [model.id for model in self.models]
        for model in self.models:
            if not model.id.strip() or ids.count(model.id) > 1:
                raise ValueError(f"the model id {model.id!r} is empty or repeated: give each model its own")
            if not model.prompt.reply_start:
                raise ValueError(f'exact measurement of {model.id} needs `reply_start: "The answer is "`')
            if not Path(model.checkpoint).is_dir() and not re.fullmatch(
                r"[0-9a-f]{40}", model.revision or ""
            ):
                raise ValueError(
                    f"{model.checkpoint} is no folder, so {model.id} needs the 40-digit commit hash from its "
                    "Hugging Face page as `revision`: a branch could move away from the labels"
                )
        return self

    @model_validator(mode="after")
    def _enough_draws(self) -> Self:
        if self.max_draws_per_template < self.problems_per_template:
            raise ValueError("max_draws_per_template is below problems_per_template: raise it")
        return self


def read_settings(root: Path) -> Settings:
    """The settings of the competition folder `root`."""
    path = root / BENCHMARK_FOLDER / SETTINGS_FILE
    if not path.is_file():
        raise InputError(f"{path} is missing, so there is nothing to build from. See `decaybench init`.")
    document = check_version(read_yaml(path, as_text=True), "benchmark", path)
    if isinstance(document.get("models"), list):
        typed = read_yaml(path)["models"]
        document["models"] = [
            _model_entry(*pair, root) for pair in zip(document["models"], typed, strict=True)
        ]
    return validated(Settings, document, path)


def _model_entry(as_text: Any, typed: Any, root: Path) -> Any:
    if not isinstance(as_text, dict):
        return as_text
    entry = dict(as_text)
    # A chat template tells `enable_thinking: false` from the text "false".
    if "chat_options" in typed:
        entry["chat_options"] = typed["chat_options"]
    if isinstance(checkpoint := entry.get("checkpoint"), str) and (root / checkpoint).is_dir():
        entry["checkpoint"] = str((root / checkpoint).resolve())
    return entry
