# Empty Debian systems, each in a folder, and running commands in them.
# shellcheck shell=bash

# new_root RELEASE ROOT. Debian comes from the mirror that this machine's apt uses.
new_root() {
    local empty=$PWD/.cache/systems/$1 mirror
    if [[ ! -d $empty ]]; then
        # shellcheck disable=SC2016 # That is apt's own notation.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        rm -rf "$empty.part"
        mkdir -p "$empty.part"
        quietly unshare --mount debootstrap --variant=minbase "$1" "$empty.part" ${mirror:+"$mirror"}
        rm -f "$empty.part"/var/cache/apt/archives/*.deb
        # These spare the disk, and let apt reach the mirror as it does here.
        echo force-unsafe-io >"$empty.part/etc/dpkg/dpkg.cfg.d/tests"
        apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-|Languages)/p' \
            >"$empty.part/etc/apt/apt.conf.d/tests"
        mv "$empty.part" "$empty"
    fi
    cp -a "$empty" "$2"
    cp -L /etc/hosts /etc/resolv.conf "$2/etc/"
}

# share_compiler_cache ROOT lets builds there use this machine's ccache, if it has one. It leaves apt
# without its lists of packages, as on a new system.
share_compiler_cache() {
    command -v ccache >/dev/null || return 0
    install_in "$1" ccache
    as_root "$1" find /var/lib/apt/lists -type f -delete
    mkdir -p "$1/ccache" "$(ccache --get-config cache_dir)"
    echo 'cache_dir = /ccache' >"$1/etc/ccache.conf"
}

# enter ROOT USER FOLDER COMMAND... runs the command there, with nothing of our environment but the
# two settings of CI. The mounts are its own, and go when it ends.
enter() {
    local user=$2
    mkdir -p "$1"/{dev,proc}
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount sh -ec 'mount --rbind /dev "$1/dev"; mount -t proc proc "$1/proc"
        [ ! -d "$1/ccache" ] || mount --bind "$(ccache --get-config cache_dir)" "$1/ccache"
        shift; exec "$@"' sh "$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME="$3" \
        DAGOR_WERROR="${DAGOR_WERROR:-}" DAGOR_NO_SKIPS=1 \
        unshare --root="$1" --wd="$3" --setuid="$user" --setgid="$user" "${@:4}"
}

# as_root ROOT COMMAND...
as_root() { enter "$1" 0 / "${@:2}"; }

# install_in ROOT PACKAGE... installs what they depend on, and nothing that they only recommend.
install_in() {
    quietly as_root "$1" apt-get update
    quietly as_root "$1" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${@:2}"
}

# copy_checkout ROOT puts the project's files, as they are now, in /dagor.
copy_checkout() {
    mkdir "$1/dagor"
    git ls-files -z --cached --others --exclude-standard |
        tar -c --null --files-from=- --ignore-failed-read | tar -x -C "$1/dagor"
    # Some tests read other people's games from here.
    [[ ! -d ../shared/reference ]] || { mkdir "$1/shared" && cp -r ../shared/reference "$1/shared/"; }
}
