format_version: 1
templates:
  solve_addition:
    topic: equations
    variables: {a: 2..12, v: 2..15}
    names: {x: letter}
    steps: {b: v + a}
    answer: b - a
    check: answer + a == b
    wordings:
      - If <x> + <a> = <b>, what is <x>?
      - Solve <x> + <a> = <b> for <x>.
      - Adding <a> to <x> gives <b>. Find <x>.
      - Which value of <x> makes <x> plus <a> equal to <b>?
  solve_subtraction:
    topic: equations
    variables: {a: 2..10, b: 2..15}
    names: {x: letter}
    answer: a + b
    check: answer - a == b
    wordings:
      - If <x> - <a> = <b>, what is <x>?
      - Solve <x> - <a> = <b> for <x>.
      - Subtracting <a> from <x> gives <b>. Find <x>.
      - Which value of <x> makes <x> minus <a> equal to <b>?
  solve_subtrahend:
    topic: equations
    variables: {b: 2..10, v: 2..10}
    names: {x: letter}
    steps: {a: b + v}
    answer: a - b
    check: a - answer == b
    wordings:
      - If <a> - <x> = <b>, what is <x>?
      - Solve <a> - <x> = <b> for <x>.
      - Subtracting <x> from <a> leaves <b>. Find <x>.
      - Which value of <x> makes <a> minus <x> equal to <b>?
  solve_multiplication:
    topic: equations
    variables: {a: 2..9, v: 2..12}
    names: {x: letter}
    steps: {b: a * v}
    answer: b / a
    check: answer * a == b
    wordings:
      - If <a> * <x> = <b>, what is <x>?
      - Solve <a><x> = <b> for <x>.
      - Multiplying <x> by <a> gives <b>. Find <x>.
      - Which value of <x> makes <a> times <x> equal to <b>?
  solve_divisor:
    topic: equations
    variables: {b: 2..10, v: 2..9}
    names: {x: letter}
    steps: {a: b * v}
    answer: a / b
    check: answer * b == a
    wordings:
      - If <a> / <x> = <b>, what is <x>?
      - Solve <a> / <x> = <b> for <x>.
      - Dividing <a> by <x> gives <b>. Find <x>.
      - Which value of <x> makes <a> divided by <x> equal to <b>?
  solve_zero_of_factor:
    topic: equations
    variables: {a: 2..30, k: 2..9}
    names: {x: letter}
    answer: a
    check: k * (answer - a) == 0
    wordings:
      - If <k>(<x> - <a>) = 0, what is <x>?
      - Solve <k> * (<x> - <a>) = 0 for <x>.
      - For which <x> is <k> times (<x> - <a>) equal to zero?
      - Find the root of the expression <k> * (<x> - <a>).
  substitute_sum:
    topic: equations
    variables: {v: 2..15, a: 2..12}
    names: {x: letter}
    answer: v + a
    check: len(range(v, answer)) == a
    wordings:
      - If <x> = <v>, what is <x> + <a>?
      - Evaluate <x> + <a> when <x> is <v>.
      - Let <x> be <v>. What is <x> plus <a>?
      - What is the value of <a> + <x> for <x> = <v>?
  substitute_product:
    topic: equations
    variables: {v: 2..12, a: 2..9}
    names: {x: letter}
    answer: a * v
    check: answer == sum(v for _ in range(a))
    wordings:
      - If <x> = <v>, what is <a> * <x>?
      - Evaluate <a><x> when <x> is <v>.
      - Let <x> be <v>. What is <a> times <x>?
      - What is the product of <a> and <x> for <x> = <v>?
  constant_function:
    topic: equations
    variables: {c: 2..40, v: 2..12}
    names: {f: [f, g, h, p, q, r, u, v]}
    constraints: [c != v]
    answer: c
    check: answer == [c for _ in range(v + 1)][v]
    wordings:
      - If <f>(x) = <c> for every x, what is <f>(<v>)?
      - The function <f> always returns <c>. What is <f>(<v>)?
      - Evaluate the constant function <f>(x) = <c> at x = <v>.
      - Find <f>(<v>), given that <f> maps every number to <c>.
  inverse_function_lookup:
    topic: equations
    variables: {a: 2..20, b: 2..30}
    names: {f: [f, g, h, p, q, r, u, v]}
    constraints: [a != b]
    answer: a
    check: "[k for k in range(40) if k * b / a == b] == [answer]"
    wordings:
      - If <f> is invertible and <f>(<a>) = <b>, what is the inverse of <f> at <b>?
      - The one-to-one function <f> maps <a> to <b>. Which input gives the output <b>?
      - The function <f> sends <a> to <b>. Where does its inverse send <b>?
      - Solve <f>(x) = <b>, given that <f> is one-to-one and <f>(<a>) = <b>.
  slope_of_line:
    topic: equations
    variables: {m: 2..12, b: 1..15}
    names: {who: person}
    constraints: [m != b]
    answer: m
    check: answer == (m * 5 + b) - (m * 4 + b)
    wordings:
      - What is the slope of <who>'s line y = <m>x + <b>?
      - <who> graphs y = <m> * x + <b>. What is the slope?
      - <who> draws the line y = <b> + <m> * x. Find its gradient.
      - In <who>'s equation y = <m>x + <b>, how much does y rise when x rises by one?
  intercept_of_line:
    topic: equations
    variables: {m: 2..9, b: 1..20}
    names: {who: person}
    constraints: [m != b]
    answer: b
    check: (m + b) - answer == (2 * m + b) - (m + b)
    wordings:
      - What is the y-intercept of <who>'s line y = <m>x + <b>?
      - <who> graphs y = <m> * x + <b>. What is y when x is zero?
      - <who> draws the line y = <b> + <m> * x. At what y-value does it cross the y-axis?
      - Find the value at x = 0 of <who>'s function y = <m>x + <b>.
  combine_like_terms:
    topic: equations
    variables: {a: 2..9, b: 2..9}
    names: {x: letter}
    answer: a + b
    check: answer * 7 == a * 7 + b * 7
    wordings:
      - What is the coefficient of <x> when <a><x> + <b><x> is simplified?
      - Simplify <a> * <x> + <b> * <x>. What is the coefficient of <x>?
      - <a> times <x> plus <b> times <x> is how many times <x>?
      - Which number fills the blank in <a><x> + <b><x> = _<x>?
  scale_an_equation:
    topic: equations
    variables: {v: 2..15}
    names: {x: letter}
    answer: 2 * v
    check: answer - v == v
    wordings:
      - If <x> + s = <v>, what is 2<x> + 2s?
      - The sum of <x> and s is <v>. What is twice <x> plus twice s?
      - Given <x> + s = <v>, evaluate 2(<x> + s).
      - Find the value of 2s + 2<x> when <x> plus s equals <v>.
  substitute_difference:
    topic: equations
    variables: {v: 8..20, a: 2..7}
    names: {x: letter}
    answer: v - a
    check: answer + a == v
    wordings:
      - If <x> = <v>, what is <x> - <a>?
      - Evaluate <x> - <a> when <x> is <v>.
      - Let <x> be <v>. What is <x> minus <a>?
      - What is the value of <x> - <a> for <x> = <v>?
  substitute_quotient:
    topic: equations
    variables: {q: 2..10, a: 2..6}
    names: {x: letter}
    steps: {v: q * a}
    answer: v / a
    check: answer * a == v
    wordings:
      - If <x> = <v>, what is <x> / <a>?
      - Evaluate <x> / <a> when <x> is <v>.
      - Let <x> be <v>. What is <x> divided by <a>?
      - What is the value of <x> divided by <a> for <x> = <v>?
  chain_of_equalities:
    topic: equations
    variables: {v: 2..60}
    names: {x: letter}
    answer: v
    check: "[k for k in range(99) if k - v == 0] == [answer]"
    wordings:
      - If <x> = s and s = <v>, what is <x>?
      - <x> equals s, and s equals <v>. Find <x>.
      - Given s = <v> and <x> = s, what is the value of <x>?
      - What is <x> if it is equal to s, which is <v>?
  degree_of_polynomial:
    topic: equations
    variables: {n: 3..9, c: 1..12}
    names: {x: letter}
    constraints: [n != c]
    answer: n
    check: 20 ** answer <= 20 ** n + 20 + c < 20 ** (answer + 1)
    wordings:
      - What is the degree of the polynomial <x>^<n> + <x> + <c>?
      - Find the degree of <x>^<n> + <x> + <c>.
      - What is the highest exponent of <x> in <c> + <x> + <x>^<n>?
      - A polynomial is given by <x>^<n> + <x> + <c>. What is its degree?
