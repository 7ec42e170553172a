"""Linear probes as plain arrays, where the official script writes a pickle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from decaybench.probes.batches import BatchResult
from decaybench.probes.family_rows import Warn
from decaybench.probes.results_tree import ResultsTree
from decaybench.probes.settings import NO_CONTROL, FitSelection, FitSettings
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import atomic_path, read_text
from decaybench.runtime.formats.json_files import versioned

ARTIFACT_FILE = Path("probe_artifacts/probe_artifact.npz")
OFFICIAL_PROMPT = Path("prompts/solve.txt")


@dataclass(frozen=True)
class ArtifactOrigin:
    """What the artifact says of where its states came from."""

    model_id: str
    prompt_path: Path = OFFICIAL_PROMPT

    def describe(
        self, settings: FitSettings, selection: FitSelection, classes: Sequence[str], warn: Warn
    ) -> dict[str, str]:
        """Empty for a run with nothing to export. That is no error, as wrappers pass the flag to every run."""
        if settings.method != "probe" or len(classes) > 2 or NO_CONTROL not in selection.controls:
            warn(
                f"writing no artifact: that needs --method probe, the control {NO_CONTROL}, "
                "and a target that is a number or has two classes."
            )
            return {}
        if self.prompt_path == OFFICIAL_PROMPT and not OFFICIAL_PROMPT.exists():
            warn(
                f"there is no {OFFICIAL_PROMPT}, so the artifact's system_prompt is empty. "
                "--artifact-system-prompt-path names the prompt that the states were encoded with."
            )
            return {"model_id": self.model_id, "system_prompt": ""}
        return {"model_id": self.model_id, "system_prompt": read_text(self.prompt_path).strip()}


def write_artifact(
    tree: ResultsTree, result: BatchResult, classes: Sequence[str], about: Mapping[str, str]
) -> Path:
    fits = sorted(result.weights)
    weights, biases = zip(*(result.weights[fit] for fit in fits), strict=True)
    if len({len(vector) for vector in weights}) > 1:
        raise InputError(
            "the layers differ in width, so no one artifact holds them. Choose some with --layers."
        )
    arrays: dict[str, Any] = {
        **about,
        "target": tree.target,
        "classes": np.array(classes, dtype=str),
        "permutation_type": [fit.family for fit in fits],
        "layer": [fit.layer for fit in fits],
        "seed": [fit.seed for fit in fits],
        "fold": [fit.fold for fit in fits],
        "weights": np.stack(weights),
        "bias": biases,
        "threshold": [0.0 if classes else result.metrics[fit].get("threshold", np.nan) for fit in fits],
    }
    path = tree.root / ARTIFACT_FILE
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        np.savez(file, **versioned("probe_artifact", arrays))
    return path
