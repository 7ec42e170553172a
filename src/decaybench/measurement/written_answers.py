"""An answer as somebody wrote it, reduced to its value: no markup, no unit, and no remark after it.

Replies and keys are reduced alike. Mathematics stays as it is, for math-verify to read. Its own removal of units is not
used, since that makes `3\\text{ million}` a 3 and `x + 2t` an `x + 2`.
"""

import re
from collections.abc import Callable

NO_SOLUTION = "NaN"
NUMBER = r"-?(?:\\[dt]?frac\{\d+\}\{\d+\}|(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?)"
SCALES = {"dozen": "12", "hundred": "100", "thousand": "1000", "million": "10^{6}", "billion": "10^{9}"}
PARTS = {"halves": 2, "thirds": 3, "quarters": 4, "fourths": 4, "fifths": 5, "sixths": 6, "sevenths": 7}
PARTS |= {"eighths": 8, "ninths": 9, "tenths": 10, "hundredths": 100}
SUFFIX = rf"(?:{'|'.join([*SCALES, *PARTS])}|[ap]m)\b"
"""Words that belong to the number before them."""

_AS_TEXT = "\t"
"""Stands where LaTeX began text, so that even one letter there is a unit and no variable."""
_SYMBOLS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\u2019\u00a0\u2009\u202f", "--'   ")
_SYMBOLS_IN_LATEX = str.maketrans(
    {"≈": r"\approx ", "²": "^2", "³": "^3", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"}
)
_SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\\mathbf\s*\{([^{}]*)\}|\\mathrm\{([dei])\}", r"\1\2"),
    (r"\^\{?\\(?:text|mathrm)\{(?:st|nd|rd|th)\}\}?", ""),
    (r"\\(?:text(?:bf|rm|it)?|mathrm|mbox)\s*\{[ ~]*([^{}]*)\}", rf"{_AS_TEXT}\1"),
    (r"(?<=[\d)])\*\*(?=[\d(])", "^"),
    # Delimiters, currency, Markdown and emoji, then LaTeX's spaces.
    (r"(?<!\\)\\[()\[\]!]|\\?\$|[€£¥₹`]|\*\*|\\displaystyle|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]", ""),
    (r"(?<!\\)\\(?:[,;: ]|q?quad)|~", " "),
    (r"\{,\}", ","),
    (r"(?:°|\^\{?\\circ\}?)(?:\s*[CF]\b)?", ""),
    (r"\s?(?:\\?%|per ?cent\b)", "%"),
    (r"(?i)(?<=\d)\s*([ap])\.?m\b\.?", lambda time: f" {time[1].lower()}m"),
    # Plain text that math-verify would misread.
    (r"(?<=\d)\s+\(?(?:in )?base[ -](\d+)\)?", r"_{\1}"),
    (r"(?<=\d)[eE]\+?(-?\d+)\b", r"\\times10^{\1}"),
    (r"\^(-?\d+)", r"^{\1}"),
    (r"√(\d+|\([^()]*\))", r"\\sqrt{\1}"),
    (r"π|(?<![A-Za-z\\])pi\b", r"\\pi "),
    (r"(?<![\d./])(\d+) +(\d+)/(\d+)", r"\1\\frac{\2}{\3}"),
]
_EDGES = re.compile(r"^(?:[\s*_<=#]|\\approx|\.(?!\d))+|[\s*_.>#]+$")
_GROUPED_DIGITS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})+(?!\d|,\d)")
_TUPLE_OR_SET = re.compile(r"(?:\\left)?(?:[(\[]|\\\{)")

