#!/usr/bin/env bash
# usage: scalapack.sh CLIENT
# Two Open MPI ranks on this machine, which talk through shared memory.
# shellcheck source=tests/dropin/common.sh
source "$(dirname "$0")/common.sh"

rank=(-n 1 env LD_PRELOAD="$DROP_IN" GLBLAS_OFFLOAD=always GLBLAS_LOG=1 GLBLAS_DEVICE=0 "$1")
mpirun --allow-run-as-root --oversubscribe --tag-output --host localhost:2 --mca pml ob1 --mca btl self,vader \
  --mca oob_tcp_if_include lo "${rank[@]}" : "${rank[@]}" >out 2>tagged || fail "$(cat out tagged)"
cat out
for index in 0 1; do
  grep -q "rank $index of 2: 0 wrong" out || fail "rank $index did not finish"
  sed -n "s/^.*,$index\]<stderr>: *//p" tagged >log
  expect_on_gl sgemm_
done
