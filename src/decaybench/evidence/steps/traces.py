"""Worked solutions with a known first wrong step, and pairs that differ in one step. Reading and splitting them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from decaybench.common.records import Record, Text, read_records
from decaybench.common.row_files import refuse_bad_rows
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.files import fingerprint

Partition = Literal["train", "validation", "test"]
NO_ERROR = -1


def _not_blank(step: str) -> str:
    if not step:
        raise ValueError("the step is blank: remove it, and count `label` without it")
    return step


def _not_a_verdict(label: Any) -> Any:
    if isinstance(label, bool):
        raise ValueError("write the number of the first wrong step, from 0, or -1 if there is none")
    return label


StepText = Annotated[Text, AfterValidator(_not_blank)]


class WorkedTrace(Record):
    other_names: ClassVar = {"id": ("trace_id",)}

    problem: Text
    steps: list[StepText] = Field(min_length=1)
    label: Annotated[int, BeforeValidator(_not_a_verdict)]
    """The first wrong step, from 0."""
    source: Text = ""
    generator: Text = ""
    group: Text = ""
    """Traces of one group stay in one partition."""

    @model_validator(mode="after")
    def _label_is_a_step(self) -> Self:
        if not NO_ERROR <= self.label < len(self.steps):
            raise ValueError(
                f"`label` is {self.label}: give a step from 0 to {len(self.steps) - 1}, or -1 if none is wrong"
            )
        return self


class Pair(Record):
    other_names: ClassVar = {"id": ("pair_id",)}

    problem: Text
    prefix_steps: list[StepText] = Field(default_factory=list)
    error_step: Text
    corrected_step: Text
    verified: bool
    group: Text = ""
    wrong_answer: Text = ""
    right_answer: Text = ""
    """With both, the model's answer is a second readout."""

    @model_validator(mode="after")
    def _is_verified_and_differs(self) -> Self:
        if not self.verified:
            raise ValueError(
                "the pair is not verified: check its correction and set `verified`, or remove it"
            )
        if self.error_step == self.corrected_step:
            raise ValueError("`corrected_step` equals `error_step`: correct it")
        if self.right_answer and self.wrong_answer == self.right_answer:
            raise ValueError("`wrong_answer` equals `right_answer`: correct it, or remove the pair")
        return self


@dataclass(frozen=True)
class Layout:
    """How steps become a reply. A step's *boundary* is the last token of its marker."""

    marker: str

    def reply(self, steps: Sequence[str]) -> str:
        return "".join(step + self.marker for step in steps)


PROSE = Layout(" [end of step]\n")
LINES = Layout("\n")
"""As a competition's model writes its own steps."""


def problem_group(record: WorkedTrace | Pair) -> str:
    return record.group or _problem_hash(record)


def _problem_hash(record: WorkedTrace | Pair) -> str:
    return fingerprint(" ".join(record.problem.casefold().split()))


def read_traces(path: Path) -> list[WorkedTrace]:
    """ProcessBench names a trace's source only in its id, as in gsm8k-12."""
    traces = read_records(path, WorkedTrace)
    firsts = {_problem_hash(trace): trace for trace in reversed(traces)}
    refuse_bad_rows(
        [
            f"{trace.place} has the problem of {excerpt(first.id)}, and another `group`. Give both the same."
            for trace in traces
            if (first := firsts[_problem_hash(trace)]).group != trace.group
        ]
    )
    return [each.model_copy(update={"source": each.source or _source_in(each.id)}) for each in traces]


def _source_in(trace_id: str) -> str:
    name, _, number = trace_id.rpartition("-")
    return name if name[:1].isalpha() and number.isdecimal() else ""


def partitions(traces: Sequence[WorkedTrace]) -> dict[str, Partition]:
    """By group: 60, 20 and 20% of those with one source, with and without an error."""
    members, strata = defaultdict(list), defaultdict(list)
    for trace in traces:
        members[problem_group(trace)].append(trace)
    for group, own in members.items():
        strata[any(each.label != NO_ERROR for each in own), min(each.source for each in own)].append(group)
    # Dealt in turn across the strata, so that tiny ones do not all fall on one side.
    turns: tuple[Partition, ...] = ("train", "validation", "train", "test", "train")
    ordered = [
        group
        for stratum in sorted(strata)
        for group in sorted(strata[stratum], key=lambda group: fingerprint("partition", group))
    ]
    return {group: turns[rank % len(turns)] for rank, group in enumerate(ordered)}
