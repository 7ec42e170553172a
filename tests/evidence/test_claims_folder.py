"""What `gates` reads, refuses and writes."""

import hashlib
import json
import os

import pandas as pd
import pytest
import yaml

from decaybench.evidence.gates.folder import HASHED_FILES, read_claims
from decaybench.evidence.gates.verdicts import judge
from decaybench.runtime.errors import InputError
from support.claims import Planted
from support.cli import decaybench
from support.official import OFFICIAL_DATA, needs_official_data

FOREIGN_PROTOCOL = """\
protocol_id: decaybench-family-damage
protocol_version: 1.10
frozen: yes
unit_of_work: {task_id: damage-by-typos, model_id: small, dataset_id: 7, metric_id: answer_logit_margin,
  clean_corrupt_definition: a swap, model_spec: {n_layers: 12}}
execution_grid: {seeds: [1, 2, 3, 4], prompt_variants: [shorter, longer], resample_ids: [0, 1],
  methods: [activation_patching, mean_ablation]}
control_policy: {required_families: [wrong_position, wrong_layer, random_component, mismatched_source],
  max_control_abs_mean: 3e-2}
stage_gates: {min_causal_effect: 0.05, min_specificity_ratio: 5, min_robustness: 0.5,
  max_method_sensitivity_std: 0.03, min_practical_cohen_d: 0.5}
statistical_policy: {alpha: 0.05, fdr_q: 0.1, min_effect_floor: 0.04, multiplicity_method: benjamini-hochberg}
claim_budget: {max_total_claims: 5, max_claims_per_task: 5}
language_policy: {forbidden_without_pass: [solved]}
intervention_levels: [head]
governance: {red_team_required: true, protocol_creation_timestamp: 2026-01-05 10:00:00}
"""


def rehash(folder):
    """As another tool would have left the folder, had it written these very files."""
    evaluation = json.loads((folder / "evaluation_result.json").read_text())
    evaluation["protocol_sha256"] = hashlib.sha256((folder / "protocol.yaml").read_bytes()).hexdigest()
    (folder / "evaluation_result.json").write_text(json.dumps(evaluation))
    hashes = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in HASHED_FILES}
    (folder / "manifest.json").write_text(json.dumps(hashes))
    return folder


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_folder_from_elsewhere_is_judged_and_a_misspelt_threshold_is_named(tmp_path, saved):
    (Planted().write(tmp_path) / "protocol.yaml").write_bytes(saved(FOREIGN_PROTOCOL))
    result = judge(read_claims(rehash(tmp_path))).to_dict()
    assert result["claims"][0]["evidence_tier"] == "single_model_confirmed"
    assert "effect_size_practical" in result["claims"][0]["switched_off_checks"]
    assert result["warnings"] == ["stage_gates.min_practical_cohen_d is not a setting that any gate reads."]


def with_evaluation(folder, **entries):
    path = folder / "evaluation_result.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | entries))
    return rehash(folder)


MIXED_TRANSFERS = [
    {"model_id": "medium", "hypothesis_effects": {"h1": 0.1}},
    {"model_id": "large", "hypothesis_effects": {"h1": -0.1}},
]


@pytest.mark.parametrize(
    ("mark", "failed", "n_warnings"),
    [
        ({"format_version": 1}, ["cross_model_transfer"], 0),
        ({"sample_size_policy": {"min_effect_size_d": 0.3}}, ["power_adequacy", "cross_model_transfer"], 0),
        ({}, ["confirmatory_firewall"], 2),
    ],
)
def test_the_first_releases_settings_count_only_in_a_protocol_written_for_it(
    tmp_path, mark, failed, n_warnings
):
    planted = Planted()
    planted.keep(lambda cell: cell["slice"] == "confirmatory")
    del planted.protocol["stage_gates"]["min_effect_size_d"], planted.protocol["sample_size_policy"]
    planted.protocol["stage_gates"].update(require_confirmatory_split=False, transfer_aggregation="all")
    planted.protocol.update(mark)
    folder = with_evaluation(planted.write(tmp_path), cross_model_results=MIXED_TRANSFERS)
    result = judge(read_claims(folder)).to_dict()
    assert result["claims"][0]["failed_checks"] == failed
    assert len(result["warnings"]) == n_warnings and all(" Write " in text for text in result["warnings"])


