format_version: 1
templates:
  next_rising_term:
    topic: sequences
    variables: {a: 1..12, d: [2, 3, 4, 5, 10]}
    names: {who: person}
    steps: {b: a + d, c: b + d, e: c + d}
    answer: a + 4 * d
    check: answer - e == e - c
    wordings:
      - <who> writes <a>, <b>, <c>, <e>. What number comes next?
      - What is the next term in <who>'s sequence <a>, <b>, <c>, <e>?
      - "<who> counts in equal steps: <a>, <b>, <c>, <e>. Which number follows?"
      - Continue <who>'s pattern <a>, <b>, <c>, <e> with the next number.
    domains:
      - The houses along a street are numbered <a>, <b>, <c>, <e>. What is the next house number?
      - A plant's weekly heights in centimeters are <a>, <b>, <c>, <e>. If the pattern continues, what is the next height?
      - The rows of a hall have <a>, <b>, <c>, <e> seats. Following the pattern, how many seats has the next row?
  next_falling_term:
    topic: sequences
    variables: {last: 2..20, d: [1, 2, 5, 10]}
    names: {who: person}
    constraints: [last > d]
    steps: {c: last + d, b: c + d, a: b + d}
    answer: last - d
    check: last - answer == a - b
    wordings:
      - <who> counts down <a>, <b>, <c>, <last>. What number comes next?
      - What is the next term in <who>'s sequence <a>, <b>, <c>, <last>?
      - <who> writes the falling pattern <a>, <b>, <c>, <last>. Which number follows?
      - Continue <who>'s countdown <a>, <b>, <c>, <last> with the next number.
  next_doubling_term:
    topic: sequences
    variables: {a: 1..16}
    names: {who: person}
    steps: {b: 2 * a, c: 2 * b, e: 2 * c}
    answer: a * 2 ** 4
    check: answer * c == e * e
    wordings:
      - "<who> keeps doubling: <a>, <b>, <c>, <e>. What number comes next?"
      - What is the next term in <who>'s geometric sequence <a>, <b>, <c>, <e>?
      - In <who>'s pattern <a>, <b>, <c>, <e>, each term is twice the last. What is the next term?
      - Continue <who>'s doubling pattern <a>, <b>, <c>, <e> with the next number.
  next_halving_term:
    topic: sequences
    variables: {n: [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25]}
    names: {who: person}
    steps: {c: 2 * n, b: 2 * c, a: 2 * b}
    answer: a / 8
    check: answer * b == c * c
    wordings:
      - "<who> keeps halving: <a>, <b>, <c>. What number comes next?"
      - "<who> halves again and again: <a>, <b>, <c>. What is half of the last term?"
      - "<who> keeps dividing by two: <a>, <b>, <c>. What is the next number?"
      - What comes next when <who> keeps halving <a>, <b>, <c>?
  common_difference:
    topic: sequences
    variables: {a: 2..10, d: 2..6}
    names: {who: person}
    steps: {b: a + d, c: b + d, e: c + d}
    answer: b - a
    check: a + 3 * answer == e
    wordings:
      - What is the common difference of <who>'s sequence <a>, <b>, <c>, <e>?
      - <who> writes the arithmetic sequence <a>, <b>, <c>, <e>. What is the common difference?
      - Help <who> find the common difference of <a>, <b>, <c>, <e>.
      - The terms <a>, <b>, <c>, <e> in <who>'s list have a common difference. What is it?
    domains:
      - A plant's weekly heights are <a>, <b>, <c>, <e> centimeters. How many centimeters does it grow each week?
      - Buses leave at <a>, <b>, <c> and <e> minutes past noon. How many minutes apart are they?
      - The rows of a hall have <a>, <b>, <c>, <e> seats. How many seats are added with each row?
  common_ratio:
    topic: sequences
    variables: {a: 1..5, r: [2, 3, 4, 5, 6, 10]}
    names: {who: person}
    steps: {b: a * r, c: b * r}
    answer: b / a
    check: a * answer * answer == c
    wordings:
      - What is the common ratio of <who>'s geometric sequence <a>, <b>, <c>?
      - <who> writes <a>, <b>, <c>. What is each term multiplied by to get the next?
      - "<who> multiplies by the same number each time: <a>, <b>, <c>. What is the multiplier?"
      - By what factor do the terms grow in <who>'s pattern <a>, <b>, <c>?
  number_after:
    topic: sequences
    variables: {n: 10..120}
    names: {who: person}
    answer: n + 1
    check: len(range(n, answer)) == 1
    wordings:
      - <who> is counting up by ones. What number comes right after <n>?
      - <who> writes the whole number just after <n>. What number is it?
      - Which whole number should <who> say next after <n> when counting up?
      - <who> needs the smallest whole number greater than <n>. What is it?
    domains:
      - Tickets are numbered in order. Which ticket number comes right after <n>?
      - <who> finishes page <n> of a book. What is the number of the next page?
      - Lockers are numbered in order. Which locker comes just after locker <n>?
  number_between:
    topic: sequences
    variables: {low: 3..98}
    names: {who: person}
    steps: {high: low + 2}
    answer: low + 1
    check: low < answer < high
    wordings:
      - <who> picks the whole number between <low> and <high>. What is it?
      - <who>'s whole number is greater than <low> and less than <high>. What is the number?
      - Which whole number does <who> say between <low> and <high> when counting?
      - <who> needs an integer above <low> but below <high>. Which integer is it?
    domains:
      - Which page of a book lies between page <low> and page <high>?
      - Seats are numbered in order. Which seat is between seat <low> and seat <high>?
      - Which floor of a tower is above floor <low> and below floor <high>?
  next_square_term:
    topic: sequences
    variables: {n: 1..12}
    names: {who: person}
    steps: {a: n * n, b: (n + 1) ** 2, c: (n + 2) ** 2}
    answer: (n + 3) ** 2
    check: answer - c == c - b + 2
    wordings:
      - <who> lists the perfect squares <a>, <b>, <c>. Which square comes next?
      - What is the next term in <who>'s sequence of square numbers <a>, <b>, <c>?
      - Continue <who>'s list of squares <a>, <b>, <c> with the next number.
      - <who> writes square numbers in order. What follows <a>, <b>, <c>?
  second_term_by_ratio:
    topic: sequences
    variables: {a: 2..10, r: 2..5}
    names: {who: person}
    answer: a * r
    check: answer / a == r
    wordings:
      - <who>'s sequence starts at <a>, and each term is multiplied by <r> to get the next. What is the second term?
      - <who>'s geometric sequence has first term <a> and ratio <r>. What is the second term?
      - What term follows <a> in <who>'s sequence if the rule is to multiply by <r>?
      - <who> multiplies by <r> to get each new term. What term comes after <a>?
