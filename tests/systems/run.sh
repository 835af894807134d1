#!/usr/bin/env bash
# Builds and uses Dagor on other systems. Each is made anew, in a folder of build-systems/.
# Usage: tests/systems/run.sh [SYSTEM]...
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
source scripts/packages.sh
source tests/support/checks.sh
source tests/systems/roots.sh
source tests/systems/installed.sh
source tests/systems/toolchains.sh

# Each name has a function try_NAME, which is given the system's folder.
systems=(debian-12 debian-13 tarball gradescope old-glibc oldest newest clang arm)

((EUID == 0)) || fail "making other systems needs root"
for system in "$@"; do
    [[ " ${systems[*]} " == *" $system "* ]] || fail "'$system' is not one of: ${systems[*]}"
done
(($# == 0)) || systems=("$@")

for system in "${systems[@]}"; do
    echo "test-systems: $system"
    start=$SECONDS
    rm -rf "build-systems/$system"
    mkdir -p "build-systems/$system"
    "try_${system//-/_}" "$PWD/build-systems/$system"
    echo "test-systems: $system passed, in $((SECONDS - start)) s"
done
