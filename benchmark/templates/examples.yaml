format_version: 1
templates:
  take_away:
    topic: one-step
    variables: {start: 8..60, eaten: 2..9}
    names: {who: person, food: food}
    constraints: [eaten < start]
    answer: start - eaten
    check: answer + eaten == start
    wordings:
      - <who> has <start> <food.s> and eats <eaten>. How many are left?
      - <who> eats <eaten> of <start> <food.s>. How many <food.s> remain?
      - After <who> eats <eaten> of the <start> <food.s>, how many are left?
      - There were <start> <food.s> before <who> ate <eaten>. How many are there now?
    domains:
      - A pond has <start> ducks and <eaten> fly away. How many are left?
      - A rope is <start> meters long and <eaten> meters are cut off. How many meters are left?
      - A bus has <start> riders and <eaten> get off. How many are left?
  equal_shares:
    topic: one-step
    variables: {each: 2..12, count: 2..9}
    names: {thing: thing, people: people}
    steps: {total: each * count}
    answer: total / count
    check: sum(answer for _ in range(count)) == total
    wordings:
      - <count> <people.s> share <total> <thing.s> equally. How many does each get?
      - If <total> <thing.s> are split evenly among <count> <people.s>, how many does each get?
      - How many <thing.s> does each <people> get when <count> <people.s> share <total> equally?
      - Divide <total> <thing.s> equally among <count> <people.s>. How many does each receive?
