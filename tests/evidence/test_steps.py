"""`steps` on real models: its inputs, the states that it takes, its readouts and the command."""

import json
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import torch

from decaybench.common.records import read_records
from decaybench.competition.folder import open_competition
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.build import build
from decaybench.evidence.steps import corruptions
from decaybench.evidence.steps.boundaries import find_boundaries
from decaybench.evidence.steps.corruptions import corrupted_traces
from decaybench.evidence.steps.pipeline import Options, trace_errors
from decaybench.evidence.steps.readouts import QUESTION, Prefix, Readout
from decaybench.evidence.steps.study import from_competition, from_files
from decaybench.evidence.steps.traces import LINES, PROSE, Pair, read_traces
from decaybench.measurement.served_prompt import load_prompter
from decaybench.problems.templates import read_template_file
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import jsonl_text, read_json
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.yaml_files import read_yaml
from decaybench.runtime.model.fill_store import fill_steps
from decaybench.runtime.model.runner import ModelRunner
from decaybench.solving.equations import checked_equations
from support.cli import decaybench
from support.competitions import write_competition
from support.official import OFFICIAL_DATA, needs_official_data
from support.servers import completion, scripted_server

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
PAIR = {"problem": "Add.", "prefix_steps": [], "error_step": "1 + 1 = 3", "corrected_step": "1 + 1 = 2"}


def sums(count=24):
    return [
        {
            "trace_id": n,
            "problem": f"Add 1 to {n} twice.",
            "label": n // 2 % 2 if n % 2 else -1,
            "steps": [f"{n} + 1 = {n + 1}", f"{n + 1} + 1 = {n + 2}", "Done."],
        }
        for n in range(count)
    ]


def write_traces(path, rows):
    path.write_text(jsonl_text(rows))
    return path


def test_each_corrupted_trace_has_one_false_equation_at_its_label():
    templates = read_template_file(SHIPPED / "competitions/reasoning/benchmark/templates/community.yaml")
    traces, pairs = corrupted_traces(templates)
    assert len(pairs) > 350 and len(traces) == 2 * len(pairs)
    for right, wrong, pair in zip(traces[::2], traces[1::2], pairs, strict=True):
        for trace in (right, wrong):
            verdicts = [verdict for step in trace.steps for verdict in checked_equations(step)]
            assert verdicts == [step != trace.label for step in range(len(trace.steps) - 1)]
        assert list(map(len, right.steps)) == list(map(len, wrong.steps))
        assert [*pair.prefix_steps, pair.error_step] == wrong.steps[: wrong.label + 1]
        assert wrong.steps[-1] == f"The answer is {pair.wrong_answer}." != right.steps[-1]
    of_two = Counter(trace.label for trace in traces[1::2] if len(trace.steps) == 3)
    assert 0.35 < of_two[0] / of_two.total() < 0.65


def test_bad_traces_and_pairs_are_named_by_their_lines(tmp_path):
    good = {"id": "a", "problem": "Add.", "steps": ["1 + 1 = 2"], "label": -1}
    changes = [{"label": 1}, {"label": True}, {"steps": "one"}, {"steps": ["one", " "]}, {"label": None}]
    (path := tmp_path / "bad.jsonl").write_text(jsonl_text([good, *(good | change for change in changes)]))
    with pytest.raises(InputError) as caught:
        read_traces(path)
    causes = ["from 0 to 0", "first wrong step", "valid list", "is blank", "`label` is missing"]
    for number, (line, cause) in enumerate(zip(str(caught.value).splitlines(), causes, strict=True), start=2):
        assert f"line {number}:" in line and cause in line
    path.write_text(jsonl_text([good, good | {"id": "b", "group": "sums"}]))
    with pytest.raises(InputError, match="line 2 has the problem of 'a', and another `group`"):
        read_traces(path)
    path.write_text(jsonl_text([PAIR | {"pair_id": 1, "verified": False}]))
    with pytest.raises(InputError, match="1: the pair is not verified"):
        read_records(path, Pair)


@needs_official_data
def test_processbench_is_read_as_published():
    traces = read_traces(OFFICIAL_DATA / "steps/processbench_gsm8k.json")
    assert Counter((trace.source, trace.label < 0) for trace in traces) == {
        ("gsm8k", False): 207,
        ("gsm8k", True): 193,
    }


def test_readouts_are_those_of_a_plain_pass(tiny_model):
    runner = ModelRunner(tiny_model.step_by_step())
    wrong, right = (Prefix("Add.", (f"9 + 5 = {n}",), n != 14, "", ("15", "14")) for n in (15, 14))

    def plain(text, tokens, shift=0.0):
        ids = runner.tokenizer.encode(text)
        place = len(runner.tokenizer.encode(text.partition("= 15\n")[0] + "= 15\n")) - 1

        def add(_, inputs):
            inputs[0][0, place] += shift

        with torch.no_grad(), runner.model.model.layers[2].register_forward_pre_hook(add):
            logits = runner.model(torch.tensor([ids])).logits[0, -1]
        yes, no = logits[[runner.tokenizer.encode(token)[0] for token in tokens]].softmax(0)
        return float(yes - no)

    turns = [("user", "Add."), ("assistant", "9 + 5 = 15\n"), ("user", QUESTION)]
    chat = [{"role": role, "content": content} for role, content in turns]
    asked = runner.tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True) + "Answer:"
    answering = runner.prompter.render("Add.") + "9 + 5 = 15\nThe answer is 1"
    shift = np.linspace(-3, 3, 32, dtype=np.float32)
    for name, text, tokens in (("verdict", asked, (" Yes", " No")), ("answer", answering, "54")):
        readout = Readout(name, runner, LINES)
        expected = [plain(text, tokens), plain(text, tokens, torch.tensor(shift))]
        assert readout.values([right, wrong])[1] == pytest.approx(expected[0], abs=1e-5)
        assert readout.steered(wrong, 2, np.array([0 * shift, shift])) == pytest.approx(expected, abs=1e-5)
        assert readout.swapped(wrong, wrong, 2) == pytest.approx([0, 0], abs=1e-6)
        assert abs(expected[0] - expected[1]) > 3e-4 and abs(readout.swapped(right, wrong, 2)).min() > 1e-6


