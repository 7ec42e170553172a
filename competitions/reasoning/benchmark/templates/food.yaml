format_version: 2
templates:
  diner_omelet_eggs:
    topic: two-step
    variables: {omelets: 5..20, waffles: 3..15, custard: 3..12}
    steps: {breakfast: omelets + waffles}
    answer: breakfast + custard
    check: answer - custard - waffles == omelets
    story:
      facts:
        - A diner uses <omelets> eggs for omelets on Sunday.
        - Sunday's waffles at the diner take <waffles> eggs.
        - The diner's Sunday custard takes <custard> eggs.
      question: How many eggs does the diner use for omelets, waffles and custard on Sunday?
      asides:
        - A hotel across the road boils <extra> eggs on Sunday.
        - On Friday, the diner used <extra> eggs for a pie.
        - The diner is saving <extra> eggs for Monday.
      indirect:
        omelets: A hotel uses <above> eggs for omelets on Sunday, and a diner uses <gap> fewer than that for its omelets.
        custard: Saturday's custard took <above> eggs, which is <gap> more than the diner's Sunday custard takes.
      sequels:
        - text: The diner's only other egg dish on Sunday is a quiche that takes <extra> eggs. How many eggs does the diner use on Sunday in all?
          answer: answer + extra
        - text: Each egg costs the diner <extra> cents. How many cents do the eggs for Sunday's omelets, waffles and custard cost?
          answer: answer * extra
      larger: {omelets: 101..250, waffles: 40..120, custard: 21..90}
  risotto_cooking_time:
    topic: two-step
    variables: {chopping: 4..15, frying: 3..10, simmering: 15..30}
    names: {who: person, other: person}
    steps: {early: chopping + frying}
    answer: early + simmering
    check: answer - simmering - frying == chopping
    story:
      facts:
        - <who> spends <chopping> minutes chopping vegetables for a risotto.
        - Frying the chopped vegetables takes <who> <frying> minutes.
        - Simmering the risotto, the last of the three jobs, takes <simmering> minutes.
      question: How many minutes does <who> spend on chopping, frying and simmering altogether?
      asides:
        - <other> spends <extra> minutes folding napkins.
        - Yesterday, <who> spent <extra> minutes making a sandwich.
        - The shop that sells the rice is <extra> minutes away.
      indirect:
        chopping: <other> chops vegetables for a stew for <above> minutes, and <who> chops vegetables for a risotto for <gap> minutes less.
        simmering: Simmering the risotto, the last of the three jobs, takes <gap> minutes longer than a radio show that lasts <below> minutes.
      sequels:
        - text: After the simmering, <who> spends <extra> minutes serving. How many minutes do chopping, frying, simmering and serving take altogether?
          answer: answer + extra
        - text: <who> makes the risotto in just this way on <extra> evenings. How many minutes of chopping, frying and simmering is that in all?
          answer: answer * extra
      larger: {chopping: 21..45, frying: 11..30, simmering: 40..90}
  croissant_display_case:
    topic: two-step
    variables: {start: 8..30, added: 6..24, sold: 4..25}
    constraints: [answer > 1]
    steps: {stocked: start + added}
    answer: stocked - sold
    check: answer + sold - added == start
    story:
      facts:
        - At dawn, a bakery's display case holds <start> croissants.
        - In the morning, the baker adds <added> croissants to the case.
        - In the afternoon, customers buy <sold> croissants from the case.
      question: How many croissants are in the case at the end of the afternoon?
      asides:
        - A kiosk at the station sells <extra> croissants of its own.
        - The bakery's freezer holds <extra> unbaked croissants for tomorrow.
        - Last week, the baker gave <extra> croissants to a neighbor.
      indirect:
        start: At dawn, a bakery's display case holds <gap> more croissants than its window, which holds <below>.
        sold: In the afternoon, customers buy <above> bagels, and they buy <gap> fewer croissants than that from the case.
      sequels:
        - text: In the evening, the baker takes <extra> croissants out of the case. How many croissants stay in the case?
          answer: answer - extra
        - text: The croissants still in the case after the afternoon cost <extra> dollars each. How many dollars do they cost altogether?
          answer: answer * extra
      larger: {start: 101..300, added: 50..200, sold: 60..280}
  canteen_clean_trays:
    topic: two-step
    variables: {start: 20..50, taken: 6..18, returned: 3..15}
    constraints: [low > 1]
    steps: {low: start - taken}
    answer: low + returned
    check: answer - returned + taken == start
    story:
      facts:
        - Before lunch, a canteen's rack holds <start> clean trays.
        - During lunch, students take <taken> trays from the rack.
        - After lunch, a helper puts <returned> washed trays on the rack.
      question: How many trays are on the rack once the helper has finished?
      asides:
        - The teachers' lounge has <extra> trays of its own.
        - Last year, the canteen threw away <extra> cracked trays.
        - A sealed box in the cellar holds <extra> new trays.
      indirect:
        taken: During lunch, teachers take <below> trays from a cart, and students take <gap> more trays than that from the rack.
        returned: After lunch, a cook puts <above> trays in a cupboard, which is <gap> more than a helper puts on the rack.
      sequels:
        - text: At supper, guests take <extra> trays from the rack. How many trays are on the rack then?
          answer: answer - extra
        - text: Just after the helper finishes, the manager adds <extra> trays to the rack. How many trays are on the rack then?
          answer: answer + extra
      larger: {start: 201..500, taken: 60..190, returned: 21..150}
  picnic_strawberry_tub:
    topic: two-step
    variables: {packed: 25..55, eaten: 6..14, stolen: 2..9}
    names: {who: person, other: person}
    constraints: [after_snack > 1, answer > 1]
    steps: {after_snack: packed - eaten}
    answer: after_snack - stolen
    check: answer + stolen + eaten == packed
    story:
      facts:
        - <who> brings a tub of <packed> strawberries to a picnic.
        - The picnic guests eat <eaten> strawberries from the tub.
        - Crows steal <stolen> strawberries from the tub.
      question: How many strawberries are left in <who>'s tub?
      asides:
        - A family on another blanket has <extra> strawberries in a bowl.
        - <who> has <extra> strawberries in the fridge at home.
        - At last summer's picnic, <who> ate <extra> strawberries.
      indirect:
        packed: <other> brings a bowl of <above> strawberries to a picnic, and <who> brings a tub with <gap> fewer strawberries.
        eaten: The picnic guests eat <below> grapes, and they eat <gap> more strawberries than that from the tub.
      sequels:
        - text: <who> cuts each strawberry left in the tub into <extra> pieces. How many pieces are there?
          answer: answer * extra
        - text: On the way home, <who> picks <extra> strawberries and adds them to the tub. How many strawberries are in the tub now?
          answer: answer + extra
      larger: {packed: 150..400, eaten: 30..70, stolen: 11..40}
  muffin_tins_ramekins:
    topic: two-step
    variables: {tins: 2..7, each: 4..9, single: 2..12}
    names: {who: person, other: person}
    steps: {in_tins: tins * each}
    answer: in_tins + single
    check: answer - single == sum(each for _ in range(tins))
    story:
      facts:
        - <who> bakes <tins> full tins of muffins today.
        - Each of <who>'s tins holds <each> muffins.
        - Besides those in tins, <who> bakes <single> muffins in ramekins today.
      question: How many muffins does <who> bake today?
      asides:
        - <other> bakes <extra> muffins in a different kitchen.
        - Last Saturday, <who> baked <extra> muffins.
        - A photo in <who>'s cookbook shows <extra> muffins.
      indirect:
        tins: Today, <other> bakes <above> full tins of muffins, and <who> bakes <gap> fewer full tins than that.
        single: Besides those in tins, <who> bakes muffins in ramekins today, <gap> fewer than the <above> that <other> bakes in ramekins.
      sequels:
        - text: <who> gives away <extra> of today's muffins. How many of today's muffins does <who> keep?
          answer: answer - extra
        - text: <who> puts <extra> blueberries on each muffin that <who> bakes today. How many blueberries does <who> use?
          answer: answer * extra
      larger: {tins: 11..30, each: 12..24, single: 21..90}
  pizzeria_coupon_bill:
    topic: two-step
    variables: {pizzas: 2..6, price: 7..12, coupon: 2..10}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {cost: pizzas * price}
    answer: cost - coupon
    check: answer + coupon == sum(price for _ in range(pizzas))
    story:
      facts:
        - <who> orders <pizzas> pizzas from a pizzeria tonight.
        - Each pizza in <who>'s order costs <price> dollars.
        - A coupon takes <coupon> dollars off <who>'s whole order.
      question: How many dollars does <who> pay for tonight's order?
      asides:
        - <other> pays <extra> dollars for a separate order.
        - Last month, <who> spent <extra> dollars at the pizzeria.
        - The pizzeria charges <extra> dollars for lasagna, which <who> dislikes.
      indirect:
        price: A lasagna costs <below> dollars, and each pizza in <who>'s order costs <gap> dollars more than that.
        coupon: <other>'s coupon is worth <above> dollars, and <who>'s coupon takes <gap> dollars less than that off <who>'s whole order.
      sequels:
        - text: On top of the bill, <who> tips <extra> dollars. How many dollars does <who> pay tonight, including the tip?
          answer: answer + extra
        - text: Tonight's bill, after the coupon, is split equally among <extra> people. How many dollars does each person pay?
          answer: answer / extra
      larger: {pizzas: 11..40, price: 13..28, coupon: 21..90}
  dumpling_steamer_guests:
    topic: two-step
    variables: {adults: 2..9, children: 2..7, each: 3..7}
    steps: {guests: adults + children}
    answer: guests * each
    check: answer == sum(each for _ in range(adults)) + sum(each for _ in range(children))
    story:
      facts:
        - There are <adults> adults at a New Year dinner.
        - There are <children> children at the New Year dinner.
        - The cook steams <each> dumplings for each person at the dinner.
      question: How many dumplings does the cook steam for the dinner?
      asides:
        - A street stall nearby steams <extra> dumplings.
        - Last week, the cook steamed <extra> dumplings for practice.
        - The cook keeps <extra> raw dumplings frozen for next month.
      indirect:
        adults: A party next door has <above> adults, which is <gap> more adults than a New Year dinner has.
        children: Last year's dinner had <above> children, but this New Year dinner has <gap> fewer children.
      sequels:
        - text: All but <extra> of the dinner's dumplings are eaten. How many dumplings are eaten at the dinner?
          answer: answer - extra
        - text: The dinner's dumplings are spread equally over <extra> steamers. How many dumplings are in each steamer?
          answer: answer / extra
      larger: {adults: 21..80, children: 11..50, each: 11..16}
  bistro_table_candles:
    topic: two-step
    variables: {tables: 8..18, bare: 2..6, each: 2..5}
    constraints: [laid > 1]
    steps: {laid: tables - bare}
    answer: laid * each
    check: answer + bare * each == tables * each
    story:
      facts:
        - A bistro has <tables> tables in its dining room.
        - Tonight, <bare> of the dining room's tables have no candles.
        - Every dining room table with candles has exactly <each> candles tonight.
      question: How many candles are on the dining room's tables tonight?
      asides:
        - The tavern next door lights <extra> candles tonight.
        - A drawer in the bistro's office holds <extra> spare candles.
        - Last winter, the bistro used <extra> candles during a power cut.
      indirect:
        tables: A tavern has <below> tables, and a bistro's dining room has <gap> more tables than that.
        bare: Last night, <above> of the dining room's tables had no candles, and tonight <gap> fewer tables have none.
      sequels:
        - text: All the candles on the dining room's tables are lit until a draft blows out <extra>. How many of them are still lit?
          answer: answer - extra
        - text: Each candle costs <extra> dollars. How many dollars do tonight's candles on the dining room's tables cost?
          answer: answer * extra
      larger: {tables: 40..120, bare: 11..30, each: 3..9}
  pickle_cellar_shelves:
    topic: two-step
    variables: {shelves: 2..4, jars: 2..6, each: 3..6}
    names: {who: person, other: person}
    steps: {all_jars: shelves * jars}
    answer: all_jars * each
    check: answer == sum(jars * each for _ in range(shelves))
    story:
      facts:
        - <who>'s cellar has <shelves> shelves for pickle jars.
        - Each pickle shelf in <who>'s cellar holds <jars> jars.
        - Every jar on <who>'s cellar shelves contains <each> pickles.
      question: How many pickles are on <who>'s cellar shelves?
      asides:
        - <other> keeps <extra> pickles in a barrel across town.
        - Last fall, <who> ate <extra> pickles.
        - A plate upstairs in <who>'s kitchen has <extra> pickles on it.
      indirect:
        jars: A shelf in <other>'s shed holds <above> jars, and each pickle shelf in <who>'s cellar holds <gap> fewer jars.
        each: A store-bought jar contains <above> pickles, which is <gap> more than every jar on <who>'s cellar shelves contains.
      sequels:
        - text: <who> takes <extra> pickles from the cellar shelves for a party. How many pickles remain on the shelves?
          answer: answer - extra
        - text: <who> cuts every pickle from the cellar shelves into <extra> spears. How many spears does <who> get?
          answer: answer * extra
      larger: {shelves: 5..12, jars: 11..25, each: 10..16}
  cider_jug_stock:
    topic: two-step
    variables: {pressed: 12..48, size: 2..6, old: 3..15}
    names: {who: person, other: person}
    constraints: [pressed % size == 0, filled > 1]
    steps: {filled: pressed / size}
    answer: filled + old
    check: (answer - old) * size == pressed
    story:
      facts:
        - Today, <who> pours <pressed> liters of fresh cider into empty jugs.
        - Each jug is filled with exactly <size> liters.
        - <who> still has <old> full jugs of cider from last week.
      question: How many full jugs of cider does <who> have in all?
      asides:
        - <other> has <extra> full jugs of cider at another mill.
        - Years ago, <who> sold <extra> jugs of cider.
        - A poster at the village fair shows <extra> jugs of cider.
      indirect:
        pressed: Today, <other> bottles <below> liters of cider, and <who> pours <gap> liters more than that into empty jugs.
        old: <other> has <above> full jugs of cider, and <who> still has <gap> fewer than that from last week.
      sequels:
        - text: <who> sells every full jug for <extra> dollars each. How many dollars does <who> get?
          answer: answer * extra
        - text: Tomorrow, <who> will give away <extra> full jugs. How many full jugs will <who> have left?
          answer: answer - extra
      larger: {pressed: 120..600, size: 3..12, old: 21..140}
  truffle_gift_boxes:
    topic: two-step
    variables: {truffles: 24..60, each: 3..8, given: 2..6}
    names: {who: person, other: person}
    constraints: [truffles % each == 0, boxes > 1, answer > 1]
    steps: {boxes: truffles / each}
    answer: boxes - given
    check: (answer + given) * each == truffles
    story:
      facts:
        - <who> packs <truffles> homemade truffles into gift boxes.
        - Every gift box gets exactly <each> truffles.
        - <who> gives <given> of the packed boxes to neighbors.
      question: How many of the packed boxes does <who> have left?
      asides:
        - <other> buys <extra> boxes of truffles at the airport.
        - Last year, <who> mailed <extra> boxes of truffles to cousins.
        - A candy store has <extra> boxes of truffles in its window.
      indirect:
        truffles: <other> makes <above> truffles, and <who> packs <gap> fewer homemade truffles than that into gift boxes.
        given: <who> gives neighbors some of the packed boxes, <gap> fewer than the <above> boxes that <other> sells at a fair.
      sequels:
        - text: <who> sticks <extra> stars on each packed box that is left. How many stars does <who> use?
          answer: answer * extra
        - text: Later, <who> mails <extra> of the remaining boxes to friends. How many packed boxes does <who> have then?
          answer: answer - extra
      larger: {truffles: 200..900, each: 10..24, given: 5..20}
  waiters_tip_pool:
    topic: two-step
    variables: {lunch: 10..35, dinner: 12..40, waiters: 2..7}
    constraints: [pool % waiters == 0, answer > 1]
    steps: {pool: lunch + dinner}
    answer: pool / waiters
    check: answer * waiters - dinner == lunch
    story:
      facts:
        - A grill house collects <lunch> dollars in tips at lunch today.
        - At dinner today, the grill house collects <dinner> dollars in tips.
        - The grill house's <waiters> waiters share its tips from today equally.
      question: How many dollars in tips does each grill house waiter get today?
      asides:
        - A noodle bar nearby collects <extra> dollars in tips today.
        - Last Monday, one guest at the grill house tipped <extra> dollars.
        - A salad at the grill house costs <extra> dollars.
      indirect:
        lunch: At lunch today, a noodle bar collects <above> dollars in tips, and a grill house collects <gap> dollars less.
        dinner: The grill house's dinner tips today are <gap> dollars more than yesterday's dinner tips of <below> dollars.
      sequels:
        - text: The owner adds a bonus of <extra> dollars for each waiter. How many dollars does each waiter get today in tips and bonus?
          answer: answer + extra
        - text: One waiter spends <extra> dollars of today's share on a bus ride. How many dollars of that share are left?
          answer: answer - extra
      larger: {lunch: 101..400, dinner: 150..600, waiters: 6..14}
  oyster_ice_platters:
    topic: two-step
    variables: {delivered: 25..60, bad: 2..9, each: 3..8}
    constraints: [good > 1, good % each == 0, answer > 1]
    steps: {good: delivered - bad}
    answer: good / each
    check: answer * each + bad == delivered
    story:
      facts:
        - A seafood restaurant receives <delivered> oysters this morning.
        - The chef throws out <bad> of this morning's oysters as bad.
        - All of this morning's good oysters go onto platters, <each> per platter.
      question: How many platters do this morning's good oysters fill?
      asides:
        - A beach hotel served <extra> oysters last night.
        - Last Friday, the chef threw out <extra> oysters.
        - The restaurant has ordered <extra> oysters for next week.
      indirect:
        delivered: A seafood restaurant received <below> oysters last Monday and receives <gap> more oysters than that this morning.
        bad: The chef threw out <above> oysters last week, and throws out <gap> fewer than that from this morning's oysters as bad.
      sequels:
        - text: The chef puts <extra> lemon wedges on each of these platters. How many lemon wedges are used?
          answer: answer * extra
        - text: The chef also fills <extra> platters with shrimp. How many platters of oysters and shrimp does the chef fill in all?
          answer: answer + extra
      larger: {delivered: 201..700, bad: 11..60, each: 10..24}
  quiche_slice_sharing:
    topic: two-step
    variables: {quiches: 2..6, slices: 4..10, hikers: 3..8}
    constraints: [pieces % hikers == 0, answer > 1, hikers != quiches, hikers != slices]
    steps: {pieces: quiches * slices}
    answer: pieces / hikers
    check: answer * hikers == sum(slices for _ in range(quiches))
    story:
      facts:
        - A hiking club takes <quiches> quiches to a hilltop picnic.
        - Each of the club's quiches is cut into <slices> slices.
        - The club's <hikers> hikers share all the quiche slices equally.
      question: How many slices of quiche does each hiker get at the picnic?
      asides:
        - Some cyclists nearby eat <extra> slices of their own quiche.
        - On last month's walk, the club ate <extra> slices of quiche.
        - A cafe in the valley sells <extra> slices of quiche.
      indirect:
        quiches: A hotel bakes <above> quiches, and a hiking club takes <gap> fewer quiches than that to a hilltop picnic.
        hikers: The hiking club has <gap> fewer members than a choir of <above>, and its hikers share all the quiche slices equally.
      sequels:
        - text: Each hiker also gets <extra> slices of melon. How many slices of quiche and melon does each hiker get in all?
          answer: answer + extra
        - text: Each slice of quiche has <extra> olives on it. How many olives are on one hiker's share?
          answer: answer * extra
      larger: {quiches: 11..30, slices: 8..16, hikers: 12..60}
  pretzel_bag_takings:
    topic: two-step
    variables: {pretzels: 12..48, each: 2..6, price: 3..9}
    constraints: [pretzels % each == 0, bags > 1, price != each, answer < 100 or pretzels > 100]
    steps: {bags: pretzels / each}
    answer: bags * price
    check: answer * each == pretzels * price
    story:
      facts:
        - A pretzel stand bakes <pretzels> pretzels on Saturday.
        - Saturday's pretzels are all sold in bags of <each>.
        - The stand charges <price> dollars for each bag.
      question: How many dollars does the stand take in for Saturday's pretzels?
      asides:
        - A nearby popcorn cart takes in <extra> dollars on Saturday.
        - On Thursday, the stand baked and sold <extra> pretzels.
        - The stand's owner once paid <extra> dollars for an apron.
      indirect:
        pretzels: A pretzel stand bakes <gap> more pretzels on Saturday than the <below> it sold on Friday.
        price: A rival cart charges <above> dollars a bag, and the stand charges <gap> dollars less for each bag.
      sequels:
        - text: The stand pays <extra> dollars in rent out of Saturday's pretzel money. How many dollars of that money remain?
          answer: answer - extra
        - text: The stand also takes in <extra> dollars for drinks on Saturday. How many dollars does it take in for pretzels and drinks that day?
          answer: answer + extra
      larger: {pretzels: 120..600, each: 5..12, price: 10..25}
  macaron_wedding_cartons:
    topic: two-step
    variables: {macarons: 24..96, each: 2..6, per_carton: 2..4}
    constraints: [macarons % each == 0, sleeves > 1, sleeves % per_carton == 0, answer > 1]
    steps: {sleeves: macarons / each}
    answer: sleeves / per_carton
    check: answer * per_carton * each == macarons
    story:
      facts:
        - A pastry shop packs <macarons> macarons for a wedding.
        - The wedding macarons go into sleeves of <each> macarons each.
        - The wedding sleeves go into cartons of <per_carton> sleeves each.
      question: How many cartons does the shop fill for the wedding?
      asides:
        - A hotel chef packs <extra> macarons for a birthday.
        - Last month, the shop filled <extra> cartons for a hotel.
        - The shop's window shows <extra> plaster macarons.
      indirect:
        macarons: A pastry shop packed <above> macarons for a gala last week, and packs <gap> fewer than that for a wedding.
        each: A holiday tin holds <above> macarons, and the wedding macarons go into sleeves that each hold <gap> fewer.
      sequels:
        - text: Delivery costs <extra> dollars per carton. How many dollars does it cost to deliver the wedding cartons?
          answer: answer * extra
        - text: The shop also fills <extra> cartons for a museum. How many cartons does it fill for the wedding and the museum together?
          answer: answer + extra
      larger: {macarons: 400..2400, each: 6..12, per_carton: 4..10}
  soup_pot_start:
    topic: two-step
    variables: {ladled: 6..20, poured: 2..9, left: 10..25}
    constraints: [before_refill > 1]
    steps: {before_refill: left - poured}
    answer: before_refill + ladled
    check: answer - ladled + poured == left
    story:
      facts:
        - During lunch, a shelter serves <ladled> liters of soup from its kettle.
        - After lunch, the cook adds <poured> liters of soup to the kettle.
        - After both the serving and the refill, the kettle holds <left> liters.
      question: How many liters of soup were in the kettle before lunch?
      asides:
        - A school across town serves <extra> liters of soup.
        - The shelter's freezer holds <extra> liters of soup for next week.
        - Last winter, the cook once spilled <extra> liters of soup.
      indirect:
        ladled: During lunch, a school serves <below> liters of soup, and a shelter serves <gap> liters more than that from its kettle.
        poured: After lunch, the cook freezes <above> liters of gravy and adds <gap> fewer liters of soup than that to the kettle.
      sequels:
        - text: Each liter of soup fills <extra> cups. How many cups could the soup in the kettle have filled before lunch?
          answer: answer * extra
        - text: Before lunch, the kettle had room for exactly <extra> more liters. How many liters does the kettle hold when full?
          answer: answer + extra
      larger: {ladled: 40..150, poured: 11..39, left: 50..160}
  barista_latte_comparison:
    topic: two-step
    variables: {espressos: 6..25, more: 3..12, fewer: 2..8}
    constraints: [answer > 1, more != fewer]
    steps: {lattes: espressos + more}
    answer: lattes - fewer
    check: answer + fewer - espressos == more
    story:
      facts:
        - A barista makes <espressos> espressos on Monday.
        - On Monday, the barista makes <more> more lattes than espressos.
        - On Monday, the barista makes <fewer> fewer mochas than lattes.
      question: How many mochas does the barista make on Monday?
      asides:
        - A machine at the airport makes <extra> mochas on Monday.
        - On Wednesday, the barista makes <extra> lattes.
        - A trainee at another cafe makes <extra> espressos.
      indirect:
        espressos: A barista made <below> espressos on Sunday and makes <gap> more espressos than that on Monday.
        more: On Sunday, the barista made <above> more lattes than espressos, and on Monday the lattes' lead over the espressos is <gap> smaller than that.
      sequels:
        - text: Each mocha sells for <extra> dollars. How many dollars do the barista's Monday mochas sell for?
          answer: answer * extra
        - text: On Tuesday, the barista makes <extra> more mochas than on Monday. How many mochas does the barista make on Tuesday?
          answer: answer + extra
      larger: {espressos: 101..250, more: 21..80, fewer: 11..60}
  taco_truck_change:
    topic: two-step
    variables: {tacos: 2..6, price: 2..5, paid: 20..40}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {cost: tacos * price}
    answer: paid - cost
    check: answer + sum(price for _ in range(tacos)) == paid
    story:
      facts:
        - <who> walks up to a taco truck with <paid> dollars.
        - <who> buys <tacos> tacos at the truck.
        - Each taco costs <price> dollars.
      question: How many dollars does <who> have left after buying the tacos?
      asides:
        - <other> spends <extra> dollars at a different truck.
        - Last week, <who> spent <extra> dollars on lunch.
        - The truck's owner pays <extra> dollars a day for parking.
      indirect:
        paid: <other> has <below> dollars, and <who> walks up to a taco truck with <gap> dollars more than that.
        price: A burrito costs <above> dollars, which is <gap> dollars more than each taco costs.
      sequels:
        - text: After buying the tacos, <who> spends <extra> dollars on a drink. How many dollars does <who> have then?
          answer: answer - extra
        - text: After the tacos are paid for, a friend gives <who> <extra> dollars. How many dollars does <who> have then?
          answer: answer + extra
      larger: {tacos: 11..30, price: 4..9, paid: 200..300}
  marmalade_missing_oranges:
    topic: two-step
    variables: {needed: 30..60, own: 6..15, gift: 3..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {have: own + gift}
    answer: needed - have
    check: answer + gift + own == needed
    story:
      facts:
        - <who>'s batch of marmalade needs <needed> oranges in all.
        - <who> picks <own> oranges for the marmalade.
        - A neighbor gives <who> <gift> oranges for the marmalade.
      question: How many more oranges does <who> need for the batch?
      asides:
        - <other> squeezes <extra> oranges for juice in another house.
        - Last year, <who> used <extra> oranges for a punch.
        - A painting in <who>'s kitchen shows <extra> oranges.
      indirect:
        needed: <other>'s batch of marmalade needs <above> oranges, and <who>'s batch needs <gap> fewer oranges in all.
        own: <other> picks <below> oranges for juice, and <who> picks <gap> more than that for the marmalade.
      sequels:
        - text: <who> buys exactly the missing oranges in nets of <extra>. How many nets does <who> buy?
          answer: answer / extra
        - text: <who> finds <extra> more oranges for the marmalade in the pantry. How many oranges are still missing after that?
          answer: answer - extra
      larger: {needed: 200..500, own: 40..99, gift: 21..90}
  focaccia_uncovered_area:
    topic: two-step
    variables: {length: 6..12, width: 3..6, pesto: 4..16}
    names: {who: person, other: person}
    constraints: [answer > 1, length > width]
    steps: {area: length * width}
    answer: area - pesto
    check: answer + pesto == sum(width for _ in range(length))
    story:
      facts:
        - <who> bakes a rectangular focaccia that is <length> inches long.
        - <who>'s focaccia is <width> inches wide.
        - Pesto covers <pesto> square inches of the top of <who>'s focaccia.
      question: How many square inches of the top of <who>'s focaccia have no pesto?
      asides:
        - <other> spreads pesto over <extra> square inches of a pizza.
        - A flatbread that <who> baked last week was <extra> inches long.
        - The label on the pesto jar covers <extra> square inches.
      indirect:
        length: A baguette is <above> inches long, and <who> bakes a rectangular focaccia that is <gap> inches shorter.
        width: <who>'s focaccia is <gap> inches narrower than a board that is <above> inches wide.
      sequels:
        - text: <who> spreads pesto over <extra> more square inches of the top. How many square inches of the top have no pesto now?
          answer: answer - extra
        - text: <who> puts <extra> sesame seeds on each square inch of the top that has no pesto. How many seeds does <who> use?
          answer: answer * extra
      larger: {length: 20..48, width: 12..19, pesto: 101..200}
  sushi_belt_plates:
    topic: two-step
    variables: {green: 2..9, red: 2..8, price: 2..6}
    names: {who: person}
    steps: {plates: green + red}
    answer: plates * price
    check: answer - red * price == green * price
    story:
      facts:
        - At a sushi bar, <who>'s family takes <green> green plates.
        - <who>'s family takes <red> red plates at the sushi bar.
        - Every plate of either color costs <price> dollars.
      question: How many dollars do the family's green and red plates cost altogether?
      asides:
        - A stranger at the next table takes <extra> red plates.
        - On a visit last spring, <who> spent <extra> dollars.
        - The chef has <extra> empty green plates in the sink.
      indirect:
        green: At a sushi bar, a tour group takes <above> green plates, and <who>'s family takes <gap> fewer green plates.
        price: A bowl of ramen costs <above> dollars, and every plate of either color costs <gap> dollars less.
      sequels:
        - text: The family also orders a pot of tea for <extra> dollars. How many dollars do the plates and the tea cost together?
          answer: answer + extra
        - text: The cost of the family's plates is split equally among <extra> adults. How many dollars does each adult pay?
          answer: answer / extra
      larger: {green: 21..70, red: 11..60, price: 4..12}
  crepe_griddle_minutes:
    topic: two-step
    variables: {sweet: 6..24, savory: 4..20, rate: 2..5}
    constraints: [crepes % rate == 0, answer > 1]
    steps: {crepes: sweet + savory}
    answer: crepes / rate
    check: answer * rate - savory == sweet
    story:
      facts:
        - A crepe stall has an order for <sweet> sweet crepes.
        - The stall's order includes <savory> savory crepes.
        - The stall's cooks make <rate> crepes a minute between them.
      question: How many minutes do the cooks need for the whole order?
      asides:
        - A hotel kitchen makes <extra> crepes for its own guests.
        - Yesterday, the stall sold <extra> savory crepes.
        - The cooks live <extra> minutes away from the stall.
      indirect:
        sweet: A crepe stall sold <below> sweet crepes yesterday, and today's order includes <gap> more sweet crepes than that.
        savory: The stall's order includes savory crepes, <gap> fewer than the <above> savory crepes it sold last Sunday.
      sequels:
        - text: Once the whole order is cooked, packing it takes <extra> minutes. How many minutes do the cooking and packing take together?
          answer: answer + extra
        - text: The stall's griddles burn <extra> grams of gas a minute in all. How many grams of gas does cooking the order burn?
          answer: answer * extra
      larger: {sweet: 60..240, savory: 40..200, rate: 3..9}
  teahouse_festival_pots:
    topic: two-step
    variables: {jasmine: 2..8, mint: 2..7, days: 2..7}
    steps: {daily: jasmine + mint}
    answer: daily * days
    check: answer == sum(jasmine for _ in range(days)) + sum(mint for _ in range(days))
    story:
      facts:
        - A teahouse brews <jasmine> pots of jasmine tea on each festival day.
        - On each festival day, the teahouse brews <mint> pots of mint tea.
        - The festival lasts <days> days.
      question: How many pots of jasmine and mint tea does the teahouse brew during the festival?
      asides:
        - An inn up the hill brews <extra> pots of mint tea.
        - A week before the festival, the teahouse brewed <extra> pots of tea.
        - The teahouse has been planning the festival for <extra> days.
      indirect:
        jasmine: On each festival day, an inn brews <above> pots of jasmine tea, and a teahouse brews <gap> fewer pots of it.
        days: The festival is <gap> days shorter than a trade fair that lasts <above> days.
      sequels:
        - text: Each pot fills <extra> cups. How many cups do the teahouse's festival pots of jasmine and mint tea fill?
          answer: answer * extra
        - text: The teahouse also brews <extra> pots of black tea over the whole festival. How many pots of the three teas does it brew during the festival?
          answer: answer + extra
      larger: {jasmine: 21..80, mint: 11..60, days: 11..30}
  smoothie_banana_bunches:
    topic: two-step
    variables: {bunches: 2..6, each: 4..8, per_jug: 2..5}
    constraints: [bananas % per_jug == 0, answer > 1, per_jug != each, per_jug != bunches]
    steps: {bananas: bunches * each}
    answer: bananas / per_jug
    check: answer * per_jug == sum(each for _ in range(bunches))
    story:
      facts:
        - A juice bar peels <bunches> bunches of bananas this morning.
        - Each of this morning's bunches has <each> bananas.
        - One pitcher of smoothie takes <per_jug> bananas.
      question: How many pitchers of smoothie can the juice bar make from this morning's peeled bananas?
      asides:
        - A gym next door hands out <extra> bananas of its own.
        - Last week, the juice bar threw away <extra> brown bananas.
        - The juice bar's sign is decorated with <extra> plastic bananas.
      indirect:
        bunches: A juice bar used up <above> bunches of bananas last Friday and peels <gap> fewer bunches than that this morning.
        per_jug: A tray of pudding takes <above> bananas, which is <gap> more than one pitcher of smoothie takes.
      sequels:
        - text: All of this morning's peeled bananas become smoothie, and each pitcher fills <extra> glasses. How many glasses are filled?
          answer: answer * extra
        - text: The juice bar turns all of this morning's peeled bananas into smoothie and also makes <extra> pitchers of carrot juice. How many pitchers does it make in all?
          answer: answer + extra
      larger: {bunches: 11..30, each: 9..14, per_jug: 4..9}
  cocoa_party_marshmallows:
    topic: two-step
    variables: {first: 3..15, melted: 2..9, times: 2..5}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {second: first * times}
    answer: second - melted
    check: answer + melted == sum(first for _ in range(times))
    story:
      facts:
        - At a cocoa party, <other> takes <first> marshmallows.
        - <who> takes <times> times as many marshmallows as <other>.
        - <who> melts <melted> marshmallows in a pot of cocoa.
      question: How many unmelted marshmallows does <who> have left?
      asides:
        - The host keeps <extra> marshmallows in a closed jar.
        - At a campfire last summer, <who> toasted <extra> marshmallows.
        - A neighbor builds a tower out of <extra> marshmallows.
      indirect:
        first: At a cocoa party, the host takes <above> marshmallows, and <other> takes <gap> fewer than the host.
        melted: A cook melts <above> marshmallows for a cake, and <who> melts <gap> fewer than that in a pot of cocoa.
      sequels:
        - text: Afterward, <who> wins <extra> more marshmallows in a game. How many unmelted marshmallows does <who> have then?
          answer: answer + extra
        - text: <who> threads all the marshmallows that <who> has left onto sticks, <extra> per stick. How many sticks does <who> fill?
          answer: answer / extra
      larger: {first: 60..300, melted: 11..50, times: 3..8}
  scone_butter_recipe:
    topic: two-step
    variables: {butter: 8..40, batches: 2..6, wanted: 2..9}
    constraints: [butter % batches == 0, per_batch > 1, wanted != batches, per_batch < 13]
    steps: {per_batch: butter / batches}
    answer: per_batch * wanted
    check: answer * batches == butter * wanted
    story:
      facts:
        - A tearoom used <butter> ounces of butter for scones on Tuesday.
        - The tearoom baked <batches> equal batches of scones on Tuesday.
        - On Friday, the tearoom will bake <wanted> batches just like Tuesday's.
      question: How many ounces of butter will the tearoom need for Friday's scones?
      asides:
        - A nearby inn uses <extra> ounces of butter for pancakes.
        - Last month, the tearoom used <extra> ounces of butter for shortbread.
        - A cooking school baked <extra> batches of scones on Monday.
      indirect:
        butter: On Tuesday, an inn used <below> ounces of butter, and a tearoom used <gap> ounces more than that for scones.
        wanted: On Friday, the tearoom will bake batches just like Tuesday's, <gap> fewer than the <above> batches planned for Sunday.
      sequels:
        - text: Friday's frosting will need <extra> ounces of butter. How many ounces of butter will Friday's scones and frosting need together?
          answer: answer + extra
        - text: The tearoom has only <extra> ounces of butter for Friday's scones. How many more ounces does it need for them?
          answer: answer - extra
      larger: {butter: 120..600, batches: 11..24, wanted: 25..40}
  lemonade_stand_profit:
    topic: two-step
    variables: {cups: 4..12, price: 2..4, costs: 3..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {income: cups * price}
    answer: income - costs
    check: answer + costs == sum(price for _ in range(cups))
    story:
      facts:
        - <who> sells <cups> cups of lemonade at a street fair.
        - <who> charges <price> dollars for a cup.
        - All of <who>'s costs for the fair come to <costs> dollars.
      question: How many dollars of profit does <who> make at the fair?
      asides:
        - At a rival stand, <other> sells <extra> cups of lemonade.
        - Last summer, <who> earned <extra> dollars by mowing a lawn.
        - The fair's balloon seller makes a profit of <extra> dollars.
      indirect:
        cups: At a street fair, <other> sells <above> cups of lemonade, and <who> sells <gap> fewer cups.
        costs: <other>'s costs for the fair are <above> dollars, which is <gap> dollars more than all of <who>'s costs.
      sequels:
        - text: <who> donates <extra> dollars of the profit to a library. How many dollars of the profit does <who> keep?
          answer: answer - extra
        - text: <who> makes the same profit at each of <extra> fairs. How many dollars of profit is that in all?
          answer: answer * extra
      larger: {cups: 101..300, price: 2..5, costs: 40..190}
  apricot_drying_racks:
    topic: two-step
    variables: {apricots: 18..60, racks: 2..6, eaten: 2..5}
    names: {who: person, other: person}
    constraints: [apricots % racks == 0, per_rack > 1, answer > 1]
    steps: {per_rack: apricots / racks}
    answer: per_rack - eaten
    check: (answer + eaten) * racks == apricots
    story:
      facts:
        - <who> sets out <apricots> apricots to dry in the sun.
        - At first, the drying apricots are divided equally among <racks> racks.
        - Later, a squirrel takes <eaten> apricots from the top rack.
      question: How many apricots are left on <who>'s top rack?
      asides:
        - <other> bakes <extra> apricots into a tart.
        - Last August, a raccoon stole <extra> apricots from <who>.
        - <who> keeps <extra> fresh apricots in a bowl indoors.
      indirect:
        apricots: <other> stews <below> apricots, and <who> sets out <gap> more apricots than that to dry in the sun.
        eaten: Later, a squirrel takes apricots from the top rack, <gap> fewer than the <above> that birds take from a tree.
      sequels:
        - text: After the squirrel leaves, <who> lays <extra> more apricots on the top rack. How many apricots are on that rack now?
          answer: answer + extra
        - text: <who> cuts each apricot left on the top rack into <extra> strips. How many strips are there?
          answer: answer * extra
      larger: {apricots: 200..900, racks: 8..20, eaten: 6..15}
  banquet_napkin_folders:
    topic: two-step
    variables: {napkins: 12..48, folders: 2..6, more: 2..9}
    names: {who: person, other: person}
    constraints: [napkins % folders == 0, share > 1]
    steps: {share: napkins / folders}
    answer: share + more
    check: (answer - more) * folders == napkins
    story:
      facts:
        - A banquet hall has <napkins> white napkins to fold for tonight.
        - <folders> servers, including <who>, each fold an equal share of the white napkins.
        - <who> alone folds <more> gold napkins for tonight's head table.
      question: How many napkins does <who> fold for tonight?
      asides:
        - At a different hall, <other> folds <extra> gold napkins.
        - Last weekend, <who> folded <extra> napkins for a wedding.
        - A laundry is holding <extra> stained napkins until next week.
      indirect:
        napkins: A hotel has <above> napkins, and a banquet hall has <gap> fewer white napkins than that to fold for tonight.
        more: <who> alone folds the gold napkins for tonight's head table, <gap> fewer than the <above> gold ones folded last week.
      sequels:
        - text: Each napkin takes <who> <extra> seconds to fold. How many seconds does <who> spend folding tonight's napkins?
          answer: answer * extra
        - text: Of the napkins that <who> folds for tonight, <extra> come undone. How many of <who>'s napkins stay folded?
          answer: answer - extra
      larger: {napkins: 200..900, folders: 5..15, more: 11..45}
  cookie_jar_cousins:
    topic: two-step
    variables: {cookies: 20..50, kept: 2..12, cousins: 2..7}
    constraints: [shared > 1, shared % cousins == 0, answer > 1]
    steps: {shared: cookies - kept}
    answer: shared / cousins
    check: answer * cousins + kept == cookies
    story:
      facts:
        - Grandma bakes <cookies> oatmeal cookies on a rainy afternoon.
        - Grandma saves <kept> of the afternoon's cookies in a jar.
        - <cousins> cousins equally share all the afternoon's cookies not saved in the jar.
      question: How many of Grandma's cookies does each cousin get that afternoon?
      asides:
        - Last week, a neighbor baked <extra> oatmeal cookies for a church sale.
        - Last Easter, Grandma baked <extra> ginger cookies.
        - Grandpa eats <extra> store-bought cookies at work.
      indirect:
        cookies: On a rainy afternoon, Grandma bakes <gap> more oatmeal cookies than the <below> that a neighbor baked last week.
        kept: A neighbor's tin holds <above> cookies, and Grandma saves <gap> fewer than that from the afternoon's cookies in a jar.
      sequels:
        - text: One cousin eats <extra> cookies from that afternoon's share. How many cookies of the share does that cousin have left?
          answer: answer - extra
        - text: Each of Grandma's cookies has <extra> raisins in it. How many raisins are in one cousin's share?
          answer: answer * extra
      larger: {cookies: 150..500, kept: 21..90, cousins: 8..20}
  bubble_tea_stamps:
    topic: two-step
    variables: {cards: 2..5, each: 5..10, loose: 2..4}
    names: {who: person, other: person}
    steps: {full: cards * each}
    answer: full + loose
    check: answer - loose == sum(each for _ in range(cards))
    story:
      facts:
        - <who> has <cards> full loyalty cards from a bubble tea shop.
        - A full loyalty card carries <each> stamps.
        - <who>'s only unfinished card carries <loose> stamps.
      question: How many stamps are on all of <who>'s loyalty cards?
      asides:
        - <other> has collected <extra> stamps from the same shop.
        - The shop gave <extra> stamps to tourists yesterday.
        - An advertisement in the shop's window shows <extra> stamps.
      indirect:
        cards: <other> has <above> full loyalty cards from a bubble tea shop, which is <gap> more than <who> has.
        each: A full card from a car wash carries <above> stamps, and a full bubble tea card carries <gap> fewer.
      sequels:
        - text: Tomorrow, <who> will earn <extra> more stamps. How many stamps will <who> have then?
          answer: answer + extra
        - text: <who> spent <extra> dollars to earn each stamp. How many dollars did <who> spend to earn all the stamps?
          answer: answer * extra
      larger: {cards: 11..25, each: 11..20, loose: 5..10}
  ginger_kombucha_days:
    topic: two-step
    variables: {first: 5..14, longer: 3..12, cooling: 2..6}
    names: {who: person, other: person}
    steps: {ginger: first + longer}
    answer: ginger + cooling
    check: answer - cooling - longer == first
    story:
      facts:
        - <who>'s plain kombucha ferments for <first> days.
        - <who>'s ginger kombucha ferments <longer> days longer than the plain one.
        - After fermenting, the ginger kombucha chills for <cooling> days.
      question: How many days does <who>'s ginger kombucha take to ferment and chill?
      asides:
        - <other>'s cherry kombucha ferments for <extra> days.
        - Last spring, <who> soaked lemons in salt for <extra> days.
        - The brewing course that <who> once took lasted <extra> days.
      indirect:
        first: <who>'s plain kombucha ferments <gap> fewer days than <other>'s vinegar, which ferments for <above> days.
        cooling: After fermenting, the ginger kombucha chills for <gap> fewer days than the <above> days that <other>'s cider chills.
      sequels:
        - text: After chilling, the ginger kombucha spends <extra> days in the mail. How many days do its fermenting, chilling and mailing take?
          answer: answer + extra
        - text: <who> ferments and chills <extra> batches of ginger kombucha, starting each as the last finishes chilling. How many days does that take?
          answer: answer * extra
      larger: {first: 21..60, longer: 14..40, cooling: 7..20}
  deli_cheese_wheel:
    topic: two-step
    variables: {weight: 30..60, morning: 6..15, afternoon: 3..12}
    constraints: [answer > 1]
    steps: {sold: morning + afternoon}
    answer: weight - sold
    check: answer + afternoon + morning == weight
    story:
      facts:
        - When a deli opens, its big cheese wheel weighs <weight> pounds.
        - Before noon, the deli cuts <morning> pounds off the big wheel.
        - From noon to closing, the deli cuts <afternoon> pounds off the big wheel.
      question: How many pounds does the big wheel weigh at closing?
      asides:
        - A supermarket sells <extra> pounds of cheese before noon.
        - Last week, the deli sold <extra> pounds of cream cheese.
        - A block of cheddar in the deli's cooler weighs <extra> pounds.
      indirect:
        weight: When a deli opens, its big cheese wheel weighs <gap> pounds more than a ham of <below> pounds.
        afternoon: From noon to closing, the deli sells <above> pounds of salami and cuts <gap> pounds less than that off the big wheel.
      sequels:
        - text: The cheese left on the big wheel at closing is worth <extra> dollars a pound. How many dollars is it worth?
          answer: answer * extra
        - text: After closing, what is left of the big wheel is cut into <extra> equal pieces. How many pounds does each piece weigh?
          answer: answer / extra
      larger: {weight: 120..200, morning: 30..60, afternoon: 15..50}
  barbecue_skewer_shrimp:
    topic: two-step
    variables: {long: 6..12, fewer: 2..5, skewers: 3..9}
    names: {who: person, other: person}
    constraints: [short > 1]
    steps: {short: long - fewer}
    answer: short * skewers
    check: answer + fewer * skewers == long * skewers
    story:
      facts:
        - At a barbecue, a long skewer holds <long> shrimp.
        - A short skewer holds <fewer> fewer shrimp than a long one.
        - <who> fills <skewers> short skewers for the barbecue.
      question: How many shrimp are on <who>'s short skewers?
      asides:
        - <other> fries <extra> shrimp in a pan.
        - At last year's barbecue, <who> grilled <extra> shrimp.
        - A salad on the side table contains <extra> shrimp.
      indirect:
        long: At a barbecue, a long skewer holds <gap> more shrimp than a small dish, which holds <below>.
        skewers: <other> fills <above> skewers with peppers, and <who> fills <gap> fewer short skewers than that with shrimp.
      sequels:
        - text: While grilling, <extra> shrimp fall off <who>'s short skewers. How many shrimp stay on those skewers?
          answer: answer - extra
        - text: The shrimp on <who>'s short skewers are shared equally by <extra> guests. How many of these shrimp does each guest get?
          answer: answer / extra
      larger: {long: 21..40, fewer: 6..12, skewers: 15..80}
  bagel_oven_loads:
    topic: two-step
    variables: {trays: 2..4, each: 4..8, loads: 2..4}
    steps: {per_load: trays * each}
    answer: per_load * loads
    check: answer == sum(trays * each for _ in range(loads))
    story:
      facts:
        - One load of a bagel shop's oven is <trays> trays.
        - Every tray in the shop's oven carries <each> bagels.
        - The shop bakes <loads> full loads before sunrise today.
      question: How many bagels does the shop bake before sunrise today?
      asides:
        - A grocery store thaws <extra> bagels before sunrise.
        - Yesterday, the shop donated <extra> bagels to a shelter.
        - This afternoon, the shop will bake <extra> bagels for a party.
      indirect:
        each: A wooden peg holds <above> bagels, and every tray in the shop's oven carries <gap> fewer bagels.
        loads: The shop baked <above> loads yesterday, which is <gap> more than the full loads it bakes before sunrise today.
      sequels:
        - text: Of the bagels baked before sunrise today, <extra> are burned. How many of them are not burned?
          answer: answer - extra
        - text: The bagels baked before sunrise today are all bagged, <extra> to a bag. How many bags are filled?
          answer: answer / extra
      larger: {trays: 5..12, each: 12..24, loads: 6..15}
  ramen_queue_length:
    topic: two-step
    variables: {waiting: 8..25, seated: 3..7, joined: 2..12}
    constraints: [still > 1]
    steps: {still: waiting - seated}
    answer: still + joined
    check: answer + seated == waiting + joined
    story:
      facts:
        - At noon, <waiting> people are in line outside a ramen shop.
        - Just after noon, <seated> people leave the line to go inside.
        - Later in the day, <joined> people join the ramen shop's line.
      question: How many people are in the ramen shop's line once the newcomers have joined?
      asides:
        - A bank across the street has <extra> people in its line.
        - Yesterday, <extra> people were in the ramen shop's line at closing time.
        - The ramen shop employs <extra> people.
      indirect:
        waiting: At noon, a theater's line has <above> people, and a ramen shop's line has <gap> fewer people.
        joined: Later in the day, <above> people board a bus, and <gap> fewer people than that join the ramen shop's line.
      sequels:
        - text: Soon after the newcomers join, rain drives <extra> people out of the line. How many people remain in the ramen shop's line?
          answer: answer - extra
        - text: Once the newcomers have joined, a waiter hands <extra> crackers to each person in the line. How many crackers does the waiter hand out?
          answer: answer * extra
      larger: {waiting: 101..200, seated: 30..90, joined: 21..80}
  doughnut_rack_beginning:
    topic: two-step
    variables: {fried: 6..20, sold: 3..15, closing: 15..40}
    constraints: [answer > 1]
    steps: {before_sales: closing + sold}
    answer: before_sales - fried
    check: answer + fried - sold == closing
    story:
      facts:
        - During the day, a shop adds <fried> doughnuts to its rack.
        - During the day, the shop sells <sold> doughnuts from its rack.
        - At closing time, there are <closing> doughnuts on the rack.
      question: How many doughnuts were on the rack at the start of the day?
      asides:
        - A gas station sells <extra> doughnuts during the day.
        - Last Friday, the shop gave <extra> doughnuts to firefighters.
        - A school has ordered <extra> doughnuts for next month.
      indirect:
        fried: During the day, a shop fries <below> fritters and adds <gap> more doughnuts than that to its doughnut rack.
        closing: At closing time, the rack has <gap> fewer doughnuts than a supermarket's shelf, which has <above>.
      sequels:
        - text: Each doughnut is worth <extra> dollars. How many dollars were the doughnuts on the rack worth at the start of the day?
          answer: answer * extra
        - text: At the start of the day, the rack had room for exactly <extra> more doughnuts. How many doughnuts fit on the rack?
          answer: answer + extra
      larger: {fried: 60..200, sold: 30..150, closing: 201..400}
  milk_carton_classrooms:
    topic: two-step
    variables: {cartons: 40..120, floors: 2..4, rooms: 2..5}
    constraints: [cartons % floors == 0, per_floor > 1, per_floor % rooms == 0, answer > 1]
    steps: {per_floor: cartons / floors}
    answer: per_floor / rooms
    check: answer * rooms * floors == cartons
    story:
      facts:
        - A school kitchen sends out <cartons> cartons of milk today.
        - Today's cartons are divided equally among the school's <floors> floors.
        - On each floor, <rooms> classrooms share that floor's cartons equally.
      question: How many cartons of milk does each classroom get today?
      asides:
        - A nursery down the road buys <extra> cartons of milk from a farm.
        - Last week, the kitchen threw out <extra> cartons of sour milk.
        - The kitchen holds <extra> cartons of milk in reserve for tomorrow.
      indirect:
        cartons: A school kitchen sent out <below> cartons of milk yesterday and sends out <gap> more cartons than that today.
        rooms: Each floor has <above> windows and <gap> fewer classrooms than windows, and its classrooms share its cartons equally.
      sequels:
        - text: In one classroom, the children drink <extra> of today's cartons. How many of that classroom's cartons from today are left?
          answer: answer - extra
        - text: Each carton holds <extra> ounces of milk. How many ounces of milk does each classroom get today?
          answer: answer * extra
      larger: {cartons: 600..2400, floors: 3..6, rooms: 5..12}
  sundae_team_receipt:
    topic: two-step
    variables: {total: 15..50, drinks: 3..12, sundaes: 2..6}
    constraints: [for_sundaes > 1, for_sundaes % sundaes == 0, answer > 1, answer < 13]
    steps: {for_sundaes: total - drinks}
    answer: for_sundaes / sundaes
    check: answer * sundaes + drinks == total
    story:
      facts:
        - A team pays <total> dollars for sundaes and sodas at a parlor.
        - The team's sodas cost <drinks> dollars altogether.
        - The team buys <sundaes> sundaes, all at the same price.
      question: How many dollars does one of the team's sundaes cost?
      asides:
        - A couple at the counter pays <extra> dollars for waffles.
        - Last season, the team's coach spent <extra> dollars on popsicles.
        - The parlor's tip jar held <extra> dollars yesterday.
      indirect:
        total: At a parlor, a band pays <above> dollars, and a team pays <gap> dollars less than that for sundaes and sodas.
        drinks: Altogether, the team's sodas cost <gap> dollars less than a cake priced at <above> dollars.
      sequels:
        - text: A banana split costs <extra> dollars more than one of the team's sundaes. How many dollars does a banana split cost?
          answer: answer + extra
        - text: Another customer buys <extra> sundaes at the same price as the team's. How many dollars does that customer pay for them?
          answer: answer * extra
      larger: {total: 120..400, drinks: 21..90, sundaes: 11..30}
  gingerbread_house_gumdrops:
    topic: two-step
    variables: {roof: 4..14, walls: 3..10, houses: 2..6}
    names: {who: person, other: person}
    steps: {per_house: roof + walls}
    answer: per_house * houses
    check: answer - walls * houses == roof * houses
    story:
      facts:
        - <who> decorates <houses> gingerbread houses this year.
        - The roof of each of <who>'s houses gets <roof> gumdrops.
        - The only other gumdrops on each house are <walls> along its base.
      question: How many gumdrops does <who> put on this year's houses?
      asides:
        - <other> puts <extra> gumdrops on a gingerbread train.
        - Last year, <who> used <extra> gumdrops on a cake.
        - An unopened bag in the cupboard holds <extra> gumdrops.
      indirect:
        houses: This year, <other> decorates <above> gingerbread houses, and <who> decorates <gap> fewer.
        roof: The roof of each of <who>'s houses gets <gap> fewer gumdrops than a gingerbread castle, which gets <above>.
      sequels:
        - text: Overnight, <extra> gumdrops fall off the houses that <who> decorates this year. How many gumdrops stay on those houses?
          answer: answer - extra
        - text: <who> also puts <extra> gumdrops on a sleigh. How many gumdrops does <who> put on the sleigh and this year's houses together?
          answer: answer + extra
      larger: {roof: 60..200, walls: 30..150, houses: 5..12}
  tomato_canning_days:
    topic: three-step
    variables: {friday: 8..25, saturday: 6..20, cracked: 2..6, gifted: 2..10}
    names: {who: person, other: person}
    constraints: [sound > 1, answer > 1]
    steps: {canned: friday + saturday, sound: canned - cracked}
    answer: sound - gifted
    check: answer + gifted + cracked - saturday == friday
    story:
      facts:
        - On Friday, <who> cans <friday> jars of tomatoes for an empty pantry.
        - On Saturday, <who> cans <saturday> jars of tomatoes for the pantry.
        - On Sunday, <who> throws out <cracked> cracked jars from the pantry.
        - On Monday, <who> gives away <gifted> jars from the pantry.
      question: How many jars of tomatoes are in <who>'s pantry on Monday night?
      asides:
        - <other> cans <extra> jars of tomatoes for a farm shop.
        - Last winter, <who> used up <extra> jars of tomatoes.
        - A cookbook's cover shows <extra> jars of tomatoes.
      indirect:
        saturday: On Saturday, <other> cans <below> jars for a fair, and <who> cans <gap> more jars of tomatoes than that for the pantry.
        gifted: On Monday, <other> sells <above> jars at a market, and <who> gives away <gap> fewer jars than that from the pantry.
      sequels:
        - text: On Tuesday, <who> adds <extra> jars of tomatoes to the pantry. How many jars of tomatoes are in it then?
          answer: answer + extra
        - text: Each jar holds <extra> tomatoes. How many tomatoes are in <who>'s pantry jars on Monday night?
          answer: answer * extra
      larger: {friday: 101..200, saturday: 60..180, cracked: 11..30, gifted: 21..90}
  brunch_pancake_stacks:
    topic: three-step
    variables: {tall: 2..6, tall_size: 4..7, short: 2..7, short_size: 2..3}
    steps: {in_tall: tall * tall_size, in_short: short * short_size}
    answer: in_tall + in_short
    check: answer - short * short_size == sum(tall_size for _ in range(tall))
    story:
      facts:
        - A brunch spot serves <tall> tall stacks of pancakes today.
        - Each tall stack has <tall_size> pancakes.
        - The brunch spot serves <short> short stacks today.
        - Each short stack has <short_size> pancakes.
      question: How many pancakes does the brunch spot serve in today's stacks?
      asides:
        - A fire station serves <extra> pancakes at a fundraiser today.
        - Yesterday, the brunch spot served <extra> short stacks.
        - The cook once ate <extra> pancakes in a contest.
      indirect:
        tall: Today, a motel serves <above> tall stacks of pancakes, and a brunch spot serves <gap> fewer tall stacks.
        short: The brunch spot served <above> short stacks last Sunday, which is <gap> more than it serves today.
      sequels:
        - text: Guests eat all but <extra> of the pancakes in today's stacks. How many of those pancakes do they eat?
          answer: answer - extra
        - text: Every pancake in today's stacks has <extra> raspberries in it. How many raspberries is that in all?
          answer: answer * extra
      larger: {tall: 11..40, tall_size: 8..12, short: 12..50, short_size: 3..6}
  garden_cafe_cappuccinos:
    topic: three-step
    variables: {coffees: 2..5, price: 2..5, cake: 4..9, paid: 30..50}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {drinks: coffees * price, bill: drinks + cake}
    answer: paid - bill
    check: answer + cake + sum(price for _ in range(coffees)) == paid
    story:
      facts:
        - <who> orders <coffees> cappuccinos at a garden cafe.
        - Each cappuccino costs <price> dollars.
        - <who>'s only other purchase is a cake for <cake> dollars.
        - <who> has <paid> dollars before paying the cafe's bill.
      question: How many dollars does <who> have after paying the bill?
      asides:
        - At another table, <other> pays <extra> dollars.
        - Last week, <who> spent <extra> dollars on coffee beans.
        - The cafe sells souvenir mugs for <extra> dollars each.
      indirect:
        cake: <who>'s only other purchase is a cake that costs <gap> dollars less than a pie priced at <above> dollars.
        paid: Before paying the cafe's bill, <who> has <gap> dollars more than <other>, who has <below> dollars.
      sequels:
        - text: After leaving the cafe, <who> pays <extra> dollars for parking. How many dollars does <who> have then?
          answer: answer - extra
        - text: After the bill is paid, a friend repays <who> <extra> dollars. How many dollars does <who> have then?
          answer: answer + extra
      larger: {coffees: 11..30, price: 3..7, cake: 25..60, paid: 250..400}
  meatball_pasta_bowls:
    topic: three-step
    variables: {pans: 2..5, each: 6..12, tasted: 2..6, per_bowl: 3..6}
    constraints: [left > 1, left % per_bowl == 0, answer > 1]
    steps: {cooked: pans * each, left: cooked - tasted}
    answer: left / per_bowl
    check: answer * per_bowl + tasted == sum(each for _ in range(pans))
    story:
      facts:
        - A trattoria cooks <pans> pans of meatballs tonight.
        - Each pan holds <each> meatballs.
        - The staff eat <tasted> of tonight's meatballs before opening.
        - Each bowl of spaghetti needs <per_bowl> meatballs.
      question: How many bowls can be made with the meatballs left from tonight's pans?
      asides:
        - A sandwich shop next door cooks <extra> meatballs.
        - Last Tuesday, the staff ate <extra> meatballs.
        - The trattoria has <extra> raw meatballs frozen for next week.
      indirect:
        each: A slow cooker holds <below> meatballs, and each pan holds <gap> more meatballs than that.
        tasted: Before opening, the staff eat <above> olives and <gap> fewer of tonight's meatballs than that.
      sequels:
        - text: All the meatballs left from tonight's pans go into spaghetti bowls that sell for <extra> dollars each. How many dollars do these bowls sell for?
          answer: answer * extra
        - text: All the meatballs left from tonight's pans go into spaghetti bowls, and <extra> bowls are served. How many of these bowls are not served?
          answer: answer - extra
      larger: {pans: 11..20, each: 20..45, tasted: 11..30, per_bowl: 5..9}
  soda_cooler_restock:
    topic: three-step
    variables: {start: 5..20, packs: 2..5, each: 4..8, taken: 3..15}
    constraints: [answer > 1]
    steps: {added: packs * each, stocked: start + added}
    answer: stocked - taken
    check: answer + taken - start == sum(each for _ in range(packs))
    story:
      facts:
        - At dawn, a snack bar's fridge holds <start> cans of soda.
        - In the morning, a worker unloads <packs> packs into the fridge.
        - Each pack contains <each> cans of soda.
        - In the afternoon, customers take <taken> cans from the fridge.
      question: How many cans of soda are in the fridge at the end of the afternoon?
      asides:
        - A vending machine outside holds <extra> cans of soda.
        - Last month, the snack bar returned <extra> dented cans.
        - A delivery driver keeps <extra> cans of soda in a van.
      indirect:
        start: At dawn, a snack bar's fridge holds <gap> fewer cans of soda than a kiosk's cooler, which holds <above>.
        taken: In the afternoon, customers buy <above> bags of chips and take <gap> fewer cans than that from the fridge.
      sequels:
        - text: In the evening, the worker puts <extra> more cans in the fridge. How many cans are in the fridge then?
          answer: answer + extra
        - text: In the evening, all the cans in the fridge are arranged in rows of <extra>. How many rows are there?
          answer: answer / extra
      larger: {start: 60..200, packs: 11..25, each: 12..24, taken: 70..190}
  honey_jar_market:
    topic: three-step
    variables: {clover: 6..24, wildflower: 6..30, size: 2..4, price: 4..9}
    names: {who: person, other: person}
    constraints: [honey % size == 0, jars > 1, size != price, answer < 120 or clover > 50]
    steps: {honey: clover + wildflower, jars: honey / size}
    answer: jars * price
    check: answer * size == clover * price + wildflower * price
    story:
      facts:
        - <who> has <clover> pounds of clover honey to put in jars.
        - <who> has <wildflower> pounds of wildflower honey to put in jars.
        - <who> blends both honeys and fills jars of <size> pounds each.
        - Every jar of the blend sells for <price> dollars.
      question: How many dollars does <who> get for selling all the jars of the blend?
      asides:
        - <other> has <extra> pounds of clover honey for baking.
        - Last year, <who> gave <extra> pounds of honey to friends.
        - A nearby stall charges <extra> dollars for a jar of jam.
      indirect:
        clover: <other> has <below> pounds of clover honey, and <who> has <gap> pounds more than that to put in jars.
        price: Every jar of the blend sells for <gap> dollars less than a gift basket priced at <above> dollars.
      sequels:
        - text: <who> sells all the jars of the blend and spends <extra> dollars of the money on labels. How many dollars of that money are left?
          answer: answer - extra
        - text: <who> sells all the jars of the blend and also a candle for <extra> dollars. How many dollars does <who> get in all?
          answer: answer + extra
      larger: {clover: 60..240, wildflower: 80..300, size: 3..6, price: 15..30}
  fruit_punch_recipe:
    topic: three-step
    variables: {orange: 3..12, mango: 2..9, soda: 2..10, glasses: 3..5}
    steps: {juice: orange + mango, punch: juice + soda}
    answer: punch * glasses
    check: answer == orange * glasses + mango * glasses + soda * glasses
    story:
      facts:
        - The punch for a dance contains <orange> liters of orange juice.
        - The dance's punch contains <mango> liters of mango juice.
        - The punch's only ingredient besides orange and mango juice is <soda> liters of seltzer.
        - One liter of punch fills <glasses> glasses.
      question: How many glasses does the dance's punch fill?
      asides:
        - A hotel serves <extra> liters of orange juice at breakfast.
        - Last year's dance ended with <extra> liters of punch poured away.
        - The band brings <extra> liters of water for itself.
      indirect:
        orange: The punch for a dance contains <gap> fewer liters of orange juice than the <above> liters that a hotel squeezes.
        mango: A juice stall sells <above> liters of mango juice, and the dance's punch contains <gap> fewer liters of mango juice than that.
      sequels:
        - text: All the punch is poured into glasses, and the dancers drink <extra> of them. How many full glasses of punch remain?
          answer: answer - extra
        - text: All the punch is poured into glasses, which are carried <extra> to a tray. How many trays are filled?
          answer: answer / extra
      larger: {orange: 21..90, mango: 15..60, soda: 20..80, glasses: 4..8}
  dishwasher_plate_racks:
    topic: three-step
    variables: {plates: 30..60, by_hand: 2..12, each: 4..9, minutes: 2..6}
    constraints: [machine > 1, machine % each == 0, racks > 1, each != minutes]
    steps: {machine: plates - by_hand, racks: machine / each}
    answer: racks * minutes
    check: answer * each + by_hand * minutes == plates * minutes
    story:
      facts:
        - A steakhouse has <plates> dirty plates after dinner.
        - A porter washes <by_hand> of the dirty plates by hand.
        - A machine washes all plates not washed by hand, <each> per load.
        - Each load takes the machine <minutes> minutes.
      question: How many minutes does the machine run to wash the dinner's plates?
      asides:
        - A pub next door has <extra> dirty plates.
        - The steakhouse displays <extra> antique plates on a wall.
        - Yesterday, the porter spent <extra> minutes mopping.
      indirect:
        plates: After dinner, a pub has <below> dirty plates, and a steakhouse has <gap> more dirty plates than the pub.
        by_hand: A porter polishes <above> forks and washes <gap> fewer of the dirty plates than that by hand.
      sequels:
        - text: After the dinner's plates, the machine runs <extra> minutes for glasses. How many minutes does it run for the plates and glasses together?
          answer: answer + extra
        - text: The machine uses <extra> liters of water a minute. How many liters does it use for the dinner's plates?
          answer: answer * extra
      larger: {plates: 300..900, by_hand: 21..90, each: 12..24, minutes: 3..9}
  cupcake_fundraiser_sales:
    topic: three-step
    variables: {trays: 2..5, each: 4..8, unsold: 2..7, price: 2..4}
    constraints: [sold > 1]
    steps: {baked: trays * each, sold: baked - unsold}
    answer: sold * price
    check: answer + unsold * price == trays * each * price
    story:
      facts:
        - A chess club bakes <trays> trays of cupcakes for a fundraiser.
        - Each of the club's trays holds <each> cupcakes.
        - The chess club sells all but <unsold> of its cupcakes.
        - The chess club charges <price> dollars per cupcake.
      question: How many dollars does the chess club take in from its cupcakes?
      asides:
        - The drama club sells <extra> cupcakes at its own table.
        - Last term, the chess club spent <extra> dollars on a board.
        - A teacher has <extra> cupcakes at home for a birthday.
      indirect:
        trays: For a fundraiser, a choir bakes <above> trays of cupcakes, and a chess club bakes <gap> fewer trays.
        unsold: A choir is left with <above> unsold cupcakes, and the chess club is left with <gap> fewer unsold cupcakes than that.
      sequels:
        - text: A parent adds a gift of <extra> dollars to the chess club's cupcake money. How many dollars does that make?
          answer: answer + extra
        - text: The chess club spends <extra> dollars of its cupcake money on a poster. How many dollars of that money remain?
          answer: answer - extra
      larger: {trays: 11..20, each: 12..24, unsold: 11..40, price: 3..6}
  factory_canteen_seats:
    topic: three-step
    variables: {tables: 3..8, each: 4..8, stools: 3..12, workers: 12..30}
    constraints: [answer > 1]
    steps: {chairs: tables * each, seats: chairs + stools}
    answer: seats - workers
    check: answer + workers - stools == sum(each for _ in range(tables))
    story:
      facts:
        - A factory canteen has <tables> tables.
        - Each table in the canteen has <each> seats.
        - The canteen's only other seats are <stools> seats at a counter.
        - At noon, <workers> of the canteen's seats are taken.
      question: How many of the canteen's seats are empty at noon?
      asides:
        - The factory's shuttle bus has <extra> empty seats at noon.
        - Yesterday evening, <extra> seats in the factory's meeting room were taken.
        - A coffee shop outside the gate has <extra> seats.
      indirect:
        tables: An office lunchroom has <above> tables, which is <gap> more than a factory canteen has.
        workers: At noon, <below> seats are taken in a library, and <gap> more seats than that are taken in the canteen.
      sequels:
        - text: Just after noon, <extra> more workers sit down in the canteen. How many of its seats are empty then?
          answer: answer - extra
        - text: Just after noon, <extra> seated workers leave the canteen. How many of its seats are empty then?
          answer: answer + extra
      larger: {tables: 15..50, each: 10..16, stools: 21..60, workers: 101..400}
  baguette_delivery_bikes:
    topic: three-step
    variables: {white: 10..30, seeded: 6..24, riders: 2..5, dropped: 2..6}
    names: {who: person}
    constraints: [loaves % riders == 0, per_rider > 1, answer > 1]
    steps: {loaves: white + seeded, per_rider: loaves / riders}
    answer: per_rider - dropped
    check: (answer + dropped) * riders == white + seeded
    story:
      facts:
        - A village bakery sends out <white> plain baguettes today.
        - The bakery sends out <seeded> seeded baguettes today.
        - <riders> cyclists, including <who>, each set off with an equal share of these baguettes.
        - At the first stop, <who> delivers <dropped> baguettes.
      question: How many baguettes does <who> still carry after the first stop?
      asides:
        - A supermarket in town bakes <extra> plain baguettes.
        - Last Monday, <who> delivered <extra> baguettes to an inn.
        - The bakery keeps <extra> stale baguettes for making croutons.
      indirect:
        white: A village bakery sent out <below> plain baguettes yesterday and sends out <gap> more than that today.
        dropped: A van leaves <above> baguettes at a school, and <who> delivers <gap> fewer than that at the first stop.
      sequels:
        - text: At the second stop, <who> delivers <extra> baguettes. How many baguettes does <who> carry after that?
          answer: answer - extra
        - text: Each baguette weighs <extra> ounces. How many ounces of baguettes does <who> carry after the first stop?
          answer: answer * extra
      larger: {white: 101..400, seeded: 60..300, riders: 6..12, dropped: 7..20}
  samosa_platter_count:
    topic: three-step
    variables: {fried: 10..30, eaten: 3..9, second: 6..20, boxed: 2..10}
    names: {who: person, other: person}
    constraints: [after_tea > 1, answer > 1]
    steps: {after_tea: fried - eaten, refilled: after_tea + second}
    answer: refilled - boxed
    check: answer + boxed + eaten == fried + second
    story:
      facts:
        - In the morning, <who> puts <fried> samosas on an empty platter.
        - At noon, guests eat <eaten> samosas from the platter.
        - In the afternoon, <who> adds <second> samosas to the platter.
        - In the evening, guests take home <boxed> samosas from the platter.
      question: How many samosas are on the platter at the end of the evening?
      asides:
        - <other> buys <extra> samosas from a street cart for the office.
        - <who> has <extra> uncooked samosas in the freezer.
        - At a party last month, guests ate <extra> samosas.
      indirect:
        second: In the afternoon, <other> fries <below> fritters, and <who> adds <gap> more samosas than that to the platter.
        eaten: At noon, guests eat <above> dates from a bowl and <gap> fewer samosas than that from the platter.
      sequels:
        - text: At midnight, <who> packs the platter's remaining samosas equally into <extra> tubs. How many samosas go in each tub?
          answer: answer / extra
        - text: Each samosa left on the platter after the evening gets <extra> mint leaves. How many mint leaves are needed?
          answer: answer * extra
      larger: {fried: 101..300, eaten: 30..90, second: 60..200, boxed: 21..100}
  coffee_bean_sacks:
    topic: three-step
    variables: {light: 2..6, dark: 2..6, weight: 3..8, used: 4..15}
    constraints: [answer > 1]
    steps: {sacks: light + dark, pounds: sacks * weight}
    answer: pounds - used
    check: answer + used == light * weight + dark * weight
    story:
      facts:
        - A coffee house receives <light> sacks of light roast beans.
        - The coffee house's delivery includes <dark> sacks of dark roast beans.
        - Every sack in the delivery holds <weight> pounds of beans.
        - The coffee house grinds <used> pounds of the delivered beans.
      question: How many pounds of the coffee house's delivery are not yet ground?
      asides:
        - A hotel across town grinds <extra> pounds of its own beans.
        - Last year, the coffee house gave away <extra> pounds of beans.
        - The roaster's warehouse has <extra> sacks waiting for other customers.
      indirect:
        light: A hotel owns <above> sacks of light roast beans, and a coffee house receives <gap> fewer sacks of light roast than that.
        used: A diner grinds <above> pounds of its own beans, and the coffee house grinds <gap> pounds less than that from its delivery.
      sequels:
        - text: Later, the coffee house grinds <extra> more pounds of the delivered beans. How many pounds of them are still not ground?
          answer: answer - extra
        - text: Each pound of beans makes <extra> pots of coffee. How many pots can be made from the delivered beans that are not yet ground?
          answer: answer * extra
      larger: {light: 11..40, dark: 11..40, weight: 20..50, used: 101..300}
  galley_mashed_potatoes:
    topic: three-step
    variables: {potatoes: 20..60, rate: 2..5, boiling: 10..25, mashing: 2..9}
    constraints: [potatoes % rate == 0, peeling > 1]
    steps: {peeling: potatoes / rate, cooked: peeling + boiling}
    answer: cooked + mashing
    check: (answer - mashing - boiling) * rate == potatoes
    story:
      facts:
        - A ship's cook has <potatoes> potatoes to peel for supper.
        - The cook peels <rate> potatoes a minute.
        - Once all are peeled, the supper potatoes boil for <boiling> minutes.
        - Mashing the boiled potatoes takes <mashing> minutes.
      question: How many minutes do peeling, boiling and mashing the supper potatoes take in all?
      asides:
        - The cook on another ship peels <extra> potatoes.
        - At breakfast, the cook spent <extra> minutes frying bacon.
        - The ship's hold has <extra> potatoes set aside for next week.
      indirect:
        potatoes: A ship's cook peeled <below> potatoes yesterday and has <gap> more than that to peel for today's supper.
        boiling: Once all are peeled, the supper potatoes boil for <gap> minutes less than the <above> minutes that beets would need.
      sequels:
        - text: After the mashing, serving takes <extra> minutes. How many minutes do peeling, boiling, mashing and serving take in all?
          answer: answer + extra
        - text: The cook prepares potatoes in just this way for <extra> suppers. How many minutes of peeling, boiling and mashing is that in all?
          answer: answer * extra
      larger: {potatoes: 200..900, rate: 4..9, boiling: 26..50, mashing: 11..30}
  apple_pie_slices:
    topic: three-step
    variables: {apples: 12..48, per_pie: 3..6, slices: 4..8, served: 3..15}
    constraints: [apples % per_pie == 0, pies > 1, answer > 1, slices != per_pie]
    steps: {pies: apples / per_pie, cut: pies * slices}
    answer: cut - served
    check: (answer + served) * per_pie == apples * slices
    story:
      facts:
        - A country inn bakes <apples> apples into pies today.
        - Each pie takes <per_pie> apples.
        - Every pie is cut into <slices> slices.
        - The inn serves <served> slices of today's pies.
      question: How many slices of today's pies does the inn have left?
      asides:
        - A roadside diner serves <extra> slices of its own pie.
        - Last Sunday, the inn served <extra> slices of cherry pie.
        - The innkeeper feeds <extra> bruised apples from a field to the horses.
      indirect:
        apples: Today, a school hands out <below> apples, and a country inn bakes <gap> more apples than that into pies.
        served: The inn serves <above> bowls of stew, which is <gap> more than the number of slices it serves from today's pies.
      sequels:
        - text: Each leftover slice of today's pies is topped with <extra> walnuts. How many walnuts are used?
          answer: answer * extra
        - text: At night, the staff eat <extra> of the leftover slices. How many slices of today's pies remain?
          answer: answer - extra
      larger: {apples: 120..600, per_pie: 5..10, slices: 6..12, served: 51..150}
  sandwich_hamper_cost:
    topic: three-step
    variables: {bread: 3..9, ham: 5..15, lettuce: 2..6, friends: 2..5}
    constraints: [total % friends == 0, answer > 1]
    steps: {partial: bread + ham, total: partial + lettuce}
    answer: total / friends
    check: answer * friends - lettuce - ham == bread
    story:
      facts:
        - The bread for a riverside picnic costs <bread> dollars.
        - The ham for the picnic costs <ham> dollars.
        - The lettuce for the picnic costs <lettuce> dollars.
        - <friends> friends split the cost of the bread, ham and lettuce equally.
      question: How many dollars does each friend pay for the bread, ham and lettuce?
      asides:
        - A family upstream spends <extra> dollars on its own ham.
        - The bread for last year's picnic cost <extra> dollars.
        - A boat rental on the river costs <extra> dollars an hour.
      indirect:
        ham: The ham for the picnic costs <gap> dollars less than a roast priced at <above> dollars.
        bread: A store sells a cake for <above> dollars, which is <gap> dollars more than the bread for a riverside picnic costs.
      sequels:
        - text: Each friend also pays <extra> dollars for a train ticket. How many dollars does each friend pay for the food and the ticket?
          answer: answer + extra
        - text: The friends hold <extra> picnics with exactly these food costs. How many dollars does each friend pay for food in all?
          answer: answer * extra
      larger: {bread: 21..60, ham: 40..150, lettuce: 11..30, friends: 6..15}
  herb_freezer_cubes:
    topic: three-step
    variables: {trays: 2..4, rows: 2..4, each: 3..7, used: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {per_tray: rows * each, frozen: per_tray * trays}
    answer: frozen - used
    check: answer + used == sum(rows * each for _ in range(trays))
    story:
      facts:
        - In summer, <who> freezes <trays> full trays of basil cubes.
        - Each basil tray has <rows> rows.
        - Each row of a basil tray holds <each> cubes.
        - In the fall, <who> cooks with <used> of the basil cubes.
      question: How many of <who>'s basil cubes are left after the fall?
      asides:
        - <other> freezes <extra> basil cubes in another kitchen.
        - <who> drops <extra> plain ice cubes into a pitcher.
        - Years ago, <who> gave an aunt <extra> basil cubes.
      indirect:
        trays: In summer, <other> freezes <above> full trays of basil cubes, and <who> freezes <gap> fewer full trays.
        used: In the fall, <other> cooks with <above> parsley cubes, and <who> cooks with <gap> fewer basil cubes than that.
      sequels:
        - text: In winter, <who> uses up the remaining basil cubes, <extra> per pot of sauce. How many pots of sauce is that?
          answer: answer / extra
        - text: Right after the fall, <who> freezes <extra> new basil cubes. How many basil cubes does <who> have then?
          answer: answer + extra
      larger: {trays: 5..14, rows: 3..6, each: 8..14, used: 31..110}
  noodle_house_wages:
    topic: three-step
    variables: {hours: 3..7, wage: 9..15, tips: 5..20, meal: 3..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {pay: hours * wage, earned: pay + tips}
    answer: earned - meal
    check: answer + meal - tips == sum(wage for _ in range(hours))
    story:
      facts:
        - This week, <who> works <hours> hours at a noodle house.
        - The noodle house pays <who> <wage> dollars an hour.
        - On top of wages, <who> gets <tips> dollars in tips this week.
        - <who> spends <meal> dollars of this week's earnings on meals.
      question: How many dollars of this week's earnings does <who> have left?
      asides:
        - <other> gets <extra> dollars in tips at a pancake house.
        - Last month, <who> spent <extra> dollars on an apron.
        - The noodle house's manager spends <extra> hours on paperwork.
      indirect:
        wage: A hotel pays <above> dollars an hour, and the noodle house pays <who> <gap> dollars less per hour.
        tips: This week, <other> gets <above> dollars in tips, and <who> gets <gap> dollars less than that in tips on top of wages.
      sequels:
        - text: <who> also spends <extra> dollars of this week's earnings on a taxi. How many dollars of the earnings are left then?
          answer: answer - extra
        - text: <who> divides what is left of this week's earnings equally among <extra> envelopes. How many dollars go in each envelope?
          answer: answer / extra
      larger: {hours: 21..40, wage: 16..35, tips: 101..300, meal: 15..60}
  tamale_family_pots:
    topic: three-step
    variables: {first_cook: 6..18, more: 2..9, per_pot: 4..9}
    names: {who: person, other: person}
    constraints: [both % per_pot == 0, answer > 1]
    steps: {second_cook: first_cook + more, both: first_cook + second_cook}
    answer: both / per_pot
    check: answer * per_pot - more == 2 * first_cook
    story:
      facts:
        - <who> wraps <first_cook> tamales for a family feast.
        - <other> wraps <more> more tamales for the feast than <who>.
        - Each pot steams <per_pot> tamales.
      question: How many pots are needed to steam both cooks' tamales for the feast at once?
      asides:
        - A street vendor wraps <extra> tamales to sell downtown.
        - Last December, <who> wrapped <extra> tamales for a school party.
        - A neighbor keeps <extra> tamales in a freezer at home.
      indirect:
        first_cook: A vendor sells <below> tamales downtown, and <who> wraps <gap> more tamales than that for a family feast.
        per_pot: A restaurant's steamer takes <above> tamales, and each pot at the feast steams <gap> fewer.
      sequels:
        - text: Both cooks' tamales are steamed at once in full pots, with <extra> cups of water per pot. How many cups of water are used?
          answer: answer * extra
        - text: Both cooks' tamales are steamed at once in full pots, while <extra> other pots cook beans. How many pots are in use?
          answer: answer + extra
      larger: {first_cook: 60..200, more: 11..60, per_pot: 20..40}
  eclair_case_comparison:
    topic: three-step
    variables: {rows: 3..7, each: 4..8, stands: 2..4, per_stand: 2..6}
    constraints: [answer > 1]
    steps: {eclairs: rows * each, tarts: stands * per_stand}
    answer: eclairs - tarts
    check: answer + stands * per_stand == sum(each for _ in range(rows))
    story:
      facts:
        - A patisserie's window shows <rows> rows of eclairs.
        - Each row of eclairs in the window has <each> eclairs.
        - The window shows <stands> stands of lemon tarts.
        - Each stand in the window carries <per_stand> lemon tarts.
      question: How many more eclairs than lemon tarts are in the window?
      asides:
        - A hotel buffet offers <extra> lemon tarts.
        - The patisserie's back room holds <extra> eclairs for tomorrow.
        - Last week, a tourist bought <extra> eclairs.
      indirect:
        rows: A hotel's counter shows <above> rows of eclairs, and a patisserie's window shows <gap> fewer rows of them.
        per_stand: A delivery box fits <above> lemon tarts, which is <gap> more than each stand in the window carries.
      sequels:
        - text: The baker puts <extra> more eclairs in the window. How many more eclairs than lemon tarts are in the window now?
          answer: answer + extra
        - text: The baker takes <extra> eclairs out of the window. How many more eclairs than lemon tarts are in the window now?
          answer: answer - extra
      larger: {rows: 11..30, each: 12..25, stands: 5..10, per_stand: 10..20}
  iced_tea_tank:
    topic: three-step
    variables: {start: 20..50, spilled: 2..6, pitchers: 2..6, size: 2..4}
    constraints: [after_pouring > 1, answer > 1]
    steps: {poured: pitchers * size, after_pouring: start - poured}
    answer: after_pouring - spilled
    check: answer + spilled + sum(size for _ in range(pitchers)) == start
    story:
      facts:
        - At first, a camp's iced tea tank holds <start> liters.
        - At lunch, counselors fill <pitchers> pitchers from the tank.
        - Each pitcher takes <size> liters of iced tea.
        - After lunch, <spilled> liters leak out of the tank.
      question: How many liters of iced tea are in the tank after the leak?
      asides:
        - A camp across the lake brews <extra> liters of iced tea.
        - Last week, the campers drank <extra> liters of iced tea on a hike.
        - The camp's fridge holds <extra> liters of milk.
      indirect:
        start: At first, a camp's iced tea tank holds <gap> liters more than a rain barrel that holds <below> liters.
        pitchers: At lunch, counselors fill <above> pitchers from a water tap and <gap> fewer pitchers than that from the tank.
      sequels:
        - text: Once the leak is fixed, the cook adds <extra> liters of iced tea to the tank. How many liters does the tank hold then?
          answer: answer + extra
        - text: Each liter fills <extra> cups. How many cups can be filled with the tea in the tank after the leak?
          answer: answer * extra
      larger: {start: 150..400, spilled: 11..30, pitchers: 11..30, size: 3..5}
  sauerkraut_crock_salt:
    topic: three-step
    variables: {grown: 8..24, rotten: 2..6, bought: 3..12, spoons: 2..4}
    names: {who: person, other: person}
    constraints: [good > 1]
    steps: {good: grown - rotten, heads: good + bought}
    answer: heads * spoons
    check: answer + rotten * spoons == grown * spoons + bought * spoons
    story:
      facts:
        - <who> harvests <grown> cabbages for this year's sauerkraut.
        - <who> throws away <rotten> of the harvested cabbages.
        - <who> buys <bought> more cabbages for this year's sauerkraut.
        - Each cabbage that goes into the sauerkraut needs <spoons> spoonfuls of salt.
      question: How many spoonfuls of salt does <who> need for this year's sauerkraut?
      asides:
        - <other> buys <extra> cabbages for a restaurant's coleslaw.
        - Last year, <who> used <extra> spoonfuls of salt to cure fish.
        - A neighbor's garden has <extra> cabbages in it.
      indirect:
        grown: <other> harvests <below> cabbages for a market, and <who> harvests <gap> more than that for this year's sauerkraut.
        bought: <other> buys <above> cabbages for coleslaw, and <who> buys <gap> fewer than that to add to this year's sauerkraut.
      sequels:
        - text: <who> has only <extra> spoonfuls of salt. How many more spoonfuls does <who> need for this year's sauerkraut?
          answer: answer - extra
        - text: <who> also needs <extra> spoonfuls of salt for beets. How many spoonfuls does <who> need for the beets and this year's sauerkraut together?
          answer: answer + extra
      larger: {grown: 60..200, rotten: 11..30, bought: 21..90, spoons: 3..6}
  falafel_wrap_bags:
    topic: three-step
    variables: {balls: 24..90, per_wrap: 3..5, chicken: 2..12, per_bag: 2..4}
    constraints: [balls % per_wrap == 0, veggie > 1, wraps % per_bag == 0, answer > 1]
    steps: {veggie: balls / per_wrap, wraps: veggie + chicken}
    answer: wraps / per_bag
    check: (answer * per_bag - chicken) * per_wrap == balls
    story:
      facts:
        - A caterer puts <balls> falafel balls into wraps for an office.
        - Each falafel wrap holds <per_wrap> falafel balls.
        - Besides the falafel wraps, the office gets <chicken> chicken wraps.
        - All the office's wraps are packed <per_bag> to a bag.
      question: How many bags does the caterer pack for the office?
      asides:
        - A kiosk in the park sells <extra> chicken wraps.
        - Last week, the caterer packed <extra> bags for a film crew.
        - The caterer has <extra> falafel balls frozen for the weekend.
      indirect:
        balls: A kiosk fries <below> falafel balls, and a caterer puts <gap> more than that into wraps for an office.
        chicken: A gym orders <above> chicken wraps, and the office gets <gap> fewer chicken wraps than that besides its falafel wraps.
      sequels:
        - text: The caterer puts <extra> napkins in each of the office's bags. How many napkins does the caterer use?
          answer: answer * extra
        - text: A courier carries <extra> of the office's bags, and the caterer carries the others. How many bags does the caterer carry?
          answer: answer - extra
      larger: {balls: 300..1500, per_wrap: 4..8, chicken: 21..90, per_bag: 5..10}
  hospital_pudding_wards:
    topic: three-step
    variables: {wards: 2..4, per_ward: 4..8, days: 2..4, staff: 2..12}
    steps: {daily: wards * per_ward, for_patients: daily * days}
    answer: for_patients + staff
    check: answer - staff == sum(wards * per_ward for _ in range(days))
    story:
      facts:
        - A hospital kitchen sends puddings to <wards> wards over a holiday.
        - Each of the wards gets <per_ward> puddings a day.
        - The holiday lasts <days> days.
        - Over the whole holiday, the kitchen sends <staff> puddings to the staff room.
      question: How many puddings does the kitchen send to the wards and staff room over the holiday?
      asides:
        - A care home's own cook makes <extra> puddings over the holiday.
        - A month before the holiday, the kitchen threw out <extra> puddings.
        - A grocery store near the hospital sells <extra> puddings.
      indirect:
        per_ward: Each of the wards gets <above> yogurts a day, which is <gap> more than the number of puddings it gets a day.
        staff: Over the whole holiday, the kitchen sends the staff room <above> apples and <gap> fewer puddings than apples.
      sequels:
        - text: Of the puddings sent to the wards and staff room over the holiday, <extra> are vanilla. How many are not vanilla?
          answer: answer - extra
        - text: The kitchen also sends <extra> puddings to visitors over the holiday. How many puddings go to the wards, staff room and visitors in all?
          answer: answer + extra
      larger: {wards: 6..15, per_ward: 12..30, days: 5..10, staff: 21..90}
  flour_bin_days:
    topic: three-step
    variables: {bin: 15..40, delivered: 10..30, reserved: 3..12, daily: 3..9}
    constraints: [for_bread > 1, for_bread % daily == 0, answer > 1]
    steps: {stock: bin + delivered, for_bread: stock - reserved}
    answer: for_bread / daily
    check: answer * daily + reserved - delivered == bin
    story:
      facts:
        - Before a delivery, a sourdough bakery has <bin> kilograms of flour.
        - The delivery brings the bakery <delivered> kilograms of flour.
        - The baker keeps <reserved> kilograms for cakes and all other flour for bread.
        - The bakery's bread uses <daily> kilograms of flour a day.
      question: How many days will the bakery's flour for bread last?
      asides:
        - A pasta shop next door has <extra> kilograms of flour.
        - Last year, the baker lost <extra> kilograms of flour to damp.
        - The bakery has <extra> kilograms of sugar in a bin.
      indirect:
        delivered: A mill sends a pasta shop <below> kilograms of flour, and the bakery's delivery brings <gap> kilograms more than that.
        reserved: For cakes, the baker keeps <above> kilograms of sugar and <gap> fewer kilograms of flour than that, leaving all other flour for bread.
      sequels:
        - text: The bakery makes <extra> batches of bread a day. How many batches can it make before its flour for bread runs out?
          answer: answer * extra
        - text: A neighbor lends enough flour for <extra> more days of bread. How many days will the bakery's flour for bread last now?
          answer: answer + extra
      larger: {bin: 150..400, delivered: 101..300, reserved: 21..90, daily: 15..40}
  drive_in_burgers:
    topic: four-step
    variables: {burgers: 2..6, burger_price: 5..9, shakes: 2..6, shake_price: 2..5, voucher: 2..10}
    constraints: [answer > 1]
    steps: {food: burgers * burger_price, drinks: shakes * shake_price, bill: food + drinks}
    answer: bill - voucher
    check: answer + voucher - shakes * shake_price == sum(burger_price for _ in range(burgers))
    story:
      facts:
        - A coach orders <burgers> burgers at a drive-in after a game.
        - Each burger costs <burger_price> dollars.
        - The coach's order includes <shakes> milkshakes.
        - Each milkshake costs <shake_price> dollars.
        - The drive-in takes <voucher> dollars off the coach's total bill.
      question: How many dollars does the coach pay for the burgers and milkshakes?
      asides:
        - A driver in the next car orders <extra> burgers.
        - After last month's game, the coach spent <extra> dollars on snacks.
        - The drive-in sells souvenir caps for <extra> dollars each.
      indirect:
        burgers: After a game, a band orders <above> burgers at a drive-in, and a coach orders <gap> fewer burgers there.
        shake_price: A salad costs <above> dollars, which is <gap> dollars more than each milkshake costs.
      sequels:
        - text: The coach adds a tip of <extra> dollars after the discount. How many dollars does the coach pay, including the tip?
          answer: answer + extra
        - text: The coach's bill, after the discount, is repaid equally by <extra> parents. How many dollars does each parent repay?
          answer: answer / extra
      larger: {burgers: 21..80, burger_price: 10..18, shakes: 15..60, shake_price: 5..9, voucher: 21..90}
  cutlery_drawer_spoons:
    topic: four-step
    variables: {start: 20..40, lunch: 6..15, washed: 4..12, dinner: 5..15, bought: 3..12}
    constraints: [midday > 1, evening > 1, washed <= lunch]
    steps: {midday: start - lunch, afternoon: midday + washed, evening: afternoon - dinner}
    answer: evening + bought
    check: answer + lunch + dinner == start + washed + bought
    story:
      facts:
        - At breakfast time, a hostel kitchen's drawer holds <start> spoons.
        - At noon, guests take <lunch> spoons from the drawer.
        - In the afternoon, <washed> washed spoons go back into the drawer.
        - In the evening, guests take <dinner> spoons from the drawer.
        - At midnight, the manager puts <bought> new spoons in the drawer.
      question: How many spoons are in the drawer just after midnight?
      asides:
        - A guesthouse across the street buys <extra> new spoons.
        - Last year, the hostel lost <extra> spoons.
        - The manager has <extra> silver spoons at home.
      indirect:
        start: At breakfast time, a hostel kitchen has <below> forks in a basket and <gap> more spoons than that in its drawer.
        dinner: In the evening, guests take <above> bowls from a shelf and <gap> fewer spoons than that from the drawer.
      sequels:
        - text: Before the next dawn, early risers take <extra> spoons from the drawer. How many spoons are in it then?
          answer: answer - extra
        - text: Just after midnight, the drawer's spoons are all tied in bundles of <extra>. How many bundles are there?
          answer: answer / extra
      larger: {start: 201..400, lunch: 60..190, washed: 40..150, dinner: 50..140, bought: 24..96}
  plum_jam_fair:
    topic: four-step
    variables: {baskets: 2..5, each: 8..15, bruised: 2..8, per_jar: 4..8, price: 3..7}
    names: {who: person, other: person}
    constraints: [good > 1, good % per_jar == 0, jars > 1, price != per_jar]
    steps: {plums: baskets * each, good: plums - bruised, jars: good / per_jar}
    answer: jars * price
    check: answer * per_jar + bruised * price == baskets * each * price
    story:
      facts:
        - <who> buys <baskets> baskets of plums to make jam.
        - Each basket holds <each> plums.
        - <who> throws out <bruised> of the plums in all.
        - All the plums that <who> keeps become jam, <per_jar> plums per jar.
        - <who> sells every jar of this jam for <price> dollars.
      question: How many dollars does <who> take in from selling this jam?
      asides:
        - <other> stews <extra> plums from a backyard tree.
        - Last year, <who> spent <extra> dollars on a jam funnel.
        - The grocer still has <extra> unsold baskets of plums.
      indirect:
        each: A paper bag holds <below> plums, and each basket holds <gap> more plums than that.
        price: <other> charges <above> dollars for a jar of chutney, and <who> sells every jar of the jam for <gap> dollars less.
      sequels:
        - text: <who> spends <extra> dollars of the jam money on ribbon. How many dollars of the jam money are left?
          answer: answer - extra
        - text: <who> also takes in <extra> dollars for a loaf of bread. How many dollars does <who> take in for the jam and the bread?
          answer: answer + extra
      larger: {baskets: 6..15, each: 30..60, bruised: 11..50, per_jar: 10..16, price: 6..12}
  spring_roll_buffet:
    topic: four-step
    variables: {pork: 8..24, veggie: 6..20, burned: 2..6, platters: 2..5, added: 2..6}
    constraints: [good > 1, good % platters == 0, per_platter > 1]
    steps: {rolled: pork + veggie, good: rolled - burned, per_platter: good / platters}
    answer: per_platter + added
    check: (answer - added) * platters + burned == pork + veggie
    story:
      facts:
        - A chef fries <pork> pork spring rolls for a buffet.
        - The chef fries <veggie> vegetable spring rolls for the buffet.
        - The chef throws away <burned> of the buffet's rolls.
        - The rolls that the chef keeps are divided equally among <platters> platters.
        - Each platter gets <added> wontons besides its spring rolls.
      question: How many pieces of food are on each of the buffet's platters?
      asides:
        - A takeout shop nearby fries <extra> pork spring rolls.
        - Last weekend, the chef threw away <extra> soggy wontons.
        - The chef has <extra> raw spring rolls frozen for next month.
      indirect:
        pork: A chef fried <below> pork spring rolls yesterday and fries <gap> more than that for today's buffet.
        added: A soup tureen gets <above> wontons, and each platter gets <gap> fewer wontons than that besides its spring rolls.
      sequels:
        - text: Guests take <extra> pieces of food from the first platter. How many pieces remain on that platter?
          answer: answer - extra
        - text: Each piece of food gets <extra> drops of chili oil. How many drops are used for one full platter?
          answer: answer * extra
      larger: {pork: 101..300, veggie: 60..200, burned: 11..30, platters: 6..14, added: 7..20}
  popsicle_freezer_molds:
    topic: four-step
    variables: {molds: 2..5, each: 4..8, old: 3..12, melted: 2..6, children: 2..6}
    names: {who: person, other: person}
    constraints: [good > 1, good % children == 0, answer > 1]
    steps: {fresh: molds * each, stock: fresh + old, good: stock - melted}
    answer: good / children
    check: answer * children + melted - old == sum(each for _ in range(molds))
    story:
      facts:
        - For a block party, <who> fills <molds> molds with juice.
        - Each mold makes <each> popsicles.
        - <who> adds <old> store-bought popsicles to the party's supply.
        - Before any are handed out, <melted> of the party's popsicles melt.
        - <children> children share all the party's unmelted popsicles equally.
      question: How many popsicles does each child get at the party?
      asides:
        - An ice cream van across town sells <extra> popsicles.
        - Last July, <who> made <extra> popsicles for a pool trip.
        - <other> takes <extra> popsicles of another brand to the office.
      indirect:
        molds: <other> fills <above> molds for a camp, and <who> fills <gap> fewer molds than that with juice for a block party.
        old: <other> buys <above> popsicles for a camp, and <who> adds <gap> fewer store-bought popsicles than that to the party's supply.
      sequels:
        - text: Each popsicle weighs <extra> ounces. How many ounces does one child's share weigh?
          answer: answer * extra
        - text: Each child also gets <extra> lollipops. How many popsicles and lollipops does each child get in all?
          answer: answer + extra
      larger: {molds: 11..25, each: 10..20, old: 21..90, melted: 11..40, children: 12..30}
  cured_olive_tubs:
    topic: four-step
    variables: {green: 10..30, black: 8..24, per_tub: 2..5, sold: 2..5, price: 4..9}
    constraints: [olives % per_tub == 0, tubs > 1, left > 1]
    steps: {olives: green + black, tubs: olives / per_tub, left: tubs - sold}
    answer: left * price
    check: (answer + sold * price) * per_tub == (green + black) * price
    story:
      facts:
        - A farm shop cures <green> pounds of green olives this season.
        - The farm shop cures <black> pounds of black olives this season.
        - The shop mixes this season's olives and packs <per_tub> pounds per tub.
        - The shop donates <sold> of this season's tubs to a fair.
        - The shop sells each of this season's undonated tubs for <price> dollars.
      question: How many dollars does the shop get for this season's olives?
      asides:
        - A monastery nearby eats <extra> pounds of its own black olives.
        - Last season, the shop donated <extra> tubs to a school.
        - The shop charges <extra> dollars for a bar of soap.
      indirect:
        green: A farm shop cured <below> pounds of green olives last season and cures <gap> pounds more than that this season.
        sold: A dairy donates <above> tubs of yogurt to a fair, and the shop donates <gap> fewer of this season's olive tubs than that.
      sequels:
        - text: The shop spends <extra> dollars of this season's olive money on salt. How many dollars of that money are left?
          answer: answer - extra
        - text: The shop also gets <extra> dollars for a bottle of oil. How many dollars does it get for the oil and this season's olives?
          answer: answer + extra
      larger: {green: 101..400, black: 80..300, per_tub: 5..10, sold: 11..30, price: 20..40}
  scout_cookout_sausages:
    topic: four-step
    variables: {packs: 3..7, each: 5..10, adults: 2..6, per_adult: 2..4, per_scout: 2..3}
    constraints: [left > 1, left % per_scout == 0, answer > 1]
    steps: {sausages: packs * each, for_adults: adults * per_adult, left: sausages - for_adults}
    answer: left / per_scout
    check: answer * per_scout + adults * per_adult == sum(each for _ in range(packs))
    story:
      facts:
        - A scout cookout grills <packs> packs of sausages.
        - Each pack holds <each> sausages.
        - There are <adults> leaders at the cookout.
        - Each leader eats <per_adult> of the grilled sausages.
        - The scouts eat <per_scout> sausages each, finishing all that the leaders leave.
      question: How many scouts are at the cookout, not counting leaders?
      asides:
        - A family at the next campsite grills <extra> sausages of its own.
        - At last year's cookout, a dog stole <extra> sausages.
        - The village butcher still has <extra> packs of sausages for sale.
      indirect:
        packs: A fire station grills <above> packs of sausages, and a scout cookout grills <gap> fewer packs.
        each: A butcher's tray holds <above> sausages, which is <gap> more than each pack holds.
      sequels:
        - text: Each scout toasts <extra> buns, and the leaders toast none. How many buns are toasted at the cookout?
          answer: answer * extra
        - text: After the meal, <extra> more scouts arrive. How many scouts are at the cookout then, not counting leaders?
          answer: answer + extra
      larger: {packs: 11..30, each: 12..30, adults: 11..40, per_adult: 3..5, per_scout: 2..4}
  chutney_daily_stock:
    topic: four-step
    variables: {start: 4..15, made: 5..9, sold: 2..4, days: 2..6, gifts: 2..8}
    names: {who: person, other: person}
    constraints: [gain > 1, answer > 1]
    steps: {gain: made - sold, added: gain * days, stock: start + added}
    answer: stock - gifts
    check: answer + gifts + sold * days == start + made * days
    story:
      facts:
        - Before a harvest market, <who> has <start> jars of chutney.
        - On each market day, <who> makes <made> jars of chutney.
        - On each market day, <who> sells <sold> jars of chutney.
        - The harvest market lasts <days> days.
        - When the market is over, <who> gives away <gifts> jars.
      question: How many jars of chutney does <who> have after giving some away?
      asides:
        - At another stall, <other> sells <extra> jars of chutney.
        - Years ago, <who> entered <extra> jars of chutney in a contest.
        - The market's cafe has <extra> jars of its own chutney.
      indirect:
        start: Before a harvest market, <other> has <above> jars of chutney, and <who> has <gap> fewer jars.
        gifts: When the market is over, <other> gives a charity <above> jars, and <who> gives away <gap> fewer jars than that.
      sequels:
        - text: Each jar is worth <extra> dollars. How many dollars are <who>'s jars worth after the giveaway?
          answer: answer * extra
        - text: After the giveaway, <who>'s family eats <extra> jars of the chutney. How many jars does <who> have then?
          answer: answer - extra
      larger: {start: 40..150, made: 30..70, sold: 11..28, days: 7..20, gifts: 11..60}
