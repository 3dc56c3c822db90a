#!/usr/bin/env bash
# Runs the tests of the player, the report and `xqpack serve` in browsers, or only the test files that are named.
set -euo pipefail
cd "$(dirname "$0")"

./install.sh

# The tests leave the user's cache alone, and start from a copy of its downloads.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/xqpack"
cp -r "${XDG_CACHE_HOME:-$HOME/.cache}"/xqpack/{fonts,player} "$scratch/xqpack/" 2>/dev/null || true
export XDG_CACHE_HOME=$scratch

(($# > 0)) || set -- ./*.test.js
# A script in a page, or a browser that is closing, has no time limit of its own. A file takes a minute or two.
limit=10m
[[ -z ${XQ_FULL_TESTS:-} ]] || limit=10h
for file in "$@"; do
    timeout --verbose --kill-after=10s "$limit" node --test --test-reporter=spec "$file"
done
