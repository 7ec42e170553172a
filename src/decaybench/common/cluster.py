"""Replicas of a model on a Ray cluster. They only compute: every result comes back to the driver to be stored."""

import importlib.util
import logging
import os
import pickle
import socket
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol, TypeVar
from urllib.parse import urlsplit

from decaybench import __version__
from decaybench.runtime.errors import InputError, SetupError, excerpt

MAX_RESTARTS = 2
"""How often Ray starts a replica again, and gives it its shard again, before a death is no longer bad luck."""
MAX_POOLS_IN_VAIN = 2
"""Pools in a row that finish no shard. One may only have lost its node."""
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


class ReplicaSlot(NamedTuple):
    node_id: str
    host: str
    number: int
    cpus: int


def places(nodes: Sequence[Mapping[str, Any]], gpus_per_replica: int) -> list[ReplicaSlot]:
    """Room for replicas among `ray.nodes()`. A group of GPUs lies on one node; with none, a node is one replica."""
    found = []
    for node in (node for node in nodes if node["Alive"]):
        cpus, gpus = (int(node["Resources"].get(kind, 0)) for kind in ("CPU", "GPU"))
        count = gpus // gpus_per_replica if gpus_per_replica else min(cpus, 1)
        for number in range(count):
            share = min(cpus // count, 1) if gpus_per_replica else cpus
            found.append(ReplicaSlot(node["NodeID"], node["NodeManagerHostname"], number, share))
    return found


class _Replica:
    """A Ray actor. It keeps the last worker, so a model is loaded once for all its shards."""

    def __init__(self, gpus: int) -> None:
        self._pickled = b""
        self._worker: Any = None
        self._identity: dict[str, Any] = {}
        if not gpus:
            os.environ["CUDA_VISIBLE_DEVICES"] = ""  # those on this node are not ours

    def check(self, version: str, gpus: int) -> None:
        host = socket.gethostname()
        if version != __version__:
            raise SetupError(f"{host} has decaybench {__version__}, not {version}. Install one on all nodes.")
        if not gpus:
            return
        from decaybench.runtime.model.loading import gpu_visible

        if not gpu_visible():
            raise SetupError(f"Ray lists GPUs on {host}, and PyTorch sees none there. Check its CUDA driver.")

    def run(self, pickled: bytes, identity: Any, function: Any, index: int, shard: Any) -> tuple[int, Any]:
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
        return index, function(self._worker, shard)


class Cluster:
    """One replica in every place."""

    def __init__(self, gpus_per_replica: int) -> None:
        import ray

        self._ray: Any = ray
        self._gpus = gpus_per_replica
        self._replicas: dict[ReplicaSlot, Any] = {}
        self._have_started: set[ReplicaSlot] = set()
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
        """Each shard with its result, exactly once, as they finish. A replica of another `identity` is an error."""
        pickled, unfinished = pickle.dumps(worker), dict(enumerate(shards))

        def send(replica: Any, index: int) -> Any:
            return replica.run.remote(pickled, identity, function, index, shards[index])

        # Ray restarts a replica only on its own node. The shards of a lost node need a new pool.
        pools_in_vain = 0
        while unfinished:
            pools_in_vain += 1
            if pools_in_vain > MAX_POOLS_IN_VAIN:
                raise SetupError(
                    "the replicas keep dying. If memory ran out, raise --gpus-per-replica; else see Ray's logs. "
                    "Finished shards are kept."
                )
            for index, result in self._pool_results(send, list(unfinished)):
                pools_in_vain = 0
                yield unfinished.pop(index), result

    def _pool_results(self, send: Callable[[Any, int], Any], indices: list[int]) -> Iterator[tuple[int, Any]]:
        pool, n_open = self._ray.util.ActorPool([]), len(indices)
        for index in indices:
            pool.submit(send, index)
        starting = {self._check(place): place for place in places(self._ray.nodes(), self._gpus)}
        while n_open and self._admit(starting, pool):
            try:
                yield pool.get_next_unordered(_POLL_SECONDS)
            except self._ray.exceptions.RayTaskError as error:
                raise error.cause from error
            except self._ray.exceptions.RayError:
                pass  # its replica is gone
            except TimeoutError:
                continue
            n_open -= 1

    def _admit(self, starting: dict[Any, ReplicaSlot], pool: Any) -> bool:
        """Adds the replicas whose check has passed, and says whether any is at work.

        In the pool from the start, one that waits for another job's GPUs would hold a shard for ever.
        """
        while ready := self._ray.wait(list(starting), timeout=0 if pool.has_next() else PATIENCE_SECONDS)[0]:
            place = starting.pop(ready[0])
            try:
                self._ray.get(ready)
                pool.push(self._replicas[place])
                self._have_started.add(place)
            except self._ray.exceptions.RayTaskError as error:
                raise error.cause from error
            except self._ray.exceptions.RayError as error:
                del self._replicas[place]
                if place in self._have_started:  # it died at earlier work
                    self._have_started.remove(place)
                    starting[self._check(place)] = place
                elif getattr(error, "actor_init_failed", False):
                    raise SetupError(
                        f"a replica cannot start on {place.host}: {excerpt(str(error).strip().splitlines()[-1], 200)}. "
                        f"Install decaybench {__version__} in the Python that runs Ray on every node."
                    ) from error
        if starting and not pool.has_next():
            raise SetupError(
                f"no replica could start in {PATIENCE_SECONDS:.0f} seconds: the cluster's nodes are gone, or "
                "other jobs hold them. See `ray status`, then run this again to go on."
            )
        return bool(pool.has_next())

    def _check(self, place: ReplicaSlot) -> Any:
        """Has the place's replica, which is started if need be, check its node."""
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        if place not in self._replicas:
            self._replicas[place] = self._ray.remote(
                num_cpus=place.cpus,
                num_gpus=self._gpus,
                max_restarts=MAX_RESTARTS,
                max_task_retries=MAX_RESTARTS,
                scheduling_strategy=NodeAffinitySchedulingStrategy(place.node_id, soft=False),
            )(_Replica).remote(self._gpus)
        return self._replicas[place].check.remote(__version__, self._gpus)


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
