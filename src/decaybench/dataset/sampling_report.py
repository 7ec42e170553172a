"""benchmark/sampling.json: how the sampled replies fared, for each model and each case."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import pandas as pd

from decaybench.dataset.config import BENCHMARK_FOLDER, REPLIES_FOLDER
from decaybench.dataset.labels import DECIMALS, MAX_UNFINISHED_PERCENT, CaseAccuracies
from decaybench.dataset.model_steps import MeasuredProblems, Models
from decaybench.measurement.accuracy import Accuracy, majority_at, pass_at
from decaybench.measurement.grading import GRADER, GradedReply
from decaybench.runtime.formats.json_files import MAX_JSONL_BYTES, check_version, read_json, versioned
from decaybench.runtime.formats.names import FAMILY

SAMPLING_FILE = f"{BENCHMARK_FOLDER}/sampling.json"
ORIGINALS = "(originals)"
MIN_REPLIES_TO_DOUBT = 32


def sampling_report(
    models: Models, measured: MeasuredProblems, cases: pd.DataFrame, by_case: Mapping[str, CaseAccuracies]
) -> dict[str, Any]:
    accuracies: dict[tuple[str, str], list[Accuracy]] = defaultdict(list)
    for model_id, originals in measured.originals.items():
        accuracies[model_id, ORIGINALS] += originals.values()
    for case_id, model_id, family in cases[["case_id", "model_id", FAMILY]].itertuples(index=False):
        accuracies[model_id, family] += by_case[case_id].variants
    report = {
        "models": {
            model_id: {"identity": measurer.identity, "graders": _graders(measurer.used.values())}
            | _counts(measurer.used.values())
            for model_id, measurer in models.sampled.items()
        },
        "accuracy": [
            {"model_id": model_id, "questions": questions, **row}
            for model_id, questions in sorted(accuracies)
            for row in _accuracy_by_k(accuracies[model_id, questions])
        ],
        "answers": [
            {"model_id": model_id, "questions": questions}
            | _answer_counts([reply for accuracy in found for reply in accuracy.finished])
            for (model_id, questions), found in sorted(accuracies.items())
        ],
        "left_out": measured.left_out,
        "cases": [
            {"case_id": case_id, "withheld": case.is_withheld, "mixes_graders": _mixes_graders(case)}
            | _counts(case.base.replies, "base_")
            | _counts((reply for variant in case.variants for reply in variant.replies), "variant_")
            for case_id, case in sorted(by_case.items())
        ],
    }
    return versioned("sampling", report)


def read_sampling_report(root: Path) -> dict[str, Any] | None:
    """None where the labels were not sampled by `build`."""
    path = root / SAMPLING_FILE
    return check_version(read_json(path, MAX_JSONL_BYTES), "sampling", path) if path.exists() else None


def _counts(replies: Iterable[GradedReply], prefix: str = "") -> dict[str, int]:
    grades = ["finished" if reply.is_finished else reply.grade for reply in replies]
    return {prefix + grade: grades.count(grade) for grade in ("finished", "cut_off", "failed")}


def _answer_counts(finished: Sequence[GradedReply]) -> dict[str, int]:
    return {"finished": len(finished), "no_answer": sum(reply.text is None for reply in finished)}


def _graders(replies: Iterable[GradedReply]) -> dict[str, int]:
    """How many of them each grader judged."""
    counts = Counter(reply.grader for reply in replies if reply.is_finished)
    return {str(grader): count for grader, count in sorted(counts.items())}


def _mixes_graders(case: CaseAccuracies) -> bool:
    return len(_graders(reply for each in (case.base, *case.variants) for reply in each.replies)) > 1


def _accuracy_by_k(accuracies: Sequence[Accuracy]) -> Iterator[dict[str, float]]:
    """For k = 1, 2, 4 and so on up to all the replies, over the questions that have k finished ones."""
    finished = [accuracy.finished for accuracy in accuracies]
    most = max(map(len, finished), default=0)
    for k in sorted({*(2**power for power in range(most.bit_length())), most} - {0}):
        enough = [replies for replies in finished if len(replies) >= k]
        yield {
            "k": k,
            "n_questions": len(enough),
            "pass_at_k": round(fmean(pass_at(k, replies) for replies in enough), DECIMALS),
            "maj_at_k": round(fmean(majority_at(k, replies) for replies in enough), DECIMALS),
        }


def reply_warnings(models: Models, by_case: Mapping[str, CaseAccuracies]) -> Iterator[str]:
    for model_id, measurer in models.sampled.items():
        counts, total = _counts(measurer.used.values()), len(measurer.used)
        if counts["cut_off"]:
            yield f"{counts['cut_off']} of {total} replies of {model_id} were cut off. A higher max_tokens gives fewer."
        if failures := [reply.text for reply in measurer.used.values() if reply.grade == "failed"]:
            yield (
                f"{len(failures)} of {total} requests to {model_id} failed (first: {failures[0]}). "
                "The next build tries them again."
            )
        if n_unanswered := sum(reply.is_finished and reply.text is None for reply in measurer.used.values()):
            yield (
                f"{n_unanswered} of {total} replies of {model_id} had no recognisable answer, and count as wrong. "
                "A prompt that asks for \\boxed{} or ANSWER: gives fewer."
            )
        replies = [(q.text, reply.digest) for q, reply in measurer.used.items() if reply.is_finished]
        n_questions = len({text for text, _ in replies})
        if len(replies) - n_questions >= MIN_REPLIES_TO_DOUBT and len(set(replies)) == n_questions:
            yield f"{model_id} gave each question one reply over and over. Check that its server samples."
    yield from _grader_warnings(models, by_case)
    for store in models.reply_stores:
        if store.unreachable:
            yield f"requests that failed before could not be made good: {store.unreachable}"
    if withheld := [case_id for case_id, case in by_case.items() if case.is_withheld]:
        yield (
            f"{len(withheld)} of {len(by_case)} cases go unlabelled, as over {MAX_UNFINISHED_PERCENT}% of their "
            f"replies were cut off or failed (first: {min(withheld)})."
        )


def _grader_warnings(models: Models, by_case: Mapping[str, CaseAccuracies]) -> Iterator[str]:
    graders = _graders(reply for measurer in models.sampled.values() for reply in measurer.used.values())
    if graders.keys() - {str(GRADER)}:
        judged = " and ".join(f"grader {grader} judged {count}" for grader, count in graders.items())
        yield (
            f"of the replies, {judged}. Stored grades stay until `decaybench build --regrade`, which applies "
            f"grader {GRADER} to all in {BENCHMARK_FOLDER}/{REPLIES_FOLDER}/ and asks for none of them again."
        )
    if mixed := [case_id for case_id, case in by_case.items() if _mixes_graders(case)]:
        yield (
            f"{len(mixed)} of {len(by_case)} labels rest on more than one grader (first: {min(mixed)}). "
            "Where the graders differ, that looks like decay."
        )
