"""dagor.learn. Run it with a build tree's lib/dagor/python on the path."""

import hashlib
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

import dagor
from dagor import learn

TREE = Path(dagor.__file__).parents[4]
GAMES = ("d10", "gato", "supergato", "orugas", "caballos", "checkers")
GAMES += ("connect4", "othello", "kalah", "gomoku", "mtg")

# Of the arrays and actions in one game of each. People's trained weights depend on them.
FINGERPRINTS = {
    "d10": "9e7d8f58",
    "gato": "6dc66c2b",
    "supergato": "38658155",
    "orugas": "6f90879a",
    "caballos": "c247a937",
    "checkers": "a82e990f",
    "connect4": "a081a472",
    "othello": "49e36a02",
    "kalah": "86904c32",
    "gomoku": "c112aabb",
    "mtg": "69a56d7b",
}


def random_game(game, seed):
    """Each position of one game, the last one too."""
    random = dagor.Random(seed)
    positions = [game.start(seed)]
    while not positions[-1].over and len(positions) < 400:
        positions.append(positions[-1].after(random.pick(positions[-1].moves)))
    return positions


def cells(plane):
    return np.argwhere(plane).tolist()


class Positions(unittest.TestCase):
    def test_importing_dagor_does_not_import_numpy(self):
        code = "import dagor, sys; dagor.load('gato').start(); sys.exit('numpy' in sys.modules)"
        subprocess.run([sys.executable, "-B", "-c", code], check=True)

    def test_each_action_stands_for_one_legal_move(self):
        for name in GAMES:
            game = dagor.load(name)
            for position in random_game(game, 1):
                actions = learn.actions(position)
                self.assertEqual([learn.move(position, one) for one in actions], position.moves)
                self.assertEqual([learn.action(position, m) for m in position.moves], list(actions))
                self.assertEqual(list(np.flatnonzero(learn.mask(position))), sorted(actions))
                self.assertEqual(learn.array(position).shape, learn.array_shape(game))

    def test_arrays_and_actions_stay_as_they_are(self):
        found = {}
        for name in GAMES:
            digest = hashlib.sha256()
            for position in random_game(dagor.load(name), 2):
                for part in learn.array(position, 0), learn.array(position, 1):
                    digest.update(part.tobytes())
                digest.update(f"{learn.actions(position).tolist()}".encode())
            found[name] = digest.hexdigest()[:8]
        self.assertEqual(found, FINGERPRINTS)

    def test_the_classic_games_have_their_documented_arrays_and_actions(self):
        for name, move, shape, count, action, own in (
            ("connect4", "2", (3, 6, 7), 7, 1, [[5, 1]]),
            ("othello", "d3", (3, 8, 8), 65, 19, [[2, 3], [3, 3], [3, 4], [4, 3]]),
            ("gomoku", "o12", (3, 15, 15), 225, 179, [[11, 14]]),
        ):
            game = dagor.load(name)
            self.assertEqual((learn.array_shape(game), learn.action_count(game)), (shape, count))
            self.assertEqual(learn.action(game.start(), move), action)
            self.assertEqual(cells(learn.array(game.start().after(move))[1]), own)
        stuck = dagor.load("othello", size="4x4").position("OX../..../..../.... X")
        self.assertEqual(learn.action(stuck, "pass"), 16)
        kalah = dagor.load("kalah", pits=2).position("1,2:3 4,5:0 N")
        self.assertEqual(learn.array(kalah).tolist(), [4, 5, 0, 1, 2, 3, 1])

    def test_a_board_has_the_seats_own_planes_first(self):
        position = dagor.load("supergato", size="3x4").position(".X../..../O..X O")
        own, theirs, to_move = learn.array(position)
        self.assertEqual((cells(own), cells(theirs)), ([[2, 0]], [[0, 1], [2, 3]]))
        self.assertTrue(to_move.all())
        self.assertEqual(cells(learn.array(position, 0)), [[0, 0, 1], [0, 2, 3], [1, 2, 0]])
        self.assertEqual(learn.action(position, "12"), 6)

        position = dagor.load("orugas", size="4x4").position("Bb../..../.N../.n.. N")
        expected = [[[2, 1]], [[2, 1], [3, 1]], [[0, 0]], [[0, 0], [0, 1]]]
        self.assertEqual([cells(plane) for plane in learn.array(position)[:4]], expected)

        position = dagor.load("caballos").position("5x8 rB13 rN36 cB20 cN07 B")
        expected = [[[2, 0]], [[1, 3]], [[0, 7]], [[3, 6]]]
        self.assertEqual([cells(plane) for plane in learn.array(position)[:4]], expected)

    def test_checkers_looks_the_same_from_either_side(self):
        game = dagor.load("checkers")
        white, black = game.position("W:W22,K10:B1,K20"), game.position("B:B11,K23:W32,K13")
        np.testing.assert_array_equal(learn.array(white), learn.array(black))
        expected = [[[5, 2]], [[2, 3]], [[0, 1]], [[4, 7]]]
        self.assertEqual([cells(plane) for plane in learn.array(white)[:4]], expected)
        self.assertEqual(learn.action(white, "22-18"), 21 * 32 + 17)
        self.assertEqual(learn.action(black, "11-15"), 21 * 32 + 17)

    def test_captures_with_the_same_two_ends_have_different_actions(self):
        position = dagor.load("checkers").position("W:W30:B26,25,18,17")
        self.assertEqual(len(position.moves), 2)
        self.assertEqual(learn.actions(position).tolist(), [29 * 32 + 13, 32 * 32 + 1])
        self.assertEqual(learn.move(position, 32 * 32 + 1), position.moves[1])

        # A flying king has many ways round these, of several lengths.
        game = dagor.load("checkers", variant="russian")
        position = game.position("W:WKa1:Bb2,b4,b6,d2,d4,d6,f2,f4,f6")
        actions = learn.actions(position).tolist()
        self.assertEqual(len(set(actions)), len(position.moves))
        self.assertGreater(sum(action >= 32 * 32 for action in actions), 5)

    def test_magics_array_and_actions_have_their_parts_in_order(self):
        game = dagor.load("mtg")
        cards = (learn.array_shape(game)[0] - 24 - 2 * (17 + 24 * 27)) // 12
        start = game.start(1)
        for side, known in zip(
            np.split(learn.array(start)[24 + 2 * cards :], 2), (7, 0), strict=True
        ):
            life, _, hand = side[:3]
            self.assertEqual((life, hand, side[17 : 17 + cards].sum()), (20, 7, known))
        self.assertEqual([learn.action(start, text) for text in ("keep", "mulligan")], [1, 2])
        self.assertEqual(learn.action_count(game), 4 * cards + 151)

    def test_a_secret_never_shows(self):
        positions = random_game(dagor.load("mtg"), 3)[::7]
        for position in positions[:-1]:
            seat = position.to_move
            view = position.view(seat)
            guess = view.sample(1)
            for same in view, guess:
                np.testing.assert_array_equal(learn.array(same), learn.array(position))
                np.testing.assert_array_equal(learn.mask(same), learn.mask(position))
        # The other seat would see that the guess has another hand.
        start = positions[0]
        guess = start.view(0).sample(1)
        self.assertFalse(np.array_equal(learn.array(guess, 1), learn.array(start, 1)))

    def test_mistakes_are_explained(self):
        start = dagor.load("gato").start().after("00")
        magic = dagor.load("mtg").start()
        waiting = magic.view(1 - magic.to_move)
        bare = dagor.load(TREE / "tests/fixtures/bare_game.so")
        for error, words, call in (
            (dagor.IllegalMove, "the mask allows 1 2 3", lambda: learn.move(start, 0)),
            (dagor.IllegalMove, "not a legal move", lambda: learn.action(start, "00")),
            (TypeError, "takes a position", lambda: learn.array("o../.../... x")),
            (TypeError, "takes a game", lambda: learn.array_shape("gato")),
            (ValueError, "a seat is 0 or 1", lambda: learn.array(start, 2)),
            (ValueError, "not known", lambda: learn.array(waiting, magic.to_move)),
            (ValueError, "cannot know", lambda: learn.mask(waiting)),
            (ValueError, "has no arrays", lambda: learn.array(bare.start())),
            (ValueError, "has no arrays", lambda: learn.Batch(bare, 1)),
        ):
            with self.subTest(words), self.assertRaisesRegex(error, words):
                call()


