# `make bench`, included by the Makefile. ONLY=NAME runs one workload.

HOST_HAS_BMI2 = $(shell rustc --print cfg -C target-cpu=native | grep bmi2)
# Before Zen 3, AMD's PEXT is microcode, and the peers are faster without it.
HOST_HAS_SLOW_PEXT = $(shell rustc --print target-cpus | grep -Ew 'currently (bdver4|znver[12])')
BUILD_BENCH = $(CARGO) build --release --manifest-path benches/Cargo.toml

.PHONY: bench-native bench-generic bench-python

# The peers get their best build; the library is the one that `make` ships.
bench-native: all build/bench-startup $(if $(filter hash,$(or $(ONLY),hash)),build/release/build/perft)
	RUSTFLAGS='-C target-cpu=native' $(BUILD_BENCH) --target-dir benches/target/native \
	    $(if $(HOST_HAS_SLOW_PEXT),,$(if $(HOST_HAS_BMI2),--features pext))

bench-generic: all
	$(BUILD_BENCH) --target-dir benches/target/generic

build/bench-startup: benches/c/startup.c $(SHARED)
	$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude $< -ldl -o $@

# Version 0.1 is the yardstick for perft with a hash table.
build/release/build/perft:
	mkdir -p build/release
	git archive e69716f | tar --extract --directory=build/release
	$(MAKE) --directory=build/release build/perft

# The tests pin the python-chess that they compare with. The races take the newest.
BENCH_VENV := build/bench-venv

$(BENCH_VENV)/ready: benches/python/requirements.txt
	$(PYTHON) -m venv $(BENCH_VENV)
	$(BENCH_VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# The extension as pip builds it. It stays in place of the one from `make`.
bench-python: $(BENCH_VENV)/ready | all
	$(MAKE) --always-make python PROFILE=release

# There are three runners: python-NAME workloads, `portable`, and the rest. Each runs unless ONLY
# names none of its own.
NATIVE_ONLY = $(filter-out python-% portable,$(ONLY))
PYTHON_ONLY = $(filter python-%,$(ONLY))
RUN_NATIVE = $(if $(ONLY),$(NATIVE_ONLY),all)
RUN_GENERIC = $(if $(ONLY),$(filter portable,$(ONLY)),all)
RUN_PYTHON = $(if $(ONLY),$(PYTHON_ONLY),all)
BENCH_NEEDS = $(if $(RUN_NATIVE),bench-native) $(if $(RUN_GENERIC),bench-generic) \
    $(if $(RUN_PYTHON),bench-python)

bench: $(BENCH_NEEDS) ## Race the peers; ONLY=perft runs one workload
	$(if $(RUN_NATIVE),benches/target/native/release/destrier-benches $(NATIVE_ONLY))
	$(if $(RUN_GENERIC),DESTRIER_CPU=portable benches/target/generic/release/destrier-benches portable)
	$(if $(RUN_PYTHON),PYTHONPATH=python $(BENCH_VENV)/bin/python benches/python/main.py $(PYTHON_ONLY))
