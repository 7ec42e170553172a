"""The result of one check of a submission, or of one gate of a claim."""

from dataclasses import astuple, dataclass
from typing import Any, Literal

from decaybench.runtime.metrics import Estimate

Outcome = Literal["pass", "fail", "not_evaluated"]
DECIMALS = 6
"""Stored figures are rounded, so that another processor's last digits change no byte."""


@dataclass(frozen=True)
class Check:
    outcome: Outcome
    detail: str
    """What the figure is, or why there is none."""
    figure: float | None = None
    low: float | None = None
    high: float | None = None
    remedy: str = ""
    """Empty unless it failed."""


def judged(passes: bool, figure: Estimate | float | None, detail: str, remedy: str) -> Check:
    value, low, high = astuple(figure) if isinstance(figure, Estimate) else (figure, None, None)
    return Check("pass" if passes else "fail", detail, value, low, high, "" if passes else remedy)


def not_evaluated(why: str) -> Check:
    return Check("not_evaluated", why)


def rounded(document: Any) -> Any:
    """JSON values with every float rounded, and no sign on a zero."""
    if isinstance(document, dict):
        return {key: rounded(value) for key, value in document.items()}
    if isinstance(document, list | tuple):
        return [rounded(value) for value in document]
    return round(float(document), DECIMALS) + 0.0 if isinstance(document, float) else document
