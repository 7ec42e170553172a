"""Markdown in which a person's text stays text."""

import re
from collections.abc import Iterable, Sequence
from html import escape

# An underscore between two letters or digits is no markup, and is left to keep names readable.
_MARKUP = re.compile(r"[\\`*~\[\]|$]|(?<![^\W_])_|_(?![^\W_])")


def plain(value: object) -> str:
    """Text that Markdown, HTML and LaTeX all leave as it is."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", escape(" ".join(str(value).split()), False))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headers, ["---"] * len(headers), *([plain(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
