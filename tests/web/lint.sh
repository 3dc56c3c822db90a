#!/usr/bin/env bash
# Lints and type-checks all of the repository's JavaScript.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=tests/web
"$tools/install.sh"
"$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.js" --max-warnings 0 rom/web pipeline tests
"$tools/node_modules/.bin/tsc" --project "$tools"
