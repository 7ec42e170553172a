"""The replies that participants get, from a scripted server whose every reply names its own seed."""

import json
import re
import runpy
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from decaybench import Cases, InputError, SetupError, cross_validate, training_cases
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.build import build
from decaybench.dataset.config import read_settings
from decaybench.dataset.dry_run import plan
from decaybench.dataset.shown_replies import points_of
from decaybench.evidence.verify.trials import with_shuffled_labels, with_shuffled_states
from decaybench.measurement.final_answers import final_answer
from decaybench.measurement.options import SampledMeasurement
from decaybench.measurement.questions import Question, SampledReply, seed_of
from decaybench.measurement.served_prompt import load_prompter
from decaybench.measurement.think_blocks import as_written
from decaybench.runtime.cases.phase import open_phase, open_store
from decaybench.runtime.formats.files import cache_folder, files_under
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from decaybench.runtime.model.runner import ModelRunner
from support.cli import decaybench
from support.models import save_tokenizer
from support.plain_pass import assert_close, plain_pass
from support.sampling import REASONER, solve, sums, write_sampled
from support.servers import completion, scripted_server

SHOWN = {"shown_samples": 3, "shown_variant_samples": 2, "step_layers": [2, -1], "max_steps": 3}


def think_apart(request):
    """Right for two seeds in three. The reasoning comes apart from the text, as a server's parser sends it."""
    total = sum(map(int, re.search(r"(\d+) \+ (\d+)", request.question).groups()))
    reasoning = f"Seed {request.seed}.\n" + "Let me add.\n" * (request.seed % 4)
    return completion(f"ANSWER: {total if request.seed % 3 else 1}", reasoning_content=reasoning)


def seed_in(text):
    return int(re.search(r"Seed (\d+)", text)[1])


def with_measurement(root, **changes):
    settings = read_yaml(path := root / "benchmark/benchmark.yaml")
    path.write_text(yaml_text(settings | {"measurement": settings["measurement"] | changes}))


@pytest.fixture(scope="module")
def built(tiny_model, tmp_path_factory):
    model, root = replace(tiny_model, id="smol", prompt=REASONER.prompt), tmp_path_factory.mktemp("shown")
    with scripted_server(think_apart) as server:
        build(write_sampled(root, server.url, sums(12), measurement=SHOWN, models=[model]))
    return root


