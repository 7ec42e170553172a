"""A served model reads the prompt that its states are computed under, or the build says that it does not."""

import json
import re
from dataclasses import replace

import pytest
import transformers

from decaybench.dataset.build import build
from decaybench.dataset.dry_run import plan
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Question
from decaybench.measurement.served_prompt import ServedPrompt, load_prompter, unread_option_warnings
from decaybench.measurement.server import ServerSampler
from decaybench.runtime.errors import InputError, SetupError
from support.models import save_tokenizer, thinking_template
from support.sampling import solve, sums, write_sampled
from support.servers import Response, completion, scripted_server

NO_THINKING = {"enable_thinking": False}
UNDATED = "Effort {{ effort or 'high' }}{{ ' and think' if not brief }}: {{ messages[-1].content }}"


@pytest.fixture(scope="module")
def thinker(tmp_path_factory):
    return save_tokenizer(tmp_path_factory.mktemp("thinker"), thinking_template())


@pytest.fixture(scope="module")
def tokenizer(thinker):
    return transformers.AutoTokenizer.from_pretrained(thinker.checkpoint)


@pytest.fixture(scope="module")
def undated(tmp_path_factory):
    return save_tokenizer(tmp_path_factory.mktemp("undated"), UNDATED)


def reading(tokenizer, template=None, **forced):
    """A script that renders and counts as a server does, on the real date."""

    def script(request):
        body = request.body
        if "tokens" in body:
            return Response(json.dumps({"content": tokenizer.decode(body["tokens"])}))
        options = body.get("chat_template_kwargs", {}) | forced
        ids = body.get("prompt") or tokenizer.apply_chat_template(
            body["messages"], chat_template=template, tokenize=False, add_generation_prompt=True, **options
        )
        if isinstance(ids, str):
            ids = tokenizer.encode(ids, add_special_tokens=body.get("add_special_tokens", "prompt" in body))
        request.read = tokenizer.decode(ids)
        answer = sum(map(int, re.search(r"(\d+) \+ (\d+)", request.read).groups()))
        reply = json.loads(completion(f"ANSWER: {answer}").body)
        reply["usage"]["prompt_tokens"] = len(ids)
        return Response(
            json.dumps(reply | {"prompt_token_ids": ids if body.get("return_token_ids") else None})
        )

    return script


@pytest.fixture
def ask(tmp_path):
    """Sends one question, and gives the request."""

    def ask(spec, script, warn=pytest.fail, **entry):
        with scripted_server(script) as server:
            served = Server(**{"kind": "vllm", "url": server.url} | entry)
            prompt = ServedPrompt(spec, SamplingOptions(), served, tmp_path / "measurements", warn)
            list(ServerSampler(spec, SamplingOptions(), served, warn, prompt).run([Question("1 + 2?", "3")]))
        return server.requests[-1]

    return ask


@pytest.mark.parametrize("kind", ["vllm", "llama.cpp", "transformers", "openai"])
def test_every_kind_reads_the_fixed_date_and_the_chosen_thinking(ask, thinker, tokenizer, kind):
    spec = replace(thinker, chat_options=NO_THINKING)
    read = ask(spec, reading(tokenizer), kind=kind).read
    assert read == load_prompter(spec).render("1 + 2?")
    assert "Today Date: 01 January 2026\nReasoning Mode: /no_think" in read


@pytest.mark.parametrize(
    ("kind", "start", "options", "field"),
    [
        ("openai", "{{ effort }}", {}, "messages"),
        ("openai", "{{ effort }}", {"effort": "low"}, "prompt"),
        ("vllm", "{{ '<think>' if enable_thinking else '</think>' }}", {}, "prompt"),
        ("llama.cpp", "", {}, "prompt"),
    ],
)
def test_a_server_renders_only_a_template_that_leaves_it_no_choice(
    ask, tmp_path, tokenizer, kind, start, options, field
):
    template = start + "{{ messages[-1].content }}"
    spec = replace(save_tokenizer(tmp_path / "model", template), chat_options=options)
    assert field in ask(spec, reading(tokenizer, template), kind=kind).body


@pytest.mark.parametrize(
    ("kind", "forced", "found"),
    [
        ("transformers", {"brief": True}, "read 10 tokens, where the states' prompt has 12"),
        (
            "vllm",
            {"effort": "low"},
            r"read ' low and .*' from token 3 on, where the states' prompt has ' high",
        ),
    ],
)
def test_another_prompt_stops_the_run_and_each_remedy_works(ask, undated, tokenizer, kind, forced, found):
    script = reading(tokenizer, UNDATED, **forced)
    with pytest.raises(SetupError, match=f"{found}.*`rendered_by: decaybench`.*`rendered_by: server`"):
        ask(undated, script, kind=kind)
    assert ask(undated, script, kind=kind, rendered_by="decaybench").read == "Effort high and think: 1 + 2?"
    assert "messages" in ask(undated, script, kind=kind, rendered_by="server").body


