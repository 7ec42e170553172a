from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from decaybench.problems.formulas import FormulaError, evaluate


@given(st.integers(1, 10**6), st.integers(2, 36))
def test_number_theory_equals_sympys(n, base):
    values = {"n": n, "base": base}
    assert evaluate("divisors_of(n)", values) == sympy.divisors(n)
    assert evaluate("prime_factors(n)", values) == sympy.primefactors(n)
    assert evaluate("valuation(-n, base)", values) == sympy.multiplicity(base, n)
    assert evaluate("digits(n, base)", values) == sympy.ntheory.digits(n, base)[1:]
    assert evaluate("digits(-n)", values) == [int(digit) for digit in str(n)]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("digits(0)", [0]),
        ("lowest_terms(-6 / 4)", (-3, 2)),
        ("lowest_terms(5)", (5, 1)),
        ("polygon_area((0, 0), (0, 3), (1, 0))", Fraction(3, 2)),
        ("polygon_area((0, 0), (4, 0), (4, 4), (2, 1), (0, 4))", 10),
        ("lines_meet((0, 0), (2, 2), (0, 1), (1, 0))", (Fraction(1, 2), Fraction(1, 2))),
    ],
)
def test_known_values(formula, expected):
    assert evaluate(formula, {}) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "digits(5, 1)",
        "divisors_of(0)",
        "prime_factors(10**13)",
        "prime_factors(1 / 2)",
        "valuation(0, 2)",
        "valuation(8, 1)",
        "polygon_area()",
        "lines_meet((0, 0), (1, 1), (0, 1), (1, 2))",
    ],
)
def test_arguments_with_no_value_are_a_formula_error(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {})
