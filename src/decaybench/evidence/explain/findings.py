"""A study's findings in words, tables and pictures."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from decaybench.evidence.doses import SIGNIFICANCE, slope_text, steering_figure
from decaybench.evidence.explain.das import METHODS
from decaybench.evidence.explain.patched_runs import Site
from decaybench.evidence.report import BLUE, GREY, ReportSection, estimate_text
from decaybench.runtime.formats.html import figure_text

_VERDICT = "P(wrong) - P(right)"


def patching_section(patching: Mapping[str, Any], claimed: Sequence[Site]) -> ReportSection:
    by_layer: dict[int, list[str]] = {}
    for row in patching["sites"]:
        by_layer.setdefault(row["layer"], []).append(estimate_text(row["recovered"]))
    summary = (
        f"On {patching['n_pairs']} damaged pairs from {patching['n_groups']} training groups, the answer's "
        f"probability falls from {figure_text(patching['original_probability'])} "
        f"to {figure_text(patching['variant_probability'])}. "
        "This share of the fall is recovered by patching the clean run's state into the corrupted run:"
    )
    headers = ("layer", *(site.position for site in claimed))
    rows = [(str(layer), *shares) for layer, shares in by_layer.items()]
    return ReportSection("Patching", [summary], headers, rows, picture=patching_figure(patching, claimed))


def steering_section(steering: Mapping[str, Any]) -> ReportSection:
    if steering["status"] != "steered":
        return ReportSection("Steering", [f"Stopped, with no causal conclusion: {steering['reason']}."])
    summary = (
        f"The probe reads layer {steering['layer']}, with a cross-validated skill of "
        f"{figure_text(steering['probe_cv_skill'])}. The precondition holds: on {steering['n_rows']} variants of other "
        f"groups, the model's verdict tells brittle problems from robust ones "
        f"with an AUROC of {estimate_text(steering['auroc'])}."
    )
    if steering["p_value"] > SIGNIFICANCE:
        conclusion = "moves the answer no more than random directions do"
    elif steering["effect"] > 0:
        conclusion = (
            "makes the answer worse, as the probe predicts, and by more than any random direction moves it"
        )
    else:
        conclusion = "makes the answer better, against what the probe predicts"
    notes = [
        slope_text(steering),
        f"The probe's direction {conclusion} (p = {steering['p_value']:.3f}).",
    ]
    rows = [(str(row["dose"]), estimate_text(row["change"])) for row in steering["doses"]]
    headers = ("dose", f"change in {_VERDICT}")
    return ReportSection(
        "Steering", [summary], headers, rows, notes=notes, picture=steering_figure(steering, _VERDICT)
    )


def locating_section(locating: Mapping[str, Any]) -> ReportSection:
    title = "Locating an intermediate value"
    if locating["status"] != "located":
        return ReportSection(title, [f"Not run: {locating['reason']}."])
    steps = ", ".join(f"{name} = {formula}" for name, formula in locating["formulas"].items())
    sizes = ", ".join(f"{count} for {split}" for split, count in locating["n_pairs"].items())
    paragraphs = [
        f"The template {locating['template']} ({locating['example']}) hides {steps}. The model solves "
        f"{locating['n_solved']} of {locating['n_instances']} problems, which give {locating['n_usable_pairs']} usable "
        f"pairs; {sizes}.",
        f"Choosing among {len(locating['candidates'])} sites took {locating['selection']['seconds']:.0f} seconds. "
        f"Subspaces have {locating['dimensions']} dimensions. Accuracy and seconds are means over the starts.",
    ]
    rows = [
        (
            variable,
            METHODS[name],
            "; ".join(dict.fromkeys(str(Site(*site)) for site in result["site_by_start"])),
            estimate_text(result["accuracy"]),
            f"{result['seconds']:.1f}",
        )
        for variable, methods in locating["variables"].items()
        for name, result in methods.items()
    ]
    headers = ("variable", "method", "sites", "interchange accuracy", "seconds")
    return ReportSection(title, paragraphs, headers, rows, (0, 1, 2), picture=locating_figure(locating))


def patching_figure(patching: Mapping[str, Any], claimed: Sequence[Site]) -> Figure:
    shares = {Site(row["layer"], row["position"]): row["recovered"]["value"] for row in patching["sites"]}
    figure = Figure((7.5, 1.3 + 0.45 * len(claimed)), layout="constrained")
    title = "Share of the lost answer probability that patching recovers"
    _draw_map(figure.subplots(), shares, claimed, title)
    return figure


def locating_figure(locating: Mapping[str, Any]) -> Figure:
    variables, sites = locating["variables"], [Site(*site) for site in locating["candidates"]]
    figure = Figure((10, 2.6 * len(variables)), layout="constrained")
    panels = figure.subplots(len(variables), 2, squeeze=False, width_ratios=(2, 1))
    for (variable, methods), (places, bars) in zip(variables.items(), panels, strict=True):
        likeness = dict(zip(sites, 1 - np.array(locating["selection"]["costs"][variable]) / 2, strict=True))
        chosen = [Site(*site) for site in locating["selection"]["sites"][variable]]
        _draw_map(places, likeness, chosen, f"{variable}: cosine with the expected change (boxed: chosen)")
        for row, figures in enumerate(methods.values()):
            by_start = figures["accuracy_by_start"]
            bars.barh(row, figures["accuracy"]["value"], color=GREY if row else BLUE)
            bars.plot(by_start, [row] * len(by_start), "k.", clip_on=False)
        bars.set_yticks(range(len(methods)), [METHODS[name] for name in methods])
        bars.set(xlim=(0, 1), title="Held-out interchange accuracy")
        bars.invert_yaxis()
    return figure


def _draw_map(axes: Axes, values: Mapping[Site, float], boxed: Sequence[Site], title: str) -> None:
    layers, positions = (list(dict.fromkeys(part)) for part in zip(*values, strict=True))
    grid = np.array([[values[Site(layer, position)] for layer in layers] for position in positions])
    axes.imshow(grid, cmap="RdBu", vmin=-1, vmax=1, aspect="auto")
    size = min(9, 110 / len(layers))
    for (row, column), value in np.ndenumerate(grid):
        colour = "white" if abs(value) > 0.6 else "black"
        axes.text(column, row, f"{value:z.2f}", ha="center", va="center", color=colour, size=size)
    for site in boxed:
        corner = (layers.index(site.layer) - 0.47, positions.index(site.position) - 0.45)
        axes.add_patch(Rectangle(corner, 0.94, 0.9, fill=False, linewidth=2))
    axes.set_xticks(range(len(layers)), map(str, layers))
    axes.set_yticks(range(len(positions)), positions)
    axes.set(xlabel="Layer", title=title)
    axes.grid(False)
