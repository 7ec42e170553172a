format_version: 1
templates:
  plain_remainder:
    topic: remainders
    variables: {d: 3..10, q: 1..4, r: 1..6}
    names: {who: person}
    constraints: [r < d]
    steps: {n: d * q + r}
    answer: n % d
    check: answer < d and (n - answer) / d == q
    wordings:
      - <who> divides <n> by <d>. What is the remainder?
      - What remainder does <who> get when <n> is divided by <d>?
      - <who> subtracts <d> from <n> as many times as possible without going negative. What is left?
      - Help <who> find the remainder of <n> divided by <d>.
  next_multiple:
    topic: remainders
    variables: {d: [3, 4, 5, 10], q: 2..5, gap: 1..2}
    names: {who: person}
    steps: {n: d * q - gap}
    answer: (n // d + 1) * d
    check: answer == min(k for k in range(n + 1, n + 20) if k % d == 0)
    wordings:
      - Help <who> find the next multiple of <d> after <n>.
      - What does <who> get by rounding <n> up to a multiple of <d>?
      - <who> rounds <n> up to the next multiple of <d>. What is the result?
      - <who> lists the multiples of <d>. Which is the first one above <n>?
  previous_multiple:
    topic: remainders
    variables: {d: [3, 4, 5, 10], q: 2..9, r: 1..2}
    names: {who: person}
    steps: {n: d * q + r}
    answer: n - n % d
    check: answer == max(range(0, n, d))
    wordings:
      - <who> needs the largest multiple of <d> less than <n>. What is it?
      - What is the last number before <n> that <who> can divide exactly by <d>?
      - <who> rounds <n> down to a multiple of <d>. What is the result?
      - <who> lists the multiples of <d>. Which is the last one below <n>?
  pick_the_multiple:
    topic: remainders
    variables: {d: [3, 5], q: 3..8, a: [8, 11, 13], b: [19, 22, 26]}
    names: {who: person}
    steps: {n: d * q}
    answer: n
    check: "[k for k in [a, n, b] if k % d == 0] == [answer]"
    wordings:
      - <who> writes <a>, <n> and <b>. Which of them is divisible by <d>?
      - Which of <who>'s numbers <a>, <n> and <b> is a multiple of <d>?
      - <who> has cards numbered <a>, <n> and <b>. Which card's number is divisible by <d>?
      - Help <who> find the number divisible by <d> among <a>, <n> and <b>.
  pick_the_odd_number:
    topic: remainders
    variables: {n: 3..39 by 2, a: 2..20 by 2, b: 22..40 by 2}
    names: {who: person}
    answer: n
    check: "[k for k in [a, n, b] if k % 2] == [answer]"
    wordings:
      - <who> writes <a>, <n> and <b>. Which of them is odd?
      - Which of <who>'s numbers <n>, <a> and <b> is not even?
      - <who> must pick the odd number from <a>, <b> and <n>. Which is it?
      - Of <b>, <n> and <a>, which should <who> circle as odd?
    domains:
      - Three houses are numbered <a>, <n> and <b>. Which house number is odd?
      - Three runners wear the numbers <n>, <a> and <b>. Which number is odd?
      - Three classes have <a>, <b> and <n> pupils. Which class size is an odd number?
  largest_divisor:
    topic: remainders
    variables: {n: 6..90}
    names: {who: person}
    answer: n
    check: answer == max(k for k in range(1, 2 * n) if n % k == 0)
    wordings:
      - <who> lists all the divisors of <n>. Which is the largest?
      - What is the greatest whole number that <who> can divide <n> by exactly?
      - Of all the divisors of <who>'s number, <n>, which is the greatest?
      - Help <who> find the largest integer that divides <n> without remainder.
  next_even_number:
    topic: remainders
    variables: {n: 4..60 by 2}
    names: {who: person}
    answer: n + 2
    check: answer == min(k for k in range(n + 1, 99) if k % 2 == 0)
    wordings:
      - Help <who> find the next even number after <n>.
      - <who> lists the even numbers in order. Which even number comes right after <n>?
      - <who> needs the smallest even number greater than <n>. What is it?
      - <who> counts up by twos. What number comes after <n>?
  smallest_prime_factor:
    topic: remainders
    variables: {n: [4, 8, 9, 10, 14, 15, 21, 25, 27, 35, 49, 77, 121, 169]}
    names: {who: person}
    answer: min(k for k in range(2, n) if is_prime(k) and n % k == 0)
    check: "[k for k in range(2, answer + 1) if n % k == 0] == [answer]"
    wordings:
      - Help <who> find the smallest prime factor of <n>.
      - <who> needs the smallest prime that divides <n>. What is it?
      - What is the least prime factor of <who>'s number, <n>?
      - <who> factors <n> into primes. What is the smallest of those primes?
