# A template without check_with is checked by coordinates, in exact fractions, on every draw.
format_version: 1
templates:
  triangle_between_cevians:
    topic: geometry
    variables: {x: 2..7, y: 2..7, z: 2..7, scale: 1..3}
    names: {A: [A, J, P], B: [B, K, Q], C: [C, L, R], D: [D, U, X], E: [E, V, Y], F: [F, W, Z]}
    constraints: ["len(set([x, y, z])) > 1", 20 < area < 5000]
    # Routh's theorem.
    steps:
      share: (x * y * z - 1)**2 / ((x * y + x + 1) * (y * z + y + 1) * (z * x + z + 1))
      area: scale * lowest_terms(share)[1]
    answer: area * share
    check: >-
      all(answer == 2 * area * polygon_area(lines_meet(a, d, b, e), lines_meet(b, e, c, f),
      lines_meet(c, f, a, d)) for a, b, c in [[(0, 0), (1, 0), (0, 1)]]
      for d, e, f in [[(1 / (x + 1), x / (x + 1)), (0, 1 / (y + 1)), (z / (z + 1), 0)]])
    wordings:
      - >-
        Triangle $<A><B><C>$ has area <area>. Points $<D>$, $<E>$ and $<F>$ lie on the sides $<B><C>$,
        $<C><A>$ and $<A><B>$, respectively, with $<B><D> = <x> \cdot <D><C>$, $<C><E> = <y> \cdot <E><A>$
        and $<A><F> = <z> \cdot <F><B>$. Find the area of the triangle bounded by the lines $<A><D>$,
        $<B><E>$ and $<C><F>$.
      - >-
        In $\triangle <A><B><C>$, the cevians $<A><D>$, $<B><E>$ and $<C><F>$ make the ratios
        $\frac{<B><D>}{<D><C>}$, $\frac{<C><E>}{<E><A>}$ and $\frac{<A><F>}{<F><B>}$ equal to <x>, <y> and
        <z>, respectively. The cevians enclose a small triangle. What is its area, if $\triangle <A><B><C>$
        has area <area>?
      - >-
        Point $<D>$ divides side $<B><C>$ of triangle $<A><B><C>$ so that $<B><D> : <D><C> = <x> : 1$, point
        $<E>$ divides side $<C><A>$ so that $<C><E> : <E><A> = <y> : 1$, and point $<F>$ divides side
        $<A><B>$ so that $<A><F> : <F><B> = <z> : 1$. The segments $<A><D>$, $<B><E>$ and $<C><F>$ meet in
        pairs at three points. Given that triangle $<A><B><C>$ has area <area>, compute the area of the
        triangle with those three vertices.
  right_triangles_with_inradius:
    topic: geometry
    variables: {r: 6..90}
    names: {who: person, T: [F, S, T, U, W]}
    # The legs are 2r + d and 2r + e, where de = 2r^2.
    steps:
      ds: divisors_of(2 * r * r)
    answer: 3 * r * len(ds) + 2 * sum(ds)
    check: >-
      answer == sum(a + b + c for a in range(2 * r + 1, 4 * r) for b in range(a, 2 * (r + 1)**2)
      for c in [isqrt(a * a + b * b)] if c * c == a * a + b * b and a * b == r * (a + b + c))
    check_with: {r: 1..4}
    wordings:
      - >-
        Let $<T>$ be the set of all noncongruent right triangles with integer side lengths and inradius <r>.
        Find the sum of the perimeters of the triangles in $<T>$.
      - >-
        <who> draws one copy of every right triangle with integer sides that can be circumscribed about a
        circle of radius <r>. Congruent triangles count as the same. What is the total length $<T>$ of all
        the sides drawn?
      - >-
        A right triangle has integer sides $a \le b \le c$, and its inscribed circle has radius <r>. Compute
        the sum $<T>$ of $a + b + c$ over all possible triples $(a, b, c)$.
  obtuse_scalene_triangles:
    topic: geometry
    variables: {n: 20..120}
    names: {who: person, V: [A, B, P, Q, V, X]}
    # An obtuse triangle lies within less than a half circle, and is isosceles only about its obtuse angle.
    answer: n * (comb((n - 1) // 2, 2) - (n - 1) // 4)
    check: >-
      answer == sum(len(set(arcs)) == 3 and 2 * max(arcs) > n
      for i, j, k in combinations(range(n), 3) for arcs in [[j - i, k - j, n - k + i]])
    check_with: {n: 7..12}
    wordings:
      - >-
        Let $<V>_1 <V>_2 \ldots <V>_{<n>}$ be a regular polygon with <n> sides. How many sets of three of its
        vertices form a triangle that is obtuse and has no two sides of equal length?
      - >-
        <who> marks <n> equally spaced points $<V>_1, <V>_2, \ldots$ on a circle. Find the number of
        scalene triangles with marked vertices that have an angle greater than $90^\circ$. Triangles with
        different sets of vertices count as different.
      - >-
        A regular polygon has <n> vertices $<V>_1, <V>_2, \ldots$. Count the triples $i \lt j \lt k$ for
        which triangle $<V>_i <V>_j <V>_k$ is not isosceles and the centre of the polygon lies strictly
        outside it.
  incentre_to_centroid:
    topic: geometry
    variables: {a: 7..30, b: 7..30, c: 7..30}
    names: {A: [A, D, P, X], B: [B, E, Q, Y], C: [C, F, R, Z], I: [I, J, K], G: [G, M, S]}
    constraints: ["len(set([a, b, c])) == 3", "2 * max(a, b, c) < a + b + c", "lowest_terms(squared)[1] > 1"]
    # Nine times the square is s^2 + 5r^2 - 16Rr.
    steps:
      s: (a + b + c) / 2
      squared: (s * s + 5 * (s - a) * (s - b) * (s - c) / s - 4 * a * b * c / s) / 9
    answer: sum(lowest_terms(squared))
    check: >-
      all(answer == sum(lowest_terms(((a * x + c * a) / (a + b + c) - (x + a) / 3)**2
      + (c * c - x * x) * (a / (a + b + c) - 1 / 3)**2)) for x in [(a * a + c * c - b * b) / (2 * a)])
    wordings:
      - >-
        Triangle $<A><B><C>$ has $<A><B> = <c>$, $<B><C> = <a>$ and $<C><A> = <b>$. Let $<I>$ be its
        incentre and $<G>$ its centroid. Then $<I><G>^2 = \frac{m}{n}$ in lowest terms. Find $m + n$.
      - >-
        The sides of a triangle have lengths <a>, <b> and <c>. Its medians meet at $<G>$, and its internal
        angle bisectors meet at $<I>$. Write the square of the distance $<G><I>$ as a reduced fraction
        $\frac{m}{n}$, and compute $m + n$.
      - >-
        A circle with centre $<I>$ is inscribed in $\triangle <A><B><C>$, whose sides measure <c>, <a> and
        <b>. The centroid of the triangle is $<G>$. If $<I><G> = \sqrt{m/n}$ for relatively prime positive
        integers $m$ and $n$, what is $m + n$?
  cyclic_diagonal_pieces:
    topic: geometry
    variables: {a: 2..15, b: 2..15, c: 2..15, d: 2..15}
    names: {A: [A, E, K], B: [B, F, L], C: [C, G, M], D: [D, H, N], P: [P, T, X, Z]}
    constraints:
      - len(set([a, b, c, d])) == 4
      - 2 * max(a, b, c, d) < a + b + c + d
      - lowest_terms(power)[1] > 1
      - answer < 20000
    # Ptolemy's theorem, and the similar triangles at the crossing.
    steps:
      power: a * b * c * d * (a * c + b * d) / ((a * b + c * d) * (a * d + b * c))
    answer: sum(lowest_terms(power))
    # The diagonal AC, of squared length e, is the unit of x. The heights of B and D are as ab to cd.
    check: >-
      all(answer == sum(lowest_terms(x * (1 - x) * e))
      for e in [a * a + b * b - a * b * (a * a + b * b - c * c - d * d) / (a * b + c * d)]
      for x, y in [lines_meet((0, 0), (1, 0), ((a * a + e - b * b) / (2 * e), a * b),
      ((d * d + e - c * c) / (2 * e), -c * d))])
    wordings:
      - >-
        A convex quadrilateral $<A><B><C><D>$ is inscribed in a circle, with $<A><B> = <a>$, $<B><C> = <b>$,
        $<C><D> = <c>$ and $<D><A> = <d>$. Its diagonals meet at $<P>$. Then
        $<A><P> \cdot <P><C> = \frac{m}{n}$ in lowest terms. Find $m + n$.
      - >-
        The sides of a convex cyclic quadrilateral measure <a>, <b>, <c> and <d>, in that order. The point
        $<P>$ where the diagonals cross cuts one diagonal into two pieces. Write the product of their
        lengths as a reduced fraction $\frac{m}{n}$, and compute $m + n$.
      - >-
        Points $<A>$, $<B>$, $<C>$ and $<D>$ lie in this order on a circle with centre $O$ and radius $r$.
        The chords $<A><B>$, $<B><C>$, $<C><D>$ and $<D><A>$ have lengths <a>, <b>, <c> and <d>,
        respectively, and $<A><C>$ meets $<B><D>$ at $<P>$. If $r^2 - O<P>^2 = \frac{m}{n}$ for relatively
        prime positive integers $m$ and $n$, what is $m + n$?
  tangent_to_touching_point:
    topic: geometry
    variables: {a: 6..30, b: 8..32, c: 5..25}
    names: {A: [A, K, P], B: [B, L, Q], C: [C, M, R], D: [D, E, F], T: [T, X, Z]}
    constraints: [c < b, "2 * max(a, b) < a + b + c", "lowest_terms(length)[1] > 1"]
    # The tangent cuts BC externally in the ratio c^2 to b^2, and BD is s - b.
    steps:
      length: a * c * c / (b * b - c * c) + (a + c - b) / 2
    answer: sum(lowest_terms(length))
    # B is the origin, C is (a, 0), and A is (x, h). The circumcentre is (a / 2, kh / h).
    check: >-
      all(answer == sum(lowest_terms(abs((a * x + c * a) / (a + b + c) - x - (hh - kh) / (x - a / 2))))
      for x in [(a * a + c * c - b * b) / (2 * a)] for hh in [c * c - x * x] for kh in [(c * c - a * x) / 2])
    wordings:
      - >-
        Triangle $<A><B><C>$ has $<A><B> = <c>$, $<B><C> = <a>$ and $<C><A> = <b>$. Its incircle touches
        $<B><C>$ at $<D>$, and the tangent to its circumcircle at $<A>$ meets line $<B><C>$ at $<T>$. Then
        $<T><D> = \frac{m}{n}$ in lowest terms. Find $m + n$.
      - >-
        In $\triangle <A><B><C>$, the sides $<B><C>$, $<C><A>$ and $<A><B>$ have lengths <a>, <b> and <c>,
        respectively. Point $<T>$ on line $<B><C>$ is such that $<T><A>$ is tangent to the circle through
        $<A>$, $<B>$ and $<C>$, and $<D>$ is the foot of the perpendicular from the incentre to $<B><C>$.
        Write $<D><T>$ as a reduced fraction $\frac{m}{n}$, and compute $m + n$.
      - >-
        A triangle has a base of length <a> and two other sides of lengths <b> and <c>. The inscribed circle
        touches the base at $<D>$. The line that touches the circumscribed circle at the apex crosses the
        extended base at $<T>$. If the distance from $<T>$ to $<D>$ is $\frac{m}{n}$ for relatively prime
        positive integers $m$ and $n$, what is $m + n$?
  chain_of_tangent_circles:
    topic: geometry
    variables: {a: 2..15, b: 2..15, n: 4..12}
    names: {w: [C, K, W], A: [A, P, S], O: [G, O, T]}
    constraints: [a != b, "lowest_terms(radius)[1] > 1"]
    # A Pappus chain: invert about the point where the two fixed circles touch.
    steps:
      outer: a + b
      radius: a * b * outer / (n * n * b * b + a * outer)
    answer: sum(lowest_terms(radius))
    # Descartes's theorem gives each curvature from the two before it.
    check: >-
      all(answer == sum(lowest_terms(1 / [k0, k1, k2, k3, k4][n]))
      for fixed in [1 / a - 1 / outer] for k0 in [1 / b] for k1 in [k0 + fixed]
      for k2 in [2 * (k1 + fixed) - k0] for k3 in [2 * (k2 + fixed) - k1] for k4 in [2 * (k3 + fixed) - k2])
    check_with: {n: 1..4}
    wordings:
      - >-
        Circles $<A>$ and $<w>_0$, of radii <a> and <b>, are externally tangent to each other and internally
        tangent to a circle $<O>$ of radius <outer>. For $k \ge 1$, the circle $<w>_k$ is smaller than
        $<w>_{k-1}$, externally tangent to $<A>$ and $<w>_{k-1}$, and internally tangent to $<O>$. The radius
        of $<w>_{<n>}$ is $\frac{m}{n}$ in lowest terms. Find $m + n$.
      - >-
        Inside a circle $<O>$ of radius <outer> lie a circle $<A>$ of radius <a> and a circle $<w>_0$ of
        radius <b>, which touch $<O>$ and touch each other externally. A chain of ever smaller circles
        $<w>_1, <w>_2, \ldots$ is drawn between $<A>$ and $<O>$, each touching both of them and the circle
        before it in the chain, which starts from $<w>_0$. Write the radius of $<w>_{<n>}$ as a reduced
        fraction $\frac{m}{n}$, and compute $m + n$.
      - >-
        A circle $<A>$ of radius <a> is internally tangent to a circle $<O>$ of radius <outer>. Distinct
        circles $<w>_0, <w>_1, \ldots, <w>_{<n>}$ lie in the region between them and are tangent to both,
        and each is tangent to the next. The radius of $<w>_0$ is <b>. If the radius of $<w>_{<n>}$ is
        $\frac{m}{n}$ for relatively prime positive integers $m$ and $n$, what is $m + n$?
  box_cut_by_plane:
    topic: geometry
    variables: {a: 4..12, b: 6..16, c: 8..20, k: 9..30}
    names: {V: [K, U, V, W], who: person}
    constraints: [a < b < c, b < k < a + b + c - 2, "lowest_terms(volume)[1] > 1"]
    # A corner tetrahedron, with the parts beyond the faces removed by inclusion and exclusion.
    steps:
      volume: >-
        sum((-1)**size * max(0, k - sum(edges))**3
        for size in range(4) for edges in combinations([a, b, c], size)) / 6
    answer: sum(lowest_terms(volume))
    # The plane leaves 0, 1/6, 5/6 or all of each unit cube.
    check: >-
      answer == sum(lowest_terms(sum([0, 1, 5, 6][max(0, min(3, k - sum(corner)))]
      for corner in product(range(a), range(b), range(c))) / 6))
    check_with: {a: 1..3, b: 2..4, c: 3..5, k: 3..9}
    wordings:
      - >-
        The solid of all points $(x, y, z)$ with $0 \le x \le <a>$, $0 \le y \le <b>$, $0 \le z \le <c>$ and
        $x + y + z \le <k>$ has volume $<V> = \frac{m}{n}$ in lowest terms. Find $m + n$.
      - >-
        A rectangular box has edges of lengths <a>, <b> and <c>. Let $<V>$ be the volume of the set of points
        in the box whose distances to the three faces at one fixed corner add up to at most <k>. Write $<V>$
        as a reduced fraction $\frac{m}{n}$, and compute $m + n$.
      - >-
        <who> cuts the block $[0, <a>] \times [0, <b>] \times [0, <c>]$ along the plane on which the three
        coordinates add up to <k>. The piece that contains the origin has volume $<V>$. If
        $<V> = \frac{m}{n}$ for relatively prime positive integers $m$ and $n$, what is $m + n$?
  billiard_crossings:
    topic: geometry
    variables: {a: 8..40, b: 6..30, rise: 2..5, run: 2..7}
    names: {A: [A, E, K, P], B: [B, F, L, Q], C: [C, G, M, R], D: [D, H, N, S], who: person}
    constraints: ["gcd(rise, run) == 1", a != b, answer > 1]
    # Unfolded, the path spans coprime numbers of tables in the two directions.
    steps:
      spans: lowest_terms(a * rise / (b * run))
    answer: (spans[0] - 1) * (spans[1] - 1) / 2
    # Stretched to slope 1, the path visits a crossing twice, at whole times.
    check: >-
      answer == [len(points) - len(set(points)) for w, h in [(a * rise, b * run)]
      for points in [[(abs((t + w) % (2 * w) - w), abs((t + h) % (2 * h) - h))
      for t in range(lcm(w, h)) if t % w and t % h]]][0]
    check_with: {a: 2..4, b: 2..3, rise: 1..2, run: 1..3}
    wordings:
      - >-
        A billiard table is a rectangle $<A><B><C><D>$ with $<A><B> = <a>$ and $<B><C> = <b>$. A point ball
        leaves $<A>$ at an angle $\theta$ to $<A><B>$, where $\tan\theta = \frac{<rise>}{<run>}$, and bounces
        off the sides until it first reaches a corner. At how many points does its path cross itself?
      - >-
        <who> shines a ray from the lower left corner of a mirrored rectangle of width <a> and height <b>,
        with slope $\frac{<rise>}{<run>}$. The ray is reflected by the sides and stops at the first corner
        that it meets. Find the number of interior points through which the ray passes twice.
      - >-
        A particle $<A>$ starts at the origin with velocity $(<run>, <rise>)$ and moves in the rectangle
        $[0, <a>] \times [0, <b>]$, reflecting elastically off the boundary, until it arrives at a vertex.
        Count the points at which its trajectory intersects itself.
