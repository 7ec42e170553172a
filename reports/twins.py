"""The tables of the twins' competition, which need its recipes."""

import runpy
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench import RidgeProbe
from decaybench.competition.shipped import baselines
from decaybench.dataset.config import BENCHMARK_FOLDER, read_settings
from decaybench.dataset.recipes import RIGHT, Recipe, read_recipes
from decaybench.evidence.report import markdown_table
from decaybench.runtime import metrics
from decaybench.runtime.cases import Cases
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.metrics import Estimate, Floats
from decaybench.runtime.scoring.labels import Labels, labelled_cases, read_labels
from decaybench.runtime.scoring.scores import ceiling
from reports.runs import Runs, Scored

PROBE_CONTROL, SHARE_CONTROL = "True base accuracy and confidence", "A share of the true base accuracy"


def recipes_of(root: Path) -> dict[str, Recipe]:
    settings, recipes = read_settings(root), read_recipes(root / BENCHMARK_FOLDER)
    assert recipes
    return recipes.by_id(settings.models[0], settings.seed)


def unfamiliar(recipes: Mapping[str, Recipe]) -> list[str]:
    """The twins that met a family or a kind of answer that no training twin did."""
    lessons = {
        name: {(f, kind) for f, doses in r.variants.items() for kind in doses} for name, r in recipes.items()
    }
    known = set().union(*(lessons[name] for name, recipe in recipes.items() if recipe.split == "train"))
    return [name for name in recipes if lessons[name] - known]


def sizes(splits: Mapping[str, pd.DataFrame]) -> str:
    rows = []
    for split, table in splits.items():
        accuracy = (
            table.drop_duplicates(["model_id", "problem_id"]).groupby("model_id")["base_accuracy"].mean()
        )
        counts = (table["model_id"].nunique(), table["problem_id"].nunique(), len(table))
        spread = f"{accuracy.min():.2f} to {accuracy.max():.2f}"
        rows.append((f"`{split}`", *(f"{n:,}" for n in counts), f"{ceiling(Labels(table)):.2f}", spread))
    headers = ("Split", "Models", "Problems", "Labelled cases", "Ceiling", "A model's accuracy on originals")
    return markdown_table(headers, rows)


def doses(table: pd.DataFrame, recipes: Mapping[str, Recipe]) -> str:
    """Mean decay by the family's share of shortcuts, without the unfamiliar twins."""

    def row_of(model_id: str, family: str) -> str:
        if model_id not in recipes:
            return "The base"
        shortcuts = 1 - recipes[model_id].variants[family].get(RIGHT, 0)
        if recipes[model_id].last_blocks:
            return f"Last blocks, {'at most half' if shortcuts <= 0.5 else 'mostly'} shortcuts"
        return f"Every block, {shortcuts:4.0%} shortcuts"

    means = table[~table["model_id"].isin(unfamiliar(recipes))].groupby(["model_id", FAMILY])[DECAY].mean()
    figures = means.groupby([[row_of(*pair) for pair in means.index], FAMILY]).agg(["mean", "size"])
    cells = figures.apply(lambda row: f"{row['mean']:z.2f} ({row['size']:.0f})", axis=1).unstack(
        fill_value=""
    )
    rows = [(" ".join(name.split()), *row) for name, row in cells.iterrows()]
    return markdown_table(("Mean decay (models)", *(f"`{family}`" for family in cells)), rows)


def by_accuracy_and_confidence(runs: Runs, phase: str) -> Scored:
    """A linear probe on those of a case, and on how they differ from the siblings' over all of a model's problems."""
    uncertainty = runpy.run_path(str(baselines()["confidence"] / "method.py"))["uncertainty"]
    train, held_out = open_phase(runs.competition.input_data(runs.competition.phase(phase)))
    accuracy = (
        pd.concat(map(runs.labelled, ("train", phase)))
        .groupby(["model_id", "problem_id"])["base_accuracy"]
        .first()
    )

    def features(cases: Cases) -> Floats:
        table = cases.table
        own = pd.DataFrame(uncertainty(cases)).assign(
            base=table.join(accuracy, list(accuracy.index.names))["base_accuracy"]
        )
        shifts = own - own.groupby(table["problem_id"]).transform("mean")
        return np.hstack([own, shifts.groupby(table["model_id"]).transform("mean")])

    assert train.training is not None
    probe = RidgeProbe().fit(
        features(train), train.training[DECAY], train.table["model_id"], train.table[FAMILY]
    )
    predicted = pd.Series(
        probe.predict(features(held_out), held_out.table[FAMILY]), held_out.table["case_id"]
    )
    return _scored(PROBE_CONTROL, runs, phase, predicted)


def by_share_of_accuracy(runs: Runs, phase: str) -> Scored:
    """Every model loses the share of its base accuracy that the training models lost in that family."""
    totals = runs.labelled("train").groupby(FAMILY)[[DECAY, "base_accuracy"]].sum()
    cases = runs.labelled(phase).set_index("case_id")
    shares = cases[FAMILY].map(totals[DECAY] / totals["base_accuracy"])
    return _scored(SHARE_CONTROL, runs, phase, shares * cases["base_accuracy"])


def _scored(control: str, runs: Runs, phase: str, predicted: pd.Series) -> Scored:
    labels = read_labels(runs.labels_file(phase))
    return Scored(control, phase, *labelled_cases(labels, predicted.reindex(labels["case_id"]).to_numpy()), 0)


def pair_accuracy(table: pd.DataFrame) -> Estimate:
    """Of the column `prediction`, with a jackknife over the models."""

    def of(part: pd.DataFrame) -> float:
        labels = Labels(part)
        return metrics.pair_accuracy(
            labels.decay, part["prediction"].to_numpy(), labels.codes("problem_id", FAMILY)
        )

    left_out = [of(table[table["model_id"] != name]) for name in table["model_id"].unique()]
    return metrics.jackknife(of(table), np.array(left_out), 0, 1)


def scores(runs: Sequence[Scored], recipes: Mapping[str, Recipe]) -> str:
    rows = []
    for run in runs:
        table = run.labels.table.assign(prediction=run.predictions)
        is_new = table["model_id"].isin(unfamiliar(recipes))
        parts = [table[~is_new], table[is_new]] if is_new.any() else []
        apart = [
            f"{Labels(part).skill(part['prediction'].to_numpy()).value:z.2f}, {pair_accuracy(part).value:.2f}"
            for part in parts
        ]
        name = run.baseline if run.baseline in (PROBE_CONTROL, SHARE_CONTROL) else f"`{run.baseline}`"
        figures = (run.labels.skill(run.predictions), pair_accuracy(table))
        rows.append((name, run.phase, *map(str, figures), *(apart or ("", ""))))
    headers = (
        "Baseline",
        "Phase",
        "Skill",
        "`pair_accuracy`",
        "Both, among familiar twins",
        "Among unfamiliar ones",
    )
    return markdown_table(headers, rows)
