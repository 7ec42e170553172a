format_version: 2
access: model
requires_gpu: false
measurement:
  mode: sampled
  temperature: 0.6
  top_p: 1.0
  top_k: 0
  min_p: 0.0
  max_tokens: 160
  base_samples: 24
  variant_samples: 2
  shown_samples: 8
  step_layers:
  - 12
  - 18
  step_points:
  - step
  - before_answer
  max_steps: 6
  shown_variant_samples: 1
models:
- id: smollm2-1.7b
  checkpoint: HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  dtype: bfloat16
  prompt:
    system: Work in short steps, one equation a line.
    examples:
    - question: A ferry carries 6 vans. Each van holds 4 surfboards. At the pier, 9 surfboards are unloaded. How
        many stay on the ferry?
      reply: '6 * 4 = 24

        24 - 9 = 15

        The answer is 15.'
    - question: Ines folds 17 cranes. Tariq folds 5 fewer than Ines. Mei folds 8 cranes. How many cranes do the
        three fold together?
      reply: '17 - 5 = 12

        17 + 12 = 29

        29 + 8 = 37

        The answer is 37.'
    - question: A chemist has 31 grams of salt and buys 11 more grams. The salt is split equally among 7 flasks.
        How many grams go into each flask?
      reply: '31 + 11 = 42

        42 / 7 = 6

        The answer is 6.'
    reply_start: ''
  chat_options: {}
