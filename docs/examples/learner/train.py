"""Trains player.py against `random` by policy gradients (REINFORCE), and saves its weights."""

import argparse

import numpy as np
from player import WEIGHTS_FILE, Numbers, Weights, forward

import dagor
from dagor import learn

HIDDEN, GAMES, STEPS = 64, 128, 16
DISCOUNT, LEARNING_RATE = 0.9, 0.005


def play_round(
    batch: learn.Batch, weights: Weights, random: np.random.Generator
) -> tuple[Weights, float]:
    """Makes STEPS moves in each game. Gives the gradient, and the score in the games that ended."""
    steps = []
    for _ in range(STEPS):
        inputs = batch.arrays.reshape(GAMES, -1).astype(np.float32)
        hidden, scores = forward(weights, inputs, batch.masks)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        actions = (scores + random.gumbel(size=scores.shape)).argmax(axis=1)  # By those chances.
        slope = -chances  # Of the logarithm of the action's chance, by each score.
        slope[np.arange(GAMES), actions] += 1
        steps.append((inputs, hidden, slope, *batch.step(actions)))
    inputs, hidden, slope, rewards, done = (np.array(part) for part in zip(*steps, strict=True))

    # Each move is credited with the end of its game. A game that goes on counts for nothing.
    returns, ended = rewards.copy(), done.copy()
    for step in reversed(range(STEPS - 1)):
        returns[step] += DISCOUNT * returns[step + 1] * ~done[step]
        ended[step] |= ended[step + 1]
    inputs, hidden, returns = inputs[ended], hidden[ended], returns[ended]
    output_slope: Numbers = slope[ended] * (returns - returns.mean())[:, None]
    hidden_slope = output_slope @ weights["w2"].T * (hidden > 0)
    gradient = {
        "w1": inputs.T @ hidden_slope,
        "b1": hidden_slope.sum(axis=0),
        "w2": hidden.T @ output_slope,
        "b2": output_slope.sum(axis=0),
    }
    return gradient, (1 + rewards[done].mean()) / 2


def train(game: dagor.Game, rounds: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    batch = learn.Batch(game, GAMES, opponent="random", seed=seed)
    inputs, actions = batch.arrays[0].size, learn.action_count(game)
    shapes = {"w1": (inputs, HIDDEN), "b1": (HIDDEN,), "w2": (HIDDEN, actions), "b2": (actions,)}
    weights = {name: random.normal(0, 0.1, shape).astype("f4") for name, shape in shapes.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    for number in range(1, rounds + 1):
        gradient, score = play_round(batch, weights, random)
        for name, slope in gradient.items():  # RMSprop.
            squares[name] += (slope**2 - squares[name]) / min(number, 100)
            weights[name] += LEARNING_RATE * slope / (np.sqrt(squares[name]) + 1e-6)
        if number == 1 or number % 100 == 0:
            print(f"round {number} of {rounds}: it scores {score:.0%}", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="supergato")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    weights = train(dagor.load(options.game), options.rounds, options.seed)
    np.savez(WEIGHTS_FILE, w1=weights["w1"], b1=weights["b1"], w2=weights["w2"], b2=weights["b2"])
    print(f"The weights are in {WEIGHTS_FILE}.")
