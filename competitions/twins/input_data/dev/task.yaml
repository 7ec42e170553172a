format_version: 5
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
holds_models_out: true
models:
- id: smollm2-360m
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
- id: twin-05d23b11
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-05d23b11
  adapter_revision: 73b0edd318e25d919b4c705ce61d2decee5c1080
- id: twin-0b418a6e
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-0b418a6e
  adapter_revision: c587363877a919514e797b6860614944963241fe
- id: twin-0b8edbeb
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-0b8edbeb
  adapter_revision: 20b5e29b5715c76df2eb782156fe7fa747ea4126
- id: twin-0e4d51a8
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-0e4d51a8
  adapter_revision: 25680bcf62e45c4e6a2e0cba396e80cbc3e6554d
- id: twin-134bd90a
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-134bd90a
  adapter_revision: 905be9f8151ea1b30833c7a7b704d31db6289bf0
- id: twin-179f6ed2
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-179f6ed2
  adapter_revision: 99d6f7f90a593a9cfdc4f3a47be55da2e94674ea
- id: twin-2fdbff69
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-2fdbff69
  adapter_revision: ed11eacbcec4d9175af490e1fe895fb2a077b0d4
- id: twin-362f1077
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-362f1077
  adapter_revision: e043741d6bff923ab28fcb0e2d6edc94523bf2dd
- id: twin-39dde3ad
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-39dde3ad
  adapter_revision: 94bd3a1a8793d572271f99f96502ed8d068a9128
- id: twin-44430452
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-44430452
  adapter_revision: 6cf6f6da61fdf7fbeda3daca48058b82038509f8
- id: twin-47091b4e
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-47091b4e
  adapter_revision: 58f10290921b5c93e73e130a65d094bcb0f07424
- id: twin-47cb25c6
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-47cb25c6
  adapter_revision: 5635effae8243aff6eaa7a9f6027041bafb8f9fd
- id: twin-4ac67099
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-4ac67099
  adapter_revision: 052224084c7cc03617c7b4c65f65e6e280d8f5cb
- id: twin-5517ce92
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-5517ce92
  adapter_revision: 6d40d9fe7ddecba9b0de60218d4aab69947457ae
- id: twin-58af1754
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-58af1754
  adapter_revision: 068a91353d28fc214eae9fde4d2636953dea92ab
- id: twin-610caa6d
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-610caa6d
  adapter_revision: 6a0086c7c019bcbb5df900a8eb8ea8e6f2590327
- id: twin-640e67f6
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-640e67f6
  adapter_revision: 5cd312a6bdc28a610c53c755839adaf1388ee669
- id: twin-6708c90b
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-6708c90b
  adapter_revision: 837ffc8f7e7cbdff30199c20d51bab766c2a0e52
- id: twin-6a8f3db0
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-6a8f3db0
  adapter_revision: ad224cdbab69c9f8c070efd369de3dd49661d4d9
- id: twin-6c3823f4
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-6c3823f4
  adapter_revision: 04284ab7896bb3b94e96f72e3a4271e656dae140
- id: twin-736ffe2a
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-736ffe2a
  adapter_revision: 779140122a19830eaf4cf9de5e1829f7460b8951
- id: twin-81e0186b
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-81e0186b
  adapter_revision: 29ae32e7b1b528f7d3242edffff41e34e96bdd0c
- id: twin-864305fd
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-864305fd
  adapter_revision: 6607b7c0a0ceccf046b427ab2298b9b39cc6450b
- id: twin-8bad6df9
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-8bad6df9
  adapter_revision: 97f11ebc5315d464fa226414401a8c58d04279f2
- id: twin-8c03c9f8
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-8c03c9f8
  adapter_revision: 58de6d4a5de1a6ba95a14440ec0c2ea3c2169c37
- id: twin-8c10c4f9
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-8c10c4f9
  adapter_revision: 1d19446021c879f456f733990f738929ec994e78
- id: twin-95187d2e
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-95187d2e
  adapter_revision: 68d19d1afd630008817bfcdbc9e7a3e5b91cc3e6
- id: twin-9ce31af4
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-9ce31af4
  adapter_revision: 71dbfb596e5aa3f9cd24c9dc9fbae2152fd6dd76
- id: twin-a50c864b
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-a50c864b
  adapter_revision: 72cc0624aacbb38aa38d3ec884024c8ce0e75b61
- id: twin-a64f3fa0
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-a64f3fa0
  adapter_revision: 8e2e491c5e17d93968be76e573fd32b2273c56d3
- id: twin-a93cd35d
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-a93cd35d
  adapter_revision: 70e409e51f6429234c8de6e399b678dc283198b6
- id: twin-becd47ee
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-becd47ee
  adapter_revision: 4265e8a4ab711ac3299f54ea5cc48f864016eb4b
- id: twin-c451b8a3
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-c451b8a3
  adapter_revision: 53f86793fd170335d4414491874f48b2ca729d07
- id: twin-ca833dcc
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-ca833dcc
  adapter_revision: 794d78b765407f2be5b92ed3e153ad73d0d76335
- id: twin-dae608cc
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-dae608cc
  adapter_revision: 763a88593c612a1fed0403eabdf9a49e68b9c157
- id: twin-e4dd550e
  checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  dtype: bfloat16
  prompt:
    system: ''
    examples:
    - question: A shelf holds 14 plates and 3 more are added. How many plates are on the shelf?
      reply: The answer is 17.
    - question: A ticket costs 4 dollars. How many dollars do 6 tickets cost?
      reply: The answer is 24.
    reply_start: 'The answer is '
  chat_options: {}
  adapter: ./../../benchmark/adapters/twin-e4dd550e
  adapter_revision: 8500acfd5b9bea50357d3d70c9e9030e7e1d79d0
