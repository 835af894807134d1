"""Lets an outside engine that speaks GTP, the Go Text Protocol, play Othello.

    dagor-host --game othello --p1 'gtp.py:engine=gtp-rhino -l 3' --p2 alphabeta --no-confine

It is a player by lines (docs/students/languages.md) that starts the engine as a child process.
Dagor gives a position, and GTP takes moves, so it finds the moves that lead from the engine's board
to Dagor's.
"""

from __future__ import annotations

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Cell = tuple[int, int]  # The row from the top and the column from the left, both from 0.

COLOURS = {"X": "black", "O": "white"}
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
FOLDERS = ["/usr/local/bin", "/usr/bin", "/usr/local/games", "/usr/games"]  # A player has no PATH.
MOST_POSITIONS = 5000  # To try, in the search for the moves that lead to a position.
SETUP_COMMAND = "grhino-setup_board"  # GTP itself cannot set up a position of Othello.


class EngineError(Exception):
    """The engine cannot go on with this game."""


class RefusalError(EngineError):
    """The engine answered a command with `?`."""


class Board(NamedTuple):
    size: int
    mover: str  # X or O.
    own: frozenset[Cell]
    others: frozenset[Cell]

    @staticmethod
    def parse(position: str) -> Board:
        cells, mover = position.split()
        rows = cells.split("/")
        discs = {
            (row, column): disc
            for row, text in enumerate(rows)
            for column, disc in enumerate(text)
            if disc != "."
        }
        own = frozenset(cell for cell, disc in discs.items() if disc == mover)
        return Board(len(rows), mover, own, frozenset(discs) - own)

    @staticmethod
    def start(size: int) -> Board:
        low, high = size // 2 - 1, size // 2
        black, white = {(low, high), (high, low)}, {(low, low), (high, high)}
        return Board(size, "X", frozenset(black), frozenset(white))

    def discs(self) -> frozenset[Cell]:
        return self.own | self.others

    def flips(self, cell: Cell) -> set[Cell]:
        """The discs that a move to this empty cell turns over. With none, it is not legal."""
        flipped = set()
        for down, right in DIRECTIONS:
            run = []
            at = (cell[0] + down, cell[1] + right)
            while at in self.others:
                run.append(at)
                at = (at[0] + down, at[1] + right)
            if at in self.own:
                flipped.update(run)
        return flipped

    def successors(self, cells: Iterable[Cell]) -> Iterator[tuple[str, Board]]:
        """Each legal move to one of these empty cells, or a forced pass, and the board after it."""
        following = "O" if self.mover == "X" else "X"
        for row, column in sorted(cells):
            if flipped := self.flips((row, column)):
                own = self.own | flipped | {(row, column)}
                move = f"{chr(ord('a') + column)}{row + 1}"
                yield move, Board(self.size, following, self.others - flipped, own)
        if not any(self.flips(cell) for cell in self.empty_cells()):
            yield "pass", Board(self.size, following, self.others, self.own)

    def empty_cells(self) -> set[Cell]:
        sides = range(self.size)
        return {(row, column) for row in sides for column in sides} - self.discs()


def moves_between(start: Board, goal: Board) -> list[tuple[str, str]] | None:
    """The colours and the moves of a line from one board to the other, if one is found soon."""
    seen = {start}
    stack: list[tuple[Board, list[tuple[str, str]]]] = [(start, [])]
    while stack and len(seen) < MOST_POSITIONS:
        board, line = stack.pop()
        if board == goal:
            return line
        for move, after in board.successors(goal.discs() - board.discs()):
            if after not in seen:
                seen.add(after)
                stack.append((after, [*line, (COLOURS[board.mover], move)]))
    return None


