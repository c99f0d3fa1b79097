#!/usr/bin/env bash
# Installs what is missing, builds the game and its tests, and runs them. Arguments go to ctest: -R dash.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../game/build.sh"
source "$root/tests/packages.sh"

install_packages "${game_packages[@]}" "${test_packages[@]}"
configure "$root/build" -DCMAKE_BUILD_TYPE=Release
build "$root/build" all
# One more than the cores, because a test of the window mostly waits.
exec ctest --test-dir "$root/build" --parallel "$(($(nproc) + 1))" --output-on-failure --no-tests=error "$@"
