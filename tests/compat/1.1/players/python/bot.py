"""A player for any game. It plays many random games, and takes the move that does best in them.

help(dagor.Turn) and help(dagor.Position) explain what a player can see.
"""

import dagor


class MyPlayer(dagor.Player):
    """Monte Carlo tree search."""

    # The command line can set a parameter: --p1 bot.py:simulations=5000
    simulations = dagor.Integer(200, 1, 1_000_000, "random games for each move", budget=True)

    # Called for each of your moves. Return one of turn.moves.
    def choose(self, turn: dagor.Turn) -> dagor.Move:
        # YOUR IDEAS GO HERE. This search knows nothing of the game but its rules. Look at
        # turn.position.text and at turn.after(move); or write a function heuristic(position, me)
        # that says how good a position is for you, and return dagor.alphabeta(turn, heuristic).
        return dagor.mcts(turn, nodes=self.simulations)


if __name__ == "__main__":
    print(dagor.match("gato", MyPlayer, "random", games=10))
