"""The client against servers that misbehave."""

import asyncio
import itertools
import pickle
import socket
import threading
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from decaybench.measurement.chat_api import retry_after_seconds
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Question, SampledReply
from decaybench.measurement.server import ServerSampler
from decaybench.runtime.errors import InputError, SetupError
from support.sampling import REASONER
from support.servers import Response, completion, scripted_server

FINE = completion("ANSWER: 1")
AT_THE_LIMIT = {"completion_tokens": 4096}
KEY = "sk-very-secret-123"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("decaybench.measurement.client.FIRST_PAUSE", 0.01)
    with scripted_server(lambda request: FINE) as started:
        yield started


def sampler(url, spec=REASONER, options=None, warn=pytest.fail, **entry):
    server = Server(**{"kind": "vllm", "url": url} | entry)
    return ServerSampler(spec, options or SamplingOptions(), server, warn)


def ask(server, n_questions=1, n_draws=1, **settings):
    questions = [Question(f"Q{q}", "1", f"label {d}") for q in range(n_questions) for d in range(n_draws)]
    samples = {q: s for some in sampler(server.url, **settings).run(questions) for q, s in some.items()}
    return [samples[question] for question in questions]


def test_replies_with_undecoded_spaces_stop_the_run_and_a_name_with_such_a_letter_does_not(server):
    server.script = lambda request: completion("Ġorġ has 1. Ġanni and Ċikku agree.")
    assert ask(server)[0].text.startswith("Ġorġ")
    server.script = lambda request: completion("TheĠanswerĠis:Ċ\\boxed{1}")
    with pytest.raises(SetupError, match="has loaded the wrong tokenizer"):
        ask(server)


def in_turn(*responses):
    """The last one repeats."""
    queue = itertools.chain(responses, itertools.repeat(responses[-1]))
    return lambda request: next(queue)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (
            "vllm",
            {"max_tokens": 99, "top_k": -1, "min_p": 0, "repetition_penalty": 1, "reasoning_effort": "low"},
        ),
        ("llama.cpp", {"top_k": 0, "repeat_penalty": 1, "chat_template_kwargs": {"reasoning_effort": "low"}}),
        (
            "openai",
            {"max_completion_tokens": 99, "reasoning_effort": "low", "top_k": None, "max_tokens": 99},
        ),
    ],
)
def test_each_reply_is_one_request_with_its_own_seed_and_every_option(server, kind, expected):
    spec = replace(REASONER, chat_options={"reasoning_effort": "low"})
    ask(server, 2, 5, spec=spec, options=SamplingOptions(max_tokens=99, top_p=0.9), kind=kind)
    expected = expected | {"model": spec.checkpoint, "temperature": 0.6, "top_p": 0.9, "n": None}
    assert len({request.seed for request in server.requests}) == len(server.requests) == 10
    for request in server.requests:
        assert {name: request.body.get(name) for name in expected} == expected
        assert request.body["messages"][0] == {"role": "system", "content": spec.prompt.system}


@pytest.mark.parametrize(
    ("response", "sample"),
    [
        (completion("So", "length"), SampledReply("So", 20, cut_off=True)),
        (completion("So", usage=AT_THE_LIMIT), SampledReply("So", 4096, cut_off=True)),
        (completion(None, reasoning_content="It is 1."), SampledReply("It is 1.", 20, False)),
        (completion(None, usage=AT_THE_LIMIT, reasoning="Hm"), SampledReply("", 4096, True, reasoning="Hm")),
        (completion("", usage={"completion_tokens": None}, reasoning="Hm"), SampledReply("", 0, False, "Hm")),
        (Response('{"choices": [{"text": "Hm</think>1"}]}'), SampledReply("Hm</think>1", 0, False)),
        (completion("1", reasoning_content="Hm"), SampledReply("1", 20, False, reasoning="Hm")),
        (completion([{"type": "thinking"}, {"type": "text", "text": "1"}]), SampledReply("1", 20, False)),
        (completion("half \ud83d"), SampledReply("half ?", 20, False)),
    ],
)
def test_replies_are_read_in_every_form(server, response, sample):
    server.script = in_turn(response)
    assert ask(server, warn=print) == [sample]


@pytest.mark.parametrize(
    "fault",
    [
        None,
        Response("busy", 429),
        Response("<html>", 502),
        Response("<html>"),
        Response('{"choices": []}'),
        Response('{"choices": [{"message": {"content": 5}}]}'),
        Response('{"choi', headers={"Content-Length": 100}),
        completion("ANSWER: 2", "abort"),
    ],
)
def test_a_passing_fault_is_tried_again_and_a_lasting_one_is_a_failure(server, fault):
    server.script = in_turn(fault, fault, FINE, fault)
    assert ask(server, max_attempts=3)[0].text == "ANSWER: 1"
    (sample,) = ask(server, max_attempts=3)
    assert sample.failure and not sample.text
    assert len(server.requests) == 6


