"""Template files and their schema. docs/problems.md describes the format."""

import ast
import re
from collections.abc import Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator, model_validator

from decaybench.common.schemas import Schema, validated
from decaybench.problems import formulas
from decaybench.problems.wordlists import POOLS
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.files import files_under
from decaybench.runtime.formats.json_files import check_version
from decaybench.runtime.formats.yaml_files import MAX_YAML_DATA_BYTES, read_yaml_document

TEMPLATE_SUFFIXES = (".yaml", ".yml")
PLACEHOLDER = re.compile(r"<([A-Za-z_]\w*)(\.s)?>")
"""Angle brackets, because braces belong to LaTeX. `.s` asks for a noun's plural."""
_RANGE = re.compile(r"(-?\d+)\s*\.\.\s*(-?\d+)(?:\s+by\s+([1-9]\d*))?")
_NAME = re.compile(r"\w[\w-]*")


def _numbers(written: Any) -> Sequence[int]:
    if isinstance(written, str) and (match := _RANGE.fullmatch(written.strip())):
        numbers: Sequence[int] = range(int(match[1]), int(match[2]) + 1, int(match[3] or 1))
    else:
        try:
            numbers = tuple(int(item) for item in (written if isinstance(written, list) else [written]))
        except (TypeError, ValueError):
            numbers = ()
    if not numbers:
        raise ValueError(f"{excerpt(written)} gives no numbers: write 2..20, 10..90 by 10 or [2, 4, 5]")
    return numbers


def _pool(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    if written not in POOLS:
        raise ValueError(f"there is no pool {written!r}: give a list of words, or {choices(written, POOLS)}")
    return POOLS[written]


Numbers = Annotated[Sequence[int], PlainValidator(_numbers)]
Pool = Annotated[tuple[str, ...], BeforeValidator(_pool), Field(min_length=1)]


class Sequel(Schema):
    text: str
    """One more fact, with the number <extra>, and the question that replaces the story's."""
    answer: str
    """From the story's `answer` and `extra`."""


class Story(Schema):
    """A wording in parts, from which `stories` makes the families that test reasoning."""

    facts: tuple[str, ...] = Field(min_length=1)
    """They make sense in any order."""
    question: str
    asides: tuple[str, ...] = ()
    """Facts that change nothing, with the number <extra>."""
    indirect: dict[str, str] = Field(default_factory=dict)
    """By variable, what replaces its fact. It gives <gap>, and the value that is so much <above> or <below>."""
    sequels: tuple[Sequel, ...] = ()
    larger: dict[str, Numbers] = Field(default_factory=dict)

    @property
    def wording(self) -> str:
        return " ".join([*self.facts, self.question])


STORY_NUMBERS = frozenset({"extra", "gap", "above", "below"})


class Template(Schema):
    name: str
    file: Path
    group: str
    topic: str = ""
    variables: dict[str, Numbers] = Field(min_length=1)
    names: dict[str, Pool] = Field(default_factory=dict)
    constraints: tuple[str, ...] = ()
    steps: dict[str, str] = Field(default_factory=dict)
    answer: str
    check: str
    check_with: dict[str, Numbers] = Field(default_factory=dict)
    """Small ranges that replace those of `variables` in the check, where it is brute force."""
    story: Story | None = None
    wordings: tuple[str, ...] = Field((), validate_default=True)
    """A story's is the only one."""
    domains: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.file}, template {self.name!r}"

    @field_validator("wordings")
    @classmethod
    def _or_the_story(cls, wordings: tuple[str, ...], known: ValidationInfo) -> tuple[str, ...]:
        story = known.data.get("story")
        if "story" in known.data and bool(story) == bool(wordings):  # a faulty story has its own error
            raise ValueError(
                "remove them, or the `story`" if story else "there is none: add one, or a `story`"
            )
        return (story.wording,) if story else wordings

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        taken = {"answer", *formulas.FUNCTIONS, *(STORY_NUMBERS if self.story else ())}
        for name in [*self.variables, *self.steps, *self.names]:
            if name in taken or not name.isidentifier():
                raise ValueError(f"the name {name!r} is taken or is not a plain word: choose another")
            taken.add(name)
        _require_known("check_with", set(self.check_with), set(self.variables))
        return self

    @model_validator(mode="after")
    def _formulas_use_known_names(self) -> Self:
        known = set(self.variables)
        for name, formula in self.steps.items():
            _require_known(f"step {name}", formulas.names_in(formula), known)
            known.add(name)
        _require_known("answer", formulas.names_in(self.answer), known)
        for constraint in self.constraints:
            _require_known(f"constraint `{constraint}`", formulas.names_in(constraint), {*known, "answer"})
        return self

    @model_validator(mode="after")
    def _check_is_a_second_route(self) -> Self:
        # A step that the wordings show is a given of the problem; any other belongs to the first route.
        givens = {*self.variables, *self.shown_numbers(self.wordings[0]), "answer"}
        _require_known("check", formulas.names_in(self.check), givens)
        check = formulas.parse(formulas.inlined(self.check, self.steps))
        sides = [check.left, *check.comparators] if isinstance(check, ast.Compare) else []
        if sorted(map(ast.unparse, sides)) == sorted(["answer", formulas.inlined(self.answer, self.steps)]):
            raise ValueError("the check repeats the answer's formula: count, simulate or work backwards")
        return self

    @model_validator(mode="after")
    def _wordings_agree(self) -> Self:
        texts = [*self.wordings, *self.domains]
        shown = self.shown_numbers(texts[0])
        if not shown:
            raise ValueError("the wordings show no number: write a variable as <name>")
        if len(set(texts)) < len(texts):
            raise ValueError("two wordings are the same: remove one")
        for text in texts:
            place = f"the wording {excerpt(text)}"
            self._require_blanks(text, {*self.variables, *self.steps})
            if differing := set(self.shown_numbers(text)) ^ set(shown):
                raise ValueError(f"{place} and the first differ in <{min(differing)}>: show the same numbers")
        return self

    @model_validator(mode="after")
    def _story_can_be_changed(self) -> Self:
        if not (story := self.story):
            return self
        _require_known("larger", set(story.larger), set(self.variables))
        for text in [*story.asides, *(sequel.text for sequel in story.sequels)]:
            self._require_numbers(text, {"extra"})
        for sequel in story.sequels:
            if formulas.names_in(sequel.answer) != {"answer", "extra"}:
                raise ValueError(
                    f"a sequel's answer is `{sequel.answer}`: compute it from `answer` and `extra`"
                )
        for name, text in story.indirect.items():
            showing = [part for part in (*story.facts, story.question) if name in self.shown_numbers(part)]
            if len(showing) != 1 or showing[0] == story.question:
                raise ValueError(f"`indirect` names {name!r}: choose a number that one fact alone shows")
            others = set(self.shown_numbers(showing[0])) - {name}
            self._require_numbers(text, {*others, "gap", "above" if "<above>" in text else "below"})
        return self

    def _require_numbers(self, text: str, numbers: Set[str]) -> None:
        self._require_blanks(text, numbers)
        if missing := numbers - set(self.shown_numbers(text)):
            raise ValueError(f"the wording {excerpt(text)} lacks <{min(missing)}>: add it")

    def _require_blanks(self, text: str, numbers: Set[str]) -> None:
        place, blanks = f"the wording {excerpt(text)}", PLACEHOLDER.findall(text)
        _require_known(place, {name for name, _ in blanks}, {*numbers, *self.names})
        for name, plural in blanks:
            if plural and not all("|" in word for word in self.names.get(name, [""])):
                raise ValueError(f"{place} has <{name}.s>: give each of its words as box|boxes")

    def shown_numbers(self, wording: str) -> list[str]:
        """The variables and steps in a wording, in order of first appearance."""
        used = dict.fromkeys(name for name, _ in PLACEHOLDER.findall(wording))
        return [name for name in used if name not in self.names]


