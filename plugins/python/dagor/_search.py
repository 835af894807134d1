"""The SDK's searches, with a heuristic in Python. Each makes the moves that it makes in C++."""

from __future__ import annotations

from collections.abc import Callable
from operator import index
from types import FunctionType, MethodType
from typing import Any

from ._backend import ONGOING, Report, Search, State
from ._position import Move, Position
from ._turn import Turn

Heuristic = Callable[[Position, int], float] | Callable[[Position], float]


def minimax(turn: Turn, heuristic: Heuristic, depth: int) -> Move:
    """The first of the best moves, looking exactly `depth` moves ahead if the clock allows.

    `heuristic(position, seat)`, or `heuristic(position)`, says how good a position is for your
    seat: the higher, the better, and 0 is as good as a draw. It never sees a finished game.
    """
    return _run_search("minimax", turn, heuristic, max(depth, 1), 0, 0)


def alphabeta(
    turn: Turn, heuristic: Heuristic, depth: int = 0, *, nodes: int = 0, seconds: float = 0
) -> Move:
    """The best move that alpha-beta finds, looking deeper and deeper until it meets a limit.

    It always stops inside the clock. With no limit it takes 0.1 s, or its share of the clock for
    the whole game. `seconds=math.inf` takes all the time that the move has. The heuristic is as
    for `minimax`.
    """
    return _run_search("alphabeta", turn, heuristic, depth, nodes, seconds)


def mcts(
    turn: Turn, heuristic: Heuristic | None = None, *, nodes: int = 0, seconds: float = 0
) -> Move:
    """The best move by Monte Carlo tree search. `nodes` counts simulations.

    With no heuristic, each playout runs to the end of the game. The limits are as for `alphabeta`.
    """
    return _run_search("mcts", turn, heuristic, 0, nodes, seconds)


def _run_search(
    algorithm: str, turn: Turn, heuristic: Heuristic | None, depth: int, nodes: int, seconds: float
) -> Move:
    if not isinstance(turn, Turn):
        raise TypeError(f"{algorithm} takes the turn first, not a {type(turn).__name__}")
    position, context = turn._position, turn._context
    if turn._outcome != ONGOING:
        raise ValueError("the game is over, so there is no move to search for")
    if not (depth >= 0 and nodes >= 0 and seconds >= 0):
        raise ValueError("a search's depth, nodes and seconds cannot be negative")
    judge = None if heuristic is None and algorithm == "mcts" else _on_states(heuristic, turn)
    search = Search(
        algorithm,
        judge,
        min(index(depth), 2**31 - 1),
        min(int(nodes), 2**63 - 1),
        float(seconds),
        turn.random.next(),
        position._state,
        position._values(),
        context.start,
        context.history[: turn._moves_played],
        turn._moves_played,
        context.move_limit,
        turn._time_left,
        turn._clock,
        context.increment,
    )
    found = position._rules.search(search)
    turn._report = Report(*found[1:])
    return Move(found[0], position)


def _on_states(heuristic: Any, turn: Turn) -> Callable[[State], float]:
    if not callable(heuristic):
        raise TypeError(f"the heuristic has to be a function, with no () after it: {heuristic!r}")
    game, seat = turn.game, (turn.seat,) if _required_arguments(heuristic) > 1 else ()

    def judge(state: State) -> float:
        value = heuristic(Position(game, state), *seat)
        if not hasattr(value, "__float__"):
            raise TypeError(f"the heuristic has to return a number, and it returned {value!r}")
        if value != value:
            raise ValueError("the heuristic returned NaN; look for inf - inf, or 0 * inf")
        return float(value)

    return judge


def _required_arguments(function: Any) -> int:
    plain = function.__func__ if isinstance(function, MethodType) else function
    if isinstance(plain, FunctionType) and not hasattr(plain, "__wrapped__"):
        bound = plain is not function
        return plain.__code__.co_argcount - len(plain.__defaults__ or ()) - bound
    import inspect  # Only here, since importing it takes some of the move's time.

    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # A built-in function may not say.
        return 1
    return sum(
        one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD for one in parameters
    )
