"""16 replies to each question of the reasoning competition, against `transformers.generate` and llama.cpp.

For the last, serve the same model, and give its address in DECAYBENCH_LLAMA_URL, as http://localhost:8080/v1.
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import torch

from benchmarks.encoding import CHECKPOINT, REVISION
from benchmarks.harness import ROOT, report, report_ratio, require_close, timed
from decaybench.dataset.config import read_settings, templates_folder
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Question, seed_of
from decaybench.measurement.served_prompt import ServedPrompt
from decaybench.measurement.server import ServerSampler
from decaybench.problems.draw import draw_problems
from decaybench.problems.templates import read_template_file, template_files
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.model.generation import Sampling
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.types.results import Reply

COMPETITION = ROOT / "competitions" / "reasoning"
TEMPERATURE = 0.6


def run(quick: bool) -> None:
    (spec,) = read_settings(COMPETITION).models
    if quick:
        spec = replace(spec, checkpoint=CHECKPOINT, revision=REVISION, dtype="float32")
    n_questions, n_replies, max_tokens = (1, 2, 18) if quick else (3, 16, 160)
    templates = read_template_file(template_files(templates_folder(COMPETITION))[0])[:n_questions]
    texts = [next(draw_problems(template, "benchmark")).text for template in templates]
    asked = [[Question(text, "0", str(draw)) for draw in range(n_replies)] for text in texts]
    runner, plain = ModelRunner(spec, "cpu", only_writes=True), ModelRunner(spec, "cpu")

    def ours(sampler: ModelRunner, questions: list[Question]) -> list[Reply]:
        seeds = list(map(seed_of, questions))
        return sampler.generate([q.text for q in questions], Sampling(max_tokens, TEMPERATURE), seeds)

    def theirs(text: str, **options: object) -> torch.Tensor:
        ids = torch.tensor(plain.prompter.tokenize([text])[0].ids)[None]
        written: torch.Tensor = plain.model.generate(ids, attention_mask=torch.ones_like(ids), **options)
        return written[:, ids.shape[1] :]

    (likeliest,) = runner.generate(texts[:1], Sampling(8), [0])
    expected = theirs(texts[0], max_new_tokens=8, do_sample=False)[0]
    require_close("The likeliest tokens", runner.tokenizer.encode(likeliest.text), expected, 0)

    singly = timed(lambda: [reply for questions in asked for reply in ours(runner, questions)])
    options = {"do_sample": True, "temperature": TEMPERATURE, "top_k": 0, "max_new_tokens": max_tokens}
    generated = timed(lambda: [theirs(text, num_return_sequences=n_replies, **options) for text in texts])
    report(f"Ours in {spec.dtype}, for each question", f"{singly.seconds / n_questions:.1f} s")
    report("transformers.generate", f"{generated.seconds / n_questions:.1f} s")
    report_ratio("Times faster", generated.seconds / singly.seconds, reach=3)
    together = timed(lambda: ours(runner, [question for questions in asked for question in questions]))
    report("Ours, with all questions at once", f"{together.seconds / n_questions:.1f} s")
    n_same = sum(a == b for a, b in zip(singly.result, together.result, strict=True))
    report("Replies that are the same both ways", f"{n_same} of {len(singly.result)}")
    if url := os.environ.get("DECAYBENCH_LLAMA_URL"):
        seconds = _served_seconds(spec, url, asked, max_tokens)
        report("llama.cpp's server", f"{seconds / n_questions:.1f} s")
        report_ratio("Times faster than that", seconds / singly.seconds)
    if spec.dtype != "float32":
        runner = plain = ModelRunner(replace(spec, dtype="float32"), "cpu", only_writes=True)
        runner.generate(texts[:1], Sampling(2), [0])
        widened = timed(lambda: [ours(runner, questions) for questions in asked])
        report("Ours in float32", f"{widened.seconds / n_questions:.1f} s")


def _served_seconds(spec: ModelSpec, url: str, asked: list[list[Question]], max_tokens: int) -> float:
    server = Server(kind="llama.cpp", url=url, concurrency=len(asked[0]))
    options = SamplingOptions(max_tokens=max_tokens, temperature=TEMPERATURE)
    with tempfile.TemporaryDirectory() as scratch:
        sampler = ServerSampler(
            spec, options, server, print, ServedPrompt(spec, options, server, Path(scratch), print)
        )

        def replies(questions: list[Question]) -> None:
            for reply in (reply for batch in sampler.run(questions) for reply in batch.values()):
                if reply.failure:
                    raise SystemExit(f"{url} failed: {reply.failure}")

        # Each of its slots then holds the worked examples, as in a long build.
        replies([replace(question, text="What is 2 + 2?") for question in asked[0]])
        return timed(lambda: list(map(replies, asked))).seconds
