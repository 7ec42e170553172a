"""States along replies: where they are taken, and reading a long one in chunks."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.step_states import Reading
from decaybench.runtime.model.engine import Budget, Engine
from decaybench.runtime.model.jobs import Change, Job, Scope
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.types.edits import Steer
from decaybench.runtime.types.replies import STEP, Point
from support.models import ARCHITECTURES, save_tiny_model, tiny_model_in_memory
from support.plain_pass import assert_close, plain_pass

IN_CHUNKS_OF_TEN = Budget(tree=0, rows=1000, writing=0, longest=40)


@pytest.mark.parametrize("layers", [None, [0], [1], [2]], ids=str)
@pytest.mark.parametrize("architecture", [*ARCHITECTURES, "gpt2"])
def test_chunks_give_the_states_of_one_plain_pass(architecture, layers, passes):
    model, ids = tiny_model_in_memory(architecture), np.random.default_rng(0).integers(3, 64, 75).tolist()
    at = np.array([71, 3, 10, 9, 70, 3])
    (outputs,) = Engine(model, IN_CHUNKS_OF_TEN).read([Job(ids, {"states": at})], Scope(layers))
    with torch.no_grad():
        expected = torch.cat(model(torch.tensor([ids]), output_hidden_states=True).hidden_states)
    if architecture == "mamba":  # which lists no embedding
        expected = torch.as_tensor(plain_pass(model, ids)["states"]).transpose(0, 1)
    assert_close(outputs["states"].numpy(), expected[layers or slice(None)][:, at].transpose(0, 1).numpy())
    assert passes == ([(1, 75)] if architecture in ("mamba", "phi3") else [(1, 10)] * 7 + [(1, 2)])


def test_edits_and_probabilities_cross_the_borders_of_chunks():
    model, ids, vector = tiny_model_in_memory("gemma3_text"), list(range(3, 60)), np.ones(32, np.float32)
    wants = {"token_logprobs": np.array([10, 11, 50, 20]), "logits": np.array([56]), "mlp": np.array([30])}
    change = Change("states", 1, np.array([9, 10]), 1, torch.ones(2, 32))
    (outputs,) = Engine(model, IN_CHUNKS_OF_TEN).read([Job(ids, wants, [change])], Scope())
    expected = plain_pass(model, ids, [Steer(1, np.array([9, 10]), vector)])
    for quantity, at in wants.items():
        assert_close(outputs[quantity].numpy(), expected[quantity][at])


def test_each_point_is_read_at_its_own_token_and_none_sees_the_answer(tiny_model):
    runner, reply = (
        ModelRunner(replace(tiny_model, prompt=Prompt())),
        "<think>\nÉ 2 + 2\n</think>\nIt is four.",
    )
    points = (Point("step", 15), Point("thinking_end", 24), Point("before_answer", 31), Point("step", 36))
    (states,) = runner.step_states([Reading("Add.", reply, points)], [2])
    (whole,) = runner.prompter.tokenize(["Add."], [reply])
    expected = plain_pass(runner.model, whole.ids.tolist())["states"][:, [2]]
    read = [runner.tokenizer.decode(whole.ids[whole.last + 1 : end + 1]) for end in range(len(whole))]
    # " four" is one token, which starts before the answer does.
    texts = ["<think>\nÉ 2 + 2", "<think>\nÉ 2 + 2\n</think>", reply.removesuffix(" four."), reply]
    assert_close(states, expected[[read.index(text) for text in texts]])


@pytest.mark.slow
def test_a_reply_of_30000_tokens_is_read_in_small_passes(tmp_path, passes):
    sizes = {"max_position_embeddings": 2**15, "num_hidden_layers": 2, "num_attention_heads": 2}
    runner = ModelRunner(replace(save_tiny_model(tmp_path, "llama", **sizes), prompt=Prompt()))
    reply = "\n".join(f"{n} + 1 = {n + 1}" for n in range(1000, 3150))
    points = tuple(Point("step", line.end()) for line in STEP.finditer(reply))[::-100]
    (states,) = runner.step_states([Reading("Count.", reply, points)], [1])
    (tokens,) = runner.prompter.tokenize(["Count."], [reply])
    assert len(tokens) > 30_000 and max(width for _, width in passes) == 1024
    with torch.no_grad():
        whole = runner.model.model(torch.tensor(tokens.ids)[None], output_hidden_states=True).hidden_states
    assert_close(states[:, 0], whole[1][0, tokens.steps[::-100].tolist()].numpy(), 1e-3)
