#!/usr/bin/env bash
# Installs what is missing, and makes build-windows/tellblade-VERSION.zip. Arguments go to CMake.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../build.sh"
source "$root/game/package/sources.sh"

install_packages cmake ninja-build g++-mingw-w64-x86-64-posix icoutils xfonts-efont-unicode
library_sources
configure "$root/build-windows" --toolchain "$root/game/package/windows/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
  "${source_folders[@]}" "$@"
rm -f "$root"/build-windows/tellblade-*.zip
build "$root/build-windows" package
echo "$root"/build-windows/tellblade-*.zip
