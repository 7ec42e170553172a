"""Finding a reply's final answer. The key plays no part, so a corrected key can be compared with what was found."""

import re
from collections.abc import Iterator
from itertools import islice

from decaybench.measurement.equal_answers import MAX_ANSWER_LENGTH
from decaybench.measurement.written_answers import (
    NO_SOLUTION,
    NUMBER,
    SUFFIX,
    begins_with_word,
    value_of,
    without_markup,
)

MAX_CLOSING_LINES = 3
"""Lines with no number, such as a courtesy, that may follow an unmarked answer."""

_REASONING_END = re.compile(r"</think(?:ing)?>|\[/THINK\]|<\|channel\|>final<\|message\|>")
_REASONING_START = re.compile(r"<think(?:ing)?>|\[THINK\]|<\|channel\|>analysis")
_ANSWER_TAG = re.compile(r"<(?:final_)?answer>", re.IGNORECASE)
_TAG_OR_TOKEN = re.compile(
    r"<[|\uff5c][^<>\s]+>|</\w+>|<(?!nan>)[a-z_]{3,}>|<<[^<>\n]*>>|\[/INST\]", re.IGNORECASE
)
_DISPLAY = re.compile(rf"(?<!\\)\\\[.{{1,{MAX_ANSWER_LENGTH}}}?\\\]|\$\$[^$]+\$\$", re.DOTALL)

_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_BETWEEN_BOXES = re.compile(
    r"\}(?:\W|\\text|\\q?quad){0,16}(?:\band|\bor(?: [a-z]+)?|,)(?:\W|\\q?quad|\w(?= ?=)){0,16}"
)
_LABEL = re.compile(
    r"\banswer(?:[*_ }]|\\[,;]){0,4}\\?[:\uff1a]|^[#* ]*(?:final )?answer[* ]*$", re.IGNORECASE | re.MULTILINE
)
# At the start of a line, with words and more lines after it, #### is a heading.
_HASHES = re.compile(r"(?<=[^\n#])####(?!#)|^####(?!#|.*[A-Za-z]{3}.*\n\s*\S)", re.MULTILINE)
_ANSWER_IS = re.compile(r"\banswer is\b:?", re.IGNORECASE)

_FORMULA = re.compile(
    r"\\\(.+?\\\)|\\\[.+?\\\]|\$\$.+?\$\$|(?<![\\\d])\$(?!\s)(?:\\\$|[^$])+?(?<![\s\\])\$(?!\d)"
)
_PART_OF_A_NUMBER = r":\d+|(?:\\times10)?[\^_]\{?-?\d+\}?|\\(?:sqrt|frac)(?:\{\d+\})+|\\pi|%"
_QUANTITY = rf"(?<![\w)^{{#]){NUMBER}(?:{_PART_OF_A_NUMBER}| {SUFFIX})*"
# What stands around a number is kept where it makes a list or a hedge.
_QUANTITIES = re.compile(
    rf"(?:\b(?:not|(?:more|less|greater|fewer) than|solutions? or) )?{_QUANTITY}"
    rf"(?:(?:, {_QUANTITY})*,? and {_QUANTITY}|(?: [a-z]+)?,? \(?or (?:[a-z]+ )?{_QUANTITY}(?: [a-z]+)?)*"
)
_BETWEEN_FORMULAS = re.compile(r"(?:\$|\\\))(,? (?:and|or) |, )(?:\$|\\\()")
# "There are 12 ways to choose 3 balls": the numbers after the stated one only describe it.
_STATED_NUMBER = re.compile(
    rf"\b(?:is|are|equals|equal to) ({NUMBER}) (?:[a-z]+ (?:to|in|of)|(?:[a-z]+ )?(?:for|per|when|after|if)) "
    r"(?:(?!\b(?:is|are|equals|so|gives)\b)[^,;:=])*$"
)
_COURTESY = re.compile(r"\b(?:Let me know|Feel free|Would you like)\b.*")
_RETRACTION = re.compile(
    r"\b(?:wrong|incorrect|mistake|wait|give up|not sure|(?:not|n't) know)\b", re.IGNORECASE
)


def without_reasoning(reply: str) -> str:
    """What follows the think block. Nothing, if that block never ends."""
    return _REASONING_START.split(_REASONING_END.split(reply)[-1])[0].strip()


def reasoning_end(reply: str) -> int | None:
    """Where the think block's closing mark ends."""
    return max((mark.end() for mark in _REASONING_END.finditer(reply)), default=None)


def answer_start(reply: str, answer: str) -> int | None:
    """Where the final answer begins: after the mark that leads to it, or else where it is last named."""
    start = reasoning_end(reply) or 0
    spelled = re.compile(rf"(?<![\d.]){',?'.join(map(re.escape, answer))}(?!\d)")
    # In the order in which `final_answer` tries them.
    ends = [
        end
        for marks in ((_BOX, _LABEL, _ANSWER_TAG), (_HASHES, _ANSWER_IS))
        for end in sorted(
            (mark.end() for each in marks for mark in each.finditer(reply, start)), reverse=True
        )
    ]
    for end in ends:
        if named := spelled.search(reply, end):
            return named.start()
    if ends:  # the grader spells it in another way
        return len(reply) - len(reply[ends[0] :].lstrip(" *$\n"))
    return max((named.start() for named in spelled.finditer(reply, start)), default=None)


