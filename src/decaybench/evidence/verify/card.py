"""The evidence card: which checks apply to a submission, and how they are shown."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from decaybench.evidence.outcomes import Check, judged, not_evaluated, rounded
from decaybench.evidence.report import Report, Section, checks_section, estimate_text
from decaybench.evidence.verify import checks
from decaybench.evidence.verify.trials import Trials
from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats.documents import versioned
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.formats.records import RunRecord
from decaybench.runtime.metrics import Estimate, Floats
from decaybench.runtime.scoring.labels import Labels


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

    def report(self) -> Report:
        size = f"{self.n_cases} labelled cases in {self.n_groups} groups of {self.phase}. Intervals are 95%."
        without = {family: estimate_text(skill) for family, skill in self.skill_without_family.items()}
        families = [
            (f, estimate_text(skill), without.get(f, "")) for f, skill in self.skill_by_family.items()
        ]
        sections = [
            checks_section("Checks", [size], self.checks),
            Section("Skill by family", (), ("family", "on it", "without it"), families),
        ]
        if len(self.skill_by_model) > 1:
            models = [(model, estimate_text(skill)) for model, skill in self.skill_by_model.items()]
            sections.append(Section("Skill by model", (), ("model", "skill"), models))
        return Report(f"Evidence card: {self.submission}", sections)


def make_card(name: str, trials: Trials) -> Card:
    record, labels, predictions = trials.as_given()
    cases = read_case_table(trials.input_data)
    texts = dict(zip(cases["case_id"], cases["original_problem"], strict=True))
    by_model = checks.skill_by(labels, predictions, "model_id")
    outcomes = {
        "beats_family_mean": checks.beats_family_mean(labels, predictions),
        "beats_surface": _against(
            "surface", trials, lambda surface: checks.beats_surface(labels, predictions, surface, texts)
        ),
        "beats_confidence": _beats_confidence(labels, predictions, trials),
        "uses_states": _uses_states(record, labels, predictions, trials),
        "needs_labels": (
            not_evaluated("it has no `fit`")
            if record.has_fit is False
            else _on_altered_data(
                "labels", lambda: checks.needs_labels(labels, trials.after_shuffled_labels())
            )
        ),
        "holds_across_models": checks.holds_across_models(by_model),
    }
    return Card(
        submission=name,
        phase=trials.run.phase.name,
        n_cases=len(predictions),
        n_groups=int(labels.groups.max()) + 1,
        checks=outcomes,
        skill_by_family=checks.skill_by(labels, predictions, FAMILY),
        skill_without_family=checks.skill_by(labels, predictions, FAMILY, without=True),
        skill_by_model=by_model,
    )


def _beats_confidence(labels: Labels, predictions: Floats, trials: Trials) -> Check:
    task = trials.task
    if task.access != "model":
        return not_evaluated("the competition gives stored states only, so there are no logits")
    if any(task.measurement_of(model).mode != "exact" for model in task.models):
        return not_evaluated(
            "a model reasons before it answers, so its next token says nothing of its answer"
        )
    return _against("confidence", trials, lambda theirs: checks.beats_confidence(labels, predictions, theirs))


def _against(baseline: str, trials: Trials, check: Callable[[Floats], Check]) -> Check:
    try:
        return check(trials.baseline(baseline))
    except SubmissionError as error:
        return not_evaluated(f"the baseline `{baseline}` does not run on this phase: {error}")


def _uses_states(record: RunRecord, labels: Labels, predictions: Floats, trials: Trials) -> Check:
    if record.used_model:
        return not_evaluated("it runs the model itself, so shuffling stored states would show nothing")
    if not record.used_states:
        remedy = "It looks at nothing inside the model. Use cases.states() or cases.model."
        return judged(False, None, "it asked for neither states nor the model", remedy)
    return _on_altered_data(
        "states", lambda: checks.uses_states(labels, predictions, trials.on_shuffled_states())
    )


def _on_altered_data(what: str, check: Callable[[], Check]) -> Check:
    """A crash is a failure, or a method could dodge the check by crashing."""
    try:
        return check()
    except SubmissionError as error:
        remedy = f"Make it run on any {what}. The reason was: {error}"
        return judged(False, None, f"it did not run on shuffled {what}", remedy)
