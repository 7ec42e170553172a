"""Sampled replies from an OpenAI-compatible server, and the signs that it does not sample as it was asked."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from decaybench.measurement.chat_api import chat_fields, sampling_fields
from decaybench.measurement.client import CHAT_ONLY_REMEDY, Client
from decaybench.measurement.grading import without_reasoning
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Request, SampledReply, seed_of
from decaybench.measurement.served_prompt import ServedPrompt, served_identity
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.models import ModelSpec

MAX_QUESTIONS_FAILING = 8
"""When this many in a row get failures and no reply, the fault is the server's and the run stops."""
MIN_UNDECODED_SPACES = 3
"""Fewer could be letters of a name."""
POLL_SECONDS = 0.5
"""After this long with no reply, the caller gets an empty batch, and so a chance to stop."""
_THINKING_OFF = (("enable_thinking", False), ("thinking", False), ("reasoning_effort", "none"))


class ServerSampler:
    """One request for each reply, with a seed of its own: not every server honours `n`."""

    def __init__(
        self,
        spec: ModelSpec,
        options: SamplingOptions,
        server: Server,
        warn: Callable[[str], None],
        prompt: ServedPrompt | None = None,
    ) -> None:
        """`warn` may get one warning many times. The writer has no states, and so no `prompt` to keep to."""
        self._spec = spec
        self._options = options
        self._server = server
        self._warn = warn
        self._prompt = prompt
        self._model = server.model or spec.checkpoint

    def identity(self) -> dict[str, Any]:
        return served_identity(self._spec, self._options, self._server)

    def run(self, requests: Sequence[Request]) -> Iterator[dict[Request, SampledReply]]:
        failing: set[str] = set()
        for replies in self._as_they_finish(requests):
            yield replies
            failures = [reply.failure for reply in replies.values()]
            failing = failing | {request.text for request in replies} if all(failures) else set()
            if len(failing) >= MAX_QUESTIONS_FAILING:
                raise SetupError(
                    f"{self._server.url} failed on {len(failing)} questions in a row, last with: "
                    f"{failures[0]}. Check the server and its `kind`, then build again to go on."
                    + (CHAT_ONLY_REMEDY if self._prompt and self._prompt.is_ours else "")
                )

    def _as_they_finish(self, requests: Sequence[Request]) -> Iterator[dict[Request, SampledReply]]:
        client = Client(self._server, self._spec.id, self._warn)
        running: dict[asyncio.Task[SampledReply], Request] = {}
        waiting = iter(requests)
        # The loop runs only while this waits, so the caller grades and stores in its own thread, and no
        # request is sent before the replies that made room for it are safe.
        with asyncio.Runner() as loop:
            try:
                if self._prompt:
                    self._prompt.join_stored()
                    loop.run(self._prompt.check_vocabulary(client))
                while True:
                    for request in islice(waiting, self._server.concurrency - len(running)):
                        running[loop.get_loop().create_task(self._reply(client, request))] = request
                    if not running:
                        return
                    first = asyncio.wait(running, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                    done, _ = loop.run(first)
                    yield {running.pop(task): task.result() for task in done if not task.exception()}
                    for task in done:
                        task.result()  # raises, now that the others are stored
            finally:
                loop.run(client.close(list(running)))

    async def _reply(self, client: Client, request: Request) -> SampledReply:
        if self._prompt and self._prompt.is_ours:
            asked = self._prompt.fields(request.text)
        else:
            asked = chat_fields(self._server, self._options, self._spec, request.text)
        body = {
            "model": self._model,
            "seed": seed_of(request),
            **sampling_fields(self._server, self._options),
        }
        completion = await client.complete(request.text, body | asked)
        if not completion.reply.failure:
            self._check_reply(completion.reply)
            if self._prompt:
                self._prompt.check(request.text, completion)
        return completion.reply

    def _check_reply(self, reply: SampledReply) -> None:
        url, text = self._server.url, reply.reasoning + reply.text
        # A server that spoils replies so also drops the prompts' spaces, while a boxed answer still grades.
        if " " not in text and sum(map(text.count, "ĠĊ")) >= MIN_UNDECODED_SPACES:
            raise SetupError(
                f"{url} writes Ġ or Ċ in place of spaces, so it has loaded the wrong tokenizer. "
                "Give the server transformers 5.22.2 or later, then build again."
            )
        if reply.n_tokens > self._options.max_tokens:
            self._warn(
                f"{url} writes more than max_tokens ({self._options.max_tokens}). Such replies count as cut off, "
                "but cost their whole length. Check its `kind`, or set the limit in the server."
            )
        if not reply.cut_off and not without_reasoning(reply.text):
            self._warn(
                f"{url} reports some replies as finished that are empty or all reasoning. They count as cut off. "
                "If they are shorter than max_tokens, check the prompt and the server's reasoning parser."
            )
        if _thinking_is_off(self._spec) and _has_reasoned(reply):
            self._warn(
                f"{self._spec.id} reasons although its thinking is turned off. Check its prompt with "
                f"`build --dry-run`, and that {url} reads `chat_options`."
            )


def _thinking_is_off(spec: ModelSpec) -> bool:
    return "/no_think" in spec.prompt.system or any(
        item in _THINKING_OFF for item in spec.chat_options.items()
    )


def _has_reasoned(reply: SampledReply) -> bool:
    """An empty think block is how some models do without."""
    start, ended, _ = reply.text.partition("</think>")
    inline = start.replace("<think>", "") if ended or "<think>" in start else ""
    return bool((reply.reasoning + inline).strip())
