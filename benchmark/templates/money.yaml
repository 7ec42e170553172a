format_version: 1
templates:
  total_of_two_prices:
    group: whole_from_parts
    topic: money
    variables: {first: 3..15, second: 2..9}
    names: {who: person, item: product, extra: product}
    answer: first + second
    check: answer - first == second
    wordings:
      - A <item> costs <first> dollars and a <extra> costs <second> dollars. How many dollars do both cost together?
      - <who> buys a <item> for <first> dollars and a <extra> for <second> dollars. How much does <who> spend?
      - What is the total price of a <extra> at <second> dollars and a <item> at <first> dollars?
      - <who> pays <first> dollars for a <item>, then <second> dollars for a <extra>. Find the total paid.
  change_from_bill:
    topic: money
    variables: {price: 2..9, bill: [5, 10, 15]}
    names: {who: person, item: product}
    constraints: [price < bill - 1]
    answer: bill - price
    check: price + answer == bill
    wordings:
      - <who> has <bill> dollars and buys a <item> for <price> dollars. How many dollars does <who> have left as change?
      - A <item> costs <price> dollars. How much change is left from <bill> dollars?
      - <who> spends <price> dollars on a <item> out of <bill> dollars. How many dollars of change are left?
      - How many dollars of change remain from <bill> dollars after spending <price> dollars on a <item>?
  cost_of_several:
    group: equal_groups_total
    topic: money
    variables: {price: 2..10, count: 2..6}
    names: {who: person, item: product}
    answer: price * count
    check: sum(price for _ in range(count)) == answer
    wordings:
      - One <item> costs <price> dollars. How many dollars do <count> <item.s> cost?
      - <who> buys <count> <item.s> at <price> dollars each. How much does <who> pay?
      - What is the total cost of <count> <item.s> priced at <price> dollars apiece?
      - A shop sells <count> <item.s> for <price> dollars each. How many dollars does it take in?
  profit_on_sale:
    topic: money
    variables: {cost: [2, 3, 4, 5, 10], sale: 5..15}
    names: {who: person, item: product}
    constraints: [sale > cost]
    answer: sale - cost
    check: cost + answer == sale
    wordings:
      - <who> buys a <item> for <cost> dollars and sells it for <sale> dollars. What is the profit in dollars?
      - A <item> sells for <sale> dollars and costs <cost> dollars to make. How many dollars is the profit?
      - How much profit is made on a <item> bought for <cost> dollars and sold for <sale> dollars?
      - <who> gets <sale> dollars for a <item> that cost <cost> dollars. How many dollars does <who> gain?
  price_for_profit:
    topic: money
    variables: {cost: 3..12, profit: 2..5}
    names: {who: person, item: product}
    answer: cost + profit
    check: answer - cost == profit
    wordings:
      - <who> buys a <item> for <cost> dollars and sells it at a profit of <profit> dollars. What is the selling price?
      - A <item> costs <cost> dollars to make. What selling price gives a profit of <profit> dollars?
      - To gain <profit> dollars on a <item> bought for <cost> dollars, how much must <who> charge?
      - A shop adds a markup of <profit> dollars to a <item> that cost <cost> dollars. What is the new price?
  price_after_coupon:
    group: take_away
    topic: money
    variables: {price: 12..50, coupon: 2..10}
    names: {who: person, item: product}
    answer: price - coupon
    check: answer + coupon == price
    wordings:
      - A <item> costs <price> dollars. <who> has a coupon for <coupon> dollars off. How much does <who> pay?
      - What is the price of a <item> marked <price> dollars after a discount of <coupon> dollars?
      - A shop takes <coupon> dollars off a <item> priced at <price> dollars. What is the new price?
      - The price of a <item> drops by <coupon> dollars from <price> dollars. How many dollars is it now?
  bill_split_in_two:
    group: equal_shares
    topic: money
    variables: {share: 4..50}
    names: {who: person, other: person}
    steps: {bill: 2 * share}
    answer: bill / 2
    check: answer + answer == bill
    wordings:
      - <who> and <other> split a bill of <bill> dollars equally. How many dollars does each pay?
      - A meal costs <bill> dollars, shared evenly by <who> and <other>. How many dollars does <who> pay?
      - How many dollars does each pay when <who> and <other> share a cost of <bill> dollars equally?
      - <who> and <other> pay equal parts of a fare of <bill> dollars. What is <other>'s part in dollars?
  price_per_item:
    group: equal_shares
    topic: money
    variables: {price: 2..12, count: 2..8}
    names: {who: person, item: product}
    steps: {total: price * count}
    answer: total / count
    check: answer * count == total
    wordings:
      - <count> identical <item.s> cost <total> dollars. How many dollars does one <item> cost?
      - <who> pays <total> dollars for <count> equally priced <item.s>. What is the price of each?
      - What is the cost per <item> if a set of <count> costs <total> dollars?
      - A bill for <count> identical <item.s> comes to <total> dollars. Find the price of one.
  cost_of_one_more:
    topic: money
    variables: {price: 2..10, count: 2..6}
    names: {who: person, item: product}
    steps: {total: price * count}
    answer: total + price
    check: answer == sum(price for _ in range(count + 1))
    wordings:
      - <count> <item.s> at <price> dollars each cost <total> dollars. What is the total with one more <item>?
      - <who> has spent <total> dollars on <count> <item.s> and buys another for <price> dollars. What is the total spent?
      - A bill for <count> <item.s> is <total> dollars. What is the bill after adding one <item> at <price> dollars?
      - <who> pays <total> dollars for <count> <item.s> and <price> dollars for an extra one. Find the total paid.
  double_the_order:
    topic: money
    variables: {count: 2..5, total: [4, 5, 6, 8, 10, 12, 15, 20, 25, 30]}
    names: {who: person, item: product}
    answer: 2 * total
    check: answer / (2 * count) == total / count
    wordings:
      - <count> <item.s> cost <total> dollars. How many dollars do twice as many <item.s> cost?
      - <who> pays <total> dollars for a pack of <count> <item.s>. What do two packs cost?
      - An order of <count> <item.s> costs <total> dollars. What is the cost if the order is doubled?
      - What do two sets of <item.s> cost, if one set of <count> costs <total> dollars?
  amount_handed_over:
    group: start_before_loss
    topic: money
    variables: {price: 3..15, change: 2..7}
    names: {who: person, item: product}
    constraints: [(price + change) % 5 == 0 or price + change < 13]
    answer: price + change
    check: answer - price == change
    wordings:
      - <who> buys a <item> for <price> dollars and gets <change> dollars in change. How much did <who> hand over?
      - The change on a <item> costing <price> dollars is <change> dollars. How many dollars were given to the cashier?
      - A cashier keeps <price> dollars for a <item> and returns <change> dollars. How much did the cashier receive at first?
      - How many dollars did <who> hand over, if a <item> cost <price> dollars and the change was <change> dollars?
