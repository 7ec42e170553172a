"""Gates and tiers on planted claims."""

import json
from itertools import product

import numpy as np
import pytest

from decaybench.evidence.gates.folder import read_claims
from decaybench.evidence.gates.verdicts import judge
from support.claims import Planted


def transfers(folder, *effects):
    rows = [
        {"hypothesis_id": "h1", "transfer_model": f"other {n}", "transfer_effect": e}
        for n, e in enumerate(effects)
    ]
    (folder / "cross_model_results.json").write_text(json.dumps(rows))


def test_a_planted_effect_is_confirmed_on_one_model_and_then_across_models(tmp_path):
    verdict = Planted().verdict(tmp_path)
    assert (verdict["evidence_tier"], verdict["passed"]) == ("single_model_confirmed", True)
    assert verdict["failed_checks"] == [] and verdict["not_evaluated_checks"] == ["cross_model_transfer"]
    assert verdict["switched_off_checks"] == ["rank_stability"]
    assert list(verdict["gate_outcomes"]) == [*EDITS, "cross_model_transfer"] and len(EDITS) == 15
    transfers(tmp_path, 0.1)
    assert Planted().verdict(tmp_path)["evidence_tier"] == "cross_model_confirmed"


@pytest.mark.parametrize(
    ("rule", "effects", "outcome"),
    [
        ("any", [-0.1], "fail"),
        ("any", [0.01], "fail"),
        ("any", [-0.1, 0.02], "pass"),
        ("majority", [-0.1, 0.1], "fail"),
        ("majority", [-0.1, 0.1, 0.1], "pass"),
        ("all", [-0.1, 0.1, 0.1], "fail"),
        ("all", [0.1, 0.1], "pass"),
    ],
)
def test_transfer_combines_models_and_never_blocks(tmp_path, rule, effects, outcome):
    planted = Planted()
    planted.protocol["stage_gates"]["cross_model_aggregation"] = rule
    transfers(tmp_path, *effects)
    verdict = planted.verdict(tmp_path)
    assert verdict["gate_outcomes"]["cross_model_transfer"] == outcome and verdict["passed"]


def gates(planted, **thresholds):
    planted.protocol["stage_gates"].update(thresholds)


def without_firewall(planted):
    planted.protocol["sample_size_policy"]["require_confirmatory_split"] = False


