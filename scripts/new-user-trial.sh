#!/usr/bin/env bash
# Meets the project as a new user would: clones HEAD, builds it with an empty Maven repository, checks
# that a second build gives the same jar, and runs every command on the jar alone in an awkward folder.
# Usage: new-user-trial.sh [JAVA...], the launchers to try. Takes about 5 minutes, and 3 for each.
set -euo pipefail
export LC_ALL=C.UTF-8
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(($#)) || set -- java

git clone -q "file://$root" "$work/first"
git clone -q "file://$root" "$work/second clône"
build=(mvn -B -q "-Dmaven.repo.local=$work/repository" package)
(cd "$work/first" && "${build[@]}")
(cd "$work/second clône" && umask 077 && TZ=Asia/Tokyo "${build[@]}" -DskipTests)
cmp "$work/first/benchmarks.jar" "$work/second clône/benchmarks.jar"
echo "Two builds give the same jar."

try() {
  "$java" -jar benchmarks.jar "$@" > out.txt 2> err.txt || { cat err.txt >&2; echo "FAILED: $*" >&2; exit 1; }
  [[ -s out.txt ]] || { echo "NO OUTPUT: $*" >&2; exit 1; }
  # JMH's own main warns of its Unsafe from JDK 24.
  if grep -h 'WARNING\|Exception' out.txt err.txt | grep -v 'Unsafe\|jmh.util.Utils'; then
    echo "WARNED: $*" >&2
    exit 1
  fi
  echo "ok: $*"
}

for java; do
  folder=$(mktemp -d "$work/mes résultats XXX")
  cp "$work/first/benchmarks.jar" "$folder"
  cd "$folder"
  "$java" -version 2>&1 | sed -n 1p
  try --version
  try --help
  try list
  try completion
  try --profile quick --bits 2048 --provider all --out "essai n°1"
  try run --resume "essai n°1"
  try report "essai n°1" --out "à lire"
  try advise --from "essai n°1" --family rsa
  try advise --policy cabf-code --family rsa --bits 3072 --provider BC --signs-per-second 10
  try reproduce naderi-2026 --dry-run
  try reproduce ayub-2019 --profile quick --out étude
  try reproduce --from étude
  try compare benchmarks.jar benchmarks.jar --only Pss.verify --bits 2048 --provider BC --threshold 50% --budget 1s --out côtés
  try compare côtés/baseline côtés/candidate --junit "résumé.xml"
  try Pss.verify -f 1 -wi 1 -i 2 -p bits=2048 -rf json
  try report jmh-result.json
done