def final_answer(reply: str) -> str | None:
    """The last boxed or `ANSWER:` answer; else what follows `####` or "the answer is"; else the last number.

    Any way of saying that there is no solution gives `NO_SOLUTION`.
    """
    text = _without_tags(_DISPLAY.sub(lambda display: " ".join(display[0].split()), without_reasoning(reply)))
    boxes = list(_BOX.finditer(text))
    labels = [label for label in _LABEL.finditer(text) if not boxes or _outranks_a_box(text, label)]
    for marks in ([*boxes, *labels], [*_HASHES.finditer(text), *_ANSWER_IS.finditer(text)]):
        for mark in sorted(marks, key=re.Match.start, reverse=True):
            written = ", ".join(_boxed(text, boxes, mark)) if mark.re is _BOX else _line_after(text, mark)
            if answer := value_of(written):
                return (_stated_in(written) or answer) if begins_with_word(answer) else answer
    lines = (line for line in reversed(_COURTESY.sub("", text).splitlines()) if re.search(r"\w", line))
    for line in islice(lines, MAX_CLOSING_LINES + 1):
        if (answer := _stated_in(line[-MAX_ANSWER_LENGTH:])) or _RETRACTION.search(line):
            return answer or None
    return None


def answer_in_solution(solution: str) -> str | None:
    """The key in a worked solution, which follows `####` or is boxed. None if there is no such mark."""
    if hashes := list(_HASHES.finditer(solution)):
        return value_of(_line_after(solution, hashes[-1])) or None
    boxes = list(_BOX.finditer(solution))
    return (", ".join(_boxed(solution, boxes, boxes[-1])) or None) if boxes else None


def _without_tags(text: str) -> str:
    """Where a reply has an <answer> element, only that counts."""
    *before, last = _ANSWER_TAG.split(text)
    if before and (inside := last.partition("</")[0].strip()):
        text = inside if "\n" in inside else f"ANSWER: {inside}"
    return _TAG_OR_TOKEN.sub("", text)


def _outranks_a_box(text: str, label: re.Match[str]) -> bool:
    """Not in "To check the answer: 5 * 3 = 15", nor before a sentence, whose last number may be any."""
    before = text[max(0, label.start() - 6) : label.start()]
    is_in_a_sentence = re.search(r"\b(?:the|this|our|my|that) $", before, re.IGNORECASE)
    return not is_in_a_sentence and not begins_with_word(value_of(_line_after(text, label)))


def _boxed(text: str, boxes: list[re.Match[str]], last: re.Match[str]) -> list[str]:
    """What a box holds, with those that only a comma, "and" or "or" joins to it."""
    contents: list[str] = []
    end = None
    for box in reversed(boxes[: boxes.index(last) + 1]):
        content = _up_to_closing_brace(text[box.end() : box.end() + MAX_ANSWER_LENGTH])
        if end and not _BETWEEN_BOXES.fullmatch(text, box.end() + len(content), end):
            break
        contents.insert(0, " ".join(content.split()))
        end = box.start()
    return list(dict.fromkeys(contents))


def _up_to_closing_brace(text: str) -> str:
    depth = 0
    for brace in re.finditer(r"\\.|[{}]", text):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if depth < 0:
            return text[: brace.start()]
    return text


def _line_after(text: str, mark: re.Match[str]) -> str:
    # The mark may sit in a group of its own, as in \text{ANSWER: }12, or share one with the answer.
    lines = text[mark.end() : mark.end() + MAX_ANSWER_LENGTH].splitlines()
    return next(filter(without_markup, (_up_to_closing_brace(line.lstrip(" *}")) for line in lines)), "")


def _stated_in(sentence: str) -> str:
    """The value that a sentence puts in bold, or says something is, or else names last."""
    if NO_SOLUTION in (value_of(sentence), value_of(f"So {sentence}")):
        return NO_SOLUTION
    bold = [each for each in re.findall(r"\*\*(.+?\*\*:?)", sentence) if not each.endswith((":", ":**"))]
    values = list(_values_in(bold[0])) if len(bold) == 1 else []
    values = values or _STATED_NUMBER.findall(without_markup(sentence)) or list(_values_in(sentence))
    return value_of(values[-1]) if values else ""


def _values_in(sentence: str) -> Iterator[str]:
    """The numbers in its prose, and what each of its formulas comes to."""
    sentence, start = _BETWEEN_FORMULAS.sub(r"\1", sentence), 0
    for found in _FORMULA.finditer(sentence):
        yield from _QUANTITIES.findall(without_markup(sentence[start : found.start()]))
        is_list = re.search(r"\b(?:and|or) [-\w\\]+ ?=", found[0])
        formula, start = found[0] if is_list else re.split(r"=|\\approx|≈", found[0])[-1], found.end()
        if re.search(r"\d|\\pi", formula):
            yield formula
    yield from _QUANTITIES.findall(without_markup(sentence[start:]))
