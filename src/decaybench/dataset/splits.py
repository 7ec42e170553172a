"""Which split each group of problems is in. Once recorded, a group never moves."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from decaybench.common.schemas import Schema, validated
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import check_version, versioned
from decaybench.runtime.formats.yaml_files import MAX_YAML_DATA_BYTES, read_yaml, yaml_text

SPLITS_FILE = "splits.yaml"
Split = Literal["train", "dev", "final"]
SHARES: dict[Split, float] = {"train": 0.5, "dev": 0.25, "final": 0.25}
PHASES: tuple[Split, ...] = ("dev", "final")


class _SplitsFile(Schema):
    groups: dict[str, Split]


def read_splits(path: Path) -> dict[str, Split]:
    if not path.exists():
        return {}
    document = read_yaml(path, as_text=True, max_bytes=MAX_YAML_DATA_BYTES)
    return validated(_SplitsFile, check_version(document, "splits", path), path).groups


def splits_text(splits: Mapping[str, Split]) -> str:
    return yaml_text(versioned("splits", {"groups": dict(sorted(splits.items()))}))


def assign_splits(topics: Mapping[str, str], recorded: Mapping[str, Split], seed: str) -> dict[str, Split]:
    """The recorded splits, with the new groups among `topics` (by group) dealt out.

    Each goes to the split that is furthest below its share. Dealing topic by topic gives every split
    some of each.
    """
    splits = dict(recorded)
    sizes = Counter(split for group, split in splits.items() if group in topics)
    new_groups = topics.keys() - splits.keys()
    for group in sorted(new_groups, key=lambda g: (topics[g], fingerprint(seed, "split", g))):
        splits[group] = min(SHARES, key=lambda split: sizes[split] / SHARES[split])
        sizes[splits[group]] += 1
    if empty := [split for split in SHARES if not sizes[split]]:
        raise InputError(
            f"with {len(topics)} usable groups of problems, the split {empty[0]} would be empty. "
            "Add problems, or lower min_base_accuracy."
        )
    return splits
