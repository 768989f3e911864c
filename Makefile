PYTHON ?= python3
BIN := .venv/bin

.PHONY: lessons puzzles run setup quick test lint kernels bench train types lock

run: .venv/.run-installed
	@$(BIN)/ginrummy serve $(ARGS)

setup: .venv/.dev-installed

# Linting and compiling each use one core, so they run side by side.
quick: setup
	@$(MAKE) --no-print-directory -j 2 lint kernels
	$(BIN)/pytest -n 2 -m "not slow" $(ARGS)

# Three workers keep two cores busy, since these tests often wait for a page or a process.
test: setup
	@$(MAKE) --no-print-directory -j 2 lint kernels
	$(BIN)/pytest -n 3 $(ARGS)

kernels: setup
	$(BIN)/python -m tests.support.kernels

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry src
	@if command -v npm >/dev/null; then \
		$(MAKE) --no-print-directory node_modules && npx biome ci --error-on-warnings . && npx tsc \
			&& node tools/compatibility/main.js; \
	else \
		echo "SKIPPED: Biome, tsc, the iOS check, the JavaScript tests and the axe checks need Node.js 20 or newer, from https://nodejs.org"; \
		test -z "$$CI"; \
	fi

bench: setup
	$(BIN)/python -m benchmarks $(ARGS)

types: setup
	$(BIN)/python -m tools.browser_types

lessons: setup
	$(BIN)/python -m tools.lessons --page docs/lessons.md $(ARGS)

puzzles: setup
	$(BIN)/python -m tools.puzzles $(ARGS)

# Needs uv. Rewrites the pins from the ranges in pyproject.toml.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
lock:
	$(LOCK) --extra postgresql --extra pettingzoo --extra dataset --group dev -o requirements/dev.txt
	$(LOCK) --constraint requirements/dev.txt -o requirements/run.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ginrummy needs Python 3.11 or newer. Name one with: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# On a terminal, pip shows its progress.
.venv/.%-installed: requirements/%.txt pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. This takes a minute, once."
	@$(BIN)/python -m pip install $$(test -t 1 || echo --quiet) --disable-pip-version-check --requirement $< --editable .
	@touch $@

-include training/train.mk

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
