"""D10."""

from __future__ import annotations

from ._base import Aleatorio, Interactivo, Juego, Jugador, Posicion

GOAL = 10


class JugadorD10(Jugador):
    """Un jugador de D10: por turnos se suma 1 o 2 a un total, y gana quien llega a 10.

    Una posición es la tupla (nombre del jugador en turno, total):

        ('Ana', 4)

    El símbolo de un jugador es su nombre. posiciones_siguientes da primero la que suma 1, y luego
    la que suma 2 si no pasa de 10.
    """

    def __str__(self) -> str:
        return f"{self._nombre} [{type(self).__name__}]"


class JugadorD10Aleatorio(JugadorD10, Aleatorio):
    """Llega a 10 si puede y, si no, tira al azar."""


class JugadorD10Interactivo(JugadorD10, Interactivo):
    """Pide en la terminal cuánto sumar."""


class JugadorD10Estrategico(JugadorD10):
    """Llega a 1, 4, 7 o 10 si puede y, si no, suma 1."""

    def heuristica(self, posicion: Posicion) -> bool:
        """Dice si quien deja este total puede forzar el triunfo."""
        return posicion[1] in (1, 4, 7, GOAL)

    def tira(self, posicion: Posicion) -> Posicion:
        return max(self.posiciones_siguientes(posicion), key=self.heuristica)


class JuegoD10(Juego):
    """D10, entre dos objetos de JugadorD10."""

    _player_class = JugadorD10

    def __init__(self, jugador1: Jugador, jugador2: Jugador) -> None:
        self._require_players(jugador1, jugador2)
        first, second = jugador1._nombre, jugador2._nombre
        # A position has only the symbol to tell whose turn it is.
        super().__init__(
            jugador1, jugador2, (first, f"{second} (2)" if first == second else second)
        )

    def posicion_inicial(self) -> Posicion:
        return (self._starter, 0)

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        side, total = self.simbolo_contrario(posicion[0]), posicion[1]
        if total + 2 <= GOAL:
            return ((side, total + 1), (side, total + 2))
        return ((side, total + 1),) if total < GOAL else ()

    def juego_terminado(self, posicion: Posicion) -> bool:
        return bool(posicion[1] == GOAL)

    @classmethod
    def _for_text(cls, first: Jugador, second: Jugador, text: str) -> Juego:
        return cls(first, second)

    def _parse(self, text: str) -> Posicion:
        total, side = text.split()
        return (self._symbols["AB".index(side)], int(total))

    def _winner(self, position: Posicion) -> str | None:
        return self.simbolo_contrario(position[0]) if position[1] == GOAL else None

    def _move_text(self, before: Posicion, after: Posicion) -> str:
        return str(after[1] - before[1])

    def _draw(self, position: Posicion) -> str:
        return f"Total: {position[1]}"
