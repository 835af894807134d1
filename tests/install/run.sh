#!/usr/bin/env bash
# Uses the packages, and the SDK by each of its ways, as a user who has no checkout would.
# Usage: tests/install/run.sh [BUILD_DIR]
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/checks.sh
source "$checkout/tests/support/checks.sh"
# shellcheck source=scripts/packages.sh
source "$checkout/scripts/packages.sh"

if [[ ${1:-} != --inside ]]; then
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cp "${1:-build}"/packages/dagor*.{deb,tar.gz} "$work"
    for library in GLIBC GLIBCXX; do
        "$checkout/scripts/needed_version.sh" "$work"/*.tar.gz "$library" >"$work/$library"
    done
    git init --quiet --bare "$work/dagor.git"
    git -C "$work/dagor.git" fetch --quiet --depth 1 "file://$checkout" HEAD:refs/heads/tested
    git -C "$work/dagor.git" symbolic-ref HEAD refs/heads/tested
    unshare --map-root-user --mount "$0" --inside "$work"
    exit
fi

cd "$2"
# Only in this process's own view of the files.
mount -t tmpfs hidden "$checkout"

# main_job HOST makes a player in the current folder, by the steps in its README.
main_job() {
    quietly "$1" new mybot --game orugas
    # shellcheck disable=SC2016 # Those are Markdown's backquotes.
    (cd mybot && quietly sh -ec "$(sed -n '/^```sh/,/^```$/{/^```$/q;/^```/!p}' README.md)")
    beats_random mybot/mybot.so "$1"
}

is_self_contained() {
    local symbols
    symbols=$(nm --dynamic --defined-only --format=just-symbols "$1")
    [[ $symbols == dagor_plugin_entry ]] || fail "$1 exports: $symbols"
    [[ $(readelf --dynamic "$1") != *@(libstdc++|libgcc_s)* ]] || fail "$1 needs the C++ library"
}

build_with_cmake() {
    quietly cmake -S "$1" -B "$1/build"
    quietly cmake --build "$1/build"
}

echo "The .deb"
quietly apt-get install --simulate --no-install-recommends ./dagor*.deb
dpkg-deb --extract dagor*.deb deb
(mkdir by-deb && cd by-deb && main_job ../deb/usr/bin/dagor-host)

echo "The tarball, moved"
tar -xf dagor*.tar.gz
root="$PWD/programas de José"
mv dagor-*/ "$root"
host=$root/bin/dagor-host
main_job "$host"
[[ $(ldd "$host") == *"$root"/*/libfmt* ]] || fail "the host does not use the libraries it came with"
[[ $(ldd "$root/lib/dagor/dagor-worker") != *@(libfmt|libsodium|libseccomp)* ]] ||
    fail "the worker loads a library that slows its start; see worker_sources in host/CMakeLists.txt"
holds '.games == 2' "$host" --game mtg --p1 expert --p2 random --games 2 --json
quietly "$host" new snake --game orugas --lang python
holds '.players[0].faults == {}' "$host" --game orugas --p1 snake/snake.py --p2 random --json

echo "The Python package for students"
for folder in deb/usr "$root"; do
    ends_with 0 "passes this check" python3 "$folder/share/dagor/python/dagor.py" check snake/snake.py
    ends_with 0 "passes this check" env PYTHONPATH="$(echo "$folder"/share/dagor/python/*.whl)" \
        python3 -m dagor check snake/snake.py
done

echo "The libraries that the tarball needs"
# needs_at_most LIBRARY VERSION
needs_at_most() {
    sort --version-sort --check=quiet <<<"$(<"$1")"$'\n'"$2" || fail "it needs $1 $(<"$1")"
}
if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
    needs_at_most GLIBC 2.34
    needs_at_most GLIBCXX 3.4.30
else
    echo "Skipped: a tarball for older systems is made on Debian 12"
fi

echo "The man page, and completion"
ends_with 0 "--move-time" env MANPATH="$root/share/man" LC_ALL=C man --warnings dagor-host
completes() {
    # shellcheck source=host/cli/manual/completion.bash
    source "$root/share/bash-completion/completions/dagor-host"
    COMP_WORDS=(dagor-host "${@:2}") COMP_CWORD=$(($# - 1))
    _dagor_host "$host" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "'${*:2}' completes to '${COMPREPLY[*]}', and not '$1'"
}
completes tournament tour
completes --rubric grade --rub
completes orugas --game or
completes adaptive tournament --format ad
completes alphabeta match --p1 al

echo "find_package"
build_with_cmake mybot
is_self_contained mybot/build/mybot.so
beats_random mybot/build/mybot.so "$host"
quietly "$host" new mygame --kind game
build_with_cmake mygame
is_self_contained mygame/build/mygame.so
holds .ok "$host" check mygame/build/mygame.so --json

echo "pkg-config"
read -ra flags < <(PKG_CONFIG_PATH=deb/usr/share/pkgconfig pkg-config --cflags --libs dagor)
quietly c++ -std=c++20 -O1 mybot/mybot.cpp "${flags[@]}" -o configured.so
is_self_contained configured.so
beats_random configured.so "$host"

echo "FetchContent, with clang"
mkdir fetched
cp mybot/mybot.cpp fetched
cat >fetched/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(mybot LANGUAGES CXX)
include(FetchContent)
FetchContent_Declare(Dagor GIT_REPOSITORY "file://$PWD/dagor.git" GIT_TAG tested)
FetchContent_MakeAvailable(Dagor)
dagor_add_player(mybot mybot.cpp)
END
CC="clang-$llvm" CXX="clang++-$llvm" build_with_cmake fetched
! grep -qi boost fetched/build/CMakeCache.txt || fail "fetching the SDK looked for Boost"
[[ ! -e fetched/build/_deps/dagor-build/host ]] || fail "fetching the SDK brought in the host"
is_self_contained fetched/build/mybot.so
beats_random fetched/build/mybot.so "$host"

echo "The public headers, with clang"
headers() { find "$root/include" -name "$1" -printf '#include <%P>\n'; }
strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only "-I$root/include")
headers '*.h' | "clang-$llvm" -std=c11 "${strict[@]}" -x c -
headers '*.hpp' | "clang++-$llvm" -std=c++20 "${strict[@]}" -x c++ -
# With Apple's C++ library, and with no GNU extension.
headers '*.hpp' | "clang++-$llvm" -std=c++20 -stdlib=libc++ "${strict[@]}" -Wgnu -x c++ -
