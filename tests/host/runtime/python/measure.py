"""Work for the benchmarks to time, under whichever dagor is on the path. It prints JSON."""

import json
import random
import sys
import time

import dagor


class Minimax(dagor.JugadorOrugas):
    nodes = 0

    def heuristica(self, posicion):
        return len(self.posiciones_siguientes(posicion))

    def tira(self, posicion):
        return max(self.posiciones_siguientes(posicion), key=lambda option: -self.value(option, 6))

    def value(self, posicion, depth):
        self.nodes += 1
        if self.triunfo(posicion) is not None:
            return -100
        if depth == 0:
            return self.heuristica(posicion)
        return max(
            -self.value(option, depth - 1) for option in self.posiciones_siguientes(posicion)
        )


def minimax():
    """Nodes, in the first moves of a game between two such players."""
    players = Minimax("a"), Minimax("b")
    dagor.JuegoOrugas(*players, 10, 10)
    heads = {(2, 3): "B", (6, 7): "N"}
    position = ("B", tuple(tuple(heads.get((r, c), " ") for c in range(10)) for r in range(10)))
    for move in range(12):
        position = players[move % 2].tira(position)
    return players[0].nodes + players[1].nodes


def games():
    """Games of random against random, with nothing drawn or printed. It is for Dagor itself."""

    def nothing(*args, **kwargs):
        pass

    random.seed(1)
    dagor.print = nothing
    game = dagor.JuegoOrugas(*map(dagor.JugadorOrugasAleatorio, "ab"), 10, 10)
    game.imprime_posicion = game.imprime_resultado = nothing
    ending, *counts = game.inicia(veces=300)
    assert ending == "normal"
    return sum(counts)


if __name__ == "__main__":
    start = time.process_time()
    units = {"minimax": minimax, "games": games}[sys.argv[1]]()
    print(json.dumps({"units": units, "seconds": time.process_time() - start}))
