"""Finding problems that tell one story."""

import random
import string

import pytest

from decaybench.problems.near_copies import TextGroups, near_copy_groups

STORY = "Paco had 26 salty cookies and 17 sweet cookies. He ate 14 sweet cookies. How many were left?"
RETOLD = "Paco had 9 sweet cookies and 40 salty cookies. He ate 3 salty cookies. How many did he eat?"
OTHER = "A train covers 26 miles in 17 minutes. How many miles does it cover in an hour?"


@pytest.mark.parametrize(
    ("text", "copy", "other"),
    [
        (STORY, RETOLD, OTHER),
        ("Solve $x^2 + 3x = 10$.", "Solve $x^2 + 5x = 14$.", r"Solve $\log_2 y < \sqrt{y}$."),
        (
            "小明有5个苹果,吃了2个,还剩几个?",
            "小明有9个苹果,吃了4个,还剩几个?",
            "火车每小时行60千米,3小时行多远?",
        ),
        ("12 + 5", "7 + 30", "7 / 30"),
    ],
)
def test_other_numbers_make_no_other_story(text, copy, other):
    assert near_copy_groups([other, text, copy]) == [0, 1, 1]


@pytest.mark.parametrize(
    "instruction", ["", "Reason carefully, explain each step, then box the final result. "]
)
def test_planted_stories_are_found_in_any_order_and_under_a_common_instruction(instruction):
    dice = random.Random(0)
    words = ["".join(dice.choices(string.ascii_lowercase, k=7)) for _ in range(3000)]
    stories = [dice.sample(words, 8) for _ in range(200)]
    told = [number for number in range(200) for _ in range(1 + number % 20)]
    dice.shuffle(told)
    texts = [instruction + " ".join([*dice.sample(stories[n], 7), dice.choice(words)]) for n in told]
    assert near_copy_groups(texts) == [told.index(number) for number in told]


def test_copies_are_found_far_apart_where_no_word_is_rare():
    dice = random.Random(0)
    words = ["".join(dice.choices(string.ascii_lowercase, k=7)) for _ in range(500)]
    stories = [dice.sample(words, 12) for _ in range(1000)]
    texts = [" ".join([*story, dice.choice(words)]) for story in stories * 2]
    assert near_copy_groups(texts) == [*range(1000)] * 2


def test_a_chain_of_copies_does_not_join_unlike_texts():
    words = [f"w{first}{second}x" for first in "abc" for second in string.ascii_lowercase]
    groups = near_copy_groups([" ".join(words[start : start + 12]) for start in range(0, 60, 2)])
    assert groups[0] != groups[-1] and len(set(groups)) < 10


def test_groups_that_disagree_stay_apart_and_a_newcomer_joins_the_nearest():
    groups = TextGroups(
        [STORY, RETOLD, RETOLD.replace("40", "8")], [{"split": "dev"}, {"split": "final"}, {}]
    )
    assert sorted(groups.join_near_copies()) == [(0, 1), (0, 2)]
    assert (groups.first(2), groups.settled(2)) == (1, {"split": "final"})
