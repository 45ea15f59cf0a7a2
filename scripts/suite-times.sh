#!/usr/bin/env bash
# Runs suites with the quick profile, and prints the time of each beside what --dry-run predicted.
# Usage: suite-times.sh DIR SUITE...; JAVA names another launcher. Run nothing else meanwhile.
set -euo pipefail
run=("${JAVA:-java}" -jar "${JAR:-$(dirname "$0")/../benchmarks.jar}" run --profile quick)
out=${1:?Name a folder for the runs}
shift
mkdir -p "$out"

echo "| Suite | Predicted (s) | Wall time (s) |"
for suite in "$@"; do
  predicted=$("${run[@]}" "$suite" --dry-run --format json | grep expectedSeconds | tr -dc 0-9)
  SECONDS=0
  "${run[@]}" "$suite" --out "$out/$suite" > "$out/$suite.txt" 2> "$out/$suite.log"
  echo "| $suite | $predicted | $SECONDS |"
done
