"""Sampled replies from an OpenAI-compatible server, through its faults."""

import asyncio
import os
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

import httpx2
import tenacity

from decaybench.measurement.chat_api import (
    TransientError,
    option_fields,
    read_completion,
    retry_after_seconds,
)
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Request, SampledReply, seed_of
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import ModelSpec

MAX_QUESTIONS_FAILING = 8
"""When this many in a row get failures and no reply, the fault is the server's and the run stops."""
MIN_UNDECODED_SPACES = 3
"""Fewer could be letters of a name."""
MIN_SECRET_LENGTH = 8
"""A shorter key, such as "EMPTY" or "1", is a placeholder, and blanking it out would damage replies."""
CONNECT_SECONDS = 20.0
MAX_FAILURE_LENGTH = 300
FIRST_PAUSE, MAX_PAUSE = 1.0, 60.0
POLL_SECONDS = 0.5
"""After this long with no reply, the caller gets an empty batch, and so a chance to stop."""
_REQUEST_REFUSED = (400, 413, 422)
_TRANSIENT = (408, 409, 425, 429, *range(500, 600))


class ServerSampler:
    """One request for each reply, with a seed of its own: not every server honours `n`."""

    def __init__(self, spec: ModelSpec, options: SamplingOptions, server: Server) -> None:
        self._spec = spec
        self._options = options
        self._server = server
        self._model = server.model or spec.checkpoint

    def identity(self) -> dict[str, Any]:
        """The address is left out: a cluster gives the same server another one each day."""
        served = {"kind": self._server.kind, "model": self._model}
        return {**self._spec.identity(), "mode": "sampled", "server": served, **self._options.sampling()}

    def run(self, requests: Sequence[Request]) -> Iterator[dict[Request, SampledReply]]:
        failing: set[str] = set()
        for replies in self._as_they_finish(requests):
            self._refuse_undecoded(replies.values())
            yield replies
            failures = [reply.failure for reply in replies.values()]
            failing = failing | {request.text for request in replies} if all(failures) else set()
            if len(failing) >= MAX_QUESTIONS_FAILING:
                raise SetupError(
                    f"{self._server.url} failed on {len(failing)} questions in a row, last with: "
                    f"{failures[0]}. Check the server and its `kind`, then build again to go on."
                )

    def _refuse_undecoded(self, replies: Iterable[SampledReply]) -> None:
        """A server that spoils replies so also drops the prompts' spaces, while a boxed answer still grades."""
        for text in (reply.reasoning + reply.text for reply in replies):
            if " " not in text and sum(map(text.count, "ĠĊ")) >= MIN_UNDECODED_SPACES:
                raise SetupError(
                    f"{self._server.url} writes Ġ or Ċ in place of spaces, so it has loaded the wrong tokenizer. "
                    "Give the server transformers 5.22.2 or later, then build again."
                )

    def _as_they_finish(self, requests: Sequence[Request]) -> Iterator[dict[Request, SampledReply]]:
        client = _Client(self._server, self._spec.id)
        running: dict[asyncio.Task[SampledReply], Request] = {}
        waiting = iter(requests)
        # The loop runs only while this waits, so the caller grades and stores in its own thread, and no
        # request is sent before the replies that made room for it are safe.
        with asyncio.Runner() as loop:
            try:
                while True:
                    for request in islice(waiting, self._server.concurrency - len(running)):
                        reply = client.reply(request.text, self._body(request))
                        running[loop.get_loop().create_task(reply)] = request
                    if not running:
                        return
                    first = asyncio.wait(running, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                    done, _ = loop.run(first)
                    yield {running.pop(task): task.result() for task in done if not task.exception()}
                    for task in done:
                        task.result()  # raises, now that the others are stored
            finally:
                loop.run(client.close(list(running)))

    def _body(self, request: Request) -> dict[str, Any]:
        messages = self._spec.prompt.messages(request.text)
        options = option_fields(self._server, self._options, self._spec.chat_options)
        return {"model": self._model, "messages": messages, "seed": seed_of(request), **options}


class _Client:
    def __init__(self, server: Server, model: str) -> None:
        if server.url is None:
            raise InputError(
                f"the server of {model} has no `url`. Give its address in benchmark.yaml, as http://HOST:PORT/v1."
            )
        self._server = server
        self._key = _api_key(server)
        self._has_connected = False
        self._paused_until = 0.0
        self._first_sent: dict[str, float] = {}
        self._http = httpx2.AsyncClient(
            base_url=server.url,
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=server.concurrency),
            # A cluster's HTTP_PROXY cannot reach this machine's own ports.
            trust_env=urlsplit(server.url).hostname not in ("localhost", "127.0.0.1", "::1"),
        )

    async def close(self, running: list[asyncio.Task[SampledReply]]) -> None:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        await self._http.aclose()

    async def reply(self, question: str, body: Mapping[str, Any]) -> SampledReply:
        """A fault of this request gives a failed reply. One that every request would meet is raised."""
        # Pauses double. Half of each is random, so that requests which failed together do not return together.
        half = (FIRST_PAUSE / 2, MAX_PAUSE / 2)
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(TransientError),
            wait=tenacity.wait_exponential(*half) + tenacity.wait_random_exponential(*half),
            stop=tenacity.stop_after_attempt(self._server.max_attempts),
            reraise=True,
        )
        began = self._first_sent.setdefault(question, asyncio.get_running_loop().time())
        try:
            async with asyncio.timeout_at(began + self._server.question_seconds):
                return await retrying(self._attempt, body)
        except TimeoutError:
            return self._failed("no reply within question_seconds")
        except TransientError as error:
            return self._failed(str(error))

    async def _attempt(self, body: Mapping[str, Any]) -> SampledReply:
        # A pause that the server asked of one request holds for all, and may grow while this one sleeps.
        while (pause := self._paused_until - time.time()) > 0:
            await asyncio.sleep(pause)
        response = await self._post(body)
        status, text = response.status_code, self._without_key(response.text)
        if response.is_success:
            return read_completion(text)
        if status in _REQUEST_REFUSED:
            return self._failed(f"status {status}: {text}")
        if status in _TRANSIENT:
            pause = retry_after_seconds(response.headers.get("Retry-After"))
            if pause > self._server.question_seconds:
                raise SetupError(
                    f"{self._server.url} asks for a pause of {pause:.0f} s. Build again after it."
                )
            self._paused_until = max(self._paused_until, time.time() + pause)
            raise TransientError(f"status {status}: {text}")
        to_check = "`api_key_variable` and the key in it" if status in (401, 403) else "its `url` and `model`"
        raise SetupError(
            f"{self._server.url} answers with status {status}: {_one_line(text)} Check {to_check}."
        )

    async def _post(self, body: Mapping[str, Any]) -> httpx2.Response:
        try:
            # The library's own limit starts anew with each byte, so a server that trickles would outlast it.
            async with asyncio.timeout(self._server.request_seconds):
                response = await self._http.post("chat/completions", json=body)
        except TimeoutError:
            raise TransientError("no reply within request_seconds") from None
        except httpx2.RequestError as error:
            cause = self._without_key(str(error)) or type(error).__name__
            if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout) and not self._has_connected:
                raise SetupError(
                    f"cannot reach {self._server.url} ({cause}). Start the server, or correct its `url`."
                ) from None
            raise TransientError(f"the connection failed: {cause}") from None
        self._has_connected = True
        return response

    def _failed(self, cause: str) -> SampledReply:
        return SampledReply("", 0, cut_off=False, failure=_one_line(self._without_key(cause)))

    def _without_key(self, text: str) -> str:
        """Some servers repeat the key that they refuse."""
        return text.replace(self._key, "[key]") if len(self._key) >= MIN_SECRET_LENGTH else text


def _api_key(server: Server) -> str:
    if server.api_key_variable is None:
        return ""
    key = os.environ.get(server.api_key_variable, "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise SetupError(
            f"the environment variable {server.api_key_variable} holds no usable key. Set it to the server's key."
        )
    return key


def _one_line(text: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in text[:MAX_FAILURE_LENGTH])
    return " ".join(printable.split())
