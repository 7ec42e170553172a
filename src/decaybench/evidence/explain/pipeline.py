"""`explain` from start to end: patching, claims, steering and locating, and the folder that holds them."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib

from decaybench.common.journal import Journal
from decaybench.common.output_folder import OutputFolder
from decaybench.evidence.explain import findings
from decaybench.evidence.explain.claims import claimed_sites, patch_and_claim
from decaybench.evidence.explain.interchanges import locate_in_model
from decaybench.evidence.explain.patched_runs import Network
from decaybench.evidence.explain.steering import steer_model, store_probe_states
from decaybench.evidence.explain.study import Study
from decaybench.evidence.gates.folder import read_claims
from decaybench.evidence.gates.verdicts import judge
from decaybench.evidence.report import EvidenceReport, rounded
from decaybench.probes.plots.curves import STYLE
from decaybench.runtime.formats.files import atomic_path, fingerprint, write_text
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.model import loading
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.progress import Progress, silent

STUDY_FILE, FINDINGS_FILE, PAGE_FILE, STEPS_FOLDER = "study.json", "findings.json", "report.html", "steps"
_CHANGES = {
    "template": "the template differs",
    "weights_and_prompt": "the weights or the prompt differ",
    "training_data": "the training data differs",
}


def explain(study: Study, out: Path, progress: Progress = silent) -> EvidenceReport:
    folder = OutputFolder(out, "a study")
    with folder.locked():
        network, journal = _begin_or_resume(study, folder, progress), Journal(out / STEPS_FOLDER, progress)
        store_probe_states(study, progress)
        document = {"patching": patch_and_claim(study, network, journal, out)}
        for name, find in (("steering", steer_model), ("locating", locate_in_model)):
            network.forget()
            document[name] = find(study, network, journal)
        document = rounded(document)
        write_json(out / FINDINGS_FILE, versioned("explanation", document))
        return _write_report(f"Where {study.family} damages {study.model.id}", document, out)


def _begin_or_resume(study: Study, folder: OutputFolder, progress: Progress) -> Network:
    """A study keeps the dtype that it began with."""
    folder.claim(marker=STUDY_FILE)
    path, model = folder.path / STUDY_FILE, study.model
    recorded = check_version(read_json(path), "explanation", path) if path.is_file() else {}
    dtype = recorded.get("dtype", model.dtype)
    if not recorded and dtype != "float32" and loading.fits_in_float32(model, loading.resolve_device()):
        dtype = "float32"  # bfloat16 alone moves a logit difference by 0.125
    runner = ModelRunner(replace(model, dtype=dtype))
    layers = study.layers(runner.config.num_hidden_layers)
    settings = study.settings(layers)
    if not recorded:
        settings["dtype"] = runner.dtype
    elif recorded.get("weights_and_prompt") == fingerprint(replace(model, dtype="auto").identity()):
        del settings["weights_and_prompt"]  # the same model, before a build recorded what `auto` came to
    folder.resume(STUDY_FILE, "explanation", settings, _CHANGES)
    return Network(runner, layers, progress)


def _write_report(title: str, document: Mapping[str, Any], out: Path) -> EvidenceReport:
    with matplotlib.rc_context(STYLE):
        sections = {
            "patching": findings.patching_section(document["patching"], claimed_sites(document["patching"])),
            "claims": replace(judge(read_claims(out)).summary(), title="Claims about the patched sites"),
            "steering": findings.steering_section(document["steering"]),
            "locating": findings.locating_section(document["locating"]),
        }
        for name, section in sections.items():
            if section.picture:
                with atomic_path(out / f"{name}.png") as scratch:
                    section.picture.savefig(scratch, format="png", dpi=130, metadata={"Software": None})
        report = EvidenceReport(title, list(sections.values()))
        write_text(out / PAGE_FILE, report.html())
    return report
