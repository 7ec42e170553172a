# What `decaybench build` makes the data from. docs/labels.md describes every key.
format_version: 1
seed: decaybench-reasoning
models:
  - id: smollm2-1.7b
    checkpoint: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    dtype: bfloat16
    prompt:
      system: Work in short steps, one equation a line.
      examples:
        - question: A ferry carries 6 vans. Each van holds 4 surfboards. At the pier, 9 surfboards are unloaded. How many stay on the ferry?
          reply: |-
            6 * 4 = 24
            24 - 9 = 15
            The answer is 15.
        - question: Ines folds 17 cranes. Tariq folds 5 fewer than Ines. Mei folds 8 cranes. How many cranes do the three fold together?
          reply: |-
            17 - 5 = 12
            17 + 12 = 29
            29 + 8 = 37
            The answer is 37.
        - question: A chemist has 31 grams of salt and buys 11 more grams. The salt is split equally among 7 flasks. How many grams go into each flask?
          reply: |-
            31 + 11 = 42
            42 / 7 = 6
            The answer is 6.
measurement:
  mode: sampled
  temperature: 0.6
  max_tokens: 160
  filter_samples: 4
  base_samples: 24
  variant_samples: 2
  shown_samples: 8
  step_layers: [12, 18]
  step_points: [step, before_answer]
  max_steps: 6
generator_version: 2
families: [aside, larger, reorder, sequel]
variants_per_family: 4
problems_per_template: 1
max_draws_per_template: 3
min_base_accuracy: 0.5
shares: {train: 45, dev: 15, final: 40}
