"""The order of an import's steps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from decaybench.common.output_folder import OutputFolder
from decaybench.common.row_files import MAX_LISTED_BAD_ROWS, cell_text, read_rows
from decaybench.dataset import config
from decaybench.dataset.problem_import.entries import Entry, Remarks, read_entries
from decaybench.dataset.problem_import.layout import Layout, Named, find_layout, flattened
from decaybench.dataset.problem_import.placing import Placed, assign_groups, assign_ids, earlier_selves
from decaybench.dataset.problem_import.sorting import Others, sort_entries
from decaybench.dataset.problem_import.stored import (
    Change,
    Rows,
    is_imported,
    sealed,
    stored_rows,
    write_changes,
)
from decaybench.dataset.splits import SPLITS_FILE, named_splits, read_splits
from decaybench.problems.columns import USUAL_NAMES
from decaybench.problems.draw import draw_problems
from decaybench.problems.plain_problems import (
    family_and_writer,
    read_problems,
    read_ready_variants,
    safe_name,
    text_key,
)
from decaybench.problems.templates import read_templates
from decaybench.runtime.errors import InputError

N_PREVIEWED = 3


@dataclass(frozen=True)
class ImportOptions:
    columns: Named
    name: str | None = None
    """Of the files to write. By default that of the file read."""
    family: str | None = None
    """For variants that name none."""
    source: str | None = None
    licence: str | None = None
    force: bool = False
    dry_run: bool = False


@dataclass(frozen=True)
class Imported:
    layout: Layout
    problems: Rows
    variants: Rows
    preview: list[tuple[dict[str, str], Rows]]
    """A few problems, each with its variants."""
    remarks: Remarks
    changed_files: list[Path]


def import_problems(path: Path, root: Path, options: ImportOptions) -> Imported:
    """Adds the file's problems and variants to the competition, in place of an earlier import under its name."""
    settings = config.read_settings(root)
    layout, entries, remarks = _read(path, root, options.columns)
    family, writer = family_and_writer(path)
    with OutputFolder(
        root / config.BENCHMARK_FOLDER, "a benchmark", "Wait for it, and import again."
    ).locked():
        target = _Target(root, settings, safe_name(options.name or path.stem))
        problems, variants = sort_entries(entries, layout, target.others, options.family or family, remarks)
        if remarks.bad_rows and not problems and not variants:
            raise _refusal(f"no new row of {path} can be imported.", remarks)
        ids, groups, dropped_ids = target.place(problems, layout, remarks)
        credit = _Credit(options, path, target.old_problems or target.old_variants)
        problem_rows = sealed(
            [
                {"id": ids[key], "question": entry.question, "answer": entry.answer, "group": groups[key]}
                | {"topic": entry.topic, "split": entry.split, **credit.of(entry)}
                for key, entry in problems.items()
            ]
        )
        variant_rows = sealed(
            [
                {"id": ids[key], "family": entry.family, "question": entry.question, "answer": entry.answer}
                | {"written_by": entry.written_by or writer, **credit.of(entry)}
                for key, entry in variants
            ]
        )
        changes = target.changes(problem_rows, variant_rows)
        if not options.force and (loss := next(filter(None, (c.loss(dropped_ids) for c in changes)), None)):
            raise _refusal(
                f"{loss} Give --name if this is another set, or --force to replace the file.", remarks
            )
        if not options.dry_run:
            write_changes(changes)
    remarks.warnings += target.warnings(problem_rows, variant_rows)
    preview = _preview(problem_rows, variant_rows, target.others)
    return Imported(layout, problem_rows, variant_rows, preview, remarks, [change.path for change in changes])


def _read(path: Path, root: Path, named: Named) -> tuple[Layout, list[Entry], Remarks]:
    benchmark = root.resolve() / config.BENCHMARK_FOLDER
    if any(
        path.resolve().is_relative_to(benchmark / f) for f in (config.PROBLEMS_FOLDER, config.VARIANTS_FOLDER)
    ):
        raise InputError(
            f"a build would also read {path} as it is. Move it out of {benchmark}, and import it again."
        )
    likely = [name for names in (*USUAL_NAMES.values(), *named.values()) for name in names if name]
    file = flattened(read_rows(path, likely))
    remarks = Remarks(bad_rows=list(file.bad_rows))
    if not file.rows:
        raise _refusal(f"{path} has no rows of problems. Check that it is the right file.", remarks)
    layout = find_layout(file, named)
    remarks.warnings += layout.warnings
    return layout, read_entries(file, layout, remarks), remarks


def _refusal(cause: str, remarks: Remarks) -> InputError:
    n_more = len(remarks.bad_rows) - MAX_LISTED_BAD_ROWS
    more = [f"{n_more} more rows are bad too."] if n_more > 0 else []
    return InputError("\n".join([cause, *remarks.bad_rows[:MAX_LISTED_BAD_ROWS], *more]))


