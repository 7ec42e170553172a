"""detailed_results.html. Anyone can fetch it from Codabench, so it shows aggregates only."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from matplotlib import font_manager
from matplotlib.figure import Figure

from decaybench.runtime.formats import html
from decaybench.runtime.formats.html import figure_text, interval_text, reads_above
from decaybench.runtime.formats.reads import READS_KEY
from decaybench.runtime.metrics import Floats
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import ceiling, score_meanings, scores_by_family

# The scores of a smaller family would come close to telling its labels.
MIN_FAMILY_CASES = 10
MIN_FAMILY_GROUPS = 3


def results_page(
    labels: Labels, predictions: Floats, scores: Mapping[str, float], data_version: str = "unknown"
) -> str:
    interval = interval_text(scores["skill_low"], scores["skill_high"])
    rows = [
        (
            key,
            f"{scores[key]:.0f}" if key == READS_KEY else figure_text(scores[key]),
            interval if key == "skill" else "",
            meaning,
        )
        for key, meaning in score_meanings(holds_models_out=labels.held_out_models is not None).items()
        if key in scores and key not in ("skill_low", "skill_high")
    ]
    rows.insert(
        1, ("ceiling", figure_text(ceiling(labels)), "", "The most skill that the labels' noise allows.")
    )
    verdict = "is" if reads_above(scores["skill_low"]) else "is not"
    parts = [
        html.paragraph(
            f"Skill {figure_text(scores['skill'])} on {labels.size}. That {verdict} clearly above 0, the most "
            f"that ignoring the problem{'' if labels.held_out_models is None else ' and the model'} can score."
        ),
        html.table(("Score", "Value", "95% interval", "Meaning"), rows, text_columns=(0, 3)),
    ]
    families = scores_by_family(labels, predictions)
    shown = families[(families["cases"] >= MIN_FAMILY_CASES) & (families["groups"] >= MIN_FAMILY_GROUPS)]
    if len(families):
        parts.append(html.heading("By family of variants"))
    if len(shown):
        parts += [_family_table(shown), html.picture(_family_plot(shown), "Skill by family, with intervals")]
    if len(shown) < len(families):
        parts.append(
            html.paragraph(
                f"Families with fewer than {MIN_FAMILY_CASES} cases or {MIN_FAMILY_GROUPS} groups count in the "
                "scores and are not listed."
            )
        )
    parts.append(
        html.paragraph(f"Data version {data_version}. Compare only scores that have the same version.")
    )
    return html.page("Detailed results", parts)


def _family_table(families: pd.DataFrame) -> str:
    rows = [
        [row.Index, str(row.cases), figure_text(row.skill), interval_text(row.skill_low, row.skill_high)]
        + [figure_text(score) for score in (row.ceiling, row.spearman, row.rmse)]
        for row in families.itertuples()
    ]
    return html.table(("Family", "Cases", "skill", "95% interval", "ceiling", "spearman", "rmse"), rows)


def _family_plot(families: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(7, 1.3 + 0.35 * len(families)), layout="constrained")
    axes = figure.subplots()
    rows = np.arange(len(families))
    skill, low, high, best = families[["skill", "skill_low", "skill_high", "ceiling"]].to_numpy().T
    left = max(-1.0, min(-0.1, *low, *skill))
    axes.axvline(0, color="#8893a1", linewidth=1)
    axes.hlines(rows, low, high, "#9dbbe3", lw=5, label="95% interval")
    axes.plot([left] * sum(skill < left), rows[skill < left], "<", color="#1b4f9c")
    axes.plot(skill, rows, "o", color="#1b4f9c", label="skill")
    if families["ceiling"].notna().any():
        axes.plot(best, rows, "|", color="#b3541e", markersize=14, mew=2, label="ceiling")
    axes.set_yticks(rows, axis_labels(families.index), parse_math=False)
    axes.set(xlim=(left - 0.04, 1.04), ylim=(len(families) - 0.5, -0.5), xlabel="skill")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    return figure


def axis_labels(families: Iterable[str]) -> list[str]:
    """A name that the plot's font cannot draw, such as a Chinese one, gives way to its place in the table."""
    glyphs = font_manager.get_font(font_manager.findfont(font_manager.FontProperties())).get_charmap()
    return [
        family if all(ord(letter) in glyphs for letter in family) else f"row {row} of the table"
        for row, family in enumerate(families, start=1)
    ]
