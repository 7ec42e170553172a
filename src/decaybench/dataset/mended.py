"""benchmark/mended.yaml: the first wording of each problem whose text was mended after a build.

A problem's ids are hashes of its text, and the filter is partly luck. Both go on using the first wording, so
mending a comma neither renames a problem's cases nor loses it its place.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

import pandas as pd

from decaybench.common.schemas import Schema, validated
from decaybench.dataset.config import BenchmarkSettings
from decaybench.dataset.selection import draws_of
from decaybench.dataset.sources import Original, Source
from decaybench.problems.plain_problems import PlainProblem, text_key
from decaybench.runtime.formats.json_files import check_version, versioned
from decaybench.runtime.formats.yaml_files import MAX_YAML_DATA_BYTES, read_yaml_document, yaml_text

MENDED_FILE = "mended.yaml"
MIN_LIKENESS = 0.85
"""The share of its characters that a mended text has in common with the one before."""


class _Mend(Schema):
    first: str
    now: str


class _MendedFile(Schema):
    problems: list[_Mend]


def read_mended(path: Path) -> dict[str, str]:
    """First wordings by present ones."""
    if not path.exists():
        return {}
    document = read_yaml_document(path, as_text=True, max_bytes=MAX_YAML_DATA_BYTES)
    mends = validated(_MendedFile, check_version(document.value, "mended", path), path).problems
    return {mend.now: mend.first for mend in mends}


def mended_text(mended: Mapping[str, str]) -> str:
    mends = [{"first": first, "now": now} for now, first in sorted(mended.items())]
    return yaml_text(versioned("mended", {"problems": mends}))


def with_new_mends(
    recorded: Mapping[str, str],
    sources: Sequence[Source],
    settings: BenchmarkSettings,
    built: pd.DataFrame,
    key_of: Callable[[Original, str], str],
) -> dict[str, str]:
    """A `built` problem that is gone lives on in a new one with its numbers, its answer and nearly its words.

    Its id and group may differ, as an import makes those from the text. `key_of` gives the corrected answer
    that a problem would have under a `problem_id`.
    """
    built_texts = set(built["original_problem"])
    present = {problem.text: problem for problem in _present(sources, settings, built)}
    newcomers = defaultdict(list)
    for text, problem in present.items():
        if text not in built_texts and text not in recorded:
            newcomers[digits_of(text)].append(problem)
    mended = dict(recorded)
    gone = built[~built["original_problem"].isin(present)].drop_duplicates("problem_id")
    for problem_id, text, answer in gone[["problem_id", "original_problem", "answer"]].values:
        alike = {
            problem.text: likeness(text, problem.text)
            for problem in newcomers[digits_of(text)]
            if problem.text not in mended and answer in (problem.answer, key_of(problem, problem_id))
        }
        if alike and alike[nearest := max(alike, key=alike.__getitem__)] >= MIN_LIKENESS:
            mended[nearest] = mended.pop(text, text)
    # A first wording that is back has its own ids again.
    return {now: first for now, first in mended.items() if first not in present}


def _present(
    sources: Iterable[Source], settings: BenchmarkSettings, built: pd.DataFrame
) -> Iterator[Original]:
    """The plain problems and as many draws as it takes to meet the built problems."""
    draws = defaultdict(list)
    for source in sources:
        if isinstance(source, PlainProblem):
            yield source
        else:
            draws[source.group].append(draws_of(source, settings))
    for group, texts in built[built["group"].isin(draws)].groupby("group")["original_problem"]:
        unmet = set(texts)
        for problems in zip_longest(*draws[group]):
            for problem in filter(None, problems):
                unmet.discard(problem.text)
                yield problem
            if not unmet:
                break


def likeness(before: str, after: str) -> float:
    return SequenceMatcher(None, text_key(before), text_key(after), False).ratio()


def digits_of(text: str) -> str:
    return re.sub(r"\D", "", text)
