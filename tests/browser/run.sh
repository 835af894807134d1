#!/usr/bin/env bash
# Clicks through the pages in headless Chromium, and through the main cases in Firefox: those in
# CHROMIUM and FIREFOX, or else on the PATH. One test needs nginx.
# With SCREENSHOTS set to a folder, it leaves pictures of them there.
# Usage: tests/browser/run.sh [BUILD_DIR]
set -euo pipefail
DAGOR_BUILD=$(realpath "${1:-build}")
CHROMIUM=${CHROMIUM:-$(type -P chromium)}
FIREFOX=${FIREFOX:-$(type -P firefox-esr || type -P firefox)}
PATH=$PATH:/usr/sbin # Debian keeps nginx there.
export DAGOR_BUILD CHROMIUM FIREFOX
# shellcheck source=tests/browser/packages.sh
source "$(dirname "$0")/packages.sh"
node --test --test-concurrency=2 --test-reporter=spec ./*.test.js
