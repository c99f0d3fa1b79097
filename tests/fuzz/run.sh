#!/usr/bin/env bash
# usage: tests/fuzz/run.sh script|map|sheet|save|tuning|monster|puzzle|design|zip|link [SECONDS [LIBFUZZER ARGUMENT]...]
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../../game/build.sh"

target=${1:-}
[[ $target =~ ^(script|map|sheet|save|tuning|monster|puzzle|design|zip|link)$ ]] || { sed -n '2s/# //p' "$0" >&2; exit 2; }

install_packages "${game_packages[@]}" clang-16 libclang-rt-16-dev llvm-16 libgtest-dev libgmock-dev librapidcheck-dev jq
folder=$root/build-fuzz
configure "$folder" -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Debug -DTELLBLADE_SANITIZE=ON \
  -DCMAKE_CXX_FLAGS_DEBUG='-O1 -gline-tables-only -fsanitize=fuzzer-no-link'
build "$folder" fuzzer

mkdir -p "$folder/$target/corpus"
cd "$folder/$target"
shopt -s nullglob

# seed COMMAND FILE...: adds each file to the corpus as the command rewrites it.
seed() {
  local file
  for file in "${@:2}"; do "$1" "$file" >"corpus/${file//\//-}"; done
}
# An input lies beside links named maps, tiles and sprites.
relinked() { sed -E 's#(\.\./)+(assets/)?(tiles|maps)/#\3/#; /^tuning /d' "$1"; }
shortened() {
  jq -c '.frames |= .[:4] | .meta.image |= "sprites/" + . | .meta.frameTags |= (.[-3:] | map(.from %= 2 | .to = 3))' "$1"
}
with_map() { cat "${1%.tmx}.toml"; grep '^<map' "$1"; sed -n '/name="Actors"/,$p' "$1"; }
unsealed() { grep -v '^checksum' "$1"; }

seed cat "$root"/tests/fuzz/{seeds,findings}/"$target"/*
case $target in
  script) seed relinked "$root"/tests/ticks/*/*.tick ;;
  map) seed relinked "$root"/tests/ticks/maps/*.tmx "$root"/tests/window/*.tmx "$root"/assets/rooms/starter.tmx ;;
  sheet) seed shortened "$root"/assets/sprites/*.json ;;
  save) seed unsealed "$root"/tests/unit/screens/version_1/*.toml ;;
  tuning) sed 's/ *#.*//' "$root"/assets/tuning/*.toml | csplit -sz -f corpus/table -b %d.toml - '/^\[/' '{*}' ;;
  monster | design) seed cat "$root"/assets/{.,examples}/monsters/*.toml ;;
  puzzle) seed with_map "$root"/assets/puzzles/*.tmx ;;
esac

# The words of the seeds, and of the readers' own source, are the dictionary.
cat corpus/*.* "$root"/game/content/{.,monsters,puzzles}/*.cpp "$root"/game/sim/monsters/files/*.?pp "$root"/game/headless/script.cpp | grep -aoE '[a-z][a-z_]{2,24}' |
  sort -u | sed 's/.*/"&"/' >words
exec "$folder/fuzzer" corpus -dict=words -max_len=8192 -timeout=90 -max_total_time="${2:-600}" -print_final_stats=1 "${@:3}"
