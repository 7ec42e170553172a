"""Every layout and edit of the engine against one plain pass, on tiny random models of each kind."""

import copy
from dataclasses import replace
from functools import wraps

import numpy as np
import pytest
import torch

from decaybench import Ablate, BiasAttention, InputError, Patch, ShiftPositions, Steer, Tokens
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.model import engine as engines
from decaybench.runtime.model.architecture import Architecture
from decaybench.runtime.model.engine import Budget, Engine
from decaybench.runtime.model.forward import Pass
from decaybench.runtime.model.jobs import Job, Scope
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.model.short_answers import write_likeliest
from support.models import ARCHITECTURES, WINDOW, tiny_model_in_memory
from support.plain_pass import assert_close, plain_pass

RECURRENT = {"qwen3_5_text", "qwen3_next", "lfm2", "mamba"}
LAYOUTS = {
    "one tree": Budget(tree=1000, rows=1000, writing=1000),
    "small trees and rows": Budget(tree=12, rows=40, writing=90, padding=8),
    "rows": Budget(tree=0, rows=1000, writing=1000),
}


@pytest.fixture(scope="module", params=ARCHITECTURES)
def model(request):
    return tiny_model_in_memory(request.param)


def only(*architectures):
    return pytest.mark.parametrize("model", architectures, indirect=True)


def runner_of(model, layout="one tree"):
    runner = ModelRunner(ModelSpec("tiny", "in memory"), "cpu")
    runner.engine = Engine(model, LAYOUTS[layout])
    return runner


def as_tokens(ids, n_reply=1):
    return Tokens("", np.array(ids), np.zeros((len(ids), 2), int), slice(0, 1), len(ids) - 1 - n_reply)


def random_inputs(rng, n_shared):
    """With three tokens to choose from, they repeat each other, branch off, and end inside each other."""
    start = rng.integers(3, 64, n_shared).tolist()
    ends = [rng.integers(5, 8, rng.choice([3, 4, 6, WINDOW + 5])).tolist() for _ in range(5)]
    return [as_tokens(start + end, rng.integers(1, 3)) for end in [*ends, *ends[:2]]]


def some_of(rng, tokens, lowest):
    return rng.permutation(np.arange(lowest, len(tokens)))[: rng.integers(0, 4)]


def random_edit(rng, model, tokens, lowest):
    blocks, at = model.base_model.layers, some_of(rng, tokens, lowest)
    layer, vector = int(rng.integers(len(blocks) + 1)), rng.normal(size=32).astype(np.float32)
    edits = [
        Patch(layer, at, rng.normal(size=(len(at), 32)).astype(np.float32), 0.7),
        Steer(layer, at, vector),
    ]
    if attending := [index for index, block in enumerate(blocks) if hasattr(block, "self_attn")]:
        edits += [
            Ablate(int(rng.choice(attending)), at, int(rng.integers(4)), 0.5),
            Ablate(layer % 4, at, "mlp", vector),
        ]
    if model.config.model_type not in RECURRENT:
        keys = rng.permutation(len(tokens))[: len(tokens) // 2]
        edits += [
            BiasAttention(at, keys, rng.normal(0, 3)),
            ShiftPositions(rng.integers(lowest, len(tokens)), 7),
        ]
    return edits[rng.integers(len(edits))]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(6))
def test_any_edits_and_readings_are_those_of_a_plain_pass(model, layout, seed):
    rng, n_shared = np.random.default_rng(seed), [0, 5, WINDOW + 3][seed % 3]
    inputs, quantities = random_inputs(rng, n_shared), ["states", "logits", "token_logprobs"]
    if model.config.model_type != "mamba":
        quantities += ["heads", "mlp", "attention"][: 2 + seed % 2]
    quantities += ["gradients"] * (seed >= 4)
    edits = [[random_edit(rng, model, own, n_shared) for _ in range(rng.integers(4))] for own in inputs]
    wants = [{q: some_of(rng, own, n_shared) for q in quantities if rng.random() < 0.8} for own in inputs]
    readouts = runner_of(model, layout).read(inputs, wants, edits, temperature=0.6)
    for tokens, own_wants, own_edits, readout in zip(inputs, wants, edits, readouts, strict=True):
        expected = plain_pass(model, tokens.ids.tolist(), own_edits, tokens.positions("reply"), 0.6)
        assert {name for name, value in vars(readout).items() if value is not None} == set(own_wants)
        for quantity, at in own_wants.items():
            assert_close(getattr(readout, quantity), expected[quantity][at], 1e-3)


