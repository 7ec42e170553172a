"""The measured tables, as Markdown, and their places in the docs."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from decaybench.evidence.report import markdown_table
from decaybench.evidence.verify.checks import cross_fitted, in_each_cell, skill_by
from decaybench.runtime import metrics
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.metrics import Floats
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import ceiling
from reports.runs import Scored

Predicted = tuple[Labels, Floats]


def put(page: Path, name: str, table: str) -> None:
    """Replaces what stands between the page's two marks of that name."""
    pattern = re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    text, count = pattern.subn(lambda marks: f"{marks[1]}{table}\n{marks[2]}", read_text(page))
    if count != 1:
        raise SystemExit(f"{page} must have <!-- {name} --> and <!-- /{name} --> once. Restore them.")
    write_text(page, text)


def sizes(splits: Mapping[str, pd.DataFrame]) -> str:
    def row(table: pd.DataFrame) -> dict[str, str]:
        with_domain = table["group"][table[FAMILY] == "domain"].nunique()
        return {
            "Groups": str(table["group"].nunique()),
            **({"With `domain`": str(with_domain)} if with_domain else {}),
            "Problems": str(table["problem_id"].nunique()),
            "Labelled cases": f"{len(table):,}",
            "Ceiling": f"{ceiling(Labels(table)):.2f}",
        }

    rows = [{"Split": f"`{split}`"} | row(table) for split, table in splits.items()]
    return markdown_table(list(rows[0]), [list(each.values()) for each in rows])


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
                str(run.labels.skill(run.predictions)),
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


def comparison(predicted: Mapping[str, Predicted]) -> str:
    """Baselines on the same cases, each with its lead over the last."""
    last = list(predicted)[-1]
    rows = [
        (
            f"`{name}`",
            str(labels.skill(own)),
            str(_without_words(labels, own)),
            "" if name == last else str(labels.lead(own, predicted[last][1])),
        )
        for name, (labels, own) in predicted.items()
    ]
    return markdown_table(("Baseline", "Skill", "Without `words`", f"Paired lead over `{last}`"), rows)


def practice(runs: Sequence[tuple[Scored, Predicted, Predicted]]) -> str:
    """Each method on `dev`, cross-validated on the training groups, and on one quarter of those."""
    skills = pd.DataFrame(
        [
            [labels.skill(own).value for labels, own in ((run.labels, run.predictions), *others)]
            for run, *others in runs
        ]
    )
    rows = [
        (f"`{runs[row][0].baseline}`", *map(figure_text, skills.loc[row]), f"{runs[row][0].seconds:.0f}")
        for row in skills[0].sort_values(ascending=False).index
    ]
    rows.append(
        ("rank correlation with `dev`", "", *(f"{rho:.2f}" for rho in skills.corr("spearman")[0][1:]), "")
    )
    return markdown_table(("Method", "`dev`", "Five folds", "One quarter", "Seconds on `dev`"), rows)


def reasoning(runs: Sequence[Scored], rival: str, base_accuracy: pd.Series) -> str:
    """Also with the true base accuracy: a regression on it and the predictions, fitted on the phase's other groups."""

    def given_base(run: Scored) -> Floats:
        base = in_each_cell(run.labels, run.labels.table["case_id"].map(base_accuracy).to_numpy(float))
        return cross_fitted(run.labels.decay, run.predictions, base, run.labels.groups)[1]

    rivals, rows = {run.phase: run for run in runs if run.baseline == rival}, []
    for run in runs:
        sides = [
            (run.predictions, rivals[run.phase].predictions),
            (given_base(run), given_base(rivals[run.phase])),
        ]
        cells = [
            text
            for own, theirs in sides
            for text in (
                str(run.labels.skill(own)),
                "" if run.baseline == rival else str(run.labels.lead(own, theirs)),
            )
        ]
        rows.append((f"`{run.baseline}`", run.phase, *cells))
    lead = f"Paired lead over `{rival}`"
    return markdown_table(
        ("Baseline", "Phase", "Skill", lead, "With the true base accuracy", "Its lead then"), rows
    )
