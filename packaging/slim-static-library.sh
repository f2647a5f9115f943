#!/bin/sh
# Usage: slim-static-library.sh elf RAW.a OUT.a SHARED.so
#        slim-static-library.sh macos RAW.a OUT.a ARCHITECTURE
#
# Cargo's static library carries all of Rust's runtime as global symbols, and so clashes with any
# other Rust static library. This links it into one object that hides all but the exports. If the
# system's tools cannot, it copies the raw library.
set -eu
system=$1 raw=$2 out=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The course's names become weak, so that a program may define its own.
link_elf() {
    "${NM:-nm}" -D --defined-only "$1" | awk '{ print $3 }' >"$work/exports" &&
        [ -s "$work/exports" ] &&
        sed '/^dsr_/d; s/^/--weaken-symbol=/' "$work/exports" >"$work/weak" &&
        sed 's/^/--undefined=/' "$work/exports" >"$work/roots" &&
        "${LD:-ld}" -r --gc-sections --force-group-allocation "@$work/roots" "$raw" \
            -o "$work/destrier.o" &&
        "${OBJCOPY:-objcopy}" --keep-global-symbols="$work/exports" "@$work/weak" --strip-debug \
            --remove-section=.llvmbc --remove-section=.llvmcmd "$work/destrier.o"
}

# The course's names stay in their own members: see packaging/forwarders.rs.
link_macos() {
    version=${MACOSX_DEPLOYMENT_TARGET:-11.0}
    cp "$raw" "$work/raw.a" &&
        (cd "$work" && "${AR:-ar}" t raw.a | grep 'forward_.*\.o$' | xargs "${AR:-ar}" x raw.a) &&
        "${LD:-ld}" -r -S -arch "$(echo "$1" | sed s/aarch64/arm64/)" \
            -platform_version macos "$version" "$version" -exported_symbol '_dsr_*' \
            -all_load "$raw" -o "$work/destrier.o"
}

link() {
    if [ "$system" = macos ]; then link_macos "$1"; else link_elf "$1"; fi
}

mkdir -p "$(dirname "$out")"
if link "$4" && "${AR:-ar}" rcs "$work/slim.a" "$work"/*.o; then
    cp "$work/slim.a" "$out"
else
    echo "warning: ld or its tools are missing or failed, so $out is Cargo's unslimmed library" >&2
    cp "$raw" "$out"
fi