@pytest.mark.parametrize("template", ["{{ bos_token }}{{ messages[-1].content }}", None])
def test_the_start_token_is_read_once(ask, tmp_path, template):
    spec = save_tokenizer(tmp_path / "model", template, add_bos_token=True)
    script = reading(transformers.AutoTokenizer.from_pretrained(spec.checkpoint))
    for kind in ("vllm", "llama.cpp", "openai"):  # a second one would change the count, and so stop the run
        assert ask(spec, script, kind=kind, rendered_by="decaybench").read.endswith("1 + 2?")


def test_llama_cpp_gets_the_very_ids_once_its_vocabulary_is_known_to_be_ours(ask, undated, tokenizer):
    sent = ask(undated, reading(tokenizer), kind="llama.cpp").body["prompt"]
    assert sent == tokenizer.encode("Effort high and think: 1 + 2?")
    with pytest.raises(SetupError, match="has another vocabulary: it reads 'other words'"):
        ask(undated, lambda request: Response('{"content": "other words"}'), kind="llama.cpp")
    warnings = []
    ask(undated, lambda request: completion("3"), warnings.append, kind="llama.cpp")
    assert "its vocabulary is not checked" in warnings[0]


def test_a_server_that_takes_only_chats_gets_a_remedy(ask, thinker):
    with pytest.raises(SetupError, match=r"status 404.*If it takes only chats, set `rendered_by: server`"):
        ask(thinker, lambda request: Response("Not found", 404), kind="openai")


def test_what_cannot_be_checked_is_said(ask, undated):
    warnings, hosted = [], replace(undated, checkpoint="hosted:model")
    assert "messages" in ask(hosted, solve, warnings.append, kind="openai").body
    ask(undated, solve, warnings.append)
    no_tokenizer, no_count = warnings
    assert "cannot load hosted:model" in no_tokenizer and "reports no `prompt_tokens`" in no_count
    ask(hosted, lambda request: completion("1"), rendered_by="server")
    with pytest.raises(SetupError, match="cannot load hosted:model"):
        ask(hosted, solve, rendered_by="decaybench")


def test_options_that_the_template_never_reads_are_named(thinker):
    options = {"thinking": False, "enable_thinking": False, "xml_tools": [], "content": "only an attribute"}
    warnings = unread_option_warnings(replace(thinker, chat_options=options))
    assert [warning.split("'")[1] for warning in warnings] == ["thinking", "content"]


@pytest.mark.parametrize("template", ["{{ raise_exception('No system role') }}", "{{ 1 + messages }}"])
def test_a_template_that_raises_is_an_input_error_before_any_request(tmp_path, undated, template):
    model = replace(undated, chat_options={"chat_template": template})
    with pytest.raises(InputError, match=r"the chat template of .* refuses the prompt"):
        build(write_sampled(tmp_path, None, models=[model], server={"rendered_by": "auto"}))


@pytest.mark.parametrize(("first", "then"), [("server", "auto"), ("auto", "server")])
def test_stored_replies_keep_their_labels_and_are_never_joined_by_another_prompts(
    tmp_path, thinker, tokenizer, first, then
):
    def written(rendered_by, n_problems):
        settings = {"models": [thinker], "server": {"rendered_by": rendered_by}, "variants_per_family": 1}
        return write_sampled(tmp_path, server.url, sums(n_problems), **settings)

    with scripted_server(reading(tokenizer)) as server:
        labels = build(written(first, 4)).cases
        assert build(written(then, 4)).cases.equals(labels)
        for command in (plan, build):
            with pytest.raises(InputError, match=r"were measured under a prompt that .* or delete"):
                command(written(then, 5))
        assert build(written(first, 5)).n_measured == 7
    assert len(server.requests) == 5 * 7


def test_replies_to_chats_are_joined_by_checked_chats_where_no_date_is_shown(tmp_path, tokenizer):
    template = "{{ 'Think. ' if enable_thinking }}{{ messages[-1].content }}"
    settings = {"models": [save_tokenizer(tmp_path / "model", template)], "variants_per_family": 1}
    with scripted_server(reading(tokenizer, template)) as server:
        build(write_sampled(tmp_path, server.url, sums(4), **settings))
        write_sampled(tmp_path, server.url, sums(5), {"rendered_by": "auto"}, **settings)
        assert build(tmp_path).n_measured == 7
        assert all("messages" in request.body for request in server.requests)
        server.script = reading(tokenizer, template, enable_thinking=True)
        with pytest.raises(SetupError, match="where the states' prompt has"):
            build(write_sampled(tmp_path, server.url, sums(6), {"rendered_by": "auto"}, **settings))


def test_a_dry_run_shows_a_whole_prompt_and_warns_as_the_build_does(tmp_path, thinker, tokenizer):
    model = replace(thinker, chat_options={"thinking": False})
    with scripted_server(reading(tokenizer)) as server:
        planned = plan(write_sampled(tmp_path, server.url, sums(4), {"rendered_by": "auto"}, models=[model]))
        assert planned.warnings == build(tmp_path).warnings
    assert planned.prompts["smol"] in [request.read for request in server.requests]
    assert "never reads the chat option 'thinking'" in planned.warnings[0]
