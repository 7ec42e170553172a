"""The internals baseline's readings and regression, each by another route."""

import re
from itertools import chain, repeat

import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.gaussian_process.kernels import RBF

from decaybench import Cases
from decaybench.runtime.cases.reading import open_phase
from decaybench.runtime.formats.names import DECAY
from support.methods import baseline_module

regression = baseline_module("internals", "regression")


def test_views_are_those_of_a_plain_pass_with_no_shared_prefix(small_competition):
    cases, problems = (
        open_phase(small_competition / "input_data" / "dev")[0],
        [("What is 7 + 5?", "12"), ("What is 9 + 6?", "15")],
    )
    views = baseline_module("internals", "reading").read(cases, problems)[problems[0]]
    ids = cases.tokenizer(cases.prompt(problems[0][0]) + "12", return_tensors="pt").input_ids
    embeddings = cases.model.get_input_embeddings()(ids).requires_grad_()
    output = cases.model(inputs_embeds=embeddings, output_hidden_states=True, output_attentions=True)
    chances = (output.logits[0, -3:].double() / 0.6).softmax(dim=1)
    stop = 1 - chances[2, cases.tokenizer.convert_tokens_to_ids(list("0123456789"))].sum()
    margin = -(1 / torch.stack([chances[0, ids[0, -2]], chances[1, ids[0, -1]], stop]) - 1).sum().log()
    assert views["base"] == pytest.approx([margin.sigmoid().item()], abs=1e-4)
    np.testing.assert_allclose(
        views["states_after"][-576:], output.hidden_states[28][0, -1].detach(), atol=0.02
    )

    numbers = [index for index, token in enumerate(ids[0]) if cases.tokenizer.decode(token) in ("7", "5")][
        -2:
    ]
    gradient = torch.autograd.grad(margin, embeddings)[0][0, numbers]
    reach = (gradient.norm(dim=1) * embeddings[0, numbers].norm(dim=1)).norm().item()
    assert views["distance"][0] == pytest.approx(margin.item() / (reach + 1e-3), rel=1e-2)
    share = output.attentions[0][0, 0, -3, numbers].sum().item()
    assert views["attention_before"][0] == pytest.approx(np.log(share + 1e-4), abs=1e-3)

    tokens = [cases.tokenizer.decode(token) for token in ids[0]]
    start = len(tokens) - 1 - tokens[::-1].index("What")
    end, is_seen = tokens.index("?", start) + 1, torch.ones(len(tokens), len(tokens)).tril().bool()
    is_seen[end:, [index for index in range(start, end) if index not in numbers]] = False
    logits = cases.model(ids, attention_mask=torch.where(is_seen, 0, -torch.inf)[None, None]).logits
    blinded = logits[0, -3:-1].softmax(dim=1)[[0, 1], ids[0, -2:]].prod().item()
    assert views["blinded"][0] == pytest.approx(blinded, rel=1e-3)


def test_short_of_time_it_fits_on_the_training_problems_that_it_reached(
    small_competition, monkeypatch, capsys
):
    train, held_out = open_phase(small_competition / "input_data" / "dev")
    method = baseline_module("internals").Method()
    method.fit(train, train.training[DECAY].to_numpy())
    clock = chain([100, 100], repeat(1))  # one batch of each side starts in time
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
