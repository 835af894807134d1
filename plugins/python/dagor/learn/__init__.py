"""Machine learning on any game that has arrays. It needs NumPy.

    from dagor import learn

    learn.array(position)            # The position as numbers.
    learn.mask(position)             # Which actions are legal.
    learn.move(position, action)     # The move that an action stands for.

`Batch` steps many games in one call, `Environment` has PettingZoo's AEC interface, and
`read_records` turns stored games into arrays.
"""

from importlib import import_module
from typing import TYPE_CHECKING

try:
    import numpy  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "dagor.learn needs NumPy. Install it. For a player, also give --python-packages numpy, or "
        'put python_packages = ["numpy"] in the rubric.',
        name=error.name,
    ) from None

from ._positions import action, action_count, actions, array, array_shape, mask, move

if TYPE_CHECKING:
    from ._batch import Batch
    from ._environment import Environment
    from ._records import Records, read_records

__all__ = [
    "Batch",
    "Environment",
    "Records",
    "action",
    "action_count",
    "actions",
    "array",
    "array_shape",
    "mask",
    "move",
    "read_records",
]

# A player has no use for these, so each is imported at its first use.
_MODULES = {
    "Batch": "._batch",
    "Environment": "._environment",
    "Records": "._records",
    "read_records": "._records",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name], __name__), name)

    def __dir__() -> list[str]:
        return __all__