def noisy(planted, **policy):
    """A mean of 0.5 with an SD of 2, which 32 cells cannot tell from 0."""
    planted.set_effects(lambda number, _: 0.5 + 2 * (-1) ** (number // 2))
    planted.protocol["statistical_policy"].update(policy)
    gates(planted, min_practical_cohens_d=0.2)


def only_the_interval_is_strict(planted):
    noisy(planted, fdr_q=0.99)


def only_the_test_is_strict(planted):
    noisy(planted)
    gates(planted, require_confirmatory_ci_excludes_zero=False)


def controls(planted, **sizes):
    for cell in planted.cells:
        cell["control_effects"].update(sizes)


def opposite_ranks(planted):
    planted.set_effects(lambda number, _: 0.5 + (-1) ** number * number / 1000)
    gates(planted, min_rank_stability_tau=0.1)


def exploratory_only(planted):
    planted.keep(lambda cell: cell["slice"] == "exploratory")
    without_firewall(planted)
    gates(planted, require_confirmatory_ci_excludes_zero=False)


UNSTABLE, SUGGESTIVE = "causal_tested_unstable", "suggestive"
EDITS = {
    "execution_coverage": (
        lambda p: p.cells.append(p.cells[0] | {"slice": "exploratory", "seed": 9}),
        UNSTABLE,
    ),
    "confirmatory_present": (exploratory_only, UNSTABLE),
    "confirmatory_firewall": (lambda p: p.keep(lambda cell: cell["slice"] == "confirmatory"), UNSTABLE),
    "causal_effect": (lambda p: gates(p, min_causal_effect=0.6), "rejected"),
    "negative_controls": (lambda p: controls(p, wrong_layer=-1.2), "rejected"),
    "robustness": (lambda p: p.set_effects(lambda _, cell: 2.0 * (cell["seed"] == 1)), SUGGESTIVE),
    "method_sensitivity": (lambda p: p.set_effects(lambda number, _: 2 + 1.5 * (number % 2)), SUGGESTIVE),
    "confirmatory_ci": (only_the_interval_is_strict, UNSTABLE),
    "multiplicity": (only_the_test_is_strict, UNSTABLE),
    "power_adequacy": (lambda p: p.cells.pop(0), UNSTABLE),
    "effect_size_practical": (lambda p: gates(p, min_practical_cohens_d=20), UNSTABLE),
    "rank_stability": (opposite_ranks, UNSTABLE),
    "baseline_superiority": (lambda p: controls(p, random_component=0.3), UNSTABLE),
    "bidirectional": (lambda p: p.set_effects(lambda number, _: 0.2 + 0.4 * (number % 2)), SUGGESTIVE),
    "governance_valid": (lambda p: p.protocol["governance"].pop("protocol_creation_timestamp"), UNSTABLE),
}


@pytest.mark.parametrize("gate", EDITS)
def test_one_edit_fails_one_gate_and_gives_the_predicted_tier(tmp_path, gate):
    planted, (edit, tier) = Planted(), EDITS[gate]
    edit(planted)
    verdict = planted.verdict(tmp_path)
    assert (verdict["failed_checks"], verdict["evidence_tier"], verdict["passed"]) == ([gate], tier, False)
    assert gate in verdict["tier_demotion_reason"] and verdict["checks"][gate]["remedy"]


def test_with_the_firewall_off_a_lone_confirmatory_slice_reaches_only_the_third_tier(tmp_path):
    planted = Planted()
    planted.keep(lambda cell: cell["slice"] == "confirmatory")
    without_firewall(planted)
    verdict = planted.verdict(tmp_path)
    assert (verdict["evidence_tier"], verdict["passed"]) == ("causal_plus_robustness", False)


def test_a_grid_too_small_for_the_power_asked_fails_that_gate(tmp_path):
    planted = Planted()
    gates(planted, min_effect_size_d=0.3)
    verdict = planted.verdict(tmp_path)
    assert verdict["failed_checks"] == ["power_adequacy"]
    assert verdict["checks"]["power_adequacy"]["detail"] == "32 cells; needs 88"


def test_exploratory_cells_give_no_confirmatory_interval(tmp_path):
    planted = Planted()
    planted.keep(lambda cell: cell["slice"] == "exploratory")
    assert "confirmatory_ci" in planted.verdict(tmp_path)["failed_checks"]


def test_tied_ranks_and_a_lone_method_show_no_disagreement(tmp_path):
    planted = Planted()
    planted.set_effects(lambda *_: 0.5)
    gates(planted, min_rank_stability_tau=0.1, require_bidirectional=False)
    assert planted.verdict(tmp_path)["passed"]
    planted.keep(lambda cell: cell["method"] == "mean_ablation")
    verdict = planted.verdict(tmp_path)
    assert verdict["failed_checks"] == ["execution_coverage", "power_adequacy"]
    assert verdict["evidence_tier"] == UNSTABLE


def test_a_threshold_of_0_switches_rank_stability_off(tmp_path):
    planted = Planted()
    opposite_ranks(planted)
    gates(planted, min_rank_stability_tau=0)
    assert planted.verdict(tmp_path)["passed"]


def test_one_cell_is_judged_and_shows_no_effect_size(tmp_path):
    planted = Planted()
    del planted.cells[1:]
    assert {"effect_size_practical", "multiplicity"} <= set(planted.verdict(tmp_path)["failed_checks"])


@pytest.mark.parametrize(
    ("of_patching", "of_ablation", "figure"),
    [
        ("denoise", "noise", 1 / 3),
        (None, None, 1 / 3),
        ("sufficiency_patch", None, None),
        ("denoise", "sufficiency_patch", None),
    ],
)
def test_a_direction_may_have_its_older_name_or_come_from_the_method(
    tmp_path, of_patching, of_ablation, figure
):
    planted = Planted()
    planted.set_effects(lambda number, _: 0.2 + 0.4 * (number % 2))
    gates(planted, bidirectional_balance_ratio=0.3)
    for cell in planted.cells:
        cell["direction"] = of_ablation if cell["method"] == "mean_ablation" else of_patching
    check = planted.verdict(tmp_path)["checks"]["bidirectional"]
    assert check["figure"] == pytest.approx(figure, abs=1e-6)
    assert check["outcome"] == ("pass" if figure else "fail")


def test_the_predicted_direction_decides_the_sign(tmp_path):
    planted = Planted()
    planted.set_effects(lambda _, cell: -cell["treatment_effect"])
    assert planted.verdict(tmp_path)["failed_checks"] == ["causal_effect", "robustness"]
    planted.hypothesis["predicted_effect_direction"] = "decrease"
    assert planted.verdict(tmp_path)["passed"]


def test_exploratory_cells_and_the_order_of_cells_decide_nothing(tmp_path):
    planted = Planted()
    gates(planted, min_rank_stability_tau=0.1)
    expected = planted.verdict(tmp_path)
    planted.set_effects(lambda _, cell: cell["treatment_effect"] if cell["slice"] == "confirmatory" else -9)
    np.random.default_rng(0).shuffle(planted.cells)
    assert planted.verdict(tmp_path) == expected


def test_q_values_span_the_folders_claims_and_opposite_methods_get_a_warning(tmp_path):
    planted, null = Planted(), Planted(1)
    null.set_effects(lambda number, _: (-1) ** number)
    planted.hypotheses.append(null.hypothesis | {"hypothesis_id": "h2", "predicted_min_effect": 0.03})
    planted.results.append({"hypothesis_id": "h2", "raw_cells": null.cells})
    first, second = judge(read_claims(planted.write(tmp_path))).verdicts
    assert first.p_value == 1 / 10_001 and first.q_value == first.holm_p_value == 2 / 10_001
    assert second.p_value == 1 and second.warnings and not first.warnings


def test_a_q_near_its_threshold_falls_on_the_side_that_counting_all_flips_gives(tmp_path):
    """Of the 32 ways to flip five equal effects, 2 are as extreme. 10,000 draws have an error of 0.0024."""
    for name, (fdr_q, outcome) in product("abcd", [(0.061, "fail"), (0.064, "pass")]):
        planted = Planted()
        del planted.cells[5:]
        planted.set_effects(lambda *_: 0.5)
        planted.hypothesis["hypothesis_id"] = planted.results[0]["hypothesis_id"] = name
        planted.protocol["statistical_policy"]["fdr_q"] = fdr_q
        assert planted.verdict(tmp_path)["gate_outcomes"]["multiplicity"] == outcome


@pytest.mark.slow
@pytest.mark.parametrize("null", ["zero mean", "controls equal the treatment"])
def test_none_of_200_null_claims_is_accepted(tmp_path, null):
    accepted = 0
    for seed in range(200):
        planted = Planted(seed)
        if null == "zero mean":
            planted.set_effects(lambda _, cell: cell["treatment_effect"] - 0.5)
        else:
            for cell in planted.cells:
                cell["control_effects"] = dict.fromkeys(cell["control_effects"], cell["treatment_effect"])
        accepted += planted.verdict(tmp_path)["passed"]
    assert accepted == 0


@pytest.mark.slow
def test_our_protocol_accepts_few_of_the_hardest_nulls(tmp_path):
    """Both methods share their pairs, so here they share all their noise, and the controls are flawless."""
    accepted = 0
    for seed in range(200):
        planted, noise = Planted(seed), np.random.default_rng(seed).normal(0, 1, 32)
        planted.set_effects(lambda number, _, noise=noise: noise[number // 2])
        accepted += planted.verdict(tmp_path)["passed"]
    print(f"{accepted} of 200 accepted")
    assert accepted <= 0.05 * 200
