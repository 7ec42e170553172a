from dataclasses import replace

import pytest

from support.competitions import build_competition
from support.models import save_adapter


@pytest.fixture(scope="session")
def lineage(tiny_model, tmp_path_factory):
    """A base and six adapters, of which `dev` holds out d and e, and `final` e and f. Copy it before changing it."""
    root = tmp_path_factory.mktemp("lineage")
    twins = [save_adapter(root / "tuned" / name, tiny_model, seed) for seed, name in enumerate("fedcba")]
    named = [replace(twin, adapter=f"tuned/{twin.id}", adapter_revision=None) for twin in twins]
    return build_competition(
        root,
        [replace(tiny_model, id="base"), *named],
        held_out_models={"dev": ["d", "e"], "final": ["e", "f"]},
        families=["distract", "typos"],
        problems_per_template=1,
        measurement={"answer_layers": [-1]},
    )
