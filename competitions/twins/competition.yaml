# Codabench's own format. `decaybench bundle` adds the image, the starting kit, public data and solutions.
# Dates are UTC, and must stay in quotes or Codabench resets them to midnight.
version: 2
title: decaybench, twins
description: Look inside fine-tuned siblings of a language model, and tell which are robust without a label for any of them.
image: pages/logo.png
terms: pages/terms.md
competition_type: competition
registration_auto_approve: true
enable_detailed_results: true
make_programs_available: true
make_input_data_available: false

pages:
  - {title: Overview, file: pages/overview.md}
  - {title: Data, file: pages/data.md}
  - {title: Writing a method, file: pages/method.md}
  - {title: Evaluation, file: pages/evaluation.md}
  - {title: Rules, file: pages/rules.md}

tasks:
  - index: 0
    name: Development
    input_data: input_data/dev/
    reference_data: reference_data/dev/
    ingestion_program: ingestion_program/
    scoring_program: scoring_program/
  - index: 1
    name: Final
    input_data: input_data/final/
    reference_data: reference_data/final/
    ingestion_program: ingestion_program/
    scoring_program: scoring_program/

# A board that can be asked often can be mined, so submissions are few and the final phase shows no logs.
phases:
  - index: 0
    name: Development
    description: Try your method on models and problems that it was not trained on.
    start: "2026-12-01 00:00:00"
    end: "2027-11-30 23:59:59"
    tasks: [0]
    execution_time_limit: 600
    max_submissions: 20
    max_submissions_per_day: 5
  - index: 1
    name: Final
    description: One submission, on other models and problems. This phase decides the ranking.
    start: "2027-12-01 00:00:00"
    end: "2027-12-14 23:59:59"
    tasks: [1]
    execution_time_limit: 600
    max_submissions: 1
    max_submissions_per_day: 1
    hide_output: true

# More columns would not fit a laptop's screen. The detailed results have every score.
leaderboards:
  - title: Results
    key: results
    submission_rule: Force_Last
    primary_index: 0
    columns:
      - {index: 0, key: skill, title: Skill, sorting: desc, precision: 3}
      - {index: 1, key: skill_low, title: 95% low, sorting: desc, precision: 3}
      - {index: 2, key: skill_high, title: 95% high, sorting: desc, precision: 3}
      - {index: 3, key: pair_accuracy, title: Pairs, sorting: desc, precision: 3}
      - {index: 4, key: reads, title: Reads, sorting: asc, precision: 0}
