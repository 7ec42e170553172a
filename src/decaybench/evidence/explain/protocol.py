"""The one frozen protocol that `explain` makes all its claims under, so that no threshold is tuned to a result."""

from typing import Any

from decaybench.evidence.gates.schemas import AXES, CONTROLS, FORBIDDEN_WORDS

SEEDS = (1, 2, 3, 4)
PHRASINGS = ("shorter", "longer")
RESAMPLES = (0, 1)
DIRECTIONS = {"activation_patching": "sufficiency_patch", "mean_ablation": "necessity_ablate"}
MIN_EFFECT = 0.02
MIN_SPECIFICITY = 2.0
_FROZEN_ON = "2026-12-25T00:00:00Z"


def protocol_for(family: str, model_id: str, dataset_id: str) -> dict[str, Any]:
    return {
        "protocol_id": "decaybench-family-damage",
        "protocol_version": "1",
        "frozen": True,
        "unit_of_work": {
            "task_id": f"damage-by-{family}",
            "model_id": model_id,
            "dataset_id": dataset_id,
            "metric_id": "answer_logit_margin",
            "clean_corrupt_definition": f"Clean is a training problem, and corrupt a damaging {family} variant of it.",
        },
        "execution_grid": {
            "seeds": list(SEEDS),
            "prompt_variants": list(PHRASINGS),
            "resample_ids": list(RESAMPLES),
            "methods": list(DIRECTIONS),
        },
        "control_policy": {"required_families": list(CONTROLS), "max_control_abs_mean": 0.5},
        "stage_gates": {
            "min_causal_effect": 0.05,
            "min_specificity_ratio": MIN_SPECIFICITY,
            "min_robustness": dict.fromkeys(AXES, 0.5),
            "max_method_sensitivity_std": 0.5,
            "require_confirmatory_ci_excludes_zero": True,
            "require_bidirectional": True,
            "min_effect_size_d": 0.5,
            "min_practical_cohens_d": 0.5,
            "baseline_superiority_ratio": 2.0,
        },
        "statistical_policy": {
            "alpha": 0.05,
            "fdr_q": 0.1,
            "min_effect_floor": MIN_EFFECT,
            "multiplicity_method": "benjamini-hochberg",
        },
        "sample_size_policy": {
            "min_cells_per_hypothesis": 24,
            "require_confirmatory_split": True,
            "power_target": 0.8,
        },
        "claim_budget": {"max_total_claims": 5, "max_claims_per_task": 5},
        "language_policy": {"forbidden_without_pass": list(FORBIDDEN_WORDS)},
        "governance": {"red_team_required": True, "protocol_creation_timestamp": _FROZEN_ON},
    }
