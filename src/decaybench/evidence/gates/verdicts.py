"""From gates to tiers, and the two files that record them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import false_discovery_control

from decaybench.evidence.gates.folder import Claim, ClaimsFolder
from decaybench.evidence.gates.rules import SWITCHED_OFF, TRANSFER_GATE, check_gates
from decaybench.evidence.report import Check, EvidenceReport, ReportSection, checks_section, rounded
from decaybench.evidence.statistics import N_RESAMPLES, holm, sign_flip_p
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.json_files import versioned, write_json

RESULT_FILE = "result.json"
REPORT_FILE = "stage_gate_report.md"
ACCEPTED_TIERS = ("cross_model_confirmed", "single_model_confirmed")
_CAUSAL_GATES = ("causal_effect", "negative_controls")
_STABLE_GATES = (*_CAUSAL_GATES, "robustness", "bidirectional", "method_sensitivity")
_MARK = "Judged by decaybench gates"
"""Near the start of both files. It tells ours from another tool's, which have the same names."""


@dataclass(frozen=True)
class Verdict:
    claim: Claim
    gates: Mapping[str, Check]
    p_value: float
    q_value: float
    holm_p_value: float

    def having(self, outcome: str) -> list[str]:
        return [name for name, check in self.gates.items() if check.outcome == outcome]

    @property
    def blockers(self) -> list[str]:
        return [name for name in self.having("fail") if name != TRANSFER_GATE]

    @property
    def tier(self) -> str:
        if not self.blockers:
            if "exploratory" not in self.claim.slices:
                return "causal_plus_robustness"
            return ACCEPTED_TIERS[0] if TRANSFER_GATE in self.having("pass") else ACCEPTED_TIERS[1]
        if set(self.blockers).isdisjoint(_STABLE_GATES):
            return "causal_tested_unstable"
        return "suggestive" if set(self.blockers).isdisjoint(_CAUSAL_GATES) else "rejected"

    @property
    def passed(self) -> bool:
        return self.tier in ACCEPTED_TIERS

    @property
    def demotion_reason(self) -> str | None:
        if self.blockers:
            return f"did not pass {', '.join(self.blockers)}"
        if not self.passed:
            return "has no exploratory slice"
        return None if self.tier == ACCEPTED_TIERS[0] else f"did not pass {TRANSFER_GATE}"

    @property
    def warnings(self) -> list[str]:
        means = self.claim.means_by("method").values()
        return ["The methods' mean effects have opposite signs."] if min(means) < 0 < max(means) else []

    def to_dict(self) -> dict[str, Any]:
        return {
            "hypothesis_id": self.claim.name,
            "evidence_tier": self.tier,
            "passed": self.passed,
            "gate_outcomes": {name: check.outcome for name, check in self.gates.items()},
            "failed_checks": self.having("fail"),
            "not_evaluated_checks": self.having("not_evaluated"),
            "switched_off_checks": [name for name, check in self.gates.items() if check is SWITCHED_OFF],
            "tier_demotion_reason": self.demotion_reason,
            "metrics": {
                "n_cells": len(self.claim.tested_cells),
                "mean_effect": self.claim.mean,
                "method_means": self.claim.means_by("method"),
                "p_value": self.p_value,
                "q_value": self.q_value,
                "holm_p_value": self.holm_p_value,
            },
            "checks": {name: asdict(check) for name, check in self.gates.items()},
            "warnings": self.warnings,
        }

    def section(self) -> ReportSection:
        paragraphs = [
            f"Claim: {self.claim.hypothesis.claim_text}",
            f"Tier: {self.tier}" + (f", as it {self.demotion_reason}." if self.demotion_reason else "."),
            f"Sign-flip p {self.p_value:.4f}, after Holm's correction {self.holm_p_value:.4f}.",
        ]
        # A protocol sets its own thresholds, so a figure gets as many digits as they are shown with.
        return checks_section(self.claim.name, [*paragraphs, *self.warnings], self.gates, "{:zg}".format)


@dataclass(frozen=True)
class Judgement:
    folder: ClaimsFolder
    verdicts: Sequence[Verdict]

    def to_dict(self) -> dict[str, Any]:
        document = {
            "about": _MARK,
            "protocol_id": self.folder.protocol.protocol_id,
            "sha256": dict(self.folder.hashes),
            "n_accepted": sum(verdict.passed for verdict in self.verdicts),
            "warnings": self.folder.warnings,
            "claims": [verdict.to_dict() for verdict in self.verdicts],
        }
        return versioned("gates", rounded(document))

    def summary(self) -> ReportSection:
        rows = [(v.claim.name, v.tier, ", ".join(v.blockers)) for v in self.verdicts]
        accepted = f"{sum(verdict.passed for verdict in self.verdicts)} of {len(rows)} claims are accepted."
        paragraphs = [accepted, *self.folder.warnings]
        headers = ("claim", "tier", "held back by")
        return ReportSection("Claims", paragraphs, headers, rows, text_columns=(0, 1, 2))

    def report(self) -> EvidenceReport:
        sections = [self.summary(), *(verdict.section() for verdict in self.verdicts)]
        return EvidenceReport(f"{_MARK}: {self.folder.protocol.protocol_id}", sections)

    def write(self, out: Path) -> None:
        write_json(out / RESULT_FILE, self.to_dict())
        write_text(out / REPORT_FILE, self.report().markdown())


def judge(folder: ClaimsFolder) -> Judgement:
    for n_draws in (N_RESAMPLES, 25 * N_RESAMPLES):
        p_values = np.array([sign_flip_p(claim.effects, claim.name, n_draws) for claim in folder.claims])
        q_values = false_discovery_control(p_values)
        # Near its threshold, a q needs more draws, or their luck would decide the tier.
        if not np.isclose(q_values, folder.protocol.statistical_policy.fdr_q, rtol=0.3).any():
            break
    corrected = zip(folder.claims, p_values, q_values, holm(p_values), strict=True)
    verdicts = []
    for claim, p_value, q_value, holm_p_value in corrected:
        gates = check_gates(claim, folder.protocol, q_value)
        verdicts.append(Verdict(claim, gates, p_value, q_value, holm_p_value))
    return Judgement(folder, verdicts)


def foreign_result(folder: Path) -> Path | None:
    """A file that writing the results there would replace, and that `gates` did not write."""
    for path in (folder / RESULT_FILE, folder / REPORT_FILE):
        if path.exists() and not (path.is_file() and _MARK.encode() in path.read_bytes()[:200]):
            return path
    return None
