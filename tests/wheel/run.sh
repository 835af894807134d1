#!/usr/bin/env bash
# Tests the wheel, installed in a clean virtual environment, and the single dagor.py, in the oldest
# Python and in the newest. Usage: tests/wheel/run.sh [BUILD_DIR]
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/checks.sh
source "$checkout/tests/support/checks.sh"
# shellcheck source=scripts/packages.sh
source "$checkout/scripts/packages.sh"

build=$(realpath "${1:-build}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
mkdir single
cp "$build/share/dagor/python/dagor.py" single

# run_tests PYTHON runs the native package's tests, and the comparison with that package.
run_tests() {
    quietly "$1" "$checkout/tests/host/runtime/python/test_package.py"
    quietly "$1" "$checkout/tests/python/test_api.py"
    quietly "$1" "$checkout/tests/wheel/test_wheel.py" "$build"
}

# test_in NAME PACKAGE fetches that Python, unless an earlier run did.
test_in() {
    local prefix=$checkout/.cache/python-$1 version
    [[ -x $prefix/bin/python3 ]] || from_conda_forge "$prefix" "$2"
    version=$("$prefix/bin/python3" --version)
    quietly "$prefix/bin/python3" -m venv --without-pip "$1"
    PYTHONPATH=$work/single run_tests "$1/bin/python" &
    quietly "$prefix/bin/python3" -m venv "$1-wheel"
    quietly "$1-wheel/bin/python" -m pip install --no-index "$build"/share/dagor/python/*.whl
    run_tests "$1-wheel/bin/python"
    wait $!
    echo "$version: the wheel and dagor.py pass"
}

export PYTHONDONTWRITEBYTECODE=1
test_in 3.10 python=3.10
test_in newest python