@pytest.mark.slow
def test_a_study_skips_long_traces_and_resumes_with_added_pairs(tiny_model, tmp_path, monkeypatch):
    rows = [*sums(40), {"trace_id": "long", "problem": "Count.", "steps": ["1, " * 300], "label": -1}]
    path, out = write_traces(tmp_path / "traces.jsonl", rows), tmp_path / "out"
    printed = decaybench("steps", path, "--model", tiny_model.checkpoint, "--out", out).stdout
    found = read_json(out / "findings.json")
    assert found["data"]["skipped"] == ["long"] and found["data"]["n_boundaries"] == 120
    assert f"the text encoder {ENCODER}" in found["controls"] and "no causal conclusion" in printed
    assert (out / "report.html").read_text().count("<img") == 2
    table = pd.read_csv(out / "boundaries.csv")
    assert table["score"].notna().equals(table["partition"] == "test")

    spec = ModelSpec(tiny_model.checkpoint, tiny_model.checkpoint)
    options = Options(spec, ModelSpec(ENCODER, ENCODER), 2048)
    monkeypatch.setattr(ModelRunner, "step_states", None)
    (pairs := tmp_path / "pairs.json").write_text(json.dumps([PAIR | {"pair_id": 1, "verified": True}]))
    trace_errors(from_files(path, pairs), options, out)
    again = read_json(out / "findings.json")
    assert again["patching"]["verdict"]["n_rows"] == 2 and again | {"patching": {}} == found
    with pytest.raises(InputError, match="the traces differ"):
        trace_errors(from_files(write_traces(path, sums(30)), None), options, out)
    with pytest.raises(InputError, match="too few to split"):
        trace_errors(from_files(write_traces(path, sums(8)), None), options, tmp_path / "few")


def test_the_stored_states_are_at_each_steps_last_token_and_its_markers(tiny_model, tmp_path):
    runner = ModelRunner(tiny_model.step_by_step())
    traces = read_traces(write_traces(tmp_path / "traces.jsonl", sums()))
    boundaries = find_boundaries(traces, PROSE, load_prompter(runner.spec), 400)
    store = StateStore(runner.spec, tmp_path).along_replies(range(5))
    fill_steps(store, boundaries.readings, runner_for=lambda _: runner)
    text = runner.prompter.render("Add 1 to 1 twice.") + "1 + 1 = 2 [end of step]\n2 + 1 = 3"
    for token, ending in (("natural", ""), ("marker", " [end of step]\n")):
        ids = torch.tensor([runner.tokenizer.encode(text + ending)])
        expected = runner.model(ids, output_hidden_states=True).hidden_states[3][0, -1].detach()
        np.testing.assert_allclose(boundaries.states(store, 3, token)[4], expected, atol=1e-4)
    assert boundaries.table["token_count"][4] == ids.shape[1]


@pytest.mark.slow
def test_a_competition_gives_its_own_traces_and_the_scores_meet_the_baselines(
    tiny_model, tmp_path, monkeypatch
):
    monkeypatch.setattr(corruptions, "WANTED_PROBLEMS", 1)
    stories = read_yaml(SHIPPED / "competitions/reasoning/benchmark/templates/community.yaml")["templates"]
    how = {
        "mode": "sampled",
        "base_samples": 2,
        "variant_samples": 1,
        "shown_samples": 2,
        "step_layers": [2, -1],
    }
    with scripted_server(
        lambda r: completion(f"1 + 1 = {r.seed % 9}\nThe answer is {r.seed % 40}.")
    ) as server:
        how["servers"] = {tiny_model.id: {"kind": "vllm", "url": server.url, "rendered_by": "server"}}
        sizes = {"families": ["reorder"], "problems_per_template": 1, "min_base_accuracy": 0}
        build(
            write_competition(tmp_path / "c", [tiny_model.step_by_step()], stories, measurement=how, **sizes)
        )
    with open_competition(tmp_path / "c") as competition:
        material = from_competition(competition)
        options = Options(competition.task().models[0], None, 2048)
    held_out = pd.read_csv(tmp_path / "c/reference_data/final/labels.csv")["group"]
    assert not held_out.isin([trace.group for trace in material.traces]).any()
    report = trace_errors(material, options, tmp_path / "out")
    found = read_json(tmp_path / "out/findings.json")
    assert set(found["steering"]) == set(found["patching"]) == {"verdict", "answer"}
    assert found["decay"]["layer"] in (2, -1) and found["decay"]["trace"]["added"]["low"] <= 0
    assert [row[0] for row in report.sections[-1].rows] == ["text", "trace"]
