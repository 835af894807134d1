"""The searches of sdk/include/dagor/search/, step for step, so that they choose the same moves.

Dagor's four games have no secrets, no captures and no draws by repetition, so the parts for those
are left out. A change to how the SDK's searches break ties has to be made here too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._backend import Search
from .alphabeta import alphabeta
from .budget import Budget
from .mcts import mcts
from .minimax import minimax
from .score import Result, Root

if TYPE_CHECKING:
    from ..rules import PlainRules

NO_MOVE_LIMIT = 2**31 - 1


def run_search(rules: PlainRules, search: Search) -> Result:
    left = search.move_limit - search.moves_played if search.move_limit else NO_MOVE_LIMIT
    root, budget = Root(rules, search.state, left, search.seed), Budget(search, left)
    if search.algorithm == "mcts" or search.heuristic is None:
        return mcts(root, search.heuristic, budget)
    algorithm = minimax if search.algorithm == "minimax" else alphabeta
    return algorithm(root, search.heuristic, budget)
