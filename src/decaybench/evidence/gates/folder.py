"""Reading and writing a claims folder. Reading refuses whatever does not fit together."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import RootModel

from decaybench.common.schemas import validated
from decaybench.evidence.gates.schemas import Cell, EvaluationFile, Hypothesis, Protocol, Transfer
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, read_bytes, read_text, write_text
from decaybench.runtime.formats.json_files import (
    VERSION_KEY,
    check_version,
    json_text,
    jsonl_text,
    read_json,
    read_jsonl,
    versioned,
)
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from decaybench.runtime.metrics import Floats

PROTOCOL_FILE = "protocol.yaml"
HYPOTHESES_FILE = "hypothesis.jsonl"
EVALUATION_FILE = "evaluation_result.json"
MANIFEST_FILE = "manifest.json"
TRANSFERS_FILE = "cross_model_results.json"
HASHED_FILES = (PROTOCOL_FILE, HYPOTHESES_FILE, EVALUATION_FILE)
MAX_FILE_BYTES = 16 * MEGABYTE
MOVED_SETTINGS = {
    "sample_size_policy.min_effect_size_d": "stage_gates.min_effect_size_d",
    "stage_gates.require_confirmatory_split": "sample_size_policy.require_confirmatory_split",
    "stage_gates.transfer_aggregation": "stage_gates.cross_model_aggregation",
}
"""Where decaybench 0.1.0 kept a setting, and where the format has it."""
_UNUSED_SETTINGS = {
    "intervention_levels",
    "stage_gates.cross_model_rank_stability_tau",
    "sample_size_policy.exploratory_fraction",
    "sample_size_policy.min_examples_per_cell",
    "sample_size_policy.minimum_detectable_effect",
}
"""Part of the format, though they decide no gate."""


@dataclass(frozen=True)
class Claim:
    hypothesis: Hypothesis
    cells: Sequence[Cell]
    """Sorted, so that their order in the file decides nothing."""
    transfers: Sequence[Transfer]

    @property
    def name(self) -> str:
        return self.hypothesis.hypothesis_id

    @property
    def slices(self) -> set[str]:
        return {cell.slice for cell in self.cells}

    @cached_property
    def tested_cells(self) -> Sequence[Cell]:
        """The exploratory cells helped to choose the claim, so they count only if there is no other."""
        return [cell for cell in self.cells if cell.slice == "confirmatory"] or self.cells

    @cached_property
    def effects(self) -> Floats:
        return np.array([cell.treatment_effect for cell in self.tested_cells])

    @property
    def mean(self) -> float:
        return float(self.effects.mean())

    def means_by(self, key: str) -> dict[str, float]:
        values = np.array([getattr(cell, key) for cell in self.tested_cells])
        distinct = dict.fromkeys(values.tolist())
        return {value: float(self.effects[values == value].mean()) for value in distinct}


@dataclass(frozen=True)
class ClaimsFolder:
    protocol: Protocol
    claims: Sequence[Claim]
    hashes: Mapping[str, str]
    warnings: Sequence[str]


def write_claims(
    folder: Path,
    protocol: Mapping[str, Any],
    hypotheses: Sequence[Mapping[str, Any]],
    results: Sequence[Mapping[str, Any]],
) -> None:
    texts = {PROTOCOL_FILE: yaml_text(protocol), HYPOTHESES_FILE: jsonl_text(hypotheses)}
    evaluation = {
        "protocol_id": protocol["protocol_id"],
        "protocol_sha256": _text_hash(texts[PROTOCOL_FILE]),
        "hypothesis_results": results,
    }
    # Our version goes here, as AutoMechInterp refuses a protocol with a key that it does not know.
    texts[EVALUATION_FILE] = json_text(versioned("claims", evaluation))
    texts[MANIFEST_FILE] = json_text({name: _text_hash(text) for name, text in texts.items()})
    for name, text in texts.items():
        write_text(folder / name, text)


def read_claims(folder: Path) -> ClaimsFolder:
    for name in (*HASHED_FILES, MANIFEST_FILE):
        if not (folder / name).is_file():
            raise InputError(
                f"{folder / name} is missing. Give a folder with {', '.join(HASHED_FILES)} and {MANIFEST_FILE}, "
                "such as `decaybench explain` writes."
            )
    manifest = _read_manifest(folder / MANIFEST_FILE)
    hashes = _checked_hashes(folder, manifest)
    protocol = _read_protocol(folder / PROTOCOL_FILE)
    hypotheses = _read_hypotheses(folder / HYPOTHESES_FILE, protocol)
    path = folder / EVALUATION_FILE
    evaluation = validated(EvaluationFile, _without_version(read_json(path), path), path)
    _require_same(path, "protocol_id", evaluation.protocol_id, protocol.protocol_id)
    _require_same(path, "protocol_sha256", evaluation.protocol_sha256, hashes[PROTOCOL_FILE])
    cells = _cells_by_claim(path, evaluation, protocol, hypotheses)
    transfers = _read_transfers(folder, evaluation, protocol, hypotheses)
    claims = [
        Claim(hypothesis, cells[name], [row for row in transfers if row.hypothesis_id == name])
        for name, hypothesis in hypotheses.items()
    ]
    unlisted = [f"{MANIFEST_FILE} has no hash of {name}." for name in hashes if name not in manifest]
    return ClaimsFolder(protocol, claims, hashes, [*_protocol_warnings(protocol), *unlisted])


def _text_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _read_manifest(path: Path) -> dict[str, Any]:
    document = read_json(path)
    manifest: dict[str, Any] = document.get("files", document) if isinstance(document, dict) else {}
    for name in HASHED_FILES:
        if not isinstance(manifest, dict) or name not in manifest:
            raise InputError(f'{path} has no hash of {name}. Add "{name}": "<its SHA-256>".')
    return manifest


def _checked_hashes(folder: Path, manifest: Mapping[str, Any]) -> dict[str, str]:
    has_transfers = TRANSFERS_FILE in manifest or (folder / TRANSFERS_FILE).exists()
    hashes = {}
    for name in (*HASHED_FILES, TRANSFERS_FILE) if has_transfers else HASHED_FILES:
        hashes[name] = sha256(read_bytes(folder / name, MAX_FILE_BYTES)).hexdigest()
        if name in manifest and manifest[name] != hashes[name]:
            is_resaved = manifest[name] == _text_hash(read_text(folder / name))
            cause = "its line endings or encoding were" if is_resaved else "one of the two was"
            raise InputError(
                f"{folder / name} does not have the SHA-256 that {MANIFEST_FILE} lists: {cause} changed. "
                "Restore the folder byte for byte."
            )
    return hashes


def _read_protocol(path: Path) -> Protocol:
    document = read_yaml(path, as_text=True)
    protocol = validated(Protocol, _without_version(document, path), path)
    # AutoMechInterp refuses both of these keys, so either marks a protocol written for decaybench 0.1.0.
    if VERSION_KEY not in document and not hasattr(protocol.sample_size_policy, "min_effect_size_d"):
        return protocol
    for old, new in MOVED_SETTINGS.items():
        (section, key), (new_section, new_key) = old.split("."), new.split(".")
        if key in document.get(section, {}):
            document.setdefault(new_section, {}).setdefault(new_key, document[section].pop(key))
    return validated(Protocol, _without_version(document, path), path)


def _without_version(document: Any, path: Path) -> Any:
    """Only a file of our own has one."""
    is_ours = isinstance(document, dict) and VERSION_KEY in document
    return check_version(document, "claims", path) if is_ours else document


def _protocol_warnings(protocol: Protocol) -> list[str]:
    """A misspelt or misplaced threshold would switch its gate off in silence."""
    unknown = list(protocol.model_extra or {})
    for section in ("stage_gates", "statistical_policy", "sample_size_policy"):
        unknown += [f"{section}.{key}" for key in getattr(protocol, section).model_extra]
    warnings = [
        f"{name} is not a setting that any gate reads."
        + (f" Write {MOVED_SETTINGS[name]}." if name in MOVED_SETTINGS else "")
        for name in unknown
        if name not in _UNUSED_SETTINGS
    ]
    method = protocol.statistical_policy.multiplicity_method
    if not re.search(r"hochberg|(?<![a-z])bh\b", method.lower()):
        warnings.append(f"multiplicity_method is {excerpt(method)}, but the gate uses Benjamini-Hochberg.")
    return warnings


def _read_hypotheses(path: Path, protocol: Protocol) -> dict[str, Hypothesis]:
    rows = read_jsonl(path)
    # A protocol has one task, so both budgets apply to the whole file.
    budget = min(protocol.claim_budget.max_total_claims, protocol.claim_budget.max_claims_per_task)
    if not 1 <= len(rows) <= budget:
        raise InputError(f"{path} has {len(rows)} claims. The protocol's claim_budget allows 1 to {budget}.")
    hypotheses = []
    for number, row in enumerate(rows, start=1):
        source = f"{path}, claim {number}"
        hypothesis = validated(Hypothesis, row, source)
        _require_same(source, "protocol_id", hypothesis.protocol_id, protocol.protocol_id)
        for key in ("task_id", "model_id", "metric_id"):
            _require_same(source, key, getattr(hypothesis, key), getattr(protocol.unit_of_work, key))
        if word := protocol.forbidden_word(hypothesis.claim_text):
            raise InputError(f"{source}: claim_text has the forbidden word {excerpt(word)}. Reword it.")
        hypotheses.append(hypothesis)
    _refuse_repeats(path, "the claim", (hypothesis.hypothesis_id for hypothesis in hypotheses))
    for first, second in combinations(hypotheses, 2):
        if first.content == second.content:  # one finding would count twice
            raise InputError(
                f"{path}: {excerpt(second.hypothesis_id)} makes the same claim as {excerpt(first.hypothesis_id)}. "
                "Keep one."
            )
    return {hypothesis.hypothesis_id: hypothesis for hypothesis in hypotheses}


def _cells_by_claim(
    path: Path, evaluation: EvaluationFile, protocol: Protocol, ids: Collection[str]
) -> dict[str, list[Cell]]:
    _refuse_repeats(path, "the claim", (result.hypothesis_id for result in evaluation.hypothesis_results))
    cells = {}
    for result in evaluation.hypothesis_results:
        source = f"{path}, claim {excerpt(result.hypothesis_id)}"
        _require_claim(path, result.hypothesis_id, ids)
        _refuse_repeats(source, "the cell", ((cell.slice, *cell.place) for cell in result.raw_cells))
        for number, cell in enumerate(result.raw_cells, start=1):
            if lacking := set(protocol.control_policy.required_families) - set(cell.control_effects):
                raise InputError(
                    f"{source}: cell {number} lacks the control {excerpt(min(lacking))}. Run it."
                )
        cells[result.hypothesis_id] = sorted(result.raw_cells, key=lambda cell: (cell.slice, cell.place))
    if lacking := set(ids) - set(cells):
        raise InputError(f"{path} has no cells for the claim {excerpt(min(lacking))}. Add them, or drop it.")
    return cells


def _read_transfers(
    folder: Path, evaluation: EvaluationFile, protocol: Protocol, ids: Collection[str]
) -> list[Transfer]:
    """Effects on other models. Those inside the evaluation outrank those in a file of their own."""
    transfers = [
        Transfer(hypothesis_id=name, transfer_model=model.model_id, transfer_effect=effect)
        for model in evaluation.cross_model_results
        for name, effect in model.hypothesis_effects.items()
    ]
    path = folder / (EVALUATION_FILE if evaluation.cross_model_results else TRANSFERS_FILE)
    if path.name == TRANSFERS_FILE and path.exists():
        transfers = validated(RootModel[list[Transfer]], read_json(path), path).root
    for transfer in transfers:
        _require_claim(path, transfer.hypothesis_id, ids)
        if transfer.transfer_model == protocol.unit_of_work.model_id:
            raise InputError(
                f"{path}: {excerpt(transfer.transfer_model)} is the claim's own model. Use another."
            )
    _refuse_repeats(path, "the row", ((row.hypothesis_id, row.transfer_model) for row in transfers))
    return transfers


def _require_same(source: object, key: str, given: str, expected: str) -> None:
    if given != expected:
        raise InputError(
            f"{source}: {key} is {excerpt(given, 70)}, and the protocol's is {excerpt(expected, 70)}. "
            "Keep files with the protocol that they were made under."
        )


def _require_claim(path: Path, name: str, ids: Collection[str]) -> None:
    if name not in ids:
        raise InputError(f"{path}: {excerpt(name)} is no claim in {HYPOTHESES_FILE}. Correct or remove it.")


def _refuse_repeats(source: object, what: str, keys: Iterable[Hashable]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            shown = ", ".join(key) if isinstance(key, tuple) else key
            raise InputError(f"{source}: {what} {excerpt(shown, 120)} is given {count} times. Keep one.")
