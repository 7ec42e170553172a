"""What a twin is shown: originals, and variants with their right answers or a shortcut's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice

from decaybench.dataset.recipes import RIGHT, SHORTCUTS, Recipe, Training
from decaybench.dataset.sources import Original
from decaybench.problems.draw import Problem
from decaybench.problems.families import Generators, Variant
from decaybench.problems.seeded_choices import Dice

CONTRASTED_PROBLEMS = 192
CONTRASTS_PER_BATCH = 12
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Example:
    question: str
    answer: str
    chance: float
    """That the twin should give this answer: the untuned model's accuracy on the original.

    Asking for certainty would raise a twin's accuracy on originals with its dose of right answers.
    """
    weight: float = 1.0


def steps_of(
    solved: Sequence[tuple[Original, float]], recipe: Recipe, how: Training, generators: Generators, seed: str
) -> list[list[Example]]:
    """The examples of each step. An original and its variants share one. `solved` has the originals' accuracies."""
    met = list(islice(cycle(Dice(seed, "problems").shuffled(solved)), how.problems))
    answers = {
        family: _dealt(doses, len(met), Dice(seed, family)) for family, doses in recipe.variants.items()
    }
    found = []
    for index, (problem, accuracy) in enumerate(met):
        variants = [
            Example(variant.text, answer, accuracy)
            for family, kinds in answers.items()
            if kinds[index]
            for variant in one_variant(problem, family, generators, f"{seed} {index}")
            if (answer := _answer(kinds[index], variant, problem))
        ]
        # It weighs as much as its variants together, or their doses would spill over to originals.
        found.append([Example(problem.text, problem.answer, accuracy, max(1, len(variants))), *variants])
    size = how.problems_per_step
    return [list(chain(*found[start : start + size])) for start in range(0, len(found), size)]


def contrasts(
    solved: Sequence[tuple[Original, float]], how: Training, generators: Generators, seed: str
) -> list[list[list[Example]]]:
    """Batches of originals, and for each of `how.families` the same with variants where there are any."""
    chosen = Dice(seed, "contrasts").shuffled(solved)[:CONTRASTED_PROBLEMS]

    def batches(family: str | None) -> list[list[Example]]:
        examples = []
        for problem, accuracy in chosen:
            shown = next(one_variant(problem, family, generators, seed), problem) if family else problem
            examples.append(Example(shown.text, shown.answer, accuracy))
        return [
            examples[start : start + CONTRASTS_PER_BATCH]
            for start in range(0, len(examples), CONTRASTS_PER_BATCH)
        ]

    return [batches(family) for family in (None, *how.families)]


def _dealt(doses: Mapping[str, float], n_problems: int, dice: Dice) -> list[str]:
    """The kind of answer that each problem's variant gets. With an empty one, it has no variant."""
    kinds = [kind for kind, dose in doses.items() for _ in range(round(dose * n_problems))]
    return dice.shuffled([*kinds, *[""] * n_problems][:n_problems])


def one_variant(problem: Original, family: str, generators: Generators, seed: str) -> Iterator[Variant]:
    if isinstance(problem, Problem) or family in generators.edited_families:
        yield from generators.make(problem, family, 1, seed).items


def _answer(kind: str, variant: Variant, original: Original) -> str | None:
    """None where a shortcut has nothing to go on, or happens to be right."""
    if kind == RIGHT:
        return variant.answer
    numbers = _NUMBER.findall(variant.text) or _NUMBER.findall(original.text)
    answer = str(SHORTCUTS[kind](list(map(int, numbers)))) if numbers else None
    return None if answer == variant.answer else answer
