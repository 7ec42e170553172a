format_version: 1
templates:
  product_over_cubic_roots:
    topic: algebra
    # The cubic has the roots u, v and w only in the check, where shift is 0. The formula is a polynomial
    # identity in the coefficients, so it holds for every other cubic too.
    variables: {u: 1..7, v: 1..7, w: 1..7, shift: 1..9, k: 2..9}
    names: {x: [t, x, y, z], r: [a, p, r], s: [b, q, s], q: [c, u, w]}
    steps: {e1: u + v + w, e2: u * v + v * w + w * u, e3: u * v * w + shift}
    answer: (e3 - k * e1)**2 + k * (e2 - k)**2
    check: answer == prod(root**2 + k for root in [u, v, w])
    check_with: {shift: 0}
    wordings:
      - >-
        Let $<r>$, $<s>$ and $<q>$ be the complex roots of $<x>^3 - <e1><x>^2 + <e2><x> - <e3>$, counted
        with multiplicity. Find $(<r>^2 + <k>)(<s>^2 + <k>)(<q>^2 + <k>)$.
      - >-
        The equation $<x>^3 + <e2><x> = <e1><x>^2 + <e3>$ has three complex solutions, counted with
        multiplicity. Each is squared and then increased by <k>. What is the product of the three results?
      - >-
        Complex numbers $<r>$, $<s>$ and $<q>$ have sum <e1> and product <e3>, and
        $<r><s> + <s><q> + <q><r> = <e2>$. Compute \[(<k> + <r>^2)(<k> + <s>^2)(<k> + <q>^2).\]
  fifth_power_sum:
    topic: algebra
    # As above: u, v and w solve the system only in the check.
    variables: {u: -3..6, v: 1..6, w: 1..6, shift: 1..12}
    names: {x: [a, p, u, x], y: [b, q, v, y], z: [c, r, w, z], who: person}
    constraints: [p1 > 1, p3 > 1, answer > 0]
    # Newton's identities.
    steps:
      p1: u + v + w
      p2: u**2 + v**2 + w**2
      p3: u**3 + v**3 + w**3 + 3 * shift
    answer: (p1**5 - 5 * p1**3 * p2 + 5 * p1**2 * p3 + 5 * p2 * p3) / 6
    check: answer == u**5 + v**5 + w**5
    check_with: {shift: 0}
    wordings:
      - >-
        Complex numbers $<x>$, $<y>$ and $<z>$ satisfy
        \[<x> + <y> + <z> = <p1>, \quad <x>^2 + <y>^2 + <z>^2 = <p2>, \quad <x>^3 + <y>^3 + <z>^3 = <p3>.\]
        Find $<x>^5 + <y>^5 + <z>^5$.
      - >-
        <who> thinks of three complex numbers $<x>$, $<y>$ and $<z>$. Their sum is <p1>, the sum of their
        squares is <p2>, and the sum of their cubes is <p3>. What is the sum of their fifth powers?
      - >-
        For complex numbers $<x>$, $<y>$ and $<z>$, let $S_k = <x>^k + <y>^k + <z>^k$. Given that $S_1$,
        $S_2$ and $S_3$ are <p1>, <p2> and <p3>, respectively, compute $S_5$.
  polynomial_through_powers:
    topic: algebra
    variables: {n: 5..11, a: 3..5, beyond: 2..3}
    names: {P: [F, G, P, Q, R, f, g], k: [i, j, k, m]}
    # By finite differences, P(x) is the binomial expansion of (1 + (a - 1))^x cut off after degree n.
    steps:
      at: n + beyond
    answer: a**at - sum(comb(at, j) * (a - 1)**j for j in range(n + 1, at + 1))
    check: >-
      answer == sum(a**i * prod((at - j) / (i - j) for j in range(n + 1) if j != i) for i in range(n + 1))
    check_with: {n: 2..4}
    wordings:
      - >-
        A polynomial $<P>$ of degree <n> satisfies $<P>(<k>) = <a>^{<k>}$ for
        $<k> = 0, 1, \ldots, <n>$. Find $<P>(<at>)$.
      - >-
        The values $<P>(0), <P>(1), \ldots, <P>(<n>)$ of a polynomial $<P>$ of degree at most <n> form a
        geometric progression with first term 1 and ratio <a>. What is the value of $<P>$ at <at>?
      - >-
        Let $<P>$ be the polynomial of least degree whose graph passes through the point
        $(<k>, <a>^{<k>})$ for every integer $<k>$ from 0 to <n>, inclusive. Compute $<P>(<at>)$.
  values_of_floor_sum:
    topic: algebra
    variables: {a: 4..20, b: 6..30, c: 10..45, periods: 11..40}
    names: {x: [r, t, u, x, y, z], f: [f, g, h]}
    constraints: [a < b < c, "gcd(a, b) + gcd(b, c) + gcd(c, a) > 4"]
    # One new value at each point of (0, 1] where some term jumps.
    steps:
      limit: periods * (a + b + c)
    answer: periods * (a + b + c - gcd(a, b) - gcd(b, c) - gcd(c, a) + gcd(a, b, c))
    check: >-
      answer == len(set(range(1, limit + 1)) & set(a * i // fine + b * i // fine + c * i // fine
      for fine in [lcm(a, b, c)] for i in range((periods + 1) * fine)))
    check_with: {a: 2..3, b: [4, 6], c: [6, 8, 9, 12], periods: 1..2}
    wordings:
      - >-
        How many of the first <limit> positive integers can be written as
        $\lfloor <a><x> \rfloor + \lfloor <b><x> \rfloor + \lfloor <c><x> \rfloor$ for a real number $<x>$?
      - >-
        For real $<x>$, let $<f>(<x>) = \lfloor <a><x> \rfloor + \lfloor <b><x> \rfloor + \lfloor <c><x>
        \rfloor$. Find the number of values of $<f>$ that lie between 1 and <limit>, inclusive.
      - >-
        A real number $<x>$ is multiplied by <a>, by <b> and by <c>. The three products are rounded down to
        integers and added, giving $N$. How many values with $1 \le N \le <limit>$ can $N$ take?
  least_sum_of_distances:
    topic: algebra
    variables: {n: 20..130, c: 2..12}
    names: {x: [r, t, u, x, y, z], f: [F, f, g, h]}
    constraints: ["lowest_terms(least)[1] > 1"]
    # The minimum is at the median c / j of the points c / k, each with the weight k.
    steps:
      j: min(k for k in range(1, n + 1) if 2 * comb(k + 1, 2) >= comb(n + 1, 2))
      least: c * (2 * j - n) + c * (comb(n + 1, 2) - 2 * comb(j + 1, 2)) / j
    answer: sum(lowest_terms(least))
    check: >-
      answer == sum(lowest_terms(min(sum(abs(k * c - c * i) for k in range(1, n + 1)) / i
      for i in range(1, n + 1))))
    check_with: {n: 4..9}
    wordings:
      - >-
        The minimum of $|<x> - <c>| + |2<x> - <c>| + |3<x> - <c>| + \cdots + |<n><x> - <c>|$ over all real
        $<x>$ is $\frac{p}{q}$ in lowest terms. Find $p + q$.
      - >-
        For real $<x>$, let \[<f>(<x>) = \sum_{k=1}^{<n>} |k<x> - <c>|.\] Write the least value of $<f>$ as
        $\frac{p}{q}$ with relatively prime positive integers $p$ and $q$. What is $p + q$?
      - >-
        An arithmetic progression of <n> real terms has both its first term and its common difference equal
        to $<x>$. Let $<f>(<x>)$ be the sum of the distances from its terms to the number <c>. The smallest
        possible value of $<f>(<x>)$ is a reduced fraction $\frac{p}{q}$. Compute $p + q$.
  functional_equation_of_order_three:
    topic: algebra
    variables: {c: 2..4, at: 3..12, scale: 1..4}
    names: {f: [F, f, g, h], x: [t, u, x, y, z]}
    constraints: [a > 1]
    # The substitution has order three, which gives three linear equations.
    steps:
      unit: (at - c / (1 - at) + c * c * (at - 1) / at) / (1 + c**3)
      a: scale * lowest_terms(unit)[1]
    answer: a * unit
    check: >-
      all(f2 + c * answer == a * x2 and 1 / (1 - x2) == at
      for x1 in [1 / (1 - at)] for f1 in [(a * at - answer) / c]
      for x2 in [1 / (1 - x1)] for f2 in [(a * x1 - f1) / c])
    wordings:
      - >-
        A real function $<f>$ satisfies \[<f>(<x>) + <c><f>\left(\frac{1}{1 - <x>}\right) = <a><x>\] for
        every real $<x>$ other than 0 and 1. Find $<f>(<at>)$.
      - >-
        Let $<f> \colon \mathbb{R} \setminus \{0, 1\} \to \mathbb{R}$ be such that
        $<a><x> - <f>(<x>)$ is always <c> times $<f>\left(\frac{1}{1 - <x>}\right)$. What is the value of
        $<f>$ at <at>?
      - >-
        Whenever real numbers $<x>$ and $w$ satisfy $w(1 - <x>) = 1$ and $<x> \ne 0$, the real function
        $<f>$ obeys $<f>(<x>) + <c><f>(w) = <a><x>$. Evaluate $<f>$ at the number <at>.
  sum_of_periodic_recurrence:
    topic: algebra
    variables: {a: 2..15, b: 2..15, n: 500..3000}
    names: {x: [a, b, t, u, x, y], k: [i, j, k, n]}
    constraints: [a != b, "lowest_terms(total)[1] > 1"]
    # The sequence has period five.
    steps:
      cycle: "[a, b, (b + 1) / a, (a + b + 1) / (a * b), (a + 1) / b]"
      total: n // 5 * sum(cycle) + sum(cycle[:n % 5])
    answer: sum(lowest_terms(total))
    check: >-
      answer == sum(lowest_terms([sum([a, b, x3, x4, x5, x6, x7, x8, x9, x10, x11][:n])
      for x3 in [(b + 1) / a] for x4 in [(x3 + 1) / b] for x5 in [(x4 + 1) / x3]
      for x6 in [(x5 + 1) / x4] for x7 in [(x6 + 1) / x5] for x8 in [(x7 + 1) / x6]
      for x9 in [(x8 + 1) / x7] for x10 in [(x9 + 1) / x8] for x11 in [(x10 + 1) / x9]][0]))
    check_with: {n: 4..11}
    wordings:
      - >-
        A sequence has $<x>_1 = <a>$, $<x>_2 = <b>$ and $<x>_{<k>+2} = \frac{<x>_{<k>+1} + 1}{<x>_{<k>}}$
        for $<k> \ge 1$. The sum of its first <n> terms is $\frac{p}{q}$ in lowest terms. Find $p + q$.
      - >-
        A list $<x>_1, <x>_2, \ldots$ of <n> numbers begins with <a> and <b>, in that order. Every number
        other than the first and the last is 1 less than the product of its two neighbours. Write the sum of
        the list as a reduced fraction $\frac{p}{q}$, and compute $p + q$.
      - >-
        Real numbers $<x>_1, <x>_2, \ldots$ satisfy $<x>_{<k>-1} <x>_{<k>+1} - <x>_{<k>} = 1$ for all
        $<k> \ge 2$, where $<x>_1$ is <a> and $<x>_2$ is <b>. If
        $\sum_{<k>=1}^{<n>} <x>_{<k>} = \frac{p}{q}$ for relatively prime positive integers $p$ and $q$,
        what is $p + q$?
  every_third_coefficient:
    topic: algebra
    variables: {a: 3..12, n: 20..99, modulus: [100, 1000]}
    names: {x: [t, u, x, y, z], c: [a, b, c, d], S: [N, S, T]}
    # The filter by cube roots of unity, where the trinomial is (a - 1) times the root.
    answer: ((a + 2)**n + (a - 1)**n * (2 if n % 3 == 0 else -1)) / 3 % modulus
    check: >-
      answer == sum(prod([1, a, 1][e] for e in powers)
      for powers in product(range(3), repeat=n) if sum(powers) % 3 == 0) % modulus
    check_with: {n: 2..4}
    wordings:
      - >-
        Write $(1 + <a><x> + <x>^2)^{<n>} = \sum_k <c>_k <x>^k$, and let
        $<S> = <c>_0 + <c>_3 + <c>_6 + \cdots$. Find the remainder when $<S>$ is divided by <modulus>.
      - >-
        The polynomial $<x>^2 + <a><x> + 1$ is raised to the power <n> and expanded. Let $<S>$ be the sum of
        the coefficients of the terms whose degree is a multiple of 3, the constant term included. What
        remainder does $<S>$ leave on division by <modulus>?
      - >-
        Let $<S>$ be the constant term of the remainder when the polynomial
        $(<x>^2 + <a><x> + 1)^{<n>}$ is divided by $<x>^3 - 1$. Compute the least nonnegative residue of
        $<S>$ modulo <modulus>.
  extreme_sums_of_cubes:
    topic: algebra
    variables: {n: 60..150, a: 11..60, b: 100..260}
    names: {x: [a, t, u, x, y, z], who: person}
    constraints: [(b - a) % 2 == 0, b > n, fewest < most]
    # The sum of cubes is a plus six times the number of twos, which the other counts bound.
    steps:
      fewest: ceil((b - n) / 3)
      most: min((a + b) // 6, (b - a) // 2)
    answer: 2 * a + 6 * (fewest + most)
    check: >-
      answer == [min(cubes) + max(cubes) for cubes in [[8 * k + j - i
      for k in range(n + 1) for j in range(n + 1 - k) for i in range(n + 1 - k - j)
      if 2 * k + j - i == a and 4 * k + j + i == b]]][0]
    check_with: {n: 7..9, a: 2..8, b: 8..14}
    wordings:
      - >-
        Integers $<x>_1, <x>_2, \ldots, <x>_{<n>}$ satisfy $-1 \le <x>_i \le 2$ for all $i$, as well as
        $\sum_i <x>_i = <a>$ and $\sum_i <x>_i^2 = <b>$. Let $m$ and $M$ be the least and the greatest
        possible values of $\sum_i <x>_i^3$. Find $m + M$.
      - >-
        <who> writes <n> numbers, each taken from $\{-1, 0, 1, 2\}$. The numbers add up to <a>, and their
        squares add up to <b>. Find the sum of the smallest and the largest value that the sum of their
        cubes can have.
      - >-
        Consider all sequences $(<x>_i)$ of <n> integers in the interval $[-1, 2]$ whose terms have sum <a>
        and whose squares have sum <b>. What is $\min \sum_i <x>_i^3 + \max \sum_i <x>_i^3$ over these
        sequences?
