# The system packages that each command of ./dev needs, by their Debian names.
# shellcheck shell=bash disable=SC2034 # Other scripts use the lists.

# Releases of clang-format disagree, so the version is fixed. Debian 12 and 13 both have this one.
llvm=22

build_packages=(g++ binutils make cmake ninja-build libboost-dev libboost-program-options-dev
    libfmt-dev nlohmann-json3-dev libsodium-dev libseccomp-dev libpugixml-dev
    libsqlite3-dev libtomlplusplus-dev libarchive-dev libeigen3-dev libuchardet-dev libutf8proc-dev
    libyaml-dev python3-dev python3-wheel)
test_packages=(catch2 zip unzip curl default-jdk-headless nodejs rustc gdb python3-numpy python3-venv)
lint_packages=(git jq "clang-format-$llvm" "clang-tidy-$llvm" shellcheck mypy)
packing_packages=(dpkg-dev file)
install_test_packages=(git jq pkgconf man-db "clang-$llvm" "libc++-$llvm-dev")
mingw_packages=(g++-mingw-w64-x86-64-posix tcl xz-utils bzip2)
wine_packages=(wine wine64 jq unzip)
fuzz_packages=("clang-$llvm" "libclang-rt-$llvm-dev")
slurm_packages=(slurmctld slurmd slurm-client munge iproute2)
system_test_packages=(debootstrap git jq zip unzip)

stop() {
    printf 'dev: %s\n' "$@" >&2
    exit 1
}

# program_of PACKAGE prints a program that shows it to be installed. A library has none: CMake
# names those that are missing, since it knows where to look.
program_of() {
    case $1 in
    g++) echo "${CXX:-c++}" ;;
    binutils) echo addr2line ;;
    ninja-build) echo ninja ;;
    pkgconf) echo pkg-config ;;
    man-db) echo man ;;
    nginx-light) echo nginx ;;
    firefox-esr) echo "${FIREFOX:-firefox}" ;;
    make | cmake | unzip | zip | curl | git | jq | clang* | shellcheck | mypy | chromium | wine | debootstrap)
        echo "$1"
        ;;
    esac
}

# require_programs PACKAGE... is for a system without apt.
require_programs() {
    local package program missing=() libraries=()
    for package in "$@"; do
        program=$(program_of "$package")
        if [[ -z $program ]]; then
            libraries+=("$package")
        elif ! command -v "${program%% *}" >/dev/null; then
            missing+=("$program")
        fi
    done
    ((${#missing[@]} == 0)) || stop "These programs are missing: ${missing[*]}" \
        "This system has no apt, so install them with its own package manager." \
        "You also need what Debian calls: ${libraries[*]:-nothing else}"
}

# need PACKAGE... installs those that are missing, or else names them.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        require_programs "$@"
        return
    fi
    local package missing=() offered=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || stop "These packages are missing: ${missing[*]}" \
            "There is no sudo here, so ask the administrator to install them with apt."
        as_root=(sudo)
    fi
    echo "dev: installing${as_root[*]:+, with sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    for package in "${missing[@]}"; do
        if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then
            offered+=("$package")
        else
            echo "dev: this system's apt has no $package; it has to come from elsewhere" >&2
        fi
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${offered[@]}" >/dev/null
}

# The cross-compiler, and the sources of the libraries that it has to build.
need_mingw() {
    need "${build_packages[@]}" "${mingw_packages[@]}"
    cmake/windows/get_sources.sh .cache/library-sources
}

# from_conda_forge FOLDER ARG... makes an environment there, for what Debian does not have.
from_conda_forge() {
    local installer
    installer=$(type -P micromamba mamba conda | head -n 1) || true
    [[ -n $installer ]] || stop "Install micromamba, which is needed to fetch: ${*:2}"
    echo "dev: installing into $1: ${*:2}" >&2
    "$installer" create --yes --quiet --prefix "$1" --channel conda-forge --override-channels \
        "${@:2}" >/dev/null
}