def test_a_refused_request_is_not_sent_again(server):
    server.script = in_turn(Response("prompt\x1b[2J too\nlong", 400))
    assert ask(server) == [SampledReply("", 0, False, failure="status 400: prompt [2J too long")]
    assert len(server.requests) == 1


def hosted(refuses, says):
    def script(request):
        refused = next((name for name in refuses if name in request.body), None)
        return Response(says.format(refused), 400) if refused else FINE

    return script


@pytest.mark.parametrize(
    ("refuses", "says", "limit"),
    [
        (["top_p"], "Unsupported parameter: '{}'", "max_tokens"),
        (["top_p"], "Bad request", "max_completion_tokens"),
        (["max_tokens", "temperature", "top_p"], "No {}. Use max_completion_tokens", "max_completion_tokens"),
        (["seed", "max_completion_tokens"], "No {}. Use max_tokens", "max_tokens"),
    ],
)
def test_a_hosted_model_is_spared_the_fields_that_it_refuses_and_nobody_set(server, refuses, says, limit):
    server.script, warnings = hosted(refuses, says), []
    settings = {"options": SamplingOptions(temperature=1), "warn": warnings.append}
    assert [reply.text for reply in ask(server, 3, kind="openai", concurrency=1, **settings)] == [
        "ANSWER: 1"
    ] * 3
    assert [request.question for request in server.requests[-3:]] == ["Q0", "Q1", "Q2"]
    assert server.requests[-1].body[limit] == 4096
    assert {warning.split("`")[1] for warning in warnings} == {name for name in refuses if "max" not in name}


@pytest.mark.parametrize("option", ["top_p", "temperature"])
def test_an_option_that_changes_the_labels_is_never_dropped(server, option):
    server.script = hosted([option], "{} is not supported")
    with pytest.raises(SetupError, match=f"{option} is not supported"):
        ask(server, 8, kind="openai", options=SamplingOptions(temperature=0.6, top_p=0.9))


def test_a_prompt_that_is_refused_changes_no_later_request(server):
    server.script = lambda request: (
        Response("too long for max_tokens", 400) if request.question == "Q0" else FINE
    )
    first, second = ask(server, 2, kind="openai", concurrency=1)
    assert first.failure and not second.failure
    assert server.requests[-1].body.keys() == server.requests[0].body.keys()


def test_a_server_that_overruns_the_limit_is_named_and_the_reply_is_cut_off(server):
    warnings = []
    (reply,) = ask(server, options=SamplingOptions(max_tokens=19), warn=warnings.append)
    assert reply.cut_off and "writes more than max_tokens (19)" in warnings[0]


@pytest.mark.parametrize("content", ["", "<think>It is 1."])
def test_a_finished_reply_with_nothing_to_grade_has_its_cause_named(server, content):
    server.script, warnings = in_turn(completion(content)), []
    ask(server, warn=warnings.append)
    assert "empty or all reasoning" in warnings[0]


def test_a_slow_request_that_breaks_off_is_warned_of(server, monkeypatch):
    monkeypatch.setattr("decaybench.measurement.client.SLOW_SECONDS", 0.05)
    server.script, warnings = in_turn(Response("idle", 504, seconds_per_byte=0.05), FINE), []
    assert ask(server, warn=warnings.append)[0].text == "ANSWER: 1"
    assert "labels favour short ones" in warnings[0]


@pytest.mark.parametrize(
    ("response", "has_reasoned"),
    [
        (completion("1", reasoning_content="Hm"), True),
        (completion("<think>Hm</think>1"), True),
        (completion("Hm</think>1"), True),
        (completion("<think>Hm", "length"), True),
        (completion("<think>\n\n</think>1"), False),
        (completion("1", reasoning="\n\n"), False),
        (completion(None, reasoning="It is 1."), False),
    ],
)
def test_reasoning_is_reported_only_where_thinking_is_off(server, response, has_reasoned):
    server.script, warnings = in_turn(response), []
    ask(server, spec=replace(REASONER, chat_options={"enable_thinking": True}))
    ask(server, spec=replace(REASONER, chat_options={"enable_thinking": False}), warn=warnings.append)
    assert ["reasons although" in warning for warning in warnings] == [True] * has_reasoned


def test_pauses_double(server):
    server.script = in_turn(Response("", 503))
    ask(server, max_attempts=6)
    pauses = [later.at - earlier.at for earlier, later in itertools.pairwise(server.requests)]
    assert all(pause >= 0.005 * 2**index for index, pause in enumerate(pauses)) and len(pauses) == 5