class _Target:
    """The competition as it is: the last import under this name, and all else."""

    def __init__(self, root: Path, settings: config.BenchmarkSettings, name: str) -> None:
        benchmark = root / config.BENCHMARK_FOLDER
        self._settings, self._splits_path = settings, benchmark / SPLITS_FILE
        self._templates = read_templates(config.templates_folder(root))
        self._problems_path = benchmark / config.PROBLEMS_FOLDER / f"{name}.jsonl"
        self._variants_path = benchmark / config.VARIANTS_FOLDER / f"{name}.jsonl"
        problems = read_problems(self._problems_path.parent)
        variants = read_ready_variants(self._variants_path.parent)
        self._before = [problem for problem in problems if problem.file == self._problems_path]
        self.others = Others(
            [problem for problem in problems if problem.file != self._problems_path],
            [variant for variant in variants if variant.file != self._variants_path],
        )
        self.old_problems, self.old_variants = (
            stored_rows(self._problems_path),
            stored_rows(self._variants_path),
        )

    def place(
        self, problems: Mapping[str, Entry], layout: Layout, remarks: Remarks
    ) -> tuple[dict[str, str], dict[str, str], set[str]]:
        """By `text_key`, all problems' ids and the new ones' groups. Then the ids of those that are gone."""
        others, recorded = self.others.problems, read_splits(self._splits_path)
        selves = earlier_selves(problems, self._before)
        dropped_ids = {old.id for old in self._before} - {old.id for old in selves.values()}
        ids = assign_ids(
            problems, selves, {name for other in others for name in (other.id, other.group)}, remarks
        )
        # Until a group has a split, the file's own groups may replace it.
        kept = {
            key: old.group for key, old in selves.items() if old.group in recorded or not layout.has("group")
        }
        # Participants may have seen a problem that is gone.
        seen = [old for old in self._before if old.id in dropped_ids and old.group in recorded]
        placed = [*(Placed(problem.text, problem.group) for problem in (*others, *seen)), *self._draws()]
        splits = named_splits(others, recorded, self._splits_path) | recorded
        groups = assign_groups(problems, ids, kept, placed, splits, remarks)
        return ids | {text_key(other.text): other.id for other in others}, groups, dropped_ids

    def changes(self, problems: Rows, variants: Rows) -> list[Change]:
        changes = [Change(self._problems_path, self.old_problems, problems)]
        # The organizer's own variants of a set may well have its name.
        if variants or is_imported(self.old_variants):
            changes.append(Change(self._variants_path, self.old_variants, variants))
        return [change for change in changes if change.new != change.old]

    def warnings(self, problems: Rows, variants: Rows) -> Iterator[str]:
        if not all("licence" in row for row in (*problems, *variants)):
            yield "no licence is recorded. Check that the set's terms allow changed copies, and give --licence."
        unlisted = sorted({row["family"] for row in variants} - set(self._settings.families))
        if unlisted and self._settings.families:
            yield f"`families` in {config.SETTINGS_FILE} leaves out {', '.join(unlisted)}. Add them, or remove it."
        if self._templates and problems and not self._before:
            also = f" and remove `families` from {config.SETTINGS_FILE}" if self._settings.families else ""
            yield f"a build takes the {len(self._templates)} templates too. To do without them, delete them{also}."

    def _draws(self) -> Iterator[Placed]:
        for template in self._templates:
            for problem in islice(
                draw_problems(template, self._settings.seed), self._settings.problems_per_template
            ):
                yield Placed(problem.text, template.group)


class _Credit:
    """A row's source and licence: from the flags, or else the row, or else what the last import gave all rows."""

    def __init__(self, options: ImportOptions, path: Path, before: Rows) -> None:
        self._given = {"source": options.source, "licence": options.licence}
        self._defaults = {"source": path.name, "licence": ""}
        for name in self._defaults:
            if len(values := {row.get(name) for row in before}) == 1:
                self._defaults[name] = values.pop() or self._defaults[name]

    def of(self, entry: Entry) -> dict[str, str]:
        return {
            name: cell_text(self._given[name] or getattr(entry, name) or last)
            for name, last in self._defaults.items()
        }


def _preview(problems: Rows, variants: Rows, others: Others) -> list[tuple[dict[str, str], Rows]]:
    """The first, the middle and the last, since a file may change its habits on the way."""
    varied = {row["id"] for row in variants}
    shown = problems + [
        {"id": p.id, "question": p.text, "answer": p.answer} for p in others.problems if p.id in varied
    ]
    if len(shown) > N_PREVIEWED:
        shown = [shown[0], shown[len(shown) // 2], shown[-1]]
    return [(problem, [row for row in variants if row["id"] == problem["id"]]) for problem in shown]
