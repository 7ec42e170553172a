"""What `explain` will do: its options checked against the competition, before any model is loaded."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.competition.folder import Competition
from decaybench.dataset.config import BENCHMARK_FOLDER, SETTINGS_FILE, read_settings, templates_folder
from decaybench.evidence.explain import counterfactuals
from decaybench.evidence.explain.pairs import POSITIONS, Pair, damaged_pairs, same_answer_variants
from decaybench.measurement.options import ExactMeasurement
from decaybench.problems.templates import Template, read_templates
from decaybench.runs.submissions import folder_name
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, fingerprint
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.models import ModelSpec

MIN_PAIRS = 8
DEFAULT_LAYER_COUNT = 8


@dataclass(frozen=True)
class StudyOptions:
    family: str | None = None
    model: str | None = None
    layers: Sequence[str] = ()
    positions: Sequence[str] = ("question_end", "last")
    n_pairs: int = 64
    template: str | None = None
    exhaustive: bool = False


@dataclass(frozen=True)
class Study:
    options: StudyOptions
    input_data: Path
    model: ModelSpec
    temperature: float
    family: str
    positions: Sequence[str]
    variants: pd.DataFrame
    """The family's training variants, each with its case's columns."""
    pairs: Sequence[Pair]
    template: Template | None

    @property
    def default_folder(self) -> Path:
        return Path("results", "explain", folder_name(self.model.id), folder_name(self.family))

    @property
    def data_hash(self) -> str:
        return fingerprint(
            [content_hash(self.input_data / n) for n in (names.TRAIN_FILE, names.TRAIN_VARIANTS_FILE)]
        )

    def layers(self, n_blocks: int) -> list[int]:
        """The state after the last block is normalised, and is no block's input."""
        for layer in self.options.layers:
            if int(layer) >= n_blocks:
                raise InputError(
                    f"{self.model.id} has no block {layer}. Choose --layers from 0 to {n_blocks - 1}."
                )
        step = (n_blocks - 1) / DEFAULT_LAYER_COUNT
        evenly = (round(step * count) for count in range(1, DEFAULT_LAYER_COUNT + 1))
        return sorted(set(map(int, self.options.layers or evenly)))

    def settings(self, layers: Sequence[int]) -> dict[str, Any]:
        """All that decides a step's result. --exhaustive only adds steps."""
        # Of a story, a study uses only the wording.
        template = self.template and self.template.model_dump(exclude={"file", "story"}, warnings=False)
        return {
            "model": self.model.id,
            "family": self.family,
            "layers": list(layers),
            "positions": list(self.positions),
            "n_pairs": self.options.n_pairs,
            "template": fingerprint(repr(template)),
            "temperature": self.temperature,
            "weights_and_prompt": fingerprint(self.model.identity()),
            "training_data": self.data_hash,
        }


def plan_study(competition: Competition, options: StudyOptions) -> Study:
    _check_places(options)
    input_data, model = competition.input_data(competition.phase()), _model(competition, options.model)
    train = read_training_table(input_data)
    train = train[train["model_id"] == model.id]
    if train.empty:
        raise InputError(
            f"{model.id} is held out, and has no training variants to explain. Give another --model."
        )
    variants = pd.DataFrame(read_jsonl(input_data / names.TRAIN_VARIANTS_FILE), columns=names.VARIANT_COLUMNS)
    rows = same_answer_variants(train, variants)
    family = _family(options.family, train, rows)
    rows = rows[rows[names.FAMILY] == family]
    positions = [position for position in POSITIONS if position in options.positions]
    pairs = damaged_pairs(rows, positions, options.n_pairs)
    if len(pairs) < MIN_PAIRS or all(pair.is_exploratory for pair in pairs):
        raise InputError(
            f"{len(pairs)} training variants of {family} lose {names.MIN_BRITTLE_DECAY} of accuracy or more. "
            f"explain needs {MIN_PAIRS}, from several groups: choose a --family that does more damage."
        )
    template = _template(templates_folder(competition.root), options.template, train)
    return Study(
        options, input_data, model, _temperature(competition), family, positions, rows, pairs, template
    )


def _check_places(options: StudyOptions) -> None:
    for position in options.positions or [""]:
        if position not in POSITIONS:
            raise InputError(f"there is no position {excerpt(position)}: {choices(position, POSITIONS)}")
    for layer in options.layers:
        if not layer.isdecimal() or len(layer) > 6:
            raise InputError(f"--layers has {excerpt(layer)}. Give whole numbers from 0, such as 4,8,12.")
    if len(set(map(int, options.layers))) == 1:
        raise InputError("--layers names one layer. Give two or more, as a claim's control needs another.")


def _model(competition: Competition, wanted: str | None) -> ModelSpec:
    training = read_training_table(competition.input_data(competition.phase()))["model_id"]
    model = competition.task().model(wanted) if wanted else competition.task().of(training).model(None)
    if competition.task().measurement_of(model).mode != "exact":
        raise InputError(
            f"{model.id} reasons before it answers, so one pass gives no answer probability to recover. "
            "Use a competition with exact measurement."
        )
    return model


def _family(wanted: str | None, train: pd.DataFrame, rows: pd.DataFrame) -> str:
    usable = rows.groupby(names.FAMILY)[names.DECAY].mean()
    if usable.empty:
        raise InputError("no training variant keeps its problem's answer. Use a competition that has such.")
    if wanted is None:
        return str(usable.idxmax())
    if wanted in usable.index:
        return wanted
    if wanted in set(train[names.FAMILY]):
        raise InputError(
            f"variants of {wanted} have other answers, so the original's states cannot repair them. "
            f"Choose from {', '.join(usable.index)}."
        )
    raise InputError(f"there is no family {excerpt(wanted)}: {choices(wanted, usable.index)}")


def _temperature(competition: Competition) -> float:
    """Where task.yaml does not record it, a folder's settings do. A bundle then gets the default."""
    if recorded := competition.task().measurement:
        return recorded.temperature
    has_settings = (competition.root / BENCHMARK_FOLDER / SETTINGS_FILE).is_file()
    return (read_settings(competition.root).measurement if has_settings else ExactMeasurement()).temperature


def _template(folder: Path, wanted: str | None, train: pd.DataFrame) -> Template | None:
    groups = dict(iter(train.groupby("group")))
    usable = {
        template.name: counterfactuals.in_usual_wording(template, groups[template.group]["original_problem"])
        for template in read_templates(folder)
        if template.group in groups and counterfactuals.hidden_steps(template)
    }
    if wanted is None:
        return max(usable.values(), key=lambda t: _expected_pairs(t, groups[t.group]), default=None)
    if wanted not in usable:
        remedy = choices(wanted, usable) if usable else "this competition has none, so leave out --template."
        raise InputError(
            f"{excerpt(wanted)} is no training template with a step that its wording hides: {remedy}"
        )
    return usable[wanted]


def _expected_pairs(template: Template, cases: pd.DataFrame) -> float:
    """The model must solve both problems of a pair, and the `values` labels say how often it solves a new one."""
    drawn = counterfactuals.draw_instances(template)
    with_other_values = cases[cases[names.FAMILY] == "values"]
    solved = (with_other_values if len(with_other_values) else cases)["permuted_accuracy"].mean()
    return float(len(counterfactuals.usable_pairs(drawn, range(len(drawn)))) * solved**2)
