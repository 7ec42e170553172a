"""Words that templates and families draw from.

Draws index into these lists, so changing one changes the problems of every stored competition. Add a new
list instead. Every noun starts with a consonant sound, so that "a" fits before it.
"""

from functools import cache


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


POOLS: dict[str, tuple[str, ...]] = {
    "person": _words(
        "Aisha Ben Carlos Dana Elena Farid Grace Hana Ivan Jamal Kenji Lena Maya Noah Omar Priya Rosa Sam "
        "Tara Umar Vera Wei Yusuf Zoe Anna David Emma Leo Nina Tom"
    ),
    "thing": _words(
        "marble|marbles sticker|stickers pencil|pencils button|buttons stamp|stamps shell|shells bead|beads "
        "card|cards crayon|crayons balloon|balloons ribbon|ribbons magnet|magnets badge|badges pen|pens"
    ),
    "food": _words(
        "cookie|cookies muffin|muffins pear|pears plum|plums peach|peaches banana|bananas carrot|carrots "
        "lemon|lemons cracker|crackers bagel|bagels cupcake|cupcakes grape|grapes"
    ),
    "product": _words(
        "book|books lamp|lamps hat|hats mug|mugs kite|kites shirt|shirts puzzle|puzzles towel|towels "
        "scarf|scarves ball|balls notebook|notebooks candle|candles"
    ),
    "container": _words(
        "box|boxes bag|bags basket|baskets jar|jars crate|crates tray|trays bowl|bowls bucket|buckets"
    ),
    "animal": _words(
        "cow|cows goat|goats horse|horses dog|dogs cat|cats rabbit|rabbits pig|pigs pony|ponies lamb|lambs"
    ),
    "people": _words(
        "student|students child|children guest|guests player|players singer|singers camper|campers "
        "dancer|dancers visitor|visitors"
    ),
    "vehicle": _words(
        "car|cars bus|buses train|trains truck|trucks van|vans boat|boats tram|trams taxi|taxis"
    ),
    "colour": _words("red blue green yellow purple white black pink brown grey"),
    "letter": _words("x y z n m k p q t w"),
}

# Each sentence is about something that no problem asks about, with a range in which its number is plausible.
DISTRACTORS: tuple[tuple[str, int, int], ...] = (
    ("A nearby lighthouse has {} windows.", 3, 40),
    ("The museum downtown owns {} sculptures.", 11, 95),
    ("A neighbour collects teapots and owns {}.", 4, 60),
    ("The local choir knows {} hymns.", 12, 80),
    ("A distant castle has {} towers.", 3, 16),
    ("The radio is tuned to channel {}.", 2, 99),
    ("A famous poet wrote {} sonnets.", 11, 90),
    ("The harbour is guarded by {} cannons.", 2, 30),
    ("An old oak outside has {} branches.", 9, 70),
    ("The mayor owns {} umbrellas.", 2, 15),
    ("A magazine printed {} cartoons.", 3, 45),
    ("The observatory has {} telescopes.", 2, 14),
    ("A juggler in town knows {} tricks.", 5, 60),
    ("The hotel next door has {} balconies.", 8, 96),
    ("A lifeguard wears jersey {}.", 2, 99),
    ("The orchestra has {} violins.", 6, 32),
    ("A faraway island has {} volcanoes.", 2, 12),
    ("The dentist keeps {} goldfish.", 2, 25),
    ("A sailor once visited {} ports.", 7, 85),
    ("The palace has {} chimneys.", 4, 64),
    ("A spider outside spun {} webs.", 2, 19),
    ("The theatre owns {} wigs.", 10, 75),
    ("A beekeeper nearby has {} hives.", 3, 48),
    ("The cathedral has {} bells.", 2, 18),
)

# A typo in one of these, or one that makes one of these, could change a quantity.
NUMBER_WORDS = frozenset(
    _words(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
        "thousand million billion first second third fourth fifth sixth seventh eighth ninth tenth "
        "eleventh twelfth twentieth hundredth thousandth half halve halves halved halving quarter once twice "
        "thrice double doubled doubling triple tripled tripling quadruple quadrupled dozen pair couple "
        "single both none"
    )
)

# A sentence with one of these leans on the sentence before it, so nothing may come between the two.
BACK_REFERENCES = frozenset(
    _words("it its they them their these those this that he she his her him there each one ones such")
)

# Too common to show that two sentences are about the same thing.
FUNCTION_WORDS = frozenset(_words("a an and by has in is the to once"))

CALENDAR_WORDS = frozenset(
    _words(
        "monday tuesday wednesday thursday friday saturday sunday january february march april may june july "
        "august september october november december today yesterday tomorrow"
    )
)

# These follow a number without being things.
UNITS = frozenset(
    _words(
        "seconds minutes hours days weeks months years times dollars cents euros pounds degrees inches feet yards "
        "miles meters metres centimeters centimetres kilometers kilometres grams kilograms ounces tons liters "
        "litres gallons cups pieces units parts ways dozens pairs lbs ones "
        "equals gives makes leaves means costs weighs"
    )
)


@cache
def common_words() -> frozenset[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # it takes a second

    return frozenset({*ENGLISH_STOP_WORDS, "did", "does"})
