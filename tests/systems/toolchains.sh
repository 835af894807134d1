# The ends of each range of compilers and libraries that Dagor supports, and another processor.
# shellcheck shell=bash disable=SC2154 # packages.sh sets the lists.

# build_and_test FOLDER [CMAKE_ARG]...
build_and_test() {
    cmake -S . -B "$1/build" -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DDAGOR_TESTS=ON \
        -DDAGOR_WERROR=ON "${@:2}"
    cmake --build "$1/build" --parallel "$(nproc)" -- -k 0
    DAGOR_NO_SKIPS=1 ctest --test-dir "$1/build" --parallel "$(nproc)" --output-on-failure \
        --no-tests=error
}

# with_conda FOLDER PACKAGE... takes the compiler, CMake and every library from conda-forge.
with_conda() {
    local prefix=$1/conda
    need "${build_packages[@]}" "${test_packages[@]}" # The tests compile players with these.
    from_conda_forge "$prefix" sysroot_linux-64=2.34 libseccomp libsodium pugixml tomlplusplus \
        eigen libarchive libutf8proc uchardet yaml numpy "${@:2}"
    (
        cmake() { "$prefix/bin/cmake" "$@"; }
        ctest() { "$prefix/bin/ctest" "$@"; }
        export CC=$prefix/bin/x86_64-conda-linux-gnu-gcc CXX=$prefix/bin/x86_64-conda-linux-gnu-g++
        export LDFLAGS="-Wl,-rpath,$prefix/lib -Wl,-rpath-link,$prefix/lib"
        build_and_test "$1" -DCMAKE_PREFIX_PATH="$prefix" -DPython3_EXECUTABLE="$prefix/bin/python3"
    )
}

try_oldest() {
    with_conda "$1" gxx_linux-64=11 cmake=3.22 fmt=8 boost-cpp=1.74 python=3.10 catch2=2.13 \
        nlohmann_json=3.10
}

try_newest() {
    with_conda "$1" gxx_linux-64=16 cmake=4 fmt=12 libboost-devel=1.91 python=3.14 catch2=3 \
        nlohmann_json=3.12
}

try_clang() {
    need "${build_packages[@]}" "${test_packages[@]}" "clang-$llvm"
    build_and_test "$1" -DCMAKE_C_COMPILER="clang-$llvm" -DCMAKE_CXX_COMPILER="clang++-$llvm"
}

# qemu has neither seccomp nor Landlock, so only the shipped players play.
try_arm() {
    local root=$1/root libraries=(libboost-program-options-dev libfmt-dev libsodium-dev
        libseccomp-dev libpugixml-dev libsqlite3-dev libtomlplusplus-dev libpython3-dev
        libarchive-dev libuchardet-dev libutf8proc-dev libyaml-dev)
    new_root bookworm "$root"
    as_root "$root" dpkg --add-architecture arm64
    install_in "$root" g++-aarch64-linux-gnu qemu-user cmake ninja-build python3 nlohmann-json3-dev \
        libeigen3-dev "${libraries[@]/%/:arm64}"
    share_compiler_cache "$root"
    copy_checkout "$root"
    enter "$root" 0 /dagor cmake --preset release -G Ninja --log-level=WARNING -DDAGOR_WERROR=ON \
        --toolchain cmake/arm64.cmake
    enter "$root" 0 /dagor cmake --build build --parallel "$(nproc)" --target product
    quietly ./dev build
    (cd "$root/dagor" &&
        same_games "$OLDPWD/build/bin/dagor-host" \
            enter "$root" 0 /dagor qemu-aarch64 build/bin/dagor-host)
}
