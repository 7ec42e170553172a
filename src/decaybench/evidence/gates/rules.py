"""The sixteen gates. Each is a function of a claim and its protocol, under the name that results give it."""

import math
import re
from collections import defaultdict
from itertools import combinations

import numpy as np
from scipy.special import ndtri

from decaybench.evidence.gates.folder import Claim
from decaybench.evidence.gates.schemas import AXES, Protocol
from decaybench.evidence.report import Check, judged, not_evaluated
from decaybench.evidence.statistics import bca_interval

EPSILON = 1e-12
SWITCHED_OFF = Check("pass", "switched off by the protocol")
TRANSFER_GATE = "cross_model_transfer"
MIN_TRANSFER_EFFECT = 0.02
_DIRECTIONS = {
    "sufficiency_patch": ("denoise", "clean|denois|patch"),
    "necessity_ablate": ("noise", "zero|mean|nois|ablat"),
}
"""Each direction's older name, and what marks it in a method's name where no cell states its direction."""


def check_gates(claim: Claim, protocol: Protocol, q_value: float) -> dict[str, Check]:
    """`q_value` comes from outside, as it depends on the folder's other claims."""
    return {
        "execution_coverage": execution_coverage(claim, protocol),
        "confirmatory_present": confirmatory_present(claim),
        "confirmatory_firewall": confirmatory_firewall(claim, protocol),
        "causal_effect": causal_effect(claim, protocol),
        "negative_controls": negative_controls(claim, protocol),
        "robustness": robustness(claim, protocol),
        "method_sensitivity": method_sensitivity(claim, protocol),
        "confirmatory_ci": confirmatory_ci(claim, protocol),
        "multiplicity": multiplicity(q_value, protocol),
        "power_adequacy": power_adequacy(claim, protocol),
        "effect_size_practical": effect_size_practical(claim, protocol),
        "rank_stability": rank_stability(claim, protocol),
        "baseline_superiority": baseline_superiority(claim, protocol),
        "bidirectional": bidirectional(claim, protocol),
        "governance_valid": governance_valid(protocol),
        TRANSFER_GATE: cross_model_transfer(claim, protocol),
    }


def execution_coverage(claim: Claim, protocol: Protocol) -> Check:
    declared, observed = protocol.execution_grid.places(), {cell.place for cell in claim.cells}
    detail = f"{len(declared - observed)} of {len(declared)} cells missing, {len(observed - declared)} extra"
    return judged(declared == observed, None, detail, "Run exactly the declared grid.")


def confirmatory_present(claim: Claim) -> Check:
    remedy = "Test the claim on examples that played no part in choosing it."
    return judged("confirmatory" in claim.slices, None, "a confirmatory cell must exist", remedy)


def confirmatory_firewall(claim: Claim, protocol: Protocol) -> Check:
    if not protocol.sample_size_policy.require_confirmatory_split:
        return SWITCHED_OFF
    remedy = "Record the exploratory cells as well as the confirmatory ones."
    return judged(len(claim.slices) == 2, None, "both slices must exist", remedy)


def causal_effect(claim: Claim, protocol: Protocol) -> Check:
    least = max(protocol.stage_gates.min_causal_effect, _effect_floor(claim, protocol))
    remedy = "The effect is too small or reversed. Try another site."
    return _at_least(_sign(claim) * claim.mean, least, "mean effect in the predicted direction", remedy)


def negative_controls(claim: Claim, protocol: Protocol) -> Check:
    size = _control_size(claim, *protocol.control_policy.required_families)
    ratio, most = abs(claim.mean) / (size + EPSILON), protocol.control_policy.max_control_abs_mean
    least = max(protocol.stage_gates.min_specificity_ratio, claim.hypothesis.predicted_specificity_ratio)
    detail = (
        f"mean size of the controls; at most {most:g}. The effect is {ratio:.3g} times that; needs {least:g}"
    )
    remedy = "The controls move the metric too. Narrow the claim or the intervention."
    return judged(_reaches(most, size) and ratio >= least, size, detail, remedy)


