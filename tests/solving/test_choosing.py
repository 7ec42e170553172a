"""Equations, effort and the vote."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.solving.attempts import Attempt, Cell
from decaybench.solving.equations import checked_equations
from decaybench.solving.vote import Ballot, has_agreement, tally, winner


@pytest.mark.parametrize(
    ("line", "verdicts"),
    [
        ("6 * 4 = 24", [True]),
        ("So she has 24 - 9 = 16 left.", [False]),
        ("Total: 2 + 3 = 5, and then 5 x 2 = 11.", [True, False]),
        (r"\(\frac{1}{3} \times 18 = 6\) flamingos", [True]),
        (r"$1,200 \div 4 = \$300$", [True]),
        ("- 3 + 4 = 7", [True]),
        ("1. 3 + 4 = 8", [False]),
        ("**3 + 4 = 7**", [True]),
        ("y = 2^{3} + 1 = 8 + 1 = 10", [True, False]),
        ("10 / 3 = 3.33", [True]),
        ("10 / 3 = 3.35", [False]),
        ("7 / 2 = 3", [False]),
        ("0.1 + 0.2 = 0.3", [True]),
        ("-3 + 5 = 2", [True]),
        ("x - 3 + 1 = 7", []),
        ("2x + 3 = 7", []),
        ("3 + 4 = 7x", []),
        ("1 / 2 = 50%", []),
        ("sqrt(4 + 5) = 3", []),
        ("12 inches = 1 foot", []),
        (r"3 * 5 = 1 \pmod{7}", []),
        ("17 / 5 = 3 remainder 2", []),
        ("10% of 50 + 5 = 10", []),
        (r"\sin 30 + 1 = 1.5", []),
        (r"12 * 3 = 6 \sqrt{36}", []),
        (r"2 + 2 = 4 \text{ eggs}", [True]),
        ("( )^2 = 25", []),
        ("5 / 0 = 1", []),
        ("9**9**9**9 = 1", []),
        ("__import__('os').getpid() + 1 = 2", []),
        ("1 + " * 5000 + "1 = 2", []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_stated_equations(line, verdicts):
    assert checked_equations(line) == verdicts


@given(st.integers(0, 10**6), st.integers(1, 999), st.integers(-2, 2))
def test_an_equation_holds_only_with_the_right_result(a, b, off):
    assert checked_equations(f"We get ({a:,} + {b}) * {b} = {(a + b) * b + off}.") == [off == 0]


@given(st.text("0123456789+-*/=(). ^{}\\$,x", max_size=40))
def test_no_line_raises(line):
    assert set(checked_equations(line)) <= {True, False}


def test_effort_and_checks_outweigh_one_more_vote():
    ballots = [Ballot("7", n, 20, 0, 0) for n in range(3)] + [Ballot("12", n, 100, 3, 3) for n in (3, 4)]
    assert tally(ballots) == {"12": 5.5, "7": 3.6}
    assert (winner(ballots), winner(ballots, weighted=False), winner([])) == ("12", "7", None)


def test_ties_go_to_more_roots_and_then_to_the_smaller_answer():
    def won(*votes):
        return winner([Ballot(answer, root, 1, 0, 0) for answer, root in votes])

    assert won(("3", 0), ("3", 0), ("9", 1), ("9", 2)) == "9"
    assert won(("x", 2), ("10", 0), ("9", 1)) == "9"
    assert won(("1", 0), ("2.50", 1), (r"\frac{5}{2}", 2)) == "2.50"


def test_branches_of_one_root_agree_only_once():
    def attempts(roots):
        return [Attempt(n, 1, root, answer="5") for n, root in enumerate(roots)]

    assert not has_agreement(attempts([0, 0, 1, 1, 2, 2])) and has_agreement(attempts([0, 1, 2, 3]))


def test_a_repeated_line_earns_no_effort_and_no_check():
    looping = Attempt(0, 1, 0, "1 + 1 = 2\n" * 10, length=100)
    assert (looping.effort, looping.checks) == (10, [True])


def test_a_branch_keeps_half_the_steps_and_none_from_a_false_equation_on():
    lines = ["1 + 1 = 2\n", "\n2 + 2 = 4\n", "4 + 4 = 8\n", "8 + 8 = 16\n", "So 16."]
    assert Attempt(3, 1, 3, "".join(lines)).branch(11).text == "".join(lines[:2])
    branch = Attempt(3, 1, 3, "".join(lines).replace("= 4\n", "= 5\n")).branch(11)
    assert (branch.text, branch.number, branch.wave, branch.root) == (lines[0], 11, 2, 3)


def test_a_branch_takes_a_cell_whole():
    cell = "```python\na = 1\n\nb = 2\n```\n```output\n3\n```\n"
    cells = [Cell("first", True, len(cell)), Cell("second", True, 2 * len(cell))]
    branch = Attempt(0, 1, 0, 2 * cell, cells).branch(8)
    assert (branch.text, branch.cells) == (cell, cells[:1])
