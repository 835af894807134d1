"""A player that makes the move which a small neural network likes best. train.py trains it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import dagor
from dagor import learn

Numbers = NDArray[np.float32]
Weights = dict[str, Numbers]

WEIGHTS_FILE = Path(__file__).parent / "weights.npz"


def forward(weights: Weights, inputs: Numbers, masks: NDArray[np.bool_]) -> tuple[Numbers, Numbers]:
    """The hidden layer, and a score for each action. An illegal action scores minus infinity."""
    hidden = np.maximum(inputs @ weights["w1"] + weights["b1"], 0)
    return hidden, np.where(masks, hidden @ weights["w2"] + weights["b2"], -np.inf)


class Learner(dagor.Player):
    def __init__(self) -> None:
        self.weights: Weights = dict(np.load(WEIGHTS_FILE))

    def choose(self, turn: dagor.Turn) -> dagor.Move:
        inputs = learn.array(turn.position).ravel().astype(np.float32)
        _, scores = forward(self.weights, inputs, learn.mask(turn.position))
        return learn.move(turn.position, scores.argmax())
