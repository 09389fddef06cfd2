#!/usr/bin/env bash
# The .deb names what it needs at run time, and its files work. It is unpacked, never installed.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

command -v dpkg-shlibdeps >/dev/null || skip "this system has no dpkg-shlibdeps"
cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch"

depends=$(dpkg-deb --field glblas_*.deb Depends)
for package in libc6 libstdc++6 libepoxy0 libegl1; do
  [[ ", $depends," == *", $package"[\ ,]* ]] || fail "$package is not in: $depends"
done
[[ ! $depends =~ blas|-dev ]] || fail "too much is in: $depends"

dpkg-deb --extract glblas_*.deb root
use_prefix "$scratch/root/usr"
