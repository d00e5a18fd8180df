PYTHON ?= python3
DATE ?=
BIN := .venv/bin
TYPES := $(shell find netforge -name '*.pxd')
# An install compiles these, so a change to any of them calls for another.
BUILT_FROM := pyproject.toml setup.py $(TYPES) $(TYPES:.pxd=.py)
# The property tests of the solvers, the generators and the readers.
BOUNDS_TESTS := tests/test_bounds.py tests/core/test_primitives.py \
	$(foreach name,solving bitboards checking making,tests/net/test_$(name).py) \
	$(foreach name,solving quick_paths making,tests/bridges/test_$(name).py) \
	tests/exchange/test_hostile.py tests/exchange/test_formats.py \
	tests/judging/test_verify.py tests/judging/test_lookalikes.py

.PHONY: daily test test-bounds lint bench levels clean

daily: .venv/installed
	@$(BIN)/netforge daily $(DATE)

# Many tests start the command, which is quicker with its bytecode written.
test: .venv/installed-dev
	@$(BIN)/python -m compileall -q netforge
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

# A copy is compiled with its bounds checked. A C function that cannot raise reports an overrun
# as an unraisable exception.
test-bounds: export NETFORGE_CHECK_BOUNDS := 1
test-bounds: export NETFORGE_REQUIRE_COMPILED := 1
test-bounds: .venv/installed-dev
	rm -rf build/bounds && mkdir -p build/bounds
	cp -R netforge tests examples docs pyproject.toml setup.py README.md LICENSE build/bounds
	find build/bounds -name '*.so' -delete
	cd build/bounds && ../../$(BIN)/python setup.py --quiet build_ext --inplace
	cd build/bounds && ../../$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal \
		-W error::pytest.PytestUnraisableExceptionWarning -k "not uncompiled" $(BOUNDS_TESTS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	.ci/scripts/check

# An ordinary install has its bytecode too, so start-up is timed with it.
bench: .venv/installed-dev
	$(BIN)/python -m compileall -q netforge
	$(BIN)/python -m benchmarks.peers $(ARGS)

levels: .venv/installed
	$(BIN)/python -m benchmarks.levels

clean:
	rm -rf .venv build dist *.egg-info
	find netforge -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: $(BUILT_FROM) | $(BIN)/python
	@echo "Installing netforge in .venv. Compiling it takes about a minute." >&2
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

# The package is named and not given as a folder, so pip adds the extra and builds nothing.
.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check 'netforge-puzzles[dev]'
	@touch $@
