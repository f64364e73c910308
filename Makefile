PYTHON ?= python3
BIN := .venv/bin
# The tests start many processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench soak test-system pictures hardware catalogue dist

run: .venv/.run  ## Play on this computer
	$(BIN)/quizring $(ARGS)

# Many tests wait for other processes, so three workers beat two even on two cores.
test: .venv/.dev  ## The tests; JOURNEYS=1 adds the long ones in a browser. One that needs a missing system tool skips
	$(BIN)/pytest -q -n 4 --dist loadfile $(if $(JOURNEYS),,-m 'not journey') $(ARGS)

lint: .venv/.dev .tools/pico-stubs/.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/lint-imports

bench: .venv/.dev .venv/.voice .tools/mpf/.done  ## The figures in docs/performance.md
	$(BIN)/python -m tests.bench $(ARGS)

soak: .venv/.dev  ## 1,000 random evenings, then ten minutes of killing the real daemon
	$(BIN)/python -m tests.soak $(ARGS)

test-system: .venv/.voice  ## The installer under real systemd, a real kernel, arm64, Wine and other browsers; needs root
	tests/system/all.sh

dist: .venv/.dev  ## The wheel and, with micromamba, a ZIP for Windows that needs no Python
	rm -rf dist build/windows
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .
	PYTHON=$(BIN)/python launch/windows-folder.sh build/windows/Quizring dist/quizring-*.whl
	$(BIN)/python -m zipfile --create dist/Quizring-windows.zip build/windows/Quizring

pictures: .venv/.dev  ## The manual's pictures; those of phones need Chromium
	for script in docs/pictures/*.txt; do $(BIN)/quizring simulate --seed 1 $$script || exit; done
	$(BIN)/python -m docs.pictures.animation
	$(BIN)/python -m tests.web.pictures

catalogue: .venv/.dev  ## List what each language's catalogue lacks, and compile them
	$(BIN)/python -m pi_app.locales.update

hardware: .venv/.dev  ## STL files into build/, and the build guide's pictures
	$(BIN)/python -m hardware.build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.run

.venv/.voice: .venv/.dev
	$(BIN)/pip install --quiet --editable '.[voice]'
	touch $@

# The speech recogniser that listens to the voice.
.tools/listener/.done:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet torch==2.13.0 transformers scipy jiwer
	touch $@

# These stubs describe MicroPython's own standard library, so they stay out of the venv.
.tools/pico-stubs/.done: | .venv/.dev
	$(BIN)/pip install --quiet --upgrade --target $(@D) micropython-rp2-stubs
	touch $@

.tools/mpf/.done:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet mpf==0.81.0
	touch $@
