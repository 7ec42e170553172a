"""The families of a story. Each variant is solved again from its words alone."""

import re
from itertools import islice

import pytest

from decaybench.problems.draw import draw_problems, verify
from decaybench.problems.families import Generators
from decaybench.problems.stories import STORY_FAMILIES
from decaybench.problems.templates import read_template_file
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.yaml_files import yaml_text

STORY = {
    "facts": ["<who> has <boxes> boxes.", "Each box holds <each> pens.", "<who> loses <lost> pens."],
    "question": "How many pens does <who> keep?",
    "asides": ["A shop sells <extra> pens.", "<other> finds <extra> pens."],
    "indirect": {
        "boxes": "<other> owns <above> boxes, and <who> has <gap> fewer.",
        "lost": "<other> drops <below> pens, and <who> loses <gap> more.",
    },
    "sequels": [
        {"text": "Then <extra> of them break. How many are whole?", "answer": "answer - extra"},
        {"text": "Then <extra> friends share them. How many does each get?", "answer": "answer / extra"},
    ],
    "larger": {"boxes": "20..40", "lost": "50..59"},
}
TEMPLATE = {
    "variables": {"boxes": "4..9", "each": "3..9", "lost": "2..9"},
    "names": {"who": "person", "other": "person"},
    "steps": {"pens": "boxes * each"},
    "answer": "pens - lost",
    "check": "answer + lost == sum(each for _ in range(boxes))",
}


def read(tmp_path, story=STORY, **changes):
    entry = TEMPLATE | {"story": story} | changes
    (path := tmp_path / "t.yaml").write_text(yaml_text({"format_version": 2, "templates": {"pens": entry}}))
    (template,) = read_template_file(path)
    verify(template)
    return template


def solved(text):
    def number(pattern, otherwise=0):
        return int(found[1]) if (found := re.search(pattern, text)) else otherwise

    boxes = number(r"has (\d+) boxes") + number(r"owns (\d+)") - number(r"(\d+) fewer")
    lost = number(r"loses (\d+)") + number(r"drops (\d+)")
    kept = boxes * number(r"holds (\d+)") - lost - number(r"(\d+) of them break")
    return kept / number(r"(\d+) friends", 1)


@pytest.mark.parametrize("family", STORY_FAMILIES)
def test_every_variant_has_the_answer_that_its_words_give(tmp_path, family):
    for problem in islice(draw_problems(read(tmp_path), "seed"), 25):
        variants = Generators().make(problem, family, 8, "seed").items
        assert variants[:3] == Generators().make(problem, family, 3, "seed").items and len(variants) > 1
        for variant in variants:
            assert solved(variant.text) == int(variant.answer) > 0
            assert (variant.answer == problem.answer) == (family not in ("larger", "sequel"))


def test_kinds_take_turns_and_an_aside_repeats_no_number(tmp_path):
    for problem in islice(draw_problems(read(tmp_path), "seed"), 25):
        asides = [variant.text for variant in Generators().make(problem, "aside", 4, "seed").items]
        assert sum("A shop" in text for text in asides) in (1, 2, 3)
        added = {int(re.search(r"(?:sells|finds) (\d+)", text)[1]) for text in asides}
        assert added.isdisjoint(problem.values.values())
        if problem.values["lost"] > 4:
            first, second = Generators().make(problem, "indirect", 2, "seed").items
            assert ("owns" in first.text) != ("owns" in second.text)
        orders = Generators().make(problem, "reorder", 6, "seed")
        assert len(orders.items) == 5 and orders.exhaustive


def test_a_family_that_a_template_has_no_parts_for_has_no_variants(tmp_path):
    bare = read(tmp_path, {"facts": [" ".join(STORY["facts"])], "question": STORY["question"]})
    worded = read(tmp_path, None, wordings=list(bare.wordings))
    for template in (bare, worded):
        problem = next(draw_problems(template, "seed"))
        assert not any(Generators().make(problem, family, 3, "seed").items for family in STORY_FAMILIES)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"asides": ["A shop sells pens."]}, "lacks <extra>"),
        ({"asides": ["A shop sells <extra> of <boxes> pens."]}, "cannot use 'boxes'"),
        ({"indirect": {"pens": "<above> <gap>"}}, "a number that one fact alone shows"),
        ({"indirect": {"lost": "<who> loses <below> pens."}}, "lacks <gap>"),
        ({"indirect": {"lost": "<above> <below> <gap>"}}, "cannot use 'below'"),
        ({"sequels": [{"text": "Add <extra>.", "answer": "pens + extra"}]}, "from `answer` and `extra`"),
        ({"larger": {"box": "20..30"}}, "did you mean 'boxes'"),
        ({"facts": ["<who> has <boxs> boxes."]}, "did you mean 'boxes'"),
        ({"question": None}, "`story.question` is missing"),
    ],
)
def test_a_faulty_story_is_refused_with_its_remedy(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, STORY | changes)


def test_a_template_has_a_story_or_wordings(tmp_path):
    with pytest.raises(InputError, match="remove them, or the `story`"):
        read(tmp_path, wordings=["<boxes> <each> <lost>"])
    with pytest.raises(InputError, match="add one, or a `story`"):
        read(tmp_path, None)
