#!/usr/bin/env bash
# Makes the public headers of the routines, and both libraries' entry points, from src/routines/table.h.
# With --check it changes nothing, and fails if they are out of date.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

[[ $* == '' || $* == --check ]] || { echo "usage: $0 [--check]" >&2 && exit 2; }
install_missing "${build_packages[@]}" "${test_packages[@]}" clang-format-22
[[ -e build-dev/build.ninja ]] || cmake --preset dev --log-level=WARNING
cmake --build build-dev --target glblas-generate -- --quiet

# Inside the checkout, so that clang-format finds its settings.
made=build-dev/generator/made
rm -rf "$made"
mkdir "$made"
env -C "$made" "$PWD/build-dev/bin/glblas-generate"

status=0
while read -r file; do
  clang-format-22 -i "$made/$file"
  cmp -s "$made/$file" "$file" && continue
  if [[ $* == --check ]]; then
    echo "$file is out of date: run scripts/generate.sh" >&2
    status=1
  else
    cp -v "$made/$file" "$file"
  fi
done < <(find "$made" -type f -printf '%P\n')
exit "$status"