class Engine:
    """An engine's process, and the board that it has."""

    def __init__(self, command: str, size: int) -> None:
        self._process = start_process(command)
        self._board = Board.start(size)
        self._commands = self._ask("list_commands").split()
        if "set_game" in self._commands:
            self._ask("set_game Othello")
        self._ask(f"boardsize {size}")

    def new_game(self) -> None:
        self._ask("clear_board")
        self._board = Board.start(self._board.size)

    def choose(self, board: Board) -> str:
        legal = dict(board.successors(board.empty_cells()))
        if "pass" in legal:
            return "pass"
        self._bring_to(board)
        move = self._ask(f"genmove {COLOURS[board.mover]}").lower()
        if move == "resign":
            raise EngineError("the engine resigned")
        if move not in legal:
            raise EngineError(f"the engine chose '{move}'; the legal moves are {' '.join(legal)}")
        self._board = legal[move]
        return move

    def _bring_to(self, board: Board) -> None:
        line = moves_between(self._board, board)
        if line is None:
            self._set_up(board)
        for colour, move in line or []:
            try:
                self._ask(f"play {colour} {move}")
            except RefusalError:
                if move != "pass":  # Some engines pass by themselves, and refuse to be told.
                    raise

    def _set_up(self, board: Board) -> None:
        if SETUP_COMMAND not in self._commands:
            raise EngineError(
                "the engine cannot set up a position, and no moves were found that lead to this "
                "one; use a shorter opening"
            )
        waiting = "O" if board.mover == "X" else "X"
        discs = {**dict.fromkeys(board.own, board.mover), **dict.fromkeys(board.others, waiting)}
        sides = range(board.size)
        cells = "".join(discs.get((row, column), ".") for row in sides for column in sides)
        self._ask(f"{SETUP_COMMAND} {cells} {board.mover}")

    def _ask(self, command: str) -> str:
        """An answer starts with `=`, or `?` for a refusal, and ends with an empty line."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):  # Its output then ends too.
            os.write(self._process.stdin.fileno(), f"{command}\n".encode())
        answer = ""
        for line in self._process.stdout:
            if answer and not line.strip():
                if answer[0] == "?":
                    raise RefusalError(f"the engine refused '{command}': {answer[1:].strip()}")
                return answer[1:].strip()
            if answer or line.startswith(("=", "?")):
                answer += line
            elif line.strip():
                print(line, end="", flush=True, file=sys.stderr)  # A banner goes to the log.
        status = self._process.wait()
        how = f"by signal {-status}" if status < 0 else f"with the exit status {status}"
        raise EngineError(f"the engine ended {how}, and did not answer '{command}'")


def start_process(command: str) -> subprocess.Popen[str]:
    try:
        name, *arguments = shlex.split(command)
    except ValueError:
        raise EngineError(f"engine='{command}' is empty, or has a quote that is open") from None
    program = shutil.which(name, path=os.pathsep.join(FOLDERS))
    if program is None:
        raise EngineError(
            f"there is no program '{name}'; give its absolute path, or install it in one of "
            + ", ".join(FOLDERS)
        )
    try:
        pipe = subprocess.PIPE
        return subprocess.Popen([program, *arguments], stdin=pipe, stdout=pipe, errors="replace")
    except PermissionError:
        raise EngineError(f"a confined player cannot start {program}; add --no-confine") from None
    except OSError as error:
        raise EngineError(f"{program} cannot be started: {error.strerror}") from None


def play() -> None:
    print("declare engine gtp-rhino", flush=True)
    engine = None
    size = 8
    board = Board.start(size)
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        key, _, value = rest.partition(" ")
        if word == "start" and key != "othello":
            raise EngineError(f"this player plays othello, and not {key}")
        if (word, key) == ("option", "size"):
            size = int(value.partition("x")[0])
        elif (word, key) == ("parameter", "engine"):  # It comes once a game, off the move's clock.
            engine = engine or Engine(value, size)
            engine.new_game()
        elif word == "position":
            board = Board.parse(rest)
        elif word == "go" and engine:
            print(f"move {engine.choose(board)}", flush=True)


if __name__ == "__main__":
    try:
        play()
    except EngineError as problem:
        sys.exit(f"Error: {problem}")
