format_version: 2
templates:
  coach_tour_legs:
    topic: two-step
    variables: {morning: 12..45, afternoon: 10..40, evening: 6..25}
    steps: {by_dusk: morning + afternoon}
    answer: by_dusk + evening
    check: answer - evening - afternoon == morning
    story:
      facts:
        - On Friday morning, a tour coach travels <morning> miles.
        - On Friday afternoon, the tour coach travels <afternoon> miles.
        - On Friday evening, the tour coach travels <evening> miles.
      question: How many miles does the tour coach travel in all on Friday?
      asides:
        - A mail van travels <extra> miles on Friday.
        - On Wednesday, the tour coach traveled <extra> miles.
        - The coach driver lives <extra> miles from the coast.
      indirect:
        morning: On Friday morning, a taxi travels <below> miles, and a tour coach travels <gap> miles more than the taxi.
        evening: On Friday evening, a truck travels <above> miles, which is <gap> more than the tour coach travels that evening.
      sequels:
        - text: On Saturday, the tour coach travels <extra> miles. How many miles does the tour coach travel on Friday and Saturday together?
          answer: answer + extra
        - text: Each mile of Friday's travel costs the coach company <extra> dollars. How many dollars does Friday's travel cost the company?
          answer: answer * extra
      larger: {morning: 110..240, afternoon: 101..220, evening: 40..130}
  ferry_deck_vehicles:
    topic: two-step
    variables: {cars: 10..40, vans: 6..15, trucks: 2..12}
    steps: {light: cars + vans}
    answer: light + trucks
    check: answer - trucks - vans == cars
    story:
      facts:
        - The noon ferry carries <cars> cars on its upper deck.
        - The noon ferry carries <vans> vans on its middle deck.
        - The noon ferry carries <trucks> trucks on its lower deck.
      question: How many vehicles does the noon ferry carry on these decks altogether?
      asides:
        - The evening ferry, a different ship, carries <extra> cars.
        - Last week, a barge brought <extra> vans to the island.
        - <extra> trucks stay parked on the shore all day.
      indirect:
        vans: A barge carries <below> vans, and the noon ferry's middle deck holds <gap> more vans than that.
        trucks: A freighter carries <above> trucks, and the noon ferry's lower deck holds <gap> fewer trucks than that.
      sequels:
        - text: At the first island, <extra> vehicles leave the noon ferry and none board. How many vehicles remain on its decks?
          answer: answer - extra
        - text: The fare for each vehicle on the noon ferry is <extra> dollars. How many dollars do these fares come to?
          answer: answer * extra
      larger: {cars: 120..400, vans: 25..90, trucks: 21..70}
  hostel_starting_blankets:
    topic: two-step
    variables: {lent: 6..25, washing: 2..15, shelf: 4..30}
    steps: {taken: lent + washing}
    answer: taken + shelf
    check: answer - lent - washing == shelf
    story:
      facts:
        - During the day, guests take <lent> blankets from a hostel's closet.
        - During the day, cleaners take <washing> blankets from the hostel's closet.
        - At the end of the day, the closet still holds <shelf> blankets.
      question: How many blankets did the closet hold at the start of the day?
      asides:
        - An inn across the road owns <extra> blankets.
        - The hostel plans to buy <extra> blankets next winter.
        - A nearby shop sells <extra> blankets during the day.
      indirect:
        lent: During the day, an inn lends out <below> blankets, and guests take <gap> more than that from a hostel's closet.
        shelf: At the end of the day, an attic holds <above> blankets, and the closet still holds <gap> fewer than that.
      sequels:
        - text: Each blanket weighs <extra> pounds. How many pounds of blankets did the closet hold at the start of the day?
          answer: answer * extra
        - text: At the start of the day, the closet's blankets lay in piles of <extra>. How many piles were there?
          answer: answer / extra
      larger: {lent: 110..260, washing: 25..90, shelf: 40..180}
  tram_stop_riders:
    topic: two-step
    variables: {start: 8..30, boarding: 3..15, leaving: 2..20}
    constraints: [answer > 1]
    steps: {fullest: start + boarding}
    answer: fullest - leaving
    check: answer + leaving - boarding == start
    story:
      facts:
        - A tram leaves its first stop with <start> riders.
        - At the second stop, <boarding> riders board the tram and nobody leaves.
        - At the third stop, <leaving> riders leave the tram and nobody boards.
      question: How many riders are on the tram just after the third stop?
      asides:
        - A bus on another street carries <extra> riders.
        - Yesterday, the tram ended its last trip with <extra> riders.
        - Across town, <extra> riders are waiting for the subway.
      indirect:
        start: A trolleybus has <below> riders, and a tram leaves its first stop with <gap> more riders than that.
        leaving: At the third stop, <above> riders leave a bus, and <gap> fewer than that leave the tram, which nobody boards.
      sequels:
        - text: At the fourth stop, <extra> riders board the tram and nobody leaves. How many riders are on the tram after that stop?
          answer: answer + extra
        - text: At the fourth stop, <extra> riders leave the tram and nobody boards. How many riders are on the tram after that stop?
          answer: answer - extra
      larger: {start: 101..160, boarding: 25..70, leaving: 30..120}
  suitcase_over_limit:
    topic: two-step
    variables: {shell: 6..12, contents: 25..50, limit: 30..50}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {weight: shell + contents}
    answer: weight - limit
    check: limit + answer - contents == shell
    story:
      facts:
        - <who>'s suitcase weighs <shell> pounds when empty.
        - <who> packs <contents> pounds of clothes into the suitcase.
        - The airline's weight limit for <who>'s suitcase is <limit> pounds.
      question: By how many pounds is <who>'s packed suitcase over the limit?
      asides:
        - <other>'s backpack weighs <extra> pounds.
        - On a trip last year, <who> carried <extra> pounds of luggage.
        - <who> leaves <extra> pounds of winter clothes at home.
      indirect:
        contents: "<other> packs <below> pounds of clothes into a trunk, and <who> packs <gap> pounds more than that into the suitcase."
        limit: A bus line allows <above> pounds, and the airline's limit for <who>'s suitcase is <gap> pounds less than that.
      sequels:
        - text: The airline charges <extra> dollars for each pound over the limit. How many dollars is <who> charged for the extra weight?
          answer: answer * extra
        - text: At the airport, <who> adds <extra> pounds of books to the suitcase. By how many pounds is the suitcase over the limit now?
          answer: answer + extra
      larger: {shell: 12..20, contents: 70..125, limit: 50..99}
  toll_card_balance:
    topic: two-step
    variables: {bridge: 3..15, tunnel: 6..18, paid: 20..40}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {tolls: bridge + tunnel}
    answer: paid - tolls
    check: answer + bridge + tunnel == paid
    story:
      facts:
        - <who> starts a drive with <paid> dollars on a toll card.
        - A bridge toll takes <bridge> dollars off <who>'s card.
        - A tunnel toll takes <tunnel> dollars off <who>'s card.
      question: How many dollars are left on <who>'s toll card after both tolls?
      asides:
        - <other> has <extra> dollars on a different toll card.
        - <who> keeps <extra> dollars in cash in the glove box.
        - A toll road in another state costs <extra> dollars.
      indirect:
        bridge: "<other> pays <above> dollars at a bridge, and the bridge toll taken off <who>'s card is <gap> dollars less than that."
        paid: "<other> has <below> dollars of toll credit, and <who> starts a drive with <gap> dollars more than that on a toll card."
      sequels:
        - text: After both tolls, <who> adds <extra> dollars to the card. How many dollars are on <who>'s card in the end?
          answer: answer + extra
        - text: After both tolls, a highway toll takes <extra> dollars off <who>'s card. How many dollars are on the card in the end?
          answer: answer - extra
      larger: {bridge: 25..70, tunnel: 40..95, paid: 101..200}
  garage_evening_cars:
    topic: two-step
    variables: {dawn: 15..50, departed: 3..14, arrived: 6..25}
    constraints: [midday > 1]
    steps: {midday: dawn - departed}
    answer: midday + arrived
    check: answer - arrived + departed == dawn
    story:
      facts:
        - At dawn, <dawn> cars are parked in the city garage.
        - During the morning, <departed> cars drive out of the city garage.
        - During the afternoon, <arrived> cars drive into the city garage.
      question: How many cars are in the city garage at the end of the afternoon?
      asides:
        - The stadium lot holds <extra> cars all day.
        - On a holiday last month, only <extra> cars used the city garage.
        - <extra> cars stay parked along the street outside.
      indirect:
        departed: During the morning, <above> cars leave a mall's lot, which is <gap> more than drive out of the city garage.
        arrived: During the afternoon, <below> cars enter a zoo's lot, and <gap> more than that drive into the city garage.
      sequels:
        - text: In the evening, <extra> cars drive out of the city garage and none enter. How many cars are in it after that?
          answer: answer - extra
        - text: Each car in the city garage at the end of the afternoon owes <extra> dollars. How many dollars do those cars owe in all?
          answer: answer * extra
      larger: {dawn: 210..600, departed: 101..200, arrived: 110..350}
  balloon_changing_height:
    topic: two-step
    variables: {height: 30..70, drop: 6..25, climb: 5..30}
    constraints: [lowest > 1]
    steps: {lowest: height - drop}
    answer: lowest + climb
    check: answer - climb + drop == height
    story:
      facts:
        - At noon, a hot-air balloon floats <height> meters above the ground.
        - In the first minute after noon, the balloon sinks <drop> meters.
        - In the second minute after noon, the balloon rises <climb> meters.
      question: How many meters above the ground is the balloon after the second minute?
      asides:
        - A kite in the distance flies <extra> meters above the ground.
        - On yesterday's flight, the balloon hovered at <extra> meters for a while.
        - A tree near the launch field is <extra> meters tall.
      indirect:
        height: At noon, a hot-air balloon floats <gap> meters lower than a drone that is <above> meters above the ground.
        drop: In the first minute after noon, a glider sinks <below> meters, and the balloon sinks <gap> meters more than that.
      sequels:
        - text: In the third minute after noon, the balloon rises <extra> meters. How many meters above the ground is it then?
          answer: answer + extra
        - text: In the third minute after noon, the balloon sinks <extra> meters. How many meters above the ground is it then?
          answer: answer - extra
      larger: {height: 400..950, drop: 110..350, climb: 120..600}
  camper_tank_before:
    topic: two-step
    variables: {final: 20..45, added: 6..18, used: 3..20}
    constraints: [before_refill > 1]
    steps: {before_refill: final - added}
    answer: before_refill + used
    check: answer - used + added == final
    story:
      facts:
        - On Saturday, a family uses <used> liters from a camper's water tank.
        - On Sunday, the family adds <added> liters to the tank and uses none.
        - On Sunday night, the camper's tank holds <final> liters.
      question: How many liters did the camper's tank hold at the start of Saturday?
      asides:
        - A neighbor's trailer carries <extra> liters of water.
        - On a trip last spring, the family used <extra> liters of water.
        - The camper's engine burns <extra> liters of diesel that weekend.
      indirect:
        used: On Saturday, some anglers use <above> liters of lake water, and a family uses <gap> liters less than that from a camper's water tank.
        final: On Sunday night, a rain barrel holds <below> liters, and the camper's tank holds <gap> liters more than that.
      sequels:
        - text: On Friday, the family used <extra> liters from the tank and added none. How many liters did the tank hold at the start of Friday?
          answer: answer + extra
        - text: On Friday, the family added <extra> liters to the tank and used none. How many liters did the tank hold at the start of Friday?
          answer: answer - extra
      larger: {final: 150..300, added: 60..140, used: 35..130}
  ridge_trail_remaining:
    topic: two-step
    variables: {length: 25..55, first: 6..14, second: 3..14}
    names: {who: person, other: person}
    constraints: [after_first > 1, answer > 1]
    steps: {after_first: length - first}
    answer: after_first - second
    check: answer + second + first == length
    story:
      facts:
        - <who> is hiking the Ridge Trail, which is <length> miles long.
        - In the first week, <who> hikes <first> miles of the Ridge Trail.
        - In the second week, <who> hikes <second> miles of the Ridge Trail.
      question: How many miles of the Ridge Trail does <who> still have to hike?
      asides:
        - <other> hikes <extra> miles along the coast.
        - Last summer, <who> hiked <extra> miles in a desert.
        - The nearest town is <extra> miles from the trailhead.
      indirect:
        length: The Lake Trail is <above> miles long, and <who> is hiking the Ridge Trail, which is <gap> miles shorter.
        first: In the first week, <other> walks <below> miles, and <who> hikes <gap> miles more than that on the Ridge Trail.
      sequels:
        - text: In the third week, <who> hikes another <extra> miles of the Ridge Trail. How many miles of it remain after that week?
          answer: answer - extra
        - text: <who> will need <extra> ounces of water for each remaining mile. How many ounces will <who> need to finish the Ridge Trail?
          answer: answer * extra
      larger: {length: 200..480, first: 50..95, second: 40..95}
  cruise_inside_cabins:
    topic: two-step
    variables: {cabins: 30..60, balcony: 6..20, window: 4..20}
    constraints: [no_balcony > 1, answer > 1]
    steps: {no_balcony: cabins - balcony}
    answer: no_balcony - window
    check: answer + window + balcony == cabins
    story:
      facts:
        - A cruise ship has <cabins> cabins, each a balcony, window or inside cabin.
        - The cruise ship has <balcony> balcony cabins.
        - The cruise ship has <window> window cabins.
      question: How many inside cabins does the cruise ship have?
      asides:
        - A riverboat in the same port has <extra> inside cabins.
        - Last week, painters worked on <extra> cabins of the cruise ship.
        - A tanker nearby has <extra> cabins for its crew.
      indirect:
        balcony: A large yacht has <below> balcony cabins, and the cruise ship has <gap> more balcony cabins than that.
        window: An overnight ferry has <above> window cabins, which is <gap> more than the cruise ship has.
      sequels:
        - text: Each inside cabin on the cruise ship has <extra> towels. How many towels are in its inside cabins altogether?
          answer: answer * extra
        - text: Guests book <extra> of the cruise ship's inside cabins. How many of its inside cabins are not booked?
          answer: answer - extra
      larger: {cabins: 600..990, balcony: 120..280, window: 110..290}
  layover_free_minutes:
    topic: two-step
    variables: {layover: 45..90, passport: 6..25, walk: 5..20}
    names: {who: person, other: person}
    constraints: [after_passport > 1, answer > 1]
    steps: {after_passport: layover - passport}
    answer: after_passport - walk
    check: answer + passport + walk == layover
    story:
      facts:
        - <who> has a layover of <layover> minutes between flights.
        - Passport control takes up <passport> minutes of <who>'s layover.
        - Walking to the gate takes up <walk> minutes of <who>'s layover.
      question: How many minutes of <who>'s layover are left for other things?
      asides:
        - <other> waits <extra> minutes for a taxi.
        - On a trip last year, passport control took <who> <extra> minutes.
        - A flight from another airport leaves <extra> minutes late.
      indirect:
        layover: "<other> has a layover of <above> minutes, and <who>'s layover between flights is <gap> minutes shorter."
        passport: Passport control takes <other> <below> minutes, and it takes <gap> minutes more than that out of <who>'s layover.
      sequels:
        - text: A delay makes <who>'s layover <extra> minutes longer. How many minutes are left for other things now?
          answer: answer + extra
        - text: Buying a sandwich takes up <extra> minutes of <who>'s layover. How many minutes are left for other things now?
          answer: answer - extra
      larger: {layover: 180..420, passport: 35..95, walk: 21..45}
  taxi_meter_fare:
    topic: two-step
    variables: {start_fee: 3..9, rate: 2..5, miles: 6..14}
    names: {who: person, other: person}
    steps: {distance_cost: rate * miles}
    answer: distance_cost + start_fee
    check: answer - start_fee == sum(rate for _ in range(miles))
    story:
      facts:
        - <who> rides <miles> miles in a taxi to the airport.
        - <who>'s airport taxi charges <rate> dollars for each mile.
        - <who>'s airport taxi charges a starting fee of <start_fee> dollars on top of the mileage.
      question: How many dollars is <who>'s taxi fare to the airport?
      asides:
        - <other> pays <extra> dollars for a bus ride to the airport.
        - Last month, <who> rode <extra> miles in a taxi to a concert.
        - A magazine at the airport costs <extra> dollars.
      indirect:
        miles: "<other> cycles <below> miles, and <who> rides <gap> miles more than that in a taxi to the airport."
        start_fee: On top of the mileage, <who>'s taxi charges a starting fee that is <gap> dollars less than a limousine's fee of <above> dollars.
      sequels:
        - text: <who> gives the taxi driver a tip of <extra> dollars. How many dollars does <who> pay for the ride with the tip?
          answer: answer + extra
        - text: A coupon takes <extra> dollars off <who>'s taxi fare. How many dollars is the fare with the coupon?
          answer: answer - extra
      larger: {start_fee: 11..25, rate: 3..9, miles: 35..120}
  sleeper_train_travelers:
    topic: two-step
    variables: {compartments: 3..9, each: 2..6, seated: 6..30}
    steps: {sleepers: compartments * each}
    answer: sleepers + seated
    check: answer - seated == sum(each for _ in range(compartments))
    story:
      facts:
        - A night train has <compartments> sleeping compartments.
        - Each sleeping compartment on the night train holds <each> travelers and is full.
        - Outside the compartments, <seated> travelers ride in the night train's seats.
      question: How many travelers are on the night train in all?
      asides:
        - A local train on the next track carries <extra> travelers.
        - <extra> travelers have tickets for next week's trip instead.
        - At a distant station, <extra> travelers wait for a bus.
      indirect:
        compartments: A museum train has <above> sleeping compartments, and a night train has <gap> fewer than that.
        seated: A minibus fleet carries <below> travelers, and <gap> more than that ride in the night train's seats, outside the compartments.
      sequels:
        - text: At midnight, <extra> more travelers board the night train. How many travelers are on it after that?
          answer: answer + extra
        - text: At dawn, <extra> travelers get off the night train. How many travelers are still on it?
          answer: answer - extra
      larger: {compartments: 30..80, each: 3..6, seated: 110..320}
  rocket_fuel_tons:
    topic: two-step
    variables: {boosters: 2..6, each: 6..12, core: 15..50}
    steps: {booster_fuel: boosters * each}
    answer: booster_fuel + core
    check: answer - core == sum(each for _ in range(boosters))
    story:
      facts:
        - A moon rocket has a main tank and <boosters> boosters.
        - Each booster of the moon rocket holds <each> tons of fuel.
        - The moon rocket's main tank holds <core> tons of fuel.
      question: How many tons of fuel does the moon rocket hold in all?
      asides:
        - A weather rocket on another pad holds <extra> tons of fuel.
        - An engine test last year burned <extra> tons of fuel.
        - The crane beside the launch pad weighs <extra> tons.
      indirect:
        each: A tanker truck holds <below> tons of fuel, and each booster of the moon rocket holds <gap> tons more than that.
        core: A ground tank holds <above> tons of fuel, which is <gap> tons more than the moon rocket's main tank holds.
      sequels:
        - text: At liftoff, the moon rocket burns <extra> tons of fuel. How many tons of fuel does it have left?
          answer: answer - extra
        - text: Engineers fit the moon rocket with one additional tank holding <extra> tons of fuel. How many tons of fuel does the rocket hold now?
          answer: answer + extra
      larger: {boosters: 3..8, each: 110..280, core: 400..990}
  canoe_paddles_before:
    topic: two-step
    variables: {canoes: 3..9, each: 2..4, left: 6..25}
    steps: {issued: canoes * each}
    answer: issued + left
    check: answer - left == sum(each for _ in range(canoes))
    story:
      facts:
        - A guide prepares <canoes> canoes for a river trip.
        - The guide moves <each> paddles from a rack into each canoe.
        - After the canoes are prepared, <left> paddles remain on the rack.
      question: How many paddles were on the rack before the canoes were prepared?
      asides:
        - A rowing club downstream owns <extra> paddles.
        - Last year, the guide gave away <extra> old paddles.
        - A sports shop in town has <extra> paddles for sale.
      indirect:
        canoes: A ranger owns <above> kayaks, and a guide prepares <gap> fewer canoes than that for a river trip.
        left: After the canoes are prepared, a shed holds <below> paddles, and <gap> more than that remain on the rack.
      sequels:
        - text: Each paddle weighs <extra> pounds. How many pounds of paddles were on the rack before the canoes were prepared?
          answer: answer * extra
        - text: Of the paddles first on the rack, <extra> were wooden and all others were plastic. How many were plastic?
          answer: answer - extra
      larger: {canoes: 25..90, each: 2..6, left: 101..240}
  jet_empty_seats:
    topic: two-step
    variables: {rows: 5..12, each: 3..6, occupied: 12..45}
    constraints: [answer > 1]
    steps: {seats: rows * each}
    answer: seats - occupied
    check: answer + occupied == sum(each for _ in range(rows))
    story:
      facts:
        - A jet to Denver has <rows> rows of seats.
        - Each row on the Denver jet has <each> seats.
        - Today, <occupied> seats on the Denver jet are taken.
      question: How many seats on the Denver jet are empty today?
      asides:
        - A plane to Miami has <extra> empty seats today.
        - Last Sunday, <extra> seats on the Denver jet were taken.
        - The airport cafe has <extra> seats.
      indirect:
        rows: A jet to Boston has <above> rows of seats, and a jet to Denver has <gap> fewer rows.
        occupied: Today, <below> seats on a Dallas plane are taken, and <gap> more than that are taken on the Denver jet.
      sequels:
        - text: Just before takeoff, <extra> more people each take an empty seat on the Denver jet. How many of its seats are empty now?
          answer: answer - extra
        - text: Just before takeoff, <extra> seated people leave the Denver jet. How many of its seats are empty now?
          answer: answer + extra
      larger: {rows: 30..55, each: 6..10, occupied: 140..400}
  campfire_log_pile:
    topic: two-step
    variables: {pile: 30..70, nights: 2..6, each: 3..9}
    constraints: [answer > 1]
    steps: {burned: nights * each}
    answer: pile - burned
    check: answer + sum(each for _ in range(nights)) == pile
    story:
      facts:
        - Some scouts start a camping trip with <pile> logs.
        - The scouts' camping trip lasts <nights> nights.
        - The scouts burn <each> of their logs each night.
      question: How many logs do the scouts have left at the end of the trip?
      asides:
        - A family at another campsite burns <extra> logs.
        - On last year's trip, the scouts had <extra> logs left over.
        - The ranger keeps <extra> logs in a locked shed.
      indirect:
        pile: A ranger has <below> logs, and some scouts start a camping trip with <gap> more logs than that.
        each: A lodge burns <above> logs each night, and the scouts burn <gap> fewer than that each night.
      sequels:
        - text: After the trip, the scouts give away <extra> of their leftover logs. How many logs do they keep?
          answer: answer - extra
        - text: After the trip, the scouts sell all their leftover logs for <extra> dollars each. How many dollars do they get?
          answer: answer * extra
      larger: {pile: 300..700, nights: 11..21, each: 12..25}
  metro_pass_savings:
    topic: two-step
    variables: {rides: 6..14, fare: 2..6, pass_price: 15..40}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {singles: rides * fare}
    answer: singles - pass_price
    check: answer + pass_price == sum(fare for _ in range(rides))
    story:
      facts:
        - <who> plans to take <rides> metro rides during a stay in a city.
        - Without a pass, each metro ride costs <fare> dollars.
        - A metro pass that covers all of <who>'s rides costs <pass_price> dollars.
      question: How many dollars does <who> save by buying the metro pass instead of paying per ride?
      asides:
        - <other> spends <extra> dollars on taxis.
        - In another city last year, <who> took <extra> metro rides.
        - A guidebook to the city costs <extra> dollars.
      indirect:
        rides: "<other> plans <below> metro rides, and <who> plans <gap> more rides than that during a stay in a city."
        pass_price: A museum card costs <above> dollars, and a metro pass that covers all of <who>'s rides costs <gap> dollars less.
      sequels:
        - text: The price of the metro pass drops by <extra> dollars. How many dollars does <who> save with the pass now?
          answer: answer + extra
        - text: The price of the metro pass rises by <extra> dollars. How many dollars does <who> save with the pass now?
          answer: answer - extra
      larger: {rides: 60..180, fare: 3..9, pass_price: 120..480}
  gondola_group_tickets:
    topic: two-step
    variables: {adults: 2..9, children: 6..12, price: 2..7}
    steps: {riders: adults + children}
    answer: riders * price
    check: answer == adults * price + children * price
    story:
      facts:
        - A ski club brings <adults> adults to a mountain gondola.
        - The ski club brings <children> children to the gondola.
        - A gondola ticket costs <price> dollars for any adult or child.
      question: How many dollars do gondola tickets for the club's whole group cost?
      asides:
        - A school brings <extra> children to the gondola on its own trip.
        - Last winter, the ski club spent <extra> dollars on maps.
        - A bowl of soup at the summit costs <extra> dollars.
      indirect:
        children: A camp brings <below> children to the gondola, and the ski club brings <gap> more children than the camp.
        price: A sled ride costs <above> dollars, and a gondola ticket for any adult or child costs <gap> dollars less.
      sequels:
        - text: The ski club gets <extra> dollars off the total price of its tickets. How many dollars does the club pay?
          answer: answer - extra
        - text: The ski club pays one booking fee of <extra> dollars on top of its tickets. How many dollars does the club pay in all?
          answer: answer + extra
      larger: {adults: 21..60, children: 25..80, price: 12..28}
  commuter_round_trips:
    topic: two-step
    variables: {outward: 6..14, back: 4..14, days: 2..5}
    names: {who: person, other: person}
    steps: {daily: outward + back}
    answer: daily * days
    check: answer == sum(outward for _ in range(days)) + sum(back for _ in range(days))
    story:
      facts:
        - <who>'s route to work is <outward> kilometers long.
        - <who>'s route home from work is <back> kilometers long.
        - This spring, <who> drives to work and home again on <days> days.
      question: How many kilometers does <who> drive to and from work this spring?
      asides:
        - <other>'s route to work is <extra> kilometers long.
        - At an old job, <who> drove <extra> kilometers each day.
        - <who>'s cousin lives <extra> kilometers from the sea.
      indirect:
        outward: "<other>'s route to work is <below> kilometers long, and <who>'s route to work is <gap> kilometers longer."
        back: A canal path is <above> kilometers long, and <who>'s route home from work is <gap> kilometers shorter than that.
      sequels:
        - text: <who>'s only other drive this spring is an errand of <extra> kilometers. How many kilometers does <who> drive in all this spring?
          answer: answer + extra
        - text: <who>'s car uses one liter of fuel for every <extra> kilometers. How many liters does <who> use going to and from work this spring?
          answer: answer / extra
      larger: {outward: 21..48, back: 22..49, days: 15..45}
  tent_floor_area:
    topic: two-step
    variables: {width: 4..9, sleeping: 6..9, storage: 2..5}
    names: {who: person, other: person}
    steps: {length: sleeping + storage}
    answer: length * width
    check: answer == sleeping * width + storage * width
    story:
      facts:
        - <who>'s rectangular tent floor is <width> feet wide.
        - The tent's sleeping part takes up <sleeping> feet of its length.
        - Behind the sleeping part, storage takes up the last <storage> feet of the tent's length.
      question: What is the area of <who>'s whole tent floor in square feet?
      asides:
        - <other>'s hammock is <extra> feet long.
        - Last year, <who> camped <extra> feet from a stream.
        - A pine tree near the tent is <extra> feet tall.
      indirect:
        width: A clearing is <above> feet wide, and <who>'s rectangular tent floor is <gap> feet narrower than that.
        sleeping: A bench is <below> feet long, and the tent's sleeping part is <gap> feet longer than the bench.
      sequels:
        - text: A mat covers <extra> square feet of <who>'s tent floor. How many square feet of the floor are not covered by the mat?
          answer: answer - extra
        - text: Waterproofing costs <extra> cents per square foot. How many cents does it cost to waterproof <who>'s whole tent floor?
          answer: answer * extra
      larger: {width: 15..30, sleeping: 25..60, storage: 11..24}
  hotel_fresh_pillows:
    topic: two-step
    variables: {rooms: 10..24, closed: 2..8, each: 2..6}
    constraints: [open_rooms > 1]
    steps: {open_rooms: rooms - closed}
    answer: open_rooms * each
    check: answer + closed * each == rooms * each
    story:
      facts:
        - The Harbor Hotel has <rooms> rooms.
        - Today, <closed> of the Harbor Hotel's rooms are closed, and all others are open.
        - Each open room in the Harbor Hotel gets <each> fresh pillows today.
      question: How many fresh pillows do the Harbor Hotel's open rooms get today?
      asides:
        - A guesthouse next door has <extra> rooms.
        - Last year, the Harbor Hotel threw away <extra> old pillows.
        - A shop in town sells <extra> pillows today.
      indirect:
        rooms: The Park Hotel has <below> rooms, and the Harbor Hotel has <gap> more rooms than that.
        closed: Today, an inn has <above> closed rooms, and the Harbor Hotel has <gap> fewer closed rooms, with all its others open.
      sequels:
        - text: The Harbor Hotel's lobby gets <extra> fresh pillows today. How many fresh pillows do its lobby and open rooms get together?
          answer: answer + extra
        - text: Each fresh pillow costs <extra> dollars. How many dollars do today's fresh pillows for the Harbor Hotel's open rooms cost?
          answer: answer * extra
      larger: {rooms: 140..420, closed: 21..90, each: 3..6}
  cyclist_lead_distance:
    topic: two-step
    variables: {fast: 12..22, slow: 6..14, hours: 2..6}
    names: {who: person, other: person}
    constraints: [hourly_lead > 1]
    steps: {hourly_lead: fast - slow}
    answer: hourly_lead * hours
    check: slow * hours + answer == fast * hours
    story:
      facts:
        - <who> cycles at a steady <fast> kilometers per hour.
        - <other> cycles at a steady <slow> kilometers per hour.
        - <who> and <other> each cycle for <hours> hours today.
      question: How many more kilometers does <who> cycle than <other> today?
      asides:
        - A tractor on the same road moves at <extra> kilometers per hour.
        - Last Sunday, <who> cycled <extra> kilometers.
        - A stranger at a rest stop has cycled <extra> kilometers today.
      indirect:
        fast: A moped goes <above> kilometers per hour, and <who> cycles at a steady speed <gap> kilometers per hour slower than the moped.
        slow: A runner goes <below> kilometers per hour, and <other> cycles at a steady speed <gap> kilometers per hour faster than the runner.
      sequels:
        - text: After those hours, <who> cycles <extra> more kilometers while <other> rests. How many more kilometers has <who> cycled than <other> in the end?
          answer: answer + extra
        - text: After those hours, <other> cycles <extra> more kilometers while <who> rests. How many more kilometers has <who> cycled than <other> in the end?
          answer: answer - extra
      larger: {fast: 28..42, slow: 14..25, hours: 5..12}
  airport_parking_charge:
    topic: two-step
    variables: {days: 7..16, free: 2..4, rate: 3..9}
    names: {who: person, other: person}
    constraints: [charged_days > 1]
    steps: {charged_days: days - free}
    answer: charged_days * rate
    check: answer == sum(rate for _ in range(free, days))
    story:
      facts:
        - <who> leaves a car at an airport lot for <days> days.
        - A voucher makes <free> of <who>'s parking days free.
        - Each parking day that is not free costs <who> <rate> dollars.
      question: How many dollars does <who> pay to park at the airport lot?
      asides:
        - <other> parks at a train station for <extra> days.
        - Last year, <who> paid <extra> dollars to park at a beach.
        - A sandwich at the airport costs <extra> dollars.
      indirect:
        days: "<other> is away for <below> days, and <who> leaves a car at an airport lot for <gap> days longer than that."
        rate: A downtown garage costs <above> dollars a day, and each parking day that is not free costs <who> <gap> dollars less than that.
      sequels:
        - text: <who> pays <extra> dollars for a car wash at the lot. How many dollars does <who> pay for the parking and the wash together?
          answer: answer + extra
        - text: <who> pays the parking bill in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {days: 30..90, free: 5..14, rate: 12..35}
  freight_wagon_barrels:
    topic: two-step
    variables: {wagons: 2..5, pallets: 2..5, each: 2..5}
    steps: {all_pallets: wagons * pallets}
    answer: all_pallets * each
    check: answer == sum(pallets * each for _ in range(wagons))
    story:
      facts:
        - A freight train pulls <wagons> wagons.
        - Each wagon of the freight train carries <pallets> pallets.
        - Each pallet on the freight train holds <each> barrels.
      question: How many barrels does the freight train carry?
      asides:
        - A truck beside the tracks carries <extra> barrels.
        - Last month, a different train delivered <extra> barrels.
        - <extra> broken wagons stand unused in a rail yard.
      indirect:
        wagons: A mine train pulls <above> wagons, and a freight train pulls <gap> fewer wagons than that.
        pallets: A trailer carries <above> pallets, which is <gap> more than each wagon of the freight train carries.
      sequels:
        - text: At a depot, workers unload <extra> barrels from the freight train. How many barrels stay on the train?
          answer: answer - extra
        - text: At a depot, workers load <extra> more barrels onto the freight train. How many barrels does it carry now?
          answer: answer + extra
      larger: {wagons: 12..30, pallets: 11..20, each: 4..8}
  astronaut_meal_pouches:
    topic: two-step
    variables: {crew: 2..6, daily: 2..4, days: 3..6}
    steps: {per_day: crew * daily}
    answer: per_day * days
    check: answer == sum(daily * days for _ in range(crew))
    story:
      facts:
        - A capsule carries <crew> astronauts on a mission.
        - Each astronaut in the capsule eats <daily> meal pouches a day.
        - The capsule's mission lasts <days> days.
      question: How many meal pouches do the capsule's astronauts eat during the mission?
      asides:
        - Trainees on Earth eat <extra> meal pouches during the mission.
        - A mission last year lasted <extra> days.
        - A space museum displays <extra> meal pouches.
      indirect:
        crew: A training center has <above> astronauts, and a capsule carries <gap> fewer astronauts than that on a mission.
        days: A satellite test lasts <above> days, which is <gap> days longer than the capsule's mission.
      sequels:
        - text: When the mission ends, <extra> of the pouches packed in the capsule are uneaten. How many pouches were packed?
          answer: answer + extra
        - text: Each meal pouch holds <extra> ounces of food. How many ounces do the capsule's astronauts eat during the mission?
          answer: answer * extra
      larger: {crew: 4..9, daily: 3..6, days: 30..90}
  road_trip_duration:
    topic: two-step
    variables: {distance: 60..140, speed: 20..45, rest: 2..5}
    names: {who: person, other: person}
    constraints: [distance % speed == 0, driving > 1]
    steps: {driving: distance / speed}
    answer: driving + rest
    check: (answer - rest) * speed == distance
    story:
      facts:
        - <who> drives an old van <distance> miles to a lake.
        - While moving, <who>'s van covers <speed> miles each hour.
        - On the way to the lake, <who> stops for <rest> hours in all.
      question: How many hours does <who>'s trip to the lake take, including the stops?
      asides:
        - <other> cycles <extra> miles to the same lake.
        - Last spring, <who> drove <extra> miles to a wedding.
        - Last month, <who> spent <extra> hours repairing the van.
      indirect:
        distance: "<other> drives <below> miles to a farm, and <who> drives an old van <gap> miles farther than that to a lake."
        speed: A motorbike covers <above> miles each hour, and while moving, <who>'s van covers <gap> miles less than that each hour.
      sequels:
        - text: The trip home takes <who> <extra> hours longer than the whole trip to the lake. How many hours does the trip home take?
          answer: answer + extra
        - text: Renting the van costs <extra> dollars for every hour of the trip, including stops. How many dollars is the rent for <who>'s trip to the lake?
          answer: answer * extra
      larger: {distance: 400..960, speed: 40..80, rest: 11..20}
  cabin_rent_share:
    topic: two-step
    variables: {rent: 24..96, friends: 2..8, food: 6..20}
    names: {who: person, other: person}
    constraints: [rent % friends == 0, share > 1]
    steps: {share: rent / friends}
    answer: share + food
    check: (answer - food) * friends == rent
    story:
      facts:
        - Renting a forest cabin costs <rent> dollars in total.
        - A group of <friends> hikers, including <who>, splits the cabin rent equally.
        - <who> spends <food> dollars on food for the cabin stay.
      question: How many dollars does <who> spend on rent and food for the cabin stay?
      asides:
        - <other>, who is camping elsewhere, spends <extra> dollars on food.
        - Last fall, <who> paid <extra> dollars for a campsite.
        - A park shop sells lanterns for <extra> dollars.
      indirect:
        rent: Renting a beach hut costs <above> dollars, and renting a forest cabin costs <gap> dollars less in total.
        food: "<other> spends <below> dollars on a map, and <who> spends <gap> dollars more than that on food for the cabin stay."
      sequels:
        - text: <who> spends <extra> dollars on a bus to the cabin. How many dollars does <who> spend on rent, food and the bus?
          answer: answer + extra
        - text: After the stay, <who> gets a refund of <extra> dollars. How many dollars do the rent and food cost <who> after the refund?
          answer: answer - extra
      larger: {rent: 600..2400, friends: 5..12, food: 45..160}
  courier_letter_share:
    topic: two-step
    variables: {letters: 24..90, couriers: 2..6, delivered: 2..12}
    names: {who: person, other: person}
    constraints: [letters % couriers == 0, share > 1, answer > 1]
    steps: {share: letters / couriers}
    answer: share - delivered
    check: (answer + delivered) * couriers == letters
    story:
      facts:
        - A post office has <letters> letters to deliver today.
        - Today's letters are shared equally among <couriers> couriers, including <who>.
        - By noon, <who> has delivered <delivered> letters.
      question: How many letters does <who> still have to deliver after noon today?
      asides:
        - <other>, who works in another town, delivers <extra> letters today.
        - Last Friday, <who> delivered <extra> letters before breakfast.
        - A bank is writing <extra> letters to send next month.
      indirect:
        letters: A post office had <below> letters last Monday, and it has <gap> more letters than that to deliver today.
        delivered: By noon, a mail carrier in another town has delivered <above> letters, and <who> has delivered <gap> fewer than that.
      sequels:
        - text: At noon, <who> is handed <extra> urgent letters as well. How many letters does <who> have to deliver now?
          answer: answer + extra
        - text: Each letter that <who> has left at noon takes <extra> minutes to deliver. How many minutes does <who> need for those letters?
          answer: answer * extra
      larger: {letters: 600..1800, couriers: 5..15, delivered: 30..110}
  safari_spare_jeeps:
    topic: two-step
    variables: {jeeps: 8..20, tourists: 12..48, each: 3..6}
    constraints: [tourists % each == 0, needed > 1, answer > 1]
    steps: {needed: tourists / each}
    answer: jeeps - needed
    check: (jeeps - answer) * each == tourists
    story:
      facts:
        - A safari lodge owns <jeeps> jeeps.
        - Today, <tourists> tourists go out together in the lodge's jeeps.
        - Each jeep that goes out today carries exactly <each> tourists.
      question: How many of the lodge's jeeps do not go out today?
      asides:
        - A camp across the river owns <extra> jeeps.
        - Last Tuesday, <extra> tourists went out from the lodge.
        - Today, <extra> other tourists stay at the pool.
      indirect:
        jeeps: A ranger station owns <above> jeeps, which is <gap> more than a safari lodge owns.
        tourists: Today, <below> tourists go on foot, and <gap> more tourists than that go out together in the lodge's jeeps.
      sequels:
        - text: Mechanics spend <extra> minutes checking each lodge jeep that does not go out today. How many minutes do they spend in all?
          answer: answer * extra
        - text: The lodge buys <extra> more jeeps, which stay parked today. How many of the lodge's jeeps do not go out today now?
          answer: answer + extra
      larger: {jeeps: 50..95, tourists: 120..360, each: 4..9}
  lifeboat_drill_groups:
    topic: two-step
    variables: {passengers: 15..60, crew: 6..18, boats: 2..8}
    constraints: [people % boats == 0, answer > 1]
    steps: {people: passengers + crew}
    answer: people / boats
    check: answer * boats - crew == passengers
    story:
      facts:
        - Today, a ship's lifeboat drill includes <passengers> passengers.
        - Today's lifeboat drill includes <crew> crew members.
        - Everyone in today's drill is divided equally among <boats> lifeboats.
      question: How many people are in each lifeboat during today's drill?
      asides:
        - A different ship in the harbor has <extra> crew members.
        - Last month's drill included <extra> passengers.
        - <extra> people watch from the pier.
      indirect:
        passengers: A tour boat carries <above> passengers, and today a ship's lifeboat drill includes <gap> fewer passengers than that.
        crew: A tanker has <below> crew members, and today's lifeboat drill includes <gap> more crew members than that.
      sequels:
        - text: Each person in a lifeboat gets <extra> crackers. How many crackers are handed out in each lifeboat?
          answer: answer * extra
        - text: Once the people are divided, everyone sits down, and each lifeboat has <extra> empty seats. How many seats does each lifeboat have?
          answer: answer + extra
      larger: {passengers: 400..990, crew: 101..260, boats: 11..24}
  rail_ticket_saving:
    topic: two-step
    variables: {needed_out: 15..45, needed_back: 12..40, weekly: 3..9}
    names: {who: person, other: person}
    constraints: [total % weekly == 0, answer > 1]
    steps: {total: needed_out + needed_back}
    answer: total / weekly
    check: sum(weekly for _ in range(answer)) - needed_back == needed_out
    story:
      facts:
        - <who> needs <needed_out> dollars for a rail ticket to Chicago.
        - <who> needs <needed_back> dollars for the rail ticket home from Chicago.
        - Starting from nothing, <who> saves <weekly> dollars a week.
      question: How many weeks must <who> save for the rail tickets to Chicago and back?
      asides:
        - <other> saves <extra> dollars a week for a bicycle.
        - Years ago, a rail ticket to Chicago cost <extra> dollars.
        - A travel magazine at the station costs <extra> dollars.
      indirect:
        needed_out: A bus ticket costs <below> dollars, and <who> needs <gap> dollars more than that for a rail ticket to Chicago.
        weekly: "<other> saves <above> dollars a week, and <who>, starting from nothing, saves <gap> dollars a week less than that."
      sequels:
        - text: After saving enough for both tickets, <who> waits <extra> more weeks to travel. How many weeks pass from the start of saving to the trip?
          answer: answer + extra
        - text: <who> works <extra> hours in each week of saving. How many hours does <who> work while saving for both tickets?
          answer: answer * extra
      larger: {needed_out: 140..380, needed_back: 120..360, weekly: 15..45}
  moving_van_trips:
    topic: two-step
    variables: {upstairs: 8..30, downstairs: 6..30, load: 4..9}
    names: {who: person, other: person}
    constraints: [boxes % load == 0, answer > 1]
    steps: {boxes: upstairs + downstairs}
    answer: boxes / load
    check: answer * load - upstairs == downstairs
    story:
      facts:
        - <who> has <upstairs> boxes upstairs to take to a new home.
        - <who> has <downstairs> boxes downstairs to take to the new home.
        - <who>'s van carries <load> boxes in each load.
      question: How many van loads does <who> need to move all the boxes?
      asides:
        - <other>, a neighbor who is staying, stores <extra> boxes in a shed.
        - In a move years ago, <who> had only <extra> boxes.
        - A rental company's truck can carry <extra> boxes.
      indirect:
        downstairs: "<other> owns <below> boxes, and <who> has <gap> more boxes than that downstairs to take to the new home."
        load: "<other>'s trailer carries <above> boxes, and <who>'s van carries <gap> fewer boxes than that in each load."
      sequels:
        - text: Each van load costs <who> <extra> dollars in fuel. How many dollars does the fuel for moving all the boxes cost?
          answer: answer * extra
        - text: <who> needs <extra> more van loads for furniture. How many van loads does <who> need for the boxes and furniture together?
          answer: answer + extra
      larger: {upstairs: 110..320, downstairs: 101..300, load: 25..60}
  kayak_rental_hours:
    topic: two-step
    variables: {bill: 20..70, insurance: 3..12, hourly: 4..9}
    names: {who: person, other: person}
    constraints: [time_cost > 1, time_cost % hourly == 0, answer > 1]
    steps: {time_cost: bill - insurance}
    answer: time_cost / hourly
    check: insurance + answer * hourly == bill
    story:
      facts:
        - <who>'s total bill for renting a kayak is <bill> dollars.
        - <who>'s kayak bill includes <insurance> dollars for insurance.
        - Apart from insurance, the kayak costs <hourly> dollars per hour.
      question: For how many hours does <who> rent the kayak?
      asides:
        - <other> pays <extra> dollars to rent a surfboard.
        - Last summer, <who> spent <extra> hours sailing.
        - A sun hat at the rental shop costs <extra> dollars.
      indirect:
        bill: "<other> pays <below> dollars for a sailboat, and <who>'s total bill for renting a kayak is <gap> dollars more than that."
        hourly: A motorboat costs <above> dollars per hour, and apart from insurance, the kayak costs <gap> dollars per hour less.
      sequels:
        - text: <who> paddles <extra> kilometers in each hour of the rental. How many kilometers does <who> paddle?
          answer: answer * extra
        - text: <other> rents a raft for <extra> hours longer than <who> rents the kayak. For how many hours does <other> rent the raft?
          answer: answer + extra
      larger: {bill: 150..480, insurance: 21..60, hourly: 12..30}
  hiking_water_split:
    topic: two-step
    variables: {bottles: 15..50, kept: 2..10, hikers: 3..8}
    constraints: [handed > 1, handed % hikers == 0, answer > 1]
    steps: {handed: bottles - kept}
    answer: handed / hikers
    check: kept + sum(answer for _ in range(hikers)) == bottles
    story:
      facts:
        - A canyon guide brings <bottles> bottles of water to a trailhead.
        - The guide keeps <kept> of the bottles for emergencies.
        - Except for the emergency bottles, the guide's bottles are shared equally among <hikers> hikers.
      question: How many of the guide's bottles does each hiker get?
      asides:
        - A ranger on another trail carries <extra> bottles of water.
        - Last weekend, the guide led <extra> hikers.
        - A vending machine in town holds <extra> bottles.
      indirect:
        bottles: A kiosk stocks <above> bottles of water, and a canyon guide brings <gap> fewer bottles than that to a trailhead.
        kept: A ranger keeps <above> bottles at a hut, and the guide keeps <gap> fewer bottles than that for emergencies.
      sequels:
        - text: Each hiker has <extra> bottles from home as well. How many bottles does each hiker have in all?
          answer: answer + extra
        - text: Each of the guide's bottles holds <extra> ounces. How many ounces of water does each hiker get from the guide?
          answer: answer * extra
      larger: {bottles: 150..480, kept: 21..70, hikers: 12..40}
  submarine_dive_minutes:
    topic: two-step
    variables: {target: 30..90, depth: 6..25, rate: 3..9}
    constraints: [to_go > 1, to_go % rate == 0, answer > 1]
    steps: {to_go: target - depth}
    answer: to_go / rate
    check: depth + sum(rate for _ in range(answer)) == target
    story:
      facts:
        - A tourist submarine is <depth> meters below the surface.
        - A shipwreck lies <target> meters below the surface, straight under the submarine.
        - The submarine dives <rate> meters each minute.
      question: How many minutes does the submarine need to reach the shipwreck?
      asides:
        - A diver far away is <extra> meters below the surface.
        - Yesterday, the submarine spent <extra> minutes at a reef.
        - The boat that tows the submarine home is <extra> meters long.
      indirect:
        depth: A turtle is <below> meters below the surface, and a tourist submarine is <gap> meters deeper than the turtle.
        rate: A seal dives <above> meters each minute, which is <gap> meters more than the submarine dives each minute.
      sequels:
        - text: On arrival, the submarine stays at the shipwreck for <extra> minutes. How many minutes do the dive and the stay take together?
          answer: answer + extra
        - text: A camera takes <extra> photos in each minute of the dive to the shipwreck. How many photos does it take on that dive?
          answer: answer * extra
      larger: {target: 400..980, depth: 101..250, rate: 12..35}
  replacement_bus_count:
    topic: two-step
    variables: {carriages: 2..6, each: 10..24, capacity: 8..20}
    constraints: [each != capacity, stranded % capacity == 0, answer > 1]
    steps: {stranded: carriages * each}
    answer: stranded / capacity
    check: sum(capacity for _ in range(answer)) == sum(each for _ in range(carriages))
    story:
      facts:
        - A broken-down train has <carriages> carriages.
        - Each carriage of the broken-down train holds <each> stranded passengers.
        - Each replacement bus can take <capacity> passengers.
      question: How many replacement buses are needed to take all the stranded passengers at once?
      asides:
        - A working train on another line carries <extra> passengers.
        - After a storm last year, the railroad hired <extra> buses.
        - <extra> passengers are sitting in a distant airport lounge.
      indirect:
        carriages: An express has <above> carriages, and a broken-down train has <gap> fewer carriages than the express.
        capacity: A van can take <below> passengers, and each replacement bus can take <gap> more passengers than the van.
      sequels:
        - text: Each replacement bus needs <extra> gallons of fuel. How many gallons do the buses for all the stranded passengers need?
          answer: answer * extra
        - text: The railroad sends the buses needed for the stranded passengers, plus <extra> spare buses. How many buses does it send?
          answer: answer + extra
      larger: {carriages: 6..14, each: 40..90, capacity: 30..60}
  lunar_rock_labs:
    topic: two-step
    variables: {walks: 2..8, each: 4..12, labs: 2..6}
    names: {who: person, other: person}
    constraints: [walks != labs, rocks % labs == 0, answer > 1]
    steps: {rocks: walks * each}
    answer: rocks / labs
    check: answer * labs == sum(each for _ in range(walks))
    story:
      facts:
        - Commander <who> makes <walks> walks on the Moon.
        - On each moonwalk, <who> collects <each> rocks.
        - All of <who>'s moon rocks are divided equally among <labs> labs.
      question: How many of <who>'s moon rocks does each lab get?
      asides:
        - On a separate mission, <other> collects <extra> rocks for a museum.
        - During training on Earth, <who> collected <extra> desert rocks.
        - A robot photographs <extra> rocks on Mars.
      indirect:
        walks: "<other> made <above> walks on an earlier mission, and Commander <who> makes <gap> fewer walks than that on the Moon."
        each: On each moonwalk, <who> photographs <above> craters and collects <gap> fewer rocks than that.
      sequels:
        - text: Each lab cuts every rock it gets from <who> into <extra> slices. How many slices does each lab make?
          answer: answer * extra
        - text: Each lab puts <extra> of its rocks from <who> on display. How many of its rocks from <who> are not on display?
          answer: answer - extra
      larger: {walks: 11..25, each: 24..90, labs: 11..30}
  motorbike_fuel_cost:
    topic: two-step
    variables: {distance: 40..140, per_liter: 10..25, price: 2..5}
    names: {who: person, other: person}
    constraints: [distance % per_liter == 0, liters > 1]
    steps: {liters: distance / per_liter}
    answer: liters * price
    check: answer * per_liter == distance * price
    story:
      facts:
        - <who> rides a motorbike <distance> kilometers to a festival.
        - <who>'s motorbike goes <per_liter> kilometers on each liter of fuel.
        - Fuel for the motorbike costs <price> dollars per liter.
      question: How many dollars does the fuel for <who>'s ride to the festival cost?
      asides:
        - <other>'s truck goes <extra> kilometers on a can of diesel.
        - Last month, <who> rode <extra> kilometers to a beach.
        - A festival poster costs <extra> dollars.
      indirect:
        distance: "<other> travels <above> kilometers to a festival, and <who> rides a motorbike <gap> kilometers less than that to get there."
        per_liter: A car goes <below> kilometers on each liter of fuel, and <who>'s motorbike goes <gap> kilometers farther on each liter.
      sequels:
        - text: <who> pays a toll of <extra> dollars on the way to the festival. How many dollars do the fuel and the toll cost together?
          answer: answer + extra
        - text: This year, <who> makes that same one-way ride <extra> times in all. How many dollars does the fuel for those rides cost?
          answer: answer * extra
      larger: {distance: 400..1800, per_liter: 15..32, price: 2..5}
  campground_same_rate:
    topic: two-step
    variables: {paid: 12..60, nights: 2..6, planned: 3..9}
    names: {who: person, other: person}
    constraints: [nights != planned, answer < 150 or paid > 200, paid % nights == 0, nightly > 1]
    steps: {nightly: paid / nights}
    answer: nightly * planned
    check: answer * nights == paid * planned
    story:
      facts:
        - <who>'s June stay at a campground costs <paid> dollars in total.
        - <who>'s June stay at the campground lasts <nights> nights.
        - In July, <who> stays <planned> nights at the campground, at the same nightly price as in June.
      question: How many dollars does <who>'s July stay at the campground cost?
      asides:
        - <other> stays <extra> nights at a motel in July.
        - Last year, <who> paid <extra> dollars for a sleeping bag.
        - A fishing permit in another state costs <extra> dollars.
      indirect:
        paid: A camp stove costs <below> dollars, and <who>'s June stay at a campground costs <gap> dollars more than that in total.
        planned: In July, <other> camps <above> nights, and <who> stays <gap> fewer nights than that at the campground, at the same nightly price as in June.
      sequels:
        - text: <who> pays a deposit of <extra> dollars toward the July stay. How many dollars does <who> still owe for that stay?
          answer: answer - extra
        - text: In July, <who> buys firewood for <extra> dollars. How many dollars do the July stay and the firewood cost together?
          answer: answer + extra
      larger: {paid: 220..700, nights: 11..20, planned: 21..45}
  camel_caravan_sacks:
    topic: two-step
    variables: {pounds: 36..140, per_sack: 3..10, camels: 2..6}
    constraints: [pounds % per_sack == 0, sacks > 1, sacks % camels == 0, answer > 1]
    steps: {sacks: pounds / per_sack}
    answer: sacks / camels
    check: answer * camels * per_sack == pounds
    story:
      facts:
        - A desert caravan sets out with <pounds> pounds of salt.
        - The caravan's salt is packed in sacks of <per_sack> pounds each.
        - The caravan's sacks are divided equally among <camels> camels.
      question: How many sacks of salt does each of the caravan's camels carry?
      asides:
        - A farmer at an oasis keeps <extra> camels.
        - Last year, a market stall sold <extra> sacks of salt.
        - A village shop has <extra> pounds of salt in stock.
      indirect:
        pounds: A trader at home stores <below> pounds of salt, and a desert caravan sets out with <gap> pounds more than that.
        camels: A herder owns <above> camels, and the caravan's sacks are divided equally among <gap> fewer camels than that.
      sequels:
        - text: Each of the caravan's camels is given <extra> sacks of dates to carry too. How many sacks does each camel carry in all?
          answer: answer + extra
        - text: Each sack of salt sells for <extra> dollars. How many dollars does one camel's load of salt sell for?
          answer: answer * extra
      larger: {pounds: 1200..4800, per_sack: 20..50, camels: 6..20}
  airport_carousel_bags:
    topic: three-step
    variables: {first: 6..20, second: 4..18, third: 3..15, claimed: 5..25}
    constraints: [answer > 1]
    steps: {two_flights: first + second, unloaded: two_flights + third}
    answer: unloaded - claimed
    check: answer + claimed - third - second == first
    story:
      facts:
        - The day's first flight, from Rome, puts <first> bags on an empty airport carousel.
        - A flight from Oslo puts <second> bags on the carousel.
        - A flight from Lima puts <third> bags on the carousel.
        - Travelers take <claimed> bags off the carousel.
      question: How many bags are left on the carousel?
      asides:
        - A cart in another terminal holds <extra> bags.
        - Yesterday, travelers reported <extra> damaged bags.
        - <extra> bags are on a plane flying away to Cairo.
      indirect:
        first: A train carries <below> bags, and the day's first flight, from Rome, puts <gap> more bags than that on an empty airport carousel.
        claimed: A porter moves <above> bags at a hotel, and travelers take <gap> fewer bags than that off the carousel.
      sequels:
        - text: Later, a flight from Paris puts <extra> bags on the carousel. How many bags are on the carousel now?
          answer: answer + extra
        - text: Later, staff take <extra> bags off the carousel. How many bags are on the carousel now?
          answer: answer - extra
      larger: {first: 110..240, second: 101..220, third: 60..190, claimed: 120..380}
  marina_boat_weekend:
    topic: three-step
    variables: {start: 20..45, friday: 3..12, saturday: 6..15, sunday: 2..12}
    constraints: [after_friday > 1, answer > 1]
    steps: {after_friday: start - friday, after_saturday: after_friday + saturday}
    answer: after_saturday - sunday
    check: answer + sunday - saturday + friday == start
    story:
      facts:
        - On Thursday night, <start> boats are docked at Pelican Marina.
        - On Friday, <friday> boats sail away from Pelican Marina.
        - On Saturday, <saturday> boats arrive and dock at Pelican Marina.
        - On Sunday, <sunday> boats sail away from Pelican Marina.
      question: How many boats are docked at Pelican Marina on Sunday night?
      asides:
        - A harbor up the coast has <extra> boats docked.
        - Last winter, only <extra> boats stayed at Pelican Marina.
        - On Saturday, <extra> boats race far out at sea without stopping.
      indirect:
        saturday: On Saturday, <below> boats arrive at Gull Harbor, and <gap> more than that arrive and dock at Pelican Marina.
        sunday: On Sunday, <above> boats leave Gull Harbor, which is <gap> more than sail away from Pelican Marina that day.
      sequels:
        - text: On Monday, <extra> boats arrive at Pelican Marina and none leave. How many boats are docked there on Monday night?
          answer: answer + extra
        - text: Each boat docked at Pelican Marina on Sunday night pays <extra> dollars. How many dollars do those boats pay in all?
          answer: answer * extra
      larger: {start: 210..480, friday: 35..110, saturday: 45..150, sunday: 30..120}
  weekend_trip_wallet:
    topic: three-step
    variables: {budget: 60..99, room: 15..35, ticket: 6..20, meals: 5..20}
    names: {who: person, other: person}
    constraints: [after_room > 1, after_ticket > 1, answer > 1]
    steps: {after_room: budget - room, after_ticket: after_room - ticket}
    answer: after_ticket - meals
    check: answer + meals + ticket + room == budget
    story:
      facts:
        - <who> takes <budget> dollars on a weekend trip.
        - On the trip, <who> pays <room> dollars for a motel room.
        - On the trip, <who> pays <ticket> dollars for a train ticket.
        - On the trip, <who> pays <meals> dollars for meals.
      question: How many dollars of the trip money does <who> have left?
      asides:
        - <other>, traveling alone, pays <extra> dollars for meals.
        - On a trip last year, <who> paid <extra> dollars for a tour.
        - <who> sees a souvenir priced at <extra> dollars and walks on.
      indirect:
        room: A resort room costs <above> dollars, and on the trip, <who> pays <gap> dollars less than that for a motel room.
        ticket: On the trip, <who> pays for a train ticket that costs <gap> dollars more than <other>'s bus ticket of <below> dollars.
      sequels:
        - text: At the end of the trip, <who> spends <extra> dollars on postcards. How many dollars of the trip money are left now?
          answer: answer - extra
        - text: <who> changes all the leftover trip money into coins, getting <extra> coins per dollar. How many coins does <who> get?
          answer: answer * extra
      larger: {budget: 700..1400, room: 180..390, ticket: 110..240, meals: 60..180}
  steam_train_tickets:
    group: museum_family_admission
    topic: three-step
    variables: {adults: 2..8, adult_price: 6..9, children: 2..7, child_price: 2..5}
    names: {who: person, other: person}
    steps: {adult_cost: adults * adult_price, child_cost: children * child_price}
    answer: adult_cost + child_cost
    check: answer - sum(child_price for _ in range(children)) == sum(adult_price for _ in range(adults))
    story:
      facts:
        - <who> buys <adults> adult tickets for a steam train ride.
        - Each adult ticket for the steam train costs <adult_price> dollars.
        - <who> buys <children> child tickets for the steam train ride.
        - Each child ticket for the steam train costs <child_price> dollars.
      question: How many dollars do <who>'s steam train tickets cost in all?
      asides:
        - <other> buys <extra> tickets for a different family.
        - Last year, <who> spent <extra> dollars on a boat ride.
        - A toy engine at the station costs <extra> dollars.
      indirect:
        adult_price: A bus tour costs <below> dollars, and each adult ticket for the steam train costs <gap> dollars more than that.
        children: "<other> buys <above> child tickets, and <who> buys <gap> fewer child tickets than that for the steam train ride."
      sequels:
        - text: A coupon takes <extra> dollars off <who>'s total. How many dollars does <who> pay for the tickets?
          answer: answer - extra
        - text: <who> buys a railroad map for <extra> dollars. How many dollars does <who> spend on the tickets and the map?
          answer: answer + extra
      larger: {adults: 12..45, adult_price: 25..60, children: 11..35, child_price: 11..22}
  parcel_van_route:
    topic: three-step
    variables: {racks: 2..6, each: 4..9, loose: 3..12, delivered: 6..25}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {racked: racks * each, loaded: racked + loose}
    answer: loaded - delivered
    check: answer + delivered - loose == sum(each for _ in range(racks))
    story:
      facts:
        - <who>'s delivery van has <racks> racks.
        - At dawn, each rack in <who>'s van holds <each> parcels.
        - At dawn, <loose> loose parcels lie on the van's floor.
        - During the morning, <who> delivers <delivered> parcels from the van.
      question: How many parcels are in <who>'s van at the end of the morning?
      asides:
        - <other> delivers <extra> parcels from another van.
        - Last Monday, <who> delivered <extra> parcels to a school.
        - <extra> parcels stay at the depot for tomorrow.
      indirect:
        each: A depot shelf holds <above> parcels, and at dawn, each rack in <who>'s van holds <gap> fewer than that.
        delivered: During the morning, <other> delivers <below> parcels by bike, and <who> delivers <gap> more than that from the van.
      sequels:
        - text: In the afternoon, <who> loads <extra> more parcels into the van. How many parcels are in the van now?
          answer: answer + extra
        - text: In the afternoon, <who> delivers <extra> more parcels from the van. How many parcels are in the van now?
          answer: answer - extra
      larger: {racks: 6..14, each: 15..40, loose: 21..60, delivered: 80..260}
  pilot_logbook_hours:
    topic: three-step
    variables: {logged: 10..40, flights: 2..8, each: 2..5, goal: 50..90}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {new_hours: flights * each, total: logged + new_hours}
    answer: goal - total
    check: goal - answer - logged == sum(each for _ in range(flights))
    story:
      facts:
        - Before May, <who> has flown <logged> hours as a pilot.
        - In May, <who> pilots <flights> flights.
        - Each of <who>'s flights in May lasts <each> hours.
        - <who> needs <goal> flying hours in total to earn a license.
      question: How many more hours must <who> fly after May to earn the license?
      asides:
        - <other>, another pilot, has flown <extra> hours.
        - In April, <who> spent <extra> hours reading novels.
        - A mechanic works on the plane for <extra> hours in May.
      indirect:
        logged: Before May, <other> has flown <below> hours as a pilot, and <who> has flown <gap> hours more than that.
        flights: In May, <other> pilots <above> flights, which is <gap> more than <who> pilots that month.
      sequels:
        - text: In June, <who> flies <extra> hours. How many more hours must <who> fly after June to earn the license?
          answer: answer - extra
        - text: After May, each of <who>'s flights lasts <extra> hours. How many more flights does <who> need to earn the license?
          answer: answer / extra
      larger: {logged: 210..600, flights: 21..60, each: 3..9, goal: 900..1500}
  hospital_parking_deck:
    topic: three-step
    variables: {levels: 2..5, each: 8..20, reserved: 2..9, taken: 10..25}
    constraints: [public > 1, answer > 1]
    steps: {spaces: levels * each, public: spaces - reserved}
    answer: public - taken
    check: answer + taken + reserved == sum(each for _ in range(levels))
    story:
      facts:
        - A hospital parking deck for staff and visitors has <levels> levels.
        - Each level of the hospital deck has <each> spaces.
        - Staff cars fill <reserved> spaces in the hospital deck.
        - Visitors' cars fill <taken> spaces in the hospital deck.
      question: How many spaces in the hospital deck are empty?
      asides:
        - A library's lot has <extra> empty spaces.
        - The hospital plans to build a separate lot with <extra> spaces next year.
        - Shoppers' cars fill <extra> spaces at a supermarket.
      indirect:
        each: A school lot has <above> spaces, and each level of the hospital deck has <gap> fewer spaces than that.
        taken: A bank's lot has <below> spaces, and visitors' cars fill <gap> more spaces than that in the hospital deck.
      sequels:
        - text: Later, <extra> cars leave the hospital deck and none arrive. How many of its spaces are empty now?
          answer: answer + extra
        - text: Later, <extra> more cars park in the hospital deck and none leave. How many of its spaces are empty now?
          answer: answer - extra
      larger: {levels: 4..9, each: 110..240, reserved: 25..90, taken: 150..400}
  marshmallow_campers_share:
    topic: three-step
    variables: {bags: 2..6, each: 8..20, dropped: 2..9, campers: 3..8}
    constraints: [good > 1, good % campers == 0, answer > 1]
    steps: {total: bags * each, good: total - dropped}
    answer: good / campers
    check: answer * campers + dropped == sum(each for _ in range(bags))
    story:
      facts:
        - A counselor brings <bags> bags of marshmallows to a campfire.
        - Each of the counselor's bags holds <each> marshmallows.
        - A raccoon steals <dropped> of the counselor's marshmallows.
        - The counselor's marshmallows that are not stolen are shared equally among <campers> campers.
      question: How many of the counselor's marshmallows does each camper get?
      asides:
        - A family across the lake roasts <extra> marshmallows of its own.
        - At last summer's campfire, the counselor ate <extra> marshmallows.
        - The village store has <extra> bags of marshmallows for sale.
      indirect:
        each: A jar at a cafe holds <below> marshmallows, and each of the counselor's bags holds <gap> more than that.
        dropped: A crow steals <above> marshmallows from a cafe, and a raccoon steals <gap> fewer than that from the counselor.
      sequels:
        - text: A cook gives each camper <extra> more marshmallows. How many marshmallows does each camper get in all?
          answer: answer + extra
        - text: Each camper gets <extra> chocolate chips for every marshmallow received. How many chocolate chips does each camper get?
          answer: answer * extra
      larger: {bags: 11..25, each: 30..80, dropped: 21..70, campers: 15..45}
  rafting_rental_fees:
    topic: three-step
    variables: {adults: 6..20, teens: 4..16, each: 3..6, fee: 5..12}
    constraints: [people % each == 0, rafts > 1]
    steps: {people: adults + teens, rafts: people / each}
    answer: rafts * fee
    check: answer * each == adults * fee + teens * fee
    story:
      facts:
        - A youth club takes <adults> adults on a rafting trip.
        - The youth club takes <teens> teenagers on the rafting trip.
        - The club seats exactly <each> people in each raft.
        - Renting one raft costs the club <fee> dollars.
      question: How many dollars does the club pay to rent rafts for everyone on its trip?
      asides:
        - A school takes <extra> teenagers on a separate rafting trip.
        - Last year, the club paid <extra> dollars for a picnic.
        - A shop by the river sells towels for <extra> dollars.
      indirect:
        adults: A choir has <below> adults, and a youth club takes <gap> more adults than that on a rafting trip.
        fee: Renting one sailboat costs <above> dollars, and renting one raft costs the club <gap> dollars less than that.
      sequels:
        - text: The club pays <extra> dollars in total for helmets. How many dollars does the club pay for rafts and helmets together?
          answer: answer + extra
        - text: The raft company takes <extra> dollars off the club's total bill. How many dollars does the club pay for the rafts?
          answer: answer - extra
      larger: {adults: 60..160, teens: 40..140, each: 5..10, fee: 45..80}
  drone_delivery_earnings:
    topic: three-step
    variables: {morning: 3..10, afternoon: 6..12, pay: 2..6, charging: 3..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {drops: morning + afternoon, income: drops * pay}
    answer: income - charging
    check: answer + charging == morning * pay + afternoon * pay
    story:
      facts:
        - <who>'s drones make <morning> deliveries on Monday morning.
        - <who>'s drones make <afternoon> deliveries on Monday afternoon.
        - <who> earns <pay> dollars for each drone delivery.
        - On Monday, <who> spends <charging> dollars to charge the drones.
      question: How many dollars of Monday's earnings does <who> keep after paying for charging?
      asides:
        - <other>'s truck makes <extra> deliveries on Monday.
        - Last Thursday, <who>'s drones made <extra> deliveries.
        - A rival firm charges <extra> dollars for a delivery.
      indirect:
        afternoon: On Monday afternoon, <other> makes <below> deliveries for a rival firm, and <who>'s drones make <gap> more deliveries than that.
        charging: On Monday, <other> spends <above> dollars on gas, and <who> spends <gap> dollars less than that to charge the drones.
      sequels:
        - text: On Tuesday, <who> keeps <extra> dollars after costs. How many dollars does <who> keep from Monday and Tuesday together?
          answer: answer + extra
        - text: <who> puts the money kept from Monday into <extra> jars in equal amounts. How many dollars go into each jar?
          answer: answer / extra
      larger: {morning: 25..80, afternoon: 30..95, pay: 6..18, charging: 45..160}
  mars_rover_distance:
    topic: three-step
    variables: {days: 6..12, stuck: 2..4, daily: 3..9, earlier: 6..30}
    constraints: [moving > 1]
    steps: {moving: days - stuck, driven: moving * daily}
    answer: driven + earlier
    check: answer - earlier == sum(daily for _ in range(stuck, days))
    story:
      facts:
        - Before a survey, a Mars rover has driven <earlier> meters.
        - The rover's survey lasts <days> days.
        - The rover stands still on <stuck> of the survey days.
        - On each survey day when it moves, the rover drives <daily> meters.
      question: How many meters has the Mars rover driven in total when the survey ends?
      asides:
        - A robot on the Moon drives <extra> meters.
        - Next year, the Mars rover will cross a ditch <extra> meters wide.
        - A boulder near the landing site is <extra> meters tall.
      indirect:
        earlier: A test robot on Earth has driven <below> meters, and before a survey, a Mars rover has driven <gap> meters more than that.
        days: An orbiter's mapping job lasts <above> days, and the rover's survey is <gap> days shorter than that.
      sequels:
        - text: After the survey, the Mars rover drives <extra> more meters. How many meters has it driven in total now?
          answer: answer + extra
        - text: Of all the meters driven by the survey's end, the Mars rover drove <extra> in reverse. How many meters did it drive forward?
          answer: answer - extra
      larger: {days: 30..70, stuck: 5..18, daily: 25..60, earlier: 210..900}
  container_crane_hours:
    topic: three-step
    variables: {aboard: 30..80, staying: 6..20, cranes: 2..4, each: 2..6}
    constraints: [to_unload > 1, to_unload % hourly == 0, answer > 1]
    steps: {to_unload: aboard - staying, hourly: cranes * each}
    answer: to_unload / hourly
    check: staying + answer * cranes * each == aboard
    story:
      facts:
        - A cargo ship docks with <aboard> containers.
        - All but <staying> of the cargo ship's containers must be unloaded.
        - <cranes> cranes unload the cargo ship at the same time.
        - Each crane unloads <each> containers per hour.
      question: How many hours does unloading the cargo ship take?
      asides:
        - A barge at another pier carries <extra> containers.
        - Last month, the cargo ship waited <extra> hours for a storm to pass.
        - <extra> empty containers stand in a yard inland.
      indirect:
        aboard: A train carries <below> containers, and a cargo ship docks with <gap> more containers than that.
        each: A forklift at a factory moves <above> containers per hour, and each crane unloads <gap> fewer than that per hour.
      sequels:
        - text: After unloading ends, refueling the cargo ship takes <extra> hours. How many hours do unloading and refueling take together?
          answer: answer + extra
        - text: The cranes together burn <extra> gallons of diesel per hour. How many gallons do they burn while unloading the cargo ship?
          answer: answer * extra
      larger: {aboard: 900..2400, staying: 150..600, cranes: 3..8, each: 15..35}
  rental_car_split:
    topic: three-step
    variables: {days: 2..6, daily: 10..20, fuel: 6..24, people: 2..5}
    constraints: [total % people == 0, answer > 1]
    steps: {rent: days * daily, total: rent + fuel}
    answer: total / people
    check: answer * people - fuel == sum(daily for _ in range(days))
    story:
      facts:
        - Some cousins rent a car for <days> days.
        - The cousins' rental car costs <daily> dollars a day.
        - Gas for the cousins' whole trip costs <fuel> dollars.
        - The <people> cousins split the cost of the car and gas equally.
      question: How many dollars does each cousin pay for the car and gas?
      asides:
        - Another customer rents a truck for <extra> days.
        - On last year's trip, the cousins spent <extra> dollars on gas.
        - A scooter at the same agency costs <extra> dollars a day.
      indirect:
        daily: A convertible costs <above> dollars a day, which is <gap> dollars more than the cousins' rental car costs a day.
        fuel: A road atlas costs <below> dollars, and gas for the cousins' whole trip costs <gap> dollars more than that.
      sequels:
        - text: Each cousin pays <extra> dollars for lunch. How many dollars does each cousin pay for the car, gas and lunch?
          answer: answer + extra
        - text: The agency refunds <extra> dollars to each cousin. How many dollars do the car and gas cost each cousin after the refund?
          answer: answer - extra
      larger: {days: 8..21, daily: 45..95, fuel: 110..320, people: 3..7}
  seaplane_helicopter_visitors:
    topic: three-step
    variables: {plane_trips: 3..8, plane_load: 6..12, heli_trips: 2..6, heli_load: 2..5}
    constraints: [answer > 1]
    steps: {by_plane: plane_trips * plane_load, by_heli: heli_trips * heli_load}
    answer: by_plane - by_heli
    check: answer + sum(heli_load for _ in range(heli_trips)) == sum(plane_load for _ in range(plane_trips))
    story:
      facts:
        - This month, a seaplane makes <plane_trips> trips to an island.
        - The seaplane brings <plane_load> visitors on each trip.
        - This month, a helicopter makes <heli_trips> trips to the island.
        - The helicopter brings <heli_load> visitors on each trip.
      question: How many more visitors does the seaplane bring than the helicopter this month?
      asides:
        - A sailboat brings <extra> visitors to the island this month.
        - Last month, the helicopter made <extra> trips.
        - The island's inn has beds for <extra> visitors.
      indirect:
        plane_load: A speedboat holds <below> visitors, and the seaplane brings <gap> more visitors than that on each trip.
        heli_trips: This month, a mail boat makes <above> trips to the island, and a helicopter makes <gap> fewer trips there than that.
      sequels:
        - text: The seaplane adds one special trip this month with <extra> visitors. How many more visitors does it bring than the helicopter now?
          answer: answer + extra
        - text: The helicopter adds one special trip this month with <extra> visitors. How many more visitors does the seaplane bring than the helicopter now?
          answer: answer - extra
      larger: {plane_trips: 30..90, plane_load: 11..19, heli_trips: 15..50, heli_load: 4..9}
  seaside_inn_rolls:
    topic: three-step
    variables: {floors: 2..4, guests: 4..10, each: 2..3, spare: 6..20}
    steps: {all_guests: floors * guests, served: all_guests * each}
    answer: served + spare
    check: answer - spare == sum(guests * each for _ in range(floors))
    story:
      facts:
        - A seaside inn has <floors> floors of guest rooms.
        - Today, <guests> guests are staying on each of the inn's guest floors.
        - The inn's cook bakes <each> rolls for each guest today.
        - The inn's cook bakes <spare> rolls for the staff today.
      question: How many rolls does the inn's cook bake today?
      asides:
        - A bakery down the road bakes <extra> rolls today.
        - Last Christmas, the inn had <extra> guests.
        - A motel nearby has <extra> guests today.
      indirect:
        guests: Today, a hostel has <above> guests, and each guest floor of the inn has <gap> fewer guests than that.
        spare: A cafe bakes <below> rolls, and today the inn's cook bakes <gap> more than that for the staff, besides the guests' rolls.
      sequels:
        - text: By noon, all but <extra> of the rolls the inn's cook baked today are eaten. How many are eaten?
          answer: answer - extra
        - text: The inn's cook bakes all of today's rolls on trays of <extra>. How many trays of rolls are there?
          answer: answer / extra
      larger: {floors: 6..15, guests: 25..60, each: 2..4, spare: 40..150}
  bike_dock_rebalancing:
    topic: three-step
    variables: {bikes: 20..60, docks: 2..6, taken: 2..8, returned: 2..9}
    constraints: [bikes % docks == 0, share > 1, after_taken > 1]
    steps: {share: bikes / docks, after_taken: share - taken}
    answer: after_taken + returned
    check: (answer - returned + taken) * docks == bikes
    story:
      facts:
        - At dawn, a truck brings <bikes> rental bikes into town.
        - The truck's bikes are divided equally among <docks> empty stations, including Elm Station.
        - In the morning, riders take <taken> bikes from Elm Station.
        - In the afternoon, riders leave <returned> bikes at Elm Station.
      question: How many bikes are at Elm Station at the end of the afternoon?
      asides:
        - A station in another town holds <extra> bikes.
        - Last month, the rental company scrapped <extra> old bikes.
        - A sports shop has <extra> bikes in its showroom.
      indirect:
        bikes: A warehouse stores <below> bikes, and at dawn, a truck brings <gap> more rental bikes than that into town.
        returned: In the afternoon, riders leave <above> bikes at a school, and <gap> fewer than that at Elm Station.
      sequels:
        - text: In the evening, riders leave <extra> more bikes at Elm Station. How many bikes are there now?
          answer: answer + extra
        - text: A mechanic spends <extra> minutes on each bike that is at Elm Station at the end of the afternoon. How many minutes does that take?
          answer: answer * extra
      larger: {bikes: 300..900, docks: 6..15, taken: 15..45, returned: 12..40}
  mountain_climb_time:
    topic: three-step
    variables: {ascent: 6..24, up_speed: 2..4, descent: 8..30, down_speed: 3..6}
    names: {who: person, other: person}
    constraints: [down_speed > up_speed, ascent % up_speed == 0, up_hours > 1, descent % down_speed == 0, down_hours > 1]
    steps: {up_hours: ascent / up_speed, down_hours: descent / down_speed}
    answer: up_hours + down_hours
    check: answer * up_speed * down_speed == ascent * down_speed + descent * up_speed
    story:
      facts:
        - <who>'s path up to a mountain pass is <ascent> kilometers long.
        - Going up, <who> walks <up_speed> kilometers each hour.
        - <who>'s path down from the pass is <descent> kilometers long.
        - Going down, <who> walks <down_speed> kilometers each hour.
      question: How many hours does <who> spend walking up and down in all?
      asides:
        - <other> walks <extra> kilometers around a lake.
        - Last year, <who> spent <extra> hours walking in a forest.
        - A river seen from the pass is <extra> kilometers long.
      indirect:
        ascent: A road is <above> kilometers long, and <who>'s path up to a mountain pass is <gap> kilometers shorter than the road.
        descent: A valley is <below> kilometers long, and <who>'s path down from the pass is <gap> kilometers longer than the valley.
      sequels:
        - text: <who> rests for <extra> hours along the way. How many hours do the walking and resting take together?
          answer: answer + extra
        - text: <who> eats <extra> nuts in each hour of walking. How many nuts does <who> eat while walking up and down?
          answer: answer * extra
      larger: {ascent: 60..180, up_speed: 2..4, descent: 90..240, down_speed: 3..6}
  satellite_launch_count:
    topic: three-step
    variables: {orbiting: 10..40, satellites: 3..9, launches: 2..6, bonus: 2..9}
    steps: {launched: launches * satellites, with_new: orbiting + launched}
    answer: with_new + bonus
    check: answer - bonus - orbiting == sum(satellites for _ in range(launches))
    story:
      facts:
        - In January, a space company owns <orbiting> satellites in orbit.
        - In the spring, the company launches <launches> rockets.
        - Each spring rocket puts <satellites> new company satellites into orbit.
        - In the fall, the company buys <bonus> satellites that are already in orbit.
      question: How many satellites in orbit does the company own at the end of the year?
      asides:
        - A foreign weather agency owns <extra> satellites in orbit.
        - The company plans to build <extra> satellites in a future year.
        - A science museum displays <extra> old satellites.
      indirect:
        orbiting: In January, a navy owns <below> satellites in orbit, and a space company owns <gap> more than that.
        bonus: In the fall, a broadcaster buys <above> satellites, and the company buys <gap> fewer than that, all already in orbit.
      sequels:
        - text: Early the next year, <extra> of the company's satellites fall out of orbit. How many does it still own in orbit?
          answer: answer - extra
        - text: Early the next year, the company puts <extra> more satellites into orbit. How many does it own in orbit then?
          answer: answer + extra
      larger: {orbiting: 210..900, satellites: 20..60, launches: 11..30, bonus: 15..70}
  postcard_stamp_cost:
    topic: three-step
    variables: {bought: 10..24, kept: 2..6, ruined: 2..5, postage: 2..5}
    names: {who: person, other: person}
    constraints: [not_kept > 1, mailed > 1]
    steps: {not_kept: bought - kept, mailed: not_kept - ruined}
    answer: mailed * postage
    check: answer + kept * postage + ruined * postage == bought * postage
    story:
      facts:
        - On a tour of Spain, <who> buys <bought> postcards.
        - <who> keeps <kept> of the postcards from Spain in an album.
        - <who> loses <ruined> of the postcards from Spain on a bus.
        - <who> mails every postcard not kept or lost, paying <postage> dollars each.
      question: How many dollars does <who> pay to mail the postcards from Spain?
      asides:
        - <other> mails <extra> postcards from Italy.
        - Years ago, <who> received <extra> postcards from an aunt.
        - A painted fan in Spain costs <extra> dollars.
      indirect:
        bought: On a tour of Spain, <other> buys <below> postcards, and <who> buys <gap> more postcards than that.
        ruined: "<other> loses <above> postcards from Italy, which is <gap> more than the number of postcards from Spain that <who> loses."
      sequels:
        - text: <who> pays <extra> dollars to mail a package too. How many dollars does <who> pay to mail the postcards and the package?
          answer: answer + extra
        - text: <who> pays for mailing the postcards with vouchers worth <extra> dollars each. How many vouchers does <who> use?
          answer: answer / extra
      larger: {bought: 110..260, kept: 21..55, ruined: 11..30, postage: 2..6}
  sled_dog_rations:
    topic: three-step
    variables: {stored: 10..40, bought: 10..40, dogs: 3..8, each: 2..3}
    names: {who: person, other: person}
    constraints: [food % daily == 0, answer > 1]
    steps: {food: stored + bought, daily: dogs * each}
    answer: food / daily
    check: answer * dogs * each - bought == stored
    story:
      facts:
        - For a sled journey, <who> packs <stored> pounds of dried fish.
        - For the sled journey, <who> packs <bought> pounds of meat.
        - <who>'s sled team has <dogs> dogs.
        - Each of <who>'s dogs eats <each> pounds of the packed food a day.
      question: For how many days will the packed fish and meat together feed <who>'s dogs?
      asides:
        - <other>'s kennel in another village has <extra> dogs.
        - Last winter, <who> sold <extra> pounds of dried fish.
        - <who>'s tent weighs <extra> pounds.
      indirect:
        stored: "<other> sells <below> pounds of dried fish, and for a sled journey, <who> packs <gap> pounds more dried fish than that."
        dogs: "<other>'s sled team has <above> dogs, which is <gap> more than <who>'s team has."
      sequels:
        - text: <who>'s team travels <extra> miles a day. How many miles can it travel on the days that the packed food lasts?
          answer: answer * extra
        - text: At a village, <who> gets enough dog food for <extra> more days. For how many days in all can <who> feed the dogs?
          answer: answer + extra
      larger: {stored: 210..700, bought: 150..600, dogs: 11..24, each: 2..4}
  elevator_hotel_floors:
    topic: three-step
    variables: {start: 6..20, up: 3..12, down: 2..10, again: 2..12}
    constraints: [after_down > 1]
    steps: {after_up: start + up, after_down: after_up - down}
    answer: after_down + again
    check: answer - again + down - up == start
    story:
      facts:
        - A bellhop starts on floor <start> of a tall hotel.
        - On the first ride, the bellhop goes up <up> floors.
        - On the second ride, the bellhop goes down <down> floors.
        - On the third ride, the bellhop goes up <again> floors.
      question: On which floor is the bellhop after the third ride?
      asides:
        - A guest in another elevator goes up <extra> floors.
        - Yesterday, the bellhop ate lunch on floor <extra>.
        - The hotel's gym is on floor <extra>.
      indirect:
        start: A maid is on floor <below> of a tall hotel, and a bellhop starts <gap> floors higher than the maid.
        down: A waiter goes down <above> floors, and on the second ride, the bellhop goes down <gap> fewer floors than that.
      sequels:
        - text: On the fourth ride, the bellhop goes up <extra> floors. On which floor is the bellhop after that ride?
          answer: answer + extra
        - text: On the fourth ride, the bellhop goes down <extra> floors. On which floor is the bellhop after that ride?
          answer: answer - extra
      larger: {start: 25..50, up: 15..35, down: 12..40, again: 11..30}
  electric_car_charging:
    topic: three-step
    variables: {capacity: 40..90, charge: 6..30, rate: 4..12, wait: 3..15}
    names: {who: person, other: person}
    constraints: [missing > 1, missing % rate == 0, charging > 1]
    steps: {missing: capacity - charge, charging: missing / rate}
    answer: charging + wait
    check: charge + (answer - wait) * rate == capacity
    story:
      facts:
        - <who>'s electric car reaches a charger with <charge> miles of range left.
        - <who> charges the car until it has <capacity> miles of range.
        - The charger adds <rate> miles of range each minute.
        - Before charging, <who> waits in line for <wait> minutes.
      question: How many minutes does <who> spend waiting and charging in all?
      asides:
        - <other>'s electric scooter has <extra> miles of range left.
        - Last week, <who> waited <extra> minutes at a car wash.
        - The nearest beach is <extra> miles from the charger.
      indirect:
        charge: A van has <below> miles of range left, and <who>'s electric car reaches a charger with <gap> miles more than that.
        wait: "<other> waits <above> minutes at a bank, and before charging, <who> waits in line for <gap> minutes less than that."
      sequels:
        - text: After charging, <who> spends <extra> minutes cleaning the windshield. How many minutes do waiting, charging and cleaning take in all?
          answer: answer + extra
        - text: <who> reads <extra> comic strips each minute while waiting and charging. How many comic strips does <who> read?
          answer: answer * extra
      larger: {capacity: 300..520, charge: 40..150, rate: 4..12, wait: 15..45}
  airline_lounge_passes:
    topic: three-step
    variables: {points: 12..48, cost: 3..8, gifted: 2..9, used: 2..9}
    names: {who: person, other: person}
    constraints: [points % cost == 0, bought > 1, answer > 1]
    steps: {bought: points / cost, owned: bought + gifted}
    answer: owned - used
    check: (answer + used - gifted) * cost == points
    story:
      facts:
        - In January, <who> trades <points> airline points for lounge passes.
        - Each lounge pass costs <cost> airline points.
        - In February, the airline gives <who> <gifted> free lounge passes.
        - In March, <who> uses <used> lounge passes.
      question: How many of the January and February lounge passes does <who> have left after March?
      asides:
        - <other> has <extra> lounge passes from another airline.
        - Years ago, <who> lost <extra> airline points that had expired.
        - A luggage tag costs <extra> airline points.
      indirect:
        points: In January, <other> earns <below> airline points, and <who> trades <gap> more points than that for lounge passes.
        used: In March, <other> uses <above> lounge passes, which is <gap> more than <who> uses.
      sequels:
        - text: In April, <who> wins <extra> more lounge passes. How many lounge passes does <who> have now, counting those left from January and February?
          answer: answer + extra
        - text: Each lounge pass comes with <extra> free snacks. How many snacks come with the January and February passes left after March?
          answer: answer * extra
      larger: {points: 1200..4800, cost: 100..250, gifted: 11..25, used: 11..30}
  trail_marker_paint:
    topic: three-step
    variables: {north: 6..14, south: 3..12, per_mile: 2..5, per_can: 3..9}
    constraints: [per_mile != per_can, markers % per_can == 0, answer > 1]
    steps: {miles: north + south, markers: miles * per_mile}
    answer: markers / per_can
    check: answer * per_can == north * per_mile + south * per_mile
    story:
      facts:
        - A ranger must mark <north> miles of forest trail.
        - The ranger must mark <south> miles of meadow trail.
        - The ranger paints <per_mile> markers for each mile of trail.
        - One can of paint is enough for <per_can> markers.
      question: How many cans of paint does the ranger need for the forest and meadow trails?
      asides:
        - A volunteer in another park marks <extra> miles of trail.
        - Last year, the ranger used <extra> cans of paint on a cabin.
        - The paved road to the park is <extra> miles long.
      indirect:
        north: A canal is <below> miles long, and a ranger must mark <gap> more miles than that of forest trail.
        south: A river is <above> miles long, and the meadow trail that the ranger must mark is <gap> miles shorter.
      sequels:
        - text: Each can of paint costs <extra> dollars. How many dollars does the paint for the forest and meadow trails cost?
          answer: answer * extra
        - text: The ranger needs <extra> more cans of paint for a footbridge. How many cans are needed for both trails and the footbridge?
          answer: answer + extra
      larger: {north: 35..90, south: 25..80, per_mile: 8..20, per_can: 15..40}
  valet_tip_pool:
    topic: three-step
    variables: {cars: 6..18, tip: 2..6, valets: 2..5, wage: 10..40}
    names: {who: person, other: person}
    constraints: [tips % valets == 0, share > 1]
    steps: {tips: cars * tip, share: tips / valets}
    answer: share + wage
    check: (answer - wage) * valets == sum(tip for _ in range(cars))
    story:
      facts:
        - Tonight, a restaurant's valets park <cars> cars in all.
        - Each parked car brings the valets a tip of <tip> dollars.
        - The <valets> valets, including <who>, share tonight's tips equally.
        - Besides tips, <who> earns a wage of <wage> dollars tonight.
      question: How many dollars does <who> earn in all tonight?
      asides:
        - <other>, a waiter, earns <extra> dollars in tips from diners tonight.
        - Last Monday, the valets parked <extra> cars.
        - A theater's own staff parks <extra> cars tonight.
      indirect:
        cars: Tonight, a casino parks <below> cars, and a restaurant's valets park <gap> more cars than that in all.
        wage: Tonight, a dishwasher earns <above> dollars, and <who>'s wage, not counting tips, is <gap> dollars less than that.
      sequels:
        - text: <who> spends <extra> dollars of tonight's earnings on a ride home. How many dollars of tonight's earnings are left?
          answer: answer - extra
        - text: <who> earns the same total on each of <extra> nights. How many dollars does <who> earn on those nights altogether?
          answer: answer * extra
      larger: {cars: 60..190, tip: 5..15, valets: 4..12, wage: 101..180}
  subway_fleet_changes:
    topic: four-step
    variables: {start: 20..45, june_bought: 6..15, scrapped: 3..15, august_bought: 2..12, sold: 3..15}
    constraints: [after_july > 1, answer > 1]
    steps: {after_june: start + june_bought, after_july: after_june - scrapped, after_august: after_july + august_bought}
    answer: after_august - sold
    check: answer + sold + scrapped == start + june_bought + august_bought
    story:
      facts:
        - At the end of May, a city's subway owns <start> rail cars.
        - In June, the subway buys <june_bought> rail cars.
        - In July, the subway scraps <scrapped> of its rail cars.
        - In August, the subway buys <august_bought> rail cars.
        - In September, the subway sells <sold> of its rail cars.
      question: How many rail cars does the subway own at the end of September?
      asides:
        - A mountain railroad owns <extra> rail cars.
        - Decades ago, the subway opened with <extra> rail cars.
        - In July, a factory builds <extra> rail cars for another country.
      indirect:
        june_bought: In June, a mine buys <below> rail cars, and the subway buys <gap> more rail cars than the mine.
        sold: In September, a freight line sells <above> rail cars, which is <gap> more than the subway sells that month.
      sequels:
        - text: In October, the subway buys <extra> rail cars. How many rail cars does it own at the end of October?
          answer: answer + extra
        - text: In October, the subway scraps <extra> rail cars. How many rail cars does it own at the end of October?
          answer: answer - extra
      larger: {start: 310..620, june_bought: 60..180, scrapped: 70..200, august_bought: 45..160, sold: 80..210}
  camping_gear_change:
    topic: four-step
    variables: {ropes: 2..6, rope_price: 2..4, mats: 2..4, mat_price: 6..12, money: 50..90}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {rope_cost: ropes * rope_price, mat_cost: mats * mat_price, spent: rope_cost + mat_cost}
    answer: money - spent
    check: answer + sum(rope_price for _ in range(ropes)) + sum(mat_price for _ in range(mats)) == money
    story:
      facts:
        - <who> goes to a camping store with <money> dollars.
        - <who> buys <ropes> ropes at the camping store.
        - Each rope costs <rope_price> dollars.
        - <who> buys <mats> sleeping mats at the camping store.
        - Each sleeping mat costs <mat_price> dollars.
      question: How many dollars does <who> have left after buying the ropes and mats?
      asides:
        - <other> spends <extra> dollars at the same store.
        - Last summer, <who> bought <extra> ropes for a boat.
        - A compass in the store window costs <extra> dollars.
      indirect:
        money: "<other> has <below> dollars, and <who> goes to a camping store with <gap> dollars more than that."
        mat_price: A cot costs <above> dollars, which is <gap> dollars more than each sleeping mat costs.
      sequels:
        - text: On the way out, <who> buys a flashlight for <extra> dollars. How many dollars does <who> have left now?
          answer: answer - extra
        - text: On the way out, <who> gets <extra> dollars back as a rebate. How many dollars does <who> have now?
          answer: answer + extra
      larger: {ropes: 15..40, rope_price: 4..12, mats: 11..24, mat_price: 25..60, money: 1200..2000}
  sailing_voyage_remaining:
    topic: four-step
    variables: {route: 70..140, calm_hours: 2..5, calm_speed: 2..5, windy_hours: 2..6, windy_speed: 6..10}
    constraints: [answer > 1]
    steps: {calm_miles: calm_hours * calm_speed, windy_miles: windy_hours * windy_speed, sailed: calm_miles + windy_miles}
    answer: route - sailed
    check: route - answer - sum(calm_speed for _ in range(calm_hours)) == sum(windy_speed for _ in range(windy_hours))
    story:
      facts:
        - A schooner's voyage to an island is <route> miles long.
        - So far, the schooner has sailed <calm_hours> hours in light wind.
        - In light wind, the schooner covers <calm_speed> miles each hour.
        - So far, the schooner has sailed <windy_hours> hours in strong wind.
        - In strong wind, the schooner covers <windy_speed> miles each hour.
      question: How many miles of the voyage does the schooner have left?
      asides:
        - A fishing boat is <extra> miles from its own port.
        - On a voyage last year, the schooner sailed <extra> hours in fog.
        - The island's coast is <extra> miles long.
      indirect:
        route: A tanker's route is <above> miles long, and a schooner's voyage to an island is <gap> miles shorter.
        windy_speed: A tugboat covers <below> miles each hour, and in strong wind, the schooner covers <gap> miles more than that each hour.
      sequels:
        - text: A detour adds <extra> miles to the schooner's voyage. How many miles does the schooner have left now?
          answer: answer + extra
        - text: From now on, the schooner covers <extra> miles each hour. How many more hours does the voyage take?
          answer: answer / extra
      larger: {route: 1200..2800, calm_hours: 25..70, calm_speed: 2..5, windy_hours: 40..95, windy_speed: 7..12}
  ski_chalet_bill:
    topic: four-step
    variables: {nights: 2..5, rate: 12..24, cleaning: 6..20, discount: 2..10, guests: 2..4}
    constraints: [bill > 1, bill % guests == 0, answer > 1]
    steps: {room: nights * rate, gross: room + cleaning, bill: gross - discount}
    answer: bill / guests
    check: answer * guests + discount - cleaning == sum(rate for _ in range(nights))
    story:
      facts:
        - Some friends stay in a ski chalet for <nights> nights.
        - The whole chalet costs <rate> dollars a night.
        - A cleaning fee of <cleaning> dollars is added once to the chalet bill.
        - A coupon takes <discount> dollars off the chalet bill.
        - The <guests> friends split the final chalet bill equally.
      question: How many dollars does each friend pay toward the chalet bill?
      asides:
        - A family next door pays <extra> dollars for sled rentals.
        - Last winter, the friends stayed <extra> nights in a city hotel.
        - A wool hat in the village costs <extra> dollars.
      indirect:
        rate: A hotel suite costs <above> dollars a night, and the whole chalet costs <gap> dollars a night less.
        cleaning: A lift ticket costs <below> dollars, and a cleaning fee of <gap> dollars more than that is added once to the chalet bill.
      sequels:
        - text: Each friend pays <extra> dollars for a bus to the chalet. How many dollars does each friend pay for the chalet and the bus?
          answer: answer + extra
        - text: Later, the owner refunds <extra> dollars to each friend. How many dollars does the chalet cost each friend after the refund?
          answer: answer - extra
      larger: {nights: 6..14, rate: 110..260, cleaning: 120..380, discount: 40..150, guests: 3..6}
  moon_base_oxygen:
    topic: four-step
    variables: {stock: 10..30, ships: 2..4, each: 6..14, faulty: 2..8, daily: 2..6}
    constraints: [usable > 1, usable % daily == 0, answer > 1]
    steps: {brought: ships * each, total: stock + brought, usable: total - faulty}
    answer: usable / daily
    check: answer * daily + faulty - stock == sum(each for _ in range(ships))
    story:
      facts:
        - At first, a moon base has <stock> oxygen tanks.
        - Today, <ships> supply ships land at the moon base.
        - Each supply ship brings the base <each> oxygen tanks.
        - After the landings, the base throws out <faulty> leaking tanks.
        - Starting tomorrow, the base uses <daily> oxygen tanks a day.
      question: For how many days will the moon base's oxygen tanks last, starting tomorrow?
      asides:
        - A space station orbiting Earth has <extra> oxygen tanks.
        - Last year, the moon base sent <extra> empty tanks back to Earth.
        - A diving school on Earth uses <extra> oxygen tanks a week.
      indirect:
        stock: A Mars outpost has <below> oxygen tanks, and at first, a moon base has <gap> more tanks than that.
        faulty: A factory on Earth throws out <above> tanks, and after the landings, the base throws out <gap> fewer leaking tanks than that.
      sequels:
        - text: A separate emergency machine can supply the base for <extra> days after the tanks run out. For how many days in all will the base have oxygen, starting tomorrow?
          answer: answer + extra
        - text: The crew runs <extra> experiments on each day that the tanks last, starting tomorrow. How many experiments is that?
          answer: answer * extra
      larger: {stock: 120..380, ships: 3..8, each: 60..150, faulty: 15..60, daily: 11..24}
  field_trip_minibuses:
    topic: four-step
    variables: {classes: 2..4, each: 10..24, absent: 2..8, teachers: 3..8, seats: 6..12}
    constraints: [present > 1, riders % seats == 0, answer > 1]
    steps: {students: classes * each, present: students - absent, riders: present + teachers}
    answer: riders / seats
    check: answer * seats - teachers + absent == sum(each for _ in range(classes))
    story:
      facts:
        - A school plans an aquarium trip for <classes> classes.
        - Each class invited to the aquarium has <each> students.
        - On the day of the aquarium trip, <absent> invited students stay home.
        - <teachers> teachers ride along on the aquarium trip.
        - Each minibus carries <seats> riders, whether students or teachers.
      question: How many minibuses are needed for the aquarium trip?
      asides:
        - Another school sends <extra> students to a zoo.
        - Last year's museum trip included <extra> students.
        - <extra> other teachers work at a college nearby.
      indirect:
        each: A chess club has <below> students, and each class invited to the aquarium has <gap> more students than that.
        teachers: A conference hosts <above> teachers, and <gap> fewer teachers than that ride along on the aquarium trip.
      sequels:
        - text: Parking at the aquarium costs <extra> dollars per minibus. How many dollars does parking cost for the trip's minibuses?
          answer: answer * extra
        - text: After sending the minibuses needed for the aquarium trip, a bus company has <extra> left. How many minibuses did it have before?
          answer: answer + extra
      larger: {classes: 11..24, each: 21..32, absent: 15..45, teachers: 21..48, seats: 12..20}
  tanker_truck_rounds:
    topic: four-step
    variables: {load: 70..130, houses: 2..5, each: 6..15, farm: 5..20, refill: 6..30}
    constraints: [after_houses > 1, after_farm > 1]
    steps: {pumped: houses * each, after_houses: load - pumped, after_farm: after_houses - farm}
    answer: after_farm + refill
    check: answer - refill + farm + sum(each for _ in range(houses)) == load
    story:
      facts:
        - At dawn, a fuel truck holds <load> gallons of heating oil.
        - In the morning, the truck delivers oil to <houses> houses.
        - Each house on the morning round gets <each> gallons from the truck.
        - At noon, the truck delivers <farm> gallons to a farm.
        - In the evening, a depot pumps <refill> gallons into the truck.
      question: How many gallons of heating oil does the truck hold after the depot visit?
      asides:
        - A barge delivers <extra> gallons of oil to an island.
        - Last Friday, the fuel truck delivered <extra> gallons to a church.
        - The driver's own home burns <extra> gallons of oil a month.
      indirect:
        each: A barrel holds <below> gallons, and each house on the morning round gets <gap> gallons more than that from the truck.
        refill: In the evening, a depot pumps <above> gallons into a boat, and <gap> gallons less than that into the truck.
      sequels:
        - text: After the depot visit, the truck delivers <extra> gallons to a shop. How many gallons does it hold now?
          answer: answer - extra
        - text: After the depot visit, a customer returns <extra> gallons to the truck. How many gallons does it hold now?
          answer: answer + extra
      larger: {load: 3000..4200, houses: 3..7, each: 210..380, farm: 110..300, refill: 250..750}
  riverboat_ticket_profit:
    topic: four-step
    variables: {morning: 6..15, evening: 4..14, fare: 2..5, fuel: 5..20, docking: 3..12}
    names: {who: person, other: person}
    constraints: [after_fuel > 1, answer > 1]
    steps: {riders: morning + evening, income: riders * fare, after_fuel: income - fuel}
    answer: after_fuel - docking
    check: answer + docking + fuel == morning * fare + evening * fare
    story:
      facts:
        - Today, <who> sells <morning> tickets for a morning riverboat tour.
        - Today, <who> sells <evening> tickets for an evening riverboat tour.
        - Each of <who>'s tour tickets sells for <fare> dollars.
        - <who> pays <fuel> dollars for today's fuel.
        - <who> pays <docking> dollars for today's docking.
      question: How many dollars of today's ticket money does <who> keep after paying for fuel and docking?
      asides:
        - <other> sells <extra> tickets for a rival boat today.
        - Last Sunday, <who> paid <extra> dollars for fuel.
        - A cafe on the riverbank sells cakes for <extra> dollars.
      indirect:
        morning: Today, <other> sells <below> tickets for a rival boat, and <who> sells <gap> more than that for a morning riverboat tour.
        fuel: "<other> pays <above> dollars to fuel a rival boat, which is <gap> dollars more than <who> pays for today's fuel."
      sequels:
        - text: <who> pays a helper <extra> dollars from today's ticket money too. How many dollars does <who> keep in the end?
          answer: answer - extra
        - text: Passengers give <who> <extra> dollars in tips today. How many dollars does <who> keep today, including the tips?
          answer: answer + extra
      larger: {morning: 60..150, evening: 50..140, fare: 8..16, fuel: 210..480, docking: 60..190}
