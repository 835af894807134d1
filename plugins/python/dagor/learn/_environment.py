"""A game with PettingZoo's AEC interface, in which the two agents act in turn."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._backend import DRAW, ONGOING
from .._game import Game
from .._position import Position
from .._random import Random
from . import _games
from ._batch import start_games
from ._positions import action_count, array, array_shape, mask

Observation = dict[str, NDArray[np.int8]]

# PettingZoo's wrappers and tests ask for its base class. The interface is whole without it.
if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import AECEnv as _Base
else:
    _Base = object


def _spaces() -> Any:
    if not find_spec("gymnasium"):
        raise ModuleNotFoundError("an environment's spaces need Gymnasium; install gymnasium")
    return import_module("gymnasium.spaces")


class Environment(_Base):
    """One game at a time. The agents "player_0" and "player_1" are seats 0 and 1.

        env = learn.Environment(dagor.load("checkers"))
        env.reset(seed=1)
        for agent in env.agent_iter():
            observation, reward, terminated, truncated, info = env.last()
            env.step(None if terminated or truncated else policy(observation))

    An observation is a dict of the agent's `observation`, as `learn.array` gives it, and its
    `action_mask`. The winner gets 1 and the loser -1. A game that reaches `max_moves`, by default
    the game's own limit, is truncated.
    """

    def __init__(
        self, game: Game, *, max_moves: int | None = None, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
        self._game = game
        self._max_moves = max_moves
        self._seeds = Random(secrets.randbits(64))
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._begin()
        self.metadata = {
            "name": f"dagor_{game.name}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }

    def __repr__(self) -> str:
        return f"<Environment of {self._game.name}>"

    @property
    def position(self) -> Position:
        """The whole position, with every secret."""
        return self._position

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. A seed decides its start, and those of the later games with no seed."""
        if seed is not None:
            self._seeds = Random(seed)
        self._begin()
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        """Makes a move for `agent_selection`. After the game, each agent leaves with None."""
        if not self.agents:
            raise RuntimeError("the game is over; call reset() to begin another")
        if self._over:
            if action is not None:
                raise ValueError(f"the game is over, so the action has to be None, not {action!r}")
            self._remove(self.agent_selection)
            return
        if action is None:
            raise ValueError(f"the game goes on, so {self.agent_selection} needs an action")
        _games.step(self._handle, np.int64(index(action)).tobytes())
        self._follow_game()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """What an agent sees. Its mask allows nothing unless it is to move."""
        seat = self._seat_of(agent)
        to_move = not self._over and seat == self._position.to_move
        allowed = mask(self._position) if to_move else np.zeros(action_count(self._game))
        return {"observation": array(self._position, seat), "action_mask": allowed.astype(np.int8)}

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """For `agent_selection`: its observation, reward, termination, truncation and info."""
        if not self.agents:
            raise RuntimeError("the game is over; call reset() to begin another")
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Gives the agent that is to act, until both have left or `max_iter` were given."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    @cached_property
    def observation_spaces(self) -> dict[str, Any]:
        spaces = _spaces()
        return {
            agent: spaces.Dict(
                observation=spaces.Box(-128, 127, array_shape(self._game), np.int8),
                action_mask=spaces.Box(0, 1, (action_count(self._game),), np.int8),
            )
            for agent in self.possible_agents
        }

    @cached_property
    def action_spaces(self) -> dict[str, Any]:
        count = action_count(self._game)
        return {agent: _spaces().Discrete(count) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        """A Gymnasium space."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """A Gymnasium space."""
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Environment:
        return self

    def render(self) -> str | None:
        """Draws the whole position. In the mode "human" it is printed, and else given as text."""
        if self.render_mode == "human":
            print(self._position)
            return None
        return str(self._position)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(f"an agent is 'player_0' or 'player_1', not {agent!r}")
        return self.possible_agents.index(agent)

    def _begin(self) -> None:
        seed = self._seeds.next()
        self._handle = start_games(self._game, 1, seed, self._max_moves, restarts=False)
        self.agents = list(self.possible_agents)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def _follow_game(self) -> None:
        state, outcome, at_limit = _games.game(self._handle, 0)
        self._position = Position(self._game, state)
        self._over = outcome != ONGOING
        self.rewards = {
            agent: 0.0 if outcome in (ONGOING, DRAW) else 1.0 if outcome == seat else -1.0
            for seat, agent in enumerate(self.agents)
        }
        # Only the last move has rewards, so there are never earlier ones to add.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, self._over and not at_limit)
        self.truncations = dict.fromkeys(self.agents, at_limit)
        self.agent_selection = self.agents[0 if self._over else self._position.to_move]

    def _remove(self, agent: str) -> None:
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent], self.infos[agent]
        del self._cumulative_rewards[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]
