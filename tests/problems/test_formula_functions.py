from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.problems.formulas import FormulaError, evaluate


@given(st.integers(1, 5000), st.integers(2, 36))
def test_number_theory_equals_trial_division(n, base):
    values = {"n": n, "base": base}
    divisors = [d for d in range(1, n + 1) if n % d == 0]
    assert evaluate("divisors_of(n)", values) == divisors
    assert evaluate("prime_factors(n)", values) == [
        d for d in divisors[1:] if all(d % e for e in range(2, d))
    ]
    assert evaluate("(is_prime(n), is_prime(-n))", values) == (len(divisors) == 2, False)
    assert evaluate("valuation(-n, base)", values) == max(k for k in range(13) if n % base**k == 0)
    assert evaluate("digits(n, base)", values) == [int(digit, 36) for digit in np.base_repr(n, base)]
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
        "is_prime(10**13)",
        "valuation(0, 2)",
        "valuation(8, 1)",
        "polygon_area()",
        "lines_meet((0, 0), (1, 1), (0, 1), (1, 2))",
    ],
)
def test_arguments_with_no_value_are_a_formula_error(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {})
