# The shipped seed, templates and splits. The twins in recipes.yaml join this model, which is their base.
format_version: 1
seed: decaybench-public
templates: ../../benchmark/templates  # seen from the competition folder
models:
  - id: smollm2-360m
    checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    dtype: bfloat16
    prompt:
      examples:
        - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
          reply: The answer is 17.
        - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
          reply: The answer is 24.
      reply_start: "The answer is "
measurement:
  mode: exact
  temperature: 0.6
  answer_layers: [-17, -13, -9, -5]
generator_version: 2
families: [distract, typos, words]
variants_per_family: 4
problems_per_template: 1
max_draws_per_template: 30
min_base_accuracy: 0.5
