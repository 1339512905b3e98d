PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --editable
# The tests start the bot dozens of times, and without bytecode each start would compile it all again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test check

run: .venv/run-installed
	$(BIN)/majiang run --or-demo

# The longest tests mostly wait, so more workers than cores are quicker.
test: check
	$(BIN)/python -m pytest -q -n 4 --dist worksteal

check: .venv/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[demo]"
	touch $@

.venv/test-installed: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[demo,dev,bench]"
	touch $@ .venv/run-installed
