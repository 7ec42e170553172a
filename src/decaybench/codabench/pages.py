"""The pages, and the facts that they and the kit's README quote as {{ name }}, so that each has one owner.

Participants read these, so none may come from held-out problems or labels.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import pandas as pd

from decaybench.codabench.markdown import with_styled_tables
from decaybench.codabench.platform import main_libraries
from decaybench.common.markdown import plain, table
from decaybench.competition.config import CompetitionConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import deadline_for
from decaybench.problems.families import FAMILY_MEANINGS
from decaybench.runtime.cases.phase import read_training_table, read_variants
from decaybench.runtime.formats.files import read_text, write_bytes, write_text
from decaybench.runtime.formats.names import DECAY, FAMILY, TRAIN_VARIANTS_FILE
from decaybench.runtime.formats.platform import Platform
from decaybench.runtime.formats.task import Access, Task
from decaybench.runtime.scoring.scores import score_meanings

_ACCESS = {
    "model": (
        "**The model's weights are in the container.** A method may read its stored states, run it on texts "
        "of its own or do anything else with it, within the time limit."
    ),
    "states": (
        "**There are stored hidden states, and no weights.** A method reads them with `cases.states()`, and "
        "cannot run the model."
    ),
}
_STORED_STATES = (
    "The hidden states of every problem are stored, here and in the starting kit, so `cases.states()` "
    "computes nothing. They are rounded to one byte a number."
)
_COMPUTED_STATES = (
    "Hidden states are computed on first use, which counts against a run's time. At home, the first run "
    "downloads the weights from Hugging Face and takes minutes on a CPU, and later runs find the states in "
    "`~/.cache/decaybench`."
)
_SECTIONS_THAT_NEED_THE_MODEL = (
    "Running the model",
    "Reading and editing the model",
    "Entries from the AIMO Interpretability Challenge",
)
_SECTION_ON_REPLIES = "Reading the model's reasoning"
_SECTION_ON_LINEAGES = "Judging unseen models"


def competition_facts(
    competition: Competition,
    staged: CompetitionConfig,
    access: Access,
    platform: Platform,
    *,
    scored_offline: Collection[str],
) -> dict[str, str]:
    """`staged` is the bundle's own config, with the image and the leaderboard's columns settled."""
    source = competition.input_data(competition.phase())
    train = read_training_table(source)
    families = train.groupby(FAMILY)[DECAY].agg(["size", "mean"])
    columns = [column for board in staged.leaderboards[:1] for column in board.columns]
    task = competition.task()
    meanings = score_meanings(holds_models_out=task.holds_models_out)
    return {
        "title": plain(staged.title),
        "cell": "lineage and family" if task.holds_models_out else "model and family",
        "access": _ACCESS[access],
        "states": _STORED_STATES if platform.has_states else _COMPUTED_STATES,
        "hardware": plain(platform.hardware),
        "labels": _how_measured(task, train, read_variants(source / TRAIN_VARIANTS_FILE)),
        "image": plain(staged.docker_image),
        "packages": ", ".join(
            f"{name} {version}".strip() for name, version in main_libraries(platform, access).items()
        ),
        "training_size": (
            f"{len(train)} labelled cases, on {train['problem_id'].nunique()} problems in "
            f"{train['group'].nunique()} groups"
        ),
        "method_guide": _method_guide(access, task),
        "models": _models(task, set(train["model_id"])),
        "families": table(
            ("Family", "What changes", "Training cases", "Mean decay"),
            [
                (name, FAMILY_MEANINGS.get(name, ""), size, f"{mean:z.2f}")
                for name, size, mean in families.itertuples()
            ],
        ),
        "scores": table(
            ("Column", "Meaning"),
            [(c.title or c.key, meanings[c.key]) for c in columns if c.key in meanings],
        ),
        "phases": _phases(competition, scored_offline),
    }


def _models(task: Task, training: set[str]) -> str:
    if not task.holds_models_out:
        rows = [
            (m.id, f"{m.checkpoint}, with an adapter" if m.adapter else m.checkpoint, m.revision or "main")
            for m in task.models
        ]
        return table(("model_id", "Checkpoint", "Revision"), rows)
    bases = [
        (own[0].checkpoint, own[0].revision or "main", len(training & {m.id for m in own}))
        for own in task.lineages
    ]
    note = "The models on one base are a *lineage*. Each phase asks about others of it, for which you get no label."
    return f"{table(('Base', 'Revision', 'Training models'), bases)}\n\n{note}"


def _how_measured(task: Task, train: pd.DataFrame, variants: pd.DataFrame) -> str:
    if (how := task.measurement) is None:
        text = "The competition does not record how its accuracies were measured."
    elif how.mode == "exact":
        starts = " or ".join(sorted({f'"{plain(model.prompt.reply_start)}"' for model in task.models}))
        text = (
            f"The model does not reason first. Its reply is begun for it with {starts}, and its accuracy is the "
            "exact probability that it goes on with the right answer and no further digit, at temperature "
            f"{how.temperature:g}."
        )
    else:
        counted = "the share of its step-by-step replies that are right"
        if how.votes > 1:
            counted = f"the chance that the majority among {how.votes} of its step-by-step replies is right"
        text = (
            f"The model's accuracy is {counted}. It wrote "
            f"{how.base_samples} for each original and {how.variant_samples} for each variant, at temperature "
            f"{how.temperature:g}."
        )
    if len(counts := variants.groupby("case_id").size()):
        number = " to ".join(map(str, sorted({counts.min(), counts.max()})))
        text += (
            f" A training label is the accuracy on the original minus the mean on {number} of its variants."
        )
    if len(base := train["base_accuracy"].dropna()):
        text += (
            f" On the training originals, accuracy runs from {base.min():.2f} to {base.max():.2f}, "
            f"with a mean of {base.mean():.2f}."
        )
    return text


def _method_guide(access: Access, task: Task) -> str:
    """The manual's page without its title, so that the docs, the pages and the kit share one text."""
    _title, *sections = re.split(r"(?m)^(?=## )", read_text(SHIPPED / "docs" / "methods.md"))
    names = [name for name in _SECTIONS_THAT_NEED_THE_MODEL if access == "states"]
    names += [] if task.has_replies else [_SECTION_ON_REPLIES]
    names += [] if task.holds_models_out else [_SECTION_ON_LINEAGES]
    left_out = tuple(f"## {name}\n" for name in names)
    return "".join(section for section in sections if not section.startswith(left_out)).strip()


