"""The model's own answers, and its states around them, as a competition stores them."""

import re
import shutil
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from decaybench import InputError
from decaybench.codabench.stored_states import store_states
from decaybench.dataset.build import build
from decaybench.evidence.verify.trials import with_shuffled_states
from decaybench.runtime.cases.phase import open_phase, open_store
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.names import CACHE_VARIABLE
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.model import loading
from decaybench.runtime.progress import silent
from support.competitions import write_competition


@pytest.fixture(scope="module")
def source(small_competition):
    return small_competition / "input_data" / "dev"


def test_they_are_those_of_a_plain_pass_over_the_models_own_answer(source):
    cases = open_phase(source)[1].problems()
    texts, answers = cases.table["original_problem"], cases.stored_answers()
    for row, (text, stored, fresh) in enumerate(zip(texts, answers, cases.answers(texts), strict=True)):
        assert stored.text == fresh.text and stored.probability == pytest.approx(fresh.probability, abs=1e-3)
        np.testing.assert_allclose(stored.top_logits, fresh.top_logits, atol=1e-2)
        prompt = cases.prompt(text)
        encoded = cases.tokenizer(prompt + stored.text, add_special_tokens=False, return_tensors="pt")
        with torch.no_grad():
            layers = cases.model(**encoded, output_hidden_states=True).hidden_states
        states = torch.stack([layers[20][0], layers[-5][0]], 1).numpy()
        ends = [
            encoded.char_to_token(prompt.rindex(text) + one.end() - 1) for one in re.finditer(r"\d+", text)
        ]
        np.testing.assert_allclose(cases.states("answer")[row], states[-1], atol=0.02)
        np.testing.assert_allclose(cases.states("numbers", -5)[row], states[ends, 1:].mean(axis=0), atol=0.02)


def test_a_bundle_serves_them_without_the_model_and_verify_shuffles_them(source, tmp_path, monkeypatch):
    cases, task = open_phase(source)[1].problems(), read_task(source / "task.yaml")
    states, chances = cases.states("answer"), [answer.probability for answer in cases.stored_answers()]
    staged = shutil.copytree(source, tmp_path / "staged")
    (staged / "task.yaml").write_text(replace(task, access="states").text())
    store_states(staged, staged, source, silent)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "empty"))
    served = open_phase(staged)[1].problems()
    assert (abs(served.states("answer") - states) <= np.ptp(states, axis=0) / 500 + 1e-4).all()
    assert [answer.probability for answer in served.stored_answers()] == chances

    shuffled = with_shuffled_states(
        staged, tmp_path / "shuffled", [open_store(task.models[0], staged, cache_folder())]
    )
    others = open_phase(shuffled)[1].problems()
    donors = [chances.index(answer.probability) for answer in others.stored_answers()]
    assert all(donor != row for row, donor in enumerate(donors))
    np.testing.assert_array_equal(others.states("answer"), served.states("answer")[donors])


def test_storing_a_phase_loads_the_weights_once(source, tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "empty"))
    monkeypatch.setattr(loading, "load_model", Mock(wraps=loading.load_model))
    store_states(source, tmp_path, source, silent)
    assert loading.load_model.call_count == 1


def test_a_layer_or_a_store_that_is_not_there_is_named(source, tiny_competition, tiny_model, tmp_path):
    with pytest.raises(InputError, match=r"layer 3 is not stored around the answer. Choose from \[20, -5\]"):
        open_phase(source)[0].states("answer", 3)
    with pytest.raises(InputError, match="stores no answers"):
        open_phase(tiny_competition / "input_data/dev")[0].stored_answers()
    with pytest.raises(InputError, match="answer_layers has 9, which tiny"):
        build(write_competition(tmp_path, [tiny_model], measurement={"answer_layers": [2, 9]}))
    built = shutil.copytree(tiny_competition, tmp_path / "built")
    with pytest.raises(InputError, match="answer_layers has 9, which tiny"):
        build(write_competition(built, [tiny_model], measurement={"answer_layers": 9}))


def test_a_task_without_them_keeps_the_format_that_earlier_programs_read(source, tiny_competition):
    assert "format_version: 3" in (source / "task.yaml").read_text()
    older = (tiny_competition / "input_data/dev/task.yaml").read_text()
    assert "format_version: 2" in older and "answer_layers" not in older
