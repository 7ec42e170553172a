"""Replies that share their work are still independent samples from the model."""

import threading
from collections import Counter
from itertools import product

import numpy as np
import pytest
import torch
from scipy.stats import binomtest, chisquare

from decaybench.runtime.model import linear_layers
from decaybench.runtime.model.engine import Budget, Engine
from decaybench.runtime.model.generation import Sampling, draw, write_replies
from decaybench.runtime.model.jobs import Job, Scope
from support.models import ARCHITECTURES, WINDOW, tiny_model_in_memory
from support.plain_pass import assert_close

STOP = 2
LAYOUTS = {
    "tree": Budget(tree=1000, rows=1000, writing=10**6, tree_room=100),
    "rows": Budget(tree=0, rows=1000, writing=10**6),
}
needs_onednn = pytest.mark.skipif(not linear_layers.MAX_ONEDNN_TOKENS, reason="this processor has no AVX2")


def jobs_of(prompts):
    return [Job(ids, {"logits": np.array([len(ids) - 1])}) for ids in prompts]


def sampled(engine, prompts, sampling, seeds):
    def write(batch, indices):
        return write_replies(batch, sampling, [seeds[index] for index in indices], {STOP})

    return list(map(tuple, engine.map(jobs_of(prompts), Scope(room=sampling.max_new_tokens), write)))


def exact_chances(model, prompt, length, temperature):
    """Of every possible reply, from plain passes."""
    endings = torch.tensor(list(product(range(model.config.vocab_size), repeat=length)))
    with torch.no_grad():
        logits = model(torch.cat([torch.tensor(prompt).expand(len(endings), -1), endings], 1)).logits
    steps = (logits[:, len(prompt) - 1 : -1].double() / temperature).softmax(2).gather(2, endings[..., None])
    chances = {}
    for ids, own in zip(endings.tolist(), steps[..., 0], strict=True):
        end = ids.index(STOP) + 1 if STOP in ids else length
        chances[tuple(ids[:end])] = own[:end].prod().item()
    return chances


