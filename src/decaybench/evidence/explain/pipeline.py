"""`explain` from start to end: patching, claims, steering and locating, and the folder that holds them."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import matplotlib

from decaybench.evidence.explain import findings
from decaybench.evidence.explain.claims import claimed_sites, make_claims
from decaybench.evidence.explain.interchanges import locate_in_model
from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.explain.network import Network, Site
from decaybench.evidence.explain.patching import PairedRuns, patching_map
from decaybench.evidence.explain.steering import steer_model, store_probe_states
from decaybench.evidence.explain.study import Study
from decaybench.evidence.gates.folder import read_claims
from decaybench.evidence.gates.verdicts import judge
from decaybench.evidence.report import EvidenceReport, rounded
from decaybench.probes.plots.curves import STYLE
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.files import atomic_path, write_text
from decaybench.runtime.formats.models import Dtype, ModelSpec
from decaybench.runtime.model import loading
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.progress import Progress, silent

STUDY_FILE, FINDINGS_FILE, PAGE_FILE, STEPS_FOLDER = "study.json", "findings.json", "report.html", "steps"


def explain(study: Study, out: Path, progress: Progress = silent) -> EvidenceReport:
    runner = ModelRunner(replace(study.model, dtype=_dtype(study.model, out)))
    network = Network(runner, study.layers(runner.config.num_hidden_layers), progress)
    _open_folder(out, study, network)
    journal = Journal(out / STEPS_FOLDER, progress)

    store_probe_states(study, progress)
    patching = _patch_and_claim(study, network, journal, out)
    network.forget()
    steering = steer_model(study, network, journal)
    network.forget()
    locating = locate_in_model(study, network, journal)

    document = rounded({"patching": patching, "steering": steering, "locating": locating})
    write_json(out / FINDINGS_FILE, versioned("explanation", document))
    return _write_report(f"Where {study.family} damages {study.model.id}", document, out)


def _dtype(model: ModelSpec, out: Path) -> Dtype:
    """That of the study so far. For a new one float32 if it fits: bfloat16 alone moves a margin by 0.125."""
    if (path := out / STUDY_FILE).is_file():
        dtype: Dtype = check_version(read_json(path), "explanation", path).get("dtype", model.dtype)
        return dtype
    is_widened = model.dtype != "float32" and loading.fits_in_float32(model, loading.resolve_device())
    return "float32" if is_widened else model.dtype


def _patch_and_claim(study: Study, network: Network, journal: Journal, out: Path) -> dict[str, Any]:
    runs = PairedRuns(network, study.pairs, study.temperature)
    patching = patching_map(
        runs, [Site(*place) for place in product(network.layers, study.positions)], journal
    )
    make_claims(study, runs, claimed_sites(patching), journal, out)
    return patching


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


def _open_folder(out: Path, study: Study, network: Network) -> None:
    """It must be empty, or hold this very study."""
    path, identity = out / STUDY_FILE, study.identity(network.layers)
    if not path.is_file():
        if out.is_file() or any(out.glob("[!.]*")):
            raise InputError(f"{out} holds something other than a study. Choose another --out.")
        write_json(path, versioned("explanation", identity | {"dtype": network.runner.dtype}))
    earlier = check_version(read_json(path), "explanation", path)
    # The same study, begun before a build recorded what `dtype: auto` came to.
    unresolved = replace(study, model=replace(study.model, dtype="auto")).identity(network.layers)
    if differing := [key for key in identity if earlier.get(key) not in (identity[key], unresolved[key])]:
        raise InputError(
            f"{out} holds a study that differs in {', '.join(differing)}. Choose another --out, or delete it."
        )
