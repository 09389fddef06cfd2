#!/usr/bin/env bash
# Runs clang-format, shellcheck and clang-tidy on all code, and checks that the generated files are current.
# An argument narrows clang-tidy to the targets that match it: `scripts/lint.sh /glblas.dir/` is the library.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_all_packages

# A failure does not stop the later tools, so that one run shows every finding.
status=0
sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }
sources '*.c' '*.cpp' '*.h' '*.hpp' | xargs -0 clang-format-22 --dry-run --Werror || status=1
sources '*.sh' .ci/run tests/package/mocks | xargs -0 shellcheck --external-sources || status=1
scripts/generate.sh --check || status=1

# clang-tidy spends its time in system headers, so it reads each target as one unit, which is many times faster.
# Two files of one target therefore cannot give the same name to different things, even privately.
cmake --preset lint --log-level=WARNING
cmake --build build-lint --target src/embedded/embedded_shaders.cpp
# catch_main is all Catch2's own code.
run-clang-tidy-22 -quiet -j "$(nproc)" -p build-lint -extra-arg=-Wno-unknown-warning-option \
  "^(?!.*catch_main).*${1:-}" || status=1
exit "$status"
