"""Real models for tests: two small pretrained ones, and tiny random ones of other architectures."""

from decaybench.runtime.formats.models import Example, ModelSpec, Prompt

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
ARCHITECTURES = {
    "qwen3": _SIZES,
    # The window is shorter than the shared prefix, so its cache is already full when it is copied.
    "gpt_oss": _SIZES | {"sliding_window": 8, "num_local_experts": 4, "num_experts_per_tok": 2},
    "qwen3_5_text": _SIZES
    | {
        "head_dim": 32,
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
    },
    "mamba": {"hidden_size": 32, "num_hidden_layers": 2, "state_size": 4},
}


def save_tiny_model(folder, architecture="qwen3", seed=0, **settings):
    """A random model with SmolLM2's tokenizer, saved as a checkpoint."""
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL.checkpoint, revision=SMOL.revision)
    sizes = ARCHITECTURES[architecture] | settings
    config = transformers.AutoConfig.for_model(architecture, vocab_size=len(tokenizer), **sizes)
    torch.manual_seed(seed)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return ModelSpec(f"tiny-{architecture}-{seed}", str(folder), None, "float32", DIRECT_PROMPT)
