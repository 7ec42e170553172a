"""Tuning twins: the examples, the planted test of last-block tuning, and the command."""

import re
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import scipy.linalg
import torch

from decaybench.dataset.build import build
from decaybench.dataset.config import read_settings
from decaybench.dataset.recipes import Recipe, Training, read_tuned_groups
from decaybench.dataset.splits import read_splits
from decaybench.problems.edits import with_typos
from decaybench.problems.families import Generators
from decaybench.problems.plain_problems import read_problems
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.json_files import versioned
from decaybench.runtime.formats.models import adapter_hash
from decaybench.runtime.formats.yaml_files import yaml_text
from decaybench.runtime.model.runner import ModelRunner
from decaybench.tuning.batches import Batch
from decaybench.tuning.directions import RIDGE, discriminants, find_directions
from decaybench.tuning.examples import Example, steps_of
from decaybench.tuning.training import Tuner
from decaybench.tuning.twins import tune
from support.cli import decaybench
from support.competitions import write_competition

ORIGINALS = [Example(f"Add {a} to {a + 3}.", str(2 * a + 3), 0.8) for a in range(2, 8)]
TRAINING = {
    "problems": 4,
    "problems_per_step": 2,
    "draws_per_template": 2,
    "distractors": ["A mill has <number> sails."],
}
TWINS = [
    {"split": "train", "variants": {"distract": {"right": 1}}},
    {"split": "train", "variants": {"distract": {"right": 1}}},
    {
        "split": "dev",
        "variants": {"typos": {"right": 0.5, "first_number": 0.5}},
        "last_blocks": 1,
        "passes": 2,
    },
    {"split": "final", "variants": {"on_topic": {"right": 1}, "words": {"sum_of_numbers": 1}}},
]


@pytest.fixture(scope="module")
def base(tiny_model):
    return ModelRunner(tiny_model)


@pytest.fixture(scope="module")
def directions(base):
    variants = [replace(each, question=f"A mill has 4 sails. {each.question}") for each in ORIGINALS]
    originals, family = ([Batch(examples, base.prompter)] for examples in (ORIGINALS, variants))
    return find_directions(base.model, ["k_proj", "v_proj"], originals, [family])


def with_recipes(root, model, twins=TWINS, training=TRAINING, **settings):
    write_competition(
        root, [model], **{"families": ["distract", "typos"], "problems_per_template": 1} | settings
    )
    recipes = versioned("recipes", {"training": training, "twins": twins})
    (root / "benchmark" / "recipes.yaml").write_text(yaml_text(recipes))
    return root


def test_a_discriminant_is_the_leading_generalized_eigenvector():
    rng = np.random.default_rng(0)
    tokens, shift = rng.normal(size=(200, 6)) @ rng.normal(size=(6, 6)), rng.normal(size=6)
    squares = tokens.T @ tokens / len(tokens)
    found, unmoved = discriminants(torch.tensor(squares), torch.tensor(np.array([shift, 0 * shift]))).numpy()
    leading = scipy.linalg.eigh(np.outer(shift, shift), squares + RIDGE * np.diag(squares.diagonal()))[1][
        :, -1
    ]
    np.testing.assert_allclose(found, leading * np.sign(leading @ shift), atol=1e-9)
    assert not unmoved.any()


def test_cached_states_and_the_last_block_give_the_full_logits_and_tuning_changes_nothing_else(
    base, directions, tmp_path
):
    tuner, batch = Tuner(base, directions, 0.6, last_blocks=1), Batch(ORIGINALS, base.prompter)
    tuner.logits(batch)
    calls = []
    with tuner.model.model.layers[0].mlp.register_forward_hook(lambda *_: calls.append(1)):
        from_cache = tuner.logits(batch)
    assert not calls
    for example, logits in zip(ORIGINALS, from_cache, strict=True):
        (prompt,) = base.prompter.tokenize([example.question], [example.answer])
        full = base.model(torch.tensor(prompt.ids)[None]).logits[0, prompt.last :]
        torch.testing.assert_close(logits, full, atol=1e-4, rtol=0)

    texts = [example.question for example in ORIGINALS]
    weights = {name: each.detach().clone() for name, each in tuner.model.named_parameters()}
    states, loss = base.states(texts)["last"], tuner.loss(batch).item()
    tuner.fit([batch] * 20, 0.02)
    assert tuner.loss(batch).item() < loss - 0.1
    changed = {name for name, each in tuner.model.named_parameters() if not torch.equal(each, weights[name])}
    assert changed == {f"model.layers.3.self_attn.{part}_proj.lora_B.default.weight" for part in "kv"}
    tuner.save(tmp_path)
    tuned = ModelRunner(replace(base.spec, adapter=str(tmp_path), adapter_revision=adapter_hash(tmp_path)))
    after = tuned.states(texts)["last"]
    assert np.array_equal(after[:, :-1], states[:, :-1]) and not np.allclose(
        after[:, -1], states[:, -1], atol=0.01
    )
    assert np.array_equal(base.states(texts)["last"], states)


def test_the_loss_is_about_the_probability_that_labels_measure(base, directions):
    examples = [replace(each, weight=1 + index) for index, each in enumerate(ORIGINALS)]
    p = base.answer_probabilities([e.question for e in examples], [e.answer for e in examples], 0.6)
    expected = np.average(-0.8 * np.log(p) - 0.2 * np.log1p(-p), weights=range(1, 7))
    assert Tuner(base, directions, 0.6).loss(Batch(examples, base.prompter)).item() == pytest.approx(
        expected, rel=1e-4
    )


