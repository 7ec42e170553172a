"""Sampled replies from an OpenAI-compatible server."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from decaybench.common.deadline import NEVER, Deadline
from decaybench.measurement.chat_api import option_fields
from decaybench.measurement.client import Client
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Question, Sample, in_lots, seed_of
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.models import ModelSpec

MAX_QUESTIONS_FAILING = 8
"""When this many in a row get failures and no reply, the fault is the server's and the run stops."""
MIN_UNDECODED_SPACES = 3
"""Fewer could be letters of a name."""


class ServedSampler:
    """One request for each reply, with a seed of its own: not every server honours `n`."""

    def __init__(
        self, spec: ModelSpec, options: SamplingOptions, server: Server, deadline: Deadline = NEVER
    ) -> None:
        self._spec = spec
        self._options = options
        self._server = server
        self._deadline = deadline
        self._model = server.model or spec.checkpoint

    def identity(self) -> dict[str, Any]:
        """The address is left out: a cluster gives the same server another one each day."""
        served = {"kind": self._server.kind, "model": self._model}
        return {**self._spec.identity(), "mode": "sampled", "server": served, **self._options.sampling()}

    def lots(self, questions: Sequence[Question]) -> list[list[Question]]:
        return in_lots(questions, 4 * self._server.concurrency)

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Sample]]:
        failing: set[str] = set()
        for lot in self._as_they_finish(questions):
            self._refuse_undecoded(lot.values())
            yield lot
            failing |= {question.text for question in lot}
            if not all(sample.failure for sample in lot.values()):
                failing.clear()
            elif len(failing) >= MAX_QUESTIONS_FAILING:
                raise SetupError(
                    f"{self._server.url} failed on {len(failing)} questions in a row, last with: "
                    f"{lot[next(iter(lot))].failure}. Check the server and its `kind`, then build again to go on."
                )

    def _refuse_undecoded(self, samples: Iterable[Sample]) -> None:
        """A server that spoils replies so also drops the prompts' spaces, while a boxed answer still grades."""
        for text in (sample.reasoning + sample.text for sample in samples):
            if " " not in text and sum(map(text.count, "ĠĊ")) >= MIN_UNDECODED_SPACES:
                raise SetupError(
                    f"{self._server.url} writes Ġ or Ċ in place of spaces, so it has loaded the wrong tokenizer. "
                    "Give the server transformers 5.22.2 or later, then build again."
                )

    def _as_they_finish(self, questions: Sequence[Question]) -> Iterator[dict[Question, Sample]]:
        client = Client(self._server, self._spec.id)
        fields = option_fields(self._server, self._options, self._spec.chat_options)
        deadlines: dict[str, Deadline] = {}
        running: dict[asyncio.Task[Sample], Question] = {}
        waiting = iter(questions)
        # The loop runs only while this waits, so the caller grades and stores in its own thread, and no
        # request is sent before the replies that made room for it are safe.
        with asyncio.Runner() as loop:
            try:
                while True:
                    for question in islice(waiting, self._server.concurrency - len(running)):
                        messages = self._spec.prompt.messages(question.text)
                        body = {
                            "model": self._model,
                            "messages": messages,
                            "seed": seed_of(question),
                            **fields,
                        }
                        limit = self._deadline.within(self._server.question_seconds)
                        request = client.reply(body, deadlines.setdefault(question.text, limit))
                        running[loop.get_loop().create_task(request)] = question
                    if not running:
                        return
                    done, _ = loop.run(asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED))
                    lot = {running.pop(task): task.result() for task in done if not task.exception()}
                    out_of_time = not self._deadline.seconds_left
                    # A request that the run's end interrupted has not failed.
                    if lot := {
                        q: sample for q, sample in lot.items() if not (out_of_time and sample.failure)
                    }:
                        yield lot
                    for task in done:
                        task.result()
                    self._deadline.check()
            finally:
                loop.run(_stop(list(running), client))


async def _stop(tasks: list[asyncio.Task[Sample]], client: Client) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await client.close()
