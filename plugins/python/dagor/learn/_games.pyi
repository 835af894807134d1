from collections.abc import Sequence

from .._backend import Rules, State

class Handle: ...

def new_batch(
    rules: Rules,
    size: int,
    seed: int,
    move_limit: int,
    opponent: str | None,
    players_folder: bytes,
    seat: int,
    restarts: bool,
    /,
) -> Handle: ...

# The rewards, and which games have ended.
def step(batch: Handle, actions: bytes, /) -> tuple[bytearray, bytearray]: ...

# The arrays, the masks and the seats.
def observe(batch: Handle, /) -> tuple[bytearray, bytearray, bytearray]: ...
def random_actions(batch: Handle, /) -> bytearray: ...

# The state, the referee's outcome, and whether the move limit ended it.
def game(batch: Handle, index: int, /) -> tuple[State, int, bool]: ...

# The fields of Records, in their order.
def read_records(
    path: bytes, rules: Rules, options: Sequence[tuple[str, str]], skip_illegal: bool, /
) -> tuple[bytearray, ...]: ...
