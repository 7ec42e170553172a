format_version: 1
templates:
  zeros_of_factorial_product:
    topic: number theory
    variables: {n: 30..120, b: [12, 18, 20, 24, 28, 40, 45, 48, 50, 54, 72, 75]}
    names: {N: [M, N, P, Q, S, T, W], who: person}
    # The factor k occurs in n - k + 1 of the factorials.
    answer: >-
      min(sum((n - k + 1) * valuation(k, p) for k in range(2, n + 1)) // valuation(b, p)
      for p in prime_factors(b))
    check: >-
      all(whole % b**answer == 0 and whole % b**(answer + 1) != 0
      for whole in [prod(factorial(k) for k in range(1, n + 1))])
    check_with: {n: 5..20}
    wordings:
      - >-
        Let $<N> = 1! \cdot 2! \cdot 3! \cdots <n>!$. When $<N>$ is written in base <b>, how many zeros
        does it end in?
      - >-
        <who> multiplies the factorials of the first <n> positive integers and writes the product $<N>$ in
        base <b>. Find the number of zeros at the end of $<N>$.
      - >-
        Let $<N> = \prod_{k=1}^{<n>} k!$. Determine the largest integer $e$ such that $<N>$ can be divided
        by <b> a total of $e$ times without leaving a remainder.
  pairs_with_divisible_product:
    topic: number theory
    variables: {n: 360..4800 by 12}
    names: {x: [a, i, u, x], y: [b, j, v, y], who: person}
    # The sum of gcd(x, n), which is multiplicative.
    answer: >-
      prod(p**(e - 1) * ((e + 1) * p - e) for p in prime_factors(n) for e in [valuation(n, p)])
    check: answer == sum(i * j % n == 0 for i in range(1, n + 1) for j in range(1, n + 1))
    check_with: {n: [4, 6, 8, 9, 12, 15, 16, 18]}
    wordings:
      - >-
        Find the number of ordered pairs $(<x>, <y>)$ of integers with $1 \le <x>, <y> \le <n>$ for which
        the product $<x><y>$ is a multiple of $<n>$.
      - >-
        A multiplication table has <n> rows and <n> columns, and the entry in row $<x>$ and column $<y>$ is
        $<x><y>$. How many of the cells hold a multiple of <n>?
      - >-
        <who> chooses positive integers $<x>$ and $<y>$, in that order, neither greater than <n>. For how
        many of the possible choices is $<x><y>$ divisible by <n>?
  triples_with_equal_lcms:
    topic: number theory
    variables: {n: 720..90000 by 180}
    names: {x: [a, p, u, x], y: [b, q, v, y], z: [c, r, w, z]}
    # For each prime, two or three of the exponents are the largest. Burnside's lemma removes the order.
    steps:
      ordered: prod(3 * valuation(n, p) + 1 for p in prime_factors(n))
    answer: (ordered + 3 * len(divisors_of(n)) + 2) / 6
    check: >-
      answer == sum(lcm(i, j) == lcm(j, k) == lcm(k, i) == n
      for ds in [[d for d in range(1, n + 1) if n % d == 0]]
      for i in ds for j in ds if i <= j for k in ds if j <= k)
    check_with: {n: [6, 8, 12, 18, 24, 30, 36]}
    wordings:
      - >-
        Find the number of triples of positive integers $<x> \le <y> \le <z>$ such that
        \[\operatorname{lcm}(<x>, <y>) = \operatorname{lcm}(<y>, <z>) = \operatorname{lcm}(<z>, <x>) = <n>.\]
      - >-
        Positive integers $<x>$, $<y>$ and $<z>$ satisfy $<x> \le <y> \le <z>$, and any two of the three
        have least common multiple <n>. How many triples $(<x>, <y>, <z>)$ are possible?
      - >-
        Call a triple $(<x>, <y>, <z>)$ of positive integers balanced if the least common multiple of every
        two of its entries is <n>. Count the balanced triples with $<x> \le <y> \le <z>$.
  cube_congruent_to_itself:
    topic: number theory
    variables: {m: 120..1980 by 12, periods: 2..6}
    names: {x: [a, k, n, t, u, x, y], who: person}
    # Roots are counted by the Chinese remainder theorem, and pair off as x and limit - x.
    steps:
      limit: m * periods
      roots: prod(3 if p > 2 else [2, 3, 5][min(valuation(m, 2), 3) - 1] for p in prime_factors(m))
    answer: limit * (roots * periods + 1) / 2
    check: answer == sum(k for k in range(1, limit + 1) if (k**3 - k) % m == 0)
    check_with: {m: [6, 9, 12, 15, 16, 20, 24, 32, 45, 60], periods: 1..3}
    wordings:
      - >-
        Find the sum of all positive integers $<x>$, not exceeding <limit>, for which $<x>^3 - <x>$ is
        divisible by <m>.
      - >-
        <who> lists every integer $<x>$ from 1 to <limit>, inclusive, such that $<x>$ and $<x>^3$ leave the
        same remainder on division by <m>. What is the sum of the listed integers?
      - >-
        Let $S$ be the set of integers $<x>$ with $1 \le <x> \le <limit>$ and
        $<x>^3 \equiv <x> \pmod{<m>}$. Compute the sum of the elements of $S$.
  quadratic_is_a_square:
    topic: number theory
    variables: {h: 25..95, b: 5..200}
    names: {x: [a, k, m, n, t, u, x, y], who: person}
    constraints: [h * h > b, len(solutions) >= 3]
    # Completing the square gives a difference of two squares.
    steps:
      a: 2 * h
      gap: h * h - b
      solutions: >-
        [(d + gap // d) // 2 - h for d in divisors_of(gap)
        if d * d <= gap and (d + gap // d) % 2 == 0 and d + gap // d > a]
    answer: sum(solutions)
    check: >-
      answer == sum(k for k in range(1, h * h) if isqrt(k * k + a * k + b)**2 == k * k + a * k + b)
    check_with: {h: 9..14, b: 1..30}
    wordings:
      - Find the sum of all positive integers $<x>$ for which $<x>^2 + <a><x> + <b>$ is a perfect square.
      - >-
        <who> squares a positive integer $<x>$, adds <a> times $<x>$, and then adds <b>. The result is the
        square of an integer. Find the sum of all possible values of $<x>$.
      - >-
        There are finitely many positive integers $<x>$ such that $\sqrt{<x>^2 + <a><x> + <b>}$ is an
        integer. What is their sum?
  unpayable_amounts:
    topic: number theory
    variables: {a: 15..60, d: 2..9}
    names: {who: person, N: [A, K, M, N, T]}
    constraints: ["gcd(a, d) == 1"]
    # The least payable amount that is j * d modulo a takes ceil(j / 2) coins.
    steps: {b: a + d, c: a + 2 * d}
    answer: sum((j + 1) // 2 + j * d // a for j in range(1, a))
    check: >-
      answer == len(set(range(1, a * b)) - set(i * a + j * b + k * c
      for i in range(b) for j in range(a) for k in range(a)))
    check_with: {a: 3..6, d: 1..3}
    wordings:
      - >-
        <who> has an unlimited supply of coins worth <a>, <b> and <c> cents. For how many positive integers
        $<N>$ is it impossible to pay exactly $<N>$ cents without receiving change?
      - >-
        How many positive integers $<N>$ cannot be written as $<N> = <a>x + <b>y + <c>z$ with nonnegative
        integers $x$, $y$ and $z$?
      - >-
        A country has only coins of <a>, <b> and <c> cents. Call a positive integer $<N>$ awkward if no
        collection of these coins is worth exactly $<N>$ cents. Find the number of awkward integers.
    domains:
      - >-
        In a game that can go on for any length of time, every move scores <a>, <b> or <c> points. How many
        positive integers $<N>$ can never be a player's total score?
      - >-
        <who> lays rods of lengths <a>, <b> and <c> end to end, and has as many of each as needed. How many
        positive integer lengths $<N>$ cannot be made?
  binomials_divisible_by_prime:
    topic: number theory
    variables: {last: 60..400, p: [3, 5, 7]}
    names: {n: [a, m, n, u], k: [b, j, k, r], who: person}
    # Lucas's theorem, summed over the rows that share their leading digits with the number of rows.
    steps:
      ds: digits(last + 1, p)
      coprime: >-
        sum(prod(d + 1 for d in ds[:i]) * comb(ds[i] + 1, 2) * comb(p + 1, 2)**(len(ds) - 1 - i)
        for i in range(len(ds)))
    answer: comb(last + 2, 2) - coprime
    check: answer == sum(comb(i, j) % p == 0 for i in range(last + 1) for j in range(i + 1))
    check_with: {last: [8, 9, 13, 17, 22, 27]}
    wordings:
      - >-
        Find the number of pairs $(<n>, <k>)$ of integers with $0 \le <k> \le <n> \le <last>$ for which
        $\binom{<n>}{<k>}$ is divisible by <p>.
      - >-
        <who> writes out rows 0 through <last> of Pascal's triangle, where row $<n>$ holds the numbers
        $\binom{<n>}{<k>}$ for $0 \le <k> \le <n>$. How many of the entries are multiples of <p>?
      - >-
        For every integer $<n>$ from 0 to <last>, inclusive, the polynomial $(1 + x)^{<n>}$ is expanded. In
        all, how many of the nonzero coefficients are divisible by <p>?
  power_congruent_to_exponent:
    topic: number theory
    variables: {a: 2..6, p: [7, 11, 13], limit: 1000..5000}
    names: {x: [j, k, m, n, t, x, y], who: person}
    constraints: [a % p != 0]
    # Each residue r of the exponent modulo p - 1 gives one solution modulo p(p - 1).
    steps:
      period: p * (p - 1)
    answer: sum((limit - (r * p - a**r * (p - 1)) % period) // period + 1 for r in range(p - 1))
    check: answer == sum((a**k - k) % p == 0 for k in range(1, limit + 1))
    check_with: {limit: [30, 75, 120, 170]}
    wordings:
      - >-
        For how many positive integers $<x>$, not exceeding <limit>, is $<a>^{<x>} - <x>$ divisible by <p>?
      - >-
        <who> divides both $<a>^{<x>}$ and $<x>$ by <p>, for each integer $<x>$ from 1 to <limit>,
        inclusive. How often are the two remainders equal?
      - >-
        Count the solutions of the congruence $<a>^{<x>} \equiv <x> \pmod{<p>}$ among the first <limit>
        positive integers.
  reducible_quadratic_fraction:
    topic: number theory
    variables: {a: 2..60, b: 3..25, limit: 1000..4000}
    names: {x: [j, k, m, n, t, x, y], who: person}
    constraints: [len(primes) >= 2]
    # The gcd is that of x + b and b^2 + a; then inclusion and exclusion.
    steps:
      primes: prime_factors(b * b + a)
    answer: >-
      sum((-1)**(size + 1) * ((limit + b) // prod(chosen) - b // prod(chosen))
      for size in range(1, len(primes) + 1) for chosen in combinations(primes, size))
    check: answer == sum(gcd(k * k + a, k + b) > 1 for k in range(1, limit + 1))
    check_with: {limit: 20..70}
    wordings:
      - >-
        For how many of the first <limit> positive integers $<x>$ is the fraction
        $\frac{<x>^2 + <a>}{<x> + <b>}$ not in lowest terms?
      - >-
        <who> writes down the numbers $<x>^2 + <a>$ and $<x> + <b>$ for each integer $<x>$ from 1 to
        <limit>, inclusive. In how many cases do the two numbers have a common prime factor?
      - >-
        Find the number of positive integers $<x>$, not exceeding <limit>, such that
        $\gcd(<x>^2 + <a>, <x> + <b>) \ne 1$.
