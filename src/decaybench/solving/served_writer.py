"""A server that writes on from a started reply. Chats cannot do that, so it is sent finished prompts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from decaybench.measurement.chat_api import sampling_fields
from decaybench.measurement.client import CHAT_ONLY_REMEDY, Client
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import SampledReply
from decaybench.measurement.served_prompt import prompt_fields
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.solving.attempts import Continuation

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter


class ServedWriter:
    def __init__(
        self,
        spec: ModelSpec,
        options: SamplingOptions,
        server: Server,
        prompter: "Prompter",
        warn: Callable[[str], None],
    ) -> None:
        self._options, self._server, self._prompter = options, server, prompter
        self._model = server.model or spec.checkpoint
        self._client = Client(server, spec.id, warn)

    async def start(self) -> None:
        """One token shows that the server works."""
        if failure := (await self.write(Continuation("What is 1 + 1?", "", 1, 0))).failure:
            raise SetupError(f"{self._server.url} fails with {failure}. Check --server-kind and --served-as.")

    async def close(self) -> None:
        await self._client.close([])

    async def write(self, continuation: Continuation) -> SampledReply:
        problem, start, max_tokens, seed, _ = continuation
        body = {
            "model": self._model,
            "seed": seed,
            **sampling_fields(self._server, self._options.model_copy(update={"max_tokens": max_tokens})),
            **prompt_fields(self._prompter, self._server, problem, start),
        }
        try:
            return (await self._client.complete(problem, body)).reply
        except SetupError as error:
            raise SetupError(
                str(error).replace(CHAT_ONLY_REMEDY, " It must answer at /completions.")
            ) from error
