#!/usr/bin/env bash
# Every GL and EGL function that the library calls is bound while a device opens. libepoxy would look up any
# other at its first call, and abort if that failed.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

nm --dynamic --undefined-only --format=just-symbols "$BUILD_DIR/lib/libglblas.so" |
  grep -oP '^epoxy_\Ke?gl[A-Z]\w+' | LC_ALL=C sort >called
[[ -s called ]] || fail "the library calls nothing of libepoxy's"
cat "$SOURCE_DIR"/src/gl/*.cpp | tr -d '\n' | grep -oP 'BINDS\([^)]*' | grep -oP '\be?gl[A-Z]\w+' | LC_ALL=C sort -u >bound
diff bound called || fail "the functions that are called (>) differ from those that are bound (<)"

# These ask the driver through functions that libepoxy looks up for itself.
if nm --dynamic --undefined-only "$BUILD_DIR/lib/libglblas.so" | grep -E 'epoxy_(has_gl_|gl_version|glsl_|is_desktop)'; then
  fail "the library asks libepoxy about the context"
fi
