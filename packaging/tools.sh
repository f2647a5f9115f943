# shellcheck shell=bash
# Installs tools for .ci/run and packaging/cross.sh, which source this file.
#
# What Debian does not provide goes under $DESTRIER_TOOLS, which several checkouts may share.
# Cargo walks every other directory of the package, and would follow Wine's link to the root.

TOOLS=$(realpath --canonicalize-missing "${DESTRIER_TOOLS:-target/tools}")

has() { command -v "$1" >/dev/null; }

# Usage: from_debian FILE:PACKAGE...; installs the packages whose files or programs are missing.
from_debian() {
    local missing=() as_root=() pair
    for pair; do
        has "${pair%:*}" || [ -e "${pair%:*}" ] || missing+=("${pair#*:}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        has sudo || { echo "without root or sudo, please install: ${missing[*]}" >&2 && exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}"
}

# Debian's Python comes without what `python3 -m venv` needs.
need_python_venv() {
    python3 -c 'import ensurepip' 2>/dev/null || from_debian /nonexistent:python3-venv
}

# Usage: once NAME COMMAND...; runs `COMMAND... $TOOLS/NAME`, unless that has succeeded before.
once() {
    local directory=$TOOLS/$1
    mkdir -p "$TOOLS"
    (
        flock 9
        [ ! -e "$directory/.ready" ] || exit 0
        echo "setting up $directory" >&2
        rm -rf "$directory"
        "${@:2}" "$directory" >&2 9>&-
        touch "$directory/.ready"
    ) 9>"$directory.lock"
}

# Usage: from_conda_forge PACKAGE... DIRECTORY
from_conda_forge() {
    has micromamba || { echo "please install micromamba, which fetches the tools" >&2 && exit 1; }
    micromamba create --quiet --yes --channel conda-forge --prefix "${*: -1}" "${@:1:$#-1}"
}
