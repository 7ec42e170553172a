"""Grading a reply: finding its final answer, and comparing that with the right one."""

import logging
import re
from functools import lru_cache
from itertools import product, starmap
from typing import Literal, NamedTuple

from decaybench.measurement.questions import Instruction, Question, SampledReply
from decaybench.runtime.formats.files import fingerprint

GRADER = 2
"""Raise it with any change that could change a grade."""
NO_SOLUTION = "NaN"
MAX_ANSWER_LENGTH = 1000
"""Characters. Anything longer is no final answer, and could keep the checker busy."""

_REASONING_END = re.compile(r"</think(?:ing)?>|\[/THINK\]|<\|channel\|>final<\|message\|>")
_REASONING_START = re.compile(r"<think(?:ing)?>|\[THINK\]|<\|channel\|>analysis")
_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_ANSWER_LABEL = re.compile(r"\banswer(?:[*_ }]|\\[,;]){0,4}\\?[:\uff1a]", re.IGNORECASE)
_ANSWER_IS = re.compile(r"\banswer is\b:?", re.IGNORECASE)
_OTHER = "(?:other|further|more|additional|second) "
_SAYS_NO_SOLUTION = re.compile(
    rf"\bnan\b|\bno (?!{_OTHER})(?:\w+ )?solutions?\b|\bno such\b|\bdoes(?: not|n't) exist\b|\bundefined\b"
    r"|\bunsolvable\b",
    re.IGNORECASE,
)
_SAYS_IT_IS_THE_ONLY_ONE = re.compile(
    rf"(?:[,;.(]|\band\b|\bwith\b)[A-Za-z ]*\bno {_OTHER}(?:\w+ )?solutions?\b[A-Za-z .)]*$", re.IGNORECASE
)
_TEXT_COMMAND = re.compile(r"\\(?:text|textbf|textrm|mathrm|mathbf|operatorname)\s*\{([^{}]*)\}")
_DECORATION = re.compile(r"\\[()\[\]]|\\?\$|\\displaystyle|`|^(?:[\s*_]|\\[,;: ])+|[\s*_.]+$|\*\*(?![\d(])")
_SEPARATOR = r"(?:,\\!|\{,\}|\\[, ]|[, \u00a0\u2009\u202f])"
_GROUPED_DIGITS = re.compile(rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{_SEPARATOR}\d{{3}})+(?!\d|,\d)")
_TUPLE_OR_SET = re.compile(r"(?:\\left)?(?:[(\[]|\\\{)")
_NUMBER = r"-?(?:\\[dt]?frac\{\d+\}\{\d+\}|\d+(?:\.\d+)?(?:/\d+)?)"
_NUMBER_IN_PROSE = re.compile(rf"(?<![\w)]){_NUMBER}")
# After one of these, the number before it is not the whole answer.
_CONTINUES = (
    "and|sqrt|sin|cos|tan|log|times|over|plus|minus|divided|multiplied|choose|mod|modulo|squared|cubed|factorial"
    "|dozen|hundred|thousand|[mb]illion|trillion|maybe|perhaps|possibly"
)
_NUMBER_THEN_PROSE = re.compile(rf"({_NUMBER})[.,;]?\s+\(?(?!(?:{_CONTINUES})\b)(?:[A-Za-z]{{3,}}|no)\b.*")
# "There are 12 ways to choose 3 balls": the numbers after the stated one only describe it.
_STATED_NUMBER = re.compile(
    rf"\b(?:is|are|equals|equal to) ({_NUMBER}) (?:[a-z]+ (?:to|in|of)|(?:[a-z]+ )?(?:for|per|when|after|if)) "
    r"(?:(?!\b(?:is|are|equals|so|gives)\b)[^,;:=])*$"
)
_DENOMINATORS = {"halves": 2, "thirds": 3, "quarters": 4, "fourths": 4, "fifths": 5, "sixths": 6}
_DENOMINATORS |= {"sevenths": 7, "eighths": 8, "ninths": 9, "tenths": 10, "hundredths": 100}
_NUMBER_OF_PARTS = re.compile(rf"(\d+)\s+({'|'.join(_DENOMINATORS)})\b[A-Za-z ]*")
_BOLD_NUMBER = re.compile(rf"\*\*\$?({_NUMBER})\$?\*\*")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
_PLACEHOLDER_OR_EMOJI = re.compile(r"^<(?=.+>$)|>$|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_INTEGER = re.compile(r"[-+]?[0-9]+")


class GradedReply(NamedTuple):
    """What git keeps of a reply. The fields are stored in this order."""

    grade: Literal["right", "wrong", "written", "cut_off", "failed"]
    text: str | None
    """The final answer, what the writer wrote, or why the request failed."""
    n_tokens: int
    digest: str
    """Of the whole reply."""
    revision: int = 0
    """How often grading again has changed it. The highest counts."""
    grader: int = 1
    asked: str = ""
    """A hash of the request without its key, by which a corrected key finds the reply. Format 1 has none."""

    @property
    def is_finished(self) -> bool:
        return self.grade not in ("cut_off", "failed")


def grade_reply(request: Question | Instruction, reply: SampledReply) -> GradedReply:
    cut_off = GradedReply(
        "cut_off", None, reply.n_tokens, digest_of(reply), grader=GRADER, asked=asked_in(request)
    )
    if reply.failure:
        return cut_off._replace(grade="failed", text=reply.failure, n_tokens=0)
    # Some servers report `stop` for a reply whose reasoning used up every token.
    if reply.cut_off or not (text := without_reasoning(reply.text)):
        return cut_off
    if isinstance(request, Instruction):
        return cut_off._replace(grade="written", text=text)
    return judged(cut_off._replace(text=final_answer(reply.text)), request.answer)


def judged(reply: GradedReply, key: str) -> GradedReply:
    """The grade of a finished reply follows from its final answer alone."""
    return reply._replace(grade="right" if is_correct(reply.text, key) else "wrong")


def digest_of(reply: SampledReply) -> str:
    return fingerprint(reply.reasoning, reply.text, length=8)


def asked_in(request: Question | Instruction) -> str:
    return fingerprint(request.text, request.draw)


def answer_in_solution(solution: str) -> str | None:
    """The key in a worked solution, which follows `####` or is boxed. None if there is no such mark."""
    if "####" in solution:
        return _first_line(solution.rpartition("####")[2]) or None
    return final_answer(solution) if _BOX.search(solution) else None


def says_no_solution(answer: str) -> bool:
    return _tidy(answer) == NO_SOLUTION or answer.lower() in ("none", "n/a")


def without_reasoning(reply: str) -> str:
    """What follows the think block. Nothing, if that block never ends."""
    return _REASONING_START.split(_REASONING_END.split(reply)[-1])[0].strip()


def final_answer(reply: str) -> str | None:
    """The last boxed or `ANSWER:` answer; else what "the answer is"; else the last line's last number.

    Any way of saying that there is no solution gives `NO_SOLUTION`.
    """
    text = without_reasoning(reply).translate(_DASHES)
    boxes = list(_BOX.finditer(text))
    labels = [label for label in _ANSWER_LABEL.finditer(text) if not boxes or _outranks_a_box(text, label)]
    marks = sorted([*boxes, *labels], key=re.Match.start)
    for mark in reversed(marks or list(_ANSWER_IS.finditer(text))):
        rest = text[mark.end() : mark.end() + MAX_ANSWER_LENGTH]
        if answer := _tidy(_up_to_closing_brace(rest)) if mark.re is _BOX else _first_line(rest):
            if not _is_sentence(answer):
                return answer
            stated = _BOLD_NUMBER.findall(rest.strip().partition("\n")[0]) or _STATED_NUMBER.findall(answer)
            return stated[-1] if stated else _number_in(answer) or answer
    last_lines = (line for line in reversed(text.splitlines()) if re.search(r"\w", line))
    last_line = _tidy(next(last_lines, "")[-MAX_ANSWER_LENGTH:])
    return last_line if last_line == NO_SOLUTION else _number_in(last_line)


def is_correct(given: str | None, expected: str) -> bool:
    """Whether two answers are equal as mathematics. Call it from the main thread: its time limit is a signal."""
    if given is None or len(given) > MAX_ANSWER_LENGTH:
        return False
    return any(starmap(_are_equal, product(_readings(given), _readings(expected))))


def _readings(answer: str) -> list[str]:
    """Only the question can tell whether "3 quarters" are three coins or a fraction, so either counts."""
    parts = _NUMBER_OF_PARTS.fullmatch(answer := _tidy(answer))
    return [parts[1], f"{parts[1]}/{_DENOMINATORS[parts[2]]}"] if parts else [answer]


def _are_equal(given: str, expected: str) -> bool:
    if not given or given == expected or NO_SOLUTION in (given, expected):
        return bool(given) and given == expected
    if _INTEGER.fullmatch(given) and _INTEGER.fullmatch(expected):
        return int(given) == int(expected)
    return _equal_by_checker(given, expected)


def _outranks_a_box(text: str, label: re.Match[str]) -> bool:
    """Not in "To check the answer: 5 * 3 = 15", nor before a sentence, whose last number may be any."""
    before = text[: label.start()].rpartition("\n")[2]
    return not re.search(r"\b(?:the|this|our|my|that) $", before, re.IGNORECASE) and not _is_sentence(
        _first_line(text[label.end() : label.end() + MAX_ANSWER_LENGTH])
    )


def _up_to_closing_brace(text: str) -> str:
    depth = 0
    for brace in re.finditer(r"\\.|[{}]", text):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if depth < 0:
            return text[: brace.start()]
    return text


def _first_line(text: str) -> str:
    # The label may sit in a group of its own, as in \text{ANSWER: }12, or share one with the answer.
    lines = (_tidy(_up_to_closing_brace(line.lstrip(" *}"))) for line in text.splitlines())
    return next(filter(None, lines), "")


def _tidy(answer: str) -> str:
    answer = _SAYS_IT_IS_THE_ONLY_ONE.sub("", _TEXT_COMMAND.sub(r" \1", answer.translate(_DASHES)))
    answer = _DECORATION.sub("", _PLACEHOLDER_OR_EMOJI.sub("", _DECORATION.sub("", answer)))
    if not _TUPLE_OR_SET.match(answer):
        answer = _GROUPED_DIGITS.sub(lambda number: re.sub(r"\D", "", number[0]), answer)
    if not _NUMBER_OF_PARTS.fullmatch(answer) and (number := _NUMBER_THEN_PROSE.fullmatch(answer)):
        return number[1]
    return NO_SOLUTION if _SAYS_NO_SOLUTION.search(answer) else answer


def _is_sentence(text: str) -> bool:
    return bool(re.match(r"[A-Za-z]{2,} [A-Za-z]{2,} ", text))


def _number_in(text: str) -> str | None:
    numbers: list[str] = _NUMBER_IN_PROSE.findall(text)
    return numbers[-1] if numbers else None


@lru_cache(maxsize=2**16)
def _equal_by_checker(given: str, expected: str) -> bool:
    from math_verify import parse, verify

    logging.getLogger("math_verify").setLevel(logging.ERROR)  # it would print each answer that times out
    return bool(verify(parse(f"\\boxed{{{expected}}}"), parse(f"\\boxed{{{given}}}")))
