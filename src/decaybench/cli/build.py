"""`build` and `tune`."""

from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from decaybench.cli.audit import print_audit_summary
from decaybench.cli.console import notify, print_split_sizes, print_table, progress_bars, warn
from decaybench.cli.options import (
    CompetitionFolderOption,
    GpusPerReplicaOption,
    RayOption,
    chosen_cluster,
    chosen_competition,
)

if TYPE_CHECKING:
    from decaybench.dataset.build import BuildResult
    from decaybench.dataset.dry_run import Plan

MAX_NAMES_SHOWN = 10


def build(
    competition: CompetitionFolderOption = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only print a prompt, the cost, and what it would change.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace data files that were edited by hand.")
    ] = False,
    regrade: Annotated[
        bool, typer.Option("--regrade", help="Grade the kept replies again, with this release's grader.")
    ] = False,
    change_frozen: Annotated[
        bool, typer.Option("--change-frozen", help="Let this build change the labels of frozen phases.")
    ] = False,
    time_limit: Annotated[
        float | None,
        typer.Option(
            min=0, metavar="SECONDS", help="Stop measuring after this long. The next build goes on."
        ),
    ] = None,
    ray: RayOption = None,
    gpus_per_replica: GpusPerReplicaOption = None,
) -> None:
    """Draw problems and variants, measure what is new, and write input_data/ and reference_data/."""
    from decaybench.dataset import build as building
    from decaybench.dataset.dry_run import plan

    with (
        chosen_competition(competition, folder_only=True) as opened,
        chosen_cluster(ray, gpus_per_replica) as cluster,
    ):
        if dry_run:
            _print_plan(planned := plan(opened.root, cluster))
            _print_left_out(planned.left_out)
            _print_changes(planned, "A build would change")
            if set(planned.frozen) & set(planned.changes):
                warn("a build changes frozen data only with --change-frozen.")
            return
        warn_once = cache(warn)
        with progress_bars() as progress:
            built = building.build(
                opened.root,
                progress,
                force=force,
                regrade=regrade,
                change_frozen=change_frozen,
                time_limit=time_limit,
                cluster=cluster,
                warn_early=warn_once,
            )
    _print_left_out(built.left_out)
    for (family, reason), count in sorted(built.rejections.items()):
        notify(f"Rejected {count} {family} variants that {reason}.")
    for warning in built.warnings:
        warn_once(warning)
    _print_results(built)
    print_audit_summary(opened.root)


def tune(competition: CompetitionFolderOption = None) -> None:
    """Fine-tune the twins in benchmark/recipes.yaml, for `build` to measure. Run it again to resume."""
    with chosen_competition(competition, folder_only=True) as opened, progress_bars() as progress:
        from decaybench.tuning import twins

        recipes = twins.tune(opened.root, progress, warn)
    rows = [(twin_id, recipe.split, str(recipe)) for twin_id, recipe in recipes.items()]
    print_table(("twin", "split", "recipe"), rows, (0, 1, 2))
    notify("Keep this table from participants. `decaybench build` measures the twins.")


def _print_plan(plan: "Plan") -> None:
    for prompt in dict.fromkeys(plan.prompts.values()):
        first, *others = (model_id for model_id, own in plan.prompts.items() if own == prompt)
        notify(f"{first} reads, for the first problem{f', as do {len(others)} more' if others else ''}:")
        for line in prompt.splitlines(keepends=True):
            notify(f"  {line!r}")  # in quotes, as a space at the end matters
    for warning in plan.warnings:
        warn(warning)
    for model_id, n_values in plan.step_values.items():
        notify(
            f"The states along the replies of {model_id} take at most {n_values / 2**20:,.1f} MB, and four times "
            "that in the cache. A bundle repeats the training problems' share for each phase and for the kit."
        )
    if not plan.work:
        notify("Everything is measured: a build would send no request.")
        return
    rows = [
        [model, step, *("" if n is None else f"{n:,}" for n in counts), f"{max_bytes / 2**20:,.1f} MB"]
        for model, step, *counts, max_bytes in [*plan.work, plan.total]
    ]
    tokens = ("prompt tokens", "most reply tokens", "likely reply tokens")
    print_table(("model", "step", "requests", *tokens, "most disk"), rows, text_columns=(0, 1))
    notify("Tokens and disk are estimates. Problems still to be measured are taken to pass the filter.")
    if plan.max_redraws:
        notify(f"Where they do not, templates draw up to {plan.max_redraws:,} more problems for it.")


def _print_left_out(left_out: dict[str, str]) -> None:
    names_by_reason = defaultdict(list)
    for name, reason in left_out.items():
        names_by_reason[reason].append(name)
    for reason, names in names_by_reason.items():
        more = f" and {len(names) - MAX_NAMES_SHOWN} more" if len(names) > MAX_NAMES_SHOWN else ""
        warn(f"{', '.join(names[:MAX_NAMES_SHOWN])}{more} {'are' if names[1:] else 'is'} left out: {reason}.")


def _print_changes(outcome: "BuildResult | Plan", heading: str) -> None:
    if outcome.changes:
        notify(f"{heading}:")
    for split, phrases in outcome.changes.items():
        for phrase in phrases:
            notify(f"  {split}{' (frozen)' if split in outcome.frozen else ''}: {phrase}")


def _print_results(built: "BuildResult") -> None:
    if built.sampling:
        rows = [
            [r["model_id"], r["questions"], str(r["k"]), f"{r['pass_at_k']:.3f}", f"{r['maj_at_k']:.3f}"]
            for r in built.sampling["accuracy"]
        ]
        print_table(("model", "questions", "k", "pass@k", "maj@k"), rows, text_columns=(0, 1))
        notify("At k = 1 both are plain accuracy.")
        rows = [
            [r["model_id"], r["questions"], f"{r['finished']:,}", f"{r['no_answer']:,}"]
            for r in built.sampling["answers"]
        ]
        print_table(("model", "questions", "finished replies", "with no answer"), rows, text_columns=(0, 1))
    print_split_sizes(built.cases)
    notify(f"Measured {built.n_measured} new prompts and changed {len(built.changed_files)} files.")
    _print_changes(built, "Changes since the build before")
    for phase, version in built.versions.items():
        notify(
            f"The data of {phase} has the version {version}{', and is frozen' if phase in built.frozen else ''}."
        )
