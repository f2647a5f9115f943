#!/usr/bin/env bash
# Runs the package's tests on the oldest Python that it supports, the newest, and a free-threaded
# one, all from conda-forge. `make test-pythons` first builds the extension, and calls this.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/tools.sh
. packaging/tools.sh

# Usage: with_test_packages PACKAGE DIRECTORY
with_test_packages() {
    local packages=("$1" pip)
    # pip would have to compile this one.
    [ "$1" != python-freethreading ] || packages+=(zstandard)
    from_conda_forge "${packages[@]}" "$2"
    "$2/bin/python" -m pip install --quiet --disable-pip-version-check --root-user-action ignore \
        --requirement <(grep -vx -e maturin -e mypy -e ruff tests/requirements.txt)
}

# The stable ABI does not cover a free-threaded Python. It prefers a module with its own suffix.
# Optimising it would take longer than the tests.
build_for() {
    module=python/destrier/_core$("$1" -c 'import sysconfig as s; print(s.get_config_var("EXT_SUFFIX"))')
    trap 'rm -f "$module"' EXIT
    PYO3_PYTHON=$1 make --no-print-directory python EXTENSION="$module" \
        CARGO="cargo --config profile.programs.package.destrier-python.opt-level=0"
}

# What other projects' files hold does not depend on the Python that reads them.
unset DESTRIER_CORPUS

for package in ${PYTHONS:-python=3.10 python=3.15 python-freethreading}; do
    once "${package/=/-}" with_test_packages "$package"
    python=$TOOLS/${package/=/-}/bin/python
    [ "$package" != python-freethreading ] || build_for "$python"
    "$python" -VV
    "$python" -m pytest --quiet -p no:cacheprovider python/tests "$@"
done
