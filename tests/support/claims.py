"""Claims folders with planted effects, under the protocol that `explain` uses."""

from itertools import product

import numpy as np

from decaybench.evidence.explain import protocol
from decaybench.evidence.gates.folder import read_claims, write_claims
from decaybench.evidence.gates.schemas import CONTROLS
from decaybench.evidence.gates.verdicts import judge

PROVENANCE = dict.fromkeys(
    ("runner_id", "runner_version", "pipeline_sha", "model_ref", "dataset_seed", "prompt_template_id"),
    "planted",
)


class Planted:
    """One claim whose cells are 0.5 +- 0.05, with controls near 0.01. Edit it, then write or judge it."""

    def __init__(self, seed=0):
        rng = np.random.default_rng(seed)
        self.protocol = protocol.protocol_for("typos", "small", "planted")
        self.hypothesis = {
            "hypothesis_id": "h1",
            "protocol_id": self.protocol["protocol_id"],
            **{key: self.protocol["unit_of_work"][key] for key in ("task_id", "model_id", "metric_id")},
            "claim_text": "Layer 3 carries the damage, and patching it improved the answer.",
            "candidate_components": [{"component_type": "residual_stream", "layer": 3}],
            "predicted_effect_direction": "increase",
            "predicted_min_effect": 0.02,
            "predicted_specificity_ratio": 2,
            "expected_failure_modes": ["It is spread over many tokens."],
        }
        keys = ("slice", "seed", "prompt_variant", "resample_id", "method")
        grid = self.protocol["execution_grid"].values()
        self.cells = [
            dict(zip(keys, place, strict=True))
            | {
                "direction": protocol.DIRECTIONS[place[-1]],
                "treatment_effect": rng.normal(0.5, 0.05),
                "control_effects": {name: rng.normal(0.01, 0.002) for name in CONTROLS},
                **PROVENANCE,
            }
            for place in product(("confirmatory", "exploratory"), *grid)
        ]
        self.hypotheses = [self.hypothesis]
        self.results = [{"hypothesis_id": "h1", "raw_cells": self.cells}]

    def set_effects(self, effect):
        """`effect` gets a cell's number and the cell."""
        for number, cell in enumerate(self.cells):
            cell["treatment_effect"] = float(effect(number, cell))

    def keep(self, is_kept):
        self.cells[:] = filter(is_kept, self.cells)

    def write(self, folder):
        write_claims(folder, self.protocol, self.hypotheses, self.results)
        return folder

    def verdict(self, folder):
        return judge(read_claims(self.write(folder))).to_dict()["claims"][0]
