#!/usr/bin/env bash
# Installs the missing packages, builds glblas in build-release/, and runs the first example.
# Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing "${build_packages[@]}"
cmake --preset release "$@"
cmake --build --preset release
echo
build-release/bin/first_contact
