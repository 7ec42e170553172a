"""Whether a table or competition can rank methods at all. docs/labels.md defines every figure."""

from decaybench.dataset.audit.report import Audit, audit
from decaybench.dataset.audit.sections import AuditNote

__all__ = ["Audit", "AuditNote", "audit"]
