"""Plays a match in this process, for a test script. Its games are those that the host plays."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

from ._backend import DRAW, ONGOING
from ._game import Game, HostImport, load
from ._player import Player, RandomPlayer, chosen_value
from ._position import IllegalMove, Move, Position
from ._random import Random, keyed_hash, seed_bits
from ._results import MatchResult, PlayedGame
from ._turn import FOREVER, SeatContext, Turn, countdown

Entrant = Player | Callable[[], Player] | str

# What a number that is derived from the match's seed is for: host/play/match/conditions.cpp.
START_SEED, PLAYER_SEED = 0, 1


def match(
    game: Game | str,
    p1: Entrant,
    p2: Entrant = "random",
    *,
    games: int = 1,
    seed: int = 0,
    move_time: float = 2,
    max_moves: int | None = None,
    position: Position | str | None = None,
    random_plies: int = 0,
    fixed_seats: bool = False,
    show: bool = False,
) -> MatchResult:
    """Plays the games that `dagor-host` plays with the same options, and gives their results.

        print(dagor.match("orugas", MyBot, "random", games=100, seed=1))

    A player is a class, which makes an object for each game; an object, which plays them all; or
    "random". `show=True` prints each move. Nothing is confined, and a mistake stops the match: an
    exception passes through, and a wrong or late move raises IllegalMove or TimeoutError.
    """
    if HostImport.running:
        HostImport.cut_short = True
        return MatchResult(("p1", "p2"), [])
    game = game if isinstance(game, Game) else load(game)
    entrants = [_checked_entrant(one) for one in (p1, p2)]
    first, second = map(_name_of, entrants)
    names = (first, f"{second}-2" if first.lower() == second.lower() else second)
    fixed = None if position is None else _checked_start(game, position)
    limit = game.move_limit if max_moves is None else max_moves
    if min(games, move_time, limit, random_plies) < 0:
        raise ValueError("games, move_time, max_moves and random_plies cannot be negative")

    seed, played, callers_random = seed_bits(seed), [], random.getstate()
    try:
        for index in range(games):
            start_seed = keyed_hash(seed, START_SEED, index if fixed_seats else index // 2)
            start = _varied(fixed or game.start(start_seed), random_plies, Random(~start_seed))
            p1_seat = (fixed.to_move if fixed else 0) ^ (0 if fixed_seats else index % 2)
            seats = []
            for seat in (0, 1):
                own_seed = keyed_hash(seed, PLAYER_SEED, 2 * index + seat)
                known_start = None if game.has_secrets else start._state
                context = SeatContext(seat, own_seed, known_start, limit)
                context.names = (names[p1_seat], names[1 - p1_seat])
                seats.append(_LocalSeat(entrants[seat ^ p1_seat], context, move_time))
            played.append(_play_game(seats, start, p1_seat, limit, show))
    finally:
        random.setstate(callers_random)
    return MatchResult(names, played)


def _checked_entrant(entrant: Any) -> Player | Callable[[], Player]:
    if entrant in ("random", "aleatorio"):
        return RandomPlayer
    if isinstance(entrant, Player) or callable(entrant):
        return entrant  # type: ignore[no-any-return]
    raise TypeError(f'a player is a dagor.Player, its class or "random", not {entrant!r}')


def _name_of(entrant: object) -> str:
    name = getattr(entrant, "__name__", type(entrant).__name__)
    return "random" if entrant is RandomPlayer else name


def _checked_start(game: Game, position: Position | str) -> Position:
    start = game.position(position.text if isinstance(position, Position) else position)
    if start.over:
        raise ValueError("the game is already over at this position")
    return start


def _varied(start: Position, plies: int, generator: Random) -> Position:
    """After random moves that leave the game open."""
    for _ in range(plies):
        moves = start.moves
        generator.shuffle(moves)
        following = next((one for one in map(start.after, moves) if not one.over), None)
        if following is None:
            break
        start = following
    return start.game.position(start.text) if plies else start


class _LocalSeat:
    """One player during one game. As in a worker, it has the `random` module to itself."""

    def __init__(
        self, entrant: Player | Callable[[], Player], context: SeatContext, seconds: float
    ) -> None:
        random.seed(0)
        self._player = entrant if isinstance(entrant, Player) else entrant()
        if not isinstance(self._player, Player):
            raise TypeError(f"{_name_of(entrant)} has to derive from dagor.Player")
        self.context = context
        self.name = context.names[context.seat]
        self._seconds = seconds
        self._random_state: Any = None

    def choose(self, position: Position, moves_played: int) -> Move:
        view = position.view(self.context.seat)
        answer = self._call(self._player.choose, view, moves_played, ONGOING)
        try:
            return Move(chosen_value(answer, view), position)
        except IllegalMove as error:
            raise IllegalMove(f"{self.name} {error}") from None

    def end(self, position: Position, moves_played: int, outcome: int) -> None:
        self._call(self._player.on_end, position.view(self.context.seat), moves_played, outcome)

    def _call(
        self, method: Callable[[Turn], object], view: Position, moves_played: int, outcome: int
    ) -> object:
        time_left = countdown(self._seconds)
        fields = (self.context, view, moves_played, time_left, FOREVER, outcome)
        if self._random_state is None:
            random.seed(self.context.seed)
            self._player.on_start(Turn._of(*fields))
        else:
            random.setstate(self._random_state)
        answer = method(Turn._of(*fields))
        self._random_state = random.getstate()
        if (left := time_left()) < 0:
            raise TimeoutError(
                f"{self.name} used {self._seconds - left:.3f} s of CPU, where it had "
                f"{self._seconds} s\nposition: {view.text}"
            )
        return answer


def _play_game(
    seats: list[_LocalSeat], start: Position, p1_seat: int, limit: int, show: bool
) -> PlayedGame:
    rules, position = start._rules, start
    moves: list[Move] = []
    keys = []
    if show:
        print(start)
    while (outcome := rules.outcome(state := position._state)) == ONGOING:
        keys.append(rules.key(state))
        repeats = keys[-1 - rules.reversible_moves(state) :].count(keys[-1])
        if rules.stalled(state) or 0 < rules.repetitions <= repeats or 0 < limit == len(moves):
            outcome = DRAW
            break
        mover = seats[position.to_move]
        moves.append(mover.choose(position, len(moves)))
        position = position.after(moves[-1])
        for seat in () if rules.has_secrets else seats:
            seat.context.history.append(moves[-1].value)
        if show:
            print(f"\n{len(moves)}. {mover.name} plays {moves[-1]}\n{position}")
    for seat in seats:
        seat.end(position, len(moves), outcome)
    if show:
        print("\nIt is a draw.\n" if outcome == DRAW else f"\n{seats[outcome].name} wins.\n")
    winner = None if outcome == DRAW else outcome
    return PlayedGame(start=start, moves=moves, end=position, p1_seat=p1_seat, winner=winner)
