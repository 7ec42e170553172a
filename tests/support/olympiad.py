"""Each olympiad template solved again at its real size, from the numbers that its wordings show.

A template's own check reaches small values only. These solvers share no formula with the templates: they
count, run a recurrence, or draw the figure in floating point.
"""

import cmath
import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np


def m_plus_n(number):
    exact = number if isinstance(number, Fraction) else Fraction(number).limit_denominator(50_000)
    assert math.isclose(exact, number, rel_tol=1e-11)
    return exact.numerator + exact.denominator


def walks(start, n_steps, moves):
    """In how many ways each state is reached. `moves(state, step)` lists the next states."""
    ways = Counter([start])
    for step in range(n_steps):
        earlier, ways = ways, Counter()
        for state, count in earlier.items():
            for following in moves(state, step):
                ways[following] += count
    return ways


def meet(a, b, c, d):
    return a + (b - a) * ((c - a) / (d - c)).imag / ((b - a) / (d - c)).imag


def corners(a, b, c):
    """A, B and C as complex numbers, with BC on the real axis."""
    return cmath.rect(c, math.acos((a * a + c * c - b * b) / (2 * a * c))), 0j, complex(a)


def bisect(is_too_large, low, high):
    for _ in range(100):
        middle = (low + high) / 2
        low, high = (low, middle) if is_too_large(middle) else (middle, high)
    return low


def zeros_of_factorial_product(n, b):
    whole, zeros = math.prod(map(math.factorial, range(n + 1))), 0
    while whole % b == 0:
        whole, zeros = whole // b, zeros + 1
    return zeros


def pairs_with_divisible_product(n):
    return sum(math.gcd(k, n) for k in range(1, n + 1))


def triples_with_equal_lcms(n):
    divisors = [d for d in range(1, n + 1) if n % d == 0]
    pairs = {pair for pair in combinations_with_replacement(divisors, 2) if math.lcm(*pair) == n}
    return sum((y, z) in pairs and (x, z) in pairs for x, y in pairs for z in divisors)


def cube_congruent_to_itself(limit, m):
    return sum(k for k in range(1, limit + 1) if (k**3 - k) % m == 0)


def quadratic_is_a_square(a, b):
    return sum(k for k in range(1, a * a) if math.sqrt(k * k + a * k + b).is_integer())


def unpayable_amounts(a, b, c):
    payable = {0}
    for amount in range(a * b):
        if amount in payable:
            payable |= {amount + a, amount + b, amount + c}
    return len(set(range(a * b)) - payable)


def binomials_divisible_by_prime(last, p):
    row, count = np.array([1]), 0
    for _ in range(last):
        row = np.convolve(row, [1, 1]) % p
        count += np.sum(row == 0)
    return count


def power_congruent_to_exponent(limit, a, p):
    return sum(pow(a, k, p) == k % p for k in range(1, limit + 1))


def reducible_quadratic_fraction(limit, a, b):
    return sum(math.gcd(k * k + a, k + b) > 1 for k in range(1, limit + 1))


def dice_sum_with_top_face(faces, n, total):
    ways = walks((0, False), n, lambda s, _: [(s[0] + f, s[1] or f == faces) for f in range(1, faces + 1)])
    return ways[total, True]


def count_with_bounded_leads(a, b, up, down):
    return walks(0, a + b, lambda lead, _: [d for d in (lead - 1, lead + 1) if -down <= d <= up])[a - b]


def two_colour_bracelets(k, rest):
    """Burnside's lemma on the cycles of the symmetries themselves."""
    n, fixed = k + rest, 0
    for way, shift in product((1, -1), range(n)):
        cycles = {frozenset((i + j * shift) % n for j in range(n)) for i in range(n)}
        sizes = [
            len(c) for c in (cycles if way == 1 else {frozenset([i, (shift - i) % n]) for i in range(n)})
        ]
        fixed += walks(0, len(sizes), lambda dark, i, sizes=sizes: [dark, dark + sizes[i]])[k]
    return Fraction(fixed, 2 * n)