def test_transfers_inside_the_evaluation_outrank_a_file_whose_missing_hash_is_named(tmp_path):
    row = {"hypothesis_id": "h1", "transfer_model": "other", "transfer_effect": 0.1}
    (Planted().write(tmp_path) / "cross_model_results.json").write_text(json.dumps([row]))
    assert read_claims(tmp_path).warnings == ["manifest.json has no hash of cross_model_results.json."]
    (claim,) = read_claims(with_evaluation(tmp_path, cross_model_results=MIXED_TRANSFERS)).claims
    assert {row.transfer_model: row.transfer_effect for row in claim.transfers} == {
        "medium": 0.1,
        "large": -0.1,
    }


def test_our_version_is_in_the_evaluation_and_a_newer_one_is_refused(tmp_path):
    folder = Planted().write(tmp_path)
    assert "format_version" not in (folder / "protocol.yaml").read_text() and not read_claims(folder).warnings
    assert json.loads((folder / "evaluation_result.json").read_text())["format_version"] == 1
    with pytest.raises(InputError, match="Upgrade decaybench"):
        read_claims(with_evaluation(folder, format_version=2))


@needs_official_data
def test_real_bundles_get_the_tiers_of_their_own_evaluator_and_no_warning():
    expected = pd.read_csv(OFFICIAL_DATA / "claims" / "expected_tiers.csv")
    assert len(expected) == 10
    for bundle, rows in expected.groupby("bundle"):
        folder = read_claims(OFFICIAL_DATA / "claims" / bundle)
        tiers = {verdict.claim.name: verdict.tier for verdict in judge(folder).verdicts}
        assert tiers == dict(zip(rows["hypothesis_id"], rows["evidence_tier"], strict=True))
        assert not folder.warnings


@needs_official_data
def test_every_setting_that_we_write_is_in_the_section_where_a_real_protocol_has_it():
    real = OFFICIAL_DATA / "claims" / "sentiment_v0_gpt2-small_lane_c" / "protocol.yaml"
    theirs = yaml.safe_load(real.read_text())
    for section, settings in Planted().protocol.items():
        assert type(settings) is type(theirs[section])
        assert not isinstance(settings, dict) or set(settings) <= set(theirs[section])


@pytest.mark.parametrize("name", HASHED_FILES)
def test_one_changed_byte_is_refused(tmp_path, name):
    path = Planted().write(tmp_path) / name
    content = path.read_bytes()
    path.write_bytes(content[:-1] + b" ")
    with pytest.raises(InputError, match=f"{name} does not have the SHA-256.*one of the two was changed"):
        read_claims(tmp_path)
    path.write_bytes(content.replace(b"\n", b"\r\n"))
    with pytest.raises(InputError, match="line endings"):
        read_claims(tmp_path)


