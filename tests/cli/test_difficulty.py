"""matchsmith analyze and tune."""

import csv
import io
import json
import re
import unittest

from harness import FALLING, MATCHED, CommandTest

BOTS = ["random", "casual", "greedy", "expert"]
HARD = {"moves": 12, "goals": {"red": 30}}


class Analyze(CommandTest):
    def bots(self, *words):
        return self.run_json("analyze", *words)["levels"][0]["bots"]

    def rows(self, *words):
        text = self.run_command("analyze", *words, "--format", "csv").stdout
        return list(csv.DictReader(io.StringIO(text), restkey="extra"))

    def test_the_figures_agree_with_each_other(self):
        bot, = self.bots(self.level(**HARD, seeds=[5, 6], stars=[1, 1500, 2500]))
        rate, curve = bot["winRate"], bot["winRateByMoves"]
        self.assertEqual((bot["bot"], bot["games"], len(curve)), ("casual", 1000, 24))
        self.assertTrue(0 < bot["interval"][0] < rate < bot["interval"][1] < 1)
        self.assertEqual([bot["wins"] / 1000, curve[11]], [rate, rate])
        self.assertAlmostEqual(bot["meanAttempts"], 1 / rate)
        self.assertAlmostEqual(bot["meanMovesLeft"], sum(curve[:11]) / rate)
        self.assertAlmostEqual(bot["nearMisses"] / 1000, curve[13] - rate)
        self.assertAlmostEqual(sum(bot["starShares"][1:]), rate)
        self.assertAlmostEqual(bot["movesPlayed"] / 1000, 24 - sum(curve[:23]))
        self.assertEqual(bot["unmetGoals"]["red"]["games"], 1000 - bot["wins"])
        self.assertEqual([(seed["seed"], seed["games"]) for seed in bot["seeds"]],
                         [(5, 500), (6, 500)])
        self.assertEqual(list(bot["perMove"]), ["legalMoves", "steps", "cleared", "shuffles"])
        self.assertEqual([len(row) for row in bot["clearsPerGame"]], [7] * 7)

    def test_figures_about_wins_are_null_without_one(self):
        bot, = self.bots(self.level(goals={"red": 9999}), "--games", 5)
        self.assertEqual([key for key, value in bot.items() if value is None],
                         ["meanAttempts", "meanMovesLeft", "winningScores"])

    def test_every_bot_plays_both_modes_in_the_order_given(self):
        flags = [word for bot in BOTS[::-1] + ["expert"] for word in ("--bot", bot)]
        for changes in [HARD, FALLING]:
            bots = self.bots(self.level(**changes), "--games", 30, *flags)
            self.assertEqual([bot["bot"] for bot in bots], BOTS[::-1])
            self.assertGreater(bots[0]["wins"], bots[-1]["wins"])

    def test_csv_and_text_say_what_json_does(self):
        paths = [self.level("a.json", **HARD), self.level("b.json", goals={"red": 9999})]
        bot, = self.bots(paths[0], "--games", 100)
        row, never_won = self.rows(*paths, "--games", 100)
        self.assertNotIn("extra", row)
        for key in ["wins", "winRate", "meanAttempts", "nearMisses", "movesPlayed"]:
            self.assertAlmostEqual(float(row[key]), bot[key], places=4)
        self.assertEqual([float(rate) for rate in row["winRateByMoves"].split()],
                         bot["winRateByMoves"])
        self.assertEqual((never_won["meanAttempts"], len(row["clearsPerGame"].split())), ("", 49))
        table = self.run_command("analyze", *paths, "--games", 100).stdout
        self.assertRegex(table, rf"a.json +casual +{bot['wins']}\.0%.* red by \d+\.\d\n")
        details = self.run_command("analyze", paths[0], "--games", 100).stdout
        self.assertRegex(details, rf"Win rate +{bot['wins']}\.0% of 100 games")

    def test_a_chart_is_in_the_unit_of_the_limit(self):
        for limit, unit in [({"moves": 15}, "moves"), ({"moves": None, "seconds": 30}, "seconds")]:
            path = self.level(**{**HARD, **limit})
            text = self.run_command("analyze", path, "--games", 100).stdout
            limits, rates = re.search(rf"\n +{unit} (.*)\n +wins (.*)\n", text).groups()
            chart = dict(zip(map(int, limits.split()), rates.split()))
            self.assertEqual(max(chart), 2 * limit[unit])
            for other in [limit[unit], limit[unit] * 4 // 5]:
                bot, = self.bots(self.level(**{**HARD, **limit, unit: other}), "--games", 100)
                self.assertEqual(chart[other], f"{bot['wins']}%")

    def test_a_level_that_cannot_be_dealt_has_no_bots(self):
        levels = self.run_json("analyze", self.level("a.json", **MATCHED), self.level("b.json"),
                               "--games", 5, status=1)["levels"]
        self.assertEqual([len(level["bots"]) for level in levels], [0, 1])

    def test_output_is_the_same_for_any_jobs_and_shard(self):
        for number in range(3):
            self.level(f"{number}.json", **HARD, seeds=[number] if number else None)
        for form in ["text", "json", "csv"]:
            outputs = {self.run_command("analyze", ".", "--games", 100, "--format", form,
                                        "--jobs", jobs).stdout for jobs in [1, 2, 7]}
            self.assertEqual(len(outputs), 1, form)
        self.assertEqual(self.rows(".", "--games", 100, "--shard", "2/2"),
                         self.rows(".", "--games", 100)[1::2])

    def test_baseline(self):
        for name in ["same", "eased"]:
            self.level(f"old/{name}.json", **HARD)
        self.write("base.txt", json.dumps(self.run_json("analyze", "old", "--games", 200)))
        self.level("new/added.json")
        self.level("new/eased.json")
        self.level("new/same.json", **HARD)
        words = ["new", "--games", 300, "--baseline", "base.txt"]
        added, eased, same = [level["bots"][0]["baseline"]
                              for level in self.run_json("analyze", *words)["levels"]]
        self.assertEqual((added, eased["changed"], same["changed"]), (None, True, False))
        self.assertEqual([row["changed"] for row in self.rows(*words)], ["", "true", "false"])
        self.assertRegex(self.run_command("analyze", *words).stdout,
                         r"more than chance: 1 of 2 .*\n  new/eased.json: [^\n]*\n$")

    def test_a_baseline_may_be_laid_out_anew(self):
        paths = [self.level("a.json"), self.level("b.json")]
        text = json.dumps(self.run_json("analyze", *paths, "--games", 7), indent=4, sort_keys=True)
        self.write("old", "\ufeff" + text.replace("\n", "\r\n"))
        bot, = self.bots("b.json", "--games", 1, "--baseline", "old")
        self.assertEqual(bot["baseline"]["games"], 7)

    def test_a_wrong_baseline(self):
        path = self.level()
        too_many_wins = {"path": path, "bots": [{"bot": "casual", "games": 1, "wins": 2}]}
        sound = self.run_command("analyze", path, "--games", 1, "--format", "json").stdout
        for contents in ["", "[]", self.read(path), json.dumps(self.run_json("validate", path)),
                         json.dumps({"levels": [too_many_wins]}), sound * 2, sound[:-3], sound[:99],
                         sound.encode("utf-16")]:
            self.write("b", contents)
            done = self.run_command("analyze", path, "--baseline", "b", status=2)
            self.assertIn("b is not the output", done.stderr)
        self.run_command("analyze", path, "--baseline", "missing", status=2)


class Tune(CommandTest):
    SMALL = {"width": 6, "height": 6, "moves": 20, "goals": {"red": 28}}

    def tune(self, *words, status=0):
        return self.run_json("tune", *words, status=status)["levels"]

    def test_a_tuned_level_measures_near_the_rate(self):
        path = self.level(**self.SMALL, target={"winRate": [30, 50]})
        before = self.read(path)
        self.assertRegex(self.run_command("tune", path).stdout,
                         r"40% reached\n  before .* 20 moves\n  after .*\n.* fresh games")
        self.assertEqual(self.read(path), before)
        tuned, = self.tune(path, "--write")
        self.assertEqual((tuned["wantedWinRate"], tuned["written"]), (0.4, True))
        self.assertEqual(json.loads(self.read(path))["moves"], tuned["after"]["moves"])
        measured = self.run_json("analyze", path, "--games", 3000)["levels"][0]["bots"][0]
        self.assertAlmostEqual(measured["winRate"], 0.4, delta=0.05)
        scores = list(measured["winningScores"].values())
        self.assertEqual((len(scores), scores), (4, sorted(scores)))
        self.assertIn("change the target too",
                      self.run_command("tune", path, "--win-rate", 95).stdout)

    def test_a_level_that_has_the_rate_is_left_alone(self):
        path = self.level(moves=1, goals={"score": 1}, target={"winRate": [100, 100]})
        before = self.read(path)
        self.assertRegex(self.run_command("tune", path).stdout,
                         r"reached as the level stands\n  now .*\n.* fresh games of the casual bot\n$")
        tuned, = self.tune(path, "--write")
        self.assertEqual((tuned["reached"], tuned["written"]), (True, False))
        self.assertEqual(self.read(path), before)

    def test_a_timed_level_gets_seconds(self):
        path = self.level(**{**self.SMALL, "moves": None}, seconds=9)
        tuned, = self.tune(path, "--win-rate", "90%")
        self.assertGreater(tuned["after"]["seconds"], tuned["before"]["seconds"])

    def test_by_seeds(self):
        path = self.level(width=5, height=5, moves=4, goals={"red": 8}, seeds=[1000, 1001])
        tuned, = self.tune(path, "--win-rate", 30, "--by", "seeds", "--write")
        level = json.loads(self.read(path))
        self.assertEqual((level["moves"], level["seeds"]), (4, tuned["after"]["seeds"]))
        self.assertNotIn(1000, level["seeds"])
        self.run_command("validate", path)

    def test_goals_reach_a_rate_that_the_limit_cannot(self):
        path = self.level(width=6, height=6, moves=5, goals={"score": 1})
        self.run_command("tune", path, "--win-rate", 40, status=1)
        words = (path, "--win-rate", 40, "--by", "Goals, board")
        self.assertRegex(self.run_command("tune", *words).stdout,
                         r"\n  before .*\n  change   Goal “Score”: \d+ instead of 1\n  after ")
        tuned, = self.tune(*words, "--write")
        level = json.loads(self.read(path))
        self.assertEqual(tuned["changes"], [{
            "by": "goals", "thing": "score", "cells": [],
            "description": f"Goal “Score”: {level['goals']['score']} instead of 1"}])
        self.assertEqual(level["moves"], 5)

    def test_seeds_in_a_list_make_up_what_the_other_levers_cannot(self):
        path = self.level(width=5, height=5, moves=4, goals={"red": 8}, seeds=[1000, 1001])
        failed = self.run_command("tune", path, "--win-rate", 10, "--by", "board", status=1)
        self.assertIn("by changing the board", failed.stdout)
        tuned, = self.tune(path, "--win-rate", 10, "--by", "board,seeds")
        self.assertEqual([change["by"] for change in tuned["changes"]], ["seeds"])

    def test_a_rate_out_of_reach_writes_nothing(self):
        path = self.level(goals={"score": 1})
        before = self.read(path)
        done = self.run_command("tune", path, "--win-rate", 40, "--write", status=1)
        self.assertIn("40% cannot be reached", done.stdout)
        self.assertEqual(self.read(path), before)

    def test_a_level_without_a_target_is_skipped(self):
        self.level("a.json")
        self.level("b.json", goals={"score": 1}, target={"winRate": [100, 100]})
        self.assertEqual([level["wantedWinRate"] for level in self.tune(".")], [None, 1])

    def test_a_level_that_cannot_be_dealt(self):
        tuned, = self.tune(self.level(**MATCHED), "--win-rate", 40, status=1)
        self.assertEqual((tuned["reached"], tuned["after"]), (False, None))


if __name__ == "__main__":
    unittest.main()
