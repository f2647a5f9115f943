#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [TARGET...]; fuzzes each target for $FUZZ_SECONDS. FAST=1 leaves ASan out,
# and tries many more inputs: that finds wrong answers sooner, but not a stray read or write.
#
# What a target learns is kept in build/fuzz/NAME, and an input that fails in build/fuzz/failures.
# To see it fail again, run the target's program with that file as its argument.
set -euo pipefail
cd "$(dirname "$0")"
out=$PWD/../../build/fuzz
# Naming the host as the target keeps the flags below from build scripts.
host=$(rustc --print host-tuple)
coverage=-Cllvm-args=-sanitizer-coverage-
flags=(-Cpasses=sancov-module "$coverage"{level=4,inline-8bit-counters,pc-table})
if [ "${FAST:-}" ]; then flags+=(-Copt-level=2); else flags+=(-Zsanitizer=address "$coverage"trace-compares); fi
[ $# -gt 0 ] || set -- src/bin/*.rs
mapfile -t names < <(basename --suffix=.rs "$@")

RUSTFLAGS=${flags[*]} cargo +nightly build --release --target "$host" --target-dir "$out/cargo" \
    "${names[@]/#/--bin=}"

for name in "${names[@]}"; do
    echo "fuzzing $name"
    mkdir -p "$out/$name" "$out/failures"
    inputs=("$out/$name")
    [ ! -d "seeds/$name" ] || inputs+=("seeds/$name")
    "$out/cargo/$host/release/$name" "${inputs[@]}" -dict=words.dict -timeout=120 \
        -max_total_time="${FUZZ_SECONDS:-60}" -artifact_prefix="$out/failures/$name-" \
        >"$out/$name.log" 2>&1 || { tail -n 60 "$out/$name.log" && exit 1; }
    tail -n 1 "$out/$name.log"
done
