#!/usr/bin/env bash
# Installs the pinned JavaScript tools into tests/web/node_modules, unless they are there.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v npm >/dev/null; then
    echo "$0: the browser's tests and linters need Node.js and npm (sudo apt-get install nodejs npm)" >&2
    exit 1
fi
if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error
    cp package-lock.json node_modules/.installed
fi
