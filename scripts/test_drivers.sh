#!/usr/bin/env bash
# Runs a slice of the tests, in both pipelines, on drivers other than the system's. It needs no GPU.
# Arguments name the drivers. With none, it takes them all.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/drivers/stacks.sh

# A name, what selects its device, and what the device's version must hold.
stacks='
angle     angle     ANGLE
zink22    zink      Mesa 22.
zink25    zink      Mesa 25.
virgl     virgl     Mesa 25.
softpipe  softpipe  Mesa 22.
llvmpipe  llvmpipe  Mesa (2[6-9]|[3-9].).
arm64     llvmpipe  Mesa 25.
armhf     llvmpipe  Mesa 25.
'

# run_slice DRIVER PIPELINE
run_slice() {
  export GLBLAS_PIPELINE=$2
  # The types take turns at each routine, and each seed starts with another.
  local seed=${GLBLAS_TEST_SEED:-0}
  if [[ $2 == compute ]]; then seed=$((seed + 1)); fi
  GLBLAS_TEST_SEED=$seed launch glblas_accuracy '~[.]~[profile]'
  # These drivers also run over GPUs, whose kernels differ.
  if [[ $2 == compute ]]; then GLBLAS_TEST_SEED=$((seed + 1)) GLBLAS_TUNING=gpu launch glblas_accuracy '[sweep]'; fi
  # virgl's test server has one socket, on which the threads of two handles would talk at once.
  if [[ $1 == virgl ]]; then
    GLBLAS_TEST_ONE_HANDLE=1 launch kernels_test '~[handles]'
  else
    launch kernels_test
  fi
  if [[ $1 == angle ]]; then launch glblas-trust contextLostOnAngle; fi
  launch glblas-trust largestAllocationIsReal
  launch glblas-trust terminatedDisplay
  # qemu has threads of its own, which look like the application's.
  ((${#emulator[@]} > 0)) || launch glblas-trust mainThreadExits
}

test_on() {
  local version
  unset GLBLAS_API GLBLAS_PIPELINE GLBLAS_TUNING
  read -r _ GLBLAS_DEVICE version < <(grep "^$1 " <<<"$stacks")
  export GLBLAS_DEVICE
  "use_$1"
  ((${#emulator[@]} > 0)) || patience=6m
  build_targets glblas-info glblas_accuracy kernels_test glblas-trust
  # One cache for several versions of Mesa can crash the newer.
  export MESA_SHADER_CACHE_DIR=$drivers/cache/$1 GALLIVM_PERF=nopt OPENBLAS_NUM_THREADS=1
  mkdir -p "$MESA_SHADER_CACHE_DIR"
  export GLBLAS_TEST_ROUNDS=${GLBLAS_TEST_ROUNDS:-0.006} GLBLAS_TEST_LEAST=${GLBLAS_TEST_LEAST:-0}

  local info pipeline job status=0
  local -a jobs=()
  info=$(launch glblas-info) || status=1
  echo "$info"
  [[ $(grep -A2 '^\*' <<<"$info") =~ $version ]] || die "the default device is not $1's"
  for pipeline in fragment compute; do
    (run_slice "$1" "$pipeline" 2>&1 | sed -u "/^=*$/d; s/^/$pipeline: /") &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  return "$status"
}

install_missing "${build_packages[@]}" "${test_packages[@]}"
for_each_named test_on "$stacks" "$@"
