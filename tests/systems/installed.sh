# The README's commands and the packages, on systems that start empty.
# shellcheck shell=bash

nobody=65534
home="/home/José María"

# make_home ROOT gives the ordinary user a folder.
make_home() { install -d -o "$nobody" -g "$nobody" "$1$home"; }

# main_job ROOT HOST does as an ordinary user what a student and a teacher do. Without confinement,
# `grade` would refuse to start.
main_job() {
    local run=(enter "$1" "$nobody" "$home") include
    include=$(dirname "$(dirname "$2")")/include
    quietly "${run[@]}" "$2" new mybot --game orugas
    quietly "${run[@]}" c++ -std=c++20 -O2 -shared -fPIC "-I$include" mybot/mybot.cpp -o mybot.so
    beats_random mybot.so "${run[@]}" "$2"
    quietly "${run[@]}" "$2" new snake --game orugas --lang python
    beats_random snake/snake.py "${run[@]}" "$2"

    quietly "${run[@]}" sh -ec 'mkdir class; cp mybot.so snake/snake.py class; cp mybot/mybot.cpp class/source.cpp'
    cp tests/systems/rubric.toml "$1$home"
    holds '[.submissions[].score] == [100, 100, 100]' \
        "${run[@]}" "$2" grade class --rubric rubric.toml --out grades --json

    # Magic's plugin needs a library of its own, in a worker too.
    quietly "${run[@]}" cp "$include/../lib/dagor/players/greedy.so" .
    holds '.players[0].faults == {}' "${run[@]}" "$2" --game mtg --p1 greedy.so --p2 random --json
}

# try_debian RELEASE FOLDER
try_debian() {
    new_root "$1" "$2/source"
    share_compiler_cache "$2/source"
    copy_checkout "$2/source"
    # shellcheck disable=SC2016 # Those are Markdown's backquotes.
    enter "$2/source" 0 /dagor sh -ec "$(sed -n '/^```sh/,/^```$/{/^```$/q;/^```/!p}' README.md)"
    enter "$2/source" 0 /dagor ./dev package
    mkdir "$2/packages"
    cp "$2"/source/dagor/build/packages/dagor*.{deb,tar.gz} "$2/packages"

    new_root "$1" "$2/installed"
    cp "$2"/packages/*.deb "$2/installed/dagor.deb"
    install_in "$2/installed" /dagor.deb g++
    make_home "$2/installed"
    main_job "$2/installed" /usr/bin/dagor-host

    # The package recommends the first two, and Debian's Python needs the third for a wheel.
    install_in "$2/installed" make curl python3-venv
    cp -r tests/manual "$2/installed/"
    enter "$2/installed" "$nobody" "$home" /manual/run.sh /usr
}

try_debian_12() { try_debian bookworm "$1"; }
try_debian_13() { try_debian trixie "$1"; }

# get_tarball FILE copies there the tarball of Debian 12: this machine's, if it is one.
get_tarball() {
    local folder=build-systems/debian-12/packages
    if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
        quietly ./dev package
        folder=build/packages
    fi
    cp "$folder"/dagor-*linux*.tar.gz "$1" || fail "run the system debian-12 first, for its tarball"
}

try_tarball() {
    get_tarball "$1/dagor.tar.gz"
    new_root trixie "$1/root"
    install_in "$1/root" g++ python3
    make_home "$1/root"
    quietly enter "$1/root" "$nobody" "$home" \
        sh -ec 'mkdir programs; tar -xz -C programs --strip-components=1' <"$1/dagor.tar.gz"
    main_job "$1/root" "$home/programs/bin/dagor-host"
}

# A system that is nothing but glibc 2.34 and the C++ library of GCC 12.
try_old_glibc() {
    get_tarball "$1/dagor.tar.gz"
    from_conda_forge "$1/conda" sysroot_linux-64=2.34 libstdcxx-ng=12.1 libgcc-ng=12.1
    local root=$1/conda/x86_64-conda-linux-gnu/sysroot
    cp -L "$1"/conda/lib/{libstdc++.so.6,libgcc_s.so.1} "$root/lib64/"
    mkdir "$root/dagor"
    tar -xf "$1/dagor.tar.gz" -C "$root/dagor" --strip-components=1
    cp "$root/dagor/lib/dagor/players/expert.so" "$root/"
    holds '.players[0] | .faults == {} and .wins > 10' enter "$root" "$nobody" / \
        /dagor/bin/dagor-host --game mtg --p1 expert.so --p2 random --games 20 --seed 1 --json
}

# within_container_limits COMMAND... gives it half a CPU and 768 MB, as Gradescope does.
within_container_limits() {
    if [[ ! -e /sys/fs/cgroup/memory/memory.limit_in_bytes ]]; then
        export -f enter
        systemd-run --quiet --scope -p CPUQuota=50% -p MemoryMax=768M -p MemorySwapMax=0 \
            bash -c '"$@"' bash "$@"
        return
    fi
    local cpu memory status=0
    cpu=/sys/fs/cgroup/cpu$(grep -oP '[:,]cpu(,[^:]*)?:\K.*' /proc/self/cgroup)/dagor-$$
    memory=/sys/fs/cgroup/memory$(grep -oP ':memory:\K.*' /proc/self/cgroup)/dagor-$$
    mkdir "$cpu" "$memory"
    echo $(($(<"$cpu/cpu.cfs_period_us") / 2)) >"$cpu/cpu.cfs_quota_us"
    echo 768000000 >"$memory/memory.limit_in_bytes"
    echo 0 >"$memory/memory.swappiness"
    (echo "$BASHPID" >"$cpu/cgroup.procs" && echo "$BASHPID" >"$memory/cgroup.procs" && "$@") ||
        status=$?
    echo "At most $(($(<"$memory/memory.max_usage_in_bytes") / 1000000)) MB were in use."
    rmdir "$cpu" "$memory"
    return "$status"
}

# Gradescope's image is Ubuntu 22.04. This is Debian 12 with that one's compiler and Python.
try_gradescope() {
    local root=$1/root language start
    get_tarball "$1/dagor.tar.gz"
    quietly docs/examples/autograder/make_zip.sh "$1/autograder.zip" "$1/dagor.tar.gz" \
        docs/examples/rubric.toml
    new_root bookworm "$root"
    mkdir -p "$root"/autograder/{source,results}
    unzip -q "$1/autograder.zip" -d "$root/autograder/source"
    quietly as_root "$root" /autograder/source/setup.sh

    install_in "$root" g++-11
    from_conda_forge "$root/opt/python" --always-copy python=3.10
    ln -sf g++-11 "$root/usr/bin/c++"
    ln -sf gcc-11 "$root/usr/bin/cc"
    ln -sf /opt/python/bin/python3 "$root/usr/bin/python3"

    for language in cpp python; do
        rm -rf "$root/autograder/submission"
        quietly enter "$root" 0 /autograder \
            dagor/bin/dagor-host new submission --game caballos --lang "$language"
        start=$SECONDS
        within_container_limits enter "$root" 0 /autograder source/run_autograder
        echo "Grading the starter in $language took $((SECONDS - start)) s."
        holds '.tests[0].score == 20 and .score > 20' cat "$root/autograder/results/results.json"
    done
}
