PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
BIOME := tools/node_modules/.bin/biome
export PATH := $(CURDIR)/$(BIN):$(PATH)

SITE_TOOLS := .venv/site.done tools/node_modules/.package-lock.json
DEV_TOOLS := $(SITE_TOOLS) .venv/dev.done
NO_VENV := Could not make .venv. On Debian or Ubuntu, install python3-venv, then run make again.

.PHONY: run site test quick lint format browsers bench dictionary schedule translations

run: site
	@$(BIN)/python -m tools.serve $(PORT)

site: $(SITE_TOOLS)
	$(BIN)/python -m tools.site

test: lint browsers
	$(BIN)/python -m pytest -n 2 --dist worksteal

# The tests that need no browser, build nothing and are not marked as slow.
quick: $(DEV_TOOLS)
	$(BIN)/python -m pytest -n 2 --dist worksteal -m "not slow" --ignore tests/browser --ignore tests/tools

lint: $(DEV_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIOME) check --error-on-warnings

format: $(DEV_TOOLS)
	$(BIN)/ruff format
	$(BIOME) format --write

browsers: $(DEV_TOOLS)
	$(BIN)/python -m tools.browsers

bench: browsers
	$(BIN)/python -m tools.bench $(ONLY)

dictionary schedule translations: $(DEV_TOOLS)
	$(BIN)/python -m tools.$@ $(NEW)

# A failed `venv` leaves python without pip, so pip is the sign of a whole environment.
$(BIN)/pip:
	@rm -rf .venv
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	@$(PYTHON) -m venv .venv || { echo "$(NO_VENV)" >&2; exit 1; }

.venv/%.done: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@

tools/node_modules/.package-lock.json: tools/package-lock.json | .venv/site.done
	cd tools && ../$(BIN)/npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
