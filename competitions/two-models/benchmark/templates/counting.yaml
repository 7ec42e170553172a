format_version: 1
templates:
  outfit_choices:
    topic: counting
    variables: {a: 2..6, b: 2..6}
    names: {who: person}
    answer: a * b
    check: answer == len(product(range(a), range(b)))
    wordings:
      - <who> has <a> shirts and <b> hats. How many different shirt and hat combinations are there?
      - <who> can match each of <a> shirts with each of <b> hats. How many combinations are there?
      - For each of <a> shirts, <who> has <b> choices of hat. How many combinations are there in total?
      - <who> has <a> choices of shirt and <b> choices of hat. How many combinations are possible?
    domains:
      - A cafe has <a> soups and <b> breads. How many combinations of one soup and one bread are there?
      - <a> roads lead to a bridge and <b> lead on to town. How many routes reach town over the bridge?
      - A car comes in <a> models and <b> colors. How many model and color combinations are there?
  either_or_choices:
    topic: counting
    variables: {a: 2..12, b: 2..9}
    names: {who: person}
    answer: a + b
    check: answer == len(set(k for k in range(-a, b + 1) if k != 0))
    wordings:
      - <who> picks one drink from <a> teas and <b> juices. How many options are there in total?
      - How many choices does <who> have for a single drink among <a> teas and <b> juices?
      - A menu lists <a> teas and <b> juices. How many different drinks can <who> choose from?
      - <who> may have either one of <a> teas or one of <b> juices. How many options is that altogether?
  choose_one:
    topic: counting
    variables: {n: 3..40}
    names: {who: person, item: product}
    answer: comb(n, 1)
    check: answer == len(combinations(range(n), 1))
    wordings:
      - In how many ways can <who> choose one of <n> different <item.s>?
      - <who> picks a single <item> from <n> different ones. How many choices are possible?
      - There are <n> different <item.s>. How many ways can <who> select exactly one?
      - From <n> distinct <item.s>, <who> takes just one. How many possible selections are there?
    domains:
      - In how many ways can a team of <n> players choose one captain?
      - A race has <n> runners and no ties. How many possible winners are there?
      - A spinner has <n> different sections. How many outcomes can one spin have?
  people_ahead_in_line:
    topic: counting
    variables: {n: 3..15}
    names: {who: person}
    answer: n - 1
    check: answer == len(range(1, n))
    wordings:
      - <who> is number <n> in a line. How many people are ahead of <who>?
      - <who> is the last of <n> people in a line. How many people are in front of <who>?
      - A line has <n> people, with <who> at the back. How many people are ahead of <who>?
      - Counting from the front, <who> is person number <n>. How many people come before <who>?
  one_to_one_matching:
    topic: counting
    variables: {n: 3..30}
    names: {S: [B, C, D, M, P, Q, S, T]}
    answer: n
    check: answer == len(set(2 * k for k in range(n)))
    wordings:
      - Set <S> has <n> elements and is matched one-to-one with all of set A. How many elements does A have?
      - There is a bijection between sets A and <S>. If <S> has <n> elements, how many does A have?
      - The <n> elements of set <S> pair off exactly with those of set A. How large is A?
      - How many elements are in set A if it is in one-to-one correspondence with the <n> elements of set <S>?
