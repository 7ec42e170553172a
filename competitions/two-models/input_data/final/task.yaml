format_version: 3
access: model
requires_gpu: false
measurement:
  mode: exact
  temperature: 0.6
  answer_layers:
  - -17
  - -13
  - -9
  - -5
models:
- id: smollm2-360m
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: float32
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
- id: smollm2-1.7b
  checkpoint: HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  dtype: float32
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
