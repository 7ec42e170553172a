"""One prompt for a served model's labels and for its hidden states, which are computed elsewhere."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from decaybench.measurement.chat_api import Completion
from decaybench.measurement.client import Client
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.store import ResultFiles
from decaybench.runtime.errors import InputError, SetupError, excerpt
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.models import ModelSpec

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter

PROMPT_FILE = "prompt.json"
"""Beside the measurements, where we rendered their prompts."""
_REASONING_MARKS = ["<think>", "</think>", "[THINK]", "[/THINK]", "<|channel|>", "<|message|>"]
_TEST_SENTENCE = "Nathalie bought 1234 kiwis and gave away half"
_THINKING_SWITCHES = {"enable_thinking", "thinking", "reasoning_effort"}


def served_identity(spec: ModelSpec, options: SamplingOptions, server: Server) -> dict[str, Any]:
    """The address is left out: a cluster gives the same server another one each day."""
    served = {"kind": server.kind, "model": server.model or spec.checkpoint}
    return {**spec.identity(), "mode": "sampled", "server": served, **options.sampling()}


def load_prompter(spec: ModelSpec) -> "Prompter":
    """It needs no weights, and sets no limit on a prompt's length."""
    from decaybench.runtime.model.loading import load_tokenizer
    from decaybench.runtime.model.prompts import Prompter

    return Prompter(spec, load_tokenizer(spec), max_tokens=None)


def prompt_fields(prompter: "Prompter", server: Server, question: str, start: str = "") -> dict[str, Any]:
    """The finished prompt, and any start of the reply.

    As text, the server's count of its tokens shows whether it has our tokenizer.
    """
    if server.kind == "llama.cpp":  # its own tokenizer splits some texts differently, as "a  40"
        (tokens,) = prompter.tokenize([question], [start])
        return {"prompt": tokens.ids.tolist(), "preserved_tokens": _REASONING_MARKS}
    text, tokenizer = prompter.render(question) + start, prompter.tokenizer
    if server.kind == "vllm":
        # Special tokens stay in the reply, as some models mark their reasoning with them.
        return {
            "prompt": text,
            "add_special_tokens": not tokenizer.chat_template,
            "skip_special_tokens": False,
        }
    # The others add the tokenizer's start token, even where the template has written one.
    return {"prompt": text.removeprefix("".join(tokenizer.convert_ids_to_tokens(tokenizer.encode(""))))}


def unread_option_warnings(spec: ModelSpec) -> list[str]:
    try:
        read = load_prompter(spec).variables if spec.chat_options else set()
    except SetupError:  # a hosted model has no template here, and any other's fault is told when it is run
        return []
    return [
        f"the chat template of {spec.id} never reads the chat option {excerpt(name)}. Correct or remove it "
        "before you build: changing it later measures everything again."
        for name in spec.chat_options
        if name not in {*read, "chat_template"}
    ]


