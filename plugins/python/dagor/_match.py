"""Plays a match in this process, for a student's own test script."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from ._base import Juego, Posicion


class TiroInvalido(Exception):
    """Lo que devolvió tira no es una de las posiciones siguientes."""


class TiemploLimiteExcedido(Exception):
    """Un tiro tardó más de delta_max segundos."""


class _Alarm(BaseException):
    """Stops a player that is late. Its own `except Exception` does not catch this."""


class _Forfeit(Exception):
    """The player in a seat has lost the match, by the exception that is this one's cause."""

    def __init__(self, seat: int) -> None:
        self.seat = seat


def _ring(*_: object) -> NoReturn:
    raise _Alarm


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Raises _Alarm after so long, where there are signals: in the main thread, not on Windows."""
    import signal  # Here, since a worker never needs these, and starts sooner without them.
    import threading

    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGALRM, _ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, 0.1)  # Again, in case it is swallowed.
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _explain(error: BaseException | None) -> str:
    if error is None or isinstance(error, TiroInvalido | TiemploLimiteExcedido):
        return f"{type(error).__name__}: {error}"
    from ._traceback import own_traceback

    return own_traceback(error)


class Match:
    """`seconds` is what each seat may take for a move, or 0 for no limit."""

    def __init__(self, game: Juego, seconds: Sequence[float], max_moves: int) -> None:
        self._game = game
        self._players = game._players
        self._seconds = seconds
        self._max_moves = max_moves

    def play(self, games: int) -> tuple[str, int, int, int]:
        wins = [0, 0]
        try:
            for index in range(games):
                print(f"\n=== Juego {index + 1} de {games} ===")
                winner = self._play_game(first=index % 2)
                if winner is None:
                    print("Nadie gana.")
                else:
                    print(f"Gana {self._players[winner]}.")
                    wins[winner] += 1
        except _Forfeit as forfeit:
            print(f"\n{self._players[forfeit.seat]} queda descalificado:")
            print(_explain(forfeit.__cause__))
            print(f"{self._players[1 - forfeit.seat]} se lleva el encuentro.")
            return ("default", forfeit.seat, 1 - forfeit.seat, 0)
        draws = max(games, 0) - sum(wins)
        print("\n=== Marcador final ===")
        for player, won in zip(self._players, wins, strict=True):
            print(f"Victorias de {player}: {won}")
        print(f"Sin ganador: {draws}")
        return ("normal", wins[0], wins[1], draws)

    def _play_game(self, first: int) -> int | None:
        """The seat that wins."""
        game = self._game
        game._starter = game._symbols[first]
        game._num_tiro = 0
        position = game.posicion_inicial()
        print(game._draw(position))
        for played in range(self._max_moves):
            if game.juego_terminado(position):
                break
            seat = (first + played) % 2
            game._num_tiro = played + 1
            before, position = position, self._move(seat, position)
            print(f"\nTiro {played + 1}, de {self._players[seat]}: ", end="")
            print(game._move_text(before, position), game._draw(position), sep="\n")
        winner = game._winner(position)
        return None if winner is None else game._symbols.index(winner)

    def _move(self, seat: int, position: Posicion) -> Posicion:
        options = self._game.posiciones_siguientes(position)
        try:
            answer = self._ask(seat, position)
            if answer not in options:
                raise TiroInvalido(f"tira devolvió {answer!r}, que no es una posición siguiente")
        except EOFError:
            raise  # A person's input has ended, which is nobody's fault.
        except Exception as error:
            raise _Forfeit(seat) from error
        return options[options.index(answer)]

    def _ask(self, seat: int, position: Posicion) -> Posicion:
        player, seconds = self._players[seat], self._seconds[seat]
        if not seconds or seconds < 0:
            return player.tira(position)
        try:
            with _alarm(seconds):
                start = time.perf_counter()
                answer = player.tira(position)
                if time.perf_counter() - start <= seconds:
                    return answer
        except _Alarm:
            pass
        raise TiemploLimiteExcedido(f"el tiro {self._game._num_tiro} tardó más de {seconds} s")
