format_version: 2
templates:
  spelling_bee_entrants:
    topic: two-step
    variables: {third: 6..20, fourth: 6..20, fifth: 4..18}
    steps: {younger: third + fourth}
    answer: younger + fifth
    check: answer - fifth - fourth == third
    story:
      facts:
        - A city spelling bee has <third> entrants from third grade.
        - From fourth grade, <fourth> children enter the spelling bee.
        - The spelling bee's only other entrants are <fifth> fifth graders.
      question: How many children enter the city spelling bee?
      asides:
        - A chess contest across town has <extra> entrants.
        - Last year's spelling bee was won by a school with <extra> entrants.
        - In the audience, <extra> children come only to watch.
      indirect:
        third: A city spelling bee has <gap> more entrants from third grade than a poetry contest, which has <below> third graders.
        fourth: From fourth grade, <above> children enter an art contest, and <gap> fewer than that enter the spelling bee.
      sequels:
        - text: Every entrant in the spelling bee is given <extra> practice words. How many practice words are given out?
          answer: answer * extra
        - text: On the day, <extra> of the entrants stay home, and the others come. How many entrants come to the spelling bee?
          answer: answer - extra
      larger: {third: 101..250, fourth: 101..250, fifth: 60..200}

  meteor_watch_night:
    topic: two-step
    variables: {friday: 3..15, saturday: 6..25, sunday: 2..14}
    names: {who: person, other: person}
    steps: {early: friday + saturday}
    answer: early + sunday
    check: answer - sunday - saturday == friday
    story:
      facts:
        - On Friday, <who> photographs <friday> meteors above a lake.
        - On Saturday, <who> photographs <saturday> meteors from a hilltop.
        - On Sunday, <who> photographs <sunday> meteors from a rooftop.
      question: How many meteors does <who> photograph from Friday through Sunday?
      asides:
        - In another country, <other> photographs <extra> meteors on Saturday.
        - A month earlier, <who> photographed <extra> meteors in the desert.
        - A science magazine prints old drawings of <extra> meteors.
      indirect:
        saturday: On Saturday, <other> photographs <below> meteors, and <who> photographs <gap> more than that.
        sunday: On Sunday, <other> photographs <above> meteors, which is <gap> more than <who> photographs that day.
      sequels:
        - text: On the Monday after, <who> photographs another <extra> meteors. How many meteors does <who> photograph from Friday through Monday?
          answer: answer + extra
        - text: <who> makes <extra> prints of each meteor photographed from Friday through Sunday. How many prints does <who> make?
          answer: answer * extra
      larger: {friday: 40..120, saturday: 101..300, sunday: 30..150}

  email_inbox_cleanup:
    topic: two-step
    variables: {start: 8..30, arrived: 6..20, deleted: 3..18}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {received: start + arrived}
    answer: received - deleted
    check: answer + deleted - arrived == start
    story:
      facts:
        - At breakfast, <who>'s inbox holds <start> emails.
        - During the morning, <arrived> new emails reach <who>'s inbox.
        - At noon, <who> deletes <deleted> emails from the inbox.
      question: How many emails are in <who>'s inbox just after noon?
      asides:
        - <other> deletes <extra> emails from a different account.
        - Last month, <who> printed <extra> emails for a meeting.
        - A separate spam folder holds <extra> emails.
      indirect:
        arrived: During the morning, <other>'s inbox gets <below> new emails, and <who>'s inbox gets <gap> more than that.
        deleted: At noon, <other> deletes <above> emails at work, and <who> deletes <gap> fewer than that from the inbox.
      sequels:
        - text: In the afternoon, another <extra> emails reach <who>'s inbox. How many emails does that inbox hold in the end?
          answer: answer + extra
        - text: In the afternoon, <who> spends <extra> minutes on each email still in the inbox. How many minutes does that take?
          answer: answer * extra
      larger: {start: 120..600, arrived: 101..300, deleted: 50..200}

  mystery_shelf_loans:
    topic: two-step
    variables: {start: 15..45, lent: 6..14, returned: 2..12}
    constraints: [remaining > 1]
    steps: {remaining: start - lent}
    answer: remaining + returned
    check: answer - returned + lent == start
    story:
      facts:
        - When a library opens, its mystery shelf holds <start> books.
        - In the morning, readers take <lent> books from the mystery shelf.
        - In the afternoon, a librarian puts <returned> books on the mystery shelf.
      question: How many books are on the mystery shelf at the end of the afternoon?
      asides:
        - Readers take <extra> books from the cooking shelf.
        - A year ago, the library gave <extra> books to a hospital.
        - The librarian keeps <extra> mystery books at home.
      indirect:
        start: When a library opens, its travel shelf holds <below> books, and its mystery shelf holds <gap> more than that.
        lent: In the morning, readers take <above> books from the history shelf and <gap> fewer than that from the mystery shelf.
      sequels:
        - text: In the evening, readers take another <extra> books from the mystery shelf. How many books are left on that shelf?
          answer: answer - extra
        - text: In the evening, each book on the mystery shelf gets <extra> new stickers. How many stickers are used?
          answer: answer * extra
      larger: {start: 200..700, lent: 101..190, returned: 30..150}

  saline_flask_pouring:
    topic: two-step
    variables: {start: 30..70, first: 6..18, second: 3..15}
    constraints: [after_first > 1, answer > 1]
    steps: {after_first: start - first}
    answer: after_first - second
    check: answer + first + second == start
    story:
      facts:
        - At first, a flask holds <start> milliliters of salt water.
        - A chemist pours <first> milliliters from the flask into a dish.
        - The chemist pours <second> milliliters from the flask into a vial.
      question: How many milliliters of salt water are left in the flask?
      asides:
        - A sealed bottle nearby holds <extra> milliliters of salt water.
        - Last week, another experiment used <extra> milliliters of salt water.
        - An assistant pours <extra> milliliters of tap water into a cup.
      indirect:
        start: At first, a jug holds <below> milliliters of salt water, and a flask holds <gap> milliliters more than the jug.
        second: The chemist pours some salt water from the flask into a vial, <gap> milliliters less than a full <above>-milliliter scoop holds.
      sequels:
        - text: Later, the chemist adds <extra> milliliters of salt water to the flask. How many milliliters does the flask hold in the end?
          answer: answer + extra
        - text: Later, all the water left in the flask is split equally among <extra> jars. How many milliliters go into each jar?
          answer: answer / extra
      larger: {start: 400..950, first: 101..200, second: 40..180}

  museum_family_admission:
    topic: two-step
    variables: {children: 2..8, child_price: 3..9, adult_price: 10..20}
    names: {who: person, other: person}
    steps: {for_children: children * child_price}
    answer: for_children + adult_price
    check: answer - adult_price == sum(child_price for _ in range(children))
    story:
      facts:
        - <who> buys <children> child tickets for a dinosaur museum.
        - A child ticket for the dinosaur museum costs <child_price> dollars.
        - <who> buys an adult ticket for the dinosaur museum for <adult_price> dollars.
      question: How many dollars does <who> pay for the dinosaur museum tickets?
      asides:
        - A child ticket for the railroad museum costs <extra> dollars.
        - Last summer, <who> spent <extra> dollars at an aquarium.
        - <other> pays <extra> dollars for a dinosaur poster.
      indirect:
        children: <other> buys <above> child tickets for a dinosaur museum, and <who> buys <gap> fewer child tickets there.
        adult_price: <who> buys an adult ticket for the dinosaur museum, which costs <gap> dollars more than a zoo's <below>-dollar ticket.
      sequels:
        - text: <who> pays <extra> dollars for parking as well. How many dollars does <who> pay for the tickets and parking together?
          answer: answer + extra
        - text: At the register, a coupon takes <extra> dollars off <who>'s total. How many dollars does <who> pay for the tickets with the coupon?
          answer: answer - extra
      larger: {children: 12..35, child_price: 11..19, adult_price: 21..45}

  geography_quiz_penalty:
    topic: two-step
    variables: {correct: 4..12, worth: 2..8, penalty: 2..10}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {earned: correct * worth}
    answer: earned - penalty
    check: answer + penalty == sum(worth for _ in range(correct))
    story:
      facts:
        - <who> gets <correct> answers right on a geography quiz.
        - Each right answer on the geography quiz earns <worth> points.
        - The teacher takes <penalty> points off <who>'s geography quiz for lateness.
      question: What is <who>'s score on the geography quiz, in points?
      asides:
        - <other> loses <extra> points on the same quiz for messy writing.
        - Last term, <who> scored <extra> points on a music quiz.
        - Each right answer on a history quiz earns <extra> points.
      indirect:
        correct: On a geography quiz, <other> gets <above> answers right, which is <gap> more than <who> gets right.
        penalty: For lateness, the teacher takes <above> points off <other>'s geography quiz and <gap> fewer points off <who>'s.
      sequels:
        - text: Later, the teacher adds <extra> bonus points to <who>'s geography quiz. What is <who>'s new score, in points?
          answer: answer + extra
        - text: Later, the teacher takes another <extra> points off <who>'s geography quiz for spelling. What is <who>'s new score, in points?
          answer: answer - extra
      larger: {correct: 21..60, worth: 11..25, penalty: 15..90}

  art_class_paintbrushes:
    topic: two-step
    variables: {girls: 6..14, boys: 3..12, each: 2..5}
    steps: {students: girls + boys}
    answer: students * each
    check: answer == sum(each for _ in range(girls)) + sum(each for _ in range(boys))
    story:
      facts:
        - A school's painting club has <girls> girls in it.
        - There are <boys> boys in the painting club.
        - Every child in the painting club is handed <each> brushes.
      question: How many brushes are handed to the children in the painting club?
      asides:
        - The school's pottery club has <extra> boys in it.
        - Last year, the painting club wore out <extra> brushes.
        - The art teacher keeps <extra> brushes in a locked drawer.
      indirect:
        girls: A school's drama club has <below> girls, and its painting club has <gap> more girls than that.
        boys: The choir has <above> boys, which is <gap> more boys than the painting club has.
      sequels:
        - text: The children lose <extra> of the brushes they were handed. How many of those brushes do they still have?
          answer: answer - extra
        - text: Each brush handed to the children cost <extra> dollars. How many dollars did those brushes cost in all?
          answer: answer * extra
      larger: {girls: 30..90, boys: 25..80, each: 6..14}

  biography_reading_time:
    topic: two-step
    variables: {pages: 15..40, done: 6..20, pace: 2..4}
    names: {who: person, other: person}
    constraints: [unread > 1]
    steps: {unread: pages - done}
    answer: unread * pace
    check: answer / pace + done == pages
    story:
      facts:
        - <who> is reading a biography that has <pages> pages.
        - So far, <who> has read <done> pages of the biography.
        - Each page of the biography takes <who> <pace> minutes to read.
      question: How many more minutes does <who> need to finish the biography?
      asides:
        - <other> has read <extra> pages of a different book.
        - Yesterday, <who> spent <extra> minutes reading a comic.
        - A leaflet about the author has <extra> pages.
      indirect:
        pages: <who> is reading a biography that has <gap> more pages than a travel guide of <below> pages.
        done: So far, <other> has read <above> pages of a novel, and <who> has read <gap> fewer pages than that of the biography.
      sequels:
        - text: <who> will need <extra> minutes to write a review afterward. How many minutes will finishing the biography and writing the review take?
          answer: answer + extra
        - text: <who> splits the remaining reading time equally over <extra> evenings. How many minutes does <who> read the biography each evening?
          answer: answer / extra
      larger: {pages: 150..480, done: 40..140, pace: 3..9}

  server_room_drives:
    topic: two-step
    variables: {racks: 2..5, servers: 2..6, drives: 2..4}
    steps: {machines: racks * servers}
    answer: machines * drives
    check: answer / drives / servers == racks
    story:
      facts:
        - A bank's computer room contains <racks> racks.
        - Each rack at the bank holds <servers> servers.
        - Every server at the bank has <drives> hard drives inside.
      question: How many hard drives are inside the bank's servers?
      asides:
        - A hospital's computer room contains <extra> racks.
        - Years ago, the bank recycled <extra> old hard drives.
        - A repair shop has <extra> hard drives for sale.
      indirect:
        racks: An airport's computer room contains <above> racks, and a bank's contains <gap> fewer racks.
        servers: Each rack at a university holds <above> servers, which is <gap> more than each rack at the bank holds.
      sequels:
        - text: A technician removes <extra> hard drives from the bank's servers. How many hard drives remain in those servers?
          answer: answer - extra
        - text: Each hard drive in the bank's servers stores <extra> terabytes. How many terabytes do those drives store in all?
          answer: answer * extra
      larger: {racks: 11..20, servers: 11..20, drives: 4..12}

  classroom_chalk_share:
    topic: two-step
    variables: {sticks: 12..60, rooms: 2..8, had: 2..15}
    constraints: [sticks % rooms == 0, share > 1]
    steps: {share: sticks / rooms}
    answer: share + had
    check: (answer - had) * rooms == sticks
    story:
      facts:
        - A school receives a delivery of <sticks> sticks of chalk.
        - The school's delivery is shared equally among <rooms> classrooms, including the music room.
        - Before the delivery, the music room had <had> sticks of chalk.
      question: How many sticks of chalk does the music room have after the sharing?
      asides:
        - A toy shop across the river sells <extra> sticks of chalk.
        - Before the delivery, the science room had <extra> sticks of chalk.
        - The janitor keeps <extra> sticks of old chalk at home.
      indirect:
        sticks: A college receives <below> sticks of chalk, and a school receives a delivery of <gap> more sticks than that.
        had: Before the delivery, the gym had <above> sticks of chalk, and the music room had <gap> fewer.
      sequels:
        - text: After the sharing, the music teacher uses up <extra> sticks of the music room's chalk. How many sticks does that room have left?
          answer: answer - extra
        - text: After the sharing, each stick in the music room is snapped into <extra> pieces. How many pieces does that make?
          answer: answer * extra
      larger: {sticks: 200..900, rooms: 11..25, had: 20..90}

  microscope_slide_trays:
    topic: two-step
    variables: {slides: 16..72, per_tray: 2..8, sent: 2..6}
    constraints: [slides % per_tray == 0, trays > 1, answer > 1]
    steps: {trays: slides / per_tray}
    answer: trays - sent
    check: (answer + sent) * per_tray == slides
    story:
      facts:
        - A biologist packs <slides> pollen slides into trays.
        - Each tray the biologist packs holds exactly <per_tray> pollen slides.
        - The biologist mails <sent> of the filled trays to a college.
      question: How many trays of pollen slides does the biologist have left?
      asides:
        - A geologist mails <extra> trays of rock slides to a museum.
        - Last spring, the biologist threw away <extra> cracked slides.
        - A cupboard in the hallway holds <extra> empty trays.
      indirect:
        slides: A student cleans <below> blank slides, and a biologist packs <gap> more pollen slides than that into trays.
        sent: A doctor mails <above> trays of blood slides, and the biologist mails <gap> fewer trays of pollen slides than that.
      sequels:
        - text: Later, the biologist fills another <extra> trays with new pollen slides. How many trays of pollen slides does the biologist have in the end?
          answer: answer + extra
        - text: The biologist puts <extra> labels on each pollen tray that was not mailed. How many labels does that take?
          answer: answer * extra
      larger: {slides: 200..900, per_tray: 11..24, sent: 11..25}

  planetarium_seating_rows:
    topic: two-step
    variables: {adults: 6..25, children: 6..35, per_row: 3..9}
    constraints: [audience % per_row == 0, answer > 1]
    steps: {audience: adults + children}
    answer: audience / per_row
    check: answer * per_row - children == adults
    story:
      facts:
        - A planetarium's noon show is attended by <adults> adults.
        - The noon show is attended by <children> children.
        - The noon audience sits in full rows of <per_row> people each.
      question: How many rows does the noon audience fill?
      asides:
        - The planetarium's evening show is attended by <extra> adults.
        - During the noon show, <extra> children play in a park outside.
        - A movie theater next door has <extra> rows of seats.
      indirect:
        adults: A planetarium's morning show draws <below> adults, and its noon show draws <gap> more adults than that.
        children: The late show is attended by <above> children, which is <gap> more children than attend the noon show.
      sequels:
        - text: At the noon show, <extra> other rows stay empty. How many rows are there, full and empty together?
          answer: answer + extra
        - text: An usher gives <extra> star maps to each full row at the noon show. How many star maps does the usher give out?
          answer: answer * extra
      larger: {adults: 60..200, children: 101..300, per_row: 11..24}

  phone_down_payment:
    topic: two-step
    variables: {price: 40..95, deposit: 6..30, months: 2..9}
    names: {who: person, other: person}
    constraints: [owed > 1, owed % months == 0, answer > 1]
    steps: {owed: price - deposit}
    answer: owed / months
    check: answer * months + deposit == price
    story:
      facts:
        - <who> buys a used phone that costs <price> dollars.
        - At the store, <who> pays <deposit> dollars toward the phone.
        - <who> pays off the phone's remaining cost in <months> equal monthly payments.
      question: How many dollars is each of <who>'s monthly payments for the phone?
      asides:
        - <other> pays <extra> dollars toward a tablet.
        - Years ago, <who> sold an old phone for <extra> dollars.
        - A charger in the store window costs <extra> dollars.
      indirect:
        price: <who> buys a used phone that costs <gap> dollars less than a camera priced at <above> dollars.
        deposit: At the store, <other> pays <below> dollars toward a laptop, and <who> pays <gap> dollars more than that toward the phone.
      sequels:
        - text: Along with each payment, <who> pays <extra> dollars for a calling plan. How many dollars does <who> pay each month for both?
          answer: answer + extra
        - text: <who>'s uncle covers <extra> dollars of each monthly payment. How many dollars of each payment are left for <who> to cover?
          answer: answer - extra
      larger: {price: 300..990, deposit: 50..200, months: 10..24}

  essay_grading_stacks:
    topic: two-step
    variables: {classes: 2..6, per_class: 6..20, graders: 2..6}
    constraints: [essays % graders == 0, answer > 1, classes != graders]
    steps: {essays: classes * per_class}
    answer: essays / graders
    check: answer * graders == sum(per_class for _ in range(classes))
    story:
      facts:
        - Students from <classes> classes take a final English exam.
        - Each class hands in <per_class> essays for the English exam.
        - All the English essays are divided equally among <graders> graders.
      question: How many English essays does each grader receive?
      asides:
        - Students from <extra> classes take a French exam.
        - Last winter, a retired teacher graded <extra> essays.
        - The school newspaper prints <extra> essays by former students.
      indirect:
        per_class: Each class hands in <below> essays for a history project and <gap> more than that for the English exam.
        graders: The math exam has <above> graders, and all the English essays are divided equally among <gap> fewer graders than that.
      sequels:
        - text: Grading an English essay takes <extra> minutes. How many minutes does each grader need for the English essays?
          answer: answer * extra
        - text: Each grader finishes <extra> English essays before lunch. How many English essays does each grader still have to grade?
          answer: answer - extra
      larger: {classes: 11..20, per_class: 21..36, graders: 7..15}

  typing_steady_speed:
    topic: two-step
    variables: {words: 12..48, minutes: 3..6, session: 2..9}
    names: {who: person, other: person}
    constraints: [words % minutes == 0, speed > 1, minutes != session]
    steps: {speed: words / minutes}
    answer: speed * session
    check: answer * minutes == words * session
    story:
      facts:
        - In a typing lesson, <who> types <words> words at a steady speed.
        - The typing in <who>'s lesson lasts <minutes> minutes.
        - At home, <who> types a story at the lesson's speed for <session> minutes.
      question: How many words of the story does <who> type?
      asides:
        - <other> types <extra> words during a different lesson.
        - Last week, <who> spent <extra> minutes cleaning the keyboard.
        - A sign on the classroom door has <extra> words.
      indirect:
        words: In a typing lesson, <other> types <below> words, and <who> types <gap> more words than that at a steady speed.
        session: At home, <other> types for <above> minutes, and <who> types a story at the lesson's speed for <gap> minutes less than that.
      sequels:
        - text: Afterward, <who> deletes <extra> words from the story. How many words remain in the story?
          answer: answer - extra
        - text: The next day, <who> adds <extra> words to the story. How many words does the story have in the end?
          answer: answer + extra
      larger: {words: 200..600, minutes: 5..15, session: 16..45}

  roman_coin_cases:
    topic: two-step
    variables: {coins: 24..96, cases: 2..4, rows: 2..6}
    constraints: [coins % cases == 0, per_case > 1, per_case % rows == 0, answer > 1]
    steps: {per_case: coins / cases}
    answer: per_case / rows
    check: answer * rows * cases == coins
    story:
      facts:
        - A museum puts <coins> Roman coins on display.
        - The museum's displayed Roman coins are divided equally among <cases> glass cases.
        - In each glass case, the Roman coins lie in <rows> equal rows.
      question: How many Roman coins are in each row?
      asides:
        - A separate room displays <extra> Greek coins.
        - Long ago, the museum sold <extra> Roman coins to a collector.
        - The museum's medals fill <extra> wooden cases.
      indirect:
        coins: A castle shows <below> Roman coins, and a museum puts <gap> more than that on display.
        cases: The museum's vases fill <above> wooden cases, and its displayed Roman coins are divided equally among <gap> fewer glass cases than that.
      sequels:
        - text: The curator adds <extra> newly found Roman coins to each row. How many Roman coins are in each row now?
          answer: answer + extra
        - text: Each Roman coin on display weighs <extra> grams. How many grams does a row of Roman coins weigh?
          answer: answer * extra
      larger: {coins: 400..1800, cases: 4..9, rows: 5..12}

  school_supply_bill:
    topic: three-step
    variables: {notebooks: 2..7, notebook_price: 2..6, binders: 2..6, binder_price: 3..9}
    names: {who: person, other: person}
    steps: {for_notebooks: notebooks * notebook_price, for_binders: binders * binder_price}
    answer: for_notebooks + for_binders
    check: answer - sum(binder_price for _ in range(binders)) == notebooks * notebook_price
    story:
      facts:
        - For the new school year, <who> buys <notebooks> notebooks.
        - Each notebook that <who> buys costs <notebook_price> dollars.
        - <who> buys <binders> binders for the new school year.
        - Each binder that <who> buys costs <binder_price> dollars.
      question: How many dollars does <who> spend on the new notebooks and binders?
      asides:
        - <other> buys <extra> notebooks at another store.
        - At home, <who> still has <extra> old binders from last year.
        - A pencil case on the next shelf costs <extra> dollars.
      indirect:
        notebooks: For the new school year, <other> buys <above> notebooks, and <who> buys <gap> fewer.
        binder_price: A stapler costs <above> dollars, which is <gap> dollars more than each binder that <who> buys.
      sequels:
        - text: <who> buys a ruler for <extra> dollars too. How many dollars does <who> spend on the notebooks, binders and ruler?
          answer: answer + extra
        - text: <who> pays the whole bill in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {notebooks: 11..30, notebook_price: 7..15, binders: 11..25, binder_price: 11..19}

  bookmobile_route_stops:
    topic: three-step
    variables: {start: 25..60, village: 6..18, farm: 3..14, camp: 2..15}
    constraints: [after_village > 1, after_farm > 1]
    steps: {after_village: start - village, after_farm: after_village - farm}
    answer: after_farm + camp
    check: answer - camp + farm + village == start
    story:
      facts:
        - A bookmobile leaves its garage with <start> novels on board.
        - At a village, the bookmobile lends out <village> novels.
        - At a farm, the bookmobile lends out <farm> novels.
        - At a campground, readers return <camp> novels to the bookmobile.
      question: How many novels are on the bookmobile after these stops?
      asides:
        - The main library downtown lends out <extra> novels.
        - Last month, the driver read <extra> novels at home.
        - Another <extra> novels stay behind on a shelf in the garage.
      indirect:
        village: A school lends out <below> novels, and at a village the bookmobile lends out <gap> more than that.
        camp: Readers return <above> novels to a town library, and campers return <gap> fewer than that to the bookmobile.
      sequels:
        - text: At a final stop by the harbor, the bookmobile lends out <extra> novels. How many novels are on board after the harbor?
          answer: answer - extra
        - text: At a final stop by the church, <extra> donated novels are loaded. How many novels are on board after the church?
          answer: answer + extra
      larger: {start: 400..900, village: 101..190, farm: 30..120, camp: 40..160}

  test_tube_washing:
    topic: three-step
    variables: {racks: 2..8, per_rack: 4..10, loose: 6..15, cracked: 2..9}
    constraints: [answer > 1]
    steps: {racked: racks * per_rack, washed: racked + loose}
    answer: washed - cracked
    check: answer + cracked - loose == sum(per_rack for _ in range(racks))
    story:
      facts:
        - A lab assistant washes <racks> full racks of test tubes today.
        - Each washed rack holds <per_rack> test tubes.
        - Besides the racks, the assistant washes <loose> loose test tubes today.
        - The assistant throws away <cracked> of today's washed tubes because of cracks.
      question: How many of today's washed test tubes does the assistant keep?
      asides:
        - In a lab upstairs, a student breaks <extra> test tubes.
        - Last Friday, the assistant washed <extra> test tubes.
        - An unopened carton contains <extra> new test tubes.
      indirect:
        loose: Besides the racks, the assistant washes some loose test tubes today, <gap> more than the <below> washed last week.
        racks: A lab assistant washed <above> racks yesterday and washes <gap> fewer full racks of test tubes today.
      sequels:
        - text: The assistant puts <extra> drops of dye in each washed tube kept today. How many drops does that take?
          answer: answer * extra
        - text: A professor takes <extra> of the washed tubes kept today. How many of those tubes does the assistant have left?
          answer: answer - extra
      larger: {racks: 11..30, per_rack: 12..40, loose: 30..120, cracked: 15..90}

  telescope_club_fund:
    topic: three-step
    variables: {members: 3..9, dues: 4..12, gift: 6..30, price: 20..60}
    constraints: [answer > 1]
    steps: {collected: members * dues, fund: collected + gift}
    answer: fund - price
    check: answer + price - gift == sum(dues for _ in range(members))
    story:
      facts:
        - A new stargazing club starts with no money and signs up <members> members.
        - Each member pays the stargazing club <dues> dollars.
        - A neighbor gives the stargazing club <gift> dollars.
        - The stargazing club buys a telescope for <price> dollars.
      question: How many dollars does the stargazing club have left?
      asides:
        - A birdwatching club charges each of its members <extra> dollars.
        - Last year, the neighbor gave <extra> dollars to an animal shelter.
        - A moon map in the telescope shop is priced at <extra> dollars.
      indirect:
        gift: A neighbor gives a hiking club <below> dollars and gives the stargazing club <gap> dollars more than that.
        price: The stargazing club buys a telescope that is <gap> dollars cheaper than a model costing <above> dollars.
      sequels:
        - text: Later, the stargazing club earns <extra> dollars from a raffle. How many dollars does it have in the end?
          answer: answer + extra
        - text: Later, the stargazing club spends <extra> dollars on a red flashlight. How many dollars does it have in the end?
          answer: answer - extra
      larger: {members: 20..60, dues: 15..40, gift: 101..500, price: 300..990}

  poetry_anthology_pages:
    topic: three-step
    variables: {old: 6..20, new: 6..18, dropped: 2..9, per_page: 2..4}
    constraints: [kept > 1, kept % per_page == 0, answer > 1]
    steps: {gathered: old + new, kept: gathered - dropped}
    answer: kept / per_page
    check: answer * per_page + dropped - new == old
    story:
      facts:
        - An editor gathers <old> old poems for an anthology.
        - The editor gathers <new> new poems for the same anthology.
        - Before printing, the editor drops <dropped> of the gathered poems.
        - The anthology is printed with <per_page> poems on each page.
      question: How many pages do the anthology's poems fill?
      asides:
        - A rival publisher gathers <extra> poems for a calendar.
        - As a child, the editor memorized <extra> poems.
        - A brochure advertising the anthology has <extra> pages.
      indirect:
        old: A magazine prints <below> old poems, and an editor gathers <gap> more old poems than that for an anthology.
        dropped: Before printing, the editor drops some gathered poems, <gap> fewer than the <above> dropped from an earlier book.
      sequels:
        - text: The anthology's introduction takes another <extra> pages. How many pages do the poems and the introduction fill together?
          answer: answer + extra
        - text: An artist draws <extra> flowers on each page of the anthology's poems. How many flowers does the artist draw?
          answer: answer * extra
      larger: {old: 60..200, new: 40..150, dropped: 11..50, per_page: 3..6}

  vacation_photo_backup:
    topic: three-step
    variables: {taken: 20..60, blurry: 6..15, albums: 2..6, added: 2..9}
    names: {who: person, other: person}
    constraints: [sharp > 1, sharp % albums == 0, per_album > 1]
    steps: {sharp: taken - blurry, per_album: sharp / albums}
    answer: per_album + added
    check: (answer - added) * albums + blurry == taken
    story:
      facts:
        - <who> takes <taken> vacation photos with a phone.
        - <who> deletes <blurry> of the vacation photos for being blurry.
        - The undeleted vacation photos are split equally among <albums> new albums.
        - Besides the vacation photos, <who> puts <added> pet photos in each new album.
      question: How many photos are in each of <who>'s new albums?
      asides:
        - <other> deletes <extra> photos from another phone.
        - An old album from kindergarten holds <extra> photos.
        - A travel website shows <extra> photos of <who>'s hotel.
      indirect:
        taken: <other> takes <below> wedding photos, and <who> takes <gap> more vacation photos than that with a phone.
        blurry: <other> deletes <above> photos from a camera, and <who> deletes <gap> fewer vacation photos than that for being blurry.
      sequels:
        - text: Later, <who> removes <extra> photos from each new album. How many photos remain in each new album?
          answer: answer - extra
        - text: Each photo in the new albums takes up <extra> megabytes. How many megabytes does each new album's set of photos take up?
          answer: answer * extra
      larger: {taken: 300..900, blurry: 40..150, albums: 7..15, added: 12..60}

  exam_sections_score:
    topic: four-step
    variables: {easy: 3..9, easy_worth: 2..4, hard: 2..5, hard_worth: 5..9, bonus: 2..10}
    names: {who: person, other: person}
    steps: {from_easy: easy * easy_worth, from_hard: hard * hard_worth, subtotal: from_easy + from_hard}
    answer: subtotal + bonus
    check: answer - bonus - hard * hard_worth == sum(easy_worth for _ in range(easy))
    story:
      facts:
        - On a physics exam, <who> solves <easy> easy problems.
        - Each easy physics problem earns <easy_worth> points.
        - <who> solves <hard> hard problems on the physics exam.
        - Each hard physics problem earns <hard_worth> points.
        - <who> earns <bonus> bonus points on the physics exam for neat diagrams.
      question: How many points does <who> earn on the physics exam?
      asides:
        - <other> solves <extra> hard problems on the same exam.
        - On last month's chemistry quiz, <who> earned <extra> points.
        - The night before the exam, <who> solved <extra> practice problems.
      indirect:
        easy: On a physics exam, <other> solves <above> easy problems, and <who> solves <gap> fewer easy problems.
        bonus: For neat diagrams on the physics exam, <other> earns <above> bonus points, which is <gap> more than <who> earns for them.
      sequels:
        - text: On review, <who> loses <extra> points on the physics exam for missing units. How many points does <who> have after the review?
          answer: answer - extra
        - text: <other>'s total on the physics exam is <extra> points higher than <who>'s. What is <other>'s total, in points?
          answer: answer + extra
      larger: {easy: 15..40, easy_worth: 5..12, hard: 11..20, hard_worth: 15..30, bonus: 11..50}

  sculpture_hall_visitors:
    topic: four-step
    variables: {start: 10..30, tour: 6..20, lunch: 3..12, students: 4..18, at_sunset: 2..12}
    constraints: [after_lunch > 1, answer > 1]
    steps: {with_tour: start + tour, after_lunch: with_tour - lunch, with_students: after_lunch + students}
    answer: with_students - at_sunset
    check: answer + at_sunset - students + lunch - tour == start
    story:
      facts:
        - Early in the morning, a sculpture hall has <start> visitors inside.
        - In the late morning, <tour> visitors enter the sculpture hall.
        - At noon, <lunch> visitors leave the sculpture hall.
        - In the afternoon, <students> visitors enter the sculpture hall.
        - At sunset, <at_sunset> visitors leave the sculpture hall.
      question: How many visitors are in the sculpture hall just after sunset?
      asides:
        - A portrait gallery across the street has <extra> visitors inside.
        - Last Sunday, <extra> visitors sketched in the sculpture hall.
        - Outside, <extra> visitors walk past the hall without going in.
      indirect:
        tour: In the late morning, <below> visitors enter a rose garden, and <gap> more than that enter the sculpture hall.
        lunch: At noon, <above> visitors leave a nearby palace, which is <gap> more than leave the sculpture hall at noon.
      sequels:
        - text: Each visitor still in the sculpture hall after sunset is given <extra> postcards. How many postcards are given out?
          answer: answer * extra
        - text: At night, another <extra> visitors enter the sculpture hall, and nobody leaves. How many visitors are inside then?
          answer: answer + extra
      larger: {start: 101..300, tour: 40..120, lunch: 30..100, students: 40..150, at_sunset: 20..110}

  lost_property_mittens:
    topic: two-step
    variables: {now: 6..25, claimed: 6..15, donated: 2..12}
    steps: {before_donation: now + donated}
    answer: before_donation + claimed
    check: answer - claimed - donated == now
    story:
      facts:
        - On Tuesday, students take <claimed> mittens out of a school's lost property box.
        - On Wednesday, the principal takes <donated> mittens out of the box.
        - On Thursday, <now> mittens remain in the box, with none added all week.
      question: How many mittens were in the box on Monday of that week?
      asides:
        - A skating rink has <extra> lost mittens at its front desk.
        - Last winter, the principal knitted <extra> mittens.
        - On Wednesday, <extra> wet mittens from recess dry on a radiator.
      indirect:
        claimed: On Tuesday, students take <below> hats and <gap> more mittens than hats out of a school's lost property box.
        donated: On Wednesday, the principal takes <above> scarves out of the box, and <gap> fewer mittens than scarves.
      sequels:
        - text: Each mitten in the box on Monday of that week had <extra> stripes. How many stripes did those mittens have in all?
          answer: answer * extra
        - text: Of the mittens in the box on Monday of that week, <extra> were red. How many of Monday's mittens were not red?
          answer: answer - extra
      larger: {now: 101..250, claimed: 40..120, donated: 30..110}

  crater_width_comparison:
    topic: two-step
    variables: {small: 6..30, wider: 6..20, narrower: 2..12}
    constraints: [answer > 1]
    steps: {large: small + wider}
    answer: large - narrower
    check: answer + narrower - wider == small
    story:
      facts:
        - On a distant moon, Pebble Crater is <small> miles wide.
        - Giant Crater is <wider> miles wider than Pebble Crater.
        - Shadow Crater is <narrower> miles narrower than Giant Crater.
      question: How many miles wide is Shadow Crater?
      asides:
        - On another moon, Frost Crater is <extra> miles wide.
        - Last year, a rover drove <extra> miles across a dusty plain.
        - A canyon near Shadow Crater is <extra> miles long.
      indirect:
        small: On a distant moon, Dust Crater is <below> miles wide, and Pebble Crater is <gap> miles wider than Dust Crater.
        wider: Ring Crater is <above> miles wider than Pebble Crater, and Giant Crater is <gap> miles narrower than Ring Crater.
      sequels:
        - text: A rover needs <extra> hours for each mile it drives. How many hours does it need to drive the full width of Shadow Crater?
          answer: answer * extra
        - text: Echo Crater is <extra> miles wider than Shadow Crater. How many miles wide is Echo Crater?
          answer: answer + extra
      larger: {small: 60..160, wider: 30..110, narrower: 15..70}

  laptop_storage_space:
    topic: two-step
    variables: {free: 20..60, game: 6..18, cleared: 3..20}
    names: {who: person, other: person}
    constraints: [after_game > 1]
    steps: {after_game: free - game}
    answer: after_game + cleared
    check: answer - cleared + game == free
    story:
      facts:
        - At first, <who>'s laptop has <free> gigabytes of free space.
        - <who> installs games that take up <game> gigabytes on the laptop.
        - <who> frees <cleared> gigabytes on the laptop by erasing old videos.
      question: How many gigabytes are free on <who>'s laptop after these changes?
      asides:
        - <other>'s tablet has <extra> gigabytes of free space.
        - <who> keeps <extra> gigabytes of music on a separate memory stick.
        - A store advertises a drawing program that needs <extra> gigabytes.
      indirect:
        free: At first, <other>'s laptop has <above> gigabytes free, which is <gap> more than <who>'s laptop has free.
        game: <other> fills <below> gigabytes of a console with games, and <who>'s new games take up <gap> gigabytes more than that on the laptop.
      sequels:
        - text: Afterward, an update takes up another <extra> gigabytes on <who>'s laptop. How many gigabytes are free after the update?
          answer: answer - extra
        - text: Afterward, <who> divides the laptop's free space equally among <extra> user accounts. How many gigabytes does each account get?
          answer: answer / extra
      larger: {free: 200..800, game: 101..190, cleared: 30..150}

  timed_exam_essay:
    topic: two-step
    variables: {allowed: 45..90, reading: 6..20, grammar: 6..20}
    names: {who: person, other: person}
    constraints: [after_reading > 1, answer > 1]
    steps: {after_reading: allowed - reading}
    answer: after_reading - grammar
    check: answer + grammar + reading == allowed
    story:
      facts:
        - <who> is allowed <allowed> minutes for a whole Spanish exam.
        - <who> spends <reading> minutes on the exam's reading part.
        - The exam's grammar part takes <who> <grammar> minutes.
      question: How many minutes does <who> have left for the rest of the Spanish exam?
      asides:
        - <other> spends <extra> minutes on the reading part.
        - Before the exam began, <who> waited <extra> minutes in the hallway.
        - A German quiz next week will last <extra> minutes.
      indirect:
        reading: On the exam's reading part, <other> spends <below> minutes, and <who> spends <gap> minutes longer.
        grammar: The exam's grammar part takes <other> <above> minutes, which is <gap> minutes longer than it takes <who>.
      sequels:
        - text: The teacher extends the Spanish exam by <extra> minutes. How many minutes does <who> have left with the extension?
          answer: answer + extra
        - text: <who> splits the remaining exam time equally among <extra> writing tasks. How many minutes does each task get?
          answer: answer / extra
      larger: {allowed: 150..300, reading: 30..70, grammar: 30..70}

  overdue_atlas_fine:
    topic: two-step
    variables: {days: 3..12, daily: 2..5, damage: 6..20}
    names: {who: person, other: person}
    steps: {late_fee: days * daily}
    answer: late_fee + damage
    check: (answer - damage) / daily == days
    story:
      facts:
        - <who> returns a rare atlas to the library <days> days late.
        - The library charges <daily> dollars for each day the atlas is late.
        - The library adds a charge of <damage> dollars for the atlas's torn cover.
      question: How many dollars does <who> owe for the atlas?
      asides:
        - <other> returns a dictionary <extra> days late.
        - Last year, <who> paid off a fine of <extra> dollars for a cookbook.
        - The library sells cloth bags for <extra> dollars each.
      indirect:
        days: <other>'s novel is <above> days late, and <who> returns a rare atlas that is late by <gap> fewer days.
        damage: The library adds a charge for the atlas's torn cover, <gap> dollars more than its <below>-dollar charge for a lost card.
      sequels:
        - text: The librarian forgives <extra> dollars of what <who> owes for the atlas. How many dollars does <who> still owe?
          answer: answer - extra
        - text: <who> settles the atlas bill in <extra> equal weekly payments. How many dollars is each payment?
          answer: answer / extra
      larger: {days: 21..90, daily: 3..9, damage: 25..120}

  mosaic_missing_tiles:
    topic: two-step
    variables: {rows: 3..9, per_row: 4..12, missing: 6..20}
    constraints: [answer > 1]
    steps: {original: rows * per_row}
    answer: original - missing
    check: answer + missing == sum(per_row for _ in range(rows))
    story:
      facts:
        - A museum's dolphin mosaic was made with <rows> rows of tiles.
        - Each row of the dolphin mosaic was made with <per_row> tiles.
        - Over the centuries, <missing> tiles have fallen out of the dolphin mosaic.
      question: How many tiles remain in the dolphin mosaic?
      asides:
        - A lion mosaic in the next room has lost <extra> tiles.
        - The museum's storeroom holds <extra> tiles from an ancient roof.
        - A child's drawing of the mosaic shows only <extra> tiles.
      indirect:
        rows: A museum's eagle mosaic was made with <above> rows of tiles, and its dolphin mosaic with <gap> fewer rows.
        missing: Over the centuries, a horse mosaic has lost <below> tiles, and the dolphin mosaic has lost <gap> more than that.
      sequels:
        - text: During a move, another <extra> tiles fall out of the dolphin mosaic. How many tiles remain in it after the move?
          answer: answer - extra
        - text: A restorer spends <extra> minutes cleaning each tile still in the dolphin mosaic. How many minutes does the cleaning take?
          answer: answer * extra
      larger: {rows: 21..60, per_row: 21..60, missing: 101..350}

  diary_daily_lines:
    topic: two-step
    variables: {morning: 2..9, evening: 6..12, days: 2..7}
    names: {who: person, other: person}
    steps: {daily: morning + evening}
    answer: daily * days
    check: answer == sum(morning for _ in range(days)) + sum(evening for _ in range(days))
    story:
      facts:
        - Every morning at camp, <who> writes <morning> lines in a diary.
        - Every evening at camp, <who> writes <evening> lines in the diary.
        - <who> stays at camp for <days> full days.
      question: How many diary lines does <who> write at camp?
      asides:
        - <other> writes <extra> lines in a journal every evening.
        - Before leaving for camp, <who> wrote <extra> lines in the diary.
        - The camp song has <extra> lines.
      indirect:
        evening: Every evening at camp, <other> writes <below> diary lines, and <who> writes <gap> more diary lines than that.
        days: <other> stays at camp for <above> full days, which is <gap> days longer than <who> stays.
      sequels:
        - text: Back home, <who> crosses out <extra> of the diary lines written at camp. How many of those lines are not crossed out?
          answer: answer - extra
        - text: Each diary line that <who> writes at camp has <extra> words. How many words do those lines have in all?
          answer: answer * extra
      larger: {morning: 12..40, evening: 20..60, days: 11..31}

  petri_dish_colonies:
    topic: two-step
    variables: {prepared: 10..25, spoiled: 2..8, colonies: 2..6}
    constraints: [good > 1]
    steps: {good: prepared - spoiled}
    answer: good * colonies
    check: answer + spoiled * colonies == prepared * colonies
    story:
      facts:
        - A researcher prepares <prepared> petri dishes for a yeast study.
        - The researcher discards <spoiled> of the study's dishes right away.
        - Each dish kept in the study grows <colonies> yeast colonies.
      question: How many yeast colonies grow in the dishes kept in the study?
      asides:
        - A student prepares <extra> petri dishes for a mold project.
        - In an older study, a single dish grew <extra> yeast colonies.
        - A supply closet holds <extra> unused petri dishes.
      indirect:
        prepared: A hospital prepares <below> petri dishes, and a researcher prepares <gap> more than that for a yeast study.
        spoiled: The researcher discards some of the study's dishes right away, <gap> fewer than the <above> discarded from an earlier project.
      sequels:
        - text: A week later, <extra> of the study's yeast colonies have died, and no new ones have grown. How many are still alive?
          answer: answer - extra
        - text: The researcher takes <extra> samples from every yeast colony in the study. How many samples is that?
          answer: answer * extra
      larger: {prepared: 101..250, spoiled: 15..70, colonies: 11..20}

  cafeteria_milk_crates:
    topic: two-step
    variables: {plain: 6..30, chocolate: 6..30, per_crate: 4..9}
    constraints: [cartons % per_crate == 0, answer > 1]
    steps: {cartons: plain + chocolate}
    answer: cartons / per_crate
    check: answer * per_crate - chocolate == plain
    story:
      facts:
        - Today a school cafeteria orders <plain> cartons of plain milk.
        - The cafeteria orders <chocolate> cartons of chocolate milk today.
        - The cafeteria's order today comes mixed together in full crates of <per_crate> cartons.
      question: How many crates does the cafeteria's order fill today?
      asides:
        - A nearby daycare orders <extra> cartons of plain milk.
        - Last Monday, the cafeteria sent back <extra> empty crates.
        - The teachers bring <extra> cartons of milk from home.
      indirect:
        plain: Today a coffee shop orders <above> cartons of plain milk, and a school cafeteria orders <gap> fewer.
        chocolate: Yesterday the cafeteria ordered <below> cartons of chocolate milk, and today it orders <gap> more than that.
      sequels:
        - text: Each crate in today's milk order weighs <extra> pounds. How many pounds does that order weigh?
          answer: answer * extra
        - text: The truck brings the cafeteria <extra> crates of juice with today's milk order. How many crates does the truck bring the cafeteria?
          answer: answer + extra
      larger: {plain: 101..300, chocolate: 101..300, per_crate: 12..30}

  vocabulary_flashcard_plan:
    topic: two-step
    variables: {words: 25..70, known: 6..20, daily: 3..9}
    names: {who: person, other: person}
    constraints: [unknown > 1, unknown % daily == 0, answer > 1]
    steps: {unknown: words - known}
    answer: unknown / daily
    check: known + sum(daily for _ in range(answer)) == words
    story:
      facts:
        - The list for <who>'s Latin test has <words> words.
        - <who> already knows <known> of the words on the Latin list.
        - From now on, <who> learns <daily> new words from the list each day.
      question: How many days does <who> need to learn the remaining Latin words?
      asides:
        - <other> already knows <extra> of the words on the Latin list.
        - Last year, <who> learned <extra> words of Italian.
        - The Latin teacher will be away for <extra> days next summer.
      indirect:
        known: <other> already knows <below> words on the Latin list, and <who> knows <gap> more of them than that.
        daily: From now on, <other> learns <above> new words from the list each day, and <who> learns <gap> fewer each day.
      sequels:
        - text: After learning the remaining words, <who> reviews for another <extra> days. How many days do the learning and the review take together?
          answer: answer + extra
        - text: On each day of learning new Latin words, <who> studies for <extra> minutes. How many minutes is that in all?
          answer: answer * extra
      larger: {words: 200..900, known: 50..190, daily: 11..25}

  video_download_time:
    topic: two-step
    variables: {videos: 2..9, size: 6..16, speed: 2..8}
    names: {who: person, other: person}
    constraints: [total % speed == 0, answer > 1, videos != speed]
    steps: {total: videos * size}
    answer: total / speed
    check: answer * speed == sum(size for _ in range(videos))
    story:
      facts:
        - <who> downloads <videos> science videos, one after another without a pause.
        - Each science video has a size of <size> megabytes.
        - <who>'s connection downloads <speed> megabytes every second.
      question: How many seconds does <who>'s download of the science videos take?
      asides:
        - <other>'s connection downloads <extra> megabytes every second.
        - Last night, <who> downloaded <extra> cooking videos.
        - A song already on the computer has a size of <extra> megabytes.
      indirect:
        size: A cartoon clip has a size of <below> megabytes, and each science video is <gap> megabytes larger.
        speed: The library's connection downloads <above> megabytes every second, which is <gap> more than <who>'s connection does.
      sequels:
        - text: After the download, a virus scan takes <extra> seconds. How many seconds do the download and the scan take together?
          answer: answer + extra
        - text: <other> downloads the same science videos in <extra> seconds less than <who>. How many seconds does <other> take?
          answer: answer - extra
      larger: {videos: 11..40, size: 30..120, speed: 11..25}

  library_map_drawers:
    topic: two-step
    variables: {cards: 12..60, per_drawer: 3..9, screws: 2..6}
    constraints: [cards % per_drawer == 0, drawers > 1, per_drawer != screws]
    steps: {drawers: cards / per_drawer}
    answer: drawers * screws
    check: answer / screws * per_drawer == cards
    story:
      facts:
        - A library builds new drawers to store <cards> old maps.
        - Each new drawer is to hold exactly <per_drawer> maps.
        - Building each new drawer takes <screws> screws.
      question: How many screws does the library need for the new drawers?
      asides:
        - The town hall keeps <extra> old maps of its own.
        - Last month, repairing a library bench took <extra> screws.
        - The librarian's desk already has <extra> drawers for stationery.
      indirect:
        cards: A college owns <below> old maps, and a library builds new drawers to store <gap> more maps than that.
        screws: Building a stool takes <above> screws, and building each new drawer takes <gap> fewer.
      sequels:
        - text: Hanging a sign over the new drawers takes another <extra> screws. How many screws are needed for the drawers and the sign?
          answer: answer + extra
        - text: The library already has <extra> of the screws needed for the new drawers. How many screws must it still buy?
          answer: answer - extra
      larger: {cards: 300..960, per_drawer: 20..60, screws: 4..12}

  comet_viewing_shift:
    topic: two-step
    variables: {total: 24..90, observers: 2..6, training: 6..15}
    names: {who: person, other: person}
    constraints: [total % observers == 0, turn > 1]
    steps: {turn: total / observers}
    answer: turn + training
    check: (answer - training) * observers == total
    story:
      facts:
        - An observatory offers <total> minutes of telescope time to view a comet.
        - The comet time is shared equally by <observers> students, including <who>.
        - Before the turn at the telescope, <who> trains for <training> minutes.
      question: How many minutes does <who> spend on the training and the turn together?
      asides:
        - Next week, the observatory will offer <extra> minutes for viewing Saturn.
        - <other> spends <extra> minutes driving to the observatory.
        - A different group of <extra> students visited last spring.
      indirect:
        total: An observatory offers <above> minutes to view the moon, and <gap> minutes less than that to view a comet.
        training: Before the turn at the telescope, <who> trains for <gap> minutes longer than <other>, who trains for <below> minutes.
      sequels:
        - text: After the turn, <who> writes notes for <extra> minutes. How many minutes do <who>'s training, turn and notes take together?
          answer: answer + extra
        - text: <who> repeats the same training and turn on <extra> nights in all. How many minutes does <who> spend on them over those nights?
          answer: answer * extra
      larger: {total: 240..600, observers: 4..12, training: 16..45}

  gift_shop_fossils:
    topic: two-step
    variables: {value: 20..80, each: 2..8, given: 2..6}
    names: {who: person, other: person}
    constraints: [value % each == 0, bought > 1, answer > 1]
    steps: {bought: value / each}
    answer: bought - given
    check: (answer + given) * each == value
    story:
      facts:
        - At a museum shop, <who> spends <value> dollars on shark teeth.
        - Each shark tooth at the museum shop costs <each> dollars.
        - <who> gives <given> of the purchased shark teeth to cousins.
      question: How many of the purchased shark teeth does <who> keep?
      asides:
        - <other> spends <extra> dollars on crystals at the shop.
        - A locked exhibit upstairs displays <extra> shark teeth.
        - Years ago, a fisherman showed <who> <extra> shark teeth.
      indirect:
        value: At a museum shop, <other> spends <below> dollars on puzzles, and <who> spends <gap> dollars more than that on shark teeth.
        each: A fossil snail costs <above> dollars, and each shark tooth at the museum shop costs <gap> dollars less.
      sequels:
        - text: <who> strings <extra> beads beside each purchased tooth that was kept. How many beads does <who> use?
          answer: answer * extra
        - text: On the way home, <who> loses <extra> of the kept teeth. How many of the purchased teeth does <who> still have?
          answer: answer - extra
      larger: {value: 300..990, each: 11..25, given: 11..25}

  field_trip_vans:
    topic: three-step
    variables: {oak: 8..25, elm: 8..25, absent: 2..8, per_van: 4..9}
    constraints: [going > 1, going % per_van == 0, answer > 1]
    steps: {signed_up: oak + elm, going: signed_up - absent}
    answer: going / per_van
    check: answer * per_van + absent == oak + elm
    story:
      facts:
        - From Oak School, <oak> students sign up for a cave trip.
        - From Elm School, <elm> students sign up for the cave trip.
        - On the day, <absent> of the students signed up for the cave stay home.
        - The students who go to the cave ride <per_van> to a van.
      question: How many vans carry students to the cave?
      asides:
        - From Pine School, <extra> students sign up for a beach trip.
        - Last fall, a trip to a dairy needed <extra> vans.
        - At Oak School, <extra> students who never signed up play soccer.
      indirect:
        oak: From Oak School, <below> students sign up for a concert, and <gap> more than that sign up for a cave trip.
        elm: From Elm School, <above> students sign up for a picnic, which is <gap> more than sign up there for the cave trip.
      sequels:
        - text: Each van carrying students to the cave uses <extra> gallons of gas. How many gallons do those vans use in all?
          answer: answer * extra
        - text: Parents follow the vans to the cave in <extra> cars. How many vans and cars go to the cave?
          answer: answer + extra
      larger: {oak: 101..200, elm: 101..200, absent: 11..40, per_van: 8..15}

  pirate_novel_pages:
    topic: three-step
    variables: {daily: 4..12, days: 2..6, on_train: 6..20, pages: 50..120}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {steady: daily * days, read: steady + on_train}
    answer: pages - read
    check: answer + on_train + sum(daily for _ in range(days)) == pages
    story:
      facts:
        - <who> starts a pirate novel that has <pages> pages.
        - At home, <who> reads the pirate novel for <days> days.
        - On each of the days at home, <who> reads <daily> pages of the novel.
        - On a later train ride, <who> reads another <on_train> pages of the novel.
      question: How many pages of the pirate novel has <who> not read yet?
      asides:
        - <other> reads <extra> pages of a ghost story each day.
        - Last month, <who> read <extra> pages of a bicycle manual.
        - The train's timetable has <extra> pages.
      indirect:
        pages: <who> starts a pirate novel that is <gap> pages shorter than a cowboy novel with <above> pages.
        on_train: On a later train ride, <other> reads <below> pages of a magazine, and <who> reads <gap> more pages than that of the novel.
      sequels:
        - text: <who> spreads the unread pages of the pirate novel equally over <extra> nights. How many pages is that each night?
          answer: answer / extra
        - text: Each unread page of the pirate novel will take <who> <extra> minutes. How many minutes will the unread pages take?
          answer: answer * extra
      larger: {daily: 15..45, days: 5..14, on_train: 40..120, pages: 400..900}

  copper_powder_portions:
    topic: three-step
    variables: {gross: 30..80, jar: 6..20, portions: 2..8, sand: 2..9}
    constraints: [net > 1, net % portions == 0, portion > 1]
    steps: {net: gross - jar, portion: net / portions}
    answer: portion + sand
    check: (answer - sand) * portions + jar == gross
    story:
      facts:
        - A jar of copper powder weighs <gross> grams, jar included.
        - When empty, the jar for the copper powder weighs <jar> grams.
        - A technician divides all the copper powder equally among <portions> bowls.
        - The technician adds <sand> grams of sand to each bowl of copper.
      question: How many grams of mixture are in each bowl?
      asides:
        - A sealed packet of iron powder weighs <extra> grams.
        - Yesterday, the technician used <extra> grams of sand in another test.
        - The technician's spoon weighs <extra> grams.
      indirect:
        jar: When empty, the jar for the copper powder weighs <gap> grams more than a funnel that weighs <below> grams.
        sand: A recipe book suggests <above> grams of sand, but the technician adds <gap> grams less than that to each bowl of copper.
      sequels:
        - text: The technician scoops <extra> grams of mixture out of each bowl. How many grams of mixture remain in each bowl?
          answer: answer - extra
        - text: The technician stirs <extra> grams of clay into each bowl. How many grams of mixture are in each bowl now?
          answer: answer + extra
      larger: {gross: 300..900, jar: 101..200, portions: 11..20, sand: 11..60}

  college_mouse_pads:
    topic: three-step
    variables: {rows: 2..5, per_row: 3..7, working: 2..15, price: 2..4}
    constraints: [needed > 1]
    steps: {computers: rows * per_row, needed: computers - working}
    answer: needed * price
    check: answer / price + working == sum(per_row for _ in range(rows))
    story:
      facts:
        - A college computer room has <rows> rows of computers.
        - Each row in the college's room has <per_row> computers.
        - Only <working> of the college's computers already have a mouse pad.
        - A new mouse pad costs <price> dollars.
      question: How many dollars does it cost to buy pads for the college's computers that lack one?
      asides:
        - A travel agency down the road has <extra> computers.
        - Last year, the college paid <extra> dollars for a cable.
        - A bottle of screen cleaner costs <extra> dollars.
      indirect:
        rows: A high school's computer room has <above> rows of computers, and a college's has <gap> fewer rows.
        price: A wrist rest costs <above> dollars, which is <gap> dollars more than a new mouse pad.
      sequels:
        - text: The college orders the missing pads and pays <extra> dollars for shipping. How many dollars does it pay in all?
          answer: answer + extra
        - text: The cost of the missing pads is shared equally by <extra> departments. How many dollars does each department pay?
          answer: answer / extra
      larger: {rows: 11..20, per_row: 11..20, working: 30..110, price: 6..12}

  satellite_orbit_pictures:
    topic: three-step
    variables: {orbits: 2..6, land: 3..12, sea: 2..10, cloudy: 6..15}
    constraints: [answer > 1]
    steps: {per_orbit: land + sea, taken: per_orbit * orbits}
    answer: taken - cloudy
    check: answer + cloudy == orbits * land + orbits * sea
    story:
      facts:
        - A weather satellite completes <orbits> orbits today.
        - On each orbit, the weather satellite takes <land> pictures of land.
        - On each orbit, the weather satellite takes <sea> pictures of the sea.
        - Engineers erase <cloudy> of the pictures the weather satellite took today.
      question: How many of the weather satellite's pictures from today are kept?
      asides:
        - A mapping satellite completes <extra> orbits today.
        - Last week, engineers erased <extra> older pictures.
        - An astronaut takes <extra> pictures with a handheld camera.
      indirect:
        sea: On each orbit, a navy satellite takes <above> pictures of the sea, and the weather satellite takes <gap> fewer sea pictures.
        cloudy: Engineers erase <below> pictures from a drone, and <gap> more than that from the weather satellite's pictures of today.
      sequels:
        - text: Each picture kept from the weather satellite today takes <extra> seconds to send. How many seconds does sending them all take?
          answer: answer * extra
        - text: The weather satellite's kept pictures from today are shared equally among <extra> forecasters. How many does each forecaster get?
          answer: answer / extra
      larger: {orbits: 11..16, land: 30..120, sea: 20..90, cloudy: 101..400}

  practice_test_streak:
    topic: three-step
    variables: {first: 8..25, rise: 6..15, drop: 2..10}
    names: {who: person, other: person}
    constraints: [third > 1]
    steps: {second: first + rise, third: second - drop}
    answer: third * 2
    check: answer / 2 + drop - rise == first
    story:
      facts:
        - On Monday, <who> scores <first> points on a practice test.
        - <who>'s Tuesday score is <rise> points higher than Monday's.
        - <who>'s Wednesday score is <drop> points lower than Tuesday's.
        - On Thursday, <who> scores twice as many points as on Wednesday.
      question: How many points does <who> score on Thursday?
      asides:
        - <other> scores <extra> points on Wednesday's practice test.
        - A year ago, <who> scored <extra> points on a similar test.
        - The hardest question on Monday's test is worth <extra> points.
      indirect:
        first: On Monday's practice test, <other> scores <below> points, and <who> scores <gap> points more.
        rise: From Monday to Tuesday, <other>'s score rises by <above> points, and <who>'s rises by <gap> points less than that.
      sequels:
        - text: <who>'s Friday score is <extra> points higher than Thursday's. How many points does <who> score on Friday?
          answer: answer + extra
        - text: <who>'s Friday score is <extra> points lower than Thursday's. How many points does <who> score on Friday?
          answer: answer - extra
      larger: {first: 101..250, rise: 20..90, drop: 15..80}

  butterfly_cabinet_drawers:
    topic: three-step
    variables: {cabinets: 2..5, drawers: 2..5, each: 2..5, loaned: 2..15}
    constraints: [answer > 1]
    steps: {all_drawers: cabinets * drawers, collection: all_drawers * each}
    answer: collection - loaned
    check: (answer + loaned) / each / drawers == cabinets
    story:
      facts:
        - A nature museum keeps its butterflies in <cabinets> cabinets.
        - Each butterfly cabinet has <drawers> drawers.
        - At first, each butterfly drawer holds <each> butterflies.
        - The museum takes out <loaned> butterflies for a traveling show.
      question: How many butterflies remain in the museum's cabinets?
      asides:
        - The museum keeps its beetles in <extra> other cabinets.
        - In a meadow outside, <extra> live butterflies are feeding.
        - Long ago, a collector painted <extra> butterflies on a poster.
      indirect:
        drawers: Each mineral cabinet has <above> drawers, and each butterfly cabinet has <gap> fewer.
        loaned: For a traveling show, the museum takes out <above> moths and <gap> fewer butterflies than moths.
      sequels:
        - text: Later, <extra> donated butterflies are placed in the cabinets. How many butterflies are in the cabinets in the end?
          answer: answer + extra
        - text: Each butterfly remaining in the cabinets is held by <extra> pins. How many pins hold those butterflies?
          answer: answer * extra
      larger: {cabinets: 6..15, drawers: 6..15, each: 8..20, loaned: 40..200}

  book_sale_proceeds:
    topic: three-step
    variables: {morning: 4..12, afternoon: 6..14, price: 2..5, rent: 6..20}
    constraints: [answer > 1]
    steps: {sold: morning + afternoon, income: sold * price}
    answer: income - rent
    check: answer + rent == morning * price + afternoon * price
    story:
      facts:
        - At a library sale, volunteers sell <morning> paperbacks before lunch.
        - After lunch, the volunteers sell <afternoon> paperbacks.
        - Every paperback at the library sale costs <price> dollars.
        - From the sale's money, the volunteers pay <rent> dollars to rent a tent.
      question: How many dollars from the library sale are left after paying for the tent?
      asides:
        - A bookstore across the square sells <extra> paperbacks.
        - At last year's sale, the volunteers paid <extra> dollars for balloons.
        - When the sale ends, <extra> paperbacks are still unsold.
      indirect:
        afternoon: After lunch, a newsstand sells <below> paperbacks, and the volunteers sell <gap> more than that.
        rent: From the sale's money, the volunteers rent a tent, which costs <gap> dollars less than the <above> dollars a hall would cost.
      sequels:
        - text: The money left after paying for the tent is shared equally by <extra> reading groups. How many dollars does each group get?
          answer: answer / extra
        - text: A visitor adds <extra> dollars to the money left after paying for the tent. How many dollars are there in the end?
          answer: answer + extra
      larger: {morning: 40..150, afternoon: 40..150, price: 6..14, rent: 101..300}

  report_printer_paper:
    topic: four-step
    variables: {copies: 2..6, sheets: 3..8, loaded: 20..50, refill: 6..25, menus: 2..12}
    constraints: [after_reports > 1, answer > 1]
    steps: {stocked: loaded + refill, for_reports: copies * sheets, after_reports: stocked - for_reports}
    answer: after_reports - menus
    check: answer + menus + copies * sheets - refill == loaded
    story:
      facts:
        - At first, a school's office printer holds <loaded> sheets of paper.
        - Before any printing, a secretary adds <refill> sheets to the office printer.
        - The office printer prints <copies> copies of a report.
        - Each copy of the report uses <sheets> sheets.
        - Printing lunch menus uses <menus> sheets from the office printer.
      question: How many sheets are left in the office printer?
      asides:
        - The printer in the gym holds <extra> sheets of paper.
        - Last week, the secretary shredded <extra> sheets of paper.
        - A child folds <extra> sheets from a sketchbook into airplanes.
      indirect:
        refill: Before any printing, a secretary adds <below> sheets to a fax machine and <gap> more than that to the office printer.
        loaded: At first, a school's copier holds <above> sheets of paper, which is <gap> more than its office printer holds.
      sequels:
        - text: Later, a teacher takes <extra> blank sheets out of the office printer. How many sheets are in it in the end?
          answer: answer - extra
        - text: Later, the principal loads another <extra> sheets into the office printer. How many sheets are in it in the end?
          answer: answer + extra
      larger: {copies: 11..30, sheets: 12..30, loaded: 400..900, refill: 101..300, menus: 30..150}

  lab_mouse_pellets:
    topic: four-step
    variables: {white: 3..6, brown: 2..5, daily: 2..3, days: 2..4, spare: 6..12}
    steps: {mice: white + brown, per_day: mice * daily, eaten: per_day * days}
    answer: eaten + spare
    check: answer - spare == sum(daily * days for _ in range(white + brown))
    story:
      facts:
        - A maze study uses <white> white mice.
        - The maze study uses <brown> brown mice.
        - Each mouse in the maze study needs <daily> food pellets a day.
        - The maze study lasts <days> days.
        - The keeper orders enough pellets for the maze study, plus <spare> spare pellets.
      question: How many pellets does the keeper order, including the spares?
      asides:
        - A sleep study at another lab uses <extra> gray mice.
        - Last year, a hearing study lasted <extra> days.
        - A visitor's pet hamster eats <extra> pellets a day at home.
      indirect:
        white: A pet store has <above> white mice, and a maze study uses <gap> fewer white mice than that.
        days: A running study lasts <above> days, which is <gap> days longer than the maze study lasts.
      sequels:
        - text: The delivery is <extra> pellets short of the keeper's order. How many pellets are delivered?
          answer: answer - extra
        - text: The keeper's whole order is packed equally into <extra> tins. How many pellets are in each tin?
          answer: answer / extra
      larger: {white: 20..60, brown: 15..50, daily: 4..8, days: 3..5, spare: 40..150}

  phone_repair_earnings:
    topic: four-step
    variables: {screens: 2..7, fee: 8..18, parts: 6..20, partners: 2..4, tip: 2..9}
    names: {who: person}
    constraints: [profit > 1, profit % partners == 0, share > 1]
    steps: {income: screens * fee, profit: income - parts, share: profit / partners}
    answer: share + tip
    check: (answer - tip) * partners + parts == screens * fee
    story:
      facts:
        - A repair stall fixes <screens> phone screens today.
        - The stall is paid <fee> dollars for each screen.
        - The stall's only cost today is <parts> dollars for parts.
        - Today's profit is shared equally by <partners> partners, including <who>.
        - Apart from the profit, <who> gets a personal tip of <tip> dollars today.
      question: How many dollars does <who> receive today from the profit and the tip?
      asides:
        - A shop downtown fixes <extra> phone screens today.
        - Last Saturday, <who> got a tip of <extra> dollars.
        - A kiosk next door sells phone cases for <extra> dollars each.
      indirect:
        fee: A mall shop is paid <above> dollars for each screen, and the stall is paid <gap> dollars less for each.
        parts: The stall's only cost today is for parts, <gap> dollars more than the <below> dollars it spent last Monday.
      sequels:
        - text: <who> spends <extra> dollars of today's money on dinner. How many dollars of today's money does <who> have left?
          answer: answer - extra
        - text: <who> receives the same total on each of <extra> days. How many dollars does <who> receive over those days?
          answer: answer * extra
      larger: {screens: 11..30, fee: 40..90, parts: 101..400, partners: 3..8, tip: 11..60}

  museum_badge_basket:
    topic: two-step
    variables: {now: 6..25, given: 6..20, added: 2..12}
    constraints: [answer > 1]
    steps: {before_giving: now + given}
    answer: before_giving - added
    check: answer + added - given == now
    story:
      facts:
        - In the morning, a museum guide adds <added> badges to a basket.
        - In the afternoon, the guide hands out <given> badges from the basket.
        - At closing time, <now> badges are left in the basket.
      question: How many badges were in the basket before the guide added any?
      asides:
        - A cashier sells <extra> badges from a separate rack.
        - Last summer, the guide designed <extra> badges for a festival.
        - A visiting scout wears <extra> badges earned at camp.
      indirect:
        given: In the afternoon, the guide hands out <below> maps, and <gap> more badges than maps, all from the basket.
        now: At closing time, <above> badges are left in a display tray, which is <gap> more than are left in the basket.
      sequels:
        - text: Each badge that was in the basket before the guide added any cost <extra> dollars. How many dollars did those badges cost?
          answer: answer * extra
        - text: Of the badges in the basket before the guide added any, <extra> were round. How many of those first badges were not round?
          answer: answer - extra
      larger: {now: 101..300, given: 60..250, added: 30..100}

  steel_rod_temperature:
    topic: two-step
    variables: {start: 25..40, cooled: 6..14, warmed: 2..15}
    constraints: [low > 1]
    steps: {low: start - cooled}
    answer: low + warmed
    check: answer - warmed + cooled == start
    story:
      facts:
        - At the start of an experiment, a steel rod is at <start> degrees.
        - In the experiment's first stage, the steel rod cools by <cooled> degrees.
        - In the second stage, the steel rod warms by <warmed> degrees.
      question: What is the steel rod's temperature after the second stage, in degrees?
      asides:
        - A glass rod in another experiment warms by <extra> degrees.
        - In a test last week, the steel rod cooled by <extra> degrees.
        - The air outside the laboratory is at <extra> degrees.
      indirect:
        start: At the start of an experiment, a brass plate is at <above> degrees, and a steel rod is <gap> degrees colder.
        cooled: In the experiment's first stage, a tin cube cools by <below> degrees, and the steel rod cools by <gap> degrees more than that.
      sequels:
        - text: In a third stage, the steel rod warms by <extra> degrees. What is its temperature after the third stage, in degrees?
          answer: answer + extra
        - text: In a third stage, the steel rod cools by <extra> degrees. What is its temperature after the third stage, in degrees?
          answer: answer - extra
      larger: {start: 150..400, cooled: 40..120, warmed: 30..150}

  newspaper_name_votes:
    topic: two-step
    variables: {total: 30..70, bugle: 8..22, beacon: 4..18}
    constraints: [others > 1, answer > 1]
    steps: {others: total - bugle}
    answer: others - beacon
    check: bugle + beacon + answer == total
    story:
      facts:
        - Students cast <total> votes for the new name of their school newspaper.
        - The name Bugle receives <bugle> of the votes on the newspaper's name.
        - The name Beacon receives <beacon> of the votes on the newspaper's name.
        - Every vote on the newspaper's name is for Bugle, Beacon or Herald.
      question: How many votes does the name Herald receive?
      asides:
        - In a separate poll on mascots, the otter receives <extra> votes.
        - Years ago, a plan for school uniforms received <extra> votes.
        - At another school, students cast <extra> votes for a new motto.
      indirect:
        total: Students cast <above> votes for a dance theme, and <gap> fewer than that for the new name of their school newspaper.
        bugle: The name Bugle receives <gap> more votes than the <below> it received in an old poll.
      sequels:
        - text: The next day, <extra> late votes arrive, all for Herald. How many votes does Herald have in the end?
          answer: answer + extra
        - text: In a recount, <extra> of Herald's votes are ruled invalid. How many valid votes does Herald have?
          answer: answer - extra
      larger: {total: 500..950, bugle: 101..250, beacon: 80..220}

  space_probe_travel:
    topic: two-step
    variables: {already: 6..30, speed: 3..9, seconds: 2..9}
    steps: {flown: speed * seconds}
    answer: flown + already
    check: answer - already == sum(speed for _ in range(seconds))
    story:
      facts:
        - When a timer starts, a space probe is <already> miles from an asteroid.
        - The probe flies directly away from the asteroid at <speed> miles per second.
        - The timer stops after <seconds> seconds.
      question: How many miles from the asteroid is the probe when the timer stops?
      asides:
        - A passing comet travels at <extra> miles per second.
        - Yesterday, the probe sent a signal lasting <extra> seconds.
        - A small boulder floats <extra> miles from the asteroid.
      indirect:
        already: When a timer starts, a beacon is <below> miles from an asteroid, and a space probe is <gap> miles farther from the asteroid.
        speed: A meteoroid moves at <above> miles per second, and the probe flies directly away from the asteroid <gap> miles per second slower.
      sequels:
        - text: After the timer stops, the probe flies <extra> miles farther from the asteroid. How many miles from the asteroid is it then?
          answer: answer + extra
        - text: After the timer stops, the probe flies <extra> miles straight back toward the asteroid. How many miles from the asteroid is it then?
          answer: answer - extra
      larger: {already: 101..900, speed: 11..40, seconds: 12..60}

  router_backup_battery:
    topic: two-step
    variables: {start: 40..95, hours: 2..6, drain: 3..9}
    constraints: [answer > 1]
    steps: {used: hours * drain}
    answer: start - used
    check: answer + sum(drain for _ in range(hours)) == start
    story:
      facts:
        - At first, a backup battery holds <start> watt-hours of energy.
        - The backup battery powers a router for <hours> hours.
        - Each hour, the router uses <drain> watt-hours from the backup battery.
      question: How many watt-hours are left in the backup battery?
      asides:
        - A flashlight's own battery holds <extra> watt-hours.
        - Last winter, a power cut lasted <extra> hours.
        - A lamp plugged into the wall uses <extra> watt-hours each hour.
      indirect:
        start: At first, a laptop battery holds <below> watt-hours of energy, and a backup battery holds <gap> watt-hours more than that.
        hours: A generator runs for <above> hours, and the backup battery powers a router for <gap> fewer hours than that.
      sequels:
        - text: Afterward, a solar panel adds <extra> watt-hours to the backup battery. How many watt-hours does that battery hold in the end?
          answer: answer + extra
        - text: Afterward, charging a phone takes <extra> watt-hours from the backup battery. How many watt-hours does that battery hold in the end?
          answer: answer - extra
      larger: {start: 400..990, hours: 7..14, drain: 15..45}

  schoolyard_mural_area:
    topic: two-step
    variables: {old: 3..9, added: 2..6, height: 2..6}
    steps: {length: old + added}
    answer: length * height
    check: answer == old * height + added * height
    story:
      facts:
        - At first, a rectangular mural in a schoolyard is <old> feet long.
        - Students make the mural <added> feet longer, keeping its height.
        - The schoolyard mural is <height> feet high.
      question: What is the area of the lengthened mural, in square feet?
      asides:
        - A banner inside the school is <extra> feet long.
        - Last year, the school made its fence <extra> feet longer.
        - A maple tree near the mural is <extra> feet high.
      indirect:
        old: At first, a rectangular mural in a schoolyard is <gap> feet shorter in length than a wall that is <above> feet long.
        height: A brick wall is <above> feet high, which is <gap> feet higher than the schoolyard mural.
      sequels:
        - text: Ivy hides <extra> square feet of the lengthened mural. How many square feet of the mural are not hidden?
          answer: answer - extra
        - text: Sealing the lengthened mural costs <extra> dollars per square foot. How many dollars does sealing the whole mural cost?
          answer: answer * extra
      larger: {old: 11..30, added: 10..25, height: 7..12}

  driving_theory_exam:
    topic: two-step
    variables: {questions: 12..25, wrong: 2..8, worth: 2..5}
    names: {who: person, other: person}
    constraints: [right > 1]
    steps: {right: questions - wrong}
    answer: right * worth
    check: answer + wrong * worth == questions * worth
    story:
      facts:
        - <who> answers all <questions> questions on a written driving exam.
        - <who> gets <wrong> of the driving exam's questions wrong.
        - On the driving exam, each right answer earns <worth> points, and wrong ones earn nothing.
      question: How many points does <who> earn on the driving exam?
      asides:
        - <other> gets <extra> questions wrong on a boating exam.
        - The week before, <who> tried <extra> sample questions at home.
        - In a parking game on a phone, <other> earns <extra> points.
      indirect:
        questions: <who> answers every question on a written driving exam, which has <gap> more questions than a cycling test of <below> questions.
        wrong: <other> gets <above> questions wrong on another test, and <who> gets <gap> fewer than that wrong on the driving exam.
      sequels:
        - text: <who>'s driving exam score is <extra> points above the passing score. What is the passing score, in points?
          answer: answer - extra
        - text: Later, <who> earns <extra> points on a road test. How many points does <who> earn on the written exam and the road test together?
          answer: answer + extra
      larger: {questions: 80..200, wrong: 11..45, worth: 6..15}

  handwriting_letter_drill:
    topic: two-step
    variables: {pages: 2..4, lines: 3..6, letters: 3..6}
    names: {who: person, other: person}
    steps: {all_lines: pages * lines}
    answer: all_lines * letters
    check: answer / letters / lines == pages
    story:
      facts:
        - For handwriting practice, <who> fills <pages> pages today.
        - Each of <who>'s practice pages has <lines> lines.
        - <who> writes <letters> capital letters on every practice line.
      question: How many capital letters does <who> write for practice today?
      asides:
        - <other> fills <extra> pages with drawings today.
        - Yesterday, <who> traced <extra> capital letters in sand.
        - A poster above the desk shows <extra> capital letters.
      indirect:
        pages: For handwriting practice today, <other> fills <above> pages, and <who> fills <gap> fewer.
        letters: <other> writes <above> capital letters on every practice line, which is <gap> more than <who> writes on each.
      sequels:
        - text: The teacher circles <extra> of the capital letters <who> wrote today. How many of those letters are not circled?
          answer: answer - extra
        - text: The next day, <who> writes another <extra> capital letters. How many capital letters does <who> write over both days?
          answer: answer + extra
      larger: {pages: 5..12, lines: 12..25, letters: 8..16}

  audiobook_return_clerks:
    topic: two-step
    variables: {dropbox: 6..30, desk: 4..25, helpers: 2..7}
    constraints: [returned % helpers == 0, answer > 1]
    steps: {returned: dropbox + desk}
    answer: returned / helpers
    check: sum(answer for _ in range(helpers)) - desk == dropbox
    story:
      facts:
        - Today, borrowers return <dropbox> audiobooks through a library's wall slot.
        - At the front desk, borrowers return <desk> audiobooks today.
        - Today's returned audiobooks are divided equally among <helpers> clerks for checking.
      question: How many of today's returned audiobooks does each clerk check?
      asides:
        - A shop across town sells <extra> audiobooks today.
        - Next month, the library plans to buy <extra> audiobooks.
        - Another <extra> audiobooks are overdue and have not come back.
      indirect:
        dropbox: Today, borrowers return <below> magazines through a library's wall slot, and <gap> more audiobooks than magazines.
        desk: At the front desk today, borrowers return <above> movies and <gap> fewer audiobooks than movies.
      sequels:
        - text: Checking an audiobook takes <extra> minutes. How many minutes does each clerk spend on today's returned audiobooks?
          answer: answer * extra
        - text: Each clerk checks <extra> music discs as well. How many audiobooks and music discs does each clerk check in all?
          answer: answer + extra
      larger: {dropbox: 101..400, desk: 60..250, helpers: 11..18}

  rubber_tubing_lengths:
    topic: two-step
    variables: {length: 30..90, damaged: 6..15, piece: 3..9}
    constraints: [usable > 1, usable % piece == 0, answer > 1]
    steps: {usable: length - damaged}
    answer: usable / piece
    check: damaged + sum(piece for _ in range(answer)) == length
    story:
      facts:
        - A chemistry teacher has a rubber tube <length> inches long.
        - The teacher trims <damaged> inches of cracked rubber off the tube's end.
        - All of the uncracked tube is cut into pieces <piece> inches long.
      question: How many pieces of uncracked rubber tube does the teacher get?
      asides:
        - A glass tube on the same bench is <extra> inches long.
        - Last term, the teacher cut a copper wire into <extra> pieces.
        - A student trims <extra> inches off a paper strip.
      indirect:
        length: A chemistry teacher has a rubber tube that is <gap> inches longer than a cord of <below> inches.
        piece: All of the uncracked tube is cut into equal pieces, each <gap> inches shorter than a stirring rod of <above> inches.
      sequels:
        - text: The teacher fits <extra> clamps on each uncracked piece. How many clamps does the teacher use?
          answer: answer * extra
        - text: Students take <extra> of the uncracked pieces. How many uncracked pieces does the teacher have left?
          answer: answer - extra
      larger: {length: 300..950, damaged: 20..110, piece: 12..30}

  exam_pencil_packs:
    topic: two-step
    variables: {packs: 2..9, per_pack: 6..12, each: 2..5}
    constraints: [pencils % each == 0, answer > 1, packs != each]
    steps: {pencils: packs * per_pack}
    answer: pencils / each
    check: answer * each == sum(per_pack for _ in range(packs))
    story:
      facts:
        - A proctor opens <packs> packs of new pencils for an entrance exam.
        - Each of the proctor's packs contains <per_pack> pencils.
        - The proctor hands out all the new pencils, <each> to each candidate.
      question: How many candidates get pencils from the proctor?
      asides:
        - A stationery store has <extra> packs of pencils in its window.
        - After last year's exam, a cleaner found <extra> pencils.
        - In another city, <extra> candidates take the exam on computers.
      indirect:
        packs: An art teacher opens <above> packs of crayons, and a proctor opens <gap> fewer packs of new pencils than that for an entrance exam.
        per_pack: A souvenir tin contains <below> pencils, and each of the proctor's packs contains <gap> more than that.
      sequels:
        - text: The only other candidates in the room are <extra> who bring pencils from home. How many candidates are in the room?
          answer: answer + extra
        - text: Each candidate who got pencils from the proctor receives <extra> sheets of scrap paper. How many sheets is that in all?
          answer: answer * extra
      larger: {packs: 11..50, per_pack: 20..48, each: 3..6}

  graduation_ribbon_bows:
    topic: three-step
    variables: {length: 20..72, per_bow: 4..9, old: 6..15, given: 2..9}
    constraints: [length % per_bow == 0, made > 1, answer > 1]
    steps: {made: length / per_bow, stock: made + old}
    answer: stock - given
    check: (answer + given - old) * per_bow == length
    story:
      facts:
        - For graduation, a teacher turns <length> inches of ribbon into new bows.
        - Each new bow takes <per_bow> inches of ribbon.
        - Besides the new bows, the teacher has <old> bows from earlier years.
        - At graduation, the teacher gives away <given> bows.
      question: How many bows does the teacher have left after graduation?
      asides:
        - A parent brings <extra> bows to decorate a family car.
        - A florist uses <extra> inches of ribbon on a bouquet.
        - At a different school's graduation, a coach gives away <extra> bows.
      indirect:
        old: Besides the new bows, the teacher has some from earlier years, <gap> more than the <below> that the principal has.
        given: At graduation, the teacher gives away <above> certificates and <gap> fewer bows than certificates.
      sequels:
        - text: After graduation, the teacher makes another <extra> bows. How many bows does the teacher have in the end?
          answer: answer + extra
        - text: The teacher sews <extra> beads on each bow left after graduation. How many beads does that take?
          answer: answer * extra
      larger: {length: 300..900, per_bow: 12..24, old: 30..120, given: 20..70}

  manuscript_proofreading_pay:
    topic: three-step
    variables: {pages: 8..40, pace: 2..5, rate: 6..12, bonus: 3..20}
    names: {who: person, other: person}
    constraints: [pages % pace == 0, hours > 1, hours < 11 or pages > 99]
    steps: {hours: pages / pace, wages: hours * rate}
    answer: wages + bonus
    check: (answer - bonus) * pace == pages * rate
    story:
      facts:
        - <who> proofreads a manuscript of <pages> pages.
        - <who> proofreads <pace> pages of the manuscript each hour.
        - The author pays <who> <rate> dollars for each hour of proofreading.
        - The author adds a bonus of <bonus> dollars to <who>'s pay.
      question: How many dollars does the author pay <who> in all?
      asides:
        - <other> proofreads <extra> pages of a catalog for a shop.
        - Last year, a magazine paid <who> <extra> dollars for a joke.
        - The author pays a gardener <extra> dollars for some seeds.
      indirect:
        pages: <who> proofreads a manuscript that is <gap> pages shorter than a play of <above> pages.
        rate: The author pays a typist <below> dollars an hour, and pays <who> <gap> dollars more than that for each hour of proofreading.
      sequels:
        - text: <who> spends <extra> dollars of the author's payment on red pens. How many dollars of the payment are left?
          answer: answer - extra
        - text: The author pays <who>'s total in <extra> equal parts. How many dollars is each part?
          answer: answer / extra
      larger: {pages: 100..400, pace: 4..10, rate: 20..45, bonus: 50..300}

  star_chart_stickers:
    topic: three-step
    variables: {sheets: 2..6, per_sheet: 6..12, loose: 2..12, per_group: 3..8}
    names: {who: person, other: person}
    constraints: [stars % per_group == 0, answer > 1]
    steps: {on_sheets: sheets * per_sheet, stars: on_sheets + loose}
    answer: stars / per_group
    check: answer * per_group - loose == sum(per_sheet for _ in range(sheets))
    story:
      facts:
        - For a model of the night sky, <who> has <sheets> sheets of star stickers.
        - Each of <who>'s sheets holds <per_sheet> star stickers.
        - Besides the sheets, <who> has <loose> loose star stickers for the model.
        - <who> uses all the model's stickers in constellations of <per_group> stars each.
      question: How many constellations does <who> make for the model?
      asides:
        - <other> has <extra> star stickers for a birthday card.
        - Last winter, <who> spotted <extra> constellations in the real sky.
        - A toy store has <extra> sheets of star stickers on sale.
      indirect:
        per_sheet: Each of <other>'s sheets holds <below> star stickers, and each of <who>'s holds <gap> more.
        loose: Besides the sheets, <who> has some loose star stickers for the model, <gap> fewer than the <above> that <other> keeps at home.
      sequels:
        - text: <who> writes <extra> facts about each constellation in the model. How many facts does <who> write?
          answer: answer * extra
        - text: <who> names <extra> of the model's constellations after animals. How many of its constellations are not named after animals?
          answer: answer - extra
      larger: {sheets: 11..30, per_sheet: 20..60, loose: 30..150, per_group: 9..18}

  pottery_shard_bags:
    topic: three-step
    variables: {hill: 6..25, river: 6..25, per_bag: 3..8, tags: 2..5}
    constraints: [shards % per_bag == 0, bags > 1, per_bag != tags]
    steps: {shards: hill + river, bags: shards / per_bag}
    answer: bags * tags
    check: answer / tags * per_bag - river == hill
    story:
      facts:
        - A museum receives <hill> pottery shards from a hill site.
        - The museum receives <river> pottery shards from a river site.
        - The museum's shards from both sites are mixed and packed <per_bag> to a bag.
        - A curator ties <tags> tags to each of the bags of shards.
      question: How many tags does the curator tie to the bags of shards?
      asides:
        - A university receives <extra> pottery shards from a desert site.
        - Last year, the curator tied <extra> tags to old swords.
        - A farmer keeps <extra> pottery shards found in a field.
      indirect:
        hill: A college receives <below> pottery shards from a hill site, and a museum receives <gap> more than that from the site.
        river: From a river site, the museum receives <above> arrowheads and <gap> fewer pottery shards than arrowheads.
      sequels:
        - text: The curator ties another <extra> tags to a stone statue. How many tags go on the bags and the statue together?
          answer: answer + extra
        - text: Later, <extra> tags fall off the bags of shards. How many tags stay on those bags?
          answer: answer - extra
      larger: {hill: 101..300, river: 101..300, per_bag: 11..20, tags: 3..8}

  text_message_allowance:
    topic: three-step
    variables: {allowed: 40..90, airport: 6..18, ferry: 3..15, days: 2..6}
    names: {who: person, other: person}
    constraints: [after_airport > 1, left > 1, left % days == 0, answer > 1]
    steps: {after_airport: allowed - airport, left: after_airport - ferry}
    answer: left / days
    check: answer * days + ferry + airport == allowed
    story:
      facts:
        - <who> buys a travel plan that allows <allowed> text messages.
        - At the airport, <who> sends <airport> of the plan's messages.
        - On a ferry, <who> sends <ferry> of the plan's messages.
        - <who> spreads the plan's unused messages equally over <days> days on an island.
      question: How many of the plan's messages can <who> send each day on the island?
      asides:
        - <other> sends <extra> text messages on a different plan.
        - Before buying the plan, <who> sent <extra> messages from home.
        - Last year, <who> spent <extra> days in the mountains.
      indirect:
        allowed: <other>'s plan allows <above> text messages, and <who> buys a travel plan that allows <gap> fewer.
        airport: At the airport, <other> sends <below> messages on another plan, and <who> sends <gap> more than that on the travel plan.
      sequels:
        - text: A promotion gives <who> <extra> free messages on top of each island day's share. How many messages can <who> send each island day now?
          answer: answer + extra
        - text: On the first island day, <who> sends <extra> messages. How many messages of that day's share are left?
          answer: answer - extra
      larger: {allowed: 500..990, airport: 60..180, ferry: 40..160, days: 7..25}

  coding_project_lines:
    topic: three-step
    variables: {start: 20..60, removed: 6..15, days: 2..6, daily: 3..9}
    names: {who: person, other: person}
    constraints: [trimmed > 1]
    steps: {trimmed: start - removed, written: days * daily}
    answer: trimmed + written
    check: answer - sum(daily for _ in range(days)) + removed == start
    story:
      facts:
        - At first, <who>'s chess program has <start> lines of code.
        - <who> deletes <removed> of the chess program's original lines.
        - <who> adds code to the chess program on <days> days.
        - On each day of adding code, the chess program gains <daily> new lines.
      question: How many lines does <who>'s chess program have after these changes?
      asides:
        - <other> deletes <extra> lines from a calendar program.
        - Last year, <who> wrote a clock program with <extra> lines.
        - An example in a programming textbook has <extra> lines of code.
      indirect:
        start: At first, <other>'s checkers program has <below> lines of code, and <who>'s chess program has <gap> more lines.
        removed: <other> deletes <above> lines from a website, and <who> deletes <gap> fewer than that from the chess program's original lines.
      sequels:
        - text: Later, a reviewer deletes another <extra> lines from the chess program. How many lines does it have in the end?
          answer: answer - extra
        - text: Afterward, <who> spends <extra> seconds rereading each line of the chess program. How many seconds does that take?
          answer: answer * extra
      larger: {start: 300..900, removed: 40..200, days: 11..30, daily: 15..60}

  story_hour_cushions:
    topic: three-step
    variables: {round_ones: 6..20, square_ones: 4..15, donated: 3..12, torn: 2..9}
    constraints: [answer > 1]
    steps: {owned: round_ones + square_ones, with_gift: owned + donated}
    answer: with_gift - torn
    check: answer + torn - donated - square_ones == round_ones
    story:
      facts:
        - At first, a library's story corner has <round_ones> round cushions.
        - At first, the story corner's only other cushions are <square_ones> square ones.
        - In spring, a parent donates <donated> cushions to the story corner.
        - In summer, <torn> torn cushions are removed from the story corner.
      question: How many cushions does the story corner have at the end of summer?
      asides:
        - The staff lounge has <extra> cushions on its sofa.
        - In spring, a shop donates <extra> cushions to a nursing home.
        - Next winter, the librarian hopes to sew <extra> cushions.
      indirect:
        round_ones: At first, a nursery has <below> round cushions, and a library's story corner has <gap> more round cushions than that.
        donated: In spring, a parent donates <above> cushions to a shelter and <gap> fewer than that to the story corner.
      sequels:
        - text: At the end of summer, the story corner's cushions are stacked in <extra> equal piles. How many cushions are in each pile?
          answer: answer / extra
        - text: Washing a cushion costs <extra> dollars. How many dollars does it cost to wash all the story corner's cushions at the end of summer?
          answer: answer * extra
      larger: {round_ones: 50..150, square_ones: 40..120, donated: 20..90, torn: 15..80}

  oral_exam_schedule:
    topic: three-step
    variables: {candidates: 3..9, talk: 4..10, notes: 2..5, filing: 6..14}
    steps: {slot: talk + notes, examining: slot * candidates}
    answer: examining + filing
    check: answer - filing == candidates * talk + candidates * notes
    story:
      facts:
        - A professor gives oral exams to <candidates> candidates, one at a time.
        - The professor questions each candidate for <talk> minutes.
        - After each oral exam, the professor writes notes for <notes> minutes.
        - Once all the oral exams are over, filing the grades takes <filing> minutes.
      question: How many minutes does the professor spend on questioning, notes and filing?
      asides:
        - A colleague in another department examines <extra> candidates.
        - Earlier, the professor spent <extra> minutes cycling to campus.
        - A candidate waits <extra> minutes for a bus home.
      indirect:
        talk: An assistant rehearses with each candidate for <above> minutes, and the professor questions each for <gap> minutes less than that.
        filing: Once all the oral exams are over, filing the grades takes <gap> minutes longer than the <below> minutes it took last year.
      sequels:
        - text: The professor spends another <extra> minutes emailing the results. How many minutes does the work take with the emailing included?
          answer: answer + extra
        - text: The professor's work took <extra> minutes longer than planned for questioning, notes and filing. How many minutes had been planned?
          answer: answer - extra
      larger: {candidates: 15..60, talk: 12..25, notes: 6..15, filing: 30..90}

  seedling_growth_lamps:
    topic: three-step
    variables: {seeds: 20..60, failed: 6..15, groups: 2..5, drops: 2..5}
    constraints: [sprouted > 1, sprouted % groups == 0, per_group > 1, groups != drops]
    steps: {sprouted: seeds - failed, per_group: sprouted / groups}
    answer: per_group * drops
    check: answer / drops * groups + failed == seeds
    story:
      facts:
        - A botanist plants <seeds> cress seeds for a light experiment.
        - Of the cress seeds, <failed> never sprout, and the others become seedlings.
        - The cress seedlings are divided equally among <groups> lamps.
        - Each cress seedling is given <drops> drops of plant food.
      question: How many drops do the cress seedlings under a single lamp get in all?
      asides:
        - A gardener outside plants <extra> radish seeds.
        - In an earlier experiment, <extra> bean seeds never sprouted.
        - A fern in the botanist's office gets <extra> drops of plant food.
      indirect:
        seeds: A student plants <below> mustard seeds, and a botanist plants <gap> more cress seeds than that for a light experiment.
        drops: A potted orchid is given <above> drops of plant food, and each cress seedling is given <gap> fewer drops.
      sequels:
        - text: Later, the seedlings under each lamp share another <extra> drops. How many drops have the seedlings under a single lamp had in all?
          answer: answer + extra
        - text: The same feeding is done on <extra> days in all. How many drops do the seedlings under a single lamp get over those days?
          answer: answer * extra
      larger: {seeds: 200..900, failed: 30..150, groups: 6..12, drops: 6..15}

  museum_audio_guides:
    topic: three-step
    variables: {guides: 3..8, price: 2..6, maps: 2..9, map_price: 2..4}
    constraints: [answer > 1]
    steps: {guide_income: guides * price, map_income: maps * map_price}
    answer: guide_income - map_income
    check: answer + sum(map_price for _ in range(maps)) == guides * price
    story:
      facts:
        - Today a ship museum rents out <guides> audio guides.
        - Each audio guide brings in <price> dollars for the ship museum.
        - Today the ship museum sells <maps> deck plans.
        - Each deck plan brings in <map_price> dollars.
      question: How many more dollars does the ship museum get today from audio guides than from deck plans?
      asides:
        - A castle nearby rents out <extra> audio guides today.
        - Last weekend, the ship museum sold <extra> deck plans.
        - A toy boat at a stall outside costs <extra> dollars.
      indirect:
        guides: Today an art gallery rents out <above> audio guides, and a ship museum rents out <gap> fewer.
        map_price: Each poster brings in <above> dollars, which is <gap> dollars more than each deck plan brings in.
      sequels:
        - text: Late today, a lost-guide fee adds <extra> dollars to the audio guide income. By how many dollars does today's audio guide income now exceed the deck plan income?
          answer: answer + extra
        - text: The sales are the same on <extra> days in all. Over those days, how many more dollars do audio guides bring in than deck plans?
          answer: answer * extra
      larger: {guides: 30..110, price: 7..12, maps: 20..90, map_price: 5..9}

  sunspot_counting_interns:
    topic: three-step
    variables: {days: 2..6, daily: 2..6, minutes: 2..4, interns: 2..4}
    constraints: [total % interns == 0, answer > 1, interns != minutes]
    steps: {images: days * daily, total: images * minutes}
    answer: total / interns
    check: answer * interns / minutes == sum(daily for _ in range(days))
    story:
      facts:
        - A solar observatory records the sun on <days> days for a survey.
        - On each survey day, the observatory takes <daily> images of the sun.
        - Counting the sunspots in each survey image takes <minutes> minutes.
        - The survey's counting time is shared equally by <interns> interns.
      question: How many minutes does each intern spend counting sunspots for the survey?
      asides:
        - A hobbyist takes <extra> images of the moon from a backyard.
        - Before the survey, the observatory was closed for <extra> days.
        - Each intern spends <extra> minutes walking up to the observatory.
      indirect:
        days: A radio telescope runs for <above> days, and a solar observatory records the sun on <gap> fewer days than that for a survey.
        minutes: Printing a star map takes <above> minutes, and counting the sunspots in each survey image takes <gap> minutes less.
      sequels:
        - text: Each intern spends another <extra> minutes writing a summary. How many minutes does each intern spend on the counting and the summary?
          answer: answer + extra
        - text: New software saves each intern <extra> minutes of the counting. How many minutes does each intern spend counting now?
          answer: answer - extra
      larger: {days: 11..30, daily: 7..12, minutes: 5..12, interns: 3..8}

  school_play_seats:
    topic: four-step
    variables: {rows: 3..8, per_row: 5..10, folding: 2..10, parents: 6..20, teachers: 2..8}
    constraints: [after_parents > 1, answer > 1]
    steps: {fixed: rows * per_row, seats: fixed + folding, after_parents: seats - parents}
    answer: after_parents - teachers
    check: answer + teachers + parents - folding == sum(per_row for _ in range(rows))
    story:
      facts:
        - A school auditorium has <rows> rows of seats.
        - Each row in the auditorium has <per_row> seats.
        - For a play, <folding> folding seats are added behind the auditorium's rows.
        - At the play, parents take <parents> seats in the auditorium.
        - Teachers, the only other spectators at the play, take <teachers> seats.
      question: How many seats in the auditorium are empty during the play?
      asides:
        - The bus that brings the actors has <extra> seats.
        - At last year's concert, grandparents took <extra> seats.
        - Another <extra> folding seats stay stacked in the gym.
      indirect:
        parents: At last month's meeting, parents took <below> seats, and at the play they take <gap> more than that.
        per_row: Each row in a town theater has <above> seats, and each row in the auditorium has <gap> fewer.
      sequels:
        - text: At the break, <extra> latecomers arrive, and each takes an empty seat. How many seats in the auditorium are still empty?
          answer: answer - extra
        - text: At the break, an usher lays <extra> leaflets on each empty seat in the auditorium. How many leaflets does the usher lay out?
          answer: answer * extra
      larger: {rows: 15..40, per_row: 15..30, folding: 20..80, parents: 101..200, teachers: 15..60}

  reading_challenge_prizes:
    topic: four-step
    variables: {june: 3..12, july: 6..12, per_book: 2..5, spent: 6..20, cost: 2..6}
    names: {who: person, other: person}
    constraints: [left > 1, left % cost == 0, answer > 1]
    steps: {books: june + july, earned: books * per_book, left: earned - spent}
    answer: left / cost
    check: answer * cost + spent == june * per_book + july * per_book
    story:
      facts:
        - For a summer reading challenge, <who> reads <june> comics in June.
        - In July, <who> reads <july> comics for the challenge.
        - Each comic read for the challenge earns <per_book> tokens.
        - <who> spends <spent> of the earned tokens on a poster.
        - <who> spends all the other earned tokens on bookmarks costing <cost> tokens each.
      question: How many bookmarks does <who> get with the tokens?
      asides:
        - <other> reads <extra> comics in July.
        - In February, long before the challenge, <who> read <extra> comics.
        - A kite that <who> does not choose costs <extra> tokens.
      indirect:
        july: In July, <other> reads <below> comics just for fun, and <who> reads <gap> more than that for the challenge.
        spent: <who> spends some earned tokens on a poster, which costs <gap> tokens less than a backpack priced at <above> tokens.
      sequels:
        - text: A librarian gives <who> another <extra> bookmarks for free. How many bookmarks does <who> get in all?
          answer: answer + extra
        - text: <who> gives <extra> of the new bookmarks to a neighbor. How many of the new bookmarks does <who> keep?
          answer: answer - extra
      larger: {june: 20..60, july: 20..60, per_book: 11..25, spent: 101..300, cost: 12..30}

  app_bug_reports:
    topic: four-step
    variables: {start: 15..40, coders: 2..5, each: 2..5, opened: 6..15, closed: 2..9}
    constraints: [after_fixes > 1, answer > 1]
    steps: {fixed: coders * each, after_fixes: start - fixed, with_new: after_fixes + opened}
    answer: with_new - closed
    check: answer + closed - opened + sum(each for _ in range(coders)) == start
    story:
      facts:
        - On Sunday, a banking app has <start> open bug reports.
        - On Monday, <coders> programmers work on the banking app's reports.
        - Each programmer closes <each> of the banking app's reports on Monday.
        - On Tuesday, users open <opened> new bug reports for the banking app.
        - On Wednesday, a tester closes <closed> of the banking app's reports.
      question: How many bug reports are open for the banking app after Wednesday?
      asides:
        - A weather app has <extra> open bug reports.
        - Last year, the tester wrote <extra> bug reports about a game.
        - At another company, an intern closes <extra> bug reports.
      indirect:
        opened: On Tuesday, users open <below> bug reports for a music app and <gap> more than that for the banking app.
        start: On Sunday, a taxi app has <above> open bug reports, and a banking app has <gap> fewer.
      sequels:
        - text: On Thursday, users open another <extra> bug reports for the banking app. How many of its reports are open after that?
          answer: answer + extra
        - text: On Thursday, the banking app's open reports are split equally among <extra> teams. How many reports does each team get?
          answer: answer / extra
      larger: {start: 200..600, coders: 6..15, each: 8..20, opened: 40..150, closed: 20..90}
