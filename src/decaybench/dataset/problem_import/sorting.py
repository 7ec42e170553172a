"""A file's entries sorted into problems and their variants, each once, without what the competition has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from decaybench.dataset.problem_import.entries import Entry, Remarks
from decaybench.dataset.problem_import.layout import Layout
from decaybench.measurement.grading import NO_SOLUTION
from decaybench.problems.plain_problems import PlainProblem, ReadyVariant, safe_name, text_key
from decaybench.runtime.errors import excerpt

_UNCHANGED = ("original", "orig", "base", "baseline", "seed", "clean", "none")
"""What tables write as the family of an original."""


class Variant(NamedTuple):
    original: str
    """The `text_key` of its problem."""
    entry: Entry


@dataclass(frozen=True)
class Others:
    """What the competition has in other files than those that this import writes."""

    problems: Sequence[PlainProblem]
    variants: Sequence[ReadyVariant]


def sort_entries(
    entries: Sequence[Entry], layout: Layout, others: Others, family: str, remarks: Remarks
) -> tuple[dict[str, Entry], list[Variant]]:
    """The new problems by `text_key`, and the new variants. `family` is for those that name none."""
    known = {text_key(problem.text): problem for problem in others.problems}
    originals = [entry for entry in entries if not _is_variant(entry)]
    varied = [entry for entry in entries if _is_variant(entry)]
    variants = list(_with_originals(varied, originals, others, remarks))
    told = defaultdict(list)
    for entry in originals:
        told[text_key(entry.question)].append(entry)
    if n_repeats := len(originals) - len(told):
        remarks.notes.append(f"{n_repeats} rows repeat an earlier problem.")
    inferred = _add_originals(variants, told, known)
    problems = dict(_new_problems(told, known, others, remarks))
    unanswered = [entry.place for _, entry in variants if not entry.answer]
    if unanswered and layout.has("answer"):
        remarks.warnings.append(
            f"{len(unanswered)} variants have no answer, and take their original's (first: {unanswered[0]}). "
            "Write NaN for one that has no solution."
        )
    if n_inferred := len(inferred & problems.keys()):
        remarks.warnings.append(
            f"{n_inferred} originals have no answer of their own, and take their variants'. If a variant may change "
            "the answer, name the originals' column with --original-answer."
        )
    named = [
        Variant(key, replace(entry, family=safe_name(entry.family or family))) for key, entry in variants
    ]
    return problems, list(_new_variants(named, problems, known, others, remarks))


def _is_variant(entry: Entry) -> bool:
    if entry.original:
        return entry.original.split() != entry.question.split()
    if entry.family:
        return entry.family.lower() not in _UNCHANGED
    return entry.original_id not in ("", entry.id)


def _with_originals(
    varied: Sequence[Entry], originals: Sequence[Entry], others: Others, remarks: Remarks
) -> Iterator[Variant]:
    """A variant has its original's text, or points to its id, or shares its id or group."""
    here = defaultdict(set)
    for entry in originals:
        here["id", entry.id].add(text_key(entry.question))
        here["group", entry.group].add(text_key(entry.question))
    elsewhere = {problem.id: {text_key(problem.text)} for problem in others.problems}
    for entry in varied:
        if entry.original:
            yield Variant(text_key(entry.original), entry)
            continue
        name = entry.original_id or entry.id
        keys = (
            (name and here["id", name]) or (entry.group and here["group", entry.group]) or elsewhere.get(name)
        )
        if keys and len(keys) == 1:
            yield Variant(next(iter(keys)), entry)
        else:
            remarks.bad_rows.append(
                f"{entry.place} is a variant, but {'several problems have' if keys else 'no problem has'} the id "
                f"{excerpt(name)}. Name its original's column with --original. If the file has no variants, give "
                "--original '' --family ''."
            )


def _add_originals(
    variants: Sequence[Variant], told: dict[str, list[Entry]], known: dict[str, PlainProblem]
) -> set[str]:
    """Adds those that stand in their variants' rows, and returns those that had to borrow an answer."""
    inferred = set()
    answered = {*told, *known, *(key for key, entry in variants if entry.original_answer)}
    with_rows = set(told)
    for key, entry in variants:
        if entry.original:
            answer = entry.original_answer
            if key not in answered and entry.answer != NO_SOLUTION:
                answer = entry.answer
                inferred.add(key)
            told[key].append(
                replace(
                    entry, question=entry.original, answer=answer, id="" if key in with_rows else entry.id
                )
            )
    return inferred


def _new_problems(
    told: dict[str, list[Entry]], known: dict[str, PlainProblem], others: Others, remarks: Remarks
) -> Iterator[tuple[str, Entry]]:
    as_variants = {text_key(variant.text): variant for variant in others.variants}
    n_known = 0
    for key, entries in told.items():
        answered = [entry for entry in entries if entry.answer]
        first = (answered or entries)[0]
        if other := known.get(key):
            n_known += 1
            if differs := next((entry for entry in answered if entry.answer != other.answer), None):
                remarks.bad_rows.append(_two_answers(differs, str(other), other.answer))
        elif variant := as_variants.get(key):
            remarks.bad_rows.append(
                f"{first.place} is already a variant, in {variant.file}. Delete one of the two."
            )
        elif not answered:
            remarks.bad_rows.append(
                f"{first.place} has no answer to {excerpt(first.question)}. Write one, or NaN if there is no solution."
            )
        elif differs := next((entry for entry in answered if entry.answer != first.answer), None):
            remarks.bad_rows.append(_two_answers(first, differs.place, differs.answer))
        else:
            yield key, first
    if n_known:
        remarks.notes.append(f"{n_known} problems are in the competition already, and are not added again.")


def _two_answers(entry: Entry, other: str, answer: str) -> str:
    return (
        f"{entry.place} answers {excerpt(entry.question)} with {excerpt(entry.answer)}, but {other} with "
        f"{excerpt(answer)}. Correct one."
    )


def _new_variants(
    variants: Sequence[Variant],
    problems: dict[str, Entry],
    known: dict[str, PlainProblem],
    others: Others,
    remarks: Remarks,
) -> Iterator[Variant]:
    keys = {problem.id: text_key(problem.text) for problem in others.problems}
    given = {(keys.get(other.problem_id), other.family, other.text) for other in others.variants}
    # A question under two problems could be in two splits.
    owners = {text_key(text): key for key, _, text in given if key} | {
        key: key for key in (*known, *problems)
    }
    n_repeats = 0
    for key, entry in variants:
        if key not in problems and key not in known:
            remarks.bad_rows.append(
                f"{entry.place} is a variant of a problem that is left out. Mend that one."
            )
        elif owners.setdefault(text_key(entry.question), key) != key:
            remarks.bad_rows.append(
                f"{entry.place} asks the same as another problem or its variant. Reword one."
            )
        elif (key, entry.family, entry.question) in given:
            n_repeats += 1
        else:
            given.add((key, entry.family, entry.question))
            yield Variant(key, entry)
    if n_repeats:
        remarks.notes.append(f"{n_repeats} variants are there already, and are not added again.")
