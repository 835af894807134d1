"""A player that a command line names. It is loaded, seated and explained by the host's own code."""

from __future__ import annotations

import codecs
import os
import random
import re
import sys
from ast import literal_eval
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path

from .._game import Game
from .._host.dagor_seat import GAMES, DagorSeat
from .._host.messages import NoMove, Refusal, explain
from .._host.seat import HostTurn, Seat
from .._host.submission import PlayerClass, Submission
from .._parameters import Choice, Text, parameters_of
from .._player import Player, RandomPlayer
from .._position import IllegalMove, Move
from .._turn import Turn
from .watchdog import LOAD_SECONDS, Watchdog


class Fault(Exception):
    """A player's mistake, with all that its author needs to know."""


class Human(Player):
    def choose(self, turn: Turn) -> Move:
        legal = " ".join(map(str, turn.moves))
        prompt = f"Your move as {turn.game.seat_name(turn.seat)} ({legal}): "
        while True:
            try:
                return turn.position.move(input(prompt).strip())
            except IllegalMove:
                print("That is not one of the legal moves.")


BUILT_IN = {"random": RandomPlayer, "aleatorio": RandomPlayer, "human": Human, "interactivo": Human}


def _read_source(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read '{path}': {error.strerror}") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError):
            text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise ValueError(f"'{path}' is not text; save it as UTF-8")
    return text


class Entrant:
    """`text` is random, human, or FILE.py[:KEY=VALUE,...]. Raises a ValueError for any other."""

    def __init__(self, text: str, watchdog: Watchdog) -> None:
        self.watchdog = watchdog
        self._built_in = BUILT_IN.get(text)
        self.is_human = self._built_in is Human
        self.name = text
        self.player_class: PlayerClass | None = None
        if self._built_in is not None:
            return
        found = re.fullmatch(r"(.+?\.py)(?::(.*))?", text, re.IGNORECASE)
        if found is None:
            raise ValueError(
                f"'{text}' is not random, human or a .py file; other players need dagor-host"
            )
        pairs = [word.partition("=") for word in (found[2] or "").split(",") if word]
        self._settings = {key.lower(): value for key, _, value in pairs}
        self._load(Path(found[1]))

    def _load(self, path: Path) -> None:
        self.name, folder = path.stem, path.resolve().parent
        self._folder = folder
        fields = (self.name, str(folder), "", path.name, _read_source(path), "")
        self.submission = Submission("\0".join(fields).encode(errors="replace"))
        known = set(sys.modules)
        sys.path.insert(0, str(folder))
        random.seed(0)
        with self.running(LOAD_SECONDS):
            self.submission.load()
        # As in a worker, the other player does not share this one's modules.
        for name in set(sys.modules) - known - {self.name}:
            top = name.partition(".")[0]
            if top != "dagor" and ((folder / top).is_dir() or (folder / f"{top}.py").is_file()):
                del sys.modules[name]

    def for_game(self, game: Game) -> Callable[[], Player]:
        """What makes its player for each game."""
        if self._built_in is not None:
            return self._built_in
        with self.running(0):
            dagor_game, wanted = GAMES.get(game._rules.layout), self._settings.get("class", "")
            chosen = self.player_class = self.submission.choose_class(dagor_game, wanted)
        values = self._values_for(chosen)

        def make_player() -> Player:
            return SeatedPlayer(self, chosen, values, game)

        make_player.__name__ = self.name
        return make_player

    @contextmanager
    def running(self, seconds: float) -> Iterator[None]:
        """Times the player's own code, in its own folder, and turns what it raises into a Fault."""
        users_folder = os.getcwd()
        os.chdir(self._folder)
        try:
            with self.watchdog.timing(self.name, seconds):
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            _, message = explain(error, self.submission.sources, self.player_class)
            if isinstance(error, NoMove):
                raise Fault(f"{self.name} {message}") from None
            what = "cannot play" if isinstance(error, Refusal) else "raised an exception"
            raise Fault(f"{self.name} {what}: {message}") from None
        finally:
            os.chdir(users_folder)

    def _values_for(self, player: PlayerClass) -> dict[str, object]:
        declared = parameters_of(player)
        values = {name: one.default for name, one in declared.items()}
        names = {name.lower(): name for name in declared}
        for key, text in self._settings.items():
            if key == "class":
                continue
            if key not in names:
                known = ", ".join(names) or "none"
                raise ValueError(f"{self.name} has no parameter '{key}'; it has {known}")
            parameter, value = declared[names[key]], text
            if not isinstance(parameter, Choice | Text):
                with suppress(ValueError, SyntaxError):
                    value = literal_eval(text.capitalize())
            values[names[key]] = parameter._checked(value, key)
        return values


class SeatedPlayer(Player):
    """Lets `dagor.match` play either kind of player class, in the seat that a worker gives it."""

    _seat: Seat | DagorSeat
    _turn: Turn

    def __init__(
        self, entrant: Entrant, player: PlayerClass, values: dict[str, object], game: Game
    ) -> None:
        self._entrant = entrant
        self._seconds = entrant.watchdog.move_seconds
        with entrant.running(LOAD_SECONDS):
            if issubclass(player, Player):
                self._seat = Seat(player, values, game, lambda: self._turn.time_left)
            else:
                self._seat = DagorSeat(player, game._rules, entrant.name)

    def on_start(self, turn: Turn) -> None:
        with self._entrant.running(self._seconds):
            self._seat.begin(turn._context, self._as_the_host_gives(turn))

    def choose(self, turn: Turn) -> Move:
        position = turn.position
        with self._entrant.running(self._seconds):
            return Move(self._seat.choose(self._as_the_host_gives(turn))[0], position)

    def on_end(self, turn: Turn) -> None:
        with self._entrant.running(self._seconds):
            self._seat.end(self._as_the_host_gives(turn))

    def _as_the_host_gives(self, turn: Turn) -> HostTurn:
        self._turn = turn
        moves = tuple(move.value for move in turn.moves)
        return turn.position._state, moves, (), turn._moves_played, turn.clock, turn._outcome
