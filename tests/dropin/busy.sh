#!/usr/bin/env bash
# usage: busy.sh CLIENT
# A fork and an exit at many points of the driver's start. Netlib's BLAS is the fallback, since OpenBLAS itself crashes
# when a thread calls it during an exit.
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"

export GLBLAS_OFFLOAD=always GLBLAS_CPU_BLAS=$NETLIB_BLAS/libblas.so.3
for ((delay = 8000; delay <= 80000; delay += 4000)); do
  for action in exit fork; do
    "$1" $delay $action || fail "status $? on $action after $delay microseconds"
  done
done