# Two letters are mostly variables, as in "2 xy".
_SHORT_WORDS = "a[nst]|by|i[fnst]|no|o[fnr]|so|to|we|[ckm]m|[km]g|m[lL]|ft|lb|oz|hr|sq"
_SHORT_WORDS += "|th|st|nd|rd|[A-Z][a-z&]|[a-z][A-Z]"
_NO_WORDS = "(?:sqrt|sin|cos|tan|log|exp|abc|xyz)"
_WORD = rf"(?:(?!{_NO_WORDS}\b|{SUFFIX})[A-Za-z]{{3,}}|(?:{_SHORT_WORDS})\b|[aI][ ][a-z]{{2}}|i\.e\.)"
_PROSE_BEGINS = re.compile(
    rf"""(?<=[\w)\]}}%!]) (?:
        (?: [,;:]?\s+\(? | \s*—\s* | \ -\ (?=\w+\ \w\w) | (?<=\d)(?:/|"\ )? ) (?={_WORD})  # 48 in total, $5/year
        | \.\s+                                                    # the next sentence
        | [,;\ ]*[{_AS_TEXT}]\(? (?!{SUFFIX}) (?=[A-Za-z])         # 4 \text{{ J}}
        | (?<=\d)\ \( (?=[\d.]+[-+*/\xd7\ ][-+*/\xd7=\d.\ ]+\)$)         # 48 (6 * 8)
        | (?<=\d)\ (?=\d+[-\ ][a-z]{{3}})                          # 3 30-minute episodes
    )""",
    re.VERBOSE,
)
_UNIT = r"(?!(?:and|or)\b)[A-Za-z][A-Za-z/]*(?:\^\{\d\})?"
_ANOTHER_VALUE = re.compile(
    rf"(?P<unit>(?:{_UNIT}\s*){{0,2}}?)(?:,|[,(]?\s*\b(?P<link>and|or)\b)\s*(?P<rest>(?:[-\d\\(]|\w+\s*[=<>(]).*)"
)
_IS_NOT_THE_WHOLE_ANSWER = re.compile(
    r"^(?:times(?= \d)|over \d+|to \d+|plus|minus|divided|multiplied|choose|mod|modulo|squared|cubed"
    r"|factorial|trillion)\b"
    rf"|^(?:{_UNIT}[\s,(]+)?or\b|^{_UNIT}\s*\+|^is (?!the|my|our|correct|right)"
    r"|^(?:hours?|hrs?|minutes?|feet|f(?:oo)?t|pounds?|dollars?)(?: x| by)? \d|\bif\b.*\bif\b"
    r"|\b(?:or|maybe|perhaps|possibly|otherwise|alternatively|(?:could|might|may)(?: also)? be)\b[^\d.]{0,12}\d",
    re.IGNORECASE,
)

_CANNOT = r"(?:can ?not|can't|(?:impossible|not possible|unable|no way) to)"
_NO_SOLUTION = re.compile(
    r"^(?:none|n/a|null|dne|unknown|impossible|not possible|no answer|\\emptyset|\\varnothing|∅)$"
    r"|\b(?:nan|undefined|not defined|(?:un|in|not )determin(?:ed|able|ate)|(?:un|not )(?:solvable|answerable)"
    r"|no such|does(?: not|n't) exist"
    r"|no (?!other|further|more|additional|second)(?:\w+ ){0,2}solutions?|no (?:valid|definite|unique|possible) answer"
    rf"|{_CANNOT} (?:be )?(?:\w+ly )?(?:determined?|calculated?|computed?|answer(?:ed)?|solved?|known|found|tell)"
    r"|(?:(?:not|n't)(?: \w+)? (?:enough|sufficient)|insufficient|missing|need more) (?:information|info|data)"
    r"|(?:information|data)(?: \w+)? is (?:missing|insufficient|not enough|not sufficient))\b"
    r"(?!.*\b(?:but|however|assum\w+|so|therefore|thus|or)\b.*\d)",
    re.IGNORECASE,
)


def without_markup(text: str) -> str:
    text = text.translate(_SYMBOLS).translate(_SYMBOLS_IN_LATEX)
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    text = _EDGES.sub("", text)
    if _TUPLE_OR_SET.match(text):
        return text
    return _GROUPED_DIGITS.sub(lambda number: re.sub(r"\D", "", number[0]), text)


def value_of(answer: str) -> str:
    """Of "48 in total" it is 48, and of "48 or 49" a list. Prose that may change the value is left in."""
    text = without_markup(answer)
    value = text if begins_with_word(text) else _without_prose(text)
    return (
        NO_SOLUTION if _NO_SOLUTION.search(value) and not re.match(NUMBER, value) else " ".join(value.split())
    )


def begins_with_word(text: str) -> bool:
    return bool(re.match(rf"(?!{_NO_WORDS}\b)(?:[A-Za-z][A-Za-z']+[,:]?\s+[-\w\\]|[AI] [a-z]{{2}})", text))


def has_prose(value: str) -> bool:
    return begins_with_word(value) or bool(_PROSE_BEGINS.search(value))


def _without_prose(text: str) -> str:
    if not (begins := _PROSE_BEGINS.search(text)):
        return text
    value, prose = text[: begins.start()].rstrip(), text[begins.end() :]
    if len(re.findall(r"[(\[{]|\\begin", value)) != len(re.findall(r"[)\]}]|\\end", value)):
        return text
    if another := _ANOTHER_VALUE.fullmatch(prose):
        unit, other_unit = another["unit"].strip(), re.search(r"\s([A-Za-z]{2,})", another["rest"])
        # "90 minutes, or 1.5 hours" says one thing twice.
        if another["link"] == "or" and unit and other_unit and other_unit[1].rstrip("s") not in unit:
            return value
        return f"{value}, {_without_prose(another['rest'])}"
    return text if _IS_NOT_THE_WHOLE_ANSWER.search(prose) else value
