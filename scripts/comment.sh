#!/usr/bin/env bash
# Keeps one comment on a pull request up to date. Usage: comment.sh NUMBER NAME FILE
# It reads TOKEN, and GitHub's own GITHUB_API_URL and GITHUB_REPOSITORY.
set -euo pipefail
mark="<!-- RSA Bench: $2 -->"
issues=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues

# The header comes from a pipe, since other processes can read a command line.
api() {
  curl -fsS -H @<(printf 'Authorization: Bearer %s\n' "$TOKEN") -H 'Accept: application/vnd.github+json' "$@"
}

id=
for ((page = 1; ; page++)); do
  comments=$(api "$issues/$1/comments?per_page=100&page=$page")
  id=$(jq -r --arg mark "$mark" 'map(select(.body | startswith($mark)))[0].id // empty' <<< "$comments")
  [[ -z $id && $(jq length <<< "$comments") == 100 ]] || break
done

request=(-X POST "$issues/$1/comments")
[[ -z $id ]] || request=(-X PATCH "$issues/comments/$id")
jq -n --arg mark "$mark" --rawfile text "$3" '{body: ($mark + "\n" + $text)}' | api "${request[@]}" --data-binary @- > /dev/null
