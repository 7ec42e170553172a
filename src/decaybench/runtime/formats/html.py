"""Self-contained HTML pages. Every piece of text is escaped here, so callers pass it as it is."""

import base64
import io
import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; margin: 0 auto; padding: 1.5em;
       max-width: 60em; }
h1 { font-size: 1.5em; margin-top: 0; } h2 { font-size: 1.15em; margin-top: 1.8em; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35em .8em; border-bottom: 1px solid #dde2e8; text-align: right; white-space: nowrap;
         vertical-align: top; }
th { border-bottom: 2px solid #aab3bf; }
.text { text-align: left; white-space: normal; overflow-wrap: break-word; max-width: 34em; }
img { max-width: 100%; width: 44em; }
"""


def page(title: str, parts: Iterable[str]) -> str:
    """`parts` come from the functions below."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"<h1>{escape(title)}</h1>\n" + "\n".join(parts) + "\n</body>\n</html>\n"
    )


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def table(headers: Sequence[str], rows: Iterable[Sequence[str]], text_columns: Sequence[int] = (0,)) -> str:
    """Columns are set to the right, as numbers, except `text_columns`."""

    def line(tag: str, cells: Sequence[str]) -> str:
        opening = [f'<{tag} class="text">' if i in text_columns else f"<{tag}>" for i in range(len(cells))]
        return (
            "<tr>" + "".join(f"{a}{escape(b)}</{tag}>" for a, b in zip(opening, cells, strict=True)) + "</tr>"
        )

    lines = [line("th", headers), *(line("td", row) for row in rows)]
    return '<div class="scroll"><table>\n' + "\n".join(lines) + "\n</table></div>"


def picture(figure: "Figure", description: str) -> str:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=150, metadata={"Software": None})
    encoded = base64.b64encode(buffer.getvalue()).decode()
    return f'<p><img alt="{escape(description)}" src="data:image/png;base64,{encoded}"></p>'


def figure_text(value: float | None) -> str:
    """A score as people read it, with no sign on a zero."""
    return "unknown" if value is None or math.isnan(value) else f"{value:z.3f}"


def reads_above(value: float, bound: float = 0) -> bool:
    """Whether the value is above the bound in the digits that are shown, so that a verdict agrees with them."""
    return float(figure_text(value)) > bound


def interval_text(low: float, high: float) -> str:
    return f"{figure_text(low)} to {figure_text(high)}"
