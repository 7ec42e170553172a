"""The pages, and the facts that they and the kit's README quote as {{ name }}, so that each has one owner.

Participants read these, so none may come from held-out data.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import deadline_for
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.formats.files import read_text, write_bytes, write_text
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.submission_zip import PACKAGES

_ACCESS = {
    "model": (
        "**The model's weights are in the container.** A method may read its stored states, run it on texts "
        "of its own or do anything else with it, within the time limit."
    ),
    "states": (
        "**There are stored hidden states, and no weights.** `cases.states()` works. `encode`, `trace`, "
        "`generate`, `model`, `tokenizer` and `prompt` raise an error that says so."
    ),
}
# An underscore between two letters or digits is no markup, and is left to keep names readable.
_MARKUP = re.compile(r"[\\`*~\[\]|$]|(?<![^\W_])_|_(?![^\W_])")
_STOCK_VERSIONS = {
    "numpy": "1.26",
    "pandas": "2.2",
    "scipy": "1.11",
    "scikit-learn": "1.5",
    "matplotlib": "3.8",
}
_FAMILIES = {
    "distract": "an irrelevant sentence is added",
    "domain": "the same mathematics in another setting",
    "rename": "other names for people, things or unknowns",
    "rephrase": "the same question in other words",
    "typos": "slips of the keyboard, never in numbers",
    "values": "other numbers, and so another answer",
    "words": "some of the numbers are spelled out",
}


def image_versions(access: Access) -> dict[str, str]:
    """The default image's libraries. Where the version is its base's affair, it is empty."""
    pins = re.findall(r"(?m)^([\w-]+)==(\d+\.\d+)", read_text(SHIPPED / "docker" / "requirements.txt"))
    versions = _STOCK_VERSIONS if access == "states" else dict(pins)
    return {package: versions.get(package, "") for package in PACKAGES[access].values()}


def competition_facts(competition: Competition, access: Access, image: str) -> dict[str, str]:
    train = read_training_table(competition.input_data(competition.phase()))
    families = train.groupby(FAMILY)[DECAY].agg(["size", "mean"])
    phases = [
        (
            settings.name or phase.name,
            settings.start or "",
            settings.end or "open",
            settings.max_submissions or "any",
            settings.max_submissions_per_day or "any",
            f"{deadline_for(phase.time_limit):g}",
            "hidden" if settings.hide_output else "shown",
        )
        for phase, settings in zip(competition.phases, competition.config.phases, strict=True)
    ]
    return {
        "title": _plain(competition.config.title),
        "access": _ACCESS[access],
        "image": _plain(image),
        "packages": ", ".join(
            f"{name} {version}".strip() for name, version in image_versions(access).items()
        ),
        "training_size": (
            f"{len(train)} labelled cases, on {train['problem_id'].nunique()} problems in "
            f"{train['group'].nunique()} groups"
        ),
        # The guide without its title: the docs, the pages and the kit share one text.
        "method_guide": read_text(SHIPPED / "docs" / "methods.md").partition("\n")[2].strip(),
        "models": _table(
            ("model_id", "Checkpoint", "Revision"),
            [(m.id, m.checkpoint, m.revision or "main") for m in competition.task().models],
        ),
        "families": _table(
            ("Family", "What changes", "Training cases", "Mean decay"),
            [
                (name, _FAMILIES.get(name, ""), size, f"{mean:z.2f}")
                for name, size, mean in families.itertuples()
            ],
        ),
        "phases": _table(
            ("Phase", "Opens (UTC)", "Closes (UTC)", "Submissions", "A day", "Seconds for a run", "Logs"),
            phases,
        ),
    }


def page_files(competition: Competition) -> list[str]:
    """The names of the pages and the terms."""
    config = competition.config
    return _own_files(competition, [*(page.file for page in config.pages), config.terms])


def stage_pages(competition: Competition, staged: Path, facts: Mapping[str, str]) -> None:
    for name in page_files(competition):
        write_text(staged / name, filled(read_text(competition.root / name), facts))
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


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headers, ["---"] * len(headers), *([_plain(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _plain(value: object) -> str:
    """Text that Markdown, HTML and LaTeX all leave as it is."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", escape(" ".join(str(value).split()), False))
