"""The zip that Codabench takes: a competition folder staged with the programs, the kit and the baselines."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from decaybench.codabench import preflight
from decaybench.codabench.check import check_bundle
from decaybench.codabench.kit import stage_kit
from decaybench.codabench.pages import competition_facts, stage_pages
from decaybench.codabench.stored_states import store_states
from decaybench.competition.config import COMPETITION_FILE, ColumnConfig, CompetitionConfig, LeaderboardConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import MODEL_IMAGE, STOCK_IMAGE, baselines
from decaybench.competition.staging import stage_input_data, stage_programs
from decaybench.runtime.errors import InputError, choices
from decaybench.runtime.formats import names
from decaybench.runtime.formats.archives import folder_members, refuse_foreign_zip, write_zip
from decaybench.runtime.formats.csv_files import MAX_TABLE_BYTES
from decaybench.runtime.formats.files import atomic_path, copy_files, read_text, write_text
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import Labels, read_labels
from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS, models_share_problems

KIT_FILE = "starting_kit.zip"
PUBLIC_DATA_FILE = "public_data.zip"
SOLUTIONS = ("family_mean", "surface", "linear", "kernel")
"""The baselines that run under either kind of access."""


@dataclass(frozen=True)
class BundleOptions:
    access: Access = "model"
    image: str | None = None
    queue: str | None = None
    withhold: tuple[str, ...] = ()
    """Phases whose labels stay off the platform."""
    data: Path | None = None
    """Where stored states go instead of into the zip, for the worker's /app/data."""


def write_bundle(
    competition: Competition,
    archive: Path,
    options: BundleOptions,
    kit_archive: Path | None = None,
    progress: Progress = silent,
) -> list[str]:
    """Writes the bundle, and a copy of its starting kit if asked. Returns warnings."""
    for path in filter(None, (archive, kit_archive)):
        refuse_foreign_zip(path)
    for name in options.withhold:
        competition.phase(name)  # refuses an unknown one
    if options.data is not None and options.access != "states":
        raise InputError(
            "--data takes stored states, so it needs --access states. For weights, see `decaybench weights`."
        )
    default_image = STOCK_IMAGE if options.access == "states" else MODEL_IMAGE
    image = options.image or competition.config.docker_image or default_image
    preflight.refuse_unfit(competition, options.access, image)
    with scratch_folder() as temporary:
        staged, scratch = temporary / "bundle", temporary / "scratch"
        config = _staged_config(competition, options, image)
        facts = competition_facts(
            competition,
            config,
            options.access,
            has_states=options.access == "states",
            scored_offline=options.withhold,
        )
        write_text(staged / COMPETITION_FILE, config.text())
        stage_pages(competition, staged, facts)
        stage_programs(staged)
        for name in SOLUTIONS:
            copy_files(baselines()[name], staged / "solutions" / name)
        _stage_phases(competition, staged, options, progress)
        stage_kit(competition, scratch, options.access, facts, progress)
        write_zip(staged / KIT_FILE, folder_members(scratch))
        training = staged / "input_data" / competition.phase().name
        public = (names.TASK_FILE, names.TRAIN_FILE, names.TRAIN_VARIANTS_FILE)
        write_zip(staged / PUBLIC_DATA_FILE, {name: training / name for name in public})
        findings = check_bundle(staged, competition.written)
        if errors := [str(finding) for finding in findings if finding.severity == "error"]:
            raise InputError("\n".join(["Codabench would refuse or misread this bundle:", *errors]))
        write_zip(archive, folder_members(staged))
        if kit_archive is not None:
            with atomic_path(kit_archive) as target:
                shutil.copyfile(staged / KIT_FILE, target)
    warnings = [
        *preflight.warnings(competition, options.access, image, bool(config.queue)),
        *(str(finding).removeprefix("warning: ") for finding in findings),
    ]
    if options.data is not None and not config.queue:
        warnings.append(
            "only a worker of your own can have the states in --data. Give --queue with its queue's UUID."
        )
    return warnings


def _stage_phases(competition: Competition, staged: Path, options: BundleOptions, progress: Progress) -> None:
    for phase in competition.phases:
        folders, source = PhaseFolders.under(staged, phase.name), competition.input_data(phase)
        stage_input_data(source, folders.input_data, phase.time_limit, options.access)
        if options.access == "states":
            # Apart by phase, as every job can read all that the worker's folder holds.
            target = options.data / phase.name if options.data else folders.input_data
            store_states(folders.input_data, target, source, progress)
        if phase.name in options.withhold:
            write_text(
                folders.reference_data / names.WITHHELD_FILE, "The organizers score this phase offline.\n"
            )
        else:
            # The scorer needs no variants, so they stay off the platform.
            labels = competition.reference_data(phase) / names.LABELS_FILE
            write_text(folders.reference_data / names.LABELS_FILE, read_text(labels, MAX_TABLE_BYTES))


def _staged_config(competition: Competition, options: BundleOptions, image: str) -> CompetitionConfig:
    config = competition.config
    tasks = [task.index for task in config.tasks]
    staged = config.with_keys(
        docker_image=image,
        phases=[
            phase.with_keys(starting_kit=KIT_FILE, public_data=PUBLIC_DATA_FILE) for phase in config.phases
        ],
        solutions=[
            {"index": index, "name": name, "tasks": tasks, "path": f"solutions/{name}/"}
            for index, name in enumerate(SOLUTIONS)
        ],
    )
    shown = [phase for phase in competition.phases if phase.name not in options.withhold]
    # A list, so that every phase's labels are read as the scorer will read them.
    pairs = [_has_pairs(competition.reference_data(phase)) for phase in shown]
    if config.leaderboards:  # the check reports that there is none
        first = _with_scored_columns(competition, has_pairs=bool(pairs) and all(pairs))
        staged = staged.with_keys(leaderboards=[first, *config.leaderboards[1:]])
    return staged.with_keys(queue=options.queue) if options.queue else staged


def _has_pairs(reference_data: Path) -> bool:
    table = read_labels(reference_data / names.LABELS_FILE)
    return models_share_problems(Labels(table[table[names.DECAY].notna()]))


def _with_scored_columns(competition: Competition, has_pairs: bool) -> LeaderboardConfig:
    """The first leaderboard. A column that gets no score shows n/a, and Codabench sorts that first."""
    board = competition.config.leaderboards[0]
    scored = (*SCORE_KEYS, PAIR_KEY) if has_pairs else SCORE_KEYS
    for position, column in enumerate(board.columns):
        if column.key not in scored and not column.computation:
            place = competition.place(("leaderboards", 0, "columns", position, "key"))
            raise InputError(
                f"{place}: no score has the column's key {column.key!r}: {choices(column.key, scored)}"
            )
    if not has_pairs or any(column.key == PAIR_KEY for column in board.columns):
        return board
    index = max(column.index for column in board.columns) + 1
    pairs = ColumnConfig(index=index, key=PAIR_KEY).with_keys(
        title="Pair accuracy", sorting="desc", precision=3
    )
    return board.with_keys(columns=[*board.columns, pairs])
