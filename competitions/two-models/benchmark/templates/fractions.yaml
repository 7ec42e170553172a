format_version: 1
templates:
  half_of_amount:
    topic: fractions
    variables: {total: 4..40 by 2}
    names: {who: person, thing: thing, colour: colour}
    answer: total / 2
    check: answer + answer == total
    wordings:
      - <who> has <total> <thing.s> and gives away half. How many are given away?
      - What is half of <total> <thing.s>?
      - Half of <total> <thing.s> are <colour>. How many are <colour>?
      - How many <thing.s> does <who> get by taking one half of <total> <thing.s>?
    domains:
      - Half of the <total> seats on a bus are taken. How many seats are taken?
      - A trail is <total> miles long. How many miles is half of the trail?
      - Half of a class of <total> students are girls. How many are girls?
  unit_fraction_of:
    topic: fractions
    variables: {parts: 3..6, each: 2..10}
    names: {thing: thing, who: person, colour: colour}
    steps: {total: parts * each}
    answer: total / parts
    check: answer == len(range(0, total, parts))
    wordings:
      - What is 1/<parts> of <total> <thing.s>?
      - <who> takes 1/<parts> of <total> <thing.s>. How many does <who> take?
      - Of <total> <thing.s>, 1/<parts> are <colour>. How many are <colour>?
      - There are <total> <thing.s>. How many <thing.s> make up 1/<parts> of them?
  percent_of_amount:
    topic: fractions
    variables: {percent: [10, 20, 25, 50], total: [20, 40, 50, 60, 80, 200]}
    names: {thing: thing, colour: colour, who: person}
    constraints: [percent * total % 100 == 0]
    answer: percent * total / 100
    check: answer / total == percent / 100
    wordings:
      - What is <percent> percent of <total> <thing.s>?
      - Of <total> <thing.s>, <percent> percent are <colour>. How many are <colour>?
      - <who> takes <percent> percent of <total> <thing.s>. How many does <who> take?
      - How many <thing.s> make up <percent> percent of a set of <total>?
    domains:
      - A hall has <total> seats and <percent> percent are taken. How many seats are taken?
      - A tank holds <total> liters. How many liters is <percent> percent of that?
      - Of <total> voters, <percent> percent voted yes. How many voted yes?
  percent_out_of_hundred:
    group: part_as_percent
    topic: fractions
    variables: {part: 5..95}
    names: {thing: thing, colour: colour, who: person}
    answer: part
    check: answer / 100 * 100 - part == 0
    wordings:
      - <part> out of one hundred <thing.s> are <colour>. What percent are <colour>?
      - Of a hundred <thing.s>, <who> takes <part>. What percent does <who> take?
      - What percent of one hundred <thing.s> is <part> <thing.s>?
      - A bag has a hundred <thing.s>, and <part> are <colour>. Find the percentage that are <colour>.
  part_as_percent:
    topic: fractions
    variables: {part: 1..10, total: [10, 20, 50]}
    names: {thing: thing, colour: colour, who: person}
    constraints: [part < total, part > 1]
    steps: {share: part / total}
    answer: 100 * share
    check: answer * total == 100 * part
    wordings:
      - <part> out of <total> <thing.s> are <colour>. What percent are <colour>?
      - Of <total> <thing.s>, <who> takes <part>. What percent does <who> take?
      - What percent of <total> <thing.s> is <part> <thing.s>?
      - A bag has <total> <thing.s>, and <part> are <colour>. Find the percentage that are <colour>.
  percent_remaining:
    topic: fractions
    variables: {percent: 10..90 by 5}
    names: {who: person}
    answer: 100 - percent
    check: answer + percent == 100
    wordings:
      - <who> has read <percent> percent of a book. What percent is left to read?
      - What percent of a book remains after <who> reads <percent> percent of it?
      - <percent> percent of <who>'s book has been read. What percent has not been read?
      - After finishing <percent> percent of a book, what percentage does <who> still have to read?
    domains:
      - A full battery loses <percent> percent of its charge. What percent is left?
      - <percent> percent of the seats in a hall are taken. What percent are empty?
      - A download is <percent> percent complete. What percent remains?
  decimal_as_percent:
    topic: fractions
    variables: {hundredths: 11..99}
    names: {who: person, thing: thing, colour: colour}
    answer: hundredths
    check: answer / 100 - hundredths / 100 == 0
    wordings:
      - <who> writes the decimal 0.<hundredths> as a percent. What percent is it?
      - What percent should <who> get when converting 0.<hundredths> to a percentage?
      - <who> has finished 0.<hundredths> of a job. What percent of the job is that?
      - A share of 0.<hundredths> of the <thing.s> are <colour>. Find the percentage that are <colour>.
  halves_in_wholes:
    topic: fractions
    variables: {wholes: 2..15}
    names:
      who: person
      cake: [pizza|pizzas, pie|pies, cake|cakes, tart|tarts, melon|melons, waffle|waffles, pancake|pancakes]
    answer: wholes / (1 / 2)
    check: sum(1 / 2 for _ in range(answer)) == wholes
    wordings:
      - <who> cuts <wholes> <cake.s> into halves. How many halves are there?
      - How many halves are in <wholes> whole <cake.s>?
      - Each of <wholes> <cake.s> is cut into two halves. How many pieces are there?
      - How many half-<cake> servings can be made from <wholes> <cake.s>?
  wholes_from_pieces:
    topic: fractions
    variables: {parts: [2, 3, 4, 5, 6, 8], wholes: 2..7}
    names:
      who: person
      cake: [pizza|pizzas, pie|pies, cake|cakes, tart|tarts, melon|melons, waffle|waffles, pancake|pancakes]
      letter: letter
    steps: {pieces: parts * wholes}
    answer: pieces / parts
    check: sum(1 / parts for _ in range(pieces)) == answer
    wordings:
      - <who> writes the fraction <pieces>/<parts> as a whole number. What is the number?
      - What whole number should <who> get by simplifying <pieces>/<parts>?
      - <who> has <pieces>/<parts> <cake.s>. How many whole <cake.s> is that?
      - If <letter> = <pieces>/<parts>, what is <letter> as a whole number?
  fraction_denominator:
    topic: fractions
    variables: {top: 1..7, bottom: 3..15}
    names:
      who: person
      cake: [pizza|pizzas, pie|pies, cake|cakes, tart|tarts, melon|melons, waffle|waffles, pancake|pancakes]
    constraints: [top < bottom]
    answer: bottom
    check: top / answer == top / bottom
    wordings:
      - <who> writes the fraction <top>/<bottom>. What is its denominator?
      - What is the denominator of <who>'s fraction, <top>/<bottom>?
      - <who> eats <top>/<bottom> of a <cake>. What is the denominator of that fraction as written?
      - Name the denominator in the fraction <top>/<bottom> that <who> wrote.
  ratio_scale_up:
    topic: fractions
    variables: {ratio: 2..5, small: 2..10}
    names: {thing: thing, container: container, who: person}
    answer: ratio * small
    check: answer / small == ratio
    wordings:
      - The ratio of <thing.s> to <container.s> is <ratio> to one. With <small> <container.s>, how many <thing.s> are there?
      - There are <ratio> <thing.s> for every <container>. How many <thing.s> go with <small> <container.s>?
      - How many <thing.s> match <small> <container.s> if <thing.s> and <container.s> are in the ratio <ratio> to one?
      - <who> has <small> <container.s>, and <thing.s> outnumber them <ratio> to one. How many <thing.s> are there?
    domains:
      - Water and syrup are mixed <ratio> to one. How many cups of water go with <small> cups of syrup?
      - A camp has <ratio> children for every adult. With <small> adults, how many children are there?
      - Sand and cement are mixed <ratio> to one. How many bags of sand go with <small> bags of cement?
  ratio_simplify:
    topic: fractions
    variables: {ratio: 2..8, small: 2..6}
    names: {letter: letter, who: person, thing: thing, container: container}
    steps: {large: ratio * small}
    answer: large / small
    check: answer * small == large
    wordings:
      - The ratio <large> to <small> equals <letter> to one. What is <letter>?
      - <who> has <large> <thing.s> and <small> <container.s>. How many <thing.s> are there for every <container>?
      - Simplifying the ratio <large>:<small> gives <letter>:1. Find <letter>.
      - The ratio of <thing.s> to <container.s> is <large> to <small>. How many <thing.s> is that per <container>?
  one_in_every:
    topic: fractions
    variables: {every: [3, 4, 5, 10], count: 2..10}
    names: {thing: thing, colour: colour, who: person}
    steps: {total: every * count}
    answer: total / every
    check: answer == sum(1 for i in range(total) if i % every == 0)
    wordings:
      - One in every <every> <thing.s> is <colour>. How many of <total> <thing.s> are <colour>?
      - Of <total> <thing.s>, one out of every <every> is <colour>. How many are <colour>?
      - <who> keeps one of every <every> <thing.s>. How many does <who> keep out of <total>?
      - How many of <total> <thing.s> are <colour> if exactly one in <every> is <colour>?
  fraction_times_denominator:
    topic: fractions
    variables: {top: 2..9, bottom: 3..11}
    names: {who: person, thing: thing, letter: letter}
    constraints: [top < bottom]
    answer: top / bottom * bottom
    check: answer == sum(top / bottom for _ in range(bottom))
    wordings:
      - <who> multiplies <top>/<bottom> by <bottom>. What is the result?
      - What is <top>/<bottom> of <bottom> <thing.s>?
      - If <letter> is <top>/<bottom> times <bottom>, what is <letter>?
      - <who> takes <top>/<bottom> of <bottom> <thing.s>. How many does <who> take?
  whole_from_percent:
    topic: fractions
    variables: {percent: [10, 50], part: [2, 3, 4, 5, 6, 8, 10, 20]}
    names: {x: letter, who: person, thing: thing}
    answer: part * 100 / percent
    check: answer * percent / 100 == part
    wordings:
      - If <percent> percent of <x> is <part>, what is <x>?
      - <percent> percent of <who>'s number is <part>. What is the number?
      - <part> is <percent> percent of <x>. Find <x>.
      - <part> <thing.s> are <percent> percent of <who>'s collection. How many <thing.s> are in the whole collection?
    domains:
      - <part> students make up <percent> percent of a club. How many students does the club have?
      - A deposit of <part> dollars is <percent> percent of the price. What is the full price in dollars?
      - <part> miles is <percent> percent of a trip. How many miles is the whole trip?
  percent_as_fraction:
    topic: fractions
    variables: {parts: [2, 4, 5, 10, 20], top: 1..4}
    names: {who: person, x: letter}
    constraints: [top < parts]
    answer: 100 * top / parts
    check: answer * parts == sum(100 for _ in range(top))
    wordings:
      - <who> writes the fraction <top>/<parts> as a percent. What percent is it?
      - Help <who> convert <top>/<parts> to a percentage.
      - The fraction <top>/<parts> equals <x> percent. What is <x>?
      - <who> has finished <top>/<parts> of a job. What percent of the job is that?
