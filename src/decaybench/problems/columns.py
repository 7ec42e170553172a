"""What the columns of published problem sets are called, and the signs that a table is being misread."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from decaybench.common.row_files import RowFile, cell_text, read_rows
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import column_key


def _of_the_original(*names: str) -> tuple[str, ...]:
    forms = (
        "original_{}",
        "orig_{}",
        "seed_{}",
        "base_{}",
        "parent_{}",
        "{}_orig",
        "{}_original",
    )
    return tuple(form.format(name) for name in names for form in forms)


# The likeliest name comes first. Case, spaces and underscores do not count.
USUAL_NAMES = {
    "body": ("body", "context", "passage", "premise", "story", "background"),
    "question": (
        *("question", "problem", "problem_statement", "problem_text", "question_text", "s_question"),
        *("perturbed_question", "perturbed_problem", "variant", "query", "input", "prompt", "instruction"),
        *("text", "content", "task", "original_problem"),
    ),
    "options": ("options", "choices", "answer_choices"),
    "answer": (
        *("final_answer", "answer", "answers", "expected_answer", "correct_answer", "short_answer", "gt_answer"),
        *("ground_truth", "reward_model.ground_truth", "gold", "gold_answer", "answer_number", "l_solutions"),
        *("target", "ans", "correct", "result", "label"),
    ),
    "solution": ("solution", "solutions", "rationale", "explanation", "steps", "response", "output", "completion"),
    "id": ("id", "unique_id", "problem_id", "question_id", "uid", "uuid", "qid"),
    "group": ("group", "group_id", "template_id"),
    "topic": ("topic", "subject", "subfield", "category", "problem_type", "type"),
    "split": ("split",),
    "original": (*_of_the_original("question", "problem"), "original"),
    "original_id": (*_of_the_original("id"), "variant_of"),
    "original_answer": _of_the_original("answer", "solution"),
    "family": ("family", "perturbation_type", "perturbation", "permutation_type", "variant_type", "variation_type"),
    "written_by": ("written_by",),
    "source": ("source", "data_source"),
    "licence": ("licence", "license"),
}  # fmt: skip
_NO_PART_OF_A_PROBLEM = ("answer", "solution", "topic", "original_answer", "source", "licence")
_NOTICE = re.compile(r"canary|systemprompt|equation|formula")
_WORD = re.compile(r"(?<![^\s\"'(])[^\W\d_]{2,}(?![^\s.,;:?!\"')])|[\u3040-\u9fff]{2}")
_IMPORT_IT = "move the file out of the benchmark folder and give it to `decaybench import problems`"


def usual_columns(role: str, columns: Iterable[str]) -> list[str]:
    """Those of the `columns` that have a usual name for the role, the likeliest first."""
    by_key = {column_key(column): column for column in columns}
    return [by_key[key] for key in map(column_key, USUAL_NAMES[role]) if key in by_key]


def is_worked_solution(answer: str) -> bool:
    return bool(re.search("####|<<.*=.*>>", answer)) or len(_WORD.findall(answer)) >= (
        3 if r"\boxed" in answer else 12
    )


def unused_prose(file: RowFile, used: Collection[str], question: Collection[str]) -> Iterator[str]:
    """For each other column that may hold a part of the problems, the start of a warning."""
    harmless = {column for role in _NO_PART_OF_A_PROBLEM for column in usual_columns(role, file.columns)}
    parts = {column for role in ("body", "options") for column in usual_columns(role, file.columns)}
    for column in file.columns:
        if column in used or column in harmless or _NOTICE.search(column_key(column)):
            continue
        for place, cells in file.rows:
            text = cell_text(cells.get(column) or "").strip()
            is_prose = len(_WORD.findall(text)) >= 3 or (text and column in parts)
            if is_prose and text not in " ".join(cell_text(cells.get(name)) for name in question):
                yield f"{file.path}: the column {excerpt(column)} is not used, but {place} has {excerpt(text)} there."
                break


def misreadings(path: Path, read: Collection[str]) -> Iterator[str]:
    """Warnings about a table in the benchmark folder, of which a build takes only the columns `read`."""
    try:
        file = read_rows(path, list(read))
    except InputError:
        return  # as for two spare columns of one name, which do not trouble a build
    by_key = {column_key(column): column for column in file.columns}
    used = {name: by_key[column_key(name)] for name in read if column_key(name) in by_key}
    families = [] if "family" in used else usual_columns("family", file.columns)
    # The public challenge's variants repeat their original's text.
    originals = usual_columns("original", file.columns) if "family" in read else []
    for start in unused_prose(file, [*used.values(), *families, *originals], [used.get("question", "")]):
        yield f"{start} If it is a part of the problem, {_IMPORT_IT}."
    harm = (
        "become one family. Rename it `family`, or"
        if "family" in read
        else "count as problems. To mend that,"
    )
    for column in families:
        if len(kinds := set(_texts(file, column)) - {""}) > 1:
            yield f"{path}: {excerpt(column)} is not read, so its {len(kinds)} kinds of variant {harm} {_IMPORT_IT}."
    if worked := list(filter(is_worked_solution, _texts(file, used.get("answer", "")))):
        yield (
            f"{path}: {len(worked)} answers are worked solutions (first: {excerpt(worked[0])}). Keep only the final "
            f"answer, or {_IMPORT_IT}."
        )


def _texts(file: RowFile, column: str) -> Iterator[str]:
    return (cell_text(row.cells.get(column)).strip() for row in file.rows)
