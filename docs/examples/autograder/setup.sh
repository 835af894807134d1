#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}

# The compiler and Python are for the submissions. Dagor itself comes ready to run.
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    g++ binutils python3 libarchive13

mkdir -p "$root/dagor"
tar -xf "$root/source/dagor.tar.gz" -C "$root/dagor" --strip-components=1 --no-same-owner
# If the tarball cannot run on this image, the build fails now, before any student submits.
"$root/dagor/bin/dagor-host" --game gato --p1 random --p2 random
