"""The best skill that the labels' noise allows, and the smallest difference in skill that a phase can show."""

import math
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.sections import AuditSection
from decaybench.dataset.splits import PHASES, SHARES
from decaybench.runtime import metrics
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import ceiling

TYPICAL_SKILL = 0.2
GROUP_SHARE = 0.5
"""Of a method's noise, the share that the cases of a group have in common."""
POWER = 0.8
FEW_MODELS = 8
"""With fewer held out, the ranking tells entries apart over the groups alone."""


def audit_power(audited: AuditInput) -> AuditSection:
    labelled = audited.labelled
    overall = ceiling(Labels(labelled))
    if audited.kind == "competition":
        held_out = labelled[labelled["split"] != "train"]
        phases = {name: _phase_figures(own, 1) for name, own in held_out.groupby("split", sort=False)}
    else:
        phases = {name: _phase_figures(labelled, SHARES[name]) for name in PHASES}
    section = AuditSection({"ceiling": overall, "phases": phases})
    if overall is not None and overall <= 0 and _spread(Labels(labelled)) > 0:
        section.note(
            "all_noise",
            f"the ceiling is {overall:.2f}: the labels differ by no more than their noise. Measure more variants "
            "or replies.",
            is_fault=True,
        )
    whose = "" if audited.kind == "competition" else " of a competition from this table"
    for name, figures in phases.items():
        which = f"the phase {name}{whose}"
        difference, best = figures["detectable_difference"], 1 if overall is None else overall
        n_models = figures["held_out_models"]
        if difference is None:
            section.note(
                "cannot_rank",
                f"{which} has fewer than two groups, or labels that do not vary within a model and family, so it "
                "can tell no methods apart. Add problems, from easy to hard.",
                is_fault=True,
            )
        elif 0 < n_models < FEW_MODELS:
            section.note(
                "too_small",
                f"{which} holds out only {n_models} of the {FEW_MODELS} or more models that it takes to show which "
                "method judges unseen models better. Hold out more.",
            )
        elif difference >= best > 0:
            more = "groups of problems, and models" if n_models else "groups of problems"
            section.note(
                "too_small",
                f"{which} can detect only a difference in skill of {difference:.2f}, and no skill is over "
                f"{best:.2f}. Add {more}: four times as many halve that difference.",
            )
    return section


def _phase_figures(cases: pd.DataFrame, share: float) -> dict[str, Any]:
    labels = Labels(cases)
    return {
        "groups": round(share * labels.n_groups),
        "held_out_models": 0 if labels.held_out_models is None else len(set(labels.held_out_models)),
        "cases": round(share * len(cases)),
        "ceiling": ceiling(labels),
        "detectable_difference": detectable_difference(labels, share),
    }


def _deviations(labels: Labels) -> metrics.Floats:
    return np.asarray(labels.decay - labels.table[DECAY].groupby(labels.cells).transform("mean"))


def _spread(labels: Labels) -> float:
    spread = float((_deviations(labels) ** 2).sum())
    return spread if spread > len(labels.table) * metrics.NOISE**2 else 0.0


def detectable_difference(labels: Labels, share: float = 1) -> float | None:
    """The gap that the paired 95% interval shows four times in five, on that share of the groups.

    It takes two calibrated methods of `TYPICAL_SKILL` s whose errors are unrelated. Each predicts s times a
    label's deviation d from its cell's mean, plus normal noise e of covariance C. Its squared error is then
    a constant - 2(1 - s) d'e + e'e, of variance 4(1 - s)² d'Cd + 2 trace(C²).

    Where models are held out, the same is done with models for groups, and the two gaps add up in squares.
    """
    ways = [way for way in (labels.groups, labels.held_out_models) if way is not None]
    over_groups, *others = (_detectable_over(way, labels, share) for way in ways)
    return over_groups and math.hypot(over_groups, *filter(None, others))


def _detectable_over(groups: metrics.Codes, labels: Labels, share: float) -> float | None:
    deviations, spread, sizes = _deviations(labels), _spread(labels), np.bincount(groups)
    n_groups = round(share * len(sizes))
    if n_groups < 2 or not spread:
        return None
    noise = TYPICAL_SKILL * (1 - TYPICAL_SKILL) * spread / len(deviations)
    group_sums = np.bincount(groups, deviations)
    linear = noise * (GROUP_SHARE * group_sums @ group_sums + (1 - GROUP_SHARE) * spread)
    quadratic = noise**2 * (sizes + GROUP_SHARE**2 * sizes * (sizes - 1.0)).sum()
    of_one_method = (4 * (1 - TYPICAL_SKILL) ** 2 * linear + 2 * quadratic) / spread**2
    quantiles = stdtrit(n_groups - 1, 0.975) + stdtrit(n_groups - 1, POWER)
    return float(quantiles * math.sqrt(2 * of_one_method / share))
