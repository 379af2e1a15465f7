"""A level is the same level however its path is typed."""

import json
import os
import re
import shutil
import unittest

from harness import MATCHED, CommandTest, environment


class Game(CommandTest):
    def setUp(self):
        super().setUp()
        self.level("game/forest/01.json", moves=11)
        self.level("game/cave/01.json", moves=12)
        os.symlink("game/forest", "woods")
        os.chdir("game")
        self.spellings = ["forest", "./forest/", "cave/../forest", "../game//forest", "../woods",
                          "../woods/../forest", os.path.abspath("forest"), "forest/01.json"]


class CountedOnce(Game):
    def test_in_every_spelling(self):
        report = self.run_json("validate", *self.spellings, "cave", "--strict")
        self.assertEqual([level["path"] for level in report["levels"]],
                         ["forest/01.json", "cave/01.json"])
        self.assertEqual(report["summary"]["levels"], 2)

    def test_in_every_command(self):
        paths = [*self.spellings, "../link.json"]
        os.symlink("game/forest/01.json", "../link.json")
        self.assertEqual(len(self.run_json("analyze", *paths, "--games", 2)["levels"]), 1)
        self.assertEqual(len(self.run_json("tune", *paths, "--win-rate", 100)["levels"]), 1)
        self.assertEqual(self.run_command("fmt", "--check", *paths, status=1).stdout.count("\n"), 1)
        self.run_command("report", *paths, "-o", "a.html")
        self.assertEqual(self.read("a.html").count(b"<article"), 1)
        self.run_command("render", *paths, "-o", "art")
        self.assertEqual(os.listdir("art"), ["01.png"])

    def test_across_shards(self):
        shards = [self.codes("forest", "../woods", "cave", "--shard", f"{n}/2") for n in [1, 2]]
        self.assertEqual(shards, [{"forest/01.json": []}, {"cave/01.json": []}])


class Baseline(Game):
    FOREST, CAVE = 101, 102

    def measure(self, *paths):
        """Gives each entry a number of games that tells which level it measured."""
        output = self.run_json("analyze", *paths, "--games", 1)
        for level in output["levels"]:
            level["bots"][0]["games"] = 90 + level["bots"][0]["moveLimit"]
        self.baseline = os.path.abspath(self.write("baseline.txt", json.dumps(output)))

    def compared(self, *words):
        done = self.run_command("analyze", *words, "--games", 1, "--format", "json",
                                "--baseline", self.baseline)
        found = [(level["bots"][0]["baseline"] or {}).get("games")
                 for level in json.loads(done.stdout)["levels"]]
        self.assertEqual("nothing is compared" in done.stderr, not any(found), done.stderr)
        return found

    def test_an_entry_serves_only_the_level_that_it_measured(self):
        self.measure("forest")
        self.assertEqual(self.compared("forest", "cave"), [self.FOREST, None])
        self.assertEqual(self.compared("."), [None, self.FOREST])
        self.assertEqual(self.compared("cave"), [None])
        os.chdir("cave")
        self.assertEqual(self.compared("01.json"), [None])

    def test_every_spelling_on_either_side(self):
        for then in self.spellings:
            self.measure(then, "cave")
            for now in self.spellings:
                self.assertEqual(self.compared("./cave", now), [self.CAVE, self.FOREST], (then, now))

    def test_from_another_working_folder(self):
        os.chdir("forest")
        self.measure(".")
        os.chdir("../..")
        self.assertEqual(self.compared("game"), [None, self.FOREST])

    def test_in_another_checkout(self):
        for number, then in enumerate([["forest", "cave"], ["."], [os.getcwd()]]):
            self.measure(*then)
            copy = shutil.copytree(".", f"../copy-{number}")
            self.level(f"{copy}/cave/01.json", moves=30)
            self.assertEqual(self.compared(copy), [self.CAVE, self.FOREST])
            self.assertEqual(self.compared(f"{copy}/cave"), [self.CAVE])

    def test_from_another_machine(self):
        self.measure(os.path.abspath("forest"))
        os.rename("../game", "../moved")
        self.baseline = "baseline.txt"
        self.assertEqual(self.compared("cave", "forest"), [None, self.FOREST])
        self.assertEqual(self.compared("cave"), [None])

    def test_after_the_pack_is_renamed(self):
        self.measure("forest")
        os.rename("forest", "jungle")
        self.assertEqual(self.compared("jungle"), [self.FOREST])
        self.assertEqual(self.compared("jungle", "cave"), [None, None])

    def test_a_baseline_that_lists_a_file_twice(self):
        self.measure("forest")
        output = json.loads(self.read(self.baseline))
        output["levels"].append({**output["levels"][0], "path": "./forest/01.json"})
        self.write(self.baseline, json.dumps(output))
        self.assertEqual(self.compared("forest", "cave"), [self.FOREST, None])
        self.assertEqual(self.compared(shutil.copytree("forest", "../copy/forest")), [self.FOREST])

    def test_a_shard_pairs_levels_as_the_whole_run_does(self):
        self.measure("forest")
        done = self.run_command("analyze", "forest", "cave", "--games", 1, "--shard", "2/2",
                                "--baseline", self.baseline)
        self.assertIn("0 of 0 compared", done.stdout)
        self.assertEqual(done.stderr, "")

    def test_another_bot_compares_nothing(self):
        self.measure("forest")
        self.assertEqual(self.compared("forest", "--bot", "random"), [None])


class Annotations(Game):
    def annotated(self, path, workspace):
        done = self.run_command("validate", path, "--format", "github", status=1,
                                env=environment(GITHUB_WORKSPACE=workspace))
        return re.fullmatch(r"::error file=(.*?),.* \(\1:\d+:\d+\)", done.stdout.splitlines()[0])[1]

    def test_paths_start_at_the_workspace(self):
        self.level("forest/01.json", **MATCHED)
        os.symlink("..", "root")
        for workspace in [os.path.abspath(".."), os.path.abspath("root") + "/"]:
            for path in self.spellings:
                self.assertEqual(self.annotated(path, workspace), "game/forest/01.json")

    def test_a_file_outside_of_it_keeps_its_path(self):
        self.level("forest/01.json", **MATCHED)
        os.mkdir("for")
        for workspace in [os.path.abspath("for"), "/no/such/folder", ""]:
            self.assertEqual(self.annotated("./forest", workspace), "forest/01.json")


if __name__ == "__main__":
    unittest.main()
