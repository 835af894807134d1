#!/usr/bin/env bash
# needed_version.sh TARBALL LIBRARY prints the newest version of a library's symbols that any file
# in the tarball needs. LIBRARY is GLIBC, or GLIBCXX for the C++ library.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
tar -xf "$1" -C "$folder"
find "$folder" -type f \( -name '*.so*' -o -name dagor-host -o -name dagor-worker \) \
    \( -path '*/lib/*' -o -path '*/bin/*' \) -exec readelf --version-info {} + |
    grep -oP "Name: $2_\K[0-9.]+" | sort --version-sort | tail -n 1
