"""benchmark.yaml: the models, and how problems are drawn and measured."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, PositiveInt, field_validator, model_validator

from decaybench.common.schemas import Schema, one_or_more, validated
from decaybench.dataset.recipes import RECIPES_FILE, read_recipes, twin_of
from decaybench.dataset.splits import PHASES, SHARES, Split
from decaybench.measurement.options import (
    ExactMeasurement,
    Positive,
    SampledMeasurement,
    SamplingOptions,
    Server,
)
from decaybench.problems.distractors import Distractors, distracted_family
from decaybench.problems.families import FAMILIES, NEWEST_GENERATORS, Generators
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.json_files import check_version
from decaybench.runtime.formats.models import (
    ADAPTER_FILES,
    ModelSpec,
    adapter_hash,
    is_hash,
    with_siblings_marked,
)
from decaybench.runtime.formats.yaml_files import read_yaml, read_yaml_document

BENCHMARK_FOLDER = "benchmark"
SETTINGS_FILE = "benchmark.yaml"
TEMPLATES_FOLDER = "templates"
PROBLEMS_FOLDER = "problems"
VARIANTS_FOLDER = "variants"
MEASUREMENTS_FOLDER = "measurements"
REPLIES_FOLDER = "replies"

Phase = Literal["dev", "final"]


class Writer(SamplingOptions):
    """The model that rewrites problems that have no template."""

    server: Server
    temperature: Positive = 1.0
    chat_options: dict[str, Any] = Field(default_factory=dict)
    tries_per_variant: Annotated[int, Field(ge=1, le=100)] = 3

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if not self.server.model:
            raise ValueError("its server needs `model`: give the name that the server knows the writer by")
        if self.server.rendered_by == "decaybench":
            raise ValueError("its server applies the chat template itself: remove `rendered_by`")
        self.server.require_support(self)
        return self


Share = Annotated[
    float, Field(ge=0, allow_inf_nan=False), BeforeValidator(lambda share: str(share).rstrip("%"))
]


class Shares(Schema):
    """The proportions in which new groups are dealt out."""

    train: Share
    dev: Share
    final: Share

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            raise ValueError("name each split, as in {train: 50, dev: 25, final: 25}")
        return written

    @model_validator(mode="after")
    def _not_all_zero(self) -> Self:
        if not (self.train or self.dev or self.final):
            raise ValueError("all are 0: raise one")
        return self


class BenchmarkSettings(Schema):
    seed: str = Field(min_length=1)
    models: tuple[ModelSpec, ...] = Field(min_length=1)
    held_out_models: dict[Phase, Annotated[tuple[str, ...], BeforeValidator(one_or_more)]] = Field(
        default_factory=dict
    )
    """By phase, the ids of the models that it judges. No training label is theirs."""
    templates: str | None = None
    """A folder to read in place of benchmark/templates. See `templates_folder`."""
    requires_gpu: bool = False
    measurement: ExactMeasurement | SampledMeasurement = ExactMeasurement()
    writer: Writer | None = None
    families: tuple[str, ...] = Field((), min_length=1)
    """Without any, all that the sources can give."""
    final_families: tuple[str, ...] = ()
    """Made for the final phase alone, whether or not `families` lists them."""
    generator_version: PositiveInt = 1
    distractors: Distractors = ()
    variants_per_family: Annotated[int, Field(ge=1, le=1000)] = 6
    problems_per_template: PositiveInt = 5
    max_draws_per_template: Annotated[int, Field(ge=1, le=100_000)] = 30
    min_base_accuracy: Annotated[float, Field(ge=0, le=1)] = 0.5
    shares: Shares = Shares.model_validate(SHARES)
    frozen: tuple[Phase, ...] = ()

    @property
    def generators(self) -> Generators:
        return Generators(self.generator_version, self.distractors)

    @property
    def held_out_ids(self) -> set[str]:
        return {model_id for ids in self.held_out_models.values() for model_id in ids}

    def ids_in(self, split: Split) -> list[str]:
        """Of the models that are measured on the split's groups."""
        if split != "train" and self.held_out_models:
            return sorted(set(self.held_out_models.get(split, ())))
        return [model.id for model in self.models if model.id not in self.held_out_ids]

    @property
    def filter_ids(self) -> list[str]:
        """Of the models that must solve a problem. Bases stand for their lineages, so no row tells of a twin."""
        training = [model for model in self.models if model.id not in self.held_out_ids]
        with_base = {model.lineage for model in training if not model.adapter}
        return [model.id for model in training if not (model.adapter and model.lineage in with_base)]

    @property
    def showing(self) -> SampledMeasurement | None:
        """The measurement, if it gives participants replies."""
        how = self.measurement
        return how if isinstance(how, SampledMeasurement) and how.shown_samples else None

    @property
    def frozen_splits(self) -> tuple[Split, ...]:
        """Training is among them, as every phase holds it."""
        return ("train", *(phase for phase in PHASES if phase in self.frozen)) if self.frozen else ()

    @property
    def open_shares(self) -> dict[Split, float]:
        """Of the splits that new groups are dealt to."""
        shares = {split: getattr(self.shares, split) for split in SHARES if split not in self.frozen_splits}
        return {split: share for split, share in shares.items() if share}

    @field_validator("final_families", "frozen", mode="before")
    @classmethod
    def _one_or_more(cls, written: Any) -> Any:
        return one_or_more(written)

    @field_validator("measurement", mode="before")
    @classmethod
    def _by_mode(cls, written: Any) -> Any:
        """Left to a union, a mistake would be reported once for each mode."""
        if isinstance(written, Schema):
            return written
        mode = written.get("mode", "exact") if isinstance(written, dict) else "exact"
        if mode is None:
            raise ValueError("`mode` is empty: choose exact or sampled")
        if mode not in ("exact", "sampled"):
            raise ValueError(f"there is no mode {excerpt(mode)}: choose exact or sampled")
        return (ExactMeasurement if mode == "exact" else SampledMeasurement).model_validate(written)

    @field_validator("families")
    @classmethod
    def _each_once(cls, families: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(set(families)))

    @model_validator(mode="after")
    def _models_can_be_measured(self) -> Self:
        ids = [model.id for model in self.models]
        exact = isinstance(self.measurement, ExactMeasurement)
        for model in self.models:
            if not model.id.strip() or ids.count(model.id) > 1:
                raise ValueError(f"the model id {model.id!r} is empty or repeated: give each model its own")
            if exact and not model.prompt.reply_start:
                raise ValueError(f'exact measurement of {model.id} needs `reply_start: "The answer is "`')
            if not exact and model.prompt.reply_start:
                raise ValueError(f"sampled replies of {model.id} reason first: remove its `reply_start`")
            if exact and not model.is_pinned:
                raise ValueError(
                    f"{model.checkpoint} is no folder, so {model.id} needs the 40-digit commit hash from its "
                    "Hugging Face page as `revision`: a branch could move away from the labels"
                )
            if model.adapter and not (model.adapter_folder or is_hash(model.adapter_revision)):
                raise ValueError(
                    f"{model.adapter} is no folder as seen from the competition's, so {model.id} needs the "
                    "40-digit commit hash from its Hugging Face page as `adapter_revision`"
                )
        servers = self.measurement.servers if isinstance(self.measurement, SampledMeasurement) else {}
        for model in self.models:
            if model.adapter and model.id in servers and not servers[model.id].model:
                raise ValueError(
                    f"the server of {model.id} would run its base: give `model`, its name for the adapter"
                )
        for served in servers:
            if served not in ids:
                raise ValueError(
                    f"`servers` names {served!r}, no model's id: {choices(served, ids).rstrip('.')}"
                )
        return self

    @model_validator(mode="after")
    def _held_out_models_have_siblings(self) -> Self:
        models = {model.id: model for model in self.models}
        taught = {model.lineage for model in self.models if model.id not in self.held_out_ids}
        for phase in PHASES if self.held_out_models else ():
            if not self.ids_in(phase):
                raise ValueError(f"models are held out, but none for {phase}: give it some")
        for name in sorted(self.held_out_ids):
            if name not in models:
                raise ValueError(
                    f"`held_out_models` names {name!r}, no model's id: {choices(name, models).rstrip('.')}"
                )
            if models[name].lineage not in taught:
                raise ValueError(
                    f"{name} is held out, and no training model has its checkpoint and revision: add one"
                )
        return self

    @field_validator("generator_version")
    @classmethod
    def _is_released(cls, version: int) -> int:
        if version > NEWEST_GENERATORS:
            raise ValueError(f"this decaybench has versions up to {NEWEST_GENERATORS}: upgrade it")
        return version

    @model_validator(mode="after")
    def _enough_draws(self) -> Self:
        if self.max_draws_per_template < self.problems_per_template:
            raise ValueError("max_draws_per_template is below problems_per_template: raise it")
        return self

    def warnings(self) -> list[str]:
        warnings = [
            f"{model.id} has no 40-digit `revision`, so its labels and the states that participants get could "
            "come from different weights. Set it before you build: setting it later measures everything again."
            for model in self.models
            if not model.is_pinned
        ]
        made = {*(self.families or self.generators.families), *self.final_families}
        for family in sorted({distracted_family(sentence) for sentence in self.distractors} - made):
            warnings.append(
                f"some `distractors` are for the family {family}, which is not made. {_add(family, self)}"
            )
        return warnings


