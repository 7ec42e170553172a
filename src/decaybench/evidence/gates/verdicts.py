"""From gates to tiers, and the two files that record them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import false_discovery_control

from decaybench.evidence.gates.folder import ClaimsFolder
from decaybench.evidence.gates.rules import (
    GATES,
    SWITCHED_OFF,
    TRANSFER_GATE,
    ClaimUnderTest,
    effects_of,
    tested_cells,
)
from decaybench.evidence.gates.schemas import Protocol
from decaybench.evidence.report import Check, EvidenceReport, ReportSection, checks_section, rounded
from decaybench.evidence.statistics import holm, sign_flip_p
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.documents import json_text, versioned
from decaybench.runtime.formats.files import write_text

RESULT_FILE = "result.json"
REPORT_FILE = "stage_gate_report.md"
ACCEPTED_TIERS = ("cross_model_confirmed", "single_model_confirmed")
_CAUSAL_GATES = ("causal_effect", "negative_controls")
_STABLE_GATES = (*_CAUSAL_GATES, "robustness", "bidirectional", "method_sensitivity")
_MARK = "Judged by decaybench gates"
"""Near the start of both files. It tells ours from another tool's, which have the same names."""


@dataclass(frozen=True)
class Verdict:
    case: ClaimUnderTest
    gates: Mapping[str, Check]
    p_value: float
    holm_p_value: float

    def having(self, *outcomes: str) -> list[str]:
        return [name for name, check in self.gates.items() if check.outcome in outcomes]

    @property
    def blockers(self) -> list[str]:
        return [name for name in self.having("fail", "not_evaluated") if name != TRANSFER_GATE]

    @property
    def tier(self) -> str:
        if not self.blockers:
            if "exploratory" not in self.case.slices:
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
        means = self.case.means_by("method").values()
        return ["The methods' mean effects have opposite signs."] if min(means) < 0 < max(means) else []

    def to_dict(self) -> dict[str, Any]:
        return {
            "hypothesis_id": self.case.claim.hypothesis.hypothesis_id,
            "evidence_tier": self.tier,
            "passed": self.passed,
            "gate_outcomes": {name: check.outcome for name, check in self.gates.items()},
            "failed_checks": self.having("fail"),
            "not_evaluated_checks": self.having("not_evaluated"),
            "switched_off_checks": [name for name, check in self.gates.items() if check is SWITCHED_OFF],
            "tier_demotion_reason": self.demotion_reason,
            "metrics": {
                "n_cells": len(self.case.cells),
                "mean_effect": self.case.mean,
                "method_means": self.case.means_by("method"),
                "p_value": self.p_value,
                "q_value": self.case.q_value,
                "holm_p_value": self.holm_p_value,
            },
            "checks": {name: asdict(check) for name, check in self.gates.items()},
            "warnings": self.warnings,
        }

    def section(self) -> ReportSection:
        hypothesis = self.case.claim.hypothesis
        paragraphs = [
            f"Claim: {hypothesis.claim_text}",
            f"Tier: {self.tier}" + (f", as it {self.demotion_reason}." if self.demotion_reason else "."),
            f"Sign-flip p {self.p_value:.4f}, after Holm's correction {self.holm_p_value:.4f}.",
        ]
        return checks_section(hypothesis.hypothesis_id, [*paragraphs, *self.warnings], self.gates)


@dataclass(frozen=True)
class Judgement:
    claims: ClaimsFolder
    verdicts: Sequence[Verdict]

    def to_dict(self) -> dict[str, Any]:
        document = {
            "about": _MARK,
            "protocol_id": self.claims.protocol.protocol_id,
            "sha256": dict(self.claims.hashes),
            "n_accepted": sum(verdict.passed for verdict in self.verdicts),
            "warnings": _protocol_warnings(self.claims.protocol),
            "claims": [verdict.to_dict() for verdict in self.verdicts],
        }
        return versioned("gates", rounded(document))

    def summary(self) -> ReportSection:
        rows = [(v.case.claim.hypothesis.hypothesis_id, v.tier, ", ".join(v.blockers)) for v in self.verdicts]
        accepted = f"{sum(verdict.passed for verdict in self.verdicts)} of {len(rows)} claims are accepted."
        paragraphs = [accepted, *_protocol_warnings(self.claims.protocol)]
        return ReportSection(
            "Claims", paragraphs, ("claim", "tier", "held back by"), rows, text_columns=(0, 1, 2)
        )

    def report(self) -> EvidenceReport:
        sections = [self.summary(), *(verdict.section() for verdict in self.verdicts)]
        return EvidenceReport(f"{_MARK}: {self.claims.protocol.protocol_id}", sections)

    def write(self, folder: Path) -> None:
        write_text(folder / RESULT_FILE, json_text(self.to_dict()))
        write_text(folder / REPORT_FILE, self.report().markdown())


def judge(claims: ClaimsFolder) -> Judgement:
    p_values = np.array(
        [sign_flip_p(effects_of(tested_cells(c)), c.hypothesis.hypothesis_id) for c in claims.claims]
    )
    verdicts = []
    for claim, p, q, holm_p in zip(
        claims.claims, p_values, false_discovery_control(p_values), holm(p_values), strict=True
    ):
        case = ClaimUnderTest(claim, claims.protocol, float(q))
        verdicts.append(Verdict(case, {gate.__name__: gate(case) for gate in GATES}, float(p), float(holm_p)))
    return Judgement(claims, verdicts)


def foreign_result(folder: Path) -> Path | None:
    """A file that writing the results there would replace, and that `gates` did not write."""
    for path in (folder / RESULT_FILE, folder / REPORT_FILE):
        if path.exists():
            if not path.is_file():
                return path
            with path.open("rb") as file:
                if _MARK.encode() not in file.read(200):
                    return path
    return None


def _protocol_warnings(protocol: Protocol) -> list[str]:
    """A misspelt threshold would switch its gate off in silence."""
    warnings = [
        f"{part}.{key} is not a setting that any gate reads."
        for part in ("stage_gates", "statistical_policy", "sample_size_policy")
        for key in getattr(protocol, part).model_extra
    ]
    method = protocol.statistical_policy.multiplicity_method
    if not re.search(r"hochberg|(?<![a-z])bh\b", method.lower()):
        warnings.append(f"multiplicity_method is {excerpt(method)}, but the gate uses Benjamini-Hochberg.")
    return warnings
