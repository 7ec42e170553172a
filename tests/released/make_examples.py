"""Writes a small example of every stored format, and the baselines as submissions, into one zip.

Run it once for each release that changes a format, in that release's checkout and with its Python:

    PYTHONPATH=tests python make_examples.py COMMIT.zip VERSION

VERSION, such as 0.2.0, chooses the formats that the release added or changed.
The examples are then committed and never written again.
"""

import pickle
import shutil
import sys
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench import RidgeProbe
from decaybench.competition.shipped import SHIPPED, baselines
from decaybench.runtime.formats.archives import folder_members, write_zip
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.models import Example, Prompt
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from support.cli import decaybench
from support.competitions import write_competition
from support.internals import make_internals
from support.models import SMOL
from support.planted_phase import write_planted_phase

COMPARISONS = {
    word: {
        "variables": {"a": "10..30", "b": "2..9"},
        "answer": "max(a, b)",
        "check": "answer == sorted([a, b])[1]",
        "wordings": [f"Which is {word}, <a> or <b>?"],
    }
    for word in ("larger", "bigger", "greater", "higher", "more", "most", "largest", "highest")
}


def run(command, status=0):
    return decaybench(*command.split(), status=status, cwd=OUT).stdout


def exact_competition():
    write_competition(OUT / "exact", [SMOL])
    run("build --competition exact")
    (OUT / "audit.json").write_text(run("audit exact --json"))
    run("bundle --competition exact --out bundle.zip")


def sampled_competition():
    model = replace(SMOL, prompt=Prompt("Be brief.", (Example("Which is larger, 4 or 1?", "4"),)))
    measurement = {"mode": "sampled", "base_samples": 2, "variant_samples": 1, "max_tokens": 48}
    sizes = {"families": ["typos"], "problems_per_template": 1}
    write_competition(OUT / "sampled", [model], COMPARISONS, measurement=measurement, **sizes)
    run("build --competition sampled")


def submissions_and_results():
    for name, folder in baselines().items():
        write_zip(OUT / "submissions" / f"{name}.zip", folder_members(folder))
    zips = " ".join(f"submissions/{name}.zip" for name in baselines())
    run(f"evaluate {zips} --competition exact --out results")


def states_and_probes():
    table = pd.read_csv(OUT / "exact/input_data/dev/train.csv", dtype=str)
    table.drop_duplicates("problem_id").head(1).to_csv(OUT / "one_problem.csv", index=False)
    run("encode --competition exact --dataset-csv one_problem.csv --output-dir encoded")
    make_internals(OUT / "internals", n_problems=20, n_layers=3, width=4, families=("typos",))
    run("probe --internals-dir internals --results-dir probed --seeds 42 --layers 2 --dump-probe-artifacts")


