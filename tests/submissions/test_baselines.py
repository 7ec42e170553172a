"""What every baseline must do."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest

from decaybench.competition.shipped import baselines
from decaybench.dataset.build import build
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.formats.names import DECAY, FAMILY
from support.methods import baseline_module
from support.sampling import REASONER, sums, write_sampled
from support.servers import completion, scripted_server

RUN_THE_MODEL = ("confidence", "internals", "perturb")
READ_REPLIES = ("agreement", "trace")
ALONE = [name for name in baselines() if name != "twin_probe"]
"""That one compares a lineage's models, and tests/twins has its tests."""


@pytest.fixture(scope="module")
def cases(small_competition):
    return open_phase(small_competition / "input_data" / "dev")


@pytest.fixture(scope="module")
def tiny_cases(tiny_competition):
    return open_phase(tiny_competition / "input_data" / "dev")


@pytest.fixture(scope="module")
def reasoning_cases(tiny_model, tmp_path_factory):
    def waver(request):
        n_answers = 1 + int(re.search(r"(\d+) \+", request.question)[1]) % 5
        return completion(f"Let me see.\nANSWER: {request.seed % n_answers}")

    model, root = replace(tiny_model, id="smol", prompt=REASONER.prompt), tmp_path_factory.mktemp("reasoning")
    with scripted_server(waver) as server:
        how = {"shown_samples": 6, "base_samples": 2, "variant_samples": 1}
        build(write_sampled(root, server.url, sums(40), measurement=how, models=[model]))
    return open_phase(root / "input_data" / "dev")


def cases_for(name, request):
    fixture = (
        "tiny_cases" if name in RUN_THE_MODEL else "reasoning_cases" if name in READ_REPLIES else "cases"
    )
    return request.getfixturevalue(fixture)


def predictions(name, train, held_out, decay):
    method = baseline_module(name).Method()
    method.fit(train, np.array(decay))
    return np.asarray(method.predict(held_out), dtype=float)


def planted_decay(cases, name):
    """Something that this baseline can see, so that it does not fall back on the mean."""
    texts = cases.table["original_problem"]
    if name in ("surface", "text"):
        return texts.str.len().to_numpy(float) / 100
    if name in READ_REPLIES:
        return np.array([len({reply.answer for reply in replies}) for replies in cases.replies()]) / 10
    if name in RUN_THE_MODEL:
        # A random model's probabilities hardly differ.
        probabilities = np.array([answer.probability for answer in cases.answers(texts)])
        return (probabilities - probabilities.mean()) / probabilities.std() / 10
    return np.linalg.norm(cases.states(layers=[-1])[:, 0], axis=1).astype(float) / 100


@pytest.mark.parametrize("name", ALONE)
def test_predictions_do_not_depend_on_the_order_or_the_company_of_cases(request, name):
    train, held_out = cases_for(name, request)
    rng = np.random.default_rng(0)
    expected = predictions(name, train, held_out, planted_decay(train, name))
    within_families = pd.Series(expected).groupby(held_out.table[FAMILY]).std().max()
    assert (within_families > 1e-4) == (name != "family_mean")
    shuffled, rows = train.subset(rng.permutation(len(train))), rng.permutation(len(held_out))[:-7]
    if name in RUN_THE_MODEL:
        rows = rows[held_out.table["problem_id"].to_numpy()[rows] != held_out.table["problem_id"][0]]
    actual = predictions(name, shuffled, held_out.subset(rows), planted_decay(shuffled, name))
    # Another batch rounds the model's float32 sums differently.
    np.testing.assert_allclose(actual, expected[rows], atol=1e-5 if name in RUN_THE_MODEL else 1e-8)


@pytest.mark.parametrize("name", sorted(set(ALONE) - {"family_mean", "perturb"}))
def test_baselines_fit_a_planted_signal(request, name):
    """Six groups are too few to judge how well it carries over; the solver's own tests do that.

    They are also too few to move `perturb` from its expected weights, so test_perturb plants its signal.
    """
    train = cases_for(name, request)[0]
    decay = planted_decay(train, name)
    assert np.corrcoef(predictions(name, train, train, decay), decay)[0, 1] > 0.8


def test_trace_finds_a_signal_in_the_states_that_agreement_cannot_see(reasoning_cases):
    train = reasoning_cases[0]
    states = baseline_module("trace").views(train)[1]
    decay = train.by_row(np.linalg.svd(states - states.mean(axis=0), full_matrices=False)[0][:, 0])
    errors = {name: np.square(predictions(name, train, train, decay) - decay).sum() for name in READ_REPLIES}
    assert errors["trace"] < 0.7 * errors["agreement"]


def test_family_mean_predicts_each_familys_training_mean(cases):
    train, held_out = cases
    decay = train.training[DECAY]
    expected = held_out.table[FAMILY].map(decay.groupby(train.table[FAMILY]).mean()).fillna(decay.mean())
    np.testing.assert_allclose(predictions("family_mean", train, held_out, decay), expected)


def test_surface_settles_a_tie_between_words_by_the_alphabet():
    """An unstable sort would settle it by the CPU's vector instructions, and a rescore would differ."""
    words = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    texts = [" ".join(reversed(words)), "zebra zebra"]
    assert set(baseline_module("surface").fit_words(texts).vocabulary_) == {"zebra", *words[:299]}
