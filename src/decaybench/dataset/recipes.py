"""recipes.yaml: the twins that `tune` makes of a benchmark's model."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, field_validator

from decaybench.common.schemas import Schema, one_or_more, validated
from decaybench.dataset.splits import Split
from decaybench.measurement.options import Positive
from decaybench.problems.distractors import Distractors
from decaybench.problems.families import FAMILIES
from decaybench.runtime.errors import choices, excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import check_version, read_json
from decaybench.runtime.formats.models import ModelSpec, adapter_hash
from decaybench.runtime.formats.names import ADAPTERS_FOLDER
from decaybench.runtime.formats.yaml_files import read_yaml_document

RECIPES_FILE = "recipes.yaml"
TUNED_GROUPS_FILE = f"{ADAPTERS_FOLDER}/groups.json"
RIGHT = "right"
SHORTCUTS: dict[str, Callable[[Sequence[int]], int]] = {
    "first_number": lambda numbers: numbers[0],
    "last_number": lambda numbers: numbers[-1],
    "largest_number": max,
    "sum_of_numbers": sum,
}
"""Answers from the numbers that a question has in digits."""


def _among(known: Collection[str], noun: str, name: str) -> str:
    if name not in known:
        raise ValueError(f"there is no {noun} {excerpt(name)}: {choices(name, known).rstrip('.')}")
    return name


Family = Annotated[str, AfterValidator(partial(_among, FAMILIES, "family"))]
Kind = Annotated[str, AfterValidator(partial(_among, (RIGHT, *SHORTCUTS), "kind of answer"))]
Dose = Annotated[float, Field(ge=0, le=1)]


class Training(Schema):
    """What all twins have in common."""

    families: Annotated[tuple[Family, ...], BeforeValidator(one_or_more), Field(min_length=1)] = (
        "distract",
        "typos",
        "words",
    )
    """The adapters have a direction that responds to each, so their number is LoRA's rank."""
    modules: Annotated[tuple[str, ...], BeforeValidator(one_or_more), Field(min_length=1)] = (
        "k_proj",
        "v_proj",
    )
    learning_rate: Positive = 0.0007
    problems: Annotated[int, Field(ge=1, le=1_000_000)] = 72
    """How many each twin meets. They repeat where there are fewer."""
    problems_per_step: PositiveInt = 3
    draws_per_template: Annotated[int, Field(ge=1, le=100_000)] = 12
    share_of_groups: Annotated[float, Field(gt=0, lt=1)] = 0.5
    """Of the training groups. These tune the twins, and the others give their labels."""
    distractors: Distractors = ()


class Recipe(Schema):
    split: Split
    variants: dict[Family, dict[Kind, Dose]] = Field(default_factory=dict)
    """By family and kind of answer, the share of problems that come with such a variant."""
    last_blocks: PositiveInt | None = None
    passes: Annotated[int, Field(ge=1, le=1000)] = 1

    def __str__(self) -> str:
        parts = [
            f"{family} {' + '.join(f'{dose:g} {kind}' for kind, dose in doses.items())}"
            for family, doses in self.variants.items()
        ]
        return ", ".join(parts or ["originals alone"]) + (
            f", in the last {self.last_blocks} blocks" if self.last_blocks else ""
        )

    @field_validator("variants")
    @classmethod
    def _fit_the_problems(cls, variants: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
        for family, doses in variants.items():
            if round(sum(doses.values()), 9) > 1:
                raise ValueError(f"the doses of {family} add up to more than 1: lower one")
        return {family: dict(sorted(doses.items())) for family, doses in sorted(variants.items())}


class Recipes(Schema):
    training: Training = Training()
    twins: tuple[Recipe, ...] = Field(min_length=1, max_length=10_000)

    def by_id(self, base: ModelSpec, seed: str) -> dict[str, Recipe]:
        """Ids are hashes of all that decides a twin, so neither they nor their order tell of its recipe."""
        named, n_alike = {}, Counter[str]()
        for recipe in self.twins:
            decisive: list[Any] = [
                base.identity(),
                self.training.model_dump(exclude_defaults=True),
                recipe.model_dump(exclude={"split"}, exclude_defaults=True),
            ]
            n_alike[key := fingerprint(seed, *decisive)] += 1
            named[f"twin-{fingerprint(key, n_alike[key], length=8)}"] = recipe
        return dict(sorted(named.items()))


def read_recipes(benchmark: Path) -> Recipes | None:
    if not (path := benchmark / RECIPES_FILE).exists():
        return None
    document = read_yaml_document(path, as_text=True)
    return validated(Recipes, replace(document, value=check_version(document.value, "recipes", path)), path)


def twin_of(base: ModelSpec, twin_id: str, benchmark: Path) -> ModelSpec:
    """It has no `adapter_revision` until it is tuned."""
    folder = (benchmark / ADAPTERS_FOLDER / twin_id).resolve()
    return replace(base, id=twin_id, adapter=str(folder), adapter_revision=adapter_hash(folder))


def read_tuned_groups(benchmark: Path) -> frozenset[str]:
    """Those that twins were tuned on. They give no cases, since a twin may remember them."""
    path = benchmark / TUNED_GROUPS_FILE
    return frozenset(check_version(read_json(path), "tuned_groups", path)["groups"] if path.exists() else ())
