#!/usr/bin/env bash
# A project that fetches the last commit gets the libraries, and no tests, examples or benchmark.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

need_git_checkout
copy_consumer "$SOURCE_DIR/examples"
run_with_cmake "${quick_build[@]}" -DBUILD_TESTING=ON "-DGLBLAS_URL=file://$SOURCE_DIR" \
  "-DGLBLAS_COMMIT=$(git -C "$SOURCE_DIR" rev-parse HEAD)"

expect_no_extras build
for folder in tests examples bench; do
  [[ ! -e build/_deps/glblas-build/$folder ]] || fail "$folder/ was added to the user's build"
done
