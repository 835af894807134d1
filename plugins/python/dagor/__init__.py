"""Players for two-seat games. A player for any game derives from Player:

    import dagor

    class MyBot(dagor.Player):
        def choose(self, turn):
            return turn.random.pick(turn.moves)

    print(dagor.match("orugas", MyBot, "random", games=100))

help() explains each of dagor.Player, Turn, Position, Move, Game, Random, load and match; the
searches minimax, alphabeta and mcts; and the parameters Integer, Real, Boolean, Choice and Text.

También tiene los cuatro juegos de Dagor 1.1.2, con su interfaz.

Para escribir un jugador, deriva una clase de JugadorD10, JugadorSuperGato, JugadorOrugas o
JugadorCaballosBailadores, y dale un método tira. La ayuda de cada una explica sus posiciones:

    help(JugadorOrugas)

Para probarlo:

    JuegoOrugas(MiJugador("Yo"), JugadorOrugasAleatorio("Azar"), 5, 8).inicia(veces=100)
"""

# Players that write `from dagor import *` count on these three.
import time
from random import choice, randint
from typing import TYPE_CHECKING

from ._base import Juego, Jugador
from ._caballos import (
    JuegoCaballosBailadores,
    JugadorCaballosBailadores,
    JugadorCaballosBailadoresAleatorio,
    JugadorCaballosBailadoresInteractivo,
)
from ._d10 import (
    JuegoD10,
    JugadorD10,
    JugadorD10Aleatorio,
    JugadorD10Estrategico,
    JugadorD10Interactivo,
)
from ._drawing import Drawing
from ._game import Game, load
from ._local import match
from ._match import TiemploLimiteExcedido, TiroInvalido
from ._orugas import JuegoOrugas, JugadorOrugas, JugadorOrugasAleatorio, JugadorOrugasInteractivo
from ._parameters import Boolean, Choice, Integer, Real, Text
from ._player import Player, RandomPlayer
from ._position import IllegalMove, Move, Position
from ._random import Random
from ._results import MatchResult, PlayedGame
from ._search import alphabeta, mcts, minimax
from ._supergato import (
    JuegoSuperGato,
    JugadorSuperGato,
    JugadorSuperGatoAleatorio,
    JugadorSuperGatoEstrategico,
    JugadorSuperGatoInteractivo,
)
from ._turn import Turn

DAGOR_VERSION = (1, 1, 2)

# `import *` brings Dagor's names only. The others could hide a player's own `minimax` or `Move`.
__all__ = [
    "DAGOR_VERSION",
    "Juego",
    "JuegoCaballosBailadores",
    "JuegoD10",
    "JuegoOrugas",
    "JuegoSuperGato",
    "Jugador",
    "JugadorCaballosBailadores",
    "JugadorCaballosBailadoresAleatorio",
    "JugadorCaballosBailadoresInteractivo",
    "JugadorD10",
    "JugadorD10Aleatorio",
    "JugadorD10Estrategico",
    "JugadorD10Interactivo",
    "JugadorOrugas",
    "JugadorOrugasAleatorio",
    "JugadorOrugasInteractivo",
    "JugadorSuperGato",
    "JugadorSuperGatoAleatorio",
    "JugadorSuperGatoEstrategico",
    "JugadorSuperGatoInteractivo",
    "TiemploLimiteExcedido",
    "TiroInvalido",
    "choice",
    "randint",
    "time",
]

if TYPE_CHECKING:  # They are public all the same.
    __all__ += [
        "Boolean",
        "Choice",
        "Drawing",
        "Game",
        "IllegalMove",
        "Integer",
        "MatchResult",
        "Move",
        "PlayedGame",
        "Player",
        "Position",
        "Random",
        "RandomPlayer",
        "Real",
        "Text",
        "Turn",
        "alphabeta",
        "load",
        "match",
        "mcts",
        "minimax",
    ]
