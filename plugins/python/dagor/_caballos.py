"""Caballos Bailadores."""

from __future__ import annotations

from ._base import Aleatorio, Interactivo, Juego, Jugador, Posicion
from ._grid import GridGame
from ._rules import caballos_next


def _winner(position: Posicion) -> str | None:
    side, _, _, white_king, black_king, white_knight, black_knight = position
    # Only the side that has just moved can have won. Searches that run past a capture rely on that.
    if side == "N" and white_knight in (black_king, black_knight):
        return "B"
    if side == "B" and black_knight in (white_king, white_knight):
        return "N"
    return None


class JugadorCaballosBailadores(Jugador):
    """Un jugador de Caballos Bailadores: gana quien captura al rey o al caballo contrario.

    Los reyes no se mueven. Un caballo salta como en el ajedrez, pero nunca sobre su propio rey.

    Una posición es la tupla (símbolo en turno, renglones, columnas, rB, rN, cB, cN). El símbolo es
    'B' (blancas) o 'N' (negras). rB y rN son los reyes, y cB y cN los caballos: cada uno es un par
    (renglón, columna), contados desde 0:

        ('B', 5, 8, (1, 3), (3, 6), (2, 0), (0, 7))

    Tras una captura, las dos piezas están en la misma casilla. posiciones_siguientes ordena los
    saltos por su casilla de llegada, en orden de lectura.
    """

    # These go straight to the rules, since a search calls them at every node.

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        return caballos_next(posicion)

    def triunfo(self, posicion: Posicion) -> str | None:
        return _winner(posicion)


class JugadorCaballosBailadoresAleatorio(JugadorCaballosBailadores, Aleatorio):
    """Captura si puede y, si no, tira al azar."""


class JugadorCaballosBailadoresInteractivo(JugadorCaballosBailadores, Interactivo):
    """Pide en la terminal el renglón y la columna a donde saltar."""


class JuegoCaballosBailadores(GridGame):
    """Caballos Bailadores, de 5 a 10 casillas por lado. El jugador 1 es 'B', y el 2 es 'N'."""

    _player_class = JugadorCaballosBailadores
    _min_side = 5
    _seat_symbols = ("B", "N")

    def posicion_inicial(self) -> Posicion:
        return (self._starter, self._renglones, self._columnas, *self._random_cells(4))

    def posiciones_siguientes(self, posicion: Posicion) -> tuple[Posicion, ...]:
        return caballos_next(posicion)

    def juego_terminado(self, posicion: Posicion) -> bool:
        return _winner(posicion) is not None

    @classmethod
    def _for_text(cls, first: Jugador, second: Jugador, text: str) -> Juego:
        rows, columns = text.split()[0].split("x")
        return cls(first, second, int(rows), int(columns))

    def _parse(self, text: str) -> Posicion:
        _, *pieces, side = text.split()
        cells = [(int(piece[2]), int(piece[3])) for piece in pieces]
        return (side, self._renglones, self._columnas, *cells)

    def _winner(self, position: Posicion) -> str | None:
        return _winner(position)

    def _move_text(self, before: Posicion, after: Posicion) -> str:
        row, column = after[5] if before[0] == "B" else after[6]
        return f"{row}{column}"

    def _draw(self, position: Posicion) -> str:
        pieces = list(zip(position[3:], ("rB", "rN", "cB", "cN"), strict=True))
        # The knight that has just moved comes last, to cover what it took.
        pieces.append(pieces[3 if position[0] == "B" else 2])
        return self._draw_rows(self._rows_with(dict(pieces)), 2)
