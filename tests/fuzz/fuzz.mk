# `make fuzz`, included by the Makefile. ONLY=NAME runs one target. FAST=1 leaves ASan out, and
# tries many more inputs: that finds wrong answers sooner, but not a stray read or write.
#
# What a target learns is kept in build/fuzz/NAME, and an input that fails in build/fuzz/failures.
# To see it fail again, run the target's program with that file as its argument.

FUZZ_SECONDS ?= 60
FUZZ_TARGETS := $(basename $(notdir $(wildcard tests/fuzz/src/bin/*.rs)))
# Naming the host as the target keeps the flags below from build scripts.
FUZZ_HOST = $(shell rustc --print host-tuple)
COVERAGE := -Cllvm-args=-sanitizer-coverage-
FUZZ_FLAGS := -Cpasses=sancov-module $(addprefix $(COVERAGE),level=4 inline-8bit-counters pc-table) \
    $(if $(FAST),-Copt-level=2,-Zsanitizer=address $(COVERAGE)trace-compares)

.PHONY: fuzz fuzz-build

fuzz-build:
	RUSTFLAGS='$(FUZZ_FLAGS)' $(CARGO) +nightly build --release --target $(FUZZ_HOST) \
	    --manifest-path tests/fuzz/Cargo.toml $(addprefix --bin ,$(ONLY))

fuzz: fuzz-build ## Fuzz each target under ASan for FUZZ_SECONDS; ONLY=fen runs one
	@set -e; for name in $(or $(ONLY),$(FUZZ_TARGETS)); do \
	    echo "fuzzing $$name for $(FUZZ_SECONDS) s"; \
	    mkdir -p build/fuzz/$$name build/fuzz/failures; \
	    tests/fuzz/target/$(FUZZ_HOST)/release/$$name build/fuzz/$$name $$(ls -d tests/fuzz/seeds/$$name 2>/dev/null) \
	        -dict=tests/fuzz/words.dict -max_total_time=$(FUZZ_SECONDS) -timeout=120 \
	        -artifact_prefix=build/fuzz/failures/$$name- >build/fuzz/$$name.log 2>&1 || \
	        { tail -n 60 build/fuzz/$$name.log; exit 1; }; \
	    tail -n 1 build/fuzz/$$name.log; \
	done
