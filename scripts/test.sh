#!/usr/bin/env bash
# Installs the missing packages, builds glblas and its tests in build-dev/, and runs them.
# Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake --preset dev "$@"
cmake --build --preset dev
ctest --preset dev --parallel "$(nproc)"
