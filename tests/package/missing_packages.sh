#!/usr/bin/env bash
# The scripts install only the missing packages, say which, and stop if they cannot. apt is a mock.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

export PATH=$here/mocks:$PATH
# shellcheck source=scripts/packages.sh
source "$SOURCE_DIR/scripts/packages.sh"

output=$(MISSING='old-name' install_missing cmake 'new-name | old-name')
[[ -z $output ]] || fail "with nothing missing: $output"

output=$(MISSING='first new-name old-name' install_missing first cmake 'new-name | old-name')
[[ $output == *$'packages:\n  first\n  new-name | old-name\n'* ]] || fail "the missing ones are not named: $output"
[[ $output == *'apt-get satisfy'*' first new-name | old-name' ]] || fail "they are not installed: $output"
[[ $output != *cmake* ]] || fail "an installed one is named: $output"

if MISSING=first APT_STATUS=100 install_missing first; then fail "a failed installation was ignored"; fi
