#!/usr/bin/env bash
# usage: routing.sh CLIENT
# Where calls run under each setting, and with a driver or a BLAS missing.
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"
client=$1
ulimit -c 0
no_driver=__EGL_VENDOR_LIBRARY_FILENAMES=$PWD/none.json

# expect_log PATTERN VARIABLE=VALUE...: the answers are right, and each of the three calls logs one such line.
expect_log() {
  env -u GLBLAS_OFFLOAD GLBLAS_LOG=1 "${@:2}" "$client" 2>log || fail "wrong answers with ${*:2}: $(<log)"
  sed -i '/^glblas: glblasCreateWithOptions: /d' log
  [[ $(grep -cE "^glblas: (cblas_sgemm m=160 n=160 k=160|sdot_ n=5) ($1)" log) == 3 && $(wc -l <log) == 3 ]] ||
    fail "with ${*:2} the log is: $(<log)"
}

# expect_abort PATTERN VARIABLE=VALUE...
expect_abort() {
  local status=0
  env "${@:2}" "$client" 2>log || status=$?
  ((status == 134)) || fail "with ${*:2} the exit status is $status"
  grep -qE "cannot be computed.*$1" log || fail "with ${*:2} the message is: $(<log)"
}

# expect_quiet COMMAND...: it prints nothing and loads no driver.
expect_quiet() {
  rm -f loaded.*
  env -u GLBLAS_LOG -u GLBLAS_OFFLOAD LD_PRELOAD="$DROP_IN" LD_DEBUG=files LD_DEBUG_OUTPUT=loaded "$@" &>log
  [[ ! -s log ]] || fail "$* printed: $(<log)"
  grep -q libglblas_blas loaded.* || fail "$* did not load the drop-in"
  if grep -m 1 libEGL loaded.*; then fail "$* loaded EGL"; fi
}

expect_quiet /bin/true
expect_quiet "$client"
expect_log 'on cpu'
expect_log 'on cpu: GLBLAS_OFFLOAD is never' 'GLBLAS_OFFLOAD= Never '
# Netlib's cblas_sgemm calls sgemm_, which must not count as a second call.
expect_log 'on cpu' LD_LIBRARY_PATH="$NETLIB_BLAS"
expect_log 'on cpu' GLBLAS_CPU_BLAS="$NETLIB_BLAS/libblas.so.3"
expect_log 'on cpu: .*install' GLBLAS_OFFLOAD=always "$no_driver"
expect_log 'on cpu: .*GLBLAS_DEVICE' GLBLAS_OFFLOAD=always GLBLAS_DEVICE=abacus LD_LIBRARY_PATH="$NETLIB_BLAS"
expect_log 'on gl: GLBLAS_OFFLOAD is always' GLBLAS_OFFLOAD=always
expect_log 'on gl: no system BLAS' GLBLAS_CPU_BLAS=none

# Installed under the system BLAS's name, it must not forward to itself.
mkdir alone
for name in libblas.so.3 libcblas.so.3 libopenblas.so.0; do ln -s "$DROP_IN" "alone/$name"; done
expect_log 'on gl: no system BLAS' LD_LIBRARY_PATH="$PWD/alone"

expect_abort 'no system BLAS.*install' GLBLAS_CPU_BLAS=none "$no_driver"
expect_abort 'auto, always or never' GLBLAS_OFFLOAD=sometimes
expect_abort 'GLBLAS_PIPELINE.*fragment or compute' GLBLAS_OFFLOAD=always GLBLAS_PIPELINE=compte
expect_abort 'GLBLAS_TILE.*from 1 to' GLBLAS_TILE=0
expect_abort 'GLBLAS_CPU_BLAS.*absent' GLBLAS_CPU_BLAS="$PWD/absent.so"

if GLBLAS_OFFLOAD=always "$client" 1 2>log; then fail "a call with a bad leading dimension computed something"; fi
grep -q 'parameter 9 of cblas_sgemm' log || fail "without a handler the message is: $(<log)"
