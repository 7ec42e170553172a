"""What a benchmark is made from: templates, plain problems and ready-made variants."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from decaybench.dataset.changes import Data, read_built_data
from decaybench.dataset.config import (
    BENCHMARK_FOLDER,
    PROBLEMS_FOLDER,
    SETTINGS_FILE,
    TEMPLATES_FOLDER,
    VARIANTS_FOLDER,
    BenchmarkSettings,
    require_families,
    templates_folder,
)
from decaybench.dataset.errata import ERRATA_FILE, Errata, read_errata
from decaybench.dataset.frozen import require_frozen_data
from decaybench.dataset.splits import SPLITS_FILE, Split, named_splits, read_splits
from decaybench.problems.draw import Problem, verify
from decaybench.problems.plain_problems import (
    TABLE_SUFFIXES,
    PlainProblem,
    ReadyVariant,
    is_hidden,
    read_problems,
    read_ready_variants,
    table_warnings,
    text_key,
)
from decaybench.problems.stories import STORY_FAMILIES
from decaybench.problems.templates import TEMPLATE_SUFFIXES, Template, read_templates
from decaybench.problems.writer_model import WRITTEN_FAMILIES
from decaybench.runtime.errors import InputError

Source = Template | PlainProblem
Original = Problem | PlainProblem


def source_of(problem: Original) -> Source:
    return problem.template if isinstance(problem, Problem) else problem


@dataclass
class Sources:
    benchmark: Path
    items: list[Source]
    families: tuple[str, ...]
    """Those of the final phase, which has them all."""
    ready: dict[tuple[str, str], list[ReadyVariant]]
    """By problem id and family."""
    recorded_splits: dict[str, Split]
    named_splits: dict[str, Split]
    errata: Errata
    built: Data
    left_out: dict[str, str]
    warnings: list[str]


def read_sources(root: Path, settings: BenchmarkSettings) -> Sources:
    benchmark = root / BENCHMARK_FOLDER
    templates = read_templates(templates_folder(root))
    warnings = list(_unread_files(benchmark, templates_folder(root)))
    problems = read_problems(benchmark / PROBLEMS_FOLDER, warnings.append)
    if not templates and not problems:
        remedy = f"Add a YAML file to {TEMPLATES_FOLDER}/, or a table of id, question and answer to {PROBLEMS_FOLDER}/."
        raise InputError("\n".join([f"{benchmark} holds no templates or problems. {remedy}", *warnings]))
    for template in templates:
        verify(template)
    ready = defaultdict(list)
    for variant in read_ready_variants(benchmark / VARIANTS_FOLDER):
        ready[variant.problem_id, variant.family].append(variant)
    warnings += table_warnings(benchmark / PROBLEMS_FOLDER, benchmark / VARIANTS_FOLDER)
    ready_families = {family for _, family in ready}
    families = _families(settings, templates, ready_families, benchmark / SETTINGS_FILE)
    repeats = _repeats(problems)
    items: list[Source] = [*templates, *(problem for problem in problems if problem.name not in repeats)]
    if unknown := sorted({problem_id for problem_id, _ in ready} - {problem.id for problem in problems}):
        warnings.append(
            f"{len(unknown)} ids in {VARIANTS_FOLDER}/ (first: {unknown[0]!r}) are no problem's, and are ignored."
        )
    if unlisted := sorted(ready_families - set(families)):
        warnings.append(f"`families` leaves out the ready-made {', '.join(unlisted)}.")
    answers = [problem.answer for problem in problems]
    answers += [variant.answer for variants in ready.values() for variant in variants if variant.answer]
    odd = [answer for answer in answers if not re.fullmatch(r"-?\d+", answer)]
    if odd and settings.measurement.mode == "exact":
        warnings.append(
            f"{len(odd)} answers (first: {odd[0]!r}) are not whole numbers. Exact measurement counts only those "
            "very characters as right, which can invent decay: use `mode: sampled` for them."
        )
    recorded = read_splits(benchmark / SPLITS_FILE)
    named = named_splits(problems, recorded, benchmark / SPLITS_FILE)
    built = read_built_data(root)
    require_frozen_data(built, settings.frozen_splits, benchmark / SETTINGS_FILE)
    return Sources(
        benchmark, items, families, dict(ready), recorded, named, read_errata(root), built, repeats, warnings
    )


def _unread_files(benchmark: Path, templates: Path) -> Iterator[str]:
    """Only warnings, because such a file may be somebody's notes."""
    if (own := benchmark / TEMPLATES_FOLDER).exists() and own.resolve() != templates.resolve():
        yield f"{own} is not read, as `templates` names another folder. Remove one of the two."
    for path in sorted({*benchmark.glob("[Ee]rrata.*"), *benchmark.parent.glob("[Ee]rrata.y*ml")}):
        if not (benchmark / ERRATA_FILE).exists():
            yield f"{path} is not read. If it holds errata, save it as {benchmark / ERRATA_FILE}."
    for folder, name, suffixes in (
        (templates, "templates", TEMPLATE_SUFFIXES),
        (benchmark / PROBLEMS_FOLDER, "problems", TABLE_SUFFIXES),
        (benchmark / VARIANTS_FOLDER, "variants", TABLE_SUFFIXES),
    ):
        for path in sorted(folder.rglob("*")):
            if is_hidden(path.relative_to(folder)):
                continue
            if path.is_symlink() and not path.is_file():
                yield f"{path} is not read, as it links to no file. Copy the files here."
            elif path.is_file() and path.suffix.lower() not in suffixes:
                yield f"{path} is not read. If it holds {name}, save it as {' or '.join(suffixes)}."


def _families(
    settings: BenchmarkSettings, templates: Sequence[Template], ready: set[str], path: Path
) -> tuple[str, ...]:
    """Those that are listed, or else all that the sources can give."""
    generators, written = settings.generators, WRITTEN_FAMILIES if settings.writer else ()
    possible = ready.union(generators.families if templates else (*generators.edited_families, *written))
    if any(template.story for template in templates):
        possible.update(STORY_FAMILIES)
    listed = set(settings.families) or possible
    wanted = listed.union(settings.final_families)
    require_families(settings, sorted(ready.union(generators.all_families)), path)
    for family in sorted(wanted - possible):
        remedy = "Add a `writer` or" if family in WRITTEN_FAMILIES else "Add"
        lacking = "story" if family in STORY_FAMILIES else "template"
        raise InputError(
            f"{path}: nothing makes {family} variants of problems with no {lacking}. {remedy} ready-made ones in "
            f"{VARIANTS_FOLDER}/, or take it out of the settings."
        )
    if wanted == set(settings.final_families):
        raise InputError(
            f"{path}: `final_families` has every family, which leaves none to train on. Take one out."
        )
    return tuple(sorted(wanted))


def _repeats(problems: Sequence[PlainProblem]) -> dict[str, str]:
    """One problem under two ids could be in two splits."""
    firsts: dict[str, PlainProblem] = {}
    repeats = {}
    for problem in problems:
        first = firsts.setdefault(text_key(problem.text), problem)
        if first.answer != problem.answer:
            raise InputError(
                f"{problem} and {first} are one question with two answers. Correct or delete one."
            )
        if first is not problem:
            repeats[problem.name] = "another problem has the same question"
    return repeats
