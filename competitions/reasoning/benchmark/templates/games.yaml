format_version: 2
templates:
  dart_throw_scores:
    topic: two-step
    variables: {first: 6..20, second: 2..20, third: 2..20}
    names: {who: person, other: person}
    constraints: [first <= 20 or first % 2 == 0, second <= 20 or second % 2 == 0, third <= 20 or third % 2 == 0]
    steps: {opening: first + second}
    answer: opening + third
    check: answer - third - second == first
    story:
      facts:
        - <who> scores <first> points with a red dart.
        - <who> scores <second> points with a blue dart.
        - A green dart earns <who> <third> points.
      question: How many points does <who> score with the red, blue and green darts together?
      asides:
        - <other> scores <extra> points on the next dartboard.
        - Last week, <who> scored <extra> points with borrowed black darts.
        - The club's coach scores <extra> points while warming up.
      indirect:
        first: With a red dart, <who> scores <gap> points more than <other>, who scores <below> points.
        third: A green dart earns <other> <above> points, and earns <who> <gap> points fewer than that.
      sequels:
        - text: The red, blue and green darts are <who>'s whole turn, and a foul takes <extra> points off it. How many points is the turn worth?
          answer: answer - extra
        - text: <who> wins <extra> tokens for each point scored with the red, blue and green darts. How many tokens does <who> win?
          answer: answer * extra
      larger: {first: 21..40, second: 21..40, third: 21..40}
  playground_marble_match:
    topic: two-step
    variables: {start: 6..30, won: 3..15, lost: 2..18}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {peak: start + won}
    answer: peak - lost
    check: answer + lost - won == start
    story:
      facts:
        - <who> arrives at school today with <start> marbles.
        - At morning recess, <who> wins <won> marbles.
        - At afternoon recess, <who> loses <lost> marbles.
      question: How many marbles does <who> have after today's afternoon recess?
      asides:
        - A teacher keeps <extra> marbles in a desk drawer.
        - Last month, <who> lost <extra> marbles down a drain.
        - <other> wins <extra> marbles from a cousin.
      indirect:
        start: <other> arrives at school today with <below> marbles, and <who> arrives with <gap> more than that.
        lost: At afternoon recess, <other> loses <above> marbles, and <who> loses <gap> fewer than that.
      sequels:
        - text: After school today, <who> buys <extra> more marbles. How many marbles does <who> have after buying them?
          answer: answer + extra
        - text: After school today, <who> packs all the marbles into pouches of <extra>. How many pouches does <who> fill?
          answer: answer / extra
      larger: {start: 110..300, won: 25..90, lost: 20..99}
  carousel_rider_swap:
    topic: two-step
    variables: {riding: 10..30, leaving: 2..15, boarding: 2..15}
    constraints: [staying > 1]
    steps: {staying: riding - leaving}
    answer: staying + boarding
    check: answer - boarding + leaving == riding
    story:
      facts:
        - Before its noon stop, a carousel carries <riding> children.
        - At the noon stop, <leaving> children get off the carousel.
        - During the noon stop, <boarding> new children climb onto the carousel.
      question: How many children are on the carousel just after the noon stop?
      asides:
        - At noon, <extra> children are riding the bumper cars.
        - Yesterday's last carousel ride carried <extra> children.
        - Across the fairground, <extra> children are watching a juggler.
      indirect:
        riding: Before its noon stop, a carousel carries <gap> more children than a toy train, which carries <below>.
        leaving: At the noon stop, the number of children getting off the carousel is <gap> less than the <above> getting off a slide.
      sequels:
        - text: Each child on the carousel just after the noon stop pays <extra> tokens. How many tokens do those children pay in all?
          answer: answer * extra
        - text: At the next stop after noon, <extra> children get off the carousel and nobody gets on. How many children remain on the carousel?
          answer: answer - extra
      larger: {riding: 50..90, leaving: 15..48, boarding: 12..40}
  knight_health_bar:
    topic: two-step
    variables: {health: 25..60, troll: 6..18, trap: 2..15}
    constraints: [wounded > 1, answer > 1]
    steps: {wounded: health - troll}
    answer: wounded - trap
    check: answer + trap + troll == health
    story:
      facts:
        - In a video game, a knight enters a cave with <health> health points.
        - A troll in the cave costs the knight <troll> health points.
        - A trap in the cave costs the knight <trap> health points.
      question: How many health points does the knight have after the troll and the trap?
      asides:
        - An archer in another level loses <extra> health points.
        - In yesterday's game, the knight finished with <extra> health points.
        - A bat near the cave has <extra> health points.
      indirect:
        troll: A troll in the cave costs an archer <below> health points, and costs the knight <gap> more than that.
        health: In a video game, a wizard has <above> health points, and a knight enters a cave with <gap> fewer than that.
      sequels:
        - text: After the troll and the trap, a potion gives the knight <extra> health points. How many health points does the knight have then?
          answer: answer + extra
        - text: After the troll and the trap, each health point the knight still has earns <extra> gems. How many gems does the knight earn?
          answer: answer * extra
      larger: {health: 300..900, troll: 40..150, trap: 25..120}
  stamp_album_pages:
    topic: two-step
    variables: {pages: 2..9, each: 6..9, loose: 2..20}
    names: {who: person, other: person}
    steps: {mounted: pages * each}
    answer: mounted + loose
    check: answer - loose == sum(each for _ in range(pages))
    story:
      facts:
        - <who>'s stamp album has <pages> full pages.
        - Each full page of <who>'s album holds <each> stamps.
        - Outside the album, <who> keeps <loose> stamps in an envelope.
      question: How many stamps are in <who>'s album and envelope together?
      asides:
        - <other> keeps <extra> stamps in a cigar box.
        - Years ago, <who> gave <extra> stamps to a museum.
        - A dealer's window displays <extra> rare stamps.
      indirect:
        each: Each full page of <who>'s album holds <gap> more stamps than a dealer's packet, which holds <below>.
        loose: <other> owns <above> stamps, which is <gap> more than <who> keeps in an envelope outside the album.
      sequels:
        - text: <who> later sells <extra> of these stamps. How many stamps remain in <who>'s album and envelope together?
          answer: answer - extra
        - text: Each stamp in <who>'s album and envelope is worth <extra> dollars. How many dollars are those stamps worth in all?
          answer: answer * extra
      larger: {pages: 12..40, each: 12..30, loose: 25..150}
  tennis_ball_cans:
    topic: two-step
    variables: {cans: 4..12, each: 3..4, lost: 2..10}
    constraints: [answer > 1]
    steps: {brought: cans * each}
    answer: brought - lost
    check: answer + lost == sum(each for _ in range(cans))
    story:
      facts:
        - A tennis coach brings <cans> cans of balls to today's lesson.
        - Each of the coach's cans contains <each> balls.
        - During today's lesson, <lost> of the coach's balls are lost in a pond.
      question: How many of the balls brought to today's lesson does the coach still have?
      asides:
        - A player on another court practices with <extra> balls.
        - At a lesson last spring, the coach lost <extra> balls.
        - The club's shop sells <extra> cans of balls to a tourist.
      indirect:
        cans: A shop stocks <above> cans of balls, and a tennis coach brings <gap> fewer cans than that to today's lesson.
        lost: Last month the coach lost <above> balls, which is <gap> more than the coach loses in a pond during today's lesson.
      sequels:
        - text: After today's lesson, the coach adds <extra> new balls to those left from it. How many balls does that make?
          answer: answer + extra
        - text: The coach puts the balls left from today's lesson into buckets of <extra>. How many buckets does the coach fill?
          answer: answer / extra
      larger: {cans: 25..90, each: 3..4, lost: 15..70}
  treadmill_daily_minutes:
    topic: two-step
    variables: {walking: 6..15, running: 3..12, days: 2..5}
    names: {who: person, other: person}
    steps: {daily: walking + running}
    answer: daily * days
    check: answer == sum(walking for _ in range(days)) + sum(running for _ in range(days))
    story:
      facts:
        - Each of <who>'s treadmill workouts includes <walking> minutes of walking.
        - Each of <who>'s treadmill workouts includes <running> minutes of running.
        - <who> does <days> treadmill workouts in May.
      question: How many minutes does <who> spend walking and running on the treadmill in May?
      asides:
        - <other> spends <extra> minutes on a treadmill every Sunday.
        - <who> needs <extra> minutes to drive to the gym.
        - In March, <who> spent <extra> minutes on a rowing machine.
      indirect:
        walking: <other> walks for <below> minutes per workout, and <who> walks <gap> minutes longer than that in each treadmill workout.
        days: <other> does <above> treadmill workouts in May, which is <gap> more than <who> does.
      sequels:
        - text: In June, <who> walks and runs on the treadmill for <extra> minutes more in total than in May. How many minutes is June's total?
          answer: answer + extra
        - text: <who> burns <extra> calories per minute of walking or running on the treadmill. How many calories does <who> burn that way in May?
          answer: answer * extra
      larger: {walking: 15..40, running: 15..45, days: 12..30}
  ring_toss_misses:
    topic: two-step
    variables: {thrown: 8..16, missed: 2..7, points: 2..9}
    names: {who: person, other: person}
    constraints: [landed > 1]
    steps: {landed: thrown - missed}
    answer: landed * points
    check: answer + missed * points == thrown * points
    story:
      facts:
        - At a fair today, <who> throws <thrown> rings at pegs.
        - Of <who>'s rings, <missed> miss, and all the others land on pegs.
        - Each ring that lands on a peg scores <points> points.
      question: How many points does <who> score with the rings today?
      asides:
        - <other> throws <extra> rings at the next booth.
        - At last year's fair, <who> scored <extra> points.
        - The booth's owner keeps <extra> spare rings under the counter.
      indirect:
        thrown: At a fair today, <other> throws <below> rings at pegs, and <who> throws <gap> more rings than that.
        missed: <other> misses with <above> rings, and <who> misses with <gap> fewer than that, landing all the others on pegs.
      sequels:
        - text: <who> trades <extra> of today's ring points for a whistle. How many of today's points does <who> have left?
          answer: answer - extra
        - text: The booth gives a sticker for every <extra> points scored today. How many stickers does <who> get?
          answer: answer / extra
      larger: {thrown: 30..80, missed: 11..28, points: 10..25}
  dwarf_mine_rubies:
    topic: two-step
    variables: {dwarfs: 2..7, sacks: 2..4, rubies: 3..5}
    steps: {carried: dwarfs * sacks}
    answer: carried * rubies
    check: answer == sum(sacks * rubies for _ in range(dwarfs))
    story:
      facts:
        - Tonight, <dwarfs> dwarfs march home from a mine.
        - Each marching dwarf carries <sacks> sacks.
        - Every sack that the dwarfs carry holds <rubies> rubies.
      question: How many rubies do the dwarfs carry home tonight?
      asides:
        - A goblin hides <extra> rubies under a bridge.
        - Last winter, the dwarfs sold <extra> rubies to a queen.
        - There are <extra> empty sacks lying deep in the mine.
      indirect:
        dwarfs: Last night <above> dwarfs marched home from a mine, and tonight <gap> fewer dwarfs do so.
        rubies: A queen's crown has <above> rubies, and every sack that the dwarfs carry holds <gap> fewer than that.
      sequels:
        - text: On arriving home tonight, the dwarfs give <extra> of the carried rubies to a princess. How many of the carried rubies remain?
          answer: answer - extra
        - text: The dwarfs use all of tonight's rubies in necklaces of <extra> rubies each. How many necklaces do they make?
          answer: answer / extra
      larger: {dwarfs: 11..20, sacks: 3..9, rubies: 12..25}
  pirate_doubloon_share:
    topic: two-step
    variables: {loot: 12..60, crew: 3..8, owned: 6..20}
    names: {who: person}
    constraints: [loot % crew == 0, share > 1]
    steps: {share: loot / crew}
    answer: share + owned
    check: (answer - owned) * crew == loot
    story:
      facts:
        - A pirate crew digs up a chest of <loot> doubloons.
        - All <crew> pirates, including <who>, share the chest's doubloons equally.
        - Before the chest was found, <who> already had <owned> doubloons.
      question: How many doubloons does <who> have once the chest is shared?
      asides:
        - A rival crew steals <extra> doubloons from a merchant.
        - Years ago, <who> lost <extra> doubloons in a storm.
        - An innkeeper in port has saved <extra> doubloons.
      indirect:
        loot: A wreck is said to hold <above> doubloons, and a pirate crew digs up a chest with <gap> fewer than that.
        owned: Before the chest was found, <who> already had <gap> more doubloons than an innkeeper, who had <below>.
      sequels:
        - text: Once the chest is shared, <who> pays <extra> doubloons for a parrot. How many doubloons does <who> have left?
          answer: answer - extra
        - text: Once the chest is shared, <who> swaps every doubloon for <extra> silver coins. How many silver coins does <who> get?
          answer: answer * extra
      larger: {loot: 200..900, crew: 11..25, owned: 40..200}
  card_deal_discards:
    topic: two-step
    variables: {deck: 20..60, players: 2..6, played: 2..7}
    names: {who: person, other: person}
    constraints: [deck % players == 0, hand > 1, answer > 1]
    steps: {hand: deck / players}
    answer: hand - played
    check: (answer + played) * players == deck
    story:
      facts:
        - A card game starts by dealing out all <deck> cards equally.
        - The game has <players> players, and <who> is among them.
        - In the opening round, <who> discards <played> cards and draws none.
      question: How many cards does <who> hold after the opening round?
      asides:
        - At another table, <other> holds <extra> cards.
        - In last night's game, <who> discarded <extra> cards.
        - A different game on the shelf is missing <extra> cards.
      indirect:
        deck: A quiz box holds <below> cards, and a card game's deck, all dealt out equally at the start, has <gap> more than that.
        played: Last night <who> discarded <above> cards, and in today's opening round <who> discards <gap> fewer than that and draws none.
      sequels:
        - text: Just after the opening round, <who> must pick up <extra> cards. How many cards does <who> hold then?
          answer: answer + extra
        - text: Each card that <who> holds after the opening round counts for <extra> points. How many points is that hand worth?
          answer: answer * extra
      larger: {deck: 100..240, players: 6..12, played: 5..15}
  volleyball_camp_teams:
    topic: two-step
    variables: {girls: 6..30, boys: 6..30, size: 3..6}
    constraints: [campers % size == 0, answer > 1]
    steps: {campers: girls + boys}
    answer: campers / size
    check: answer * size - boys == girls
    story:
      facts:
        - This summer, <girls> girls attend a volleyball camp.
        - This summer, <boys> boys attend the volleyball camp.
        - All the volleyball campers are put into teams of <size> children.
      question: How many teams does the volleyball camp have this summer?
      asides:
        - A sailing camp across the lake has <extra> children.
        - Last summer, <extra> girls went home early from the volleyball camp.
        - In the nearby town, <extra> boys take judo lessons.
      indirect:
        girls: This summer, <below> girls attend a riding camp, and <gap> more girls than that attend a volleyball camp.
        boys: This summer, <above> boys attend a chess camp, which is <gap> more than attend the volleyball camp.
      sequels:
        - text: Each of this summer's volleyball teams is given <extra> balls. How many balls are given out?
          answer: answer * extra
        - text: All of this summer's volleyball camp teams enter a tournament with <extra> visiting teams. How many teams are in the tournament?
          answer: answer + extra
      larger: {girls: 50..150, boys: 50..150, size: 6..12}
  toy_robot_batteries:
    topic: two-step
    variables: {pack: 14..50, dead: 2..9, each: 2..6}
    constraints: [working > 1, working % each == 0, answer > 1]
    steps: {working: pack - dead}
    answer: working / each
    check: answer * each + dead == pack
    story:
      facts:
        - A toy maker opens a carton of <pack> batteries.
        - In the carton, <dead> batteries are dead and the others work.
        - Each toy robot needs <each> working batteries.
      question: How many robots can the carton's working batteries power?
      asides:
        - A neighbor buys <extra> batteries for flashlights.
        - Last year, the toy maker recycled <extra> dead batteries.
        - A shop across town displays <extra> wind-up robots.
      indirect:
        pack: A shop sells <below> batteries, and a toy maker opens a carton with <gap> more batteries than that.
        dead: A recycling bin holds <above> dead batteries, and the carton has <gap> fewer dead ones than that, with all its others working.
      sequels:
        - text: The toy maker powers as many robots as the carton allows and sells each for <extra> dollars. How many dollars does that bring in?
          answer: answer * extra
        - text: The toy maker powers as many robots as the carton allows and gives <extra> of them away. How many of those robots remain?
          answer: answer - extra
      larger: {pack: 120..400, dead: 11..40, each: 4..8}
  toy_soldier_parade:
    topic: two-step
    variables: {boxes: 2..8, each: 6..12, row: 2..9}
    names: {who: person, other: person}
    constraints: [soldiers % row == 0, answer > 1, row != each, row != boxes]
    steps: {soldiers: boxes * each}
    answer: soldiers / row
    check: answer * row == sum(each for _ in range(boxes))
    story:
      facts:
        - <who> unpacks <boxes> boxes of tin soldiers.
        - Each box that <who> unpacks contains <each> soldiers.
        - <who> stands all the unpacked soldiers in rows of <row>.
      question: How many rows of soldiers does <who> make?
      asides:
        - <other> paints <extra> tin soldiers at a hobby club.
        - <who> leaves <extra> wooden soldiers packed away in the attic.
        - A toy museum shows <extra> rows of soldiers in a glass case.
      indirect:
        boxes: <other> owns <above> boxes of tin soldiers, and <who> unpacks <gap> fewer boxes than that.
        each: <other>'s toy fort holds <below> soldiers, and each box that <who> unpacks contains <gap> more than that.
      sequels:
        - text: <who> puts <extra> flags beside each row of soldiers. How many flags does <who> use?
          answer: answer * extra
        - text: A cat knocks over <extra> of <who>'s rows of soldiers. How many of the rows are still standing?
          answer: answer - extra
      larger: {boxes: 11..30, each: 12..48, row: 10..24}
  soccer_league_points:
    topic: three-step
    variables: {wins: 2..9, win_points: 3..5, draws: 2..8, draw_points: 2..3}
    constraints: [draw_points < win_points]
    steps: {from_wins: wins * win_points, from_draws: draws * draw_points}
    answer: from_wins + from_draws
    check: answer - sum(draw_points for _ in range(draws)) == sum(win_points for _ in range(wins))
    story:
      facts:
        - The Foxes soccer team wins <wins> matches this season.
        - In the Foxes' league, a win earns <win_points> points.
        - The Foxes tie <draws> matches this season.
        - In the Foxes' league, a tie earns <draw_points> points.
      question: How many points do the Foxes earn from wins and ties this season?
      asides:
        - The Badgers, a team in another league, have <extra> points.
        - Last season, the Foxes won <extra> matches.
        - The Foxes' coach watches <extra> matches on television.
      indirect:
        wins: The Badgers win <above> soccer matches this season, and the Foxes win <gap> fewer than that.
        draws: The Otters tie <above> matches this season, which is <gap> more than the Foxes tie.
      sequels:
        - text: The league takes away <extra> of the points the Foxes earned from this season's wins and ties. How many of those points remain?
          answer: answer - extra
        - text: A sponsor pays <extra> dollars for each point the Foxes earn from wins and ties this season. How many dollars does the sponsor pay?
          answer: answer * extra
      larger: {wins: 12..30, win_points: 3..5, draws: 10..20, draw_points: 2..3}
  board_track_token:
    topic: three-step
    variables: {start: 6..25, roll: 2..12, ladder: 6..20, slide: 2..15}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {rolled: start + roll, climbed: rolled + ladder}
    answer: climbed - slide
    check: answer + slide - ladder - roll == start
    story:
      facts:
        - As a turn begins, <who>'s pawn is <start> spaces from the start.
        - During the turn, a dice roll moves <who>'s pawn <roll> spaces forward.
        - During the turn, a ladder moves <who>'s pawn <ladder> spaces forward.
        - The turn ends with a snake sending <who>'s pawn <slide> spaces back.
      question: How many spaces from the start is <who>'s pawn after the turn?
      asides:
        - <other>'s pawn is <extra> spaces from the start.
        - In yesterday's game, <who>'s pawn slid <extra> spaces back.
        - A ladder that nobody has landed on is <extra> spaces long.
      indirect:
        start: As a turn begins, <other>'s pawn is <below> spaces from the start, and <who>'s pawn is <gap> spaces farther along.
        slide: The turn ends with a snake sending <who>'s pawn back <gap> fewer spaces than the longest snake, which sends pawns back <above> spaces.
      sequels:
        - text: On the following turn, <who>'s pawn moves <extra> spaces forward. How many spaces from the start is that pawn then?
          answer: answer + extra
        - text: Right after the turn, a penalty card moves <who>'s pawn <extra> spaces back. How many spaces from the start is that pawn then?
          answer: answer - extra
      larger: {start: 100..200, roll: 11..18, ladder: 25..90, slide: 20..80}
  skate_rink_change:
    topic: three-step
    variables: {friends: 2..6, entry: 3..9, cocoa: 2..9, purse: 30..70}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {admission: friends * entry, spent: admission + cocoa}
    answer: purse - spent
    check: answer + cocoa + sum(entry for _ in range(friends)) == purse
    story:
      facts:
        - <who> brings <purse> dollars to an ice rink today.
        - At the rink, <who> buys <friends> skating passes.
        - Each skating pass costs <entry> dollars today.
        - <who> spends <cocoa> dollars on cocoa at the rink.
      question: How many of the dollars brought to the rink does <who> have left?
      asides:
        - <other> spends <extra> dollars on skate laces.
        - Last winter, <who> paid <extra> dollars for mittens.
        - The rink charges <extra> dollars for a locker, which <who> does not rent.
      indirect:
        purse: <other> brings <below> dollars to an ice rink today, and <who> brings <gap> dollars more than that.
        entry: A hockey lesson costs <above> dollars, and each skating pass costs <gap> dollars less than that today.
      sequels:
        - text: On the way home, <who> pays <extra> dollars for a bus. How many of the dollars brought to the rink remain after that?
          answer: answer - extra
        - text: On leaving, <who> gets a refund of <extra> dollars and adds it to the money left from the rink. How many dollars does that make?
          answer: answer + extra
      larger: {friends: 11..25, entry: 10..18, cocoa: 20..60, purse: 300..600}
  witch_potion_toadstools:
    topic: three-step
    variables: {forest: 6..25, swamp: 4..20, each: 3..6, price: 2..9}
    constraints: [gathered % each == 0, potions > 1]
    steps: {gathered: forest + swamp, potions: gathered / each}
    answer: potions * price
    check: answer * each == forest * price + swamp * price
    story:
      facts:
        - Today a witch gathers <forest> toadstools in a forest.
        - Today the witch gathers <swamp> toadstools in a swamp.
        - The witch brews all of today's toadstools into potions, using <each> per potion.
        - The witch sells each of today's potions for <price> coins.
      question: How many coins does the witch get for today's potions?
      asides:
        - A gnome gathers <extra> toadstools for a soup.
        - Last month, the witch earned <extra> coins by telling fortunes.
        - A wizard in the next valley sells <extra> potions.
      indirect:
        forest: Last year a gnome gathered <below> toadstools in a forest, and today a witch gathers <gap> more than that there.
        price: A broom costs <above> coins, and the witch sells each of today's potions for <gap> coins less than that.
      sequels:
        - text: The witch spends <extra> of the coins from today's potions on a hat. How many of those coins are left?
          answer: answer - extra
        - text: The witch divides the coins from today's potions equally among <extra> purses. How many coins go in each purse?
          answer: answer / extra
      larger: {forest: 60..200, swamp: 40..150, each: 8..15, price: 11..40}
  fossil_display_trays:
    topic: three-step
    variables: {owned: 15..45, donated: 2..10, found: 6..15, trays: 2..6}
    names: {who: person, other: person}
    constraints: [kept > 1, collection % trays == 0, answer > 1]
    steps: {kept: owned - donated, collection: kept + found}
    answer: collection / trays
    check: answer * trays - found + donated == owned
    story:
      facts:
        - At the start of this year, <who> owned <owned> fossils.
        - In March, <who> donated <donated> fossils to a school.
        - In July, <who> added <found> newly found fossils to the collection.
        - In August, <who> spreads the whole fossil collection equally over <trays> trays.
      question: How many fossils are on each of <who>'s trays?
      asides:
        - <other> dug up <extra> fossils for a museum in June.
        - Several years ago, <who> sold <extra> fossils.
        - A gift shop has <extra> fossils in its window.
      indirect:
        found: In July, <other> found <below> fossils, and <who> added <gap> more fossils than that to the collection.
        donated: In March, <other> donated <above> fossils to a school, and <who> donated <gap> fewer than that.
      sequels:
        - text: In September, <who> adds <extra> new fossils to every tray. How many fossils are on each tray then?
          answer: answer + extra
        - text: <who> needs <extra> minutes to clean each fossil. How many minutes does it take to clean the fossils on a single tray?
          answer: answer * extra
      larger: {owned: 120..400, donated: 20..90, found: 20..90, trays: 8..20}
  pushup_challenge_goal:
    topic: three-step
    variables: {sets: 2..5, each: 6..12, evening: 3..15, goal: 40..90}
    names: {who: person, other: person}
    constraints: [remaining > 1, answer > 1]
    steps: {morning: sets * each, remaining: goal - morning}
    answer: remaining - evening
    check: answer + evening + sum(each for _ in range(sets)) == goal
    story:
      facts:
        - <who>'s goal for today is <goal> push-ups.
        - This morning, <who> did <sets> sets of push-ups.
        - Each of <who>'s morning sets had <each> push-ups.
        - At lunchtime today, <who> did <evening> push-ups.
      question: After lunchtime, how many more push-ups does <who> need to reach today's goal?
      asides:
        - <other> did <extra> push-ups before breakfast.
        - Last Sunday, <who> did <extra> push-ups.
        - A gym teacher asks a class for <extra> push-ups.
      indirect:
        goal: <other>'s goal for today is <below> push-ups, and <who>'s goal is <gap> push-ups higher.
        evening: At lunchtime today, <other> did <above> push-ups, which is <gap> more than <who> did then.
      sequels:
        - text: In the afternoon, <who> does <extra> more push-ups. How many push-ups are still needed for today's goal after that?
          answer: answer - extra
        - text: After lunchtime, <who> finishes today's goal exactly, in sets of <extra> push-ups. How many sets does that take?
          answer: answer / extra
      larger: {sets: 8..20, each: 15..30, evening: 25..90, goal: 400..900}
  arcade_token_games:
    topic: three-step
    variables: {dollars: 2..9, rate: 3..8, free: 2..12, cost: 2..5}
    names: {who: person, other: person}
    constraints: [tokens % cost == 0, answer > 1]
    steps: {bought: dollars * rate, tokens: bought + free}
    answer: tokens / cost
    check: answer * cost - free == sum(rate for _ in range(dollars))
    story:
      facts:
        - Today <who> puts <dollars> dollars into an arcade's token machine.
        - The token machine gives <rate> tokens for each dollar.
        - Today a clerk hands <who> <free> free tokens.
        - A game of pinball costs <cost> tokens.
      question: How many games of pinball can <who> play with today's tokens?
      asides:
        - <other> spends <extra> tokens on air hockey.
        - On a visit last month, <who> used up <extra> tokens.
        - A ride in the flight simulator costs <extra> tokens.
      indirect:
        dollars: Today <other> puts <above> dollars into an arcade's token machine, and <who> puts in <gap> dollars less than that.
        free: Today a clerk hands <other> <above> free tokens, and hands <who> <gap> fewer than that.
      sequels:
        - text: <who> spends all of today's tokens on pinball, and each game lasts <extra> minutes. How many minutes do those games last in all?
          answer: answer * extra
        - text: <who> spends all of today's tokens on pinball and wins <extra> free games as well. How many pinball games does <who> get in all?
          answer: answer + extra
      larger: {dollars: 12..40, rate: 8..20, free: 15..60, cost: 4..12}
  swim_lap_meters:
    topic: three-step
    variables: {planned: 8..14, skipped: 2..5, length: 8..12, cooldown: 6..20}
    names: {who: person, other: person}
    constraints: [swum > 1, answer < 150 or planned > 20]
    steps: {swum: planned - skipped, distance: swum * length}
    answer: distance + cooldown
    check: answer - cooldown + skipped * length == planned * length
    story:
      facts:
        - <who>'s swim plan for today lists <planned> freestyle laps.
        - <who> skips <skipped> of the planned laps and swims all the others.
        - Each of <who>'s freestyle laps is <length> meters long.
        - Besides the freestyle laps, <who> swims <cooldown> meters of backstroke today.
      question: How many meters does <who> swim today?
      asides:
        - <other> swims <extra> meters in the diving pool.
        - Last Friday, <who> swam <extra> meters underwater.
        - The lifeguard's chair stands <extra> meters from the door.
      indirect:
        planned: <other>'s swim plan for today lists <below> freestyle laps, and <who>'s lists <gap> more than that.
        cooldown: Besides the freestyle laps, <who> swims backstroke today, for <gap> meters less than the <above> meters that <other> swims.
      sequels:
        - text: Tomorrow, <who> will swim <extra> meters farther than today. How many meters will <who> swim tomorrow?
          answer: answer + extra
        - text: <who> takes <extra> seconds for each meter swum today. How many seconds does <who> spend swimming today?
          answer: answer * extra
      larger: {planned: 30..60, skipped: 11..20, length: 20..50, cooldown: 50..200}
  basketball_shot_tally:
    topic: four-step
    variables: {close: 2..9, close_points: 2..2, far: 2..7, far_points: 3..3, rival: 8..25}
    constraints: [answer > 1]
    steps: {inside: close * close_points, outside: far * far_points, scored: inside + outside}
    answer: scored - rival
    check: answer + rival == sum(close_points for _ in range(close)) + sum(far_points for _ in range(far))
    story:
      facts:
        - In tonight's basketball game, the Comets make <close> close shots.
        - Each close shot is worth <close_points> points.
        - The Comets make <far> long shots in tonight's game.
        - Each long shot is worth <far_points> points.
        - The Comets' opponents score <rival> points tonight.
      question: By how many points do the Comets win tonight?
      asides:
        - In a game across town, the Hawks score <extra> points.
        - Last week, the Comets made <extra> long shots.
        - The Comets' coach once scored <extra> points in a college game.
      indirect:
        close: In last week's basketball game the Comets made <above> close shots, and tonight they make <gap> fewer than that.
        rival: A team across town scores <below> points, and the Comets' opponents score <gap> more than that tonight.
      sequels:
        - text: Next week, the Comets win by <extra> points more than they do tonight. By how many points do they win next week?
          answer: answer + extra
        - text: A fan donates <extra> dollars for each point of the Comets' winning margin tonight. How many dollars does the fan donate?
          answer: answer * extra
      larger: {close: 11..25, close_points: 2..2, far: 10..18, far_points: 3..3, rival: 30..70}
  dragon_hoard_goblets:
    topic: four-step
    variables: {start: 20..50, raided: 6..20, stolen: 2..12, gift: 2..12, melted: 2..12}
    constraints: [summer > 1, answer > 1]
    steps: {spring: start + raided, summer: spring - stolen, fall: summer + gift}
    answer: fall - melted
    check: answer + melted + stolen == start + raided + gift
    story:
      facts:
        - A green dragon begins the year with <start> golden goblets.
        - In spring, the green dragon takes <raided> goblets from a castle.
        - In summer, a thief steals <stolen> goblets from the green dragon.
        - In September, a king gives the green dragon <gift> goblets.
        - In December, the green dragon melts <melted> of its goblets.
      question: How many goblets does the green dragon have at the end of the year?
      asides:
        - A red dragon sleeps on <extra> goblets in another mountain.
        - A century ago, the green dragon dropped <extra> goblets into the sea.
        - A duchess orders <extra> goblets for a wedding.
      indirect:
        start: A red dragon begins the year with <below> golden goblets, and a green dragon begins it with <gap> more than that.
        stolen: In summer, a thief steals <above> goblets from an ogre, and <gap> fewer than that from the green dragon.
      sequels:
        - text: At the end of the year, the green dragon puts <extra> pearls in each of its goblets. How many pearls does it use?
          answer: answer * extra
        - text: At the end of the year, the green dragon stacks all its goblets in towers of <extra>. How many towers does it build?
          answer: answer / extra
      larger: {start: 200..600, raided: 40..150, stolen: 20..90, gift: 20..90, melted: 20..90}
  sticker_pack_swap:
    topic: four-step
    variables: {packs: 3..8, each: 4..8, doubles: 2..9, traded: 6..12, page: 2..6}
    names: {who: person, other: person}
    constraints: [kept > 1, stickers % page == 0, answer > 1]
    steps: {opened: packs * each, kept: opened - doubles, stickers: kept + traded}
    answer: stickers / page
    check: answer * page - traded + doubles == sum(each for _ in range(packs))
    story:
      facts:
        - <who> starts a collection by opening <packs> packs of football stickers.
        - Each of <who>'s packs holds <each> stickers.
        - <who> gives away <doubles> of the stickers from the packs.
        - A cousin gives <who> <traded> stickers for the collection.
        - <who> glues the whole collection into a book, <page> stickers per page.
      question: How many pages does <who>'s football sticker collection fill?
      asides:
        - <other> has <extra> football stickers on a lunch box.
        - Years ago, <who> threw out <extra> dinosaur stickers.
        - A newsstand has <extra> packs of stickers left for sale.
      indirect:
        packs: <other> buys <above> packs of football stickers, and <who> starts a collection by opening <gap> fewer packs than that.
        traded: A cousin gives <other> <below> stickers, and gives <who> <gap> more than that for the collection.
      sequels:
        - text: Besides the pages filled with stickers, <who>'s book has only <extra> blank pages. How many pages does the book have?
          answer: answer + extra
        - text: <who> draws <extra> stars on each page filled with football stickers. How many stars does <who> draw?
          answer: answer * extra
      larger: {packs: 15..60, each: 6..12, doubles: 20..80, traded: 15..60, page: 6..12}
  toy_frog_jumps:
    topic: two-step
    variables: {shortest: 6..14, middle_lead: 2..6, top_lead: 2..6}
    steps: {middle: shortest + middle_lead}
    answer: middle + top_lead
    check: answer - top_lead - middle_lead == shortest
    story:
      facts:
        - In a toy frog contest, a green frog jumps <shortest> centimeters.
        - A yellow frog jumps <middle_lead> centimeters farther than the green frog.
        - A spotted frog jumps <top_lead> centimeters farther than the yellow frog.
      question: How many centimeters does the spotted frog jump in the contest?
      asides:
        - A purple frog jumps <extra> centimeters in the contest.
        - In practice last week, the spotted frog jumped <extra> centimeters.
        - The contest's trophy is <extra> centimeters tall.
      indirect:
        shortest: In a toy frog contest, a brown frog jumps <above> centimeters, and a green frog jumps <gap> centimeters less than that.
        top_lead: A brown frog jumps <above> centimeters farther than the yellow frog, and a spotted frog jumps <gap> centimeters less than the brown frog.
      sequels:
        - text: Each centimeter jumped in the contest scores <extra> points. How many points does the spotted frog score?
          answer: answer * extra
        - text: A striped frog jumps <extra> centimeters less than the spotted frog does in the contest. How many centimeters does the striped frog jump?
          answer: answer - extra
      larger: {shortest: 250..400, middle_lead: 15..60, top_lead: 15..60}
  bowling_score_lead:
    topic: two-step
    variables: {first: 20..45, second: 15..45, rival: 25..70}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {total: first + second}
    answer: total - rival
    check: answer + rival - second == first
    story:
      facts:
        - <who> knocks down <first> pins in tonight's first bowling game.
        - <who> knocks down <second> pins in tonight's second and last game.
        - <other> knocks down <rival> pins over the whole of tonight.
      question: How many more pins does <who> knock down tonight than <other>?
      asides:
        - A child in the next lane knocks down <extra> pins.
        - In a game last month, <other> knocked down <extra> pins.
        - The bowling alley keeps <extra> spare pins in a closet.
      indirect:
        first: A coach knocks down <below> pins, and <who> knocks down <gap> more than that in tonight's first bowling game.
        rival: The alley's manager knocks down <above> pins, which is <gap> more than <other> does over the whole of tonight.
      sequels:
        - text: <other> owes <who> <extra> peanuts for each pin of difference between their totals tonight. How many peanuts does <other> owe?
          answer: answer * extra
        - text: Next week, <who> beats <other> by <extra> pins more than tonight. By how many pins does <who> win next week?
          answer: answer + extra
      larger: {first: 100..200, second: 100..200, rival: 180..330}
  plush_prize_morning:
    topic: two-step
    variables: {closing: 10..30, restocked: 2..9, won: 6..20}
    constraints: [unsold > 1]
    steps: {unsold: closing - restocked}
    answer: unsold + won
    check: answer - won + restocked == closing
    story:
      facts:
        - A fair booth closes today with <closing> plush bears.
        - At noon today, a van delivered <restocked> plush bears to the booth.
        - During the day, players won <won> plush bears from the booth.
      question: How many plush bears did the booth have when it opened today?
      asides:
        - A claw machine across the fairground holds <extra> plush bears.
        - Last Saturday, players won <extra> plush bears from the booth.
        - A toy shop in town sells <extra> plush bears today.
      indirect:
        closing: A gift shop has <below> plush bears, and a fair booth closes today with <gap> more than that.
        restocked: At noon today, a van delivered <above> plush bears to a shop, and <gap> fewer than that to the booth.
      sequels:
        - text: Each bear that the booth had at today's opening wore <extra> ribbons. How many ribbons did those bears wear in all?
          answer: answer * extra
        - text: Of the bears that the booth had at today's opening, <extra> were white. How many of them were not white?
          answer: answer - extra
      larger: {closing: 100..300, restocked: 25..90, won: 40..150}
  jigsaw_pieces_waiting:
    topic: two-step
    variables: {pieces: 36..60, edge: 8..20, inner: 6..20}
    names: {who: person, other: person}
    constraints: [unplaced > 1, answer > 1]
    steps: {unplaced: pieces - edge}
    answer: unplaced - inner
    check: edge + inner + answer == pieces
    story:
      facts:
        - A new lighthouse jigsaw puzzle has <pieces> pieces.
        - <who> fits <edge> pieces into the lighthouse puzzle.
        - <other> fits <inner> other pieces into the lighthouse puzzle.
      question: How many pieces of the lighthouse puzzle still need to be fitted?
      asides:
        - A toddler's farm puzzle has <extra> pieces.
        - Last week, <who> fitted <extra> pieces into a castle puzzle.
        - The library finds <extra> stray pieces from its own puzzles.
      indirect:
        pieces: A castle jigsaw puzzle has <above> pieces, and a new lighthouse puzzle has <gap> fewer than that.
        edge: A neighbor fits <below> pieces into a map puzzle, and <who> fits <gap> more than that into the lighthouse puzzle.
      sequels:
        - text: Each remaining piece of the lighthouse puzzle takes <extra> seconds to fit. How many seconds does it take to finish the puzzle?
          answer: answer * extra
        - text: The remaining lighthouse pieces are sorted into <extra> equal piles. How many pieces are in each pile?
          answer: answer / extra
      larger: {pieces: 500..1000, edge: 80..140, inner: 100..340}
  barbell_plate_load:
    topic: two-step
    variables: {plates: 2..8, weight: 2..10, bar: 8..20}
    names: {who: person, other: person}
    steps: {load: plates * weight}
    answer: load + bar
    check: answer - bar == sum(weight for _ in range(plates))
    story:
      facts:
        - <who> slides <plates> plates onto an empty barbell.
        - Each plate on <who>'s barbell weighs <weight> kilograms.
        - Without plates, <who>'s barbell weighs <bar> kilograms.
      question: How many kilograms does <who>'s loaded barbell weigh?
      asides:
        - <other> swings a kettlebell that weighs <extra> kilograms.
        - Last year, <who> trained with a sandbag of <extra> kilograms.
        - There are <extra> unused plates on a rack by the wall.
      indirect:
        weight: A dumbbell weighs <above> kilograms, and each plate on <who>'s barbell weighs <gap> kilograms less than that.
        bar: Without plates, <who>'s barbell weighs <gap> kilograms more than a medicine ball, which weighs <below> kilograms.
      sequels:
        - text: <who> hangs chains weighing <extra> kilograms in all on the loaded barbell. How many kilograms does it weigh with the chains?
          answer: answer + extra
        - text: A coach's barbell is <extra> kilograms lighter than <who>'s loaded barbell. How many kilograms does the coach's barbell weigh?
          answer: answer - extra
      larger: {plates: 6..12, weight: 10..25, bar: 15..25}
  ferris_wheel_seats:
    topic: two-step
    variables: {cabins: 4..12, seats: 2..6, riders: 6..30}
    constraints: [answer > 1]
    steps: {capacity: cabins * seats}
    answer: capacity - riders
    check: answer + riders == sum(seats for _ in range(cabins))
    story:
      facts:
        - A Ferris wheel has <cabins> cabins.
        - Every cabin of the Ferris wheel has <seats> seats.
        - On the sunset ride, <riders> of the Ferris wheel's seats are taken.
      question: How many of the Ferris wheel's seats are empty on the sunset ride?
      asides:
        - The ghost train has <extra> empty seats at sunset.
        - At another fair, <extra> seats on a swing ride are taken.
        - Last winter, workers repainted <extra> seats in the circus tent.
      indirect:
        cabins: A cable car line has <above> cabins, and a Ferris wheel has <gap> fewer cabins than that.
        riders: On the sunset ride, the Ferris wheel has <gap> more seats taken than a roller coaster, which has <below> taken.
      sequels:
        - text: Each empty seat on the Ferris wheel's sunset ride costs the owner <extra> dollars. How many dollars do those empty seats cost?
          answer: answer * extra
        - text: The Ferris wheel's midnight ride has <extra> more empty seats than its sunset ride. How many seats are empty at midnight?
          answer: answer + extra
      larger: {cabins: 20..48, seats: 8..20, riders: 100..400}
  hockey_team_kit:
    topic: two-step
    variables: {stick: 6..18, helmet: 6..15, players: 2..4}
    steps: {kit: stick + helmet}
    answer: kit * players
    check: answer - stick * players == helmet * players
    story:
      facts:
        - A junior hockey stick costs <stick> dollars.
        - A junior hockey helmet costs <helmet> dollars.
        - A club buys a junior stick and helmet for each of <players> players.
      question: How many dollars does the club pay for these sticks and helmets?
      asides:
        - A parent pays <extra> dollars for a water bottle.
        - Last season, the club spent <extra> dollars on tape.
        - A rival club signs up <extra> new players.
      indirect:
        stick: A bag of pucks costs <below> dollars, and a junior hockey stick costs <gap> dollars more than that.
        helmet: Goalie gloves cost <above> dollars, which is <gap> dollars more than a junior hockey helmet costs.
      sequels:
        - text: Delivery of the sticks and helmets costs the club another <extra> dollars. How many dollars does the order cost with delivery?
          answer: answer + extra
        - text: The club pays for the sticks and helmets in <extra> equal payments. How many dollars is each payment?
          answer: answer / extra
      larger: {stick: 40..120, helmet: 30..90, players: 11..22}
  genie_lamp_wishes:
    topic: two-step
    variables: {lamps: 6..14, empty: 2..6, wishes: 2..7}
    constraints: [magic > 1]
    steps: {magic: lamps - empty}
    answer: magic * wishes
    check: answer + empty * wishes == lamps * wishes
    story:
      facts:
        - A princess finds <lamps> old lamps in a desert tomb.
        - Of the tomb's lamps, <empty> are ordinary and the others are magic.
        - Each magic lamp from the tomb grants the princess <wishes> wishes.
      question: How many wishes does the princess get from the tomb's lamps?
      asides:
        - A fisherman is granted <extra> wishes by a golden fish.
        - As a child, the princess polished <extra> lamps in the palace.
        - A peddler in the city sells <extra> ordinary lamps.
      indirect:
        lamps: A peddler owns <below> lamps, and a princess finds <gap> more lamps than that in a desert tomb.
        wishes: A sultan's ring grants <above> wishes, and each magic lamp from the tomb grants the princess <gap> fewer than that.
      sequels:
        - text: The princess uses <extra> of the wishes from the tomb's lamps. How many of those wishes are left?
          answer: answer - extra
        - text: The princess spreads the wishes from the tomb's lamps equally over <extra> years. How many wishes is that per year?
          answer: answer / extra
      larger: {lamps: 40..120, empty: 11..35, wishes: 3..12}
  toy_maze_bricks:
    topic: two-step
    variables: {length: 3..6, height: 2..5, walls: 2..4}
    names: {who: person, other: person}
    steps: {wall: length * height}
    answer: wall * walls
    check: answer == sum(length * walls for _ in range(height))
    story:
      facts:
        - <who> builds a toy maze out of <walls> separate walls.
        - Each wall of the maze has <height> layers of plastic bricks.
        - Each layer of a maze wall uses <length> bricks.
      question: How many bricks are in the walls of <who>'s maze?
      asides:
        - <other> builds a toy boat from <extra> bricks.
        - Last weekend, <who> used <extra> bricks for a rocket.
        - There are <extra> unused bricks under the sofa.
      indirect:
        length: A toy bridge uses <above> bricks, and each layer of a maze wall uses <gap> fewer than that.
        walls: <other>'s toy castle has <above> walls, and <who> builds a toy maze out of <gap> fewer separate walls than that.
      sequels:
        - text: <who> adds a gate made of <extra> more bricks to the maze. How many bricks are in the maze's walls and gate together?
          answer: answer + extra
        - text: A puppy knocks <extra> bricks off the maze's walls. How many bricks remain in those walls?
          answer: answer - extra
      larger: {length: 12..25, height: 10..20, walls: 4..9}
  bike_tour_hours:
    topic: two-step
    variables: {distance: 20..90, speed: 6..15, rest: 2..4}
    names: {who: person, other: person}
    constraints: [distance % speed == 0, riding > 1]
    steps: {riding: distance / speed}
    answer: riding + rest
    check: (answer - rest) * speed == distance
    story:
      facts:
        - <who> goes on a bike tour that is <distance> kilometers long.
        - While riding, <who> covers <speed> kilometers each hour.
        - <who>'s stops during the tour take <rest> hours in all.
      question: How many hours does <who>'s tour take, including the stops?
      asides:
        - <other> rides <extra> kilometers on a different route.
        - Last month, <who> spent <extra> hours repairing old bikes.
        - A ferry route near the tour is <extra> kilometers long.
      indirect:
        distance: A river trail is <above> kilometers long, and <who> goes on a bike tour <gap> kilometers shorter than that.
        speed: <other> covers <below> kilometers each hour, and while riding, <who> covers <gap> kilometers more than that each hour.
      sequels:
        - text: <who> rents the bike for exactly the whole tour, stops included, at <extra> dollars an hour. How many dollars is the rent?
          answer: answer * extra
        - text: A hiker's trip takes <extra> hours longer than <who>'s whole tour with its stops. How many hours does the hiker's trip take?
          answer: answer + extra
      larger: {distance: 150..400, speed: 15..30, rest: 10..20}
  kite_string_snag:
    topic: two-step
    variables: {spool: 24..90, kites: 2..6, tangled: 2..7}
    constraints: [spool % kites == 0, length > 1, answer > 1]
    steps: {length: spool / kites}
    answer: length - tangled
    check: (answer + tangled) * kites == spool
    story:
      facts:
        - A kite club has a spool with <spool> meters of string.
        - The club divides the spool's string equally among <kites> kites, including a fish kite.
        - A tree tears <tangled> meters off the fish kite's share of string.
      question: How many meters of string does the fish kite have left?
      asides:
        - A stranger's box kite flies on <extra> meters of string.
        - Last spring, the club threw away <extra> meters of old string.
        - The tree nearest the club's hut is <extra> meters tall.
      indirect:
        spool: A fishing reel holds <below> meters of line, and a kite club has a spool of string <gap> meters longer than that.
        tangled: A tree tears <above> meters off a stranger's string, and <gap> meters less than that off the fish kite's share.
      sequels:
        - text: After the tear, someone lengthens the fish kite's string by <extra> meters. How many meters long is that string then?
          answer: answer + extra
        - text: The club ties <extra> bows on each meter of the fish kite's remaining string. How many bows does the club tie?
          answer: answer * extra
      larger: {spool: 300..900, kites: 8..15, tangled: 10..25}
  console_shared_price:
    topic: two-step
    variables: {console: 30..70, controller: 6..25, cousins: 2..6}
    constraints: [bill % cousins == 0, answer > 1]
    steps: {bill: console + controller}
    answer: bill / cousins
    check: answer * cousins - controller == console
    story:
      facts:
        - A used game console costs <console> dollars.
        - A steering wheel for the console costs <controller> dollars.
        - A group of <cousins> cousins buys the console and wheel, splitting the cost equally.
      question: How many dollars does each cousin pay toward the console and wheel?
      asides:
        - A neighbor pays <extra> dollars for a headset.
        - Last year, the cousins spent <extra> dollars on comics.
        - The shop asks <extra> dollars for a poster that nobody buys.
      indirect:
        console: A television costs <above> dollars, and a used game console costs <gap> dollars less than that.
        controller: A cable costs <below> dollars, and a steering wheel for the console costs <gap> dollars more than that.
      sequels:
        - text: The oldest cousin pays an equal share and also buys a game for <extra> dollars. How many dollars does that cousin spend on the share and game?
          answer: answer + extra
        - text: An aunt pays each cousin back <extra> dollars. How many dollars do the console and wheel cost each cousin in the end?
          answer: answer - extra
      larger: {console: 200..500, controller: 30..90, cousins: 4..10}
  marathon_water_trays:
    topic: two-step
    variables: {cups: 24..90, tables: 2..6, trays: 2..5}
    constraints: [cups % tables == 0, per_table > 1, per_table % trays == 0, answer > 1]
    steps: {per_table: cups / tables}
    answer: per_table / trays
    check: answer * trays * tables == cups
    story:
      facts:
        - Volunteers fill <cups> cups of water for today's marathon.
        - The filled cups are divided equally among <tables> tables.
        - Each table's cups are spread equally over <trays> trays.
      question: How many cups of water are on each tray at today's marathon?
      asides:
        - A cafe near the finish line serves <extra> cups of coffee.
        - After last year's marathon, <extra> cups were left over.
        - A school gym across town stores <extra> folding tables.
      indirect:
        cups: Last year's race used <below> cups of water, and volunteers fill <gap> more than that for today's marathon.
        tables: A nearby cafe has <above> tables, and the marathon's filled cups are divided equally among <gap> fewer tables than that.
      sequels:
        - text: The first runners take <extra> cups from the nearest full tray. How many cups remain on that tray?
          answer: answer - extra
        - text: Each marathon cup holds <extra> ounces of water. How many ounces of water are on a full tray?
          answer: answer * extra
      larger: {cups: 600..2400, tables: 8..20, trays: 3..8}
  giant_boot_strides:
    topic: two-step
    variables: {road: 12..60, stride: 3..9, crushed: 2..6}
    constraints: [road % stride == 0, strides > 1]
    steps: {strides: road / stride}
    answer: strides * crushed
    check: answer * stride == road * crushed
    story:
      facts:
        - A giant walks the whole length of a valley <road> miles long.
        - In magic boots, the giant covers <stride> miles with each stride.
        - Each of the giant's strides in the valley flattens <crushed> trees.
      question: How many trees does the giant flatten on this walk?
      asides:
        - A woodcutter chops down <extra> trees in another kingdom.
        - Last year, the giant planted <extra> trees on a mountain.
        - A tailor lives <extra> miles from the valley.
      indirect:
        road: A river is <below> miles long, and a giant walks the whole length of a valley <gap> miles longer than that.
        crushed: A storm flattens <above> trees far away, and each of the giant's strides in the valley flattens <gap> fewer than that.
      sequels:
        - text: A fairy restores <extra> of the trees flattened on this walk. How many of those trees stay flattened?
          answer: answer - extra
        - text: Each tree flattened on this walk is sawn into <extra> logs. How many logs does that make?
          answer: answer * extra
      larger: {road: 200..900, stride: 10..25, crushed: 11..30}
  pirate_cannonball_battle:
    topic: three-step
    variables: {cannons: 3..8, each: 3..9, hold: 6..20, fired: 5..25}
    constraints: [answer > 1]
    steps: {deck: cannons * each, stock: deck + hold}
    answer: stock - fired
    check: answer + fired - hold == sum(each for _ in range(cannons))
    story:
      facts:
        - The pirate ship Black Gull has <cannons> cannons on deck.
        - Before today's battle, <each> cannonballs lie beside each of the Black Gull's cannons.
        - Before today's battle, <hold> spare cannonballs lie in the Black Gull's hold.
        - In today's battle, the Black Gull fires <fired> cannonballs.
      question: How many cannonballs does the Black Gull have after today's battle?
      asides:
        - A navy ship fires <extra> cannonballs into the sea.
        - In a raid last year, the Black Gull fired <extra> cannonballs.
        - A fort on the coast has <extra> rusty cannons.
      indirect:
        cannons: A navy ship has <above> cannons, and the pirate ship Black Gull has <gap> fewer than that on deck.
        fired: In today's battle, a fort fires <above> cannonballs into the sea, which is <gap> more than the Black Gull fires.
      sequels:
        - text: After today's battle, the Black Gull takes on <extra> more cannonballs. How many cannonballs does the ship have then?
          answer: answer + extra
        - text: Each cannonball left on the Black Gull after today's battle weighs <extra> pounds. How many pounds do they weigh together?
          answer: answer * extra
      larger: {cannons: 12..40, each: 11..30, hold: 50..200, fired: 100..300}
  golf_ball_resale:
    topic: three-step
    variables: {pond: 6..16, bushes: 3..15, cracked: 2..8, price: 2..5}
    constraints: [good > 1]
    steps: {found: pond + bushes, good: found - cracked}
    answer: good * price
    check: answer + cracked * price == pond * price + bushes * price
    story:
      facts:
        - This week, a caddie fishes <pond> golf balls out of a pond.
        - This week, the caddie finds <bushes> golf balls in the bushes.
        - The caddie throws away <cracked> of this week's balls and sells the others.
        - The caddie gets <price> dollars for each ball sold.
      question: How many dollars does the caddie get for this week's golf balls?
      asides:
        - A diver collects <extra> golf balls at another course.
        - Last month, the caddie earned <extra> dollars in tips.
        - The golf shop sells caps for <extra> dollars.
      indirect:
        pond: Last year, a diver fished <below> golf balls out of a pond, and this week a caddie fishes out <gap> more than that.
        bushes: A gardener finds <above> golf balls, which is <gap> more than the caddie finds in the bushes this week.
      sequels:
        - text: The caddie spends <extra> dollars of this week's golf ball money on lunch. How many dollars of that money are left?
          answer: answer - extra
        - text: The caddie spends all of this week's golf ball money on bus rides at <extra> dollars each. How many rides does it pay for?
          answer: answer / extra
      larger: {pond: 60..200, bushes: 30..120, cracked: 11..60, price: 2..9}
  checkers_club_sets:
    topic: three-step
    variables: {pieces: 30..70, chipped: 2..12, each: 4..10, borrowed: 2..6}
    constraints: [usable > 1, usable % each == 0, made > 1]
    steps: {usable: pieces - chipped, made: usable / each}
    answer: made + borrowed
    check: (answer - borrowed) * each + chipped == pieces
    story:
      facts:
        - A games club has a tub of <pieces> loose checkers.
        - The club throws out <chipped> chipped checkers from the tub.
        - All the tub's unchipped checkers are packed into travel sets of <each> pieces.
        - The club buys <borrowed> ready-made travel sets from a shop.
      question: How many travel sets does the club get from the tub and the shop together?
      asides:
        - A school across town owns <extra> travel sets.
        - Years ago, the club lost <extra> checkers in a move.
        - A cafe keeps <extra> checkers in a jar on its counter.
      indirect:
        pieces: A cafe has <below> loose checkers, and a games club has a tub with <gap> more than that.
        borrowed: A library owns <above> travel sets, and the club buys <gap> fewer sets than that from a shop.
      sequels:
        - text: The club lends out <extra> of the travel sets from the tub and the shop. How many of those sets are not lent out?
          answer: answer - extra
        - text: The club puts <extra> score sheets in each travel set from the tub or the shop. How many score sheets does it need?
          answer: answer * extra
      larger: {pieces: 200..600, chipped: 15..60, each: 16..24, borrowed: 11..30}
  judo_floor_matting:
    topic: three-step
    variables: {length: 4..9, width: 3..5, covered: 4..12, price: 2..3}
    constraints: [bare > 1, width < length]
    steps: {area: length * width, bare: area - covered}
    answer: bare * price
    check: answer + covered * price == length * width * price
    story:
      facts:
        - The rectangular floor of a judo room is <length> meters long.
        - The judo room's floor is <width> meters wide.
        - Old mats already cover <covered> square meters of the judo room's floor.
        - New matting costs <price> dollars per square meter.
      question: How many dollars does it cost to cover the judo room's bare floor with new matting?
      asides:
        - Mats cover <extra> square meters of a yoga studio next door.
        - Last year, the judo club spent <extra> dollars on belts.
        - The hallway outside the judo room is <extra> meters long.
      indirect:
        length: A fencing hall is <above> meters long, and the rectangular floor of a judo room is <gap> meters shorter than that.
        price: Carpet costs <above> dollars per square meter, and new matting costs <gap> dollars less per square meter.
      sequels:
        - text: The tape for laying the new matting costs <extra> dollars. How many dollars do the tape and the matting for the bare floor cost together?
          answer: answer + extra
        - text: A coupon takes <extra> dollars off the total bill for matting the bare floor. How many dollars is that bill with the coupon?
          answer: answer - extra
      larger: {length: 12..30, width: 10..20, covered: 30..100, price: 5..9}
  comic_collection_folders:
    topic: three-step
    variables: {space: 6..20, detective: 3..20, jungle: 3..20, sleeves: 2..6}
    names: {who: person, other: person}
    constraints: [comics % sleeves == 0, answer > 1]
    steps: {pair: space + detective, comics: pair + jungle}
    answer: comics / sleeves
    check: answer * sleeves - jungle - detective == space
    story:
      facts:
        - <who> collects comics and owns <space> space comics.
        - <who> owns <detective> detective comics.
        - <who> owns <jungle> jungle comics.
        - <who> files all the space, detective and jungle comics in folders of <sleeves>.
      question: How many folders do <who>'s space, detective and jungle comics fill?
      asides:
        - <other> owns <extra> jungle comics.
        - Last year, <who> sold <extra> cowboy comics.
        - A dentist's waiting room has <extra> comics on a table.
      indirect:
        space: <other> owns <below> space comics, and <who> owns <gap> more space comics than that.
        jungle: A library has <above> jungle comics, which is <gap> more than <who> owns.
      sequels:
        - text: Each folder costs <extra> dollars. How many dollars do the folders for <who>'s space, detective and jungle comics cost?
          answer: answer * extra
        - text: Besides the folders filled with comics, <who> has just <extra> empty folders. How many folders does <who> have in all?
          answer: answer + extra
      larger: {space: 60..200, detective: 50..180, jungle: 40..150, sleeves: 8..20}
  regatta_water_bottles:
    topic: three-step
    variables: {rowers: 12..40, seats: 2..8, each: 2..6, spare: 2..15}
    constraints: [rowers % seats == 0, boats > 1, seats % 2 == 0]
    steps: {boats: rowers / seats, handed: boats * each}
    answer: handed + spare
    check: (answer - spare) * seats == rowers * each
    story:
      facts:
        - Today's regatta has <rowers> rowers, all racing at once.
        - Each boat in the regatta carries <seats> rowers.
        - The organizers put <each> bottles of water in each boat.
        - The organizers keep <spare> spare bottles of water on the dock.
      question: How many bottles of water do the organizers have in the boats and on the dock today?
      asides:
        - A spectator brings <extra> bottles of water to a picnic on the hill.
        - At last year's regatta, <extra> bottles were left over.
        - On a different lake, <extra> rowers are training.
      indirect:
        rowers: Last year's regatta had <below> rowers, and today's has <gap> more than that, all racing at once.
        spare: A kiosk sells <above> bottles, and the organizers keep <gap> fewer than that on the dock.
      sequels:
        - text: Each of the organizers' bottles in the boats and on the dock cost <extra> dollars. How many dollars did those bottles cost in all?
          answer: answer * extra
        - text: All but <extra> of the organizers' bottles in the boats and on the dock get opened. How many of those bottles get opened?
          answer: answer - extra
      larger: {rowers: 80..240, seats: 4..8, each: 9..20, spare: 20..90}
  space_game_fuel:
    topic: three-step
    variables: {tank: 40..90, launch: 6..20, jumps: 2..6, each: 2..8}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {jumping: jumps * each, used: jumping + launch}
    answer: tank - used
    check: answer + launch + sum(each for _ in range(jumps)) == tank
    story:
      facts:
        - In a video game, <who>'s starship starts a mission with <tank> fuel cells.
        - The mission's launch uses <launch> of the starship's fuel cells.
        - After launching, the starship makes <jumps> warp jumps to finish the mission.
        - Each of the starship's warp jumps uses <each> fuel cells.
      question: How many fuel cells does <who>'s starship have at the end of the mission?
      asides:
        - <other>'s cargo ship carries <extra> fuel cells.
        - In last week's mission, <who> found <extra> fuel cells on a moon.
        - An enemy scout makes <extra> warp jumps.
      indirect:
        tank: In a video game, a space station holds <above> fuel cells, and <who>'s starship starts a mission with <gap> fewer than that.
        launch: A shuttle's launch uses <below> fuel cells, and the starship's launch on this mission uses <gap> more than that.
      sequels:
        - text: At the end of the mission, each fuel cell left in <who>'s starship earns <extra> credits. How many credits does that earn?
          answer: answer * extra
        - text: After the mission, <who>'s starship picks up <extra> fuel cells. How many fuel cells does it have then?
          answer: answer + extra
      larger: {tank: 400..900, launch: 50..150, jumps: 11..25, each: 10..20}
  elf_sewn_slippers:
    topic: three-step
    variables: {elves: 2..5, shoes: 2..4, nights: 2..4, sold: 3..20}
    constraints: [answer > 1]
    steps: {nightly: elves * shoes, made: nightly * nights}
    answer: made - sold
    check: answer + sold == sum(shoes * nights for _ in range(elves))
    story:
      facts:
        - A team of <elves> elves secretly helps a poor shoemaker.
        - Each helping elf sews <shoes> slippers every night of the visit.
        - The elves' visit lasts <nights> nights.
        - After the visit, the shoemaker sells <sold> of the elves' slippers.
      question: How many of the elves' slippers does the shoemaker have left?
      asides:
        - A cobbler in the next town sews <extra> slippers.
        - Long before the visit, the shoemaker sold <extra> slippers made by an apprentice.
        - Far to the north, <extra> other elves are carving toys.
      indirect:
        elves: A baker is helped by <above> elves, and a team of <gap> fewer elves than that secretly helps a poor shoemaker.
        sold: A cobbler sells <above> slippers, which is <gap> more than the number of the elves' slippers that the shoemaker sells.
      sequels:
        - text: The shoemaker sews <extra> beads onto each unsold slipper made by the elves. How many beads does that take?
          answer: answer * extra
        - text: Mice ruin <extra> of the unsold slippers made by the elves. How many of those unsold slippers are not ruined?
          answer: answer - extra
      larger: {elves: 6..12, shoes: 6..14, nights: 7..20, sold: 100..250}
  fair_snack_bill:
    topic: four-step
    variables: {apples: 2..6, apple_price: 2..5, floss: 2..6, floss_price: 2..6, friends: 2..5}
    constraints: [bill % friends == 0, answer > 1]
    steps: {apple_cost: apples * apple_price, floss_cost: floss * floss_price, bill: apple_cost + floss_cost}
    answer: bill / friends
    check: answer * friends - floss * floss_price == sum(apple_price for _ in range(apples))
    story:
      facts:
        - At a carnival, some friends order <apples> candy apples.
        - Each candy apple costs <apple_price> dollars.
        - The friends order <floss> bags of cotton candy.
        - Each bag of cotton candy costs <floss_price> dollars.
        - All <friends> friends split the bill for the apples and cotton candy equally.
      question: How many dollars does each friend pay for the apples and cotton candy?
      asides:
        - A clown buys <extra> candy apples for the circus crew.
        - At last year's carnival, the friends spent <extra> dollars on popcorn.
        - A ride on the pony costs <extra> dollars.
      indirect:
        apples: At a carnival, a family orders <above> candy apples, and some friends order <gap> fewer than that.
        floss_price: A funnel cake costs <above> dollars, and each bag of cotton candy costs <gap> dollars less than that.
      sequels:
        - text: Each friend also pays <extra> dollars for a drink. How many dollars does each friend pay for the apples, cotton candy and drink?
          answer: answer + extra
        - text: The stall refunds each friend <extra> dollars. How many dollars do the apples and cotton candy cost each friend after the refund?
          answer: answer - extra
      larger: {apples: 11..25, apple_price: 4..9, floss: 11..25, floss_price: 4..9, friends: 6..15}
  archery_quiver_rounds:
    topic: four-step
    variables: {wooden: 6..15, carbon: 4..15, missed: 2..8, points: 2..5, penalty: 2..10}
    names: {who: person, other: person}
    constraints: [hits > 1, answer > 1]
    steps: {shot: wooden + carbon, hits: shot - missed, earned: hits * points}
    answer: earned - penalty
    check: answer + penalty + missed * points == wooden * points + carbon * points
    story:
      facts:
        - In today's archery contest, <who> shoots <wooden> arrows before lunch.
        - <who> shoots <carbon> arrows after lunch in today's contest.
        - All but <missed> of <who>'s contest arrows hit the target.
        - Each arrow that hits the target earns <points> points.
        - A judge takes <penalty> points off <who>'s score for arriving late.
      question: What is <who>'s final score in today's contest?
      asides:
        - <other> shoots <extra> arrows on the practice field.
        - In last year's contest, <who> scored <extra> points.
        - A shop by the field sells <extra> arrows to a visitor.
      indirect:
        wooden: In today's archery contest, <other> shoots <below> arrows before lunch, and <who> shoots <gap> more than that before lunch.
        penalty: For arriving late, a judge takes <above> points off <other>'s score, and <gap> fewer than that off <who>'s score.
      sequels:
        - text: Today's champion finishes <extra> points above <who>'s final score. What is the champion's score?
          answer: answer + extra
        - text: Each point of today's final score wins an archer <extra> cents. How many cents does <who> win?
          answer: answer * extra
      larger: {wooden: 30..80, carbon: 30..80, missed: 11..40, points: 5..10, penalty: 15..60}
  domino_chain_boxes:
    topic: four-step
    variables: {boxes: 2..5, each: 6..15, lost: 2..9, chains: 2..5, added: 2..10}
    names: {who: person, other: person}
    constraints: [usable > 1, usable % chains == 0, chain > 1]
    steps: {poured: boxes * each, usable: poured - lost, chain: usable / chains}
    answer: chain + added
    check: (answer - added) * chains + lost == sum(each for _ in range(boxes))
    story:
      facts:
        - <who> empties <boxes> boxes of dominoes onto the floor.
        - Each box that <who> empties holds <each> dominoes.
        - <who> sets aside <lost> of the boxes' dominoes because they wobble.
        - The steady dominoes from the boxes are stood in <chains> equal chains.
        - At the very end, a friend adds <added> new dominoes to the first chain.
      question: How many dominoes are in the first chain at the very end?
      asides:
        - <other> stands up <extra> dominoes in a different house.
        - Last week, <who> built a tower from <extra> dominoes.
        - A toy shop has <extra> boxes of dominoes on sale.
      indirect:
        each: A travel tin holds <below> dominoes, and each box that <who> empties holds <gap> more than that.
        added: <other> owns <above> dominoes, and at the very end a friend adds <gap> fewer new dominoes than that to the first chain.
      sequels:
        - text: When the finished first chain is pushed, all but <extra> of its dominoes fall. How many of its dominoes fall?
          answer: answer - extra
        - text: Each domino in the finished first chain weighs <extra> grams. How many grams does that chain weigh?
          answer: answer * extra
      larger: {boxes: 11..30, each: 28..55, lost: 15..60, chains: 6..12, added: 15..60}
  mermaid_casket_pearls:
    topic: two-step
    variables: {gave: 6..15, lost: 2..12, left: 3..25}
    steps: {gone: gave + lost}
    answer: gone + left
    check: answer - gave - lost == left
    story:
      facts:
        - At noon today, a mermaid gave <gave> of the pearls in a casket to a sailor.
        - This afternoon, a crab stole <lost> pearls from the mermaid's casket.
        - Tonight, <left> pearls remain in the mermaid's casket.
      question: How many pearls were in the casket this morning?
      asides:
        - The sea king wears a crown with <extra> pearls.
        - Last year, the mermaid traded <extra> pearls for a comb.
        - An octopus guards <extra> pearls in a distant cave.
      indirect:
        gave: A diver owns <below> pearls, and at noon today a mermaid gave a sailor <gap> more than that from a casket.
        left: Tonight, the sea king has <above> pearls, which is <gap> more than remain in the mermaid's casket.
      sequels:
        - text: Each pearl in the casket this morning was worth <extra> gold coins. How many gold coins were those pearls worth together?
          answer: answer * extra
        - text: Of the pearls in the casket this morning, <extra> were black. How many of them were not black?
          answer: answer - extra
      larger: {gave: 40..150, lost: 20..90, left: 100..300}
  baseball_bleacher_fans:
    topic: two-step
    variables: {home: 15..50, away: 6..30, early: 3..20}
    constraints: [answer > 1]
    steps: {crowd: home + away}
    answer: crowd - early
    check: answer + early - away == home
    story:
      facts:
        - Today's baseball game draws <home> fans of the home team.
        - Today's baseball game draws <away> fans of the visiting team.
        - Rain sends <early> fans home early from today's game, and the others stay.
      question: How many fans stay to the end of today's baseball game?
      asides:
        - A softball game across town is watched by <extra> fans.
        - Last week, <extra> fans left a game early.
        - In a distant diner, <extra> fans listen to the radio.
      indirect:
        home: Last week's baseball game drew <below> fans of the home team, and today's draws <gap> more than that.
        early: Last month <above> fans left a game early, and today rain sends <gap> fewer than that home early while the others stay.
      sequels:
        - text: Each fan who stays to the end of today's game gets <extra> coupons. How many coupons are handed out?
          answer: answer * extra
        - text: The fans who stay to the end of today's game huddle in groups of <extra>. How many groups are there?
          answer: answer / extra
      larger: {home: 400..1500, away: 100..600, early: 50..300}
  snow_globe_comparison:
    topic: two-step
    variables: {first: 12..40, fewer: 2..9, more: 2..15}
    names: {who: person, other: person}
    constraints: [second > 1, more != fewer]
    steps: {second: first - fewer}
    answer: second + more
    check: answer - more + fewer == first
    story:
      facts:
        - <who> has a collection of <first> snow globes.
        - <other> has <fewer> fewer snow globes than <who>.
        - A retired pilot has <more> more snow globes than <other>.
      question: How many snow globes does the pilot have?
      asides:
        - An airport shop has <extra> snow globes for sale.
        - Years ago, the pilot broke <extra> snow globes.
        - A librarian keeps <extra> snow globes on a windowsill.
      indirect:
        first: A dentist has <below> snow globes, and <who> has a collection of <gap> more than that.
        more: A dentist has <above> more snow globes than <other>, and a retired pilot has <gap> fewer than the dentist.
      sequels:
        - text: Next month, the pilot will buy <extra> more snow globes. How many snow globes will the pilot have then?
          answer: answer + extra
        - text: The pilot displays every snow globe, with <extra> on each shelf. How many shelves does the pilot fill?
          answer: answer / extra
      larger: {first: 110..300, fewer: 20..80, more: 20..90}
  yo_yo_savings:
    topic: two-step
    variables: {price: 18..45, saved: 6..15, gift: 2..12}
    names: {who: person, other: person}
    constraints: [short > 1, answer > 1]
    steps: {short: price - saved}
    answer: short - gift
    check: saved + gift + answer == price
    story:
      facts:
        - <who> wants a trick yo-yo that costs <price> dollars.
        - <who> has saved <saved> dollars of pocket money for the yo-yo.
        - An uncle adds a gift of <gift> dollars toward <who>'s yo-yo.
      question: How many more dollars does <who> need for the yo-yo?
      asides:
        - <other> has saved <extra> dollars for a skateboard.
        - Last year, <who> spent <extra> dollars on a spinning top.
        - A hula hoop in the same shop costs <extra> dollars.
      indirect:
        price: A scooter costs <above> dollars, and <who> wants a trick yo-yo that costs <gap> dollars less than that.
        saved: <other> has saved <below> dollars for a kite, and <who> has saved <gap> dollars more pocket money than that for the yo-yo.
      sequels:
        - text: <who> earns <extra> dollars for each car washed. How many cars must <who> wash to earn the money still needed for the yo-yo?
          answer: answer / extra
        - text: The yo-yo's price goes up by <extra> dollars. How many more dollars does <who> need for it now?
          answer: answer + extra
      larger: {price: 100..200, saved: 30..70, gift: 15..50}
  word_tile_bonus:
    topic: two-step
    variables: {tiles: 3..7, value: 2..6, bonus: 6..25}
    names: {who: person, other: person}
    steps: {base: tiles * value}
    answer: base + bonus
    check: answer - bonus == sum(value for _ in range(tiles))
    story:
      facts:
        - In a word game, <who> lays <tiles> letter tiles in the final turn.
        - Each tile laid in the final turn scores <value> points.
        - A star square adds a single bonus of <bonus> points to <who>'s final turn.
      question: How many points does <who> score in the final turn?
      asides:
        - <other> scored <extra> points in the opening turn.
        - In yesterday's game, <who> got a bonus of <extra> points.
        - There are <extra> unplayed tiles in the bag.
      indirect:
        tiles: In a word game, the bag holds <above> letter tiles, and <who> lays <gap> fewer tiles than that in the final turn.
        bonus: An unused moon square is worth <below> points, and a star square adds a single bonus of <gap> more than that to <who>'s final turn.
      sequels:
        - text: Before the final turn, <who> had <extra> points. How many points does <who> have after the final turn?
          answer: answer + extra
        - text: A spelling mistake takes <extra> points off <who>'s final turn. How many points is that turn worth in the end?
          answer: answer - extra
      larger: {tiles: 11..20, value: 6..15, bonus: 50..150}
  climbing_wall_slip:
    topic: two-step
    variables: {moves: 4..9, rise: 2..4, slip: 2..7}
    names: {who: person, other: person}
    constraints: [answer > 1]
    steps: {reached: moves * rise}
    answer: reached - slip
    check: answer + slip == sum(rise for _ in range(moves))
    story:
      facts:
        - Starting from the floor, <who> makes <moves> moves up a climbing wall.
        - Each of <who>'s moves gains <rise> feet of height.
        - After the last move, <who> slides down <slip> feet on the rope.
      question: How many feet above the floor is <who> after the slide?
      asides:
        - <other> hangs <extra> feet above the floor on another rope.
        - Last week, <who> slid down <extra> feet on a different wall.
        - A banner in the climbing gym is <extra> feet wide.
      indirect:
        moves: <other> makes <above> moves up a climbing wall, and <who>, starting from the floor, makes <gap> fewer moves than that.
        slip: <other> slides down <above> feet on a rope, and after the last move <who> slides down <gap> feet less than that.
      sequels:
        - text: After the slide, <who> climbs up <extra> feet. How many feet above the floor is <who> then?
          answer: answer + extra
        - text: After the slide, <who> is lowered to the floor at <extra> feet per second. How many seconds does the lowering take?
          answer: answer / extra
      larger: {moves: 15..40, rise: 2..4, slip: 11..25}
  model_train_wheels:
    topic: two-step
    variables: {freight: 6..10, coaches: 2..7, wheels: 4..8}
    names: {who: person, other: person}
    constraints: [wheels % 2 == 0]
    steps: {cars: freight + coaches}
    answer: cars * wheels
    check: answer - coaches * wheels == sum(wheels for _ in range(freight))
    story:
      facts:
        - <who>'s model train has <freight> freight cars.
        - <who>'s model train has <coaches> passenger cars.
        - Every freight or passenger car in <who>'s train has <wheels> wheels.
      question: How many wheels do <who>'s freight and passenger cars have in all?
      asides:
        - <other>'s model train has <extra> freight cars.
        - <who> keeps <extra> loose spare wheels in a jar.
        - A hobby shop sold <extra> passenger cars to a museum last week.
      indirect:
        freight: <other>'s model train has <below> freight cars, and <who>'s has <gap> more freight cars than that.
        coaches: A museum's model train has <above> passenger cars, which is <gap> more than <who>'s train has.
      sequels:
        - text: <who> oils all but <extra> of the wheels on the freight and passenger cars. How many of those wheels get oiled?
          answer: answer - extra
        - text: Cleaning a wheel takes <extra> seconds. How many seconds does it take to clean all the wheels on <who>'s freight and passenger cars?
          answer: answer * extra
      larger: {freight: 20..60, coaches: 11..30, wheels: 8..12}
  ski_pass_discount:
    topic: two-step
    variables: {full: 12..30, discount: 2..9, skiers: 2..5}
    constraints: [reduced > 1]
    steps: {reduced: full - discount}
    answer: reduced * skiers
    check: answer + discount * skiers == full * skiers
    story:
      facts:
        - A ski lift pass normally costs <full> dollars.
        - Today, every lift pass is <discount> dollars cheaper than normal.
        - A ski instructor buys <skiers> lift passes today.
      question: How many dollars does the instructor pay for the lift passes today?
      asides:
        - A tourist pays <extra> dollars to rent a sled.
        - Last winter, the instructor bought <extra> lift passes.
        - Goggles cost <extra> dollars in the mountain shop.
      indirect:
        full: A snowboard lesson costs <above> dollars, and a ski lift pass normally costs <gap> dollars less than that.
        skiers: A hotel buys <above> lift passes today, and a ski instructor buys <gap> fewer than that.
      sequels:
        - text: The instructor also pays <extra> dollars for parking. How many dollars do today's passes and parking cost the instructor?
          answer: answer + extra
        - text: The instructor pays for today's passes with a voucher worth <extra> dollars, and cash for the remainder. How many dollars are paid in cash?
          answer: answer - extra
      larger: {full: 60..150, discount: 11..35, skiers: 11..30}
  monster_card_power:
    topic: two-step
    variables: {base: 2..9, boost: 2..4, attacks: 2..4}
    steps: {strike: base * boost}
    answer: strike * attacks
    check: answer == sum(base * attacks for _ in range(boost))
    story:
      facts:
        - In a card game, each goblin attack deals <base> damage points.
        - Each griffin attack deals <boost> times as much damage as a goblin attack.
        - The griffin attacks <attacks> times in today's duel.
      question: How many damage points does the griffin deal in today's duel?
      asides:
        - A skeleton card deals <extra> damage points per attack.
        - In last week's duel, the griffin attacked <extra> times.
        - A shield card that nobody plays can block <extra> damage points.
      indirect:
        base: In a card game, each yeti attack deals <above> damage points, and each goblin attack deals <gap> fewer than that.
        attacks: A phoenix attacks <above> times in today's duel, which is <gap> more times than the griffin attacks.
      sequels:
        - text: In today's duel, a hydra deals <extra> more damage points in all than the griffin does. How many damage points does the hydra deal?
          answer: answer + extra
        - text: The griffin earns a medal for every <extra> damage points it deals in today's duel. How many medals does it earn?
          answer: answer / extra
      larger: {base: 12..50, boost: 3..9, attacks: 5..10}
  jump_rope_pace:
    topic: two-step
    variables: {jumps: 20..90, minutes: 2..5, faster: 2..12}
    names: {who: person, other: person}
    constraints: [jumps % minutes == 0, pace > 1]
    steps: {pace: jumps / minutes}
    answer: pace + faster
    check: (answer - faster) * minutes == jumps
    story:
      facts:
        - <who> makes <jumps> jumps with a rope today, at a steady pace.
        - <who>'s rope jumping lasts <minutes> minutes today.
        - Today, <other> makes <faster> more jumps per minute than <who>.
      question: How many jumps per minute does <other> make today?
      asides:
        - A small child manages <extra> jumps with a rope.
        - Last year, <other> could make only <extra> jumps without tripping.
        - A boxer in the same gym stretches for <extra> minutes.
      indirect:
        jumps: A boxer makes <below> jumps with a rope, and <who> makes <gap> more than that today, at a steady pace.
        minutes: A dance class lasts <above> minutes, and <who>'s rope jumping today lasts <gap> minutes less than that.
      sequels:
        - text: <other> keeps up today's pace for <extra> minutes. How many jumps does <other> make in that time?
          answer: answer * extra
        - text: Tomorrow, <other> will make <extra> fewer jumps per minute than today. How many jumps per minute will that be?
          answer: answer - extra
      larger: {jumps: 300..900, minutes: 5..10, faster: 11..40}
  clown_parade_balloons:
    topic: two-step
    variables: {balloons: 24..72, clowns: 2..6, popped: 2..8}
    constraints: [balloons % clowns == 0, bunch > 1, answer > 1]
    steps: {bunch: balloons / clowns}
    answer: bunch - popped
    check: (answer + popped) * clowns == balloons
    story:
      facts:
        - A funfair has <balloons> balloons for today's parade.
        - The parade balloons are shared equally among <clowns> clowns.
        - During the parade, <popped> of the tallest clown's balloons pop.
      question: How many balloons does the tallest clown have left after today's parade?
      asides:
        - A shop outside the funfair has <extra> balloons over its door.
        - In last year's parade, <extra> balloons floated away.
        - A circus in another city employs <extra> clowns.
      indirect:
        balloons: A wedding uses <above> balloons, and a funfair has <gap> fewer than that for today's parade.
        popped: At a party, <above> balloons pop, which is <gap> more than the tallest clown loses to popping during the parade.
      sequels:
        - text: After the parade, the tallest clown sells each remaining balloon for <extra> dollars. How many dollars does that clown get?
          answer: answer * extra
        - text: After the parade, the tallest clown blows up <extra> new balloons. How many balloons does that clown have then?
          answer: answer + extra
      larger: {balloons: 200..600, clowns: 6..15, popped: 11..25}
  pirate_biscuit_rations:
    topic: two-step
    variables: {stored: 20..70, spoiled: 2..14, daily: 3..9}
    constraints: [edible > 1, edible % daily == 0, answer > 1]
    steps: {edible: stored - spoiled}
    answer: edible / daily
    check: answer * daily + spoiled == stored
    story:
      facts:
        - Marooned pirates land on an island with <stored> biscuits.
        - On landing, the pirates throw away <spoiled> of their biscuits as moldy.
        - Together, the marooned pirates eat <daily> good biscuits each day.
      question: For how many days do the marooned pirates' good biscuits last?
      asides:
        - A merchant ship far away carries <extra> biscuits.
        - On an earlier voyage, the pirates fed <extra> biscuits to a parrot.
        - Long ago, a castaway spent <extra> days on the same island.
      indirect:
        stored: A lighthouse keeper has <below> biscuits, and marooned pirates land on an island with <gap> more than that.
        daily: A navy crew eats <above> biscuits each day, and together the marooned pirates eat <gap> fewer good biscuits than that each day.
      sequels:
        - text: A ship rescues the pirates <extra> days after their good biscuits run out. How many days do they spend on the island?
          answer: answer + extra
        - text: The pirates light <extra> signal fires on each day that their good biscuits last. How many fires do they light on those days?
          answer: answer * extra
      larger: {stored: 300..900, spoiled: 30..120, daily: 12..40}
  kart_race_stages:
    topic: two-step
    variables: {laps: 4..12, length: 2..6, drivers: 2..6}
    constraints: [course % drivers == 0, answer > 1, drivers != length, drivers != laps]
    steps: {course: laps * length}
    answer: course / drivers
    check: answer * drivers == sum(length for _ in range(laps))
    story:
      facts:
        - Today's go-kart relay lasts <laps> laps for each team.
        - Each lap of the relay is <length> kilometers long.
        - The red team's <drivers> drivers split the relay's distance equally.
      question: How many kilometers does each red team driver cover in today's relay?
      asides:
        - The blue team traveled <extra> kilometers by bus to reach the track.
        - Last year's go-kart relay lasted <extra> laps.
        - A motorcycle track in another town is <extra> kilometers long.
      indirect:
        laps: A truck race lasts <above> laps, and today's go-kart relay lasts <gap> fewer laps than that for each team.
        length: A rally course is <above> kilometers long, and each lap of the relay is <gap> kilometers shorter than that.
      sequels:
        - text: A red team driver takes <extra> minutes per kilometer. How many minutes does that driver spend driving in today's relay?
          answer: answer * extra
        - text: Each red team driver also drives <extra> kilometers to warm up. How many kilometers does each drive in the warm-up and relay together?
          answer: answer + extra
      larger: {laps: 20..60, length: 3..9, drivers: 3..8}
  dollhouse_chair_price:
    topic: two-step
    variables: {paid: 8..40, chairs: 2..6, wanted: 3..9}
    names: {who: person, other: person}
    constraints: [paid % chairs == 0, price > 1, wanted != chairs, price < 13 or paid > 40]
    steps: {price: paid / chairs}
    answer: price * wanted
    check: answer * chairs == paid * wanted
    story:
      facts:
        - <who> pays <paid> dollars for a set of dollhouse chairs.
        - <who>'s set has <chairs> chairs, all priced the same.
        - <other> buys <wanted> dollhouse chairs at the same price per chair as <who>.
      question: How many dollars does <other> pay for the dollhouse chairs?
      asides:
        - A museum owns <extra> antique dollhouse chairs.
        - Last year, <other> paid <extra> dollars for a dollhouse lamp.
        - A tiny piano in the same shop costs <extra> dollars.
      indirect:
        paid: A doll's bed costs <below> dollars, and <who> pays <gap> dollars more than that for a set of dollhouse chairs.
        wanted: A museum owns <above> dollhouse chairs, and <other> buys <gap> fewer than that, at the same price per chair as <who>.
      sequels:
        - text: <other> also pays <extra> dollars to have the chairs gift-wrapped. How many dollars does <other> pay for the chairs and wrapping?
          answer: answer + extra
        - text: <other> later resells all the chairs for <extra> dollars less than they cost in total. How many dollars does <other> get?
          answer: answer - extra
      larger: {paid: 60..200, chairs: 6..12, wanted: 15..48}
  cricket_batting_runs:
    topic: three-step
    variables: {first: 6..30, second: 5..30, third: 3..25, target: 50..99}
    constraints: [answer > 1]
    steps: {pair: first + second, scored: pair + third}
    answer: target - scored
    check: answer + first + second + third == target
    story:
      facts:
        - The Herons cricket team needs <target> runs in all to win today.
        - The Herons score <first> runs before lunch today.
        - Between lunch and tea today, the Herons score <second> runs.
        - In the hour after tea today, the Herons score <third> runs.
      question: An hour after tea, how many more runs do the Herons need to win?
      asides:
        - On another field, the Magpies score <extra> runs before lunch.
        - Last Sunday, the Herons lost by <extra> runs.
        - The umpire once scored <extra> runs in a school match.
      indirect:
        first: On another field the Magpies score <below> runs, and the Herons score <gap> more than that before lunch today.
        third: The Herons scored <above> runs in a practice last week, and score <gap> fewer than that in the hour after tea today.
      sequels:
        - text: In the second hour after tea, the Herons score <extra> runs. How many more runs do they need to win after that?
          answer: answer - extra
        - text: A penalty raises the total the Herons must reach by <extra> runs. An hour after tea, how many more runs do they need with the penalty?
          answer: answer + extra
      larger: {first: 50..150, second: 40..120, third: 30..100, target: 300..450}
  block_game_ladders:
    topic: three-step
    variables: {logs: 2..8, planks: 3..6, roof: 2..12, each: 2..5}
    names: {who: person, other: person}
    constraints: [spare > 1, spare % each == 0, answer > 1]
    steps: {sawn: logs * planks, spare: sawn - roof}
    answer: spare / each
    check: answer * each + roof == sum(planks for _ in range(logs))
    story:
      facts:
        - In a building game, <who> chops <logs> logs today.
        - <who> turns each of today's logs into <planks> planks.
        - <who> uses <roof> of today's planks for a roof and all the others for ladders.
        - Each ladder in the game takes <each> planks.
      question: How many ladders does <who> make from today's planks?
      asides:
        - <other> chops <extra> logs in a different game world.
        - Last week, <who> used <extra> planks for a raft.
        - A village in the game has <extra> ladders leaning on its walls.
      indirect:
        logs: In a building game, <other> chopped <above> logs yesterday, and <who> chops <gap> fewer than that today.
        each: A door in the game takes <above> planks, and each ladder takes <gap> fewer than that.
      sequels:
        - text: <who> trades each of today's ladders for <extra> emeralds. How many emeralds does <who> get?
          answer: answer * extra
        - text: Lava burns <extra> of the ladders that <who> made today. How many of those ladders are left?
          answer: answer - extra
      larger: {logs: 15..60, planks: 4..12, roof: 20..90, each: 4..9}
  coin_collector_trade:
    topic: three-step
    variables: {copper: 12..48, rate: 2..6, owned: 6..20, sold: 2..10}
    constraints: [copper % rate == 0, received > 1, answer > 1]
    steps: {received: copper / rate, silver: received + owned}
    answer: silver - sold
    check: (answer + sold - owned) * rate == copper
    story:
      facts:
        - On Saturday, a collector trades <copper> copper coins for silver coins.
        - The collector gets a silver coin for every <rate> copper coins traded.
        - Before Saturday's trade, the collector had <owned> silver coins.
        - On the day after the trade, the collector sells <sold> silver coins.
      question: How many silver coins does the collector have after the sale?
      asides:
        - A museum displays <extra> silver coins from a shipwreck.
        - The collector keeps <extra> gold coins in a safe.
        - A child finds <extra> copper coins in a fountain.
      indirect:
        owned: Before Saturday's trade, the collector had <gap> more silver coins than a neighbor, who had <below>.
        sold: On the day after the trade, a pawnshop sells <above> silver coins, and the collector sells <gap> fewer than that.
      sequels:
        - text: After the sale, each of the collector's silver coins is valued at <extra> dollars. How many dollars are they worth together?
          answer: answer * extra
        - text: A week after the sale, the collector inherits <extra> silver coins. How many silver coins does the collector have then?
          answer: answer + extra
      larger: {copper: 120..480, rate: 6..12, owned: 50..200, sold: 20..60}
  beanstalk_night_growth:
    topic: three-step
    variables: {start: 6..20, day: 2..6, night: 3..9, days: 2..6}
    steps: {daily: day + night, growth: daily * days}
    answer: growth + start
    check: answer - start == sum(day for _ in range(days)) + sum(night for _ in range(days))
    story:
      facts:
        - When a spell is cast, a magic beanstalk is <start> feet tall.
        - Under the spell, the beanstalk grows <day> feet every morning.
        - Under the spell, the beanstalk grows <night> feet every evening.
        - The spell lasts <days> full days, with growth only in mornings and evenings.
      question: How many feet tall is the beanstalk when the spell ends?
      asides:
        - An oak beside the cottage is <extra> feet tall.
        - Last summer, an enchanted pumpkin vine grew <extra> feet.
        - A curse on a faraway castle lasts <extra> days.
      indirect:
        start: When a spell is cast, a magic beanstalk is <gap> feet taller than a fence, which is <below> feet tall.
        night: An enchanted rose grows <above> feet every evening, and under the spell the beanstalk grows <gap> feet less than that every evening.
      sequels:
        - text: When the spell ends, a giant snaps <extra> feet off the beanstalk's top. How many feet tall is the beanstalk then?
          answer: answer - extra
        - text: When the spell ends, the beanstalk has <extra> leaves on each foot of its height. How many leaves does it have?
          answer: answer * extra
      larger: {start: 50..200, day: 11..30, night: 20..60, days: 7..20}
  table_tennis_balls:
    topic: three-step
    variables: {start: 25..60, dented: 2..10, lost: 2..10, tables: 2..6}
    constraints: [undented > 1, usable > 1, usable % tables == 0, answer > 1]
    steps: {undented: start - dented, usable: undented - lost}
    answer: usable / tables
    check: answer * tables + lost + dented == start
    story:
      facts:
        - A table tennis club starts the week with <start> balls.
        - On Tuesday, the club throws away <dented> dented balls.
        - On Wednesday, the club gives <lost> balls to a school.
        - On Friday, the club shares all its remaining balls equally among <tables> tables.
      question: How many balls does each of the club's tables get on Friday?
      asides:
        - A youth center across town owns <extra> table tennis balls.
        - Last season, the club lost <extra> balls behind a radiator.
        - A hotel nearby has <extra> tables in its games room.
      indirect:
        start: A sports shop has <below> table tennis balls, and a club starts the week with <gap> more than that.
        dented: A youth center throws away <above> dented balls, which is <gap> more than the club throws away on Tuesday.
      sequels:
        - text: On Saturday, the club adds <extra> new balls to each table's share. How many balls does each table have then?
          answer: answer + extra
        - text: On Friday, a player serves every ball of a single table's share <extra> times. How many serves is that?
          answer: answer * extra
      larger: {start: 200..600, dented: 20..80, lost: 20..80, tables: 8..20}
  duck_pond_booth:
    topic: three-step
    variables: {players: 3..7, ducks: 2..5, tickets: 2..4, booklet: 2..8}
    constraints: [won % booklet == 0, answer > 1, booklet != tickets]
    steps: {hooked: players * ducks, won: hooked * tickets}
    answer: won / booklet
    check: answer * booklet == sum(ducks * tickets for _ in range(players))
    story:
      facts:
        - A group of <players> scouts visits a fair's duck pond booth.
        - Each scout hooks <ducks> rubber ducks.
        - Every hooked duck wins <tickets> tickets.
        - The scouts pool all their duck tickets for pinwheels, which cost <booklet> tickets each.
      question: How many pinwheels do the scouts get with their duck tickets?
      asides:
        - A grandmother hooks <extra> rubber ducks for a toddler.
        - At last year's fair, the scouts spent <extra> tickets on popcorn.
        - A toy trumpet at the booth costs <extra> tickets.
      indirect:
        players: A soccer squad has <above> members, and a group of scouts with <gap> fewer members visits a fair's duck pond booth.
        ducks: A sailor hooks <above> rubber ducks, and each scout hooks <gap> fewer than that.
      sequels:
        - text: The scouts give away <extra> of the pinwheels bought with duck tickets. How many of those pinwheels do they keep?
          answer: answer - extra
        - text: Each pinwheel has <extra> blades. How many blades are on the pinwheels bought with the scouts' duck tickets?
          answer: answer * extra
      larger: {players: 20..60, ducks: 3..8, tickets: 4..9, booklet: 10..25}
  yoga_class_poses:
    topic: three-step
    variables: {lesson: 30..60, warmup: 6..15, pose: 3..6, breaths: 3..8}
    names: {who: person, other: person}
    constraints: [posing > 1, posing % pose == 0, poses > 1]
    steps: {posing: lesson - warmup, poses: posing / pose}
    answer: poses * breaths
    check: answer * pose + warmup * breaths == lesson * breaths
    story:
      facts:
        - Today's yoga class lasts <lesson> minutes.
        - Today's class spends <warmup> minutes warming up and all its other time on poses.
        - Each pose in today's class is held for <pose> minutes.
        - <who> takes <breaths> deep breaths during each pose.
      question: How many deep breaths does <who> take during today's poses?
      asides:
        - <other> takes <extra> deep breaths before a swim.
        - Last week's yoga class started <extra> minutes late.
        - <who> walks for <extra> minutes to reach the studio.
      indirect:
        lesson: A boxing class lasts <above> minutes, and today's yoga class is <gap> minutes shorter than that.
        breaths: <other> takes <above> deep breaths during each pose, and <who> takes <gap> fewer than that during each.
      sequels:
        - text: After the poses, <who> takes <extra> more deep breaths. How many deep breaths does <who> take during and after today's poses?
          answer: answer + extra
        - text: During today's poses, the teacher takes <extra> fewer deep breaths in all than <who>. How many deep breaths does the teacher take then?
          answer: answer - extra
      larger: {lesson: 90..150, warmup: 15..30, pose: 3..8, breaths: 15..40}
  treasure_map_paces:
    topic: three-step
    variables: {beach: 10..25, times: 2..4, back: 3..15, cave: 6..20}
    constraints: [ridge > 1]
    steps: {jungle: beach * times, ridge: jungle - back}
    answer: ridge + cave
    check: answer - cave + back == sum(beach for _ in range(times))
    story:
      facts:
        - On a treasure map, the beach path is <beach> paces long.
        - The map's jungle path is <times> times as long as its beach path.
        - The map's ridge path is <back> paces shorter than its jungle path.
        - The map's cave path is <cave> paces longer than its ridge path.
      question: How many paces long is the map's cave path?
      asides:
        - The map's swamp path is <extra> paces long.
        - On an older map of another island, a cave path is <extra> paces long.
        - The captain's ship is anchored <extra> paces from the shore.
      indirect:
        beach: On a treasure map, the cliff path is <below> paces long, and the beach path is <gap> paces longer than that.
        cave: The map's river path is <above> paces longer than its ridge path, and its cave path is <gap> paces shorter than the river path.
      sequels:
        - text: A pirate walks <extra> paces along the map's cave path from its start. How many paces of that path remain?
          answer: answer - extra
        - text: A pirate needs <extra> seconds for each pace. How many seconds does it take to walk the map's whole cave path?
          answer: answer * extra
      larger: {beach: 100..400, times: 2..6, back: 25..90, cave: 50..200}
  rugby_van_parking:
    topic: four-step
    variables: {teams: 2..4, each: 7..12, parents: 6..20, seats: 5..9, price: 3..8}
    constraints: [travelers % seats == 0, vans > 1]
    steps: {players: teams * each, travelers: players + parents, vans: travelers / seats}
    answer: vans * price
    check: answer * seats == teams * each * price + parents * price
    story:
      facts:
        - A rugby club takes <teams> teams to today's tournament.
        - Each of the club's teams has <each> players.
        - The club's players travel in vans together with <parents> parents.
        - Each of the club's vans holds exactly <seats> people, players or parents.
        - Parking at the tournament costs <price> dollars per van.
      question: How many dollars does it cost to park the club's vans today?
      asides:
        - A rival club sends <extra> players by train.
        - At last year's tournament, the club spent <extra> dollars on oranges.
        - A tournament scarf costs <extra> dollars.
      indirect:
        parents: A rival club brings <below> parents, and <gap> more parents than that share vans with this club's players.
        price: Parking a truck costs <above> dollars, and parking at the tournament costs <gap> dollars less than that per van.
      sequels:
        - text: The club also pays a single entry fee of <extra> dollars. How many dollars do today's van parking and the fee cost together?
          answer: answer + extra
        - text: A sponsor covers <extra> dollars of today's van parking, and the club pays the remainder. How many dollars does the club pay for parking?
          answer: answer - extra
      larger: {teams: 6..14, each: 15..25, parents: 30..90, seats: 12..16, price: 11..30}
  royal_ball_candles:
    topic: four-step
    variables: {chandeliers: 2..6, each: 6..12, stairs: 6..20, blown: 3..15, relit: 2..9}
    constraints: [burning > 1, relit < blown]
    steps: {hanging: chandeliers * each, lit: hanging + stairs, burning: lit - blown}
    answer: burning + relit
    check: answer - relit + blown - stairs == sum(each for _ in range(chandeliers))
    story:
      facts:
        - The ballroom for a prince's ball has <chandeliers> chandeliers.
        - As the ball begins, <each> candles burn on each ballroom chandelier.
        - As the ball begins, <stairs> candles burn on the ballroom's tables.
        - At midnight, a gust blows out <blown> of the ballroom's candles.
        - Just after midnight, a footman relights <relit> of the ballroom's candles.
      question: How many candles are burning in the ballroom once the footman finishes?
      asides:
        - In the palace kitchen, <extra> candles are burning.
        - At last year's ball, a gust blew out <extra> candles.
        - A fairy godmother lights <extra> candles in a faraway cottage.
      indirect:
        each: A chapel has <below> candles, and as the ball begins, <gap> more candles than that burn on each ballroom chandelier.
        blown: At midnight, a gust blows out <above> candles in the garden, and <gap> fewer than that in the ballroom.
      sequels:
        - text: Once the footman finishes, a maid brings <extra> more burning candles into the ballroom. How many candles are burning there then?
          answer: answer + extra
        - text: Once the footman finishes, the prince snuffs out <extra> of the ballroom's candles. How many candles are still burning there?
          answer: answer - extra
      larger: {chandeliers: 11..30, each: 20..60, stairs: 50..200, blown: 40..150, relit: 12..39}
  action_figure_stall:
    topic: three-step
    variables: {owned: 12..26, kept: 2..9, price: 3..6, kits: 2..8}
    names: {who: person, other: person}
    constraints: [sold > 1, takings % kits == 0, answer > 1, kits != price]
    steps: {sold: owned - kept, takings: sold * price}
    answer: takings / kits
    check: answer * kits + kept * price == owned * price
    story:
      facts:
        - <who> takes <owned> action figures to a swap meet.
        - <who> sells all but <kept> of the figures taken to the meet.
        - Each figure that <who> sells brings in <price> dollars.
        - <who> spends all the sales money on model planes at <kits> dollars each.
      question: How many model planes does <who> buy with the sales money?
      asides:
        - <other> sells <extra> action figures at another table.
        - At last year's swap meet, <who> earned <extra> dollars.
        - A toy castle at the meet is priced at <extra> dollars.
      indirect:
        owned: <other> takes <below> action figures to a swap meet, and <who> takes <gap> more than that.
        price: A toy tank costs <above> dollars, and each figure that <who> sells brings in <gap> dollars less than that.
      sequels:
        - text: Each model plane bought with the sales money takes <extra> hours to build. How many hours does <who> need to build them all?
          answer: answer * extra
        - text: Before the meet, <who> already owned <extra> model planes. How many model planes does <who> own after spending the sales money?
          answer: answer + extra
      larger: {owned: 80..200, kept: 15..60, price: 8..20, kits: 12..30}
