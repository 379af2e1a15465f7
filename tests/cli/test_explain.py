"""explain: its words, its edits and its files."""

import json
import pathlib
import unittest

from harness import FALLING, MATCHED, CommandTest

SMALL = {"width": 5, "height": 5, "colors": 4, "moves": 4, "goals": {"red": 9}}
CORNERS = {**SMALL, "goals": {"crate": "all"}, "board": {"cells": ["....."] * 4 + ["2.1.2"]}}


class Explain(CommandTest):
    def explain(self, *words, **changes):
        return self.run_json("explain", self.level(**{**SMALL, **changes}), *words)

    def test_it_names_the_goal_and_the_cells(self):
        text = self.run_command("explain", self.level(**CORNERS)).stdout
        self.assertRegex(text, r"The casual bot wins \d+% \(\d+–\d+%\)")
        self.assertRegex(text, r"falls? short of the goal “Crate”, typically by \d")
        self.assertRegex(text, "“Crate” is still on (a5|e5)")
        self.assertRegex(text, r"\n  1\. +\d+% \(\d+–\d+%\) +\+\d+  \w")

    def test_edits_are_varied_valid_and_land_in_their_intervals(self):
        self.run_command("solve", self.level(**CORNERS), "--write")
        told = self.run_json("explain", "level.json")
        rates = [edit["winRate"] for edit in told["edits"]]
        self.assertEqual(rates, sorted(rates, reverse=True))
        self.assertGreater(rates[-1], told["winRate"])
        self.assertGreaterEqual(len({edit["kind"] for edit in told["edits"]}), 5)
        for number, edit in enumerate(told["edits"]):
            self.write(f"edits/{number}.json", json.dumps(edit["level"]))
            self.assertEqual(list(edit["level"]["solutions"]), ["1"])
        self.run_command("validate", "edits", "--strict")
        for edit, fresh in zip(told["edits"], self.run_json("analyze", "edits")["levels"]):
            low, high = edit["interval"]
            self.assertTrue(low <= fresh["bots"][0]["winRate"] <= high, edit["description"])

    def test_edits_go_towards_the_target(self):
        for target, direction in [([5, 15], "harder"), ([85, 95], "easier")]:
            told = self.explain(target={"winRate": target})
            misses = [abs(edit["winRate"] - told["wantedWinRate"]) for edit in [*told["edits"], told]]
            self.assertEqual((told["direction"], misses), (direction, sorted(misses)))
            self.assertLess(misses[0], misses[-1] / 3)

    def test_a_level_that_is_never_or_always_won_is_ranked_by_something_else(self):
        for goal, words in [({"red": 400}, "ranked by progress"), ({"score": 1}, "moves left to spare")]:
            told = self.explain(goals=goal, moves=12)
            self.assertEqual(told["edits"][0]["change"], 0)
            self.assertIn(words, self.run_command("explain", "level.json").stdout)
        self.assertIsNone(told["typicalLoss"])

    def test_a_level_that_is_always_won_gets_the_limit_at_which_it_is_not(self):
        best = self.explain(moves=40)["edits"][0]
        self.assertEqual(best["kind"], "limit")
        self.assertLess(best["level"]["moves"], 12)
        self.assertAlmostEqual(best["winRate"], 0.8, delta=0.12)

    def test_a_time_bomb_is_named_by_its_title(self):
        bomb = {"title": "Fuse", "hp": 9, "onTurn": [{"lose": True, "every": 2}]}
        told = self.explain(kit={"kind": "kit", "version": 1, "things": {"fuse": bomb}},
                            legend={"f": {"thing": "fuse"}},
                            board={"cells": ["....."] * 4 + ["..f.."]})
        self.assertIn("“Fuse” ends 100% of the lost games, typically at move 2.", told["sentences"])
        self.assertEqual(told["losses"]["lostTo"], "fuse")
        self.assertEqual(told["heatMaps"]["leftAtLoss"][4], [0, 0, 1, 0, 0])
        self.assertIn("Remove “Fuse” from c5", [edit["description"] for edit in told["edits"]])

    def test_a_tutorial_stays_legal(self):
        told = self.explain(tutorial=[{"move": "c1-d1"}], goals={"red": 12},
                            board={"cells": ["bbgb."] + ["....."] * 4})
        for number, edit in enumerate(told["edits"]):
            self.write(f"edits/{number}.json", json.dumps(edit["level"]))
        self.run_command("validate", "edits", "--strict")

    def test_the_typical_loss_replays_to_a_loss(self):
        for changes in [{"seeds": None}, {"moves": None, "seconds": 9},
                        {**FALLING, "moves": 5, "height": 6}]:
            game = self.explain(**changes)["typicalLoss"]
            replayed = self.run_json("replay", "level.json", "--seed", game["seed"],
                                     "--play", " ".join(game["play"]))
            self.assertEqual(replayed["status"], "lost", changes)

    def test_it_says_whose_figures_they_are_for_any_number_of_jobs(self):
        told = self.explain("--bot", "random", "--jobs", 1, seeds=[1, 2], target={"winRate": [1, 2]})
        self.assertEqual(told, self.run_json("explain", "level.json", "--bot", "random", "--jobs", 5))
        self.assertEqual((told["bot"], told["wantedWinRate"]), ("random", None))
        self.assertRegex(told["sentences"][0], "^The random bot wins .* for another bot")

    def test_a_forecast_is_told_as_one(self):
        fit = {"bot": "random", "slope": 1, "offset": 1, "spread": 0.2}
        told = self.explain(kit={"kind": "kit", "version": 1, "bot": "forecast", "calibration": fit})
        self.assertEqual((told["bot"], told["playedBy"]), ("forecast", "random"))
        self.assertRegex(" ".join(told["sentences"]), "^Players are forecast to win .* the random bot")
        top = told["edits"][0]
        self.assertGreater(top["winRate"], top["wins"] / top["games"])
        fresh = self.run_json("analyze", self.write("edited.json", json.dumps(top["level"])))
        low, high = top["interval"]
        self.assertTrue(low <= fresh["levels"][0]["bots"][0]["winRate"] <= high)

    def test_an_edit_is_written_only_where_it_was_asked_for(self):
        self.write("game.kit.json", '{"kind": "kit", "version": 1}')
        pathlib.Path("out").mkdir()
        told = self.explain("--edit", 2, "-o", "out/new.json", kit="game.kit.json")
        wanted = told["edits"][1]["level"]
        self.assertEqual(json.loads(self.read("out/new.json")), {**wanted, "kit": "../game.kit.json"})
        before = self.read("level.json")
        for words, status in [("--edit 1 -o out/new.json", 2), ("--edit 1", 2), ("--write", 2),
                              ("--edit 1 --write -o a.json", 2), ("--edit 8 --write", 1)]:
            self.run_command("explain", "level.json", *words.split(), status=status)
        typo = self.run_command("explain", "level.json", "--edit", 1, "-o", "no/a.json", status=2)
        self.assertEqual((typo.stdout, "no folder no" in typo.stderr), ("", True))
        self.assertEqual(self.read("level.json"), before)
        self.run_command("explain", "level.json", "--edit", 2, "--write")
        self.assertEqual(json.loads(self.read("level.json")), wanted)

    def test_a_level_that_cannot_be_dealt_gets_its_errors(self):
        told = self.run_json("explain", self.level(**MATCHED), status=1)
        self.assertEqual((told["findings"][0]["code"], told["edits"]), ("initial-match", []))


if __name__ == "__main__":
    unittest.main()
