#!/usr/bin/env bash
# Each library exports exactly the names in its .symbols file, and has a versioned SONAME.
# The headers declare and document each of the native ones.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

for list in "$here"/*.symbols; do
  library=$(basename "$list" .symbols).so
  nm --dynamic --defined-only --format=just-symbols "$BUILD_DIR/lib/$library" | LC_ALL=C sort >exported
  LC_ALL=C sort "$list" | diff - exported || fail "$library (>) differs from $list (<)"
  [[ $(objdump -p "$BUILD_DIR/lib/$library") =~ SONAME\ +$library\.[0-9]+ ]] || fail "$library has no SONAME"
done

# A function that is declared and never defined would otherwise fail only in a user's link.
"$CC" -E -P "$SOURCE_DIR/include/glblas.h" | grep -v '^static inline' |
  grep -oP '\bglblas\w+(?=\()' | LC_ALL=C sort >declared
LC_ALL=C sort "$here/libglblas.symbols" | diff - declared || fail "glblas.h (>) differs from libglblas.symbols (<)"

# Programs written for glBLAS may name these by their tags.
echo 'enum glblasStatus a; enum glblasOperation b; enum glblasMemcpyKind c;' |
  "$CC" -std=c99 -pedantic-errors -fsyntax-only -include "$SOURCE_DIR/include/glblas.h" -I"$SOURCE_DIR/include" -x c -

undocumented=$(awk '/^GLBLAS_EXPORT/ && previous !~ /\*\/$/; { previous = $0 }' "$SOURCE_DIR"/include/glblas/*.h)
[[ -z $undocumented ]] || fail "no comment precedes: $undocumented"
