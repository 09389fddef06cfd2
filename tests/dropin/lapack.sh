#!/usr/bin/env bash
# usage: lapack.sh LAPACK_FOLDER FLUSH_SUBNORMALS_MODULE
# Netlib's tests of LAPACK's single-precision linear equations, on its stock input with fewer and smaller sizes.
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"
lapack=$1 flush_subnormals=$2

{
  printf '%s\n' 'Trimmed input' 2 '2 7' 2 '2 7' 1 2 2 '1 3' '1 0' 1 50
  tail -n +13 "$lapack/stest.in"
} >input

# The failed tests without their ratios, and the count of them for each path.
failures() {
  grep -E 'test *\(| failed|\*\*\*|ratio' "$1" | sed -E 's/= *[-+0-9.E]+ *$//' | sort -u || true
}

export LD_LIBRARY_PATH=$lapack:$NETLIB_BLAS
preloaded "$lapack/xlintsts" <input
cat out
grep -q 'End of tests' out || fail "the tester stopped early"
expect_on_gl sgemm_ strsm_ ssyrk_ sgemv_ sger_ isamax_
echo "$(grep -c 'on gl: ' log) calls ran on GL"

# Drivers flush subnormals. A test may fail only if it also fails on Netlib's own BLAS when that flushes them.
LD_PRELOAD=$flush_subnormals "$lapack/xlintsts" <input >flushed
comm -23 <(failures out | grep -v ' failed') <(failures flushed) >unexplained
[[ ! -s unexplained ]] || fail "flushed subnormals do not explain: $(<unexplained)"
