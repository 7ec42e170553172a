"""What the labels rest on: replies that did not finish, and too few that did."""

from typing import Any

from decaybench.dataset.aimo.label_table import N_BASE, N_PERMUTED
from decaybench.dataset.aimo.log_import import STORED, UNFINISHED_AS_WRONG
from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.sections import AuditSection
from decaybench.dataset.labels import MAX_UNFINISHED_PERCENT
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.names import FAMILY

FEW_REPLIES = 8
"""Below this, an accuracy of a half has a standard error over 0.18."""
STORED_GAP = 0.02


def audit_samples(audited: AuditInput) -> AuditSection:
    labelled = audited.labelled
    fewest = labelled[[N_BASE, N_PERMUTED]].min(axis=1)
    figures = {
        "cases_with_counts": int(fewest.notna().sum()),
        "single_base_sample": int((labelled[N_BASE] == 1).sum()),
        "single_variant_sample": int((labelled[N_PERMUTED] == 1).sum()),
        "few_samples": int((fewest < FEW_REPLIES).sum()),
        "unknown_standard_error": int(labelled["decay_se"].isna().sum()),
    }
    section, of_them = AuditSection(figures), f"of {len(labelled)} labels"
    if (fewest == 1).any():
        section.note(
            "single_sample",
            f"{figures['single_base_sample']} {of_them} rest on a single base sample, and "
            f"{figures['single_variant_sample']} on a single sample of the variants. Sample more replies.",
            is_fault=True,
        )
    if figures["few_samples"]:
        section.note(
            "few_samples",
            f"{figures['few_samples']} {of_them} rest on fewer than {FEW_REPLIES} replies to the original or to "
            "the variants.",
        )
    if figures["unknown_standard_error"]:
        section.note(
            "unknown_standard_error",
            f"{figures['unknown_standard_error']} {of_them} have no standard error, which takes two variants "
            "and, where replies are sampled, their counts and two base samples.",
        )
    return section


def audit_replies(audited: AuditInput) -> AuditSection:
    rows = audited.replies.to_dict("records")
    section = AuditSection({"by_model_and_family": rows, "withheld_cases": audited.n_withheld})
    for row in rows:
        _audit_log(section, row)
    if audited.n_withheld:
        n_cases = audited.n_withheld + len(audited.labelled)
        section.note(
            "withheld",
            f"{audited.n_withheld} of {n_cases} cases go unlabelled, as too many of their replies were cut off or "
            "failed, so the labels lean to problems with short replies. Raise the token cap, and build again.",
            is_fault=100 * audited.n_withheld > MAX_UNFINISHED_PERCENT * n_cases,
        )
    if audited.n_mixing_graders:
        section.note(
            "mixed_graders",
            f"{audited.n_mixing_graders} labels rest on more than one grader. Run `decaybench build --regrade`.",
            is_fault=True,
        )
    if not rows and audited.labelled[N_BASE].notna().any():
        section.note(
            "cut_off_unknown",
            "a label table does not say which replies were cut off by a token cap. Audit the logs, if you have them.",
        )
    return section


def _audit_log(section: AuditSection, row: dict[str, Any]) -> None:
    whose = f"{row['replies']} replies of {excerpt(row['model_id'])} to {excerpt(row[FAMILY])}"
    if unfinished := row["cut_off"] + row["failed"]:
        effect = ""
        if "accuracy" in row and unfinished < row["replies"]:
            effect = f" Counted as wrong they give {row[UNFINISHED_AS_WRONG]:.2f}, and left out {row['accuracy']:.2f}."
        remedy = (
            "Raise the token cap." if row["cut_off"] >= row["failed"] else "Send the failed requests again."
        )
        section.note(
            "cut_off",
            f"of {whose}, {row['cut_off']} were cut off by a token cap and {row['failed']} failed.{effect} {remedy}",
            is_fault=100 * unfinished > MAX_UNFINISHED_PERCENT * row["replies"],
        )
    if STORED in row and abs(row[STORED] - row[UNFINISHED_AS_WRONG]) > STORED_GAP:
        section.note(
            "stored_results",
            f"on {whose}, the stored predicted_result gives an accuracy of {row[STORED]:.2f}, and reading them "
            f"again {row[UNFINISHED_AS_WRONG]:.2f}. Trust no table that was made from the stored field.",
        )
