PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo lint test test-slow

install: .venv/installed

demo: install
	$(BIN)/er demo

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	sh tests/install_browser.sh
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder --durations 15

# Starts more Airflows and other programs, and installs the package afresh. It needs git and curl.
# The tests fetch what they run, but for these two providers.
test-slow: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt \
		apache-airflow-providers-celery apache-airflow-providers-fab
	OMP_NUM_THREADS=1 $(BIN)/pytest tests/slow

# uv installs several times as fast as pip, and links torch from its cache instead of copying it.
.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode \
		--constraint constraints.txt --editable '.[airflow,kubernetes,local,names,neural,s3,dev]'
	$(BIN)/er compile
	touch $@