def _phases(competition: Competition, scored_offline: Collection[str]) -> str:
    rows, notes = [], []
    for phase, settings in zip(competition.phases, competition.config.phases, strict=True):
        name = settings.name or phase.name
        rows.append(
            (
                name,
                settings.start or "",
                settings.end or "open",
                settings.max_submissions or "any",
                settings.max_submissions_per_day or "any",
                f"{deadline_for(phase.time_limit):g}",
                "hidden" if settings.hide_output else "shown",
            )
        )
        if phase.name in scored_offline:
            notes.append(
                f"The organizers score the phase {plain(name)} after it closes. Until then, an entry that "
                "works shows zeros."
            )
    headers = ("Phase", "Opens (UTC)", "Closes (UTC)", "Submissions", "A day", "Seconds for a run", "Logs")
    return "\n\n".join([table(headers, rows), *notes])


def page_files(competition: Competition) -> list[str]:
    """The names of the pages and the terms."""
    config = competition.config
    return _own_files(competition, [*(page.file for page in config.pages), config.terms])


def stage_pages(competition: Competition, staged: Path, facts: Mapping[str, str]) -> None:
    for name in page_files(competition):
        write_text(staged / name, with_styled_tables(filled(read_text(competition.root / name), facts)))
    for logo in _own_files(competition, [competition.config.image]):
        write_bytes(staged / logo, (competition.root / logo).read_bytes())


def _own_files(competition: Competition, names: Iterable[str | None]) -> list[str]:
    """Those that are files of the competition. The check reports the others, with their lines."""
    inside = (
        name for name in names if name and not Path(name).is_absolute() and ".." not in Path(name).parts
    )
    return [name for name in inside if (competition.root / name).is_file()]


def filled(text: str, facts: Mapping[str, str]) -> str:
    """Braces around any other name are left alone: they may be LaTeX."""
    return re.sub(r"\{\{ *(\w+) *\}\}", lambda match: facts.get(match[1], match[0]), text)
