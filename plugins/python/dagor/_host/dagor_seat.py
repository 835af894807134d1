"""Runs a player that was written for Dagor: a Jugador, with its `tira`."""

from __future__ import annotations

from .._backend import Report, Rules
from .._base import Juego, Jugador
from .._caballos import JuegoCaballosBailadores
from .._d10 import JuegoD10
from .._orugas import JuegoOrugas
from .._supergato import JuegoSuperGato
from .._turn import SeatContext
from .messages import NoMove, explain_answer
from .seat import HostTurn, flush_prints

# By layout, which fixes the order of a game's moves.
GAMES: dict[str, type[Juego]] = {
    "dagor.d10/1": JuegoD10,
    "dagor.supergato/1": JuegoSuperGato,
    "dagor.orugas/1": JuegoOrugas,
    "dagor.caballos/1": JuegoCaballosBailadores,
}


class DagorSeat:
    _game: Juego | None = None

    def __init__(self, player_class: type[Jugador], rules: Rules, name: str) -> None:
        self._rules = rules
        self._game_class = GAMES[rules.layout]
        self._player = player_class(name)
        if not self._player._nombre:  # Its constructor did not call ours.
            self._player._nombre = name

    def begin(self, context: SeatContext, turn: HostTurn) -> None:
        opponent = context.names[1 - context.seat]
        if opponent == self._player._nombre:
            opponent += " (2)"
        players = [self._game_class._player_class(opponent)]
        players.insert(context.seat, self._player)
        text = self._rules.format_state(turn[0])
        self._game = self._game_class._for_text(players[0], players[1], text)

    def choose(self, turn: HostTurn) -> tuple[int, Report | None]:
        state, moves, _, moves_played, _, _ = turn
        game = self._game
        assert game is not None
        position = game._parse(self._rules.format_state(state))
        options = game.posiciones_siguientes(position)
        game._num_tiro = moves_played + 1
        answer = self._player.tira(position)
        flush_prints()
        if answer not in options:
            raise NoMove(explain_answer(answer, position, options))
        if (place := options.index(answer)) >= len(moves):
            raise IndexError("it has changed the rules in the dagor package")
        return moves[place], None

    def end(self, turn: HostTurn) -> None:
        """Dagor tells a player nothing."""

    def release(self) -> None:
        # Each of these would keep the player alive until a collection.
        for player in self._game._players if self._game is not None else ():
            vars(player).pop("_contrario", None)
            vars(player).pop("_juego", None)