def results_of(batch, steps):
    """The rewards of the games that end within so many random steps."""
    ends = [batch.step(batch.random_actions()) for _ in range(steps)]
    return np.concatenate([rewards[done] for rewards, done in ends])


class Batches(unittest.TestCase):
    def test_a_step_makes_the_moves_that_the_actions_stand_for(self):
        for name in GAMES[:-1]:
            batch = learn.Batch(dagor.load(name), 3, seed=1, max_moves=0)
            ended = 0
            for _ in range(100):
                before = [batch.position(number) for number in range(3)]
                np.testing.assert_array_equal(batch.arrays, [learn.array(p) for p in before])
                np.testing.assert_array_equal(batch.masks, [learn.mask(p) for p in before])
                self.assertEqual(list(batch.seats), [position.to_move for position in before])
                actions = batch.random_actions()
                rewards, done = batch.step(actions)
                for number, position in enumerate(before):
                    after = position.after(learn.move(position, actions[number]))
                    result = {None: 0, position.to_move: 1}.get(after.winner, -1)
                    self.assertEqual((rewards[number], done[number]), (result, after.over))
                    self.assertTrue(after.over or batch.position(number) == after)
                    ended += after.over
            self.assertGreater(ended, 0, name)

    def test_a_batch_of_magic_shows_views(self):
        batch = learn.Batch(dagor.load("mtg"), 2, opponent="greedy", seed=1)
        self.assertEqual(set(results_of(batch, 300)), {-1})
        self.assertTrue(batch.position(0).is_view)
        np.testing.assert_array_equal(batch.arrays[0], learn.array(batch.position(0)))
        np.testing.assert_array_equal(batch.masks[0], learn.mask(batch.position(0)))

    def test_the_seed_decides_the_games_and_old_arrays_are_kept(self):
        def seen(seed):
            batch = learn.Batch(dagor.load("orugas"), 4, opponent="random", seed=seed)
            kept = []
            for _ in range(30):
                kept.append((batch.arrays, batch.arrays.copy()))
                batch.step(batch.random_actions())
            return np.array(kept)

        np.testing.assert_array_equal(seen(1)[:, 0], seen(1)[:, 1])
        self.assertFalse(np.array_equal(seen(1), seen(2)))

    def test_the_opponent_plays_with_its_parameters(self):
        def results(opponent):
            return set(results_of(learn.Batch(dagor.load("gato"), 20, opponent=opponent), 20))

        self.assertEqual(results("alphabeta:depth=9"), {-1, 0})
        self.assertEqual(results("alphabeta:depth=1"), {-1, 0, 1})
        self.assertEqual(results("hard:mistakes=0,depth=9"), {-1, 0})
        self.assertEqual(results("beginner"), {-1, 0, 1})

    def test_the_learner_changes_seats_unless_it_is_given_one(self):
        game = dagor.load("gato")
        batch = learn.Batch(game, 4, opponent="uniform", max_moves=2)
        self.assertEqual(list(batch.seats), [0, 1, 0, 1])
        self.assertEqual(list(results_of(batch, 1)), [0, 0, 0, 0])
        self.assertEqual(list(batch.seats), [1, 0, 1, 0])
        batch = learn.Batch(game, 4, opponent="uniform", seat=1)
        results_of(batch, 10)
        self.assertEqual(list(batch.seats), [1, 1, 1, 1])

    def test_the_referee_draws_games_of_checkers(self):
        batch = learn.Batch(dagor.load("checkers"), 200)
        for _ in range(40):
            batch.step(batch.random_actions())
        # The last action is a move of the piece nearest home, so kings go to and fro.
        last = learn.action_count(dagor.load("checkers")) - 1
        ends = [batch.step(last - batch.masks[:, ::-1].argmax(axis=1)) for _ in range(100)]
        self.assertIn(0, np.concatenate([rewards[done] for rewards, done in ends]))

    def test_an_illegal_action_changes_no_game(self):
        batch = learn.Batch(dagor.load("gato"), 2)
        batch.step([4, 4])
        for wrong in 4, -1, 9, 2**32:
            with self.assertRaisesRegex(ValueError, f"action {wrong} is not legal in game 1"):
                batch.step([0, wrong])
        self.assertEqual(batch.position(0).text, ".../.o./... x")
        batch.step(np.array([0, 9, 1], np.uint8)[::2])
        self.assertEqual(batch.position(1).text, ".x./.o./... o")

    def test_mistakes_are_explained(self):
        game = dagor.load("gato")
        for error, words, options in (
            (ValueError, "'random'", {"opponent": "randon"}),
            (ValueError, "'medium'", {"opponent": "medum"}),
            (ValueError, "expert does not play gato", {"opponent": "expert"}),
            (ValueError, "minimax in gato: .*depht", {"opponent": "minimax:depht=2"}),
            (TypeError, "shipped player's name", {"opponent": dagor.RandomPlayer()}),
            (ValueError, "a seat needs an opponent", {"seat": 0}),
            (ValueError, "max_moves", {"max_moves": -1}),
            (ValueError, "1 to 1000000 games", {"size": 0}),
            (ValueError, "before the learner", {"opponent": "random", "seat": 1, "max_moves": 1}),
        ):
            with self.subTest(words), self.assertRaisesRegex(error, words):
                learn.Batch(game, **{"size": 2} | options)
        with self.assertRaisesRegex(ValueError, "takes 2 actions"):
            learn.Batch(game, 2).step([0])
        with self.assertRaisesRegex(TypeError, "whole numbers"):
            learn.Batch(game, 2).step([0.0, 1.5])


