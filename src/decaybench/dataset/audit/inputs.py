"""A table, a folder of logs or a competition, read into one form."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

import pandas as pd

from decaybench.competition.config import COMPETITION_FILE
from decaybench.competition.folder import Competition, open_competition
from decaybench.dataset.aimo.groups import problem_groups
from decaybench.dataset.aimo.label_table import (
    N_BASE,
    N_PERMUTED,
    LabelTable,
    label_table,
    listed_variants,
    read_label_table,
)
from decaybench.dataset.aimo.log_import import is_log, log_figures, log_files, table_from_logs
from decaybench.dataset.aimo.standard_errors import standard_errors
from decaybench.dataset.audit.problems import (
    AuditedProblem,
    BuiltReplies,
    Replies,
    logged_problems,
    tabled_problems,
    with_sources,
)
from decaybench.dataset.config import BENCHMARK_FOLDER, SETTINGS_FILE, templates_folder
from decaybench.dataset.sampling_report import ORIGINALS, read_sampling_report
from decaybench.problems.templates import PLACEHOLDER, read_templates
from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.tables import read_table

VARIANT_COLUMNS = ["case_id", "original_problem", names.FAMILY, "group", "question", "has_own_answer"]
ALL_QUESTIONS = "(all questions)"
_COUNTS = ("base_finished", "variant_finished")


@dataclass(frozen=True)
class AuditInput:
    kind: Literal["table", "logs", "competition"]
    cases: pd.DataFrame
    """The rows that exist, labelled or not: the case and label columns, `split` and the counts of replies.

    `split` is empty in a table, and a count is NaN where it is unknown or nothing was sampled.
    """
    variants: pd.DataFrame
    """`VARIANT_COLUMNS`."""
    replies: pd.DataFrame = field(default_factory=pd.DataFrame)
    """By model and family, how many `replies` were `cut_off` or `failed`, where that is known."""
    constants: dict[str, set[str]] | None = field(default_factory=dict)
    """By group, the numbers that its templates' wordings hold besides the drawn ones. None in a bundle or kit."""
    problems: list[AuditedProblem] = field(default_factory=list)
    replies_to: Replies = field(default_factory=Replies)
    has_sources: bool = False
    """It is a folder that `build` made, so errata can correct it."""
    lists_all_variants: bool = False
    is_summary: bool = False
    n_withheld: int = 0
    """Cases that a build left unlabelled, as too many of their replies did not finish."""
    n_mixing_graders: int = 0
    left_out: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def labelled(self) -> pd.DataFrame:
        return self.cases[self.cases[names.DECAY].notna()].reset_index(drop=True)


def read_input(path: Path) -> AuditInput:
    path = path.parent if path.name == COMPETITION_FILE else path
    if path.suffix.lower() == ".zip" or (path / COMPETITION_FILE).is_file():
        with open_competition(path) as competition:
            return _from_competition(competition)
    if not path.is_dir():
        return _from_table(path)
    if not any(map(is_log, log_files(path))):
        raise InputError(
            f"{path} holds neither {COMPETITION_FILE} nor prediction logs. Give such a folder, or a label table."
        )
    return _from_logs(path)


def _from_table(path: Path) -> AuditInput:
    table = read_label_table(path)
    cases = _as_cases(table)
    variants = listed_variants(cases)
    return AuditInput(
        "table",
        cases,
        _with_their_cases(variants, cases),
        problems=tabled_problems(cases, variants),
        is_summary=table.is_summary,
        left_out=table.left_out,
        warnings=table.warnings,
    )


def _as_cases(table: LabelTable) -> pd.DataFrame:
    rows = table.rows
    return rows.assign(
        case_id=rows.index.astype(str), group=problem_groups(table), split="", decay_se=standard_errors(rows)
    )


def _with_their_cases(variants: pd.DataFrame, cases: pd.DataFrame) -> pd.DataFrame:
    asked = variants[["case_id", "question", "answer"]].astype(str).rename(columns={"answer": "own_answer"})
    table = asked.merge(cases.drop_duplicates("case_id", keep="last"), on="case_id")
    table["has_own_answer"] = (table["own_answer"] != "") & (table["own_answer"] != table["answer"])
    return table[VARIANT_COLUMNS]


def _from_logs(folder: Path) -> AuditInput:
    logs = table_from_logs(folder)
    table = label_table(logs.rows, folder)
    # Logs show every variant, and not only the harmful ones. Each counts once, however often it was answered.
    problem = ["dataset_id", "problem_id"]
    is_original = logs.replies[names.FAMILY] == ORIGINALS
    originals = logs.replies[is_original].drop_duplicates(problem)[[*problem, "question", "answer"]]
    variants = logs.replies[~is_original].drop_duplicates(
        [*problem, names.FAMILY, "permutation_source", "variant", "question"]
    )
    variants = variants.merge(originals.rename(columns={"question": "original_problem"}), on=problem)
    variants = variants.assign(
        case_id=variants.groupby([*problem, names.FAMILY]).ngroup().astype(str),
        group="",
        has_own_answer=variants["answer_x"] != variants["answer_y"],
    )
    return AuditInput(
        "logs",
        _as_cases(table),
        variants[VARIANT_COLUMNS],
        log_figures(logs.replies),
        problems=logged_problems(logs.replies),
        replies_to=Replies(
            logs.replies[["model_id", "question", "graded", "abridged"]].itertuples(index=False)
        ),
        lists_all_variants=True,
        left_out=logs.left_out + table.left_out,
        warnings=logs.warnings,
    )


