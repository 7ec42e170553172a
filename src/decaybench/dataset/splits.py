"""Which split each group of problems is in. Once recorded, a group never moves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from decaybench.common.schemas import Schema, validated
from decaybench.problems.plain_problems import PlainProblem
from decaybench.problems.plain_problems import Split as Split
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import check_version, versioned
from decaybench.runtime.formats.yaml_files import MAX_YAML_DATA_BYTES, read_yaml, yaml_text

SPLITS_FILE = "splits.yaml"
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


def named_splits(
    problems: Iterable[PlainProblem], recorded: Mapping[str, Split], splits_path: Path
) -> dict[str, Split]:
    """By group, what the problems' `split` column asks for."""
    firsts: dict[str, PlainProblem] = {}
    for problem in problems:
        if not problem.split:
            continue
        first = firsts.setdefault(problem.group, problem)
        if first.split != problem.split:
            raise InputError(
                f"{problem} has the split {problem.split}, and {first} has {first.split}. The group "
                f"{excerpt(problem.group)} holds both, and is never divided: give them one split, or two groups."
            )
        if recorded.get(problem.group, problem.split) != problem.split:
            raise InputError(
                f"{problem} has the split {problem.split}, but its group {excerpt(problem.group)} is already in "
                f"{recorded[problem.group]}. Correct the column. Or, if no participant has seen the group, delete "
                f"its line in {splits_path} to move it."
            )
    return {group: first.split for group, first in firsts.items() if first.split}


def assign_splits(
    topics: Mapping[str, str],
    recorded: Mapping[str, Split],
    seed: str,
    shares: Mapping[Split, float] = SHARES,
) -> dict[str, Split]:
    """The recorded splits, with the new groups among `topics` (by group) dealt out to those in `shares`.

    Each goes to the split that is furthest below its share. Dealing topic by topic gives every split
    some of each.
    """
    splits = dict(recorded)
    sizes = Counter(split for group, split in splits.items() if group in topics)
    new_groups = topics.keys() - splits.keys()
    for group in sorted(new_groups, key=lambda g: (topics[g], fingerprint(seed, "split", g))):
        splits[group] = min(shares, key=lambda split: sizes[split] / shares[split])
        sizes[splits[group]] += 1
    if empty := [split for split in SHARES if not sizes[split]]:
        remedy = "Add problems" if empty[0] in shares else "Give it a share, name it in a `split` column"
        raise InputError(
            f"with {len(topics)} usable groups of problems, the split {empty[0]} would be empty. "
            f"{remedy}, or lower min_base_accuracy."
        )
    return splits
