"""Monte Carlo tree search that proves won, lost and drawn positions as it goes."""

from __future__ import annotations

from ..._backend import DRAW, ONGOING, State
from ..._random import Random
from .budget import Budget
from .score import Heuristic, Result, Root, estimate
from .tree import REWARDS, Node, back_up

SHORT_PLAYOUT = 8  # With a heuristic, the random moves made before it is asked.
LONGEST_PLAYOUT = 2000
MOST_NODES = (1 << 21) - 512  # Where the native tree of 64 MiB stops growing.


def mcts(root: Root, heuristic: Heuristic | None, budget: Budget) -> Result:
    """Reports its deepest line, its simulations, and a score from -1, a loss, to 1, a win."""
    walk = _MctsWalk(root, heuristic)
    while walk.top.proof == ONGOING and budget.spend():
        walk.simulate()
    best = walk.top.best_child()
    exact = walk.top.proof != ONGOING
    return Result(best.move, walk.deepest, budget.nodes, 2 * best.worth() - 1, exact)


class _MctsWalk:
    def __init__(self, root: Root, heuristic: Heuristic | None) -> None:
        self._root = root
        self._rules = root.rules
        self._heuristic = heuristic
        self._generator = Random(root.seed)
        self._size = 1
        self._total_size = 0.0
        self._estimates = 0
        self.deepest = 0
        self.top = Node(0, 0)
        self.top.visits = 1

    def simulate(self) -> None:
        """Walks down to a leaf, and takes what it finds there back up."""
        state, node = self._root.state, self.top
        path = [node]
        while node.visits > 0 and (node.children or self._expand(node, state)):
            node = node.select(self._generator)
            path.append(node)
            state = self._rules.apply(state, node.move)
        ply = len(path) - 1
        self.deepest = max(self.deepest, ply)
        left = self._root.moves_left - ply
        if node.visits == 0:
            if (outcome := self._rules.outcome(state)) != ONGOING:
                node.prove(outcome)
            elif left <= 0:
                node.prove(DRAW)
        back_up(path, self._play_out(state, left) if node.proof == ONGOING else REWARDS[node.proof])

    def _expand(self, node: Node, state: State) -> bool:
        """Where a move wins at once, the others do not matter."""
        if self._size >= MOST_NODES:
            return False
        rules = self._rules
        mover, moves = rules.to_move(state), rules.legal_moves(state)
        wins = ((move,) for move in moves if rules.outcome(rules.apply(state, move)) == mover)
        moves = next(wins, moves)
        node.children = [Node(move, mover) for move in moves]
        self._size += len(moves)
        return True

    def _play_out(self, state: State, left: int) -> float:
        rules, below = self._rules, self._generator.below
        for _ in range(min(left, LONGEST_PLAYOUT if self._heuristic is None else SHORT_PLAYOUT)):
            if not (moves := rules.legal_moves(state)):
                break
            state = rules.apply(state, moves[below(len(moves))])
        outcome = rules.outcome(state)
        if self._heuristic is None or outcome != ONGOING or left <= SHORT_PLAYOUT:
            return REWARDS[outcome]
        lead = self._squash(estimate(self._heuristic, state))
        return (1 + (lead if rules.to_move(self._root.state) == 0 else -lead)) / 2

    def _squash(self, score: float) -> float:
        """Between -1 and 1. A heuristic has its own unit, so its mean size serves as the scale."""
        self._total_size += abs(score)
        self._estimates += 1
        return score / (abs(score) + self._total_size / self._estimates) if score else 0.0
