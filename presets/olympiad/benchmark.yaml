# What `decaybench build` makes the data from. docs/problems.md explains these choices.
format_version: 1
seed: decaybench-olympiad
models:
  - id: deepseek-r1-0528-qwen3-8b
    checkpoint: deepseek-ai/DeepSeek-R1-0528-Qwen3-8B
    revision:  # the 40-digit commit that the server runs, so that methods get the weights that were measured
    dtype: bfloat16
    prompt:
      system: Work through the problem step by step. The answer is an integer; put it in \boxed{} at the end.
requires_gpu: true
measurement:
  mode: sampled
  max_tokens: 32768
  temperature: 0.6
  top_p: 0.95
  filter_samples: 8
  base_samples: 16
  variant_samples: 4
  shown_samples: 4  # further replies to each original, for participants
  step_layers: [18, 27]  # of 36, whose states along those replies they get
  servers:  # without this block the model is run with transformers, here or with `build --ray`
    deepseek-r1-0528-qwen3-8b:
      kind: vllm
      url:  # such as http://localhost:8000/v1
      model: deepseek-ai/DeepSeek-R1-0528-Qwen3-8B
      concurrency: 16  # for one GPU; raise it with the number of GPUs behind the url
generator_version: 2
families: [distract, domain, rename, rephrase, typos, values, words]
variants_per_family: 6
problems_per_template: 5
max_draws_per_template: 15
min_base_accuracy: 0.5
