#!/usr/bin/env bash
# Replaces the committed reference run and its charts. Usage: reference-run.sh [RUN_DIR]
# Without RUN_DIR it makes a standard run first; run nothing else meanwhile.
# `reference-run.sh results/reference/rsa` draws the committed run again.
set -euo pipefail
work=$(mktemp -d)
run=$(realpath "${1:-$work/rsa}")
cd "$(dirname "$0")/.."
reference=results/reference/rsa

[[ $# -gt 0 ]] || java -jar benchmarks.jar run --out "$run" > /dev/null
mkdir -p "$reference" charts
[[ $run -ef $reference ]] || cp "$run/jmh.json" "$run/run.json" "$reference"
java -jar benchmarks.jar report "$reference" --out "$work/report" > /dev/null

rm -rf charts/rsa
mv "$work/report/charts" charts/rsa
cp "$work/report/summary.csv" "$reference"
sed 's|](charts/|](../../../charts/rsa/|' "$work/report/report.md" > "$reference/report.md"
rm -r "$work"