def subsets_with_divisible_sum(n, k, p):
    return walks((0, 0), n, lambda s, i: [s, (s[0] + 1, (s[1] + i + 1) % p)])[k, 0]


def ring_using_every_colour(n, q):
    ways = walks((0, 1), n - 1, lambda s, _: [(c, s[1] | 1 << c) for c in range(q) if c != s[0]])
    return q * sum(ways[last, 2**q - 1] for last in range(1, q))


def couples_side_by_side(n, couples, k):
    @cache
    def orders(whole, alone, partner_waits, wanted):
        """`alone` leaves out the partner of the person just seated."""
        if min(whole, alone, wanted) < 0 or not (whole or alone or partner_waits):
            return whole == alone == wanted == 0
        return (
            2 * whole * orders(whole - 1, alone + partner_waits, 1, wanted)
            + (alone and alone * orders(whole, alone - 1 + partner_waits, 0, wanted))
            + (partner_waits and orders(whole, alone, 0, wanted - 1))
        )

    return orders(couples, n - 2 * couples, 0, k)


def expected_least_times_greatest(n, k):
    total = sum(
        low * high * math.comb(high - low - 1, k - 2) for low, high in combinations(range(1, n + 1), 2)
    )
    return m_plus_n(Fraction(total, math.comb(n, k)))


def rooks_on_notched_board(n, m, k):
    """The short rows first, so that every rook placed blocks a cell of the next row."""
    return walks(0, n, lambda rooks, row: [rooks] + [rooks + 1] * ((n - m if row < m else n) - rooks))[k]


def paths_with_given_turns(a, b, most):
    ways = walks((0, 0, None), a + b, lambda s, _: [(s[0] + e, s[1] + (s[2] == 1 - e), e) for e in (0, 1)])
    return sum(count for (east, turns, _), count in ways.items() if east == a and turns <= most)


def product_over_cubic_roots(e1, e2, e3, k):
    return round(np.prod(np.roots([1, -e1, e2, -e3]) ** 2 + k).real)


def fifth_power_sum(p1, p2, p3):
    roots = np.roots([1, -p1, (p1**2 - p2) / 2, -(p1**3 - 3 * p1 * p2 + 2 * p3) / 6])
    assert np.allclose([np.sum(roots**power) for power in (1, 2, 3)], [p1, p2, p3])
    return round(np.sum(roots**5).real)


def polynomial_through_powers(n, a, at):
    return sum(
        a**i * math.prod(Fraction(at - j, i - j) for j in range(n + 1) if j != i) for i in range(n + 1)
    )


