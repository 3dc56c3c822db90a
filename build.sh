#!/usr/bin/env bash
# Installs what is missing, compiles xqpack and xqref, and builds the cartridge. Arguments go to `xqpack build`.
set -euo pipefail
cd "$(dirname "$0")"
source cmake/setup.sh

install_packages build
compile OFF
build/bin/xqpack build "$@"