def _add(family: str, settings: BenchmarkSettings) -> str:
    if family in settings.generators.families:
        return "Add it to `families`."
    return f"Set `generator_version: {NEWEST_GENERATORS}`, which also changes some typos."


def read_settings(root: Path) -> BenchmarkSettings:
    """The settings of the competition folder `root`."""
    path = root / BENCHMARK_FOLDER / SETTINGS_FILE
    if not path.is_file():
        raise InputError(
            f"{path} is missing, so there is nothing to build from. `decaybench init` makes one; "
            "an imported competition is changed by importing again."
        )
    document = read_yaml_document(path, as_text=True)
    written, typed = check_version(document.value, "benchmark", path), read_yaml(path)
    _complete_model(written.get("writer"), typed.get("writer"), root)
    if isinstance(written.get("models"), list):
        for entry, typed_entry in zip(written["models"], typed["models"], strict=True):
            _complete_model(entry, typed_entry, root)
    settings = validated(BenchmarkSettings, replace(document, value=written), path)
    if not (path.parent / VARIANTS_FOLDER).exists():  # which may hold families of any name
        require_families(settings, settings.generators.all_families, path)
    settings = _with_twins(settings, path.parent)
    return settings.model_copy(update={"models": with_siblings_marked(settings.models)})


def _with_twins(settings: BenchmarkSettings, benchmark: Path) -> BenchmarkSettings:
    if not (recipes := read_recipes(benchmark)):
        return settings
    base, path = settings.models[0], benchmark / RECIPES_FILE
    if base.adapter or settings.measurement.mode != "exact":
        raise InputError(
            f"{path}: twins are made of the first model, which must have no adapter and be measured exactly. "
            f"Correct {SETTINGS_FILE}."
        )
    by_id = recipes.by_id(base, settings.seed)
    held_out = {
        phase: (*settings.held_out_models.get(phase, ()), *(i for i in by_id if by_id[i].split == phase))
        for phase in get_args(Phase)
    }
    twins = {
        "models": (*settings.models, *(twin_of(base, twin_id, benchmark) for twin_id in by_id)),
        "held_out_models": held_out if any(held_out.values()) else {},
    }
    given = {key: getattr(settings, key) for key in settings.model_fields_set}
    return validated(BenchmarkSettings, given | twins, path)


