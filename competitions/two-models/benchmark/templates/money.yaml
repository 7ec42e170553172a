format_version: 1
templates:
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
  price_after_discount:
    topic: money
    variables: {price: [10, 20, 40, 50, 100, 200], percent: [10, 20, 50]}
    names: {who: person, item: product}
    steps: {discount: price * percent / 100}
    answer: price - discount
    check: answer / price == (100 - percent) / 100
    wordings:
      - A <item> costs <price> dollars. What is the price in dollars after a <percent> percent discount?
      - A <item> priced at <price> dollars is <percent> percent off. What is the sale price in dollars?
      - <who> gets <percent> percent off a <item> marked <price> dollars. How many dollars does <who> pay?
      - The price of a <item> falls by <percent> percent from <price> dollars. What is the new price in dollars?
