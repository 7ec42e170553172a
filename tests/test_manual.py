"""The manual's links, the paths that it names, and its examples of an organizer's files."""

import re
from pathlib import Path

import pytest

from decaybench.dataset.config import read_settings
from decaybench.dataset.errata import read_errata
from decaybench.problems.draw import verify
from decaybench.problems.plain_problems import read_problems
from decaybench.problems.templates import read_templates
from decaybench.runtime.formats.models import ADAPTER_FILES

ROOT = Path(__file__).parents[1]
DOCS, PACKAGE = ROOT / "docs", ROOT / "src" / "decaybench"
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def examples(name, language):
    blocks = CODE_BLOCK.findall((DOCS / name).read_text(encoding="utf-8"))
    return [text for written_in, text in blocks if written_in == language]


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.*)$", prose(target))
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_resolve(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page)))
    assert [link for link in links if not resolves(link, page)] == []


def test_pages_that_the_source_names_exist():
    folders = ("src", "baselines", "benchmark", "benchmarks", "competitions", "pages", "presets", "reports")
    sources = [
        path
        for folder in (*folders, "starting_kit", "tests")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml", ".md", ".ipynb")
    ]
    named = {
        (source, link)
        for source in [ROOT / "Makefile", *sources]
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", source.read_text(encoding="utf-8"))
    }
    assert named
    assert [(source, link) for source, link in named if not resolves(link, ROOT / "README.md")] == []


def test_the_map_of_the_code_names_real_paths():
    paths = set(re.findall(r"`([a-z][\w/]*/(?:\w+\.\w+)?)`", prose(DOCS / "architecture.md")))
    assert paths
    assert [path for path in paths if not ((ROOT / path).exists() or (PACKAGE / path).exists())] == []


def test_the_examples_of_problems_are_read(tmp_path):
    for index, text in enumerate(examples("problems.md", "yaml")[:2]):
        (tmp_path / f"{index}.yaml").write_text(text)
    (tmp_path / "example.csv").write_text(examples("problems.md", "csv")[0])
    story, worded = read_templates(tmp_path)
    verify(story)
    verify(worded)
    assert [problem.answer for problem in read_problems(tmp_path)] == ["2", "NaN"]


def test_the_examples_of_settings_are_read(tmp_path):
    exact, sampled = examples("labels.md", "yaml")
    _, _, distractors, writer = examples("problems.md", "yaml")
    path = tmp_path / "benchmark" / "benchmark.yaml"
    path.parent.mkdir()

    path.write_text(exact + distractors + writer)
    settings = read_settings(tmp_path)
    assert len(settings.distractors) == 2
    assert (settings.measurement.mode, settings.writer.server.kind) == ("exact", "vllm")

    path.write_text(exact.partition("models:")[0] + sampled)
    assert read_settings(tmp_path).measurement.servers["r1-8b"].kind == "vllm"


def test_the_examples_of_twins_are_read(tmp_path):
    models, recipes = examples("twins.md", "yaml")
    for name in ("first", "second"):
        (tmp_path / "tuned" / name).mkdir(parents=True)
        for file in ADAPTER_FILES:
            (tmp_path / "tuned" / name / file).write_text(f'"{name}"')
    (tmp_path / "benchmark").mkdir()
    settings = "format_version: 1\nseed: a secret\n" + models.replace("COMMIT", "a" * 40)
    (tmp_path / "benchmark" / "benchmark.yaml").write_text(settings)
    (tmp_path / "benchmark" / "recipes.yaml").write_text(recipes)
    assert [len(read_settings(tmp_path).ids_in(split)) for split in ("train", "dev", "final")] == [3, 2, 2]


def test_the_example_of_errata_is_read(tmp_path):
    (tmp_path / "benchmark").mkdir()
    (tmp_path / "benchmark" / "errata.yaml").write_text(examples("auditing.md", "yaml")[0])
    errata = read_errata(tmp_path)
    assert (errata.key(["a1"], "2"), errata.strikes(["a2"]), errata.strikes(["a3"])) == ("4", False, True)
