"""`encode` against one full forward pass for each distinct prompt, and against the matrix-multiply rate."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
import transformers

from benchmarks.harness import (
    OFFICIAL_DATA,
    ROOT,
    report,
    report_footprint,
    report_ratio,
    require_close,
    timed,
)
from decaybench.probes.encoder import encode
from decaybench.probes.encoder_inputs import OWN_PROMPT, PROBLEM, read_metadata
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.models import ModelSpec, Prompt
from decaybench.runtime.model.fill_store import compute_shard, plan_shards
from decaybench.runtime.model.jobs import common_prefix_length
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.types.results import States

CHECKPOINT = "HuggingFaceTB/SmolLM2-135M-Instruct"
REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac"


def run(quick: bool) -> None:
    table, system = OFFICIAL_DATA / "tables" / "math-robust-final.csv", OWN_PROMPT
    if is_official := table.is_file():
        system = read_text(OFFICIAL_DATA / "logs" / "prompts" / "solve.txt").strip()
    else:
        table = ROOT / "input_data" / "dev" / "train.csv"
    spec = ModelSpec("smol", CHECKPOINT, REVISION, "float32", Prompt(system))
    metadata = read_metadata(table, spec.id).head(2 if quick else 675)
    problem_of_row, texts = pd.factorize(metadata[PROBLEM])
    report(f"{table.name}, {torch.get_num_threads()} threads", f"{len(metadata)} rows, {len(texts)} problems")

    runner = ModelRunner(spec, "cpu")
    runner.states(["A warm-up.", "Another."])
    rate = _matmul_rate(256 if quick else 2048)
    ours = timed(lambda: [compute_shard(runner, shard) for shard in plan_shards(runner, list(texts))])
    theirs = timed(lambda: _one_pass_each(runner.model, runner.tokenizer, system, list(texts)))
    report("One full pass for each prompt, model loaded", f"{theirs.seconds:.2f} s")
    report("Ours, model loaded", f"{ours.seconds:.2f} s")
    report_ratio("Times faster", theirs.seconds / ours.seconds, reach=3.5)
    report("Matrix-multiply rate, float32", f"{rate / 1e9:.0f} GFLOP/s")
    report_ratio(
        "Share of it in needed work", _needed_flops(runner, list(texts)) / ours.seconds / rate, aim=0.85
    )

    with tempfile.TemporaryDirectory() as scratch:
        whole = timed(lambda: encode(metadata, spec, Path(scratch), device="cpu"))
        written = np.stack([np.load(path) for path in sorted(Path(scratch).glob("layer_*.npy"))], axis=1)
    loading = timed(_load).seconds
    report_ratio(
        "Times faster, with loading, and our files written", (theirs.seconds + loading) / whole.seconds
    )
    scale = np.sqrt((theirs.result**2).mean(axis=(0, 2)))[:, None]
    require_close(
        "States, over each layer's scale,", written / scale, theirs.result[problem_of_row] / scale, 1e-3
    )
    if is_official:
        official = np.load(OFFICIAL_DATA / "expected" / "internals" / "layer_020.npy")[: len(metadata)]
        require_close(
            "Layer 20 and the official file", written[:, 20] / scale[20], official / scale[20], 1e-3
        )

    for times in () if quick else (1, 10):  # a new process spends seconds on importing torch
        label = f"{times * len(metadata):,} rows, {times * len(texts):,} problems, with loading"
        report_footprint(label, _encode_copies, metadata, spec, times)


def _load() -> tuple[Any, Any]:
    return (
        transformers.AutoModelForCausalLM.from_pretrained(CHECKPOINT, revision=REVISION, dtype=torch.float32),
        transformers.AutoTokenizer.from_pretrained(CHECKPOINT, revision=REVISION),
    )


@torch.inference_mode()
def _one_pass_each(model: Any, tokenizer: Any, system: str, texts: list[str]) -> States:
    states = []
    for text in texts:
        chat = [{"role": "system", "content": system}, {"role": "user", "content": text}]
        inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        layers = model(**inputs, output_hidden_states=True, use_cache=False).hidden_states
        states.append(torch.stack([layer[0, -1] for layer in layers]))
    return torch.stack(states).numpy()


def _matmul_rate(size: int) -> float:
    matrix = torch.randn(size, size)
    return 2 * size**3 / timed(lambda: matrix @ matrix, repeats=10).seconds


def _needed_flops(runner: ModelRunner, texts: list[str]) -> float:
    """The blocks' products and causal attention, with the shared prefix once and no padding."""
    prompts = [prompt.ids.tolist() for prompt in runner.prompter.tokenize(texts)]
    shared = common_prefix_length(prompts)
    positions = np.concatenate([np.arange(shared), *(np.arange(shared, len(ids)) for ids in prompts)])
    n_weights = sum(
        weight.numel() for weight in runner.model.base_model.layers.parameters() if weight.ndim == 2
    )
    per_pair = 4 * runner.config.hidden_size * runner.config.num_hidden_layers
    return float(2 * n_weights * len(positions) + per_pair * (positions + 1).sum())


def _encode_copies(metadata: pd.DataFrame, spec: ModelSpec, times: int) -> None:
    """Each copy's problems end in other spaces, so that all of them must be computed."""
    copies = [metadata.assign(**{PROBLEM: metadata[PROBLEM] + " " * copy}) for copy in range(times)]
    with tempfile.TemporaryDirectory() as scratch:
        encode(pd.concat(copies), spec, Path(scratch), device="cpu")
