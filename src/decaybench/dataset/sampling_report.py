"""benchmark/sampling.json: how the sampled replies fared, for each model and each case."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import pandas as pd

from decaybench.dataset.asking import Asker, Measured
from decaybench.dataset.config import BENCHMARK_FOLDER
from decaybench.dataset.labels import DECIMALS, MAX_UNFINISHED_PERCENT, Evidence
from decaybench.measurement.accuracy import Outcome, Tally
from decaybench.measurement.voting import majority_at, pass_at
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import MAX_JSONL_BYTES, check_version, versioned
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.names import FAMILY

SAMPLING_FILE = f"{BENCHMARK_FOLDER}/sampling.json"
ORIGINALS = "(originals)"
MIN_REPLIES_TO_DOUBT = 32


def sampling_report(
    asker: Asker,
    originals: Measured,
    cases: pd.DataFrame,
    evidence: Mapping[str, Evidence],
    left_out: Mapping[str, str],
) -> dict[str, Any]:
    """`evidence` is by case id."""
    tallies: dict[tuple[str, str], list[Tally]] = defaultdict(list)
    for model_id, measured in originals.items():
        tallies[model_id, ORIGINALS] += measured.values()
    for case_id, model_id, family in cases[["case_id", "model_id", FAMILY]].itertuples(index=False):
        tallies[model_id, family] += evidence[case_id].variants
    models = {
        model_id: {"identity": cache.identity, **_counts(asker.outcomes[model_id].values())}
        for model_id, cache in asker.sampled.items()
    }
    accuracy = [
        {"model_id": model_id, "questions": questions, **row}
        for model_id, questions in sorted(tallies)
        for row in _accuracy_by_k(tallies[model_id, questions])
    ]
    counts = [
        {"case_id": case_id, "withheld": case.is_withheld}
        | _counts(case.base.outcomes, "base_")
        | _counts((outcome for variant in case.variants for outcome in variant.outcomes), "variant_")
        for case_id, case in sorted(evidence.items())
    ]
    return versioned(
        "sampling", {"models": models, "accuracy": accuracy, "left_out": left_out, "cases": counts}
    )


def read_sampling_report(root: Path) -> dict[str, Any] | None:
    """None where the labels were not sampled by `build`."""
    path = root / SAMPLING_FILE
    if not path.exists():
        return None
    try:  # it can outgrow what read_json takes
        return check_version(json.loads(read_text(path, MAX_JSONL_BYTES)), "sampling", path)
    except ValueError as error:
        raise InputError(f"{path} is damaged ({error}). Run `decaybench build`.") from error


def _counts(outcomes: Iterable[Outcome], prefix: str = "") -> dict[str, int]:
    verdicts = ["finished" if outcome.is_finished else outcome.verdict for outcome in outcomes]
    return {prefix + verdict: verdicts.count(verdict) for verdict in ("finished", "cut_off", "failed")}


def _accuracy_by_k(tallies: Sequence[Tally]) -> Iterator[dict[str, float]]:
    """For k = 1, 2, 4 and so on up to all the replies, over the questions that have k finished ones."""
    replies = [tally.finished for tally in tallies]
    most = max(map(len, replies), default=0)
    for k in sorted({*(2**power for power in range(most.bit_length())), most} - {0}):
        enough = [outcomes for outcomes in replies if len(outcomes) >= k]
        yield {
            "k": k,
            "n_questions": len(enough),
            "pass_at_k": round(fmean(pass_at(k, outcomes) for outcomes in enough), DECIMALS),
            "maj_at_k": round(fmean(majority_at(k, outcomes) for outcomes in enough), DECIMALS),
        }


def reply_warnings(asker: Asker) -> Iterator[str]:
    for model_id, by_question in asker.outcomes.items():
        counts, total = _counts(by_question.values()), len(by_question)
        if counts["cut_off"]:
            yield f"{counts['cut_off']} of {total} replies of {model_id} were cut off. A higher max_tokens gives fewer."
        if failures := [outcome.text for outcome in by_question.values() if outcome.verdict == "failed"]:
            yield (
                f"{len(failures)} of {total} requests to {model_id} failed (first: {failures[0]}). "
                "The next build tries them again."
            )
        replies = [(q.text, outcome.digest) for q, outcome in by_question.items() if outcome.is_finished]
        n_questions = len({text for text, _ in replies})
        if len(replies) - n_questions >= MIN_REPLIES_TO_DOUBT and len(set(replies)) == n_questions:
            yield f"{model_id} gave each question one reply over and over. Check that its server samples."
    for cache in asker.sample_caches:
        if cache.unreachable:
            yield f"requests that failed before could not be made good: {cache.unreachable}"


def withheld_warnings(evidence: Mapping[str, Evidence]) -> Iterator[str]:
    if withheld := [case_id for case_id, case in evidence.items() if case.is_withheld]:
        yield (
            f"{len(withheld)} of {len(evidence)} cases go unlabelled, as over {MAX_UNFINISHED_PERCENT}% of their "
            f"replies were cut off or failed (first: {min(withheld)})."
        )
