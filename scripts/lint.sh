# ./dev lint and ./dev format.
# shellcheck shell=bash disable=SC2154 # packages.sh sets the lists.

cxx_files='\.(cpp|hpp|c|h)$'

# matching PATTERN FILE... prints the files whose names match, each ended by a zero byte.
matching() {
    local file
    for file in "${@:2}"; do
        [[ ! -f $file || ! $file =~ $1 ]] || printf '%s\0' "$file"
    done
}

# All but what a release has frozen.
project_files() { git ls-files --cached --others --exclude-standard -- ':!tests/compat/*.*/*'; }

# forbid MESSAGE PATTERN PATH... fails if a line in those paths has the pattern.
forbid() { ! git grep --untracked -nE "$2" -- "${@:3}" || stop "$1"; }

# tidy FOLDER reads file names, and compiles and checks each by itself, headers too. So a file that
# relies on the unity build, or on what another file happens to include, fails here.
tidy() {
    # A header borrows the command of some source with a like name, which may be of another part.
    local file checks folders=(. games/*/include host/*/)
    folders=("${folders[@]/#/--extra-arg-before=-I$PWD/}")
    # The analyzer would follow every path through Catch2's macros, which look like a <= b == c. A
    # test may fail as it starts.
    local not_in_tests='-clang-analyzer-*,-bugprone-chained-comparison'
    not_in_tests+=,-bugprone-throwing-static-initialization
    # Huge pages save clang-tidy about a tenth of its time.
    local -x GLIBC_TUNABLES=glibc.malloc.hugetlb=1
    while IFS= read -rd '' file; do
        [[ $file == tests/* ]] && checks=$not_in_tests || checks=
        printf '%s\0' "--checks=$checks" "$file"
    done | xargs -0r -n2 -P "$(nproc)" "clang-tidy-$llvm" -p "$1" --quiet "${folders[@]}" 2>&1 |
        sed -uE '/^[0-9]+ warnings? generated/d'
}

# Clang lacks one of MinGW's flags, and does not find Debian's copy of its C++ library, so it is
# given the commands with the one in place of the other.
tidy_windows() {
    need_mingw
    local headers
    headers=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
    cmake --preset windows -B build-lint/windows -G Ninja -DCMAKE_UNITY_BUILD=OFF >/dev/null
    sed -i "s|-fno-keep-inline-dllexport|-isystem $headers -isystem $headers/x86_64-w64-mingw32|" \
        build-lint/windows/compile_commands.json
    matching '/windows/.*\.[ch]pp$' "$@" | tidy build-lint/windows
}

lint_python() {
    local version=0.16 # Another may format differently. Debian has no ruff.
    local PATH=$PWD/.cache/ruff-$version/bin:$PATH
    [[ $(ruff --version 2>/dev/null) == "ruff $version."* ]] ||
        from_conda_forge "$PWD/.cache/ruff-$version" --no-deps "ruff=$version"
    matching '\.pyi?$' "$@" | xargs -0r ruff check --quiet
    matching '\.pyi?$' "$@" | xargs -0r ruff format --quiet --diff
    local typed
    mapfile -t typed < <(project_files | grep -E '^(plugins/python|docs/examples)/.*\.py$' |
        grep -v '^plugins/python/dagor/')
    mypy --no-error-summary plugins/python/dagor "${typed[@]}"
}

# Links between pages, with their headings; and the pages that comments and messages name.
lint_links() {
    local version=0.23 page
    local PATH=$PWD/.cache/lychee-$version/bin:$PATH
    [[ $(lychee --version 2>/dev/null) == "lychee $version."* ]] ||
        from_conda_forge "$PWD/.cache/lychee-$version" "lychee=$version"
    matching '\.md$' "$@" | xargs -0r lychee --offline --include-fragments --no-progress
    git grep -ohE '\bdocs/[a-zA-Z./-]+\.md' -- ':!tests/compat/*.*/*' | sort -u |
        while read -r page; do
            [[ -f $page ]] || stop "$page is named in the sources, and does not exist."
        done
}

# Java and Rust get their compilers' own warnings. A starter's source needs nothing filled in.
lint_programs() {
    local folder=build-lint/programs source
    mkdir -p "$folder"
    cp sdk/starters/java/Bot.java.in "$folder/Bot.java"
    javac -Xlint:all -Werror -d "$folder" languages/*.java tests/fixtures/lines/*.java "$folder/Bot.java"
    for source in sdk/starters/rust/*.rs.in tests/fixtures/lines/*.rs; do
        /usr/bin/rustc --edition=2021 --crate-name=player -Dwarnings --emit=metadata \
            --out-dir "$folder" "$source"
    done
}

lint() {
    need "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
    local files=("$@")
    (($# > 0)) || mapfile -t files < <(project_files)
    matching "$cxx_files" "${files[@]}" | xargs -0r "clang-format-$llvm" --dry-run --Werror
    matching '(^dev|^\.ci/run|\.(ba)?sh)$' "${files[@]}" | xargs -0r shellcheck -x
    [[ ${files[*]} != *.py* ]] || lint_python "${files[@]}"
    [[ "${files[*]} " != *".js "* ]] || tests/browser/lint.sh
    [[ ${files[*]} != *.md* ]] || lint_links "${files[@]}"
    [[ ! ${files[*]} =~ \.(java|rs) ]] || lint_programs
    forbid "The host and the SDK must know no game and no player." \
        '#include *[<"](dagor/)?(games|plugins)/' host sdk/include
    forbid "A path with .. would get around the host's layers." '#include *"[^"]*\.\./' host
    forbid "From fmt 12.2 on, fmt::format is only in <fmt/format.h>." '#include <fmt/core\.h>' .
    configure lint build-lint
    matching "$cxx_files" "${files[@]}" | sed -z '\|/windows/|d' | tidy build-lint
    [[ ${files[*]} != */windows/*.[ch]pp* ]] || tidy_windows "${files[@]}"
}

format() {
    need git "clang-format-$llvm"
    local files
    mapfile -t files < <(project_files)
    matching "$cxx_files" "${files[@]}" | xargs -0r "clang-format-$llvm" -i
}
