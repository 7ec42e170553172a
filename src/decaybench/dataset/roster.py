"""Which problems a build takes, under which ids and keys, and in which splits.

This is where earlier builds bear on a new one: through recorded splits, mended texts, errata and frozen phases.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from decaybench.dataset.config import BenchmarkSettings
from decaybench.dataset.errata import ERRATA_FILE
from decaybench.dataset.mended import MENDED_FILE, read_mended, with_new_mends
from decaybench.dataset.sources import Original, Sources, source_of
from decaybench.dataset.splits import SPLITS_FILE, Split, assign_splits
from decaybench.dataset.variants import ProblemVariants
from decaybench.measurement.questions import Question
from decaybench.problems.plain_problems import PlainProblem
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import opaque_ids

SHARE_TOLERANCE = 0.05


class Roster:
    def __init__(self, sources: Sources, settings: BenchmarkSettings) -> None:
        self._sources, self._settings, self._errata = sources, settings, sources.errata
        self.mended = with_new_mends(
            read_mended(sources.benchmark / MENDED_FILE),
            sources.items,
            settings,
            sources.built.cases,
            lambda problem, problem_id: self._errata.key(_names(problem, problem_id), problem.answer),
        )

    def problem_id(self, problem: Original) -> str:
        return opaque_ids.problem_id(self._settings.seed, self._first_text(problem))

    def filter_question(self, problem: Original) -> Question | None:
        """None for one that is struck out. It must pass, or its template would draw another."""
        if self._errata.strikes(self._names(problem)):
            return None
        return Question(self._first_text(problem), self._key(problem))

    def admit(self, selected: Sequence[Original]) -> tuple[list[Original], dict[str, Split], dict[str, str]]:
        """The problems that go on, every group's split, and by name why the other problems do not."""
        frozen, shares = self._settings.frozen_splits, self._settings.open_shares
        built = self._sources.built.cases
        frozen_ids = set(built.loc[built["split"].isin(frozen), "problem_id"])
        groups = {self.problem_id(problem): source_of(problem).group for problem in selected}
        if frozen and frozen_ids.isdisjoint(groups):
            raise InputError(
                "none of the frozen problems is left, as after a change of `seed`. Undo that, or remove `frozen`."
            )
        settled = self._inherited_splits(groups) | self._sources.named_splits | self._sources.recorded_splits
        admitted, left_out = [], {}
        for problem in selected:
            problem_id, split = self.problem_id(problem), settled.get(source_of(problem).group)
            name = problem.name if isinstance(problem, PlainProblem) else f"problem {problem_id}"
            if self._errata.strikes(self._names(problem)):
                left_out[name] = f"struck out in {ERRATA_FILE}"
            elif problem_id not in frozen_ids and (split in frozen if split else not shares):
                left_out[name] = "frozen data takes no new problems"
            else:
                admitted.append(problem)
        topics = {source.group: source.topic for source in map(source_of, admitted)}
        recorded = self._sources.recorded_splits | {
            group: settled[group] for group in topics if group in settled
        }
        return admitted, assign_splits(topics, recorded, self._settings.seed, shares), left_out

    def corrected(self, item: ProblemVariants) -> ProblemVariants:
        problem, names = item.problem, self._names(item.problem)
        families = {
            family: replace(made, items=tuple(self._errata.corrected(names, problem.answer, made.items)))
            for family, made in item.families.items()
        }
        if isinstance(problem, PlainProblem):
            problem = replace(problem, answer=self._key(problem))
        return ProblemVariants(problem, families)

    def share_warnings(self, problems: Sequence[Original], splits: Mapping[str, Split]) -> Iterator[str]:
        """Shares that are set after a build do less than one might think."""
        if (
            "shares" not in self._settings.model_fields_set
            or self._settings.frozen
            or self._sources.named_splits
        ):
            return
        shares = self._settings.open_shares
        sizes = Counter(splits[group] for group in {source_of(problem).group for problem in problems})
        for split, size in sorted(sizes.items()):
            wanted = sizes.total() * shares.get(split, 0) / sum(shares.values())
            if size - wanted > max(1, SHARE_TOLERANCE * sizes.total()):
                yield (
                    f"{split} has {size} groups where `shares` asks for {wanted:.0f}, as a recorded group never "
                    f"moves. If no participant has seen the data, delete {SPLITS_FILE} to deal all groups anew."
                )

    def _inherited_splits(self, groups: Mapping[str, str]) -> dict[str, Split]:
        """By group, the split of a built problem that is frozen, or whose group had another name.

        `groups` is by problem id. Where groups merge, the split that participants see first prevails.
        """
        inherited: dict[str, Split] = {}
        for problem_id, group, split in self._sources.built.cases[["problem_id", "group", "split"]].values:
            if problem_id in groups and (
                groups[problem_id] != group or split in self._settings.frozen_splits
            ):
                inherited.setdefault(groups[problem_id], split)
        return inherited

    def _first_text(self, problem: Original) -> str:
        return self.mended.get(problem.text, problem.text)

    def _names(self, problem: Original) -> list[str]:
        return _names(problem, self.problem_id(problem))

    def _key(self, problem: Original) -> str:
        key = self._errata.key(self._names(problem), problem.answer)
        if key != problem.answer and not isinstance(problem, PlainProblem):
            raise InputError(
                f"{ERRATA_FILE} gives {self.problem_id(problem)} the key {key}, but it is drawn from "
                f"{problem.template}, which computes {problem.answer}. Correct the template, or strike it out."
            )
        return key


def _names(problem: Original, problem_id: str) -> list[str]:
    """What an erratum may call it."""
    return [problem_id, problem.id] if isinstance(problem, PlainProblem) else [problem_id]
