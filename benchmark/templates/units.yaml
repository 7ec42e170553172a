format_version: 1
templates:
  meters_to_centimeters:
    topic: units
    group: metric_to_smaller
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
    variables: {start: 5..25, rise: 2..10}
    names:
      who: person
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    answer: start + rise
    check: answer - rise == start
    wordings:
      - <who>'s thermometer shows <start> degrees and rises by <rise> degrees. How many degrees does it show now?
      - It is <start> degrees in a <plot>, then it gets <rise> degrees warmer. What is the new temperature in degrees?
      - How many degrees is it in a <plot> after warming <rise> degrees from <start> degrees?
      - The temperature in a <plot> climbs <rise> degrees from <start> degrees. Find the final temperature in degrees.
