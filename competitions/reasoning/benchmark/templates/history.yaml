format_version: 2
templates:
  town_gate_pilgrims:
    topic: two-step
    variables: {north: 8..30, river: 6..25, market: 3..15}
    steps: {pair: north + river}
    answer: pair + market
    check: answer - market - river == north
    story:
      facts:
        - On Sunday, <north> pilgrims enter a walled town by the north gate.
        - On Sunday, <river> pilgrims enter the town by the river gate.
        - The town's only other gate admits <market> pilgrims on Sunday.
      question: How many pilgrims enter the town on Sunday?
      asides:
        - On Sunday, <extra> pilgrims enter an abbey far from the town.
        - Last Thursday, the town admitted <extra> pilgrims.
        - A ship at sea carries <extra> pilgrims to another country.
      indirect:
        north: On Sunday, <below> pilgrims reach a distant shrine, and <gap> more than that enter a walled town by the north gate.
        market: The town's only other gate admitted <above> pilgrims on Friday and admits <gap> fewer than that on Sunday.
      sequels:
        - text: On Monday, <extra> more pilgrims enter the town. How many pilgrims enter on Sunday and Monday together?
          answer: answer + extra
        - text: Each pilgrim pays <extra> pennies on entering the town. How many pennies do Sunday's pilgrims pay in all?
          answer: answer * extra
      larger: {north: 110..400, river: 101..300, market: 30..95}
  granary_mouse_losses:
    topic: two-step
    variables: {eaten: 3..15, baked: 6..25, left: 6..30}
    steps: {gone: eaten + baked}
    answer: gone + left
    check: answer - eaten - baked == left
    story:
      facts:
        - During the winter, mice eat <eaten> sacks of a temple's barley.
        - During the winter, bakers use <baked> sacks of the temple's barley.
        - Having received no new barley, the temple ends the winter with <left> sacks of barley left.
      question: How many sacks of barley did the temple have at the start of winter?
      asides:
        - A palace keeps <extra> sacks of barley in its own granary.
        - Years ago, a flood spoiled <extra> sacks of the temple's barley.
        - A farmer sows <extra> sacks of barley in a distant valley.
      indirect:
        eaten: During the winter, mice eat <above> sacks of a palace's barley and <gap> fewer sacks than that of a temple's barley.
        left: A fort ends the winter with <below> sacks of barley, and the temple, having received no new barley, ends it with <gap> more than that.
      sequels:
        - text: Each sack of barley was worth <extra> coins at the start of winter. How many coins was all the temple's barley worth at that time?
          answer: answer * extra
        - text: At the start of winter, the temple had <extra> more sacks of millet than of barley. How many sacks of millet did it have then?
          answer: answer + extra
      larger: {eaten: 30..120, baked: 110..500, left: 101..900}
  cathedral_spire_height:
    topic: two-step
    variables: {gate: 8..20, tower_more: 6..20, spire_more: 4..25}
    steps: {tower: gate + tower_more}
    answer: tower + spire_more
    check: answer - spire_more - tower_more == gate
    story:
      facts:
        - A medieval town's gatehouse is <gate> meters tall.
        - The town's bell tower is <tower_more> meters taller than the gatehouse.
        - The cathedral spire is <spire_more> meters taller than the bell tower.
      question: How many meters tall is the cathedral spire?
      asides:
        - A pine outside the town is <extra> meters tall.
        - The old wooden chapel, now pulled down, was <extra> meters tall.
        - The town's well is <extra> meters deep.
      indirect:
        gate: A medieval town's guildhall is <above> meters tall, and the gatehouse is <gap> meters shorter than the guildhall.
        tower_more: The castle keep is <above> meters taller than the gatehouse, and the town's bell tower is <gap> meters shorter than the keep.
      sequels:
        - text: Builders make the cathedral spire <extra> meters taller. How many meters tall is the spire now?
          answer: answer + extra
        - text: A storm knocks <extra> meters off the top of the cathedral spire. How many meters tall is the spire now?
          answer: answer - extra
      larger: {gate: 20..40, tower_more: 21..45, spire_more: 25..60}
  farrier_horseshoe_rack:
    topic: two-step
    variables: {start: 8..30, forged: 6..20, fitted: 4..24}
    constraints: [answer > 1]
    steps: {stock: start + forged}
    answer: stock - fitted
    check: answer + fitted - forged == start
    story:
      facts:
        - At sunrise, <start> horseshoes hang on a smith's rack.
        - In the morning, the smith adds <forged> new horseshoes to the rack.
        - In the afternoon, the smith takes <fitted> horseshoes off the rack.
      question: How many horseshoes are on the rack at the end of the afternoon?
      asides:
        - A peddler on the road carries <extra> horseshoes in a bag.
        - Last winter, the smith melted down <extra> worn horseshoes.
        - Over the tavern door hang <extra> lucky horseshoes.
      indirect:
        start: At sunrise, <below> horseshoes lie in a stable, and <gap> more than that hang on a smith's rack.
        fitted: In the afternoon, a traveler buys <above> horseshoes in another town, and the smith takes <gap> fewer than that off the rack.
      sequels:
        - text: In the evening, the smith hangs <extra> more horseshoes on the rack. How many horseshoes are on the rack now?
          answer: answer + extra
        - text: In the evening, the smith stamps <extra> marks on each horseshoe on the rack. How many marks does the smith stamp?
          answer: answer * extra
      larger: {start: 101..300, forged: 40..150, fitted: 50..190}
  aqueduct_arch_shortfall:
    topic: two-step
    variables: {east: 6..25, west: 5..20, planned: 25..60}
    constraints: [answer > 1]
    steps: {built: east + west}
    answer: planned - built
    check: answer + west + east == planned
    story:
      facts:
        - The plan for a Roman aqueduct calls for <planned> arches.
        - The eastern crew has built <east> of the aqueduct's arches.
        - The western crew has built <west> of the aqueduct's arches.
      question: How many arches of the aqueduct are still to be built?
      asides:
        - A bridge in another province has <extra> arches.
        - Years ago, the eastern crew built <extra> arches for a theater.
        - The governor's garden is lined with <extra> marble arches.
      indirect:
        planned: A stadium has <below> arches, and the plan for a Roman aqueduct calls for <gap> more arches than that.
        west: A bathhouse has <above> arches, which is <gap> more than the western crew has built for the aqueduct.
      sequels:
        - text: Each unbuilt arch of the aqueduct needs <extra> wagonloads of stone. How many wagonloads are needed to finish the arches?
          answer: answer * extra
        - text: The crews now build <extra> more of the aqueduct's arches. How many of its arches remain to be built after that?
          answer: answer - extra
      larger: {east: 101..250, west: 60..200, planned: 300..700}
  viking_shield_lead:
    topic: two-step
    variables: {red: 6..25, yellow: 6..25, rival: 5..30}
    constraints: [answer > 1]
    steps: {raven: red + yellow}
    answer: raven - rival
    check: answer + rival - yellow == red
    story:
      facts:
        - The longship Raven carries <red> red shields.
        - The Raven's only other shields are <yellow> yellow ones.
        - The longship Wolf carries <rival> shields in all.
      question: How many more shields does the Raven carry than the Wolf?
      asides:
        - The longship Serpent carries <extra> shields.
        - On a voyage long ago, the Wolf lost <extra> shields.
        - A chieftain's hall has <extra> shields on its walls.
      indirect:
        red: The longship Bear carries <below> red shields, and the longship Raven carries <gap> more red shields than that.
        rival: The longship Eagle carries <above> shields, and the longship Wolf carries <gap> fewer than that in all.
      sequels:
        - text: The Raven takes <extra> more shields aboard. How many more shields than the Wolf does the Raven carry now?
          answer: answer + extra
        - text: The Wolf takes <extra> more shields aboard. How many more shields than the Wolf does the Raven carry now?
          answer: answer - extra
      larger: {red: 60..150, yellow: 40..140, rival: 50..160}
  oasis_camel_exchange:
    topic: two-step
    variables: {start: 15..45, sold: 3..12, joined: 6..20}
    constraints: [kept > 1]
    steps: {kept: start - sold}
    answer: kept + joined
    check: answer - joined + sold == start
    story:
      facts:
        - A salt caravan sets out with <start> camels.
        - At the first oasis, the salt caravan sells <sold> camels.
        - At the second oasis, the salt caravan buys <joined> camels.
      question: How many camels does the salt caravan have on leaving the second oasis?
      asides:
        - An incense caravan far to the south has <extra> camels.
        - On last year's journey, the salt caravan hired <extra> camels.
        - On a distant dune graze <extra> wild camels.
      indirect:
        start: A silk caravan has <below> camels, and a salt caravan sets out with <gap> more camels than that.
        sold: At the first oasis, a herder owns <above> camels, and the salt caravan sells <gap> fewer camels than that to a prince.
      sequels:
        - text: At the third oasis, the salt caravan gives away <extra> camels. How many camels does it have after that?
          answer: answer - extra
        - text: On leaving the second oasis, each camel of the salt caravan carries <extra> slabs of salt. How many slabs do its camels carry?
          answer: answer * extra
      larger: {start: 120..600, sold: 30..110, joined: 40..200}
  alchemist_vial_morning:
    topic: two-step
    variables: {left: 8..30, bought: 3..12, broken: 6..15}
    constraints: [before_buying > 1]
    steps: {before_buying: left - bought}
    answer: before_buying + broken
    check: answer - broken + bought == left
    story:
      facts:
        - On Tuesday morning, an alchemist throws away <broken> cracked vials.
        - On Tuesday afternoon, the alchemist buys <bought> new vials.
        - On Tuesday night, the alchemist owns <left> vials.
      question: How many vials did the alchemist own at the start of Tuesday?
      asides:
        - A perfumer next door owns <extra> vials.
        - Last year, the alchemist gave <extra> vials to a friend.
        - A shop across the square displays <extra> green vials.
      indirect:
        bought: On Tuesday afternoon, a doctor buys <above> vials, and the alchemist buys <gap> fewer vials than that.
        left: On Tuesday night, an herbalist owns <below> vials, and the alchemist owns <gap> more than that.
      sequels:
        - text: At the start of Tuesday, each of the alchemist's vials held <extra> drops of oil. How many drops did they hold in all?
          answer: answer * extra
        - text: At the start of Tuesday, the queen owned <extra> more vials than the alchemist did. How many vials did the queen own then?
          answer: answer + extra
      larger: {left: 101..300, bought: 20..90, broken: 21..70}
  lighthouse_stair_comparison:
    topic: two-step
    variables: {cape: 40..70, fewer: 4..20, more: 3..18}
    constraints: [reef > 1]
    steps: {reef: cape - fewer}
    answer: reef + more
    check: answer - more + fewer == cape
    story:
      facts:
        - The cape lighthouse has <cape> stairs.
        - The reef lighthouse has <fewer> fewer stairs than the cape lighthouse.
        - The island lighthouse has <more> more stairs than the reef lighthouse.
      question: How many stairs does the island lighthouse have?
      asides:
        - The harbor watchtower has <extra> stairs.
        - A lighthouse that fell down long ago had <extra> stairs.
        - The path from the village to the beach has <extra> stairs.
      indirect:
        cape: A church tower has <below> stairs, and the cape lighthouse has <gap> more stairs than the church tower.
        fewer: The bay lighthouse has <above> fewer stairs than the cape lighthouse, and the reef lighthouse has <gap> more stairs than the bay lighthouse.
      sequels:
        - text: A keeper climbs the first <extra> stairs of the island lighthouse. How many stairs are left to climb?
          answer: answer - extra
        - text: A keeper climbs all the stairs of the island lighthouse <extra> times. How many stairs does the keeper climb in all?
          answer: answer * extra
      larger: {cape: 150..400, fewer: 30..95, more: 21..120}
  scribe_papyrus_sheets:
    topic: two-step
    variables: {start: 25..60, letters: 6..15, taxes: 3..14}
    constraints: [after_letters > 1, answer > 1]
    steps: {after_letters: start - letters}
    answer: after_letters - taxes
    check: answer + taxes + letters == start
    story:
      facts:
        - A royal scribe begins March with <start> blank papyrus sheets.
        - In March, the royal scribe uses <letters> sheets for letters.
        - Tax lists take <taxes> of the royal scribe's sheets in March.
      question: How many blank sheets does the royal scribe have left at the end of March?
      asides:
        - A temple scribe has <extra> blank papyrus sheets.
        - A year earlier, the royal scribe spoiled <extra> sheets.
        - A boat carries <extra> papyrus sheets to a foreign king.
      indirect:
        letters: In March, a merchant uses <below> sheets, and the royal scribe uses <gap> more sheets than that for letters.
        start: A judge owns <above> papyrus sheets, and a royal scribe begins March with <gap> fewer blank sheets than that.
      sequels:
        - text: Just after March ends, the royal scribe receives <extra> more blank sheets. How many blank sheets does the royal scribe have now?
          answer: answer + extra
        - text: Just after March ends, the royal scribe cuts each remaining blank sheet into <extra> labels. How many labels does that make?
          answer: answer * extra
      larger: {start: 200..700, letters: 40..150, taxes: 30..130}
  tomb_shaft_digging:
    topic: two-step
    variables: {depth: 20..45, spring: 6..14, summer: 3..12}
    constraints: [after_spring > 1, answer > 1]
    steps: {after_spring: depth - spring}
    answer: after_spring - summer
    check: spring + summer + answer == depth
    story:
      facts:
        - A buried tomb lies <depth> feet below the ground.
        - In spring, archaeologists dig the first <spring> feet down toward the tomb.
        - In summer, the archaeologists deepen the tomb shaft by <summer> feet.
      question: How many more feet must the archaeologists dig to reach the tomb after the summer?
      asides:
        - Farmers in the next valley dig a well <extra> feet deep.
        - Years ago, the archaeologists dug down <extra> feet at another site.
        - A trench beside the camp is <extra> feet long.
      indirect:
        depth: An old cistern is <below> feet deep, and a buried tomb lies <gap> feet deeper below the ground than that.
        summer: In summer, miners dig <above> feet elsewhere, and the archaeologists deepen the tomb shaft by <gap> fewer feet than that.
      sequels:
        - text: After the summer, each foot of digging takes <extra> hours. How many hours of digging are still needed to reach the tomb?
          answer: answer * extra
        - text: In the fall, the archaeologists deepen the tomb shaft by <extra> feet. How many feet remain to be dug after that?
          answer: answer - extra
      larger: {depth: 60..120, spring: 15..35, summer: 11..30}
  bronze_bell_tin:
    topic: two-step
    variables: {total: 35..70, copper: 20..45, lead: 2..6}
    constraints: [not_copper > 1, answer > 1]
    steps: {not_copper: total - copper}
    answer: not_copper - lead
    check: copper + lead + answer == total
    story:
      facts:
        - A chapel bell of only copper, lead and tin weighs <total> pounds.
        - The chapel bell contains <copper> pounds of copper.
        - The chapel bell contains <lead> pounds of lead.
      question: How many pounds of tin does the chapel bell contain?
      asides:
        - A ship's bell contains <extra> pounds of tin.
        - Last year, the bell maker used <extra> pounds of copper for pots.
        - The chapel's wooden lectern weighs <extra> pounds.
      indirect:
        copper: A statue contains <below> pounds of copper, and the chapel bell contains <gap> more pounds of copper than that.
        lead: A water pipe contains <above> pounds of lead, which is <gap> pounds more lead than the chapel bell contains.
      sequels:
        - text: Tin costs <extra> shillings a pound. How many shillings did the tin in the chapel bell cost?
          answer: answer * extra
        - text: A town hall bell contains <extra> more pounds of tin than the chapel bell. How many pounds of tin does the town hall bell contain?
          answer: answer + extra
      larger: {total: 500..900, copper: 350..650, lead: 11..40}
  cooper_barrel_hoops:
    topic: two-step
    variables: {barrels: 2..9, each: 3..8, tub: 2..6}
    steps: {on_barrels: barrels * each}
    answer: on_barrels + tub
    check: answer - tub == sum(each for _ in range(barrels))
    story:
      facts:
        - A cooper makes <barrels> barrels and a big tub for an abbey.
        - Each of the abbey's barrels needs <each> iron hoops.
        - The abbey's big tub needs <tub> iron hoops.
      question: How many hoops does the cooper need for the abbey's order?
      asides:
        - A wheelwright down the lane has <extra> iron hoops.
        - Last year, the cooper used <extra> hoops for a castle's order.
        - Children roll <extra> wooden hoops along the street.
      indirect:
        barrels: A cooper makes <above> barrels for an inn, and for an abbey makes a big tub and <gap> fewer barrels than for the inn.
        tub: A dyer's vat has <above> iron hoops, and the abbey's big tub needs <gap> fewer hoops than that.
      sequels:
        - text: The cooper hammers <extra> rivets into each hoop for the abbey's order. How many rivets is that?
          answer: answer * extra
        - text: The cooper has <extra> hoops ready for the abbey's order. How many more hoops are needed?
          answer: answer - extra
      larger: {barrels: 12..60, each: 6..10, tub: 11..16}
  galley_rowing_crew:
    topic: two-step
    variables: {benches: 4..12, each: 2..5, sailors: 6..18}
    steps: {rowers: benches * each}
    answer: rowers + sailors
    check: answer - sailors == sum(each for _ in range(benches))
    story:
      facts:
        - A Greek galley has <benches> rowing benches.
        - On each of the Greek galley's benches sit <each> rowers.
        - Besides the rowers, only <sailors> sailors are aboard the Greek galley.
      question: How many people are aboard the Greek galley?
      asides:
        - An Egyptian barge nearby has <extra> rowers.
        - On the shore, <extra> sailors are mending nets.
        - Last summer, the Greek galley carried <extra> passengers to Crete.
      indirect:
        benches: A Persian ship has <above> rowing benches, and a Greek galley has <gap> fewer than that.
        sailors: A grain ship has <below> sailors, and the Greek galley has <gap> more sailors than that and nobody else besides its rowers.
      sequels:
        - text: At the next port, <extra> more people board the Greek galley. How many people are aboard now?
          answer: answer + extra
        - text: Each person aboard the Greek galley is given <extra> figs. How many figs are given out?
          answer: answer * extra
      larger: {benches: 30..60, each: 3..6, sailors: 21..60}
  telegraph_message_fee:
    topic: two-step
    variables: {words: 4..12, rate: 2..6, delivery: 6..15}
    names: {who: person, other: person}
    steps: {wording: words * rate}
    answer: wording + delivery
    check: answer - delivery == sum(rate for _ in range(words))
    story:
      facts:
        - <who> sends a telegram of <words> words to Boston.
        - The telegraph office charges <rate> cents for each word.
        - Delivery of the telegram in Boston adds <delivery> cents to the bill.
      question: How many cents does <who> pay in all for the telegram to Boston?
      asides:
        - <other> pays <extra> cents to mail a parcel.
        - Last month, <who> sent a telegram of <extra> words to Denver.
        - A newspaper stand outside takes in <extra> cents.
      indirect:
        words: <other> writes a note of <above> words, and <who> sends a telegram to Boston with <gap> fewer words than that.
        delivery: Delivery in Chicago would cost <below> cents, but delivery of the telegram in Boston adds <gap> cents more than that to the bill.
      sequels:
        - text: The office refunds <extra> cents because the Boston telegram is late. How many cents has that telegram cost <who> in the end?
          answer: answer - extra
        - text: After sending the Boston telegram, <who> spends <extra> cents on stamps. How many cents do that telegram and the stamps cost together?
          answer: answer + extra
      larger: {words: 21..90, rate: 11..25, delivery: 30..95}
  amphora_wreck_survey:
    topic: two-step
    variables: {rows: 3..9, each: 4..9, broken: 6..20}
    constraints: [answer > 1]
    steps: {found: rows * each}
    answer: found - broken
    check: answer + broken == sum(each for _ in range(rows))
    story:
      facts:
        - Divers find <rows> rows of clay jars in an ancient shipwreck.
        - Each row in the shipwreck has <each> jars.
        - Of the jars in the shipwreck, <broken> are broken.
      question: How many unbroken jars are in the shipwreck?
      asides:
        - A museum on the coast displays <extra> unbroken jars.
        - Last year, the divers found <extra> jars in a flooded cave.
        - A fisher's shed holds <extra> broken jars.
      indirect:
        each: A villa's cellar has <above> jars, and each row in the shipwreck has <gap> fewer jars than that.
        broken: A ruined harbor has <below> broken jars, and the shipwreck has <gap> more broken jars than that.
      sequels:
        - text: The divers lift <extra> unbroken jars out of the shipwreck. How many unbroken jars remain in it?
          answer: answer - extra
        - text: Each unbroken jar in the shipwreck can hold <extra> gallons. How many gallons can those jars hold together?
          answer: answer * extra
      larger: {rows: 12..40, each: 11..35, broken: 40..190}
  chandler_tallow_cask:
    topic: two-step
    variables: {start: 30..70, batches: 2..6, each: 3..8}
    constraints: [answer > 1]
    steps: {used: batches * each}
    answer: start - used
    check: answer + sum(each for _ in range(batches)) == start
    story:
      facts:
        - A candle maker's cask holds <start> pounds of tallow at first.
        - The candle maker dips <batches> batches of candles with tallow from the cask.
        - Each batch of candles uses <each> pounds of tallow.
      question: How many pounds of tallow are left in the cask?
      asides:
        - A soap boiler across town owns <extra> pounds of tallow.
        - Last year, the candle maker sold <extra> pounds of tallow to a ship.
        - A butcher has <extra> pounds of tallow for sale.
      indirect:
        start: A saddler has <below> pounds of tallow, and a candle maker's cask holds <gap> pounds more than that at first.
        batches: A monk dips <above> batches of beeswax candles, and the candle maker dips <gap> fewer batches than that with tallow from the cask.
      sequels:
        - text: After dipping the candles, the candle maker adds <extra> pounds of tallow to the cask. How many pounds are in the cask now?
          answer: answer + extra
        - text: The candle maker sells the tallow left in the cask for <extra> pennies a pound. How many pennies does that bring?
          answer: answer * extra
      larger: {start: 300..900, batches: 11..25, each: 12..30}
  spinning_jenny_bobbins:
    topic: two-step
    variables: {wheel: 3..9, times: 3..8, tangled: 2..12}
    constraints: [answer > 1]
    steps: {spun: wheel * times}
    answer: spun - tangled
    check: answer + tangled == sum(wheel for _ in range(times))
    story:
      facts:
        - On Friday, a hand spinner fills <wheel> bobbins with thread.
        - On Friday, a spinning machine fills <times> times as many bobbins as the hand spinner.
        - Of the machine's Friday bobbins, <tangled> are tangled.
      question: How many of the machine's Friday bobbins are not tangled?
      asides:
        - A tailor in town owns <extra> bobbins of thread.
        - On Monday, the machine filled <extra> bobbins.
        - A basket by the door holds <extra> empty bobbins.
      indirect:
        wheel: A hand spinner filled <above> bobbins on Thursday and fills <gap> fewer than that on Friday.
        tangled: A weaver has <above> tangled bobbins, which is <gap> more than the number of the machine's Friday bobbins that are tangled.
      sequels:
        - text: Each of the machine's untangled Friday bobbins sells for <extra> pennies. How many pennies do they bring in all?
          answer: answer * extra
        - text: A lace maker buys <extra> of the machine's untangled Friday bobbins. How many of those untangled bobbins are left?
          answer: answer - extra
      larger: {wheel: 11..30, times: 11..24, tangled: 21..95}
  tournament_lance_supply:
    topic: two-step
    variables: {home: 3..9, guests: 2..8, each: 2..6}
    steps: {knights: home + guests}
    answer: knights * each
    check: answer == sum(each for _ in range(home)) + sum(each for _ in range(guests))
    story:
      facts:
        - The king sends <home> knights to the spring tournament.
        - The only other riders in the spring tournament are <guests> foreign knights.
        - Each knight in the spring tournament is given <each> lances.
      question: How many lances are given out at the spring tournament?
      asides:
        - Far away, <extra> knights are guarding a border fort.
        - At last fall's tournament, <extra> lances were broken.
        - A painting in the great hall shows <extra> lances.
      indirect:
        home: The king sends <above> knights to the coast, and <gap> fewer knights than that to the spring tournament.
        each: A distant armory holds <above> lances, and each knight in the spring tournament is given <gap> fewer lances than that.
      sequels:
        - text: During the spring tournament, <extra> of the lances given out are broken. How many of them stay whole?
          answer: answer - extra
        - text: The judges of the spring tournament keep <extra> spare lances besides those given out. How many lances is that altogether?
          answer: answer + extra
      larger: {home: 21..80, guests: 15..70, each: 5..14}
  tanner_hide_sale:
    topic: two-step
    variables: {goat: 3..10, deer: 2..9, each: 2..7}
    steps: {hides: goat + deer}
    answer: hides * each
    check: answer == each * goat + each * deer
    story:
      facts:
        - A tanner sells <goat> goat hides to a glove maker.
        - The tanner sells <deer> deer hides to the glove maker.
        - The glove maker pays the tanner <each> coins for every hide.
      question: How many coins does the glove maker pay the tanner?
      asides:
        - A hunter sells <extra> hides to a drum maker.
        - The tanner still has <extra> unsold hides soaking in a pit.
        - The glove maker pays a landlord <extra> coins in rent.
      indirect:
        goat: A shepherd owns <above> goat hides, and a tanner sells <gap> fewer goat hides than that to a glove maker.
        deer: The tanner keeps <above> deer hides and sells <gap> fewer deer hides than that to the glove maker.
      sequels:
        - text: The tanner spends <extra> of the coins from the glove maker on oak bark. How many of those coins are left?
          answer: answer - extra
        - text: A bookbinder pays the tanner <extra> coins. How many coins does the tanner get from the glove maker and the bookbinder together?
          answer: answer + extra
      larger: {goat: 30..120, deer: 20..90, each: 11..20}
  forum_paving_area:
    topic: two-step
    variables: {old: 6..12, added: 2..6, width: 3..8}
    steps: {length: old + added}
    answer: length * width
    check: answer == old * width + added * width
    story:
      facts:
        - A Roman town's rectangular courtyard is <old> meters long at first.
        - Builders make the courtyard <added> meters longer.
        - The courtyard is always <width> meters wide.
      question: What is the area of the lengthened courtyard in square meters?
      asides:
        - A shrine across the street covers <extra> square meters.
        - Last year, the builders laid <extra> meters of road.
        - A statue near the courtyard stands <extra> meters from a fountain.
      indirect:
        old: A Roman town's bath is <below> meters long, and the town's rectangular courtyard starts out <gap> meters longer than the bath.
        width: The town's main street is <above> meters wide, and the courtyard is always <gap> meters narrower than that street.
      sequels:
        - text: Paving costs <extra> coins per square meter. How many coins does it cost to pave the whole lengthened courtyard?
          answer: answer * extra
        - text: A pool takes up <extra> square meters of the lengthened courtyard. How many square meters of the courtyard are outside the pool?
          answer: answer - extra
      larger: {old: 30..70, added: 11..30, width: 15..45}
  glassblower_goblet_sale:
    topic: two-step
    variables: {blown: 8..20, cracked: 2..7, price: 2..8}
    constraints: [whole > 1]
    steps: {whole: blown - cracked}
    answer: whole * price
    check: answer + cracked * price == blown * price
    story:
      facts:
        - A Venetian glassblower makes <blown> goblets for a duke.
        - Of the goblets made for the duke, <cracked> crack and are thrown away.
        - The duke pays <price> ducats for each goblet that does not crack.
      question: How many ducats does the duke pay for the goblets?
      asides:
        - A rival workshop makes <extra> goblets for a bishop.
        - Last year, the glassblower sent <extra> goblets to France.
        - The duke pays a painter <extra> ducats for a portrait.
      indirect:
        blown: A bishop owns <below> goblets, and a Venetian glassblower makes <gap> more goblets than that for a duke.
        price: A mirror costs <above> ducats, and the duke pays <gap> ducats less than that for each goblet that does not crack.
      sequels:
        - text: The duke adds a gift of <extra> ducats to the payment for the goblets. How many ducats does the glassblower receive from the duke?
          answer: answer + extra
        - text: The glassblower pays a tax of <extra> ducats out of the duke's payment. How many ducats of that payment are left?
          answer: answer - extra
      larger: {blown: 60..200, cracked: 11..45, price: 11..25}
  canal_lock_delay:
    topic: two-step
    variables: {locks: 8..18, passed: 2..7, each: 4..9}
    constraints: [ahead > 1]
    steps: {ahead: locks - passed}
    answer: ahead * each
    check: answer == sum(each for _ in range(passed, locks))
    story:
      facts:
        - A horse-drawn barge must pass <locks> locks on its whole journey.
        - The horse-drawn barge has already passed <passed> locks.
        - The horse-drawn barge spends <each> minutes in every lock.
      question: How many more minutes will the horse-drawn barge spend in locks on this journey?
      asides:
        - A steamboat on another canal has passed <extra> locks.
        - Before the journey, hitching up the horse took <extra> minutes.
        - A lock keeper spends <extra> minutes on breakfast.
      indirect:
        locks: A canal in Wales has <below> locks, and a horse-drawn barge must pass <gap> more locks than that on its whole journey.
        passed: A rowboat has passed <above> locks, which is <gap> more than the horse-drawn barge has already passed.
      sequels:
        - text: The barge will also wait <extra> minutes at a bridge. How many more minutes will it spend in locks and at the bridge together?
          answer: answer + extra
        - text: Helpers will cut the barge's remaining time in locks by <extra> minutes in all. How many more minutes will it spend in locks with their help?
          answer: answer - extra
      larger: {locks: 40..110, passed: 11..35, each: 12..30}
  armorer_mail_rings:
    topic: two-step
    variables: {needed: 12..22, done: 4..10, each: 3..8}
    constraints: [rows_left > 1]
    steps: {rows_left: needed - done}
    answer: rows_left * each
    check: answer + done * each == needed * each
    story:
      facts:
        - An armorer's patch of chain mail needs <needed> rows in all.
        - The armorer has finished <done> rows of the patch.
        - Every row of the patch takes <each> iron rings.
      question: How many more rings does the armorer need to add to finish the patch?
      asides:
        - An apprentice links <extra> rings for a glove.
        - Last week, the armorer mended a hood with <extra> rings.
        - A horse's harness has <extra> brass rings.
      indirect:
        needed: A mail collar has <below> rows, and an armorer's patch of chain mail needs <gap> more rows than that in all.
        each: A dog's chain has <above> iron rings, and every row of the patch takes <gap> fewer rings than that.
      sequels:
        - text: The armorer now adds <extra> rings to the patch. How many rings must still be added?
          answer: answer - extra
        - text: Each ring takes <extra> minutes to add. How many more minutes does the armorer need to finish the patch?
          answer: answer * extra
      larger: {needed: 60..150, done: 20..50, each: 21..36}
  clay_tablet_archive:
    topic: two-step
    variables: {rooms: 2..4, baskets: 2..6, each: 3..6}
    steps: {all_baskets: rooms * baskets}
    answer: all_baskets * each
    check: answer == sum(baskets * each for _ in range(rooms))
    story:
      facts:
        - Archaeologists uncover a palace archive with <rooms> rooms.
        - Each room of the archive holds <baskets> baskets.
        - Each basket in the archive contains <each> clay tablets.
      question: How many clay tablets are in the archive's baskets?
      asides:
        - A merchant's house nearby holds <extra> clay tablets.
        - Years ago, the archaeologists found <extra> clay tablets in another city.
        - The camp cook owns <extra> baskets.
      indirect:
        rooms: Archaeologists uncover a temple with <above> rooms and a palace archive with <gap> fewer rooms than the temple.
        each: A museum case shows <above> clay tablets, and each basket in the archive contains <gap> fewer tablets than that.
      sequels:
        - text: A museum takes <extra> tablets out of the archive's baskets. How many tablets remain in those baskets?
          answer: answer - extra
        - text: The archaeologists find <extra> more tablets on the archive's floor. How many tablets are on its floor and in its baskets together?
          answer: answer + extra
      larger: {rooms: 5..12, baskets: 11..20, each: 12..20}
  beacon_oil_burning:
    topic: two-step
    variables: {lamps: 2..6, each: 2..4, nights: 2..6}
    steps: {nightly: lamps * each}
    answer: nightly * nights
    check: answer == sum(lamps * each for _ in range(nights))
    story:
      facts:
        - The Gull Rock lighthouse has <lamps> oil lamps.
        - Each lamp at Gull Rock burns <each> cups of oil a night.
        - A spell of fog at Gull Rock lasts <nights> nights.
      question: How many cups of oil do the Gull Rock lamps burn during those foggy nights?
      asides:
        - An inn on the mainland burns <extra> cups of oil a week.
        - Last spring, the keeper spilled <extra> cups of oil.
        - A passing ship carries <extra> oil lamps.
      indirect:
        lamps: The Seal Point lighthouse has <above> oil lamps, and the Gull Rock lighthouse has <gap> fewer than that.
        nights: A storm last year lasted <above> nights, and a spell of fog at Gull Rock lasts <gap> fewer nights than that.
      sequels:
        - text: Each cup of oil costs <extra> pennies. How many pennies does the oil burned by the Gull Rock lamps during those foggy nights cost?
          answer: answer * extra
        - text: The Gull Rock keeper's stove burns <extra> cups of oil during the fog. How many cups do the stove and the lamps burn together on those nights?
          answer: answer + extra
      larger: {lamps: 11..24, each: 3..6, nights: 14..30}
  bazaar_barter_chain:
    topic: two-step
    variables: {rugs: 2..4, pots: 2..5, spoons: 2..6}
    names: {who: person, other: person}
    steps: {got_pots: rugs * pots}
    answer: got_pots * spoons
    check: answer == sum(pots * spoons for _ in range(rugs))
    story:
      facts:
        - At a bazaar, <who> trades <rugs> rugs for copper pots.
        - <who> gets <pots> copper pots for each rug.
        - <who> swaps all the copper pots, getting <spoons> wooden spoons per pot.
      question: How many wooden spoons does <who> get at the bazaar?
      asides:
        - <other> buys <extra> wooden spoons at another stall.
        - <who> left <extra> old rugs at home.
        - A tinker is mending <extra> copper pots for an inn.
      indirect:
        rugs: At a bazaar, <other> sells <above> rugs, and <who> trades <gap> fewer rugs than that for copper pots.
        pots: <other> gets <above> copper pots for a saddle, and <who> gets <gap> fewer pots than that for each rug.
      sequels:
        - text: <who> gives away <extra> of the spoons from the bazaar. How many of those spoons does <who> keep?
          answer: answer - extra
        - text: <who> sells all the spoons from the bazaar for <extra> coins each. How many coins does <who> get for them?
          answer: answer * extra
      larger: {rugs: 11..25, pots: 6..14, spoons: 5..14}
  queen_silver_mint:
    topic: two-step
    variables: {silver: 12..60, each: 2..6, ready: 6..25}
    constraints: [silver % each == 0, struck > 1]
    steps: {struck: silver / each}
    answer: struck + ready
    check: (answer - ready) * each == silver
    story:
      facts:
        - A mint turns <silver> grams of silver into new coins for a queen.
        - Each new coin takes <each> grams of silver.
        - The queen's chest holds <ready> old coins before the new coins go in.
      question: How many coins are in the queen's chest once all the new coins are added?
      asides:
        - A baron's purse holds <extra> silver coins.
        - Last year, the mint made <extra> coins for a bishop.
        - A jeweler makes a chain from <extra> grams of silver.
      indirect:
        silver: A jeweler uses <below> grams of silver, and a mint turns <gap> grams more than that into new coins for a queen.
        ready: A page has <above> coins, and the queen's chest holds <gap> fewer coins than that before the new coins go in.
      sequels:
        - text: After the new coins are added, the queen takes <extra> coins from the chest. How many coins remain in it?
          answer: answer - extra
        - text: After the new coins are added, a lord puts <extra> more coins in the queen's chest. How many coins are in it now?
          answer: answer + extra
      larger: {silver: 200..900, each: 11..25, ready: 101..400}
  silk_road_rest:
    topic: two-step
    variables: {miles: 24..90, daily: 6..12, rest: 2..7}
    constraints: [miles % daily == 0, walking > 1]
    steps: {walking: miles / daily}
    answer: walking + rest
    check: (answer - rest) * daily == miles
    story:
      facts:
        - A silk trader's route to Samarkand is <miles> miles long.
        - The silk trader covers <daily> miles on each day of walking.
        - On the way to Samarkand, the silk trader rests for <rest> whole days.
      question: How many days does the silk trader's trip to Samarkand take, counting rest days?
      asides:
        - A royal messenger rides <extra> miles on a different road.
        - Last year, the silk trader spent <extra> days in Bukhara.
        - A jade seller rests for <extra> days at an inn.
      indirect:
        daily: A horse dealer covers <below> miles a day, and the silk trader covers <gap> miles more than that on each day of walking.
        rest: A monk rests for <above> days, and the silk trader rests <gap> fewer whole days than that on the way to Samarkand.
      sequels:
        - text: After arriving, the silk trader stays in Samarkand for <extra> days. How many days do the trip there and the stay take together?
          answer: answer + extra
        - text: The silk trader spends <extra> coins on every day of the trip to Samarkand, rest days included. How many coins is that in all?
          answer: answer * extra
      larger: {miles: 300..1200, daily: 14..25, rest: 11..30}
  wheelwright_spoke_wheels:
    topic: two-step
    variables: {spokes: 24..96, each: 6..12, old: 2..9}
    constraints: [spokes % each == 0, made > 1]
    steps: {made: spokes / each}
    answer: made + old
    check: (answer - old) * each == spokes
    story:
      facts:
        - A wheelwright uses <spokes> spokes to build new cart wheels.
        - Each new cart wheel has <each> spokes.
        - Apart from the new wheels, the wheelwright has <old> old wheels.
      question: How many wheels does the wheelwright have in all?
      asides:
        - A coach builder in the city has <extra> wheels.
        - Last year, the wheelwright sold <extra> wheels to the army.
        - A farmer burns <extra> rotten spokes in a stove.
      indirect:
        spokes: A coach builder owns <below> spokes, and a wheelwright uses <gap> more spokes than that to build new cart wheels.
        old: A carter has <above> wheels, and apart from the new wheels, the wheelwright has <gap> fewer wheels than that.
      sequels:
        - text: The wheelwright sells every wheel, old and new, for <extra> shillings each. How many shillings does that bring?
          answer: answer * extra
        - text: With the new wheels finished, the wheelwright sells <extra> wheels. How many wheels does the wheelwright have left?
          answer: answer - extra
      larger: {spokes: 200..900, each: 10..16, old: 11..50}
  miller_toll_flour:
    topic: two-step
    variables: {grain: 20..72, each: 2..6, toll: 2..6}
    constraints: [grain % each == 0, ground > 1, answer > 1]
    steps: {ground: grain / each}
    answer: ground - toll
    check: (answer + toll) * each == grain
    story:
      facts:
        - A farmer brings <grain> baskets of wheat to a windmill.
        - The windmill makes a sack of flour from every <each> baskets of wheat.
        - The miller keeps <toll> sacks of the farmer's flour as payment.
      question: How many sacks of flour does the farmer get to take home?
      asides:
        - A baker buys <extra> sacks of flour from a water mill.
        - The farmer left <extra> baskets of wheat at home for seed.
        - Last harvest, the miller gave <extra> sacks of flour to the poor.
      indirect:
        grain: A monk threshes <below> baskets of wheat, and a farmer brings <gap> more baskets than that to a windmill.
        toll: An inn owns <above> sacks of flour, which is <gap> more than the miller keeps from the farmer's flour as payment.
      sequels:
        - text: The farmer sells each sack of flour taken home for <extra> pennies. How many pennies does the farmer get?
          answer: answer * extra
        - text: The farmer gives a neighbor <extra> of the sacks of flour taken home. How many of those sacks does the farmer keep?
          answer: answer - extra
      larger: {grain: 300..1500, each: 3..8, toll: 11..45}
  legion_tent_shortage:
    topic: two-step
    variables: {soldiers: 24..96, each: 4..8, pitched: 2..8}
    constraints: [soldiers % each == 0, tents > 1, answer > 1]
    steps: {tents: soldiers / each}
    answer: tents - pitched
    check: (answer + pitched) * each == soldiers
    story:
      facts:
        - A Roman camp must shelter <soldiers> soldiers in tents.
        - Each tent in the camp sleeps <each> soldiers.
        - So far, <pitched> tents have been pitched in the camp.
      question: How many more tents must be pitched to shelter all the camp's soldiers?
      asides:
        - A stone fort far to the north houses <extra> soldiers.
        - Last winter, a storm tore <extra> tents in another province.
        - Traders have pitched <extra> tents at a distant market.
      indirect:
        soldiers: A distant fort has <below> soldiers, and a Roman camp must shelter <gap> more soldiers than that in tents.
        pitched: A distant fair has <above> tents, and <gap> fewer tents than that have been pitched in the camp so far.
      sequels:
        - text: Each tent still to be pitched in the camp needs <extra> pegs. How many pegs do those tents need?
          answer: answer * extra
        - text: The soldiers now pitch <extra> more tents in the camp. How many tents must still be pitched?
          answer: answer - extra
      larger: {soldiers: 400..2400, each: 6..12, pitched: 15..90}
  potter_wheel_speedup:
    topic: two-step
    variables: {bowls: 18..60, days: 2..6, hand: 2..7}
    constraints: [bowls % days == 0, daily > 1, answer > 1]
    steps: {daily: bowls / days}
    answer: daily - hand
    check: (answer + hand) * days == bowls
    story:
      facts:
        - Using a wheel, a Sumerian potter shapes <bowls> bowls at a steady pace.
        - The potter's work at the wheel takes <days> days.
        - Without a wheel, the potter shapes only <hand> bowls a day.
      question: How many more bowls a day does the potter shape with the wheel than without it?
      asides:
        - A potter in a distant city shapes <extra> bowls a day.
        - Last year, a flood swept <extra> bowls out of the workshop.
        - A temple kitchen owns <extra> bowls.
      indirect:
        bowls: A palace owns <below> bowls, and a Sumerian potter using a wheel shapes <gap> more bowls than that at a steady pace.
        days: A barge trip takes <above> days, and the potter's work at the wheel takes <gap> fewer days than that.
      sequels:
        - text: The potter is to work for <extra> days next month. How many more bowls would the potter shape in that time with the wheel than without it?
          answer: answer * extra
        - text: With practice, the potter's daily count at the wheel rises by <extra> bowls. How many more bowls a day is that than without a wheel?
          answer: answer + extra
      larger: {bowls: 200..900, days: 11..20, hand: 5..14}
  expedition_porter_loads:
    topic: two-step
    variables: {food: 10..40, tools: 6..30, porters: 2..6}
    constraints: [baggage % porters == 0, answer > 1]
    steps: {baggage: food + tools}
    answer: baggage / porters
    check: answer * porters - tools == food
    story:
      facts:
        - An explorer's baggage includes <food> kilograms of food.
        - Apart from food, the explorer's baggage weighs <tools> kilograms.
        - The explorer's baggage is shared equally among <porters> porters.
      question: How many kilograms of the explorer's baggage does each porter carry?
      asides:
        - A trader's mule on the same trail carries <extra> kilograms.
        - On an earlier trip, the explorer lost <extra> kilograms of food.
        - A mapmaker on another expedition hires <extra> porters.
      indirect:
        food: A hunter packs <below> kilograms of food, and an explorer's baggage includes <gap> kilograms more food than that.
        porters: A prince employs <above> porters, and the explorer's baggage is shared equally among <gap> fewer porters than that.
      sequels:
        - text: At a village, each of the explorer's porters takes on <extra> more kilograms. How many kilograms does each porter carry now?
          answer: answer + extra
        - text: At the first camp, each of the explorer's porters unloads <extra> kilograms. How many kilograms does each porter carry now?
          answer: answer - extra
      larger: {food: 200..700, tools: 101..400, porters: 11..24}
  amber_necklace_stringing:
    topic: two-step
    variables: {dark: 8..35, pale: 6..30, each: 4..9}
    constraints: [beads % each == 0, answer > 1]
    steps: {beads: dark + pale}
    answer: beads / each
    check: answer * each - pale == dark
    story:
      facts:
        - A Bronze Age crafter has <dark> dark amber beads.
        - The crafter has <pale> pale amber beads.
        - The crafter strings all the amber beads into necklaces of <each> beads each.
      question: How many amber necklaces does the crafter make?
      asides:
        - A chief in another village wears <extra> amber beads.
        - Last summer, the crafter traded <extra> amber beads for a knife.
        - A trader's boat carries <extra> necklaces from the south.
      indirect:
        dark: A healer has <below> dark amber beads, and a Bronze Age crafter has <gap> more dark amber beads than that.
        pale: A fisher has <above> pale amber beads, which is <gap> more pale amber beads than the crafter has.
      sequels:
        - text: The crafter trades each new amber necklace for <extra> furs. How many furs does the crafter get?
          answer: answer * extra
        - text: The crafter also makes <extra> shell necklaces. How many amber and shell necklaces does the crafter make in all?
          answer: answer + extra
      larger: {dark: 101..500, pale: 101..400, each: 12..30}
  charcoal_furnace_days:
    topic: two-step
    variables: {stored: 10..40, carted: 6..30, daily: 3..9}
    constraints: [fuel % daily == 0, answer > 1]
    steps: {fuel: stored + carted}
    answer: fuel / daily
    check: answer * daily - carted == stored
    story:
      facts:
        - An iron furnace has <stored> baskets of charcoal in its shed at first.
        - A cart adds <carted> baskets of charcoal to the furnace's shed.
        - The furnace burns <daily> baskets of charcoal a day.
      question: For how many days can the furnace run on all the charcoal in its shed?
      asides:
        - A goldsmith in town keeps <extra> baskets of charcoal.
        - Last winter, rain spoiled <extra> baskets of charcoal in the forest.
        - A lime kiln over the hill runs for <extra> days.
      indirect:
        carted: A boat takes <below> baskets of charcoal to the city, and a cart adds <gap> more baskets than that to the furnace's shed.
        daily: A glassworks burns <above> baskets of charcoal a day, and the furnace burns <gap> fewer baskets a day than that.
      sequels:
        - text: The furnace makes <extra> iron bars each day. How many bars can it make on all the charcoal in its shed?
          answer: answer * extra
        - text: After the shed is emptied, borrowed fuel keeps the furnace going for <extra> more days. How many days does it run in all?
          answer: answer + extra
      larger: {stored: 150..600, carted: 101..400, daily: 11..30}
  guild_feast_dues:
    topic: two-step
    variables: {cost: 30..80, gift: 6..20, members: 3..9}
    constraints: [owed > 1, owed % members == 0, answer > 1]
    steps: {owed: cost - gift}
    answer: owed / members
    check: answer * members + gift == cost
    story:
      facts:
        - The weavers' guild holds a feast costing <cost> shillings.
        - The mayor pays <gift> shillings toward the weavers' feast.
        - The guild's <members> members equally share whatever cost the mayor does not pay.
      question: How many shillings does each member pay for the weavers' feast?
      asides:
        - The butchers' guild spends <extra> shillings on a banner.
        - Last year, the mayor gave <extra> shillings to a hospital.
        - The goldsmiths' guild has <extra> members.
      indirect:
        cost: A wedding costs <below> shillings, and the weavers' guild holds a feast costing <gap> shillings more than that.
        gift: The mayor pays <above> shillings for a cloak, and <gap> shillings less than that toward the weavers' feast.
      sequels:
        - text: Each member of the weavers' guild also pays <extra> shillings in dues. How many shillings does each pay for the feast and dues together?
          answer: answer + extra
        - text: Each shilling is worth <extra> foreign coins. How many foreign coins is one member's payment for the weavers' feast worth?
          answer: answer * extra
      larger: {cost: 400..1500, gift: 50..250, members: 12..40}
  ropewalk_mooring_lines:
    topic: two-step
    variables: {length: 30..90, frayed: 2..12, each: 4..9}
    constraints: [sound > 1, sound % each == 0, answer > 1]
    steps: {sound: length - frayed}
    answer: sound / each
    check: answer * each + frayed == length
    story:
      facts:
        - A rope maker twists a hemp rope <length> yards long.
        - The rope maker throws away <frayed> frayed yards from the hemp rope's end.
        - All the good hemp rope is cut into mooring lines <each> yards long.
      question: How many mooring lines are cut from the hemp rope?
      asides:
        - A bell ringer owns a rope <extra> yards long.
        - Last month, the rope maker sold <extra> mooring lines made of flax.
        - The rope maker's cottage stands <extra> yards from the river.
      indirect:
        length: A pier is <below> yards long, and a rope maker twists a hemp rope <gap> yards longer than the pier.
        each: A ship's mast is <above> yards tall, and all the good hemp rope is cut into mooring lines <gap> yards shorter than the mast.
      sequels:
        - text: The rope maker sells each of the new hemp mooring lines for <extra> shillings. How many shillings do they bring?
          answer: answer * extra
        - text: A captain buys <extra> of the new hemp mooring lines. How many of those lines are left?
          answer: answer - extra
      larger: {length: 300..1200, frayed: 15..60, each: 12..40}
  castle_wall_archers:
    topic: two-step
    variables: {archers: 20..60, gate: 4..14, towers: 2..8}
    constraints: [on_towers > 1, on_towers % towers == 0, answer > 1]
    steps: {on_towers: archers - gate}
    answer: on_towers / towers
    check: answer * towers + gate == archers
    story:
      facts:
        - A hilltop castle has <archers> archers in all.
        - Of the castle's archers, <gate> guard the drawbridge.
        - The archers not at the drawbridge are split equally among <towers> towers.
      question: How many archers are on each of those towers?
      asides:
        - A distant baron commands <extra> archers.
        - Years ago, <extra> archers retired from the castle.
        - A city across the sea has <extra> towers.
      indirect:
        archers: A river fort has <below> archers, and a hilltop castle has <gap> more archers than that in all.
        gate: A distant port has <above> archers, which is <gap> more than the number of castle archers guarding the drawbridge.
      sequels:
        - text: Every archer on the castle's towers holds <extra> arrows. How many arrows do the archers on one tower hold?
          answer: answer * extra
        - text: At dusk, <extra> newly hired archers climb each of those towers. How many archers are on each tower now?
          answer: answer + extra
      larger: {archers: 150..600, gate: 21..90, towers: 11..20}
  monastery_parchment_books:
    topic: two-step
    variables: {skins: 4..12, each: 2..8, per_book: 4..12}
    constraints: [leaves % per_book == 0, answer > 1]
    steps: {leaves: skins * each}
    answer: leaves / per_book
    check: answer * per_book == sum(each for _ in range(skins))
    story:
      facts:
        - A monastery buys <skins> sheepskins to make songbooks.
        - Each sheepskin gives <each> leaves of parchment.
        - Each songbook takes <per_book> leaves of parchment.
      question: How many songbooks can the monastery make from the sheepskins it buys?
      asides:
        - A shepherd keeps <extra> sheepskins for bedding.
        - A cathedral far away owns <extra> songbooks.
        - An old law book has <extra> leaves of parchment.
      indirect:
        skins: A coat maker buys <above> sheepskins, and a monastery buys <gap> fewer than that to make songbooks.
        per_book: A book of herbs takes <above> leaves of parchment, and each songbook takes <gap> fewer leaves than that.
      sequels:
        - text: The monks paint <extra> pictures in each songbook made from those sheepskins. How many pictures do they paint?
          answer: answer * extra
        - text: The monastery already owns <extra> old songbooks. How many songbooks will it own after using up the sheepskins?
          answer: answer + extra
      larger: {skins: 30..200, each: 4..8, per_book: 12..48}
  obelisk_hauling_gangs:
    topic: two-step
    variables: {teams: 2..8, each: 4..12, ropes: 2..8}
    constraints: [haulers % ropes == 0, answer > 1]
    steps: {haulers: teams * each}
    answer: haulers / ropes
    check: answer * ropes == sum(each for _ in range(teams))
    story:
      facts:
        - A pharaoh sends <teams> teams to haul an obelisk.
        - Each team sent to the obelisk has <each> workers.
        - The obelisk's workers spread out equally along <ropes> ropes.
      question: How many workers pull on each of the obelisk's ropes?
      asides:
        - Far downriver, <extra> workers are digging a canal.
        - Last year, <extra> teams built a granary for the pharaoh.
        - A boat on the Nile is tied up with <extra> ropes.
      indirect:
        teams: A pharaoh sends <above> teams to the harvest, and <gap> fewer teams than that to haul an obelisk.
        each: A bakery has <above> workers, and each team sent to the obelisk has <gap> fewer workers than that.
      sequels:
        - text: An overseer adds <extra> more workers to each of the obelisk's ropes. How many workers pull on each rope now?
          answer: answer + extra
        - text: Each worker hauling the obelisk gets <extra> onions. How many onions do the workers on one rope get?
          answer: answer * extra
      larger: {teams: 11..30, each: 20..60, ropes: 6..20}
  money_changer_florins:
    topic: two-step
    variables: {bolts: 2..9, price: 4..12, rate: 3..9}
    constraints: [pennies % rate == 0, answer > 1]
    steps: {pennies: bolts * price}
    answer: pennies / rate
    check: answer * rate == sum(price for _ in range(bolts))
    story:
      facts:
        - A draper sells <bolts> bolts of cloth at a medieval fair.
        - Each bolt brings the draper <price> silver coins.
        - A money changer gives a gold coin for every <rate> silver coins.
      question: How many gold coins can the draper get for the silver earned at the fair?
      asides:
        - A furrier earns <extra> silver coins at the same fair.
        - The draper has <extra> unsold bolts of cloth at home.
        - The money changer lent <extra> gold coins to a count last year.
      indirect:
        bolts: A tailor owns <above> bolts of cloth, and a draper sells <gap> fewer bolts than that at a medieval fair.
        price: A saddle costs <above> silver coins, and each bolt brings the draper <gap> fewer silver coins than that.
      sequels:
        - text: The draper changes all the silver from the fair and then inherits <extra> gold coins. How many gold coins does the draper get in all?
          answer: answer + extra
        - text: The draper changes all the silver from the fair and spends <extra> of those gold coins. How many of them are left?
          answer: answer - extra
      larger: {bolts: 12..60, price: 20..80, rate: 10..24}
  water_clock_speech:
    topic: two-step
    variables: {drained: 8..30, minutes: 2..8, speech: 3..9}
    constraints: [drained % minutes == 0, rate > 1, speech != minutes]
    steps: {rate: drained / minutes}
    answer: rate * speech
    check: answer * minutes == drained * speech
    story:
      facts:
        - In a test, a water clock in Athens steadily drains <drained> cups of water.
        - The test of the water clock lasts <minutes> minutes.
        - The water clock runs at its test rate during a <speech>-minute speech.
      question: How many cups of water drain from the clock during the speech?
      asides:
        - A leaky fountain nearby loses <extra> cups of water.
        - Yesterday, a poet recited for <extra> minutes.
        - The judges drink <extra> cups of water from a jug.
      indirect:
        drained: A jug holds <below> cups, and in a test, a water clock in Athens steadily drains <gap> cups more than that.
        minutes: A hymn lasts <above> minutes, and the test of the water clock lasts <gap> minutes less than that.
      sequels:
        - text: After the speech, <extra> more cups drain from the clock during a vote. How many cups drain during the speech and the vote together?
          answer: answer + extra
        - text: A servant spills <extra> cups of the water drained during the speech and saves the rest. How many cups are saved?
          answer: answer - extra
      larger: {drained: 60..300, minutes: 11..30, speech: 31..90}
  dyer_indigo_cloaks:
    topic: two-step
    variables: {indigo: 12..48, each: 2..6, cloaks: 2..6}
    constraints: [indigo % each == 0, vats > 1]
    steps: {vats: indigo / each}
    answer: vats * cloaks
    check: answer * each == indigo * cloaks
    story:
      facts:
        - A dyer has <indigo> cakes of indigo to use this spring.
        - Each vat of blue dye takes <each> cakes of indigo.
        - Each vat of blue dye colors <cloaks> cloaks.
      question: How many cloaks can the dyer color blue this spring?
      asides:
        - A painter in the next street has <extra> cakes of indigo.
        - Last fall, the dyer colored <extra> cloaks red.
        - A tailor has <extra> blue cloaks for sale.
      indirect:
        indigo: A peddler has <below> cakes of indigo, and a dyer has <gap> more cakes than that to use this spring.
        cloaks: A vat of yellow dye colors <above> cloaks, and each vat of blue dye colors <gap> fewer cloaks than that.
      sequels:
        - text: The dyer earns <extra> pennies for each cloak colored blue. How many pennies can the dyer earn from blue cloaks this spring?
          answer: answer * extra
        - text: The dyer can also color <extra> cloaks green this spring. How many blue and green cloaks is that together?
          answer: answer + extra
      larger: {indigo: 120..600, each: 6..15, cloaks: 11..30}
  inca_llama_loads:
    topic: two-step
    variables: {maize: 24..120, villages: 2..5, each: 2..4}
    constraints: [maize % villages == 0, share > 1, share % each == 0, answer > 1]
    steps: {share: maize / villages}
    answer: share / each
    check: answer * each * villages == maize
    story:
      facts:
        - An Inca storehouse sends out <maize> bags of maize.
        - The storehouse's maize is divided equally among <villages> villages.
        - Each llama carries <each> bags of maize.
      question: How many llamas are needed to carry one village's share in a single trip?
      asides:
        - A coastal farmer harvests <extra> bags of maize for the family.
        - Last year, the storehouse sent <extra> bags of maize to a fort.
        - A herder keeps <extra> llamas only for wool.
      indirect:
        maize: A temple keeps <below> bags of maize, and an Inca storehouse sends out <gap> more bags than that.
        villages: A distant valley has <above> villages, and the storehouse's maize is divided equally among <gap> fewer villages than that.
      sequels:
        - text: Each llama carrying maize wears <extra> tassels. How many tassels do the llamas carrying one village's share wear?
          answer: answer * extra
        - text: The llamas carrying one village's share are joined by <extra> spare llamas. How many llamas are in that group now?
          answer: answer + extra
      larger: {maize: 400..2400, villages: 4..12, each: 3..5}
  fletcher_goose_feathers:
    topic: two-step
    variables: {geese: 3..9, each: 4..9, spare: 6..20}
    steps: {gathered: geese * each}
    answer: gathered + spare
    check: answer - spare == sum(each for _ in range(geese))
    story:
      facts:
        - An arrow maker collects fallen feathers from <geese> geese.
        - Each goose provides the arrow maker with <each> feathers.
        - A hunter gives the arrow maker <spare> swan feathers.
      question: How many feathers does the arrow maker get from the geese and the hunter together?
      asides:
        - A hatter in town buys <extra> feathers.
        - Last year, the arrow maker used up <extra> feathers.
        - High overhead, <extra> wild geese fly south.
      indirect:
        each: A clerk has <above> feathers, and each goose provides the arrow maker with <gap> fewer feathers than that.
        spare: A hunter gives a hatter <below> swan feathers and gives the arrow maker <gap> more swan feathers than that.
      sequels:
        - text: The arrow maker throws away <extra> of the feathers from the geese and the hunter. How many of those feathers are left?
          answer: answer - extra
        - text: The arrow maker cuts each feather from the geese and the hunter into <extra> pieces. How many pieces does that make?
          answer: answer * extra
      larger: {geese: 12..60, each: 10..20, spare: 40..200}
  burial_mound_arrowheads:
    topic: three-step
    variables: {top: 6..20, middle: 6..20, bottom: 3..15, lent: 2..14}
    constraints: [answer > 1]
    steps: {upper: top + middle, found: upper + bottom}
    answer: found - lent
    check: answer + lent - bottom - middle == top
    story:
      facts:
        - In a mound's top layer, archaeologists find <top> arrowheads.
        - In the mound's middle layer, the archaeologists find <middle> arrowheads.
        - In the mound's bottom layer, the archaeologists find <bottom> arrowheads.
        - The archaeologists give <lent> of the mound's arrowheads to a museum.
      question: How many of the mound's arrowheads do the archaeologists keep?
      asides:
        - A farmer finds <extra> arrowheads in a distant field.
        - Years ago, the archaeologists found <extra> arrowheads in a cave.
        - The museum shop sells <extra> plastic arrowheads.
      indirect:
        top: A collector owns <below> arrowheads, and archaeologists find <gap> more than that in a mound's top layer.
        lent: A school owns <above> arrowheads, which is <gap> more than the archaeologists give to a museum from the mound.
      sequels:
        - text: The archaeologists make <extra> drawings of each arrowhead they keep from the mound. How many drawings do they make?
          answer: answer * extra
        - text: Later, the archaeologists give a university <extra> of the mound's arrowheads. How many of the mound's arrowheads do they keep now?
          answer: answer - extra
      larger: {top: 101..300, middle: 101..300, bottom: 40..150, lent: 30..200}
  caravanserai_guest_register:
    topic: three-step
    variables: {start: 15..40, dawn: 3..12, noon: 6..18, dusk: 2..12}
    constraints: [morning > 1, answer > 1]
    steps: {morning: start - dawn, midday: morning + noon}
    answer: midday - dusk
    check: answer + dusk - noon + dawn == start
    story:
      facts:
        - Before dawn, <start> merchants are staying at a desert inn.
        - At dawn, <dawn> merchants leave the desert inn.
        - At noon, <noon> merchants arrive at the desert inn.
        - At dusk, <dusk> merchants leave the desert inn.
      question: How many merchants are at the desert inn just after dusk?
      asides:
        - A mountain inn is lodging <extra> merchants.
        - Last month, a sandstorm delayed <extra> merchants on the road.
        - Next week, <extra> merchants will set out from Damascus.
      indirect:
        noon: At noon, <below> merchants reach a distant port, and <gap> more than that arrive at the desert inn.
        dusk: At dusk, <above> merchants leave a distant city, and <gap> fewer than that leave the desert inn.
      sequels:
        - text: At midnight, <extra> more merchants arrive at the desert inn. How many merchants are there now?
          answer: answer + extra
        - text: Just after dusk, each merchant at the desert inn is served <extra> dates. How many dates are served?
          answer: answer * extra
      larger: {start: 120..300, dawn: 30..100, noon: 40..150, dusk: 21..90}
  coal_pit_ponies:
    topic: three-step
    variables: {ponies: 2..6, each: 3..8, hand: 6..15, sold: 2..9}
    constraints: [answer > 1]
    steps: {pulled: ponies * each, raised: pulled + hand}
    answer: raised - sold
    check: answer + sold - hand == sum(each for _ in range(ponies))
    story:
      facts:
        - On Monday, <ponies> ponies work in a coal pit.
        - Each pit pony pulls <each> tubs of coal out of the pit on Monday.
        - On Monday, miners push <hand> tubs of coal out of the pit by hand.
        - The pit sells <sold> of Monday's tubs of coal.
      question: How many of Monday's tubs of coal does the pit have left?
      asides:
        - A mine in the next valley sells <extra> tubs of coal.
        - Last Friday, the pit sent <extra> tubs of coal to a school.
        - A farm nearby keeps <extra> ponies.
      indirect:
        hand: Miners pushed out <below> tubs of coal last Saturday, and on Monday push out <gap> more tubs than that by hand.
        sold: A dealer elsewhere sells <above> tubs of coal, which is <gap> more than the pit sells from Monday's coal.
      sequels:
        - text: Each tub of coal is worth <extra> pennies. How many pennies are Monday's unsold tubs at the pit worth?
          answer: answer * extra
        - text: The pit's pump engine burns <extra> of Monday's unsold tubs of coal. How many of Monday's tubs are left now?
          answer: answer - extra
      larger: {ponies: 11..30, each: 12..30, hand: 40..150, sold: 21..90}
  chariot_stable_horses:
    topic: three-step
    variables: {light: 2..8, per_light: 2..3, heavy: 2..7, per_heavy: 4..6}
    steps: {light_horses: light * per_light, heavy_horses: heavy * per_heavy}
    answer: light_horses + heavy_horses
    check: answer == sum(per_light for _ in range(light)) + sum(per_heavy for _ in range(heavy))
    story:
      facts:
        - An emperor's procession has <light> light chariots.
        - Each light chariot is pulled by <per_light> horses.
        - The emperor's procession has <heavy> heavy chariots.
        - Each heavy chariot is pulled by <per_heavy> horses.
      question: How many horses pull the chariots in the procession?
      asides:
        - A senator keeps <extra> horses on a country farm.
        - In a repair shed stand <extra> broken chariots.
        - The emperor sold <extra> horses last year.
      indirect:
        light: A racetrack owns <above> chariots, and an emperor's procession has <gap> fewer light chariots than that.
        heavy: A distant fort has <above> heavy chariots, which is <gap> more heavy chariots than the emperor's procession has.
      sequels:
        - text: Each horse pulling a chariot in the procession wears <extra> plumes. How many plumes do those horses wear?
          answer: answer * extra
        - text: The only other horses in the procession are <extra> ridden by guards. How many horses are in the procession altogether?
          answer: answer + extra
      larger: {light: 11..40, per_light: 2..3, heavy: 11..30, per_heavy: 4..6}
  printing_press_pamphlets:
    topic: three-step
    variables: {hours: 2..8, rate: 6..12, smudged: 2..9, sellers: 2..6}
    constraints: [clean > 1, clean % sellers == 0, answer > 1]
    steps: {printed: hours * rate, clean: printed - smudged}
    answer: clean / sellers
    check: answer * sellers + smudged == hours * rate
    story:
      facts:
        - An early printer runs a hand press for <hours> hours.
        - The hand press prints <rate> pamphlets each hour.
        - The printer throws away <smudged> of the pamphlets because of smudges.
        - The printer shares the good pamphlets equally among <sellers> peddlers.
      question: How many of the printer's pamphlets does each peddler get?
      asides:
        - A monk copies <extra> pamphlets by hand for an abbey.
        - Last year, the printer sent <extra> pamphlets to a university.
        - A bookbinder next door works for <extra> hours a week.
      indirect:
        rate: A press in another city prints <below> pamphlets each hour, and the hand press prints <gap> more than that each hour.
        smudged: A rival throws away <above> pamphlets, and the printer throws away <gap> fewer than that because of smudges.
      sequels:
        - text: The peddlers sell all their pamphlets for <extra> pennies each. How many pennies does each peddler take in for the printer's pamphlets?
          answer: answer * extra
        - text: One of the peddlers sells <extra> of the printer's pamphlets. How many does that peddler have left?
          answer: answer - extra
      larger: {hours: 6..12, rate: 40..200, smudged: 15..70, sellers: 5..15}
  spice_merchant_purse:
    topic: three-step
    variables: {pepper: 2..7, ginger: 2..6, price: 2..6, purse: 40..90}
    constraints: [answer > 1]
    steps: {pouches: pepper + ginger, cost: pouches * price}
    answer: purse - cost
    check: answer + pepper * price + ginger * price == purse
    story:
      facts:
        - A ship's trader lands at Calicut with <purse> coins.
        - At Calicut, the trader buys <pepper> pouches of pepper.
        - At Calicut, the trader buys <ginger> pouches of ginger.
        - Each pouch of spice costs <price> coins.
      question: How many coins does the trader have left after buying the spices?
      asides:
        - A pilot spends <extra> coins on a chart.
        - On an earlier voyage, the trader bought <extra> pouches of cloves.
        - A palace cook owns <extra> pouches of pepper.
      indirect:
        purse: A captain has <below> coins, and a ship's trader lands at Calicut with <gap> more coins than that.
        pepper: At Calicut, a cook buys <above> pouches of pepper, and the trader buys <gap> fewer pouches of pepper than that.
      sequels:
        - text: After buying the spices, the trader sells a hat for <extra> coins. How many coins does the trader have now?
          answer: answer + extra
        - text: After buying the spices, the trader pays a harbor fee of <extra> coins. How many coins does the trader have now?
          answer: answer - extra
      larger: {pepper: 11..40, ginger: 11..30, price: 11..25, purse: 1200..3000}
  polar_hut_tins:
    topic: three-step
    variables: {sledges: 2..6, each: 4..12, cached: 6..20, daily: 2..8}
    constraints: [tins % daily == 0, answer > 1]
    steps: {hauled: sledges * each, tins: hauled + cached}
    answer: tins / daily
    check: answer * daily - cached == sledges * each
    story:
      facts:
        - Polar explorers bring <sledges> sledges to a hut.
        - Each of the explorers' sledges carries <each> tins of food.
        - The hut already holds <cached> tins of food before the explorers arrive.
        - The explorers eat <daily> tins a day in total.
      question: How many days will the tins from the sledges and the hut last the explorers?
      asides:
        - A rival party far to the east has <extra> tins of food.
        - On the voyage south, the explorers ate <extra> tins of food.
        - The explorers' ship was stuck in ice for <extra> days last year.
      indirect:
        cached: A distant ship holds <below> tins of food, and the hut holds <gap> more than that before the explorers arrive.
        daily: A whaling crew eats <above> tins a day, and the explorers eat <gap> fewer tins a day than that in total.
      sequels:
        - text: When the tins run out, fish feeds the explorers for <extra> more days. How many days do the tins and the fish last together?
          answer: answer + extra
        - text: The explorers burn <extra> candles each day. How many candles do they burn while the tins from the sledges and the hut last?
          answer: answer * extra
      larger: {sledges: 5..15, each: 30..90, cached: 50..250, daily: 11..25}
  salt_pan_tax:
    topic: three-step
    variables: {pans: 3..7, each: 3..7, tax: 2..9, price: 2..3}
    constraints: [kept > 1]
    steps: {raked: pans * each, kept: raked - tax}
    answer: kept * price
    check: answer + tax * price == pans * each * price
    story:
      facts:
        - A medieval salt maker works <pans> salt pans.
        - Each of the salt maker's pans yields <each> blocks of salt this summer.
        - A lord takes <tax> of this summer's salt blocks as tax.
        - The salt maker sells all the untaxed blocks for <price> pennies each.
      question: How many pennies does the salt maker get for this summer's salt?
      asides:
        - A fishmonger in another county stores <extra> blocks of salt.
        - Last summer, rain ruined <extra> blocks of salt.
        - The lord pays a minstrel <extra> pennies.
      indirect:
        pans: An abbey works <above> salt pans, and a medieval salt maker works <gap> fewer pans than that.
        tax: A lord took <above> salt blocks last year, which is <gap> more than the lord takes as tax from this summer's salt.
      sequels:
        - text: The salt maker spends <extra> pennies of this summer's salt money on a rake. How many pennies of that money are left?
          answer: answer - extra
        - text: The salt maker also earns <extra> pennies from eels. How many pennies do the eels and this summer's salt bring together?
          answer: answer + extra
      larger: {pans: 11..30, each: 11..20, tax: 15..80, price: 4..8}
  stained_glass_panels:
    topic: three-step
    variables: {blue: 10..35, red: 8..30, cracked: 2..9, each: 3..8}
    constraints: [sound > 1, sound % each == 0, answer > 1]
    steps: {cut: blue + red, sound: cut - cracked}
    answer: sound / each
    check: answer * each + cracked == blue + red
    story:
      facts:
        - For an abbey window, an artisan cuts <blue> pieces of blue glass.
        - The artisan cuts <red> pieces of red glass for the abbey window.
        - Of the pieces cut for the abbey, <cracked> crack and are thrown out.
        - Each panel of the abbey window takes <each> pieces of any color.
      question: How many panels can the artisan make from the good pieces cut for the abbey?
      asides:
        - A jeweler polishes <extra> pieces of green glass for brooches.
        - Last year, the artisan made <extra> panels for a palace.
        - A tavern lantern is made of <extra> pieces of glass.
      indirect:
        blue: A chapel has <below> pieces of blue glass, and an artisan cuts <gap> more blue pieces than that for an abbey window.
        cracked: A storm breaks <above> pieces of glass at a manor, which is <gap> more than the number of abbey pieces that crack and are thrown out.
      sequels:
        - text: The abbey pays <extra> crowns for each panel. How many crowns can the artisan earn from the good pieces?
          answer: answer * extra
        - text: The artisan makes every panel possible from the good pieces, and a helper makes <extra> more from other glass. How many panels do they make together?
          answer: answer + extra
      larger: {blue: 120..500, red: 101..400, cracked: 15..70, each: 12..30}
  surveyor_coast_chart:
    topic: three-step
    variables: {coast: 50..95, days: 2..6, daily: 3..8, walked: 6..15}
    constraints: [answer > 1]
    steps: {sailed: days * daily, charted: sailed + walked}
    answer: coast - charted
    check: answer + walked + sum(daily for _ in range(days)) == coast
    story:
      facts:
        - An explorer must chart an island's coast, which is <coast> miles long.
        - The explorer charts the coast from a boat for <days> days.
        - Each day in the boat, the explorer charts <daily> new miles of coast.
        - On foot, the explorer charts a separate <walked> miles of the coast.
      question: How many miles of the island's coast are still uncharted?
      asides:
        - A navigator charts <extra> miles of a different island's coast.
        - Years ago, the explorer mapped <extra> miles of a river.
        - A reef lies <extra> miles away from the island.
      indirect:
        coast: A river is <below> miles long, and the island coast an explorer must chart is <gap> miles longer than the river.
        walked: An inland trail is <above> miles long, and on foot the explorer charts a separate stretch of coast <gap> miles shorter than that.
      sequels:
        - text: Next, the explorer charts <extra> more miles of the island's coast. How many miles are uncharted now?
          answer: answer - extra
        - text: Each uncharted mile of the island's coast will take <extra> hours to chart. How many hours is that in all?
          answer: answer * extra
      larger: {coast: 600..1500, days: 11..25, daily: 11..20, walked: 30..120}
  mudbrick_drying_yard:
    topic: three-step
    variables: {straw: 8..30, each: 2..5, bricks: 4..9, washed: 6..15}
    constraints: [straw % each == 0, batches > 1, answer > 1]
    steps: {batches: straw / each, molded: batches * bricks}
    answer: molded - washed
    check: (answer + washed) * each == straw * bricks
    story:
      facts:
        - A brickmaker in Babylon uses up <straw> bundles of straw.
        - Each batch of mud bricks takes <each> bundles of straw.
        - Each batch makes <bricks> mud bricks.
        - Rain destroys <washed> of the brickmaker's new bricks.
      question: How many of the brickmaker's new bricks survive the rain?
      asides:
        - A neighbor's old oven is built of <extra> bricks.
        - Last year, the brickmaker sold <extra> bricks to a temple.
        - A donkey driver feeds <extra> bundles of straw to the donkeys.
      indirect:
        straw: A thatcher uses <below> bundles of straw, and a brickmaker in Babylon uses up <gap> more bundles than that.
        washed: Rain destroys <above> bricks of an old city wall, which is <gap> more than the number of the brickmaker's new bricks it destroys.
      sequels:
        - text: A builder buys <extra> of the new bricks that survived the rain. How many of those bricks are left?
          answer: answer - extra
        - text: The brickmaker trades each surviving new brick for <extra> dates. How many dates does the brickmaker get?
          answer: answer * extra
      larger: {straw: 60..300, each: 3..6, bricks: 20..45, washed: 40..200}
  clockmaker_brass_gears:
    topic: three-step
    variables: {clocks: 2..6, large: 2..6, small: 3..9, ready: 6..15}
    constraints: [answer > 1]
    steps: {per_clock: large + small, needed: per_clock * clocks}
    answer: needed - ready
    check: answer + ready == clocks * large + clocks * small
    story:
      facts:
        - Each tower clock needs <large> large gears.
        - Each tower clock needs <small> small gears.
        - A clockmaker has an order for <clocks> tower clocks.
        - The clockmaker has already cut <ready> of the gears for the order.
      question: How many more gears must the clockmaker cut for the order?
      asides:
        - A music box in a shop has <extra> gears.
        - Last year, the clockmaker cut <extra> gears for a mill.
        - A rival in Prague has an order for <extra> clocks.
      indirect:
        clocks: A rival has an order for <above> tower clocks, and a clockmaker has an order for <gap> fewer than that.
        ready: A toy maker owns <below> gears, and the clockmaker has already cut <gap> more gears than that for the order.
      sequels:
        - text: Cutting a gear takes <extra> hours. How many more hours must the clockmaker spend cutting gears for the order?
          answer: answer * extra
        - text: The clockmaker now cuts <extra> more gears for the order. How many gears remain to be cut?
          answer: answer - extra
      larger: {clocks: 11..30, large: 5..12, small: 11..25, ready: 50..170}
  olive_press_shares:
    topic: three-step
    variables: {olives: 24..72, each: 2..4, temple: 2..6, families: 2..5}
    constraints: [olives % each == 0, jars > 1, kept > 1, kept % families == 0, answer > 1]
    steps: {jars: olives / each, kept: jars - temple}
    answer: kept / families
    check: (answer * families + temple) * each == olives
    story:
      facts:
        - A Minoan village presses <olives> baskets of olives this year.
        - Every <each> baskets of olives give a jar of oil.
        - The village sends <temple> jars of this year's oil to a palace.
        - The oil not sent away is shared equally among <families> families.
      question: How many jars of this year's oil does each family get?
      asides:
        - A ship from Cyprus carries <extra> jars of oil.
        - Last year, the village lost <extra> baskets of olives to hail.
        - A town across the island has <extra> families.
      indirect:
        olives: A coastal farm picks <below> baskets of olives, and a Minoan village presses <gap> more baskets than that this year.
        temple: A trader owns <above> jars of oil, which is <gap> more jars than the village sends to a palace from this year's oil.
      sequels:
        - text: One of the families buys <extra> more jars of oil to add to its share. How many jars does that make for the family?
          answer: answer + extra
        - text: Each jar of oil fills <extra> lamps. How many lamps can one family's share of this year's oil fill?
          answer: answer * extra
      larger: {olives: 300..1500, each: 3..6, temple: 11..40, families: 6..15}
  railway_navvy_wages:
    topic: three-step
    variables: {days: 3..7, wage: 3..9, board: 4..12, boots: 2..9}
    names: {who: person, other: person}
    constraints: [after_board > 1, answer > 1]
    steps: {earned: days * wage, after_board: earned - board}
    answer: after_board - boots
    check: answer + boots + board == sum(wage for _ in range(days))
    story:
      facts:
        - <who> digs an early railroad tunnel for <days> days.
        - The tunnel work pays <who> <wage> shillings a day.
        - Out of the tunnel pay, <who> spends <board> shillings on lodging.
        - <who> buys boots for <boots> shillings out of the tunnel pay.
      question: How many shillings of the tunnel pay does <who> have left?
      asides:
        - <other> earns <extra> shillings laying rails.
        - Last year, <who> spent <extra> shillings on a coat.
        - A shop window shows a lantern priced at <extra> shillings.
      indirect:
        days: <other> hauls gravel for <above> days, and <who> digs an early railroad tunnel for <gap> fewer days than that.
        board: <other> spends <above> shillings on lodging, and <who> spends <gap> shillings less than that on lodging out of the tunnel pay.
      sequels:
        - text: <who> sends home <extra> shillings of the remaining tunnel pay. How many shillings of that pay does <who> still have?
          answer: answer - extra
        - text: The foreman adds a bonus of <extra> shillings to <who>'s remaining tunnel pay. How many shillings does that make?
          answer: answer + extra
      larger: {days: 20..90, wage: 11..30, board: 40..190, boots: 12..40}
  lightship_wick_stores:
    topic: three-step
    variables: {start: 12..30, boxes: 2..5, each: 3..8, burned: 6..20}
    constraints: [answer > 1]
    steps: {delivered: boxes * each, stock: start + delivered}
    answer: stock - burned
    check: answer + burned - start == sum(each for _ in range(boxes))
    story:
      facts:
        - On New Year's Day, a lightship has <start> wicks aboard.
        - In January, a supply boat brings the lightship <boxes> boxes of wicks.
        - Each box brought to the lightship holds <each> wicks.
        - From January through June, the lightship uses up <burned> wicks.
      question: How many wicks does the lightship have at the end of June?
      asides:
        - A chapel on shore uses up <extra> wicks.
        - In the previous year, the lightship burned <extra> wicks.
        - The supply boat takes <extra> boxes of wicks to a fort.
      indirect:
        start: On New Year's Day, a harbor shop has <below> wicks, and a lightship has <gap> more than that aboard.
        burned: From January through June, a lighthouse uses up <above> wicks, and the lightship uses up <gap> fewer than that.
      sequels:
        - text: On the first day of July, the lightship receives <extra> more wicks. How many wicks does it have then?
          answer: answer + extra
        - text: Each wick lasts <extra> hours. For how many hours can the lightship's wicks at the end of June burn, one after another?
          answer: answer * extra
      larger: {start: 101..300, boxes: 11..20, each: 12..36, burned: 50..200}
  tapestry_wool_weeks:
    topic: three-step
    variables: {length: 30..70, done: 6..20, master: 2..5, pupil: 2..3}
    constraints: [left > 1, left % weekly == 0, answer > 1]
    steps: {left: length - done, weekly: master + pupil}
    answer: left / weekly
    check: answer * master + answer * pupil + done == length
    story:
      facts:
        - A countess orders a tapestry <length> inches long.
        - The first <done> inches of the tapestry are already woven.
        - Each week, a master weaver adds <master> inches to the tapestry.
        - Each week, an apprentice adds <pupil> inches to the tapestry.
      question: How many more weeks do the pair need to finish the tapestry?
      asides:
        - A bishop's banner is <extra> inches long.
        - Last year, the master weaver spent <extra> weeks on a carpet.
        - The countess wears a ribbon <extra> inches long.
      indirect:
        length: A table is <below> inches long, and a countess orders a tapestry <gap> inches longer than the table.
        done: A bench is <above> inches long, and the part of the tapestry already woven is <gap> inches shorter than the bench.
      sequels:
        - text: Once finished, the tapestry takes <extra> weeks to reach the countess. In how many weeks from now will it arrive?
          answer: answer + extra
        - text: The countess pays the workshop <extra> crowns for each remaining week of weaving. How many crowns is that?
          answer: answer * extra
      larger: {length: 150..400, done: 30..110, master: 6..12, pupil: 3..5}
  terracotta_warrior_pits:
    topic: three-step
    variables: {rows: 2..5, each: 3..6, second: 6..18, photos: 2..3}
    steps: {first: rows * each, statues: first + second}
    answer: statues * photos
    check: answer == rows * each * photos + second * photos
    story:
      facts:
        - The east pit of a royal tomb has <rows> rows of clay warriors.
        - Each row in the east pit has <each> clay warriors.
        - The tomb's west pit has <second> clay warriors.
        - An archaeologist takes <photos> photos of each warrior in the east and west pits.
      question: How many photos of those warriors does the archaeologist take?
      asides:
        - A souvenir stall displays <extra> toy warriors.
        - Last year, the archaeologist took <extra> photos of a temple.
        - A tourist takes <extra> photos of the hills.
      indirect:
        each: A museum has <above> clay warriors, and each row in the east pit has <gap> fewer than that.
        second: A tomb in another province has <below> clay warriors, and the royal tomb's west pit has <gap> more than that.
      sequels:
        - text: The archaeologist discards <extra> blurry photos of those warriors. How many photos of them remain?
          answer: answer - extra
        - text: The archaeologist also takes <extra> photos of a bronze chariot. How many photos of the warriors and the chariot is that in all?
          answer: answer + extra
      larger: {rows: 11..30, each: 11..30, second: 50..250, photos: 3..4}
  toll_bridge_takings:
    topic: three-step
    variables: {morning: 3..12, evening: 2..10, toll: 2..5, repair: 6..20}
    constraints: [answer > 1]
    steps: {carts: morning + evening, taken: carts * toll}
    answer: taken - repair
    check: answer + repair == morning * toll + evening * toll
    story:
      facts:
        - Before noon on market day, <morning> oxcarts cross a toll bridge.
        - After noon on market day, <evening> oxcarts cross the toll bridge.
        - Each oxcart pays the bridge warden <toll> pennies.
        - The warden hands <repair> pennies of market day's tolls to the sheriff.
      question: How many pennies of market day's tolls does the warden keep?
      asides:
        - Far upstream, <extra> oxcarts cross a free ford.
        - Last month, the warden spent <extra> pennies on planks.
        - A ferry in another town collects <extra> pennies.
      indirect:
        morning: Before noon on market day, <above> oxcarts use a ford, and <gap> fewer than that cross a toll bridge.
        repair: A miller pays <below> pennies in rent, and the warden hands the sheriff <gap> pennies more than that from market day's tolls.
      sequels:
        - text: The warden buys supper with <extra> of the pennies kept from market day. How many of those pennies are left?
          answer: answer - extra
        - text: The next day, the warden keeps <extra> pennies in tolls. How many pennies does the warden keep from both days?
          answer: answer + extra
      larger: {morning: 30..120, evening: 21..100, toll: 6..15, repair: 101..300}
  goldsmith_brooch_rings:
    topic: three-step
    variables: {bar: 20..60, crown: 6..18, each: 2..6, old: 2..9}
    constraints: [spare > 1, spare % each == 0, cast > 1]
    steps: {spare: bar - crown, cast: spare / each}
    answer: cast + old
    check: (answer - old) * each + crown == bar
    story:
      facts:
        - A goldsmith melts down <bar> grams of gold.
        - A brooch takes <crown> grams of the melted gold.
        - All melted gold not used for the brooch becomes rings of <each> grams each.
        - Besides the new rings, the goldsmith has <old> older rings.
      question: How many rings does the goldsmith have in all?
      asides:
        - A duchess in another land owns <extra> rings.
        - Last year, the goldsmith used <extra> grams of gold to gild a cup.
        - A prospector pans <extra> grams of gold from a stream.
      indirect:
        bar: A banker holds <below> grams of gold, and a goldsmith melts down <gap> grams more than that.
        old: A peddler has <above> rings, and besides the new rings, the goldsmith has <gap> fewer rings than that.
      sequels:
        - text: The goldsmith sets <extra> garnets in every ring, old and new. How many garnets does that take?
          answer: answer * extra
        - text: With the new rings finished, the goldsmith sells <extra> rings. How many rings does the goldsmith have left?
          answer: answer - extra
      larger: {bar: 200..900, crown: 60..190, each: 5..12, old: 12..60}
  ice_harvest_wagons:
    topic: three-step
    variables: {cutters: 2..6, hourly: 2..6, hours: 2..4, each: 3..9}
    constraints: [blocks % each == 0, answer > 1]
    steps: {per_hour: cutters * hourly, blocks: per_hour * hours}
    answer: blocks / each
    check: answer * each == sum(cutters * hourly for _ in range(hours))
    story:
      facts:
        - An old ice company sends <cutters> workers onto a frozen lake.
        - Each worker on the lake cuts <hourly> ice blocks an hour.
        - The workers cut ice on the lake for <hours> hours.
        - A wagonload is <each> ice blocks.
      question: How many wagonloads of ice do the workers cut from the lake?
      asides:
        - A hotel cellar holds <extra> ice blocks from last winter.
        - A rival company has <extra> workers on a distant river.
        - A fish market orders <extra> ice blocks from Norway.
      indirect:
        cutters: A sawmill has <above> workers, and an old ice company sends <gap> fewer workers than that onto a frozen lake.
        each: A barge load is <above> ice blocks, and a wagonload is <gap> fewer blocks than that.
      sequels:
        - text: The company sells each wagonload from the lake for <extra> dollars. How many dollars does it get?
          answer: answer * extra
        - text: The company also buys <extra> wagonloads of river ice. How many wagonloads of lake and river ice does it get in all?
          answer: answer + extra
      larger: {cutters: 11..25, hourly: 6..12, hours: 5..10, each: 12..40}
  persian_mail_relay:
    topic: three-step
    variables: {route: 30..90, stage: 5..10, horses: 2..5, spare: 2..9}
    constraints: [route % stage == 0, stages > 1]
    steps: {stages: route / stage, posted: stages * horses}
    answer: posted + spare
    check: (answer - spare) * stage == route * horses
    story:
      facts:
        - A Persian royal mail road is <route> miles long.
        - The mail road is divided into stages of <stage> miles each.
        - The mail service keeps <horses> horses for each stage.
        - The mail service keeps <spare> spare horses at the palace.
      question: How many horses does the mail service keep in all?
      asides:
        - A general's private stable has <extra> horses.
        - A goat track in the mountains is <extra> miles long.
        - Years ago, the mail service sold <extra> old horses.
      indirect:
        route: A canal is <below> miles long, and a Persian royal mail road is <gap> miles longer than the canal.
        spare: A prince owns <above> horses, and the mail service keeps <gap> fewer horses than that at the palace, apart from those for the stages.
      sequels:
        - text: The king gives the mail service <extra> more horses. How many horses does it have now?
          answer: answer + extra
        - text: Each of the mail service's horses eats <extra> scoops of barley a day. How many scoops do they eat in a day?
          answer: answer * extra
      larger: {route: 400..1500, stage: 10..20, horses: 6..14, spare: 15..70}
  aztec_cacao_market:
    topic: three-step
    variables: {start: 20..50, turkey: 8..18, mats: 2..6, price: 3..8}
    constraints: [kept > 1]
    steps: {kept: start - turkey, earned: mats * price}
    answer: kept + earned
    check: answer + turkey - start == sum(price for _ in range(mats))
    story:
      facts:
        - An Aztec mat weaver goes to market with <start> cacao beans.
        - At the market, the weaver pays <turkey> cacao beans for a turkey.
        - The weaver sells <mats> reed mats at the market.
        - Each mat brings the weaver <price> cacao beans.
      question: How many cacao beans does the weaver carry away from the market?
      asides:
        - A feather worker pays <extra> cacao beans for a cloak.
        - Last month, the weaver spent <extra> cacao beans on salt.
        - A temple floor is covered with <extra> reed mats.
      indirect:
        start: A canoe builder has <below> cacao beans, and an Aztec mat weaver goes to market with <gap> more beans than that.
        turkey: A blanket costs <above> cacao beans, and at the market the weaver buys only a turkey, for <gap> fewer beans than that.
      sequels:
        - text: After leaving the market, the weaver pays <extra> cacao beans for a canoe ride. How many beans is the weaver carrying now?
          answer: answer - extra
        - text: After leaving the market, the weaver is repaid <extra> cacao beans by a friend. How many beans is the weaver carrying now?
          answer: answer + extra
      larger: {start: 200..600, turkey: 80..150, mats: 11..30, price: 12..40}
  steam_hammer_bolts:
    topic: three-step
    variables: {steam: 24..72, steam_hours: 2..6, hand: 6..24, hand_hours: 2..4}
    constraints: [steam % steam_hours == 0, steam_rate > 1, hand % hand_hours == 0, hand_rate > 1]
    steps: {steam_rate: steam / steam_hours, hand_rate: hand / hand_hours}
    answer: steam_rate + hand_rate
    check: answer * steam_hours * hand_hours == steam * hand_hours + hand * steam_hours
    story:
      facts:
        - A steam hammer steadily forges <steam> bolts in a shift.
        - The steam hammer's shift lasts <steam_hours> hours.
        - A smith steadily forges <hand> bolts by hand in a shift.
        - The smith's shift lasts <hand_hours> hours.
      question: How many bolts do the steam hammer and the smith forge per hour together?
      asides:
        - A water-driven hammer in another town forges <extra> bolts an hour.
        - A crate from last year holds <extra> rusty bolts.
        - An iron gate is held together by <extra> bolts.
      indirect:
        steam: A boiler has <below> bolts, and a steam hammer steadily forges <gap> more bolts than that in a shift.
        hand: A plow has <above> bolts, and a smith steadily forges <gap> fewer bolts than that by hand in a shift.
      sequels:
        - text: For a rush order, the steam hammer and the smith both work <extra> hours at their usual rates. How many bolts do they forge in that time?
          answer: answer * extra
        - text: An apprentice joins in, forging <extra> bolts an hour. How many bolts do the steam hammer, the smith and the apprentice forge per hour together?
          answer: answer + extra
      larger: {steam: 400..1200, steam_hours: 4..10, hand: 60..200, hand_hours: 5..12}
  siege_stone_supply:
    topic: four-step
    variables: {start: 15..35, carts: 2..5, each: 3..8, morning: 6..15, evening: 2..12}
    constraints: [after_morning > 1, answer > 1]
    steps: {brought: carts * each, stock: start + brought, after_morning: stock - morning}
    answer: after_morning - evening
    check: answer + evening + morning - start == sum(each for _ in range(carts))
    story:
      facts:
        - At first, <start> stones lie in a catapult's pile.
        - At dawn, <carts> carts add stones to the catapult's pile.
        - Each cart brings <each> stones.
        - At noon, the catapult hurls <morning> stones from its pile.
        - At sunset, the catapult hurls <evening> stones from its pile.
      question: How many stones are in the catapult's pile after sunset?
      asides:
        - A shepherd builds a pen from <extra> field stones.
        - At a siege last year, the catapult hurled <extra> stones.
        - Far to the rear, <extra> carts are hauling hay.
      indirect:
        start: At first, <below> stones lie in a distant quarry, and <gap> more than that lie in a catapult's pile.
        evening: At sunset, a slinger throws <above> river stones, and the catapult hurls <gap> fewer stones than that from its pile.
      sequels:
        - text: At midnight, soldiers add <extra> stones to the catapult's pile. How many stones are in the pile now?
          answer: answer + extra
        - text: Carrying away one stone takes <extra> minutes. How many minutes does it take to carry away, one by one, the stones in the pile after sunset?
          answer: answer * extra
      larger: {start: 120..400, carts: 11..20, each: 11..25, morning: 40..120, evening: 21..100}
  paper_mill_rags:
    topic: four-step
    variables: {linen: 6..20, cotton: 4..16, each: 2..5, sheets: 3..6, torn: 2..9}
    constraints: [rags % each == 0, tubs > 1, answer > 1]
    steps: {rags: linen + cotton, tubs: rags / each, made: tubs * sheets}
    answer: made - torn
    check: (answer + torn) * each == (linen + cotton) * sheets
    story:
      facts:
        - An old paper mill pulps <linen> pounds of linen rags today.
        - The mill pulps <cotton> pounds of cotton rags today.
        - Every <each> pounds of rags make a tub of pulp.
        - Each tub of pulp gives <sheets> large sheets of paper.
        - Of the sheets from today's pulp, <torn> tear while drying.
      question: How many untorn sheets does the mill get from today's pulp?
      asides:
        - A rug maker in town buys <extra> pounds of rags.
        - Last week, the mill sold <extra> sheets to a mapmaker.
        - A notary keeps <extra> sheets of paper in a desk.
      indirect:
        linen: A ragpicker owns <below> pounds of linen rags, and today an old paper mill pulps <gap> more pounds of linen rags than that.
        torn: Last week <above> sheets tore, which is <gap> more than the number of today's sheets that tear while drying.
      sequels:
        - text: Each untorn sheet from today's pulp sells for <extra> pennies. How many pennies do those sheets bring?
          answer: answer * extra
        - text: An artist buys <extra> of the untorn sheets from today's pulp. How many of those sheets are left?
          answer: answer - extra
      larger: {linen: 60..250, cotton: 40..200, each: 4..10, sheets: 12..30, torn: 21..95}
  oasis_waterskin_ration:
    topic: four-step
    variables: {large: 2..6, per_large: 6..10, jar: 4..15, leaked: 2..9, riders: 2..7}
    constraints: [left > 1, left % riders == 0, answer > 1]
    steps: {in_skins: large * per_large, water: in_skins + jar, left: water - leaked}
    answer: left / riders
    check: answer * riders + leaked - jar == large * per_large
    story:
      facts:
        - An incense caravan fills <large> waterskins at a well.
        - Each waterskin is filled with <per_large> liters of water.
        - The caravan fills a cask with <jar> liters at the well.
        - On the road, <leaked> liters of the caravan's well water leak away.
        - At camp, <riders> riders share all the caravan's remaining well water equally.
      question: How many liters of the well water does each rider get?
      asides:
        - A goatherd draws <extra> liters from the well for a flock.
        - On last year's trip, the caravan spilled <extra> liters.
        - A market stall sells <extra> empty waterskins to villagers.
      indirect:
        per_large: A trough holds <below> liters, and each waterskin is filled with <gap> liters more than that.
        jar: A villager draws <above> liters, and the caravan fills a cask at the well with <gap> liters less than that.
      sequels:
        - text: One of the riders gives a camel <extra> liters from that rider's share. How many liters of the share are left?
          answer: answer - extra
        - text: After the sharing, each rider collects <extra> liters of rain. How many liters of well water and rain does each rider get in all?
          answer: answer + extra
      larger: {large: 11..30, per_large: 20..40, jar: 30..120, leaked: 15..70, riders: 11..25}
  pewter_fair_profit:
    topic: four-step
    variables: {plates: 2..7, plate_price: 3..8, jugs: 2..6, jug_price: 4..9, fee: 6..15}
    constraints: [answer > 1]
    steps: {plate_money: plates * plate_price, jug_money: jugs * jug_price, takings: plate_money + jug_money}
    answer: takings - fee
    check: answer + fee == sum(plate_price for _ in range(plates)) + sum(jug_price for _ in range(jugs))
    story:
      facts:
        - A pewter smith sells <plates> plates at the harvest fair.
        - Each pewter plate sells for <plate_price> pennies.
        - The smith sells <jugs> jugs at the harvest fair.
        - Each pewter jug sells for <jug_price> pennies.
        - The smith pays a stall fee of <fee> pennies from the harvest fair takings.
      question: How many pennies of the harvest fair takings does the smith keep?
      asides:
        - A juggler collects <extra> pennies at the harvest fair.
        - At the spring fair, the smith sold <extra> plates.
        - The smith has <extra> unfinished jugs at home.
      indirect:
        plates: A wood turner sells <above> plates at the harvest fair, and a pewter smith sells <gap> fewer plates than that there.
        fee: A baker pays <below> pennies for a stall, and the smith pays a stall fee <gap> pennies higher from the harvest fair takings.
      sequels:
        - text: The smith buys a meal with <extra> of the pennies kept from the harvest fair. How many of those pennies are left?
          answer: answer - extra
        - text: On the way home, the smith earns <extra> pennies mending a pot. How many pennies does that make with the harvest fair takings kept?
          answer: answer + extra
      larger: {plates: 11..40, plate_price: 11..25, jugs: 11..30, jug_price: 14..35, fee: 40..200}
  caravel_crew_bonus:
    topic: four-step
    variables: {start: 18..38, left: 3..10, hired: 6..14, stayed: 2..9, coins: 2..3}
    constraints: [first > 1, crew > 1]
    steps: {first: start - left, second: first + hired, crew: second - stayed}
    answer: crew * coins
    check: answer == (start + hired) * coins - (left + stayed) * coins
    story:
      facts:
        - An explorer's fleet leaves Lisbon with <start> sailors.
        - At the first port, <left> sailors quit the fleet.
        - At the second port, <hired> sailors join the fleet.
        - At the third port, <stayed> sailors quit the fleet.
        - Each sailor still with the fleet after the third port gets <coins> gold coins.
      question: How many gold coins do those sailors get in all?
      asides:
        - A fishing fleet near Lisbon has <extra> sailors.
        - On an earlier voyage, the explorer hired <extra> sailors.
        - A harbor master has <extra> gold coins in a strongbox.
      indirect:
        start: A warship has <below> sailors, and an explorer's fleet leaves Lisbon with <gap> more sailors than that.
        hired: At the second port, <above> sailors join a foreign merchant's ship, and <gap> fewer than that join the explorer's fleet.
      sequels:
        - text: After the third port, the fleet's priest gets <extra> gold coins. How many gold coins do the priest and the sailors get together?
          answer: answer + extra
        - text: Together, the sailors spend <extra> of the gold coins they get after the third port. How many of those coins are left?
          answer: answer - extra
      larger: {start: 120..300, left: 21..60, hired: 21..70, stayed: 15..50, coins: 5..12}
  villa_fresco_fragments:
    topic: four-step
    variables: {trays: 2..6, each: 4..9, loose: 6..15, placed: 4..14, restorers: 2..6}
    constraints: [waiting > 1, waiting % restorers == 0, answer > 1]
    steps: {in_trays: trays * each, found: in_trays + loose, waiting: found - placed}
    answer: waiting / restorers
    check: answer * restorers + placed - loose == trays * each
    story:
      facts:
        - Excavators at Pompeii fill <trays> trays with fragments of a garden fresco.
        - Each tray holds <each> fragments of the garden fresco.
        - Apart from the trays, a crate holds <loose> fragments of the garden fresco.
        - Of all the garden fresco's fragments, <placed> are sent to a museum.
        - The fragments not sent away are shared equally among <restorers> restorers.
      question: How many fragments of the garden fresco does each restorer get?
      asides:
        - A team in another town finds <extra> fragments of a statue.
        - Last year, the excavators glued <extra> fragments of a vase.
        - A gallery in Rome employs <extra> restorers.
      indirect:
        loose: A broken urn has <below> fragments, and a crate beside the trays holds <gap> more garden fresco fragments than that.
        placed: A broken dish has <above> fragments, which is <gap> more than the number of garden fresco fragments sent to a museum.
      sequels:
        - text: Cleaning a fragment takes <extra> minutes. How many minutes does each restorer need to clean a share of the garden fresco?
          answer: answer * extra
        - text: One restorer cleans <extra> fragments from that restorer's share of the garden fresco. How many fragments of that share are still to be cleaned?
          answer: answer - extra
      larger: {trays: 11..25, each: 20..50, loose: 40..150, placed: 101..250, restorers: 5..14}
