#!/usr/bin/env bash
# Usage: with-wine.sh COMMAND...; runs a command that starts programs under Wine.
set -euo pipefail

# Wine's services inherit the output of the program that happens to start them, and whoever reads
# that output then waits until they end. So they are started here, and kept between programs.
wineserver --persistent=30 || true # One may be running already.
wineboot >/dev/null 2>&1

# Under Wine, Python takes a pipe for its streams but not a file.
true | "$@" 2>&1 | cat
