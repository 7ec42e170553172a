"""Each new problem's id and group. One that was imported before keeps both, and so its split."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from decaybench.dataset.mended import MIN_LIKENESS, digits_of, likeness
from decaybench.dataset.problem_import.entries import Entry, Remarks
from decaybench.dataset.splits import SPLITS_FILE
from decaybench.problems.near_copies import TextGroups
from decaybench.problems.plain_problems import PlainProblem, text_key
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.tables import category_key


class Placed(NamedTuple):
    """A question whose group is settled."""

    text: str
    group: str


def earlier_selves(problems: Mapping[str, Entry], before: Sequence[PlainProblem]) -> dict[str, PlainProblem]:
    """By `text_key`, what each problem was in the last import: the same text, or one that a build takes as mended."""
    same = {text_key(old.text): old for old in before}
    selves = {key: same[key] for key in problems if key in same}
    gone = defaultdict(list)
    for key, old in same.items():
        if key not in problems:
            gone[digits_of(old.text), old.answer].append(old)
    for key, entry in problems.items():
        if key not in selves and (candidates := gone[digits_of(entry.question), entry.answer]):
            # Comparing characters is slow, so words choose whom to compare with.
            words = set(entry.question.split())
            nearest = min(candidates, key=lambda old: len(words.symmetric_difference(old.text.split())))
            if likeness(nearest.text, entry.question) >= MIN_LIKENESS:
                candidates.remove(nearest)
                selves[key] = nearest
    return selves


def assign_ids(
    problems: Mapping[str, Entry], selves: Mapping[str, PlainProblem], in_use: set[str], remarks: Remarks
) -> dict[str, str]:
    """The file's id where it is free and names one problem, and otherwise one made from the text."""
    ids = {key: old.id for key, old in selves.items()}
    taken = {"", *in_use, *ids.values()}
    uses = Counter(entry.id for entry in problems.values())
    for key, entry in problems.items():
        if key not in ids:
            own = [entry.id] if uses[entry.id] == 1 else []
            ids[key] = next(name for name in _names(own, key) if name not in taken)
            taken.add(ids[key])
    if unfit := [e.id for key, e in problems.items() if e.id not in ("", ids[key]) and key not in selves]:
        remarks.notes.append(
            f"{len(unfit)} ids are repeated or in use (first: {excerpt(unfit[0])}), so these are made from the text."
        )
    if n_kept := sum(
        problems[key].id not in ("", old.id) and uses[problems[key].id] == 1 for key, old in selves.items()
    ):
        remarks.notes.append(
            f"{n_kept} problems keep the ids of their last import, and do not take the file's."
        )
    return ids


def _names(own: Sequence[str], key: str) -> Iterator[str]:
    yield from own
    # With a letter first, no spreadsheet takes it for a number.
    yield from (f"q{fingerprint(key, attempt, length=10)}" for attempt in count())


def assign_groups(
    problems: Mapping[str, Entry],
    ids: Mapping[str, str],
    kept: Mapping[str, str],
    placed: Sequence[Placed],
    splits: Mapping[str, str],
    remarks: Remarks,
) -> dict[str, str]:
    """By `text_key`. Problems share a group if the file says so or if they are near copies, also with those `placed`.

    `kept` has the groups that problems must keep, and `splits` the groups' splits so far.
    """
    entries = list(problems.values())
    fixed = [*(kept.get(key, "") for key in problems), *(other.group for other in placed)]
    wished = [*(entry.split for entry in entries), *[""] * len(placed)]
    settled = [
        {name: value for name, value in (("group", group), ("split", splits.get(group, wish))) if value}
        for group, wish in zip(fixed, wished, strict=True)
    ]
    texts = [*(entry.question for entry in entries), *(other.text for other in placed)]
    groups = TextGroups(texts, settled)
    firsts: dict[str, int] = {}
    apart = [
        (index, firsts[category_key(name)])
        for index, name in [*enumerate(fixed), *enumerate(entry.group for entry in entries)]
        if name and not groups.join(index, firsts.setdefault(category_key(name), index))
    ]
    apart += groups.join_near_copies()
    _warn_of_pairs(apart, texts, groups, len(entries), remarks)

    names: dict[int, str] = {}
    taken = {"", *map(category_key, fixed)}
    for index, (key, entry) in enumerate(problems.items()):
        if groups.first(index) == index:
            free = (name for name in _names([entry.group, ids[key]], key) if category_key(name) not in taken)
            names[index] = groups.settled(index).get("group") or next(free)
            taken.add(category_key(names[index]))
    return {key: names[groups.first(index)] for index, key in enumerate(problems)}


def _warn_of_pairs(
    apart: Sequence[tuple[int, int]], texts: Sequence[str], groups: TextGroups, n_new: int, remarks: Remarks
) -> None:
    def may_cross(one: int, other: int) -> bool:
        splits = [groups.settled(index).get("split") for index in (one, other)]
        return None in splits or splits[0] != splits[1]

    if crossing := [pair for pair in apart if min(pair) < n_new and may_cross(*pair)]:
        remarks.warnings.append(
            f"{len({min(pair) for pair in crossing})} problems cannot join all of their like, whose groups or splits "
            f"are settled, as with {' and '.join(excerpt(texts[index]) for index in crossing[0])}. If no participant "
            f"has seen the data, give those one `group` and `split`, and delete their lines in {SPLITS_FILE}."
        )
