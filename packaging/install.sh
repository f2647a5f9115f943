#!/bin/sh
# Usage: install.sh install|uninstall, with the variables that install.mk sets.
#
# Both actions walk one list of files, so that neither can miss one.
set -eu
action=$1

# The installed files name these directories, and are read from elsewhere. Some shells leave the
# tilde of PREFIX=~/.local to us.
absolute() {
    case $1 in
    /* | [A-Za-z]:* | '') printf '%s\n' "$1" ;;
    \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}
PREFIX=$(absolute "$PREFIX") DESTDIR=$(absolute "$DESTDIR") BINDIR=$(absolute "$BINDIR")
LIBDIR=$(absolute "$LIBDIR") INCLUDEDIR=$(absolute "$INCLUDEDIR")

copy() { install -m "$1" "$2" "$3"; }

symlink() { ln -s "$1" "$2"; }

# Usage: escape CHARACTERS TEXT; puts a backslash before each of them, and before each backslash.
escape() { printf '%s\n' "$2" | sed "s/[\\\\$1]/\\\\&/g"; }

for_pkg_config() { escape " #\"'" "$1"; }

# A directory as pkg-config needs it to follow a tree that has moved.
from_prefix() {
    case $1 in
    "$PREFIX"/*) printf '%s\n' "\${prefix}$(for_pkg_config "${1#"$PREFIX"}")" ;;
    *) for_pkg_config "$1" ;;
    esac
}

# Usage: fill_in TEMPLATE NAME=VALUE... OUT
fill_in() {
    template=$1 script=
    while shift && [ $# -gt 1 ]; do
        script="$script s|@${1%%=*}@|$(escape '&|' "${1#*=}")|g;"
    done
    sed "$script" "packaging/$template.in" >"$1"
}

# Usage: place PATH COMMAND...; the command makes the file that its last argument names.
place() {
    path=$DESTDIR$1
    shift
    printf '%s\n' "$action $path"
    # Writing over a library in place would crash the programs that have it loaded.
    rm -f "$path"
    if [ "$action" = install ]; then
        mkdir -p "$(dirname "$path")"
        "$@" "$path"
    fi
}

umask 022
for header in destrier.h destrier.hpp destrier_classic.h; do
    place "$INCLUDEDIR/$header" copy 644 "include/$header"
done
place "$BINDIR/destrier$EXE" copy 755 "$OUT/destrier$EXE"
place "$LIBDIR/libdestrier.a" copy 644 "$OUT/libdestrier.a"

run_path=
case $SYSTEM in
windows)
    shared=$BINDIR/destrier.dll SONAME=
    place "$LIBDIR/libdestrier.dll.a" copy 644 "$OUT/libdestrier.dll.a"
    ;;
macos)
    shared=$LIBDIR/libdestrier.dylib SONAME=@rpath/libdestrier.dylib run_path=" -Wl,-rpath,\${libdir}"
    ;;
elf)
    shared=$LIBDIR/libdestrier.so.$VERSION
    place "$LIBDIR/$SONAME" symlink "${shared##*/}"
    place "$LIBDIR/libdestrier.so" symlink "$SONAME"
    ;;
esac
place "$shared" copy 755 "$OUT/${shared##*/}"

place "$LIBDIR/pkgconfig/destrier.pc" fill_in destrier.pc \
    PC_PREFIX="${PC_PREFIX:-$(for_pkg_config "$PREFIX")}" PC_LIBDIR="$(from_prefix "$LIBDIR")" \
    PC_INCLUDEDIR="$(from_prefix "$INCLUDEDIR")" RUN_PATH="$run_path" VERSION="$VERSION" \
    SYSTEM_LIBS="$SYSTEM_LIBS"

package=$LIBDIR/cmake/destrier
place "$package/destrier-config.cmake" fill_in destrier-config.cmake \
    LIBDIR="$(escape '"' "$LIBDIR")" INCLUDEDIR="$(escape '"' "$INCLUDEDIR")" \
    SHARED="$(escape '"' "$shared")" SONAME="$SONAME" STATIC=libdestrier.a \
    SYSTEM_LIBS="$SYSTEM_LIBS"
place "$package/destrier-config-version.cmake" fill_in destrier-config-version.cmake \
    VERSION="$VERSION" \
    POINTER_SIZE="$($CC -dM -E -x c /dev/null | sed -n 's/^#define __SIZEOF_POINTER__ //p')"

if [ "$action" = uninstall ] && [ -d "$DESTDIR$package" ]; then
    rmdir "$DESTDIR$package"
fi
