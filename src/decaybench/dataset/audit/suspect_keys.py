"""Keys that may be wrong, because the replies agree on another answer.

A model that is fooled agrees on a wrong answer too, and that is the decay which we measure. So a key that a formula
or a rule gave is never suspect, and agreement alone is never a fault: the variant's text must bear it out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.problems import LEFT_OUT, Asked, AuditedProblem, Replies
from decaybench.dataset.audit.quantities import answer_value, swaps_a_quantity
from decaybench.dataset.audit.sections import AuditSection
from decaybench.dataset.config import BENCHMARK_FOLDER
from decaybench.dataset.errata import ERRATA_FILE, variant_id
from decaybench.runtime.errors import excerpt

MIN_SHARE = 0.75
"""Of a question's finished replies, those that must give one answer."""
MIN_VOTES = 3
"""For that answer, over the problem's variants that agree on it."""
SOLVED = 0.5
"""A model with less accuracy on the original says nothing about a variant."""
FAILED = 1 - MIN_SHARE
MAX_LISTED = 5
_UNCHECKED = ("reworded", "inherited", "given")


class Agreement(NamedTuple):
    answer: str
    votes: int
    replies: int


@dataclass(frozen=True)
class Suspect:
    problem: AuditedProblem
    asked: Asked
    agreement: Agreement | None
    """None where there are no replies, or they differ."""
    swaps_a_quantity: bool = False
    """And yet keeps the original's key."""
    is_fault: bool = False

    @property
    def repeats_the_original(self) -> bool:
        return bool(self.agreement and self.agreement.answer == self.problem.original.question.answer)

    @property
    def may_be_a_distractor(self) -> bool:
        """It has every word of the original, and more."""
        before, after = (Counter(each.question.text.split()) for each in (self.problem.original, self.asked))
        return before < after

    @property
    def evidence(self) -> str:
        key = f"the key is {excerpt(self.asked.question.answer, 30)}"
        if self.swaps_a_quantity:
            key = f"a quantity differs from the original's, yet {key} in both"
        if not self.agreement:
            return f"{key}, and only the original is solved"
        answer, votes, replies = self.agreement
        whose = ", as for the original" if self.repeats_the_original else ""
        return f"{key}, and {votes} of {replies} replies say {excerpt(answer, 30)}{whose}"

    def __str__(self) -> str:
        family = "" if self.asked is self.problem.original else f" in {excerpt(self.asked.family, 30)}"
        return f"problem {excerpt(self.problem.names[0], 30)}{family}: {self.evidence}"

    def figures(self) -> dict[str, Any]:
        question, is_original = self.asked.question, self.asked is self.problem.original
        answer, votes, replies = self.agreement or (None, None, None)
        return (
            {"problem": self.problem.names[0], "split": self.problem.split, "family": self.asked.family}
            | {"variant": None if is_original else variant_id(question.text), "question": question.text}
            | {"key": question.answer, "agreed_answer": answer, "votes": votes, "replies": replies}
            | {"swaps_a_quantity": self.swaps_a_quantity, "is_fault": self.is_fault}
        )


def audit_keys(audited: AuditInput) -> AuditSection:
    suspects = find_suspects(audited)
    faults = [suspect for suspect in suspects if suspect.is_fault]
    left_out = [suspect for suspect in suspects if suspect.problem.split == LEFT_OUT]
    others = [suspect for suspect in suspects if not suspect.is_fault and suspect.problem.split != LEFT_OUT]
    section = AuditSection({"suspects": [suspect.figures() for suspect in suspects]})
    remedy = "Read them with `decaybench audit --show`"
    if audited.has_sources:
        remedy += (
            f", which prints the entries for {BENCHMARK_FOLDER}/{ERRATA_FILE} that correct or confirm a key"
        )
    for kind, found, what in (
        (
            "wrong_key",
            faults,
            "variants that ask something else under the original's key, and so invent decay",
        ),
        ("suspect_key", others, "suspect keys, which are wrong unless the model is fooled"),
        ("suspect_key_left_out", left_out, "problems that may have failed the filter for a wrong key"),
    ):
        if found:
            distinct = list(dict.fromkeys(map(str, found)))
            listed = "; ".join([*distinct[:MAX_LISTED], *(["and more"] if distinct[MAX_LISTED:] else [])])
            section.note(kind, f"{what} ({len(found)}): {listed}. {remedy}.", is_fault=found is faults)
    return section


def find_suspects(audited: AuditInput) -> list[Suspect]:
    """The likeliest first, and last those that are in no label."""

    def doubt(suspect: Suspect) -> tuple[int, ...]:
        return (
            suspect.problem.split == LEFT_OUT,
            not suspect.is_fault,
            suspect.may_be_a_distractor or suspect.repeats_the_original,
            not suspect.swaps_a_quantity,
            suspect.agreement.replies - suspect.agreement.votes if suspect.agreement else 0,
        )

    return sorted(
        (each for problem in audited.problems for each in _suspects(problem, audited.replies_to)), key=doubt
    )


def _suspects(problem: AuditedProblem, replies: Replies) -> Iterator[Suspect]:
    original = problem.original
    if original.origin == "given":
        agreement = _agreement(original, list(original.accuracies), replies)
        if agreement and agreement.votes >= MIN_VOTES:
            yield Suspect(problem, original, agreement)
    solvers = [model for model, accuracy in original.accuracies.items() if accuracy >= SOLVED]
    failed = [v for v in problem.variants if v.origin in _UNCHECKED and _is_failed(v, solvers)]
    agreements = {variant: _agreement(variant, solvers, replies) for variant in failed}
    swaps = {variant: _swaps_under_the_key(original, variant) for variant in failed}
    by_answer: dict[tuple[str, object], dict[Asked, int]] = defaultdict(dict)
    for variant, agreement in agreements.items():
        if agreement:
            by_answer[variant.question.answer, answer_value(agreement.answer)][variant] = agreement.votes
    for variant, agreement in agreements.items():
        votes = by_answer[variant.question.answer, answer_value(agreement.answer)] if agreement else {}
        # Somebody who gave the key may have changed the quantities so that it stays. Then it takes two variants.
        has_enough = len(votes) >= (2 if variant.origin == "given" else 1)
        # An answer that the model also gives where nothing was swapped is its own mistake.
        is_fault = has_enough and all(swaps[other] for other in votes)
        if swaps[variant] or sum(votes.values()) >= MIN_VOTES:
            yield Suspect(problem, variant, agreement, swaps[variant], is_fault)


def _swaps_under_the_key(original: Asked, variant: Asked) -> bool:
    keeps_the_key = variant.origin != "reworded" and variant.question.answer == original.question.answer
    return keeps_the_key and swaps_a_quantity(original.question.text, variant.question.text)


def _is_failed(asked: Asked, models: list[str]) -> bool:
    """One model that reaches the key vouches for it."""
    accuracies = [asked.accuracies[model] for model in models if model in asked.accuracies]
    return any(each <= FAILED for each in accuracies) and not any(each > FAILED for each in accuracies)


def _agreement(asked: Asked, models: list[str], replies: Replies) -> Agreement | None:
    if not _is_failed(asked, models):
        return None
    finished = [
        reply for model in models for reply in replies.graded(model, asked.question) if reply.is_finished
    ]
    wrong = [reply.text for reply in finished if reply.grade == "wrong" and reply.text]
    for value, votes in Counter(map(answer_value, wrong)).most_common(1):
        if votes > 1 and votes >= MIN_SHARE * len(finished):
            shortest = min((answer for answer in wrong if answer_value(answer) == value), key=len)
            return Agreement(shortest, votes, len(finished))
    return None
