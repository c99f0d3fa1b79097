#!/usr/bin/env bash
# usage: bot_runs.sh PROGRAM RUNS
# The bot plays whole runs. Each recording must run again, past a checkpoint a second, to the hash that it ended on.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for seed in $(seq "$2"); do
  report=$("$1" bot --seed "$seed" --json --record "$scratch/run.tick")
  [[ $report =~ \"hash\":\"([0-9a-f]{16})\" ]]
  echo "checkpoint ${BASH_REMATCH[1]}" >>"$scratch/run.tick"
  "$1" run "$scratch/run.tick" >/dev/null
  echo "seed $seed: $(grep -c '^checkpoint' "$scratch/run.tick") checkpoints agree"
done
