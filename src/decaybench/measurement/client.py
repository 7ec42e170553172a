"""One reply from a server, through its faults: attempts, back-off and deadlines."""

import asyncio
import os
import random
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import httpx2

from decaybench.common.deadline import Deadline
from decaybench.measurement.chat_api import read_completion, retry_after_seconds
from decaybench.measurement.options import Server
from decaybench.measurement.questions import Sample
from decaybench.runtime.errors import InputError, SetupError

FIRST_PAUSE = 1.0
MAX_PAUSE = 60.0
CONNECT_SECONDS = 20.0
MAX_FAILURE_LENGTH = 300
MIN_SECRET_LENGTH = 8
"""A shorter key, such as "EMPTY" or "1", is a placeholder, and blanking it out would damage replies."""
_PASSING_FAULTS = (408, 409, 425, 429)
_REQUEST_REFUSED = (400, 413, 422)


class Client:
    def __init__(self, server: Server, model: str) -> None:
        if server.url is None:
            raise InputError(
                f"the server of {model} has no `url`. Give its address in benchmark.yaml, as http://HOST:PORT/v1."
            )
        self._server = server
        self._key = _api_key(server)
        self._has_connected = False
        self._paused_until = 0.0
        self._http = httpx2.AsyncClient(
            base_url=server.url,
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=server.concurrency),
            # A cluster's HTTP_PROXY cannot reach this machine's own ports.
            trust_env=urlsplit(server.url).hostname not in ("localhost", "127.0.0.1", "::1"),
        )

    async def close(self) -> None:
        await self._http.aclose()

    async def reply(self, body: Mapping[str, Any], deadline: Deadline) -> Sample:
        """A fault that may pass gives a failed sample. One that every request would meet is raised."""
        sample = Sample(failure="question_seconds ran out before the request could be sent")
        next_attempt = 0.0
        for attempt in range(self._server.max_attempts):
            # Another request may be told to wait while this one sleeps.
            while (pause := min(max(next_attempt, self._paused_until), deadline.at) - time.time()) > 0:
                await asyncio.sleep(pause)
            if not deadline.seconds_left:
                break
            sample, may_pass = await self._attempt(body, deadline.within(self._server.request_seconds))
            sample = replace(sample, failure=_one_line(self._without_key(sample.failure)))
            if not sample.failure or not may_pass:
                break
            next_attempt = time.time() + min(MAX_PAUSE, FIRST_PAUSE * 2**attempt) * random.uniform(0.5, 1)
        return sample

    async def _attempt(self, body: Mapping[str, Any], deadline: Deadline) -> tuple[Sample, bool]:
        """The sample, and whether another attempt could fare better."""
        try:
            # The library's own limit starts anew with each byte, so a server that trickles would outlast it.
            async with asyncio.timeout(deadline.seconds_left):
                response = await self._http.post("chat/completions", json=body)
        except TimeoutError:
            return Sample(failure="no reply within request_seconds or question_seconds"), True
        except httpx2.RequestError as error:
            cause = self._without_key(str(error)) or type(error).__name__
            if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout) and not self._has_connected:
                raise SetupError(
                    f"cannot reach {self._server.url} ({cause}). Start the server, or correct its `url`."
                ) from None
            return Sample(failure=f"the connection failed: {cause}"), True
        self._has_connected = True
        status, text = response.status_code, self._without_key(response.text)
        if response.is_success:
            return read_completion(text), True
        if status in _PASSING_FAULTS or response.is_server_error:
            self._pause_all(retry_after_seconds(response.headers.get("Retry-After")) or 0)
            return Sample(failure=f"status {status}: {text}"), True
        if status in _REQUEST_REFUSED:
            return Sample(failure=f"status {status}: {text}"), False
        to_check = "`api_key_variable` and the key in it" if status in (401, 403) else "its `url` and `model`"
        raise SetupError(
            f"{self._server.url} answers with status {status}: {_one_line(text)} Check {to_check}."
        )

    def _pause_all(self, seconds: float) -> None:
        if seconds > self._server.question_seconds:
            raise SetupError(f"{self._server.url} asks for a pause of {seconds:.0f} s. Build again after it.")
        self._paused_until = max(self._paused_until, time.time() + seconds)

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
