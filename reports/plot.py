"""Skill against cost."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter

from decaybench.probes.plots.curves import STYLE
from decaybench.runtime.formats.files import atomic_path
from reports.runs import Scored


def save_skill_against_cost(path: Path, runs: Sequence[Scored]) -> None:
    phases, names = (list(dict.fromkeys(getattr(run, key) for run in runs)) for key in ("phase", "baseline"))
    with matplotlib.rc_context(STYLE), atomic_path(path) as scratch:
        figure = Figure((9, 3.6), layout="constrained")
        (row,) = figure.subplots(1, len(phases), sharex=True, sharey=True, squeeze=False)
        panels = dict(zip(phases, row, strict=True))
        for run in runs:
            skill, index = run.labels.skill(run.predictions), names.index(run.baseline)
            style = {"color": f"C{index}", "marker": "os^vDP*Xh"[index % 9]}
            panels[run.phase].vlines(run.seconds, skill.low, skill.high, color=style["color"], alpha=0.5)
            panels[run.phase].scatter(run.seconds, skill.value, label=run.baseline, zorder=3, **style)
        for phase, axes in panels.items():
            axes.set(title=phase, xscale="log", xlabel="Seconds on two cores")
            axes.xaxis.set_major_formatter(ScalarFormatter())
            axes.axhline(0, color="black", linewidth=0.6)
        panels[phases[0]].set_ylabel("Skill, with its 95% interval")
        figure.legend(
            *panels[phases[0]].get_legend_handles_labels(), loc="outside right center", reverse=True
        )
        figure.savefig(scratch, format="png", dpi=130, metadata={"Software": None})
