#!/usr/bin/env bash
# The logic of action.yml: compares HEAD with its base, in the git repository of the current folder.
# It reads that file's inputs from BASE, OPTIONS, SHARD and TOKEN, and hands BUILD and BUILT_JAR on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

refuse() {
  echo "$1" >&2
  exit 2
}

[[ ${SHARD:-} =~ ^([0-9]+/[0-9]+)?$ ]] || refuse "The shard must look like 2/3."
# The pull request's own build must not see it.
token=${TOKEN:-}
unset TOKEN

event() {
  [[ ! -f ${GITHUB_EVENT_PATH:-} ]] || jq -r "$1 // empty" "$GITHUB_EVENT_PATH"
}

commit_of() {
  git rev-parse --verify --quiet --end-of-options "$1^{commit}" && return
  git fetch --quiet --no-tags --depth=1 --end-of-options origin "$1" || refuse "The base is not a revision here or at origin."
  git rev-parse FETCH_HEAD
}

# Where HEAD left a branch, which may have moved on since.
fork_point() {
  local tip
  tip=$(commit_of "$1") || exit
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
    git fetch --quiet --no-tags --unshallow origin "$tip" "$(git rev-parse HEAD)" || refuse "The history cannot be fetched. Check out with fetch-depth: 0."
  fi
  git merge-base "$tip" HEAD || refuse "HEAD shares no history with its base."
}

# A shallow checkout knows the names of a commit's parents, but lacks the parents themselves.
read -r -d '' first second _ < <(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p') || true
target=$(event .pull_request.base.sha)
before=$(event '(.merge_group.base_sha // .before)')
if [[ -n ${BASE:-} ]]; then
  commit=$(commit_of "$BASE")
elif [[ -n $target && -n $second && $second == "$(event .pull_request.head.sha)" ]]; then
  commit=$(commit_of "$first")
elif [[ -n $target ]]; then
  commit=$(fork_point "$target")
elif [[ $before =~ ^0+$ ]]; then
  commit=$(fork_point "refs/heads/$(event .repository.default_branch)")
elif [[ -n ${before:-$first} ]]; then
  commit=$(commit_of "${before:-$first}")
else
  refuse "HEAD has no parent to compare with. Name a base."
fi
[[ -z $target || $commit != "$(git rev-parse HEAD)" ]] || refuse "The base itself is checked out. Check out the pull request."

if [[ -z ${RSA_BENCH_JAR:-} ]]; then
  (cd "$here/.." && mvn -B -ntp -q -DskipTests package >&2) || refuse "RSA Bench does not build. It needs Maven, and JDK 17 or later."
fi

report=$(mktemp -d "${RUNNER_TEMP:-/tmp}/rsa-bench.XXXXXX")
printf 'report=%s\nsuffix=%s\n' "$report" "${SHARD:+-${SHARD%/*}}" >> "$GITHUB_OUTPUT"
options=()
read -r -d '' -a options <<< "${OPTIONS:-}" || true
status=0
"$here/compare-revisions.sh" "$commit" HEAD ${options[@]+"${options[@]}"} ${SHARD:+--shard "$SHARD"} \
  --out "$report" --junit "$report/junit.xml" --format md | tee -a "$GITHUB_STEP_SUMMARY" "$report.md" || status=$?

number=$(event .pull_request.number)
if [[ -n $token && -n $number && -s $report.md ]]; then
  TOKEN=$token "$here/comment.sh" "$number" "${NAME:-rsa-bench}${SHARD:+ $SHARD}" "$report.md" ||
    echo "The comment could not be written. The token needs pull-requests: write." >&2
fi
rm -f "$report.md"
exit "$status"
