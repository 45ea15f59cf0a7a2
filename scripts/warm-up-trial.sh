#!/usr/bin/env bash
# Checks a suite's warm-up: each fork takes turns with one that warmed alone for 10 s, and their times
# should be the same. Needs `mvn package`; takes 13 minutes for rsa, so run nothing else meanwhile.
# Usage: warm-up-trial.sh [SUITE [REGEX [SECONDS [PROVIDERS]]]]; JAVA names another launcher.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"${JAVA:-java}" --enable-native-access=ALL-UNNAMED \
  -cp "${JAR:-$root/benchmarks.jar}:$root/target/test-classes" rsabench.measure.run.WarmUpTrial \
  "${1:-rsa}" "${2:-.}" "${3:-10}" "${4:-SunRsaSign,BC}" |
  LC_ALL=C awk -F '\t' '
    {
      print > "/dev/stderr"
      split($1, words, " "); name = words[1]
      if (!(name in count)) { order[++names] = name; least[name] = most[name] = $2 }
      count[name]++; all[name] += log($2); early[name] += log($3)
      if ($2 < least[name]) least[name] = $2
      if ($2 > most[name]) most[name] = $2
    }
    END {
      print "| Benchmark | Geometric mean | Least | Greatest | First quarter of the turns |"
      print "|:--|--:|--:|--:|--:|"
      for (i = 1; i <= names; i++) {
        name = order[i]
        printf "| `%s` | %.3f | %.3f | %.3f | %.3f |\n", name, exp(all[name] / count[name]),
          least[name], most[name], exp(early[name] / count[name])
      }
    }'
