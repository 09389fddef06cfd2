# shellcheck shell=bash
# Sourced: each use_NAME fetches a driver and exports what selects it. Call them in a subshell.
source scripts/drivers/fetch.sh

# It would override the folders that are named below.
unset __EGL_VENDOR_LIBRARY_FILENAMES

# Where the programs are built, with what options, what runs them, and for how long at most.
build='build-dev'
configure=(--preset dev)
emulator=()
patience=20m

# build_targets TARGET...
build_targets() {
  # The compiler must not load a driver's libraries.
  local -a clean=(env -u LD_LIBRARY_PATH)
  [[ -e $build/build.ninja ]] || "${clean[@]}" cmake "${configure[@]}" -B "$build" --log-level=WARNING
  "${clean[@]}" cmake --build "$build" --target "$@" -- --quiet
}

# launch PROGRAM ARGUMENT...
launch() { timeout --verbose --foreground --signal=KILL "$patience" "${emulator[@]}" "$build/bin/$1" "${@:2}"; }

# for_each_named FUNCTION TABLE NAME...
# Calls the function in a subshell with each name, or with all in the first column. A failure does not stop the rest.
for_each_named() {
  local name known
  known=$(cut -d' ' -f1 <<<"$2" | xargs)
  local -a names=("${@:3}") failed=()
  ((${#names[@]} > 0)) || read -ra names <<<"$known"
  for name in "${names[@],,}"; do
    [[ " $known " == *" $name "* && $name != *' '* ]] || die "\"$name\" is not one of: $known"
  done
  for name in "${names[@],,}"; do
    printf '\n== %s (at %d s)\n' "$name" "$SECONDS"
    # Inside a condition, a subshell would not stop at its first error.
    "$1" "$name" &
    wait $! || failed+=("$name")
  done
  ((${#failed[@]} == 0)) || die "failed on ${failed[*]}"
  printf '\n== Passed on %s (at %d s)\n' "${names[*]}" "$SECONDS"
}

use_libraries() { export LD_LIBRARY_PATH=$1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}; }

# use_mesa FOLDER
use_mesa() {
  local libraries=$drivers/$1/usr/lib/x86_64-linux-gnu
  use_libraries "$libraries"
  export LIBGL_DRIVERS_PATH=$libraries/dri __EGL_VENDOR_LIBRARY_DIRS=$drivers/$1/usr/share/glvnd/egl_vendor.d
}

# use_zink FOLDER
use_zink() {
  use_mesa "$1"
  # Debian's own file may name the system's library.
  sed 's|"/usr/lib/[^/]*/|"|' "$drivers/$1"/usr/share/vulkan/icd.d/lvp_icd*.json >"$drivers/$1/lavapipe.json"
  export VK_ICD_FILENAMES=$drivers/$1/lavapipe.json LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=zink
}

use_angle() {
  fetch_angle
  use_libraries "$drivers/angle/usr/lib/chromium:$drivers/angle/usr/lib/x86_64-linux-gnu"
  export ANGLE_DEFAULT_PLATFORM=swiftshader
}

use_backported_mesa() {
  fetch_mesa25
  use_mesa mesa25
}

use_zink22() {
  fetch_mesa22
  use_zink mesa22
}

use_zink25() {
  fetch_mesa25
  use_zink mesa25
  export MESA_LOADER_DRIVER_OVERRIDE=zink
}

use_softpipe() {
  fetch_mesa22
  use_mesa mesa22
  # Its desktop OpenGL is too old for compute shaders.
  export LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=softpipe GLBLAS_API=gles
}

use_llvmpipe() {
  fetch_newest_mesa
  use_libraries "$drivers/newest-mesa/env/lib"
  export __EGL_VENDOR_LIBRARY_DIRS=$drivers/newest-mesa/env/share/glvnd/egl_vendor.d
}

use_virgl() {
  fetch_virgl
  local folder
  folder=$(mktemp -d)
  LD_LIBRARY_PATH=$drivers/virgl/usr/lib/x86_64-linux-gnu LIBGL_ALWAYS_SOFTWARE=1 \
    "$drivers/virgl/usr/bin/virgl_test_server" --use-egl-surfaceless --multi-clients --socket-path="$folder/socket" &>"$drivers/virgl/log" &
  # shellcheck disable=SC2064 # Both are known only now.
  trap "kill $! || true; rm -r '$folder'" EXIT
  until [[ -S $folder/socket ]]; do
    kill -0 $! || die "virgl's server did not start: $(<"$drivers/virgl/log")"
    sleep 0.1
  done
  use_backported_mesa
  export LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=virpipe VTEST_SOCKET_NAME=$folder/socket
}

# use_system ARCHITECTURE TRIPLET
# A cross build, which qemu runs on that architecture's Mesa.
use_system() {
  install_missing qemu-user-static "g++-$2"
  fetch_system "$1"
  local root=$drivers/$1
  local libraries=$root/usr/lib/$2
  build=$root/build
  configure=(--preset dev -DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_C_COMPILER=$2-gcc" "-DCMAKE_CXX_COMPILER=$2-g++"
    "-DCMAKE_EXE_LINKER_FLAGS='-Wl,-rpath-link,$libraries'" -DCMAKE_CXX_FLAGS=-Wno-psabi
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    "-DGLBLAS_TEST_SUITES=accuracy;compilers;kernels;trust")
  export PKG_CONFIG_SYSROOT_DIR=$root
  export PKG_CONFIG_LIBDIR=$libraries/pkgconfig:$libraries/openblas-serial/pkgconfig:$root/usr/share/pkgconfig
  emulator=("qemu-${2%%-*}-static" -L "$root")
  export __EGL_VENDOR_LIBRARY_DIRS=$root/usr/share/glvnd/egl_vendor.d
}

use_arm64() { use_system arm64 aarch64-linux-gnu; }

use_armhf() {
  use_system armhf arm-linux-gnueabihf
  # LLVM would read the host's, find no floating-point unit, and call sqrtf by the wrong convention.
  mkdir -p "$drivers/armhf/proc"
  echo 'Features : half vfp neon vfpv3 vfpv4 idiva idivt' >"$drivers/armhf/proc/cpuinfo"
}
