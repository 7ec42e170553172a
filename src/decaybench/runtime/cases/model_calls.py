"""The part of `Cases` that runs the model."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from decaybench.runtime.cases import arguments
from decaybench.runtime.cases.access import ModelAccess, check_layers
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.progress import LogProgress
from decaybench.runtime.types.edits import Edit
from decaybench.runtime.types.results import Answer, Pool, Readout, States, Trace
from decaybench.runtime.types.tokens import At, Tokens

Item = TypeVar("Item")
Where = At | Sequence[At | None] | None


class ModelCalls:
    _first: ModelAccess
    _alone: bool

    @property
    def _accesses(self) -> Mapping[str, ModelAccess]:
        return {self._first.spec.id: self._first} if self._alone else self._first.siblings

    @property
    def _access(self) -> ModelAccess:
        access, *others = self._accesses.values()
        if others and access.kind == "model":
            raise InputError(
                f"these cases are of {len(self._accesses)} models. Choose the one to run, as in "
                f"cases.for_model({access.spec.id!r})."
            )
        return access

    def tokenize(
        self,
        texts: Iterable[str] | str,
        replies: Iterable[str | Sequence[int]] | str | None = None,
        *,
        step_by_step: bool = False,
    ) -> list[Tokens]:
        """Each text inside its prompt, ready for `read`. The weights are not loaded.

        Parameters
        ----------
        texts : str or iterable of str
        replies : one for each text, optional
            What follows the prompt, as text or as token ids: an answer, or a whole reply.
        step_by_step : bool
            Use the prompt of `generate`, in place of the one that the labels were measured with.

        Returns
        -------
        list of Tokens

        Examples
        --------
        >>> (tokens,) = cases.tokenize("Halve 18.", "9")
        >>> tokens.text[-15:], tokens.pieces("numbers")
        ('The answer is 9', ['1', '8'])
        """
        self._access.require_model("tokenize")
        questions = arguments.texts(texts)
        given = None if replies is None else arguments.replies(replies, len(questions))

        def compute(rows: Sequence[int]) -> list[Tokens]:
            runner = self._access.runner("tokenize", runs_model=False)
            prompter = runner.reasoning_prompter if step_by_step else runner.prompter
            return prompter.tokenize(_at(questions, rows), given and _at(given, rows))

        keys = [("tokenize", text, given and given[row], step_by_step) for row, text in enumerate(questions)]
        tokenized = list(self._access.recall(keys, compute, runs_model=False))
        self._access.usage.note_tokenized(questions, tokenized)
        return tokenized

    def read(
        self,
        tokens: Iterable[Tokens] | Tokens,
        *,
        edits: Iterable[Iterable[Edit] | Edit] | Edit | None = None,
        states_at: Where = None,
        heads_at: Where = None,
        mlp_at: Where = None,
        attention_from: Where = None,
        logits_at: Where = None,
        logprobs_at: Where = None,
        gradients_at: Where = None,
        layers: Iterable[int] | int | None = None,
        temperature: float = 1.0,
    ) -> Iterator[Readout]:
        """Runs the model on each input, with its edits, and gathers what is asked for.

        Inputs of one call share their work up to the first token that differs or is edited, so give many at
        once. Each result is that of running its input alone. The model runs while you take the results.

        Parameters
        ----------
        tokens : Tokens, or an iterable of them
            From `tokenize`.
        edits : a list of edits for each input, or one edit for all
            Those of an input apply together, in their order.
        states_at, heads_at, mlp_at, attention_from, logits_at, logprobs_at, gradients_at : positions
            Where to gather each field of `Readout`, as for `Tokens.positions`. For other positions in each
            input, give a list with an entry for each: ``[[3], "last", None]``. Gradients need a reply.
        layers : int or iterable of int, optional
            By default all layers, and all blocks that have the part. Negative numbers count from the end.
        temperature : float
            For the log-probabilities and their gradients.

        Returns
        -------
        iterator of Readout
            One for each input, in order.

        Examples
        --------
        >>> tokens = cases.tokenize(["What is 2 + 2?"] * 3, ["4"] * 3)
        >>> edits = [[], [Ablate(0, "problem", "mlp")], [BiasAttention("all", "numbers", -np.inf)]]
        >>> outs = cases.read(tokens, edits=edits, logprobs_at="reply", temperature=0.6)
        >>> [bool(np.exp(out.token_logprobs.sum()) > 0.9) for out in outs]
        [True, False, False]
        """
        self._access.require_model("read")
        inputs = arguments.tokens(tokens)
        asked = {
            "states": states_at,
            "heads": heads_at,
            "mlp": mlp_at,
            "attention": attention_from,
            "logits": logits_at,
            "token_logprobs": logprobs_at,
            "gradients": gradients_at,
        }
        if all(at is None for at in asked.values()):
            raise InputError('cases.read was asked for nothing. Name some positions, as in states_at="last".')
        wants: list[Any] = [{} for _ in inputs]
        for quantity, at in asked.items():
            for own, where in zip(wants, arguments.positions(at, len(inputs), quantity), strict=True):
                own |= {} if where is None else {quantity: where}
        chosen = arguments.layers(layers)
        if chosen == []:
            raise InputError("layers is empty. Name some, or leave it out for all.")
        own_edits, heat = arguments.edits(edits, len(inputs)), arguments.temperature(temperature)
        self._access.usage.note_tokens(inputs)
        return self._access.recall(
            [("read", *own, chosen, heat) for own in zip(inputs, wants, own_edits, strict=True)],
            lambda rows: self._access.runner("read").read(
                _at(inputs, rows), _at(wants, rows), _at(own_edits, rows), chosen, heat
            ),
        )

    def encode(
        self, texts: Iterable[str] | str, pool: Pool = "last", layers: Iterable[int] | int | None = None
    ) -> States:
        """As `states`, for texts of your own, from `model` as it is now.

        Parameters
        ----------
        texts : str or iterable of str
        pool : "last" or "mean"
        layers : int or iterable of int, optional
            Blocks above the highest are not run.

        Returns
        -------
        float32 array of shape (texts, layers, width)

        Examples
        --------
        >>> cases.encode(["Halve 8.", "Double 8."], "mean", layers=[0, 15]).shape
        (2, 2, 576)
        """
        questions, pool, chosen = (
            self._to_run("encode", texts),
            arguments.pool(pool),
            arguments.layers(layers),
        )
        codes, distinct = pd.factorize(np.array(questions, dtype=object))

        def compute(rows: Sequence[int]) -> States:
            runner = self._access.runner("encode")
            check_layers(chosen, runner.config.num_hidden_layers + 1)
            return runner.states(_at(distinct, rows), LogProgress(), chosen)[pool]

        states = list(self._access.recall([("encode", text, pool, chosen) for text in distinct], compute))
        return np.array([states[code] for code in codes]) if states else compute([])

    def answers(
        self,
        texts: Iterable[str] | str,
        given: Iterable[str] | str | None = None,
        *,
        temperature: float | None = None,
    ) -> list[Answer]:
        """The model's likeliest whole number after each text's prompt, or the `given` one, and its chances.

        Parameters
        ----------
        texts : str or iterable of str
        given : one answer for each text, optional
            Without it, the prompt must start the reply, as it does where `measurement.mode` is "exact".
        temperature : float, optional
            By default that of the labels.

        Returns
        -------
        list of Answer

        Examples
        --------
        >>> right, wrong = cases.answers(["What is 2 + 2?"] * 2, ["4", "5"])
        >>> right.probability > 0.9 > wrong.probability
        True
        """
        questions, model = self._to_run("answers", texts), self._access.spec
        if given is None and not model.prompt.reply_start:
            raise InputError(
                f"{model.id} reasons before it answers, so no number follows its prompt. "
                "Use cases.generate, or cases.read on a prompt with its reply."
            )
        written = None
        if given is not None:
            written = arguments.one_each(list(map(str, arguments.texts(given))), len(questions), "answers")
        heat = (
            self._access.measurement.temperature
            if temperature is None
            else arguments.temperature(temperature)
        )

        def compute(rows: Sequence[int]) -> list[Answer]:
            runner = self._access.runner("answers")
            return runner.answers(_at(questions, rows), written and _at(written, rows), heat, LogProgress())

        keys = [("answers", text, written and written[row], heat) for row, text in enumerate(questions)]
        return list(self._access.recall(keys, compute))

    def trace(self, text: str, *, attentions: bool = True, logits: bool = True) -> Trace:
        """States, attention maps and logits at every token of one prompt. For many or long ones, use `read`.

        Parameters
        ----------
        text : str
        attentions, logits : bool
            Whether to keep those.

        Returns
        -------
        Trace

        Examples
        --------
        >>> trace = cases.trace("Halve 8.", logits=False)
        >>> trace.states.shape[1:], trace.attentions.shape[:2], trace.logits
        ((31, 576), (30, 9), None)
        """
        self._to_run("trace", [text])
        (trace,) = self._access.recall(
            [("trace", text, attentions, logits)],
            lambda _: [self._access.runner("trace").trace(text, attentions=attentions, logits=logits)],
        )
        return trace

    def generate(
        self,
        texts: Iterable[str] | str,
        *,
        max_new_tokens: int = 256,
        temperature: float = 0.0,
        top_p: float = 1.0,
        seed: int = 0,
    ) -> list[str]:
        """A step-by-step reply to each text.

        If the labels' prompt starts the reply for the model, that start and its examples are left out here.

        Parameters
        ----------
        texts : str or iterable of str
            Repeat a text for several replies to it.
        max_new_tokens : int
        temperature : float
            0 takes the likeliest token each time.
        top_p : float
        seed : int
            A reply is drawn from the seed and its own text, whatever other texts come with it.

        Returns
        -------
        list of str

        Examples
        --------
        >>> cases.generate("What is the capital of France?", max_new_tokens=6)
        ['The capital of France is Paris']
        """
        questions = self._to_run("generate", texts)
        if not (max_new_tokens >= 1 and temperature >= 0 and 0 <= top_p <= 1):
            raise InputError(
                "generate needs max_new_tokens from 1, a temperature from 0, and top_p from 0 to 1."
            )
        options, seeds = (max_new_tokens, temperature, top_p), reply_seeds(questions, int(seed))

        def compute(rows: Sequence[int]) -> list[str]:
            runner = self._access.runner("generate")
            from decaybench.runtime.model.generation import Sampling

            replies = runner.generate(
                _at(questions, rows), Sampling(*options), _at(seeds, rows), LogProgress()
            )
            return [reply.text for reply in replies]

        keys = [("generate", *own, options) for own in zip(questions, seeds, strict=True)]
        return list(self._access.recall(keys, compute))

    def _to_run(self, call: str, texts: Iterable[str] | str) -> list[str]:
        self._access.require_model(call)
        questions = arguments.texts(texts)
        self._access.usage.note_texts(questions)
        return questions

    @property
    def model(self) -> Any:
        """The Hugging Face model, on the GPU if there is one. It is loaded on first use.

        While it carries hooks or modules of yours, the other calls run it on one whole prompt at a time.

        Examples
        --------
        >>> cases.model.get_output_embeddings().weight.shape
        torch.Size([49152, 576])
        """
        return self._access.hand_out("model")

    @property
    def tokenizer(self) -> Any:
        """The Hugging Face tokenizer.

        Examples
        --------
        >>> cases.tokenizer.tokenize("17")
        ['1', '7']
        """
        return self._access.hand_out("tokenizer")

    @property
    def digit_tokens(self) -> list[int]:
        """The ids of the tokens that would continue a number. An exact answer must not be followed by one.

        Examples
        --------
        >>> cases.tokenizer.decode(cases.digit_tokens)
        '0123456789'
        """
        self._access.require_model("digit_tokens")
        (ids,) = self._access.recall(
            ["digit_tokens"],
            lambda _: [self._access.runner("digit_tokens", runs_model=False).digit_tokens],
            runs_model=False,
        )
        return list(ids)

    def prompt(self, text: str) -> str:
        """What the model reads for a problem: the prompt that the labels were measured with.

        Parameters
        ----------
        text : str

        Examples
        --------
        >>> cases.prompt("Halve 8.").splitlines()[-3:]
        ['Halve 8.<|im_end|>', '<|im_start|>assistant', 'The answer is ']
        """
        return self._access.runner("prompt", runs_model=False).prompter.render(text)


def _at(items: Sequence[Item], rows: Sequence[int]) -> list[Item]:
    return [items[row] for row in rows]


def reply_seeds(texts: Sequence[str], seed: int) -> list[int]:
    """One for each text, whatever else is in the list. A text that is repeated gets another each time."""
    seen: Counter[str] = Counter()
    seeds = []
    for text in texts:
        seeds.append(int(fingerprint(seed, text, seen[text], length=15), 16))
        seen[text] += 1
    return seeds
