"""Model calls that are remembered between local runs, and the record of what a method used."""

import pickle
import time
from dataclasses import replace

import numpy as np
import pytest
import torch

from decaybench import Ablate, Steer, training_cases
from decaybench.runtime.cases.memory import CallMemory
from decaybench.runtime.clock import Clock
from decaybench.runtime.formats.names import CACHE_VARIABLE, MEMORY_VARIABLE
from decaybench.runtime.formats.reads import Reads
from decaybench.runtime.model.runner import ModelRunner
from support.cli import decaybench
from support.competitions import write_method
from support.methods import method
from support.models import SMOL

TEXTS = ["Halve 18.", "Add 3 and 40.", "Double 7."]


@pytest.fixture(autouse=True)
def memory(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.delenv(MEMORY_VARIABLE)
    return tmp_path / "cache" / "calls"


def read(cases, texts, edit=None, replies=None, **wants):
    tokens = cases.tokenize(texts, replies and [replies] * len(texts))
    return [out.states for out in cases.read(tokens, edits=edit, **{"states_at": "last"} | wants)]


CALLS = [
    lambda cases, texts: list(cases.encode(texts)),
    lambda cases, texts: list(cases.encode(texts, "mean")),
    lambda cases, texts: list(cases.encode(texts, layers=2)),
    lambda cases, texts: [answer.top_logits for answer in cases.answers(texts)],
    lambda cases, texts: [np.log(answer.chances) for answer in cases.answers(texts, ["1"] * len(texts))],
    lambda cases, texts: [np.log(answer.chances) for answer in cases.answers(texts, ["2"] * len(texts))],
    lambda cases, texts: [
        np.log(one.chances) for one in cases.answers(texts, ["2"] * len(texts), temperature=1)
    ],
    lambda cases, texts: [cases.trace(text, logits=False).states for text in texts],
    lambda cases, texts: [
        list(one.encode()) for one in cases.generate(texts, max_new_tokens=3, temperature=1)
    ],
    lambda cases, texts: [
        list(s.encode()) for s in cases.generate(texts, max_new_tokens=3, temperature=1, seed=1)
    ],
    read,
    lambda cases, texts: read(cases, texts, layers=[1]),
    lambda cases, texts: read(cases, texts, replies="5", states_at=-1),
    lambda cases, texts: read(cases, texts, replies="6", states_at=-1),
    lambda cases, texts: read(cases, texts, Ablate(0, "last", 1)),
    lambda cases, texts: read(cases, texts, Steer(1, "last", np.arange(32))),
    lambda cases, texts: read(cases, texts, Steer(1, "last", -np.arange(32))),
]


def assert_same(actual, expected):
    for ours, theirs in zip(actual, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-3)


def test_every_call_gives_what_it_gives_unremembered_and_then_needs_no_model(tiny_competition, monkeypatch):
    with monkeypatch.context() as off:
        off.setenv(MEMORY_VARIABLE, "0")
        plain = training_cases(tiny_competition)
        expected = [call(plain, TEXTS) for call in CALLS]
    cases = training_cases(tiny_competition)
    for call, own in zip(CALLS, expected, strict=True):
        call(cases, TEXTS[1:2])
        assert_same(call(cases, TEXTS), own)
    monkeypatch.setattr(ModelRunner, "__init__", None)
    for call, own in zip(CALLS, expected, strict=True):
        assert_same(call(training_cases(tiny_competition), TEXTS[::-1]), own[::-1])


def swap_two_heads(model):
    weights = model.model.layers[0].self_attn.o_proj.weight.data
    weights[:, :16] = weights[:, :16].roll(8, dims=1)


CHANGES = {
    "hook": lambda cases: cases.model.model.layers[0].mlp.register_forward_hook(lambda _, x, out: 2 * out),
    "scaled weights": lambda cases: cases.model.model.layers[0].mlp.up_proj.weight.data.mul_(-2),
    "swapped heads": lambda cases: swap_two_heads(cases.model),
    "setting": lambda cases: setattr(cases.model.model.layers[0].self_attn, "scaling", 3.0),
    "module": lambda cases: setattr(cases.model.model.layers[0], "mlp", torch.nn.Identity()),
    "template": lambda cases: setattr(
        cases.tokenizer, "chat_template", "So " + cases.tokenizer.chat_template
    ),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_changed_model_neither_reads_the_memory_nor_spoils_it(tiny_competition, memory, change):
    cases = training_cases(tiny_competition)
    assert cases.model and cases.tokenizer  # looking changes nothing
    before = cases.encode(TEXTS[:2])
    change(cases)
    assert abs(cases.encode(TEXTS)[:2] - before).max() > 0.01
    assert len(list(memory.iterdir())) == 2


def test_a_change_between_two_results_is_not_remembered(memory):
    changed = []

    def compute(rows):
        for row in rows:
            time.sleep(0.002)
            yield row

    results = CallMemory(SMOL, Clock(), lambda: not changed).recall("abc", compute)
    changed.append(next(results))
    assert list(results) == [1, 2] and len(list(memory.iterdir())) == 1


def test_a_full_memory_drops_what_is_longest_unused_and_a_damaged_file_is_computed_again(memory, monkeypatch):
    monkeypatch.setenv(MEMORY_VARIABLE, str(3500 / 2**30))

    def computed(keys):
        asked = []
        results = CallMemory(SMOL, Clock(), lambda: True).recall(
            keys, lambda rows: [asked.append(keys[row]) or keys[row] * 1000 for row in rows]
        )
        assert list(results) == [key * 1000 for key in keys]
        time.sleep(0.02)  # a file's time is coarse
        return "".join(asked)

    assert [computed(keys) for keys in ("a", "b", "c", "a", "d", "acd", "abcd")] == [*"abc", "", "d", "", "b"]
    for path in memory.iterdir():
        path.write_bytes(b"")
    assert computed("a") == "a"


def test_a_remembered_call_is_charged_its_first_time_without_the_loading(tmp_path):
    clock = Clock(tmp_path / "clock")
    memory = CallMemory(SMOL, clock, lambda: True)
    list(memory.recall("ab", lambda rows: time.sleep(0.2) or rows, load=lambda: time.sleep(2)))
    ahead = clock.now() - time.monotonic()
    list(memory.recall("ab", None))
    assert 0.19 < clock.now() - time.monotonic() - ahead < 2


@pytest.mark.slow
def test_a_second_evaluate_does_not_load_the_model(tiny_competition, tmp_path):
    body = """
        answers = cases.answers(cases.table["original_problem"])
        print("loaded" if "torch" in sys.modules else "remembered")
        return [answer.top_logits[0, 0] / 10 for answer in answers]
    """
    folder, runs = write_method(tmp_path / "mine", method(body, "import sys")), []
    for word in ("loaded", "remembered"):
        printed = decaybench(
            "evaluate", folder, "--competition", tiny_competition, "--out", tmp_path / word
        ).stdout
        assert (
            word in (tmp_path / word / "submissions/mine/ingestion.log").read_text()
            and "originals" in printed
        )
        runs.append((tmp_path / word / "submissions/mine/predictions.csv").read_text())
    assert runs[0] == runs[1]


def own_pass(cases, text):
    cases.model(torch.tensor(cases.tokenize(text)[0].ids)[None])


def with_other_ids(cases, text):
    (tokens,) = cases.tokenize(text)
    cases.read(replace(tokens, ids=tokens.ids[::-1]), states_at="last")


def write_on(cases, text):
    cases.model.generate(torch.tensor(cases.tokenize(text)[0].ids)[None], max_new_tokens=3, do_sample=False)


@pytest.mark.parametrize(
    ("use", "reads"),
    [
        (lambda cases, text: cases.tokenize(f"{text} More."), Reads.TEXT),
        (lambda cases, text: cases.answers(text), Reads.ORIGINALS),
        (lambda cases, text: read(cases, [text], Ablate(0, "all", "mlp"), "12"), Reads.ORIGINALS),
        (lambda cases, text: pickle.dumps(cases.model.model.layers) and cases.encode(text), Reads.ORIGINALS),
        (own_pass, Reads.ORIGINALS),
        (write_on, Reads.ORIGINALS),
        (lambda cases, text: cases.encode([text, f"{text} More."]), Reads.OTHER_TEXTS),
        (lambda cases, text: cases.generate("Why?", max_new_tokens=1), Reads.OTHER_TEXTS),
        (lambda cases, text: cases.trace("Why?"), Reads.OTHER_TEXTS),
        (lambda cases, text: read(cases, [f"{text} More."]), Reads.OTHER_TEXTS),
        (lambda cases, text: own_pass(cases, f"{text} More."), Reads.OTHER_TEXTS),
        (lambda cases, text: cases.model(inputs_embeds=torch.zeros(1, 2, 32)), Reads.OTHER_TEXTS),
        (with_other_ids, Reads.OTHER_TEXTS),
    ],
)
def test_the_record_says_what_the_model_was_run_on_even_from_memory(tiny_competition, use, reads):
    for _ in range(2):
        cases = training_cases(tiny_competition)
        use(cases, cases.table["original_problem"][0])
        assert cases._access.usage.reads == reads
