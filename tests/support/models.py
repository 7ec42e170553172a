"""Real models for tests: two small pretrained ones, and tiny random ones of other architectures."""

import copy
from dataclasses import replace
from pathlib import Path

from decaybench.runtime.formats.models import Example, ModelSpec, Prompt, adapter_hash

DIRECT_PROMPT = Prompt(
    examples=(Example("What is 2 + 3?", "The answer is 5."),), reply_start="The answer is "
)
SMOL = ModelSpec(
    "smol",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "float32",
    DIRECT_PROMPT,
)
GPT2 = ModelSpec(
    "gpt2", "openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e", "float32", DIRECT_PROMPT
)

_SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 4,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 512,
    "initializer_range": 0.2,
}
_EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
_DELTA_NET = {
    "head_dim": 32,
    "linear_key_head_dim": 8,
    "linear_value_head_dim": 8,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
}
WINDOW = 24
"""Longer than the shortest prompts and shorter than the others. LongRoPE's short context ends here too."""
ARCHITECTURES = {
    "llama": _SIZES,
    "qwen3": _SIZES,
    "mistral": _SIZES | {"sliding_window": WINDOW},
    "gemma3_text": _SIZES
    | {"sliding_window": WINDOW, "layer_types": ["sliding_attention", "full_attention"] * 2},
    "gpt_oss": _SIZES | _EXPERTS | {"sliding_window": WINDOW},
    "phi3": _SIZES
    | {
        "original_max_position_embeddings": WINDOW,
        "rope_parameters": {
            "rope_type": "longrope",
            "rope_theta": 10000.0,
            "short_factor": [1.0] * 4,
            "long_factor": [2.0, 4.0, 8.0, 16.0],
        },
    },
    "qwen3_5_text": _SIZES | _DELTA_NET,
    "qwen3_next": _SIZES
    | _DELTA_NET
    | {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
    "lfm2": _SIZES | {"layer_types": ["conv", "full_attention"] * 2},
    "mamba": {"hidden_size": 32, "num_hidden_layers": 4, "state_size": 4},
}


def tiny_model_in_memory(architecture="qwen3", seed=0, vocab_size=64, **settings):
    import torch
    import transformers

    sizes = copy.deepcopy(ARCHITECTURES.get(architecture, _SIZES)) | settings
    tokens = {"vocab_size": vocab_size, "pad_token_id": None, "bos_token_id": 1, "eos_token_id": 2}
    config = transformers.AutoConfig.for_model(architecture, **tokens, **sizes)
    torch.manual_seed(seed)
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def thinking_template():
    """SmolLM3's, which shows the date and reads `enable_thinking`. SmolLM2's tokenizer has its turn markers."""
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download("HuggingFaceTB/SmolLM3-3B", "chat_template.jinja")).read_text()


def save_tokenizer(folder, template, **settings):
    """A checkpoint with no weights, as is enough for a served model: SmolLM2's tokenizer with another template."""
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(
        SMOL.checkpoint, revision=SMOL.revision, **settings
    )
    tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)
    return ModelSpec("smol", str(folder), None, "float32", Prompt("Be brief."))


def save_tiny_model(folder, architecture="qwen3", seed=0, **settings):
    """A random model with SmolLM2's tokenizer, saved as a checkpoint."""
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL.checkpoint, revision=SMOL.revision)
    tiny_model_in_memory(architecture, seed, len(tokenizer), **settings).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return ModelSpec(f"tiny-{architecture}-{seed}", str(folder), None, "float32", DIRECT_PROMPT)


def save_adapter(folder, base, seed, **settings):
    """A random LoRA adapter, saved by PEFT itself. Returns the model that it makes of `base`."""
    import peft
    import torch
    import transformers

    torch.manual_seed(seed)
    options = {"r": 2, "target_modules": ["q_proj", "o_proj", "down_proj"], "init_lora_weights": False}
    model = transformers.AutoModelForCausalLM.from_pretrained(base.checkpoint)
    peft.get_peft_model(model, peft.LoraConfig(**options | settings)).save_pretrained(folder)
    return replace(base, id=folder.name, adapter=str(folder), adapter_revision=adapter_hash(folder))