def pickled_probes():
    """As a submission that was trained beforehand carries them, each with some input and its predictions."""
    rng = np.random.default_rng(0)
    states, families = rng.normal(1, 2, (40, 3, 4)), np.array(["typos", "words"] * 19 + ["rare", "unseen"])
    decay = states[:, :, 0].sum(axis=1) / 10
    examples = []
    for kernel in ("linear", "rbf"):
        for given in ((states, families), (states[:, 0],)):
            first, *rest = (array[:-1] for array in given)
            probe = RidgeProbe(kernel).fit(first, decay[:-1], np.arange(39) // 2, *rest)
            examples.append((probe, given, probe.predict(*given)))
    (OUT / "probes.pickle").write_bytes(pickle.dumps(examples))


def card():
    write_planted_phase(OUT / "planted", {"model": 0.15}, n_groups=30)
    run("verify linear --competition planted --out card")


def study():
    """On a few of the shipped training problems, as the small model solves too few."""
    root, source = OUT / "few_groups", SHIPPED / "input_data" / "dev"
    data = shutil.copytree(source, root / "input_data" / "dev")
    shutil.copyfile(SHIPPED / "competition.yaml", root / "competition.yaml")
    train = pd.read_csv(source / "train.csv", dtype=str, keep_default_na=False)
    is_kept = train["group"].isin(["three_factors", *sorted(set(train["group"]))[:7]])
    train = train[is_kept & (train["permutation_type"] == "distract")].groupby("group").head(2)
    train.to_csv(data / "train.csv", index=False)
    pd.read_csv(source / "cases.csv", dtype=str).head(1).to_csv(data / "cases.csv", index=False)
    variants = [v for v in read_jsonl(data / "train_variants.jsonl") if v["case_id"] in set(train["case_id"])]
    (data / "train_variants.jsonl").write_text(jsonl_text(variants))
    (root / "benchmark" / "templates").mkdir(parents=True)
    for document in map(read_yaml, (SHIPPED / "benchmark" / "templates").glob("*.yaml")):
        if template := document["templates"].get("three_factors"):
            kept = document | {"templates": {"three_factors": template}}
            (root / "benchmark" / "templates" / "one.yaml").write_text(yaml_text(kept))
    run("explain --competition few_groups --out study --layers 28,31 --pairs 8 --template three_factors")
    run("gates study --out gates", status=1)


def shown_replies():
    """With stories to read, and a struck problem."""
    model = replace(SMOL, prompt=Prompt("Be brief.", (Example("Which is larger, 4 or 1?", "4"),)))
    measurement = {
        "mode": "sampled",
        "base_samples": 2,
        "variant_samples": 1,
        "max_tokens": 48,
        "shown_samples": 2,
    }
    root = write_competition(OUT / "shown", [model], COMPARISONS, measurement=measurement, families=["typos"])
    run("build --competition shown")
    struck = pd.read_csv(root / "input_data/dev/cases.csv")["problem_id"][0]
    errata = {"format_version": 1, "errata": [{"problem": struck, "strike": True, "reason": "an example"}]}
    (root / "benchmark" / "errata.yaml").write_text(yaml_text(errata))
    run("build --competition shown")
    stories = read_yaml(min(SHIPPED.glob("competitions/reasoning/benchmark/templates/*.yaml")))
    (OUT / "stories").mkdir()
    few = dict(list(stories["templates"].items())[:3])
    (OUT / "stories" / "few.yaml").write_text(yaml_text(stories | {"templates": few}))


def rounded_states():
    root = write_planted_phase(OUT / "planted", {"model": 0.15}, n_groups=30)
    shutil.copytree(SHIPPED / "pages", root / "pages")
    run("bundle --competition planted --access states --allow-faults --out bundle.zip")
    run("evaluate linear family_mean --competition bundle.zip --out results")


def stored_answers_and_kit():
    write_competition(OUT / "answers", [SMOL], measurement={"answer_layers": [-5]}, problems_per_template=1)
    run("build --competition answers")
    with tempfile.TemporaryDirectory() as folder:
        run(
            f"bundle --competition answers --access states --allow-faults --out {folder}/b.zip --kit {folder}/kit.zip"
        )
        with zipfile.ZipFile(f"{folder}/kit.zip") as kit:
            kit.extractall(
                OUT / "kit", [name for name in kit.namelist() if not name.endswith((".py", ".md", ".ipynb"))]
            )


def votes_steps_and_attempts():
    model = replace(SMOL, prompt=Prompt("Be brief.", (Example("Which is larger, 4 or 1?", "4"),)))
    measurement = {"mode": "sampled", "base_samples": 3, "variant_samples": 3, "max_tokens": 48, "votes": 3}
    sizes = {"families": ["typos"], "problems_per_template": 1}
    write_competition(OUT / "voting", [model], COMPARISONS, measurement=measurement, **sizes)
    run("build --competition voting")
    traces = [
        {"id": n, "problem": f"Add 1 to {n}.", "label": n % 2 - 1, "steps": [f"{n} + 1 = {n + 1 + n % 2}"]}
        for n in range(20)
    ]
    (OUT / "traces.jsonl").write_text(jsonl_text(traces))
    run(f"steps traces.jsonl --model {SMOL.checkpoint} --encoder= --out steps")
    shutil.rmtree(OUT / "steps" / "states")  # megabytes, in a format that other examples have
    (OUT / "problems.csv").write_text('id,problem,answer\na,"Which is larger, 7 or 2?",7\n')
    run("solve problems.csv --competition voting --time-limit 300 --out answers.csv")


EXAMPLES = {
    "0.1.0": (
        *(exact_competition, sampled_competition, states_and_probes, pickled_probes),
        *(card, submissions_and_results, study),
    ),
    "0.2.0": (shown_replies, rounded_states),
    "0.3.0": (stored_answers_and_kit,),
    "0.3.0-steps": (votes_steps_and_attempts,),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        OUT = Path(folder)
        for write in EXAMPLES[sys.argv[2]]:
            write()
        write_zip(Path(sys.argv[1]), folder_members(OUT))