FAULTS = {
    "`frozen` is not true": lambda p: p.protocol.update(frozen=False),
    "`claim_budget` is missing": lambda p: p.protocol.pop("claim_budget"),
    "execution_grid.methods": lambda p: p.protocol["execution_grid"].update(methods=["one"]),
    "listed twice": lambda p: p.protocol["execution_grid"].update(seeds=[1, 1, 2, 3]),
    "over the limit of 10000": lambda p: p.protocol["execution_grid"].update(seeds=list(range(2000))),
    "mandatory mismatched_source": lambda p: p.protocol["control_policy"]["required_families"].pop(),
    "Upgrade decaybench": lambda p: p.protocol.update(format_version=2),
    "model_id is 'large'": lambda p: p.hypothesis.update(model_id="large"),
    "protocol_id is 'other'": lambda p: p.hypothesis.update(protocol_id="other"),
    "remove `verdict`": lambda p: p.hypothesis.update(verdict=None),
    "forbidden word 'proved'": lambda p: p.hypothesis.update(claim_text="We Proved it."),
    "forbidden word 'confirmed'": lambda p: p.hypothesis.update(claim_text="It is confirmed."),
    "a head needs `head`": lambda p: p.hypothesis["candidate_components"][0].update(component_type="head"),
    "unknown component_type": lambda p: p.hypothesis["candidate_components"][0].update(component_type="x"),
    "greater than or equal to 0": lambda p: p.hypothesis["candidate_components"][0].update(layer=-1),
    "cross_model_aggregation": lambda p: p.protocol["stage_gates"].update(cross_model_aggregation="most"),
    "'h2' makes the same claim as 'h1'": lambda p: p.hypotheses.append(
        p.hypothesis | {"hypothesis_id": "h2", "claim_text": "In other words."}
    ),
    "needs `layer`": lambda p: p.hypothesis["candidate_components"][0].pop("layer"),
    "the claim 'h1' is given 2 times": lambda p: p.hypotheses.append(p.hypothesis),
    "has 6 claims": lambda p: p.hypotheses.extend([p.hypothesis] * 5),
    "has 0 claims": lambda p: p.hypotheses.clear(),
    "no cells for the claim 'h1'": lambda p: p.results.clear(),
    "'h9' is no claim": lambda p: p.results.append({"hypothesis_id": "h9", "raw_cells": p.cells}),
    "the cell 'confirmatory, 1, shorter, 0": lambda p: p.cells.append(p.cells[0] | {"seed": "1"}),
    "cell 3 lacks the control 'wrong_layer'": lambda p: p.cells[2]["control_effects"].pop("wrong_layer"),
    "raw_cells.2.runner_id` is missing": lambda p: p.cells[1].pop("runner_id"),
    "true is no number": lambda p: p.cells[0].update(treatment_effect=True),
    "raw_cells.1.treatment_effect": lambda p: p.cells[0].update(treatment_effect=1e300),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_malformed_folder_is_refused_with_the_cause(tmp_path, cause):
    planted = Planted()
    FAULTS[cause](planted)
    with pytest.raises(InputError) as refusal:
        read_claims(planted.write(tmp_path))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("manifest.json", "[]", "no hash of protocol.yaml"),
        ("manifest.json", "{", "not valid JSON"),
        ("cross_model_results.json", "3", "valid list"),
        (
            "cross_model_results.json",
            '[{"hypothesis_id": "h1", "transfer_model": "b", "transfer_effect": NaN}]',
            "nan",
        ),
        (
            "cross_model_results.json",
            '[{"hypothesis_id": "h1", "transfer_model": "small", "transfer_effect": 1}]',
            "own",
        ),
    ],
)
def test_a_malformed_side_file_is_refused(tmp_path, name, content, cause):
    (Planted().write(tmp_path) / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        read_claims(tmp_path)


def test_results_of_another_protocol_are_refused_even_with_a_matching_manifest(tmp_path):
    planted = Planted()
    evaluation = (planted.write(tmp_path) / "evaluation_result.json").read_bytes()
    (tmp_path / "protocol.yaml").write_text(yaml.safe_dump(planted.protocol))
    manifest = json.loads((rehash(tmp_path) / "manifest.json").read_text())
    (tmp_path / "evaluation_result.json").write_bytes(evaluation)
    manifest["evaluation_result.json"] = hashlib.sha256(evaluation).hexdigest()
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(InputError, match="protocol_sha256"):
        read_claims(tmp_path)


def test_reruns_match_byte_for_byte_and_load_no_model(tmp_path):
    planted = Planted()
    planted.hypothesis["claim_text"] = "<script>|[a](http://b)\x1b[2J\n# title"
    folder = planted.write(tmp_path / "claims")
    printed = decaybench("gates", folder).stdout
    again = decaybench(
        "gates",
        folder,
        "--json",
        "--out",
        tmp_path / "again",
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
    )
    imported = {line.rpartition("|")[2].strip() for line in again.stderr.splitlines()}
    assert "pydantic" in imported and imported.isdisjoint({"torch", "transformers"})
    assert again.stdout == (folder / "result.json").read_text()
    for name in ("result.json", "stage_gate_report.md"):
        assert (folder / name).read_bytes() == (tmp_path / "again" / name).read_bytes()
    assert "single_model_confirmed" in printed and "\x1b" not in printed
    assert r"\<script\>\|\[a\](http\://b)" in (folder / "stage_gate_report.md").read_text()


def test_another_tools_result_is_kept_and_an_unaccepted_claim_gives_status_1(tmp_path):
    planted = Planted()
    planted.cells.pop(0)
    (planted.write(tmp_path) / "result.json").write_text("theirs")
    result = decaybench("gates", tmp_path, status=1)
    assert "power_adequacy" in result.stdout and "nothing was written" in result.stderr
    assert (tmp_path / "result.json").read_text() == "theirs"
    assert "is missing" in decaybench("gates", tmp_path / "nowhere", status=2).stderr
