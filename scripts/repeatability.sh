#!/usr/bin/env bash
# Three standard runs, then a plain JMH run with 10 s of warm-up, and how well they agree.
# Takes about 40 minutes on 2 cores; run nothing else meanwhile. Usage: repeatability.sh NEW_DIR
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
jar=${JAR:-$root/benchmarks.jar}
out=${1:?Name a new folder for the runs}
mkdir "$out"

for run in 1 2 3; do
  java -jar "$jar" run --out "$out/run$run" > "$out/run$run.txt"
done
java -jar "$jar" -f 1 -wi 10 -w 1s -i 40 -r 100ms -rf json -rff "$out/plain.json" 'Oaep|Pss' > "$out/plain.txt"
python3 "$root/scripts/repeatability.py" "$jar" "$out"
