"""The layers that a benchmark chooses to store, held against each model's own."""

from collections.abc import Callable

from decaybench.dataset.config import BenchmarkSettings
from decaybench.measurement.options import ExactMeasurement
from decaybench.runtime.errors import InputError, SetupError


def layer_widths(settings: BenchmarkSettings, warn: Callable[[str], None]) -> dict[str, int]:
    """By model, the numbers in the chosen layers at one token. It refuses a layer that is not there."""
    if isinstance(how := settings.measurement, ExactMeasurement):
        key, layers = "answer_layers", how.answer_layers
    else:
        key, layers = "step_layers", how.step_layers if settings.showing else ()
    if not layers:
        return {}
    from decaybench.runtime.model.loading import load_config

    widths = {}
    for model in settings.models:
        try:
            config = load_config(model).get_text_config()
        except SetupError as error:
            warn(f"{key} is not checked: {error} For a model with no public weights, set `{key}: []`.")
            continue
        last = config.num_hidden_layers
        if absent := [layer for layer in layers if not -last - 1 <= layer <= last]:
            raise InputError(f"{key} has {absent[0]}, which {model.id} lacks. Choose from 0 to {last}.")
        widths[model.id] = len(layers) * config.hidden_size
    return widths


def step_sizes(settings: BenchmarkSettings, warn: Callable[[str], None]) -> dict[str, int]:
    """By model, the most numbers in the states along one problem's replies."""
    widths = layer_widths(settings, warn)
    if not (how := settings.showing):
        return {}
    n_points = sum(how.max_steps if kind == "step" else 1 for kind in set(how.step_points))
    return {model_id: how.shown_samples * n_points * width for model_id, width in widths.items()}