def play_episode(env, choose):
    """What each agent was last told: its reward, termination and truncation."""
    ends = {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            assert not observation["action_mask"].any()
        env.step(None if agent in ends else choose(np.flatnonzero(observation["action_mask"])))
    return ends


class Environments(unittest.TestCase):
    def test_the_winner_is_rewarded_and_both_agents_leave(self):
        for name in GAMES:
            env = learn.Environment(dagor.load(name))
            env.reset(seed=1)
            ends = play_episode(env, max if name == "d10" else dagor.Random(1).pick)
            winner = env.position.winner
            expected = {f"player_{winner}": (1, True, False)}
            expected[f"player_{1 - winner}"] = (-1, True, False)
            self.assertEqual((ends, env.agents), (expected, []))
            with self.assertRaisesRegex(RuntimeError, "call reset"):
                env.step(None)

    def test_the_move_limit_truncates(self):
        env = learn.Environment(dagor.load("gato"), max_moves=3, render_mode="ansi")
        env.reset()
        self.assertEqual(set(play_episode(env, min).values()), {(0, False, True)})
        self.assertEqual(env.render(), str(dagor.load("gato").position("oxo/.../... x")))

    def test_each_agent_sees_its_own_view_and_the_seed_decides_the_start(self):
        env = learn.Environment(dagor.load("mtg"))
        starts = []
        for seed in 1, None, 1, None:
            env.reset(seed=seed)
            starts.append(env.position)
        self.assertEqual(starts[:2], starts[2:])
        self.assertNotEqual(starts[0], starts[1])
        for seat, agent in enumerate(env.agents):
            seen = env.observe(agent)
            np.testing.assert_array_equal(seen["observation"], learn.array(env.position.view(seat)))
            self.assertEqual(seen["action_mask"].any(), agent == env.agent_selection)
        with self.assertRaisesRegex(ValueError, "not legal"):
            env.step(0)


class Records(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name, "games.jsonl")

    def record(self, *options):
        command = [TREE / "bin/dagor-host", "--p1", "random", "--p2", "uniform", "--games", "3"]
        command += ["--seed", "1", "--jobs", "1", "--record", self.file, *options]
        subprocess.run(command, check=True, capture_output=True, env={})
        return [json.loads(line) for line in self.file.read_text().splitlines()]

    def test_there_is_a_row_for_each_move(self):
        for name in "orugas", "checkers", "mtg":
            game = dagor.load(name)
            expected = []
            for number, record in enumerate(self.record("--game", name)):
                position = game.position(record["start"])
                for text in record["moves"]:
                    seat = position.to_move
                    result = {None: 0, seat: 1}.get(record["winner"], -1)
                    seen = learn.array(position), learn.mask(position), learn.action(position, text)
                    expected.append((*seen, seat, result, True, number))
                    position = position.after(text)
            rows = learn.read_records(self.file, game)
            fields = "arrays", "masks", "actions", "seats", "results", "finished", "games"
            for field, column in zip(fields, zip(*expected, strict=True), strict=True):
                np.testing.assert_array_equal(getattr(rows, field), column)

    def test_a_game_that_a_fault_decided_is_marked(self):
        records = self.record("--game", "gato")
        records[1] |= {"moves": ["11"], "winner": 0, "reason": "timeout"}
        self.file.write_text("\n".join(map(json.dumps, records)))
        rows = learn.read_records(self.file, dagor.load("gato"))
        self.assertEqual(list(rows.games[~rows.finished]), [1])

    def test_pdn_is_read_and_illegal_games_are_refused_or_skipped(self):
        file = self.file.with_suffix(".pdn")
        file.write_text("1. 11-15 23-19 0-1\n\n1. 11-20 1-0\n\n1. 9-13 *\n")
        game = dagor.load("checkers")
        with self.assertRaisesRegex(ValueError, "game 2 of .* is not legal at move 1"):
            learn.read_records(file, game)
        rows = learn.read_records(file, game, skip_illegal=True)
        self.assertEqual(list(rows.games), [0, 0, 2])
        self.assertEqual(list(rows.results), [-1, 1, 0])
        self.assertEqual(list(rows.finished), [True, True, False])

    def test_another_game_or_a_missing_file_is_refused(self):
        with self.assertRaisesRegex(ValueError, "games.jsonl"):
            learn.read_records(self.file, dagor.load("orugas"))
        self.record("--game", "orugas", "--size", "8x5")
        with self.assertRaisesRegex(ValueError, r"orugas \(size=8x5\); give dagor.load"):
            learn.read_records(self.file, dagor.load("orugas"))
        with self.assertRaisesRegex(ValueError, "not of gato"):
            learn.read_records(self.file, dagor.load("gato"))


if __name__ == "__main__":
    unittest.main()