def robustness(claim: Claim, protocol: Protocol) -> Check:
    needed, floor = protocol.stage_gates.min_robustness, _effect_floor(claim, protocol)
    shares = {
        axis: float(np.mean([_reaches(_sign(claim) * mean, floor) for mean in claim.means_by(key).values()]))
        for axis, key in AXES.items()
    }
    by_axis = ", ".join(f"{axis} {shares[axis]:.2f} (needs {needed[axis]:g})" for axis in AXES)
    return judged(
        all(_reaches(shares[axis], needed[axis]) for axis in AXES),
        min(shares.values()),
        f"share of an axis's values whose effect reaches {floor:g}: {by_axis}",
        "The effect rests on a few seeds, prompts or resamples. Claim it for those alone.",
    )


def method_sensitivity(claim: Claim, protocol: Protocol) -> Check:
    spread = float(np.std(list(claim.means_by("method").values())))
    most = protocol.stage_gates.max_method_sensitivity_std
    remedy = "The methods disagree on the size. Find out why."
    return _at_most(spread, most, "SD of the methods' mean effects", remedy)


def confirmatory_ci(claim: Claim, protocol: Protocol) -> Check:
    if not protocol.stage_gates.require_confirmatory_ci_excludes_zero:
        return SWITCHED_OFF
    if "confirmatory" not in claim.slices:
        return confirmatory_present(claim)
    alpha = protocol.statistical_policy.alpha
    mean = bca_interval(claim.effects, alpha, claim.name)
    detail = f"mean effect; its {100 * (1 - alpha):g}% BCa interval must exclude 0"
    return judged(mean.low > 0 or mean.high < 0, mean, detail, "It may be noise. Use more examples.")


def multiplicity(q_value: float, protocol: Protocol) -> Check:
    most, remedy = protocol.statistical_policy.fdr_q, "Use more cells, or make fewer claims."
    return _at_most(q_value, most, "Benjamini-Hochberg q of the sign-flip test", remedy)


def power_adequacy(claim: Claim, protocol: Protocol) -> Check:
    policy, n_cells = protocol.sample_size_policy, len(claim.effects)
    needed = policy.min_cells_per_hypothesis or protocol.execution_grid.size
    if cohens_d := protocol.stage_gates.min_effect_size_d:
        z = ndtri(1 - protocol.statistical_policy.alpha / 2) + ndtri(policy.power_target)
        needed = max(needed, 4, math.ceil((z / cohens_d) ** 2))
    return judged(n_cells >= needed, None, f"{n_cells} cells; needs {needed}", "Run more confirmatory cells.")


def effect_size_practical(claim: Claim, protocol: Protocol) -> Check:
    if not (least := protocol.stage_gates.min_practical_cohens_d):
        return SWITCHED_OFF
    cohens_d = abs(claim.mean) / (claim.effects.std(ddof=1) + EPSILON) if len(claim.effects) > 1 else 0.0
    remedy = "The cells differ by more than the effect. Put more examples in each."
    return _at_least(cohens_d, least, "Cohen's d", remedy)


def rank_stability(claim: Claim, protocol: Protocol) -> Check:
    """Goodman and Kruskal's gamma between each two methods. Where all is tied, nothing disagrees: it is 1."""
    if (least := protocol.stage_gates.min_rank_stability_tau or 0) <= 0:
        return SWITCHED_OFF
    by_method: dict[str, dict[object, float]] = defaultdict(dict)
    for cell in claim.tested_cells:
        by_method[cell.method][cell.place[:-1]] = cell.treatment_effect
    gammas = []
    for first, second in combinations(by_method.values(), 2):
        pairs = np.array([(first[place], second[place]) for place in first if place in second])
        signs = [np.sign(pairs[index + 1 :] - pair).prod(axis=1) for index, pair in enumerate(pairs)]
        n_untied = sum(np.count_nonzero(row) for row in signs)
        gammas.append(sum(row.sum() for row in signs) / n_untied if n_untied else 1.0)
    remedy = "The methods may measure different things."
    return _at_least(float(np.mean(gammas or 1)), least, "rank agreement between the methods' cells", remedy)