def templates_folder(root: Path) -> Path:
    """Like a checkpoint's folder, `templates` is relative to the competition folder `root`.

    The other settings are not checked, so this also works where the models are not at hand.
    """
    path = root / BENCHMARK_FOLDER / SETTINGS_FILE
    document = read_yaml(path, as_text=True) if path.is_file() else None
    named = document.get("templates") if isinstance(document, dict) else None
    if named is None:
        return root / BENCHMARK_FOLDER / TEMPLATES_FOLDER
    if not (named and isinstance(named, str) and (root / named).is_dir()):
        raise InputError(
            f"{path}: `templates` is {excerpt(named)}, which is no folder as seen from {root}. Correct it, or "
            f"remove it and put the templates in {BENCHMARK_FOLDER}/{TEMPLATES_FOLDER}/."
        )
    return root / named


def require_families(settings: BenchmarkSettings, known: Collection[str], source: Path) -> None:
    for family in (*settings.families, *settings.final_families):
        if family in FAMILIES and family not in known:
            raise InputError(
                f"{source}: {family} is newer than this benchmark's generators. {_add(family, settings)}"
            )
        if family not in known:
            raise InputError(f"{source}: there is no family {family!r}: {choices(family, known)}")


def _complete_model(entry: Any, typed: Any, root: Path) -> None:
    if not isinstance(entry, dict):
        return
    # A chat template tells `enable_thinking: false` from the text "false".
    if "chat_options" in typed:
        entry["chat_options"] = typed["chat_options"]
    if isinstance(checkpoint := entry.get("checkpoint"), str) and (root / checkpoint).is_dir():
        entry["checkpoint"] = str((root / checkpoint).resolve())
    if isinstance(adapter := entry.get("adapter"), str) and (folder := (root / adapter).resolve()).is_dir():
        entry |= {"adapter": str(folder), "adapter_revision": adapter_hash(folder)}
        if not entry["adapter_revision"]:
            raise InputError(f"{folder} lacks {' or '.join(ADAPTER_FILES)}. Name a folder that PEFT saved.")
