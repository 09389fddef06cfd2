#!/usr/bin/env bash
# Runs a slice of the tests, in both pipelines, on drivers other than the system's. It needs no GPU.
# Arguments name the drivers. With none, it takes them all.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/drivers/stacks.sh

test_on() {
  "use_$1"
  build_targets glblas-info glblas_accuracy kernels_test glblas-trust
  # One cache for several versions of Mesa can crash the newer.
  export MESA_SHADER_CACHE_DIR=$drivers/cache/$1 GALLIVM_PERF=nopt OPENBLAS_NUM_THREADS=1
  export GLBLAS_TEST_ROUNDS=${GLBLAS_TEST_ROUNDS:-0.06}

  local info pipeline status=0
  info=$(launch glblas-info) || status=1
  echo "$info"
  local -a jobs=()
  for pipeline in fragment compute; do
    [[ $info =~ $pipeline\ +pipeline ]] || continue
    GLBLAS_PIPELINE=$pipeline run_slice 2>&1 | sed "/^=*$/d; s/^/$pipeline: /" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  return "$status"
}

run_slice() {
  launch glblas_accuracy '~[.]~[profile]'
  launch kernels_test
  for scenario in terminatedDisplay mainThreadExits largestAllocationIsReal; do launch glblas-trust "$scenario"; done
}

install_missing "${build_packages[@]}" "${test_packages[@]}"
for_each_named test_on 'angle zink22 zink25 virgl softpipe llvmpipe arm64 armhf' "$@"
