#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test. The long ones run on a seeded share, or whole with
# --full. Further arguments go to ctest: `./test.sh -R text` runs only the tests of that name.
set -euo pipefail
cd "$(dirname "$0")"
source cmake/setup.sh

# A test that is stuck is ended, and its output shown. The slowest takes about five minutes without --full.
most_seconds=1500
if [[ ${1:-} == --full ]]; then
    most_seconds=36000
    export XQ_FULL_TESTS=1
    shift
fi

install_packages build test
compile ON
build/bin/xqpack build --strict

status=0
ctest --test-dir build --parallel "$(nproc)" --timeout "$most_seconds" --output-on-failure --no-tests=error "$@" || status=$?
# ctest counts programs, and shows no output of one that passes. The closing line counts cases, and skips as skips.
log=build/Testing/Temporary/LastTest.log
grep --text '^SKIPPED: ' "$log" | sort | uniq --count || true
awk -f tests/support/count_cases.awk "$log"
exit "$status"
