"""Replicas of a model on a Ray cluster. They only compute: every result comes back to the driver to be stored."""

import importlib.util
import logging
import os
import pickle
import socket
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar
from urllib.parse import urlsplit

from decaybench import __version__
from decaybench.runtime.errors import InputError, SetupError, excerpt

MAX_LOSSES = 3
"""Deaths of replicas over one shard, or in one place before any work, until it is not taken for bad luck."""
PATIENCE_SECONDS = 300.0
"""How long to wait with no replica running. Ray itself waits for ever for GPUs that others hold."""
_POLL_SECONDS = 1.0
_CONNECT_SECONDS = 10.0


class Worker(Protocol):
    """What a replica holds. It is pickled before its first use, and loads its model where it arrives."""

    def identity(self) -> dict[str, Any]:
        """All that decides its results. Every replica must give the same."""


Held = TypeVar("Held", bound=Worker)
Shard = TypeVar("Shard")
Result = TypeVar("Result")


class Place(NamedTuple):
    node_id: str
    host: str
    number: int
    cpus: int


def places(nodes: Sequence[Mapping[str, Any]], gpus_per_replica: int) -> list[Place]:
    """Room for replicas among `ray.nodes()`. A group of GPUs lies on one node; with none, a node is one replica."""
    found = []
    for node in (node for node in nodes if node["Alive"]):
        cpus, gpus = (int(node["Resources"].get(kind, 0)) for kind in ("CPU", "GPU"))
        count = gpus // gpus_per_replica if gpus_per_replica else min(cpus, 1)
        for number in range(count):
            share = min(cpus // count, 1) if gpus_per_replica else cpus
            found.append(Place(node["NodeID"], node["NodeManagerHostname"], number, share))
    return found


class _Actor:
    """The far end of a replica. It keeps the last worker, so a model is loaded once for all its shards."""

    def __init__(self) -> None:
        self._pickled = b""
        self._worker: Any = None
        self._identity: dict[str, Any] = {}

    def check(self, version: str, gpus: int) -> None:
        host = socket.gethostname()
        if version != __version__:
            raise SetupError(f"{host} has decaybench {__version__}, not {version}. Install one on all nodes.")
        if not gpus:
            os.environ["CUDA_VISIBLE_DEVICES"] = ""  # those on this node are not ours
            return
        from decaybench.runtime.model.loading import gpu_visible

        if not gpu_visible():
            raise SetupError(f"Ray lists GPUs on {host}, and PyTorch sees none there. Check its CUDA driver.")

    def run(self, pickled: bytes, identity: Any, function: Callable[[Any, Any], Any], shard: Any) -> Any:
        if pickled != self._pickled:
            self._pickled, self._worker = b"", pickle.loads(pickled)
            if "torch" in sys.modules:  # the last model must leave the GPU before the next is placed
                from accelerate.utils.memory import clear_device_cache

                clear_device_cache(garbage_collection=True)
            self._pickled, self._identity = pickled, self._worker.identity()
        if differing := [key for key in identity or () if identity[key] != self._identity.get(key)]:
            key = differing[0]
            raise SetupError(
                f"the model's {key} is {excerpt(self._identity.get(key))} on {socket.gethostname()}, and "
                f"{excerpt(identity[key])} elsewhere. Name the dtype, and give every node the same checkpoint."
            )
        return function(self._worker, shard)


@dataclass
class _Replica:
    actor: Any
    awaited: Any
    """What it is busy with: its check, or else `shard`. None if it is idle."""
    shard: int | None = None


class Cluster:
    """One replica in every place. Nodes may leave and join while it works."""

    def __init__(self, gpus_per_replica: int) -> None:
        import ray

        self._ray: Any = ray
        self._gpus = gpus_per_replica
        self._replicas: dict[Place, _Replica] = {}
        self._failed_starts: Counter[Place] = Counter()
        self.n_redone = 0
        """How often a shard was handed out again because its replica died."""
        nodes = [node for node in self._ray.nodes() if node["Alive"]]
        self.size = len(places(nodes, gpus_per_replica))
        if not self.size:
            most = int(max(node["Resources"].get("GPU", 0) for node in nodes))
            raise SetupError(
                f"a replica needs {gpus_per_replica} GPU(s) on one node, and the most that a node of the Ray "
                f"cluster has is {most}. Add nodes, or give --gpus-per-replica {most}"
                + ("." if most else " to use the CPUs.")
                if gpus_per_replica
                else "no node of the Ray cluster offers a CPU. Start one with --num-cpus."
            )

    def call(self, worker: Held, function: Callable[[Held, Shard], Result], argument: Shard) -> Result:
        """`function(worker, argument)`, on any one replica."""
        ((_, result),) = self.map(worker, function, [argument])
        return result

    def map(
        self,
        worker: Held,
        function: Callable[[Held, Shard], Result],
        shards: Sequence[Shard],
        identity: Mapping[str, Any] | None = None,
    ) -> Iterator[tuple[Shard, Result]]:
        """Each shard with its result, exactly once, as they finish. A replica of another `identity` is an error.

        Ray's own retries are off: a shard is either waiting here or with one replica, so it cannot come twice.
        """
        for stale in [place for place, replica in self._replicas.items() if replica.shard is not None]:
            self._discard(stale)  # still busy for a call that was given up
        pickled = pickle.dumps(worker)
        waiting = deque(range(len(shards)))
        losses: Counter[int] = Counter()
        worked_at = time.monotonic()
        while waiting or self._is_working():
            if waiting:
                self._fill_places()
            for replica in self._replicas.values():
                if waiting and replica.awaited is None:
                    replica.shard = waiting.popleft()
                    replica.awaited = replica.actor.run.remote(
                        pickled, identity, function, shards[replica.shard]
                    )
            if self._is_working():
                worked_at = time.monotonic()
            elif time.monotonic() - worked_at > PATIENCE_SECONDS:
                raise SetupError(
                    f"no replica could start in {PATIENCE_SECONDS:.0f} seconds: the cluster's nodes are gone, or "
                    "other jobs hold them. See `ray status`, then run this again to go on."
                )
            if (place := self._next_to_finish()) is None:
                continue
            replica = self._replicas[place]
            awaited, index, replica.awaited, replica.shard = replica.awaited, replica.shard, None, None
            try:
                result = self._ray.get(awaited)
            except self._ray.exceptions.RayTaskError as error:
                if index is None:
                    self._discard(place)
                raise error.cause from error
            except self._ray.exceptions.RayError as error:
                self._discard(place)
                if index is None:
                    self._count_failed_start(place, error)
                    continue
                losses[index] += 1
                if losses[index] == MAX_LOSSES:
                    raise SetupError(
                        f"replicas died {MAX_LOSSES} times over one shard, last on {place.host}. If memory ran "
                        "out, raise --gpus-per-replica; else see Ray's logs. Finished shards are kept."
                    ) from error
                waiting.appendleft(index)
                self.n_redone += 1
                self._check_idle_replicas()
                continue
            if index is None:
                del self._failed_starts[place]
            else:
                yield shards[index], result

    def _is_working(self) -> bool:
        return any(replica.shard is not None for replica in self._replicas.values())

    def _fill_places(self) -> None:
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        for place in places(self._ray.nodes(), self._gpus):
            if place not in self._replicas:
                actor = self._ray.remote(
                    num_cpus=place.cpus,
                    num_gpus=self._gpus,
                    max_restarts=0,
                    scheduling_strategy=NodeAffinitySchedulingStrategy(place.node_id, soft=False),
                )(_Actor).remote()
                self._replicas[place] = _Replica(actor, actor.check.remote(__version__, self._gpus))

    def _check_idle_replicas(self) -> None:
        """Replicas die together with their node. One shard must not be handed to each of them in turn."""
        for replica in self._replicas.values():
            replica.awaited = replica.awaited or replica.actor.check.remote(__version__, self._gpus)

    def _next_to_finish(self) -> Place | None:
        busy = {replica.awaited: place for place, replica in self._replicas.items() if replica.awaited}
        if not busy:
            time.sleep(_POLL_SECONDS)
            return None
        finished, _ = self._ray.wait(list(busy), timeout=_POLL_SECONDS)
        return busy[finished[0]] if finished else None

    def _discard(self, place: Place) -> None:
        self._ray.kill(self._replicas.pop(place).actor)

    def _count_failed_start(self, place: Place, error: Exception) -> None:
        self._failed_starts[place] += 1
        if self._failed_starts[place] >= MAX_LOSSES:
            cause = str(error).strip().splitlines()[-1]
            raise SetupError(
                f"a replica cannot start on {place.host}: {excerpt(cause, 200)}. "
                f"Install decaybench {__version__} in the Python that runs Ray on every node."
            ) from error


@contextmanager
def connected(address: str, gpus_per_replica: int) -> Iterator[Cluster]:
    """Joins a running cluster, and never starts one. The replicas end with the block."""
    if importlib.util.find_spec("ray") is None:
        raise SetupError("--ray needs Ray. In a clone of decaybench, run: pip install '.[ray]'")
    if address != "auto" and _listening_host(address) in ("localhost", "127.0.0.1", "::1"):
        # Read at import. Without it Ray swaps loopback for the address that it would reach 8.8.8.8 from.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import ray

    try:
        try:
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise SetupError(
                f"cannot join the Ray cluster at {address}: {excerpt(cause, 300)}. "
                "Run this on one of its nodes, with the same versions of Python and Ray."
            ) from error
        yield Cluster(gpus_per_replica)
    finally:
        ray.shutdown()


def _listening_host(address: str) -> str:
    """Ray would try a dead address for minutes."""
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port or parts.netloc != address:
        raise InputError(
            f"--ray {excerpt(address)} is no cluster's address. Give the HOST:PORT that `ray start --head` "
            "printed, or auto."
        )
    try:
        socket.create_connection((host, port), _CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"no Ray cluster answers at {excerpt(address)} ({error}). Start one with `ray start --head`."
        ) from error
    return host
