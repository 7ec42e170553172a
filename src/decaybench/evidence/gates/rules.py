"""The gates of one claim. docs/gates.md defines them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from decaybench.evidence.gates.folder import Claim
from decaybench.evidence.gates.schemas import AXES, Cell, Protocol
from decaybench.evidence.report import Check, judged, not_evaluated
from decaybench.evidence.statistics import bca_interval
from decaybench.runtime.metrics import Floats

EPSILON = 1e-12
SWITCHED_OFF = Check("pass", "switched off by the protocol")
TRANSFER_GATE = "cross_model_transfer"


def tested_cells(claim: Claim) -> Sequence[Cell]:
    return [cell for cell in claim.cells if cell.slice == "confirmatory"] or claim.cells


def effects_of(cells: Sequence[Cell]) -> Floats:
    return np.array([cell.treatment_effect for cell in cells])


@dataclass(frozen=True)
class ClaimUnderTest:
    """A claim before its protocol."""

    claim: Claim
    protocol: Protocol
    q_value: float
    """It depends on the folder's other claims."""

    @cached_property
    def cells(self) -> Sequence[Cell]:
        return tested_cells(self.claim)

    @cached_property
    def effects(self) -> Floats:
        return effects_of(self.cells)

    @property
    def mean(self) -> float:
        return float(self.effects.mean())

    @property
    def sign(self) -> int:
        return 1 if self.claim.hypothesis.predicted_effect_direction == "increase" else -1

    @property
    def floor(self) -> float:
        return max(
            self.protocol.statistical_policy.min_effect_floor, self.claim.hypothesis.predicted_min_effect
        )

    @property
    def slices(self) -> set[str]:
        return {cell.slice for cell in self.claim.cells}

    def means_by(self, key: str) -> dict[str, float]:
        members = defaultdict(list)
        for cell in self.cells:
            members[getattr(cell, key)].append(cell.treatment_effect)
        return {value: float(np.mean(effects)) for value, effects in members.items()}

    def control_size(self, families: Sequence[str]) -> float:
        return float(np.mean([abs(cell.control_effects[name]) for cell in self.cells for name in families]))


def _reaches(figure: float, threshold: float) -> bool:
    """The mean of 32 cells of 0.05 reaches 0.05, whichever way it was rounded."""
    return figure >= threshold - EPSILON


def execution_coverage(case: ClaimUnderTest) -> Check:
    declared, observed = case.protocol.execution_grid.places(), {cell.place for cell in case.claim.cells}
    detail = f"{len(declared - observed)} of {len(declared)} cells missing, {len(observed - declared)} extra"
    return judged(declared == observed, None, detail, "Run exactly the declared grid.")


def confirmatory_present(case: ClaimUnderTest) -> Check:
    remedy = "Test the claim on examples that played no part in choosing it."
    return judged("confirmatory" in case.slices, None, "a confirmatory cell must exist", remedy)


def confirmatory_firewall(case: ClaimUnderTest) -> Check:
    if not case.protocol.stage_gates.require_confirmatory_split:
        return SWITCHED_OFF
    remedy = "Record the exploratory cells as well as the confirmatory ones."
    return judged(len(case.slices) == 2, None, "both slices must exist", remedy)


def causal_effect(case: ClaimUnderTest) -> Check:
    effect, least = case.sign * case.mean, max(case.protocol.stage_gates.min_causal_effect, case.floor)
    detail = f"mean effect in the predicted direction; needs {least:g}"
    return judged(
        _reaches(effect, least), effect, detail, "The effect is too small or reversed. Try another site."
    )


def negative_controls(case: ClaimUnderTest) -> Check:
    policy = case.protocol.control_policy
    size = case.control_size(policy.required_families)
    ratio = abs(case.mean) / (size + EPSILON)
    least = max(
        case.protocol.stage_gates.min_specificity_ratio, case.claim.hypothesis.predicted_specificity_ratio
    )
    detail = (
        f"mean size of the controls; at most {policy.max_control_abs_mean:g}. "
        f"The effect is {ratio:.3g} times that; needs {least:g}"
    )
    passes = _reaches(policy.max_control_abs_mean, size) and ratio >= least
    return judged(
        passes, size, detail, "The controls move the metric too. Narrow the claim or the intervention."
    )


def robustness(case: ClaimUnderTest) -> Check:
    needed = case.protocol.stage_gates.min_robustness
    shares = {
        axis: float(np.mean([_reaches(case.sign * mean, case.floor) for mean in case.means_by(key).values()]))
        for axis, key in AXES.items()
    }
    by_axis = ", ".join(f"{axis} {shares[axis]:.2f} (needs {needed[axis]:g})" for axis in AXES)
    return judged(
        all(_reaches(shares[axis], needed[axis]) for axis in AXES),
        min(shares.values()),
        f"share of an axis's values whose effect reaches {case.floor:g}: {by_axis}",
        "The effect rests on a few seeds, prompts or resamples. Claim it for those alone.",
    )


def method_sensitivity(case: ClaimUnderTest) -> Check:
    means, most = case.means_by("method"), case.protocol.stage_gates.max_method_sensitivity_std
    if len(means) < 2:
        return not_evaluated("only one method has cells")
    spread = float(np.std(list(means.values())))
    detail = f"SD of the methods' mean effects; at most {most:g}"
    return judged(_reaches(most, spread), spread, detail, "The methods disagree on the size. Find out why.")


