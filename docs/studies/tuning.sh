#!/bin/sh
# Tunes Magic's expert in the paper's two ways and checkers' zones, and prints the tables of
# docs/studies/tuning-study.md. It needs jq.
#
#     docs/studies/tuning.sh [FOLDER]
#
# The runs' files go to FOLDER, where a run that was stopped resumes. These variables change the rest:
#
#     DAGOR_HOST  the program; by default this tree's build, or else the one on PATH
#     GAMES       for one evaluation of one genome in Magic
#     SEED
set -eu

# shellcheck source=docs/studies/host.sh
. "$(dirname "$0")/host.sh"
out=${1:-$(mktemp -d)}
mkdir -p "$out"
seed=${SEED:-2021}

# tune NAME OPTION... keeps the run's summary in NAME.run.
tune() {
    name=$1
    shift
    "$host" tune --seed "$seed" --move-time 0 --out "$out/$name.json" --json "$@" >"$out/$name.run"
}

tune_expert() {
    tune "$@" --game mtg --player expert --games "${GAMES:-50}" --validation-games 10000 \
        --fitness '100*winrate - turns + life + damage'
}

# finalist RUN POPULATION PLACE prints that player, counting from 0.
finalist() {
    jq -r ".populations[$2].finalists[$3] | to_entries | map(\"\(.key)=\(.value)\") |
        \"expert:\" + join(\",\")" "$out/$1.run"
}

# duel GOLD SILVER FILTER plays 1,000 games that no search has seen.
duel() {
    "$host" --game mtg --p1 "$1" --p2 "$2" --fixed-seats --games 1000 --seed $((seed + 1)) --json |
        jq -r "def fitness(\$side): .players[\$side] as \$p |
            (100 * (\$p.wins + .draws / 2) / .games - \$p.metrics.turns + \$p.metrics.life +
             \$p.metrics.damage) * 10 | round / 10; $3"
}

# gain LABEL RUN POPULATION
gain() {
    jq -r --arg row "$1" 'def percent: . * 1000 | round / 10;
        .populations['"$3"'].validation |
        "| \($row) | \(.baseline | percent)% | \(.score | percent)% | " +
        "\(.low | percent)% to \(.high | percent)% | \(if .gain.real then "Yes" else "No" end) |"' \
        "$out/$2.run"
}

tune_expert both --mode coevolve
tune_expert gold --seat 0
tune_expert silver --seat 1

printf '\n| Against the untuned | Untuned | Tuned | 95%% interval | A real gain |\n|---|---|---|---|---|\n'
gain "Gold, co-evolved" both 0
gain "Silver, co-evolved" both 1
gain "Gold, by sparring" gold 0
gain "Silver, by sparring" silver 0

printf '\n| Fitness | Gold, co-evolved | Silver, co-evolved | Gold, sparring | Silver, sparring |\n'
echo '|---|---|---|---|---|'
for place in 0 1 2; do
    echo "| Finalist $((place + 1))" \
        "| $(duel "$(finalist both 0 $place)" "$(finalist both 1 $place)" '"\(fitness(0)) | \(fitness(1))"')" \
        "| $(duel "$(finalist gold 0 $place)" expert 'fitness(0)')" \
        "| $(duel expert "$(finalist silver 0 $place)" 'fitness(1)') |"
done
echo "| Untuned | $(duel expert expert '"\(fitness(0)) | \(fitness(1))" | . + " | " + .') |"

# wins LABEL GOLD
wins() {
    printf '| %s |' "$1"
    for silver in "$(finalist both 1 0)" "$(finalist silver 0 0)" expert; do
        printf ' %s |' "$(duel "$2" "$silver" '"\(.players[0].wins) to \(.players[1].wins)"')"
    done
    echo
}
printf '\n| Wins | Silver, co-evolved | Silver, sparring | Silver, untuned |\n|---|---|---|---|\n'
wins "Gold, co-evolved" "$(finalist both 0 0)"
wins "Gold, sparring" "$(finalist gold 0 0)"
wins "Gold, untuned" expert

tune zones --game checkers --player minimax:eval=zones,depth=4,prune=1 --random-plies 6 \
    --generations 20 --validation-games 10000
printf '\n| Against the hand-set | Hand-set | Tuned | 95%% interval | A real gain |\n|---|---|---|---|---|\n'
gain "$(jq -r '.best | to_entries | map("\(.key)=\(.value)") | join(", ")' "$out/zones.run")" zones 0
