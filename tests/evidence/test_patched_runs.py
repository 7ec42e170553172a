"""Runs resumed from cached layers, against whole runs with a hook."""

import pytest
import torch

from decaybench.evidence.explain.patched_runs import Network, states_at
from decaybench.evidence.explain.patching import LogitDifference
from decaybench.measurement.questions import Question
from decaybench.runtime.model.runner import ModelRunner
from support.models import GPT2, SMOL, save_tiny_model

QUESTIONS = [
    Question("Ann has 14 pens and buys 3. How many now?", "17"),
    Question("What is 2 times 4?", "8"),
    Question("A jar holds 100 beads, and 5 more go in. How many beads are in the jar?", "105"),
]


@pytest.fixture(scope="module", params=[SMOL, GPT2], ids=lambda spec: spec.id)
def network(request):
    return Network(ModelRunner(request.param), [0, 5, 11])


def whole_run(network, question, layer, token, state):
    """`token` counts from the end."""
    model = network.runner.model
    blocks = model.base_model.get_submodule("h" if hasattr(model, "transformer") else "layers")
    (prompt,) = network.runner.prompter.tokenize([question.text], [question.answer])

    def replace(_, inputs):
        hidden = inputs[0].clone()
        hidden[0, token] = state
        return (hidden, *inputs[1:])

    with blocks[layer].register_forward_pre_hook(replace):
        return (
            model(torch.tensor([prompt.ids.tolist()], device=model.device), use_cache=False).logits[0].cpu()
        )


def test_runs_give_the_measurers_probabilities_and_name_the_right_tokens(network):
    runner, runs = network.runner, network.run(QUESTIONS)
    ours = [float(network.chances(r.logits, r.tokens.answer, 0.6).prod()) for r in runs]
    texts, answers = [q.text for q in QUESTIONS], [q.answer for q in QUESTIONS]
    assert ours == pytest.approx(runner.answer_probabilities(texts, answers, 0.6), rel=2e-3)
    tokens = runs[0].tokens
    assert runner.tokenizer.decode(tokens.ids[tokens.ending(len("Ann has 14"))]).endswith("4")
    assert runner.tokenizer.decode(tokens.ids[tokens.ending(len(texts[0]))]) == "?"
    assert runner.tokenizer.decode(tokens.answer).strip() == "17"


@pytest.mark.slow
@pytest.mark.parametrize(("layer", "character"), [(0, 10), (5, 3), (11, None)])
def test_a_patch_and_its_gradient_are_those_of_a_whole_run(network, layer, character):
    runs = network.run(QUESTIONS)
    places = [run.tokens.ending(character) for run in runs]
    own = states_at(runs, layer, places)
    for run, logits in zip(runs, network.patched(runs, layer, places, own), strict=True):
        torch.testing.assert_close(logits, run.logits, atol=2e-3, rtol=0)
    states = own.roll(1, dims=0).requires_grad_()
    patched = network.patched(runs, layer, places, states)
    token = places[2] - len(runs[2].tokens.ids)
    expected = whole_run(network, QUESTIONS[2], layer, token, states[2])[-len(patched[2]) :]
    torch.testing.assert_close(patched[2], expected, atol=2e-3, rtol=0)
    assert (patched[2] - runs[2].logits).abs().max() > 0.02
    ours, theirs = (torch.autograd.grad(logits[0, 30], states)[0] for logits in (patched[2], expected))
    assert (ours - theirs).norm() < 1e-2 * theirs.norm()


def test_a_logit_difference_is_taken_at_the_weakest_step(network):
    (run,) = network.run(QUESTIONS[:1])
    answer, digit = run.tokens.answer, network.runner.digit_tokens[0]
    run.logits.zero_()[range(len(answer)), answer] = 20
    run.logits[-1, [digit, 5]] = torch.tensor([23.0, 21.0])
    logit_difference = LogitDifference.at_weakest_step(run, network)
    assert (
        logit_difference == LogitDifference(len(answer), 5, digit) and logit_difference.of(run.logits) == -2
    )
    run.logits[0, 7] = 25
    assert LogitDifference.at_weakest_step(run, network) == LogitDifference(0, answer[0], 7)
    network.forget()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        # Longer than the shared start and the shortest prompt, and shorter than the longest.
        ("gpt_oss", {"sliding_window": 76}),
        ("gemma3_text", {"sliding_window": 76}),
        ("gemma3_text", {"sliding_window": 8}),
        ("phi3", {}),
        ("qwen3_5_text", {}),
        ("mamba", {}),
    ],
)
def test_windows_and_recurrent_layers_are_patched_as_in_a_whole_run(tmp_path, architecture, settings):
    network = Network(ModelRunner(save_tiny_model(tmp_path, architecture, **settings)), [0, 2])
    lengths = list(map(len, network.runner.prompter.tokenize([question.text for question in QUESTIONS])))
    assert min(lengths) < 76 < max(lengths)
    runs = network.run(QUESTIONS)
    places = [run.tokens.last - 2 for run in runs]
    states = torch.randn(3, 32, generator=torch.Generator().manual_seed(0)).requires_grad_()
    for row, logits in enumerate(network.patched(runs, 2, places, states)):
        token = places[row] - len(runs[row].tokens.ids)
        expected = whole_run(network, QUESTIONS[row], 2, token, states[row])[-len(logits) :]
        torch.testing.assert_close(logits, expected, atol=1e-3, rtol=0)
        ours, theirs = (
            torch.autograd.grad(x[0, 30], states, retain_graph=True)[0] for x in (logits, expected)
        )
        assert (ours - theirs).norm() < 1e-2 * theirs.norm()
