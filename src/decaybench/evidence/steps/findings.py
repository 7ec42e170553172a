"""A study of steps in words, tables and pictures."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from decaybench.evidence.doses import SIGNIFICANCE, slope_text, steering_figure
from decaybench.evidence.report import BLUE, GREY, EvidenceReport, ReportSection, estimate_text
from decaybench.evidence.steps.controls import MARGIN
from decaybench.evidence.steps.decay_features import BASELINES
from decaybench.evidence.steps.interventions import MIN_GROUPS, STOPPED
from decaybench.runtime.formats.html import figure_text, reads_above

Found = Mapping[str, Any]
_READOUTS = {"verdict": "P(Yes) - P(No)", "answer": "P(wrong answer) - P(right answer)"}
_LOCALIZATION = {
    "exact": "faulty traces first flagged at their first wrong step",
    "within_1": "within one step of it",
    "within_2": "within two steps of it",
    "lateness": "steps by which a flagged one is late",
    "passed": "sound traces never flagged",
    "process_f1": "Process F1",
}


def report(model: str, found: Found) -> EvidenceReport:
    sections = [_summary(found), _probe(found), _localization(found), *_interventions(found)]
    if found["decay"]:
        sections.append(_decay(found["decay"]))
    return EvidenceReport(f"Where a solution goes wrong, as {model} reads it", sections)


def _text(stored: Found | None) -> str:
    return estimate_text(stored) if stored else "not known"


def _summary(found: Found) -> ReportSection:
    data, added, rotated = found["data"], found["added_auroc"], found["rotated"]
    shown = "Not clearly beyond the words and metadata"
    if reads_above(added["low"]):
        shown = "Yes" if added["value"] >= MARGIN else f"Yes, but by less than the margin of {MARGIN}"
    counts = data["n_traces"]
    sizes = (
        f"There are {sum(counts.values())} traces with {data['n_boundaries']} steps, and {data['n_faulty']} of them "
        f"have an error. {counts['train']} train the probes, {counts['validation']} tune them and {counts['test']} "
        f"test them. For being over {data['max_tokens']} tokens, {len(data['skipped'])} more traces and "
        f"{data['n_skipped_pairs']} pairs were skipped. Ranges are 95% intervals over problems."
    )
    rows = [
        ("Do the states show that a solution has gone wrong?", shown),
        (
            "Do they show it at the first wrong step?",
            f"In {found['probe']['exact']['value']:.0%} of faulty traces, against {rotated['exact']:.0%} by chance "
            f"(p = {rotated['p_value']:.4f})",
        ),
        ("Does the model use that?", _use(found)),
    ]
    return ReportSection("Summary", [sizes], ("question", "answer"), rows, (0, 1))


def _use(found: Found) -> str:
    """Only steering tests the probe's direction. Patching moves the whole state."""
    steered, patched = (
        {name: own for name, own in found[kind].items() if own["status"] != STOPPED}
        for kind in ("steering", "patching")
    )
    if not (steered or patched):
        return "Unknown: the gate failed, so no causal conclusion can be drawn"
    moved = [name for name, own in steered.items() if own["p_value"] <= SIGNIFICANCE and own["effect"] > 0]
    carried = [name for name, own in patched.items() if reads_above(own["into_corrected"]["low"])]
    words = [
        f"Steering moves its {' and '.join(moved)} as the probe predicts"
        if moved
        else "Steering does not show it"
    ]
    words += [f"the whole state at the boundary moves its {' and '.join(carried)}"] if carried else []
    return "; ".join(words)


def _probe(found: Found) -> ReportSection:
    layers, tuning = pd.DataFrame(found["layers"]), found["layers"][found["layer"]]
    figure = Figure((7.5, 3), layout="constrained")
    axes = figure.subplots()
    axes.plot(layers["auroc"], "o-", color=BLUE, label="AUROC")
    axes.plot(layers["process_f1"], "o-", color=GREY, label="Process F1")
    axes.axvline(found["layer"], color="black", linewidth=0.8, linestyle="--", label="chosen")
    axes.set(xlabel="Layer", ylim=(0, 1.03), title="Each layer's probe on the validation traces")
    axes.legend()
    rows = [
        (name, _text(own["auroc"]), _text(own["process_f1"]))
        for name, own in {"states": found["probe"], **found["controls"]}.items()
    ]
    notes = [
        f"Added to the words and metadata, the states change the AUROC by {_text(found['added_auroc'])}, where "
        "each trace counts alike.",
        *(
            f"Fitted on {own['source'] or 'traces with no source'} alone, the probe has an AUROC of "
            f"{_text(own['auroc'])} on the other sources."
            for own in found["sources"]
        ),
    ]
    summary = (
        f"Validation chose layer {found['layer']} of 0 to {len(layers) - 1}, C = {tuning['c']:g} and a threshold of "
        f"{tuning['threshold']:g}. On the test traces:"
    )
    headers = ("a probe of", "AUROC", "Process F1")
    return ReportSection("Has it gone wrong?", [summary], headers, rows, notes=notes, picture=figure)


