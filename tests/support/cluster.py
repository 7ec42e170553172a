"""A real Ray cluster on loopback: a head that computes nothing, and two worker nodes of one CPU each."""

import json
import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import psutil
import pytest

from decaybench.runtime.errors import InputError

ENVIRONMENT = {
    # Keeps every server on 127.0.0.1. Otherwise Ray finds its own address by opening a socket towards 8.8.8.8.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    # The machine is shared with other tests.
    "RAY_memory_monitor_refresh_ms": "0",
    "RAY_enable_worker_prestart": "0",
    # A dead node is noticed in about two seconds.
    "RAY_health_check_initial_delay_ms": "0",
    "RAY_health_check_period_ms": "500",
    "RAY_health_check_failure_threshold": "4",
}


@dataclass
class LocalCluster:
    address: str
    process: psutil.Process
    raylets: list[psutil.Process]
    """Of the two worker nodes."""

    def replicas(self):
        children = [child for raylet in self.raylets for child in raylet.children()]
        return [child for child in children if _is_replica(child)]

    def kill_first_node(self):
        _kill_with_children(self.raylets.pop(0))

    def sockets(self):
        found = []
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.Error):
                found += process.net_connections("inet")
        return found


def _kill_with_children(process):
    for started in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            started.kill()


def _is_replica(process):
    try:
        return "ray::_Replica" in " ".join(process.cmdline())
    except psutil.Error:
        return False


@contextmanager
def local_cluster():
    """One worker node lists a GPU, which is only a number to Ray. No replica can use it."""
    with (
        # Not pytest's folder: the paths of Unix sockets must be short.
        tempfile.TemporaryDirectory(prefix="ray", dir="/tmp", ignore_cleanup_errors=True) as folder,
        # `mock.patch.dict` ends by refilling the whole environment, which can crash a gRPC thread that reads it.
        pytest.MonkeyPatch.context() as patch,
    ):
        shared = ENVIRONMENT | {"RAY_TMPDIR": folder, "RAY_AUTH_TOKEN": secrets.token_hex(16)}
        for name, value in shared.items():
            patch.setenv(name, value)
        own = {
            "PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[1]), *sys.path]),
            "HF_HUB_OFFLINE": "1",
        }
        with subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | own,
        ) as starter:
            process = psutil.Process(starter.pid)
            try:
                address, raylets = json.loads(starter.stdout.readline())
                yield LocalCluster(address, process, [psutil.Process(pid) for pid in raylets])
            finally:
                _kill_with_children(process)


def _serve():
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    cluster = Cluster(enable_token_auth=True)
    common = {"node_ip_address": "127.0.0.1", "include_dashboard": False, "include_log_monitor": False}
    # Even with the dashboard and usage statistics off, this process asks the clouds' metadata addresses
    # where it runs, and reports that statistics are off. So it is never started.
    with mock.patch.object(Node, "start_api_server"):
        cluster.add_node(num_cpus=0, no_monitor=True, **common)
    workers = [cluster.add_node(num_cpus=1, num_gpus=gpus, **common) for gpus in (0, 1)]
    raylets = [node.all_processes["raylet"][0].process.pid for node in workers]
    print(json.dumps([cluster.address, raylets]), flush=True)
    sys.stdin.read()  # ends with the test's process


@dataclass
class Toy:
    """A worker with no model, for faults."""

    folder: Path

    def identity(self):
        return {"dtype": "float32"}

    def square(self, number):
        """Leaves a file for each call."""
        (self.folder / f"{number}-{os.getpid()}").touch()
        time.sleep(0.1)
        return number * number

    def hang_once(self, number):
        if not list(self.folder.glob(f"{number}-*")) and number == 0:
            self.square(number)
            time.sleep(600)
        return self.square(number)

    def die(self, _):
        os.kill(os.getpid(), signal.SIGKILL)

    def refuse(self, text):
        raise InputError(text)


if __name__ == "__main__":
    _serve()
