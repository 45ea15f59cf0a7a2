#!/usr/bin/env bash
# Builds two revisions of the git repository in the current folder, and compares them live.
# Usage: compare-revisions.sh BASELINE CANDIDATE [COMPARE_OPTION...]
#   BUILD          makes a revision's JMH jar (default: mvn -B -q -DskipTests package)
#   BUILT_JAR      where that leaves it (default: target/benchmarks.jar)
#   RSA_BENCH_JAR  does the comparing (default: benchmarks.jar beside this script's folder)
set -euo pipefail

# Exit 1 is the gate's: a broken build must not read as a regression.
refuse() {
  echo "$1" >&2
  exit 2
}

(($# >= 2)) || refuse "Usage: compare-revisions.sh BASELINE CANDIDATE [COMPARE_OPTION...]"
tool=${RSA_BENCH_JAR:-$(dirname "$0")/../benchmarks.jar}
built=${BUILT_JAR:-target/benchmarks.jar}
[[ -f $tool ]] || refuse "There is no $tool. Run mvn package, or set RSA_BENCH_JAR."

commits=()
for revision in "$1" "$2"; do
  commits+=("$(git rev-parse --short --verify --quiet "$revision^{commit}")") || refuse "'$revision' is not a revision here."
done
shift 2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for commit in "${commits[@]}"; do
  [[ -f $work/$commit.jar ]] && continue
  echo "Building $commit" >&2
  mkdir "$work/$commit"
  git archive "$commit" | tar -x -C "$work/$commit"
  (cd "$work/$commit" && bash -c "${BUILD:-mvn -B -q -DskipTests package}" >&2) || refuse "$commit does not build."
  cp "$work/$commit/$built" "$work/$commit.jar" || refuse "Building $commit left no $built. Set BUILT_JAR."
done
java -jar "$tool" compare "$work/${commits[0]}.jar" "$work/${commits[1]}.jar" "$@"
