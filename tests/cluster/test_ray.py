"""On a real cluster. Starting one is slow, so the tests share it, and the loss of a node comes late."""

import ipaddress
import json
import sys
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import psutil
import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.common import cluster as clusters
from decaybench.common.cluster import connected
from decaybench.dataset.build import build
from decaybench.measurement.backends import ClusterBackend, ExactBackend, LocalSampler, in_shards
from decaybench.measurement.options import SamplingOptions
from decaybench.measurement.questions import Question
from decaybench.probes.encoder import encode, settle
from decaybench.probes.encoder_inputs import read_metadata
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.model import loading
from support.cluster import Toy, local_cluster
from support.competitions import write_competition

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the test cluster needs Linux"),
]

ACCURACY_TOLERANCE = 2e-6
STATE_TOLERANCE = 1e-5


@pytest.fixture(scope="module")
def nodes():
    with local_cluster() as started:
        yield started


def after_first_shard(label, action):
    """A progress callback that acts once, when the first shard of the step `label` is stored."""
    calls = []

    def progress(step, done, total):
        if label in step and done and not calls:
            calls.append(action())
            assert done < total / 2

    return progress


def await_both_replicas(cluster, folder):
    while len({path.name.split("-")[1] for path in folder.iterdir()}) < 2:
        list(cluster.map(Toy(folder), Toy.square, range(4)))


def write_table(path, n_rows):
    problems = [f"What is {row} + {row % 7}?" for row in range(n_rows)]
    columns = {"problem_id": range(n_rows), "original_problem": problems, "permutation_type": "typos"}
    pd.DataFrame(columns | {DECAY: 0.5}).to_csv(path, index=False)
    return path


def layers(folder):
    return np.stack([np.load(path) for path in sorted(folder.glob("layer_*.npy"))])


def stored_measurements(root):
    paths = (root / "benchmark" / "measurements").glob("*/[0-9a-f]*.json")
    shards = [json.loads(path.read_text())["results"] for path in paths]
    return [(key, entry["accuracy"]) for shard in shards for key, entry in shard.items()]


def only_on_replicas(*_):
    raise AssertionError("the driver resolved the dtype")


