format_version: 2
templates:
  marsh_wading_birds:
    topic: two-step
    variables: {herons: 6..20, egrets: 3..20, storks: 2..15}
    steps: {pale_birds: herons + egrets}
    answer: pale_birds + storks
    check: answer - storks - egrets == herons
    story:
      facts:
        - A ranger counts <herons> herons in Willow Marsh today.
        - The ranger counts <egrets> egrets in Willow Marsh today.
        - Today's count in Willow Marsh includes <storks> storks.
      question: How many herons, egrets and storks are counted in Willow Marsh today altogether?
      asides:
        - A volunteer counts <extra> herons at a distant lake.
        - Last year's count in Willow Marsh included <extra> egrets.
        - A zoo in the city keeps <extra> storks.
      indirect:
        herons: A ranger counts <gap> more herons in Willow Marsh today than at Pine Lake, where the count is <below>.
        egrets: The ranger counts <above> egrets at Pine Lake and <gap> fewer egrets than that in Willow Marsh today.
      sequels:
        - text: The only other birds counted in Willow Marsh today are <extra> cranes. How many birds are counted there today in all?
          answer: answer + extra
        - text: Of the herons, egrets and storks counted in Willow Marsh today, <extra> wear leg bands. How many wear no band?
          answer: answer - extra
      larger: {herons: 101..300, egrets: 110..400, storks: 21..99}
  spring_lamb_flock:
    topic: two-step
    variables: {start: 10..40, born: 6..20, sold: 2..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {grown: start + born}
    answer: grown - sold
    check: answer + sold - born == start
    story:
      facts:
        - In March, <who> has a flock of <start> sheep.
        - In April, <born> newborn sheep join <who>'s flock.
        - In September, <who> sells <sold> sheep from the flock.
      question: How many sheep are in <who>'s flock after the September sale?
      asides:
        - In September, <other> sells <extra> sheep from a different flock.
        - Years ago, <who> owned only <extra> sheep.
        - A farm across the valley loses <extra> sheep in a storm.
      indirect:
        born: In April, <other>'s flock gains <below> newborn sheep, and <who>'s flock gains <gap> more than that.
        sold: In September, <who> sells <gap> fewer sheep than <other>, who sells <above> from a different flock.
      sequels:
        - text: In October, <who> buys <extra> more sheep. How many sheep does <who> have after that?
          answer: answer + extra
        - text: In October, <who> splits the whole flock evenly among <extra> fields. How many sheep go in each field?
          answer: answer / extra
      larger: {start: 200..900, born: 101..300, sold: 40..190}
  rain_barrel_refill:
    topic: two-step
    variables: {start: 20..60, used: 6..18, rain: 3..25}
    constraints: [low > 1]
    steps: {low: start - used}
    answer: low + rain
    check: answer - rain + used == start
    story:
      facts:
        - On Monday, a green rain barrel holds <start> liters of water.
        - On Tuesday, a gardener takes <used> liters from the green barrel.
        - On Wednesday, a storm adds <rain> liters to the green barrel.
      question: How many liters are in the green barrel after the storm?
      asides:
        - A neighbor's blue barrel holds <extra> liters of water.
        - One day last summer, the green barrel held <extra> liters.
        - A leaky pond down the road loses <extra> liters a day.
      indirect:
        used: On Tuesday, a gardener takes <below> liters from a well and <gap> more liters than that from the green barrel.
        rain: On Wednesday, a storm adds <above> liters to a trough and <gap> fewer liters than that to the green barrel.
      sequels:
        - text: On Thursday, <extra> liters leak out of the green barrel. How many liters are left in it?
          answer: answer - extra
        - text: On Thursday, a shower adds <extra> liters to the green barrel. How many liters does it hold after the shower?
          answer: answer + extra
      larger: {start: 200..500, used: 45..190, rain: 101..300}
  squirrel_acorn_stash:
    topic: two-step
    variables: {hidden: 25..60, eaten: 6..15, stolen: 2..12}
    constraints: [uneaten > 1, answer > 1]
    steps: {uneaten: hidden - eaten}
    answer: uneaten - stolen
    check: answer + stolen + eaten == hidden
    story:
      facts:
        - In the fall, a squirrel hides <hidden> acorns in a log.
        - During the winter, the squirrel eats <eaten> acorns from the log.
        - During the winter, a jay steals <stolen> acorns from the log.
      question: How many acorns are still in the log when winter ends?
      asides:
        - A chipmunk keeps <extra> acorns in an underground burrow.
        - During the summer, the squirrel ate <extra> acorns straight off a tree.
        - A deer finds <extra> acorns lying in a meadow.
      indirect:
        hidden: In the fall, a squirrel hides <above> acorns under a rock and <gap> fewer than that in a log.
        eaten: During the winter, a mouse eats <below> acorns in a barn, and the squirrel eats <gap> more than that from the log.
      sequels:
        - text: In the spring, <extra> of the acorns still in the log sprout. How many acorns in the log do not sprout?
          answer: answer - extra
        - text: In the spring, the squirrel puts <extra> more acorns in the log. How many acorns are in the log now?
          answer: answer + extra
      larger: {hidden: 500..990, eaten: 101..300, stolen: 25..150}
  tulip_bulb_bed:
    topic: two-step
    variables: {rows: 2..9, each: 6..9, potted: 2..20}
    names: {who: person, other: person}
    steps: {bedded: rows * each}
    answer: bedded + potted
    check: answer - potted == sum(each for _ in range(rows))
    story:
      facts:
        - <who> plants <rows> rows of tulip bulbs in a flower bed today.
        - Each row that <who> plants has <each> bulbs.
        - <who> plants <potted> tulip bulbs in pots today.
      question: How many tulip bulbs does <who> plant today in all?
      asides:
        - <other> plants <extra> tulip bulbs along a driveway.
        - Last year, <who> planted <extra> tulip bulbs by the gate.
        - A garden shop has <extra> tulip bulbs in its window.
      indirect:
        each: <other> plants <below> bulbs per row, and each row that <who> plants has <gap> more bulbs than that.
        potted: <other> plants <above> tulip bulbs in pots today, and <who> plants <gap> fewer than that in pots.
      sequels:
        - text: Of the bulbs that <who> plants today, <extra> never sprout. How many of them do sprout?
          answer: answer - extra
        - text: Each bulb that <who> plants today grows <extra> leaves. How many leaves do those bulbs grow in all?
          answer: answer * extra
      larger: {rows: 12..40, each: 15..60, potted: 101..250}
  penguin_herring_buckets:
    topic: two-step
    variables: {buckets: 2..8, each: 6..12, eaten: 6..30}
    constraints: [answer > 1]
    steps: {brought: buckets * each}
    answer: brought - eaten
    check: answer + eaten == sum(each for _ in range(buckets))
    story:
      facts:
        - A zookeeper brings <buckets> buckets of herring to the penguin pool.
        - Each bucket for the penguins contains <each> herring.
        - The penguins eat <eaten> herring from the buckets.
      question: How many of the herring brought to the penguin pool are not eaten?
      asides:
        - The sea lions get <extra> herring from a different keeper.
        - The zoo's freezer holds <extra> herring for next week.
        - A pelican at another zoo swallows <extra> herring.
      indirect:
        each: Each bucket for the penguins contains <gap> fewer herring than the walrus's tub, which contains <above>.
        eaten: The otters eat <below> herring from their own supply, and the penguins eat <gap> more than that from the buckets.
      sequels:
        - text: The keeper cuts each herring left in the penguins' buckets into <extra> pieces. How many pieces does that make?
          answer: answer * extra
        - text: After the penguins finish, gulls steal <extra> herring from the penguins' buckets. How many herring remain in those buckets?
          answer: answer - extra
      larger: {buckets: 11..25, each: 20..60, eaten: 120..450}
  pony_carrot_treats:
    topic: two-step
    variables: {brown: 2..9, gray: 2..9, each: 2..7}
    steps: {ponies: brown + gray}
    answer: ponies * each
    check: answer == brown * each + gray * each
    story:
      facts:
        - Clover Stable keeps <brown> brown ponies.
        - Clover Stable keeps <gray> gray ponies.
        - Each pony at Clover Stable gets <each> carrots this week.
      question: How many carrots do the brown and gray ponies at Clover Stable get this week?
      asides:
        - A donkey on a nearby farm gets <extra> carrots this week.
        - Last month, Clover Stable threw out <extra> moldy carrots.
        - A riding school in town keeps <extra> ponies.
      indirect:
        brown: Hilltop Stable keeps <above> brown ponies, which is <gap> more than Clover Stable keeps.
        each: Each pony at Clover Stable gets <gap> fewer carrots this week than a racehorse in town, which gets <above>.
      sequels:
        - text: Each carrot for Clover Stable's ponies is cut into <extra> chunks. How many chunks do the brown and gray ponies get this week?
          answer: answer * extra
        - text: The goat at Clover Stable gets <extra> carrots this week. How many carrots do the goat and the brown and gray ponies get together?
          answer: answer + extra
      larger: {brown: 21..60, gray: 15..50, each: 11..15}
  pumpkin_patch_rot:
    topic: two-step
    variables: {grown: 8..20, rotten: 2..7, price: 2..8}
    names: {who: person, other: person}
    constraints: [good > 1]
    steps: {good: grown - rotten}
    answer: good * price
    check: answer + rotten * price == grown * price
    story:
      facts:
        - <who> grows <grown> pumpkins in a patch this year.
        - This year, <rotten> of <who>'s pumpkins rot and cannot be sold.
        - <who> sells every good pumpkin for <price> dollars.
      question: How many dollars does <who> get for this year's pumpkins?
      asides:
        - <other> charges <extra> dollars for a giant pumpkin.
        - Last year, <who> grew <extra> pumpkins.
        - A stall at the county fair displays <extra> pumpkins from another farm.
      indirect:
        grown: <other> grows <below> pumpkins this year, and <who> grows <gap> more than that in a separate patch.
        price: <other> charges <above> dollars per pumpkin, and <who> sells every good pumpkin for <gap> dollars less.
      sequels:
        - text: <who> spends <extra> dollars of this year's pumpkin money on seeds. How many dollars of that money are left?
          answer: answer - extra
        - text: <who> gets <extra> dollars for some squash. How many dollars does <who> get for the squash and this year's pumpkins together?
          answer: answer + extra
      larger: {grown: 120..300, rotten: 15..60, price: 11..15}
  greenhouse_seedling_shelves:
    topic: two-step
    variables: {shelves: 2..5, trays: 2..5, each: 2..5}
    names: {who: person, other: person}
    steps: {all_trays: shelves * trays}
    answer: all_trays * each
    check: answer == sum(trays * each for _ in range(shelves))
    story:
      facts:
        - <who>'s greenhouse has <shelves> shelves.
        - Every shelf in <who>'s greenhouse carries <trays> trays.
        - Every tray in <who>'s greenhouse holds <each> seedlings.
      question: How many seedlings are on the shelves of <who>'s greenhouse?
      asides:
        - <other> has <extra> seedlings on a kitchen windowsill.
        - Last spring, <who> gave <extra> seedlings to a school.
        - A hardware store has <extra> empty trays for sale.
      indirect:
        shelves: <other>'s greenhouse has <above> shelves, and <who>'s greenhouse has <gap> fewer.
        each: Every tray in <who>'s greenhouse holds <gap> fewer seedlings than a store tray, which holds <above>.
      sequels:
        - text: <who> takes <extra> seedlings off the shelves to plant outside. How many seedlings stay on <who>'s shelves?
          answer: answer - extra
        - text: <who> gives all the seedlings on the shelves to <extra> friends in equal shares. How many seedlings does each friend get?
          answer: answer / extra
      larger: {shelves: 11..15, trays: 10..14, each: 12..22}
  goldfish_tank_split:
    topic: two-step
    variables: {fish: 12..54, tanks: 2..6, added: 2..9}
    constraints: [fish % tanks == 0, share > 1]
    steps: {share: fish / tanks}
    answer: share + added
    check: (answer - added) * tanks == fish
    story:
      facts:
        - On Monday, a pet shop receives <fish> goldfish.
        - The shop splits Monday's goldfish evenly among all <tanks> of its empty tanks.
        - On Tuesday, the shop adds <added> goldfish to each of its tanks.
      question: How many goldfish are in each of the shop's tanks after Tuesday?
      asides:
        - A dentist's waiting room has a tank with <extra> goldfish.
        - Last month, the shop sold <extra> goldfish.
        - A park pond nearby is home to <extra> goldfish.
      indirect:
        fish: On Monday, a pet shop receives <gap> more goldfish than a garden center, which receives <below>.
        added: On Tuesday, a breeder puts <above> goldfish in a pond, and the shop adds <gap> fewer than that to each of its tanks.
      sequels:
        - text: On Wednesday, the shop sells <extra> goldfish from each tank. How many goldfish are left in each tank?
          answer: answer - extra
        - text: On Wednesday, every goldfish in the shop gets <extra> food pellets. How many pellets go into each tank?
          answer: answer * extra
      larger: {fish: 240..900, tanks: 11..20, added: 12..45}
  trout_catch_shared:
    topic: two-step
    variables: {morning: 6..25, evening: 3..20, families: 2..6}
    constraints: [caught % families == 0, answer > 1]
    steps: {caught: morning + evening}
    answer: caught / families
    check: answer * families - evening == morning
    story:
      facts:
        - A fishing club catches <morning> trout on Saturday morning.
        - The club catches <evening> trout on Saturday evening.
        - The club's whole Saturday catch is shared equally among <families> families.
      question: How many trout does each family get from the club's Saturday catch?
      asides:
        - A lone angler who is not in the club catches <extra> trout.
        - On a trip last month, the club caught <extra> trout.
        - A restaurant buys <extra> trout from a fish farm.
      indirect:
        morning: On Saturday morning, a scout troop catches <below> trout, and a fishing club catches <gap> more than that.
        evening: On Saturday evening, the club catches <gap> fewer trout than a rival team, which catches <above>.
      sequels:
        - text: Each trout from the club's Saturday catch weighs <extra> pounds. How many pounds of trout does each family get?
          answer: answer * extra
        - text: One of the families buys <extra> more trout at a store. How many trout does that family have, counting its share of the catch?
          answer: answer + extra
      larger: {morning: 101..250, evening: 60..190, families: 11..20}
  shelter_kitten_rooms:
    topic: two-step
    variables: {kittens: 14..50, adopted: 2..14, each: 2..6}
    constraints: [staying > 1, staying % each == 0, answer > 1]
    steps: {staying: kittens - adopted}
    answer: staying / each
    check: answer * each + adopted == kittens
    story:
      facts:
        - On Friday, Maple Shelter has <kittens> kittens.
        - On Saturday, families adopt <adopted> kittens from Maple Shelter.
        - On Sunday, Maple Shelter puts all its kittens in playpens, <each> per playpen.
      question: How many playpens does Maple Shelter fill with kittens on Sunday?
      asides:
        - A shelter in the next county has <extra> kittens.
        - Last winter, Maple Shelter found homes for <extra> kittens.
        - A pet supply store has <extra> playpens in stock.
      indirect:
        kittens: On Friday, Birch Shelter has <below> kittens, which is <gap> fewer than Maple Shelter has.
        adopted: On Saturday, families adopt <above> kittens from Birch Shelter and <gap> fewer than that from Maple Shelter.
      sequels:
        - text: Maple Shelter puts <extra> toys in each kitten playpen on Sunday. How many toys does that take?
          answer: answer * extra
        - text: On Sunday, Maple Shelter fills <extra> other playpens with puppies. How many playpens does it fill with kittens or puppies?
          answer: answer + extra
      larger: {kittens: 150..400, adopted: 25..99, each: 11..16}
  hay_bale_winter:
    topic: two-step
    variables: {wagons: 2..8, load: 6..12, daily: 2..6}
    constraints: [bales % daily == 0, answer > 1]
    steps: {bales: wagons * load}
    answer: bales / daily
    check: answer * daily == sum(load for _ in range(wagons))
    story:
      facts:
        - A rancher receives a delivery of <wagons> wagons of hay.
        - Each wagon in the delivery carries <load> bales.
        - The rancher's cattle eat <daily> bales of hay a day.
      question: For how many days will the delivered hay feed the rancher's cattle?
      asides:
        - A neighbor's horses eat <extra> bales of hay a week.
        - Last year, a flood ruined <extra> of the rancher's bales.
        - A fairground uses <extra> bales of its own as seats.
      indirect:
        load: Each wagon in the delivery carries <gap> more bales than a neighbor's cart, which carries <below>.
        daily: A neighbor's herd eats <above> bales a day, and the rancher's cattle eat <gap> fewer bales a day than that.
      sequels:
        - text: Once the delivered hay is gone, silage will feed the cattle for <extra> more days. How many days do the hay and silage last together?
          answer: answer + extra
        - text: The rancher works <extra> hours on each day that the delivered hay lasts. How many hours is that in all?
          answer: answer * extra
      larger: {wagons: 12..30, load: 40..120, daily: 11..25}
  snail_path_crawl:
    topic: two-step
    variables: {distance: 6..32, minutes: 2..6, later: 3..9}
    constraints: [distance % minutes == 0, speed > 1, later != minutes]
    steps: {speed: distance / minutes}
    answer: speed * later
    check: answer * minutes == distance * later
    story:
      facts:
        - A snail always crawls at the same steady speed.
        - The snail crawls <distance> centimeters in <minutes> minutes.
        - The snail needs <later> minutes to cross a garden path.
      question: How many centimeters wide is the garden path?
      asides:
        - A caterpillar crawls <extra> centimeters along a twig.
        - Yesterday, the snail rested under a leaf for <extra> minutes.
        - A lettuce in the garden is <extra> centimeters tall.
      indirect:
        distance: In <minutes> minutes, a slug crawls <below> centimeters, and the snail crawls <gap> centimeters farther than the slug.
        later: A worm needs <above> minutes to cross a garden path, and the snail needs <gap> minutes less.
      sequels:
        - text: A gardener makes the path <extra> centimeters wider. How many centimeters wide is it now?
          answer: answer + extra
        - text: A strip of moss covers <extra> centimeters of the path's width. How many centimeters of its width are free of moss?
          answer: answer - extra
      larger: {distance: 100..400, minutes: 11..25, later: 26..50}
  henhouse_egg_cartons:
    topic: three-step
    variables: {white: 8..30, brown: 6..25, cracked: 2..8, each: 4..6}
    names: {who: person, other: person}
    constraints: [sound > 1, sound % each == 0, answer > 1]
    steps: {laid: white + brown, sound: laid - cracked}
    answer: sound / each
    check: answer * each + cracked == white + brown
    story:
      facts:
        - <who> collects <white> white eggs from the henhouse today.
        - <who> collects <brown> brown eggs from the henhouse today.
        - <who> throws away <cracked> of today's eggs because of cracks.
        - All of <who>'s uncracked eggs from today go into cartons of <each>.
      question: How many cartons does <who> fill with today's eggs?
      asides:
        - <other> collects <extra> eggs on another farm.
        - Last week, <who> used <extra> eggs for baking.
        - The village store has <extra> cartons of eggs on a shelf.
      indirect:
        white: <other> collects <below> white eggs on another farm, and <who> collects <gap> more white eggs than that today.
        cracked: <who> throws away some of today's eggs because of cracks, <gap> fewer than the <above> thrown away last Sunday.
      sequels:
        - text: <who> sells each of today's cartons for <extra> dollars. How many dollars does <who> get?
          answer: answer * extra
        - text: <who> gives away <extra> of today's cartons. How many of today's cartons does <who> keep?
          answer: answer - extra
      larger: {white: 200..600, brown: 150..500, cracked: 15..60, each: 12..24}
  forest_sapling_crews:
    topic: three-step
    variables: {crews: 2..6, each: 6..12, ranger: 2..15, died: 2..12}
    constraints: [answer > 1]
    steps: {by_crews: crews * each, planted: by_crews + ranger}
    answer: planted - died
    check: answer + died - ranger == sum(each for _ in range(crews))
    story:
      facts:
        - In April, <crews> crews plant saplings on Bald Hill.
        - Each crew on Bald Hill plants <each> saplings.
        - In May, a ranger working alone plants <ranger> saplings on Bald Hill.
        - In August, a drought kills <died> of the saplings on Bald Hill.
      question: How many of the saplings planted on Bald Hill survive the drought?
      asides:
        - A school plants <extra> saplings beside its playground.
        - A tree nursery is saving <extra> saplings for next year.
        - Deer destroy <extra> saplings in a faraway valley.
      indirect:
        each: Each crew on Bald Hill plants <gap> more saplings than a scout troop in town, which plants <below>.
        died: In August, a drought kills <above> saplings in Fox Valley and <gap> fewer than that on Bald Hill.
      sequels:
        - text: In October, volunteers plant <extra> more saplings on Bald Hill. How many living saplings are on the hill now?
          answer: answer + extra
        - text: Each surviving sapling on Bald Hill is given <extra> liters of water. How many liters does that take?
          answer: answer * extra
      larger: {crews: 11..20, each: 40..150, ranger: 25..120, died: 101..300}
  puppy_supplies_change:
    topic: three-step
    variables: {toys: 2..5, price: 2..7, leash: 6..15, paid: 30..60}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {toy_cost: toys * price, bill: toy_cost + leash}
    answer: paid - bill
    check: answer + leash + sum(price for _ in range(toys)) == paid
    story:
      facts:
        - <who> buys <toys> chew toys for a new puppy.
        - Each chew toy costs <price> dollars.
        - <who> buys a leash for <leash> dollars.
        - <who> has <paid> dollars before shopping for the puppy.
      question: How many dollars does <who> have left after buying the toys and leash?
      asides:
        - <other> spends <extra> dollars on a cat collar.
        - Last year, <who> paid <extra> dollars for a bird feeder.
        - A sign offers dog baths for <extra> dollars.
      indirect:
        leash: <who> buys a leash that costs <gap> dollars less than the <above> dollars <other> paid for a harness.
        paid: Before shopping for the puppy, <who> has <gap> dollars more than <other>, who has <below> dollars.
      sequels:
        - text: After buying the toys and leash, <who> earns <extra> dollars walking dogs. How many dollars does <who> have now?
          answer: answer + extra
        - text: After the toys and leash, <who> buys a bowl for <extra> dollars. How many dollars does <who> have now?
          answer: answer - extra
      larger: {toys: 11..20, price: 12..25, leash: 21..60, paid: 400..700}
  mountain_snow_depth:
    topic: three-step
    variables: {start: 10..30, rate: 2..6, hours: 2..7, melted: 2..15}
    constraints: [answer > 1]
    steps: {fallen: rate * hours, deepest: start + fallen}
    answer: deepest - melted
    check: answer + melted - start == sum(rate for _ in range(hours))
    story:
      facts:
        - Before a storm, the snow at Eagle Pass is <start> centimeters deep.
        - The storm adds <rate> centimeters of snow at Eagle Pass every hour.
        - The storm at Eagle Pass lasts <hours> hours.
        - After the storm, a thaw melts <melted> centimeters of snow at Eagle Pass.
      question: How many centimeters deep is the snow at Eagle Pass after the thaw?
      asides:
        - The snow in a distant village is <extra> centimeters deep.
        - A blizzard last winter lasted <extra> hours.
        - An icicle on the ranger's hut is <extra> centimeters long.
      indirect:
        start: Before a storm, the snow is <below> centimeters deep in town and <gap> centimeters deeper at Eagle Pass.
        hours: The storm at Eagle Pass is <gap> hours shorter than a storm last year, which lasted <above> hours.
      sequels:
        - text: After the thaw, another <extra> centimeters of snow fall at Eagle Pass. How many centimeters deep is the snow there now?
          answer: answer + extra
        - text: After the thaw, wind strips <extra> centimeters of snow off Eagle Pass. How many centimeters deep is the snow there now?
          answer: answer - extra
      larger: {start: 101..250, rate: 10..14, hours: 11..20, melted: 25..99}
  lily_pond_frogs:
    topic: three-step
    variables: {start: 12..35, arrive: 6..15, leave: 2..10, late: 2..12}
    constraints: [dusk > 1]
    steps: {noon: start + arrive, dusk: noon - leave}
    answer: dusk + late
    check: answer - late + leave - arrive == start
    story:
      facts:
        - At dawn, <start> frogs are in the lily pond.
        - At noon, <arrive> frogs hop into the lily pond.
        - At dusk, <leave> frogs hop out of the lily pond.
        - At midnight, <late> frogs hop into the lily pond.
      question: How many frogs are in the lily pond just after midnight?
      asides:
        - All day and night, <extra> other frogs stay in a muddy ditch.
        - A year ago, the lily pond had <extra> frogs.
        - A nature center keeps <extra> frogs in a glass tank.
      indirect:
        arrive: At noon, <below> frogs hop into a creek, and <gap> more than that hop into the lily pond.
        leave: At dusk, <above> frogs hop out of a creek, and <gap> fewer than that hop out of the lily pond.
      sequels:
        - text: Each frog in the lily pond just after midnight catches <extra> moths. How many moths do they catch in all?
          answer: answer * extra
        - text: An hour after midnight, a fox scares <extra> frogs out of the lily pond. How many frogs stay in it?
          answer: answer - extra
      larger: {start: 150..400, arrive: 40..150, leave: 30..120, late: 21..99}
  beehive_honey_jars:
    topic: three-step
    variables: {hives: 2..5, each: 3..6, kept: 2..9, price: 2..5}
    constraints: [offered > 1]
    steps: {jars: hives * each, offered: jars - kept}
    answer: offered * price
    check: answer + kept * price == hives * each * price
    story:
      facts:
        - A beekeeper owns <hives> hives.
        - Each of the beekeeper's hives gives <each> jars of honey this summer.
        - The beekeeper keeps <kept> jars of this summer's honey at home.
        - Every jar not kept at home is sold for <price> dollars.
      question: How many dollars does the beekeeper get for this summer's honey?
      asides:
        - A grocer charges <extra> dollars for imported honey.
        - Years ago, the beekeeper gave <extra> jars of honey to a school.
        - A monastery in the hills owns <extra> hives.
      indirect:
        hives: A beekeeper owns <gap> fewer hives than a nearby college, which owns <above>.
        kept: The beekeeper keeps some of this summer's jars at home, <gap> fewer than the <above> kept last summer.
      sequels:
        - text: The beekeeper pays <extra> dollars of this summer's honey money for labels. How many dollars of that money remain?
          answer: answer - extra
        - text: The beekeeper gets <extra> dollars for beeswax. How many dollars do the beeswax and this summer's honey bring in together?
          answer: answer + extra
      larger: {hives: 11..16, each: 15..25, kept: 20..70, price: 10..12}
  firewood_cabin_logs:
    topic: three-step
    variables: {trunks: 2..8, each: 4..10, cabins: 2..6, burned: 2..6}
    constraints: [logs % cabins == 0, share > 1, answer > 1]
    steps: {logs: trunks * each, share: logs / cabins}
    answer: share - burned
    check: (answer + burned) * cabins == trunks * each
    story:
      facts:
        - A forester saws up <trunks> fallen trees for firewood.
        - Each fallen tree gives the forester <each> logs.
        - The forester divides all the newly sawed logs equally among <cabins> cabins.
        - Each cabin burns <burned> of the forester's logs on the first night.
      question: How many of the forester's logs does each cabin have after the first night?
      asides:
        - A campground across the lake burns <extra> logs of its own.
        - Last fall, the forester sold <extra> logs to a bakery.
        - A truck passes by with <extra> logs from another forest.
      indirect:
        trunks: A forester saws up some fallen trees for firewood, <gap> fewer than the <above> sawed up last year.
        burned: On the first night, a hotel burns <above> logs of its own, and each cabin burns <gap> fewer than that from the forester's logs.
      sequels:
        - text: After the first night, the forester brings each cabin <extra> more logs. How many logs does each cabin have now?
          answer: answer + extra
        - text: Each log weighs <extra> pounds. How many pounds of the forester's logs does each cabin have after the first night?
          answer: answer * extra
      larger: {trunks: 20..60, each: 12..40, cabins: 11..16, burned: 12..30}
  lawn_sod_pond:
    topic: three-step
    variables: {length: 6..9, width: 3..5, pond: 2..9, price: 2..3}
    names: {who: person, other: person}
    constraints: [grass > 1, length > width]
    steps: {area: length * width, grass: area - pond}
    answer: grass * price
    check: answer + pond * price == length * width * price
    story:
      facts:
        - <who>'s rectangular yard is <length> meters long.
        - <who>'s yard is <width> meters wide.
        - A pond covers <pond> square meters of <who>'s yard.
        - <who> lays sod everywhere in the yard except the pond, at <price> dollars per square meter.
      question: How many dollars does <who>'s sod cost?
      asides:
        - <other>'s patio next door covers <extra> square meters.
        - Last month, <who> paid <extra> dollars for a rake.
        - A hedge across the street is <extra> meters long.
      indirect:
        length: <other>'s yard is <below> meters long, and <who>'s rectangular yard is <gap> meters longer.
        pond: The pond in <who>'s yard covers <gap> square meters less than a park fountain, which covers <above> square meters.
      sequels:
        - text: Delivery of the sod costs <extra> dollars more. How many dollars does <who> pay for the sod with delivery?
          answer: answer + extra
        - text: A coupon takes <extra> dollars off the total cost of the sod. How many dollars does <who> pay for the sod?
          answer: answer - extra
      larger: {length: 20..30, width: 11..16, pond: 21..80, price: 10..11}
  zoo_family_tickets:
    group: museum_family_admission
    topic: three-step
    variables: {adults: 2..4, adult_price: 6..12, children: 2..6, child_price: 2..5}
    names: {who: person, other: person}
    steps: {adult_cost: adults * adult_price, child_cost: children * child_price}
    answer: adult_cost + child_cost
    check: answer - children * child_price == sum(adult_price for _ in range(adults))
    story:
      facts:
        - <who> buys <adults> adult tickets for the zoo.
        - An adult zoo ticket costs <adult_price> dollars.
        - <who> buys <children> child tickets for the zoo.
        - A child zoo ticket costs <child_price> dollars.
      question: How many dollars does <who> pay for the zoo tickets?
      asides:
        - <other> spends <extra> dollars at the zoo's gift shop.
        - Last year, <who> bought <extra> tickets for a circus.
        - A ticket for the aquarium across town costs <extra> dollars.
      indirect:
        adult_price: An adult zoo ticket costs <gap> dollars more than a museum ticket, which costs <below> dollars.
        children: <other> buys <above> child tickets for the zoo, and <who> buys <gap> fewer child tickets than that.
      sequels:
        - text: <who> pays <extra> dollars for parking. How many dollars does <who> pay for the zoo tickets and parking together?
          answer: answer + extra
        - text: <who> pays for the zoo tickets in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {adults: 11..30, adult_price: 21..40, children: 25..90, child_price: 11..19}
  crab_trap_haul:
    topic: four-step
    variables: {traps: 2..7, each: 4..9, netted: 2..12, released: 2..9, crate: 2..6}
    constraints: [kept > 1, kept % crate == 0, answer > 1]
    steps: {trapped: traps * each, caught: trapped + netted, kept: caught - released}
    answer: kept / crate
    check: answer * crate + released - netted == traps * each
    story:
      facts:
        - The crew of the Seagull hauls up <traps> crab traps today.
        - Each trap hauled up by the Seagull holds <each> crabs.
        - The Seagull's crew catches <netted> crabs in a net today.
        - The Seagull's crew throws back <released> of the crabs caught on the Seagull today.
        - All the crabs kept on the Seagull today go into crates of <crate>.
      question: How many crates does the Seagull's crew fill today?
      asides:
        - Another boat catches <extra> crabs today.
        - Last week, the Seagull's crew sold <extra> crabs to a cafe.
        - A fish market in the city has <extra> empty crates.
      indirect:
        traps: The crew of the Pelican hauls up <above> crab traps today, and the crew of the Seagull hauls up <gap> fewer.
        released: A rival crew throws back <above> crabs, which is <gap> more than the Seagull's crew throws back today.
      sequels:
        - text: Each crate the Seagull's crew fills today weighs <extra> kilograms. How many kilograms do these crates weigh together?
          answer: answer * extra
        - text: The Seagull's crew sells <extra> of today's crates at the dock. How many of today's crates are unsold?
          answer: answer - extra
      larger: {traps: 20..60, each: 11..25, netted: 30..120, released: 40..150, crate: 12..24}
  dairy_milk_cheese:
    topic: four-step
    variables: {cows: 2..5, each: 6..10, calves: 2..14, per_wheel: 3..6, price: 3..9}
    constraints: [spare > 1, spare % per_wheel == 0, wheels > 1]
    steps: {milk: cows * each, spare: milk - calves, wheels: spare / per_wheel}
    answer: wheels * price
    check: answer * per_wheel == (cows * each - calves) * price
    story:
      facts:
        - Brook Dairy milks <cows> cows today.
        - Each cow at Brook Dairy gives <each> liters of milk today.
        - Calves drink <calves> liters of Brook Dairy's milk today, and the remainder becomes cheese.
        - Brook Dairy needs <per_wheel> liters of milk for each cheese.
        - Brook Dairy sells each cheese for <price> dollars.
      question: How many dollars does Brook Dairy get for the cheeses made from today's milk?
      asides:
        - A goat farm nearby produces <extra> liters of milk today.
        - Last month, Brook Dairy spilled <extra> liters of milk.
        - A deli in the city charges <extra> dollars for a French cheese.
      indirect:
        each: Each cow at Brook Dairy gives <gap> more liters today than a neighbor's cow, which gives <below> liters.
        price: Hill Dairy charges <above> dollars per cheese, and Brook Dairy sells each cheese for <gap> dollars less.
      sequels:
        - text: Wrapping the cheeses from today's milk costs <extra> dollars in all. How many dollars does Brook Dairy make on them after paying for wrapping?
          answer: answer - extra
        - text: A tour brings Brook Dairy <extra> dollars. How many dollars do the tour and the cheeses from today's milk bring in together?
          answer: answer + extra
      larger: {cows: 20..60, each: 15..30, calves: 40..150, per_wheel: 10..20, price: 21..45}
  rainy_weekend_gauge:
    topic: two-step
    variables: {friday: 6..25, saturday: 3..20, total: 25..60}
    constraints: [answer > 1]
    steps: {early: friday + saturday}
    answer: total - early
    check: answer + saturday + friday == total
    story:
      facts:
        - On Friday, <friday> millimeters of rain fall in Oakdale.
        - On Saturday, <saturday> millimeters of rain fall in Oakdale.
        - Oakdale's rainfall for Friday, Saturday and Sunday totals <total> millimeters.
      question: How many millimeters of rain fall in Oakdale on Sunday?
      asides:
        - On Sunday, <extra> millimeters of rain fall in a distant port.
        - On the previous Tuesday, Oakdale had <extra> millimeters of rain.
        - A desert town gets <extra> millimeters of rain all year.
      indirect:
        friday: On Friday, <below> millimeters of rain fall in Elmwood, and <gap> millimeters more than that fall in Oakdale.
        saturday: On Saturday, Elmwood gets <above> millimeters of rain, which is <gap> millimeters more than Oakdale gets.
      sequels:
        - text: On the next Monday, Oakdale gets <extra> millimeters more rain than on Sunday. How many millimeters does it get that Monday?
          answer: answer + extra
        - text: On Sunday, a mountain gets <extra> times as much rain as Oakdale. How many millimeters does the mountain get on Sunday?
          answer: answer * extra
      larger: {friday: 40..120, saturday: 30..110, total: 200..350}
  sunflower_summer_growth:
    topic: two-step
    variables: {start: 10..40, june: 6..25, july: 3..25}
    names: {who: person, other: person}
    steps: {taller: start + june}
    answer: taller + july
    check: answer - july - june == start
    story:
      facts:
        - At the end of May, <who>'s sunflower is <start> centimeters tall.
        - During June, <who>'s sunflower grows <june> centimeters.
        - During July, <who>'s sunflower grows <july> centimeters.
      question: How many centimeters tall is <who>'s sunflower at the end of July?
      asides:
        - <other>'s sunflower grows <extra> centimeters during July.
        - Last year, <who> grew a marigold that was <extra> centimeters tall.
        - A weed near the compost heap is <extra> centimeters tall.
      indirect:
        start: At the end of May, <who>'s sunflower is <gap> centimeters shorter than a stake that is <above> centimeters tall.
        june: During June, a corn plant grows <below> centimeters, and <who>'s sunflower grows <gap> centimeters more than that.
      sequels:
        - text: During August, <who>'s sunflower grows another <extra> centimeters. How many centimeters tall is it at the end of August?
          answer: answer + extra
        - text: At the end of July, a bean vine is <extra> centimeters shorter than <who>'s sunflower. How many centimeters tall is the vine?
          answer: answer - extra
      larger: {start: 40..99, june: 60..130, july: 50..120}
  loft_pigeons_before:
    topic: two-step
    variables: {now: 10..40, returned: 2..9, flew: 6..20}
    names: {who: person, other: person}
    constraints: [lowest > 1]
    steps: {lowest: now - returned}
    answer: lowest + flew
    check: answer - flew + returned == now
    story:
      facts:
        - In the morning, <flew> pigeons fly out of <who>'s loft.
        - In the afternoon, <returned> pigeons fly into <who>'s loft.
        - In the evening, there are <now> pigeons in <who>'s loft.
      question: How many pigeons were in <who>'s loft before any flew out that morning?
      asides:
        - <other> keeps <extra> pigeons in a loft across town.
        - Years ago, <who> owned <extra> pigeons.
        - All day, <extra> wild pigeons sit on the church roof.
      indirect:
        flew: In the morning, <below> pigeons fly out of <other>'s loft, and <gap> more than that fly out of <who>'s loft.
        now: In the evening, <other>'s loft holds <above> pigeons, and <who>'s loft holds <gap> fewer.
      sequels:
        - text: At dawn, before any flew out, each pigeon in <who>'s loft ate <extra> peas. How many peas did they eat in all?
          answer: answer * extra
        - text: Of the pigeons in <who>'s loft before any flew out that morning, <extra> were white. How many were not white?
          answer: answer - extra
      larger: {now: 150..400, returned: 25..99, flew: 101..250}
  frosty_night_temperature:
    topic: two-step
    variables: {noon: 25..45, first: 6..12, second: 2..10}
    constraints: [sunset > 1, answer > 1]
    steps: {sunset: noon - first}
    answer: sunset - second
    check: answer + second + first == noon
    story:
      facts:
        - At noon, the temperature at Cedar Camp is <noon> degrees.
        - From noon to sunset, Cedar Camp cools by <first> degrees.
        - From sunset to midnight, Cedar Camp cools by <second> degrees.
      question: What is the temperature at Cedar Camp at midnight, in degrees?
      asides:
        - At midnight, the temperature on a distant peak is <extra> degrees.
        - One morning last month, it was <extra> degrees at Cedar Camp.
        - A weather station on the coast warms by <extra> degrees.
      indirect:
        noon: At noon, it is <below> degrees at Stone Ridge and <gap> degrees warmer at Cedar Camp.
        second: From sunset to midnight, Stone Ridge cools by <above> degrees, and Cedar Camp cools by <gap> degrees less than that.
      sequels:
        - text: From midnight to breakfast, Cedar Camp warms by <extra> degrees. What is the temperature there at breakfast, in degrees?
          answer: answer + extra
        - text: From midnight to dawn, Cedar Camp cools by another <extra> degrees. What is the temperature there at dawn, in degrees?
          answer: answer - extra
      larger: {noon: 80..110, first: 14..25, second: 11..25}
  seal_pup_weight:
    topic: two-step
    variables: {start: 20..40, gain: 2..5, weeks: 2..9}
    steps: {gained: gain * weeks}
    answer: start + gained
    check: answer - start == sum(gain for _ in range(weeks))
    story:
      facts:
        - A seal pup named Pip weighs <start> pounds when rescued.
        - Pip gains <gain> pounds every week at the rescue center.
        - Pip stays at the rescue center for <weeks> weeks.
      question: How many pounds does Pip weigh on leaving the rescue center?
      asides:
        - An otter at the rescue center weighs <extra> pounds.
        - Last year, an injured turtle stayed at the center for <extra> weeks.
        - A seal at a distant aquarium gains <extra> pounds over the winter.
      indirect:
        start: When rescued, a seal pup named Pip weighs <gap> pounds less than a pup named Dot, who weighs <above> pounds.
        weeks: A pelican stays at the rescue center for <above> weeks, which is <gap> weeks longer than Pip stays.
      sequels:
        - text: Pip leaves the center in a crate that weighs <extra> pounds. How many pounds do Pip and the crate weigh together?
          answer: answer + extra
        - text: In the first month after leaving the center, Pip loses <extra> pounds. How many pounds does Pip weigh after that month?
          answer: answer - extra
      larger: {start: 70..120, gain: 11..20, weeks: 11..18}
  hamster_seed_bag:
    topic: two-step
    variables: {bag: 30..80, daily: 2..8, days: 2..7}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {eaten: daily * days}
    answer: bag - eaten
    check: answer + sum(daily for _ in range(days)) == bag
    story:
      facts:
        - <who> opens a bag with <bag> grams of hamster food.
        - <who>'s hamster eats <daily> grams from the bag each day.
        - <who> feeds the hamster from the bag for <days> days.
      question: How many grams of food are left in <who>'s bag after those days?
      asides:
        - <other>'s gerbil eats <extra> grams of its own food each week.
        - A separate jar in <who>'s kitchen holds <extra> grams of birdseed.
        - The hamster's wooden chew stick weighs <extra> grams.
      indirect:
        bag: <who> opens a bag of hamster food holding <gap> grams more than <other>'s box, which holds <below> grams.
        daily: <other>'s rat eats <above> grams of its own food each day, and <who>'s hamster eats <gap> grams less than that from the bag each day.
      sequels:
        - text: After those days, <who> pours <extra> more grams of food into the bag. How many grams are in the bag now?
          answer: answer + extra
        - text: After those days, <who> divides the food left in the bag equally among <extra> cups. How many grams go in each cup?
          answer: answer / extra
      larger: {bag: 600..990, daily: 12..20, days: 14..28}
  beagle_daily_walks:
    topic: two-step
    variables: {morning: 2..6, evening: 2..6, days: 2..9}
    names: {who: person, other: person}
    steps: {daily: morning + evening}
    answer: daily * days
    check: answer == sum(morning for _ in range(days)) + evening * days
    story:
      facts:
        - <who> looks after a beagle for <days> days.
        - Every morning, <who> walks the beagle <morning> blocks.
        - Every evening, <who> walks the beagle <evening> blocks.
      question: How many blocks does <who> walk the beagle in all?
      asides:
        - <other> walks a poodle <extra> blocks every day.
        - Last summer, <who> looked after a cat for <extra> days.
        - The beagle's vet has an office <extra> blocks away.
      indirect:
        days: <other> looks after a parrot for <above> days, and <who> looks after a beagle for <gap> fewer days.
        evening: Every evening, <other> jogs <above> blocks, and <who> walks the beagle <gap> fewer blocks than that.
      sequels:
        - text: Walking one block with the beagle takes <extra> minutes. How many minutes does <who> spend walking the beagle in all?
          answer: answer * extra
        - text: It rains during <extra> of the blocks that <who> walks with the beagle. How many of the blocks are walked without rain?
          answer: answer - extra
      larger: {morning: 11..25, evening: 12..30, days: 20..60}
  swallow_nest_chicks:
    topic: two-step
    variables: {nests: 6..16, empty: 2..6, chicks: 2..6}
    constraints: [used > 1]
    steps: {used: nests - empty}
    answer: used * chicks
    check: answer + empty * chicks == nests * chicks
    story:
      facts:
        - There are <nests> swallow nests in the red barn.
        - Of the nests in the red barn, <empty> are empty.
        - Every nest in the red barn that is not empty holds <chicks> chicks.
      question: How many swallow chicks are in the red barn?
      asides:
        - There are <extra> swallow nests under a bridge.
        - Last year, <extra> swallow chicks hatched in the red barn.
        - A hen on the next farm looks after <extra> chicks.
      indirect:
        nests: The white barn has <below> swallow nests, and the red barn has <gap> more.
        empty: An old mill has <above> empty nests, and the red barn has <gap> fewer empty nests than the mill.
      sequels:
        - text: Each swallow chick in the red barn is fed <extra> flies. How many flies is that in all?
          answer: answer * extra
        - text: Later, <extra> of the chicks fly away from the red barn. How many swallow chicks are still there?
          answer: answer - extra
      larger: {nests: 101..250, empty: 21..70, chicks: 4..7}
  beaver_dam_branches:
    topic: two-step
    variables: {beavers: 2..5, each: 2..6, nights: 2..5}
    steps: {nightly: beavers * each}
    answer: nightly * nights
    check: answer == sum(each * nights for _ in range(beavers))
    story:
      facts:
        - A family of <beavers> beavers builds a dam on Otter Creek.
        - Each beaver adds <each> branches to the Otter Creek dam per night.
        - The work on the Otter Creek dam takes <nights> nights.
      question: How many branches do the beavers add to the Otter Creek dam in all?
      asides:
        - A stork carries <extra> branches to a nest on a chimney.
        - Last year, the beavers used <extra> branches to fix their lodge.
        - A different river is home to <extra> beavers.
      indirect:
        each: A muskrat drags <above> branches to its den per night, and each beaver adds <gap> fewer than that to the Otter Creek dam per night.
        nights: A dam on Mill River takes <above> nights to build, and the Otter Creek dam takes <gap> fewer nights.
      sequels:
        - text: A flood washes <extra> of the beavers' branches off the finished Otter Creek dam. How many of their branches remain in it?
          answer: answer - extra
        - text: Later, the beavers patch the finished Otter Creek dam with <extra> more branches. How many branches have they added to it altogether?
          answer: answer + extra
      larger: {beavers: 10..14, each: 11..18, nights: 12..19}
  monkey_banana_share:
    topic: two-step
    variables: {bananas: 12..60, monkeys: 2..6, eaten: 2..6}
    constraints: [bananas % monkeys == 0, share > 1, answer > 1]
    steps: {share: bananas / monkeys}
    answer: share - eaten
    check: (answer + eaten) * monkeys == bananas
    story:
      facts:
        - A keeper brings a crate of <bananas> bananas to the monkey house.
        - The crate's bananas are shared equally among <monkeys> monkeys.
        - A monkey named Koko eats <eaten> bananas from its share.
      question: How many bananas are left in Koko's share?
      asides:
        - An elephant gets <extra> bananas from a different crate.
        - Last week, Koko ate <extra> bananas.
        - The zoo cafe sells <extra> bananas to visitors.
      indirect:
        bananas: A keeper brings the monkey house a crate with <gap> more bananas than the gorillas' basket, which holds <below>.
        eaten: An orangutan eats <above> bananas of its own, and a monkey named Koko eats <gap> fewer than that from its share.
      sequels:
        - text: After eating, Koko is given <extra> more bananas. How many bananas does Koko have now?
          answer: answer + extra
        - text: Koko breaks each banana left in its share into <extra> pieces. How many pieces does Koko make?
          answer: answer * extra
      larger: {bananas: 240..700, monkeys: 11..24, eaten: 10..16}
  lavender_bundle_stems:
    topic: two-step
    variables: {front: 6..30, back: 6..30, each: 3..8}
    names: {who: person, other: person}
    constraints: [stems % each == 0, answer > 1]
    steps: {stems: front + back}
    answer: stems / each
    check: answer * each - back == front
    story:
      facts:
        - <who> cuts <front> lavender stems in the front garden today.
        - <who> cuts <back> lavender stems in the back garden today.
        - All the stems that <who> cuts today are tied into bundles of <each>.
      question: How many bundles are made from the stems that <who> cuts today?
      asides:
        - <other> cuts <extra> lavender stems in a different garden.
        - Last summer, <who> made <extra> bundles of lavender.
        - A bush by <who>'s mailbox still has <extra> uncut stems.
      indirect:
        front: In the front garden, <who> cuts <gap> fewer lavender stems today than the <above> cut there a month ago.
        back: <other> cuts <below> lavender stems on a farm, and <who> cuts <gap> more than that in the back garden today.
      sequels:
        - text: Each of <who>'s bundles from today takes <extra> inches of ribbon. How many inches of ribbon does <who> need for them?
          answer: answer * extra
        - text: <who> hangs <extra> of today's bundles in a closet. How many of today's bundles are not in the closet?
          answer: answer - extra
      larger: {front: 120..500, back: 150..600, each: 12..30}
  salmon_river_journey:
    topic: two-step
    variables: {river: 25..70, done: 6..20, daily: 2..8}
    constraints: [ahead > 1, ahead % daily == 0, answer > 1]
    steps: {ahead: river - done}
    answer: ahead / daily
    check: done + answer * daily == river
    story:
      facts:
        - A salmon's whole trip up a river is <river> miles long.
        - The salmon has already swum <done> miles of the trip.
        - From now on, the salmon swims <daily> miles each day.
      question: How many more days does the salmon need to finish the trip?
      asides:
        - An eel in another river swims <extra> miles.
        - Last year, the salmon spent <extra> days near an island.
        - A hiking trail beside the river is <extra> miles long.
      indirect:
        river: A salmon's whole trip up a river is <gap> miles shorter than a sturgeon's trip of <above> miles.
        done: A trout has swum <below> miles, and the salmon has already swum <gap> miles more than that on its trip.
      sequels:
        - text: A waterfall will delay the salmon by <extra> days. With that delay, how many more days does the salmon need to finish the trip?
          answer: answer + extra
        - text: The salmon leaps <extra> times on each remaining day of the trip. How many leaps is that in all?
          answer: answer * extra
      larger: {river: 400..900, done: 101..300, daily: 12..30}
  barnyard_goose_multiples:
    topic: two-step
    variables: {geese: 2..9, times: 2..5, turkeys: 2..15}
    constraints: [answer > 1]
    steps: {ducks: geese * times}
    answer: ducks - turkeys
    check: (answer + turkeys) / times == geese
    story:
      facts:
        - Sunny Farm has <geese> geese.
        - Sunny Farm has <times> times as many ducks as geese.
        - There are <turkeys> turkeys on Sunny Farm.
      question: How many more ducks than turkeys does Sunny Farm have?
      asides:
        - A farm over the hill has <extra> turkeys.
        - Long ago, Sunny Farm had <extra> geese.
        - A city park has <extra> ducks on its lake.
      indirect:
        geese: Windy Farm has <above> geese, which is <gap> more than Sunny Farm has.
        turkeys: There are <above> turkeys on Rocky Farm and <gap> fewer on Sunny Farm.
      sequels:
        - text: Sunny Farm buys <extra> more ducks. How many more ducks than turkeys does it have now?
          answer: answer + extra
        - text: Sunny Farm buys <extra> more turkeys. How many more ducks than turkeys does it have now?
          answer: answer - extra
      larger: {geese: 25..120, times: 4..9, turkeys: 21..90}
  potato_sack_carts:
    topic: two-step
    variables: {pounds: 24..120, sack: 2..8, cart: 2..5}
    constraints: [pounds % sack == 0, sacks > 1, sacks % cart == 0, answer > 1]
    steps: {sacks: pounds / sack}
    answer: sacks / cart
    check: answer * cart * sack == pounds
    story:
      facts:
        - A farmer digs up <pounds> pounds of potatoes today.
        - All of the farmer's potatoes from today go into sacks of <sack> pounds.
        - The farmer moves today's potatoes by cart, <cart> sacks per trip.
      question: How many cart trips does the farmer need for today's potatoes?
      asides:
        - A neighbor digs up <extra> pounds of potatoes.
        - Last week, the farmer sold <extra> sacks of onions.
        - A diner in town peels <extra> pounds of potatoes each morning.
      indirect:
        pounds: A farmer digs up <gap> more pounds of potatoes today than a neighbor, who digs up <below> pounds.
        cart: A truck can carry <above> sacks, but the farmer moves today's potatoes by cart, taking <gap> fewer sacks than that per trip.
      sequels:
        - text: Each cart trip takes <extra> minutes. How many minutes do the trips for today's potatoes take?
          answer: answer * extra
        - text: The farmer makes <extra> more cart trips to move turnips. How many trips does the farmer make for the turnips and today's potatoes together?
          answer: answer + extra
      larger: {pounds: 1200..4800, sack: 10..25, cart: 10..12}
  bat_cave_chambers:
    topic: three-step
    variables: {front: 6..25, middle: 4..20, deep: 4..20, hunting: 2..14}
    constraints: [answer > 1]
    steps: {outer: front + middle, roosting: outer + deep}
    answer: roosting - hunting
    check: answer + hunting - deep - middle == front
    story:
      facts:
        - At noon, <front> bats hang in the front chamber of Echo Cave.
        - At noon, <middle> bats hang in Echo Cave's middle chamber.
        - At noon, <deep> bats hang in Echo Cave's back chamber.
        - Echo Cave has only front, middle and back chambers.
        - At dusk, <hunting> bats fly out of Echo Cave.
      question: How many bats stay in Echo Cave after the others fly out?
      asides:
        - An old mine shelters <extra> bats.
        - Years ago, only <extra> bats lived in Echo Cave.
        - At dusk, <extra> bats fly out of a bell tower.
      indirect:
        front: At noon, <below> bats hang in an attic, and <gap> more than that hang in the front chamber of Echo Cave.
        hunting: At dusk, <above> bats fly out of a tunnel, and <gap> fewer than that fly out of Echo Cave.
      sequels:
        - text: At midnight, <extra> bats fly into Echo Cave. How many bats are in Echo Cave just after that?
          answer: answer + extra
        - text: The bats that stay in Echo Cave huddle in <extra> equal clusters. How many bats are in each cluster?
          answer: answer / extra
      larger: {front: 200..900, middle: 150..800, deep: 300..990, hunting: 120..600}
  strawberry_patch_pests:
    topic: three-step
    variables: {ripe: 35..70, slugs: 2..10, birds: 6..14, picked: 3..18}
    names: {who: person, other: person}
    constraints: [after_slugs > 1, after_birds > 1, answer > 1]
    steps: {after_slugs: ripe - slugs, after_birds: after_slugs - birds}
    answer: after_birds - picked
    check: answer + picked + birds + slugs == ripe
    story:
      facts:
        - At sunrise, <who>'s patch has <ripe> strawberries.
        - During the day, slugs eat <slugs> strawberries in <who>'s patch.
        - During the day, blackbirds take <birds> strawberries from <who>'s patch.
        - Before sunset, <who> picks <picked> strawberries from the patch.
      question: How many strawberries are left in <who>'s patch at sunset?
      asides:
        - <other> picks <extra> strawberries on a farm.
        - <who>'s freezer holds <extra> strawberries from last year.
        - Rabbits eat <extra> strawberries in a garden across the road.
      indirect:
        birds: During the day, blackbirds take <below> strawberries from <other>'s patch and <gap> more than that from <who>'s patch.
        picked: Before sunset, <other> picks <above> strawberries elsewhere, and <who> picks <gap> fewer than that from <who>'s own patch.
      sequels:
        - text: After sunset, a raccoon eats <extra> strawberries in <who>'s patch. How many strawberries are left there now?
          answer: answer - extra
        - text: Each strawberry left in <who>'s patch at sunset weighs <extra> grams. How many grams do they weigh together?
          answer: answer * extra
      larger: {ripe: 600..990, slugs: 30..120, birds: 50..180, picked: 120..280}
  tackle_box_lures:
    topic: three-step
    variables: {packs: 2..6, each: 3..8, lost: 2..8, found: 2..9}
    names: {who: person, other: person}
    constraints: [kept > 1]
    steps: {bought: packs * each, kept: bought - lost}
    answer: kept + found
    check: answer - found + lost == sum(each for _ in range(packs))
    story:
      facts:
        - In May, <who> puts <packs> packs of lures in an empty tackle box.
        - Each of <who>'s packs contains <each> lures.
        - In June, <who> loses <lost> lures from the box while fishing.
        - In July, <who> adds <found> homemade lures to the box.
      question: How many lures are in <who>'s tackle box at the end of July?
      asides:
        - <other> carries <extra> lures in a fishing vest.
        - As a child, <who> once lost <extra> lures in a river.
        - A bait shop displays <extra> lures by its door.
      indirect:
        lost: In June, <other> loses <above> lures, and <who> loses <gap> fewer than that from the box.
        found: In July, <who> adds homemade lures to the box, <gap> fewer than the <above> lures that <other> owns.
      sequels:
        - text: In August, <who> sorts all the lures in the box equally into <extra> trays. How many lures go in each tray?
          answer: answer / extra
        - text: In August, <who> gives away <extra> lures from the box. How many lures stay in the box?
          answer: answer - extra
      larger: {packs: 11..25, each: 12..24, lost: 25..99, found: 15..60}
  alpaca_wool_yarn:
    topic: three-step
    variables: {white: 2..7, black: 2..6, each: 2..6, kept: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {alpacas: white + black, wool: alpacas * each}
    answer: wool - kept
    check: answer + kept == white * each + black * each
    story:
      facts:
        - <who> shears <white> white alpacas this spring.
        - <who> shears <black> black alpacas this spring.
        - Each alpaca that <who> shears gives <each> pounds of wool.
        - All but <kept> pounds of <who>'s wool from this spring are sold.
      question: How many pounds of this spring's wool does <who> sell?
      asides:
        - <other> shears <extra> alpacas on another ranch.
        - Last fall, <who> dyed <extra> pounds of wool.
        - A weaver imports <extra> pounds of wool from Peru.
      indirect:
        white: <other> shears <above> white alpacas this spring, and <who> shears <gap> fewer white alpacas.
        kept: <other> stores <above> pounds of wool, and <who> keeps <gap> pounds less than that, selling the rest of <who>'s own spring wool.
      sequels:
        - text: <who> gets <extra> dollars for each pound sold. How many dollars does <who> get for this spring's wool?
          answer: answer * extra
        - text: The wool that <who> sells this spring goes to <extra> knitters in equal shares. How many pounds does each knitter get?
          answer: answer / extra
      larger: {white: 20..70, black: 15..50, each: 10..14, kept: 40..190}
  maple_sap_syrup:
    topic: three-step
    variables: {morning: 8..40, afternoon: 8..40, per_bottle: 4..9, price: 3..7}
    names: {who: person, other: person}
    constraints: [sap % per_bottle == 0, bottles > 1]
    steps: {sap: morning + afternoon, bottles: sap / per_bottle}
    answer: bottles * price
    check: answer * per_bottle == (morning + afternoon) * price
    story:
      facts:
        - <who> collects <morning> liters of maple sap this morning.
        - <who> collects <afternoon> liters of maple sap this afternoon.
        - All of <who>'s sap becomes syrup, with <per_bottle> liters making each bottle.
        - <who> sells every bottle of syrup for <price> dollars.
      question: How many dollars does <who> get for the syrup from today's sap?
      asides:
        - <other> collects <extra> liters of sap in another grove.
        - Last spring, <who> spilled <extra> liters of sap.
        - An airport shop charges <extra> dollars for maple candy.
      indirect:
        morning: This morning, <other> collects <below> liters of maple sap, and <who> collects <gap> liters more than that.
        price: <who> sells every bottle of syrup for <gap> dollars less than <other>, who charges <above> dollars.
      sequels:
        - text: <who> spends <extra> dollars of the money from today's syrup on a bucket. How many dollars of that money are left?
          answer: answer - extra
        - text: A customer gives <who> a tip of <extra> dollars. How many dollars does <who> get from today's syrup and the tip together?
          answer: answer + extra
      larger: {morning: 200..700, afternoon: 150..600, per_bottle: 10..20, price: 12..28}
  turtle_hatchling_beach:
    topic: three-step
    variables: {nests: 2..6, each: 6..14, unhatched: 2..12, buckets: 2..6}
    constraints: [hatched > 1, hatched % buckets == 0, answer > 1]
    steps: {eggs: nests * each, hatched: eggs - unhatched}
    answer: hatched / buckets
    check: answer * buckets + unhatched == sum(each for _ in range(nests))
    story:
      facts:
        - Volunteers guard <nests> turtle nests on Shell Beach.
        - Each nest on Shell Beach contains <each> eggs.
        - All but <unhatched> of the eggs on Shell Beach hatch.
        - All the Shell Beach hatchlings are placed evenly in <buckets> tubs.
      question: How many Shell Beach hatchlings are in each tub?
      asides:
        - A nest on a distant island contains <extra> turtle eggs.
        - Last year, the volunteers guarded <extra> nests.
        - An aquarium is raising <extra> hatchlings from another coast.
      indirect:
        each: A nest at Gull Point contains <below> eggs, and each nest on Shell Beach contains <gap> more eggs than that.
        unhatched: At Gull Point, <above> eggs fail to hatch, and on Shell Beach, <gap> fewer eggs than that fail to hatch.
      sequels:
        - text: A volunteer releases <extra> Shell Beach hatchlings from one tub. How many hatchlings are still in that tub?
          answer: answer - extra
        - text: Each Shell Beach hatchling weighs <extra> grams. How many grams do the hatchlings in one tub weigh together?
          answer: answer * extra
      larger: {nests: 11..30, each: 60..120, unhatched: 101..300, buckets: 12..30}
  wheat_field_tractors:
    topic: three-step
    variables: {acres: 20..80, done: 4..20, tractors: 2..4, rate: 2..5}
    constraints: [unplowed > 1, unplowed % tractors == 0, share > 1, share % rate == 0, answer > 1]
    steps: {unplowed: acres - done, share: unplowed / tractors}
    answer: share / rate
    check: done + answer * rate * tractors == acres
    story:
      facts:
        - Prairie Farm's wheat field covers <acres> acres.
        - So far, <done> acres of the wheat field have been plowed.
        - The unplowed part of the wheat field is split equally among <tractors> tractors.
        - Each tractor plows <rate> acres of the wheat field per hour.
      question: How many hours does each tractor need for its part of the wheat field?
      asides:
        - A neighbor's barley field covers <extra> acres.
        - Last week, a mechanic spent <extra> hours fixing the tractors.
        - Prairie Farm has <extra> acres of woodland by the river.
      indirect:
        acres: Prairie Farm's wheat field is <gap> acres larger than its pasture, which covers <below> acres.
        done: A neighbor has plowed <above> acres elsewhere, which is <gap> acres more than has been plowed in the wheat field so far.
      sequels:
        - text: A tractor burns <extra> gallons of fuel per hour. How many gallons does each tractor burn on its part of the wheat field?
          answer: answer * extra
        - text: After its part of the wheat field, one tractor hauls stones for <extra> hours. How many hours does that tractor work on these jobs in all?
          answer: answer + extra
      larger: {acres: 600..2000, done: 101..400, tractors: 4..9, rate: 11..20}
  bird_feeder_visitors:
    topic: three-step
    variables: {finches: 2..7, finch_seeds: 2..7, cardinals: 2..5, cardinal_seeds: 6..9}
    steps: {by_finches: finches * finch_seeds, by_cardinals: cardinals * cardinal_seeds}
    answer: by_finches + by_cardinals
    check: answer - sum(cardinal_seeds for _ in range(cardinals)) == finches * finch_seeds
    story:
      facts:
        - Today, <finches> finches visit the porch feeder.
        - Each finch takes <finch_seeds> seeds from the porch feeder.
        - Today, <cardinals> cardinals visit the porch feeder.
        - Each cardinal takes <cardinal_seeds> seeds from the porch feeder.
      question: How many seeds do the finches and cardinals take from the porch feeder today?
      asides:
        - A sparrow takes <extra> seeds from a feeder in the park.
        - Yesterday, <extra> finches visited the porch feeder.
        - A mouse finds <extra> seeds on the garage floor.
      indirect:
        finches: Today, <above> finches visit a school's feeder, and <gap> fewer than that visit the porch feeder.
        cardinal_seeds: A wren eats <below> seeds in a field, and each cardinal takes <gap> more than that from the porch feeder.
      sequels:
        - text: The only other visitor to the porch feeder today is a dove, which takes <extra> seeds. How many seeds are taken from that feeder today?
          answer: answer + extra
        - text: The finches and cardinals drop <extra> of the seeds they take from the porch feeder today and eat the others. How many of those seeds do they eat?
          answer: answer - extra
      larger: {finches: 12..40, finch_seeds: 15..40, cardinals: 11..20, cardinal_seeds: 25..60}
  elk_herd_seasons:
    topic: four-step
    variables: {start: 20..45, born: 6..15, left: 2..12, joined: 2..12, lost: 2..9}
    constraints: [summer > 1, answer > 1]
    steps: {spring: start + born, summer: spring - left, fall: summer + joined}
    answer: fall - lost
    check: answer + lost - joined + left - born == start
    story:
      facts:
        - In January, the Silver Valley herd has <start> elk.
        - In May, <born> elk are born into the Silver Valley herd.
        - In July, <left> elk leave the Silver Valley herd.
        - In September, <joined> elk join the Silver Valley herd.
        - In November, the Silver Valley herd loses <lost> elk.
      question: How many elk are in the Silver Valley herd at the end of November?
      asides:
        - A separate herd on the coast has <extra> elk.
        - Decades ago, the Silver Valley herd had <extra> elk.
        - A wildlife park sends <extra> of its elk to a zoo.
      indirect:
        born: In May, <below> elk are born into a northern herd, and <gap> more than that into the Silver Valley herd.
        joined: In September, <above> elk join a northern herd, and <gap> fewer than that join the Silver Valley herd.
      sequels:
        - text: In December, rangers put collars on <extra> elk in the Silver Valley herd. How many elk in the herd do not get a collar?
          answer: answer - extra
        - text: In December, <extra> more elk join the Silver Valley herd. How many elk does the herd have now?
          answer: answer + extra
      larger: {start: 300..900, born: 80..250, left: 40..150, joined: 30..140, lost: 21..99}
  mushroom_forage_strings:
    topic: four-step
    variables: {oak: 6..25, pine: 4..20, wormy: 2..9, each: 2..6, given: 2..5}
    names: {who: person, other: person}
    constraints: [clean > 1, clean % each == 0, strings > 1, answer > 1]
    steps: {found: oak + pine, clean: found - wormy, strings: clean / each}
    answer: strings - given
    check: (answer + given) * each + wormy == oak + pine
    story:
      facts:
        - <who> gathers <oak> mushrooms under oak trees today.
        - <who> gathers <pine> mushrooms under pine trees today.
        - <who> tosses out <wormy> of today's mushrooms for being wormy.
        - All of <who>'s good mushrooms from today go onto strings, <each> per string.
        - <who> gives <given> of today's mushroom strings to an aunt.
      question: How many of today's mushroom strings does <who> keep?
      asides:
        - <other> gathers <extra> mushrooms in a meadow.
        - Last fall, <who> dried <extra> strings of mushrooms.
        - <who> leaves <extra> mushrooms unpicked on a stump.
      indirect:
        oak: <other> gathers <below> mushrooms, and <who> gathers <gap> more than that under oak trees today.
        pine: Under pine trees, <who> gathers <gap> fewer mushrooms today than the <above> gathered there last month.
      sequels:
        - text: Each of today's strings that <who> keeps makes <extra> bowls of soup. How many bowls can <who> make from them?
          answer: answer * extra
        - text: <who> later gets <extra> mushroom strings as a gift. How many strings do the gift and today's kept strings come to?
          answer: answer + extra
      larger: {oak: 150..400, pine: 120..350, wormy: 21..90, each: 10..16, given: 10..18}
  pasture_fence_cost:
    topic: four-step
    variables: {north: 6..18, east: 4..15, gate: 2..4, price: 2..4, fee: 3..15}
    names: {who: person, other: person}
    constraints: [fenced > 1]
    steps: {edge: north + east, fenced: edge - gate, wire: fenced * price}
    answer: wire + fee
    check: answer - fee + gate * price == north * price + east * price
    story:
      facts:
        - The north side of <who>'s goat pasture is <north> meters long.
        - The east side of <who>'s goat pasture is <east> meters long.
        - <who> fences just the north and east sides, leaving one opening <gate> meters wide.
        - <who>'s fencing costs <price> dollars per meter.
        - Delivery of <who>'s fencing costs <fee> dollars in all.
      question: How many dollars does <who> pay for the fencing with delivery?
      asides:
        - <other> builds <extra> meters of fence around a pigsty.
        - Last year, <who> paid <extra> dollars for a goat bell.
        - A ditch on the next farm is <extra> meters long.
      indirect:
        north: The north side of <who>'s goat pasture is <gap> meters longer than a driveway that measures <below> meters.
        fee: <other> pays <above> dollars for a delivery, and the delivery of <who>'s fencing costs <gap> dollars less in all.
      sequels:
        - text: <who> buys nails for <extra> dollars. How many dollars does <who> pay for the fencing, delivery and nails?
          answer: answer + extra
        - text: The supplier refunds <extra> dollars to <who>. How many dollars do the fencing and delivery cost <who> after the refund?
          answer: answer - extra
      larger: {north: 60..150, east: 40..120, gate: 10..14, price: 11..16, fee: 101..300}
  butterfly_house_release:
    topic: two-step
    variables: {monarchs: 6..25, swallowtails: 4..20, resting: 2..15}
    constraints: [answer > 1]
    steps: {released: monarchs + swallowtails}
    answer: released - resting
    check: answer + resting - swallowtails == monarchs
    story:
      facts:
        - A keeper releases <monarchs> monarch butterflies into an empty glass dome.
        - The keeper releases <swallowtails> swallowtail butterflies into the glass dome.
        - Right now, all the dome's butterflies are flying except <resting> that are resting.
      question: How many butterflies are flying in the dome right now?
      asides:
        - Outside the dome, <extra> wild butterflies are flying over a meadow.
        - The keeper has ordered <extra> butterflies for next year.
        - A museum shows photographs of <extra> rare butterflies.
      indirect:
        monarchs: A school releases <below> monarch butterflies outdoors, and a keeper releases <gap> more than that into an empty glass dome.
        swallowtails: The keeper releases <above> swallowtail butterflies into a park and <gap> fewer than that into the glass dome.
      sequels:
        - text: A moment later, <extra> of the dome's flying butterflies land. How many butterflies are still flying in the dome?
          answer: answer - extra
        - text: The butterflies flying in the dome gather in <extra> equal groups. How many butterflies are in each group?
          answer: answer / extra
      larger: {monarchs: 150..500, swallowtails: 101..400, resting: 60..220}
  river_flood_level:
    topic: two-step
    variables: {start: 30..70, drop: 6..18, rise: 3..25}
    constraints: [low > 1]
    steps: {low: start - drop}
    answer: low + rise
    check: answer + drop - rise == start
    story:
      facts:
        - In June, the Alder River is <start> centimeters deep at the ford.
        - A July heat wave lowers the Alder River by <drop> centimeters.
        - August storms raise the Alder River by <rise> centimeters.
      question: How many centimeters deep is the Alder River at the ford after the August storms?
      asides:
        - A brook in another county is <extra> centimeters deep.
        - In a drought long ago, the ford was <extra> centimeters deep.
        - August storms raise a mountain lake by <extra> centimeters.
      indirect:
        drop: A July heat wave lowers a canal by <below> centimeters and the Alder River by <gap> centimeters more than that.
        rise: August storms raise a reservoir by <above> centimeters, which is <gap> centimeters more than they raise the Alder River.
      sequels:
        - text: In September, the Alder River falls by <extra> centimeters. How many centimeters deep is it at the ford after that?
          answer: answer - extra
        - text: After the August storms, a pool is <extra> centimeters deeper than the Alder River at the ford. How many centimeters deep is the pool?
          answer: answer + extra
      larger: {start: 200..500, drop: 40..150, rise: 101..300}
  reptile_house_census:
    topic: two-step
    variables: {total: 25..60, snakes: 6..18, lizards: 3..15}
    constraints: [not_snakes > 1, answer > 1]
    steps: {not_snakes: total - snakes}
    answer: not_snakes - lizards
    check: answer + lizards + snakes == total
    story:
      facts:
        - The reptile house has <total> animals, all snakes, lizards or tortoises.
        - There are <snakes> snakes in the reptile house.
        - There are <lizards> lizards in the reptile house.
      question: How many tortoises are in the reptile house?
      asides:
        - A sanctuary on an island cares for <extra> tortoises.
        - When it first opened, the reptile house had <extra> snakes.
        - On a wall far from the zoo, <extra> wild lizards lie in the sun.
      indirect:
        snakes: A university lab has <below> snakes, and the reptile house has <gap> more snakes than the lab.
        lizards: A pet store has <above> lizards, which is <gap> more lizards than the reptile house has.
      sequels:
        - text: Each tortoise in the reptile house gets <extra> lettuce leaves. How many leaves do these tortoises get in all?
          answer: answer * extra
        - text: Later, <extra> more tortoises move into the reptile house. How many tortoises does it have now?
          answer: answer + extra
      larger: {total: 400..900, snakes: 101..200, lizards: 70..180}
  lake_rowboat_rental:
    topic: two-step
    variables: {hours: 2..7, rate: 3..9, bait: 2..12}
    names: {who: person, other: person}
    steps: {rent: hours * rate}
    answer: rent + bait
    check: answer - bait == sum(rate for _ in range(hours))
    story:
      facts:
        - <who> rents a rowboat for <hours> hours to go fishing.
        - The rowboat costs <rate> dollars an hour.
        - <who> spends <bait> dollars on worms for this trip.
      question: How many dollars does <who> spend on the rowboat and worms for this trip?
      asides:
        - <other> pays <extra> dollars to rent a canoe.
        - Last summer, <who> fished from a pier for <extra> hours.
        - A fishing hat in the dock shop costs <extra> dollars.
      indirect:
        rate: A motorboat costs <above> dollars an hour, and the rowboat costs <gap> dollars an hour less.
        bait: <other> spends <above> dollars on worms, which is <gap> dollars more than <who> spends on worms for this trip.
      sequels:
        - text: The cost of <who>'s rowboat and worms is split evenly among <extra> people. How many dollars does each person pay?
          answer: answer / extra
        - text: <who> buys a permit for <extra> dollars. How many dollars do the rowboat, worms and permit for this trip cost together?
          answer: answer + extra
      larger: {hours: 11..24, rate: 15..45, bait: 21..60}
  rabbit_hutch_building:
    topic: two-step
    variables: {rabbits: 8..40, each: 2..5, owned: 2..7}
    names: {who: person, other: person}
    constraints: [rabbits % each == 0, needed > 1, answer > 1]
    steps: {needed: rabbits / each}
    answer: needed - owned
    check: (answer + owned) * each == rabbits
    story:
      facts:
        - <who> needs hutches for <rabbits> rabbits.
        - Each of <who>'s hutches, old or new, holds <each> rabbits.
        - <who> already has <owned> hutches.
      question: How many more hutches does <who> need?
      asides:
        - <other> keeps <extra> rabbits on a different farm.
        - Years ago, <who> had <extra> pet rabbits.
        - A carpenter in town has <extra> hutches for sale.
      indirect:
        rabbits: <other> has <below> rabbits, and <who> needs hutches for <gap> more rabbits than that.
        owned: <other> has <above> hutches, and <who> already has <gap> fewer hutches than <other>.
      sequels:
        - text: Each new hutch takes <extra> boards. How many boards does <who> need for the missing hutches?
          answer: answer * extra
        - text: <who> builds <extra> new hutches. How many hutches does <who> still need?
          answer: answer - extra
      larger: {rabbits: 200..600, each: 10..14, owned: 11..25}
  owl_survey_hours:
    topic: two-step
    variables: {trail: 6..36, pace: 2..4, listening: 2..6}
    constraints: [trail % pace == 0, walking > 1]
    steps: {walking: trail / pace}
    answer: walking + listening
    check: (answer - listening) * pace == trail
    story:
      facts:
        - A biologist travels <trail> kilometers through a forest for an owl survey.
        - While moving, the biologist covers <pace> kilometers each hour.
        - During the survey, the biologist stops for <listening> hours in all to listen.
      question: How many hours does the owl survey take, counting travel and stops?
      asides:
        - A student spends <extra> hours on a separate moth survey.
        - Last month, the biologist paddled <extra> kilometers down a river.
        - The nearest town is <extra> kilometers from the forest.
      indirect:
        trail: For an owl survey, a biologist travels <gap> kilometers farther than a ranger, who travels <below> kilometers.
        listening: During the survey, the biologist stops to listen for <gap> fewer hours than last year, when the stops took <above> hours.
      sequels:
        - text: Writing the report takes the biologist <extra> hours. How many hours do the owl survey and the report take together?
          answer: answer + extra
        - text: The biologist is paid <extra> dollars for every hour of the owl survey, moving or stopped. How many dollars is that in all?
          answer: answer * extra
      larger: {trail: 120..400, pace: 10..16, listening: 11..30}
  vineyard_grape_rows:
    topic: two-step
    variables: {red: 2..8, green: 2..7, each: 3..9}
    steps: {rows: red + green}
    answer: rows * each
    check: answer - green * each == sum(each for _ in range(red))
    story:
      facts:
        - Stonewall Vineyard has <red> rows of red grapes.
        - Stonewall Vineyard has <green> rows of green grapes.
        - There are <each> vines in every row at Stonewall Vineyard.
      question: How many red and green grape vines does Stonewall Vineyard have?
      asides:
        - A vineyard across the river has <extra> rows.
        - Long ago, the owner's first garden had <extra> vines.
        - A restaurant in town grows <extra> vines over its terrace.
      indirect:
        red: Sunset Vineyard has <above> rows of red grapes, and Stonewall Vineyard has <gap> fewer rows of red grapes.
        each: Sunset Vineyard has <above> vines per row, and Stonewall Vineyard has <gap> fewer vines per row.
      sequels:
        - text: Frost damages <extra> of Stonewall Vineyard's red and green grape vines. How many of those vines are undamaged?
          answer: answer - extra
        - text: Each red or green grape vine at Stonewall Vineyard bears <extra> bunches. How many bunches do those vines bear in all?
          answer: answer * extra
      larger: {red: 15..50, green: 12..45, each: 20..50}
  bear_blueberry_lead:
    topic: two-step
    variables: {mother: 8..20, cub: 2..7, days: 2..8}
    constraints: [lead > 1]
    steps: {lead: mother - cub}
    answer: lead * days
    check: answer + cub * days == mother * days
    story:
      facts:
        - A mother bear eats <mother> pounds of blueberries each day.
        - The bear's cub eats <cub> pounds of blueberries each day.
        - The mother and cub feed on blueberries for <days> days.
      question: How many more pounds of blueberries does the mother eat than the cub over those days?
      asides:
        - A bear on another mountain eats <extra> pounds of blueberries.
        - Earlier in the year, the mother bear spent <extra> days by a river.
        - Hikers carry home <extra> pounds of blueberries.
      indirect:
        mother: An old male bear eats <below> pounds of blueberries each day, and a mother bear eats <gap> pounds more than that each day.
        days: A moose stays in the area for <above> days, and the mother and cub feed on blueberries for <gap> fewer days than that.
      sequels:
        - text: On the last of those days, the mother eats an additional <extra> pounds of blueberries. How many more pounds has the mother eaten than the cub in all?
          answer: answer + extra
        - text: On the last of those days, the cub eats an additional <extra> pounds of blueberries. How many more pounds has the mother eaten than the cub in all?
          answer: answer - extra
      larger: {mother: 40..80, cub: 11..30, days: 14..60}
  cabbage_plot_yield:
    topic: two-step
    variables: {length: 4..8, width: 2..4, each: 2..4}
    names: {who: person, other: person}
    constraints: [length > width]
    steps: {area: length * width}
    answer: area * each
    check: answer == sum(width * each for _ in range(length))
    story:
      facts:
        - <who>'s rectangular cabbage plot is <length> yards long.
        - <who>'s cabbage plot is <width> yards wide.
        - Each square yard of <who>'s plot yields <each> cabbages this year.
      question: How many cabbages does <who>'s plot yield this year?
      asides:
        - <other>'s garden yields <extra> cabbages this year.
        - Last year, <who> pickled <extra> cabbages.
        - The path from <who>'s house to the road is <extra> yards long.
      indirect:
        length: <who>'s rectangular cabbage plot is <gap> yards shorter in length than a hedge that is <above> yards long.
        width: <other>'s bean plot is <above> yards wide, and <who>'s cabbage plot is <gap> yards narrower.
      sequels:
        - text: Caterpillars spoil <extra> of <who>'s cabbages this year. How many of <who>'s cabbages from this year are unspoiled?
          answer: answer - extra
        - text: <who> packs all of this year's cabbages into boxes of <extra>. How many boxes does <who> fill?
          answer: answer / extra
      larger: {length: 15..25, width: 10..13, each: 11..15}
  sled_dog_teams:
    topic: two-step
    variables: {dogs: 14..50, resting: 2..10, sleds: 2..6}
    constraints: [running > 1, running % sleds == 0, answer > 1, answer < 17]
    steps: {running: dogs - resting}
    answer: running / sleds
    check: answer * sleds + resting == dogs
    story:
      facts:
        - Northwind Kennel has <dogs> huskies.
        - Today, <resting> of Northwind Kennel's huskies stay home to rest.
        - All the Northwind huskies not resting today are split evenly among <sleds> sleds.
      question: How many huskies pull each Northwind sled today?
      asides:
        - A rival kennel has <extra> huskies.
        - In its first winter, Northwind Kennel had <extra> huskies.
        - A museum in town displays <extra> antique sleds.
      indirect:
        dogs: Glacier Kennel has <below> huskies, which is <gap> fewer than Northwind Kennel has.
        resting: Today, <above> huskies rest at Glacier Kennel, and <gap> fewer than that stay home to rest at Northwind Kennel.
      sequels:
        - text: Each husky pulling a Northwind sled today gets <extra> treats. How many treats does one sled's team get?
          answer: answer * extra
        - text: At noon, <extra> borrowed huskies join one Northwind sled's team. How many huskies pull that sled now?
          answer: answer + extra
      larger: {dogs: 150..400, resting: 21..70, sleds: 12..30}
  piglet_litter_pens:
    topic: two-step
    variables: {sows: 2..8, litter: 6..12, pens: 2..6}
    constraints: [piglets % pens == 0, answer > 1, pens != sows]
    steps: {piglets: sows * litter}
    answer: piglets / pens
    check: answer * pens == sum(litter for _ in range(sows))
    story:
      facts:
        - This spring, <sows> sows give birth at Acorn Farm.
        - Each of Acorn Farm's mother sows has <litter> piglets this spring.
        - Acorn Farm divides this spring's piglets equally among <pens> pens.
      question: How many of this spring's piglets are in each pen at Acorn Farm?
      asides:
        - A petting zoo in town has <extra> piglets.
        - Last fall, Acorn Farm sold <extra> piglets.
        - A farm down the lane has <extra> pens.
      indirect:
        sows: This spring, <above> sows give birth at Mossy Farm, and <gap> fewer give birth at Acorn Farm.
        litter: A sow at Mossy Farm has <below> piglets, and each of Acorn Farm's mother sows has <gap> more than that this spring.
      sequels:
        - text: Later, <extra> piglets escape from one of Acorn Farm's pens. How many piglets are still in that pen?
          answer: answer - extra
        - text: Each of this spring's piglets at Acorn Farm gets <extra> apples. How many apples go to each pen?
          answer: answer * extra
      larger: {sows: 20..90, litter: 10..14, pens: 11..25}
  rose_bush_pruning:
    topic: two-step
    variables: {minutes: 8..32, bushes: 2..6, today: 3..9}
    names: {who: person, other: person}
    constraints: [minutes % bushes == 0, each > 1, today != bushes]
    steps: {each: minutes / bushes}
    answer: each * today
    check: answer * bushes == minutes * today
    story:
      facts:
        - On Monday, <who> prunes <bushes> rose bushes.
        - <who>'s pruning on Monday takes <minutes> minutes in all.
        - On Friday, <who> prunes <today> rose bushes at the same pace as on Monday.
      question: How many minutes does <who>'s pruning take on Friday?
      asides:
        - On Friday, <other> prunes <extra> rose bushes in a park.
        - On Wednesday, <who> spends <extra> minutes raking leaves.
        - A castle garden has <extra> rose bushes by its gate.
      indirect:
        minutes: On Monday, <other> mows for <below> minutes, and <who>'s pruning takes <gap> minutes longer than that in all.
        today: On Friday, <other> waters <above> rose bushes, and <who> prunes <gap> fewer bushes than that, at the same pace as on Monday.
      sequels:
        - text: After Friday's pruning, <who> sweeps up for <extra> minutes. How many minutes do Friday's pruning and sweeping take together?
          answer: answer + extra
        - text: On Friday, <who> has been pruning for <extra> minutes so far. How many minutes of Friday's pruning remain?
          answer: answer - extra
      larger: {minutes: 120..400, bushes: 11..20, today: 21..45}
  lobster_diver_catch:
    topic: two-step
    variables: {lobsters: 2..8, weight: 2..5, scallops: 2..9}
    steps: {lobster_weight: lobsters * weight}
    answer: lobster_weight + scallops
    check: answer - scallops == sum(weight for _ in range(lobsters))
    story:
      facts:
        - A diver's catch today includes <lobsters> lobsters.
        - Each lobster that the diver catches today weighs <weight> pounds.
        - Apart from lobsters, the diver catches only <scallops> pounds of scallops today.
      question: How many pounds does the diver's whole catch weigh today?
      asides:
        - Another diver brings up <extra> pounds of scallops.
        - Last week, the diver caught <extra> lobsters.
        - The anchor of the diver's boat weighs <extra> pounds.
      indirect:
        lobsters: A trapper catches <above> lobsters today, and a diver catches <gap> fewer lobsters than that.
        scallops: Apart from lobsters, the diver catches only scallops today, and the scallops weigh <gap> pounds less than yesterday's catch of <above> pounds.
      sequels:
        - text: The diver sells today's whole catch at <extra> dollars a pound. How many dollars does the diver get?
          answer: answer * extra
        - text: The diver takes <extra> pounds of today's catch home and sells all the rest. How many pounds of today's catch are sold?
          answer: answer - extra
      larger: {lobsters: 40..200, weight: 3..9, scallops: 50..300}
  hailstorm_broken_panes:
    topic: two-step
    variables: {palm: 6..25, cactus: 4..20, gardeners: 2..6}
    constraints: [panes % gardeners == 0, answer > 1]
    steps: {panes: palm + cactus}
    answer: panes / gardeners
    check: answer * gardeners - palm == cactus
    story:
      facts:
        - Today's hail breaks <palm> glass panes in Fern Garden's palm house.
        - Today's hail breaks <cactus> glass panes in Fern Garden's cactus house.
        - A team of <gardeners> gardeners evenly splits the job of replacing Fern Garden's broken panes.
      question: How many of today's broken palm house and cactus house panes does each gardener replace?
      asides:
        - Today's hail breaks <extra> glass panes at a distant railway station.
        - After a storm last year, the gardeners replaced <extra> panes.
        - A park in another city employs <extra> gardeners.
      indirect:
        palm: Today's hail breaks <below> glass panes at a school and <gap> more than that in Fern Garden's palm house.
        cactus: Today's hail breaks <above> glass panes at a hotel and <gap> fewer than that in Fern Garden's cactus house.
      sequels:
        - text: Each pane takes <extra> minutes to replace. How many minutes does each gardener spend on the panes broken today?
          answer: answer * extra
        - text: So far, each gardener has replaced <extra> of the panes broken today. How many panes does each gardener have left to replace?
          answer: answer - extra
      larger: {palm: 101..300, cactus: 80..250, gardeners: 10..15}
  parrot_word_lessons:
    topic: three-step
    variables: {known: 6..20, weekly: 2..6, weeks: 2..8, goal: 30..80}
    constraints: [answer > 1]
    steps: {learned: weekly * weeks, words: known + learned}
    answer: goal - words
    check: goal - answer - known == sum(weekly for _ in range(weeks))
    story:
      facts:
        - Before any lessons, a parrot named Kiwi knows <known> words.
        - Kiwi learns <weekly> new words in each week of lessons.
        - Kiwi has lessons for <weeks> weeks.
        - Kiwi's owner wants Kiwi to know <goal> words in all.
      question: How many words short of the owner's goal is Kiwi after the lessons?
      asides:
        - A neighbor's cockatoo knows <extra> words.
        - Last year, Kiwi's owner was on vacation for <extra> weeks.
        - A raven on television can say <extra> words.
      indirect:
        known: Before any lessons, a parrot named Kiwi knows <gap> more words than a parakeet that knows <below>.
        weeks: A puppy has lessons for <above> weeks, and Kiwi has lessons for <gap> fewer weeks.
      sequels:
        - text: After the lessons, Kiwi forgets <extra> words. How many words short of the owner's goal is Kiwi now?
          answer: answer + extra
        - text: After the lessons, Kiwi picks up <extra> new words from the radio. How many words short of the owner's goal is Kiwi now?
          answer: answer - extra
      larger: {known: 101..200, weekly: 10..15, weeks: 12..30, goal: 500..800}
  safari_jeep_seats:
    topic: three-step
    variables: {adults: 6..24, children: 4..20, seats: 3..8, spare: 2..6}
    constraints: [visitors % seats == 0, full > 1]
    steps: {visitors: adults + children, full: visitors / seats}
    answer: full + spare
    check: (answer - spare) * seats == adults + children
    story:
      facts:
        - Today's elephant safari has <adults> adult visitors.
        - Today's elephant safari has <children> child visitors.
        - The visitors on today's elephant safari ride in jeeps, <seats> visitors per jeep.
        - Today's elephant safari has <spare> supply jeeps that carry no visitors.
      question: How many jeeps go on today's elephant safari in all?
      asides:
        - A hippo boat tour has <extra> visitors today.
        - Last week's elephant safari used <extra> jeeps.
        - A garage in the capital is repairing <extra> jeeps.
      indirect:
        adults: Today's lion safari has <below> adult visitors, and today's elephant safari has <gap> more adult visitors than that.
        children: Today's elephant safari has <gap> fewer child visitors than today's zebra safari, which has <above>.
      sequels:
        - text: Each jeep on today's elephant safari uses <extra> gallons of fuel. How many gallons do these jeeps use in all?
          answer: answer * extra
        - text: On today's elephant safari, <extra> of the jeeps get stuck in mud. How many of its jeeps do not get stuck?
          answer: answer - extra
      larger: {adults: 101..300, children: 60..200, seats: 10..16, spare: 11..25}
  herb_pot_watering:
    topic: three-step
    variables: {basil: 2..6, mint: 2..6, cups: 2..3, days: 2..4}
    names: {who: person, other: person}
    steps: {pots: basil + mint, daily: pots * cups}
    answer: daily * days
    check: answer == sum(basil * cups + mint * cups for _ in range(days))
    story:
      facts:
        - <who>'s balcony has <basil> pots of basil.
        - <who>'s balcony has <mint> pots of mint.
        - During a dry spell, each pot on <who>'s balcony gets <cups> cups of water daily.
        - The dry spell lasts <days> days.
      question: How many cups of water do <who>'s basil and mint get during the dry spell?
      asides:
        - <other> grows <extra> pots of basil on a rooftop.
        - A rainy spell last spring lasted <extra> days.
        - <who> pours <extra> cups of water into a birdbath.
      indirect:
        mint: <other>'s porch has <above> pots of mint, and <who>'s balcony has <gap> fewer pots of mint.
        days: Last year's heat wave lasted <above> days, and the dry spell is <gap> days shorter.
      sequels:
        - text: An indoor fern gets <extra> cups of water over the whole dry spell. How many cups do the fern and <who>'s basil and mint get in that time?
          answer: answer + extra
        - text: <who>'s watering can holds <extra> cups. How many full cans do the basil and mint get during the dry spell?
          answer: answer / extra
      larger: {basil: 11..25, mint: 10..20, cups: 3..6, days: 12..18}
  cherry_picker_wages:
    topic: three-step
    variables: {picked: 12..42, pail: 2..6, pay: 2..7, lunch: 2..9}
    names: {who: person, other: person}
    constraints: [picked % pail == 0, pails > 1, answer > 1]
    steps: {pails: picked / pail, wages: pails * pay}
    answer: wages - lunch
    check: (answer + lunch) * pail == picked * pay
    story:
      facts:
        - <who> picks <picked> pounds of cherries for a farmer today.
        - <who> fills one pail for every <pail> pounds picked.
        - The farmer pays <pay> dollars for each pail that <who> fills.
        - <who> spends <lunch> dollars of today's pay on lunch.
      question: How many dollars of today's pay does <who> have left?
      asides:
        - <other> picks <extra> pounds of cherries on a different farm.
        - Last summer, <who> earned <extra> dollars pulling weeds.
        - A roadside stand charges <extra> dollars for a cherry pie.
      indirect:
        picked: <other> picks <below> pounds of cherries, and <who> picks <gap> pounds more than that for a farmer today.
        lunch: <other>'s lunch costs <above> dollars, and <who> spends <gap> dollars less than that on lunch, out of today's pay.
      sequels:
        - text: After lunch, the farmer adds a bonus of <extra> dollars to <who>'s pay. How many dollars of today's pay does <who> have now?
          answer: answer + extra
        - text: <who> spends another <extra> dollars of today's pay on a bus ride. How many dollars of today's pay remain?
          answer: answer - extra
      larger: {picked: 200..600, pail: 10..20, pay: 11..20, lunch: 15..45}
  ant_crumb_store:
    topic: three-step
    variables: {ants: 3..9, each: 2..6, stored: 4..20, daily: 2..6}
    constraints: [crumbs % daily == 0, answer > 1]
    steps: {carried: ants * each, crumbs: carried + stored}
    answer: crumbs / daily
    check: answer * daily - stored == sum(each for _ in range(ants))
    story:
      facts:
        - Before a picnic, an ant colony has <stored> crumbs in storage.
        - During the picnic, <ants> of the colony's ants go out for food.
        - Each ant that goes out brings <each> crumbs back to storage.
        - After the picnic, the colony eats <daily> stored crumbs a day.
      question: How many days do the colony's stored crumbs last after the picnic?
      asides:
        - A sparrow pecks up <extra> crumbs from the picnic blanket.
        - Last month, rain kept the colony underground for <extra> days.
        - A different colony sends <extra> ants up a tree.
      indirect:
        stored: Before a picnic, a beetle has <above> crumbs, and an ant colony has <gap> fewer than that in storage.
        each: A wasp carries off <above> crumbs, and each ant that goes out brings <gap> fewer than that back to storage.
      sequels:
        - text: When the crumbs run out, seeds feed the colony for <extra> more days. How many days after the picnic do the crumbs and seeds last together?
          answer: answer + extra
        - text: The queen lays <extra> eggs on each day that the stored crumbs last after the picnic. How many eggs is that in all?
          answer: answer * extra
      larger: {ants: 40..150, each: 11..25, stored: 101..500, daily: 20..50}
  foggy_harbor_days:
    topic: three-step
    variables: {days: 20..50, foggy: 3..12, stormy: 2..10, trips: 2..3}
    names: {who: person, other: person}
    constraints: [unfoggy > 1, clear > 1]
    steps: {unfoggy: days - foggy, clear: unfoggy - stormy}
    answer: clear * trips
    check: answer + (foggy + stormy) * trips == days * trips
    story:
      facts:
        - This year's whale-watching season at Gray Harbor lasts <days> days.
        - Fog keeps <who>'s boat in port on <foggy> days of the season.
        - Gales keep <who>'s boat in port on <stormy> fog-free days of the season.
        - On each day of the season without fog or gales, <who>'s boat makes <trips> trips.
      question: How many trips does <who>'s boat make this season?
      asides:
        - <other>'s boat makes <extra> trips from another harbor.
        - Last year's season had <extra> days of fog.
        - A mountain village far inland has <extra> days of snow.
      indirect:
        days: This year's whale-watching season lasts <below> days at Seal Bay and <gap> days longer at Gray Harbor.
        foggy: At another harbor, fog stops <other>'s boat on <above> days, and fog keeps <who>'s boat in port on <gap> fewer days of the season.
      sequels:
        - text: No whales appear on <extra> of the trips that <who>'s boat makes this season. On how many of those trips do whales appear?
          answer: answer - extra
        - text: <who>'s boat carries <extra> passengers on each trip. How many passengers does it carry this season?
          answer: answer * extra
      larger: {days: 200..365, foggy: 25..70, stormy: 15..60, trips: 4..8}
  pinecone_wreath_gathering:
    topic: three-step
    variables: {children: 2..6, each: 3..9, wreath: 3..6, price: 3..8}
    constraints: [cones % wreath == 0, wreaths > 1]
    steps: {cones: children * each, wreaths: cones / wreath}
    answer: wreaths * price
    check: answer * wreath == children * each * price
    story:
      facts:
        - A nature club sends <children> children into the woods today.
        - Each child in the woods gathers <each> pine cones for the club.
        - All the club's cones from today become wreaths, with <wreath> cones per wreath.
        - The club sells every wreath for <price> dollars.
      question: How many dollars does the club get for the wreaths made from today's cones?
      asides:
        - A florist in town charges <extra> dollars for a holly wreath.
        - Last year, the club painted <extra> pine cones gold.
        - High in a tree, <extra> pine cones hang out of reach.
      indirect:
        each: A hiker takes home <above> pine cones, and each child in the woods gathers <gap> fewer than that for the club.
        price: A craft store charges <above> dollars per wreath, and the club sells every wreath for <gap> dollars less.
      sequels:
        - text: A parent donates <extra> dollars to the club. How many dollars do the donation and today's wreaths bring in together?
          answer: answer + extra
        - text: The club gives the money from today's wreaths to <extra> parks in equal parts. How many dollars does each park get?
          answer: answer / extra
      larger: {children: 12..30, each: 20..50, wreath: 12..25, price: 15..40}
  fish_pond_draining:
    topic: three-step
    variables: {start: 40..90, rate: 3..8, minutes: 2..7, refill: 6..25}
    names: {who: person, other: person}
    constraints: [low > 1]
    steps: {drained: rate * minutes, low: start - drained}
    answer: low + refill
    check: answer - refill + sum(rate for _ in range(minutes)) == start
    story:
      facts:
        - Before cleaning, <who>'s fish pond holds <start> gallons of water.
        - During cleaning, a pump removes <rate> gallons from the pond each minute.
        - The pump in <who>'s pond runs for <minutes> minutes.
        - After cleaning, <who> adds <refill> gallons of fresh water to the pond.
      question: How many gallons are in <who>'s pond after the fresh water is added?
      asides:
        - <other>'s aquarium holds <extra> gallons of water.
        - Last week, <who> poured <extra> gallons of tap water on the lawn.
        - A fountain in the town square runs for <extra> minutes each hour.
      indirect:
        start: Before cleaning, <who>'s fish pond holds <gap> gallons less than <other>'s pond, which holds <above> gallons.
        refill: After cleaning, <who> pours <below> gallons of tap water on a hedge and adds <gap> gallons more than that to the pond.
      sequels:
        - text: After the fresh water is added, <extra> gallons evaporate from <who>'s pond. How many gallons remain in it?
          answer: answer - extra
        - text: After the fresh water is added, rain brings <extra> more gallons to <who>'s pond. How many gallons are in it now?
          answer: answer + extra
      larger: {start: 2000..4000, rate: 15..40, minutes: 20..45, refill: 200..800}
  swan_migration_route:
    topic: four-step
    variables: {first_days: 2..4, first_rate: 6..15, second_days: 2..4, second_rate: 5..12, route: 70..140}
    constraints: [answer > 1]
    steps: {over_land: first_days * first_rate, over_coast: second_days * second_rate, flown: over_land + over_coast}
    answer: route - flown
    check: answer + second_days * second_rate + sum(first_rate for _ in range(first_days)) == route
    story:
      facts:
        - A swan's route to its winter lake is <route> miles long.
        - The swan begins the route with <first_days> days over farmland.
        - Over farmland, the swan flies <first_rate> miles a day.
        - After the farmland, the swan flies over hills for <second_days> days.
        - Over the hills, the swan flies <second_rate> miles a day.
      question: How many miles of the route are left after the swan's days over the hills?
      asides:
        - A crane on a different route flies <extra> miles.
        - Last spring, the swan nested for <extra> days on an island.
        - A road around the winter lake is <extra> miles long.
      indirect:
        route: A swan's route to its winter lake is <gap> miles shorter than a duck's route of <above> miles.
        first_rate: Over farmland, a crow flies <below> miles a day, and the swan flies <gap> more miles a day than the crow.
      sequels:
        - text: After the hills, the swan flies another <extra> miles along the route. How many miles are left now?
          answer: answer - extra
        - text: After the hills, a storm forces a detour that adds <extra> miles to the swan's route. How many miles are left now?
          answer: answer + extra
      larger: {first_days: 4..9, first_rate: 101..200, second_days: 3..8, second_rate: 80..180, route: 2500..4000}
  hedgehog_mealworm_meals:
    topic: four-step
    variables: {tubs: 2..5, each: 8..20, escaped: 2..9, hedgehogs: 2..6, treat: 2..6}
    constraints: [usable > 1, usable % hedgehogs == 0, share > 1]
    steps: {worms: tubs * each, usable: worms - escaped, share: usable / hedgehogs}
    answer: share + treat
    check: (answer - treat) * hedgehogs + escaped == tubs * each
    story:
      facts:
        - A hedgehog rescue opens <tubs> tubs of mealworms for breakfast today.
        - Each tub opened for breakfast holds <each> mealworms.
        - Before breakfast is served, <escaped> of the tubs' mealworms escape.
        - At breakfast, <hedgehogs> hedgehogs equally share all the mealworms that did not escape.
        - At supper today, each hedgehog gets <treat> mealworms from a jar.
      question: How many mealworms does each hedgehog get today at breakfast and supper together?
      asides:
        - A gecko in a pet shop eats <extra> mealworms today.
        - Last Sunday, each hedgehog got <extra> mealworms.
        - A rescue in another town cares for <extra> hedgehogs.
      indirect:
        each: Each tub opened for breakfast holds <gap> more mealworms than an angler's bait cup, which holds <below>.
        treat: At supper today, a robin gets <above> mealworms, and each hedgehog gets <gap> fewer than that from a jar.
      sequels:
        - text: One hedgehog leaves <extra> of its mealworms uneaten today and eats all its others. How many mealworms does that hedgehog eat today?
          answer: answer - extra
        - text: As a late snack, each hedgehog gets <extra> more mealworms. How many mealworms does each hedgehog get today in all?
          answer: answer + extra
      larger: {tubs: 11..20, each: 101..200, escaped: 25..99, hedgehogs: 12..25, treat: 11..30}
  cat_boarding_bill:
    topic: four-step
    variables: {cats: 2..4, nightly: 3..8, nights: 2..4, bath: 6..15, deposit: 5..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {per_night: cats * nightly, stay: per_night * nights, bill: stay + bath}
    answer: bill - deposit
    check: answer + deposit - bath == sum(cats * nightly for _ in range(nights))
    story:
      facts:
        - <who> leaves <cats> cats at a pet hotel.
        - The pet hotel charges <nightly> dollars per cat for each night.
        - <who>'s cats stay at the pet hotel for <nights> nights.
        - The hotel adds a single grooming fee of <bath> dollars to <who>'s bill.
        - <who> has already paid <deposit> dollars of the hotel bill.
      question: How many dollars does <who> still owe the pet hotel?
      asides:
        - <other> owes the pet hotel <extra> dollars for a ferret's stay.
        - Last winter, <who> paid a vet <extra> dollars.
        - A neighbor's dog stays at the pet hotel for <extra> nights.
      indirect:
        nights: <other>'s rabbit stays at the pet hotel for <above> nights, and <who>'s cats stay <gap> fewer nights.
        bath: The hotel adds a single grooming fee to <who>'s bill, <gap> dollars more than the <below> dollars it charges <other>.
      sequels:
        - text: <who> pays another <extra> dollars of the bill. How many dollars does <who> owe the pet hotel now?
          answer: answer - extra
        - text: The hotel adds a late pickup fee of <extra> dollars to <who>'s bill. How many dollars does <who> owe the pet hotel now?
          answer: answer + extra
      larger: {cats: 4..8, nightly: 21..40, nights: 10..14, bath: 60..150, deposit: 101..400}
