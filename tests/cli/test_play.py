"""matchsmith solve and replay."""

import json
import unittest

from harness import CASES, FALLING, MATCHED, CommandTest

# The one legal swap is c1-d1.
TINY = {"width": 5, "height": 2, "moves": 2, "goals": {"red": 3}, "rules": {"refill": False},
        "board": {"cells": ["rrgr#", "by1pb"], "locks": [".....", "1...."]}}


class Solve(CommandTest):
    def test_its_output_is_what_replay_takes(self):
        timed = {"moves": None, "seconds": 60}
        for changes in [{"seeds": [9, 4]}, {"seeds": None}, timed, FALLING]:
            path = self.level(**changes)
            moves = self.run_command("solve", path).stdout
            self.assertEqual(moves.count("\n"), 1)
            self.assertEqual("wait:2000" in moves, "seconds" in changes)
            self.assertEqual(self.run_json("replay", path, "--play", moves)["status"], "won")

    def test_shortest(self):
        path = CASES / "puzzle-in-five.json"
        done = self.run_command("solve", path, "--shortest")
        self.assertIn("5 moves, proved shortest", done.stderr)
        proof, = self.run_json("solve", path, "--shortest")["seeds"]
        self.assertEqual((len(proof["solution"]), proof["provedShortest"]), (5, True))
        hard = self.level(moves=30, goals={"red": 60})
        proof, = self.run_json("solve", hard, "--shortest", "--budget", 20000)["seeds"]
        self.assertFalse(proof["provedShortest"])

    def test_no_win(self):
        done = self.run_command("solve", CASES / "puzzle-in-four.json", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("[unsolvable]", done.stderr)
        self.assertEqual(self.run_json("solve", self.level(), "--budget", 1, status=1)["seeds"],
                         [{"seed": 1, "verdict": "unknown"}])
        self.assertEqual(self.run_json("solve", self.level(**MATCHED), status=1)["seeds"], [])

    def test_only_write_stores_and_then_no_search_is_needed(self):
        path = self.level(seeds=[9, 4], meta={"kept": 1})
        before = self.read(path)
        self.run_command("solve", path)
        self.assertEqual(self.read(path), before)
        self.run_command("solve", path, "--write", "--seed", 4)
        self.assertEqual(list(json.loads(self.read(path))["solutions"]), ["4"])
        self.assertTrue(self.run_json("solve", path, "--write")["written"])
        self.assertEqual(json.loads(self.read(path))["meta"], {"kept": 1})
        self.run_command("validate", path, "--budget", 1, "--strict")
        self.assertFalse(self.run_json("solve", path, "--write")["written"])

    def test_a_stored_solution_is_read_like_typed_moves(self):
        words = self.run_command("solve", self.level(goals={"red": 25})).stdout.split()
        self.assertGreater(len(words), 1)
        for separator in [", ", "\r\n", "\u00a0", "，", "\u3000"]:
            typed = separator + separator.join(words).upper() + separator
            path = self.level(goals={"red": 25}, solutions={"1": typed})
            self.run_command("validate", path, "--budget", 1, "--strict")
            self.run_command("fmt", path)
            self.assertEqual(json.loads(self.read(path))["solutions"], {"1": " ".join(words)})

    def test_write_mends_a_stale_solution(self):
        path = self.level(solutions={"1": "a1-a1"})
        self.assertEqual(self.codes(path), {path: ["stale-solution"]})
        self.run_command("solve", path, "--write")
        self.assertEqual(self.codes(path), {path: []})


class Replay(CommandTest):
    def test_states(self):
        game = self.run_json("replay", self.level(**TINY), "--play", "d1-c1")
        self.assertEqual(game["status"], "won")
        self.assertEqual(game["states"], [
            {"move": None, "board": TINY["board"], "legal": ["c1-d1"], "score": 0,
             "goals": {"red": 3}, "stars": 0, "movesLeft": 2},
            {"move": "d1-c1", "board": {"cells": ["___g#", "by_pb"], "locks": [".....", "1...."]},
             "legal": [], "score": 150, "goals": {"red": 0}, "stars": 1, "movesLeft": 1}])

    def test_text(self):
        text = self.run_command("replay", self.level(**TINY), "--play", "c1-d1").stdout
        self.assertRegex(text, r"a b c d e +a b c d e\n +1  r r g r # +\. \. \. \. \.\n")
        self.assertIn("Move 1: c1-d1", text)
        self.assertIn("The game is won, with 1 star.", text)

    def test_the_last_board_lists_its_swaps_too(self):
        def last_state(moves):
            path = self.level(width=7, height=7, moves=moves, goals={"red": 999})
            first = self.run_json("replay", path)["states"][0]["legal"][0]
            game = self.run_json("replay", path, "--play", first)
            return game["status"], game["states"][-1]["legal"]
        status, legal = last_state(2)
        self.assertEqual((status, bool(legal)), ("playing", True))
        self.assertEqual(last_state(1), ("lost", legal))

    def test_an_illegal_move_is_named_with_its_cause(self):
        path = self.level(**TINY)
        for word, cause in [("b1-b2", "no match"), ("a1-c1", "not side by side"),
                            ("d1-e1", "e1 has no piece"), ("a1-a2", "a2 is locked"),
                            ("b2-b3", "b3 is outside"), ("hammer:a1", "no such booster"),
                            ("lltx", "no move of this mode"), ("交换", "no move of this mode")]:
            done = self.run_command("replay", path, "--play", f"wait:1 {word} c1-d1",
                                    "--format", "json", status=1)
            self.assertRegex(done.stderr, f'move 2, "{word}", is illegal: .*{cause}')
            game = json.loads(done.stdout)
            self.assertEqual((game["status"], len(game["states"])), ("playing", 2))
            self.assertEqual((game["illegal"]["number"], game["illegal"]["move"]), (2, word))

    def test_an_input_after_the_lock_is_named_as_the_cause(self):
        done = self.run_command("replay", self.level(**FALLING), "--play", "lxl", status=1)
        self.assertIn("the piece locks before the word's last input", done.stderr)

    def test_no_move_follows_the_end(self):
        done = self.run_command("replay", self.level(**TINY), "--play", "c1-d1 a1-b1", status=1)
        self.assertIn("already won", done.stderr)

    def test_a_word_that_is_not_text(self):
        done = self.run_command("replay", self.level(), "--play", "\udcff\033[2J", status=1)
        self.assertIn('"\ufffd\\x1b[2J"', done.stderr)

    def test_separators(self):
        moves = " wait:1,wait:2\r\n\twait:3 , wait:4，wait:5\u3000wait:6\u00a0wait:7,"
        states = self.run_json("replay", self.level(), "--play", moves)["states"]
        self.assertEqual([state["move"] for state in states[1:]],
                         [f"wait:{number}" for number in range(1, 8)])

    def test_a_lost_game_is_no_error(self):
        game = self.run_json("replay", self.level(moves=None, seconds=10),
                             "--play", "wait:1500 wait:9000")
        self.assertEqual(game["status"], "lost")
        self.assertEqual([state["millisecondsLeft"] for state in game["states"]], [10000, 8500, 0])
        self.assertEqual(game["states"][0]["combo"]["best"], 0)

    def test_falling_pieces(self):
        deal, dropped = self.run_json("replay", self.level(**FALLING, sequence="OIT"),
                                      "--play", "llx")["states"]
        self.assertEqual([state["piece"]["shape"] + state["nextShape"] for state in (deal, dropped)],
                         ["OI", "IT"])
        self.assertEqual(deal["piece"]["cells"], [[2, -3], [3, -3], [2, -2], [3, -2]])
        self.assertEqual(dropped["board"]["cells"][-3:], ["______", "xx____", "xx____"])

    def test_a_level_that_cannot_be_dealt(self):
        game = self.run_json("replay", self.level(**MATCHED), status=1)
        self.assertEqual((game["states"], game["findings"][0]["code"]), ([], "initial-match"))


if __name__ == "__main__":
    unittest.main()
