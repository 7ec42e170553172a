format_version: 2
templates:
  mason_wall_bricks:
    topic: two-step
    variables: {morning: 8..30, afternoon: 6..25, evening: 3..15}
    names: {who: person, other: person}
    steps: {by_evening: morning + afternoon}
    answer: by_evening + evening
    check: answer - evening - afternoon == morning
    story:
      facts:
        - On Monday morning, <who> lays <morning> bricks for a wall.
        - On Monday afternoon, <who> lays <afternoon> bricks.
        - On Monday evening, <who> lays <evening> bricks.
      question: How many bricks does <who> lay on Monday?
      asides:
        - <other> lays <extra> bricks for a chimney on Monday.
        - Last Friday, <who> laid <extra> bricks.
        - A stack of <extra> cracked bricks stands by the gate.
      indirect:
        morning: On Monday morning, <other> lays <below> bricks, and <who> lays <gap> more bricks than that.
        evening: On Monday evening, <other> lays <above> bricks, which is <gap> more than <who> lays that evening.
      sequels:
        - text: On Tuesday, <who> lays <extra> bricks. How many bricks does <who> lay on Monday and Tuesday together?
          answer: answer + extra
        - text: <who> earns <extra> dollars for each brick laid. How many dollars does <who> earn on Monday?
          answer: answer * extra
      larger: {morning: 110..300, afternoon: 101..250, evening: 30..90}
  depot_forklift_pallets:
    topic: two-step
    variables: {start: 10..40, arrived: 6..20, shipped: 3..25}
    constraints: [answer > 1]
    steps: {stocked: start + arrived}
    answer: stocked - shipped
    check: answer + shipped - arrived == start
    story:
      facts:
        - At dawn, the north warehouse holds <start> pallets.
        - At noon, a forklift brings <arrived> more pallets into the north warehouse.
        - In the evening, <shipped> pallets are shipped out of the north warehouse.
      question: How many pallets are in the north warehouse after the evening shipment?
      asides:
        - The south warehouse ships out <extra> pallets of its own.
        - Last month, the north warehouse threw away <extra> rotten pallets.
        - A passing freight train carries <extra> pallets to the coast.
      indirect:
        start: At dawn, the south warehouse holds <below> pallets, and the north warehouse holds <gap> more than that.
        shipped: In the evening, the south warehouse ships out <above> pallets, and the north warehouse ships out <gap> fewer than that.
      sequels:
        - text: After the evening shipment, a night truck brings <extra> pallets to the north warehouse. How many pallets are there now?
          answer: answer + extra
        - text: Each pallet in the north warehouse carries <extra> barrels. How many barrels are on the pallets there after the evening shipment?
          answer: answer * extra
      larger: {start: 120..600, arrived: 101..300, shipped: 101..400}
  dentist_waiting_room:
    topic: two-step
    variables: {waiting: 8..25, called: 2..12, arriving: 2..14}
    constraints: [seated > 1]
    steps: {seated: waiting - called}
    answer: seated + arriving
    check: answer - arriving + called == waiting
    story:
      facts:
        - At opening time, <waiting> patients are in a dental clinic's waiting room.
        - During the morning, <called> patients leave the dental waiting room.
        - At noon, <arriving> new patients enter the dental waiting room.
      question: How many patients are in the dental waiting room just after noon?
      asides:
        - An eye clinic across town has <extra> patients waiting.
        - Yesterday, the dental clinic treated <extra> patients.
        - The dental clinic has <extra> patients booked for next Friday.
      indirect:
        waiting: At opening time, an eye clinic has <below> patients waiting, and a dental clinic's waiting room has <gap> more than that.
        arriving: At noon, <above> patients enter a hospital across town, and <gap> fewer patients than that enter the dental waiting room.
      sequels:
        - text: In the afternoon, <extra> patients leave the dental waiting room and nobody enters. How many patients are there now?
          answer: answer - extra
        - text: Just after noon, each patient in the dental waiting room is handed <extra> leaflets. How many leaflets are handed out?
          answer: answer * extra
      larger: {waiting: 60..140, called: 20..55, arriving: 21..70}
  electrician_cable_reel:
    topic: two-step
    variables: {reel: 25..60, kitchen: 6..15, garage: 3..14}
    constraints: [after_kitchen > 1, answer > 1]
    steps: {after_kitchen: reel - kitchen}
    answer: after_kitchen - garage
    check: answer + garage + kitchen == reel
    story:
      facts:
        - An electrician's red reel starts with <reel> meters of cable.
        - The electrician cuts <kitchen> meters off the red reel for a kitchen.
        - The electrician cuts <garage> meters off the red reel for a garage.
      question: How many meters of cable are left on the red reel?
      asides:
        - An apprentice cuts <extra> meters of cable off a black reel.
        - Last year, the electrician laid <extra> meters of cable in a barn.
        - The street lamp outside has <extra> meters of cable in its pole.
      indirect:
        reel: An electrician's blue reel holds <above> meters of cable, and the red reel starts with <gap> meters less than that.
        kitchen: A rope is <below> meters long, and the electrician cuts <gap> meters more than that off the red reel for a kitchen.
      sequels:
        - text: Later, the electrician cuts <extra> meters off the red reel for an attic. How many meters are left on that reel in the end?
          answer: answer - extra
        - text: The cable left on the red reel is worth <extra> dollars a meter. How many dollars is that leftover cable worth?
          answer: answer * extra
      larger: {reel: 300..900, kitchen: 40..140, garage: 30..120}
  plumber_callout_bill:
    topic: two-step
    variables: {hours: 2..6, rate: 9..20, fee: 6..25}
    names: {who: person, other: person}
    steps: {labor: hours * rate}
    answer: labor + fee
    check: answer - fee == sum(rate for _ in range(hours))
    story:
      facts:
        - A plumber works on <who>'s drains for <hours> hours.
        - The plumber charges <rate> dollars for each hour of work.
        - The plumber adds a travel fee of <fee> dollars to <who>'s bill.
      question: How many dollars is <who>'s bill from the plumber?
      asides:
        - <other> pays a gardener <extra> dollars.
        - Last winter, <who> paid <extra> dollars for a plunger.
        - A hardware store sells faucets for <extra> dollars each.
      indirect:
        rate: A roofer charges <below> dollars an hour, and the plumber charges <gap> dollars more an hour than that.
        fee: The plumber adds a travel fee to <who>'s bill that is <gap> dollars less than the <above>-dollar fee on <other>'s bill.
      sequels:
        - text: <who> hands the plumber a coupon for <extra> dollars off the bill. How many dollars does <who> have to pay?
          answer: answer - extra
        - text: <who> pays the bill and gives the plumber a tip of <extra> dollars. How many dollars does <who> give the plumber in all?
          answer: answer + extra
      larger: {hours: 11..24, rate: 45..95, fee: 101..180}
  bulb_factory_testing:
    topic: two-step
    variables: {trays: 2..9, per_tray: 6..12, faulty: 2..11}
    constraints: [answer > 1]
    steps: {tested: trays * per_tray}
    answer: tested - faulty
    check: answer + faulty == sum(per_tray for _ in range(trays))
    story:
      facts:
        - Today, an inspector tests <trays> trays of light bulbs.
        - There are <per_tray> bulbs on every tray.
        - Of the bulbs tested today, <faulty> fail and all the others pass.
      question: How many bulbs pass the inspector's test today?
      asides:
        - At a theater across town, <extra> bulbs burn out.
        - Yesterday, the inspector rejected <extra> bulbs.
        - The inspector's home is lit by <extra> old bulbs.
      indirect:
        trays: Yesterday, an inspector tested <above> trays of light bulbs, and today the inspector tests <gap> fewer trays.
        faulty: Last Friday, <above> bulbs failed, but today <gap> fewer than that fail, and all the other bulbs tested today pass.
      sequels:
        - text: Each bulb that passes today sells for <extra> dollars. How many dollars do those bulbs bring in?
          answer: answer * extra
        - text: Of the bulbs that pass today, <extra> are dropped and break. How many of the bulbs that pass today are unbroken?
          answer: answer - extra
      larger: {trays: 12..40, per_tray: 24..60, faulty: 21..130}
  window_cleaner_earnings:
    topic: two-step
    variables: {front: 6..12, back: 2..9, price: 2..7}
    names: {who: person, other: person}
    steps: {windows: front + back}
    answer: windows * price
    check: answer == front * price + back * price
    story:
      facts:
        - <who> washes <front> windows on the front of a bank.
        - On the back of the bank, <who> washes <back> windows.
        - The bank pays <who> <price> dollars for each of its windows washed.
      question: How many dollars does the bank pay <who>?
      asides:
        - <other> washes <extra> windows at a hotel.
        - Last week, a florist paid <who> <extra> dollars.
        - The museum next door has <extra> dirty windows.
      indirect:
        front: <other> washes <below> windows at a hotel, and <who> washes <gap> more than that on the front of a bank.
        price: A theater pays <other> <above> dollars a window, and the bank pays <who> <gap> dollars less a window than that.
      sequels:
        - text: <who> spends <extra> dollars of the bank's payment on soap. How many dollars of the payment are left?
          answer: answer - extra
        - text: The bank's manager adds a tip of <extra> dollars to the payment. How many dollars does <who> get for the job in all?
          answer: answer + extra
      larger: {front: 40..120, back: 25..110, price: 11..18}
  office_chair_wheels:
    topic: two-step
    variables: {chairs: 8..20, sound: 2..12, wheels: 3..6}
    constraints: [wobbly > 1]
    steps: {wobbly: chairs - sound}
    answer: wobbly * wheels
    check: answer + sound * wheels == chairs * wheels
    story:
      facts:
        - A law office has <chairs> swivel chairs.
        - Only <sound> of the law office's swivel chairs are not broken.
        - Each broken chair needs <wheels> new wheels.
      question: How many new wheels does the law office need for its broken chairs?
      asides:
        - A travel agency upstairs has <extra> broken chairs.
        - Years ago, the law office gave away <extra> chairs.
        - A cart in the lobby rolls on <extra> wheels.
      indirect:
        chairs: An insurance office has <below> swivel chairs, and a law office has <gap> more than that.
        sound: A print shop has <above> unbroken chairs, which is <gap> more than the number of unbroken swivel chairs in the law office.
      sequels:
        - text: A new wheel costs <extra> dollars. How many dollars do the wheels for the law office's broken chairs cost?
          answer: answer * extra
        - text: A repairer brings <extra> of the wheels that the law office needs. How many wheels are still missing?
          answer: answer - extra
      larger: {chairs: 110..400, sound: 30..100, wheels: 4..6}
  solar_roof_output:
    topic: two-step
    variables: {rows: 2..5, per_row: 3..7, daily: 2..4}
    steps: {panels: rows * per_row}
    answer: panels * daily
    check: answer == sum(per_row * daily for _ in range(rows))
    story:
      facts:
        - The town hall's roof has <rows> rows of solar panels.
        - Each row on the town hall holds <per_row> panels.
        - Each of the town hall's panels makes <daily> units of electricity a day.
      question: How many units of electricity do the town hall's panels make in a day?
      asides:
        - The fire station's roof has <extra> solar panels.
        - Last Sunday, the town hall used <extra> units of electricity.
        - A small windmill by the river makes <extra> units of electricity a day.
      indirect:
        rows: A stadium's roof has <above> rows of solar panels, and the town hall's roof has <gap> fewer rows.
        per_row: Each row on a hangar holds <above> panels, which is <gap> more than each row on the town hall holds.
      sequels:
        - text: The town hall's panels run for <extra> days. How many units of electricity do they make in that time?
          answer: answer * extra
        - text: Each day, <extra> units from the town hall's panels go into a battery and the rest are sold. How many units are sold each day?
          answer: answer - extra
      larger: {rows: 11..16, per_row: 11..25, daily: 2..5}
  recycling_crew_bins:
    topic: two-step
    variables: {bins: 12..48, crews: 2..6, added: 2..9}
    names: {who: person, other: person}
    constraints: [bins % crews == 0, share > 1]
    steps: {share: bins / crews}
    answer: share + added
    check: (answer - added) * crews == bins
    story:
      facts:
        - Today, a town's morning list has <bins> recycling bins to empty.
        - The morning list is split equally among <crews> crews, including <who>'s crew.
        - This afternoon, <who>'s crew empties <added> bins besides its morning share.
      question: How many bins does <who>'s crew empty today?
      asides:
        - In a different town, <other> empties <extra> bins.
        - Yesterday, <who>'s crew emptied <extra> bins.
        - A shop in town has <extra> brand-new bins for sale.
      indirect:
        bins: A village has <below> recycling bins, and today a town's morning list has <gap> more bins than that to empty.
        added: This afternoon, <other>'s crew empties <above> bins, and <who>'s crew empties <gap> fewer than that besides its morning share.
      sequels:
        - text: Tomorrow, <who>'s crew will empty <extra> bins. How many bins is that for today and tomorrow together?
          answer: answer + extra
        - text: <who>'s crew earns <extra> dollars for each bin. How many dollars does it earn for the morning and afternoon together?
          answer: answer * extra
      larger: {bins: 120..600, crews: 11..20, added: 12..40}
  carpenter_shelf_cuts:
    topic: two-step
    variables: {board: 12..48, piece: 2..4, fitted: 2..8}
    names: {who: person, other: person}
    constraints: [board % piece == 0, shelves > 1, answer > 1]
    steps: {shelves: board / piece}
    answer: shelves - fitted
    check: (answer + fitted) * piece == board
    story:
      facts:
        - <who> saws <board> feet of oak board into shelves, with no waste.
        - Each oak shelf is <piece> feet long.
        - <who> installs <fitted> of the oak shelves in a pantry.
      question: How many of <who>'s oak shelves are not yet installed?
      asides:
        - <other> installs <extra> metal shelves in a shed.
        - Last spring, <who> made <extra> pine shelves.
        - A lumberyard has <extra> feet of maple board on sale.
      indirect:
        board: <other> has <below> feet of pine board, and <who> saws <gap> more feet than that of oak board into shelves, with no waste.
        fitted: <other> installs <above> glass shelves in a shop, and <who> installs <gap> fewer oak shelves than that in a pantry.
      sequels:
        - text: Each oak shelf not yet installed needs <extra> screws. How many screws does <who> need for those shelves?
          answer: answer * extra
        - text: Later, <who> installs <extra> more of the oak shelves. How many oak shelves are still not installed?
          answer: answer - extra
      larger: {board: 120..480, piece: 3..6, fitted: 12..50}
  mailroom_letter_clerks:
    topic: two-step
    variables: {local: 10..35, foreign: 4..25, clerks: 2..7}
    constraints: [letters % clerks == 0, answer > 1]
    steps: {letters: local + foreign}
    answer: letters / clerks
    check: answer * clerks - foreign == local
    story:
      facts:
        - A company's mailroom receives <local> local letters today.
        - The mailroom receives <foreign> letters from abroad today.
        - The mailroom divides all its letters from today equally among <clerks> clerks.
      question: How many of today's letters does each clerk get?
      asides:
        - The embassy next door receives <extra> letters today.
        - Last Tuesday, the mailroom received <extra> letters.
        - The company's owner keeps <extra> old letters in a drawer at home.
      indirect:
        local: Yesterday, a company's mailroom received <below> local letters, and today it receives <gap> more local letters than that.
        foreign: Last Friday, <above> letters came from abroad, which is <gap> more than the mailroom receives from abroad today.
      sequels:
        - text: A clerk spends <extra> minutes on each letter. How many minutes does each clerk spend on today's letters?
          answer: answer * extra
        - text: By lunch, each clerk has opened <extra> of today's letters. How many does each clerk still have to open?
          answer: answer - extra
      larger: {local: 150..700, foreign: 101..400, clerks: 11..18}
  boiler_repair_installments:
    topic: two-step
    variables: {price: 30..90, deposit: 6..25, months: 2..8}
    names: {who: person, other: person}
    constraints: [owed > 1, owed % months == 0, answer > 1]
    steps: {owed: price - deposit}
    answer: owed / months
    check: answer * months + deposit == price
    story:
      facts:
        - The repair of <who>'s boiler costs <price> dollars.
        - <who> pays <deposit> dollars of the repair cost up front.
        - What <who> does not pay up front is split into <months> equal payments.
      question: How many dollars is each of the equal payments?
      asides:
        - <other> pays <extra> dollars to have a toaster fixed.
        - Last year, <who> spent <extra> dollars on a thermometer.
        - The repairer's new wrench cost <extra> dollars at a flea market.
      indirect:
        price: The repair of <other>'s stove costs <above> dollars, and the repair of <who>'s boiler costs <gap> dollars less.
        deposit: <other> pays <below> dollars up front for a sofa, and <who> pays <gap> dollars more than that up front for the repair.
      sequels:
        - text: A bank adds a fee of <extra> dollars to each of the equal payments. How many dollars is each payment with the fee?
          answer: answer + extra
        - text: The repairer takes <extra> dollars off the last of the equal payments. How many dollars is that last payment?
          answer: answer - extra
      larger: {price: 700..2400, deposit: 101..400, months: 11..24}
  water_tanker_cisterns:
    topic: two-step
    variables: {tankers: 2..6, load: 6..20, cisterns: 2..8}
    constraints: [tankers != cisterns, water % cisterns == 0, answer > 1]
    steps: {water: tankers * load}
    answer: water / cisterns
    check: answer * cisterns == sum(load for _ in range(tankers))
    story:
      facts:
        - Today, <tankers> tanker trucks deliver water to a hill village.
        - Each truck delivers <load> barrels of water to the hill village.
        - The trucks' water is shared equally among the hill village's <cisterns> empty cisterns.
      question: How many barrels of water does each cistern get today?
      asides:
        - A valley village receives <extra> barrels of water by boat.
        - Last summer, the hill village lost <extra> barrels of water to a leak.
        - A distant quarry uses <extra> barrels of water a day.
      indirect:
        tankers: A dairy owns <above> milk vans, and today <gap> fewer tanker trucks than that deliver water to a hill village.
        load: A wagon takes <below> barrels of water to a ranch, and each truck delivers <gap> more barrels than that to the hill village.
      sequels:
        - text: Overnight, rain adds <extra> barrels to each of the hill village's cisterns. How many barrels does each cistern hold now?
          answer: answer + extra
        - text: After the delivery, villagers draw <extra> barrels from each cistern. How many barrels are left in each cistern?
          answer: answer - extra
      larger: {tankers: 11..20, load: 40..120, cisterns: 11..25}
  bottling_machine_pace:
    topic: two-step
    variables: {bottles: 12..36, minutes: 2..6, shift: 3..8}
    constraints: [shift != minutes, bottles % minutes == 0, pace > 1]
    steps: {pace: bottles / minutes}
    answer: pace * shift
    check: answer * minutes == bottles * shift
    story:
      facts:
        - In a test, a capping machine caps <bottles> bottles.
        - The capping machine's test lasts <minutes> minutes.
        - For a juice order, the machine runs <shift> minutes at its test speed.
      question: How many bottles does the machine cap for the juice order?
      asides:
        - At another plant, a worker caps <extra> bottles by hand.
        - Last week, the machine stood idle for <extra> minutes.
        - A display case in the lobby shows <extra> antique bottles.
      indirect:
        bottles: A crate holds <below> bottles, and in a test, a capping machine caps <gap> more bottles than that.
        shift: A milk order took <above> minutes last week, and for a juice order the machine runs <gap> fewer minutes, at its test speed.
      sequels:
        - text: Of the bottles capped for the juice order, <extra> leak. How many of that order's bottles do not leak?
          answer: answer - extra
        - text: Each bottle of the juice order sells for <extra> dollars. How many dollars do all of that order's capped bottles sell for?
          answer: answer * extra
      larger: {bottles: 240..900, minutes: 11..20, shift: 21..50}
  pharmacy_tablet_days:
    topic: two-step
    variables: {tablets: 24..96, patients: 2..6, daily: 2..4}
    constraints: [tablets % patients == 0, supply > 1, supply % daily == 0, answer > 1]
    steps: {supply: tablets / patients}
    answer: supply / daily
    check: answer * daily * patients == tablets
    story:
      facts:
        - A pharmacist counts out <tablets> iron tablets.
        - The counted iron tablets are shared equally among <patients> patients.
        - Each of the patients takes <daily> iron tablets a day.
      question: For how many days does each patient's share of iron tablets last?
      asides:
        - A pharmacy across town sells <extra> iron tablets.
        - Last month, the pharmacist threw out <extra> expired tablets.
        - The pharmacist's vacation will last <extra> days.
      indirect:
        tablets: A trainee counts <below> zinc tablets for a shelf, and a pharmacist counts out <gap> more iron tablets than that.
        patients: A doctor sees <above> visitors, and the counted iron tablets are shared equally among <gap> fewer patients than that.
      sequels:
        - text: A refill gives each patient enough iron tablets for <extra> more days. For how many days do a share and a refill last together?
          answer: answer + extra
        - text: Each patient has now taken the iron tablets for <extra> days. For how many more days does each patient's share last?
          answer: answer - extra
      larger: {tablets: 400..1800, patients: 11..20, daily: 2..6}
  scaffold_pole_start:
    topic: two-step
    variables: {sent: 6..20, scrapped: 2..12, remaining: 6..30}
    steps: {gone: sent + scrapped}
    answer: gone + remaining
    check: answer - sent - scrapped == remaining
    story:
      facts:
        - On Tuesday, a builder's yard sends <sent> scaffold poles to a site.
        - On Wednesday, the yard gets rid of <scrapped> bent poles.
        - On Wednesday night, <remaining> poles are left in the yard.
      question: How many poles were in the yard at the start of Tuesday?
      asides:
        - A rival firm owns <extra> scaffold poles.
        - The builder plans to buy <extra> new poles next year.
        - A church across town has <extra> scaffold poles around its tower.
      indirect:
        sent: On Tuesday, a rival firm rents out <below> scaffold poles, and a builder's yard sends <gap> more poles than that to a site.
        remaining: On Wednesday night, a roofer's shed holds <above> poles, which is <gap> more than are left in the builder's yard.
      sequels:
        - text: Each pole is <extra> feet long. What was the total length, in feet, of the poles in the yard at the start of Tuesday?
          answer: answer * extra
        - text: At the start of Tuesday, <extra> of the yard's poles were aluminum and the others were steel. How many were steel?
          answer: answer - extra
      larger: {sent: 101..400, scrapped: 21..90, remaining: 120..600}
  pothole_crew_comparison:
    topic: two-step
    variables: {elm: 6..25, more: 2..9, filled: 2..12}
    constraints: [more != filled, answer > 1]
    steps: {oak: elm + more}
    answer: oak - filled
    check: answer + filled - more == elm
    story:
      facts:
        - In March, a road crew counts <elm> potholes on Elm Road.
        - In March, Oak Road has <more> more potholes than Elm Road.
        - In April, the crew fills <filled> of the potholes on Oak Road.
      question: How many of Oak Road's potholes are still unfilled after April?
      asides:
        - Station Road has <extra> potholes.
        - Many years ago, a crew filled <extra> potholes on Elm Road.
        - The airport's parking lot has <extra> potholes.
      indirect:
        elm: In March, a road crew counts <below> potholes on Mill Road and <gap> more than that on Elm Road.
        filled: In April, the crew fills <above> potholes on Dock Road and <gap> fewer than that on Oak Road.
      sequels:
        - text: Each pothole takes <extra> shovels of asphalt to fill. How many shovels of asphalt does Oak Road still need after April?
          answer: answer * extra
        - text: In May, the crew fills <extra> more potholes on Oak Road. How many of that road's potholes are unfilled after May?
          answer: answer - extra
      larger: {elm: 101..300, more: 21..80, filled: 21..90}
  tiler_locker_room:
    group: storage_unit_area
    topic: two-step
    variables: {length: 6..9, width: 2..6, tiled: 2..11}
    constraints: [answer > 1]
    steps: {area: length * width}
    answer: area - tiled
    check: answer + tiled == sum(width for _ in range(length))
    story:
      facts:
        - A rectangular locker room floor is <length> meters long.
        - The locker room floor is <width> meters wide.
        - So far, a tiler has covered <tiled> square meters of the locker room floor.
      question: How many square meters of the locker room floor are still to be covered?
      asides:
        - The hallway outside is <extra> meters long.
        - Last month, the tiler covered <extra> square meters of a patio.
        - A mosaic in the town square measures <extra> square meters.
      indirect:
        length: A corridor is <below> meters long, and a rectangular locker room floor is <gap> meters longer.
        tiled: The tiler covered <above> square meters at an earlier job, but has covered <gap> fewer square meters of the locker room floor so far.
      sequels:
        - text: Each square meter takes <extra> tiles. How many tiles are needed for the part of the locker room floor that is still bare?
          answer: answer * extra
        - text: After lunch, the tiler covers <extra> more square meters of the locker room floor. How many square meters are still uncovered?
          answer: answer - extra
      larger: {length: 14..40, width: 11..14, tiled: 30..140}
  copier_report_sheets:
    topic: two-step
    variables: {text: 6..12, charts: 2..6, copies: 2..8}
    steps: {pages: text + charts}
    answer: pages * copies
    check: answer == text * copies + charts * copies
    story:
      facts:
        - A budget report has <text> pages of text.
        - Besides its text, the budget report has just <charts> pages of charts.
        - A secretary prints <copies> copies of the whole budget report.
      question: How many pages of the budget report does the secretary print in all?
      asides:
        - The staff handbook has <extra> pages.
        - Last week, the secretary printed <extra> copies of a memo.
        - An intern shreds <extra> pages of old notes.
      indirect:
        text: A safety guide has <below> pages of text, and a budget report has <gap> more pages of text.
        copies: A manager prints <above> copies of a menu, and a secretary prints <gap> fewer copies of the whole budget report.
      sequels:
        - text: After the reports, the secretary prints a letter of <extra> pages. How many pages does the secretary print for the reports and the letter together?
          answer: answer + extra
        - text: The printer takes <extra> seconds for each page. How many seconds does it take to print all the copies of the budget report?
          answer: answer * extra
      larger: {text: 30..90, charts: 11..30, copies: 12..35}
  scrap_copper_drill:
    topic: two-step
    variables: {weight: 2..8, price: 3..9, drill: 40..90}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {earned: weight * price}
    answer: drill - earned
    check: answer + sum(price for _ in range(weight)) == drill
    story:
      facts:
        - <who> sells <weight> kilograms of copper to a scrapyard.
        - The scrapyard pays <price> dollars for each kilogram of copper.
        - <who> wants a drill that costs <drill> dollars and has only the copper money.
      question: How many more dollars does <who> need for the drill?
      asides:
        - <other> sells <extra> kilograms of brass to the scrapyard.
        - Years ago, <who> paid <extra> dollars for a hammer.
        - A pair of work gloves costs <extra> dollars.
      indirect:
        weight: <other> sells <above> kilograms of copper to a scrapyard, and <who> sells <gap> kilograms less than that.
        drill: A saw costs <below> dollars, and <who>, who has only the copper money, wants a drill that costs <gap> dollars more.
      sequels:
        - text: The price of the drill goes up by <extra> dollars. How many more dollars does <who> need for it now?
          answer: answer + extra
        - text: A neighbor gives <who> <extra> dollars toward the drill. How many dollars is <who> still short?
          answer: answer - extra
      larger: {weight: 12..40, price: 11..15, drill: 700..1200}
  streetlamp_weekly_checks:
    topic: two-step
    variables: {lamps: 30..70, monday: 6..18, tuesday: 4..16}
    constraints: [answer > 1]
    steps: {checked: monday + tuesday}
    answer: lamps - checked
    check: answer + tuesday + monday == lamps
    story:
      facts:
        - A technician must check <lamps> street lamps this week.
        - This Monday, the technician checks <monday> of the street lamps.
        - This Tuesday, the technician checks <tuesday> of the lamps not checked on Monday.
      question: How many street lamps must the technician still check this week after Tuesday?
      asides:
        - In the next county, a worker checks <extra> street lamps.
        - Last week, the technician painted <extra> street lamps.
        - The town plans to put up <extra> new street lamps next year.
      indirect:
        lamps: Last week's list had <above> street lamps, and a technician must check <gap> fewer than that this week.
        monday: Last Friday, the technician checked <below> street lamps, and this Monday checks <gap> more than that.
      sequels:
        - text: Each check takes <extra> minutes. How many minutes of checks are left for this week after Tuesday?
          answer: answer * extra
        - text: On Wednesday, the technician checks <extra> more of the lamps. How many are left for this week after Wednesday?
          answer: answer - extra
      larger: {lamps: 400..900, monday: 101..190, tuesday: 101..180}
  blood_sample_racks:
    topic: two-step
    variables: {racks: 2..6, tubes: 6..12, loose: 2..15}
    steps: {racked: racks * tubes}
    answer: racked + loose
    check: answer - loose == sum(tubes for _ in range(racks))
    story:
      facts:
        - A clinic's fridge holds <racks> racks of blood samples.
        - Every rack in the fridge has <tubes> samples in it.
        - A tray in the fridge holds <loose> samples that are in no rack.
      question: How many blood samples are in the clinic's fridge?
      asides:
        - A hospital's freezer holds <extra> blood samples.
        - Last month, the clinic mailed away <extra> blood samples.
        - A nurse expects to take <extra> blood samples next week.
      indirect:
        racks: A university lab holds <above> racks of blood samples, which is <gap> more racks than a clinic's fridge holds.
        tubes: A courier's bag has <below> samples in it, and every rack in the fridge has <gap> more than that.
      sequels:
        - text: A driver takes <extra> samples out of the clinic's fridge. How many samples stay in the fridge?
          answer: answer - extra
        - text: A lab runs <extra> tests on each sample in the clinic's fridge. How many tests does it run on those samples?
          answer: answer * extra
      larger: {racks: 11..25, tubes: 20..48, loose: 21..120}
  welder_gate_time:
    topic: two-step
    variables: {total_time: 30..90, setup: 6..20, per_joint: 2..8}
    names: {who: person, other: person}
    constraints: [welding > 1, welding % per_joint == 0, answer > 1]
    steps: {welding: total_time - setup}
    answer: welding / per_joint
    check: setup + sum(per_joint for _ in range(answer)) == total_time
    story:
      facts:
        - <who> spends <total_time> minutes on a gate, only setting up and welding.
        - Setting up for the gate takes <setup> minutes.
        - Each joint of the gate takes <per_joint> minutes to weld.
      question: How many joints does <who> weld on the gate?
      asides:
        - <other> spends <extra> minutes grinding a railing.
        - Yesterday, <who> welded <extra> joints on a trailer.
        - The bus ride to the workshop takes <extra> minutes.
      indirect:
        total_time: <other> spends <above> minutes mending a cart, and <who> spends <gap> fewer minutes on a gate, only setting up and welding.
        setup: Sweeping the workshop takes <other> <below> minutes, and setting up for the gate takes <gap> minutes longer.
      sequels:
        - text: <who> is paid <extra> dollars for each joint of the gate. How many dollars does <who> earn for the gate?
          answer: answer * extra
        - text: After the gate, <who> welds <extra> joints on a bench. How many joints does <who> weld on the gate and the bench together?
          answer: answer + extra
      larger: {total_time: 300..480, setup: 21..60, per_joint: 11..18}
  compost_bag_sales:
    topic: two-step
    variables: {compost: 12..48, per_bag: 2..6, price: 2..6}
    constraints: [price != per_bag, compost % per_bag == 0, bags > 1]
    steps: {bags: compost / per_bag}
    answer: bags * price
    check: answer * per_bag == compost * price
    story:
      facts:
        - A town's waste center makes <compost> pounds of compost this week.
        - The center packs all its compost in bags of <per_bag> pounds.
        - The center sells every bag for <price> dollars.
      question: How many dollars does the center get for this week's compost?
      asides:
        - A gardener makes <extra> pounds of compost at home.
        - Last fall, the center spent <extra> dollars on a rake.
        - A nearby store sells flowerpots for <extra> dollars each.
      indirect:
        compost: Last week, a town's waste center made <below> pounds of compost, and this week it makes <gap> pounds more than that.
        price: A store charges <above> dollars for a bag of soil, and the center sells every bag of compost for <gap> dollars less.
      sequels:
        - text: The center spends <extra> dollars of this week's compost money on string. How many dollars of that money are left?
          answer: answer - extra
        - text: This week, the center also gets <extra> dollars for wood chips. How many dollars does it get for this week's compost and chips together?
          answer: answer + extra
      larger: {compost: 300..1500, per_bag: 11..25, price: 11..20}
  locksmith_key_cutting:
    topic: two-step
    variables: {house: 6..25, car: 2..12, times: 2..4}
    steps: {keys: house + car}
    answer: keys * times
    check: answer == times * house + times * car
    story:
      facts:
        - On Friday, a locksmith cuts <house> house keys.
        - The only other keys the locksmith cuts on Friday are <car> car keys.
        - On Saturday, the locksmith cuts <times> times as many keys as on Friday.
      question: How many keys does the locksmith cut on Saturday?
      asides:
        - A kiosk at the mall cuts <extra> keys on Saturday.
        - On Wednesday, the locksmith cut <extra> keys.
        - A janitor carries <extra> old keys on a ring.
      indirect:
        house: On Thursday, a locksmith cuts <below> house keys, and on Friday <gap> more house keys than that.
        car: On Friday, a car dealer cuts <above> car keys, and the locksmith cuts <gap> fewer car keys than that, besides the house keys.
      sequels:
        - text: The locksmith charges <extra> dollars a key. How many dollars does the locksmith charge for Saturday's keys?
          answer: answer * extra
        - text: Of the keys the locksmith cuts on Saturday, <extra> do not fit. How many of those Saturday keys do fit?
          answer: answer - extra
      larger: {house: 101..300, car: 30..100, times: 3..8}
  crane_beam_lifts:
    topic: two-step
    variables: {beams: 20..60, raised: 6..18, per_lift: 2..6}
    constraints: [grounded > 1, grounded % per_lift == 0, answer > 1]
    steps: {grounded: beams - raised}
    answer: grounded / per_lift
    check: answer * per_lift + raised == beams
    story:
      facts:
        - A crane must lift <beams> steel beams onto a tower in all.
        - The crane has already lifted <raised> of the tower's beams.
        - From now on, the crane carries <per_lift> beams in each lift.
      question: How many more lifts does the crane need for the tower's beams?
      asides:
        - A bridge across town is built from <extra> steel beams.
        - Last year, the crane lifted <extra> beams onto a stadium.
        - A steel mill has <extra> beams ready for a shipyard.
      indirect:
        beams: A garage took <below> steel beams, and a crane must lift <gap> more than that onto a tower in all.
        raised: At another site, a hoist has lifted <above> beams, which is <gap> more than the crane has already lifted onto the tower.
      sequels:
        - text: Each lift takes <extra> minutes. How many more minutes does the crane need for the tower's beams?
          answer: answer * extra
        - text: The crane also needs <extra> lifts for roof panels. How many more lifts does it need for the tower's beams and the panels together?
          answer: answer + extra
      larger: {beams: 200..900, raised: 50..180, per_lift: 4..12}
  cobbler_heel_nails:
    topic: two-step
    variables: {pairs: 2..9, nails: 3..7, spare: 2..9}
    steps: {used: pairs * nails}
    answer: used + spare
    check: answer - sum(nails for _ in range(pairs)) == spare
    story:
      facts:
        - Today, a cobbler repairs <pairs> pairs of boots with nails from a tin.
        - Each pair of boots takes <nails> nails.
        - After today's repairs, <spare> nails are left in the tin.
      question: How many nails were in the tin before today's repairs?
      asides:
        - A saddler down the street uses <extra> nails today.
        - Last week, the cobbler repaired <extra> pairs of sandals.
        - A jar on the cobbler's windowsill holds <extra> rusty nails.
      indirect:
        pairs: A cobbler repaired <above> pairs of boots last month, and today repairs <gap> fewer pairs than that with nails from a tin.
        spare: After today's repairs, a drawer holds <above> nails, and the tin holds <gap> fewer nails than the drawer.
      sequels:
        - text: Each nail weighs <extra> grams. How many grams did the nails in the tin weigh before today's repairs?
          answer: answer * extra
        - text: Before today's repairs, <extra> of the nails in the tin were brass and the others were iron. How many were iron?
          answer: answer - extra
      larger: {pairs: 21..90, nails: 11..16, spare: 21..80}
  reservoir_level_drop:
    topic: two-step
    variables: {before: 30..70, after: 10..40, weeks: 2..6}
    constraints: [drop > 1, drop % weeks == 0, answer > 1]
    steps: {drop: before - after}
    answer: drop / weeks
    check: before - answer * weeks == after
    story:
      facts:
        - Before a dry spell, the water in a reservoir is <before> inches deep.
        - After the dry spell, the reservoir's water is <after> inches deep.
        - The reservoir's level falls steadily through the <weeks> weeks of the dry spell.
      question: By how many inches does the reservoir's level fall each week?
      asides:
        - A duck pond nearby is <extra> inches deep.
        - Last spring, the reservoir's level rose by <extra> inches.
        - A signpost on the dam is <extra> inches tall.
      indirect:
        before: Before a dry spell, a canal is <below> inches deep, and the water in a reservoir is <gap> inches deeper.
        after: After the dry spell, a lake is <above> inches deep, and the reservoir's water is <gap> inches shallower than the lake.
      sequels:
        - text: In the dry spell, a river's level falls <extra> inches more each week than the reservoir's. By how many inches does the river's level fall each week?
          answer: answer + extra
        - text: Each inch that the reservoir's level falls costs the town <extra> dollars. How many dollars does the town lose in each week of the dry spell?
          answer: answer * extra
      larger: {before: 300..900, after: 120..400, weeks: 11..20}
  painter_door_coats:
    topic: two-step
    variables: {doors: 2..6, coats: 2..3, minutes: 6..8}
    names: {who: person, other: person}
    steps: {all_coats: doors * coats}
    answer: all_coats * minutes
    check: answer == sum(coats * minutes for _ in range(doors))
    story:
      facts:
        - <who> paints <doors> closet doors in a new apartment building.
        - Every closet door gets <coats> coats of paint.
        - Brushing one coat onto one closet door takes <who> <minutes> minutes.
      question: How many minutes does <who> spend brushing paint onto the closet doors?
      asides:
        - <other> paints <extra> doors in an old barn.
        - Yesterday, <who> spent <extra> minutes sanding a stool.
        - The walk to the paint store takes <extra> minutes.
      indirect:
        doors: <other> paints <above> doors in a motel, and <who> paints <gap> fewer closet doors than that in a new apartment building.
        minutes: Brushing one coat onto one closet door takes <who> <gap> minutes less than the <above> minutes that <other> would need.
      sequels:
        - text: Afterward, <who> washes the brushes for <extra> minutes. How many minutes do brushing the doors and washing take together?
          answer: answer + extra
        - text: With a roller, <who> would finish the closet doors <extra> minutes sooner. How many minutes would the job take with a roller?
          answer: answer - extra
      larger: {doors: 12..30, coats: 2..4, minutes: 15..40}
  toy_factory_cartons:
    topic: two-step
    variables: {robots: 24..96, per_box: 2..6, per_carton: 2..6}
    constraints: [robots % per_box == 0, boxes > 1, boxes % per_carton == 0, answer > 1]
    steps: {boxes: robots / per_box}
    answer: boxes / per_carton
    check: answer * per_carton * per_box == robots
    story:
      facts:
        - A factory makes <robots> toy robots today.
        - All of today's robots are packed in boxes of <per_box>.
        - The boxes of robots are packed in cartons, <per_carton> boxes to a carton.
      question: How many cartons do today's robots fill?
      asides:
        - A museum displays <extra> antique toy robots.
        - Last Monday, the factory shipped <extra> cartons of puzzles.
        - The designer has <extra> old toy robots on a shelf at home.
      indirect:
        robots: A factory made <below> toy robots yesterday, and today it makes <gap> more than that.
        per_carton: A crate could hold <above> boxes, but the boxes of robots are packed in cartons that each hold <gap> fewer boxes.
      sequels:
        - text: Each carton costs <extra> dollars to ship. How many dollars does it cost to ship today's robots?
          answer: answer * extra
        - text: The factory also fills <extra> cartons with dolls today. How many cartons do today's robots and dolls fill together?
          answer: answer + extra
      larger: {robots: 600..3000, per_box: 4..12, per_carton: 5..15}
  vaccine_nurse_doses:
    topic: two-step
    variables: {doses: 18..60, nurses: 2..6, given: 2..8}
    names: {who: person, other: person}
    constraints: [doses % nurses == 0, share > 1, answer > 1]
    steps: {share: doses / nurses}
    answer: share - given
    check: (answer + given) * nurses == doses
    story:
      facts:
        - This morning, a health center receives <doses> doses of flu vaccine.
        - The health center's new doses are divided equally among <nurses> nurses, including <who>.
        - By noon, <who> has given <given> of the new doses to patients.
      question: How many of the new doses does <who> still have at noon?
      asides:
        - At a distant hospital, <other> gives <extra> doses.
        - Last winter, <who> gave <extra> doses at a school.
        - A drugstore orders <extra> doses of flu vaccine for next month.
      indirect:
        doses: This morning, a drugstore receives <below> doses of flu vaccine, and a health center receives <gap> more doses than that.
        given: By noon, <other> has given <above> doses at a hospital, and <who> has given <gap> fewer doses than that to patients.
      sequels:
        - text: Just after noon, a doctor hands <who> <extra> more doses. How many doses does <who> have now?
          answer: answer + extra
        - text: Each dose takes <extra> minutes to give. How many minutes will <who> need for the doses still in hand at noon?
          answer: answer * extra
      larger: {doses: 240..960, nurses: 11..16, given: 11..30}
  snowplow_salt_loads:
    topic: two-step
    variables: {stored: 8..30, delivered: 6..24, per_truck: 2..6}
    constraints: [salt % per_truck == 0, answer > 1]
    steps: {salt: stored + delivered}
    answer: salt / per_truck
    check: answer * per_truck - delivered == stored
    story:
      facts:
        - At first, a town's road depot has <stored> tons of salt.
        - Before a storm, <delivered> more tons of salt reach the road depot.
        - In the storm, all the depot's salt goes out in loads of <per_truck> tons.
      question: How many loads of salt leave the depot in the storm?
      asides:
        - The airport keeps <extra> tons of salt in its own shed.
        - Last winter, the town spread <extra> tons of salt on its bridges.
        - A distant mine sends <extra> tons of salt overseas.
      indirect:
        stored: At first, a harbor has <below> tons of salt, and a town's road depot has <gap> tons more than the harbor.
        delivered: Before a storm, <above> tons of salt reach a distant city, and <gap> fewer tons than that reach the road depot.
      sequels:
        - text: Each load of salt covers <extra> miles of road. How many miles does the depot's salt cover in the storm?
          answer: answer * extra
        - text: In the storm, <extra> loads of sand leave the depot too. How many loads of salt and sand leave it altogether?
          answer: answer + extra
      larger: {stored: 120..500, delivered: 101..400, per_truck: 11..16}
  mechanic_tire_stock:
    topic: two-step
    variables: {tires: 30..70, cars: 2..7, fitted: 2..4}
    constraints: [answer > 1]
    steps: {used: cars * fitted}
    answer: tires - used
    check: answer + sum(fitted for _ in range(cars)) == tires
    story:
      facts:
        - A garage starts the week with <tires> new tires in stock.
        - During the week, the garage's mechanics work on <cars> cars.
        - Each car the mechanics work on gets <fitted> new tires from the stock.
      question: How many new tires does the garage have left at the end of the week?
      asides:
        - A dealer across the road has <extra> new tires in stock.
        - Last month, the garage sold <extra> tires.
        - A playground nearby uses <extra> old tires as swings.
      indirect:
        tires: A truck stop has <above> new tires, and a garage starts the week with <gap> fewer than that in stock.
        cars: During the week, a car wash cleans <above> cars, and the garage's mechanics work on <gap> fewer cars than that.
      sequels:
        - text: After the week ends, a supplier brings the garage <extra> new tires. How many new tires does it have now?
          answer: answer + extra
        - text: The garage piles the tires left at the end of the week in stacks of <extra>. How many stacks does it make?
          answer: answer / extra
      larger: {tires: 300..900, cars: 21..70, fitted: 2..4}
  glazier_sunroom_panes:
    topic: two-step
    variables: {porch: 6..20, times: 2..5, fitted: 2..11}
    constraints: [answer > 1]
    steps: {needed: porch * times}
    answer: needed - fitted
    check: answer + fitted == sum(porch for _ in range(times))
    story:
      facts:
        - A new porch needs <porch> panes of glass.
        - A new sunroom needs <times> times as many panes as the porch.
        - A glazier has put in <fitted> of the sunroom's panes.
      question: How many panes does the sunroom still need?
      asides:
        - A bus shelter in town has <extra> panes of glass.
        - Last month, the glazier replaced <extra> panes in a chapel.
        - An artist has <extra> colored panes in a studio.
      indirect:
        porch: An old shed has <below> panes of glass, and a new porch needs <gap> more panes than that.
        fitted: An apprentice has put <above> panes in a shop, and a glazier has put <gap> fewer panes than that in the sunroom.
      sequels:
        - text: Each pane costs <extra> dollars. How many dollars do the panes that the sunroom still needs cost?
          answer: answer * extra
        - text: The glazier puts <extra> more panes in the sunroom. How many panes does the sunroom need after that?
          answer: answer - extra
      larger: {porch: 30..90, times: 2..6, fitted: 21..110}
  meter_reader_route:
    topic: two-step
    variables: {homes: 20..60, shops: 6..15, locked: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {meters: homes + shops}
    answer: meters - locked
    check: answer + locked - shops == homes
    story:
      facts:
        - <who>'s route has <homes> gas meters in homes.
        - The only other meters on <who>'s route are <shops> gas meters in shops.
        - <who> reads every meter on the route except <locked> behind locked doors.
      question: How many meters does <who> read on the route?
      asides:
        - <other> reads <extra> gas meters on a different route.
        - Last year, <who> read <extra> gas meters in another town.
        - The gas company has <extra> spare meters in its storeroom.
      indirect:
        homes: <other>'s route has <above> gas meters in homes, which is <gap> more than <who>'s route has in homes.
        shops: The only other meters on <who>'s route are gas meters in shops, <gap> more than the <below> shop meters on <other>'s route.
      sequels:
        - text: <who> earns <extra> dollars for each meter read. How many dollars does <who> earn on the route?
          answer: answer * extra
        - text: Of the meters that <who> reads on the route, <extra> are digital. How many of the meters read are not digital?
          answer: answer - extra
      larger: {homes: 200..700, shops: 30..150, locked: 21..90}
  archive_folder_drawers:
    topic: two-step
    variables: {folders: 20..60, shredded: 6..18, fresh: 2..15}
    constraints: [kept > 1]
    steps: {kept: folders - shredded}
    answer: kept + fresh
    check: answer - fresh + shredded == folders
    story:
      facts:
        - In January, a tax office's archive holds <folders> folders.
        - In February, a clerk shreds <shredded> folders from the archive.
        - In March, the clerk adds <fresh> new folders to the archive.
      question: How many folders does the archive hold at the end of March?
      asides:
        - A notary across the street keeps <extra> folders.
        - The year before, the clerk shredded <extra> folders.
        - A stationery shop has <extra> empty folders in its window.
      indirect:
        shredded: In February, a bank shreds <below> of its own folders, and a clerk shreds <gap> more than that from the tax office's archive.
        fresh: In March, a court opens <above> new folders, and the clerk adds <gap> fewer new folders than that to the tax office's archive.
      sequels:
        - text: At the end of March, the archive's folders are divided equally among <extra> drawers. How many folders go in each drawer?
          answer: answer / extra
        - text: In April, the clerk adds <extra> more folders to the archive. How many folders does it hold at the end of April?
          answer: answer + extra
      larger: {folders: 300..900, shredded: 101..250, fresh: 40..200}
  turbine_blade_barge:
    topic: two-step
    variables: {turbines: 2..12, blades: 2..4, per_barge: 2..6}
    constraints: [blades != per_barge, needed % per_barge == 0, answer > 1]
    steps: {needed: turbines * blades}
    answer: needed / per_barge
    check: answer * per_barge == sum(blades for _ in range(turbines))
    story:
      facts:
        - A new wind farm at sea will have <turbines> turbines.
        - Each turbine of the new farm needs <blades> blades.
        - A barge carries <per_barge> blades to the new farm on each trip.
      question: How many trips does the barge need to bring all the new farm's blades?
      asides:
        - An older wind farm on a hill has <extra> turbines.
        - Last year, the barge made <extra> trips with gravel.
        - A recycling plant is cutting up <extra> worn-out blades.
      indirect:
        turbines: A wind farm on the plains has <above> turbines, and a new wind farm at sea will have <gap> fewer.
        per_barge: A ship could carry <above> blades, but a barge carries <gap> fewer than that to the new farm on each trip.
      sequels:
        - text: Each trip takes <extra> hours. How many hours do all the barge's trips with the new farm's blades take?
          answer: answer * extra
        - text: The barge also needs <extra> trips for the new farm's towers. How many trips does it need for blades and towers together?
          answer: answer + extra
      larger: {turbines: 21..90, blades: 2..4, per_barge: 5..12}
  tailor_hem_prices:
    topic: two-step
    variables: {earned: 18..72, hems: 2..8, surcharge: 2..7}
    constraints: [earned % hems == 0, per_skirt > 1]
    steps: {per_skirt: earned / hems}
    answer: per_skirt + surcharge
    check: (answer - surcharge) * hems == earned
    story:
      facts:
        - A tailor charges <earned> dollars in all for hemming a batch of skirts.
        - The batch has <hems> skirts, each hemmed for the same price.
        - Hemming a coat costs <surcharge> dollars more than hemming a skirt.
      question: How many dollars does the tailor charge for hemming a coat?
      asides:
        - A dry cleaner charges <extra> dollars for cleaning a coat.
        - Last year, the tailor hemmed <extra> skirts for a theater.
        - A roll of ribbon costs <extra> dollars.
      indirect:
        earned: A laundry's bill is <below> dollars, and a tailor charges <gap> dollars more than that in all for hemming a batch of skirts.
        hems: A shop window shows <above> skirts, and the tailor's batch has <gap> fewer skirts, each hemmed for the same price.
      sequels:
        - text: A customer has the tailor hem <extra> coats. How many dollars does that cost?
          answer: answer * extra
        - text: On a sale day, the tailor takes <extra> dollars off the price of hemming a coat. How many dollars does it cost that day?
          answer: answer - extra
      larger: {earned: 240..960, hems: 12..30, surcharge: 11..25}
  sewer_trench_digging:
    topic: two-step
    variables: {planned: 15..30, dug: 6..20, per_meter: 2..6}
    constraints: [undug > 1]
    steps: {undug: planned - dug}
    answer: undug * per_meter
    check: answer + dug * per_meter == planned * per_meter
    story:
      facts:
        - A trench for a sewer pipe must be <planned> meters long.
        - Workers have dug <dug> meters of the sewer trench so far.
        - Each meter of the sewer trench takes <per_meter> minutes to dig.
      question: How many more minutes of digging does the sewer trench need?
      asides:
        - A ditch on a nearby farm is <extra> meters long.
        - Last week, the workers dug <extra> meters of a cable trench.
        - The drive to the site takes <extra> minutes.
      indirect:
        planned: A gas trench is <below> meters long, and a trench for a sewer pipe must be <gap> meters longer.
        dug: In another town, a crew has dug <above> meters of ditch, which is <gap> meters more than workers have dug of the sewer trench so far.
      sequels:
        - text: A buried rock adds <extra> minutes of digging. How many more minutes of digging does the sewer trench need now?
          answer: answer + extra
        - text: The workers dig at the sewer trench for another <extra> minutes. How many minutes of digging are left after that?
          answer: answer - extra
      larger: {planned: 200..400, dug: 101..300, per_meter: 11..15}
  hydrant_paint_teams:
    topic: two-step
    variables: {workers: 8..36, team: 2..4, hydrants: 3..8}
    constraints: [team != hydrants, workers % team == 0, teams > 1]
    steps: {teams: workers / team}
    answer: teams * hydrants
    check: answer * team == workers * hydrants
    story:
      facts:
        - A city sends out <workers> workers to repaint fire hydrants today.
        - The city's workers split into teams of <team>.
        - Each team repaints <hydrants> hydrants today.
      question: How many hydrants do the city's teams repaint today?
      asides:
        - A neighboring village repaints <extra> hydrants today.
        - Last summer, the city replaced <extra> leaking hydrants.
        - A firefighting museum displays <extra> antique hydrants.
      indirect:
        workers: A county sends out <below> workers to mow grass, and a city sends out <gap> more workers than that to repaint fire hydrants today.
        hydrants: Each team had hoped to repaint <above> hydrants today, but repaints <gap> fewer than that.
      sequels:
        - text: Tomorrow, the city's teams will repaint <extra> hydrants in all. How many hydrants will they have repainted over today and tomorrow?
          answer: answer + extra
        - text: Of the hydrants the city's teams repaint today, <extra> are yellow and the others are red. How many are red?
          answer: answer - extra
      larger: {workers: 60..240, team: 3..6, hydrants: 11..30}
  phone_repair_profit:
    topic: two-step
    variables: {charge: 35..90, screen: 8..25, battery: 6..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {parts: screen + battery}
    answer: charge - parts
    check: answer + battery + screen == charge
    story:
      facts:
        - A customer pays <who> <charge> dollars to repair a phone.
        - <who> spends <screen> dollars on a screen for the phone.
        - <who>'s only other cost for the repair is <battery> dollars for a battery.
      question: How many dollars of profit does <who> make on the repair?
      asides:
        - <other> charges <extra> dollars to clean a keyboard.
        - Last month, <who> earned <extra> dollars fixing a radio.
        - A stall outside sells phone cases for <extra> dollars.
      indirect:
        charge: <other> charges <above> dollars for a laptop repair, and a customer pays <who> <gap> dollars less than that to repair a phone.
        screen: A camera lens costs <below> dollars, and <who> spends <gap> dollars more than that on a screen for the phone.
      sequels:
        - text: Next week, <who> does <extra> repairs with exactly the same profit each. How many dollars of profit does <who> make on next week's repairs?
          answer: answer * extra
        - text: <who> spends <extra> dollars of the repair's profit on lunch. How many dollars of that profit are left?
          answer: answer - extra
      larger: {charge: 220..480, screen: 101..160, battery: 30..90}
  bridge_cement_sacks:
    topic: three-step
    variables: {start: 8..25, loads: 2..5, per_load: 4..9, mixed: 6..20}
    constraints: [answer > 1]
    steps: {brought: loads * per_load, stock: start + brought}
    answer: stock - mixed
    check: answer + mixed - start == sum(per_load for _ in range(loads))
    story:
      facts:
        - On Monday, a bridge site has <start> sacks of cement.
        - On Tuesday, a van brings <loads> loads of cement to the bridge site.
        - Each of the van's loads has <per_load> sacks.
        - On Wednesday, workers use <mixed> sacks at the bridge site.
      question: How many sacks of cement does the bridge site have left after Wednesday?
      asides:
        - A tunnel site has <extra> sacks of cement.
        - Last month, the bridge workers used <extra> sacks of cement.
        - A homeowner buys <extra> sacks of cement from a store.
      indirect:
        start: On Monday, a dam site has <below> sacks of cement, and a bridge site has <gap> more sacks than that.
        mixed: On Wednesday, a dock site uses <above> sacks, and workers at the bridge site use <gap> fewer sacks than that.
      sequels:
        - text: On Thursday, rain ruins <extra> sacks at the bridge site. How many good sacks does the site have now?
          answer: answer - extra
        - text: Each sack is worth <extra> dollars. How many dollars are the sacks left at the bridge site after Wednesday worth?
          answer: answer * extra
      larger: {start: 120..400, loads: 11..20, per_load: 20..50, mixed: 101..300}
  roofer_supply_order:
    topic: three-step
    variables: {bundles: 2..6, bundle_price: 6..12, tubs: 2..5, tub_price: 3..9}
    steps: {shingle_cost: bundles * bundle_price, tar_cost: tubs * tub_price}
    answer: shingle_cost + tar_cost
    check: answer - sum(tub_price for _ in range(tubs)) == sum(bundle_price for _ in range(bundles))
    story:
      facts:
        - Today, a roofer buys <bundles> bundles of shingles.
        - A bundle of shingles costs <bundle_price> dollars.
        - The roofer buys <tubs> tubs of tar today.
        - A tub of tar costs <tub_price> dollars.
      question: How many dollars does the roofer spend on shingles and tar today?
      asides:
        - A farmer buys <extra> bundles of shingles for a barn.
        - Last year, the roofer used <extra> tubs of tar.
        - A hardware store sells knee pads for <extra> dollars.
      indirect:
        bundles: Today, a landlord buys <above> bundles of shingles, and a roofer buys <gap> fewer bundles than the landlord.
        bundle_price: A gutter pipe costs <below> dollars, and a bundle of shingles costs <gap> dollars more.
      sequels:
        - text: Delivery of today's order costs the roofer <extra> dollars. How many dollars do the shingles, tar and delivery cost together?
          answer: answer + extra
        - text: The store takes <extra> dollars off the roofer's total for shingles and tar. How many dollars does the roofer pay today?
          answer: answer - extra
      larger: {bundles: 11..30, bundle_price: 25..60, tubs: 11..20, tub_price: 12..35}
  hospital_ward_beds:
    topic: three-step
    variables: {occupied: 12..30, discharged: 3..10, admitted: 6..14, moved: 2..7}
    constraints: [after_morning > 1, answer > 1]
    steps: {after_morning: occupied - discharged, after_noon: after_morning + admitted}
    answer: after_noon - moved
    check: answer + moved + discharged == occupied + admitted
    story:
      facts:
        - At sunrise, the east wing of a hospital has <occupied> patients.
        - In the morning, <discharged> patients go home from the east wing.
        - At midday, <admitted> new patients are admitted to the east wing.
        - In the evening, <moved> patients are moved out of the east wing.
      question: How many patients are in the east wing at the end of the day?
      asides:
        - A hospital in the next town admits <extra> patients.
        - Last year, the east wing treated <extra> patients for snakebite.
        - A family doctor across the street sees <extra> patients.
      indirect:
        occupied: At sunrise, the west wing of a hospital has <below> patients, and the east wing has <gap> more than that.
        admitted: At midday, the west wing admits <above> new patients, which is <gap> more than the east wing admits.
      sequels:
        - text: Each patient in the east wing at the end of the day gets <extra> towels. How many towels is that in all?
          answer: answer * extra
        - text: After that day ends, <extra> more patients are admitted to the east wing. How many patients does the east wing have now?
          answer: answer + extra
      larger: {occupied: 120..300, discharged: 21..70, admitted: 30..90, moved: 11..40}
  bottle_return_split:
    topic: three-step
    variables: {glass: 6..14, plastic: 3..12, refund: 2..5, members: 2..6}
    constraints: [refund != members, money % members == 0, answer > 1]
    steps: {bottles: glass + plastic, money: bottles * refund}
    answer: money / members
    check: answer * members == glass * refund + plastic * refund
    story:
      facts:
        - A cleanup team feeds <glass> glass bottles into a recycling machine.
        - The team feeds <plastic> plastic bottles into the machine.
        - The machine pays <refund> cents for each bottle.
        - The team's <members> members share its bottle money equally.
      question: How many cents of the bottle money does each member get?
      asides:
        - A passing jogger returns <extra> bottles at a supermarket.
        - Last month, the team found <extra> bottles in a creek.
        - A sticker at the corner store costs <extra> cents.
      indirect:
        glass: A cafe throws out <below> glass bottles, and a cleanup team feeds <gap> more glass bottles than that into a recycling machine.
        plastic: A gym throws out <above> plastic bottles, and the team feeds <gap> fewer plastic bottles than that into the machine.
      sequels:
        - text: A neighbor gives each member another <extra> cents. How many cents does each member get in all?
          answer: answer + extra
        - text: Each member spends <extra> cents of the bottle money on gum. How many cents of it does each member keep?
          answer: answer - extra
      larger: {glass: 60..200, plastic: 40..180, refund: 5..10, members: 3..12}
  parcel_conveyor_vans:
    topic: three-step
    variables: {parcels: 25..70, damaged: 2..10, vans: 2..6, late: 2..9}
    constraints: [sound > 1, sound % vans == 0, per_van > 1]
    steps: {sound: parcels - damaged, per_van: sound / vans}
    answer: per_van + late
    check: (answer - late) * vans + damaged == parcels
    story:
      facts:
        - In the morning, a sorting center has <parcels> parcels to send out.
        - Workers set aside <damaged> of the center's morning parcels as damaged.
        - The center's undamaged morning parcels are loaded equally into <vans> empty vans.
        - At noon, <late> express parcels are added to each van.
      question: How many parcels are in each van after the noon loading?
      asides:
        - A bicycle courier from another firm carries <extra> parcels.
        - Last Saturday, the center set aside <extra> parcels.
        - A shop will bring the center <extra> parcels next week.
      indirect:
        parcels: In the morning, a post office has <below> parcels, and a sorting center has <gap> more than that to send out.
        late: At noon, a train takes <above> express parcels, and <gap> fewer express parcels than that are added to each van.
      sequels:
        - text: In the afternoon, each van delivers <extra> parcels. How many parcels are left in each van?
          answer: answer - extra
        - text: A driver earns <extra> dollars for each parcel in the van after the noon loading. How many dollars does each driver earn?
          answer: answer * extra
      larger: {parcels: 400..1200, damaged: 21..90, vans: 11..20, late: 11..30}
  generator_diesel_hours:
    topic: three-step
    variables: {tank: 40..90, day_hours: 2..6, hourly: 3..7, refill: 6..20}
    constraints: [remaining > 1]
    steps: {burned: day_hours * hourly, remaining: tank - burned}
    answer: remaining + refill
    check: answer - refill + sum(hourly for _ in range(day_hours)) == tank
    story:
      facts:
        - Before a power cut, a generator's tank holds <tank> liters of diesel.
        - The generator runs for <day_hours> hours during the power cut.
        - The generator burns <hourly> liters of diesel an hour.
        - After the power cut, a caretaker pours <refill> liters into the generator's tank.
      question: How many liters of diesel are in the generator's tank after the caretaker's refill?
      asides:
        - A tractor parked nearby has <extra> liters of diesel in it.
        - Last winter, the caretaker spent <extra> hours shoveling snow.
        - A sealed drum in the basement holds <extra> liters of diesel.
      indirect:
        tank: Before a power cut, a truck holds <above> liters of diesel, and a generator's tank holds <gap> liters less than the truck.
        refill: After the power cut, a driver pours <below> liters into a bus, and a caretaker pours <gap> liters more than that into the generator's tank.
      sequels:
        - text: A test run after the refill burns <extra> liters. How many liters are in the generator's tank after the test run?
          answer: answer - extra
        - text: Diesel is worth <extra> dollars a liter. How many dollars is the diesel in the generator's tank worth after the refill?
          answer: answer * extra
      larger: {tank: 600..1500, day_hours: 11..14, hourly: 12..35, refill: 101..400}
  desk_assembly_bolts:
    topic: three-step
    variables: {packs: 2..6, per_pack: 6..12, loose: 2..12, per_desk: 3..8}
    names: {who: person, other: person}
    constraints: [bolts % per_desk == 0, answer > 1]
    steps: {packed: packs * per_pack, bolts: packed + loose}
    answer: bolts / per_desk
    check: answer * per_desk - loose == sum(per_pack for _ in range(packs))
    story:
      facts:
        - <who> has <packs> packs of bolts for assembling desks.
        - Each of <who>'s packs contains <per_pack> bolts.
        - Besides the packs, <who> has <loose> loose bolts for the desks.
        - One desk takes <per_desk> bolts.
      question: How many desks can <who> assemble with the packed and loose bolts together?
      asides:
        - <other> uses <extra> bolts to assemble a bunk bed.
        - Last week, <who> assembled <extra> desks for another customer.
        - The office's coat rack is held together by <extra> bolts.
      indirect:
        per_pack: A pack in the store contains <below> bolts, and each of <who>'s packs contains <gap> more bolts than that.
        loose: <other> has <above> loose bolts for a wardrobe, and besides the packs, <who> has <gap> fewer loose bolts than that for the desks.
      sequels:
        - text: <who> earns <extra> dollars for each desk. How many dollars does <who> earn by using up all the packed and loose bolts?
          answer: answer * extra
        - text: <who> assembles as many desks as the packed and loose bolts allow, and <extra> of them are carried upstairs. How many of those desks are not carried upstairs?
          answer: answer - extra
      larger: {packs: 11..30, per_pack: 24..60, loose: 21..90, per_desk: 11..16}
  call_center_tally:
    topic: three-step
    variables: {first: 6..20, second: 6..20, third: 3..15, fourth: 2..15}
    steps: {two_days: first + second, three_days: two_days + third}
    answer: three_days + fourth
    check: answer - fourth - third - second == first
    story:
      facts:
        - A water company's help line takes <first> calls on Monday.
        - The water help line takes <second> calls on Tuesday.
        - On Wednesday, the water help line takes <third> calls.
        - On Thursday, the water help line takes <fourth> calls.
      question: How many calls does the water help line take from Monday through Thursday?
      asides:
        - A taxi firm takes <extra> calls on Tuesday.
        - On the Saturday before, the water help line took <extra> calls.
        - The mayor's office takes <extra> calls about parking.
      indirect:
        second: On Tuesday, a gas help line takes <below> calls, and the water help line takes <gap> more than that.
        third: On Wednesday, a bus help line takes <above> calls, which is <gap> more than the water help line takes that day.
      sequels:
        - text: On Friday, the water help line takes <extra> calls. How many calls does it take from Monday through Friday?
          answer: answer + extra
        - text: Each call lasts <extra> minutes. How many minutes do the water help line's calls last in all from Monday through Thursday?
          answer: answer * extra
      larger: {first: 101..300, second: 101..300, third: 60..200, fourth: 40..150}
  elevator_service_time:
    topic: three-step
    variables: {buildings: 2..4, elevators: 2..4, minutes: 6..8, travel: 13..20}
    steps: {serviced: buildings * elevators, work: serviced * minutes}
    answer: work + travel
    check: answer - travel == sum(elevators * minutes for _ in range(buildings))
    story:
      facts:
        - An elevator inspector's round covers <buildings> buildings.
        - Each building on the round has <elevators> elevators to inspect.
        - Inspecting one elevator takes <minutes> minutes.
        - Travel on the round takes <travel> minutes in all.
      question: How many minutes does the round take, counting inspections and travel?
      asides:
        - A skyscraper in another city has <extra> elevators.
        - Last week, the inspector spent <extra> minutes at a staff meeting.
        - A fire drill at the town library takes <extra> minutes.
      indirect:
        buildings: A fire marshal's round covers <above> buildings, and an elevator inspector's round covers <gap> fewer buildings.
        travel: A mail carrier travels for <below> minutes, and travel on the inspector's round takes <gap> minutes longer in all.
      sequels:
        - text: A shortcut would save <extra> minutes of travel. How many minutes would the whole round take with the shortcut?
          answer: answer - extra
        - text: After the round, the inspector writes notes for <extra> minutes. How many minutes do the round and the notes take together?
          answer: answer + extra
      larger: {buildings: 11..15, elevators: 3..8, minutes: 15..35, travel: 101..240}
  driveway_paving_pay:
    topic: three-step
    variables: {length: 6..9, width: 2..4, rate: 2..4, helper: 6..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {area: length * width, pay: area * rate}
    answer: pay - helper
    check: answer + helper == sum(width * rate for _ in range(length))
    story:
      facts:
        - <who> paves a rectangular driveway that is <length> yards long.
        - The driveway is <width> yards wide.
        - <who> is paid <rate> dollars for each square yard of the driveway.
        - <who> gives <helper> dollars of the driveway pay to a helper.
      question: How many dollars of the driveway pay does <who> keep?
      asides:
        - <other> paves a footpath that is <extra> yards long.
        - Last month, <who> earned <extra> dollars fixing a curb.
        - A rubber mallet costs <extra> dollars at the store.
      indirect:
        length: A hedge is <below> yards long, and <who> paves a rectangular driveway that is <gap> yards longer.
        helper: <other> spends <above> dollars on sand, and <who> gives a helper <gap> dollars less than that from the driveway pay.
      sequels:
        - text: The owner also gives <who> a bonus of <extra> dollars to keep. How many dollars does <who> keep from the job in all?
          answer: answer + extra
        - text: From the money kept, <who> pays <extra> dollars for parking. How many dollars of the driveway pay are left?
          answer: answer - extra
      larger: {length: 21..60, width: 3..6, rate: 11..13, helper: 101..400}
  linen_mill_bedsheets:
    topic: three-step
    variables: {cloth: 12..45, per_sheet: 3..5, flawed: 2..6, price: 3..9}
    constraints: [cloth % per_sheet == 0, sheets > 1, good > 1]
    steps: {sheets: cloth / per_sheet, good: sheets - flawed}
    answer: good * price
    check: (answer + flawed * price) * per_sheet == cloth * price
    story:
      facts:
        - Today, a mill cuts <cloth> meters of linen into bedsheets.
        - Each bedsheet takes <per_sheet> meters of linen.
        - The mill throws out <flawed> of today's bedsheets because of stains.
        - The mill sells each of today's unstained bedsheets for <price> dollars.
      question: How many dollars does the mill get for today's bedsheets?
      asides:
        - A hand weaver in the village makes <extra> meters of linen.
        - Last Friday, the mill threw out <extra> bedsheets.
        - A department store sells pillowcases for <extra> dollars each.
      indirect:
        cloth: Yesterday, a mill dyed <below> meters of wool, and today it cuts <gap> more meters than that of linen into bedsheets.
        price: A blanket costs <above> dollars, and the mill sells each of today's unstained bedsheets for <gap> dollars less.
      sequels:
        - text: The mill pays <extra> dollars of today's bedsheet money for shipping. How many dollars of that money remain?
          answer: answer - extra
        - text: The mill also gets <extra> dollars for rags today. How many dollars does it get for today's bedsheets and rags together?
          answer: answer + extra
      larger: {cloth: 300..900, per_sheet: 3..6, flawed: 11..50, price: 11..15}
  optician_frame_displays:
    topic: three-step
    variables: {stock: 15..45, delivered: 6..20, sold: 3..15, cases: 2..6}
    constraints: [unsold > 1, unsold % cases == 0, answer > 1]
    steps: {stocked: stock + delivered, unsold: stocked - sold}
    answer: unsold / cases
    check: answer * cases + sold - delivered == stock
    story:
      facts:
        - On Monday, an optician has <stock> eyeglass frames.
        - On Tuesday, <delivered> more frames are delivered to the optician.
        - On Wednesday, the optician sells <sold> frames.
        - On Thursday, the optician puts all the unsold frames equally into <cases> display cases.
      question: How many frames go into each display case?
      asides:
        - A drugstore nearby sells <extra> eyeglass frames.
        - Last year, the optician gave <extra> frames to a charity.
        - A film studio owns <extra> frames for its costumes.
      indirect:
        delivered: On Tuesday, <below> frames are delivered to a mall kiosk, and <gap> more than that are delivered to the optician.
        sold: On Wednesday, a website sells <above> frames, and the optician sells <gap> fewer frames than the website.
      sequels:
        - text: On Friday, the optician adds <extra> new frames to each display case. How many frames are in each case now?
          answer: answer + extra
        - text: Each frame is worth <extra> dollars. How many dollars are the frames in one display case worth?
          answer: answer * extra
      larger: {stock: 200..600, delivered: 101..250, sold: 40..160, cases: 11..16}
  dumpster_rental_budget:
    topic: three-step
    variables: {budget: 60..120, days: 2..6, daily: 6..12, permit: 6..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {rent: days * daily, spent: rent + permit}
    answer: budget - spent
    check: answer + permit + sum(daily for _ in range(days)) == budget
    story:
      facts:
        - <who> has a budget of <budget> dollars for clearing out a basement.
        - <who> rents a dumpster for the basement job for <days> days.
        - The dumpster costs <daily> dollars a day.
        - <who> pays <permit> dollars from the budget for a street permit.
      question: How many dollars of the budget are left after paying for the dumpster and the permit?
      asides:
        - <other> rents a wheelbarrow for <extra> days.
        - Last year, <who> paid <extra> dollars for a broom.
        - A neighbor's parking ticket costs <extra> dollars.
      indirect:
        budget: <other> has <above> dollars for clearing an attic, and <who>'s budget for clearing out a basement is <gap> dollars smaller.
        daily: A ladder rents for <below> dollars a day, and the dumpster costs <gap> dollars more a day.
      sequels:
        - text: <who> also buys dust masks for <extra> dollars from the budget. How many dollars of the budget are left in the end?
          answer: answer - extra
        - text: After paying for the dumpster and the permit, <who> adds <extra> dollars to the budget. How many dollars are in the budget now?
          answer: answer + extra
      larger: {budget: 1200..2400, days: 11..20, daily: 25..50, permit: 101..180}
  kiln_roof_tiles:
    topic: three-step
    variables: {molded: 30..70, cracked: 6..14, donated: 2..10, sold: 3..12}
    constraints: [uncracked > 1, whole > 1, answer > 1]
    steps: {uncracked: molded - cracked, whole: uncracked - donated}
    answer: whole - sold
    check: answer + sold + donated + cracked == molded
    story:
      facts:
        - On Monday, a kiln yard has <molded> clay roof tiles.
        - On Tuesday, the yard throws away <cracked> cracked tiles.
        - On Wednesday, the yard gives <donated> tiles to a school.
        - On Thursday, the yard sells <sold> tiles to a builder.
      question: How many tiles does the kiln yard have left after Thursday?
      asides:
        - A pottery in the next valley sells <extra> tiles.
        - The month before, the yard threw away <extra> tiles.
        - A storm blows <extra> tiles off a distant farmhouse.
      indirect:
        cracked: On Tuesday, a rival firm throws away <below> cracked tiles, and the kiln yard throws away <gap> more than that.
        sold: On Thursday, a hardware store sells <above> tiles, and the kiln yard sells <gap> fewer than that to a builder.
      sequels:
        - text: On Friday, the yard makes <extra> new tiles. How many tiles does it have after Friday?
          answer: answer + extra
        - text: The tiles left after Thursday are tied in bundles of <extra>. How many bundles are there?
          answer: answer / extra
      larger: {molded: 900..2400, cracked: 101..300, donated: 40..200, sold: 101..400}
  charging_station_cars:
    topic: three-step
    variables: {chargers: 2..5, per_charger: 3..7, vans: 2..9, fee: 2..4}
    constraints: [cars > 1]
    steps: {vehicles: chargers * per_charger, cars: vehicles - vans}
    answer: cars * fee
    check: answer + vans * fee == sum(per_charger * fee for _ in range(chargers))
    story:
      facts:
        - A town square has <chargers> chargers for electric vehicles.
        - Each charger in the square serves <per_charger> vehicles today.
        - Of the vehicles served in the square today, <vans> belong to the town and pay nothing.
        - In the square, each vehicle that does not belong to the town pays <fee> dollars.
      question: How many dollars do the square's chargers take in today?
      asides:
        - A highway rest stop has <extra> chargers.
        - Last Sunday, the square's chargers served <extra> vehicles.
        - A ticket for the tour bus costs <extra> dollars.
      indirect:
        chargers: An airport has <above> chargers for electric vehicles, which is <gap> more than a town square has.
        per_charger: A charger at a mall serves <above> vehicles today, and each charger in the square serves <gap> fewer than that.
      sequels:
        - text: The town spends <extra> dollars of today's charger money on cleaning. How many dollars of that money are left?
          answer: answer - extra
        - text: The square's chargers take in the same amount every day for <extra> days. How many dollars do they take in over those days?
          answer: answer * extra
      larger: {chargers: 11..24, per_charger: 11..18, vans: 21..90, fee: 5..11}
  sawmill_plank_orders:
    topic: three-step
    variables: {logs: 2..8, per_log: 4..9, warped: 2..9, buyers: 2..6}
    constraints: [straight > 1, straight % buyers == 0, answer > 1]
    steps: {planks: logs * per_log, straight: planks - warped}
    answer: straight / buyers
    check: answer * buyers + warped == sum(per_log for _ in range(logs))
    story:
      facts:
        - A sawmill cuts up <logs> cedar logs.
        - Each cedar log gives <per_log> planks.
        - The sawmill discards <warped> of the cedar planks as warped.
        - The cedar planks that are not warped go equally to <buyers> boatbuilders.
      question: How many cedar planks does each boatbuilder get?
      asides:
        - A forester stacks <extra> birch logs far up the valley.
        - Last year, the sawmill discarded <extra> spruce planks.
        - The sawmill's old footbridge is made of <extra> planks.
      indirect:
        logs: A paper mill grinds <above> pine logs, and a sawmill cuts up <gap> fewer cedar logs than that.
        warped: A furniture shop discards <above> walnut planks, and the sawmill discards <gap> fewer cedar planks than that as warped.
      sequels:
        - text: A cedar plank costs <extra> dollars. How many dollars does each boatbuilder pay?
          answer: answer * extra
        - text: Each boatbuilder uses <extra> of the cedar planks on a deck. How many cedar planks does each have left?
          answer: answer - extra
      larger: {logs: 21..60, per_log: 11..18, warped: 21..90, buyers: 11..16}
  twin_pump_tank:
    topic: three-step
    variables: {fast: 6..12, slow: 2..5, minutes: 2..8, spilled: 2..12}
    constraints: [answer > 1]
    steps: {per_minute: fast + slow, pumped: per_minute * minutes}
    answer: pumped - spilled
    check: answer + spilled == fast * minutes + slow * minutes
    story:
      facts:
        - An electric pump sends <fast> liters a minute into a farm's tank, which starts empty.
        - A hand pump sends <slow> liters a minute into the farm's tank.
        - The electric pump and the hand pump both run for <minutes> minutes.
        - While the pumps run, <spilled> liters in all leak out of the tank.
      question: How many liters of water are in the tank when the pumps stop?
      asides:
        - A fountain in the park sprays <extra> liters a minute.
        - Last week, oiling the hand pump took <extra> minutes.
        - A rain barrel across the yard holds <extra> liters of water.
      indirect:
        fast: A shower uses <below> liters a minute, and an electric pump sends <gap> liters a minute more than that into a farm's tank, which starts empty.
        spilled: While the pumps run, a pond loses <above> liters, and <gap> fewer liters than that leak out of the tank in all.
      sequels:
        - text: Just as the pumps stop, a worker pours <extra> more liters into the tank. How many liters are in the tank now?
          answer: answer + extra
        - text: Just as the pumps stop, all the tank's water is poured into jugs of <extra> liters. How many jugs are filled?
          answer: answer / extra
      larger: {fast: 21..60, slow: 11..20, minutes: 12..45, spilled: 30..150}
  permit_office_forms:
    topic: three-step
    variables: {backlog: 10..30, incoming: 6..20, clerks: 2..5, each: 3..8}
    constraints: [answer > 1]
    steps: {pending: backlog + incoming, processed: clerks * each}
    answer: pending - processed
    check: answer + sum(each for _ in range(clerks)) - incoming == backlog
    story:
      facts:
        - At opening time, a permit office has <backlog> applications waiting.
        - During the morning, <incoming> new applications reach the permit office.
        - The permit office has <clerks> clerks.
        - In the afternoon, each clerk finishes <each> of the waiting applications.
      question: How many applications are still waiting at the permit office after the afternoon?
      asides:
        - The passport office has <extra> applications waiting.
        - Last month, the permit office turned down <extra> applications.
        - A college receives <extra> applications for a teaching job.
      indirect:
        backlog: At opening time, a housing office has <below> applications waiting, and a permit office has <gap> more than that.
        incoming: During the morning, <above> new applications reach a visa office, which is <gap> more than reach the permit office.
      sequels:
        - text: That night, <extra> more applications reach the permit office online. How many applications are waiting there now?
          answer: answer + extra
        - text: Each application takes <extra> minutes. How many minutes of work are still waiting at the permit office after the afternoon?
          answer: answer * extra
      larger: {backlog: 120..400, incoming: 101..300, clerks: 11..16, each: 12..25}
  ewaste_laptop_parts:
    topic: three-step
    variables: {collected: 12..30, resold: 6..14, chips: 2..5, broken: 2..9}
    constraints: [stripped > 1, answer > 1]
    steps: {stripped: collected - resold, removed: stripped * chips}
    answer: removed - broken
    check: answer + broken + resold * chips == collected * chips
    story:
      facts:
        - This year's recycling drive collects <collected> old laptops.
        - Volunteers resell <resold> of the collected laptops whole.
        - Volunteers pull <chips> memory chips from each laptop that is not resold.
        - Of the pulled chips, <broken> are dead and all the others work.
      question: How many working chips do the volunteers pull from this year's laptops?
      asides:
        - A pawnshop in town has <extra> old laptops for sale.
        - Last year, a repair shop found <extra> dead chips.
        - A science museum displays <extra> early memory chips.
      indirect:
        collected: A school owns <below> laptops, and this year's recycling drive collects <gap> more old laptops than that.
        resold: A dealer sells <above> new laptops, and volunteers resell <gap> fewer than that of the collected laptops whole.
      sequels:
        - text: Each working chip sells for <extra> dollars. How many dollars do the working chips from this drive bring in?
          answer: answer * extra
        - text: The volunteers give away <extra> of the working chips. How many of this drive's working chips do they keep?
          answer: answer - extra
      larger: {collected: 120..400, resold: 40..110, chips: 4..8, broken: 21..130}
  massage_session_pay:
    topic: three-step
    variables: {shift: 40..120, notes: 6..20, session: 10..20, fee: 4..9}
    constraints: [treating > 1, treating % session == 0, sessions > 1]
    steps: {treating: shift - notes, sessions: treating / session}
    answer: sessions * fee
    check: answer * session + notes * fee == shift * fee
    story:
      facts:
        - A massage therapist works for <shift> minutes at a clinic today.
        - Paperwork takes up <notes> minutes of the therapist's working time today.
        - All the time not spent on paperwork goes to sessions of <session> minutes each.
        - The therapist earns <fee> dollars for each session.
      question: How many dollars does the therapist earn from today's sessions?
      asides:
        - The clinic's receptionist takes a break of <extra> minutes.
        - Last Monday, the therapist spent <extra> minutes on paperwork.
        - An ice pack costs <extra> dollars at the front desk.
      indirect:
        shift: A dietitian works for <above> minutes today, and a massage therapist works <gap> fewer minutes than that at a clinic.
        notes: Yesterday's paperwork took <below> minutes, and paperwork takes up <gap> minutes more than that of the therapist's working time today.
      sequels:
        - text: The therapist also gets <extra> dollars in tips today. How many dollars does the therapist get from today's sessions and tips together?
          answer: answer + extra
        - text: The therapist pays <extra> dollars of today's session money for laundry. How many dollars of that money are left?
          answer: answer - extra
      larger: {shift: 300..480, notes: 30..90, session: 15..30, fee: 25..80}
  hardhat_site_crews:
    topic: three-step
    variables: {carpenters: 6..15, more: 2..8, engineers: 2..9}
    steps: {masons: carpenters + more, workers: carpenters + masons}
    answer: workers + engineers
    check: answer - engineers - more == 2 * carpenters
    story:
      facts:
        - There are <carpenters> carpenters on a stadium site today.
        - The stadium site has <more> more masons than carpenters today.
        - Besides carpenters and masons, the only people on the stadium site today are <engineers> engineers.
      question: How many people are on the stadium site today?
      asides:
        - A mall site across the river has <extra> carpenters.
        - Last Friday, <extra> reporters toured the stadium site.
        - A trade school in town is training <extra> masons.
      indirect:
        carpenters: A shipyard has <below> carpenters, and a stadium site has <gap> more carpenters than that today.
        engineers: The only other people on the stadium site today are engineers, and they number <gap> fewer than the <above> engineers at a power plant.
      sequels:
        - text: Each person on the stadium site today is given <extra> bottles of water. How many bottles are given out?
          answer: answer * extra
        - text: At lunchtime, <extra> people leave the stadium site. How many people stay on it?
          answer: answer - extra
      larger: {carpenters: 40..160, more: 11..50, engineers: 11..40}
  battery_pack_cells:
    topic: three-step
    variables: {cells: 24..96, per_pack: 2..6, per_scooter: 2..4, earlier: 2..15}
    constraints: [cells % per_pack == 0, packs > 1, packs % per_scooter == 0, scooters > 1]
    steps: {packs: cells / per_pack, scooters: packs / per_scooter}
    answer: scooters + earlier
    check: (answer - earlier) * per_scooter * per_pack == cells
    story:
      facts:
        - On Tuesday, a scooter plant builds <cells> cells into battery packs.
        - Each battery pack takes <per_pack> cells.
        - All of Tuesday's packs go into Tuesday's scooters, <per_scooter> packs to a scooter.
        - On Monday, the plant built <earlier> scooters.
      question: How many scooters does the plant build on Monday and Tuesday together?
      asides:
        - A rental firm in the city owns <extra> scooters.
        - Last month, the plant recycled <extra> faulty cells.
        - A toy maker builds <extra> battery packs for model boats.
      indirect:
        cells: On Tuesday, a lab tests <below> cells, and a scooter plant builds <gap> more cells than that into battery packs.
        earlier: On Monday, a rival firm built <above> scooters, and the plant built <gap> fewer than that.
      sequels:
        - text: The plant ships <extra> of the scooters built on Monday and Tuesday. How many of those scooters are not shipped?
          answer: answer - extra
        - text: Each scooter gets <extra> reflectors. How many reflectors do the plant's Monday and Tuesday scooters get in all?
          answer: answer * extra
      larger: {cells: 600..2400, per_pack: 6..12, per_scooter: 2..5, earlier: 30..200}
  street_sweeper_miles:
    topic: three-step
    variables: {avenues: 6..15, side_streets: 2..12, speed: 2..6, repairs: 2..3}
    constraints: [route % speed == 0, sweeping > 1]
    steps: {route: avenues + side_streets, sweeping: route / speed}
    answer: sweeping + repairs
    check: (answer - repairs) * speed == avenues + side_streets
    story:
      facts:
        - This week, a street sweeper cleans <avenues> miles of avenues.
        - The sweeper cleans <side_streets> miles of side streets this week.
        - The sweeper cleans <speed> miles in each hour of sweeping.
        - Besides sweeping, the sweeper's driver spends <repairs> hours on repairs this week.
      question: How many hours does the driver spend on sweeping and repairs this week?
      asides:
        - A plow in another town clears <extra> miles of streets.
        - Last month, the driver spent <extra> hours in training.
        - The riverside hiking trail is <extra> miles long.
      indirect:
        avenues: Last week, a street sweeper cleaned <below> miles of avenues, and this week it cleans <gap> more miles of avenues than that.
        side_streets: A mail truck drives <above> miles, and the sweeper cleans <gap> fewer miles than that of side streets this week.
      sequels:
        - text: The driver earns <extra> dollars an hour. How many dollars does the driver earn for this week's sweeping and repairs?
          answer: answer * extra
        - text: The driver also spends <extra> hours raking leaves this week. How many hours do this week's sweeping, repairs and raking take together?
          answer: answer + extra
      larger: {avenues: 21..60, side_streets: 15..50, speed: 3..8, repairs: 2..6}
  insulation_roll_sharing:
    topic: three-step
    variables: {rolls: 2..6, length: 6..12, attics: 2..6, trimmed: 2..5}
    constraints: [rolls != attics, meters % attics == 0, share > 1, answer > 1]
    steps: {meters: rolls * length, share: meters / attics}
    answer: share - trimmed
    check: (answer + trimmed) * attics == sum(length for _ in range(rolls))
    story:
      facts:
        - An installer brings <rolls> rolls of insulation to a row of cottages.
        - Each of the installer's rolls is <length> meters long.
        - The insulation is divided equally among the <attics> cottages.
        - At each cottage, <trimmed> meters are wasted and all the other insulation is laid.
      question: How many meters of insulation are laid at each cottage?
      asides:
        - A store has <extra> rolls of insulation on its shelves.
        - Last fall, the installer laid <extra> meters of insulation in a cabin.
        - The lane behind the cottages is <extra> meters long.
      indirect:
        rolls: A supplier takes <above> rolls of insulation to a hotel, and an installer brings <gap> fewer rolls than that to a row of cottages.
        length: A garden hose is <below> meters long, and each of the installer's rolls is <gap> meters longer.
      sequels:
        - text: The installer charges <extra> dollars for each meter laid. How many dollars does the installer charge for one cottage?
          answer: answer * extra
        - text: A month later, <extra> more meters are laid at each cottage. How many meters have been laid at each cottage in all?
          answer: answer + extra
      larger: {rolls: 11..24, length: 20..50, attics: 5..12, trimmed: 11..20}
  apprentice_tool_savings:
    topic: four-step
    variables: {saved: 6..25, weeks: 2..6, weekly: 4..9, toolbox: 8..25, chisel: 3..12}
    constraints: [after_box > 1, answer > 1]
    steps: {put_by: weeks * weekly, total: saved + put_by, after_box: total - toolbox}
    answer: after_box - chisel
    check: answer + chisel + toolbox - saved == sum(weekly for _ in range(weeks))
    story:
      facts:
        - At first, an apprentice has <saved> dollars in a tool fund.
        - The apprentice pays into the fund for <weeks> weeks.
        - Each week's payment into the fund is <weekly> dollars.
        - After saving, the apprentice spends <toolbox> dollars from the fund on a toolbox.
        - After saving, the apprentice spends <chisel> dollars from the fund on a chisel.
      question: How many dollars are left in the tool fund?
      asides:
        - The foreman spends <extra> dollars of company money on pencils.
        - Years ago, the apprentice paid <extra> dollars for a cap.
        - The workshop's coffee jar holds <extra> dollars.
      indirect:
        saved: At first, a trainee cook has <below> dollars, and an apprentice has <gap> dollars more than that in a tool fund.
        toolbox: A sander in a shop window costs <above> dollars, and after saving, the apprentice spends <gap> dollars less than that from the fund on a toolbox.
      sequels:
        - text: After the shopping, an uncle adds <extra> dollars to the tool fund. How many dollars are in the fund now?
          answer: answer + extra
        - text: The apprentice also buys a file for <extra> dollars from the fund. How many dollars are left in the fund in the end?
          answer: answer - extra
      larger: {saved: 101..400, weeks: 11..24, weekly: 20..60, toolbox: 101..250, chisel: 30..90}
  cannery_shift_cases:
    topic: four-step
    variables: {day: 12..40, night: 8..30, dented: 2..10, per_case: 3..8, price: 2..6}
    constraints: [good > 1, good % per_case == 0, cases > 1]
    steps: {cans: day + night, good: cans - dented, cases: good / per_case}
    answer: cases * price
    check: answer * per_case == (day + night - dented) * price
    story:
      facts:
        - On Friday, a cannery's day shift fills <day> cans of soup.
        - Friday's night shift fills <night> cans of soup.
        - A checker removes <dented> dented cans from Friday's soup.
        - All of Friday's undented cans are packed in cases of <per_case>.
        - The cannery sells each case for <price> dollars.
      question: How many dollars does the cannery get for Friday's soup?
      asides:
        - A food bank in town has <extra> cans of soup.
        - On Wednesday, the checker removed <extra> dented cans.
        - A can opener costs <extra> dollars at the market.
      indirect:
        day: On Thursday, a cannery's day shift filled <below> cans of soup, and on Friday it fills <gap> more cans than that.
        dented: At another plant, <above> cans are dented, and a checker removes <gap> fewer dented cans than that from Friday's soup.
      sequels:
        - text: The cannery pays <extra> dollars of Friday's soup money for labels. How many dollars of that money are left?
          answer: answer - extra
        - text: The cannery also gets <extra> dollars for scrap tin. How many dollars does it get for Friday's soup and the tin together?
          answer: answer + extra
      larger: {day: 400..1200, night: 200..900, dented: 21..120, per_case: 12..24, price: 11..25}
  conference_room_seats:
    topic: four-step
    variables: {long_tables: 2..5, long_seats: 6..9, round_tables: 2..5, round_seats: 3..5, staff: 13..25}
    constraints: [answer > 1]
    steps: {at_long: long_tables * long_seats, at_round: round_tables * round_seats, seats: at_long + at_round}
    answer: seats - staff
    check: answer + staff - sum(round_seats for _ in range(round_tables)) == sum(long_seats for _ in range(long_tables))
    story:
      facts:
        - A firm's meeting hall has <long_tables> long tables.
        - Each long table has <long_seats> seats.
        - The meeting hall has <round_tables> round tables.
        - Each round table has <round_seats> seats.
        - At today's meeting, <staff> employees sit down at the hall's tables.
      question: How many seats at the hall's tables stay empty at today's meeting?
      asides:
        - The firm's lobby has <extra> seats for visitors.
        - At last month's meeting, <extra> employees gave talks.
        - A cafe across the street has <extra> round tables.
      indirect:
        long_tables: A library has <above> long tables, and a firm's meeting hall has <gap> fewer long tables than the library.
        staff: Last year's meeting drew <below> employees, and at today's meeting <gap> more than that sit down at the hall's tables.
      sequels:
        - text: Later in the meeting, <extra> guests sit down at the hall's tables too. How many seats at the tables are empty now?
          answer: answer - extra
        - text: Halfway through the meeting, <extra> of the seated employees leave. How many seats at the hall's tables are empty now?
          answer: answer + extra
      larger: {long_tables: 11..20, long_seats: 12..20, round_tables: 11..25, round_seats: 6..10, staff: 101..250}
  demolition_rubble_heap:
    topic: four-step
    variables: {heap: 20..50, monday: 6..18, taken: 6..20, trips: 2..5, per_trip: 2..6}
    constraints: [shrunk > 1, answer > 1]
    steps: {grown: heap + monday, shrunk: grown - taken, hauled: trips * per_trip}
    answer: shrunk - hauled
    check: answer + sum(per_trip for _ in range(trips)) + taken == heap + monday
    story:
      facts:
        - On Sunday, a demolition site has <heap> tons of rubble.
        - On Monday, wreckers add <monday> tons of rubble to the site.
        - On Tuesday, a road builder takes <taken> tons of the site's rubble.
        - On Wednesday, a truck hauls <trips> loads of rubble off the site.
        - Each of Wednesday's loads weighs <per_trip> tons.
      question: How many tons of rubble are left at the demolition site after Wednesday?
      asides:
        - A quarry in the hills has <extra> tons of rubble.
        - Last year, the wreckers cleared <extra> tons of rubble from a pier.
        - The site's excavator weighs <extra> tons.
      indirect:
        heap: On Sunday, a landfill has <above> tons of rubble, and a demolition site has <gap> tons less than the landfill.
        taken: On Tuesday, a farmer buys <below> tons of gravel from a pit, and a road builder takes <gap> tons more than that of the site's rubble.
      sequels:
        - text: On Thursday, the wreckers add <extra> more tons of rubble to the site. How many tons are there after Thursday?
          answer: answer + extra
        - text: Disposal costs <extra> dollars a ton. How many dollars will it cost to dispose of the rubble left at the site after Wednesday?
          answer: answer * extra
      larger: {heap: 300..900, monday: 101..300, taken: 101..280, trips: 11..20, per_trip: 8..18}
  ambulance_bandage_kits:
    topic: four-step
    variables: {boxes: 2..6, per_box: 6..10, donated: 2..12, expired: 2..9, kits: 2..6}
    constraints: [usable > 1, usable % kits == 0, answer > 1]
    steps: {bought: boxes * per_box, stock: bought + donated, usable: stock - expired}
    answer: usable / kits
    check: answer * kits + expired - donated == sum(per_box for _ in range(boxes))
    story:
      facts:
        - An ambulance station with no bandages buys <boxes> boxes of them.
        - Each box the station buys holds <per_box> bandages.
        - A charity gives the station <donated> more bandages.
        - A medic throws out <expired> of the station's bandages because of torn wrappers.
        - The station's good bandages are divided equally among <kits> empty kits.
      question: How many bandages go into each kit?
      asides:
        - A ski patrol in the mountains carries <extra> bandages.
        - Last year, the station used <extra> bandages at a parade.
        - A vet across town buys <extra> boxes of bandages.
      indirect:
        per_box: A travel pouch holds <below> bandages, and each box the station buys holds <gap> more than that.
        donated: A charity gives a shelter <above> bandages and gives the station <gap> fewer bandages than it gives the shelter.
      sequels:
        - text: On a call, a medic uses <extra> bandages from one of the filled kits. How many bandages are left in that kit?
          answer: answer - extra
        - text: Later, the chief adds <extra> more bandages to each kit. How many bandages are in each kit now?
          answer: answer + extra
      larger: {boxes: 11..30, per_box: 20..50, donated: 30..150, expired: 21..90, kits: 11..16}
  workshop_power_bill:
    topic: four-step
    variables: {lights: 6..15, machines: 6..18, price: 2..4, service: 3..15, tenants: 2..6}
    constraints: [bill % tenants == 0, answer > 1]
    steps: {units: lights + machines, usage: units * price, bill: usage + service}
    answer: bill / tenants
    check: answer * tenants - service == lights * price + machines * price
    story:
      facts:
        - In May, a shared workshop uses <lights> units of electricity for lights.
        - The workshop's only other use in May is <machines> units for machines.
        - Each unit of electricity costs <price> dollars.
        - The workshop's May electric bill includes a fixed fee of <service> dollars.
        - The workshop's <tenants> tenants split the May electric bill equally.
      question: How many dollars does each tenant pay toward the May electric bill?
      asides:
        - A bakery next door uses <extra> units of electricity for its sign.
        - In March, the workshop used <extra> units of electricity for a fan.
        - An extension cord costs <extra> dollars at the hardware store.
      indirect:
        lights: In May, a gallery uses <below> units of electricity for lights, and a shared workshop uses <gap> more units than that for its lights.
        service: The workshop's May electric bill includes a fixed fee that is <gap> dollars less than the <above>-dollar fee a hotel pays.
      sequels:
        - text: Each tenant also pays <extra> dollars for water in May. How many dollars does each tenant pay for May's electricity and water together?
          answer: answer + extra
        - text: The landlord refunds each tenant <extra> dollars of the May electric bill. How many dollars does that bill cost each tenant in the end?
          answer: answer - extra
      larger: {lights: 60..200, machines: 101..400, price: 2..5, service: 21..90, tenants: 4..12}
  site_fence_clamps:
    topic: four-step
    variables: {first: 8..20, second: 6..18, third: 4..16, section: 2..4, clamps: 2..5}
    constraints: [section != clamps, whole % section == 0, sections > 1]
    steps: {two_sides: first + second, whole: two_sides + third, sections: whole / section}
    answer: sections * clamps
    check: answer * section == (first + second + third) * clamps
    story:
      facts:
        - A building site needs <first> meters of fence along its front.
        - The site needs <second> meters of fence along its back.
        - The site's only other open side needs <third> meters of fence.
        - The site's fence comes in panels that are <section> meters long.
        - Each fence panel needs <clamps> clamps of its own.
      question: How many clamps does the site's whole fence need?
      asides:
        - A tennis court nearby has <extra> meters of broken fence.
        - At an earlier job, the builders lost <extra> clamps.
        - The site's crane is <extra> meters tall.
      indirect:
        first: A schoolyard is <below> meters wide, and a building site needs <gap> meters more than that of fence along its front.
        second: An alley is <above> meters long, and the site needs <gap> meters less than that of fence along its back.
      sequels:
        - text: A clamp costs <extra> dollars. How many dollars do the clamps for the site's whole fence cost?
          answer: answer * extra
        - text: The foreman orders the clamps for the whole fence plus <extra> spares. How many clamps does the foreman order?
          answer: answer + extra
      larger: {first: 60..200, second: 40..160, third: 30..140, section: 3..6, clamps: 4..12}
  print_shop_posters:
    topic: four-step
    variables: {paper: 40..90, calendars: 6..15, jammed: 2..9, orders: 2..5, per_order: 3..7}
    constraints: [after_calendars > 1, after_jam > 1, answer > 1]
    steps: {after_calendars: paper - calendars, after_jam: after_calendars - jammed, for_posters: orders * per_order}
    answer: after_jam - for_posters
    check: answer + sum(per_order for _ in range(orders)) + jammed + calendars == paper
    story:
      facts:
        - A print shop starts the day with <paper> sheets of glossy paper.
        - In the morning, the shop uses <calendars> glossy sheets for calendars.
        - At noon, a jam ruins <jammed> of the shop's blank glossy sheets.
        - In the afternoon, the shop prints <orders> poster orders.
        - Each poster order takes <per_order> glossy sheets.
      question: How many blank glossy sheets does the shop have left at the end of the day?
      asides:
        - A photo studio next door uses <extra> glossy sheets.
        - Last year, a flood ruined <extra> of the shop's sheets.
        - The shop has <extra> sheets of brown cardboard in its cellar.
      indirect:
        paper: A newspaper has <above> sheets of glossy paper, and a print shop starts the day with <gap> fewer sheets than that.
        calendars: In the morning, an art school uses <below> glossy sheets, and the shop uses <gap> more than that for calendars.
      sequels:
        - text: After closing, a supplier brings the shop <extra> blank glossy sheets. How many blank glossy sheets does it have now?
          answer: answer + extra
        - text: The blank glossy sheets left at the end of the day are wrapped in packs of <extra>. How many packs are there?
          answer: answer / extra
      larger: {paper: 900..2000, calendars: 101..300, jammed: 21..90, orders: 11..20, per_order: 15..35}
  chimney_sweep_discount:
    topic: three-step
    variables: {bill: 20..60, flues: 2..6, discount: 2..5, booked: 2..5}
    constraints: [bill % flues == 0, usual > 1, reduced > 1]
    steps: {usual: bill / flues, reduced: usual - discount}
    answer: reduced * booked
    check: (answer + discount * booked) * flues == bill * booked
    story:
      facts:
        - In winter, a chimney sweep charges <bill> dollars for a job at a manor.
        - The manor job covers <flues> chimneys, all at the usual price.
        - In summer, cleaning a chimney costs <discount> dollars less than the usual price.
        - An inn has the sweep clean <booked> chimneys in summer.
      question: How many dollars does the inn pay the sweep?
      asides:
        - An old castle in the next county has <extra> chimneys.
        - Last spring, the sweep spent <extra> dollars on a brush.
        - A bundle of firewood costs <extra> dollars at the market.
      indirect:
        bill: In winter, a roofer charges <below> dollars for a repair, and a chimney sweep charges <gap> dollars more than that for a job at a manor.
        booked: A palace has <above> chimneys, and an inn has the sweep clean <gap> fewer chimneys than that in summer.
      sequels:
        - text: The innkeeper adds a tip of <extra> dollars. How many dollars does the sweep get from the inn in all?
          answer: answer + extra
        - text: The sweep spends <extra> dollars of the inn's payment on fuel. How many dollars of that payment are left?
          answer: answer - extra
      larger: {bill: 600..1800, flues: 11..20, discount: 6..15, booked: 12..30}