def test_retry_after_holds_back_the_other_requests_too(server):
    server.script = in_turn(Response("", 429, {"Retry-After": "0.5"}), FINE)
    first, second = ask(server, 2, concurrency=1, max_attempts=1)
    assert first.failure and not second.failure
    assert server.requests[1].at - server.requests[0].at >= 0.5


def test_concurrency_is_reached_and_never_passed(server):
    together, active, seen = threading.Barrier(3, timeout=60), set(), []

    def script(request):
        active.add(request.seed)
        together.wait()
        time.sleep(0.02)
        seen.append(len(active))
        active.remove(request.seed)
        return FINE

    server.script = script
    assert not any(sample.failure for sample in ask(server, 4, 3, concurrency=3))
    assert max(seen) == 3


def test_a_reply_that_trickles_ends_at_the_requests_deadline(server):
    server.script = in_turn(replace(FINE, body=" " * 1000 + FINE.body, seconds_per_byte=0.05), FINE)
    assert ask(server, request_seconds=1)[0].text == "ANSWER: 1"
    assert len(server.requests) >= 2


def test_a_questions_deadline_covers_all_its_replies_and_no_other_question(server):
    server.script = lambda request: replace(FINE, seconds_per_byte=1) if request.question == "Q0" else FINE
    samples = ask(server, 2, 3, concurrency=1, question_seconds=1.5)
    assert [bool(sample.failure) for sample in samples] == [True] * 3 + [False] * 3
    assert [request.question for request in server.requests].count("Q0") == 1


def test_pauses_end_at_a_minute_and_the_last_fault_is_kept(server, monkeypatch):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr("decaybench.measurement.client.FIRST_PAUSE", 1)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    server.script = in_turn(*(Response(str(n), 503) for n in range(20)))
    assert ask(server, max_attempts=9)[0].failure == "status 503: 8"
    longest = [1, 2, 4, 8, 16, 32, 60, 60]
    assert all(most / 2 <= pause <= most for pause, most in zip(pauses, longest, strict=True))


def test_the_servers_pause_is_kept_but_never_past_the_questions_deadline(server):
    server.script = in_turn(Response("", 429, {"Retry-After": "1"}))
    assert "question_seconds" in ask(server, question_seconds=1.9)[0].failure
    assert len(server.requests) <= 2
    assert all(later.at - earlier.at >= 1 for earlier, later in itertools.pairwise(server.requests))


def test_retry_after_is_seconds_or_a_date():
    assert retry_after_seconds(formatdate(time.time() + 1000, usegmt=True)) == pytest.approx(1000, abs=30)
    assert [retry_after_seconds(header) for header in ("7", "-1", "soon", None)] == [7, 0, 0, 0]


@pytest.mark.parametrize(
    ("response", "message", "n_requests"),
    [
        (Response("no model", 404), "status 404: no model Check its `url` and `model`", 1),
        (Response("", 307, {"Location": "/elsewhere"}), "status 307", 1),
        (Response("", 429, {"Retry-After": "86400"}), "pause of 86400 s", 1),
        (Response("top_k?", 422), "8 questions in a row, last with: status 422: top_k?", 8),
    ],
)
def test_a_fault_that_every_request_would_meet_stops_the_run(server, response, message, n_requests):
    server.script = in_turn(response)
    with pytest.raises(SetupError, match=message):
        ask(server, 100, concurrency=1)
    assert len(server.requests) == n_requests


def test_a_server_that_is_not_there_is_named_at_once():
    with socket.socket() as never_listens:
        never_listens.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{never_listens.getsockname()[1]}/v1"
        with pytest.raises(SetupError, match=f"cannot reach {url}"):
            list(sampler(url).run([Question("Q", "1")]))
    with pytest.raises(InputError, match="has no `url`"):
        list(sampler(None).run([Question("Q", "1")]))


def test_only_the_named_key_is_sent_and_no_message_or_pickle_holds_it(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-server")
    ask(server)
    assert "Authorization" not in server.requests[0].headers
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    server.script = lambda request: Response(f"{request.headers['Authorization']} is wrong.", 401)
    with pytest.raises(SetupError, match=r"Bearer \[key\] is wrong"):
        ask(server, api_key_variable="MY_KEY")
    assert server.requests[1].headers["Authorization"] == f"Bearer {KEY}"
    assert KEY.encode() not in pickle.dumps(sampler(server.url, api_key_variable="MY_KEY"))
    monkeypatch.setenv("MY_KEY", f"{KEY}\nmore")
    with pytest.raises(SetupError, match=r"^the environment variable MY_KEY holds no usable key"):
        ask(server, api_key_variable="MY_KEY")
