PYTHON ?= python3
RECENT = import sys; sys.exit(sys.version_info < (3, 11))
BIN = .venv/bin
MODELS = .venv-voices
INSTALL = $(BIN)/pip install --quiet --constraint requirements.lock --editable
SITE = src/redten/built/site/service-worker.js
SOURCES = package.json $(shell find kernel scripts web src/redten -type f -not -path '*/generated/*' -not -path '*/built/*' -not -name '*.pyc')

.PHONY: play site test test-all lint format browser bench lock voices

play: site
	$(BIN)/redten $(ARGS)

site: $(SITE)

test: lint browser
	$(BIN)/pytest -q --numprocesses 2 --ignore tests/lab/training
	npx playwright test --config tests/browser --project core

# All that `make test` leaves out: the trainer, which needs PyTorch, the other browser engines, and more browser tests.
test-all: test .venv/made-to-train
	$(BIN)/mypy
	$(BIN)/pytest -q --numprocesses 2 tests/lab/training
	npx playwright test --config tests/browser --project rest

# The code that imports PyTorch has its types checked by `make test-all`.
lint: .venv/made-to-lint site
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --exclude 'lab/training' --follow-imports silent --cache-dir .mypy_cache/lint src kernel scripts
	$(BIN)/lint-imports --no-cache
	npx biome ci --error-on-warnings .
	npx tsc --project web
	npx es-check checkBrowser 'src/redten/built/site/**/*.js' --module --checkFeatures --quiet
	node scripts/lint_styles.js

format: .venv/made-to-lint node_modules/.package-lock.json
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	npx biome check --write .

browser: node_modules/.package-lock.json
	sh scripts/find_browser.sh

bench: site browser
	node bench/load.js
	node bench/speed.js
	node bench/history.js
	node bench/waits.js
	$(INSTALL) '.[rl,bench]'
	$(BIN)/python bench/environments.py
	$(BIN)/python bench/calls.py

# Records any line that has no clip yet. Only this needs the speech models, which it keeps in $(MODELS).
voices: site $(MODELS)/whisper/model.bin
	$(MODELS)/bin/python voices/record.py $(MODELS)

$(MODELS)/whisper/model.bin: voices/requirements.txt
	$(PYTHON) -m venv $(MODELS)
	$(MODELS)/bin/pip install --quiet --requirement voices/requirements.txt
	cd $(MODELS) && npm pack --silent kokoro-js@1.2.1 && tar xzf kokoro-js-1.2.1.tgz
	$(MODELS)/bin/ct2-transformers-converter --model openai/whisper-large-v3-turbo --output_dir $(@D) --force \
		--quantization int8 --copy_files tokenizer.json preprocessor_config.json

lock:
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu//' > requirements.lock

$(SITE): $(SOURCES) .venv/made-to-play node_modules/.package-lock.json
	PYTHON=$(BIN)/python npm run --silent build

node_modules/.package-lock.json: package-lock.json
	npm ci --include=dev --no-audit --no-fund

# A .venv that an old Python made would keep it, so it is made afresh.
.venv/made-to-play: pyproject.toml requirements.lock
	@$(PYTHON) -c '$(RECENT)' || { echo "Red Ten needs Python 3.11 or later, which $(PYTHON) is not. Name one: make PYTHON=python3.11" >&2; exit 1; }
	@$(BIN)/python -c '$(RECENT)' 2>/dev/null || rm -rf .venv
	$(PYTHON) -m venv .venv
	$(INSTALL) '.[build]'
	touch $@

.venv/made-to-lint: .venv/made-to-play
	$(INSTALL) '.[dev,rl]'
	touch $@

.venv/made-to-train: .venv/made-to-lint
	$(INSTALL) '.[lab,examples]'
	touch $@