def values_of_floor_sum(limit, a, b, c):
    jumps = [(i, step) for step in (a, b, c) for i in range(limit)]
    return len({a * i // d + b * i // d + c * i // d for i, d in jumps} & set(range(1, limit + 1)))


def least_sum_of_distances(n, c):
    numbers = range(1, n + 1)
    return m_plus_n(min(Fraction(sum(abs(k * c - c * i) for k in numbers), i) for i in numbers))


def functional_equation_of_order_three(c, a, at):
    points = np.array([at, 1 / (1 - at), 1 / (1 - 1 / (1 - at))])
    return round(np.linalg.solve([[1, c, 0], [0, 1, c], [c, 0, 1]], a * points)[0], 6)


def sum_of_periodic_recurrence(a, b, n):
    terms = [Fraction(a), Fraction(b)]
    while len(terms) < n:
        terms.append((terms[-1] + 1) / terms[-2])
    return m_plus_n(sum(terms))


def every_third_coefficient(a, n, modulus):
    coefficients = np.array([1])
    for _ in range(n):
        coefficients = np.convolve(coefficients, [1, a, 1]) % modulus
    return coefficients[::3].sum() % modulus


def extreme_sums_of_cubes(n, a, b):
    counts = [(twos, ones, 2 * twos + ones - a) for twos in range(n + 1) for ones in range(n + 1)]
    cubes = [8 * k + j - i for k, j, i in counts if 0 <= i <= n - j - k and 4 * k + j + i == b]
    return min(cubes) + max(cubes)


def triangle_between_cevians(area, x, y, z):
    a, b, c = 3j, 0, 2 * area / 3
    d, e, f = (b + x * c) / (1 + x), (c + y * a) / (1 + y), (a + z * b) / (1 + z)
    p, q, r = meet(a, d, b, e), meet(b, e, c, f), meet(c, f, a, d)
    return round(abs(((q - p).conjugate() * (r - p)).imag) / 2, 6)


def right_triangles_with_inradius(r):
    """Euclid's parametrisation, in which the inradius is k * n * (m - n)."""
    primitive = [(m, n) for m in range(2 * r + 1) for n in range(1, m) if (m - n) % 2 and math.gcd(m, n) == 1]
    return sum(2 * m * (m + n) * r // (n * (m - n)) for m, n in primitive if r % (n * (m - n)) == 0)


def obtuse_scalene_triangles(n):
    arcs = [(i, j - i, n - j) for i, j in combinations(range(1, n), 2)]
    return n * sum(len(set(three)) == 3 and 2 * max(three) > n for three in arcs) / 3


def incentre_to_centroid(a, b, c):
    apex, left, right = corners(a, b, c)
    incentre = meet(left, apex / c + 1, right, right + (apex - right) / b - 1)
    return m_plus_n(abs(incentre - (apex + left + right) / 3) ** 2)


def cyclic_diagonal_pieces(a, b, c, d):
    def other_corners(diagonal):
        return corners(diagonal, b, a)[0], corners(diagonal, c, d)[0].conjugate()

    def angles_exceed_a_half_turn(diagonal):
        return sum(abs(cmath.phase((diagonal - p) / -p)) for p in other_corners(diagonal)) > math.pi

    diagonal = bisect(angles_exceed_a_half_turn, max(abs(a - b), abs(c - d)), min(a + b, c + d))
    crossing = meet(0, diagonal, *other_corners(diagonal)).real
    return m_plus_n(crossing * (diagonal - crossing))


def tangent_to_touching_point(a, b, c):
    apex, left, right = corners(a, b, c)
    incentre = meet(left, apex / c + 1, right, right + (apex - right) / b - 1)
    circumcentre = meet(a / 2, a / 2 + 1j, apex / 2, apex / 2 + 1j * apex)
    return m_plus_n(abs(meet(left, right, apex, apex + 1j * (apex - circumcentre)) - incentre.real))


def chain_of_tangent_circles(a, b, outer, n):
    def centre(radius):
        """The outer circle is about the origin, and the circle of radius a about the point b."""
        return corners(b, a + radius, outer - radius)[0]

    radius, last = b, complex(-a)
    for _ in range(n):
        radius = bisect(lambda r, last=last, before=radius: abs(centre(r) - last) < r + before, 0, radius)
        last = centre(radius)
    return m_plus_n(radius)


def box_cut_by_plane(a, b, c, k):
    from scipy.spatial import ConvexHull, HalfspaceIntersection

    walls = np.vstack([np.c_[-np.eye(3), np.zeros(3)], np.c_[np.eye(3), [-a, -b, -c]], [1, 1, 1, -k]])
    return m_plus_n(ConvexHull(HalfspaceIntersection(walls, np.full(3, 0.1)).intersections).volume)


def billiard_crossings(a, b, rise, run):
    width, height, x, y, dx, dy = a * rise, b * run, 1, 1, 1, 1
    visits = Counter()
    while x % width or y % height:
        visits[x, y] += 1
        dx, dy = (dx if x % width else -dx), (dy if y % height else -dy)
        x, y = x + dx, y + dy
    return sum(count == 2 for count in visits.values())
