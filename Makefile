PYTHON ?= python3
# CI sets this to `-c constraints.txt`.
PIP_FLAGS ?=

.PHONY: run test site bundles translations lint bench models

run: .venv/ready .venv/photo-tried
	.venv/bin/scorekeeper serve $(ARGS)

test: .venv-dev/ready
	.venv-dev/bin/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

site: .venv-site/ready node_modules/ready
	node phone_edition/build.js .venv-site/pyodide site

bundles: node_modules/ready
	node bundle.js

translations: .venv-dev/ready
	.venv-dev/bin/python update_translations.py $(ARGS)

lint: .venv-dev/ready node_modules/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project static/js/worker
	node_modules/.bin/tsc --project phone_edition/worker

bench: .venv-dev/ready site
	.venv-dev/bin/python -m benchmarks $(ARGS)

# It takes most of an hour on two cores. The fonts are the Debian packages in training/fonts.txt.
models: .venv-train/ready
	.venv-train/bin/mypy training
	printf '%s\n' finder face index | OMP_NUM_THREADS=1 xargs -n 1 -P 3 .venv-train/bin/python -um training

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet $(PIP_FLAGS) --editable .
	touch $@

# Not every machine has a build of onnxruntime, and scores are kept without it.
.venv/photo-tried: .venv/ready
	.venv/bin/python -m pip install --quiet --prefer-binary $(PIP_FLAGS) --editable '.[photo]' || \
		echo "The photo reader could not be installed. To try again, delete $@."
	touch $@

# ijson and MarkupSafe have no wheel for Pyodide, so they come from Linux's, less their C modules.
.venv-site/ready: constraints.txt phone_edition/requirements.txt
	$(PYTHON) -m venv --clear .venv-site
	.venv-site/bin/python -m pip install --quiet --target .venv-site/pyodide --no-deps --no-compile \
		--only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32 \
		--platform manylinux2014_x86_64 -c constraints.txt -r phone_edition/requirements.txt
	touch $@

.venv-train/ready: pyproject.toml
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/python -m pip install --quiet -c constraints.txt --editable '.[photo,train]'
	touch $@

.venv-dev/ready: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python -m pip install --quiet $(PIP_FLAGS) --editable '.[test,bench,lint,photo,postgres]'
	touch $@

node_modules/ready: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@
