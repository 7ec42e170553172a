"""Competitions that are sampled through a scripted server."""

import gzip
import json
import re
from dataclasses import replace

import pandas as pd

from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.json_files import jsonl_text, read_json, write_json
from decaybench.runtime.formats.models import Prompt
from support.competitions import write_competition
from support.models import SMOL
from support.servers import completion

REASONER = replace(SMOL, prompt=Prompt(system="Think, then write ANSWER: and a number."))


def sums(count=8):
    """Plain problems whose answer `solve` can find in any of their variants."""
    return [
        {
            "id": f"{index:03}",
            "question": f"Compute the exact value of ${100 + index} + 500$, please.",
            "answer": 600 + index,
        }
        for index in range(count)
    ]


def solve(request, right=True):
    a, b = map(int, re.search(r"(\d+) \+ (\d+)", request.question).groups())
    return completion(f"<think>Seed {request.seed}.</think>ANSWER: {a + b if right else -1}")


def write_sampled(root, url, problems=None, server=None, measurement=None, **settings):
    """A folder with plain problems and no templates. It is not built."""
    entry = {"kind": "vllm", "url": url, "concurrency": 4, "rendered_by": "server"} | (server or {})
    how = {"mode": "sampled", "filter_samples": 2, "base_samples": 4, "variant_samples": 3}
    how |= {"servers": {"smol": entry}} | (measurement or {})
    write_competition(root, **{"models": [REASONER], "families": ["typos"], "measurement": how} | settings)
    (root / "benchmark" / "templates" / "small.yaml").unlink()
    write_rows(root / "benchmark" / "problems" / "sums.jsonl", problems or sums())
    return root


def write_rows(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text(jsonl_text(rows))


def as_first_release(root):
    """Rewrites the grades in format 1, which says neither who graded nor what was asked."""
    for path in list(root.glob("benchmark/measurements/*/[0-9a-f]*.json")):
        results = {key: entry[:5] for key, entry in read_json(path)["results"].items()}
        path.unlink()
        write_json(path.with_stem(fingerprint(results)), {"format_version": 1, "results": results})


def kept_replies(root):
    lines = (
        line
        for path in root.glob("benchmark/replies/*/*.gz")
        for line in gzip.decompress(path.read_bytes()).splitlines()
    )
    rows = [
        (r["question"]["text"], r["question"]["answer"], r["reply"]["text"]) for r in map(json.loads, lines)
    ]
    return pd.DataFrame(rows, columns=["question", "answer", "reply"])


def all_variants(root):
    paths = [
        root / "input_data" / "dev" / "train_variants.jsonl",
        *root.glob("reference_data/*/variants.jsonl"),
    ]
    return pd.DataFrame(json.loads(line) for path in paths for line in path.read_text().splitlines())
