import io
import os
import tarfile

import pytest

from decaybench.runs.containers import open_engine
from decaybench.runtime.errors import SetupError
from support.cli import decaybench

BASE_VARIABLE = "DECAYBENCH_TEST_BASE"


@pytest.fixture(scope="session")
def engine():
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    if not os.environ.get(BASE_VARIABLE):
        give_up(
            f"container tests need an engine, and {BASE_VARIABLE} set to an image with Python and PyTorch: "
            "see docs/architecture.md"
        )
    try:
        with open_engine() as opened:
            yield opened
    except SetupError as error:
        give_up(f"container tests need an engine: {error}")


@pytest.fixture(scope="session")
def base(engine):
    return os.environ[BASE_VARIABLE]


@pytest.fixture(scope="session")
def image(base, small_competition):
    tag = "localhost/decaybench-test:latest"
    decaybench("image", "--competition", small_competition, "--base", base, "--tag", tag)
    return tag


@pytest.fixture(scope="session")
def image_without_python(engine):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.addfile(tarfile.TarInfo("nothing"))
    name = "localhost/decaybench-test-empty"
    engine.client.api.import_image_from_data(archive.getvalue(), name)
    yield name
    engine.client.images.remove(name, force=True)


@pytest.fixture(scope="session")
def bundle(image, small_competition, tmp_path_factory):
    path = tmp_path_factory.mktemp("bundle") / "bundle.zip"
    decaybench("bundle", "--competition", small_competition, "--out", path, "--image", image)
    return path


@pytest.fixture(scope="session")
def states_bundle(image, small_competition, tmp_path_factory):
    """For tests that need no model: the check before each rescore would load it."""
    path = tmp_path_factory.mktemp("bundle") / "states.zip"
    options = ["--out", path, "--image", image, "--access", "states"]
    decaybench("bundle", "--competition", small_competition, *options)
    return path
