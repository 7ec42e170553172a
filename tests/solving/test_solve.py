"""The command, through a scripted server, a real one and a local model."""

import asyncio
import json
import re
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pandas as pd
import psutil
import pytest
import torch

from decaybench.common.records import read_records
from decaybench.measurement.options import SamplingOptions
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import Example, Prompt
from decaybench.runtime.model.generation import Sampling
from decaybench.runtime.model.runner import ModelRunner
from decaybench.solving import local_writer
from decaybench.solving.attempts import Continuation
from decaybench.solving.log import Problem
from support.cli import decaybench
from support.models import SMOL
from support.servers import Response, scripted_server, transformers_server

SUMS = "ID;Question;Answer\r\n007;What is 2 + 3?;5\r\n=A1;What is 2 + -9?;-7\r\nc;What is 4 + 4?;9\r\n"


def add(request):
    a, b = map(int, re.search(r"(\d+) \+ (-?\d+)", request.question + "0 + 0").groups())
    choice = {"text": f"{a} + {b} = {a + b}\n\\boxed{{{a + b}}}", "finish_reason": "stop"}
    return Response(json.dumps({"choices": [choice], "usage": {"completion_tokens": 12}}))


def arguments(folder, *more):
    (folder / "sums.csv").write_text(SUMS, encoding="utf-8-sig")
    return ["solve", folder / "sums.csv", "--model", SMOL.checkpoint, "--out", folder / "answers.csv", *more]


@pytest.mark.slow
def test_a_killed_run_goes_on_from_its_last_problem_and_keeps_a_persons_edits(tmp_path):
    reached = threading.Event()

    def hang_up_on_the_last(request):
        return reached.set() if "4 + 4" in request.question else add(request)

    with scripted_server(hang_up_on_the_last) as server:
        command = arguments(tmp_path, "--time-limit", 900, "--server", server.url)
        with subprocess.Popen([sys.executable, "-m", "decaybench", *map(str, command)]) as process:
            assert reached.wait(300)
            process.kill()
        server.script, server.requests[:] = add, []
        printed = decaybench(*command).stdout
        assert not any("2 + " in request.question for request in server.requests)
    assert (tmp_path / "answers.csv").read_text() == "id,answer\n007,5\n'=A1,-7\nc,8\n"
    assert "3 of 3 problems" in printed and re.search(r"weighted vote +\d+ +0\.667", printed)
    log = pd.read_csv(tmp_path / "answers.attempts/attempts.csv")
    assert len(log) == 24 and set(log["checks_ok"][log["finish_reason"] == "stop"]) == {1}

    assert "time_limit was '900.0'" in decaybench(*command, "--time-limit", 5, status=2).stderr
    (tmp_path / "answers.csv").write_text("mine")
    assert "is not as `solve` left it" in decaybench(*command, status=2).stderr
    assert (tmp_path / "answers.csv").read_text() == "mine"


def test_bad_problems_are_named_by_their_lines(tmp_path):
    path = tmp_path / "problems.jsonl"
    path.write_text(
        '{"id": 1, "problem": "a"}\n{"id": 2}\n\n{"id": "1", "problem": "b"}\n{"id": 3, "problem": [1]}\n{'
    )
    with pytest.raises(InputError) as caught:
        read_records(path, Problem)
    for fault in (
        "line 2: `problem` is missing",
        "line 4 has the id '1', as line 1",
        "line 5: `problem`",
        "line 6",
    ):
        assert fault in str(caught.value)


def test_a_writer_reads_its_examples_once_and_writes_the_same(tiny_model):
    examples = tuple(Example(f"Add {n} to {n}.", f"{n} + {n} = {2 * n}") for n in range(4))
    spec = replace(tiny_model, prompt=Prompt(examples=examples))
    plain, writer = ModelRunner(spec), ModelRunner(spec, only_writes=True)
    writer.generate(["Why?"] * 2, Sampling(4), [0, 1])
    n_tokens = []
    embedding = writer.model.get_input_embeddings()
    embedding.register_forward_pre_hook(hook := lambda _, inputs: n_tokens.append(inputs[0].numel()))
    hook.changes_nothing = True
    asked = (["Halve 18, please."] * 3, Sampling(4, temperature=1), [2, 3, 4])
    assert writer.generate(*asked) == plain.generate(*asked)
    assert 0 < sum(n_tokens) < len(writer.prompter.tokenize(asked[0][:1])[0]) / 2


def test_a_writer_closes_while_an_abandoned_batch_is_being_written(tiny_model):
    async def abandon():
        writer = local_writer.LocalWriter(tiny_model.step_by_step(), SamplingOptions())
        await writer.start()
        process = writer._process
        process.send_signal(signal.SIGSTOP)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(writer.write(Continuation("Why?", "", 5, 0, None)), 0.1)
        await writer.close()
        return process.returncode

    assert asyncio.run(abandon()) == -signal.SIGKILL


def test_a_local_model_writes_on_as_a_plain_pass_would_and_outlives_a_crash_and_a_hang(
    tiny_model, monkeypatch
):
    monkeypatch.setattr(local_writer, "PATIENCE_SECONDS", 0.1)
    spec, options = tiny_model.step_by_step(), SamplingOptions(top_k=1)
    runner = ModelRunner(spec)
    ids = runner.prompter.tokenize(["Why?"], ["Because of"])[0].ids.tolist()
    plain = runner.model.generate(torch.tensor([ids]), max_new_tokens=5, do_sample=False)[0, len(ids) :]
    assert runner.generate(["Why?"], Sampling(5), [0])[0].text != runner.tokenizer.decode(plain)

    async def use(writer):
        def write(n_tokens):
            return writer.write(Continuation("Why?", "Because of", n_tokens, 0))

        await writer.start()
        short, whole, too_long = await asyncio.gather(write(2), write(5), write(600))
        assert (short.n_tokens, whole.text) == (2, runner.tokenizer.decode(plain))
        assert "reads at most 512" in too_long.failure
        hasty, cut = await asyncio.gather(write(2), writer.write(Continuation("Why?", "", 400, 0, due=0)))
        assert hasty == short and cut.cut_off and cut.n_tokens < 400
        (child := psutil.Process(writer._process.pid)).send_signal(signal.SIGSTOP)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(write(5), 0.1)
        assert await write(5) == whole and not child.is_running()
        writer._process.kill()
        assert "crashed" in (await write(5)).failure
        await writer.close()

    asyncio.run(use(local_writer.LocalWriter(spec, options)))


@pytest.mark.slow
@pytest.mark.parametrize("served", [False, True], ids=["local", "served"])
def test_a_real_model_answers(tmp_path, served):
    (tmp_path / "one.csv").write_text("id,problem\na,What is 2 + 2?\n")
    command = [
        "solve",
        "one.csv",
        "--model",
        SMOL.checkpoint,
        "--time-limit",
        900,
        "--max-tokens",
        40,
        "--out",
        "a.csv",
    ]
    if served:
        with transformers_server(SMOL, tmp_path / "server.log") as server:
            flags = [
                "--server",
                server["url"],
                "--server-kind",
                "transformers",
                "--served-as",
                server["model"],
            ]
            decaybench(*command, *flags, cwd=tmp_path)
    else:
        decaybench(*command, cwd=tmp_path)
    log = pd.read_csv(tmp_path / "a.attempts/attempts.csv")
    assert log["failure"].isna().all() and log["tokens"].max() <= 40 + 32
    assert (tmp_path / "a.csv").read_text() == "id,answer\na,4\n"