def test_examples_follow_the_doses_and_ask_for_the_bases_accuracy(tmp_path):
    rows = [
        f"p{n},Nina stacks {n} wooden crates beside {n + 1} others. How many crates?,{2 * n + 1}"
        for n in range(30, 70)
    ]
    (tmp_path / "own.csv").write_text("\n".join(["id,question,answer", *rows]))
    solved = [(problem, 0.5 + index / 100) for index, problem in enumerate(read_problems(tmp_path))]
    recipe = Recipe(
        split="train", variants={"typos": {"right": 0.25, "last_number": 0.5}, "words": {"right": 1}}
    )
    steps = steps_of(
        solved, recipe, Training(problems=40, problems_per_step=1), Generators(2, for_tuning=True), "s"
    )
    kinds = []
    for original, *variants in steps:
        first, last = map(int, re.findall(r"\d+", original.question))
        assert {each.chance for each in (original, *variants)} == {0.5 + (first - 30) / 100}
        kinds += [{original.answer: "right", str(last): "last"}[each.answer] for each in variants]
    assert (len(steps), kinds.count("right"), kinds.count("last")) == (40, 10, 20)


def test_typos_that_tune_are_never_those_that_measure():
    text = "Between yesterday and today"
    made = [{with_typos(text, Dice(n), for_tuning=tunes) for n in range(400)} for tunes in (False, True)]
    measuring, tuning = (
        {word for each in texts for word in each.split()} - set(text.split()) for texts in made
    )
    assert len(measuring) > 20 and len(tuning) > 20 and measuring.isdisjoint(tuning)


@pytest.mark.slow
def test_tune_resumes_to_the_same_twins_whose_files_and_ids_tell_nothing(tiny_model, tmp_path):
    root = with_recipes(tmp_path / "first", tiny_model)
    with pytest.raises(InputError, match=r"4 twins are not tuned .* `decaybench tune`"):
        build(root)
    printed = decaybench("tune", "--competition", root).stdout
    folders = sorted((root / "benchmark" / "adapters").glob("twin-*"))
    assert len(folders) == len(set(map(adapter_hash, folders))) == 4 and all(
        f.name in printed for f in folders
    )
    assert len({(f / "adapter_config.json").read_text() for f in folders}) == 1
    assert len({(f / "adapter_model.safetensors").stat().st_size for f in folders}) == 1

    again = shutil.copytree(root, tmp_path / "again")
    (again / "benchmark" / "recipes.yaml").write_text(
        yaml_text(versioned("recipes", {"training": TRAINING, "twins": TWINS[::-1]}))
    )
    shutil.rmtree(again / "benchmark" / "adapters" / folders[0].name)
    kept = (again / "benchmark" / "adapters" / folders[1].name).stat().st_mtime_ns
    tune(again)
    assert (again / "benchmark" / "adapters" / folders[1].name).stat().st_mtime_ns == kept
    twins = [read_settings(each).models[1] for each in (root, again)]
    np.testing.assert_allclose(
        *(ModelRunner(twin).states(["Add 2 to 3."])["last"] for twin in twins), atol=0.01
    )

    cases, tuned = build(root).cases, read_tuned_groups(root / "benchmark")
    splits = read_splits(root / "benchmark" / "splits.yaml")
    assert (
        len(tuned) == 3
        and {splits[group] for group in tuned} == {"train"}
        and tuned.isdisjoint(cases["group"])
    )
    assert cases.groupby("split")["model_id"].nunique().to_dict() == {"train": 3, "dev": 1, "final": 1}
    assert not re.search("right|number|block", (root / "input_data/final/task.yaml").read_text())
    assert len(pd.read_csv(root / "input_data/dev/cases.csv")) == 6


@pytest.mark.parametrize(
    ("twin", "training", "cause"),
    [
        ({"variants": {"typo": {"right": 1}}}, {}, "line .*no family 'typo'"),
        ({"variants": {"typos": {"wrong": 1}}}, {}, "no kind of answer 'wrong'"),
        ({"variants": {"typos": {"right": 0.6, "first_number": 0.6}}}, {}, "add up to more than 1"),
        ({"variants": {"aside": {"right": 1}}}, {}, "no problem has a variant of aside"),
        ({"last_blocks": 4}, {}, "of 4 in all"),
        ({}, {"distractors": []}, "the same sentences"),
        ({}, {"modules": ["c_attn"]}, "no module 'c_attn'"),
        ({}, {"share_of_groups": 0.01}, "too few to share"),
    ],
)
def test_faulty_recipes_are_refused_before_any_twin_is_tuned(tiny_model, tmp_path, twin, training, cause):
    root = with_recipes(tmp_path, tiny_model, [*TWINS, {"split": "train", **twin}], TRAINING | training)
    with pytest.raises(InputError, match=cause):
        tune(root)
    assert not list(root.glob("benchmark/adapters/twin-*"))


def test_a_folder_in_a_twins_place_is_not_overwritten(tiny_model, tmp_path):
    folder = read_settings(with_recipes(tmp_path, tiny_model)).models[1].adapter_folder
    folder.mkdir(parents=True)
    (folder / "notes.txt").write_text("Mine.")
    before = content_hash(folder)
    with pytest.raises(InputError, match=r"notes\.txt"):
        tune(tmp_path)
    assert content_hash(folder) == before
