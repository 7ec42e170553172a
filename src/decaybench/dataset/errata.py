"""benchmark/errata.yaml: corrected keys, and variants and problems that are struck out.

Errata apply after the problems and variants are drawn, so nothing is drawn or asked in place of what they change.
"""

import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import StringConstraints, field_validator, model_validator

from decaybench.common.schemas import Schema, validated
from decaybench.dataset.config import BENCHMARK_FOLDER
from decaybench.problems.families import Variant
from decaybench.problems.plain_problems import plain_answer
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import VERSION_KEY, check_version, versioned
from decaybench.runtime.formats.yaml_files import read_yaml_document, yaml_text

ERRATA_FILE = "errata.yaml"
HEADER = yaml_text(versioned("errata", {})) + "errata:\n"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def variant_id(text: str) -> str:
    return "v" + fingerprint(text, length=12)


def entry_text(problem: str, reason: str, variant_text: str | None = None, answer: str | None = None) -> str:
    """An entry to paste into the file. With no answer it strikes out."""
    variant = {} if variant_text is None else {"variant": variant_id(variant_text)}
    action = {"strike": True} if answer is None else {"answer": answer}
    return textwrap.indent(yaml_text([{"problem": problem, **variant, **action, "reason": reason}]), "  ")


class Erratum(Schema):
    problem: Text
    """A `problem_id` of the data, or a plain problem's own id."""
    variant: Text | None = None
    """Its `variant_id`, or its text."""
    answer: Text | None = None
    strike: bool = False
    reason: Text

    @field_validator("answer", mode="before")
    @classmethod
    def _kept_its_backslashes(cls, written: Any) -> Any:
        if isinstance(written, str) and re.search(r"[\x00-\x1f]", written.rstrip()):
            raise ValueError(
                "write it on one line in single quotes, as double ones swallow the \\f of \\frac"
            )
        return written

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if self.variant is None and "variant" in self.model_fields_set:
            raise ValueError("`variant` is empty: name one, or delete that key to mean the whole problem")
        if self.strike == (self.answer is not None):
            raise ValueError("give either `answer`, with the right key, or `strike: true`")
        return self

    def is_about(self, variant_text: str | None) -> bool:
        """None stands for the problem itself."""
        if variant_text is None or self.variant is None:
            return variant_text is self.variant
        return self.variant == variant_id(variant_text) or self.variant.split() == variant_text.split()


class _ErrataFile(Schema):
    errata: list[Erratum] | None = None


class Errata:
    """A problem is given by its `names`, as an erratum may use either of its ids."""

    def __init__(self, entries: Sequence[tuple[str, Erratum]] = ()) -> None:
        """Each entry comes after its place in the file."""
        self._entries = entries
        self._by_problem: dict[str, list[int]] = {}
        for index, (_, erratum) in enumerate(entries):
            self._by_problem.setdefault(erratum.problem, []).append(index)
        self._matched: set[int] = set()

    def find(self, names: Collection[str], variant_text: str | None = None) -> Erratum | None:
        """The erratum on the problem, or on that variant of it."""
        on_problem = sorted(index for name in set(names) for index in self._by_problem.get(name, ()))
        found = [index for index in on_problem if self._entries[index][1].is_about(variant_text)]
        self._matched.update(found)
        if not found:
            return None
        first_place, first = self._entries[found[0]]
        for place, other in (self._entries[index] for index in found[1:]):
            if other.answer != first.answer:
                raise InputError(f"{place} contradicts {first_place}. Delete one of the two entries.")
        return first

    def strikes(self, names: Collection[str]) -> bool:
        return bool((erratum := self.find(names)) and erratum.strike)

    def key(self, names: Collection[str], written: str) -> str:
        """The problem's answer, given the one that its source has."""
        erratum = self.find(names)
        return erratum.answer if erratum and erratum.answer else written

    def corrected(
        self, names: Collection[str], written: str, variants: Sequence[Variant]
    ) -> Iterator[Variant]:
        """Those not struck out. A variant that has the problem's `written` answer follows its correction."""
        key = self.key(names, written)
        for variant in variants:
            if not (erratum := self.find(names, variant.text)):
                yield replace(variant, answer=key) if variant.answer == written else variant
            elif erratum.answer:
                yield replace(variant, answer=erratum.answer)

    def unmatched(self) -> Iterator[str]:
        """A warning for each entry that `find` has never met, unless its whole problem is struck out."""
        for index, (place, erratum) in enumerate(self._entries):
            if index not in self._matched and not (erratum.variant and self.strikes([erratum.problem])):
                variant = f"the variant {excerpt(erratum.variant)} of " if erratum.variant else ""
                yield (
                    f"{place} has no effect, as the build did not meet {variant}the problem "
                    f"{excerpt(erratum.problem)}. Correct the entry, or delete it."
                )


def read_errata(root: Path) -> Errata:
    path = root / BENCHMARK_FOLDER / ERRATA_FILE
    if not path.exists():
        return Errata()
    document = read_yaml_document(path, as_text=True)
    if document.value is None:
        return Errata()
    if not isinstance(document.value, dict) or VERSION_KEY not in document.value:
        raise InputError(
            f"{path} must begin with these two lines, and list its entries below them:\n{HEADER.strip()}"
        )
    written = replace(document, value=check_version(document.value, "errata", path))
    entries = []
    for index, erratum in enumerate(validated(_ErrataFile, written, path).errata or ()):
        place = f"{path}, line {document.line(('errata', index))}"
        answer = erratum.answer and plain_answer(erratum.answer, place)
        entries.append((place, erratum.model_copy(update={"answer": answer})))
    return Errata(entries)
