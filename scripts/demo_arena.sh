#!/usr/bin/env bash
# Usage: demo_arena.sh HOST FOLDER
# Starts an arena with a few sample teams. The folder is made the first time, and then kept.
set -euo pipefail
host=$1
course=$2

if [[ ! -d $course ]]; then
    "$host" new "$course" --kind arena --game orugas >/dev/null
    players=$("$host" --prefix)/lib/dagor/players
    starters=$course/handout/starters
    mkdir "$course/inbox"
    echo team,name,id >"$course/roster.csv"
    number=0
    # A file in the inbox that is named for a team is that team's upload.
    while read -r team file; do
        number=$((number + 1))
        echo "$team,Student $number,$number" >>"$course/roster.csv"
        [[ ! -f $file ]] || cp "$file" "$course/inbox/$team.${file##*.}"
    done <<END
Owls $starters/python/mybot.py
Foxes $starters/cpp/mybot.cpp
Moles $starters/c/mybot.c
Lynxes $players/minimax.so
Snails $players/random.so
Newcomers
END
fi

# The links are there once the arena has printed its address.
"$host" arena "$course" --json | while read -r _; do
    echo "Open one of these in a browser. Ctrl-C stops the arena."
    echo
    tr -d '\r' <"$course/links.csv" |
        awk -F, 'NR > 1 { printf "  %-10s %s\n", $1 == "" ? "Staff" : $1, $3 }'
done
