"""Variants that no longer ask the original's question: decay on them measures the writer, and not the model."""

import re
from functools import lru_cache

import pandas as pd
from num2words import num2words

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.problems import REWORDED
from decaybench.dataset.audit.sections import AuditSection
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.names import FAMILY

_DIGITS = re.compile(r"[0-9]+")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)(?:,\\!|\{,\}|\\,|[,\u00a0\u2009\u202f])(?=\d{3}(?!\d))")
_OTHER_NUMBERS_BY_DESIGN = re.compile(r"values|expert_.*", re.IGNORECASE)
_RENUMBERED_STORIES = ("larger", "indirect")
_SPELLED_BY_DESIGN = "words"
_OTHER_WORDS = {"2": ("twice", "double", "half", "pair"), "3": ("thrice", "triple"), "12": ("dozen",)}
MAX_SPELLED_DIGITS = 30


def audit_variants(audited: AuditInput) -> AuditSection:
    variants = audited.variants
    section = AuditSection({"all_are_listed": audited.lists_all_variants, "by_family": {}})
    is_empty = variants["question"].map(lambda text: not text.strip()).astype(bool)
    # A slip in spacing or letter case is a fair typo, so only the very same text is a repeat.
    texts = variants[["question", "original_problem"]].map(str.strip)
    repeats = texts.assign(case_id=variants["case_id"]).duplicated(["case_id", "question"])
    repeats |= texts["question"] == texts["original_problem"]
    origins = {v.question.text: v.origin for problem in audited.problems for v in problem.variants}
    flagged = variants.assign(
        empty=is_empty, repeated=repeats & ~is_empty, origin=variants["question"].map(origins)
    )
    for family, own in flagged.groupby(FAMILY):
        section.figures["by_family"][family] = _audit_family(section, str(family), own, audited)
    empty, repeated = flagged[flagged["empty"]], flagged[flagged["repeated"]]
    if len(empty):
        section.note("empty_variant", f"{_tally(empty)} are empty. Write them again.", is_fault=True)
    if len(repeated):
        section.note(
            "repeated_variant",
            f"{_tally(repeated)} repeat the original or another of their case, and so add no evidence. "
            f"One is {excerpt(repeated['question'].iloc[0], 80)}. Replace them.",
            is_fault=True,
        )
    return section


def _tally(variants: pd.DataFrame) -> str:
    by_family = ", ".join(f"{n} {excerpt(family)}" for family, n in variants.groupby(FAMILY).size().items())
    return f"{len(variants)} of the variants ({by_family})"


def _audit_family(
    section: AuditSection, family: str, variants: pd.DataFrame, audited: AuditInput
) -> dict[str, int]:
    compared = variants[~variants["empty"] & ~variants["has_own_answer"] & (variants["origin"] != "checked")]
    if _OTHER_NUMBERS_BY_DESIGN.fullmatch(family):
        compared = compared[:0]
    elif family in _RENUMBERED_STORIES:
        # Only where a template made them: an organizer's own family may have the same name.
        templates = compared["group"] if audited.constants is None else list(audited.constants)
        compared = compared[~compared["group"].isin(templates)]
    constants = (audited.constants or {}) if family in REWORDED else {}
    lacking, lost = [], []
    for original, text, group in compared[["original_problem", "question", "group"]].itertuples(index=False):
        free = constants.get(group, set())
        if _missing(original, text) - free:
            lacking.append(text)
            if not _is_written_otherwise(original, text, free):
                lost.append(text)
    if family.lower() == _SPELLED_BY_DESIGN:
        lacking = lost
    counts = {
        "variants": len(variants),
        "lack_a_number": len(lacking),
        "write_it_otherwise": len(lacking) - len(lost),
        "no_digit_left": sum(not _DIGITS.search(text) for text in lacking),
        "empty": int(variants["empty"].sum()),
        "repeated": int(variants["repeated"].sum()),
    }
    of_them = (
        f"of {len(variants)} {'' if audited.lists_all_variants else 'listed '}{excerpt(family)} variants"
    )
    if lost:
        # A person who gave a variant's key may have changed its numbers on purpose. Logs do not say who did.
        given = set(compared["question"][compared["origin"] == "given"]) if audited.has_sources else set()
        lost.sort(key=lambda text: text in given)
        # Without the templates, a constant that a wording does without cannot be told from a loss.
        can_tell = audited.constants is not None or family not in REWORDED
        otherwise = (
            f" (in {len(lacking) - len(lost)} it is only written another way)"
            if len(lacking) > len(lost)
            else ""
        )
        section.note(
            "lost_number",
            f"{len(lacking)} {of_them} lack a number of the original{otherwise}, and {counts['no_digit_left']} "
            f"have no digit left. One is {excerpt(lost[0], 80)}. Write them again, or drop the family.",
            is_fault=can_tell and lost[0] not in given,
        )
    return counts


def _missing(original: str, variant: str) -> set[str]:
    return set(_DIGITS.findall(original)) - set(_DIGITS.findall(variant))


def _is_written_otherwise(original: str, variant: str, free: set[str]) -> bool:
    """Whether all that is missing is there in words, or with other thousands separators."""
    words = _plain_words(variant)
    joined = [_THOUSANDS_SEPARATOR.sub("", text) for text in (original, variant)]
    return any(
        all(any(spelling in words for spelling in _spellings(number)) for number in missing - free)
        for missing in (_missing(original, variant), _missing(*joined))
    )


def _plain_words(text: str) -> str:
    return f" {' '.join(word for word in re.findall('[a-z]+', text.lower()) if word != 'and')} "


@lru_cache(maxsize=4096)
def _spellings(digits: str) -> tuple[str, ...]:
    if len(digits) > MAX_SPELLED_DIGITS:
        return ()
    forms = [num2words(int(digits), to=form) for form in ("cardinal", "ordinal")]
    return tuple(map(_plain_words, [*forms, *_OTHER_WORDS.get(digits, ())]))
