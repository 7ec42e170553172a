import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.competition.init import init_competition
from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import read_settings
from decaybench.problems.families import NEWEST_GENERATORS, Generators
from decaybench.problems.mentions import mentions
from decaybench.problems.plain_problems import PlainProblem
from decaybench.problems.wordlists import common_words
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import read_jsonl
from support.running import labels_of, plant_accuracies, with_settings, write_plain

STORY = "Marta picks 14 plums. She gives 5 plums to a neighbour. The rest go in 3 jars. How many plums does Marta keep?"
NEWEST = Generators(NEWEST_GENERATORS)


def made(generators, family, text=STORY, answer="9", count=6, seed="test"):
    problem = PlainProblem("a", text, answer, "a", "", Path())
    return [variant.text for variant in generators.make(problem, family, count, seed).items]


def added(variant, text):
    """The one sentence whose removal gives the text back, and what comes after it."""
    size = len(variant) - len(text)
    (start, *_) = (
        at
        for at in range(len(text) + 1)
        if variant[:at] + variant[at + size :] == text
        and variant[at].isupper()
        and variant[at + size - 1] == " "
    )
    return variant[start : start + size - 1], variant[start + size :]


@pytest.mark.parametrize(
    ("text", "names", "things"),
    [
        (STORY, ("Marta",), ("plums", "jars")),
        (
            "Mrs. Okafor's class has 12 tall children. She adds 2 more women.",
            ("Mrs. Okafor",),
            ("children", "women"),
        ),
        ("Tickets cost $5 apiece. He waits 3 hours in Paris on Monday.", (), ()),
        ("Assuming prices hold, will Ravi use 2 cups of rice? He has 3 cups.", ("Ravi",), ("cups of rice",)),
        ("Find the 2 roots of $x^2 = 4 apples$. Compute $3x$.", (), ("roots",)),
    ],
)
def test_names_and_things(text, names, things):
    assert (mentions(text).names, mentions(text).things) == (names, things)


@given(
    st.integers(2, 2000), st.integers(2, 30), st.sampled_from(["plums", "songs", "poems", "jokes"]), st.text()
)
def test_an_added_sentence_leaves_the_story_whole(first, second, things, seed):
    text = (
        f"Ines has {first} {things}. Then Omar brings {second} {things}. She adds them up. How many has Ines?"
    )
    variants = made(NEWEST, "on_topic", text, str(first + second), seed=seed)
    assert len(variants) == 6
    for variant in variants:
        sentence, rest = added(variant, text)
        (number,) = re.findall(r"\d+", sentence)
        assert int(number) not in (first, second, first + second)
        assert re.search("Ines|Omar", sentence) and f"{number} {things}" in sentence
        assert sentence.count(things[:-1]) == 1, "a song about songs could be counted"
        assert rest == text or "She" not in rest


def test_a_problem_with_no_story_gets_none():
    assert made(NEWEST, "on_topic", "Compute $2^{10} - 24$.") == []


def test_newer_typos_spare_names():
    first, newer = (made(generators, "typos", count=40) for generators in (Generators(1), NEWEST))
    assert any(text.count("Marta") < 2 for text in first)
    assert all(text.count("Marta") == 2 for text in newer)


@pytest.mark.parametrize(("version", "expected"), [(1, "184ded1d906de11c"), (2, "2eaf4f59ffaa616c")])
def test_a_released_version_never_changes(version, expected):
    generators = Generators(version)
    assert (
        fingerprint([made(generators, family, count=60) for family in generators.edited_families]) == expected
    )


def test_the_borrowed_list_of_common_words_has_not_changed():
    assert fingerprint(sorted(common_words())) == "b01655d8643ea11f"


def test_own_sentences_go_to_the_family_that_they_suit():
    own = [
        "A tower has <number> steps.",
        "<things> are on <name>'s mind.",
        "The jars are old.",
        "Route 14 is shut.",
    ]
    generators = Generators(2, tuple(own))
    off_topic, on_topic = (
        {added(v, STORY)[0] for v in made(generators, f, count=20)} for f in ("distract", "on_topic")
    )
    assert {re.sub(r"\d+", "N", sentence) for sentence in off_topic} == {"A tower has N steps."}
    assert on_topic == {"Plums are on Marta's mind.", "Jars are on Marta's mind."}


@pytest.fixture
def root(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    problems = [
        {
            "id": f"p{n}",
            "question": f"Noor has {n + 2} kites. How many kites does Noor have?",
            "answer": n + 2,
        }
        for n in range(8)
    ]
    return write_plain(tmp_path / "kites", problems, families=None)


def test_a_folder_keeps_its_generators_until_it_asks_for_newer_ones(root):
    assert set(build(with_settings(root)).cases["permutation_type"]) == {"distract", "typos"}
    before = labels_of(root, "dev").query("permutation_type == 'distract'")
    with_settings(root, generator_version=2)
    assert "the generators' version (from 1 to 2)" in stale_files(root)
    assert set(build(root).cases["permutation_type"]) == {"distract", "on_topic", "typos"}
    assert not stale_files(root)
    assert (
        labels_of(root, "dev").query("permutation_type == 'distract'").values.tolist()
        == before.values.tolist()
    )


def test_a_build_uses_own_sentences(root):
    built = build(with_settings(root, distractors=["a tower has <number>\nsteps", "<name> hums."]))
    variants = read_jsonl(root / "reference_data" / "dev" / "variants.jsonl")
    questions = [row["question"] for row in variants if row["permutation_type"] == "distract"]
    assert questions and all(re.search(r"A tower has \d+ steps\. [NH]", question) for question in questions)
    assert any("on_topic, which is not made. Set `generator_version: 2`" in text for text in built.warnings)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"distractors": ["A tower has {} steps."]}, r"line \d+.*angle brackets"),
        ({"distractors": ["<person> hums."]}, "no blank <person>"),
        ({"generator_version": 3}, "upgrade"),
        ({"families": ["on_topic"]}, "Set `generator_version: 2`"),
    ],
)
def test_mistakes_in_the_settings(root, settings, message):
    with pytest.raises(InputError, match=message):
        read_settings(with_settings(root, **settings))


@pytest.mark.parametrize("preset", [None, "olympiad"])
def test_a_new_competition_has_the_newest_generators(tmp_path, preset):
    init_competition(tmp_path, preset)
    assert read_settings(tmp_path).generator_version == NEWEST_GENERATORS
