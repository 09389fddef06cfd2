#!/usr/bin/env bash
# An installed tree serves pkg-config and find_package, even after it has been moved.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# Naming the component leaves the install_manifest.txt of a real installation alone.
cmake --install "$BUILD_DIR" --component Unspecified --prefix "$scratch/first"
mv first moved
use_prefix "$scratch/moved"
