#!/usr/bin/env bash
# get_sources.sh FOLDER gathers what CMakeLists.txt here builds the libraries from, since Debian has
# them compiled only for Linux. The sources are Debian's own, and apt's settings stay as they are.
set -euo pipefail

[[ ! -e $1/complete ]] || exit 0
mkdir -p "$1"/{apt/lists/partial,apt/sources,include,unpacked}
cd "$1"

# The machine's own list of binary packages' origins, turned into one of source packages.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    if [[ -f $list ]] && grep -q debian "$list"; then
        sed -E 's/^deb /deb-src /; s/^Types: deb$/Types: deb-src/' "$list" >"apt/sources/${list##*/}"
    fi
done
apt=(apt-get -qq -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
# Boost's source package has the version in its name.
boost=$(dpkg-query -W -f '${Depends}' libboost-dev | grep -oP 'lib\Kboost[0-9.]+(?=-dev)')
(cd unpacked && "${apt[@]}" source --download-only "$boost" fmtlib libsodium libyaml pugixml sqlite3 \
    uchardet utf8proc)

# unpack PACKAGE [PATTERN]...
unpack() {
    mkdir -p "$1"
    tar -xf unpacked/"$1"_*.orig.tar.?z -C "$1" --strip-components=1 --wildcards "${@:2}"
}
unpack "$boost" '*/libs/program_options/src'
mv "$boost" boost
unpack fmtlib
unpack libsodium
unpack libyaml
unpack pugixml
unpack uchardet
unpack utf8proc
unpack sqlite3
(cd sqlite3 && ./configure --disable-tcl && make sqlite3.c) >sqlite3.log

# These libraries are headers alone, the same for every system.
ln -sf /usr/include/{boost,eigen3/Eigen,nlohmann,toml++} include/

rm -rf apt unpacked
touch complete