@pytest.mark.parametrize("layout", LAYOUTS)
def test_replies_have_their_exact_chances_and_agree_no_more_than_chance_has_it(layout):
    model, prompt, n = tiny_model_in_memory("llama", vocab_size=5), [1, 3, 4, 0], 3000
    chances = exact_chances(model, prompt, 3, temperature=1.5)
    replies = sampled(Engine(model, LAYOUTS[layout]), [prompt] * n, Sampling(3, 1.5), range(n))
    counts, common = Counter(replies), [reply for reply in chances if n * chances[reply] >= 5]
    observed, expected = [counts[reply] for reply in common], [n * chances[reply] for reply in common]
    assert len(common) > 30 and counts.keys() <= chances.keys()
    assert chisquare([*observed, n - sum(observed)], [*expected, n - sum(expected)]).pvalue > 0.01
    n_agreeing = sum(a == b for a, b in zip(replies[::2], replies[1::2], strict=True))
    assert binomtest(n_agreeing, n // 2, sum(chance**2 for chance in chances.values())).pvalue > 0.01


def test_tokens_of_every_block_are_drawn_with_their_chances():
    chances, n = torch.rand(83, generator=torch.Generator().manual_seed(0)).double() + 0.2, 8000
    generators = [torch.Generator().manual_seed(seed) for seed in range(n)]
    counts = np.bincount(draw(chances.log().expand(n, -1), Sampling(temperature=1), generators))
    assert chisquare(counts, n * chances / chances.sum()).pvalue > 0.01


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_prompt_and_the_tokens_that_replies_agree_on_are_computed_once(layout, passes):
    model, prompt = tiny_model_in_memory("llama", vocab_size=5), [1, 3, 4, 0]
    replies = sampled(Engine(model, LAYOUTS[layout]), [prompt] * 16, Sampling(20, 0.7), range(16))
    beginnings = {reply[:end] for reply in replies for end in range(1, len(reply))}
    assert np.prod(passes, axis=1).sum() == len(prompt) + len(beginnings)
    assert len(beginnings) < sum(len(reply) - 1 for reply in replies)


@pytest.mark.parametrize(("n_shared", "first_passes"), [(30, [(1, 30), (1, 2)]), (29, [(2, 30)])])
def test_a_cpu_writes_on_a_tree_only_after_a_start_as_long_as_a_reply(n_shared, first_passes, passes):
    prompts = [[5] * n_shared + [last] for last in (6, 7)]
    sampled(Engine(tiny_model_in_memory("llama")), prompts, Sampling(30), [0, 0])
    assert passes[: len(first_passes)] == first_passes


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_rows_that_part_and_end_at_any_time_get_the_logits_of_plain_passes(architecture, layout):
    model, rng = tiny_model_in_memory(architecture), np.random.default_rng(0)
    prompts = [[9, 8, *rng.integers(3, 64, n).tolist()] for n in (3, WINDOW - 7, WINDOW - 7)] * 3

    def write(batch, indices):
        batch.read()
        ids = {row: list(prompts[index]) for row, index in enumerate(indices)}
        while ids := {row: [*own, int(rng.integers(5, 7))] for row, own in ids.items() if rng.random() < 0.8}:
            logits = batch.extend(list(ids), [own[-1] for own in ids.values()])
            steps.extend(zip(ids.values(), logits, strict=True))
        return indices

    steps = []
    list(Engine(model, LAYOUTS[layout]).map(jobs_of(prompts), Scope(room=40), write))
    assert max(len(ids) for ids, _ in steps) > WINDOW
    for ids, logits in steps:
        with torch.no_grad():
            assert_close(logits.numpy(), model(torch.tensor([ids])).logits[0, -1].numpy())


def test_a_reply_depends_on_its_seed_and_not_on_its_batch_or_the_layout():
    model, rng = tiny_model_in_memory("gemma3_text", vocab_size=12), np.random.default_rng(0)
    prompts, sampling = [[1, *rng.integers(3, 12, n).tolist()] for n in (2, 5, 9)] * 4, Sampling(30, 1.0)
    engines = [Engine(model, budget) for budget in LAYOUTS.values()]
    alone = [sampled(engines[0], [prompt], sampling, [seed])[0] for seed, prompt in enumerate(prompts)]
    assert len(set(alone)) > 9
    for engine in engines:
        assert sampled(engine, prompts, sampling, range(12)) == alone


def test_an_interruption_does_not_wait_for_the_other_threads_replies():
    started, n_steps, n_threads = threading.Event(), [], torch.get_num_threads()

    def write(batch, indices):
        batch.read()
        if indices == [0]:
            started.wait()
            raise KeyboardInterrupt
        started.set()
        for _ in range(400):
            n_steps.append(batch.extend([0], [5]))

    engine = Engine(tiny_model_in_memory("llama"), Budget(tree=100, rows=0, writing=1, tree_room=400))
    torch.set_num_threads(2)
    with pytest.raises(KeyboardInterrupt):
        list(engine.map(jobs_of([[3], [4]]), Scope(room=400), write))
    torch.set_num_threads(n_threads)
    assert len(n_steps) < 400


@needs_onednn
@pytest.mark.parametrize("packs", [False, True], ids=["plain", "packed"])
@pytest.mark.parametrize("dtype", ["float32", "bfloat16", "widened bfloat16"])
def test_packed_and_widened_weights_give_the_logits_of_plain_ones(dtype, packs, monkeypatch):
    if dtype == "widened bfloat16":
        monkeypatch.setattr(linear_layers, "WIDENS_BFLOAT16", True)
        monkeypatch.setattr(linear_layers, "MIN_WIDENED_TOKENS", 4)
    model = tiny_model_in_memory("llama", attention_bias=True).to(getattr(torch, dtype.split()[-1]))
    prompts = [list(range(3, 30)), [*range(3, 25), 9]]
    with torch.no_grad():
        for layer in model.model.layers:
            layer.self_attn.v_proj.bias.normal_()
        expected = [model(torch.tensor([ids])).logits[0, -1:].float() for ids in prompts]
    linear_layers.pack_weights(model, max_bytes=2**20 if packs else 1000)
    assert ("forward" in vars(model.lm_head)) == packs
    for outputs, logits in zip(Engine(model).read(jobs_of(prompts), Scope()), expected, strict=True):
        assert_close(outputs["logits"].numpy(), logits.numpy(), 2e-4 if dtype == "float32" else 0.04)
