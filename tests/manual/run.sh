#!/usr/bin/env bash
# Follows the tutorials and guides that come with an installation, as their readers would.
# Usage: tests/manual/run.sh PREFIX
set -euo pipefail
here=$(realpath "$(dirname "$0")")
prefix=$(realpath "$1")
export PATH=$prefix/bin:$PATH CPATH=$prefix/include
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# follow PAGE [PREPARE] does so in a new folder, after PREPARE has put there what the reader brings.
follow() (
    cd "$(mktemp -d -p "$work")"
    "${2:-true}"
    python3 "$here/follow.py" "$prefix/share/doc/dagor/docs/$1"
)

python_package() { cp "$prefix"/share/dagor/python/{dagor.py,*.whl} .; }

players() {
    cat >mybot.py <<'END'
import dagor

class MyBot(dagor.Player):
    def choose(self, turn):
        return turn.moves[0]
END
    cat >mybot.cpp <<'END'
#include <dagor/player.hpp>

struct MyBot {
    dagor::Move choose(dagor::Turn<dagor::AnyGame>& turn) { return turn.moves()[0]; }
};

DAGOR_PLAYER(MyBot, dagor::AnyGame)
END
}

download_from_canvas() {
    players
    cp mybot.cpp solution.cpp
    mv mybot.cpp one_11_101_mybot.cpp
    mv mybot.py two_12_102_mybot.py
    python3 -m zipfile -c submissions.zip one_* two_*
    printf '%s\r\n' 'Student,ID,Section,Project 2 (7)' 'Points Possible,,,40' One,11,1, Two,12,1, \
        >export.csv
}

submissions_for_a_new_game() { mkdir -p mygame/submissions && cd mygame/submissions && players && cd ../..; }

uploads() { python_package && players; }

# Two at a time, since most commands keep only one core busy.
for page in students/tutorial{,.es}.md; do follow "$page"; done &
for page in students/python-tutorial{,.es}.md; do follow "$page" python_package; done
wait $!
follow game-authors/README.md submissions_for_a_new_game &
follow staff/README.md download_from_canvas
follow staff/arena.md uploads
wait $!
