"""report.html: what went wrong, for whoever has the labels anyway. The scoring program never writes it."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from decaybench.runtime import metrics
from decaybench.runtime.formats import html
from decaybench.runtime.formats.html import figure_text
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.metrics import Estimate, Floats
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.report import axis_labels
from decaybench.runtime.scoring.scores import ceiling, scores_by_family

N_WORST = 10
MAX_PANELS = 12
_PANELS_IN_A_ROW = 4


def local_report(
    name: str, entries: Mapping[str, Floats], labels: Labels, variants: pd.DataFrame, how: str
) -> str:
    """`entries` has every method's predictions, those of `name` too. `how` says what they were scored on."""
    cases = labels.table.assign(prediction=entries[name], error=(labels.decay - entries[name]) ** 2)
    skills = {other: labels.skill(predictions) for other, predictions in entries.items()}
    ranked = sorted(skills, key=lambda other: -skills[other].value)
    rivals = [other for other in ranked if other != name]
    rows = [
        (
            other,
            str(skills[other]),
            *(lead_cells(labels.lead(entries[name], entries[other])) if other != name else ("", "")),
        )
        for other in ranked
    ]
    parts = [
        html.paragraph(
            f"Skill {skills[name]} on {labels.size}. {how} "
            f"The labels' noise allows at most {figure_text(ceiling(labels))}. Brackets hold 95% intervals."
        ),
        html.heading("Beside the others"),
        html.table(("Method", "Skill", f"Paired lead of {name} over it", "That is"), rows, (0, 3)),
        html.heading("Predicted against true decay"),
        html.picture(_scatter(cases), "Predicted against true decay, in each family"),
        html.heading("Where the error is"),
        html.paragraph("A family with a large share of the error has the most skill left to gain."),
        _family_table(cases, labels, {other: entries[other] for other in rivals[:1]}),
        html.heading("The worst cases"),
    ]
    for case in (
        cases.sort_values("error", ascending=False)
        .drop_duplicates("problem_id")
        .head(N_WORST)
        .to_dict("records")
    ):
        parts.append(_case_table(case, variants[variants["case_id"] == case["case_id"]]))
    return html.page(f"Report: {name}", parts)


def lead_cells(lead: Estimate) -> tuple[str, str]:
    ahead, behind = html.reads_above(lead.low), html.reads_above(-lead.high)
    return str(lead), "clearly ahead" if ahead else "clearly behind" if behind else "not clear"


def _family_table(cases: pd.DataFrame, labels: Labels, rivals: Mapping[str, Floats]) -> str:
    theirs = [scores_by_family(labels, predictions)["skill"] for predictions in rivals.values()]
    by_family = cases.groupby(FAMILY, observed=True)
    shares = by_family["error"].sum() / max(cases["error"].sum(), metrics.NOISE)
    means = by_family[[DECAY, "prediction"]].mean()
    rows = [
        (
            row.Index,
            str(row.cases),
            f"{shares[row.Index]:.0%}",
            str(Estimate(row.skill, row.skill_low, row.skill_high)),
            *map(figure_text, (*(own[row.Index] for own in theirs), row.ceiling, *means.loc[row.Index])),
        )
        for row in scores_by_family(labels, cases["prediction"].to_numpy()).itertuples()
    ]
    headers = (
        "Family",
        "Cases",
        "Share of the error",
        "Skill",
        *(f"Skill of {name}" for name in rivals),
        "Ceiling",
        "Mean decay",
        "Mean prediction",
    )
    return html.table(headers, rows)


def _scatter(cases: pd.DataFrame) -> Figure:
    families = list(cases.groupby(FAMILY, observed=True))[:MAX_PANELS]
    n_columns, n_rows = min(len(families), _PANELS_IN_A_ROW), math.ceil(len(families) / _PANELS_IN_A_ROW)
    figure = Figure(figsize=(2.2 * n_columns + 0.6, 2.2 * n_rows + 0.4), layout="constrained")
    panels = figure.subplots(n_rows, n_columns, sharey=True, squeeze=False).ravel()
    for axes, title, (_, own) in zip(
        panels, axis_labels(name for name, _ in families), families, strict=False
    ):
        axes.scatter(own["prediction"], own[DECAY], s=6, alpha=0.4, color="#1b4f9c", linewidths=0)
        ends = np.array(axes.get_xlim())
        axes.plot(ends, ends, color="#b3541e", linewidth=1)
        axes.set_title(title, fontsize=10, parse_math=False)
        axes.spines[["top", "right"]].set_visible(False)
    for axes in panels[len(families) :]:
        axes.set_visible(False)
    figure.supxlabel("predicted decay (the line is a perfect prediction)", fontsize=10)
    figure.supylabel("true decay", fontsize=10)
    return figure


def _case_table(case: Mapping[str, Any], variants: pd.DataFrame) -> str:
    summary = (
        f"{case[FAMILY]} on {case['model_id']}: predicted {case['prediction']:z.2f}, true {case[DECAY]:z.2f}"
    )
    original = ("original", case["original_problem"], case["answer"], case["base_accuracy"])
    rows = [original, *(("variant", *row) for row in variants[["question", "answer", "accuracy"]].to_numpy())]
    cells = [
        (kind, str(text), str(answer), figure_text(float(accuracy))) for kind, text, answer, accuracy in rows
    ]
    return html.paragraph(summary) + html.table(("", "Text", "Answer", "Accuracy"), cells, (0, 1))
