"""What the files of a claims folder must hold, under AutoMechInterp's names. Unknown keys are allowed."""

import re
from collections.abc import Mapping
from itertools import product
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

CONTROLS = ("wrong_position", "wrong_layer", "random_component", "mismatched_source")
FORBIDDEN_WORDS = ("solved", "proved", "proven", "validated", "confirmed", "mechanism discovered")
VERDICT_KEYS = ("accepted", "passed", "verdict")
AXES = {"seed": "seed", "prompt_variant": "prompt_variant", "resample": "resample_id"}
"""The axes of `min_robustness`, each with its key in a cell."""
MAX_GRID_CELLS = 10_000
MAX_EFFECT = 1e12
"""Far beyond any logit difference, and small enough that no statistic overflows."""
COORDINATES = {
    "head": ("layer", "head"),
    "mlp": ("layer",),
    "residual_stream": ("layer",),
    "edge": ("source_layer", "source_head", "target_layer", "target_head"),
    "mlp_neuron": ("layer", "neuron"),
    "sae_feature": ("sae_id", "layer", "feature_id"),
    "das_subspace": ("layer", "subspace_dim"),
    "transcoder_feature": ("layer", "feature_id"),
}
"""The types of component, each with the keys that say which one is meant."""


def _no_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"{str(value).lower()} is no number: write one")
    return value


def _each_once(values: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(values)) < len(values):
        raise ValueError("a value is listed twice: keep one")
    return values


Number = Annotated[
    float, Field(allow_inf_nan=False, ge=-MAX_EFFECT, le=MAX_EFFECT), BeforeValidator(_no_flag)
]
Size = Annotated[Number, Field(ge=0)]
Share = Annotated[Number, Field(ge=0, le=1)]
Level = Annotated[Number, Field(ge=1e-6, lt=1)]
Index = Annotated[int, Field(ge=0, strict=True)]
Count = Annotated[int, Field(ge=1)]
Name = Annotated[str, Field(min_length=1)]
Axis = Annotated[tuple[Name, ...], Field(min_length=1), AfterValidator(_each_once)]


class Part(BaseModel):
    # Seeds and versions are names, whether they are written 1 or "1".
    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)


class UnitOfWork(Part):
    task_id: Name
    model_id: Name
    dataset_id: Name
    metric_id: Name
    clean_corrupt_definition: Name


class Grid(Part):
    seeds: Axis
    prompt_variants: Axis
    resample_ids: Axis
    methods: Annotated[Axis, Field(min_length=2)]

    @property
    def size(self) -> int:
        return len(self.seeds) * len(self.prompt_variants) * len(self.resample_ids) * len(self.methods)

    def places(self) -> set[tuple[str, ...]]:
        return set(product(self.seeds, self.prompt_variants, self.resample_ids, self.methods))


class ControlPolicy(Part):
    required_families: Axis
    max_control_abs_mean: Size

    @model_validator(mode="after")
    def _has_the_mandatory_four(self) -> Self:
        if lacking := [name for name in CONTROLS if name not in self.required_families]:
            raise ValueError(f"required_families lacks the mandatory {lacking[0]}: add it")
        return self


def _by_axis(written: Any) -> Any:
    if not isinstance(written, Mapping):
        return dict.fromkeys(AXES, written)
    if set(written) != set(AXES):
        raise ValueError(f"give one share, or one for each of {', '.join(AXES)}")
    return written


class StageGates(Part):
    min_causal_effect: Size
    min_specificity_ratio: Size
    min_robustness: Annotated[dict[str, Share], BeforeValidator(_by_axis)]
    max_method_sensitivity_std: Size
    require_confirmatory_ci_excludes_zero: bool = True
    require_bidirectional: bool = False
    bidirectional_balance_ratio: Share = 0.5
    min_effect_size_d: Annotated[Number, Field(ge=1e-6)] | None = None
    min_practical_cohens_d: Size | None = None
    min_rank_stability_tau: Annotated[Number, Field(ge=-1, le=1)] | None = None
    baseline_superiority_ratio: Size | None = None
    cross_model_aggregation: Literal["any", "majority", "all"] = "any"


class StatisticalPolicy(Part):
    alpha: Level
    fdr_q: Level
    min_effect_floor: Size
    multiplicity_method: Name


