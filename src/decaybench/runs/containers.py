"""Docker or Podman: running a command as Codabench's worker does, but with no network and with caps."""

import math
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import docker
import docker.errors
import requests
from docker import types
from docker.models.containers import Container

from decaybench.runs.resources import JobResources
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.files import MEGABYTE
from decaybench.runtime.formats.names import CACHE_VARIABLE
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.formats.scratch import disk_use
from decaybench.runtime.launch import program_run
from decaybench.runtime.launch.program_run import JobExit, Mount
from decaybench.runtime.processes import Feed, Relay

RUN_LABEL = "decaybench.run"
MAX_PROCESSES = 1024
"""Threads count too."""
MAX_THREADS = 32
"""In each of the numerical libraries' pools, which together must stay well under MAX_PROCESSES."""
MAX_WRITTEN_BYTES = 1024 * MEGABYTE
_POLL_SECONDS = 0.5
_PATIENCE_SECONDS = 300
"""For one answer from the engine. Creating a container from a large image on a busy machine is slow."""
_MAX_CONNECTIONS = 64


@dataclass(frozen=True)
class ContainerEngine:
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
def open_engine() -> Iterator[ContainerEngine]:
    address = os.environ.get("DOCKER_HOST") or "the default socket"
    remedy = "Start Docker, check that this user may use it, or point DOCKER_HOST at Podman's socket."
    with engine_faults(f"no container engine answers at {address}", remedy):
        client = docker.from_env(timeout=_PATIENCE_SECONDS, max_pool_size=_MAX_CONNECTIONS)
        parts = client.version().get("Components") or ()
        engine = ContainerEngine(client, client.info(), any("Podman" in part["Name"] for part in parts))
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


class KilledError(SetupError):
    """A container was stopped by a signal that we did not send."""


class StoppedError(Exception):
    """The run as a whole is ending, so this job has no result."""


@dataclass(frozen=True)
class ContainerJob:
    command: Sequence[str]
    mounts: Mapping[str, Mount]
    share: JobResources
    seconds: float | None = None
    max_written: float = MAX_WRITTEN_BYTES
    """To its writable mounts."""


@dataclass(frozen=True)
class Containers:
    """All the containers of one run. Its methods may be called from many threads."""

    engine: ContainerEngine
    image_id: str
    run_name: str
    """Labels each container, so that a later run can find what a killed one left."""
    stopping: threading.Event = field(default_factory=threading.Event)

    def machine(self, gpus: tuple[str, ...]) -> JobResources:
        info = self.engine.info
        # An engine that cannot apply a cap only warns, and runs the container without it.
        if not (info.get("MemoryLimit") and info.get("PidsLimit")):
            raise SetupError(
                "this container engine cannot cap memory and processes. Use cgroups v2, or run it as root."
            )
        return JobResources(info["MemTotal"], info["NCPU"], gpus)

    def remove_leftovers(self) -> None:
        with engine_faults("cannot remove the containers of an earlier run"):
            label = f"{RUN_LABEL}={self.run_name}"
            for container in self.engine.client.containers.list(all=True, filters={"label": label}):
                _remove(container)

    def run(self, job: ContainerJob, feed: Feed) -> JobExit:
        if self.stopping.is_set():
            raise StoppedError
        with engine_faults("the container engine failed"):
            container = self.engine.client.containers.create(**self.settings(job))
            try:
                return self._watch(container, job, feed)
            finally:
                _remove(container)

    def settings(self, job: ContainerJob) -> dict[str, Any]:
        share, engine = job.share, self.engine
        threads = str(min(share.n_cores, MAX_THREADS))
        cores = {"cpu_period": 100_000, "cpu_quota": 100_000 * share.n_cores}
        environment = {
            "PYTHONUNBUFFERED": "1",
            "HOME": "/tmp",
            "USER": "root",  # PyTorch asks for a name, and the image may have none for this user
            "HF_HUB_OFFLINE": "1",
            **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), threads),
            **({CACHE_VARIABLE: program_run.CACHE} if program_run.CACHE in job.mounts else {}),
        }
        return {
            "image": self.image_id,
            "command": list(job.command),
            "working_dir": program_run.PROGRAM,
            "environment": environment,
            "labels": {RUN_LABEL: self.run_name},
            "detach": True,
            "mounts": [
                types.Mount(place, str(mount.source.resolve()), "bind", read_only=mount.read_only)
                for place, mount in job.mounts.items()
            ],
            "cap_drop": ["ALL"],
            "security_opt": ["no-new-privileges", *(["label=disable"] if engine.is_podman else [])],
            "userns_mode": "host",
            # The caller, as the host sees it: so the mounts are open to it, and what it leaves can be removed.
            "user": "0:0" if engine.is_rootless or os.name != "posix" else f"{os.getuid()}:{os.getgid()}",
            "device_requests": _gpu_requests(share.gpus, engine.is_podman),
            "network_mode": "none",
            "mem_limit": share.memory,
            "memswap_limit": share.memory,
            "pids_limit": MAX_PROCESSES,
            **(cores if engine.info.get("CpuCfsQuota") else {}),
            # Neither the image's layer nor the engine's own log has a size limit, so neither is written to.
            "read_only": True,
            "tmpfs": {"/tmp": f"rw,exec,nosuid,mode=1777,size={share.memory}"},
            "log_config": types.LogConfig(type="none"),
        }

    def _watch(self, container: Container, job: ContainerJob, feed: Feed) -> JobExit:
        writable = [mount.source for mount in job.mounts.values() if not mount.read_only]
        allowed = disk_use(writable) + job.max_written
        output = container.attach(stream=True)  # before the start, as no log keeps the first lines
        relay = Relay(output, feed)
        try:
            container.start()
            deadline = time.monotonic() + (job.seconds or math.inf)
            while True:
                # The output ends with the container, unless the program closed it early.
                relay.join(_POLL_SECONDS)
                time.sleep(_POLL_SECONDS / 5)
                container.reload()
                relay.check()
                if container.status not in ("running", "paused"):
                    relay.join(10)
                    relay.check()
                    return _ending(container.attrs["State"])
                if self.stopping.is_set():
                    raise StoppedError
                if time.monotonic() > deadline:
                    return JobExit(None)
                if disk_use(writable, allowed) > allowed:
                    return JobExit(137, out_of_disk=True)
        finally:
            with suppress(OSError, docker.errors.DockerException):
                output.close()
            relay.join(10)


def _ending(state: Mapping[str, Any]) -> JobExit:
    # SIGKILL and SIGTERM, as from `docker stop`. Podman does not always know that a kill was for memory.
    if state["ExitCode"] in (137, 143) and not state["OOMKilled"]:
        raise KilledError(
            f"the container was stopped with status {state['ExitCode']}, from outside or for want of memory. "
            "Run again, with more --memory if it recurs."
        )
    return JobExit(state["ExitCode"], out_of_memory=state["OOMKilled"])


def _gpu_requests(gpus: Sequence[str], is_podman: bool) -> list[types.DeviceRequest]:
    if not gpus:
        return []
    if is_podman:
        return [types.DeviceRequest(driver="cdi", device_ids=[f"nvidia.com/gpu={gpu}" for gpu in gpus])]
    return [types.DeviceRequest(device_ids=list(gpus), capabilities=[["gpu"]])]


def _remove(container: Container) -> None:
    # Killed first, because Podman's forced removal gives a container ten seconds to obey SIGTERM.
    with suppress(docker.errors.APIError):
        container.kill()
    with suppress(docker.errors.NotFound):
        container.remove(force=True, v=True)
