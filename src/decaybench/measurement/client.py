"""One request to an OpenAI-compatible server, through its faults."""

import asyncio
import os
import time
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlsplit

import httpx2
import tenacity

from decaybench.measurement.chat_api import (
    Completion,
    TransientError,
    field_to_drop,
    read_completion,
    retry_after_seconds,
    without_fields,
)
from decaybench.measurement.options import Server
from decaybench.measurement.questions import SampledReply
from decaybench.runtime.errors import InputError, SetupError

MIN_SECRET_LENGTH = 8
"""A shorter key, such as "EMPTY" or "1", is a placeholder, and blanking it out would damage replies."""
CONNECT_SECONDS = 20.0
MAX_FAILURE_LENGTH = 300
FIRST_PAUSE, MAX_PAUSE = 1.0, 60.0
SLOW_SECONDS = 25.0
"""A request that breaks off later than this may have met a time limit, which only long replies do."""
CHAT_ONLY_REMEDY = (
    " It was sent a finished prompt, at /completions. If it takes only chats, set `rendered_by: server`, and "
    "accept that its prompt may differ from that of the states."
)
_REQUEST_REFUSED = (400, 413, 422)
_TRANSIENT = (408, 409, 425, 429, *range(500, 600))


class Client:
    def __init__(self, server: Server, model: str, warn: Callable[[str], None]) -> None:
        if server.url is None:
            raise InputError(
                f"the server of {model} has no `url`. Give its address in benchmark.yaml, as http://HOST:PORT/v1."
            )
        self._server = server
        self._warn = warn
        self._key = _api_key(server)
        self._dropped: frozenset[str] = frozenset()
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

    async def complete(self, question: str, body: Mapping[str, Any]) -> Completion:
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
                return await retrying(self._timed_attempt, body)
        except TimeoutError:
            return self._failed("no reply within question_seconds")
        except TransientError as error:
            return self._failed(str(error))

    async def detokenize(self, ids: list[int]) -> str | None:
        """What llama.cpp reads for these tokens, if it says."""
        root = str(self._server.url).removesuffix("/v1")
        try:
            return str((await self._post(f"{root}/detokenize", {"tokens": ids})).json()["content"])
        except (TransientError, ValueError, LookupError, TypeError):
            return None

    async def _timed_attempt(self, body: Mapping[str, Any]) -> Completion:
        # A pause that the server asked of one request holds for all, and may grow while this one sleeps.
        while (pause := self._paused_until - time.time()) > 0:
            await asyncio.sleep(pause)
        began = time.monotonic()
        try:
            return await self._attempt(body)
        except TransientError:
            if time.monotonic() - began > SLOW_SECONDS:
                self._warn(
                    f"a slow request to {self._server.url} broke off. If that happens to long replies only, the "
                    "labels favour short ones. Raise `request_seconds`, and the idle limit of any proxy."
                )
            raise

    async def _attempt(self, body: Mapping[str, Any]) -> Completion:
        response = await self._post_what_it_takes(body)
        status, text = response.status_code, self._without_key(response.text)
        if response.is_success:
            return read_completion(text, body["max_tokens"])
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
        remedy = f"Check its `url` and `model`.{'' if 'messages' in body else CHAT_ONLY_REMEDY}"
        if status in (401, 403):
            remedy = "Check `api_key_variable` and the key in it."
        raise SetupError(f"{self._server.url} answers with status {status}: {_one_line(text)} {remedy}")

    async def _post_what_it_takes(self, body: Mapping[str, Any]) -> httpx2.Response:
        """Hosted models each refuse other fields, and only a refusal tells which."""
        path, dropped = "chat/completions" if "messages" in body else "completions", self._dropped
        response = await self._post(path, without_fields(body, dropped))
        while self._server.kind == "openai" and response.status_code in _REQUEST_REFUSED:
            if not (name := field_to_drop(body, dropped, response.text)):
                break
            dropped |= {name}
            response = await self._post(path, without_fields(body, dropped))
        if response.is_success:
            self._dropped |= dropped
            for name in sorted(dropped - {"max_tokens", "max_completion_tokens"}):
                self._warn(f"{self._server.url} refuses `{name}`, so it is left to the server's default.")
        return response

    async def _post(self, path: str, body: Mapping[str, Any]) -> httpx2.Response:
        try:
            # The library's own limit starts anew with each byte, so a server that trickles would outlast it.
            async with asyncio.timeout(self._server.request_seconds):
                response = await self._http.post(path, json=body)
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

    def _failed(self, cause: str) -> Completion:
        return Completion(SampledReply("", 0, cut_off=False, failure=_one_line(self._without_key(cause))))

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
