"""What a method is given, on the 135M model."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from decaybench.runtime.cases.reading import open_phase
from decaybench.runtime.formats import names
from decaybench.runtime.formats.errors import InputError, SetupError
from decaybench.runtime.formats.task import read_task
from support.competitions import build_competition


@pytest.fixture(scope="module")
def phase(small_competition):
    return open_phase(small_competition / "input_data" / "dev")


def test_only_training_cases_have_labels_and_variants(phase):
    train, held_out = phase
    assert tuple(train.table) == tuple(held_out.table) == names.CASE_COLUMNS
    assert tuple(train.training) == names.LABEL_COLUMNS
    assert held_out.training is None and held_out.training_variants is None
    means = train.training_variants.groupby("case_id")["accuracy"].mean()[train.table["case_id"]]
    np.testing.assert_allclose(train.training["permuted_accuracy"], means, atol=1e-6)


def test_states_are_those_of_each_rows_problem(phase):
    cases = phase[1].subset(slice(5))
    for pool in ("last", "mean"):
        states = cases.states(pool)
        assert (states.shape, states.dtype) == ((5, 31, 576), np.float32)
        np.testing.assert_allclose(states, cases.encode(cases.table["original_problem"], pool), atol=0.02)
    np.testing.assert_array_equal(cases.states(layers=[-1, 3]), cases.states()[:, [30, 3]])
    np.testing.assert_array_equal(cases.states(layers=np.int64(3)), cases.states()[:, [3]])


def test_subsets_keep_rows_labels_variants_and_states_together(phase):
    train = phase[0]
    mask = train.table[names.FAMILY] == "typos"
    for rows in (mask, np.flatnonzero(mask), list(np.flatnonzero(mask))):
        part = train.subset(rows)
        assert part.training.equals(train.training[mask].reset_index(drop=True))
        assert set(part.training_variants["case_id"]) == set(train.table["case_id"][mask])
        np.testing.assert_array_equal(part.states(), train.states()[mask])
    assert train.subset([]).states().shape == (0, 31, 576)


def test_problems_has_one_row_each_and_all_their_variants(phase):
    problems = phase[0].problems()
    assert sorted(problems.table["problem_id"]) == sorted(set(phase[0].table["problem_id"]))
    assert len(problems.training_variants) == len(phase[0].training_variants)


def test_the_prompt_is_the_one_that_the_labels_were_measured_with(phase):
    train = phase[0]
    text, label = train.table["original_problem"][0], train.training.iloc[0]
    assert train.prompt(text).endswith(f"{text}<|im_end|>\n<|im_start|>assistant\nThe answer is ")
    ids = train.tokenizer(train.prompt(text) + label["answer"], return_tensors="pt").input_ids
    with torch.no_grad():
        chances = torch.softmax(train.model(ids).logits[0] / 0.6, dim=-1)
    written = np.prod([chances[-2 - back, ids[0, -1 - back]] for back in range(len(label["answer"]))])
    further_digit = chances[-1, train.tokenizer.convert_tokens_to_ids(list("0123456789"))].sum()
    assert float(written * (1 - further_digit)) == pytest.approx(label["base_accuracy"], abs=1e-3)


def test_a_given_answers_probability_is_the_base_accuracy(phase):
    train = phase[0].problems()
    answers = train.answers(train.table["original_problem"], train.training["answer"])
    np.testing.assert_allclose([a.probability for a in answers], train.training["base_accuracy"], atol=1e-4)
    np.testing.assert_allclose([a.states for a in answers], train.states(), atol=0.02)
    assert train.answers([]) == [] and train.answers("What is 2 + 2?")[0].text == "4"
    with pytest.raises(InputError, match="1 answers are given for 2 texts"):
        train.answers(["One?", "Two?"], "1")


def test_replies_are_generated_without_the_started_answer(phase):
    (reply,) = phase[1].generate("What is the capital of France?", max_new_tokens=10)
    assert reply.startswith("The capital of France is Paris")


def test_wrong_arguments_name_the_valid_ones(phase):
    with pytest.raises(InputError, match="choose from last, mean"):
        phase[0].states("first")
    with pytest.raises(InputError, match=r"no layer 31.*to 30"):
        phase[0].states(layers=[31])


def test_tuning_the_model_alters_nobodys_states(tmp_path, tiny_model, monkeypatch):
    monkeypatch.setenv(names.CACHE_VARIABLE, str(tmp_path / "cache"))
    input_data = build_competition(tmp_path / "competition", [tiny_model]).joinpath("input_data", "dev")
    vandal = open_phase(input_data)[0]
    texts = list(vandal.table["original_problem"])
    true_states = vandal.encode(texts)
    with torch.no_grad():
        for weights in vandal.model.parameters():
            weights.mul_(2)
    assert not np.allclose(vandal.encode(texts), true_states, atol=0.1)
    vandal.states()[:] = 0  # this first call is the one that fills the cache
    for cases in (vandal, open_phase(input_data)[0]):
        np.testing.assert_allclose(cases.states(), true_states, atol=1e-3)


def test_with_states_access_the_calls_that_need_the_model_say_so(small_competition, tmp_path, monkeypatch):
    monkeypatch.setenv(names.CACHE_VARIABLE, str(tmp_path / "cache"))
    folder = shutil.copytree(small_competition / "input_data" / "dev", tmp_path / "dev")
    (folder / "task.yaml").write_text(replace(read_task(folder / "task.yaml"), access="states").text())
    cases = open_phase(folder)[1]
    assert cases.access == "states"
    for name in ("encode", "answers", "trace", "generate", "prompt", "model", "tokenizer"):
        with pytest.raises(InputError, match=f"cases.{name} needs the model.*stored states only"):
            getattr(cases, name)("text")
    with pytest.raises(SetupError, match=r"stored states of \d+ problems are missing"):
        cases.states()
