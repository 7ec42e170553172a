"""What a method is given, on the 135M model."""

import dataclasses
import doctest
import inspect
import re
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

import decaybench
from decaybench import Cases, MeasurementSettings, RidgeProbe, Steer
from decaybench.competition.shipped import SHIPPED
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.model.runner import ModelRunner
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


@pytest.mark.slow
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


def test_read_gives_the_probability_of_answers_and_takes_positions_and_edits_for_each_input(phase):
    cases, texts = phase[0], ["What is 17 + 5?", "Halve 8."]
    tokens = cases.tokenize(texts, [22, "4"])
    first, second = cases.read(
        tokens,
        edits=[[], Steer(3, -1, np.ones(576))],
        logprobs_at="reply",
        states_at=[None, [-2, -1]],
        layers=3,
        temperature=0.6,
    )
    for out, answer in zip((first, second), cases.answers(texts, ["22", "4"]), strict=True):
        np.testing.assert_allclose(np.exp(out.token_logprobs), answer.chances[:-1], atol=1e-4)
    (plain,) = cases.read(tokens[1], states_at=[-2, -1], layers=3)
    assert first.states is None and list(cases.read([], states_at="last")) == []
    np.testing.assert_allclose((second.states - plain.states).mean(axis=(1, 2)), [0, 1], atol=1e-4)


def test_a_reply_reads_the_same_as_text_and_as_ids(phase):
    cases, reply = phase[0], "First 3 × 4 = 12 😀\n\n  Then 12 + 1 = 13.  \nANSWER: 13"  # noqa: RUF001
    (written,) = cases.tokenize("What is 3 times 4, plus 1?", reply, step_by_step=True)
    (again,) = cases.tokenize("What is 3 times 4, plus 1?", [written.ids[written.reply]], step_by_step=True)
    for tokens in (written, again):
        assert tokens.text.endswith(f"plus 1?<|im_end|>\n<|im_start|>assistant\n{reply}")
        assert [tokens.text[:end][-2:] for end in tokens.offsets[tokens.steps, 1]] == [" 😀", "3.", "13"]
    assert again.ids.tolist() == written.ids.tolist() and again.steps.tolist() == written.steps.tolist()
    assert len(cases.tokenize("Why?")[0].steps) == len(cases.tokenize("Why?")[0].numbers) == 0


def test_a_hook_on_a_position_gives_the_same_in_a_list_as_alone(phase):
    cases = phase[0].problems()
    texts = list(cases.table["original_problem"][:3])
    unhooked = cases.encode(texts)

    def zero_last(_, __, output):
        output[:, -1] = 0

    with cases.model.model.layers[24].mlp.register_forward_hook(zero_last):
        states, answers = cases.encode(texts), cases.answers(texts)
        for row, text in enumerate(texts):
            np.testing.assert_array_equal(states[row], cases.encode(text)[0])
            assert answers[row].probability == cases.answers(text)[0].probability
    assert (np.abs(states - unhooked).max(axis=(1, 2)) > 1).all()


def test_methods_see_how_the_labels_were_measured_and_answers_follows_it(tmp_path, tiny_model):
    model = replace(tiny_model, dtype="auto")
    root = build_competition(tmp_path, [model], measurement={"temperature": 3}, families=["typos"])
    train = open_phase(root / "input_data" / "dev")[0]
    assert train.measurement == MeasurementSettings("exact", 3.0, dtype=ModelRunner(model).dtype)
    (default,), (hot,), (usual,) = (train.answers("Why?", "1", temperature=t) for t in (None, 3, 0.6))
    assert default.probability == hot.probability != usual.probability


def test_a_model_that_reasons_first_has_no_likeliest_number(tmp_path, tiny_model):
    task = Task((replace(tiny_model, prompt=Prompt()),))
    cases = Cases(pd.DataFrame(), ModelAccess(StateStore(task.models[0], tmp_path), task, []))
    assert (cases.measurement.mode, cases.measurement.is_recorded) == ("sampled", False)
    with pytest.raises(InputError, match=r"reasons before it answers.*cases.generate"):
        cases.answers("What is 2 + 2?")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"states_at": None}, "asked for nothing"),
        ({"tokens": ["A text."]}, "Tokenize your texts first"),
        ({"tokens": "A text."}, "Tokenize your texts first"),
        ({"edits": [[], []]}, "2 lists of edits are given for 1 texts"),
        ({"edits": [["steer"]]}, "'steer' is no edit"),
        ({"states_at": ["last", "all"]}, "2 entries of states are given for 1 texts"),
        ({"layers": []}, "layers is empty"),
        ({"temperature": 0}, "Give one above 0"),
    ],
)
def test_a_wrong_call_of_read_names_the_remedy(phase, options, message):
    with pytest.raises(InputError, match=message):
        phase[0].read(**{"tokens": phase[0].tokenize("Why?"), "states_at": "last"} | options)


def test_the_manuals_example_of_reading_and_editing_runs(phase, capsys):
    section = (SHIPPED / "docs" / "methods.md").read_text().partition("## Reading and editing")[2]
    exec(
        re.search(r"```python(.*?)```", section, re.DOTALL)[1], {"cases": phase[1].problems().subset([0, 1])}
    )
    printed = np.array(re.findall(r"(?m)^([-\d]\S+) (\S+)$", capsys.readouterr().out), float)
    assert printed.shape == (2, 2) and printed.all()


def public_docstrings():
    """Of each exported name, and of each public method and property of the classes that methods call."""
    found = {name: getattr(decaybench, name) for name in decaybench.__all__}
    found |= {f"Cases.{name}": getattr(Cases, name) for name in dir(Cases) if name[0] != "_"}
    # Its other methods are scikit-learn's.
    found |= {f"RidgeProbe.{name}": getattr(RidgeProbe, name) for name in ("fit", "predict", "score")}
    return found | {"Tokens.positions": decaybench.Tokens.positions}


@pytest.mark.parametrize("name", public_docstrings())
def test_a_public_name_documents_its_parameters_and_its_example_runs(phase, name):
    documented = public_docstrings()[name]
    if inspect.isfunction(documented) or dataclasses.is_dataclass(documented) or documented is RidgeProbe:
        for parameter in inspect.signature(documented).parameters.keys() - {"self"}:
            assert re.search(rf"(?m)^ +(\w+, )*{parameter}(, \w+)* : ", documented.__doc__), parameter
    names = {export: getattr(decaybench, export) for export in decaybench.__all__} | {
        "np": np,
        "cases": phase[0],
    }
    example, report = doctest.DocTestParser().get_doctest(documented.__doc__, names, name, None, 0), []
    checker = WithoutProgress()
    result = doctest.DocTestRunner(checker, verbose=False).run(example, out=report.append)
    assert result.attempted and not result.failed, "".join(report)


class WithoutProgress(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        return super().check_output(want, re.sub(r"(?m)^\[progress\].*\n", "", got), optionflags)


def test_wrong_arguments_name_the_valid_ones(phase):
    with pytest.raises(InputError, match="choose from last, mean"):
        phase[0].states("first")
    with pytest.raises(InputError, match=r"no layer 31.*to 30"):
        phase[0].states(layers=[31])


@pytest.mark.slow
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
    for name in (
        "encode",
        "answers",
        "trace",
        "generate",
        "prompt",
        "model",
        "tokenizer",
        "tokenize",
        "read",
    ):
        with pytest.raises(InputError, match=f"cases.{name} needs the model.*stored states only"):
            getattr(cases, name)("text")
    with pytest.raises(SetupError, match=r"stored states of \d+ problems are missing"):
        cases.states()