def confirmatory_ci(case: ClaimUnderTest) -> Check:
    if not case.protocol.stage_gates.require_confirmatory_ci_excludes_zero:
        return SWITCHED_OFF
    if len(case.cells) < 2:
        return not_evaluated("one cell gives no interval")
    alpha = case.protocol.statistical_policy.alpha
    estimate = bca_interval(case.effects, alpha, case.claim.hypothesis.hypothesis_id)
    detail = f"mean effect; its {100 * (1 - alpha):g}% BCa interval must exclude 0"
    return judged(
        estimate.low > 0 or estimate.high < 0, estimate, detail, "It may be noise. Use more examples."
    )


def multiplicity(case: ClaimUnderTest) -> Check:
    most = case.protocol.statistical_policy.fdr_q
    detail = f"Benjamini-Hochberg q of the sign-flip test; at most {most:g}"
    return judged(_reaches(most, case.q_value), case.q_value, detail, "Use more cells, or make fewer claims.")


def power_adequacy(case: ClaimUnderTest) -> Check:
    needed = case.protocol.cells_needed
    detail = f"{len(case.cells)} cells; needs {needed}"
    return judged(len(case.cells) >= needed, None, detail, "Run more confirmatory cells.")


def effect_size_practical(case: ClaimUnderTest) -> Check:
    if (least := case.protocol.stage_gates.min_practical_cohens_d) is None:
        return SWITCHED_OFF
    if len(case.cells) < 2:
        return not_evaluated("one cell has no spread")
    size = abs(case.mean) / (float(case.effects.std(ddof=1)) + EPSILON)
    remedy = "The cells differ by more than the effect. Put more examples in each."
    return judged(size >= least, size, f"Cohen's d; needs {least:g}", remedy)


def rank_stability(case: ClaimUnderTest) -> Check:
    if (least := case.protocol.stage_gates.min_rank_stability_tau) is None:
        return SWITCHED_OFF
    by_method: dict[str, dict[object, float]] = defaultdict(dict)
    for cell in case.cells:
        by_method[cell.method][cell.place[:-1]] = cell.treatment_effect
    agreements = []
    for first, second in combinations(by_method.values(), 2):
        pairs = np.array([(first[place], second[place]) for place in first if place in second])
        signs = [np.sign(pairs[index + 1 :] - pair).prod(axis=1) for index, pair in enumerate(pairs)]
        if n_untied := sum(np.count_nonzero(row) for row in signs):
            agreements.append(sum(row.sum() for row in signs) / n_untied)
    if not agreements:
        return not_evaluated("no two methods rank the same cells")
    agreement = float(np.mean(agreements))
    detail = f"rank agreement between the methods' cells; needs {least:g}"
    return judged(_reaches(agreement, least), agreement, detail, "The methods may measure different things.")


def baseline_superiority(case: ClaimUnderTest) -> Check:
    if (least := case.protocol.stage_gates.baseline_superiority_ratio) is None:
        return SWITCHED_OFF
    ratio = abs(case.mean) / (case.control_size(["random_component"]) + EPSILON)
    detail = f"effect over that of a random component; needs {least:g}"
    return judged(ratio >= least, ratio, detail, "A random component does about as much. Try another site.")


def bidirectional(case: ClaimUnderTest) -> Check:
    if not case.protocol.stage_gates.require_bidirectional:
        return SWITCHED_OFF
    means = case.means_by("direction")
    if lacking := [name for name in ("sufficiency_patch", "necessity_ablate") if name not in means]:
        return judged(
            False, None, f"no cell has the direction {lacking[0]}", "Both patch and ablate the site."
        )
    smaller, larger = sorted([abs(means["sufficiency_patch"]), abs(means["necessity_ablate"])])
    floor, ratio = case.protocol.statistical_policy.min_effect_floor, smaller / larger if larger else 0.0
    return judged(
        _reaches(smaller, floor) and _reaches(ratio, 0.5),
        ratio,
        f"smaller over larger of patching and ablating; needs 0.5, and both must reach {floor:g}",
        "The site is sufficient or necessary, but not equally both.",
    )


def governance_valid(case: ClaimUnderTest) -> Check:
    governance = case.protocol.governance
    if not governance.red_team_required:
        return SWITCHED_OFF
    detail, remedy = "the protocol must be dated", "Give governance.protocol_creation_timestamp."
    return judged(bool(governance.protocol_creation_timestamp), None, detail, remedy)


def cross_model_transfer(case: ClaimUnderTest) -> Check:
    if not case.claim.transfers:
        return not_evaluated("no result on another model")
    gates = case.protocol.stage_gates
    carries = [
        row.transfer_effect * case.mean > 0 and _reaches(abs(row.transfer_effect), gates.min_transfer_effect)
        for row in case.claim.transfers
    ]
    rules = {"any": any(carries), "majority": 2 * sum(carries) > len(carries), "all": all(carries)}
    detail = (
        f"{sum(carries)} of {len(carries)} other models have the same sign and a size of "
        f"{gates.min_transfer_effect:g}; needs {gates.transfer_aggregation}"
    )
    return judged(rules[gates.transfer_aggregation], None, detail, "Claim it for this model alone.")


GATES: tuple[Callable[[ClaimUnderTest], Check], ...] = (
    execution_coverage,
    confirmatory_present,
    confirmatory_firewall,
    causal_effect,
    negative_controls,
    robustness,
    method_sensitivity,
    confirmatory_ci,
    multiplicity,
    power_adequacy,
    effect_size_practical,
    rank_stability,
    baseline_superiority,
    bidirectional,
    governance_valid,
    cross_model_transfer,
)
