"""The pictures of a study, drawn from its findings."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from decaybench.evidence.explain.locating import METHODS
from decaybench.evidence.explain.sites import Site

_BLUE, _GREY = "#1f6fb4", "#9aa3ad"


def patching_figure(patching: Mapping[str, Any], claimed: Sequence[Site]) -> Figure:
    shares = {Site(row["layer"], row["position"]): row["recovered"]["value"] for row in patching["sites"]}
    figure = Figure((7.5, 1.3 + 0.45 * len(claimed)), layout="constrained")
    title = "Share of the lost answer probability that the original's state recovers"
    _draw_map(figure.subplots(), shares, claimed, title)
    return figure


def steering_figure(steering: Mapping[str, Any]) -> Figure:
    figure = Figure((7.5, 3), layout="constrained")
    curve, rivals = figure.subplots(1, 2, width_ratios=(3, 2))
    doses = [row["dose"] for row in steering["doses"]]
    values, lows, highs = (
        [row["change"][key] for row in steering["doses"]] for key in ("value", "low", "high")
    )
    curve.fill_between(doses, lows, highs, color=_BLUE, alpha=0.2, linewidth=0)
    curve.plot(doses, values, "o-", color=_BLUE)
    curve.axhline(0, color=_GREY, linewidth=0.8)
    curve.set(xlabel="Dose, in SDs along the probe's direction", ylabel="Change in P(wrong) - P(right)")
    curve.set_title(f"Steering at layer {steering['layer']}, with 95% intervals")
    rivals.hist(steering["control_effects"], bins=10, color=_GREY, label="random directions")
    rivals.axvline(steering["effect"], color=_BLUE, linewidth=2, label="the probe's")
    rivals.set(xlabel=f"Change from dose {doses[0]} to {doses[-1]}", title=f"p = {steering['p_value']:.3f}")
    rivals.margins(y=0.35)
    rivals.legend(loc="upper center", framealpha=0.9)
    return figure


def locating_figure(locating: Mapping[str, Any]) -> Figure:
    variables, sites = locating["variables"], [Site(*site) for site in locating["candidates"]]
    figure = Figure((10, 2.6 * len(variables)), layout="constrained")
    panels = figure.subplots(len(variables), 2, squeeze=False, width_ratios=(2, 1))
    for (variable, methods), (places, bars) in zip(variables.items(), panels, strict=True):
        likeness = dict(zip(sites, 1 - np.array(locating["selection"]["costs"][variable]) / 2, strict=True))
        chosen = [Site(*site) for site in locating["selection"]["sites"][variable]]
        _draw_map(
            places,
            likeness,
            chosen,
            f"{variable}: cosine of the signatures (boxed: chosen)",
        )
        for row, figures in enumerate(methods.values()):
            bars.barh(row, figures["accuracy"]["value"], color=_GREY if row else _BLUE)
            bars.plot(
                figures["accuracy_by_start"], [row] * len(figures["accuracy_by_start"]), "k.", clip_on=False
            )
        bars.set_yticks(range(len(methods)), [METHODS[name] for name in methods])
        bars.set(xlim=(0, 1), title="Held-out interchange accuracy")
        bars.invert_yaxis()
    return figure


def _draw_map(axes: Axes, values: Mapping[Site, float], boxed: Sequence[Site], title: str) -> None:
    layers, positions = (list(dict.fromkeys(part)) for part in zip(*values, strict=True))
    grid = np.array([[values[Site(layer, position)] for layer in layers] for position in positions])
    axes.imshow(grid, cmap="RdBu", vmin=-1, vmax=1, aspect="auto")
    for (row, column), value in np.ndenumerate(grid):
        colour = "white" if abs(value) > 0.6 else "black"
        axes.text(
            column,
            row,
            f"{value:z.2f}",
            ha="center",
            va="center",
            color=colour,
            size=min(9, 110 / len(layers)),
        )
    for site in boxed:
        corner = (layers.index(site.layer) - 0.47, positions.index(site.position) - 0.45)
        axes.add_patch(Rectangle(corner, 0.94, 0.9, fill=False, linewidth=2))
    axes.set_xticks(range(len(layers)), map(str, layers))
    axes.set_yticks(range(len(positions)), positions)
    axes.set(xlabel="Layer", title=title)
    axes.grid(False)
