"""What is decided before a cluster does any work."""

import socket
import sys
from dataclasses import replace

import pytest

from decaybench.common.cluster import connected, places
from decaybench.dataset.build import build
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import Prompt
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL


def node(name, cpus, gpus, alive=True):
    resources = {kind: float(count) for kind, count in (("CPU", cpus), ("GPU", gpus)) if count}
    return {"NodeID": name, "NodeManagerHostname": name, "Alive": alive, "Resources": resources}


NODES = [node("head", 0, 0), node("large", 64, 8), node("small", 2, 3), node("dead", 64, 8, alive=False)]


@pytest.mark.parametrize(
    ("gpus_per_replica", "expected"),
    [
        (0, [("large", 64), ("small", 2)]),
        (1, [("large", 1)] * 8 + [("small", 0)] * 3),
        (2, [("large", 1)] * 4 + [("small", 1)]),
        (4, [("large", 1)] * 2),
        (9, []),
    ],
)
def test_a_replica_takes_its_gpus_from_one_living_node(gpus_per_replica, expected):
    found = places(NODES, gpus_per_replica)
    assert [(place.host, place.cpus) for place in found] == expected
    assert len(set(found)) == len(found)


@pytest.mark.parametrize(
    "address",
    ["", "local", "localhost", "localhost:port", "localhost:99999", "ray://localhost:10001", "[::1"],
)
def test_what_is_no_address_is_refused(address):
    with pytest.raises(InputError, match="HOST:PORT"), connected(address, 1):
        pass


def test_an_address_where_nothing_listens_is_refused_at_once():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(SetupError, match="no Ray cluster answers"), connected(address, 1):
            pass


def test_a_missing_ray_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(SetupError, match=r"pip install '\.\[ray\]'"), connected("auto", 1):
        pass


def test_gpus_per_replica_needs_a_cluster(tmp_path):
    write_competition(tmp_path, [SMOL])
    assert "Add --ray" in decaybench("build", "--gpus-per-replica", 2, cwd=tmp_path, status=2).stderr


def test_a_cluster_is_refused_where_servers_run_every_model(tmp_path):
    measurement = {"mode": "sampled", "servers": {SMOL.id: {"kind": "vllm"}}}
    write_competition(tmp_path, [replace(SMOL, prompt=Prompt())], measurement=measurement)
    with pytest.raises(InputError, match="Ray has none to run"):
        build(tmp_path, cluster=object())
