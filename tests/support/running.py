"""A competition of plain problems that is built quickly, and changed as an organizer would change it."""

import pandas as pd

from decaybench.measurement.backends import ExactBackend
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from support.competitions import write_competition
from support.models import SMOL
from support.sampling import sums, write_rows


def plant_accuracies(monkeypatch, fails=lambda question: False):
    """Replaces the model. Every question passes the filter, at an accuracy of its own, unless it `fails`."""

    def measure(self, questions):
        yield {
            q: 0.1 if fails(q) else 0.5 + int(fingerprint(q.text, q.answer), 16) % 500 / 1000
            for q in questions
        }

    monkeypatch.setattr(ExactBackend, "run", measure)


def write_plain(root, problems=None, **settings):
    write_competition(
        root, [SMOL], **{"families": ["distract", "typos"], "min_base_accuracy": 0.5} | settings
    )
    (root / "benchmark" / "templates" / "small.yaml").unlink()
    return with_problems(root, problems or sums())


def with_problems(root, problems):
    write_rows(root / "benchmark" / "problems" / "sums.jsonl", problems)
    return root


def with_settings(root, **changes):
    path = root / "benchmark" / "benchmark.yaml"
    path.write_text(yaml_text({k: v for k, v in (read_yaml(path) | changes).items() if v is not None}))
    return root


def with_errata(root, *entries):
    errata = [{"reason": "a person read it"} | entry for entry in entries]
    (root / "benchmark" / "errata.yaml").write_text(yaml_text({"format_version": 1, "errata": errata}))
    return root


def splits_of(built):
    return dict(built.cases[["group", "split"]].values)


def first_in(built, split):
    """The first case of that split."""
    return built.cases[built.cases["split"] == split].iloc[0]


def labels_of(root, phase):
    return pd.read_csv(root / "reference_data" / phase / "labels.csv", dtype={"group": str, "answer": str})


def phrases(changes):
    """Without their examples."""
    return {split: [phrase.partition(" (first")[0] for phrase in each] for split, each in changes.items()}
