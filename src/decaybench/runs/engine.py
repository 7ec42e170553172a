"""The container engine, Docker or Podman, and its faults as one clear line each."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

import docker
import docker.errors
import requests

from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.records import printable

_PATIENCE_SECONDS = 300
"""For one answer from the engine. Creating a container from a large image on a busy machine is slow."""
_MAX_CONNECTIONS = 64


@dataclass(frozen=True)
class Engine:
    client: docker.DockerClient
    info: dict[str, Any]
    is_podman: bool

    @property
    def is_rootless(self) -> bool:
        return any("rootless" in option for option in self.info.get("SecurityOptions") or ())

    def image_id(self, image: str) -> str:
        """Never pulls: a missing tag of ours could name a stranger's image on a registry."""
        with engine_faults(f"cannot look up the image {image}"):
            try:
                return str(self.client.images.get(image).id)
            except docker.errors.NotFound:
                raise SetupError(
                    f"the image {image} is not on this machine. Build it with `decaybench image`, "
                    f"fetch it with `docker pull {image}`, or name another with --image."
                ) from None


@contextmanager
def open_engine() -> Iterator[Engine]:
    address = os.environ.get("DOCKER_HOST") or "the default socket"
    remedy = "Start Docker, check that this user may use it, or point DOCKER_HOST at Podman's socket."
    with engine_faults(f"no container engine answers at {address}", remedy):
        client = docker.from_env(timeout=_PATIENCE_SECONDS, max_pool_size=_MAX_CONNECTIONS)
        parts = client.version().get("Components") or ()
        engine = Engine(client, client.info(), any("Podman" in part["Name"] for part in parts))
    with closing(client):
        yield engine


@contextmanager
def engine_faults(what: str, remedy: str = "") -> Iterator[None]:
    try:
        yield
    except (docker.errors.DockerException, requests.RequestException) as error:
        raise SetupError(printable(f"{what}: {_cause(error).rstrip('. ')}. {remedy}")) from error


def _cause(error: BaseException) -> str:
    """The engine's own words, or else the system's, from under the SDK's wrapping."""
    while not getattr(error, "explanation", None) and (deeper := error.__cause__ or error.__context__):
        error = deeper
    return str(getattr(error, "explanation", None) or getattr(error, "strerror", None) or error)
