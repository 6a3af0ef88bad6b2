BIN := .venv/bin
BUILD := $(BIN)/python -m tools.build --quiet
SITE := _build/html
REMOTE ?= origin
PORT ?= 8000
COLAB_PYTHON ?= python3.13

.PHONY: html setup test lint baselines serve slides pdf publish colab bench clean help

html: setup ## Execute the stale pages, check every figure and write _build/html
	$(BUILD)

setup: node_modules/.installed .venv/.installed ## Install everything that the rest needs

# In a page's cells only real faults count, so that style cannot hold back a fork.
test: lint html ## Lint, check types, build the book and run every test
	$(BIN)/ruff check --select E9,F --ignore F401,F541,F811,F841 _build/jupyter_execute/chapters/*.ipynb
	OMP_NUM_THREADS=1 $(BIN)/pytest -q --numprocesses=2 --dist=loadgroup --junitxml=_build/tests.xml

lint: setup ## Run ruff on all code and mypy on the source
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

baselines: setup ## Accept the figures as they now are
	BOOK_BASELINES=renew $(BUILD)

serve: setup ## Show a draft at http://localhost:8000, and follow your edits
	BOOK_DRAFT=1 $(BIN)/python -m tools.site.serve $(PORT)

slides: html ## Add the lecture slides to the site
	$(BIN)/python -m tools.site.handouts.slides

pdf: slides ## Add the slides and a PDF of the whole book to the site
	$(BIN)/python -m tools.site.handouts.pdf
	@$(BIN)/python -m tools.site.seal close $(SITE)

publish: pdf ## Build the whole site and put it on the gh-pages branch of REMOTE
	sh tools/site/publish.sh $(SITE) "$(REMOTE)"

colab: html ## Run the student notebooks on Colab's library versions
	sh tools/install.sh _build/colab tests/requirements-colab.txt "$(COLAB_PYTHON)"
	STUDENT_PYTHON="$(CURDIR)/_build/colab/bin/python" $(BIN)/pytest -q tests/book/test_notebooks.py

bench: html ## Measure speed and page weight against the alternatives
	$(BIN)/pip install -q -r benchmarks/requirements.txt
	PYTHONPATH=src $(BIN)/python -m benchmarks

clean: ## Remove what was built
	rm -rf _build dist

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## /make \1|/p' Makefile | awk -F'|' '{printf "%-16s%s\n", $$1, $$2}'

.venv/.installed: requirements.txt
	sh tools/install.sh .venv requirements.txt "$(PYTHON)"

# Naming another Python than last time installs again.
ifneq ($(filter-out $(shell cat .venv/.installed 2>/dev/null),$(PYTHON)),)
.PHONY: .venv/.installed
endif

node_modules/.installed: package-lock.json
	@command -v node >/dev/null && command -v npm >/dev/null || \
	  { echo "Node.js (with npm) is needed to typeset the maths. Install it and run make again."; exit 1; }
	npm ci --no-audit --no-fund --ignore-scripts
	touch $@