def baseline_superiority(claim: Claim, protocol: Protocol) -> Check:
    if not (least := protocol.stage_gates.baseline_superiority_ratio):
        return SWITCHED_OFF
    ratio = abs(claim.mean) / (_control_size(claim, "random_component") + EPSILON)
    remedy = "A random component does about as much. Try another site."
    return _at_least(ratio, least, "effect over that of a random component", remedy)


def bidirectional(claim: Claim, protocol: Protocol) -> Check:
    if not protocol.stage_gates.require_bidirectional:
        return SWITCHED_OFF
    cells, sizes = claim.tested_cells, []
    for direction, (older_name, method_pattern) in _DIRECTIONS.items():
        if any(cell.direction for cell in cells):
            has_it = [cell.direction in (direction, older_name) for cell in cells]
        else:
            has_it = [bool(re.search(method_pattern, cell.method)) for cell in cells]
        if not any(has_it):
            remedy = "Both patch and ablate the site."
            return judged(False, None, f"no cell has the direction {direction}", remedy)
        sizes.append(abs(float(claim.effects[has_it].mean())))
    floor = protocol.statistical_policy.min_effect_floor
    least = protocol.stage_gates.bidirectional_balance_ratio
    return judged(
        _reaches(min(sizes), max(floor, least * max(sizes))),
        min(sizes) / max(*sizes, EPSILON),
        f"smaller over larger of patching and ablating; needs {least:g}, and both must reach {floor:g}",
        "The site is sufficient or necessary, but not equally both.",
    )


def governance_valid(protocol: Protocol) -> Check:
    if not protocol.governance.red_team_required:
        return SWITCHED_OFF
    detail, remedy = "the protocol must be dated", "Give governance.protocol_creation_timestamp."
    return judged(bool(protocol.governance.protocol_creation_timestamp), None, detail, remedy)


def cross_model_transfer(claim: Claim, protocol: Protocol) -> Check:
    if not claim.transfers:
        return not_evaluated("no result on another model")
    rule = protocol.stage_gates.cross_model_aggregation
    carries = [np.sign(claim.mean) * row.transfer_effect >= MIN_TRANSFER_EFFECT for row in claim.transfers]
    passes = {"any": any(carries), "majority": 2 * sum(carries) > len(carries), "all": all(carries)}
    detail = (
        f"{sum(carries)} of {len(carries)} other models have the same sign and a size of "
        f"{MIN_TRANSFER_EFFECT:g}; needs {rule}"
    )
    return judged(passes[rule], None, detail, "Claim it for this model alone.")


def _sign(claim: Claim) -> int:
    return 1 if claim.hypothesis.predicted_effect_direction == "increase" else -1


def _effect_floor(claim: Claim, protocol: Protocol) -> float:
    return max(protocol.statistical_policy.min_effect_floor, claim.hypothesis.predicted_min_effect)


def _control_size(claim: Claim, *controls: str) -> float:
    return float(np.mean([abs(cell.control_effects[c]) for cell in claim.tested_cells for c in controls]))


def _reaches(figure: float, threshold: float) -> bool:
    """The mean of 32 cells of 0.05 reaches 0.05, whichever way it was rounded."""
    return figure >= threshold - EPSILON


def _at_least(figure: float, least: float, meaning: str, remedy: str) -> Check:
    return judged(_reaches(figure, least), figure, f"{meaning}; needs {least:g}", remedy)


def _at_most(figure: float, most: float, meaning: str, remedy: str) -> Check:
    return judged(_reaches(most, figure), figure, f"{meaning}; at most {most:g}", remedy)
