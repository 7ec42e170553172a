"""What a writer model is told, and the checks on what it writes."""

import re

from num2words import num2words

# Stored variants are found by their instruction, so a change to any of this text orphans them.
_TASKS = {
    "rephrase": "Say it in other words. Keep its names, symbols and setting. {}.",
    "rename": "Give its people, objects and variables other names, and change nothing else. {}.",
    "domain": "Move it to another setting, with the same mathematics beneath. The new setting is {}.",
}
_HINTS = {
    "rephrase": (
        "Change the order of the sentences",
        "Use plain, everyday words",
        "Use the formal style of a textbook",
        "Say first what is to be found",
        "Use short sentences",
        "Join sentences where you can",
        "Address the reader directly",
    ),
    "rename": tuple(
        f"Take the new letters and initials from {letters}"
        for letters in ("P to T", "U to Z", "A to D", "J to N", "F to H", "R to W", "B to G")
    ),
    "domain": (
        "a harbour",
        "a computer network",
        "a farm",
        "a space mission",
        "a library",
        "a railway",
        "a laboratory",
        "a music festival",
        "a bakery",
    ),
}
WRITTEN_FAMILIES = tuple(sorted(_TASKS))

_INSTRUCTION = """Rewrite the mathematics problem below. {task}
Its answer must stay the same. Keep every number, condition and formula, and keep LaTeX valid.
Add no fact, hint or solution. Reply with the new problem alone, between <problem> and </problem>.

<problem>
{problem}
</problem>"""
_TAGGED = re.compile(r"<problem>((?:(?!<problem>).)*?)(?:</problem>|$)", re.DOTALL)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)(?:,\\!|\{,\}|\\,|,)(?=\d{3}(?!\d))")
# "One" is left out, as it is mostly no quantity.
_CARDINALS = {num2words(number): str(number) for number in (*range(2, 20), *range(20, 100, 10))}


def instruction(problem: str, family: str, attempt: int) -> str:
    """The hint changes with the attempt, or a writer would repeat itself."""
    hint = _HINTS[family][attempt % len(_HINTS[family])]
    return _INSTRUCTION.format(task=_TASKS[family].format(hint), problem=problem)


def written_problem(reply: str) -> str:
    tagged: list[str] = _TAGGED.findall(reply)
    return (tagged[-1] if tagged else reply.replace("</problem>", "")).strip()


def rejection_reason(original: str, answer: str, written: str) -> str | None:
    """Why a rewriting cannot be trusted to have the original's answer. None proves nothing."""
    if _loses_a_number(original, written):
        return "lost a number"
    if answer in _numbers(written) - _numbers(original):
        return "gave the answer away"
    if _is_balanced(original) and not _is_balanced(written):
        return "broke the LaTeX"
    if not len(original) / 3 <= len(written) <= 3 * len(original) + 500:
        return "changed the length too much"
    return None


def _loses_a_number(original: str, written: str) -> bool:
    if _spelled(original) - _spelled(written) - _numbers(written):
        return True
    # Either reading of a comma will do: 1,000 may become 1000, and (1,100) may become (1, 100).
    joined = [_THOUSANDS_SEPARATOR.sub("", text) for text in (original, written)]
    return all(_numbers(before) - _numbers(after) for before, after in ((original, written), joined))


def _numbers(text: str) -> set[str]:
    return set(_NUMBER.findall(text))


def _spelled(text: str) -> set[str]:
    return {_CARDINALS[word] for word in re.findall(r"[a-z]+", text.lower()) if word in _CARDINALS}


def _is_balanced(text: str) -> bool:
    marks = re.findall(r"\\.|[${}]", text)
    pairs = (("{", "}"), ("\\(", "\\)"), ("\\[", "\\]"))
    return marks.count("$") % 2 == 0 and all(marks.count(a) == marks.count(b) for a, b in pairs)
