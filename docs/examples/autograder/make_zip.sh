#!/usr/bin/env bash
# Packs an autograder for Gradescope: these scripts, Dagor's tarball, a rubric, and any
# files that the rubric names.
set -euo pipefail

if (($# < 3)); then
    echo "usage: $0 OUT.zip DAGOR.tar.gz RUBRIC [FILE]..." >&2
    exit 2
fi
out=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

install "$here/setup.sh" "$stage/setup.sh"
install "$here/run_autograder.sh" "$stage/run_autograder"
cp "$2" "$stage/dagor.tar.gz"
cp "$3" "$stage/rubric.toml"
for file in "${@:4}"; do
    cp -r "$file" "$stage/"
done

rm -f "$out"
(cd "$stage" && zip -qr "$out" .)
echo "Upload $out to Gradescope."
