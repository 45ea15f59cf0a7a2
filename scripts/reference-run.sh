#!/usr/bin/env bash
# Replaces the committed reference run and its charts with a new standard run, which takes about
# 11 minutes on 2 cores; run nothing else meanwhile. With --report-only, keeps the measurements.
set -euo pipefail
cd "$(dirname "$0")/.."
reference=results/reference/rsa
work=$(mktemp -d)

if [[ ${1:-} != --report-only ]]; then
  java -jar benchmarks.jar run --out "$work/rsa" > /dev/null
  mkdir -p "$reference"
  cp "$work/rsa/jmh.json" "$work/rsa/run.json" "$reference"
fi
java -jar benchmarks.jar report "$reference" --out "$work/report" > /dev/null

rm -rf charts/rsa
mkdir -p charts
mv "$work/report/charts" charts/rsa
cp "$work/report/summary.csv" "$reference"
sed 's|](charts/|](../../../charts/rsa/|' "$work/report/report.md" > "$reference/report.md"
rm -r "$work"