@pytest.fixture
def root(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy")


def test_shown_replies_are_others_than_the_labels_and_only_training_ones_have_verdicts(built):
    train, held_out = open_phase(built / "input_data/dev")
    assert (train.measurement.shown_samples, train.measurement.step_layers) == (3, (2, -1))
    for cases in (train, held_out):
        for text, replies in zip(cases.table["original_problem"], cases.replies(), strict=True):
            seeds = [seed_in(reply.text) for reply in replies]
            assert len(set(seeds)) == 3
            assert not {seed_of(Question(text, "", f"label {n}")) for n in range(4)} & set(seeds)
            assert [reply.answer == "1" for reply in replies] == [seed % 3 == 0 for seed in seeds]
            assert [r.correct for r in replies] == [s % 3 > 0 if cases is train else None for s in seeds]
            assert all(re.fullmatch(r"<think>\n.*\n</think>\n\nANSWER: \d+", r.text, re.S) for r in replies)
    assert '"correct": null' in (stored := (built / "input_data/dev/replies.jsonl").read_text())
    assert not re.search('"correct": (true|false)', stored)
    # As in cross-validation, where training problems are predicted.
    as_held_out = Cases(train.table, train._access)
    assert {reply.correct for replies in as_held_out.replies() for reply in replies} == {None}


def test_training_variants_carry_replies_from_behind_their_labels(built):
    train, held_out = open_phase(built / "input_data/dev")
    for text, replies in zip(train.training_variants["question"], train.variant_replies(), strict=True):
        seeds = [seed_of(Question(text, "", f"label {n}")) for n in range(2)]
        assert [(seed_in(reply.text), reply.correct) for reply in replies] == [(s, s % 3 > 0) for s in seeds]
    with pytest.raises(InputError, match="in fit only"):
        held_out.variant_replies()


def test_step_states_are_those_of_a_plain_pass_and_rows_of_a_problem_share_them(built):
    cases = open_phase(built / "input_data/dev")[1].subset([0, 1, 0])
    replies, states = cases.replies(), cases.step_states()
    assert replies[0] is replies[2] and states[0] is states[2] and not states[0][0].flags.writeable
    runner = ModelRunner(read_task(built / "input_data/dev/task.yaml").models[0])
    for reply, own, last in zip(replies[1], states[1], cases.step_states(-1)[1], strict=True):
        assert [kind for kind, _ in reply.points].count("step") == 3 == len(own) - 2
        (tokens,) = runner.prompter.tokenize([cases.table["original_problem"][1]], [reply.text])
        assert_close(own[-1], plain_pass(runner.model, tokens.ids.tolist())["states"][-1, [2, -1]])
        assert np.array_equal(last, own[:, 1:])
    with pytest.raises(InputError, match=r"layer 3 is not stored.*\[2, -1\]"):
        cases.step_states(3)


@pytest.mark.slow
def test_a_bundle_of_stored_states_has_them_and_nothing_that_is_held_out(built, tmp_path, monkeypatch):
    options = ("--access", "states", "--seal", "final", "--allow-faults")
    decaybench("bundle", *options, "--out", tmp_path / "b.zip", cwd=built)
    exact = open_phase(built / "input_data/dev")[1].step_states()
    site = tmp_path / "site"
    zipfile.ZipFile(tmp_path / "b.zip").extractall(site)
    for name in ("starting_kit", "public_data"):
        zipfile.ZipFile(site / f"{name}.zip").extractall(site / name)

    assert "step_states(" in (site / "pages/method.md").read_text()

    def seeds_under(folder):
        return {seed_in(f) for p in folder.rglob("*.jsonl") for f in re.findall(r"Seed \d+", p.read_text())}

    training = seeds_under(site / "public_data")
    assert training == seeds_under(built / "input_data/dev") & seeds_under(built / "input_data/final")
    assert (
        seeds_under(site / "starting_kit") <= training and seeds_under(site / "input_data/final") <= training
    )
    dev = pd.read_csv(built / "input_data/dev/cases.csv")["original_problem"]
    shown = {seed_of(Question(text, "", f"shown {n}")) for text in dev for n in range(3)}
    assert seeds_under(site) == training | shown
    for path in site.rglob("replies.jsonl"):
        assert not re.search('"correct": (true|false)|"is_variant": true', path.read_text())

    monkeypatch.setenv("DECAYBENCH_CACHE", str(tmp_path / "empty"))
    for stored, own in zip(open_phase(site / "input_data/dev")[1].step_states(), exact, strict=True):
        assert_close(np.concatenate(stored), np.concatenate(own), 0.01)
    assert all(map(len, open_phase(site / "starting_kit/input_data/practice")[1].step_states()))
    shutil.rmtree(site / "input_data/dev/states")
    with pytest.raises(SetupError, match=r"stored states of \d+ replies are missing"):
        open_phase(site / "input_data/dev")[1].step_states()


def test_the_kits_probe_along_the_reasoning_cross_validates(built):
    example = runpy.run_path(str(SHIPPED / "starting_kit/examples/reasoning/method.py"))
    cases = training_cases(built)
    (first, *_) = cases.step_states()[0]
    assert np.shape(example["features"](cases)) == (len(cases), 4, first.shape[2])
    assert np.isfinite(cross_validate(example["Method"], cases, 2)).all()


def test_verify_shuffles_the_states_along_replies_and_the_variants_replies(built, tmp_path):
    source = built / "input_data/dev"
    true = [np.concatenate(own) for own in open_phase(source)[1].step_states()]
    store = open_store(read_task(source / "task.yaml").models[0], source, cache_folder())
    shuffled = open_phase(with_shuffled_states(source, tmp_path / "states", [store]))[1].step_states()
    for row, own in enumerate(map(np.concatenate, shuffled)):
        donors = [other for other, states in enumerate(true) if np.array_equal(states, own)]
        assert len(donors) == 1 and donors != [row]
    train = open_phase(with_shuffled_labels(source, tmp_path / "labels"))[0]
    given = open_phase(source)[0]
    before, after = (
        dict(zip(cases.variant_replies(), cases.training_variants["accuracy"], strict=True))
        for cases in (given, train)
    )
    assert before == after and given.variant_replies() != train.variant_replies()


def test_a_checkout_without_whole_replies_builds_the_same_files_until_it_needs_more(root):
    shutil.rmtree(root / "benchmark/replies")
    assert build(root).changed_files == []
    before = {path: path.read_bytes() for path in files_under(root / "input_data")}
    with_measurement(root, shown_variant_samples=3)
    with pytest.raises(
        InputError, match=r"\d+ replies of smol .* not on this machine. Copy benchmark/replies/"
    ):
        build(root)
    assert before == {path: path.read_bytes() for path in before}


def test_other_points_give_another_version_and_a_frozen_phase_refuses_them(root):
    before = build(root).versions
    with_measurement(root, step_points="before_answer")
    changed = build(root)
    assert changed.n_measured == 0
    assert (
        changed.versions["dev"][:8] != before["dev"][:8] and changed.versions["dev"][9:] == before["dev"][9:]
    )
    with_measurement(root, step_points="step")
    with (root / "benchmark/benchmark.yaml").open("a") as file:
        file.write("frozen: [dev]\n")
    assert plan(root).changes["dev"] == ["other settings (step_points)"]
    with pytest.raises(InputError, match=r"frozen data has other settings \(step_points\)"):
        build(root)


def test_a_problem_that_leaves_a_frozen_phase_keeps_its_replies(root):
    held_out = open_phase(root / "input_data/dev")[1]
    before, struck = held_out.replies()[0], held_out.table["problem_id"][0]
    erratum = {"problem": struck, "strike": True, "reason": "It is unclear."}
    (root / "benchmark/errata.yaml").write_text(yaml_text({"format_version": 1, "errata": [erratum]}))
    with scripted_server(think_apart) as server:
        servers = {"smol": {"kind": "vllm", "url": server.url, "rendered_by": "server"}}
        with_measurement(root, temperature=0.9, servers=servers)
        with (root / "benchmark/benchmark.yaml").open("a") as file:
            file.write("frozen: [dev]\n")
        build(root, change_frozen=True)
    assert open_phase(root / "input_data/dev")[1].replies()[0] == before


def test_turning_the_replies_off_removes_their_files(root):
    with_measurement(root, shown_samples=0)
    build(root)
    assert not list(root.glob("input_data/*/*replies*"))


def test_a_prompt_that_opens_the_think_block_gets_no_second_mark(tmp_path):
    model = save_tokenizer(tmp_path / "model", "{{ messages[-1].content }}<think>")
    with scripted_server(think_apart) as server:
        root = write_sampled(tmp_path / "c", server.url, measurement={"shown_samples": 1}, models=[model])
        assert any("set `step_layers: []`" in warning for warning in build(root).warnings)
    assert all(reply.text.startswith("Seed") for (reply,) in open_phase(root / "input_data/dev")[1].replies())


def test_the_dry_run_bounds_the_store_and_checks_the_layers(root):
    n_values = 0
    for phase, parts in (("dev", slice(2)), ("final", slice(1, 2))):
        for cases in open_phase(root / "input_data" / phase)[parts]:
            n_values += sum(own.size for states in cases.problems().step_states() for own in states)
    assert plan(root).step_values == {"smol": n_values}  # every reply has all the points
    with_measurement(root, step_layers=[5])
    for command in (plan, build):
        with pytest.raises(InputError, match=r"step_layers has 5, which smol lacks. Choose from 0 to 4"):
            command(root)


def test_without_the_setting_nothing_is_added_and_the_calls_say_so(tmp_path):
    with scripted_server(solve) as server:
        build(write_sampled(tmp_path, server.url))
    assert not list(tmp_path.glob("input_data/*/*replies*"))
    assert not re.search("shown|step_", (tmp_path / "input_data/dev/task.yaml").read_text())
    for call in (Cases.replies, Cases.step_states, Cases.variant_replies):
        with pytest.raises(InputError, match="no stored replies"):
            call(open_phase(tmp_path / "input_data/dev")[0])
    with_measurement(tmp_path, step_layers=3)
    with pytest.raises(InputError, match="add shown_samples"):
        read_settings(tmp_path)
    with_measurement(tmp_path, shown_samples=1, shown_variant_samples=9)
    with pytest.raises(InputError, match="is above variant_samples"):
        read_settings(tmp_path)


def test_a_reply_that_is_cut_off_is_shown_as_such_and_a_failed_one_is_not(tmp_path):
    endings = {"shown 0": "length", "shown 1": "error"}
    ending_of = {seed_of(Question(row["question"], "", d)): e for row in sums() for d, e in endings.items()}

    def script(request):
        return (
            completion("<think>So", ending_of[request.seed]) if request.seed in ending_of else solve(request)
        )

    with scripted_server(script) as server:
        options = {"server": {"max_attempts": 1}, "measurement": {"shown_samples": 3}}
        build(write_sampled(tmp_path, server.url, **options))
    for cut, whole in open_phase(tmp_path / "input_data/dev")[0].replies():
        assert (cut.text, cut.answer, cut.cut_off, cut.correct) == ("<think>So", None, True, None)
        assert (whole.cut_off, whole.correct) == (False, True)


@pytest.mark.parametrize(
    "marked",
    [
        "3 * 4 = 12\nThe answer is |12.",
        "<think>The answer is 12? Yes.</think>The final answer is $\\boxed{|12}$, as 12 = 3 * 4.",
        "**Answer:** **|1,200** sheep",
        "ANSWER: |12\nI checked 12 twice.",
        "So 12 and 112 are out, and there are |12 left.",
        "<think>\n12\n</think>\n\n|12",
        "She has |1,200 left.",
        "ANSWER: |12\nThe answer is correct since 3*4 = 12.",
        "<answer>|-3</answer>",
    ],
)
def test_the_point_before_the_answer_is_where_the_graded_answer_starts(marked):
    text, how = marked.replace("|", ""), SampledMeasurement(mode="sampled", shown_samples=1)
    assert dict(points_of(text, final_answer(text), how))["before_answer"] == marked.index("|")


def test_of_many_steps_the_last_and_evenly_spaced_ones_are_kept():
    text = "<think>\n" + "\n\n".join(f"line {n}" for n in range(1, 99)) + "\n</think>\n\nANSWER: 5\n"

    def read(**options):
        points = points_of(text, "5", SampledMeasurement(mode="sampled", shown_samples=1, **options))
        return [(kind, text[:end].splitlines()[-1]) for kind, end in points]

    assert read(max_steps=3) == [
        ("step", "<think>"),
        ("step", "line 50"),
        ("thinking_end", "</think>"),
        ("before_answer", "ANSWER: "),
        ("step", "ANSWER: 5"),
    ]
    assert read(max_steps=1, step_points=["step"]) == [("step", "ANSWER: 5")]


@pytest.mark.parametrize(
    ("ending", "written"),
    [
        ("<|im_start|>assistant\n", "<think>\nHm.\n</think>\n\n4"),
        ("<|im_start|>assistant\n<think>\n", "Hm.\n</think>\n\n4"),
        (
            "<|start|>assistant",
            "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>4",
        ),
    ],
)
def test_reasoning_that_a_server_sent_apart_gets_the_marks_that_the_prompt_calls_for(
    tmp_path, ending, written
):
    template = "{{ messages[-1].content }}{{ " + json.dumps(ending) + " }}"
    prompter = load_prompter(save_tokenizer(tmp_path, template))
    assert as_written(SampledReply("\n\n4", 5, False, reasoning="\nHm.\n"), prompter) == written
