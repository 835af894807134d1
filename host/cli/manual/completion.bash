# Bash completion for dagor-host. It reads commands, options and names from the program itself.
# shellcheck shell=bash

# The first word of each entry that the output has between two headings.
_dagor_host_entries() {
    "$1" "$2" 2>/dev/null | sed -nE "/^$3/,/^\$/s/^  ([a-z][^ ]*) .*/\\1/p"
}

_dagor_host() {
    local program=${1/#\~/$HOME} current=$2 before=$3 command=match words=
    [[ ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}
    if [[ $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -nE 's/^  (--[^ ,]+).*/\1/p')
    elif ((COMP_CWORD == 1)); then
        words=$(_dagor_host_entries "$program" --help Commands)
    elif [[ $before == --game || ($COMP_CWORD == 2 && $command =~ ^(measure|handout)$) ]]; then
        words=$(_dagor_host_entries "$program" list Games)
    elif [[ $before =~ ^--(p1|p2|player|opponent)$ ]]; then
        words=$(_dagor_host_entries "$program" list Players)
    elif [[ $before == --format ]]; then
        words=$("$program" "$command" --help 2>/dev/null |
            sed -nE '/^  --format /{s/^  --format NAME +| \(the default\)//g; s/, | or /\n/g; p}')
    fi
    # A plugin's name is a stranger's text, which compgen -W would expand.
    COMPREPLY=()
    local word
    while read -r word; do
        [[ ! $word =~ ^[[:alnum:]_.-]+$ || $word != "$current"* ]] || COMPREPLY+=("$word")
    done <<<"$words"
}

# Where no word fits, it completes the names of files.
complete -o default -F _dagor_host dagor-host
