# shellcheck shell=bash
# Sourced by each test, which then starts in an empty temporary folder. CTest sets the variables.
set -euo pipefail
: "${DROP_IN:?}"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# preloaded [VARIABLE=VALUE]... COMMAND...: runs it on GL, with its output in ./out and the log in ./log.
preloaded() {
  env LD_PRELOAD="$DROP_IN" GLBLAS_OFFLOAD=always GLBLAS_LOG=1 "$@" >out 2>log || {
    tail out log
    fail "$* did not exit with 0"
  }
}

# rotg and rotmg always run there.
expect_none_on_cpu() {
  if grep 'on cpu: ' log | grep -Ev 'rotm?g' >strays; then fail "calls ran on the CPU: $(head -n 3 strays)"; fi
}

# expect_on_gl SYMBOL...: each ran on GL, and nothing ran on the CPU.
expect_on_gl() {
  local symbol
  for symbol in "$@"; do
    grep -q "^glblas: $symbol .*on gl: " log || fail "$symbol did not run on GL"
  done
  expect_none_on_cpu
}
