#!/usr/bin/env bash
# Alternates our turns with a plain loop that never pauses, and prints our mean and SD over the loop's.
# Usage: bare-loop-trial.sh [GROUPS]. Needs Linux and `mvn package`; takes 8 minutes, so run nothing else meanwhile.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

echo "| PSS on SunRsaSign | Mean over the loop's | SD over the loop's |"
echo "|:--|--:|--:|"
for operation in sign verify; do
  java -cp "${CLASSES:-$root/benchmarks.jar:$root/target/test-classes}" rsabench.measure.run.BareLoopTrial "$operation" "${1:-20}"
done
