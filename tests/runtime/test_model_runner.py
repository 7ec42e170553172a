"""Texts through the runner against plain forward passes, one prompt at a time. test_engine.py covers the layouts."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from scipy.stats import chisquare

from decaybench.runtime.cases.model_calls import reply_seeds
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.model.engine import Budget
from decaybench.runtime.model.forward import Pass
from decaybench.runtime.model.generation import Sampling, draw
from decaybench.runtime.model.runner import ModelRunner
from support.models import GPT2, SMOL, save_tiny_model

QUESTIONS = [
    "What is 7 + 5?",
    "What is 40 - 1?",
    "Mia has 120 stamps and gives 3 away. How many are left?",
    "Halve 8.",
    "What is 7 + 6?",
]
ANSWERS = ["12", "39", "117", "4", "13"]


@pytest.fixture(scope="module", params=["smol", "gpt2", "qwen3", "gpt_oss", "qwen3_5_text", "mamba"])
def runner(request, tmp_path_factory):
    spec = {"smol": SMOL, "gpt2": GPT2}.get(request.param)
    # The budget makes several trees, and batches of several rows and of unequal lengths.
    budget = Budget(tree=24, rows=70, writing=1000, padding=24)
    return ModelRunner(
        spec or save_tiny_model(tmp_path_factory.mktemp("model"), request.param), "cpu", budget
    )


def plain_pass(runner, text):
    encoded = runner.tokenizer(
        text, return_tensors="pt", add_special_tokens=not runner.tokenizer.chat_template
    )
    with torch.no_grad():
        return encoded, runner.model(**encoded, output_hidden_states=True, use_cache=False)


def assert_states_close(actual, expected):
    scale = np.abs(expected).max(axis=-1, keepdims=True)
    np.testing.assert_allclose(actual / scale, expected / scale, atol=2e-4)


def test_states_equal_plain_passes(runner):
    states = runner.states(QUESTIONS)
    for row, question in enumerate(QUESTIONS):
        prompt = runner.prompter.render(question)
        encoded, output = plain_pass(runner, prompt)
        layers = torch.cat(output.hidden_states).numpy()
        if (
            runner.config.model_type == "mamba"
        ):  # whose own list has the last block's output, and no embedding
            embedding = runner.model.get_input_embeddings()(encoded["input_ids"]).detach().numpy()
            layers = np.concatenate([embedding, layers[:-2], layers[-1:]])
        start = prompt.rindex(question)
        first, last = encoded.char_to_token(start), encoded.char_to_token(start + len(question) - 1)
        assert_states_close(states["last"][row], layers[:, -1])
        assert_states_close(states["mean"][row], layers[:, first : last + 1].mean(axis=1))
    assert_states_close(runner.states(QUESTIONS, layers=[2, 1])["mean"], states["mean"][:, [2, 1]])


@pytest.mark.parametrize("runner", ["smol"], indirect=True)
def test_a_tree_reads_each_distinct_start_once_while_it_writes(runner, passes, monkeypatch):
    monkeypatch.setattr(runner.engine, "_budget", Budget(tree=320, rows=0, writing=0))
    answers = runner.answers(QUESTIONS, None, 0.6)
    wholes = runner.prompter.tokenize(QUESTIONS, [answer.text for answer in answers])
    assert np.prod(passes, axis=1).sum() == len(
        {tuple(p.ids[: end + 1]) for p in wholes for end in range(len(p))}
    )


@pytest.mark.parametrize("runner", ["smol", "gpt2"], indirect=True)
def test_the_models_own_answer_is_a_number_and_reads_the_same_when_given(runner):
    n_threads = torch.get_num_threads()
    torch.set_num_threads(2)  # so that they are found side by side
    own = runner.answers(QUESTIONS, None, 0.6)
    assert torch.get_num_threads() == 2
    torch.set_num_threads(n_threads)
    given = runner.answers(QUESTIONS, [answer.text for answer in own], 0.6)
    for first, second in zip(own, given, strict=True):
        assert first.text.isdecimal() and first.top_logits.shape == (len(first.chances), 10)
        np.testing.assert_allclose(first.chances, second.chances, atol=1e-3)
        np.testing.assert_allclose(first.top_logits, second.top_logits, atol=1e-2)


@pytest.mark.slow
def test_answer_probabilities_equal_plain_passes(runner):
    vocabulary = runner.tokenizer.convert_ids_to_tokens(range(len(runner.tokenizer)))
    digits = [index for index, token in enumerate(vocabulary) if token[0] in "0123456789"]
    expected = []
    for question, answer in zip(QUESTIONS, ANSWERS, strict=True):
        prompt = runner.prompter.render(question)
        encoded, output = plain_pass(runner, prompt + answer)
        chances = torch.softmax(output.logits[0].double() / 0.6, dim=-1)
        ids = encoded["input_ids"][0]
        written = [chances[i - 1, ids[i]] for i in range(encoded.char_to_token(len(prompt)), len(ids))]
        expected.append(float(np.prod(written) * (1 - chances[-1, digits].sum())))
    np.testing.assert_allclose(runner.answer_probabilities(QUESTIONS, ANSWERS, 0.6), expected, rtol=2e-3)


def test_the_prefix_is_computed_once_and_logits_only_at_the_answer(runner, passes, monkeypatch):
    positions, narrow = [], Pass.narrow
    monkeypatch.setattr(Pass, "narrow", lambda *given: positions.append(narrow(*given)) or positions[-1])
    runner.answer_probabilities(QUESTIONS, ANSWERS, 1.0)
    whole = sum(map(len, runner.prompter.tokenize(QUESTIONS, ANSWERS)))
    assert (np.prod(passes, axis=1).sum() < 0.8 * whole) == (runner.config.model_type != "mamba")
    assert 0 < sum(kept.shape[1] for kept in positions) <= sum(len(answer) + 1 for answer in ANSWERS)


def test_a_trace_agrees_with_the_states_and_points_into_the_prompt(runner):
    trace = runner.trace(QUESTIONS[2])
    assert "".join(trace.tokens[trace.problem_tokens]).strip() == QUESTIONS[2]
    assert_states_close(trace.states[-1], runner.states([QUESTIONS[2]])["last"][0])
    assert trace.logits.shape == (len(trace.token_ids), runner.config.vocab_size)
    if runner.config.model_type == "mamba":
        assert trace.attentions is None
    else:
        assert trace.attentions.shape[2:] == (len(trace.token_ids),) * 2
        assert not np.triu(trace.attentions, 1).any()


@pytest.mark.slow
@pytest.mark.parametrize("n_tokens", [4, 18], ids=["in a tree", "in rows"])
def test_batched_greedy_replies_are_those_of_transformers_for_each_alone(runner, n_tokens):
    replies = runner.generate(QUESTIONS[2:4], Sampling(n_tokens), [0, 0])
    for prompt, reply in zip(runner.reasoning_prompter.tokenize(QUESTIONS[2:4]), replies, strict=True):
        ids = runner.model.generate(torch.tensor(prompt.ids)[None], max_new_tokens=n_tokens, do_sample=False)[
            0
        ]
        assert len(ids) == len(prompt) + reply.n_tokens + (not reply.cut_off)
        assert reply.text == runner.tokenizer.decode(ids[len(prompt) :][: reply.n_tokens])


@pytest.mark.parametrize("n_tokens", [5, 20], ids=["in a tree", "in rows"])
def test_a_sampled_reply_follows_the_seed_and_its_text_and_not_its_batch(tiny_model, n_tokens):
    def replies(texts, seed, budget=None):
        runner = ModelRunner(tiny_model, budget=budget)
        return runner.generate(texts, Sampling(n_tokens, temperature=1.0), reply_seeds(texts, seed))

    first, again, other = (replies(QUESTIONS[:1] * 2, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first[0] != first[1]
    assert (first[0].n_tokens, first[0].cut_off) == (n_tokens, True)
    crowded = replies([*QUESTIONS[::-1], QUESTIONS[0]], 1, Budget(tree=30, rows=0, writing=150))
    assert crowded[-2:] == first


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [8, 4, 2, 1, 1]),
        ({"temperature": 0.5}, [64, 16, 4, 1, 1]),
        ({"top_k": 2}, [8, 4]),
        ({"top_p": 0.8}, [8, 4, 2]),
        ({"min_p": 0.4}, [8, 4]),
    ],
)
def test_tokens_are_drawn_with_the_planted_chances(options, expected):
    logits = torch.tensor([8.0, 4, 2, 1, 1]).log().expand(4000, 5)
    generators = [torch.Generator().manual_seed(seed) for seed in range(4000)]
    counts = np.bincount(draw(logits, Sampling(**{"temperature": 1.0} | options), generators))
    assert chisquare(counts, 4000 * np.array(expected) / sum(expected)).pvalue > 0.01


def test_progress_counts_every_text_over_several_batches(tiny_model):
    runner, steps = ModelRunner(tiny_model, budget=Budget(tree=24, rows=70, writing=0)), []
    runner.states(QUESTIONS, lambda _, done, total: steps.append((done, total)))
    assert len(steps) >= 3 and steps[-1] == (5, 5)


def test_a_prompt_that_is_too_long_is_reported_and_not_cut(tiny_model):
    runner = ModelRunner(tiny_model)
    with pytest.raises(InputError, match=r"'7 7 7 .* needs \d+ tokens, but .* at most 512"):
        runner.states(["short", "7 " * 400])
    with pytest.raises(InputError, match="600 more for the reply"):
        runner.generate(["short"], Sampling(max_new_tokens=600), [0])
    with pytest.raises(InputError, match="text 2 of 2 is empty"):
        runner.states(["short", " "])


def test_chat_options_reach_the_template_and_the_date_is_fixed(tiny_model):
    runner = ModelRunner(replace(tiny_model, prompt=Prompt(), chat_options={"reasoning_effort": "low"}))
    runner.tokenizer.chat_template = (
        "{{ strftime_now('%Y-%m-%d') }} {{ reasoning_effort }} {{ messages[0].content }}"
    )
    assert runner.prompter.render("Why?") == "2026-01-01 low Why?"


@pytest.mark.parametrize(
    ("system", "remedy"),
    [("Be brief.", "leave out the prompt's `system`"), ("", "Check the model's `prompt`")],
)
def test_a_template_that_refuses_the_prompt_is_an_error_with_a_remedy(tiny_model, system, remedy):
    runner = ModelRunner(replace(tiny_model, prompt=Prompt(system=system)))
    runner.tokenizer.chat_template = "{{ raise_exception('System role not supported') }}"
    with pytest.raises(InputError, match=f"System role not supported.*{remedy}"):
        runner.states(QUESTIONS)
