"""What participants read on the site."""

import re
import shutil
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench import Cases
from decaybench.codabench.markdown import with_styled_tables
from decaybench.codabench.pages import competition_facts, page_files, stage_pages
from decaybench.codabench.platform import platform_of
from decaybench.common.markdown import table
from decaybench.competition.config import ColumnConfig
from decaybench.competition.folder import Competition

STYLED = '<table class="ui celled compact table">'
CALLS_WITHOUT_WEIGHTS = {"states", "stored_answers", "by_row", "subset", "for_model", "problems"}


def pages(root, out, access="states", config=None, scored_offline=()):
    competition = Competition(root, root)
    platform = platform_of(competition, access, access == "states", "Two cores.")
    facts = competition_facts(
        competition, config or competition.config, access, platform, scored_offline=scored_offline
    )
    stage_pages(competition, out, facts | {"baselines": "They come from the kit."})
    return "\n".join((out / name).read_text() for name in page_files(competition))


def cells(html):
    return re.findall(r"(?s)<td>(.*?)</td>", html)


def test_every_table_is_styled_and_every_placeholder_filled(small_competition, tmp_path):
    text = pages(small_competition, tmp_path, "model")
    assert text.count("<table") == text.count(STYLED) > 5
    assert not re.search(r"(?m)^\||\{\{", text)


def test_a_page_names_only_the_calls_that_its_access_offers(small_competition, tmp_path):
    calls = {name for name in dir(Cases) if name[0] != "_" and callable(getattr(Cases, name))}

    def named(access):
        text = pages(small_competition, tmp_path, access)
        return {call for call in calls if re.search(rf"(?:[`.]|<code>){call}[(`<]", text)}

    assert named("model") == calls - {"replies", "step_states", "variant_replies"}
    assert named("states") == CALLS_WITHOUT_WEIGHTS


def test_the_pages_say_how_labels_were_measured_and_on_what_methods_run(small_competition, tmp_path):
    text = pages(small_competition, tmp_path)
    assert 'begun for it with "The answer is"' in text and "temperature 0.6" in text and "Two cores." in text


def test_the_scores_explained_are_the_leaderboards_columns(small_competition, tmp_path):
    config = Competition(small_competition, small_competition).config
    assert "two models" not in pages(small_competition, tmp_path)
    board = config.leaderboards[0].with_keys(
        columns=[ColumnConfig(index=0, key="pair_accuracy", title="Pairs")]
    )
    text = pages(small_competition, tmp_path, config=config.with_keys(leaderboards=[board]))
    assert "<td>Pairs</td>" in text and "two models" in text and "Spearman" not in text


def test_a_phase_that_is_scored_offline_says_so(small_competition, tmp_path):
    assert "shows zeros" not in pages(small_competition, tmp_path)
    assert "score the phase Final after" in pages(small_competition, tmp_path, scored_offline=["final"])


def test_markdown_in_a_name_stays_text(small_competition, tmp_path):
    root = shutil.copytree(small_competition, tmp_path / "competition")
    config = root / "competition.yaml"
    config.write_text(config.read_text().replace("name: Final", "name: _a_ ~~b~~ <i>c</i> $d$ | e_f"))
    assert "_a_ ~~b~~ &lt;i&gt;c&lt;/i&gt; &#36;d&#36; | e_f" in cells(pages(root, tmp_path / "out"))


@given(st.text("ab \\`*_~[]()|$<>&#;!-", min_size=1))
def test_any_text_comes_out_of_a_cell_as_it_went_in(text):
    (cell,) = cells(with_styled_tables(table(["Name"], [[text]])))
    assert unescape(cell) == " ".join(text.split())
    assert not set(cell) & set("<$")


def test_an_organizers_table_keeps_its_formulas_code_and_links():
    page = "Before\n\n| a | b |\n|---|---|\n| $|x_1| * y_2*$ | `p < q` [here][site] |\n\nAfter\n\n[site]: https://example.org\n"
    styled = with_styled_tables(page)
    assert cells(styled) == ["$|x_1| * y_2*$", '<code>p &lt; q</code> <a href="https://example.org">here</a>']
    assert styled.startswith(f"Before\n\n{STYLED}") and "</table>\n\n\nAfter" in styled


@pytest.mark.parametrize(
    "page", ["```\n| a |\n|---|\n```\n", "    | a |\n    |---|\n", "a | b\n$$\nx\n$$ and $5\n"]
)
def test_what_is_no_table_is_left_alone(page):
    assert with_styled_tables(page) == page
