"""calibrate, with other bots standing in for the players."""

import json
import os
import random
import unittest
import xml.etree.ElementTree as ElementTree

from harness import CommandTest

KIT = '{"kind": "kit", "version": 1}'
COUNT = 20
STAMP = "dccb2b27a187b1b8e761535e99788382"  # of the plain level with a goal of one point
QUICK = ("--games", 40)


class Calibrate(CommandTest):
    def pack(self, kit="../game.kit.json"):
        """Small and short levels, from easy to hard."""
        self.write("game.kit.json", KIT)
        for number in range(1, COUNT + 1):
            self.level(f"pack/{number:02}.json", kit=kit, width=5, height=5, seeds=None, moves=5,
                       goals={"red": 1 + number * 2 // 3})

    def stand_in(self, bot="casual"):
        levels = self.run_json("analyze", "pack", "--bot", bot, "--games", 400)["levels"]
        return [(level["id"], 400, level["bots"][0]["wins"]) for level in levels]

    def table(self, rows, path="players.csv"):
        lines = [",".join(map(str, row)) + "\n" for row in [("level", "attempts", "wins"), *rows]]
        return self.write(path, "".join(lines))

    def words(self, *more):
        return ("calibrate", "pack", "--players", "players.csv", *QUICK, *more)

    def test_it_halves_the_error_of_a_constant(self):
        self.pack()
        casual = self.stand_in()
        distorted = [(level, 50, round(50 * (0.1 + 0.7 * (wins / games) ** 2)))
                     for level, games, wins in casual]
        for rows in casual, self.stand_in("greedy"), distorted:
            self.table(rows)
            found = self.run_json(*self.words("--games", 100))
            fit = found["calibration"]
            self.assertEqual((fit["verdict"], fit["levels"]), ("accepted", COUNT))
            self.assertLess(fit["error"], fit["constantError"] / 2)
            errors = [abs(level["wins"] / level["attempts"] - level["forecast"])
                      for level in found["levels"]]
            self.assertAlmostEqual(fit["error"], sum(errors) / COUNT)
        self.assertEqual(self.read("game.kit.json").decode(), KIT)

    def test_shuffled_rates_and_few_levels_are_refused_and_not_stored(self):
        self.pack()
        rows = self.stand_in()
        shuffled = [(row[0], *other[1:]) for row, other in zip(rows, random.Random(1).sample(rows, COUNT))]
        for rows, verdict, cause in [(shuffled, "not-better", "not clearly better"),
                                     (rows[::4], "too-few-levels", "too few levels")]:
            self.table(rows)
            found = self.run_json(*self.words("--write"), status=1)
            self.assertEqual((found["calibration"]["verdict"], found["written"]), (verdict, False))
            self.assertGreater(found["calibration"]["error"], 0)
            self.assertGreater(found["calibration"]["constantError"], 0)
            told = self.run_command(*self.words(), status=1).stdout
            self.assertIn(cause, told)
            self.assertEqual("The best fit" in told, verdict == "not-better")
        self.table([])
        self.assertIsNone(self.run_json(*self.words("--write"), status=1)["calibration"]["error"])
        self.assertEqual(self.read("game.kit.json").decode(), KIT)

    def test_write_changes_nothing_else_and_the_forecast_then_works(self):
        self.pack()
        rows = self.stand_in()
        self.table(rows)
        start, end = '\ufeff{\r\n\t"Version": 1.0,\r\n\t"kind": "kit"', "\r\n}"
        self.write("game.kit.json", start + end)
        found = self.run_json(*self.words("--write"))
        self.assertTrue(found["written"])
        stored = self.read("game.kit.json").decode()
        fit = {key: found["calibration"][key] for key in ("bot", "slope", "offset", "spread")}
        self.assertEqual(stored, f'{start},\r\n\t"calibration": {json.dumps(fit)}{end}')

        self.write("game.kit.json", f'{start},\r\n\t"calibration": null{end}')
        self.assertIn("stored in game.kit.json", self.run_command(*self.words("--write")).stdout)
        self.assertEqual(self.read("game.kit.json").decode(), stored)

        levels = self.run_json("analyze", "pack", "--bot", "forecast")["levels"]
        errors = [abs(level["bots"][0]["winRate"] - wins / games)
                  for level, (_, games, wins) in zip(levels, rows)]
        self.assertLess(sum(errors) / COUNT, found["calibration"]["constantError"] / 2)

    def test_a_canonical_kit_stays_canonical(self):
        self.pack()
        self.table(self.stand_in())
        self.write("game.kit.json", '{"kind": "kit", "version": 1, "bot": "greedy", "things": {"a": {}}}')
        self.run_command("fmt", "game.kit.json")
        self.run_command(*self.words("--write"))
        self.run_command("fmt", "--check", "game.kit.json")

    def test_write_needs_one_kit_file(self):
        self.pack()
        self.table([(1, 9, 3), (2, 9, 3)])
        self.write("pack/other.kit.json", KIT)
        for kit, cure in [(None, 'give each level "kit"'), ({"name": "In place"}, "Move its kit"),
                          ("other.kit.json", "each kit's levels on their own")]:
            self.level("pack/02.json", kit=kit)
            done = self.run_command(*self.words("--write"), status=2)
            self.assertIn(cure, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_all_that_is_left_out_is_listed(self):
        self.pack(kit=None)
        rows = self.stand_in()
        self.write("pack/03.json", "{")
        self.level("pack/04.json", board={"cells": ["..rrr.."] + ["......."] * 6})
        self.level("pack/a.json", name="Twin")
        self.level("pack/b.json", name="Twin")
        self.table([("gone\x1b[2J", 5, 1), ("twin", 5, 1), ("twin", 5, 1), *rows])
        done = self.run_command(*self.words())
        for line in ['players.csv:2: "gone\\x1b[2J" matches no level',
                     'players.csv:3: "twin" could be pack/a.json or pack/b.json',
                     "2 levels with errors: 03, 04", "2 levels without a row or an attempt: a, b"]:
            self.assertIn(line, done.stdout)
        self.assertRegex(done.stderr, r"(?s)pack/03.json:1:.*pack/04.json:.*initial-match")
        found = self.run_json(*self.words())
        self.assertEqual(found["unmatched"][1], {"level": "twin", "file": "players.csv", "line": 3,
                                                 "count": 2, "matches": ["pack/a.json", "pack/b.json"]})
        self.assertEqual([level["id"] for level in found["levels"] if level["forecast"] is None],
                         ["03", "04", "a", "b"])

    def test_rows_and_files_add_up_and_threads_change_nothing(self):
        self.pack()
        rows = self.stand_in()
        self.table(rows)
        whole = self.run_json(*self.words("--jobs", 1))
        self.table([(level, wins, wins) for level, _, wins in rows] +
                   [(level, games - wins, 0) for level, games, wins in rows[:5]])
        self.table([(level, games - wins, 0) for level, games, wins in rows[5:]], "more.csv")
        self.assertEqual(whole, self.run_json(*self.words("--players", "more.csv", "--players",
                                                          "./more.csv", "--jobs", 5)))

    def test_records_count_once_and_only_on_the_level_as_it_is(self):
        self.level("pack/01.json", goals={"score": 1})
        self.level("pack/02.json")
        move = self.run_json("replay", "pack/01.json")["states"][0]["legal"][0]
        won = {"level": "01", "stamp": STAMP, "seed": 1, "moves": move, "result": "won",
               "milliseconds": 900, "started": "2026-12-29T10:15:00Z"}
        attempts = [won, {**won, "milliseconds": 800}, {**won, "level": "02", "stamp": "0" * 32},
                    {**won, "level": "gone", "stamp": "0" * 32}]
        for name, count in ("early.json", 1), ("late.json", 4):
            self.write(name, json.dumps({"version": 1, "kind": "records", "attempts": attempts[:count]}))
        self.table([(1, 10, 1)])
        found = self.run_json(*self.words("--players", "early.json", "--players", "late.json"), status=1)
        self.assertEqual([(level["attempts"], level["wins"], level["setApart"])
                          for level in found["levels"]], [(12, 3, 0), (0, 0, 1)])
        self.assertEqual([row["level"] for row in found["unmatched"]], ["gone"])

    def test_the_picture_has_every_level_and_names_the_worst_miss(self):
        self.pack()
        rows = self.stand_in()[1:]
        os.rename("pack/01.json", "pack/<b>&.json")
        self.table([("<b>&", 400, 0), *rows])
        self.assertEqual(self.run_json(*self.words("-o", "fit.svg"))["misses"][0], "pack/<b>&.json")
        picture = ElementTree.parse("fit.svg")
        self.assertEqual(len(picture.findall(".//{*}circle/{*}title")), COUNT)
        self.assertIn("<b>&", [text.text for text in picture.findall(".//{*}text")])

    def test_trouble_is_told_before_any_game(self):
        self.pack()
        self.table([(1, 5, 1), (2, 5, 6)])
        for more, cause in [((), "players.csv:3: 6 wins are more than 5 attempts"),
                            (("-o", "fit.png"), "FILE.svg"), (("-o", "no/fit.svg"), "no folder no")]:
            done = self.run_command(*self.words(*more), status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")
        self.assertIn("needs --players", self.run_command("calibrate", "pack", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
