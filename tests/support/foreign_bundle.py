"""A sound Codabench bundle that has nothing to do with ours, for tests to break one thing in."""

import copy
import io
import zipfile

import yaml
from PIL import Image

from decaybench.codabench.check import check_bundle

UUID = "3f2b8c1e-9d4a-4b6f-8a7e-2c5d1e0f9b3a"
ABSENT = object()
NESTED_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(10))
"""Under 1 KB that stand for billions of values."""
COMPETITION = """\
version: 2
title: Irises
image: logo.png
terms: terms.md
docker_image: owner/irises:1.0
pages:
  - {title: Overview, file: overview.md}
tasks:
  - index: 0
    name: Sort the flowers
    ingestion_program: ingest/
    scoring_program: score/
    input_data: flowers/
    reference_data: species/
solutions:
  - {index: 0, tasks: [0], path: example/}
phases:
  - name: Practice
    start: "2020-01-01 09:00:00"
    end: "2020-02-01 18:00:00"
    tasks: [0]
  - name: Final
    start: "2020-02-01 18:00:01"
    tasks: [0]
leaderboards:
  - title: Results
    key: main
    columns:
      - {title: Accuracy, key: accuracy, index: 0}
      - {title: Recall, key: recall, index: 1}
fact_sheet:
  team: {key: team, type: text, title: Team, selection: "", is_required: "true", is_on_leaderboard: "false"}
"""


def picture(kind="PNG", size=(120, 80)):
    content = io.BytesIO()
    Image.new("RGB", size, "purple").save(content, kind)
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o120777 << 16
    return member


def bundle_files(changes=None, files=None):
    """`changes` sets values of competition.yaml by paths such as "phases.0.end". ABSENT deletes one, or a file."""
    document = yaml.safe_load(COMPETITION)
    for path, value in (changes or {}).items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        parent = document
        for step in steps:
            parent = parent[step]
        if value is ABSENT:
            del parent[last]
        elif isinstance(parent, list):
            parent[last : last + 1] = [copy.deepcopy(value)]
        else:
            parent[last] = copy.deepcopy(value)
    sound = {
        "competition.yaml": yaml.safe_dump(document, sort_keys=False) if changes else COMPETITION,
        "logo.png": picture(),
        "terms.md": "Play fair.",
        "overview.md": "Sort irises.",
        "ingest/metadata.yaml": "command: python3 $program/run.py $input $output $submission_program",
        "ingest/run.py": "",
        "score/metadata.yaml": "command: python3 run.py $input $output",
        "score/run.py": "",
        "flowers/x.csv": "1",
        "species/y.csv": "1",
        "example/model.py": "",
    }
    return {name: data for name, data in (sound | (files or {})).items() if data is not ABSENT}


class Checker:
    def __init__(self, folder):
        self.archive = folder / "bundle.zip"

    def __call__(self, changes=None, files=None):
        self.archive.write_bytes(zipped(bundle_files(changes, files)))
        return check_bundle(self.archive)

    def written(self, old, new):
        """For what depends on how the YAML is typed."""
        assert old in COMPETITION
        return self(files={"competition.yaml": COMPETITION.replace(old, new, 1)})


def assert_only(findings, severity, place, words):
    """Exactly one finding, at a place that ends so."""
    assert len(findings) == 1, "\n".join(map(str, findings))
    (finding,) = findings
    assert finding.severity == severity and finding.place.endswith(place), finding
    assert finding.problem and finding.remedy and words in str(finding), finding
