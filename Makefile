PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# Tests mostly start small processes, so two workers of one thread beat one of two.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadgroup --no-loadscope-reorder
SELECTED := not slow

# Without compiled files, each process of the tests would compile our modules again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-gpu lint baselines reasoning twins

## Write both bundles and the kit, put five baselines through the first, and print the leaderboard that the site would.
run: .venv/installed
	@$(BIN)/decaybench bundle --access states --out dist/bundle.zip --kit dist/starting_kit.zip
	@$(BIN)/decaybench bundle --access model --store-states --out dist/bundle-gpu.zip
	@$(BIN)/decaybench evaluate family_mean text linear kernel stored --competition dist/bundle.zip
	@echo "dist/bundle.zip is ready to upload. dist/bundle-gpu.zip, which gives methods the model too, needs an image and your own GPU queue:"
	@echo "  decaybench image --tag ACCOUNT/NAME:1 --push && decaybench bundle --store-states --image ACCOUNT/NAME:1 --queue UUID --out dist/bundle-gpu.zip"

## The same for the competition on step-by-step reasoning.
reasoning: .venv/installed
	@$(BIN)/decaybench bundle --competition competitions/reasoning --access states --out dist/reasoning.zip --kit dist/reasoning_kit.zip
	@$(BIN)/decaybench evaluate family_mean text kernel agreement trace --competition dist/reasoning.zip --out results/reasoning

## The same for the competition on unseen models.
twins: .venv/installed
	@$(BIN)/decaybench bundle --competition competitions/twins --access states --out dist/twins.zip --kit dist/twins_kit.zip
	@$(BIN)/decaybench evaluate family_mean confidence kernel twin_probe --competition dist/twins.zip --out results/twins

## Score every baseline, and rewrite the tables and the plot in docs/. It resumes from results/baselines.
## PHASES=dev leaves `final` unscored.
baselines: .venv/installed
	@$(BIN)/python -m reports $(PHASES)

## The quick tests, with one real model from end to end.
test: .venv/installed-dev .venv-stock/tried
	$(PYTEST) -m "$(SELECTED)" $(PYTEST_ARGS)

## `make test` with the slow tests and those in containers too. In one run they share their fixtures.
test-all: SELECTED :=
test-all: test

## CUDA against the CPU, and against plain transformers. It downloads no model.
test-gpu: .venv/installed-dev
	@$(BIN)/python -c 'import sys, torch; torch.cuda.is_available() or sys.exit("PyTorch sees no GPU. docs/rescoring.md says what a host needs.")'
	HF_HUB_OFFLINE=1 $(BIN)/python -m pytest tests/gpu $(PYTEST_ARGS)
	HF_HUB_OFFLINE=1 $(BIN)/python -m benchmarks gpu

# The programs and submissions reuse module names, so mypy takes them one at a time.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy src benchmarks reports ingestion_program scoring_program starting_kit/run.py
	for folder in baselines/* starting_kit/my_method starting_kit/examples/*; do $(BIN)/mypy $$folder || exit 1; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a few minutes the first time"
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a few minutes the first time"
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed

# The libraries of Codabench's stock image. They have no wheels after Python 3.12; their tests then skip.
.venv-stock/tried: tests/stock-requirements.txt docker/stock-packages.txt | $(BIN)/python
	$(BIN)/python -m venv --clear .venv-stock
	.venv-stock/bin/python -m pip install --quiet --disable-pip-version-check --only-binary :all: -r $< && touch $@ || true
