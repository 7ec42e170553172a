"""What an export holds: the chosen splits, with each problem's source and licence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import BENCHMARK_FOLDER, PROBLEMS_FOLDER, templates_folder
from decaybench.dataset.public_templates import is_public
from decaybench.problems.plain_problems import read_problems
from decaybench.problems.templates import read_templates
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.formats.task import Task, with_models_of

UNSTATED = "not stated"
OWN_SOURCE = "the organizers"
_PUBLIC_TEMPLATES = ("decaybench's templates", "MIT")
_NO_DERIVATIVES = re.compile(r"\bnd\b|no.?deriv", re.IGNORECASE)

COLUMNS = {
    "cases": {
        "case_id": "The case: one problem, one model and one family of variants.",
        "problem_id": "The original problem.",
        "model_id": "The model that was measured.",
        "original_problem": "The problem's text.",
        names.FAMILY: "The family of variants.",
        "group": "Problems so alike that they stay in one split. Split by it when you cross-validate.",
        "answer": "The problem's answer, as text. NaN means that it has none.",
        "base_accuracy": "The model's accuracy on the original.",
        "permuted_accuracy": "Its mean accuracy on the family's variants.",
        names.DECAY: "The label: the first accuracy minus the second. It is null where there is no label.",
        "decay_se": "The label's standard error, or null where that is unknown.",
        "source": "Where the problem comes from.",
        "licence": "The licence of the problem, from which its variants derive.",
    },
    "variants": {
        "case_id": "The case whose label rests on this variant.",
        "problem_id": "The original problem.",
        names.FAMILY: "The family of variants.",
        "question": "The variant's text.",
        "answer": "The variant's answer, as text.",
        "accuracy": "The accuracy of the case's model on this variant.",
        names.WRITTEN_BY: "The model that wrote the variant, or null.",
    },
}
"""Each table's columns, with their meanings."""
NUMBERS = (*names.LABEL_NUMBERS, "accuracy")


@dataclass(frozen=True)
class SplitTables:
    cases: pd.DataFrame
    variants: pd.DataFrame


@dataclass(frozen=True)
class Publication:
    title: str
    licence: str
    """Of the labels and the organizers' own problems."""
    task: Task
    splits: dict[str, SplitTables]
    open_phases: list[str]

    @cached_property
    def cases(self) -> pd.DataFrame:
        return pd.concat(split.cases for split in self.splits.values())

    @property
    def columns(self) -> dict[str, dict[str, str]]:
        lineage = {names.LINEAGE: "The model's base. Skill is measured within each lineage and family."}
        return COLUMNS | {"cases": COLUMNS["cases"] | (lineage if self.task.holds_models_out else {})}

    @cached_property
    def sources(self) -> list[tuple[str, str, int]]:
        """Each source and licence, with its number of problems."""
        sizes = self.cases.groupby(["source", "licence"])["problem_id"].nunique()
        return list(sizes.reset_index().itertuples(index=False, name=None))

    @property
    def licences(self) -> list[str]:
        return sorted({self.licence, *self.cases["licence"]})

    def files(self, table: str) -> dict[str, str]:
        """By split. The `datasets` library refuses a split with no rows, as an import may have of variants."""
        return {
            name: f"{table}/{name}.parquet"
            for name, split in self.splits.items()
            if len(getattr(split, table))
        }

    @property
    def warnings(self) -> Iterator[str]:
        for name in self.open_phases:
            yield f"the phase {name} has not ended, and this export holds its problems and labels."
        if self.licence == UNSTATED:
            yield "the labels have no licence, so nobody may reuse them. Export again with --licence."
        for source, licence, _ in self.sources:
            if _NO_DERIVATIVES.search(licence):
                yield f"{excerpt(source)} is under {excerpt(licence)}, which forbids sharing variants of it."
            elif licence == UNSTATED and source != OWN_SOURCE:
                yield (
                    f"{excerpt(source)} has no licence. Find out whether you may share it, and fill in the "
                    f"`licence` column in {BENCHMARK_FOLDER}/{PROBLEMS_FOLDER}/."
                )


def read_publication(competition: Competition, phase_names: Sequence[str], licence: str) -> Publication:
    """Of the held-out phases, only those named are read."""
    named = {competition.phase(name) for name in phase_names}
    phases = [phase for phase in competition.phases if phase in named]
    if stale := stale_files(competition.root):
        raise InputError(f"the data is stale: {stale[0]} changed since the build. Run `decaybench build`.")
    training = competition.input_data(competition.phase())
    paths = {"train": (training / names.TRAIN_FILE, training / names.TRAIN_VARIANTS_FILE)}
    for phase in phases:
        folder = competition.reference_data(phase)
        paths[phase.name] = (folder / names.LABELS_FILE, folder / names.VARIANTS_FILE)
    licence = licence or ("MIT" if competition.root == SHIPPED else UNSTATED)
    origins = _Origins(competition.root, licence)
    splits = {}
    for name, (cases_path, variants_path) in paths.items():
        columns = [*names.CASE_COLUMNS, *names.LABEL_COLUMNS]
        cases = read_table(cases_path, columns, optional=[names.LINEAGE], numbers=names.LABEL_NUMBERS)
        cases[["source", "licence"]] = list(map(origins.of, cases["original_problem"], cases["group"]))
        splits[name] = SplitTables(
            cases, pd.DataFrame(read_jsonl(variants_path), columns=list(COLUMNS["variants"]))
        )
    open_phases = [phase.name for phase in phases if not competition.has_ended(phase)]
    title = competition.config.title or competition.root.name
    task = with_models_of(competition.task(), map(competition.task, phases))
    task = task.of(model_id for split in splits.values() for model_id in split.cases["model_id"])
    return Publication(title, licence, task, splits, open_phases)


class _Origins:
    """The source and licence of a problem."""

    def __init__(self, root: Path, own_licence: str) -> None:
        own = (OWN_SOURCE, own_licence)
        self._by_text = {
            problem.text: (problem.source or OWN_SOURCE, problem.licence or UNSTATED)
            if problem.source or problem.licence
            else own
            for problem in read_problems(root / BENCHMARK_FOLDER / PROBLEMS_FOLDER)
        }
        self._by_group = {
            template.group: _PUBLIC_TEMPLATES if is_public(template) else own
            for template in read_templates(templates_folder(root))
        }

    def of(self, text: str, group: str) -> tuple[str, str]:
        return self._by_text.get(text) or self._by_group.get(group) or ("an imported table", UNSTATED)
