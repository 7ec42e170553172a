"""The check before a rescore, outside its container."""

import shutil
from dataclasses import replace

import pytest

from decaybench import SetupError
from decaybench.runtime.formats.task import Task
from decaybench.runtime.launch.preparation import check


@pytest.mark.slow
def test_each_model_is_loaded_and_run(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model.checkpoint, tmp_path / "broken")
    (folder / "model.safetensors").write_bytes(b"present, and no weights")
    broken = replace(tiny_model, id="second", checkpoint=str(folder))
    (tmp_path / "task.yaml").write_text(Task((tiny_model, broken)).text())
    with pytest.raises(SetupError, match=r"of second: cannot load .*broken"):
        check(tmp_path, with_gpu=False)