@pytest.mark.parametrize(
    "edit",
    [
        Patch(1, [28], np.ones(32, np.float32)),
        Steer(4, [29], np.ones(32, np.float32)),
        Ablate(3, [29], 2),
        Ablate(1, [29], "mlp"),
        BiasAttention([29], [0, 27], 5.0),
        ShiftPositions(28, 40),
    ],
    ids=lambda edit: type(edit).__name__,
)
def test_each_edit_changes_the_logits_as_in_a_plain_pass_or_is_refused(model, edit):
    tokens, kind = as_tokens(range(10, 40)), model.config.model_type

    def read():
        return list(runner_of(model).read([tokens] * 2, [{"logits": -1}] * 2, [[], [edit]]))

    if kind in RECURRENT and isinstance(edit, BiasAttention | ShiftPositions):
        with pytest.raises(InputError, match=f"{kind}.* has no plain attention in every block"):
            read()
    elif kind == "mamba" and isinstance(edit, Ablate):
        with pytest.raises(InputError, match=r"mamba.* has no (MLP|attention heads)"):
            read()
    else:
        plain, edited = read()
        assert_close(plain.logits, plain_pass(model, list(range(10, 40)))["logits"][-1:])
        assert_close(edited.logits, plain_pass(model, list(range(10, 40)), [edit])["logits"][-1:])
        assert np.abs(edited.logits - plain.logits).max() > 0.01 * np.abs(plain.logits).max()


@only("llama", "gemma3_text", "qwen3_5_text")
def test_states_are_the_hidden_states_of_transformers_in_the_order_asked_for(model):
    tokens = as_tokens(range(10, 40))
    expected = torch.cat(
        model(torch.tensor([range(10, 40)]), output_hidden_states=True).hidden_states
    ).detach()
    for layers in (None, [-1, 0, 2, 2], [1]):
        (out,) = runner_of(model).read([tokens], [{"states": "all"}], [()], layers)
        assert_close(out.states, expected[layers or slice(None)].transpose(0, 1).numpy())


@pytest.mark.parametrize(("layout", "room"), [("one tree", 6), ("small trees and rows", 6), ("rows", 30)])
def test_written_tokens_are_the_likeliest_of_plain_passes_and_each_is_read_once(model, layout, room, passes):
    rng = np.random.default_rng(0)
    prompts = [[9, 8, *rng.integers(3, 64, n).tolist()] for n in (2, 2, 5, WINDOW - 4, WINDOW + 6)]
    jobs = [Job(ids, {"logits": np.array([len(ids) - 1])}) for ids in prompts]

    def write(batch, _):
        return list(zip(*write_likeliest(batch, lambda ids: len(ids) <= 4 + ids[0] % 3), strict=True))

    results = list(Engine(model, LAYOUTS[layout]).map(jobs, Scope(room=room), write))
    for prompt, (written, outputs) in zip(prompts, results, strict=True):
        assert written == outputs["logits"][:-1].argmax(dim=1).tolist() and len(written) == 4 + written[0] % 3
        for step, logits in enumerate(outputs["logits"]):
            with torch.no_grad():
                assert_close(
                    logits.numpy(), model(torch.tensor([prompt + written[:step]])).logits[0, -1].numpy()
                )
    n_padded = len(prompts) * max(map(len, prompts))
    assert sum(np.prod(passes, axis=1)) <= n_padded + sum(len(written) for written, _ in results)


def test_a_tree_is_chosen_from_the_config(model):
    assert Architecture(model).follows_masks == (model.config.model_type not in RECURRENT)


@only("llama", "gpt_oss")
def test_all_before_an_edit_is_read_once_and_nothing_after_the_last_wanted_token(model, passes):
    tokens = as_tokens(range(10, 40))
    edits = [[], [Steer(1, 20, np.ones(32))], [BiasAttention(25, "all", -1)], [Ablate(0, 29, "mlp")]]
    list(runner_of(model).read([tokens] * 4, [{"states": 27}] * 4, edits))
    assert passes == [(1, 20), (1, 8 + 8 + 3)]


