"""The whole audit, and its verdict."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from decaybench.dataset.audit.ceiling_and_power import audit_power
from decaybench.dataset.audit.inputs import read_input
from decaybench.dataset.audit.replies import audit_replies, audit_samples
from decaybench.dataset.audit.sections import AuditNote
from decaybench.dataset.audit.shortcuts import audit_shortcuts
from decaybench.dataset.audit.split_leaks import audit_duplicates
from decaybench.dataset.audit.suspect_keys import audit_keys
from decaybench.dataset.audit.variants import audit_variants
from decaybench.dataset.labels import DECIMALS
from decaybench.runtime.formats.json_files import versioned
from decaybench.runtime.formats.names import FAMILY

_SECTIONS = {
    "variants": audit_variants,
    "keys": audit_keys,
    "replies": audit_replies,
    "samples": audit_samples,
    "duplicates": audit_duplicates,
    "shortcuts": audit_shortcuts,
    "power": audit_power,
}


@dataclass(frozen=True)
class Audit:
    figures: dict[str, Any]
    """By section."""
    faults: list[AuditNote]
    remarks: list[AuditNote]

    @property
    def can_rank(self) -> bool:
        return not self.faults and not any(remark.kind == "too_small" for remark in self.remarks)

    @property
    def verdict(self) -> str:
        if self.faults:
            count = f"{len(self.faults)} fault{'s' if len(self.faults) > 1 else ''}"
            return f"{count}: a ranking on these labels cannot be trusted."
        has_doubts = any(remark.kind == "suspect_key" for remark in self.remarks)
        start = "Some keys are suspect. Apart from that, it" if has_doubts else "No faults. It"
        return f"{start} {'can' if self.can_rank else 'is too small to'} rank methods."

    def document(self) -> dict[str, Any]:
        notes = {"faults": list(map(asdict, self.faults)), "remarks": list(map(asdict, self.remarks))}
        return versioned(
            "audit", {"can_rank": self.can_rank, "verdict": self.verdict, **notes, **self.figures}
        )


def audit(path: Path) -> Audit:
    """Of a label table, a folder of prediction logs, or a competition's folder or zip. No model is needed."""
    audited = read_input(path)
    labelled = audited.labelled
    figures: dict[str, Any] = {
        "size": {
            "kind": audited.kind,
            "labelled_cases": len(labelled),
            "problems": labelled["original_problem"].nunique(),
            "groups": labelled["group"].nunique(),
            "models": labelled["model_id"].nunique(),
            "cases_by_family": labelled[FAMILY].value_counts().sort_index().to_dict(),
        }
    }
    notes = [AuditNote("remark", "left_out", f"left out: {text}.") for text in audited.left_out]
    notes += [AuditNote("remark", "source", text) for text in audited.warnings]
    for name, examine in _SECTIONS.items():
        section = examine(audited)
        figures[name] = section.figures
        notes += section.notes
    faults, remarks = ([note for note in notes if note.severity == kind] for kind in ("fault", "remark"))
    return Audit(_plain(figures), faults, remarks)


def _plain(value: Any) -> Any:
    """As strict JSON can hold it: an unknown figure is None."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return None if math.isnan(value) else round(float(value), DECIMALS) + 0.0
    return value
