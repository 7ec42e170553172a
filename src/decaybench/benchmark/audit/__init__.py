"""Whether a table or competition can rank methods at all. docs/audit.md defines every figure."""

from decaybench.benchmark.audit.report import Audit, audit
from decaybench.benchmark.audit.sections import Note

__all__ = ["Audit", "Note", "audit"]
