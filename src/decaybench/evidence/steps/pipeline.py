"""`steps` from start to end, and the folder that holds it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np

from decaybench.common.journal import Journal, Step
from decaybench.common.output_folder import OutputFolder
from decaybench.evidence.report import EvidenceReport, rounded
from decaybench.evidence.steps import controls, decay_features, findings, interventions, readouts
from decaybench.evidence.steps.boundaries import Boundaries, Token, find_boundaries, tokens_within
from decaybench.evidence.steps.localization import ScoredTraces
from decaybench.evidence.steps.probes import Direction, Features, Probing, Tuning, best_layer, standardised
from decaybench.evidence.steps.readouts import Readout
from decaybench.evidence.steps.study import Material
from decaybench.evidence.steps.text_encoder import TextEncoder
from decaybench.evidence.steps.traces import problem_group
from decaybench.measurement.served_prompt import load_prompter
from decaybench.probes.plots.curves import STYLE
from decaybench.runtime.formats.data_version import inputs_version
from decaybench.runtime.formats.files import atomic_path, fingerprint, write_text
from decaybench.runtime.formats.json_files import versioned, write_json
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import STATES_FOLDER, TASK_FILE
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.metrics import Floats
from decaybench.runtime.model import loading
from decaybench.runtime.model.fill_store import fill_steps
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.practice.research import training_cases
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.types.results import States

STUDY_FILE, FINDINGS_FILE, PAGE_FILE = "study.json", "findings.json", "report.html"
BOUNDARIES_FILE, DIRECTION_FILE, JOURNAL_FOLDER = "boundaries.csv", "direction.npz", "journal"
LAYERS, CONTROLS = Step("Layers", "Probing each layer"), Step("Controls", "Fitting controls")
TIMING, DECAY = Step("Timing", "Checking the timing"), Step("Decay", "Predicting decay")
_CHANGES = {"traces": "the traces differ", "weights_and_prompt": "the weights or the prompt differ"}
StatesAt = Callable[[int, Token], States]
"""All the boundaries' states at a layer."""


@dataclass(frozen=True)
class Options:
    model: ModelSpec
    encoder: ModelSpec | None
    max_tokens: int


def trace_errors(
    material: Material, options: Options, out: Path, progress: Progress = silent
) -> EvidenceReport:
    folder = OutputFolder(out, "a study of steps")
    with folder.locked():
        folder.claim(marker=STUDY_FILE)
        runner, encoder = _runner(options.model), options.encoder and TextEncoder(options.encoder)
        settings = _settings(material, runner, options)
        material, boundaries, counts = _within_limit(material, runner, options.max_tokens)
        folder.resume(STUDY_FILE, "steps", settings, _CHANGES)

        n_blocks, journal = runner.config.num_hidden_layers, Journal(out / JOURNAL_FOLDER, progress, "steps")
        store = StateStore(runner.spec, out / STATES_FOLDER).along_replies(range(n_blocks + 1))
        fill_steps(store, boundaries.readings, progress, lambda _: runner)
        states = partial(boundaries.states, store)
        encoded = (
            {f"the text encoder {encoder.name}": cache(lambda: encoder.steps(boundaries.traces))}
            if encoder
            else {}
        )
        probed, scores, direction = probe(boundaries, states, n_blocks, journal, encoded)
        document = rounded(
            {
                "data": counts,
                **probed,
                **_intervene(material, boundaries, runner, direction, journal),
                "decay": _predict_decay(material, options.model, boundaries, states, n_blocks, journal),
            }
        )
        return _write(out, options.model.id, document, boundaries, scores, direction)


def _runner(model: ModelSpec) -> ModelRunner:
    spec = replace(loading.pinned(model), dtype=loading.resolve_dtype(model.dtype, loading.resolve_device()))
    if not loading.load_tokenizer(spec).chat_template:  # or the first step would run on from the problem
        spec = replace(spec, prompt=replace(spec.prompt, reply_start="Solution:\n"))
    return ModelRunner(spec)


def _within_limit(
    material: Material, runner: ModelRunner, max_tokens: int
) -> tuple[Material, Boundaries, dict[str, Any]]:
    """Without what is too long, and with the counts of both."""
    limit = (
        min(max_tokens, context - readouts.ROOM) if (context := runner.prompter.max_tokens) else max_tokens
    )
    prompter, reply = load_prompter(runner.spec), material.layout.reply
    boundaries = find_boundaries(material.traces, material.layout, prompter, limit)
    pairs = [
        pair
        for pair in material.pairs
        if all(
            tokens_within(limit, prompter, pair.problem, reply([*pair.prefix_steps, step]))
            for step in (pair.error_step, pair.corrected_step)
        )
    ]
    counts = {
        "n_traces": boundaries.table.groupby("partition")["trace"].nunique().to_dict(),
        "n_faulty": int(boundaries.table["error_onset"].sum()),
        "n_boundaries": len(boundaries.table),
        "max_tokens": limit,
        "skipped": list(boundaries.skipped),
        "n_skipped_pairs": len(material.pairs) - len(pairs),
    }
    return replace(material, pairs=pairs), boundaries, counts


