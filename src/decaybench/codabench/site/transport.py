"""HTTP through a network's faults: which requests are sent again, and what a person is told."""

import re
import ssl
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import httpx2
import tenacity

from decaybench.measurement.chat_api import retry_after_seconds
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.run_record import printable

ATTEMPTS = 5
FIRST_PAUSE, MAX_PAUSE = 1.0, 60.0
TIMEOUT = httpx2.Timeout(120.0, connect=20.0)
LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TRANSIENT = (408, 429, *range(500, 600))

Result = TypeVar("Result")


def http_client(site: httpx2.URL, *, follow_redirects: bool = False) -> httpx2.Client:
    return httpx2.Client(
        timeout=TIMEOUT,
        verify=_ssl_context(),
        follow_redirects=follow_redirects,
        trust_env=site.host not in LOOPBACK,  # a proxy cannot reach this machine's own ports
    )


@cache
def _ssl_context() -> ssl.SSLContext:
    """Reading the certificates takes longer than fetching most entries."""
    return httpx2.create_ssl_context()


def origin(url: httpx2.URL) -> str:
    """All of an address that may be shown: the rest can hold a password or a signature."""
    return f"{url.scheme}://{url.netloc.decode()}"


def raise_if_transient(response: httpx2.Response) -> None:
    if response.status_code in _TRANSIENT:
        response.raise_for_status()


def attempted(exchange: Callable[[], Result], url: httpx2.URL, *, is_repeatable: bool) -> Result:
    """Unless twice is as good as once, an exchange has one attempt: its answer may be all that was lost."""
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(httpx2.HTTPError),
        wait=_pause,
        stop=tenacity.stop_after_attempt(ATTEMPTS if is_repeatable else 1),
        reraise=True,
    )
    try:
        return retrying(exchange)
    except httpx2.HTTPStatusError as error:
        fault = f"{origin(url)} is in trouble (status {error.response.status_code})"
    except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
        reason = printable(str(error)) or "no answer"
        fault = f"cannot reach {origin(url)} ({reason}). Check the address and your network"
    except httpx2.HTTPError as error:
        # Its kind only, as its text can quote a header.
        kind = re.sub(r"\B([A-Z])", r" \1", type(error).__name__).lower()
        fault = f"the connection to {origin(url)} broke ({kind})"
    raise SetupError(f"{fault}. Run the same command again: it goes on from there, and does nothing twice.")


def _pause(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.response.headers.get("Retry-After") if isinstance(error, httpx2.HTTPStatusError) else None
    doubling = tenacity.wait_exponential(FIRST_PAUSE)(state)
    return min(max(doubling, retry_after_seconds(asked)), MAX_PAUSE)
