"""Template formulas: Python's expression syntax in exact arithmetic, interpreted and never `eval`ed."""

import ast
import itertools
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

import simpleeval

MAX_ITEMS = 10_000
"""The most that a range, a list or a formula's loops may hold. simpleeval enforces the same on loops."""
MAX_BITS = 100_000

Point = tuple[int | Fraction, int | Fraction]


class FormulaError(ValueError):
    """A formula is malformed, or has no value for these numbers."""


def _listed(function: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    def listed(*arguments: Any, **options: Any) -> list[Any]:
        items = list(itertools.islice(function(*arguments, **options), MAX_ITEMS + 1))
        if len(items) > MAX_ITEMS:
            raise FormulaError(f"{function.__name__} gives more than {MAX_ITEMS} items; use smaller numbers")
        return items

    return listed


def _bounded(function: Callable[..., int]) -> Callable[..., int]:
    def bounded(n: int, *rest: int) -> int:
        if n > MAX_ITEMS:
            raise FormulaError(f"{function.__name__} takes numbers up to {MAX_ITEMS}")
        return function(n, *rest)

    return bounded


def _exact(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value


def _power(base: int | Fraction, exponent: int, modulus: int | None = None) -> int | Fraction:
    if modulus is not None:
        return pow(operator.index(base), exponent, modulus)  # type: ignore[arg-type]
    size = max(abs(base.numerator), base.denominator).bit_length() - 1
    if size * abs(operator.index(exponent)) > MAX_BITS:
        raise FormulaError("a power is too large; use pow(base, exponent, modulus)")
    return _exact(Fraction(base) ** exponent)


def _number_theory(name: str, *arguments: int) -> Any:
    from sympy import ntheory  # slow to import, and few templates need it

    return getattr(ntheory, name)(*map(operator.index, arguments))


def _factorable(number: int) -> int:
    if not 0 < number <= MAX_ITEMS**3:
        raise FormulaError(f"only numbers from 1 to {MAX_ITEMS**3} are factored")
    return number


def _valuation(number: int, base: int) -> Any:
    """How often `base` divides `number`."""
    if number == 0 or base < 2:
        raise FormulaError("valuation takes a number other than 0, and a base of 2 or more")
    return _number_theory("multiplicity", base, abs(number))


def _lowest_terms(number: int | Fraction) -> tuple[int, int]:
    return Fraction(number).as_integer_ratio()


def _polygon_area(*corners: Point) -> int | Fraction:
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    return _exact(abs(Fraction(sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in sides))) / 2)


def _lines_meet(a: Point, b: Point, c: Point, d: Point) -> Point:
    """Where the line through a and b meets the line through c and d."""

    def side(point: Point) -> Fraction:
        return Fraction((d[0] - c[0]) * (point[1] - c[1]) - (d[1] - c[1]) * (point[0] - c[0]))

    share = side(a) / (side(a) - side(b))
    return _exact(a[0] + share * (b[0] - a[0])), _exact(a[1] + share * (b[1] - a[1]))


_AS_THEY_ARE: list[Callable[..., Any]] = [
    *(abs, all, any, len, max, min, set, sorted, sum),
    *(math.ceil, math.floor, math.gcd, math.isqrt, math.lcm, math.prod),
]
_SEQUENCES: list[Callable[..., Iterable[Any]]] = [
    range,
    itertools.combinations,
    itertools.permutations,
    itertools.product,
]
_FAST_GROWING: list[Callable[..., int]] = [math.comb, math.factorial, math.perm]
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in _AS_THEY_ARE},
    **{function.__name__: _listed(function) for function in _SEQUENCES},
    **{function.__name__: _bounded(function) for function in _FAST_GROWING},
    "digits": lambda number, base=10: _number_theory("digits", number, base)[1:],  # the first is the base
    "divisors_of": lambda number: _number_theory("divisors", _factorable(number)),
    "is_prime": lambda number: number > 1 and _number_theory("isprime", _factorable(number)),
    "lines_meet": _lines_meet,
    "lowest_terms": _lowest_terms,
    "polygon_area": _polygon_area,
    "pow": _power,
    "prime_factors": lambda number: _number_theory("primefactors", _factorable(number)),
    "valuation": _valuation,
}
_OPERATORS = {
    **simpleeval.DEFAULT_OPERATORS,
    ast.Div: lambda a, b: _exact(Fraction(a) / Fraction(b)),
    ast.Pow: _power,
}


@cache
def parse(formula: str) -> ast.expr:
    try:
        tree = ast.parse(formula.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError) as error:
        raise FormulaError(f"`{formula}` is not an expression; write it as in Python") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and not isinstance(node.value, int):
            raise FormulaError(f"`{formula}` holds {node.value!r}; use whole numbers, such as 1/2 for 0.5")
        if isinstance(node, ast.BitXor):
            raise FormulaError(f"`{formula}` holds ^; write a power as **")
        if isinstance(node, ast.Attribute | ast.Lambda | ast.JoinedStr | ast.NamedExpr):
            raise FormulaError(f"`{formula}` holds `{ast.unparse(node)}`; only arithmetic is allowed")
    return tree


@cache
def names_in(formula: str) -> frozenset[str]:
    """The names that the formula needs values for."""
    names = [node for node in ast.walk(parse(formula)) if isinstance(node, ast.Name)]
    loop_variables = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return frozenset(node.id for node in names) - loop_variables - set(FUNCTIONS)


def inlined(formula: str, definitions: Mapping[str, str]) -> str:
    """The formula in a standard spelling, with each defined name replaced by its own formula."""

    class Inliner(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return parse(inlined(definitions[node.id], definitions)) if node.id in definitions else node

    return ast.unparse(Inliner().visit(ast.parse(formula.strip(), mode="eval")))


def evaluate(formula: str, values: Mapping[str, Any]) -> Any:
    evaluator = simpleeval.EvalWithCompoundTypes(dict(_OPERATORS), dict(FUNCTIONS), dict(values))
    tree = parse(formula)
    try:
        result = evaluator.eval(formula, previously_parsed=tree)
    except (simpleeval.InvalidExpression, ArithmeticError, LookupError, TypeError, ValueError) as error:
        cause = "it divides by zero" if isinstance(error, ZeroDivisionError) else error
        raise FormulaError(f"`{formula}` has no value for {describe(values)}: {cause}") from error
    return _exact(result) if isinstance(result, Fraction) else result


def describe(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items())