@only("qwen3")
def test_a_long_input_does_not_keep_the_others_from_their_tree(model, passes):
    inputs = [as_tokens(ids) for ids in ([5, 6, 7], [5, *range(10, 30)], [5, 6, 8, 9])]
    readouts = list(runner_of(model, "small trees and rows").read(inputs, [{"logits": -1}] * 3, [()] * 3))
    # The shared token for each layout, the long input alone, and the short ones' other distinct tokens.
    assert sorted(passes) == [(1, 1), (1, 1), (1, 4), (1, 20)]
    for tokens, readout in zip(inputs, readouts, strict=True):
        assert_close(readout.logits, plain_pass(model, tokens.ids.tolist())["logits"][-1:])


@only("qwen3_5_text", "lfm2")
def test_a_hybrid_shares_its_prefix(model, passes):
    list(
        runner_of(model).read([as_tokens([5, 6, 7, last]) for last in (8, 9)], [{"states": -1}] * 2, [()] * 2)
    )
    assert passes == [(1, 3), (2, 1)]


@only("llama")
def test_results_keep_their_order_over_rounds_and_threads_and_leave_the_model_free_between(
    model, monkeypatch
):
    monkeypatch.setattr(engines, "ROUND_JOBS", 3)
    inputs, n_threads = random_inputs(np.random.default_rng(0), 5), torch.get_num_threads()
    torch.set_num_threads(2)
    readouts = runner_of(model, "small trees and rows").read(inputs, [{"attention": -1}] * 7, [()] * 7)
    for tokens, readout in zip(inputs, readouts, strict=True):
        assert torch.get_num_threads() == 2 and model.config._attn_implementation == "sdpa"
        assert not any("forward" in vars(m) or m._forward_pre_hooks for m in model.modules())
        assert_close(readout.attention, plain_pass(model, tokens.ids.tolist())["attention"][-1:])
    torch.set_num_threads(n_threads)


def zero_last(output):
    output[:, -1] = 0
    return output


class ZeroLast(torch.nn.Module):
    def forward(self, output):
        return zero_last(output)


def tamper(model, how):
    block = model.model.layers[1]
    if how == "hook":
        block.mlp.register_forward_hook(lambda _, __, output: zero_last(output))
    elif how == "hook on the head":
        model.lm_head.register_forward_hook(
            lambda _, __, output: output * torch.arange(output.shape[1])[:, None]
        )
    elif how == "forward":
        forward = block.mlp.forward
        block.mlp.forward = wraps(forward)(lambda states: zero_last(forward(states)))
    else:
        block.mlp = torch.nn.Sequential(block.mlp, ZeroLast())


@only("llama", "qwen3_5_text")
@pytest.mark.parametrize("how", ["hook", "hook on the head", "forward", "module"])
def test_a_methods_own_code_in_the_model_sees_each_input_whole_and_alone(model, how):
    untouched, runner = model, runner_of(model := copy.deepcopy(model))
    tamper(model, how)
    inputs = random_inputs(np.random.default_rng(0), 5)
    for tokens, readout in zip(
        inputs, runner.read(inputs, [{"logits": [-2, -1]}] * 7, [()] * 7), strict=True
    ):
        expected, without = (
            m(torch.tensor(tokens.ids)[None]).logits[0, -2:].detach() for m in (model, untouched)
        )
        assert_close(readout.logits, expected.numpy())
        assert (expected - without).abs().max() > 0.01


@only("llama")
def test_under_a_hook_edits_and_writing_do_not_depend_on_company_either(model):
    runner = runner_of(model := copy.deepcopy(model))
    tamper(model, "hook")
    inputs, edit = random_inputs(np.random.default_rng(0), 5), BiasAttention([6], [0], 4.0)
    for tokens, out in zip(inputs, runner.read(inputs, [{"logits": 6}] * 7, [[edit]] * 7), strict=True):
        assert_close(out.logits, plain_pass(model, tokens.ids.tolist(), [edit])["logits"][[6]])
    jobs = [Job(tokens.ids.tolist(), {"logits": tokens.positions(-1)}) for tokens in inputs]
    written = runner.engine.map(
        jobs, Scope(room=3), lambda b, _: write_likeliest(b, lambda ids: len(ids) <= 3)[0]
    )
    for job, ids in zip(jobs, written, strict=True):
        assert (
            ids
            == model.generate(torch.tensor([job.ids]), max_new_tokens=3, eos_token_id=None)[0, -3:].tolist()
        )


