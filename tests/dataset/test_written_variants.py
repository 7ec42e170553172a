"""Variants from a writer model."""

import json
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from decaybench.dataset.build import build
from decaybench.problems.writer_model import rejection_reason, written_problem
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.names import DECAY, FAMILY
from support.official import OFFICIAL_DATA, needs_official_data
from support.sampling import REASONER, all_variants, solve, sums, write_sampled
from support.servers import Response, completion, scripted_server

ORIGINAL = r"Three friends share $\frac{1{,}200}{2.5}$ coins among 12 jars. How many?"


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (r"In 12 tins, 3 cooks put $1200 / 2.5$ beans. How many?", None),
        (r"Three friends share $1200 / 2.5$ coins among 120 jars. How many?", "lost a number"),
        (r"Three friends share $1200 / 25$ coins among 12 jars. How many?", "lost a number"),
        (r"Some friends share $1200 / 2.5$ coins among 12 jars. How many?", "lost a number"),
        (r"Three friends share $1200 / 2.5$ coins among 12 jars: 40 each.", "gave the answer away"),
        (r"Three friends share $\frac{1200}{2.5$ coins among 12 jars.", "broke the LaTeX"),
        ("3 1200 2.5 12", "changed the length too much"),
    ],
)
def test_a_rewriting_is_checked(written, reason):
    assert rejection_reason(ORIGINAL, "40", written) == reason


@pytest.mark.parametrize(
    "reply",
    [
        "Why?",
        "Sure!\n<problem>\nWhy?\n</problem>\nDone.",
        "In <problem> tags: <problem>Why?",
        "Why?</problem>",
    ],
)
def test_the_problem_is_taken_from_the_reply(reply):
    assert written_problem(reply) == "Why?"


@needs_official_data
def test_sound_public_rephrasings_pass():
    (path,) = (OFFICIAL_DATA / "logs" / "data").glob("*rephrase*")
    rows = map(json.loads, path.read_bytes().splitlines())
    reasons = Counter(
        rejection_reason(row["question_orig"], str(row["answer"]), row["question"]) for row in rows
    )
    assert reasons[None] >= 90


def test_rejected_variants_are_written_again_and_the_rest_are_marked(tmp_path):
    def write(request):
        problem = written_problem(request.question)
        if "another setting" not in request.question:
            mark = "".join(chr(ord("A") + int(digit)) for digit in str(request.seed))
            return completion(f"<think>Hm</think><problem>{mark} asks: {problem}</problem>")
        by_setting = {
            "harbour": completion("How many ships are in the harbour, if many are?"),
            "network": completion(problem.replace(" ", "  ")),
            "farm": completion(f"On a farm: {problem}", "length"),
            "space": Response("no", 400) if "100" in problem else completion(f"In space: {problem}"),
        }
        return next(
            (r for name, r in by_setting.items() if name in request.question),
            completion(f"Indoors: {problem}"),
        )

    with scripted_server(solve) as solver, scripted_server(write) as writer:
        entry = {
            "server": {"kind": "vllm", "url": writer.url, "model": "pen"},
            "chat_options": {"think": False},
        }
        families = ["domain", "rename", "rephrase", "typos"]
        built = build(write_sampled(tmp_path, solver.url, sums(4), families=families, writer=entry))
        assert writer.requests[0].body["chat_template_kwargs"] == {"think": False}
        assert built.rejections == {
            ("domain", "lost a number"): 4,
            ("domain", "repeated a question"): 4 + 1,
            ("domain", "came back cut off"): 4,
            ("domain", "failed at the server"): 1,
        }
        variants = all_variants(tmp_path).fillna("")
        assert variants.groupby([FAMILY, "written_by"]).size().to_dict() == {
            ("domain", "pen"): 7,
            ("rename", "pen"): 8,
            ("rephrase", "pen"): 8,
            ("typos", ""): 8,
        }
        assert (built.cases[DECAY] == 0).all() and not variants["question"].str.contains("<").any()

        shutil.rmtree(tmp_path / "benchmark" / "replies")
        again = build(tmp_path)
        assert (again.n_measured, again.changed_files) == (1, [])  # the request that failed


def test_a_model_that_is_its_own_writer_does_not_grade_what_it_wrote(tmp_path):
    def reply(request):
        if "<problem>" in request.question:
            return completion(f"Day {request.seed}: {written_problem(request.question)}")
        return solve(request)

    with scripted_server(reply) as server:
        model = replace(REASONER, revision=None, dtype="auto", prompt=Prompt())
        writer = {
            "server": {"kind": "vllm", "url": server.url, "model": model.checkpoint},
            "temperature": 0.6,
        }
        build(
            write_sampled(tmp_path, server.url, sums(4), models=[model], families=["rephrase"], writer=writer)
        )
    assert len(list(tmp_path.glob("benchmark/measurements/*"))) == 1
    again = build(tmp_path, regrade=True)
    assert again.changed_files == [] and not any("grading again" in warning for warning in again.warnings)
