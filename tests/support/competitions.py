"""Small competitions, built for real."""

import shutil
import textwrap

from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.build import build
from decaybench.runtime.formats.json_files import versioned
from decaybench.runtime.formats.yaml_files import yaml_text

# Name, wording, formula, and the same again by another route.
_TEMPLATES = [
    ("sum", "<who> has <a> beads and finds <b> more. How many now?", "a + b", "answer - b == a"),
    ("loss", "<who> has <a> coins and loses <b>. How many remain?", "a - b", "answer + b == a"),
    ("grid", "<who> plants <b> rows of <a> trees. How many trees?", "a * b", "answer / b == a"),
    ("larger", "<who> compares <a> with <b>. Which is larger?", "max(a, b)", "answer == sorted([a, b])[1]"),
    ("smaller", "<who> compares <a> with <b>. Which is smaller?", "min(a, b)", "answer == sorted([a, b])[0]"),
    ("fence", "<who> fences a yard <a> by <b>. What perimeter?", "2 * (a + b)", "answer == a + b + a + b"),
    ("twice", "<who> doubles <a> and adds <b>. What results?", "2 * a + b", "answer - a - b == a"),
    ("rest", "<who> divides <a> by <b>. What remainder?", "a % b", "answer == min(range(a, -1, -b))"),
    ("whole", "<who> packs <a> eggs by <b>. How many full packs?", "a // b", "0 <= a - answer * b < b"),
    ("span", "<who> reads pages <b> to <a>. How many pages?", "a - b + 1", "answer == len(range(b, a + 1))"),
    ("third", "<who> counts from <a> by <b>. Which is third?", "a + 2 * b", "answer == range(a, 99, b)[2]"),
    ("square", "<who> squares <b> and adds <a>. What results?", "b**2 + a", "answer - a == b * b"),
]


def small_templates():
    return {
        name: {
            "variables": {"a": "10..30", "b": "2..9"},
            "names": {"who": "person"},
            "answer": answer,
            "check": check,
            "wordings": [wording, f"Today {wording}"],
        }
        for name, wording, answer, check in _TEMPLATES
    }


def write_competition(root, models, templates=None, **settings):
    """A competition folder with the shipped pages and settings, and twelve short templates. It is not built."""
    (root / "benchmark" / "templates").mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SHIPPED / "competition.yaml", root / "competition.yaml")
    shutil.copytree(SHIPPED / "pages", root / "pages", dirs_exist_ok=True)
    benchmark = {
        "seed": "a test",
        "models": [model.to_dict() for model in models],
        "families": ["distract", "domain", "typos", "words"],
        "variants_per_family": 2,
        "problems_per_template": 2,
        "min_base_accuracy": 0,
    } | settings
    (root / "benchmark" / "benchmark.yaml").write_text(yaml_text(versioned("benchmark", benchmark)))
    document = versioned("templates", {"templates": templates or small_templates()})
    (root / "benchmark" / "templates" / "small.yaml").write_text(yaml_text(document))
    return root


def build_competition(root, models, **settings):
    build(write_competition(root, models, **settings))
    return root


def write_method(folder, source, entry="method.py"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / entry).write_text(textwrap.dedent(source))
    return folder
