"""What `steps` is given, from a file or a competition. No model is loaded here."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from decaybench.common.records import read_records
from decaybench.competition.folder import Competition
from decaybench.dataset.config import templates_folder
from decaybench.evidence.steps.corruptions import corrupted_traces
from decaybench.evidence.steps.traces import LINES, PROSE, Layout, Pair, WorkedTrace, read_traces
from decaybench.problems.templates import read_templates
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError


@dataclass(frozen=True)
class Material:
    traces: Sequence[WorkedTrace]
    pairs: Sequence[Pair]
    layout: Layout
    input_data: Path | None = None
    """A competition's. Its pairs are the traces themselves."""


def from_files(traces: Path, pairs: Path | None) -> Material:
    return Material(read_traces(traces), read_records(pairs, Pair) if pairs else [], PROSE)


def from_competition(competition: Competition) -> Material:
    """Held-out groups are left alone."""
    input_data = competition.input_data(competition.phase())
    groups = set(read_training_table(input_data)["group"])
    templates = [each for each in read_templates(templates_folder(competition.root)) if each.group in groups]
    traces, pairs = corrupted_traces(templates)
    if not traces:
        raise InputError(
            "this competition has no training template whose arithmetic leads from its numbers to its answer. "
            "Give a competition's folder with such templates, or a file of traces."
        )
    return Material(traces, pairs, LINES, input_data)