class ServedPrompt:
    """Decides who renders the prompt, and checks what the server then read. The tokenizer is loaded on first use."""

    def __init__(
        self,
        spec: ModelSpec,
        options: SamplingOptions,
        server: Server,
        measurements: Path,
        warn: Callable[[str], None],
    ) -> None:
        self._spec = spec
        self._server = server
        self._files = ResultFiles(measurements, served_identity(spec, options, server))
        self._path = self._files.folder / PROMPT_FILE
        self._warn = warn

    @cached_property
    def prompter(self) -> "Prompter | None":
        """None where nothing is checked."""
        if self._server.rendered_by == "server":
            return None
        try:
            return load_prompter(self._spec)
        except SetupError as error:
            if self._server.rendered_by == "decaybench":
                raise
            self._warn(
                f"the prompt of {self._spec.id} is not checked against that of its states: {error} "
                "For a hosted model with no public tokenizer, set `rendered_by: server`."
            )
            return None

    @cached_property
    def is_ours(self) -> bool:
        """We send a finished prompt wherever a chat could become another one with as many tokens."""
        if not (prompter := self.prompter):
            return False
        if self._server.rendered_by == "decaybench" or not prompter.tokenizer.chat_template:
            return True
        is_llama_cpp = self._server.kind == "llama.cpp"  # which also sets `date_string` to the present
        if prompter.shows_date or (is_llama_cpp and "date_string" in prompter.variables):
            return True  # a chat request cannot fix the date
        if self._has_replies:
            return self._stored_record is not None
        # Servers have their own defaults for thinking, and some ignore a chat's options.
        return is_llama_cpp or bool(prompter.variables & {*_THINKING_SWITCHES, *self._spec.chat_options})

    def fields(self, question: str) -> dict[str, Any]:
        assert self.prompter
        return prompt_fields(self.prompter, self._server, question)

    async def check_vocabulary(self, client: Client) -> None:
        """Where a server is sent ids, its count cannot show that it takes them for other words."""
        if not (self.prompter and self.is_ours and self._server.kind == "llama.cpp"):
            return
        read = await client.detokenize(
            self.prompter.tokenizer.encode(_TEST_SENTENCE, add_special_tokens=False)
        )
        if read is None:
            self._warn(
                f"{self._server.url} does not answer at /detokenize, so its vocabulary is not checked."
            )
        elif read.strip() != _TEST_SENTENCE:
            raise SetupError(
                f"{self._server.url} has another vocabulary: it reads {excerpt(read)} for {_TEST_SENTENCE!r}. "
                f"Serve {self._spec.checkpoint}."
            )

    def _ids(self, question: str) -> list[int]:
        assert self.prompter
        return list(map(int, self.prompter.tokenize([question])[0].ids))

    def require_stored_alike(self) -> None:
        """Were an original and its variants asked under two prompts, the difference would pass for decay."""
        if not self._has_replies or self._stored_record == self._record:
            return
        if self._stored_record is None:
            cause = (
                "its server rendered, with its own date or options, and not under that of the states. "
                "Set `rendered_by: server` to go on as before"
            )
        else:
            cause = (
                f"we rendered ({PROMPT_FILE} has it), and new ones would not be. "
                "Restore the tokenizer and remove `rendered_by`"
            )
        raise InputError(
            f"the stored replies of {self._spec.id} were measured under a prompt that {cause}, "
            f"or delete {self._files.folder} to measure everything again."
        )

    def join_stored(self) -> None:
        """Before new replies are stored with the earlier ones."""
        self.require_stored_alike()
        if self._record is None:
            self._path.unlink(missing_ok=True)
        else:
            write_json(self._path, versioned("prompt", {"prompt": self._record}))

    @cached_property
    def _has_replies(self) -> bool:
        """From earlier builds."""
        return any(GradedReply(*entry).grade != "failed" for _, entry in self._files.read())

    @property
    def _stored_record(self) -> str | None:
        if not self._path.exists():
            return None
        return check_version(read_json(self._path), "prompt", self._path).get("prompt")

    @property
    def _record(self) -> str | None:
        return self.prompter.render("(the problem)") if self.prompter and self.is_ours else None

    def check(self, question: str, completion: Completion) -> None:
        if not self.prompter:
            return
        if not completion.n_prompt_tokens:
            self._warn(
                f"{self._server.url} reports no `prompt_tokens`, so what its model reads is not checked."
            )
            return
        ids = tuple(self._ids(question))
        if completion.prompt_ids and completion.prompt_ids != ids:
            found = _first_difference(completion.prompt_ids, ids, self.prompter.tokenizer)
        elif completion.n_prompt_tokens != len(ids):
            found = f"{completion.n_prompt_tokens} tokens, where the states' prompt has {len(ids)}"
        else:
            return
        cause, remedy = "has another tokenizer, or alters prompts", ""
        if not self.is_ours:
            cause = "has another tokenizer or chat template, or ignores `chat_options`"
            remedy = (
                "" if self._has_replies else ", or set `rendered_by: decaybench` to send it finished prompts"
            )
        raise SetupError(
            f"for {excerpt(question, 40)}, {self._server.url} read {found}. It {cause}. Serve "
            f"{self._spec.checkpoint} at the same revision{remedy}. `rendered_by: server` accepts the difference."
        )


def _first_difference(theirs: Sequence[int], ours: Sequence[int], tokenizer: Any) -> str:
    from decaybench.runtime.model.jobs import common_prefix_length

    n_alike = common_prefix_length([theirs, ours])
    read, meant = (excerpt(tokenizer.decode(list(ids[n_alike:])), 40) for ids in (theirs, ours))
    return f"{read} from token {n_alike + 1} on, where the states' prompt has {meant}"
