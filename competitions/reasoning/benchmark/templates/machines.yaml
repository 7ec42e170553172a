format_version: 2
templates:
  sunday_paper_sections:
    topic: two-step
    variables: {news: 8..24, sports: 6..16, travel: 4..12}
    steps: {two_sections: news + sports}
    answer: two_sections + travel
    check: answer - travel - sports == news
    story:
      facts:
        - The news section of today's Herald has <news> pages.
        - The sports section of today's Herald has <sports> pages.
        - The travel section of today's Herald has <travel> pages.
      question: How many pages do the news, sports and travel sections of today's Herald have together?
      asides:
        - The sports section of today's Gazette has <extra> pages.
        - Last week's Herald had a fashion section of <extra> pages.
        - A supermarket's catalog has <extra> pages.
      indirect:
        news: The news section of today's Gazette has <below> pages, and that of today's Herald has <gap> more.
        travel: The travel section of today's Herald has <gap> fewer pages than a road atlas, which has <above> pages.
      sequels:
        - text: Today's Herald has a puzzle section of <extra> pages too. How many pages do its news, sports, travel and puzzle sections have together?
          answer: answer + extra
        - text: A reader spends <extra> minutes on each page. How many minutes does the reader need for the news, sports and travel sections of today's Herald?
          answer: answer * extra
      larger: {news: 40..90, sports: 24..60, travel: 21..48}
  radio_mast_height:
    topic: two-step
    variables: {original: 8..25, extension: 3..12, antenna: 2..6}
    steps: {raised: original + extension}
    answer: raised + antenna
    check: answer - antenna - extension == original
    story:
      facts:
        - When new, the radio mast on Crow Hill was <original> meters tall.
        - In May, workers made the Crow Hill mast <extension> meters taller.
        - In June, an antenna added <antenna> meters to the Crow Hill mast's height.
      question: How many meters tall is the Crow Hill mast with its antenna?
      asides:
        - A television mast by the coast is <extra> meters tall.
        - The fence around the Crow Hill mast is <extra> meters long.
        - A pine near the Crow Hill mast is <extra> meters tall.
      indirect:
        original: When new, the radio mast on Crow Hill was <gap> meters taller than a tower of <below> meters.
        extension: In May, workers made a harbor mast <above> meters taller, and they added <gap> fewer meters than that to the Crow Hill mast.
      sequels:
        - text: In July, a storm snaps <extra> meters off the top of the Crow Hill mast. How many meters tall is that mast now?
          answer: answer - extra
        - text: A cliff is <extra> times as tall as the Crow Hill mast with its antenna. How many meters tall is the cliff?
          answer: answer * extra
      larger: {original: 110..250, extension: 31..90, antenna: 11..20}
  inventor_sketches_before:
    topic: two-step
    variables: {burned: 3..15, mailed: 6..18, kept: 4..25}
    steps: {gone: burned + mailed}
    answer: gone + kept
    check: answer - burned - mailed == kept
    story:
      facts:
        - On Monday, an inventor takes <burned> sketches from a green folder and burns them.
        - On Tuesday, the inventor mails away <mailed> sketches from the green folder.
        - After Tuesday's mailing, <kept> sketches remain in the green folder.
      question: How many sketches were in the green folder before Monday?
      asides:
        - An assistant keeps <extra> sketches in a brown folder.
        - The inventor has <extra> sketches pinned to the workshop wall.
        - A museum owns <extra> sketches of early flying machines.
      indirect:
        mailed: On Tuesday, an architect mails <below> sketches, and the inventor mails away <gap> more than that from the green folder.
        kept: After Tuesday's mailing, a gray folder holds <above> sketches, which is <gap> more than remain in the green folder.
      sequels:
        - text: Each sketch took the inventor <extra> hours. How many hours went into the sketches that were in the green folder before Monday?
          answer: answer * extra
        - text: Before Monday, <extra> of the green folder's sketches were in ink and all others in pencil. How many were in pencil?
          answer: answer - extra
      larger: {burned: 31..150, mailed: 40..180, kept: 110..400}
  phone_in_callers:
    topic: two-step
    variables: {holding: 6..20, joined: 6..18, dropped: 2..15}
    constraints: [answer > 1]
    steps: {peak: holding + joined}
    answer: peak - dropped
    check: answer + dropped - joined == holding
    story:
      facts:
        - As a radio show opens, <holding> callers are on hold for the host.
        - During the weather report, <joined> new callers go on hold for the host.
        - During the closing song, <dropped> of the host's waiting callers hang up.
      question: How many callers are on hold for the host after the closing song?
      asides:
        - A bank's help line has <extra> callers on hold.
        - Last week, the host spoke with <extra> callers.
        - A television quiz takes <extra> callers that evening.
      indirect:
        joined: During the weather report, <below> callers phone a rival station, and <gap> more callers than that go on hold for the host.
        dropped: During the closing song, a rival station loses <above> callers, and <gap> fewer than that of the host's waiting callers hang up.
      sequels:
        - text: Each caller on hold for the host after the closing song is sent <extra> stickers. How many stickers are sent?
          answer: answer * extra
        - text: After the closing song, <extra> new callers go on hold for the host. How many callers are on hold for the host now?
          answer: answer + extra
      larger: {holding: 101..300, joined: 60..190, dropped: 41..150}
  cuckoo_clock_prices:
    topic: two-step
    variables: {plain: 15..40, markup: 6..20, saving: 3..14}
    constraints: [answer > 1]
    steps: {cuckoo: plain + markup}
    answer: cuckoo - saving
    check: answer + saving - markup == plain
    story:
      facts:
        - A kitchen clock costs <plain> dollars.
        - A cuckoo clock costs <markup> dollars more than the kitchen clock.
        - A mantel clock costs <saving> dollars less than the cuckoo clock.
      question: How many dollars does the mantel clock cost?
      asides:
        - A travel alarm costs <extra> dollars.
        - A spare pendulum costs <extra> dollars.
        - Last year, the clock shop charged <extra> dollars for engraving.
      indirect:
        plain: A stopwatch costs <above> dollars, which is <gap> dollars more than a kitchen clock costs.
        markup: A cuckoo clock costs more than the kitchen clock, and the difference is <gap> dollars less than the <above> dollars that a barometer costs.
      sequels:
        - text: A hotel buys <extra> mantel clocks. How many dollars does the hotel pay?
          answer: answer * extra
        - text: Shipping for the mantel clock costs <extra> dollars. How many dollars does the mantel clock cost with shipping?
          answer: answer + extra
      larger: {plain: 120..400, markup: 101..250, saving: 35..95}
  robot_sumo_weight:
    topic: two-step
    variables: {frame: 8..25, motors: 6..18, allowed: 12..35}
    names: {who: person, other: person}
    constraints: [frame < allowed, answer > 1]
    steps: {weight: frame + motors}
    answer: weight - allowed
    check: allowed + answer - motors == frame
    story:
      facts:
        - Without its motors, <who>'s sumo robot weighs <frame> pounds.
        - The motors of <who>'s robot weigh <motors> pounds in total.
        - Today's contest sets a weight limit of <allowed> pounds per robot.
      question: By how many pounds is <who>'s robot, with motors, over today's limit?
      asides:
        - <other>'s robot weighs <extra> pounds.
        - Last year's contest had a limit of <extra> pounds.
        - The judges' trophy weighs <extra> pounds.
      indirect:
        frame: <other>'s cart weighs <below> pounds, and <who>'s sumo robot without its motors weighs <gap> pounds more than that.
        allowed: A national contest allows <above> pounds per robot, but today's contest sets a limit <gap> pounds lower.
      sequels:
        - text: Today's judges deduct <extra> points for each pound over the limit. How many points does <who>'s robot, with motors, lose?
          answer: answer * extra
        - text: <who> bolts a shield of <extra> pounds onto the robot with its motors. By how many pounds is the robot over today's limit now?
          answer: answer + extra
      larger: {frame: 210..600, motors: 120..400, allowed: 300..800}
  gum_machine_packs:
    topic: two-step
    variables: {start: 15..40, bought: 6..20, loaded: 4..25}
    constraints: [low > 1]
    steps: {low: start - bought}
    answer: low + loaded
    check: answer - loaded + bought == start
    story:
      facts:
        - On Friday morning, the lobby vending machine holds <start> packs of gum.
        - On Saturday, customers buy <bought> packs of gum from the lobby machine.
        - On Sunday, a driver loads <loaded> packs of gum into the lobby machine.
      question: How many packs of gum are in the lobby machine after Sunday's loading?
      asides:
        - The basement vending machine holds <extra> packs of gum.
        - Last month, the lobby machine sold <extra> packs of gum.
        - A kiosk outside has <extra> packs of gum on its counter.
      indirect:
        bought: On Saturday, a kiosk sells <below> packs of gum, and the lobby machine sells <gap> more packs than that.
        loaded: On Sunday, a driver loads <above> packs of gum into the basement machine, and <gap> fewer than that into the lobby machine.
      sequels:
        - text: Each pack has <extra> sticks of gum. How many sticks are in the lobby machine after Sunday's loading?
          answer: answer * extra
        - text: On the following Monday, the lobby machine sells <extra> packs of gum. How many packs does it hold after that?
          answer: answer - extra
      larger: {start: 150..400, bought: 61..140, loaded: 101..250}
  dome_city_shields:
    topic: two-step
    variables: {active: 20..50, failed: 3..15, added: 6..20}
    constraints: [working > 1]
    steps: {working: active - failed}
    answer: working + added
    check: answer + failed == active + added
    story:
      facts:
        - Before a dust storm, Dome City has <active> working shield panels.
        - During the storm, <failed> of Dome City's shield panels shatter.
        - After the storm, engineers give Dome City <added> new working panels.
      question: How many working shield panels does Dome City have in the end?
      asides:
        - Crater Town has <extra> working shield panels.
        - Years ago, Dome City recycled <extra> old shield panels.
        - A factory on the moon makes <extra> shield panels a day.
      indirect:
        active: Before a dust storm, Crater Town has <below> working shield panels, and Dome City has <gap> more than that.
        failed: During the storm, <above> panels shatter in Crater Town, which is <gap> more than shatter in Dome City.
      sequels:
        - text: Each working panel needs <extra> sensors. How many sensors do all of Dome City's working panels need in the end?
          answer: answer * extra
        - text: A month after the new panels arrive, a meteor destroys <extra> of Dome City's working panels. How many working panels does it have now?
          answer: answer - extra
      larger: {active: 400..1500, failed: 101..300, added: 120..450}
  editor_notice_words:
    topic: two-step
    variables: {draft: 25..60, struck: 6..20, inserted: 2..12}
    names: {who: person, other: person}
    constraints: [trimmed > 1]
    steps: {trimmed: draft - struck}
    answer: trimmed + inserted
    check: answer - inserted + struck == draft
    story:
      facts:
        - <who>'s draft of a newspaper notice has <draft> words.
        - In the morning, an editor strikes <struck> words from <who>'s notice.
        - In the afternoon, a lawyer adds <inserted> words to <who>'s notice.
      question: How many words does <who>'s notice have after both changes?
      asides:
        - <other> writes a photo caption of <extra> words.
        - Yesterday's weather forecast had <extra> words.
        - The editor strikes <extra> words from a film review.
      indirect:
        draft: <other>'s poem has <above> words, and <who>'s draft of a newspaper notice has <gap> fewer words than that.
        struck: In the morning, an editor strikes <below> words from a recipe, and <gap> more words than that from <who>'s notice.
      sequels:
        - text: The newspaper charges <extra> cents a word. How many cents does <who>'s notice cost after both changes?
          answer: answer * extra
        - text: In the evening, the typesetter cuts <extra> words from <who>'s notice. How many words does the notice have now?
          answer: answer - extra
      larger: {draft: 400..1200, struck: 101..300, inserted: 31..150}
  resistor_kit_projects:
    topic: two-step
    variables: {kit: 25..60, doorbell: 3..12, amplifier: 6..20}
    names: {who: person, other: person}
    constraints: [after_doorbell > 1, answer > 1]
    steps: {after_doorbell: kit - doorbell}
    answer: after_doorbell - amplifier
    check: answer + amplifier + doorbell == kit
    story:
      facts:
        - <who>'s new electronics kit comes with <kit> resistors.
        - <who> solders <doorbell> resistors from the kit into a doorbell.
        - <who> solders <amplifier> resistors from the kit into an amplifier.
      question: How many resistors from <who>'s kit are still unused?
      asides:
        - <other> uses <extra> resistors from a different kit.
        - A broken television in the shed contains <extra> resistors.
        - A hobby shop sells resistors in strips of <extra>.
      indirect:
        kit: A school's kit has <below> resistors, and <who>'s new electronics kit comes with <gap> more than that.
        amplifier: <other>'s radio contains <above> resistors, and <who> solders <gap> fewer than that from the kit into an amplifier.
      sequels:
        - text: <who> solders another <extra> resistors from the kit into a timer. How many resistors from the kit are unused now?
          answer: answer - extra
        - text: Each resistor is worth <extra> cents. How many cents are the unused resistors from <who>'s kit worth?
          answer: answer * extra
      larger: {kit: 300..900, doorbell: 21..60, amplifier: 101..220}
  television_slot_drama:
    topic: two-step
    variables: {slot: 40..60, ads: 6..16, credits: 2..5}
    constraints: [ad_free > 1, answer > 1]
    steps: {ad_free: slot - ads}
    answer: ad_free - credits
    check: answer + credits + ads == slot
    story:
      facts:
        - Tonight's detective show consists of story, ads and credits.
        - The whole detective show lasts <slot> minutes tonight.
        - Ads take up <ads> minutes of tonight's detective show.
        - The credits of tonight's detective show run for <credits> minutes.
      question: How many minutes of tonight's detective show are story?
      asides:
        - A cooking show on another channel has <extra> minutes of ads.
        - Tomorrow's weather special lasts <extra> minutes.
        - The lead actor spent <extra> minutes in makeup.
      indirect:
        slot: A nature film lasts <above> minutes, and the whole of tonight's detective show is <gap> minutes shorter.
        ads: A quiz show has <below> minutes of ads, and tonight's detective show has <gap> more minutes of ads than that.
      sequels:
        - text: Car chases fill <extra> minutes of the story in tonight's detective show. How many minutes of the story are not car chases?
          answer: answer - extra
        - text: Each minute of story took <extra> hours to film. How many hours did the story in tonight's detective show take to film?
          answer: answer * extra
      larger: {slot: 150..240, ads: 25..55, credits: 11..16}
  mine_elevator_depth:
    topic: two-step
    variables: {depth: 35..90, first_rise: 6..25, second_rise: 4..20}
    constraints: [midway > 1, answer > 1]
    steps: {midway: depth - first_rise}
    answer: midway - second_rise
    check: answer + second_rise + first_rise == depth
    story:
      facts:
        - A salt mine's elevator starts <depth> meters below the surface.
        - On its first move, the salt mine's elevator rises <first_rise> meters.
        - On its second move, the salt mine's elevator rises <second_rise> meters.
      question: How many meters below the surface is the salt mine's elevator after both moves?
      asides:
        - A coal mine's elevator waits <extra> meters below the surface.
        - A side tunnel in the salt mine is <extra> meters long.
        - A crane beside the salt mine lifts a crate <extra> meters.
      indirect:
        depth: A well is <below> meters deep, and a salt mine's elevator starts <gap> meters farther below the surface than the well's bottom.
        second_rise: A coal mine's elevator rises <above> meters, and on its second move the salt mine's elevator rises <gap> meters less than that.
      sequels:
        - text: On its third move, the salt mine's elevator goes down <extra> meters. How many meters below the surface is it now?
          answer: answer + extra
        - text: From where its second move ends, the salt mine's elevator needs <extra> seconds per meter to rise. How many seconds does it need to reach the surface?
          answer: answer * extra
      larger: {depth: 700..1800, first_rise: 110..300, second_rise: 101..290}
  drone_light_show:
    topic: two-step
    variables: {rings: 2..8, per_ring: 6..9, center: 2..12}
    steps: {circling: rings * per_ring}
    answer: circling + center
    check: answer - center == sum(per_ring for _ in range(rings))
    story:
      facts:
        - In tonight's harbor light show, drones form <rings> separate rings.
        - Each ring in tonight's harbor show is made of <per_ring> drones.
        - Apart from the rings, <center> drones form a star in tonight's harbor show.
      question: How many drones form the rings and the star tonight?
      asides:
        - A light show in another city uses <extra> drones.
        - Last summer's harbor show used <extra> drones.
        - The crew leaves <extra> broken drones in the van.
      indirect:
        per_ring: A stadium show uses <below> drones, and each ring in tonight's harbor show is made of <gap> more drones than that.
        center: Last year's star had <above> drones, and tonight's harbor show has, apart from the rings, a star with <gap> fewer drones than that.
      sequels:
        - text: Each drone carries <extra> lamps. How many lamps are in tonight's rings and star together?
          answer: answer * extra
        - text: Of the drones in tonight's rings and star, <extra> land early. How many of those drones stay in the air?
          answer: answer - extra
      larger: {rings: 11..24, per_ring: 20..60, center: 35..150}
  podcast_interview_length:
    topic: two-step
    variables: {questions: 3..9, per_question: 2..6, intro: 2..9}
    names: {who: person, other: person}
    steps: {talking: questions * per_question}
    answer: talking + intro
    check: answer - intro == sum(per_question for _ in range(questions))
    story:
      facts:
        - <who>'s new podcast episode is an introduction followed by <questions> listener questions.
        - Each listener question in the new episode takes <per_question> minutes.
        - The introduction of the new episode takes <intro> minutes.
      question: How many minutes long is <who>'s new episode?
      asides:
        - <other>'s podcast has an introduction of <extra> minutes.
        - <who>'s very first episode, years ago, covered <extra> listener questions.
        - <who> walks <extra> minutes to reach the studio.
      indirect:
        questions: <other>'s podcast covers <above> questions, and <who>'s new episode is an introduction followed by <gap> fewer listener questions than that.
        intro: A radio bulletin takes <above> minutes, which is <gap> minutes longer than the introduction of the new episode.
      sequels:
        - text: <who> adds a closing song of <extra> minutes to the new episode. How many minutes long is the episode now?
          answer: answer + extra
        - text: Each minute of audio takes <extra> megabytes. How many megabytes does <who>'s new episode take?
          answer: answer * extra
      larger: {questions: 12..25, per_question: 10..14, intro: 11..25}
  clockwork_beetle_gears:
    topic: two-step
    variables: {legs: 4..8, per_leg: 2..7, body: 6..25}
    steps: {leg_gears: legs * per_leg}
    answer: leg_gears + body
    check: answer - body == sum(per_leg for _ in range(legs))
    story:
      facts:
        - An inventor builds a clockwork crawler from a body and <legs> legs.
        - Each leg of the crawler contains <per_leg> gears.
        - The crawler's body, without the legs, contains <body> gears.
      question: How many gears does the whole crawler contain?
      asides:
        - The inventor's clockwork bird contains <extra> gears.
        - A jar on the workbench holds <extra> rusty gears.
        - Last year, a rival built a music box with <extra> gears.
      indirect:
        per_leg: A pocket watch has <above> gears, and each leg of the crawler contains <gap> fewer gears than that.
        body: A wind-up mouse has <below> gears, and the crawler's body, without the legs, contains <gap> more than that.
      sequels:
        - text: Each gear needs <extra> drops of oil. How many drops does the whole crawler need?
          answer: answer * extra
        - text: The inventor removes <extra> gears from the crawler. How many gears does the crawler contain now?
          answer: answer - extra
      larger: {legs: 12..40, per_leg: 11..25, body: 101..300}
  slow_tower_clock:
    topic: two-step
    variables: {behind: 6..20, loss: 2..6, days: 2..9}
    steps: {lost: loss * days}
    answer: behind + lost
    check: answer - behind == sum(loss for _ in range(days))
    story:
      facts:
        - Right now, the town hall clock is <behind> seconds behind the true time.
        - The town hall clock falls another <loss> seconds behind every day.
        - A clockmaker will visit the town hall in exactly <days> days.
      question: How many seconds behind will the town hall clock be when the clockmaker arrives?
      asides:
        - The church clock is <extra> seconds behind the true time.
        - The town hall bell hums for <extra> seconds after each strike.
        - The clockmaker's own watch gains <extra> seconds a month.
      indirect:
        behind: Right now, the station clock is <below> seconds behind the true time, and the town hall clock is <gap> seconds further behind than that.
        loss: The school clock loses <above> seconds a day, and the town hall clock loses <gap> fewer seconds a day than that.
      sequels:
        - text: On arriving, the clockmaker moves the town hall clock forward <extra> seconds. How many seconds behind is it after that?
          answer: answer - extra
        - text: When the clockmaker arrives, the library clock is <extra> times as far behind as the town hall clock. How many seconds behind is the library clock at that moment?
          answer: answer * extra
      larger: {behind: 101..240, loss: 11..35, days: 12..40}
  smudged_press_leaflets:
    topic: two-step
    variables: {rate: 4..9, minutes: 3..9, smudged: 2..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {printed: rate * minutes}
    answer: printed - smudged
    check: answer + smudged == sum(rate for _ in range(minutes))
    story:
      facts:
        - <who>'s hand press prints <rate> leaflets per minute.
        - Today, <who> runs the hand press for <minutes> minutes.
        - Of the leaflets <who> prints today, <smudged> come out smudged.
      question: How many of the leaflets <who> prints today are not smudged?
      asides:
        - <other>'s press smudges <extra> leaflets today.
        - Last week, <who> threw out <extra> faded leaflets.
        - A rack at the town hall holds <extra> old leaflets.
      indirect:
        rate: An electric press prints <above> leaflets per minute, which is <gap> more per minute than <who>'s hand press prints.
        minutes: Today, <other> sweeps for <above> minutes, and <who> runs the hand press for <gap> fewer minutes than that.
      sequels:
        - text: <who> is paid <extra> cents for each of today's unsmudged leaflets. How many cents is <who> paid?
          answer: answer * extra
        - text: <who> hands out <extra> of today's unsmudged leaflets. How many of today's unsmudged leaflets does <who> still have?
          answer: answer - extra
      larger: {rate: 25..90, minutes: 12..45, smudged: 31..180}
  vacuum_robot_charge:
    topic: two-step
    variables: {charge: 50..100, rooms: 2..7, drain: 3..9}
    constraints: [answer > 1]
    steps: {used: rooms * drain}
    answer: charge - used
    check: answer + sum(drain for _ in range(rooms)) == charge
    story:
      facts:
        - A cleaning robot named Dusty starts today with <charge> units of energy.
        - Dusty cleans <rooms> rooms today without recharging.
        - Cleaning a room uses <drain> units of Dusty's energy.
      question: How many units of energy does Dusty have after today's cleaning?
      asides:
        - A mowing robot next door has <extra> units of energy.
        - Last year, Dusty cleaned <extra> rooms in a hotel.
        - A flashlight in the closet stores <extra> units of energy.
      indirect:
        charge: A mowing robot has <below> units of energy, and a cleaning robot named Dusty starts today with <gap> more units than that.
        rooms: A janitor cleans <above> rooms today, and Dusty cleans <gap> fewer rooms than that without recharging.
      sequels:
        - text: After today's cleaning, Dusty gains <extra> units of energy at a dock. How many units does Dusty have now?
          answer: answer + extra
        - text: Each unit of energy lets Dusty roll <extra> meters. How many meters can Dusty roll on the energy left after today's cleaning?
          answer: answer * extra
      larger: {charge: 900..2400, rooms: 11..24, drain: 21..60}
  screen_wall_dark:
    topic: two-step
    variables: {rows: 3..8, per_row: 6..9, dark: 2..14}
    constraints: [answer > 1]
    steps: {screens: rows * per_row}
    answer: screens - dark
    check: answer + dark == sum(per_row for _ in range(rows))
    story:
      facts:
        - A television newsroom's video wall has <rows> rows of screens.
        - Each row of the newsroom's wall has <per_row> screens.
        - On the newsroom's wall, <dark> screens are off and all others on.
      question: How many screens on the newsroom's wall are on right now?
      asides:
        - A shop window across the street has <extra> screens on.
        - The station's storeroom holds <extra> boxed screens.
        - Last year, the sports studio replaced <extra> screens.
      indirect:
        per_row: A control booth has <below> screens, and each row of the newsroom's wall has <gap> more screens than that.
        rows: A stadium's video wall has <above> rows of screens, and a television newsroom's video wall has <gap> fewer rows.
      sequels:
        - text: A technician switches off <extra> more screens on the newsroom's wall. How many screens on that wall are on now?
          answer: answer - extra
        - text: Each screen that is on shows <extra> headlines. How many headlines does the newsroom's wall show right now?
          answer: answer * extra
      larger: {rows: 11..20, per_row: 14..40, dark: 21..120}
  maglev_speed_lead:
    topic: two-step
    variables: {bus_speed: 6..15, factor: 3..8, taxi: 10..40}
    constraints: [answer > 1]
    steps: {maglev: bus_speed * factor}
    answer: maglev - taxi
    check: answer + taxi == sum(bus_speed for _ in range(factor))
    story:
      facts:
        - In a future city, a hover bus travels <bus_speed> miles per hour.
        - The city's magnetic train is <factor> times as fast as the hover bus.
        - The city's air taxi travels <taxi> miles per hour.
      question: How many miles per hour faster is the magnetic train than the air taxi?
      asides:
        - The city's mail drone travels <extra> miles per hour.
        - A century earlier, the city's ferry traveled <extra> miles per hour.
        - A racing pod in another city travels <extra> miles per hour.
      indirect:
        bus_speed: In a future city, a cargo pod travels <above> miles per hour, and a hover bus is <gap> miles per hour slower.
        taxi: A jet scooter travels <below> miles per hour, and the city's air taxi is <gap> miles per hour faster.
      sequels:
        - text: An upgrade makes only the magnetic train <extra> miles per hour faster. How many miles per hour faster than the air taxi is it now?
          answer: answer + extra
        - text: The magnetic train and the air taxi each travel for <extra> hours. How many miles farther does the train go?
          answer: answer * extra
      larger: {bus_speed: 40..70, factor: 10..14, taxi: 120..350}
  classified_ad_lines:
    topic: two-step
    variables: {heading: 2..4, details: 6..12, price: 2..8}
    names: {who: person, other: person}
    steps: {lines: heading + details}
    answer: lines * price
    check: answer == sum(price for _ in range(heading)) + sum(price for _ in range(details))
    story:
      facts:
        - The heading of <who>'s newspaper ad takes <heading> lines.
        - The part of <who>'s ad below the heading takes <details> lines.
        - The Courier charges <price> dollars for every line of an ad.
      question: How many dollars does the Courier charge for <who>'s whole ad?
      asides:
        - <other>'s ad for a lost parrot has <extra> lines.
        - A rival newspaper charges <extra> dollars a line.
        - Last spring, <who> paid <extra> dollars for a different ad.
      indirect:
        details: <other>'s ad has <below> lines in all, and the part of <who>'s ad below its heading has <gap> more lines than that.
        price: The Tribune charges <above> dollars for every line of an ad, and the Courier charges <gap> dollars less per line.
      sequels:
        - text: <who> runs the ad in the Courier <extra> times, paying in full each time. How many dollars does <who> pay in all?
          answer: answer * extra
        - text: The Courier takes <extra> dollars off the bill for <who>'s ad. How many dollars does <who> pay?
          answer: answer - extra
      larger: {heading: 10..14, details: 25..80, price: 11..30}
  elevator_panel_wires:
    topic: two-step
    variables: {floor_buttons: 6..20, service: 2..5, wires: 2..5}
    steps: {buttons: floor_buttons + service}
    answer: buttons * wires
    check: answer == sum(wires for _ in range(floor_buttons)) + sum(wires for _ in range(service))
    story:
      facts:
        - A glass elevator's panel has <floor_buttons> round buttons.
        - The only other buttons on the glass elevator's panel are <service> square ones.
        - Each button on the glass elevator's panel needs its own <wires> wires.
      question: How many wires do the buttons on the glass elevator's panel need?
      asides:
        - The freight elevator's panel has <extra> buttons.
        - The lobby's intercom needs <extra> wires.
        - Last week, a mechanic replaced <extra> wires in an escalator.
      indirect:
        floor_buttons: A freight elevator's panel has <below> round buttons, and a glass elevator's panel has <gap> more round buttons than that.
        wires: A smoke alarm needs <above> wires, and each button on the glass elevator's panel needs its own set of <gap> fewer wires than that.
      sequels:
        - text: A mechanic has fitted <extra> of the wires for the glass elevator's buttons. How many are still to be fitted?
          answer: answer - extra
        - text: Each wire costs <extra> cents. How many cents do the wires for the glass elevator's buttons cost?
          answer: answer * extra
      larger: {floor_buttons: 45..110, service: 10..16, wires: 10..14}
  drones_flying_apart:
    topic: two-step
    variables: {east: 6..12, west: 2..9, seconds: 2..7}
    steps: {speed: east + west}
    answer: speed * seconds
    check: answer - east * seconds == west * seconds
    story:
      facts:
        - A red drone flies east from a flagpole at <east> meters per second.
        - A blue drone flies west from the flagpole at <west> meters per second.
        - The red and blue drones start together and fly for <seconds> seconds.
      question: How many meters apart are the red and blue drones at the end?
      asides:
        - A green drone in another park flies <extra> meters per second.
        - A footbridge in another park is <extra> meters long.
        - Yesterday, the red drone hovered for <extra> seconds.
      indirect:
        east: A crow flies <below> meters per second, and a red drone flies east from a flagpole <gap> meters per second faster than that.
        seconds: A whistle sounds for <above> seconds, and the red and blue drones start together and fly for <gap> fewer seconds than that.
      sequels:
        - text: Afterward, the blue drone hovers while the red drone flies <extra> meters farther east. How many meters apart are they now?
          answer: answer + extra
        - text: Afterward, the red drone hovers while the blue drone flies <extra> meters straight toward it. How many meters apart are they now?
          answer: answer - extra
      larger: {east: 14..30, west: 11..25, seconds: 21..80}
  vending_jammed_slots:
    topic: two-step
    variables: {slots: 8..20, jammed: 2..6, cans: 3..8}
    names: {who: person, other: person}
    constraints: [usable > 1]
    steps: {usable: slots - jammed}
    answer: usable * cans
    check: answer + jammed * cans == slots * cans
    story:
      facts:
        - The pool's drink machine has <slots> slots, all empty this morning.
        - Of the pool machine's slots, <jammed> are jammed and stay empty.
        - Today, <who> loads <cans> cans into each working slot of the pool machine.
      question: How many cans does <who> load into the pool machine today?
      asides:
        - The drink machine at the bus station has <extra> jammed slots.
        - Today, <other> loads <extra> cans into a machine at the gym.
        - A recycling bin by the pool holds <extra> crushed cans.
      indirect:
        slots: A snack machine has <below> slots, and the pool's drink machine has <gap> more slots than that, all empty this morning.
        cans: A cooler holds <above> cans, and today <who> loads <gap> fewer cans than that into each working slot of the pool machine.
      sequels:
        - text: After the loading, swimmers buy <extra> cans from the pool machine. How many cans remain in it?
          answer: answer - extra
        - text: Each can sells for <extra> dollars. How many dollars are the cans that <who> loads into the pool machine today worth?
          answer: answer * extra
      larger: {slots: 40..90, jammed: 11..25, cans: 12..24}
  cartoon_unwatched_minutes:
    topic: two-step
    variables: {episodes: 10..26, seen: 2..12, length: 3..7}
    names: {who: person, other: person}
    constraints: [unseen > 1]
    steps: {unseen: episodes - seen}
    answer: unseen * length
    check: answer + seen * length == episodes * length
    story:
      facts:
        - The television cartoon Moon Cats has <episodes> episodes.
        - <who> has already watched <seen> episodes of Moon Cats.
        - Each episode of Moon Cats lasts <length> minutes.
      question: How many minutes does <who> need to watch the remaining episodes of Moon Cats?
      asides:
        - <other> has watched <extra> episodes of a hospital drama.
        - An episode of the cartoon Sea Dogs lasts <extra> minutes.
        - Last winter, <who> watched <extra> episodes of a baking show.
      indirect:
        episodes: The television cartoon Sea Dogs has <below> episodes, and Moon Cats has <gap> more episodes than that.
        seen: <other> has watched <above> episodes of a quiz show, and <who> has already watched <gap> fewer episodes of Moon Cats than that.
      sequels:
        - text: <who> watches all the remaining Moon Cats episodes and takes a break of <extra> minutes partway. How many minutes does that take in all?
          answer: answer + extra
        - text: <who> spends <extra> minutes watching the remaining Moon Cats episodes. How many minutes of Moon Cats are still unwatched?
          answer: answer - extra
      larger: {episodes: 60..130, seen: 21..50, length: 22..45}
  patent_royalty_share:
    topic: two-step
    variables: {price: 9..20, maker: 3..10, sold: 2..9}
    names: {who: person, other: person}
    constraints: [royalty > 1]
    steps: {royalty: price - maker}
    answer: royalty * sold
    check: answer + maker * sold == price * sold
    story:
      facts:
        - <who> invented a self-stirring mug that sells for <price> dollars.
        - The factory keeps <maker> dollars per mug, and <who> gets the remaining money.
        - On launch day, <sold> of <who>'s mugs are sold.
      question: How many dollars does <who> get from the launch day sales?
      asides:
        - <other> earns <extra> dollars from a folding umbrella design.
        - An ordinary teacup sells for <extra> dollars.
        - Last year, <who> won <extra> dollars at an inventors' fair.
      indirect:
        price: A kettle sells for <below> dollars, and the self-stirring mug that <who> invented sells for <gap> dollars more.
        sold: On launch day, <above> toasters are sold, which is <gap> more than the number of <who>'s mugs sold.
      sequels:
        - text: <who> spends <extra> dollars of the launch day money on tools. How many dollars of that money does <who> keep?
          answer: answer - extra
        - text: On the second day, <who> gets <extra> dollars from mug sales. How many dollars does <who> get from both days together?
          answer: answer + extra
      larger: {price: 45..120, maker: 21..40, sold: 15..48}
  algae_farm_towers:
    topic: two-step
    variables: {towers: 2..5, levels: 3..7, tanks: 2..4}
    steps: {all_levels: towers * levels}
    answer: all_levels * tanks
    check: answer == sum(levels * tanks for _ in range(towers))
    story:
      facts:
        - The future city of Verda has <towers> farm towers.
        - Each farm tower in Verda has <levels> levels.
        - Each level of a Verda farm tower has <tanks> algae tanks.
      question: How many algae tanks are in Verda's farm towers?
      asides:
        - The neighboring city of Solis has <extra> farm towers.
        - A research ship far from Verda carries <extra> algae tanks.
        - Verda's parking tower has <extra> levels.
      indirect:
        towers: The future city of Solis has <above> farm towers, and the city of Verda has <gap> fewer.
        levels: An office block has <above> levels, which is <gap> more than each farm tower in Verda has.
      sequels:
        - text: In Verda's farm towers, <extra> algae tanks are empty and all others are full. How many are full?
          answer: answer - extra
        - text: Each algae tank feeds <extra> people. How many people do the tanks in Verda's farm towers feed?
          answer: answer * extra
      larger: {towers: 10..15, levels: 12..25, tanks: 10..13}
  jingle_airtime_seconds:
    topic: two-step
    variables: {length: 4..8, plays: 2..4, days: 2..4}
    steps: {daily: length * plays}
    answer: daily * days
    check: answer == sum(length for _ in range(plays * days))
    story:
      facts:
        - A bakery's radio jingle lasts <length> seconds.
        - The bakery's jingle airs <plays> times on each day of a campaign.
        - The bakery's campaign runs for <days> days.
      question: For how many seconds does the bakery's jingle air during the whole campaign?
      asides:
        - A car dealer's jingle lasts <extra> seconds.
        - A florist's campaign runs for <extra> days.
        - The station's traffic report airs <extra> times a day.
      indirect:
        length: A dentist's radio jingle lasts <above> seconds, and a bakery's radio jingle is <gap> seconds shorter.
        days: A shoe store's campaign runs for <above> days, which is <gap> days longer than the bakery's campaign runs.
      sequels:
        - text: The station charges <extra> dollars per second of airtime. How many dollars does the bakery's whole campaign cost?
          answer: answer * extra
        - text: The station gives the bakery a bonus of <extra> seconds of airtime on top of its campaign. How many seconds of airtime does the bakery get in all?
          answer: answer + extra
      larger: {length: 12..20, plays: 10..15, days: 10..16}
  circuit_board_copper:
    topic: two-step
    variables: {length: 3..8, width: 2..5, cost: 2..3}
    names: {who: person, other: person}
    constraints: [length > width]
    steps: {area: length * width}
    answer: area * cost
    check: answer == sum(cost * width for _ in range(length))
    story:
      facts:
        - <who>'s rectangular circuit board is <length> centimeters long.
        - <who>'s circuit board is <width> centimeters wide.
        - Copper coating costs <cost> cents per square centimeter.
      question: How many cents does it cost to coat one side of <who>'s board with copper?
      asides:
        - <other>'s circuit board is <extra> centimeters long.
        - Silver coating costs <extra> cents per square centimeter.
        - <who>'s soldering iron has a cord <extra> centimeters long.
      indirect:
        length: A ruler is <above> centimeters long, and <who>'s rectangular circuit board is <gap> centimeters shorter than the ruler.
        cost: Gold coating costs <above> cents per square centimeter, and copper coating costs <gap> cents less per square centimeter.
      sequels:
        - text: Drilling the board costs <extra> cents. How many cents does <who> pay for the drilling and for coating one side with copper?
          answer: answer + extra
        - text: <who> has one side of <extra> such boards coated with copper. How many cents does that cost in all?
          answer: answer * extra
      larger: {length: 15..24, width: 10..14, cost: 10..14}
  printed_chess_pawns:
    topic: two-step
    variables: {filament: 12..60, per_figure: 3..8, finished: 2..14}
    names: {who: person, other: person}
    constraints: [filament % per_figure == 0, printed > 1]
    steps: {printed: filament / per_figure}
    answer: printed + finished
    check: (answer - finished) * per_figure == filament
    story:
      facts:
        - Today, <who> uses <filament> grams of plastic to print chess pawns.
        - Each pawn that <who> prints takes <per_figure> grams of plastic.
        - Before today, <who> had already printed <finished> pawns.
      question: How many pawns has <who> printed in all by the end of today?
      asides:
        - <other> prints <extra> pawns on a different printer.
        - A printed whistle takes <extra> grams of plastic.
        - A toy shop's window shows <extra> wooden pawns.
      indirect:
        filament: Today, <other> uses <below> grams of plastic for a vase, and <who> uses <gap> more grams than that to print chess pawns.
        finished: Before today, <other> had printed <above> pawns, and <who> had printed <gap> fewer than that.
      sequels:
        - text: <who> spends <extra> minutes sanding each pawn, whether printed today or before. How many minutes does the sanding take?
          answer: answer * extra
        - text: Tomorrow, <who> will print another <extra> pawns. How many pawns will <who> have printed in all by the end of tomorrow?
          answer: answer + extra
      larger: {filament: 300..1000, per_figure: 12..40, finished: 21..90}
  skyscraper_ride_wait:
    topic: two-step
    variables: {height: 20..90, speed: 2..6, wait: 6..25}
    names: {who: person, other: person}
    constraints: [height % speed == 0, ride > 1]
    steps: {ride: height / speed}
    answer: ride + wait
    check: (answer - wait) * speed == height
    story:
      facts:
        - <who> waits <wait> seconds in the lobby for the express elevator.
        - The express elevator carries <who> up <height> meters to a roof deck.
        - The express elevator climbs <speed> meters each second.
      question: How many seconds do <who>'s wait and ride take together?
      asides:
        - <other> waits <extra> seconds for the service elevator.
        - A flagpole on the roof deck is <extra> meters tall.
        - Yesterday, <who> waited <extra> seconds for a bus.
      indirect:
        wait: <other> waits <below> seconds for a taxi, and <who> waits <gap> seconds longer than that in the lobby for the express elevator.
        height: A nearby tower is <above> meters tall, and the express elevator carries <who> up <gap> fewer meters than that to a roof deck.
      sequels:
        - text: After the ride, <who> walks for <extra> seconds to a telescope. How many seconds do the wait, ride and walk take together?
          answer: answer + extra
        - text: Taking the stairs would last <extra> times as long as <who>'s wait and ride together. How many seconds would the stairs take?
          answer: answer * extra
      larger: {height: 200..600, speed: 10..15, wait: 35..150}
  reporter_story_tips:
    topic: two-step
    variables: {tips: 12..48, reporters: 2..6, own: 2..12}
    names: {who: person}
    constraints: [tips % reporters == 0, share > 1]
    steps: {share: tips / reporters}
    answer: share + own
    check: (answer - own) * reporters == tips
    story:
      facts:
        - The city desk of a newspaper receives <tips> story tips today.
        - The city desk's tips are shared equally among <reporters> reporters, including <who>.
        - Apart from the desk's tips, <who> gets <own> tips from neighbors today.
      question: How many tips does <who> get today in all?
      asides:
        - A rival newspaper receives <extra> tips today.
        - Last month, <who> checked <extra> tips.
        - A radio station across town employs <extra> reporters.
      indirect:
        tips: A radio station receives <below> story tips today, and the city desk of a newspaper receives <gap> more than that.
        own: A rival reporter gets <above> tips today, and apart from the desk's tips, <who> gets <gap> fewer tips than that from neighbors.
      sequels:
        - text: Of the tips <who> gets today, <extra> are false and all others are true. How many are true?
          answer: answer - extra
        - text: <who> makes <extra> phone calls about each tip received today. How many calls is that?
          answer: answer * extra
      larger: {tips: 150..600, reporters: 11..25, own: 14..60}
  robot_bug_assembly:
    topic: two-step
    variables: {legs: 16..80, per_bug: 4..8, shipped: 2..9}
    constraints: [legs % per_bug == 0, built > 1, answer > 1]
    steps: {built: legs / per_bug}
    answer: built - shipped
    check: (answer + shipped) * per_bug == legs
    story:
      facts:
        - This week, a lab uses <legs> metal legs to build robot bugs.
        - Each robot bug has <per_bug> legs.
        - The lab ships out <shipped> of this week's robot bugs.
      question: How many of this week's robot bugs are not shipped out?
      asides:
        - A rival lab ships out <extra> robot bugs.
        - Last year, the lab scrapped <extra> bent legs.
        - A science museum displays <extra> antique robot bugs.
      indirect:
        legs: This week, a factory uses <above> metal legs for stools, and a lab uses <gap> fewer legs than that to build robot bugs.
        shipped: A toy company ships out <above> robots, and the lab ships out <gap> fewer than that of this week's robot bugs.
      sequels:
        - text: Each of this week's unshipped robot bugs gets <extra> sensors. How many sensors is that?
          answer: answer * extra
        - text: The lab takes apart <extra> of this week's unshipped robot bugs. How many of this week's unshipped bugs are still whole?
          answer: answer - extra
      larger: {legs: 400..1600, per_bug: 10..14, shipped: 21..60}
  watch_strap_comparison:
    topic: two-step
    variables: {total: 18..72, count: 2..8, rubber: 2..9}
    constraints: [total % count == 0, leather > 1, answer > 1]
    steps: {leather: total / count}
    answer: leather - rubber
    check: (answer + rubber) * count == total
    story:
      facts:
        - A watchmaker buys <count> identical leather straps.
        - The leather straps cost the watchmaker <total> dollars in all.
        - A rubber strap costs <rubber> dollars.
      question: How many dollars more does a leather strap cost than a rubber strap?
      asides:
        - A steel strap costs <extra> dollars.
        - Last year, the watchmaker sold <extra> cloth straps.
        - A jeweler next door spends <extra> dollars on polish.
      indirect:
        total: A lamp costs <below> dollars, and the watchmaker's leather straps cost <gap> dollars more than that in all.
        rubber: A steel strap costs <above> dollars, which is <gap> dollars more than a rubber strap costs.
      sequels:
        - text: A customer buys <extra> rubber straps instead of as many leather straps, at these prices. How many dollars does the customer save?
          answer: answer * extra
        - text: The price of a leather strap rises by <extra> dollars. How many dollars more than a rubber strap does it cost now?
          answer: answer + extra
      larger: {total: 300..1200, count: 11..25, rubber: 12..30}
  teleporter_spare_booths:
    topic: two-step
    variables: {booths: 6..20, travelers: 8..48, capacity: 2..6}
    constraints: [travelers % capacity == 0, taken > 1, answer > 1]
    steps: {taken: travelers / capacity}
    answer: booths - taken
    check: (booths - answer) * capacity == travelers
    story:
      facts:
        - Central Teleport Station has <booths> booths.
        - At noon, the only people at Central Station are <travelers> travelers, all in booths.
        - Every occupied booth at Central Station holds exactly <capacity> travelers.
      question: How many booths at Central Station are empty at noon?
      asides:
        - Harbor Teleport Station has <extra> empty booths.
        - Last night, <extra> travelers teleported from the moon to Mars.
        - A factory is building <extra> booths for another city.
      indirect:
        booths: Harbor Teleport Station has <below> booths, and Central Teleport Station has <gap> more than that.
        travelers: At noon, a skyport has <above> travelers, and Central Station has <gap> fewer travelers than that, all in booths.
      sequels:
        - text: A robot spends <extra> minutes cleaning each Central Station booth that is empty at noon. How many minutes does that take?
          answer: answer * extra
        - text: Just after noon, a tour group takes <extra> of Central Station's empty booths. How many booths there are still empty?
          answer: answer - extra
      larger: {booths: 60..150, travelers: 240..900, capacity: 11..20}
  keyboard_salvaged_switches:
    topic: two-step
    variables: {salvaged: 8..30, bought: 6..30, per_pad: 3..9}
    names: {who: person, other: person}
    constraints: [switches % per_pad == 0, answer > 1]
    steps: {switches: salvaged + bought}
    answer: switches / per_pad
    check: answer * per_pad - bought == salvaged
    story:
      facts:
        - <who> salvages <salvaged> switches from old keyboards.
        - <who> buys <bought> new switches online.
        - <who> uses all the salvaged and bought switches, putting <per_pad> in each keypad.
      question: How many keypads does <who> build?
      asides:
        - <other> salvages <extra> switches for a different project.
        - An arcade cabinet down the street has <extra> switches.
        - The online store has <extra> switches left in stock.
      indirect:
        salvaged: <other> salvages <below> switches from old radios, and <who> salvages <gap> more than that from old keyboards.
        bought: A school buys <above> switches, and <who> buys <gap> fewer new switches than that online.
      sequels:
        - text: <who> sells each keypad for <extra> dollars. How many dollars does <who> get?
          answer: answer * extra
        - text: <who> gives away <extra> of the keypads. How many keypads does <who> keep?
          answer: answer - extra
      larger: {salvaged: 101..400, bought: 101..300, per_pad: 12..24}
  telethon_celebrity_calls:
    topic: two-step
    variables: {local: 8..35, distant: 6..30, celebrities: 2..8}
    constraints: [calls % celebrities == 0, answer > 1]
    steps: {calls: local + distant}
    answer: calls / celebrities
    check: answer * celebrities - distant == local
    story:
      facts:
        - Tonight's television fundraiser gets <local> calls from inside the city.
        - Tonight's fundraiser gets <distant> calls from outside the city.
        - All of tonight's fundraiser calls are split equally among <celebrities> celebrities.
      question: How many calls does each celebrity take tonight?
      asides:
        - Last year's fundraiser got <extra> calls from abroad.
        - A pizza shop gets <extra> calls tonight.
        - A talk show next week will feature <extra> celebrities.
      indirect:
        local: A taxi firm gets <above> calls tonight, and tonight's television fundraiser gets <gap> fewer calls than that from inside the city.
        distant: A hotel gets <below> calls tonight, and tonight's fundraiser gets <gap> more calls than that from outside the city.
      sequels:
        - text: Each fundraiser call lasts <extra> minutes. How many minutes does each celebrity spend on tonight's calls?
          answer: answer * extra
        - text: Tomorrow, each celebrity takes <extra> calls. How many calls does each celebrity take over both days?
          answer: answer + extra
      larger: {local: 210..900, distant: 120..600, celebrities: 12..30}
  noodle_machine_takings:
    topic: two-step
    variables: {cash: 8..30, cards: 6..30, price: 2..5}
    constraints: [takings % price == 0, answer > 1]
    steps: {takings: cash + cards}
    answer: takings / price
    check: answer * price - cards == cash
    story:
      facts:
        - Today, a noodle vending machine takes in <cash> dollars in cash.
        - Today, the noodle machine takes in <cards> dollars by card.
        - The noodle machine sells only bowls of noodles, at <price> dollars each.
      question: How many bowls does the noodle machine sell today?
      asides:
        - A flower vending machine takes in <extra> dollars today.
        - A diner nearby sells <extra> bowls of noodles today.
        - Last month, a new lock for the noodle machine cost <extra> dollars.
      indirect:
        cash: Today, a photo booth takes in <below> dollars, and a noodle vending machine takes in <gap> dollars more than that in cash.
        cards: Today, a parking meter takes in <above> dollars, which is <gap> dollars more than the noodle machine takes in by card.
      sequels:
        - text: Each bowl comes with <extra> napkins. How many napkins come with the bowls the noodle machine sells today?
          answer: answer * extra
        - text: Yesterday, the noodle machine sold <extra> bowls. How many bowls has it sold over both days?
          answer: answer + extra
      larger: {cash: 300..900, cards: 400..1500, price: 10..14}
  lead_type_cases:
    topic: two-step
    variables: {cast: 20..70, flawed: 2..12, cases: 2..8}
    constraints: [sound > 1, sound % cases == 0, answer > 1]
    steps: {sound: cast - flawed}
    answer: sound / cases
    check: answer * cases + flawed == cast
    story:
      facts:
        - A printer casts <cast> new metal letters.
        - The printer melts down <flawed> of the new letters because of flaws.
        - The printer sorts the good new letters equally into <cases> empty cases.
      question: How many new letters go into each case?
      asides:
        - A printing museum displays <extra> wooden letters.
        - Years ago, the printer lost <extra> brass letters.
        - A sign maker next door casts <extra> letters.
      indirect:
        cast: A sign maker casts <below> letters, and a printer casts <gap> more new metal letters than that.
        flawed: A foundry melts down <above> letters, and the printer melts down <gap> fewer than that of the new letters because of flaws.
      sequels:
        - text: The printer adds <extra> old letters to each of the cases. How many letters are in each case now?
          answer: answer + extra
        - text: Each new letter weighs <extra> grams. How many grams do the new letters in one case weigh?
          answer: answer * extra
      larger: {cast: 600..2400, flawed: 31..160, cases: 11..24}
  survey_drone_descent:
    topic: two-step
    variables: {start: 30..90, target: 6..25, rate: 2..8}
    constraints: [drop > 1, drop % rate == 0, answer > 1]
    steps: {drop: start - target}
    answer: drop / rate
    check: target + answer * rate == start
    story:
      facts:
        - A survey drone is hovering <start> feet above the ground.
        - The survey drone must come down to <target> feet above the ground.
        - The survey drone descends <rate> feet each second.
      question: How many seconds does the survey drone's descent take?
      asides:
        - A toy drone hovers <extra> feet above the ground.
        - A hawk nearby dives <extra> feet.
        - Yesterday, the survey drone filmed a bridge for <extra> seconds.
      indirect:
        start: A water tower is <below> feet tall, and a survey drone is hovering <gap> feet higher than its top.
        target: The survey drone must come down to a height <gap> feet lower than the top of a tree that is <above> feet tall.
      sequels:
        - text: After descending, the survey drone films for <extra> seconds. How many seconds do the descent and the filming take together?
          answer: answer + extra
        - text: The survey drone takes <extra> photos during each second of its descent. How many photos does it take on the way down?
          answer: answer * extra
      larger: {start: 400..1200, target: 50..200, rate: 11..25}
  stereo_speaker_price:
    topic: two-step
    variables: {bill: 30..90, receiver: 10..35, speakers: 2..6}
    names: {who: person, other: person}
    constraints: [speaker_cost > 1, speaker_cost % speakers == 0, answer > 1]
    steps: {speaker_cost: bill - receiver}
    answer: speaker_cost / speakers
    check: answer * speakers + receiver == bill
    story:
      facts:
        - <who> pays <bill> dollars in all for a receiver and some speakers.
        - The receiver that <who> buys costs <receiver> dollars.
        - <who> buys <speakers> speakers, all at the same price.
      question: How many dollars does each of <who>'s speakers cost?
      asides:
        - <other> pays <extra> dollars for headphones.
        - The electronics store has <extra> speakers in its window.
        - Last year, <who> sold an old radio for <extra> dollars.
      indirect:
        bill: <other> spends <above> dollars, and <who> pays <gap> dollars less than that in all for a receiver and some speakers.
        receiver: A turntable in the window costs <below> dollars, and the receiver that <who> buys costs <gap> dollars more than that.
      sequels:
        - text: A theater buys <extra> speakers at the price <who> paid. How many dollars does the theater pay?
          answer: answer * extra
        - text: Next month, the price of that speaker will rise by <extra> dollars. How many dollars will one speaker cost then?
          answer: answer + extra
      larger: {bill: 900..2500, receiver: 210..600, speakers: 10..16}
  newspaper_bundle_repack:
    topic: two-step
    variables: {bundles: 2..8, size: 6..15, sellers: 2..9}
    constraints: [bundles != sellers, papers % sellers == 0, answer > 1]
    steps: {papers: bundles * size}
    answer: papers / sellers
    check: answer * sellers == sum(size for _ in range(bundles))
    story:
      facts:
        - A van drops <bundles> bundles of the evening paper at Market Square.
        - Each bundle dropped at Market Square has <size> copies.
        - At Market Square, <sellers> street sellers share all the dropped copies equally.
      question: How many copies does each Market Square seller get?
      asides:
        - Another van drops <extra> bundles at the harbor.
        - The newspaper's archive keeps <extra> copies of yesterday's edition.
        - A hotel across town orders <extra> copies of the morning paper.
      indirect:
        size: A library takes <below> copies, and each bundle dropped at Market Square has <gap> more copies than that.
        bundles: A van drops <above> bundles of the evening paper at the harbor, and <gap> fewer bundles than that at Market Square.
      sequels:
        - text: One Market Square seller sells <extra> copies. How many copies does that seller have left?
          answer: answer - extra
        - text: Each copy sells for <extra> dollars. How many dollars does a Market Square seller get for selling a full share?
          answer: answer * extra
      larger: {bundles: 12..40, size: 25..80, sellers: 11..30}
  hourglass_timer_turns:
    topic: two-step
    variables: {turns: 2..9, sand: 4..12, short: 2..6}
    constraints: [sand > short, duration % short == 0, answer > 1]
    steps: {duration: turns * sand}
    answer: duration / short
    check: answer * short == sum(sand for _ in range(turns))
    story:
      facts:
        - An experiment lasts exactly as long as <turns> runs of a large hourglass.
        - The large hourglass takes <sand> minutes to run out.
        - Throughout the experiment, a small hourglass that lasts <short> minutes runs without pauses.
      question: How many times does the small hourglass run out during the experiment?
      asides:
        - A kitchen timer in another room is set for <extra> minutes.
        - Last week, the large hourglass was turned <extra> times.
        - Cleaning up after the experiment takes <extra> minutes.
      indirect:
        sand: A candle burns for <above> minutes, and the large hourglass takes <gap> fewer minutes than that to run out.
        turns: A lecture lasts <above> runs of a large hourglass, and an experiment lasts exactly <gap> fewer runs than that.
      sequels:
        - text: An inventor takes <extra> readings each time the small hourglass runs out. How many readings are taken during the experiment?
          answer: answer * extra
        - text: After the experiment, the small hourglass runs out <extra> more times. How many times does it run out during and after the experiment together?
          answer: answer + extra
      larger: {turns: 11..30, sand: 20..60, short: 10..18}
  welding_robot_pace:
    topic: two-step
    variables: {frames: 8..40, hours: 2..6, shift: 3..9}
    constraints: [hours != shift, frames % hours == 0, rate > 1]
    steps: {rate: frames / hours}
    answer: rate * shift
    check: answer * hours == frames * shift
    story:
      facts:
        - On Monday, a welding robot makes <frames> bicycle frames at a steady pace.
        - The welding robot's Monday job takes <hours> hours.
        - For a rush order, the welding robot works <shift> hours at Monday's pace.
      question: How many frames does the welding robot make for the rush order?
      asides:
        - A human welder makes <extra> frames in a week.
        - A painting robot works <extra> hours on Monday.
        - The factory's showroom displays <extra> old frames.
      indirect:
        frames: On Monday, a workshop makes <below> bicycle frames by hand, and a welding robot makes <gap> more than that at a steady pace.
        shift: A painting robot works <above> hours, and for a rush order the welding robot works <gap> fewer hours than that at Monday's pace.
      sequels:
        - text: Of the welding robot's rush order frames, <extra> fail inspection. How many pass?
          answer: answer - extra
        - text: Each frame has <extra> welds. How many welds are in the welding robot's rush order frames?
          answer: answer * extra
      larger: {frames: 120..600, hours: 10..16, shift: 18..48}
  skywalk_section_holograms:
    topic: two-step
    variables: {length: 12..60, span: 3..8, holograms: 2..7}
    constraints: [length % span == 0, sections > 1]
    steps: {sections: length / span}
    answer: sections * holograms
    check: answer * span == length * holograms
    story:
      facts:
        - A glass skywalk between future towers is <length> meters long.
        - The glass skywalk is made of sections that are each <span> meters long.
        - Each section of the glass skywalk carries <holograms> holograms.
      question: How many holograms does the glass skywalk carry?
      asides:
        - A steel footbridge downtown is <extra> meters long.
        - The plaza far below has <extra> holograms of its own.
        - Last year, the city museum showed <extra> holograms.
      indirect:
        length: A steel footbridge is <below> meters long, and a glass skywalk between future towers is <gap> meters longer.
        holograms: A shopping arcade has <above> holograms, and each section of the glass skywalk carries <gap> fewer than that.
      sequels:
        - text: At midnight, <extra> of the glass skywalk's holograms switch off while all others stay on. How many stay on?
          answer: answer - extra
        - text: Each hologram needs <extra> lasers. How many lasers do the glass skywalk's holograms need?
          answer: answer * extra
      larger: {length: 400..2000, span: 20..50, holograms: 11..30}
  microchip_tray_cartons:
    topic: two-step
    variables: {chips: 24..120, per_tray: 2..8, per_carton: 2..5}
    constraints: [chips % per_tray == 0, trays > 1, trays % per_carton == 0, answer > 1]
    steps: {trays: chips / per_tray}
    answer: trays / per_carton
    check: answer * per_carton * per_tray == chips
    story:
      facts:
        - A factory has <chips> microchips to pack for a camera maker.
        - Each tray for the camera maker is filled with <per_tray> microchips.
        - Each carton for the camera maker is filled with <per_carton> trays.
      question: How many cartons does the camera maker's order fill?
      asides:
        - A phone maker orders <extra> microchips from another factory.
        - Last week, the factory sent <extra> cartons to a car maker.
        - The factory's test lab keeps <extra> sample microchips of an older design.
      indirect:
        chips: A toy maker needs <above> microchips, and a factory has <gap> fewer than that to pack for a camera maker.
        per_tray: A laptop contains <above> microchips, and each tray for the camera maker is filled with <gap> fewer microchips than that.
      sequels:
        - text: Shipping costs <extra> dollars per carton. How many dollars does shipping the camera maker's microchips cost?
          answer: answer * extra
        - text: The camera maker orders <extra> cartons of lenses as well. How many cartons of microchips and lenses is that in all?
          answer: answer + extra
      larger: {chips: 1200..4800, per_tray: 10..24, per_carton: 10..16}
  radio_playlist_changes:
    topic: three-step
    variables: {start: 15..40, rock: 6..15, jazz: 2..12, cut: 3..14}
    constraints: [answer > 1]
    steps: {with_rock: start + rock, with_jazz: with_rock + jazz}
    answer: with_jazz - cut
    check: answer + cut - jazz - rock == start
    story:
      facts:
        - On Monday, a radio station's breakfast playlist has <start> songs.
        - On Tuesday, a producer adds <rock> rock songs to the breakfast playlist.
        - On Wednesday, the producer adds <jazz> jazz songs to the breakfast playlist.
        - On Thursday, the producer removes <cut> songs from the breakfast playlist.
      question: How many songs are on the breakfast playlist after Thursday's change?
      asides:
        - The station's midnight playlist has <extra> songs.
        - A rival station drops <extra> songs that week.
        - Last year, the producer wrote <extra> songs.
      indirect:
        rock: On Tuesday, a producer adds <below> songs to the evening playlist, and <gap> more songs than that to the breakfast playlist.
        cut: On Thursday, the producer removes <above> songs from the evening playlist, and <gap> fewer than that from the breakfast playlist.
      sequels:
        - text: Each song lasts <extra> minutes. How many minutes long is the breakfast playlist after Thursday's change?
          answer: answer * extra
        - text: On Friday, the producer adds <extra> songs to the breakfast playlist. How many songs does it have now?
          answer: answer + extra
      larger: {start: 200..600, rock: 41..150, jazz: 21..90, cut: 51..180}
  service_elevator_laundry:
    topic: three-step
    variables: {start: 25..60, first_off: 6..15, put_on: 4..20, second_off: 3..15}
    constraints: [lighter > 1, answer > 1]
    steps: {lighter: start - first_off, heavier: lighter + put_on}
    answer: heavier - second_off
    check: answer + second_off + first_off == start + put_on
    story:
      facts:
        - A hotel's service elevator leaves the basement with <start> pounds of laundry.
        - At its first stop, <first_off> pounds of laundry are taken off the service elevator.
        - At its second stop, <put_on> pounds of laundry are put on the service elevator.
        - At its third stop, <second_off> pounds of laundry are taken off the service elevator.
      question: How many pounds of laundry are on the service elevator after its third stop?
      asides:
        - A van outside carries <extra> pounds of laundry.
        - Yesterday, a guest sent <extra> pounds of laundry to be washed.
        - A cart that stays in the basement holds <extra> pounds of laundry.
      indirect:
        start: A van carries <below> pounds of laundry, and a hotel's service elevator leaves the basement with <gap> pounds more than that.
        put_on: A washer holds <above> pounds of laundry, and at its second stop the service elevator takes on <gap> pounds less than that.
      sequels:
        - text: At its fourth stop, <extra> pounds of laundry are put on the service elevator. How many pounds of laundry does it carry now?
          answer: answer + extra
        - text: At its fourth stop, <extra> pounds of laundry are taken off the service elevator. How many pounds of laundry does it carry now?
          answer: answer - extra
      larger: {start: 500..1200, first_off: 101..300, put_on: 110..400, second_off: 101..250}
  inventor_prize_spending:
    topic: three-step
    variables: {prize: 50..99, wire: 6..20, rubber: 3..15, fee: 8..25}
    names: {who: person, other: person}
    constraints: [after_wire > 1, after_rubber > 1, answer > 1]
    steps: {after_wire: prize - wire, after_rubber: after_wire - rubber}
    answer: after_rubber - fee
    check: answer + fee + rubber + wire == prize
    story:
      facts:
        - <who> wins <prize> dollars for inventing a snow-melting doormat.
        - <who> spends <wire> dollars of the prize on heating wire.
        - <who> spends <rubber> dollars of the prize on rubber.
        - <who> pays a patent fee of <fee> dollars out of the prize.
      question: How many dollars of the prize does <who> have left?
      asides:
        - <other> wins <extra> dollars for a talking toaster.
        - Long before the contest, <who> spent <extra> dollars on glue.
        - An ordinary doormat costs <extra> dollars.
      indirect:
        prize: <other> wins <below> dollars for a talking toaster, and <who> wins <gap> dollars more for inventing a snow-melting doormat.
        fee: <other> pays a fee of <above> dollars, and out of the prize <who> pays a patent fee that is <gap> dollars lower.
      sequels:
        - text: <who> spends another <extra> dollars of the prize on a poster. How many dollars of the prize are left now?
          answer: answer - extra
        - text: <who> splits what is left of the prize equally among <extra> helpers. How many dollars does each helper get?
          answer: answer / extra
      larger: {prize: 1200..3000, wire: 120..400, rubber: 45..190, fee: 210..500}
  robotics_club_order:
    topic: three-step
    variables: {grippers: 2..6, gripper_price: 6..12, sensors: 2..8, sensor_price: 2..7}
    steps: {gripper_cost: grippers * gripper_price, sensor_cost: sensors * sensor_price}
    answer: gripper_cost + sensor_cost
    check: answer - sum(sensor_price for _ in range(sensors)) == sum(gripper_price for _ in range(grippers))
    story:
      facts:
        - A robotics club orders <grippers> grippers today.
        - Each gripper costs <gripper_price> dollars.
        - The robotics club orders <sensors> light sensors today.
        - Each light sensor costs <sensor_price> dollars.
      question: How many dollars do the club's grippers and light sensors cost in all?
      asides:
        - A university lab orders <extra> grippers.
        - A sound sensor costs <extra> dollars.
        - Last year, the robotics club spent <extra> dollars on pizza.
      indirect:
        gripper_price: A wheel costs <below> dollars, and each gripper costs <gap> dollars more than a wheel.
        sensors: A university lab orders <above> light sensors, which is <gap> more than the robotics club orders today.
      sequels:
        - text: Delivery adds <extra> dollars to today's order. How many dollars does the club pay in all?
          answer: answer + extra
        - text: The cost of today's order is shared equally by <extra> club members. How many dollars does each pay?
          answer: answer / extra
      larger: {grippers: 11..24, gripper_price: 45..120, sensors: 12..30, sensor_price: 15..60}
  rival_presses_output:
    topic: three-step
    variables: {fast: 6..12, fast_hours: 3..8, slow: 2..6, slow_hours: 2..7}
    constraints: [answer > 1]
    steps: {new_books: fast * fast_hours, old_books: slow * slow_hours}
    answer: new_books - old_books
    check: answer + sum(slow for _ in range(slow_hours)) == sum(fast for _ in range(fast_hours))
    story:
      facts:
        - A new press prints <fast> atlases per hour.
        - Today, the new press runs for <fast_hours> hours.
        - An old press prints <slow> atlases per hour.
        - Today, the old press runs for <slow_hours> hours.
      question: How many more atlases does the new press print today than the old press?
      asides:
        - A press in another town prints <extra> atlases per hour.
        - Last month, the old press was out of order for <extra> hours.
        - A bookshop has <extra> atlases in stock.
      indirect:
        fast: A binder sews <below> atlases per hour, and a new press prints <gap> more atlases per hour than that.
        slow_hours: Today, a folding machine runs for <above> hours, and the old press runs for <gap> fewer hours than that.
      sequels:
        - text: Each atlas has <extra> fold-out maps. How many more fold-out maps does the new press print today than the old press?
          answer: answer * extra
        - text: Tomorrow, the new press prints <extra> atlases while the old press stays idle. Over both days, how many more atlases does the new press print than the old press?
          answer: answer + extra
      larger: {fast: 90..200, fast_hours: 12..24, slow: 30..80, slow_hours: 10..20}
  studio_audience_leavers:
    topic: three-step
    variables: {rows: 3..8, seats: 6..9, standing: 2..12, leaving: 3..15}
    constraints: [answer > 1]
    steps: {seated: rows * seats, audience: seated + standing}
    answer: audience - leaving
    check: answer + leaving - standing == sum(seats for _ in range(rows))
    story:
      facts:
        - As a talk show starts, fans fill <rows> rows in the television studio.
        - Each row in the talk show's studio seats <seats> fans.
        - As the talk show starts, another <standing> fans stand behind the studio's rows.
        - During the break, <leaving> fans leave the talk show's studio for good.
      question: How many fans are in the talk show's studio after the break?
      asides:
        - A game show next door has <extra> fans in its audience.
        - Last week, <extra> fans wrote to the host.
        - At a cafe across town, <extra> fans watch on television.
      indirect:
        seats: A shuttle seats <below> fans, and each row in the talk show's studio seats <gap> more fans than that.
        leaving: During the break, <above> fans leave a concert nearby, and <gap> fewer than that leave the talk show's studio for good.
      sequels:
        - text: Each fan in the talk show's studio after the break gets <extra> free tickets. How many tickets are given out?
          answer: answer * extra
        - text: After the break, another <extra> fans leave the talk show's studio. How many fans remain there?
          answer: answer - extra
      larger: {rows: 12..25, seats: 15..40, standing: 21..80, leaving: 31..120}
  alarm_clock_crates:
    topic: three-step
    variables: {crates: 3..8, each: 6..9, faulty: 2..9, in_stock: 2..12}
    constraints: [good > 1]
    steps: {delivered: crates * each, good: delivered - faulty}
    answer: good + in_stock
    check: answer - in_stock + faulty == sum(each for _ in range(crates))
    story:
      facts:
        - On Tuesday, a shop called Tick Tock receives <crates> crates of alarm clocks.
        - Each crate sent to Tick Tock holds <each> alarm clocks.
        - On Wednesday, Tick Tock sends back <faulty> of the delivered alarm clocks.
        - Before Tuesday's delivery, Tick Tock already had <in_stock> alarm clocks.
      question: How many alarm clocks does Tick Tock have after Wednesday's return?
      asides:
        - A department store has <extra> alarm clocks.
        - Last year, Tick Tock gave <extra> alarm clocks to a school.
        - The clock factory sends <extra> crates overseas.
      indirect:
        each: A hotel owns <below> alarm clocks, and each crate sent to Tick Tock holds <gap> more alarm clocks than that.
        in_stock: Before Tuesday's delivery, a rival shop had <above> alarm clocks, and Tick Tock had <gap> fewer than that.
      sequels:
        - text: On Thursday, Tick Tock sells <extra> alarm clocks. How many alarm clocks does it have after that?
          answer: answer - extra
        - text: Each alarm clock is worth <extra> dollars. How many dollars are Tick Tock's alarm clocks worth after Wednesday's return?
          answer: answer * extra
      larger: {crates: 12..30, each: 16..48, faulty: 21..90, in_stock: 25..140}
  podcast_sponsor_income:
    topic: three-step
    variables: {mattress: 2..5, coffee: 2..4, pay: 6..12, editor_fee: 4..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {ads: mattress + coffee, income: ads * pay}
    answer: income - editor_fee
    check: answer + editor_fee == mattress * pay + coffee * pay
    story:
      facts:
        - In March, <who> reads <mattress> mattress ads on a podcast.
        - In March, <who> reads <coffee> coffee ads on the podcast.
        - <who> is paid <pay> dollars for each ad read.
        - Out of March's ad money, <who> pays a sound editor <editor_fee> dollars.
      question: How many dollars of March's ad money does <who> keep?
      asides:
        - In March, <other> reads <extra> ads on a different podcast.
        - Last November, <who> read <extra> ads.
        - A microphone stand costs <extra> dollars in a catalog.
      indirect:
        pay: <other> is paid <below> dollars per ad, and <who> is paid <gap> dollars more than that for each ad read.
        editor_fee: <other> pays a designer <above> dollars, and out of March's ad money <who> pays a sound editor <gap> dollars less than that.
      sequels:
        - text: In April, <who> keeps <extra> dollars of ad money. How many dollars of ad money does <who> keep from March and April together?
          answer: answer + extra
        - text: <who> puts the ad money kept from March equally into <extra> envelopes. How many dollars go into each envelope?
          answer: answer / extra
      larger: {mattress: 11..20, coffee: 10..18, pay: 40..110, editor_fee: 120..400}
  floating_district_homes:
    topic: three-step
    variables: {pods: 8..16, vacant: 2..6, residents: 2..6, crew: 6..20}
    constraints: [occupied > 1]
    steps: {occupied: pods - vacant, pod_people: occupied * residents}
    answer: pod_people + crew
    check: answer - crew + vacant * residents == pods * residents
    story:
      facts:
        - The floating city of Nimbus has <pods> housing pods.
        - Of the pods in Nimbus, <vacant> are vacant.
        - Each occupied pod in Nimbus is home to <residents> people.
        - The only other residents of Nimbus are <crew> people living in its control tower.
      question: How many people live in Nimbus?
      asides:
        - The undersea city of Coral has <extra> vacant pods.
        - A village on the ground below Nimbus has <extra> residents.
        - Next century, Nimbus plans to build <extra> new pods.
      indirect:
        pods: The undersea city of Coral has <below> housing pods, and the floating city of Nimbus has <gap> more than that.
        crew: An airship has <above> people aboard, and the only residents of Nimbus outside the pods are in its control tower, which houses <gap> fewer people than that.
      sequels:
        - text: Each person living in Nimbus gets <extra> liters of water a day. How many liters is that per day in all?
          answer: answer * extra
        - text: Later, <extra> people move away from Nimbus. How many people live there after that?
          answer: answer - extra
      larger: {pods: 80..200, vacant: 11..40, residents: 10..18, crew: 101..300}
  cable_machine_change:
    topic: three-step
    variables: {cables: 2..5, price: 2..4, plug: 2..6, paid: 15..30}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {cable_cost: cables * price, cost: cable_cost + plug}
    answer: paid - cost
    check: answer + plug + sum(price for _ in range(cables)) == paid
    story:
      facts:
        - <who> buys <cables> charging cables from an airport vending machine.
        - Each cable in the machine costs <price> dollars.
        - <who> buys a plug for <plug> dollars from the same machine as the cables.
        - <who> puts <paid> dollars into the machine for the whole purchase.
      question: How many dollars of change does <who> get?
      asides:
        - <other> puts <extra> dollars into a coffee machine.
        - A shop by the gate charges <extra> dollars for a cable.
        - At home, <who> has <extra> old cables in a drawer.
      indirect:
        paid: <other> spends <below> dollars at a cafe, and <who> puts <gap> dollars more than that into the machine for the whole purchase.
        plug: A shop sells plugs for <above> dollars, but at the cable machine <who> buys a plug that costs <gap> dollars less.
      sequels:
        - text: <who> spends <extra> dollars of the change on a magazine. How many dollars of the change are left?
          answer: answer - extra
        - text: <who> puts the change into a wallet that already holds <extra> dollars. How many dollars are in the wallet now?
          answer: answer + extra
      larger: {cables: 11..20, price: 10..14, plug: 11..25, paid: 200..400}
  crossword_clue_setters:
    topic: three-step
    variables: {across: 10..30, down: 10..30, setters: 2..6, done: 2..6}
    names: {who: person, other: person}
    constraints: [clues % setters == 0, share > 1, answer > 1]
    steps: {clues: across + down, share: clues / setters}
    answer: share - done
    check: (answer + done) * setters == across + down
    story:
      facts:
        - A newspaper's holiday crossword needs <across> across clues.
        - The holiday crossword needs <down> down clues.
        - The holiday crossword's clues are split equally among <setters> writers, including <who>.
        - So far, <who> has written <done> clues for the holiday crossword.
      question: How many holiday crossword clues must <who> still write?
      asides:
        - A magazine's crossword has <extra> across clues.
        - Last year, <who> wrote <extra> clues for a treasure hunt.
        - The newspaper's sports desk has <extra> writers.
      indirect:
        across: A magazine puzzle has <below> clues, and a newspaper's holiday crossword needs <gap> more across clues than that.
        done: <other> has written <above> clues for a quiz, and so far <who> has written <gap> fewer than that for the holiday crossword.
      sequels:
        - text: <who> needs <extra> minutes per clue. How many minutes does <who> need for the holiday crossword clues still to be written?
          answer: answer * extra
        - text: The editor assigns <extra> bonus clues to <who> as well. How many clues must <who> still write now?
          answer: answer + extra
      larger: {across: 150..400, down: 150..400, setters: 10..16, done: 11..25}
  pollinator_drone_rows:
    topic: three-step
    variables: {drones: 8..20, grounded: 2..6, trees: 12..60, minutes: 2..4}
    constraints: [flying > 1, trees % flying == 0, each > 1]
    steps: {flying: drones - grounded, each: trees / flying}
    answer: each * minutes
    check: answer * (drones - grounded) == trees * minutes
    story:
      facts:
        - An almond farm owns <drones> pollinating drones.
        - Today, <grounded> of the almond farm's drones are broken and all others work.
        - The working drones split the almond farm's <trees> trees equally.
        - A drone spends <minutes> minutes on each almond tree.
      question: How many minutes does each working drone spend on almond trees today?
      asides:
        - A cherry farm nearby owns <extra> drones.
        - A park down the road has <extra> trees.
        - The farmer spends <extra> minutes reading the forecast.
      indirect:
        drones: A cherry farm owns <below> pollinating drones, and an almond farm owns <gap> more than that.
        minutes: A gardener spends <above> minutes on a rose bush, and a drone spends <gap> fewer minutes than that on each almond tree.
      sequels:
        - text: Each working drone needs <extra> more minutes to fly home. How many minutes does each spend on the trees and the flight home together?
          answer: answer + extra
        - text: A drone uses <extra> grams of pollen per minute spent on trees. How many grams does each working drone use today?
          answer: answer * extra
      larger: {drones: 25..60, grounded: 10..20, trees: 400..1800, minutes: 11..25}
  glowing_badge_soldering:
    topic: three-step
    variables: {packs: 2..6, per_pack: 6..18, per_badge: 2..8, old: 2..12}
    names: {who: person, other: person}
    constraints: [lights % per_badge == 0, made > 1]
    steps: {lights: packs * per_pack, made: lights / per_badge}
    answer: made + old
    check: (answer - old) * per_badge == packs * per_pack
    story:
      facts:
        - <who> buys <packs> packs of tiny lights.
        - Each pack that <who> buys has <per_pack> lights.
        - <who> uses all the bought lights, soldering <per_badge> onto each new badge.
        - Before making the new badges, <who> had <old> glowing badges.
      question: How many glowing badges does <who> have now?
      asides:
        - <other> owns <extra> glowing badges.
        - A sign at the electronics store has <extra> lights.
        - The electronics store has <extra> packs left on its shelf.
      indirect:
        per_pack: A bicycle lamp has <below> lights, and each pack that <who> buys has <gap> more lights than that.
        old: <other> has <above> glowing badges, which is <gap> more than <who> had before making the new badges.
      sequels:
        - text: <who> gives away <extra> glowing badges. How many does <who> have after that?
          answer: answer - extra
        - text: <who> sells all the glowing badges, old and new, for <extra> dollars each. How many dollars does <who> get?
          answer: answer * extra
      larger: {packs: 11..24, per_pack: 50..150, per_badge: 12..40, old: 21..90}
  business_card_sheets:
    topic: three-step
    variables: {cards: 16..72, per_sheet: 4..9, price: 2..6, setup: 6..20}
    names: {who: person, other: person}
    constraints: [cards % per_sheet == 0, sheets > 1]
    steps: {sheets: cards / per_sheet, paper: sheets * price}
    answer: paper + setup
    check: (answer - setup) * per_sheet == cards * price
    story:
      facts:
        - <who> orders <cards> gold-foil business cards from a printer.
        - The printer fits <per_sheet> business cards on each sheet.
        - The printer charges <price> dollars per sheet of business cards.
        - The printer adds a setup fee of <setup> dollars to <who>'s order.
      question: How many dollars does <who>'s order cost?
      asides:
        - <other> orders <extra> business cards from another shop.
        - A leather card holder costs <extra> dollars.
        - Last year, <who> handed out <extra> business cards.
      indirect:
        cards: <other> orders <above> postcards, and <who> orders <gap> fewer gold-foil business cards than that from a printer.
        setup: A rival shop's setup fee is <below> dollars, and the printer adds a setup fee <gap> dollars higher than that to <who>'s order.
      sequels:
        - text: <who> uses a voucher worth <extra> dollars on the order. How many dollars does <who> still pay?
          answer: answer - extra
        - text: Rush delivery adds <extra> dollars to <who>'s order. How many dollars does the order cost with rush delivery?
          answer: answer + extra
      larger: {cards: 400..2000, per_sheet: 12..25, price: 10..16, setup: 45..150}
  ham_radio_contest:
    topic: three-step
    variables: {voice: 3..12, morse: 2..9, points: 2..5, bonus: 6..20}
    names: {who: person, other: person}
    steps: {contacts: voice + morse, earned: contacts * points}
    answer: earned + bonus
    check: answer - bonus == voice * points + morse * points
    story:
      facts:
        - In today's amateur radio contest, <who> contacts <voice> stations by voice.
        - In today's contest, <who> contacts <morse> other stations by Morse code.
        - Each station contacted in today's contest is worth <points> points.
        - Today, <who> earns a bonus of <bonus> points for a homemade antenna.
      question: How many points does <who> score in today's contest?
      asides:
        - In today's contest, <other> contacts <extra> stations.
        - In last year's contest, <who> contacted <extra> stations.
        - A beginner in another town scores <extra> points.
      indirect:
        voice: In today's amateur radio contest, <other> contacts <above> stations by voice, and <who> contacts <gap> fewer than that by voice.
        bonus: Today, <other> earns a bonus of <below> points, and <who> earns a bonus <gap> points larger for a homemade antenna.
      sequels:
        - text: The judges take <extra> points off <who>'s score today for a late logbook. How many points does <who> end with?
          answer: answer - extra
        - text: Today's winner scores <extra> more points than <who>. How many points does the winner score?
          answer: answer + extra
      larger: {voice: 40..120, morse: 21..90, points: 10..15, bonus: 101..400}
  time_machine_crystals:
    topic: three-step
    variables: {stock: 30..70, past: 2..5, future: 2..5, each: 2..6}
    constraints: [answer > 1]
    steps: {trips: past + future, burned: trips * each}
    answer: stock - burned
    check: answer + past * each + future * each == stock
    story:
      facts:
        - An inventor loads an empty time machine with <stock> crystals.
        - The inventor's machine makes <past> jumps into the past.
        - The inventor's machine makes <future> jumps into the future.
        - Each jump burns <each> of the loaded crystals.
      question: How many crystals are left in the inventor's machine after all the jumps?
      asides:
        - A rival's time machine makes <extra> jumps.
        - The inventor keeps <extra> cracked crystals in a desk at home.
        - A jeweler in town sells <extra> crystals.
      indirect:
        stock: A jeweler owns <below> crystals, and an inventor loads an empty time machine with <gap> more crystals than that.
        future: A rival's machine makes <above> jumps, and the inventor's machine makes <gap> fewer jumps than that into the future.
      sequels:
        - text: After all the jumps, the inventor loads <extra> more crystals. How many crystals are in the machine now?
          answer: answer + extra
        - text: Each crystal weighs <extra> grams. How many grams of crystals are left in the inventor's machine after all the jumps?
          answer: answer * extra
      larger: {stock: 900..2000, past: 11..25, future: 10..20, each: 12..30}
  elevator_tour_batches:
    topic: three-step
    variables: {adults: 8..30, children: 6..24, capacity: 4..9, minutes: 2..6}
    constraints: [visitors % capacity == 0, trips > 1]
    steps: {visitors: adults + children, trips: visitors / capacity}
    answer: trips * minutes
    check: answer * capacity == (adults + children) * minutes
    story:
      facts:
        - At a lookout tower, <adults> adults are in line for the only elevator.
        - The only others in the tower's elevator line are <children> children.
        - The tower's elevator takes <capacity> people up on each round trip.
        - Each round trip of the tower's elevator lasts <minutes> minutes.
      question: How many minutes do the round trips for everyone in that line last in all?
      asides:
        - A zoo across the river has <extra> children in line.
        - Yesterday, <extra> adults climbed the tower's stairs.
        - A film in the tower's gift shop lasts <extra> minutes.
      indirect:
        adults: A ferry has <below> adults aboard, and at a lookout tower <gap> more adults than that are in line for the only elevator.
        minutes: A cable car ride lasts <above> minutes, and each round trip of the tower's elevator is <gap> minutes shorter.
      sequels:
        - text: A safety check of <extra> minutes comes before the round trips for that line. How many minutes do the check and all those trips last?
          answer: answer + extra
        - text: The elevator's lamp blinks <extra> times a minute. How many times does it blink during all the round trips for that line?
          answer: answer * extra
      larger: {adults: 120..400, children: 60..250, capacity: 15..40, minutes: 10..15}
  pneumatic_mail_capsules:
    topic: three-step
    variables: {capsules: 30..80, stuck: 2..12, districts: 2..6, local: 2..12}
    constraints: [moving > 1, moving % districts == 0, share > 1]
    steps: {moving: capsules - stuck, share: moving / districts}
    answer: share + local
    check: (answer - local) * districts + stuck == capsules
    story:
      facts:
        - Today, a future city's hub sends <capsules> mail capsules through air tubes.
        - Of the hub's capsules today, <stuck> get stuck and never arrive.
        - The hub's capsules that arrive are spread equally over <districts> districts, including Eastgate.
        - Apart from the hub's capsules, Eastgate gets <local> capsules today by drone.
      question: How many capsules does Eastgate get today in all?
      asides:
        - A hub in another city sends <extra> capsules today.
        - Last week, Eastgate got <extra> capsules from the moon.
        - The city museum displays <extra> antique mail capsules.
      indirect:
        capsules: A factory makes <below> mail capsules, and today a future city's hub sends <gap> more capsules than that through air tubes.
        local: An island gets <above> capsules today, and Eastgate gets <gap> fewer than that by drone, on top of those from the hub.
      sequels:
        - text: Each capsule holds <extra> letters. How many letters are in the capsules Eastgate gets today?
          answer: answer * extra
        - text: Eastgate's clerk opens <extra> of the capsules received today. How many of them are still unopened?
          answer: answer - extra
      larger: {capsules: 600..2400, stuck: 31..150, districts: 11..24, local: 21..90}
  satellite_dish_brackets:
    topic: three-step
    variables: {elm: 3..9, factor: 2..5, fewer: 2..8, brackets: 2..4}
    constraints: [pine > 1]
    steps: {oak: elm * factor, pine: oak - fewer}
    answer: pine * brackets
    check: answer + fewer * brackets == elm * factor * brackets
    story:
      facts:
        - Elm Street has <elm> satellite dishes.
        - Oak Street has <factor> times as many satellite dishes as Elm Street.
        - Pine Street has <fewer> fewer satellite dishes than Oak Street.
        - Each satellite dish is held up by <brackets> brackets.
      question: How many brackets hold up the dishes on Pine Street?
      asides:
        - Maple Street has <extra> satellite dishes.
        - An installer's van carries <extra> spare brackets.
        - Last year, a storm damaged <extra> satellite dishes in another town.
      indirect:
        elm: Birch Street has <above> satellite dishes, which is <gap> more than Elm Street has.
        brackets: A shop awning is held up by <above> brackets, and each satellite dish by <gap> fewer brackets than that.
      sequels:
        - text: Each bracket has <extra> bolts. How many bolts are in the brackets of the dishes on Pine Street?
          answer: answer * extra
        - text: Of the brackets holding up Pine Street's dishes, <extra> are rusty. How many are not rusty?
          answer: answer - extra
      larger: {elm: 11..20, factor: 10..12, fewer: 21..60, brackets: 12..20}
  pocket_watch_repairs:
    topic: three-step
    variables: {watches: 3..9, fee: 6..12, parts: 4..20, partners: 2..4}
    constraints: [profit > 1, profit % partners == 0, answer > 1]
    steps: {income: watches * fee, profit: income - parts}
    answer: profit / partners
    check: answer * partners + parts == watches * fee
    story:
      facts:
        - This week, a clockmakers' workshop repairs <watches> pocket watches.
        - The workshop earns <fee> dollars for each pocket watch repaired.
        - This week, the workshop's only expense is <parts> dollars for springs.
        - The workshop's <partners> partners share this week's profit equally.
      question: How many dollars does each partner get this week?
      asides:
        - A jeweler across town repairs <extra> pocket watches this week.
        - Last year, the workshop paid <extra> dollars for a magnifier.
        - A collector offers a neighbor <extra> dollars for a sundial.
      indirect:
        fee: A jeweler earns <below> dollars per repair, and the workshop earns <gap> dollars more than that for each pocket watch repaired.
        parts: This week, a bakery spends <above> dollars, and the workshop's only expense, for springs, is <gap> dollars less than that.
      sequels:
        - text: Next week, each partner gets <extra> dollars. How many dollars does each partner get over both weeks?
          answer: answer + extra
        - text: One partner spends <extra> dollars of this week's share on lunch. How many dollars of that share are left?
          answer: answer - extra
      larger: {watches: 15..40, fee: 35..110, parts: 120..400, partners: 10..12}
  canal_robot_boats:
    topic: three-step
    variables: {robots: 2..4, per_hour: 2..6, hours: 2..5, glass: 2..14}
    constraints: [answer > 1]
    steps: {hourly: robots * per_hour, caught: hourly * hours}
    answer: caught - glass
    check: answer + glass == sum(robots * per_hour for _ in range(hours))
    story:
      facts:
        - Today, <robots> robot boats clean a canal.
        - Each robot boat scoops up <per_hour> bottles per hour.
        - Each robot boat works for <hours> hours today.
        - Of the bottles the boats scoop up today, <glass> are glass and all others plastic.
      question: How many plastic bottles do the robot boats scoop up today?
      asides:
        - Volunteers pick up <extra> plastic bottles in a park today.
        - Last month, the robot boats scooped up <extra> green bottles.
        - A museum in another city displays <extra> broken robot boats.
      indirect:
        per_hour: A diver collects <above> bottles per hour, and each robot boat scoops up <gap> fewer bottles per hour than that.
        robots: Today, <above> ferries cross a bay, and <gap> fewer robot boats than that clean a canal.
      sequels:
        - text: A recycler pays <extra> cents per plastic bottle. How many cents are the plastic bottles that the boats scoop up today worth?
          answer: answer * extra
        - text: Tomorrow, the robot boats scoop up <extra> plastic bottles. How many plastic bottles do they scoop up over both days?
          answer: answer + extra
      larger: {robots: 10..16, per_hour: 12..25, hours: 10..12, glass: 101..300}
  capsule_toy_duplicates:
    topic: three-step
    variables: {money: 12..48, price: 2..4, doubles: 2..6, owned: 6..20}
    names: {who: person, other: person}
    constraints: [money % price == 0, toys > 1, kept > 1]
    steps: {toys: money / price, kept: toys - doubles}
    answer: kept + owned
    check: (answer - owned + doubles) * price == money
    story:
      facts:
        - Today, <who> spends <money> dollars at a capsule toy vending machine.
        - Each toy from the machine costs <price> dollars.
        - <who> gives away <doubles> of the capsule toys bought today.
        - Before today, <who> owned <owned> capsule toys.
      question: How many capsule toys does <who> own at the end of today?
      asides:
        - <other> owns <extra> capsule toys.
        - A claw machine nearby takes in <extra> dollars today.
        - A shop window displays <extra> rare capsule toys.
      indirect:
        money: Today, <other> spends <below> dollars on comics, and <who> spends <gap> dollars more than that at a capsule toy vending machine.
        owned: Before today, <other> owned <above> capsule toys, and <who> owned <gap> fewer than that.
      sequels:
        - text: Tomorrow, <who> is given <extra> capsule toys. How many capsule toys does <who> own after that?
          answer: answer + extra
        - text: Tomorrow, <who> arranges all of the capsule toys equally on <extra> shelves. How many toys go on each shelf?
          answer: answer / extra
      larger: {money: 300..900, price: 10..15, doubles: 11..25, owned: 101..250}
  subtitle_translator_days:
    topic: three-step
    variables: {lines: 40..99, monday: 6..20, tuesday: 6..20, pace: 3..9}
    names: {who: person, other: person}
    constraints: [left > 1, left % pace == 0, answer > 1]
    steps: {done: monday + tuesday, left: lines - done}
    answer: left / pace
    check: answer * pace + monday + tuesday == lines
    story:
      facts:
        - A television special has <lines> subtitle lines for <who> to translate.
        - On Monday, <who> translates <monday> lines of the special.
        - On Tuesday, <who> translates another <tuesday> lines of the special.
        - From Wednesday on, <who> translates <pace> lines of the special per hour.
      question: How many hours of work does <who> need from Wednesday on to finish the special?
      asides:
        - <other> translates <extra> lines of a soap opera.
        - Last month, <who> translated <extra> lines of a cartoon.
        - Filming the special took <extra> hours.
      indirect:
        monday: On Monday, <other> translates <below> lines of a film, and <who> translates <gap> more lines than that of the special.
        tuesday: On Tuesday, <other> translates <above> lines of a film, which is <gap> more than <who> translates of the special that day.
      sequels:
        - text: From Wednesday on, <who> is paid <extra> dollars per hour. How many dollars does <who> earn from Wednesday on by finishing the special?
          answer: answer * extra
        - text: Proofreading the finished subtitles takes <extra> hours. How many hours does <who> need from Wednesday on for translating and proofreading the special?
          answer: answer + extra
      larger: {lines: 1200..3000, monday: 110..300, tuesday: 110..300, pace: 40..90}
  newsroom_photo_selection:
    topic: four-step
    variables: {staff: 2..5, each: 6..9, readers: 3..15, blurry: 2..10, pages: 2..6}
    constraints: [usable > 1, usable % pages == 0, answer > 1]
    steps: {staff_photos: staff * each, photos: staff_photos + readers, usable: photos - blurry}
    answer: usable / pages
    check: answer * pages + blurry - readers == staff * each
    story:
      facts:
        - A newspaper sends <staff> photographers to a parade.
        - Each of the newspaper's photographers hands in <each> parade photos.
        - Readers send the newspaper <readers> parade photos of their own.
        - The editor rejects <blurry> of the parade photos.
        - All the accepted parade photos are spread equally over <pages> pages.
      question: How many parade photos go on each of those pages?
      asides:
        - A magazine prints <extra> photos of a boat race.
        - The newspaper's archive has <extra> photos of an old flood.
        - The newspaper's business section has <extra> pages.
      indirect:
        each: A tourist takes <below> photos of a fountain, and each of the newspaper's photographers hands in <gap> more parade photos than that.
        blurry: The editor rejects <above> football photos, and <gap> fewer parade photos than that.
      sequels:
        - text: The editor adds <extra> drawings to each parade page. How many photos and drawings are on each parade page?
          answer: answer + extra
        - text: Each parade photo gets a caption of <extra> words. How many caption words are on each parade page?
          answer: answer * extra
      larger: {staff: 11..20, each: 20..60, readers: 101..300, blurry: 51..200, pages: 12..30}
  fusion_grid_cells:
    topic: four-step
    variables: {stored: 15..40, reactors: 2..5, output: 3..9, trams: 6..20, lights: 3..15}
    constraints: [after_trams > 1, answer > 1]
    steps: {made: reactors * output, available: stored + made, after_trams: available - trams}
    answer: after_trams - lights
    check: answer + lights + trams - stored == sum(output for _ in range(reactors))
    story:
      facts:
        - At dawn, the future city of Helio has <stored> full power cells.
        - Helio has <reactors> fusion reactors.
        - During the day, each Helio reactor fills <output> empty power cells.
        - In the evening, Helio's trams drain <trams> full cells.
        - At night, Helio's streetlights drain <lights> full cells.
      question: How many full power cells does Helio have at the end of the night?
      asides:
        - The city of Luna has <extra> full power cells.
        - Last year, Helio recycled <extra> cracked power cells.
        - A passing starship carries <extra> power cells of its own.
      indirect:
        stored: At dawn, the city of Luna has <below> full power cells, and the future city of Helio has <gap> more than that.
        lights: At night, Luna's streetlights drain <above> full cells of their own, and Helio's streetlights drain <gap> fewer than that.
      sequels:
        - text: The next morning, Helio's factories drain <extra> full cells. How many full cells does Helio have after that?
          answer: answer - extra
        - text: Each full cell can light a park for <extra> hours. For how many hours could Helio's full cells at the end of the night light a park?
          answer: answer * extra
      larger: {stored: 400..1200, reactors: 11..20, output: 30..90, trams: 150..500, lights: 101..300}
  screen_printing_profit:
    topic: four-step
    variables: {shirts: 3..8, shirt_price: 6..12, banners: 2..6, banner_price: 2..6, ink: 4..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {shirt_money: shirts * shirt_price, banner_money: banners * banner_price, income: shirt_money + banner_money}
    answer: income - ink
    check: answer + ink - banners * banner_price == sum(shirt_price for _ in range(shirts))
    story:
      facts:
        - <who> prints <shirts> shirts for a band.
        - The band pays <shirt_price> dollars per printed shirt.
        - <who> prints <banners> banners for the band.
        - The band pays <banner_price> dollars per printed banner.
        - <who>'s only cost for the band's job is <ink> dollars for ink.
      question: How many dollars of profit does <who> make on the band's job?
      asides:
        - <other> prints <extra> shirts for a chess club.
        - Last year, <who> printed <extra> banners for a school.
        - A ticket to the band's concert costs <extra> dollars.
      indirect:
        shirt_price: A choir pays <below> dollars per shirt, and the band pays <gap> dollars more than that per printed shirt.
        ink: <other> spends <above> dollars on paint, and <who>'s only cost for the band's job, ink, is <gap> dollars less than that.
      sequels:
        - text: The band adds a tip of <extra> dollars. How many dollars of profit does <who> make on the job with the tip?
          answer: answer + extra
        - text: <who> does <extra> jobs in all, each with the same profit as the band's job. How many dollars of profit is that?
          answer: answer * extra
      larger: {shirts: 30..90, shirt_price: 15..35, banners: 21..70, banner_price: 11..20, ink: 120..400}
  pipe_inspection_robot:
    topic: four-step
    variables: {first: 8..25, back: 2..7, speed: 2..6, minutes: 2..7, last: 6..15}
    constraints: [after_backing > 1]
    steps: {after_backing: first - back, crawled: speed * minutes, deeper: after_backing + crawled}
    answer: deeper + last
    check: answer - last + back - first == sum(speed for _ in range(minutes))
    story:
      facts:
        - At first, an inspection robot rolls <first> meters into a straight pipe.
        - At a leak, the robot backs up <back> meters toward the entrance.
        - After backing up, the robot crawls deeper for <minutes> minutes.
        - The robot's crawling speed is <speed> meters per minute.
        - After crawling, the robot slides <last> meters deeper and stops.
      question: How many meters from the pipe's entrance does the robot stop?
      asides:
        - Last year, a plumber pushed a camera <extra> meters into a storm drain.
        - Yesterday, charging the inspection robot took <extra> minutes.
        - The operator's van is <extra> meters from a gas station.
      indirect:
        first: A ditch is <below> meters long, and at first an inspection robot rolls <gap> meters farther than that into a straight pipe.
        last: A hose is <above> meters long, and after crawling, the robot slides deeper by <gap> meters less than that and stops.
      sequels:
        - text: After the robot stops, a rope pulls it <extra> meters toward the entrance. How many meters from the entrance is it now?
          answer: answer - extra
        - text: Pulling the robot out takes <extra> seconds per meter. How many seconds does pulling it from its stop to the entrance take?
          answer: answer * extra
      larger: {first: 120..400, back: 21..90, speed: 11..25, minutes: 12..40, last: 101..250}
  clock_museum_winding:
    topic: four-step
    variables: {upstairs: 8..20, downstairs: 6..18, electric: 2..8, keepers: 2..5, minutes: 2..6}
    constraints: [windable > 1, windable % keepers == 0, share > 1]
    steps: {clocks: upstairs + downstairs, windable: clocks - electric, share: windable / keepers}
    answer: share * minutes
    check: answer * keepers == (upstairs + downstairs - electric) * minutes
    story:
      facts:
        - A clock museum has <upstairs> clocks upstairs.
        - The museum has <downstairs> clocks downstairs.
        - The museum's clocks all need winding today, except for <electric> electric ones.
        - Today's winding is shared equally by the museum's <keepers> keepers.
        - Winding a museum clock takes <minutes> minutes.
      question: How many minutes does each keeper spend winding the museum's clocks today?
      asides:
        - An antique shop next door has <extra> clocks.
        - Years ago, the museum sold <extra> clocks.
        - The museum's guided tour lasts <extra> minutes.
      indirect:
        upstairs: A palace has <below> clocks, and a clock museum has <gap> more clocks than that upstairs.
        downstairs: An auction house has <above> clocks, which is <gap> more than the museum has downstairs.
      sequels:
        - text: Each keeper spends <extra> minutes dusting today as well. How many minutes does each keeper spend winding and dusting today?
          answer: answer + extra
        - text: Each keeper turns a key <extra> times per minute of winding. How many key turns does each keeper make today?
          answer: answer * extra
      larger: {upstairs: 110..300, downstairs: 101..250, electric: 21..90, keepers: 10..16, minutes: 10..15}
  podcast_download_queue:
    topic: four-step
    variables: {queued: 10..25, shows: 2..5, each: 2..6, heard: 6..15, deleted: 2..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {downloaded: shows * each, stored: queued + downloaded, removed: heard + deleted}
    answer: stored - removed
    check: answer + heard + deleted - queued == sum(each for _ in range(shows))
    story:
      facts:
        - On Monday, <who>'s phone holds <queued> podcast episodes.
        - <who> follows <shows> podcasts on the phone.
        - On Tuesday, <who>'s phone downloads <each> new episodes of each followed podcast.
        - On Wednesday, <who> deletes <heard> episodes from the phone.
        - On Thursday, <who> deletes another <deleted> episodes from the phone.
      question: How many episodes are on <who>'s phone after Thursday?
      asides:
        - A library's website offers <extra> podcast episodes.
        - Last year, <who> recommended <extra> episodes to friends.
        - A magazine reviews <extra> podcasts about history.
      indirect:
        queued: On Monday, <other>'s tablet holds <above> podcast episodes, and <who>'s phone holds <gap> fewer than that.
        heard: On Wednesday, <other> deletes <below> episodes from a laptop, and <who> deletes <gap> more episodes than that from the phone.
      sequels:
        - text: On Friday, <who>'s phone downloads <extra> more episodes. How many episodes are on that phone now?
          answer: answer + extra
        - text: Each episode takes up <extra> megabytes. How many megabytes do the episodes on <who>'s phone take up after Thursday?
          answer: answer * extra
      larger: {queued: 120..300, shows: 11..25, each: 10..20, heard: 51..140, deleted: 21..90}
