#!/usr/bin/env bash
# A new user clones the last commit and follows the README.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# readme_block LANGUAGE N: the Nth block of code in that language.
readme_block() {
  awk -v opening="\`\`\`$1" -v wanted="$2" '/^```/ { inside = $0 == opening && ++seen == wanted; next } inside' README.md
}

need_git_checkout
git clone --quiet "file://$SOURCE_DIR" glblas
cd glblas
export HOME=$scratch PATH=$here/mocks:$PATH

scripts/demo.sh "${quick_build[@]}" | tee output
for line in '^Device: .' '^Result: .* is right$' '^Speed: .* GFLOP/s$'; do
  grep -q "$line" output || fail "the demo printed no line like $line"
done
expect_no_extras build-release

readme_block c 1 >hello.c
bash -ec "$(readme_block sh 2)" | tee output
[[ $(tail -n 1 output) == "$(sed -n 's,.*// Prints ,,p' hello.c)" ]] || fail "hello.c does not print what it promises"
