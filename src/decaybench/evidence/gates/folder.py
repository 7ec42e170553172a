"""Reading and writing a claims folder. Reading refuses whatever does not fit together."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from decaybench.common.schemas import validated
from decaybench.evidence.gates.schemas import Cell, Evaluation, Hypothesis, Protocol, Transfer
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.documents import (
    VERSION_KEY,
    check_version,
    json_text,
    jsonl_text,
    read_json,
    read_jsonl,
    versioned,
)
from decaybench.runtime.formats.files import MEGABYTE, read_bytes, read_text, write_text
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text

PROTOCOL_FILE = "protocol.yaml"
HYPOTHESES_FILE = "hypothesis.jsonl"
EVALUATION_FILE = "evaluation_result.json"
MANIFEST_FILE = "manifest.json"
TRANSFERS_FILE = "cross_model_results.json"
HASHED_FILES = (PROTOCOL_FILE, HYPOTHESES_FILE, EVALUATION_FILE)
MAX_FILE_BYTES = 16 * MEGABYTE


@dataclass(frozen=True)
class Claim:
    hypothesis: Hypothesis
    cells: Sequence[Cell]
    """Sorted, so that their order in the file decides nothing."""
    transfers: Sequence[Transfer]


@dataclass(frozen=True)
class ClaimsFolder:
    protocol: Protocol
    claims: Sequence[Claim]
    hashes: Mapping[str, str]


def write_claims(
    folder: Path,
    protocol: Mapping[str, Any],
    hypotheses: Sequence[Mapping[str, Any]],
    results: Sequence[Mapping[str, Any]],
) -> None:
    texts = {PROTOCOL_FILE: yaml_text(versioned("claims", protocol)), HYPOTHESES_FILE: jsonl_text(hypotheses)}
    texts[EVALUATION_FILE] = json_text(
        {
            "protocol_id": protocol["protocol_id"],
            "protocol_sha256": sha256(texts[PROTOCOL_FILE].encode()).hexdigest(),
            "hypothesis_results": results,
        }
    )
    texts[MANIFEST_FILE] = json_text(
        {name: sha256(text.encode()).hexdigest() for name, text in texts.items()}
    )
    for name, text in texts.items():
        write_text(folder / name, text)


def read_claims(folder: Path) -> ClaimsFolder:
    for name in (*HASHED_FILES, MANIFEST_FILE):
        if not (folder / name).is_file():
            raise InputError(
                f"{folder / name} is missing. Give a folder with {', '.join(HASHED_FILES)} and {MANIFEST_FILE}, "
                "such as `decaybench explain` writes."
            )
    hashes = _checked_hashes(folder)
    protocol = _read_protocol(folder / PROTOCOL_FILE)
    hypotheses = _read_hypotheses(folder / HYPOTHESES_FILE, protocol)
    ids = [hypothesis.hypothesis_id for hypothesis in hypotheses]
    cells = _read_cells(folder / EVALUATION_FILE, protocol, hashes[PROTOCOL_FILE], ids)
    transfers = _read_transfers(folder / TRANSFERS_FILE, protocol, ids) if TRANSFERS_FILE in hashes else []
    claims = [
        Claim(hypothesis, cells[name], [row for row in transfers if row.hypothesis_id == name])
        for name, hypothesis in zip(ids, hypotheses, strict=True)
    ]
    return ClaimsFolder(protocol, claims, hashes)


def _checked_hashes(folder: Path) -> dict[str, str]:
    manifest = read_json(folder / MANIFEST_FILE)
    listed = manifest.get("files", manifest) if isinstance(manifest, dict) else None
    for name in HASHED_FILES:
        if not isinstance(listed, dict) or not isinstance(listed.get(name), str):
            raise InputError(
                f'{folder / MANIFEST_FILE} has no hash of {name}. Add "{name}": "<its SHA-256>".'
            )
    assert isinstance(listed, dict)
    has_transfers = TRANSFERS_FILE in listed or (folder / TRANSFERS_FILE).exists()
    hashes = {}
    for name in (*HASHED_FILES, TRANSFERS_FILE) if has_transfers else HASHED_FILES:
        hashes[name] = sha256(read_bytes(folder / name, MAX_FILE_BYTES)).hexdigest()
        expected = _bare_hash(listed.get(name, hashes[name]))
        if expected != hashes[name]:
            only_saved = sha256(read_text(folder / name).encode()).hexdigest() == expected
            cause = (
                "its line endings or encoding were changed" if only_saved else "one of the two was changed"
            )
            raise InputError(
                f"{folder / name} does not have the SHA-256 that {MANIFEST_FILE} lists: {cause}. "
                "Restore the folder byte for byte."
            )
    return hashes


def _bare_hash(written: object) -> str:
    return str(written).lower().removeprefix("sha256:")


def _read_protocol(path: Path) -> Protocol:
    document = read_yaml(path, as_text=True)
    if isinstance(document, dict) and VERSION_KEY in document:  # only our own folders have one
        document = check_version(document, "claims", path)
    return validated(Protocol, document, path)


def _read_hypotheses(path: Path, protocol: Protocol) -> list[Hypothesis]:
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
    return hypotheses


def _read_cells(path: Path, protocol: Protocol, digest: str, ids: Sequence[str]) -> dict[str, list[Cell]]:
    evaluation = validated(Evaluation, read_json(path), path)
    _require_same(path, "protocol_id", evaluation.protocol_id, protocol.protocol_id)
    _require_same(path, "protocol_sha256", _bare_hash(evaluation.protocol_sha256), digest)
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


def _read_transfers(path: Path, protocol: Protocol, ids: Sequence[str]) -> list[Transfer]:
    rows = read_json(path)
    if not isinstance(rows, list):
        raise InputError(
            f"{path} is no list. Give rows of hypothesis_id, transfer_model and transfer_effect."
        )
    transfers = [
        validated(Transfer, row, f"{path}, row {number}") for number, row in enumerate(rows, start=1)
    ]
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


def _require_claim(path: Path, name: str, ids: Sequence[str]) -> None:
    if name not in ids:
        raise InputError(f"{path}: {excerpt(name)} is no claim in {HYPOTHESES_FILE}. Correct or remove it.")


def _refuse_repeats(source: object, what: str, keys: Iterable[Hashable]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            shown = ", ".join(key) if isinstance(key, tuple) else key
            raise InputError(f"{source}: {what} {excerpt(shown, 120)} is given {count} times. Keep one.")
