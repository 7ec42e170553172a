"""How a model is measured: exactly or by sampling, with which options, and through which server."""

import re
from typing import Annotated, Any, Literal, Self, get_args
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    field_validator,
    model_validator,
)

from decaybench.common.schemas import Schema, one_or_more
from decaybench.runtime.formats.task import ABOUT_REPLIES, DEFAULT_TEMPERATURE
from decaybench.runtime.types.replies import PointKind


def _distinct(layers: tuple[int, ...]) -> tuple[int, ...]:
    if len(set(layers)) < len(layers):
        raise ValueError("it names a layer twice: remove one")
    return layers


Layers = Annotated[tuple[int, ...], BeforeValidator(one_or_more), AfterValidator(_distinct)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
SampleCount = Annotated[int, Field(ge=1, le=1024)]


class SamplingOptions(Schema):
    """All are sent with every request, because each server has other defaults."""

    max_tokens: PositiveInt = 4096
    temperature: Positive = DEFAULT_TEMPERATURE
    top_p: Annotated[float, Field(gt=0, le=1)] = 1.0
    top_k: NonNegativeInt = 0
    """0 is no limit."""
    min_p: Annotated[float, Field(ge=0, le=1)] = 0.0

    def sampling(self) -> dict[str, Any]:
        """These options alone, without those that a subclass adds."""
        return {name: getattr(self, name) for name in SamplingOptions.model_fields}


class Server(Schema):
    kind: Literal["vllm", "llama.cpp", "transformers", "openai"]
    """They spell the options differently. `openai` is any server that takes only the standard ones."""
    url: str | None = None
    """It may be empty until a request has to be sent."""
    model: str | None = None
    """The name that the server knows the model by."""
    rendered_by: Literal["auto", "decaybench", "server"] = "auto"
    """Who applies the chat template. With `auto`, we do where a server might differ. `server` checks nothing."""
    api_key_variable: str | None = None
    concurrency: Annotated[int, Field(ge=1, le=10_000)] = 16
    max_attempts: Annotated[int, Field(ge=1, le=100)] = 6
    request_seconds: Positive = 3600
    question_seconds: Positive = 6 * 3600

    @field_validator("url")
    @classmethod
    def _is_a_plain_address(cls, url: str | None) -> str | None:
        if not url:
            return None
        # No message repeats the address, which could hold a key.
        if not re.fullmatch(
            r"https?://(?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?(?:/[\w./~%-]*)?", url, re.ASCII
        ):
            raise ValueError(
                "write the address as http://HOST:PORT/v1, with no password or query: a key goes in the "
                "variable that api_key_variable names"
            )
        if urlsplit(url).port == 0:  # which raises for one that is too large
            raise ValueError("give the port that the server listens on")
        return url.rstrip("/").removesuffix("/chat/completions")

    @field_validator("api_key_variable")
    @classmethod
    def _is_not_the_key_itself(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable in capitals, and never the key itself")
        return name

    def require_support(self, options: SamplingOptions) -> None:
        if self.kind == "openai" and (options.top_k or options.min_p):
            raise ValueError("a server of the kind openai takes no top_k or min_p: remove them")


class ExactMeasurement(Schema):
    mode: Literal["exact"] = "exact"
    temperature: Positive = DEFAULT_TEMPERATURE
    answer_layers: Layers = ()
    """With any, the model's own answer is stored, and these layers' states after it and at the numbers."""


class SampledMeasurement(SamplingOptions):
    mode: Literal["sampled"]
    filter_samples: SampleCount = 8
    """Replies to each drawn problem that decide whether it is kept. No label uses them."""
    base_samples: SampleCount = 16
    variant_samples: SampleCount = 4
    votes: SampleCount = 1
    """Labels are the accuracy of a majority among so many replies."""
    shown_samples: Annotated[int, Field(ge=0, le=1024)] = 0
    """Further replies to each original, which participants get. No label uses them."""
    shown_variant_samples: NonNegativeInt = 1
    """With those, they get this many of the replies to each training variant."""
    step_layers: Layers = (-1,)
    step_points: Annotated[tuple[PointKind, ...], BeforeValidator(one_or_more), Field(min_length=1)] = (
        get_args(PointKind)
    )
    max_steps: PositiveInt = 32
    servers: dict[str, Server] = Field(default_factory=dict)
    """By model id. A model with none is run here, with transformers."""

    @model_validator(mode="after")
    def _shown_replies_make_sense(self) -> Self:
        about_them = self.model_fields_set & ABOUT_REPLIES
        if about_them and "shown_samples" not in self.model_fields_set:
            raise ValueError(
                f"{min(about_them)} is about the replies that participants get: add shown_samples"
            )
        if self.shown_variant_samples > self.variant_samples:
            raise ValueError("shown_variant_samples is above variant_samples: lower it")
        return self

    @model_validator(mode="after")
    def _there_are_replies_to_vote(self) -> Self:
        for name in ("base_samples", "variant_samples"):
            if self.votes > getattr(self, name):
                raise ValueError(f"votes is above {name}: lower the one, or raise the other")
        return self

    @model_validator(mode="after")
    def _servers_take_the_options(self) -> Self:
        for server in self.servers.values():
            server.require_support(self)
        return self
