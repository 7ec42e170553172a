"""`encode`, `answers` and `generate` on a random model of Qwen3-8B's shape, against batches in plain transformers.

Nothing is downloaded. Its quick size is a tiny model, which also runs on a CPU.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import tokenizers
import torch
import transformers
from tokenizers import pre_tokenizers

from benchmarks.harness import ROOT, report, report_ratio, require_close, timed
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.model import loading
from decaybench.runtime.model.engine import Engine
from decaybench.runtime.model.generation import Sampling
from decaybench.runtime.model.runner import ModelRunner

DATA = ROOT / "input_data" / "dev"
SHAPE = {"hidden_size": 4096, "intermediate_size": 12288, "num_hidden_layers": 36, "vocab_size": 151936}
HEADS = {"num_attention_heads": 32, "num_key_value_heads": 8, "head_dim": 128}
QUICK_SHAPE = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "vocab_size": 2048}
BATCH_SIZE = 64


def local_tokenizer() -> Any:
    """Trained on the shipped problems, so that they take about as many tokens as with a real one."""
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE())
    steps = [pre_tokenizers.Digits(individual_digits=True), pre_tokenizers.ByteLevel(add_prefix_space=False)]
    tokenizer.pre_tokenizer, tokenizer.decoder = (
        pre_tokenizers.Sequence(steps),
        tokenizers.decoders.ByteLevel(),
    )
    trainer = tokenizers.trainers.BpeTrainer(
        vocab_size=2048, initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), show_progress=False
    )
    tokenizer.train_from_iterator(pd.read_csv(DATA / "train.csv")["original_problem"], trainer)
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer)


def run(quick: bool) -> None:
    if not quick and not loading.gpu_visible():
        report("Not run", "it needs a GPU with 24 GB")
        return
    runner = _random_runner(QUICK_SHAPE if quick else SHAPE)
    model, tokenizer = runner.model, runner.tokenizer
    problems = (
        pd.read_csv(DATA / "train.csv", dtype=str).drop_duplicates("problem_id").head(4 if quick else 400)
    )
    texts, answers, n_new = list(problems["original_problem"]), list(problems["answer"]), 20 if quick else 128
    report(
        torch.cuda.get_device_name() if loading.gpu_visible() else "CPU",
        f"{len(texts)} problems, {runner.dtype}",
    )

    def batches(prompts: list[str]) -> Iterator[tuple[slice, dict[str, Any]]]:
        for start in range(0, len(prompts), BATCH_SIZE):
            rows = slice(start, start + BATCH_SIZE)
            batch = tokenizer(prompts[rows], padding=True, padding_side="left", return_tensors="pt").to(
                model.device
            )
            yield rows, {"input_ids": batch.input_ids, "attention_mask": batch.attention_mask}

    def plain_states() -> Any:
        found = []
        for _, batch in batches(list(map(runner.prompter.render, texts))):
            layers = model(
                **batch, output_hidden_states=True, logits_to_keep=1, use_cache=False
            ).hidden_states
            found.append(torch.stack([layer[:, -1] for layer in layers], dim=1).float().cpu())
        return torch.cat(found).numpy()

    def plain_answers() -> list[float]:
        found, n_kept = [], max(map(len, answers)) + 1  # a digit is a token
        for rows, batch in batches(
            [runner.prompter.render(t) + a for t, a in zip(texts, answers, strict=True)]
        ):
            logprobs = (
                model(**batch, logits_to_keep=n_kept, use_cache=False).logits[:, :-1].float().log_softmax(2)
            )
            own = logprobs.gather(2, batch["input_ids"][:, 1 - n_kept :, None])[..., 0].cpu()
            found += [
                float(row[-len(answer) :].mean()) for row, answer in zip(own, answers[rows], strict=True)
            ]
        return found

    def plain_replies() -> list[int]:
        lengths = []
        for _, batch in batches(list(map(runner.reasoning_prompter.render, texts))):
            written = model.generate(**batch, max_new_tokens=n_new, do_sample=False, pad_token_id=0)
            lengths += [written.shape[1] - batch["input_ids"].shape[1]] * len(written)
        return lengths

    tolerance = 1e-3 if runner.dtype == "float32" else 0.25
    ours, theirs = _race("encode", lambda: runner.states(texts)["last"], plain_states)
    require_close(
        "States, over their norm,", np.linalg.norm(ours - theirs) / np.linalg.norm(theirs), 0, tolerance
    )
    ours, theirs = _race("answers", lambda: runner.answers(texts, answers, 1.0), plain_answers)
    gaps = [np.log(answer.chances[:-1]).mean() for answer in ours] - np.array(theirs)
    require_close("Log-probabilities, on average,", np.abs(gaps).mean(), 0, tolerance)
    # A random model's likeliest tokens are near ties, so in half precision only the amount of work is comparable.
    ours, theirs = _race(
        "generate", lambda: runner.generate(texts, Sampling(n_new), [0] * len(texts)), plain_replies
    )
    require_close("Lengths of replies", [reply.n_tokens for reply in ours], theirs, 0)


def _random_runner(shape: dict[str, int]) -> ModelRunner:
    runner = ModelRunner(replace(read_task(DATA / "task.yaml").models[0], dtype="auto"))
    runner.tokenizer, runner.config = local_tokenizer(), transformers.Qwen3Config(**shape, **HEADS)
    runner.tokenizer.pad_token_id = 0
    torch.manual_seed(0)
    torch.backends.cuda.enable_cudnn_sdp(False)  # as loading does, for both sides
    with torch.device(runner.device):
        runner.engine = Engine(
            transformers.AutoModelForCausalLM.from_config(runner.config, dtype=runner.dtype).eval()
        )
    return runner


@torch.no_grad()
def _race(name: str, ours: Callable[[], Any], theirs: Callable[[], Any]) -> tuple[Any, Any]:
    first, second = timed(ours, repeats=2), timed(theirs, repeats=2)
    report(f"{name}: plain transformers, and ours", f"{second.seconds:.2f} s, {first.seconds:.2f} s")
    report_ratio("Times faster", second.seconds / first.seconds, reach=1)
    return first.result, second.result
