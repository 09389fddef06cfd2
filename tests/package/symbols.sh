#!/usr/bin/env bash
# Each library still exports every released name in its .symbols file, and has a versioned SONAME. It exports nothing
# but its interface, and the headers declare and document each of the native names.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

for list in "$here"/*.symbols; do
  library=$(basename "$list" .symbols).so
  nm --dynamic --defined-only --format=just-symbols "$BUILD_DIR/lib/$library" | LC_ALL=C sort >"$library.exported"
  lost=$(LC_ALL=C sort "$list" | LC_ALL=C comm -23 - "$library.exported")
  [[ -z $lost ]] || fail "$library has lost: $lost"
  [[ $(objdump -p "$BUILD_DIR/lib/$library") =~ SONAME\ +$library\.[0-9]+ ]] || fail "$library has no SONAME"
done

# A function that is declared and never defined would otherwise fail only in a user's link.
"$CC" -E -P "$SOURCE_DIR/include/glblas.h" | grep -v '^static inline' |
  grep -oP '\bglblas\w+(?=\()' | LC_ALL=C sort >declared
diff libglblas.so.exported declared || fail "glblas.h (>) differs from what libglblas.so exports (<)"

diff <(sed -n 's/_sub$//; s/^cblas_//p' libglblas_blas.so.exported) <(grep -v '^cblas_' libglblas_blas.so.exported | sed 's/_$//' | LC_ALL=C sort) ||
  fail "the drop-in's CBLAS names (<) differ from its others (>)"

# The build, the header and the library name one version.
cat >version.c <<'END'
#include <glblas.h>
#include <stdio.h>
int main(void) {
  printf("%d.%d.%d", GLBLAS_VERSION / 10000, GLBLAS_VERSION / 100 % 100, GLBLAS_VERSION % 100);
  return glblasGetVersion() != GLBLAS_VERSION;
}
END
"$CC" -I"$SOURCE_DIR/include" version.c -L"$BUILD_DIR/lib" -lglblas -o version
version=$(LD_LIBRARY_PATH=$BUILD_DIR/lib ./version) || fail "glblasGetVersion() is not GLBLAS_VERSION"
[[ -e $BUILD_DIR/lib/libglblas.so.$version ]] || fail "GLBLAS_VERSION is $version, which is not the project's version"

# Programs written for glBLAS may name these by their tags.
echo 'enum glblasStatus a; enum glblasOperation b; enum glblasMemcpyKind c;' |
  "$CC" -std=c99 -pedantic-errors -fsyntax-only -include "$SOURCE_DIR/include/glblas.h" -I"$SOURCE_DIR/include" -x c -

# The forms of one routine follow each other under one comment.
undocumented=$(awk '/^GLBLAS_EXPORT/ && previous !~ /\*\/$/ && !(FILENAME ~ /level[123]\.h$/ && previous ~ /\);$/)
                    { previous = $0 }' "$SOURCE_DIR"/include/glblas/*.h)
[[ -z $undocumented ]] || fail "no comment precedes: $undocumented"
