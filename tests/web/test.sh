#!/usr/bin/env bash
# Runs the tests of the player and of `xqpack serve` in Chromium, or only the test files that are named.
set -euo pipefail
cd "$(dirname "$0")"

./install.sh
(($# > 0)) || set -- ./*.test.js
for file in "$@"; do
    node --test --test-reporter=spec "$file"
done
