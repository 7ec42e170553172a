format_version: 1
templates:
  distance_from_speed:
    topic: rates
    variables: {speed: 20..60 by 10, hours: 2..5}
    names: {vehicle: vehicle}
    answer: speed * hours
    check: answer == sum(speed for _ in range(hours))
    wordings:
      - A <vehicle> travels at <speed> miles per hour for <hours> hours. How many miles does it go?
      - How many miles does a <vehicle> cover in <hours> hours at <speed> miles per hour?
      - For <hours> hours, a <vehicle> keeps a speed of <speed> miles per hour. Find the distance in miles.
      - A <vehicle> goes <speed> miles every hour. How many miles does it travel in <hours> hours?
    domains:
      - A printer prints <speed> pages per minute. How many pages does it print in <hours> minutes?
      - A pump moves <speed> liters per minute for <hours> minutes. How many liters does it move?
      - A bakery bakes <speed> loaves per day. How many loaves does it bake in <hours> days?
  speed_from_distance:
    topic: rates
    variables: {speed: 10..70 by 10, hours: 2..5}
    names: {vehicle: vehicle}
    steps: {distance: speed * hours}
    answer: distance / hours
    check: sum(answer for _ in range(hours)) == distance
    wordings:
      - A <vehicle> travels <distance> miles in <hours> hours. What is its average speed in miles per hour?
      - What is the average speed, in miles per hour, of a <vehicle> that covers <distance> miles in <hours> hours?
      - It takes a <vehicle> <hours> hours to go <distance> miles. Find its average speed in miles per hour.
      - In <hours> hours, a <vehicle> goes <distance> miles at a steady speed. How many miles does it go per hour?
    domains:
      - A typist types <distance> words in <hours> minutes. How many words per minute is that?
      - A pump moves <distance> liters in <hours> minutes. How many liters per minute is that?
      - A bakery bakes <distance> loaves in <hours> days. How many loaves per day is that?
  time_from_speed:
    topic: rates
    variables: {speed: 10..60 by 10, hours: 2..8}
    names: {vehicle: vehicle}
    constraints: [distance <= 300]
    steps: {distance: speed * hours}
    answer: distance / speed
    check: answer == len(range(0, distance, speed))
    wordings:
      - A <vehicle> travels <distance> miles at <speed> miles per hour. How many hours does it take?
      - How many hours does a <vehicle> need to cover <distance> miles at <speed> miles per hour?
      - At <speed> miles per hour, how many hours will a <vehicle> take to go <distance> miles?
      - A <vehicle> goes <speed> miles each hour. After how many hours has it gone <distance> miles?
    domains:
      - A pump moves <speed> liters per minute. How many minutes does it take to move <distance> liters?
      - A book has <distance> pages. At <speed> pages per day, how many days does it take to read?
      - A file of <distance> megabytes downloads at <speed> megabytes per second. How many seconds does it take?
  combined_work_rate:
    topic: rates
    variables: {first: 2..12, second: 2..9}
    names: {who: person, container: container}
    answer: first + second
    check: answer - second == first
    wordings:
      - <who> packs <first> <container.s> per hour and a friend packs <second> per hour. How many do they pack per hour together?
      - One machine fills <first> <container.s> a minute and another fills <second>. How many do they fill together in a minute?
      - How many <container.s> per hour do two workers pack in total if one packs <first> per hour and the other <second>?
      - Two robots fill <first> and <second> <container.s> per minute. What is their combined rate in <container.s> per minute?
    domains:
      - One tap gives <first> liters per minute and another gives <second>. How many liters per minute do both give together?
      - Two printers print <first> and <second> pages per minute. How many pages per minute do they print together?
      - One crew paves <first> miles a month and another paves <second>. How many miles a month do they pave together?
  net_fill_rate:
    topic: rates
    variables: {inflow: 6..20, outflow: 2..5}
    names:
      tank: [tank, barrel, tub, drum, vat, trough, cistern]
    answer: inflow - outflow
    check: answer + outflow == inflow
    wordings:
      - A <tank> gains <inflow> liters per minute and leaks <outflow> liters per minute. What is the net gain in liters per minute?
      - Each minute, <inflow> liters enter a <tank> and <outflow> liters drain out. How many liters does it gain per minute overall?
      - What is the net gain, in liters per minute, of a <tank> taking in <inflow> liters a minute and losing <outflow>?
      - A <tank> loses <outflow> liters a minute while <inflow> liters a minute flow in. Find the net gain in liters per minute.
  doubled_recipe:
    topic: rates
    variables: {cups: 2..15}
    names:
      bulk: [rice, flour, sugar, salt, wheat, corn, coffee]
      who: person
    answer: 2 * cups
    check: answer - cups == cups
    wordings:
      - A recipe needs <cups> spoons of <bulk>. How many spoons are needed to double the recipe?
      - <who> doubles a recipe that calls for <cups> spoons of <bulk>. How many spoons are needed?
      - How many spoons of <bulk> go into a double batch if a single batch takes <cups> spoons?
      - One batch uses <cups> spoons of <bulk>. How many spoons does a batch twice as big use?
  worker_hours:
    topic: rates
    group: equal_measures_total
    variables: {workers: 2..9, hours: 2..8}
    names:
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    answer: workers * hours
    check: answer == len(product(range(workers), range(hours)))
    wordings:
      - <workers> workers each spend <hours> hours on a <plot>. How many worker-hours is that in total?
      - How many worker-hours go into a <plot> if <workers> workers each work <hours> hours?
      - Building a <plot> takes <workers> workers <hours> hours each. Find the total number of worker-hours.
      - For <hours> hours, <workers> workers all work on a <plot>. How many hours of labor do they put in altogether?
  map_scale:
    topic: rates
    group: ratio_scale_up
    variables: {scale: [2, 3, 4, 5, 10, 20], inches: 2..9}
    names: {who: person}
    answer: scale * inches
    check: answer / inches == scale
    wordings:
      - On <who>'s map, one inch stands for <scale> miles. How many miles do <inches> inches stand for?
      - <who> measures <inches> inches on a map with a scale of <scale> miles per inch. How many miles is that?
      - How many miles is a road that is <inches> inches long on <who>'s map, where each inch is <scale> miles?
      - Each inch of <who>'s map represents <scale> miles. Find the real length in miles of a route of <inches> inches.
  weekly_from_daily:
    topic: rates
    variables: {daily: 2..15}
    names: {who: person}
    answer: 7 * daily
    check: answer == sum(daily for _ in range(7))
    wordings:
      - <who> reads <daily> pages every day. How many pages is that in a week?
      - How many pages does <who> read in one week at <daily> pages a day?
      - Each day for seven days, <who> reads <daily> pages. How many pages is that in total?
      - At a rate of <daily> pages per day, how many pages does <who> read per week?
    domains:
      - A farm gets <daily> eggs every day. How many eggs does it get in a week?
      - A vine grows <daily> centimeters a day. How many centimeters does it grow in a week?
      - A tap leaks <daily> liters per day. How many liters does it leak in a week?
  round_trip:
    topic: rates
    group: doubled_recipe
    variables: {one_way: 3..25}
    names: {vehicle: vehicle}
    answer: 2 * one_way
    check: answer - one_way == one_way
    wordings:
      - A <vehicle> goes <one_way> miles to town and the same distance back. How many miles is the round trip?
      - How many miles is a round trip by <vehicle> if each way is <one_way> miles?
      - A <vehicle> route is <one_way> miles each way. How many miles is it there and back?
      - A <vehicle> travels <one_way> miles out and <one_way> miles back. Find the total distance in miles.
  gear_turns:
    topic: rates
    group: ratio_scale_up
    variables: {ratio: 2..5, turns: 2..10}
    names: {colour: colour}
    answer: ratio * turns
    check: answer == sum(ratio for _ in range(turns))
    wordings:
      - A small gear turns <ratio> times per turn of a <colour> gear. How many times does it turn in <turns> <colour> turns?
      - Each turn of a <colour> gear spins a wheel <ratio> times. How many wheel spins do <turns> turns make?
      - A <colour> gear turns <turns> times. A wheel spins <ratio> times for each turn. How many times does the wheel spin?
      - How many times does a wheel spin in <turns> turns of a <colour> gear, at <ratio> spins per turn?
  speeding_up:
    topic: rates
    group: reading_rises
    variables: {start: 20..60 by 10, gain: [5, 10, 15, 20]}
    names: {vehicle: vehicle}
    answer: start + gain
    check: answer - start == gain
    wordings:
      - A <vehicle> going <start> km per hour speeds up by <gain> km per hour. What is its new speed in km per hour?
      - How many km per hour is a <vehicle> going after its speed of <start> km per hour rises by <gain>?
      - A <vehicle> adds <gain> km per hour to its speed of <start> km per hour. Find its speed now, in km per hour.
      - The speed of a <vehicle> increases by <gain> from <start> km per hour. How many km per hour is it now?
