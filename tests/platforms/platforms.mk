# The checks for Windows and macOS that Linux can make. Included by tests/test.mk.
#
# Each runs make again under packaging/cross.sh, which installs and names the compilers.

.PHONY: test-platforms test-windows test-macos windows-tests macos-tests

# How well code is optimised is not at issue here, and would take most of the time.
UNOPTIMISED := CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_OPT_LEVEL=0
# LLVM's linker for Windows takes a minute over one large object, and no time over many small ones.
CROSS = $(UNOPTIMISED) CARGO_PROFILE_RELEASE_CODEGEN_UNITS=64 packaging/cross.sh

# One after the other, since they share their build scripts and so Cargo's lock.
test-platforms: $(VENV)/ready
	$(MAKE) test-windows test-macos

test-windows: $(VENV)/ready ## Cross-compile for Windows, and run the tests under Wine
	$(CROSS) x86_64-pc-windows-gnu $(MAKE) windows-tests

test-macos: $(VENV)/ready ## Cross-compile and link for macOS, and inspect the files
	$(CROSS) aarch64-apple-darwin $(MAKE) macos-tests

windows-tests macos-tests: export DESTRIER_BUILD = $(CURDIR)/$(OUT)

# pip takes only wheels for another system, and judges a package's needs by this one.
$(OUT)/site-packages/ready: tests/requirements.txt
	rm -rf $(@D)
	$(VENV)/bin/pip wheel --quiet --no-deps --wheel-dir $(@D)/wheels $$(grep ^chess $<)
	$(VENV)/bin/pip install --quiet --no-compile --target $(@D) --find-links $(@D)/wheels \
	    --platform win_amd64 --python-version $(WINDOWS_PYTHON) --only-binary :all: \
	    colorama $$(grep -Ev '^(#|maturin|mypy|pytest-xdist|ruff)' $<)
	touch $@

# The Rust tests walk millions of positions, so for them the crate itself is optimised after all.
RUST_TESTS := --config profile.release.package.destrier.opt-level=1 --test '*'

# These spend minutes on what no system changes.
SLOW_EVERYWHERE := test_random_games_agree or test_chess_shell_games or test_the_seed_that_walk_stats \
    or test_every_pair_of_squares or test_walk_lengths_are_a_list

# QUICK=1 also leaves out MSVC's library, unruly engines, the comparisons with python-chess, the Rust
# tests that need optimising, and for macOS the command and installing.
ifdef QUICK
RUST_TESTS := --test pgn -- --skip agreement:: --skip faults:: --skip limits::
SLOW_EVERYWHERE += or against_python_chess or test_chess_pgn or test_chess_svg or test_arrays \
    or test_pgn_filter or test_board_misuse or test_reasons or test_a_program_prints_the_same \
    or test_engine_unruly
endif

windows-tests: RUNNER = wine
windows-tests: all test-c $(OUT)/site-packages/ready
	tests/platforms/with-wine.sh $(VENV)/bin/pytest tests/platforms/test_windows.py \
	    $(if $(QUICK),,tests/platforms/test_msvc.py)
	DESTRIER_CORPUS= PYTHONPATH=$(CURDIR)/$(OUT)/site-packages \
	    tests/platforms/with-wine.sh wine $(WINDOWS_PYTHON_HOME)/python.exe -m pytest \
	    -k 'not ($(SLOW_EVERYWHERE))'
	$(CARGO) test $(CARGO_FLAGS) $(RUST_TESTS)

macos-tests: $(SHARED) $(EXAMPLES) $(if $(QUICK),,$(COMMAND))
	$(VENV)/bin/pytest tests/platforms/test_macos.py $(if $(QUICK),-k 'not command and not find_package')
