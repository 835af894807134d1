"""Minimax to a fixed depth. Of the moves with the best score, it takes the first."""

from __future__ import annotations

from math import inf

from ..._backend import ONGOING, State
from .budget import Budget
from .score import Heuristic, Result, Root, estimate, is_decisive, score_of

MAX_DEPTH = 32


def minimax(root: Root, heuristic: Heuristic, budget: Budget) -> Result:
    walk = _MinimaxWalk(root, heuristic, budget)
    goal = budget.depth(MAX_DEPTH)
    # Shallower walks cost next to nothing, and leave a move in hand if the clock runs out.
    result = walk.choose(1)
    if budget.exhausted:
        return result._replace(depth=0, score=0.0 if result.score == -inf else result.score)
    depth = 2 + goal % 2
    while depth <= goal and not budget.exhausted:
        depth = depth if walk.guessed else goal  # With no guess, all deeper walks are the same.
        deeper = walk.choose(depth)
        result = result if budget.exhausted else deeper
        depth += 2
    return result


class _MinimaxWalk:
    """Scores are for the seat that moves at the root."""

    def __init__(self, root: Root, heuristic: Heuristic, budget: Budget) -> None:
        self._root = root
        self._rules = root.rules
        self._me = root.rules.to_move(root.state)
        self._heuristic = heuristic
        self._budget = budget
        self.guessed = False

    def choose(self, depth: int) -> Result:
        """If the budget runs out, the result is the best of the moves that were finished."""
        budget, state = self._budget, self._root.state
        nodes_before = budget.nodes
        moves = self._rules.legal_moves(state)
        best_move, best = moves[0], -inf
        self.guessed = False
        for move in moves:
            score = self._value(self._rules.apply(state, move), 1, depth - 1)
            if not budget.exhausted and score > best:
                best_move, best = move, score
        exact = not budget.exhausted and (not self.guessed or is_decisive(best))
        return Result(best_move, depth, budget.nodes - nodes_before, best, exact)

    def _value(self, state: State, ply: int, depth: int) -> float:
        rules = self._rules
        if not self._budget.spend():
            return 0.0
        if (outcome := rules.outcome(state)) != ONGOING:
            return score_of(outcome, self._me, ply)
        if ply >= self._root.moves_left:
            return 0.0
        if depth == 0:
            self.guessed = True
            return estimate(self._heuristic, state)
        scores = [
            self._value(rules.apply(state, move), ply + 1, depth - 1)
            for move in rules.legal_moves(state)
        ]
        return max(scores) if rules.to_move(state) == self._me else min(scores)