def _localization(found: Found) -> ReportSection:
    figure, around = Figure((7.5, 3), layout="constrained"), found["around_error"]
    axes = figure.subplots()
    axes.plot(around["steps"], around["faulty"], "o-", color=BLUE, label="faulty traces")
    axes.axhline(around["sound"], color=GREY, label="all steps of sound traces")
    threshold = found["layers"][found["layer"]]["threshold"]
    axes.axhline(threshold, color="black", linewidth=0.8, linestyle="--", label="threshold")
    axes.set(
        xlabel="Steps after the first wrong one", xticks=around["steps"], ylabel="Mean score", ylim=(0, 1.03)
    )
    axes.legend()
    note = "Too few errors come after a first step to probe the change in the state."
    if change := found["transitions"]:
        note = (
            f"A probe of the change in the state tells {change['n_pairs']} first wrong steps from like steps of sound "
            f"traces with an AUROC of {_text(change['auroc'])}, and orders {_text(change['paired_accuracy'])} of the "
            f"pairs rightly. The most pairs that share a sound step is {change['most_uses']}. With each such step "
            f"counted once, the AUROC is {_text(change['auroc_counting_once'])}."
        )
    rows = [(words, _text(found["probe"][name])) for name, words in _LOCALIZATION.items()]
    summary = "A trace is flagged at the first step whose score reaches the threshold."
    return ReportSection(
        "Where?", [summary], ("on the test traces", "figure"), rows, notes=[note], picture=figure
    )


def _interventions(found: Found) -> Iterator[ReportSection]:
    for name, own in found["steering"].items():
        title = f"Steering the {name}"
        if own["status"] == STOPPED:
            yield ReportSection(title, [_gate(name, own)])
            continue
        rows = [(str(row["dose"]), _text(row["change"])) for row in own["doses"]]
        rivals = f"Against random directions of the same length, p = {own['p_value']:.3f}."
        headers, picture = ("dose", f"change in {_READOUTS[name]}"), steering_figure(own, "the readout")
        yield ReportSection(
            title, [_gate(name, own)], headers, rows, notes=[slope_text(own), rivals], picture=picture
        )
    for name, own in found["patching"].items():
        title = f"Patching the {name}"
        if own["status"] == STOPPED:
            yield ReportSection(title, [_gate(name, own)])
            continue
        rows = [
            ("the wrong step's text in place of the corrected one", _text(own["gap"])),
            (f"its state at layer {own['layer']} alone", _text(own["into_corrected"])),
            ("the corrected step's state after the wrong text", _text(own["into_wrong"])),
        ]
        yield ReportSection(title, [_gate(name, own)], ("with", f"change in {_READOUTS[name]}"), rows)
    if not found["patching"]:
        yield ReportSection("Patching", ["Not run, as there are no corrected pairs. Give some with --pairs."])


def _gate(name: str, own: Found) -> str:
    outcome = {
        None: "The gate is passed.",
        "few problems": f"The gate needs {MIN_GROUPS} problems. No causal conclusion can be drawn.",
        "one verdict": "The gate fails, as all are on one side of 0. No causal conclusion can be drawn.",
        "no separation": "The gate fails, as the AUROC is not clearly above 0.5. No causal conclusion can be drawn.",
    }
    return (
        f"On {own['n_rows']} boundaries, {_READOUTS[name]} tells wrong steps from sound ones with an AUROC of "
        f"{_text(own['auroc'])}. It is above 0 for {own['sensitivity']:.0%} of the wrong ones and "
        f"{1 - own['specificity']:.0%} of the sound ones. {outcome[own['fault']]}"
    )


def _decay(found: Found) -> ReportSection:
    summary = (
        f"A probe at layer {found['layer']}, with a validation AUROC of {figure_text(found['auroc'])}, scored each "
        "step of the training problems' stored replies. From those scores alone, a regression predicts the decay "
        f"with a cross-validated skill of {_text(found['skill'])}."
    )
    rows = [(name, _text(found[name]["skill"]), _text(found[name]["added"])) for name in BASELINES]
    return ReportSection(
        "Does it predict decay?", [summary], ("baseline", "its skill", "added by the scores"), rows
    )
