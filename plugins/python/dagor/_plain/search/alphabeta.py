"""Alpha-beta with iterative deepening, a transposition table, move ordering and narrow windows."""

from __future__ import annotations

from math import inf

from ..._backend import ONGOING, State
from ..._random import MASK
from ..hashing import mix
from .budget import Budget
from .ordering import Ordering
from .score import (
    MAX_ESTIMATE,
    WIN,
    Heuristic,
    Result,
    Root,
    estimate,
    is_decisive,
    moves_to_end,
    score_of,
)
from .table import AT_LEAST, AT_MOST, EXACTLY, Entry, Table

MAX_DEPTH = 120
NARROW = 1e-6
SALT = 0xD6E8FEB86659FD93


def alphabeta(root: Root, heuristic: Heuristic, budget: Budget) -> Result:
    walk = _AlphaBetaWalk(root, heuristic, budget)
    for depth in range(1, budget.depth(MAX_DEPTH) + 1):
        if not walk.deepen(depth):
            break
    return walk.result


def _further(score: float, moves: int) -> float:
    """The same score, seen from so many moves further from the end."""
    return score - (moves if score > 0 else -moves) if is_decisive(score) else score


class _AlphaBetaWalk:
    """The searches of one root, each deeper than the last.

    Only a score between `alpha` and `beta` can change the choice at the root.
    """

    def __init__(self, root: Root, heuristic: Heuristic, budget: Budget) -> None:
        self._root = root
        self._rules = root.rules
        self._me = root.rules.to_move(root.state)
        self._heuristic = heuristic
        self._budget = budget
        self._table = Table()
        self._ordering = Ordering()
        self._guesses = 0  # Scores so far that a deeper search might change.
        self.result = Result(root.rules.legal_moves(root.state)[0], 0, 0, 0.0, False)

    def deepen(self, depth: int) -> bool:
        """Gives False when a deeper search cannot be afforded, or could not say more."""
        self._table.make_room()
        self._guesses = 0
        score, move = self._try_moves(self._root.state, 0, depth, -inf, inf, self.result.move)
        result = self.result._replace(nodes=self._budget.nodes)
        if score != -inf:
            result = result._replace(move=move, score=score + 0.0)
        if self._budget.exhausted:
            self.result = result._replace(exact=result.score > MAX_ESTIMATE)
            return False
        seen_all = self._guesses == 0 or depth >= self._root.moves_left
        self.result = result._replace(depth=depth, exact=seen_all or is_decisive(score))
        return not seen_all and not (is_decisive(score) and moves_to_end(score) <= depth)

    def _value(
        self, state: State, ply: int, depth: int, seat: int, alpha: float, beta: float
    ) -> float:
        """For the seat that has just moved to this state. In these games the other is to move."""
        if not self._budget.spend():
            return 0.0
        if (outcome := self._rules.outcome(state)) != ONGOING:
            return score_of(outcome, seat, ply)
        if ply >= self._root.moves_left:
            self._guesses += 1  # Another line to this position may not be drawn.
            return 0.0
        if depth > 0:
            return -self._search(state, ply, depth, -beta, -alpha)
        self._guesses += 1
        score = estimate(self._heuristic, state)
        return score if seat == self._me else -score

    def _search(self, state: State, ply: int, depth: int, alpha: float, beta: float) -> float:
        """For the seat to move, before the depth is used up."""
        if alpha >= (fastest_win := WIN - (ply + 1)):
            return fastest_win
        if depth == 1:
            return self._try_moves(state, ply, depth, alpha, beta, None)[0]
        key = self._key_of(state, ply, depth)
        known = self._table.find(key)
        if known is not None and self._answers(known, ply, depth, alpha, beta):
            self._guesses += not known.proved
            return _further(known.score, ply)
        guesses_before = self._guesses
        hint = None if known is None else known.move
        score, move = self._try_moves(state, ply, depth, alpha, beta, hint)
        if not self._budget.exhausted:
            bound = AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACTLY
            proved = self._guesses == guesses_before
            self._table.store(Entry(key, _further(score, -ply), move, depth, bound, proved))
        return score

    def _try_moves(
        self, state: State, ply: int, depth: int, alpha: float, beta: float, hint: int | None
    ) -> tuple[float, int]:
        """The best score for the seat to move, and its move."""
        rules = self._rules
        seat = rules.to_move(state)
        best, best_move = -inf, 0
        judge = self._value
        for move in self._ordering.best_first(rules.legal_moves(state), seat, ply, hint):
            score = judge(rules.apply(state, move), ply + 1, depth - 1, seat, alpha, beta)
            if self._budget.exhausted:
                break
            if score > best:
                best, best_move, alpha = score, move, max(alpha, score)
            if best >= beta:
                self._ordering.credit(seat, best_move, ply, depth)
                break
            judge = self._scout
        return best, best_move

    def _scout(
        self, state: State, ply: int, depth: int, seat: int, alpha: float, beta: float
    ) -> float:
        """As _value, for a move that is probably no better: a narrow window shows that sooner."""
        above = alpha + NARROW
        if depth > 0 and above < beta:
            score = self._value(state, ply, depth, seat, alpha, above)
            if score < above or score >= beta:
                return score
        return self._value(state, ply, depth, seat, alpha, beta)

    def _key_of(self, state: State, ply: int, depth: int) -> int:
        """A state's value depends on whose heuristic judges it, and on a move limit in sight."""
        left = self._root.moves_left - ply
        limit = left if left <= depth else 0
        return mix(self._rules.hash(state) + (2 * limit + self._me) * SALT & MASK)

    def _answers(self, entry: Entry, ply: int, depth: int, alpha: float, beta: float) -> bool:
        if not entry.proved and entry.depth < depth:
            return False
        if is_decisive(entry.score) and moves_to_end(entry.score) > self._root.moves_left - ply:
            return False
        score = _further(entry.score, ply)
        return entry.bound == EXACTLY or (
            score >= beta if entry.bound == AT_LEAST else score <= alpha
        )
