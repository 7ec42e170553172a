"""A study's findings in words, tables and pictures."""

from collections.abc import Mapping, Sequence
from typing import Any

from decaybench.evidence.explain import figures
from decaybench.evidence.explain.locating import METHODS
from decaybench.evidence.explain.sites import Site
from decaybench.evidence.report import Section, estimate_text
from decaybench.runtime.formats.html import figure_text
from decaybench.runtime.metrics import Estimate

SIGNIFICANCE = 0.05


def patching_section(patching: Mapping[str, Any], claimed: Sequence[Site]) -> Section:
    by_layer: dict[int, list[str]] = {}
    for row in patching["sites"]:
        by_layer.setdefault(row["layer"], []).append(_text(row["recovered"]))
    summary = (
        f"On {patching['n_pairs']} damaged pairs from {patching['n_groups']} training groups, the answer's "
        f"probability falls from {figure_text(patching['original_probability'])} "
        f"to {figure_text(patching['variant_probability'])}. "
        "This share of the fall is recovered by putting the original's state into the variant's run:"
    )
    headers = ("layer", *(site.position for site in claimed))
    rows = [(str(layer), *shares) for layer, shares in by_layer.items()]
    return Section("Patching", [summary], headers, rows, picture=figures.patching_figure(patching, claimed))


def steering_section(steering: Mapping[str, Any]) -> Section:
    if steering["status"] != "steered":
        return Section("Steering", [f"Stopped, with no causal conclusion: {steering['reason']}."])
    summary = (
        f"The probe reads layer {steering['layer']}, with a cross-validated skill of "
        f"{figure_text(steering['probe_cv_skill'])}. The precondition holds: on {steering['n_rows']} variants of other "
        f"groups, the model's verdict tells brittle problems from robust ones "
        f"with an AUROC of {_text(steering['auroc'])}."
    )
    if steering["p_value"] > SIGNIFICANCE:
        conclusion = "moves the answer no more than random directions do"
    elif steering["effect"] > 0:
        conclusion = (
            "makes the answer worse, as the probe predicts, and by more than any random direction moves it"
        )
    else:
        conclusion = "makes the answer better, against what the probe predicts"
    notes = [
        f"Slope {_text(steering['slope'])} a dose, Spearman {figure_text(steering['spearman'])}, and "
        f"{steering['sign_agreement']:.0%} of the changes have the dose's sign.",
        f"The probe's direction {conclusion} (p = {steering['p_value']:.3f}).",
    ]
    rows = [(str(row["dose"]), _text(row["change"])) for row in steering["doses"]]
    headers = ("dose", "change in P(wrong) - P(right)")
    return Section(
        "Steering", [summary], headers, rows, notes=notes, picture=figures.steering_figure(steering)
    )


def locating_section(locating: Mapping[str, Any]) -> Section:
    title = "Locating an intermediate value"
    if locating["status"] != "located":
        return Section(title, [f"Not run: {locating['reason']}."])
    steps = ", ".join(f"{name} = {formula}" for name, formula in locating["formulas"].items())
    sizes = ", ".join(f"{count} for {split}" for split, count in locating["n_pairs"].items())
    paragraphs = [
        f"The template {locating['template']} ({locating['example']}) hides {steps}. The model solves "
        f"{locating['n_solved']} of {locating['n_instances']} problems, which give {locating['n_usable_pairs']} usable "
        f"pairs; {sizes}.",
        f"Choosing among {len(locating['candidates'])} sites took {locating['selection']['seconds']:.0f} seconds. "
        f"Subspaces have {locating['dimensions']} dimensions. Accuracy and seconds are means over the starts.",
    ]
    rows = [
        (
            variable,
            METHODS[name],
            "; ".join(dict.fromkeys(str(Site(*site)) for site in result["site_by_start"])),
            _text(result["accuracy"]),
            f"{result['seconds']:.1f}",
        )
        for variable, methods in locating["variables"].items()
        for name, result in methods.items()
    ]
    headers = ("variable", "method", "sites", "interchange accuracy", "seconds")
    return Section(title, paragraphs, headers, rows, (0, 1, 2), picture=figures.locating_figure(locating))


def _text(estimate: Mapping[str, float]) -> str:
    return estimate_text(Estimate(**estimate))
