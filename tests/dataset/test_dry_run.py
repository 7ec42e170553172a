"""`build --dry-run` against the build that follows it."""

import re
import shutil
from dataclasses import replace

import pytest

from decaybench.dataset.build import build
from decaybench.dataset.dry_run import plan
from decaybench.measurement.backends import ExactBackend
from decaybench.problems.writer_model import written_problem
from decaybench.runtime.formats.files import content_hash, files_under
from decaybench.runtime.formats.models import Prompt
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL
from support.sampling import solve, write_sampled
from support.servers import completion, scripted_server


def test_it_counts_the_requests_that_the_build_then_sends(tmp_path):
    def write(request):
        return completion(f"Day {request.seed}: {written_problem(request.question)}")

    with scripted_server(solve) as server, scripted_server(write) as writer:
        settings = {
            "families": ["rephrase", "typos"],
            "min_base_accuracy": 0.5,
            "writer": {"server": {"kind": "vllm", "url": writer.url, "model": "pen"}, "max_tokens": 100},
        }
        before = content_hash(write_sampled(tmp_path, server.url, **settings))
        planned = plan(tmp_path)
        assert (content_hash(tmp_path), server.requests, writer.requests) == (before, [], [])
        steps = {"filter": 8 * 2, "writing": 8 * 2, "originals": 8 * 4, "variants": 8 * 4 * 3}
        assert {work.step: work.requests for work in planned.work} == steps
        assert build(tmp_path).n_measured == planned.total.requests

    sent = server.requests + writer.requests
    assert planned.total.max_reply_tokens == sum(request.body["max_tokens"] for request in sent)
    stored = [*files_under(tmp_path / "benchmark/replies"), *files_under(tmp_path / "benchmark/measurements")]
    assert sum(path.stat().st_size for path in stored) < planned.total.max_bytes
    assert plan(tmp_path).work == []
    (more,) = plan(write_sampled(tmp_path, None, measurement={"base_samples": 6}, **settings)).work
    assert (more.step, more.requests, more.likely_reply_tokens) == ("originals", 16, 16 * 20)


def test_it_counts_the_prompts_of_an_exact_build(tmp_path, monkeypatch):
    monkeypatch.setattr(ExactBackend, "run", lambda self, asked: [dict.fromkeys(asked, 1.0)])
    planned = plan(write_competition(tmp_path, [SMOL], min_base_accuracy=0.5))
    assert planned.max_redraws == 12 * (30 - 2)
    assert planned.total.requests == build(tmp_path).n_measured
    assert (plan(tmp_path).work, plan(tmp_path).max_redraws) == ([], 0)


@pytest.mark.parametrize(
    ("ending", "reply_start", "warning"),
    [
        ("<think>\n", "It is ", "inside an open <think> block"),
        ("<think>\n", "</think>\n\nIt is ", None),
        ("<|start|>assistant", "It is ", "before any channel"),
        ("<|start|>assistant", "<|channel|>final<|message|>It is ", None),
    ],
)
def test_it_shows_the_prompt_and_warns_of_an_answer_in_the_wrong_place(
    tmp_path, tiny_model, ending, reply_start, warning
):
    folder = shutil.copytree(tiny_model.checkpoint, tmp_path / "model")
    (folder / "chat_template.jinja").write_text(f"Use <think>. {{{{ messages[0].content + {ending!r} }}}}")
    model = replace(tiny_model, checkpoint=str(folder), prompt=Prompt(reply_start=reply_start))
    planned = plan(write_competition(tmp_path, [model]))
    assert re.fullmatch(rf"Use <think>\. .*\d.*{re.escape(ending + reply_start)}", planned.prompts[model.id])
    assert [warning in found for found in planned.warnings] == [True] if warning else not planned.warnings


def test_the_command_prints_it_before_there_is_a_server(tmp_path):
    output = decaybench("build", "--dry-run", cwd=write_sampled(tmp_path, None)).stdout
    total = output.splitlines()[-1].split()
    assert (total[0], total[1], total[3], total[-1]) == ("total", "80", "327,680", "MB")
