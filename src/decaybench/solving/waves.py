"""One problem: its share of the time, and its two waves of attempts. The clock is the event loop's."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from decaybench.runtime.errors import DecaybenchError
from decaybench.solving.attempts import Attempt, Tools
from decaybench.solving.vote import has_agreement

WAVE_SIZE, FEWEST_ATTEMPTS = 8, 2
MOST_SHARES = 3
"""Of the time that others have saved, one problem may take up to so many even shares, or its part of what is left."""
WAVE_SHARE = 0.75
"""Of a problem's time, for each wave. So the second starts after a quarter, or when the first has ended."""


class Allowance(NamedTuple):
    n_attempts: int
    seconds: float


def allowance(seconds_left: float, n_left: int, even_share: float) -> Allowance:
    """For the next of `n_left` problems. `even_share` is what each had at the start."""
    ratio = seconds_left / n_left / even_share
    n_attempts = max(FEWEST_ATTEMPTS, round(min(1, ratio**2) * 2 * WAVE_SIZE))
    spare = min(seconds_left - even_share * (n_left - 1), MOST_SHARES * even_share)
    return Allowance(n_attempts, max(spare, seconds_left / n_left))


async def attempt_problem(
    problem: str, allowed: Allowance, tools: Tools, *, finish_roots: bool = False
) -> list[Attempt]:
    """It returns within the allowance, whatever the attempts do.

    With `finish_roots`, agreement stops only branches, so that the roots are fair single samples.
    """
    attempts: list[Attempt] = []
    running: dict[asyncio.Task[None], Attempt] = {}
    seconds = WAVE_SHARE * allowed.seconds

    def start(wave: Sequence[Attempt]) -> None:
        attempts.extend(wave)
        running.update({asyncio.create_task(_write(each, problem, tools, seconds)): each for each in wave})

    def is_settled() -> bool:
        return has_agreement(attempts) and not (finish_roots and any(a.wave == 1 for a in running.values()))

    async def wait(limit: float) -> None:
        """Until all have ended or enough agree."""
        ends = asyncio.get_running_loop().time() + limit
        while running and not is_settled() and (left := ends - asyncio.get_running_loop().time()) > 0:
            done, _ = await asyncio.wait(running, timeout=left, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                del running[task]
            await asyncio.gather(*done)

    try:
        start([Attempt(number, 1, number) for number in range(min(WAVE_SIZE, allowed.n_attempts))])
        await wait(allowed.seconds - seconds)
        if not has_agreement(attempts):
            parents = attempts[: allowed.n_attempts - len(attempts)]
            start([parent.branch(WAVE_SIZE + parent.number) for parent in parents])
        await wait(seconds)
    finally:
        for task, attempt in running.items():
            if task.cancel() and has_agreement(attempts):
                attempt.finish_reason = "agreed"
        await asyncio.gather(*running, return_exceptions=True)
    return attempts


async def _write(attempt: Attempt, problem: str, tools: Tools, seconds: float) -> None:
    """An attempt that hangs or crashes has no answer. Only a fault that every attempt would meet is raised."""
    try:
        async with asyncio.timeout(seconds):
            await attempt.write(problem, tools, seconds)
    except TimeoutError:
        attempt.finish_reason = "timeout"
    except DecaybenchError:
        raise
    except Exception as error:
        attempt.finish_reason, attempt.failure = "failed", str(error) or repr(error)
