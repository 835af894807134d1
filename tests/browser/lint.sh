#!/usr/bin/env bash
# Lints all JavaScript, and checks the pages' types.
set -euo pipefail
# shellcheck source=tests/browser/packages.sh
source "$(dirname "$0")/packages.sh"
node_modules/.bin/tsc --project ../../host/services/pages/assets/jsconfig.json
cd ../..
tests/browser/node_modules/.bin/eslint --config tests/browser/eslint.config.js --max-warnings 0 \
    host/services/pages/assets tests/browser tests/fixtures/lines sdk/starters/javascript
