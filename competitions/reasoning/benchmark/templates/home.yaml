format_version: 2
templates:
  ironing_weekend_shirts:
    topic: two-step
    variables: {friday: 2..12, saturday: 6..15, sunday: 2..12}
    names: {who: person, other: person}
    steps: {early: friday + saturday}
    answer: early + sunday
    check: answer - sunday - saturday == friday
    story:
      facts:
        - On Friday, <who> irons <friday> shirts.
        - On Saturday, <who> irons <saturday> shirts.
        - On Sunday, <who> irons <sunday> shirts.
      question: How many shirts does <who> iron from Friday through Sunday?
      asides:
        - On Saturday, <other> irons <extra> shirts in the house next door.
        - On Wednesday, <who> ironed <extra> shirts.
        - A dry cleaner in town irons <extra> shirts on Sunday.
      indirect:
        saturday: On Saturday, <other> irons <below> shirts, and <who> irons <gap> more shirts than <other>.
        sunday: On Sunday, <other> irons <above> shirts, and <who> irons <gap> fewer shirts than <other>.
      sequels:
        - text: On Monday, <who> irons <extra> more shirts. How many shirts does <who> iron from Friday through Monday?
          answer: answer + extra
        - text: Each shirt takes <extra> minutes to iron. How many minutes does <who> spend ironing from Friday through Sunday?
          answer: answer * extra
      larger: {friday: 11..40, saturday: 21..60, sunday: 11..50}
  clothesline_sock_pairs:
    topic: two-step
    variables: {washed: 12..40, dropped: 2..9}
    names: {who: person, other: person}
    constraints: [clean > 1, clean % 2 == 0, answer > 1]
    steps: {clean: washed - dropped}
    answer: clean / 2
    check: answer + answer + dropped == washed
    story:
      facts:
        - <who> carries <washed> identical socks out to the clothesline.
        - On the way out, <who> loses <dropped> of the carried socks.
        - <who> pairs up all the carried socks that are not lost, and hangs them up.
      question: How many pairs of socks does <who> hang up?
      asides:
        - Next door, <other> hangs up <extra> pairs of socks.
        - Upstairs, <extra> dry socks stay in a drawer.
        - Last month, <who> threw away <extra> socks with holes.
      indirect:
        washed: <other> carries <below> socks to a dryer, and <who> carries <gap> more than that, all identical, out to the clothesline.
        dropped: On the way out, <who> loses some of the socks, <gap> fewer than the <above> socks that <other> lost last year.
      sequels:
        - text: <who> uses <extra> clothespins for each pair. How many clothespins does <who> use?
          answer: answer * extra
        - text: In the evening, <who> takes down <extra> of the pairs. How many of <who>'s pairs are still hanging?
          answer: answer - extra
      larger: {washed: 60..180, dropped: 11..39}
  window_washing_panes:
    topic: two-step
    variables: {windows: 2..9, panes: 2..8, done: 6..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {total: windows * panes}
    answer: total - done
    check: answer + done == sum(panes for _ in range(windows))
    story:
      facts:
        - <who> has to wash all <windows> windows of a cottage.
        - Each window of the cottage has <panes> panes.
        - So far, <who> has washed <done> of the cottage's panes.
      question: How many of the cottage's panes does <who> still have to wash?
      asides:
        - <other> has washed <extra> panes at the town hall.
        - Last week, <who> washed <extra> panes at a friend's house.
        - The church across the road has <extra> windows.
      indirect:
        windows: A farmhouse has <above> windows, and <who> has to wash all the windows of a cottage, which has <gap> fewer.
        done: <other> has washed <below> panes at a school, and so far <who> has washed <gap> more panes than that at the cottage.
      sequels:
        - text: Each pane takes <extra> minutes to wash. How many more minutes does <who> need to finish the cottage?
          answer: answer * extra
        - text: Next, <who> washes <extra> more of the cottage's panes. How many of the cottage's panes are still unwashed after that?
          answer: answer - extra
      larger: {windows: 11..40, panes: 12..24, done: 31..120}
  chore_chart_allowance:
    topic: two-step
    variables: {chores: 2..9, pay: 2..6, allowance: 6..20}
    names: {who: person, other: person}
    steps: {earned: chores * pay}
    answer: earned + allowance
    check: answer - allowance == sum(pay for _ in range(chores))
    story:
      facts:
        - This month, <who> does <chores> chores at home.
        - <who> is paid <pay> dollars for each chore.
        - On top of chore pay, <who> gets a monthly allowance of <allowance> dollars.
      question: How many dollars does <who> get this month in all?
      asides:
        - A classmate named <other> gets an allowance of <extra> dollars.
        - Last month, <who> did <extra> chores.
        - The family's new mop cost <extra> dollars.
      indirect:
        chores: This month, <other> does <above> chores, and <who> does <gap> fewer chores than <other>.
        allowance: On top of chore pay, <who> gets a monthly allowance that is <gap> dollars more than <other>'s allowance of <below> dollars.
      sequels:
        - text: <who> spends <extra> dollars of this month's money on a comic. How many dollars of this month's money does <who> have left?
          answer: answer - extra
        - text: Next month, <who> will get <extra> dollars more than this month. How many dollars will <who> get next month?
          answer: answer + extra
      larger: {chores: 11..40, pay: 11..18, allowance: 35..150}
  dishwasher_tablet_tub:
    topic: two-step
    variables: {start: 20..50, march: 6..15, april: 2..15}
    names: {who: person}
    constraints: [middle > 1, answer > 1]
    steps: {middle: start - march}
    answer: middle - april
    check: answer + april + march == start
    story:
      facts:
        - On the first of March, <who> opens a tub of <start> dishwasher tablets.
        - In March, <who> uses <march> tablets from the tub.
        - In April, <who> uses <april> tablets from the tub.
      question: How many tablets are in the tub at the end of April?
      asides:
        - In April, a neighbor uses <extra> tablets in the house next door.
        - In February, <who> used <extra> tablets from an older box.
        - The corner shop sells bags of <extra> dishwasher tablets.
      indirect:
        march: In March, <who> uses <gap> more tablets from the tub than the <below> tablets that a neighbor uses next door.
        start: On the first of March, <who> opens a tub that holds <gap> fewer dishwasher tablets than a shop's box of <above>.
      sequels:
        - text: On the first of May, <who> adds <extra> tablets to the tub. How many tablets are in the tub then?
          answer: answer + extra
        - text: From May on, <who> uses <extra> tablets a week. For how many weeks from the start of May will the tub last?
          answer: answer / extra
      larger: {start: 110..240, march: 21..55, april: 21..50}
  linen_closet_towels:
    topic: two-step
    variables: {white: 6..24, blue: 2..20, shelves: 2..6}
    names: {who: person, other: person}
    constraints: [towels % shelves == 0, answer > 1]
    steps: {towels: white + blue}
    answer: towels / shelves
    check: answer * shelves - blue == white
    story:
      facts:
        - <who> folds <white> white towels.
        - <who> folds <blue> blue towels.
        - <who> divides the white and blue towels equally among <shelves> empty shelves.
      question: How many towels does <who> put on each shelf?
      asides:
        - In another house, <other> folds <extra> green towels.
        - There are <extra> dirty towels waiting in the hamper.
        - Last year, <who> cut up <extra> old towels for rags.
      indirect:
        white: <who> folds <gap> more white towels than <other>, who folds <below> in another house.
        blue: In another house, <other> folds <above> blue towels, which is <gap> more blue towels than <who> folds.
      sequels:
        - text: Later, <who> adds <extra> new towels to each shelf. How many towels are on each shelf then?
          answer: answer + extra
        - text: Later, guests take <extra> towels from the top shelf. How many towels are left on the top shelf?
          answer: answer - extra
      larger: {white: 30..120, blue: 20..90, shelves: 11..15}
  vacuuming_time_rooms:
    topic: two-step
    variables: {upstairs: 2..6, downstairs: 2..6, minutes: 3..9}
    names: {who: person, other: person}
    steps: {rooms: upstairs + downstairs}
    answer: rooms * minutes
    check: answer == upstairs * minutes + downstairs * minutes
    story:
      facts:
        - Today, <who> vacuums <upstairs> rooms upstairs.
        - Today, <who> vacuums <downstairs> rooms downstairs.
        - Each room takes <who> <minutes> minutes to vacuum.
      question: How many minutes does <who> spend vacuuming today?
      asides:
        - Today, <other> vacuums <extra> rooms in a hotel.
        - Yesterday, <who> spent <extra> minutes vacuuming the car.
        - Feeding the cat takes <who> <extra> minutes.
      indirect:
        upstairs: Today, <other> vacuums <above> rooms in a hotel, and <who> vacuums <gap> fewer rooms than that upstairs at home.
        minutes: <other> needs <above> minutes to vacuum a room, and <who> needs <gap> minutes less for each room.
      sequels:
        - text: Today, <who> also dusts for <extra> minutes. How many minutes does <who> spend vacuuming and dusting today?
          answer: answer + extra
        - text: Next week, <who> will vacuum for <extra> minutes less than today. How many minutes will <who> vacuum next week?
          answer: answer - extra
      larger: {upstairs: 11..20, downstairs: 11..20, minutes: 11..25}
  cousins_age_chain:
    topic: two-step
    variables: {age: 6..20, older: 2..9, younger: 2..9}
    names: {who: person, other: person}
    constraints: [older != younger, answer > 1]
    steps: {cousin: age + older}
    answer: cousin - younger
    check: answer + younger - older == age
    story:
      facts:
        - <who> is <age> years old.
        - <who>'s cousin is <older> years older than <who>.
        - <other> is <younger> years younger than <who>'s cousin.
      question: How old is <other>?
      asides:
        - <who>'s neighbor is <extra> years old.
        - The house where <other> lives is <extra> years old.
        - <who>'s family bought a piano <extra> years ago.
      indirect:
        age: <who> is <gap> years younger than a neighbor who is <above> years old.
        older: <who>'s brother is <above> years older than <who>, and <who>'s cousin is <gap> years younger than the brother.
      sequels:
        - text: How old will <other> be in <extra> years?
          answer: answer + extra
        - text: How old was <other> <extra> years ago?
          answer: answer - extra
      larger: {age: 31..55, older: 11..25, younger: 11..24}
  grandmother_age_multiple:
    topic: two-step
    variables: {age: 6..12, times: 6..9, younger: 2..9}
    names: {who: person, other: person}
    constraints: [grandmother > 54, grandmother < 95, answer > 48, answer > 1]
    steps: {grandmother: age * times}
    answer: grandmother - younger
    check: answer + younger == sum(age for _ in range(times))
    story:
      facts:
        - <who> is <age> years old.
        - <who>'s grandmother is <times> times as old as <who>.
        - <who>'s grandfather is <younger> years younger than the grandmother.
      question: How old is <who>'s grandfather?
      asides:
        - <who>'s friend <other> is <extra> years old.
        - The grandmother's parrot is <extra> years old.
        - The grandfather took up fishing <extra> years ago.
      indirect:
        age: <who> is <gap> years older than <other>, who is <below> years old.
        younger: <other>'s grandparents are <above> years apart in age. <who>'s grandparents are <gap> fewer years apart, and the grandfather is the younger.
      sequels:
        - text: How old will <who>'s grandfather be in <extra> years?
          answer: answer + extra
        - text: <who>'s grandfather retired <extra> years ago. How old was the grandfather then?
          answer: answer - extra
      larger: {age: 11..16, times: 5..7, younger: 11..19}
  family_reunion_relatives:
    topic: two-step
    variables: {total: 30..70, adults: 10..30, teenagers: 2..15}
    names: {who: person, other: person}
    constraints: [young > 1, answer > 1]
    steps: {young: total - adults}
    answer: young - teenagers
    check: answer + teenagers + adults == total
    story:
      facts:
        - This year, <total> relatives come to <who>'s family reunion.
        - Of the relatives at this year's reunion, <adults> are adults.
        - Besides adults, this year's reunion has only <teenagers> teenagers and some small children.
      question: How many small children are at <who>'s reunion this year?
      asides:
        - Another <extra> relatives stay at home this year.
        - Last year's reunion had <extra> small children.
        - <other>'s family holds a separate picnic with <extra> adults.
      indirect:
        total: Last year, <above> relatives came to <who>'s family reunion, and this year <gap> fewer come.
        adults: This year's reunion has <gap> more adults than last year's, which had <below> adults.
      sequels:
        - text: Each small child at this year's reunion gets <extra> marbles. How many marbles do the small children get in all?
          answer: answer * extra
        - text: Of the small children at this year's reunion, <extra> are boys. How many of the small children are girls?
          answer: answer - extra
      larger: {total: 150..400, adults: 60..140, teenagers: 21..70}
  bubble_wrap_vases:
    topic: two-step
    variables: {roll: 20..60, mirror: 2..12, per_vase: 3..9}
    names: {who: person, other: person}
    constraints: [rest > 1, rest % per_vase == 0, answer > 1]
    steps: {rest: roll - mirror}
    answer: rest / per_vase
    check: answer * per_vase + mirror == roll
    story:
      facts:
        - For a move, <who> buys a roll of <roll> feet of bubble wrap.
        - <who> uses <mirror> feet of the roll on mirrors.
        - The part of <who>'s roll not used on mirrors all goes around vases, <per_vase> feet per vase.
      question: How many vases does <who> wrap?
      asides:
        - Across town, <other> uses <extra> feet of bubble wrap on a statue.
        - For an earlier move, <who> used up <extra> feet of bubble wrap.
        - A florist near the new home has <extra> vases on display.
      indirect:
        roll: For a move, <who> buys a roll of bubble wrap that is <gap> feet longer than <other>'s roll of <below> feet.
        mirror: <who> expects to need <above> feet of the roll for mirrors, but uses <gap> feet less on them.
      sequels:
        - text: <who> puts <extra> strips of tape on each wrapped vase. How many strips of tape does <who> put on the vases?
          answer: answer * extra
        - text: <who> also wraps <extra> vases in newspaper. How many vases does <who> wrap in all?
          answer: answer + extra
      larger: {roll: 150..400, mirror: 15..50, per_vase: 10..15}
  packing_china_cartons:
    topic: two-step
    variables: {plates: 12..60, per_carton: 3..9, cup_cartons: 2..9}
    names: {who: person, other: person}
    constraints: [plates % per_carton == 0, plate_cartons > 1]
    steps: {plate_cartons: plates / per_carton}
    answer: plate_cartons + cup_cartons
    check: (answer - cup_cartons) * per_carton == plates
    story:
      facts:
        - Before moving house, <who> packs <plates> plates into cartons.
        - Each carton of plates holds <per_carton> plates.
        - <who>'s cups fill <cup_cartons> separate cartons.
      question: How many cartons do <who>'s plates and cups fill in all?
      asides:
        - <who>'s shoes fill <extra> other cartons.
        - A neighbor who is moving too packs <extra> plates.
        - Last winter, <who> gave <extra> chipped plates away.
      indirect:
        plates: Before moving house, <who> packs plates into cartons, <gap> more plates than the <below> that <other> owns.
        cup_cartons: <other>'s cups fill <above> cartons, and <who>'s cups, packed apart from the plates, fill <gap> fewer cartons than that.
      sequels:
        - text: <who> seals each carton of plates or cups with <extra> strips of tape. How many strips does <who> use on these cartons?
          answer: answer * extra
        - text: The movers load <extra> of <who>'s cartons of plates and cups. How many of these cartons are not loaded yet?
          answer: answer - extra
      larger: {plates: 120..480, per_carton: 12..24, cup_cartons: 11..30}
  hired_movers_bill:
    topic: two-step
    variables: {movers: 2..4, hours: 2..5, wage: 4..7}
    names: {who: person, other: person}
    steps: {worked: movers * hours}
    answer: worked * wage
    check: answer == sum(hours * wage for _ in range(movers))
    story:
      facts:
        - <who> hires <movers> helpers for moving day.
        - Each of <who>'s helpers works for <hours> hours.
        - <who> pays each helper <wage> dollars per hour.
      question: How many dollars does <who> pay the helpers in all?
      asides:
        - For a different move, <other> hires <extra> helpers.
        - The week before, <who> spent <extra> hours packing alone.
        - A roll of packing tape costs <extra> dollars at the store.
      indirect:
        movers: <other> hired <above> helpers last year, and <who> hires <gap> fewer helpers than that for moving day.
        wage: A moving company pays <above> dollars per hour, and <who> pays each helper <gap> dollars less per hour.
      sequels:
        - text: <who> also spends <extra> dollars on rope. How many dollars does <who> spend on the helpers and the rope together?
          answer: answer + extra
        - text: <who>'s aunt covers <extra> dollars of the helpers' pay. How many dollars of the pay are left for <who> to cover?
          answer: answer - extra
      larger: {movers: 11..14, hours: 11..14, wage: 15..25}
  wedding_reception_tables:
    topic: two-step
    variables: {guests: 12..64, seats: 4..8, candles: 2..6}
    names: {who: person, other: person}
    constraints: [guests % seats == 0, tables > 1]
    steps: {tables: guests / seats}
    answer: tables * candles
    check: answer * seats == guests * candles
    story:
      facts:
        - <who>'s wedding reception has <guests> guests, all seated at tables.
        - Every table at the reception seats exactly <seats> guests and is full.
        - There are <candles> candles on each table at the reception.
      question: How many candles are on the tables at <who>'s reception?
      asides:
        - <other>'s wedding last spring had <extra> guests.
        - There are <extra> candles along the path outside the hall.
        - A caterer keeps <extra> spare tables in a warehouse.
      indirect:
        guests: <other>'s wedding had <below> guests, and <who>'s reception has <gap> more guests than that, all seated at tables.
        candles: Each table at the reception has <gap> fewer candles than the chapel's altar, which has <above>.
      sequels:
        - text: A draft blows out <extra> of the table candles, and the others keep burning. How many table candles are still burning?
          answer: answer - extra
        - text: Each table candle costs <extra> dollars. How many dollars do the table candles cost in all?
          answer: answer * extra
      larger: {guests: 120..400, seats: 10..16, candles: 11..15}
  birthday_balloon_count:
    topic: two-step
    variables: {blown: 10..40, popped: 2..9, brought: 6..20}
    names: {who: person, other: person}
    constraints: [whole > 1]
    steps: {whole: blown - popped}
    answer: whole + brought
    check: answer - brought + popped == blown
    story:
      facts:
        - In the morning, <who> blows up <blown> balloons for a birthday party.
        - At noon, <popped> of the party balloons pop.
        - In the afternoon, a clown brings <brought> more inflated balloons to the party.
      question: How many inflated balloons does the party have in the end?
      asides:
        - At a fair across town, <extra> balloons pop.
        - Last year's party had <extra> balloons.
        - <other> blows up <extra> balloons for a shop's opening.
      indirect:
        blown: In the morning, <who> blows up balloons for a birthday party, <gap> fewer than the <above> balloons used last year.
        brought: The clown sold <below> balloons at a fair yesterday, and this afternoon brings <gap> more inflated balloons than that to the party.
      sequels:
        - text: In the evening, an uncle brings <extra> more inflated balloons. How many inflated balloons does the party have then?
          answer: answer + extra
        - text: In the evening, <who> ties all the party's inflated balloons into bunches of <extra>. How many bunches are there?
          answer: answer / extra
      larger: {blown: 110..300, popped: 21..70, brought: 31..120}
  pinata_candy_share:
    topic: two-step
    variables: {bags: 2..6, each: 4..12, children: 3..9}
    names: {who: person, other: person}
    constraints: [bags != children, candies % children == 0, answer > 1]
    steps: {candies: bags * each}
    answer: candies / children
    check: answer * children == sum(each for _ in range(bags))
    story:
      facts:
        - <who> empties <bags> bags of candy into a hollow party pinata.
        - Each of <who>'s bags holds <each> candies.
        - All the candies from the pinata are shared equally by <children> children.
      question: How many candies does each child get from the pinata?
      asides:
        - <other> keeps <extra> candies in a jar at home.
        - At last year's party, there were <extra> children.
        - The corner store has <extra> bags of candy for sale.
      indirect:
        each: A gift tin holds <above> candies, and each of <who>'s bags holds <gap> fewer candies than that.
        children: Last year's party had <above> children, and this year <gap> fewer children share all the pinata's candies equally.
      sequels:
        - text: Each child also wins <extra> candies in a game. How many candies does each child get in all?
          answer: answer + extra
        - text: Each child eats <extra> of the pinata candies. How many pinata candies does each child have left?
          answer: answer - extra
      larger: {bags: 11..24, each: 20..60, children: 12..30}
  party_invitation_stack:
    topic: two-step
    variables: {mailed: 6..30, handed: 2..15, left: 2..12}
    names: {who: person, other: person}
    steps: {used: mailed + handed}
    answer: used + left
    check: answer - mailed - handed == left
    story:
      facts:
        - <who> prints some invitations to a housewarming party.
        - <who> sends <mailed> of the housewarming invitations by mail.
        - <who> delivers <handed> of the housewarming invitations by hand.
        - In the end, <left> of the housewarming invitations are left over.
      question: How many housewarming invitations did <who> print?
      asides:
        - <other> mails <extra> invitations to a graduation party.
        - Last year, <who> printed <extra> invitations to a picnic.
        - A stationery shop displays <extra> sample invitations.
      indirect:
        mailed: <other> mails <below> invitations to a dance, and <who> mails <gap> more housewarming invitations than that.
        handed: <other> delivers <above> invitations to a dance, which is <gap> more than <who> delivers by hand for the housewarming.
      sequels:
        - text: Each invitation cost <extra> cents to print. How many cents did <who> pay to print the housewarming invitations?
          answer: answer * extra
        - text: The housewarming invitations were printed <extra> to a sheet. How many sheets did <who> use?
          answer: answer / extra
      larger: {mailed: 60..250, handed: 21..90, left: 11..60}
  quilt_patch_rows:
    topic: two-step
    variables: {red: 6..30, yellow: 6..30, torn: 2..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {cut: red + yellow}
    answer: cut - torn
    check: answer + torn - yellow == red
    story:
      facts:
        - <who> cuts <red> red patches for a quilt.
        - <who> cuts <yellow> yellow patches for the quilt.
        - The quilt gets all the patches that <who> cuts, except <torn> that are frayed.
      question: How many patches does <who>'s quilt get?
      asides:
        - <other> cuts <extra> red patches for a cushion.
        - A vest that <who> made last winter has <extra> patches.
        - A fabric shop has <extra> yellow patches in its window.
      indirect:
        red: <other> cuts <above> red patches for a cushion, and <who> cuts <gap> fewer red patches than that for a quilt.
        yellow: For the quilt, <who> cuts <gap> more yellow patches than the <below> on an old picnic blanket.
      sequels:
        - text: <who> sews <extra> beads onto each patch in the quilt. How many beads does <who> sew on?
          answer: answer * extra
        - text: The quilt's patches are sewn in rows of <extra>. How many rows does the quilt have?
          answer: answer / extra
      larger: {red: 60..250, yellow: 60..250, torn: 11..50}
  cardigan_button_tin:
    topic: two-step
    variables: {tin: 25..70, cardigans: 2..6, each: 3..8}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {sewn: cardigans * each}
    answer: tin - sewn
    check: answer + sum(each for _ in range(cardigans)) == tin
    story:
      facts:
        - At first, <who>'s sewing tin holds <tin> buttons.
        - <who> finishes <cardigans> cardigans with buttons from the tin.
        - Each of <who>'s cardigans gets <each> buttons.
      question: How many buttons are left in <who>'s tin?
      asides:
        - <other>'s sewing basket holds <extra> buttons.
        - <who>'s store-bought coat came with <extra> buttons.
        - A boutique has <extra> cardigans on a rack.
      indirect:
        tin: At first, <who>'s sewing tin holds <gap> more buttons than <other>'s jar, which holds <below>.
        cardigans: <other> knits <above> cardigans, and <who> finishes <gap> fewer cardigans than that with buttons from the tin.
      sequels:
        - text: Afterward, <who> drops <extra> new buttons into the tin. How many buttons are in the tin then?
          answer: answer + extra
        - text: <who> uses all the remaining buttons in the tin on blouses, <extra> per blouse. How many blouses get buttons?
          answer: answer / extra
      larger: {tin: 200..600, cardigans: 11..25, each: 10..14}
  ribbon_bow_cutting:
    topic: two-step
    variables: {length: 24..96, pieces: 2..4, per_bow: 3..9}
    constraints: [length % pieces == 0, piece > 1, piece % per_bow == 0, answer > 1]
    steps: {piece: length / pieces}
    answer: piece / per_bow
    check: answer * per_bow * pieces == length
    story:
      facts:
        - A craft teacher has a ribbon that is <length> inches long.
        - The teacher's ribbon is shared equally among <pieces> students.
        - Making a bow takes <per_bow> inches of ribbon.
      question: How many bows can each student make from the teacher's ribbon?
      asides:
        - The teacher's ball of twine is <extra> inches long.
        - Last term, another class made <extra> bows.
        - The pottery class next door has <extra> students.
      indirect:
        length: A craft teacher has a ribbon that is <gap> inches longer than a cord of <below> inches.
        per_bow: Making a rosette takes <above> inches of ribbon, and making a bow takes <gap> inches less.
      sequels:
        - text: Each student makes as many bows as possible and sells each for <extra> dollars. How many dollars does each student earn?
          answer: answer * extra
        - text: Each student makes as many bows as possible and is given <extra> more bows. How many bows does each student have?
          answer: answer + extra
      larger: {length: 240..960, pieces: 10..16, per_bow: 10..20}
  mural_wall_area:
    topic: two-step
    variables: {width: 6..12, height: 3..9, painted: 6..30}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {area: width * height}
    answer: area - painted
    check: answer + painted == sum(width for _ in range(height))
    story:
      facts:
        - A rectangular mural is <width> feet wide.
        - The mural is <height> feet tall.
        - So far, <who> has painted <painted> square feet of the mural.
      question: How many square feet of the mural are not painted yet?
      asides:
        - <other> has painted <extra> square feet of a garage door.
        - The sidewalk in front of the mural is <extra> feet wide.
        - Last summer, <who> painted a sign of <extra> square feet.
      indirect:
        width: A rectangular mural is <gap> feet wider than a billboard that is <below> feet wide.
        height: The mural is <gap> feet shorter than a flagpole that is <above> feet tall.
      sequels:
        - text: Each square foot takes <extra> minutes to paint. How many minutes will the unpainted part of the mural take?
          answer: answer * extra
        - text: Next, <who> paints <extra> more square feet of the mural. How many square feet of the mural remain unpainted then?
          answer: answer - extra
      larger: {width: 21..60, height: 11..24, painted: 101..220}
  watercolor_brush_price:
    topic: two-step
    variables: {paid: 12..60, brushes: 2..8, cheaper: 2..5}
    names: {who: person, other: person}
    constraints: [paid % brushes == 0, brush > 1, answer > 1]
    steps: {brush: paid / brushes}
    answer: brush - cheaper
    check: (answer + cheaper) * brushes == paid
    story:
      facts:
        - <who> buys <brushes> identical watercolor brushes.
        - <who> pays <paid> dollars in all for the watercolor brushes.
        - A palette costs <cheaper> dollars less than a single watercolor brush.
      question: How many dollars does a palette cost?
      asides:
        - A sketchbook costs <extra> dollars in the same shop.
        - <other> buys <extra> oil brushes in another shop.
        - Last month, <who> spent <extra> dollars on paper.
      indirect:
        brushes: <other> owns <above> brushes, and <who> buys <gap> fewer identical watercolor brushes than that.
        paid: In all, <who> pays <gap> dollars more for the brushes than the <below> dollars that an easel costs.
      sequels:
        - text: An art teacher buys <extra> palettes. How many dollars does the teacher pay?
          answer: answer * extra
        - text: A paint box costs <extra> dollars more than a palette. How many dollars does the paint box cost?
          answer: answer + extra
      larger: {paid: 132..480, brushes: 11..24, cheaper: 6..12}
  piano_practice_week:
    topic: two-step
    variables: {scales: 2..10, pieces: 6..15, days: 2..5}
    names: {who: person, other: person}
    steps: {daily: scales + pieces}
    answer: daily * days
    check: answer == sum(scales + pieces for _ in range(days))
    story:
      facts:
        - In each piano session, <who> plays scales for <scales> minutes.
        - In each piano session, <who> plays songs for <pieces> minutes.
        - <who> has <days> piano sessions in May.
      question: How many minutes does <who> play scales and songs in the May sessions?
      asides:
        - <other> plays scales on a flute for <extra> minutes a day.
        - In April, <who> had <extra> piano sessions.
        - The walk to the piano room takes <extra> minutes.
      indirect:
        pieces: In each piano session, <who> plays songs for <gap> minutes longer than <other>, who plays songs for <below> minutes.
        days: <who> had <above> piano sessions in April and has <gap> fewer in May.
      sequels:
        - text: In June, <who> plays <extra> minutes more than in all the May sessions together. How many minutes does <who> play in June?
          answer: answer + extra
        - text: Of all the playing in the May sessions, <extra> minutes are recorded. How many minutes of that playing are not recorded?
          answer: answer - extra
      larger: {scales: 15..60, pieces: 25..120, days: 11..25}
  choir_song_sheets:
    topic: two-step
    variables: {members: 10..24, absent: 2..7, sheets: 2..6}
    constraints: [present > 1]
    steps: {present: members - absent}
    answer: present * sheets
    check: answer + absent * sheets == members * sheets
    story:
      facts:
        - The village choir has <members> singers.
        - Tonight, <absent> of the village choir's singers miss the rehearsal.
        - Each singer at tonight's rehearsal is handed <sheets> song sheets.
      question: How many song sheets are handed out at tonight's rehearsal?
      asides:
        - A choir in the city has <extra> singers.
        - At last week's rehearsal, <extra> song sheets were handed out.
        - The organist keeps <extra> old song sheets at home.
      indirect:
        members: The village choir has <gap> fewer singers than the city choir, which has <above>.
        absent: Last week, <above> of the village choir's singers missed the rehearsal, and tonight <gap> fewer miss it.
      sequels:
        - text: After the rehearsal, <extra> of tonight's song sheets are returned. How many of tonight's song sheets are not returned?
          answer: answer - extra
        - text: Each song sheet costs <extra> cents to copy. How many cents do the sheets handed out tonight cost?
          answer: answer * extra
      larger: {members: 50..160, absent: 11..30, sheets: 11..20}
  camera_film_rolls:
    topic: two-step
    variables: {rolls: 2..6, frames: 8..20, blurry: 6..20}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {film: rolls * frames}
    answer: film - blurry
    check: answer + blurry == sum(frames for _ in range(rolls))
    story:
      facts:
        - At a parade, <who> shoots <rolls> full rolls of film.
        - Each of <who>'s rolls gives <frames> photos.
        - Of <who>'s parade photos, <blurry> are blurry and the others are sharp.
      question: How many of <who>'s parade photos are sharp?
      asides:
        - <other> takes <extra> photos of the parade with a phone.
        - At home, <who> has <extra> unused rolls of film.
        - On a hike last year, <who> took <extra> sharp photos.
      indirect:
        rolls: At a parade, <other> shoots <above> rolls of film, and <who> shoots <gap> fewer full rolls than <other>.
        blurry: <other> has <below> blurry parade photos, and <who> has <gap> more blurry ones than that. <who>'s other parade photos are sharp.
      sequels:
        - text: <who> makes <extra> prints of each sharp parade photo. How many prints does <who> make?
          answer: answer * extra
        - text: <who> puts the sharp parade photos in an album, <extra> to a page. How many pages do they fill?
          answer: answer / extra
      larger: {rolls: 11..40, frames: 24..36, blurry: 41..150}
  theater_lighting_lamps:
    topic: two-step
    variables: {lamps: 12..48, bars: 2..6, added: 2..9}
    constraints: [lamps % bars == 0, per_bar > 1]
    steps: {per_bar: lamps / bars}
    answer: per_bar + added
    check: (answer - added) * bars == lamps
    story:
      facts:
        - At first, <lamps> lamps hang above a theater's stage.
        - At first, the stage lamps are spread equally over <bars> bars, including the front bar.
        - For a new play, the crew adds <added> lamps to the front bar.
      question: How many lamps hang on the front bar for the new play?
      asides:
        - The theater's lobby is lit by <extra> lamps.
        - At a museum, an electrician takes down <extra> lamps.
        - In the basement lie <extra> broken lamps.
      indirect:
        lamps: At first, <gap> more lamps hang above a theater's stage than in its lobby, which has <below>.
        added: For a new play, the director asks for <above> additional lamps on the front bar, but the crew adds <gap> fewer than that.
      sequels:
        - text: Each lamp on the front bar is held by <extra> bolts. How many bolts hold the front bar's lamps for the new play?
          answer: answer * extra
        - text: During the new play, <extra> lamps on the front bar are off and the others are on. How many lamps on the front bar are on?
          answer: answer - extra
      larger: {lamps: 60..240, bars: 10..16, added: 11..20}
  actor_script_lines:
    topic: two-step
    variables: {lines: 20..70, known: 6..20, daily: 2..9}
    names: {who: person, other: person}
    constraints: [unknown > 1, unknown % daily == 0, answer > 1]
    steps: {unknown: lines - known}
    answer: unknown / daily
    check: known + sum(daily for _ in range(answer)) == lines
    story:
      facts:
        - <who>'s role in a comedy has <lines> lines.
        - <who> already knows <known> of the role's lines by heart.
        - From now on, <who> learns <daily> new lines a day.
      question: How many more days does <who> need to learn the whole role?
      asides:
        - <other>'s role in the comedy has <extra> lines.
        - In last year's play, <who> had <extra> lines.
        - The comedy's set took <extra> days to build.
      indirect:
        lines: <who>'s role in a comedy has <gap> fewer lines than <other>'s role, which has <above>.
        known: <other> knows <below> lines of a different role, and <who> already knows <gap> more lines than that by heart.
      sequels:
        - text: After learning the role, <who> needs <extra> days to learn a dance. How many more days does <who> need for the role and the dance together?
          answer: answer + extra
        - text: On each day of learning, <who> drinks <extra> cups of tea. How many cups does <who> drink from now until the role is learned?
          answer: answer * extra
      larger: {lines: 200..700, known: 41..150, daily: 11..30}
  documentary_final_cut:
    topic: two-step
    variables: {filmed: 30..70, removed: 6..20, episodes: 2..6}
    names: {who: person}
    constraints: [kept > 1, kept % episodes == 0, answer > 1]
    steps: {kept: filmed - removed}
    answer: kept / episodes
    check: answer * episodes + removed == filmed
    story:
      facts:
        - A crew films <filmed> minutes of footage for a web series.
        - The editor throws out <removed> minutes of the series' footage.
        - All the kept footage is split into <episodes> equally long episodes.
      question: How many minutes long is each episode?
      asides:
        - Another crew films <extra> minutes of footage for a commercial.
        - Last year, the editor worked on a cartoon with <extra> episodes.
        - The editor's bus ride to the studio takes <extra> minutes.
      indirect:
        filmed: A crew plans to film <above> minutes of footage for a web series, but films <gap> minutes less.
        removed: The editor throws out <gap> more minutes of the series' footage than the <below> minutes that the director had suggested.
      sequels:
        - text: Later, <extra> minutes of ads are added to each episode. How many minutes long is each episode with the ads?
          answer: answer + extra
        - text: <who> watches the first episode <extra> times. How many minutes does <who> spend watching it?
          answer: answer * extra
      larger: {filmed: 150..400, removed: 41..120, episodes: 10..14}
  guitar_restring_shop:
    topic: two-step
    variables: {strings: 12..60, each: 4..7, fee: 3..9}
    names: {who: person, other: person}
    constraints: [strings % each == 0, guitars > 1]
    steps: {guitars: strings / each}
    answer: guitars * fee
    check: answer * each == strings * fee
    story:
      facts:
        - This week, <who> fits <strings> new strings on customers' guitars.
        - Each of this week's guitars gets <each> new strings.
        - <who> earns <fee> dollars for each guitar.
      question: How many dollars does <who> earn from the guitars this week?
      asides:
        - <other> fits <extra> new strings on a harp.
        - Last week, <who> restrung <extra> guitars.
        - A music shop in town sells a tuner for <extra> dollars.
      indirect:
        strings: Last week, <who> fitted <below> strings, and this week <who> fits <gap> more than that on customers' guitars.
        fee: <other> earns <above> dollars for each guitar, which is <gap> dollars more than <who> earns for each.
      sequels:
        - text: This week, <who> also earns <extra> dollars for tuning a banjo. How many dollars does <who> earn from the guitars and the banjo this week?
          answer: answer + extra
        - text: <who> spends <extra> dollars of this week's guitar earnings on polish. How many dollars of those earnings are left?
          answer: answer - extra
      larger: {strings: 120..600, each: 10..12, fee: 15..45}
  knitted_scarf_length:
    topic: two-step
    variables: {start: 6..20, evenings: 2..7, growth: 2..8}
    names: {who: person, other: person}
    steps: {added: evenings * growth}
    answer: start + added
    check: answer - sum(growth for _ in range(evenings)) == start
    story:
      facts:
        - At the start of November, <who>'s scarf is <start> centimeters long.
        - In November, <who> knits the scarf on <evenings> evenings.
        - On each knitting evening in November, the scarf grows <growth> centimeters longer.
      question: How many centimeters long is <who>'s scarf at the end of November?
      asides:
        - <other> is knitting a sleeve that is <extra> centimeters long.
        - <who>'s scarf is <extra> centimeters wide.
        - In September, <who> spent <extra> evenings knitting a hat.
      indirect:
        start: At the start of November, <who>'s scarf is <gap> centimeters longer than a pot holder of <below> centimeters.
        evenings: In November, <other> crochets on <above> evenings, and <who> knits the scarf on <gap> fewer evenings than that.
      sequels:
        - text: In December, <who> knits <extra> more centimeters of the scarf. How many centimeters long is the scarf then?
          answer: answer + extra
        - text: In December, <who> unravels <extra> centimeters of the scarf's length. How many centimeters long is the scarf then?
          answer: answer - extra
      larger: {start: 21..60, evenings: 11..20, growth: 10..14}
  portrait_landscape_exhibition:
    topic: two-step
    variables: {portraits: 6..25, fewer: 2..9}
    names: {who: person, other: person}
    constraints: [landscapes > 1]
    steps: {landscapes: portraits - fewer}
    answer: landscapes + portraits
    check: answer + fewer == 2 * portraits
    story:
      facts:
        - <who> has painted <portraits> portraits for an exhibition.
        - For the exhibition, <who> has painted <fewer> fewer landscapes than portraits.
        - All of <who>'s exhibition paintings are portraits or landscapes.
      question: How many paintings has <who> made for the exhibition?
      asides:
        - <other> has painted <extra> landscapes for a hotel.
        - Years ago, <who> painted <extra> portraits as gifts for friends.
        - A museum nearby has bought <extra> old paintings.
      indirect:
        portraits: <other> has painted <above> portraits for a bank, and <who> has painted <gap> fewer portraits than that for an exhibition.
        fewer: Last year, <who> painted <above> fewer landscapes than portraits. For this exhibition, landscapes are again fewer, but the difference is smaller by <gap>.
      sequels:
        - text: Each of <who>'s exhibition paintings hangs on <extra> hooks. How many hooks do these paintings need?
          answer: answer * extra
        - text: Visitors buy <extra> of <who>'s exhibition paintings. How many of <who>'s exhibition paintings remain unsold?
          answer: answer - extra
      larger: {portraits: 40..150, fewer: 11..30}
  bridesmaid_bouquet_roses:
    topic: two-step
    variables: {bouquets: 2..7, each: 3..9, bride: 8..24}
    steps: {small: bouquets * each}
    answer: small + bride
    check: answer - bride == sum(each for _ in range(bouquets))
    story:
      facts:
        - For a wedding, a florist ties <bouquets> bridesmaids' bouquets.
        - Each bridesmaid's bouquet has <each> roses.
        - The bride's own bouquet has <bride> roses.
      question: How many roses are in the bride's and the bridesmaids' bouquets together?
      asides:
        - The wedding cake is decorated with <extra> roses.
        - Last week, the florist tied <extra> bouquets for a hotel.
        - A passerby buys <extra> roses from the florist.
      indirect:
        each: A vase in the shop holds <above> roses, and each bridesmaid's bouquet has <gap> fewer.
        bride: The bride's own bouquet has <gap> more roses than the door wreath, which has <below>.
      sequels:
        - text: Each rose costs <extra> dollars. How many dollars do the roses in all the wedding bouquets cost?
          answer: answer * extra
        - text: Of the roses in all the wedding bouquets, <extra> are pink and the others are white. How many are white?
          answer: answer - extra
      larger: {bouquets: 11..20, each: 12..24, bride: 30..75}
  drama_club_masks:
    topic: two-step
    variables: {now: 10..40, given: 6..20, made: 2..9}
    constraints: [made < now, answer > 1]
    steps: {before: now + given}
    answer: before - made
    check: answer + made - given == now
    story:
      facts:
        - On Monday, a drama club had some masks in its trunk.
        - On Tuesday, the club added <made> new masks to the trunk.
        - On Wednesday, the club gave away <given> masks from the trunk.
        - On Thursday, the club's trunk held <now> masks.
      question: How many masks were in the trunk on Monday?
      asides:
        - On Tuesday, a costume shop sold <extra> masks to tourists.
        - All week, <extra> masks hung on the clubroom wall.
        - A dance school across town owns <extra> masks.
      indirect:
        given: On Wednesday, a shop sold <below> masks, and the club gave away <gap> more masks than that from the trunk.
        now: On Thursday, the club's trunk held <gap> fewer masks than a museum case, which held <above>.
      sequels:
        - text: Each mask in the trunk on Monday had <extra> feathers. How many feathers did those masks have in all?
          answer: answer * extra
        - text: Of the masks in the trunk on Monday, <extra> were gold. How many of Monday's masks were not gold?
          answer: answer - extra
      larger: {now: 110..300, given: 31..100, made: 21..80}
  orchestra_string_desks:
    topic: two-step
    variables: {violins: 8..24, cellos: 2..12}
    constraints: [players % 2 == 0, answer > 1]
    steps: {players: violins + cellos}
    answer: players / 2
    check: answer + answer - cellos == violins
    story:
      facts:
        - A youth orchestra has <violins> violinists.
        - The youth orchestra has <cellos> cellists.
        - The orchestra's violinists and cellists all sit in pairs, each pair sharing a music stand.
      question: How many music stands do the youth orchestra's violinists and cellists use?
      asides:
        - The youth orchestra's wind players use <extra> music stands.
        - A folk band in town has <extra> violinists.
        - There are <extra> broken music stands in the cellar.
      indirect:
        violins: A youth orchestra has <gap> more violinists than a school band, which has <below>.
        cellos: The city symphony has <above> cellists, and the youth orchestra has <gap> fewer.
      sequels:
        - text: Each stand that the violinists and cellists use holds <extra> pages. How many pages are on those stands in all?
          answer: answer * extra
        - text: The youth orchestra's brass players use <extra> stands. How many stands do its violinists, cellists and brass players use in all?
          answer: answer + extra
      larger: {violins: 30..70, cellos: 11..30}
  passport_photo_sheets:
    topic: two-step
    variables: {sheets: 2..6, rows: 2..4, per_row: 2..6}
    steps: {all_rows: sheets * rows}
    answer: all_rows * per_row
    check: answer == sum(rows * per_row for _ in range(sheets))
    story:
      facts:
        - Today, a studio prints <sheets> sheets of passport photos.
        - Each of today's sheets has <rows> rows of photos.
        - Every row on a sheet has <per_row> photos.
      question: How many passport photos does the studio print today?
      asides:
        - Yesterday, the studio printed <extra> sheets of passport photos.
        - Today, a booth at the station prints <extra> passport photos.
        - The studio's window displays <extra> old wedding photos.
      indirect:
        sheets: Yesterday a studio printed <above> sheets of passport photos, and today it prints <gap> fewer sheets.
        per_row: A row on a poster has <above> photos, and every row on a passport sheet has <gap> fewer.
      sequels:
        - text: Of the passport photos that the studio prints today, <extra> are smudged. How many are not smudged?
          answer: answer - extra
        - text: Tomorrow, the studio will print <extra> more passport photos than today. How many will it print tomorrow?
          answer: answer + extra
      larger: {sheets: 11..30, rows: 10..12, per_row: 10..12}
  rocking_chair_gift:
    topic: two-step
    variables: {price: 24..96, cousins: 2..6, paid: 2..9}
    names: {who: person}
    constraints: [price % cousins == 0, share > 1, answer > 1]
    steps: {share: price / cousins}
    answer: share - paid
    check: (answer + paid) * cousins == price
    story:
      facts:
        - A group of <cousins> cousins buys their grandfather a rocking chair.
        - The cousins split the chair's price of <price> dollars equally.
        - <who>, who is among the cousins, has paid <paid> dollars so far.
      question: How many dollars does <who> still owe for the chair?
      asides:
        - A neighbor paid <extra> dollars for a footstool.
        - Last year, <who> spent <extra> dollars on a gift for an aunt.
        - The furniture shop sells cushions for <extra> dollars each.
      indirect:
        price: A sofa costs <above> dollars, and the cousins equally split the chair's price, which is <gap> dollars less.
        paid: <who>, who is among the cousins, promised to pay <above> dollars by now but has paid <gap> dollars less than that.
      sequels:
        - text: <who> also owes <extra> dollars for a birthday card. How many dollars does <who> still owe for the chair and the card together?
          answer: answer + extra
        - text: <who> pays off the rest of the share at <extra> dollars a week. How many weeks does that take?
          answer: answer / extra
      larger: {price: 240..960, cousins: 10..12, paid: 11..19}
  drive_new_hometown:
    topic: two-step
    variables: {morning: 10..40, afternoon: 6..40, distance: 50..120}
    constraints: [answer > 1]
    steps: {driven: morning + afternoon}
    answer: distance - driven
    check: answer + afternoon + morning == distance
    story:
      facts:
        - The road from a family's old house to the new house is <distance> miles long.
        - In the morning, the family's moving truck covers <morning> miles of the road.
        - In the afternoon, the family's moving truck covers <afternoon> miles of the road.
      question: How many miles does the family's truck still have to go in the evening?
      asides:
        - The new house is <extra> miles from the sea.
        - In the morning, a mail van covers <extra> miles of the same road.
        - Last week, the truck drove <extra> miles for another customer.
      indirect:
        morning: In the morning, a bus covers <above> miles, and the family's moving truck covers <gap> fewer miles of the road than that.
        afternoon: In the afternoon, the family's moving truck covers <gap> more miles of the road than a tractor, which covers <below> miles.
      sequels:
        - text: In the evening, each mile takes the truck <extra> minutes. How many minutes does the rest of the way take?
          answer: answer * extra
        - text: In the evening, the truck covers <extra> more miles and stops. How many miles from the new house does it stop?
          answer: answer - extra
      larger: {morning: 110..300, afternoon: 90..280, distance: 500..990}
  silver_spoon_polishing:
    topic: two-step
    variables: {spoons: 12..48, helpers: 2..6, minutes: 2..6}
    constraints: [spoons % helpers == 0, share > 1]
    steps: {share: spoons / helpers}
    answer: share * minutes
    check: answer * helpers == spoons * minutes
    story:
      facts:
        - A household has <spoons> silver spoons to polish.
        - The polishing is divided equally among <helpers> family members.
        - Polishing a spoon takes <minutes> minutes.
      question: How many minutes does each of these family members spend polishing spoons?
      asides:
        - The household's <extra> wooden spoons are never polished.
        - A neighbor spends <extra> minutes polishing a teapot.
        - An antique shop has <extra> silver spoons for sale.
      indirect:
        spoons: A household has <gap> more silver spoons to polish than the neighbors, who have <below>.
        minutes: Polishing a tray takes <above> minutes, and polishing a spoon takes <gap> minutes less.
      sequels:
        - text: Each of these family members also sweeps for <extra> minutes. How many minutes does each spend polishing spoons and sweeping?
          answer: answer + extra
        - text: With a new cloth, each would finish <extra> minutes sooner. How many minutes would each spend polishing spoons then?
          answer: answer - extra
      larger: {spoons: 120..360, helpers: 10..15, minutes: 11..15}
  origami_crane_garlands:
    topic: two-step
    variables: {days: 2..8, daily: 3..12, per_garland: 3..9}
    names: {who: person, other: person}
    constraints: [daily != per_garland, days != per_garland, cranes % per_garland == 0, answer > 1]
    steps: {cranes: days * daily}
    answer: cranes / per_garland
    check: answer * per_garland == sum(daily for _ in range(days))
    story:
      facts:
        - <who> folds paper cranes on <days> days of a vacation.
        - On each folding day, <who> makes <daily> cranes.
        - <who> threads all the vacation's cranes into garlands of <per_garland> cranes each.
      question: How many garlands does <who> make from the vacation's cranes?
      asides:
        - <other> folds <extra> paper cranes for a school display.
        - Last year, <who> gave <extra> paper cranes to a teacher.
        - A gift shop has <extra> crane garlands for sale.
      indirect:
        days: A vacation lasts <above> days, and <who> folds paper cranes on all but <gap> of those days.
        daily: On each folding day, <who> makes <gap> fewer cranes than <other>, who makes <above>.
      sequels:
        - text: <who> ties <extra> bells to each of the new garlands. How many bells does <who> use?
          answer: answer * extra
        - text: <who> also makes <extra> garlands of paper stars. How many star garlands and new crane garlands does <who> make in all?
          answer: answer + extra
      larger: {days: 11..30, daily: 12..40, per_garland: 12..25}
  silent_movie_tickets:
    topic: two-step
    variables: {paid: 30..60, tickets: 2..6, price: 4..9}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {cost: tickets * price}
    answer: paid - cost
    check: answer + sum(price for _ in range(tickets)) == paid
    story:
      facts:
        - <who> buys <tickets> tickets for a silent movie.
        - A ticket for the silent movie costs <price> dollars.
        - <who> pays with a gift card that has <paid> dollars on it.
      question: How many dollars are left on <who>'s gift card after buying the tickets?
      asides:
        - <other> pays <extra> dollars in cash for popcorn.
        - A ticket for next week's horror movie costs <extra> dollars.
        - A teacher buys <extra> tickets for a cartoon.
      indirect:
        price: A ticket for a premiere costs <above> dollars, and a ticket for the silent movie costs <gap> dollars less.
        paid: <who> pays with a gift card that has <gap> more dollars on it than <other>'s card, which has <below> dollars.
      sequels:
        - text: After buying the tickets, <who> loads <extra> dollars onto the gift card. How many dollars are on the card then?
          answer: answer + extra
        - text: After the tickets, <who> buys a poster for <extra> dollars with the gift card. How many dollars are on the card then?
          answer: answer - extra
      larger: {paid: 150..300, tickets: 11..18, price: 11..16}
  picket_fence_painting:
    topic: two-step
    variables: {boards: 15..35, done: 6..20, minutes: 2..5}
    names: {who: person, other: person}
    constraints: [left > 1]
    steps: {left: boards - done}
    answer: left * minutes
    check: answer + done * minutes == boards * minutes
    story:
      facts:
        - <who> is painting a picket fence that has <boards> boards.
        - So far, <done> of the boards of <who>'s fence are finished.
        - Each board takes <who> <minutes> minutes to paint.
      question: How many more minutes does <who> need to finish the fence?
      asides:
        - A neighbor's fence has <extra> unpainted boards.
        - Yesterday, <who> spent <extra> minutes painting a mailbox.
        - <other> needs <extra> minutes to paint a birdhouse.
      indirect:
        boards: <who> is painting a picket fence that has <gap> fewer boards than the neighbor's fence of <above> boards.
        done: So far, <other> has finished <below> boards of a shed, and <who> has finished <gap> more fence boards than that.
      sequels:
        - text: Cleaning the brush afterward takes <extra> minutes. How many more minutes does <who> need to finish the fence and clean the brush?
          answer: answer + extra
        - text: A sprayer would save <extra> minutes in all. How many more minutes would <who> need to finish the fence with the sprayer?
          answer: answer - extra
      larger: {boards: 120..300, done: 41..100, minutes: 11..15}
  jazz_trio_sets:
    topic: two-step
    variables: {first: 6..25, second: 6..25, encore: 2..12}
    constraints: [second > first, first > encore]
    steps: {sets: first + second}
    answer: sets + encore
    check: answer - encore - first == second
    story:
      facts:
        - A jazz trio's opening set tonight lasts <first> minutes.
        - The trio's main set tonight lasts <second> minutes.
        - The trio's encore tonight lasts <encore> minutes.
      question: How many minutes do the trio's opening set, main set and encore last tonight in all?
      asides:
        - A blues singer at another club performs for <extra> minutes.
        - Last night, the trio's encore lasted <extra> minutes.
        - Unloading the trio's instruments takes <extra> minutes.
      indirect:
        first: A jazz trio's opening set lasted <below> minutes last night and is <gap> minutes longer tonight.
        second: The trio's main set was planned to last <above> minutes tonight, but it is <gap> minutes shorter.
      sequels:
        - text: The trio is paid <extra> dollars for each minute of tonight's sets and encore. How many dollars is the trio paid?
          answer: answer * extra
        - text: A radio station airs tonight's sets and encore except for <extra> minutes. How many minutes does the station air?
          answer: answer - extra
      larger: {first: 31..70, second: 31..70, encore: 11..25}
  laundromat_coin_loads:
    topic: three-step
    variables: {whites: 2..5, colors: 2..6, price: 2..6, purse: 30..70}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {loads: whites + colors, cost: loads * price}
    answer: purse - cost
    check: answer + whites * price + colors * price == purse
    story:
      facts:
        - <who> goes to a laundromat with <purse> dollars.
        - At the laundromat, <who> washes <whites> loads of white clothes.
        - At the laundromat, <who> washes <colors> loads of dark clothes.
        - Each load costs <price> dollars to wash.
      question: How many dollars does <who> have left after paying for the loads?
      asides:
        - Another customer, <other>, washes <extra> loads of sheets.
        - Last month, <who> spent <extra> dollars at the laundromat.
        - The tailor next door charges <extra> dollars for a hem.
      indirect:
        purse: <who> goes to a laundromat with <gap> more dollars than <other>, who brings <below> dollars.
        colors: At the laundromat, <other> washes <above> loads of dark clothes, and <who> washes <gap> fewer dark loads than that.
      sequels:
        - text: After paying for the loads, <who> spends <extra> dollars on drying. How many dollars does <who> have left then?
          answer: answer - extra
        - text: After paying for the loads, <who> finds <extra> dollars in a washed pocket. How many dollars does <who> have then?
          answer: answer + extra
      larger: {whites: 11..20, colors: 11..25, price: 10..14, purse: 400..700}
  pantry_jar_tidying:
    topic: three-step
    variables: {found: 15..40, expired: 2..9, bought: 6..15, shelves: 2..6}
    names: {who: person, other: person}
    constraints: [good > 1, jars % shelves == 0, answer > 1]
    steps: {good: found - expired, jars: good + bought}
    answer: jars / shelves
    check: answer * shelves - bought + expired == found
    story:
      facts:
        - While tidying the pantry, <who> finds <found> jars.
        - <who> throws away <expired> of the jars found in the pantry.
        - <who> buys <bought> new jars for the pantry.
        - <who> spreads all the kept and new jars equally over <shelves> shelves.
      question: How many jars does <who> put on each pantry shelf?
      asides:
        - In another house, <other> throws away <extra> jars.
        - The garage has <extra> jars of nails, which stay there.
        - Last spring, <who> gave <extra> jars to a neighbor.
      indirect:
        found: While tidying the pantry, <who> expects to find <above> jars but finds <gap> fewer.
        bought: <other> buys <below> jars for a cafe, and <who> buys <gap> more new jars than that for the pantry.
      sequels:
        - text: Later, <who> puts <extra> more jars on the lowest pantry shelf. How many jars are on that shelf then?
          answer: answer + extra
        - text: <who> spends <extra> seconds labeling each jar. How many seconds does it take to label the jars on a single pantry shelf?
          answer: answer * extra
      larger: {found: 110..300, expired: 21..60, bought: 21..80, shelves: 10..16}
  bed_making_pillowcases:
    topic: three-step
    variables: {bedrooms: 2..5, beds: 2..3, pillows: 2..4, changed: 2..12}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {all_beds: bedrooms * beds, cases: all_beds * pillows}
    answer: cases - changed
    check: answer + changed == sum(beds * pillows for _ in range(bedrooms))
    story:
      facts:
        - <who> must change every pillowcase in a house with <bedrooms> bedrooms.
        - Each bedroom in the house has <beds> beds.
        - Each bed has <pillows> pillows, each in its own pillowcase.
        - <who> has already changed <changed> of the pillowcases on the beds.
      question: How many pillowcases on the beds does <who> still have to change?
      asides:
        - <other> changes <extra> pillowcases in a hostel.
        - A hotel across the street has <extra> beds.
        - Last year, <who> donated <extra> old pillowcases.
      indirect:
        bedrooms: <who> must change every pillowcase in a house that has <gap> fewer bedrooms than an inn with <above> bedrooms.
        changed: <other> has changed <above> pillowcases at an inn, and <who> has already changed <gap> fewer than that in the house.
      sequels:
        - text: Changing a pillowcase takes <extra> minutes. How many more minutes does <who> need for the pillowcases on the beds?
          answer: answer * extra
        - text: Before lunch, <who> changes <extra> more of the pillowcases on the beds. How many are still to be changed after that?
          answer: answer - extra
      larger: {bedrooms: 11..20, beds: 3..6, pillows: 3..6, changed: 31..90}
  uncle_age_future:
    topic: three-step
    variables: {age: 3..9, times: 3..6, older: 2..9, years: 2..9}
    names: {who: person, other: person}
    constraints: [uncle > 19]
    steps: {uncle: age * times, aunt: uncle + older}
    answer: aunt + years
    check: answer - years - older == sum(age for _ in range(times))
    story:
      facts:
        - Today, <who> is <age> years old.
        - Today, <who>'s uncle is <times> times as old as <who>.
        - <who>'s aunt is <older> years older than the uncle.
        - The aunt plans to move abroad in exactly <years> years.
      question: How old will the aunt be when moving abroad?
      asides:
        - <who>'s friend <other> is <extra> years old today.
        - The uncle bought a boat <extra> years ago.
        - A neighbor plans to move away in <extra> years.
      indirect:
        age: Today, <who> is <gap> years younger than <other>, who is <above> years old.
        years: A neighbor plans to move in <above> years, and the aunt plans to move abroad exactly <gap> years sooner than that.
      sequels:
        - text: The aunt plans to return exactly <extra> years after moving. How old will the aunt be then?
          answer: answer + extra
        - text: <other> is <extra> years younger than the aunt. How old will <other> be at the time of the aunt's planned move?
          answer: answer - extra
      larger: {age: 11..16, times: 3..5, older: 11..19, years: 11..25}
  family_tree_grandchildren:
    topic: three-step
    variables: {daughters: 2..4, per_daughter: 2..5, sons: 2..4, per_son: 2..5}
    names: {who: person, other: person}
    steps: {by_daughters: daughters * per_daughter, by_sons: sons * per_son}
    answer: by_daughters + by_sons
    check: answer - sum(per_son for _ in range(sons)) == sum(per_daughter for _ in range(daughters))
    story:
      facts:
        - A family tree shows that <who> had <daughters> daughters.
        - Each of <who>'s daughters had <per_daughter> children.
        - The family tree shows that <who> had <sons> sons.
        - Each of <who>'s sons had <per_son> children.
      question: How many grandchildren did <who> have?
      asides:
        - <who>'s neighbor <other> had <extra> grandchildren.
        - <who> had <extra> cousins.
        - The village school had <extra> children when <who> was young.
      indirect:
        daughters: <who>'s neighbor had <above> daughters, and a family tree shows that <who> had <gap> fewer daughters.
        per_son: The village baker had <above> children, and each of <who>'s sons had <gap> fewer children than the baker.
      sequels:
        - text: <who> knitted <extra> hats for each grandchild. How many hats did <who> knit for the grandchildren?
          answer: answer * extra
        - text: Of <who>'s grandchildren, <extra> moved overseas. How many of the grandchildren did not move overseas?
          answer: answer - extra
      larger: {daughters: 5..9, per_daughter: 6..12, sons: 5..9, per_son: 6..12}
  attic_book_crates:
    topic: three-step
    variables: {attic: 10..40, study: 10..40, donated: 2..15, per_crate: 4..9}
    names: {who: person, other: person}
    constraints: [kept > 1, kept % per_crate == 0, answer > 1]
    steps: {owned: attic + study, kept: owned - donated}
    answer: kept / per_crate
    check: answer * per_crate + donated - study == attic
    story:
      facts:
        - For a move, <who> collects <attic> books from the attic.
        - For the move, <who> collects <study> books from the study.
        - <who> donates <donated> of the collected books to a charity.
        - <who> packs the collected books that are not donated, <per_crate> to a crate.
      question: How many crates does <who> fill with books?
      asides:
        - A neighbor, <other>, donates <extra> books to a school.
        - <who> fills <extra> other crates with pots and pans.
        - The new landlord has <extra> books on a shelf at home.
      indirect:
        attic: For a move, <who> collects books from the attic, <gap> more than the <below> books in a neighbor's attic.
        donated: A neighbor gives away <above> books, and <who> donates <gap> fewer than that from the collected books.
      sequels:
        - text: The movers charge <extra> dollars for each crate of books. How many dollars do they charge for <who>'s books?
          answer: answer * extra
        - text: <who> also fills <extra> crates with toys. How many crates does <who> fill with books or toys?
          answer: answer + extra
      larger: {attic: 110..300, study: 110..300, donated: 21..90, per_crate: 12..30}
  yard_sale_furniture:
    topic: three-step
    variables: {chairs: 2..6, price: 4..12, dresser: 10..40, trailer: 10..40}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {for_chairs: chairs * price, earned: for_chairs + dresser}
    answer: earned - trailer
    check: answer + trailer - dresser == sum(price for _ in range(chairs))
    story:
      facts:
        - Before moving away, <who> sells <chairs> chairs at a yard sale.
        - Each of <who>'s chairs sells for <price> dollars.
        - At the yard sale, <who> sells a dresser for <dresser> dollars.
        - <who> spends <trailer> dollars of the yard sale money on renting a trailer.
      question: How many dollars of the yard sale money does <who> have left?
      asides:
        - At a flea market, <other> sells a lamp for <extra> dollars.
        - <who> keeps <extra> chairs for the new home.
        - Years ago, <who> paid <extra> dollars for a doormat.
      indirect:
        dresser: At the yard sale, <who> asks <above> dollars for a dresser but sells it for <gap> dollars less.
        trailer: Renting a handcart would cost <below> dollars, but <who> spends <gap> dollars more than that of the yard sale money on a trailer.
      sequels:
        - text: <who> also spends <extra> dollars of the yard sale money on fuel. How many dollars of that money are left then?
          answer: answer - extra
        - text: Just before leaving, <who> sells a mirror for <extra> dollars and adds that to the money. How many dollars of yard sale money does <who> have then?
          answer: answer + extra
      larger: {chairs: 11..24, price: 15..45, dresser: 110..300, trailer: 120..250}
  elevator_furniture_rides:
    topic: three-step
    variables: {boxes: 12..48, per_ride: 3..8, furniture: 2..6, minutes: 2..6}
    constraints: [boxes % per_ride == 0, box_rides > 1]
    steps: {box_rides: boxes / per_ride, rides: box_rides + furniture}
    answer: rides * minutes
    check: answer * per_ride == (boxes + furniture * per_ride) * minutes
    story:
      facts:
        - A new tenant takes <boxes> boxes upstairs by elevator.
        - On each elevator trip with boxes, the tenant takes <per_ride> boxes.
        - The tenant's furniture needs <furniture> separate elevator trips.
        - Each elevator trip, up and back, takes <minutes> minutes.
      question: How many minutes do the tenant's elevator trips with boxes and furniture take in all?
      asides:
        - The janitor carries <extra> boxes of light bulbs to the cellar.
        - Signing the lease took the tenant <extra> minutes.
        - Yesterday, a courier made <extra> elevator trips.
      indirect:
        boxes: A new tenant takes boxes upstairs by elevator, <gap> more than the <below> boxes that the old tenant had.
        furniture: The old tenant's furniture needed <above> elevator trips, and the new tenant's furniture needs <gap> fewer separate trips.
      sequels:
        - text: Between the trips, the tenant rests for <extra> minutes in all. How many minutes do the trips and the rests take together?
          answer: answer + extra
        - text: With a cart, the tenant would save <extra> minutes in all. How many minutes would the elevator trips take with the cart?
          answer: answer - extra
      larger: {boxes: 120..360, per_ride: 10..20, furniture: 11..25, minutes: 10..14}
  wedding_guest_gifts:
    topic: three-step
    variables: {bride: 10..25, groom: 10..25, declined: 6..12, price: 2..3}
    constraints: [coming > 1]
    steps: {invited: bride + groom, coming: invited - declined}
    answer: coming * price
    check: answer + declined * price == bride * price + groom * price
    story:
      facts:
        - A bride invites <bride> guests to the wedding.
        - The groom invites <groom> other guests to the wedding.
        - Of all the couple's invited guests, <declined> cannot come and the others come.
        - The couple buys a gift for each guest who comes, at <price> dollars each.
      question: How many dollars does the couple spend on the guests' gifts?
      asides:
        - The couple's engagement party last year had <extra> guests.
        - The couple pays <extra> dollars for a guest book.
        - At a retirement dinner in the next town, <extra> guests cannot come.
      indirect:
        groom: The groom first lists <above> other guests for the wedding, but invites <gap> fewer than that.
        declined: The couple expected <below> of the invited guests not to come, but <gap> more than that cannot come. The others come.
      sequels:
        - text: Wrapping paper costs the couple <extra> dollars. How many dollars do the guests' gifts and the paper cost together?
          answer: answer + extra
        - text: The shop takes <extra> dollars off the total for the guests' gifts. How many dollars does the couple pay for the gifts then?
          answer: answer - extra
      larger: {bride: 50..120, groom: 50..120, declined: 21..60, price: 12..22}
  anniversary_punch_cups:
    topic: three-step
    variables: {bowls: 2..5, cups: 8..20, guests: 3..9, each: 2..3}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {made: bowls * cups, drunk: guests * each}
    answer: made - drunk
    check: answer + sum(each for _ in range(guests)) == sum(cups for _ in range(bowls))
    story:
      facts:
        - For an anniversary party, <who> mixes <bowls> bowls of fruit punch.
        - Each of <who>'s bowls holds <cups> cups of punch.
        - The punch is served only to the party's <guests> guests.
        - Each party guest drinks <each> cups of the punch.
      question: How many cups of <who>'s anniversary punch are left?
      asides:
        - At the party, <who> drinks <extra> cups of water.
        - <other> mixes <extra> cups of punch for a school dance.
        - A hotel down the road has <extra> guests.
      indirect:
        cups: A pitcher holds <below> cups, and each of <who>'s bowls holds <gap> more cups of punch than that.
        guests: The punch is served only to the party's guests, who are <gap> fewer than the <above> people invited.
      sequels:
        - text: Each leftover cup of punch is frozen into <extra> ice pops. How many ice pops are made?
          answer: answer * extra
        - text: The next day, <who> gives <extra> cups of the leftover punch to a neighbor. How many cups of the punch are left then?
          answer: answer - extra
      larger: {bowls: 11..16, cups: 25..60, guests: 21..70, each: 3..5}
  barn_dance_circles:
    topic: three-step
    variables: {start: 10..30, join: 6..15, sit: 2..9, circle: 3..8}
    constraints: [dancing > 1, dancing % circle == 0, answer > 1]
    steps: {more: start + join, dancing: more - sit}
    answer: dancing / circle
    check: answer * circle + sit - join == start
    story:
      facts:
        - During the first song at a barn party, <start> people are dancing.
        - During the second song, <join> more people join the dancers in the barn.
        - During the third song, <sit> of the dancers in the barn sit down.
        - For the last song, everyone still dancing forms circles of <circle> people.
      question: How many circles are formed for the last song?
      asides:
        - All evening, <extra> people play cards outside and never dance.
        - At last year's barn party, <extra> people danced.
        - At a club in town, <extra> dancers go home early.
      indirect:
        start: At a barn party, <gap> more people are dancing during the first song than the <below> who danced last year.
        join: During the second song, the host asks <above> more people to join the dancers, and all but <gap> of them do.
      sequels:
        - text: Each circle in the last song gets <extra> streamers. How many streamers do the circles get in all?
          answer: answer * extra
        - text: Halfway through the last song, <extra> of the circles stop dancing. How many circles keep dancing?
          answer: answer - extra
      larger: {start: 80..200, join: 21..80, sit: 11..60, circle: 10..20}
  sleepover_party_favors:
    topic: three-step
    variables: {stickers: 12..48, whistles: 6..30, bags: 2..6}
    names: {who: person, other: person}
    constraints: [stickers % bags == 0, sticker_share > 1, whistles % bags == 0, whistle_share > 1]
    steps: {sticker_share: stickers / bags, whistle_share: whistles / bags}
    answer: sticker_share + whistle_share
    check: answer * bags == stickers + whistles
    story:
      facts:
        - For a sleepover, <who> fills <bags> favor bags.
        - <who> divides <stickers> stickers equally among the sleepover's favor bags.
        - <who> divides <whistles> whistles equally among the sleepover's favor bags.
      question: How many stickers and whistles are in each favor bag in all?
      asides:
        - <who>'s diary has <extra> stickers on its cover.
        - <other> fills <extra> favor bags for a different party.
        - A toy shop has <extra> whistles in its window.
      indirect:
        stickers: <other> owns <below> stickers, and <who> divides <gap> more stickers than that equally among the favor bags.
        whistles: <other> owns <above> whistles, and <who> divides <gap> fewer whistles than that equally among the favor bags.
      sequels:
        - text: <who> adds <extra> erasers to each favor bag. How many items are in each favor bag then?
          answer: answer + extra
        - text: Each sticker and each whistle costs <extra> cents. How many cents do the contents of a single favor bag cost?
          answer: answer * extra
      larger: {stickers: 120..360, whistles: 60..240, bags: 10..20}
  curtain_fabric_remnant:
    topic: three-step
    variables: {bolt: 30..70, curtains: 2..6, each: 3..7, per_tablecloth: 2..4}
    constraints: [left > 1, left % per_tablecloth == 0, answer > 1]
    steps: {used: curtains * each, left: bolt - used}
    answer: left / per_tablecloth
    check: answer * per_tablecloth + sum(each for _ in range(curtains)) == bolt
    story:
      facts:
        - A tailor starts with <bolt> yards of linen.
        - The tailor sews <curtains> curtains from the linen.
        - Each curtain takes <each> yards of linen.
        - The linen not used for curtains all goes into tablecloths of <per_tablecloth> yards each.
      question: How many tablecloths does the tailor make from the linen?
      asides:
        - The tailor keeps <extra> yards of velvet in a chest.
        - A dressmaker down the street has <extra> yards of linen.
        - Last year, the tailor sewed <extra> silk curtains.
      indirect:
        bolt: A tailor has <below> yards of wool and starts with <gap> more yards of linen than of wool.
        each: A bedspread would take <above> yards of linen, and each curtain takes <gap> yards less.
      sequels:
        - text: The tailor sews <extra> tassels onto each linen tablecloth. How many tassels does the tailor sew on?
          answer: answer * extra
        - text: The tailor sells <extra> of the linen tablecloths. How many of the linen tablecloths are unsold?
          answer: answer - extra
      larger: {bolt: 200..500, curtains: 11..24, each: 4..9, per_tablecloth: 3..6}
  bead_bracelet_stall:
    topic: three-step
    variables: {beads: 24..72, each: 4..9, kept: 2..4, price: 2..8}
    names: {who: person, other: person}
    constraints: [beads % each == 0, bracelets > 1, sold > 1]
    steps: {bracelets: beads / each, sold: bracelets - kept}
    answer: sold * price
    check: (answer + kept * price) * each == beads * price
    story:
      facts:
        - <who> strings <beads> glass beads into bracelets.
        - Each of <who>'s bracelets has <each> beads.
        - <who> keeps <kept> of the glass bracelets and sells all the others.
        - Each bracelet that <who> sells brings in <price> dollars.
      question: How many dollars does <who> get for the bracelets?
      asides:
        - <other> sells <extra> bracelets at another stall.
        - <who> has <extra> wooden beads saved for a necklace.
        - A jeweler charges <extra> dollars for a clasp.
      indirect:
        beads: <other> strings <below> beads into a belt, and <who> strings <gap> more glass beads than that into bracelets.
        price: <other> charges <above> dollars for a bracelet, and each bracelet that <who> sells brings in <gap> dollars less.
      sequels:
        - text: <who> pays a stall fee of <extra> dollars out of the bracelet money. How many dollars of that money are left?
          answer: answer - extra
        - text: <who> also sells a ring for <extra> dollars. How many dollars does <who> get for the bracelets and the ring?
          answer: answer + extra
      larger: {beads: 240..720, each: 12..24, kept: 5..12, price: 11..25}
  pottery_kiln_mugs:
    topic: three-step
    variables: {shaped: 20..50, cracked: 2..9, gifts: 2..9, sold: 6..15}
    names: {who: person, other: person}
    constraints: [fired > 1, kept > 1, answer > 1]
    steps: {fired: shaped - cracked, kept: fired - gifts}
    answer: kept - sold
    check: answer + sold + gifts + cracked == shaped
    story:
      facts:
        - <who> makes a batch of <shaped> clay mugs.
        - <who> throws away <cracked> mugs of the batch that crack in the kiln.
        - <who> gives <gifts> good mugs of the batch to friends.
        - <who> sells <sold> good mugs of the batch at a craft fair.
      question: How many mugs of the batch does <who> still have?
      asides:
        - Another potter, <other>, sells <extra> mugs at a craft fair.
        - <who>'s kitchen has <extra> store-bought mugs.
        - Last year, <who> gave <extra> old mugs to a thrift store.
      indirect:
        shaped: <other> makes <above> clay mugs, and <who> makes a batch with <gap> fewer mugs than that.
        sold: At a craft fair, <other> sells <below> mugs, and <who> sells <gap> more good mugs of the batch than that.
      sequels:
        - text: <who> paints <extra> stars on each mug still left from the batch. How many stars does <who> paint?
          answer: answer * extra
        - text: <who> packs the mugs still left from the batch in boxes of <extra>. How many boxes does <who> fill?
          answer: answer / extra
      larger: {shaped: 150..400, cracked: 11..50, gifts: 11..40, sold: 41..100}
  embroidery_thread_skeins:
    topic: three-step
    variables: {red: 2..12, green: 6..15, blue: 2..12, price: 2..3}
    names: {who: person, other: person}
    steps: {two_colors: red + green, skeins: two_colors + blue}
    answer: skeins * price
    check: answer == red * price + green * price + blue * price
    story:
      facts:
        - For a tapestry, <who> buys <red> skeins of red thread.
        - For the tapestry, <who> buys <green> skeins of green thread.
        - For the tapestry, <who> buys <blue> skeins of blue thread.
        - Each skein of thread costs <price> dollars.
      question: How many dollars does <who> pay for the tapestry's thread?
      asides:
        - <other> buys <extra> skeins of red thread for a sampler.
        - Last year, <who> used <extra> skeins of thread on a cushion.
        - The shop sells an embroidery hoop for <extra> dollars.
      indirect:
        green: <other> buys <below> skeins for a sampler, and <who> buys <gap> more skeins of green thread than that for the tapestry.
        blue: The tapestry's pattern suggests <above> skeins of blue thread, but <who> buys <gap> fewer.
      sequels:
        - text: <who> also buys needles for <extra> dollars. How many dollars does <who> pay for the tapestry's thread and the needles?
          answer: answer + extra
        - text: A coupon takes <extra> dollars off the total for the tapestry's thread. How many dollars does <who> pay with the coupon?
          answer: answer - extra
      larger: {red: 21..90, green: 21..90, blue: 21..90, price: 11..15}
  hallway_paint_coats:
    topic: three-step
    variables: {length: 4..9, height: 2..4, coats: 2..3, cover: 5..9}
    names: {who: person, other: person}
    constraints: [to_cover % cover == 0, answer > 1]
    steps: {area: length * height, to_cover: area * coats}
    answer: to_cover / cover
    check: answer * cover == sum(length * height for _ in range(coats))
    story:
      facts:
        - A rectangular hallway wall is <length> meters long.
        - The hallway wall is <height> meters high.
        - <who> gives the whole hallway wall <coats> coats of paint.
        - Each can of paint covers <cover> square meters with a single coat.
      question: How many cans of paint does <who> use on the hallway wall?
      asides:
        - The rug in the living room is <extra> meters long.
        - <other> uses <extra> cans of paint on a barn.
        - Last year, <who> painted a ceiling of <extra> square meters.
      indirect:
        length: A rectangular hallway wall is <gap> meters shorter in length than a garden wall that is <above> meters long.
        cover: A tub of primer covers <above> square meters, and each can of paint covers <gap> square meters less with a single coat.
      sequels:
        - text: Each can of paint costs <extra> dollars. How many dollars does the paint for the hallway wall cost?
          answer: answer * extra
        - text: <who> uses <extra> more cans of paint on the porch. How many cans does <who> use on the hallway wall and the porch together?
          answer: answer + extra
      larger: {length: 12..40, height: 3..6, coats: 2..4, cover: 10..14}
  art_class_tubes:
    topic: three-step
    variables: {stock: 30..70, students: 3..9, each: 2..5, delivered: 6..24}
    constraints: [left > 1]
    steps: {taken: students * each, left: stock - taken}
    answer: left + delivered
    check: answer - delivered + sum(each for _ in range(students)) == stock
    story:
      facts:
        - In the morning, an art room's cabinet holds <stock> tubes of paint.
        - At noon, <students> students take paint home from the cabinet.
        - Each student who takes paint takes <each> tubes.
        - In the evening, the teacher puts <delivered> new tubes into the cabinet.
      question: How many tubes of paint are in the cabinet at night?
      asides:
        - The teacher keeps <extra> tubes of paint in a studio at home.
        - At noon, <extra> other students are playing outside.
        - Last term, the art room threw away <extra> dried-up tubes.
      indirect:
        stock: In the morning, an art room's cabinet holds <gap> fewer tubes of paint than a shop's rack, which holds <above>.
        delivered: The teacher had ordered <below> tubes, but gets <gap> more than that and puts them all into the cabinet in the evening.
      sequels:
        - text: The next morning, a parent adds <extra> tubes to the cabinet. How many tubes are in the cabinet then?
          answer: answer + extra
        - text: The next morning, all the cabinet's tubes are sorted into trays of <extra>. How many trays are filled?
          answer: answer / extra
      larger: {stock: 300..600, students: 12..40, each: 6..12, delivered: 50..200}
  marching_band_rows:
    topic: three-step
    variables: {rows: 3..8, per_row: 3..8, leaving: 6..14, groups: 2..6}
    constraints: [staying > 1, staying % groups == 0, answer > 1]
    steps: {marching: rows * per_row, staying: marching - leaving}
    answer: staying / groups
    check: answer * groups + leaving == sum(per_row for _ in range(rows))
    story:
      facts:
        - A marching band enters a field in <rows> rows.
        - Each entering row has <per_row> musicians.
        - At halftime, <leaving> of the marching band's musicians leave the field.
        - After halftime, the musicians still on the field form <groups> equal groups.
      question: How many musicians are in each group after halftime?
      asides:
        - A visiting band of <extra> musicians waits in the parking lot.
        - Last season, <extra> musicians quit the marching band.
        - The stands beside the field have <extra> rows of seats.
      indirect:
        rows: Last year a marching band had <above> rows, and today it enters a field in <gap> fewer rows.
        leaving: At the last game <below> musicians left early, and at halftime today <gap> more than that leave the field.
      sequels:
        - text: For the finale, <extra> more musicians join each group. How many musicians are in each group then?
          answer: answer + extra
        - text: Each musician wears <extra> badges. How many badges are worn in a single group after halftime?
          answer: answer * extra
      larger: {rows: 11..20, per_row: 10..16, leaving: 21..50, groups: 10..14}
  busker_accordion_savings:
    topic: three-step
    variables: {morning: 6..20, evening: 6..20, days: 2..3, strap: 6..30}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {daily: morning + evening, earned: daily * days}
    answer: earned - strap
    check: answer + strap == sum(morning + evening for _ in range(days))
    story:
      facts:
        - <who> plays the accordion at a street festival for <days> days.
        - Each festival morning, <who> earns <morning> dollars.
        - Each festival evening, <who> earns <evening> dollars.
        - <who> spends <strap> dollars of the festival earnings on a new strap.
      question: How many dollars of the festival earnings does <who> have left?
      asides:
        - A fiddler named <other> earns <extra> dollars at the festival.
        - Last winter, <who> earned <extra> dollars playing at a cafe.
        - A flower show in the next town lasts <extra> days.
      indirect:
        morning: Each festival morning, <who> earns <gap> dollars more than a juggler, who earns <below> dollars.
        strap: A case costs <above> dollars, but <who> buys only a strap, which costs <gap> dollars less, with the festival earnings.
      sequels:
        - text: <who> also pays <extra> dollars of the festival earnings for a bus ticket. How many dollars of those earnings are left then?
          answer: answer - extra
        - text: <who> changes the remaining festival earnings into game tokens, <extra> tokens per dollar. How many tokens does <who> get?
          answer: answer * extra
      larger: {morning: 31..120, evening: 31..120, days: 11..18, strap: 110..400}
  clarinet_savings_weeks:
    topic: three-step
    variables: {price: 60..140, saved: 10..40, gift: 6..20, weekly: 3..9}
    names: {who: person, other: person}
    constraints: [after_savings > 1, missing > 1, missing % weekly == 0, answer > 1]
    steps: {after_savings: price - saved, missing: after_savings - gift}
    answer: missing / weekly
    check: saved + gift + answer * weekly == price
    story:
      facts:
        - <who> wants a used clarinet that costs <price> dollars.
        - <who> has already saved <saved> dollars for the clarinet.
        - On top of the savings, an aunt gives <gift> dollars toward the clarinet.
        - From now on, <who> puts aside <weekly> dollars a week for the clarinet.
      question: How many weeks does <who> need until there is enough money for the clarinet?
      asides:
        - <other> has saved <extra> dollars for a drum.
        - A music shop sells a harmonica for <extra> dollars.
        - Last year, <who> took recorder lessons for <extra> weeks.
      indirect:
        price: <who> wants a used clarinet that costs <gap> dollars less than a trumpet priced at <above> dollars.
        saved: <other> has saved <below> dollars for a drum, and <who> has already saved <gap> dollars more than that for the clarinet.
      sequels:
        - text: Once there is enough money, the clarinet takes <extra> weeks to arrive. In how many weeks from now will it arrive?
          answer: answer + extra
        - text: In each week of saving from now on, <who> walks a dog <extra> times. How many walks is that until there is enough money?
          answer: answer * extra
      larger: {price: 600..990, saved: 110..300, gift: 50..150, weekly: 11..30}
  puppet_show_seats:
    topic: three-step
    variables: {benches: 3..8, per_bench: 3..8, chairs: 6..20, empty: 2..9}
    constraints: [answer > 1]
    steps: {bench_seats: benches * per_bench, seats: bench_seats + chairs}
    answer: seats - empty
    check: answer + empty - chairs == sum(per_bench for _ in range(benches))
    story:
      facts:
        - A puppet theater has <benches> benches for its audience.
        - Each bench in the puppet theater has <per_bench> seats.
        - Besides the benches, the puppet theater has <chairs> single seats.
        - At today's puppet show, all but <empty> of the seats are taken.
      question: How many seats are taken at today's puppet show?
      asides:
        - At yesterday's puppet show, <extra> seats were empty.
        - The park outside has <extra> benches.
        - A cafe across the street has <extra> seats.
      indirect:
        benches: A chapel has <above> benches, and a puppet theater has <gap> fewer benches than that for its audience.
        chairs: Besides the benches, the puppet theater has single seats, <gap> more than the <below> seats in a nearby cafe.
      sequels:
        - text: Each taken seat at today's show brings in <extra> dollars. How many dollars does today's show bring in?
          answer: answer * extra
        - text: Adults sit in <extra> of today's taken seats, and children sit in the others. How many seats are taken by children?
          answer: answer - extra
      larger: {benches: 11..30, per_bench: 10..14, chairs: 31..90, empty: 11..70}
  opera_evening_length:
    topic: three-step
    variables: {acts: 2..5, each: 10..24, overture: 6..12, cut: 2..9}
    constraints: [answer > 1]
    steps: {singing: acts * each, full: singing + overture}
    answer: full - cut
    check: answer + cut - overture == sum(each for _ in range(acts))
    story:
      facts:
        - In its full version, a children's opera has an overture and <acts> acts.
        - Each act of the full opera lasts <each> minutes.
        - The full opera's overture lasts <overture> minutes.
        - A touring version is <cut> minutes shorter than the full opera.
      question: How many minutes does the touring version last?
      asides:
        - A ballet by the same composer lasts <extra> minutes.
        - The lead singer needs <extra> minutes for makeup.
        - An older play at the same theater has <extra> acts.
      indirect:
        each: Each act of the full opera lasts <gap> minutes longer than a cartoon of <below> minutes.
        overture: The full opera's overture is <gap> minutes shorter than a waltz that lasts <above> minutes.
      sequels:
        - text: On tour, a talk of <extra> minutes follows the touring version. How many minutes do the touring version and the talk last together?
          answer: answer + extra
        - text: The touring version is performed <extra> times. How many minutes do these performances last in all?
          answer: answer * extra
      larger: {acts: 3..6, each: 31..70, overture: 11..25, cut: 11..30}
  stop_motion_frames:
    topic: three-step
    variables: {frames: 24..96, per_second: 4..8, title: 2..9, loops: 2..4}
    names: {who: person, other: person}
    constraints: [frames % per_second == 0, seconds > 1]
    steps: {seconds: frames / per_second, clip: seconds + title}
    answer: clip * loops
    check: answer * per_second == (frames + title * per_second) * loops
    story:
      facts:
        - <who> shoots <frames> frames for a clay animation.
        - The clay animation plays at <per_second> frames per second.
        - <who> makes a clip from the clay animation plus <title> seconds of credits.
        - At a festival, the whole clip is played <loops> times.
      question: For how many seconds in all does <who>'s clip play at the festival?
      asides:
        - <other> shoots <extra> frames for a different animation.
        - Last year, <who> made a cartoon that lasted <extra> seconds.
        - At the festival, a trailer for a western is played <extra> times.
      indirect:
        frames: <other> shoots <below> frames for a cartoon, and <who> shoots <gap> more frames than that for a clay animation.
        title: <who> makes a clip from the animation plus credits that are <gap> seconds shorter than a TV ad of <above> seconds.
      sequels:
        - text: After the last play, the audience claps for <extra> seconds. How many seconds do all the plays of the clip and the clapping last together?
          answer: answer + extra
        - text: <other> misses <extra> seconds of the clip's playing time and watches the rest. For how many seconds does <other> watch?
          answer: answer - extra
      larger: {frames: 240..960, per_second: 12..24, title: 11..20, loops: 11..20}
  memory_card_shots:
    topic: three-step
    variables: {start: 10..40, taken: 6..30, deleted: 2..15, later: 2..20}
    names: {who: person, other: person}
    constraints: [kept > 1]
    steps: {noon: start + taken, kept: noon - deleted}
    answer: kept + later
    check: answer - later + deleted - taken == start
    story:
      facts:
        - At dawn, <who>'s memory card holds <start> photos.
        - In the morning, <who> saves <taken> photos of bridges on the card.
        - At noon, <who> deletes <deleted> photos from the card.
        - At sunset, <who> saves <later> photos of the sky on the card.
      question: How many photos are on <who>'s memory card at night?
      asides:
        - <other> deletes <extra> photos from a different camera.
        - <who>'s phone holds <extra> photos of its own.
        - At home, <extra> framed photos hang in <who>'s hall.
      indirect:
        start: At dawn, <who>'s memory card holds <gap> more photos than <other>'s card, which holds <below>.
        deleted: At noon, <who> looks at <above> photos on the card and deletes all but <gap> of those.
      sequels:
        - text: Each photo takes up <extra> megabytes. How many megabytes do the photos on <who>'s card take up at night?
          answer: answer * extra
        - text: The next morning, <who> deletes <extra> more photos from the card. How many photos are on the card then?
          answer: answer - extra
      larger: {start: 120..400, taken: 60..250, deleted: 31..110, later: 31..150}
  spring_cleaning_minutes:
    topic: four-step
    variables: {floors: 2..5, mop: 4..9, rugs: 2..5, beat: 3..8, oven: 6..15}
    names: {who: person, other: person}
    steps: {mopping: floors * mop, beating: rugs * beat, both: mopping + beating}
    answer: both + oven
    check: answer - oven - sum(beat for _ in range(rugs)) == sum(mop for _ in range(floors))
    story:
      facts:
        - During spring cleaning, <who> mops <floors> floors.
        - Mopping a floor takes <who> <mop> minutes.
        - During spring cleaning, <who> beats <rugs> rugs.
        - Beating a rug takes <who> <beat> minutes.
        - The only other spring cleaning job, scrubbing the oven, takes <oven> minutes.
      question: How many minutes does <who>'s spring cleaning take?
      asides:
        - Next door, <other> beats <extra> rugs.
        - Last fall, <who> spent <extra> minutes clearing a gutter.
        - The janitor of a nearby school mops <extra> floors.
      indirect:
        rugs: <other> beats <above> rugs next door, and <who> beats <gap> fewer rugs than that during spring cleaning.
        oven: The only other spring cleaning job, scrubbing the oven, takes <gap> minutes longer than the <below> minutes it took last year.
      sequels:
        - text: After the spring cleaning, <who> showers for <extra> minutes. How many minutes do the cleaning and the shower take together?
          answer: answer + extra
        - text: <who> has done the first <extra> minutes of the spring cleaning. How many minutes of it remain?
          answer: answer - extra
      larger: {floors: 11..16, mop: 12..25, rugs: 11..16, beat: 11..20, oven: 21..50}
  baby_diaper_supply:
    topic: four-step
    variables: {packs: 2..5, each: 10..24, gift: 6..20, days: 2..6, daily: 4..8}
    constraints: [answer > 1]
    steps: {bought: packs * each, supply: bought + gift, used: days * daily}
    answer: supply - used
    check: answer + sum(daily for _ in range(days)) - gift == sum(each for _ in range(packs))
    story:
      facts:
        - New parents buy their first <packs> packs of diapers.
        - Each pack that the parents buy holds <each> diapers.
        - A grandmother gives the parents <gift> more diapers.
        - The baby has been using the parents' diapers for <days> days.
        - The baby uses <daily> diapers a day.
      question: How many unused diapers do the parents have now?
      asides:
        - The neighbors' toddler uses <extra> diapers a week.
        - A pharmacy has <extra> packs of diapers on its shelf.
        - Building the baby's crib took the grandfather <extra> days.
      indirect:
        each: A jumbo pack holds <above> diapers, and each pack that the parents buy holds <gap> fewer.
        gift: A grandmother had promised <below> diapers, but gives the parents <gap> more than that.
      sequels:
        - text: Now a friend brings the parents <extra> more diapers. How many unused diapers do the parents have then?
          answer: answer + extra
        - text: Now the parents give <extra> unused diapers to a neighbor. How many unused diapers do the parents have then?
          answer: answer - extra
      larger: {packs: 11..16, each: 30..60, gift: 31..90, days: 11..25, daily: 10..12}
  roommate_truck_split:
    topic: four-step
    variables: {days: 2..4, rate: 10..25, fuel: 6..20, discount: 2..9, people: 2..5}
    names: {who: person}
    constraints: [due > 1, due % people == 0, answer > 1]
    steps: {rental: days * rate, bill: rental + fuel, due: bill - discount}
    answer: due / people
    check: answer * people + discount - fuel == sum(rate for _ in range(days))
    story:
      facts:
        - For their move, some roommates rent a pickup for <days> days.
        - The pickup's rent is <rate> dollars a day.
        - The rental company adds <fuel> dollars to the bill for fuel.
        - A voucher takes <discount> dollars off the whole bill.
        - The <people> roommates split the final bill equally.
      question: How many dollars does each roommate pay for the pickup?
      asides:
        - Another customer pays <extra> dollars to rent a ladder.
        - The roommates spent <extra> days looking for their new home.
        - Last month, the roommates paid <extra> dollars for a taxi ride.
      indirect:
        rate: A large van's rent is <above> dollars a day, and the pickup's rent is <gap> dollars a day less.
        fuel: For fuel, the rental company adds <gap> dollars more to the bill than the <below> dollars that the roommates expected.
      sequels:
        - text: Each roommate also pays <extra> dollars for a new key. How many dollars does each pay for the pickup and the key?
          answer: answer + extra
        - text: <who>, who is among the roommates, has paid <extra> dollars toward the pickup so far. How many dollars does <who> still owe for the pickup?
          answer: answer - extra
      larger: {days: 5..12, rate: 45..120, fuel: 60..200, discount: 21..60, people: 4..8}
  wedding_cake_slices:
    topic: four-step
    variables: {tiers: 2..5, each: 8..20, saved: 2..8, eaten: 6..30, per_box: 2..5}
    constraints: [offered > 1, left > 1, left % per_box == 0, answer > 1]
    steps: {slices: tiers * each, offered: slices - saved, left: offered - eaten}
    answer: left / per_box
    check: answer * per_box + eaten + saved == sum(each for _ in range(tiers))
    story:
      facts:
        - A wedding cake has <tiers> tiers.
        - Each tier of the wedding cake is cut into <each> slices.
        - The couple freezes <saved> slices of the wedding cake.
        - The guests eat <eaten> slices of the wedding cake.
        - All slices neither frozen nor eaten are packed, <per_box> to a box.
      question: How many boxes are filled with slices of the wedding cake?
      asides:
        - The band eats <extra> slices of pizza.
        - At the engagement party last year, <extra> slices of cake were left.
        - The couple receives <extra> boxes of dishes as gifts.
      indirect:
        each: A sheet cake at the bakery has <above> slices, and each tier of the wedding cake is cut into <gap> fewer slices than that.
        eaten: The baker expected the guests to eat <below> slices of the wedding cake, but they eat <gap> more than that.
      sequels:
        - text: Each box of wedding cake is tied with <extra> feet of ribbon. How many feet of ribbon do these boxes need?
          answer: answer * extra
        - text: The bride's parents take home <extra> of the boxes of wedding cake. How many boxes of wedding cake remain?
          answer: answer - extra
      larger: {tiers: 4..8, each: 30..70, saved: 11..30, eaten: 60..200, per_box: 4..12}
  handmade_greeting_cards:
    topic: four-step
    variables: {sheets: 3..9, each: 2..4, spoiled: 2..6, price: 2..4, stamps: 2..12}
    names: {who: person, other: person}
    constraints: [good > 1, answer > 1]
    steps: {cards: sheets * each, good: cards - spoiled, income: good * price}
    answer: income - stamps
    check: answer + stamps + spoiled * price == sum(each * price for _ in range(sheets))
    story:
      facts:
        - <who> cuts <sheets> sheets of handmade paper into greeting cards.
        - Each of <who>'s sheets makes <each> cards.
        - <who> spoils <spoiled> of the handmade cards and sells all the others.
        - <who> gets <price> dollars for each card sold.
        - <who> spends <stamps> dollars of the card money on rubber stamps.
      question: How many dollars of the card money does <who> have left?
      asides:
        - <other> sells <extra> greeting cards at another table.
        - <who> has <extra> sheets of tissue paper in a drawer.
        - Last year, <who> paid <extra> dollars for scissors.
      indirect:
        sheets: <other> has <above> sheets of handmade paper, and <who> cuts <gap> fewer sheets than that into greeting cards.
        stamps: A paper punch costs <above> dollars, but <who> buys only rubber stamps, for <gap> dollars less, with the card money.
      sequels:
        - text: A happy customer adds a tip of <extra> dollars to the card money. How many dollars of card money does <who> have then?
          answer: answer + extra
        - text: <who> spends all the remaining card money on ink pads at <extra> dollars each. How many ink pads does <who> buy?
          answer: answer / extra
      larger: {sheets: 11..30, each: 6..10, spoiled: 11..30, price: 11..15, stamps: 31..150}
  amateur_musical_takings:
    topic: four-step
    variables: {adults: 3..9, adult_price: 4..9, children: 3..9, child_price: 2..4, wigs: 6..25}
    constraints: [adult_price > child_price, answer > 1]
    steps: {from_adults: adults * adult_price, from_children: children * child_price, takings: from_adults + from_children}
    answer: takings - wigs
    check: answer + wigs - sum(child_price for _ in range(children)) == sum(adult_price for _ in range(adults))
    story:
      facts:
        - An amateur troupe sells <adults> adult tickets for its musical.
        - An adult ticket for the musical costs <adult_price> dollars.
        - The troupe sells <children> child tickets for the musical.
        - A child ticket for the musical costs <child_price> dollars.
        - The troupe pays <wigs> dollars of the ticket money for wigs.
      question: How many dollars of the musical's ticket money does the troupe have left?
      asides:
        - A magician sells <extra> adult tickets for a different show.
        - Last year, the troupe paid <extra> dollars for a fake sword.
        - A ticket for the circus in town costs <extra> dollars.
      indirect:
        children: The troupe hoped to sell <above> child tickets for the musical, but sells <gap> fewer.
        wigs: The troupe had planned <below> dollars for wigs, but pays <gap> dollars more than that out of the ticket money.
      sequels:
        - text: The troupe also pays <extra> dollars of the ticket money for face paint. How many dollars of the ticket money are left then?
          answer: answer - extra
        - text: A fan donates <extra> dollars to the troupe. How many dollars are the donation and the remaining ticket money together?
          answer: answer + extra
      larger: {adults: 31..90, adult_price: 12..25, children: 31..90, child_price: 6..11, wigs: 110..400}
  pirate_film_ferry:
    topic: four-step
    variables: {pirates: 10..30, sailors: 6..25, home: 2..9, per_trip: 4..8, fee: 3..9}
    constraints: [going > 1, going % per_trip == 0, trips > 1]
    steps: {hired: pirates + sailors, going: hired - home, trips: going / per_trip}
    answer: trips * fee
    check: answer * per_trip == (pirates + sailors - home) * fee
    story:
      facts:
        - A film director hires <pirates> actors to play pirates.
        - The director hires <sailors> other actors to play sailors.
        - All the hired actors except <home> are ferried to an island.
        - Each ferry trip to the island carries exactly <per_trip> actors.
        - Each trip to the island costs the director <fee> dollars.
      question: How many dollars do the actors' trips to the island cost?
      asides:
        - A theater in the city employs <extra> actors.
        - A prop telescope costs the director <extra> dollars.
        - Last summer, the ferry made <extra> trips with tourists.
      indirect:
        pirates: A film's script calls for <above> pirates, but the director hires <gap> fewer actors than that to play them.
        sailors: The script calls for <below> sailors, but the director hires <gap> more actors than that to play them.
      sequels:
        - text: The director also pays a harbor fee of <extra> dollars. How many dollars do the actors' trips to the island and the harbor fee cost together?
          answer: answer + extra
        - text: The captain takes <extra> dollars off the total. How many dollars do the actors' trips to the island cost then?
          answer: answer - extra
      larger: {pirates: 80..200, sailors: 60..180, home: 11..50, per_trip: 12..30, fee: 40..120}
  disc_jockey_records:
    topic: four-step
    variables: {start: 15..40, crates: 2..4, each: 3..9, scratched: 2..9, sold: 6..15}
    constraints: [playable > 1, answer > 1]
    steps: {bought: crates * each, owned: start + bought, playable: owned - scratched}
    answer: playable - sold
    check: answer + sold + scratched - start == sum(each for _ in range(crates))
    story:
      facts:
        - At the start of June, a disc jockey owns <start> vinyl records.
        - In June, the disc jockey buys <crates> bundles of records.
        - Each bundle bought in June holds <each> records.
        - In July, the disc jockey throws out <scratched> scratched records.
        - In August, the disc jockey sells <sold> records.
      question: How many records does the disc jockey own at the end of August?
      asides:
        - In July, a radio station buys <extra> records.
        - Back in April, the disc jockey sold <extra> records.
        - The disc jockey's neighbor owns <extra> records.
      indirect:
        start: At the start of June, a disc jockey owns <gap> more vinyl records than a friend who owns <below>.
        sold: In August, the disc jockey offers <above> records for sale and sells all but <gap> of them.
      sequels:
        - text: In September, the disc jockey is given <extra> records. How many records does the disc jockey own then?
          answer: answer + extra
        - text: In September, the disc jockey sorts all the records into stacks of <extra>. How many stacks are there?
          answer: answer / extra
      larger: {start: 120..400, crates: 11..20, each: 12..40, scratched: 11..60, sold: 31..100}
