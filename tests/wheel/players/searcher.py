"""Uses all that a seed decides: the start, both generators, and each search."""

import random

import dagor


def heuristic(position, seat):
    """It ties often, so that the order of a search's moves matters."""
    return (len(position.moves) - sum(position.text.encode()) % 2) * (1 if seat else -0.5)


class Searcher(dagor.Player):
    depth = dagor.Integer(2, 1, 9)

    def choose(self, turn):
        if turn.random.chance(0.2):
            return random.choice(turn.moves)
        if turn.move_number % 3 == 0:
            return dagor.minimax(turn, heuristic, 2)
        if turn.move_number % 3 == 1:
            return dagor.alphabeta(turn, heuristic, self.depth)
        return dagor.mcts(turn, nodes=30)
