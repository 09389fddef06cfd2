# shellcheck shell=bash
# Sourced: unpacks other drivers under build-drivers/, where the system's own never sees them. Needs Debian 12.

source scripts/packages.sh

drivers=$PWD/build-drivers

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# private_apt ARCHITECTURE ARGUMENT...
# apt-get with lists and a cache of its own, on the system's mirror of Debian 12 and its backports.
private_apt() {
  local architecture=$1 state=$drivers/apt-$1
  local -a options=(-qq -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=/dev/null
    -oDir::State::Lists="$state/lists" -oDir::Cache="$state" -oDebug::NoLocking=1 -oAPT::Sandbox::User="$(id -un)"
    -oAPT::Architecture="$architecture" -oAPT::Architectures="$architecture")
  # With nothing counted as installed, apt fetches a whole system.
  [[ $architecture == "$(dpkg --print-architecture)" ]] || options+=(-oDir::State::Status=/dev/null)
  # Old lists name files that the mirror no longer has.
  if [[ -z $(find "$state/updated" -mmin -60 2>/dev/null) ]]; then
    local mirror
    # shellcheck disable=SC2016 # apt expands it.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
    [[ -n $mirror ]] || die "the other drivers come from Debian 12, which is not among apt's sources"
    mkdir -p "$state/lists/partial" "$state/archives/partial"
    printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror %s main\n" \
      deb bookworm deb bookworm-backports deb-src bookworm-backports >"$state/sources.list"
    apt-get "${options[@]}" update --error-on=any
    touch "$state/updated"
  fi
  apt-get "${options[@]}" "${@:2}"
}

# fetch_once NAME COMMAND...
# Runs the command in a new build-drivers/NAME, unless the same command has finished there before.
fetch_once() {
  local folder=$drivers/$1
  [[ ! -e $folder/fetched || $(<"$folder/fetched") != "${*:2}" ]] || return 0
  echo "Fetching $1"
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder" && "${@:2}")
  echo "${*:2}" >"$folder/fetched"
}

# unpack ARCHITECTURE PACKAGE...
# The packages, and whatever they need that the system lacks.
unpack() {
  private_apt "$1" clean
  private_apt "$1" install --download-only --reinstall --allow-downgrades --no-install-recommends "${@:2}"
  find "$drivers/apt-$1/archives" -name '*.deb' -print0 | xargs -0 -I FILE dpkg-deb --extract FILE .
}

backports=(--target-release=bookworm-backports)
mesa25_packages=(mesa-libgallium libegl-mesa0 libgbm1 mesa-drm-shim)

fetch_mesa25() { fetch_once mesa25 unpack amd64 "${backports[@]}" "${mesa25_packages[@]}" mesa-vulkan-drivers; }
fetch_mesa22() { fetch_once mesa22 unpack amd64 libegl-mesa0 libgl1-mesa-dri mesa-vulkan-drivers; }
fetch_virgl() { fetch_once virgl unpack amd64 virgl-server; }

# fetch_system ARCHITECTURE
fetch_system() {
  fetch_once "$1" unpack "$1" "${backports[@]}" "${mesa25_packages[@]}" libegl1 libopengl0 libgles2 libepoxy-dev \
    libopenblas-serial-dev
}

unpack_angle() {
  unpack amd64 "chromium-common=$1"
  ln -s libEGL.so usr/lib/chromium/libEGL.so.1
  ln -s libGLESv2.so usr/lib/chromium/libGLESv2.so.2
}
# Later builds of Chromium have only stubs of these libraries.
fetch_angle() { fetch_once angle unpack_angle '150.*'; }

fetch_newest_mesa() {
  command -v micromamba >/dev/null || die "the newest llvmpipe comes from conda-forge, so install micromamba"
  fetch_once newest-mesa micromamba create --quiet --yes --prefix ./env --channel conda-forge mesa-llvmpipe
}

build_intel_shim() {
  install_missing "${intel_shim_packages[@]}"
  unpack amd64 "${backports[@]}" meson
  private_apt amd64 source "${backports[@]}" mesa
  local target=src/intel/tools/libintel_noop_drm_shim.so
  # Debian's Python is the one that has the modules.
  export PATH=/usr/bin:$PATH PYTHONPATH=$PWD/usr/lib/python3/dist-packages
  usr/bin/meson setup --buildtype=plain build mesa-*/ \
    -Dtools=intel,drm-shim -Dgallium-drivers= -Dvulkan-drivers= -Dplatforms= -Dopengl=false -Dglx=disabled \
    -Dllvm=disabled -Dzstd=disabled >meson.log
  ninja -C build "$target" >ninja.log
  cp "build/$target" .
}
# Debian does not package this one.
fetch_intel_shim() { fetch_once intel-shim build_intel_shim; }
