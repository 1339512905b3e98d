PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check

run: .venv/run-installed
	$(BIN)/majiang run --or-demo

test: check
	$(BIN)/python -m pytest -q -n auto

check: .venv/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[demo]"
	touch $@

.venv/test-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[demo,dev,bench]"
	touch $@ .venv/run-installed
