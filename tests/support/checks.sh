# What the test scripts share.
# shellcheck shell=bash

fail() {
    echo "$0: $1" >&2
    exit 1
}

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "this failed: $*"$'\n'"$output"
}

# holds FILTER COMMAND... The command prints JSON, of which the jq filter is true.
holds() {
    local output
    output=$("${@:2}") || fail "this failed: ${*:2}"
    jq --exit-status "$1" <<<"$output" >/dev/null || fail "expected $1 in $output"
}

# ends_with STATUS TEXT COMMAND... The command exits with that status, and says the text.
ends_with() {
    local output status=0
    output=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] ||
        fail "expected status $1 and '$2' of: ${*:3}"$'\n'"but got $status and: $output"
}

# beats_random PLAYER HOST... It plays Orugas with no fault, and wins most games.
beats_random() {
    holds '.players[0] | .faults == {} and .wins > 20' \
        "${@:2}" --game orugas --p1 "$1" --p2 random --games 40 --seed 1 --json
}

# same_games HOST OTHER_HOST... A seed gives both the same games. It writes in the current folder.
same_games() {
    local pairing match
    for pairing in {d10,supergato,orugas,caballos,gato,checkers,mtg}" mcts:sims=20 random" \
        {connect4,othello,kalah,gomoku}" alphabeta:nodes=500 mcts:sims=20" \
        "checkers alphabeta:depth=4 mcts:sims=200" "orugas alphabeta:depth=4 minimax:depth=2" \
        "mtg expert greedy"; do
        read -ra match <<<"$pairing"
        match=(--game "${match[0]}" --p1 "${match[1]}" --p2 "${match[2]}" --games 10 --seed 2026)
        rm -f here.jsonl there.jsonl
        quietly "$1" "${match[@]}" --record here.jsonl
        quietly "${@:2}" "${match[@]}" --record there.jsonl
        [[ $(games_of there.jsonl | wc -l) == 10 ]] || fail "$pairing has no record"
        diff <(games_of here.jsonl) <(games_of there.jsonl) || fail "$pairing differs"
    done
}

games_of() { jq --compact-output '[.seed, .start, .moves, .winner, .reason]' "$1"; }
