PYTHON ?= python3
# CI sets this to `-c constraints.txt`.
PIP_FLAGS ?=

.PHONY: run test lint bench

run: .venv/ready
	.venv/bin/scorekeeper serve $(ARGS)

test: .venv-dev/ready
	.venv-dev/bin/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv-dev/ready node_modules/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project static/js/worker

bench: .venv-dev/ready
	.venv-dev/bin/python -m benchmarks $(ARGS)

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet $(PIP_FLAGS) --editable .
	touch $@

.venv-dev/ready: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python -m pip install --quiet $(PIP_FLAGS) --editable '.[test,bench,lint,postgres]'
	touch $@

node_modules/ready: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@
