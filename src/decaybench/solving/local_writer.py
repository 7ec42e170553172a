"""A local model that writes for all running attempts at once, in a process that can be replaced.

The process takes a line of JSON with a batch of continuations, and answers with a line of replies. A further line
makes it cut the batch short. It ends with its input, and so with the command.
"""

import asyncio
import json
import os
import queue
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from decaybench.measurement.options import SamplingOptions
from decaybench.measurement.questions import SampledReply
from decaybench.runtime.errors import DecaybenchError, InputError, SetupError
from decaybench.runtime.formats.files import MEGABYTE
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.processes import module_command
from decaybench.solving.attempts import Continuation

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner

PATIENCE_SECONDS = 30
"""For a batch that nobody waits for any more. After that the process counts as hung."""


class LocalWriter:
    def __init__(self, spec: ModelSpec, options: SamplingOptions) -> None:
        self._settings = {"model": spec.to_dict(), "sampling": options.sampling()}
        self._waiting: list[tuple[Continuation, asyncio.Future[SampledReply]]] = []
        self._process: asyncio.subprocess.Process | None = None
        self._batches: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Loads the model."""
        pipe = asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(
            *module_command(__name__), stdin=pipe, stdout=pipe, limit=256 * MEGABYTE, start_new_session=True
        )
        self._send(self._settings)
        if (failure := await self._receive()) != "":
            raise SetupError(
                failure or "the model's process ended as it loaded. Check that it fits the memory."
            )

    async def close(self) -> None:
        if self._batches:
            self._batches.cancel()
            await asyncio.wait([self._batches])  # which may be reading the process's output
        await self._end_process()

    async def write(self, continuation: Continuation) -> SampledReply:
        reply: asyncio.Future[SampledReply] = asyncio.get_running_loop().create_future()
        self._waiting.append((continuation, reply))
        if self._batches is None or self._batches.done():
            self._batches = asyncio.create_task(self._write_batches())
        return await reply

    async def _write_batches(self) -> None:
        while waiting := [(asked, reply) for asked, reply in self._waiting if not reply.done()]:
            # A batch returns whole, so those in haste go first, and alone.
            batch = [each for each in waiting if each[0].due is None] or waiting
            self._waiting = [each for each in waiting if each not in batch]
            failure = "the model's process crashed"
            try:
                written = await self._written([asked for asked, _ in batch], [reply for _, reply in batch])
            except SetupError as error:
                written, failure = None, str(error)
            if written is None:
                await self._end_process()
            for row, (_, reply) in enumerate(batch):
                if not reply.done():
                    reply.set_result(SampledReply(**written[row]) if written else _failed(failure))
            await asyncio.sleep(0)  # so that the attempts which go on join the next batch

    async def _written(self, batch: list[Continuation], replies: list[asyncio.Future[SampledReply]]) -> Any:
        """None if the process crashed or hangs."""
        if self._process is None:
            await self.start()
        self._send(batch)
        written, abandoned = asyncio.create_task(self._receive()), asyncio.create_task(asyncio.wait(replies))
        try:
            dues = [each.due - asyncio.get_running_loop().time() for each in batch if each.due is not None]
            await asyncio.wait(
                [written, abandoned], timeout=min(dues, default=None), return_when=asyncio.FIRST_COMPLETED
            )
            if not written.done():
                self._send([])
                await asyncio.wait([written, abandoned], return_when=asyncio.FIRST_COMPLETED)
                await asyncio.wait([written], timeout=PATIENCE_SECONDS)
            return written.result() if written.done() else None
        finally:
            written.cancel()
            abandoned.cancel()
            await asyncio.wait([written])  # only one task at a time may read the output

    def _send(self, message: object) -> None:
        assert self._process and self._process.stdin
        self._process.stdin.write(json.dumps(message).encode() + b"\n")

    async def _receive(self) -> Any:
        assert self._process and self._process.stdout
        line = await self._process.stdout.readline()
        return json.loads(line) if line.endswith(b"\n") else None

    async def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


def _failed(cause: str) -> SampledReply:
    return SampledReply("", 0, cut_off=False, failure=cause)


def _write_batch(
    runner: "ModelRunner", options: dict[str, Any], batch: list[Continuation], lines: "queue.SimpleQueue[str]"
) -> list[SampledReply]:
    from decaybench.runtime.model.generation import Sampling

    problems, starts, limits, seeds, _ = zip(*batch, strict=True)
    sampling = Sampling(
        max(limits), **{name: value for name, value in options.items() if name != "max_tokens"}
    )
    try:
        replies = runner.generate(
            problems, sampling, seeds, starts=starts, goes_on=lambda row, n: n < limits[row] and lines.empty()
        )
    except InputError as error:  # such as a full context, which must not cost the others their turn
        if len(batch) == 1:
            return [_failed(str(error))]
        return [reply for one in batch for reply in _write_batch(runner, options, [one], lines)]
    return [SampledReply(**asdict(reply)) for reply in replies]


def _serve() -> None:
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            lines.put(line)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    answers, sys.stdout = sys.stdout, sys.stderr  # libraries print too
    from decaybench.runtime.model.runner import ModelRunner

    settings = json.loads(lines.get())
    try:
        runner = ModelRunner(ModelSpec.from_dict(settings["model"]), only_writes=True)
        runner.engine  # noqa: B018
        print(json.dumps(""), file=answers)
    except DecaybenchError as error:
        print(json.dumps(str(error)), file=answers)
    while True:
        if batch := [Continuation(*each) for each in json.loads(lines.get())]:
            replies = _write_batch(runner, settings["sampling"], batch, lines)
            print(json.dumps(list(map(asdict, replies))), file=answers)


if __name__ == "__main__":
    _serve()
