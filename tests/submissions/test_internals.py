"""The internals baseline's readings and regression, each by another route."""

import copy
import re
from itertools import chain, repeat

import numpy as np
import pandas as pd
import pytest
import torch
from scipy.special import expit
from sklearn.gaussian_process.kernels import RBF

from decaybench import Cases
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task
from support.methods import baseline_module
from support.models import GPT2

regression = baseline_module("internals", "regression")


@pytest.fixture(scope="module")
def cases(small_competition):
    return open_phase(small_competition / "input_data" / "dev")[0]


@pytest.fixture(scope="module")
def second_in_a_row(cases):
    """A problem's views, and its tokens as found by hand: (views, ids, problem, its digits)."""
    problems = [("Halve 8.", "4"), ("What is 17 + 5?", "22")]
    views = baseline_module("internals", "reading").read(cases, problems)[problems[1]]
    ids = cases.tokenizer(cases.prompt(problems[1][0]) + "22", return_tensors="pt").input_ids
    tokens = [cases.tokenizer.decode(token) for token in ids[0]]
    start = len(tokens) - 1 - tokens[::-1].index("What")
    problem = range(start, tokens.index("?", start) + 1)
    return views, ids, problem, [index for index in problem if tokens[index].isdecimal()]


def test_views_are_those_of_a_plain_pass_with_no_shared_prefix(cases, second_in_a_row):
    views, ids, _, digits = second_in_a_row
    model = copy.deepcopy(cases.model).requires_grad_(False)
    model.set_attn_implementation("eager")
    output = model(ids, output_hidden_states=True, output_attentions=True)
    chances = (output.logits[0, -3:].double() / 0.6).softmax(dim=1)
    stop = 1 - chances[2, cases.tokenizer.convert_tokens_to_ids(list("0123456789"))].sum()
    margin = -(1 / torch.stack([chances[0, ids[0, -2]], chances[1, ids[0, -1]], stop]) - 1).sum().log()
    assert views["base"] == pytest.approx([margin.sigmoid().item()], abs=1e-4)
    states = torch.cat(output.hidden_states)
    np.testing.assert_allclose(views["states_after"][-576:], states[29, -1], atol=0.02)
    np.testing.assert_allclose(views["number_states"][:576], states[7, digits[1:]].mean(dim=0), atol=0.02)
    np.testing.assert_allclose(views["state_sizes"][-2:], states[-1, [-3, -1]].norm(dim=1).log(), atol=1e-4)
    before, after = output.attentions[0][0, 0, [-3, -1]][:, digits].numpy()
    assert views["attention_before"][0] == pytest.approx(np.log(before.sum() + 1e-4), abs=1e-3)
    assert views["attention_after"][0] == pytest.approx(np.log(after.sum() + 1e-4), abs=1e-3)
    first_share = (before[:2].sum() + 1e-4) / (before.sum() + 2e-4)
    assert views["operand_attention"][0] == pytest.approx(np.log(first_share), abs=1e-3)


def test_each_stress_is_that_of_a_plain_pass(cases, second_in_a_row):
    views, ids, problem, digits = second_in_a_row
    words, embed = sorted(set(problem) - set(digits)), cases.model.get_input_embeddings()
    examples = [index for index in range(problem.start) if cases.tokenizer.decode(ids[0, index]).isdecimal()]

    def chance(start=-6, keys=(), bias=0.0, faded=(), kept=1.0, gap=0):
        n_tokens = ids.shape[1]
        mask, positions = torch.full((n_tokens, n_tokens), -torch.inf).triu(1), torch.arange(n_tokens)
        mask[start:, list(keys)] += bias
        positions[start:] += gap
        embeddings = embed(ids)
        embeddings[0, list(faded)] = kept * embeddings[0, list(faded)] + (1 - kept) * embed.weight.mean(dim=0)
        output = cases.model(
            inputs_embeds=embeddings, attention_mask=mask[None, None], position_ids=positions[None]
        )
        return (output.logits[0, -3:-1] / 0.6).softmax(dim=1)[[0, 1], ids[0, -2:]].prod().item()

    stressed = [
        chance(keys=digits, bias=-1.5),
        chance(keys=digits[:2], bias=2),
        chance(keys=examples, bias=3),
        chance(gap=12),
        chance(start=problem.stop, keys=words, bias=-torch.inf),
        chance(faded=words, kept=0.55),
        chance(faded=digits, kept=0.5),
    ]
    assert np.abs(views["drops"]).min() > 1e-3
    np.testing.assert_allclose(views["drops"], chance() - np.array(stressed), atol=1e-4)


