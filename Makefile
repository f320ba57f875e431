PYTHON ?= python3
BIN = .venv/bin
SITE = src/redten/built/site/service-worker.js
SOURCES = $(shell find kernel scripts web src/redten -type f -not -path '*/generated/*' -not -path '*/built/*' -not -name '*.pyc')

.PHONY: play site test lint format browser bench

play: site
	$(BIN)/redten $(ARGS)

site: $(SITE)

test: lint site browser
	$(BIN)/pytest -q
	npx playwright test --config tests/browser

lint: .venv/made-to-test site
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome ci --error-on-warnings .
	npx tsc --project web

format: .venv/made-to-test node_modules/.package-lock.json
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	npx biome check --write .

browser: node_modules/.package-lock.json
	sh scripts/find_browser.sh

bench: site browser
	node bench/load.js
	node bench/speed.js
	node bench/history.js

$(SITE): $(SOURCES) .venv/made-to-play node_modules/.package-lock.json
	PYTHON=$(BIN)/python npm run --silent build

node_modules/.package-lock.json: package-lock.json
	npm ci --include=dev --no-audit --no-fund

.venv/made-to-play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[build]'
	touch $@

.venv/made-to-test: .venv/made-to-play
	$(BIN)/pip install --quiet --editable '.[dev,lab]'
	touch $@