def _from_competition(competition: Competition) -> AuditInput:
    tables, variant_files, warnings = [], [], []
    for phase in competition.phases:
        inputs, reference = competition.input_data(phase), competition.reference_data(phase)
        shown = competition.task(phase).with_lineages(read_case_table(inputs)[list(names.CASE_COLUMNS)])
        if (reference / names.LABELS_FILE).is_file():
            labels = _read_labels(reference / names.LABELS_FILE)[["case_id", *names.LABEL_COLUMNS]]
            shown = shown.merge(labels, on="case_id", how="left")
        else:
            warnings.append(
                f"the phase {phase.name} has no {names.LABELS_FILE} here, so only its texts are audited."
            )
        tables += [
            competition.task(phase)
            .with_lineages(_read_labels(inputs / names.TRAIN_FILE))
            .assign(split="train"),
            shown.assign(split=phase.name),
        ]
        variant_files += [inputs / names.TRAIN_VARIANTS_FILE, reference / names.VARIANTS_FILE]
    # Phases share their training data.
    cases = pd.concat(tables).drop_duplicates(["split", "case_id"]).reset_index(drop=True)
    cases[["group", "answer"]] = cases[["group", "answer"]].fillna("")
    if cases[names.DECAY].isna().all():
        raise InputError(f"{competition.source} has no labelled case. Run `decaybench build`.")
    report = read_sampling_report(competition.root) or {}
    counts = pd.DataFrame(report.get("cases", []), columns=["case_id", *_COUNTS], dtype=object)
    cases = cases.merge(
        counts.astype({"case_id": str} | dict.fromkeys(_COUNTS, float)), on="case_id", how="left"
    )
    benchmark, variants = competition.root / BENCHMARK_FOLDER, _read_variants(variant_files)
    identities = {
        model: own["identity"] for model, own in report.get("models", {}).items() if "identity" in own
    }
    problems, replies = tabled_problems(cases, variants), BuiltReplies(benchmark, identities)
    if has_sources := (benchmark / SETTINGS_FILE).is_file():
        problems = list(with_sources(problems, competition.root, replies))
    return AuditInput(
        "competition",
        cases.rename(columns={"base_finished": N_BASE, "variant_finished": N_PERMUTED}),
        _with_their_cases(variants, cases),
        _reply_figures(report.get("models", {})),
        constants=_template_constants(templates_folder(competition.root)) if benchmark.is_dir() else None,
        problems=problems,
        replies_to=replies,
        has_sources=has_sources,
        lists_all_variants=has_sources,
        n_withheld=sum(bool(case.get("withheld")) for case in report.get("cases", [])),
        n_mixing_graders=sum(bool(case.get("mixes_graders")) for case in report.get("cases", [])),
        warnings=warnings,
    )


def _template_constants(templates: Path) -> dict[str, set[str]]:
    """One wording may say "from 1 to n" where another says "the positive integers up to n"."""
    constants: dict[str, set[str]] = {}
    for template in read_templates(templates):
        fixed_text = PLACEHOLDER.sub(" ", " ".join(template.wordings))
        constants.setdefault(template.group, set()).update(re.findall("[0-9]+", fixed_text))
    return constants


def _read_labels(path: Path) -> pd.DataFrame:
    return read_table(
        path,
        (*names.CASE_COLUMNS, *names.LABEL_COLUMNS),
        optional=(),
        numbers=names.LABEL_NUMBERS,
        categories=names.CATEGORIES,
    )


def _read_variants(paths: list[Path]) -> pd.DataFrame:
    variants: list[tuple[object, ...]] = []
    for path in filter(Path.is_file, paths):
        earlier_cases = {case_id for case_id, *_ in variants}
        try:
            rows = [row for row in read_jsonl(path) if row["case_id"] not in earlier_cases]
            variants += [
                (
                    row["case_id"],
                    row["question"] or "",
                    str(row["answer"]),
                    float(row["accuracy"]),
                    row.get(names.WRITTEN_BY, ""),
                )
                for row in rows
            ]
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(
                f"{path} is damaged ({error!r}). Restore it, or run `decaybench build`."
            ) from error
    return pd.DataFrame(variants, columns=["case_id", "question", "answer", "accuracy", names.WRITTEN_BY])


def _reply_figures(models: dict[str, dict[str, int]]) -> pd.DataFrame:
    """By model alone: a withheld training case is in no table, so its family is not known here."""
    return pd.DataFrame(
        {"model_id": model, names.FAMILY: ALL_QUESTIONS, "cut_off": own["cut_off"], "failed": own["failed"]}
        | {"replies": own["finished"] + own["cut_off"] + own["failed"]}
        for model, own in models.items()
    )
