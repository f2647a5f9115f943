# `make help` lists the chores.

CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -pedantic

HEADERS := include/destrier.h include/destrier_classic.h
RUST_SOURCES := $(shell find src -type f) build.rs Cargo.toml Cargo.lock

.DEFAULT_GOAL := all
include packaging/platform.mk

EXAMPLES := $(patsubst c_examples/%.c,$(OUT)/%$(EXE),$(wildcard c_examples/*.c))
COMMAND := $(OUT)/destrier$(EXE)
VENV := build/venv
CRATES := . benches tests/fuzz

.PHONY: all help demo headers lint format clean
.DELETE_ON_ERROR:
# Under `make -j`, Cargo would look for a job server that it is not given, and warn.
unexport MAKEFLAGS MFLAGS

all: $(SHARED) $(STATIC) $(EXAMPLES) $(COMMAND) python ## Build the libraries, the examples, the command and the Python package

help: ## List the chores
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: $(SHARED) $(EXAMPLES) ## Build, then run the three course programs
	@printf '\n$$ cat c_examples/demo/game.txt\n'
	@cat c_examples/demo/game.txt
	@printf '\n$$ build/chess_shell < c_examples/demo/game.txt\n'
	@build/chess_shell < c_examples/demo/game.txt
	@printf '\n$$ build/knight_distance < c_examples/demo/square.txt\n'
	@build/knight_distance < c_examples/demo/square.txt
	@printf '\n$$ build/knight_tour\n'
	@build/knight_tour

# With both packages named, the command and the extension share one build of what they depend on.
# PROFILE=release, which pip and `make dist` use, takes minutes longer and makes faster calls.
PROFILE ?= programs
PROGRAMS = $(CARGO_FLAGS:--release=--profile=$(PROFILE)) --package destrier-cli --package destrier-python
PROGRAMS_MADE = $(MADE:%/release=%/$(PROFILE))

$(COMMAND): $(RUST_SOURCES) $(shell find cli/src -type f) cli/Cargo.toml
	$(CARGO) build $(PROGRAMS) --bin destrier
	$(call COPY,$(PROGRAMS_MADE))

LINK = $(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude $< $(STATIC) $(LDFLAGS) $(SYSTEM_LIBS) -o $@

$(OUT)/%$(EXE): c_examples/%.c $(wildcard c_examples/*.h) $(STATIC)
	$(LINK)

$(VENV)/ready: tests/requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

include python/python.mk packaging/install.mk tests/test.mk benches/bench.mk tests/fuzz/fuzz.mk

# The tests need their dependencies optimised, and these chores do not.
QUICK_CARGO = CARGO_PROFILE_DEV_OPT_LEVEL=0 $(CARGO)

headers: $(SHARED) $(VENV)/ready ## Write python/destrier/capi.py, after a change in src/ffi
	$(VENV)/bin/python python/make_capi.py > build/capi.py
	cmp -s build/capi.py python/destrier/capi.py || mv build/capi.py python/destrier/capi.py

CLIPPY = $(QUICK_CARGO) clippy --all-targets $(1) -- -D warnings

lint: $(VENV)/ready python ## Check formatting, lints and types
	set -e; for crate in $(CRATES); do (cd $$crate && $(CARGO) fmt --all --check); done
	$(call CLIPPY,--workspace)
	$(call CLIPPY,--manifest-path benches/Cargo.toml)
	$(call CLIPPY,--manifest-path tests/fuzz/Cargo.toml --no-default-features)
	$(QUICK_CARGO) clippy --no-default-features -- -D warnings
	$(CC) -std=c99 $(WARNINGS) -Werror -Iinclude -fsyntax-only $(HEADERS) \
	    $$(find c_examples tests benches -name target -prune -o -name '*.c' -print)
	$(CXX) -std=c++17 $(WARNINGS) -Werror -Iinclude -fsyntax-only include/destrier.hpp \
	    $$(find c_examples tests benches -name target -prune -o -name '*.cpp' -print)
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	$(STUBTEST)

format: $(VENV)/ready ## Format the Rust and Python code
	set -e; for crate in $(CRATES); do (cd $$crate && $(CARGO) fmt --all); done
	$(VENV)/bin/ruff format

clean: ## Remove all that was built
	rm -rf build dist $(EXTENSION) $(addsuffix /target,$(CRATES))
