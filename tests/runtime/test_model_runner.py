"""The tuned path against plain forward passes, one prompt at a time."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from decaybench.runtime.formats.errors import InputError, SetupError
from decaybench.runtime.formats.models import ModelSpec, Prompt
from decaybench.runtime.lm import answering, loading, packing
from decaybench.runtime.lm.forward import Request
from decaybench.runtime.lm.generation import Sampling
from decaybench.runtime.lm.runner import ModelRunner
from support.models import ARCHITECTURES, GPT2, SMOL, save_tiny_model

QUESTIONS = [
    "What is 7 + 5?",
    "What is 40 - 1?",
    "Mia has 120 stamps and gives 3 away. How many are left?",
    "Halve 8.",
    "What is 7 + 6?",
]
ANSWERS = ["12", "39", "117", "4", "13"]


@pytest.fixture(scope="module", params=["smol", "gpt2", *ARCHITECTURES])
def runner(request, tmp_path_factory):
    spec = {"smol": SMOL, "gpt2": GPT2}.get(request.param)
    # The budget makes batches of several rows and of unequal lengths.
    return ModelRunner(spec or save_tiny_model(tmp_path_factory.mktemp("model"), request.param), "cpu", 70)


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
        start = prompt.rindex(question)
        first, last = encoded.char_to_token(start), encoded.char_to_token(start + len(question) - 1)
        assert_states_close(states["last"][row], layers[:, -1])
        assert_states_close(states["mean"][row], layers[:, first : last + 1].mean(axis=1))


def assert_as_in_a_plain_pass(runner, prompt, reply):
    with torch.no_grad():
        output = runner.model(torch.tensor([prompt + reply.ids]), output_hidden_states=True, use_cache=False)
    last = len(prompt) - 1
    assert_states_close(reply.logits.numpy(), output.logits[0, last:].numpy())
    assert_states_close(reply.states.numpy(), torch.cat(output.hidden_states)[:, last].numpy())


@pytest.mark.parametrize("pack_tokens", [40, 5], ids=["several packs", "too long to pack"])
def test_written_tokens_are_the_likeliest_of_plain_passes(runner, monkeypatch, pack_tokens):
    monkeypatch.setattr(packing, "MAX_TOKENS", pack_tokens)
    monkeypatch.setattr(answering, "MAX_PADDED_LOT", 4)
    prompts = [prompt.ids for prompt in runner.prompter.tokenize([*QUESTIONS, QUESTIONS[0]])]
    requests = [Request(ids, len(ids) - 1, wants_logits=True) for ids in prompts]
    replies = dict(runner.answerer.map(requests, lambda ids: len(ids) <= 1 + ids[0] % 2, lambda reply: reply))
    assert sorted(replies) == list(range(len(prompts)))
    for index, reply in replies.items():
        assert reply.ids == reply.logits[:-1].argmax(dim=1).tolist()
        assert len(reply.ids) == 1 + reply.ids[0] % 2
        assert_as_in_a_plain_pass(runner, prompts[index], reply)


def test_only_models_with_plain_attention_are_packed(runner):
    assert runner.answerer.can_pack == (runner.config.model_type in ("llama", "gpt2", "qwen3"))


@pytest.mark.parametrize("runner", ["qwen3"], indirect=True)
@pytest.mark.parametrize("seed", range(10))
def test_any_tree_of_requests_reads_as_plain_passes(runner, seed):
    """With two tokens to choose from, requests repeat each other, and end inside each other."""
    rng = np.random.default_rng(seed)
    sequences = [rng.integers(5, 7, rng.integers(1, 7)).tolist() for _ in range(rng.integers(1, 12))]
    requests = [Request(ids, int(rng.integers(len(ids))), wants_logits=True) for ids in sequences]
    replies = dict(runner.answerer.map(requests, lambda _: False, lambda reply: reply))
    for index, request in enumerate(requests):
        assert replies[index].ids == request.written
        assert_as_in_a_plain_pass(runner, request.ids[: request.first_needed + 1], replies[index])


@pytest.mark.parametrize("runner", ["smol"], indirect=True)
def test_a_pack_reads_each_distinct_start_once_while_it_writes(runner):
    assert runner.answerer.can_pack
    tokens = []
    with runner.model.get_input_embeddings().register_forward_hook(
        lambda _, x, __: tokens.append(x[0].numel())
    ):
        answers = runner.answers(QUESTIONS, None, 0.6)
    wholes = runner.prompter.tokenize(QUESTIONS, [answer.text for answer in answers])
    assert sum(tokens) == len({tuple(p.ids[: end + 1]) for p in wholes for end in range(len(p.ids))})


@pytest.mark.parametrize("runner", ["qwen3"], indirect=True)
def test_a_long_request_does_not_stop_the_others_from_being_packed(runner, monkeypatch):
    monkeypatch.setattr(packing, "MAX_TOKENS", 8)
    assert runner.answerer.can_pack
    prompts = [[5, 6, 7], [5, *range(10, 30)], [5, 6, 8, 9]]
    requests = [Request(ids, len(ids) - 1, wants_logits=True) for ids in prompts]
    shapes = []
    with runner.model.get_input_embeddings().register_forward_hook(
        lambda _, x, __: shapes.append(x[0].shape)
    ):
        replies = dict(runner.answerer.map(requests, lambda _: False, lambda reply: reply))
    # The shared token, the short requests' other distinct tokens, and the long request alone.
    assert shapes == [(1, 1), (1, 4), (1, 21)]
    for index, ids in enumerate(prompts):
        assert_as_in_a_plain_pass(runner, ids, replies[index])


@pytest.mark.parametrize("runner", ["smol", "gpt2"], indirect=True)
def test_the_models_own_answer_is_a_number_and_reads_the_same_when_given(runner, monkeypatch):
    monkeypatch.setattr(packing, "MAX_TOKENS", 40)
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


def test_the_prefix_is_computed_once_and_logits_only_at_the_answer(runner):
    shares = runner.forward.shares_prefixes
    assert shares or runner.config.model_type == "mamba"
    tokens, positions = [], []
    with (
        runner.model.get_input_embeddings().register_forward_hook(
            lambda _, x, __: tokens.append(x[0].numel())
        ),
        runner.model.get_output_embeddings().register_forward_hook(
            lambda _, __, y: positions.append(y.shape[1])
        ),
    ):
        runner.answer_probabilities(QUESTIONS, ANSWERS, 1.0)
    whole = sum(len(prompt.ids) for prompt in runner.prompter.tokenize(QUESTIONS, ANSWERS))
    assert (sum(tokens) < 0.8 * whole) == shares
    assert sum(positions) <= sum(len(answer) + 1 for answer in ANSWERS)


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


def test_batched_greedy_replies_equal_single_ones(runner):
    sampling = Sampling(max_new_tokens=4)
    together = runner.generate(QUESTIONS[2:4], sampling)
    assert together == [runner.generate([question], sampling)[0] for question in QUESTIONS[2:4]]


def test_sampled_replies_follow_the_seed(tiny_model):
    runner, sampling = ModelRunner(tiny_model), Sampling(max_new_tokens=5, temperature=1.0)
    first, again, other = (runner.generate(QUESTIONS[:1] * 2, sampling, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first[0] != first[1]
    assert (first[0].n_tokens, first[0].cut_off) == (5, True)


def fail_above(runner, n_rows):
    def refuse(module, inputs):
        if len(inputs[0]) > n_rows:
            raise torch.OutOfMemoryError("injected")

    assert runner.forward.shares_prefixes
    return runner.model.get_input_embeddings().register_forward_pre_hook(refuse)


def test_running_out_of_memory_gives_smaller_batches_and_the_same_states(tiny_model):
    runner, steps = ModelRunner(tiny_model, token_budget=1000), []
    expected = runner.states(QUESTIONS)["last"]
    with fail_above(runner, 2):
        actual = runner.states(QUESTIONS, lambda _, done, total: steps.append((done, total)))["last"]
    assert_states_close(actual, expected)
    assert len(steps) >= 3 and steps[-1] == (5, 5)


def test_a_single_prompt_that_does_not_fit_is_reported(tiny_model):
    runner = ModelRunner(tiny_model)
    with fail_above(runner, 0), pytest.raises(InputError, match="out of memory on a single prompt"):
        runner.states(QUESTIONS[:1])


def test_a_prompt_that_is_too_long_is_reported_and_not_cut(tiny_model):
    runner = ModelRunner(tiny_model)
    with pytest.raises(InputError, match=r"'7 7 7 .* needs \d+ tokens, but .* at most 512"):
        runner.states(["short", "7 " * 400])
    with pytest.raises(InputError, match="600 more for the reply"):
        runner.generate(["short"], Sampling(max_new_tokens=600))
    with pytest.raises(InputError, match="text 2 of 2 is empty"):
        runner.states(["short", " "])


def test_chat_options_reach_the_template_and_the_date_is_fixed(tiny_model):
    runner = ModelRunner(replace(tiny_model, prompt=Prompt(), chat_options={"reasoning_effort": "low"}))
    runner.tokenizer.chat_template = (
        "{{ strftime_now('%Y-%m-%d') }} {{ reasoning_effort }} {{ messages[0].content }}"
    )
    assert runner.prompter.render("Why?") == "2026-01-01 low Why?"


def test_a_bfloat16_checkpoint_runs_in_float32_on_a_cpu():
    assert ModelRunner(replace(SMOL, dtype="auto"), "cpu").model.dtype == torch.float32


def test_cuda_gets_bfloat16_and_a_quantised_checkpoint_keeps_its_format(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda: True)
    assert loading.resolve_dtype("auto", "cuda") == "bfloat16"
    config = transformers.AutoConfig.from_pretrained(tiny_model.checkpoint)
    config.quantization_config = {"quant_method": "mxfp4"}
    config.save_pretrained(tmp_path)
    asked = {}
    monkeypatch.setattr(
        transformers.AutoModelForCausalLM,
        "from_pretrained",
        lambda _, **o: asked.update(o) or torch.nn.Identity(),
    )
    loading.load_model(ModelSpec("quantised", str(tmp_path)), "cuda", "bfloat16")
    assert (asked["dtype"], asked["device_map"]) == ("auto", "auto")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_states_on_a_gpu_are_close_to_those_on_a_cpu():
    on_gpu = ModelRunner(replace(SMOL, dtype="auto"), "cuda")
    expected = ModelRunner(SMOL, "cpu").states(QUESTIONS)["last"]
    assert on_gpu.model.dtype != torch.float32
    assert np.linalg.norm(on_gpu.states(QUESTIONS)["last"] - expected) < 0.05 * np.linalg.norm(expected)


def test_a_checkpoint_that_cannot_load_is_a_fault_of_the_set_up(tmp_path):
    with pytest.raises(SetupError, match="cannot load"):
        ModelRunner(ModelSpec("empty", str(tmp_path))).states(QUESTIONS)
