"""The zip that Codabench takes: a competition folder staged with the programs, the kit and the baselines."""

import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from decaybench.codabench import preflight
from decaybench.codabench.check import Finding, check_bundle
from decaybench.codabench.kit import PUBLIC_FILES, stage_kit
from decaybench.codabench.options import BundleOptions
from decaybench.codabench.pages import competition_facts, stage_pages
from decaybench.codabench.platform import hardware_sentence, platform_of
from decaybench.codabench.stored_states import store_states
from decaybench.competition.config import (
    COMPETITION_FILE,
    ColumnConfig,
    CompetitionConfig,
    LeaderboardConfig,
    PhaseConfig,
)
from decaybench.competition.folder import Competition, private_zip
from decaybench.competition.shipped import MODEL_IMAGE, STOCK_IMAGE, baselines
from decaybench.competition.staging import copy_sources, deadline_for, stage_input_data, stage_programs
from decaybench.runtime.errors import InputError, choices
from decaybench.runtime.formats import names
from decaybench.runtime.formats.archives import folder_members, write_zip
from decaybench.runtime.formats.csv_files import MAX_TABLE_BYTES
from decaybench.runtime.formats.files import atomic_path, read_text, write_text
from decaybench.runtime.formats.reads import READS_KEY
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.practice.folds import cut_practice_phase
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import Labels, read_labels
from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS, models_share_problems

KIT_FILE = "starting_kit.zip"
PUBLIC_DATA_FILE = "public_data.zip"
SOLUTIONS = ("family_mean", "surface", "linear", "kernel")
"""The baselines that run under either kind of access."""


def write_bundle(
    competition: Competition,
    archive: Path,
    options: BundleOptions,
    kit_archive: Path | None = None,
    progress: Progress = silent,
) -> list[str]:
    """Writes the bundle, its private zip if a phase is sealed, and a copy of its kit if asked. Returns warnings."""
    private_archive = private_zip(archive) if options.seal else None
    preflight.refuse_outputs([path for path in (archive, private_archive, kit_archive) if path])
    if any(competition.root.glob(f"input_data/*/{names.STATES_FOLDER}")):
        options = replace(options, store_states=True)
    default_image = STOCK_IMAGE if options.access == "states" else MODEL_IMAGE
    image = options.image or competition.config.docker_image or default_image
    preflight.refuse_unfit(competition, options, image)
    # Staging would hide some faults of the settings as they were typed. Withheld labels need not be here.
    _refuse_errors(
        found for found in check_bundle(competition.root) if not found.place.endswith("reference_data")
    )
    config = _staged_config(competition, options, image)
    warnings = [
        *preflight.audit_warnings(competition, options),
        *preflight.warnings(competition, options, config),
    ]
    with scratch_folder() as scratch:
        staged, kit = scratch / "bundle", scratch / "kit"
        hardware = hardware_sentence(options.hardware, has_own_queue=bool(config.queue))
        platform = platform_of(competition, options.access, options.has_states, hardware)
        offline = (*options.withhold, *options.seal)
        facts = competition_facts(competition, config, options.access, platform, scored_offline=offline)
        write_text(staged / COMPETITION_FILE, config.text())
        stage_programs(staged)
        for name in SOLUTIONS:
            copy_sources(baselines()[name], staged / "solutions" / name)
        _stage_phases(competition, staged, options, progress)
        stage_pages(
            competition, staged, stage_kit(competition, kit, options.access, platform, facts, progress)
        )
        write_zip(staged / KIT_FILE, folder_members(kit))
        write_zip(staged / PUBLIC_DATA_FILE, _public_data(competition, options, scratch / "public"))
        findings = check_bundle(staged, competition.written)
        _refuse_errors(findings)
        if private_archive:
            _stage_private(competition, scratch / "private", config, options, progress)
            write_zip(private_archive, folder_members(scratch / "private"))
        write_zip(archive, folder_members(staged))
        if kit_archive:
            with atomic_path(kit_archive) as target:
                shutil.copyfile(staged / KIT_FILE, target)
    return [*warnings, *(str(finding).removeprefix("warning: ") for finding in findings)]


def _refuse_errors(findings: Iterable[Finding]) -> None:
    if errors := [str(finding) for finding in findings if finding.severity == "error"]:
        raise InputError("\n".join(["Codabench would refuse or misread this bundle:", *errors]))


