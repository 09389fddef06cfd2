#!/usr/bin/env bash
# Compares each variant's shaders and each launch's parameters with those of a revision, HEAD unless one is named.
# It needs no GPU. It lists what differs, leaves both sides under build-variants/, and exits with 1 unless a compiler
# would see the same code and a device the same launches. GLBLAS_TEST_TYPES narrows it to some of s, d, c and z.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

# A name, and the environment in which the library makes that device's choices.
devices='
h100      GLBLAS_TEST_AS_H100=1 GLBLAS_TEST_TILE_SHAPES=10
fragment  GLBLAS_TEST_AS_H100=1 GLBLAS_PIPELINE=fragment
mali      GLBLAS_TUNING=mali GLBLAS_API=gles force_gl_renderer=Mali
software  GLBLAS_TUNING=software
'

export known_code=$PWD/build-variants/code
mkdir -p "$known_code"

# digest SHADER
# Beside it go its preprocessed text, and its optimised SPIR-V, which names, brackets and unused code do not change.
# shellcheck disable=SC2317 # xargs calls it.
digest() {
  set -euo pipefail
  glslangValidator -E "$1" | grep -vE '^\s*(#line.*)?$' >"$1.text"
  local known
  known=$known_code/$(sha1sum <"$1.text" | cut -c1-40)
  if [[ ! -e $known ]]; then
    glslangValidator -G --auto-map-locations --auto-map-bindings --quiet -o "$1.spv" "$1" >&2
    spirv-opt --skip-validation --strip-debug -O -O "$1.spv" -o - | spirv-dis | sed -n '/OpFunction /,$p' |
      perl -pe 's/^ +//; s/%(\d+)|(_struct_\d+)/"%" . ($id{$&} ||= ++$ids)/ge' >"$1.code"
    rm "$1.spv"
    cp "$1.code" "$known"
  fi
  cp "$known" "$1.code"
}
export -f digest

# record LIBRARIES FOLDER
record() {
  local device environment program=$PWD/build-dev/bin/glblas-compile
  rm -rf "$2"
  mkdir -p "$2"
  # Preloaded, since the program's own search path may come before LD_LIBRARY_PATH.
  cp "$1/libglblas.so" "$2"
  while read -r device environment; do
    mkdir "$2/$device"
    # shellcheck disable=SC2086 # Several words.
    env -C "$2/$device" LD_PRELOAD=../libglblas.so GALLIVM_PERF=nopt $environment "$program" variants
  done < <(grep . <<<"$devices")
  # shellcheck disable=SC2016 # The inner shell expands it.
  find "$2" -regex '.*\.\(comp\|frag\|vert\)' -print0 | xargs -0 -P "$(nproc)" -I {} bash -c 'digest "$0"' {}
  touch "$2/recorded"
}

install_missing "${build_packages[@]}" "${test_packages[@]}" glslang-tools spirv-tools
[[ -e build-dev/build.ninja ]] || cmake --preset dev --log-level=WARNING
cmake --build build-dev --target glblas-compile -- --quiet

revision=$PWD/build-variants/$(git rev-parse --short "${1:-HEAD}")
if [[ ! -e $revision/build/lib/libglblas.so ]]; then
  mkdir -p "$revision/source"
  git archive "${1:-HEAD}" | tar -x -C "$revision/source"
  cmake -S "$revision/source" -B "$revision/build" -G Ninja -DBUILD_TESTING=OFF --log-level=WARNING
  cmake --build "$revision/build" --target glblas -- --quiet
fi
before=$revision/variants-${GLBLAS_TEST_TYPES:-sdcz}
after=$PWD/build-variants/now
[[ -z $(find tests/compilers -newer "$before/recorded" 2>&1) ]] || record "$revision/build/lib" "$before"
record "$PWD/build-dev/lib" "$after"

status=0
while read -r device _; do
  same_text=0 same_code=0 others=()
  while read -r shader; do
    if cmp -s {"$before","$after"}/"$device/$shader.text"; then
      ((++same_text))
    elif cmp -s {"$before","$after"}/"$device/$shader.code"; then
      ((++same_code))
    else
      others+=("$shader")
    fi
  done < <(find {"$before","$after"}/"$device" -name '*.code' -printf '%f\n' | sed 's/.code$//' | sort -uV)
  calls=$({ diff {"$before","$after"}/"$device/launches.txt" || true; } | sed -n 's/^[<>] \([^:]*\):.*/\1/p' | sort -uV | xargs)
  echo "$device: $same_text shaders have the same text, and $same_code more the same code"
  ((${#others[@]} == 0)) || echo "  other code: ${others[*]}"
  [[ -z $calls ]] || echo "  other launches: $calls"
  [[ -z $calls && ${#others[@]} == 0 ]] || status=1
done < <(grep . <<<"$devices")
echo "Before: $before"
echo "After:  $after"
exit "$status"
