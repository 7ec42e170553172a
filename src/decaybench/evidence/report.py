"""What `verify`, `explain` and `gates` report, as JSON, HTML and Markdown. Text is plain, and each form escapes it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Any, Literal

from decaybench.runtime.formats import html
from decaybench.runtime.formats.html import figure_text
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.metrics import Estimate

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DECIMALS = 6
"""Stored figures are rounded, so that another processor's last digits change no byte."""
BLUE, GREY = "#1f6fb4", "#9aa3ad"
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]<>|#~&$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


@dataclass(frozen=True)
class Check:
    """The result of one check of a submission, or of one gate of a claim."""

    outcome: Literal["pass", "fail", "not_evaluated"]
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


def estimate_text(stored: Mapping[str, float]) -> str:
    return str(Estimate(**stored))


def rounded(document: Any) -> Any:
    """JSON values with every float rounded, and no sign on a zero."""
    if isinstance(document, dict):
        return {key: rounded(value) for key, value in document.items()}
    if isinstance(document, list | tuple):
        return [rounded(value) for value in document]
    return round(float(document), DECIMALS) + 0.0 if isinstance(document, float) else document


@dataclass(frozen=True)
class ReportSection:
    title: str
    paragraphs: Sequence[str] = ()
    headers: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    text_columns: Sequence[int] = (0,)
    notes: Sequence[str] = ()
    """Paragraphs below the table."""
    picture: "Figure | None" = None
    """Only HTML shows it."""


@dataclass(frozen=True)
class EvidenceReport:
    title: str
    sections: Sequence[ReportSection]

    def html(self) -> str:
        parts = []
        for section in self.sections:
            parts += [html.heading(section.title), *map(html.paragraph, section.paragraphs)]
            if section.picture:
                parts.append(html.picture(section.picture, section.title))
            if section.rows:
                parts.append(html.table(section.headers, section.rows, section.text_columns))
            parts += map(html.paragraph, section.notes)
        return html.page(self.title, parts)

    def markdown(self) -> str:
        blocks = [f"# {_escaped(self.title)}"]
        for section in self.sections:
            blocks += [f"## {_escaped(section.title)}", *map(_escaped, section.paragraphs)]
            if section.rows:
                blocks.append(markdown_table(section.headers, [list(map(_escaped, r)) for r in section.rows]))
            blocks += map(_escaped, section.notes)
        return "\n\n".join(blocks) + "\n"


def markdown_table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headers, *rows)]
    return "\n".join([lines[0], "|---" * len(headers) + "|", *lines[1:]])


def _escaped(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", printable(text))


def checks_section(
    title: str,
    paragraphs: Sequence[str],
    checks: Mapping[str, Check],
    text: Callable[[float], str] = figure_text,
) -> ReportSection:
    rows = [
        (
            name,
            check.outcome,
            "" if check.figure is None else text(check.figure),
            "" if check.low is None or check.high is None else f"{text(check.low)} to {text(check.high)}",
            check.detail,
        )
        for name, check in checks.items()
    ]
    remedies = [f"{name}: {check.remedy}" for name, check in checks.items() if check.remedy]
    headers = ("check", "outcome", "figure", "interval", "meaning")
    return ReportSection(title, paragraphs, headers, rows, text_columns=(0, 1, 4), notes=remedies)
