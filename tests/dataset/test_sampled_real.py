"""Real replies of real models, through a real server and without one."""

import pickle
from dataclasses import replace

import pandas as pd
import pytest

from decaybench.dataset.build import build
from decaybench.dataset.sampling_report import read_sampling_report
from decaybench.measurement import backends
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import Question
from decaybench.measurement.served_prompt import ServedPrompt
from decaybench.measurement.server import ServerSampler
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import Example, Prompt
from decaybench.runtime.formats.names import DECAY
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL, save_tokenizer, thinking_template
from support.sampling import kept_replies
from support.servers import transformers_server

pytestmark = pytest.mark.slow

BRIEF = replace(SMOL, prompt=Prompt("Be brief.", (Example("Which is larger, 4 or 1?", "4"),)))
COMPARISONS = {
    word: {
        "variables": {"a": "10..30", "b": "2..9"},
        "answer": "max(a, b)" if index < 4 else "min(a, b)",
        "check": f"answer == sorted([a, b])[{int(index < 4)}]",
        "wordings": [f"Which is {word}, <a> or <b>?"],
    }
    for index, word in enumerate(
        ["larger", "bigger", "greater", "higher", "smaller", "lower", "less", "least"]
    )
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with transformers_server(SMOL, tmp_path_factory.mktemp("server") / "log") as entry:
        yield entry


def test_templates_go_through_a_real_server_to_a_scored_competition(server, tmp_path):
    measurement = {"mode": "sampled", "base_samples": 2, "variant_samples": 1, "max_tokens": 48}
    sizes = {"families": ["typos"], "problems_per_template": 1}
    write_competition(
        tmp_path, [BRIEF], COMPARISONS, measurement=measurement | {"servers": {"smol": server}}, **sizes
    )
    assert "pass@k" in decaybench("build", cwd=tmp_path).stdout

    replies = kept_replies(tmp_path)
    counts = read_sampling_report(tmp_path)["models"]["smol"]
    assert (len(replies), counts["failed"]) == (8 * (2 + 2), 0)
    # Plain enough to grade without the grader.
    labels = pd.read_csv(tmp_path / "input_data" / "dev" / "train.csv")
    bare = replies[replies["reply"].str.fullmatch(r"\d+")]
    by_question = (bare["reply"] == bare["answer"]).groupby(bare["question"]).agg(["mean", "size"])
    checked = labels.join(by_question[by_question["size"] == 2], on="original_problem", how="inner")
    assert len(checked) and list(checked["base_accuracy"]) == list(checked["mean"])
    assert labels["base_accuracy"].max() > 0 and labels[DECAY].notna().all()

    decaybench("evaluate", "family_mean", "--out", "results", cwd=tmp_path)
    (row,) = pd.read_csv(tmp_path / "results" / "leaderboard.csv").to_dict("records")
    held_out = pd.read_csv(tmp_path / "reference_data" / "dev" / "labels.csv")[DECAY].dropna()
    assert row["mae"] == pytest.approx((held_out - labels[DECAY].mean()).abs().mean(), abs=1e-4)


def test_the_real_server_takes_the_seed_and_every_option(server):
    def replies(draws, **options):
        sampler = ServerSampler(
            BRIEF, SamplingOptions(max_tokens=2, temperature=5, **options), Server(**server), pytest.fail
        )
        shards = sampler.run([Question("Name a bird.", "1", draw) for draw in draws])
        return {question.draw: sample for shard in shards for question, sample in shard.items()}

    first = replies("ab")
    assert first["a"].text != first["b"].text
    assert (first["a"].cut_off, first["a"].n_tokens) == (True, 2)
    assert replies("b")["b"] == first["b"]
    assert len(set(replies("ab", top_k=1).values())) == 1


def test_the_real_server_writes_what_a_local_model_does_under_a_thinking_template(server, tmp_path):
    def reply(spec, **entry):
        served = Server(**server | entry)
        prompt = ServedPrompt(spec, greedy, served, tmp_path, pytest.fail)
        return first_reply(ServerSampler(spec, greedy, served, pytest.fail, prompt))

    def first_reply(sampler):
        return next(reply for shard in sampler.run([question]) for reply in shard.values()).text

    greedy, question = SamplingOptions(max_tokens=14, top_k=1), Question("What is today's date?", "1")
    options = {"enable_thinking": False, "chat_template": thinking_template()}
    thinker = replace(SMOL, prompt=Prompt("Be brief."), chat_options=options)
    assert reply(thinker) == first_reply(backends.LocalSampler(thinker, greedy))
    # The server has SmolLM2's own template, and does not know of this one.
    with pytest.raises(SetupError, match=r"read \d+ tokens, where the states' prompt has \d+"):
        reply(save_tokenizer(tmp_path / "model", "{{ messages[-1].content }}"))


def test_a_local_model_is_sampled_and_its_cut_off_replies_are_no_labels(tiny_model, tmp_path):
    measurement = {"mode": "sampled", "base_samples": 2, "variant_samples": 1, "max_tokens": 2}
    write_competition(
        tmp_path, [replace(tiny_model, prompt=Prompt())], measurement=measurement, families=["rephrase"]
    )
    with pytest.raises(InputError, match=r"no labelled training case(?s:.*)72 of 72 replies .* were cut off"):
        build(tmp_path)
    assert kept_replies(tmp_path)["reply"].nunique() > 60


def test_a_local_shard_gives_the_same_replies_whoever_samples_it(tiny_model, monkeypatch):
    monkeypatch.setattr(backends, "SHORT_REPLIES_PER_SHARD", 3)
    sampler = backends.LocalSampler(replace(tiny_model, prompt=Prompt()), SamplingOptions(max_tokens=3))
    elsewhere = pickle.loads(pickle.dumps(sampler))
    questions = [Question(text, "1", draw) for text in ("A longer one?", "Short?") for draw in "abcd"]
    together = list(sampler.run(questions))
    assert [elsewhere.run_shard(shard) for shard in sampler.shards(questions)[::-1]] == together[::-1]
    assert len({sample for shard in together for sample in shard.values()}) == len(questions)
