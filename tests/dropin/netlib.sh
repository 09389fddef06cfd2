#!/usr/bin/env bash
# usage: netlib.sh TESTER INPUT PASSES ROUTINES
# Netlib's testers exit with 0 whatever they find, so this reads their reports.
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"
tester=$1 input=$2 passes=$3 routines=$4

# The CBLAS testers need a variable that only Netlib's library has.
(cd "$NETLIB_BLAS" && cat "$input") | preloaded LD_LIBRARY_PATH="$NETLIB_BLAS" "$NETLIB_BLAS/$tester"
find . -name '*.out' -exec cat {} + >>out
cat out
if grep -E 'FAIL|SUSPECT|\*\*\*\*\*' out; then fail "$tester found a fault"; fi
found=$(grep -cE -- '- PASS -|PASSED THE' out)
((found == passes)) || fail "$found of $passes checks passed"
expect_none_on_cpu
found=$(awk '/on gl: / { print $2 }' log | sort -u | wc -l)
((found == routines)) || fail "$found of $routines routines ran on GL"
