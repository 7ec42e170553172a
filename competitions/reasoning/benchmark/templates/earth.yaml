format_version: 2
templates:
  sandcastle_tower_tide:
    topic: two-step
    variables: {built: 9..24, washed: 2..8, added: 3..12}
    names: {who: person, other: person}
    constraints: [standing > 1]
    steps: {standing: built - washed}
    answer: standing + added
    check: answer - added + washed == built
    story:
      facts:
        - In the morning, <who>'s sandcastle has <built> towers.
        - At noon, a wave washes away <washed> towers of <who>'s sandcastle.
        - In the afternoon, <who> adds <added> new towers to the sandcastle.
      question: How many towers does <who>'s sandcastle have at the end of the afternoon?
      asides:
        - <other>'s sand fort, farther up the beach, has <extra> towers.
        - Last summer, <who> built a sand fort with <extra> towers.
        - On another beach, a dog knocks over <extra> sand towers.
      indirect:
        built: In the morning, <other>'s sandcastle has <below> towers, and <who>'s has <gap> more towers than that.
        added: In the afternoon, <who> adds new towers to the sandcastle, <gap> fewer than the <above> that <other> adds to a different castle.
      sequels:
        - text: In the evening, the tide destroys <extra> towers of <who>'s sandcastle. How many towers are left on it?
          answer: answer - extra
        - text: In the evening, <who> presses <extra> shells into each standing tower of the sandcastle. How many shells does that take?
          answer: answer * extra
      larger: {built: 60..120, washed: 21..50, added: 25..70}
  sea_glass_colors:
    topic: two-step
    variables: {green: 6..25, brown: 4..20, blue: 2..9}
    names: {who: person, other: person}
    steps: {common: green + brown}
    answer: common + blue
    check: answer - blue - brown == green
    story:
      facts:
        - Walking along the shore today, <who> finds <green> pieces of green sea glass.
        - <who> picks up <brown> pieces of brown sea glass today.
        - <who>'s luckiest find today is <blue> pieces of blue sea glass.
      question: How many pieces of green, brown and blue sea glass does <who> find today in all?
      asides:
        - <other> finds <extra> pieces of green sea glass in another cove.
        - Last winter, <who> found <extra> pieces of brown sea glass.
        - A gift shop on the pier displays <extra> pieces of blue sea glass.
      indirect:
        green: Walking along the shore today, <who> finds <gap> more pieces of green sea glass than <other>, who finds <below>.
        brown: <other> picks up <above> pieces of brown sea glass today, and <who> picks up <gap> fewer than that.
      sequels:
        - text: <who> gives away <extra> of the pieces found today. How many of today's pieces does <who> keep?
          answer: answer - extra
        - text: <who> uses all of today's pieces in wind chimes, <extra> pieces to a chime. How many chimes does <who> make?
          answer: answer / extra
      larger: {green: 101..300, brown: 60..250, blue: 12..60}
  dune_boardwalk_sections:
    topic: two-step
    variables: {planks: 12..60, per_section: 3..8, old_sections: 6..20}
    constraints: [planks % per_section == 0, new_sections > 1]
    steps: {new_sections: planks / per_section}
    answer: new_sections + old_sections
    check: (answer - old_sections) * per_section == planks
    story:
      facts:
        - At first, the boardwalk over Gull Dune has <old_sections> sections.
        - Volunteers use <planks> planks to add new sections to the Gull Dune boardwalk.
        - Each new section of boardwalk takes <per_section> planks.
      question: How many sections does the Gull Dune boardwalk have after the volunteers finish?
      asides:
        - The boardwalk at Shell Point has <extra> sections.
        - Last year, <extra> planks went into a lifeguard's hut.
        - A fisherman buys <extra> planks to mend a shed.
      indirect:
        old_sections: At first, the boardwalk over Gull Dune has <gap> more sections than the one at Shell Point, which has <below>.
        planks: Volunteers use <above> planks for a fence, and <gap> fewer planks than that to add new sections to the Gull Dune boardwalk.
      sequels:
        - text: Every section of the finished Gull Dune boardwalk is <extra> feet long. How many feet long is that boardwalk?
          answer: answer * extra
        - text: After the work, a storm carries off <extra> sections of the Gull Dune boardwalk. How many sections remain?
          answer: answer - extra
      larger: {planks: 200..900, per_section: 11..25, old_sections: 40..150}
  surf_school_waves:
    topic: two-step
    variables: {children: 3..9, adults: 2..8, waves: 2..7}
    steps: {surfers: children + adults}
    answer: surfers * waves
    check: answer == children * waves + adults * waves
    story:
      facts:
        - Today's surfing class at Breaker Bay has <children> children.
        - The only other students in today's Breaker Bay class are <adults> adults.
        - Every student in today's Breaker Bay class rides <waves> waves.
      question: How many wave rides do today's Breaker Bay students get altogether?
      asides:
        - A surfing class at Rocky Point has <extra> students.
        - Last week's class at Breaker Bay included <extra> adults.
        - A champion practicing on another beach rides <extra> waves.
      indirect:
        children: Today's surfing class at Breaker Bay has <gap> fewer children than yesterday's class, which had <above>.
        waves: A visiting champion rides <above> waves, and every student in today's Breaker Bay class rides <gap> fewer waves than that.
      sequels:
        - text: Exactly <extra> of the rides by today's Breaker Bay students end in a fall. How many of their rides do not end in a fall?
          answer: answer - extra
        - text: The teacher of today's Breaker Bay class rides <extra> waves. How many wave rides do that teacher and the students get together?
          answer: answer + extra
      larger: {children: 14..40, adults: 12..30, waves: 11..18}
  driftwood_pole_lengths:
    topic: two-step
    variables: {short: 2..8, times: 2..5, sawn: 2..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {long: short * times}
    answer: long - sawn
    check: answer + sawn == sum(short for _ in range(times))
    story:
      facts:
        - A driftwood stick on the beach is <short> inches long.
        - When found, a driftwood branch is <times> times as long as the stick.
        - <who> saws <sawn> inches off the end of the branch.
      question: How many inches long is the branch after the sawing?
      asides:
        - A strand of seaweed on the beach is <extra> inches long.
        - Last month, <who> sawed <extra> inches off an old oar.
        - <other> finds a piece of rope <extra> inches long.
      indirect:
        short: A driftwood stick on the beach is <gap> inches shorter than a rope that measures <above> inches.
        sawn: <other> saws <above> inches off a plank, and <who> saws <gap> fewer inches than that off the branch.
      sequels:
        - text: <who> lays the shortened branch end to end with a feather <extra> inches long. How many inches long are the two together?
          answer: answer + extra
        - text: <who> cuts the whole shortened branch into <extra> equal pegs. How many inches long is each peg?
          answer: answer / extra
      larger: {short: 11..30, times: 3..9, sawn: 12..30}
  shoreline_kelp_barrows:
    topic: two-step
    variables: {north: 8..30, south: 6..30, load: 3..8}
    names: {who: person, other: person}
    constraints: [kelp % load == 0, answer > 1]
    steps: {kelp: north + south}
    answer: kelp / load
    check: answer * load - south == north
    story:
      facts:
        - Today <who> rakes up <north> kilograms of kelp north of the pier.
        - South of the pier, <who> rakes up <south> kilograms of kelp today.
        - <who>'s wheelbarrow carries <load> kilograms of kelp in each load.
      question: How many loads does it take to move all the kelp <who> rakes up today?
      asides:
        - <other> rakes up <extra> kilograms of kelp on another beach.
        - Last spring, <who> spread <extra> kilograms of kelp on a garden.
        - A farmer's handcart carries <extra> kilograms in each load.
      indirect:
        north: Today <other> rakes up <below> kilograms of kelp in a cove, and <who> rakes up <gap> kilograms more than that north of the pier.
        load: <other>'s cart carries <above> kilograms of kelp in each load, which is <gap> more than <who>'s wheelbarrow carries.
      sequels:
        - text: Each wheelbarrow load takes <who> <extra> minutes to move. How many minutes does <who> need to move all of today's kelp?
          answer: answer * extra
        - text: After moving all of today's kelp, <who> moves <extra> loads of sand. How many loads does <who> move in all?
          answer: answer + extra
      larger: {north: 120..400, south: 110..400, load: 12..30}
  coral_nursery_fragments:
    topic: two-step
    variables: {frames: 3..8, per_frame: 4..9, planted: 6..20}
    constraints: [answer > 1]
    steps: {grown: frames * per_frame}
    answer: grown - planted
    check: answer + planted == sum(per_frame for _ in range(frames))
    story:
      facts:
        - The coral nursery in Turtle Lagoon has <frames> underwater frames.
        - In May, each frame in Turtle Lagoon holds <per_frame> coral fragments.
        - In June, divers move <planted> fragments from Turtle Lagoon to a distant reef.
      question: How many fragments are left on the Turtle Lagoon frames after the move?
      asides:
        - A nursery in Pelican Bay has <extra> underwater frames.
        - Some years ago, a storm broke <extra> fragments in Turtle Lagoon.
        - A city aquarium grows <extra> coral fragments in a tank.
      indirect:
        frames: The coral nursery in Pelican Bay has <above> underwater frames, and the one in Turtle Lagoon has <gap> fewer.
        planted: In June, divers take <below> fragments from Pelican Bay to a distant reef, and <gap> more than that from Turtle Lagoon to the same reef.
      sequels:
        - text: In July, divers hang <extra> new fragments on the Turtle Lagoon frames. How many fragments are on those frames after that?
          answer: answer + extra
        - text: In July, <extra> more fragments are taken off the Turtle Lagoon frames. How many remain on them?
          answer: answer - extra
      larger: {frames: 12..30, per_frame: 15..40, planted: 101..170}
  shipwreck_depth_chain:
    topic: two-step
    variables: {reef: 6..18, deeper: 4..15, times: 2..4}
    steps: {wreck: reef + deeper}
    answer: wreck * times
    check: answer == reef * times + deeper * times
    story:
      facts:
        - The top of Lantern Reef lies <reef> meters below the surface.
        - A shipwreck lies <deeper> meters deeper than the top of Lantern Reef.
        - A lost anchor lies <times> times as deep as the shipwreck.
      question: How many meters below the surface does the lost anchor lie?
      asides:
        - The top of Parrot Reef lies <extra> meters below the surface.
        - On a trip last year, a diver reached a depth of <extra> meters.
        - The dive boat is <extra> meters long.
      indirect:
        reef: The top of Parrot Reef lies <below> meters below the surface, and the top of Lantern Reef lies <gap> meters deeper.
        deeper: A sea cave lies <above> meters deeper than the top of Lantern Reef, and a shipwreck lies <gap> meters higher up than the cave.
      sequels:
        - text: An old cannon lies <extra> meters deeper than the lost anchor. How many meters below the surface is the cannon?
          answer: answer + extra
        - text: A robot camera hovers <extra> meters above the lost anchor. How many meters below the surface is the camera?
          answer: answer - extra
      larger: {reef: 21..60, deeper: 25..90, times: 5..12}
  anemone_clownfish_cove:
    topic: two-step
    variables: {rocks: 2..5, anemones: 2..5, fish: 2..5}
    steps: {homes: rocks * anemones}
    answer: homes * fish
    check: answer == sum(anemones * fish for _ in range(rocks))
    story:
      facts:
        - There are <rocks> rocks in Coral Cove.
        - On each rock in Coral Cove grow <anemones> sea anemones.
        - Each anemone in Coral Cove shelters <fish> clownfish.
      question: How many clownfish do the anemones in Coral Cove shelter in all?
      asides:
        - A snorkeler sees <extra> clownfish in a different bay.
        - Years ago, only <extra> clownfish lived in Coral Cove.
        - A harbor wall far from the cove has <extra> anemones on it.
      indirect:
        rocks: There are <above> rocks in Shark Bay, which is <gap> more than in Coral Cove.
        anemones: On each rock in Coral Cove grow <gap> fewer sea anemones than on a faraway wreck, which has <above>.
      sequels:
        - text: One night, <extra> clownfish leave the anemones of Coral Cove for good. How many clownfish remain in those anemones?
          answer: answer - extra
        - text: One day, <extra> more clownfish move into the anemones of Coral Cove. How many clownfish do those anemones shelter now?
          answer: answer + extra
      larger: {rocks: 11..20, anemones: 6..15, fish: 3..9}
  pearl_diver_shells:
    topic: two-step
    variables: {shells: 12..48, per_pearl: 3..9, price: 3..9}
    names: {who: person, other: person}
    constraints: [shells % per_pearl == 0, pearls > 1]
    steps: {pearls: shells / per_pearl}
    answer: pearls * price
    check: answer * per_pearl == shells * price
    story:
      facts:
        - This week, <who> dives for pearls and brings up <shells> oysters.
        - For every <per_pearl> oysters brought up this week, <who> gets exactly one pearl.
        - A trader pays <who> <price> dollars for each of this week's pearls.
      question: How many dollars does the trader pay <who> for this week's pearls?
      asides:
        - <other> brings up <extra> oysters from a different reef.
        - Last year, <who> was paid <extra> dollars for each pearl.
        - A diving mask costs <extra> dollars at the harbor shop.
      indirect:
        shells: This week, <other> dives for pearls and brings up <below> oysters, and <who> brings up <gap> more than that.
        price: A trader pays <other> <above> dollars a pearl, but pays <who> <gap> dollars less for each of this week's pearls.
      sequels:
        - text: <who> spends <extra> dollars of this week's pearl money on a net. How many dollars of that money are left?
          answer: answer - extra
        - text: The trader adds <extra> dollars for <who>'s empty shells. How many dollars does the trader pay <who> this week in all?
          answer: answer + extra
      larger: {shells: 200..900, per_pearl: 11..30, price: 20..60}
  canal_lock_staircase:
    topic: two-step
    variables: {locks: 2..7, lift: 2..6, start: 6..40}
    steps: {rise: locks * lift}
    answer: rise + start
    check: answer - start == sum(lift for _ in range(locks))
    story:
      facts:
        - At the foot of a hill, a barge floats <start> meters above sea level.
        - The barge climbs the hill through <locks> canal locks.
        - Each lock on the hill raises the barge by <lift> meters.
      question: How many meters above sea level does the barge float at the top of the hill?
      asides:
        - A canal in the next county has <extra> locks.
        - Last month, the barge was moored <extra> meters above sea level.
        - The barge measures <extra> meters from bow to stern.
      indirect:
        start: A mill pond lies <below> meters above sea level, and a barge at the foot of a hill floats <gap> meters higher than that.
        locks: The barge climbs the hill through <gap> fewer canal locks than the <above> locks on a faraway river.
      sequels:
        - text: Beyond the hilltop, one lock lowers the barge by <extra> meters. How many meters above sea level is the barge after that lock?
          answer: answer - extra
        - text: On the hilltop, a flag flies <extra> meters above the water the barge floats in. How many meters above sea level is the flag?
          answer: answer + extra
      larger: {locks: 11..29, lift: 3..12, start: 101..400}
  upstream_tugboat_speed:
    topic: two-step
    variables: {still: 7..16, current: 2..5, hours: 2..7}
    constraints: [speed > 1]
    steps: {speed: still - current}
    answer: speed * hours
    check: answer + current * hours == still * hours
    story:
      facts:
        - In still water, a tugboat covers <still> kilometers each hour.
        - Going upstream, the tugboat covers <current> fewer kilometers each hour than in still water.
        - On its present trip, the tugboat travels upstream for <hours> hours.
      question: How many kilometers does the tugboat cover on its present trip?
      asides:
        - In still water, a police launch covers <extra> kilometers each hour.
        - Last month, the tugboat spent <extra> hours in a repair dock.
        - A side stream of the river is <extra> kilometers long.
      indirect:
        still: In still water, a tugboat covers <gap> fewer kilometers each hour than a speedboat, which covers <above>.
        hours: A coal barge travels for <above> hours, and on its present trip the tugboat travels upstream for <gap> fewer hours than that.
      sequels:
        - text: After its present trip, the tugboat is towed <extra> kilometers farther. How many kilometers do the trip and the tow cover together?
          answer: answer + extra
        - text: The tugboat burns <extra> liters of fuel for each kilometer of its present trip. How many liters does it burn on that trip?
          answer: answer * extra
      larger: {still: 17..30, current: 6..12, hours: 11..40}
  stepping_stone_ford:
    topic: two-step
    variables: {stones: 20..45, flooded: 6..12, loose: 2..8}
    constraints: [remaining > 1, answer > 1]
    steps: {remaining: stones - flooded}
    answer: remaining - loose
    check: answer + loose + flooded == stones
    story:
      facts:
        - In winter, the crossing at Otter Ford has <stones> stepping stones.
        - In spring, a flood sweeps <flooded> stones away from Otter Ford.
        - In summer, a warden removes <loose> wobbly stones from Otter Ford.
      question: How many stepping stones does Otter Ford have at the end of the summer?
      asides:
        - The crossing at Mill Ford has <extra> stepping stones.
        - A century ago, Otter Ford had just <extra> stepping stones.
        - A gardener in town lays <extra> stepping stones across a lawn.
      indirect:
        flooded: In spring, a flood sweeps <below> stones away from Mill Ford and <gap> more than that from Otter Ford.
        stones: In winter, the crossing at Mill Ford has <above> stepping stones, which is <gap> more than Otter Ford has.
      sequels:
        - text: In the fall, the warden lays <extra> new stones at Otter Ford. How many stepping stones does it have after that?
          answer: answer + extra
        - text: In the fall, the warden spends <extra> minutes scrubbing each stone at Otter Ford. How many minutes does that take?
          answer: answer * extra
      larger: {stones: 120..300, flooded: 30..70, loose: 11..40}
  canal_dredger_days:
    topic: two-step
    variables: {length: 20..72, per_day: 3..9, setup: 2..7}
    constraints: [length % per_day == 0, digging > 1]
    steps: {digging: length / per_day}
    answer: digging + setup
    check: (answer - setup) * per_day == length
    story:
      facts:
        - A dredger must clear mud from <length> meters of the Weaver Canal.
        - Once it is set up, the dredger clears <per_day> meters a day.
        - Setting up the dredger at the Weaver Canal takes <setup> days.
      question: How many days do the setting up and the clearing at the Weaver Canal take together?
      asides:
        - A team with shovels clears <extra> meters of a farm ditch each day.
        - A job on a different canal last year took <extra> days.
        - A footbridge over the Weaver Canal is <extra> meters long.
      indirect:
        length: A dredger must clear mud from a stretch of the Weaver Canal <gap> meters longer than a pier that measures <below> meters.
        setup: Setting up a crane at the docks takes <above> days, and setting up the dredger at the Weaver Canal takes <gap> fewer days.
      sequels:
        - text: After the clearing, packing up takes <extra> days. How many days does the whole Weaver Canal job take, from setting up through packing up?
          answer: answer + extra
        - text: A guard works <extra> hours on each day of setting up and clearing at the Weaver Canal. How many hours is that in all?
          answer: answer * extra
      larger: {length: 400..1800, per_day: 15..60, setup: 11..20}
  timber_raft_rebuilding:
    topic: two-step
    variables: {rafts: 2..8, logs: 4..12, narrow: 3..8}
    constraints: [timber % narrow == 0, answer > 1, narrow < logs]
    steps: {timber: rafts * logs}
    answer: timber / narrow
    check: answer * narrow == sum(logs for _ in range(rafts))
    story:
      facts:
        - Today <rafts> timber rafts arrive at the mouth of a river gorge.
        - Each raft arriving today is made of <logs> logs.
        - Workers rebuild all of today's rafts into new rafts of <narrow> logs each.
      question: How many new rafts do the workers build from today's logs?
      asides:
        - On another river, <extra> rafts are tied to the bank.
        - Last spring, <extra> logs got stuck in the gorge.
        - A trapper's hut above the gorge is built of <extra> logs.
      indirect:
        rafts: Last week <above> timber rafts arrived at the mouth of a river gorge, and today <gap> fewer arrive.
        logs: Each raft arriving today is made of <gap> fewer logs than a nearby bridge, which is made of <above>.
      sequels:
        - text: Each of today's new rafts needs <extra> ropes. How many ropes do they need in all?
          answer: answer * extra
        - text: By evening, <extra> of today's new rafts have set off. How many of them have not set off yet?
          answer: answer - extra
      larger: {rafts: 12..30, logs: 20..60, narrow: 11..18}
  oasis_date_palms:
    topic: two-step
    variables: {palms: 3..9, per_palm: 4..9, stored: 6..30}
    names: {who: person, other: person}
    steps: {harvest: palms * per_palm}
    answer: harvest + stored
    check: answer - stored == sum(per_palm for _ in range(palms))
    story:
      facts:
        - Before the harvest, <who>'s storeroom at an oasis holds <stored> kilograms of dates.
        - <who> harvests <palms> date palms and puts all the fruit in the storeroom.
        - Each palm that <who> harvests gives <per_palm> kilograms of dates.
      question: How many kilograms of dates are in <who>'s storeroom after the harvest?
      asides:
        - At a different oasis, <other> harvests <extra> date palms.
        - Years ago, in a drought, <who> harvested only <extra> kilograms of dates.
        - A passing trader carries <extra> kilograms of dates to a distant city.
      indirect:
        stored: Before the harvest at an oasis, <other>'s storeroom holds <below> kilograms of dates, and <who>'s holds <gap> kilograms more.
        per_palm: Each of <other>'s palms gives <above> kilograms of dates, and each of <who>'s gives <gap> kilograms less.
      sequels:
        - text: After the harvest, <who> sells <extra> kilograms of dates from the storeroom. How many kilograms remain there?
          answer: answer - extra
        - text: After the harvest, <who> packs all the stored dates into boxes of <extra> kilograms. How many boxes does that fill?
          answer: answer / extra
      larger: {palms: 12..40, per_palm: 20..70, stored: 101..500}
  fog_net_catch:
    topic: two-step
    variables: {water: 12..60, nets: 2..6, old_net: 2..9}
    constraints: [water % nets == 0, per_net > 1, answer > 1]
    steps: {per_net: water / nets}
    answer: per_net - old_net
    check: (answer + old_net) * nets == water
    story:
      facts:
        - A desert village catches fog with <nets> new nets, all alike.
        - Together, the village's new nets collect <water> liters of water a night.
        - The village's old net collects <old_net> liters of water a night.
      question: How many more liters a night does each new net collect than the old net?
      asides:
        - A farm across the desert has <extra> fog nets.
        - Years ago, a truck brought the village <extra> liters of water a day.
        - A goat trough in the village holds <extra> liters.
      indirect:
        water: A spring gives <below> liters of water a night, and together the village's new nets collect <gap> liters more than that.
        old_net: A tin roof collects <above> liters of water a night, and the village's old net collects <gap> liters less.
      sequels:
        - text: The nets hang for <extra> nights. In that time, how many more liters does one new net collect than the old net?
          answer: answer * extra
        - text: One new net is moved uphill and now collects <extra> liters more each night. By how many liters a night does it now beat the old net?
          answer: answer + extra
      larger: {water: 300..1200, nets: 11..25, old_net: 10..20}
  creeping_dune_road:
    topic: two-step
    variables: {distance: 25..70, creep: 2..6, years: 2..6}
    constraints: [answer > 1]
    steps: {moved: creep * years}
    answer: distance - moved
    check: answer + sum(creep for _ in range(years)) == distance
    story:
      facts:
        - Today, the Red Dune is <distance> meters from a desert road.
        - Each year, the wind pushes the Red Dune <creep> meters closer to the road.
        - A scientist will return to the Red Dune in <years> years.
      question: How many meters from the road will the Red Dune be when the scientist returns?
      asides:
        - The White Dune moves <extra> meters each year.
        - The scientist once spent <extra> years studying another desert.
        - The Red Dune is <extra> meters tall.
      indirect:
        distance: Today, the White Dune is <below> meters from a desert road, and the Red Dune is <gap> meters farther from it.
        creep: Each year, the wind pushes the White Dune <above> meters closer to the road, and the Red Dune <gap> meters less than that.
      sequels:
        - text: Just after the scientist returns, a storm pushes the Red Dune <extra> meters closer to the road. How many meters from the road is it after the storm?
          answer: answer - extra
        - text: Just after the scientist returns, the road is moved <extra> meters farther from the Red Dune. How many meters apart are they after that?
          answer: answer + extra
      larger: {distance: 300..900, creep: 11..25, years: 7..15}
  salt_flat_slabs:
    topic: two-step
    variables: {cut: 20..60, cracked: 2..12, cutters: 2..6}
    constraints: [sound > 1, sound % cutters == 0, answer > 1]
    steps: {sound: cut - cracked}
    answer: sound / cutters
    check: answer * cutters + cracked == cut
    story:
      facts:
        - On a desert salt flat, a team cuts <cut> slabs of salt this week.
        - The team throws away <cracked> of this week's slabs because of cracks.
        - The team's <cutters> members share this week's good slabs equally.
      question: How many of this week's good slabs does each member get?
      asides:
        - A lone trader cuts <extra> slabs on the far side of the flat.
        - Last month, the team threw away <extra> slabs.
        - A merchant in town has <extra> slabs of salt for sale.
      indirect:
        cut: On a desert salt flat, a team cut <below> slabs of salt last week and cuts <gap> more than that this week.
        cracked: Because of cracks, the team throws away <gap> fewer of this week's slabs than the <above> it threw away last week.
      sequels:
        - text: Each good slab sells for <extra> dollars. How many dollars is one member's share for this week worth?
          answer: answer * extra
        - text: One member trades <extra> slabs from this week's share for tea. How many slabs of that share does the member still have?
          answer: answer - extra
      larger: {cut: 200..900, cracked: 21..90, cutters: 11..18}
  ice_core_crates:
    topic: two-step
    variables: {length: 12..60, piece: 2..4, per_crate: 2..5}
    constraints: [length % piece == 0, pieces > 1, pieces % per_crate == 0, answer > 1]
    steps: {pieces: length / piece}
    answer: pieces / per_crate
    check: answer * per_crate * piece == length
    story:
      facts:
        - This season, drillers at Frost Station pull up <length> feet of ice core.
        - All of this season's core is sawn into pieces <piece> feet long.
        - Each crate at Frost Station holds <per_crate> pieces of core.
      question: How many crates does this season's core fill at Frost Station?
      asides:
        - Drillers at a coastal camp pull up <extra> feet of ice core.
        - Years ago, Frost Station shipped out <extra> crates of core.
        - The radio mast at Frost Station is <extra> feet tall.
      indirect:
        length: Last season, drillers at Frost Station pulled up <below> feet of ice core, and this season they pull up <gap> feet more.
        per_crate: A freezer rack holds <above> pieces of core, and each crate at Frost Station holds <gap> fewer pieces than that.
      sequels:
        - text: Each crate of this season's core is closed with <extra> screws. How many screws does that take at Frost Station?
          answer: answer * extra
        - text: Frost Station ships this season's core crates along with <extra> crates of tools. How many crates are in the shipment?
          answer: answer + extra
      larger: {length: 300..1500, piece: 2..5, per_crate: 6..15}
  antarctic_winter_crew:
    topic: two-step
    variables: {summer: 20..50, leaving: 8..18, arriving: 2..9}
    constraints: [staying > 1]
    steps: {staying: summer - leaving}
    answer: staying + arriving
    check: answer - arriving + leaving == summer
    story:
      facts:
        - In January, <summer> people live at Petrel Base in Antarctica.
        - In February, a ship takes <leaving> people away from Petrel Base.
        - In March, the last plane brings <arriving> people to live at Petrel Base.
      question: How many people live at Petrel Base after the March flight?
      asides:
        - In March, <extra> people live at a base on the other coast.
        - In its first year, Petrel Base housed <extra> people.
        - An icebreaker far out at sea has <extra> people aboard.
      indirect:
        leaving: In February, a ship takes <below> people away from Skua Base and <gap> more people than that away from Petrel Base.
        arriving: In March, the last plane brings <above> people to Skua Base and <gap> fewer than that to live at Petrel Base.
      sequels:
        - text: After the March flight, everyone living at Petrel Base gets <extra> pairs of wool socks. How many pairs is that?
          answer: answer * extra
        - text: In April, <extra> people move from Petrel Base to a field camp. How many people still live at the base?
          answer: answer - extra
      larger: {summer: 200..900, leaving: 101..190, arriving: 12..60}
  snow_melting_buckets:
    topic: two-step
    variables: {blocks: 12..48, per_bucket: 3..6, liters: 3..9}
    constraints: [blocks % per_bucket == 0, buckets > 1]
    steps: {buckets: blocks / per_bucket}
    answer: buckets * liters
    check: answer * per_bucket == blocks * liters
    story:
      facts:
        - Today the cook at a polar station melts <blocks> blocks of snow.
        - It takes <per_bucket> blocks of snow to fill one bucket with water.
        - Each of the cook's buckets holds <liters> liters.
      question: How many liters of water does the cook get from today's snow?
      asides:
        - Some skiers use <extra> blocks of snow to build a windbreak.
        - One day last week, the station's laundry used <extra> liters of water.
        - A fish tank in the station's lab holds <extra> liters.
      indirect:
        blocks: The cook at a polar station melted <above> blocks of snow yesterday and melts <gap> fewer blocks today.
        liters: A soup pot holds <above> liters, which is <gap> liters more than each of the cook's buckets holds.
      sequels:
        - text: The cook uses <extra> liters of today's melted water for tea. How many liters of that water are left?
          answer: answer - extra
        - text: Today's melted water is shared equally among <extra> sinks. How many liters does each sink get?
          answer: answer / extra
      larger: {blocks: 120..600, per_bucket: 7..12, liters: 11..20}
  weather_balloon_stock:
    topic: two-step
    variables: {daily: 2..5, days: 3..9, left: 6..25}
    steps: {launched: daily * days}
    answer: launched + left
    check: answer - left == sum(daily for _ in range(days))
    story:
      facts:
        - An Arctic station runs a storm study that lasts <days> days.
        - On each day of the storm study, <daily> weather balloons from the station's supply are launched.
        - At the end of the storm study, <left> balloons remain in the station's supply.
      question: How many balloons were in the station's supply at the start of the storm study?
      asides:
        - A research ship launches <extra> weather balloons of its own.
        - A study of sea ice last year lasted <extra> days.
        - An airport far to the south keeps <extra> weather balloons.
      indirect:
        left: At the end of the storm study, a ship has <below> balloons, and <gap> more than that remain in the station's supply.
        days: An Arctic station runs a storm study that is <gap> days shorter than last year's <above>-day ice study.
      sequels:
        - text: Each balloon in the station's supply at the start of the storm study cost <extra> dollars. How many dollars did that supply cost?
          answer: answer * extra
        - text: At the start of the storm study, the station's whole supply was packed <extra> balloons to a box. How many boxes were there?
          answer: answer / extra
      larger: {daily: 6..12, days: 30..120, left: 101..400}
  polar_night_lamps:
    topic: two-step
    variables: {bunk: 3..12, lab: 2..10, tubes: 2..5}
    steps: {lamps: bunk + lab}
    answer: lamps * tubes
    check: answer == bunk * tubes + lab * tubes
    story:
      facts:
        - For the polar night, Aurora Station puts <bunk> daylight lamps in its bunkhouse.
        - Aurora Station puts <lab> daylight lamps in its laboratory.
        - Each daylight lamp at Aurora Station needs <tubes> bulbs.
      question: How many bulbs do the daylight lamps in Aurora Station's bunkhouse and laboratory need altogether?
      asides:
        - A station across the ice shelf has <extra> daylight lamps.
        - Last winter, <extra> bulbs burned out at Aurora Station.
        - The lights on the station's snow tractor use <extra> bulbs.
      indirect:
        bunk: For the polar night, Aurora Station puts <above> daylight lamps in its gym and <gap> fewer than that in its bunkhouse.
        lab: Aurora Station puts <gap> fewer daylight lamps in its laboratory than in its dining hall, which gets <above>.
      sequels:
        - text: Aurora Station orders the bulbs for its bunkhouse and laboratory lamps, plus <extra> spares. How many bulbs are in that order?
          answer: answer + extra
        - text: Each bulb costs <extra> dollars. How many dollars do the bulbs for Aurora Station's bunkhouse and laboratory lamps cost?
          answer: answer * extra
      larger: {bunk: 30..90, lab: 20..80, tubes: 3..8}
  stalactite_floor_gap:
    topic: two-step
    variables: {height: 40..90, hanging: 13..25, rising: 6..20}
    constraints: [under_tip > 1, answer > 1]
    steps: {under_tip: height - hanging}
    answer: under_tip - rising
    check: answer + rising + hanging == height
    story:
      facts:
        - In a cave nook, the ceiling is <height> inches above the floor.
        - A stalactite hangs <hanging> inches down from the nook's ceiling.
        - Directly under the nook's stalactite, a stalagmite rises <rising> inches from the floor.
      question: How many inches apart are the tips of the stalactite and the stalagmite in the nook?
      asides:
        - In a different cave, a stalactite is <extra> inches long.
        - Long ago, a pool near the cave's mouth was <extra> inches deep.
        - A guide's flashlight is <extra> inches long.
      indirect:
        hanging: A stalactite hangs down from the nook's ceiling and is <gap> inches longer than a stick that measures <below> inches.
        rising: Directly under the nook's stalactite, a stalagmite rises from the floor and is <gap> inches shorter than a pole that measures <above> inches.
      sequels:
        - text: Over the ages, the nook's stalactite grows <extra> inches longer while the stalagmite stays the same. How many inches apart are the tips after that?
          answer: answer - extra
        - text: A tremor snaps <extra> inches off the tip of the nook's stalactite. How many inches apart are the tips after that?
          answer: answer + extra
      larger: {height: 300..900, hanging: 60..140, rising: 50..140}
  caver_anchor_bolts:
    topic: two-step
    variables: {bolts: 20..50, kept: 2..10, per_shaft: 2..6}
    names: {who: person, other: person}
    constraints: [usable > 1, usable % per_shaft == 0, answer > 1]
    steps: {usable: bolts - kept}
    answer: usable / per_shaft
    check: answer * per_shaft + kept == bolts
    story:
      facts:
        - <who> carries <bolts> anchor bolts into a deep cave.
        - <who> must keep <kept> of the bolts unused for emergencies.
        - To rig one shaft with rope, <who> needs <per_shaft> bolts.
      question: How many shafts can <who> rig on this trip?
      asides:
        - <other> carries <extra> anchor bolts into a different cave.
        - On a trip last year, <who> rigged <extra> shafts.
        - A climbing shop in town has <extra> bolts in its window.
      indirect:
        bolts: <other> leaves <below> anchor bolts at home, and <who> carries <gap> more bolts than that into a deep cave.
        per_shaft: To rig one shaft with rope, <who> needs <gap> fewer bolts than <other>, who needs <above>.
      sequels:
        - text: Rigging a shaft takes <who> <extra> minutes. How many minutes does <who> need to rig as many shafts as the bolts allow on this trip?
          answer: answer * extra
        - text: <who> rigs as many shafts as the bolts allow, and a guide rigs <extra> others. How many shafts do the two rig on this trip?
          answer: answer + extra
      larger: {bolts: 120..400, kept: 21..60, per_shaft: 7..16}
  glowworm_grotto_boats:
    topic: two-step
    variables: {hours: 2..6, boats: 2..4, seats: 3..6}
    steps: {tours: hours * boats}
    answer: tours * seats
    check: answer == sum(boats * seats for _ in range(hours))
    story:
      facts:
        - The Glowworm Grotto is open for <hours> hours today.
        - In each open hour today, <boats> tour boats enter the grotto.
        - Every boat entering the grotto today carries <seats> visitors.
      question: How many visitors enter the Glowworm Grotto by boat today?
      asides:
        - An ice cave in the mountains has <extra> visitors today.
        - On its very first day, the grotto had <extra> visitors.
        - A lake some miles away has <extra> boats for rent.
      indirect:
        hours: A museum is open for <above> hours today, and the Glowworm Grotto for <gap> fewer hours.
        seats: A river ferry carries <above> visitors, and every boat entering the grotto today carries <gap> fewer than that.
      sequels:
        - text: Of today's boat visitors to the grotto, <extra> are children. How many are not children?
          answer: answer - extra
        - text: Today <extra> other visitors enter the grotto on foot. How many visitors enter it today in all?
          answer: answer + extra
      larger: {hours: 7..12, boats: 5..12, seats: 11..24}
  cavern_squeeze_crawl:
    topic: two-step
    variables: {length: 12..60, times: 2..6, crawled: 2..8}
    names: {who: person, other: person}
    constraints: [length % times == 0, tunnel > 1, answer > 1]
    steps: {tunnel: length / times}
    answer: tunnel - crawled
    check: (answer + crawled) * times == length
    story:
      facts:
        - The main gallery of a cavern is <length> meters long.
        - The main gallery is <times> times as long as a tunnel called the Squeeze.
        - So far, <who> has crawled <crawled> meters into the Squeeze.
      question: How many more meters must <who> crawl to reach the far end of the Squeeze?
      asides:
        - <other> has crawled <extra> meters into a different tunnel.
        - Last year, <who> climbed down a shaft <extra> meters deep.
        - An underground pool in the cavern is <extra> meters wide.
      indirect:
        length: The main gallery of a cavern is <gap> meters longer than its entrance hall, which is <below> meters long.
        crawled: <other> has crawled <above> meters into another tunnel, and <who> has so far crawled <gap> meters less than that into the Squeeze.
      sequels:
        - text: Each meter takes <who> <extra> seconds. How many more seconds does <who> need to reach the far end of the Squeeze?
          answer: answer * extra
        - text: <who> crawls <extra> meters farther and stops. How many meters of the Squeeze still lie ahead of <who>?
          answer: answer - extra
      larger: {length: 300..1500, times: 7..15, crawled: 11..40}
  lava_flow_barn:
    topic: two-step
    variables: {distance: 30..80, covered: 6..24, speed: 2..8}
    constraints: [ahead > 1, ahead % speed == 0, answer > 1]
    steps: {ahead: distance - covered}
    answer: ahead / speed
    check: answer * speed + covered == distance
    story:
      facts:
        - An empty barn stands <distance> meters downhill from a volcano's vent.
        - By noon, lava has flowed <covered> meters from the vent toward the barn.
        - From noon on, the lava creeps <speed> meters toward the barn each hour.
      question: How many hours after noon does the lava reach the barn?
      asides:
        - On another volcano, lava creeps <extra> meters each hour.
        - An eruption a century ago lasted <extra> hours.
        - The steam over the vent rises <extra> meters into the air.
      indirect:
        covered: By noon, mud has slid <below> meters down another slope, and lava has flowed <gap> meters more than that from the vent toward the barn.
        distance: A tree stands <above> meters downhill from a volcano's vent, and an empty barn stands <gap> meters closer to the vent.
      sequels:
        - text: The lava reaches a fence <extra> hours later than it reaches the barn. How many hours after noon does it reach the fence?
          answer: answer + extra
        - text: A reporter arrives <extra> hours before the lava reaches the barn. How many hours after noon does the reporter arrive?
          answer: answer - extra
      larger: {distance: 500..2000, covered: 101..400, speed: 12..50}
  volcano_tremor_log:
    topic: two-step
    variables: {monday: 6..20, tuesday: 4..20, last_month: 8..25}
    constraints: [answer > 1]
    steps: {tremors: monday + tuesday}
    answer: tremors - last_month
    check: answer + last_month - tuesday == monday
    story:
      facts:
        - On Monday, instruments record <monday> tremors under Mount Cinder.
        - On Tuesday, the instruments record <tuesday> tremors under Mount Cinder.
        - In the whole of last month, Mount Cinder had <last_month> tremors.
      question: How many more tremors does Mount Cinder have on Monday and Tuesday together than in all of last month?
      asides:
        - On Monday, a volcano overseas has <extra> tremors.
        - In one month a decade ago, Mount Cinder had <extra> tremors.
        - A scientist's report describes <extra> tremors under the seabed.
      indirect:
        monday: On Monday, instruments record <below> tremors under Mount Ash and <gap> more than that under Mount Cinder.
        last_month: In the whole of last month, Mount Ash had <above> tremors, which is <gap> more than Mount Cinder had.
      sequels:
        - text: On Wednesday, Mount Cinder has <extra> tremors. How many more does it have from Monday through Wednesday than in all of last month?
          answer: answer + extra
        - text: Old records reveal <extra> more tremors under Mount Cinder last month. By how many do its Monday and Tuesday tremors together exceed last month's corrected count?
          answer: answer - extra
      larger: {monday: 101..300, tuesday: 80..300, last_month: 100..180}
  ashfall_roof_sweeping:
    topic: two-step
    variables: {length: 4..10, width: 3..7, per_sack: 2..6}
    names: {who: person, other: person}
    constraints: [area % per_sack == 0, answer > 1, width < length]
    steps: {area: length * width}
    answer: area / per_sack
    check: answer * per_sack == sum(width for _ in range(length))
    story:
      facts:
        - Volcanic ash covers <who>'s flat, rectangular roof, which is <length> meters long.
        - <who>'s roof is <width> meters wide.
        - The ash from every <per_sack> square meters of <who>'s roof fills one sack.
      question: How many sacks does the ash on <who>'s roof fill?
      asides:
        - <other> sweeps <extra> sacks of ash off a different roof.
        - After an eruption years ago, <who> filled <extra> sacks with ash.
        - The path to <who>'s door is <extra> meters long.
      indirect:
        length: A wall is <above> meters long, and <who>'s flat, rectangular roof, covered in volcanic ash, is <gap> meters shorter.
        width: <other>'s roof is <above> meters wide, and <who>'s roof is <gap> meters narrower.
      sequels:
        - text: <who> fills <extra> more sacks with ash from the yard. How many sacks do <who>'s roof and yard fill together?
          answer: answer + extra
        - text: Each full sack weighs <extra> kilograms. How many kilograms of ash come off <who>'s roof?
          answer: answer * extra
      larger: {length: 15..40, width: 11..24, per_sack: 4..12}
  sulfur_porter_baskets:
    topic: two-step
    variables: {front: 6..18, back: 6..18, climbs: 2..4}
    names: {who: person, other: person}
    steps: {load: front + back}
    answer: load * climbs
    check: answer == front * climbs + back * climbs
    story:
      facts:
        - On each climb out of a crater, <who> carries <front> kilograms of sulfur in a front basket.
        - On each climb, <who> carries <back> kilograms of sulfur in a back basket.
        - This month, <who> makes <climbs> climbs out of the crater with both baskets.
      question: How many kilograms of sulfur does <who> carry out of the crater this month?
      asides:
        - <other> carries <extra> kilograms of sulfur on each climb.
        - In one month last year, <who> made <extra> climbs.
        - A soap maker in the city uses <extra> kilograms of sulfur a year.
      indirect:
        front: On each climb out of a crater, <who>'s front basket holds <gap> kilograms more sulfur than <other>'s sack, which holds <below> kilograms.
        climbs: This month, <other> makes <above> climbs out of the crater, and <who> makes <gap> fewer, each with both baskets.
      sequels:
        - text: A buyer rejects <extra> kilograms of the sulfur <who> carries out this month and takes the rest. How many kilograms does the buyer take?
          answer: answer - extra
        - text: <who> is paid <extra> cents for each kilogram carried out this month. How many cents is that?
          answer: answer * extra
      larger: {front: 25..45, back: 25..45, climbs: 11..40}
  ore_cart_gold:
    topic: two-step
    variables: {carts: 3..7, tons: 2..4, grams: 2..5}
    constraints: [answer < 5000]
    steps: {ore: carts * tons}
    answer: ore * grams
    check: answer == sum(tons * grams for _ in range(carts))
    story:
      facts:
        - Today <carts> carts of ore roll out of the Lucky Star mine.
        - Each cart from the Lucky Star mine carries <tons> tons of ore.
        - Every ton of Lucky Star ore contains <grams> grams of gold.
      question: How many grams of gold are in today's ore from the Lucky Star mine?
      asides:
        - Today <extra> carts of ore roll out of the Old Crow mine.
        - A nugget found at the Lucky Star mine long ago weighed <extra> grams.
        - The mine owner's watch contains <extra> grams of gold.
      indirect:
        carts: Today <above> carts of ore roll out of the Old Crow mine, and <gap> fewer roll out of the Lucky Star mine.
        grams: Every ton of Old Crow ore contains <above> grams of gold, which is <gap> more than a ton of Lucky Star ore contains.
      sequels:
        - text: Refining today's Lucky Star ore loses <extra> grams of its gold and recovers the rest. How many grams are recovered?
          answer: answer - extra
        - text: All the gold in today's Lucky Star ore is made into rings of <extra> grams each. How many rings is that?
          answer: answer / extra
      larger: {carts: 20..90, tons: 3..9, grams: 4..9}
  sapphire_cutting_carats:
    topic: two-step
    variables: {polished: 6..25, sawn: 3..12, ground: 2..9}
    steps: {before_grinding: polished + ground}
    answer: before_grinding + sawn
    check: answer - sawn - ground == polished
    story:
      facts:
        - On Monday, a gem cutter saws <sawn> carats off a rough sapphire.
        - On Tuesday, the cutter grinds <ground> carats off the sapphire.
        - On Wednesday, the finished sapphire weighs <polished> carats.
      question: How many carats did the sapphire weigh before any sawing or grinding?
      asides:
        - A ruby in the cutter's safe weighs <extra> carats.
        - Last month, the cutter ground <extra> carats off a topaz.
        - An apprentice saws <extra> carats off a piece of quartz.
      indirect:
        polished: On Wednesday, the finished sapphire weighs <gap> carats more than an emerald of <below> carats.
        sawn: On Monday, a gem cutter saws <above> carats off a topaz and <gap> fewer carats than that off a rough sapphire.
      sequels:
        - text: The cutter bought the rough sapphire for <extra> dollars a carat. How many dollars did it cost?
          answer: answer * extra
        - text: A rough garnet weighs <extra> carats more than the sapphire did before any work. How many carats does the garnet weigh?
          answer: answer + extra
      larger: {polished: 101..300, sawn: 30..120, ground: 15..80}
  opal_brooch_settings:
    topic: two-step
    variables: {white: 6..30, black: 4..18, per_brooch: 2..7}
    names: {who: person, other: person}
    constraints: [opals % per_brooch == 0, answer > 1]
    steps: {opals: white + black}
    answer: opals / per_brooch
    check: answer * per_brooch - black == white
    story:
      facts:
        - A miner sends <who> a parcel containing <white> white opals.
        - The only other stones in <who>'s parcel are <black> black opals.
        - <who> sets all the parcel's opals in brooches, <per_brooch> opals to a brooch.
      question: How many brooches does <who> make from the parcel?
      asides:
        - <other> buys <extra> black opals from a different miner.
        - Last year, <who> made <extra> brooches with garnets.
        - A museum near the mine displays <extra> white opals.
      indirect:
        white: A miner sends <other> <below> white opals, and sends <who> a parcel containing <gap> more white opals than that.
        black: The only other stones in <who>'s parcel are black opals, <gap> fewer than the <above> that a museum owns.
      sequels:
        - text: <who> sells <extra> of the brooches made from the parcel. How many of those brooches are unsold?
          answer: answer - extra
        - text: Each brooch made from the parcel takes <who> <extra> hours. How many hours do they take in all?
          answer: answer * extra
      larger: {white: 101..300, black: 30..150, per_brooch: 6..14}
  geode_cracking_stall:
    topic: two-step
    variables: {geodes: 10..22, solid: 2..8, price: 2..7}
    names: {who: person, other: person}
    constraints: [hollow > 1, answer < 5000]
    steps: {hollow: geodes - solid}
    answer: hollow * price
    check: answer + solid * price == geodes * price
    story:
      facts:
        - At an old quarry, <who> digs up <geodes> round stones and cracks each one.
        - Exactly <solid> of <who>'s round stones have no crystals inside.
        - A dealer pays <who> <price> dollars for each stone with crystals inside.
      question: How many dollars does the dealer pay for <who>'s stones with crystals?
      asides:
        - At a different quarry, <other> digs up <extra> round stones.
        - Last year, <who> sold a fossil for <extra> dollars.
        - The dealer's shop sells rock hammers for <extra> dollars each.
      indirect:
        geodes: At an old quarry, <other> digs up <below> round stones, while <who> digs up <gap> more than that and cracks each one.
        price: For each stone with crystals inside, a dealer pays <other> <above> dollars, but pays <who> <gap> dollars less.
      sequels:
        - text: <who> spends <extra> dollars of the money for these stones on goggles. How many dollars of it are left?
          answer: answer - extra
        - text: The dealer also pays <who> <extra> dollars for an agate. How many dollars does <who> get for the stones and the agate together?
          answer: answer + extra
      larger: {geodes: 120..400, solid: 21..90, price: 8..15}
  lighthouse_island_steps:
    topic: two-step
    variables: {cliff: 12..40, tower: 15..45, climbed: 6..25}
    constraints: [answer > 1]
    steps: {steps_up: cliff + tower}
    answer: steps_up - climbed
    check: answer + climbed - tower == cliff
    story:
      facts:
        - On Puffin Island, <cliff> steps lead from the dock up to the lighthouse door.
        - From the lighthouse door, <tower> steps lead up to the lamp.
        - Starting at the dock, the keeper has climbed <climbed> steps so far.
      question: How many more steps must the keeper climb to reach the lamp?
      asides:
        - A bell tower on the mainland has <extra> steps.
        - Last summer, the keeper repainted <extra> of the steps.
        - A visitor on another island climbs <extra> steps to a chapel.
      indirect:
        tower: A church tower has <below> steps, and <gap> more steps than that lead from the lighthouse door up to the lamp.
        climbed: Starting at the dock, a painter has climbed <above> steps, and the keeper has so far climbed <gap> fewer.
      sequels:
        - text: Each step takes the keeper <extra> seconds. How many more seconds does the keeper need to reach the lamp?
          answer: answer * extra
        - text: The keeper climbs <extra> more steps and rests. How many steps still lie between the keeper and the lamp?
          answer: answer - extra
      larger: {cliff: 120..300, tower: 101..250, climbed: 60..200}
  castaway_coconut_days:
    topic: two-step
    variables: {palms: 3..8, per_palm: 3..9, daily: 2..4}
    constraints: [coconuts % daily == 0, answer > 1]
    steps: {coconuts: palms * per_palm}
    answer: coconuts / daily
    check: answer * daily == sum(per_palm for _ in range(palms))
    story:
      facts:
        - A castaway on a small island climbs <palms> coconut palms.
        - From each palm climbed, the castaway picks <per_palm> coconuts.
        - The castaway eats <daily> of the picked coconuts every day.
      question: How many days do the picked coconuts last?
      asides:
        - On an island out of reach, <extra> coconut palms grow.
        - Before reaching the island, the castaway drifted for <extra> days.
        - Far out at sea, <extra> coconuts float past the island.
      indirect:
        palms: A castaway on a small island climbs <gap> fewer coconut palms than the <above> that grow on a distant shore.
        per_palm: From each palm climbed, the castaway picks <gap> fewer coconuts than the <above> that hang on an unreachable palm.
      sequels:
        - text: When the picked coconuts run out, the castaway lives on fish for <extra> days. How many days do the coconuts and the fish last together?
          answer: answer + extra
        - text: A ship arrives <extra> days before the picked coconuts would run out. For how many days has the castaway been eating them?
          answer: answer - extra
      larger: {palms: 12..40, per_palm: 10..25, daily: 3..8}
  atoll_village_census:
    topic: two-step
    variables: {north: 12..40, fewer: 2..10}
    constraints: [south > 1]
    steps: {south: north - fewer}
    answer: south + north
    check: answer + fewer == 2 * north
    story:
      facts:
        - Everyone on Tern Atoll lives in either North Village or South Village.
        - This year's census finds <north> people in North Village.
        - This year, South Village has <fewer> fewer people than North Village.
      question: How many people live on Tern Atoll this year?
      asides:
        - A neighboring atoll is home to <extra> people.
        - A century ago, North Village had <extra> people.
        - The census office on the mainland employs <extra> people.
      indirect:
        north: This year's census finds <below> people on distant Crab Island and <gap> more people than that in North Village.
        fewer: Last year South Village had <above> fewer people than North Village, and this year it is still the smaller village, but the difference has shrunk by <gap>.
      sequels:
        - text: This year, a supply boat brings <extra> kilograms of rice for each person on Tern Atoll. How many kilograms does it bring?
          answer: answer * extra
        - text: Exactly <extra> of this year's people on Tern Atoll were born elsewhere. How many were born on the atoll?
          answer: answer - extra
      larger: {north: 200..900, fewer: 30..150}
  tidal_causeway_window:
    topic: two-step
    variables: {open: 40..90, walk: 6..18}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {walking: walk * 2}
    answer: open - walking
    check: answer + walk + walk == open
    story:
      facts:
        - Today the tide leaves the causeway to Abbey Island dry for <open> minutes.
        - <who> needs <walk> minutes to cross the causeway in either direction.
        - <who> must cross to the island and back while the causeway is dry.
      question: How many minutes at most can <who> spend on Abbey Island today?
      asides:
        - <other> needs <extra> minutes to cycle across the causeway.
        - One stormy day last month, the causeway was dry for <extra> minutes.
        - A boat trip around a different island takes <extra> minutes.
      indirect:
        open: Yesterday the tide left the causeway to Abbey Island dry for <below> minutes, and today it does so for <gap> minutes longer.
        walk: <other> needs <above> minutes to cross the causeway, and <who> needs <gap> fewer minutes in either direction.
      sequels:
        - text: <who> stays on the island as long as possible and spends <extra> minutes of the stay in the abbey. How many minutes of the stay are spent outside it?
          answer: answer - extra
        - text: <who> stays on the island as long as possible and divides the stay equally among <extra> sights. How many minutes does each sight get?
          answer: answer / extra
      larger: {open: 150..360, walk: 25..60}
  avalanche_probe_lines:
    topic: two-step
    variables: {rescuers: 12..48, per_line: 3..8, dogs: 2..4}
    constraints: [rescuers % per_line == 0, lines > 1]
    steps: {lines: rescuers / per_line}
    answer: lines * dogs
    check: answer * per_line == rescuers * dogs
    story:
      facts:
        - Today's avalanche drill on Eagle Slope involves <rescuers> rescuers.
        - All the rescuers on Eagle Slope form search lines of <per_line> people each.
        - Each search line on Eagle Slope is given <dogs> dogs.
      question: How many dogs work with the search lines on Eagle Slope today?
      asides:
        - A drill in the next valley involves <extra> rescuers.
        - Last winter's drill on Eagle Slope used <extra> dogs.
        - A kennel in town is raising <extra> young dogs.
      indirect:
        rescuers: Today's avalanche drill on Eagle Slope involves <gap> more rescuers than last year's, which involved <below>.
        per_line: Search lines on Bear Slope have <above> people each, and all the rescuers on Eagle Slope form lines with <gap> fewer people each.
      sequels:
        - text: Each dog working on Eagle Slope today earns <extra> biscuits. How many biscuits is that in all?
          answer: answer * extra
        - text: At noon, <extra> of the dogs working on Eagle Slope go home. How many stay?
          answer: answer - extra
      larger: {rescuers: 60..240, per_line: 10..20, dogs: 2..5}
  coast_guard_winch:
    topic: two-step
    variables: {crew: 6..20, passengers: 4..25, lifted: 3..15}
    constraints: [answer > 1]
    steps: {aboard: crew + passengers}
    answer: aboard - lifted
    check: answer + lifted - passengers == crew
    story:
      facts:
        - When a ship runs aground, <crew> crew members are on board.
        - The ship is carrying <passengers> passengers when it runs aground.
        - By sunset, a coast guard helicopter has winched <lifted> people off the grounded ship.
      question: How many people are still on the grounded ship at sunset?
      asides:
        - A trawler passing far offshore has <extra> crew members.
        - Last year, the helicopter winched <extra> people off a cliff.
        - On the beach, <extra> people watch the rescue.
      indirect:
        crew: When a ship runs aground, it has <gap> more crew members on board than a distant tanker, which has <below>.
        lifted: A coast guard helicopter saved <above> people last year, and by sunset it has winched <gap> fewer than that off the grounded ship.
      sequels:
        - text: After sunset, a lifeboat takes <extra> more people off the grounded ship. How many are on board after that?
          answer: answer - extra
        - text: After sunset, everyone still on the grounded ship leaves in rafts of <extra> people each. How many rafts are used?
          answer: answer / extra
      larger: {crew: 40..120, passengers: 101..400, lifted: 30..99}
  fire_hose_reach:
    topic: two-step
    variables: {hoses: 2..6, length: 5..15, distance: 40..95}
    constraints: [answer > 1]
    steps: {reach: hoses * length}
    answer: distance - reach
    check: answer + sum(length for _ in range(hoses)) == distance
    story:
      facts:
        - A burning haystack is <distance> meters from the nearest pond.
        - Firefighters join <hoses> hoses in a straight line from the pond toward the haystack.
        - Each of the joined hoses is <length> meters long.
      question: How many meters short of the haystack does the line of hoses end?
      asides:
        - A fire station in another town stores <extra> hoses.
        - At a fire last month, sparks flew <extra> meters through the air.
        - The pond is <extra> meters wide.
      indirect:
        distance: A barn is <below> meters from a pond, and a burning haystack is <gap> meters farther from the pond than that.
        length: A garden hose is <above> meters long, and each of the firefighters' joined hoses is <gap> meters shorter.
      sequels:
        - text: The firefighters add one more hose, <extra> meters long, to the line. How many meters short of the haystack does it end now?
          answer: answer - extra
        - text: Heat forces the firefighters to pull the end of the line back <extra> meters. How many meters from the haystack is it now?
          answer: answer + extra
      larger: {hoses: 7..20, length: 20..30, distance: 400..900}
  map_scale_lakes:
    topic: two-step
    variables: {first: 2..9, second: 2..9, scale: 2..6}
    names: {who: person, other: person}
    steps: {on_map: first + second}
    answer: on_map * scale
    check: answer == first * scale + second * scale
    story:
      facts:
        - On <who>'s map, the trail from Ashby to a lake is <first> centimeters long.
        - On <who>'s map, the trail from the lake to Birchton is <second> centimeters long.
        - Each centimeter on <who>'s map stands for <scale> kilometers.
      question: How many kilometers long is the real trail from Ashby to Birchton by way of the lake?
      asides:
        - On <other>'s map, each centimeter stands for <extra> kilometers.
        - Last summer, <who> hiked <extra> kilometers along the coast.
        - The title printed on <who>'s map is <extra> centimeters wide.
      indirect:
        first: On <who>'s map, a railroad is <above> centimeters long, and the trail from Ashby to a lake is <gap> centimeters shorter.
        scale: Each centimeter stands for <above> kilometers on <other>'s map, and for <gap> fewer kilometers on <who>'s map.
      sequels:
        - text: <who> hikes the first <extra> kilometers of the trail from Ashby to Birchton by way of the lake. How many kilometers remain?
          answer: answer - extra
        - text: <who> hikes the whole trail from Ashby to Birchton by way of the lake at <extra> kilometers a day. How many days does it take?
          answer: answer / extra
      larger: {first: 11..30, second: 11..30, scale: 7..20}
  hill_color_bands:
    topic: two-step
    variables: {summit: 40..95, base: 10..35, interval: 2..10}
    constraints: [rise > 1, rise % interval == 0, answer > 1]
    steps: {rise: summit - base}
    answer: rise / interval
    check: answer * interval + base == summit
    story:
      facts:
        - The top of Beacon Hill is <summit> meters above sea level.
        - The foot of Beacon Hill is <base> meters above sea level.
        - A mapmaker divides Beacon Hill, from foot to top, into color bands of <interval> meters of height each.
      question: How many color bands does Beacon Hill get on the map?
      asides:
        - The top of Crow Hill is <extra> meters above sea level.
        - An older map showed a different hill in <extra> color bands.
        - An oak near the mapmaker's office is <extra> meters tall.
      indirect:
        base: A village lies <below> meters above sea level, and the foot of Beacon Hill is <gap> meters higher.
        summit: A castle stands <above> meters above sea level, which is <gap> meters higher than the top of Beacon Hill.
      sequels:
        - text: Coloring each band of Beacon Hill takes the mapmaker <extra> minutes. How many minutes do they all take?
          answer: answer * extra
        - text: The mapmaker has colored <extra> of Beacon Hill's bands so far. How many of its bands are still uncolored?
          answer: answer - extra
      larger: {summit: 600..2400, base: 100..500, interval: 20..50}
  boundary_stake_handout:
    topic: two-step
    variables: {stakes: 12..48, surveyors: 2..6, own: 2..9}
    names: {who: person, other: person}
    constraints: [stakes % surveyors == 0, share > 1]
    steps: {share: stakes / surveyors}
    answer: share + own
    check: (answer - own) * surveyors == stakes
    story:
      facts:
        - This morning, a survey office hands out <stakes> boundary stakes.
        - The stakes handed out are shared equally among <surveyors> surveyors, including <who>.
        - Before the handout, <who> already has <own> stakes.
      question: How many stakes does <who> have just after the handout?
      asides:
        - <other>, who works for a different office, has <extra> stakes.
        - Last month, <who> drove <extra> stakes around a meadow.
        - An office in the next county employs <extra> surveyors.
      indirect:
        stakes: A survey office handed out <below> boundary stakes one day last year, and this morning it hands out <gap> more than that.
        own: Before the handout, <who> already has some stakes, <gap> fewer than the <above> stakes lying in a farmer's shed.
      sequels:
        - text: After the handout, <who> drives <extra> stakes into the ground. How many unused stakes does <who> still have?
          answer: answer - extra
        - text: Just after the handout, <who> ties <extra> ribbons to every stake that <who> has. How many ribbons does that take?
          answer: answer * extra
      larger: {stakes: 120..600, surveyors: 7..12, own: 11..40}
  tide_pool_starfish:
    topic: three-step
    variables: {pools: 2..6, each: 2..7, on_rocks: 6..15, washed: 2..9}
    constraints: [answer > 1]
    steps: {in_pools: pools * each, found: in_pools + on_rocks}
    answer: found - washed
    check: answer + washed - on_rocks == sum(each for _ in range(pools))
    story:
      facts:
        - Limpet Beach has <pools> tide pools.
        - In the morning, each pool on Limpet Beach holds <each> starfish.
        - In the morning, the only other starfish on Limpet Beach are <on_rocks> on the sand.
        - In the afternoon, the tide carries <washed> starfish away from Limpet Beach.
      question: How many starfish are on Limpet Beach after the afternoon tide?
      asides:
        - A beach across the bay has <extra> tide pools.
        - One day last year, a class counted <extra> starfish on Limpet Beach.
        - An aquarium in town keeps <extra> starfish.
      indirect:
        pools: Mussel Beach has <above> tide pools, and Limpet Beach has <gap> fewer.
        on_rocks: In the morning, the only starfish outside the pools of Limpet Beach are on its sand, <gap> more than the <below> on a faraway pier.
      sequels:
        - text: At night, waves bring <extra> more starfish to Limpet Beach. How many starfish are there after that?
          answer: answer + extra
        - text: In the evening, gulls carry off <extra> starfish from Limpet Beach. How many starfish remain there?
          answer: answer - extra
      larger: {pools: 11..25, each: 8..20, on_rocks: 40..150, washed: 21..90}
  metal_detector_coins:
    topic: three-step
    variables: {by_pier: 6..16, by_dunes: 4..15, rusty: 2..8, price: 2..5}
    names: {who: person, other: person}
    constraints: [good > 1]
    steps: {found: by_pier + by_dunes, good: found - rusty}
    answer: good * price
    check: answer + rusty * price == (by_pier + by_dunes) * price
    story:
      facts:
        - With a metal detector, <who> finds <by_pier> old coins under a pier.
        - <who> digs up <by_dunes> old coins at the top of the beach.
        - <who> throws away <rusty> of the found coins because they are corroded.
        - A collector buys all of <who>'s remaining finds at <price> dollars a coin.
      question: How many dollars does the collector pay <who> for the coins?
      asides:
        - <other> finds <extra> old coins on a different beach.
        - Years ago, <who> sold a buckle for <extra> dollars.
        - A seaside museum displays <extra> old coins.
      indirect:
        by_pier: With a metal detector, <who> finds <gap> more old coins under a pier than the <below> that <other> found last year.
        rusty: <who> throws away the found coins that are corroded, <gap> fewer than the <above> that <other> threw away last year.
      sequels:
        - text: <who> spends <extra> dollars of the collector's payment on batteries. How many dollars of the payment are left?
          answer: answer - extra
        - text: The collector also pays <who> <extra> dollars for a spoon. How many dollars does <who> get for the coins and the spoon?
          answer: answer + extra
      larger: {by_pier: 60..200, by_dunes: 50..200, rusty: 15..60, price: 3..9}
  dive_belt_weights:
    topic: three-step
    variables: {large: 2..5, heavy: 4..7, small: 2..6, light: 2..3}
    names: {who: person, other: person}
    steps: {large_pounds: large * heavy, small_pounds: small * light}
    answer: large_pounds + small_pounds
    check: answer - sum(light for _ in range(small)) == sum(heavy for _ in range(large))
    story:
      facts:
        - <who> packs <large> lead blocks in a crate for a dive trip.
        - Each lead block weighs <heavy> pounds.
        - <who> packs <small> ankle weights in the crate for the dive trip.
        - Each ankle weight weighs <light> pounds.
      question: How many pounds do the lead blocks and ankle weights in <who>'s crate weigh together?
      asides:
        - <other> packs <extra> lead blocks in a different crate.
        - On a trip last year, <who> carried <extra> pounds of camera gear.
        - The dive boat's anchor weighs <extra> pounds.
      indirect:
        large: For a dive trip, <other> packs <above> lead blocks in a bag, and <who> packs <gap> fewer than that in a crate.
        small: The dive shop has <above> ankle weights on its shelf, and <who> packs <gap> fewer ankle weights than that in the crate.
      sequels:
        - text: <who>'s crate holds nothing else and weighs <extra> pounds when empty. How many pounds does the packed crate weigh?
          answer: answer + extra
        - text: An airline charges <extra> dollars a pound for the lead blocks and ankle weights in <who>'s crate. How many dollars is the charge?
          answer: answer * extra
      larger: {large: 11..30, heavy: 5..9, small: 12..40, light: 2..4}
  glass_boat_sightings:
    topic: three-step
    variables: {rays: 6..15, more: 2..9, times: 2..4, young: 3..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {angelfish: rays + more, parrotfish: angelfish * times}
    answer: parrotfish - young
    check: answer + young == rays * times + more * times
    story:
      facts:
        - From a glass-bottomed boat, <who> sees <rays> rays on a reef.
        - <who> sees <more> more angelfish than rays.
        - <who> sees <times> times as many parrotfish as angelfish.
        - Exactly <young> of the parrotfish <who> sees are young, and the others are adults.
      question: How many adult parrotfish does <who> see from the boat?
      asides:
        - <other> sees <extra> parrotfish on a different reef.
        - On a vacation years ago, <who> saw <extra> rays.
        - A poster at the harbor shows <extra> angelfish.
      indirect:
        rays: From a glass-bottomed boat, <who> sees <gap> more rays on a reef than the <below> that live in an aquarium.
        young: The parrotfish <who> sees are all adults except for some young ones, <gap> fewer than the <above> young ones in an aquarium.
      sequels:
        - text: Exactly <extra> of the adult parrotfish <who> sees are asleep. How many of them are awake?
          answer: answer - extra
        - text: <who> takes <extra> pictures of each adult parrotfish seen from the boat. How many pictures is that?
          answer: answer * extra
      larger: {rays: 30..90, more: 12..60, times: 5..12, young: 101..200}
  narrowboat_mooring_bill:
    topic: three-step
    variables: {nights: 2..7, rate: 4..9, water: 3..9, paid: 50..80}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {mooring: nights * rate, bill: mooring + water}
    answer: paid - bill
    check: answer + water + sum(rate for _ in range(nights)) == paid
    story:
      facts:
        - <who> moors a narrowboat in a canal basin for <nights> nights.
        - The basin charges <who> <rate> dollars for each night.
        - The basin adds <water> dollars to <who>'s bill for drinking water.
        - <who> hands over <paid> dollars to settle the basin's bill.
      question: How many dollars does <who> get back in change?
      asides:
        - <other> moors a barge on the river for <extra> nights.
        - Years ago, the basin charged <extra> dollars a night.
        - A book of canal maps costs <extra> dollars in the village.
      indirect:
        nights: <other> moors a barge for <above> nights, and <who> moors a narrowboat in a canal basin for <gap> fewer nights.
        water: For drinking water, the basin adds <above> dollars to <other>'s bill and <gap> dollars less than that to <who>'s.
      sequels:
        - text: <who> spends <extra> dollars of the change on coal. How many dollars of the change are left?
          answer: answer - extra
        - text: <who> shares the change equally among <extra> lock keepers. How many dollars does each get?
          answer: answer / extra
      larger: {nights: 11..30, rate: 12..30, water: 11..40, paid: 700..1000}
  river_tributary_flow:
    topic: three-step
    variables: {source: 10..30, brook: 6..15, creek: 3..15, drawn: 2..12}
    constraints: [answer > 1]
    steps: {after_brook: source + brook, after_creek: after_brook + creek}
    answer: after_creek - drawn
    check: answer + drawn - creek - brook == source
    story:
      facts:
        - At its source, the Alder River carries <source> liters of water per second.
        - In the hills, a brook adds <brook> liters per second to the Alder.
        - In the forest, a creek adds <creek> liters per second to the Alder.
        - Near the river's mouth, a canal draws <drawn> liters per second out of the Alder.
      question: With no other gains or losses, how many liters per second does the Alder carry at its mouth?
      asides:
        - A stream in another valley carries <extra> liters per second.
        - In a drought long ago, the Alder's source gave <extra> liters per second.
        - A fountain in a distant city spouts <extra> liters per second.
      indirect:
        brook: In the hills, a spring adds <below> liters per second to a different river, and a brook adds <gap> more than that to the Alder.
        drawn: A factory draws <above> liters per second from a distant lake, and near the river's mouth a canal draws <gap> fewer than that out of the Alder.
      sequels:
        - text: Nothing else feeds or drains the Alder. How many liters flow out of its mouth in <extra> seconds?
          answer: answer * extra
        - text: Nothing else feeds or drains the Alder, and its mouth splits into <extra> equal channels. How many liters per second does each carry?
          answer: answer / extra
      larger: {source: 200..900, brook: 60..300, creek: 50..300, drawn: 40..190}
  waterwheel_bucket_turns:
    topic: three-step
    variables: {buckets: 3..6, liters: 2..4, turns: 2..5, spilled: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {per_turn: buckets * liters, lifted: per_turn * turns}
    answer: lifted - spilled
    check: answer + spilled == sum(buckets * liters for _ in range(turns))
    story:
      facts:
        - A wooden wheel on a riverbank has <buckets> scoops.
        - In every turn of the wooden wheel, each scoop lifts <liters> liters of water.
        - To water a rice field, <who> gives the wooden wheel <turns> turns.
        - Of the water <who> lifts, <spilled> liters spill and all the rest reaches the field.
      question: How many liters of water reach the rice field?
      asides:
        - An iron wheel in the next village has <extra> scoops.
        - Last week, <who> carried <extra> liters of water to some goats.
        - <other> pours <extra> liters of water on a bean patch.
      indirect:
        buckets: An iron wheel in a museum has <above> scoops, and a wooden wheel on a riverbank has <gap> fewer.
        turns: To water a rice field, <who> gives the wooden wheel <gap> fewer turns than the <above> turns it made on a day last year.
      sequels:
        - text: Afterward, <who> carries <extra> more liters to the rice field in a pail. How many liters reach the field in all?
          answer: answer + extra
        - text: Of the water that reaches the rice field, <extra> liters drain away. How many liters stay in the field?
          answer: answer - extra
      larger: {buckets: 12..24, liters: 5..9, turns: 6..20, spilled: 40..200}
  desert_race_stages:
    topic: three-step
    variables: {route: 60..120, gravel: 10..25, dunes: 6..20, days: 2..5}
    names: {who: person, other: person}
    constraints: [after_gravel > 1, after_dunes > 1, after_dunes % days == 0, answer > 1]
    steps: {after_gravel: route - gravel, after_dunes: after_gravel - dunes}
    answer: after_dunes / days
    check: answer * days + dunes + gravel == route
    story:
      facts:
        - <who> is running a desert race that is <route> kilometers long.
        - On Monday, the first day, <who> covers <gravel> kilometers of gravel plain.
        - On Tuesday, <who> covers <dunes> kilometers of dunes.
        - After Tuesday, <who> splits the remaining distance equally over <days> days.
      question: How many kilometers does <who> cover on each of the days after Tuesday?
      asides:
        - On Monday, <other> covers <extra> kilometers in a different race.
        - In training last month, <who> ran <extra> kilometers on sand.
        - A dry riverbed far from the course is <extra> kilometers long.
      indirect:
        gravel: On Monday, the first day, <other> covers <below> kilometers of gravel plain, and <who> covers <gap> kilometers more.
        dunes: On Tuesday, <who> covers <gap> fewer kilometers of dunes than <other>, who covers <above>.
      sequels:
        - text: By noon on Wednesday, <who> has covered <extra> kilometers of that day's share. How many kilometers are left for that day?
          answer: answer - extra
        - text: On Wednesday, <who> takes <extra> sips of water for each kilometer covered. How many sips is that?
          answer: answer * extra
      larger: {route: 900..2500, gravel: 120..400, dunes: 101..300, days: 4..9}
  nomad_goatskin_water:
    topic: three-step
    variables: {skins: 3..8, liters: 4..9, drum: 6..20, daily: 3..8}
    constraints: [supply % daily == 0, answer > 1]
    steps: {carried: skins * liters, supply: carried + drum}
    answer: supply / daily
    check: answer * daily - drum == sum(liters for _ in range(skins))
    story:
      facts:
        - A nomad family sets out across the sands with <skins> full goatskins.
        - Each of the family's goatskins holds <liters> liters of water.
        - The family's only other water is <drum> liters in a drum.
        - The family uses <daily> liters of water a day on this journey.
      question: How many days does the family's water last on this journey?
      asides:
        - A lone trader on another route carries <extra> goatskins.
        - A journey the family made last year took <extra> days.
        - A well in a faraway town yields <extra> liters an hour.
      indirect:
        drum: The family's only other water is in a drum, which holds <gap> liters more than a stranger's jar of <below> liters.
        skins: A trader owns <above> goatskins, and a nomad family sets out across the sands with <gap> fewer full goatskins than that.
      sequels:
        - text: The family reaches an oasis <extra> days before its water would run out. How many days has it traveled?
          answer: answer - extra
        - text: The family walks <extra> miles on each day that its water lasts. How many miles is that?
          answer: answer * extra
      larger: {skins: 12..40, liters: 12..25, drum: 101..300, daily: 15..40}
  icebreaker_fuel_drums:
    topic: three-step
    variables: {stock: 6..25, sleds: 2..6, per_sled: 3..8, burned: 4..20}
    constraints: [answer > 1]
    steps: {hauled: sleds * per_sled, total: stock + hauled}
    answer: total - burned
    check: answer + burned - stock == sum(per_sled for _ in range(sleds))
    story:
      facts:
        - In December, Glacier Camp has <stock> full drums of fuel.
        - In January, <sleds> sleds bring fuel from an icebreaker to Glacier Camp.
        - Each January sled brings <per_sled> full drums.
        - In February, Glacier Camp uses <burned> drums of fuel, its first use since December.
      question: How many full drums does Glacier Camp have at the end of February?
      asides:
        - A camp near the South Pole has <extra> full drums of fuel.
        - Years ago, Glacier Camp used <extra> drums in a blizzard.
        - The icebreaker keeps <extra> drums on deck for its own helicopter.
      indirect:
        stock: In December, Ridge Camp has <below> full drums of fuel, and Glacier Camp has <gap> more than that.
        sleds: In January, <above> sleds bring fuel from an icebreaker to Ridge Camp, and <gap> fewer sleds bring fuel to Glacier Camp.
      sequels:
        - text: In March, Glacier Camp uses <extra> more drums. How many full drums does it have after that?
          answer: answer - extra
        - text: In March, a plane drops <extra> full drums at Glacier Camp. How many full drums does it have after that?
          answer: answer + extra
      larger: {stock: 101..400, sleds: 11..25, per_sled: 9..20, burned: 80..190}
  blizzard_route_flags:
    topic: three-step
    variables: {route: 24..60, spacing: 3..8, spare: 2..9, cost: 2..5}
    names: {who: person, other: person}
    constraints: [route % spacing == 0, needed > 1]
    steps: {needed: route / spacing, flags: needed + spare}
    answer: flags * cost
    check: answer * spacing == (route + spare * spacing) * cost
    story:
      facts:
        - At a polar station, the path to the weather hut is <route> meters long.
        - <who> orders one marker flag for every <spacing> meters of the weather hut's path.
        - <who> adds <spare> spare flags to the order.
        - Each flag in <who>'s order costs <cost> dollars.
      question: How many dollars does <who>'s order of flags cost?
      asides:
        - At another station, <other> orders <extra> marker flags.
        - Last year, <who> paid <extra> dollars for snow goggles.
        - The station's garage is <extra> meters long.
      indirect:
        route: At a polar station, the path to the weather hut is <gap> meters longer than the <below>-meter path to the garage.
        spare: <other> keeps <above> spare flags at another station, and <who> adds <gap> fewer spare flags than that to the order.
      sequels:
        - text: Shipping adds <extra> dollars to <who>'s order. How many dollars does the order cost with shipping?
          answer: answer + extra
        - text: The supplier takes <extra> dollars off <who>'s order. How many dollars does it cost now?
          answer: answer - extra
      larger: {route: 400..2000, spacing: 10..25, spare: 11..40, cost: 3..12}
  antarctic_meteorite_hunt:
    topic: three-step
    variables: {first: 6..20, second: 4..20, ordinary: 2..8, labs: 2..6}
    constraints: [meteorites > 1, meteorites % labs == 0, answer > 1]
    steps: {stones: first + second, meteorites: stones - ordinary}
    answer: meteorites / labs
    check: answer * labs + ordinary == first + second
    story:
      facts:
        - In November, a polar team collects <first> dark stones from the ice.
        - In December, the team collects <second> dark stones from the ice.
        - Tests show that all but <ordinary> of the team's November and December stones are meteorites.
        - The team's November and December meteorites are shared equally among <labs> universities.
      question: How many of the team's November and December meteorites does each university get?
      asides:
        - A geologist from another station collects <extra> dark stones.
        - Years ago, a pilot found <extra> meteorites near the coast.
        - A museum overseas owns <extra> meteorites from a desert.
      indirect:
        first: In November, a polar team collects <gap> more dark stones from the ice than a rival group, which collects <below>.
        second: In December, a rival group collects <above> dark stones from the ice, and the team collects <gap> fewer.
      sequels:
        - text: One of the universities already owned <extra> meteorites. How many does it own after getting its share?
          answer: answer + extra
        - text: One university cuts each meteorite in its share into <extra> slices. How many slices does it get?
          answer: answer * extra
      larger: {first: 60..200, second: 50..200, ordinary: 15..70, labs: 7..14}
  scroll_cave_alcoves:
    topic: three-step
    variables: {alcoves: 2..5, jars: 3..6, broken: 2..5, scrolls: 2..5}
    constraints: [whole > 1]
    steps: {found: alcoves * jars, whole: found - broken}
    answer: whole * scrolls
    check: answer + broken * scrolls == sum(jars * scrolls for _ in range(alcoves))
    story:
      facts:
        - Explorers discover <alcoves> alcoves in Shepherd Cave.
        - Each alcove in Shepherd Cave contains <jars> clay jars.
        - Exactly <broken> of the jars in Shepherd Cave are empty.
        - Every jar in Shepherd Cave that is not empty holds <scrolls> scrolls.
      question: How many scrolls do the jars in Shepherd Cave hold?
      asides:
        - A cave across the ravine contains <extra> clay jars.
        - A century ago, <extra> scrolls were found in a ruined tower.
        - The explorers' museum owns <extra> scrolls from another country.
      indirect:
        alcoves: Explorers discover <above> alcoves in Raven Cave and <gap> fewer than that in Shepherd Cave.
        broken: Raven Cave has <above> empty jars, which is <gap> more than the number of empty jars in Shepherd Cave.
      sequels:
        - text: Exactly <extra> of the scrolls from Shepherd Cave are too faded to read. How many can be read?
          answer: answer - extra
        - text: The scrolls from Shepherd Cave are shared equally among <extra> translators. How many does each get?
          answer: answer / extra
      larger: {alcoves: 11..20, jars: 8..15, broken: 12..40, scrolls: 3..9}
  sinkhole_ladder_descent:
    topic: three-step
    variables: {rope: 10..30, ladders: 2..6, length: 3..8, slope: 2..12}
    names: {who: person, other: person}
    steps: {by_ladder: ladders * length, to_ledge: rope + by_ladder}
    answer: to_ledge + slope
    check: answer - slope - rope == sum(length for _ in range(ladders))
    story:
      facts:
        - From the surface, <who> drops <rope> meters into a sinkhole on a rope.
        - From the end of the rope, <who> climbs down <ladders> ladders.
        - Each ladder takes <who> <length> meters deeper.
        - An underground lake lies <slope> meters below the foot of <who>'s last ladder.
      question: How many meters below the surface is the underground lake?
      asides:
        - In a different sinkhole, <other> climbs down <extra> ladders.
        - Last year, <who> explored a pit <extra> meters deep.
        - The mouth of the sinkhole is <extra> meters wide.
      indirect:
        rope: A well is <below> meters deep, and from the surface <who> drops <gap> meters more than that into a sinkhole on a rope.
        ladders: <other> climbs down <above> ladders in a mine, and from the end of the rope <who> climbs down <gap> fewer ladders than that.
      sequels:
        - text: <who> dives <extra> meters down into the underground lake. How many meters below the ground's surface is <who> at that point?
          answer: answer + extra
        - text: From the underground lake, <who> climbs <extra> meters back up. How many meters below the surface is <who> at that point?
          answer: answer - extra
      larger: {rope: 60..200, ladders: 7..15, length: 9..20, slope: 25..90}
  eruption_shelter_cots:
    topic: three-step
    variables: {families: 4..9, size: 3..6, singles: 6..15, ready: 8..20}
    constraints: [answer > 1]
    steps: {in_families: families * size, people: in_families + singles}
    answer: people - ready
    check: answer + ready - singles == sum(size for _ in range(families))
    story:
      facts:
        - When a volcano rumbles, <families> families flee to the Eastside shelter.
        - Each family at the Eastside shelter has <size> members.
        - Besides the families, <singles> farmhands flee to the Eastside shelter.
        - The Eastside shelter has only <ready> cots.
      question: How many more cots does the Eastside shelter need for everyone who flees there to have one?
      asides:
        - A shelter on the coast takes in <extra> families.
        - In an eruption decades ago, <extra> people fled by boat.
        - A camping store in the capital has <extra> cots for sale.
      indirect:
        singles: Besides the families, some farmhands flee to the Eastside shelter, <gap> more than the <below> who flee to the Westside shelter.
        ready: The Westside shelter has <above> cots, and the Eastside shelter has <gap> fewer.
      sequels:
        - text: Later, <extra> hikers flee to the Eastside shelter too. How many cots is it short of now, if everyone who fled there needs one?
          answer: answer + extra
        - text: The Eastside shelter rents the cots it lacks to give one to everyone who fled there, at <extra> dollars a cot. How many dollars does that cost?
          answer: answer * extra
      larger: {families: 30..90, size: 4..7, singles: 40..150, ready: 101..150}
  obsidian_arrowhead_trade:
    topic: three-step
    variables: {lumps: 3..7, each: 3..8, bundle: 2..6, furs: 2..5}
    constraints: [heads % bundle == 0, bundles > 1]
    steps: {heads: lumps * each, bundles: heads / bundle}
    answer: bundles * furs
    check: answer * bundle == lumps * each * furs
    story:
      facts:
        - A toolmaker carries <lumps> lumps of obsidian down from a volcano.
        - The toolmaker chips <each> arrowheads from each lump carried down.
        - All the new arrowheads are tied in bundles of <bundle>.
        - The toolmaker trades each new bundle for <furs> furs.
      question: How many furs does the toolmaker get for the new bundles?
      asides:
        - A hunter from another tribe owns <extra> arrowheads.
        - Last winter, the toolmaker traded a knife for <extra> furs.
        - High on the volcano, <extra> lumps of obsidian lie untouched.
      indirect:
        lumps: A toolmaker carries <gap> fewer lumps of obsidian down from a volcano than the <above> lying in a trader's hut.
        furs: A stone ax is worth <above> furs, and the toolmaker trades each new bundle for <gap> fewer furs than that.
      sequels:
        - text: The toolmaker sews <extra> of the furs from the new bundles into a blanket. How many of those furs are left?
          answer: answer - extra
        - text: In the same trade, the toolmaker gets <extra> more furs for a spear. How many furs does the trade bring in all?
          answer: answer + extra
      larger: {lumps: 12..40, each: 9..20, bundle: 5..12, furs: 3..8}
  gold_panning_flakes:
    topic: three-step
    variables: {morning: 6..20, afternoon: 4..20, per_vial: 3..6, price: 3..9}
    names: {who: person, other: person}
    constraints: [flakes % per_vial == 0, vials > 1]
    steps: {flakes: morning + afternoon, vials: flakes / per_vial}
    answer: vials * price
    check: answer * per_vial == (morning + afternoon) * price
    story:
      facts:
        - This morning, <who> pans <morning> flakes of gold from a creek.
        - This afternoon, <who> pans <afternoon> flakes of gold.
        - <who> puts all of today's flakes in vials, <per_vial> flakes to a vial.
        - Tourists buy all of <who>'s vials for <price> dollars each.
      question: How many dollars does <who> get for today's gold?
      asides:
        - On a distant river, <other> pans <extra> flakes of gold as a keepsake.
        - One day last summer, <who> panned <extra> flakes.
        - A new gold pan costs <extra> dollars at the trading post.
      indirect:
        morning: Last week <other> panned <below> flakes of gold from a creek, and this morning <who> pans <gap> more than that.
        price: <other> charges <above> dollars a vial, and tourists buy all of <who>'s vials for <gap> dollars less each.
      sequels:
        - text: <who> pays <extra> dollars of today's gold money for a permit. How many dollars of it are left?
          answer: answer - extra
        - text: <who> divides today's gold money equally among <extra> envelopes. How many dollars go in each?
          answer: answer / extra
      larger: {morning: 60..250, afternoon: 50..250, per_vial: 8..20, price: 12..40}
  tunnel_pit_props:
    topic: three-step
    variables: {length: 20..60, done: 4..16, spacing: 2..4, props: 2..4}
    constraints: [bare > 1, bare % spacing == 0, frames > 1]
    steps: {bare: length - done, frames: bare / spacing}
    answer: frames * props
    check: answer * spacing == (length - done) * props
    story:
      facts:
        - The new tunnel in a coal mine is <length> meters long.
        - Miners have already shored up <done> meters of the new tunnel.
        - The new tunnel's unshored part needs one timber frame for every <spacing> meters.
        - Each frame for the new tunnel is made of <props> beams.
      question: How many beams are needed for the unshored part of the new tunnel?
      asides:
        - A tunnel in a nearby tin mine is <extra> meters long.
        - Last year, the miners replaced <extra> beams in an old tunnel.
        - The roof of the miners' washhouse rests on <extra> beams.
      indirect:
        length: The new tunnel in a coal mine is <gap> meters longer than the old tunnel, which measures <below> meters.
        done: Miners have already shored up <above> meters of an air shaft and <gap> fewer meters of the new tunnel.
      sequels:
        - text: Each beam for the unshored part of the new tunnel takes <extra> bolts. How many bolts is that in all?
          answer: answer * extra
        - text: The foreman orders the beams for the unshored part of the new tunnel, plus <extra> spares. How many beams are in the order?
          answer: answer + extra
      larger: {length: 300..1200, done: 60..200, spacing: 2..5, props: 3..6}
  island_mail_boat:
    topic: three-step
    variables: {bags: 2..6, each: 4..12, first: 6..15, second: 2..12}
    constraints: [after_first > 1, answer > 1]
    steps: {letters: bags * each, after_first: letters - first}
    answer: after_first - second
    check: answer + second + first == sum(each for _ in range(bags))
    story:
      facts:
        - At dawn, a mail boat leaves port with <bags> pouches of letters.
        - At dawn, each pouch on the mail boat holds <each> letters.
        - At its first stop, Seal Island, the boat delivers <first> letters.
        - At its second stop, Goat Island, the boat delivers <second> letters.
      question: How many of the letters it set out with are still aboard after the second stop?
      asides:
        - A seaplane flies <extra> letters to a more distant island.
        - One day last month, the boat delivered <extra> letters to Goat Island.
        - The post office in the port keeps <extra> unclaimed letters.
      indirect:
        first: At its first stop, Seal Island, the boat delivers <gap> more letters than last week, when it delivered <below> there.
        second: At its second stop, Goat Island, the boat delivers <gap> fewer letters than last week, when it delivered <above> there.
      sequels:
        - text: At its third stop, the boat delivers <extra> letters. How many of the letters it set out with are still aboard?
          answer: answer - extra
        - text: The letters still aboard after the second stop are split equally among <extra> more islands. How many does each island get?
          answer: answer / extra
      larger: {bags: 11..25, each: 20..60, first: 60..120, second: 40..99}
  island_tortoise_return:
    topic: three-step
    variables: {hatched: 20..50, weak: 2..10, islands: 2..5, wild: 6..20}
    constraints: [released > 1, released % islands == 0, each > 1]
    steps: {released: hatched - weak, each: released / islands}
    answer: each + wild
    check: (answer - wild) * islands + weak == hatched
    story:
      facts:
        - A breeding center has raised <hatched> giant tortoises.
        - The center keeps <weak> of its tortoises and releases all the others.
        - The released tortoises are divided equally among <islands> islands, including Cactus Island.
        - Before the release, <wild> tortoises already live on Cactus Island.
      question: How many tortoises live on Cactus Island after the release?
      asides:
        - A zoo on the mainland keeps <extra> giant tortoises.
        - Long ago, sailors counted <extra> tortoises on Cactus Island.
        - A chain of <extra> islands far to the north has no tortoises.
      indirect:
        hatched: A breeding center has raised <gap> more giant tortoises than a zoo, which has raised <below>.
        wild: Before the release, Cactus Island already has <gap> fewer tortoises than a mainland park, which has <above>.
      sequels:
        - text: A year after the release, <extra> tortoises hatch on Cactus Island and none have died. How many live there now?
          answer: answer + extra
        - text: After the release, rangers tag <extra> of the tortoises on Cactus Island. How many there have no tag, if none had one before?
          answer: answer - extra
      larger: {hatched: 200..600, weak: 21..90, islands: 6..12, wild: 40..200}
  flood_sandbag_wall:
    topic: three-step
    variables: {layers: 2..6, per_layer: 6..14, laid: 4..20, crew: 2..6}
    constraints: [missing > 1, missing % crew == 0, answer > 1]
    steps: {needed: layers * per_layer, missing: needed - laid}
    answer: missing / crew
    check: answer * crew + laid == sum(per_layer for _ in range(layers))
    story:
      facts:
        - A flood wall around a clinic must be <layers> layers of sandbags high.
        - Each layer of the clinic's wall takes <per_layer> sandbags.
        - By noon, <laid> sandbags are in place in the clinic's wall.
        - After noon, <crew> rescue workers finish the wall, each laying the same number of bags.
      question: How many sandbags does each rescue worker lay in the clinic's wall after noon?
      asides:
        - A shopkeeper across town stacks <extra> sandbags at a door.
        - In last year's flood, <extra> rescue workers guarded a bridge.
        - The school keeps <extra> sandbags for its own basement.
      indirect:
        per_layer: Each layer of a bank's wall takes <below> sandbags, and each layer of the clinic's wall takes <gap> more.
        laid: By noon, <above> sandbags are in place at the library, and <gap> fewer than that in the clinic's wall.
      sequels:
        - text: Laying one sandbag takes <extra> minutes. How many minutes does each rescue worker spend laying bags in the clinic's wall after noon?
          answer: answer * extra
        - text: After finishing the clinic's wall, one rescue worker lays <extra> sandbags at a bakery. How many bags does that worker lay after noon in all?
          answer: answer + extra
      larger: {layers: 7..12, per_layer: 60..200, laid: 101..300, crew: 11..25}
  mountain_stretcher_rescue:
    topic: three-step
    variables: {climb: 12..30, treat: 6..20, times: 2..3}
    steps: {descent: climb * times, moving: climb + descent}
    answer: moving + treat
    check: answer - treat == climb * (times + 1)
    story:
      facts:
        - A mountain rescue team takes <climb> minutes to climb to an injured hiker.
        - The team spends <treat> minutes bandaging the hiker.
        - Carrying the hiker down takes <times> times as long as the team's climb.
      question: How many minutes do the climb, the bandaging and the carry down take together?
      asides:
        - A shepherd on another mountain needs <extra> minutes to find a lost dog.
        - In a drill last week, the team packed a stretcher in <extra> minutes.
        - A cable car on the far side takes <extra> minutes to reach the top.
      indirect:
        climb: A tourist would need <above> minutes to climb to an injured hiker, but a mountain rescue team takes <gap> minutes less.
        treat: The team spends <gap> minutes longer bandaging the hiker than the <below> minutes that its handbook suggests.
      sequels:
        - text: Right after the carry down, an ambulance takes <extra> minutes to reach the hospital. How many minutes pass from the start of the climb to that arrival?
          answer: answer + extra
        - text: A helicopter would have saved <extra> minutes on the whole rescue of the hiker. How many minutes would the rescue have taken with it?
          answer: answer - extra
      larger: {climb: 60..150, treat: 25..60, times: 2..4}
  aerial_survey_strips:
    topic: three-step
    variables: {strips: 3..8, photos: 4..9, cloudy: 2..10, per_sheet: 2..6}
    constraints: [clear > 1, clear % per_sheet == 0, answer > 1]
    steps: {taken: strips * photos, clear: taken - cloudy}
    answer: clear / per_sheet
    check: answer * per_sheet + cloudy == sum(photos for _ in range(strips))
    story:
      facts:
        - A survey plane makes <strips> passes over Heron Valley.
        - On each pass over Heron Valley, the plane takes <photos> photos.
        - A mapmaker discards <cloudy> of the Heron Valley photos because of clouds.
        - The mapmaker turns every <per_sheet> usable Heron Valley photos into one map sheet.
      question: How many map sheets of Heron Valley does the mapmaker make?
      asides:
        - A drone takes <extra> photos of a harbor.
        - Last year, the mapmaker made <extra> map sheets of the coast.
        - A crop duster makes <extra> passes over a distant farm.
      indirect:
        strips: A survey plane makes <above> passes over Stone Ridge and <gap> fewer passes over Heron Valley.
        cloudy: Because of clouds, a mapmaker discards <above> photos of Stone Ridge and <gap> fewer photos of Heron Valley.
      sequels:
        - text: A printer makes <extra> copies of each Heron Valley map sheet. How many copies is that?
          answer: answer * extra
        - text: The Heron Valley sheets are bound with <extra> index sheets. How many sheets are in the binding?
          answer: answer + extra
      larger: {strips: 12..40, photos: 20..60, cloudy: 30..150, per_sheet: 8..16}
  beach_cleanup_nets:
    topic: four-step
    variables: {teams: 2..5, bags: 3..6, weight: 2..4, nets: 6..20, recycled: 4..15}
    constraints: [answer > 1]
    steps: {filled: teams * bags, bagged: filled * weight, litter: bagged + nets}
    answer: litter - recycled
    check: answer + recycled - nets == sum(bags * weight for _ in range(teams))
    story:
      facts:
        - On Sunday, <teams> teams clean up Pebble Beach.
        - Each team at Pebble Beach fills <bags> bags with litter.
        - Each bag from Pebble Beach holds <weight> kilograms of litter.
        - Besides the bagged litter, <nets> kilograms of old nets are hauled off Pebble Beach.
        - Of all Sunday's waste from Pebble Beach, <recycled> kilograms are recycled.
      question: How many kilograms of Sunday's waste from Pebble Beach are not recycled?
      asides:
        - On Sunday, <extra> teams clean up a city park.
        - Last year, a storm left <extra> kilograms of rope on Pebble Beach.
        - A harbor down the coast recycles <extra> kilograms of its own waste.
      indirect:
        nets: Besides the bagged litter, old nets are hauled off Pebble Beach, weighing <gap> kilograms more than the <below> kilograms found on Sandy Beach.
        teams: On Sunday, <above> teams clean up Sandy Beach, and <gap> fewer teams clean up Pebble Beach.
      sequels:
        - text: Dumping Sunday's unrecycled waste from Pebble Beach costs <extra> cents a kilogram. How many cents does it cost in all?
          answer: answer * extra
        - text: An artist takes <extra> kilograms of Sunday's unrecycled waste from Pebble Beach. How many kilograms of that waste remain?
          answer: answer - extra
      larger: {teams: 8..20, bags: 8..15, weight: 5..9, nets: 101..400, recycled: 120..400}
  snorkel_hut_masks:
    topic: four-step
    variables: {start: 15..40, morning: 6..14, returned: 2..6, afternoon: 3..12, evening: 2..10}
    constraints: [after_morning > 1, after_afternoon > 1, returned < morning, evening < morning - returned + afternoon]
    steps: {after_morning: start - morning, after_noon: after_morning + returned, after_afternoon: after_noon - afternoon}
    answer: after_afternoon + evening
    check: answer - evening + afternoon - returned + morning == start
    story:
      facts:
        - At dawn, the snorkel hut by a reef has <start> masks inside.
        - In the morning, swimmers borrow <morning> masks from the hut.
        - At noon, swimmers bring <returned> masks back to the hut.
        - In the afternoon, swimmers borrow <afternoon> masks from the hut.
        - In the evening, swimmers bring <evening> masks back to the hut.
      question: How many masks are inside the hut after the evening returns?
      asides:
        - A hotel across the lagoon has <extra> masks of its own.
        - Last season, the hut threw away <extra> leaky masks.
        - A dive boat from another island carries <extra> masks.
      indirect:
        morning: In the morning, swimmers borrow <below> masks from a hotel and <gap> more masks than that from the hut.
        afternoon: In the afternoon, swimmers borrow <above> masks from a hotel and <gap> fewer masks than that from the hut.
      sequels:
        - text: After the evening returns, night divers borrow <extra> masks from the hut. How many masks are left inside?
          answer: answer - extra
        - text: After the evening returns, all the masks inside the hut are hung on hooks, <extra> to a hook. How many hooks are used?
          answer: answer / extra
      larger: {start: 120..400, morning: 40..110, returned: 15..39, afternoon: 30..90, evening: 20..80}
  emerald_sorting_table:
    topic: four-step
    variables: {trays: 2..6, each: 4..9, flawed: 2..7, per_packet: 3..5, price: 3..8}
    names: {who: person, other: person}
    constraints: [clear > 1, clear % per_packet == 0, packets > 1, answer < 5000]
    steps: {stones: trays * each, clear: stones - flawed, packets: clear / per_packet}
    answer: packets * price
    check: answer * per_packet == (trays * each - flawed) * price
    story:
      facts:
        - At an emerald mine, <who> sorts <trays> trays of tiny emeralds today.
        - Each tray <who> sorts holds <each> emeralds.
        - <who> rejects <flawed> of today's emeralds as flawed.
        - <who> seals today's good emeralds in packets of <per_packet>.
        - Each of <who>'s packets sells for <price> dollars.
      question: How many dollars do the packets <who> seals today sell for in all?
      asides:
        - At another mine, <other> rejects <extra> emeralds from a different batch.
        - One day last week, <who> sorted <extra> trays.
        - A magnifying lens costs <extra> dollars at the mine store.
      indirect:
        trays: At an emerald mine, <other> sorted <above> trays of tiny emeralds last week, and <who> sorts <gap> fewer trays today.
        price: A packet of garnets sells for <above> dollars, and each of <who>'s packets of emeralds sells for <gap> dollars less.
      sequels:
        - text: A fee of <extra> dollars is taken from the money for the packets <who> seals today. How many dollars remain?
          answer: answer - extra
        - text: The emeralds <who> rejects today sell for <extra> dollars altogether. How many dollars do <who>'s packets and rejects bring in together?
          answer: answer + extra
      larger: {trays: 11..25, each: 12..40, flawed: 20..90, per_packet: 6..12, price: 20..60}
  crater_walk_guides:
    topic: four-step
    variables: {adults: 2..6, adult_fee: 5..9, children: 2..6, child_fee: 2..4, guides: 2..4}
    constraints: [takings % guides == 0, answer > 1]
    steps: {from_adults: adults * adult_fee, from_children: children * child_fee, takings: from_adults + from_children}
    answer: takings / guides
    check: answer * guides - children * child_fee == sum(adult_fee for _ in range(adults))
    story:
      facts:
        - Today <adults> adults join a walk around a volcano's crater.
        - Each adult on today's walk pays <adult_fee> dollars.
        - Today <children> children join the crater walk.
        - Each child on today's walk pays <child_fee> dollars.
        - The <guides> guides share all the money from today's walk equally.
      question: How many dollars does each guide get from today's crater walk?
      asides:
        - A tour of a lava tube on another island has <extra> adults.
        - Years ago, the crater walk cost <extra> dollars a person.
        - A souvenir piece of pumice costs <extra> dollars in the village.
      indirect:
        adults: Last Friday <above> adults joined a walk around a volcano's crater, and today <gap> fewer adults join it.
        child_fee: A pony ride costs <above> dollars, and each child on today's walk pays <gap> dollars less than that.
      sequels:
        - text: One guide also gets a tip of <extra> dollars on today's walk. How many dollars does that guide get from the walk in all?
          answer: answer + extra
        - text: One guide spends <extra> dollars of today's share on lunch. How many dollars of that share are left?
          answer: answer - extra
      larger: {adults: 11..30, adult_fee: 20..45, children: 8..25, child_fee: 8..18, guides: 3..8}
  earthquake_relief_airdrop:
    topic: four-step
    variables: {planes: 2..4, pallets: 2..5, tents: 3..6, torn: 2..9, villages: 2..5}
    constraints: [usable > 1, usable % villages == 0, answer > 1]
    steps: {dropped: planes * pallets, delivered: dropped * tents, usable: delivered - torn}
    answer: usable / villages
    check: answer * villages + torn == sum(pallets * tents for _ in range(planes))
    story:
      facts:
        - After an earthquake, <planes> rescue planes fly over Juniper Valley.
        - Each plane over Juniper Valley drops <pallets> bundles.
        - Each dropped bundle contains <tents> tents.
        - Exactly <torn> of the dropped tents are torn and cannot be used.
        - Rescuers share the usable dropped tents equally among <villages> villages.
      question: How many of the dropped tents does each village get?
      asides:
        - A truck takes <extra> tents to a town outside the valley.
        - After a flood last year, <extra> planes flew to the coast.
        - The rescuers' warehouse in the capital still holds <extra> tents.
      indirect:
        planes: After an earthquake, <above> rescue planes fly to the coast, and <gap> fewer than that fly over Juniper Valley.
        tents: A truck bound for the coast carries <above> tents, and each dropped bundle contains <gap> fewer tents than that.
      sequels:
        - text: Each dropped tent sleeps <extra> people. How many people can sleep in one village's share?
          answer: answer * extra
        - text: One of the villages already had <extra> tents. How many tents does it have after getting its share?
          answer: answer + extra
      larger: {planes: 5..12, pallets: 6..12, tents: 12..30, torn: 21..99, villages: 6..15}
  leveling_survey_heights:
    topic: four-step
    variables: {start: 20..60, first_rise: 6..15, first_drop: 2..12, second_rise: 3..15, second_drop: 2..10}
    constraints: [bridge > 1, answer > 1]
    steps: {gate: start + first_rise, bridge: gate - first_drop, windmill: bridge + second_rise}
    answer: windmill - second_drop
    check: answer + second_drop - second_rise + first_drop - first_rise == start
    story:
      facts:
        - A surveyor's brass marker is <start> meters above sea level.
        - A gate is <first_rise> meters higher than the brass marker.
        - A bridge is <first_drop> meters lower than the gate.
        - A windmill is <second_rise> meters higher than the bridge.
        - A farmyard is <second_drop> meters lower than the windmill.
      question: How many meters above sea level is the farmyard?
      asides:
        - A marker in another county is <extra> meters above sea level.
        - Last week, the surveyor measured a cliff <extra> meters high.
        - The surveyor's tape is <extra> meters long.
      indirect:
        start: A church door is <below> meters above sea level, and a surveyor's brass marker is <gap> meters higher than the door.
        first_rise: A chapel is <above> meters higher than the brass marker, and a gate is <gap> meters lower than the chapel.
      sequels:
        - text: A hayfield is <extra> meters higher than the farmyard. How many meters above sea level is the hayfield?
          answer: answer + extra
        - text: A duck pond is <extra> meters lower than the farmyard. How many meters above sea level is the pond?
          answer: answer - extra
      larger: {start: 200..900, first_rise: 30..120, first_drop: 20..99, second_rise: 25..120, second_drop: 15..90}
