# The tests, included by the Makefile.

C_TESTS := $(patsubst tests/c/%.c,$(OUT)/tests/%$(EXE),$(wildcard tests/c/*.c))

.PHONY: test test-all test-rust test-command test-c test-python
.PHONY: test-extended test-slow test-fuzz test-aarch64 abi-baseline

# Each of Cargo's builds ends with a long step on one core, so they run side by side.
test: ## Run the tests that need only Rust, C and Python
	@$(MAKE) --no-print-directory --jobs=3 --output-sync=target test-python test-rust test-c

test-all: test test-extended test-slow ## Also the tests that need more tools; .ci/run installs those

$(OUT)/tests/%$(EXE): tests/c/%.c $(wildcard tests/c/*.h) $(STATIC)
	@mkdir -p $(@D)
	$(LINK) -Werror -pthread $(if $(EXE),-static)

# A Rust test cannot skip itself, so those that need the corpus are ignored until they are asked for.
test-rust:
	$(CARGO) test
	$(CARGO) test --test chess -- --ignored winnability::vectors --skip ::at_length_
	$(if $(DESTRIER_CORPUS),$(CARGO) test --tests -- --ignored ::the_corpus_)

test-command: all
	$(CARGO) test $(PROGRAMS)

test-c: $(C_TESTS)
	@set -e; for program in $^; do echo $$program; $(RUNNER) $$program; done

test-python: all $(VENV)/ready
	$(VENV)/bin/pytest --numprocesses=2

$(VENV)/ready-for-all: $(VENV)/ready
	$(VENV)/bin/pip install --quiet 'dask[distributed]' pandas polars
	touch $@

test-extended: all test-command $(C_TESTS) $(VENV)/ready-for-all
	$(VENV)/bin/pytest tests/extended -m 'not slow'

# Each of these builds the library once more.
test-slow: test-fuzz test-pythons $(VENV)/ready-for-all
	$(CARGO) test --lib --test chess --test knight -- --ignored ::at_length_
	$(VENV)/bin/pytest tests/extended -m slow

test-fuzz: FUZZ_SECONDS = 5
test-fuzz: fuzz

ARM := aarch64-unknown-linux-gnu
ARM_CC := aarch64-linux-gnu-gcc
ARM_RUN := qemu-aarch64 -L /usr/aarch64-linux-gnu

test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = $(ARM_CC)
test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER = $(ARM_RUN)
test-aarch64: ## Cross-compile the Rust and C tests, and run them under qemu
	$(CARGO) test --target $(ARM)
	$(CARGO) build --target $(ARM)
	@set -e; for source in tests/c/*.c; do echo $$source; \
	    $(ARM_CC) -std=c99 $(WARNINGS) -Werror -Iinclude $$source target/$(ARM)/debug/libdestrier.a \
	        $(SYSTEM_LIBS) -o target/$(ARM)/c-test; \
	    $(ARM_RUN) target/$(ARM)/c-test; \
	done

include tests/platforms/platforms.mk

abi-baseline: $(VENV)/ready ## Record the C ABI that later changes must keep
	$(VENV)/bin/python tests/support/abi.py
