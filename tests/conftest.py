import os
import signal

import pytest
from hypothesis import settings

from decaybench.runtime.formats.names import CACHE_VARIABLE, MEMORY_VARIABLE
from decaybench.runtime.processes import collect_garbage_rarely
from support.competitions import build_competition
from support.models import SMOL, save_tiny_model

# A shell's background job starts with Ctrl-C ignored, and the processes that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
collect_garbage_rarely()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one worker, and so do all that need the image, so that fixtures are made once."""
    for item in items:
        needs_image = item.path.parent.name == "containers"
        item.add_marker(pytest.mark.xdist_group("containers" if needs_image else item.path.stem))
        if needs_image:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: item.path.parent.name != "containers")  # the longest group starts first


@pytest.fixture(scope="session", autouse=True)
def state_cache(tmp_path_factory):
    """Tests share one cache of states, and never touch the user's. A remembered call would test no model."""
    folder = tmp_path_factory.mktemp("cache")
    os.environ[CACHE_VARIABLE] = str(folder)
    os.environ[MEMORY_VARIABLE] = "0"
    return folder


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("tiny-model"))


@pytest.fixture(scope="session")
def small_competition(tmp_path_factory):
    """24 problems measured on the 135M model. Copy it before changing it."""
    return build_competition(
        tmp_path_factory.mktemp("small-competition"), [SMOL], measurement={"answer_layers": [20, -5]}
    )


@pytest.fixture(scope="session")
def tiny_competition(tiny_model, tmp_path_factory):
    """The same on a random model, for tests that run it a lot."""
    return build_competition(tmp_path_factory.mktemp("tiny-competition"), [tiny_model])
