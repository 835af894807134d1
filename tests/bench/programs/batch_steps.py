"""Steps a batch with random actions, and prints the steps and the CPU time that they took."""

import json
import sys
import time

import dagor
from dagor import learn

STEPS = 2_000_000

if __name__ == "__main__":
    game, size, *opponent = sys.argv[1:]
    batch = learn.Batch(dagor.load(game), int(size), opponent=opponent[0] if opponent else None)
    calls, games = STEPS // max(len(batch), 16), 0
    start = time.process_time()
    for _ in range(calls):
        _, done = batch.step(batch.random_actions())
        games += int(done.sum())
    seconds = time.process_time() - start
    print(json.dumps({"steps": calls * len(batch), "games": games, "seconds": seconds}))
