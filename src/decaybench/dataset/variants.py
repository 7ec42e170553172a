"""Each problem's variants in every family: from its template, by edits, ready-made or from the writer."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from decaybench.dataset.config import BenchmarkSettings, Writer
from decaybench.dataset.sources import Original, Source, Sources, source_of
from decaybench.dataset.splits import Split
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.questions import Instruction
from decaybench.problems.draw import Problem
from decaybench.problems.families import (
    Variant,
    Variants,
)
from decaybench.problems.plain_problems import PlainProblem, ReadyVariant
from decaybench.problems.writer_model import WRITTEN_FAMILIES, instruction, rejection_reason, written_problem
from decaybench.runtime.errors import InputError, excerpt

Write = Callable[[list[Instruction]], Mapping[Instruction, GradedReply]]
"""The writer's replies. A dry run leaves out those that are not stored."""
Rejections = Counter[tuple[str, str]]
"""By family and reason."""

_NONE = Variants((), exhaustive=True)


@dataclass(frozen=True)
class ProblemVariants:
    problem: Original
    families: dict[str, Variants]

    def variants(self) -> list[Variant]:
        return [variant for family in self.families.values() for variant in family.items]


def vary(
    problems: Sequence[Original],
    splits: Mapping[str, Split],
    sources: Sources,
    settings: BenchmarkSettings,
    write: Write,
) -> tuple[list[ProblemVariants], Rejections]:
    count, seed, generators = settings.variants_per_family, settings.seed, settings.generators
    varied, to_write = [], []
    rejections: Rejections = Counter()
    for problem in problems:
        is_final = splits[source_of(problem).group] == "final"
        families = [
            family for family in sources.families if is_final or family not in settings.final_families
        ]
        varied.append(item := ProblemVariants(problem, dict.fromkeys(families, _NONE)))
        for family in families:
            if isinstance(problem, Problem):
                if family in generators.all_families:
                    item.families[family] = generators.make(problem, family, count, seed)
            elif ready := sources.ready.get((problem.id, family)):
                item.families[family] = _usable(problem, ready, count, rejections)
            elif family in generators.edited_families:
                item.families[family] = generators.make(problem, family, count, seed)
            elif family in WRITTEN_FAMILIES:
                to_write.append((item, family))
    if settings.writer:
        seen = {_without_spaces(asked.text) for item in varied for asked in (item.problem, *item.variants())}
        _fill_from_writer(to_write, settings.writer, count, write, seen, rejections)
    _refuse_shared_questions(varied)
    return varied, rejections


def _usable(
    problem: PlainProblem, ready: Sequence[ReadyVariant], count: int, rejections: Rejections
) -> Variants:
    kept: list[Variant] = []
    seen = {_without_spaces(problem.text)}
    for given in ready:
        answer = given.answer or problem.answer
        # A person, or a variant with an answer of its own, may change the numbers on purpose.
        rewritten = bool(given.written_by) and answer == problem.answer
        reason = _why_rejected(problem, given.text, seen, rewritten=rewritten)
        if reason or len(kept) == count:
            rejections[given.family, reason or "came after variants_per_family others"] += 1
        else:
            seen.add(_without_spaces(given.text))
            kept.append(Variant(given.text, answer, given.written_by))
    return Variants(tuple(kept), exhaustive=False)


def _fill_from_writer(
    cases: Sequence[tuple[ProblemVariants, str]],
    writer: Writer,
    count: int,
    write: Write,
    seen: set[str],
    rejections: Rejections,
) -> None:
    """Fills in each case's family. A round asks for only as many as are still needed."""
    untried = [(item, family, iter(range(count * writer.tries_per_variant))) for item, family in cases]
    while tries := [
        (item, family, Instruction(instruction(item.problem.text, family, attempt), f"try {attempt}"))
        for item, family, attempts in untried
        for attempt in islice(attempts, count - len(item.families[family].items))
    ]:
        replies = write([told for _, _, told in tries])
        for item, family, told in tries:
            stand_in = f"{item.problem.text} {family} {told.draw}"  # for a dry run, of about the right length
            text, reason = _read(replies[told], item.problem, seen) if told in replies else (stand_in, None)
            if reason:
                rejections[family, reason] += 1
            else:
                seen.add(_without_spaces(text))
                variant = Variant(text, item.problem.answer, writer.server.model or "")
                item.families[family] = Variants((*item.families[family].items, variant), exhaustive=False)


def _read(reply: GradedReply, problem: Original, seen: set[str]) -> tuple[str, str | None]:
    """The written problem, and why it is rejected."""
    if reply.grade != "written":
        return "", "failed at the server" if reply.grade == "failed" else "came back cut off"
    text = written_problem(reply.text or "")
    return text, _why_rejected(problem, text, seen, rewritten=True)


def _why_rejected(problem: Original, text: str, seen: set[str], *, rewritten: bool) -> str | None:
    if not text.strip():
        return "had no text"
    if _without_spaces(text) in seen:
        return "repeated a question"
    return rejection_reason(problem.text, problem.answer, text) if rewritten else None


def _without_spaces(text: str) -> str:
    return "".join(text.split())


def _refuse_shared_questions(varied: Sequence[ProblemVariants]) -> None:
    """A question in two groups could be in two splits, and a problem given twice would share its ids."""
    asked_by: dict[str, Source] = {}
    drawn_by: dict[str, Original] = {}
    for item in varied:
        source = source_of(item.problem)
        if (first := drawn_by.setdefault(item.problem.text, item.problem)) is not item.problem:
            raise InputError(f"{source} and {source_of(first)} both draw {excerpt(first.text)}. Reword one.")
        for asked in (item.problem, *item.variants()):
            if (other := asked_by.setdefault(asked.text, source)).group != source.group:
                raise InputError(
                    f"{source} and {other} both ask {excerpt(asked.text)}. Reword one, or give them one group."
                )
