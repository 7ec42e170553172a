from fractions import Fraction
from itertools import islice

import pytest

from decaybench.problems.draw import draw_problems, verify
from decaybench.problems.formulas import FormulaError, evaluate
from decaybench.problems.templates import read_template_file, read_templates
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.yaml_files import yaml_text

SOUND = {
    "variables": {"a": "10..30", "b": "2..9"},
    "names": {"who": "person"},
    "answer": "a - b",
    "check": "answer + b == a",
    "wordings": ["<who> has <a> and loses <b>. How many are left?"],
}


def write(path, version=1, **changes):
    path.write_text(yaml_text({"format_version": version, "templates": {"loss": SOUND | changes}}))
    return path


def first_problems(path, seed="seed", n=30):
    (template,) = read_template_file(path)
    verify(template)
    return list(islice(draw_problems(template, seed), n))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"answer": "a + b"}, "the check .* fails for a = "),
        ({"check": "answer < a"}, "also accepts"),
        ({"check": "answer == (a - b)"}, "repeats the answer's formula"),
        (
            {"steps": {"left": "a - b"}, "answer": "left", "check": "answer == left"},
            "check cannot use 'left'",
        ),
        ({"answer": "a - bb"}, "cannot use 'bb': did you mean 'b'"),
        ({"answer": "a -"}, "not an expression"),
        ({"answer": "a ^ b"}, "write a power as"),
        ({"answer": "a * 0.5"}, "1/2 for 0.5"),
        ({"answer": "a / b"}, "not a whole number"),
        ({"answer": "a // (b - b)"}, "divides by zero"),
        ({"answer": "a.__class__"}, "only arithmetic"),
        ({"constraints": ["a < b"]}, "none of 5000 draws"),
        ({"variables": {"a": "9..2", "b": "2"}}, "gives no numbers"),
        ({"names": {"who": "persn"}}, "did you mean 'person'"),
        ({"names": {"who": "person", "a": "thing"}}, "'a' is taken"),
        ({"names": {"who": ["Al"], "other": ["Al"]}}, "use up the words"),
        ({"wordings": ["<who> has <a> and <c>."]}, "cannot use 'c'"),
        ({"wordings": ["<a> and <b>", "only <a>"]}, "differ in <b>"),
        ({"wordings": ["<who.s> have <a> and <b>."]}, r"box\|boxes"),
        ({"wordings": ["only <a>"]}, "do not decide the answer"),
        ({"wordings": [{"Solve": "<a> - <b>"}]}, "in quotes"),
        ({"wording": ["<a> - <b>"]}, "`wording` is not a known key"),
        ({"check": None}, "`check` is missing"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_name(tmp_path, changes, message):
    with pytest.raises(InputError, match=rf"mine\.yaml, template 'loss'(, line \d+)?: .*{message}"):
        first_problems(write(tmp_path / "mine.yaml", **changes))


def test_a_mistake_is_reported_with_its_line(tmp_path):
    path = write(tmp_path / "mine.yaml", names={"who": "persn"})
    line = path.read_text().splitlines().index("      who: persn") + 1
    with pytest.raises(InputError, match=f"template 'loss', line {line}: `names.who`"):
        read_template_file(path)


def test_a_newer_format_and_a_repeated_name_are_refused(tmp_path):
    with pytest.raises(InputError, match="templates format 3"):
        read_template_file(write(tmp_path / "a.yaml", version=3))
    write(tmp_path / "a.yaml")
    write(tmp_path / "b.yml")
    with pytest.raises(InputError, match=r"b\.yml.*a\.yaml has a template of that name"):
        read_templates(tmp_path)


def test_draws_are_distinct_and_depend_on_the_seed_alone(tmp_path):
    path = write(tmp_path / "a.yaml")
    first, again, other = ([p.text for p in first_problems(path, seed)] for seed in ("1", "1", "2"))
    assert first == again
    assert len(set(first)) == 30
    assert len(set(first) & set(other)) < 3


def test_a_small_template_gives_all_it_has_and_stops(tmp_path):
    problems = first_problems(write(tmp_path / "a.yaml", variables={"a": "10..30 by 10", "b": ["010"]}))
    assert sorted(problem.answer for problem in problems) == ["0", "10", "20"]


def test_a_constraint_guards_the_formulas_after_it(tmp_path):
    changes = {"variables": {"a": "0..12", "b": "0..3"}, "constraints": ["b > 0", "a % b == 0"]}
    problems = first_problems(write(tmp_path / "a.yaml", **changes, answer="a / b", check="answer * b == a"))
    assert len(problems) == 13 + 7 + 5


def test_arithmetic_is_exact():
    assert evaluate("1/10 + 2/10 == 3/10", {})
    assert evaluate("2 ** -2", {}) == Fraction(1, 4)
    assert type(evaluate("6 * (1/3)", {})) is int


@pytest.mark.parametrize(
    "formula",
    ["__import__('os')", "open(0)", "9**9**9", "sum(range(10**12))", "factorial(10**9)", "(lambda: 1)()"],
)
def test_formulas_can_neither_run_code_nor_hang(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {})