def test_a_problem_with_no_number_no_word_or_no_answer_is_read_like_any_other(cases, second_in_a_row):
    problems = [("How many legs has a cat?", "4"), ("12", "12"), ("What is 2 + 2?", "")]
    for views in map(baseline_module("internals", "reading").read(cases, problems).get, problems):
        for name, view in views.items():
            assert view.shape == second_in_a_row[0][name].shape and np.isfinite(view).all()


def test_it_leaves_the_shared_model_as_it_found_it(cases, second_in_a_row):
    assert cases.model.config._attn_implementation == "sdpa"
    assert all(weights.requires_grad for weights in cases.model.parameters())


def test_no_further_digit_means_none_of_any_length(tmp_path):
    """GPT-2 has tokens of several digits."""
    access = ModelAccess(StateStore(GPT2, tmp_path), Task((GPT2,)), [])
    cases, problem = Cases(pd.DataFrame(), access), ("In which year did the war end?", "19")
    (answer,) = cases.answers(*problem)
    ending = np.sinh(baseline_module("internals", "reading").read(cases, [problem])[problem]["confidence"][3])
    assert expit(ending) == pytest.approx(answer.chances[-1], abs=1e-4)


@pytest.mark.slow
def test_short_of_time_it_fits_on_the_training_problems_that_it_reached(
    small_competition, monkeypatch, capsys
):
    train, held_out = open_phase(small_competition / "input_data" / "dev")
    method = baseline_module("internals").Method()
    method.fit(train, train.training[DECAY].to_numpy())
    clock = chain([100, 100], repeat(1))  # one problem of each side starts in time
    monkeypatch.setattr(Cases, "seconds_left", property(lambda _: next(clock)))
    assert np.isfinite(method.predict(held_out.subset([0]))).all()
    assert re.search(r"Read [1-9] of 12 training problems", capsys.readouterr().out)


def test_the_similarity_is_an_rbf_kernel_on_standardised_features():
    known = np.random.default_rng(0).normal(size=(20, 4)) * [1, 5, 50, 0]
    scaled = (known[:, :3] - known[:, :3].mean(axis=0)) / known[:, :3].std(axis=0)
    np.testing.assert_allclose(regression.similarity(known[:5], known), RBF(np.sqrt(3))(scaled[:5], scaled))


def test_a_family_with_few_labels_borrows_a_planted_signal_from_its_twin():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(200, 3))
    signal, known = 0.2 * np.sin(features[:, 0]), features[:150]
    problem = np.r_[0:150, 0:8]
    rows = {
        "problem": problem,
        "family": np.repeat(["many", "few"], [150, 8]),
        "group": problem // 2,
        "decay": signal[problem] + np.repeat([0.3, 0.1], [150, 8]) + rng.normal(0, 0.02, 158),
        "decay_se": np.full(158, np.nan),
    }
    fitted = regression.FamilyRegression(regression.similarity(known, known), pd.DataFrame(rows))
    kernel = regression.similarity(features[150:], known)
    for family, mean in (("many", 0.3), ("few", 0.1)):
        errors = fitted.predict(kernel, np.full(50, family)) - mean - signal[150:]
        assert np.mean(errors**2) < 0.15 * signal.var()
    assert fitted.predict(kernel[:1], np.array(["unseen"])) == pytest.approx([rows["decay"].mean()])