@only("llama")
def test_an_overflow_in_one_input_does_not_reach_the_others(model):
    half, tokens = copy.deepcopy(model).half(), as_tokens(range(10, 20))
    edits = [[Steer(1, 5, np.full(32, 1e6))], []]
    spoilt, plain = runner_of(half).read([tokens] * 2, [{"logits": -1}] * 2, edits)
    assert np.isnan(spoilt.logits).all()
    assert_close(plain.logits, plain_pass(model, list(range(10, 20)))["logits"][-1:], 0.02)


@only("llama")
def test_a_half_precision_models_logits_are_not_rounded_to_it(model):
    half = copy.deepcopy(model).bfloat16()
    (out,) = runner_of(half).read([as_tokens(range(10, 20))], [{"logits": -1, "states": -1}], [()], [-1])
    assert_close(out.logits, out.states[:, 0] @ half.lm_head.weight.detach().float().numpy().T, 1e-6)


@only("llama")
@pytest.mark.parametrize("layout", ["one tree", "rows"])
def test_running_out_of_memory_gives_smaller_batches_for_good_and_the_same_results(
    model, layout, monkeypatch
):
    failures, run, limit = [], Pass.run, 60

    def run_or_fail(self, **options):
        if self._ids.numel() > limit:
            failures.append(self._ids.numel())
            raise torch.OutOfMemoryError("injected")
        return run(self, **options)

    monkeypatch.setattr(Pass, "run", run_or_fail)
    engine = Engine(model, replace(LAYOUTS[layout], tree=min(100, LAYOUTS[layout].tree), rows=100))
    jobs = [Job([first, *range(10, 29)], {"states": np.array([19])}) for first in range(3, 9)]
    for _ in range(2):
        for job, outputs in zip(jobs, engine.read(jobs, Scope()), strict=True):
            assert_close(outputs["states"].numpy(), plain_pass(model, job.ids)["states"][-1:])
        assert failures == [100]
    limit = 10
    with pytest.raises(InputError, match="out of memory on a single prompt of 20 tokens"):
        list(engine.read(jobs, Scope()))


@only("llama")
def test_a_readout_that_the_machine_cannot_hold_is_refused_before_any_pass(model, passes):
    with pytest.raises(InputError, match=r"comes to \d+ GB.*fewer positions or layers"):
        list(Engine(model).read([Job([5] * 10**6, {"attention": np.arange(10**6)})], Scope()))
    assert not passes


@only("qwen3_5_text")
@pytest.mark.parametrize(
    ("wants", "edit", "layers", "message"),
    [
        ({"states": "lst"}, None, None, "did you mean 'last'"),
        ({"states": 10}, None, None, "from -10 to 9"),
        ({"states": 1.5}, None, None, "names no positions"),
        ({"states": [True]}, None, None, "names no positions"),
        ({"states": 1}, None, [5], "no layer 5. Choose from 0 to 4"),
        ({"mlp": 1}, None, [4], "no block 4. Choose from 0 to 3"),
        ({"attention": 1}, None, [0], r"block 0 has no attention. Choose from \[3\]"),
        ({"gradients": 1}, None, None, "Give cases.tokenize a reply"),
        ({}, Ablate(3, 1, 4), None, "no head '4'. Choose from 0 to 3"),
        ({}, Ablate(3, 1, "MLP"), None, 'or "mlp"'),
        ({}, Steer(1, [1, 2], np.ones(31)), None, r"shape \(31,\). Give \(2, 32\)"),
        ({}, Patch(1, 1, np.ones((1, 1, 32))), None, r"shape \(1, 1, 32\). Give \(1, 32\)"),
        ({}, Patch(1, 1, np.full(32, np.nan)), None, "holds a NaN"),
    ],
)
def test_a_wrong_request_names_its_remedy_before_any_result_is_taken(model, wants, edit, layers, message):
    with pytest.raises(InputError, match=message):
        runner_of(model).read([as_tokens(range(10), 0)], [wants], [[edit] if edit else []], layers)


@only("llama")
def test_a_token_that_is_blocked_from_all_it_may_see_still_sees_no_later_token(model):
    edit, runner = BiasAttention("all", "all", -np.inf), runner_of(model)
    (out,) = runner.read([as_tokens(range(10))], [{"attention": "all"}], [[edit]])
    assert not np.triu(out.attention.transpose(1, 2, 0, 3), 1).any()
    for by in (-6, 503):
        with pytest.raises(InputError, match="outside positions 0 to 511"):
            runner.read([as_tokens(range(10))], [{}], [[ShiftPositions(5, by)]])
