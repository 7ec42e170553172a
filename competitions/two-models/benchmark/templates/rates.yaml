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
