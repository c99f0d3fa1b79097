#!/bin/sh
# Prints what one agent-tick costs each contestant, and its ratio to the hand-written switch.
# usage: tests/bench/fsm.sh [BUILD_FOLDER]
set -eu

build=${1:-$(dirname "$0")/../../build}
command -v valgrind >/dev/null || { echo "fsm.sh needs valgrind" >&2; exit 2; }
cmake --build "$build" --target fsm_bench >&2
bench=$build/fsm_bench
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$bench" --benchmark_repetitions=9 --benchmark_enable_random_interleaving --benchmark_format=csv >"$scratch/times"

for name in $("$bench" list); do
    bytes=$(valgrind --quiet --tool=callgrind --toggle-collect='*counted_ticks*' \
        --callgrind-out-file="$scratch/counts" "$bench" count "$name")
    instructions=$(sed -n 's/^totals: //p' "$scratch/counts")
    nanoseconds=$(grep "^\"$name/.*_median\"" "$scratch/times" | cut -d, -f4)
    echo "$name $instructions $nanoseconds $bytes"
done >"$scratch/figures"

# The instructions are of 100 ticks and the time of one, each of 10,000 agents. The switch comes first.
LC_ALL=C awk '
    NR == 1 {
        instructions = $2; time = $3; bytes = $4
        printf "%-22s %12s %6s %8s %6s %6s %6s\n", "", "instructions", "ratio", "ns", "ratio", "bytes", "ratio"
    }
    {
        printf "%-22s %12.2f %6.2f %8.2f %6.2f %6d %6.0f\n",
            $1, $2 / 1e6, $2 / instructions, $3 / 1e4, $3 / time, $4, $4 / bytes
    }' "$scratch/figures"
