#!/usr/bin/env bash
# windows.sh NATIVE_PROGRAM ZIP: tests the Windows package under Wine, unzipped under an awkward name.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../../game/build.sh"
install_packages g++-mingw-w64-x86-64-posix jq libarchive-tools unzip wine wine64 xauth xdotool xvfb
exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' \
  bash "$root/tests/ports/windows.test.sh" "$(readlink -f -- "$1")" "$(readlink -f -- "$2")"
