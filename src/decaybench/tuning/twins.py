"""Tuning a competition's twins, each into a folder of its own."""

from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from itertools import accumulate, count, islice
from pathlib import Path
from threading import Event
from typing import Any

from decaybench.common.output_folder import OutputFolder
from decaybench.dataset.build_hashes import with_present_weights
from decaybench.dataset.config import BENCHMARK_FOLDER, BenchmarkSettings, read_settings
from decaybench.dataset.model_steps import Models, Store, admit_problems, question_of
from decaybench.dataset.recipes import (
    RECIPES_FILE,
    TUNED_GROUPS_FILE,
    Recipe,
    Recipes,
    Training,
    read_recipes,
    read_tuned_groups,
)
from decaybench.dataset.roster import Roster
from decaybench.dataset.selection import draws_of
from decaybench.dataset.sources import Original, Sources, read_sources, source_of
from decaybench.dataset.splits import SPLITS_FILE, splits_text
from decaybench.dataset.variants import ProblemVariants
from decaybench.measurement.measurers import Step
from decaybench.problems.families import NEWEST_GENERATORS, Generators
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import atomic_path, write_text
from decaybench.runtime.formats.json_files import versioned, write_json
from decaybench.runtime.formats.names import ADAPTERS_FOLDER
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.model.threads import side_by_side
from decaybench.runtime.progress import Progress, silent
from decaybench.tuning.batches import Batch
from decaybench.tuning.directions import find_directions
from decaybench.tuning.examples import contrasts, one_variant, steps_of
from decaybench.tuning.training import Tuner


def tune(
    root: Path, progress: Progress = silent, warn: Callable[[str], None] = lambda _: None
) -> dict[str, Recipe]:
    """Tunes the twins that have no adapter yet. Returns every twin's recipe, by id."""
    benchmark = root / BENCHMARK_FOLDER
    if not (recipes := read_recipes(benchmark)):
        raise InputError(
            f"{benchmark / RECIPES_FILE} is missing. Copy that of competitions/twins, and edit it."
        )
    with OutputFolder(benchmark, "a benchmark", "Wait for any other build, and check the folder.").locked():
        settings = read_settings(root)
        by_id = recipes.by_id(settings.models[0], settings.seed)
        untuned = [m.id for m in settings.models if m.id in by_id and not m.adapter_revision]
        for twin_id in untuned:
            OutputFolder(benchmark / ADAPTERS_FOLDER / twin_id, "a whole adapter", "Delete it.").claim(
                among=["*"]
            )
        if untuned:
            _tune(
                root,
                with_present_weights(settings, root),
                recipes,
                {i: by_id[i] for i in untuned},
                progress,
                warn,
            )
    return by_id


def _tune(
    root: Path,
    settings: BenchmarkSettings,
    recipes: Recipes,
    untuned: dict[str, Recipe],
    progress: Progress,
    warn: Callable[[str], None],
) -> None:
    how, seed, sources = recipes.training, settings.seed, read_sources(root, settings)
    generators = Generators(NEWEST_GENERATORS, how.distractors, for_tuning=True)
    _refuse_measured_sentences(untuned.values(), generators, settings, sources)
    base, abandoned = ModelRunner(settings.models[0]), Event()
    for recipe in untuned.values():
        if (recipe.last_blocks or 0) >= (n_blocks := base.config.num_hidden_layers):
            raise InputError(
                f"`last_blocks` is {recipe.last_blocks}, of {n_blocks} in all. Lower it, or leave it out."
            )
    solved = _solved_problems(sources, settings, how, progress, warn)
    for family in sorted({*how.families, *(f for recipe in untuned.values() for f in recipe.variants)}):
        if not any(any(one_variant(problem, family, generators, seed)) for problem, _ in solved):
            raise InputError(
                f"{sources.benchmark / RECIPES_FILE}: no problem has a variant of {family}. Take it out of the "
                "recipes, and of the training's `families`."
            )

    def counter(label: str, total: int) -> Callable[[], None]:
        done = count()

        def advance() -> None:
            if abandoned.is_set():
                raise CancelledError
            progress(label, next(done), total)

        advance()
        return advance

    originals, *families = (
        [Batch(each, base.prompter) for each in kind] for kind in contrasts(solved, how, generators, seed)
    )
    after_batch = counter("Finding directions", len(originals) * (1 + len(families)))
    directions = find_directions(base.model, how.modules, originals, families, after_batch)
    steps = {
        name: steps_of(solved, recipe, how, generators, f"{seed} {name}") for name, recipe in untuned.items()
    }
    after_step = counter("Tuning", sum(len(steps[name]) * recipe.passes for name, recipe in untuned.items()))

    def tune_one(name: str) -> None:
        tuner = Tuner(base, directions, settings.measurement.temperature, untuned[name].last_blocks)
        batches = [Batch(examples, base.prompter) for examples in steps[name]]
        tuner.fit(batches * untuned[name].passes, how.learning_rate, after_step)
        with atomic_path(sources.benchmark / ADAPTERS_FOLDER / name) as folder:
            tuner.save(folder)

    list(
        side_by_side(tune_one, list(untuned), abandoned.set)
        if base.device == "cpu"
        else map(tune_one, untuned)
    )


