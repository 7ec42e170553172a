"""What each part of an audit gives."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class AuditNote:
    severity: Literal["fault", "remark"]
    """A fault makes labels or a ranking wrong. A remark says what to expect of them."""
    kind: str
    text: str

    def __str__(self) -> str:
        return f"{self.severity}: {self.text}"


@dataclass
class AuditSection:
    figures: dict[str, Any] = field(default_factory=dict)
    notes: list[AuditNote] = field(default_factory=list)

    def note(self, kind: str, text: str, *, is_fault: bool = False) -> None:
        self.notes.append(AuditNote("fault" if is_fault else "remark", kind, text))