class ClaimBudget(Part):
    max_total_claims: Count
    max_claims_per_task: Count


class LanguagePolicy(Part):
    forbidden_without_pass: tuple[Name, ...]


class SampleSizePolicy(Part):
    require_confirmatory_split: bool = True
    min_cells_per_hypothesis: Count | None = None
    power_target: Level = 0.8


class Governance(Part):
    red_team_required: bool = False
    protocol_creation_timestamp: str | None = None


class Protocol(Part):
    protocol_id: Name
    protocol_version: Name
    frozen: bool
    unit_of_work: UnitOfWork
    execution_grid: Grid
    control_policy: ControlPolicy
    stage_gates: StageGates
    statistical_policy: StatisticalPolicy
    claim_budget: ClaimBudget
    language_policy: LanguagePolicy
    sample_size_policy: SampleSizePolicy = SampleSizePolicy()
    governance: Governance = Governance()

    def forbidden_word(self, text: str) -> str | None:
        words = (*FORBIDDEN_WORDS, *self.language_policy.forbidden_without_pass)
        return next((w for w in words if re.search(rf"(?<!\w){re.escape(w)}(?!\w)", text, re.I)), None)

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if not self.frozen:
            raise ValueError("`frozen` is not true: freeze the protocol before running its interventions")
        if (size := self.execution_grid.size) > MAX_GRID_CELLS:
            raise ValueError(f"the grid has {size} cells, over the limit of {MAX_GRID_CELLS}: shrink it")
        return self


class Component(Part):
    component_type: Name
    layer: Index | None = None
    subspace_dim: Index | None = None

    @model_validator(mode="after")
    def _has_coordinates(self) -> Self:
        if self.component_type not in COORDINATES:
            raise ValueError(f"unknown component_type: choose from {', '.join(COORDINATES)}")
        for key in COORDINATES[self.component_type]:
            if getattr(self, key, None) is None:
                raise ValueError(f"a {self.component_type} needs `{key}`: add it")
        return self


class Hypothesis(Part):
    hypothesis_id: Name
    protocol_id: Name
    task_id: Name
    model_id: Name
    metric_id: Name
    claim_text: Name
    candidate_components: tuple[Component, ...] = Field(min_length=1)
    predicted_effect_direction: Literal["increase", "decrease"]
    predicted_min_effect: Size
    predicted_specificity_ratio: Size
    expected_failure_modes: tuple[str, ...]

    @property
    def content(self) -> tuple[object, ...]:
        """All that it predicts, without its id and wording."""
        sizes = (self.predicted_min_effect, self.predicted_specificity_ratio)
        return self.candidate_components, self.predicted_effect_direction, sizes, self.expected_failure_modes

    @model_validator(mode="after")
    def _gives_no_verdict(self) -> Self:
        for key in VERDICT_KEYS:
            if key in (self.model_extra or {}):
                raise ValueError(f"a claim may not judge itself: remove `{key}`")
        return self


class Cell(Part):
    """The mean effect of one intervention on a few examples, with those of its controls."""

    seed: Name
    prompt_variant: Name
    resample_id: Name
    method: Name
    slice: Literal["exploratory", "confirmatory"]
    treatment_effect: Number
    control_effects: dict[str, Number]
    direction: Literal["sufficiency_patch", "necessity_ablate", "denoise", "noise"] | None = None
    runner_id: Name
    runner_version: Name
    pipeline_sha: Name
    model_ref: Name
    dataset_seed: Name
    prompt_template_id: Name

    @property
    def place(self) -> tuple[str, ...]:
        return self.seed, self.prompt_variant, self.resample_id, self.method


class HypothesisResult(Part):
    hypothesis_id: Name
    raw_cells: tuple[Cell, ...] = Field(min_length=1, max_length=2 * MAX_GRID_CELLS)


class ModelTransfers(Part):
    model_id: Name
    hypothesis_effects: dict[str, Number]


class EvaluationFile(Part):
    protocol_id: Name
    protocol_sha256: Name
    hypothesis_results: tuple[HypothesisResult, ...]
    cross_model_results: tuple[ModelTransfers, ...] = ()


class Transfer(Part):
    hypothesis_id: Name
    transfer_model: Name
    transfer_effect: Number
