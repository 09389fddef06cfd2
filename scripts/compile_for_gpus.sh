#!/usr/bin/env bash
# Compiles the kernels that each GPU's tuning chooses with that GPU's own compiler, and prints failures,
# registers and spills. It needs no GPU: Mesa's drm-shim stands in for the kernel's driver.
# Arguments name the GPUs. With none, it takes them all.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/drivers/stacks.sh

# A name, the shim, and what makes the shim pose as that GPU.
gpus='
rdna3     amdgpu     AMDGPU_GPU_ID=navi31
rdna2     amdgpu     AMDGPU_GPU_ID=navi21
gcn5      amdgpu     AMDGPU_GPU_ID=renoir
gcn4      amdgpu     AMDGPU_GPU_ID=polaris10
gcn1      amdgpu     AMDGPU_GPU_ID=pitcairn
cayman    radeon     RADEON_GPU_ID=CAYMAN MESA_LOADER_DRIVER_OVERRIDE=r600
cedar     radeon     RADEON_GPU_ID=CEDAR MESA_LOADER_DRIVER_OVERRIDE=r600
turing    nouveau    NOUVEAU_CHIPSET=164
pascal    nouveau    NOUVEAU_CHIPSET=134
gk110     nouveau    NOUVEAU_CHIPSET=f0
gk104     nouveau    NOUVEAU_CHIPSET=e4
fermi     nouveau    NOUVEAU_CHIPSET=c0
xe2       intel      INTEL_STUB_GPU_PLATFORM=lnl
arc       intel      INTEL_STUB_GPU_PLATFORM=dg2
xe        intel      INTEL_STUB_GPU_PLATFORM=tgl
skylake   intel      INTEL_STUB_GPU_PLATFORM=skl
broadwell intel      INTEL_STUB_GPU_PLATFORM=bdw
haswell   intel      INTEL_STUB_GPU_PLATFORM=hsw
g610      panfrost   PAN_GPU_ID=a867
g57       panfrost   PAN_GPU_ID=9093
g52       panfrost   PAN_GPU_ID=7212
t860      panfrost   PAN_GPU_ID=860 GLBLAS_PIPELINE=fragment
pi4       v3d
a740      freedreno  FD_GPU_ID=740 FD_MESA_DEBUG=shaderdb
a630      freedreno  FD_GPU_ID=630 FD_MESA_DEBUG=shaderdb
'

# What shims say of the calls that they lack.
chatter='DRM_SHIM|DRM_IOCTL|export failed|radeon: Failed to get|CSD submit call'

compile_for() {
  local -a gpu
  read -ra gpu < <(grep "^$1 " <<<"$gpus")
  local shim=lib${gpu[1]}_noop_drm_shim.so pipeline status=0
  case ${gpu[1]} in
    panfrost | v3d | freedreno) use_arm64 ;;
    intel)
      fetch_intel_shim
      use_libraries "$drivers/intel-shim"
      ;&
    *) use_backported_mesa ;;
  esac
  build_targets glblas-compile
  # A cached program has no statistics, and Mesa's threaded context drops them.
  emulator=(env "${gpu[@]:2}" MESA_SHADER_CACHE_DISABLE=true GALLIUM_THREAD=0 LD_PRELOAD="$shim" "${emulator[@]}")
  [[ ${gpu[*]} != *GLBLAS_PIPELINE=* ]] || local -x "${gpu[-1]}"
  for pipeline in ${GLBLAS_PIPELINE:-compute fragment}; do
    GLBLAS_PIPELINE=$pipeline launch glblas-compile report 2>&1 | grep -vE "$chatter" || status=1
  done
  return "$status"
}

install_missing "${build_packages[@]}" "${test_packages[@]}"
for_each_named compile_for "$gpus" "$@"
