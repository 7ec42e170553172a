"""Labels that were kept off the platform, joined to the phase that they belong to."""

from pathlib import Path

import pandas as pd

from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats import names
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.scoring.labels import read_labels


def stage_labels(source: Path, folders: PhaseFolders) -> None:
    """Checks the file as the scorer would, so that a wrong one is found before any submission is blamed for it."""
    labels = read_labels(source).filter(["case_id", names.DECAY, "group", "decay_se"])
    cases = read_case_table(folders.input_data)
    ids, wanted = pd.Index(labels["case_id"]), pd.Index(cases["case_id"])
    for odd, fault in (
        (wanted.difference(ids), "lacks"),
        (ids.difference(wanted), "has, beyond the phase's,"),
    ):
        if len(odd):
            raise InputError(
                f"{source} {fault} {len(odd)} cases (first: {excerpt(odd[0])}). Give this phase's labels, with "
                "one row for each case and an empty decay where there is none, or choose another --phase."
            )
    # Skill is measured within each model and family, which a file of ids and decays alone does not name.
    details = cases[["case_id", "problem_id", "model_id", names.FAMILY]]
    write_table(folders.reference_data / names.LABELS_FILE, labels.merge(details, on="case_id"))
