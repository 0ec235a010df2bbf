PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: kits test lint bench slips docs pictures references

kits: .venv/.has-test
	$(BIN)/pnp build --paper a4,letter --format pdf,svg,html

test: .venv/.has-test
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: .venv/.has-test .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes --package typescript@7.1.2 tsc --project templates/preview/jsconfig.json
	cd templates/preview && npx --yes @biomejs/biome@2.6.12 check --error-on-warnings

bench: .venv/.has-bench
	$(BIN)/python benchmarks/speed.py

slips: .venv/.has-test
	$(BIN)/python benchmarks/slips.py

docs: .venv/.has-test
	$(BIN)/python docs/catalogue.py

pictures: kits
	$(BIN)/python docs/pictures.py
	$(BIN)/python docs/recipes.py

references: .venv/.has-test
	RENEW_REFERENCES=1 $(BIN)/python -m pytest tests/reference

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
