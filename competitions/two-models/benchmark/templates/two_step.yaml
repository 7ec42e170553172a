format_version: 1
templates:
  three_factors:
    topic: two-step
    variables: {a: 2..5, b: 2..4, c: [2, 5, 10]}
    names: {colour: colour, solid: [box, block, crate, brick, chest, carton, case]}
    steps: {base: a * b}
    answer: base * c
    check: answer == len(product(range(a), range(b), range(c)))
    wordings:
      - A rectangular <solid> measures <a> by <b> by <c> inches. What is its volume in cubic inches?
      - What is the volume of a rectangular <solid> with length <a>, width <b> and height <c>?
      - A <colour> cuboid has edges of <a>, <b> and <c>. Find its volume.
      - Find the volume of a <colour> rectangular prism that is <a> by <b> by <c>.
    domains:
      - A rectangular hall measures <a> by <b> by <c> meters. What is its volume in cubic meters?
      - A shop has <a> shelves with <b> boxes on each and <c> pens in each box. How many pens is that?
      - A stack of cubes is <a> cubes long, <b> wide and <c> high. How many cubes are in it?
  multiply_then_undo:
    topic: two-step
    variables: {start: 4..30, factor: [2, 3, 5, 10]}
    names: {who: person, x: letter}
    constraints: [start != factor]
    steps: {scaled: start * factor}
    answer: scaled / factor
    check: answer * factor == sum(start for _ in range(factor))
    wordings:
      - <who> multiplies <start> by <factor> and then divides by <factor>. What is the result?
      - What does <who> get for <start> times <factor> divided by <factor>?
      - If <x> = <start> * <factor> / <factor>, what is <x>?
      - Help <who> divide the product of <start> and <factor> by <factor>.
  scientific_notation:
    topic: two-step
    variables: {a: 2..9, e: 2..3}
    names: {who: person, x: letter}
    steps: {power: 10 ** e}
    answer: a * power
    check: digits(answer) == [a] + [0] * e
    wordings:
      - Help <who> calculate <a> * 10^<e>.
      - <who> writes <a> * 10^<e> as a whole number. What is the number?
      - What does <who> get for <a> times 10^<e>?
      - If <x> = <a> * 10^<e>, what is <x> as a whole number?
    domains:
      - A trail is <a> * 10^<e> meters long. How many meters is that as a whole number?
      - A dish holds <a> * 10^<e> cells. How many cells is that as a whole number?
      - A rock weighs <a> * 10^<e> grams. How many grams is that as a whole number?