def _require_known(place: str, used: Set[str], known: Set[str]) -> None:
    if unknown := sorted(used - known):
        raise ValueError(
            f"{place} cannot use {unknown[0]!r}: {choices(unknown[0], sorted(known)).rstrip('.')}"
        )


class _TemplateFile(Schema):
    templates: dict[str, dict[str, Any]]


def read_template_file(path: Path) -> list[Template]:
    document = read_yaml_document(path, as_text=True, max_bytes=MAX_YAML_DATA_BYTES)
    document = replace(document, value=check_version(document.value, "templates", path))
    templates = []
    for name, entry in validated(_TemplateFile, document, path).templates.items():
        source = f"{path}, template {name!r}"
        if not _NAME.fullmatch(name):
            raise InputError(f"{source}: use only letters, digits, _ and - in its name.")
        given = {key: value for key, value in entry.items() if value is not None}
        part = replace(document, value={"group": name, **given, "name": name, "file": path})
        templates.append(validated(Template, part, source, at=("templates", name)))
    return templates


def read_templates(folder: Path) -> list[Template]:
    """Every template in the folder's YAML files, by name."""
    templates: dict[str, Template] = {}
    for path in template_files(folder):
        for template in read_template_file(path):
            if first := templates.get(template.name):
                raise InputError(f"{template}: {first.file} has a template of that name. Rename one.")
            templates[template.name] = template
    return [templates[name] for name in sorted(templates)]


def template_files(folder: Path) -> list[Path]:
    return [
        p for p in files_under(folder) if p.suffix.lower() in TEMPLATE_SUFFIXES and not p.name.startswith(".")
    ]
