"""Submissions to rescore, and what a rescore leaves behind."""

import csv
import json
import textwrap
import zipfile

from decaybench.runs.containers import RUN_LABEL
from decaybench.runtime.formats.files import fingerprint


def zip_method(archive, body="", value=0.1):
    """A submission whose `predict` runs `body`, and then gives `value` for every case."""
    source = (
        "import json, os, signal, subprocess, sys, time\nfrom pathlib import Path\n\n"
        "class Method:\n    def predict(self, cases):\n"
        + textwrap.indent(textwrap.dedent(body), " " * 8)
        + f"\n        return [{value}] * len(cases)\n"
    )
    archive.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr(zipfile.ZipInfo("method.py"), source)
    return archive


def leaderboard(out):
    with (out / "leaderboard.csv").open(newline="", encoding="utf-8") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}


def result(out, name):
    return json.loads((out / "submissions" / name / "result.json").read_text())


def log(out, name):
    return (out / "submissions" / name / "ingestion.log").read_text(encoding="utf-8")


def containers_of(engine, out):
    label = f"{RUN_LABEL}={fingerprint(str(out.resolve()))}"
    return engine.client.containers.list(all=True, filters={"label": label}, ignore_removed=True)
