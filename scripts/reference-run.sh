#!/usr/bin/env bash
# Replaces a committed reference run and its charts. Usage: reference-run.sh NAME [RUN_DIR]
# NAME is a suite, or `papers`. Without RUN_DIR it makes a standard run first; run nothing else
# meanwhile. `reference-run.sh rsa results/reference/rsa` draws the committed run again.
# Make the run of `papers` with JDK 25 first on the PATH, because Naderi used it.
set -euo pipefail
name=${1:?Name a suite, or papers}
work=$(mktemp -d)
run=$(realpath "${2:-$work/run}")
cd "$(dirname "$0")/.."
reference=results/reference/$name

measure=(run "$name") redraw=(report)
[[ $name != papers ]] || measure=(reproduce all) redraw=(reproduce --from)

[[ $# -gt 1 ]] || java -jar benchmarks.jar "${measure[@]}" --out "$run" > /dev/null
if [[ ! $run -ef $reference ]]; then
  rm -rf "$reference"
  mkdir -p "$reference"
  cp "$run/jmh.json" "$run/run.json" "$reference"
  # The headline run stays open to other JMH tools.
  [[ $name == rsa ]] || gzip -9n "$reference/jmh.json"
fi
java -jar benchmarks.jar "${redraw[@]}" "$reference" --out "$work/report" > /dev/null

rm -rf "charts/$name"
mkdir -p charts
mv "$work/report/charts" "charts/$name"
# No page links to the PDFs, and `--out` makes them again from the stored run.
rm "charts/$name/"*.pdf
cp "$work/report/"*.csv "$reference"
sed "s|](charts/|](../../../charts/$name/|" "$work/report/report.md" > "$reference/report.md"
rm -r "$work"
