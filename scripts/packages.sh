# shellcheck shell=bash
# Sourced by the other scripts: the Debian and Ubuntu packages that each job needs, and how to get them.
# "a | b" is either of two names.

# GCC 16 and CMake 4.4 are newer than Debian 12 has, so they are not here.
build_packages=(libc6-dev ninja-build 'pkgconf | pkg-config' libepoxy-dev
  libegl1 libopengl0 libgles2 libegl-mesa0 libgl1-mesa-dri)
test_packages=('libcatch2-dev | catch2' libopenblas-dev libblas3 libblas-test libgsl-dev python3-numpy
  git dpkg-dev file)
bench_packages=(libbenchmark-dev libjsoncpp-dev libclblast-dev ocl-icd-opencl-dev)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck)
# shellcheck disable=SC2034 # For scripts/drivers/fetch.sh.
intel_shim_packages=(dpkg-dev bison flex python3-mako python3-yaml python3-packaging libdrm-dev libexpat1-dev zlib1g-dev)

is_installed() {
  local -a names
  IFS=' |' read -ra names <<<"$1"
  [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "${names[@]}" 2>/dev/null) == *'<installed>'* ]]
}

# install_missing PACKAGE...
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. Going on as if it has its own equivalents of: $*"
    return
  fi
  local package
  local -a missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages:"
  printf '  %s\n' "${missing[@]}"
  ((EUID == 0)) || as_root=(sudo)
  # One unreachable source fails the update, though the packages may well come from another.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq --no-install-recommends --no-remove \
    "${missing[@]}" || {
    echo "Could not install the packages above. Install them as root, then run this again." >&2
    return 1
  }
}

install_all_packages() {
  install_missing "${build_packages[@]}" "${test_packages[@]}" "${bench_packages[@]}" "${lint_packages[@]}"
}
