"""`verify --image` gives the card that `verify` gives."""

import json

import pytest

from support.cli import decaybench
from support.containers import containers_of


def test_a_card_from_containers_is_the_local_one(engine, image, bundle, tmp_path):
    def checks(out, *flags):
        command = ("verify", "linear", "--competition", bundle, "--out", tmp_path / out, "--json", *flags)
        return json.loads(decaybench(*command, status=1).stdout)["checks"]

    contained, local = checks("contained", "--image", image), checks("local")
    assert not containers_of(engine, tmp_path / "contained")
    assert contained["uses_states"]["figure"] != 0 and contained["beats_confidence"]["figure"] is not None
    for name, check in local.items():
        assert contained[name]["outcome"] == check["outcome"]
        assert contained[name]["figure"] == pytest.approx(check["figure"], abs=2e-3)