class TestTwoReplicas:
    @pytest.fixture(scope="class")
    @staticmethod
    def cluster(nodes):
        with connected(nodes.address, 0) as joined:
            yield joined

    def test_a_shard_that_kills_every_replica_ends_the_run(self, cluster, tmp_path):
        with pytest.raises(SetupError, match="the replicas keep dying"):
            cluster.call(Toy(tmp_path), Toy.die, None)

    def test_a_stuck_replica_holds_up_no_other_shard_nor_a_later_call(self, cluster, tmp_path):
        results = cluster.map(Toy(tmp_path), Toy.hang_once, range(6))
        assert sorted(next(results) for _ in range(5)) == [(n, n * n) for n in range(1, 6)]
        assert cluster.call(Toy(tmp_path), Toy.square, 7) == 49
        assert set(Counter(path.name.split("-")[0] for path in tmp_path.iterdir()).values()) == {1}
        (stuck,) = tmp_path.glob("0-*")
        psutil.Process(int(stuck.name.split("-")[1])).kill()
        assert list(results) == [(0, 0)]

    def test_replicas_that_died_while_idle_are_no_fault_of_the_next_shard(self, nodes, cluster, tmp_path):
        await_both_replicas(cluster, tmp_path)
        for replica in nodes.replicas():
            replica.kill()
        assert cluster.call(Toy(tmp_path), Toy.square, 3) == 9

    def test_an_error_on_a_replica_is_the_same_error_here(self, cluster, tmp_path):
        with pytest.raises(InputError, match=r"^too long$"):
            cluster.call(Toy(tmp_path), Toy.refuse, "too long")

    def test_a_replica_with_another_model_computes_nothing(self, cluster, tmp_path):
        with pytest.raises(SetupError, match=r"dtype is 'float32' on .* and 'bfloat16' elsewhere"):
            list(cluster.map(Toy(tmp_path), Toy.square, range(4), {"dtype": "bfloat16"}))
        assert not list(tmp_path.iterdir())

    def test_build_survives_a_killed_replica(self, nodes, cluster, tiny_model, tmp_path, monkeypatch):
        await_both_replicas(cluster, tmp_path)
        model = replace(tiny_model, dtype="auto")
        alone, spread = (write_competition(tmp_path / n, [model]) for n in "ab")
        expected = build(alone)
        monkeypatch.setattr(ExactBackend, "shards", lambda _, questions: in_shards(questions, 24))
        monkeypatch.setattr(loading, "resolve_dtype", only_on_replicas)
        victim = nodes.replicas()[0]
        built = build(spread, after_first_shard("variants", victim.kill), cluster=cluster)
        assert not victim.is_running()
        stored, reference = stored_measurements(spread), dict(stored_measurements(alone))
        assert built.n_measured == len(stored) == len(dict(stored)) == expected.n_measured
        assert len(set(reference.values())) > 15
        assert dict(stored) == pytest.approx(reference, abs=ACCURACY_TOLERANCE)
        pd.testing.assert_frame_equal(built.cases, expected.cases, rtol=0, atol=ACCURACY_TOLERANCE)
        assert build(spread, cluster=cluster).n_measured == 0

    def test_sampled_replies_are_those_of_one_process(self, cluster, tiny_model):
        spec, options = replace(tiny_model, prompt=Prompt()), SamplingOptions(max_tokens=2)
        questions = [
            Question(f"What is {n} + 1?", str(n + 1), draw) for n in range(35) for draw in "abcdefghijklmno"
        ]
        shards = list(ClusterBackend(LocalSampler(spec, options), cluster).run(questions))
        expected = {q: s for shard in LocalSampler(spec, options).run(questions) for q, s in shard.items()}
        assert len(shards) == 2
        assert shards[0] | shards[1] == expected
        assert len({sample.text for sample in expected.values()}) > 60

    def test_every_socket_is_on_loopback(self, nodes, cluster):
        ends = [end for socket in nodes.sockets() for end in (socket.laddr, socket.raddr) if end]
        assert len(ends) > 10
        assert all(ipaddress.ip_address(end.ip.removeprefix("::ffff:")).is_loopback for end in ends)

    def test_encode_survives_a_lost_node(self, nodes, cluster, tiny_model, tmp_path, monkeypatch):
        await_both_replicas(cluster, tmp_path)
        metadata = read_metadata(write_table(tmp_path / "table.csv", 700), "tiny")
        model = replace(tiny_model, dtype="auto")
        encode(metadata, settle(model, "auto")[0], tmp_path / "alone")
        monkeypatch.setattr(loading, "resolve_dtype", only_on_replicas)
        spec, device = settle(model, "auto", cluster)
        assert (spec.dtype, device) == ("float32", "cpu")
        progress = after_first_shard("Computing", nodes.kill_first_node)
        encode(metadata, spec, tmp_path / "spread", device=device, progress=progress, cluster=cluster)
        assert len(nodes.raylets) == 1
        shards = [json.loads(path.read_text()) for path in (tmp_path / "spread").glob("states/*/*.keys.json")]
        keys = [key for shard in shards for key in shard]
        assert len(keys) == len(set(keys)) == 700
        np.testing.assert_allclose(
            layers(tmp_path / "spread"), layers(tmp_path / "alone"), rtol=0, atol=STATE_TOLERANCE
        )


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_encode_command_and_one_process_share_a_folder(nodes, tiny_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "model").symlink_to(tiny_model.checkpoint)
    command = ["encode", "--dataset-csv", write_table(tmp_path / "table.csv", 5), "--model-id", "model"]
    first = run(*command, "--ray", nodes.address, "--gpus-per-replica", 0)
    assert "each on a node's CPUs" in first.stderr
    assert "Computed 5 of 5" in first.stdout
    assert "Computed 0 of 5" in run(*command).stdout


def test_a_gpu_that_pytorch_cannot_see_is_refused_by_the_build_command(nodes, tiny_model, tmp_path):
    if loading.gpu_visible():
        pytest.skip("the GPU that the node lists is real here")
    with pytest.raises(SetupError, match="PyTorch sees none"):
        run("build", "--competition", write_competition(tmp_path, [tiny_model]), "--ray", nodes.address)
    assert not (tmp_path / "benchmark" / "measurements").exists()


def test_a_node_with_another_version_is_refused(nodes, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "__version__", "0.0.0")
    with connected(nodes.address, 1) as cluster, pytest.raises(SetupError, match=r"not 0\.0\.0"):
        cluster.call(Toy(tmp_path), Toy.square, 2)


def test_more_gpus_than_any_node_has_are_refused(nodes):
    with pytest.raises(SetupError, match=r"needs 2 GPU.* has is 1"), connected(nodes.address, 2):
        pass


def test_gpus_that_others_hold_are_not_awaited_for_ever(nodes, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "PATIENCE_SECONDS", 1.5)
    with connected(nodes.address, 1) as cluster:
        import ray

        assert ray.util.placement_group([{"GPU": 1}]).wait(60)
        with pytest.raises(SetupError, match="other jobs hold them"):
            cluster.call(Toy(tmp_path), Toy.square, 2)