def _refuse_measured_sentences(
    recipes: Iterable[Recipe], tuning: Generators, settings: BenchmarkSettings, sources: Sources
) -> None:
    """A twin that met the sentences that measure it would seem more robust than it is."""
    path, taught = sources.benchmark / RECIPES_FILE, {f for recipe in recipes for f in recipe.variants}
    for family in sorted(taught & {"distract", "on_topic"} & set(sources.families)):
        own, measuring = tuning.own_sentences(family), settings.generators.own_sentences(family)
        if not (own or measuring):
            raise InputError(
                f"{path}: {family} would tune and measure with the same sentences. Add `distractors`."
            )
        if shared := sorted(set(own) & set(measuring)):
            raise InputError(f"{path}: {excerpt(shared[0])} also measures {family}. Replace it.")


def _solved_problems(
    sources: Sources,
    settings: BenchmarkSettings,
    how: Training,
    progress: Progress,
    warn: Callable[[str], None],
) -> list[tuple[Original, float]]:
    """Those of the groups that tune, with the base's accuracy. The splits and these groups are recorded first."""

    def measure(model_id: str, step: Step, store: Store, missing: list[Any]) -> None:
        for done in accumulate(store.measure(missing), initial=0):
            progress(f"Running {model_id} ({step})", done, len(missing))

    models, roster = Models(sources.benchmark, settings, None, warn), Roster(sources, settings)
    admitted, splits, _ = admit_problems(roster, sources, settings, models, measure)
    training = sorted({group for problem in admitted if splits[group := source_of(problem).group] == "train"})
    if not (groups := read_tuned_groups(sources.benchmark)):
        if settings.frozen:
            raise InputError(
                "tuning would take groups out of the frozen training data. Remove `frozen` first."
            )
        n_groups = round(how.share_of_groups * len(training))
        if not 0 < n_groups < len(training):
            raise InputError(
                f"{len(training)} training groups are too few to share between tuning and labels. Add problems."
            )
        groups = frozenset(Dice(settings.seed, "tuned groups").shuffled(training)[:n_groups])
    write_text(sources.benchmark / SPLITS_FILE, splits_text(splits))
    write_json(sources.benchmark / TUNED_GROUPS_FILE, versioned("tuned_groups", {"groups": sorted(groups)}))
    usable = {
        source.name: source
        for source in map(source_of, admitted)
        if source.group in groups.intersection(training)
    }
    drawn = [
        p for source in usable.values() for p in islice(draws_of(source, settings), how.draws_per_template)
    ]
    drawn = [roster.corrected(ProblemVariants(p, {})).problem for p in drawn if roster.filter_question(p)]
    base = settings.models[0].id
    found = models.accuracies([base], list(map(question_of, drawn)), "filter", measure)[base]
    accuracies = [(problem, found[question_of(problem)].value) for problem in drawn]
    if not (solved := [pair for pair in accuracies if pair[1] >= settings.min_base_accuracy]):
        raise InputError(
            f"no problem of the groups in {TUNED_GROUPS_FILE} is left to tune on. Raise `draws_per_template`."
        )
    return solved
