# shellcheck shell=bash
# Sourced by each test, which then starts in an empty temporary folder. CTest sets the variables.
set -euo pipefail
: "${SOURCE_DIR:?}" "${BUILD_DIR:?}" "${LIB_DIR:?}" "${CC:?}" "${CXX:?}"
here=$SOURCE_DIR/tests/package
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset LD_LIBRARY_PATH

# For the tests that build the library again: one unoptimised unit takes a tenth of the time.
# shellcheck disable=SC2034
quick_build=(-DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

skip() {
  echo "Skipped: $*"
  exit 77
}

need_git_checkout() {
  [[ -e $SOURCE_DIR/.git ]] || skip "the sources are not a git checkout"
}

# expect_no_extras BUILD: that build looked for nothing that only the tests and the benchmark use.
expect_no_extras() {
  if grep -iE '^(catch2|benchmark|openblas)_' "$1/CMakeCache.txt"; then fail "the build needs more than libepoxy"; fi
}

# copy_consumer EXAMPLES: puts a user's project in ./consumer, with a program from that folder.
copy_consumer() {
  cp -r "$here/consumer" .
  cp "$1"/{example.h,conjugate_gradient/conjugate_gradient.c} consumer
}

# run_with_cmake CMAKE_ARGUMENT...: builds ./consumer in ./build, and runs its programs.
run_with_cmake() {
  cmake -S consumer -B build "$@"
  cmake --build build
  (cd build && ctest --output-on-failure --no-tests=error)
}

# run_with_pkg_config PREFIX MODULE SOURCE: builds a file of ./consumer as strict C99, and runs it.
run_with_pkg_config() {
  local -a flags
  read -ra flags <<<"$(PKG_CONFIG_LIBDIR=$1/$LIB_DIR/pkgconfig PKG_CONFIG_PATH='' pkg-config --cflags --libs "$2")"
  "$CC" -std=c99 -pedantic-errors -Wall -Wextra -Werror "consumer/$3" "${flags[@]}" -lm -o program
  [[ $(ldd program) == *"=> $1/"* ]] || fail "the program does not load glblas from $1"
  ./program
}

# use_prefix PREFIX: everything that is installed there works.
use_prefix() {
  copy_consumer "$1/share/doc/glblas/examples"
  run_with_pkg_config "$1" glblas conjugate_gradient.c
  run_with_pkg_config "$1" glblas-blas drop_in.c
  run_with_cmake "-DCMAKE_PREFIX_PATH=$1"
  "$1/bin/glblas-info"
  # Under a preload no program names the folder, so the drop-in must find libglblas.so itself.
  [[ $(ldd "$1/$LIB_DIR/libglblas_blas.so") == *"=> $1/"* ]] || fail "the drop-in does not load glblas from $1"
  "$CXX" -std=c++20 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only -I"$1/include" consumer/templates.cpp
}
