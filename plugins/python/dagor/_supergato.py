"""SuperGato."""

from __future__ import annotations

from ._base import Aleatorio, Interactivo, Jugador, Posicion
from ._grid import LetterGame
from ._rules import supergato_lines, supergato_next

DECISIVE = 1000


class JugadorSuperGato(Jugador):
    """Un jugador de SuperGato: gana quien junta tres marcas en un renglón o en una columna.

    Las diagonales no cuentan, y un tablero lleno sin ganador es un empate.

    Una posición es la tupla (símbolo en turno, tablero). El tablero es una tupla de renglones, y
    cada renglón una tupla de 'X', 'O' o ' ' (casilla vacía):

        ('O', (('X', ' ', ' '),
               (' ', 'O', ' '),
               (' ', ' ', 'X')))

    posicion[1][r][c] es la casilla del renglón r y la columna c, contados desde 0.
    posiciones_siguientes marca las casillas vacías en orden de lectura.
    """

    # These go straight to the rules, since a search calls them at every node.

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        return supergato_next(posicion)

    def triunfo(self, posicion: Posicion) -> str | None:
        lines = supergato_lines(posicion)
        # Past the end of a game both may have a line, and then each player sees its own.
        return self._simbolo if len(lines) == 2 else lines or None


class JugadorSuperGatoAleatorio(JugadorSuperGato, Aleatorio):
    """Gana de inmediato si puede y, si no, tira al azar."""


class JugadorSuperGatoInteractivo(JugadorSuperGato, Interactivo):
    """Pide en la terminal el renglón y la columna que marcar."""


class JugadorSuperGatoEstrategico(JugadorSuperGato):
    """Gana si puede, evita perder en el siguiente tiro, y procura juntar sus marcas."""

    def heuristica(self, posicion: Posicion) -> int:
        """Lo que vale para este jugador dejar esta posición."""
        if self.triunfo(posicion) == self.simbolo:
            return DECISIVE
        replies = self.posiciones_siguientes(posicion)
        if any(self.triunfo(reply) == self.contrario.simbolo for reply in replies):
            return -DECISIVE
        cells = {(r, c): mark for r, row in enumerate(posicion[1]) for c, mark in enumerate(row)}
        worth = {self.simbolo: 10, " ": 1}
        return sum(
            worth.get(cells.get(neighbour, ""), 0)
            for (r, c), mark in cells.items()
            if mark == self.simbolo
            for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        )

    def tira(self, posicion: Posicion) -> Posicion:
        return max(self.posiciones_siguientes(posicion), key=self.heuristica)


class JuegoSuperGato(LetterGame):
    """SuperGato, de 3 a 10 casillas por lado. El jugador 1 es 'X', y el 2 es 'O'."""

    _player_class = JugadorSuperGato
    _min_side = 3
    _seat_symbols = ("X", "O")

    def posicion_inicial(self) -> Posicion:
        return (self._starter, self._rows_with({}))

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        return supergato_next(posicion)

    def juego_terminado(self, posicion: Posicion) -> bool:
        return bool(supergato_lines(posicion)) or all(" " not in row for row in posicion[1])

    def triunfo(self, jugador: Jugador, posicion: Posicion) -> bool:
        return jugador._simbolo in supergato_lines(posicion)

    def _winner(self, position: Posicion) -> str | None:
        return supergato_lines(position)[:1] or None
