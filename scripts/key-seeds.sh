#!/usr/bin/env bash
# Works out how much work each seed's RSA key takes, and adds that to the lists in the jar's resources.
# Usage: key-seeds.sh PROVIDER BITS COUNT. It goes on from the end of the list; delete the list to start
# again, as after a provider's upgrade that changes its keys. Needs `mvn package`, before and after.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
list=$root/src/main/resources/rsabench/crypto/key/key-seeds-${1:?Name a provider}-${2:?Give the bits}.txt

touch "$list"
java -cp "${CLASSES:-$root/benchmarks.jar:$root/target/test-classes}" rsabench.trial.SeedWork \
  "$1" "$2" "$(($(wc -l < "$list")))" "${3:?Give the number of seeds}" >> "$list"
