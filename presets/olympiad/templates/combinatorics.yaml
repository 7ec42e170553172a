format_version: 1
templates:
  dice_sum_with_top_face:
    topic: combinatorics
    variables: {n: 5..8, faces: 6..12, total: 20..60}
    names: {who: person, x: [a, b, d, t, x, y]}
    constraints: ["n + faces < total < (n - 1) * faces"]
    # Rolls with that sum, less those that avoid the top face; each by inclusion and exclusion.
    steps:
      rolls: >-
        [sum((-1)**j * comb(n, j) * comb(total - j * top - 1, n - 1) for j in range((total - n) // top + 1))
        for top in [faces, faces - 1]]
    answer: rolls[0] - rolls[1]
    check: >-
      answer == sum(sum(roll) == total and faces in roll for roll in product(range(1, faces + 1), repeat=n))
    check_with: {n: 4, faces: 3..4, total: 8..11}
    wordings:
      - >-
        <who> rolls a die with faces numbered $1, 2, \ldots, <faces>$ a total of <n> times and records the
        results in order. How many sequences of results have sum <total> and include the highest face at
        least once?
      - >-
        Find the number of sequences $(<x>_1, <x>_2, \ldots, <x>_{<n>})$ of positive integers whose sum is
        <total> and whose largest term is exactly <faces>.
      - >-
        In how many ways can <total> be written as $<x>_1 + <x>_2 + \cdots + <x>_{<n>}$, where the order
        matters, the terms are positive integers, and $\max_i <x>_i = <faces>$?
    domains:
      - >-
        <who> shares <total> identical sweets among <n> children so that every child gets at least one. In
        how many ways can this be done if the largest share is exactly <faces>?
  count_with_bounded_leads:
    topic: combinatorics
    variables: {a: 8..15, b: 7..14, up: 3..6, down: 1..3}
    names: {first: person, second: person}
    constraints: ["-down <= a - b <= up"]
    # Repeated reflection in both barriers.
    steps:
      width: up + down + 2
    answer: >-
      sum(comb(a + b, k) * (((k - a) % width == 0) - ((k - a - down - 1) % width == 0))
      for k in range(a + b + 1))
    check: >-
      answer == sum(all(-down <= 2 * i - places[i] <= up - 1 for i in range(a))
      for places in combinations(range(a + b), a))
    check_with: {a: 3..5, b: 3..4, up: 1..3, down: 1..2}
    wordings:
      - >-
        In an election <first> gets <a> votes and <second> gets <b> votes. The votes are counted one at a
        time, and votes for the same candidate look alike. In how many orders can they be counted so that
        the lead $d$ of <first> over <second> always satisfies $-<down> \le d \le <up>$?
      - >-
        <first> receives <a> identical ballots and <second> receives <b> identical ballots. Find the number
        of orders of counting in which <first> is never ahead by more than <up> and <second> is never ahead
        by more than <down>.
      - >-
        A tally lists, one after another, <a> votes for <first> and <b> votes for <second>. Let $x_k$ and
        $y_k$ be their respective numbers of votes among the first $k$ entries. How many tallies have
        $x_k - y_k \le <up>$ and $y_k - x_k \le <down>$ for every $k$?
    domains:
      - >-
        A path goes from $(0, 0)$ to $(<a>, <b>)$ in unit steps to the right or upwards. How many such paths
        stay within the region $-<down> \le x - y \le <up>$?
      - >-
        A frog starts at 0 on the number line and makes <a> unit jumps to the right and <b> unit jumps to
        the left, in some order. For how many orders does the frog stay in the interval $[-<down>, <up>]$?
  two_colour_bracelets:
    topic: combinatorics
    variables: {n: [12, 14, 15, 16, 18, 20, 21, 22, 24], k: 4..10}
    names: {who: person, dark: colour, light: colour}
    constraints: [2 * k <= n]
    # Burnside's lemma.
    steps:
      rest: n - k
      turned: sum(comb(g, k * g // n) for s in range(n) for g in [gcd(s, n)] if k * g % n == 0)
      flipped: n * comb((n - k % 2) // 2, k // 2)
    answer: (turned + flipped) / (2 * n)
    check: >-
      answer == len(set(min(sum(2**((way * i + shift) % n) for i in beads)
      for way in [1, -1] for shift in range(n)) for beads in combinations(range(n), k) if beads[0] == 0))
    check_with: {n: 6..8, k: 2..3}
    wordings:
      - >-
        <who> spaces <k> <dark> beads and <rest> <light> beads evenly on a circular bracelet. Beads of one
        colour are identical, and two bracelets are the same if a rotation or a reflection turns one into
        the other. How many different bracelets can be made?
      - >-
        A ring holds $<k> + <rest>$ equally spaced beads, of which <k> are <dark> and the others are
        <light>. Find the number of possible rings, if rings that differ only by being rotated or turned
        over count as one.
      - >-
        Up to rotations and reflections, in how many ways can <rest> identical <light> beads and <k>
        identical <dark> beads be arranged at equal distances round a circle?
    domains:
      - >-
        Of the vertices of a regular polygon, <k> are painted <dark> and the remaining <rest> are painted
        <light>. How many paintings are there, if two that differ by a symmetry of the polygon are the same?
  subsets_with_divisible_sum:
    topic: combinatorics
    variables: {p: [3, 5, 7], blocks: 3..7, extra: 0..1, k: 5..11}
    names: {who: person, S: [A, B, S, T, U, X]}
    constraints: [k % p == 0 or k % p == extra, k + 1 < n <= 36]
    # Turning a block of p numbers spreads the sums evenly, except for unions of whole blocks.
    steps:
      n: p * blocks + extra
      whole: comb(blocks, k // p)
    answer: (comb(n, k) + (p - 1 if k % p == 0 else -1) * whole) / p
    check: answer == sum(sum(chosen) % p == 0 for chosen in combinations(range(1, n + 1), k))
    check_with: {p: [3, 5], blocks: 2, k: 3..6}
    wordings:
      - >-
        How many subsets $<S>$ of $\{1, 2, \ldots, <n>\}$ have exactly <k> elements and a sum that is
        divisible by <p>?
      - >-
        <who> picks a set $<S>$ of <k> different integers between 1 and <n>, inclusive. For how many choices
        is the sum of the elements of $<S>$ a multiple of <p>?
      - >-
        Find the number of sets $<S> \subseteq \{1, 2, \ldots, <n>\}$ with $|<S>| = <k>$ such that
        $\sum_{s \in <S>} s$ leaves no remainder on division by <p>.
    domains:
      - >-
        A purse holds one coin of each value $1, 2, \ldots, <n>$. In how many ways can <who> take out <k> of
        the coins so that their total value is a multiple of <p>?
  ring_using_every_colour:
    topic: combinatorics
    variables: {n: 7..16, q: 4..7}
    names: {who: person, V: [A, B, P, Q, V]}
    constraints: [q < n]
    # Inclusion and exclusion on the chromatic polynomial of a cycle.
    answer: sum((-1)**(q - j) * comb(q, j) * ((j - 1)**n + (-1)**n * (j - 1)) for j in range(q + 1))
    check: >-
      answer == sum(all(ring[i] != ring[i - 1] for i in range(n))
      for ring in product(range(q), repeat=n) if len(set(ring)) == q)
    check_with: {n: 4..5, q: 2..3}
    wordings:
      - >-
        Each vertex of the polygon $<V>_1 <V>_2 \ldots <V>_{<n>}$ is given one of <q> colours, so that
        adjacent vertices differ in colour and every colour is used. How many colourings are there?
        Colourings that differ by a rotation or a reflection count as different.
      - >-
        <who> has <q> colours and paints <n> labelled points $<V>_1, \ldots, <V>_{<n>}$ that lie in this
        order round a circle, each in one colour. In how many ways can this be done if neighbouring points
        never match and no colour is left out?
      - >-
        Find the number of proper vertex colourings of a cycle with <n> labelled vertices
        $<V>_1, \ldots, <V>_{<n>}$ that use every one of <q> given colours, and no other.
    domains:
      - >-
        Round a table sit <n> diners in fixed seats, and each orders one of <q> dishes. In how many ways can
        they order so that neighbours have different dishes and every dish is ordered?
  couples_side_by_side:
    topic: combinatorics
    variables: {couples: 3..6, singles: 2..7, k: 1..4}
    names: {who: person, N: [A, K, M, N, T, W]}
    constraints: [k < couples, n <= 14]
    # Inclusion and exclusion for exactly k of the events.
    steps:
      n: 2 * couples + singles
    answer: >-
      sum((-1)**(j - k) * comb(j, k) * comb(couples, j) * 2**j * factorial(n - j)
      for j in range(k, couples + 1))
    check: >-
      answer == sum(sum(abs(seats[2 * i] - seats[2 * i + 1]) == 1 for i in range(couples)) == k
      for seats in permutations(range(n)))
    check_with: {couples: 2, singles: 0..1, k: 0..1}
    wordings:
      - >-
        A row of <n> people includes <couples> married couples, and the others are single. Let $<N>$ be the
        number of orders of the row in which the number of couples standing side by side is exactly <k>.
        Find $<N>$.
      - >-
        <who> photographs <n> guests, among them <couples> couples with no person in common, in one line.
        In how many of the $<n>!$ orders is the number of couples whose members are adjacent equal to <k>?
      - >-
        Among <n> different people there are <couples> disjoint pairs of partners. All sit down in a row of
        <n> chairs. Compute the number $<N>$ of seatings in which the pairs that occupy neighbouring chairs
        number exactly <k>.
    domains:
      - >-
        A shelf holds <n> different books. Among them are <couples> novels in two volumes each, and the rest
        are single volumes. In how many orders of the books is the number of novels whose volumes stand
        next to each other exactly <k>?
  expected_least_times_greatest:
    topic: combinatorics
    variables: {n: 20..99, k: 4..12}
    names: {who: person, lo: [a, s, u, x], hi: [b, t, v, y]}
    constraints: [k <= n, "lowest_terms(mean)[1] > 1"]
    # The k + 1 gaps that the chosen numbers leave are exchangeable.
    steps:
      mean: ((n + 1) * comb(n + 1, k + 1) - comb(n + 2, k + 2)) / comb(n, k)
    answer: sum(lowest_terms(mean))
    check: >-
      answer == sum(lowest_terms(sum(min(c) * max(c) for c in combinations(range(1, n + 1), k))
      / len(combinations(range(n), k))))
    check_with: {n: 5..8, k: 2..5}
    wordings:
      - >-
        A subset of $\{1, 2, \ldots, <n>\}$ with <k> elements is chosen uniformly at random. Let $<lo>$ be
        its least element and $<hi>$ its greatest. The expected value of $<lo><hi>$ is $\frac{p}{q}$ in
        lowest terms. Find $p + q$.
      - >-
        <who> draws <k> cards at random, without replacement, from <n> cards numbered $1, 2, \ldots, <n>$,
        and multiplies the smallest number drawn by the largest. The expected product is $\frac{p}{q}$,
        where $p$ and $q$ are relatively prime positive integers. What is $p + q$?
      - >-
        For every set of <k> different positive integers, none above <n>, take the product of the minimum
        $<lo>$ and the maximum $<hi>$. Write the average of $<lo><hi>$ over all these sets as a reduced
        fraction $\frac{p}{q}$, and compute $p + q$.
  rooks_on_notched_board:
    topic: combinatorics
    variables: {n: 7..12, m: 2..5, k: 3..6}
    names: {who: person, B: [B, C, L, R, S]}
    constraints: [m < n, k <= n, answer > 0]
    # By the number j of rooks in the short rows.
    answer: >-
      sum(comb(m, j) * perm(n - m, j) * comb(n - m, k - j) * perm(n - j, k - j) for j in range(k + 1))
    check: >-
      answer == sum(all(rows[i] >= m or columns[i] >= m for i in range(k))
      for rows in combinations(range(n), k) for columns in permutations(range(n), k))
    check_with: {n: 3..4, m: 1..2, k: 2..3}
    wordings:
      - >-
        A board $<B>$ is made by removing one $<m> \times <m>$ corner from a chessboard of size
        $<n> \times <n>$. In how many ways can <k> identical rooks be placed on $<B>$ so that no two share a
        row or a column?
      - >-
        <who> has a square grid with <n> rows and <n> columns, and shades the cells that lie both in the
        first <m> rows and in the first <m> columns. How many sets $<B>$ of <k> unshaded cells have no two
        cells in one row or one column?
      - >-
        Let $<B>$ be the set of pairs $(i, j)$ of integers with $1 \le i, j \le <n>$ and
        $\max(i, j) \gt <m>$. Count the subsets of $<B>$ with <k> elements in which all first coordinates
        differ and all second coordinates differ.
    domains:
      - >-
        A dance has <n> leaders and <n> followers. Of each kind <m> are beginners, and two beginners may not
        dance together. In how many ways can an unordered set of <k> disjoint pairs, each of a leader and a
        follower, be formed?
  paths_with_given_turns:
    topic: combinatorics
    variables: {a: 8..16, b: 7..15, most: 4..8}
    names: {who: person, P: [B, E, P, Q, T]}
    constraints: [a != b]
    # A path with t turns cuts the steps of each direction into runs.
    answer: >-
      sum(comb(a - 1, t // 2) * comb(b - 1, (t - 1) // 2) + comb(b - 1, t // 2) * comb(a - 1, (t - 1) // 2)
      for t in range(1, most + 1))
    check: >-
      answer == sum(sum((i in east) != (i - 1 in east) for i in range(1, a + b)) <= most
      for east in combinations(range(a + b), a))
    check_with: {a: 3..4, b: 2..3, most: 2..4}
    wordings:
      - >-
        A path goes from $(0, 0)$ to $<P> = (<a>, <b>)$ in unit steps to the right or upwards. How many such
        paths change direction at most <most> times?
      - >-
        <who> walks along a square grid of streets to a corner $<P>$ that is <a> blocks east and <b> blocks
        north of the start, always heading east or north. Find the number of routes with no more than
        <most> turns.
      - >-
        Count the shortest lattice paths from the origin to the point $<P>(<a>, <b>)$ that consist of unit
        steps parallel to the axes and have <most> or fewer bends.
    domains:
      - >-
        Consider the sequences of coin tosses that consist of exactly <a> heads and <b> tails. In how many
        of them does a toss differ from the one just before it at most <most> times?
