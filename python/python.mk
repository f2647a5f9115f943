# The Python package's extension module, included by the Makefile.

# Another system's module must not replace this one's. That of Windows has a name of its own.
EXTENSION := $(if $(EXE),python/destrier/_core.pyd,$(if $(RUST_TARGET),$(OUT),python/destrier)/_core.abi3.so)

.PHONY: python

python: $(EXTENSION) ## Build the extension module, so that PYTHONPATH=python works

$(EXTENSION): $(RUST_SOURCES) $(shell find python/src cli/src -type f) python/Cargo.toml python/build.rs
	PYO3_BUILD_EXTENSION_MODULE=1 $(CARGO) build $(PROGRAMS) --lib
	mkdir -p $(@D) && rm -f $@
	cp $(PROGRAMS_MADE)/$(subst destrier,destrier_python,$(notdir $(SHARED))) $@

# Compares the stubs with the module.
STUBTEST = PYTHONPATH=python $(VENV)/bin/stubtest --mypy-config-file pyproject.toml destrier._core

.PHONY: test-pythons

test-pythons: all ## Run the Python tests on 3.10, the newest Python and a free-threaded one
	tests/other-pythons.sh
