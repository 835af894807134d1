#!/usr/bin/env bash
# Uses the Windows zip under Wine, and compares its games with those of the Linux build.
# Usage: tests/windows/run.sh [WINDOWS_BUILD_DIR [LINUX_BUILD_DIR]]
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/checks.sh
source "$checkout/tests/support/checks.sh"

packages=$(realpath "${1:-build-windows}")/packages
linux_host=$(realpath "${2:-build}")/bin/dagor-host
work=$(mktemp -d)
# A Wine of its own, which offers to download no .NET and no browser.
export WINEPREFIX=$work/wine WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all LC_ALL=C.UTF-8
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT
mkdir "$WINEPREFIX" "$work/año Ωμέγα"
cd "$work/año Ωμέγα"
wineserver --persistent
wineboot --init &>/dev/null

unzip -q "$packages"/dagor*.zip
mv dagor-*/ dagor
host=(wine dagor/bin/dagor-host.exe)

# compile SOURCE PLUGIN
compile() {
    quietly x86_64-w64-mingw32-g++-posix -std=c++20 -O1 -shared -static -Idagor/include "$1" -o "$2"
}

echo "A starter player"
quietly "${host[@]}" new niño --game orugas
compile niño/niño.cpp niño/niño.dll
beats_random niño/niño.dll "${host[@]}"
holds .ok "${host[@]}" check niño/niño.dll --game orugas --json

echo "The ABI's layout"
quietly x86_64-w64-mingw32-gcc-posix -std=c11 -fsyntax-only -Idagor/include \
    "$checkout"/tests/compat/*/layout.c

echo "Faults"
compile "$checkout/tests/fixtures/faulty.cpp" faulty.dll
for case in segfault:crash abort:crash overflow:crash throw:crash exit:crash loop:timeout \
    sleep:timeout illegal:illegal-move; do
    holds ".players | .[0].faults == {\"${case#*:}\": 2} and .[1].wins == 2" "${host[@]}" \
        --game gato --p1 "faulty.dll:act=${case%:*}" --p2 random --games 2 --move-time 0.2 --json
done
ends_with 2 Linux "${host[@]}" --game gato --p1 "$(dirname "$linux_host")/../lib/dagor/players/random.so" \
    --p2 random
echo 'import dagor' >snake.py
ends_with 2 Windows "${host[@]}" --game gato --p1 snake.py --p2 random

echo "A tournament"
mkdir clase
cp niño/niño.dll clase/José.dll
cp faulty.dll clase/primero.dll
echo "no plugin" >clase/roto.dll
holds '.games == 12 and .standings[0].name == "José" and [.excluded[].name] == ["roto"]' \
    "${host[@]}" tournament --game orugas --games 4 --seed 1 --db liga.db --allow-unconfined \
    --json clase random
holds '.games == 12' "$linux_host" report --db liga.db --json

echo "The same games as on Linux"
same_games "$linux_host" "${host[@]}"

echo "Ctrl-C"
set -m # Or a job in the background would ignore the signal, which Wine turns into Ctrl-C.
"${host[@]}" --game orugas --p1 niño/niño.dll --p2 random --games 100000000 --record long.jsonl \
    --json >long.json &
until [[ -s long.jsonl ]]; do
    kill -0 $! && sleep 0.1
done
kill -INT $!
status=0
wait $! || status=$?
((status == 130)) || fail "Ctrl-C gave the status $status"
holds ".games == $(wc -l <long.jsonl)" cat long.json
