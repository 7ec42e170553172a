"""Checkpoints that are folders: the revision that their measurements are filed under."""

from collections import Counter
from pathlib import Path

from decaybench.dataset.config import BENCHMARK_FOLDER, MEASUREMENTS_FOLDER, BenchmarkSettings
from decaybench.measurement.store import IDENTITY_FILE
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.task import read_task


def with_present_weights(settings: BenchmarkSettings, root: Path) -> BenchmarkSettings:
    """A sampled hash that older measurements have stays in use, for as long as the files do not change."""
    if not any(Path(model.checkpoint).is_dir() for model in settings.models):
        return settings
    earlier = {model.revision: model.weights_hash for model in _built_models(root)}
    if not earlier:  # no build has finished yet
        identities = (root / BENCHMARK_FOLDER / MEASUREMENTS_FOLDER).glob(f"*/{IDENTITY_FILE}")
        earlier = dict.fromkeys(read_json(path).get("revision") for path in identities)
    models = [model.with_present_weights(earlier) for model in settings.models]
    # Where different weights had one sampled hash, nobody can tell whose its measurements are.
    n_weights = Counter(revision for revision, _ in {(m.revision, m.weights_hash) for m in models})
    models = [m.with_present_weights({}) if n_weights[m.revision] > 1 else m for m in models]
    return settings.model_copy(update={"models": tuple(models)})


def changed_checkpoints(root: Path) -> list[str]:
    """The folders whose files differ from those that the last build measured."""
    return sorted({model.checkpoint for model in _built_models(root) if model.weights_have_changed()})


def _built_models(root: Path) -> list[ModelSpec]:
    return [model for path in root.glob(f"input_data/*/{TASK_FILE}") for model in read_task(path).models]
