format_version: 2
templates:
  barbershop_beard_trims:
    topic: two-step
    variables: {friday: 6..20, saturday: 8..25, sunday: 4..15}
    steps: {first_two_days: friday + saturday}
    answer: first_two_days + sunday
    check: answer - sunday - saturday == friday
    story:
      facts:
        - On Friday, the Elm Street barbershop trims <friday> beards.
        - On Saturday, the Elm Street barbershop trims <saturday> beards.
        - On Sunday, the Elm Street barbershop trims <sunday> beards.
      question: How many beards does the Elm Street barbershop trim from Friday through Sunday?
      asides:
        - A barbershop by the harbor trims <extra> beards on Saturday.
        - On Wednesday, the Elm Street barbershop trims <extra> beards.
        - A film studio's own barber trims <extra> beards for a western.
      indirect:
        friday: On Friday, a hotel barber trims <below> beards, and the Elm Street barbershop trims <gap> more than that.
        sunday: On Sunday, an airport barber trims <above> beards, which is <gap> more than the Elm Street barbershop trims that day.
      sequels:
        - text: The shop charges <extra> dollars for each beard trim. How many dollars does the Elm Street barbershop earn from beard trims from Friday through Sunday?
          answer: answer * extra
        - text: On Monday, the Elm Street barbershop trims <extra> more beards. How many beards does the shop trim from Friday through Monday?
          answer: answer + extra
      larger: {friday: 31..75, saturday: 52..120, sunday: 21..65}
  alarm_to_doorstep:
    topic: two-step
    variables: {whole: 35..60, shower: 6..15, dressing: 4..12}
    names: {who: person, other: person}
    constraints: [after_shower > 1, answer > 1]
    steps: {after_shower: whole - shower}
    answer: after_shower - dressing
    check: answer + dressing + shower == whole
    story:
      facts:
        - <who> has <whole> minutes to shower, dress and eat breakfast today.
        - Showering takes <who> <shower> minutes today.
        - Getting dressed takes <who> <dressing> minutes today.
      question: How many minutes does that leave <who> for breakfast today?
      asides:
        - Next door, <other> spends <extra> minutes shaving.
        - Last Sunday, <who> spent <extra> minutes in the bath.
        - Tonight's weather report on the radio lasts <extra> minutes.
      indirect:
        shower: Next door, <other> showers for <below> minutes, and <who>'s shower today takes <gap> minutes longer than that.
        dressing: Getting dressed took <who> <above> minutes yesterday, and takes <gap> minutes less today.
      sequels:
        - text: <who> loses <extra> minutes of the breakfast time to a phone call. How many minutes remain for breakfast today?
          answer: answer - extra
        - text: A message says the bus is late, which gives <who> <extra> more minutes for breakfast. How many minutes does <who> have for breakfast now?
          answer: answer + extra
      larger: {whole: 105..170, shower: 21..40, dressing: 15..35}
  mansion_fingerprint_search:
    topic: two-step
    variables: {study: 6..20, hall: 4..18, cellar: 3..15}
    names: {who: person, other: person}
    steps: {upstairs: study + hall}
    answer: upstairs + cellar
    check: answer - cellar - hall == study
    story:
      facts:
        - Detective <who> collects <study> fingerprints in the study of a mansion.
        - In the mansion's hall, Detective <who> collects <hall> fingerprints.
        - Down in the mansion's cellar, Detective <who> collects <cellar> fingerprints.
      question: How many fingerprints does Detective <who> collect in the mansion's study, hall and cellar together?
      asides:
        - Detective <other> collects <extra> fingerprints at a bank.
        - Last month, Detective <who> collected <extra> fingerprints on a yacht.
        - A poster at the police academy shows <extra> fingerprints.
      indirect:
        study: Detective <other> collects <below> fingerprints at a garage, and Detective <who> collects <gap> more than that in the study of a mansion.
        cellar: Detective <other> collects <above> fingerprints at a motel, and Detective <who> collects <gap> fewer than that in the mansion's cellar.
      sequels:
        - text: Of the fingerprints from the mansion, <extra> are too smudged to use. How many fingerprints from the mansion can be used?
          answer: answer - extra
        - text: The lab takes <extra> photos of each fingerprint from the mansion. How many photos is that?
          answer: answer * extra
      larger: {study: 41..130, hall: 32..110, cellar: 21..90}
  unclaimed_walking_canes:
    topic: two-step
    variables: {stored: 8..30, handed_in: 6..15, claimed: 3..8}
    constraints: [answer > 1]
    steps: {peak: stored + handed_in}
    answer: peak - claimed
    check: answer + claimed - handed_in == stored
    story:
      facts:
        - At the start of May, a railroad's lost property office holds <stored> canes.
        - During May, conductors bring <handed_in> more canes to the railroad's office.
        - During May, owners take home <claimed> canes from the railroad's office.
      question: How many canes does the railroad's office hold at the end of May?
      asides:
        - The lost property desk at the opera holds <extra> canes.
        - Last winter, the railroad's office gave <extra> canes to a charity.
        - An antique dealer has <extra> canes for sale.
      indirect:
        stored: At the start of May, a bus company holds <below> lost canes, and a railroad's lost property office holds <gap> more than that.
        claimed: During May, owners take home <above> canes from an airport, and <gap> fewer than that from the railroad's office.
      sequels:
        - text: Early in June, <extra> more canes reach the railroad's office and none leave. How many canes does the office hold then?
          answer: answer + extra
        - text: At the end of May, a clerk ties <extra> tags to each cane in the railroad's office. How many tags does the clerk use?
          answer: answer * extra
      larger: {stored: 110..260, handed_in: 21..70, claimed: 25..95}
  jury_pool_excusals:
    topic: two-step
    variables: {city: 12..35, suburbs: 6..25, excused: 3..11}
    constraints: [answer > 1]
    steps: {summoned: city + suburbs}
    answer: summoned - excused
    check: answer + excused - suburbs == city
    story:
      facts:
        - For a fraud trial, a court summons <city> people from the city.
        - For the fraud trial, the court summons <suburbs> people from the suburbs.
        - The judge excuses <excused> of the people summoned for the fraud trial.
      question: How many of the people summoned for the fraud trial are not excused?
      asides:
        - A court in another state summons <extra> people for a robbery trial.
        - In a trial last year, the judge excused <extra> people.
        - A school tour of the courthouse has <extra> people in it.
      indirect:
        city: A court summons <below> people for an arson trial, and <gap> more than that from the city for a fraud trial.
        excused: The judge excused <above> people in an old case, and excuses <gap> fewer than that from those summoned for the fraud trial.
      sequels:
        - text: Each person who is summoned for the fraud trial and not excused gets <extra> dollars for parking. How many dollars is that in all?
          answer: answer * extra
        - text: The next day, the judge excuses <extra> more people from the fraud trial. How many summoned people remain for that trial?
          answer: answer - extra
      larger: {city: 110..240, suburbs: 45..130, excused: 21..85}
  brooch_gem_count:
    topic: two-step
    variables: {garnets: 6..20, opals: 6..18, swan: 3..11}
    constraints: [answer > 1]
    steps: {brooch: garnets + opals}
    answer: brooch - swan
    check: answer + swan - opals == garnets
    story:
      facts:
        - A jeweler's peacock brooch is set with <garnets> garnets.
        - The only other gems in the peacock brooch are <opals> opals.
        - The jeweler's swan brooch is set with <swan> gems in all.
      question: How many more gems does the peacock brooch have than the swan brooch?
      asides:
        - A museum's dragonfly brooch is set with <extra> gems.
        - The jeweler keeps <extra> loose opals in a safe.
        - Last year, the jeweler sold a bangle with <extra> garnets.
      indirect:
        garnets: A hatpin has <below> garnets, and a jeweler's peacock brooch has <gap> more garnets than the hatpin.
        swan: A crown has <above> gems, which is <gap> more than the jeweler's swan brooch has in all.
      sequels:
        - text: The jeweler adds <extra> more gems to the peacock brooch. How many more gems than the swan brooch does it have now?
          answer: answer + extra
        - text: The jeweler adds gems to the swan brooch until both brooches have equally many, at <extra> dollars per added gem. How many dollars do the added gems cost?
          answer: answer * extra
      larger: {garnets: 42..120, opals: 31..90, swan: 22..70}
  thermal_pool_bathers:
    topic: two-step
    variables: {start: 14..35, leaving: 3..12, entering: 6..18}
    constraints: [staying > 1]
    steps: {staying: start - leaving}
    answer: staying + entering
    check: answer - entering + leaving == start
    story:
      facts:
        - At noon, <start> bathers are soaking in a spa's thermal pool.
        - In the early afternoon, <leaving> bathers climb out of the thermal pool.
        - In the late afternoon, <entering> bathers get into the thermal pool.
      question: How many bathers are in the thermal pool at the end of the afternoon?
      asides:
        - The spa's cold pool has <extra> bathers in it at noon.
        - Yesterday at closing time, the thermal pool held <extra> bathers.
        - At a nearby lake, <extra> bathers are lying on the shore.
      indirect:
        start: At noon, a spa's salt pool holds <above> bathers, and its thermal pool holds <gap> fewer.
        entering: In the late afternoon, <below> bathers get into a mud bath, and <gap> more than that get into the thermal pool.
      sequels:
        - text: At dusk, <extra> bathers climb out of the thermal pool. How many bathers are still in it?
          answer: answer - extra
        - text: At the end of the afternoon, each bather in the thermal pool gets <extra> cucumber slices. How many slices are handed out?
          answer: answer * extra
      larger: {start: 110..240, leaving: 31..95, entering: 24..99}
  spinning_plate_act:
    topic: two-step
    variables: {start: 10..24, fallen: 2..8, added: 6..12}
    names: {who: person, other: person}
    constraints: [surviving > 1]
    steps: {surviving: start - fallen}
    answer: surviving + added
    check: answer - added + fallen == start
    story:
      facts:
        - As a circus act opens, <who> has <start> plates spinning on poles.
        - Midway through the act, <fallen> of <who>'s spinning plates fall and break.
        - For the finale, <who> sets <added> more plates spinning.
      question: How many plates does <who> have spinning in the finale?
      asides:
        - In a rival circus, <other> keeps <extra> plates spinning.
        - At last week's rehearsal, <who> broke <extra> plates.
        - The circus cook washes <extra> plates after lunch.
      indirect:
        start: A poster shows a clown spinning <above> plates, which is <gap> more than <who> has spinning as a circus act opens.
        added: <other> juggles <below> plates, and for the finale <who> adds <gap> more plates than that to the spinning ones.
      sequels:
        - text: For an encore, <who> keeps all the finale's plates going and adds <extra> more. How many plates are spinning then?
          answer: answer + extra
        - text: The ringmaster pays <who> <extra> dollars for each plate spinning in the finale. How many dollars does <who> get?
          answer: answer * extra
      larger: {start: 41..90, fallen: 11..29, added: 14..38}
  bifocal_insurance_bill:
    topic: two-step
    variables: {price: 40..90, covered: 10..30, case_price: 3..9}
    names: {who: person, other: person}
    constraints: [own_share > 1]
    steps: {own_share: price - covered}
    answer: own_share + case_price
    check: answer - case_price + covered == price
    story:
      facts:
        - An optician charges <price> dollars for <who>'s new bifocals.
        - Insurance pays <covered> dollars of the price of <who>'s bifocals.
        - <who> buys a glasses case for <case_price> dollars, with no help from insurance.
      question: How many dollars does <who> have to pay for the bifocals and the case?
      asides:
        - Insurance pays <extra> dollars toward <other>'s reading glasses.
        - Years ago, <who> paid <extra> dollars to have a hinge repaired.
        - A magnifier on the optician's counter costs <extra> dollars.
      indirect:
        price: An optician charges <above> dollars for ski goggles, and <gap> dollars less than that for <who>'s new bifocals.
        covered: Insurance pays <below> dollars for <other>'s eye test, and <gap> dollars more than that toward <who>'s bifocals.
      sequels:
        - text: <who> adds a lens spray for <extra> dollars, with no help from insurance. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: <who> pays what is owed for the bifocals and the case in <extra> equal installments. How many dollars is each installment?
          answer: answer / extra
      larger: {price: 210..580, covered: 75..180, case_price: 12..35}
  ponytail_two_cuts:
    topic: two-step
    variables: {length: 32..60, donated: 15..25, trimmed: 2..6}
    names: {who: person, other: person}
    constraints: [after_gift > 1, answer > 1]
    steps: {after_gift: length - donated}
    answer: after_gift - trimmed
    check: answer + trimmed + donated == length
    story:
      facts:
        - Before a salon visit, <who>'s ponytail is <length> centimeters long.
        - A stylist cuts <donated> centimeters off <who>'s ponytail for a wig charity.
        - To tidy the ends, the stylist trims <trimmed> centimeters off <who>'s ponytail.
      question: How many centimeters long is <who>'s ponytail right after the salon visit?
      asides:
        - The stylist cuts <extra> centimeters off <other>'s braid.
        - In a childhood photo, <who>'s hair is <extra> centimeters long.
        - A comb at the salon is <extra> centimeters long.
      indirect:
        length: Before a salon visit, <who>'s ponytail is <gap> centimeters shorter than <other>'s braid, which is <above> centimeters long.
        donated: For a wig charity, a stylist cuts <below> centimeters off <other>'s hair, and <gap> centimeters more than that off <who>'s ponytail.
      sequels:
        - text: In the months after the visit, <who>'s ponytail grows <extra> centimeters. How many centimeters long is it then?
          answer: answer + extra
        - text: The next day, <who> has another <extra> centimeters cut off the ponytail. How many centimeters long is it then?
          answer: answer - extra
      larger: {length: 101..135, donated: 32..65, trimmed: 11..19}
  heist_suspect_list:
    topic: two-step
    variables: {listed: 22..45, alibis: 6..12, too_tall: 2..8}
    constraints: [without_alibi > 1, answer > 1]
    steps: {without_alibi: listed - alibis}
    answer: without_alibi - too_tall
    check: answer + too_tall + alibis == listed
    story:
      facts:
        - At first, an inspector lists <listed> suspects for a diamond heist.
        - On Monday, the inspector crosses <alibis> suspects off the heist list.
        - On Tuesday, footprints clear another <too_tall> suspects on the heist list.
      question: How many suspects for the diamond heist remain on Tuesday night?
      asides:
        - A sheriff has <extra> suspects for a cattle theft.
        - In a forgery case years ago, the inspector questioned <extra> suspects.
        - The inspector's favorite mystery novel has <extra> suspects.
      indirect:
        listed: At first, an inspector lists <gap> more suspects for a diamond heist than the <below> listed for a train robbery.
        alibis: On Monday, the inspector crosses <above> suspects off a smuggling list, and <gap> fewer than that off the heist list.
      sequels:
        - text: On Wednesday, the inspector asks each remaining heist suspect <extra> questions. How many questions is that?
          answer: answer * extra
        - text: On Wednesday, a tip adds <extra> new suspects for the diamond heist. How many suspects for the heist are there now?
          answer: answer + extra
      larger: {listed: 120..290, alibis: 31..70, too_tall: 14..45}
  manicure_nail_art:
    topic: two-step
    variables: {nails: 2..10, per_nail: 2..5, manicure: 12..30}
    names: {who: person, other: person}
    steps: {art: nails * per_nail}
    answer: art + manicure
    check: answer - manicure == sum(per_nail for _ in range(nails))
    story:
      facts:
        - At a salon today, <who> has flowers painted on <nails> fingernails.
        - The flowers cost <per_nail> dollars for each painted fingernail.
        - Apart from the flowers, <who>'s manicure costs <manicure> dollars.
      question: How many dollars does <who> pay today for the manicure with the flowers?
      asides:
        - <other> pays <extra> dollars for an eyebrow shaping.
        - Last spring, <who> paid <extra> dollars for hand cream.
        - The salon sells nail files for <extra> dollars each.
      indirect:
        manicure: A pedicure costs <above> dollars, and <who>'s manicure, apart from the flowers, costs <gap> dollars less than that.
        per_nail: Gold leaf costs <above> dollars per fingernail, which is <gap> dollars more than the flowers cost per fingernail.
      sequels:
        - text: <who> adds a tip of <extra> dollars to today's bill. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: The salon takes <extra> dollars off today's bill for <who>'s birthday. How many dollars does <who> pay now?
          answer: answer - extra
      larger: {per_nail: 11..24, manicure: 45..130}
  acrobat_human_towers:
    topic: two-step
    variables: {towers: 2..6, each: 3..7, tumbling: 6..15}
    steps: {stacked: towers * each}
    answer: stacked + tumbling
    check: answer - tumbling == sum(each for _ in range(towers))
    story:
      facts:
        - In a circus arena, acrobats form <towers> human towers at once.
        - Each human tower in the arena is made of <each> acrobats.
        - Around the towers in the arena, <tumbling> other acrobats turn cartwheels.
      question: How many acrobats are performing in the arena?
      asides:
        - Outside, <extra> acrobats are resting in their trailers.
        - Last season, <extra> acrobats retired from the circus.
        - A circus school abroad is training <extra> acrobats.
      indirect:
        towers: A record attempt once had <above> human towers, and acrobats in a circus arena now form <gap> fewer towers than that.
        tumbling: While <below> acrobats wait outside, <gap> more acrobats than that turn cartwheels in the arena around the towers.
      sequels:
        - text: When a drum sounds, <extra> acrobats run out of the arena. How many acrobats stay in the arena?
          answer: answer - extra
        - text: Each acrobat performing in the arena wears <extra> bells. How many bells is that?
          answer: answer * extra
      larger: {towers: 11..19, each: 11..16, tumbling: 23..68}
  chapel_wreath_lilies:
    topic: two-step
    variables: {wreaths: 2..7, each: 6..9, basket: 6..20}
    steps: {in_wreaths: wreaths * each}
    answer: in_wreaths + basket
    check: answer - basket == sum(each for _ in range(wreaths))
    story:
      facts:
        - A chapel orders <wreaths> wreaths and an altar basket from a florist.
        - Each wreath for the chapel takes <each> lilies.
        - The chapel's altar basket takes <basket> lilies.
      question: How many lilies does the chapel's order take?
      asides:
        - A restaurant orders <extra> lilies from the florist.
        - Last Easter, the florist gave <extra> lilies to a hospital.
        - In the florist's garden at home, <extra> lilies are in bud.
      indirect:
        each: A shop-window garland takes <above> lilies, and each wreath for the chapel takes <gap> fewer than that.
        basket: The chapel's altar basket takes <gap> more lilies than a hotel's vase, which takes <below>.
      sequels:
        - text: The florist charges <extra> dollars per lily. How many dollars do the lilies in the chapel's order cost?
          answer: answer * extra
        - text: The chapel adds <extra> loose lilies to its order. How many lilies does the order take now?
          answer: answer + extra
      larger: {wreaths: 11..24, each: 21..45, basket: 52..140}
  conjurer_silk_scarves:
    topic: two-step
    variables: {pockets: 3..8, each: 3..9, pulled: 6..20}
    constraints: [answer > 1]
    steps: {hidden: pockets * each}
    answer: hidden - pulled
    check: answer + pulled == sum(each for _ in range(pockets))
    story:
      facts:
        - A magician's cloak has <pockets> secret pockets.
        - Before tonight's show, the magician hides <each> scarves in each secret pocket.
        - During tonight's show, the magician pulls <pulled> scarves out of the cloak.
      question: How many scarves are still hidden in the cloak after tonight's show?
      asides:
        - The magician's assistant keeps <extra> scarves in a trunk.
        - Last year, the magician wore out <extra> scarves.
        - A stall in the lobby sells <extra> souvenir scarves.
      indirect:
        pockets: A pickpocket's coat has <above> pockets, and a magician's cloak has <gap> fewer secret pockets than that.
        pulled: During tonight's show, a clown waves <below> scarves, and the magician pulls <gap> more than that out of the cloak.
      sequels:
        - text: After the show, the magician tucks <extra> more scarves into the cloak. How many scarves are in the cloak then?
          answer: answer + extra
        - text: After the show, the magician empties the cloak and folds those scarves into <extra> equal piles. How many scarves are in each pile?
          answer: answer / extra
      larger: {pockets: 11..18, each: 12..30, pulled: 41..125}
  contact_lens_packs:
    topic: two-step
    variables: {packs: 3..9, each: 5..9, worn: 6..24}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {bought: packs * each}
    answer: bought - worn
    check: answer + worn == sum(each for _ in range(packs))
    story:
      facts:
        - In January, <who> buys <packs> packs of contact lenses.
        - Each of <who>'s January packs contains <each> lenses.
        - By June, <who> has used <worn> of the lenses bought in January.
      question: How many of <who>'s January lenses are still unused in June?
      asides:
        - <other> takes <extra> lenses of another brand on vacation.
        - The year before, <who> threw away <extra> expired lenses.
        - The optician keeps <extra> trial lenses in a drawer.
      indirect:
        packs: In January, <other> buys <above> packs of contact lenses, which is <gap> more packs than <who> buys.
        worn: By June, <other> has used <below> lenses, and <who> has used <gap> more than that from the January packs.
      sequels:
        - text: In July, <who> uses <extra> more of the January lenses. How many of them are unused after that?
          answer: answer - extra
        - text: In June, the optician takes back all of <who>'s unused January lenses at <extra> dollars each. How many dollars does <who> get?
          answer: answer * extra
      larger: {packs: 12..36, each: 12..30, worn: 52..140}
  shoeshine_stand_profit:
    topic: two-step
    variables: {customers: 4..12, price: 3..8, polish: 6..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {takings: customers * price}
    answer: takings - polish
    check: answer + polish == sum(price for _ in range(customers))
    story:
      facts:
        - Today, <who> shines shoes for <customers> customers outside a station.
        - Each of <who>'s customers pays <price> dollars for the shine.
        - <who>'s only expense today is <polish> dollars for polish.
      question: How many dollars of profit does <who> make today?
      asides:
        - At another stand, <other> earns <extra> dollars in tips.
        - Last winter, <who> spent <extra> dollars on a brush.
        - A station kiosk sells shoehorns for <extra> dollars each.
      indirect:
        customers: Today, <other> has <above> customers, and <who> shines shoes for <gap> fewer customers than that.
        polish: <other> spends <below> dollars on rags, and <who>'s only expense today, polish, costs <gap> dollars more than that.
      sequels:
        - text: Tomorrow, <who> will make <extra> dollars more profit than today. How many dollars of profit will <who> make tomorrow?
          answer: answer + extra
        - text: <who> makes the same profit as today on each of <extra> days next month. How many dollars of profit do those days bring?
          answer: answer * extra
      larger: {customers: 21..65, price: 11..18, polish: 32..95}
  runway_outfit_changes:
    topic: two-step
    variables: {local: 3..9, visiting: 2..8, outfits: 2..6}
    steps: {models: local + visiting}
    answer: models * outfits
    check: answer == local * outfits + visiting * outfits
    story:
      facts:
        - A spring fashion show hires <local> models from Paris.
        - The spring show's only other models are <visiting> from Milan.
        - Each model in the spring show is given <outfits> outfits to present.
      question: How many outfits are presented in the spring show?
      asides:
        - A department store hires <extra> models for its catalog.
        - Last fall's show presented <extra> outfits made of tweed.
        - A design student sketches <extra> outfits for homework.
      indirect:
        local: A bridal fair hires <above> models, and a spring fashion show hires <gap> fewer than that from Paris.
        outfits: A singer on tour wears <above> outfits, and each model in the spring show presents <gap> fewer outfits than that.
      sequels:
        - text: Buyers purchase <extra> of the spring show's outfits. How many of the show's outfits remain unsold?
          answer: answer - extra
        - text: After the spring show, its outfits are hung equally on <extra> racks. How many outfits hang on each rack?
          answer: answer / extra
      larger: {local: 14..38, visiting: 11..29, outfits: 6..12}
  braces_bracket_cost:
    topic: two-step
    variables: {upper: 6..12, lower: 4..10, price: 2..6}
    names: {who: person, other: person}
    steps: {brackets: upper + lower}
    answer: brackets * price
    check: answer == upper * price + lower * price
    story:
      facts:
        - An orthodontist glues <upper> brackets to <who>'s upper teeth.
        - The orthodontist glues <lower> brackets to <who>'s lower teeth.
        - Each of <who>'s brackets costs <price> dollars.
      question: How many dollars do <who>'s brackets cost in all?
      asides:
        - The orthodontist removes <extra> brackets from <other>'s teeth.
        - Last year, <who> spent <extra> dollars on mouthwash.
        - A plastic jaw in the clinic displays <extra> brackets.
      indirect:
        upper: A sample card holds <below> brackets, and an orthodontist glues <gap> more than that to <who>'s upper teeth.
        price: A gold bracket costs <above> dollars, and each of <who>'s brackets costs <gap> dollars less than that.
      sequels:
        - text: The wire for <who>'s braces costs <extra> dollars. How many dollars do the brackets and the wire cost together?
          answer: answer + extra
        - text: <who> pays for the brackets in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {upper: 11..14, lower: 11..14, price: 23..85}
  bedtime_stretch_routine:
    topic: two-step
    variables: {stretching: 3..10, meditation: 6..12, nights: 2..6}
    names: {who: person, other: person}
    steps: {nightly: stretching + meditation}
    answer: nightly * nights
    check: answer == stretching * nights + meditation * nights
    story:
      facts:
        - <who>'s bedtime routine begins with <stretching> minutes of stretching.
        - The only other part of <who>'s routine is <meditation> minutes of meditation.
        - <who> follows the bedtime routine on <nights> nights this summer.
      question: How many minutes does <who> spend on the bedtime routine this summer?
      asides:
        - <other> meditates for <extra> minutes at sunrise.
        - Last winter, <who> tried a breathing exercise lasting <extra> minutes.
        - A lullaby on the radio lasts <extra> minutes.
      indirect:
        stretching: <other> stretches for <above> minutes, and the stretching that begins <who>'s bedtime routine is <gap> minutes shorter.
        meditation: Besides stretching, <who>'s routine has only a meditation, <gap> minutes longer than <other>'s meditation of <below> minutes.
      sequels:
        - text: In the fall, <who> spends <extra> minutes more on the routine than in the whole summer. How many minutes does <who> spend on it in the fall?
          answer: answer + extra
        - text: <other>'s own routine takes <extra> minutes less over the summer than <who>'s does. How many minutes does <other>'s routine take over the summer?
          answer: answer - extra
      larger: {stretching: 15..40, meditation: 21..45, nights: 12..45}
  rusty_padlock_sale:
    topic: two-step
    variables: {stock: 10..22, rusty: 2..7, price: 3..7}
    constraints: [sound > 1]
    steps: {sound: stock - rusty}
    answer: sound * price
    check: answer + rusty * price == stock * price
    story:
      facts:
        - A locksmith finds <stock> padlocks in an old crate.
        - The locksmith throws away <rusty> rusty padlocks from the crate.
        - The locksmith sells every good padlock from the crate for <price> dollars each.
      question: How many dollars does the locksmith get for the padlocks from the crate?
      asides:
        - A hardware store across town stocks <extra> padlocks.
        - Last month, the locksmith oiled <extra> padlocks at a school.
        - The locksmith charges <extra> dollars for a door chain.
      indirect:
        stock: A locksmith has <below> padlocks on a wall display, and finds <gap> more than that in an old crate.
        price: A bicycle lock costs <above> dollars, and the locksmith sells each good padlock from the crate for <gap> dollars less than that.
      sequels:
        - text: The locksmith spends <extra> dollars of the padlock money on oil. How many dollars of that money are left?
          answer: answer - extra
        - text: The locksmith sells the empty crate for <extra> dollars. How many dollars do the padlocks and the crate bring together?
          answer: answer + extra
      larger: {stock: 61..190, rusty: 12..45, price: 11..24}
  prom_corsage_rosebuds:
    topic: two-step
    variables: {ordered: 12..28, canceled: 2..9, buds: 2..5}
    constraints: [needed > 1]
    steps: {needed: ordered - canceled}
    answer: needed * buds
    check: answer + canceled * buds == ordered * buds
    story:
      facts:
        - At first, students order <ordered> prom corsages from a florist.
        - Before the florist starts work, <canceled> of the prom corsages are canceled.
        - Each prom corsage needs <buds> rosebuds.
      question: How many rosebuds does the florist need for the prom corsages still on order?
      asides:
        - A supermarket sells <extra> corsages of its own.
        - For a christening last week, the florist used <extra> rosebuds.
        - A bush outside the school has <extra> rosebuds on it.
      indirect:
        ordered: At first, students order <gap> more prom corsages from a florist than last year's <below>.
        buds: A flower crown needs <above> rosebuds, which is <gap> more than each prom corsage needs.
      sequels:
        - text: The florist buys the rosebuds needed for the prom corsages, plus <extra> spares. How many rosebuds does the florist buy?
          answer: answer + extra
        - text: Each rosebud costs <extra> dollars. How many dollars do the rosebuds for the prom corsages still on order cost?
          answer: answer * extra
      larger: {ordered: 110..260, canceled: 12..48, buds: 3..9}
  court_interpreter_hours:
    topic: two-step
    variables: {present: 9..18, breaks: 2..5, rate: 5..9}
    constraints: [paid_hours > 1]
    steps: {paid_hours: present - breaks}
    answer: paid_hours * rate
    check: answer + breaks * rate == present * rate
    story:
      facts:
        - An interpreter spends <present> hours at court for a patent trial.
        - Of the interpreter's hours at the patent trial, <breaks> are unpaid breaks.
        - For each paid hour, the interpreter gets a bonus of <rate> dollars.
      question: How many dollars in bonuses does the interpreter get for the patent trial?
      asides:
        - A bailiff spends <extra> hours guarding a different trial.
        - Last year, the interpreter spent <extra> hours on a custody case.
        - The court charges visitors <extra> dollars for a transcript.
      indirect:
        present: A reporter spends <below> hours at a patent trial, and an interpreter spends <gap> hours more than that at the trial.
        rate: For each paid hour, an expert gets a bonus of <above> dollars, and the interpreter gets <gap> dollars less than that.
      sequels:
        - text: The interpreter spends <extra> dollars of the patent trial's bonus on soup. How many dollars of that bonus are left?
          answer: answer - extra
        - text: The court adds <extra> dollars for bus fare to the interpreter's bonus for the patent trial. How many dollars is that in all?
          answer: answer + extra
      larger: {present: 61..140, breaks: 11..25, rate: 21..35}
  antique_safe_springs:
    topic: two-step
    variables: {safes: 2..5, locks: 2..4, springs: 3..7}
    steps: {all_locks: safes * locks}
    answer: all_locks * springs
    check: answer == sum(springs for _ in range(safes) for _ in range(locks))
    story:
      facts:
        - A locksmith is restoring <safes> antique safes for a bank.
        - Each of the bank's antique safes has <locks> locks.
        - Each lock on the bank's antique safes needs <springs> new springs.
      question: How many new springs do the bank's antique safes need?
      asides:
        - A pawnshop's cash box needs <extra> new springs.
        - Last year, the locksmith restored <extra> safes for a casino.
        - A castle gate in the next county has <extra> locks.
      indirect:
        safes: A museum owns <above> safes, and a locksmith is restoring <gap> fewer antique safes than that for a bank.
        springs: A tower clock needs <above> new springs, and each lock on the bank's antique safes needs <gap> fewer than that.
      sequels:
        - text: The locksmith already has <extra> of the springs for the bank's safes. How many more springs must the locksmith get?
          answer: answer - extra
        - text: Each new spring costs <extra> dollars. How many dollars do the springs for the bank's safes cost?
          answer: answer * extra
      larger: {safes: 12..28, locks: 3..6, springs: 11..18}
  toothbrush_timer_total:
    topic: two-step
    variables: {times: 2..4, minutes: 2..4, days: 3..9}
    names: {who: person, other: person}
    steps: {daily: times * minutes}
    answer: daily * days
    check: answer == sum(minutes for _ in range(days) for _ in range(times))
    story:
      facts:
        - A dentist tells <who> to brush <times> times a day.
        - Each of <who>'s brushings lasts <minutes> minutes.
        - <who> follows the dentist's plan for <days> days.
      question: How many minutes does <who> spend brushing while following the plan?
      asides:
        - <other> spends <extra> minutes a week flossing.
        - Last year, <who> sat for <extra> minutes in the dentist's chair.
        - The dentist's video about gums lasts <extra> minutes.
      indirect:
        minutes: <who>'s shower lasts <above> minutes, and each of <who>'s brushings is <gap> minutes shorter than that.
        days: <other> follows a diet for <above> days, and <who> follows the dentist's plan for <gap> fewer days than that.
      sequels:
        - text: Over those days, <who> spends <extra> minutes rinsing as well. How many minutes do the brushing and rinsing take together?
          answer: answer + extra
        - text: <who> earns <extra> points in an app for each minute of brushing under the plan. How many points does <who> earn?
          answer: answer * extra
      larger: {minutes: 3..6, days: 28..180}
  hot_stone_beds:
    topic: two-step
    variables: {rooms: 2..4, beds: 2..4, stones: 4..9}
    steps: {all_beds: rooms * beds}
    answer: all_beds * stones
    check: answer == sum(stones for _ in range(rooms) for _ in range(beds))
    story:
      facts:
        - A mountain spa has <rooms> treatment rooms.
        - Every treatment room at the mountain spa has <beds> beds.
        - Today, an attendant lays <stones> hot stones on every treatment bed at the mountain spa.
      question: How many hot stones does the attendant lay on the mountain spa's beds today?
      asides:
        - A seaside spa heats <extra> stones for its guests.
        - Last year, the mountain spa threw out <extra> cracked stones.
        - The fountain in the lobby is decorated with <extra> stones.
      indirect:
        rooms: A city spa has <above> treatment rooms, which is <gap> more than a mountain spa has.
        stones: A sauna stove holds <above> stones, and today an attendant lays <gap> fewer hot stones than that on every treatment bed at the mountain spa.
      sequels:
        - text: The attendant takes <extra> of today's stones off the beds to reheat. How many stones stay on the beds?
          answer: answer - extra
        - text: At closing time, today's stones from the beds are divided equally among <extra> tubs. How many stones go into each tub?
          answer: answer / extra
      larger: {rooms: 11..19, beds: 3..8, stones: 12..28}
  goldsmith_ring_casting:
    topic: two-step
    variables: {gold: 12..48, per_ring: 2..6, finished: 6..15}
    constraints: [gold % per_ring == 0, cast > 1]
    steps: {cast: gold / per_ring}
    answer: cast + finished
    check: (answer - finished) * per_ring == gold
    story:
      facts:
        - Today, a goldsmith casts <gold> grams of gold into new rings.
        - Each new ring takes <per_ring> grams of gold.
        - Before today, the goldsmith already had <finished> rings in stock.
      question: How many rings does the goldsmith have in stock after today's casting?
      asides:
        - A silversmith next door has <extra> rings in stock.
        - Last year, the goldsmith used <extra> grams of gold for a locket.
        - A museum's ancient earring weighs <extra> grams.
      indirect:
        gold: A medal weighs <above> grams, and today a goldsmith casts <gap> grams less gold than that into new rings.
        finished: Before today, the goldsmith already had <gap> more rings in stock than a pawnbroker, who had <below>.
      sequels:
        - text: Tomorrow, the goldsmith will sell <extra> rings from the stock. How many rings will be left?
          answer: answer - extra
        - text: After the casting, the goldsmith stamps <extra> marks inside every ring in stock. How many marks is that?
          answer: answer * extra
      larger: {gold: 120..480, per_ring: 4..12, finished: 31..95}
  stakeout_shift_share:
    topic: two-step
    variables: {watch: 12..48, detectives: 2..6, report: 2..8}
    names: {who: person}
    constraints: [watch % detectives == 0, share > 1]
    steps: {share: watch / detectives}
    answer: share + report
    check: (answer - report) * detectives == watch
    story:
      facts:
        - A stakeout at the docks lasts <watch> hours in all.
        - The dock stakeout's hours are split equally among <detectives> detectives, including <who>.
        - <who> spends <report> hours writing the report on the dock stakeout.
      question: How many hours does <who> spend on the dock stakeout and its report?
      asides:
        - A patrol officer spends <extra> hours directing traffic.
        - Last year, <who> spent <extra> hours tailing a forger.
        - A cargo ship waits <extra> hours to enter the docks.
      indirect:
        watch: A stakeout at a motel lasted <below> hours, and a stakeout at the docks lasts <gap> hours longer in all.
        report: A clerk spends <above> hours filing, and <who> spends <gap> hours less than that writing the stakeout report.
      sequels:
        - text: <who> gets a bonus of <extra> dollars for each hour spent on the stakeout and its report. How many dollars is the bonus?
          answer: answer * extra
        - text: <who> spends <extra> more hours testifying about the stakeout. How many hours do <who>'s watching, writing and testifying take together?
          answer: answer + extra
      larger: {watch: 120..360, detectives: 4..12, report: 11..29}
  perm_roller_share:
    topic: two-step
    variables: {rollers: 24..72, stylists: 2..6, used: 2..9}
    names: {who: person, other: person}
    constraints: [rollers % stylists == 0, share > 1, answer > 1]
    steps: {share: rollers / stylists}
    answer: share - used
    check: (answer + used) * stylists == rollers
    story:
      facts:
        - A hair salon receives a shipment of <rollers> rollers.
        - The shipment is shared equally among <stylists> stylists, including <who>.
        - For a perm, <who> uses <used> rollers from <who>'s share of the shipment.
      question: How many rollers in <who>'s share of the shipment are still unused?
      asides:
        - At home, <other> keeps <extra> rollers in a bathroom cabinet.
        - Last year, the salon threw away <extra> broken rollers.
        - A beauty school uses <extra> rollers for a lesson.
      indirect:
        rollers: A wig studio receives <below> rollers, and a hair salon receives a shipment of <gap> more than that.
        used: A beauty student uses <above> old rollers, and <who> uses <gap> fewer rollers than that from <who>'s share of the shipment.
      sequels:
        - text: A colleague gives <who> <extra> more unused rollers. How many unused rollers does <who> have now?
          answer: answer + extra
        - text: <who> sets aside <extra> pins for each unused roller in that share. How many pins does <who> set aside?
          answer: answer * extra
      larger: {rollers: 240..720, stylists: 4..12, used: 15..48}
  tightrope_step_count:
    topic: two-step
    variables: {rope: 20..60, stride: 2..3, taken: 3..9}
    names: {who: person, other: person}
    constraints: [rope % stride == 0, crossing > 1, answer > 1]
    steps: {crossing: rope / stride}
    answer: crossing - taken
    check: (answer + taken) * stride == rope
    story:
      facts:
        - A circus tightrope stretches <rope> feet between its platforms.
        - Each step that <who> takes on the tightrope covers <stride> feet.
        - So far, <who> has taken <taken> steps from the starting platform.
      question: How many more steps does <who> need to reach the far platform?
      asides:
        - Down in the ring, <other> takes <extra> steps on stilts.
        - As a child, <who> practiced on a beam <extra> feet long.
        - A banner at the circus entrance is <extra> feet wide.
      indirect:
        rope: A safety net is <above> feet long, and a circus tightrope is <gap> feet shorter than the net.
        taken: A clown takes <above> steps on the ground, and so far <who> has taken <gap> fewer than that along the tightrope.
      sequels:
        - text: Each remaining step takes <who> <extra> seconds. How many seconds does <who> need to reach the far platform?
          answer: answer * extra
        - text: <who> takes another <extra> steps forward. How many steps does <who> still need to reach the far platform?
          answer: answer - extra
      larger: {rope: 120..480, taken: 21..75}
  sunglasses_unit_markdown:
    topic: two-step
    variables: {total: 24..90, pairs: 2..6, cheaper: 2..6}
    constraints: [total % pairs == 0, tinted > 1, answer > 1]
    steps: {tinted: total / pairs}
    answer: tinted - cheaper
    check: (answer + cheaper) * pairs == total
    story:
      facts:
        - An optician sells <pairs> identical pairs of sunglasses to a sailing club.
        - The sailing club pays <total> dollars for all its sunglasses.
        - A pair of swim goggles costs <cheaper> dollars less than a pair of the sunglasses.
      question: How many dollars does a pair of swim goggles cost?
      asides:
        - A tourist pays <extra> dollars for a pair of reading glasses.
        - Last year, the sailing club spent <extra> dollars on visors.
        - A pair of binoculars costs <extra> dollars at the optician's.
      indirect:
        pairs: An optician sells identical pairs of sunglasses to a sailing club, <gap> fewer than the <above> pairs sold to a ski club.
        total: A chess club pays <below> dollars for a clock, and the sailing club pays <gap> dollars more than that for all its sunglasses.
      sequels:
        - text: A swimming coach buys <extra> pairs of the swim goggles. How many dollars does the coach pay?
          answer: answer * extra
        - text: A swimmer buys a pair of the swim goggles and a cap that costs <extra> dollars. How many dollars does the swimmer pay?
          answer: answer + extra
      larger: {total: 240..960, pairs: 6..16, cheaper: 11..25}
  finders_reward_split:
    topic: two-step
    variables: {violin_reward: 10..40, camera_reward: 6..30, finders: 2..6}
    constraints: [reward % finders == 0, answer > 1]
    steps: {reward: violin_reward + camera_reward}
    answer: reward / finders
    check: answer * finders - camera_reward == violin_reward
    story:
      facts:
        - A group of <finders> children hands in a lost violin and a lost camera.
        - The violin's owner gives the group a reward of <violin_reward> dollars.
        - The camera's owner gives the group a reward of <camera_reward> dollars.
      question: If the children share both rewards equally, how many dollars does each child get?
      asides:
        - A taxi driver gets <extra> dollars for returning a briefcase.
        - Last year, the violin's owner paid <extra> dollars for new strings.
        - A poster offers <extra> dollars for a parrot that nobody has found.
      indirect:
        violin_reward: The violin's owner tips a porter <below> dollars, and gives the group a reward of <gap> dollars more than that.
        camera_reward: The camera's owner had considered a reward of <above> dollars, but gives the group <gap> dollars less than that.
      sequels:
        - text: The children share both rewards equally, and each spends <extra> dollars on a comic. How many dollars of reward money does each child keep?
          answer: answer - extra
        - text: The children share both rewards equally, and the mayor gives each child another <extra> dollars. How many dollars does each child get in all?
          answer: answer + extra
      larger: {violin_reward: 110..380, camera_reward: 55..260, finders: 3..9}
  hotel_orchid_vases:
    topic: two-step
    variables: {white: 6..30, purple: 6..24, vases: 2..7}
    constraints: [stems % vases == 0, answer > 1]
    steps: {stems: white + purple}
    answer: stems / vases
    check: answer * vases - purple == white
    story:
      facts:
        - A florist brings <white> white orchids to a hotel lobby.
        - The florist brings <purple> purple orchids to the hotel lobby.
        - All the lobby's orchids are divided equally among <vases> vases.
      question: How many orchids go into each vase in the lobby?
      asides:
        - A bank buys <extra> orchids from another florist.
        - Last month, the hotel threw away <extra> wilted orchids.
        - Back at the shop, the florist has <extra> yellow orchids for sale.
      indirect:
        white: A florist brings <below> white orchids to a clinic, and <gap> more than that to a hotel lobby.
        purple: The florist brings <above> purple orchids to an embassy, which is <gap> more purple orchids than the hotel lobby gets.
      sequels:
        - text: The florist adds <extra> ferns to each vase in the lobby. How many orchids and ferns together are in each vase?
          answer: answer + extra
        - text: Each orchid costs <extra> dollars. How many dollars do the orchids in a single lobby vase cost?
          answer: answer * extra
      larger: {white: 60..240, purple: 45..180, vases: 11..25}
  county_judges_caseload:
    topic: two-step
    variables: {civil: 8..35, criminal: 6..25, judges: 2..7}
    constraints: [filed % judges == 0, answer > 1]
    steps: {filed: civil + criminal}
    answer: filed / judges
    check: answer * judges - criminal == civil
    story:
      facts:
        - This term, the county court receives <civil> civil cases.
        - This term, the county court receives <criminal> criminal cases.
        - The county court's cases this term are shared equally among <judges> county judges.
      question: How many of this term's cases does each county judge get?
      asides:
        - A military court receives <extra> cases this term.
        - Long ago, the county court dismissed <extra> cases.
        - A law textbook describes <extra> famous cases.
      indirect:
        civil: This term, a city court receives <above> civil cases, and the county court receives <gap> fewer than that.
        criminal: This term, the county court receives <gap> more criminal cases than an island court, which receives <below>.
      sequels:
        - text: Each case takes a judge <extra> hours. How many hours does each county judge need for this term's cases?
          answer: answer * extra
        - text: By midterm, each county judge has finished <extra> of this term's cases. How many does each judge have left?
          answer: answer - extra
      larger: {civil: 110..390, criminal: 65..240, judges: 6..18}
  eye_test_slots:
    topic: two-step
    variables: {shift: 60..120, setup: 6..20, test: 5..9}
    constraints: [testing > 1, testing % test == 0, answer > 1]
    steps: {testing: shift - setup}
    answer: testing / test
    check: answer * test + setup == shift
    story:
      facts:
        - An optician has <shift> minutes for a visit to a school today.
        - Setting up the eye charts uses <setup> minutes of the school visit.
        - Each pupil's eye test takes <test> minutes.
      question: How many pupils can the optician test, in turn, during today's school visit?
      asides:
        - The school nurse spends <extra> minutes on hearing tests.
        - Last week, the optician tested <extra> pupils at another school.
        - The school bus takes <extra> minutes to reach the stadium.
      indirect:
        shift: A photographer's visit lasts <above> minutes, and an optician has <gap> minutes less than that for today's school visit.
        setup: Setting up the eye charts took <below> minutes last year, and takes <gap> minutes longer during today's visit.
      sequels:
        - text: The optician fills all the testing time and gives each tested pupil <extra> stickers. How many stickers is that?
          answer: answer * extra
        - text: The optician fills all of today's testing time, and tests <extra> more pupils tomorrow. How many pupils are tested over both days?
          answer: answer + extra
      larger: {shift: 310..540, setup: 25..70, test: 15..35}
  snooze_button_presses:
    topic: two-step
    variables: {until_bus: 35..70, getting_ready: 15..30, snooze: 4..9}
    names: {who: person, other: person}
    constraints: [spare > 1, spare % snooze == 0, answer > 1]
    steps: {spare: until_bus - getting_ready}
    answer: spare / snooze
    check: answer * snooze + getting_ready == until_bus
    story:
      facts:
        - Today, <who>'s alarm first rings <until_bus> minutes before it is time to leave.
        - <who> needs <getting_ready> minutes out of bed to get ready today.
        - Each press of the snooze button gives <who> <snooze> more minutes in bed.
      question: How many times can <who> snooze today and still be ready just in time?
      asides:
        - <other> stays in bed for <extra> minutes after waking.
        - Last Saturday, <who> took a nap of <extra> minutes.
        - A rooster down the road crows <extra> times at dawn.
      indirect:
        getting_ready: <other> needs <below> minutes to get ready, and today <who> needs <gap> minutes more than that after getting up.
        snooze: An old clock's snooze lasted <above> minutes, but each snooze on <who>'s present alarm is <gap> minutes shorter.
      sequels:
        - text: On each of <extra> days just like today, <who> snoozes as often as possible without being late. How many snoozes is that in all?
          answer: answer * extra
        - text: <who> has already used <extra> full snoozes today. How many more can <who> take and still be ready just in time?
          answer: answer - extra
      larger: {until_bus: 110..180, getting_ready: 45..85, snooze: 11..15}
  denim_overalls_bolt:
    topic: two-step
    variables: {bolt: 20..60, flawed: 2..9, per_pair: 2..4}
    constraints: [usable > 1, usable % per_pair == 0, answer > 1]
    steps: {usable: bolt - flawed}
    answer: usable / per_pair
    check: answer * per_pair + flawed == bolt
    story:
      facts:
        - A fashion designer buys <bolt> yards of denim for overalls.
        - The designer discards <flawed> streaky yards of the denim bought for overalls.
        - Each pair of overalls takes <per_pair> yards of denim.
      question: How many pairs of overalls can the designer make from the good denim?
      asides:
        - A rival label buys <extra> yards of denim for caps.
        - Last season, the designer used <extra> yards of lace on a gown.
        - A thrift store has <extra> pairs of overalls on a rack.
      indirect:
        bolt: An upholsterer buys <below> yards of denim, and a fashion designer buys <gap> yards more than that for overalls.
        flawed: The upholsterer next door discards <above> yards of canvas, and the designer discards <gap> fewer yards of the denim than that.
      sequels:
        - text: The designer turns all the good denim into overalls, with <extra> rivets on each pair. How many rivets are needed?
          answer: answer * extra
        - text: The designer turns all the good denim into overalls and sells <extra> pairs. How many of the new pairs are left?
          answer: answer - extra
      larger: {bolt: 140..480, flawed: 11..45}
  restrung_amber_necklaces:
    topic: two-step
    variables: {old: 2..6, beads: 8..20, anklets: 3..8}
    constraints: [old != anklets, loose % anklets == 0, answer > 1]
    steps: {loose: old * beads}
    answer: loose / anklets
    check: answer * anklets == sum(beads for _ in range(old))
    story:
      facts:
        - A jeweler takes apart <old> old amber necklaces.
        - Each of the old amber necklaces has <beads> amber beads.
        - The jeweler shares all the old amber necklaces' beads equally among <anklets> new anklets.
      question: How many amber beads does each new anklet get?
      asides:
        - A collector's bracelet has <extra> amber beads.
        - Last year, the jeweler sold <extra> amber beads to a dressmaker.
        - The shop window displays <extra> coral necklaces.
      indirect:
        old: A jeweler polishes <above> silver necklaces, and takes apart <gap> fewer old amber necklaces than that.
        beads: A jade choker has <below> beads, and each of the old amber necklaces has <gap> more beads than the choker.
      sequels:
        - text: The jeweler adds <extra> silver beads to each new anklet. How many beads does each anklet have in all?
          answer: answer + extra
        - text: Each amber bead weighs <extra> grams. How many grams of amber are on each new anklet?
          answer: answer * extra
      larger: {old: 11..24, beads: 36..90, anklets: 12..40}
  shampoo_jug_washes:
    topic: two-step
    variables: {jugs: 2..6, ounces: 8..24, per_wash: 2..4}
    constraints: [jugs != per_wash, shampoo % per_wash == 0, answer > 1]
    steps: {shampoo: jugs * ounces}
    answer: shampoo / per_wash
    check: answer * per_wash == sum(ounces for _ in range(jugs))
    story:
      facts:
        - A hairdresser buys <jugs> bottles of mint shampoo.
        - Each bottle of mint shampoo holds <ounces> ounces.
        - A deep-cleaning hair wash uses <per_wash> ounces of mint shampoo.
      question: How many deep-cleaning washes can the hairdresser give with the mint shampoo?
      asides:
        - A dog groomer uses <extra> ounces of flea shampoo.
        - Last year, the hairdresser bought <extra> bottles of hair dye.
        - A jar of styling wax holds <extra> ounces.
      indirect:
        jugs: A gym buys <above> bottles of shampoo, and a hairdresser buys <gap> fewer bottles of mint shampoo than that.
        ounces: A bottle of conditioner holds <below> ounces, and each bottle of mint shampoo holds <gap> ounces more.
      sequels:
        - text: The hairdresser gives <extra> deep-cleaning washes with the mint shampoo. How many more such washes is the remainder enough for?
          answer: answer - extra
        - text: Each deep-cleaning wash costs a client <extra> dollars. How many dollars do the washes bring in if all the mint shampoo is used?
          answer: answer * extra
      larger: {jugs: 11..24, ounces: 32..128}
  stenographer_transcript_pace:
    topic: two-step
    variables: {pages: 12..36, hours: 2..6, libel_hours: 3..8}
    constraints: [hours != libel_hours, pages % hours == 0, hourly > 1]
    steps: {hourly: pages / hours}
    answer: hourly * libel_hours
    check: answer * hours == pages * libel_hours
    story:
      facts:
        - A court reporter always types transcripts at the same steady pace.
        - The transcript of a burglary trial has <pages> pages.
        - The reporter needs <hours> hours to type the burglary transcript.
        - The reporter needs <libel_hours> hours to type a libel trial's transcript.
      question: How many pages does the libel transcript have?
      asides:
        - A lawyer reads <extra> pages of a contract.
        - Last month, the reporter spent <extra> hours at a training course.
        - The courthouse visitor guide has <extra> pages.
      indirect:
        pages: A will has <below> pages, and the transcript of a burglary trial has <gap> more pages than the will.
        libel_hours: A jury deliberates for <above> hours, and the reporter needs <gap> hours less than that to type a libel trial's transcript.
      sequels:
        - text: The clerk prints <extra> copies of the libel transcript. How many pages does the clerk print?
          answer: answer * extra
        - text: The judge has read <extra> pages of the libel transcript. How many of its pages has the judge not yet read?
          answer: answer - extra
      larger: {pages: 110..390, hours: 11..26, libel_hours: 28..60}
  boot_eyelet_order:
    topic: two-step
    variables: {eyelets: 20..48, boots: 2..6, order: 3..6}
    constraints: [boots != order, eyelets <= 30 * boots, eyelets % boots == 0, per_boot > 1]
    steps: {per_boot: eyelets / boots}
    answer: per_boot * order
    check: answer * boots == eyelets * order
    story:
      facts:
        - A bootmaker puts the same number of eyelets in every boot.
        - On Monday, the bootmaker finishes <boots> boots.
        - Monday's boots take <eyelets> eyelets in all.
        - On Tuesday, the bootmaker finishes <order> boots.
      question: How many eyelets do Tuesday's boots take?
      asides:
        - A sailmaker puts <extra> eyelets in a sail.
        - Last Friday, the bootmaker polished <extra> boots.
        - A corset in the shop next door has <extra> eyelets.
      indirect:
        eyelets: A tent takes <below> eyelets, and Monday's boots take <gap> more than that in all.
        order: On Tuesday, a factory finishes <above> boots, which is <gap> more than the bootmaker finishes that day.
      sequels:
        - text: The bootmaker ruins <extra> more eyelets while making Tuesday's boots. How many eyelets are used up on Tuesday, counting the ruined ones?
          answer: answer + extra
        - text: Each eyelet takes <extra> taps of a hammer. How many taps do Tuesday's boots take?
          answer: answer * extra
      larger: {eyelets: 132..480, boots: 11..20, order: 24..90}
  clown_car_horns:
    topic: two-step
    variables: {clowns: 12..40, per_car: 4..8, horns: 2..5}
    constraints: [clowns % per_car == 0, cars > 1]
    steps: {cars: clowns / per_car}
    answer: cars * horns
    check: answer * per_car == clowns * horns
    story:
      facts:
        - For tonight's opening act, <clowns> clowns squeeze into tiny cars.
        - Each tiny car in the opening act carries <per_car> clowns.
        - Each tiny car in the opening act has <horns> horns.
      question: How many horns do the cars in tonight's opening act have altogether?
      asides:
        - The circus band has <extra> horns of its own.
        - Last summer, <extra> clowns from the circus visited a hospital.
        - At the gate, <extra> other clowns are selling programs.
      indirect:
        clowns: A rival circus has <below> clowns, and <gap> more clowns than that squeeze into tiny cars for tonight's opening act.
        horns: The ringmaster's truck has <above> horns, and each tiny car in the opening act has <gap> fewer.
      sequels:
        - text: Every horn on the tiny cars is honked <extra> times. How many honks is that?
          answer: answer * extra
        - text: On the tiny cars, <extra> of the horns are broken. How many of the cars' horns work?
          answer: answer - extra
      larger: {clowns: 60..240, per_car: 11..20, horns: 6..14}
  loafer_stockroom_shelves:
    topic: two-step
    variables: {boxes: 36..144, racks: 2..6, shelves: 2..5}
    constraints: [boxes % racks == 0, per_rack > 1, per_rack % shelves == 0, answer > 1]
    steps: {per_rack: boxes / racks}
    answer: per_rack / shelves
    check: answer * shelves * racks == boxes
    story:
      facts:
        - A shoe store receives <boxes> boxes of loafers.
        - The shoe store's new loafer boxes are divided equally among <racks> empty racks.
        - Each rack's loafer boxes are spread equally over its <shelves> shelves.
      question: How many boxes of loafers go on each shelf?
      asides:
        - An outlet mall receives <extra> boxes of loafers.
        - Last month, the shoe store sent back <extra> boxes of sandals.
        - Beside the register stand <extra> boxes of insoles.
      indirect:
        boxes: A shoe store receives <gap> fewer boxes of loafers than a department store, which receives <above>.
        racks: Slippers fill <above> racks, and the shoe store's new loafer boxes are divided equally among <gap> fewer racks than that.
      sequels:
        - text: A clerk adds <extra> boxes of clogs to each shelf of loafers. How many boxes are on each of those shelves now?
          answer: answer + extra
        - text: Each box of loafers weighs <extra> pounds. How many pounds do the loafer boxes on a single shelf weigh?
          answer: answer * extra
      larger: {boxes: 480..2400, racks: 8..20, shelves: 4..8}
  clay_mask_supply:
    topic: two-step
    variables: {clay: 48..144, per_mask: 2..6, daily: 2..6}
    constraints: [clay % per_mask == 0, masks > 1, masks % daily == 0, answer > 1]
    steps: {masks: clay / per_mask}
    answer: masks / daily
    check: answer * daily * per_mask == clay
    story:
      facts:
        - A day spa opens a tub holding <clay> grams of green clay.
        - Each face mask uses <per_mask> grams of the green clay.
        - The day spa applies <daily> green clay masks every day.
      question: How many days does the tub of green clay last?
      asides:
        - A drugstore sells sample packets with <extra> grams of clay.
        - Last winter, the day spa was closed for <extra> days.
        - A foot soak at the day spa uses <extra> grams of salt.
      indirect:
        clay: A jar holds <below> grams of sea salt, and a day spa opens a tub holding <gap> grams more green clay than that.
        daily: A resort applies <above> masks every day, and the day spa applies <gap> fewer green clay masks than that every day.
      sequels:
        - text: When the tub is empty, a spare jar of clay lasts another <extra> days. How many days do the tub and the jar last together?
          answer: answer + extra
        - text: The day spa orders <extra> new tubs just like this one, to use at the same rate. How many days will the new tubs last?
          answer: answer * extra
      larger: {clay: 600..3600, per_mask: 20..60, daily: 5..15}
  festival_lost_phones:
    topic: two-step
    variables: {phones: 16..60, per_bin: 4..8, clothing_bins: 6..12}
    constraints: [phones % per_bin == 0, phone_bins > 1]
    steps: {phone_bins: phones / per_bin}
    answer: phone_bins + clothing_bins
    check: (answer - clothing_bins) * per_bin == phones
    story:
      facts:
        - After a music festival, volunteers collect <phones> lost phones.
        - The volunteers pack the festival's lost phones into bins, <per_bin> to a bin.
        - Lost clothing from the festival fills <clothing_bins> separate bins.
      question: How many bins do the festival's lost phones and clothing fill together?
      asides:
        - A football stadium's staff collect <extra> lost phones.
        - At last year's festival, lost tents filled <extra> bins.
        - Empty cans from the festival fill <extra> recycling bins.
      indirect:
        phones: After a parade, police collect <above> lost phones, and after a music festival, volunteers collect <gap> fewer than that.
        clothing_bins: Lost clothing from the festival has its own bins, <gap> more than the <below> bins used for litter.
      sequels:
        - text: Each bin of lost phones or clothing gets <extra> labels. How many labels are needed?
          answer: answer * extra
        - text: A van takes away <extra> of the bins of lost phones and clothing. How many of those bins remain?
          answer: answer - extra
      larger: {phones: 140..480, per_bin: 12..30, clothing_bins: 21..55}
  timetable_lesson_count:
    topic: two-step
    variables: {math: 3..8, french: 2..6, music: 2..5}
    names: {who: person, other: person}
    steps: {core: math + french}
    answer: core + music
    check: answer - music - french == math
    story:
      facts:
        - <who>'s new timetable lists <math> algebra lessons.
        - French appears on <who>'s new timetable for <french> lessons.
        - <who>'s new timetable has <music> music lessons.
      question: How many lessons of algebra, French and music are on <who>'s new timetable?
      asides:
        - <other>'s timetable lists <extra> French lessons.
        - <who>'s old timetable had <extra> music lessons.
        - An evening college advertises <extra> algebra lessons for adults.
      indirect:
        math: <other>'s timetable lists <above> algebra lessons, and <who>'s new timetable lists <gap> fewer.
        music: <who>'s old timetable had <above> music lessons, which is <gap> more than the new one has.
      sequels:
        - text: The only other lessons on <who>'s new timetable are <extra> biology lessons. How many lessons are on it in all?
          answer: answer + extra
        - text: <who> takes <extra> pages of notes in each algebra, French and music lesson on the new timetable. How many pages is that?
          answer: answer * extra
      larger: {math: 31..75, french: 21..60, music: 11..35}
  barber_shave_takings:
    topic: three-step
    variables: {cuts: 2..7, cut_price: 7..12, shaves: 2..6, shave_price: 3..8}
    steps: {from_cuts: cuts * cut_price, from_shaves: shaves * shave_price}
    answer: from_cuts + from_shaves
    check: answer - sum(shave_price for _ in range(shaves)) == cuts * cut_price
    story:
      facts:
        - This week, a village barber gives <cuts> haircuts.
        - The village barber charges <cut_price> dollars for a haircut.
        - This week, the village barber gives <shaves> shaves.
        - The village barber charges <shave_price> dollars for a shave.
      question: How many dollars does the village barber earn from haircuts and shaves this week?
      asides:
        - A city barber gives <extra> haircuts before lunch.
        - Last week, the village barber gave <extra> shaves.
        - A tin of mustache wax costs <extra> dollars.
      indirect:
        cuts: This week, a ship's barber gives <above> haircuts, and a village barber gives <gap> fewer than that.
        shave_price: A hotel charges <above> dollars for a shave, which is <gap> dollars more than the village barber charges for a shave.
      sequels:
        - text: The village barber spends <extra> dollars of this week's haircut and shave money on razors. How many dollars of that money are left?
          answer: answer - extra
        - text: This week's tips bring the village barber another <extra> dollars. How many dollars do haircuts, shaves and tips bring this week?
          answer: answer + extra
      larger: {cuts: 12..38, cut_price: 18..45, shaves: 11..25, shave_price: 12..28}
  spa_bathrobe_closet:
    topic: three-step
    variables: {start: 15..40, morning: 3..9, laundered: 6..15, evening: 2..9}
    constraints: [midday > 1, answer > 1]
    steps: {midday: start - morning, restocked: midday + laundered}
    answer: restocked - evening
    check: answer + evening - laundered + morning == start
    story:
      facts:
        - At opening time, a spa's front closet holds <start> bathrobes.
        - In the morning, guests take <morning> bathrobes from the front closet.
        - At noon, staff put <laundered> clean bathrobes into the front closet.
        - In the afternoon, guests take <evening> bathrobes from the front closet.
      question: How many bathrobes are in the front closet at the end of the afternoon?
      asides:
        - The spa's gift shop has <extra> bathrobes on hangers.
        - Last month, the spa gave <extra> frayed bathrobes to a shelter.
        - A cruise ship orders <extra> bathrobes from the same maker.
      indirect:
        start: At opening time, a spa's back closet holds <below> bathrobes, and its front closet holds <gap> more than that.
        laundered: At noon, staff put <above> clean bathrobes into the attic, and <gap> fewer than that into the front closet.
      sequels:
        - text: In the evening, staff put <extra> more bathrobes into the front closet. How many bathrobes does it hold then?
          answer: answer + extra
        - text: In the evening, the bathrobes in the front closet are folded into <extra> equal stacks. How many bathrobes are in each stack?
          answer: answer / extra
      larger: {start: 120..340, morning: 31..75, laundered: 42..130, evening: 24..85}
  milliner_hat_feathers:
    topic: three-step
    variables: {packs: 2..6, each: 6..12, bent: 2..9, per_hat: 2..5}
    constraints: [good > 1, good % per_hat == 0, answer > 1]
    steps: {feathers: packs * each, good: feathers - bent}
    answer: good / per_hat
    check: answer * per_hat + bent == packs * each
    story:
      facts:
        - A hatmaker opens <packs> packs of ostrich feathers.
        - Each of the hatmaker's packs contains <each> ostrich feathers.
        - The hatmaker throws away <bent> bent feathers from the opened packs.
        - Each derby-day hat needs <per_hat> good ostrich feathers.
      question: How many derby-day hats can the hatmaker trim with the good ostrich feathers?
      asides:
        - A dancer's fan is made of <extra> ostrich feathers.
        - Last spring, the hatmaker trimmed <extra> hats with ribbon.
        - A vase in the hat shop holds <extra> peacock feathers.
      indirect:
        packs: A costume shop opens <above> packs of ostrich feathers, and a hatmaker opens <gap> fewer packs than that.
        each: A carnival mask has <below> feathers, and each of the hatmaker's packs contains <gap> more than that.
      sequels:
        - text: The hatmaker uses up the good ostrich feathers and sews <extra> bows on each derby-day hat. How many bows is that?
          answer: answer * extra
        - text: The hatmaker uses up the good ostrich feathers on derby-day hats, then makes <extra> plain hats. How many hats is that in all?
          answer: answer + extra
      larger: {packs: 11..30, each: 20..60, bent: 12..55, per_hat: 6..12}
  watch_strap_voucher:
    topic: three-step
    variables: {straps: 2..5, price: 4..9, battery: 3..9, paid: 40..60}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {strap_cost: straps * price, bill: strap_cost + battery}
    answer: paid - bill
    check: answer + battery + straps * price == paid
    story:
      facts:
        - At a jeweler's counter, <who> buys <straps> watch straps.
        - Each watch strap costs <price> dollars.
        - <who> buys a watch battery for <battery> dollars.
        - <who> pays for the straps and the battery with a voucher worth <paid> dollars.
      question: How many dollars remain on <who>'s voucher?
      asides:
        - <other> pays <extra> dollars in cash to have a clasp fixed.
        - Years ago, <who> bought a toy watch for <extra> dollars.
        - A polishing cloth at the counter is priced at <extra> dollars.
      indirect:
        price: A steel band costs <above> dollars, and each of <who>'s watch straps costs <gap> dollars less than that.
        paid: <other> has a voucher worth <below> dollars, and <who> pays for the straps and battery with a voucher worth <gap> dollars more.
      sequels:
        - text: <who> next uses the voucher for an engraving that costs <extra> dollars. How many dollars remain on the voucher then?
          answer: answer - extra
        - text: After the purchase, the jeweler adds <extra> bonus dollars to <who>'s voucher. How many dollars are on it now?
          answer: answer + extra
      larger: {straps: 6..14, price: 18..45, battery: 12..38, paid: 400..700}
  daffodil_bunch_takings:
    topic: three-step
    variables: {cut: 20..50, snapped: 2..8, per_bunch: 3..7, price: 2..7}
    constraints: [sound > 1, sound % per_bunch == 0, bunches > 1]
    steps: {sound: cut - snapped, bunches: sound / per_bunch}
    answer: bunches * price
    check: answer * per_bunch == (cut - snapped) * price
    story:
      facts:
        - A flower seller starts the day with <cut> daffodils.
        - The seller throws out <snapped> daffodils with snapped stems.
        - The seller ties all the good daffodils in bunches of <per_bunch>.
        - Today, the seller sells all the daffodil bunches for <price> dollars each.
      question: How many dollars does the seller get for the daffodils today?
      asides:
        - In the park across the street, <extra> daffodils are blooming.
        - Yesterday, the seller made <extra> dollars from violets.
        - A garden center charges <extra> dollars for a pot of daffodils.
      indirect:
        cut: A grocer has <below> daffodils, and a flower seller starts the day with <gap> more than that.
        price: A bunch of peonies costs <above> dollars, and today the seller sells every daffodil bunch for <gap> dollars less than that.
      sequels:
        - text: The seller pays a stall fee of <extra> dollars out of today's daffodil money. How many dollars of that money are left?
          answer: answer - extra
        - text: The seller gets <extra> dollars for ferns today as well. How many dollars do the daffodils and ferns bring today?
          answer: answer + extra
      larger: {cut: 160..480, snapped: 11..45, per_bunch: 10..20, price: 11..19}
  dentist_toothbrush_gift:
    topic: three-step
    variables: {blue: 8..30, green: 6..24, kept: 2..9, schools: 2..6}
    constraints: [donated > 1, donated % schools == 0, answer > 1]
    steps: {brushes: blue + green, donated: brushes - kept}
    answer: donated / schools
    check: answer * schools + kept == blue + green
    story:
      facts:
        - A gift to a dentist contains <blue> blue toothbrushes.
        - The gift to the dentist contains <green> green toothbrushes.
        - The dentist keeps <kept> of the gift toothbrushes for the clinic.
        - All gift toothbrushes not kept are shared equally among <schools> kindergartens.
      question: How many toothbrushes does each kindergarten get from the dentist?
      asides:
        - A drugstore has <extra> toothbrushes on sale.
        - Last year, the dentist gave <extra> toothbrushes to a shelter.
        - The dentist's family has <extra> old toothbrushes at home.
      indirect:
        blue: A hospital buys <below> toothbrushes, and a gift to a dentist contains <gap> more blue toothbrushes than that.
        kept: A nurse elsewhere orders <above> toothbrushes, and the dentist keeps <gap> fewer gift toothbrushes than that for the clinic.
      sequels:
        - text: A charity sends each kindergarten <extra> more toothbrushes. How many toothbrushes does each kindergarten get from the dentist and the charity?
          answer: answer + extra
        - text: The dentist sends <extra> stickers with every donated toothbrush. How many stickers does each kindergarten get?
          answer: answer * extra
      larger: {blue: 110..290, green: 65..190, kept: 15..60, schools: 6..15}
  inn_lock_resetting:
    topic: three-step
    variables: {floors: 2..4, doors: 4..9, done: 3..12, minutes: 2..4}
    constraints: [waiting > 1]
    steps: {locks: floors * doors, waiting: locks - done}
    answer: waiting * minutes
    check: answer + done * minutes == floors * doors * minutes
    story:
      facts:
        - A locksmith must reset every door lock on <floors> floors of an inn.
        - Each of the inn's floors has <doors> door locks.
        - So far, the locksmith has reset <done> of the inn's locks.
        - Resetting a lock takes the locksmith <minutes> minutes.
      question: How many more minutes does the locksmith need for the inn's remaining locks?
      asides:
        - A dormitory across the road has <extra> door locks.
        - Last night, the locksmith spent <extra> minutes opening a car.
        - The inn's coffee machine takes <extra> minutes to warm up.
      indirect:
        doors: A cottage has <above> door locks, and each of the inn's floors has <gap> fewer than that.
        done: The locksmith reset <above> locks at a school last week, and so far has reset <gap> fewer than that at the inn.
      sequels:
        - text: After the last lock, the locksmith needs <extra> minutes to pack up. How many minutes do the remaining locks and the packing take?
          answer: answer + extra
        - text: A better tool saves <extra> minutes in total on the inn's remaining locks. How many minutes do those locks take now?
          answer: answer - extra
      larger: {floors: 6..12, doors: 15..32, done: 21..85, minutes: 6..12}
  private_eye_photos:
    topic: three-step
    variables: {days: 2..5, hours: 2..5, rate: 3..5, pier: 6..20}
    steps: {watched: days * hours, photos: watched * rate}
    answer: photos + pier
    check: answer - pier == sum(hours * rate for _ in range(days))
    story:
      facts:
        - A private detective watches a warehouse on <days> nights.
        - Each night's watch at the warehouse lasts <hours> hours.
        - The detective takes <rate> photos in each hour of the watch.
        - For the warehouse case, the detective takes <pier> photos at a pier.
      question: How many photos does the detective take at the warehouse and the pier together?
      asides:
        - A tourist takes <extra> photos of the pier.
        - On vacation last year, the detective took <extra> photos of a castle.
        - A newspaper prints <extra> photos of a boat race.
      indirect:
        days: A guard works <above> nights, and a private detective watches a warehouse on <gap> fewer nights than that.
        pier: A reporter takes <below> photos, and the detective takes <gap> more than that at a pier for the warehouse case.
      sequels:
        - text: Of the detective's warehouse and pier photos, <extra> are blurry. How many are not blurry?
          answer: answer - extra
        - text: The detective makes <extra> prints of every warehouse and pier photo. How many prints is that?
          answer: answer * extra
      larger: {days: 6..18, hours: 6..11, rate: 12..22, pier: 45..190}
  witness_testimony_time:
    topic: three-step
    variables: {prosecution: 2..7, defense: 2..6, each: 5..9, closing: 10..25}
    steps: {witnesses: prosecution + defense, testimony: witnesses * each}
    answer: testimony + closing
    check: answer - closing == prosecution * each + defense * each
    story:
      facts:
        - In a smuggling trial, the prosecution calls <prosecution> witnesses.
        - The defense calls <defense> other witnesses in the smuggling trial.
        - Each witness in the smuggling trial speaks for <each> minutes.
        - The smuggling trial's closing speeches take <closing> minutes in all.
      question: How many minutes do the smuggling trial's witnesses and closing speeches take together?
      asides:
        - A bribery trial down the hall has <extra> witnesses.
        - The day before the trial, the judge spent <extra> minutes on a parking case.
        - The walk from the courthouse to the jail takes <extra> minutes.
      indirect:
        defense: The defense in the smuggling trial calls its own witnesses, <gap> fewer than the <above> heard in an arson trial.
        closing: A press briefing takes <below> minutes, and the smuggling trial's closing speeches take <gap> minutes more than that in all.
      sequels:
        - text: The judge's summary takes another <extra> minutes. How many minutes do the witnesses, closing speeches and summary take together?
          answer: answer + extra
        - text: A juror misses <extra> minutes of the witnesses and closing speeches. How many minutes of them does the juror hear?
          answer: answer - extra
      larger: {prosecution: 11..28, defense: 11..24, each: 15..45, closing: 55..140}
  lost_backpack_sale:
    topic: three-step
    variables: {found: 15..30, reclaimed: 6..12, price: 3..6, fee: 6..15}
    constraints: [unclaimed > 1, answer > 1]
    steps: {unclaimed: found - reclaimed, takings: unclaimed * price}
    answer: takings - fee
    check: answer + fee + reclaimed * price == found * price
    story:
      facts:
        - This year, a bus depot finds <found> lost backpacks.
        - Owners collect <reclaimed> of the backpacks found at the depot this year.
        - The depot sells all of this year's uncollected backpacks for <price> dollars each.
        - The depot pays <fee> dollars of the backpack money for advertising.
      question: How many dollars of this year's backpack money does the depot keep?
      asides:
        - A ferry terminal finds <extra> lost backpacks this year.
        - Last year, the depot got <extra> dollars for lost scarves.
        - A new luggage tag costs <extra> dollars at a kiosk.
      indirect:
        found: This year, a zoo finds <below> lost backpacks, and a bus depot finds <gap> more than that.
        fee: A radio spot would cost <above> dollars, but the depot pays <gap> dollars less than that from the backpack money for advertising.
      sequels:
        - text: The depot shares the backpack money it keeps equally among <extra> charities. How many dollars does each charity get?
          answer: answer / extra
        - text: The depot adds <extra> dollars from a sale of lost hats to the backpack money it keeps. How many dollars is that together?
          answer: answer + extra
      larger: {found: 110..230, reclaimed: 31..85, price: 12..24, fee: 45..180}
  big_top_benches:
    topic: three-step
    variables: {benches: 4..9, seats: 5..9, adults: 6..18, children: 6..16}
    constraints: [after_adults > 1, answer > 1]
    steps: {capacity: benches * seats, after_adults: capacity - adults}
    answer: after_adults - children
    check: answer + children + adults == benches * seats
    story:
      facts:
        - A traveling circus sets up <benches> benches in its tent.
        - Each bench in the circus tent has <seats> seats.
        - At today's matinee, <adults> adults sit on the benches.
        - At today's matinee, <children> children sit on the benches, each in a seat.
      question: How many bench seats are empty at today's matinee?
      asides:
        - Outside the tent, <extra> children are watching the ponies.
        - At a show last week, <extra> seats stayed empty.
        - The ringmaster's camper has <extra> seats.
      indirect:
        benches: A park has <above> benches, and a traveling circus sets up <gap> fewer than that in its tent.
        adults: While <below> adults stand outside, <gap> more adults than that sit on the benches at today's matinee.
      sequels:
        - text: Then <extra> latecomers each take an empty bench seat. How many bench seats are still empty?
          answer: answer - extra
        - text: A matinee seat costs <extra> dollars. How many more dollars would the circus take in by selling all the empty seats?
          answer: answer * extra
      larger: {benches: 21..60, seats: 12..30, adults: 61..140, children: 52..110}
  radio_morning_slots:
    topic: three-step
    variables: {block: 60..120, news: 6..15, traffic: 2..8, song: 3..5}
    constraints: [after_news > 1, music > 1, music % song == 0, answer > 1]
    steps: {after_news: block - news, music: after_news - traffic}
    answer: music / song
    check: answer * song + traffic + news == block
    story:
      facts:
        - A radio timetable gives the breakfast show <block> minutes.
        - News takes up <news> minutes of the breakfast show.
        - Traffic reports take up <traffic> minutes of the breakfast show.
        - Apart from news and traffic, the show plays only songs of <song> minutes each.
      question: How many songs does the breakfast show play?
      asides:
        - A rival station plays <extra> songs at lunchtime.
        - The midnight show has <extra> minutes of news.
        - The host's drive to the studio takes <extra> minutes.
      indirect:
        block: A radio timetable gives the evening show <above> minutes, and the breakfast show <gap> minutes less.
        news: The noon show has <below> minutes of news, and the breakfast show's news is <gap> minutes longer.
      sequels:
        - text: Of the breakfast show's songs, <extra> are listener requests. How many of its songs are not requests?
          answer: answer - extra
        - text: The station pays <extra> dollars for each song in the breakfast show. How many dollars does it pay for the show's songs?
          answer: answer * extra
      larger: {block: 240..480, news: 25..70, traffic: 11..30}
  salon_braid_beads:
    topic: three-step
    variables: {left: 3..8, right: 3..8, beads: 2..5, per_pack: 2..8}
    names: {who: person, other: person}
    constraints: [needed % per_pack == 0, answer > 1]
    steps: {braids: left + right, needed: braids * beads}
    answer: needed / per_pack
    check: answer * per_pack == left * beads + right * beads
    story:
      facts:
        - A stylist makes <left> braids on the left side of <who>'s head.
        - The stylist makes <right> braids on the right side of <who>'s head.
        - Each of <who>'s braids gets <beads> wooden beads.
        - The wooden beads come in packs of <per_pack>.
      question: How many packs of beads do <who>'s braids need?
      asides:
        - <other> has <extra> braids with no beads in them.
        - Last summer, <who> wore <extra> glass beads.
        - A market stall sells <extra> packs of beads to a school.
      indirect:
        left: A doll has <above> braids, and a stylist makes <gap> fewer than that on the left side of <who>'s head.
        per_pack: Glass beads come in packs of <above>, and a pack of the wooden beads holds <gap> fewer.
      sequels:
        - text: Each pack of wooden beads costs <extra> dollars. How many dollars do the packs for <who>'s braids cost?
          answer: answer * extra
        - text: The stylist buys the packs for <who>'s braids, plus <extra> spare packs. How many packs does the stylist buy?
          answer: answer + extra
      larger: {left: 11..30, right: 11..30, beads: 6..12, per_pack: 10..25}
  lens_grinding_backlog:
    topic: three-step
    variables: {lenses: 18..60, hourly: 3..8, coating: 2..6, worked: 2..5}
    constraints: [lenses % hourly == 0, grinding > 1, answer > 1]
    steps: {grinding: lenses / hourly, job: grinding + coating}
    answer: job - worked
    check: (answer + worked - coating) * hourly == lenses
    story:
      facts:
        - An optical lab must grind and then coat a batch of <lenses> lenses.
        - The lab grinds <hourly> lenses an hour.
        - Coating the whole batch takes <coating> hours.
        - So far, the lab has worked <worked> hours on the batch.
      question: How many more hours of work does the batch need?
      asides:
        - A camera factory grinds <extra> lenses an hour.
        - Last month, the lab spent <extra> hours repairing a machine.
        - A display about the history of glasses shows <extra> lenses.
      indirect:
        lenses: A telescope maker has <below> lenses, and an optical lab must grind and then coat a batch of <gap> more than that.
        coating: Tinting a visor takes <above> hours, and coating the lab's whole batch takes <gap> hours less than that.
      sequels:
        - text: A fault adds <extra> hours of work to the batch. How many more hours of work does the batch need now?
          answer: answer + extra
        - text: Running the lab costs <extra> dollars an hour. How many dollars does the remaining work on the batch cost?
          answer: answer * extra
      larger: {lenses: 180..720, hourly: 12..30, coating: 11..24, worked: 6..19}
  boutique_mannequin_bangles:
    topic: three-step
    variables: {window: 2..7, aisles: 3..9, balcony: 2..6, bangles: 2..6}
    steps: {ground: window + aisles, mannequins: ground + balcony}
    answer: mannequins * bangles
    check: answer == window * bangles + aisles * bangles + balcony * bangles
    story:
      facts:
        - A fashion store has <window> mannequins in its window.
        - The fashion store has <aisles> mannequins along its aisles.
        - The fashion store has <balcony> mannequins on its balcony.
        - Every mannequin in the fashion store wears <bangles> bangles.
      question: How many bangles do the store's window, aisle and balcony mannequins wear in all?
      asides:
        - A sports shop next door has <extra> mannequins.
        - Last year, the fashion store scrapped <extra> cracked mannequins.
        - A shopper walks in wearing <extra> bangles.
      indirect:
        window: A bridal shop has <above> mannequins, and a fashion store has <gap> fewer than that in its window.
        bangles: The manager wears <above> bangles, which is <gap> more than each mannequin in the fashion store wears.
      sequels:
        - text: A clerk takes <extra> bangles off the store's mannequins. How many bangles stay on them?
          answer: answer - extra
        - text: Each bangle is worth <extra> dollars. How many dollars are the bangles on the store's mannequins worth?
          answer: answer * extra
      larger: {window: 11..25, aisles: 14..40, balcony: 11..30, bangles: 7..14}
  rabbit_trick_rehearsals:
    topic: three-step
    variables: {minutes: 20..60, per_run: 3..6, days: 2..5, failed: 2..9}
    names: {who: person, other: person}
    constraints: [minutes % per_run == 0, daily > 1, answer > 1]
    steps: {daily: minutes / per_run, tries: daily * days}
    answer: tries - failed
    check: (answer + failed) * per_run == minutes * days
    story:
      facts:
        - <who> rehearses a vanishing-rabbit trick for <minutes> minutes a day.
        - Each attempt at the rabbit trick takes <per_run> minutes.
        - <who> rehearses the rabbit trick on <days> days.
        - Over all the rehearsals, <failed> attempts at the rabbit trick fail.
      question: How many of <who>'s attempts at the rabbit trick succeed?
      asides:
        - <other> makes <extra> attempts at a floating-ball trick.
        - Last year, <who> needed <extra> attempts to learn a coin trick.
        - Cleaning the rabbit's cage takes <extra> minutes each evening, after rehearsal.
      indirect:
        minutes: <other> juggles for <below> minutes a day, and <who> rehearses a vanishing-rabbit trick for <gap> minutes a day longer.
        failed: <other> fails <above> times at a rope trick, and <who> fails <gap> fewer times than that over all the rabbit rehearsals.
      sequels:
        - text: The rabbit gets <extra> treats for every successful attempt. How many treats does the rabbit get?
          answer: answer * extra
        - text: After the rehearsals, <who> performs the rabbit trick successfully <extra> more times. How many successes does <who> have with it in all?
          answer: answer + extra
      larger: {minutes: 120..360, per_run: 8..15, days: 11..28, failed: 21..85}
  filling_polishing_time:
    topic: three-step
    variables: {patients: 2..6, fillings: 2..4, each: 3..6, students: 2..4}
    constraints: [polishing % students == 0, answer > 1]
    steps: {cavities: patients * fillings, polishing: cavities * each}
    answer: polishing / students
    check: answer * students == sum(fillings * each for _ in range(patients))
    story:
      facts:
        - A dental school treats <patients> patients with cavities today.
        - Each of the dental school's patients today gets <fillings> fillings.
        - Each filling needs <each> minutes of polishing.
        - The dental school's polishing time today is split equally among <students> students.
      question: How many minutes does each of those students spend polishing today?
      asides:
        - A private clinic does <extra> fillings today.
        - Last Friday, the dental school treated <extra> patients.
        - A professor's talk about X-rays lasts <extra> minutes.
      indirect:
        patients: A mobile clinic treats <above> patients today, and a dental school treats <gap> fewer than that, all with cavities.
        each: A crown needs <above> minutes of polishing, and each filling needs <gap> minutes less than that.
      sequels:
        - text: Each of those students spends <extra> minutes washing tools as well. How many minutes does each spend polishing and washing today?
          answer: answer + extra
        - text: Each of those students has polished for <extra> minutes so far today. How many minutes of polishing does each have left?
          answer: answer - extra
      larger: {patients: 11..25, each: 15..35, students: 3..7}
  pearl_bracelet_line:
    topic: three-step
    variables: {white: 20..60, black: 6..24, per_strand: 6..12, sold: 2..5}
    constraints: [pearls % per_strand == 0, strands > 1, answer > 1]
    steps: {pearls: white + black, strands: pearls / per_strand}
    answer: strands - sold
    check: (answer + sold) * per_strand == white + black
    story:
      facts:
        - A jeweler buys <white> white pearls for a line of bracelets.
        - The jeweler buys <black> black pearls for the line of bracelets.
        - All the pearls that the jeweler buys go into bracelets of <per_strand> pearls each.
        - The jeweler sells <sold> of the new pearl bracelets.
      question: How many of the new pearl bracelets are unsold?
      asides:
        - A diver keeps <extra> pearls as souvenirs.
        - Last year, the jeweler sold <extra> copper bracelets.
        - A queen's portrait shows a collar of <extra> pearls.
      indirect:
        white: A dressmaker buys <above> white pearls, and a jeweler buys <gap> fewer than that for a line of bracelets.
        black: A collector owns <below> black pearls, and the jeweler buys <gap> more black pearls than that for the bracelets.
      sequels:
        - text: Each unsold pearl bracelet gets a gift box costing <extra> dollars. How many dollars do those boxes cost?
          answer: answer * extra
        - text: The jeweler puts the unsold pearl bracelets in an empty case with <extra> jade bracelets. How many bracelets are in the case?
          answer: answer + extra
      larger: {white: 240..680, black: 60..240, per_strand: 25..50, sold: 3..12}
  escape_artist_limit:
    topic: three-step
    variables: {handcuffs: 6..20, ropes: 6..18, trunk: 4..15, limit: 55..80}
    constraints: [answer > 1]
    steps: {unbound: handcuffs + ropes, escape: unbound + trunk}
    answer: limit - escape
    check: answer + trunk + ropes + handcuffs == limit
    story:
      facts:
        - Tonight, an escape artist needs <handcuffs> seconds to slip out of handcuffs.
        - Untying the ropes takes the artist <ropes> seconds tonight.
        - Opening the trunk takes the artist <trunk> seconds tonight.
        - The time limit for handcuffs, ropes and trunk, done in turn, is <limit> seconds.
      question: How many seconds does the artist have to spare tonight?
      asides:
        - A fire eater's trick lasts <extra> seconds.
        - Last year, the artist escaped from a mailbag in <extra> seconds.
        - The applause after the act lasts <extra> seconds.
      indirect:
        handcuffs: An apprentice needs <above> seconds to slip out of handcuffs, and tonight an escape artist needs <gap> seconds less.
        ropes: Untying the ropes took the artist <below> seconds in practice, and takes <gap> seconds longer tonight.
      sequels:
        - text: The artist wins <extra> dollars for each second to spare tonight. How many dollars does the artist win?
          answer: answer * extra
        - text: Tomorrow, the artist will be <extra> seconds faster overall, with the same limit. How many seconds will the artist have to spare tomorrow?
          answer: answer + extra
      larger: {handcuffs: 35..95, ropes: 28..85, trunk: 21..70, limit: 260..390}
  cipher_letter_words:
    topic: three-step
    variables: {letters: 3..7, each: 6..12, postcard: 3..9, solved: 6..20}
    constraints: [answer > 1]
    steps: {in_letters: letters * each, coded: in_letters + postcard}
    answer: coded - solved
    check: answer + solved - postcard == letters * each
    story:
      facts:
        - A sleuth finds <letters> coded letters and a coded postcard in a spy's desk.
        - Each of the spy's letters has <each> words.
        - The spy's postcard has <postcard> words.
        - So far, the sleuth has decoded <solved> words from the letters and postcard.
      question: How many words in the spy's letters and postcard are not yet decoded?
      asides:
        - A telegram from the sleuth's chief has <extra> words.
        - In a case last year, the sleuth decoded <extra> words in a diary.
        - A newspaper headline about the spy has <extra> words.
      indirect:
        each: A shopping list has <below> words, and each of the spy's letters has <gap> more words than the list.
        postcard: A street sign has <above> words, which is <gap> more than the spy's postcard has.
      sequels:
        - text: Each remaining word takes the sleuth <extra> minutes to decode. How many minutes do the remaining words take?
          answer: answer * extra
        - text: Overnight, the sleuth decodes <extra> more of the spy's words. How many words are still not decoded?
          answer: answer - extra
      larger: {letters: 12..30, each: 35..90, postcard: 21..75, solved: 110..390}
  traffic_fine_plan:
    topic: three-step
    variables: {fine: 30..80, costs: 6..20, down: 6..25, months: 2..6}
    names: {who: person, other: person}
    constraints: [balance > 1, balance % months == 0, answer > 1]
    steps: {owed: fine + costs, balance: owed - down}
    answer: balance / months
    check: answer * months + down - costs == fine
    story:
      facts:
        - A judge fines <who> <fine> dollars for blocking a fire lane.
        - The judge orders <who> to pay <costs> dollars in court costs as well as the fine.
        - On the day of the hearing, <who> pays the court <down> dollars.
        - Whatever <who> still owes after that day is paid in <months> equal installments.
      question: How many dollars is each of <who>'s installments?
      asides:
        - The judge fines <other> <extra> dollars for littering.
        - Years ago, <who> paid <extra> dollars for a parking permit.
        - A law book in a shop near the court costs <extra> dollars.
      indirect:
        fine: A judge fines <other> <above> dollars, and fines <who> <gap> dollars less than that for blocking a fire lane.
        down: On the day of the hearing, <other> pays <below> dollars in another case, and <who> pays the court <gap> dollars more than that.
      sequels:
        - text: The bank adds a fee of <extra> dollars to each installment. How many dollars does each installment cost <who> with the fee?
          answer: answer + extra
        - text: An aunt covers <extra> dollars of each installment. How many dollars of each installment does <who> still pay?
          answer: answer - extra
      larger: {fine: 210..680, costs: 45..130, down: 60..190, months: 6..18}
  ballet_slipper_pairs:
    topic: three-step
    variables: {slippers: 12..40, donated: 2..4, price: 3..7}
    constraints: [slippers % 2 == 0, pairs > 1, saleable > 1]
    steps: {pairs: slippers / 2, saleable: pairs - donated}
    answer: saleable * price
    check: 2 * (answer + donated * price) == slippers * price
    story:
      facts:
        - A dance shop sorts <slippers> loose ballet slippers into matching pairs, with none left over.
        - The shop gives <donated> of the sorted pairs to a youth club.
        - Every sorted pair that is not given away sells for <price> dollars.
      question: How many dollars does the shop get for the sorted ballet slippers?
      asides:
        - A theater's wardrobe holds <extra> pairs of ballet slippers.
        - Last month, the dance shop gave away <extra> pairs of tights.
        - A leotard at the dance shop costs <extra> dollars.
      indirect:
        donated: A factory donates <above> pairs of its own, and the shop gives <gap> fewer sorted pairs than that to a youth club.
        price: Tap shoes cost <above> dollars a pair, and every sorted pair not given away sells for <gap> dollars less than that.
      sequels:
        - text: The shop spends <extra> dollars of the slipper money on ribbon. How many dollars of that money are left?
          answer: answer - extra
        - text: The shop sells a tutu for <extra> dollars. How many dollars do the sorted slippers and the tutu bring together?
          answer: answer + extra
      larger: {slippers: 120..400, donated: 11..29, price: 14..24}
  shuttle_timetable_departures:
    topic: three-step
    variables: {peak_hours: 2..5, per_hour: 3..6, off_peak: 6..15, days: 2..3}
    steps: {peak: peak_hours * per_hour, daily: peak + off_peak}
    answer: daily * days
    check: answer == sum(peak_hours * per_hour + off_peak for _ in range(days))
    story:
      facts:
        - A book fair's shuttle timetable has <peak_hours> busy hours each day.
        - In each busy hour, the fair's timetable lists <per_hour> departures.
        - Outside the busy hours, the fair's timetable lists <off_peak> departures a day.
        - The book fair's timetable runs for <days> days.
      question: How many departures does the book fair's timetable list over all its days?
      asides:
        - A harbor taxi's timetable lists <extra> departures a day.
        - A flower show last year had <extra> shuttle departures.
        - A poetry workshop at the fair lasts <extra> hours.
      indirect:
        per_hour: A subway has <above> departures an hour, and the fair's timetable lists <gap> fewer than that in each busy hour.
        off_peak: A village bus has <below> departures a day, and outside the busy hours the fair's timetable lists <gap> more than that each day.
      sequels:
        - text: A storm cancels <extra> of the book fair's departures. How many of its departures still take place?
          answer: answer - extra
        - text: Each of the book fair's departures uses <extra> liters of fuel. How many liters do they use in all?
          answer: answer * extra
      larger: {peak_hours: 4..8, per_hour: 11..24, off_peak: 32..95, days: 5..16}
  salon_highlight_foils:
    topic: four-step
    variables: {boxes: 2..5, each: 12..25, loose: 6..15, clients: 2..5, per_client: 4..9}
    constraints: [answer > 1]
    steps: {boxed: boxes * each, stock: boxed + loose, used: clients * per_client}
    answer: stock - used
    check: answer + clients * per_client - loose == boxes * each
    story:
      facts:
        - A hair colorist starts the week with <boxes> boxes of foils.
        - Each of the colorist's boxes holds <each> foils.
        - Besides the boxes, the colorist starts the week with <loose> loose foils.
        - During the week, the colorist gives highlights to <clients> clients.
        - Each client's highlights use up <per_client> foils.
      question: How many foils does the colorist have left at the end of the week?
      asides:
        - A salon across the square uses <extra> foils.
        - Last month, the colorist wasted <extra> foils.
        - A nail technician serves <extra> clients during the week.
      indirect:
        each: A sample packet holds <below> foils, and each of the colorist's boxes holds <gap> more than that.
        clients: During the week, a barber sees <above> clients, and the colorist gives highlights to <gap> fewer clients than that.
      sequels:
        - text: After the week ends, the colorist buys <extra> more foils. How many foils does the colorist have then?
          answer: answer + extra
        - text: After the week ends, the colorist divides the remaining foils equally among <extra> drawers. How many foils go into each drawer?
          answer: answer / extra
      larger: {boxes: 11..24, each: 50..150, loose: 25..95, clients: 11..22, per_client: 15..24}
  florist_cooler_carnations:
    topic: four-step
    variables: {start: 20..45, delivered: 8..25, sold: 6..15, wilted: 2..8, grown: 6..12}
    constraints: [tuesday > 1, wednesday > 1]
    steps: {monday: start + delivered, tuesday: monday - sold, wednesday: tuesday - wilted}
    answer: wednesday + grown
    check: answer - grown + wilted + sold - delivered == start
    story:
      facts:
        - On Sunday night, a florist's cooler holds <start> carnations.
        - On Monday, the florist puts <delivered> more carnations into the cooler.
        - On Tuesday, the florist sells <sold> carnations from the cooler.
        - On Wednesday, the florist throws out <wilted> carnations from the cooler.
        - On Thursday, a grower adds <grown> carnations to the cooler.
      question: How many carnations are in the cooler on Thursday night?
      asides:
        - A gas station has <extra> carnations in a bucket.
        - Last month, the florist dyed <extra> carnations green for a parade.
        - A display on the florist's counter has <extra> silk carnations.
      indirect:
        delivered: On Monday, a street vendor buys <below> carnations elsewhere, and the florist puts <gap> more than that into the cooler.
        sold: On Tuesday, a supermarket sells <above> carnations, and the florist sells <gap> fewer than that from the cooler.
      sequels:
        - text: On Friday, the florist sells every carnation in the cooler for <extra> dollars each. How many dollars does that bring?
          answer: answer * extra
        - text: On Friday, the florist takes <extra> carnations out of the cooler. How many carnations stay in it?
          answer: answer - extra
      larger: {start: 150..420, delivered: 80..240, sold: 60..140, wilted: 12..55, grown: 35..120}
  jugglers_hat_money:
    topic: four-step
    variables: {sold: 3..9, price: 3..7, tips: 6..20, permit: 3..12, jugglers: 2..5}
    constraints: [profit > 1, profit % jugglers == 0, answer > 1]
    steps: {tickets: sold * price, takings: tickets + tips, profit: takings - permit}
    answer: profit / jugglers
    check: answer * jugglers + permit - tips == sold * price
    story:
      facts:
        - A juggling troupe sells <sold> tickets for a courtyard show.
        - Each ticket for the courtyard show costs <price> dollars.
        - The courtyard audience gives the troupe <tips> dollars in tips.
        - The troupe pays <permit> dollars of the show's money for a permit.
        - After the permit, all ticket and tip money is split equally among <jugglers> jugglers.
      question: How many dollars does each juggler get from the courtyard show?
      asides:
        - A mime on the next street collects <extra> dollars.
        - For a show last summer, the troupe sold <extra> tickets.
        - A toy shop sells juggling balls for <extra> dollars a set.
      indirect:
        tips: A fiddler gets <below> dollars in tips, and the courtyard audience tips the troupe <gap> dollars more than that.
        price: A movie ticket costs <above> dollars, and each ticket for the courtyard show costs <gap> dollars less.
      sequels:
        - text: Each juggler earns another <extra> dollars at a birthday party. How many dollars does each get from the show and the party together?
          answer: answer + extra
        - text: Each juggler spends <extra> dollars of the courtyard money on supper. How many dollars of that money does each have left?
          answer: answer - extra
      larger: {sold: 25..90, price: 11..18, tips: 45..190, permit: 35..120, jugglers: 3..8}
  spa_weekend_package:
    topic: four-step
    variables: {facials: 2..4, facial_price: 10..20, sauna: 6..15, wrap: 6..14, voucher: 6..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {facial_cost: facials * facial_price, treatments: facial_cost + sauna, bill: treatments + wrap}
    answer: bill - voucher
    check: answer + voucher - wrap - sauna == facials * facial_price
    story:
      facts:
        - During a spa vacation, <who> has <facials> facials.
        - Each of <who>'s facials costs <facial_price> dollars.
        - <who>'s sauna pass for the vacation costs <sauna> dollars.
        - <who>'s seaweed wrap during the vacation costs <wrap> dollars.
        - The spa takes <voucher> dollars off <who>'s total bill.
      question: How many dollars does <who> pay for the facials, pass and wrap after the discount?
      asides:
        - <other> pays <extra> dollars for a foot bath.
        - A year before the vacation, <who> spent <extra> dollars on bath oil.
        - Slippers in the spa's window are priced at <extra> dollars.
      indirect:
        facial_price: A back massage costs <above> dollars, which is <gap> dollars more than each of <who>'s facials costs.
        voucher: The spa takes <below> dollars off <other>'s bill, and <gap> dollars more than that off <who>'s total bill.
      sequels:
        - text: <who> adds a tip of <extra> dollars to the discounted bill. How many dollars does <who> pay in all?
          answer: answer + extra
        - text: <who> settles the discounted bill in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {facials: 5..12, facial_price: 45..130, sauna: 28..90, wrap: 25..85, voucher: 35..150}
  evidence_binder_copies:
    topic: four-step
    variables: {emails: 6..15, receipts: 4..12, struck: 2..6, lawyers: 2..5, printed: 6..15}
    constraints: [admitted > 1, answer > 1]
    steps: {offered: emails + receipts, admitted: offered - struck, needed: admitted * lawyers}
    answer: needed - printed
    check: answer + printed + struck * lawyers == emails * lawyers + receipts * lawyers
    story:
      facts:
        - In a lawsuit, <emails> pages of emails are offered as evidence.
        - The only other evidence offered in the lawsuit is <receipts> pages of receipts.
        - The judge rejects <struck> of the offered pages and accepts all the others.
        - A clerk must print every accepted page once for each of <lawyers> lawyers.
        - So far, the clerk has printed <printed> of the pages for the lawyers.
      question: How many more pages must the clerk print for the lawyers?
      asides:
        - A notary down the hall stamps <extra> pages of a deed.
        - For a different lawsuit last year, the clerk printed <extra> pages.
        - The manual for the clerk's printer has <extra> pages.
      indirect:
        emails: In a lawsuit, the emails offered as evidence fill <gap> more pages than a court brochure, which has <below>.
        printed: A librarian has printed <above> pages, and so far the clerk has printed <gap> fewer than that for the lawyers.
      sequels:
        - text: The printer takes <extra> seconds per page. How many seconds do the remaining pages for the lawyers take?
          answer: answer * extra
        - text: The clerk prints another <extra> of the pages for the lawyers. How many pages are still to be printed?
          answer: answer - extra
      larger: {emails: 45..140, receipts: 32..110, struck: 11..45, lawyers: 6..14, printed: 65..290}
  saturday_errand_schedule:
    topic: four-step
    variables: {free: 90..140, errands: 2..5, each: 8..15, lunch: 10..25, per_puzzle: 4..9}
    names: {who: person, other: person}
    constraints: [after_errands > 1, puzzle_time > 1, puzzle_time % per_puzzle == 0, answer > 1]
    steps: {errand_time: errands * each, after_errands: free - errand_time, puzzle_time: after_errands - lunch}
    answer: puzzle_time / per_puzzle
    check: answer * per_puzzle + lunch + errands * each == free
    story:
      facts:
        - <who>'s Saturday schedule allows <free> minutes for errands, lunch and crosswords.
        - <who> runs <errands> errands on Saturday.
        - Each Saturday errand takes <who> <each> minutes.
        - <who>'s Saturday lunch takes <lunch> minutes.
        - <who> needs <per_puzzle> minutes to solve each crossword.
      question: How many crosswords fit into <who>'s Saturday schedule?
      asides:
        - <other> spends <extra> minutes on a sudoku on Saturday.
        - On Thursday, <who>'s lunch took <extra> minutes.
        - A puzzle magazine at the newsstand contains <extra> crosswords.
      indirect:
        lunch: <other>'s lunch takes <below> minutes, and <who>'s Saturday lunch takes <gap> minutes longer.
        per_puzzle: <other> needs <above> minutes for a crossword, and <who> needs <gap> minutes less than that for each.
      sequels:
        - text: <who> solves as many crosswords as fit into Saturday's schedule, and <extra> more on Sunday. How many crosswords does <who> solve that weekend?
          answer: answer + extra
        - text: <who> solves as many crosswords as fit into Saturday's schedule, scoring <extra> points for each. How many points does <who> score?
          answer: answer * extra
      larger: {free: 300..480, errands: 6..9, each: 16..28, lunch: 35..60, per_puzzle: 11..20}