def probe(
    boundaries: Boundaries,
    states: StatesAt,
    n_blocks: int,
    journal: Journal,
    encoded: Mapping[str, Callable[[], Floats]],
) -> tuple[dict[str, Any], Floats, Direction]:
    """All that is found without running the model again, the test rows' scores, and the direction to steer in."""
    probing = Probing.of(boundaries.table)
    tuned = journal.results(
        LAYERS, range(n_blocks + 1), lambda n: probing.tune(standardised(states(n, "marker")))
    )
    tunings = {layer: Tuning(*tuning) for layer, tuning in tuned.items()}
    layer = best_layer(tunings)
    chosen, tuning, test = states(layer, "marker"), tunings[layer], boundaries.table[probing.rows("test")]
    scores = probing.test_scores(standardised(chosen), tuning.c)

    others = controls.controls(probing, boundaries.texts(), chosen)
    others["states at the step's own last token"] = probing, standardised(states(layer, "natural"))
    for name, compute in encoded.items():
        others[name] = probing, partial(lambda own, rows: standardised(own())(rows), compute)
    fitted = journal.results(CONTROLS, list(others), lambda name: _fit_control(*others[name]))
    joined, nuisance = (np.array(fitted[name]["scores"]) for name in (controls.JOINED, controls.NUISANCE))
    timing: dict[str, Callable[[], Any]] = {
        "sources": lambda: controls.across_sources(probing, chosen, tuning.c),
        "transitions": lambda: controls.transitions(boundaries.table, chosen),
    }
    traces = ScoredTraces(test, scores)
    document = {
        "layers": [each._asdict() for each in tunings.values()],
        "layer": layer,
        "probe": probing.judge(scores, tuning.threshold),
        "around_error": traces.around_error(),
        "rotated": traces.rotated(tuning.threshold),
        "controls": {
            name: probing.judge(np.array(own["scores"]), own["threshold"]) for name, own in fitted.items()
        },
        "added_auroc": controls.added_auroc(test, joined, nuisance),
        **journal.results(TIMING, list(timing), lambda name: timing[name]()),
    }
    # The last state is normalised, and is no block's input.
    edited = best_layer({block: tunings[block] for block in range(n_blocks)})
    return document, scores, probing.direction(states(edited, "marker"), edited, tunings[edited].c)


def _fit_control(probing: Probing, features: Features) -> dict[str, Any]:
    tuning = probing.tune(features)
    return {"threshold": tuning.threshold, "scores": probing.test_scores(features, tuning.c).tolist()}


def _intervene(
    material: Material, boundaries: Boundaries, runner: ModelRunner, direction: Direction, journal: Journal
) -> dict[str, Any]:
    table, pairs = boundaries.table, material.pairs
    test = set(table["problem_group"][table["partition"] == "test"])
    if material.input_data:
        rows = sides = interventions.both_sides([pair for pair in pairs if pair.group in test])
    else:
        rows = interventions.one_boundary_each(
            [each for each in boundaries.traces if problem_group(each) in test]
        )
        sides = interventions.both_sides(pairs)
    steering, patching = {}, {}
    for readout in (Readout("verdict", runner, material.layout), Readout("answer", runner, material.layout)):
        steered, patched = (
            [r for r in own if readout.name == "verdict" or all(r.answers)] for own in (rows, sides)
        )
        if steered:
            steering[readout.name] = interventions.steer(readout, steered, direction, journal)
        if patched:
            patching[readout.name] = interventions.patch(readout, patched, direction.layer, journal)
    return {"steering": steering, "patching": patching}


def _predict_decay(
    material: Material,
    model: ModelSpec,
    boundaries: Boundaries,
    states: StatesAt,
    n_blocks: int,
    journal: Journal,
) -> dict[str, Any] | None:
    """With the best of the layers that the competition stores along its replies, if it stores any."""
    if not (input_data := material.input_data):
        return None
    task = read_task(input_data / TASK_FILE)
    how = task.measurement_of(model)
    # One model's probe is no match for baselines that learn from a whole lineage.
    if task.holds_models_out or not (how.step_layers and "step" in how.step_points):
        return None

    def compute(_: str) -> dict[str, Any]:
        probing = Probing.of(boundaries.table)
        natural = {layer: states(layer % (n_blocks + 1), "natural") for layer in how.step_layers}
        tunings = {layer: probing.tune(standardised(own)) for layer, own in natural.items()}
        layer, cases = best_layer(tunings), training_cases(input_data, model.id)
        return decay_features.added_to_baselines(cases, probing, natural[layer], layer, tunings[layer])

    (found,) = journal.results(DECAY, [inputs_version(input_data)], compute).values()
    return dict(found)


def _settings(material: Material, runner: ModelRunner, options: Options) -> dict[str, Any]:
    """Pairs and the encoder are not among them, so that they can be changed in a finished study."""
    return {
        "model": options.model.id,
        "dtype": runner.dtype,
        "weights_and_prompt": fingerprint(replace(runner.spec, dtype="auto").identity()),
        "traces": fingerprint([trace.model_dump(exclude={"place"}) for trace in material.traces]),
        "max_tokens": options.max_tokens,
    }


def _write(
    out: Path,
    model: str,
    document: dict[str, Any],
    boundaries: Boundaries,
    scores: Floats,
    direction: Direction,
) -> EvidenceReport:
    table = boundaries.table.drop(columns="trace")
    table.loc[table["partition"] == "test", "score"] = scores
    write_table(out / BOUNDARIES_FILE, for_spreadsheets(table.round(6)))
    with atomic_path(out / DIRECTION_FILE) as scratch, scratch.open("wb") as file:
        np.savez(file, **versioned("steps", direction._asdict()))
    write_json(out / FINDINGS_FILE, versioned("steps", document))
    with matplotlib.rc_context(STYLE):
        report = findings.report(model, document)
        write_text(out / PAGE_FILE, report.html())
    return report
