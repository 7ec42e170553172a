format_version: 1
templates:
  sum_of_selected_kinds:
    topic: relevant-numbers
    variables: {a: 2..8, b: 2..5, c: 2..6}
    names: {who: person, food: food, thing: thing}
    constraints: ["len(set([a, b, c])) == 3"]
    answer: a + b
    check: answer - b == a
    wordings:
      - <who> has <c> <thing.s> and <a> <food.s>, and buys <b> more <food.s>. How many <food.s> does <who> have now?
      - <who> has <a> <food.s> and <c> <thing.s>. After getting <b> more <food.s>, how many <food.s> does <who> have?
      - A bag holds <c> <thing.s> and <a> <food.s>. If <b> <food.s> are added, how many <food.s> are there now?
      - <who> owns <c> <thing.s>. <who> has <a> <food.s> and gets <b> more <food.s>. How many <food.s> is that?
  loss_from_one_kind:
    topic: relevant-numbers
    variables: {start: 5..10, others: 2..6, eaten: 2..3}
    names: {who: person, food: food, thing: thing}
    constraints: [start != others]
    answer: start - eaten
    check: answer + eaten == start
    wordings:
      - <who> has <start> <food.s> and <others> <thing.s>, and eats <eaten> <food.s>. How many <food.s> are left?
      - A bag holds <others> <thing.s> and <start> <food.s>. After <eaten> <food.s> are eaten, how many <food.s> remain?
      - <who> buys <start> <food.s> and <others> <thing.s>, then gives away <eaten> <food.s>. How many <food.s> does <who> keep?
      - How many <food.s> remain if <eaten> <food.s> are taken from a box of <start> <food.s> and <others> <thing.s>?
  groups_ignoring_age:
    topic: relevant-numbers
    variables: {age: 8..20, count: 2..5, each: 2..6}
    names: {who: person, box: container, thing: thing}
    answer: count * each
    check: sum(each for _ in range(count)) == answer
    wordings:
      - <who> is <age> years old and has <count> <box.s> of <each> <thing.s>. How many <thing.s> does <who> have?
      - <who>, aged <age>, fills <count> <box.s> with <each> <thing.s> each. How many <thing.s> is that?
      - Each <box> holds <each> <thing.s>. <who>, who is <age>, buys <count> <box.s>. How many <thing.s> does <who> get?
      - On turning <age>, <who> gets <count> <box.s> with <each> <thing.s> in each. How many <thing.s> does <who> get?
  share_ignoring_price:
    topic: relevant-numbers
    variables: {each: 2..8, count: 2..4, price: [5, 7, 10]}
    names: {food: food, people: people}
    steps: {total: each * count}
    answer: total / count
    check: answer * count == total
    wordings:
      - A box costs <price> dollars. Its <total> <food.s> are shared equally by <count> <people.s>. How many <food.s> does each get?
      - A box costing <price> dollars holds <total> <food.s>, divided equally among <count> <people.s>. How many <food.s> does each get?
      - <total> <food.s>, bought for <price> dollars, are split evenly among <count> <people.s>. How many <food.s> does each get?
      - A snack costs <price> dollars. If <count> <people.s> share its <total> <food.s> equally, how many <food.s> does each get?
  corrected_count:
    topic: relevant-numbers
    variables: {wrong: 3..10, right: 2..9, more: 2..4}
    names: {who: person, thing: thing}
    constraints: [wrong != right]
    answer: right + more
    check: answer - more == right
    wordings:
      - <who> expected <wrong> <thing.s> but got <right>, then bought <more> more. How many does <who> have?
      - A box labelled <wrong> <thing.s> really holds <right>. After <more> are added, how many does it hold?
      - <who> has <right> <thing.s>, not <wrong>, and gets <more> more. How many does <who> have now?
      - <who> guesses <wrong> <thing.s>, but there are really <right>. How many are there once <more> are added?
  difference_of_selected:
    topic: relevant-numbers
    variables: {a: 6..10, b: 2..4, c: 2..9}
    names: {who: person, other: person, third: person, thing: thing}
    constraints: ["len(set([a, b, c])) == 3"]
    answer: a - b
    check: b + answer == a
    wordings:
      - <third> has <c> <thing.s>. <who> has <a> and <other> has <b>. How many more does <who> have than <other>?
      - <third> owns <c> <thing.s>, <who> <a> and <other> <b>. How many more does <who> own than <other>?
      - <third> finds <c> <thing.s>. What is the difference between <who>'s <a> <thing.s> and <other>'s <b>?
      - While <third> has <c> <thing.s>, how many more are <who>'s <a> than <other>'s <b>?
  times_selected_person:
    topic: relevant-numbers
    variables: {base: 2..12, extra: 2..9}
    names: {who: person, other: person, third: person, thing: thing}
    constraints: [base != extra]
    answer: 2 * base
    check: answer - base == base
    wordings:
      - <third> has <extra> <thing.s> and <who> has <base>. <other> has twice as many as <who>. How many does <other> have?
      - <third> owns <extra> <thing.s>. <other> owns double <who>'s <base>. How many does <other> own?
      - <who> finds <base> <thing.s> and <third> <extra>. What is twice the number that <who> finds?
      - <who> has <extra> hats and <base> <thing.s>, then doubles the <thing.s>. How many <thing.s> are there now?
  shortfall_ignoring_time:
    topic: relevant-numbers
    variables: {days: 2..6, goal: [8, 10, 12, 15, 20], done: 2..6}
    names: {who: person, thing: thing}
    answer: goal - done
    check: done + answer == goal
    wordings:
      - After <days> days, <who> has <done> <thing.s> and wants <goal> in all. How many more <thing.s> does <who> need?
      - <who> has <days> days to make <goal> <thing.s> and has made <done>. How many <thing.s> are left to make?
      - In <days> days, <who> sold <done> of <goal> <thing.s>. How many <thing.s> are left to sell?
      - An order due in <days> days needs <goal> <thing.s>. <who> has <done>. How many more <thing.s> are needed?
