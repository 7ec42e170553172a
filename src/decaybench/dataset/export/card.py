"""An export's README.md: a data card, under the header that tells the `datasets` library where the splits are.

Its figures come from the exported splits alone.
"""

import re
from collections.abc import Iterator, Sequence

import decaybench
from decaybench.common.markdown import plain, table
from decaybench.dataset.export.publication import COLUMNS, UNSTATED, Publication
from decaybench.problems.families import FAMILY_MEANINGS
from decaybench.runtime.formats.json_files import versioned
from decaybench.runtime.formats.names import DECAY, FAMILY, WRITTEN_BY
from decaybench.runtime.formats.task import Task
from decaybench.runtime.formats.yaml_files import yaml_text
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import ceiling

SUMMARY = (
    "How much accuracy a language model loses on variants of maths problems that it solves. A case is one "
    "problem, one model and one family of variants. Its label, the decay, is the model's accuracy on the "
    "original minus its mean accuracy on those variants. The task is to predict it without seeing them."
)
_HUB_LICENCE = re.compile(r"mit|apache-2\.0|bsd-[23]-clause|cc0-1\.0|cc-by(-nc)?(-sa|-nd)?-4\.0")
_METHODS = {
    "exact": (
        "An accuracy is the probability that the model continues `reply_start` with the right answer and no "
        "further digit. It has no sampling noise."
    ),
    "sampled": (
        "An accuracy is the share of right answers among independent replies: `base_samples` to each original "
        "and `variant_samples` to each variant. A reply with no recognisable answer is wrong. One that was cut "
        "off or failed does not count, and a case with over 10% of those has no label."
    ),
}
_LIMITS = {
    "exact": "The models answer at once, so the labels say nothing of how they would reason step by step.",
    "sampled": "A program graded the replies, and a change in how a model states its answer can look like decay.",
}


def data_card(publication: Publication, faults: Sequence[str]) -> str:
    """`faults` are the kinds that the audit finds."""
    labelled = publication.cases.dropna(subset=DECAY)
    splits = [
        (name, *(each.cases[key].nunique() for key in ("group", "problem_id", "case_id")), len(each.variants))
        for name, each in publication.splits.items()
    ]
    families = [
        (name, FAMILY_MEANINGS.get(str(name), ""), len(decays), f"{decays.mean():z.3f}")
        for name, decays in labelled.groupby(FAMILY)[DECAY]
    ]
    parts = [
        f"---\n{yaml_text(_header(publication))}---",
        f"# {plain(publication.title)}",
        f"{SUMMARY} decaybench {decaybench.__version__} wrote these files.",
        '```python\nfrom datasets import load_dataset\n\ncases = load_dataset("FOLDER_OR_HUB_NAME", "cases")\n```',
        "## Splits and families",
        "No group of problems is in two splits.",
        table(("Split", "Groups", "Problems", "Cases", "Variants"), splits),
        table(("Family", "What changes", "Labelled cases", "Mean decay"), families),
        "## Sources and licences",
        table(("Source", "Licence", "Problems"), publication.sources),
        f"A variant falls under its problem's licence. The labels' licence is {plain(publication.licence)}.",
        "## How the labels were measured",
        *_measurement(publication.task),
        "## Limits",
        "\n".join(f"- {limit}" for limit in _limits(publication, faults)),
    ]
    for name, columns in publication.columns.items():
        parts += [f"## Columns of `{name}`", table(("Column", "Meaning"), columns.items())]
    return "\n\n".join(parts) + "\n"


def _header(publication: Publication) -> dict[str, object]:
    configs: list[dict[str, object]] = [
        {"config_name": name, "data_files": [{"split": split, "path": path} for split, path in files.items()]}
        for name in COLUMNS
        if (files := publication.files(name))
    ]
    configs[0]["default"] = True
    licences = sorted(set(map(_hub_licence, publication.licences)))
    return versioned("export", {"pretty_name": publication.title, "license": licences, "configs": configs})


def _hub_licence(licence: str) -> str:
    """The Hub refuses a card whose licence is not on its list."""
    name = "-".join(licence.lower().split())
    return name if _HUB_LICENCE.fullmatch(name) else "unknown" if licence == UNSTATED else "other"


def _measurement(task: Task) -> Iterator[str]:
    # A model's identity names a local checkpoint without its path.
    settings: dict[str, object] = {"models": [{"id": model.id, **model.identity()} for model in task.models]}
    if task.measurement:
        yield _METHODS[task.measurement.mode]
        if task.votes > 1:
            yield f"In place of that share, the labels take the chance that a majority of {task.votes} is right."
        yield "Problems on which a model was not accurate enough in a first test were left out."
        settings = {"measurement": task.recorded_measurement(), **settings}
    else:
        yield "The competition does not record how its labels were measured."
    text = yaml_text(settings)
    fence = max(["``", *re.findall("`+", text)], key=len) + "`"  # a prompt may hold fences of its own
    yield f"{fence}yaml\n{text}{fence}"


def _limits(publication: Publication, faults: Sequence[str]) -> Iterator[str]:
    cases = publication.cases
    labelled = cases.dropna(subset=DECAY)
    if faults:
        yield f"**Do not rank methods by these labels.** The audit finds faults: {', '.join(faults)}."
    yield "A label holds for one model, prompt and set of variants, and may not carry over to others."
    task, best = publication.task, ceiling(Labels(labelled))
    if best is None:
        yield "The labels are noisy, and their standard errors are unknown."
    else:
        yield (
            f"The labels are noisy, with a mean standard error of {labelled['decay_se'].mean():.3f}. A method "
            f"that knew the noise-free labels would explain {best:z.0%} of their variance within a "
            f"{'lineage' if task.holds_models_out else 'model'} and family."
        )
    if n_unlabelled := len(cases) - len(labelled):
        yield f"{n_unlabelled} held-out cases have no label. They stay, as a missing row would be a hint."
    if publication.task.measurement:
        yield _LIMITS[publication.task.measurement.mode]
    if n_written := sum(split.variants[WRITTEN_BY].count() for split in publication.splits.values()):
        yield f"Models wrote {n_written} of the variants, and may have changed what some of them ask."
    yield "Once these files are public, anyone can look the labels up, and later models may be trained on them."