def _stage_phases(competition: Competition, staged: Path, options: BundleOptions, progress: Progress) -> None:
    for phase in competition.phases:
        folders, note = PhaseFolders.under(staged, phase.name), options.offline_note(phase.name)
        if phase.name in options.seal:
            # The kit's practice phase stands in, so nothing of the sealed one gets in.
            source = competition.input_data(competition.phase())
            task = replace(
                competition.task(), access=options.access, deadline_seconds=deadline_for(phase.time_limit)
            )
            cut_practice_phase(source, folders.input_data, task)
            write_text(folders.input_data / names.SEALED_FILE, f"{note}\n")
        else:
            source = competition.input_data(phase)
            stage_input_data(source, folders.input_data, phase.time_limit, options.access)
        if options.has_states:
            # Apart by phase, as every job can read all that the worker's folder holds.
            target = options.data / phase.name if options.data else folders.input_data
            store_states(folders.input_data, target, source, progress)
        if note:
            write_text(folders.reference_data / names.WITHHELD_FILE, f"{note}\n")
        else:
            # The scorer needs no variants, so they stay off the platform.
            labels = competition.reference_data(phase) / names.LABELS_FILE
            write_text(folders.reference_data / names.LABELS_FILE, read_text(labels, MAX_TABLE_BYTES))


def _stage_private(
    competition: Competition,
    staged: Path,
    config: CompetitionConfig,
    options: BundleOptions,
    progress: Progress,
) -> None:
    """All that `rescore` needs. It has no logo and no pages, so Codabench refuses it if it is uploaded by mistake."""
    write_text(staged / COMPETITION_FILE, config.text())
    write_text(staged / names.PRIVATE_FILE, "This zip holds sealed problems and labels. Never upload it.\n")
    stage_programs(staged)
    _stage_phases(
        competition, staged, BundleOptions(options.access, store_states=options.has_states), progress
    )


def _public_data(competition: Competition, options: BundleOptions, scratch: Path) -> dict[str, Path]:
    phase = competition.phase()
    stage_input_data(competition.input_data(phase), scratch, phase.time_limit, options.access)
    return {name: scratch / name for name in (names.TASK_FILE, *PUBLIC_FILES) if (scratch / name).exists()}


def _staged_config(competition: Competition, options: BundleOptions, image: str) -> CompetitionConfig:
    config = competition.config
    tasks = [task.index for task in config.tasks]
    staged = config.with_keys(
        docker_image=image,
        phases=[
            _staged_phase(settings, options.offline_note(phase.name))
            for phase, settings in zip(competition.phases, config.phases, strict=True)
        ],
        solutions=[
            {"index": index, "name": name, "tasks": tasks, "path": f"solutions/{name}/"}
            for index, name in enumerate(SOLUTIONS)
        ],
    )
    # Sealed labels too are read as the scorer will read them.
    pairs = {
        phase.name: _has_pairs(competition.reference_data(phase))
        for phase in competition.phases
        if phase.name not in options.withhold
    }
    shown = [has_pairs for name, has_pairs in pairs.items() if name not in options.seal]
    first = _with_scored_columns(competition, has_pairs=bool(shown) and all(shown))
    staged = staged.with_keys(leaderboards=[first, *config.leaderboards[1:]])
    return staged.with_keys(queue=options.queue) if options.queue else staged


def _staged_phase(phase: PhaseConfig, note: str | None) -> PhaseConfig:
    phase = phase.with_keys(starting_kit=KIT_FILE, public_data=PUBLIC_DATA_FILE)
    return phase.with_keys(description=f"{phase.description or ''} {note}".strip()) if note else phase


def _has_pairs(reference_data: Path) -> bool:
    table = read_labels(reference_data / names.LABELS_FILE)
    return models_share_problems(Labels(table[table[names.DECAY].notna()]))


def _with_scored_columns(competition: Competition, has_pairs: bool) -> LeaderboardConfig:
    """The first leaderboard. A column that gets no score shows n/a, and Codabench sorts that first."""
    board = competition.config.leaderboards[0]
    added = {PAIR_KEY: ("Pair accuracy", "desc", 3)} if has_pairs else {}
    added[READS_KEY] = ("Reads", "asc", 0)
    scored = (*SCORE_KEYS, *added)
    for position, column in enumerate(board.columns):
        if column.key not in scored and not column.computation:
            place = competition.place(("leaderboards", 0, "columns", position, "key"))
            raise InputError(
                f"{place}: no score has the column's key {column.key!r}: {choices(column.key, scored)}"
            )
    columns = list(board.columns)
    for key, (title, sorting, precision) in added.items():
        if all(column.key != key for column in columns):
            column = ColumnConfig(index=max(column.index for column in columns) + 1, key=key)
            columns.append(column.with_keys(title=title, sorting=sorting, precision=precision))
    return board.with_keys(columns=columns)
