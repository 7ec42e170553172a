"""The scoring program. Everything in the ingestion's output may have come from the participant."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from decaybench.runtime.errors import DecaybenchError, InputError, SetupError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.data_version import labels_version
from decaybench.runtime.formats.files import read_text, write_text
from decaybench.runtime.formats.html import figure_text, page, paragraph
from decaybench.runtime.formats.json_files import read_json, write_json
from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.formats.run_record import RunRecord, read_record
from decaybench.runtime.formats.submissions import refuse_reserved_names
from decaybench.runtime.formats.yaml_files import read_yaml
from decaybench.runtime.metrics import Floats
from decaybench.runtime.scoring.labels import Labels, labelled_cases, read_labels, read_predictions
from decaybench.runtime.scoring.scores import ALL_KEYS, compute_scores


def score(inputs: Path, output: Path, submission: Path) -> dict[str, float]:
    """`inputs` holds the reference data as ref/ and the ingestion's output as res/."""
    results, labels_path = inputs / "res", inputs / "ref" / names.LABELS_FILE
    # Only newer workers show the scorer the submission, and they are the ones that copy it over the results.
    if submission.is_dir():
        refuse_reserved_names(path.name for path in submission.iterdir())
    record = _require_honest_run(results)
    if (withheld := inputs / "ref" / names.WITHHELD_FILE).exists():
        return _accept_unscored(output, read_text(withheld).strip())
    if not labels_path.is_file():
        raise SetupError(f"the reference data has no {names.LABELS_FILE}. The organizers must add it.")
    try:
        table = read_labels(labels_path)
    except InputError:
        # Its message can quote a label, and the submitter reads this log.
        raise SetupError("the labels cannot be read. Organizers: `decaybench score` shows why.") from None
    try:
        predicted = read_predictions(results / names.PREDICTIONS_FILE, table["case_id"])
    except InputError as error:
        raise SubmissionError(str(error)) from error
    version = f"{record.inputs_version or 'unknown'}-{labels_version(table)}"
    scores = write_scores(output, *labelled_cases(table, predicted), version, record.reads)
    print(summary(scores, version))
    return scores


def write_scores(
    output: Path, labels: Labels, predictions: Floats, data_version: str, reads: Reads
) -> dict[str, float]:
    """The version goes on the page, since Codabench takes only numbers for scores."""
    scores = compute_scores(labels, predictions) | {READS_KEY: float(reads)}
    from decaybench.runtime.scoring.report import results_page  # a failed run need not wait for matplotlib

    write_text(output / names.REPORT_FILE, results_page(labels, predictions, scores, data_version))
    write_json(output / names.SCORES_FILE, scores)
    return scores


def mark_as_limited(output: Path, note: str) -> None:
    """So that the scores of a part of the data cannot pass for those of all."""
    write_json(output / names.SCORES_FILE, read_json(output / names.SCORES_FILE) | {"limited": 1})
    top, heading_end, rest = read_text(output / names.REPORT_FILE).partition("</h1>")
    write_text(output / names.REPORT_FILE, f"{top}{heading_end}\n{paragraph(note)}{rest}")


def summary(scores: Mapping[str, float], data_version: str) -> str:
    figures = ", ".join(f"{key} {figure_text(value)}" for key, value in scores.items())
    return f"Data version {data_version}\n{figures}"


def _accept_unscored(output: Path, note: str) -> dict[str, float]:
    """Codabench fails a submission that has no scores, so every column gets a 0 that means nothing."""
    print(note)
    scores = dict.fromkeys(ALL_KEYS, 0.0)
    write_text(output / names.REPORT_FILE, page("Accepted", [paragraph(note)]))
    write_json(output / names.SCORES_FILE, scores)
    return scores


def _require_honest_run(results: Path) -> RunRecord:
    metadata_path, record_path = results / names.WORKER_METADATA_FILE, results / names.RECORD_FILE
    for path in (metadata_path, record_path, results / names.PREDICTIONS_FILE):
        # A link could point at the labels.
        if path.is_symlink() or (os.path.lexists(path) and not path.is_file()):
            raise SubmissionError(f"{path.name} is not a plain file. A method must not write to the output.")
    if not record_path.exists():
        raise SubmissionError("ingestion was killed before it recorded a result. See the ingestion log.")
    try:
        metadata = read_yaml(metadata_path) if metadata_path.exists() else {}
        record = read_record(record_path)
    except InputError as error:
        raise SubmissionError(f"the ingestion's output is damaged: {error}") from error
    if not isinstance(metadata, dict) or metadata.get("exitCode") is not None:
        raise SubmissionError("the submission ran a command of its own. Remove its metadata file.")
    if record.status == "setup_fault":
        raise SetupError(record.reason)
    if record.status != "ok":
        raise SubmissionError(record.reason)
    return record


def main() -> int:
    inputs, output, submission = map(Path, sys.argv[1:])
    try:
        score(inputs, output, submission)
    except DecaybenchError as error:
        blame = "" if isinstance(error, SubmissionError) else "The set-up is at fault, not the submission: "
        print(f"No score. {blame}{error}", file=sys.stderr)
        return error.exit_status
    return 0
