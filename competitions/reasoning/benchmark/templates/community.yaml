format_version: 2
templates:
  diwali_clay_lamps:
    topic: two-step
    variables: {stairs: 6..20, balcony: 3..18, courtyard: 4..25}
    names: {who: person, other: person}
    steps: {upper: stairs + balcony}
    answer: upper + courtyard
    check: answer - courtyard - balcony == stairs
    story:
      facts:
        - For Diwali this year, <who> lights <stairs> lamps on the stairs.
        - On the balcony, <who> lights <balcony> lamps this Diwali.
        - This Diwali, <who> lights <courtyard> lamps in the courtyard.
      question: How many lamps does <who> light in all this Diwali?
      asides:
        - <other> lights <extra> lamps at a house across town.
        - Last year, <who> lit <extra> lamps for Diwali.
        - A potter at the bazaar has <extra> unsold lamps.
      indirect:
        stairs: For Diwali this year, <other> lights <below> lamps at a temple, and <who> lights <gap> more than that on the stairs at home.
        courtyard: This Diwali, a neighbor lights <above> lamps, which is <gap> more than <who> lights in the courtyard.
      sequels:
        - text: A gust blows out <extra> of the lamps that <who> lit this Diwali, and the others keep burning. How many of <who>'s lamps are still burning?
          answer: answer - extra
        - text: Each lamp that <who> lights this Diwali burns <extra> spoonfuls of oil. How many spoonfuls do those lamps burn in all?
          answer: answer * extra
      larger: {stairs: 30..90, balcony: 25..80, courtyard: 101..240}
  mayoral_ballot_kinds:
    topic: two-step
    variables: {mail: 6..25, early: 4..20, booth: 8..35}
    names: {who: person, other: person}
    steps: {advance: mail + early}
    answer: advance + booth
    check: answer - booth - early == mail
    story:
      facts:
        - In this year's race for mayor, <who> gets <mail> votes by mail.
        - At this year's early voting center, <who> gets <early> votes.
        - At this year's election day booths, <who> gets <booth> votes.
      question: How many votes does <who> get in all this year?
      asides:
        - A rival candidate gets <extra> votes by mail.
        - In a school election long ago, <who> got <extra> votes.
        - <other> gets <extra> votes in the race for sheriff.
      indirect:
        mail: In this year's race for mayor, <other> gets <below> votes by mail, and <who> gets <gap> more by mail than that.
        early: At this year's early voting center, <who> gets <gap> fewer votes than <other>, who gets <above> there.
      sequels:
        - text: This year's winner beats <who>'s total by <extra> votes. How many votes does the winner get?
          answer: answer + extra
        - text: A judge throws out <extra> of the votes that <who> got this year. How many of <who>'s votes this year still count?
          answer: answer - extra
      larger: {mail: 210..900, early: 120..600, booth: 400..1500}
  bingo_night_players:
    topic: two-step
    variables: {residents: 8..30, relatives: 3..15, nurses: 2..8}
    steps: {nonstaff: residents + relatives}
    answer: nonstaff + nurses
    check: answer - nurses - relatives == residents
    story:
      facts:
        - Tonight, <residents> residents play bingo at Maple Retirement Home.
        - Tonight's bingo game at Maple is joined by <relatives> visiting relatives.
        - The only staff playing bingo at Maple tonight are <nurses> nurses.
      question: How many people play bingo at Maple tonight?
      asides:
        - At another retirement home, <extra> residents play bingo tonight.
        - Last month's bingo game at Maple drew <extra> relatives.
        - Tonight, <extra> residents of Maple skip bingo to watch a movie.
      indirect:
        residents: Tonight at Maple Retirement Home, <below> residents skip bingo, and <gap> more residents than that play it.
        relatives: Last week's bingo game drew <above> visiting relatives, but tonight's game at Maple is joined by <gap> fewer.
      sequels:
        - text: Every bingo player at Maple tonight gets <extra> cards. How many cards do those players get in all?
          answer: answer * extra
        - text: Exactly <extra> of tonight's bingo players at Maple win a prize. How many of the players win nothing?
          answer: answer - extra
      larger: {residents: 60..140, relatives: 21..70, nurses: 11..25}
  petition_crossed_signatures:
    topic: two-step
    variables: {market: 8..30, station: 5..25, crossed: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {gathered: market + station}
    answer: gathered - crossed
    check: answer + crossed - station == market
    story:
      facts:
        - At the market, <who> gathers <market> signatures for a crosswalk petition.
        - At the station, <who> gathers <station> signatures for the crosswalk petition.
        - A clerk rejects <crossed> of the crosswalk signatures and accepts all others.
      question: How many crosswalk signatures does the clerk accept?
      asides:
        - <other> gathers <extra> signatures for a petition about noise.
        - Last year, the clerk rejected <extra> signatures on a dog park petition.
        - A farewell card at the town hall bears <extra> signatures.
      indirect:
        market: A petition about noise has <below> signatures, and at the market <who> gathers <gap> more than that for a crosswalk petition.
        crossed: A clerk rejects <above> signatures on a parking petition and <gap> fewer on the crosswalk petition, accepting all others.
      sequels:
        - text: The crosswalk petition is still <extra> accepted signatures short of the required number. How many accepted signatures are required?
          answer: answer + extra
        - text: The clerk spends <extra> seconds typing in each accepted crosswalk signature. How many seconds does the typing take?
          answer: answer * extra
      larger: {market: 120..400, station: 80..300, crossed: 21..75}
  hanami_blossom_blankets:
    topic: two-step
    variables: {morning: 6..25, spread: 3..20, folded: 2..15}
    constraints: [answer > 1]
    steps: {peak: morning + spread}
    answer: peak - folded
    check: answer + folded - spread == morning
    story:
      facts:
        - This morning, <morning> blankets lie under the cherry blossoms in Ueno Park.
        - At noon today, families spread <spread> more blankets in Ueno Park.
        - At dusk today, families carry <folded> blankets home from Ueno Park.
      question: How many blankets lie in Ueno Park after dusk today?
      asides:
        - A park in Kyoto is dotted with <extra> blankets today.
        - At last spring's blossom festival, rain ruined <extra> blankets.
        - A department store across the city sells <extra> blankets today.
      indirect:
        morning: This morning, <below> blankets lie in a palace garden, and <gap> more than that lie under the cherry blossoms in Ueno Park.
        folded: At dusk today, families carry <above> blankets home from a beach, and <gap> fewer than that home from Ueno Park.
      sequels:
        - text: After dusk today, <extra> people sit on each blanket in Ueno Park. How many people sit on those blankets?
          answer: answer * extra
        - text: Later tonight, students lay <extra> more blankets in Ueno Park. How many blankets lie in the park then?
          answer: answer + extra
      larger: {morning: 110..300, spread: 40..190, folded: 30..99}
  birdwatchers_club_roll:
    topic: two-step
    variables: {january: 10..35, joined: 3..15, quit: 2..12}
    constraints: [answer > 1]
    steps: {swollen: january + joined}
    answer: swollen - quit
    check: answer + quit - joined == january
    story:
      facts:
        - A birdwatching club begins this year with <january> members.
        - This spring, <joined> new members join the birdwatching club.
        - This fall, <quit> members leave the birdwatching club.
      question: How many members does the birdwatching club have at the end of this fall?
      asides:
        - A fencing club in the same town has <extra> members.
        - In its founding year long ago, the birdwatching club had <extra> members.
        - This spring, <extra> members leave a rowing club.
      indirect:
        january: A birdwatching club begins this year with <gap> more members than a hiking club, which begins with <below>.
        joined: This spring, a tennis club gains <above> new members, which is <gap> more than the birdwatching club gains.
      sequels:
        - text: At the end of this fall, each member of the birdwatching club pays <extra> dollars. How many dollars do the members pay in all?
          answer: answer * extra
        - text: At the end of this fall, the whole birdwatching club splits into groups of <extra>. How many groups are there?
          answer: answer / extra
      larger: {january: 120..400, joined: 25..90, quit: 15..80}
  toddler_nap_room:
    topic: two-step
    variables: {asleep: 8..22, waking: 2..10, dozing: 2..9}
    constraints: [still > 1]
    steps: {still: asleep - waking}
    answer: still + dozing
    check: answer - dozing + waking == asleep
    story:
      facts:
        - At noon today, <asleep> toddlers are asleep at Acorn Nursery.
        - Just after noon, a doorbell wakes <waking> toddlers at Acorn Nursery.
        - During an afternoon lullaby, <dozing> more toddlers fall asleep at Acorn Nursery.
      question: How many toddlers are asleep at Acorn Nursery right after the lullaby?
      asides:
        - At a nursery across the river, <extra> toddlers are asleep.
        - Last Friday, thunder woke <extra> toddlers at Acorn Nursery.
        - At a nearby pool, <extra> toddlers are having a swimming lesson.
      indirect:
        asleep: At noon today, <below> toddlers are asleep at Daisy Nursery, and <gap> more than that are asleep at Acorn Nursery.
        waking: Just after noon, a siren wakes <above> toddlers at Daisy Nursery, and a doorbell wakes <gap> fewer than that at Acorn Nursery.
      sequels:
        - text: Right after the lullaby, a helper lays <extra> soft toys beside each sleeping toddler at Acorn Nursery. How many soft toys is that?
          answer: answer * extra
        - text: Soon after the lullaby, a barking dog wakes <extra> toddlers at Acorn Nursery. How many toddlers there are still asleep?
          answer: answer - extra
      larger: {asleep: 40..75, waking: 12..35, dozing: 11..30}
  willow_lane_families:
    topic: two-step
    variables: {start: 10..35, leaving: 2..9, arriving: 2..12}
    constraints: [staying > 1]
    steps: {staying: start - leaving}
    answer: staying + arriving
    check: answer + leaving - arriving == start
    story:
      facts:
        - At the start of this year, <start> families live on Willow Lane.
        - This March, <leaving> families move away from Willow Lane.
        - This August, <arriving> new families move to Willow Lane.
      question: How many families live on Willow Lane at the end of this August?
      asides:
        - Over on Birch Road, there are <extra> families.
        - Decades ago, only farmland and <extra> families could be found on Willow Lane.
        - This June, <extra> families move into a tower in another town.
      indirect:
        leaving: This March, <above> families move away from Harbor Street, and <gap> fewer than that move away from Willow Lane.
        start: At the start of this year, Willow Lane has <gap> more families than Mill Road, which has <below>.
      sequels:
        - text: At the end of this August, each family on Willow Lane receives <extra> recycling bags. How many bags do those families receive?
          answer: answer * extra
        - text: This October, <extra> more families move to Willow Lane and none leave. How many families live there then?
          answer: answer + extra
      larger: {start: 110..260, leaving: 14..60, arriving: 12..70}
  tool_library_shovels:
    topic: two-step
    variables: {opening: 8..25, lent: 3..14, returned: 2..10}
    constraints: [low > 1]
    steps: {low: opening - lent}
    answer: low + returned
    check: answer - returned + lent == opening
    story:
      facts:
        - A neighborhood tool library opens today with <opening> shovels in its shed.
        - This morning, neighbors borrow <lent> shovels from the shed.
        - This afternoon, <returned> shovels borrowed last week come back to the shed.
      question: How many shovels are in the shed at the end of today?
      asides:
        - A hardware store nearby has <extra> shovels for sale.
        - Last winter, the tool library threw out <extra> rusty shovels.
        - A road crew across town is digging with <extra> city shovels.
      indirect:
        opening: A neighborhood tool library opens today with <below> rakes in its shed, and <gap> more shovels than rakes.
        lent: This morning, neighbors borrow <above> hammers from the shed, and <gap> fewer shovels than hammers.
      sequels:
        - text: Tomorrow at dawn, a gardener adds <extra> shovels to the shed. How many shovels are in the shed then?
          answer: answer + extra
        - text: Each shovel in the shed at the end of today weighs <extra> pounds. How many pounds do those shovels weigh together?
          answer: answer * extra
      larger: {opening: 60..150, lent: 20..55, returned: 11..40}
  mardi_gras_necklaces:
    topic: two-step
    variables: {start: 25..60, corner: 5..20, bridge: 3..18}
    names: {who: person, other: person}
    constraints: [midway > 1, answer > 1]
    steps: {midway: start - corner}
    answer: midway - bridge
    check: answer + bridge + corner == start
    story:
      facts:
        - <who> boards a Mardi Gras float with <start> bead necklaces.
        - At the first corner, <who> tosses <corner> necklaces to the crowd.
        - At the bridge, <who> tosses <bridge> necklaces to the crowd.
      question: How many necklaces does <who> still have after the corner and the bridge?
      asides:
        - On a different float, <other> tosses <extra> necklaces.
        - At last year's parade, <who> tossed <extra> necklaces.
        - A street vendor has <extra> necklaces on display.
      indirect:
        start: <other> boards a Mardi Gras float with <below> bead necklaces, and <who> boards with <gap> more than that.
        bridge: At the bridge, <who> tosses the crowd <gap> fewer necklaces than <other>, who tosses <above> from another float.
      sequels:
        - text: After the corner and the bridge, <who> tosses <extra> more necklaces at the finish line. How many necklaces does <who> still have on the float?
          answer: answer - extra
        - text: After the corner and the bridge, <who> ties all the necklaces not yet tossed into bunches of <extra>. How many bunches does <who> make?
          answer: answer / extra
      larger: {start: 400..900, corner: 80..190, bridge: 60..180}
  survey_undecided_replies:
    topic: two-step
    variables: {asked: 25..60, agree: 6..22, disagree: 3..18}
    constraints: [notyes > 1, answer > 1]
    steps: {notyes: asked - agree}
    answer: notyes - disagree
    check: answer + disagree + agree == asked
    story:
      facts:
        - A survey asks <asked> people whether the town needs a skate park.
        - In the skate park survey, <agree> people say yes.
        - In the skate park survey, <disagree> people say no.
        - Everyone surveyed about the skate park says yes, no or maybe.
      question: How many people say maybe in the skate park survey?
      asides:
        - In a survey about bus fares, <extra> people say maybe.
        - Last year, <extra> people said no in a survey about a new mall.
        - During the week of the survey, <extra> people visit the town museum.
      indirect:
        agree: In a survey about a pool, <below> people say yes, and in the skate park survey <gap> more than that say yes.
        disagree: In the skate park survey, the number saying no is <gap> less than the <above> who say no in a survey about tolls.
      sequels:
        - text: Each person who says maybe in the skate park survey is sent <extra> leaflets. How many leaflets are sent to them?
          answer: answer * extra
        - text: Later, <extra> of those who said maybe about the skate park make up their minds. How many are still undecided?
          answer: answer - extra
      larger: {asked: 500..990, agree: 120..290, disagree: 80..200}
  holi_powder_packets:
    topic: two-step
    variables: {bought: 18..45, thrown: 4..15, gifted: 2..12}
    names: {who: person, other: person}
    constraints: [unthrown > 1, answer > 1]
    steps: {unthrown: bought - thrown}
    answer: unthrown - gifted
    check: answer + gifted + thrown == bought
    story:
      facts:
        - <who> brings <bought> packets of colored powder to a Holi celebration.
        - During the celebration, <who> empties <thrown> packets over friends.
        - During the celebration, <who> gives <gifted> unopened packets to children.
      question: How many of the packets that <who> brought does <who> still have unopened?
      asides:
        - <other> brings <extra> packets of powder from a different shop.
        - At Holi last year, <who> emptied <extra> packets.
        - A stall by the temple sells <extra> packets to tourists.
      indirect:
        bought: <other> brings <above> packets of colored powder to a Holi celebration, which is <gap> more than <who> brings.
        thrown: During the celebration, a drummer empties <above> packets from a private supply, and <who> empties <gap> fewer than that over friends.
      sequels:
        - text: After the celebration, <who> sells each packet that <who> still has unopened for <extra> rupees. How many rupees does <who> get?
          answer: answer * extra
        - text: After the celebration, rain ruins <extra> of the packets that <who> still has unopened. How many good packets does <who> have left?
          answer: answer - extra
      larger: {bought: 150..400, thrown: 30..90, gifted: 15..55}
  dragon_boat_crews:
    topic: two-step
    variables: {boats: 2..6, paddlers: 6..14, drummers: 2..6}
    steps: {paddling: boats * paddlers}
    answer: paddling + drummers
    check: answer - drummers == sum(paddlers for _ in range(boats))
    story:
      facts:
        - Lotus Village sends <boats> dragon boats to this year's festival.
        - Each Lotus Village boat is crewed by <paddlers> paddlers.
        - Lotus Village sends <drummers> drummers to play on the shore this year.
      question: How many paddlers and drummers does Lotus Village send in all this year?
      asides:
        - Bamboo Village sends <extra> paddlers to the festival.
        - Last year, Lotus Village sent <extra> drummers.
        - A museum in the capital displays <extra> antique dragon boats.
      indirect:
        boats: Reed Village sends <above> dragon boats to this year's festival, and Lotus Village sends <gap> fewer than that.
        paddlers: Each Lotus Village boat has <gap> more paddlers than a Reed Village boat, which has <below>.
      sequels:
        - text: Each paddler and drummer sent by Lotus Village this year eats <extra> rice dumplings. How many dumplings do they eat in all?
          answer: answer * extra
        - text: Besides its paddlers and drummers, Lotus Village sends only <extra> coaches this year. How many people does it send altogether?
          answer: answer + extra
      larger: {boats: 11..30, paddlers: 16..22, drummers: 11..30}
  lunar_envelope_money:
    topic: two-step
    variables: {envelopes: 2..8, each: 3..9, grandpa: 6..30}
    names: {who: person, other: person}
    steps: {enveloped: envelopes * each}
    answer: enveloped + grandpa
    check: answer - grandpa == sum(each for _ in range(envelopes))
    story:
      facts:
        - This Lunar New Year, <who> receives <envelopes> red envelopes.
        - Each red envelope that <who> receives holds <each> dollars.
        - This Lunar New Year, Grandpa hands <who> <grandpa> dollars without an envelope.
      question: How many dollars does <who> receive in all this Lunar New Year?
      asides:
        - <other> receives <extra> dollars from an aunt.
        - Last Lunar New Year, <who> received <extra> dollars.
        - A paper dragon in a shop window costs <extra> dollars.
      indirect:
        envelopes: This Lunar New Year, <who> receives <gap> fewer red envelopes than <other>, who receives <above>.
        grandpa: This Lunar New Year, Grandpa hands <other> <below> dollars, and hands <who> <gap> dollars more than that without an envelope.
      sequels:
        - text: <who> spends <extra> dollars of this Lunar New Year's money on sweets. How many dollars of that money are left?
          answer: answer - extra
        - text: <who> spends all of this Lunar New Year's money in equal parts over <extra> weeks. How many dollars does <who> spend each week?
          answer: answer / extra
      larger: {envelopes: 11..25, each: 20..88, grandpa: 100..300}
  swing_set_chains:
    topic: two-step
    variables: {swings: 3..12, chain: 3..6, bridge: 2..9}
    steps: {hanging: swings * chain}
    answer: hanging + bridge
    check: answer - bridge == sum(chain for _ in range(swings))
    story:
      facts:
        - A town is hanging <swings> swings in its new playground.
        - Each new swing needs <chain> meters of chain.
        - The new playground's wobbly bridge needs <bridge> meters of chain.
      question: How many meters of chain do the new swings and the bridge need together?
      asides:
        - A boatyard nearby needs <extra> meters of chain.
        - The town's old playground has <extra> swings.
        - Last year, the town scrapped <extra> meters of rusty chain.
      indirect:
        swings: A school has <above> old swings, and a town is hanging <gap> fewer swings than that in its new playground.
        bridge: A parking lot barrier needs <above> meters of chain, which is <gap> meters more than the new playground's wobbly bridge needs.
      sequels:
        - text: Chain costs <extra> dollars a meter. How many dollars does the chain for the new swings and the bridge cost?
          answer: answer * extra
        - text: The town orders <extra> meters more than the new swings and the bridge need. How many meters of chain does it order?
          answer: answer + extra
      larger: {swings: 21..80, chain: 4..7, bridge: 11..25}
  parade_hitched_horses:
    topic: two-step
    variables: {wagons: 2..9, team: 2..6, ridden: 6..20}
    steps: {hitched: wagons * team}
    answer: hitched + ridden
    check: answer - ridden == sum(team for _ in range(wagons))
    story:
      facts:
        - Today's Pioneer Day parade has <wagons> covered wagons.
        - Each wagon in today's parade is pulled by <team> horses.
        - Cowboys ride <ridden> horses in today's parade, well ahead of the wagons.
      question: How many horses take part in today's parade?
      asides:
        - A ranch outside town keeps <extra> horses at home today.
        - Last year's parade had <extra> white horses.
        - The county museum keeps <extra> wagons locked indoors.
      indirect:
        wagons: Today's Pioneer Day parade has <gap> fewer covered wagons than last year's, which had <above>.
        ridden: Cowboys rode <below> horses in last year's parade, and today they ride <gap> more than that, well ahead of the wagons.
      sequels:
        - text: Each horse in today's parade wears <extra> bells. How many bells do those horses wear in all?
          answer: answer * extra
        - text: Exactly <extra> of the horses in today's parade are black. How many horses in the parade are not black?
          answer: answer - extra
      larger: {wagons: 12..35, team: 4..8, ridden: 40..160}
  canvass_unanswered_doors:
    topic: two-step
    variables: {streets: 2..7, doors: 5..12, opened: 4..25}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {knocked: streets * doors}
    answer: knocked - opened
    check: answer + opened == sum(doors for _ in range(streets))
    story:
      facts:
        - Today, <who> campaigns for a council candidate on <streets> streets.
        - <who> knocks on <doors> doors on each street visited today.
        - Only <opened> of the doors that <who> knocks on today are opened.
      question: How many of the doors that <who> knocks on today stay shut?
      asides:
        - <other> knocks on <extra> doors in another district.
        - Last weekend, <extra> doors stayed shut when <who> knocked.
        - A rival candidate plans to visit <extra> streets tomorrow.
      indirect:
        streets: Today, <other> campaigns for a council candidate on <above> streets, and <who> campaigns on <gap> fewer streets than that.
        opened: Yesterday, <above> doors were opened to <who>, but of the doors <who> knocks on today, <gap> fewer than that are opened.
      sequels:
        - text: <who> leaves <extra> flyers at each door that stays shut today. How many flyers does <who> leave at those doors?
          answer: answer * extra
        - text: Tomorrow, <who> will revisit <extra> of the doors that stayed shut today. How many of those shut doors will not be revisited?
          answer: answer - extra
      larger: {streets: 11..30, doors: 20..60, opened: 60..200}
  passover_matzah_sheets:
    topic: two-step
    variables: {boxes: 2..6, sheets: 6..12, eaten: 4..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {bought: boxes * sheets}
    answer: bought - eaten
    check: answer + eaten == sum(sheets for _ in range(boxes))
    story:
      facts:
        - <who> buys <boxes> boxes of matzah for a Passover dinner.
        - Each of <who>'s boxes contains <sheets> sheets of matzah.
        - At <who>'s dinner, <eaten> sheets of <who>'s matzah are eaten.
      question: How many sheets of <who>'s matzah are left after the dinner?
      asides:
        - At a different dinner, <other>'s family eats <extra> sheets of matzah.
        - Last Passover, <who>'s guests ate <extra> sheets of matzah.
        - The grocer still has <extra> boxes of matzah in stock.
      indirect:
        boxes: For a Passover dinner, <who> buys <gap> fewer boxes of matzah than a school, which buys <above> for its own use.
        sheets: A rival brand's box contains <below> sheets of matzah, and each of <who>'s boxes contains <gap> more than that.
      sequels:
        - text: <who> breaks every sheet left after the dinner into <extra> pieces. How many pieces does <who> get?
          answer: answer * extra
        - text: <who> uses up the matzah left after the dinner at <extra> sheets a day. How many days does it last?
          answer: answer / extra
      larger: {boxes: 11..25, sheets: 12..24, eaten: 50..125}
  blood_drive_slots:
    topic: two-step
    variables: {hours: 3..8, hourly: 4..9, booked: 5..30}
    constraints: [answer > 1]
    steps: {slots: hours * hourly}
    answer: slots - booked
    check: answer + booked == sum(hourly for _ in range(hours))
    story:
      facts:
        - Saturday's blood drive at the town hall will run for <hours> hours.
        - Saturday's drive offers <hourly> appointments each hour.
        - Donors have already booked <booked> of Saturday's appointments.
      question: How many appointments are still free at Saturday's drive?
      asides:
        - A drive in the next county has <extra> free appointments.
        - At last month's drive, donors canceled <extra> appointments.
        - A barber near the town hall has <extra> appointments on Friday.
      indirect:
        hourly: A hospital offers <above> appointments each hour, and Saturday's drive offers <gap> fewer each hour.
        booked: Donors booked <above> appointments at last year's drive, which is <gap> more than they have booked for Saturday's.
      sequels:
        - text: A late radio appeal fills <extra> more of Saturday's appointments. How many appointments are free after the appeal?
          answer: answer - extra
        - text: Later, the organizers add <extra> new appointments to Saturday's drive. How many appointments are free then?
          answer: answer + extra
      larger: {hours: 8..12, hourly: 15..48, booked: 50..115}
  maypole_ribbon_spool:
    topic: two-step
    variables: {spool: 40..70, streamers: 3..8, length: 3..6}
    constraints: [answer > 1]
    steps: {cut: streamers * length}
    answer: spool - cut
    check: answer + sum(length for _ in range(streamers)) == spool
    story:
      facts:
        - Before May Day, a village's new spool holds <spool> meters of ribbon.
        - The villagers cut <streamers> maypole streamers from the new spool.
        - Each of the village's maypole streamers is <length> meters long.
      question: How many meters of ribbon remain on the new spool?
      asides:
        - A dressmaker in the city owns <extra> meters of ribbon.
        - Last May Day, the village used <extra> meters from an old spool.
        - The maypole in a distant town has <extra> streamers.
      indirect:
        spool: Before May Day, a village's new spool holds <gap> meters more ribbon than a florist's spool, which holds <below> meters.
        streamers: Last year's maypole had <above> streamers, and this year the villagers cut <gap> fewer than that from the new spool.
      sequels:
        - text: The ribbon left on the new spool is sold at <extra> dollars a meter. How many dollars does the sale bring?
          answer: answer * extra
        - text: Afterward, dancers cut another <extra> meters from the new spool for sashes. How many meters remain on it then?
          answer: answer - extra
      larger: {spool: 300..600, streamers: 12..30, length: 6..9}
  ofrenda_marigold_altars:
    topic: two-step
    variables: {home: 2..6, square: 2..7, each: 3..9}
    names: {who: person, other: person}
    steps: {altars: home + square}
    answer: altars * each
    check: answer == sum(each for _ in range(home)) + sum(each for _ in range(square))
    story:
      facts:
        - For this Day of the Dead, <who> decorates <home> altars in a chapel.
        - In the plaza, <who> decorates <square> altars for the same holiday.
        - <who> lays <each> marigolds on every altar that <who> decorates.
      question: How many marigolds does <who> lay on altars this holiday?
      asides:
        - <other> lays <extra> marigolds on a grave in another town.
        - Last year, <who> decorated <extra> altars.
        - A flower seller has <extra> marigolds left in a bucket.
      indirect:
        square: In another town, <other> decorates <above> altars, and in the plaza <who> decorates <gap> fewer than that for this holiday.
        each: <other> puts <above> marigolds in a vase, and <who> lays <gap> fewer than that on every altar that <who> decorates.
      sequels:
        - text: By morning, <extra> of the marigolds that <who> laid this holiday have wilted. How many of them have not wilted?
          answer: answer - extra
        - text: Each marigold that <who> lays on an altar this holiday costs <extra> pesos. How many pesos do those marigolds cost?
          answer: answer * extra
      larger: {home: 11..30, square: 12..40, each: 20..60}
  beach_cleanup_bags:
    topic: two-step
    variables: {adults: 3..9, teens: 2..8, bags: 2..6}
    steps: {crew: adults + teens}
    answer: crew * bags
    check: answer == sum(bags for _ in range(adults)) + sum(bags for _ in range(teens))
    story:
      facts:
        - Today, <adults> adults volunteer to clean up Gull Beach.
        - The adults cleaning Gull Beach are joined by <teens> teenage volunteers.
        - Every volunteer at Gull Beach fills <bags> bags with litter.
      question: How many bags are filled at Gull Beach today?
      asides:
        - A crew at a distant lake fills <extra> bags today.
        - Last fall, <extra> adults volunteered at Gull Beach.
        - The town depot has <extra> empty bags on a shelf.
      indirect:
        adults: Today, <above> adults volunteer at Rocky Cove, and <gap> fewer adults than that volunteer to clean up Gull Beach.
        teens: A city park draws <above> teenage volunteers today, which is <gap> more than join the adults cleaning Gull Beach.
      sequels:
        - text: Each bag filled at Gull Beach today weighs <extra> pounds. How many pounds do those bags weigh in all?
          answer: answer * extra
        - text: Carts haul away all the bags filled at Gull Beach today, <extra> bags to a load. How many loads are there?
          answer: answer / extra
      larger: {adults: 25..90, teens: 15..70, bags: 4..12}
  wheelchair_escort_minutes:
    topic: two-step
    variables: {going: 3..9, returning: 2..9, visits: 2..7}
    names: {who: person, other: person}
    steps: {trip: going + returning}
    answer: trip * visits
    check: answer == sum(going + returning for _ in range(visits))
    story:
      facts:
        - Wheeling a retirement home resident to the pond takes <who> <going> minutes.
        - Wheeling the resident back from the pond takes <who> <returning> minutes.
        - This month, <who> wheels the resident to the pond and back <visits> times.
      question: How many minutes does <who> spend wheeling the resident to the pond and back this month?
      asides:
        - <other> needs <extra> minutes to wheel another resident to the chapel.
        - Last month, <who> made <extra> trips to the pond.
        - Breakfast at the home is served <extra> minutes late today.
      indirect:
        going: Wheeling a retirement home resident to the pond takes <other> <above> minutes, but takes <who> <gap> minutes less.
        visits: Last month, <who> wheeled the resident to the pond and back <above> times, and this month does so <gap> fewer times.
      sequels:
        - text: Next month, <who> will spend <extra> minutes more on the pond trips than this month. How many minutes will that be?
          answer: answer + extra
        - text: Rain falls during <extra> of the minutes <who> spends on this month's pond trips. How many of those minutes are dry?
          answer: answer - extra
      larger: {going: 11..25, returning: 11..25, visits: 12..40}
  book_club_absentees:
    topic: two-step
    variables: {members: 8..16, absent: 2..6, questions: 2..6}
    constraints: [present > 1]
    steps: {present: members - absent}
    answer: present * questions
    check: answer + absent * questions == members * questions
    story:
      facts:
        - The Riverside Book Club has <members> members.
        - Tonight, <absent> Riverside members miss the club's meeting.
        - Each member at tonight's Riverside meeting asks the guest author <questions> questions.
      question: How many questions do Riverside members ask the author tonight?
      asides:
        - A book club across town has <extra> members.
        - At a radio interview last week, the author answered <extra> questions.
        - A quiz in today's newspaper has <extra> questions.
      indirect:
        members: The Riverside Book Club has <gap> more members than the Hilltop Book Club, which has <below>.
        absent: Last month, <above> Riverside members missed the club's meeting, and tonight <gap> fewer than that miss it.
      sequels:
        - text: The author skips <extra> of the Riverside members' questions tonight and answers the others. How many of their questions are answered?
          answer: answer - extra
        - text: The author spends <extra> seconds writing down each question that Riverside members ask tonight. How many seconds is that in all?
          answer: answer * extra
      larger: {members: 40..90, absent: 11..25, questions: 3..12}
  senior_outing_discount:
    topic: two-step
    variables: {regular: 9..18, discount: 2..6, residents: 3..8}
    constraints: [reduced > 1]
    steps: {reduced: regular - discount}
    answer: reduced * residents
    check: answer + discount * residents == regular * residents
    story:
      facts:
        - A regular ticket to the orchid show costs <regular> dollars.
        - Seniors get <discount> dollars off each orchid show ticket.
        - A retirement home buys orchid show tickets for <residents> seniors today.
      question: How many dollars does the home pay for the orchid show tickets today?
      asides:
        - A ticket to the quilt show costs <extra> dollars.
        - Last year, the home took <extra> seniors to a zoo.
        - A tourist spends <extra> dollars in the show's gift shop.
      indirect:
        regular: A regular ticket to the orchid show costs <gap> dollars more than a ferry ticket, which costs <below> dollars.
        residents: A retirement home took <above> seniors to a play last year, and today buys orchid show tickets for <gap> fewer seniors than that.
      sequels:
        - text: Besides the orchid show tickets, the home pays <extra> dollars for parking. How many dollars do the tickets and parking cost together?
          answer: answer + extra
        - text: A donor covers <extra> dollars of the home's bill for the orchid show tickets. How many dollars of that bill are not covered?
          answer: answer - extra
      larger: {regular: 40..95, discount: 11..25, residents: 14..45}
  ramadan_fasting_dates:
    topic: two-step
    variables: {household: 6..12, young: 2..4, dates: 2..7}
    names: {who: person, other: person}
    constraints: [fasting > 1]
    steps: {fasting: household - young}
    answer: fasting * dates
    check: answer + young * dates == household * dates
    story:
      facts:
        - During Ramadan, <household> relatives gather at <who>'s house tonight.
        - All of the gathered relatives have fasted today, except for <young> small children.
        - Each gathered relative who has fasted eats <dates> dates at sunset.
      question: How many dates do the gathered relatives who fasted eat at sunset?
      asides:
        - At another house, <other> eats <extra> dates at sunset.
        - Last Ramadan, <extra> relatives visited <who>.
        - An unopened gift box in the pantry holds <extra> dates.
      indirect:
        household: During Ramadan, <below> neighbors gather next door tonight, and the number of relatives gathering at <who>'s house is <gap> more than that.
        dates: A baker across town eats <above> dates at sunset, and each gathered relative who has fasted eats <gap> fewer than that.
      sequels:
        - text: At sunset, the small children at <who>'s house eat <extra> dates between them. How many dates do all the gathered relatives eat at sunset?
          answer: answer + extra
        - text: The dates eaten at sunset by the gathered relatives who fasted came from full saucers of <extra>, all now empty. How many saucers were emptied?
          answer: answer / extra
      larger: {household: 25..70, young: 5..18, dates: 3..9}
  samba_headdress_plumes:
    topic: two-step
    variables: {groups: 2..4, dancers: 3..6, plumes: 2..6}
    steps: {troupe: groups * dancers}
    answer: troupe * plumes
    check: answer == sum(dancers * plumes for _ in range(groups))
    story:
      facts:
        - The Sunrise samba school sends <groups> groups to this year's Carnival.
        - Each Sunrise group is made up of <dancers> dancers.
        - Every Sunrise dancer wears <plumes> plumes in the parade.
      question: How many plumes do the Sunrise dancers wear in all this year?
      asides:
        - The queen of a rival school wears <extra> plumes.
        - Last year, the Sunrise school sent <extra> groups.
        - A costume shop has <extra> plumes in its window.
      indirect:
        groups: The Moonlight samba school sends <above> groups to this year's Carnival, and the Sunrise school sends <gap> fewer.
        plumes: Every Sunrise dancer wears <gap> fewer plumes in the parade than a rival school's queen, who wears <above>.
      sequels:
        - text: During this year's parade, the Sunrise dancers lose <extra> of their plumes. How many plumes are they still wearing?
          answer: answer - extra
        - text: The Sunrise school bought the plumes its dancers wear this year, plus <extra> spares. How many plumes did it buy?
          answer: answer + extra
      larger: {groups: 5..12, dancers: 12..30, plumes: 6..13}
  daycare_bottle_ounces:
    topic: two-step
    variables: {babies: 2..6, bottles: 2..4, ounces: 3..6}
    steps: {feeds: babies * bottles}
    answer: feeds * ounces
    check: answer == sum(bottles * ounces for _ in range(babies))
    story:
      facts:
        - Little Lambs Daycare is looking after <babies> babies today.
        - Each baby at Little Lambs drinks <bottles> full bottles today.
        - Every bottle at Little Lambs holds <ounces> ounces of milk.
      question: How many ounces of milk do the babies at Little Lambs drink today?
      asides:
        - A daycare on the next block looks after <extra> babies.
        - Last week, a helper spilled <extra> ounces of milk.
        - The daycare's cook drinks <extra> ounces of milk from a glass.
      indirect:
        babies: Little Lambs Daycare is looking after <gap> fewer babies today than Tiny Ducks Daycare, which has <above>.
        ounces: A cook's jug holds <above> ounces of milk, and every bottle at Little Lambs holds <gap> ounces less than that.
      sequels:
        - text: Tomorrow, the babies at Little Lambs will drink <extra> ounces more in all than today. How many ounces will they drink tomorrow?
          answer: answer + extra
        - text: Of the milk the babies at Little Lambs drink today, <extra> ounces come from home. How many ounces do not come from home?
          answer: answer - extra
      larger: {babies: 11..30, bottles: 3..5, ounces: 5..8}
  sandpit_area_sacks:
    topic: two-step
    variables: {length: 3..7, width: 2..4, sacks: 2..5}
    constraints: [length > width]
    steps: {area: length * width}
    answer: area * sacks
    check: answer == sum(width * sacks for _ in range(length))
    story:
      facts:
        - A playground's new rectangular sandpit is <length> meters long.
        - The new sandpit measures <width> meters in width.
        - Each square meter of the new sandpit takes <sacks> sacks of sand.
      question: How many sacks of sand does the new sandpit take?
      asides:
        - A golf course nearby orders <extra> sacks of sand.
        - The playground's old sandpit took <extra> sacks of sand.
        - The path to the playground is <extra> meters long.
      indirect:
        length: A playground's new rectangular sandpit is <gap> meters shorter than the playground's fence, which is <above> meters long.
        sacks: Each square meter of a volleyball court takes <above> sacks of sand, and each square meter of the new sandpit takes <gap> fewer.
      sequels:
        - text: Each sack of sand costs <extra> dollars. How many dollars does the sand for the new sandpit cost?
          answer: answer * extra
        - text: So far, parents have poured <extra> sacks into the new sandpit. How many more sacks does it need?
          answer: answer - extra
      larger: {length: 11..25, width: 6..10, sacks: 6..15}
  poll_worker_staffing:
    topic: two-step
    variables: {booths: 6..36, watched: 2..6, greeters: 2..9}
    constraints: [booths % watched == 0, watchers > 1]
    steps: {watchers: booths / watched}
    answer: watchers + greeters
    check: (answer - greeters) * watched == booths
    story:
      facts:
        - An arena has <booths> voting booths for today's election.
        - Each arena booth has a single monitor, and each monitor covers <watched> booths.
        - Apart from the monitors, <greeters> greeters work at the arena today.
      question: How many monitors and greeters work at the arena today?
      asides:
        - A school across town has <extra> voting booths.
        - At the last election, the arena had <extra> greeters.
        - Today, <extra> monitors work at a polling place in the suburbs.
      indirect:
        booths: For today's election, a library has <below> voting booths, and an arena has <gap> more than that.
        greeters: A stadium has <above> greeters today, and apart from its monitors the arena has <gap> fewer greeters than that.
      sequels:
        - text: Each monitor and greeter at the arena works <extra> hours today. How many hours do they work in total?
          answer: answer * extra
        - text: At noon, <extra> of the arena's monitors and greeters go to lunch while the others stay. How many of them stay?
          answer: answer - extra
      larger: {booths: 120..480, watched: 4..12, greeters: 11..35}
  krathong_leaf_floats:
    topic: two-step
    variables: {leaves: 12..48, each: 2..6, bought: 2..9}
    names: {who: person, other: person}
    constraints: [leaves % each == 0, made > 1]
    steps: {made: leaves / each}
    answer: made + bought
    check: (answer - bought) * each == leaves
    story:
      facts:
        - For Thailand's river festival, <who> folds <leaves> banana leaves into little floats.
        - Each float that <who> makes uses <each> banana leaves.
        - For the same festival, <who> buys <bought> ready-made floats.
      question: How many floats does <who> have for this festival?
      asides:
        - <other> buys <extra> floats for another family.
        - At last year's festival, <who> launched <extra> floats.
        - A cook nearby wraps fish in <extra> banana leaves.
      indirect:
        leaves: For Thailand's river festival, <other> uses <below> banana leaves, and <who> folds <gap> more leaves than that into little floats.
        bought: A hotel buys <above> ready-made floats for the festival, which is <gap> more than <who> buys.
      sequels:
        - text: <who> sticks <extra> incense sticks into each float, whether made or bought. How many incense sticks does <who> use?
          answer: answer * extra
        - text: Before dark, <who> launches <extra> of the floats made or bought for this festival. How many does <who> still have to launch?
          answer: answer - extra
      larger: {leaves: 150..600, each: 5..12, bought: 15..60}
  speaking_club_gala:
    topic: two-step
    variables: {minutes: 12..48, each: 2..6, invited: 2..6}
    constraints: [minutes % each == 0, local > 1]
    steps: {local: minutes / each}
    answer: local + invited
    check: (answer - invited) * each == minutes
    story:
      facts:
        - At today's speaking club gala, members' speeches fill <minutes> minutes in all.
        - Each member's speech at today's gala lasts <each> minutes.
        - Guests who are not members give <invited> speeches at today's gala.
      question: How many speeches are given at today's gala?
      asides:
        - A debating society across town hears <extra> speeches today.
        - At last year's gala, guests gave <extra> speeches.
        - Setting up the gala's microphones takes <extra> minutes.
      indirect:
        minutes: At today's speaking club gala, music fills <below> minutes, and members' speeches fill <gap> minutes more than that.
        invited: Guests who are not members gave <above> speeches at last year's gala, and give <gap> fewer at today's.
      sequels:
        - text: A photographer takes <extra> pictures of each speech at today's gala. How many pictures of the speeches are taken?
          answer: answer * extra
        - text: Exactly <extra> of the speeches at today's gala are filmed. How many are not filmed?
          answer: answer - extra
      larger: {minutes: 120..240, each: 8..15, invited: 11..20}
  kindergarten_seesaws_needed:
    topic: two-step
    variables: {children: 12..40, seats: 2..4, seesaws: 2..6}
    constraints: [children % seats == 0, needed > 1, answer > 1]
    steps: {needed: children / seats}
    answer: needed - seesaws
    check: (answer + seesaws) * seats == children
    story:
      facts:
        - A kindergarten wants all its <children> children to ride seesaws at once.
        - Each of the kindergarten's seesaws, old or new, seats <seats> children.
        - So far, the kindergarten owns <seesaws> seesaws.
      question: How many more seesaws does the kindergarten need?
      asides:
        - A public park far away has <extra> seesaws.
        - A high school across town teaches juggling to <extra> children.
        - A toy catalog shows pictures of <extra> seesaws.
      indirect:
        children: A kindergarten has <gap> more children than a playgroup's <below>, and wants all of its own to ride seesaws at once.
        seesaws: A city park owns <above> seesaws, and so far the kindergarten owns <gap> fewer than that.
      sequels:
        - text: Each seesaw that the kindergarten still needs will take <extra> hours to build. How many hours of building is that?
          answer: answer * extra
        - text: Parents now give the kindergarten <extra> new seesaws. How many seesaws does it still need after the gift?
          answer: answer - extra
      larger: {children: 60..160, seats: 4..8, seesaws: 5..12}
  midsummer_flower_crowns:
    topic: two-step
    variables: {daisies: 20..60, each: 4..9, gifted: 2..6}
    names: {who: person, other: person}
    constraints: [daisies % each == 0, woven > 1, answer > 1]
    steps: {woven: daisies / each}
    answer: woven - gifted
    check: (answer + gifted) * each == daisies
    story:
      facts:
        - For Midsummer in Sweden, <who> weaves <daisies> daisies into crowns.
        - Each of <who>'s crowns is made of <each> daisies.
        - <who> gives <gifted> of the finished crowns to cousins.
      question: How many of this Midsummer's crowns does <who> have left?
      asides:
        - <other> weaves <extra> daisies into a garland.
        - Last Midsummer, <who> gave away <extra> crowns.
        - A shop in Stockholm displays <extra> crowns.
      indirect:
        daisies: For Midsummer in Sweden, <other> picks <below> daisies for a vase, and <who> weaves <gap> more daisies than that into crowns.
        gifted: A florist gives away <above> crowns, and <who> gives <gap> fewer finished crowns than that to cousins.
      sequels:
        - text: <who> ties <extra> ribbons to each crown not given to the cousins. How many ribbons does <who> tie on?
          answer: answer * extra
        - text: Afterward, <who> weaves <extra> more crowns from clover and keeps them. How many of this Midsummer's crowns does <who> have now?
          answer: answer + extra
      larger: {daisies: 300..900, each: 12..30, gifted: 5..20}
  meal_delivery_stops:
    topic: two-step
    variables: {meals: 18..60, drivers: 2..6, done: 2..8}
    names: {who: person}
    constraints: [meals % drivers == 0, share > 1, answer > 1]
    steps: {share: meals / drivers}
    answer: share - done
    check: (answer + done) * drivers == meals
    story:
      facts:
        - The Warm Plate charity has <meals> hot meals to take to elderly neighbors today.
        - Today's Warm Plate meals are split equally among <drivers> volunteer drivers, including <who>.
        - So far today, <who> has delivered <done> meals.
      question: How many meals does <who> still have to deliver today?
      asides:
        - A charity in another city delivers <extra> meals today.
        - Last Sunday, <who> delivered <extra> meals.
        - A restaurant on the route serves <extra> meals at its own tables.
      indirect:
        meals: The Warm Plate charity delivered <below> hot meals yesterday, and has <gap> more than that to take to elderly neighbors today.
        done: So far today, <who> has delivered <gap> fewer meals than a pizza courier, who has delivered <above>.
      sequels:
        - text: Each meal that <who> still has to deliver today will take <extra> minutes. How many minutes will those deliveries take?
          answer: answer * extra
        - text: Now a sick driver passes <extra> more meals to <who>. How many meals does <who> now have left to deliver today?
          answer: answer + extra
      larger: {meals: 200..720, drivers: 5..12, done: 11..30}
  easter_hunt_baskets:
    topic: two-step
    variables: {hedge: 6..25, lawn: 4..24, children: 2..7}
    constraints: [found % children == 0, answer > 1]
    steps: {found: hedge + lawn}
    answer: found / children
    check: answer * children - lawn == hedge
    story:
      facts:
        - At this year's Easter hunt, Team Bunny finds <hedge> eggs under hedges.
        - On the lawn, Team Bunny finds <lawn> eggs this year.
        - Team Bunny's <children> children share all the team's eggs equally.
      question: How many eggs does each child on Team Bunny get this year?
      asides:
        - Team Chick finds <extra> eggs behind a shed.
        - Last Easter, Team Bunny found <extra> eggs.
        - Up in the trees, <extra> eggs are never found.
      indirect:
        hedge: At this year's Easter hunt, Team Lamb finds <below> eggs under hedges, and Team Bunny finds <gap> more than that under hedges.
        lawn: On the lawn this year, Team Bunny finds <gap> fewer eggs than Team Lamb, which finds <above> there.
      sequels:
        - text: After the sharing, a judge gives each child on Team Bunny <extra> bonus eggs. How many eggs does each of those children have now?
          answer: answer + extra
        - text: Every egg found by Team Bunny holds <extra> jelly beans. How many jelly beans does each child on the team get?
          answer: answer * extra
      larger: {hedge: 60..200, lawn: 50..190, children: 11..25}
  flood_sandbag_doorways:
    topic: two-step
    variables: {filled: 8..30, donated: 6..24, each: 3..8}
    constraints: [stock % each == 0, answer > 1]
    steps: {stock: filled + donated}
    answer: stock / each
    check: answer * each - donated == filled
    story:
      facts:
        - Before tonight's flood, volunteers on Quay Street fill <filled> sandbags.
        - The fire station gives Quay Street <donated> more sandbags for tonight.
        - Protecting a doorway on Quay Street takes <each> sandbags.
      question: How many doorways can Quay Street protect tonight?
      asides:
        - A village upstream fills <extra> sandbags for its own use.
        - In last year's flood, <extra> sandbags were washed out to sea.
        - On a hill far above the river, <extra> doorways need no protection.
      indirect:
        filled: Before tonight's flood, volunteers on Dock Road fill <below> sandbags, and those on Quay Street fill <gap> more than that.
        donated: For tonight, the fire station gives a hospital <above> sandbags, and gives Quay Street <gap> fewer than it gives the hospital.
      sequels:
        - text: Stacking the sandbags takes <extra> minutes for each doorway. How many minutes does it take for all the doorways that Quay Street can protect tonight?
          answer: answer * extra
        - text: Even after all its sandbags are used, Quay Street has <extra> unprotected doorways. How many doorways does the street have?
          answer: answer + extra
      larger: {filled: 120..500, donated: 90..400, each: 10..25}
  halloween_porch_toffees:
    topic: two-step
    variables: {start: 20..60, left: 2..12, each: 2..6}
    names: {who: person, other: person}
    constraints: [given > 1, given % each == 0, answer > 1]
    steps: {given: start - left}
    answer: given / each
    check: answer * each + left == start
    story:
      facts:
        - At the start of this Halloween, <who>'s bowl holds <start> toffees.
        - Every trick-or-treater at <who>'s door takes <each> toffees, and nobody else takes any.
        - At the end of this Halloween, <left> toffees remain in <who>'s bowl.
      question: How many trick-or-treaters come to <who>'s door this Halloween?
      asides:
        - Across town, <other> hands out <extra> toffees.
        - Last Halloween, <extra> trick-or-treaters came to <who>'s door.
        - A candy store has <extra> toffees in a jar.
      indirect:
        start: At the start of this Halloween, <other>'s bowl holds <below> toffees, and <who>'s holds <gap> more than that.
        left: At the end of this Halloween, <above> toffees remain in <other>'s bowl, which is <gap> more than remain in <who>'s.
      sequels:
        - text: <who> gives <extra> stickers to every trick-or-treater at the door this Halloween. How many stickers does <who> give out?
          answer: answer * extra
        - text: Exactly <extra> of this Halloween's trick-or-treaters at <who>'s door are dressed as ghosts. How many are not dressed as ghosts?
          answer: answer - extra
      larger: {start: 200..600, left: 15..80, each: 3..8}
  tenants_tied_election:
    topic: two-step
    variables: {cast: 20..60, spoiled: 2..9, candidates: 2..5}
    constraints: [valid > 1, valid % candidates == 0, answer > 1]
    steps: {valid: cast - spoiled}
    answer: valid / candidates
    check: answer * candidates + spoiled == cast
    story:
      facts:
        - Tenants cast <cast> votes in this year's election for building president.
        - This year, <spoiled> of the votes for president are thrown out as invalid.
        - This year's valid votes for president split exactly evenly among <candidates> candidates.
      question: How many valid votes does each candidate for president get this year?
      asides:
        - In a distant club's election for treasurer, the winner gets <extra> votes.
        - Last year, <extra> votes were thrown out.
        - A separate proposal to repaint the lobby gets <extra> votes.
      indirect:
        cast: Tenants cast <below> votes for building president last year, and cast <gap> more than that in this year's election.
        spoiled: Last year <above> votes for president were thrown out as invalid, and this year <gap> fewer are thrown out.
      sequels:
        - text: In a rerun, the winner gets <extra> more votes than each candidate got in this year's tie. How many votes does the winner get in the rerun?
          answer: answer + extra
        - text: Each candidate for president gives charity <extra> dollars per valid vote received this year. How many dollars does each candidate give?
          answer: answer * extra
      larger: {cast: 400..1600, spoiled: 12..60, candidates: 2..5}
  bunting_street_sections:
    topic: two-step
    variables: {street: 25..60, hung: 4..20, string: 3..8}
    constraints: [bare > 1, bare % string == 0, answer > 1]
    steps: {bare: street - hung}
    answer: bare / string
    check: answer * string + hung == street
    story:
      facts:
        - Neighbors want bunting along all <street> meters of a lane for a street party.
        - So far, <hung> meters of the lane have bunting.
        - Each new string of bunting covers <string> meters of the lane.
      question: How many new strings are needed to finish the lane?
      asides:
        - A school across town has hung <extra> meters of bunting.
        - After last year's party, the neighbors threw out <extra> torn strings.
        - The party's longest table measures <extra> meters.
      indirect:
        street: For a street party, neighbors want bunting along a whole lane, which is <gap> meters longer than a bridge of <below> meters.
        hung: A distant avenue has <above> meters of bunting, and so far <gap> fewer meters of the lane have bunting.
      sequels:
        - text: Each new string of bunting has <extra> flags. How many flags are on the new strings needed to finish the lane?
          answer: answer * extra
        - text: The neighbors buy the new strings needed to finish the lane, plus <extra> spares. How many strings do they buy?
          answer: answer + extra
      larger: {street: 200..600, hung: 40..150, string: 10..25}
  hanukkah_gelt_players:
    topic: two-step
    variables: {pouches: 2..8, coins: 4..10, players: 3..8}
    names: {who: person, other: person}
    constraints: [gelt % players == 0, answer > 1, pouches != players, coins != players]
    steps: {gelt: pouches * coins}
    answer: gelt / players
    check: answer * players == sum(coins for _ in range(pouches))
    story:
      facts:
        - For tonight's Hanukkah game, <who> opens <pouches> pouches of chocolate coins.
        - Every pouch that <who> opens holds <coins> coins.
        - <who> deals all the coins from tonight's pouches out equally to <players> dreidel players.
      question: How many coins is each player dealt tonight?
      asides:
        - At another party, <other> wins <extra> chocolate coins.
        - Last Hanukkah, <who> opened <extra> pouches.
        - A bakery decorates its window with <extra> chocolate coins.
      indirect:
        pouches: For tonight's Hanukkah game, <who> opens <gap> fewer pouches of chocolate coins than the <above> opened last year.
        coins: A gift tin in a shop holds <above> coins, and every pouch that <who> opens holds <gap> fewer than that.
      sequels:
        - text: Right after tonight's deal, the youngest player wins <extra> more coins. How many coins does that player have?
          answer: answer + extra
        - text: The oldest player eats <extra> coins right after tonight's deal. How many coins does that player have left?
          answer: answer - extra
      larger: {pouches: 11..30, coins: 12..30, players: 11..24}
  cemetery_weeding_shifts:
    topic: two-step
    variables: {planned: 2..6, hours: 4..12, turnout: 3..9}
    constraints: [work % turnout == 0, answer > 1, planned != turnout, hours != turnout]
    steps: {work: planned * hours}
    answer: work / turnout
    check: answer * turnout == sum(hours for _ in range(planned))
    story:
      facts:
        - A plan for weeding a neighborhood cemetery calls for <planned> volunteers.
        - Under the cemetery plan, each volunteer would weed for <hours> hours.
        - In the end, <turnout> volunteers share the plan's total hours of weeding equally.
      question: How many hours does each volunteer actually weed at the cemetery?
      asides:
        - A library across town has <extra> volunteers of its own.
        - Last year, painting the cemetery gate took <extra> hours.
        - A paid gardener weeds the mayor's lawn for <extra> hours.
      indirect:
        planned: A plan for weeding a neighborhood cemetery calls for <gap> fewer volunteers than a fun run, which needs <above>.
        hours: A paid gardener works <above> hours elsewhere, and under the cemetery plan each volunteer would weed for <gap> hours less than that.
      sequels:
        - text: Each volunteer fills <extra> buckets per hour of weeding at the cemetery. How many buckets does each volunteer actually fill?
          answer: answer * extra
        - text: Besides weeding the cemetery, each volunteer spends <extra> hours planting there. How many hours does each volunteer actually work there in all?
          answer: answer + extra
      larger: {planned: 11..24, hours: 12..40, turnout: 12..40}
  songkran_splash_buckets:
    topic: two-step
    variables: {barrels: 2..6, liters: 6..20, fill: 2..5}
    constraints: [water % fill == 0, answer > 1]
    steps: {water: barrels * liters}
    answer: water / fill
    check: answer * fill == sum(liters for _ in range(barrels))
    story:
      facts:
        - For the Songkran water festival, a guesthouse sets out <barrels> full tubs.
        - Each of the guesthouse's tubs holds <liters> liters of water.
        - Filling a splashing bucket takes <fill> liters of water.
      question: How many buckets can be filled from the guesthouse's tubs?
      asides:
        - A hotel down the road sets out <extra> tubs.
        - At last year's festival, a leak cost the guesthouse <extra> liters of water.
        - An elephant in the parade sprays <extra> liters of river water.
      indirect:
        barrels: For the Songkran water festival, a temple sets out <above> full tubs, and a guesthouse sets out <gap> fewer.
        liters: Each of the guesthouse's tubs holds <gap> liters more water than a street vendor's cooler, which holds <below> liters.
      sequels:
        - text: All the bucketfuls from the guesthouse's tubs are shared equally by <extra> guests. How many bucketfuls does each guest get?
          answer: answer / extra
        - text: Guests empty the guesthouse's tubs into buckets and fill <extra> more buckets from a hose. How many buckets do they fill in all?
          answer: answer + extra
      larger: {barrels: 11..25, liters: 40..120, fill: 3..8}
  preschool_walk_chaperones:
    topic: two-step
    variables: {children: 8..36, ratio: 2..6, bandages: 2..9}
    constraints: [children % ratio == 0, adults > 1, ratio != bandages]
    steps: {adults: children / ratio}
    answer: adults * bandages
    check: answer * ratio == children * bandages
    story:
      facts:
        - Robin Preschool takes <children> children on a nature walk today.
        - Robin Preschool sends an adult along for every <ratio> children.
        - Each adult on today's walk carries <bandages> bandages.
      question: How many bandages do the adults carry on today's walk?
      asides:
        - Robin Preschool's office cupboard holds <extra> bandages.
        - Last week, <extra> children went on a trip to a farm.
        - Another preschool keeps <extra> children indoors today.
      indirect:
        children: Robin Preschool took <below> children to a farm last week, and takes <gap> more than that on a nature walk today.
        bandages: A lifeguard at the pool carries <above> bandages, and each adult on today's walk carries <gap> fewer than that.
      sequels:
        - text: During today's walk, <extra> of the bandages that the adults carry get used. How many of their bandages stay unused?
          answer: answer - extra
        - text: The adults use none of their bandages on today's walk, and a ranger gives them <extra> more. How many bandages do they bring back?
          answer: answer + extra
      larger: {children: 60..180, ratio: 4..9, bandages: 11..30}
  phone_poll_pace:
    topic: two-step
    variables: {sample: 6..24, hours: 2..4, shift: 5..9}
    names: {who: person, other: person}
    constraints: [sample % hours == 0, rate > 1]
    steps: {rate: sample / hours}
    answer: rate * shift
    check: answer * hours == sample * shift
    story:
      facts:
        - Last week, pollster <who> completed <sample> interviews.
        - Last week's interviews took <who> <hours> hours in all.
        - This week, <who> interviews at last week's pace for <shift> hours.
      question: How many interviews does <who> complete this week?
      asides:
        - <other> completes <extra> interviews for a different poll.
        - As a trainee years ago, <who> sat in on <extra> interviews.
        - This week, <who>'s manager spends <extra> hours making charts.
      indirect:
        sample: Last week, pollster <who> completed <gap> more interviews than <other>, who completed <below>.
        shift: This week, <other> works for <above> hours, and <who> interviews at last week's pace for <gap> hours less than that.
      sequels:
        - text: <who> earns <extra> dollars per interview. How many dollars does <who> earn for this week's interviews?
          answer: answer * extra
        - text: <who> ends this week <extra> interviews short of the weekly target. How many interviews is the target?
          answer: answer + extra
      larger: {sample: 48..180, hours: 4..9, shift: 20..45}
  obon_lantern_rafts:
    topic: two-step
    variables: {lanterns: 24..72, boats: 2..4, rows: 2..6}
    constraints: [lanterns % boats == 0, aboard > 1, aboard % rows == 0, answer > 1]
    steps: {aboard: lanterns / boats}
    answer: aboard / rows
    check: answer * rows * boats == lanterns
    story:
      facts:
        - A temple makes <lanterns> paper lanterns for this summer's Obon festival.
        - The temple's lanterns are divided equally among <boats> rafts.
        - On each raft, the lanterns stand in <rows> equal rows.
      question: How many lanterns stand in each row on a raft?
      asides:
        - A noodle shop near the temple hangs up <extra> lanterns of its own.
        - Last summer, the wind tore <extra> of the temple's lanterns.
        - A village downstream launches <extra> rafts for its own festival.
      indirect:
        lanterns: A school makes <below> paper lanterns for this summer's Obon festival, and a temple makes <gap> more than that.
        boats: A fishing village owns <above> rafts, and the temple's lanterns are divided equally among <gap> fewer rafts than that.
      sequels:
        - text: Each of the temple's lanterns has <extra> names written on it. How many names are in each row on a raft?
          answer: answer * extra
        - text: At the last moment, monks add <extra> more lanterns to every row on the rafts. How many lanterns stand in each row now?
          answer: answer + extra
      larger: {lanterns: 240..960, boats: 4..10, rows: 3..8}
  thanksgiving_turkey_pantry:
    topic: three-step
    variables: {stock: 6..20, grocer: 4..18, farm: 3..15, handed: 5..25}
    constraints: [answer > 1]
    steps: {morning: stock + grocer, full: morning + farm}
    answer: full - handed
    check: answer + handed - farm - grocer == stock
    story:
      facts:
        - A food bank starts this Thanksgiving week with <stock> turkeys.
        - On Monday, a grocer gives the food bank <grocer> turkeys.
        - On Tuesday, a farm gives the food bank <farm> turkeys.
        - On Wednesday, the food bank hands out <handed> turkeys.
      question: How many turkeys does the food bank have on Wednesday night?
      asides:
        - A church in another town hands out <extra> turkeys.
        - Last Thanksgiving, the food bank received <extra> turkeys from a school.
        - A butcher sells <extra> turkeys to restaurants this week.
      indirect:
        stock: A shelter starts this Thanksgiving week with <below> turkeys, and a food bank starts with <gap> more than that.
        farm: On Tuesday, a farm sells <above> turkeys to a hotel, and gives the food bank <gap> fewer than that.
      sequels:
        - text: Each turkey at the food bank on Wednesday night can feed <extra> people. How many people can those turkeys feed?
          answer: answer * extra
        - text: On Thursday morning, the food bank hands out <extra> more turkeys. How many turkeys does it have after that?
          answer: answer - extra
      larger: {stock: 60..200, grocer: 40..160, farm: 30..120, handed: 70..190}
  shamrock_parade_performers:
    topic: three-step
    variables: {stilts: 3..12, jugglers: 2..12, pipers: 6..18, flags: 4..16}
    steps: {circus: stilts + jugglers, front: circus + pipers}
    answer: front + flags
    check: answer - flags - pipers - jugglers == stilts
    story:
      facts:
        - This year's Saint Patrick's Day parade opens with <stilts> stilt walkers.
        - Behind the stilt walkers in this year's parade come <jugglers> jugglers.
        - The middle of this year's parade is made up of <pipers> bagpipers.
        - This year's parade closes with <flags> flag bearers.
      question: How many stilt walkers, jugglers, bagpipers and flag bearers are in this year's parade altogether?
      asides:
        - A parade in another city has <extra> bagpipers.
        - Last year's parade had <extra> jugglers.
        - A circus touring abroad employs <extra> stilt walkers.
      indirect:
        pipers: Last year's parade had <below> bagpipers, and the middle of this year's is made up of <gap> more bagpipers than that.
        flags: This year's parade closes with <gap> fewer flag bearers than last year's, which had <above>.
      sequels:
        - text: Every stilt walker, juggler, bagpiper and flag bearer in this year's parade wears <extra> shamrocks. How many shamrocks do they wear in all?
          answer: answer * extra
        - text: Of this year's stilt walkers, jugglers, bagpipers and flag bearers, <extra> drop out early. How many of them finish the parade?
          answer: answer - extra
      larger: {stilts: 20..70, jugglers: 15..60, pipers: 40..150, flags: 50..200}
  climbing_frame_recess:
    topic: three-step
    variables: {start: 8..20, slide: 2..6, arrive: 3..10, called: 2..8}
    constraints: [fewer > 1, answer > 1]
    steps: {fewer: start - slide, more: fewer + arrive}
    answer: more - called
    check: answer + called - arrive + slide == start
    story:
      facts:
        - When today's recess begins, <start> children are on the jungle gym.
        - Early in recess, <slide> children leave the jungle gym.
        - Halfway through recess, <arrive> children climb onto the jungle gym.
        - Late in recess, <called> children jump off the jungle gym to play tag.
      question: How many children are on the jungle gym when today's recess ends?
      asides:
        - Throughout recess, <extra> children stay in the library.
        - Yesterday, <extra> children played on the jungle gym after school.
        - At another school, <extra> children are playing hopscotch.
      indirect:
        start: When today's recess begins, <below> children are in the sandbox, and <gap> more than that are on the jungle gym.
        arrive: Halfway through recess, <above> children run onto the soccer field, and <gap> fewer than that climb onto the jungle gym.
      sequels:
        - text: Each child on the jungle gym when today's recess ends gets <extra> crackers. How many crackers do those children get?
          answer: answer * extra
        - text: Just after recess ends, <extra> children climb down from the jungle gym. How many children are still on it?
          answer: answer - extra
      larger: {start: 25..45, slide: 11..20, arrive: 11..20, called: 11..20}
  residents_association_budget:
    topic: three-step
    variables: {budget: 45..90, bench: 10..25, sign: 5..15, bulbs: 3..12}
    constraints: [first > 1, second > 1, answer > 1]
    steps: {first: budget - bench, second: first - sign}
    answer: second - bulbs
    check: answer + bulbs + sign + bench == budget
    story:
      facts:
        - The Elm Court association has a budget of <budget> dollars this year.
        - Mending a bench takes <bench> dollars from Elm Court's budget this year.
        - A welcome sign takes <sign> dollars from Elm Court's budget this year.
        - Elm Court spends <bulbs> dollars of this year's budget on flower bulbs.
      question: How many dollars of Elm Court's budget for this year are left?
      asides:
        - The Oak Court association spends <extra> dollars of its own on paint.
        - Last year, Elm Court spent <extra> dollars on stamps.
        - A resident pays <extra> dollars out of pocket for a haircut.
      indirect:
        budget: The Elm Court association's budget this year is <gap> dollars more than Pine Court's budget of <below> dollars.
        sign: A flagpole in a shop costs <above> dollars, and a welcome sign takes <gap> dollars less than that from Elm Court's budget this year.
      sequels:
        - text: What is left of Elm Court's budget for this year is split equally among <extra> projects. How many dollars does each project get?
          answer: answer / extra
        - text: Later, the city adds <extra> dollars to Elm Court's budget for this year. How many dollars of the budget are left then?
          answer: answer + extra
      larger: {budget: 900..2400, bench: 150..400, sign: 60..200, bulbs: 40..150}
  nowruz_sprout_dishes:
    topic: three-step
    variables: {trays: 2..6, dishes: 3..8, sill: 2..9, gifts: 3..14}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {trayed: trays * dishes, grown: trayed + sill}
    answer: grown - gifts
    check: answer + gifts - sill == sum(dishes for _ in range(trays))
    story:
      facts:
        - For Nowruz this year, <who> grows wheat sprouts on <trays> trays.
        - Each of <who>'s trays holds <dishes> dishes of sprouts.
        - Apart from the trays, <who> grows <sill> dishes of sprouts on windowsills.
        - On the eve of Nowruz, <who> gives <gifts> dishes to neighbors.
      question: How many dishes of sprouts does <who> have left this year?
      asides:
        - <other> grows <extra> dishes of sprouts in another house.
        - Last Nowruz, <who> gave away <extra> dishes of sprouts.
        - A Persian grocery sells <extra> dishes of sprouts to a hotel.
      indirect:
        trays: For Nowruz this year, <other> grows wheat sprouts on <above> trays, and <who> uses <gap> fewer trays than that.
        gifts: On the eve of Nowruz, a florist sells <above> dishes, and <who> gives neighbors <gap> fewer dishes than that.
      sequels:
        - text: <who> ties <extra> red ribbons around each dish left after this year's gifts. How many ribbons does <who> use?
          answer: answer * extra
        - text: After this year's gifts, a goat eats <extra> of <who>'s remaining dishes of sprouts. How many dishes of sprouts does <who> still have?
          answer: answer - extra
      larger: {trays: 11..25, dishes: 12..24, sill: 15..60, gifts: 40..130}
  fireworks_barge_rockets:
    topic: three-step
    variables: {barges: 2..5, each: 4..9, towers: 2..4, small: 3..8}
    steps: {river: barges * each, land: towers * small}
    answer: river + land
    check: answer - sum(small for _ in range(towers)) == sum(each for _ in range(barges))
    story:
      facts:
        - Tonight's Bastille Day show in Lyon uses <barges> barges.
        - Each barge in the Lyon show fires <each> rockets.
        - On land, tonight's show in Lyon uses <towers> towers.
        - Each tower in the Lyon show fires <small> rockets.
      question: How many rockets are fired in tonight's show in Lyon?
      asides:
        - A village near Paris fires <extra> rockets tonight.
        - At a rehearsal last week, the crew fired <extra> rockets.
        - Far downstream, <extra> barges are carrying grain.
      indirect:
        barges: Tonight's Bastille Day show in Lyon uses <gap> fewer barges than the show in Paris, which uses <above>.
        small: A ship at Marseille fires <above> rockets, and each tower in the Lyon show fires <gap> fewer than that.
      sequels:
        - text: Exactly <extra> of the rockets fired in Lyon tonight are blue. How many are not blue?
          answer: answer - extra
        - text: Each rocket fired in Lyon tonight bursts into <extra> stars. How many stars do the rockets make?
          answer: answer * extra
      larger: {barges: 6..14, each: 40..120, towers: 3..9, small: 20..70}
  mascot_vote_points:
    topic: three-step
    variables: {firsts: 3..9, high: 4..6, seconds: 2..9, low: 2..3}
    constraints: [answer > 1]
    steps: {top: firsts * high, lower: seconds * low}
    answer: top - lower
    check: answer + sum(low for _ in range(seconds)) == sum(high for _ in range(firsts))
    story:
      facts:
        - In a club's vote on a mascot, the otter gets <firsts> likes.
        - Each like adds <high> points to a mascot's score.
        - In the mascot vote, the otter gets <seconds> dislikes.
        - Each dislike takes <low> points off a mascot's score.
      question: How many points does the otter score in the vote?
      asides:
        - The badger gets <extra> likes in the vote.
        - In a vote years ago, a heron scored <extra> points.
        - The fox gets <extra> dislikes in the vote.
      indirect:
        firsts: In a club's vote on a mascot, the owl gets <above> likes, and the otter gets <gap> fewer.
        seconds: In the mascot vote, the toad gets <above> dislikes, which is <gap> more than the otter gets.
      sequels:
        - text: The winning mascot scores <extra> points more than the otter. How many points does the winner score?
          answer: answer + extra
        - text: The moose scores <extra> points less than the otter. How many points does the moose score?
          answer: answer - extra
      larger: {firsts: 40..200, high: 5..10, seconds: 30..180, low: 2..4}
  knitting_circle_hats:
    topic: three-step
    variables: {women: 2..7, men: 2..6, hats: 2..5, kept: 2..9}
    constraints: [answer > 1]
    steps: {knitters: women + men, knitted: knitters * hats}
    answer: knitted - kept
    check: answer + kept == sum(hats for _ in range(women + men))
    story:
      facts:
        - A retirement home's knitting circle has <women> women.
        - Besides its women, the knitting circle has <men> men.
        - This winter, every member of the circle knits <hats> baby hats.
        - The circle keeps <kept> of this winter's hats and donates all the others.
      question: How many hats does the circle donate this winter?
      asides:
        - A church group in another town knits <extra> hats.
        - Last winter, the circle donated <extra> hats.
        - A shop near the home sells <extra> factory-made hats.
      indirect:
        women: A retirement home's knitting circle has <gap> fewer women than its choir, which has <above>.
        kept: The circle kept <above> hats last winter, but keeps <gap> fewer of this winter's hats and donates all the others.
      sequels:
        - text: The hats that the circle donates this winter go in equal numbers to <extra> hospitals. How many hats does each hospital get?
          answer: answer / extra
        - text: Each hat that the circle donates this winter has <extra> pompoms. How many pompoms are on those hats?
          answer: answer * extra
      larger: {women: 11..30, men: 11..30, hats: 6..15, kept: 15..60}
  mooncake_elder_visits:
    topic: three-step
    variables: {tins: 2..6, each: 4..8, tasted: 2..8, elders: 2..6}
    names: {who: person, other: person}
    constraints: [spare > 1, spare % elders == 0, answer > 1]
    steps: {cakes: tins * each, spare: cakes - tasted}
    answer: spare / elders
    check: answer * elders + tasted == sum(each for _ in range(tins))
    story:
      facts:
        - For this Mid-Autumn Festival, <who> buys <tins> tins of mooncakes.
        - There are <each> mooncakes in each of <who>'s tins.
        - <who>'s own household eats <tasted> mooncakes from the tins.
        - All of <who>'s mooncakes that the household does not eat are shared equally among <elders> neighbors.
      question: How many of <who>'s mooncakes does each of those neighbors get?
      asides:
        - <other> buys <extra> mooncakes for an office party.
        - Last year, <who> bought <extra> tins of mooncakes.
        - The bakery has <extra> mooncakes cooling in its kitchen.
      indirect:
        tins: For this Mid-Autumn Festival, a bank buys <above> tins of mooncakes, and <who> buys <gap> fewer tins than that.
        tasted: <other>'s family eats <above> mooncakes of its own, and <who>'s household eats <gap> fewer than that from <who>'s tins.
      sequels:
        - text: Each neighbor cuts every mooncake received from <who> into <extra> wedges. How many wedges does each neighbor have?
          answer: answer * extra
        - text: The eldest of those neighbors gets <extra> more mooncakes from a grandchild. How many mooncakes does that neighbor get from <who> and the grandchild together?
          answer: answer + extra
      larger: {tins: 11..30, each: 6..16, tasted: 11..40, elders: 7..20}
  island_census_count:
    topic: three-step
    variables: {houses: 12..30, vacant: 2..6, people: 2..5, afloat: 3..15}
    constraints: [lived > 1]
    steps: {lived: houses - vacant, housed: lived * people}
    answer: housed + afloat
    check: answer - afloat + vacant * people == houses * people
    story:
      facts:
        - This year's census finds <houses> houses on Puffin Island.
        - Of the houses on Puffin Island, <vacant> stand empty.
        - Each occupied house on Puffin Island is home to <people> people.
        - Apart from the people in houses, Puffin Island has only <afloat> people, who live on boats.
      question: How many people live on Puffin Island this year, including those on boats?
      asides:
        - The census finds <extra> people on a different island.
        - A century ago, Puffin Island had <extra> houses.
        - On the mainland, <extra> people work at the census office.
      indirect:
        houses: This year's census finds <below> houses on Seal Island, and <gap> more than that on Puffin Island.
        afloat: A mainland port has <above> people living on boats, and Puffin Island has <gap> fewer, its only people not in houses.
      sequels:
        - text: Next year, Puffin Island's population, including the people on boats, will grow by <extra>. What will the population be then?
          answer: answer + extra
        - text: Every Puffin Island resident, in a house or on a boat, answers <extra> census questions. How many answers are collected from them?
          answer: answer * extra
      larger: {houses: 120..400, vacant: 11..40, people: 3..6, afloat: 30..150}
  kindergarten_finger_paint:
    topic: three-step
    variables: {jars: 12..40, tables: 2..5, added: 2..6, dried: 2..5}
    constraints: [jars % tables == 0, share > 1, answer > 1]
    steps: {share: jars / tables, topped: share + added}
    answer: topped - dried
    check: (answer + dried - added) * tables == jars
    story:
      facts:
        - On Monday, a nursery teacher unpacks <jars> jars of finger paint.
        - On Monday, all the unpacked jars are shared equally among <tables> empty tables, including the window table.
        - On Tuesday, a parent adds <added> jars to the window table.
        - On Wednesday, the teacher throws away <dried> jars from the window table.
      question: How many jars are on the window table on Wednesday night?
      asides:
        - A nursery in the next town has <extra> jars of finger paint.
        - Last term, the children used up <extra> jars of finger paint.
        - An art shop has <extra> jars of finger paint on sale.
      indirect:
        jars: On Monday, a nursery teacher unpacks <gap> more jars of finger paint than a shopkeeper, who unpacks <below> in a distant store.
        dried: On Wednesday, an art school throws away <above> jars, and the teacher throws away <gap> fewer than that from the window table.
      sequels:
        - text: Each jar on the window table on Wednesday night holds <extra> ounces of paint. How many ounces are in those jars?
          answer: answer * extra
        - text: On Thursday, a helper puts <extra> more jars on the window table. How many jars are on it then?
          answer: answer + extra
      larger: {jars: 90..300, tables: 6..15, added: 7..15, dried: 5..14}
  oktoberfest_tent_benches:
    topic: three-step
    variables: {locals: 8..30, tourists: 6..30, seats: 4..8, ready: 2..5}
    constraints: [guests % seats == 0, benches > 1, answer > 1]
    steps: {guests: locals + tourists, benches: guests / seats}
    answer: benches - ready
    check: (answer + ready) * seats == locals + tourists
    story:
      facts:
        - An Oktoberfest tent expects <locals> local guests tonight.
        - Besides the locals, the tent expects <tourists> tourists tonight.
        - Each bench in the tent seats <seats> guests.
        - So far, workers have set up <ready> benches in the tent.
      question: How many more benches are needed to seat all of the tent's guests tonight?
      asides:
        - A beer garden across town has <extra> benches.
        - Last night, <extra> tourists left the tent early.
        - A hotel by the station expects <extra> guests for a conference.
      indirect:
        locals: An Oktoberfest tent had <below> local guests last night, and expects <gap> more than that tonight.
        ready: A nearby park has <above> benches, and so far workers have set up <gap> fewer than that in the tent.
      sequels:
        - text: Each bench still needed in the tent takes <extra> minutes to set up. How many minutes of work is that?
          answer: answer * extra
        - text: Workers fetch the benches still needed in the tent, plus <extra> spares. How many benches do they fetch?
          answer: answer + extra
      larger: {locals: 200..800, tourists: 150..700, seats: 6..12, ready: 15..50}
  hotline_volunteer_hours:
    topic: three-step
    variables: {weekday: 2..5, days: 3..9, training: 2..9, goal: 55..80}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {phones: weekday * days, logged: phones + training}
    answer: goal - logged
    check: goal - answer - training == sum(weekday for _ in range(days))
    story:
      facts:
        - Each of <who>'s volunteer shifts at a helpline lasts <weekday> hours.
        - So far, <who> has worked <days> helpline shifts.
        - Outside the shifts, <who> has done <training> hours of helpline training.
        - A service badge requires <goal> hours of helpline shifts and training combined.
      question: How many more hours does <who> need for the badge?
      asides:
        - <other> has done <extra> hours of helpline training.
        - Last month, <who> spent <extra> hours fishing.
        - The helpline's manager works <extra> shifts this month.
      indirect:
        days: So far, <other> has worked <above> helpline shifts, and <who> has worked <gap> fewer.
        training: Outside the shifts, <who> has done <gap> fewer hours of helpline training than <other>, who has done <above>.
      sequels:
        - text: Next week, <who> puts in <extra> more hours at the helpline. How many hours does <who> need for the badge after that?
          answer: answer - extra
        - text: <who> spreads the hours still needed for the badge evenly over <extra> months. How many hours is that each month?
          answer: answer / extra
      larger: {weekday: 4..8, days: 40..150, training: 12..40, goal: 1300..1600}
  tomatina_cart_crates:
    topic: three-step
    variables: {trucks: 2..4, crates: 3..6, kilos: 3..6, spare: 2..15}
    constraints: [answer > 1]
    steps: {loaded: trucks * crates, weight: loaded * kilos}
    answer: weight - spare
    check: answer + spare == sum(crates * kilos for _ in range(trucks))
    story:
      facts:
        - For this year's tomato-throwing festival, <trucks> carts roll into a Spanish square.
        - Each festival cart carries <crates> crates of tomatoes.
        - Each crate on the carts holds <kilos> kilograms of tomatoes.
        - The crowd throws all but <spare> kilograms of the tomatoes on the carts.
      question: How many kilograms of tomatoes does the crowd throw this year?
      asides:
        - A restaurant by the square cooks <extra> kilograms of its own tomatoes.
        - Last year, <extra> crates were broken at the festival.
        - A farmer in another province picks <extra> kilograms of tomatoes.
      indirect:
        crates: A grocer's van carries <above> crates of tomatoes, and each festival cart carries <gap> fewer than that.
        spare: The crowd throws all the tomatoes on the carts except a heap that weighs <gap> kilograms less than a grocer's stock of <above> kilograms.
      sequels:
        - text: There are <extra> tomatoes in each kilogram. How many tomatoes does the crowd throw this year?
          answer: answer * extra
        - text: Next year, the crowd will throw <extra> kilograms more than this year. How many kilograms will it throw next year?
          answer: answer + extra
      larger: {trucks: 5..9, crates: 20..45, kilos: 8..12, spare: 100..390}
  allotment_plot_rent:
    topic: three-step
    variables: {length: 12..40, plot: 2..5, reserved: 2..4, rent: 3..9}
    constraints: [length % plot == 0, plots > 1, rented > 1]
    steps: {plots: length / plot, rented: plots - reserved}
    answer: rented * rent
    check: (answer + reserved * rent) * plot == length * rent
    story:
      facts:
        - The Fern Street community garden is a strip <length> meters long.
        - The whole strip is divided into a row of plots, each <plot> meters long.
        - A school uses <reserved> of the Fern Street plots for free.
        - Each Fern Street plot not used by the school earns <rent> dollars a month.
      question: How many dollars do the Fern Street plots earn in a month?
      asides:
        - A garden on Clay Street has <extra> plots.
        - Years ago, a Fern Street plot rented for <extra> dollars a month.
        - A footpath outside the garden is <extra> meters long.
      indirect:
        length: The Fern Street community garden is a strip <gap> meters longer than a nearby alley, which is <below> meters long.
        rent: A parking space earns <above> dollars a month, and each Fern Street plot not used by the school earns <gap> dollars less.
      sequels:
        - text: The Fern Street garden pays <extra> dollars a month for water out of its earnings. How many dollars are left each month?
          answer: answer - extra
        - text: The Fern Street garden saves all its earnings for <extra> months. How many dollars does it save?
          answer: answer * extra
      larger: {length: 120..400, plot: 4..10, reserved: 5..12, rent: 15..45}
  caroling_house_rounds:
    topic: three-step
    variables: {first: 2..8, second: 2..7, carols: 2..3, minutes: 2..3}
    steps: {houses: first + second, sung: houses * carols}
    answer: sung * minutes
    check: answer == sum(carols * minutes for _ in range(first + second))
    story:
      facts:
        - This Christmas, the Starlight caroling group visits <first> houses on Holly Road.
        - On Ivy Road, the Starlight group visits <second> houses this Christmas.
        - The Starlight group sings <carols> carols at every house it visits.
        - Each carol that the Starlight group sings lasts <minutes> minutes.
      question: How many minutes does the Starlight group spend singing at the houses this Christmas?
      asides:
        - A brass band visits <extra> houses in another village.
        - Last Christmas, the Starlight group visited <extra> houses.
        - Before setting out, the Starlight group spends <extra> minutes finding mittens.
      indirect:
        first: This Christmas, a mail carrier visits <above> houses, and the Starlight caroling group visits <gap> fewer than that on Holly Road.
        second: The Starlight group visited <above> houses on Ivy Road last Christmas, and visits <gap> fewer there this Christmas.
      sequels:
        - text: Besides singing at the houses, the Starlight group sings for <extra> minutes at a bus stop. How many minutes does it sing in all this Christmas?
          answer: answer + extra
        - text: A flute accompanies <extra> minutes of the Starlight group's singing at the houses this Christmas. How many of those singing minutes have no flute?
          answer: answer - extra
      larger: {first: 15..50, second: 12..45, carols: 3..5, minutes: 2..4}
  campaign_yard_signs:
    topic: three-step
    variables: {printed: 24..60, office: 2..12, teams: 2..5, planted: 2..6}
    names: {who: person}
    constraints: [shared > 1, shared % teams == 0, share > 1, answer > 1]
    steps: {shared: printed - office, share: shared / teams}
    answer: share - planted
    check: (answer + planted) * teams + office == printed
    story:
      facts:
        - <who>'s campaign for the school board prints <printed> yard signs.
        - <who>'s campaign keeps <office> of its signs at headquarters.
        - <who>'s signs not kept at headquarters are split equally among <teams> teams, including the north team.
        - <who>'s north team has put up <planted> of its signs.
      question: How many signs does the north team have left to put up?
      asides:
        - A rival campaign prints <extra> yard signs.
        - At the previous election, a storm blew down <extra> signs.
        - A real estate agent has put up <extra> signs in the area.
      indirect:
        printed: <who>'s campaign for the school board prints <gap> more yard signs than its rival, which prints <below>.
        office: A rival stores <above> signs in a barn, and <who>'s campaign keeps <gap> fewer signs than that at headquarters.
      sequels:
        - text: Each sign that the north team has left to put up needs <extra> nails. How many nails do those signs need?
          answer: answer * extra
        - text: Headquarters now hands the north team <extra> more signs. How many signs does the team have left to put up now?
          answer: answer + extra
      larger: {printed: 300..900, office: 20..90, teams: 6..15, planted: 8..25}
  tea_dance_couples:
    topic: three-step
    variables: {couples: 3..12, solo: 2..9, resting: 2..8}
    constraints: [answer > 1]
    steps: {paired: couples * 2, dancing: paired + solo}
    answer: dancing - resting
    check: answer + resting - solo == couples + couples
    story:
      facts:
        - When a retirement home's waltz begins, <couples> couples are on the floor.
        - Besides the couples, <solo> people begin the waltz dancing alone.
        - During the waltz, <resting> dancers leave the floor and nobody joins.
      question: How many people are on the floor when the waltz ends?
      asides:
        - At a ballroom downtown, <extra> couples are dancing a tango.
        - At last week's dance, <extra> people danced alone.
        - Throughout the waltz, <extra> people play cards in another room.
      indirect:
        couples: A retirement home's tango drew <above> couples yesterday, and when today's waltz begins <gap> fewer couples are on the floor.
        resting: Yesterday <above> dancers left a polka early, and during the waltz <gap> fewer than that leave the floor and nobody joins.
      sequels:
        - text: Everyone on the floor when the waltz ends is given <extra> carnations. How many carnations are given out?
          answer: answer * extra
        - text: Everyone on the floor when the waltz ends stays for a foxtrot, and <extra> more people join. How many people dance the foxtrot?
          answer: answer + extra
      larger: {couples: 25..90, solo: 11..45, resting: 12..40}
  kwanzaa_corn_mats:
    topic: three-step
    variables: {ears: 12..48, each: 2..6, plain: 2..9, tassels: 2..4}
    constraints: [ears % each == 0, corn > 1]
    steps: {corn: ears / each, mats: corn + plain}
    answer: mats * tassels
    check: (answer - plain * tassels) * each == ears * tassels
    story:
      facts:
        - A community center lays <ears> ears of corn on mats for Kwanzaa.
        - Each of the center's corn mats holds <each> ears.
        - Besides the corn mats, the center lays out <plain> mats for fruit.
        - Every mat at the center is trimmed with <tassels> tassels.
      question: How many tassels are on all the center's mats this Kwanzaa?
      asides:
        - A family across town lays out <extra> ears of corn at home.
        - Last Kwanzaa, the center borrowed <extra> mats.
        - A drummer's robe at the celebration has <extra> tassels.
      indirect:
        ears: A school displays <below> ears of corn, and a community center lays <gap> more ears than that on mats for Kwanzaa.
        plain: A church lays out <above> mats, and besides its corn mats the center lays out <gap> fewer than that for fruit.
      sequels:
        - text: Exactly <extra> of the tassels on the center's mats this Kwanzaa are green. How many of them are not green?
          answer: answer - extra
        - text: Each tassel on the center's mats this Kwanzaa carries <extra> beads. How many beads are on those tassels?
          answer: answer * extra
      larger: {ears: 120..480, each: 3..8, plain: 15..60, tassels: 5..9}
  stroller_club_laps:
    topic: three-step
    variables: {laps: 2..5, lap: 3..9, stretch: 2..9, meetings: 2..3}
    steps: {pushing: laps * lap, session: pushing + stretch}
    answer: session * meetings
    check: answer == sum(laps * lap + stretch for _ in range(meetings))
    story:
      facts:
        - At each meeting, a parents' stroller club walks <laps> laps of a park.
        - Each lap takes the stroller club <lap> minutes.
        - Besides the laps, each stroller club meeting has only <stretch> minutes of stretching.
        - The stroller club meets <meetings> times this month.
      question: How many minutes do the stroller club's meetings last in all this month?
      asides:
        - A jogger circles the park in <extra> minutes.
        - Last year, the stroller club canceled <extra> meetings.
        - A cycling club rides <extra> laps of the same park.
      indirect:
        laps: At each meeting, a parents' stroller club walks <gap> fewer laps of a park than a race walker, who does <above>.
        stretch: A running club stretches for <above> minutes, and the only part of each stroller meeting besides the laps is a stretch <gap> minutes shorter than that.
      sequels:
        - text: A father misses <extra> minutes of the stroller club's meetings this month and attends the rest. How many minutes does the father attend?
          answer: answer - extra
        - text: Next month, the stroller club's meetings will last <extra> minutes longer in total than this month's. How many minutes will they last in all?
          answer: answer + extra
      larger: {laps: 6..12, lap: 11..20, stretch: 11..25, meetings: 12..18}
  snow_festival_blocks:
    topic: three-step
    variables: {cut: 15..40, cracked: 2..8, delivered: 3..16, each: 3..8}
    constraints: [sound > 1, usable % each == 0, answer > 1]
    steps: {sound: cut - cracked, usable: sound + delivered}
    answer: usable / each
    check: answer * each - delivered + cracked == cut
    story:
      facts:
        - For Harbin's ice festival, the Polar team cuts <cut> blocks from a river.
        - The Polar team throws away <cracked> of its river blocks because of cracks.
        - A factory gives the Polar team <delivered> perfect blocks of ice.
        - Each ice tower that the Polar team builds takes <each> blocks.
      question: How many towers can the Polar team build for this festival?
      asides:
        - A rival team cuts <extra> blocks for its own sculpture.
        - Last winter, the Polar team built <extra> towers.
        - A fish market buys <extra> blocks of ice from another supplier.
      indirect:
        cut: For Harbin's ice festival, the Polar team cuts <gap> more blocks from a river than its rival, which cuts <below>.
        delivered: A factory sells <above> blocks of ice to a hotel, and gives the Polar team <gap> fewer than that, all perfect.
      sequels:
        - text: The Polar team builds as many towers as it can and puts <extra> lights in each. How many lights does it use?
          answer: answer * extra
        - text: The Polar team builds as many towers as it can, but <extra> of them melt. How many are left standing?
          answer: answer - extra
      larger: {cut: 200..600, cracked: 15..70, delivered: 40..200, each: 12..40}
  repair_event_gadgets:
    topic: three-step
    variables: {fixers: 2..6, each: 2..6, waiting: 2..9, scrapped: 2..7}
    steps: {mended: fixers * each, handled: mended + scrapped}
    answer: handled + waiting
    check: answer - waiting - scrapped == sum(each for _ in range(fixers))
    story:
      facts:
        - Today, <fixers> volunteers work at a neighborhood repair event.
        - Each repair volunteer mends <each> of the gadgets brought to today's event.
        - Of the gadgets brought to today's event, <scrapped> are scrapped as beyond repair.
        - The only gadgets neither mended nor scrapped at today's event are <waiting> that await parts.
      question: How many gadgets were brought to today's repair event?
      asides:
        - A paid repair shop downtown mends <extra> gadgets today.
        - At last month's event, <extra> gadgets were scrapped.
        - A soup kitchen across town has <extra> volunteers today.
      indirect:
        fixers: Today, <above> volunteers work at an animal shelter, and <gap> fewer than that work at a neighborhood repair event.
        scrapped: Last month <above> gadgets were scrapped, and of those brought to today's event, <gap> fewer than that are scrapped as beyond repair.
      sequels:
        - text: Signing in each gadget brought to today's event took <extra> minutes. How many minutes did the signing in take altogether?
          answer: answer * extra
        - text: Exactly <extra> of the gadgets brought to today's event are radios. How many are not radios?
          answer: answer - extra
      larger: {fixers: 11..25, each: 6..14, waiting: 11..50, scrapped: 11..35}
  eid_henna_cones:
    topic: three-step
    variables: {guests: 4..16, each: 2..4, cone: 2..8, price: 2..6}
    names: {who: person, other: person}
    constraints: [designs % cone == 0, cones > 1, each != cone]
    steps: {designs: guests * each, cones: designs / cone}
    answer: cones * price
    check: answer * cone == guests * each * price
    story:
      facts:
        - On the night before Eid, <who> paints henna for <guests> guests.
        - Each of <who>'s guests gets <each> henna designs.
        - Each cone of henna is enough for exactly <cone> designs.
        - <who> pays <price> dollars for each cone of henna.
      question: How many dollars does the henna for <who>'s guests cost this Eid?
      asides:
        - At a different party, <other> paints <extra> henna designs.
        - Last Eid, <who> used <extra> cones of henna.
        - A set of bangles at the night market costs <extra> dollars.
      indirect:
        guests: On the night before Eid, <other> paints henna for <above> guests at a salon, and <who> does so at home for <gap> fewer guests.
        price: A tourist pays <above> dollars for a cone of henna, and <who> pays <gap> dollars less than that for each cone.
      sequels:
        - text: Besides the henna for this Eid's guests, <who> buys glitter for <extra> dollars. How many dollars do the henna and glitter cost together?
          answer: answer + extra
        - text: The cost of the henna for <who>'s guests this Eid is split equally among <extra> aunts. How many dollars does each aunt pay?
          answer: answer / extra
      larger: {guests: 30..120, each: 3..6, cone: 6..15, price: 3..9}
  block_party_potluck:
    topic: four-step
    variables: {tables: 2..6, dishes: 3..7, late: 2..9, emptied: 3..10, each: 2..5}
    constraints: [left > 1, left % each == 0, answer > 1]
    steps: {early: tables * dishes, served: early + late, left: served - emptied}
    answer: left / each
    check: answer * each + emptied - late == sum(dishes for _ in range(tables))
    story:
      facts:
        - Today's block party on Cedar Street has <tables> potluck tables.
        - At first, each Cedar Street potluck table holds <dishes> casseroles.
        - Latecomers bring <late> more casseroles to today's Cedar Street party.
        - Guests finish <emptied> casseroles at today's Cedar Street party and leave the others untouched.
        - All of Cedar Street's untouched casseroles go to shelters, <each> to each shelter.
      question: How many shelters get casseroles from today's Cedar Street party?
      asides:
        - A party on another street serves <extra> casseroles.
        - At last year's party, guests finished <extra> casseroles.
        - A furniture store nearby has <extra> tables for sale.
      indirect:
        tables: Today's block party on Cedar Street has <gap> fewer potluck tables than last year's, which had <above>.
        late: A caterer takes <above> casseroles to a distant wedding, and latecomers bring <gap> fewer than that to today's Cedar Street party.
      sequels:
        - text: Each shelter that gets casseroles from today's Cedar Street party is sent <extra> loaves as well. How many loaves are sent?
          answer: answer * extra
        - text: Apart from the shelters that get casseroles from today's Cedar Street party, the city has <extra> other shelters. How many shelters does the city have?
          answer: answer + extra
      larger: {tables: 11..25, dishes: 6..12, late: 12..45, emptied: 20..60, each: 3..8}
  care_home_occupancy:
    topic: four-step
    variables: {start: 20..45, spring: 3..10, moved: 2..8, fall: 2..9, family: 2..7}
    constraints: [summer > 1, answer > 1]
    steps: {grown: start + spring, summer: grown - moved, autumn: summer + fall}
    answer: autumn - family
    check: answer + family - fall + moved - spring == start
    story:
      facts:
        - Rosewood Retirement Home starts this year with <start> residents.
        - This April, <spring> new residents move into Rosewood.
        - This July, <moved> residents move out of Rosewood.
        - This October, Rosewood welcomes <fall> new residents.
        - This December, <family> residents leave Rosewood to live with family.
      question: How many residents does Rosewood have at the end of this year?
      asides:
        - Lakeview Retirement Home has <extra> residents.
        - When Rosewood opened decades ago, it had <extra> residents.
        - This May, <extra> residents move into a home on the coast.
      indirect:
        start: Rosewood Retirement Home starts this year with <gap> more residents than Hillcrest, which starts with <below>.
        moved: This July, <above> residents move out of Hillcrest, and <gap> fewer than that move out of Rosewood.
      sequels:
        - text: At the end of this year, every Rosewood resident receives <extra> greeting cards. How many cards do the residents receive?
          answer: answer * extra
        - text: Next January, <extra> residents move into Rosewood and nobody leaves. How many residents does it have then?
          answer: answer + extra
      larger: {start: 120..300, spring: 15..50, moved: 12..45, fall: 12..40, family: 11..30}
  rose_float_flowers:
    topic: four-step
    variables: {buckets: 2..6, roses: 5..10, boxes: 2..5, lilies: 3..8, wilted: 2..12}
    constraints: [answer > 1]
    steps: {red: buckets * roses, white: boxes * lilies, flowers: red + white}
    answer: flowers - wilted
    check: answer + wilted == sum(roses for _ in range(buckets)) + sum(lilies for _ in range(boxes))
    story:
      facts:
        - The Oakdale crew gets <buckets> buckets of roses for its New Year's parade float.
        - Each of the Oakdale crew's buckets holds <roses> roses.
        - The Oakdale crew gets <boxes> boxes of lilies for the float.
        - Each of the Oakdale crew's boxes holds <lilies> lilies.
        - The Oakdale crew discards <wilted> wilted flowers and glues all the others to its float.
      question: How many flowers does the Oakdale crew glue to this year's float?
      asides:
        - A rival crew gets <extra> buckets of roses.
        - Last year, the Oakdale crew discarded <extra> wilted flowers.
        - The parade's marshal carries <extra> roses from a private garden.
      indirect:
        buckets: A hotel gets <above> buckets of roses, and the Oakdale crew gets <gap> fewer buckets than that for its New Year's parade float.
        wilted: A florist discards <above> wilted flowers, while the Oakdale crew discards <gap> fewer than that and glues all its other flowers to the float.
      sequels:
        - text: During this year's parade, <extra> flowers fall off the Oakdale crew's float. How many flowers stay on it?
          answer: answer - extra
        - text: Gluing each flower to this year's float takes the Oakdale crew <extra> seconds. How many seconds does the gluing take?
          answer: answer * extra
      larger: {buckets: 12..40, roses: 24..60, boxes: 11..30, lilies: 12..40, wilted: 30..150}
  esperanto_club_dues:
    topic: four-step
    variables: {old: 4..10, new: 2..6, dues: 3..7, hall: 5..15, snacks: 2..10}
    constraints: [after_hall > 1, answer > 1]
    steps: {members: old + new, income: members * dues, after_hall: income - hall}
    answer: after_hall - snacks
    check: answer + snacks + hall == sum(dues for _ in range(old + new))
    story:
      facts:
        - An Esperanto club has <old> returning members this term.
        - This term, the Esperanto club gains <new> new members.
        - Every Esperanto club member pays <dues> dollars in dues this term.
        - Renting a room takes <hall> dollars from this term's Esperanto dues.
        - The Esperanto club spends <snacks> dollars of this term's dues on tea.
      question: How many dollars of the Esperanto club's dues for this term are left?
      asides:
        - A French club charges its members <extra> dollars each.
        - Last term, the Esperanto club spent <extra> dollars on posters.
        - A bridge club in the same building has <extra> members.
      indirect:
        old: An Esperanto club has <gap> fewer returning members this term than a Latin club, which has <above>.
        hall: A drama group pays <above> dollars for a stage, and renting a room takes <gap> dollars less than that from this term's Esperanto dues.
      sequels:
        - text: The Esperanto club spends all that is left of this term's dues on booklets at <extra> dollars each. How many booklets does it buy?
          answer: answer / extra
        - text: The Esperanto club later spends <extra> more dollars of this term's dues on a flag. How many dollars of those dues are left then?
          answer: answer - extra
      larger: {old: 30..90, new: 11..40, dues: 12..30, hall: 100..250, snacks: 30..120}
  referendum_counting_tables:
    topic: four-step
    variables: {boxes: 2..5, each: 8..20, postal: 4..20, counters: 2..6, counted: 2..9}
    names: {who: person, other: person}
    constraints: [ballots % counters == 0, pile > 1, answer > 1]
    steps: {boxed: boxes * each, ballots: boxed + postal, pile: ballots / counters}
    answer: pile - counted
    check: (answer + counted) * counters - postal == sum(each for _ in range(boxes))
    story:
      facts:
        - After a referendum, <boxes> ballot boxes arrive at a village hall.
        - Each box at the hall contains <each> ballots.
        - Apart from the boxes, <postal> ballots reach the hall by mail.
        - All the hall's ballots are split equally among <counters> clerks, including <who>.
        - So far, <who> has counted <counted> ballots.
      question: How many ballots does <who> still have to count?
      asides:
        - In another district, <other> has counted <extra> ballots.
        - At an election last year, <who> counted <extra> ballots.
        - A county warehouse stores <extra> empty ballot boxes.
      indirect:
        each: A box in another district contains <below> ballots, and each box at the hall contains <gap> more than that.
        counted: So far, <who> has counted <gap> fewer ballots than a clerk in another district, who has counted <above>.
      sequels:
        - text: <who> needs <extra> seconds for each ballot. How many seconds will <who> need for the ballots still to be counted?
          answer: answer * extra
        - text: A tired clerk now passes <who> <extra> more ballots. How many ballots does <who> have left to count now?
          answer: answer + extra
      larger: {boxes: 8..20, each: 60..200, postal: 100..500, counters: 8..20, counted: 15..60}
  playgroup_tricycle_wheels:
    topic: four-step
    variables: {trikes: 2..9, wagons: 2..7, spares: 2..9}
    steps: {trike_wheels: trikes * 3, wagon_wheels: wagons * 4, fitted: trike_wheels + wagon_wheels}
    answer: fitted + spares
    check: answer - spares == sum(3 for _ in range(trikes)) + sum(4 for _ in range(wagons))
    story:
      facts:
        - The Sunbeam playgroup owns <trikes> tricycles with three wheels each.
        - The Sunbeam playgroup owns <wagons> toy wagons with four wheels each.
        - In its shed, the Sunbeam playgroup keeps <spares> loose spare wheels.
      question: How many wheels does the Sunbeam playgroup own, including the spares?
      asides:
        - A playgroup across town owns <extra> tricycles.
        - Last year, the Sunbeam playgroup threw away <extra> bent wheels.
        - A bicycle shop nearby has <extra> wheels in its window.
      indirect:
        trikes: The Rainbow playgroup owns <above> tricycles, and the Sunbeam playgroup owns <gap> fewer, with three wheels each.
        spares: A repair shop keeps <above> loose spare wheels, which is <gap> more than the Sunbeam playgroup keeps in its shed.
      sequels:
        - text: Every wheel the Sunbeam playgroup owns, including the spares, gets <extra> drops of oil. How many drops are used?
          answer: answer * extra
        - text: Exactly <extra> of the Sunbeam playgroup's wheels are red. How many of its wheels, including the spares, are not red?
          answer: answer - extra
      larger: {trikes: 15..60, wagons: 11..40, spares: 12..50}
