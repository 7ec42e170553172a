import re

import pytest

from decaybench.competition.init import init_competition
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.config import read_settings
from decaybench.problems.templates import read_templates
from support.cli import decaybench

PRESET = SHIPPED / "presets" / "olympiad"


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_preset_ships_no_labels():
    assert {name for name in files_in(PRESET) if not name.startswith("templates/")} == {"benchmark.yaml"}


def test_init_sets_up_a_reasoning_model_behind_a_server_with_a_seed_of_its_own(tmp_path):
    for name in ("one", "other"):
        init_competition(tmp_path / name, "olympiad")
    settings = read_settings(tmp_path / "one")
    (model,) = settings.models
    assert model.checkpoint == "deepseek-ai/DeepSeek-R1-0528-Qwen3-8B"
    assert settings.measurement.servers[model.id].kind == "vllm"
    assert settings.seed != read_settings(tmp_path / "other").seed
    assert files_in(tmp_path / "one" / "benchmark") == files_in(PRESET)


@pytest.mark.slow
def test_a_dry_run_needs_no_server_and_writes_nothing(tmp_path):
    decaybench("init", tmp_path, "--preset", "olympiad")
    before = files_in(tmp_path)
    printed = decaybench("build", "--dry-run", cwd=tmp_path).stdout
    n_problems = 5 * len(read_templates(PRESET / "templates"))
    assert re.search(rf"filter\D+{8 * n_problems:,}\D", printed), printed
    assert re.search(rf"originals\D+{16 * n_problems:,}\D", printed), printed
    assert files_in(tmp_path) == before


def test_an_unknown_preset_is_refused(tmp_path):
    assert "olympiad" in decaybench("init", tmp_path / "new", "--preset", "olympics", status=2).stderr
    assert not (tmp_path / "new").exists()
