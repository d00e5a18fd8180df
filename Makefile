PYTHON ?= python3
DATE ?=
BIN := .venv/bin
TYPES := $(shell find netforge -name '*.pxd')
# An install compiles these, so a change to any of them calls for another.
BUILT_FROM := pyproject.toml setup.py $(TYPES) $(TYPES:.pxd=.py)

.PHONY: daily test lint bench levels clean

daily: .venv/installed
	@$(BIN)/netforge daily $(DATE)

# Many tests start the command, which is quicker with its bytecode written.
test: .venv/installed-dev
	@$(BIN)/python -m compileall -q netforge
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	.ci/scripts/check

# An ordinary install has its bytecode too, so start-up is timed with it.
bench: .venv/installed-dev
	$(BIN)/python -m compileall -q netforge
	$(BIN)/python -m benchmarks.peers

levels: .venv/installed
	$(BIN)/python -m benchmarks.levels

clean:
	rm -rf .venv build dist netforge.egg-info
	find netforge -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: $(BUILT_FROM) | $(BIN)/python
	@echo "Installing netforge in .venv. Compiling it takes a minute or two." >&2
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

.venv/installed-dev: $(BUILT_FROM) | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch .venv/installed $@
