"""What every game and player has. What students read, in help() or on a terminal, is in Spanish."""

from __future__ import annotations

from abc import ABC, abstractmethod
from random import choice
from typing import Any, ClassVar

from ._game import HostImport
from ._match import Match

Posicion = tuple[Any, ...]

_UNSEATED: Any = None


# Students' classes share this one's namespace, so it has no name that Dagor's lacks.
class Jugador:
    """La base de todos los jugadores.

    simbolo, contrario y juego valen None hasta que el jugador entra en un juego.
    """

    _nombre = ""
    _simbolo: str = _UNSEATED
    _contrario: Jugador = _UNSEATED
    _juego: Juego = _UNSEATED

    def __init__(self, nombre: str) -> None:
        self._nombre = nombre

    def __str__(self) -> str:
        return f"{self._nombre} (alias '{self._simbolo}') [{type(self).__name__}]"

    @property
    def nombre(self) -> str:
        """El nombre con que se construyó."""
        return self._nombre

    @property
    def simbolo(self) -> str:
        """Lo que lo representa en las posiciones."""
        return self._simbolo

    @property
    def contrario(self) -> Jugador:
        """El otro jugador."""
        return self._contrario

    @property
    def juego(self) -> Juego:
        """El juego en que participa."""
        return self._juego

    def tira(self, posicion: Posicion) -> Posicion:
        """Escríbelo tú: devuelve uno de los elementos de posiciones_siguientes(posicion)."""
        raise NotImplementedError(f"{type(self).__name__} no tiene el método tira(self, posicion)")

    def heuristica(self, *args: Any, **kwargs: Any) -> Any:
        """Escríbelo si te sirve, con los parámetros que quieras: sólo tu código lo llama."""
        raise NotImplementedError(f"{type(self).__name__} no tiene el método heuristica")

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        """Las posiciones a un tiro de ésta. No revisa si el juego ya terminó."""
        return self._juego.posiciones_siguientes(posicion)

    def triunfo(self, posicion: Posicion) -> str | None:
        """El símbolo de quien ya ganó en esta posición, o None."""
        return self._juego._winner(posicion)


class Aleatorio(Jugador):
    """Hace el primer tiro que gana de inmediato y, si no lo hay, uno al azar."""

    def heuristica(self, posicion: Posicion) -> bool:
        return self.triunfo(posicion) == self.simbolo

    def tira(self, posicion: Posicion) -> Posicion:
        options = self.posiciones_siguientes(posicion)
        for option in options:
            if self.triunfo(option) == self.simbolo:
                return option
        return choice(options)


class Interactivo(Jugador):
    """Pide cada tiro en la terminal. No tiene límite de tiempo."""

    def tira(self, posicion: Posicion) -> Posicion:
        options = {
            self._juego._move_text(posicion, option): option
            for option in self.posiciones_siguientes(posicion)
        }
        while True:
            typed = input(f"Tu tiro, {self.nombre} ({' '.join(options)}): ")
            move = "".join(typed.replace(",", " ").split())
            if move in options:
                return options[move]
            print(f"{typed!r} no es uno de los tiros posibles.")


class Juego(ABC):
    """La base de todos los juegos: dos jugadores, y las reglas con que se enfrentan."""

    _player_class: ClassVar[type[Jugador]]

    def __init__(self, jugador1: Jugador, jugador2: Jugador, symbols: tuple[str, str]) -> None:
        if jugador1 is jugador2:
            raise ValueError("un jugador no puede ser su propio contrario; construye otro")
        self._players = (jugador1, jugador2)
        self._symbols = symbols
        self._starter = symbols[0]
        self._num_tiro = 0
        self._seat_players()

    @abstractmethod
    def posicion_inicial(self) -> Posicion:
        """Una posición de salida. Si el juego la sortea, cada llamada da una nueva."""

    @abstractmethod
    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        """Las posiciones a un tiro de ésta. No revisa si el juego ya terminó."""

    def juego_terminado(self, posicion: Posicion) -> bool:
        """Dice si alguien ganó, o ya no hay tiros."""
        return self._winner(posicion) is not None or not self.posiciones_siguientes(posicion)

    def triunfo(self, jugador: Jugador, posicion: Posicion) -> bool:
        """Dice si este jugador ya ganó."""
        return self._winner(posicion) == jugador._simbolo

    def simbolo_contrario(self, simbolo: str) -> str:
        """El símbolo del otro jugador."""
        return self._symbols[1] if simbolo == self._symbols[0] else self._symbols[0]

    def inicia(
        self, veces: int = 1, delta_max: float = 0, tiros_max: int = 200
    ) -> tuple[str, int, int, int]:
        """Juega un encuentro, e imprime sus juegos y su resumen.

        Los jugadores se turnan el primer tiro, y cada juego tiene una salida nueva. delta_max son
        los segundos que puede tardar un tiro, o 0 si no hay límite. Un juego que llega a tiros_max
        tiros sin ganador es un empate.

        Devuelve ('normal', triunfos del jugador 1, triunfos del jugador 2, empates). Un tiro
        inválido, uno tardío o una excepción pierden todo el encuentro: entonces devuelve
        ('default', 1, 0, 0) si ganó el jugador 1, o ('default', 0, 1, 0) si ganó el 2.
        """
        if HostImport.running:
            HostImport.cut_short = True
            return ("normal", 0, 0, veces)
        self._seat_players()
        timed = [not isinstance(player, Interactivo) for player in self._players]
        return Match(self, [delta_max if each else 0 for each in timed], tiros_max).play(veces)

    @classmethod
    def _require_players(cls, *players: object) -> None:
        for player in players:
            if not isinstance(player, cls._player_class):
                wanted, given = cls._player_class.__name__, type(player).__name__
                raise TypeError(f"{cls.__name__} necesita objetos de {wanted}, no de {given}")

    def _seat_players(self) -> None:
        for seat, player in enumerate(self._players):
            player._simbolo = self._symbols[seat]
            player._contrario = self._players[1 - seat]
            player._juego = self

    @classmethod
    @abstractmethod
    def _for_text(cls, first: Jugador, second: Jugador, text: str) -> Juego:
        """The game of the size that one of the host's position texts has."""

    @abstractmethod
    def _parse(self, text: str) -> Posicion:
        """The position that one of the host's texts stands for."""

    @abstractmethod
    def _winner(self, position: Posicion) -> str | None: ...

    @abstractmethod
    def _move_text(self, before: Posicion, after: Posicion) -> str: ...

    @abstractmethod
    def _draw(self, position: Posicion) -> str: ...
