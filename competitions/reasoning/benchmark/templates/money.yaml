format_version: 2
templates:
  winter_clothes_receipt:
    topic: two-step
    variables: {scarf: 6..18, hat: 6..18, coat: 25..45}
    names: {who: person, other: person}
    steps: {accessories: scarf + hat}
    answer: accessories + coat
    check: answer - coat - hat == scarf
    story:
      facts:
        - <who> buys a scarf for <scarf> dollars.
        - <who> buys a wool hat for <hat> dollars.
        - <who> buys a winter coat for <coat> dollars.
      question: How many dollars does <who> spend on the scarf, hat and coat together?
      asides:
        - <other> spends <extra> dollars on a pair of mittens.
        - Last summer, <who> spent <extra> dollars on sandals.
        - A belt in the shop window is priced at <extra> dollars.
      indirect:
        hat: <other> buys a cap for <below> dollars, and <who> buys a wool hat for <gap> dollars more than that.
        coat: <other> buys a jacket for <above> dollars, and <who> buys a winter coat for <gap> dollars less than that.
      sequels:
        - text: At the checkout, a coupon takes <extra> dollars off the total. How many dollars does <who> pay?
          answer: answer - extra
        - text: <who> pays another <extra> dollars to have the clothes delivered. How many dollars does <who> pay in all?
          answer: answer + extra
      larger: {scarf: 31..69, hat: 25..79, coat: 140..480}
  piggy_bank_birthday:
    topic: two-step
    variables: {start: 6..30, gift: 6..20, spent: 3..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {filled: start + gift}
    answer: filled - spent
    check: answer + spent - gift == start
    story:
      facts:
        - On Monday morning, <who>'s piggy bank holds <start> dollars.
        - On Tuesday, <who> puts <gift> dollars of birthday money into the piggy bank.
        - On Wednesday, <who> takes <spent> dollars out of the piggy bank.
      question: How many dollars are in <who>'s piggy bank on Wednesday night?
      asides:
        - <other> keeps <extra> dollars in a sock drawer.
        - A year ago, <who>'s piggy bank held <extra> dollars.
        - A yo-yo costs <extra> dollars at the toy store.
      indirect:
        start: On Monday morning, <other>'s wallet holds <above> dollars, and <who>'s piggy bank holds <gap> dollars less than that.
        gift: On Tuesday, <other> spends <below> dollars, and <who> puts <gap> dollars more than that into the piggy bank.
      sequels:
        - text: On Thursday, <who> drops <extra> more dollars into the piggy bank. How many dollars does the piggy bank hold after that?
          answer: answer + extra
        - text: On Thursday, <who> divides all the money in the piggy bank equally among <extra> envelopes. How many dollars go into each envelope?
          answer: answer / extra
      larger: {start: 110..390, gift: 25..150, spent: 21..99}
  umbrella_shop_restock:
    topic: two-step
    variables: {stock: 15..40, sold: 6..14, delivered: 6..25}
    constraints: [unsold > 1]
    steps: {unsold: stock - sold}
    answer: unsold + delivered
    check: answer - delivered + sold == stock
    story:
      facts:
        - A corner shop opens the day with <stock> umbrellas in stock.
        - During the rainy morning, the corner shop sells <sold> umbrellas.
        - At noon, a van delivers <delivered> new umbrellas to the corner shop.
      question: How many umbrellas does the corner shop have right after the noon delivery?
      asides:
        - A kiosk at the station has <extra> umbrellas for sale.
        - On one day last spring, the corner shop sold <extra> umbrellas.
        - A hotel across town keeps <extra> umbrellas for its guests.
      indirect:
        sold: During the rainy morning, a kiosk sells <below> umbrellas, and the corner shop sells <gap> more than the kiosk.
        delivered: At noon, a van delivers <above> umbrellas to a mall and <gap> fewer than that to the corner shop.
      sequels:
        - text: In the afternoon, the corner shop sells <extra> more umbrellas. How many umbrellas does it have left?
          answer: answer - extra
        - text: Each umbrella is priced at <extra> dollars. How many dollars is the corner shop's umbrella stock worth right after the noon delivery?
          answer: answer * extra
      larger: {stock: 150..400, sold: 35..140, delivered: 60..240}
  bookstore_gift_card:
    topic: two-step
    variables: {card: 30..60, novel: 6..15, atlas: 8..20}
    names: {who: person, other: person}
    constraints: [balance > 1, answer > 1]
    steps: {balance: card - novel}
    answer: balance - atlas
    check: answer + novel + atlas == card
    story:
      facts:
        - <who> receives a bookstore gift card worth <card> dollars.
        - <who> uses the gift card to buy a novel for <novel> dollars.
        - <who> pays <atlas> dollars for an atlas with the gift card.
      question: How many dollars are left on <who>'s gift card?
      asides:
        - <other> pays <extra> dollars in cash for a comic book.
        - Last year, <who> spent <extra> dollars in cash on poetry books.
        - A cookbook that <who> decides not to buy costs <extra> dollars.
      indirect:
        novel: <who> uses the gift card to buy a novel that costs <gap> dollars less than <other>'s dictionary, which costs <above> dollars.
        atlas: A road map is priced at <below> dollars, but <who> picks an atlas costing <gap> dollars more and pays with the gift card.
      sequels:
        - text: Later, <who> loads <extra> more dollars onto the gift card. How many dollars are on the card now?
          answer: answer + extra
        - text: Later, <who> spends all that is left on the card on bookmarks at <extra> dollars each. How many bookmarks does <who> get?
          answer: answer / extra
      larger: {card: 200..500, novel: 18..45, atlas: 50..140}
  babysitting_with_tip:
    topic: two-step
    variables: {hours: 2..7, rate: 6..12, tip: 2..10}
    names: {who: person, other: person}
    steps: {wage: hours * rate}
    answer: wage + tip
    check: answer - tip == sum(rate for _ in range(hours))
    story:
      facts:
        - <who> babysits for a neighbor for <hours> hours this week.
        - The neighbor pays <who> <rate> dollars an hour.
        - The neighbor adds a tip of <tip> dollars to this week's pay.
      question: How many dollars does <who> get from the neighbor this week?
      asides:
        - <other> earns <extra> dollars for watering an aunt's plants.
        - Last month, <who> got a tip of <extra> dollars from another family.
        - <who> plans to babysit for <extra> hours next month.
      indirect:
        rate: <other> earns <above> dollars an hour at a cafe, and the neighbor pays <who> <gap> dollars an hour less than that.
        hours: This week, <who> babysits for a neighbor for <gap> fewer hours than <other> works at a cafe, and <other> works <above> hours.
      sequels:
        - text: <who> spends <extra> dollars of this week's babysitting money on a snack. How many dollars of that money are left?
          answer: answer - extra
        - text: This week, <who> also earns <extra> dollars by washing a car. How many dollars does <who> earn this week in all?
          answer: answer + extra
      larger: {hours: 11..30, rate: 14..28, tip: 15..60}
  kayak_rental_coupon:
    topic: two-step
    variables: {hours: 2..6, rate: 5..12, coupon: 2..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {charge: hours * rate}
    answer: charge - coupon
    check: (answer + coupon) / hours == rate
    story:
      facts:
        - <who> rents a kayak at a lake for <hours> hours.
        - Renting the kayak costs <rate> dollars an hour.
        - A coupon takes <coupon> dollars off <who>'s total kayak bill.
      question: How many dollars does <who> pay for the kayak rental?
      asides:
        - <other> pays <extra> dollars to rent a paddleboard.
        - Last summer, <who> paid <extra> dollars for a ferry ride.
        - A rowboat at the lake rents for <extra> dollars an hour.
      indirect:
        rate: Renting a sailboat costs <above> dollars an hour, and renting the kayak costs <gap> dollars an hour less.
        coupon: <other>'s coupon is worth <above> dollars, and <who>'s coupon takes <gap> dollars less than that off the total kayak bill.
      sequels:
        - text: <who> also pays <extra> dollars to rent a life jacket. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: The final kayak bill is split equally among <extra> people. How many dollars does each person pay?
          answer: answer / extra
      larger: {hours: 11..24, rate: 14..35, coupon: 12..60}
  school_raffle_takings:
    topic: two-step
    variables: {parents: 6..15, teachers: 2..9, price: 2..5}
    steps: {tickets: parents + teachers}
    answer: tickets * price
    check: answer == parents * price + teachers * price
    story:
      facts:
        - A school sells <parents> raffle tickets to parents this year.
        - Teachers buy <teachers> of the school's raffle tickets this year.
        - Each of the school's raffle tickets costs <price> dollars.
      question: How many dollars does the school collect from parents and teachers in this year's raffle?
      asides:
        - A tennis club sells <extra> tickets for its own raffle.
        - Last year, the school sold <extra> raffle tickets to visitors.
        - The school still has <extra> unsold raffle tickets in a drawer.
      indirect:
        parents: Last year a school sold <below> raffle tickets to parents, and this year it sells them <gap> more than that.
        teachers: This year, teachers buy <gap> fewer of the school's raffle tickets than the <above> they bought last year.
      sequels:
        - text: The school pays <extra> dollars for a prize out of this year's raffle money. How many dollars of that money remain?
          answer: answer - extra
        - text: A visitor adds a gift of <extra> dollars to this year's raffle money. How many dollars does the school collect in all?
          answer: answer + extra
      larger: {parents: 45..160, teachers: 12..48, price: 6..15}
  discounted_desk_lamps:
    topic: two-step
    variables: {regular: 10..20, discount: 2..7, lamps: 2..7}
    names: {who: person, other: person}
    constraints: [reduced > 1]
    steps: {reduced: regular - discount}
    answer: reduced * lamps
    check: answer + discount * lamps == regular * lamps
    story:
      facts:
        - The regular price of a desk lamp is <regular> dollars.
        - Today, a sale takes <discount> dollars off each desk lamp.
        - <who> buys <lamps> desk lamps for an office during today's sale.
      question: How many dollars does <who> pay for the desk lamps today?
      asides:
        - <other> buys <extra> desk lamps at a different store.
        - Last winter, the store took <extra> dollars off each heater.
        - A night light at the store costs <extra> dollars.
      indirect:
        regular: The regular price of a desk lamp is <gap> dollars less than that of a floor lamp, which is <above> dollars.
        lamps: During today's sale, <other> buys <above> desk lamps, and <who> buys <gap> fewer desk lamps than <other>.
      sequels:
        - text: <who> also buys a pack of bulbs for <extra> dollars. How many dollars does <who> spend in all today?
          answer: answer + extra
        - text: The cost of <who>'s desk lamps is split into <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {regular: 45..120, discount: 11..29, lamps: 12..30}
  wholesale_soap_cartons:
    topic: two-step
    variables: {cartons: 2..5, bars: 3..8, price: 2..3}
    steps: {soaps: cartons * bars}
    answer: soaps * price
    check: answer == sum(bars * price for _ in range(cartons))
    story:
      facts:
        - A pharmacy orders <cartons> cartons of lavender soap today.
        - Each carton of lavender soap contains <bars> bars.
        - The pharmacy pays <price> dollars for each bar of lavender soap.
      question: How many dollars does the pharmacy pay for today's order of lavender soap?
      asides:
        - A hotel orders <extra> cartons of soap for its bathrooms.
        - Last month, the pharmacy sold <extra> bars of lemon soap.
        - A bottle of shampoo costs <extra> dollars at the pharmacy.
      indirect:
        cartons: Today, a supermarket orders <above> cartons of lavender soap, and a pharmacy orders <gap> fewer cartons than that.
        bars: A carton of lemon soap contains <above> bars, which is <gap> more than each carton of lavender soap contains.
      sequels:
        - text: The supplier adds <extra> dollars for shipping today's order. How many dollars does the pharmacy pay including shipping?
          answer: answer + extra
        - text: The supplier takes <extra> dollars off the total for today's order. How many dollars does the pharmacy pay after the discount?
          answer: answer - extra
      larger: {cartons: 11..20, bars: 12..36, price: 4..6}
  roommate_internet_share:
    topic: two-step
    variables: {bill: 20..60, roommates: 2..6, phone: 8..25}
    names: {who: person, other: person}
    constraints: [bill % roommates == 0, share > 1]
    steps: {share: bill / roommates}
    answer: share + phone
    check: (answer - phone) * roommates == bill
    story:
      facts:
        - This month's internet bill for an apartment is <bill> dollars.
        - The internet bill is split equally among <roommates> roommates, including <who>.
        - <who> alone pays a phone bill of <phone> dollars this month.
      question: How many dollars does <who> pay for internet and phone this month?
      asides:
        - <other>, who lives across town, pays a phone bill of <extra> dollars.
        - Last year, <who> paid <extra> dollars for a phone charger.
        - A bakery downstairs pays <extra> dollars a month for its own phone line.
      indirect:
        bill: An apartment's internet bill was <below> dollars last month and is <gap> dollars higher this month.
        phone: This month, <who> alone pays a phone bill that is <gap> dollars less than last month's phone bill of <above> dollars.
      sequels:
        - text: <who> also pays <extra> dollars for water this month. How many dollars does <who> pay for internet, phone and water together?
          answer: answer + extra
        - text: <who>'s employer pays back <extra> dollars of this month's internet and phone costs. How many dollars do they cost <who> in the end?
          answer: answer - extra
      larger: {bill: 120..360, roommates: 4..9, phone: 35..120}
  waiter_tip_jar:
    topic: two-step
    variables: {jar: 24..72, waiters: 2..6, fare: 2..9}
    names: {who: person}
    constraints: [jar % waiters == 0, share > 1, answer > 1]
    steps: {share: jar / waiters}
    answer: share - fare
    check: (answer + fare) * waiters == jar
    story:
      facts:
        - At closing time, a diner's tip jar holds <jar> dollars.
        - The diner's tips are shared equally among <waiters> waiters, including <who>.
        - <who> pays <fare> dollars of tonight's tip money for a ride home.
      question: How many dollars of tonight's tip money does <who> have left?
      asides:
        - The tip jar at a nearby barbershop holds <extra> dollars.
        - Last Sunday, <who> spent <extra> dollars on a ride to the beach.
        - A slice of pie at the diner costs <extra> dollars.
      indirect:
        jar: At closing time, a cafe's tip jar holds <below> dollars, and a diner's tip jar holds <gap> dollars more.
        fare: A taxi would cost <above> dollars, but <who> rides home for <gap> dollars less, paying with tonight's tip money.
      sequels:
        - text: At home, <who> puts what is left of tonight's tips into a tin holding <extra> dollars. How many dollars are in the tin now?
          answer: answer + extra
        - text: <who> spends what is left of tonight's tips on muffins at <extra> dollars each. How many muffins does <who> get?
          answer: answer / extra
      larger: {jar: 240..900, waiters: 6..14, fare: 12..38}
  cabin_rent_split:
    topic: two-step
    variables: {rent: 30..80, cleaning: 6..20, friends: 2..8}
    constraints: [total % friends == 0, answer > 1]
    steps: {total: rent + cleaning}
    answer: total / friends
    check: answer * friends - cleaning == rent
    story:
      facts:
        - The rent for a lakeside cabin is <rent> dollars for the weekend.
        - The lakeside cabin has an added cleaning fee of <cleaning> dollars.
        - A group of <friends> friends splits the lakeside cabin's whole cost equally.
      question: How many dollars does each friend pay for the lakeside cabin?
      asides:
        - A tent site up the road costs <extra> dollars for the weekend.
        - Last year, the friends paid <extra> dollars to park at a beach.
        - A family staying at a motel pays a pet fee of <extra> dollars.
      indirect:
        rent: A mountain lodge rents for <above> dollars for the weekend, and a lakeside cabin rents for <gap> dollars less.
        cleaning: The lakeside cabin has an added cleaning fee that is <gap> dollars more than a motel's fee of <below> dollars.
      sequels:
        - text: Each friend also pays <extra> dollars for food. How many dollars does each friend pay in all?
          answer: answer + extra
        - text: After the weekend, the owner refunds <extra> dollars to each friend. How many dollars does the cabin cost each friend in the end?
          answer: answer - extra
      larger: {rent: 400..1500, cleaning: 45..160, friends: 6..14}
  guitar_installment_plan:
    topic: two-step
    variables: {price: 40..90, deposit: 6..30, payments: 2..8}
    names: {who: person, other: person}
    constraints: [owed > 1, owed % payments == 0, answer > 1]
    steps: {owed: price - deposit}
    answer: owed / payments
    check: deposit + sum(answer for _ in range(payments)) == price
    story:
      facts:
        - <who> buys a used guitar for <price> dollars.
        - <who> pays <deposit> dollars of the guitar's price up front.
        - The guitar's unpaid balance is divided into <payments> equal monthly payments.
      question: How many dollars is each of <who>'s monthly payments for the guitar?
      asides:
        - <other> pays <extra> dollars a month for a keyboard.
        - Two summers ago, <who> bought a harmonica for <extra> dollars.
        - A music stand in the same shop costs <extra> dollars.
      indirect:
        price: <who> buys a used guitar for <gap> dollars less than the <above> dollars that <other> pays for a banjo.
        deposit: <other> pays <below> dollars up front for a drum, and <who> pays <gap> dollars more than that up front for the guitar.
      sequels:
        - text: The shop adds a fee of <extra> dollars to each monthly payment. How many dollars is each payment with the fee?
          answer: answer + extra
        - text: An uncle covers <extra> dollars of each monthly payment. How many dollars of each payment are left for <who> to cover?
          answer: answer - extra
      larger: {price: 400..1400, deposit: 60..250, payments: 10..24}
  walkathon_blanket_fund:
    topic: two-step
    variables: {miles: 3..9, pledge: 3..12, blanket: 4..9}
    names: {who: person, other: person}
    constraints: [raised % blanket == 0, answer > 1, pledge != blanket and miles != blanket]
    steps: {raised: miles * pledge}
    answer: raised / blanket
    check: answer * blanket == sum(pledge for _ in range(miles))
    story:
      facts:
        - <who> walks <miles> miles in this year's charity walk.
        - Sponsors give a total of <pledge> dollars for each mile <who> walks.
        - All the money <who> raises buys blankets at <blanket> dollars each.
      question: How many blankets does <who>'s money from this year's walk buy?
      asides:
        - <other> walks <extra> miles to raise money for a different charity.
        - In last year's charity walk, <who> walked <extra> miles.
        - A church in town collects <extra> used blankets.
      indirect:
        miles: In this year's charity walk, <other> walks <above> miles, and <who> walks <gap> fewer miles than <other>.
        pledge: <other> raises <above> dollars per mile, and sponsors give <who> a total of <gap> dollars less per mile than that.
      sequels:
        - text: The store adds <extra> free blankets to those bought with <who>'s money. How many blankets is that in all?
          answer: answer + extra
        - text: Each blanket bought with <who>'s money weighs <extra> pounds. How many pounds do those blankets weigh together?
          answer: answer * extra
      larger: {miles: 12..26, pledge: 25..120, blanket: 12..30}
  velvet_unit_price:
    topic: two-step
    variables: {cost: 6..36, yards: 2..6, wanted: 3..9}
    names: {who: person, other: person}
    constraints: [cost % yards == 0, per_yard > 1, yards != wanted]
    steps: {per_yard: cost / yards}
    answer: per_yard * wanted
    check: answer * yards == cost * wanted
    story:
      facts:
        - A fabric shop charges <cost> dollars for <yards> yards of velvet.
        - Every yard of velvet at the shop has the same price.
        - Today, <who> buys <wanted> yards of velvet at the fabric shop.
      question: How many dollars does <who> pay for the velvet today?
      asides:
        - <other> buys <extra> yards of velvet at a market stall.
        - Last spring, <who> bought <extra> yards of cotton.
        - A pair of scissors at the fabric shop costs <extra> dollars.
      indirect:
        wanted: Today at the fabric shop, <other> buys <above> yards of velvet, and <who> buys <gap> fewer yards of velvet than <other>.
        cost: A fabric shop charges <above> dollars for a roll of silk, and <gap> dollars less than that for <yards> yards of velvet.
      sequels:
        - text: <who> also buys thread for <extra> dollars today. How many dollars does <who> spend on velvet and thread together?
          answer: answer + extra
        - text: The shop takes <extra> dollars off <who>'s total for the velvet. How many dollars does <who> pay after the discount?
          answer: answer - extra
      larger: {cost: 48..240, yards: 12..24, wanted: 25..90}
  library_grant_branches:
    topic: two-step
    variables: {grant: 40..140, branches: 2..5, book: 3..8}
    constraints: [grant % branches == 0, share > 1, share % book == 0, answer > 1]
    steps: {share: grant / branches}
    answer: share / book
    check: answer * book * branches == grant
    story:
      facts:
        - A library fundraiser brings in <grant> dollars this year.
        - The library's fundraiser money is shared equally among <branches> branches.
        - Each branch spends its whole share on books costing <book> dollars each.
      question: How many books does each branch buy with this year's money?
      asides:
        - A museum's fundraiser in another town brings in <extra> dollars.
        - Last year, one of the branches bought <extra> books.
        - A magazine at the newsstand costs <extra> dollars.
      indirect:
        grant: A library fundraiser brought in <below> dollars last year and brings in <gap> dollars more this year.
        book: An atlas costs <above> dollars, but each branch spends its whole share on books that each cost <gap> dollars less than that.
      sequels:
        - text: A publisher also gives each branch <extra> free books. How many new books does each branch get in all?
          answer: answer + extra
        - text: Each branch puts <extra> stickers on every book bought with this year's money. How many stickers does each branch use?
          answer: answer * extra
      larger: {grant: 1200..4800, branches: 4..12, book: 11..25}
  clock_auction_bids:
    topic: two-step
    variables: {opening: 10..40, second_raise: 3..12, third_raise: 6..15}
    steps: {second_bid: opening + second_raise}
    answer: second_bid + third_raise
    check: answer - third_raise - second_raise == opening
    story:
      facts:
        - At an auction, the first bid for a clock is <opening> dollars.
        - The second bid for the clock is <second_raise> dollars above the first.
        - The third bid for the clock is <third_raise> dollars above the second.
      question: How many dollars is the third bid for the clock?
      asides:
        - The first bid for a teapot is <extra> dollars.
        - Many years ago, the clock was sold for <extra> dollars.
        - The auction's printed catalog costs <extra> dollars.
      indirect:
        opening: At an auction, the first bid for a clock is <gap> dollars less than the <above> dollars bid for a mirror.
        third_raise: A bidder raises the price of a vase by <above> dollars, and the third bid raises the clock's price by <gap> dollars less than that.
      sequels:
        - text: A fourth bid for the clock is <extra> dollars above the third. How many dollars is the fourth bid?
          answer: answer + extra
        - text: The clock sells for the third bid, and the auctioneer keeps <extra> dollars of that. How many dollars go to the seller?
          answer: answer - extra
      larger: {opening: 150..900, second_raise: 25..140, third_raise: 30..190}
  wallet_before_market:
    topic: two-step
    variables: {cheese: 6..15, flowers: 4..15, left: 3..25}
    names: {who: person, other: person}
    steps: {spent: cheese + flowers}
    answer: spent + left
    check: answer - cheese - flowers == left
    story:
      facts:
        - At a street market, <who> spends <cheese> dollars on cheese.
        - <who>'s only other purchase at the market is flowers for <flowers> dollars.
        - <who> leaves the market with <left> dollars.
      question: How many dollars did <who> bring to the market?
      asides:
        - <other> brings <extra> dollars to the same market.
        - Last month, <who> spent <extra> dollars at a hardware store.
        - One stall at the market offers honey for <extra> dollars a jar.
      indirect:
        cheese: At a street market, <other> spends <below> dollars on olives, and <who> spends <gap> dollars more than that on cheese.
        left: <other> leaves the market with <above> dollars, which is <gap> dollars more than <who> leaves with.
      sequels:
        - text: Before going to the market, <who> left another <extra> dollars at home. How many dollars did <who> have in all before the market?
          answer: answer + extra
        - text: <other> brought <extra> dollars less to the market than <who> did. How many dollars did <other> bring?
          answer: answer - extra
      larger: {cheese: 35..120, flowers: 25..95, left: 110..380}
  telescope_savings_goal:
    topic: two-step
    variables: {price: 45..90, saved: 10..30, gift: 6..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {funds: saved + gift}
    answer: price - funds
    check: answer + gift + saved == price
    story:
      facts:
        - <who> wants a telescope that costs <price> dollars.
        - <who> has saved <saved> dollars of pocket money for the telescope.
        - A grandparent gives <who> another <gift> dollars for the telescope.
      question: How many more dollars does <who> need to buy the telescope?
      asides:
        - <other> has saved <extra> dollars for a microscope.
        - Last year, <who> spent <extra> dollars on a star chart.
        - A magnifying glass at the same store costs <extra> dollars.
      indirect:
        price: A camera costs <above> dollars, but <who> wants a telescope that costs <gap> dollars less.
        saved: <other> has saved <below> dollars for skates, and <who> has saved <gap> dollars more pocket money than that for the telescope.
      sequels:
        - text: From now on, <who> saves <extra> dollars a week. How many weeks will it take to save the amount still needed?
          answer: answer / extra
        - text: Before <who> can buy it, the telescope's price rises by <extra> dollars. How many more dollars does <who> need now?
          answer: answer + extra
      larger: {price: 450..990, saved: 120..280, gift: 40..150}
  notebook_change_due:
    topic: two-step
    variables: {notebooks: 2..7, price: 2..6, paid: [20,30,40,50]}
    names: {who: person, other: person}
    constraints: [answer > 1, paid < cost + 50]
    steps: {cost: notebooks * price}
    answer: paid - cost
    check: answer + sum(price for _ in range(notebooks)) == paid
    story:
      facts:
        - <who> buys <notebooks> spiral notebooks at a stationery store.
        - Each spiral notebook costs <price> dollars.
        - <who> hands the cashier <paid> dollars for the notebooks.
      question: How many dollars does <who> get back in change?
      asides:
        - The next customer, <other>, buys <extra> spiral notebooks.
        - Last week, <who> spent <extra> dollars at a bakery.
        - A stapler on the top shelf is priced at <extra> dollars.
      indirect:
        notebooks: At a stationery store, <other> buys <above> spiral notebooks, and <who> buys <gap> fewer than <other>.
        price: A leather diary costs <above> dollars, and each spiral notebook costs <gap> dollars less than the diary.
      sequels:
        - text: On the way home, <who> spends <extra> dollars of the change on juice. How many dollars of the change are left?
          answer: answer - extra
        - text: <who> puts the change into a purse that already holds <extra> dollars. How many dollars are in the purse now?
          answer: answer + extra
      larger: {notebooks: 11..24, price: 6..15, paid: [200,250,300,350,400]}
  streaming_bundle_months:
    topic: two-step
    variables: {movies: 6..14, music: 3..9, months: 2..6}
    names: {who: person, other: person}
    steps: {monthly: movies + music}
    answer: monthly * months
    check: answer == movies * months + music * months
    story:
      facts:
        - <who>'s movie subscription costs <movies> dollars a month.
        - <who>'s music subscription costs <music> dollars a month.
        - <who> keeps the movie and music subscriptions for <months> months.
      question: How many dollars does <who> pay for the movie and music subscriptions in all?
      asides:
        - <other> pays <extra> dollars a month for a sports channel.
        - Years ago, <who> paid <extra> dollars a month for a comics app.
        - A cousin of <who> keeps a news subscription for <extra> months.
      indirect:
        movies: <other>'s news subscription costs <below> dollars a month, and <who>'s movie subscription costs <gap> dollars a month more.
        music: <who>'s music subscription costs <gap> dollars a month less than <other>'s, which costs <above> dollars a month.
      sequels:
        - text: <who> also pays a single sign-up fee of <extra> dollars. How many dollars does <who> pay altogether?
          answer: answer + extra
        - text: At the end, <who> gets a single refund of <extra> dollars. How many dollars do the subscriptions cost <who> after the refund?
          answer: answer - extra
      larger: {movies: 15..39, music: 11..24, months: 12..36}
  lifeguard_hourly_pay:
    topic: two-step
    variables: {saturday: 2..8, sunday: 2..8, pay: 40..140}
    names: {who: person, other: person}
    constraints: [pay % hours == 0, answer > 1, answer > 6]
    steps: {hours: saturday + sunday}
    answer: pay / hours
    check: answer * saturday + answer * sunday == pay
    story:
      facts:
        - This Saturday, <who> works <saturday> hours as a lifeguard.
        - This Sunday, <who> works <sunday> hours as a lifeguard.
        - <who> earns <pay> dollars for this weekend, at a fixed hourly rate.
      question: How many dollars does <who> earn per hour as a lifeguard?
      asides:
        - <other> earns <extra> dollars for sweeping the pool deck.
        - Last winter, <who> spent <extra> hours in a first aid course.
        - A day pass for the pool costs <extra> dollars.
      indirect:
        saturday: This Saturday, <who> works as a lifeguard for <gap> fewer hours than the <above> hours that the beach is open.
        pay: For this weekend, <other> earns <above> dollars, and <who>, who has a fixed hourly rate, earns <gap> dollars less.
      sequels:
        - text: Next Friday, <who> works <extra> hours at the same rate. How many dollars does <who> earn that Friday?
          answer: answer * extra
        - text: Next month, <who> gets a raise of <extra> dollars an hour. How many dollars per hour will <who> earn after the raise?
          answer: answer + extra
      larger: {saturday: 11..14, sunday: 10..13, pay: 300..900}
  chipped_mug_shelves:
    topic: two-step
    variables: {delivered: 20..60, chipped: 2..9, shelves: 2..7}
    constraints: [good > 1, good % shelves == 0, answer > 1]
    steps: {good: delivered - chipped}
    answer: good / shelves
    check: answer * shelves + chipped == delivered
    story:
      facts:
        - A gift shop receives a shipment of <delivered> mugs.
        - The gift shop returns <chipped> chipped mugs from the shipment.
        - The shipment's good mugs are spread equally over <shelves> empty shelves.
      question: How many mugs from the shipment go on each shelf?
      asides:
        - A cafe next door orders <extra> mugs of its own.
        - Last year, the gift shop sold <extra> mugs at a fair.
        - The gift shop's owner has <extra> old mugs at home.
      indirect:
        delivered: A diner receives <below> mugs, and a gift shop receives a shipment with <gap> more mugs than that.
        chipped: Last year the gift shop returned <above> chipped mugs, and from this shipment it returns <gap> fewer chipped mugs than that.
      sequels:
        - text: Each mug is priced at <extra> dollars. How many dollars are the mugs on one shelf worth?
          answer: answer * extra
        - text: A customer buys <extra> mugs from the top shelf. How many mugs remain on that shelf?
          answer: answer - extra
      larger: {delivered: 200..600, chipped: 12..45, shelves: 11..20}
  stamp_auction_profit:
    topic: two-step
    variables: {sale: 35..80, bought: 10..25, fee: 2..9}
    names: {who: person, other: person}
    constraints: [proceeds > 1, answer > 1]
    steps: {proceeds: sale - fee}
    answer: proceeds - bought
    check: answer + bought + fee == sale
    story:
      facts:
        - <who> bought a rare stamp for <bought> dollars last year.
        - This year, the stamp sells at an auction for <sale> dollars.
        - The auction house keeps <fee> dollars of the stamp's selling price.
      question: How many dollars of profit does <who> make on the stamp after the fee?
      asides:
        - <other> sells an old postcard at the auction for <extra> dollars.
        - Decades ago, the stamp's first owner paid <extra> dollars for it.
        - The auction house keeps <extra> dollars from another seller's sale of a coin.
      indirect:
        bought: Last year, <other> bought a medal for <above> dollars, and <who> bought a rare stamp for <gap> dollars less.
        sale: At this year's auction, <other>'s coin sells for <below> dollars, and <who>'s stamp sells for <gap> dollars more.
      sequels:
        - text: <who> also makes a profit of <extra> dollars on a poster. How many dollars of profit does <who> make on the stamp and poster together?
          answer: answer + extra
        - text: <who> gives all the profit on the stamp to <extra> nieces in equal shares. How many dollars does each niece get?
          answer: answer / extra
      larger: {sale: 400..990, bought: 110..290, fee: 25..90}
  plumber_bill_hours:
    topic: two-step
    variables: {bill: 50..120, parts: 6..30, rate: 10..20}
    constraints: [labor > 1, labor % rate == 0, answer > 1]
    steps: {labor: bill - parts}
    answer: labor / rate
    check: parts + sum(rate for _ in range(answer)) == bill
    story:
      facts:
        - A plumber's bill for parts and labor on a sink is <bill> dollars.
        - The parts for the sink cost <parts> dollars.
        - The plumber charges <rate> dollars for each hour of labor.
      question: How many hours of labor are on the bill for the sink?
      asides:
        - A gardener on the same street charges <extra> dollars an hour.
        - Last month, the plumber spent <extra> hours fixing a shower.
        - A wrench at the hardware store costs <extra> dollars.
      indirect:
        parts: The parts for the sink cost <gap> dollars more than a neighbor's new hose, which costs <below> dollars.
        rate: An electrician charges <above> dollars an hour, and the plumber charges <gap> dollars less for each hour of labor.
      sequels:
        - text: After the sink, the plumber works <extra> hours on a bathtub. How many hours does the plumber work on both jobs?
          answer: answer + extra
        - text: A job on a boiler takes <extra> times as many hours as the sink did. How many hours does the boiler job take?
          answer: answer * extra
      larger: {bill: 400..990, parts: 60..240, rate: 35..90}
  coin_roll_deposit:
    topic: two-step
    variables: {coins: 20..72, per_roll: 4..10, ready: 2..9}
    names: {who: person, other: person}
    constraints: [coins % per_roll == 0, rolled > 1]
    steps: {rolled: coins / per_roll}
    answer: rolled + ready
    check: (answer - ready) * per_roll == coins
    story:
      facts:
        - <who> has saved <coins> loose coins to take to the bank.
        - <who> wraps all the loose coins into rolls of <per_roll> coins.
        - <who> already had <ready> finished rolls before wrapping the loose coins.
      question: How many rolls of coins does <who> have in all?
      asides:
        - <other> keeps <extra> rolls of coins in a desk.
        - Years ago, <who> gave <extra> coins to a cousin.
        - The bank teller has <extra> rolls of coins in a drawer.
      indirect:
        coins: <other> has saved <below> loose coins, and <who> has saved <gap> more loose coins than <other>.
        ready: Before wrapping the loose coins, <who> already had some finished rolls, <gap> fewer than <other>'s <above> rolls.
      sequels:
        - text: <who> deposits <extra> of the rolls at the bank. How many rolls does <who> still have?
          answer: answer - extra
        - text: Each of <who>'s rolls is worth <extra> dollars. How many dollars are <who>'s rolls worth together?
          answer: answer * extra
      larger: {coins: 200..900, per_roll: [20,25,40,50], ready: 11..45}
  laundry_card_washes:
    topic: two-step
    variables: {credit: 20..60, price: 2..6, used: 2..8}
    names: {who: person, other: person}
    constraints: [credit % price == 0, washes > 1, answer > 1]
    steps: {washes: credit / price}
    answer: washes - used
    check: (answer + used) * price == credit
    story:
      facts:
        - <who> buys a laundry card loaded with <credit> dollars.
        - Each wash takes <price> dollars off the laundry card.
        - So far, <who> has paid for <used> washes with the card.
      question: How many more washes can <who> pay for with the card?
      asides:
        - <other> spends <extra> dollars on detergent.
        - Before buying the card, <who> paid for <extra> washes in cash.
        - A dry cleaner nearby charges <extra> dollars for a jacket.
      indirect:
        credit: <other> has <below> dollars on a bus pass, and <who> buys a laundry card loaded with <gap> dollars more than that.
        used: So far, <who> has paid for <gap> fewer washes with the card than <other>, who has paid for <above> washes in cash.
      sequels:
        - text: The laundry adds <extra> free washes to <who>'s card. How many more washes does the card cover now?
          answer: answer + extra
        - text: Every wash cleans <extra> towels. How many towels can <who> clean with the washes left on the card?
          answer: answer * extra
      larger: {credit: 120..400, price: 5..12, used: 11..25}
  paper_route_savings:
    topic: two-step
    variables: {pay: 12..25, spent: 3..10, weeks: 2..6}
    names: {who: person, other: person}
    constraints: [kept > 1]
    steps: {kept: pay - spent}
    answer: kept * weeks
    check: answer + spent * weeks == pay * weeks
    story:
      facts:
        - A paper route pays <who> <pay> dollars every week.
        - Every week, <who> spends <spent> dollars of the pay and saves what remains.
        - <who> works the paper route for <weeks> weeks.
      question: How many dollars does <who> save from the paper route in all?
      asides:
        - <other> saves <extra> dollars a week from a job at a bakery.
        - Last year, <who> earned <extra> dollars by shoveling snow.
        - A customer on the route pays <extra> dollars a month for the newspaper.
      indirect:
        pay: <other> earns <below> dollars a week, and a paper route pays <who> <gap> dollars a week more than that.
        weeks: <other> works at a camp for <above> weeks, and <who> works the paper route for <gap> fewer weeks than that.
      sequels:
        - text: At the end, <who> buys a bike bell for <extra> dollars out of the route savings. How many dollars of those savings remain?
          answer: answer - extra
        - text: At the end, an aunt adds <extra> dollars to <who>'s route savings. How many dollars do those savings come to now?
          answer: answer + extra
      larger: {pay: 60..180, spent: 21..55, weeks: 12..26}
  storage_unit_area:
    topic: two-step
    variables: {length: 3..8, width: 2..5, rate: 2..3}
    names: {who: person, other: person}
    constraints: [length > width]
    steps: {area: length * width}
    answer: area * rate
    check: answer / rate / width == length
    story:
      facts:
        - <who> rents a rectangular storage room that is <length> meters long.
        - <who>'s storage room is <width> meters wide.
        - The room's monthly rent is <rate> dollars per square meter of floor.
      question: How many dollars is the monthly rent for <who>'s storage room?
      asides:
        - <other> pays <extra> dollars a month for a locker.
        - A garage that <who> rented years ago was <extra> meters long.
        - The driveway outside the building is <extra> meters long.
      indirect:
        length: <other> rents a barn <above> meters long, and <who> rents a rectangular storage room that is <gap> meters shorter.
        rate: An office costs <above> dollars per square meter each month, and the storage room costs <gap> dollars less per square meter.
      sequels:
        - text: Insurance for the room costs another <extra> dollars a month. How many dollars does <who> pay each month for rent and insurance?
          answer: answer + extra
        - text: The room's monthly rent is split equally among <extra> people. How many dollars does each person pay a month?
          answer: answer / extra
      larger: {length: 11..25, width: 10..16, rate: 4..9}
  magazine_price_gap:
    topic: two-step
    variables: {issues: 3..9, single: 4..9, subscription: 10..40}
    constraints: [answer > 1, subscription * 3 > separately]
    steps: {separately: issues * single}
    answer: separately - subscription
    check: (answer + subscription) / issues == single
    story:
      facts:
        - A gardening magazine publishes <issues> issues a year.
        - At the newsstand, each issue of the gardening magazine costs <single> dollars.
        - A full year's subscription to the gardening magazine costs <subscription> dollars.
      question: How many dollars less does the gardening subscription cost than a year's issues at the newsstand?
      asides:
        - A chess magazine costs <extra> dollars an issue.
        - Decades ago, the gardening magazine published <extra> issues a year.
        - A subscription to a puzzle newsletter costs <extra> dollars.
      indirect:
        single: At the newsstand, a travel guide costs <above> dollars, and each issue of the gardening magazine costs <gap> dollars less.
        subscription: A year's subscription to the gardening magazine costs <gap> dollars more than a fishing newsletter's, which costs <below> dollars.
      sequels:
        - text: A reader subscribes for <extra> years at these prices instead of buying every issue at the newsstand. How many dollars does the reader save?
          answer: answer * extra
        - text: The subscription's price drops by <extra> dollars. How many dollars less than a year's newsstand issues does it cost now?
          answer: answer + extra
      larger: {issues: 12..52, single: 6..15, subscription: 60..290}
  bus_card_balance:
    topic: two-step
    variables: {start: 15..40, rides: 6..14, top_up: 6..25}
    names: {who: person, other: person}
    constraints: [low > 1]
    steps: {low: start - rides}
    answer: low + top_up
    check: answer + rides == start + top_up
    story:
      facts:
        - <who>'s transit card starts the week with a balance of <start> dollars.
        - From Monday to Friday, rides take <rides> dollars in all off <who>'s card.
        - On Saturday, <who> loads <top_up> dollars onto the transit card.
      question: How many dollars are on <who>'s transit card after Saturday's top-up?
      asides:
        - <other>'s transit card has a balance of <extra> dollars.
        - Last summer, <who> paid <extra> dollars in cash for a taxi.
        - A visitor's day pass costs <extra> dollars.
      indirect:
        rides: From Monday to Friday, <other> spends <below> dollars on gas, and rides take <gap> dollars more than that off <who>'s card.
        top_up: On Saturday, <other> spends <above> dollars on a train ticket, and <who> loads <gap> dollars less than that onto the transit card.
      sequels:
        - text: An express ride costs <extra> dollars. How many express rides does the balance after Saturday's top-up pay for?
          answer: answer / extra
        - text: After Saturday's top-up, <who> pays for a ferry ride of <extra> dollars with the card. How many dollars remain on the card?
          answer: answer - extra
      larger: {start: 110..260, rides: 35..99, top_up: 40..150}
  podcast_subscriber_churn:
    topic: two-step
    variables: {start: 20..60, joined: 6..25, canceled: 3..15}
    constraints: [answer > 1, joined != canceled]
    steps: {peak: start + joined}
    answer: peak - canceled
    check: answer - start == joined - canceled
    story:
      facts:
        - A history podcast begins March with <start> subscribers.
        - During March, <joined> new people subscribe to the history podcast.
        - During March, <canceled> people cancel their history podcast subscriptions.
      question: How many subscribers does the history podcast have at the end of March?
      asides:
        - A cooking podcast gains <extra> subscribers during March.
        - Years ago, the history podcast had only <extra> subscribers.
        - During March, <extra> people cancel their subscriptions to a weather app.
      indirect:
        joined: During March, a science podcast gains <below> new subscribers, and the history podcast gains <gap> more new subscribers than that.
        canceled: During March, a comedy podcast gets <above> cancellations, which is <gap> more than the history podcast gets.
      sequels:
        - text: Everyone subscribed at the end of March pays <extra> dollars. How many dollars does the history podcast collect from them?
          answer: answer * extra
        - text: In April, <extra> more people subscribe and nobody cancels. How many subscribers does the history podcast have at the end of April?
          answer: answer + extra
      larger: {start: 400..2400, joined: 120..480, canceled: 35..190}
  car_wash_goal:
    topic: two-step
    variables: {cars: 3..9, price: 4..9, goal: 50..100}
    constraints: [answer > 1]
    steps: {raised: cars * price}
    answer: goal - raised
    check: goal - answer == sum(price for _ in range(cars))
    story:
      facts:
        - A marching band wants to raise <goal> dollars at its car wash.
        - So far, the band has washed <cars> cars today.
        - Each driver pays the band <price> dollars for a wash.
      question: How many more dollars does the band need to reach its car wash goal?
      asides:
        - A soccer team across town has raised <extra> dollars for itself.
        - At last year's event, the band washed <extra> cars.
        - A gas station nearby charges <extra> dollars for a wash.
      indirect:
        cars: So far today, a garage has washed <above> cars, and the band has washed <gap> fewer cars than the garage.
        goal: A choir wants to raise <below> dollars, and a marching band wants to raise <gap> dollars more than that at its car wash.
      sequels:
        - text: A passerby donates <extra> dollars toward the goal. How many dollars does the band still need after that?
          answer: answer - extra
        - text: The band raises its goal by <extra> dollars. How many more dollars does it need to reach the new goal?
          answer: answer + extra
      larger: {cars: 21..70, price: 11..25, goal: [1000,1200,1500,1800,2000]}
  sock_bundle_sales:
    topic: two-step
    variables: {pairs: 12..48, per_bundle: 2..6, price: 4..9}
    constraints: [pairs % per_bundle == 0, bundles > 1, per_bundle != price]
    steps: {bundles: pairs / per_bundle}
    answer: bundles * price
    check: answer * per_bundle == pairs * price
    story:
      facts:
        - An outlet store has <pairs> pairs of striped socks to clear.
        - The outlet packs all its striped socks in bundles of <per_bundle> pairs.
        - The outlet sells all the bundles for <price> dollars each.
      question: How many dollars does the outlet take in for the striped socks?
      asides:
        - A sports store nearby has <extra> pairs of striped socks.
        - Last year, the outlet sold <extra> pairs of wool socks.
        - Slippers at the outlet cost <extra> dollars a pair.
      indirect:
        pairs: A boutique has <below> pairs of striped socks, and an outlet store has <gap> more pairs than that to clear.
        price: A boutique charges <above> dollars a bundle, but the outlet sells all its bundles for <gap> dollars less each.
      sequels:
        - text: The outlet pays <extra> dollars for an ad out of the striped sock money. How many dollars of that money remain?
          answer: answer - extra
        - text: The outlet also takes in <extra> dollars for shoelaces. How many dollars does it take in for the striped socks and shoelaces together?
          answer: answer + extra
      larger: {pairs: 120..600, per_bundle: 5..12, price: 12..35}
  leaf_raking_crew:
    topic: two-step
    variables: {yards: 2..9, fee: 6..15, teens: 2..5}
    constraints: [earned % teens == 0, answer > 1, yards != teens]
    steps: {earned: yards * fee}
    answer: earned / teens
    check: sum(answer for _ in range(teens)) == yards * fee
    story:
      facts:
        - A crew rakes the leaves in <yards> yards this weekend.
        - The crew is paid <fee> dollars for each yard.
        - The crew's <teens> members share the weekend's earnings equally.
      question: How many dollars does each crew member earn from raking this weekend?
      asides:
        - A landscaping company rakes <extra> yards in another neighborhood.
        - Last winter, the crew earned <extra> dollars by clearing ice.
        - A rake costs <extra> dollars at the garden center.
      indirect:
        yards: Last weekend a crew raked <above> yards, and this weekend it rakes <gap> fewer yards.
        fee: A landscaper is paid <above> dollars for each yard, which is <gap> dollars more than the crew is paid for each yard.
      sequels:
        - text: A happy customer also tips each crew member <extra> dollars. How many dollars does each member get in all this weekend?
          answer: answer + extra
        - text: Each crew member spends <extra> dollars of the raking money on lunch. How many dollars of it does each member keep?
          answer: answer - extra
      larger: {yards: 11..30, fee: 25..75, teens: 4..9}
  auction_chair_sets:
    topic: two-step
    variables: {oak: 6..25, pine: 6..25, per_lot: 2..6}
    constraints: [chairs % per_lot == 0, answer > 1]
    steps: {chairs: oak + pine}
    answer: chairs / per_lot
    check: answer * per_lot - pine == oak
    story:
      facts:
        - An auction house has <oak> oak chairs for today's sale.
        - The auction house has <pine> pine chairs for today's sale.
        - The sale's oak and pine chairs are mixed into lots of <per_lot> chairs.
      question: How many lots of chairs are in today's sale?
      asides:
        - A furniture dealer across the street has <extra> oak chairs.
        - Last month, the auction house sold <extra> walnut chairs.
        - The auction house's office has <extra> plastic chairs for the staff.
      indirect:
        oak: An auction house sold <below> oak chairs last month and has <gap> more than that for today's sale.
        pine: For today's sale, the auction house has <gap> fewer pine chairs than the <above> it sold last year.
      sequels:
        - text: By noon, <extra> of today's lots of chairs have been sold. How many lots of chairs remain unsold?
          answer: answer - extra
        - text: The auctioneer spends <extra> minutes on each of today's lots of chairs. How many minutes do those lots take in all?
          answer: answer * extra
      larger: {oak: 60..190, pine: 50..170, per_lot: 6..12}
  gym_monthly_rate:
    topic: two-step
    variables: {total: 24..90, months: 3..9, rise: 2..6}
    names: {who: person, other: person}
    constraints: [total % months == 0, monthly > 1]
    steps: {monthly: total / months}
    answer: monthly + rise
    check: (answer - rise) * months == total
    story:
      facts:
        - At the old monthly fee, <who> paid a gym <total> dollars in all.
        - <who> paid the gym's old monthly fee for <months> months.
        - The gym's new monthly fee is <rise> dollars higher than the old one.
      question: How many dollars is the gym's new monthly fee?
      asides:
        - <other> pays <extra> dollars a month at a yoga studio.
        - Years ago, <who> belonged to a swimming club for <extra> months.
        - A water bottle at the gym costs <extra> dollars.
      indirect:
        total: <other> paid a pool <above> dollars, and <who> paid a gym <gap> dollars less than that in all, at its old monthly fee.
        months: <other> took dance classes for <above> months, and <who> paid the gym's old monthly fee for <gap> fewer months than that.
      sequels:
        - text: <who> pays the new fee for <extra> months. How many dollars does <who> pay for those months?
          answer: answer * extra
        - text: Students get <extra> dollars off the new monthly fee. How many dollars does a student pay each month?
          answer: answer - extra
      larger: {total: 240..960, months: 12..24, rise: 11..19}
  cottage_gas_meter:
    topic: two-step
    variables: {current: 30..50, previous: 14..28, rate: 2..4}
    constraints: [used > 1]
    steps: {used: current - previous}
    answer: used * rate
    check: answer / rate + previous == current
    story:
      facts:
        - At the start of June, a cottage's gas meter reads <previous> units.
        - At the end of June, the cottage's gas meter reads <current> units.
        - The cottage is billed <rate> dollars for each unit of gas used.
      question: How many dollars does the gas that the cottage used in June cost?
      asides:
        - A farmhouse down the lane uses <extra> units of gas in June.
        - In August, the cottage uses <extra> units of gas.
        - The cottage's water bill for June is <extra> dollars.
      indirect:
        previous: At the start of June, a barn's gas meter reads <above> units, and a cottage's gas meter reads <gap> units less.
        current: At the end of June, the cottage's gas meter reads <gap> units more than a shed's meter, which reads <below> units.
      sequels:
        - text: The gas company adds a service fee of <extra> dollars for June. How many dollars is the cottage's whole gas bill for June?
          answer: answer + extra
        - text: The cost of the cottage's June gas is shared equally by <extra> tenants. How many dollars does each tenant pay?
          answer: answer / extra
      larger: {current: 600..990, previous: 300..590, rate: 2..6}
  roller_skate_rentals:
    topic: two-step
    variables: {owned: 25..60, rented: 6..20, broken: 2..9}
    constraints: [indoors > 1, answer > 1]
    steps: {indoors: owned - rented}
    answer: indoors - broken
    check: answer + broken + rented == owned
    story:
      facts:
        - A roller rink owns <owned> pairs of rental skates in all.
        - Right now, customers are wearing <rented> of the rink's pairs.
        - The repair shop is holding <broken> of the rink's pairs.
      question: How many of the rink's pairs are neither being worn nor at the repair shop?
      asides:
        - A ski lodge in the next town rents out <extra> pairs of ice skates.
        - Years ago, the rink gave away <extra> old pairs of skates.
        - A sports store has <extra> new pairs of skates in its window.
      indirect:
        owned: A park kiosk owns <below> pairs of rental skates, and a roller rink owns <gap> more pairs than the kiosk.
        rented: Right now, customers are wearing <gap> fewer of the rink's pairs than the <above> pairs they wore yesterday.
      sequels:
        - text: A birthday party arrives and rents <extra> of the available pairs. How many pairs are still available at the rink?
          answer: answer - extra
        - text: The rink rents out every pair that is still available for <extra> dollars each. How many dollars do those pairs bring in?
          answer: answer * extra
      larger: {owned: 200..480, rented: 60..150, broken: 12..45}
  tutoring_weeks_needed:
    topic: two-step
    variables: {price: 40..140, lessons: 2..4, fee: 5..12}
    names: {who: person, other: person}
    constraints: [price % weekly == 0, answer > 1]
    steps: {weekly: lessons * fee}
    answer: price / weekly
    check: sum(lessons * fee for _ in range(answer)) == price
    story:
      facts:
        - <who> gives <lessons> math lessons every week.
        - <who> earns <fee> dollars for each math lesson.
        - <who> saves all the lesson money for a tablet costing <price> dollars.
      question: How many weeks of lessons does it take <who> to earn the tablet's price?
      asides:
        - <other> earns <extra> dollars for each piano lesson.
        - Last year, <who> gave <extra> free chess lessons.
        - A calculator at the electronics store costs <extra> dollars.
      indirect:
        fee: <other> earns <above> dollars for each piano lesson, and <who> earns <gap> dollars less than that for each math lesson.
        price: A phone costs <below> dollars, but <who> saves all the lesson money for a tablet costing <gap> dollars more.
      sequels:
        - text: After earning the tablet's price, <who> teaches for <extra> more weeks. How many weeks does <who> teach in all?
          answer: answer + extra
        - text: <other> needs <extra> times as many weeks to earn a laptop's price as <who> needs for the tablet. How many weeks does <other> need?
          answer: answer * extra
      larger: {price: 600..2400, lessons: 3..9, fee: 15..45}
  firehouse_breakfast_donations:
    topic: two-step
    variables: {tables: 2..5, guests: 3..6, gift: 2..5}
    steps: {diners: tables * guests}
    answer: diners * gift
    check: answer == sum(guests * gift for _ in range(tables))
    story:
      facts:
        - A fire station's fundraising breakfast has <tables> tables this year.
        - Each table at this year's breakfast has <guests> guests.
        - Every guest at this year's breakfast donates <gift> dollars.
      question: How many dollars do the guests donate at this year's breakfast?
      asides:
        - A hospital's charity lunch across town has <extra> guests.
        - Last year's breakfast had <extra> tables.
        - A pancake at a nearby diner costs <extra> dollars.
      indirect:
        tables: A fire station's fundraising breakfast had <above> tables last year and has <gap> fewer tables this year.
        gift: Last year every guest donated <above> dollars, and this year every guest donates <gap> dollars less.
      sequels:
        - text: The mayor mails in another <extra> dollars for this year's breakfast. How many dollars are raised in all?
          answer: answer + extra
        - text: This year's donations are shared equally among <extra> fire crews. How many dollars does each crew get?
          answer: answer / extra
      larger: {tables: 11..20, guests: 8..12, gift: 10..20}
  battery_display_hooks:
    topic: two-step
    variables: {batteries: 40..144, per_pack: 2..6, hooks: 2..6}
    constraints: [batteries % per_pack == 0, packs > 1, packs % hooks == 0, answer > 1]
    steps: {packs: batteries / per_pack}
    answer: packs / hooks
    check: answer * hooks * per_pack == batteries
    story:
      facts:
        - A hardware store receives <batteries> batteries today.
        - The hardware store's new batteries all come in packs of <per_pack>.
        - A clerk hangs today's packs equally on <hooks> empty hooks.
      question: How many of today's packs hang on each hook?
      asides:
        - A camera shop nearby receives <extra> packs of batteries.
        - Last week, the hardware store sold <extra> batteries.
        - The clerk has <extra> spare batteries at home.
      indirect:
        batteries: A hardware store received <below> batteries last month and receives <gap> more than that today.
        hooks: The store has <above> hooks full of tools, and a clerk hangs today's packs equally on <gap> fewer hooks than that.
      sequels:
        - text: The clerk adds <extra> older packs to each of the battery hooks. How many packs hang on each of those hooks now?
          answer: answer + extra
        - text: Each pack sells for <extra> dollars. How many dollars are the packs on one hook worth?
          answer: answer * extra
      larger: {batteries: 960..4800, per_pack: 8..12, hooks: 10..20}
  picnic_grocery_basket:
    topic: three-step
    variables: {melons: 2..6, melon_price: 3..7, loaves: 2..6, loaf_price: 2..5}
    names: {who: person, other: person}
    steps: {melon_cost: melons * melon_price, bread_cost: loaves * loaf_price}
    answer: melon_cost + bread_cost
    check: answer - sum(loaf_price for _ in range(loaves)) == melons * melon_price
    story:
      facts:
        - <who> buys <melons> melons for a picnic.
        - Each melon costs <melon_price> dollars.
        - <who> buys <loaves> loaves of bread for the picnic.
        - Each loaf of bread costs <loaf_price> dollars.
      question: How many dollars does <who> spend on melons and bread for the picnic?
      asides:
        - <other> buys <extra> melons for a different party.
        - Last month, <who> spent <extra> dollars on cereal.
        - A jar of pickles at the grocery store costs <extra> dollars.
      indirect:
        melons: <other> buys <above> melons for a restaurant, and <who> buys <gap> fewer melons than that for a picnic.
        loaf_price: A cake is priced at <above> dollars, and each loaf of bread costs <gap> dollars less than the cake.
      sequels:
        - text: <who> also buys lemonade for <extra> dollars. How many dollars does <who> spend on the picnic in all?
          answer: answer + extra
        - text: The cost of the melons and bread is split equally among <extra> people. How many dollars does each person pay?
          answer: answer / extra
      larger: {melons: 11..25, melon_price: 4..9, loaves: 12..30, loaf_price: 3..8}
  checking_account_week:
    topic: three-step
    variables: {start: 20..50, deposit: 10..30, insurance: 6..20, withdrawal: 3..15}
    names: {who: person, other: person}
    constraints: [tuesday > 1, answer > 1]
    steps: {monday: start + deposit, tuesday: monday - insurance}
    answer: tuesday - withdrawal
    check: answer + withdrawal + insurance - deposit == start
    story:
      facts:
        - <who>'s checking account starts the week with <start> dollars.
        - On Monday, <who> deposits <deposit> dollars into the checking account.
        - On Tuesday, <who> pays an insurance bill of <insurance> dollars from the checking account.
        - On Wednesday, <who> withdraws <withdrawal> dollars from the checking account.
      question: How many dollars are in <who>'s checking account on Wednesday night?
      asides:
        - <other> deposits <extra> dollars at a different bank.
        - A year ago, <who>'s checking account held <extra> dollars.
        - <who> keeps <extra> dollars in a separate savings account.
      indirect:
        deposit: On Monday, <other> earns <below> dollars, and <who> deposits <gap> dollars more than that into the checking account.
        withdrawal: On Wednesday, <other> spends <above> dollars, and <who> withdraws <gap> dollars less than that from the account.
      sequels:
        - text: On Thursday, a refund of <extra> dollars arrives in the account. How many dollars does the account hold after that?
          answer: answer + extra
        - text: On Thursday, the bank takes a fee of <extra> dollars from the account. How many dollars does the account hold after that?
          answer: answer - extra
      larger: {start: 300..900, deposit: 150..600, insurance: 90..280, withdrawal: 25..140}
  barista_take_home:
    topic: three-step
    variables: {hours: 3..8, rate: 8..13, tips: 6..20, tax: 3..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {wages: hours * rate, gross: wages + tips}
    answer: gross - tax
    check: answer + tax - tips == sum(rate for _ in range(hours))
    story:
      facts:
        - <who> works <hours> hours at a coffee bar this week.
        - The coffee bar pays <who> <rate> dollars an hour.
        - Customers give <who> <tips> dollars in tips this week.
        - Taxes take <tax> dollars out of <who>'s earnings this week.
      question: How many dollars does <who> keep this week, including tips?
      asides:
        - Another barista, <other>, gets <extra> dollars in tips.
        - In one week last year, <who> worked <extra> hours.
        - A bag of beans at the coffee bar sells for <extra> dollars.
      indirect:
        tips: This week, customers give <other> <below> dollars in tips and give <who> <gap> dollars more than that.
        rate: The coffee bar pays its manager <above> dollars an hour and pays <who> <gap> dollars an hour less.
      sequels:
        - text: Out of the money kept this week, <who> spends <extra> dollars on an apron. How many dollars of that money remain?
          answer: answer - extra
        - text: <who> divides the money kept this week equally among <extra> savings jars. How many dollars go into each jar?
          answer: answer / extra
      larger: {hours: 21..45, rate: 14..26, tips: 60..240, tax: 45..140}
  moving_van_split:
    topic: three-step
    variables: {days: 2..5, rate: 12..24, fuel: 6..20, movers: 2..5}
    constraints: [total % movers == 0, answer > 1]
    steps: {rental: days * rate, total: rental + fuel}
    answer: total / movers
    check: answer * movers - fuel == days * rate
    story:
      facts:
        - Some students rent a moving van for <days> days.
        - The moving van costs <rate> dollars a day.
        - Fuel for the whole move costs <fuel> dollars.
        - The <movers> students share the cost of the van and fuel equally.
      question: How many dollars does each student pay for the van and fuel?
      asides:
        - A farmer rents a tractor for <extra> days.
        - Last year, one of the students spent <extra> dollars on fuel for a scooter.
        - A trailer, which the students do not rent, costs <extra> dollars a day.
      indirect:
        rate: A large truck costs <above> dollars a day, and the moving van costs <gap> dollars a day less.
        fuel: Fuel for the whole move costs <gap> dollars more than the <below> dollars that a neighbor spends on fuel.
      sequels:
        - text: Each student also pays <extra> dollars for boxes. How many dollars does each student pay in all?
          answer: answer + extra
        - text: The rental company gives each student <extra> dollars back. How many dollars does the move cost each student in the end?
          answer: answer - extra
      larger: {days: 6..14, rate: 45..140, fuel: 60..240, movers: 3..8}
  bake_sale_donation:
    topic: three-step
    variables: {morning: 6..15, afternoon: 4..12, price: 2..5, supplies: 4..15}
    constraints: [answer > 1]
    steps: {sold: morning + afternoon, takings: sold * price}
    answer: takings - supplies
    check: answer + supplies == morning * price + afternoon * price
    story:
      facts:
        - A scout troop sells <morning> brownies on Saturday morning.
        - The troop sells <afternoon> brownies on Saturday afternoon.
        - The troop charges <price> dollars for each brownie.
        - The troop pays <supplies> dollars for ingredients out of Saturday's takings.
      question: How many dollars of Saturday's takings does the troop have left?
      asides:
        - A drama club sells <extra> brownies at its own stand.
        - At last year's sale, the troop sold <extra> brownies.
        - A bakery in town charges <extra> dollars for a pie.
      indirect:
        morning: On Saturday morning, a cafe sells <below> brownies, and a scout troop sells <gap> more brownies than the cafe.
        supplies: A chess club spends <above> dollars on posters, and the troop pays <gap> dollars less than that for ingredients out of Saturday's takings.
      sequels:
        - text: The troop splits what is left of Saturday's takings equally among <extra> charities. How many dollars does each charity get?
          answer: answer / extra
        - text: A parent adds <extra> dollars to what is left of Saturday's takings. How many dollars does that make?
          answer: answer + extra
      larger: {morning: 40..140, afternoon: 30..120, price: 3..8, supplies: 45..160}
  toy_store_kites:
    topic: three-step
    variables: {stock: 20..45, monday: 6..12, tuesday: 3..10, arrived: 6..20}
    constraints: [after_monday > 1, after_tuesday > 1]
    steps: {after_monday: stock - monday, after_tuesday: after_monday - tuesday}
    answer: after_tuesday + arrived
    check: answer - arrived + tuesday + monday == stock
    story:
      facts:
        - A toy store starts the week with <stock> kites.
        - On Monday, the toy store sells <monday> kites.
        - On Tuesday, the toy store sells <tuesday> kites.
        - On Wednesday, <arrived> new kites arrive at the toy store.
      question: How many kites does the toy store have after Wednesday's delivery?
      asides:
        - A beach stall sells <extra> kites on Tuesday.
        - In one week last winter, the toy store sold <extra> kites.
        - Children are flying <extra> homemade kites in the park.
      indirect:
        monday: On Monday, a hobby shop sells <below> kites, and the toy store sells <gap> more kites than the hobby shop.
        arrived: On Wednesday, <above> new kites arrive at a beach stall, and <gap> fewer than that arrive at the toy store.
      sequels:
        - text: The store prices each kite at <extra> dollars. How many dollars are its kites worth after Wednesday's delivery?
          answer: answer * extra
        - text: On Thursday, a school buys <extra> of the store's kites. How many kites does the toy store have left?
          answer: answer - extra
      larger: {stock: 200..480, monday: 35..90, tuesday: 25..85, arrived: 60..240}
  record_auction_spree:
    topic: three-step
    variables: {records: 2..6, bid: 4..9, fee: 2..9, budget: 45..90}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {bids: records * bid, spent: bids + fee}
    answer: budget - spent
    check: answer + fee + sum(bid for _ in range(records)) == budget
    story:
      facts:
        - <who> brings <budget> dollars to a music auction.
        - <who> wins <records> vinyl records at the auction.
        - Each record that <who> wins costs <bid> dollars.
        - <who> pays a single bidder's fee of <fee> dollars at the auction.
      question: How many of the dollars that <who> brought are left after the auction?
      asides:
        - <other> wins <extra> vinyl records at the same auction.
        - At a flea market last year, <who> spent <extra> dollars.
        - A concert poster goes to another bidder for <extra> dollars.
      indirect:
        budget: <other> brings <below> dollars to a music auction, and <who> brings <gap> dollars more than <other>.
        records: At the auction, <other> wins <above> vinyl records, which is <gap> more than <who> wins.
      sequels:
        - text: After the auction, <who> pays <extra> dollars of the remaining money for parking. How many dollars are left after that?
          answer: answer - extra
        - text: <who> spends all the remaining money on cassettes at <extra> dollars each. How many cassettes does <who> get?
          answer: answer / extra
      larger: {records: 11..30, bid: 12..45, fee: 15..80, budget: 700..1800}
  household_utility_total:
    topic: three-step
    variables: {water: 8..25, power: 15..35, heating: 10..30, trash: 4..12}
    steps: {water_power: water + power, with_heating: water_power + heating}
    answer: with_heating + trash
    check: answer - trash - heating - power == water
    story:
      facts:
        - A family's water bill for January is <water> dollars.
        - The family's electric bill for January is <power> dollars.
        - Heating costs the family <heating> dollars in January.
        - Trash pickup costs the family <trash> dollars in January.
      question: How many dollars does the family pay for water, electricity, heating and trash pickup in January?
      asides:
        - A neighbor's water bill for January is <extra> dollars.
        - Last July, the family's electric bill was <extra> dollars.
        - A shop down the road pays <extra> dollars for trash pickup.
      indirect:
        power: The family's electric bill for January is <gap> dollars higher than its December electric bill of <below> dollars.
        heating: Heating costs the family <above> dollars in February, which is <gap> dollars more than in January.
      sequels:
        - text: The city gives the family a rebate of <extra> dollars on these January bills. How many dollars do the bills cost after the rebate?
          answer: answer - extra
        - text: The family pays these January bills in <extra> equal installments. How many dollars is each installment?
          answer: answer / extra
      larger: {water: 35..120, power: 110..290, heating: 90..340, trash: 21..55}
  fair_savings_jar:
    topic: three-step
    variables: {weeks: 3..8, weekly: 3..9, spent: 2..12, ticket: 2..6}
    names: {who: person, other: person}
    constraints: [left > 1, left % ticket == 0, answer > 1]
    steps: {saved: weeks * weekly, left: saved - spent}
    answer: left / ticket
    check: answer * ticket + spent == weeks * weekly
    story:
      facts:
        - <who> puts <weekly> dollars a week into an empty jar for a fair.
        - <who> saves in the jar for <weeks> weeks.
        - At the fair, <who> pays <spent> dollars from the jar to get in.
        - Inside the fair, <who> spends the jar's remaining money on rides at <ticket> dollars each.
      question: How many rides does <who> pay for at this fair?
      asides:
        - <other> saves <extra> dollars a week for a camping trip.
        - At a theme park last year, <who> went on <extra> rides.
        - A stuffed bear at the fair is priced at <extra> dollars.
      indirect:
        weekly: <other> saves <above> dollars a week, and <who> puts <gap> dollars a week less than that into an empty jar for a fair.
        weeks: <other> saves for <above> weeks, and <who> saves in the jar for <gap> fewer weeks than <other>.
      sequels:
        - text: <who> also wins <extra> free rides at this fair. How many rides does <who> get in all?
          answer: answer + extra
        - text: Each ride lasts <extra> minutes. How many minutes do <who>'s paid rides last in all?
          answer: answer * extra
      larger: {weeks: 12..40, weekly: 15..60, spent: 35..150, ticket: 11..25}
  phone_plan_credit:
    topic: three-step
    variables: {plan: 10..20, data: 3..8, credit: 2..6, months: 2..6}
    names: {who: person, other: person}
    constraints: [monthly > 1]
    steps: {listed: plan + data, monthly: listed - credit}
    answer: monthly * months
    check: answer + credit * months == plan * months + data * months
    story:
      facts:
        - <who>'s basic phone plan costs <plan> dollars a month.
        - Extra data adds <data> dollars a month to <who>'s phone bill.
        - A student discount takes <credit> dollars off <who>'s bill every month.
        - <who>'s phone contract lasts <months> months.
      question: How many dollars does <who> pay over the whole phone contract?
      asides:
        - <other> pays <extra> dollars a month to a different phone company.
        - A contract that <who> had years ago lasted <extra> months.
        - A phone case in the company's store costs <extra> dollars.
      indirect:
        plan: <who>'s basic phone plan costs <gap> dollars a month more than <other>'s, which costs <below> dollars a month.
        months: <other>'s phone contract lasts <above> months, and <who>'s phone contract is <gap> months shorter.
      sequels:
        - text: <who> also pays <extra> dollars once to activate the phone. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: At the end of the contract, <who> gets <extra> dollars back. How many dollars does the contract cost <who> in the end?
          answer: answer - extra
      larger: {plan: 35..90, data: 11..29, credit: 10..25, months: 12..36}
  vineyard_picker_wages:
    topic: three-step
    variables: {pounds: 20..60, per_crate: 4..10, rate: 2..6, bonus: 3..12}
    names: {who: person, other: person}
    constraints: [pounds % per_crate == 0, crates > 1]
    steps: {crates: pounds / per_crate, pay: crates * rate}
    answer: pay + bonus
    check: (answer - bonus) * per_crate == pounds * rate
    story:
      facts:
        - <who> picks <pounds> pounds of grapes at a vineyard today.
        - All of <who>'s grapes go into crates holding <per_crate> pounds each.
        - The vineyard pays <who> <rate> dollars for each full crate.
        - The vineyard gives <who> a bonus of <bonus> dollars for today.
      question: How many dollars does the vineyard pay <who> for today in all?
      asides:
        - Another picker, <other>, gets a bonus of <extra> dollars.
        - On one day last season, <who> picked <extra> pounds of grapes.
        - A bottle of grape juice at the vineyard costs <extra> dollars.
      indirect:
        pounds: At a vineyard today, <other> picks <below> pounds of grapes, and <who> picks <gap> pounds more than <other>.
        bonus: For today, the vineyard gives <other> a bonus of <above> dollars and gives <who> a bonus that is <gap> dollars smaller.
      sequels:
        - text: <who> spends <extra> dollars of today's pay on gloves. How many dollars of today's pay are left?
          answer: answer - extra
        - text: Tomorrow, <who> will earn <extra> dollars more than today. How many dollars will <who> earn tomorrow?
          answer: answer + extra
      larger: {pounds: 300..960, per_crate: 15..40, rate: 5..12, bonus: 20..90}
  costume_rental_refund:
    topic: three-step
    variables: {deposit: 40..80, days: 2..5, rate: 3..8, repair: 3..12}
    names: {who: person, other: person}
    constraints: [after_rent > 1, answer > 1]
    steps: {rent: days * rate, after_rent: deposit - rent}
    answer: after_rent - repair
    check: answer + repair + days * rate == deposit
    story:
      facts:
        - <who> leaves a deposit of <deposit> dollars for a pirate costume.
        - <who> keeps the pirate costume for <days> days.
        - The shop takes <rate> dollars from the pirate costume's deposit for each day.
        - The shop takes <repair> dollars from <who>'s deposit for the pirate costume's torn sleeve.
      question: How many dollars of the pirate costume deposit does <who> get back?
      asides:
        - <other> leaves a deposit of <extra> dollars for a wizard hat.
        - Last year, <other> rented a clown costume for <extra> days.
        - A mask in the shop window sells for <extra> dollars.
      indirect:
        deposit: <other> leaves a deposit of <above> dollars for a gown, and <who> leaves <gap> dollars less than that for a pirate costume.
        repair: A new cape would cost <above> dollars, and the shop takes <gap> dollars less than that from <who>'s deposit for a torn sleeve.
      sequels:
        - text: <who> puts the returned money into a wallet that already holds <extra> dollars. How many dollars are in the wallet now?
          answer: answer + extra
        - text: <who> spends <extra> dollars of the returned money on face paint. How many dollars of the returned money remain?
          answer: answer - extra
      larger: {deposit: 400..900, days: 6..14, rate: 12..30, repair: 25..120}
  candle_stock_value:
    topic: three-step
    variables: {boxes: 2..6, per_box: 4..8, cracked: 2..6, price: 2..4}
    constraints: [sound > 1]
    steps: {candles: boxes * per_box, sound: candles - cracked}
    answer: sound * price
    check: answer / price + cracked == boxes * per_box
    story:
      facts:
        - A craft shop receives <boxes> boxes of candles today.
        - Each of today's boxes holds <per_box> candles.
        - The shop throws out <cracked> cracked candles from today's boxes.
        - The shop sells all of today's uncracked candles for <price> dollars each.
      question: How many dollars does the craft shop get for today's candles?
      asides:
        - A church across the square orders <extra> boxes of candles.
        - Last winter, the craft shop threw out <extra> melted candles.
        - A brass candlestick at the craft shop costs <extra> dollars.
      indirect:
        boxes: A craft shop received <above> boxes of candles last month and receives <gap> fewer boxes today.
        price: A lantern costs <above> dollars, and the shop sells each of today's uncracked candles for <gap> dollars less than that.
      sequels:
        - text: The shop paid <extra> dollars in all for today's candles. How many dollars of profit does it make on them?
          answer: answer - extra
        - text: The shop also sells matches for a total of <extra> dollars. How many dollars does it get for today's candles and the matches together?
          answer: answer + extra
      larger: {boxes: 11..25, per_box: 12..24, cracked: 11..35, price: 5..9}
  class_trip_fund:
    topic: three-step
    variables: {cost: 60..120, grant: 10..30, raised: 8..25, students: 3..9}
    constraints: [after_grant > 1, unpaid > 1, unpaid % students == 0, answer > 1]
    steps: {after_grant: cost - grant, unpaid: after_grant - raised}
    answer: unpaid / students
    check: answer * students + raised + grant == cost
    story:
      facts:
        - A science club's trip to an aquarium costs <cost> dollars in all.
        - The school pays <grant> dollars toward the aquarium trip.
        - A plant sale raises <raised> dollars toward the aquarium trip.
        - The club's <students> members equally share the cost that is not covered.
      question: How many dollars does each member pay for the aquarium trip?
      asides:
        - The school gives <extra> dollars to the art club for paint.
        - Last year, the science club spent <extra> dollars on a museum visit.
        - A toy shark at the aquarium costs <extra> dollars.
      indirect:
        grant: The school pays <below> dollars toward a choir trip and <gap> dollars more than that toward the aquarium trip.
        raised: A plant sale for the aquarium trip raises <gap> dollars less than the <above> dollars that the band raises for new drums.
      sequels:
        - text: Each member also pays <extra> dollars for lunch. How many dollars does each member pay in all?
          answer: answer + extra
        - text: After the trip, each member gets a refund of <extra> dollars. How many dollars does the trip cost each member in the end?
          answer: answer - extra
      larger: {cost: 900..2400, grant: 150..400, raised: 120..380, students: 18..32}
  quilt_auction_shares:
    topic: three-step
    variables: {quilt: 20..60, rug: 15..45, fee: 4..15, heirs: 2..6}
    constraints: [proceeds > 1, proceeds % heirs == 0, answer > 1]
    steps: {sales: quilt + rug, proceeds: sales - fee}
    answer: proceeds / heirs
    check: answer * heirs + fee - rug == quilt
    story:
      facts:
        - At an estate auction, a family's quilt sells for <quilt> dollars.
        - The family's rug sells at the auction for <rug> dollars.
        - The auctioneer keeps <fee> dollars in all from the family's sales.
        - The family's money after the fee is split equally among <heirs> cousins.
      question: How many dollars does each cousin get from the auction?
      asides:
        - A stranger's footstool sells at the auction for <extra> dollars.
        - Long ago, the family's rug was bought for <extra> dollars.
        - One bidder pays <extra> dollars to park outside.
      indirect:
        quilt: At an estate auction, a dealer's vase sells for <above> dollars, and a family's quilt sells for <gap> dollars less.
        rug: The family's rug sells at the auction for <gap> dollars more than a neighbor's lamp, which sells for <below> dollars.
      sequels:
        - text: Each cousin also inherits <extra> dollars in cash. How many dollars does each cousin get in all?
          answer: answer + extra
        - text: Each cousin gives <extra> dollars of the auction money to charity. How many dollars of it does each cousin keep?
          answer: answer - extra
      larger: {quilt: 300..990, rug: 200..700, fee: 45..160, heirs: 3..9}
  meal_kit_deliveries:
    topic: three-step
    variables: {weeks: 2..4, meals: 2..4, price: 4..8, signup: 3..12}
    names: {who: person, other: person}
    steps: {kits: weeks * meals, food: kits * price}
    answer: food + signup
    check: answer - signup == sum(meals * price for _ in range(weeks))
    story:
      facts:
        - <who> subscribes to a meal service for <weeks> weeks.
        - The service delivers <meals> meals to <who> each week.
        - Each of <who>'s delivered meals costs <price> dollars.
        - The service charges <who> a single joining fee of <signup> dollars.
      question: How many dollars does <who> pay the meal service in all?
      asides:
        - <other> eats <extra> meals a month at a cafeteria.
        - Last year, <who> paid <extra> dollars to join a cooking club.
        - A meal at the diner next door costs <extra> dollars.
      indirect:
        weeks: <other> subscribes to a flower service for <above> weeks, and <who> subscribes to a meal service for <gap> fewer weeks.
        price: A restaurant dinner costs <above> dollars, which is <gap> dollars more than each of <who>'s delivered meals.
      sequels:
        - text: A voucher takes <extra> dollars off <who>'s total. How many dollars does <who> pay the meal service after the voucher?
          answer: answer - extra
        - text: <who> pays the meal service's total in <extra> equal parts. How many dollars is each part?
          answer: answer / extra
      larger: {weeks: 6..12, meals: 5..14, price: 11..19, signup: 25..75}
  sneaker_price_changes:
    topic: three-step
    variables: {original: 20..32, rise: 2..9, cut: 6..14, pairs: 2..4}
    constraints: [reduced > 1]
    steps: {raised: original + rise, reduced: raised - cut}
    answer: reduced * pairs
    check: answer == pairs * original + pairs * rise - pairs * cut
    story:
      facts:
        - In April, a pair of sneakers costs <original> dollars.
        - In May, the price of the sneakers goes up by <rise> dollars.
        - In June, the price of the sneakers goes down by <cut> dollars.
        - In July, a coach buys <pairs> pairs at the price set in June.
      question: How many dollars does the coach pay for the sneakers?
      asides:
        - In May, the price of hiking boots goes up by <extra> dollars.
        - Last year, the coach spent <extra> dollars on a whistle.
        - A pair of flip-flops in the same store costs <extra> dollars.
      indirect:
        original: In April, a pair of boots costs <above> dollars, and a pair of sneakers costs <gap> dollars less.
        cut: In June, the price of boots drops by <below> dollars, and the price of the sneakers drops by <gap> dollars more than that.
      sequels:
        - text: The coach also buys laces for <extra> dollars. How many dollars does the coach spend in all?
          answer: answer + extra
        - text: A team voucher covers <extra> dollars of the coach's total. How many dollars are left for the coach to pay?
          answer: answer - extra
      larger: {original: 120..290, rise: 15..48, cut: 25..85, pairs: 6..14}
  dog_walker_comparison:
    topic: three-step
    variables: {walks: 3..8, per_walk: 6..12, shifts: 2..5, per_shift: 4..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {walking: walks * per_walk, sitting: shifts * per_shift}
    answer: walking - sitting
    check: answer + sum(per_shift for _ in range(shifts)) == walks * per_walk
    story:
      facts:
        - <who> is hired for <walks> dog walks this month.
        - <who> earns <per_walk> dollars for each dog walk.
        - <other> is hired for <shifts> cat visits this month.
        - <other> earns <per_shift> dollars for each cat visit.
      question: How many more dollars does <who> earn than <other> this month?
      asides:
        - A kennel in town charges <extra> dollars for a dog walk.
        - Last month, <other> made <extra> cat visits.
        - A leash at the pet store costs <extra> dollars.
      indirect:
        walks: <who> was hired for <above> dog walks last month and is hired for <gap> fewer this month.
        per_walk: An agency charges <above> dollars for a dog walk, and <who> earns <gap> dollars less than that for each walk.
      sequels:
        - text: On top of that, <who> gets a tip of <extra> dollars this month. How many more dollars than <other> does <who> get this month, counting the tip?
          answer: answer + extra
        - text: On top of that, <other> gets a tip of <extra> dollars this month. How many more dollars than <other> does <who> get this month, counting the tip?
          answer: answer - extra
      larger: {walks: 15..45, per_walk: 14..30, shifts: 11..25, per_shift: 12..25}
  quiz_prize_deposit:
    topic: three-step
    variables: {prize: 30..96, winners: 2..6, spent: 2..9, savings: 6..30}
    names: {who: person, other: person}
    constraints: [prize % winners == 0, share > 1, kept > 1]
    steps: {share: prize / winners, kept: share - spent}
    answer: kept + savings
    check: (answer - savings + spent) * winners == prize
    story:
      facts:
        - <who>'s quiz team wins a prize of <prize> dollars.
        - <who>'s team splits its prize equally among its <winners> members, including <who>.
        - <who> spends <spent> dollars of the prize share and banks what remains.
        - Before the quiz, <who>'s bank account held <savings> dollars.
      question: How many dollars are in <who>'s account after banking the prize money?
      asides:
        - A rival team wins a prize of <extra> dollars.
        - Two years before the quiz, <who>'s account held <extra> dollars.
        - The quiz host spends <extra> dollars on a trophy.
      indirect:
        prize: <who>'s quiz team wins a prize that is <gap> dollars more than a rival team's prize of <below> dollars.
        savings: Before the quiz, <other>'s bank account held <above> dollars, and <who>'s held <gap> dollars less.
      sequels:
        - text: Later, the bank adds <extra> dollars of interest to <who>'s account. How many dollars are in the account now?
          answer: answer + extra
        - text: Later, <who> withdraws <extra> dollars from the account. How many dollars are in the account now?
          answer: answer - extra
      larger: {prize: 600..2400, winners: 6..15, spent: 21..75, savings: 120..800}
  beach_chair_takings:
    topic: three-step
    variables: {morning: 6..14, midday: 4..12, evening: 2..8, price: 2..4}
    steps: {daytime: morning + midday, rentals: daytime + evening}
    answer: rentals * price
    check: answer == morning * price + midday * price + evening * price
    story:
      facts:
        - A beach hut rents out <morning> deck chairs this morning.
        - The hut rents out <midday> deck chairs this afternoon.
        - The hut rents out <evening> deck chairs this evening.
        - Each deck chair rental at the hut costs <price> dollars.
      question: How many dollars does the hut take in for deck chairs today?
      asides:
        - A hotel up the coast rents out <extra> deck chairs today.
        - Last Sunday, the hut rented out <extra> deck chairs.
        - Renting a surfboard at the hut costs <extra> dollars.
      indirect:
        morning: A beach hut rented out <below> deck chairs yesterday morning and rents out <gap> more than that this morning.
        evening: This evening, a pier kiosk rents out <above> deck chairs, and the hut rents out <gap> fewer than the kiosk.
      sequels:
        - text: The hut pays <extra> dollars of today's deck chair money for a beach permit. How many dollars of that money remain?
          answer: answer - extra
        - text: Today's deck chair money is shared equally among <extra> owners. How many dollars does each owner get?
          answer: answer / extra
      larger: {morning: 45..140, midday: 35..120, evening: 12..60, price: 6..14}
  loan_repayment_weeks:
    topic: three-step
    variables: {borrowed: 20..50, more: 6..25, repaid: 5..20, weekly: 3..9}
    names: {who: person, other: person}
    constraints: [owed > 1, owed % weekly == 0, answer > 1]
    steps: {debt: borrowed + more, owed: debt - repaid}
    answer: owed / weekly
    check: answer * weekly + repaid == borrowed + more
    story:
      facts:
        - In January, <who> borrows <borrowed> dollars from an aunt.
        - In February, <who> borrows another <more> dollars from the aunt.
        - In March, <who> pays the aunt back <repaid> dollars.
        - Starting in April, <who> pays the aunt back <weekly> dollars a week.
      question: How many weekly payments does <who> need to clear the debt to the aunt?
      asides:
        - <other> borrows <extra> dollars from a coworker.
        - Years ago, <who> repaid a loan of <extra> dollars from a friend.
        - The aunt spends <extra> dollars a week on newspapers.
      indirect:
        borrowed: In January, <other> borrows <below> dollars from a bank, and <who> borrows <gap> dollars more than that from an aunt.
        repaid: In March, <other> pays a dentist <above> dollars, and <who> pays the aunt back <gap> dollars less than that.
      sequels:
        - text: By a certain day, <who> has made <extra> of the weekly payments. How many weekly payments are still to come?
          answer: answer - extra
        - text: After clearing the debt, <who> makes <extra> more weekly payments as a thank-you. How many weekly payments does <who> make in all?
          answer: answer + extra
      larger: {borrowed: 300..900, more: 80..400, repaid: 60..250, weekly: 15..50}
  garden_fern_markup:
    topic: three-step
    variables: {paid: 12..48, plants: 3..8, markup: 2..5, sold: 2..7}
    names: {who: person, other: person}
    constraints: [paid % plants == 0, unit_cost > 1, sold < plants]
    steps: {unit_cost: paid / plants, unit_price: unit_cost + markup}
    answer: unit_price * sold
    check: (answer - markup * sold) * plants == paid * sold
    story:
      facts:
        - A garden shop buys <plants> identical ferns from a grower.
        - The shop pays the grower <paid> dollars in all for the ferns.
        - The shop prices each fern <markup> dollars above what it paid per fern.
        - <who> buys <sold> of the ferns from the garden shop.
      question: How many dollars does <who> pay for the ferns?
      asides:
        - <other> buys <extra> ferns from a supermarket.
        - Last spring, <who> spent <extra> dollars on tulip bulbs.
        - A watering can at the garden shop costs <extra> dollars.
      indirect:
        paid: A florist spends <above> dollars on roses, and the shop pays the grower <gap> dollars less than that for all the ferns.
        sold: <other> buys <above> cactuses at a market, and <who> buys <gap> fewer ferns than that from the garden shop.
      sequels:
        - text: <who> also buys potting soil for <extra> dollars. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: <who> uses a store credit of <extra> dollars on the ferns. How many dollars are left for <who> to pay?
          answer: answer - extra
      larger: {paid: 120..600, plants: 12..40, markup: 4..12, sold: 11..35}
  shelter_company_pledge:
    topic: three-step
    variables: {online: 6..20, cash: 4..15, times: 2..4, paid: 5..25}
    constraints: [answer > 1]
    steps: {public: online + cash, matched: public * times}
    answer: matched - paid
    check: answer + paid == online * times + cash * times
    story:
      facts:
        - An animal shelter receives <online> dollars in online donations today.
        - The shelter receives <cash> dollars in cash donations today.
        - A company pledges <times> times the shelter's total online and cash donations for today.
        - So far, the company has paid <paid> dollars of its pledge.
      question: How many dollars of its pledge does the company still have to pay?
      asides:
        - A food bank across town receives <extra> dollars today.
        - On one day last month, the shelter received <extra> dollars in donations.
        - A bag of cat food costs the shelter <extra> dollars.
      indirect:
        online: An animal shelter received <below> dollars in online donations yesterday and receives <gap> dollars more than that online today.
        cash: Today, a museum receives <above> dollars in cash donations, and the shelter receives <gap> dollars less than that in cash.
      sequels:
        - text: The company pays what it still owes in <extra> equal checks. How many dollars is each check?
          answer: answer / extra
        - text: The company pays another <extra> dollars of its pledge. How many dollars does it still owe after that?
          answer: answer - extra
      larger: {online: 120..480, cash: 60..290, times: 3..6, paid: 100..400}
  newsstand_calendar_returns:
    topic: three-step
    variables: {boxes: 3..8, per_box: 5..10, sold: 6..20, returned: 2..5}
    constraints: [unsold > 1]
    steps: {stock: boxes * per_box, unsold: stock - sold}
    answer: unsold + returned
    check: answer - returned + sold == sum(per_box for _ in range(boxes))
    story:
      facts:
        - In November, a newsstand stocks <boxes> bundles of calendars.
        - Each of the newsstand's bundles has <per_box> calendars.
        - In December, the newsstand sells <sold> of its calendars.
        - In January, customers return <returned> calendars to the newsstand's stock.
      question: How many calendars does the newsstand have after the returns?
      asides:
        - A card shop nearby sells <extra> calendars in December.
        - Years ago, the newsstand recycled <extra> outdated calendars.
        - A bank gives <extra> of its own calendars to clients.
      indirect:
        sold: In December, a post office sells <below> calendars, and the newsstand sells <gap> more calendars than the post office.
        per_box: A wholesaler's carton holds <above> calendars, and each of the newsstand's bundles has <gap> fewer calendars than that.
      sequels:
        - text: After the returns, the newsstand sells all its calendars for <extra> dollars each. How many dollars does that final sale bring in?
          answer: answer * extra
        - text: After the returns, the newsstand gives <extra> calendars to a school. How many calendars does it have left?
          answer: answer - extra
      larger: {boxes: 11..30, per_box: 12..40, sold: 60..190, returned: 11..25}
  parking_garage_hours:
    topic: three-step
    variables: {paid: 30..60, change: 2..12, entry: 3..9, rate: 2..6}
    names: {who: person, other: person}
    constraints: [charge > 1, timed > 1, timed % rate == 0, answer > 1]
    steps: {charge: paid - change, timed: charge - entry}
    answer: timed / rate
    check: answer * rate + entry + change == paid
    story:
      facts:
        - <who> puts <paid> dollars into a parking garage's pay machine.
        - The pay machine gives <who> <change> dollars in change.
        - <who>'s parking bill includes a flat entry fee of <entry> dollars.
        - Apart from the entry fee, the garage charges <rate> dollars an hour.
      question: How many hours of parking does <who> pay for at the garage?
      asides:
        - <other> pays <extra> dollars at a parking meter on the street.
        - Last week, <who> parked at the airport for <extra> hours.
        - A stadium lot across town charges <extra> dollars an hour.
      indirect:
        change: The pay machine gives <other> <above> dollars in change and gives <who> <gap> dollars less than that.
        rate: A hotel charges <above> dollars an hour for parking, and the garage charges <gap> dollars an hour less, apart from its entry fee.
      sequels:
        - text: After leaving the garage, <who> parks for <extra> hours at a friend's house. How many hours is <who> parked at both places together?
          answer: answer + extra
        - text: <other> parks at the garage for <extra> fewer hours than <who>. How many hours does <other> park there?
          answer: answer - extra
      larger: {paid: 200..480, change: 11..48, entry: 12..35, rate: 5..14}
  summer_savings_tin:
    topic: four-step
    variables: {start: 10..30, chores: 6..15, comic: 3..9, yard_sale: 6..20, concert: 4..12}
    names: {who: person, other: person}
    constraints: [july > 1, answer > 1]
    steps: {june: start + chores, july: june - comic, august: july + yard_sale}
    answer: august - concert
    check: answer + concert + comic == start + chores + yard_sale
    story:
      facts:
        - At the end of May, <who>'s savings tin holds <start> dollars.
        - In June, <who> adds <chores> dollars from chores to the tin.
        - In July, <who> takes <comic> dollars from the tin for comics.
        - In August, <who> adds <yard_sale> dollars from a yard sale to the tin.
        - In September, <who> takes <concert> dollars from the tin for a concert.
      question: How many dollars are in <who>'s tin at the end of September?
      asides:
        - In July, <other> spends <extra> dollars on ice cream.
        - Two winters ago, <who>'s tin held <extra> dollars.
        - <who>'s cousin earns <extra> dollars from chores in June.
      indirect:
        chores: In June, <other> earns <below> dollars, and <who> adds <gap> dollars more than that to the tin from chores.
        concert: In September, <other> spends <above> dollars on a play, and <who> takes <gap> dollars less than that from the tin for a concert.
      sequels:
        - text: In October, <who> adds <extra> more dollars to the tin. How many dollars does the tin hold after that?
          answer: answer + extra
        - text: In October, <who> spends all the money in the tin on puzzles at <extra> dollars each. How many puzzles does <who> get?
          answer: answer / extra
      larger: {start: 120..400, chores: 45..160, comic: 15..60, yard_sale: 50..200, concert: 21..80}
  warehouse_night_pay:
    topic: four-step
    variables: {daytime: 4..8, rate: 7..11, night: 2..4, night_rate: 12..15, dues: 3..10}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {base: daytime * rate, late: night * night_rate, gross: base + late}
    answer: gross - dues
    check: answer + dues - night * night_rate == sum(rate for _ in range(daytime))
    story:
      facts:
        - This week, <who> works <daytime> daytime hours at a warehouse.
        - The warehouse pays <rate> dollars for each daytime hour.
        - This week, <who> works <night> night hours at the warehouse.
        - The warehouse pays <night_rate> dollars for each night hour.
        - Union dues take <dues> dollars out of <who>'s pay this week.
      question: How many dollars does <who> take home from the warehouse this week?
      asides:
        - A coworker, <other>, works <extra> night hours this week.
        - In one week last year, <who> worked <extra> daytime hours.
        - A factory nearby pays <extra> dollars an hour.
      indirect:
        night: This week, <other> works <above> night hours at the warehouse, and <who> works <gap> fewer night hours than <other>.
        dues: Union dues take <above> dollars out of a manager's pay this week, and <gap> dollars less than that out of <who>'s pay.
      sequels:
        - text: <who> spends <extra> dollars of this week's take-home pay on a bus pass. How many dollars of that pay remain?
          answer: answer - extra
        - text: The warehouse adds a bonus of <extra> dollars to <who>'s take-home pay this week. How many dollars does <who> take home with the bonus?
          answer: answer + extra
      larger: {daytime: 30..40, rate: 15..28, night: 11..19, night_rate: 30..45, dues: 21..85}
  party_hall_booking:
    topic: four-step
    variables: {hours: 2..5, rate: 8..15, speakers: 6..15, discount: 3..10, families: 2..5}
    constraints: [due > 1, due % families == 0, answer > 1]
    steps: {hall: hours * rate, booking: hall + speakers, due: booking - discount}
    answer: due / families
    check: answer * families + discount - speakers == hours * rate
    story:
      facts:
        - Some families rent a party hall for <hours> hours.
        - The party hall costs <rate> dollars an hour.
        - Renting speakers adds <speakers> dollars to the hall bill.
        - The hall's owner takes <discount> dollars off the whole hall bill.
        - The <families> families split the final hall bill equally.
      question: How many dollars does each family pay toward the hall bill?
      asides:
        - A dance class rents a studio next door for <extra> hours.
        - Last year, the families paid <extra> dollars for a picnic shelter.
        - A fog machine, which the families turn down, rents for <extra> dollars.
      indirect:
        rate: A hotel ballroom costs <above> dollars an hour, and the party hall costs <gap> dollars an hour less.
        speakers: Renting speakers added <below> dollars to a wedding's bill, and adds <gap> dollars more than that to the families' hall bill.
      sequels:
        - text: Each family also spends <extra> dollars on balloons. How many dollars does each family spend in all?
          answer: answer + extra
        - text: After the party, each family gets <extra> dollars back. How many dollars does the hall cost each family in the end?
          answer: answer - extra
      larger: {hours: 6..12, rate: 45..140, speakers: 60..190, discount: 25..120, families: 6..15}
  benefit_concert_trees:
    topic: four-step
    variables: {advance: 6..14, door: 3..9, ticket: 3..6, lighting: 4..15, sapling: 2..6}
    constraints: [surplus > 1, surplus % sapling == 0, answer > 1]
    steps: {audience: advance + door, takings: audience * ticket, surplus: takings - lighting}
    answer: surplus / sapling
    check: answer * sapling + lighting == advance * ticket + door * ticket
    story:
      facts:
        - A benefit concert for a park sells <advance> tickets in advance.
        - The benefit concert sells <door> tickets at the door.
        - Every ticket to the benefit concert costs <ticket> dollars.
        - The organizers pay <lighting> dollars of the ticket money for lighting.
        - All the ticket money left after lighting buys saplings at <sapling> dollars each.
      question: How many saplings does the benefit concert's money buy?
      asides:
        - A puppet show across town sells <extra> tickets.
        - Last year, volunteers planted <extra> saplings in the park.
        - A shovel at the tree nursery costs <extra> dollars.
      indirect:
        advance: A poetry reading sells <below> tickets, and a benefit concert for a park sells <gap> more tickets than that in advance.
        lighting: A theater pays <above> dollars for lighting, and the organizers pay <gap> dollars less than that for lighting out of the ticket money.
      sequels:
        - text: The nursery adds <extra> free saplings to the order. How many saplings does the park get in all?
          answer: answer + extra
        - text: Each sapling bought with the concert's money needs <extra> stakes. How many stakes are needed?
          answer: answer * extra
      larger: {advance: 60..190, door: 25..120, ticket: 8..15, lighting: 120..400, sapling: 11..25}
  grocer_soup_cans:
    topic: four-step
    variables: {shelf: 6..20, cases: 2..5, per_case: 4..10, sold: 6..18, dented: 2..6}
    constraints: [unsold > 1, answer > 1]
    steps: {delivered: cases * per_case, stock: shelf + delivered, unsold: stock - sold}
    answer: unsold - dented
    check: answer + dented + sold - shelf == sum(per_case for _ in range(cases))
    story:
      facts:
        - A grocer opens the day with <shelf> cans of soup.
        - In the morning, <cases> cases of soup are delivered to the grocer.
        - Each delivered case holds <per_case> cans of soup.
        - In the afternoon, the grocer sells <sold> cans of soup.
        - At closing time, the grocer throws away <dented> dented cans of soup.
      question: How many cans of soup does the grocer have after closing?
      asides:
        - A gas station shop sells <extra> cans of soup that afternoon.
        - Last month, the grocer donated <extra> cans of soup.
        - The grocer has <extra> cans of paint in the garage.
      indirect:
        shelf: A deli opens the day with <below> cans of soup, and a grocer opens with <gap> more cans than the deli.
        sold: In the afternoon, a supermarket sells <above> cans of soup, which is <gap> more than the grocer sells.
      sequels:
        - text: After closing, the grocer stacks all the remaining soup in rows of <extra> cans. How many rows are there?
          answer: answer / extra
        - text: Early the next day, <extra> more cans of soup arrive. How many cans of soup does the grocer have then?
          answer: answer + extra
      larger: {shelf: 60..240, cases: 11..25, per_case: 12..36, sold: 70..180, dented: 11..35}
  newsletter_monthly_profit:
    topic: four-step
    variables: {start: 10..20, joined: 3..9, quit: 2..7, price: 2..5, printing: 6..18}
    constraints: [readers > 1, answer > 1]
    steps: {grown: start + joined, readers: grown - quit, income: readers * price}
    answer: income - printing
    check: answer + printing + quit * price == start * price + joined * price
    story:
      facts:
        - A village newsletter starts the year with <start> subscribers.
        - In January, <joined> new people subscribe to the village newsletter.
        - In February, <quit> people cancel the village newsletter.
        - In March, every remaining subscriber pays the newsletter <price> dollars.
        - Printing, the newsletter's only cost in March, comes to <printing> dollars.
      question: How many dollars of profit does the village newsletter make in March?
      asides:
        - A birdwatching bulletin gains <extra> subscribers in January.
        - Years ago, the village newsletter had just <extra> subscribers.
        - A city newspaper charges its readers <extra> dollars a month.
      indirect:
        start: A school bulletin starts the year with <below> subscribers, and a village newsletter starts with <gap> more than that.
        printing: Printing, the newsletter's only cost in March, comes to <gap> dollars less than the <above> dollars it cost last fall.
      sequels:
        - text: The profit for March is shared equally among <extra> writers. How many dollars does each writer get?
          answer: answer / extra
        - text: In April, the newsletter's profit is <extra> dollars higher than in March. How many dollars is its profit in April?
          answer: answer + extra
      larger: {start: 120..380, joined: 25..120, quit: 12..60, price: 5..11, printing: 120..480}
  silent_auction_baskets:
    topic: four-step
    variables: {baskets: 2..5, bid: 6..12, painting: 15..35, cake: 6..15, goal: 100..140}
    constraints: [answer > 1]
    steps: {basket_money: baskets * bid, with_painting: basket_money + painting, raised: with_painting + cake}
    answer: goal - raised
    check: goal - answer - cake - painting == sum(bid for _ in range(baskets))
    story:
      facts:
        - A hospital hopes to raise <goal> dollars at its silent auction.
        - The hospital's auction sells <baskets> gift baskets.
        - Each gift basket at the hospital's auction goes for <bid> dollars.
        - A painting at the hospital's auction goes for <painting> dollars.
        - A cake at the hospital's auction goes for <cake> dollars.
      question: After selling the baskets, painting and cake, how many dollars short of its goal is the hospital?
      asides:
        - A zoo's auction in another city sells <extra> gift baskets.
        - At last year's auction, a pie went for <extra> dollars.
        - One guest pays <extra> dollars for a taxi to the auction.
      indirect:
        painting: A painting at the hospital's auction goes for <gap> dollars more than the <below> dollars that a gallery charges for a print.
        cake: A bakery charges <above> dollars for a fruit tart, and a cake at the hospital's auction goes for <gap> dollars less.
      sequels:
        - text: After the auction, a nurse donates <extra> dollars toward the goal. How many dollars short is the hospital now?
          answer: answer - extra
        - text: After the auction, <extra> doctors make up the shortfall in equal shares. How many dollars does each doctor give?
          answer: answer / extra
      larger: {baskets: 11..24, bid: 25..85, painting: 200..700, cake: 35..140, goal: [3000,3500,4000,4500]}
  scooter_rental_days:
    topic: four-step
    variables: {budget: 15..35, gift: 8..25, helmet: 6..15, lock: 3..9, rate: 3..8}
    names: {who: person, other: person}
    constraints: [after_helmet > 1, after_lock > 1, after_lock % rate == 0, answer > 1]
    steps: {funds: budget + gift, after_helmet: funds - helmet, after_lock: after_helmet - lock}
    answer: after_lock / rate
    check: answer * rate + lock + helmet == budget + gift
    story:
      facts:
        - <who> sets aside <budget> dollars for a scooter trip.
        - A friend adds <gift> dollars to <who>'s trip money.
        - <who> spends <helmet> dollars of the trip money on a helmet.
        - <who> spends <lock> dollars of the trip money on a lock.
        - <who> rents a scooter for <rate> dollars a day with the remaining trip money.
      question: How many days of scooter rental does the remaining trip money pay for?
      asides:
        - <other> spends <extra> dollars on a bicycle pump.
        - Last summer, <who> rented a canoe for <extra> days.
        - A cargo bike at the same shop rents for <extra> dollars a day.
      indirect:
        budget: <other> sets aside <below> dollars for a hike, and <who> sets aside <gap> dollars more than that for a scooter trip.
        helmet: <who> spends trip money on a helmet that costs <gap> dollars less than <other>'s helmet, which costs <above> dollars.
      sequels:
        - text: The rental shop gives <who> <extra> extra days for free. How many days can <who> keep the scooter in all?
          answer: answer + extra
        - text: <who> rides <extra> miles on each paid day of the rental. How many miles does <who> ride on those days?
          answer: answer * extra
      larger: {budget: 150..400, gift: 90..300, helmet: 35..120, lock: 15..60, rate: 12..35}
