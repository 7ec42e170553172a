"""The evidence card: running a submission's trials and checks, and showing their outcomes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from decaybench.common.output_folder import OutputFolder
from decaybench.competition.folder import Competition, Phase
from decaybench.evidence.report import (
    Check,
    EvidenceReport,
    ReportSection,
    checks_section,
    rounded,
)
from decaybench.evidence.verify import checks
from decaybench.evidence.verify.trials import TRIAL_NAMES, Trials
from decaybench.runs.phase_run import open_run
from decaybench.runs.rescoring import RescoreOptions, in_containers
from decaybench.runs.secret_labels import stage_labels
from decaybench.runs.submissions import Submission
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import cache_folder, data_folder, remove, write_text
from decaybench.runtime.formats.json_files import versioned, write_json
from decaybench.runtime.formats.names import FAMILY, STATES_FOLDER
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.metrics import Estimate
from decaybench.runtime.progress import Progress, silent

CARD_FILE, PAGE_FILE = "card.json", "card.html"


@dataclass(frozen=True)
class Card:
    """It holds no time and no path, so the same inputs give the same bytes."""

    submission: str
    phase: str
    n_cases: int
    n_groups: int
    checks: Mapping[str, Check]
    skill_by_family: Mapping[str, Estimate]
    skill_without_family: Mapping[str, Estimate]
    skill_by_model: Mapping[str, Estimate]

    @property
    def has_failure(self) -> bool:
        return any(check.outcome == "fail" for check in self.checks.values())

    def to_dict(self) -> dict[str, Any]:
        return versioned("card", rounded(asdict(self)))

    def report(self) -> EvidenceReport:
        size = f"{self.n_cases} labelled cases in {self.n_groups} groups of {self.phase}. Intervals are 95%."
        without = {family: str(skill) for family, skill in self.skill_without_family.items()}
        families = [(f, str(skill), without.get(f, "")) for f, skill in self.skill_by_family.items()]
        sections = [
            checks_section("Checks", [size], self.checks),
            ReportSection("Skill by family", (), ("family", "on it", "without it"), families),
        ]
        if len(self.skill_by_model) > 1:
            models = [(model, str(skill)) for model, skill in self.skill_by_model.items()]
            sections.append(ReportSection("Skill by model", (), ("model", "skill"), models))
        return EvidenceReport(f"Evidence card: {self.submission}", sections)


def verify(
    submission: Submission,
    competition: Competition,
    phase: Phase,
    out: Path,
    options: RescoreOptions,
    progress: Progress = silent,
) -> Card:
    """Writes the card and each run's logs under `out`. With an image in `options`, all runs are in containers."""
    if not options.image and (options.data or options.gpus):
        raise InputError("--data and --gpus are for containers. Add --image, or leave them out.")
    OutputFolder(out, "a card").claim(own=(CARD_FILE, PAGE_FILE, "submissions"))
    named = [Submission(name, submission.path) for name in TRIAL_NAMES]
    with open_run(named, competition, phase, out) as run:
        if not options.image:
            stage_labels(run, options.labels)
            roots = [data_folder() / STATES_FOLDER, cache_folder() / STATES_FOLDER]
            trials = Trials(run, submission.path, start_locally, roots, None, progress)
            return _write_card(submission.name, trials)
        with in_containers(run, [submission], options, progress) as rescoring:
            rescoring.prepare()
            sandbox = rescoring.sandbox
            start = partial(sandbox.start, rescoring.shares[0])
            roots = [folder / STATES_FOLDER for folder in (options.data, sandbox.states) if folder]
            trials = Trials(run, submission.path, start, roots, sandbox.containers.image_id, progress)
            return rescoring.pool.submit(_write_card, submission.name, trials).result()


def _write_card(name: str, trials: Trials) -> Card:
    out = trials.run.out
    # If this submission fails, an earlier card or log that stayed would pass for its own.
    for path in (out / CARD_FILE, out / PAGE_FILE, *(out / "submissions" / trial for trial in TRIAL_NAMES)):
        remove(path)
    record, labels, predictions = trials.as_given()
    all_checks = {
        "beats_family_mean": checks.beats_family_mean(labels, predictions),
        "beats_surface": checks.beats_words("surface", labels, predictions, trials),
        "beats_text": checks.beats_words("text", labels, predictions, trials),
        "beats_confidence": checks.beats_confidence(labels, predictions, trials),
        "uses_states": checks.uses_states(labels, predictions, trials, record),
        "needs_labels": checks.needs_labels(labels, trials, record),
        "holds_across_models": checks.holds_across_models(labels, predictions),
    }
    card = Card(
        submission=name,
        phase=trials.run.phase.name,
        n_cases=len(predictions),
        n_groups=int(labels.groups.max()) + 1,
        checks=all_checks,
        skill_by_family=checks.skill_by(labels, predictions, FAMILY),
        skill_without_family=checks.skill_by(labels, predictions, FAMILY, without=True),
        skill_by_model=checks.skill_by(labels, predictions, "model_id")
        if labels.held_out_models is None
        else {},
    )
    write_text(out / PAGE_FILE, card.report().html())
    write_json(out / CARD_FILE, card.to_dict())
    return card
