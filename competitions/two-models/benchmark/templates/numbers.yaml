format_version: 1
templates:
  greatest_common_divisor:
    topic: numbers
    variables: {g: 2..12, m: 1..3, n: 2..5}
    names: {who: person}
    constraints: [m < n, "gcd(m, n) == 1"]
    steps: {a: g * m, b: g * n}
    answer: gcd(a, b)
    check: answer == max(k for k in range(1, b) if a % k == 0 and b % k == 0)
    wordings:
      - <who> needs the greatest common divisor of <a> and <b>. What is it?
      - What is the largest number that <who> can divide both <a> and <b> by exactly?
      - Help <who> find the greatest common factor of <a> and <b>.
      - <who> lists the factors of <a> and of <b>. What is the largest common factor?
    domains:
      - Ropes of <a> and <b> meters are cut into equal pieces without waste. How many meters is the longest possible piece?
      - <a> roses and <b> tulips all go into identical bouquets. What is the greatest possible number of bouquets?
      - Square tiles exactly cover a board <a> by <b> inches. How many inches wide is the largest possible tile?
  least_common_multiple:
    topic: numbers
    variables: {a: 2..6, b: 3..12}
    names: {who: person}
    constraints: [a < b]
    answer: lcm(a, b)
    check: answer == min(k for k in range(1, 99) if k % a == 0 and k % b == 0)
    wordings:
      - <who> needs the least common multiple of <a> and <b>. What is it?
      - What is the smallest positive number <who> can find that is divisible by both <a> and <b>?
      - Help <who> find the lowest common multiple of <a> and <b>.
      - <who> lists the positive multiples of <a> and of <b>. What is the first common multiple?
    domains:
      - Two lights flash every <a> and <b> seconds, starting together. After how many seconds do they next flash together?
      - Two buses leave together, then every <a> and <b> minutes. After how many minutes do they next leave together?
      - Buns come in packs of <a> and sausages in packs of <b>. To buy equally many of each, how many buns at least must you buy?
  next_prime:
    topic: numbers
    variables: {n: 2..30}
    names: {who: person}
    answer: min(k for k in range(n + 1, 2 * n + 1) if is_prime(k))
    check: answer > n and [k for k in range(n + 1, answer + 1) if all(k % d for d in range(2, k))] == [answer]
    wordings:
      - <who> needs the next prime number after <n>. What is it?
      - What is the smallest prime greater than <n> that <who> can write?
      - <who> counts up from <n>. What is the first prime after <n>?
      - Help <who> find the first prime number above <n>.
  square_of_number:
    topic: numbers
    variables: {n: 2..15}
    names: {who: person}
    answer: n * n
    check: answer == sum(range(1, 2 * n, 2))
    wordings:
      - <who> squares the number <n>. What is the result?
      - What does <who> get by multiplying <n> by itself?
      - <who> needs the value of <n> squared. What is it?
      - Help <who> find the square of <n>.
  square_root:
    topic: numbers
    variables: {root: 2..15}
    names: {who: person}
    steps: {n: root * root}
    answer: isqrt(n)
    check: answer * answer == n
    wordings:
      - <who> takes the square root of <n>. What is the result?
      - <who> multiplies a positive number by itself and gets <n>. What is the number?
      - Which positive number must <who> square to get <n>?
      - Help <who> find the square root of <n>.
    domains:
      - <n> chairs stand in a square, with as many rows as columns. How many rows are there?
      - A square game board has <n> cells. How many cells are in each row?
      - <n> soldiers march in a square formation. How many are in the front row?
  cube_root:
    topic: numbers
    variables: {root: 1..12}
    names: {who: person}
    steps: {n: root ** 3}
    answer: root
    check: answer * answer * answer == n
    wordings:
      - <who> takes the cube root of <n>. What is the result?
      - <who> needs the cube root of <n>. What is it?
      - What is the cube root of <who>'s number, <n>?
      - Help <who> find the cube root of <n>.
  small_power:
    topic: numbers
    variables: {base: [2, 3, 4, 5, 10], e: 2..6}
    names: {who: person}
    constraints: [base ** e <= 1000, e > 2 or base < 4]
    answer: base ** e
    check: answer == prod(base for _ in range(e))
    wordings:
      - <who> raises <base> to the power of <e>. What is the result?
      - What does <who> get for <base> to the power <e>?
      - <who> evaluates a power with base <base> and exponent <e>. What is its value?
      - Help <who> calculate <base>^<e>.
  last_digit:
    topic: numbers
    variables: {n: 21..199}
    names: {who: person}
    answer: n % 10
    check: answer == digits(n)[-1]
    wordings:
      - <who> writes the number <n>. What is its last digit?
      - Which digit is in the ones place of <who>'s number, <n>?
      - <who> needs the units digit of <n>. What is it?
      - What digit does <who> write last when writing <n>?
    domains:
      - A locker has the number <n>. What is the last digit of that number?
      - A runner wears the number <n>. Which digit is in its ones place?
      - What is the last digit on the door of room <n>?
  leading_digit:
    topic: numbers
    variables: {n: 120..980}
    names: {who: person}
    answer: n // 100
    check: answer == digits(n)[0]
    wordings:
      - <who> writes the number <n>. What is its first digit?
      - Which digit is in the hundreds place of <who>'s number, <n>?
      - <who> needs the hundreds digit of <n>. What is it?
      - What is the leftmost digit when <who> writes <n>?
    domains:
      - A locker has the number <n>. What is the first digit of that number?
      - A runner wears the number <n>. Which digit is in its hundreds place?
      - What is the first digit on the door of room <n>?
  largest_digit:
    topic: numbers
    variables: {n: 102..987}
    names: {who: person}
    constraints: [len(set(digits(n))) == 3]
    answer: max(digits(n))
    check: answer in digits(n) and all(d <= answer for d in digits(n))
    wordings:
      - <who> writes the number <n>. What is its largest digit?
      - Which digit of <who>'s number, <n>, is the greatest?
      - <who> circles the biggest digit in <n>. Which digit is circled?
      - Help <who> find the highest digit in <n>.
  round_to_ten:
    topic: numbers
    variables: {n: 11..99}
    names: {who: person}
    constraints: [n % 5 != 0]
    answer: (n + 5) // 10 * 10
    check: answer % 10 == 0 and abs(answer - n) < 5
    wordings:
      - <who> rounds <n> to the nearest ten. What is the result?
      - What does <who> get by rounding <n> to the nearest ten?
      - <who> needs the multiple of ten closest to <n>. What is it?
      - To the nearest ten, what is <who>'s number, <n>?
    domains:
      - A trip is <n> miles long. How many miles is that to the nearest ten?
      - A coat costs <n> dollars. What is the price rounded to the nearest ten dollars?
      - A hall holds <n> people. How many people is that, rounded to the nearest ten?
  round_decimal:
    topic: numbers
    variables: {whole: 2..30, tenths: [1, 2, 3, 7, 8, 9]}
    names: {who: person}
    answer: whole + (tenths + 5) // 10
    check: abs(10 * answer - 10 * whole - tenths) < 5
    wordings:
      - <who> rounds <whole>.<tenths> to the nearest whole number. What is the result?
      - What does <who> get by rounding <whole>.<tenths> to the nearest integer?
      - <who> needs the whole number closest to <whole>.<tenths>. What is it?
      - To the nearest whole number, what is <who>'s value, <whole>.<tenths>?
    domains:
      - A trail is <whole>.<tenths> miles long. How long is it to the nearest mile?
      - A parcel weighs <whole>.<tenths> kilograms. What is its weight to the nearest kilogram?
      - A lap takes <whole>.<tenths> seconds. What is that time to the nearest second?
  absolute_value:
    topic: numbers
    variables: {n: -60..-2}
    names: {who: person}
    answer: abs(n)
    check: answer + n == 0
    wordings:
      - <who> takes the absolute value of <n>. What is the result?
      - How far from zero is <who>'s number, <n>?
      - <who> marks <n> on a number line. What is its distance from zero?
      - Help <who> find the absolute value of <n>.
    domains:
      - The temperature is <n> degrees. How many degrees below zero is that?
      - A diver's elevation is <n> meters. How many meters below sea level is the diver?
      - An account's balance is <n> dollars. How many dollars are owed?
  product_of_negatives:
    topic: numbers
    variables: {a: -9..-2, b: -9..-2}
    names: {who: person}
    answer: a * b
    check: answer == sum(-a for _ in range(-b))
    wordings:
      - <who> multiplies <a> by <b>. What is the result?
      - What does <who> get for <a> times <b>?
      - <who> needs the product of <a> and <b>. What is it?
      - Help <who> calculate (<a>) * (<b>).
  pick_the_prime:
    topic: numbers
    variables: {p: [5, 7, 11, 13, 17, 19, 23], a: [4, 6, 8, 10, 12], b: [14, 15, 16, 18, 20]}
    names: {who: person}
    answer: p
    check: "[k for k in [a, p, b] if all(k % d for d in range(2, k))] == [answer]"
    wordings:
      - <who> writes <a>, <p> and <b>. Which of them is prime?
      - Which of <who>'s numbers <p>, <a> and <b> is a prime number?
      - <who> must pick the prime from <a>, <b> and <p>. Which is it?
      - Of <b>, <p> and <a>, which should <who> circle as prime?
  quotient_of_negatives:
    topic: numbers
    variables: {b: -9..-2, q: 2..9}
    names: {who: person}
    steps: {a: b * q}
    answer: a / b
    check: answer * b == a
    wordings:
      - <who> divides <a> by <b>. What is the result?
      - What does <who> get for <a> divided by <b>?
      - <who> needs the value of <a> / <b>. What is it?
      - Help <who> calculate (<a>) / (<b>).
  add_a_negative:
    topic: numbers
    variables: {a: 8..20, b: -7..-1}
    names: {who: person}
    answer: a + b
    check: answer + abs(b) == a
    wordings:
      - <who> adds <b> to <a>. What is the result?
      - What does <who> get for <a> plus <b>?
      - <who> needs the sum of <b> and <a>. What is it?
      - Help <who> calculate <a> + (<b>).
    domains:
      - It is <a> degrees and the temperature changes by <b> degrees. What is the new temperature?
      - <who> scores <a> points in one round and <b> in the next. What is the total score?
      - A balance of <a> dollars changes by <b> dollars. What is the new balance?
  whole_part_of_decimal:
    topic: numbers
    variables: {whole: 2..40, tenths: 1..9}
    names: {who: person}
    answer: whole
    check: 0 <= 10 * whole + tenths - 10 * answer < 10
    wordings:
      - <who> rounds <whole>.<tenths> down to a whole number. What is the result?
      - What is the whole number part of <who>'s value, <whole>.<tenths>?
      - <who> drops the decimal part of <whole>.<tenths>. What number is left?
      - Help <who> find the floor of <whole>.<tenths>.
    domains:
      - A rope is <whole>.<tenths> meters long. How many full one-meter pieces can be cut from it?
      - A tank holds <whole>.<tenths> liters. How many one-liter bottles can it fill completely?
      - A trip lasts <whole>.<tenths> hours. How many complete hours is that?
  shift_decimal_point:
    topic: numbers
    variables: {whole: 1..9, tenths: 1..9}
    names: {who: person}
    answer: 10 * whole + tenths
    check: answer / 10 == whole + tenths / 10
    wordings:
      - <who> multiplies <whole>.<tenths> by ten. What is the result?
      - What does <who> get for ten times <whole>.<tenths>?
      - <who> moves the decimal point of <whole>.<tenths> one place to the right. What is the new number?
      - Help <who> calculate <whole>.<tenths> times ten.
  add_two_halves:
    topic: numbers
    variables: {a: 1..6, b: 1..4}
    names: {who: person}
    answer: a + b + 1
    check: 2 * answer == (2 * a + 1) + (2 * b + 1)
    wordings:
      - Help <who> calculate <a>.5 + <b>.5.
      - <who> adds <a>.5 and <b>.5. What is the sum?
      - What does <who> get for <a>.5 plus <b>.5?
      - <who> needs the sum of <a>.5 and <b>.5. What is it?
    domains:
      - Two parcels weigh <a>.5 and <b>.5 pounds. What is the total weight in pounds?
      - Two walks are <a>.5 and <b>.5 miles long. How many miles is that in total?
      - Two jugs hold <a>.5 and <b>.5 liters. How many liters is that in total?
  decimal_times_whole:
    topic: numbers
    variables: {a: 1..7, k: [2, 4]}
    names: {who: person}
    answer: a * k + k / 2
    check: 2 * answer == sum(2 * a + 1 for _ in range(k))
    wordings:
      - Help <who> calculate <a>.5 times <k>.
      - <who> multiplies <a>.5 by <k>. What is the result?
      - What does <who> get for <k> * <a>.5?
      - <who> needs the product of <k> and <a>.5. What is it?
    domains:
      - Each of <k> parcels weighs <a>.5 pounds. What is the total weight in pounds?
      - A lap is <a>.5 miles. How many miles are <k> laps?
      - A jug holds <a>.5 liters. How many liters do <k> jugs hold?
  round_decimal_up:
    topic: numbers
    variables: {whole: 2..20, tenths: 3..9}
    names: {who: person}
    answer: whole + 1
    check: 0 < 10 * answer - 10 * whole - tenths < 10
    wordings:
      - <who> rounds <whole>.<tenths> up to the next whole number. What is the result?
      - <who> needs the smallest integer greater than <whole>.<tenths>. What is it?
      - Help <who> find the ceiling of <whole>.<tenths>.
      - What is the first whole number above <who>'s value, <whole>.<tenths>?
    domains:
      - A job needs <whole>.<tenths> cans of paint. How many whole cans must be bought?
      - Parking is billed for each started hour. How many hours are billed for <whole>.<tenths> hours?
      - How many one-liter bottles are needed to hold all of <whole>.<tenths> liters?
  subtract_a_negative:
    topic: numbers
    variables: {a: 2..12, b: -6..-2}
    names: {who: person}
    answer: a - b
    check: answer + b == a
    wordings:
      - Help <who> calculate <a> - (<b>).
      - <who> subtracts <b> from <a>. What is the result?
      - What does <who> get for <a> minus (<b>)?
      - <who> needs the value of <a> - (<b>). What is it?
  smallest_digit:
    topic: numbers
    variables: {n: 123..987}
    names: {who: person}
    constraints: [len(set(digits(n))) == 3]
    answer: min(digits(n))
    check: answer in digits(n) and all(d >= answer for d in digits(n))
    wordings:
      - <who> writes the number <n>. What is its smallest digit?
      - Which digit of <who>'s number, <n>, is the smallest?
      - Help <who> find the lowest digit in <n>.
      - <who> circles the least digit in <n>. Which digit is circled?
