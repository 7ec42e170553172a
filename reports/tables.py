"""The measured tables, as Markdown, and their places in the docs."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from decaybench.evidence.report import estimate_text, markdown_table
from decaybench.evidence.verify.checks import skill_by, skill_of
from decaybench.runtime import metrics
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.metrics import Floats
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import PAIR_KEY, ceiling, compute_scores
from reports.runs import Scored


def put(page: Path, name: str, table: str) -> None:
    """Replaces what stands between the page's two marks of that name."""
    pattern = re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    text, count = pattern.subn(lambda marks: f"{marks[1]}{table}\n{marks[2]}", read_text(page))
    if count != 1:
        raise SystemExit(f"{page} must have <!-- {name} --> and <!-- /{name} --> once. Restore them.")
    write_text(page, text)


def sizes(splits: Mapping[str, pd.DataFrame]) -> str:
    rows = [
        (
            f"`{split}`",
            str(table["group"].nunique()),
            str(table["group"][table[FAMILY] == "domain"].nunique()),
            str(table["problem_id"].nunique()),
            f"{len(table):,}",
            f"{ceiling(Labels(table)):.2f}",
        )
        for split, table in splits.items()
    ]
    return markdown_table(("Split", "Groups", "With `domain`", "Problems", "Labelled cases", "Ceiling"), rows)


def decays(table: pd.DataFrame) -> str:
    figures = table.groupby(["model_id", FAMILY])[DECAY].agg(["mean", "std"])
    cells = figures.apply(lambda row: f"{row['mean']:z.2f} ({row['std']:.2f})", axis=1).unstack()
    rows = [(f"`{model}`", *row) for model, row in cells.iterrows()]
    return markdown_table(("Mean decay (SD)", *(f"`{family}`" for family in cells)), rows)


def _without_words(labels: Labels, predictions: Floats) -> metrics.Estimate:
    return skill_by(labels, predictions, FAMILY, without=True)["words"]


def scores(runs: Sequence[Scored]) -> str:
    families = sorted(set(runs[0].labels.table[FAMILY]))
    rows = []
    for run in runs:
        by_family = skill_by(run.labels, run.predictions, FAMILY)
        rows.append(
            (
                f"`{run.baseline}`",
                run.phase,
                estimate_text(skill_of(run.labels, run.predictions)),
                figure_text(_without_words(run.labels, run.predictions).value),
                *(f"{by_family[family].value:z.2f}" for family in families),
                f"{run.seconds:.0f}",
            )
        )
    headers = (
        "Baseline",
        "Phase",
        "Skill (95% interval)",
        "Without `words`",
        *(f"`{f}`" for f in families),
        "Seconds",
    )
    return markdown_table(headers, rows)


def comparison(labels: Labels, predictions: Mapping[str, Floats]) -> str:
    """Two baselines on the same cases, and the first's lead."""
    rows = [
        (f"`{name}`", estimate_text(skill_of(labels, own)), estimate_text(_without_words(labels, own)))
        for name, own in predictions.items()
    ]
    (first, second), kept = predictions.values(), (labels.table[FAMILY] != "words").to_numpy()
    leads = [
        metrics.skill_difference(part.decay, ours, theirs, part.cells, part.groups)
        for part, ours, theirs in (
            (labels, first, second),
            (Labels(labels.table[kept]), first[kept], second[kept]),
        )
    ]
    return markdown_table(
        ("", "Skill", "Without `words`"), [*rows, ("paired lead", *map(estimate_text, leads))]
    )


def two_models(runs: Sequence[Scored]) -> str:
    models = sorted(set(runs[0].labels.table["model_id"]))
    rows = [
        (
            f"`{run.baseline}`",
            run.phase,
            estimate_text(skill_of(run.labels, run.predictions)),
            *(
                figure_text(skill.value)
                for skill in skill_by(run.labels, run.predictions, "model_id").values()
            ),
            figure_text(compute_scores(run.labels, run.predictions)[PAIR_KEY]),
        )
        for run in runs
    ]
    headers = ("Baseline", "Phase", "Skill (95% interval)", *(f"On `{m}`" for m in models), f"`{PAIR_KEY}`")
    return markdown_table(headers, rows)
