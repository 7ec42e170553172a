"""One attempt at a problem: what it has written, and how it writes on."""

import asyncio
import math
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from decaybench.measurement.grading import final_answer
from decaybench.measurement.questions import SampledReply
from decaybench.measurement.think_blocks import closing_mark
from decaybench.runtime.formats.files import fingerprint
from decaybench.solving.equations import checked_equations, without_working

REMINDERS = {
    0.6: "I have used over half of my time, so I keep to one approach.\n",
    0.8: "I have little time left, so I finish now.\n",
    0.92: "The answer is",
}
"""By the share of its tokens or time that an attempt has used. They are put in the model's mouth."""
FIRST_TOKENS, FEWEST_TOKENS = 64, 16
"""In one call. The first call is short, as it shows how fast the model writes."""
ANSWER_TOKENS = 32
TOKENS_BETWEEN_CELLS = 256
"""What follows a cell in the same call was written without its output, and is thrown away."""
CALL_SECONDS = 960
_CELL = re.compile(r"```python\n(.*?)```(?:\n```output\n.*?\n```\n)?", re.DOTALL)
_STEP = re.compile(rf"(?P<cell>(?s:{_CELL.pattern}))|^.*\S.*\n", re.MULTILINE)


class CallError(Exception):
    """The model gave no reply."""


class Continuation(NamedTuple):
    problem: str
    start: str
    max_tokens: int
    seed: int
    due: float | None = None
    """On the event loop's clock, when to return what there is, if the writer can. None asks for haste instead."""


class Cell(NamedTuple):
    code: str
    succeeded: bool
    end: int
    """Where its output ends in the attempt's text."""


@dataclass(frozen=True)
class Tools:
    write: Callable[[Continuation], Awaitable[SampledReply]]
    max_tokens: int
    run_cell: Callable[[Sequence[str], str], Awaitable[tuple[bool, str]]] | None = None
    """After replaying some cells it runs another, and gives whether that succeeded and what it printed."""
    opening: str = ""
    """What the prompt has after the problem, which may open a think block."""


@dataclass
class Attempt:
    number: int
    wave: int
    root: int
    """The attempt of the first wave that it is, or branched from."""
    text: str = ""
    cells: list[Cell] = field(default_factory=list)
    length: float = 0
    """The tokens in its text, with those that it inherited."""
    tokens: int = 0
    """Those that were generated for it."""
    finish_reason: Literal["stop", "length", "timeout", "failed", "agreed"] = "timeout"
    """With `agreed`, it was stopped because enough others agreed."""
    failure: str = ""
    answer: str | None = None

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.text.splitlines() if line.strip()]

    @property
    def effort(self) -> float:
        """Its length, of which a repeated line earns nothing."""
        return self.length * sum(map(len, set(self.lines))) / max(sum(map(len, self.lines)), 1)

    @property
    def checks(self) -> list[bool]:
        """Whether each stated equation holds, and each cell ran."""
        prose = dict.fromkeys(map(str.strip, _CELL.sub("\n", self.text).splitlines()))
        return [*(ok for line in prose for ok in checked_equations(line)), *(c.succeeded for c in self.cells)]

    def branch(self, number: int) -> "Attempt":
        """It keeps the steps before the first false equation or reminder, and at most half of them."""
        steps = list(takewhile(lambda step: step[0] not in REMINDERS.values(), _STEP.finditer(self.text)))
        first_half = steps[: (len(steps) + 1) // 2]
        kept = takewhile(lambda step: step["cell"] or all(checked_equations(step[0])), first_half)
        end = max((step.end() for step in kept), default=0)
        cells = [cell for cell in self.cells if cell.end <= end]
        return Attempt(
            number, 2, self.root, self.text[:end], cells, self.length * end / max(len(self.text), 1)
        )

    async def write(self, problem: str, tools: Tools, seconds: float) -> None:
        """Writes on until it ends. The caller cuts it off after `seconds`."""
        clock = asyncio.get_running_loop().time
        began, pace, marks = clock(), None, list(REMINDERS)
        while True:
            # The last reminder leaves a slow model twice the time that its answer takes. It never comes before the
            # first is due, as a call that waited for others or was cut short makes any model look slow.
            for_answer = 0 if pace is None else 2 * ANSWER_TOKENS / pace
            latest = began + max(seconds - for_answer, min(REMINDERS) * seconds)
            dues = {mark: min(began + mark * seconds, latest) for mark in marks}
            if passed := [m for m in marks if clock() >= dues[m] or self.length >= m * tools.max_tokens]:
                self._remind(passed[-1], tools)
                marks = marks[len(passed) :]
            if not marks:
                return await self._give_answer(problem, tools)
            # Up to the next reminder, whether tokens or time bring it first.
            in_time = FIRST_TOKENS if pace is None else max(pace * (dues[marks[0]] - clock()), FEWEST_TOKENS)
            size = min(marks[0] * tools.max_tokens - self.length, in_time)
            size = min(size, TOKENS_BETWEEN_CELLS) if tools.run_cell else size
            called, before = clock(), self.tokens
            reply = await self._call(problem, tools, size, dues[marks[0]])
            pace = max(self.tokens - before, 1) / max(clock() - called, 1e-6)
            if not await self._ran_a_cell(tools) and not reply.cut_off:
                return self._stop(tools.opening + self.text)

    async def _give_answer(self, problem: str, tools: Tools) -> None:
        """Only what completes the last reminder counts, and no guess before or after it."""
        reply = await self._call(problem, tools, ANSWER_TOKENS, None)
        line = re.search(r"\w[^\w:\n]*\n", reply.text)
        if line or not reply.cut_off:
            self._stop(REMINDERS[max(REMINDERS)] + reply.text[: line.end() if line else None])
        else:
            self.finish_reason = "length"

    def _stop(self, stated: str) -> None:
        self.finish_reason, self.answer = "stop", without_working(final_answer(stated))

    async def _call(self, problem: str, tools: Tools, size: float, due: float | None) -> SampledReply:
        seed = int(fingerprint(problem, self.number, self.tokens), 16) % 2**31
        async with asyncio.timeout(CALL_SECONDS):
            reply = await tools.write(Continuation(problem, self.text, math.ceil(size), seed, due))
        if reply.failure:
            raise CallError(reply.failure)
        # A server may not count its tokens, and a call may end inside a character.
        n_tokens = reply.n_tokens or (math.ceil(size) if reply.cut_off else len(reply.text.split()))
        self.text += reply.text.rstrip("\ufffd")
        self.tokens, self.length = self.tokens + n_tokens, self.length + n_tokens
        return reply

    def _remind(self, mark: float, tools: Tools) -> None:
        is_last = mark == max(REMINDERS)
        if self.text.count("```") % 2:  # inside a block of code, which words would break
            if not is_last:
                return
            self.text = self.text.rpartition("```")[0]
        whole_lines = self.text[: self.text.rfind("\n") + 1] or f"{self.text}\n"
        self.text = (
            whole_lines + (closing_mark(tools.opening + whole_lines) if is_last else "") + REMINDERS[mark]
        )

    async def _ran_a_cell(self, tools: Tools) -> bool:
        start = self.cells[-1].end if self.cells else 0
        if not (tools.run_cell and (found := _CELL.search(self.text, start))):
            return False
        self.text = self.text[: found.end(1)] + "```"
        succeeded, output = await tools.run_cell(
            [cell.code for cell in self.cells if cell.succeeded], found[1]
        )
        self.text += f"\n```output\n{output.replace('```', '')}\n```\n"
        self.cells.append(Cell(found[1], succeeded, len(self.text)))
        return True
