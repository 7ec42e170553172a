"""Markdown as Codabench shows it: code and $formulas$ are taken out first, and tables get no style."""

import re

from markdown_it import MarkdownIt

# Of Semantic UI, which the site is made with. Without them a table's columns run together.
_TABLE_TAG = '<table class="ui celled compact table">'
_FORMULA = re.compile(r"```.*?```|\$\$.+?\$\$|\$[^$\n]+\$", re.DOTALL)
_SET_ASIDE = re.compile("\ue000(\\d+)\ue001")


def with_styled_tables(page: str) -> str:
    """The page with its tables in HTML, and all else as it was written."""
    formulas: list[str] = []

    def set_aside(formula: re.Match[str]) -> str:
        formulas.append(formula[0])
        return f"\ue000{len(formulas) - 1}\ue001"

    lines = _FORMULA.sub(set_aside, page).split("\n")
    parser = MarkdownIt().enable(["table", "strikethrough"])
    links: dict[str, object] = {}  # the parser notes here where the page's [references] lead
    tables = [token for token in parser.parse("\n".join(lines), links) if token.type == "table_open"]
    for start, end in reversed([token.map for token in tables if token.map and token.level == 0]):
        html = parser.render("\n".join(lines[start:end]), links)
        # The parser decodes an escaped dollar sign, and two of those would start a formula.
        lines[start:end] = [html.replace("<table>", _TABLE_TAG, 1).replace("$", "&#36;")]
    return _SET_ASIDE.sub(lambda mark: formulas[int(mark[1])], "\n".join(lines))
