"""Problems with their variants and replies, as text for a person to read."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from decaybench.dataset.audit.inputs import AuditInput, read_input
from decaybench.dataset.audit.problems import Asked, AuditedProblem
from decaybench.dataset.audit.suspect_keys import Suspect, find_suspects
from decaybench.dataset.config import BENCHMARK_FOLDER, REPLIES_FOLDER
from decaybench.dataset.errata import ERRATA_FILE, HEADER, entry_text, variant_id
from decaybench.measurement.grading import GradedReply
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.run_record import printable

MIN_SHOWN, MAX_SHOWN = 3, 10
"""Problems, where none is named."""
MAX_ANSWERS = 5
_NO_REPLIES = (
    "No reply's text is here. Only logs have it, and a folder that was built with `mode: sampled`, in "
    f"{BENCHMARK_FOLDER}/{REPLIES_FOLDER}/."
)
_HOW_TO_CORRECT = f"""To correct or strike out any of these, write {BENCHMARK_FOLDER}/{ERRATA_FILE} and build again:
{HEADER}\
  - problem: ITS ID
    variant: ITS ID # or leave this out, for the problem itself
    answer: THE RIGHT KEY # or else `strike: true`
    reason: WHY"""


def review(path: Path, names: Sequence[str] = ()) -> Iterator[str]:
    """The lines for the named problems, or else for the suspects and then those that lose the most accuracy.

    No line holds anything that a terminal would obey.
    """
    return (" " * (len(line) - len(line.lstrip(" "))) + printable(line) for line in _lines(path, names))


def _lines(path: Path, names: Sequence[str]) -> Iterator[str]:
    audited = read_input(path)
    suspects = {suspect.asked: suspect for suspect in find_suspects(audited)}
    doubted = list(dict.fromkeys(suspect.problem for suspect in suspects.values()))
    if names:
        shown = {problem: problem.variants for problem in _named(audited, names, path)}
    else:
        by_loss = sorted(
            audited.problems, key=lambda p: -max((_loss(p, v) for v in p.variants), default=-math.inf)
        )
        chosen = list(dict.fromkeys([*doubted, *by_loss]))[: min(max(len(doubted), MIN_SHOWN), MAX_SHOWN)]
        shown = {p: [v for v in p.variants if v in suspects] or _worst_of_each_family(p) for p in chosen}
    texts = audited.replies_to.texts(
        a.question for p, variants in shown.items() for a in (p.original, *variants)
    )
    for problem, variants in shown.items():
        title = ", ".join(filter(None, [*problem.names, problem.split]))
        yield f"=== Problem {title}: {len(variants)} of its {len(problem.variants)} variants ==="
        for asked in (problem.original, *variants):
            yield ""
            yield from _question_lines(audited, problem, asked, texts)
            if asked in suspects:
                yield from _suspect_lines(suspects[asked], has_errata=audited.has_sources)
        yield ""
    if not names:
        rest = [problem.names[0] for problem in doubted if problem not in shown]
        yield f"Also suspect: {' '.join(rest)}" if rest else f"Suspect keys: {len(suspects)}."
        yield "To see any problem with all its variants, put its id after --show."
    if not texts:
        yield _NO_REPLIES
    if audited.has_sources:
        yield from _HOW_TO_CORRECT.splitlines()


def _named(audited: AuditInput, names: Sequence[str], path: Path) -> Iterator[AuditedProblem]:
    for name in names:
        if not (found := [problem for problem in audited.problems if name in problem.names]):
            example = excerpt(audited.problems[0].names[0])
            raise InputError(
                f"{path} has no problem {excerpt(name)}. Give a problem's id, such as {example}."
            )
        yield from found


def _loss(problem: AuditedProblem, variant: Asked) -> float:
    losses = (
        problem.original.accuracies.get(model, math.nan) - own for model, own in variant.accuracies.items()
    )
    return max((loss for loss in losses if not math.isnan(loss)), default=-1)


def _worst_of_each_family(problem: AuditedProblem) -> list[Asked]:
    worst: dict[str, Asked] = {}
    for variant in sorted(problem.variants, key=lambda variant: -_loss(problem, variant)):
        worst.setdefault(variant.family, variant)
    return list(worst.values())


def _question_lines(
    audited: AuditInput, problem: AuditedProblem, asked: Asked, texts: dict[str, str]
) -> Iterator[str]:
    kind = (
        "Original"
        if asked is problem.original
        else f"Variant {variant_id(asked.question.text)} in {asked.family}"
    )
    origin = " (from an erratum)" if asked.origin == "checked" else ""
    yield f"{kind}, key {asked.question.answer or 'unknown'}{origin}"
    yield from _quoted(asked.question.text, "  | ")
    for model, accuracy in asked.accuracies.items():
        replies = audited.replies_to.graded(model, asked.question)
        answers = Counter(map(_answer, replies))
        tally = "".join(f", {count} x {answer}" for answer, count in answers.most_common(MAX_ANSWERS))
        tally += " and others" if len(answers) > MAX_ANSWERS else ""
        figure = "unknown" if math.isnan(accuracy) else f"{accuracy:.2f}"
        yield f"  {model}: accuracy {figure}{tally}"
        # The commonest wrong answer shows what went astray. For an original, the commonest of all shows the way.
        readable = [
            r for r in replies if r.digest in texts and (r.grade == "wrong" or asked is problem.original)
        ]
        if readable:
            example = max(readable, key=lambda reply: (reply.is_finished, answers[_answer(reply)]))
            yield from _quoted(texts[example.digest], "    > ")


def _answer(reply: GradedReply) -> str:
    if not reply.is_finished:
        return reply.grade.replace("_", " ")
    return "no answer" if reply.text is None else excerpt(reply.text, 30)


def _quoted(text: str, margin: str) -> Iterator[str]:
    """The margin keeps somebody's text from passing for ours."""
    return (margin + line for line in text.splitlines() if line.strip())


def _suspect_lines(suspect: Suspect, *, has_errata: bool) -> Iterator[str]:
    yield f"{'Fault' if suspect.is_fault else 'Suspect'}: {suspect.evidence}."
    if not has_errata:
        return
    name, question = suspect.problem.names[0], suspect.asked.question
    text = None if suspect.asked is suspect.problem.original else question.text
    if suspect.agreement:
        yield "If the replies are right:"
        yield from entry_text(name, "The key was wrong.", text, suspect.agreement.answer).splitlines()
    else:
        yield "If it asks something else:"
        yield from entry_text(name, "It asks something else.", text).splitlines()
    yield "If the key is right:"
    yield from entry_text(name, "The key was checked.", text, question.answer).splitlines()
