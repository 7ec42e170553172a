format_version: 1
templates:
  join_result:
    topic: one-step
    variables: {start: 5..40, found: 2..9}
    names: {who: person, thing: thing}
    answer: start + found
    check: answer - found == start
    wordings:
      - <who> has <start> <thing.s> and finds <found> more. How many <thing.s> does <who> have now?
      - After adding <found> <thing.s> to a collection of <start>, how many <thing.s> does <who> have?
      - <who> is given <found> <thing.s> and already had <start>. How many <thing.s> does <who> have in all?
      - How many <thing.s> will <who> have after starting with <start> and getting <found> more?
    domains:
      - A bus has <start> riders and <found> more get on. How many riders are there now?
      - A tree is <start> feet tall and grows <found> feet. How many feet tall is it now?
      - A tank holds <start> liters and <found> liters are added. How many liters does it hold now?
  whole_from_parts:
    topic: one-step
    variables: {boys: 5..25, girls: 5..25}
    names: {place: [class, club, camp, band, park, library, gym, playground]}
    answer: boys + girls
    check: answer - boys == girls
    wordings:
      - There are <boys> boys and <girls> girls in a <place>. How many children are there in total?
      - How many children are in a <place> with <girls> girls and <boys> boys?
      - The children in a <place> are <boys> boys and <girls> girls. How many children is that?
      - A <place> has <girls> girls. The <place> also has <boys> boys. Find the total number of children.
    domains:
      - A farm has <boys> cows and <girls> goats. How many animals is that in total?
      - A vase holds <boys> roses and <girls> tulips. How many flowers is that in total?
      - A train has <boys> seated and <girls> standing passengers. How many passengers are there?
  compare_difference:
    topic: one-step
    variables: {small: 2..12, big: 6..20}
    names: {who: person, other: person, thing: thing}
    constraints: [big > small + 1]
    answer: big - small
    check: small + answer == big
    wordings:
      - <who> has <big> <thing.s> and <other> has <small>. How many more <thing.s> does <who> have than <other>?
      - <other> has <small> <thing.s> and <who> has <big>. How many fewer <thing.s> does <other> have than <who>?
      - What is the difference between <who>'s <big> <thing.s> and <other>'s <small> <thing.s>?
      - <who> owns <big> <thing.s>, while <other> owns <small>. By how many <thing.s> is <who> ahead?
    domains:
      - A pine is <big> meters tall and a birch <small> meters. How many meters taller is the pine?
      - One team scored <big> points and the other <small>. By how many points did the winners win?
      - A dog weighs <big> pounds and a cat <small> pounds. How many pounds heavier is the dog?
  compare_larger_unknown:
    topic: one-step
    variables: {base: 4..30, more: 2..9}
    names: {who: person, other: person, thing: thing}
    answer: base + more
    check: answer - base == more
    wordings:
      - <who> has <base> <thing.s>. <other> has <more> more than <who>. How many <thing.s> does <other> have?
      - <other> has <more> more <thing.s> than <who>, who has <base>. How many does <other> have?
      - If <who> owns <base> <thing.s> and <other> owns <more> more than that, how many does <other> own?
      - How many <thing.s> does <other> have, if that is <more> more than <who>'s <base>?
  compare_smaller_unknown:
    topic: one-step
    variables: {base: 5..12, fewer: 2..4}
    names: {who: person, other: person, thing: thing}
    constraints: [answer > 1]
    answer: base - fewer
    check: answer + fewer == base
    wordings:
      - <who> has <base> <thing.s>. <other> has <fewer> fewer than <who>. How many <thing.s> does <other> have?
      - <other> has <fewer> fewer <thing.s> than <who>. <who> has <base> <thing.s>. How many does <other> have?
      - <who> found <base> <thing.s>, and <other> found <fewer> fewer. How many <thing.s> did <other> find?
      - If <who> buys <base> <thing.s> and <other> buys <fewer> fewer <thing.s>, how many does <other> buy?
  missing_part:
    topic: one-step
    variables: {part: 2..10, total: 8..20}
    names: {thing: thing, colour: colour, rest: colour}
    constraints: [total > part + 1]
    answer: total - part
    check: part + answer == total
    wordings:
      - Of <total> <thing.s>, <part> are <colour> and the rest are <rest>. How many are <rest>?
      - A box holds <total> <thing.s>, each <colour> or <rest>. If <part> are <colour>, how many are <rest>?
      - There are <part> <colour> <thing.s> and some <rest> ones, <total> in all. How many are <rest>?
      - How many of <total> <thing.s> are <rest>, if all but the <part> <colour> ones are <rest>?
    domains:
      - A class has <total> children, and <part> are boys. How many are girls?
      - A team played <total> games, won <part> and lost the rest. How many games did it lose?
      - A car park has <total> spaces, and <part> are taken. How many spaces are free?
  missing_gain:
    topic: one-step
    variables: {start: 2..6, end: 5..10}
    names: {who: person, thing: thing}
    constraints: [end > start + 1]
    answer: end - start
    check: start + answer == end
    wordings:
      - <who> had <start> <thing.s>, bought some more and now has <end>. How many <thing.s> did <who> buy?
      - <who> has <end> <thing.s> today and had <start> yesterday. How many more <thing.s> does <who> have today?
      - <who> now has <end> <thing.s> but started with <start>. How many more <thing.s> did <who> get?
      - How many more <thing.s> did <who> collect to go from <start> <thing.s> to <end>?
    domains:
      - The temperature rose from <start> degrees to <end> degrees. By how many degrees did it rise?
      - A plant grew from <start> inches to <end> inches. How many inches did it grow?
      - A club went from <start> members to <end>, and nobody left. How many joined?
  missing_loss:
    topic: one-step
    variables: {start: 5..12, left: 2..5}
    names: {who: person, food: food}
    constraints: [start > left + 1]
    answer: start - left
    check: start - answer == left
    wordings:
      - <who> had <start> <food.s>, ate some and has <left> left. How many <food.s> did <who> eat?
      - Only <left> of <who>'s <start> <food.s> are left. How many <food.s> are gone?
      - <who> had <start> <food.s> and gave some away. Now <who> has <left>. How many were given away?
      - <who> bought <start> <food.s> and ate all but <left>. How many <food.s> did <who> eat?
  start_before_loss:
    topic: one-step
    variables: {given: 2..9, left: 2..15}
    names: {who: person, thing: thing}
    answer: left + given
    check: answer - given == left
    wordings:
      - <who> gave away <given> <thing.s> and has <left> left. How many <thing.s> did <who> have at first?
      - After losing <given> <thing.s>, <who> has <left>. How many <thing.s> did <who> start with?
      - <who> still has <left> <thing.s> after selling <given>. How many did <who> have before the sale?
      - How many <thing.s> did <who> have originally, if <given> were lost and <left> remain?
  equal_groups_total:
    topic: one-step
    variables: {count: 2..9, each: 2..12}
    names: {box: container, food: food}
    answer: count * each
    check: sum(each for _ in range(count)) == answer
    wordings:
      - There are <count> <box.s> with <each> <food.s> in each. How many <food.s> are there in total?
      - Each <box> holds <each> <food.s>. How many <food.s> are in <count> <box.s>?
      - How many <food.s> does it take to fill <count> <box.s> with <each> each?
      - A grocer packs <each> <food.s> per <box> and fills <count> <box.s>. How many <food.s> are packed?
    domains:
      - A league has <count> teams of <each> players. How many players are there?
      - A book has <count> chapters of <each> pages each. How many pages does it have?
      - A house has <count> floors with <each> rooms on each. How many rooms does it have?
  array_total:
    topic: one-step
    variables: {rows: 2..10, columns: 3..12}
    names: {item: [chair|chairs, tree|trees, desk|desks, tile|tiles, stamp|stamps, cabbage|cabbages, tent|tents, stool|stools]}
    answer: rows * columns
    check: len(product(range(rows), range(columns))) == answer
    wordings:
      - Some <item.s> are arranged in <rows> rows and <columns> columns. How many <item.s> are there?
      - How many <item.s> are in a full grid with <columns> columns and <rows> rows?
      - A grid of <item.s> is <columns> <item.s> wide and <rows> <item.s> deep. How many <item.s> does it hold?
      - Find the number of <item.s> in an array of <rows> rows by <columns> columns.
  number_of_groups:
    topic: one-step
    variables: {count: 2..7, each: [2, 3, 5, 10]}
    names: {box: container, food: food}
    steps: {total: count * each}
    answer: total / each
    check: len(range(0, total, each)) == answer
    wordings:
      - Each <box> holds <each> <food.s>. How many <box.s> are needed for <total> <food.s>?
      - There are <total> <food.s> and <each> go in each <box>. How many <box.s> are needed?
      - How many <box.s> of <each> <food.s> can be made from <total> <food.s>?
      - If <total> <food.s> are divided into groups of <each>, how many groups are there?
    domains:
      - <total> players form teams of <each>. How many teams are there?
      - A rope of <total> meters is cut into pieces of <each> meters. How many pieces are there?
      - <total> chairs are set out in rows of <each>. How many rows are there?
  times_as_many:
    topic: one-step
    variables: {base: 2..12, times: 3..6}
    names: {who: person, other: person, thing: thing}
    answer: base * times
    check: answer / base == times
    wordings:
      - <who> has <base> <thing.s>. <other> has <times> times as many. How many <thing.s> does <other> have?
      - <other> has <times> times as many <thing.s> as <who>, who has <base>. How many does <other> have?
      - If <who> owns <base> <thing.s> and <other> owns <times> times that number, how many does <other> own?
      - How many <thing.s> does <other> have, if that is <times> times <who>'s <base>?
    domains:
      - A cat weighs <base> pounds and a dog <times> times as much. How many pounds does the dog weigh?
      - A bush is <base> feet tall and a tree <times> times as tall. How many feet tall is the tree?
      - A child is <base> years old and a cousin <times> times as old. How old is the cousin?
  age_in_future:
    topic: one-step
    variables: {age: 3..12, years: 2..5}
    names: {who: person}
    answer: age + years
    check: len(range(age, answer)) == years
    wordings:
      - <who> is <age> years old. How old will <who> be in <years> years?
      - <who> is now <age>. How old will <who> be after <years> more years?
      - <who> turns <age> today. What will <who>'s age be <years> years from today?
      - If <who> is <age> years old now, what will <who>'s age be <years> years later?
  short_of_goal:
    topic: one-step
    variables: {done: 5..45 by 5, goal: 20..60 by 10}
    names: {who: person}
    constraints: [goal > done]
    answer: goal - done
    check: done + answer == goal
    wordings:
      - <who> has <done> points and needs <goal> in all to win. How many more points does <who> need?
      - It takes <goal> points to win, and <who> has <done>. How many points short is <who>?
      - How many more points must <who> score to get from <done> points to <goal>?
      - <who> is aiming for <goal> points and has scored <done> so far. How many points are still needed?
    domains:
      - A book has <goal> pages and <done> have been read. How many pages are still to be read?
      - A trip is <goal> miles long and <done> miles are done. How many miles are still to go?
      - A puzzle has <goal> pieces and <done> are in place. How many more must be placed?
  unmatched_guests:
    topic: one-step
    variables: {chairs: 3..12, count: 8..20}
    names: {people: people}
    constraints: [count > chairs + 1]
    answer: count - chairs
    check: len([seat for seat in range(count) if seat >= chairs]) == answer
    wordings:
      - There are <count> <people.s> and only <chairs> chairs. How many <people.s> will not get a chair?
      - <chairs> chairs are set out for <count> <people.s>. How many more chairs are needed?
      - <count> <people.s> each want a chair, but there are just <chairs>. How many must stand?
      - How many <people.s> are left without a chair when <count> <people.s> arrive and <chairs> chairs are free?
  one_before:
    topic: one-step
    variables: {number: 3..20}
    names: {who: person}
    answer: number - 1
    check: answer + 1 == number
    wordings:
      - <who> is on page <number>. Which page number comes just before <number>?
      - Which page comes just before page <number> in <who>'s book?
      - <who> turns back one page from page <number>. Which page is <who> on now?
      - <who>'s page number is one less than <number>. What is the page number?
    domains:
      - Tickets are numbered in order. Which ticket number comes just before <number>?
      - A lift goes down one floor from floor <number>. Which floor is it on now?
      - Seats are numbered in order. Which seat number comes right before seat <number>?
  nothing_taken:
    topic: one-step
    variables: {start: 3..60}
    names: {who: person, food: food}
    answer: start
    check: len(range(answer)) == start
    wordings:
      - <who> has <start> <food.s> and eats none of them. How many <food.s> are left?
      - None of <who>'s <start> <food.s> get eaten. How many <food.s> remain?
      - <who> tries to sell <start> <food.s>, but nobody buys any. How many does <who> still have?
      - How many <food.s> are left if <who> starts with <start> and gives away zero?
  same_number_as:
    topic: one-step
    variables: {count: 3..60}
    names: {who: person, other: person, thing: thing}
    answer: count
    check: set(range(answer)) == set(range(count))
    wordings:
      - <who> has <count> <thing.s>. <other> has just as many. How many <thing.s> does <other> have?
      - <other> has the same number of <thing.s> as <who>, who has <count>. How many does <other> have?
      - <who> and <other> own equally many <thing.s>. If <who> owns <count>, how many does <other> own?
      - How many <thing.s> does <other> have, if that is neither more nor fewer than <who>'s <count>?
  one_each:
    topic: one-step
    variables: {count: 3..40}
    names: {people: people, food: food}
    answer: count
    check: sum(1 for _ in range(count)) == answer
    wordings:
      - Each of <count> <people.s> gets one <food>. How many <food.s> are handed out?
      - How many <food.s> are needed to give <count> <people.s> one each?
      - There are <count> <people.s>, and every <people> eats one <food>. How many <food.s> are eaten?
      - With one <food> per <people>, how many <food.s> do <count> <people.s> need?
  everything_taken:
    topic: one-step
    variables: {start: 3..40}
    names: {who: person, other: person, thing: thing}
    answer: start
    check: start - answer == 0
    wordings:
      - <who> has <start> <thing.s> and gives them all to <other>. How many <thing.s> does <other> receive?
      - <who> had <start> <thing.s>, sold some and has none left. How many <thing.s> did <who> sell?
      - How many <thing.s> must <who> give away to go from <start> to zero?
      - <who> loses every one of <start> <thing.s>. How many <thing.s> are lost?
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
