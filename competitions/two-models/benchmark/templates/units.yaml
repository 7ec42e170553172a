format_version: 1
templates:
  meters_to_centimeters:
    topic: units
    variables: {meters: 2..15}
    names:
      cord: [rope, ribbon, wire, string, cable, cord, chain]
      who: person
    answer: 100 * meters
    check: answer / 100 == meters
    wordings:
      - A <cord> is <meters> meters long. How many centimeters is that?
      - How many centimeters are in <meters> meters of <cord>?
      - Convert the length of a <cord>, <meters> meters, to centimeters.
      - <who> has <meters> meters of <cord>. What is its length in centimeters?
    domains:
      - A tree is <meters> meters tall. How many centimeters is that?
      - A lake is <meters> meters deep. What is its depth in centimeters?
      - A ball rolls <meters> meters. How many centimeters does it roll?
  temperature_rise:
    topic: units
    group: join_result
    variables: {start: 5..25, rise: 2..10}
    names:
      who: person
      plot: [garden, field, yard, park, valley, courtyard, playground, greenhouse]
    answer: start + rise
    check: answer - rise == start
    wordings:
      - <who>'s thermometer shows <start> degrees and rises by <rise> degrees. How many degrees does it show now?
      - It is <start> degrees in a <plot>, then it gets <rise> degrees warmer. What is the new temperature in degrees?
      - How many degrees is it in a <plot> after warming <rise> degrees from <start> degrees?
      - The temperature in a <plot> climbs <rise> degrees from <start> degrees. Find the final temperature in degrees.
  total_mass:
    topic: units
    group: equal_groups_total
    variables: {bags: 2..9, each: [2, 3, 4, 5, 10]}
    names:
      bulk: [rice, flour, sugar, salt, wheat, corn, coffee]
      who: person
    answer: bags * each
    check: answer == sum(each for _ in range(bags))
    wordings:
      - Each bag of <bulk> weighs <each> kilograms. How many kilograms do <bags> bags weigh?
      - What is the total weight, in kilograms, of <bags> bags of <bulk> weighing <each> kilograms each?
      - <who> has <bags> bags of <bulk>, each weighing <each> kilograms. What is the total weight in kilograms?
      - There are <bags> bags with <each> kilograms of <bulk> in each. How many kilograms are there in total?
    domains:
      - Each jug holds <each> liters. How many liters do <bags> jugs hold?
      - Each plank is <each> feet long. What is the total length in feet of <bags> planks?
      - Each song lasts <each> minutes. How many minutes do <bags> songs last?
  total_duration:
    topic: units
    group: whole_from_parts
    variables: {first: 10..40 by 10, second: 10..30 by 5}
    names:
      who: person
      event: [concert, meeting, lesson, match, show, rehearsal, workshop, tour]
    answer: first + second
    check: answer - second == first
    wordings:
      - <who> walks for <first> minutes and runs for <second> minutes. How many minutes is that in total?
      - A <event> has two parts, lasting <first> minutes and <second> minutes. What is the total time in minutes?
      - <who> spends <first> minutes reading and then <second> minutes writing. What is the total time in minutes?
      - A <event> of <first> minutes is extended by <second> minutes. How many minutes does it last now?
  volume_left:
    topic: units
    group: take_away
    variables: {start: 10..50 by 5, used: [2, 3, 4, 5]}
    names:
      tank: [tank, barrel, tub, drum, vat, trough, cistern]
      who: person
      drink: [water, milk, juice, lemonade, tea, soup, cider]
    answer: start - used
    check: answer + used == start
    wordings:
      - A <tank> has <start> liters of water. <used> liters are used. How many liters are left?
      - <who> has <start> liters of <drink> and uses <used> liters. How many liters are left?
      - A <tank> contains <start> liters. After <used> liters leak out, how many liters remain?
      - There are <start> liters in a <tank>. <who> removes <used> liters. How many liters remain?
  mixed_units_to_small:
    topic: units
    variables: {large: 2..6, small: 10..90 by 5}
    names: {who: person, item: product}
    steps: {converted: 100 * large}
    answer: converted + small
    check: (answer // 100, answer % 100) == (large, small)
    wordings:
      - <who> has <large> dollars and <small> cents. How many cents is that in total?
      - A <item> costs <large> dollars and <small> cents. What is the whole price in cents?
      - Help <who> convert <large> dollars and <small> cents to cents.
      - A dollar is a hundred cents. How many cents in all are <who>'s <large> dollars and <small> cents?
    domains:
      - A rope is <large> meters and <small> centimeters long. How many centimeters is that in total?
      - A castle is <large> centuries and <small> years old. How many years is that in total?
      - A ticket costs <large> euros and <small> cents. What is the whole price in cents?
  decimal_to_small_unit:
    topic: units
    variables: {whole: 1..9, tenths: [2, 4, 5, 8]}
    names: {who: person, bulk: [rice, flour, sugar, salt, wheat, corn, coffee]}
    answer: 1000 * whole + 100 * tenths
    check: answer / 1000 == whole + tenths / 10
    wordings:
      - <who> buys <whole>.<tenths> kilograms of <bulk>. How many grams is that?
      - How many grams are in <whole>.<tenths> kilograms of <bulk>?
      - Convert <whole>.<tenths> kilograms of <bulk> to grams.
      - A bag of <bulk> weighs <whole>.<tenths> kilograms. What is its weight in grams?
    domains:
      - A trail is <whole>.<tenths> kilometers long. How many meters is that?
      - A jug holds <whole>.<tenths> liters. How many milliliters is that?
      - A heater uses <whole>.<tenths> kilowatts. How many watts is that?
  tens_in_number:
    topic: units
    variables: {tens: 2..20}
    names: {who: person}
    steps: {n: 10 * tens}
    answer: n / 10
    check: answer == len(range(0, n, 10))
    wordings:
      - <who> has <n> cents, all in ten-cent coins. How many coins is that?
      - How many dimes, at ten cents each, does <who> need to make <n> cents?
      - Help <who> convert <n> cents to dimes. A dime is ten cents.
      - Ten cents make a dime. How many dimes are <who>'s <n> cents worth?
    domains:
      - A tree is <n> years old. How many decades is that?
      - A wire is <n> millimeters long. How many centimeters is that?
      - How many ten-dollar bills make <n> dollars?
